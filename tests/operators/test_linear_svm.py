import numpy as np
import pytest
import scipy.sparse
from sklearn.svm import LinearSVC

from workbench.kernels.linear_svm import one_against_rest


@pytest.mark.parametrize(("classes", "tolerance", "signal"), [(2, 0.1, 1), (2, 1e-4, 0), (5, 0.1, 0), (5, 1e-4, 1)])
def test_it_stops_at_the_weights_of_scikit_learn(classes, tolerance, signal):
    random = np.random.RandomState(classes)
    targets = random.randint(classes, size=400)
    values = random.rand(400, 60) * (random.rand(400, 60) < 0.1)
    values[np.arange(400), targets] += signal * random.rand(400)
    values[:3] = 0
    matrix, weights = scipy.sparse.csr_array(values), random.randint(0, 4, 400) / 2
    theirs = LinearSVC(loss="hinge", C=2, tol=tolerance, random_state=0, max_iter=20_000).fit(matrix, targets, weights)
    slopes, intercepts = one_against_rest(matrix, targets, classes, 2 * weights, tolerance, lambda share: None)
    assert np.allclose(slopes, theirs.coef_, 0, 1e-9)
    assert np.allclose(intercepts, theirs.intercept_, 0, 1e-9)


@pytest.mark.parametrize(("classes", "signal"), [(8, 1), (18, 0), (27, 1)])
def test_many_classes_reach_the_same_optimum(classes, signal):
    random = np.random.RandomState(classes)
    targets, weights = random.randint(classes, size=400), random.randint(0, 4, 400) / 2
    values = random.rand(400, 200) * (random.rand(400, 200) < 0.1)
    values[np.arange(400), targets] += signal * random.rand(400)
    matrix = scipy.sparse.csr_array(values)
    theirs = LinearSVC(loss="hinge", C=2, tol=1e-8, random_state=0, max_iter=100_000).fit(matrix, targets, weights)
    slopes, intercepts = one_against_rest(matrix, targets, classes, 2 * weights, 1e-8, lambda share: None)
    assert np.allclose(slopes, theirs.coef_, 0, 1e-6)
    assert np.allclose(intercepts, theirs.intercept_, 0, 1e-6)
