from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QApplication
from support import (
    bank_process,
    call,
    corpus,
    deliver,
    read_rows,
    table,
    vectorize,
    workbench,
)

from workbench.charts.plot import colour_of
from workbench.data.word_vectors import OCCURRENCES, WordVectors
from workbench.gui.theme import theme
from workbench.gui.views.example_set import ExampleSetView
from workbench.gui.views.explorer import TopicExplorer
from workbench.gui.views.lines_model import Selection, Span


@pytest.fixture
def show(user, tmp_path):
    def show(view, value):
        widget = view(value, SimpleNamespace(name="Test", folder=tmp_path))
        user.window.tabs.setCurrentIndex(user.window.tabs.addTab(widget, "Test"))
        user.settle()
        return widget

    return show


def shown(panel, name):
    return panel.examples.take(panel.model.rows).values(name)


def choose(user, box, text):
    box.setFocus()
    user.keys("Home", *["Down"] * box.findText(text))
    user.settle()


def click_row(user, view, row):
    user.click(view.visualRect(view.model().index(row, 0)).center(), view.viewport())
    user.settle()


@pytest.fixture
def explorer(user, tmp_path):
    process = bank_process(tmp_path)
    deliver(process, "LDA", "document topics")
    user.open(process)
    user.run()
    return user.view


def test_a_topic_a_word_a_period_and_a_genre_narrow_the_lines(user, explorer):
    model, lines = explorer.model, explorer.lines
    river = int(model.main_topics[0])
    click_row(user, explorer.topics, 1 - river)
    assert set(shown(lines, "genre")) == {"written"}
    click_row(user, explorer.topics, river)
    assert sorted(shown(lines, "size")) == list(range(30))
    assert np.diff(model.row_weights[lines.model.rows, river]).max() <= 0
    assert {span.colour for span in lines.model.spans(0, 0, 999)} == {colour_of(river), ""}

    user.click_mark(explorer.cloud, label="willow")
    assert sorted(shown(lines, "size")) == [
        row for row, text in enumerate(model.rows.values("text")) if "willow" in text
    ]
    user.click_mark(explorer.bars, label="willow")
    user.click_mark(explorer.spread.time, label="1810–1819", series="the topic")
    assert sorted(shown(lines, "date")) == ["1810", "1813", "1816"]
    user.press_button("Stop narrowing to 1810–1819")
    user.press_button(f"Stop narrowing to Topic {river}")
    user.click(explorer.spread.tabBar().tabRect(2).center(), explorer.spread.tabBar())
    user.settle()
    user.click_mark(explorer.spread.groups, label="written")
    assert shown(lines, "genre") == ["written"] * 30


def test_a_stacked_bar_leads_to_the_lines_that_it_counts_also_by_keyboard(user, explorer):
    explorer.spread.setCurrentWidget(explorer.spread.stack)
    user.settle()
    explorer.spread.stack.setFocus()
    user.keys("Left", "Return")
    user.settle()
    mark = explorer.spread.stack.marks[-1][1]
    assert (explorer.topics.currentIndex().row(), len(explorer.lines.model.rows)) == (mark["topic"], mark["value"])


def test_a_name_reaches_views_and_exports_survives_saving_and_stays_with_its_topic(user, explorer, tmp_path):
    explorer.topics.setFocus()
    user.keys("F2")
    user.type("=<i>first</i>")
    user.keys("Return")
    user.settle()
    assert user.view is explorer
    assert user.mirror.boxes["LDA"].status.report.cached
    assert "=<i>first</i>" in user.window.running.pages()[1].view.table.examples.values("Topic_name")
    user.answer(tmp_path / "lines.csv")
    user.press_button("Export these lines")
    user.settle()
    assert [row["Topic_name"] for row in read_rows(tmp_path / "lines.csv")] == ["'=<i>first</i>"] * 30
    user.answer(tmp_path / "bars.svg")
    user.press_button("Export the top words")
    user.settle()
    assert "0: =&lt;i&gt;first" in (tmp_path / "bars.svg").read_text("utf-8")

    user.keys("Ctrl+S")
    for change, named in (("LDA.number_of_topics=2", True), ("LDA.number_of_topics=3", False)):
        assert workbench("run", tmp_path / "bank.rmp", "--out", tmp_path / "out", "--set", change).returncode == 0
        assert ("Topic_name" in read_rows(tmp_path / "out/1-lda/topics.csv")[0]) == named


