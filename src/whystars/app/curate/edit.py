"""What every edit has in common."""

from abc import abstractmethod
from collections.abc import Iterable
from typing import Annotated, ClassVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from whystars.app.curate.lists import Lists
from whystars.core.errors import InputError


def _on_one_line(text: str) -> str:
    if not text.strip():
        raise ValueError("It cannot be empty")
    return " ".join(text.split())


Name = Annotated[str, Field(max_length=200), AfterValidator(_on_one_line)]
Phrase = Annotated[str, Field(max_length=2000), AfterValidator(_on_one_line)]
Phrases = Annotated[list[Phrase], Field(min_length=1)]


class Edit(BaseModel):
    """One correction. It is kept as what the user meant, so that it still fits when the files change under it."""

    model_config = ConfigDict(frozen=True, extra="forbid")
    wording: ClassVar[str]

    @abstractmethod
    def apply(self, lists: Lists) -> None:
        """Change the lists, or raise InputError before any change if the edit does not fit them."""

    def describe(self) -> str:
        """The edit in a few words: its `wording`, filled in with its fields."""
        return self.wording.format(**dict(self))

    def replaces(self, earlier: "Edit") -> bool:
        """Whether this is another answer to the question that an earlier edit answered."""
        return False


def check_known(name: str, names: Iterable[str], noun: str) -> None:
    """Raise InputError unless the name is among the names."""
    if name not in names:
        raise InputError(f"There is no {noun} “{name}” any more.")


def check_free(name: str, names: Iterable[str], noun: str) -> None:
    """Raise InputError if the name is taken, in any letter case."""
    if name.casefold() in map(str.casefold, names):
        raise InputError(f"There is an {noun} “{name}” already. Choose another name, or merge the two.")


def joined(*lists: Iterable[str]) -> list[str]:
    """The items of all the lists, each once."""
    return list(dict.fromkeys(item for items in lists for item in items))


def without(items: Iterable[str], unwanted: Iterable[str]) -> list[str]:
    """The items that are not among the unwanted."""
    return [item for item in items if item not in unwanted]
