"""The page."""

import pandas as pd
from jinja2 import Environment, PackageLoader


def render(aspects: pd.DataFrame, title: str) -> str:
    environment = Environment(loader=PackageLoader("whystars.report"), autoescape=True)
    return environment.get_template("page.html").render(aspects=aspects, title=title)
