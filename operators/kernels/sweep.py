"""The inner loops of collapsed Gibbs sampling for LDA (Griffiths and Steyvers 2004).

A token of word w in row d takes topic k with a probability proportional to

    f_dk (n_dk + alpha_dk) (n_wk + beta_wk) / (n_k + sum_w beta_wk)

where the counts leave the token itself out. Plain LDA has f = 1, one alpha for all rows and one beta for all words, and
is compiled without the rest. Counts are rows padded to whole vectors of 16 lanes; the padding has alpha = 0 and so no
weight. The priors are added in registers, so the counts stay exact whole numbers.

Within a block, every token waits for the one before it. So `STREAMS` blocks that share no row and no word take turns,
each with its own random state and copy of the totals, and the processor works on one while another waits. No draw
has a branch: the weights are summed lane by lane, comparisons find the lane, and then the vector within that lane.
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
    is_at_most,
    last,
    load,
    multiply,
    prefetch,
    running_sum,
    spread,
    store,
    subtract,
)

STREAMS = 4
NARROW = 2 * LANES
"""Up to this width, tokens go row by row. Beyond it they go word by word, and the rows' counts are whole numbers."""
# Knuth's 64-bit linear congruential generator; only its top 24 bits are used.
MULTIPLIER, INCREMENT = 6364136223846793005, 1442695040888963407
_AHEAD, _NARROW_AHEAD = 3, 8

Floats = NDArray[np.float32]
Ids = NDArray[np.int32]
unsigned = np.uint64  # An unsigned index spares numba's test for a negative one.


def scratch_size(width: int) -> int:
    return 2 * STREAMS * width + NARROW * NARROW


