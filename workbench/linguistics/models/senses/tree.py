"""From many small groups of lines to one, by joining the two that are least apart, again and again."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from workbench.data.tokens import Ids, Whole
from workbench.kernels.aliases import Reals
from workbench.kernels.sums import sums_by
from workbench.linguistics.models.senses.features import Features, unit, without_form
from workbench.linguistics.models.senses.neighbours import Neighbours

_GROUPS_BY_ROOT_OF_LINES, _SMALLEST_SHARE, _FEWEST_LINES = 0.45, 0.01, 3
_STEEPNESS = 8
"""Groups of other word forms or genres lie further apart without differing in sense, most of all if they share none."""
_FOR_FEWER_LINES, _USUAL_LINES = 0.4, 100
"""Few lines hide differences."""
_LESS_NOISE = 0.18
"""How the separations of shuffled text fall with the logarithm of its lines."""
_FOR_A_PHRASE, _SHARE_OF_A_PHRASE = 6, 0.1
"""A fixed phrase needs fewer lines to show that it is no accident. They count so many times, up to this share."""


def small_groups(spectrum: Reals, at_least: int, more: int) -> Whole:
    """By average linkage. Strays join the nearest group."""
    from scipy.cluster.hierarchy import linkage

    size = len(spectrum)
    wanted = min(max(int(_GROUPS_BY_ROOT_OF_LINES * size**0.5) + more, at_least, 2), size)
    fewest = min(max(_SMALLEST_SHARE * size, _FEWEST_LINES), size // (3 * wanted))
    joins = linkage(np.round(spectrum, 9), "average", "sqeuclidean")
    cuts = _cuts(joins, range(wanted, min(2 * wanted + 25, size + 1)))
    groups = max(cuts, key=lambda own: min(int((np.bincount(own) >= fewest).sum()), wanted))
    large = np.flatnonzero(np.bincount(groups) >= fewest)
    centres = unit(sums_by(groups, spectrum)[large])
    return np.where(np.isin(groups, large), large.searchsorted(groups), (spectrum @ centres.T).argmax(axis=1))


def _cuts(joins: Any, counts: range) -> list[Whole]:
    from scipy.cluster.hierarchy import fcluster

    in_order = np.column_stack([joins[:, :2], np.arange(len(joins)), joins[:, 3]])  # Without ties.
    return [fcluster(in_order, count, "maxclust") - 1 for count in counts]


@dataclass
class _Sums:
    """Over the lines of each small group, and of each pair of them."""

    lines: Reals
    products: Reals
    squares: Reals
    links: Reals
    kinds: list[Reals]
    is_phrase: NDArray[np.bool_]

    def only_phrases(self, members: Reals) -> NDArray[np.bool_]:
        return np.asarray(~self.is_phrase @ members == 0)

    def squared_lengths(self, members: Reals) -> Reals:
        """Of each group's mean, less what chance adds to it in small groups."""
        sizes = self.lines @ members
        lengths = ((self.products @ members) * members).sum(axis=1) / sizes**2
        return np.asarray(lengths - (self.squares @ members / sizes - lengths) / np.maximum(sizes - 1, 1))

    def separations(self, members: Reals, features: Features) -> Reals:
        """Of each two groups. `members` has a column for each, that marks its small groups."""
        sizes, total = self.lines @ members, self.lines.sum()
        products = members.T @ self.products @ members / np.outer(sizes, sizes)
        if features.by_parts:
            lengths = (self.squared_lengths(np.eye(len(members))) * self.lines) @ members / sizes
        else:
            lengths = self.squared_lengths(members)
        spread = self.squares.sum(axis=1)[:, None, None] / total + 1e-12
        distances = np.maximum(lengths[:, :, None] + lengths[:, None] - 2 * products, spread / 100)
        weights = [part.in_separation for part in features.parts]
        found = np.tensordot(weights, np.log(distances if features.is_absolute else distances / spread), 1)

        links = members.T @ self.links @ members
        volumes = links.sum(axis=1) + 1e-9
        found -= features.links * np.log((links + 0.5) / np.minimum.outer(volumes, volumes))
        only_phrases = self.only_phrases(members)
        shares = np.maximum(sizes / total, np.minimum(_FOR_A_PHRASE * sizes / total, _SHARE_OF_A_PHRASE) * only_phrases)
        found += features.share * np.log(np.minimum.outer(shares, shares))
        found -= features.for_few_lines / np.minimum.outer(sizes, sizes)
        for kind, counts in enumerate(self.kinds):
            own = members.T @ counts / sizes[:, None]
            differing = (1 - np.minimum(own[:, None], own).sum(axis=2)) * np.outer(~only_phrases, ~only_phrases)
            found -= features.for_other_kinds * (differing + differing**_STEEPNESS)
            if kind == 0:
                found -= features.for_no_shared_form * differing**_STEEPNESS
        if features.is_absolute:
            found += _FOR_FEWER_LINES * max(np.log(_USUAL_LINES / total), 0)
        return np.asarray(found)


