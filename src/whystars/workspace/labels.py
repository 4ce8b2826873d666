"""Taking labels into a workspace."""

import tempfile
from pathlib import Path

import pandas as pd

from whystars.aspects.listing import Seeds, as_yaml, read_aspects
from whystars.core.errors import InputError
from whystars.labels.files import as_csv, match_aspects, match_reviews, read_labels
from whystars.reading.dataset import Dataset
from whystars.workspace.folder import LABELS_HEADER, Workspace

# The files to write, and the notices.
Planned = tuple[dict[Path, bytes], list[str]]


def plan_labels(workspace: Workspace, path: Path, listed: Seeds, dataset: Dataset) -> Planned:
    """For a file of labels, which replace earlier ones of the same reviews and join the rest."""
    labels = read_labels(path)
    if labels.empty:
        raise InputError(f"{path} holds no label. To drop the workspace's labels, empty its labels.csv.")
    labels, (write, notices) = _matched(workspace, labels, listed, dataset)
    notice = f"Labels for {labels['review_id'].nunique():,} reviews were read"
    if workspace.has_labels():
        earlier = read_labels(workspace.labels)
        kept = earlier[~earlier["review_id"].isin(labels["review_id"])]
        if len(kept):
            notice += f", and those for {kept['review_id'].nunique():,} others are kept"
        labels = pd.concat([kept, labels])
    write[workspace.labels] = as_csv(labels).encode()
    return write, [*notices, f"{notice}."]


def plan_edited_labels(workspace: Workspace, content: bytes, listed: Seeds, dataset: Dataset) -> Planned:
    """For the whole new content of labels.csv."""
    if b"\n" not in content.strip():
        return {workspace.labels: LABELS_HEADER.encode()}, []
    with tempfile.TemporaryDirectory(prefix="whystars-") as scratch:
        path = Path(scratch, workspace.labels.name)
        path.write_bytes(content)
        try:
            labels = read_labels(path)
        except InputError as error:
            raise InputError(str(error).replace(str(path), path.name)) from error
    labels, (write, notices) = _matched(workspace, labels, listed, dataset)
    return write | {workspace.labels: as_csv(labels).encode()}, notices


def _matched(
    workspace: Workspace, labels: pd.DataFrame, listed: Seeds, dataset: Dataset
) -> tuple[pd.DataFrame, Planned]:
    labels = match_reviews(labels, dataset.tables(["review_id", "text"]))
    if listed:
        return match_aspects(labels, listed), ({}, [])
    # Labelled reviews join the sample, so discovery could rename the very aspects that they name.
    discovered = workspace.discovered_aspects
    names = dict.fromkeys(filter(None, labels["aspect"].str.lower().str.replace(r"#.*", "", regex=True)))
    found = read_aspects(discovered) if discovered.exists() else {}
    listed = found or {name: [name] for name in names}
    notice = f"Labels need a fixed list of aspects, so aspects.yaml now lists {', '.join(listed)}."
    return match_aspects(labels, listed), ({workspace.user_aspects: as_yaml(listed).encode()}, [notice])
