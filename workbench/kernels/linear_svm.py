"""A linear SVM by dual coordinate descent with shrinking (Hsieh, Chang, Lin, Keerthi and Sundararajan 2008).

It minimises (|w|² + b²) / 2 + sum_i C_i max(0, 1 - y_i (w·x_i + b)), where (w, b) = sum_i a_i y_i (x_i, 1) and
0 <= a_i <= C_i. Rows are visited in the order of scikit-learn's `LinearSVC(loss="hinge", random_state=0)`, so both stop
at the same weights, however loose the tolerance. Unlike that, several fits can run at once. Eight classes or more
first descend together in single precision, and so stop elsewhere within the tolerance.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from workbench.kernels.aliases import Floats, Ids, Progress, Reals, Whole
from workbench.kernels.compiling import inlined, kernel
from workbench.kernels.lanes import (
    LANES,
    add,
    count_at_most,
    divide,
    least,
    load,
    multiply,
    prefetch,
    spread,
    store,
    subtract,
)
from workbench.kernels.random_numbers import below, twister
from workbench.kernels.topic_weights import unsigned

_MOST_PASSES = 20_000
_PASSES_TOGETHER, _FEWEST_TOGETHER = 12, 8


class _Rows(NamedTuple):
    starts: Whole
    columns: Ids
    values: Reals


@inlined
def _fetch(rows: _Rows, row: int) -> None:
    """The rows come in random order, which the processor cannot foresee. Nor could it foresee a row's length."""
    first = rows.starts[unsigned(row)]
    for cell in range(first, first + 64, 16):
        prefetch(rows.columns, cell)
        prefetch(rows.values, cell)
        prefetch(rows.values, cell + 8)


@inlined
def _term(rows: _Rows, cell: int, weights: Reals) -> float:
    return float(rows.values[unsigned(cell)] * weights[np.uint32(rows.columns[unsigned(cell)])])


@inlined
def _score(rows: _Rows, row: int, weights: Reals) -> float:
    """In four sums, since one would wait for each of its additions."""
    cell, end = rows.starts[unsigned(row)], rows.starts[unsigned(row + 1)]
    a = b = c = d = 0.0
    while cell + 4 <= end:
        a += _term(rows, cell, weights)
        b += _term(rows, cell + 1, weights)
        c += _term(rows, cell + 2, weights)
        d += _term(rows, cell + 3, weights)
        cell += 4
    for rest in range(cell, end):
        a += _term(rows, rest, weights)
    return float(a + b + (c + d) + weights[-1])


@inlined
def _add(rows: _Rows, row: int, factor: float, weights: Reals) -> None:
    for cell in range(rows.starts[unsigned(row)], rows.starts[unsigned(row + 1)]):
        weights[np.uint32(rows.columns[unsigned(cell)])] += factor * rows.values[unsigned(cell)]
    weights[-1] += factor


@inlined
def _shuffle(order: Whole, count: int, random: NDArray[np.uint32]) -> None:
    for place in range(count):
        other = place + below(random, count - place)
        order[place], order[other] = order[other], order[place]


@inlined
def _value(rows: _Rows, cell: int) -> Any:
    return spread(np.float32(rows.values[unsigned(cell)]))


@kernel
def _descend_together(
    rows: _Rows, order: Whole, squares: Reals, signs: Floats, costs: Reals, random: NDArray[np.uint32], size: int
) -> Floats:
    """Rough duals of sixteen classes, each in a lane. `signs` has sixteen for each row, and so have the duals."""
    duals, weights = np.zeros(len(signs), np.float32), np.zeros(size * LANES, np.float32)
    zero, one = spread(np.float32(0)), spread(np.float32(1))
    intercepts = zero
    for _ in range(_PASSES_TOGETHER):
        _shuffle(order, len(order), random)
        for place, row in enumerate(order):
            _fetch(rows, order[min(place + 2, len(order) - 1)])
            cells, scores = range(rows.starts[row], rows.starts[row + 1]), intercepts
            for cell in cells:
                scores = add(scores, multiply(_value(rows, cell), load(weights, rows.columns[unsigned(cell)] * LANES)))
            sign, old = load(signs, row * LANES), load(duals, row * LANES)
            fall = divide(subtract(multiply(sign, scores), one), spread(np.float32(squares[row])))
            new = least(subtract(old, least(fall, old)), spread(np.float32(costs[row])))
            change = multiply(sign, subtract(new, old))
            if count_at_most(multiply(change, change), zero) < LANES:
                store(duals, row * LANES, new)
                intercepts = add(intercepts, change)
                for cell in cells:
                    start = rows.columns[unsigned(cell)] * LANES
                    store(weights, start, add(load(weights, start), multiply(_value(rows, cell), change)))
    return duals


