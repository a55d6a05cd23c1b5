"""Figures over time and by attribute, on rows in any order, with gaps, stray dates and several columns of dates."""

import numpy as np
import pytest
from support import apply, call, corpus, table, vectorize

from workbench.data.attributes import Attribute, Kind
from workbench.data.periods import time_attribute
from workbench.kernels.trends import peaks

WORDS = "river water fish shore boat mud".split(), "money loan credit vault debt teller".split()


def texts_about(topics):
    random = np.random.RandomState(0)
    return [" ".join(random.choice(WORDS[topic], 8)) for topic in topics]


def shares_of_money(rows, attributes):
    effects = apply("corpus:dmr", vectorize(rows), number_of_topics=2, iterations=100, attributes=attributes)["effects"]
    found = [row for row in effects.table.to_pylist() if row["top_words"].split(",")[0] in WORDS[1]]
    return {row["value"]: row["expected share"] for row in found}


def test_expected_shares_do_not_depend_on_the_order_of_the_rows():
    turns = np.arange(4000) % 2
    rows = corpus(*texts_about(turns), turn=["qa"[turn] for turn in turns], place=["north"] * 2000 + ["south"] * 2000)
    shares = shares_of_money(rows, "turn|place")
    assert [shares["north"], shares["south"]] == pytest.approx([0.5, 0.5], abs=0.01)


def test_undated_rows_do_not_count_for_the_mean_year():
    years = [None if row % 2 else 1900 + row // 4 for row in range(400)]
    rows = corpus(*texts_about(row % 2 or row % 10 == 0 for row in range(400)), year=years)
    assert list(shares_of_money(rows, "year").values()) == pytest.approx([0.2, 0.2], abs=0.05)


def with_dates(rows, **columns):
    return rows.with_columns({Attribute(name, Kind.DATE): dates for name, dates in columns.items()})


def test_the_year_dates_a_text_unless_a_date_agrees_with_it():
    rows = with_dates(table(year=[1900, 1901]), scanned=["2020-01-05", "2020-01-06"])
    assert time_attribute(rows).name == "year"
    assert time_attribute(with_dates(rows, printed=["1900-03-01", "1901-04-02"])).name == "printed"


@pytest.mark.parametrize("years", [[7, 8, 9], [None, None, 1950], [1900, 1901, 1902]])
def test_a_first_date_with_a_gap_keeps_its_place(years):
    rows = with_dates(table(year=years), printed=["1900-03-01", None, "1902-04-02"], fetched=["2024-05-01"] * 3)
    assert time_attribute(rows).name == "printed"


def test_a_few_long_early_books_keep_their_peaks():
    years = np.r_[np.repeat([1600, 1700], 200), np.repeat(np.arange(1950, 2000), 10)]
    units = np.r_[np.repeat([0, 1], 200), 2 + np.arange(500)]
    share = np.where(years == 1700, 0.9, 0.1 + (years > 1980) / 10)
    assert 1600 + 399 * peaks(share[:, None], (years - 1600) / 399, units) == pytest.approx([1700])


def test_a_curve_names_an_unusual_date_and_the_texts_that_it_leaves_out():
    rows = with_dates(corpus("war", "war", "war"), born=["1850", None, None], printed=["1900", "1950", None])
    summary = apply("corpus:frequency_over_time", rows, query="war")["summary"]
    assert "dated by 'printed'; left out: 1 text" in summary


@pytest.mark.parametrize("stray", [1066, 9999])
def test_a_mistyped_year_moves_no_peak(stray):
    years = np.r_[np.repeat(np.arange(1900, 2000), 5), stray]
    share = 0.1 + 0.6 * np.exp(-(((years - 1930) / 6) ** 2))
    times = (years - years.min()) / np.ptp(years)
    (peak,) = peaks(share[:, None], times, np.arange(len(years)))
    assert years.min() + peak * np.ptp(years) == pytest.approx(1930, abs=1)


@pytest.fixture(scope="module")
def documents():
    parts = texts_about(np.arange(200) // 4 % 2)
    long = [f"{one} {other}" for one, other in zip(parts[::2], parts[1::2], strict=True)]
    return long, corpus(*(f"{one}. {other}" for one, other in zip(long[:80:2], long[1:80:2], strict=True)))


def test_parts_of_the_training_texts_are_not_called_held_out(documents):
    parts, whole = documents
    model = call("corpus:lda", vectorize(whole), number_of_topics=2, iterations=20)
    labels = [
        call("corpus:lda_log_likelihood", model, corpus(*own), tests=1).values("measured_on")[0]
        for own in (parts[:80], parts[80:])
    ]
    assert labels == ["rows whose text the model has partly learnt from", "held-out rows"]


def test_the_topics_of_an_earlier_model_are_all_set_aside(documents):
    rows = vectorize(documents[1])
    first = apply("corpus:lda", rows, number_of_topics=4, iterations=5)["document topics"]
    found = call("apply_model", call("corpus:lda", rows, number_of_topics=2, iterations=5), first)
    assert [name for name in found.attributes if name[-1].isdigit()] == ["Topic_0", "Topic_1"]
