"""The rows that two sets of texts have in common, as a genre and the whole corpus do."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from workbench.data.tokens import Whole
from workbench.linguistics.corpus.counting.words import Words

_LEFT_OVER = 0.05
_TELLING_WORDS = 8
"""Shorter rows are the same by chance."""


def _marks(words: Words, of_words: Whole, progress: Callable[[float], None]) -> Whole:
    """A number for each row, which follows from its words. `of_words` has a random one for each."""
    marks = np.zeros(len(words.row_sizes()), np.int64)
    for cells in words.cells(np.arange(len(marks)), progress):
        np.add.at(marks, cells.units, cells.counts * of_words[cells.words])
    return marks


def _are_among(values: Whole, others: Whole) -> NDArray[np.bool_]:
    """Each of the others stands for only one, so that a formula does not count for all its repeats."""
    order, others = np.argsort(values, kind="stable"), np.sort(others)
    own, found = values[order], np.zeros(len(values), bool)
    earlier = np.arange(len(own)) - own.searchsorted(own)
    found[order] = earlier < others.searchsorted(own, "right") - others.searchsorted(own)
    return found


def rows_of_the_part(
    whole: Words, part: Words, ids: Sequence[Whole], progress: Callable[[float], None]
) -> NDArray[np.bool_]:
    """Which rows of `whole` are in `part` too. None, unless they are nearly all of that. `ids` number their words."""
    sizes, of_part = whole.row_sizes(), part.row_sizes()

    def are_the_part(rows: NDArray[np.bool_]) -> bool:
        """Two editions of a text also share most rows, but then each has about as much left over."""
        only_in_part = of_part.sum() - sizes[rows].sum()
        is_within = only_in_part <= _LEFT_OVER * min(of_part.sum(), sizes[~rows].sum())
        return bool(is_within and 2 * sizes[rows & (sizes >= _TELLING_WORDS)].sum() > of_part.sum())

    found = _are_among(sizes, of_part)
    if are_the_part(found):
        of_words = np.random.RandomState(0).randint(2**62, size=max(own.max() for own in ids) + 1, dtype=np.int64)
        found = _are_among(_marks(whole, of_words[ids[0]], progress), _marks(part, of_words[ids[1]], progress))
    return found & are_the_part(found)
