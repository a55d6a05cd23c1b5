"""A Gibbs chain for LDA: its state, and the schedule that lets threads share a sweep.

Rows and words are each cut into P groups, which cuts the tokens into P x P blocks (Yan, Xu and Qi 2009). A team of four
streams takes four groups of rows and four of words, and samples their 16 blocks in four turns, in which the streams
share no row and no word. Then the teams pass their words on. Only the topic totals are stale: within a team until the
end of a turn, and between teams until they meet. P, the groups and each block's random stream follow from the data and
the seed alone, so the number of threads cannot change the result. With few topics a sweep takes milliseconds, and
waiting at these meetings limits what a second thread gains. There one thread samples two teams abreast.
"""

import operator
from collections.abc import Sequence
from concurrent.futures import Executor
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from workbench.kernels.aliases import Floats, Ids, Reals, Whole
from workbench.kernels.chains import EXACT_BELOW, GibbsChain, histogram
from workbench.kernels.compiling import kernel
from workbench.kernels.lanes import LANES
from workbench.kernels.narrow_rows import NARROW
from workbench.kernels.sweep import block_sampler, scratch_size, width_of
from workbench.kernels.topic_weights import STREAMS

_GROUP_COUNTS = ((EXACT_BELOW, 1), (100_000, 4), (4_000_000, 8), (40_000_000, 32))
"""Below so many tokens, so many groups."""
_MOST_GROUPS = 128
_WORTH_A_THREAD = 75_000
"""The tokens of a team between two meetings."""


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


