import numpy as np
import pytest
from sklearn import linear_model, metrics, naive_bayes, svm
from support import apply, bank_corpus, call, corpus, run_node, table, two_collections, vectorize

from workbench.data.attributes import PREDICTION, Attribute, Kind
from workbench.engine.cache import Cache
from workbench.errors import UserError
from workbench.process.building import new_node
from workbench.storage.parts import part_names

LEARNERS = ["support_vector_machine", "support_vector_machine_libsvm", "logistic_regression", "naive_bayes"]


@pytest.fixture(scope="module")
def reviews():
    return two_collections()[0]


def log_odds(model, rows):
    found = call("apply_model", model, rows)
    return np.log(found.values("confidence(good)")) - np.log(found.values("confidence(bad)"))


def test_the_stored_arrays_predict_as_scikit_learn_does(reviews):
    weights, counts, labels = reviews.vectors.matrix(True).toarray(), reviews.vectors.matrix(), reviews.values("label")
    for key, settings, peer in (
        (LEARNERS[0], {"kernel_type": "radial", "scale": False}, svm.SVC(gamma=1)),
        (
            LEARNERS[0],
            {"kernel_type": "polynomial", "scale": False, "C": 2},
            svm.SVC(C=2, kernel="poly", gamma=1, coef0=1, degree=2),
        ),
        (LEARNERS[0], {"scale": False}, svm.LinearSVC(loss="hinge", max_iter=20_000)),
        (LEARNERS[1], {}, svm.SVC(gamma=1 / len(reviews))),
        (LEARNERS[1], {"gamma_by_rows": False}, svm.SVC(gamma="auto")),
        (LEARNERS[2], {"scale": False}, linear_model.LogisticRegression(tol=1e-8)),
    ):
        assert log_odds(call(key, reviews, **settings), reviews) == pytest.approx(
            peer.fit(weights, labels).decision_function(weights), abs=0.01
        )
    expected = np.diff(naive_bayes.MultinomialNB().fit(counts, labels).predict_log_proba(counts))[:, 0]
    assert log_odds(call("naive_bayes", reviews, word_distribution="multinomial"), reviews) == pytest.approx(expected)


def test_a_table_of_numbers_is_learnt_too():
    points = np.random.RandomState(0).randn(60, 2) + np.repeat([[0, 0], [1, 2]], 30, axis=0)
    labels, columns = ["bad"] * 30 + ["good"] * 30, {"a": points[:, 0].tolist(), "b": points[:, 1].tolist()}
    expected = np.diff(naive_bayes.GaussianNB().fit(points, labels).predict_log_proba(points))[:, 0]
    assert log_odds(call("naive_bayes", rows := table(label=labels, **columns)), rows) == pytest.approx(
        expected, abs=1e-5
    )
    years = call(
        "set_role", table(year=(1900 + points @ [2, 1]).tolist(), **columns), attribute_name="year", target_role="label"
    )
    scores = call("performance", call("apply_model", call(LEARNERS[0], years), years))
    assert scores.summary("root_mean_squared_error")[0] < 0.3


@pytest.mark.parametrize("key", LEARNERS)
def test_a_few_labels_classify_the_rest_by_the_words_alone(key):
    labels = [["shore", "lender"][row >= 30] if row % 5 == 0 else None for row in range(60)]
    rows = vectorize(bank_corpus().with_columns({Attribute("label", Kind.NOMINAL, "label"): labels}))
    outputs = run_node(new_node(key), {"training set": rows})
    assert "17 words in 12 rows; 48 have no label" in outputs["summary"]
    assert (
        call("apply_model", outputs["model"], bank_corpus(seed=1)).values("prediction(label)")
        == ["shore"] * 30 + ["lender"] * 30
    )
    with pytest.raises(UserError, match="same 'label', 'shore'"):
        call(key, rows.take(range(20)))


