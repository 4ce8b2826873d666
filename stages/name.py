"""Find and name the aspects: the headings that the sample bears out, and the topics that none of them explains."""

from whystars.aspects.listing import Seeds, read_aspects, write_aspects
from whystars.aspects.need import is_needed
from whystars.aspects.settings import DiscoverySettings
from whystars.runner.stage import Stage


def run(stage: Stage) -> None:
    """Write the discovered list. Where discovery is skipped, that is the known list, which may be empty."""
    paths = stage.paths
    settings = stage.settings("discovery", DiscoverySettings)
    known, is_skipped = read_aspects(paths.known_aspects), not is_needed(paths)
    aspects = known if is_skipped else _discover(stage, known, settings)
    write_aspects(paths.discovered / "aspects.yaml", aspects)
    notices = []
    if not is_skipped and settings.aspects and len(aspects) < settings.aspects:
        notices.append(f"The reviews hold {len(aspects)} distinct aspects, not the {settings.aspects} asked for.")
    stage.summarize(paths.discovered, notices, aspects=len(aspects), skipped=is_skipped)


def _discover(stage: Stage, known: Seeds, settings: DiscoverySettings) -> Seeds:
    import pandas as pd

    from whystars.aspects.discovery import Discovery
    from whystars.aspects.headings import Filing
    from whystars.aspects.naming import keep_known
    from whystars.aspects.taxonomy import Taxonomy
    from whystars.core.storage import load_model
    from whystars.text.vectors import WordVectors

    paths = stage.paths
    vectors = WordVectors.load(paths.vectors)
    passages = pd.read_parquet(paths.passages / "passages.parquet", columns=["review_id", "text", "tokens"])
    filing = Filing.of(passages, settings.passages, vectors, stage.encoder())
    topics = load_model(paths.topics)[1]["topics"]
    found = Discovery(filing, vectors, Taxonomy.local(is_needed(paths, "wordnet")), settings).aspects(topics)
    return keep_known(found, known, vectors, settings)
