"""CSV whose rows have one width and whose quotation marks all enclose cells. Arrow reads it many times as quickly."""

from dataclasses import dataclass
from functools import cached_property, reduce
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.csv

from workbench.data.columns import whole
from workbench.data.tokens import Whole
from workbench.linguistics.formats.grid import TEXT

_PIECE, _SMALLEST_BLOCK, _LARGEST_BLOCK = 2**17, 2**20, 2**30


@dataclass(frozen=True)
class RegularCsv:
    content: bytes
    """In UTF-8. Each row ends in a line feed."""
    separator: str
    quote: str

    @cached_property
    def _bytes(self) -> Any:
        return np.frombuffer(self.content, np.uint8)

    def _places_of(self, characters: str) -> Whole:
        """Piece by piece, so that the comparisons stay in the processor's cache."""
        found = [np.zeros(0, np.int64)]
        for start in range(0, len(self._bytes), _PIECE):
            piece = self._bytes[start : start + _PIECE]
            found.append(start + np.flatnonzero(reduce(np.logical_or, (piece == ord(one) for one in characters))))
        return np.concatenate(found)

    @cached_property
    def _quotes(self) -> Whole:
        has_any = self.quote and self.quote.encode() in self.content
        return self._places_of(self.quote) if has_any else np.zeros(0, np.int64)

    def _outside_quotes(self, places: Whole) -> Any:
        return self._quotes.searchsorted(places) & 1 == 0

    def _are_quotes_regular(self) -> bool:
        """Each opens a cell, closes one, or is one of a pair within it."""
        if len(self._quotes) % 2:
            return False
        beside = np.r_[self._bytes[self._quotes[::2] - 1], self._bytes[self._quotes[1::2] + 1]]
        return not beside.tobytes().translate(None, f"{self.separator}{self.quote}\n".encode())

    @cached_property
    def _row_ends(self) -> tuple[Whole, Whole]:
        """Their places, and how many lines end before each."""
        feeds = self._places_of("\n")
        lines = np.flatnonzero(self._outside_quotes(feeds))
        return feeds[lines], lines

    @property
    def lines(self) -> Whole:
        """In which each row starts, from 0."""
        return np.append(0, self._row_ends[1][:-1] + 1)

    def columns(self, width: int) -> list[pa.Array] | None:
        """None if it is not regular. An empty line gives empty cells."""
        is_readable = (self.separator + self.quote).isascii() and self.content.endswith(b"\n")
        if not is_readable or self.content.startswith(b"\xef\xbb\xbf") or not self._are_quotes_regular():
            return None
        names, longest = list(map(str, range(width))), int(np.diff(self._row_ends[0], prepend=0).max())
        block = min(max(_SMALLEST_BLOCK, 2 * longest, 5000 * width), _LARGEST_BLOCK)
        try:
            table = pyarrow.csv.read_csv(
                pa.BufferReader(self.content),
                pyarrow.csv.ReadOptions(column_names=names, block_size=block),
                pyarrow.csv.ParseOptions(
                    delimiter=self.separator,
                    quote_char=self.quote or False,
                    newlines_in_values=self._row_ends[1][-1] >= len(self._row_ends[1]),
                    ignore_empty_lines=False,
                ),
                pyarrow.csv.ConvertOptions(column_types=dict.fromkeys(names, TEXT), check_utf8=False),
            )
        except pa.ArrowInvalid:
            return None
        return list(map(whole, table.columns)) if table.num_rows == len(self._row_ends[0]) else None

    def quoted_cells(self, width: int) -> Any:
        """By row and column, whether a cell stands in quotation marks. None if a line is empty."""
        ends = self._places_of(f"{self.separator}\n")
        cells = width * len(self._row_ends[0])
        if len(ends) != cells or np.diff(self._row_ends[0], prepend=-1).min() == 1:
            ends = ends[self._outside_quotes(ends)]
        if len(ends) != cells:
            return None
        return (self._bytes[ends - 1] == ord(self.quote)).reshape(-1, width)
