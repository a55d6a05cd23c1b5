"""Subspaces in which two collections are alike. The first rows of a matrix are the source, and the others the target.

`labels` has a class for each source row, or -1. No function here is given a label of the target.
"""

from typing import Any, NamedTuple

import numpy as np
import scipy.linalg
import scipy.sparse.linalg

from workbench.kernels.aliases import Progress, Reals, Whole
from workbench.kernels.discrepancy import at_scale, squared_mmd
from workbench.kernels.factoring import centred, signs, top_singular
from workbench.kernels.gram import Gram, median_distance, squared_lengths

ROUNDS, _FOLDS = 5, 3
_ALLOWED_RATIO = 12
"""A word of one class alone is 10 times as rare where that class has 5% of the rows, not half."""
_FOR_THE_SOURCE = 2
"""A source row counts so many times. With 6, the factors lose what the target has in common with the source."""
_MMD_KEPT = 0.9
"""Each further tenth that is removed also hides a rare class further."""
_BY_CLASSES_ALONE = 1.4
"""The squared Mahalanobis distance if a class has 50% of one collection and 5% of the other, and nothing varies."""
_ROWS_FOR_A_WHOLE_GAP = 250
"""A learner undoes the shortening where the classes need it. For half the length, it needs four times the rows."""
_TRIES = 8
_BESIDE_WORDS = 0.5
"""The factors' variance, as a part of the words'. With more, a learner loses where there is nothing to match."""
_LEAD = 3
"""The length of the directions that part the classes. At 1, a learner undoes the adaptation with the other factors."""


class Classifier(NamedTuple):
    """What has been learnt from the source alone, with a column for each class."""

    weights: Reals
    scores: Reals
    """Of the target's rows."""


def _contrast(ones: Any, others: Any) -> Reals:
    """Weights of unit length that take the mean of some rows from that of others."""
    weights = ones / max(ones.sum(), 1) - others / max(others.sum(), 1)
    return np.asarray(weights / np.linalg.norm(weights) if ones.any() and others.any() else 0 * weights)


def _without_gaps(data: Any, gaps: Reals, number: int) -> Reals:
    """W with the least |gaps' W|² + |W|², among those that give the centred data unit variances."""
    axes, sizes, _ = np.linalg.svd(gaps, full_matrices=False)

    def shrunk(columns: Reals) -> Reals:
        return np.asarray(columns - (axes * (1 - 1 / np.sqrt(1 + sizes**2))) @ (axes.T @ columns))

    shrinking = scipy.sparse.linalg.LinearOperator((len(gaps),) * 2, shrunk, shrunk, shrunk, float, shrunk)
    values, vectors = top_singular(data @ shrinking, number)
    return np.asarray(shrunk(vectors) / values * np.sqrt(data.shape[0]))


def shared_words(matrix: Any, sources: int, number: int) -> Reals:
    """The leading factors, after words that are far more frequent in one collection have been scaled down.

    Smaller differences stay. They may come from another mixture of classes, and matching them would hide the classes.
    The source's rows count more, since a target in which one class is rare has no factor for the classes.
    A factor is scaled by how far it stands out from the first one left out, as in probabilistic PCA (Tipping and Bishop
    1999). The weak ones fit single rows, and a learner that gave them full weight would not carry over.
    """
    sizes = np.array([[sources], [matrix.shape[0] - sources]])
    rows_with = np.array([(own != 0).sum(axis=0) for own in (matrix[:sources], matrix[sources:])])
    rates = rows_with / sizes + 2 / sizes.sum()
    weights = np.minimum(_ALLOWED_RATIO * rates.min(axis=0) / rates.max(axis=0), 1) ** 2
    of_rows = np.repeat([_FOR_THE_SOURCE**0.5, 1], sizes[:, 0])[:, None]
    values, vectors = top_singular((matrix * weights * of_rows).tocsr(), number + 1)
    noise = 0.99 * (values[number:] ** 2).sum()  # Not all of it, or factors that tie with it would vanish.
    strengths = np.sqrt(values[:number] ** 2 - noise)
    return np.asarray(weights[:, None] * vectors[:, :number] * strengths / strengths.max(initial=1e-300))


def _squared_mahalanobis(one: Reals, other: Reals) -> float:
    """Between the means, less what it would be for two samples of the same rows."""
    rows, number = len(one) + len(other), one.shape[1]
    gap, within = one.mean(axis=0) - other.mean(axis=0), np.vstack([own - own.mean(axis=0) for own in (one, other)])
    scatter = within.T @ within
    scatter += np.eye(number) * (1e-12 * np.trace(scatter) + 1e-300)
    return float(gap @ np.linalg.solve(scatter, gap) * (rows - number - 3) - number * (1 / len(one) + 1 / len(other)))


