"""Sampling with so few topics that a token's weights fit into two vectors. Tokens go row by row."""

from typing import Any

from workbench.kernels.compiling import inlined
from workbench.kernels.lanes import (
    HALF,
    LANES,
    add,
    is_at_most,
    load,
    load_half,
    lower_half,
    multiply,
    prefetch,
    running_sum,
    store,
    store_half,
    subtract,
)
from workbench.kernels.topic_weights import STREAMS, Form, State, draw_lane, of_row, of_word, unsigned

NARROW = 2 * LANES
_AHEAD = 16


@inlined
def _load(form: Form, table: Any, row: int, start: int) -> Any:
    place = row * form.width + start
    return load_half(table, place) if form.used - start == HALF else load(table, place)


@inlined
def _store(form: Form, table: Any, row: int, start: int, value: Any) -> None:
    if form.used - start == HALF:
        store_half(table, row * form.width + start, value)
    else:
        store(table, row * form.width + start, value)


@inlined
def _weights(form: Form, state: State, stream: int, token: int, start: int) -> Any:
    row, word = state.rows[unsigned(token)], state.words[unsigned(token)]
    own = _load(form, state.identity, state.topics[unsigned(token)], start)
    in_row = subtract(_load(form, state.row_counts, row, start), own)
    in_word = subtract(_load(form, state.word_counts, word, start), own)
    total = subtract(_load(form, state.totals, stream, start), own)
    weights = multiply(of_row(form, in_row, row, start), of_word(form, in_word, total, word, start))
    return lower_half(weights) if form.used - start == HALF else weights


@inlined
def _weigh(form: Form, state: State, stream: int, token: int) -> Any:
    """The weights by lane, and the part of them that is in the second vector."""
    low = _weights(form, state, stream, token, 0)
    if form.width == LANES:
        return low, form.zeros
    high = _weights(form, state, stream, token, LANES)
    return add(low, high), high


@inlined
def _sum(form: Form, weights: Any) -> Any:
    return running_sum(weights[0], form.zeros), weights[1]


@inlined
def _draw(form: Form, state: State, stream: int, sums: Any) -> int:
    running, high = sums
    lane, point = draw_lane(form, running, state.randoms, stream)
    if form.width == LANES:
        return lane
    beyond = is_at_most(subtract(running, high), point) & ((1 << (form.topic_count - LANES)) - 1)
    return int(lane + LANES * ((beyond >> lane) & 1))


@inlined
def _recount(form: Form, state: State, stream: int, token: tuple[int, int, int], topic: int, start: int) -> None:
    row, word, old = token
    loss, gain = _load(form, state.identity, old, start), _load(form, state.identity, topic, start)
    change = subtract(gain, loss)
    _store(form, state.row_counts, row, start, add(_load(form, state.row_counts, row, start), change))
    _store(form, state.word_counts, word, start, add(_load(form, state.word_counts, word, start), change))
    _store(form, state.totals, stream, start, add(subtract(_load(form, state.totals, stream, start), loss), gain))


@inlined
def _move(form: Form, state: State, stream: int, token: int, topic: int) -> None:
    before = state.rows[unsigned(token)], state.words[unsigned(token)], state.topics[unsigned(token)]
    state.topics[unsigned(token)] = topic
    _recount(form, state, stream, before, topic, 0)
    if form.width > LANES:
        _recount(form, state, stream, before, topic, LANES)


@inlined
def _advance(form: Form, state: State, firsts: Any, stream: int, step: int, under_way: Any) -> Any:
    """Finish this stream's token, and bring each of the three other streams one stage further."""
    topic, sums, weights = under_way
    _move(form, state, stream, firsts[stream] + step, topic)
    topic, sums = _draw(form, state, (stream + 1) % STREAMS, sums), _sum(form, weights)
    starting = (stream + 3) % STREAMS
    token = firsts[starting] + step + (stream > 0)
    coming = state.words[unsigned(token + _AHEAD)] * form.width  # Another core may have had these counts last.
    prefetch(state.word_counts, coming)
    if form.width > LANES:
        prefetch(state.word_counts, coming + LANES)
    return topic, sums, _weigh(form, state, starting, token)


@inlined
def sample_narrow(form: Form, state: State, firsts: Any, sizes: Any) -> None:
    """The streams are a stage apart, so that no stage has to wait for the one just before it."""
    steps = max(min(sizes) - _AHEAD - 1, 0)
    if steps:
        topic = _draw(form, state, 0, _sum(form, _weigh(form, state, 0, firsts[0])))
        under_way = topic, _sum(form, _weigh(form, state, 1, firsts[1])), _weigh(form, state, 2, firsts[2])
        for step in range(steps):  # Spelt out: a loop over the streams is a third slower.
            under_way = _advance(form, state, firsts, 0, step, under_way)
            under_way = _advance(form, state, firsts, 1, step, under_way)
            under_way = _advance(form, state, firsts, 2, step, under_way)
            under_way = _advance(form, state, firsts, 3, step, under_way)
        _move(form, state, 0, firsts[0] + steps, under_way[0])
    for step in range(steps, max(sizes)):
        for stream in range(1 if steps and step == steps else 0, STREAMS):
            if step < sizes[stream]:
                token = firsts[stream] + step
                topic = _draw(form, state, stream, _sum(form, _weigh(form, state, stream, token)))
                _move(form, state, stream, token, topic)
