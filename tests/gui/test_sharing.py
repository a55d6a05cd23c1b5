"""The tour, consent, bundles and reports, and the views of the results that operators bring."""

import re
import zipfile
from functools import partial

import pytest
from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtWidgets import QApplication, QMessageBox
from support import ROOT, apply, bank_corpus, bank_process, chain, two_collections, write_table

from workbench.data.stored_file import read_result, write_result
from workbench.files import shipped
from workbench.gui.corpora_dialog import CorporaDialog
from workbench.gui.report_dialog import ReportDialog
from workbench.gui.sharing import BundleDialog
from workbench.gui.views.chart import ChartCanvas
from workbench.linguistics.corpus.store import folders


def test_the_tour_follows_the_user_through_the_first_lesson(new_user):
    user = new_user()
    user.window.tour.begin()
    user.press_button("Next")
    user.settle()
    assert user.window.tour.step == 1
    user.click(user.node("Linguistic Query"))
    assert user.window.tour.step == 2
    user.run()
    assert user.view.lines.count.text() == "921 lines"
    user.press_button("Next")
    assert user.window.tour.text.text().startswith("5/5")
    user.press_button("End the tour")
    assert user.window.settings.contains("toured")


def test_the_window_asks_before_a_file_is_replaced(user, tmp_path):
    write_table(bank_corpus(), tmp_path / "bank.csv")
    (precious := tmp_path / "thesis.csv").write_text("mine")
    user.open(
        chain(
            ("read_csv", {"csv_file": "bank.csv"}), ("write_csv", {"csv_file": "thesis.csv"}), path=tmp_path / "a.rmp"
        )
    )
    for answer, kept in (("Cancel", True), ("Allow", False)):
        user.run()
        box = next(one for one in user.window.findChildren(QMessageBox) if one.isVisible())
        assert "would replace" in box.text()
        user.press_button(answer, box)
        user.settle()
        assert (precious.read_text("utf-8") == "mine") == kept


def test_a_corpus_is_listed_and_deleted_and_then_read_again(user, tmp_path):
    (text := tmp_path / "river.txt").write_text("The bank of the river is steep.")
    steps = ("corpus:read_corpus", {"path": "river.txt"}), ("corpus:count_hits", {"query": '[word="the"%c]'})
    user.open(chain(*steps, path=tmp_path / "a.rmp"))
    user.run()
    user.window.show_corpora()
    user.settle()
    dialog = user.window.findChild(CorporaDialog)
    (item,) = dialog.list.findItems(str(text.resolve()), Qt.MatchFlag.MatchExactly)
    assert item.text(1) == "8"
    user.click(dialog.list.visualItemRect(item).center(), dialog.list.viewport())
    user.answer("Yes")
    user.press_button("Delete", dialog)
    user.settle()
    assert (dialog.list.findItems(str(text.resolve()), Qt.MatchFlag.MatchExactly), text.exists()) == ([], True)
    user.press_button("Close", dialog)
    user.window.tabs.setCurrentIndex(0)
    user.set("Count Hits", "query", "bank")
    user.run()
    assert str(text.resolve()) in [one.source for one in folders.corpora()]


def answer_dialog(user, kind, act, path):
    """Act on the next dialog of this kind, and give the path to the one after it."""

    def look():
        if not isinstance(dialog := QApplication.activeModalWidget(), kind):
            QTimer.singleShot(20, user.window, look)
            return
        try:
            act(dialog)
            user.answer(path)
        finally:
            if dialog.isVisible():
                dialog.reject()

    look()


def toggle(user, view, item):
    place = view.visualItemRect(item)
    user.click(QPoint(place.left() + 10, place.center().y()), view.viewport())
    user.qtbot.wait(1)


