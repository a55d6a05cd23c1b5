"""From the first grouping and the user's lines to each line's sense."""

from dataclasses import dataclass

import numpy as np

from workbench.data.tokens import Whole
from workbench.kernels.aliases import Reals
from workbench.linguistics.models.senses.space import SenseSpace

_FROM_NEIGHBOURS = 0.45
"""Below a half, so that no line leaves its group before the user has said anything."""
_LINES_THAT_HALVE = 2
"""With so many checked lines in a sense, the first grouping counts half."""
_BIAS, _PENALTY = 0.3, 0.3
_HOLD, _LINES_THAT_LOOSEN = 0.5, 3
"""The middle of each small group holds on to its sense like so many checked lines, and half as firmly after so many."""
_HOLD_FOR_A_CARVED_LINE = 0.1
"""Whoever takes lines out of a sense to make a new one means the rest to stay."""
_IN_AN_UNSEEN_GROUP = 0.7


@dataclass(frozen=True)
class Taught:
    """Lines of the space, each with its sense."""

    lines: Whole
    senses: Whole


def _ridge(space: SenseSpace, lines: Whole, targets: Reals, hold: Reals | float = 0) -> Reals:
    """Kernel ridge regression with the cosine plus a constant, at all lines. `hold` pulls the small groups to 0."""
    given, middles = (
        np.column_stack([own, np.full(len(own), _BIAS**0.5)]) for own in (space.directions(lines), space.middles)
    )
    penalties = hold * middles.T @ middles + _PENALTY * np.eye(given.shape[1])
    weights = np.linalg.solve(given.T @ given + penalties, given.T @ targets)
    return np.asarray(space.all_directions @ weights[:-1] + _BIAS**0.5 * weights[-1])


def completed(space: SenseSpace, groups: Whole, count: int) -> Whole:
    """The lines with -1 get the group of the lines that they resemble."""
    grouped = np.flatnonzero(groups >= 0)
    if len(grouped) in (0, len(groups)):
        return groups
    scores = _ridge(space, grouped, np.eye(count)[groups[grouped]])
    scores[:, np.bincount(groups[grouped], minlength=count) == 0] = -np.inf
    return np.where(groups >= 0, groups, scores.argmax(axis=1))


def _holds(space: SenseSpace, groups: Whole, taught: Taught, count: int) -> Reals:
    """For each small group. One slip must not carry a sense away, nor a new sense swallow the one that it came from."""
    sources = groups[taught.lines]
    is_carved = ~np.isin(taught.senses, groups) & (sources >= 0)
    of_senses = _HOLD_FOR_A_CARVED_LINE * np.bincount(sources[is_carved], minlength=count + 1)
    of_senses[taught.senses] = 0  # Their own checked lines hold them.
    of_leaves = np.bincount(space.leaves, of_senses[groups]) / np.maximum(np.bincount(space.leaves), 1)
    return np.asarray(np.maximum(of_leaves, _HOLD / (1 + (len(taught.lines) / _LINES_THAT_LOOSEN) ** 2)))


def scores_of(space: SenseSpace, groups: Whole, taught: Taught, count: int) -> Reals:
    """For each line and sense. The first grouping fades as lines are checked, and a regression mends what it misses."""
    own = np.eye(count + 1, count)[groups]
    around = sum(own[neighbours] for neighbours in space.neighbours.T) / space.neighbours.shape[1]
    scores = (1 - _FROM_NEIGHBOURS) * own + _FROM_NEIGHBOURS * around
    scores /= 1 + np.bincount(taught.senses, minlength=count) / _LINES_THAT_HALVE
    if len(taught.lines):
        hold = _holds(space, groups, taught, count)
        scores += _ridge(space, taught.lines, np.eye(count)[taught.senses] - scores[taught.lines], hold)
    is_empty = ~own.any(axis=0) & ~np.isin(np.arange(count), taught.senses)
    scores[:, is_empty] = -1
    return np.asarray(scores)


def confidence_of(space: SenseSpace, scores: Reals, taught: Taught) -> Reals:
    """From 0.5, where two senses fit alike, to 0.99. It is lower in a small group of which no line is checked."""
    if scores.shape[1] == 1:
        return np.full(len(scores), 0.99)
    second, best = np.partition(scores, -2, axis=1)[:, -2:].T
    leads = np.minimum(best - second, 1)
    if len(taught.lines):
        leads[~np.isin(space.leaves, space.leaves[taught.lines])] *= _IN_AN_UNSEEN_GROUP
    return np.asarray(0.5 + 0.49 * leads)


def representatives(space: SenseSpace, among: Whole, seen: Whole) -> list[int]:
    """Of each of the main groups in which no line has been seen, the most central among these. The largest is first."""
    groups, central = space.main_groups
    unseen = np.setdiff1d(groups[among], groups[seen])
    return [int(own[central[own].argmax()]) for own in (among[groups[among] == group] for group in unseen)]
