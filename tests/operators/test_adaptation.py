from itertools import permutations, product

import numpy as np
import pytest
import scipy.linalg
import scipy.sparse
from scipy.optimize import approx_fprime
from sklearn.metrics.pairwise import rbf_kernel
from support import apply, call, corpus, table, two_collections, vectorize

from operators.factors.distribution_matching import METHODS
from workbench.errors import UserError
from workbench.kernels import adaptation, discrepancy, stiefel
from workbench.kernels.gram import Gram

MATCHING = "corpus:distribution_matching"
WORDS = ["".join(letters) for letters in product("bcdfghjklm", "aeiou", "pqrstv")]
RANDOM = np.random.RandomState(0)
POINT, GRADIENT = np.linalg.qr(RANDOM.randn(9, 3))[0], RANDOM.randn(9, 3)


@pytest.fixture(scope="module")
def shifted():
    return two_collections()


def test_the_costs_gradient_passes_a_numerical_check():
    rows = np.random.RandomState(0).randn(20, 9)
    numerical = approx_fprime(POINT.ravel(), lambda p: stiefel.cost(rows @ p.reshape(9, 3), 1.3, 0.4)[1], 1e-7)
    assert (rows.T @ stiefel.cost(rows @ POINT, 1.3, 0.4)[0]).ravel() == pytest.approx(numerical, abs=1e-5)


def test_each_step_equals_its_dense_form():
    skew, plain = GRADIENT @ POINT.T - POINT @ GRADIENT.T, np.linalg.qr(POINT - 0.3 * GRADIENT)
    outside = GRADIENT - POINT @ POINT.T @ GRADIENT
    for step, expected in (
        (stiefel.cayley, np.linalg.solve(np.eye(9) + 0.15 * skew, (np.eye(9) - 0.15 * skew) @ POINT)),
        (stiefel.qr, plain.Q * np.sign(plain.R.diagonal())),
        (stiefel.geodesic, scipy.linalg.expm(-0.3 * (outside @ POINT.T - POINT @ outside.T)) @ POINT),
    ):
        of_point, of_gradient = step(POINT.T @ GRADIENT, GRADIENT.T @ GRADIENT, 0.3)
        assert POINT @ of_point + GRADIENT @ of_gradient == pytest.approx(expected)


@pytest.mark.parametrize("method", ["Stiefel", "Stiefel with QR", "Grassmann"])
def test_a_thousand_steps_keep_the_columns_orthonormal_and_lower_the_cost(shifted, method):
    outputs = apply(MATCHING, *shifted, method=method, number_of_factors=5)
    basis, costs = outputs["model"].word_weights, outputs["cost"].data.values("value")
    assert np.abs(basis.T @ basis - np.eye(5)).max() < 1e-11
    assert costs[-1] < costs[0] - 0.05


@pytest.mark.parametrize("method", METHODS)
def test_the_class_signal_stays_and_the_targets_labels_change_nothing(shifted, method):
    source, target = shifted
    outputs = apply(MATCHING, source, target, method=method, number_of_factors=5)
    model, blind = (
        outputs["model"],
        apply(MATCHING, source, target.without(["label"]), method=method, number_of_factors=5),
    )
    assert (blind["model"].scores == model.scores).all()
    predicted = call("apply_model", call("support_vector_machine", outputs["source"], scale=False), outputs["target"])
    if method != "Grassmann":  # Nothing in its cost keeps the content.
        assert call("performance", predicted).summary("accuracy")[0] > 0.9
    again = call("apply_model", model, corpus(*target.values("text")[:3]))
    assert again.values("Factor_1") == pytest.approx(outputs["target"].values("Factor_1")[:3], abs=1e-5)
    if method in (
        "self-training",
        "Stiefel",
        "Stiefel with QR",
        "Transfer Component Analysis",
        "Joint Distribution Adaptation",
    ):
        assert model.mmd[1] < model.mmd[0] / 4


def test_the_adapted_words_are_those_of_one_collection(shifted):
    words = apply(MATCHING, *shifted, number_of_factors=5, source_name="books", target_name="pans")[
        "model"
    ].adapted_words()
    assert {
        (word[0], side) for word, side in zip(words.values("word")[:10], words.values("typical of"), strict=False)
    } == {("s", "books"), ("t", "pans")}


