"""Turn the topics into named aspects and sub-aspects."""

import pandas as pd

from whystars.aspects.discovery import Discovery, word_weights
from whystars.aspects.listing import read_aspects, write_aspects
from whystars.aspects.naming import keep_names
from whystars.aspects.settings import DiscoverySettings
from whystars.aspects.taxonomy import Taxonomy
from whystars.core.storage import load_model, write_json
from whystars.runner.stage import Stage
from whystars.text.vectors import WordVectors


def run(stage: Stage) -> None:
    paths = stage.paths
    settings = stage.settings("discovery", DiscoverySettings)
    vectors = WordVectors.load(paths.vectors)
    passages = pd.read_parquet(paths.passages / "passages.parquet", columns=["tokens", "stars"])
    taxonomy = Taxonomy.open() if settings.wordnet else Taxonomy(None)
    topics = load_model(paths.topics)[1]["topics"]
    part_odds = stage.teacher().part_odds
    aspects = Discovery(vectors, word_weights(vectors, passages), taxonomy, part_odds).aspects(topics, settings)

    names = keep_names({aspect.name: aspect.words for aspect in aspects}, read_aspects(paths.known_aspects), vectors)
    write_aspects(paths.discovered / "aspects.yaml", {names[aspect.name]: aspect.words for aspect in aspects})
    write_json(
        paths.discovered / "details.json",
        {names[a.name]: {"words": a.words, "is_a": a.is_a, "subaspects": a.subaspects} for a in aspects},
    )
    notices = []
    if settings.wordnet and taxonomy.wordnet is None:
        notices.append(
            "WordNet could not be found or downloaded, so each aspect is named by its most central noun, and kinds "
            "of a thing may stand apart from it. Point NLTK_DATA at a copy of WordNet and run `whystars refit`."
        )
    if settings.aspects and len(aspects) < settings.aspects:
        notices.append(f"The reviews hold {len(aspects)} distinct aspects, not the {settings.aspects} asked for.")
    stage.summarize(paths.discovered, notices, aspects=len(aspects))
