"""Learning a label from features."""

import threading
import warnings
from typing import Any

import numpy as np

from workbench.data.example_set import ExampleSet
from workbench.kernels.aliases import Progress, Reals
from workbench.linguistics.models.features import Features, classes_of, is_quantity, label_of, numbers_of, row_weights
from workbench.linguistics.models.predictor import Predictor
from workbench.linguistics.models.projections import (
    KernelProjection,
    Projection,
    Sparse,
    refuse_large_kernel,
)
from workbench.wording import Message

EXACT = 1e-4
"""A tolerance below which a linear SVM hardly changes."""

_LIBLINEAR = threading.Lock()
"""liblinear has one random generator for all threads, so that two fits at once would change each other."""


class Task:
    """The labelled rows, as a learner takes them."""

    def __init__(self, rows: ExampleSet, features: Features, regresses: bool) -> None:
        self.label = label_of(rows)
        self.features = features
        self.classes: tuple[str, ...] = ()
        if regresses and is_quantity(rows, self.label):
            targets: Any = numbers_of(rows, self.label.name)
            known = ~np.isnan(targets)
        else:
            self.classes, targets = classes_of(rows, self.label)
            known = targets >= 0
        labelled = rows if known.all() else rows.take(np.flatnonzero(known))
        self.matrix = features.matrix(labelled)
        self.targets = targets[known]
        weights = row_weights(labelled)
        self.weights = np.ones(len(labelled)) if weights is None else weights

    def predictor(self, title: str, projection: Projection, evidence: Reals | None) -> Predictor:
        features = self.features.fitted_on(self.matrix)
        return Predictor(title, features, projection, self.label.name, self.classes, len(self.targets), evidence)

    def scales(self, all_columns: bool) -> Reals:
        """The factors that give the columns unit variance. Words and topics keep their scale unless `all_columns`."""
        chosen = self.features.plain_numbers | all_columns
        if not chosen.any():
            return np.ones(len(chosen))
        variances = (self.matrix * self.matrix).mean(axis=0) - self.matrix.mean(axis=0) ** 2
        return np.where(chosen & (variances > 1e-20), 1 / np.sqrt(np.maximum(variances, 1e-20)), 1.0)

    def scaled(self, scales: Reals) -> Any:
        return self.matrix if (scales == 1).all() else (self.matrix * scales).tocsr()


def by_class(weights: Reals, intercepts: Any, classes: int) -> tuple[Reals, Reals]:
    """With two classes, scikit-learn gives one score; here each class has its own."""
    weights = np.atleast_2d(weights).T
    offsets = -np.atleast_1d(intercepts)
    halves = np.array([-0.5, 0.5]) if classes == 2 and len(offsets) == 1 else 1.0
    return weights * halves, offsets * halves


def linear_projection(weights: Reals, intercepts: Any, task: Task, scales: Reals) -> tuple[Projection, Reals]:
    weights, offsets = by_class(weights, intercepts, len(task.classes))
    return Projection(weights * scales[:, None], offsets), weights


def _linear_regression(matrix: Any, targets: Reals, weights: Reals, cost: float, epsilon: float) -> tuple[Reals, Reals]:
    from sklearn import svm

    shift = float(targets.mean())
    learner = svm.LinearSVR(epsilon=epsilon, C=cost, random_state=0, max_iter=20_000)
    with _LIBLINEAR, warnings.catch_warnings(action="ignore"):
        learner.fit(matrix, targets - shift, weights)
    return learner.coef_, learner.intercept_ + shift


def support_vectors(
    task: Task,
    kernel: dict[str, Any],
    cost: float,
    scales: Reals,
    balanced: bool,
    epsilon: float,
    tolerance: float = EXACT,
    progress: Progress = lambda share: None,
) -> tuple[Projection, Reals | None]:
    """Each class is learnt against all others."""
    matrix = task.scaled(scales)
    weights = task.weights
    classes = len(task.classes)
    if balanced and classes:
        weights = weights * (weights.sum() / classes / np.bincount(task.targets, weights).clip(1e-300))[task.targets]
    if kernel["metric"] == "linear":
        from workbench.kernels.linear_svm import one_against_rest

        # The intercept shrinks too, and the descent is slow on columns that are far from 0. Words are not.
        means = np.zeros(matrix.shape[1]) if task.features.words else matrix.mean(axis=0)
        if means.any():
            matrix = type(matrix)(matrix - means)
        cost = cost or len(weights) / max((matrix.data**2).sum(), 1e-300)
        if classes:
            slopes, intercepts = one_against_rest(matrix, task.targets, classes, cost * weights, tolerance, progress)
        else:
            slopes, intercepts = _linear_regression(matrix, task.targets, weights, cost, epsilon)
        return linear_projection(slopes, intercepts - slopes @ means, task, scales)
    from sklearn import svm
    from sklearn.metrics.pairwise import pairwise_kernels

    refuse_large_kernel(
        matrix.shape[0], Message("Use the linear kernel, perhaps after Kernel PCA with random features.")
    )
    gram = pairwise_kernels(matrix, filter_params=True, **kernel)
    shared = {"C": cost or 1 / max(float(np.abs(gram.diagonal()).mean()), 1e-300), "kernel": "precomputed"}
    if classes == 2:
        goals = [task.targets == 1]
    else:
        goals = [task.targets == kind for kind in range(classes)] if classes else [task.targets]
    duals, intercepts = np.zeros((len(goals), len(gram))), np.zeros(len(goals))
    for place, goal in enumerate(goals):
        learner = svm.SVC(**shared) if classes else svm.SVR(epsilon=epsilon, **shared)
        kept = np.flatnonzero(weights > 0)  # libsvm would number the rows without the others.
        learner.fit(gram if len(kept) == len(gram) else gram[np.ix_(kept, kept)], goal[kept], weights[kept])
        duals[place, kept[learner.support_]], intercepts[place] = learner.dual_coef_[0], learner.intercept_[0]
    used = np.union1d(np.flatnonzero(duals.any(axis=0)), [0])
    coefficients, offsets = by_class(duals[:, used], intercepts, classes)
    return KernelProjection(coefficients, offsets, Sparse.of(matrix[used]), kernel, scales), None


def linear_svm(rows: ExampleSet) -> Predictor:
    """With the default settings."""
    task = Task(rows, Features.of(rows, with_kept=True), regresses=False)
    fitted = support_vectors(task, {"metric": "linear"}, 0.0, task.scales(False), balanced=False, epsilon=0.0)
    return task.predictor("SVM", *fitted)
