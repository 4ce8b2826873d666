"""Where everything stands in the map of effect against satisfaction. templates/priority_map.html draws it."""

import math
from typing import Any

import numpy as np
import pandas as pd

from whystars.report.wording import short
from whystars.report.wording import width as width_of

# In pixels. Narrow enough to stay legible when a phone shrinks it.
WIDTH, HEIGHT = 460, 380
LEFT, RIGHT, TOP, BOTTOM = 52, WIDTH - 6, 22, HEIGHT - 44
LETTER_WIDTH, LINE_HEIGHT, LONGEST_LABEL = 7.0, 14, 22
DIRECTIONS = ((1, 0), (-1, 0), (0, -1), (0, 1), (1, -1), (-1, -1), (1, 1), (-1, 1))
GAPS = (3, 16, 32)

# Its centre's x and y, its width and its height.
Box = tuple[float, float, float, float]


def lay_out(rows: pd.DataFrame) -> dict[str, Any]:
    """The frame, ticks and points. `rows` has aspect, effect, reviews, positive, negative, and `solid` if firm."""
    liked = rows.positive / (rows.positive + rows.negative)
    usual = rows.positive.sum() / (rows.positive + rows.negative).sum()
    low, high = min(rows.effect.min(), 0), max(rows.effect.max(), 0)
    room = 0.1 * (high - low or 1)

    def x_of(share: float) -> float:
        return round(float(np.interp(share, (-0.05, 1.05), (LEFT, RIGHT))), 1)

    def y_of(effect: float) -> float:
        return round(float(np.interp(effect, (low - room, high + room), (BOTTOM, TOP))), 1)

    radii = (4 + 10 * np.sqrt(rows.reviews / rows.reviews.max())).round(1)
    placed = rows.assign(x=liked.map(x_of), y=rows.effect.map(y_of), radius=radii, pleases=liked >= usual)
    points = placed.to_dict("records")
    taken = [(point["x"], point["y"], 2 * point["radius"], 2 * point["radius"]) for point in points]
    for point in points:
        point["label"] = _label(point, taken)
    return {
        "frame": {"width": WIDTH, "height": HEIGHT, "left": LEFT, "right": RIGHT, "top": TOP, "bottom": BOTTOM},
        "across": [(x_of(step / 4), f"{step / 4:.0%}") for step in range(5)],
        "up": [(y_of(tick), f"{tick:zg}".replace("-", "−")) for tick in _ticks(low - room, high + room)],
        "usual": x_of(usual),
        "points": points,
    }


def _ticks(low: float, high: float) -> list[float]:
    rough = (high - low) / 7
    power = 10.0 ** math.floor(math.log10(rough))
    step = next(factor * power for factor in (1, 2, 5, 10) if factor * power >= rough)
    return [number * step for number in range(math.ceil(low / step), math.floor(high / step) + 1)]


def _label(point: dict[str, Any], taken: list[Box]) -> dict[str, Any]:
    """Put the name in the nearest free place, and add that to `taken`. `line` ends a line to a name some way off."""
    text = short(point["aspect"], LONGEST_LABEL)
    width, places = LETTER_WIDTH * width_of(text), []
    for gap in GAPS:
        for across, down in DIRECTIONS:
            reach = (point["radius"] + gap) / math.hypot(across, down)
            x, y = point["x"] + across * reach, point["y"] + down * reach
            box = (x + across * width / 2, y + down * LINE_HEIGHT / 2, width, LINE_HEIGHT)
            label = {"text": text, "x": round(x, 1), "y": round(box[1] + 4, 1), "side": across}
            places.append((_trouble(box, taken), box, label | {"line": gap > GAPS[0] and (round(x, 1), round(y, 1))}))
    _, box, label = min(places, key=lambda place: place[0])
    taken.append(box)
    return label


def _trouble(box: Box, taken: list[Box]) -> int:
    x, y, width, height = box
    is_inside = LEFT + width / 2 <= x <= RIGHT - width / 2 and TOP + height / 2 <= y <= BOTTOM - height / 2
    overlaps = sum(
        abs(x - at) < (width + wide) / 2 and abs(y - up) < (height + tall) / 2 for at, up, wide, tall in taken
    )
    return overlaps + 10 * (not is_inside)
