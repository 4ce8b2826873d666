"""The Curate screen: the lists, their passages, and the edits that wait."""

from dataclasses import asdict
from typing import Annotated, Any, Literal

from pydantic import Field

from whystars.app.curate.lists import Lists
from whystars.app.curate.passages import near_misses, passages_of_issues, passages_of_reviews
from whystars.app.explore.index import Index
from whystars.app.explore.reviews import PAGE
from whystars.app.routes.answering import route
from whystars.app.routes.explore import Skip
from whystars.app.served import Served
from whystars.core.errors import InputError
from whystars.issues.listing import Listed
from whystars.llm.notes import Notes

# Low, since the user sees only the closest few, and judges each.
LEAST_LIKENESS = 0.3

Row = dict[str, Any]


def draft(served: Served) -> Row:
    """The aspects and issues as the waiting `edits` leave them. `origins` names them as the results do."""
    index, drafted = served.index(), served.draft()
    lists, notes = drafted.lists, Notes.read(served.workspace)
    in_use = {word for words in lists.aspects.values() for word in words}
    unlisted = [
        {"name": name, "words": words}
        for name, words in served.findings().aspects.items()
        if name not in lists.aspects and in_use.isdisjoint(words[:1])
    ]
    return {
        "aspects": [_with_notes("aspect", _aspect(name, lists, index), notes) for name in lists.aspects],
        "unlisted": unlisted,
        "issues": [_with_notes("issue", _issue(name, lists, index), notes) for name in lists.issue_names()],
        "labelled": len({row["review_id"] for row in lists.labels}),
        "edits": drafted.edits,
    }


def add_edits(served: Served, edits: list[Any]) -> Row:
    """Keep all of the edits or none, and return the draft."""
    served.pending.add(edits, served.findings())
    return draft(served)


def discard(served: Served, ids: list[str]) -> Row:
    """Forget waiting edits, and return the draft."""
    if served.runs.is_going and not set(ids).isdisjoint(served.pending.begun() or ()):
        raise InputError("That edit is being applied. Undo it when the run has ended.")
    served.pending.discard(ids)
    return draft(served)


def issue_passages(served: Served, issue: str, show: Literal["surest", "doubtful", "missed"], skip: Skip = 0) -> list:
    """Passages of an issue of the draft, or those most like it that it lacks."""
    index, lists = served.index(), served.draft().lists
    origins = _origins(issue, lists)
    if show != "missed":
        return passages_of_issues(index, origins, show == "surest", skip)
    typical = [row["text"] for row in passages_of_issues(index, origins, surest_first=True)]
    texts = typical or lists.issues.get(issue, Listed()).examples or [issue]
    return near_misses(index, origins, served.meaning(index).search(index, texts, LEAST_LIKENESS), skip)


def review_passages(served: Served, numbers: Annotated[list[Skip], Field(min_length=1, max_length=PAGE)]) -> list:
    """Every passage of some reviews."""
    return passages_of_reviews(served.index(), numbers, served.language())


def _aspect(name: str, lists: Lists, index: Index) -> Row:
    origins = [origin for origin in lists.origins[name] if origin in index.aspects]
    return {"name": name, "words": lists.aspects[name], "origins": _counted(origins, index.aspect_reviews)}


def _issue(name: str, lists: Lists, index: Index) -> Row:
    origins = _origins(name, lists)
    found = index.issues[origins[0]] if origins else {}
    return {
        **asdict(lists.issues.get(name, Listed())),
        "name": name,
        "kind": found.get("kind"),
        "aspect": found.get("aspect"),
        "origins": _counted(origins, index.issue_reviews),
    }


def _with_notes(noun: str, entry: Row, notes: Notes) -> Row:
    """With what a language model said of it. Once it is merged, that is of something else."""
    is_as_found = notes.model and len(entry["origins"]) == 1
    return entry | {"notes": notes.on(noun, entry["origins"][0]["name"])} if is_as_found else entry


def _origins(issue: str, lists: Lists) -> list[str]:
    return [found for found in lists.found if lists.heir_of(found) == issue]


def _counted(names: list[str], reviews: dict[str, int]) -> list[Row]:
    return [{"name": name, "reviews": reviews.get(name, 0)} for name in names]


ROUTES = [
    route("GET", "/api/draft", draft),
    route("POST", "/api/edits", add_edits),
    route("POST", "/api/discard", discard),
    route("GET", "/api/issue-passages", issue_passages),
    route("POST", "/api/review-passages", review_passages),
]
