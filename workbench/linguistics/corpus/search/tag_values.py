"""The values that the tags of a structure give to an attribute."""

from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import regex

from workbench.data.dates import find_date, year_of
from workbench.data.tokens import Ids, Labels, Whole
from workbench.linguistics.corpus.index.stretches import Stretch
from workbench.linguistics.formats.columns import as_labels
from workbench.linguistics.formats.inline_markup import unescaped
from workbench.linguistics.language.spelling import normalize

_IN_A_TAG = r"""\s{name}\s*=\s*(?:"(?P<a>[^"]*)"|'(?P<b>[^']*)'|(?P<c>[^\s"'<>]+))"""


def _in_tags(tags: pa.Array, attribute: str) -> Labels:
    found = pc.extract_regex(tags, "(?i)" + _IN_A_TAG.format(name=regex.escape(attribute)))
    values = as_labels(pc.binary_join_element_wise(*found.flatten(), ""))
    return values.renamed(unescaped(name) if "&" in name else name for name in values.names)


class Written(NamedTuple):
    """An attribute in the tags of a structure."""

    ids: Ids
    names: pa.Array
    lacking: Whole

    @classmethod
    def of(cls, values: Labels) -> "Written":
        return cls(values.ids, pa.array(values.names, pa.large_string()), np.flatnonzero(values.missing()))


def written_in(stretch: Stretch, structure: str, attribute: str) -> Written:
    def read() -> Written:
        own = stretch.structure(structure)
        values = (
            Labels.empty(len(own.firsts))
            if own.tags is None
            else _in_tags(own.tags.names, attribute).take(own.tags.ids)
        )
        return Written.of(values)

    found: Written = stretch.kept((structure, attribute), read)
    return found


def _says_the_same(in_tag: str, in_row: str) -> bool:
    """Reading tidies a value, and writes a date in ISO's form."""
    if not in_tag or not in_row or normalize(in_tag).casefold().split() == normalize(in_row).casefold().split():
        return True
    return regex.fullmatch(r"-?\d{4}(-\d\d.*)?", in_row) is not None and _is_same_date(in_tag, in_row)


def _is_same_date(in_tag: str, date: str) -> bool:
    """By the year, since the order of day and month may be unknown here. What has no year is left as it is."""
    found = find_date(in_tag)
    return found is None or year_of(found) == year_of(date)


def without_corrected(written: Written, regions: Whole, of_rows: Labels) -> Written:
    """With these regions lacking their value, where that of their row is now another one."""
    pairs, of_region = np.unique(written.ids[regions].astype(np.int64) << 32 | of_rows.ids, return_inverse=True)
    in_tags = written.names.take(pairs >> 32).to_pylist()
    in_rows = (of_rows.names[row] for row in (pairs & 0xFFFFFFFF).tolist())
    differs = np.array(
        [one != other and not _says_the_same(one, other) for one, other in zip(in_tags, in_rows, strict=True)], bool
    )
    if not differs.any():
        return written
    values = Labels(written.ids, tuple(written.names.to_pylist()))
    is_corrected = np.isin(np.arange(len(written.ids)), regions[differs[of_region]])
    return Written.of(values.unless(is_corrected, Labels.empty(len(is_corrected))))
