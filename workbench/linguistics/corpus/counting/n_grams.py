"""The runs of words that recur in a corpus."""

from collections.abc import Callable, Iterator

import numpy as np
from numpy.typing import NDArray

from workbench import memory
from workbench.data.row_hashes import hashed
from workbench.data.tokens import Ids, Whole
from workbench.linguistics.corpus.counting.tally import Tally, counted_keys
from workbench.linguistics.corpus.counting.words import IndexedWords
from workbench.wording import Message

_FULL = 255


def _runs(
    words: IndexedWords, size: int, progress: Callable[[float], None]
) -> Iterator[tuple[list[Ids], NDArray[np.uint64]]]:
    """For each shard, its runs' words by their place, and their hashes. None crosses a mark or a sentence's end."""
    for done, part in enumerate(parts := words.parts):
        progress(done / len(parts))
        own, count = words.words_in(part), max(len(part) - size + 1, 0)
        goes_on = own >= 0
        is_run = goes_on[:count].copy()
        goes_on[part.shard.sentence_starts[:-1]] = False
        for place in range(1, size):
            is_run &= goes_on[place : place + count]
        columns = [own[place : place + count][is_run] for place in range(size)]
        yield columns, hashed(columns)


def n_grams(words: IndexedWords, size: int, fewest: int, progress: Callable[[float], None]) -> tuple[Ids, Whole]:
    """The words of those that occur at least so often, and their frequencies.

    A first pass counts them roughly, in a byte for each hash, so that the many rare ones are never held.
    """
    bits = max(int(words.times.sum()).bit_length(), 8)
    shift, rough = np.uint64(64 - bits), np.zeros(2**bits, np.uint8)
    for _, keys in _runs(words, size, lambda share: progress(share / 2)):
        slots, counts = counted_keys(keys >> shift)
        rough[slots] = np.minimum(rough[slots] + counts, _FULL)
    tally = Tally()
    tally.add(np.zeros(0, np.uint64), np.zeros(0, np.int64), np.zeros((0, size), np.int32))
    for columns, keys in _runs(words, size, lambda share: progress(0.5 + share / 2)):
        kept = rough[keys >> shift] >= min(fewest, _FULL)
        tally.add(keys[kept], np.ones(kept.sum(), np.int64), np.column_stack([own[kept] for own in columns]))
        memory.require(3 * tally.size * (24 + 4 * size), Message("The n-grams"), Message("Raise 'min frequency'."))
    _, counts, found = tally.total()
    return found[counts >= fewest], counts[counts >= fewest]
