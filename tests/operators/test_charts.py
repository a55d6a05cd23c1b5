import itertools
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta
from xml.etree import ElementTree

import numpy as np
import pypdfium2
import pytest
import scipy.stats
from matplotlib.figure import Figure
from support import bank_model, call, corpus, table, vectorize

from workbench.charts.chart import Chart
from workbench.charts.drawing import _fonts, draw, render
from workbench.charts.look import Look
from workbench.charts.plot import COLOURS
from workbench.data.periods import Periods, decimal_years
from workbench.errors import UserError
from workbench.kernels.intervals import mean_interval
from workbench.linguistics.models import topic_charts
from workbench.linguistics.models.topic_model import TopicModel
from workbench.storage.sketches import sketch
from workbench.wording import Message


@pytest.fixture(scope="module")
def model():
    return bank_model()


def marks(chart, **wanted):
    return [
        mark for mark in chart.data.table.to_pylist() if all(mark.get(key) == value for key, value in wanted.items())
    ]


def periods(*dates, years=0):
    rows = table(date=dates)
    found = Periods.of(rows, rows.attribute("date"), years)
    return [found.label(place) if place >= 0 else None for place in found.of_row]


def test_a_few_weeks_go_by_days_and_a_few_months_by_weeks_from_monday():
    assert periods("2020-02-28T23:59", "2020-02-29", None, "2020-03-02") == [
        "2020-02-28",
        "2020-02-29",
        None,
        "2020-03-02",
    ]
    days = [date(2019, 12, 20) + timedelta(3 * n) for n in range(25)]
    weeks = ["–".join(str(date.fromisocalendar(*day.isocalendar()[:2], n)) for n in (1, 7)) for day in days]
    assert periods(*map(str, days)) == weeks
    assert periods("2020-01-01", "2020-02-01", "2020-03-01") == ["2020-01", "2020-02", "2020-03"]


def test_periods_are_round_and_never_finer_than_the_dates():
    assert periods("1790-01-08", None, "1799", "2026") == ["1790–1799", None, "1790–1799", "2020–2029"]
    assert periods("1993-04-02", "1993-06") == ["1993-04", "1993-06"]
    assert periods("1993-04-02", "1994") == ["1993", "1994"]
    assert periods("1899", "1900", years=25) == ["1875–1899", "1900–1924"]


def test_a_bare_year_stands_at_its_middle():
    rows = table(date=["1900", "1900-01", None])
    assert decimal_years(rows, rows.attribute("date")) == pytest.approx([1900.5, 1900 + 1 / 24, np.nan], nan_ok=True)


def test_over_time_counts_the_lines_and_gives_no_share_to_an_empty_period():
    rows = vectorize(corpus("aa", "aa bb", "bb", "the", "bb", date=["1900", "1900", "1902", "1902", None]))
    model = TopicModel(
        ("aa", "bb"),
        rows,
        {},
        np.array([[2, 0], [1, 2]]),
        np.array([[1, 0], [2, 0], [0, 1], [0, 0], [0, 1]]),
        np.ones(2),
        0.1,
    )
    counts = call("corpus:topics_over_time", model, layout="one panel a topic", topics="0", measure="number of lines")
    assert [(m["label"], m["value"], m["lines"]) for m in marks(counts, part="topic")] == [
        ("1900", 2, 2),
        ("1901", 0, 0),
        ("1902", 0, 1),
    ]
    assert [mark["value"] for mark in marks(counts, series="“bb”")] == [1, 0, 1]
    assert counts.note == "Left out: 1 line without a date, 1 line without words."
    assert [mark["value"] for mark in marks(call("corpus:topics_over_time", model), topic=1)] == [0, None, 1]


def test_many_stacked_topics_still_add_up():
    chart = call("corpus:topics_over_time", bank_model(number_of_topics=14))
    assert len({mark["series"] for mark in marks(chart)}) == 11
    assert sum(mark["value"] for mark in marks(chart, label="1800–1809")) == pytest.approx(1)


def test_a_fitted_curve_is_scaled_to_the_histogram(model):
    class Flat(TopicModel):
        def curve(self, topic, first_year, last_year):
            return np.array([first_year, last_year]), np.full(2, 1 / (last_year - first_year))

    flat = Flat(
        model.vocabulary, model.rows, {}, model.word_topic_counts, model.row_topic_counts, model.alpha, model.beta
    )
    chart = call("corpus:topics_over_time", flat, layout="one panel a topic", topics="0", measure="number of lines")
    assert marks(chart, part="curve")[0]["value"] == pytest.approx(
        np.mean([mark["value"] for mark in marks(chart, part="topic")])
    )
    assert render(chart, Look(), 500, 300).marks


def test_with_independent_lines_the_interval_is_wilsons():
    values = (np.arange(4000) < 1000).astype(float)
    expected = scipy.stats.binomtest(1000, 4000).proportion_ci(method="wilson")
    assert mean_interval(values, np.arange(4000), bounded=True) == pytest.approx(expected, abs=2e-5)


