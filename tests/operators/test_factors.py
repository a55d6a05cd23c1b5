from dataclasses import replace

import numpy as np
import pytest
import scipy.optimize
import scipy.sparse
from scipy.spatial.distance import pdist
from sklearn.cross_decomposition import PLSRegression
from sklearn.decomposition import KernelPCA
from sklearn.metrics.pairwise import rbf_kernel
from support import apply, bank_corpus, call, corpus, planted_rows, table, vectorize

from operators.evaluation import lsa_log_likelihood
from workbench.errors import UserError
from workbench.kernels import factoring, gram
from workbench.linguistics.models.topic_charts import word_chart

MODELS = ["lsa", "nmf", "pls", "kernel_pca", "kernel_pls", "regularised_lsa"]


@pytest.fixture(scope="module")
def rows():
    """Four topics. The date follows the share of the first."""
    mixtures = np.random.RandomState(0).dirichlet([0.4] * 4, 120)
    dates = [str(1800 + int(100 * share)) for share in mixtures[:, 0]]
    return planted_rows(mixtures, date=dates, genre=[f"g{n}" for n in mixtures[:, 1:].argmax(axis=1)])


def dense(rows):
    return rows.vectors.matrix(weighted=True).toarray()


def same_but_for_signs(ones, others, tolerance=1e-6):
    return np.abs(ones * np.sign((ones * others).sum(axis=0)) - others).max() < tolerance


@pytest.mark.parametrize("shape", [(40, 25), (25, 40), (900, 700), (700, 900)])
def test_singular_vectors_equal_lapacks(shape):
    matrix = scipy.sparse.random_array(shape, density=0.2, format="csr", rng=0)
    (values, vectors), (_, expected, right) = factoring.top_singular(matrix, 6), np.linalg.svd(matrix.toarray())
    assert values == pytest.approx(expected[:6])
    assert same_but_for_signs(vectors, right[:6].T)
    assert (vectors.max(axis=0) >= -vectors.min(axis=0)).all()


def test_lsa_gives_u_sigma_and_its_true_residual_error(rows):
    outputs, (left, values, right) = apply("corpus:lsa", rows, number_of_factors=5), np.linalg.svd(dense(rows))
    assert same_but_for_signs(outputs["model"].row_weights, left[:, :5] * values[:5])
    assert outputs["factors"].values("singular_value") == pytest.approx(values[:5])
    errors = [((dense(rows) - left[:, :k] * values[:k] @ right[:k]) ** 2).sum() / len(rows) for k in range(6)]
    assert outputs["residual error"].data.values("value") == pytest.approx(np.sqrt(errors))


def test_svd_gives_u_as_rapidminer_does_of_words_and_of_numbers(rows):
    numbers = np.random.RandomState(1).rand(9, 3)
    for given, matrix in ((rows, dense(rows)), (table(**dict(zip("abc", numbers.T.tolist(), strict=True))), numbers)):
        reduced = call("singular_value_decomposition", given, dimensions=2)
        assert same_but_for_signs(
            np.array([reduced.values("svd_1"), reduced.values("svd_2")]).T, np.linalg.svd(matrix)[0][:, :2]
        )
    assert list(reduced.attributes) == ["svd_1", "svd_2"]
    diagonal = table(a=[6.0, 0.0, 0.0], b=[0.0, 3.0, 0.0], c=[0.0, 0.0, 1.0])
    kept = call(
        "singular_value_decomposition", diagonal, dimensionality_reduction="keep percentage", percentage_threshold=0.7
    )
    assert len(kept.attributes) == 2  # By the squares, one would do.
    with pytest.raises(UserError, match="'a' has missing values"):
        call("singular_value_decomposition", table(a=[1.0, None]))