def test_a_word_leads_to_the_forms_that_it_stands_for(user, show):
    rows = call("text:tokenize", corpus("Zwei Häuser stehen", "Ein Baum", language="de"))
    rows = replace(rows, tokens=rows.tokens.map_words(lambda word: ["haus" if word == "Häuser" else word]))
    explorer = show(
        TopicExplorer, call("corpus:lda", vectorize(replace(rows, steps=())), number_of_topics=1, iterations=1)
    )
    user.click_mark(explorer.cloud, label="haus")
    assert explorer.lines.model.rows.tolist() == [0]
    assert explorer.lines.model.cell(0, 2) == "Häuser"
    assert [(span.start, span.end) for span in explorer.lines.model.spans(0, 0, 99) if span.marked] == [(5, 11)]
    assert explorer.spread.time._message == "The lines have no dates."


def test_a_concordance_sorts_filters_and_shows_the_context(user, show):
    texts = corpus(
        "Far off, a zebra bank of mud. <b>More</b>",
        "The Ähre bank is dry",
        "My old bank, always",
        date=["1900", "1700", "1800"],
    )
    lines = show(ExampleSetView, call("corpus:linguistic_query", texts, query="bank")).lines
    for order, expected in {
        "1st word left": [1, 2, 0],
        "2nd word left": [0, 2, 1],
        "1st word right": [2, 1, 0],
        "date": [1, 2, 0],
    }.items():
        choose(user, lines.order, order)
        assert lines.model.rows.tolist() == expected
    user.fill(lines.search, "ZEBRA")
    user.settle()
    assert (lines.count.text(), lines.context.toPlainText()) == ("1 of 3 lines", texts.values("text")[0])


def test_right_to_left_lines_have_what_comes_before_on_the_right(user, show):
    def side_of_first_word(text, hit):
        lines = show(ExampleSetView, call("corpus:linguistic_query", corpus(text), query=hit)).lines
        lines.select(Selection(lines.model.rows, lines.model.hits, lambda *_: [Span(0, 2, marked=True)]))
        user.settle()
        image, y = lines.grid.viewport().grab().toImage(), lines.grid.rowHeight(0) // 2
        marked = [x for x in range(image.width()) if image.pixelColor(x, y) == QColor(theme().marker)]
        return np.sign(marked[0] - lines.grid.columnViewportPosition(1))

    assert side_of_first_word("in the house today", "house") == -1
    assert side_of_first_word("في هذا البيت اليوم", "البيت") == 1


def test_a_table_sorts_filters_copies_and_counts(user, show):
    view = show(ExampleSetView, table(id=["a", "b", "c"], word=["=x", "two\tcells", None], n=[2.5, None, 1.0]))
    panel, header = view.table, view.table.grid.horizontalHeader()
    assert panel.model.headerData(0, Qt.Orientation.Horizontal) == "id"
    assert "nominal · id" in panel.model.headerData(0, Qt.Orientation.Horizontal, Qt.ItemDataRole.ToolTipRole)
    user.click(QPoint(header.sectionViewportPosition(2) + 20, 10), header.viewport())
    user.settle()
    assert shown(panel, "id") == ["c", "a", "b"]
    click_row(user, panel.grid, 0)
    user.keys("Ctrl+A", "Ctrl+C")
    assert QApplication.clipboard().text() == 'id\tword\tn\nc\t\t1.0\na\t\'=x\t2.5\nb\t"two\tcells"\t'
    user.fill(panel.search, "n > 2")
    user.settle()
    assert shown(panel, "id") == ["a"]
    view.tabs.setCurrentIndex(1)
    user.settle()
    assert view.tabs.currentWidget().findChild(type(panel)).examples.values("missing") == [0, 1, 1]


def test_a_huge_table_reads_only_the_cells_in_sight(user, show, monkeypatch):
    rows, words = 1_000_000, tuple(f"w{n}" for n in range(100_000))
    cells = np.arange(rows + 1), (np.arange(rows) % len(words)).astype(np.int32), np.full(rows, 7, np.int32)
    vectors = WordVectors(*cells, words, OCCURRENCES, np.ones(len(words)), False)
    panel = show(ExampleSetView, replace(table(n=range(rows)), vectors=vectors)).table
    read, cell = [], panel.model.cell
    monkeypatch.setattr(panel.model, "cell", lambda *place: read.append(place) or cell(*place))
    click_row(user, panel.grid, 0)
    user.keys("Ctrl+End", "Ctrl+A")
    user.settle()
    assert (rows - 1, len(words)) in read
    assert cell(rows - 1, len(words)) == 7
    assert len(read) < 10_000
