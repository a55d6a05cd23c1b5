"""CSV whose rows have one width and whose quotation marks all enclose cells. Arrow reads it many times as quickly."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv

from workbench.data.columns import whole
from workbench.data.tokens import Whole
from workbench.linguistics.formats.grid import TEXT, lengths_of, may_have

_PIECE, _SMALLEST_BLOCK, _LARGEST_BLOCK = 2**17, 2**20, 2**30


@dataclass(frozen=True)
class RegularCsv:
    content: bytes | memoryview
    """In UTF-8. Each row ends in a line feed."""
    separator: str
    quote: str

    @cached_property
    def _bytes(self) -> Any:
        return np.frombuffer(self.content, np.uint8)

    def _places_of(self, mark: str) -> Whole:
        """Piece by piece, so that the comparisons stay in the processor's cache."""
        found = [np.zeros(0, np.int64)]
        for start in range(0, len(self._bytes), _PIECE):
            found.append(np.flatnonzero(self._bytes[start : start + _PIECE] == ord(mark)))
            found[-1] += start
        return np.concatenate(found)

    @cached_property
    def _quotes(self) -> Whole:
        return self._places_of(self.quote) if self.quote else np.zeros(0, np.int64)

    def _are_quotes_regular(self) -> bool:
        """Each opens a cell, closes one, or is one of a pair within it."""
        if len(self._quotes) % 2:
            return False
        allowed = f"{self.separator}{self.quote}\n".encode()
        beside = self._bytes.take(self._quotes[::2] - 1), self._bytes.take(self._quotes[1::2] + 1)
        return not any(own.tobytes().translate(None, allowed) for own in beside)

    @cached_property
    def _row_ends(self) -> tuple[Whole, Whole]:
        """Their places, and how many lines end before each."""
        feeds = self._places_of("\n")
        lines = np.flatnonzero(self._quotes.searchsorted(feeds) & 1 == 0)
        return feeds[lines], lines

    @property
    def lines(self) -> Whole:
        """In which each row starts, from 0."""
        return np.append(0, self._row_ends[1][:-1] + 1)

    def columns(self, width: int) -> list[pa.Array] | None:
        """None if it is not regular. An empty line gives empty cells."""
        is_readable = (self.separator + self.quote).isascii() and self.content[-1:] == b"\n"
        if not is_readable or self.content[:3] == b"\xef\xbb\xbf" or not self._are_quotes_regular():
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

    def quoted_cells(self, columns: list[pa.Array]) -> Any:
        """By row and column, whether a cell stands in quotation marks. None if a line is empty."""
        ends = self._row_ends[0]
        places, found = np.append(0, ends[:-1] + 1), np.zeros((len(columns), len(ends)), bool)
        for cells, are_quoted in zip(columns, found, strict=True):
            are_quoted[:] = self._bytes.take(places, mode="clip") == ord(self.quote)
            places += lengths_of(cells)
            places += are_quoted * np.uint8(2) + np.uint8(1)
            if may_have(cells, self.quote):
                places += np.asarray(pc.count_substring(cells, self.quote))
        return found.T if (places == ends + 1).all() else None