@cache
def block_sampler(
    width: int, row_alphas: bool = False, weighted: bool = False, word_betas: bool = False
) -> Callable[..., None]:
    """The sampler for rows of `width` lanes. It is compiled for that width, so that its loops unroll."""
    sums, identity = STREAMS * width, 2 * STREAMS * width  # Where these start in `scratch`.
    side = width if width <= NARROW else LANES

    def sample_blocks(
        firsts: NDArray[np.int64],
        ends: NDArray[np.int64],
        states: NDArray[np.uint64],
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
        """Draw the tokens of `STREAMS` blocks anew."""
        smoothing, smoothing_sum = spread(beta[0]), spread(beta_sums[0])
        top_lane, last_token = min(topic_count, LANES) - 1, len(rows) - 1

        def next_uniform(stream: int) -> float:
            state = states[unsigned(stream)] * unsigned(MULTIPLIER) + unsigned(INCREMENT)
            states[unsigned(stream)] = state
            return np.float32(np.int32(state >> unsigned(40))) * np.float32(2.0**-24)  # type: ignore[return-value]

        def of_row(counts: Any, row: int, start: int) -> Any:
            value = add(counts, load(alpha, (alpha_classes[unsigned(row)] * width if row_alphas else 0) + start))
            return multiply(value, load(factors, factor_classes[unsigned(row)] * width + start)) if weighted else value

        def of_word(counts: Any, total: Any, word: int, start: int) -> Any:
            above = add(counts, load(beta, word * width + start) if word_betas else smoothing)
            return divide(above, add(total, load(beta_sums, start) if word_betas else smoothing_sum))

        # Narrow rows stay in registers throughout a draw. A row of the identity matrix stands for the token.

        def without(stream: int, row: int, word: int, topic: int, start: int) -> tuple[Any, Any, Any, Any]:
            own = load(scratch, identity + topic * width + start)
            in_row = subtract(load(row_counts, row * width + start), own)
            in_word = subtract(load(word_counts, word * width + start), own)
            total = subtract(load(totals, stream * width + start), own)
            return in_row, in_word, total, multiply(of_row(in_row, row, start), of_word(in_word, total, word, start))

        def put_back(stream: int, row: int, word: int, topic: int, start: int, counts: Any) -> None:
            own = load(scratch, identity + topic * width + start)
            store(row_counts, row * width + start, add(counts[0], own))
            store(word_counts, word * width + start, add(counts[1], own))
            store(totals, stream * width + start, add(counts[2], own))

        def redraw(stream: int, token: int) -> None:
            row, word, old = rows[unsigned(token)], words[unsigned(token)], topics[unsigned(token)]
            coming = words[unsigned(min(token + _NARROW_AHEAD, last_token))] * width
            for start in range(0, width, LANES):
                prefetch(word_counts, coming + start)  # Another core may have had it last.
            low = high = without(stream, row, word, old, 0)
            per_lane = low[3]
            if width > LANES:
                high = without(stream, row, word, old, LANES)
                per_lane = add(per_lane, high[3])
            running = running_sum(per_lane)
            point = multiply(spread(next_uniform(stream)), spread(last(running)))
            topic = min(count_at_most(running, point), top_lane)
            if width > LANES:
                beyond = is_at_most(subtract(running, high[3]), point) & ((1 << (topic_count - LANES)) - 1)
                topic += LANES * ((beyond >> topic) & 1)
                put_back(stream, row, word, topic, LANES, high)
            put_back(stream, row, word, topic, 0, low)
            topics[unsigned(token)] = topic

        # For wide rows, `scratch` holds each stream's part of the weights that only the word decides, then its sums.

        def count(stream: int, token: int, change: int) -> None:
            row, word, topic = rows[unsigned(token)], words[unsigned(token)], topics[unsigned(token)]
            row_counts[unsigned(row * width + topic)] += change
            # Whole vectors: loading one just after a single lane of it was stored would stall the processor.
            start = topic & -LANES
            step = multiply(load(scratch, identity + (topic - start) * LANES), spread(change))
            in_word = add(load(word_counts, word * width + start), step)
            total = add(load(totals, stream * width + start), step)
            store(word_counts, word * width + start, in_word)
            store(totals, stream * width + start, total)
            store(scratch, stream * width + start, of_word(in_word, total, word, start))

        def take_up(stream: int, token: int) -> None:
            word, own = words[unsigned(token)], stream * width
            if token == firsts[unsigned(stream)] or word != words[unsigned(token - 1)]:
                for start in range(0, width, LANES):
                    store(
                        scratch,
                        own + start,
                        of_word(load(word_counts, word * width + start), load(totals, own + start), word, start),
                    )
            count(stream, token, -1)

        def weigh(stream: int, token: int) -> None:
            row, own, per_lane = rows[unsigned(token)], stream * width, spread(0.0)
            coming = rows[unsigned(min(token + _AHEAD, last_token))] * width
            for start in range(0, width, LANES):
                prefetch(row_counts, coming + start)
                weights = multiply(
                    of_row(load(row_counts, row * width + start), row, start), load(scratch, own + start)
                )
                per_lane = add(per_lane, weights)
                store(scratch, sums + own + start, per_lane)

        def draw(stream: int, token: int) -> None:
            own = sums + stream * width
            per_lane = load(scratch, own + width - LANES)
            running = running_sum(per_lane)
            point = multiply(spread(next_uniform(stream)), spread(last(running)))
            topic = lane = min(count_at_most(running, point), top_lane)
            store(scratch, own + width - LANES, subtract(point, subtract(running, per_lane)))
            rest, vectors = scratch[unsigned(own + width - LANES + lane)], width // LANES
            while vectors > 1:
                half = vectors >> 1
                topic += LANES * half * (scratch[unsigned(own + topic + LANES * (half - 1))] <= rest)
                vectors -= half
            topics[unsigned(token)] = topic - LANES * (topic >= topic_count)  # Rounding may reach the padding.

        longest = 0
        for stream in range(STREAMS):
            longest = max(longest, ends[stream] - firsts[stream])
        for place in range(side * side):
            scratch[identity + place] = place % (side + 1) == 0
        if width <= NARROW:
            for step in range(longest):
                for stream in range(STREAMS):
                    if firsts[stream] + step < ends[stream]:
                        redraw(stream, firsts[stream] + step)
        for step in range(0 if width <= NARROW else longest):
            for stream in range(STREAMS):
                if firsts[stream] + step < ends[stream]:
                    take_up(stream, firsts[stream] + step)
            for stream in range(STREAMS):
                if firsts[stream] + step < ends[stream]:
                    weigh(stream, firsts[stream] + step)
            for stream in range(STREAMS):
                if firsts[stream] + step < ends[stream]:
                    draw(stream, firsts[stream] + step)
            for stream in range(STREAMS):
                if firsts[stream] + step < ends[stream]:
                    count(stream, firsts[stream] + step, 1)

    return kernel(sample_blocks)
