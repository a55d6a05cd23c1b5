"""Sampling with so few topics that a token's weights fit into two vectors. Tokens go row by row."""

from typing import Any, NamedTuple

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


class _Counts(NamedTuple):
    """One vector of each kind."""

    in_row: Any
    in_word: Any
    total: Any


class _Taken(NamedTuple):
    """A token, and the counts without it. They stay in registers until it has its new topic."""

    row: int
    word: int
    low: _Counts
    high: _Counts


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
def _totals(form: Form, state: State, stream: int) -> Any:
    low = _load(form, state.totals, stream, 0)
    return low, low if form.width == LANES else _load(form, state.totals, stream, LANES)


@inlined
def _without(form: Form, state: State, row: int, word: int, topic: int, total: Any, start: int) -> _Counts:
    own = _load(form, state.identity, topic, start)
    in_row, in_word = _load(form, state.row_counts, row, start), _load(form, state.word_counts, word, start)
    return _Counts(subtract(in_row, own), subtract(in_word, own), subtract(total, own))


@inlined
def _weights(form: Form, counts: _Counts, row: int, word: int, start: int) -> Any:
    of_both = of_row(form, counts.in_row, row, start), of_word(form, counts.in_word, counts.total, word, start)
    weights = multiply(of_both[0], of_both[1])
    return lower_half(weights) if form.used - start == HALF else weights


@inlined
def _weigh(form: Form, state: State, token: int, totals: Any) -> Any:
    """The token, its weights by lane, and the part of them that is in the second vector."""
    row, word, topic = state.rows[unsigned(token)], state.words[unsigned(token)], state.topics[unsigned(token)]
    low = _without(form, state, row, word, topic, totals[0], 0)
    weights = _weights(form, low, row, word, 0)
    if form.width == LANES:
        return _Taken(row, word, low, low), weights, form.zeros
    high = _without(form, state, row, word, topic, totals[1], LANES)
    beyond = _weights(form, high, row, word, LANES)
    return _Taken(row, word, low, high), add(weights, beyond), beyond


@inlined
def _sum(form: Form, weighed: Any) -> Any:
    taken, weights, high = weighed
    return taken, running_sum(weights, form.zeros), high


@inlined
def _draw(form: Form, state: State, stream: int, step: int, summed: Any) -> tuple[_Taken, int]:
    taken, running, high = summed
    lane, point = draw_lane(form, state, running, stream, step)
    if form.width == LANES:
        return taken, lane
    beyond = is_at_most(subtract(running, high), point) & ((1 << (form.topic_count - LANES)) - 1)
    return taken, int(lane + LANES * ((beyond >> lane) & 1))


@inlined
def _recount(form: Form, state: State, stream: int, drawn: tuple[_Taken, int], counts: _Counts, start: int) -> Any:
    taken, topic = drawn
    gain = _load(form, state.identity, topic, start)
    _store(form, state.row_counts, taken.row, start, add(counts.in_row, gain))
    _store(form, state.word_counts, taken.word, start, add(counts.in_word, gain))
    total = add(counts.total, gain)
    _store(form, state.totals, stream, start, total)
    return total


@inlined
def _move(form: Form, state: State, stream: int, token: int, drawn: tuple[_Taken, int]) -> Any:
    """Gives the stream's new totals."""
    taken, state.topics[unsigned(token)] = drawn
    low = _recount(form, state, stream, drawn, taken.low, 0)
    return low, low if form.width == LANES else _recount(form, state, stream, drawn, taken.high, LANES)


@inlined
def _advance(form: Form, state: State, firsts: Any, lead: int, stream: int, step: int, under_way: Any) -> Any:
    """Finish this stream's token, and bring each other stream of its team one stage further."""
    drawn, summed, weighed, totals = under_way
    own_totals = _move(form, state, lead + stream, firsts[lead + stream] + step, drawn)
    drawn = _draw(form, state, lead + (stream + 1) % STREAMS, step + (stream + 1) // STREAMS, summed)
    summed = _sum(form, weighed)
    token = firsts[lead + (stream + 3) % STREAMS] + step + (stream > 0)
    coming = state.words[unsigned(token + _AHEAD)] * form.width  # Another core may have had these counts last.
    prefetch(state.word_counts, coming)
    if form.width > LANES:
        prefetch(state.word_counts, coming + LANES)
    return drawn, summed, _weigh(form, state, token, totals), own_totals


@inlined
def _start(form: Form, state: State, firsts: Any, stream: int, step: int) -> Any:
    return _weigh(form, state, firsts[stream] + step, _totals(form, state, stream))


@inlined
def _get_under_way(form: Form, state: State, firsts: Any, lead: int) -> Any:
    """For the team whose first stream is `lead`."""
    return (
        _draw(form, state, lead, 0, _sum(form, _start(form, state, firsts, lead, 0))),
        _sum(form, _start(form, state, firsts, lead + 1, 0)),
        _start(form, state, firsts, lead + 2, 0),
        _totals(form, state, lead + 3),
    )


@inlined
def _advance_teams(form: Form, state: State, firsts: Any, stream: int, step: int, teams: Any) -> Any:
    one = _advance(form, state, firsts, 0, stream, step, teams[0])
    return one, one if form.teams == 1 else _advance(form, state, firsts, STREAMS, stream, step, teams[1])


@inlined
def sample_narrow(form: Form, state: State, firsts: Any, sizes: Any) -> None:
    """The streams are a stage apart, so that no stage has to wait for the one just before it."""
    steps = max(min(sizes) - _AHEAD - 1, 0)
    if steps:
        one = _get_under_way(form, state, firsts, 0)
        teams = one, one if form.teams == 1 else _get_under_way(form, state, firsts, STREAMS)
        for step in range(steps):  # Spelt out: a loop over the streams is a third slower.
            teams = _advance_teams(form, state, firsts, 0, step, teams)
            teams = _advance_teams(form, state, firsts, 1, step, teams)
            teams = _advance_teams(form, state, firsts, 2, step, teams)
            teams = _advance_teams(form, state, firsts, 3, step, teams)
    for step in range(steps, max(sizes)):
        for stream in range(form.teams * STREAMS):
            if step < sizes[stream]:
                drawn = _draw(form, state, stream, step, _sum(form, _start(form, state, firsts, stream, step)))
                _move(form, state, stream, firsts[stream] + step, drawn)
