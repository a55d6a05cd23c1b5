"""A Gibbs chain for LDA: its state, and the schedule that lets threads share a sweep.

Rows and words are each cut into P groups, which cuts the tokens into P x P blocks. A sweep has P rounds, and round r
samples the blocks (p, p + r mod P), which share no row and no word (Yan, Xu and Qi 2009). Only the topic totals are
stale, until they are merged after the round. P, the groups and each block's random stream follow from the data and the
seed alone, so the number of threads cannot change the result.
"""

import operator
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np
from numpy.typing import NDArray

from operators.kernels.compiling import kernel
from operators.kernels.lanes import LANES
from operators.kernels.priors import Fit, fit_alpha, fit_beta
from operators.kernels.sweep import STREAMS, Floats, block_sampler

EXACT_BELOW = 20_000
"""Fewer tokens than this are sampled as one block, with no stale totals."""
_THREADED_FROM = 200_000  # Below this, handing a round to another thread takes longer than sampling it.
_PRIOR_INTERVAL = 10
_BURN_IN = 50


def group_count(tokens: int) -> int:
    """P for a corpus of this size."""
    return 1 if tokens < EXACT_BELOW else 8 if tokens < 4_000_000 else 32


def _aligned_zeros(size: int) -> Floats:
    spare = np.zeros(size + LANES, np.float32)
    skip = -spare.ctypes.data % 64 // 4
    return spare[skip : skip + size]


def padded(values: Any, width: int, fill: float = 0) -> Floats:
    """Rows of values as flat rows of `width` lanes."""
    rows = np.atleast_2d(values)
    flat = _aligned_zeros(len(rows) * width)
    flat.reshape(-1, width)[:, : rows.shape[1]], flat.reshape(-1, width)[:, rows.shape[1] :] = rows, fill
    return flat


