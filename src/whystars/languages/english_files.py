"""What reading knows about English: the words in headers, dates and non-answers, and those that mark a text as English.

Patterns are for Arrow's regular expressions (RE2) and for Python's alike.
"""

LANGUAGE = "en"
LANGUAGE_NAME = "English"
# What py3langid calls informal English: Nigerian Pidgin, and "no language".
LOOKALIKES = ("pcm", "zxx")


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Headers. A few names from other languages are here too, since English reviews come out of tools set to those.
TEXT_WORDS = _words(
    """text review comment content body feedback verbatim opinion testimonial sentence tweet remark
    texte commentaire avis kommentar texto comentario testo commento"""
)
MAYBE_TEXT_WORDS = _words("message description answer response note detail snippet experience complaint post")
TITLE_WORDS = _words("title headline heading summary subject titre titel titulo")
RATING_WORDS = _words(
    """rating star score overall nps csat grade satisfaction satisfied rate rated
    note bewertung sterne nota puntuacion voto"""
)
DATE_WORDS = _words("date time timestamp datetime at created published posted submit submitted written datum fecha")
ID_WORDS = _words("id uuid guid uid identifier")
NUMBER_WORDS = _words("number no nr ref reference key")
GROUP_WORDS = _words(
    """product item asin sku app application game restaurant cafe hotel property listing store shop branch outlet
    business company brand airline place venue clinic hospital school course book movie film seller vendor"""
)
MAYBE_GROUP_WORDS = _words("location site model variation variant category department team city region")
CODE_WORDS = _words("id code asin sku")
NAME_WORDS = _words("name title id code")
# Words that leave a header's meaning as it is: `review_date` is `date`.
FILLER_WORDS = _words("review comment feedback customer user guest reviewer your the and of on full value unix utc iso")
# What one row is, in `review_id` or `response_id`.
RECORD_WORDS = _words("review comment feedback response submission record entry ticket survey tweet post unique")
PERSON_WORDS = _words(
    """user username author reviewer customer guest client member profile respondent person buyer patient employee
    email nickname first last full display auteur autor"""
)
REPLY_WORDS = _words("reply replied owner developer management manager merchant")
ANSWER_WORDS = _words("response responded answer answered")
COUNT_WORDS = _words("count vote helpful helpfulness useful thumb like upvote total num average avg mean")
DERIVED_WORDS = _words("sentiment polarity predicted confidence language lang type status url link image version")
OTHER_DATE_WORDS = _words("birth dob joined scraped crawled exported fetched retrieved downloaded")
INDEX_HEADER = r"unnamed:? ?\d+|index|level_0|__index_level_\d+__|#|row|row ?(number|no)"
MEANINGLESS_HEADER = r"(col|column|field|var|[a-z])?[ _]?\d*"

ANONYMOUS = r"anonym|unknown|^an? .*(user|customer|member|guest|travell?er)$|^(\w+ )?(customer|user|guest)$"
BLANK_CELL = r"(n/?a|#n/a|nan|nat|null|none|nil|unknown|not rated|no rating|unrated|-+|\?)?"

NUMBER_NAMES = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5}
ANSWERS = {"yes": 1, "y": 1, "true": 1, "no": 0, "n": 0, "false": 0}
OUT_OF = r"(?:/|out of|of)"
STARS = r"stars?"
MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
RELATIVE_DATE = r"\bago\b|\b(yesterday|today|just now)\b|\blast (week|month|year)\b|\bil y a\b|^(hace|vor) "

# Matched against a whole text, in lower case, with single spaces in place of all but letters.
NON_ANSWER = "|".join(
    [
        r"[a-z]|x+|n a|na|nan|null|none|nil|no|nope|undefined|blank|empty|test|testing|idk|tbd",
        r"(no|not any) (further |other |more |additional |written )?"
        r"(comment|review|remark|feedback|opinion|answer|response|text|content|title|suggestion)s?( text)?"
        r"( (given|provided|available|left|to add|at this time|thanks|thank you))?",
        r"(i have )?nothing( (else|more|much|really))?( to (add|say|report|comment))?",
        r"not (applicable|available|provided)|no (positive|negative)|(i )?(do not|don t|dont) know",
        r"(see|same as|as) above|(read|see|show) (more|less)|(one|two|three|four|five) stars?",
        r"(this |the )?((review|comment) )?(was |has been |is )?(deleted|removed|hidden)",
        r"(the |this )?(user|guest|customer|reviewer) (did not|didn t) (write|leave) a (review|comment)( and .{0,40})?",
        r"there (are|is) no comments? available for this review",
    ]
)

# Common in English and rare as words of other languages, which rules out a, in, is, was, for, to, so and the like.
MARKERS = _words(
    """the and this that these those with without from have has had been were are not but very they their them there
    you your our it its it's i'm i've don't didn't doesn't can't won't isn't wasn't would could should what when which
    who why how than then because about after before again only just too much many some any every ever never always
    really please thanks thank good great nice best better amazing awesome love loved like worst poor
    works work working easy well"""
)
# English words that some of its neighbours have too: a hint, and no proof.
WEAK_MARKERS = _words("was is for of to my we at")
# What follows is a translated review's original.
ORIGINAL_FOLLOWS = r"\(original\)"