def drawn_together(matrix: Any, sources: int, basis: Reals, seed: int) -> Reals:
    """The basis, shortened along the gap between the two means until MMD² is lower than that of the rows themselves.

    A gap stays whole if another mixture of the same classes could be all of it. A small source keeps more of it.
    """
    scores = matrix @ basis
    if not basis.size or _squared_mahalanobis(scores[:sources], scores[sources:]) < _BY_CLASSES_ALONE:
        return basis
    width = median_distance(matrix)
    aim = _MMD_KEPT * squared_mmd(matrix, sources, None, width, seed)
    gap = scores[:sources].mean(axis=0) - scores[sources:].mean(axis=0)
    along = np.outer(basis @ gap, gap) / (gap @ gap)
    length, shortest = 1.0, min(np.sqrt(_ROWS_FOR_A_WHOLE_GAP / sources), 1)
    for _ in range(_TRIES):
        found = squared_mmd(at_scale(matrix, matrix @ (basis - (1 - length) * along)), sources, None, width, seed)
        if aim <= 0 or found < 1.05 * aim or length == shortest:
            break
        length = max(length * np.sqrt(aim / found), shortest)
    return np.asarray(basis - (1 - length) * along)


def beside_words(matrix: Any, basis: Reals) -> Reals:
    """The basis at the scale for a learner that reads the words too (as in Blitzer, McDonald and Pereira 2006)."""
    means = matrix.mean(axis=0)
    of_words, of_factors = squared_lengths(matrix).mean() - means @ means, (matrix @ basis).var(axis=0).sum()
    return basis * np.sqrt(_BESIDE_WORDS * of_words / of_factors) if min(of_words, of_factors) > 1e-20 else basis


def transfer_components(gram: Gram, sources: int, number: int) -> Reals:
    """The weights of the rows' kernels, by Transfer Component Analysis with μ = 1 (Pan and others 2011)."""
    is_source = np.arange(len(gram)) < sources
    return _without_gaps(centred(gram.whole), gram.times(_contrast(is_source, ~is_source)[:, None]), number)


def joint_adaptation(matrix: Any, labels: Whole, number: int, progress: Progress) -> tuple[Reals, list[float]]:
    """Joint Distribution Adaptation (Long and others 2013): match the means of the whole and of each guessed class.

    Also gives the share of the target whose guessed class changes in each round.
    """
    matrix = matrix / np.sqrt(squared_lengths(matrix).mean())
    is_source = np.arange(matrix.shape[0]) < len(labels)
    classes = np.r_[labels, np.full(matrix.shape[0] - len(labels), -1)]
    changes = []
    known = np.flatnonzero(labels >= 0)
    kinds = range(labels.max() + 1)
    for done in range(1, ROUNDS + 1):
        groups = [np.ones_like(is_source), *(classes == kind for kind in kinds)]
        gaps = matrix.T @ np.column_stack([_contrast(group & is_source, group & ~is_source) for group in groups])
        basis = _without_gaps(centred(matrix), gaps, number)
        if not kinds:
            break
        scores = np.column_stack([matrix @ basis, np.ones(matrix.shape[0])])
        fitted = np.linalg.lstsq(scores[known], np.eye(len(kinds))[labels[known]])[0]
        guesses = (scores[~is_source] @ fitted).argmax(axis=1)
        changes.append(float((guesses != classes[~is_source]).mean()))
        classes[~is_source] = guesses
        progress(done / ROUNDS)
    return basis, changes


def geodesic_flow(source: Reals, target: Reals) -> Reals:
    """B with B B' = the mean of Φ Φ' over all subspaces Φ on the way between two bases (Gong and others 2012)."""
    size = min(source.shape[1], target.shape[1])
    left, cosines, right = np.linalg.svd(source[:, :size].T @ target[:, :size])
    start = source[:, :size] @ left
    angles = np.maximum(np.arccos(np.clip(cosines, 0, 1)), 1e-6)
    aside = (target[:, :size] @ right.T - start * cosines) / np.sin(angles)
    # Each pair of principal vectors sweeps a sector, whose axes are its bisector and the normal to that.
    middle = (start * np.cos(angles / 2) + aside * np.sin(angles / 2)) * np.sqrt((1 + np.sinc(angles / np.pi)) / 2)
    normal = (aside * np.cos(angles / 2) - start * np.sin(angles / 2)) * np.sqrt((1 - np.sinc(angles / np.pi)) / 2)
    return np.column_stack([middle, normal[:, angles > 1e-5]])


