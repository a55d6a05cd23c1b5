"""The inner loop of collapsed Gibbs sampling for LDA (Griffiths and Steyvers 2004).

A token of word w in row d takes topic k with a probability proportional to

    f_dk (n_dk + alpha_dk) (n_wk + beta_wk) / (n_k + sum_w beta_wk)

where the counts leave the token itself out. Plain LDA has f = 1, one alpha for all rows and one beta for all words, and
is compiled without the rest. Counts are float32 rows, padded to whole vectors of 16 lanes; the padding has alpha = 0
and so no weight. The priors are added in registers, so the counts stay exact whole numbers.
"""

from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from operators.kernels.compiling import kernel
from operators.kernels.lanes import (
    LANES,
    add,
    count_at_most,
    divide,
    last,
    load,
    multiply,
    one_at,
    prefetch,
    running_sum,
    spread,
    store,
    subtract,
)

STREAMS = 4
# Knuth's 64-bit linear congruential generator; only its top 24 bits are used.
MULTIPLIER, INCREMENT = 6364136223846793005, 1442695040888963407
_AHEAD = 4
_NARROW = 2 * LANES

Floats = NDArray[np.float32]
unsigned = np.uint64  # An unsigned index spares numba's test for a negative one.


@cache
def block_sampler(
    width: int, row_alphas: bool = False, weighted: bool = False, word_betas: bool = False
) -> Callable[..., None]:
    """The sampler for rows of `width` lanes. With the width a constant, LLVM unrolls the loops over a row."""

    def sample_blocks(
        firsts: NDArray[np.int64],
        ends: NDArray[np.int64],
        states: NDArray[np.uint64],
        totals: Floats,
        scratch: Floats,
        rows: NDArray[np.int32],
        words: NDArray[np.int32],
        topics: NDArray[np.int16],
        row_counts: Floats,
        word_counts: Floats,
        alpha: Floats,
        alpha_classes: NDArray[np.int32],
        factors: Floats,
        factor_classes: NDArray[np.int32],
        beta: Floats,
        beta_sums: Floats,
        topic_count: int,
    ) -> None:
        """Draw the tokens of `STREAMS` blocks anew. Each block has its own random state and copy of the totals.

        Within a block every token waits for the one before it. The blocks share no row and no word, so they take
        turns at each stage of the draw, and the processor works on one while another waits.
        """
        one, smoothing, smoothing_sum = spread(1.0), spread(beta[0]), spread(beta_sums[0])
        # `scratch` holds each stream's 1 / (n_k + V beta), which spares wide rows the divisions, then its weights.
        sums = STREAMS * width
        top_lane = min(topic_count, LANES) - 1

        def smoothed(total: Any, start: int) -> Any:
            return add(total, load(beta_sums, start) if word_betas else smoothing_sum)

        def count(stream: int, token: int, sign: float) -> None:
            # Whole vectors are stored: a vector load after a scalar store would stall. A narrow row is rewritten
            # whole, so that no address depends on the draw.
            row, word, own = rows[unsigned(token)] * width, words[unsigned(token)] * width, stream * width
            topic = topics[unsigned(token)]
            for step in range(0, width if width <= _NARROW else LANES, LANES):
                start = step if width <= _NARROW else topic & -LANES
                change = multiply(one_at(topic - start), spread(sign))
                store(row_counts, row + start, add(load(row_counts, row + start), change))
                store(word_counts, word + start, add(load(word_counts, word + start), change))
                total = add(load(totals, own + start), change)
                store(totals, own + start, total)
                if width > _NARROW:
                    store(scratch, own + start, divide(one, smoothed(total, start)))

        def weigh(stream: int, token: int) -> None:
            row, word, own = rows[unsigned(token)] * width, words[unsigned(token)] * width, stream * width
            coming = unsigned(min(token + _AHEAD, len(rows) - 1))
            coming_row, coming_word = rows[coming] * width, words[coming] * width
            weight = spread(0.0)
            prior = alpha_classes[unsigned(rows[unsigned(token)])] * width if row_alphas else 0
            factor = factor_classes[unsigned(rows[unsigned(token)])] * width if weighted else 0
            for start in range(0, width, LANES):
                prefetch(row_counts, coming_row + start)
                prefetch(word_counts, coming_word + start)
                in_row = add(load(row_counts, row + start), load(alpha, prior + start))
                if weighted:
                    in_row = multiply(in_row, load(factors, factor + start))
                if word_betas:
                    prefetch(beta, coming_word + start)
                of_word = add(load(word_counts, word + start), load(beta, word + start) if word_betas else smoothing)
                both = multiply(in_row, of_word)
                if width > _NARROW:
                    weight = add(weight, multiply(both, load(scratch, own + start)))
                else:
                    weight = add(weight, divide(both, smoothed(load(totals, own + start), start)))
                store(scratch, sums + own + start, weight)

        def draw(stream: int, token: int) -> None:
            # No branch: counting comparisons finds the lane, and then the vector within that lane.
            state = states[unsigned(stream)] * unsigned(MULTIPLIER) + unsigned(INCREMENT)
            states[unsigned(stream)] = state
            uniform = np.float32(np.int32(state >> unsigned(40))) * np.float32(2.0**-24)
            own = sums + stream * width
            per_lane = load(scratch, own + width - LANES)
            running = running_sum(per_lane)
            point = spread(uniform * last(running))
            topic = lane = min(count_at_most(running, point), top_lane)
            if width > LANES:
                store(scratch, own + width - LANES, subtract(point, subtract(running, per_lane)))
                rest = scratch[unsigned(own + width - LANES + lane)]
                for start in range(0, width - LANES, LANES):
                    topic += LANES * (scratch[unsigned(own + start + lane)] <= rest)
                topic -= LANES * (topic >= topic_count)  # Rounding may reach the padding.
            topics[unsigned(token)] = topic

        for start in range(0, sums, LANES):
            store(scratch, start, divide(one, smoothed(load(totals, start), start % width)))
        longest = 0
        for stream in range(STREAMS):
            longest = max(longest, ends[stream] - firsts[stream])
        for step in range(longest):
            for stream in range(STREAMS):
                token = firsts[stream] + step
                if token < ends[stream]:
                    count(stream, token, -1.0)
                    weigh(stream, token)
            for stream in range(STREAMS):
                token = firsts[stream] + step
                if token < ends[stream]:
                    draw(stream, token)
            for stream in range(STREAMS):
                token = firsts[stream] + step
                if token < ends[stream]:
                    count(stream, token, 1.0)

    return kernel(sample_blocks)
