"""Noise gives nothing, and an effect is found."""

from dataclasses import replace
from itertools import combinations, product

import numpy as np
import pytest
import scipy.sparse
import scipy.stats
from null_cases import (
    CASES,
    TOKENIZE,
    WITHOUT_AN_EFFECT,
    addresses,
    covers_rate,
    covers_topic,
    cross_validated,
    grouped,
    labelled,
    paragraphs,
    sample_corpus,
    some,
    text,
    topics,
    years,
)
from support import (
    apply,
    bank_corpus,
    bank_model,
    call,
    corpus,
    process_documents,
    run_node,
    table,
    two_collections,
    vectorize,
)

from operators.factors.regularised import ALIGNMENT
from workbench.data.attributes import LABEL, PREDICTION, Attribute, Kind
from workbench.data.example_set import ExampleSet
from workbench.engine.scheduler import OperatorError
from workbench.errors import UserError
from workbench.kernels import coherence
from workbench.kernels.intervals import dispersion, mean_interval, of_habits, rate_dispersion, rate_interval
from workbench.kernels.ranks import Cells, rank_tests
from workbench.kernels.significance import Sums, by_false_discoveries, presence_test, product_test
from workbench.kernels.trends import peaks
from workbench.linguistics.corpus.copies import copies_of, distinct_by_size, with_their_copies
from workbench.linguistics.corpus.units import units_in_time, units_of
from workbench.linguistics.models import topic_charts
from workbench.linguistics.models.document_counts import DocumentCounts
from workbench.linguistics.models.performance import Performance
from workbench.linguistics.models.relation_trial import is_like_noise
from workbench.linguistics.models.senses import change
from workbench.linguistics.models.trials import Trial
from workbench.process.building import add_node
from workbench.process.graph import BOUNDARY, Listing, Process, Wire

DRAWS = 6


@pytest.mark.parametrize("case", CASES.values(), ids=lambda case: case.__name__)
def test_it_reports_little_in_noise_and_finds_an_effect(case):
    random = np.random.RandomState(0)
    assert sum(case(random, False) for _ in range(DRAWS)) <= 1
    assert case in WITHOUT_AN_EFFECT or case(random, True)


@pytest.mark.parametrize("measure", [topic_charts.SHARE, topic_charts.WEIGHT])
def test_intervals_from_five_documents_cover(measure):
    random = np.random.RandomState(0)
    assert 0.9 <= np.mean([covers_topic(random, 5, measure, topics()) for _ in range(200)]) <= 0.99


def test_the_intervals_of_count_hits_from_five_documents_cover():
    random = np.random.RandomState(0)
    assert 0.88 <= np.mean([covers_rate(random, 5, sample_corpus()) for _ in range(60)]) < 1


def test_the_dispersion_of_all_topics_is_that_of_their_dirichlet_distribution():
    random = np.random.RandomState(0)
    weights, units = random.dirichlet([2, 1, 1], 4000), np.arange(4000)
    assert dispersion(weights, np.ones(4000), units, units % 2) == pytest.approx(1 / (1 + 4), rel=0.05)


def test_an_interval_has_width_at_the_ends_and_none_for_one_unit():
    units = np.repeat(np.arange(5), 4)
    five_of_five = scipy.stats.binomtest(5, 5).proportion_ci(method="wilson")
    assert mean_interval(np.ones(20), units, bounded=True) == pytest.approx(five_of_five)
    assert rate_interval(np.zeros(20, int), np.full(20, 500), units) == (0, pytest.approx(3.84e-4, rel=0.01))
    assert np.isnan(mean_interval(np.arange(4.0), np.zeros(4, int), bounded=False)).all()


@pytest.mark.parametrize("dispersed", [1, 4, 50])
def test_no_line_of_a_topic_allows_about_as_much_as_one_line(dispersed):
    units = np.repeat(np.arange(8), 60)
    none, one = (mean_interval(1.0 * (np.arange(480) < lines), units, True, dispersed)[1] for lines in (0, 1))
    assert none < 2 * one < 0.7


def test_the_p_of_keyness_is_welchs_with_benjamini_and_hochbergs_correction():
    random = np.random.RandomState(0)
    counts = [10 * random.negative_binomial(3, [0.02, rate, 0.02, 0.02], (12, 4)) for rate in (0.02, 0.005)]
    sides = [corpus(*(" ".join(np.repeat(list("abcd"), row)) for row in own)) for own in counts]
    p = scipy.stats.ttest_ind(*(own / own.sum(axis=1, keepdims=True) for own in counts), equal_var=False).pvalue
    found = call("corpus:keyness", *sides)
    by_word = dict(zip(found.values("word"), found.values("p"), strict=True))
    assert [by_word[word] for word in "abcd"] == pytest.approx(scipy.stats.false_discovery_control(p))


@pytest.mark.parametrize(("count", "size", "length"), [(1, 700, 60), (3, 700, 60), (20, 700, 60), (4, 20, 1000)])
def test_hdp_finds_the_planted_number_of_zipf_like_topics(count, size, length):
    random, zipf = np.random.RandomState(0), 1 / np.arange(1, 2001)
    topics = np.array([random.permutation(zipf / zipf.sum()) for _ in range(count)])
    rows = (random.choice(2000, length, p=random.dirichlet([0.1] * count) @ topics) for _ in range(size))
    words = vectorize(corpus(*(" ".join(f"w{word}" for word in row) for row in rows)), TOKENIZE)
    assert abs(call("corpus:hdp", words).topic_count - count) <= (count > 1)


