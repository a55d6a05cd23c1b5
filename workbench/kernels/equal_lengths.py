"""Taking tokens out of rows by lot, until two groups of them are alike in length."""

from itertools import pairwise

import numpy as np

from workbench.kernels.aliases import Ids, Whole


def equal_lengths(lengths: Whole, first: int) -> Whole:
    """No row is longer than that of its rank in the other group. So many rows come `first`, and are one group."""
    groups = np.split(lengths, [first])
    ranks = ((own.argsort(kind="stable").argsort() + 0.5) / len(own) for own in groups)
    others = [np.sort(other)[(rank * len(other)).astype(int)] for rank, other in zip(ranks, groups[::-1], strict=True)]
    return np.asarray(np.minimum(lengths, np.concatenate(others)))


def thinned(counts: Ids, row_starts: Whole, lengths: Whole, seed: int) -> Ids:
    """The counts of compressed rows, if each row keeps so many of its tokens."""
    random, kept = np.random.RandomState(seed), counts.copy()
    for (start, end), length in zip(pairwise(row_starts), lengths, strict=True):
        if length < counts[start:end].sum():
            tokens = random.permutation(np.repeat(np.arange(end - start), counts[start:end]))
            kept[start:end] = np.bincount(tokens[:length], minlength=end - start)
    return kept
