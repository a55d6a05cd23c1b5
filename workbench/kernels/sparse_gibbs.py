"""A Gibbs chain for plain LDA with many topics, of which a word has few (Yao, Mimno and McCallum 2009).

With c_k = (n_dk + alpha_k) / (n_k + V beta), a token's weight for topic k is n_wk c_k + beta c_k. The first term is
summed over the list of the topics that the word has, the commoner ones first. The sums of the second are kept up to
date, for runs of topics. So a draw takes about as long with a thousand topics as with a hundred.

Tokens go row by row. In each of P turns, every group of rows takes another group of words.
"""

from concurrent.futures import Executor
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from workbench.kernels.aliases import Floats, Ids, Reals, Whole
from workbench.kernels.chains import EXACT_BELOW, GibbsChain, histogram
from workbench.kernels.compiling import inlined, kernel
from workbench.kernels.lanes import LANES, first_equal, prefetch
from workbench.kernels.topic_weights import next_random, unsigned

_GROUP_COUNTS, _MOST_GROUPS = ((EXACT_BELOW, 1), (4_000_000, 2)), 8
"""Below so many tokens, so many groups. Each turn goes through all tokens of a row to set its counts up."""
_RUN_BITS, _AHEAD = 5, 4


class _Lists(NamedTuple):
    """The topics that each word has. A list has room for a multiple of four, and its free places count 0."""

    starts: Whole
    sizes: Ids
    topics: NDArray[np.uint16]
    counts: Floats


class _Row(NamedTuple):
    """By topic, for the row at hand."""

    counts: Reals
    alpha: Reals
    totals: Reals
    beta_sum: float
    factors: Floats
    """c_k"""
    runs: Reals
    """The sums of the factors, for each run of topics."""
    sums: Reals
    """Room for the running sum over a word's list, before each four places, and so 0 at first."""


