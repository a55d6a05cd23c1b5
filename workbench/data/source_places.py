"""Where a row's text stands in the full text of its source, of which a reader may have left out or joined parts."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from workbench.data.layers import Layer
from workbench.data.tokens import Whole, gather_runs, runs, starts_of
from workbench.storage.classes import storable


@storable("source places")
@dataclass(frozen=True, eq=False)
class SourcePlaces(Layer):
    """From `starts[n]` on, a row's text follows the full text from `sources[n]` on.

    Hits' ids count in the full text, so they do not depend on what is left out. Before its first entry, and without
    any, a row follows its attribute `offset`.
    """

    row_starts: Whole
    starts: Whole
    sources: Whole

    @classmethod
    def of(cls, rows: Sequence[Sequence[tuple[int, int]]]) -> "SourcePlaces":
        """From each row's pairs of a start and its source, in the order of the text."""
        pairs = np.array([pair for row in rows for pair in row], np.int64).reshape(-1, 2)
        return cls(starts_of(np.fromiter(map(len, rows), np.int64)), pairs[:, 0].copy(), pairs[:, 1].copy())

    @property
    def row_count(self) -> int:
        return len(self.row_starts) - 1

    def is_sound(self) -> bool:
        ordered = self.row_starts[0] == 0 and bool((np.diff(self.row_starts) >= 0).all())
        return bool(ordered and self.row_starts[-1] == len(self.starts) == len(self.sources))

    def take(self, rows: NDArray[np.integer]) -> "SourcePlaces":
        row_starts, entries = gather_runs(self.row_starts, rows)
        return SourcePlaces(row_starts, self.starts[entries], self.sources[entries])

    @classmethod
    def joined(cls, parts: Sequence["SourcePlaces"]) -> "SourcePlaces":
        row_starts = starts_of(np.concatenate([np.diff(part.row_starts) for part in parts]))
        starts = np.concatenate([part.starts for part in parts])
        return cls(row_starts, starts, np.concatenate([part.sources for part in parts]))

    def shifted(self, shifts: Whole) -> "SourcePlaces":
        """For rows whose offsets have grown by these."""
        return SourcePlaces(self.row_starts, self.starts, self.sources + np.repeat(shifts, np.diff(self.row_starts)))

    def in_source(self, rows: Whole, places: NDArray[np.integer], offsets: Whole) -> Whole:
        """Where these characters of these rows stand in the full text. `offsets` are those of the rows."""
        entries = self._entries_up_to(rows, places) - 1
        mapped = np.flatnonzero(entries >= self.row_starts[rows])
        found = np.asarray(places + offsets, np.int64)
        found[mapped] = places[mapped] + (self.sources - self.starts)[entries[mapped]]
        return found

    def clipped(self, rows: Whole, lefts: Whole, rights: Whole) -> "SourcePlaces":
        """Those of stretches of the rows' texts, each a new row."""
        firsts = np.maximum(self._entries_up_to(rows, lefts) - 1, self.row_starts[rows])
        row_starts, entries = runs(firsts, self._entries_up_to(rows, rights))
        starts = self.starts[entries] - np.repeat(lefts, np.diff(row_starts))
        cut_off = np.maximum(-starts, 0)
        return SourcePlaces(row_starts, starts + cut_off, self.sources[entries] + cut_off)

    def _entries_up_to(self, rows: Whole, places: NDArray[np.integer]) -> Whole:
        own_rows = np.repeat(np.arange(self.row_count), np.diff(self.row_starts))
        return (own_rows << 32 | self.starts).searchsorted(rows.astype(np.int64) << 32 | places, "right")
