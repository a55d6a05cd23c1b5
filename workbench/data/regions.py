"""The structures that a source marks, such as speeches, sentences and names, as stretches of the rows' texts."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from workbench.data.layers import Layer
from workbench.data.tokens import Ids, Labels, Whole, are_runs, gather_runs, runs, starts_of
from workbench.storage.classes import storable

DESCRIBED, DESCRIBING = ("s", "p", "text"), "about:"
"""The structures that every corpus has. A region such as `about:s n="1"` only gives them its attributes."""
WORDLESS_TURN = "turn_of"
"""The attribute that names the speaker of a region, such as a laugh, which stands in an utterance without words."""


@storable("regions")
@dataclass(frozen=True, eq=False)
class Regions(Layer):
    row_starts: Whole
    starts: Ids
    ends: Ids
    tags: Labels
    """Each one's opening tag without its brackets: `speech who="Ann"`."""
    continues: NDArray[np.bool_]
    """Whether it is the rest of a region that began in an earlier row."""

    @property
    def row_count(self) -> int:
        return len(self.row_starts) - 1

    def is_sound(self) -> bool:
        fits = len(self.starts) == len(self.ends) == len(self.continues) == len(self.tags.ids)
        return fits and are_runs(self.row_starts, self.tags.ids, len(self.tags.names))

    def take(self, rows: NDArray[np.integer]) -> "Regions":
        row_starts, own = gather_runs(self.row_starts, rows)
        return Regions(row_starts, self.starts[own], self.ends[own], self.tags.take(own), self.continues[own])

    @classmethod
    def joined(cls, parts: Sequence["Regions"]) -> "Regions":
        return cls(
            starts_of(np.concatenate([np.diff(part.row_starts) for part in parts])),
            np.concatenate([part.starts for part in parts]),
            np.concatenate([part.ends for part in parts]),
            Labels.joined(part.tags for part in parts),
            np.concatenate([part.continues for part in parts]),
        )

    def cut(self, lefts: Ids, rights: Ids) -> "Regions":
        """Those of one text, for rows that are these stretches of it."""
        is_empty = self.starts == self.ends  # Such a one may stand at a row's end.
        firsts = np.minimum(rights.searchsorted(self.starts - is_empty, "right"), len(lefts) - 1)
        stops = np.maximum(lefts.searchsorted(self.ends), firsts + 1)
        bounds, rows = runs(firsts, stops)
        order = np.argsort(rows, kind="stable")
        own, rows = np.repeat(np.arange(len(firsts)), np.diff(bounds))[order], rows[order]
        starts, ends = (np.clip(one[own], lefts[rows], rights[rows]) - lefts[rows] for one in (self.starts, self.ends))
        row_starts = rows.searchsorted(np.arange(len(lefts) + 1))
        return Regions(row_starts, starts, ends, self.tags.take(own), rows > firsts[own])
