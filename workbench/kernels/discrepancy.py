"""The maximum mean discrepancy (Gretton and others 2012), and choosing or weighting rows to make it small.

MMD² = E k(x, x') + E k(y, y') - 2 E k(x, y), for rows x and x' of one group and y and y' of the other.
"""

from typing import Any

import numpy as np
import scipy.optimize
import scipy.sparse

from workbench.kernels.aliases import Reals, Whole
from workbench.kernels.gram import Gram, gaussian

_CANDIDATES = 4000
_HEAVIEST = 10
_ENOUGH_REACHED = 20


class Discrepancy:
    """The unbiased MMD² between two groups of documents. It leaves out the pairs of rows within one document."""

    def __init__(self, kernel: Reals, documents: Whole, weights: Reals | None = None) -> None:
        weights = np.ones(len(documents)) if weights is None else weights
        members = scipy.sparse.csr_array((weights, (documents, np.arange(len(documents)))))
        self._sums = members @ (members @ kernel).T
        self._sizes = members.sum(axis=1)
        np.fill_diagonal(self._sums, 0)

    def between(self, sides: Reals) -> Reals:
        """For each column, which has 1 for the documents of one group and 0 for the others."""
        image, rest = self._sums @ sides, 1 - sides

        def within(side: Reals, of_side: Reals) -> Reals:
            return np.asarray((side * of_side).sum(axis=0) / ((self._sizes @ side) ** 2 - self._sizes**2 @ side))

        across = (rest * image).sum(axis=0) / ((self._sizes @ sides) * (self._sizes @ rest))
        return np.asarray(within(sides, image) + within(rest, self._sums.sum(axis=1)[:, None] - image) - 2 * across)

    def test(self, side: Reals, permutations: int, seed: int, rounds: int = 1) -> tuple[float, float]:
        """MMD², and the share of shuffles of the documents, the true one included, that give at least as much.

        Further rounds of so many follow only while few have reached it (Besag and Clifford 1991).
        """
        random = np.random.RandomState(seed)
        found = float(self.between(side[:, None])[0])
        reached, made = 1, 0
        while made < rounds * permutations and (made < permutations or reached <= _ENOUGH_REACHED):
            count = min(500, permutations - made % permutations)
            shuffled = np.column_stack([random.permutation(side) for _ in range(count)])
            reached, made = reached + int((self.between(shuffled) >= found - 1e-12).sum()), made + count
        return found, reached / (made + 1)


def _attraction(gram: Gram, sources: int) -> tuple[Reals, float]:
    """Each source row's mean kernel with the target, and the target's with itself."""
    means = gram.times((np.arange(len(gram)) >= sources)[:, None] / (len(gram) - sources))[:, 0]
    return means[:sources], float(means[sources:].mean())


def herd(gram: Gram, sources: int) -> tuple[Whole, Reals]:
    """Source rows in the order of kernel herding, and the squared distance of their mean to the target's after each.

    The next row is the one that is nearest to the target and furthest from those before (Chen and others 2010). Among
    many rows, several are chosen in turn from the best candidates before all are scored anew.
    """
    attraction, of_target = _attraction(gram, sources)
    order: list[int] = []
    costs: list[float] = []
    taken = np.zeros((len(gram), 1))
    among, toward = 0.0, 0.0  # The sums of the kernel among the rows taken, and from them to the target.
    while len(order) < sources and (not costs or costs[-1] <= 2 * min(costs)):
        crowding = gram.times(taken)[:sources, 0]
        scores = np.where(taken[:sources, 0] > 0, -np.inf, (len(order) + 1) * attraction - crowding)
        candidates = np.argsort(-scores, kind="stable")[: min(_CANDIDATES, sources - len(order))]
        block = gram.block(candidates)
        near = attraction[candidates]
        crowding = crowding[candidates]
        for _ in range(len(candidates) if len(candidates) == sources - len(order) else _CANDIDATES // 8):
            best = int(((len(order) + 1) * near - crowding).argmax())
            among, toward = among + 2 * crowding[best] + block[best, best], toward + near[best]
            order.append(int(candidates[best]))
            costs.append(of_target + among / len(order) ** 2 - 2 * toward / len(order))
            crowding += block[best]
            crowding[best] = np.inf
        taken[order] = 1
    return np.array(order), np.array(costs)


def mean_matching_weights(gram: Gram, sources: int) -> tuple[Reals, list[float]]:
    """Weights from 0 to 10, with the mean 1, that bring the source's mean nearest to the target's (Huang 2007)."""
    attraction, of_target = _attraction(gram, sources)
    costs: list[float] = []

    def cost(weights: Reals) -> tuple[float, Reals]:
        image = gram.times(np.r_[weights, np.zeros(len(gram) - sources)][:, None])[:sources, 0] / sources
        excess = weights.mean() - 1
        value = weights @ (image - 2 * attraction) / sources + of_target + 10 * excess**2
        return sources * value, 2 * (image - attraction + 10 * excess)

    found = scipy.optimize.minimize(
        cost,
        np.ones(sources),
        jac=True,
        bounds=scipy.optimize.Bounds(0, _HEAVIEST),
        method="L-BFGS-B",
        callback=lambda intermediate_result: costs.append(intermediate_result.fun / sources),
        options={"maxiter": 300},
    )
    return found.x / found.x.mean(), [cost(np.ones(sources))[0] / sources, *costs]


def sampled(rows: Whole, most: int, seed: int) -> Whole:
    """Up to `most` of the rows, drawn at random and then sorted."""
    return np.sort(np.random.RandomState(seed).permutation(rows)[:most])


def at_scale(matrix: Any, scores: Reals) -> Any:
    """With as much variance as they explain of the rows, so that no method lowers MMD² by merely shrinking them."""
    centred = scores - scores.mean(axis=0)
    products = matrix.T @ centred
    explained = (products @ np.linalg.pinv(centred.T @ centred, 1e-10, hermitian=True) * products).sum()
    return scipy.sparse.csr_array(centred * np.sqrt(explained / max((centred**2).sum(), 1e-300)))


def squared_mmd(matrix: Any, sources: int, weights: Reals | None, width: float, seed: int) -> float:
    """Between the first rows and the others, on up to 2,000 of each."""
    rows = np.concatenate([sampled(own, 2000, seed) for own in np.split(np.arange(matrix.shape[0]), [sources])])
    kernel = gaussian(matrix[rows], matrix[rows], width)
    found = Discrepancy(kernel, np.arange(len(rows)), None if weights is None else weights[rows])
    return float(found.between((rows < sources).astype(float)[:, None])[0])
