"""What the Gibbs chains for LDA share: their tokens, how these are cut into groups for threads, and a run."""

from collections.abc import Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from typing import Any

import numpy as np
from numpy.typing import NDArray

from workbench.kernels.aliases import Ids, Reals, Whole
from workbench.kernels.compiling import kernel
from workbench.kernels.log_gamma import log_rising
from workbench.kernels.priors import Fit, burn_in, fit_alpha, fit_beta

EXACT_BELOW = 20_000
"""Fewer tokens than this are sampled as one block, with no stale totals."""
_PRIOR_INTERVAL = 10
_LATE_SWEEPS, _BETWEEN_SAMPLES = 200, 2
"""So many sweeps are averaged, and at most half of a run."""


class GibbsChain(Fit):
    """The topics of all tokens of a row-by-word count matrix (SciPy CSR), and the counts that they add up to."""

    def __init__(self, counts: Any, topic_count: int, alpha: float, beta: float, seed: int) -> None:
        super().__init__(counts.shape[0], topic_count, alpha, beta)
        self._random = np.random.RandomState(seed)  # NumPy guarantees this generator's stream for all its versions.
        self._word_count = counts.shape[1]
        self._lengths = np.asarray(counts.sum(axis=1), np.int64).ravel()
        self._frequencies = np.asarray(counts.sum(axis=0), np.int64).ravel()
        self._topics = self._random.randint(topic_count, size=int(self._lengths.sum()), dtype=np.int16)
        self._rows, self._words = np.zeros((2, len(self._topics)), np.int32)
        self._totals = np.zeros(0)
        self._row_sums, self._samples = np.zeros((0, 0), np.int32), 0

    def _cut_into(self, groups: int) -> tuple[Whole, Whole]:
        """The group of each row and of each word.

        Words are dealt out by frequency, to and fro, and renumbered so that each group's counts lie together.
        """
        by_frequency = np.argsort(-self._frequencies, kind="stable")
        turn = np.arange(self._word_count) % (2 * groups)
        word_groups = np.empty(self._word_count, np.int64)
        word_groups[by_frequency] = np.minimum(turn, 2 * groups - 1 - turn)
        self._word_places = np.empty(self._word_count, np.int64)
        self._word_places[by_frequency[np.argsort(word_groups[by_frequency], kind="stable")]] = np.arange(len(turn))
        middles = np.cumsum(self._lengths) - self._lengths // 2
        return np.minimum(middles * groups // max(len(self._topics), 1), groups - 1), word_groups

    def _lay_out(self, counts: Any, row_keys: Whole, word_keys: Whole, keys: int) -> None:
        """Sort the tokens by the sum of the keys of their row and their word."""
        # Copies: numba would compile anew for read-only arrays.
        cells = counts.indptr.astype(np.int64), counts.indices.astype(np.int32), counts.data.astype(np.int32)
        self._layout = *cells, row_keys, word_keys
        self._starts = _starts(*self._layout, keys)
        _lay_out(*self._layout, self._starts.copy(), self._word_places, *self.tokens, np.zeros(0, np.int16))

    @property
    def tokens(self) -> tuple[NDArray[np.int32], NDArray[np.int32], NDArray[np.int16]]:
        """Each token's row, its word in the chain's own numbering, and its topic."""
        return self._rows, self._words, self._topics

    @property
    def assignments(self) -> NDArray[np.int16]:
        found = np.zeros_like(self._topics)
        _lay_out(*self._layout, self._starts.copy(), self._word_places, *self.tokens, found)
        return found

    @property
    def mean_row_counts(self) -> NDArray[np.float32] | None:
        return (self._row_sums / self._samples).astype(np.float32) if self._samples else None

    def add_to_mean(self, done: int, sweeps: int) -> None:
        """After each sweep of a run. Whole numbers are added, so the mean is the same on every processor."""
        if (left := sweeps - done) <= min(_LATE_SWEEPS - 1, sweeps // 2) and left % _BETWEEN_SAMPLES == 0:
            if not self._samples:
                kind = np.int32 if self._lengths.max(initial=0) < 2**31 // _LATE_SWEEPS else np.int64
                self._row_sums = np.zeros((len(self._lengths), self.topic_count), kind)
            self._add_row_counts(self._row_sums)
            self._samples += 1

    def _add_row_counts(self, sums: NDArray[Any]) -> None:
        raise NotImplementedError

    def run(
        self,
        sweeps: int,
        threads: int = 1,
        learn_priors: bool = False,
        after_sweep: Callable[[int], None] = lambda done: None,
    ) -> None:
        """Sample every token `sweeps` times."""
        with ThreadPoolExecutor(max(threads - 1, 1)) as pool:
            for done in range(1, sweeps + 1):
                self._sweep(pool, threads)
                if learn_priors and done % _PRIOR_INTERVAL == 0 and done >= burn_in(sweeps):
                    self.alpha = fit_alpha(self.row_topic_counts, self.alpha)
                    self.beta = fit_beta(self.word_topic_counts, self.beta)
                after_sweep(done)

    def _sweep(self, pool: Executor, threads: int) -> None:
        raise NotImplementedError

    @staticmethod
    def _share_out(pool: Executor, threads: int, task: Callable[..., Reals], *arguments: Any) -> Reals:
        """The sum of the task's answers for each number of a thread. This thread is the first."""
        others = [pool.submit(task, thread, *arguments) for thread in range(1, threads)]
        return sum((other.result() for other in others), task(0, *arguments))

    def _histograms(self) -> tuple[Whole, Whole]:
        """How often each count above 0 occurs, among the counts of the rows and among those of the words."""
        raise NotImplementedError

    def log_likelihood(self) -> float:
        """With even priors it depends only on how often each count occurs, so no table is copied."""
        if self.word_priors is not None or np.ptp(self.alpha):
            return super().log_likelihood()
        total = 0.0
        of_rows, of_words = self._histograms()
        for times, sums, prior, size in (
            (of_rows, self._lengths, self.alpha.flat[0], self.topic_count),
            (of_words, self._totals, self.beta, self._word_count),
        ):
            values = np.flatnonzero(times)
            total += log_rising(values, prior, times[values]) - log_rising(sums, prior * size)
        return float(total / len(self._topics))


@kernel
def _starts(
    row_starts: Whole, cell_words: Ids, cell_counts: Ids, row_keys: Whole, word_keys: Whole, keys: int
) -> Whole:
    """Where the tokens with each sum of the two keys start."""
    starts = np.zeros(keys + 1, np.int64)
    for row in range(len(row_keys)):
        for cell in range(row_starts[row], row_starts[row + 1]):
            starts[row_keys[row] + word_keys[cell_words[cell]] + 1] += cell_counts[cell]
    for key in range(keys):
        starts[key + 1] += starts[key]
    return starts


@kernel
def _lay_out(
    row_starts: Whole,
    cell_words: Ids,
    cell_counts: Ids,
    row_keys: Whole,
    word_keys: Whole,
    cursors: Whole,
    word_places: Whole,
    rows: Ids,
    words: Ids,
    topics: NDArray[np.int16],
    in_order: NDArray[np.int16],
) -> None:
    """Give each token its row and word. If there is room for them, also list the topics in the order of the cells."""
    done = 0
    for row in range(len(row_keys)):
        for cell in range(row_starts[row], row_starts[row + 1]):
            key = row_keys[row] + word_keys[cell_words[cell]]
            for token in range(cursors[key], cursors[key] + cell_counts[cell]):
                rows[token], words[token] = row, word_places[cell_words[cell]]
                if done < len(in_order):
                    in_order[done] = topics[token]
                    done += 1
            cursors[key] += cell_counts[cell]


@kernel
def histogram(counts: NDArray[Any], largest: int) -> Whole:
    """How often each count above 0 occurs."""
    times = np.zeros(largest + 1, np.int64)
    for count in counts:  # A test for 0 would often be guessed wrongly, which takes longer than counting it.
        times[np.uint64(np.int64(count))] += 1
    times[0] = 0
    return times
