"""Choose the aspects in force, the user's list if there is one, and find their sub-aspects."""

from whystars.aspects.details import describe_aspects
from whystars.aspects.listing import read_aspects, write_aspects
from whystars.aspects.need import is_needed
from whystars.aspects.settings import DiscoverySettings
from whystars.aspects.taxonomy import Taxonomy
from whystars.core.errors import InputError
from whystars.core.storage import write_json
from whystars.runner.stage import Stage
from whystars.text.vectors import WordVectors

NO_ASPECT = (
    "No aspect could be discovered: too few reviews speak of the same thing. "
    "Add more reviews, or list the aspects yourself with --aspects."
)
NO_WORDNET = (
    "WordNet could not be found or downloaded, so kinds of a seed word are found by their vectors alone, and the "
    "report gives no aspect's place in it. Point NLTK_DATA at a copy of WordNet and run again."
)


def run(stage: Stage) -> None:
    """Write the list in force, and each aspect's details."""
    paths = stage.paths
    own = read_aspects(paths.user_aspects)
    aspects = own or read_aspects(paths.discovered_aspects)
    if not aspects:
        raise InputError(NO_ASPECT)
    taxonomy = Taxonomy.local(is_needed(paths, "wordnet"))
    # The models go by the names that they found, whatever a language model has called the aspects.
    local = own or read_aspects(paths.discovered / "aspects.yaml")
    described = describe_aspects(local, WordVectors.load(paths.vectors), stage.encoder(), taxonomy)
    details = {
        name: described[found] | ({"found_as": found} if found != name else {})
        for name, found in zip(aspects, local, strict=True)
    }
    write_aspects(paths.resolved / "aspects.yaml", aspects)
    write_json(paths.resolved / "details.json", details)
    lacks_wordnet = stage.settings("discovery", DiscoverySettings).wordnet and not taxonomy
    stage.summarize(paths.resolved, [NO_WORDNET] * lacks_wordnet, source="user" if own else "discovered")
