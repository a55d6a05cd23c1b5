"""The variants of LDA recover what was planted, and their mathematics agrees with independent computations."""

import itertools
import math
from collections import Counter

import numpy as np
import pytest
import scipy.sparse
import scipy.special
import scipy.stats
from null_cases import TOKENIZE
from scipy.optimize import approx_fprime, linear_sum_assignment, minimize
from support import apply, bank_corpus, call, corpus, planted_rows, table, vectorize

from workbench.errors import UserError
from workbench.kernels import curves, dirichlet_regression, variational, word_priors
from workbench.kernels.gibbs import Chain
from workbench.kernels.hdp import word_concentration
from workbench.kernels.hierarchical_lda import Tree
from workbench.kernels.priors import log_marginal

LDA, VARIATIONAL, FEATURES = "corpus:lda", "corpus:variational_lda", "corpus:lda_word_features"


def matched(model, topics):
    """For each planted topic the model's, and the least share of its mass that one has on the right words."""
    own = np.array([int(word[1:]) // 10 for word in model.vocabulary])
    mass = np.array([model.word_weights[own == topic].sum(axis=0) for topic in range(topics)])
    planted, found = linear_sum_assignment(mass, maximize=True)
    return found, mass[planted, found].min()


@pytest.fixture(scope="module")
def mixed():
    return planted_rows(np.random.RandomState(0).dirichlet([0.2] * 4, 400))


@pytest.mark.parametrize(
    ("key", "settings"),
    [(VARIATIONAL, {}), (VARIATIONAL, {"method": "online", "batch_size": 50, "iterations": 30}), ("corpus:plsa", {})],
)
def test_planted_topics_are_found_without_sampling(mixed, key, settings):
    model = call(key, mixed, number_of_topics=4, **settings)
    assert matched(model, 4)[1] > 0.97
    assert model.topic_totals.sum() == pytest.approx(mixed.vectors.counts.sum(), rel=1e-4)


def test_em_never_lowers_the_likelihood(mixed):
    values = call("corpus:plsa", mixed, number_of_topics=3, iterations=20).trace.data.values("value")
    assert np.diff(values).min() > -1e-3


def test_the_variational_step_agrees_with_scikit_learn(mixed):
    from sklearn.decomposition import LatentDirichletAllocation

    counts = mixed.vectors.matrix()
    peer = LatentDirichletAllocation(4, doc_topic_prior=0.5, mean_change_tol=1e-5, random_state=0).fit(counts)
    found, _ = variational.expected_counts(counts, peer.exp_dirichlet_component_.T, 0.5, 1, 7.5, 200, True)
    assert (found + 0.5) / 32 == pytest.approx(peer.transform(counts), abs=0.01)
    values, out = np.geomspace(0.04, 1e6, 200).astype(np.float32), np.zeros(200, np.float32)
    variational.exp_digamma(values, out)
    assert out == pytest.approx(np.exp(scipy.special.digamma(values.astype(float))), rel=2e-5, abs=0)


@pytest.mark.parametrize("topics", [3, 35])
def test_with_all_its_plugs_the_sampler_matches_the_enumerated_posterior(topics):
    counts = np.array([[2, 0], [0, 1]] if topics == 3 else [[1, 0], [0, 1]])
    random, tokens = np.random.RandomState(0), [(row, row) for row in (0, 1) for _ in range(counts[row, row])]
    alpha, factors, betas = random.uniform(0.3, 1.5, (3, 2, topics))
    chain, seen, exact = Chain(scipy.sparse.csr_array(counts), topics, 1, 1, 0), Counter(), Counter()
    chain.alpha, chain.factors, chain.word_priors = alpha, factors, betas
    chain.alpha_classes, chain.factor_classes = np.int32([0, 1]), np.int32([1, 0])
    for drawn in itertools.product(range(topics), repeat=len(tokens)):
        rows = np.zeros((2, topics), np.int32)
        np.add.at(rows, ([row for row, _ in tokens], drawn), 1)
        weight = math.exp(log_marginal(rows, alpha) + log_marginal(rows.T, betas.T)) * np.prod(factors[::-1] ** rows)
        exact[rows.tobytes()] += weight
    chain.run(90_000, after_sweep=lambda done: done % 3 or seen.update([chain.row_topic_counts.tobytes()]))
    expected = [30_000 * weight / exact.total() for weight in exact.values()]
    assert scipy.stats.chisquare([seen[state] for state in exact], expected).pvalue > 0.001


@pytest.mark.parametrize(("name", "at"), [("beta", (1.1, 0.4)), ("gauss", (0.8, -1.2)), ("gompertz", (0.3, 2.0))])
def test_a_curve_is_a_density_with_the_right_gradient_and_the_most_likely_fit(name, at):
    family, points, at = curves.FAMILIES[name], (np.arange(4000) + 0.5) / 4000, np.array(at)
    density, *slopes = family.terms(points, *at)
    assert np.exp(density).mean() == pytest.approx(1, abs=1e-4)
    assert pytest.approx(approx_fprime(at, lambda p: family.terms(points, *p)[0], 1e-7), abs=1e-3) == np.array(slopes).T
    few, counts = points[20::40], np.random.RandomState(0).poisson(20 * np.exp(density[20::40]) + 0.3)
    best = minimize(lambda p: -counts @ family.terms(few, *p)[0], at, method="Nelder-Mead", bounds=family.bounds)
    assert counts @ family.log_density(few, family.fit(few, counts[:, None] * 1.0, 40))[:, 0] > -best.fun - 0.01


def test_the_shifted_gompertz_is_the_derivative_of_its_distribution():
    x, a, b = np.linspace(0.05, 0.95, 10), 6.0, 8.0

    def distribution(t):
        return (1 - np.exp(-b * t)) * np.exp(-a * np.exp(-b * t))

    found = np.exp(curves.FAMILIES["gompertz"].terms(x, np.log(a) / b, np.log(b))[0])
    assert found == pytest.approx((distribution(x + 1e-6) - distribution(x - 1e-6)) / 2e-6 / distribution(1), rel=1e-5)


@pytest.fixture(scope="module")
def dated():
    random = np.random.RandomState(1)
    topics = random.randint(3, size=600)
    years = (np.array([1830, 1900, 1960])[topics] + random.gumbel(0, 10, 600)).astype(int)
    dates = [None if row % 50 == 0 else str(year) for row, year in enumerate(years)]
    return planted_rows(
        np.eye(3)[topics], date=dates, genre=[f"g{topic if row % 4 else 0}" for row, topic in enumerate(topics)]
    )


@pytest.mark.parametrize(
    ("key", "settings"),
    [
        (LDA, {"label_distribution": "gompertz", "iterations": 150}),
        (LDA, {"label_distribution": "beta", "iterations": 150}),
        (LDA, {"label_distribution": "gauss", "iterations": 150}),
        (VARIATIONAL, {"label_distribution": "gompertz", "method": "online", "batch_size": 100, "iterations": 10}),
    ],
)
def test_planted_curves_are_found_in_calendar_years(dated, key, settings):
    outputs = apply(key, dated, number_of_topics=3, beta=0.01, **settings)
    model, order = outputs["model"], matched(outputs["model"], 3)[0]
    found = outputs["label parameters"]
    expected = pytest.approx([1834, 1904, 1964], abs=4)
    if settings["label_distribution"] == "beta":  # No Beta curve has the planted shape, so SciPy finds the nearest.
        low, high = found.values("from")[0], found.values("to")[0]
        years = np.array([float(date or "nan") + 0.5 for date in dated.strings("date")])
        planted = np.random.RandomState(1).randint(3, size=600)
        own = [years[(planted == topic) & ~np.isnan(years)] for topic in range(3)]
        fits = [scipy.stats.beta(*scipy.stats.beta.fit(one, floc=low, fscale=high - low)) for one in own]
        expected = pytest.approx([fit.median() for fit in fits], abs=0.3)
    assert np.array(found.values("median"))[order] == expected
    years, density = model.curve(order[1], 1800, 2000)
    assert (years[density.argmax()], np.trapezoid(density, years)) == pytest.approx((1903, 1), rel=0.01)
    assert "12 rows without it" in outputs["summary"]
    assert (model.main_topics >= 0).all()


def test_the_thesiss_way_through_a_numeric_label_gives_the_same_curves(dated):
    years = call("date_to_numerical", dated, attribute_name="date", time_unit="year")
    labelled = call("set_role", years, attribute_name="date", target_role="label")
    settings = {"number_of_topics": 3, "iterations": 40, "label_distribution": "gompertz"}
    direct, indirect = (apply(LDA, rows, **settings)["label parameters"] for rows in (dated, labelled))
    assert indirect.table.equals(direct.table)


def test_given_a_date_the_predictions_for_all_words_sum_to_one(dated):
    model = call(LDA, dated, number_of_topics=3, iterations=40, label_distribution="gompertz")

    def likelihoods(text):
        row = call("corpus:lda_log_likelihood", model, corpus(text, date=["1870"]), tests=1)
        return row.values("log_likelihood")[0], row.values("joint_log_likelihood")[0]

    found = np.array([likelihoods(word) for word in model.vocabulary])
    assert np.exp(found[:, 0]).sum() == pytest.approx(1)
    densities = [np.interp(1870.5, *model.curve(topic, 1800, 2000)) * model.influences[0].years for topic in range(3)]
    assert found[:, 1] - found[:, 0] == pytest.approx(np.log(densities @ model.shares), abs=0.01)


@pytest.mark.parametrize("method", ["sequential Monte Carlo", "importance sampling", "harmonic mean"])
def test_each_estimate_converges_on_a_tiny_row(method):
    model = call(
        LDA, vectorize(corpus("aa bb aa", "bb cc", "cc aa")), number_of_topics=2, alpha=1.0, beta=2.0, iterations=5
    )
    phi = model.word_weights[[0, 0, 2]]
    exact = sum(
        math.exp(log_marginal(np.bincount(z, minlength=2)[None], 1.0)) * phi[[0, 1, 2], z].prod()
        for z in map(list, itertools.product((0, 1), repeat=3))
    )
    found = call("corpus:lda_log_likelihood", model, corpus("aa aa cc"), method=method, iterations=50_000, tests=1)
    assert found.values("log_likelihood") == pytest.approx([math.log(exact)], abs=0.01)


def test_a_group_of_rows_is_one_document():
    rows = vectorize(bank_corpus())
    pooled = call(LDA, rows, number_of_topics=2, iterations=30, group="document")
    assert (pooled.row_weights[::2] == pooled.row_weights[1::2]).all()
    assert pooled.row_topic_counts[0].sum() == rows.vectors.matrix()[:2].sum()
    assert pooled.topic_totals.sum() == rows.vectors.counts.sum()


@pytest.mark.parametrize(("dates", "message"), [(["1900"] * 2, "the same 'date'"), ([None] * 2, "No row has a date")])
def test_curves_need_two_dates(dates, message):
    with pytest.raises(UserError, match=message):
        call(LDA, vectorize(corpus("aa bb", "bb cc", date=dates)), label_distribution="beta")


@pytest.mark.parametrize(
    "key", [LDA, VARIATIONAL, "corpus:plsa", "corpus:dmr", "corpus:hdp", "corpus:hierarchical_lda"]
)
def test_more_topics_than_words_give_no_nan(key):
    rows = vectorize(corpus("aa bb", "bb", "the", date=["1900", "1950", None]), vector_creation="TF-IDF")
    timed = {"label_distribution": "gompertz"} if "lda" in key else {}
    model = call(key, rows, iterations=30, **timed)
    assert np.isfinite(model.word_weights).all()
    assert np.isfinite(model.row_weights[:2]).all()
    assert np.isfinite(call("corpus:lda_log_likelihood", model, rows, tests=1).values("log_likelihood")).all()
    assert np.isfinite(call("corpus:coherence", model).values("coherence")).all()


def test_the_gradient_of_the_regression():
    random = np.random.RandomState(0)
    features, classes = scipy.sparse.csr_array(random.randn(4, 3)), np.int32(random.randint(4, size=30))
    counts, weights = random.poisson(1.0, (30, 5)), random.randn(15) / 2
    objective = dirichlet_regression.Objective(features, classes, counts, 0.7)
    assert objective(weights)[1] == pytest.approx(approx_fprime(weights, lambda w: objective(w)[0], 1e-7), abs=1e-3)
    likelihood = log_marginal(counts, np.exp(features @ weights.reshape(3, 5))[classes])
    assert objective(weights)[0] == pytest.approx(
        -likelihood + (weights[:5] ** 2).sum() / 200 + (weights[5:] ** 2).sum() / 0.98
    )


def test_planted_effects_are_found():
    random = np.random.RandomState(2)
    alphas = {"a": [0.6, 0.2, 0.2], "b": [0.1, 0.2, 0.7]}
    genres = random.choice(["a", "b"], 1200).tolist()
    rows = planted_rows(
        [random.dirichlet(alphas[genre]) for genre in genres],
        genre=genres,
        noise=random.rand(1200).tolist(),
        same=[1] * 1200,
    )
    outputs = apply("corpus:dmr", rows, number_of_topics=3, iterations=200, attributes="genre|noise|same")
    order, effects = matched(outputs["model"], 3)[0], outputs["effects"].table.to_pylist()
    shares = {(row["value"], row["Topic"]): row["expected share"] for row in effects}
    for genre, alpha in alphas.items():
        assert [shares[genre, topic] for topic in order] == pytest.approx(alpha, abs=0.04)
    assert [row["times the usual"] for row in effects if row["attribute"] == "noise"] == pytest.approx(
        [1] * 6, abs=0.12
    )
    assert "'same' never changes" in outputs["summary"]
    with pytest.raises(UserError, match="'same' never changes"):
        call("corpus:dmr", rows, attributes="same")


def test_online_fitting_learns_priors_from_attributes_and_a_reference(dated):
    reference = table(word=list(dated.vectors.vocabulary), frequency=list(range(1, 31)))
    model = call(
        VARIATIONAL,
        dated,
        reference,
        number_of_topics=3,
        method="online",
        batch_size=100,
        iterations=10,
        attributes="genre",
    )
    order, priors = matched(model, 3)[0], model.priors(table(genre=["g1", "g2"]))
    assert priors.argmax(axis=1).tolist() == order[1:].tolist()
    own = model.word_priors[[model.vocabulary.index(f"w{word}") for word in range(10)]].sum(axis=0)
    assert own[order[0]] > own[order[1]]


def test_the_gradients_of_the_word_priors():
    random = np.random.RandomState(0)
    counts, logs = random.poisson(0.8, (6, 2)), random.randn(12)
    loss, gradient = word_priors.loss_of(np.exp(logs).reshape(6, 2), counts)
    assert loss == pytest.approx(-log_marginal(counts.T, np.exp(logs).reshape(6, 2).T))
    numerical = approx_fprime(logs, lambda b: word_priors.loss_of(np.exp(b).reshape(6, 2), counts)[0], 1e-7)
    assert gradient.ravel() == pytest.approx(numerical, abs=1e-4)
    links = scipy.sparse.csr_array(np.eye(6, k=1) + np.eye(6, k=-1))
    smooth, at = word_priors.SmoothPrior(0.1, 2, links, 0.5), random.randn(18)
    assert smooth.loss(at, counts)[1] == pytest.approx(
        approx_fprime(at, lambda y: smooth.loss(y, counts)[0], 1e-7), abs=1e-4
    )


def test_the_sparse_group_step_is_the_proximal_operator():
    prior, start = (
        word_priors.SparsePrior(np.ones(4), 1, 0.3, 0.8, np.array([0, 0, 1, 1])),
        np.array([2, -0.2, 0.6, 0.5]),
    )

    def cost(b):
        return ((b - start) ** 2).sum() / 2 + 0.3 * np.abs(b).sum() + 0.8 * (np.hypot(*b[:2]) + np.hypot(*b[2:]))

    assert prior.shrunk(start[:, None], 1.0)[:, 0] == pytest.approx([0.9, 0, 0, 0])
    assert cost(np.array([0.9, 0, 0, 0])) <= minimize(cost, start, method="Powell").fun + 1e-9


def relations(topics):
    pairs = [
        (f"w{k * 10 + a}", f"w{k * 10 + b}") for k in range(topics) for a, b in itertools.combinations(range(10), 2)
    ]
    return table(**{"word": [a for a, _ in pairs], "related word": [b for _, b in pairs]})


def test_spectral_groups_are_the_planted_ones():
    links = scipy.sparse.block_diag([np.ones((5, 5)) - np.eye(5)] * 3 + [np.zeros((2, 2))], "csr")
    links.eliminate_zeros()
    groups = word_priors.spectral_groups(scipy.sparse.csr_array(links), 3, 0)
    assert [len(set(part)) for part in (*groups[:15].reshape(3, 5), groups)] == [1, 1, 1, 5]


@pytest.mark.parametrize("prior", ["sparse", "group sparse", "Newman's regulariser", "Petterson's features"])
def test_each_word_prior_finds_planted_topics_and_leans_to_their_words(mixed, prior):
    reference = table(word=list(mixed.vectors.vocabulary), frequency=[1] * 40)
    model = call(
        FEATURES,
        mixed,
        relations(4),
        reference,
        number_of_topics=4,
        prior=prior,
        iterations=200,
        number_of_word_groups=4,
    )
    order, least = matched(model, 4)
    own = np.array([int(word[1:]) // 10 for word in model.vocabulary]) == 0
    assert least > 0.95
    assert model.word_priors[own, order[0]].mean() > 2 * model.word_priors[~own, order[0]].mean()


def test_knowledge_of_other_words_is_refused(mixed):
    foreign = table(**{"word": ["Haus"], "related word": ["Hof"], "frequency": [3]})
    for prior, message in (("sparse", "no word in common"), ("Newman's regulariser", "No relation links")):
        with pytest.raises(UserError, match=message):
            call(FEATURES, mixed, foreign, foreign, prior=prior)
    with pytest.raises(UserError, match="negative"):
        call(FEATURES, mixed, None, table(word=["w1"], frequency=[-2]), prior="sparse")


@pytest.mark.parametrize(("topics", "seed"), [(3, 0), (8, 1), (15, 2)])
def test_hdp_finds_the_planted_number_of_topics(topics, seed):
    rows = planted_rows(np.random.RandomState(seed).dirichlet([1 / topics] * topics, 600))
    outputs = apply("corpus:hdp", rows, iterations=400, beta=0.01, local_random_seed=seed)
    assert outputs["model"].topic_count == topics
    assert matched(outputs["model"], topics)[1] > 0.95
    assert outputs["trace"].data.values("value")[-2] == topics


def overlapping_topics(topics, rows, length, seed=0):
    """Like real ones, they share their frequent words and differ by a factor in each."""
    random = np.random.RandomState(seed)
    weights = random.lognormal(0, 0.9, (topics, 2000)) / np.arange(20, 2020)
    weights /= weights.sum(axis=1, keepdims=True)
    drawn = (random.choice(2000, length, p=own @ weights) for own in random.dirichlet([0.1] * topics, rows))
    return vectorize(corpus(*(" ".join(f"w{word}" for word in row) for row in drawn)), TOKENIZE)


@pytest.mark.parametrize(("topics", "rows", "length"), [(1, 40, 1000), (3, 50, 1000), (6, 600, 60)])
def test_hdp_counts_overlapping_topics_in_long_and_short_rows(topics, rows, length):
    assert call("corpus:hdp", overlapping_topics(topics, rows, length)).topic_count == topics


def test_the_concentration_of_word_priors_is_the_most_likely_one():
    random, shares = np.random.RandomState(0), np.random.RandomState(1).dirichlet(np.ones(200))
    counts = np.array([random.multinomial(3000, own) for own in random.dirichlet(300 * shares, 8)], np.int32)
    found = 20.0
    for _ in range(40):
        found = word_concentration(counts.T, shares, found, 20.0)
    best = minimize(lambda own: -log_marginal(counts, np.exp(own[0]) * shares), [5.0], method="Nelder-Mead")
    assert found == pytest.approx(math.exp(best.x[0]), rel=0.01)


def test_the_tree_sampler_matches_the_enumerated_posterior():
    """Two rows of two tokens, on two levels: they share their leaf or do not."""
    words, alpha, beta, gamma, exact, seen = [0, 0, 0, 1], 0.7, 0.4, 0.6, Counter(), Counter()
    for shared, levels in itertools.product((True, False), itertools.product((0, 1), repeat=4)):
        nodes, in_rows = np.zeros((3, 2)), np.zeros((2, 2), np.int64)
        for token, level in enumerate(levels):
            nodes[level * (1 if shared or token < 2 else 2), words[token]] += 1
            in_rows[token // 2, level] += 1
        exact[shared, in_rows.tobytes()] += math.exp(log_marginal(nodes, beta) + log_marginal(in_rows, alpha)) * (
            1 if shared else gamma
        )
    tree = Tree(scipy.sparse.csr_array([[2, 0], [1, 1]]), 2, alpha, beta, gamma, 4, 0)
    for done in range(60_000):
        tree.sweep()
        seen.update([(tree.paths[0, 1] == tree.paths[1, 1], tree.level_counts.tobytes())] if done % 4 == 0 else [])
    assert (
        scipy.stats.chisquare([seen[s] for s in exact], [15_000 * w / exact.total() for w in exact.values()]).pvalue
        > 0.001
    )


@pytest.mark.parametrize("label", ["none", "gompertz"])
def test_a_planted_tree_is_found(label):
    random = np.random.RandomState(0)
    leaves = random.randint(4, size=400)
    mixtures = np.einsum(
        "rl,lrk->rk", random.dirichlet([1] * 3, 400), np.eye(7)[[0 * leaves, 1 + leaves // 2, 3 + leaves]]
    )
    rows = planted_rows(mixtures, length=45, date=[str(1820 + 50 * leaf + random.randint(20)) for leaf in leaves])
    outputs = apply("corpus:hierarchical_lda", rows, iterations=200, label_distribution=label)
    model = outputs["model"]
    order, least = matched(model, 7)
    assert (model.topic_count, least > 0.85) == (7, True)
    assert [model.parents[topic] for topic in order] == [-1, *order[[0, 0, 1, 1, 2, 2]]]
    # A row that drew next to no word from a level cannot be placed on it.
    assert (model.main_topics == order[3 + leaves]).mean() > 0.9
    assert (model.rows_of(order[1]) == (leaves < 2)).mean() > 0.97
    assert (call("apply_model", model, rows).values("Topic") == order[3 + leaves]).mean() > 0.9
    if label != "none":
        assert np.array(outputs["label parameters"].values("median"))[order[3:]] == pytest.approx(
            [1830, 1880, 1930, 1980], abs=8
        )


def test_apply_model_gives_new_text_the_models_steps():
    model = call(LDA, vectorize(bank_corpus()), number_of_topics=2, iterations=50)
    applied = call("apply_model", model, corpus("A RIVER with Fish.", "Credit, and a loan", "Unheard of"))
    assert applied.values("Topic") == [model.main_topics[0], model.main_topics[-1], None]
    assert applied.values(f"Topic_{model.main_topics[0]}")[0] == pytest.approx(2.1 / 2.2, abs=0.01)


def test_planted_topics_are_stable_and_noise_is_not(mixed):
    assert call(LDA, mixed, number_of_topics=4, iterations=100, further_seeds=2).stability.min() == 1
    noise = planted_rows(np.full((200, 20), 1 / 20))
    assert call(LDA, noise, number_of_topics=4, iterations=100, further_seeds=2).stability.mean() < 0.4


def test_comparing_finds_the_planted_number(mixed):
    outputs = apply("corpus:compare_topic_models", mixed, numbers_of_topics="2, 4, 12", iterations=100)
    assert (outputs["model"].topic_count, outputs["comparison"].values("chosen")) == (4, ["no", "no", "yes", "no"])
    assert (len(outputs["model"].rows), outputs["model"].stability.min()) == (len(mixed), 1)


def test_comparing_finds_topics_that_predict_only_when_smoothed():
    rows, settings = overlapping_topics(8, 400, 60), {"seeds": 2, "iterations": 200}
    outputs = apply("corpus:compare_topic_models", rows, numbers_of_topics="8", **settings)
    assert outputs["model"].topic_count == 8


@pytest.mark.parametrize(("numbers", "ending"), [("4, 8", "; try fewer too"), ("2, 8", "stability: 2)")])
def test_comparing_names_each_measures_choice_and_says_when_to_try_fewer(numbers, ending):
    rows = planted_rows(np.random.RandomState(0).dirichlet([0.2] * 2, 200))
    summary = apply("corpus:compare_topic_models", rows, numbers_of_topics=numbers, iterations=100)["summary"]
    assert "by the mean of three measures (likelihood alone: " in summary
    assert summary.endswith(ending)


def test_temporal_coherence_by_hand():
    rows = vectorize(corpus("aa bb", "aa bb aa bb", "cc aa", date=["1900", "1950", "1950"]))
    found = call("corpus:temporal_coherence", call(LDA, rows, number_of_topics=1, iterations=1), years_in_a_period=50)
    assert found.values("distance") == pytest.approx([2 * abs(2 / 8 - 2 / 6)])
