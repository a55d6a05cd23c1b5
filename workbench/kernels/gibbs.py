"""A Gibbs chain for LDA: its state, and the schedule that lets threads share a sweep.

Rows and words are each cut into P groups, which cuts the tokens into P x P blocks (Yan, Xu and Qi 2009). A team of four
streams takes four groups of rows and four of words, and samples their 16 blocks in four turns, in which the streams
share no row and no word. Then the teams pass their words on. Only the topic totals are stale: within a team until the
end of a turn, and between teams until they meet. P, the groups and each block's random stream follow from the data and
the seed alone, so the number of threads cannot change the result. With few topics a sweep takes milliseconds, and
waiting at these meetings limits what a second thread gains.
"""

import operator
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np
from numpy.typing import NDArray

from workbench.kernels.aliases import Floats, Ids, Whole
from workbench.kernels.compiling import kernel
from workbench.kernels.lanes import LANES
from workbench.kernels.priors import Fit, burn_in, fit_alpha, fit_beta
from workbench.kernels.sweep import NARROW, STREAMS, block_sampler, scratch_size

EXACT_BELOW = 20_000
"""Fewer tokens than this are sampled as one block, with no stale totals."""
_PRIOR_INTERVAL = 10
_GROUP_COUNTS = ((EXACT_BELOW, 1), (100_000, 4), (4_000_000, 8), (40_000_000, 32))
"""Below so many tokens, so many groups."""
_MOST_GROUPS = 128
_LATE_SWEEPS, _BETWEEN_SAMPLES = 200, 2
"""So many sweeps are averaged, and at most half of a run."""


def group_count(tokens: int) -> int:
    """P for a corpus of this size."""
    return next((groups for limit, groups in _GROUP_COUNTS if tokens < limit), _MOST_GROUPS)


def _aligned_zeros(size: int, kind: Any = np.float32) -> NDArray[Any]:
    """It starts at a cache line, so that no vector of lanes straddles two."""
    spare = np.zeros(size + 64, kind)
    skip = -spare.ctypes.data % 64 // spare.itemsize
    return spare[skip : skip + size]


def _row_count_type(width: int, longest_row: int) -> type:
    if width <= NARROW:
        return np.float32
    return np.uint16 if longest_row < 2**16 else np.int32


def padded(values: Any, width: int, fill: float = 0) -> Floats:
    """Rows of values as flat rows of `width` lanes."""
    rows = np.atleast_2d(values)
    flat = _aligned_zeros(len(rows) * width)
    table = flat.reshape(-1, width)
    table[:, : rows.shape[1]] = rows
    table[:, rows.shape[1] :] = fill
    return flat


