"""Parquet files. A few bytes can stand for gigabytes, so sizes are measured before the values are spelled out."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from whystars.core.errors import InputError
from whystars.reading import cells, limits

# What any cell and any row take in memory, even empty ones.
CELL_BYTES, ROW_BYTES = 4, 100
# Strings that are stored as differences cannot be measured until they are read.
UNMEASURED_BATCH_ROWS = 64


def parquet_tables(path: Path) -> Iterator[pa.Table]:
    """Read a Parquet file as tables of strings, within the limit on expansion."""
    limit = max(limits.EXPANSION_ALLOWANCE, limits.PARQUET_EXPANSION_RATIO * path.stat().st_size)
    try:
        metadata = pq.read_metadata(path)
        limits.check_width(metadata.num_columns)
        groups = map(metadata.row_group, range(metadata.num_row_groups))
        chunks = [group.column(number) for group in groups for number in range(group.num_columns)]
        stored = sum(max(chunk.total_uncompressed_size, CELL_BYTES * chunk.num_values) for chunk in chunks)
        _check(max(stored, ROW_BYTES * metadata.num_rows), limit)
        unmeasured = {chunk.path_in_schema for chunk in chunks if "DELTA_" in "".join(chunk.encodings)}
        strings = {chunk.path_in_schema for chunk in chunks if chunk.physical_type == "BYTE_ARRAY"}
        with pq.ParquetFile(path, read_dictionary=strings - unmeasured, pre_buffer=False, buffer_size=1 << 20) as file:
            yield _flat(metadata.schema.to_arrow_schema().empty_table())
            rows = UNMEASURED_BATCH_ROWS if strings & unmeasured else limits.PART_ROWS
            for slices in cells.batches(_slices(file.iter_batches(rows), limit)):
                yield pa.concat_tables(map(_flat, slices))
    except (pa.ArrowException, OSError) as error:
        raise InputError(f"It is a damaged or incomplete Parquet file ({error}). Export it again.") from error


def _check(size: int, limit: int) -> None:
    if size > limit:
        raise InputError(
            f"It expands to more than {limit / 1e6:,.0f} MB, the limit for a Parquet file of its size. "
            "If it really holds reviews, save it as CSV."
        )


def _slices(batches: Iterator[pa.RecordBatch], limit: int) -> Iterator[tuple[pa.Table, int]]:
    """Cut batches to the size of a part. Each slice comes with the share of a part that it fills, in characters."""
    total = 0
    for batch in batches:
        sizes = sum((_row_bytes(column) for column in batch.columns), np.zeros(len(batch), np.int64))
        total += int(sizes.sum())
        _check(total, limit)
        if sizes.max(initial=0) > limits.LINE_CHARACTERS:
            raise limits.too_long("A row")
        _, starts = np.unique(np.cumsum(sizes) // limits.PART_CHARACTERS, return_index=True)
        for start, end in zip(starts, [*starts[1:], len(batch)], strict=True):
            by_rows = -(-(end - start) * limits.PART_CHARACTERS // limits.PART_ROWS)
            yield pa.table(batch.slice(start, end - start)), max(int(sizes[start:end].sum()), by_rows)


def _row_bytes(column: pa.Array) -> np.ndarray:
    """The bytes of each cell once it is spelled out."""
    kind = column.type
    if pa.types.is_dictionary(kind):
        return np.append(_row_bytes(column.dictionary), 0)[column.indices.cast(pa.int64()).fill_null(-1).to_numpy()]
    if pa.types.is_struct(kind):
        return sum(map(_row_bytes, column.flatten()), np.zeros(len(column), np.int64))
    if isinstance(column, pa.ListArray | pa.LargeListArray):
        ends = np.append(0, np.cumsum(_row_bytes(column.values) + CELL_BYTES))
        return np.diff(ends[column.offsets.to_numpy()])
    if kind in (pa.string(), pa.large_string(), pa.binary(), pa.large_binary()):
        return pc.binary_length(column).fill_null(0).to_numpy().astype(np.int64)
    return np.full(len(column), column.nbytes // max(len(column), 1), np.int64)


def _flat(table: pa.Table) -> pa.Table:
    while any(pa.types.is_struct(field.type) for field in table.schema):
        table = table.flatten()
    columns = (column.combine_chunks() for column in table.columns)
    spelled = (column.dictionary_decode() if pa.types.is_dictionary(column.type) else column for column in columns)
    return cells.typed_table(table.column_names, spelled)
