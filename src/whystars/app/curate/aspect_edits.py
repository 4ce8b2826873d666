"""Edits of aspects.yaml and labels.csv. Labels name aspects, so they follow every change of a name."""

from typing import Literal

from whystars.app.curate.edit import Edit, Name, Phrases, check_free, check_known, joined, without
from whystars.app.curate.lists import Lists
from whystars.core.errors import InputError

NO_SPAN = {"start": None, "end": None}


class AddAspect(Edit):
    """A new aspect with its seed words."""

    wording = "Add the aspect “{name}”"
    action: Literal["add aspect"]
    name: Name
    words: Phrases

    def apply(self, lists: Lists) -> None:
        """Put it last in the list. Its name must be free."""
        check_free(self.name, lists.aspects, "aspect")
        lists.aspects[self.name] = joined(self.words)
        lists.origins[self.name] = []


class RewordAspect(Edit):
    """Seed words to add to an aspect, and to take from it."""

    wording = "Change the words of “{name}”"
    action: Literal["reword aspect"]
    name: str
    add: list[Name] = []
    remove: list[str] = []

    def apply(self, lists: Lists) -> None:
        """Change its words, of which one must be left."""
        check_known(self.name, lists.aspects, "aspect")
        words = joined(without(lists.aspects[self.name], self.remove), self.add)
        if not words:
            raise InputError("An aspect needs at least one word.")
        lists.aspects[self.name] = words


class RenameAspect(Edit):
    """Another name for an aspect, which keeps its words and its place."""

    wording = "Rename the aspect “{name}” to “{to}”"
    action: Literal["rename aspect"]
    name: str
    to: Name

    def apply(self, lists: Lists) -> None:
        """Change the name in the list and in the labels. The new one must be free."""
        check_known(self.name, lists.aspects, "aspect")
        check_free(self.to, without(lists.aspects, [self.name]), "aspect")
        lists.aspects = {self.to if name == self.name else name: words for name, words in lists.aspects.items()}
        lists.origins[self.to] = lists.origins.pop(self.name)
        _relabel(lists, self.name, self.to)


class MergeAspect(Edit):
    """An aspect goes into another, which takes its words."""

    wording = "Merge the aspect “{name}” into “{into}”"
    action: Literal["merge aspect"]
    name: str
    into: str

    def apply(self, lists: Lists) -> None:
        """Move its words and labels to the other, and drop it."""
        check_known(self.name, lists.aspects, "aspect")
        check_known(self.into, without(lists.aspects, [self.name]), "other aspect")
        lists.aspects[self.into] = joined(lists.aspects[self.into], lists.aspects.pop(self.name))
        lists.origins[self.into] += lists.origins.pop(self.name)
        _relabel(lists, self.name, self.into)


class SplitAspect(Edit):
    """Some words of an aspect become an aspect of their own."""

    wording = "Split the aspect “{to}” from “{name}”"
    action: Literal["split aspect"]
    name: str
    to: Name
    words: Phrases

    def apply(self, lists: Lists) -> None:
        """Move the words, of which one must stay. Labels stay with the old aspect."""
        check_known(self.name, lists.aspects, "aspect")
        check_free(self.to, lists.aspects, "aspect")
        kept = without(lists.aspects[self.name], self.words)
        if not kept:
            raise InputError(f"That would leave “{self.name}” with no word. Rename it instead.")
        lists.aspects |= {self.name: kept, self.to: joined(self.words)}
        lists.origins[self.to] = []


class HideAspect(Edit):
    """An aspect leaves the list, and its labels with it."""

    wording = "Hide the aspect “{name}”"
    action: Literal["hide aspect"]
    name: str

    def apply(self, lists: Lists) -> None:
        """Drop it, unless it is the last. A review with no other label is then labelled as about none."""
        check_known(self.name, lists.aspects, "aspect")
        if len(lists.aspects) == 1:
            raise InputError("The last aspect cannot be hidden. Add another first.")
        del lists.aspects[self.name], lists.origins[self.name]
        kept = [row for row in lists.labels if not _is_about(row, self.name)]
        still_listed = {row["review_id"] for row in kept}
        orphans = {row["review_id"]: row["use"] for row in lists.labels if row["review_id"] not in still_listed}
        lists.labels = kept + [_label(review, "", "", use) for review, use in orphans.items()]


class LabelReview(Edit):
    """All that a review says: its sentiment on each aspect that it is about. This replaces its earlier labels."""

    action: Literal["label review"]
    review_id: str
    sentiments: dict[str, Literal["negative", "neutral", "positive", "conflict"]]
    use: Literal["measure", "learn"]

    def apply(self, lists: Lists) -> None:
        """Write a row for each aspect, or one with none."""
        for aspect in self.sentiments:
            check_known(aspect, lists.aspects, "aspect")
        pairs = self.sentiments.items() or [("", "")]
        others = [row for row in lists.labels if row["review_id"] != self.review_id]
        lists.labels = others + [_label(self.review_id, aspect, sentiment, self.use) for aspect, sentiment in pairs]

    def replaces(self, earlier: Edit) -> bool:
        """Whether the earlier edit labelled the same review."""
        return isinstance(earlier, LabelReview) and earlier.review_id == self.review_id

    def describe(self) -> str:
        """The review's id with its labels."""
        said = ", ".join(f"{aspect} {sentiment}" for aspect, sentiment in self.sentiments.items())
        return f"Label review {self.review_id}: {said or 'no aspect'}"


def _label(review_id: str, aspect: str, sentiment: str, use: str) -> dict:
    return {"review_id": review_id, "aspect": aspect, "sentiment": sentiment, **NO_SPAN, "use": use}


def _is_about(row: dict, aspect: str) -> bool:
    return row["aspect"].casefold() == aspect.casefold()


def _relabel(lists: Lists, old: str, new: str) -> None:
    lists.labels = [row | {"aspect": new} if _is_about(row, old) else row for row in lists.labels]
