"""Keeping only the topics that help to predict held-out rows.

Each row's tokens are dealt into two halves. The topics of the one half are inferred, and predict the other.
"""

from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
import scipy.sparse

from workbench.kernels.aliases import Floats, Ids, Reals, Whole
from workbench.kernels.compiling import inlined, kernel
from workbench.kernels.gibbs import padded
from workbench.kernels.lanes import LANES, add, last, load, multiply, running_sum, spread, store
from workbench.kernels.sweep import width_of

_ROUNDS, _FOR_UNSEEN, _MOST_HEIRS = 20, 0.01, 40
_LEAST_LOSS, _OF_MEAN_GAIN = 1, 0.04
"""A topic must add so much to the log-likelihood, and this share of what a topic adds on average."""
_LEAST_GAIN, _DEVIATIONS = 5, 3
"""All topics together must beat the word frequencies by so much, and so many standard deviations more."""
_SMOOTHINGS = 0.5, 1, 2
"""The sums of the words' priors that are tried beside the fitted one, as parts of a topic's tokens."""
_SETTLED = 0.02
"""A row's topics are inferred until fewer tokens than this change theirs."""


class Topics(NamedTuple):
    counts: Reals
    """By word and topic."""
    alpha: Reals
    concentration: float
    """The sum of the words' priors in a topic."""

    def united(self) -> "Topics":
        return self._replace(counts=self.counts.sum(axis=1, keepdims=True), alpha=self.alpha.sum(keepdims=True))


class _Topic:
    """It never changes, so sets of topics that are tried share all that they have in common."""

    def __init__(self, counts: Reals, alpha: float, concentration: float, halves: "Halves") -> None:
        self.counts, self.alpha, self.total = counts, alpha, float(counts.sum())
        self._concentration, self._halves = concentration, halves

    @cached_property
    def phi(self) -> Floats:
        """Of the held-out words."""
        weights = self.counts[self._halves.words] + self._concentration * self._halves.usual
        return np.asarray(weights / (self.total + self._concentration), np.float32)

    def gaining(self, words: Whole, tokens: Reals, alpha: float) -> "_Topic":
        counts = self.counts.copy()
        counts[words] += tokens
        return _Topic(counts, self.alpha + alpha, self._concentration, self._halves)


def _fewer(topics: list[_Topic], place: int) -> Iterator[list[_Topic]]:
    """With this topic dissolved, and with it united with the most similar one.

    Dissolved, its tokens go to the topics that it is a mixture of. A long row's own mixture easily becomes a topic.
    """
    gone, rest = topics[place], topics[:place] + topics[place + 1 :]
    words = np.flatnonzero(gone.counts)
    tokens, counts = gone.counts[words], np.array([topic.counts[words] for topic in rest])
    totals = np.array([topic.total for topic in rest])[:, None]
    likeness = np.round(np.sqrt(counts / totals) @ np.sqrt(tokens / gone.total), 9)
    alike = np.argsort(-likeness, kind="stable")[:_MOST_HEIRS]
    phi, shares = (counts[alike] + _FOR_UNSEEN) / totals[alike], np.ones(len(alike))
    for _ in range(_ROUNDS - 1):
        shares *= phi @ (tokens / (shares @ phi)) / gone.total
    dissolved = rest.copy()
    for heir, dealt in zip(alike, phi * shares[:, None] * (tokens / (shares @ phi)), strict=True):
        dissolved[heir] = rest[heir].gaining(words, dealt, gone.alpha * dealt.sum() / gone.total)
    yield dissolved
    nearest = int(alike[0])
    yield [*rest[:nearest], rest[nearest].gaining(words, tokens, gone.alpha), *rest[nearest + 1 :]]


@inlined
def _product(theta: Floats, phi: Floats, word: int) -> Any:
    total = spread(0.0)
    for start in range(0, len(theta), LANES):
        total = add(total, multiply(load(theta, start), load(phi, word * len(theta) + start)))
    return last(running_sum(total, spread(0.0)))


@inlined
def _are_close(ones: Floats, others: Floats) -> bool:
    change = 0.0
    for topic in range(len(ones)):
        change += abs(ones[topic] - others[topic])
        if change >= _SETTLED:
            return False
    return True