class Chain(Fit):
    """The topics of all tokens of a row-by-word count matrix (SciPy CSR), and the counts that they add up to."""

    def __init__(self, counts: Any, topic_count: int, alpha: float, beta: float, seed: int, groups: int = 0) -> None:
        super().__init__(counts.shape[0], topic_count, alpha, beta)
        self._width = width = -(-topic_count // LANES) * LANES
        self._random = np.random.RandomState(seed)  # NumPy guarantees this generator's stream for all its versions.
        row_count, self._word_count = counts.shape
        self._lengths = lengths = np.asarray(counts.sum(axis=1), np.int64).ravel()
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
        self._rows, self._words = np.zeros((2, tokens), np.int32)
        self._row_counts = _aligned_zeros(row_count * width, _row_count_type(width, lengths.max(initial=0)))
        self._word_counts = _aligned_zeros(self._word_count * width)
        # Within a group of rows, tokens are sorted by the group of their word, or for wide rows by the word itself.
        keys = word_groups
        bounds = np.arange(groups + 1)
        if width > NARROW:
            keys = self._word_places
            bounds = np.r_[0, np.cumsum(np.bincount(word_groups, minlength=groups))]
        # Copies: numba would compile anew for read-only arrays.
        cells = counts.indptr.astype(np.int64), counts.indices.astype(np.int32), counts.data.astype(np.int32)
        self._layout = *cells, row_groups * bounds[-1], keys
        self._starts = _starts(*self._layout, groups * bounds[-1])
        self._blocks = self._starts[np.arange(groups)[:, None] * bounds[-1] + bounds]
        _lay_out(
            *self._layout,
            self._starts.copy(),
            self._word_places,
            self._rows,
            self._words,
            self._topics,
            np.zeros(0, np.int16),
        )
        _count(self._rows, self._words, self._topics, self._row_counts, self._word_counts, width)
        self._totals = self._word_counts.reshape(-1, width).sum(axis=0, dtype=np.float64)
        self._taken: list[object] = []
        self._row_sums, self._samples = np.zeros((0, 0), np.int32), 0

    @property
    def tokens(self) -> tuple[NDArray[np.int32], NDArray[np.int32], NDArray[np.int16]]:
        """Each token's row, its word in the chain's own numbering, and its topic."""
        return self._rows, self._words, self._topics

    @property
    def betas(self) -> NDArray[np.float64]:
        """Each word's prior in the first topic, in the chain's own numbering."""
        if self.word_priors is None:
            return np.full(self._word_count, self.beta)
        return np.asarray(self.word_priors[np.argsort(self._word_places), 0])

    @property
    def assignments(self) -> NDArray[np.int16]:
        found = np.zeros_like(self._topics)
        _lay_out(*self._layout, self._starts.copy(), self._word_places, self._rows, self._words, self._topics, found)
        return found

    @property
    def live_row_counts(self) -> NDArray[Any]:
        """The sampler's own array of counts by row and topic, with its padding. The next sweep changes it."""
        return self._row_counts.reshape(-1, self._width)

    @property
    def row_topic_counts(self) -> NDArray[np.int32]:
        return self.live_row_counts[:, : self.topic_count].astype(np.int32)

    @property
    def mean_row_counts(self) -> NDArray[np.float32] | None:
        return (self._row_sums / self._samples).astype(np.float32) if self._samples else None

    def add_to_mean(self, done: int, sweeps: int) -> None:
        """After each sweep of a run. Whole numbers are added, so the mean is the same on every processor."""
        if (left := sweeps - done) <= min(_LATE_SWEEPS - 1, sweeps // 2) and left % _BETWEEN_SAMPLES == 0:
            if not self._samples:
                kind = np.int32 if self._lengths.max(initial=0) < 2**31 // _LATE_SWEEPS else np.int64
                self._row_sums = np.zeros((len(self._lengths), self.topic_count), kind)
            self._row_sums += self.row_topic_counts
            self._samples += 1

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
        width = self._width
        teams = -(-self._groups // STREAMS)
        blocks = np.pad(self._blocks, (0, teams * STREAMS - self._groups), "edge")
        blocks[self._groups :] = 0  # Streams beyond the last group have empty blocks.
        meeting, team, turn, stream = np.ogrid[:teams, :teams, : min(STREAMS, self._groups), :STREAMS]
        of_rows, of_words = team * STREAMS + stream, (team + meeting) % teams * STREAMS + (stream + turn) % STREAMS
        firsts, ends = blocks[of_rows, of_words], blocks[of_rows, of_words + 1]
        threads = min(threads, teams)
        spaces = [(_aligned_zeros(STREAMS * width), _aligned_zeros(scratch_size(width))) for _ in range(threads)]
        randoms = np.zeros((threads, 64), np.uint64)  # Far apart, or the cores would fight over one cache line.
        layers = self._rows, self._words, self._topics, self._row_counts, self._word_counts

        def sample_share(thread: int, meeting: int, states: NDArray[np.uint64]) -> Any:
            """Sample the blocks of this thread's teams, and give the change in the topic totals."""
            totals, scratch = spaces[thread]
            changes = np.zeros(width)
            by_stream = totals.reshape(STREAMS, width)
            own_states = randoms[thread, :STREAMS]
            for team in range(thread, teams, threads):
                own = first = self._totals.astype(np.float32)
                for bounds in zip(firsts[meeting, team], ends[meeting, team], states[team], strict=True):
                    by_stream[:], own_states[:] = own, bounds[2]
                    self._sample(*bounds[:2], own_states, totals, scratch, *layers, *self._priors)
                    own = own + np.add.reduce(by_stream - own)
                changes += own - first
            return changes

        with ThreadPoolExecutor(max(threads - 1, 1)) as pool:
            for done in range(1, sweeps + 1):
                self._take_priors()
                for number, states in enumerate(self._random.randint(2**64, size=firsts.shape, dtype=np.uint64)):
                    others = [pool.submit(sample_share, thread, number, states) for thread in range(1, threads)]
                    self._totals += sum((other.result() for other in others), sample_share(0, number, states))
                    if self._totals.max() > 2**23:  # From 2^24 on, float32 drops single steps: count anew.
                        self._totals = self._word_counts.reshape(-1, width).sum(axis=0, dtype=np.float64)
                if learn_priors and done % _PRIOR_INTERVAL == 0 and done >= burn_in(sweeps):
                    self.alpha = fit_alpha(self.row_topic_counts, self.alpha)
                    self.beta = fit_beta(self.word_topic_counts, self.beta)
                after_sweep(done)

    @staticmethod
    def run_together(chains: Sequence["Chain"], sweeps: int) -> None:
        """As `run` for each of up to `STREAMS` chains that differ only in their seeds.

        A small chain alone keeps only one of the sampler's streams busy. Here each has a stream.
        """
        first, count = chains[0], len(chains)
        if first._groups > 1:
            for chain in chains:
                chain.run(sweeps)
            return
        first._take_priors()
        places = np.arange(count, dtype=np.int32)[:, None]
        rows, words = first._rows + places * len(first._lengths), first._words + places * first._word_count
        states = np.zeros((sweeps, STREAMS), np.uint64)
        totals, scratch = _aligned_zeros(STREAMS * first._width), _aligned_zeros(scratch_size(first._width))
        own_totals = totals.reshape(STREAMS, -1)
        for stream, chain in enumerate(chains):
            states[:, stream] = chain._random.randint(2**64, size=(sweeps, STREAMS), dtype=np.uint64)[:, 0]
            own_totals[stream] = chain._totals
        parts = [(chain._topics, chain._row_counts, chain._word_counts) for chain in chains]
        layers = [np.concatenate(own) for own in zip(*parts, strict=True)]
        bounds = np.minimum(np.arange(STREAMS + 1), count) * len(first._topics)
        for own in states:
            first._sample(
                bounds[:-1], bounds[1:], own, totals, scratch, rows.ravel(), words.ravel(), *layers, *first._priors
            )
        for stream, chain in enumerate(chains):
            chain._totals[:] = own_totals[stream]
            for part, layer in zip(parts[stream], layers, strict=True):
                part[:] = layer.reshape(count, -1)[stream]

    def log_likelihood(self) -> float:
        """With even priors it depends only on how often each count occurs, so no table is copied."""
        if self.word_priors is not None or np.ptp(self.alpha):
            return super().log_likelihood()
        from scipy.special import gammaln

        total = 0.0
        for counts, sums, prior, size in (
            (self._row_counts, self._lengths, self.alpha.flat[0], self.topic_count),
            (self._word_counts, self._totals, self.beta, self._word_count),
        ):
            values = np.flatnonzero(times := _histogram(counts, int(sums.max())))
            total += (times[values] * (gammaln(values + prior) - gammaln(prior))).sum()
            total -= (gammaln(sums + prior * size) - gammaln(prior * size)).sum()
        return float(total / len(self._topics))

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
        """Lay the priors out for the sampler, if any has been replaced since the last sweep."""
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
        self._taken = current
        self._priors = (*rows, beta, sums, self.topic_count)
        self._sample = block_sampler(
            self._width, self.alpha.ndim > 1, self.factors is not None, self.word_priors is not None
        )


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
def _count(
    rows: Ids, words: Ids, topics: NDArray[np.int16], row_counts: NDArray[Any], word_counts: Floats, width: int
) -> None:
    for token in range(len(topics)):
        row_counts[rows[token] * width + topics[token]] += 1
        word_counts[words[token] * width + topics[token]] += 1


@kernel
def _histogram(counts: NDArray[Any], largest: int) -> Whole:
    """How often each count above 0 occurs."""
    times = np.zeros(largest + 1, np.int64)
    for count in counts:
        if count > 0:
            times[int(count)] += 1
    return times