def test_a_bundle_without_the_corpus_names_it_or_carries_the_lines_and_opens_where_the_user_says(user, tmp_path):
    user.open(bank_process(tmp_path))
    (elsewhere := tmp_path / "elsewhere").mkdir()

    def leave_out(with_lines, dialog):
        assert not dialog.with_lines.isEnabled()
        toggle(user, dialog.tree, dialog.items[tmp_path / "bank.csv"])
        if with_lines:
            user.click(QPoint(8, dialog.with_lines.height() // 2), dialog.with_lines)
            assert "Linguistic Query: 60 lines" in dialog.outcome.text()
        user.press_button("Export…", dialog)

    for name, with_lines, files in (("named", False, []), ("lines", True, ["data/1/lines.lwr"])):
        answer_dialog(user, BundleDialog, partial(leave_out, with_lines), target := tmp_path / f"{name}.zip")
        user.window.commands.actions["Export a bundle"].trigger()
        user.qtbot.waitUntil(target.exists, timeout=120_000)
        user.settle()
        with zipfile.ZipFile(target) as archive:
            assert archive.namelist() == ["bundle.json", "bank.rmp", *files]
    topics = user.window.runner.report("LDA").stored
    for name, said in (("named", "left out 'data/1/bank.csv'"), ("lines", "holds the lines")):
        user.answer(elsewhere)
        user.window.open(tmp_path / f"{name}.zip")
        user.settle()
        assert user.process.folder == elsewhere / name
        assert said in user.message
    user.run()
    assert user.window.runner.report("LDA").stored == topics


def test_the_report_holds_the_open_results_that_stay_ticked_and_only_their_macros(user, tmp_path):
    process = bank_process(tmp_path, iterations="%{sweeps}")
    process.node("Linguistic Query").parameters |= {"query": "%{word}", "corpus_name": "%{service}"}
    process.macros = {"word": "bank", "sweeps": "20", "service": "kern", "idle": "1"}
    user.open(process)
    user.run()
    for name, port in (("Linguistic Query", "example set"), ("Process Documents", "word list")):
        user.keys("Ctrl+1")
        user.click(user.port(name, port, False))
        user.settle()

    def untick_topics(dialog):
        assert len(dialog.chosen()) == 3
        toggle(user, dialog.list, dialog.items["LDA", "model"])
        user.press_button("Write…", dialog)

    answer_dialog(user, ReportDialog, untick_topics, tmp_path / "page.html")
    user.window.commands.actions["Write a report"].trigger()
    user.settle()
    page = (tmp_path / "page.html").read_text("utf-8")
    headings = ["Process", "1. Linguistic Query: bank", "2. Process Documents: word list", "Methods"]
    assert re.findall("<h2>(.*?)</h2>", page) == headings
    assert re.findall(r"(\w+) = <b>", page) == ["word"]
    assert "LDA" not in page.partition("<h2>Methods")[2]


def test_an_example_that_needs_data_asks_for_it(user):
    user.window.open(shipped("processes") / "communication_groups.rmp")
    assert {problem.fix.label for problem in user.window.document.problems} == {"Choose the folder…"}


@pytest.fixture
def opened(user, tmp_path):
    def opened(value):
        write_result(value, tmp_path / "a.lwr")
        user.open(chain(("retrieve", {"repository_entry": "a"}), path=tmp_path / "a.rmp"))
        user.run()
        return user.view

    return opened


def test_every_kind_of_result_has_a_view_whose_charts_draw(user, opened):
    view = opened(collection := read_result(ROOT / "tests/frozen/results-1.lwr"))
    for place, item in enumerate(collection.items):
        view.round.setCurrentIndex(place)
        user.settle()
        assert type(view.shown).__name__ == item.view.partition(":")[2].replace("Labelling", "ExampleSet")
        for tab in range(view.shown.tabs.count() if hasattr(view.shown, "tabs") else 0):
            view.shown.tabs.setCurrentIndex(tab)
            user.settle()
            assert all(
                chart.chart or "no attribute" in chart._message
                for chart in view.shown.findChildren(ChartCanvas)
                if chart.isVisible()
            )


def test_a_word_and_a_point_lead_to_the_lines_of_both_collections(user, opened):
    settings = {"number_of_factors": 4, "method": "self-training"}  # Its first factor has two poles.
    view = opened(model := apply("corpus:distribution_matching", *two_collections(), **settings)["model"])
    word = view.words.examples.values("word")[0]
    assert [len(side.model.rows) for side in view.sides] == [
        part.sum() for part in (model.rows_with(word)[:150], model.rows_with(word)[150:])
    ]
    view.tabs.setCurrentIndex(2)
    user.settle()
    area, _ = view.pair.marks[-1]
    row = next(mark["row"] for other, mark in view.pair.marks if other.contains(area.center().toPoint()))
    user.click(area.center().toPoint(), view.pair)
    user.settle()
    assert view.sides[row >= 150].model.rows[0] == row
    view.tabs.setCurrentIndex(4)
    view.explorer.pole.setCurrentIndex(2)
    user.settle()
    assert model.row_weights[view.explorer.lines.model.rows, 0].max() < 0
    assert max(mark["value"] for _, mark in view.explorer.bars.marks) < 0