@kernel
def _probabilities(
    starts: Whole, words: Ids, counts: Floats, phi: Floats, alpha: Floats, topics: int, found: Reals
) -> None:
    """Rows 2n and 2n + 1 predict each other's words, with topics that are inferred by EM from an even start."""
    width = len(alpha)
    theta, tokens = np.zeros(width, np.float32), np.zeros(width, np.float32)
    sums, ratios = np.zeros(width, np.float32), np.zeros(len(words), np.float32)
    for row in range(len(starts) - 1):
        length = 0.0
        for cell in range(starts[row], starts[row + 1]):
            length += counts[cell]
        for topic in range(topics):
            tokens[topic] = length / topics
            theta[topic] = tokens[topic] + alpha[topic]
        for _ in range(_ROUNDS):
            for cell in range(starts[row], starts[row + 1]):
                ratios[cell] = counts[cell] / _product(theta, phi, words[cell])
            for start in range(0, width, LANES):
                total = spread(0.0)
                for cell in range(starts[row], starts[row + 1]):
                    total = add(total, multiply(spread(ratios[cell]), load(phi, words[cell] * width + start)))
                store(sums, start, multiply(total, load(theta, start)))
            is_settled = _are_close(sums, tokens)
            for topic in range(width):
                tokens[topic], theta[topic] = sums[topic], sums[topic] + alpha[topic]
            if is_settled:
                break
        whole = 0.0
        for topic in range(topics):
            whole += theta[topic]
        for cell in range(starts[row ^ 1], starts[(row ^ 1) + 1]):
            found[cell] = _product(theta, phi, words[cell]) / whole


class Halves:
    """Of the held-out rows. Only words with a frequency in the fitted rows count.

    Topics are smoothed towards just these frequencies, or else more topics would gain by more smoothing.
    """

    def __init__(self, rows: Any, frequencies: Whole, seed: int) -> None:
        self.words = np.intersect1d(rows.indices, np.flatnonzero(frequencies))
        rows, self.usual = rows[:, self.words], frequencies[self.words] / frequencies.sum()
        one = scipy.sparse.csr_array(rows, copy=True)
        one.data = np.random.RandomState(seed).binomial(rows.data, 0.5)
        in_pairs = np.arange(2 * rows.shape[0]).reshape(2, -1).T.ravel()
        halves = scipy.sparse.vstack((one, rows - one), "csr")[in_pairs]
        halves.eliminate_zeros()
        self._cells = halves.indptr.astype(np.int64), halves.indices.astype(np.int32), halves.data.astype(np.float32)
        self.times = halves.data.astype(float)

    def _log_probabilities(self, topics: list[_Topic]) -> Reals:
        """Of each word of each half."""
        width, found = width_of(len(topics)), np.zeros(len(self.times))
        phi = padded(np.array([topic.phi for topic in topics]).T, width)
        _probabilities(*self._cells, phi, padded([topic.alpha for topic in topics], width), len(topics), found)
        return np.log(found)

    def _each_of(self, topics: Topics) -> list[_Topic]:
        pairs = zip(topics.counts.T.copy(), topics.alpha, strict=True)
        return [_Topic(counts, alpha, topics.concentration, self) for counts, alpha in pairs]

    def _gains(self, log_probabilities: Reals) -> Reals:
        """Over the word frequencies."""
        return np.asarray(log_probabilities - np.log(self.usual)[self._cells[1]])

    def _smoothed(self, topics: Topics) -> tuple[list[_Topic], Reals]:
        """As far as predicts best, with their log-probabilities. Weak topics need more than they can be fitted with."""
        size = topics.counts.sum() / len(topics.alpha)
        sums = topics.concentration, *(share * size for share in _SMOOTHINGS)
        tried = (self._each_of(topics._replace(concentration=own)) for own in sums)
        return max(((own, self._log_probabilities(own)) for own in tried), key=lambda pair: self.times @ pair[1])

    def helpful(self, given: Topics, fewest: int, report: Callable[[], None]) -> Topics:
        """From the smallest on, a topic goes unless the held-out words then fare worse."""
        topics, before = self._smoothed(given)
        topics.sort(key=lambda topic: -topic.total)
        gain = self.times @ self._gains(before)
        for place in reversed(range(len(topics))):
            if len(topics) <= fewest:
                break
            report()
            for fewer in _fewer(topics, place):
                after = self._log_probabilities(fewer)
                if self.times @ (before - after) <= max(_LEAST_LOSS, _OF_MEAN_GAIN * gain / len(topics)):
                    topics, before = fewer, after
                    break
        counts, alpha = np.column_stack([topic.counts for topic in topics]), np.array([topic.alpha for topic in topics])
        return given._replace(counts=counts, alpha=alpha)

    def gain(self, topics: Topics) -> float:
        """Over the word frequencies. 0 if chance could give it."""
        gains = self._gains(self._smoothed(topics)[1])
        gain = float(self.times @ gains)
        return gain if gain > _LEAST_GAIN + _DEVIATIONS * (self.times @ gains**2) ** 0.5 else 0.0
