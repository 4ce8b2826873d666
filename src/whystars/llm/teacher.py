"""The user's language model as a `Teacher`, which can also tell a passage's aspects and its issue."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from whystars.aspects.listing import Seeds
from whystars.core.tables import PROBLEMS, SENTIMENTS
from whystars.llm.masking import mask
from whystars.llm.questions import Asker, Question, list_of, one_of, quoted, record
from whystars.pretrained.protocols import READING

NONE = "none"
KINDS = ("praise", *PROBLEMS, NONE)
# A model gives labels and no odds. This is what its word counts for.
SURE = 4.0
# Few, so that adding a seed word to a list seldom makes every question a new one.
WORDS_SHOWN = 3

JUDGING = """\
You label one passage of a customer review, in any language. `before`, `after` and `field` only help to understand it.
"opinions": each aspect that the passage itself speaks of, by name or by implication, with the writer's sentiment on \
it: "positive", "negative", or "neutral" for a mere mention. Give [] if it speaks of none of the aspects.
"kind": "praise"; "fault" if something is broken or fails to work; "request" if it asks for a change or a feature; \
"complaint" for any other criticism; or "none".
The aspects are: {aspects}
Answer with JSON alone: {{"opinions": [{{"aspect": "...", "sentiment": "..."}}], "kind": "..."}}"""
SORTING = f"""\
You file one passage of a customer review, in any language. `before`, `after` and `field` only help to understand it.
Choose the one among `issues` that the passage itself reports, or "{NONE}". The same topic is not enough.
Answer with JSON alone: {{"issue": "..."}}"""
FITTING = """\
For each numbered passage of a customer review, in any language, say whether it belongs under the `heading`.
Answer with JSON alone, which gives true or false for every number: {"1": ..., "2": ...}"""


class Verdict(NamedTuple):
    """A passage's sentiment on each aspect that it speaks of, and its kind."""

    opinions: dict[str, str]
    kind: str

    def reading(self) -> list[float]:
        """The right answers to a READING, from 0 to 1, and NaN where the verdict does not tell."""
        sides = set(self.opinions.values()) - {"neutral"}
        if not self.opinions and self.kind != NONE:
            sides = {"positive" if self.kind == "praise" else "negative"}
        answers = {
            "opinion": bool(sides),
            "polarity": "positive" in sides if len(sides) == 1 else np.nan,
            "mixed": len(sides) == 2,
            "request": self.kind == "request",
            "fault": {"complaint": 0, "fault": 1}.get(self.kind, np.nan),
        }
        return [float(answers.get(part, np.nan)) for part in READING]


@dataclass(frozen=True)
class LanguageModelTeacher:
    """Where the model's answer is unusable, a verdict is None and log-odds are 0."""

    asker: Asker

    def judge(self, passages: Sequence[Mapping[str, str]], aspects: Seeds) -> list[Verdict | None]:
        """The verdict on each of `Excerpts.in_context`. One passage a call, so that no review can sway another's."""
        shown = {mask(name): name for name in aspects}
        listed = "; ".join(f"{quoted([as_shown])} ({_hint(aspects[name])})" for as_shown, name in shown.items())
        opinion = record(aspect=one_of(shown or [NONE]), sentiment=one_of(SENTIMENTS))
        schema = record(opinions=list_of(opinion, min(len(shown), 4)), kind=one_of(KINDS))
        task = JUDGING.format(aspects=listed or NONE)
        return [
            Verdict({shown[said["aspect"]]: said["sentiment"] for said in answer["opinions"]}, answer["kind"])
            if answer
            else None
            for answer in self.asker.ask([Question(task, passage, schema, 160) for passage in passages])
        ]

    def sort(self, passages: Sequence[Mapping[str, str]], choices: Sequence[Sequence[str]]) -> list[str | None]:
        """The issue that each passage voices among its own choices, or NONE."""
        shown = [{mask(name): name for name in sorted(names)} | {NONE: NONE} for names in choices]
        questions = [
            Question(SORTING, {"issues": list(names)[:-1], **passage}, record(issue=one_of(names)), 60)
            for passage, names in zip(passages, shown, strict=True)
        ]
        answers = zip(self.asker.ask(questions), shown, strict=True)
        return [names[answer["issue"]] if answer else None for answer, names in answers]

    def read(self, texts: Sequence[str]) -> np.ndarray:
        """Texts × READING, as log-odds."""
        verdicts = self.judge([{"passage": text} for text in texts], {})
        answers = [verdict.reading() if verdict else [np.nan] * len(READING) for verdict in verdicts]
        return np.nan_to_num(SURE * (2 * np.array(answers, np.float32) - 1)).reshape(-1, len(READING))

    def entails(self, texts: Sequence[str], claims: Sequence[str]) -> np.ndarray:
        """The log-odds that each text belongs under its claim."""
        return np.hstack([np.zeros(0), *self.fit([(claim, [text]) for text, claim in zip(texts, claims, strict=True)])])

    def fit(self, headings: Sequence[tuple[str, Sequence[str]]]) -> list[np.ndarray]:
        """As `entails`, with one call for each heading and all its texts."""
        questions = []
        for heading, texts in headings:
            numbered = {str(number): text for number, text in enumerate(texts, 1)}
            schema = record(**{number: {"type": "boolean"} for number in numbered})
            questions.append(
                Question(FITTING, {"heading": heading, "passages": numbered}, schema, 20 + 12 * len(texts))
            )
        return [
            np.array([(SURE if answer[number] else -SURE) if answer else 0 for number in question.data["passages"]])
            for question, answer in zip(questions, self.asker.ask(questions), strict=True)
        ]


def _hint(words: list[str]) -> str:
    return mask(", ".join(words[:WORDS_SHOWN]))
