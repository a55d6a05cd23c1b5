"""Sampling with many topics. Tokens go word by word, and the rows' counts are whole numbers.

The scratch holds each stream's part of the weights that only the word decides, and after these each stream's sums.
"""

from typing import Any

from workbench.kernels.compiling import inlined, specialised
from workbench.kernels.lanes import LANES, add, load, multiply, prefetch, running_sum, spread, store, subtract
from workbench.kernels.topic_weights import STREAMS, Form, State, draw_lane, of_row, of_word, unsigned

_AHEAD = 6
_FEW_VECTORS = 8
"""Among so few, comparing with all at once is quicker than halving, whose choices LLVM may turn into branches."""


@inlined
def _count(width: int, form: Form, state: State, stream: int, token: int, change: int) -> None:
    row, word, topic = state.rows[unsigned(token)], state.words[unsigned(token)], state.topics[unsigned(token)]
    state.row_counts[unsigned(row * width + topic)] += change
    # Whole vectors: loading one just after a single lane of it was stored would stall the processor.
    start = topic & -LANES
    step = multiply(load(state.identity, (topic - start) * LANES), spread(change))
    in_word = add(load(state.word_counts, word * width + start), step)
    total = add(load(state.totals, stream * width + start), step)
    store(state.word_counts, word * width + start, in_word)
    store(state.totals, stream * width + start, total)
    store(state.scratch, stream * width + start, of_word(form, in_word, total, word, start))


@specialised
def _take_up(width: int, form: Form, state: State, stream: int, token: int, is_first: bool) -> None:
    word, own = state.words[unsigned(token)], stream * width
    if is_first or word != state.words[unsigned(token - 1)]:
        for start in range(0, width, LANES):
            prefetch(state.word_counts, (word + 2) * width + start)
            in_word = load(state.word_counts, word * width + start)
            store(state.scratch, own + start, of_word(form, in_word, load(state.totals, own + start), word, start))
    _count(width, form, state, stream, token, -1)


@specialised
def _weigh(width: int, form: Form, state: State, stream: int, token: int) -> None:
    row, per_lane = state.rows[unsigned(token)], spread(0.0)
    coming = state.rows[unsigned(min(token + _AHEAD, len(state.rows) - 1))] * width
    for start in range(0, width, 2 * LANES):  # A cache line holds two vectors of short counts.
        prefetch(state.row_counts, coming + start)
    prefetch(state.row_counts, coming + width - 1)
    for start in range(0, width, LANES):
        in_row = of_row(form, load(state.row_counts, row * width + start), row, start)
        per_lane = add(per_lane, multiply(in_row, load(state.scratch, stream * width + start)))
        store(state.scratch, (STREAMS + stream) * width + start, per_lane)


@inlined
def _draw(width: int, form: Form, state: State, stream: int, token: int, step: int) -> None:
    own = (STREAMS + stream) * width
    end = own + width - LANES
    per_lane = load(state.scratch, end)
    running = running_sum(per_lane, form.zeros)
    topic, point = draw_lane(form, state, running, stream, step)
    store(state.scratch, end, subtract(point, subtract(running, per_lane)))
    rest, vectors = state.scratch[unsigned(end + topic)], width // LANES
    while vectors > _FEW_VECTORS:
        half = vectors >> 1
        topic += LANES * half * (state.scratch[unsigned(own + topic + LANES * (half - 1))] <= rest)
        vectors -= half
    below = 0
    for vector in range(vectors - 1):
        below += state.scratch[unsigned(own + topic + LANES * vector)] <= rest
    topic += LANES * below
    state.topics[unsigned(token)] = topic - LANES * (topic >= form.topic_count)  # Rounding may reach the padding.


@specialised
def sample_wide(width: int, form: Form, state: State, firsts: Any, sizes: Any) -> None:
    for step in range(max(sizes)):
        for stream in range(STREAMS):
            if step < sizes[stream]:
                _take_up(width, form, state, stream, firsts[stream] + step, step == 0)
        for stream in range(STREAMS):
            if step < sizes[stream]:
                _weigh(width, form, state, stream, firsts[stream] + step)
        if step < sizes[0]:  # Spelt out: in a loop, LLVM turns the search's choices into branches.
            _draw(width, form, state, 0, firsts[0] + step, step)
        if step < sizes[1]:
            _draw(width, form, state, 1, firsts[1] + step, step)
        if step < sizes[2]:
            _draw(width, form, state, 2, firsts[2] + step, step)
        if step < sizes[3]:
            _draw(width, form, state, 3, firsts[3] + step, step)
        for stream in range(STREAMS):
            if step < sizes[stream]:
                _count(width, form, state, stream, firsts[stream] + step, 1)
