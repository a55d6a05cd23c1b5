import numpy as np
import pypdfium2
import pytest
from matplotlib.figure import Figure
from matplotlib.image import imread
from support import apply, bank_corpus, bank_model, call, corpus, table

from workbench.charts.chart import Chart
from workbench.charts.date_axis import ticks_between
from workbench.charts.drawing import draw
from workbench.charts.look import Look
from workbench.charts.plot import MISSING
from workbench.errors import UserError


def drawn(chart):
    draw(chart, figure := Figure(), Look.on_paper(chart.style))
    return figure.axes[0]


def labels(chart):
    return [label.get_text() for label in drawn(chart).get_yticklabels()]


def charts_of_each_kind():
    model, texts = bank_model(), bank_corpus()
    yield from (call(f"corpus:{name}", model) for name in ("word_cloud", "topics_over_time", "topics_by_group"))
    yield call("corpus:topics_over_time", model, layout="one panel a topic")
    yield call("corpus:frequency_over_time", texts, query="river; money")
    yield call("corpus:dispersion_plot", texts, query="river")
    yield call("corpus:bar_chart", texts, category="date", years_in_a_period=50, colour_by="genre")
    yield Chart.of("heat", [{"label": a, "series": b, "value": v} for a, v in (("a", -1.0), ("b", 2.0)) for b in "xy"])


def test_every_kind_of_chart_can_be_set_in_grey_at_a_size(tmp_path):
    for chart in charts_of_each_kind():
        call("corpus:figure", chart, greyscale=True, width=5.08, height=7.62, font_size=4).save(
            tmp_path / "a.png", "png"
        )
        pixels = imread(tmp_path / "a.png")[..., :3]
        assert pixels.shape[:2] == (900, 600)
        assert np.ptp(pixels, axis=2).max() == 0, chart.kind
        assert pixels.min() < 0.4


def test_a_pdf_has_the_size_and_the_words_that_were_set(tmp_path):
    chart = call("corpus:frequency_over_time", bank_corpus(), query="river; money")
    texts = {"heading": "Ufer & $Geld$", "horizontal_label": "Jahr", "vertical_label": "Anzahl"}
    figure = call("corpus:figure", chart, width=12, height=8, thousands="none", wording=(("river", "Fluss"),), **texts)
    dict(figure.files("a"))["a.pdf"](tmp_path / "a.pdf")
    page = pypdfium2.PdfDocument(tmp_path / "a.pdf")[0]
    assert np.array(page.get_size()) / 72 * 2.54 == pytest.approx([12, 8])
    written = page.get_textpage().get_text_range()
    assert [text for text in (*texts.values(), "Fluss", "money", "100000") if text not in written] == []
    assert not any(text in written for text in ("Year", "river"))


@pytest.mark.parametrize(
    ("values", "order"),
    [
        (["1910", "1920", None, "1890"], ["1890", "1910", "1920"]),
        (["10", "9", None, "-3.5"], ["-3.5", "9", "10"]),
        ([None, "1910s", "90s"], ["90s", "1910s"]),
        (["1–9", None, "400–391 BC", "10–1 BC"], ["400–391 BC", "10–1 BC", "1–9"]),
        (["b", None, "a"], ["b", "a"]),
    ],
)
def test_numbers_and_periods_stand_in_their_order_and_missing_values_last_in_grey(values, order):
    chart = call("corpus:bar_chart", table(decade=values), category="decade")
    assert labels(chart) == [*order, "(missing)"]
    assert chart.data.values("colour") == [0] * len(order) + [MISSING]


def test_bars_can_be_ordered_and_the_missing_stay_last():
    chart = call("corpus:bar_chart", table(a=[*"bbccca", *[None] * 4]), category="a")
    for order, expected in (
        ("by label", "abc"),
        ("largest first", "cba"),
        ("smallest first", "abc"),
        ("as given", "bca"),
    ):
        assert labels(call("corpus:figure", chart, order=order)) == [*expected, "(missing)"]


