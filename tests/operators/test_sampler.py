"""The Gibbs sampler, against sums over all assignments and against itself."""

import itertools
import math
import os
import subprocess
import sys
from collections import Counter

import numpy as np
import pytest
import scipy.optimize
import scipy.sparse
import scipy.stats
from scipy.special import gammaln
from support import ROOT, apply, bank_corpus, call, corpus, vectorize

from workbench.kernels import priors, sweep
from workbench.kernels.chains import EXACT_BELOW
from workbench.kernels.gibbs import Chain
from workbench.kernels.sparse_gibbs import SparseChain
from workbench.kernels.topic_weights import INCREMENT, MULTIPLIER, STREAMS


def log_joint(row_counts, word_counts, alpha, beta):
    """ln p(words, topics), from the Dirichlet-multinomial."""

    def marginal(counts, prior):
        prior = np.broadcast_to(prior, counts.shape[1])
        return (gammaln(counts + prior) - gammaln(prior)).sum() - (
            gammaln(counts.sum(1) + prior.sum()) - gammaln(prior.sum())
        ).sum()

    return marginal(row_counts, alpha) + marginal(word_counts.T, beta)


def enumerated_posterior(counts, alpha, beta):
    """The probability of each pair of count matrices."""
    tokens = [(row, word) for (row, word), count in np.ndenumerate(counts) for _ in range(count)]
    posterior = Counter()
    for topics in itertools.product(range(len(alpha)), repeat=len(tokens)):
        rows, words = np.zeros((len(counts), len(alpha)), np.int32), np.zeros((counts.shape[1], len(alpha)), np.int32)
        for (row, word), topic in zip(tokens, topics, strict=True):
            rows[row, topic] += 1
            words[word, topic] += 1
        posterior[rows.tobytes(), words.tobytes()] += math.exp(log_joint(rows, words, alpha, beta))
    return {state: weight / posterior.total() for state, weight in posterior.items()}


@pytest.mark.parametrize(
    ("kind", "counts", "topics", "draws"),
    [
        (Chain, [[2, 1, 0], [0, 1, 1]], 2, 40_000),
        (Chain, [[2, 1], [0, 1]], 3, 40_000),
        (Chain, [[1, 1]], 18, 40_000),
        (Chain, [[1, 1]], 35, 40_000),
        (SparseChain, [[2, 1], [0, 1]], 3, 6_000),
        (SparseChain, [[2]], 35, 10_000),
    ],
)
def test_it_matches_the_enumerated_posterior(kind, counts, topics, draws):
    counts, alpha = np.array(counts), np.linspace(0.3, 0.9, topics)
    exact, seen = enumerated_posterior(counts, alpha, 0.4), Counter()
    chain = kind(scipy.sparse.csr_array(counts), topics, 1.0, 0.4, seed=1)
    chain.alpha = alpha

    def look(done):
        if done % 4 == 0:
            seen[chain.row_topic_counts.tobytes(), chain.word_topic_counts.tobytes()] += 1

    chain.run(4 * draws, after_sweep=look)
    assert seen.keys() <= exact.keys()
    assert scipy.stats.chisquare([seen[state] for state in exact], [draws * p for p in exact.values()]).pvalue > 0.001