class SparseChain(GibbsChain):
    def __init__(self, counts: Any, topic_count: int, alpha: float, beta: float, seed: int, groups: int = 0) -> None:
        super().__init__(counts, topic_count, alpha, beta, seed)
        tokens = len(self._topics)
        groups = groups or next((groups for limit, groups in _GROUP_COUNTS if tokens < limit), _MOST_GROUPS)
        row_groups, word_groups = self._cut_into(groups)
        self._lay_out(counts, np.arange(len(row_groups)) * groups, word_groups, len(row_groups) * groups)
        self._first_rows = np.searchsorted(row_groups, np.arange(groups + 1))
        room = -(-np.minimum(np.bincount(self._words, minlength=self._word_count), topic_count) // 4) * 4
        sizes, size = np.zeros(self._word_count, np.int32), int(room.sum()) + LANES
        self._lists = _Lists(np.cumsum(room) - room, sizes, np.zeros(size, np.uint16), np.zeros(size, np.float32))
        _fill(self._lists, self._words, self._topics)
        self._totals = np.bincount(self._topics, minlength=topic_count).astype(float)

    @property
    def row_topic_counts(self) -> NDArray[np.int32]:
        counts = np.zeros((len(self._lengths), self.topic_count), np.int32)
        self._add_row_counts(counts)
        return counts

    @property
    def word_topic_counts(self) -> NDArray[np.int32]:
        counts = np.zeros((self._word_count, self.topic_count), np.int32)
        _tally(np.argsort(self._word_places).astype(np.int32)[self._words], self._topics, counts)
        return counts

    def _add_row_counts(self, sums: NDArray[Any]) -> None:
        _tally(self._rows, self._topics, sums)

    def _histograms(self) -> tuple[Whole, Whole]:
        of_rows = _row_histogram(self._lengths, self._topics, self.topic_count)
        return of_rows, histogram(self._lists.counts, int(self._frequencies.max()))

    def _sweep(self, pool: Executor, threads: int) -> None:
        groups = len(self._first_rows) - 1
        threads = min(threads, groups)
        layers = self._starts, self._words, self._topics, self._lists, self.alpha, self.beta

        def sample_share(thread: int, turn: int, seeds: NDArray[np.uint64]) -> Reals:
            changes = np.zeros(self.topic_count)
            for group in range(thread, groups, threads):
                first, end = self._first_rows[group : group + 2]
                totals = self._totals.copy()
                _sample(first, end, (group + turn) % groups, groups, seeds[group], totals, *layers)
                changes += totals - self._totals
            return changes

        for turn, seeds in enumerate(self._random.randint(2**64, size=(groups, groups), dtype=np.uint64)):
            self._totals += self._share_out(pool, threads, sample_share, turn, seeds)


@inlined
def _place_of(lists: _Lists, word: int, topic: int) -> int:
    """A topic that the word lacks is put at the end of its list."""
    start = lists.starts[unsigned(word)]
    end = start + lists.sizes[unsigned(word)]
    for part in range(start, end, LANES):
        found = first_equal(lists.topics, part, topic)
        if found < min(LANES, end - part):
            return int(part + found)
    lists.topics[unsigned(end)] = topic
    lists.sizes[unsigned(word)] += 1
    return int(end)


@inlined
def _swap(lists: _Lists, one: int, other: int) -> None:
    here, there = unsigned(one), unsigned(other)
    lists.topics[here], lists.topics[there] = lists.topics[there], lists.topics[here]
    lists.counts[here], lists.counts[there] = lists.counts[there], lists.counts[here]


@inlined
def _gain(lists: _Lists, word: int, place: int) -> None:
    """The topic moves up by one if it has become commoner than the one above it."""
    lists.counts[unsigned(place)] += np.float32(1)
    above = max(place - 1, lists.starts[unsigned(word)])
    if lists.counts[unsigned(place)] > lists.counts[unsigned(above)]:
        _swap(lists, place, above)


@inlined
def _lose(lists: _Lists, word: int, place: int) -> None:
    lists.counts[unsigned(place)] -= np.float32(1)
    if lists.counts[unsigned(place)] == 0:
        lists.sizes[unsigned(word)] -= 1
        _swap(lists, place, lists.starts[unsigned(word)] + lists.sizes[unsigned(word)])


@inlined
def _set(row: _Row, topic: int, count: float) -> float:
    """Gives the change in the sum of the factors."""
    own = unsigned(topic)
    factor = np.float32((count + row.alpha[own]) / (row.totals[own] + row.beta_sum))
    change = np.float64(factor) - np.float64(row.factors[own])
    row.counts[own], row.factors[own] = count, factor
    row.runs[unsigned(topic >> _RUN_BITS)] += change
    return float(change)


@inlined
def _count(row: _Row, topic: int, step: float) -> float:
    row.totals[unsigned(topic)] += step
    return _set(row, topic, row.counts[unsigned(topic)] + step)


@inlined
def _weight(lists: _Lists, row: _Row, place: int) -> Any:
    return lists.counts[unsigned(place)] * row.factors[lists.topics[unsigned(place)]]


@inlined
def _find(weights: NDArray[Any], start: int, end: int, point: float) -> tuple[int, float]:
    """The place at which the point lies, or by rounding the last, and how far into it."""
    while start < end - 1 and point >= weights[unsigned(start)]:
        point -= weights[unsigned(start)]
        start += 1
    return start, point


@inlined
def _draw(lists: _Lists, row: _Row, word: int, beta: float, factor_sum: float, uniform: float) -> int:
    """A place in the word's list."""
    start, size, listed = lists.starts[unsigned(word)], lists.sizes[unsigned(word)], 0.0
    for four in range((size + 3) >> 2):
        place = start + 4 * four
        first_two = _weight(lists, row, place) + _weight(lists, row, place + 1)
        listed += first_two + (_weight(lists, row, place + 2) + _weight(lists, row, place + 3))
        row.sums[unsigned(four + 1)] = listed
    point = uniform * (listed + beta * factor_sum)
    if 0 <= point < listed:
        four = 0
        while row.sums[unsigned(four + 1)] <= point:
            four += 1
        place, point = start + 4 * four, point - row.sums[unsigned(four)]
        one = _weight(lists, row, place)
        two = one + _weight(lists, row, place + 1)
        three = two + _weight(lists, row, place + 2)
        return int(min(place + (one <= point) + (two <= point) + (three <= point), start + size - 1))
    run, point = _find(row.runs, 0, len(row.runs), (point - listed) / beta)
    topic = _find(row.factors, run << _RUN_BITS, min((run + 1) << _RUN_BITS, len(row.factors)), point)[0]
    return _place_of(lists, word, topic)


@kernel
def _sample(
    first_row: int,
    end_row: int,
    word_group: int,
    groups: int,
    random: np.uint64,
    totals: Reals,
    starts: Whole,
    words: Ids,
    topics: NDArray[np.int16],
    lists: _Lists,
    alpha: Reals,
    beta: float,
) -> None:
    """Draw these rows' tokens of one group of words anew."""
    size, factor_sum = len(totals), 0.0
    runs = np.zeros(((size - 1) >> _RUN_BITS) + 1)
    row = _Row(
        np.zeros(size),
        alpha,
        totals,
        beta * len(lists.sizes),
        np.zeros(size, np.float32),
        runs,
        np.zeros(size // 4 + 2),
    )
    for topic in range(size):
        factor_sum += _set(row, topic, 0.0)
    for own in range(first_row * groups, end_row * groups, groups):
        first, end = starts[own + word_group], starts[own + word_group + 1]
        if first == end:
            continue
        for token in range(starts[own], starts[own + groups]):
            factor_sum += _set(row, topics[unsigned(token)], row.counts[unsigned(topics[unsigned(token)])] + 1)
        for token in range(first, end):
            coming = lists.starts[unsigned(words[unsigned(min(token + _AHEAD, end - 1))])]
            prefetch(lists.topics, coming)
            prefetch(lists.counts, coming)
            prefetch(lists.counts, coming + LANES)
            word, old = words[unsigned(token)], topics[unsigned(token)]
            factor_sum += _count(row, old, -1.0)
            _lose(lists, word, _place_of(lists, word, old))
            random = next_random(random)
            place = _draw(lists, row, word, beta, factor_sum, np.int64(random >> unsigned(11)) * 2.0**-53)
            topics[unsigned(token)] = new = lists.topics[unsigned(place)]
            factor_sum += _count(row, new, 1.0)
            _gain(lists, word, place)
        for token in range(starts[own], starts[own + groups]):
            factor_sum += _set(row, topics[unsigned(token)], 0.0)


@kernel
def _fill(lists: _Lists, words: Ids, topics: NDArray[np.int16]) -> None:
    for token in range(len(words)):
        _gain(lists, words[token], _place_of(lists, words[token], topics[token]))


@kernel
def _tally(owners: Ids, topics: NDArray[np.int16], counts: NDArray[Any]) -> None:
    for token in range(len(topics)):
        counts[owners[token], topics[token]] += 1


@kernel
def _row_histogram(lengths: Whole, topics: NDArray[np.int16], topic_count: int) -> Whole:
    """How often each count above 0 occurs among those of a row and a topic."""
    longest = 0
    for length in lengths:
        longest = max(longest, length)
    times, counts, start = np.zeros(longest + 1, np.int64), np.zeros(topic_count, np.int64), 0
    for length in lengths:
        for token in range(start, start + length):
            counts[topics[token]] += 1
        for token in range(start, start + length):
            times[counts[topics[token]]] += 1
            counts[topics[token]] = 0
        start += length
    times[0] = 0
    return times
