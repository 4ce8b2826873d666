"""Any language, by simplemma's dictionary if it has one, and by ICU's if the script has no spaces."""

import unicodedata
from functools import cached_property

import regex

from whystars.languages.language import ADJECTIVE, ENTITY, FINITE, NOUN, THING, UNSPACED, UNTAGGED, VERB, Token
from whystars.languages.speech import Speech, with_spans

_PIECE = regex.compile(rf"{ENTITY}|(?P<word>[^'’`´&-]+)")
# simplemma's names for languages that ISO 639-1 names otherwise.
_DICTIONARIES = {"no": "nb", "hr": "hbs", "sr": "hbs", "bs": "hbs"}


class GeneralSpeech(Speech):
    """Knows parts of speech only as far as grammar.yaml tells them from a dictionary form."""

    def split(self, run: str) -> list[Token]:
        """Words are parted at apostrophes, as in `l'hôtel`, and at hyphens unless the dictionary has the whole."""
        if UNSPACED.search(run):
            return _segments(run)
        if "-" in run and self.knows(whole := self._lower(run)):
            return [(whole, 0, len(run))]
        pieces = [piece for piece in _PIECE.finditer(run) if piece["word"] and piece[0][0].isalnum()]
        words: list[Token] = [(self._lower(piece[0]), piece.start(), piece.end()) for piece in pieces]
        if words and "denial" in self.grammar and regex.search(self.grammar["denial"], words[-1][0]):
            words.append((self.grammar["late_negators"].split()[0], *words[-1][1:]))
        return words

    def part(self, word: str) -> int:
        """A word that is neither a verb nor an adjective for sure may be a noun."""
        lemma = self.lemma(word)
        if self.knows(word):
            # A verb's dictionary form is seldom the one written, and that of a noun which ends alike nearly always is.
            if lemma != word.removesuffix("s") and regex.search(self.grammar.get("verb", "(?!)"), lemma):
                return VERB | FINITE
            if regex.search(self.grammar.get("adjective", "(?!)"), lemma):
                return ADJECTIVE
        return NOUN | THING | UNTAGGED * ("adjective" not in self.grammar)

    def knows(self, word: str) -> bool:
        """Whether simplemma has the word."""
        import simplemma

        return self._dictionary is not None and simplemma.is_known(word, self._dictionary, low_memory=True)

    def doubts(self, word: str) -> bool:
        """Whether simplemma has the language, and not the word."""
        return self._dictionary is not None and not self.knows(word)

    def lemma(self, word: str) -> str:
        """The dictionary form."""
        return self._entry(word).lower()

    def _entry(self, word: str) -> str:
        import simplemma

        found = simplemma.lemmatize(word, self._dictionary, low_memory=True) if self._dictionary else word
        return found if found[0].isalnum() and " " not in found and "_" not in found else word

    def _lower(self, written: str) -> str:
        dotted = written.replace("I", "ı") if self.code in ("tr", "az") else written
        word = unicodedata.normalize("NFKC", dotted.replace("İ", "i")).lower()
        return regex.sub(r"(\D)\1{3,}", r"\1\1", "".join(word.split()))

    @cached_property
    def _dictionary(self) -> str | None:
        from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

        name = _DICTIONARIES.get(self.code, self.code)
        return name if name in SUPPORTED_LANGUAGES else None


class GermanSpeech(GeneralSpeech):
    """Its dictionary marks nouns by their capital, as its writers mostly do."""

    def part(self, word: str) -> int:
        """A word that can be a noun is taken for one."""
        if self.cased(word) != word:
            return NOUN | THING
        return VERB | FINITE if regex.search(self.grammar["verb"], self.lemma(word)) else ADJECTIVE

    def cased(self, word: str) -> str:
        """A noun has its capital."""
        return word.capitalize() if word not in self.stop_words and self._entry(word)[0].isupper() else word

    def _entry(self, word: str) -> str:
        # `gut` and `schöne` are nouns too, and hardly ever in a review.
        plain, noun = super()._entry(word), super()._entry(word.capitalize())
        is_inflected_adjective = plain != word and plain.islower() and not regex.search(self.grammar["verb"], plain)
        return plain if is_inflected_adjective or word in self.stop_words or plain in self.words("content") else noun


def _segments(run: str) -> list[Token]:
    from icu4py.breakers import WordBreaker

    # ICU counts in UTF-16, so the offsets come from the pieces' own lengths.
    return with_spans(list(WordBreaker(run, "und")))
