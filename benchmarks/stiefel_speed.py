"""1,000 Stiefel steps with 100 factors and 50,000 words, beside pymanopt on the same cost from the same start."""

import resource
import time
from contextlib import suppress

import numpy as np
import pymanopt
import scipy.sparse
from common import call, machine, print_table, shared
from sklearn.feature_extraction.text import TfidfVectorizer

from operators.kernels import stiefel
from operators.kernels.factoring import top_singular

WORDS, FACTORS, WEIGHT = 50_000, 100, 1.0
texts = [
    call("read_csv", csv_file=shared(f"corpora/amazon/{name}.text.csv.gz")).strings("text")
    for name in ("books", "kitchen")
]
MATRIX = TfidfVectorizer(ngram_range=(1, 2), max_features=WORDS, sublinear_tf=True).fit_transform(texts[0] + texts[1])
MATRIX = scipy.sparse.csr_array(MATRIX)
START = top_singular(MATRIX, FACTORS)[1]
# Every row stands once in the cost that both are measured by.
PAIRED = MATRIX[np.concatenate([side * 2000 + np.random.RandomState(side).permutation(2000) for side in (0, 1)])]
WIDTH = 0.5


def cost(point):
    return stiefel.cost(PAIRED @ point, WIDTH, WEIGHT)[1]


def ours():
    """Seconds and cost along the way. Measuring the cost is not timed."""
    course, began = [], time.perf_counter()

    def report(done, tall, small):
        nonlocal began
        now = time.perf_counter()
        course.append((now - began, stiefel.cost(PAIRED @ tall @ small, WIDTH, WEIGHT)[1]))
        began += time.perf_counter() - now

    return stiefel.descend(MATRIX, 2000, START, stiefel.cayley, 1000, WEIGHT, WIDTH, 0, report)[0], course


def theirs(optimiser, goal):
    manifold, course, began = pymanopt.manifolds.Stiefel(WORDS, FACTORS), [], time.perf_counter()

    @pymanopt.function.numpy(manifold)
    def watched(point):
        course.append((time.perf_counter() - began, cost(point)))
        if course[-1][1] <= goal:
            raise StopIteration
        return course[-1][1]

    gradient = pymanopt.function.numpy(manifold)(
        lambda point: PAIRED.T @ stiefel.cost(PAIRED @ point, WIDTH, WEIGHT)[0]
    )
    with suppress(StopIteration):
        optimiser(verbosity=0, max_time=600).run(
            pymanopt.Problem(manifold, watched, euclidean_gradient=gradient), initial_point=START
        )
    return course


if __name__ == "__main__":
    print(machine())
    point, course = ours()
    drift = np.abs(point.T @ point - np.eye(FACTORS)).max()
    print(f"{course[-1][0]:.1f} s to the cost {course[-1][1]:.4f}; |P'P - I| = {drift:.0e}")
    print(f"Peak memory of the whole program: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e3:.0f} MB")
    peers = [
        theirs(one, course[-1][1])
        for one in (pymanopt.optimizers.ConjugateGradient, pymanopt.optimizers.SteepestDescent)
    ]
    rows = []
    for share in (0.5, 0.9, 1.0):
        goal = cost(START) * (1 - share) + course[-1][1] * share
        own, *others = (next((seconds for seconds, value in one if value <= goal), np.inf) for one in (course, *peers))
        rows.append(
            [f"{goal:.4f}", *(f"{seconds:.1f} s" for seconds in (own, *others)), f"**{min(others) / own:.1f}**"]
        )
    print_table(["Cost", "Ours", "Conjugate gradients", "Steepest descent", "Times as soon"], rows)