def test_stability_is_near_0_in_noise():
    random, settings = np.random.RandomState(0), {"number_of_topics": 4, "iterations": 200, "further_seeds": 2}
    noise, real = (call("corpus:lda", text(1500, random, own), **settings).stability.mean() for own in (False, True))
    assert noise < 0.2 < 0.4 < real


def test_ten_more_sweeps_leave_nearly_every_line_its_topic():
    rows = some(paragraphs(), 1000, np.random.RandomState(0))
    one, other = (call("corpus:lda", rows, number_of_topics=6, iterations=sweeps) for sweeps in (400, 410))
    last_draws = one.row_topic_counts.argmax(axis=1) != other.row_topic_counts.argmax(axis=1)
    assert (one.main_topics != other.main_topics).mean() < 0.03 < last_draws.mean()


def test_a_token_in_overlapping_lines_counts_once_at_its_nearest_hit():
    lines = call(
        "corpus:linguistic_query",
        corpus("Old river bank mud. Then more. Cash loan bank debt."),
        query="bank",
        context_size=2,
    )
    rows = vectorize(lines, ["text:tokenize"])
    counted = [{rows.vectors.vocabulary[word] for word in rows.take([row]).vectors.words} for row in (0, 1)]
    assert counted == [{"Old", "river", "mud", "Then", "more"}, {"Cash", "loan", "debt"}]
    assert lines.values("text")[0] == lines.values("text")[1]


def test_a_peak_is_that_of_the_share_within_the_span():
    """Most text is late, and so are most tokens of the early topic."""
    random, years = np.random.RandomState(0), [*range(1800, 1900, 2), *[*range(1950, 2000)] * 10]
    firsts = [0 if random.rand() < (0.9 if year < 1850 else 0.2) else 10 for year in years]
    texts = (" ".join(f"w{first + word}" for word in random.randint(10, size=30)) for first in firsts)
    rows = vectorize(corpus(*texts, date=list(map(str, years))), TOKENIZE)
    outputs = apply("corpus:lda", rows, number_of_topics=2, iterations=100, label_distribution="gauss")
    early, late = sorted(outputs["label parameters"].values("peak"))
    assert 1800 <= early < 1850 < late < 2000


def test_a_frequency_curve_has_intervals_and_gaps():
    texts = ["war and peace " * 9, "war war and " * 9, "peace and war " * 9]
    outputs = apply(
        "corpus:frequency_over_time", corpus(*texts, date=["1801", "1802", "1831"]), query="war", years_in_a_period=10
    )
    assert [mark["value"] is None or np.isnan(mark["value"]) for mark in outputs["chart"].marks()] == [
        False,
        True,
        True,
        False,
    ]
    first, last = outputs["frequencies"].table.to_pylist()
    assert (0 <= first["low"] < 500_000 < first["high"] <= 1e6, last["low"]) == (True, None)


@pytest.mark.parametrize("measure", [coherence.npmi, coherence.uci, coherence.umass, coherence.c_v])
def test_an_absent_word_never_raises_coherence(measure):
    random = np.random.RandomState(0)
    for _ in range(50):
        holds = 1.0 * (random.rand(6, 200) < random.rand(6, 1) ** 4)
        holds[np.arange(6), np.arange(6)] = 1
        scores = []
        for word in random.permutation(6):
            scores.append(measure(holds @ holds.T / 200))
            holds[word] = 0
        assert (np.diff(scores) <= 1e-9).all()


def test_near_copies_are_found_and_a_shared_formula_joins_no_documents():
    texts = some(paragraphs(), 50, np.random.RandomState(0)).values("text")
    copies = copies_of(corpus(*texts, texts[0].upper() + " The end.", "Tin opener", "tin opener!", *["Yes."] * 3))
    assert copies.tolist() == [*range(50), 0, 50, 50, 51, 52, 53]
    documents = np.array([0, 0, 0, 1, 1, 1, 2, 2])
    assert with_their_copies(documents, np.array([0, 1, 2, 0, 3, 4, 3, 4])).tolist() == [0, 0, 0, 1, 1, 1, 1, 1]


def test_words_chosen_on_the_same_rows_cannot_be_validated():
    random = np.random.RandomState(0)
    rows = labelled(corpus(*some(paragraphs(), 200, random).values("text")), random, False)
    training, others = rows.take(range(100)), rows.take(range(100, 200))
    sides = (training.take(np.flatnonzero(np.array(training.values("label")) == own)) for own in ("early", "late"))
    chosen = call("corpus:keyness", *sides).take(range(100))
    with pytest.raises(UserError, match="chosen on these very rows"):
        cross_validated(of_chosen := process_documents(training, word_list=chosen)["example set"])
    with pytest.raises(UserError, match="chosen on these very rows"):
        cross_validated(call("corpus:lda", of_chosen, iterations=5).document_topics().without(["text"]))
    with pytest.raises(UserError, match="chosen on these very rows"):
        call("corpus:evaluate_senses", call("corpus:lda", of_chosen, iterations=5))
    assert (
        "no better than chance"
        in cross_validated(process_documents(others, word_list=chosen)["example set"])["summary"]
    )


