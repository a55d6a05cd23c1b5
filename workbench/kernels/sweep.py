"""The kernel that draws blocks of tokens anew, compiled for one number of topics and one kind of priors."""

from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from workbench.kernels.aliases import Floats, Ids
from workbench.kernels.compiling import inlined, kernel
from workbench.kernels.lanes import HALF, LANES, add, load, spread, store, subtract
from workbench.kernels.narrow_rows import NARROW, sample_narrow
from workbench.kernels.topic_weights import STREAMS, Form, State
from workbench.kernels.wide_rows import sample_wide

_IDENTITY = NARROW * NARROW


def width_of(topic_count: int) -> int:
    return -(-topic_count // LANES) * LANES


def scratch_size(width: int) -> int:
    return _IDENTITY + (2 * STREAMS + 1) * width


def block_sampler(
    topic_count: int, row_alphas: bool = False, weighted: bool = False, word_betas: bool = False
) -> Callable[..., None]:
    width = width_of(topic_count)
    used = width - HALF if width <= NARROW and topic_count <= width - HALF else width
    return _sampler(width, used, row_alphas, weighted, word_betas)


@inlined
def _pool(totals: Floats, before: Floats, width: int) -> None:
    """Give each stream the changes that all have made to the totals from before."""
    for start in range(0, width, LANES):
        change = spread(0.0)
        for stream in range(STREAMS):
            change = add(change, subtract(load(totals, stream * width + start), load(before, start)))
        store(before, start, add(load(before, start), change))
        for stream in range(STREAMS):
            store(totals, stream * width + start, load(before, start))


@cache
def _sampler(width: int, used: int, row_alphas: bool, weighted: bool, word_betas: bool) -> Callable[..., None]:
    """These are constants in it, so that its loops unroll."""
    side = width if width <= NARROW else LANES

    def sample_blocks(
        firsts: NDArray[np.int64],
        ends: NDArray[np.int64],
        seeds: NDArray[np.uint64],
        share_totals: bool,
        totals: Floats,
        scratch: Floats,
        rows: Ids,
        words: Ids,
        topics: NDArray[np.int16],
        row_counts: NDArray[Any],
        word_counts: Floats,
        alpha: Floats,
        alpha_classes: Ids,
        factors: Floats,
        factor_classes: Ids,
        beta: Floats,
        beta_sums: Floats,
        topic_count: int,
    ) -> None:
        """Draw the tokens of `STREAMS` blocks anew in each turn. The first three arrays are by turn and stream."""
        even, zeros = (spread(beta[0]), spread(beta_sums[0])), spread(beta[0] - beta[0])
        tables = alpha, alpha_classes, factors, factor_classes, beta, beta_sums
        form = Form(width, used, row_alphas, weighted, word_betas, *tables, *even, topic_count, zeros)
        before = scratch[_IDENTITY : _IDENTITY + width]
        randoms = np.empty(4 * STREAMS, np.uint64)  # With room to spare, or cores would fight over its cache line.
        counts = row_counts, word_counts, totals
        state = State(rows, words, topics, *counts, randoms, scratch, scratch[_IDENTITY + width :])
        for place in range(side * side):
            scratch[place] = place % (side + 1) == 0
        for topic in range(width):
            before[topic] = totals[topic]
        for turn in range(len(firsts)):
            for stream in range(STREAMS):
                randoms[stream] = seeds[turn, stream]
            own = firsts[turn, 0], firsts[turn, 1], firsts[turn, 2], firsts[turn, 3]
            sizes = ends[turn, 0] - own[0], ends[turn, 1] - own[1], ends[turn, 2] - own[2], ends[turn, 3] - own[3]
            if width <= NARROW:
                sample_narrow(form, state, own, sizes)
            else:
                sample_wide(width, form, state, own, sizes)
            if share_totals:
                _pool(totals, before, width)

    return kernel(sample_blocks)
