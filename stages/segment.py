"""Grow the seed words by chi-square, teach the aspect classifiers, and find the sample's mentions."""

from dataclasses import replace

import pandas as pd

from whystars.aspects.listing import read_aspects
from whystars.aspects.mentions import find_mentions
from whystars.aspects.need import is_needed
from whystars.aspects.segmenter import Segmenter
from whystars.aspects.settings import SegmentSettings
from whystars.aspects.taxonomy import Taxonomy
from whystars.core.storage import read_json, write_json
from whystars.core.tables import write_table
from whystars.runner.stage import Stage
from whystars.text.vectors import WordVectors


def run(stage: Stage) -> None:
    """Write the segmenter, the candidate mentions and the keywords."""
    paths = stage.paths
    passages = pd.read_parquet(paths.passages / "passages.parquet")
    encoder = stage.encoder()
    settings = stage.settings("segment", SegmentSettings)
    aspects, details = read_aspects(paths.resolved / "aspects.yaml"), read_json(paths.resolved / "details.json")
    segmenter = Segmenter.fit(
        passages,
        {details[name].get("found_as", name): words for name, words in aspects.items()},
        WordVectors.load(paths.vectors),
        encoder,
        settings.model_copy(update={"encoder_budget": stage.budget(settings.encoder_budget)}),
        read_json(paths.passages / "summary.json")["growth"],
        Taxonomy.local(is_needed(paths, "wordnet")),
    ).remembering(passages, encoder)
    segmenter = replace(segmenter, aspects=list(aspects))
    segmenter.save(paths.segmenter)
    write_json(paths.segmenter / "encoder.json", stage.pretrained("encoder"))
    about = segmenter.predict_proba(passages, encoder)
    mentions = find_mentions(passages, about, segmenter, details)
    write_table(mentions, paths.segments / "mentions.parquet")
    lexicon = segmenter.lexicon
    keywords = [(segmenter.aspects[a], lexicon.terms[t]) for a, t in zip(*lexicon.keywords.T.nonzero(), strict=True)]
    write_table(pd.DataFrame(keywords, columns=["aspect", "keyword"]), paths.segments / "keywords.parquet")
