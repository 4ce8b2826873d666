"""Taking a file of labels into a workspace."""

from collections.abc import Mapping
from pathlib import Path

import pandas as pd

from whystars.aspects.listing import Seeds, as_yaml, read_aspects
from whystars.core.errors import InputError
from whystars.labels.files import as_csv, match_aspects, match_reviews, read_labels
from whystars.reading.dataset import Dataset
from whystars.workspace.folder import Workspace


def plan_labels(
    workspace: Workspace, path: Path, listed: Seeds, dataset: Dataset
) -> tuple[Mapping[Path, bytes], list[str]]:
    """The files to write, and notices. The new labels replace earlier ones of the same reviews, and join the rest."""
    labels = match_reviews(read_labels(path), dataset.tables(["review_id", "text"]))
    if labels.empty:
        raise InputError(f"{path} holds no label. To drop the workspace's labels, empty its labels.csv.")
    write, notices, discovered = {}, [], workspace.discovered / "aspects.yaml"
    if not listed:
        # Labelled reviews join the sample, so discovery could rename the very aspects that they name.
        names = dict.fromkeys(filter(None, labels["aspect"].str.lower().str.replace(r"#.*", "", regex=True)))
        listed = read_aspects(discovered) if discovered.exists() else {name: [name] for name in names}
        write[workspace.user_aspects] = as_yaml(listed).encode()
        notices.append(f"Labels need a fixed list of aspects, so aspects.yaml now lists {', '.join(listed)}.")
    labels = match_aspects(labels, listed)
    notice = f"Labels for {labels['review_id'].nunique():,} reviews were read"
    if workspace.has_labels():
        earlier = read_labels(workspace.labels)
        kept = earlier[~earlier["review_id"].isin(labels["review_id"])]
        notice += f", and those for {kept['review_id'].nunique():,} others are kept" * bool(len(kept))
        labels = pd.concat([kept, labels])
    write[workspace.labels] = as_csv(labels).encode()
    return write, [*notices, f"{notice}."]