def joins_of(
    groups: Whole, is_phrase: NDArray[np.bool_], features: Features, neighbours: Neighbours, kinds: Sequence[Ids]
) -> tuple[Ids, int]:
    """Each join as a small group of either side, and how many senses there are.

    `groups` are those of the sample, and the first of `kinds` are the word forms.
    """
    sample, products, squares = neighbours.sample, [], []
    kinds = [np.unique(own[sample], return_inverse=True)[1].astype(np.int32) for own in kinds]
    for part in features.parts:
        values = without_form(unit(part.values[sample]), kinds[0])
        summed = sums_by(groups, values)
        products.append(summed @ summed.T)
        squares.append(np.bincount(groups, (values**2).sum(axis=1)))
    sums = _Sums(
        np.bincount(groups).astype(float),
        np.array(products),
        np.array(squares),
        sums_by(groups, sums_by(groups, neighbours.links()).T).toarray(),
        [_crossed(groups, own) for own in kinds],
        is_phrase,
    )
    joins, separations = _joined(sums, features)
    wide = np.flatnonzero(separations >= features.threshold)
    of_noise = features.of_noise - _LESS_NOISE * np.log(min(len(sample), 1000) / 70)
    natural = len(joins) + 1 - int(wide[0]) if len(wide) and separations.max() >= of_noise else 1
    count = min(features.sense_count or natural, len(joins) + 1)
    made = len(joins) + 1 - count
    return np.vstack([_with_phrases_in_turn(joins[:made], separations[:made], sums, features), joins[made:]]), count


def after(joins: Ids, size: int) -> Whole:
    """For each of so many small groups, one that stands for all that these joins unite it with."""
    united = np.arange(size)
    for one, other in joins.tolist():
        united[united == united[other]] = united[one]
    return united


def _with_phrases_in_turn(joins: Ids, separations: Reals, sums: _Sums, features: Features) -> Ids:
    """Joins to the same senses. A phrase that is no sense joins its nearest group as early as any other group would."""
    size, is_phrase = len(sums.lines), sums.is_phrase
    senses = after(joins, size)
    is_moved = is_phrase & np.isin(senses, senses[~is_phrase])
    stays = ~is_moved[joins].any(axis=1)
    plain = np.round(replace(sums, is_phrase=np.zeros(size, bool)).separations(np.eye(size), features), 9)
    plain = np.where((senses[:, None] == senses) & ~is_phrase, plain, np.inf)[is_moved]
    moved = np.column_stack([plain.argmin(axis=1), np.flatnonzero(is_moved)])
    turns = np.concatenate([np.maximum.accumulate(separations[stays]), plain.min(axis=1)])
    return np.vstack([joins[stays], moved]).astype(np.int32)[np.argsort(turns, kind="stable")]


def _joined(sums: _Sums, features: Features) -> tuple[Ids, Reals]:
    """Fixed phrases wait until the other lines have formed their senses, and are then measured against those."""
    members, joins, separations = np.eye(len(sums.lines)), [], []
    while members.shape[1] > 1:
        found = np.round(sums.separations(members, features), 9)
        found[np.tril_indices(len(found))] = np.inf
        is_free = ~sums.only_phrases(members)
        among_free = np.where(np.outer(is_free, is_free), found, np.inf)
        if is_free.sum() > max(features.sense_count, 1) and among_free.min() < features.threshold:
            found = among_free
        one, other = np.unravel_index(found.argmin(), found.shape)
        joins.append(members[:, [one, other]].argmax(axis=0))
        separations.append(found[one, other])
        members[:, one] += members[:, other]
        members = np.delete(members, other, axis=1)
    return np.array(joins, np.int32).reshape(-1, 2), np.array(separations)


def _crossed(groups: Whole, kinds: Ids) -> Reals:
    """Each group's lines of each kind. The rarest of many kinds count as one."""
    ranks = np.minimum(np.argsort(np.argsort(-np.bincount(kinds), kind="stable")), 50)
    counts = np.zeros((groups.max() + 1, ranks.max() + 1))
    np.add.at(counts, (groups, ranks[kinds]), 1)
    return counts
