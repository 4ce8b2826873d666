"""The figures of each issue's view and each group's view, which templates/profiles.js lays out."""

from dataclasses import asdict
from typing import Any

import pandas as pd

from whystars.report.fix_first import NOT_PROBLEMS, Row
from whystars.report.links import key_of
from whystars.report.quotes import Quote
from whystars.report.results import THIN, Results
from whystars.report.sections.groups import MOST_ROWS

MOST_GROUPS, MOST_ISSUES, MOST_ASPECTS, MOST_CHANGES = 12, 12, 12, 3


def profiles(results: Results) -> dict[str, Any]:
    """What the scripts need beside the reviews. Numbers on the user's scale are written out here."""
    periods = results.periods
    totals = results.tables["period_totals"].set_index("period").reindex(periods.index)
    trends = results.evidence.group_trends.join(periods.place, on="period", how="inner")
    everyone = trends.groupby("place")[["reviews", "problems", "rated", "stars"]].sum()
    return {
        "total": results.evidence.total,
        "focus": results.figures["focus"] and key_of(results.figures["focus"]),
        "by_language": results.figures["by_language"],
        "thin": THIN,
        "unit": results.figures["period"],
        "periods": [
            {
                "label": row.label,
                "since": str(row.since.date()),
                "until": str(row.until.date()),
                "reviews": int(reviews),
            }
            for row, reviews in zip(periods.itertuples(), totals.reviews.fillna(0), strict=True)
        ],
        "everyone": everyone.reindex(periods.place, fill_value=0).round(2).to_numpy().tolist(),
        "aspects": [key_of(name) for name in results.aspects.aspect],
        "issues": _issues(results),
        "themes": [[key_of(row["theme"]), list(map(key_of, row["review_ids"]))] for row in results.themes],
        "groups": _groups(results, trends),
    }


def _issues(results: Results) -> list[dict[str, Any]]:
    groups = results.tables["issue_groups"].sort_values(["stands_out", "rate_low"], ascending=False)
    groups = groups.groupby("issue").head(MOST_GROUPS if len(results.tables["group_totals"]) > 1 else 0)
    groups = groups.assign(group=groups.group.map(key_of))
    where = _lists(groups, ["group", "reviews", "total", "stands_out"], by="issue")
    return [_issue(results, row) | {"groups": where.get(name, [])} for name, row in results.issues.by_name.items()]


def _issue(results: Results, row: Row) -> dict[str, Any]:
    facts = []
    if pd.notna(row["average_rating"]):
        overall = results.rating(results.figures["average_rating"])
        facts.append(["Their average rating", results.rating(row["average_rating"]), f"against {overall} overall"])
    if pd.notna(row["effect"]) and row["kind"] != "praise":
        interval = f"95% interval: {results.effect(row['effect_low'])} to {results.effect(row['effect_high'])}"
        facts.append([f"{_capital(results.unit)} lost by each", results.effect(row["effect"]), interval])
    if row["is_clear"]:
        facts.append(["Gain if fixed", results.gain(row["gain"]), f"{results.unit}, on the overall average"])
    return {
        "name": key_of(row["issue"]),
        **{name: key_of(row[name]) for name in ("kind", "aspect") if pd.notna(row[name])},
        **{name: row[name] for name in ("reviews", "total", "tone", "counts")},
        **({"description": said} if (said := results.llm.on("issue", row["issue"])["description"]) else {}),
        "facts": facts,
        "parts": [[key_of(part["subissue"]), part["reviews"]] for part in row["parts"]],
        "quotes": list(map(_quote, row["quotes"])),
        "changes": [change["key"] for change in results.changes if row["issue"] in change["about"]][:MOST_CHANGES],
    }


def _groups(results: Results, trends: pd.DataFrame) -> list[dict[str, Any]]:
    totals, cells, issues = results.tables["group_totals"], results.tables["groups"], results.issues
    if len(totals) < 2:
        return []
    shown = totals.nlargest(MOST_ROWS, "reviews")
    places = {name: place for place, name in enumerate(issues.by_name)}
    problems = [name for name, row in issues.by_name.items() if row["kind"] not in NOT_PROBLEMS]
    voiced = results.tables["issue_groups"]
    voiced = voiced[voiced.issue.isin(problems) & voiced.group.isin(shown.group)]
    voiced = voiced.sort_values(["stands_out", "reviews"], ascending=False).groupby("group").head(MOST_ISSUES)
    voiced = voiced.assign(issue=voiced.issue.map(places), stands_out=voiced.stands_out.astype(int))

    cells = cells.assign(aspect=cells.aspect.map(results.aspect_keys))
    cells = cells[cells.group.isin(shown.group)].sort_values(["negative", "reviews"], ascending=False, kind="stable")
    trends = trends[trends.group.isin(shown.group)].round({"stars": 2})
    lists = {
        "issues": _lists(voiced, ["issue", "reviews", "other_reviews", "stands_out"]),
        "aspects": _lists(cells.groupby("group").head(MOST_ASPECTS), ["aspect", "positive", "negative"]),
        "trend": _lists(trends, ["place", "reviews", "problems", "rated", "stars"]),
    }
    ranked = totals["rank"].count()
    return [
        {
            "name": key_of(row["group"]),
            "reviews": row["reviews"],
            "facts": _group_facts(results, row, ranked),
            **{name: rows.get(row["group"], []) for name, rows in lists.items()},
            "changes": [change["key"] for change in results.changes if change["group"] == row["group"]][:MOST_CHANGES],
        }
        for row in shown.to_dict("records")
    ]


def _group_facts(results: Results, row: Row, ranked: int) -> list[list[str]]:
    if results.scale is None or pd.isna(row["rank"]):
        return []
    interval = f"95% interval: {results.rating(row['rating_low'])} to {results.rating(row['rating_high'])}"
    return [["Rating", results.rating(row["rating"]), interval], ["Rank", f"{row['rank']:,.0f}", f"of {ranked:,}"]]


def _lists(table: pd.DataFrame, columns: list[str], by: str = "group") -> dict[str, list[list]]:
    values = table[columns].to_numpy(object)
    return {name: values[places].tolist() for name, places in table.groupby(by).indices.items()}


def _quote(quote: Quote) -> dict[str, Any]:
    return asdict(quote) | {
        "rating": quote.rating if pd.notna(quote.rating) else None,
        "date": str(quote.date.date()) if pd.notna(quote.date) else None,
        "group": quote.group and key_of(quote.group),
    }


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]
