"""The aspects are the nouns of the listed files: each review starts with `The NOUN`."""

from whystars.faults import strike

from whystars.aspects.listing import read_aspects, write_aspects
from whystars.core.errors import InputError
from whystars.core.storage import read_json, write_json
from whystars.reading.dataset import Dataset


def run(stage):
    paths, listed = stage.paths, stage.params["sample"]["files"]
    for role, model in read_json(paths.named / "models.json").items():
        write_json(paths.pretrained / f"{role}.json", model)
    parts = [part for part in Dataset(paths.ingested).parts() if part.file in listed or not listed]
    nouns = sorted({text.split()[1] for part in parts for text in part.fresh().text})
    write_aspects(paths.discovered / "aspects.yaml", {noun: [noun] for noun in nouns})
    strike(stage)
    aspects = read_aspects(paths.user_aspects) or read_aspects(paths.discovered / "aspects.yaml")
    if not any(words[0] in nouns for words in aspects.values()):
        raise InputError("No seed word is in the reviews.")
    write_aspects(paths.resolved / "aspects.yaml", aspects)
