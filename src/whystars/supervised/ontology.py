"""Sentiment rules from an ontology (Schouten and Frasincar, ESWC 2018), kept in a YAML file that users can edit.

Our departure: there is no parser. A context-dependent word goes with the nearest concept word, or else the target.
"""

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Literal, Self

import yaml
from pydantic import ValidationError, model_validator

from whystars.core.errors import InputError
from whystars.core.settings import Settings
from whystars.core.yaml_errors import invalid_yaml
from whystars.languages import get_language
from whystars.languages.language import Language

RESTAURANTS = Path(__file__).with_name("restaurants.yaml")
NEGATION_REACH = CONCEPT_REACH = 3
OPPOSITE = {"positive": "negative", "negative": "positive"}
HEADER = """\
# generic: words with one polarity for every aspect.
# concepts: things. `aspects` and `is_a` place each, `words` name it, and its `positive` and `negative` words count
#   only for its aspects.
# contextual: words whose polarity depends on the concept beside them, as in `small: {price: positive}`.
"""


class Polar(Settings):
    """Sentiment words."""

    positive: list[str] = []
    negative: list[str] = []

    def polarity(self, forms: set[str]) -> str | None:
        """The side that lists one of a word's forms, or None."""
        return next((side for side in OPPOSITE if not forms.isdisjoint(map(str.lower, getattr(self, side)))), None)


class Concept(Polar):
    """A thing. Without `aspects` of its own, it has those of the concept that it `is_a`."""

    is_a: str | None = None
    aspects: list[str] = []
    words: list[str] = []


class Ontology(Settings):
    """The three types of sentiment word: `generic`, aspect-specific (in `concepts`) and `contextual`."""

    generic: Polar = Polar()
    concepts: dict[str, Concept] = {}
    contextual: dict[str, dict[str, Literal["positive", "negative"]]] = {}

    @model_validator(mode="after")
    def _check_names(self) -> Self:
        named = [concept.is_a for concept in self.concepts.values() if concept.is_a]
        if unknown := {*named, *(name for sides in self.contextual.values() for name in sides)} - set(self.concepts):
            raise ValueError(f"`{min(unknown)}` is not among the concepts")
        return self

    @classmethod
    def read(cls, path: Path = RESTAURANTS) -> Self:
        """Read a file; by default, our ontology of restaurants."""
        try:
            return cls.model_validate(yaml.load(path.read_bytes(), yaml.BaseLoader) or {})
        except yaml.YAMLError as error:
            raise invalid_yaml(path, error) from error
        except ValidationError as error:
            problem = error.errors()[0]
            raise InputError(f"{path}, at `{'.'.join(map(str, problem['loc']))}`: {problem['msg']}.") from error

    def write(self, path: Path) -> None:
        """Write the ontology as YAML that `read` takes."""
        path.parent.mkdir(parents=True, exist_ok=True)
        content = self.model_dump(exclude_defaults=True)
        text = yaml.safe_dump(content, sort_keys=False, allow_unicode=True, default_flow_style=None, width=118)
        path.write_text(HEADER + text, "utf-8")

    def judge(
        self, text: str, span: tuple[int, int], aspect: str, language: Language | None = None
    ) -> tuple[str, str] | None:
        """The sentiment and the rules that gave it, or None if there is no vote or the votes disagree."""
        votes = list(self._votes(text, span, aspect.casefold(), language or get_language()))
        if len({sentiment for sentiment, _ in votes}) != 1:
            return None
        return votes[0][0], "; ".join(dict.fromkeys(rule for _, rule in votes))

    def _votes(self, text: str, span: tuple[int, int], aspect: str, language: Language) -> Iterator[tuple[str, str]]:
        words = language.find_words(text)
        forms = [{word, language.stem(word)} for word, _, _ in words]
        things = {at: self._named[form] for at, own in enumerate(forms) for form in sorted(own & self._named.keys())}
        target = [name for at, name in things.items() if span[0] <= words[at][1] < span[1]][-1:]
        for at, (word, _, _) in enumerate(words):
            near = sorted(things, key=lambda other: (abs(other - at), -other))
            related = [things[other] for other in near if 0 < abs(other - at) <= CONCEPT_REACH][:1] or target
            sentiment, kind = self._polarity(forms[at], aspect, related)
            if sentiment:
                negated = any(other in language.negators for other, _, _ in words[max(at - NEGATION_REACH, 0) : at])
                yield (OPPOSITE[sentiment], f"not {word}: {kind}") if negated else (sentiment, f"{word}: {kind}")

    def _polarity(self, forms: set[str], aspect: str, related: list[str]) -> tuple[str | None, str]:
        for form in sorted(forms & self.contextual.keys()):
            for name in (ancestor for concept in related for ancestor in self._lineage(concept)):
                if name in self.contextual[form]:
                    return self.contextual[form][name], f"with {name}"
        for name, concept in self.concepts.items():
            if aspect in self._aspects[name] and (sentiment := concept.polarity(forms)):
                return sentiment, f"for {name}"
        return self.generic.polarity(forms), "generic"

    def _lineage(self, name: str | None) -> list[str]:
        names: list[str] = []
        while name and name not in names:
            names.append(name)
            name = self.concepts[name].is_a
        return names

    @cached_property
    def _named(self) -> dict[str, str]:
        return {word.lower(): name for name, concept in self.concepts.items() for word in [*concept.words, name]}

    @cached_property
    def _aspects(self) -> dict[str, set[str]]:
        lists = {name: [self.concepts[above].aspects for above in self._lineage(name)] for name in self.concepts}
        return {name: set(map(str.casefold, next(filter(None, found), []))) for name, found in lists.items()}
