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

_ROUNDS, _DEVIATIONS, _LEAST_LOSS = 20, 1.5, 5
_FOR_UNSEEN, _LONG_ROW = 0.01, 200
_SMOOTHING = 0.1
"""The same share for any number of topics, since more of them would otherwise gain by more smoothing."""

_SETTLED = 0.02
"""A row's topics are inferred until fewer tokens than this change theirs."""


class Topics(NamedTuple):
    counts: Reals
    """By word and topic."""
    alpha: Reals


class _Topic:
    """It never changes, so sets of topics that are tried share all that they have in common."""

    def __init__(self, counts: Reals, alpha: float, halves: "_Halves") -> None:
        self.counts, self.alpha, self.total, self._halves = counts, alpha, float(counts.sum()), halves

    @cached_property
    def phi(self) -> Floats:
        """Of the held-out words."""
        own = self.counts[self._halves.words] / self.total
        return np.asarray((1 - _SMOOTHING) * own + _SMOOTHING * self._halves.usual, np.float32)

    def gaining(self, words: Whole, tokens: Reals, alpha: float) -> "_Topic":
        counts = self.counts.copy()
        counts[words] += tokens
        return _Topic(counts, self.alpha + alpha, self._halves)


def _fewer(topics: list[_Topic], place: int, dissolves: bool) -> Iterator[list[_Topic]]:
    """With this topic dissolved or left out, and with it united with the most similar one.

    Dissolved, its tokens go to the topics that it is a mixture of. A long row's own mixture easily becomes a topic.
    """
    gone, rest = topics[place], topics[:place] + topics[place + 1 :]
    words = np.flatnonzero(gone.counts)
    tokens, counts = gone.counts[words], np.array([topic.counts[words] for topic in rest])
    totals = np.array([topic.total for topic in rest])[:, None]
    if dissolves:
        phi, shares = (counts + _FOR_UNSEEN) / totals, np.ones(len(rest))
        for _ in range(_ROUNDS - 1):
            shares *= phi @ (tokens / (shares @ phi)) / gone.total
        dealt = phi * shares[:, None] * (tokens / (shares @ phi))
        alphas = gone.alpha * dealt.sum(axis=1) / gone.total
        yield [topic.gaining(words, own, alpha) for topic, own, alpha in zip(rest, dealt, alphas, strict=True)]
    else:
        yield rest
    nearest = int(np.round(np.sqrt(counts / totals) @ np.sqrt(tokens / gone.total), 9).argmax())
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


class _Halves:
    def __init__(self, rows: Any, betas: Reals, seed: int) -> None:
        self.words = np.unique(rows.indices)
        rows, self.usual = rows[:, self.words], (betas / betas.sum())[self.words]
        one = scipy.sparse.csr_array(rows, copy=True)
        one.data = np.random.RandomState(seed).binomial(rows.data, 0.5)
        in_pairs = np.arange(2 * rows.shape[0]).reshape(2, -1).T.ravel()
        halves = scipy.sparse.vstack((one, rows - one), "csr")[in_pairs]
        halves.eliminate_zeros()
        self._cells = halves.indptr.astype(np.int64), halves.indices.astype(np.int32), halves.data.astype(np.float32)
        self.times = halves.data.astype(float)

    def log_probabilities(self, topics: list[_Topic]) -> Reals:
        """Of each word of each half."""
        width, found = width_of(len(topics)), np.zeros(len(self.times))
        phi = padded(np.array([topic.phi for topic in topics]).T, width)
        _probabilities(*self._cells, phi, padded([topic.alpha for topic in topics], width), len(topics), found)
        return np.log(found)


def helpful(given: Topics, betas: Reals, held_out: Any, seed: int, report: Callable[[], None]) -> Topics:
    """From the smallest on, a topic goes unless the held-out words then fare worse by more than chance allows."""
    halves, has_long_rows = _Halves(held_out, betas, seed), held_out.sum() >= _LONG_ROW * held_out.shape[0]
    topics = [_Topic(counts, alpha, halves) for counts, alpha in zip(given.counts.T.copy(), given.alpha, strict=True)]
    before, count = halves.log_probabilities(topics), 0
    while count != len(topics):
        count = len(topics)
        topics.sort(key=lambda topic: -topic.total)
        for place in reversed(range(count)):
            if len(topics) == 1:
                break
            report()
            tried = [(own, halves.log_probabilities(own)) for own in _fewer(topics, place, has_long_rows)]
            fewer, after = max(tried, key=lambda pair: round(halves.times @ pair[1], 3))
            losses = before - after
            if halves.times @ losses <= _LEAST_LOSS + _DEVIATIONS * (halves.times @ losses**2) ** 0.5:
                topics, before = fewer, after
    return Topics(np.column_stack([topic.counts for topic in topics]), np.array([topic.alpha for topic in topics]))
