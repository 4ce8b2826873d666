"""A readable label for a gist, in the reviewers' own words."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from whystars.issues import english as patterns
from whystars.issues.gists import EXCESS, SOMETHING_ELSE, is_empty, is_thing, is_topic, reduce_word
from whystars.languages import english
from whystars.text.scan import NEGATED

LONGEST_LABEL = 6
MOST_READ = 200
# A label may name a thing, or say something more, only if this share of its passages do.
COMMON, RARE = 0.4, 0.04
# Shares of a topic's passages: that use it as a noun, and that hold a phrase which is to stand for them all.
NOUN_SHARE, USUAL = 0.25, 0.2
# A topic that stands before another noun this often is half a name, as in `customer care`.
MODIFIER_SHARE = 0.6
# Below this share of words that English has, passages are in another language, whose small words look like topics.
ENGLISH_SHARE = 0.65
_LINKS = english.JOINERS | english.CONTRASTS
_VAGUE_VERBS = frozenset({"get", "be"})
_OPENERS = frozenset({"no", "never", "please"})


def choose_label(gist: str, wordings: Sequence[str], aspect: str | None) -> str | None:
    """The commonest phrase that holds the gist and is true of its passages."""
    wordings = wordings[:MOST_READ]
    if gist == SOMETHING_ELSE:
        said = Counter(phrase for text in wordings for phrase in re.findall(patterns.SOMETHING_ELSE_PHRASE, text))
        return next((phrase for phrase, count in said.most_common(1) if count > 1), patterns.SOMETHING_ELSE_LABEL)
    split = [wording.split() for wording in wordings]
    wanted, negated = {word.removeprefix(NEGATED) for word in gist.split()}, NEGATED in gist
    shares = Counter(word for words in split for word in set(map(reduce_word, words)))
    allowed = {word for word, count in shares.items() if count >= COMMON * len(split)} | wanted | {"", EXCESS, aspect}
    if not _is_english(split):
        return None
    if is_topic(gist):
        return _topic_label(gist, split)

    def merit(phrase: tuple[str, ...], count: int) -> float:
        reduced = set(map(reduce_word, phrase))
        has_negation = not english.NEGATORS.isdisjoint(phrase)
        if not wanted <= reduced or not _LINKS.isdisjoint(phrase) or len(set(phrase)) < len(phrase):
            return 0
        if has_negation != negated:
            return 0
        says = has_negation or any(word and not is_thing(word) and word not in _VAGUE_VERBS for word in reduced)
        names = any(is_thing(word) and not is_empty(word) for word in reduced if word)
        usual = (count > 1 and count >= RARE * len(split)) or (has_negation and len(reduced - {""}) == len(wanted))
        return count * says * usual * (reduced <= allowed) * (3 if names else 1) / (1 + 0.1 * len(phrase))

    counts = Counter(phrase for words in split for phrase in set(_phrases(words)))
    best, score = max(
        ((phrase, merit(phrase, count)) for phrase, count in sorted(counts.items())),
        key=lambda item: item[1],
        default=((), 0),
    )
    if score:
        return " ".join(best)
    spelled = Counter(word for words in split for word in words if reduce_word(word) in wanted).most_common(1)
    if len(wanted) > 1 or negated or not spelled:
        return None
    return spelled[0][0]


def request_label(gist: str, wordings: Sequence[str]) -> str | None:
    """The word as it is spelled, with the noun that usually follows it, as in `requests: online booking`."""
    split = [wording.split() for wording in wordings[:MOST_READ]]
    uses = [words[at : at + 2] for words in split for at, word in enumerate(words) if reduce_word(word) == gist]
    if not uses or not _is_english(split) or english.tag(gist).startswith(("VB", "RB")):
        return None
    pairs = Counter(" ".join(use) for use in uses if english.is_noun(use[-1])).most_common(1)
    usual = [pair for pair, count in pairs if count >= COMMON * len(uses)]
    return f"requests: {(usual or [Counter(use[0] for use in uses).most_common(1)[0][0]])[0]}"


def _is_english(split: list[list[str]]) -> bool:
    return sum(english.is_known(word) for words in split for word in words) >= ENGLISH_SHARE * sum(map(len, split))


def _topic_label(gist: str, split: list[list[str]]) -> str | None:
    """A word that says it all, as `glitches` does; or the usual complaint, `no refund`; or else `refund problems`."""
    uses = [(words, at) for words in split for at, word in enumerate(words) if reduce_word(word) == gist]
    if not uses:
        return None
    topic = Counter(words[at] for words, at in uses).most_common(1)[0][0]
    if re.search(patterns.FAULT, topic):
        return topic
    if english.is_known(topic) and sum(_is_used_as_noun(*use) for use in uses) < NOUN_SHARE * len(uses):
        return None
    counts = Counter(
        phrase
        for words in split
        for phrase in set(_phrases(words))
        if topic in phrase and _LINKS.isdisjoint(phrase) and any(map(_blames, phrase))
    )
    best = max(sorted(counts), key=lambda phrase: (counts[phrase], -len(phrase)), default=None)
    if best and counts[best] >= max(2, USUAL * len(split)):
        return " ".join(best)
    heads = Counter(head for words, at in uses for head in words[at + 1 : at + 2] if is_thing(head))
    head = heads.most_common(1)[0][0] if heads.total() >= MODIFIER_SHARE * len(uses) else ""
    return f"{gist} {head} problems" if head and heads[head] > 1 and not is_empty(head) else f"{gist} problems"


def _is_used_as_noun(words: list[str], at: int) -> bool:
    before, after = words[at - 1] if at else "", words[at + 1 : at + 2]
    is_led = before in english.DETERMINERS or before in ("no", "of", "much") or english.is_adjective(before or "of")
    return is_led or not english.AUXILIARIES.isdisjoint(after)


def _blames(word: str) -> bool:
    return word in english.NEGATORS or word == EXCESS or english.polarities().get(word, 0) < -0.2


def _opens(word: str, following: list[str]) -> bool:
    """`could not eat` and `not fresh` read well, and `not eat` does not."""
    if word in english.AUXILIARIES:
        return following == ["not"] and word not in english.COPULAS
    if word == "not":
        return not any(english.tag(verb) in ("VB", "VBP") and verb not in english.STOP_WORDS for verb in following)
    return word in _OPENERS or bool(reduce_word(word))


def _phrases(words: list[str]) -> Iterator[tuple[str, ...]]:
    plain = [bool(reduce_word(word)) and word != EXCESS for word in words]
    for start, word in enumerate(words):
        # Cutting off a negation would turn the phrase round.
        if _opens(word, words[start + 1 : start + 2]) and english.NEGATORS.isdisjoint(words[max(start - 2, 0) : start]):
            ends = range(start + 1, min(start + LONGEST_LABEL, len(words)))
            yield from (tuple(words[start : end + 1]) for end in ends if plain[end])