def test_intervals_cover_the_truth_although_documents_differ():
    random, documents, covered = np.random.RandomState(0), np.repeat(np.arange(20), 30), 0
    for _ in range(1000):
        values = random.binomial(1, random.beta(0.9, 2.1, 20)[documents]).astype(float)
        low, high = mean_interval(values, documents, bounded=True)
        covered += low <= 0.3 <= high
    assert 930 <= covered <= 975


def test_by_group(model):
    topic = int(model.main_topics[0])
    found = marks(call("corpus:topics_by_group", model, topics=str(topic)))
    assert [(mark["label"], mark["value"], mark["lines"]) for mark in found] == [("spoken", 1, 30), ("written", 0, 30)]
    with pytest.raises(UserError, match="no attribute 'colour'"):
        call("corpus:topics_by_group", model, attribute="colour")


def test_distinctiveness_puts_a_word_of_all_topics_last():
    rows = vectorize(corpus("aa bb cc"))
    model = TopicModel(
        ("aa", "bb", "cc"), rows, {}, np.array([[60, 60], [40, 0], [0, 40]]), np.array([[1, 2]]), np.ones(2), 0.01
    )
    ranked = [
        marks(call("corpus:top_words", model, topics="0", rank_by=way))[0]["label"] for way in topic_charts.RANKINGS
    ]
    assert ranked == ["aa", "bb"]


def test_names_reach_charts_and_tables_but_not_another_topic(model):
    named = model.named({model.signature(1): "lender"})
    assert {mark["panel"] for mark in marks(call("corpus:word_cloud", named))} == {"Topic 0", "1: lender"}
    for examples in (named.document_topics(), named.topic_words(), named.overview(), call("corpus:coherence", named)):
        assert set(zip(examples.values("Topic"), examples.values("Topic_name"), strict=True)) == {
            (0, None),
            (1, "lender"),
        }
    assert replace(named, word_topic_counts=named.word_topic_counts[:, ::-1]).topic_names == ["", ""]


def test_the_words_of_a_cloud_do_not_overlap(model):
    boxes = [box for box, _ in render(call("corpus:word_cloud", model, topics="0"), Look(), 500, 320).marks]
    assert len(boxes) >= 8
    for (x, y, width, height), (left, top, other_width, other_height) in itertools.combinations(boxes, 2):
        assert min(x + width - left, left + other_width - x, y + height - top, top + other_height - y) < 2


MIXED = "銀行 الحكومة Arbeitsmarktpolitik 经济发展 بيت дом ירושלים Ägypten 水 a I $x$".split()


def cloud_of(words):
    return Chart.of("cloud", [{"label": word, "value": (-1) ** rank / (rank + 1)} for rank, word in enumerate(words)])


@pytest.mark.parametrize("shaping", [True, False], ids=["with Raqm", "as Pillow is on Windows"])
@pytest.mark.parametrize("size", [(260, 220), (900, 300)])
def test_a_cloud_in_any_script_keeps_its_words_apart_and_inside(size, shaping, monkeypatch):
    if not shaping:
        monkeypatch.setattr("PIL.ImageFont.core.HAVE_RAQM", False)
    words = [*MIXED, *(f"w{number}" for number in range(14))]
    drawn = render(cloud_of(words), Look(), *size).marks
    assert [mark["label"] for _, mark in drawn] == words[: max(len(drawn), len(MIXED))]
    for (x, y, width, height), _ in drawn:
        assert 0 <= x < x + width <= size[0]
        assert 0 <= y < y + height <= size[1]
    for ((x, y, width, height), _), ((left, top, wide, high), _) in itertools.combinations(drawn, 2):
        assert min(x + width - left, left + wide - x, y + height - top, top + high - y) < 2


def test_the_heights_of_a_crowded_cloud_follow_the_weights():
    figure = Figure((4, 3))
    drawn = draw(cloud_of([f"word{number}" for number in range(200)]), figure, Look())
    assert 20 < len(drawn) < 200
    ratios = [word.get_size() / abs(mark["value"]) ** 0.5 for word, mark in drawn]
    assert ratios == pytest.approx([ratios[0]] * len(drawn))
    assert min(word.get_size() for word, _ in drawn) >= 5


def test_a_cloud_is_the_same_each_time_and_its_words_are_text(tmp_path):
    for name in ("a.svg", "b.svg", "a.pdf"):
        cloud_of(["river", "дом", "Tür", "<b>"]).save(tmp_path / name, name[2:])
    assert (tmp_path / "a.svg").read_bytes() == (tmp_path / "b.svg").read_bytes()
    written = {text.text for text in ElementTree.parse(tmp_path / "a.svg").iterfind(".//{*}text")}
    assert written == {"river", "дом", "Tür", "<b>"}
    with closing(pypdfium2.PdfDocument(tmp_path / "a.pdf")) as document:
        assert set(document[0].get_textpage().get_text_range().split()) == written


