"""A score, a list or a winner that noise would give too is said to be such."""

import re

import numpy as np
import pytest
from support import apply, bank_corpus, call, corpus, table, vectorize

from operators.control.sweeps import _remark_on_ties
from operators.evaluation.compare_topic_models import _remark_on_ties as remark_on_numbers
from workbench.data.attributes import LABEL, PREDICTION, Attribute, Kind


def word(number):
    return "w" + "".join("abcdefghij"[int(digit)] for digit in str(number))


def noise(rows=120, length=60, seed=0):
    random, weights = np.random.RandomState(seed), 1 / np.arange(1, 401)
    drawn = random.choice(400, (rows, length), p=weights / weights.sum())
    return [" ".join(map(word, own)) for own in drawn]


def test_coherence_repeats_that_the_topics_are_like_noise():
    def summary(rows):
        model = call("corpus:lda", vectorize(rows), number_of_topics=2, iterations=100)
        return apply("corpus:coherence", model, method="UMass")["summary"]

    assert summary(corpus(*noise())).startswith("the topics predict held-out rows no better")
    assert summary(bank_corpus(200)).startswith("mean UMass")


def test_a_biased_likelihood_is_not_compared_with_word_frequencies():
    model = call("corpus:lda", vectorize(corpus(*noise())), number_of_topics=8, iterations=50)
    outputs = apply("corpus:lda_log_likelihood", model, corpus(*noise(30, seed=1)), method="harmonic mean")
    assert "below unigrams" not in outputs["summary"]
    assert outputs["example set"].values("gain_over_unigram") == [None] * 5


def test_collocates_in_noise_may_all_be_chance_and_a_planted_one_is_not():
    assert "20 collocates, of which 20 may be" in apply("corpus:word_profiles", corpus(*noise()), query="wf")["summary"]
    planted = corpus(*(text.replace("wf ", "wf partner ") for text in noise()))
    assert "20 collocates, of which 19 may be" in apply("corpus:word_profiles", planted, query="wf")["summary"]


def test_dp_by_chance_is_the_mean_for_hits_placed_by_lot():
    random = np.random.RandomState(0)
    lengths = random.randint(5, 200, 40)
    texts = [" ".join(["hit"] * (row < 25) + ["word"] * (length - (row < 25))) for row, length in enumerate(lengths)]
    summary = apply("corpus:dispersion_plot", corpus(*texts), query="hit")["summary"]
    shares = lengths / lengths.sum()
    simulated = np.abs(random.multinomial(25, shares, 20_000) / 25 - shares).sum(axis=1).mean() / 2
    assert float(re.search(r"\(([\d.]+) by chance", summary)[1]) == pytest.approx(simulated, abs=0.006)


def test_a_sitting_is_not_credited_to_its_first_speaker():
    rows = corpus("a hit", "a hit", "a hit", document=["one", "one", "two"], author=["Ann", "Ben", "Cy"])
    found = apply("corpus:dispersion_plot", rows, query="hit")["documents"]
    assert (found.values("document"), found.values("author")) == (["one", "two"], [None, "Cy"])


def test_rows_without_any_name_go_by_their_number():
    rows = corpus("nothing", "a hit").without(["id"])
    outputs = apply("corpus:dispersion_plot", rows, query="hit")
    assert outputs["documents"].values("row") == [2]
    assert {mark["label"] for mark in outputs["chart"].marks()} == {"whole corpus", "row 2"}


def test_the_periods_that_are_counted_have_text_and_queries_are_not_summed():
    rows = corpus("war and peace", "war", date=["1900", "1990"])
    summary = apply("corpus:frequency_over_time", rows, query="war; {war, peace}", years_in_a_period=10)["summary"]
    assert summary.startswith("2 hits for war, 3 hits for {war, peace} in 2 periods")


def test_a_lemma_in_cql_says_what_its_capital_leaves_out():
    rows = corpus("Our Nation is a nation among nations. The Nation's Government.")
    summaries = [
        apply("corpus:linguistic_query", rows, query=query)["summary"]
        for query in ('[lemma="nation"]', '[lemma="nation"%c]', '[lemma="nation|Nation"]', '[lemma="government"]')
    ]
    assert "without 2 tokens of the corpus with the lemma Nation" in summaries[0]
    assert [summary[:6] for summary in summaries[:3]] == ["2 hits", "4 hits", "4 hits"]
    assert not any("without" in summary for summary in summaries[1:])


def test_numbers_of_topics_within_the_scatter_of_the_seeds_are_named():
    merits = np.array([[np.nan] * 3, [0.7, 0.5, 0.6], [0.5, 0.6, 0.55], [0.1, 0.2, 0.1]])
    assert remark_on_numbers([1, 4, 6, 8], merits) == "with other seeds 6 may be best"
    assert remark_on_numbers([1, 4, 8], merits[[0, 1, 3]]) == ""


def test_a_lead_whose_error_is_unknown_is_said_to_be_untested():
    columns = {Attribute("label", Kind.NOMINAL, LABEL): list("aabb")}
    columns[Attribute("prediction(label)", Kind.NOMINAL, PREDICTION)] = list("abbb")
    found = call("performance", table(id=list("1234")).with_columns(columns), main_criterion="kappa")
    assert "not tested" in _remark_on_ties([found, found])
