"""What reading knows about English: the words in headers, dates and non-answers, and those that mark a text as English.

Patterns are for Arrow's regular expressions (RE2) and for Python's alike.
"""

# What py3langid calls informal English: Nigerian Pidgin, and "no language".
LOOKALIKES = ("pcm", "zxx")


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Headers. Those of other languages are put into these words by file_words.
TEXT_WORDS = _words("text review comment content body feedback verbatim opinion testimonial sentence tweet remark")
MAYBE_TEXT_WORDS = _words("message description answer response note detail snippet experience complaint post")
TITLE_WORDS = _words("title headline heading summary subject")
RATING_WORDS = _words("rating star score overall nps csat grade satisfaction satisfied rate rated note")
DATE_WORDS = _words("date time timestamp datetime at created published posted submit submitted written")
CREATION_WORDS = _words("create created creation published posted submit submitted submission written added recorded")
UPDATE_WORDS = _words("update updated modified modification edit edited changed")
ID_WORDS = _words("id uuid guid uid identifier")
NUMBER_WORDS = _words("number no nr ref reference key")
GROUP_WORDS = _words(
    """product item asin sku app application game restaurant cafe hotel property listing store shop branch outlet
    business company firm employer brand airline place venue clinic hospital school course book movie film seller
    vendor"""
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
    email nickname first last full display"""
)
REPLY_WORDS = _words("reply replied owner developer management manager merchant")
ANSWER_WORDS = _words("response responded answer answered")
AVERAGE_WORDS = _words("average avg mean median aggregate total")
COUNT_WORDS = _words("count vote helpful helpfulness useful thumb like upvote num") | AVERAGE_WORDS
DERIVED_WORDS = _words("sentiment polarity predicted confidence language lang type status url link image version")
OTHER_DATE_WORDS = _words("birth dob joined scraped crawled exported fetched retrieved downloaded")
# The whole name of a column of pros or of cons, apart from words such as `review`.
SIDE_WORDS = _words(
    """pro pros con cons positive positives negative negatives liked likes disliked dislike dislikes advantages
    disadvantages strengths weaknesses drawbacks"""
)
# Another form of a text that the row has already.
COPY_WORDS = _words(
    """translated translation original english clean cleaned processed preprocessed normalized lemmatized stemmed
    tokens html excerpt preview"""
)
# Prose that the reviewer did not write, or that is not about the thing reviewed.
BACKGROUND_WORDS = _words(
    """description about bio biography caption address tag tags keyword keywords topic topics theme themes agent
    internal moderator moderation question prompt synopsis plot features ingredients policy disclaimer signature job
    occupation note"""
)
INDEX_HEADER = r"unnamed:? ?\d+|index|level_0|__index_level_\d+__|#|row|row ?(number|no)"
MEANINGLESS_HEADER = r"(col|column|field|var|[a-z])?[ _]?\d*"

# Matched against a header in lower case, with single spaces in place of all but letters and digits.
QUESTION = (
    r"^(q? ?\d+ )*(what|why|how|which|where|when|who|please|tell|describe|explain|any|anything|in your own|if you|"
    r"(do|did|would|will|have|are|were) you|is there|was there)\b."
)
OPEN_QUESTION = (
    r"\b(why|reasons?|tell us|explain|describe|elaborate|own words|anything|suggest\w*|advice|thoughts|think|"
    r"recommendations|open ended|free text|comments?|feedback|experience)\b"
)
CLOSED_QUESTION = r"\b(which of|that apply|select|choose|tick|best describes|how often)\b"
PERSONAL_QUESTION = (
    r"\b(your (\w+ )?(name|e ?mail|phone|address|occupation|job|role|title|company|employer|postcode|zip|age)|"
    r"do you (live|work)|are you from|hear about|contact (you|details))\b"
)
LIKING = (
    r"\b(pros?|positives?|liked?|likes|loved?|enjoy(ed)?|favou?rite|best|good|great|advantages?|strengths?|benefits?|"
    r"highlights?|(do|did|doing|done|went|works?|worked) well|impressed)\b"
)
DISLIKING = (
    r"\b((not|\w+n t|dont|didnt)( you)? (like|enjoy|(go|work|do) well|(so )?good)|(liked?|enjoy(ed)?)( \w+){0,4} least|"
    r"least (liked?|favou?rite)|cons?|negatives?|dislik\w+|hated?|worst|bad|disadvantages?|weakness(es)?|drawbacks?|"
    r"downsides?|improve\w*|better|differently|wrong|complaints?|frustrat\w+|disappoint\w+|annoy\w+|"
    r"(you|we|to) change|^problems?$)\b"
)
# These hold a word of liking, and ask for no praise.
NO_LIKING = r"\b((would|d)( you)? like|like to|(was|is)( \w+){1,3} like$|best describes?|how good|pro tips?)\b"
NPS_QUESTION = r"\b(likely|likelihood)\b.*\brecommend|\bnet promoter\b|^nps\b"
# A yes under these is a good rating.
APPROVAL = (
    r"\b(recommend(s|ed|ation)?|voted up|thumbs? up$|^(is )?(liked|positive)$|satisfied|"
    r"(come|visit|buy|stay|shop|order|use)( \w+){0,3} (again|back)|you return)\b"
)
# Good and Bad under these judge the whole, as they do not under `condition`.
VERDICT_WORDS = _words("review feedback verdict opinion experience recommendation label vote thumb thumbs")
STATED_SCALE = r"\b([01]) ?(?:-|–|to) ?(3|4|5|6|7|10|100)\b"
# The second header row of a SurveyMonkey export, and the third of one from Qualtrics.
PLAIN_ANSWER_HEADERS = ("response", "open-ended response")
IMPORT_HEADER = '{"ImportId"'
OTHER_OPTION = r"\bother( please (specify|state|describe))?( text)?$"
HOW_WAS_IT = (
    r"^how (was|were|did we do|did you (like|find|enjoy)|happy|pleased|do you feel|much did you (like|enjoy))\b"
)
# Keys in JSON: those of a list of reviews, of a form's answers, and of the question and the answer in one of those.
REVIEW_LISTS = ("reviews", "reviews data", "review list", "testimonials")
ANSWER_LISTS = _words("answers responses questions fields")
QUESTION_KEYS = (
    "question",
    "question.text",
    "question.title",
    "field.title",
    "title",
    "label",
    "field.ref",
    "field.id",
)
ANSWER_KEYS = ("answer", "response", "value", "text", "number", "boolean", "choice.label", "choices.labels", "date")
# Matched against a cell.
TOTAL_ROW = r"(grand )?(totals?|sum):?"
YES_OR_NO = r"yes|y|true|no|n|false"
VERDICT_CELL = r"(?i)recommend|satisfied|thumbs"
REPLY_CELL = (
    r"(?is)^\W*(dear|hi|hello|hey)\b|"
    r"\bthanks?( you)?( so much| very much)? for (your|taking|sharing|letting|telling)|"
    r"\bwe('re| are)( \w+)? (sorry|glad|delighted|thrilled)|\bwe apologi[sz]e"
)

ANONYMOUS = r"anonym|unknown|^an? .*(user|customer|member|guest|travell?er)$|^(\w+ )?(customer|user|guest)$"
BLANK_CELL = r"(n/?a|#n/a|nan|nat|null|none|nil|unknown|not rated|no rating|unrated|(un)?offered|not applicable|-+|\?)?"

NUMBER_NAMES = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5}
# Ratings in words: a side, perhaps with a degree before it. reading/rating_words.py orders the steps that they name.
GOOD_SIDE = _words(
    """satisfied satisfactory happy pleased likely good positive recommend recommended agree easy helpful useful like
    liked well friendly clean"""
)
BAD_SIDE = _words(
    """dissatisfied unsatisfied unsatisfactory unhappy displeased disappointed unlikely bad poor negative disagree
    difficult unhelpful dislike disliked poorly unfriendly dirty"""
)
DEGREES = {
    **dict.fromkeys(["extremely", "completely", "totally"], "extremely"),
    **dict.fromkeys(["very", "strongly", "highly"], "very"),
    **dict.fromkeys(["moderately", "mostly", "quite", "fairly"], "moderately"),
    **dict.fromkeys(["somewhat", "rather", "tend to"], "somewhat"),
    **dict.fromkeys(["slightly", "a little"], "slightly"),
}
DENIALS = {
    "not": "bad",
    "not at all": "not at all",
    "not very": "not very",
    "not so": "not very",
    "not too": "not very",
}
RATING_PHRASES = {
    "good": r"yes|y|true|probably( yes| would)?|would recommend|thumbs? up|up|👍|above average|fresh",
    "bad": r"no|n|false|probably( would)? not|(would|do) not recommend|thumbs? down|down|👎|below average|rotten",
    "very good": r"(yes )?definitely( yes| would)?",
    "very bad": r"(no )?definitely( would)? not",
    "neutral": r"neutral|neither .*|undecided|unsure|not sure|maybe|might or might not|mixed|average|ok|okay|so so",
    "fair": r"fair|acceptable|adequate",
    "excellent": r"excellent|outstanding|exceptional|great|amazing|awesome|delighted",
    "terrible": r"terrible|awful|horrible",
}
OUT_OF = r"(?:/|out of|of)"
STARS = r"stars?"
MONTHS = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)
RELATIVE_DATE = r"\bago\W*$|\b(yesterday|today|just now)\b|\blast (week|month|year)\b|\bil y a\b|^(hace|vor) "

# Matched against a whole text, in lower case, with single spaces in place of all but letters.
NON_ANSWER = "|".join(
    [
        r"[a-z]|x+|n a|na|nan|null|none|nil|no|nope|undefined|blank|empty|test|testing|idk|tbd",
        r"(no|not any) (further |other |more |additional |written )?"
        r"(comment|review|remark|feedback|opinion|answer|response|text|content|title|suggestion)s?( text)?"
        r"( (given|provided|available|left|to add|at this time|thanks|thank you))?",
        r"(i have )?nothing( (else|more|much|really))?( to (add|say|report|comment))?",
        r"(no|none|nothing) (thanks|thank you|at all|in particular|comes to mind)|not at (this time|the moment)",
        r"not (applicable|available|provided)|no (positive|negative)|(i )?(do not|don t|dont) know",
        r"(see|same as|as) above|(read|see|show) (more|less)|(one|two|three|four|five) stars?",
        r"(this |the )?((review|comment) )?(was |has been |is )?(deleted|removed|hidden)",
        r"(the |this )?(user|guest|customer|reviewer) (did not|didn t) (write|leave) a (review|comment)( and .{0,40})?",
        r"there (are|is) no comments? available for this review",
    ]
)
_DENIAL = (
    r"((there (was|is|were|are)|i (have|had|found)|absolutely|honestly|really) )*(nothing|none|nil|not (much|a thing)|"
    r"(no|not any|zero)( (real|major|big))? (cons?|pros?|negatives?|positives?|complaints?|issues?|problems?|dislikes?|"
    r"downsides?|drawbacks?|improvements?|changes?)|((i|we) )?(can ?(not|.?t)|could ?(not|n.?t)) (think of|find|fault) "
    r"(any(thing)?|a thing|it))"
    r"( (really|at all|much|so far|yet|bad|negative|major|specific|in particular|whatsoever|needed|comes to mind|"
    r"at (this time|the moment)|(that )?(i|we) (can|could) think of|(that )?(i|we) (did ?(not|n.?t) like|disliked)|"
    r"(not )?to (dis)?like|to (complain about|complain|improve|change|mention|report|note|say)))*"
)
# Under pros or cons, these say that there are none. Matched as NON_ANSWER is.
NOTHING_TO_NAME = rf"{_DENIAL}|not really"
# "Nothing, the room was lovely" under cons goes on as a plain review, and "Nothing, except the noise" as a complaint.
OPENING_DENIAL = rf"(?i)^\s*({_DENIAL})(\s*[,.!:;–—]|\s+-)+\s*"
EXCEPTION = r"(?i)\b(except|but|apart from|other than|besides|only|just the|maybe|perhaps|though|although|however)\b"

# Common in English and rare as words of other languages, which rules out a, in, is, was, for, to, so and the like.
MARKERS = _words(
    """the and this that these those with without from have has had been were are not but very they their them there
    you your our it its it's i'm i've don't didn't doesn't can't won't isn't wasn't would could should what when which
    who why how than then because about after before again only just too much many some any every ever never always
    really please thanks thank good great nice best better amazing awesome love loved like worst poor
    works work working easy well fantastic wonderful lovely beautiful delicious tasty friendly helpful awful dirty slow
    disappointing disappointed expensive overpriced useless"""
)
# English words that some of its neighbours have too: a hint, and no proof.
WEAK_MARKERS = _words("was is for of to my we at")
# Google puts these, in brackets, before a review's translation and, if that comes first, before its original.
TRANSLATION_FOLLOWS = "translated by google"
ORIGINAL_FOLLOWS = "original"
