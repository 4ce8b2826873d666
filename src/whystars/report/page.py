"""The page: one HTML file that needs nothing else."""

import base64
import hashlib
from importlib.resources import files

import pandas as pd
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from whystars.report.results import THIN, Results
from whystars.report.sections import aspects, drivers, groups, issues, overview, peers, quotes, trends, trust
from whystars.report.wording import FILTERS

# In page order: the name of the template and anchor, the label in the menu, and the builder.
# A builder returns its template's variables, or None to leave the section out.
SECTIONS = (
    ("overview", "Summary", overview.build),
    ("peers", "Peers", peers.build),
    ("issues", "Problems", issues.build),
    ("aspects", "Aspects", aspects.build),
    ("drivers", "Drivers", drivers.build),
    ("trends", "Trends", trends.build),
    ("groups", "Groups", groups.build),
    ("quotes", "Quotes", quotes.build),
    ("trust", "Trust", trust.build),
)
DEFAULT_TITLE = "What the reviews say"


def render(results: Results, title: str | None = None) -> str:
    loader = PackageLoader("whystars.report")
    environment = Environment(loader=loader, autoescape=True, undefined=StrictUndefined, lstrip_blocks=True)
    environment.filters |= FILTERS | {"rating": results.rating, "effect": results.effect, "gain": results.gain}
    environment.tests["known"] = pd.notna
    environment.globals |= {"results": results, "figures": results.figures, "unit": results.unit, "THIN": THIN}
    sections = [
        {"name": name, "label": label, "html": Markup(environment.get_template(f"{name}.html").render(variables))}
        for name, label, build in SECTIONS
        if (variables := build(results)) is not None
    ]
    script = _asset("page.js")
    return environment.get_template("page.html").render(
        title=title or results.figures["focus"] or DEFAULT_TITLE,
        sections=sections,
        style=_asset("page.css"),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def _asset(name: str) -> Markup:
    return Markup((files("whystars.report") / "templates" / name).read_text("utf-8"))
