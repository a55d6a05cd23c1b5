"""Dirichlet priors by Minka's fixed point (2000), in the histogram form of Wallach (2008, section 2.3.5).

    alpha_k <- alpha_k * sum_d [psi(n_dk + alpha_k) - psi(alpha_k)] / sum_d [psi(n_d + A) - psi(A)],  A = sum(alpha)

Since psi(n + a) - psi(a) = 1/a + ... + 1/(a + n - 1), this needs only plain arithmetic in a fixed order, and gives the
same bits on every processor.
"""

import math

import numpy as np
from numpy.typing import NDArray

SMALLEST_PRIOR, LARGEST_PRIOR = 1e-6, 1e4
_STEPS = 5


def _exceeding(counts: NDArray[np.integer]) -> NDArray[np.int64]:
    """For n = 0, 1, ...: how many of the counts are greater than n."""
    return np.asarray(counts.size - np.cumsum(np.bincount(counts.ravel()))[:-1], np.int64)


def _digamma_gain(exceeding: NDArray[np.int64], prior: float) -> float:
    terms = exceeding / (prior + np.arange(len(exceeding)))
    return float(np.cumsum(terms)[-1]) if len(terms) else 0.0  # `sum` may add in another order on another processor.


def fit_alpha(row_topic_counts: NDArray[np.int32], alpha: NDArray[np.float64]) -> NDArray[np.float64]:
    """One alpha per topic, a few steps nearer to the most likely."""
    lengths = _exceeding(row_topic_counts.sum(axis=1))
    topics = [_exceeding(column) for column in row_topic_counts.T]
    for _ in range(_STEPS):
        gains = np.array([_digamma_gain(topic, prior) for topic, prior in zip(topics, alpha, strict=True)])
        alpha = np.clip(alpha * gains / _digamma_gain(lengths, math.fsum(alpha)), SMALLEST_PRIOR, LARGEST_PRIOR)
    return alpha


def fit_beta(word_topic_counts: NDArray[np.int32], beta: float) -> float:
    """One beta for all words, a few steps nearer to the most likely."""
    words = len(word_topic_counts)
    cells, totals = _exceeding(word_topic_counts), _exceeding(word_topic_counts.sum(axis=0))
    for _ in range(_STEPS):
        beta *= _digamma_gain(cells, beta) / (words * _digamma_gain(totals, words * beta))
        beta = min(max(beta, SMALLEST_PRIOR), LARGEST_PRIOR)
    return beta