def _schedule(blocks: Whole) -> tuple[Whole, Whole]:
    """The first and end tokens by meeting, team, turn and stream, from the blocks' borders in each group of rows."""
    groups = len(blocks)
    teams = -(-groups // STREAMS)
    blocks = np.pad(blocks, (0, teams * STREAMS - groups), "edge")
    blocks[groups:] = 0  # Streams beyond the last group have empty blocks.
    meeting, team, turn, stream = np.ogrid[:teams, :teams, : min(STREAMS, groups), :STREAMS]
    of_rows, of_words = team * STREAMS + stream, (team + meeting) % teams * STREAMS + (stream + turn) % STREAMS
    return blocks[of_rows, of_words], blocks[of_rows, of_words + 1]


def _side_by_side(values: NDArray[Any], abreast: int) -> NDArray[Any]:
    """By meeting, team, turn and stream, with so many teams taken as one that has all their streams."""
    teams, _, turns, _ = values.shape
    joined = values.reshape(teams, -1, abreast, turns, STREAMS).swapaxes(2, 3)
    return joined.reshape(teams, -1, turns, abreast * STREAMS)


def padded(values: Any, width: int, fill: float = 0) -> Floats:
    """Rows of values as flat rows of `width` lanes."""
    rows = np.atleast_2d(values)
    flat = _aligned_zeros(len(rows) * width)
    table = flat.reshape(-1, width)
    table[:, : rows.shape[1]] = rows
    if fill:
        table[:, rows.shape[1] :] = fill
    return flat


class Chain(GibbsChain):
    """It weighs every topic for every token, under any of the priors and factors of a `Fit`."""

    def __init__(self, counts: Any, topic_count: int, alpha: float, beta: float, seed: int, groups: int = 0) -> None:
        super().__init__(counts, topic_count, alpha, beta, seed)
        self._width = width = width_of(topic_count)
        self._groups = groups = groups or group_count(len(self._topics))
        row_groups, word_groups = self._cut_into(groups)
        # Within a group of rows, tokens are sorted by the group of their word, or for wide rows by the word itself.
        keys = word_groups
        bounds = np.arange(groups + 1)
        if width > NARROW:
            keys = self._word_places
            bounds = np.r_[0, np.cumsum(np.bincount(word_groups, minlength=groups))]
        self._lay_out(counts, row_groups * bounds[-1], keys, groups * bounds[-1])
        self._firsts, self._ends = _schedule(self._starts[np.arange(groups)[:, None] * bounds[-1] + bounds])
        self._row_counts = _aligned_zeros(len(row_groups) * width, _row_count_type(width, self._lengths.max(initial=0)))
        self._word_counts = _aligned_zeros(self._word_count * width)
        _count(*self.tokens, self._row_counts, self._word_counts, width)
        self._totals = self._word_counts.reshape(-1, width).sum(axis=0, dtype=np.float64)
        self._taken: list[object] = []
        self._spaces: list[tuple[Floats, Floats]] = []
        """Each thread's totals and scratch."""

    @property
    def betas(self) -> NDArray[np.float64]:
        """Each word's prior in the first topic, in the chain's own numbering."""
        if self.word_priors is None:
            return np.full(self._word_count, self.beta)
        return np.asarray(self.word_priors[np.argsort(self._word_places), 0])

    @property
    def live_row_counts(self) -> NDArray[Any]:
        """The sampler's own array of counts by row and topic, with its padding. The next sweep changes it."""
        return self._row_counts.reshape(-1, self._width)

    @property
    def row_topic_counts(self) -> NDArray[np.int32]:
        return self.live_row_counts[:, : self.topic_count].astype(np.int32)

    @property
    def word_topic_counts(self) -> NDArray[np.int32]:
        return self._word_counts.reshape(-1, self._width)[self._word_places, : self.topic_count].astype(np.int32)

    def _add_row_counts(self, sums: NDArray[Any]) -> None:
        _add(self.live_row_counts, sums)

    def _histograms(self) -> tuple[Whole, Whole]:
        of_rows = histogram(self._row_counts, int(self._lengths.max()))
        return of_rows, histogram(self._word_counts, int(self._frequencies.max()))

    def _teams_abreast(self, threads: int) -> int:
        """With one vector of topics, a core has time to spare for a second team, and that costs no meeting."""
        teams = len(self._firsts)
        needs_more_threads = teams < 2 * threads and len(self._topics) >= _WORTH_A_THREAD * teams**2
        return 2 if self._width == LANES and teams % 2 == 0 and not needs_more_threads else 1

    def _sweep(self, pool: Executor, threads: int) -> None:
        width, teams = self._width, len(self._firsts)
        abreast = self._teams_abreast(threads)
        shares = teams // abreast
        threads = min(threads, shares)
        while len(self._spaces) < threads:
            self._spaces.append((_aligned_zeros(2 * STREAMS * width), _aligned_zeros(scratch_size(width))))
        self._take_priors()
        sample = self._sampler(abreast)
        layers = *self.tokens, self._row_counts, self._word_counts, *self._priors
        states = self._random.randint(2**64, size=self._firsts.shape, dtype=np.uint64)
        firsts, ends, seeds = (_side_by_side(own, abreast) for own in (self._firsts, self._ends, states))

        def sample_share(thread: int, meeting: int) -> Reals:
            """Sample the blocks of this thread's teams, and give the change in the topic totals."""
            totals, scratch = self._spaces[thread]
            of_streams = totals.reshape(-1, width)
            changes, before = np.zeros(width), self._totals.astype(np.float32)
            for share in range(thread, shares, threads):
                of_streams[:] = before
                own = meeting, share
                sample(firsts[own], ends[own], seeds[own], True, totals, scratch, *layers)
                for team in range(abreast):
                    changes += of_streams[team * STREAMS] - before
            return changes

        for meeting in range(teams):
            self._totals += self._share_out(pool, threads, sample_share, meeting)
            if self._totals.max() > 2**23:  # From 2^24 on, float32 drops single steps: count anew.
                self._totals = self._word_counts.reshape(-1, width).sum(axis=0, dtype=np.float64)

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
        blocks = np.tile(bounds[:-1], (sweeps, 1)), np.tile(bounds[1:], (sweeps, 1))
        sample = first._sampler(1)
        sample(*blocks, states, False, totals, scratch, rows.ravel(), words.ravel(), *layers, *first._priors)
        for stream, chain in enumerate(chains):
            chain._totals[:] = own_totals[stream]
            for part, layer in zip(parts[stream], layers, strict=True):
                part[:] = layer.reshape(count, -1)[stream]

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
        self._sampler = partial(
            block_sampler, self.topic_count, self.alpha.ndim > 1, self.factors is not None, self.word_priors is not None
        )


@kernel
def _count(
    rows: Ids, words: Ids, topics: NDArray[np.int16], row_counts: NDArray[Any], word_counts: Floats, width: int
) -> None:
    for token in range(len(topics)):
        row_counts[rows[token] * width + topics[token]] += 1
        word_counts[words[token] * width + topics[token]] += 1


@kernel
def _add(counts: NDArray[Any], sums: NDArray[Any]) -> None:
    """Without the padding of the counts."""
    for row in range(len(sums)):
        for topic in range(sums.shape[1]):
            sums[row, topic] += np.int32(counts[row, topic])
