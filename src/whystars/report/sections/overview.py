"""The first screen: what to fix, what people love, what changed, and one chart."""

from typing import Any

import pandas as pd
from markupsafe import Markup

from whystars.reading.limits import THIN_BELOW
from whystars.report.charts import bars
from whystars.report.charts.canvas import NEGATIVE
from whystars.report.results import FEWEST_FOR_A_FINDING, Results
from whystars.report.standouts import find_standouts
from whystars.report.wording import counted, number

MOST_FINDINGS = 3
MOST_PROBLEMS = 5
MOST_BARS = 8
# A finding names the sub-aspects that have at least this share of its reviews.
OFTEN = 0.1
# An issue with less than that share speaks for its aspect only from this many reviews.
FEWEST_TO_SPEAK = 5


def build(results: Results) -> dict[str, Any]:
    aspects, costly = results.aspects, results.costly
    disliked = aspects[aspects.negative >= FEWEST_FOR_A_FINDING].sort_values("negative", ascending=False, kind="stable")
    liked = aspects[(aspects.positive >= FEWEST_FOR_A_FINDING) & (aspects.positive >= 2 * aspects.negative)]
    standouts = find_standouts(results.tables["groups"], results.tables["group_totals"]).drop_duplicates("group")
    by_stars = not costly.empty
    return {
        "by_stars": by_stars,
        "has_effects": aspects.effect.notna().any(),
        "fix": _findings(results, costly if by_stars else disliked, "negative"),
        "loved": _findings(results, liked.sort_values("positive", ascending=False, kind="stable"), "positive"),
        "harmless": _harmless(disliked, costly),
        "unpriced": _unpriced(disliked) if by_stars else [],
        "problems": results.problems[results.problems.reviews >= FEWEST_FOR_A_FINDING]
        .head(MOST_PROBLEMS)
        .to_dict("records"),
        "gaps": _gaps(results),
        "watched": results.tables["watch"].groupby("watch").review_id.nunique().nlargest(MOST_FINDINGS).to_dict(),
        "themes": results.tables["themes"].head(1).to_dict("records"),
        "changes": results.tables["changes"],
        "has_periods": len(results.tables["period_totals"]) > 1,
        "standouts": [] if results.figures["focus"] else standouts.drop_duplicates("aspect").head(2).to_dict("records"),
        "chart": _gains(results) if by_stars else _opinions(results),
        "charted": min(MOST_BARS, aspects.gain.count() if by_stars else len(aspects)),
        "thin": results.figures["reviews"] < THIN_BELOW,
        "warnings": results.summaries["lrr"]["notices"] + results.summaries["evaluate"]["notices"],
    }


def _findings(results: Results, aspects: pd.DataFrame, sentiment: str) -> list[dict]:
    findings = aspects.head(MOST_FINDINGS).to_dict("records")
    for finding in findings:
        parts = results.rows("subaspects", finding["aspect"])
        fewest = max(FEWEST_FOR_A_FINDING, OFTEN * finding[sentiment])
        parts = parts[(parts[sentiment] >= fewest) & (parts.subaspect != finding["aspect"])]
        finding["parts"] = parts.nlargest(MOST_FINDINGS, sentiment).to_dict("records")
        issues = results.problems if sentiment == "negative" else results.praise
        issues = issues[(issues.aspect == finding["aspect"]) & (issues.reviews >= min(fewest, FEWEST_TO_SPEAK))]
        finding["issues"] = issues.head(MOST_FINDINGS).to_dict("records")
        examples = results.examples_of(issues.issue.iloc[0]) if len(issues) else []
        finding["quotes"] = (examples or results.featured(finding["aspect"], sentiment))[:1]
    return findings


def _gaps(results: Results) -> list[dict]:
    """What the group in focus hears most clearly more often than its peers."""
    issues, aspects = results.tables["issue_gaps"], results.tables["aspect_gaps"]
    gaps = pd.concat([issues[issues.issue.isin(results.problems.issue)].head(2), aspects.head(1)])
    return gaps[(gaps.gap_low > 0) & (gaps.reviews >= FEWEST_FOR_A_FINDING)].to_dict("records")


def _harmless(disliked: pd.DataFrame, costly: pd.DataFrame) -> list[dict]:
    """A common complaint whose effect is unclear, and at best half that of the first thing to fix."""
    if costly.empty:
        return []
    common = disliked.head(2 * MOST_FINDINGS)
    return common[~common.drives & ~common.thin & (common.effect_high < costly.effect.iloc[0] / 2)].to_dict("records")


def _unpriced(disliked: pd.DataFrame) -> list[dict]:
    """A thing that nobody praises has no effect, and would otherwise vanish from a list ranked by gain."""
    common = disliked.head(2 * MOST_FINDINGS)
    return common[common.effect.isna() & ~common.thin].to_dict("records")


def _gains(results: Results) -> Markup:
    rows = results.aspects.dropna(subset="gain").sort_values(["drives", "gain"], ascending=False).head(MOST_BARS)
    rows = rows.assign(
        note=[f"{number(row.negative)} of {number(row.reviews)} negative" for row in rows.itertuples()],
        value=rows.gain,
        low=rows.gain_low,
        high=rows.gain_high,
        label=[results.effect(gain, "+") for gain in rows.gain],
        solid=rows.drives & ~rows.thin,
    )
    description = "The gain from fixing each aspect. The table under Drivers has the same figures."
    return bars.estimates(description, rows, f"Rise in the average, in {results.unit}", NEGATIVE)


def _opinions(results: Results) -> Markup:
    rows = results.aspects.nlargest(MOST_BARS, "negative")
    description = "Negative and positive reviews of each aspect. The list under Aspects has the same figures."
    return bars.opinions(description, rows.assign(note=rows.reviews.map(counted)))