def test_the_default_matching_uses_no_label_and_lowers_mmd():
    source, target = two_collections()
    outputs = apply("corpus:distribution_matching", source, target, number_of_factors=5)
    unlabelled = apply("corpus:distribution_matching", source.without(["label"]), target, number_of_factors=5)
    assert np.array_equal(outputs["model"].scores, unlabelled["model"].scores)
    before, after, plain = outputs["model"].mmd
    assert after < before / 10 < plain


def test_a_linear_learner_reads_the_words_beside_the_default_factors():
    source, target = two_collections()
    found = apply("corpus:distribution_matching", source, target, number_of_factors=5)
    assert found["source"].vectors is None
    model = call("support_vector_machine", found["source"], scale=False)
    assert (model.features.words, len(model.features.numbers)) == (found["model"].vocabulary, 5)
    answers = model.labelled(found["target"]).values("prediction(label)")
    compared = call("corpus:compare_adaptation", source, target, number_of_factors=5).values("accuracy")
    assert np.mean(np.array(answers) == target.values("label")) == compared[-1]
    assert model.labelled(found["model"].applied(target)).values("prediction(label)") == answers
    assert call("support_vector_machine", found["model"].applied(source), scale=False).features.words
    chosen = call("select_attributes", found["source"], attribute_filter_type="single", attribute="Factor_0")
    assert not call("support_vector_machine", chosen, scale=False).features.words
    settings = {"attribute_filter_type": "single", "attribute": "text", "invert_selection": True}
    assert model.labelled(call("select_attributes", found["target"], **settings)).values("prediction(label)") == answers
    others = call("naive_bayes", found["source"]), call("support_vector_machine", found["source"], scale=True)
    assert not any(other.features.words for other in others)


def test_keyness_against_the_whole_corpus_has_the_p_against_its_rest():
    rows = some(sample_corpus(), 60, np.random.RandomState(0)).without(["author"])
    part, rest = (rows.take(np.flatnonzero((years(rows) > 1950) == side)) for side in (True, False))
    apart = call("corpus:keyness", part, rest, min_frequency=1)
    expected = dict(zip(apart.values("word"), apart.values("p"), strict=True))
    assert min(expected.values()) < 1e-4
    for sides in ((part, rows), (rows, part)):
        found = apply("corpus:keyness", *sides, min_frequency=1)
        words = found["key words"]
        assert dict(zip(words.values("word"), words.values("p"), strict=True)) == pytest.approx(expected)
        assert "one side holds the other" in found["summary"]


def test_short_answers_that_both_sides_have_are_not_taken_for_shared_texts():
    answers = corpus(*["yes", "no", "not at all"] * 100)
    assert "holds the other" not in apply("corpus:keyness", answers.take(range(60)), answers)["summary"]


def test_two_editions_of_a_text_do_not_hold_each_other():
    texts = some(paragraphs(), 600, np.random.RandomState(0)).values("text")
    revised = [text.replace(" treaty ", " old covenant ") for text in texts]
    found = apply("corpus:keyness", corpus(*texts), corpus(*revised))
    assert "holds the other" not in found["summary"]
    assert min(p for word, p in zip(*map(found["key words"].values, ("word", "p")), strict=True) if word == "the") > 0.5


def test_people_who_give_the_same_short_answer_are_no_copies():
    answers = [f"answer {number % 40}" for number in range(120)]
    assert len(set(copies_of(corpus(*answers)))) == 40
    assert len(set(copies_of(corpus(*answers, author=list(map(str, range(120))))))) == 120
    assert len(set(copies_of(corpus(*answers, group=["a", "b", "c"] * 40)))) == 120


def test_mmd_cuts_rows_of_plain_counts_too():
    texts = ["ale beer cider " * 9] * 10 + ["wine port ale"] * 10
    rows = vectorize(corpus(*texts, genre=[*"a" * 10, *"b" * 10]), TOKENIZE, vector_creation="Term Occurrences")
    assert apply("corpus:mmd", rows)["tests"].values("p")[0] < 0.01


def test_a_trend_within_the_work_of_each_author_outweighs_their_habits():
    random = np.random.RandomState(0)
    authors, times = np.arange(300) % 6, random.rand(300)
    shares = random.rand(6, 2)[authors] + 0.1 * random.rand(300, 2) + np.outer(times, [0.5, 0])
    assert np.isnan(peaks(shares, times, np.arange(300), authors)).tolist() == [False, True]


def test_no_offered_method_loses_where_a_class_is_rare():
    source, target = two_collections(400)
    rare = target.take([row for row in range(400) if row % 2 == 0 or row < 20])
    accuracies = call(
        "corpus:compare_adaptation", source, rare, methods="shared words, self-training", number_of_factors=10
    )
    plain, _, *adapted = accuracies.values("accuracy")
    assert min(adapted) >= plain - 0.01