class Chain(Fit):
    """The topics of all tokens of a row-by-word count matrix (SciPy CSR), and the counts that they add up to."""

    def __init__(self, counts: Any, topic_count: int, alpha: float, beta: float, seed: int, groups: int = 0) -> None:
        super().__init__(counts.shape[0], topic_count, alpha, beta)
        self._width = width = -(-topic_count // LANES) * LANES
        self._random = np.random.RandomState(seed)  # NumPy guarantees this generator's stream for all its versions.
        row_count, self._word_count = counts.shape
        lengths = np.asarray(counts.sum(axis=1), np.int64).ravel()
        frequencies = np.asarray(counts.sum(axis=0), np.int64).ravel()
        tokens = int(lengths.sum())
        self._groups = groups = groups or group_count(tokens)

        # Words are dealt out by frequency, to and fro, and renumbered so that each group's counts lie together.
        by_frequency = np.argsort(-frequencies, kind="stable")
        turn = np.arange(self._word_count) % (2 * groups)
        word_groups = np.empty(self._word_count, np.int64)
        word_groups[by_frequency] = np.minimum(turn, 2 * groups - 1 - turn)
        self._word_places = np.empty(self._word_count, np.int64)
        self._word_places[by_frequency[np.argsort(word_groups[by_frequency], kind="stable")]] = np.arange(len(turn))
        row_groups = np.minimum((np.cumsum(lengths) - lengths // 2) * groups // max(tokens, 1), groups - 1)

        self._topics = self._random.randint(topic_count, size=tokens, dtype=np.int16)
        self._row_counts = _aligned_zeros(row_count * width)
        self._word_counts = _aligned_zeros(self._word_count * width)
        self._block_starts, self._rows, self._words = _lay_out(
            counts.indptr.astype(np.int64),
            counts.indices.astype(np.int32),  # Copies: numba would compile anew for read-only arrays.
            counts.data.astype(np.int32),
            row_groups,
            word_groups,
            self._word_places,
            groups,
            self._topics,
            self._row_counts.reshape(-1, width),
            self._word_counts.reshape(-1, width),
        )
        self._totals = self._word_counts.reshape(-1, width).sum(axis=0, dtype=np.float64)
        self._taken: list[object] = []

    @property
    def tokens(self) -> tuple[NDArray[np.int32], NDArray[np.int32], NDArray[np.int16]]:
        """Each token's row, its word in the chain's own numbering, and its topic."""
        return self._rows, self._words, self._topics

    @property
    def assignments(self) -> NDArray[np.int16]:
        return self._topics[np.lexsort((np.argsort(self._word_places)[self._words], self._rows))]

    @property
    def live_row_counts(self) -> Floats:
        """Not a copy, and with the padding."""
        return self._row_counts.reshape(-1, self._width)

    @property
    def row_topic_counts(self) -> NDArray[np.int32]:
        return self.live_row_counts[:, : self.topic_count].astype(np.int32)

    @property
    def word_topic_counts(self) -> NDArray[np.int32]:
        return self._word_counts.reshape(-1, self._width)[self._word_places, : self.topic_count].astype(np.int32)

    def run(
        self,
        sweeps: int,
        threads: int = 1,
        learn_priors: bool = False,
        after_sweep: Callable[[int], None] = lambda done: None,
    ) -> None:
        """Sample every token `sweeps` times."""
        groups, width = self._groups, self._width
        teams = -(-groups // STREAMS)
        slots = teams * STREAMS  # Slots beyond the last group hold empty blocks.
        blocks = np.arange(groups) * groups + (np.arange(groups) + np.arange(groups)[:, None]) % groups
        firsts, ends = np.zeros((2, groups, slots), np.int64)
        firsts[:, :groups], ends[:, :groups] = self._block_starts[blocks], self._block_starts[blocks + 1]
        totals = _aligned_zeros(slots * width).reshape(slots, width)
        scratch = [_aligned_zeros(2 * STREAMS * width) for _ in range(teams)]
        threads = min(threads, teams) if len(self._topics) >= _THREADED_FROM else 1

        def sample_share(thread: int, round_: int, states: NDArray[np.uint64]) -> None:
            for team in range(thread, teams, threads):
                own = slice(team * STREAMS, (team + 1) * STREAMS)
                self._sample(
                    *(firsts[round_, own], ends[round_, own], states[own].copy(), totals[own].ravel(), scratch[team]),
                    *(self._rows, self._words, self._topics, self._row_counts, self._word_counts),
                    *self._priors,
                )

        with ThreadPoolExecutor(max(threads - 1, 1)) as pool:
            for done in range(1, sweeps + 1):
                self._take_priors()
                for round_, states in enumerate(self._random.randint(2**64, size=(groups, slots), dtype=np.uint64)):
                    totals[:] = before = self._totals.astype(np.float32)
                    others = [pool.submit(sample_share, thread, round_, states) for thread in range(1, threads)]
                    sample_share(0, round_, states)
                    for other in others:
                        other.result()
                    self._totals += (totals - before).sum(axis=0)
                    if before.max() > 2**23:  # From 2^24 on, float32 drops single steps: count anew.
                        self._totals = self._word_counts.reshape(-1, width).sum(axis=0, dtype=np.float64)
                if learn_priors and done % _PRIOR_INTERVAL == 0 and done >= min(_BURN_IN, sweeps // 4):
                    self.alpha = fit_alpha(self.row_topic_counts, self.alpha)
                    self.beta = fit_beta(self.word_topic_counts, self.beta)
                after_sweep(done)

    def merge(self, pairs: Sequence[tuple[int, int]]) -> None:
        """Give the tokens of each pair's second topic to its first."""
        becomes = np.arange(self.topic_count, dtype=np.int16)
        for kept, emptied in pairs:
            becomes[emptied] = kept
            for counts in (self._row_counts, self._word_counts, self._totals):
                counts[kept :: self._width] += counts[emptied :: self._width]
                counts[emptied :: self._width] = 0
        self._topics[:] = becomes[self._topics]

    def _take_priors(self) -> None:
        """Lay them out for the sampler, if they are others than in the last sweep."""
        current: list[object] = [self.alpha, self.factors, self.beta, self.word_priors]
        if self._taken and all(map(operator.is_, current, self._taken)):
            return
        if self.word_priors is None:
            beta, sums = padded([self.beta], 1), padded([self.beta * self._word_count], 1)
        else:
            beta = padded(self.word_priors[np.argsort(self._word_places)], self._width)
            sums = padded(self.word_priors.sum(axis=0), self._width, fill=1)
        factors = padded([1] if self.factors is None else self.factors, self._width)
        rows = padded(self.alpha, self._width), self.alpha_classes, factors, self.factor_classes
        self._taken, self._priors = current, (*rows, beta, sums, self.topic_count)
        self._sample = block_sampler(
            self._width, self.alpha.ndim > 1, self.factors is not None, self.word_priors is not None
        )


@kernel
def _lay_out(
    row_starts: NDArray[np.int64],
    cell_words: NDArray[np.int32],
    cell_counts: NDArray[np.int32],
    row_groups: NDArray[np.int64],
    word_groups: NDArray[np.int64],
    word_places: NDArray[np.int64],
    groups: int,
    topics: NDArray[np.int16],
    row_counts: Floats,
    word_counts: Floats,
) -> tuple[NDArray[np.int64], NDArray[np.int32], NDArray[np.int32]]:
    """Sort the tokens into blocks and count their topics. Gives the blocks' starts, and each token's row and word."""
    starts = np.zeros(groups * groups + 2, np.int64)
    for row in range(len(row_groups)):
        for cell in range(row_starts[row], row_starts[row + 1]):
            starts[row_groups[row] * groups + word_groups[cell_words[cell]] + 2] += cell_counts[cell]
    for block in range(2, len(starts)):
        starts[block] += starts[block - 1]
    rows, words = np.zeros(len(topics), np.int32), np.zeros(len(topics), np.int32)
    for row in range(len(row_groups)):
        for cell in range(row_starts[row], row_starts[row + 1]):
            cursor, word = row_groups[row] * groups + word_groups[cell_words[cell]] + 1, word_places[cell_words[cell]]
            for token in range(starts[cursor], starts[cursor] + cell_counts[cell]):
                rows[token], words[token] = row, word
                row_counts[row, topics[token]] += 1
                word_counts[word, topics[token]] += 1
            starts[cursor] += cell_counts[cell]
    return starts[:-1], rows, words
