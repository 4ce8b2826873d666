"""Matplotlib figures measured in CSS pixels, and their way into the page."""

import io
import re
import warnings
from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec

import matplotlib.style
from markupsafe import Markup
from matplotlib.axes import Axes
from matplotlib.backends.backend_svg import FigureCanvasSVG
from matplotlib.figure import Figure

Arguments = ParamSpec("Arguments")

# The same as in page.css. Orange against blue holds for the common kinds of colour blindness.
NEGATIVE, POSITIVE, INK, MUTED, FAINT, RULE = "#bf4a1d", "#1f6699", "#1c2430", "#5b6573", "#a9b1bc", "#e3e6ea"
# Narrow enough to stay legible when a phone shrinks it.
WIDTH = 440
POINTS_PER_INCH = 72
STYLE = {
    "svg.fonttype": "none",
    "text.parse_math": False,
    "font.size": 12.5,
    "text.color": INK,
    "axes.labelcolor": MUTED,
    "axes.edgecolor": FAINT,
    "axes.facecolor": "none",
    "axes.axisbelow": True,
    "axes.formatter.useoffset": False,
    "axes.spines.left": False,
    "axes.spines.right": False,
    "axes.spines.top": False,
    "figure.facecolor": "none",
    "grid.color": RULE,
    "xtick.color": FAINT,
    "xtick.labelcolor": MUTED,
    "ytick.labelcolor": MUTED,
    "ytick.major.size": 0,
}


def chart(draw: Callable[Arguments, Figure]) -> Callable[Concatenate[str, Arguments], Markup]:
    """Make a function that draws a figure return SVG, and take first a description for screen readers."""

    @wraps(draw)
    def as_svg(description: str, /, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Markup:
        stream = io.StringIO()
        # The salt replaces random ids. Starting from the default style ignores the user's matplotlibrc.
        with matplotlib.style.context(["default", STYLE | {"svg.hashsalt": description}]), warnings.catch_warnings():
            # The browser draws the text, in its own fonts.
            warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
            figure = draw(*args, **kwargs)
            FigureCanvasSVG(figure).print_svg(stream)
        drawing = stream.getvalue()
        # Matplotlib numbers its groups alike in every figure, and ids must be unique in a page.
        drawing = re.sub(r'<g id="[^"]*"', "<g", drawing[drawing.index('<g id="figure_1"') :])
        width, height = figure.get_size_inches() * POINTS_PER_INCH
        opening = Markup('<svg role="img" aria-label="{}" viewBox="0 0 {:.0f} {:.0f}">')
        return opening.format(description, width, height) + Markup(re.sub(r"\n +", "\n", drawing))

    return as_svg


def new_figure(height: float, width: float = WIDTH) -> Figure:
    return Figure((width / POINTS_PER_INCH, height / POINTS_PER_INCH), dpi=POINTS_PER_INCH)


def add_axes(figure: Figure, left: float, right: float, top: float, bottom: float) -> Axes:
    """Axes within margins given in pixels."""
    width, height = figure.get_size_inches() * POINTS_PER_INCH
    return figure.add_axes((left / width, bottom / height, 1 - (left + right) / width, 1 - (top + bottom) / height))
