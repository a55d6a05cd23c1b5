"""The hierarchical Dirichlet process, by direct assignment (Teh, Jordan, Beal and Blei 2006, 5.3 and appendix A).

In its weak limit (Ishwaran and Zarepour 2002) it is LDA with spare topics and alpha_k = alpha pi_k, where
pi ~ Dirichlet(gamma / K). So the tokens are drawn by LDA's sampler, and only pi and the concentrations here.
"""

import math

import numpy as np
from numpy.typing import NDArray

from workbench.kernels.aliases import Ids, Reals
from workbench.kernels.compiling import kernel
from workbench.kernels.gibbs import Chain
from workbench.kernels.random_numbers import uniform

_SLACK = 0.1
"""The evidence against uniting that is forgiven for each token of the smaller topic. Even two copies show some."""
LEAST = 1e-12
_STEPS, _MOST_OF_A_TOPIC = 5, 0.4


@kernel
def tables(counts: NDArray[np.float32], alpha: Reals, seed: np.uint64) -> NDArray[np.int64]:
    """For each topic, the tables at which the Chinese restaurant processes of all rows seat its tokens."""
    state, found = np.full(1, seed, np.uint64), np.zeros(len(alpha), np.int64)
    for row in range(len(counts)):
        for topic in range(len(alpha)):
            if counts[row, topic] > 0:
                found[topic] += 1
                for seated in range(1, int(counts[row, topic])):
                    found[topic] += uniform(state) * (alpha[topic] + seated) < alpha[topic]
    return found


@kernel
def _next_concentration(counts: NDArray[np.int32], shares: Reals, old: float) -> float:
    """s <- s sum_wk m_w [psi(n_wk + s m_w) - psi(s m_w)] / sum_k [psi(n_k + s) - psi(s)] (Minka 2000).

    The differences are sums of 1 / (prior + i), which give the same bits on every processor.
    """
    of_words, of_topics, totals = 0.0, 0.0, np.zeros(counts.shape[1])
    for word in range(len(counts)):
        for topic in range(len(totals)):
            for seen in range(counts[word, topic]):
                of_words += shares[word] / (old * shares[word] + seen)
                of_topics += 1 / (old + totals[topic])
                totals[topic] += 1
    return old * of_words / of_topics


def word_concentration(counts: NDArray[np.int32], shares: Reals, old: float, start: float) -> float:
    """The sum s of the word priors s m_w, with the corpus's shares m, a few steps nearer to the most likely.

    Under too small a sum each topic falls into pieces with a few of its words. A large one blurs topics of little text,
    which raises it further, so it grows beyond its start only up to a part of the size of a token's topic.
    """
    counts, totals = np.ascontiguousarray(counts), counts.sum(axis=0, dtype=np.int64)
    for _ in range(_STEPS):
        old = _next_concentration(counts, shares, old)
    return min(max(old, 1.0), max(_MOST_OF_A_TOPIC * int(totals @ totals) / int(totals.sum()), start))


@kernel
def _evidence_for_two(
    rows: Ids, words: Ids, second: NDArray[np.bool_], alphas: Reals, betas: Reals, row_count: int
) -> float:
    """ln of the Metropolis-Hastings ratio against uniting two topics, whose tokens would be split again one by one.

    That is Dahl's (2003) sequential allocation: each token adds how much better two topics predict it than one.
    """
    in_rows, of_words, totals = np.zeros((row_count, 2)), np.zeros((len(betas), 2)), np.zeros(2)
    evidence, beta_sum = 0.0, betas.sum()
    for token in range(len(rows)):
        row, word, side = rows[token], words[token], int(second[token])
        beta = betas[word]
        a, b = in_rows[row, 0] + alphas[0], in_rows[row, 1] + alphas[1]
        in_first = a * (of_words[word, 0] + beta) / (totals[0] + beta_sum)
        two = in_first + b * (of_words[word, 1] + beta) / (totals[1] + beta_sum)
        evidence += math.log(two * (token + beta_sum) / ((a + b) * (of_words[word, 0] + of_words[word, 1] + beta)))
        in_rows[row, side] += 1
        of_words[word, side] += 1
        totals[side] += 1
    return evidence


def merges(chain: Chain) -> list[tuple[int, int]]:
    """Disjoint pairs of topics that are better united. Each topic tries its nearest, by rows and by words.

    Gibbs sampling moves one token at a time, and would need ages to unite two halves of a topic.
    """
    row_counts, word_counts = chain.row_topic_counts, chain.word_topic_counts
    rows, words, topics = chain.tokens
    betas = chain.betas
    used = np.flatnonzero(word_counts.any(axis=0))
    pairs = set()
    for counts in (row_counts[:, used], word_counts[:, used]):
        roots = np.sqrt(counts / counts.sum(axis=0), dtype=np.float32)
        nearest = used[(roots.T @ roots - 2 * np.eye(len(used))).argmax(axis=1)]
        pairs |= {
            (min(pair), max(pair)) for pair in zip(used.tolist(), nearest.tolist(), strict=True) if pair[0] != pair[1]
        }
    members = np.split(np.argsort(topics, kind="stable"), np.cumsum(word_counts.sum(axis=0))[:-1])

    def evidence(a: int, b: int) -> float:
        own = np.sort(np.r_[members[a], members[b]])
        found = _evidence_for_two(rows[own], words[own], topics[own] == b, chain.alpha[[a, b]], betas, len(row_counts))
        return found - _SLACK * min(len(members[a]), len(members[b]))

    taken = set[int]()
    found = []
    for against, a, b in sorted((evidence(a, b), a, b) for a, b in pairs):
        if against < 0 and not taken & {a, b}:
            taken |= {a, b}
            found.append((a, b))
    return found


class Franchise:
    """The Chinese restaurant franchise, which draws pi. Both concentrations have the prior Gamma(1, 1)."""

    def __init__(self, lengths: NDArray[np.integer], alpha: float, gamma: float, seed: int) -> None:
        self.alpha, self.gamma, self.learns = alpha, gamma, False
        self._lengths = lengths[lengths > 0]
        self._random = np.random.RandomState(seed)

    def _tables(self, counts: NDArray[np.float32], alpha: Reals) -> NDArray[np.int64]:
        return tables(counts, alpha, self._random.randint(2**64, dtype=np.uint64))

    def _concentration(self, old: float, sizes: NDArray[np.integer], groups: int) -> float:
        shares = self._random.beta(old + 1, sizes)
        fewer = (self._random.random_sample(len(sizes)) * (sizes + old) < sizes).sum()
        return max(float(self._random.gamma(1 + groups - fewer, 1 / (1 - np.log(shares).sum()))), 1e-3)

    def redrawn(self, counts: NDArray[np.float32], alpha: Reals) -> Reals:
        """The next alpha_k."""
        seated = self._tables(counts, alpha)
        if self.learns:
            dishes = self._tables(seated[None].astype(np.float32), np.full(len(alpha), self.gamma / len(alpha)))
            self.alpha = self._concentration(self.alpha, self._lengths, int(seated.sum()))
            self.gamma = self._concentration(self.gamma, seated.sum(keepdims=True), int(dishes.sum()))
        weights = self._random.gamma(seated + self.gamma / len(alpha))
        return np.asarray(np.maximum(self.alpha * weights / weights.sum(), LEAST))
