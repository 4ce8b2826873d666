"""How English asks for a change and reports a failure. Patterns match a passage's normalized words."""

from whystars.languages.english import word_set


def _any(words: str) -> str:
    return f"(?:{'|'.join(words.split())})".replace("_", " ")


_CHANGE = _any("add fix improve bring_back provide remove allow include restore resolve reduce increase offer work_on")
_WELCOME = _any("nice great better good helpful useful amazing awesome lovely cool perfect")
REQUEST = "|".join(
    [
        rf"\b{_any('please pls plss plz plzz kindly')} \w",
        rf"\b(?:wish|wished) {_any('it they there the this you that she he')}\b",
        rf"\b(?:i|we) (?:would )?(?:\w+ )?{_any('request urge')}\b",
        rf"\bhope (?:that )?(?:you|they) (?:will |can )?{_CHANGE}",
        rf"\bwould (?:be|have been) (?:\w+ )?{_WELCOME} (?:if|to)\b|\bwould be (?:\w+ )?{_any('handy welcome')}\b",
        rf"\bwould {_any('like love prefer')} {_any('to_see to_have to_be_able an? more it_if')}\b",
        r"\b(?:can|could) we (?:have|get)\b",
        rf"\bany chance\b|\bcould (?:do with|use) {_any('an? more some')}\b|\bif only\b",
        rf"\b{_any('my only one')} {_any('wish suggestion request')}\b|\bif only\b",
        rf"\bwould make it (?:\w+ )?{_any('better perfect stars')}\b",
        rf"\b{_any('should must needs?_to ought_to')} (?:\w+ )?{_CHANGE}|\bthere should be\b",
        rf"\b(?:should|needs? to) be (?:more|less|\w+ed)\b|\bneeds? (?:\w+ )?{_any('improvement an_option')}",
        rf"^(?:but |and |also )?{_CHANGE} {_any('a an the this it more some your two')}\b|\bbring back\b",
        rf"\b(?:can|could) you {_CHANGE}",
    ]
)
# Said to other customers or to oneself, and so no request.
ADVICE = "|".join(
    [
        rf"\b{_any('please pls plz kindly')} {_any('do_not never try visit go avoid note beware stay order buy be')}\b",
        rf"\b(?:i|we) {_any('should must need_to')}\b|\b(?:to|very|so|will|not) please\b",
    ]
)

_RUNS = _any("work function open load start play connect show display update sync save charge download")
FAULT = "|".join(
    [
        rf"\b{_any('not never stop stops stopped quit no_longer fails?_to failed_to')} "
        rf"(?:\w+ly |even |be |being |getting )?{_RUNS}(?:e?s|e?d|ing)?\b",
        rf"\b{_any('unable_to not_able_to can_not could_not')} (?:even )?(?:{_RUNS}|log|login|sign|access)\b",
        rf"\b{_any('crash freez glitch malfunction defect leak disconnect buffering')}\w*",
        rf"\b{_any('bugs? buggy errors? lags? lagg[a-z]+ hangs froze broke broken died faulty ripped torn')}\b",
        r"\b(?:gets?|got|getting|is|was) stuck\b|\bnot responding\b",
        r"\bout of order\b|\b(?:fell|falls?|falling|came) apart\b",
    ]
)
# Only a figure of speech, or a matter of taste.
NO_FAULT = "|".join(
    [
        rf"\bnot work (?:out|for|on|with) {_any('me my us')}\b|\bfreezing\b|\bbroken? english\b|\bbed ?bugs?\b",
        r"\b(?:play with|show(?:ed)? up|show any|torn between|ripped off|please do not)\b",
    ]
)

# What someone else said, or what might have been: it is no report of the writer's own.
HEARSAY = "|".join(
    [
        rf"\b{_any('people others some many reviews reviewers everyone')} (?:\w+ )?"
        rf"{_any('say says said saying mention mentioned claim claimed complain complained')}\b",
        rf"\b{_any('worried afraid concerned feared heard read expected')} {_any('that it they the this')}\b",
    ]
)

# Words of asking, which say nothing of what is asked for.
ASKING = word_set(
    """wish request hope add provide bring remove allow include offer reduce increase change check handy welcome
    asap soon possible"""
)
PLEAS = word_set("please pls plss plz plzz kindly")

# English says by a construction, and often with no word of blame, that something else came than was asked for.
_ASKED = _any("order ordered orders booked reserved requested asked_for paid_for")
_CAME = _any("got get received recieved sent send gave given delivered served brought shipped")
SOMETHING_ELSE = "|".join(
    [
        rf"\b{_ASKED}\b.{{3,80}} {_any('but yet however instead')} (?:\w+ ){{0,3}}{_CAME} \w",
        rf"\b{_ASKED}\b.{{3,60}} they (?:have |had )?{_CAME} \w",
        rf"\b{_CAME}\b.{{0,50}} instead\b|\binstead of .{{0,40}}\b{_CAME}\b",
        rf"\b(?:{_ASKED}|{_CAME})\b.{{0,25}} {_any('wrong wrongly incorrect')}\b",
        rf"\b{_any('wrong incorrect')} (?:\w+ ){{0,3}}(?:{_ASKED}|{_CAME}|items?|products?)\b",
    ]
)
# The same verbs, when they tell how or when a thing came.
_HOW = _any("it them on in within after at by to very so too late early the my our no not a_call back")
AS_ASKED = rf"\b{_CAME} (?:me |us )?{_HOW}\b"
OTHERWISE = r"\b(?:wrong|wrongly|incorrect|instead)\b"
SOMETHING_ELSE_LABEL, SOMETHING_ELSE_PHRASE = "got something else", r"\b(?:wrong|incorrect) \w{4,}"
NOT_OTHERWISE = (
    r"\b(?:go|goes|went|gone|going|me|nothing|not) wrong\b|\b(?:should|will|would) (?:have )?(?:get|got|order)"
)
WHAT_CAME = rf"\b{_CAME}\b|{OTHERWISE}"
