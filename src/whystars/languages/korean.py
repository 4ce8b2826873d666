"""Korean, by Kiwi. Particles and endings are no words, but an ending may close a clause or a sentence."""

from functools import cache
from typing import Any

from whystars.languages.language import END, NOUN, PAUSE, PREDICATE, QUALITY, THING, TURN, Token
from whystars.languages.speech import Speech

_PREDICATES = ("VV", "VA", "VX", "VCN")
_WORDS = ("NNG", "NNP", "NP", "IC", "XR", "MAG", "MAJ", "MM", "SL", "SH", "SN")
_TURNS, _PAUSES = ("지만", "데", "데요", "으나"), ("고", "구", "며", "으며")


class KoreanSpeech(Speech):
    """A verb or an adjective is given in its dictionary form, which ends in 다."""

    scripts = ("Hangul",)

    def split(self, run: str) -> list[Token]:
        """Reviewers leave out full stops, so a final ending counts as one."""
        tokens: list[Token] = []
        prefix, pieces = "", [piece for piece in _kiwi().tokenize(run) if piece.tag not in ("SW", "JX")]
        for piece in pieces:
            form, tag, start, end = piece.form, piece.tag.partition("-")[0], piece.start, min(piece.end, len(run))
            if tag in _PREDICATES:
                tokens.append((f"{form}다", start, end))
            elif tag == "XSA" and tokens and tokens[-1][0].isalpha():
                tokens[-1] = (f"{tokens[-1][0]}{form}다", tokens[-1][1], end)
            elif tag == "XSV":
                tokens.append((f"{form}다", start, end))
            elif tag in _WORDS and form[0].isalnum():
                tokens.append((prefix + form.lower().replace(" ", ""), start - len(prefix), end))
            elif mark := _mark(form, tag):
                # Inside a written word, a final ending may be a misreading, and parts no more than a turn does.
                tokens.append((TURN if mark == END and piece is not pieces[-1] else mark, end, end))
            prefix = run[start:end] if tag == "XPN" else ""
        # No passage may start or end inside a written word, whatever of it was left out.
        if tokens and tokens[0][0][0].isalnum():
            tokens[0] = (tokens[0][0], 0, tokens[0][2])
        if tokens and not tokens[-1][0][0].isalnum():
            tokens[-1] = (tokens[-1][0], len(run), len(run))
        return tokens

    def part(self, word: str) -> int:
        """By the tag of the word alone."""
        tags = [piece.tag for piece in _kiwi().tokenize(word)]
        if any(tag.startswith(("VA", "XSA")) for tag in tags) and word.endswith("다"):
            return QUALITY
        if word.endswith("다") and not tags[-1].startswith("NN"):
            return PREDICATE
        return 0 if tags in (["MAG"], ["MAJ"], ["NP"], ["IC"]) and len(word) > 1 else NOUN | THING


def _mark(form: str, tag: str) -> str | None:
    if tag in ("EC", "EF") and form.endswith(_TURNS):
        return TURN
    # Alone, these short endings look final, but they mostly lead on to a further verb.
    if tag == "EF" and form not in ("어", "아", "지", "나", "게", "라", "자", "다", "ᆫ다", "는지", "ᆫ지", "ᆫ가"):
        return END
    return PAUSE if tag in ("EC", "EF") and form in _PAUSES else None


@cache
def _kiwi() -> Any:
    from kiwipiepy import Kiwi

    return Kiwi(num_workers=1, load_multi_dict=False, load_typo_dict=False)
