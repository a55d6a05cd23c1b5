"""CSV whose rows have one width and whose quotation marks all enclose cells. Arrow reads it many times as quickly."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.csv

from workbench.data.columns import whole
from workbench.data.tokens import Whole
from workbench.linguistics.formats.grid import TEXT

_LINE_FEED, _SMALLEST_BLOCK, _LARGEST_BLOCK = ord("\n"), 2**20, 2**30


@dataclass(frozen=True)
class RegularCsv:
    content: bytes
    """In UTF-8. Each row ends in a line feed."""
    separator: str
    quote: str

    @cached_property
    def _bytes(self) -> Any:
        return np.frombuffer(self.content, np.uint8)

    @cached_property
    def _quotes(self) -> Whole:
        if not self.quote or self.quote.encode() not in self.content:
            return np.zeros(0, np.int64)
        return np.flatnonzero(self._bytes == ord(self.quote))

    def _outside_quotes(self, places: Whole) -> Any:
        return self._quotes.searchsorted(places) % 2 == 0

    def _are_quotes_regular(self) -> bool:
        """Each opens a cell, closes one, or is one of a pair within it."""
        if len(self._quotes) % 2:
            return False
        beside = np.r_[self._bytes[self._quotes[::2] - 1], self._bytes[self._quotes[1::2] + 1]]
        return bool(np.isin(beside, list(f"{self.separator}{self.quote}\n".encode())).all())

    @cached_property
    def _row_ends(self) -> tuple[Whole, Whole]:
        """Their places, and how many lines end before each."""
        feeds = np.flatnonzero(self._bytes == _LINE_FEED)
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
        ends = np.flatnonzero((self._bytes == ord(self.separator)) | (self._bytes == _LINE_FEED))
        starts = np.r_[0, ends[self._outside_quotes(ends)][:-1] + 1]
        if len(starts) != width * len(self._row_ends[0]):
            return None
        return (self._bytes[starts] == ord(self.quote)).reshape(-1, width)
