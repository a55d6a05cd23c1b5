"""Accuracy, precision, errors and the like, from predictions and their labels."""

from typing import Any

import numpy as np

from workbench.kernels.aliases import Reals

CRITERIA_OF_CLASSES = (
    "accuracy classification_error kappa weighted_mean_recall weighted_mean_precision macro_f_measure".split()
)
CRITERIA_OF_TWO = ["precision", "recall", "f_measure", "AUC"]
CRITERIA_OF_NUMBERS = ["root_mean_squared_error", "absolute_error", "correlation"]


def share_of(part: Any, whole: Any) -> Any:
    return part / np.where(whole > 0, whole, np.nan)


def of_numbers(true: Reals, predicted: Reals, weights: Any) -> dict[str, float]:
    if not len(true):
        return dict.fromkeys(CRITERIA_OF_NUMBERS, np.nan)
    correlation = np.nan
    if np.ptp(true) and np.ptp(predicted):
        covariances = np.cov(true, predicted, aweights=weights)
        correlation = covariances[0, 1] / np.sqrt(covariances.diagonal().prod())
    squared, absolute = np.average([(true - predicted) ** 2, np.abs(true - predicted)], 1, weights)
    return dict(zip(CRITERIA_OF_NUMBERS, map(float, (np.sqrt(squared), absolute, correlation)), strict=True))


def of_two(true: Any, predicted: Any, confidences: Reals, weights: Any) -> dict[str, float]:
    """`true` and `predicted` say for each row whether its class is the positive one."""
    from sklearn.metrics import roc_auc_score

    are, are_said, both = (weights @ own for own in (true, predicted, true & predicted))
    ranked = not np.isnan(confidences).all() and are > 0 and weights @ ~true > 0
    area = roc_auc_score(true, np.nan_to_num(confidences, nan=0.5), sample_weight=weights) if ranked else np.nan
    return dict(
        zip(CRITERIA_OF_TWO, (*share_of(both, np.array([are_said, are, (are_said + are) / 2])), area), strict=True)
    )


def of_classes(confusion: Any) -> dict[str, float]:
    right = confusion.diagonal()
    predicted = confusion[:-1].sum(axis=1)
    true = confusion.sum(axis=0)
    if not true.any():
        return dict.fromkeys(CRITERIA_OF_CLASSES, np.nan)
    right, predicted, true = np.array([right, predicted, true])[:, predicted + true > 0]
    accuracy, chance = right.sum() / true.sum(), predicted @ true / true.sum() ** 2
    values = (
        accuracy,
        1 - accuracy,
        (accuracy - chance) / (1 - chance) if chance < 1 else np.nan,
        share_of(right, true)[true > 0].mean(),
        np.nan_to_num(share_of(right, predicted)).mean(),
        (2 * right / (predicted + true)).mean(),
    )
    return dict(zip(CRITERIA_OF_CLASSES, values, strict=True))
