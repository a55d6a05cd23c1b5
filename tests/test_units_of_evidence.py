"""Labels by lot must not pass for a finding, however they are coded and however few their documents are."""

import numpy as np
import pytest
from support import apply, call, corpus, run_node, table, vectorize

from workbench.data.attributes import LABEL, Attribute, Kind
from workbench.process.building import new_node

AUTHORS, TEXTS = 12, 6


def word(number):
    return "w" + "".join("abcdefghij"[int(digit)] for digit in str(number))


def written(seed=0, lines=1):
    """Each author has words that no other has."""
    random, authors = np.random.RandomState(seed), np.repeat(np.arange(AUTHORS), TEXTS * lines)
    texts = [
        " ".join(map(word, [*random.randint(500, size=25), *1000 * own + random.randint(1000, 1008, 5)]))
        for own in authors
    ]
    documents = [f"d{row // lines}" for row in range(len(texts))]
    return vectorize(corpus(*texts, author=[f"a{own}" for own in authors], document=documents)), authors


def parts_of(rows):
    outputs = apply("split_data", rows)
    return outputs["partition 1"], outputs["partition 2"]


def labelled(rows, values, kind=Kind.NOMINAL):
    return rows.with_columns({Attribute("label", kind, LABEL): list(values)})


@pytest.mark.parametrize(
    ("labels", "kind"),
    [
        ([0, 1] * 6, Kind.INTEGER),
        ([1.5 * own for own in range(12)], Kind.REAL),
        (list("ababababab" + "cd"), Kind.NOMINAL),
    ],
)
def test_authors_stay_together_however_their_labels_are_coded(labels, kind):
    rows, authors = written()
    training, test = parts_of(labelled(rows, (labels[own] for own in authors), kind))
    assert set(training.values("author")).isdisjoint(test.values("author"))


def test_a_row_that_was_appended_again_stays_with_its_twin():
    rows = table(id=[f"r{row % 20}" for row in range(100)], size=[row % 20 for row in range(100)])
    training, test = parts_of(rows)
    assert set(training.values("id")).isdisjoint(test.values("id"))


def test_the_summary_names_lone_authors_and_unnamed_ones():
    rows, authors = written()
    rows = labelled(rows, ("abababababac"[own] for own in authors))
    rows = rows.with_columns({rows.attribute("author"): [f"a{own}" if own > 1 else None for own in authors]})
    summary = run_node(new_node("concurrency:cross_validation"), {"example set": rows})["summary"]
    assert "12 documents without an author" in summary
    assert "cannot be learnt from others: 'c'" in summary


def scored(training, test, **settings):
    model = call("support_vector_machine", training, scale=False)
    return call("performance", call("apply_model", model, test), **settings).describe()


def test_a_few_test_documents_cannot_rule_out_chance():
    rows, authors = written(lines=10)
    rows = labelled(rows.without(["author"]), ("ab"[own % 2] for own in authors))
    is_tested = np.isin(rows.values("document"), ["d0", "d6", "d12"])
    assert "tested are only 3" in scored(rows.take(np.flatnonzero(~is_tested)), rows.take(np.flatnonzero(is_tested)))


def test_a_test_set_that_overlaps_the_training_rows_says_so():
    rows, authors = written()
    rows = labelled(rows, ("ab"[row % 2] for row in range(len(authors))))
    assert "has learnt from" in scored(rows.take(np.arange(40)), rows.take(np.arange(32, 72)))
    assert "has learnt from" not in scored(rows.take(np.arange(40)), rows.take(np.arange(40, 72)))
    both = rows.take(np.arange(40)), rows.take(np.arange(32, 72))
    assert apply("corpus:compare_adaptation", *both, number_of_factors=5)["summary"].startswith("far too good")


@pytest.mark.parametrize(("lead", "is_chance"), [(0, True), (0.2, False)])
def test_auc_is_judged_by_the_confidences(lead, is_chance):
    is_rare = np.arange(400) % 10 == 0
    confidences = 0.2 * np.random.RandomState(0).random_sample(400) + lead * is_rare
    rows = labelled(table(guess=["a"] * 400, sure=confidences.tolist()), np.where(is_rare, "b", "a").tolist())
    rows = call(
        "set_role",
        rows,
        attribute_name="guess",
        target_role="prediction",
        set_additional_roles=[("sure", "confidence_b")],
    )
    assert ("chance" in call("performance", rows, main_criterion="AUC", positive_class="b").describe()) == is_chance


def test_factors_have_no_intervals_for_the_groups_that_they_were_fitted_to():
    rows, authors = written()
    rows = labelled(rows, ("ab"[row % 2] for row in range(len(authors))))
    model = apply("corpus:pls", rows, number_of_factors=2)["model"]
    fitted, other = (call("corpus:topics_by_group", model, attribute=name) for name in ("label", "author"))
    assert set(fitted.data.values("low")) == {None}
    assert None not in other.data.values("low")