def _class_weights(
    matrix: Any, labels: Whole, first: Classifier, seed: int, progress: Progress
) -> tuple[Reals, list[float]]:
    """Ridge regression on the source and on ever more of the target. No guess is made with the row's own earlier one.

    The guessed classes keep the shares that the source's classifier gives them. Free shares run away, until one class
    has nearly all rows, and estimated ones mistake another vocabulary for another mixture of classes. The
    source's own weights are added at the end, since the guesses may drift towards a subject of the target.
    """
    kinds, targets = labels.max() + 1, np.arange(len(labels), matrix.shape[0])
    classes = np.r_[labels, -np.ones_like(targets)]
    folds = np.random.RandomState(seed).permutation(len(targets)) % _FOLDS

    def scores_by(rows: Whole) -> Reals:
        weights, shares = _ridge(matrix[rows], classes[rows], kinds), np.bincount(classes[rows], minlength=kinds)
        return np.asarray(matrix[targets] @ weights - matrix[rows].mean(axis=0) @ weights + shares / len(rows))

    scores = first.scores.copy()
    shares, changes = np.bincount(scores.argmax(axis=1), minlength=kinds) / len(targets), []
    for done in range(1, ROUNDS + 1):
        before = scores.argmax(axis=1)
        guesses, sureness = _in_proportion(scores, shares)
        classes[targets] = np.where(sureness >= 1 - done / ROUNDS, guesses, -1)
        for fold in range(_FOLDS):
            own = folds == fold
            scores[own] = scores_by(np.setdiff1d(np.flatnonzero(classes >= 0), targets[own]))[own]
        changes.append(float((scores.argmax(axis=1) != before).mean()))
        progress(done / ROUNDS)
    classes[targets] = scores.argmax(axis=1)
    with_target = _ridge(matrix[classes >= 0], classes[classes >= 0], kinds)
    alone = first.weights - first.weights.mean(axis=1, keepdims=True)
    with_target, alone = (own / max(float(np.linalg.norm(own)), 1e-300) for own in (with_target, alone))
    return with_target + alone, changes


def self_training(
    matrix: Any, labels: Whole, first: Classifier | None, number: int, seed: int, progress: Progress
) -> tuple[Reals, list[float]]:
    """An orthogonal basis, led by the directions that part the classes. In the rest, both sides have the same mean.

    Also gives the share of the target's guessed classes that changes in each round.
    """
    matrix = matrix / np.sqrt(squared_lengths(matrix).mean())
    is_source = np.arange(matrix.shape[0]) < len(labels)
    changes: list[float] = []
    leading = np.zeros((matrix.shape[1], 0))
    if first:
        weights, changes = _class_weights(matrix, labels, first, seed, progress)
        leading = scipy.linalg.orth(weights, 1e-4)[:, :number]
    gap = matrix.T @ _contrast(is_source, ~is_source)
    taken = scipy.linalg.orth(np.column_stack([leading, gap if np.linalg.norm(gap) > 1e-9 else 0 * gap]))

    def rest(columns: Reals) -> Reals:
        return np.asarray(columns - taken @ (taken.T @ columns))

    outside = scipy.sparse.linalg.LinearOperator((len(taken),) * 2, rest, rest, rest, float, rest)
    basis = np.column_stack([_LEAD * leading, top_singular(centred(matrix) @ outside, number)[1]])[:, :number]
    if basis.size:
        basis = basis * signs(basis)
    return basis, changes


def _in_proportion(scores: Reals, shares: Reals) -> tuple[Whole, Reals]:
    """Each row's class, with the scores shifted until the classes have these shares, and its rank in it up to 1."""
    scores, rows = scores.copy(), np.arange(len(scores))

    def margins(kind: int) -> Reals:
        return np.asarray(scores[:, kind] - np.delete(scores, kind, axis=1).max(axis=1))

    for kind in list(range(len(shares))) * 5:
        scores[:, kind] -= np.quantile(margins(kind), 1 - shares[kind])
    guesses = scores.argmax(axis=1)
    ranks = np.zeros(len(scores))
    for kind in np.unique(guesses):
        own = rows[guesses == kind]
        ranks[own[np.argsort(margins(kind)[own], kind="stable")]] = (np.arange(len(own)) + 1) / len(own)
    return guesses, ranks


def _ridge(matrix: Any, classes: Whole, kinds: int) -> Reals:
    """The weights for each class, with the penalty 1."""
    data = centred(matrix)
    system = scipy.sparse.linalg.LinearOperator((matrix.shape[1],) * 2, lambda w: data.T @ (data @ w) + w)
    found = [
        scipy.sparse.linalg.cg(system, data.T @ (classes == kind).astype(float), rtol=1e-6)[0]
        for kind in range(kinds - 1)
    ]
    return np.column_stack([*found, -np.sum(found, axis=0)])
