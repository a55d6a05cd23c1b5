"""The kernel that draws blocks of tokens anew, compiled for one number of topics and one kind of priors."""

from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from workbench.kernels.aliases import Floats, Ids, Whole
from workbench.kernels.compiling import inlined, kernel
from workbench.kernels.lanes import HALF, LANES, add, load, spread, store, subtract
from workbench.kernels.narrow_rows import NARROW, sample_narrow
from workbench.kernels.topic_weights import LEAP, STREAMS, Form, State, fill_uniforms
from workbench.kernels.wide_rows import sample_wide

_IDENTITY = NARROW * NARROW


def width_of(topic_count: int) -> int:
    return -(-topic_count // LANES) * LANES


def scratch_size(width: int) -> int:
    """The identity, the totals before a turn of up to two teams, and what wide rows need, which have one team."""
    return _IDENTITY + (2 * STREAMS + 1) * width


def block_sampler(
    topic_count: int, row_alphas: bool = False, weighted: bool = False, word_betas: bool = False, teams: int = 1
) -> Callable[..., None]:
    width = width_of(topic_count)
    used = width - HALF if width <= NARROW and topic_count <= width - HALF else width
    return _sampler(width, used, teams, row_alphas, weighted, word_betas)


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


@inlined
def _blocks(firsts: Whole, ends: Whole, stream: int) -> Any:
    """The first tokens and the sizes for the team that starts with this stream. Tuples can stay in registers."""
    own = firsts[stream], firsts[stream + 1], firsts[stream + 2], firsts[stream + 3]
    return own, (ends[stream] - own[0], ends[stream + 1] - own[1], ends[stream + 2] - own[2], ends[stream + 3] - own[3])


@cache
def _sampler(
    width: int, used: int, teams: int, row_alphas: bool, weighted: bool, word_betas: bool
) -> Callable[..., None]:
    """These are constants in it, so that its loops unroll."""
    side, streams = width if width <= NARROW else LANES, teams * STREAMS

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
        """In each turn, draw a block of each stream anew. The first three arrays are by turn and stream."""
        even, zeros = (spread(beta[0]), spread(beta_sums[0])), spread(beta[0] - beta[0])
        tables = alpha, alpha_classes, factors, factor_classes, beta, beta_sums
        form = Form(width, used, teams, row_alphas, weighted, word_betas, *tables, *even, topic_count, zeros)
        longest = 0
        for turn in range(len(firsts)):
            for stream in range(streams):
                longest = max(longest, ends[turn, stream] - firsts[turn, stream])
        randoms, uniforms = np.empty(LEAP * streams, np.uint64), np.empty((longest + LEAP) * streams, np.float32)
        counts = row_counts, word_counts, totals
        state = State(rows, words, topics, *counts, uniforms, scratch, scratch[_IDENTITY + teams * width :])
        for place in range(side * side):
            scratch[place] = place % (side + 1) == 0
        for topic in range(teams * width):
            scratch[_IDENTITY + topic] = totals[topic % width]
        for turn in range(len(firsts)):
            own, sizes = _blocks(firsts[turn], ends[turn], 0)
            others, other_sizes = _blocks(firsts[turn], ends[turn], streams - STREAMS)  # Of one team, the same.
            fill_uniforms(form, uniforms, max(max(sizes), max(other_sizes)), seeds[turn], randoms)
            if width <= NARROW:
                sample_narrow(form, state, own + others, sizes + other_sizes)
            else:
                sample_wide(width, form, state, own, sizes)
            if share_totals:
                for team in range(teams):
                    _pool(totals[team * STREAMS * width :], scratch[_IDENTITY + team * width :], width)

    return kernel(sample_blocks)
