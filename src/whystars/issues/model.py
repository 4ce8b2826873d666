"""Which issue a passage voices, and whether it is on the watch list."""

from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import pandas as pd

from whystars.aspects.listing import Seeds
from whystars.core.escalation import Escalation, text_keys
from whystars.core.storage import load_model, save_model
from whystars.core.tables import PASSAGE
from whystars.issues.definitions import Definitions, words_of
from whystars.issues.discovery import FEWEST_REVIEWS, Readers, apply_rules, find_request_rules, find_rules
from whystars.issues.gists import find_gists
from whystars.issues.kinds import PROBLEMS
from whystars.issues.settings import IssueSettings
from whystars.languages import english

# Doubts: of a problem that has a defined phrase's rarest word, and of any other.
NEAR, OTHER = 1.0, 0.5


@dataclass(frozen=True)
class IssueModel:
    """Passages are rows from `add_kinds`. `issues` has each `issue` with its `aspect`, that one's `share`, and `kind`.

    `escalation` remembers which of the `own` and `watched` phrases the sample's passages say in other words.
    """

    rules: pd.DataFrame
    own: Definitions
    watched: Definitions
    issues: pd.DataFrame
    escalation: Escalation

    @classmethod
    def fit(
        cls,
        passages: pd.DataFrame,
        own: Seeds,
        watched: Seeds,
        general: frozenset[str],
        readers: Readers,
        settings: IssueSettings,
        growth: float = 1.0,
        home_share: float = 0.5,
    ) -> "IssueModel":
        """`passages` also has each one's `group`. An issue belongs to an aspect that has `home_share` of it."""
        gists, sizes = find_gists(passages), {"problem": settings.most, "praise": settings.most_praise}
        found = [find_rules(passages, gists, side, general, readers, most) for side, most in sizes.items()]
        found.append(find_request_rules(passages, gists, general, settings.most // 5))
        rules = pd.concat(found, ignore_index=True)
        rules = rules[(rules["side"] == "problem") | ~rules["issue"].isin(found[0]["issue"])].reset_index(drop=True)
        # Earlier rules may have taken most of an issue's passages.
        sizes_left = passages["review_id"].groupby(apply_rules(passages, gists, rules)).nunique()
        rules = rules[rules["issue"].map(sizes_left) >= FEWEST_REVIEWS].reset_index(drop=True)

        uses = Counter(words_of(passages["wording"]).map(english.stem, object))
        defined = Definitions.of(own, uses, readers), Definitions.of(watched, uses, readers)
        problems = passages["wording"][passages["kind"].isin(PROBLEMS)]
        near = np.any([one.find_literally(problems, words_of(problems))[1] for one in defined], 0).sum()
        fits = [count * growth <= settings.budget for count in (len(problems), near)]
        unread = Escalation(float(np.select(fits, [0.0, OTHER], NEAR)), np.zeros(0, int), np.zeros((0, 2), int))
        model = cls(rules, *defined, pd.DataFrame(), unread)
        _, asked, answers = model._defined(passages, readers)
        keys, first = np.unique(text_keys(passages["wording"][asked]), return_index=True)
        model = replace(model, escalation=replace(unread, keys=keys, answers=answers[asked][first]))
        return replace(model, issues=_describe(model.predict(passages, readers), list(own), rules, home_share))

    def predict(self, passages: pd.DataFrame, readers: Readers) -> pd.DataFrame:
        """The passages with their `issue` and their `watch`, or null."""
        own, watch = self._defined(passages, readers)[0].T
        found = apply_rules(passages, find_gists(passages), self.rules)
        issue = np.where((own >= 0) & ~passages["hearsay"], np.array([*self.own.names, None])[own], found)
        return passages.assign(
            issue=pd.array(issue, "str"), watch=pd.array(np.array([*self.watched.names, None])[watch], "str")
        )

    def annotate(self, passages: pd.DataFrame, mentions: pd.DataFrame) -> tuple[pd.DataFrame, pd.DataFrame]:
        """From the passages of `predict`: the mentions with their kinds and issues, and the remarks.

        A passage that has an issue but no mention becomes one on the issue's aspect.
        """
        usual = self.issues.set_index("issue").reindex(passages["issue"]).set_axis(passages.index)
        overruled = usual["kind"].isin(PROBLEMS) & ~passages["kind"].isin(PROBLEMS)
        passages = passages.assign(kind=passages["kind"].mask(overruled, usual["kind"]))
        added = passages.assign(aspect=usual["aspect"], confidence=usual["share"].clip(upper=0.5))
        added = added[passages["aspect"].isna() & usual["aspect"].notna() & passages["kind"].notna()]
        praised = added["kind"] == "praise"
        added = added.assign(sentiment=np.where(praised, "positive", "negative"), score=np.where(praised, 0.5, -0.5))

        said = mentions[PASSAGE].merge(passages[[*PASSAGE, "kind", "issue"]], "left", PASSAGE).set_axis(mentions.index)
        by_sentiment = mentions["sentiment"].map({"negative": "complaint", "positive": "praise"}).astype("str")
        # In `good food and slow service`, the passage's complaint is not the food's.
        own = said["kind"].isin(["fault", "request"]) | (said["kind"] == by_sentiment) | by_sentiment.isna()
        own |= said["issue"].notna() & ~mentions.duplicated(PASSAGE, keep=False)
        mentions = mentions.assign(kind=said["kind"].where(own, by_sentiment), issue=said["issue"].where(own))
        mentions = pd.concat([mentions, added.reindex(columns=mentions.columns).astype(mentions.dtypes)])
        place = pd.MultiIndex.from_frame(passages[PASSAGE]).get_indexer(pd.MultiIndex.from_frame(mentions[PASSAGE]))
        remarks = passages.assign(aspect=passages["aspect"].fillna(added["aspect"]))
        notable = remarks["kind"].isin(PROBLEMS) | remarks["issue"].notna() | remarks["watch"].notna()
        return mentions.iloc[np.argsort(place, kind="stable")].reset_index(drop=True), remarks[notable]

    def _defined(self, passages: pd.DataFrame, readers: Readers) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """The phrases of `own` and `watched` that passages say; which were read for their meaning; and the result."""

        def slow(rows: np.ndarray) -> np.ndarray:
            wordings = passages["wording"].iloc[np.flatnonzero(asked)[rows]].tolist()
            vectors = readers.encode(wordings)
            return np.stack([one.find_by_meaning(wordings, vectors, readers) for one in (self.own, self.watched)], 1)

        words = words_of(passages["wording"])
        found, near = np.stack([one.find_literally(passages["wording"], words) for one in (self.own, self.watched)], -1)
        doubts = np.where((near & (found < 0)).any(1), NEAR, OTHER * bool(self.own.names or self.watched.names))
        # The student misses some complaints, and a user who names an issue wants those too.
        is_open = passages["kind"].isin(PROBLEMS) | (passages["kind"].isna() & bool(self.own.names))
        asked = is_open.to_numpy() & (doubts > self.escalation.threshold)
        answers = np.full(found.shape, -1)
        answers[asked] = self.escalation.resolve(
            text_keys(passages["wording"][asked]), answers[asked], doubts[asked], slow
        )
        return np.where(found >= 0, found, answers), asked, answers

    def save(self, folder: Path) -> None:
        defined = {"own": self.own, "watched": self.watched}
        config: dict = {name: [one.names, one.wordings, one.keys] for name, one in defined.items()}
        arrays = {name: one.vectors for name, one in defined.items()}
        arrays |= {"keys": self.escalation.keys, "answers": self.escalation.answers}
        save_model(folder, config | {"threshold": self.escalation.threshold}, arrays)
        self.rules.to_parquet(folder / "rules.parquet")
        self.issues.to_parquet(folder / "issues.parquet")

    @classmethod
    def load(cls, folder: Path) -> "IssueModel":
        config, arrays = load_model(folder)
        own, watched = (Definitions(*config[name], vectors=arrays[name]) for name in ("own", "watched"))  # type: ignore[misc]
        rules, issues = (pd.read_parquet(folder / f"{name}.parquet") for name in ("rules", "issues"))
        return cls(rules, own, watched, issues, Escalation(config["threshold"], arrays["keys"], arrays["answers"]))


def _describe(passages: pd.DataFrame, own: list[str], rules: pd.DataFrame, home_share: float) -> pd.DataFrame:
    praise, rows = set(rules["issue"][rules["side"] == "praise"]) - set(own), []
    for issue in dict.fromkeys([*own, *rules["issue"]]):
        members = passages[passages["issue"] == issue]
        shares = members["aspect"].value_counts().sort_index() / max(len(members), 1)
        kinds = members["kind"] if issue in own else members["kind"][members["kind"] != "praise"]
        kind = "praise" if issue in praise else next(iter(kinds.mode()), "complaint")
        rows.append((issue, shares.idxmax() if shares.max() >= home_share else None, round(shares.max(), 3), kind))
    return pd.DataFrame(rows, columns=["issue", "aspect", "share", "kind"]).astype(
        {"issue": "str", "aspect": "str", "share": float, "kind": "str"}
    )
