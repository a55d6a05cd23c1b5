"""Simplemma's dictionaries as hash tables on the disk. Its own take seconds to load, in every process."""

import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, partial
from itertools import islice
from typing import Any
from zlib import crc32

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from workbench.data.tokens import starts_of
from workbench.linguistics.language import lemma_mending, tagger_models
from workbench.linguistics.language.prepared import prepared

Batch = tuple[Sequence[bytes], Sequence[bytes]]
_ENTRIES_OF_A_BUCKET, _AT_ONCE = 4, 2000


def _entries(language: str) -> Iterator[Batch]:
    """Some forms at a time, with their lemmas. All at once would take a gigabyte for Finnish."""
    from simplemma.strategies.dictionaries import dictionary_factory, frontcode

    packed = dictionary_factory._read_decompressed(language)
    is_backwards, _, start = frontcode._read_header(packed)
    records, step = frontcode._iter_records(packed, start), -1 if is_backwards else 1
    while some := list(islice(records, _AT_ONCE)):
        yield [record[1][::step] for record in some], [record[2][::step] for record in some]


def _table(language: str) -> dict[str, Any]:
    if language not in lemma_mending.LANGUAGES:
        mended = {form.encode(): lemma.encode() for form, lemma in lemma_mending.worst_faults(language).items()}
        batches = ((forms, list(map(mended.get, forms, lemmas))) for forms, lemmas in _entries(language))
        return _hashed(batches) | {"homographs": {}}
    pairs = (pair for forms, lemmas in _entries(language) for pair in zip(forms, lemmas, strict=True))
    entries = {form.decode(): sys.intern(lemma.decode()) for form, lemma in pairs}
    homographs = lemma_mending.mend(entries, language, tagger_models.model_of(language))
    return _hashed(_encoded(entries)) | {"homographs": homographs}


def _encoded(entries: dict[str, str]) -> Iterator[Batch]:
    pairs = iter(entries.items())
    while some := list(islice(pairs, _AT_ONCE)):
        yield [form.encode() for form, _ in some], [lemma.encode() for _, lemma in some]


def _hashed(batches: Iterable[Batch]) -> dict[str, Any]:
    """A line break, the form, a tab and the lemma for each entry, in the order of their buckets."""
    hashes, written = [], []
    for forms, lemmas in batches:
        hashes.append(np.fromiter(map(crc32, forms), np.int64, len(forms)))
        written.append(pc.binary_join_element_wise(b"\n", pa.array(forms), b"\t", pa.array(lemmas), b""))
    count = sum(map(len, hashes)) // _ENTRIES_OF_A_BUCKET + 1
    buckets = np.concatenate(hashes) % count
    lines = pa.concat_arrays(written).take(np.argsort(buckets))
    _, offsets, content = lines.buffers()
    bounds = np.frombuffer(offsets, np.int32)[starts_of(np.bincount(buckets, minlength=count))]
    return {"lines": np.frombuffer(content, np.uint8, bounds[-1]), "bounds": bounds}


class LemmaTable(Mapping[str, str]):
    """From a form to its lemma."""

    def __init__(self, language: str) -> None:
        table = prepared("simplemma", language, partial(_table, language))
        self.homographs = dict(table["homographs"])
        self._lines, self._bounds = memoryview(table["lines"]), memoryview(table["bounds"]).cast("B").cast("i")
        self._bucket_count = len(self._bounds) - 1

    def get(self, form: str, default: Any = None) -> Any:
        key = form.encode()
        bucket = crc32(key) % self._bucket_count
        lines = self._lines[self._bounds[bucket] : self._bounds[bucket + 1]].tobytes()
        rest = lines.partition(b"\n%b\t" % key)[2]
        return rest.partition(b"\n")[0].decode() if rest else default

    def __getitem__(self, form: str) -> str:
        if (lemma := self.get(form)) is None:
            raise KeyError(form)
        return str(lemma)

    def __iter__(self) -> Iterator[str]:
        yield from self.columns()[0].to_pylist()

    def __len__(self) -> int:
        return self._lines.tobytes().count(b"\n")

    def columns(self) -> tuple[pa.Array, pa.Array]:
        """All forms, and the lemma of each."""
        whole = pa.array([self._lines[1:].tobytes().replace(b"\t", b"\n")], pa.binary())
        cells = pc.split_pattern(whole, "\n").flatten().cast(pa.string())
        return cells.take(np.arange(0, len(cells), 2)), cells.take(np.arange(1, len(cells), 2))


class LemmaTables:
    """What simplemma calls a factory of dictionaries."""

    get_dictionary = staticmethod(cache(LemmaTable))
