"""What the analysis knows about English: words, cuts, closed word classes and parts of speech. No domain's words."""

import re
import unicodedata
from functools import cache, lru_cache

from whystars.languages.language import (
    ADJECTIVE,
    ARTICLE,
    CONTRAST,
    DETERMINER,
    ENTITY,
    FINITE,
    JOINER,
    NOUN,
    PARTICIPLE,
    POINTER,
    SOLID,
    SUBJECT,
    THING,
    VERB,
    Language,
    Token,
)
from whystars.languages.marks import find_marks, in_order


def word_set(text: str) -> frozenset[str]:
    """The words of a text, split at white space."""
    return frozenset(text.split())


NEGATORS = word_set("not no never neither nor without hardly barely nothing none nobody")
CONTRASTS = word_set("but however although though whereas yet except unfortunately")
JOINERS = word_set("and plus also while")
ARTICLES = word_set("the a an")
DETERMINERS = ARTICLES | word_set("my our their your its his her this these those")
# Pronouns that point back at something already named, unlike those for the writer and the reader.
BACK_REFERENCES = word_set("it its they this that these those which who both all each he she")
SUBJECTS = word_set("i we you it they he she there")
AUXILIARIES = word_set(
    "am is are was were be been has have had do does did will would can could shall should may might must"
)
UNFINISHED = word_set("the a an my our their and but or of with very was were is are not")
ABBREVIATIONS = word_set("mr mrs ms dr st jr sr vs approx e.g i.e a.m p.m rs oz lb lbs ft ave rd mt u.s")

STOP_WORDS = (
    NEGATORS
    | CONTRASTS
    | JOINERS
    | DETERMINERS
    | BACK_REFERENCES
    | SUBJECTS
    | AUXILIARIES
    | word_set(
        """me us him them mine ours yours hers theirs myself ourselves yourself itself himself herself themselves
        being having doing what whom whose when where why how or so if as because than then since until unless
        of to in on at by for with from into onto about against between through during before after above below
        up down out off over under around along across per via within upon here again once only just very too
        really quite rather even still ever always often such some any other another more most much many few own
        same every either else etc one ones something anything everything someone anyone everyone"""
    )
)

# Written with and without the apostrophe; the rest of `n't` is regular.
CONTRACTIONS = {"can't": "can not", "cant": "can not", "cannot": "can not", "won't": "will not", "wont": "will not"}
CONTRACTIONS |= {"ain't": "is not", "it's": "it is", "that's": "that is", "there's": "there is", "im": "i am"}
CONTRACTIONS |= {
    f"{verb}{ending}": f"{verb} not" for verb in AUXILIARIES - {"can", "will", "be"} for ending in ("n't", "nt")
}
CLITICS = {"s": "", "m": "am", "re": "are", "ve": "have", "ll": "will", "d": "would"}

# What reviews of anything say besides their aspects: the verdict, the occasion and the company.
BACKGROUND = word_set(
    """good great bad terrible love recommend experience overall thing time day night week year
    people friend family wife bought went return review star"""
)
# Nouns that no business can act on: times, amounts, companions, and the nouns of idioms and of talk itself.
FILLER = BACKGROUND | word_set(
    """today yesterday tomorrow tonight morning afternoon evening weekend weekday month hour minute min second moment
    monday tuesday wednesday thursday friday saturday sunday january february march april june july august september
    october november december summer winter spring fall autumn birthday anniversary christmas holiday occasion date
    lot lots bit couple half part piece side kind sort type number amount plenty ton rest bunch level point pair
    husband boyfriend girlfriend son daughter mother father mom dad parent sister brother kid child baby colleague
    guy girl lady man men woman women person folk sir mam madam everybody anybody somebody self lover fan
    way fact reason idea case matter stuff chance luck sense doubt thought opinion impression feeling surprise
    expectation suggestion recommendation complaint problem issue downside drawback pro con rating feedback comment
    reviewer request
    thanks thank kudos please pls plz ok okay yes wow hope wish try need want use look go visit trip end start
    job work life world mind heart god hand eye bet deal hit must today purchase buy compliment fun favorite favourite
    result difference change addition mistake disappointment pleasure word name item option choice decision aspect notch
    combination concept condition lack joke nightmare shame dream effort attention purpose spot"""
)
# Verdicts that say how much and not what, and the verbs that come with any verdict.
GENERIC = word_set(
    """good great nice fine best better excellent amazing awesome wonderful fantastic perfect superb lovely super
    beautiful cute gorgeous helpful useful decent okay ok average bad worse worst poor terrible horrible awful
    pathetic mediocre disgusting lousy useless rubbish sad waste suck annoying irritating frustrating ridiculous
    mess disaster regret love like hate enjoy recommend disappoint disappointed disappointing satisfy satisfied
    satisfactory happy unhappy impress impressed impressive mark par upto expect special sorry improve improvement
    fix solve resolve trouble help go get make give take come say tell think know want need feel look find try
    seem become put keep let see face use visit return order buy purchase rate little last next well able unable
    acceptable unacceptable shit crap worthless pleasant unpleasant ruin ruined negative positive complain
    complaining fault extraordinary top cool fabulous outstanding exceptional incredible brilliant upset hell sure
    glad thankful bummer worried afraid shock shocked disappointment
    imagine realize notice understand suggest prefer avoid happen"""
)
# Adjectives that point or count, and do not describe.
LIMITERS = word_set("first second previous past present new whole main less least possible available various equal")

# Nouns too wide to name an aspect, though one of them may name the subject.
VAGUE = word_set("product device unit system area group range place model version")
COPULAS = word_set("is are was were seems seem seemed feels felt looks looked")
_LETTERS = r"(?:[^\W_]|[\u0300-\u036f])+"
APOSTROPHE = r"(?:['’`´]|&#0?39;|&#x27;|&apos;|&rsquo;)"
WORD = re.compile(rf"{ENTITY}|(?P<word>{_LETTERS}(?:(?:{APOSTROPHE}|-){_LETTERS})*)")