def test_short_documents_do_not_hide_a_key_word():
    random = np.random.RandomState(0)

    def side(rate):
        words = [f"w{number}x" for number in range(2000)]
        drawn = (
            np.where(random.rand(size) < rate, "zork", random.choice(words, size)) for size in [2500] * 20 + [60] * 80
        )
        return corpus(*map(" ".join, drawn))

    found = call("corpus:keyness", side(0.003), side(0.001))
    assert [word for word, p in zip(found.values("word"), found.values("p"), strict=True) if p < 0.05] == ["zork"]


def test_a_few_long_documents_do_not_hide_what_many_short_ones_show():
    random = np.random.RandomState(0)

    def side(rate):
        sizes = [3000] + [15] * 100
        rates = [0.01] + [rate] * 100
        drawn = (np.where(random.rand(size) < own, "zork", "w") for size, own in zip(sizes, rates, strict=True))
        return corpus(*(" ".join([*row, *random.choice(1000, 6).astype(str)]) for row in drawn))

    found = call("corpus:keyness", side(0.08), side(0.01))
    assert found.values("p")[found.values("word").index("zork")] < 1e-4


@pytest.mark.parametrize("seed", range(4))
def test_factors_of_few_words_are_not_called_noise(seed):
    random = np.random.RandomState(seed)
    groups = "river water fish shore boat mud".split(), "money loan credit vault debt teller".split()
    rows = vectorize(corpus(*(" ".join(random.choice(groups[row % 2], 8)) for row in range(60))))
    assert "chance" not in apply("corpus:lsa", rows, number_of_factors=2)["summary"]


def test_weighted_units_have_the_variance_of_a_weighted_regression():
    random = np.random.RandomState(0)
    values, weights = random.rand(12), random.uniform(0.1, 1, 12)
    found = Sums.of([Cells(np.arange(12), np.zeros(12, int), values)], weights, weights, np.ones(1)).weighted
    mean = np.average(values, weights=weights)
    assert found.means == pytest.approx([mean])
    of_mean = ((weights * (values - mean)) ** 2).sum() / weights.sum() ** 2  # White's, without a correction.
    assert found.variances / found.units == pytest.approx([of_mean * found.units / (found.units - 1)])


@pytest.mark.parametrize("others", [["c"], ["a", "b"] * 15])
def test_authors_stay_the_units_if_some_documents_stray(others):
    rows = grouped(sample_corpus(), np.random.RandomState(0), False)
    groups = np.array(rows.values("group"), object)
    groups[: 7 * len(others) : 7] = others
    numbers = np.unique(groups, return_inverse=True)[1]
    assert len(set(units_of(rows, numbers))) == len(set(rows.values("author")))


def test_the_comparison_says_where_guessing_does_as_well():
    source, target = two_collections()
    one_class = target.take(range(0, len(target), 2))
    summaries = (
        apply("corpus:compare_adaptation", source, own, number_of_factors=5)["summary"] for own in (target, one_class)
    )
    assert ["commonest class gives 100.0%" in own for own in summaries] == [False, True]


@pytest.mark.parametrize(("rows", "length", "copies"), [(4, 1000, 1), (100, 60, 3)])
def test_few_rows_and_copies_of_noise_give_one_topic(rows, length, copies):
    zipf = 1 / np.arange(1, 1001)
    drawn = np.random.RandomState(0).choice(1000, (rows, length), p=zipf / zipf.sum())
    words = vectorize(corpus(*[" ".join(f"w{word}" for word in row) for row in drawn] * copies), TOKENIZE)
    assert call("corpus:hdp", words, iterations=300).topic_count == 1
    assert call("corpus:lda", words, iterations=20).is_like_noise


@pytest.mark.parametrize("themes", [1, 4])
def test_a_short_trial_settles_clear_topics_and_not_noise(themes):
    zipf = 1 / np.arange(1, 1001)
    drawn = np.random.RandomState(0).choice(1000, (1500, 200), p=zipf / zipf.sum())
    texts = [" ".join(f"w{word + number % themes * 10}" for word in row) for number, row in enumerate(drawn)]
    documents = DocumentCounts.of(vectorize(corpus(*texts), TOKENIZE), 10)
    assert Trial.short(documents, 10, 0.1, 0.1, 0, None).is_clear(lambda: None) == (themes > 1)