def test_only_a_cloud_loads_its_package():
    code = "import sys, workbench.charts.drawing; sys.exit('wordcloud' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_a_cloud_leaves_out_words_without_weight():
    chart = Chart.of("cloud", [{"panel": "a", "label": "x", "value": 0}, {"panel": "b", "label": "y", "value": 2}])
    assert [mark["label"] for _, mark in render(chart, Look(), 400, 200).marks] == ["y"]


def test_marks_keep_their_messages_but_a_users_word_is_none():
    given = [
        {"label": "fitted curve", "series": Message("fitted curve"), "value": 1},
        {"label": Message("(missing)"), "series": Message("{n} others", n=2), "value": 1},
        {"label": "(missing)", "series": None, "value": 1},
    ]
    chart = Chart.of("bars", given)
    assert chart.marks() == given
    templates = [[getattr(mark[name], "template", None) for name in ("label", "series")] for mark in chart.marks()]
    assert templates == [[None, "fitted curve"], [None, "{n} others"], [None, None]]
    assert sketch(chart) == sketch(replace(chart, messages=()))


def test_charts_of_tables():
    rows = table(kind=["a", "a", "b", None], x=[2, 2, 1, 3], y=[1.0, 3.0, 5.0, None])
    assert [(m["label"], m["value"]) for m in marks(call("corpus:bar_chart", rows, category="kind"))] == [
        ("a", 2),
        ("b", 1),
        ("(missing)", 1),
    ]
    line = call("corpus:line_chart", rows, x="x", y="y")
    assert [(mark["x"], mark["value"]) for mark in marks(line)] == [(1, 5), (2, 2)]
    assert (line.value_label, line.note) == ("Mean of y", "Left out: 1 row with a missing value.")
    with pytest.raises(UserError, match="'kind' is nominal"):
        call("corpus:scatter_chart", rows, x="kind", y="y")


@pytest.mark.parametrize("key", ["word_cloud", "top_words", "topics_over_time", "topics_by_group"])
def test_every_chart_saves_in_every_format(model, key, tmp_path):
    starts = {
        ".png": b"\x89PNG",
        ".svg": b"<?xml",
        ".pdf": b"%PDF",
        ".csv": b'\xef\xbb\xbf"',
        ".xlsx": b"PK",
        ".parquet": b"PAR1",
    }
    for suffix, write in call(f"corpus:{key}", model).exports().items():
        write(tmp_path / "chart")
        assert (tmp_path / "chart").read_bytes().startswith(starts.pop(suffix))
    assert not starts


def test_labels_stay_text_in_any_script(tmp_path):
    chart = Chart.of("bars", [{"label": label, "value": 1} for label in (r"$\broken{$", "_x", "дом", "بيت", "⟑")])
    chart.save(tmp_path / "chart.svg", "svg")
    assert r"$\broken{$" in (tmp_path / "chart.svg").read_text("utf-8")
    assert len(_fonts(chart)) > 1  # The last sign is not in the usual font.


# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
VISION = {
    "normal": np.eye(3),
    "protan": [[0.152286, 1.052583, -0.204868], [0.114503, 0.786281, 0.099216], [-0.003882, -0.048116, 1.051998]],
    "deutan": [[0.367322, 0.860646, -0.227968], [0.280085, 0.672501, 0.047413], [-0.011820, 0.042940, 0.968881]],
    "tritan": [[1.255528, -0.076749, -0.178779], [-0.078411, 0.930809, 0.147602], [0.004733, 0.691367, 0.303900]],
}


def cielab(colours, vision):
    rgb = np.array([list(bytes.fromhex(colour[1:])) for colour in colours]) / 255
    linear = np.clip(np.where(rgb > 0.04045, ((rgb + 0.055) / 1.055) ** 2.4, rgb / 12.92) @ np.transpose(vision), 0, 1)
    to_xyz = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])
    xyz = linear @ to_xyz.T / to_xyz.sum(1)
    x, y, z = np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116).T
    return np.column_stack([116 * y - 16, 500 * (x - y), 200 * (y - z)])


@pytest.mark.parametrize("vision", VISION)
def test_colour_blind_readers_can_tell_the_colours_apart(vision):
    assert scipy.spatial.distance.pdist(cielab(COLOURS, VISION[vision])).min() > 15


def test_logarithmic_axes_fit_their_points():
    marks = [{"x": x, "value": 1e4 / x} for x in (1.0, 10.0, 1e4)]
    draw(Chart.of("scatter", marks, logarithmic=True), figure := Figure(), Look())
    low, high = figure.axes[0].get_ylim()
    assert 0.1 < low < 1 < 1e4 < high < 1e5
