"""What the stages of aspects depend on and DVC cannot see for itself. Nothing heavy is imported."""

import time

from whystars.aspects.listing import read_aspects
from whystars.aspects.settings import DiscoverySettings
from whystars.aspects.wordnet import download_nouns, read_nouns
from whystars.core.layout import Layout
from whystars.core.storage import read_json, write_json

# Behind a firewall every attempt waits for its time limit.
SECONDS_BETWEEN_DOWNLOADS = 3600


def note_needs(paths: Layout, settings: DiscoverySettings) -> None:
    """Write whether discovery has work to do, and whether WordNet is at hand, fetching it if need be.

    Discovery depends on the first in place of aspects.yaml, so that editing a list does not run it again.
    """
    write_json(paths.needs / "discovery.json", _needs_discovery(paths, settings))
    write_json(paths.needs / "wordnet.json", settings.wordnet and _has_wordnet(paths))


def is_needed(paths: Layout, what: str = "discovery") -> bool:
    """What `note_needs` wrote of `discovery` or of `wordnet`."""
    return bool(read_json(paths.needs / f"{what}.json"))


def _needs_discovery(paths: Layout, settings: DiscoverySettings) -> bool:
    has_known = bool(read_aspects(paths.known_aspects))
    if read_aspects(paths.user_aspects):
        # The results never depend on it, but a refit tells what the user's list lacks.
        return has_known and settings.known == "names"
    return not (has_known and settings.known == "only")


def _has_wordnet(paths: Layout) -> bool:
    if read_nouns():
        return True
    tried = paths.cache / "wordnet-tried"
    if tried.exists() and time.time() - tried.stat().st_mtime < SECONDS_BETWEEN_DOWNLOADS:
        return False
    tried.parent.mkdir(parents=True, exist_ok=True)
    tried.touch()
    return bool(download_nouns())
