"""The bundled check sentences. A model that cannot label these does not get to teach."""

from pathlib import Path
from typing import Any

import yaml

from whystars.aspects.listing import Seeds
from whystars.llm.teacher import KINDS, LanguageModelTeacher

# The sentences are easy, so this allows for slips and for differences of taste, and no more.
PASS_MARK, PASS_MARK_OF_LANGUAGE = 0.75, 0.6


def check_sentences(language: str) -> tuple[Seeds, list[dict[str, Any]]]:
    """The aspects, and the sentences for reviews in the language of this code. Those in that language come last."""
    check = yaml.safe_load(Path(__file__).with_name("check.yaml").read_bytes())
    own = [said | {"text": said[language], "is_own": True} for said in check["translated"] if language in said]
    return check["aspects"], check["en"][: len(check["en"]) - len(own)] + own


def examine(teacher: LanguageModelTeacher, language: str) -> dict[str, Any]:
    """Of how many `sentences` it got how many wholly `right`, and whether it `is_trusted`."""
    aspects, sentences = check_sentences(language)
    verdicts = teacher.judge([{"passage": said["text"]} for said in sentences], aspects)
    right = [
        verdict is not None and verdict.opinions == said["opinions"] and verdict.kind in said.get("kinds", KINDS)
        for said, verdict in zip(sentences, verdicts, strict=True)
    ]
    own = [is_right for said, is_right in zip(sentences, right, strict=True) if said.get("is_own")]
    passes = sum(right) >= PASS_MARK * len(right) and sum(own) >= PASS_MARK_OF_LANGUAGE * len(own)
    return {"sentences": len(right), "right": sum(right), "is_trusted": passes}