def test_authors_stay_the_unit_when_one_text_lies_in_the_other_group():
    rows, groups = corpus(*"x" * 40, author=[f"a{n // 5}" for n in range(40)]), np.arange(40) // 20
    groups[0] = 1
    assert units_of(rows, groups).tolist() == (np.arange(40) // 5).tolist()
    assert len(set(units_of(rows, np.arange(40) % 2))) == 40


def test_the_habits_of_authors_who_follow_each_other_are_no_trend():
    authors, times, alarms = np.arange(120) // 10, np.linspace(0, 1, 120), np.zeros(2)
    rows = corpus(*"x" * 120, author=list(map(str, authors)))
    for random in map(np.random.RandomState, range(10)):
        shares = random.rand(12, 3)[authors] + 0.05 * random.rand(120, 3)
        alarms += [
            ~np.isnan(peaks(shares, times, units)).all() for units in (units_in_time(rows, times), np.arange(120))
        ]
    assert alarms[0] <= 1 < 8 <= alarms[1]


def test_copies_are_no_evidence_for_mmd_and_keyness():
    random = np.random.RandomState(0)
    words = ["".join(letters) for letters in product("abcdefgh", repeat=3)]
    texts = [" ".join(random.choice(words, 80, p=random.dirichlet(np.full(512, 0.3)))) for _ in range(20)]
    rows = corpus(*texts * 8, genre=list("ab" * 80))
    assert apply("corpus:mmd", vectorize(rows), permutations=199)["tests"].values("p")[0] > 0.05
    key_words = call("corpus:keyness", rows.take(np.arange(0, 160, 2)), rows.take(np.arange(1, 160, 2)))
    assert min(key_words.values("p")) > 0.05


def test_mmd_refuses_factors_that_were_fitted_to_its_groups():
    rows = call("set_role", vectorize(bank_corpus()), attribute_name="genre", target_role="label")
    outputs = apply("corpus:pls", rows, number_of_factors=2).values()
    fitted = next(one for one in outputs if isinstance(one, ExampleSet) and "genre" in one)
    with pytest.raises(UserError, match="any groups would differ"):
        call("corpus:mmd", fitted)


def test_the_chance_of_nmi_allows_for_senses_that_go_by_document():
    model, documents = bank_model(number_of_topics=2), np.arange(60) // 15
    labels = {
        Attribute("document", Kind.NOMINAL): list(map(str, documents)),
        Attribute("s", Kind.NOMINAL): list("a" * 30 + "b" * 30),
    }
    scores = call("corpus:evaluate_senses", replace(model, rows=model.rows.with_columns(labels)), attribute="s")
    assert 0.15 < scores.values("NMI by chance")[0] < 0.6  # A third of the orders of four documents fit.


def test_the_p_of_a_compared_collocate_is_that_of_its_shares_in_documents():
    counts = [[5, 4, 6, 3, 5, 6], [1, 0, 2, 1, 3]]
    texts = [[" ".join(["Tea cake."] * n + ["Tea bun."] * (7 - n)) for n in own] for own in counts]
    found = apply("corpus:word_profiles", *(corpus(*own) for own in texts), query="tea")["comparison"]
    tests = (scipy.stats.ttest_ind(*counts, equal_var=is_student).pvalue for is_student in (True, False))
    assert dict(zip(found.values("related word"), found.values("p"), strict=True)) == pytest.approx(
        dict.fromkeys(["cake", "bun"], max(tests))
    )


def test_false_discoveries_are_corrected_as_scipy_does():
    p = np.random.RandomState(0).rand(50) ** 4
    assert by_false_discoveries(p, 30) == pytest.approx(scipy.stats.false_discovery_control(np.r_[p, np.ones(30)])[:50])


def test_in_a_large_corpus_the_longest_rows_tell_the_copies():
    rows = some(paragraphs(), 40, np.random.RandomState(0))
    texts = [*rows.values("text"), *rows.values("text")[:10], *["The End"] * 50]
    documents = np.tile(np.arange(50), 2)
    sizes = np.array([10_000 * len(one.split()) for one in texts])
    found = distinct_by_size(documents, corpus(*texts, document=list(map(str, documents))), sizes)
    assert found.tolist() == [*range(40), *range(10)] * 2


def test_temporal_coherence_is_at_its_chance_with_shuffled_dates():
    rows = topics().rows
    _, firsts, documents = np.unique(rows.values("document"), return_index=True, return_inverse=True)
    dates = np.random.RandomState(1).permutation(np.array(rows.values("date"), object)[firsts])[documents]
    found = call(
        "corpus:temporal_coherence", replace(topics(), rows=rows.with_columns({rows.attributes["date"]: dates}))
    )
    assert np.mean(found.values("distance")) == pytest.approx(np.mean(found.values("by chance")), rel=0.15)


def test_abridged_copies_are_found():
    random = np.random.RandomState(0)
    texts = some(paragraphs(), 40, random).values("text")
    copies = copies_of(corpus(*(" ".join(word for word in own.split() if random.rand() > 0.3) for own in texts * 8)))
    assert copies.tolist() == [*range(40)] * 8


def test_a_text_and_its_opening_are_copies_and_a_formula_makes_none():
    random = np.random.RandomState(0)
    texts = [[f"w{word}" for word in random.randint(500, size=200)] for _ in range(40)]
    formula = [f"f{word}" for word in range(20)]
    rows = [*texts, *(text[:20] for text in texts[:10]), *(text[100:] + text[:99:-1] for text in texts[10:20])]
    assert copies_of(corpus(*map(" ".join, rows))).tolist() == [*range(40), *range(20)]
    assert copies_of(corpus(*(" ".join(formula + text[:25]) for text in texts))).tolist() == list(range(40))


def test_keyness_finds_a_word_of_some_documents_that_many_others_lack():
    random = np.random.RandomState(0)
    texts = [" ".join(f"w{word}" for word in random.randint(300, size=100)) for _ in range(330)]
    own = [text + " opec" * (number + 1) * (number < 8) for number, text in enumerate(texts[:30])]
    found = call("corpus:keyness", corpus(*own), corpus(*texts[30:]))
    assert [word for word, p in zip(found.values("word"), found.values("p"), strict=True) if p < 0.05] == ["opec"]


def test_the_test_of_presence_is_binomial_and_allows_for_longer_units():
    def p(own, others):
        sides = (
            Sums(np.array(sizes), None, None, None, np.array([having]), None, None)
            for sizes, having in ((own, 6.0), (others, 1.0))
        )
        return presence_test(*sides)[0]

    def binomial(share):
        return pytest.approx(scipy.stats.binomtest(6, 7, share, "greater").pvalue)

    assert p([50] * 10, [50] * 90) == binomial(0.1)
    assert p([450] * 10, [50] * 90) == binomial(0.5)
    assert p([5] * 10, [50] * 90) == binomial(0.1)
    assert p([100] * 10, [1] * 900 + [10**6]) == binomial(0.5)


def test_five_long_documents_without_a_word_allow_more_than_as_many_words_in_short_ones():
    def highest(units):
        nothing, sizes = np.zeros(len(units), int), np.full(len(units), 30)
        return rate_interval(nothing, sizes, units, rate_dispersion(nothing, sizes, units, nothing))[1]

    assert highest(np.arange(500)) == pytest.approx(3.84 / 15_000, rel=0.01)
    assert highest(np.arange(500) // 100) > 3 * highest(np.arange(500))


@pytest.mark.parametrize("periods_of_an_author", [1, 2])
def test_intervals_over_time_go_by_authors(periods_of_an_author):
    """Each author has a habit, which all his documents share."""
    random, authors = np.random.RandomState(0), np.repeat(np.arange(30), 8)
    texts = ["we " * habit + "word " * (200 - habit) for habit in random.randint(5, 100, 30)[authors]]
    years = 1800 + 10 * ((authors + np.arange(240) % periods_of_an_author) % 6)
    rows = corpus(*texts, author=[f"a{one}" for one in authors], date=list(map(str, years)))

    def width(key, rows, **settings):
        found = apply(key, rows, query="we", years_in_a_period=10, **settings)["frequencies"]
        return np.subtract(found.values("high"), found.values("low"))

    by_authors = width("corpus:frequency_over_time", rows)
    assert (by_authors > 1.7 * width("corpus:frequency_over_time", rows.without(["author"]))).all()
    assert by_authors == pytest.approx(width("corpus:count_hits", rows, count_by="period"))


def test_the_speakers_of_a_debate_are_one_unit_unless_they_are_in_different_groups():
    debates, speakers = np.repeat(np.arange(4), 6), np.arange(24) // 2
    rows = corpus(*[""] * 24, document=list(map(str, debates)), author=list(map(str, speakers)))
    assert units_of(rows, debates % 2).tolist() == debates.tolist()
    assert units_of(rows, speakers % 2).tolist() == speakers.tolist()
    assert units_in_time(rows, debates / 3).tolist() == debates.tolist()


def test_two_documents_that_agree_by_chance_give_no_key_word():
    random = np.random.RandomState(0)
    draws = (addresses().without(["author"]).take(random.permutation(len(addresses()))[:10]) for _ in range(30))
    sides = ((rows.take(np.arange(2)), rows.take(np.arange(2, 10))) for rows in draws)
    assert not any(min(call("corpus:keyness", *two).values("p")) < 0.05 for two in sides)


def test_the_best_of_several_settings_says_that_it_is_no_better_than_chance():
    process, random = Process(), np.random.RandomState(0)
    node = add_node(process, process.graph, "concurrency:optimize_parameters_grid")
    inside = node.subprocesses[0]
    folds = add_node(process, inside, "concurrency:cross_validation").name
    inside.wires += [Wire("", "input 1", folds, "example set"), Wire(folds, "performance 1", "", "performance")]
    node.parameters["parameters"] = Listing("list", (("SVM.C", "0.1, 1, 10"),))
    source = two_collections()[0]
    by_lot = source.with_columns({source.attribute("label"): random.permutation(source.values("label")).tolist()})
    summaries = (run_node(node, {"input 1": rows}, process, ["performance"])["summary"] for rows in (by_lot, source))
    assert ["no better than chance" in own for own in summaries] == [True, False]


def test_mmd_finds_differences_among_many_groups():
    random = np.random.RandomState(0)
    groups = np.repeat(np.arange(12), 15)
    rows = table(x=(3 * groups + random.randn(180)).tolist(), genre=[f"g{group}" for group in groups])
    assert "66 of 66 pairs differ" in apply("corpus:mmd", rows, attribute="genre")["summary"]


def test_the_product_of_rates_is_a_p_for_any_units():
    """Against all the ways to draw three of nine."""
    rates, offset = np.array([0, 0, 0, 0.1, 0.2, 1, 7, 9, 30]), np.array([0.5])

    def sums(own):
        return Sums(own, own.sum(keepdims=True), None, None, None, np.log1p(own / offset).sum(keepdims=True), offset)

    ways = map(list, combinations(range(9), 3))
    p = np.array([product_test(sums(rates[own]), sums(np.delete(rates, own)))[0] for own in ways])
    assert all(np.mean(p <= level) <= level for level in p)
    assert p.min() == pytest.approx((rates.mean() + 0.5) ** 3 / (7.5 * 9.5 * 30.5))


@pytest.mark.parametrize("rows_of_a_document", [1, 2])
def test_a_token_counts_once_in_lines_from_a_table_with_documents(rows_of_a_document):
    text = "The state is old. A federal state is new. No state is here. The state ends."
    rows = corpus(*[text] * 4, document=[f"d{row // rows_of_a_document}" for row in range(4)])
    lines = call("corpus:linguistic_query", rows, query="state")
    within = call("corpus:linguistic_query", lines, query="federal")
    assert sum("federal" in line for line in lines.values("text")) > len(within) == 4
    for own in (lines, within):
        words = call("corpus:word_list", own)
        assert words.values("frequency")[words.values("word").index("federal")] == 4


@pytest.mark.parametrize(("few", "many"), [(2, 2), (3, 9), (6, 40), (30, 200)])
def test_the_rank_test_is_scipys_exact_one_and_ties_count_against_it(few, many):
    def cells(values):
        return [Cells(*np.nonzero(values), values[values > 0])]

    random = np.random.RandomState(0)
    one, other = 1.5 + random.rand(few, 20) + np.linspace(-1, 1, 20), 1.5 + random.rand(many, 20)
    for side, p in zip(("greater", "less"), rank_tests(cells(one), cells(other), (few, many), 20), strict=True):
        exact = scipy.stats.mannwhitneyu(one, other, alternative=side, method="exact").pvalue
        assert p[exact < 0.5] == pytest.approx(exact[exact < 0.5], rel=1e-6, abs=0)
    one[1:] = other[:] = 0
    assert np.min(rank_tests(cells(one), cells(other), (few, many), 20)) >= (0.6 if few == 2 else 1)


def test_repeated_texts_do_not_pass_noise_off_as_topics():
    for draw in range(4):
        texts = text(250, np.random.RandomState(draw), False).values("text")
        rows = vectorize(corpus(*texts, *texts[:10] * 8), TOKENIZE)
        assert call("corpus:lda", rows, number_of_topics=17, iterations=5, alpha=1, beta=0.5).is_like_noise


@pytest.mark.parametrize("documents_of_one", [5, 10, 20])
def test_a_few_authors_in_each_period_cover_their_common_rate(documents_of_one):
    random, periods = np.random.RandomState(0), np.arange(200) // 10
    authors, sizes, covered = np.arange(200) // documents_of_one, np.full(200, 5000), []
    for _ in range(50):
        hits = random.poisson(50 * random.gamma(9, 1 / 9, 40)[authors])
        for period, habits in enumerate(of_habits(hits, sizes, authors, periods, 20)):
            own = np.flatnonzero(periods == period)
            both = (rate_interval(hits[own], sizes[own], own, dispersed) for dispersed in (0, habits))
            covered.append([low <= 0.01 <= high for low, high in both])
    by_documents, with_habits = np.mean(covered, axis=0)
    assert by_documents < 0.7 < 0.93 < with_habits < 0.98


def test_the_chance_level_of_senses_allows_for_labels_that_go_with_authors():
    random, found = np.random.RandomState(0), []
    for _ in range(12):
        model = replace(topics(), rows=grouped(topics().rows, random, False))
        scores = call("corpus:evaluate_senses", model, attribute="group")
        found.append([scores.values(name)[0] for name in ("NMI", "NMI by chance")])
    reached, by_chance = np.mean(found, axis=0)
    assert by_chance == pytest.approx(reached, rel=0.4)


def test_numbers_by_lot_are_guessed_no_better_than_by_their_mean():
    rows = some(paragraphs(), 300, np.random.RandomState(0))
    for values, is_noise in ((years(rows), False), (np.random.RandomState(0).permutation(years(rows)), True)):
        dated = rows.without(["author"]).with_columns({Attribute("year", Kind.REAL, LABEL): values / 100})
        assert ("guessing the mean" in cross_validated(dated)["summary"]) == is_noise


def test_meaning_change_does_not_deny_a_change_that_it_cannot_test():
    def side(documents, words):
        texts = [f"The {words[n % 4]} {words[n // 4 % 4]} bank is number {n}." for n in range(8 * documents)]
        return corpus(*texts, document=[f"{words[0]}{n // 8}" for n in range(len(texts))])

    for documents, summary in ((3, "more documents or authors"), (6, "1 of 1 word with p < 0.05")):
        sides = side(documents, ["river", "mud", "reed", "shore"]), side(documents, ["loan", "cash", "debt", "vault"])
        assert summary in apply("corpus:meaning_change", *sides, words="bank", encoder="words")["summary"]


def test_few_lines_alone_do_not_make_a_word_seem_changed():
    def by_chance(lines):
        vectors = np.random.RandomState(0).randn(100, 2 * lines, 50)
        vectors /= np.linalg.norm(vectors, axis=2, keepdims=True)
        places = np.arange(2 * lines)
        return np.mean([change.amount(change.Uses(own, places < lines, places)) for own in vectors])

    assert by_chance(4) < 2 * by_chance(60)


def test_offsets_that_cannot_be_those_of_the_lines_make_no_token_a_copy():
    lines = call("corpus:linguistic_query", corpus("One bank lends. Two bank lends."), query="bank", context_size=0)
    counted = vectorize(lines.with_columns({lines.attributes["offset"]: [0, 0]}), TOKENIZE).vectors
    assert counted.matrix().sum(axis=0)[counted.vocabulary.index("lends")] == 2


def test_perfect_numbers_beat_their_mean_although_one_lies_far_off():
    values = np.r_[np.arange(1800, 1900), 1200.0]
    answers = np.column_stack([0 * values, values, values, np.nan * values])
    assert "mean" not in Performance("absolute_error", (), "", answers, False).describe()


@pytest.mark.parametrize(("groups", "members", "scale"), [(4, 3, 1), (5, 4, 1e-5), (5, 4, 1e18)])
def test_clear_groups_are_no_chance_however_few_and_on_any_scale(groups, members, scale):
    own = np.arange(groups * members) // members
    counts = np.random.RandomState(0).poisson(0.1 + 200 * (own[:, None] == own))
    assert not is_like_noise(scipy.sparse.csr_array(counts * scale), 0)


def test_logarithms_make_no_groups():
    random = np.random.RandomState(0)
    activity = random.lognormal(1, 1, 40)
    counts = random.poisson(np.outer(activity, activity) * (1 - np.eye(40)))
    ends = dict(zip(("from", "to"), (list(map(str, own)) for own in counts.nonzero()), strict=True))
    mails = table(**ends, count=counts[counts > 0].tolist(), slice=["all"] * np.count_nonzero(counts))
    tensor = call("corpus:build_tensor", None, [mails], weighting="logarithms")
    assert "may be chance" in apply("corpus:dedicom", tensor, iterations=5, starts=1)["summary"]


def test_repeated_texts_are_no_further_evidence_of_a_performance():
    def summary(texts):
        truth, predicted = ["a", "b"] * 6 * 20, (["a", "b"] * 4 + ["b", "a"] * 2) * 20
        columns = {
            Attribute("label", Kind.NOMINAL, LABEL): truth,
            Attribute("guess", Kind.NOMINAL, PREDICTION): predicted,
        }
        return call("performance", corpus(*texts).with_columns(columns)).describe()

    assert "no better than chance" in summary([f"text {n % 12}" for n in range(240)])
    assert "chance" not in summary([f"text {n}" for n in range(240)])


def test_nmi_by_chance_is_its_mean_over_senses_that_documents_draw_by_lot():
    random = np.random.RandomState(0)
    sizes = [3, 5, 8, 20, 40, 90]
    model = call("corpus:lda", some(paragraphs(), sum(sizes), random).without(["author"]), iterations=20)
    documents = np.repeat(np.arange(6), sizes)
    found = []
    for chosen in combinations(range(6), 3):
        facts = {Attribute("document", Kind.NOMINAL): list(map(str, documents))}
        facts[Attribute("label", Kind.NOMINAL, LABEL)] = list(map(str, np.isin(documents, chosen)))
        scores = call("corpus:evaluate_senses", replace(model, rows=model.rows.with_columns(facts)))
        found.append([scores.values(name)[0] for name in ("NMI", "NMI by chance")])
    assert np.mean(found, axis=0)[1] == pytest.approx(np.mean(found, axis=0)[0], rel=0.1)


def test_factors_that_were_fitted_to_a_label_and_their_clusters_say_so():
    random = np.random.RandomState(0)
    rows = labelled(some(paragraphs(), 100, random), random, False)
    fitted = apply("corpus:regularised_lsa", rows, regulariser=ALIGNMENT, attributes="label")
    for outputs in (fitted, apply("concurrency:k_means", fitted["document factors"], k=2)):
        assert "the factors were fitted to 'label'" in outputs["summary"]


@pytest.mark.parametrize(
    ("judge", "criterion", "refusal"),
    [
        ("corpus:lda_log_likelihood", "log_likelihood", "fewest words would win"),
        ("corpus:temporal_coherence", "distance", "lower distance"),
    ],
)
def test_a_sweep_does_not_take_the_worst_for_the_best(judge, criterion, refusal):
    process = Process()
    sweep = add_node(process, process.graph, "concurrency:optimize_parameters_grid")
    inside = sweep.subprocesses[0]
    inside.nodes.clear()
    words, lda, last = (
        add_node(process, inside, key) for key in ("text:process_document_from_data", "corpus:lda", judge)
    )
    words.parameters["prune_method"], lda.parameters["iterations"] = "absolute", "5"
    inside.wires = [
        Wire(BOUNDARY, "input 1", words.name, "example set"),
        Wire(words.name, "example set", lda.name, "example set"),
        Wire(lda.name, "model", last.name, "model"),
        Wire(last.name, "example set", BOUNDARY, "performance"),
        *([Wire(BOUNDARY, "input 1", last.name, "test set")] if criterion == "log_likelihood" else []),
    ]
    sweep.parameters |= {"parameters": Listing("list", ((f"{words.name}.prune_below_absolute", "2, 5"),))}
    sweep.parameters["criterion"] = criterion
    with pytest.raises(OperatorError, match=refusal):
        run_node(sweep, {"input 1": sample_corpus().take(range(8))}, process, ports=["performance"])
