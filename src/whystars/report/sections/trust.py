"""How far to trust the page: what was read and skipped, what was measured and what was not, and the models."""

from pathlib import PureWindowsPath
from typing import Any

from whystars.core.package import __version__
from whystars.reading.reasons import MEANINGS
from whystars.report.results import Results
from whystars.supervised.settings import LABEL_FREE

MOST_FILES = 20
MOST_NOTICES = 50


def build(results: Results) -> dict[str, Any]:
    """The variables of trust.html."""
    read = results.summaries["ingest"]
    summaries = [*results.summaries.values(), *results.llm.jobs.values()]
    notices = list(dict.fromkeys(notice for summary in summaries for notice in summary["notices"]))
    is_trained = results.summaries["select"]["method"] != LABEL_FREE
    used = {role: model for role, model in results.pretrained.items() if role != "trained" or is_trained}
    return {
        "read": read,
        "skipped": [
            {"reason": MEANINGS[reason], "rows": rows, "rating": read["skipped_mean_rating"][reason]}
            for reason, rows in read["skipped"].items()
        ],
        "files": list(read["files"].items())[-MOST_FILES:],
        "sample": results.summaries["sample"],
        "selection": results.summaries["select"],
        "evaluation": results.summaries["evaluate"],
        "notices": notices[-MOST_NOTICES:],
        "all_notices": len(notices),
        "models": {role: (_public(model["name"]), model["revision"]) for role, model in used.items()},
        "version": __version__,
    }


def _public(name: str) -> str:
    """The page is mailed, so a model's folder shows without the path to it. Windows paths take either slash."""
    path = PureWindowsPath(name)
    return path.name if path.anchor or len(path.parts) > 2 else name