def test_the_criteria_equal_scikit_learns():
    random = np.random.RandomState(0)
    true, sure = random.choice(["a", "b"], 50).tolist(), random.rand(50)
    said = np.where(sure > 0.4, "b", "a").tolist()
    columns = {
        Attribute("p", Kind.NOMINAL, PREDICTION): [*said, "a"],
        Attribute("c", Kind.REAL, "confidence_b"): [*sure, 0],
    }
    found = call("performance", table(label=[*true, None]).with_columns(columns))
    expected = {
        "accuracy": metrics.accuracy_score(true, said),
        "kappa": metrics.cohen_kappa_score(true, said),
        "weighted_mean_recall": metrics.balanced_accuracy_score(true, said),
        "weighted_mean_precision": metrics.precision_score(true, said, average="macro"),
        "macro_f_measure": metrics.f1_score(true, said, average="macro"),
        "recall": metrics.recall_score(true, said, pos_label="b"),
        "AUC": metrics.roc_auc_score(true, sure),
    }
    assert {name: found.summary(name)[0] for name in expected} == pytest.approx(expected)
    assert found.sheets()["Confusion matrix"].values("true a") == metrics.confusion_matrix(true, said)[0].tolist()


def validated(rows, **parameters):
    node = new_node("concurrency:cross_validation")
    node.parameters |= parameters
    return run_node(node, {"example set": rows}, threads=2)


def test_cross_validation_tests_each_row_once(reviews):
    outputs = validated(reviews)
    assert outputs["test result set"].values("id") == reviews.values("id")
    assert outputs["performance 1"].confusion.sum() == outputs["model"].rows == len(reviews)
    assert len(set(outputs["performance 1"].answers[:, 0])) == 10
    assert outputs["performance 1"].summary("accuracy")[0] > 0.9