@pytest.mark.parametrize("loss", ["squared error", "Kullback-Leibler"])
def test_nmf_finds_planted_topics_and_the_best_mixtures(rows, loss):
    model = call("corpus:nmf", rows, number_of_factors=4, loss=loss)
    tops = [{int(word[1:]) // 10 for word in model.headline(factor, 10).split(", ")} for factor in range(4)]
    assert sorted(map(list, tops)) == [[0], [1], [2], [3]]
    row, factors = dense(rows)[0], model.word_weights

    def cost(mixture):
        fitted = factors @ mixture + 1e-12
        return ((row - fitted) ** 2).sum() if loss == "squared error" else (fitted - row * np.log(fitted)).sum()

    best = scipy.optimize.minimize(cost, np.ones(4), bounds=[(0, None)] * 4, tol=1e-12)
    assert cost(model.row_weights[0]) == pytest.approx(best.fun, abs=1e-4)


@pytest.mark.parametrize("attribute", ["date", "genre"])
def test_pls_equals_scikit_learns(rows, attribute):
    values = np.array(rows.values(attribute))
    labels = (
        values.astype(float)[:, None] + 0.5 if attribute == "date" else 1.0 * (values[:, None] == np.unique(values))
    )
    peer = PLSRegression(3, scale=False, tol=1e-20, max_iter=5000).fit(dense(rows), labels)
    plain, turned = (
        call("corpus:pls", rows, number_of_factors=3, attribute=attribute, varimax=v) for v in (False, True)
    )
    assert same_but_for_signs(plain.row_weights, peer.x_scores_ / peer.x_scores_.std(axis=0), 1e-5)
    for model in (plain, turned):
        assert model.predictor.projection(model.features.matrix(rows)) == pytest.approx(
            peer.predict(dense(rows)), abs=1e-5
        )
    assert (turned.word_weights**2).var(axis=0).sum() > (plain.word_weights**2).var(axis=0).sum()


def test_varimax_undoes_a_rotation():
    simple, turn = np.kron(np.eye(3), np.ones((5, 1))), np.linalg.qr(np.random.RandomState(0).randn(3, 3))[0]
    found = np.abs(simple @ turn @ factoring.varimax(simple @ turn))
    assert np.sort(found, axis=1) == pytest.approx(np.sort(simple, axis=1), abs=1e-5)


def test_kernel_pca_equals_scikit_learns_also_on_new_rows(rows):
    training, test = rows.take(range(90)), rows.take(range(90, 120))
    peer = KernelPCA(3, kernel="rbf", gamma=0.5 / np.median(pdist(dense(training))) ** 2).fit(dense(training))
    model = call("corpus:kernel_pca", training, number_of_factors=3)
    applied = call("apply_model", model, test)
    assert same_but_for_signs(
        np.array([applied.values(name) for name in model.topic_columns]).T, peer.transform(dense(test))
    )
    approximate = call("corpus:kernel_pca", training, number_of_factors=3, random_features=40_000)
    ours, exact = approximate.row_weights, model.row_weights  # Their order is chance: the four topics are alike.
    assert ours @ ours.T == pytest.approx(exact @ exact.T, abs=0.03)


def test_kernel_pls_of_degree_one_is_pls(rows):
    kernel = call("corpus:kernel_pls", rows, number_of_factors=3, kernel="polynomial", degree=1)
    assert same_but_for_signs(kernel.row_weights, call("corpus:pls", rows, number_of_factors=3).row_weights)


def test_random_features_approach_the_kernel(rows):
    features = gram.fourier_features(rows.vectors.matrix(True), 0.8, 20_000, 0)
    assert features @ features.T == pytest.approx(rbf_kernel(dense(rows), gamma=0.5 / 0.64), abs=0.03)


def test_each_regulariser_moves_the_factors_its_way(rows):
    years, genres, matrix = np.array(rows.values("date"), float), np.array(rows.values("genre")), dense(rows)
    places = [rows.vectors.vocabulary.index(word) for word in ("w0", "w30")]
    pair, scored = table(**{"word": ["w0"], "related word": ["w30"]}), table(word=["w0", "w30"], tone=[1.0, -1.0])

    def told(basis):
        return -np.linalg.lstsq(np.c_[matrix @ basis, np.ones(120)], years)[1][0]

    def within(basis):
        return -sum((matrix[genres == genre] @ basis).var(axis=0).sum() for genre in set(genres))

    def apart(basis):
        return np.linalg.norm(basis[places[0]] - basis[places[1]])

    for regulariser, words, attributes, merit in (
        ("alignment with a label", None, "", told),
        ("regression on document features", None, "date", told),
        ("document similarity", None, "genre", within),
        ("regression on word features", scored, "", apart),
        ("word similarity", pair, "", lambda basis: -apart(basis)),
    ):
        settings = {"regulariser": regulariser, "attributes": attributes, "number_of_factors": 2}
        plain, strong = (
            call("corpus:regularised_lsa", rows, words, strength=s, **settings).word_weights for s in (0, 5)
        )
        assert same_but_for_signs(plain, np.linalg.svd(matrix)[2][:2].T)
        assert strong.T @ strong == pytest.approx(np.eye(2), abs=1e-9)
        assert merit(strong) > merit(plain) + 0.05 * abs(merit(plain)), regulariser


@pytest.mark.parametrize("name", MODELS)
def test_plain_text_gets_the_scores_of_the_same_training_row_and_coherence_works(rows, name):
    model = call(f"corpus:{name}", rows, number_of_factors=3)
    applied = call("apply_model", model, corpus(*rows.values("text")[:5], "nothing known"))
    assert (
        pytest.approx(model.row_weights[:5], abs=1e-7)
        == np.array([applied.values(name)[:5] for name in model.topic_columns]).T
    )
    assert applied.values("Factor_0")[5] is None
    assert call("corpus:coherence", model).values("Factor") == [0, 1, 2]
    with pytest.raises(UserError, match="41 factors cannot be found with 40 words"):
        call(f"corpus:{name}", rows, number_of_factors=41)


def test_both_poles_are_shown(rows):
    model = call("corpus:lsa", rows, number_of_factors=2)
    values = word_chart(model, "bars", [1], 6).data.values("value")
    assert values == sorted(np.sort(model.word_weights[:, 1])[[0, 1, 2, -3, -2, -1]], reverse=True)
    assert max(word_chart(model, "bars", [1], 6, pole=-1).data.values("value")) < 0


def test_rows_that_repeat_give_fewer_factors_and_say_so():
    outputs = apply("corpus:lsa", vectorize(corpus(*["river boat", "money loan"] * 3)), number_of_factors=4)
    assert outputs["model"].topic_count == 2
    assert "no more than 2" in outputs["summary"]


def test_a_kernel_matrix_that_is_too_large_is_refused(rows):
    with pytest.raises(UserError, match=r"28\.8 GB.*random features"):
        call("corpus:kernel_pca", rows.take(np.arange(60_000) % 120))


def test_lsa_likelihood_equals_a_loop_over_the_tokens(rows, monkeypatch):
    monkeypatch.setattr(lsa_log_likelihood, "_TOKENS_AT_ONCE", 7)
    model, test = call("corpus:lsa", rows.take(range(100)), number_of_factors=4), rows.take(range(100, 120))
    units = model.word_weights / np.linalg.norm(model.word_weights, axis=1, keepdims=True)
    gammas = np.array([0.7, 2.5, 3])
    expected, frequencies = 0.0, model.rows.vectors.matrix().sum(axis=0)
    for row in range(20):
        words = [model.vocabulary.index(word) for word in test.tokens.words_of(row)]
        for place, word in enumerate(words):
            history = units[words[:place]].sum(axis=0)
            cosines = units @ history / (np.linalg.norm(history) or 1)
            odds = frequencies * (cosines - cosines.min() + 0.01) ** gammas[:, None]
            expected += np.log(odds[:, word] / odds.sum(axis=1))
    (found,) = call("corpus:lsa_log_likelihood", model, test, gamma=0.7, with_label=True).table.to_pylist()
    others = [
        call("corpus:lsa_log_likelihood", model, test, gamma=own).values("log_likelihood")[0] for own in gammas[1:]
    ]
    assert [found["log_likelihood"], *others] == pytest.approx(expected, rel=1e-5)
    assert found["perplexity"] < found["unigram_perplexity"]
    assert found["measured_on"] == "held-out rows"
    assert found["joint_log_likelihood"] > found["log_likelihood"] + 10  # The words tell the date; uniform gives 0.
    shuffled = replace(test, table=test.with_columns({test.attribute("date"): test.values("date")[::-1]}).table)
    assert (
        call("corpus:lsa_log_likelihood", model, shuffled, gamma=0.7, with_label=True).values("joint_log_likelihood")[0]
        < expected[0]
    )


def test_pls_needs_something_to_tell():
    with pytest.raises(UserError, match="same 'genre'"):
        call("corpus:pls", vectorize(bank_corpus().take(range(20))), attribute="genre")


def test_nmf_takes_a_word_that_is_in_every_row():
    rows = vectorize(corpus("bank river", "bank money", "bank river mud", "bank debt"))
    assert np.isfinite(call("corpus:nmf", rows, number_of_factors=2, loss="Kullback-Leibler").scores).all()