@lru_cache(maxsize=200_000)
def normalize(word: str) -> tuple[str, ...]:
    """One written word as lower-case words without accents: `Wasn’t` is `was`, `not`."""
    word = re.sub(APOSTROPHE, "'", word).casefold()
    word = "".join(c for c in unicodedata.normalize("NFKD", word) if not unicodedata.combining(c))
    word = re.sub(r"([^\d])\1{2,}", r"\1\1", word)
    if word in CONTRACTIONS:
        return tuple(CONTRACTIONS[word].split())
    stem, _, clitic = word.rpartition("'")
    if stem and clitic in CLITICS:
        word = f"{stem} {CLITICS[clitic]}"
    return tuple(word.split())


def find_words(text: str) -> list[tuple[str, int, int]]:
    """Each normalized word with the span that it came from."""
    return [(word, *m.span()) for m in WORD.finditer(text) if m["word"] for word in normalize(m["word"])]


@lru_cache(maxsize=200_000)
def words_and_marks(chunk: str) -> tuple[Token, ...]:
    """The words of a run of text without spaces, and the marks of sentences and pauses among them."""
    return in_order(find_words(chunk) + find_marks(chunk, ABBREVIATIONS))


@lru_cache(maxsize=200_000)
def lemma(word: str) -> str:
    """The singular of a plural. Other endings stay, since `parking` is not about a park."""
    if not word.endswith("s") or len(word) < 4:
        return word
    import simplemma

    singular = simplemma.lemmatize(word, lang="en").lower()
    return singular if singular.isalpha() and singular[:2] == word[:2] else word


@lru_cache(maxsize=200_000)
def stem(word: str) -> str:
    """The dictionary form of any word: `crashed` and `crashing` are `crash`."""
    import simplemma

    return simplemma.lemmatize(word, lang="en").lower()


@cache
def _lexicon() -> dict[str, str]:
    from textblob.en import lexicon

    return dict(lexicon.items())


@lru_cache(maxsize=200_000)
def tag(word: str) -> str:
    """The usual Penn Treebank tag of a lower-case word. Unknown words are mostly the domain's own nouns."""
    if word[0].isdigit():
        return "CD"
    if word in SUBJECTS:
        return "PRP"
    known = _lexicon().get(word)
    if known:
        return known
    if len(word) > 6 and word.endswith(("less", "ous", "able", "ful", "nic")):
        return "JJ"
    return {"ed": "VBN" if word.startswith(("un", "over")) else "VBD", "ly": "RB"}.get(word[-2:], "NN")


def is_known(token: str) -> bool:
    """Whether a word, or the last word of a phrase, is in the lexicon of general English."""
    return token.rpartition("_")[2] in _lexicon()


def is_compound(word: str) -> bool:
    """Whether a word is two known ones, as `touchpad` is."""
    return any(word[:at] in _lexicon() and word[at:] in _lexicon() for at in range(4, len(word) - 2))


def is_noun(word: str) -> bool:
    """Whether a word is most often a noun."""
    return word not in STOP_WORDS and tag(word).startswith(("NN", "FW"))


def is_adjective(word: str) -> bool:
    """Whether a word is most often an adjective."""
    return word not in STOP_WORDS and tag(word).startswith("JJ")


def is_finite_verb(word: str) -> bool:
    """Whether a word can be the verb of a clause."""
    return word in AUXILIARIES or tag(word) in ("VBD", "VBZ", "VBP")


@cache
def polarities() -> dict[str, float]:
    """How positive, from -1 to 1, the opinion words of general English are (the Pattern lexicon)."""
    from textblob.en import sentiment

    return {word: senses[None][0] for word, senses in sentiment.items() if abs(senses[None][0]) >= 0.1}


@lru_cache(maxsize=200_000)
def traits(word: str) -> int:
    """The bits by which clauses are cut."""
    if not word[0].isalnum():
        return 0
    part = tag(word)
    tests = {
        NOUN | THING: is_noun(word),
        SOLID: is_noun(word) and word not in FILLER,
        ADJECTIVE: is_adjective(word),
        FINITE: is_finite_verb(word),
        PARTICIPLE: part in ("VBD", "VBN"),
        VERB: part.startswith("VB"),
        ARTICLE: word in ARTICLES,
        CONTRAST: word in CONTRASTS,
        JOINER: word in JOINERS,
        POINTER: word in BACK_REFERENCES,
        SUBJECT: word in SUBJECTS,
        DETERMINER: word in DETERMINERS,
    }
    return sum(trait for trait, holds in tests.items() if holds)


ENGLISH = Language(
    code="en",
    find_words=find_words,
    words_and_marks=words_and_marks,
    traits=traits,
    lemma=lemma,
    stem=stem,
    cased=str,
    language_of=lambda _: "en",
    is_known=is_known,
    is_compound=is_compound,
    is_noun=is_noun,
    is_adjective=is_adjective,
    polarities=polarities,
    stop_words=STOP_WORDS,
    negators=NEGATORS,
    late_negators=frozenset(),
    contrasts=CONTRASTS,
    joiners=JOINERS,
    determiners=DETERMINERS,
    back_references=BACK_REFERENCES,
    subjects=SUBJECTS,
    copulas=COPULAS,
    unfinished=UNFINISHED,
    background=BACKGROUND,
    filler=FILLER,
    vague=VAGUE,
    generic=GENERIC | LIMITERS,
    pointers=frozenset(["this"]),
    definite_article="the",
    amount="cost",
)