@pytest.mark.parametrize("topics", [1, 3, 16, 17, 31, 33, 47])
@pytest.mark.parametrize("bits", [0, 2**64 - 1])
def test_a_draw_at_either_end_of_the_interval_is_a_valid_topic(topics, bits):
    random, width = np.random.RandomState(0), -(-topics // 16) * 16
    state = (bits - INCREMENT) * pow(MULTIPLIER, -1, 2**64) % 2**64
    for _ in range(300):
        in_row, of_word, totals, alpha = np.zeros((4, width), np.float32)
        in_row[:topics], of_word[:topics] = 1 + random.poisson(random.exponential(50, (2, topics)))
        totals[:topics], alpha[:topics] = of_word[:topics] + random.poisson(1e4, topics), 0.1
        ends, drawn, zero = np.eye(1, STREAMS, dtype=np.int64), np.zeros(1, np.int16), np.zeros(1, np.int32)
        blocks = 0 * ends, ends, np.full((1, STREAMS), state, np.uint64), True, np.tile(totals, STREAMS)
        scratch = np.zeros(sweep.scratch_size(width), np.float32)
        in_row = in_row if width <= sweep.NARROW else in_row.astype(np.uint16)
        priors = alpha, zero, alpha, zero, np.float32([0.01]), np.float32([50]), topics
        sweep.block_sampler(topics)(*blocks, scratch, zero, zero, drawn, in_row, of_word, *priors)
        assert 0 <= drawn[0] < topics
        assert bits or drawn[0] == 0


@pytest.fixture(scope="module")
def concordance():
    hits = call("corpus:linguistic_query", call("corpus:sample_corpus"), query="power")
    counts = vectorize(hits, prune_method="absolute").vectors.matrix()
    assert counts.shape[0] > 2000
    assert counts.sum() > EXACT_BELOW
    return counts


def test_the_fast_path_agrees_with_the_exact_one(concordance):
    def measures(groups, seed):
        chain = Chain(concordance, 8, 0.1, 0.01, seed, groups)
        chain.run(150)
        rows, words = chain.row_topic_counts, chain.word_topic_counts
        assert (rows.sum(1) == concordance.sum(1)).all()
        assert (words.sum(1) == concordance.sum(0)).all()
        assert (rows.sum(0) == words.sum(0)).all()
        return log_joint(rows, words, 0.1, 0.01), (rows > 0).sum(), (words > 0).sum(), rows.sum(0).std()

    exact, fast = (np.array([measures(groups, seed) for seed in range(16)]) for groups in (1, 0))
    assert scipy.stats.ttest_ind(exact, fast).pvalue.min() > 0.005
    assert fast[:, 0].mean() == pytest.approx(exact[:, 0].mean(), rel=0.002)


def planted(rows, alpha, length=80, vocabulary=300):
    random = np.random.RandomState(0)
    topics = random.dirichlet(np.full(vocabulary, 0.05), len(alpha))
    return scipy.sparse.csr_array(
        [random.multinomial(length, mix @ topics) for mix in random.dirichlet(alpha, rows)]
    ), topics


@pytest.mark.parametrize(("topics", "count"), [(3, 4), (40, 3)])
def test_chains_that_run_together_end_as_they_do_alone(topics, count):
    counts = planted(40, np.full(5, 0.2))[0]
    together, alone = ([Chain(counts, topics, 0.1, 0.01, seed) for seed in range(count)] for _ in range(2))
    Chain.run_together(together, 20)
    for one, other in zip(together, alone, strict=True):
        one.run(2)
        other.run(22)
        assert np.array_equal(one.assignments, other.assignments)


def test_the_sparse_sampler_agrees_with_the_dense_one():
    counts = planted(100, np.full(5, 0.2), vocabulary=100)[0]

    def measures(kind, groups, seed):
        chain = kind(counts, 100, 0.1, 0.1, seed, groups)
        chain.run(40, after_sweep=lambda done: chain.add_to_mean(done, 40))
        rows, words = chain.row_topic_counts, chain.word_topic_counts
        drawn = np.ones(counts.sum()), (np.repeat(counts.indices, counts.data), chain.assignments)
        assert (words == scipy.sparse.coo_array(drawn, words.shape).toarray()).all()
        assert chain.mean_row_counts.sum(1) == pytest.approx(counts.sum(1))
        assert chain.log_likelihood() * counts.sum() == pytest.approx(log_joint(rows, words, 0.1, 0.1))
        return chain.log_likelihood(), (rows > 0).sum(), (words > 0).sum(), rows.sum(0).std()

    dense, sparse = ([measures(*sampler, seed) for seed in range(12)] for sampler in ((Chain, 1), (SparseChain, 2)))
    assert scipy.stats.ttest_ind(dense, sparse).pvalue.min() > 0.005


def fingerprint(threads):
    counts, found = planted(3000, np.full(5, 0.2))[0], []
    for kind, topics, sweeps in ((Chain, 5, 30), (Chain, 20, 30), (Chain, 40, 30), (SparseChain, 70, 10)):
        chain = kind(counts, topics, 0.1, 0.01, seed=3)
        chain.run(sweeps, threads, learn_priors=True)
        found.append([int((chain.word_topic_counts.astype(np.int64) ** 3).sum()), chain.alpha.tolist(), chain.beta])
    return found


def test_the_number_of_threads_changes_no_bit():
    assert fingerprint(1) == fingerprint(2) == fingerprint(5)


@pytest.mark.parametrize("groups", [8, 32])
def test_teams_that_go_abreast_end_as_they_do_on_threads_of_their_own(groups, monkeypatch):
    monkeypatch.setattr("workbench.kernels.gibbs._WORTH_A_THREAD", 0)
    counts = planted(1500, np.full(5, 0.2))[0]
    abreast, apart = (Chain(counts, 10, 0.1, 0.01, 3, groups) for _ in range(2))
    assert (abreast._teams_abreast(1), apart._teams_abreast(8)) == (2, 1)
    abreast.run(10)
    apart.run(10, threads=8)
    assert np.array_equal(abreast.assignments, apart.assignments)


def test_each_step_of_a_stream_takes_its_generators_next_number():
    """Each token has a row and a word to itself and the totals hardly count, so the number alone picks its topic."""
    size, topics, seed = 300, 16, 12345
    tokens, ends = np.arange(STREAMS * size, dtype=np.int32), size * np.arange(1, STREAMS + 1)[None]
    drawn, zero = np.zeros(len(tokens), np.int16), np.zeros(1, np.int32)
    in_row, in_word = np.tile(np.eye(1, topics, dtype=np.float32), (2, len(tokens)))
    totals, alpha = np.zeros(STREAMS * topics, np.float32), np.ones(topics, np.float32)
    blocks = ends - size, ends, np.full((1, STREAMS), seed, np.uint64), False, totals
    priors = alpha, zero, alpha, zero, np.float32([1]), np.float32([2**40]), topics
    scratch = np.zeros(sweep.scratch_size(topics), np.float32)
    sweep.block_sampler(topics)(*blocks, scratch, tokens, tokens, drawn, in_row, in_word, *priors)
    states = itertools.accumulate(range(size), lambda state, _: (state * MULTIPLIER + INCREMENT) % 2**64, initial=seed)
    assert drawn.tolist() == [state >> 60 for state in states][1:] * STREAMS


def test_the_processor_changes_no_bit():
    script = "import runpy, sys; print(runpy.run_path(sys.argv[1])['fingerprint'](1))"
    environment = os.environ | {"NUMBA_CPU_NAME": "generic", "PYTHONPATH": str(ROOT / "tests")}
    generic = subprocess.check_output([sys.executable, "-c", script, __file__], env=environment, text=True)
    assert generic.strip() == str(fingerprint(1))


def test_planted_topics_and_priors_are_found():
    alpha = np.array([0.1, 0.2, 0.4, 0.8])
    counts, topics = planted(1500, alpha)
    chain = Chain(counts, 4, 1.0, 0.5, seed=0)
    chain.run(500, learn_priors=True)
    found = chain.word_topic_counts.T / chain.word_topic_counts.sum(0)[:, None]
    distances = np.abs(topics[:, None] - found).sum(2) / 2
    assert distances.min(1).max() < 0.06
    assert chain.alpha[distances.argmin(1)] == pytest.approx(alpha, rel=0.15)
    assert chain.beta == pytest.approx(0.05, rel=0.4)


def test_the_priors_fixed_point_is_the_maximum_likelihood():
    random = np.random.RandomState(0)
    counts = np.array([random.multinomial(30, mix) for mix in random.dirichlet([0.3, 1, 2], 200)], np.int32)
    alpha, beta = np.ones(3), 1.0
    for _ in range(200):
        alpha, beta = priors.fit_alpha(counts, alpha), priors.fit_beta(counts, beta)
    best = scipy.optimize.minimize(lambda x: -log_joint(counts, counts, np.exp(x[:3]), np.exp(x[3])), np.zeros(4))
    assert [*alpha, beta] == pytest.approx(np.exp(best.x), rel=1e-3)


def test_the_outputs_have_the_thesiss_form_and_the_given_alpha():
    outputs = apply("corpus:lda", vectorize(bank_corpus()), number_of_topics=15, alpha=0.333, iterations=10)
    columns = [f"Topic_{topic}" for topic in range(15)]
    assert list(outputs["topic words"].attributes) == ["Word", "Word_id", "Topic", *columns]
    assert list(outputs["document topics"].attributes) == [*bank_corpus().attributes, "Topic", *columns]
    assert outputs["topic counts"].values("alpha") == [0.333] * 15
    counts = np.array([outputs["word counts"].values(name) for name in columns])
    probabilities = np.array([outputs["topic words"].values(name) for name in columns])
    assert probabilities == pytest.approx((counts + 0.1) / (counts + 0.1).sum(1, keepdims=True))
    shares = np.array([outputs["document topics"].values(name) for name in columns]).T
    assert shares == pytest.approx((outputs["model"].mean_row_counts + 0.333) / (13 + 15 * 0.333))


def test_the_weighting_cannot_spoil_the_topics():
    models = [
        call("corpus:lda", vectorize(bank_corpus(), vector_creation=kind), iterations=10)
        for kind in ("TF-IDF", "Binary Term Occurrences")
    ]
    assert (models[0].word_topic_counts == models[1].word_topic_counts).all()


def test_twins_keep_their_dates_and_an_empty_row_claims_no_topic():
    rows = vectorize(corpus("river bank", "the of and", "river bank", date=["1800", "1900", "2000-01-02"]))
    outputs = apply("corpus:lda", rows, number_of_topics=2, iterations=5)
    topics = outputs["document topics"]
    assert list(zip(topics.values("id"), topics.values("date"), strict=True)) == [
        ("r0", "1800"),
        ("r1", "1900"),
        ("r2", "2000-01-02"),
    ]
    assert [[value is None for value in topics.values(name)] for name in ("Topic", "Topic_0")] == [
        [False, True, False]
    ] * 2
    assert "1 row without words" in outputs["summary"]
