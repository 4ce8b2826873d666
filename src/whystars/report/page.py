"""The page: one HTML file that needs nothing else."""

import base64
import hashlib
from importlib.resources import files

import pandas as pd
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from whystars.report.page_data import as_json, reviews_json
from whystars.report.profiles import profiles
from whystars.report.results import THIN, Results
from whystars.report.sections import aspects, changes, drivers, groups, issues, overview, peers, trends, trust
from whystars.report.settings import PageLimits
from whystars.report.wording import FILTERS

# In page order: the name of the template and anchor, the label in the menu, and the builder.
# A builder returns its template's variables, or None to leave the section out.
SECTIONS = (
    ("overview", "Summary", overview.build),
    ("peers", "Peers", peers.build),
    ("issues", "Problems", issues.build),
    ("changes", "Changes", changes.build),
    ("aspects", "Aspects", aspects.build),
    ("drivers", "Drivers", drivers.build),
    ("trends", "Trends", trends.build),
    ("groups", "Groups", groups.build),
    ("trust", "Trust", trust.build),
)
STYLES = ("look.css", "page.css")
# Each may use those before it.
SCRIPTS = ("elements.js", "marking.js", "search.js", "trend.js", "filters.js", "reviews.js", "profiles.js", "page.js")
DEFAULT_TITLE = "What the reviews say"
# Users' text is escaped, so it cannot hold this.
_REVIEWS_GO_HERE = "<!--reviews-->"


def render(results: Results, title: str | None = None, most_bytes: int = PageLimits.page_bytes) -> str:
    """The page's HTML. The findings come first, and reviews fill the room that they leave of `most_bytes`."""
    environment = _environment(results)
    labels = {"groups": "Languages"} if results.figures["by_language"] else {}
    sections = [
        {
            "name": name,
            "label": labels.get(name, label),
            "html": Markup(environment.get_template(f"{name}.html").render(variables)),
        }
        for name, label, build in SECTIONS
        if (variables := build(results)) is not None
    ]
    script = Markup('"use strict";\n') + _assets(SCRIPTS)
    page = environment.get_template("page.html").render(
        title=title or results.group_name(results.figures["focus"] or "") or DEFAULT_TITLE,
        sections=sections,
        style=_assets(STYLES),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        profiles=Markup(as_json(profiles(results))),
        reviews=Markup(_REVIEWS_GO_HERE),
    )
    room = most_bytes - len(page.encode())
    return page.replace(_REVIEWS_GO_HERE, reviews_json(results.evidence, results.tables["issues"], room))


def _environment(results: Results) -> Environment:
    loader = PackageLoader("whystars.report")
    # Each template is rendered once, so optimizing it would take longer than it saves.
    environment = Environment(
        loader=loader, autoescape=True, undefined=StrictUndefined, lstrip_blocks=True, optimized=False
    )
    environment.filters |= FILTERS | {"rating": results.rating, "effect": results.effect, "gain": results.gain}
    environment.filters["json"] = as_json
    environment.tests["known"] = pd.notna
    environment.globals |= {"results": results, "figures": results.figures, "unit": results.unit, "THIN": THIN}
    return environment


def _assets(names: tuple[str, ...]) -> Markup:
    return Markup("\n".join((files("whystars.report") / "templates" / name).read_text("utf-8") for name in names))
