"""The matches of a query in one shard."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from workbench.data.tokens import Whole
from workbench.linguistics.corpus.index.shard import Mask
from workbench.linguistics.corpus.search.tree import LONGEST, SHORTEST, STANDARD


class Hits(NamedTuple):
    """Positions, in the order of the first ones. The others may lie beyond the shard."""

    firsts: Whole
    lasts: Whole
    targets: Whole | None = None
    """If the query marks a token. -1 where a match lacks it, and far beyond its end where several could be it."""

    @classmethod
    def joined(cls, parts: Sequence["Hits"]) -> "Hits":
        if len(parts) == 1:
            return parts[0]
        firsts, lasts, targets = zip(*parts, strict=True)
        return cls(
            np.concatenate(firsts), np.concatenate(lasts), None if targets[0] is None else np.concatenate(targets)
        )

    def equals(self, other: "Hits") -> bool:
        return all(np.array_equal(own, others) for own, others in zip(self, other, strict=True))  # type: ignore[arg-type]

    def only(self, kept: Any) -> "Hits":
        if isinstance(kept, np.ndarray) and kept.dtype == bool:
            kept = np.flatnonzero(kept)  # A mask takes several times as long for each array.
        return Hits(self.firsts[kept], self.lasts[kept], None if self.targets is None else self.targets[kept])

    def moved(self, by: Whole | int) -> "Hits":
        """A target may be moved below 0 only in a match that is dropped later."""
        targets = None if self.targets is None else np.where(self.targets < 0, -1, self.targets + by)
        return Hits(self.firsts + by, self.lasts + by, targets)

    def each_once(self) -> "Hits":
        """In the order of their starts, and then of their ends."""
        keys = self.firsts << 32 | self.lasts
        order = np.argsort(keys, kind="stable")
        is_new = np.diff(keys[order], prepend=-1) > 0
        hits = self.only(order[is_new])
        if self.targets is not None and hits.targets is not None:
            owners = np.cumsum(is_new) - 1
            hits.targets[owners[self.targets[order] != hits.targets[owners]]] = np.iinfo(np.int32).max
        return hits

    def one_for_each_start(self, is_longest: bool) -> "Hits":
        hits = self.each_once()
        return hits.only((np.diff(hits.firsts, append=-1) if is_longest else np.diff(hits.firsts, prepend=-1)) != 0)

    @property
    def has_unsure_target(self) -> bool:
        return self.targets is not None and bool((self.targets > self.lasts + 1).any())

    def reduced(self, strategy: str) -> "Hits":
        """Of matches that end together the first stays, or else of those that lie in one another the inner or outer."""
        lasts = self.lasts
        if (rises := lasts[1:] > lasts[:-1]).all():
            return self
        if strategy == STANDARD and (lasts[1:] >= lasts[:-1]).all():
            return self.only(np.r_[True, rises])
        if strategy == STANDARD:
            order = np.argsort(lasts, kind="stable")
            is_first = np.empty(len(lasts), bool)
            is_first[order] = np.r_[True, np.diff(lasts[order]) > 0]
            return self.only(is_first)
        if strategy == SHORTEST:
            return self.only(np.r_[lasts[:-1] < np.minimum.accumulate(lasts[::-1])[::-1][1:], True])
        if strategy == LONGEST:
            return self.only(np.r_[True, lasts[1:] > np.maximum.accumulate(lasts)[:-1]])
        return self

    def lie_within(self, others: "Hits") -> Mask:
        reached = np.r_[-1, np.maximum.accumulate(others.lasts)]
        return np.asarray(reached[others.firsts.searchsorted(self.firsts, "right")] >= self.lasts)

    def contain(self, others: "Hits") -> Mask:
        earliest = np.r_[np.minimum.accumulate(others.lasts[::-1])[::-1], np.iinfo(np.int64).max]
        return np.asarray(earliest[others.firsts.searchsorted(self.firsts)] <= self.lasts)