def test_a_word_that_one_side_has_pruned_is_counted_there_too():
    source = vectorize(corpus("river boat", "river boat", "river loan"), prune_method="absolute")
    target = vectorize(corpus("money loan", "money loan river"), prune_method="absolute")
    model = apply(MATCHING, source, target, number_of_factors=1)["model"]
    assert model.rows.vectors.matrix().toarray().tolist() == [
        [1, 0, 0, 1],
        [1, 0, 0, 1],
        [0, 1, 0, 1],
        [0, 1, 1, 0],
        [0, 1, 1, 1],
    ]


def test_bad_collections_are_named(shifted):
    with pytest.raises(UserError, match="no word in common"):
        call(MATCHING, vectorize(corpus("river", "boat")), vectorize(corpus("money", "loan")))
    with pytest.raises(UserError, match="cannot be found with 6 rows"):
        call(MATCHING, *(one.take(range(3)) for one in shifted))
    with pytest.raises(UserError, match="herding with random features"):
        call(MATCHING, *(one.take(np.arange(9000) % 50) for one in shifted), method="herding", number_of_factors=3)


def test_the_comparison_always_has_both_baselines(shifted):
    found = call("corpus:compare_adaptation", *shifted, methods="stiefel", number_of_factors=5)
    assert found.values("method") == ["no adaptation", "SVD", "Stiefel"]
    assert min(found.values("accuracy")) > 0.85


def test_shared_words_weighs_each_factor_by_what_it_has_above_the_next_left_out():
    rows = np.random.RandomState(0).uniform(1, 2, (40, 12))
    _, values, vectors = np.linalg.svd(np.vstack([rows[:20], rows]))
    strengths = np.sqrt(values[:4] ** 2 - 0.99 * values[4] ** 2)
    found = adaptation.shared_words(scipy.sparse.csr_array(rows), 20, 4)
    assert np.abs(found) == pytest.approx(np.abs(vectors[:4].T) * strengths / strengths[0])
    assert np.linalg.matrix_rank(adaptation.shared_words(scipy.sparse.eye_array(12, format="csr"), 6, 4)) == 4


def drawn_from_topics(seed, rows, shares, tilt=1.0):
    """Words of four topics. `tilt` makes every other word so many times as frequent."""
    topics = np.random.RandomState(0).dirichlet(np.full(300, 0.3), 4) * np.resize([1, tilt], 300)
    random = np.random.RandomState(seed)
    mixtures = (0.2 * np.eye(4)[random.choice(4, rows, p=shares)] + 0.2) @ topics
    return np.array([random.multinomial(40, own / own.sum()) for own in mixtures], float)


@pytest.mark.parametrize("seed", range(3))
def test_the_default_lowers_mmd_where_only_common_words_differ(seed):
    parts = [drawn_from_topics(seed + side, 1500, [0.25] * 4, tilt) for side, tilt in ((0, 1), (10, 2.5))]
    texts = [[" ".join(np.repeat(WORDS, row.astype(int))) for row in part] for part in parts]
    before, after, plain = apply(MATCHING, *(vectorize(corpus(*own)) for own in texts), number_of_factors=10)[
        "model"
    ].mmd
    assert 0.5 * before < after < before < plain


@pytest.mark.parametrize("shares", [[0.5, 0.5, 0, 0], [0.95, 0.05, 0, 0]])
def test_a_gap_stays_that_chance_or_another_mixture_of_classes_can_make(shares):
    rows = np.vstack([drawn_from_topics(0, 300, [0.5, 0.5, 0, 0]), drawn_from_topics(1, 300, shares)])
    matrix = scipy.sparse.csr_array(rows)
    basis = adaptation.shared_words(matrix, 300, 10)
    assert np.array_equal(adaptation.drawn_together(matrix, 300, basis, 0), basis)


def test_a_small_source_keeps_its_gap():
    matrix = scipy.sparse.csr_array(np.vstack([drawn_from_topics(tilt, 250, [0.25] * 4, tilt) for tilt in (1, 3)]))
    basis = adaptation.shared_words(matrix, 250, 10)
    assert np.array_equal(adaptation.drawn_together(matrix, 250, basis, 0), basis)


