"""Find the specific things that the sample says, and prepare the user's own issues and the watch list."""

import pandas as pd

from whystars.aspects.listing import read_aspects, read_phrases
from whystars.core.storage import read_json
from whystars.issues.discovery import Readers
from whystars.issues.gists import general_words
from whystars.issues.kinds import add_kinds
from whystars.issues.model import IssueModel
from whystars.issues.settings import IssueSettings
from whystars.runner.stage import Stage
from whystars.sentiment.odds import ODDS
from whystars.text.vectors import WordVectors

# Discovered aspects are meant to cover all that is said. A user's list may leave most of it out.
HOME_SHARES = {"discovered": 0.15, "user": 0.7}


def run(stage: Stage) -> None:
    paths, vectors = stage.paths, WordVectors.load(stage.paths.vectors)
    passages = pd.read_parquet(paths.passages / "passages.parquet")
    odds = pd.read_parquet(paths.opinions / "passages.parquet", columns=ODDS).to_numpy()
    passages = add_kinds(passages, pd.read_parquet(paths.annotated / "mentions.parquet"), odds)
    groups = pd.read_parquet(paths.sample / "reviews.parquet").set_index("review_id")["group"]
    aspects = read_aspects(paths.resolved / "aspects.yaml")
    settings = stage.settings("issues", IssueSettings)
    IssueModel.fit(
        passages.assign(group=passages["review_id"].map(groups)),
        read_phrases(paths.user_issues, "issue"),
        read_phrases(paths.watch_list, "watched thing"),
        general_words([*vectors.subjects, *aspects]),
        Readers(stage.encoder().encode, stage.teacher().entails),
        settings.model_copy(update={"budget": stage.budget(settings.budget)}),
        read_json(paths.passages / "summary.json")["growth"],
        HOME_SHARES[read_json(paths.resolved / "summary.json")["source"]],
    ).save(paths.issues)
