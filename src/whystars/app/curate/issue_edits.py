"""Edits of issues.yaml. An entry takes over a discovered issue by naming it in `was`."""

from dataclasses import replace
from typing import Literal

from whystars.app.curate.edit import Edit, Name, Phrase, Phrases, check_free, check_known, joined, without
from whystars.app.curate.lists import Lists
from whystars.core.errors import InputError
from whystars.issues.listing import Listed


class AddIssue(Edit):
    """A new issue with its examples."""

    wording = "Add the issue “{name}”"
    action: Literal["add issue"]
    name: Name
    examples: Phrases

    def apply(self, lists: Lists) -> None:
        """List it. Its name must be free."""
        check_free(self.name, lists.issue_names(), "issue")
        lists.issues[self.name] = Listed(joined(self.examples))


class RenameIssue(Edit):
    """Another name for an issue."""

    wording = "Rename the issue “{name}” to “{to}”"
    action: Literal["rename issue"]
    name: str
    to: Name

    def apply(self, lists: Lists) -> None:
        """List it under the new name, which must be free, with the old one in `was`."""
        name, entry = _find(lists, self.name)
        check_free(self.to, without(lists.issue_names(), [name]), "issue")
        lists.issues.pop(name, None)
        lists.issues[self.to] = replace(entry, was=joined(entry.was, [name]))


class MergeIssue(Edit):
    """An issue goes into another."""

    wording = "Merge the issue “{name}” into “{into}”"
    action: Literal["merge issue"]
    name: str
    into: str

    def apply(self, lists: Lists) -> None:
        """Join the two entries. Where they disagree on a passage, it belongs."""
        (name, entry), (heir, other) = _find(lists, self.name), _find(lists, self.into)
        if name == heir:
            raise InputError(f"“{self.name}” and “{self.into}” are one issue already.")
        examples = joined(other.examples, entry.examples)
        counterexamples = without(joined(other.counterexamples, entry.counterexamples), examples)
        lists.issues.pop(name, None)
        lists.issues[heir] = Listed(examples, counterexamples, joined(other.was, entry.was, [name]), other.hidden)


class SplitIssue(Edit):
    """Some passages of an issue start a new one, and teach the old one what is no longer its own."""

    wording = "Split the issue “{to}” from “{name}”"
    action: Literal["split issue"]
    name: str
    to: Name
    examples: Phrases

    def apply(self, lists: Lists) -> None:
        """Make the passages examples of the new issue, and counterexamples of the old."""
        name, entry = _find(lists, self.name)
        check_free(self.to, lists.issue_names(), "issue")
        lists.issues |= {name: _taught(entry, self.examples, belongs=False), self.to: Listed(joined(self.examples))}


class HideIssue(Edit):
    """An issue leaves the results, or comes back."""

    action: Literal["hide issue"]
    name: str
    hidden: bool = True

    def apply(self, lists: Lists) -> None:
        """Set `hidden` in its entry."""
        name, entry = _find(lists, self.name)
        lists.issues[name] = replace(entry, hidden=self.hidden)

    def describe(self) -> str:
        """Whether it is hidden or shown."""
        return f"{'Hide' if self.hidden else 'Show'} the issue “{self.name}”"


class MarkPassage(Edit):
    """A passage belongs to an issue, or does not. With None, the issue forgets what it was told of it."""

    action: Literal["mark passage"]
    name: str
    text: Phrase
    belongs: bool | None

    def apply(self, lists: Lists) -> None:
        """Move the passage to the examples, to the counterexamples, or out of both."""
        name, entry = _find(lists, self.name)
        if (taught := _taught(entry, [self.text], self.belongs)) != entry:
            lists.issues[name] = taught

    def replaces(self, earlier: Edit) -> bool:
        """Whether the earlier edit marked the same passage for the same issue."""
        return isinstance(earlier, MarkPassage) and (earlier.name, earlier.text) == (self.name, self.text)

    def describe(self) -> str:
        """The passage with the answer."""
        verb = {True: "belongs to", False: "does not belong to", None: "is no longer an example for"}[self.belongs]
        return f"“{self.text}” {verb} “{self.name}”"


def _find(lists: Lists, name: str) -> tuple[str, Listed]:
    """The page may still know an issue by the name that it had before an edit."""
    heir = lists.heir_of(name)
    check_known(heir, lists.issue_names(), "issue")
    return heir, lists.issues.get(heir) or Listed(was=[heir])


def _taught(entry: Listed, texts: list[str], belongs: bool | None) -> Listed:
    return replace(
        entry,
        examples=joined(without(entry.examples, texts), texts if belongs else []),
        counterexamples=joined(without(entry.counterexamples, texts), texts if belongs is False else []),
    )
