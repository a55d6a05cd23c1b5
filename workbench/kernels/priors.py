"""Dirichlet priors by Minka's fixed point (2000), in the histogram form of Wallach (2008, section 2.3.5).

    alpha_k <- alpha_k * sum_d [psi(n_dk + alpha_k) - psi(alpha_k)] / sum_d [psi(n_d + A) - psi(A)],  A = sum(alpha)

Since psi(n + a) - psi(a) = 1/a + ... + 1/(a + n - 1), this needs only plain arithmetic in a fixed order, and gives the
same bits on every processor.
"""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

SMALLEST_PRIOR, LARGEST_PRIOR = 1e-6, 1e4
_STEPS = 5


def burn_in(sweeps: int) -> int:
    """The sweeps in which topics take shape, before anything is learnt from them."""
    return min(50, sweeps // 4)


class Fit:
    """What the ways of fitting LDA share. Between rounds, a variant of the model replaces some of these arrays."""

    def __init__(self, rows: int, topic_count: int, alpha: float, beta: float) -> None:
        self.topic_count = topic_count
        self.beta = float(beta)
        self.alpha: NDArray[np.float64] = np.full(topic_count, float(alpha))
        """One for each topic, or a row of them for each of the `alpha_classes` that rows fall into."""
        self.factors: NDArray[np.float64] | None = None
        """What each topic's weight is multiplied by, in each of the `factor_classes`."""
        self.alpha_classes = self.factor_classes = np.zeros(rows, np.int32)
        self.word_priors: NDArray[np.float64] | None = None
        """A beta for each word and topic."""

    @property
    def mean_row_counts(self) -> NDArray[np.float32] | None:
        """Over the late sweeps, if the counts are drawn at random."""
        return None

    @property
    def row_topic_counts(self) -> NDArray[Any]:
        raise NotImplementedError

    @property
    def word_topic_counts(self) -> NDArray[Any]:
        raise NotImplementedError

    @property
    def assignments(self) -> NDArray[np.int16] | None:
        """Each token's topic, in the order of the count matrix's cells."""
        return None

    def log_likelihood(self) -> float:
        """ln p(words, topics) per token, under the present priors and without the factors."""
        rows, words = self.row_topic_counts, self.word_topic_counts
        alpha = self.alpha[self.alpha_classes] if self.alpha.ndim > 1 else self.alpha
        beta = self.beta if self.word_priors is None else self.word_priors.T
        return (log_marginal(rows, alpha) + log_marginal(words.T, beta)) / float(words.sum())


def log_marginal(counts: NDArray[Any], priors: Any) -> float:
    """The sum over rows of ln B(counts + priors) / B(priors)."""
    from workbench.kernels.log_gamma import log_rising

    priors = np.broadcast_to(priors, counts.shape)
    return log_rising(counts, priors) - log_rising(counts.sum(axis=1), priors.sum(axis=1))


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
