"""Settle the languages in force, and fetch the pretrained models that know them."""

from functools import cache

import pandas as pd

from whystars.aspects.listing import read_aspects
from whystars.core.layout import Layout
from whystars.core.storage import read_json, write_json
from whystars.issues.listing import read_listed
from whystars.languages.extras import missing_extra, mixture_code
from whystars.languages.lists import languages_of_lists
from whystars.languages.names import ENGLISH_CODE, language_name, listed_names
from whystars.pretrained.hub import PINNED, STAND_INS, locate, pinned
from whystars.runner.stage import Stage


def run(stage: Stage) -> None:
    paths = stage.paths
    codes = read_json(paths.sample / "summary.json")["languages"]
    of_lists = _languages_of_lists(paths, codes)
    codes = [*codes, *of_lists]
    named = read_json(paths.named / "models.json")
    for role, model in named.items():
        if codes != [ENGLISH_CODE] and model in map(pinned, STAND_INS):
            model = pinned(STAND_INS[model["name"]])
        if model["name"] in PINNED:
            locate(model)
        write_json(paths.pretrained / f"{role}.json", model)

    notices = [f"Your lists have words in {listed_names(of_lists)}, which are read too."] if of_lists else []
    if codes != [ENGLISH_CODE] and (own := sorted({model["name"] for model in named.values()} - PINNED.keys())):
        notices.append(f"You named {' and '.join(own)} in `pretrained`. Each must know {listed_names(codes)}.")
    notices += [
        f"{language_name(code)} takes the general path, which finds its words less well. "
        f"For its own tools, install the extra: pip install '.[{extra}]' in whystars' folder."
        for code in codes
        if (extra := missing_extra(code))
    ]
    stage.summarize(paths.language, notices, code=mixture_code(codes))


def _languages_of_lists(paths: Layout, codes: list[str]) -> list[str]:
    @cache
    def texts() -> pd.Series:
        return pd.read_parquet(paths.sample / "reviews.parquet", columns=["text"])["text"].str.lower()

    listed = [*read_listed(paths.user_issues, "issue").items(), *read_listed(paths.watch_list, "watched thing").items()]
    entries = [*read_aspects(paths.user_aspects).values(), *(entry.examples or [name] for name, entry in listed)]
    return languages_of_lists(entries, codes, lambda word: bool(texts().str.contains(word, regex=False).any()))
