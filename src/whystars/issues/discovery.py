"""Finding the specific things that passages say.

A gist is telling if problems have it far more often than praise does, or the other way round. On one aspect, it is a
rule: `slow` on service. Rules that mean the same become one issue. That is asked of the teacher, since to embeddings
`runs small` and `runs large` are alike.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from whystars.issues.english import ASKING
from whystars.issues.gists import EXCESS, SOMETHING_ELSE, is_empty, is_specific, is_thing, is_topic
from whystars.issues.kinds import PROBLEMS
from whystars.issues.phrasing import choose_label, request_label
from whystars.languages import english
from whystars.text.scan import NEGATED

Encode = Callable[[Sequence[str]], np.ndarray]
Entails = Callable[[Sequence[str], Sequence[str]], np.ndarray]

ANY, NO_ASPECT = "*", ""
FEWEST_REVIEWS, SMALLEST_SHARE = 3, 0.0009
# How many times as often a side must have a gist: a word, a pair, and a thing alone.
LIFT, PAIR_LIFT, THING_LIFT = 4, 2, 5
# How much more a rule's reviews count in the group that has most of them.
GROUP_WEIGHT = 2
RULES_PER_ISSUE, OVERLAP = 4, 0.5
# Cosines: of labels that may mean the same, and of gists that are near enough for one-way implication to do.
RELATED, SYNONYMS = 0.5, 0.68
# Mean cosines between the passages of a rule, and of one whose gist is only a topic.
ALIKE, TOPIC_ALIKE = 0.28, 0.355
RIVALS, CASES, ASKED_CASES, TRUE_CASES = 3, 10, 4, 0.7
# The teacher's log-odds: that one label implies another, that a passage implies its label, and of a label's side.
SURE_ODDS, CASE_ODDS, SIDE_ODDS = 1.5, -1.5, -0.5
RULE_COLUMNS = ["gist", "aspect", "side", "sure", "issue"]


@dataclass(frozen=True)
class Readers:
    """The encoder, and the teacher's log-odds that each text implies its claim."""

    encode: Encode
    entails: Entails


def sides_of(passages: pd.DataFrame) -> np.ndarray:
    """`problem`, `praise` or nothing for each passage."""
    return np.select([passages["kind"].isin(PROBLEMS), passages["kind"] == "praise"], ["problem", "praise"], "")


def find_rules(
    passages: pd.DataFrame, gists: pd.DataFrame, side: str, general: frozenset[str], readers: Readers, most: int
) -> pd.DataFrame:
    """Rules in their order of precedence. `passages` are from `add_kinds`, with each one's `group`.

    `general` are the words for the thing reviewed and for its aspects.
    """
    own, sides = sides_of(passages) == side, sides_of(passages)
    lifts = _lifts(gists, own, (sides != "") & ~own)
    telling = [gist for gist, lift in lifts.items() if _is_telling(gist, lift, lifts, side, general)]
    return _rules_for(passages, gists[own[gists["row"]]], telling, side, readers, most)


def find_request_rules(passages: pd.DataFrame, gists: pd.DataFrame, general: frozenset[str], most: int) -> pd.DataFrame:
    """Rules for what several requests ask for. It need be no problem: nobody complains of a dark theme."""
    own = (passages["kind"] == "request").to_numpy()
    lifts, rules, covered = _lifts(gists, own, ~own), list[tuple](), set[int]()
    uses = gists[own[gists["row"]] & gists["gist"].isin(lifts.index[lifts >= THING_LIFT])].astype({"gist": "str"})
    members = uses.groupby("gist")["row"].agg(set)
    for gist in members.map(len).sort_values(ascending=False, kind="stable").index:
        rows = members[gist] - covered
        is_plain = " " in gist or NEGATED in gist or is_empty(gist) or gist in general | ASKING
        if is_plain or len(rows) < FEWEST_REVIEWS or len(rules) >= most:
            continue
        if label := request_label(gist, passages["wording"].iloc[sorted(rows)].tolist()):
            rules.append((gist, ANY, "request", False, label))
            covered |= rows
    return pd.DataFrame(rules, columns=RULE_COLUMNS).astype({"sure": bool})


