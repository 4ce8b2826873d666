"""The short table of aspects that ends a run, in a terminal or in Prefect."""

from typing import Any


def aspect_table(record: dict[str, Any]) -> tuple[list[str], list[list[str]]]:
    """Headers and rows, most mentioned first. Without ratings there are no columns of stars."""
    aspects = sorted(record["aspects"].items(), key=lambda item: -item[1]["reviews"])
    headers = ["aspect", "reviews", "positive", "negative", "effect in stars (95%)", "gain if fixed"]
    rows = [
        [name, f"{of['reviews']:,}", _share(of, "positive"), _share(of, "negative"), _effect(of), _stars(of["gain"])]
        for name, of in aspects
    ]
    width = len(headers) if any(figures["effect"] is not None for _, figures in aspects) else -2
    return headers[:width], [row[:width] for row in rows]


def _share(figures: dict[str, Any], sentiment: str) -> str:
    return f"{figures[sentiment] / figures['reviews']:.0%}" if figures["reviews"] else "-"


def _effect(figures: dict[str, Any]) -> str:
    effect, low, high = (_stars(figures[name]) for name in ("effect", "effect_low", "effect_high"))
    return effect if figures["effect_low"] is None else f"{effect} ({low} to {high})"


def _stars(value: float | None) -> str:
    return "-" if value is None else f"{value:+.2f}"
