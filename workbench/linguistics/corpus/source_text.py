"""The whole document that a line comes from, with the places of the hits in it."""

from dataclasses import dataclass

import numpy as np
import pyarrow.compute as pc

from workbench.data.conditions import as_mask
from workbench.data.example_set import ExampleSet
from workbench.linguistics.corpus.concordance import row_keys
from workbench.linguistics.corpus.store.corpus import Corpus

Stretch = tuple[int, int]
_BETWEEN_ROWS = "\n\n"


@dataclass(frozen=True)
class SourceText:
    text: str
    headings: list[Stretch]
    """The names of the speakers or authors, where several take turns."""
    hits: dict[int, Stretch]
    """By the rows of the lines."""


def _rows_of(rows: ExampleSet, document: str) -> np.ndarray:
    if "document" not in rows:
        return np.flatnonzero(np.array(row_keys(rows), object) == document)
    return np.flatnonzero(as_mask(pc.equal(rows.metadata().table["document"].cast("large_string"), document)))


def _offsets(rows: ExampleSet) -> list[int | None]:
    is_known = "offset" in rows and rows.attributes["offset"].kind.is_number
    return rows.metadata().values("offset") if is_known else [None] * len(rows)


def source_text(corpus: ExampleSet, lines: ExampleSet, line: int) -> SourceText | None:
    """None if the corpus lacks the line. A row that marks no hit is one itself."""
    document = lines.table["document"][line].as_py() if "document" in lines else None
    if document is None or not corpus.texts or not len(chosen := _rows_of(corpus, str(document))):
        return None
    rows = (corpus if isinstance(corpus, Corpus) else ExampleSet(corpus.table)).take(chosen)
    texts, offsets = rows.strings(rows.texts[0].name), _offsets(rows)
    names = (rows.metadata().strings(name) for name in ("speaker", "author") if name in rows)
    authors = next((own for own in names if len(set(own)) > 1), [""] * len(rows))
    pieces, starts, headings, length = [], [], [], 0
    for row, text in enumerate(texts):
        if authors[row] and (not row or authors[row] != authors[row - 1]):
            headings.append((length, length + len(authors[row])))
            pieces.append(authors[row] + "\n")
            length += len(pieces[-1])
        starts.append(length)
        pieces.append(text + _BETWEEN_ROWS)
        length += len(pieces[-1])
    whole = "".join(pieces).removesuffix(_BETWEEN_ROWS)
    known = np.array([offset or 0 for offset in offsets], np.int64)
    own = _rows_of(lines, str(document)) if lines.is_concordance else np.array([line])
    found, hits = ExampleSet(lines.table).take(own), {}
    texts = found.strings(found.texts[0].name)
    bounds = zip(*found.hits(), strict=True) if found.is_concordance else ((0, len(text)) for text in texts)
    for number, text, offset, (start, end) in zip(own.tolist(), texts, _offsets(found), bounds, strict=True):
        row = max(int(known.searchsorted(offset or 0, "right")) - 1, 0)
        place = starts[row] + int(offset or 0) - int(known[row])
        if offset is None or not whole.startswith(text, place):  # It was read in another way.
            place = _nearest(whole, text, place)
        if place >= 0:
            hits[number] = place + int(start), place + int(end)
    return SourceText(whole, headings, hits) if line in hits else None


def _nearest(whole: str, text: str, place: int) -> int:
    found = [one for one in (whole.find(text, place), whole.rfind(text, 0, place + len(text))) if one >= 0]
    return min(found, key=lambda one: abs(one - place), default=-1)