def test_cross_validation_is_not_fooled_by_the_lines_of_one_document():
    names = ["".join(chr(97 + int(digit)) for digit in str(100 + row // 4)) for row in range(160)]
    labels = np.repeat(np.random.RandomState(0).choice(["x", "y"], 40), 4).tolist()
    rows = vectorize(corpus(*names, document=names, label=labels))
    assert validated(rows, keep_documents_together="false")["performance 1"].summary("accuracy")[0] > 0.95
    assert validated(rows)["performance 1"].summary("accuracy")[0] < 0.7
    assert "40 folds" in validated(rows, leave_one_out="true")["summary"]


def test_k_means_finds_the_senses_and_places_new_rows():
    outputs = apply("concurrency:k_means", vectorize(bank_corpus()), k=2)
    clusters, model = outputs["clustered set"].values("cluster"), outputs["cluster model"]
    assert len(set(clusters[:30])) == len(set(clusters[30:])) == 1 < len(set(clusters))
    assert [f"cluster_{number}" for number in model.main_topics] == clusters
    assert call("apply_model", model, corpus("a loan of money")).values("cluster") == clusters[-1:]
    assert apply("concurrency:k_means", table(x=[0.0, 0.1, 0.2, 9.0]), k=2)["clustered set"].values("cluster") == [
        "cluster_0"
    ] * 3 + ["cluster_1"]
    with pytest.raises(UserError, match="fewer different rows"):
        call("concurrency:k_means", table(x=[1.0, 1.0, 1.0]), k=2)


def noise(rows=60):
    random = np.random.RandomState(0)
    texts = (" ".join("".join(random.choice(list("bcdfghk"), 3)) for _ in range(20)) for _ in range(rows))
    return vectorize(corpus(*texts, label=random.choice(["x", "y"], rows).tolist()))


def test_the_criteria_of_cross_validation_are_those_of_all_its_predictions():
    outputs = validated(noise(30), leave_one_out="true")
    true, said, sure = map(outputs["test result set"].values, ("label", "prediction(label)", "confidence(y)"))
    expected = {
        "kappa": metrics.cohen_kappa_score(true, said),
        "f_measure": metrics.f1_score(true, said, pos_label="y"),
        "macro_f_measure": metrics.f1_score(true, said, average="macro"),
        "AUC": metrics.roc_auc_score(true, sure),
    }
    assert {name: outputs["performance 1"].summary(name)[0] for name in expected} == pytest.approx(expected)


def test_factors_that_have_seen_the_labels_cannot_be_validated_on_them(reviews):
    rows = noise()
    for factors in (
        apply("corpus:pls", rows)["document factors"],
        call("apply_model", call("corpus:pls", rows), rows),
        apply("corpus:regularised_lsa", rows)["document factors"],
        apply("corpus:dmr", rows, iterations=20)["document topics"],
        call("corpus:distribution_matching", rows, rows.take(range(30)), number_of_factors=5, method="self-training"),
    ):
        with pytest.raises(UserError, match="fitted to the 'label' of these very rows"):
            validated(factors)
    assert validated(apply("corpus:lsa", rows)["document factors"])["performance 1"].summary("accuracy")[0] < 0.7
    assert "has learnt from" in call("performance", call("apply_model", call(LEARNERS[0], rows), rows)).describe()
    assert "has learnt from" not in validated(rows)["summary"]


def test_new_rows_get_their_topics_without_a_look_at_their_label(reviews):
    model = call("corpus:dmr", reviews, number_of_topics=2, iterations=60)
    swapped = reviews.with_columns({reviews.attribute("label"): reviews.values("label")[::-1]})
    assert call("apply_model", model, reviews).values("Topic_0") == call("apply_model", model, swapped).values(
        "Topic_0"
    )


def test_a_model_reads_new_rows_as_it_read_its_own():
    texts = ["rivers flowing"] * 5 + ["debts running"] * 5
    stemmed = vectorize(corpus(*texts, label=list("rrrrrmmmmm")), ["text:tokenize", "text:stem_porter"])
    new = vectorize(corpus("river flowing flowed debt", "debts"))
    assert call("apply_model", call("naive_bayes", stemmed, word_distribution="multinomial"), new).values(
        "prediction(label)"
    ) == ["r", "m"]
    one, other = (apply(key, noise(), number_of_factors=3)["document factors"] for key in ("corpus:lsa", "corpus:nmf"))
    with pytest.raises(UserError, match="another topic or factor model"):
        call("apply_model", call(LEARNERS[0], one), other)


def test_a_row_without_a_known_word_gets_no_class_and_counts_as_wrong(reviews):
    outputs = apply("apply_model", call(LEARNERS[0], reviews), corpus("", "zzz", "g0 g1", label=["bad", "bad", "good"]))
    assert outputs["labelled data"].values("prediction(label)") == [None, None, "good"]
    assert "2 without a known word" in outputs["summary"]
    scores = call("performance", outputs["labelled data"])
    assert scores.describe().startswith("accuracy 33.3% on 3 rows, of which 2 without a prediction")
    assert scores.sheets()["Confusion matrix"].values("true bad") == [0, 0, 2]
    clustered = apply("concurrency:k_means", vectorize(corpus("river", "money", "the")), k=2)["clustered set"]
    assert clustered.values("cluster")[2] is None


def test_numbered_senses_are_classes_and_a_lone_class_is_named():
    rows = noise(20)
    numbered = rows.with_columns({Attribute("label", Kind.INTEGER, "label"): [1, 2] * 9 + [1, 3]})
    assert validated(numbered)["performance 1"].classes == ("1", "2", "3")
    with pytest.raises(UserError, match="All rows with 'b' fall into one fold"):
        validated(rows.with_columns({rows.attribute("label"): ["a"] * 19 + ["b"]}))


def test_folds_that_run_at_once_give_the_same_numbers():
    rows = noise(300)
    assert len({validated(rows)["performance 1"].answers.tobytes() for _ in range(4)}) == 1


def test_the_cache_keeps_the_rows_once_for_all_folds_and_gives_each_its_own(reviews, tmp_path):
    def run(folds, events):
        node = new_node("concurrency:cross_validation")
        node.parameters["number_of_folds"] = str(folds)
        found = run_node(node, {"example set": reviews}, cache=Cache(tmp_path), threads=1, listener=events.append)
        return found["performance 1"].answers

    run(10, events := [])
    shelf = Cache(tmp_path).shelf
    learnt_from = [one.stored["exampleSet"] for one in events if "exampleSet" in getattr(one, "stored", {})]
    assert len({name for stored in learnt_from for name in part_names(stored, ["table"])}) == 1
    ids = [set(shelf.get(stored).values("id")) for stored in learnt_from]
    assert len(ids) == 11
    assert sorted(row for own in ids for row in ids[-1] - own) == sorted(reviews.values("id"))
    assert (run(5, []) == validated(reviews, number_of_folds="5")["performance 1"].answers).all()


def test_a_small_class_that_is_never_predicted_is_named():
    random = np.random.RandomState(0)
    rows = table(x=(random.randn(300) + 0.7 * (np.arange(300) < 30)).tolist(), kind=["rare"] * 30 + ["usual"] * 270)
    rows = call("set_role", rows, attribute_name="kind", target_role="label")

    def summary(**settings):
        model = call("support_vector_machine", rows, **settings)
        return call("performance", model.labelled(rows)).describe()

    assert "'rare' hardly ever predicted" in summary()
    assert "hardly ever" not in summary(balance_cost=True)
