"""The weights with which collapsed Gibbs sampling for LDA (Griffiths and Steyvers 2004) draws a token's topic.

A token of word w in row d takes topic k with a probability proportional to

    f_dk (n_dk + alpha_dk) (n_wk + beta_wk) / (n_k + sum_w beta_wk)

where the counts leave the token itself out. Plain LDA has f = 1, one alpha for all rows and one beta for all words, and
is compiled without the rest. Counts are rows padded to whole vectors of 16 lanes; the padding has alpha = 0 and so no
weight. The priors are added in registers, so the counts stay exact whole numbers.

No draw has a branch: the weights are summed lane by lane, comparisons find the lane, and then the vector in that lane.
"""

from typing import Any, NamedTuple

import numpy as np

from workbench.kernels.aliases import Floats, Ids
from workbench.kernels.compiling import inlined
from workbench.kernels.lanes import LANES, add, count_at_most, divide, last, load, multiply, spread

STREAMS = 4
"""Within a block, every token waits for the one before it. So this many blocks that share no row and no word take
turns, each with its own random state and copy of the totals, and the processor works on one while another waits."""
# Knuth's 64-bit linear congruential generator; only its top bits are used.
MULTIPLIER, INCREMENT = 6364136223846793005, 1442695040888963407

unsigned = np.uint64  # An unsigned index spares numba's test for a negative one.
LEAP = 8
"""A generator skips so many steps by one multiplication and one addition."""
_LEAP_MULTIPLIER = unsigned(MULTIPLIER**LEAP % 2**64)
_LEAP_INCREMENT = unsigned(INCREMENT * sum(MULTIPLIER**power for power in range(LEAP)) % 2**64)


class Form(NamedTuple):
    """What the weights are made of. The first six are constants in a compiled sampler, so tests of them vanish."""

    width: int
    used: int
    """The lanes that are computed, which may end in the middle of a vector."""
    teams: int
    """How many teams of `STREAMS` streams are sampled side by side."""
    row_alphas: bool
    weighted: bool
    word_betas: bool
    alpha: Floats
    alpha_classes: Ids
    factors: Floats
    factor_classes: Ids
    beta: Floats
    beta_sums: Floats
    even_beta: Any
    even_beta_sum: Any
    topic_count: int
    zeros: Any


class State(NamedTuple):
    """What the streams work on."""

    rows: Ids
    words: Ids
    topics: Any
    row_counts: Any
    word_counts: Floats
    totals: Floats
    uniforms: Floats
    """The random number of each step and stream."""
    identity: Floats
    """Row k stands for one token of topic k."""
    scratch: Floats


@inlined
def of_row(form: Form, counts: Any, row: int, start: int) -> Any:
    own = form.alpha_classes[unsigned(row)] * form.width if form.row_alphas else 0
    value = add(counts, load(form.alpha, own + start))
    if form.weighted:
        return multiply(value, load(form.factors, form.factor_classes[unsigned(row)] * form.width + start))
    return value


@inlined
def of_word(form: Form, counts: Any, total: Any, word: int, start: int) -> Any:
    if form.word_betas:
        above = add(counts, load(form.beta, word * form.width + start))
        return divide(above, add(total, load(form.beta_sums, start)))
    return divide(add(counts, form.even_beta), add(total, form.even_beta_sum))


@inlined
def next_random(random: np.uint64) -> np.uint64:
    return random * unsigned(MULTIPLIER) + unsigned(INCREMENT)


@inlined
def fill_uniforms(form: Form, uniforms: Floats, steps: int, seeds: Any, randoms: Any) -> None:
    """`randoms` gets the generators' states for `LEAP` steps, which then leap so many steps as one vector."""
    streams = form.teams * STREAMS
    for place in range(LEAP * streams):
        randoms[place] = next_random(seeds[place] if place < streams else randoms[place - streams])
    for start in range(0, steps * streams, LEAP * streams):
        for place in range(LEAP * streams):
            random = randoms[unsigned(place)]
            uniforms[unsigned(start + place)] = np.float32(np.int32(random >> unsigned(40))) * np.float32(2.0**-24)
            randoms[unsigned(place)] = random * _LEAP_MULTIPLIER + _LEAP_INCREMENT


@inlined
def draw_lane(form: Form, state: State, running: Any, stream: int, step: int) -> tuple[int, Any]:
    """The lane, and the point that was drawn on the running sum of the lanes' weights."""
    uniform = state.uniforms[unsigned(step * form.teams * STREAMS + stream)]
    point = multiply(spread(uniform), spread(last(running)))
    return min(count_at_most(running, point), min(form.topic_count, LANES) - 1), point