@kernel
def _descend(
    rows: _Rows,
    order: Whole,
    squares: Reals,
    signs: Reals,
    costs: Reals,
    tolerance: float,
    random: NDArray[np.uint32],
    duals: Reals,
    weights: Reals,
) -> None:
    """Until the projected gradients of all rows lie within the tolerance of one another. b is the last weight."""
    for row in order:
        if duals[row]:
            _add(rows, row, duals[row] * signs[row], weights)
    active, too_high, too_low = len(order), np.inf, -np.inf
    for _ in range(_MOST_PASSES):
        _shuffle(order, active, random)
        place, highest, lowest = 0, -np.inf, np.inf
        while place < active:
            row = order[place]
            _fetch(rows, order[min(place + 2, active - 1)])
            gradient = signs[row] * _score(rows, row, weights) - 1
            is_least, is_most = duals[row] == 0, duals[row] == costs[row]
            if (is_least and gradient > too_high) or (is_most and gradient < too_low):  # It will stay at its bound.
                active -= 1
                order[place], order[active] = order[active], row
                _fetch(rows, order[max(active - 2, 0)])
                continue
            projected = 0.0 if (is_least and gradient > 0) or (is_most and gradient < 0) else gradient
            highest, lowest = max(highest, projected), min(lowest, projected)
            if abs(projected) > 1e-12:
                dual = min(max(duals[row] - gradient / squares[row], 0.0), costs[row])
                _add(rows, row, (dual - duals[row]) * signs[row], weights)
                duals[row] = dual
            place += 1
        if highest - lowest > tolerance:
            too_high, too_low = highest if highest > 0 else np.inf, lowest if lowest < 0 else -np.inf
        elif active < len(order):
            active, too_high, too_low = len(order), np.inf, -np.inf
        else:
            break


def one_against_rest(
    matrix: Any, targets: Whole, classes: int, costs: Reals, tolerance: float, progress: Progress
) -> tuple[Reals, Reals]:
    """A row of weights and an intercept for each class, or of two for the second. `matrix` is a CSR array."""
    # Copies: numba would compile anew for read-only arrays.
    rows = _Rows(matrix.indptr.astype(np.int64), matrix.indices.astype(np.int32), matrix.data.astype(float))
    squares = type(matrix)((matrix.data**2, matrix.indices, matrix.indptr), matrix.shape).sum(axis=1) + 1
    order = np.argsort(targets, kind="stable")
    order = order[costs[order] > 0]
    random = twister(np.random.RandomState(0).randint(2**31 - 1))
    learnt = [1] if classes == 2 else range(classes)
    found = np.zeros((len(learnt), matrix.shape[1] + 1))
    for done, (kind, weights) in enumerate(zip(learnt, found, strict=True)):
        progress(done / len(learnt))
        if done % LANES == 0:
            rough = np.zeros(len(targets) * LANES, np.float32)
            if len(learnt) - done >= _FEWEST_TOGETHER:
                kinds = np.minimum(np.arange(kind, kind + LANES), classes - 1)
                all_signs = np.where(targets[:, None] == kinds, np.float32(1), np.float32(-1)).ravel()
                rough = _descend_together(rows, order.copy(), squares, all_signs, costs, random, matrix.shape[1])
        signs = np.where(targets == kind, 1.0, -1.0)
        duals = np.minimum(np.nan_to_num(rough[done % LANES :: LANES]), costs)
        _descend(rows, order.copy(), squares, signs, costs, tolerance, random, duals, weights)
    return found[:, :-1], found[:, -1]
