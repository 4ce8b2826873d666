"""Which languages a dataset is read in, and what the user is told about them."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from whystars.languages.names import ENGLISH_CODE, FIRST_CLASS, language_name, listed_names, script_of
from whystars.reading.settings import ALL_LANGUAGES

# So few foreign reviews are not worth the slower multilingual models: a share, or a count that is under a fifth.
HANDFUL_SHARE, HANDFUL = 0.05, 5
# A language with less than this share of the reviews is read, but the models are not built around it.
MINOR_SHARE = 0.02
MOST_NAMED = 6


def is_handful(count: int, total: int) -> bool:
    """Whether `count` of `total` reviews are too few to speak for their file."""
    return not count or count < HANDFUL_SHARE * total or count <= min(HANDFUL, total / 5)


@dataclass(frozen=True)
class LanguageChoice:
    """The `codes` to read, or none for all. `is_named` if the user gave them, and `overrules` if no file has them."""

    codes: tuple[str, ...] = ()
    is_named: bool = False
    overrules: bool = False

    @classmethod
    def of(cls, files: Sequence[Mapping], named: str | None, kept: str | None = None) -> "LanguageChoice":
        """What the user `named` comes first, then what a workspace `kept`, then what was found in the `files`."""
        found = ENGLISH_CODE if all(file["is_english"] for file in files) else ALL_LANGUAGES
        if (chosen := named or kept or found) == ALL_LANGUAGES:
            return cls()
        codes = tuple(chosen.split(","))
        counts = [Counter(file["languages"]) for file in files]
        is_rare = all(sum(own[code] for code in codes) <= HANDFUL_SHARE * own.total() for own in counts)
        return cls(codes, bool(named), bool(named) and is_rare)

    def apply(self, languages: np.ndarray, is_clear: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The language that each row is read in, and which rows are set aside."""
        languages, is_aside = languages.copy(), np.zeros(len(languages), bool)
        # One language says what the reviews are in. English, whose models read no other, and a list say what to read.
        selects = len(self.codes) > 1 or self.codes == (ENGLISH_CODE,)
        for code in set(languages).difference([None, *self.codes]) if self.codes else ():
            rows = languages == code
            alike = [named for named in self.codes if script_of(named) == script_of(code)]
            if selects and not self.overrules:
                is_aside |= rows & is_clear
                rows &= ~is_clear
            if alike or selects or self.overrules:
                languages[rows] = (alike or self.codes)[0]
        return languages, is_aside


def ranked(languages: Iterable[str | None]) -> dict[str, int]:
    """The number of reviews in each language, the commonest first."""
    counts = Counter(filter(None, languages))
    return {code: counts[code] for code in sorted(counts, key=lambda code: (-counts[code], code))}


def major_languages(counts: Mapping[str, int]) -> list[str]:
    """The first of the `ranked` languages, and each other that is not minor."""
    total = sum(counts.values())
    return [code for place, code in enumerate(counts) if not place or counts[code] >= MINOR_SHARE * total]


def describe_languages(counts: Mapping[str, int]) -> str:
    """`Korean` for one language, and `German (1,380), English (98)` for several."""
    if len(counts) <= 1:
        return language_name(next(iter(counts), ENGLISH_CODE))
    named = [f"{language_name(code)} ({count:,})" for code, count in counts.items()]
    rest = list(counts.values())[MOST_NAMED:]
    return ", ".join(named) if len(rest) < 2 else f"{', '.join(named[:MOST_NAMED])}, {len(rest)} more ({sum(rest):,})"


def language_notices(choice: LanguageChoice, read: Mapping[str, int], found: Mapping[str, int]) -> list[str]:
    """What the user should know of the languages that reviews are `read` in, beside those that were `found`."""
    notices = []
    if choice.overrules and found:
        notices.append(
            f"The reviews look like {language_name(next(iter(found)))}, and are read as {listed_names(choice.codes)} "
            "since --language says so. `--language auto` detects it."
        )
    if general := [code for code in major_languages(read) if code not in FIRST_CLASS]:
        notices.append(
            f"{listed_names(general)} take{'s' * (len(general) == 1)} the general path: the multilingual models, "
            "without tools for the language itself, so words and names may be rougher."
        )
    return notices


def aside_notice(choice: LanguageChoice, aside: Mapping[str, int], is_kept: bool) -> str:
    """Why the reviews counted in `aside` are not read, and what takes them in. `is_kept` if a refit would."""
    which = f"Reviews set aside for their language, {describe_languages(aside)}: {sum(aside.values()):,}."
    if choice.is_named:
        return f"{which} --language names only {listed_names(choice.codes)}; `--language all` takes them in."
    if is_kept:
        return f"{which} This workspace stays English until `whystars refit` or `--language all` takes them in."
    return f"{which} `--language all` takes them in, and a run then uses the multilingual models."