def _rules_for(
    passages: pd.DataFrame,
    gists: pd.DataFrame,
    telling: list[str],
    side: str,
    readers: Readers,
    most: int,
) -> pd.DataFrame:
    """The rules for the `telling` gists."""
    uses = gists[gists["gist"].isin(telling)].astype({"gist": "str"}).drop_duplicates()
    uses = uses.join(passages.reset_index(drop=True)[["review_id", "group", "aspect", "wording", "hearsay"]], on="row")
    rules = _candidates(uses[~uses["hearsay"]], RULES_PER_ISSUE * most)
    rules = rules[_holds_up(rules, side, readers)]
    rules = rules.assign(issue=_merge(rules, readers), side=side)
    merits = rules.groupby("issue")["merit"].sum().nlargest(most)
    rules = rules[rules["issue"].isin(merits.index[merits >= FEWEST_REVIEWS + SMALLEST_SHARE * gists["row"].nunique()])]
    # `Runs small` is the same problem in a happy review.
    rules["sure"] = rules["gist"].map(_is_statement).astype(bool) & (side == "problem")
    # `Not showing` says less than the name of what does not show.
    vague = rules["gist"].map(lambda gist: 2 if NEGATED in gist else int(is_topic(gist))).astype(int)
    # Of two things that a passage names, the rarer says more.
    order = np.lexsort((rules["merit"].where(vague == 1, -rules["merit"]), vague, rules["gist"] != SOMETHING_ELSE))
    return rules.iloc[order][RULE_COLUMNS].reset_index(drop=True)


def apply_rules(passages: pd.DataFrame, gists: pd.DataFrame, rules: pd.DataFrame) -> np.ndarray:
    """Each passage's issue, by the first rule that it meets, or None."""
    found = gists[gists["gist"].isin(rules["gist"])].astype({"gist": "str"}).merge(rules.reset_index(names="rank"))
    row = found["row"].to_numpy(int)
    aspect = passages["aspect"].fillna(NO_ASPECT).to_numpy(object)[row]
    on_side = (found["side"] == sides_of(passages)[row]) | (found["side"] == passages["kind"].to_numpy(object)[row])
    meets = (found["sure"] | on_side) & ~passages["hearsay"].to_numpy(bool)[row]
    found = found[meets & ((found["aspect"] == ANY) | (found["aspect"] == aspect))]
    first = found.sort_values("rank", kind="stable").drop_duplicates("row")
    issues = np.full(len(passages), None)
    issues[first["row"].to_numpy(int)] = first["issue"].to_numpy(object)
    return issues


def _lifts(gists: pd.DataFrame, own: np.ndarray, other: np.ndarray) -> pd.Series:
    here, there = (gists["gist"][rows[gists["row"]]].value_counts(sort=False) for rows in (own, other))
    # One use of each side is added, in proportion, so that three uses against none are not yet proof.
    expected = there * own.sum() / max(other.sum(), 1)
    lifts = (here / (expected + 0.5))[here >= FEWEST_REVIEWS]
    return lifts.set_axis(lifts.index.astype(str))


def _is_statement(gist: str) -> bool:
    return " " in gist and not any(map(is_thing, gist.split()))


def _is_telling(gist: str, lift: float, lifts: pd.Series, side: str, general: frozenset[str]) -> bool:
    if gist == SOMETHING_ELSE or not is_specific(gist, general):
        return gist == SOMETHING_ELSE
    if is_topic(gist):
        return side == "problem" and lift >= THING_LIFT
    words = gist.split()
    describes = any(word.startswith(NEGATED) or word == EXCESS or english.is_descriptive(word) for word in words)
    # A pair adds nothing to a word that is telling alone.
    alone = len(words) > 1 and any(
        not is_topic(word) and _is_telling(word, lifts.get(word, 0), lifts, side, general) for word in words
    )
    return lift >= (PAIR_LIFT if _is_statement(gist) else LIFT) and describes and not alone


def _candidates(uses: pd.DataFrame, most: int) -> pd.DataFrame:
    """The weightiest rules that have a label, and are not mostly about the passages of weightier ones."""
    everywhere = uses["gist"].map(lambda gist: gist == SOMETHING_ELSE or is_topic(gist) or " " in gist).astype(bool)
    uses = uses.assign(aspect=uses["aspect"].fillna(NO_ASPECT).mask(everywhere, ANY))
    key = ["gist", "aspect"]
    reviews = uses.drop_duplicates([*key, "review_id"])
    sizes = reviews.groupby(key).size()
    merits = sizes + GROUP_WEIGHT * reviews.groupby([*key, "group"], dropna=False).size().groupby(key).max()
    members, rows, covered = uses.groupby(key).indices, list[tuple](), set[int]()
    for (gist, aspect), merit in merits[sizes >= FEWEST_REVIEWS].sort_values(ascending=False, kind="stable").items():
        own = uses.iloc[members[gist, aspect]]
        if len(rows) >= most:
            break
        if len(covered.intersection(own["row"])) <= OVERLAP * len(own) or is_topic(gist) or gist == SOMETHING_ELSE:
            named = None if aspect in (ANY, NO_ASPECT) else aspect
            if label := choose_label(gist, own["wording"].tolist(), named):
                rows.append(
                    (gist, aspect, merit, label, own["wording"].sample(min(len(own), CASES), random_state=0).tolist())
                )
                covered.update(own["row"])
    return pd.DataFrame(rows, columns=[*key, "merit", "label", "cases"])