def test_the_flow_kernel_equals_its_integral():
    other = np.linalg.qr(GRADIENT)[0]
    left, values, right = np.linalg.svd((other - POINT @ POINT.T @ other) @ np.linalg.inv(POINT.T @ other), False)
    ways = [
        POINT @ right.T * np.cos(t * np.arctan(values)) + left * np.sin(t * np.arctan(values))
        for t in (np.arange(2000) + 0.5) / 2000
    ]
    found = adaptation.geodesic_flow(POINT, other)
    assert found @ found.T == pytest.approx(np.mean([way @ way.T for way in ways], axis=0), abs=1e-6)


def test_transfer_components_solve_the_papers_eigenproblem():
    kernel, sides = rbf_kernel(np.random.RandomState(0).randn(12, 2)), np.r_[[1 / 5] * 5, [-1 / 7] * 7]
    gap = kernel @ sides / np.linalg.norm(sides)
    expected = scipy.linalg.eigh(kernel @ (np.eye(12) - 1 / 12) @ kernel, np.outer(gap, gap) + np.eye(12))[1][:, -2:]
    assert scipy.linalg.subspace_angles(adaptation.transfer_components(Gram(kernel), 5, 2), expected).max() < 1e-6


def test_herding_and_weighting_prefer_the_source_rows_that_are_like_the_target(monkeypatch):
    points = np.random.RandomState(0).randn(200, 1) * 0.3 + np.r_[[0] * 60, [3] * 140][:, None]
    kernel = rbf_kernel(points)
    for candidates in (4000, 16):
        monkeypatch.setattr(discrepancy, "_CANDIDATES", candidates)
        order, costs = discrepancy.herd(Gram(kernel), 120)
        chosen = order[: costs.argmin() + 1]
        assert chosen.min() >= 60
        assert costs.min() == pytest.approx(
            kernel[np.ix_(chosen, chosen)].mean() + kernel[120:, 120:].mean() - 2 * kernel[chosen, 120:].mean()
        )
    weights, _ = discrepancy.mean_matching_weights(Gram(kernel), 120)
    assert weights[:60].sum() < 0.02 * weights.sum()


def test_mmd_is_the_unbiased_estimate_with_the_exact_p_value():
    points = [0.0, 0.4, 0.9, 0.7, 1.5, 2.0]
    kernel = rbf_kernel(np.array(points)[:, None], gamma=0.5)

    def estimate(order):
        own = kernel[np.ix_(order, order)]
        return (own[:3, :3].sum() - 3 + own[3:, 3:].sum() - 3) / 6 - 2 * own[:3, 3:].mean()

    outputs = apply("corpus:mmd", table(x=points, genre=list("aaabbb")), kernel_width=1.0, permutations=9999)
    assert outputs["matrix"].values("b") == pytest.approx([estimate(range(6)), 0])
    exact = np.mean([estimate(order) >= estimate(range(6)) - 1e-12 for order in permutations(range(6))])
    assert outputs["tests"].values("p")[0] == pytest.approx(exact, abs=0.02)


def test_lines_of_one_document_do_not_make_a_difference_significant():
    def p(seed, **columns):
        points = np.repeat(np.random.RandomState(seed).randn(12), 15) + np.random.RandomState(seed).randn(180) / 10
        rows = table(Factor_0=points.tolist(), genre=["a"] * 90 + ["b"] * 90, **columns)
        return apply("corpus:mmd", rows, permutations=199)["tests"].values("p")[0]

    assert sum(p(seed, document=[f"d{n // 15}" for n in range(180)]) < 0.05 for seed in range(20)) <= 3
    assert sum(p(seed) < 0.05 for seed in range(20)) > 15


def test_self_training_allows_for_a_class_that_is_rare_in_the_target():
    source, target = two_collections(400)
    target = target.take([row for row in range(400) if row % 2 == 0 or row % 18 == 1])
    found = call("corpus:compare_adaptation", source, target, methods="self-training", number_of_factors=10)
    assert found.values("accuracy")[-1] > 0.95
