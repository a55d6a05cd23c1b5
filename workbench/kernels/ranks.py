"""Mann and Whitney's exact test for many items at once, between a few units and any number of others."""

import math
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from workbench.kernels.aliases import Reals, Whole


class Cells(NamedTuple):
    """Values above 0. A unit has each item at most once."""

    units: Whole
    items: Whole
    values: Reals


def _tail(few: int, many: int) -> Reals:
    """For each number of pairs in the wrong order, up to half of all, the chance of no more than so many."""
    ways = np.zeros(few * many // 2 + 1)
    ways[0] = 1
    for step in range(1, few + 1):  # The coefficients of Gauss's binomial.
        for start in range(step):
            ways[start::step] = np.cumsum(ways[start::step])
        ways[many + step :] -= ways[: max(len(ways) - many - step, 0)].copy()
    return np.clip(np.cumsum(ways) / math.comb(few + many, few), 0, 1)


def rank_tests(
    few: Iterable[Cells], many: Iterable[Cells], units: tuple[int, int], item_count: int
) -> tuple[Reals, Reals]:
    """The one-sided p that the few units have more of each item, and that they have less. Ties count against both."""
    own, rows = np.zeros((units[0], item_count)), dict[int, int]()
    for cells in few:
        distinct, places = np.unique(cells.units, return_inverse=True)
        numbers = np.array([rows.setdefault(unit, len(rows)) for unit in distinct.tolist()], np.int64)
        own[numbers[places], cells.items] = cells.values
    not_below, not_above, having = np.zeros((3, item_count))
    for cells in many:
        having += np.bincount(cells.items, minlength=item_count)
        for values in own:
            beside = values[cells.items]
            not_below += np.bincount(cells.items, cells.values >= beside, item_count)
            not_above += np.bincount(cells.items, cells.values <= beside, item_count)
    lacking, tail = units[1] - having, np.r_[_tail(*units), 1]
    wrong = not_below + lacking * (own == 0).sum(axis=0), not_above + lacking * units[0]
    more, less = (tail.take(pairs.astype(np.int64), mode="clip") for pairs in wrong)
    return more, less
