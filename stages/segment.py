"""Grow the seed words by chi-square, teach the aspect classifiers, and find the sample's mentions."""

import pandas as pd

from whystars.aspects.listing import read_aspects
from whystars.aspects.mentions import find_mentions
from whystars.aspects.segmenter import Segmenter
from whystars.aspects.settings import SegmentSettings
from whystars.pretrained import locate
from whystars.stage import Stage
from whystars.storage import read_json, write_json
from whystars.tables import write_table
from whystars.text.encoder import Encoder
from whystars.text.vectors import WordVectors


def run(stage: Stage) -> None:
    paths = stage.paths
    passages = pd.read_parquet(paths.passages / "passages.parquet")
    encode = Encoder(locate(stage.pretrained("encoder"))).encode
    settings = stage.settings("segment", SegmentSettings)
    segmenter = Segmenter.fit(
        passages,
        read_aspects(paths.resolved / "aspects.yaml"),
        WordVectors.load(paths.vectors),
        encode,
        settings.model_copy(update={"encoder_budget": stage.budget(settings.encoder_budget)}),
        read_json(paths.passages / "summary.json")["growth"],
    ).remembering(passages, encode)
    segmenter.save(paths.segmenter)
    write_json(paths.segmenter / "encoder.json", stage.pretrained("encoder"))
    about = segmenter.predict_proba(passages, encode)
    mentions = find_mentions(passages, about, segmenter, read_json(paths.resolved / "details.json"))
    write_table(mentions, paths.segments / "mentions.parquet")
    lexicon = segmenter.lexicon
    keywords = [(segmenter.aspects[a], lexicon.terms[t]) for a, t in zip(*lexicon.keywords.T.nonzero(), strict=True)]
    write_table(pd.DataFrame(keywords, columns=["aspect", "keyword"]), paths.segments / "keywords.parquet")
