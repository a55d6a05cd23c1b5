"""Keeping only the topics that help to predict held-out rows.

Each row's tokens are dealt into two halves. The topics of the one half are inferred, and predict the other.
"""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import numpy as np
import scipy.sparse

from workbench.kernels.aliases import Reals
from workbench.kernels.variational import expected_counts

_ROUNDS, _DEVIATIONS, _LEAST_LOSS = 20, 1.5, 5
_FOR_UNSEEN, _LONG_ROW = 0.01, 200
_SMOOTHING = 0.1
"""The same share for any number of topics, since more of them would otherwise gain by more smoothing."""


class Topics(NamedTuple):
    counts: Reals
    """By word and topic."""
    alpha: Reals

    def without(self, topic: int) -> "Topics":
        return Topics(np.delete(self.counts, topic, axis=1), np.delete(self.alpha, topic))

    def dissolved(self, topic: int) -> "Topics":
        """Its tokens go to the topics that it is a mixture of. A long row's own mixture easily becomes a topic."""
        rest, words = self.without(topic), np.flatnonzero(self.counts[:, topic])
        tokens, phi = self.counts[words, topic], (rest.counts[words] + _FOR_UNSEEN) / rest.counts.sum(axis=0)
        shares = np.ones(len(rest.alpha))
        for _ in range(_ROUNDS):
            dealt = phi * shares * (tokens / (phi @ shares))[:, None]
            shares = dealt.sum(axis=0) / tokens.sum()
        rest.counts[words] += dealt
        return Topics(rest.counts, rest.alpha + self.alpha[topic] * shares)

    def fewer(self, topic: int, dissolves: bool) -> Iterator["Topics"]:
        """With this topic dissolved or left out, and with it united with the most similar one."""
        yield self.dissolved(topic) if dissolves else self.without(topic)
        roots = np.sqrt(self.counts / self.counts.sum(axis=0))
        likeness = np.round(roots[:, topic] @ roots, 9)
        likeness[topic] = -1
        united = Topics(self.counts.copy(), self.alpha.copy())
        united.counts[:, likeness.argmax()] += self.counts[:, topic]
        united.alpha[likeness.argmax()] += self.alpha[topic]
        yield united.without(topic)


class _Halves:
    def __init__(self, rows: Any, betas: Reals, seed: int) -> None:
        self._words = np.unique(rows.indices)
        rows, self._usual = rows[:, self._words], (betas / betas.sum())[self._words, None]
        one = scipy.sparse.csr_array(rows, copy=True)
        one.data = np.random.RandomState(seed).binomial(rows.data, 0.5)
        self._seen, unseen = (scipy.sparse.vstack(own, "csr") for own in ((one, rows - one), (rows - one, one)))
        for half in (self._seen, unseen):
            half.eliminate_zeros()
        self._unseen = unseen.tocoo()
        self.times = unseen.data

    def log_probabilities(self, topics: Topics) -> Reals:
        """Of each unseen word."""
        phi = (1 - _SMOOTHING) * topics.counts[self._words] / topics.counts.sum(axis=0) + _SMOOTHING * self._usual
        start = self._seen.sum(axis=1)[:, None] / phi.shape[1]
        theta = expected_counts(self._seen, phi, topics.alpha, 1, start, _ROUNDS, bayes=False)[0] + topics.alpha
        theta /= theta.sum(axis=1, keepdims=True)
        return np.asarray(np.log(np.einsum("ck,ck->c", theta[self._unseen.row], phi[self._unseen.col])))


def helpful(topics: Topics, betas: Reals, held_out: Any, seed: int, report: Callable[[], None]) -> Topics:
    """From the smallest on, a topic goes unless the held-out words then fare worse by more than chance allows."""
    halves, has_long_rows = _Halves(held_out, betas, seed), held_out.sum() >= _LONG_ROW * held_out.shape[0]
    before, count = halves.log_probabilities(topics), 0
    while count != len(topics.alpha):
        count = len(topics.alpha)
        order = np.argsort(-topics.counts.sum(axis=0), kind="stable")
        topics = Topics(topics.counts[:, order], topics.alpha[order])
        for topic in reversed(range(count)):
            if len(topics.alpha) == 1:
                break
            report()
            tried = [(own, halves.log_probabilities(own)) for own in topics.fewer(topic, has_long_rows)]
            fewer, after = max(tried, key=lambda pair: round(halves.times @ pair[1], 3))
            losses = before - after
            if halves.times @ losses <= _LEAST_LOSS + _DEVIATIONS * (halves.times @ losses**2) ** 0.5:
                topics, before = fewer, after
    return topics
