"""Chinese, by Jieba."""

from whystars.languages.language import FINITE, NOUN, PARTICIPLE, PREDICATE, QUALITY, THING, UNTAGGED, Token
from whystars.languages.speech import Speech, with_spans

# By the first letter of a tag. Other words with a meaning, such as idioms and 不好, say something of a thing.
_PARTS = {"n": NOUN | THING, "x": NOUN | THING, "v": PREDICATE} | dict.fromkeys("cmpqrtuy", 0)
# The tagger takes what its dictionary lacks for a person's name.
_TAGS = {"vn": NOUN | THING, "nr": NOUN | THING | UNTAGGED | PARTICIPLE | FINITE}


class ChineseSpeech(Speech):
    """Simplified or traditional."""

    scripts = ("Han",)

    def split(self, run: str) -> list[Token]:
        """The words of a run of characters."""
        import rjieba

        return with_spans(rjieba.cut(run))

    def part(self, word: str) -> int:
        """A verb that serves as a noun, as 服务 does, is taken for one."""
        import rjieba

        tag = rjieba.tag(word)[-1][1]
        return _TAGS.get(tag, _PARTS.get(tag[0], QUALITY))