def test_hits_by_decade_are_in_order_and_a_decade_with_little_text_looks_thin():
    texts = corpus("x " * 50, "x y " * 25, "x", "x y", date=["1915", "1920", "1899", None])
    found = apply("corpus:count_hits", texts, query="x", count_by="period")
    assert found["frequencies"].values("period") == ["1890–1899", "1910–1919", "1920–1929", None]
    assert found["frequencies"].values("per million") == [1e6, 1e6, 5e5, 5e5]
    heights = [bar.get_height() for bar in drawn(found["chart"]).patches]
    assert heights[0] < heights[1] / 2
    assert heights[1] == heights[2]


def test_a_period_with_few_lines_has_a_thin_column():
    marks = [
        {"label": "", "x": x, "width": 10, "value": 1, "lines": n} for x, n in ((1900, 2), (1910, 30), (1920, 900))
    ]
    thin, *full = (bar.get_width() for bar in drawn(Chart.of("stacked", marks)).patches)
    assert full == [9, 9]
    assert thin < 3


def test_a_figure_needs_a_chart_and_some_room():
    with pytest.raises(UserError, match="has no chart"):
        call("corpus:figure", table(a=[1]))
    with pytest.raises(UserError, match="at least 3 cm"):
        call("corpus:figure", call("corpus:bar_chart", table(a=[1]), category="a"), width=1)


def over_three_years():
    texts = ["river and money", "river river", "money", "the river", "a river", "undated river"]
    return call(
        "corpus:frequency_over_time", corpus(*texts, date=["1987", "1987", "1988", "1988", "1989", None]), query="river"
    )


def test_a_year_stands_at_its_own_number_and_one_document_is_hollow():
    assert [(mark["x"], mark["thin"]) for mark in over_three_years().marks()] == [(1987, 0), (1988, 0), (1989, 1)]
    rows = corpus("a", "b", date=["1987", "1988"], size=[1, 2])
    assert call("corpus:line_chart", rows, x="date", y="size").data.values("x") == [1987, 1988]


def test_a_figure_is_german_without_the_window_and_may_lack_whiskers():
    with_them, without = (
        call("corpus:figure", over_three_years(), language="German", whiskers=one) for one in (True, False)
    )
    assert (len(drawn(with_them).collections), len(drawn(without).collections)) == (1, 0)
    assert drawn(without).get_xlabel() == "Jahr"
    assert drawn(with_them).figure.get_supxlabel().startswith("Die Striche sind 95%-Intervalle. ")
    note = drawn(without).figure.get_supxlabel()
    assert "95" not in note
    assert note.endswith("Ausgelassen: 1 Text ohne Datum.")


def test_bars_by_decade_keep_the_empty_ones():
    chart = call("corpus:bar_chart", corpus("a", "b", date=["1881", "1903"]), category="date", years_in_a_period=10)
    assert chart.data.values("value") == [1, 0, 1]


@pytest.mark.parametrize(
    ("dates", "ticks"),
    [
        (["2020-02-28", "2020-02-29", "2020-03-01"], ["2020-02-28", "2020-02-29", "2020-03-01"]),
        (["2019-12", "2020-01", "2020-02"], ["2019-12", "2020-01", "2020-02"]),
        (["2020-02-27T22:00", "2020-02-27T23:00", "2020-02-28"], ["22:00", "23:00", "00:00"]),
    ],
)
def test_days_and_hours_stand_at_their_ticks(dates, ticks):
    chart = call("corpus:line_chart", table(date=dates, size=[1, 2, 3]), x="date", y="size")
    places = chart.data.values("x")
    found, labels = ticks_between(places[0] - 1e-6, places[-1] + 1e-6, chart.date_length)
    assert found == pytest.approx(places, abs=1e-9)
    assert [label.split()[-1] for label in labels] == ticks
