"""Rows that share their topics are one piece of evidence, and rows without words are none."""

import json
import zipfile

import numpy as np
import pytest
from support import apply, bank_corpus, call, corpus, table, vectorize

from workbench import api


def pooled(name):
    rows = bank_corpus(120)
    pools = [f"p{row // 10}" for row in range(120)]
    sides = ["ab"[row // 10 % 2] for row in range(120)]
    return vectorize(corpus(*rows.values("text"), side=sides, date=["1900"] * 120, **{name: pools}))


def test_a_pool_is_the_unit_whatever_its_attribute_is_called():
    found = []
    for name in ("speech", "document"):
        settings = {"number_of_topics": 2, "iterations": 30, "group": name}
        chart = call("corpus:topics_by_group", call("corpus:lda", pooled(name), **settings), attribute="side")
        effects = apply("corpus:dmr", pooled(name), attributes="side", **settings)["effects"]
        found.append([own.values(bound) for own in (chart.data, effects) for bound in ("low", "high")])
    assert np.array(found[0]) == pytest.approx(np.array(found[1]), abs=1e-12)
    assert np.subtract(found[0][1], found[0][0]).min() > 0.5


def test_pooled_rows_are_exported_with_their_own_tokens(tmp_path):
    rows = pooled("speech")
    model = call("corpus:lda", rows, number_of_topics=2, iterations=30, group="speech")
    api.call("corpus:export_dfr_browser", model, path=tmp_path)
    cells = json.loads(zipfile.ZipFile(tmp_path / "dt.json.zip").read("dt.json"))
    assert sum(cells["x"]) == pytest.approx(rows.vectors.counts.sum(), abs=1)


@pytest.mark.parametrize("key", ["corpus:kernel_pca", "corpus:pls"])
def test_rows_without_words_change_no_factor(key):
    rows = bank_corpus()
    texts, dates = rows.values("text") + [""] * 20, rows.values("date") + ["1700"] * 20
    with_empty = vectorize(corpus(*texts, date=dates))
    found, wanted = (apply(key, own, number_of_factors=2) for own in (with_empty, with_empty.take(range(60))))
    assert found["model"].shares == pytest.approx(wanted["model"].shares)
    assert "20 rows without words" in found["summary"]


def test_a_gauss_curve_has_the_mean_and_deviation_of_its_topics_dates():
    rows = vectorize(bank_corpus(200))
    settings = {"number_of_topics": 1, "iterations": 30, "label_distribution": "gauss", "label_weight": 1}
    curve = apply("corpus:lda", rows, **settings)["label parameters"]
    years = np.array([int(date[:4]) for date in rows.values("date")]) + 0.5
    assert curve.values("mean") == pytest.approx([years.mean()], abs=1)
    assert curve.values("deviation") == pytest.approx([years.std()], rel=0.1)


def test_precision_names_its_class():
    rows = call("set_role", table(truth=list("abab"), guess=list("abbb")), attribute_name="truth", target_role="label")
    rows = call("set_role", rows, attribute_name="guess", target_role="prediction")
    assert call("performance", rows, main_criterion="precision").describe().startswith("precision of 'b' 66.7%")
