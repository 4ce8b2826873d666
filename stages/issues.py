"""Find the specific things that the sample says, and prepare the user's own issues and the watch list."""

import pandas as pd

from whystars.core.storage import read_json
from whystars.issues.listing import read_listed
from whystars.issues.mentions import with_leading_aspect
from whystars.issues.model import IssueModel, Lists, Revision
from whystars.issues.readers import Readers
from whystars.issues.settings import IssueSettings
from whystars.runner.stage import Stage
from whystars.text.vectors import load_language

# Discovered aspects are meant to cover all that is said. A user's list may leave most of it out.
HOME_SHARES = {"discovered": 0.15, "user": 0.7}


def run(stage: Stage) -> None:
    paths, lists, taught = stage.paths, read_lists(stage), stage.paths.llm["issues"] / "model"
    model = IssueModel.load(taught) if taught.exists() else fit_issues(stage, lists)
    model.save(paths.issues)

    found = {name.casefold() for name in model.discovered}
    notices = [
        f"issues.yaml: `{name}` takes over `{earlier}`, but no issue of that name was found."
        for name, entry in lists.own.items()
        for earlier in entry.was
        if earlier.casefold() not in found
    ]
    stage.summarize(paths.issues, notices, issues=len(model.issues), subissues=len(model.subissues.names))


def read_lists(stage: Stage) -> Lists:
    paths = stage.paths
    return Lists(
        own=read_listed(paths.user_issues, "issue"),
        watched=read_listed(paths.watch_list, "watched thing"),
        known=read_listed(paths.known_issues, "issue"),
    )


def fit_issues(stage: Stage, lists: Lists, revise: Revision | None = None) -> IssueModel:
    paths, settings = stage.paths, stage.settings("issues", IssueSettings)
    passages = pd.read_parquet(paths.passages / "passages.parquet", columns=["review_id", "start", "end", "text"])
    opinions = paths.revised("teach", paths.opinions / "passages.parquet")
    passages = passages.join(pd.read_parquet(opinions, columns=["kind", "specific"]))
    passages = with_leading_aspect(passages, pd.read_parquet(paths.annotated / "mentions.parquet"))
    groups = pd.read_parquet(paths.sample / "reviews.parquet").set_index("review_id")["group"]
    return IssueModel.fit(
        passages.assign(group=passages["review_id"].map(groups)),
        lists,
        Readers(stage.encoder(), stage.teacher(), load_language(paths.vectors)),
        settings.model_copy(update={"budget": stage.budget(settings.budget)}),
        read_json(paths.passages / "summary.json")["growth"],
        HOME_SHARES[read_json(paths.resolved / "summary.json")["source"]],
        revise,
    )
