"""Example sets as files for other programs."""

from collections.abc import Iterator
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv

from workbench.data.example_set import ExampleSet

_FORMULA = r"^(\s*[=+\-@]|[\t\r])"
_CELLS_AT_ONCE = 20_000_000


def column_names(examples: ExampleSet) -> list[str]:
    """The attributes, then the words. A word that is spelt like an attribute becomes `word (word)`."""
    words = examples.vectors.vocabulary if examples.vectors else ()
    return [*examples.attributes, *(f"{word} (word)" if word in examples else word for word in words)]


def slices(examples: ExampleSet) -> Iterator[pa.Table]:
    """The table with its word vectors as columns, a few rows at a time so that they are never dense as a whole."""
    if examples.vectors is None:
        yield examples.table
        return
    names, weights = column_names(examples), examples.vectors.matrix(weighted=True)
    step = max(1, _CELLS_AT_ONCE // len(names))
    for first in range(0, max(len(examples), 1), step):
        words = weights[first : first + step].toarray(order="F").T
        yield pa.table([*examples.table.slice(first, step).columns, *words], names=names)


def _guarded(text: pa.ChunkedArray) -> pa.ChunkedArray:
    return pc.replace_substring_regex(text, _FORMULA, r"'\1", max_replacements=1)


def write_csv(examples: ExampleSet, path: Path) -> None:
    """UTF-8, commas, one header row. Text that a spreadsheet would run as a formula gets an apostrophe in front."""
    if examples.is_concordance:  # The offsets must still fit the text as it is written.
        shift = pc.match_substring_regex(examples.table["text"], _FORMULA).fill_null(False).cast(pa.int64())
        shifted = {examples.attributes[name]: pc.add(examples.table[name], shift) for name in ("start", "end")}
        examples = examples.with_columns(shifted)
    texts = [attribute for attribute in examples.attributes.values() if not attribute.kind.is_number]
    header = _guarded(pa.array(column_names(examples), pa.string())).to_pylist()
    examples = examples.with_columns({text: _guarded(examples.table[text.name]) for text in texts})
    with path.open("wb") as file:
        for number, table in enumerate(slices(examples)):
            options = pyarrow.csv.WriteOptions(include_header=number == 0)
            pyarrow.csv.write_csv(table.rename_columns(header), file, options)