def _core(gist: str) -> str:
    """To an encoder, all that is negated or excessive is alike."""
    return " ".join(word.removeprefix(NEGATED) for word in gist.split() if word != EXCESS).replace("_", " ")


def _holds_up(rules: pd.DataFrame, side: str, readers: Readers) -> np.ndarray:
    """Whether a few of a rule's passages are alike, and the teacher finds its label implied by them and on its side."""
    cases = rules.explode("cases")
    sums = pd.DataFrame(readers.encode(cases["cases"].tolist()), cases.index).groupby(level=0).sum()
    count = rules["cases"].map(len)
    likeness = ((sums**2).sum(axis=1) - count) / (count * (count - 1))
    topic = rules["gist"].map(is_topic).astype(bool)
    asked = rules[~topic & (likeness >= ALIKE)]
    claims = asked["label"].map(_as_claim)

    sides = [
        claim.format(english.ENGLISH.questions.anything)
        for claim in (english.ENGLISH.questions.complaint, english.ENGLISH.questions.praise)
        for _ in claims
    ]
    blames, praises = readers.entails(claims.tolist() * 2, sides).reshape(2, -1)
    on_side = ((blames - praises) * (1 if side == "problem" else -1) > SIDE_ODDS) | asked["gist"].map(_is_statement)
    cases = cases.loc[asked.index[on_side]].groupby(level=0).head(ASKED_CASES)
    implied = pd.Series(readers.entails(cases["cases"].tolist(), claims[cases.index].tolist()) > CASE_ODDS, cases.index)
    is_true = implied.groupby(level=0).mean().reindex(rules.index) >= TRUE_CASES
    return (is_true | (topic & (likeness >= TOPIC_ALIKE)) | (rules["gist"] == SOMETHING_ELSE)).to_numpy(bool)


def _as_claim(label: str) -> str:
    words = label.split()
    bare = all(word in ("not", EXCESS, "very") or english.is_descriptive(word) for word in words)
    return f"It is {label}." if bare else f"{label.capitalize()}."


def _merge(rules: pd.DataFrame, readers: Readers) -> list[str]:
    """Each rule's issue: the label of the weightiest rule that means the same."""
    labels, gists = rules["label"].tolist(), rules["gist"].tolist()
    if not labels:
        return []
    whole, cores = (readers.encode(texts) for texts in (labels, list(map(_core, gists))))
    topics = np.array(list(map(is_topic, gists)))
    cosines = np.tril((whole @ whole.T) * (cores @ cores.T >= RELATED) * (topics[:, None] == topics), -1)
    nearest = np.argsort(-cosines, axis=1, kind="stable")[:, :RIVALS]
    rows, ranks = np.nonzero(np.take_along_axis(cosines, nearest, 1) >= RELATED)
    pairs = list(zip(rows.tolist(), nearest[rows, ranks].tolist(), strict=True))
    first, second = ([_as_claim(labels[pair[side]]) for pair in pairs] for side in (0, 1))
    implies, implied = (readers.entails([*first, *second], [*second, *first]) > SURE_ODDS).reshape(2, -1)
    heads = list(range(len(labels)))
    for (row, other), narrower, wider in zip(pairs, implies, implied, strict=True):
        head = heads[other]
        bare = gists[row] == gists[other] and gists[row] in (labels[row], labels[other])
        likeness = cores[row] @ cores[head]
        meant = (narrower and wider and likeness >= RELATED) or ((narrower or wider) and likeness >= SYNONYMS)
        if heads[row] == row and (labels[row].replace(" ", "") == labels[other].replace(" ", "") or bare or meant):
            heads[row] = head
    return [labels[head] for head in heads]
