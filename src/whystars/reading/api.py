"""What the commands and the ingest stage ask of reading."""

import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import fields
from pathlib import Path
from typing import Any, TypeAlias

import pandas as pd
import pyarrow as pa

from whystars.core.errors import InputError
from whystars.core.progress import logger
from whystars.core.storage import write_json
from whystars.languages.names import ENGLISH_CODE
from whystars.reading import limits
from whystars.reading.archives import is_litter
from whystars.reading.cache import prune, read_cached
from whystars.reading.column_profile import ColumnError
from whystars.reading.dataset import Dataset
from whystars.reading.fields import FIELDS
from whystars.reading.former_ids import read_former_ids
from whystars.reading.inspection import Inspection, preview_of
from whystars.reading.merging import Merge, describe_skipped
from whystars.reading.review_file import read_file
from whystars.reading.settings import FileOptions, ReadSettings

Source: TypeAlias = Path | str | pd.DataFrame


def list_files(paths: Sequence[Path]) -> list[Path]:
    """The given files, and those in the given folders at any depth, but for hidden and lock files."""
    files = []
    for path in paths:
        if path.is_dir():
            inside = (file for file in sorted(path.rglob("*")) if file.is_file())
            files += [file for file in inside if not any(map(is_litter, file.relative_to(path).parts))]
        elif path.exists():
            files.append(path)
        else:
            raise InputError(f"{path} does not exist. Check its name and folder.")
    return list(dict.fromkeys(files))


def inspect_file(source: Source, options: FileOptions | None = None) -> Inspection:
    """Read a file to its end, and say how it was read. Too few reviews are only a notice here.

    Here and in `read_reviews`, options that are ReadSettings also give the languages to read.
    """
    with _read_alone(source, options) as (merge, dataset):
        summary, preview = merge.summary(), preview_of(dataset.stored_parts)
    [(name, file)] = merge.files.items()
    notices = file["notices"] + merge.language_notices()
    if summary["usable"] < limits.THIN_BELOW:
        notices.append(
            f"A first run needs {limits.FEWEST_REVIEWS} usable reviews, and its results are thin below about "
            f"{limits.THIN_BELOW}."
        )
    facts = summary | summary["files"][name] | {"notices": notices, "preview": preview}
    facts["language"] = next(iter(summary["languages"]), ENGLISH_CODE)
    return Inspection(**{field.name: facts[field.name] for field in fields(Inspection)})


def read_reviews(
    source: Source, options: FileOptions | None = None, with_fields: bool = False
) -> Iterator[pd.DataFrame]:
    """Yield the usable rows in parts with equal columns: those of `Dataset.schema`, and perhaps `fields`."""
    with _read_alone(source, options) as (merge, dataset):
        summary = merge.summary()
        for name, file in merge.files.items():
            skipped = [describe_skipped(summary)] if summary["skipped"] else []
            for notice in file["notices"] + skipped + merge.language_notices():
                logger.warning("%s: %s", name, notice)
        for table, spans in zip(dataset.tables(), dataset.fields(), strict=True):
            if with_fields:
                table = table.rename_columns({FIELDS: f"{FIELDS}_original"} if FIELDS in table.schema.names else {})
                table = table.append_column(FIELDS, spans)
            # numpy's integers and booleans cannot be missing, so parts with and without blanks would differ in type.
            yield table.to_pandas(types_mapper={pa.int64(): pd.Int64Dtype(), pa.bool_(): pd.BooleanDtype()}.get)


def check_dataset(files: Mapping[str, Path], settings: ReadSettings, cache: Path) -> dict[str, Any]:
    """Return the summary that ingesting `files` under these names would give, or raise the InputError that it would."""
    merge = Merge(_read_all(files, settings, cache), settings)
    merge.check()
    return merge.summary()


@contextmanager
def trial_dataset(files: Mapping[str, Path], settings: ReadSettings, cache: Path) -> Iterator[Dataset]:
    """The dataset that ingesting `files` would give, for as long as the context lasts."""
    merge = Merge(_read_all(files, settings, cache), settings)
    with tempfile.TemporaryDirectory(prefix="whystars-") as scratch:
        merge.write(Path(scratch))
        write_json(Path(scratch, "summary.json"), merge.summary())
        yield Dataset(Path(scratch))


def ingest(files: Mapping[str, Path], settings: ReadSettings, cache: Path, folder: Path) -> dict[str, Any]:
    """Write the dataset to `folder`, and return its summary."""
    entries = _read_all(files, settings, cache)
    merge = Merge(entries, settings)
    merge.check()
    merge.write(folder)
    prune(cache, keep=set(entries.values()))
    return merge.summary()


def _read_all(files: Mapping[str, Path], settings: ReadSettings, cache: Path) -> dict[str, Path]:
    entries, former = {}, read_former_ids(files.values())
    for name in sorted(files):
        with _blaming(name):
            entries[name] = read_cached(files[name], settings.for_file(name), cache, former)
    return entries


@contextmanager
def _read_alone(source: Source, options: FileOptions | None) -> Iterator[tuple[Merge, Dataset]]:
    """Read one source into a scratch folder that lasts as long as the context."""
    readable = source if isinstance(source, pd.DataFrame) else Path(source)
    name = readable.name if isinstance(readable, Path) else "DataFrame"
    with tempfile.TemporaryDirectory(prefix="whystars-") as scratch:
        with _blaming(name):
            if isinstance(readable, Path) and readable.is_dir():
                raise InputError("It is a folder. Give one of the files in it.")
            read_file(readable, options or FileOptions(), Path(scratch, "file"))
        merge = Merge({name: Path(scratch, "file")}, options if isinstance(options, ReadSettings) else ReadSettings())
        merge.write(Path(scratch, "dataset"))
        yield merge, Dataset(Path(scratch, "dataset"))


@contextmanager
def _blaming(name: str) -> Iterator[None]:
    try:
        yield
    except ColumnError as error:
        raise ColumnError(f"{name}: {error}", error.headers) from error
    except InputError as error:
        raise InputError(f"{name}: {error}") from error
    except (FileNotFoundError, NotADirectoryError, PermissionError) as error:
        raise InputError(f"{name}: {error.strerror}: {error.filename}. Check the path and its permissions.") from error
