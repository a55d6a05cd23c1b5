"""What has shaped a model, or was made by it, is not tested on the same rows."""

import numpy as np
import pytest
from null_cases import cross_validated
from support import apply, bank_corpus, call, corpus, vectorize

from workbench.errors import UserError
from workbench.linguistics.models.guiding_labels import telling_guide

LOT = np.random.RandomState(0)
YEARS = LOT.randint(1900, 2000, 120)
SOURCES = LOT.permutation(120) % 12


def noise(**columns):
    words = [f"w{one}{other}x" for one in "abcdefghijklmno" for other in "abcdefghijklmno"]
    texts = (" ".join(own) for own in np.random.RandomState(1).choice(words, (120, 30)))
    return vectorize(corpus(*texts, **columns))


def dated():
    return noise(date=list(map(str, YEARS)), label=["late" if year > 1950 else "early" for year in YEARS])


def bounds(chart):
    return {mark["low"] for mark in chart.marks() if mark.get("part", "topic") == "topic"}


def test_pools_are_the_units_of_later_operators():
    rows = noise(source=[f"s{one}" for one in SOURCES], label=["ab"[one % 2] for one in SOURCES])
    topics = apply("corpus:lda", rows, number_of_topics=6, iterations=50, group="source")["document topics"]
    test = apply("corpus:mmd", topics, attribute="label")["tests"]
    assert test.values("documents") == [12]
    assert test.values("p")[0] > 0.05
    assert "no better than chance" in cross_validated(topics, number_of_folds=3)["summary"]
    by_label = apply("corpus:lda", rows, number_of_topics=2, iterations=10, group="label")["document topics"]
    with pytest.raises(UserError, match="any groups would differ"):
        call("corpus:mmd", by_label, attribute="label")


def test_a_weight_that_the_dates_do_not_bear_out_gives_no_peak_and_no_interval():
    found = apply("corpus:lda", dated(), number_of_topics=3, iterations=100, label_distribution="beta", label_weight=1)
    assert set(found["label parameters"].values("peak")) == {None}
    assert "without that weight" in found["summary"]
    assert bounds(call("corpus:topics_over_time", found["model"], layout="one panel a topic")) == {None}


def test_factors_of_the_date_do_not_test_a_period():
    found = apply("corpus:pls", dated(), attribute="date", number_of_factors=2)
    assert bounds(call("corpus:topics_by_group", found["model"], attribute="label")) == {None}
    with pytest.raises(UserError, match="shaped by 'date'"):
        cross_validated(found["document factors"], number_of_folds=3)
    other = noise(date=list(map(str, YEARS)), label=["ab"[one % 2] for one in SOURCES])
    factors = apply("corpus:pls", other, attribute="date", number_of_factors=2)["document factors"]
    assert "accuracy" in cross_validated(factors, number_of_folds=3)["summary"]


def test_clusters_get_no_p_from_the_rows_that_made_them():
    rows = apply("concurrency:k_means", noise(), k=2, add_as_label=True)["clustered set"]
    assert apply("corpus:mmd", rows, attribute="cluster")["tests"].values("p") == [None]
    is_first = np.array(rows.values("cluster")) == "cluster_0"
    sides = (rows.take(np.flatnonzero(side)) for side in (is_first, ~is_first))
    assert set(call("corpus:keyness", *sides).values("p")) == {None}
    assert None not in call("corpus:keyness", rows.take(range(60)), rows.take(range(60, 120))).values("p")
    assert "made from these very rows" in cross_validated(rows, number_of_folds=3)["summary"]


def test_words_that_keyness_chose_give_no_intervals():
    rows = noise(genre=["a"] * 60 + ["b"] * 60)
    words = call("corpus:keyness", rows.take(range(60)), rows.take(range(60, 120))).take(range(40))
    found = apply("corpus:dmr", vectorize(rows, word_list=words), number_of_topics=2, iterations=30)
    assert set(found["effects"].values("low")) == {None}
    assert bounds(call("corpus:topics_by_group", found["model"], attribute="genre")) == {None}


@pytest.mark.parametrize("together", [True, False])
def test_folds_that_part_documents_say_so(together):
    rows = noise(document=[f"d{one}" for one in SOURCES], label=["ab"[one % 2] for one in SOURCES])
    summary = cross_validated(rows, number_of_folds=3, keep_documents_together=together)["summary"]
    assert ("in several parts" in summary) != together


def test_pools_leave_the_documents_of_word_statistics_alone():
    rows = noise(source=[f"s{one}" for one in SOURCES])
    topics = apply("corpus:lda", rows, number_of_topics=2, iterations=10, group="source")["document topics"]
    assert call("corpus:word_list", topics).table.equals(call("corpus:word_list", rows).table)


def test_a_guide_that_fits_a_few_documents_by_chance_gives_nothing_away():
    rows = noise(document=[f"d{one}" for one in SOURCES], year=list(map(int, 1900 + SOURCES)), label=list("ab" * 60))
    rows = rows.with_columns({rows.attributes["label"]: ["ab"[one > 8] for one in SOURCES.tolist()]})
    assert not telling_guide(rows, ["year"], "label")
    assert telling_guide(dated(), ["date"], "label") == "date"


def test_genres_that_are_also_clusters_keep_their_p():
    rows = apply("concurrency:k_means", vectorize(bank_corpus()), k=2)["clustered set"]
    assert len(set(rows.take(range(30)).values("cluster"))) == 1
    assert None not in call("corpus:keyness", rows.take(range(30)), rows.take(range(30, 60))).values("p")
