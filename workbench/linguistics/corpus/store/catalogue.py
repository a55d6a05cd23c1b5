"""What makes shards a corpus: their order, the attributes of all their rows, and what there is to report."""

import posixpath
import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import accumulate, pairwise
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa

from workbench.data.example_set import ExampleSet
from workbench.data.stacking import stacked
from workbench.data.tokens import Whole
from workbench.linguistics.corpus.concordance import IDENTIFIER, OFFSET, RUNNING_TEXT
from workbench.linguistics.corpus.reading import Reading
from workbench.linguistics.corpus.store.jobs import Outcome
from workbench.linguistics.formats.kinds import OF_OTHER_PROGRAMS
from workbench.linguistics.formats.listing import comparable, plain_name
from workbench.linguistics.formats.metadata import with_one_date_order
from workbench.linguistics.formats.parts import Part
from workbench.linguistics.formats.passages import BETWEEN_PARAGRAPHS
from workbench.storage.packs import Pack, seal, write_pack
from workbench.wording import Message, from_json, joined, to_json

_FEWEST_WORDS_OF_A_COPY = 50


def note_outcomes(outcomes: Iterable[Outcome], reading: Reading) -> None:
    for outcome in outcomes:
        reading.failures |= {name: from_json(reason) for name, reason in outcome.failures.items()}
        reading.selection.left_out |= set(map(Part, outcome.left_out))
        reading.undated |= set(outcome.undated)


def _shifts(packs: Sequence[Pack], tables: Sequence[pa.Table], is_chunked: bool) -> list[Whole]:
    """What to add to the rows' offsets. In a chunk, a document that has begun earlier starts at 0 again."""
    if not is_chunked:
        return [np.zeros(len(table), np.int64) for table in tables]
    reached: dict[str, int] = {}
    shifts = []
    for pack, table in zip(packs, tables, strict=True):
        encoded = table["document"].combine_chunks().dictionary_encode()
        names, of_row = encoded.dictionary.to_pylist(), encoded.indices.to_numpy()
        before, ends = np.array([reached.get(name, 0) for name in names]), np.zeros(len(names), np.int64)
        np.maximum.at(ends, of_row, pack["ends"])
        reached |= zip(names, (before + ends + len(BETWEEN_PARAGRAPHS)).tolist(), strict=True)
        shifts.append(before[of_row])
    return shifts


def _metadata(table: pa.Table, shifts: Whole) -> ExampleSet:
    rows = ExampleSet(table).with_columns({RUNNING_TEXT: pa.nulls(len(table))})
    if not shifts.any():
        return rows
    offsets = table["offset"].to_numpy() + shifts
    each = zip(rows.strings("id"), rows.strings("document"), offsets.tolist(), shifts.tolist(), strict=True)
    ids = [f"{document}:{offset}" if shift else key for key, document, offset, shift in each]
    return rows.with_columns({IDENTIFIER: ids, OFFSET: offsets})


def _copies(names: Iterable[str], texts_of: Callable[[str], list[str]]) -> dict[str, str]:
    """Files such as a.pdf that lie beside an a.txt with the same words, each with that other file."""

    def word_pairs(name: str) -> Counter[tuple[str, str]]:
        return Counter(pairwise(re.findall(r"\w+", " ".join(texts_of(name)))))

    firsts: dict[str, str] = {}
    copies = {}
    for name in sorted(names, key=lambda name: (plain_name(name).lower().endswith(OF_OTHER_PROGRAMS), name)):
        stem, suffix = posixpath.splitext(comparable(plain_name(name)))
        first = firsts.setdefault(stem, name)
        if first != name and suffix in OF_OTHER_PROGRAMS:
            own, other = word_pairs(name), word_pairs(first)
            if (own & other).total() >= max(0.8 * own.total(), _FEWEST_WORDS_OF_A_COPY):
                copies[name] = first
    return copies


def write_catalogue(path: Path, outcomes: dict[str, Outcome], reading: Reading) -> dict[str, Any]:
    """Write the rows' attributes, and give what the corpus's note holds."""
    tables: list[pa.Table] = []
    shifts: list[Whole] = []
    for outcome in outcomes.values():
        packs = [Pack(path.with_name(name)) for name in outcome.shards]
        own = [pack["table"] for pack in packs]
        tables += own
        shifts += _shifts(packs, own, outcome.is_chunked)
    sizes = {name: size for outcome in outcomes.values() for name, size in outcome.files.items()}
    bounds = dict(zip(sizes, pairwise(accumulate(sizes.values(), initial=0)), strict=True))
    texts = pa.chunked_array([chunk for table in tables for chunk in table["text"].chunks])
    metadata, on_dates = with_one_date_order(stacked(list(map(_metadata, tables, shifts))))
    is_kept = np.ones(len(metadata), bool)
    for copy, original in (copies := _copies(sizes, lambda name: texts[slice(*bounds[name])].to_pylist())).items():
        reading.failures[copy] = Message("It has the same text as {file}.", file=original)
        is_kept[slice(*bounds[copy])] = False
    values = {"table": metadata.table, "shifts": np.concatenate(shifts), "kept": is_kept}
    seal(path, partial(write_pack, values))
    return {
        "jobs": list(outcomes),
        "shards": [name for outcome in outcomes.values() for name in outcome.shards],
        "checksum": sum(outcome.checksum for outcome in outcomes.values()),
        "given": sorted({name for own in reading.given.values() for name in own}),
        "files": len(sizes) - len(copies),
        "skipped": {name: to_json(reason) for name, reason in reading.skipped().items()},
        "remarks": to_json(joined("; ", [reading.remarks(), on_dates])),
    }
