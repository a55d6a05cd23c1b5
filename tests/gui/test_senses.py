import docx
import pytest
from encoders import tiny_model
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from support import bank_corpus, bank_process, chain, deliver, write_table

from workbench.gui.views.senses.explorer import SenseExplorer
from workbench.process.graph import Wire


def finding(folder, **settings):
    write_table(bank_corpus(), folder / "bank.csv")
    steps = ("read_csv", {"csv_file": "bank.csv"}), ("corpus:linguistic_query", {"query": "bank"})
    return chain(*steps, ("corpus:find_senses", settings), path=folder / "bank.rmp")


@pytest.fixture
def explorer(user, tmp_path):
    user.open(finding(tmp_path, encoder="folder", model_folder=tiny_model(tmp_path / "model")))
    user.run()
    user.view.setFocus()
    return user.view


def test_senses_are_corrected_by_key_and_reach_the_word_file(user, explorer, tmp_path):
    def answer(key):
        row = explorer.lines.current_row
        user.keys(key)
        return row

    first, second, third = map(answer, "2XS")
    assert (explorer.model.main_topics[[first, second]].tolist(), explorer.model.is_starred[third]) == ([1, -1], True)
    user.keys("Ctrl+Z")
    assert not explorer.model.is_starred.any()
    user.keys("F2")
    user.type("Ufer")
    user.keys("Return")
    user.type("by a river")
    user.keys("Return")
    user.run()
    assert user.view is explorer
    explorer.tabs.setCurrentIndex(1)
    user.settle()
    assert "by a river" in explorer.entry.page.toPlainText()
    user.answer(tmp_path / "entry.docx")
    user.press_button("Save for Word…")
    user.settle()
    assert "2. Ufer" in [one.text for one in docx.Document(tmp_path / "entry.docx").paragraphs]


def test_lines_and_senses_are_dragged_and_the_slider_regroups(user, explorer):
    def place(sense, widget):
        middle = explorer.senses.visualItemRect(explorer.senses.item(sense)).center()
        return widget.mapFromGlobal(explorer.senses.viewport().mapToGlobal(middle))

    grid, senses = explorer.lines.grid, explorer.senses.viewport()
    start = grid.visualRect(grid.model().index(0, 0)).center()
    dragged = explorer.lines.current_row
    user.drag(start, place(1, grid.viewport()), grid.viewport())
    assert (explorer.model.main_topics[dragged], explorer.model.is_checked[dragged]) == (1, True)
    user.drag(place(0, senses), place(1, senses), senses)
    assert explorer.model.sizes.tolist() == [60]
    user.press_button("Split")
    assert explorer.model.topic_count == 2
    for _ in range(3):
        user.keys("Ctrl+Z")
    QTest.keyClick(explorer.slider, Qt.Key.Key_Right)
    assert explorer.model.topic_count == explorer.senses.count() == 3


def test_the_random_check_gives_an_estimate(user, explorer):
    user.press_button("Random check")
    user.keys("Return", "Return", "X")
    assert explorer.notice.text().startswith("Random check: 1 of 3 wrong.")


def test_one_click_goes_on_without_a_download(user, tmp_path, monkeypatch):
    monkeypatch.delenv("WORKBENCH_MODELS", raising=False)
    user.open(finding(tmp_path))
    user.answer("Go on with")
    user.run()
    user.settle()
    assert user.process.node("Find Senses").parameters["encoder"] == "words"
    assert user.view.model.topic_count == 2


def test_topics_are_corrected_in_the_sense_explorer(user, tmp_path):
    user.open(bank_process(tmp_path))
    user.run()
    user.press_button("Correct…")
    user.settle()
    assert isinstance(user.view, SenseExplorer)
    assert ("LDA", "Topics to Senses") in user.wires()


def test_a_changed_word_shows_its_lines_side_by_side(user, tmp_path):
    write_table(bank_corpus(), tmp_path / "bank.csv")
    steps = ("read_csv", {"csv_file": "bank.csv"}), ("filter_examples", {"parameter_string": "date < 1900"})
    process = chain(*steps, ("corpus:meaning_change", {"encoder": "words", "words": "bank"}), path=tmp_path / "a.rmp")
    process.graph.wires[-1] = Wire("Filter Examples", "unmatched example set", "Meaning Change", "later")
    deliver(process, "Meaning Change", "model")
    user.open(process)
    user.run()
    assert [side.model.rowCount() for side in user.view.sides] == [30, 30]
    user.view.choose_sense(1)
    assert sorted(side.model.rowCount() for side in user.view.sides) == [0, 30]


def test_saving_keeps_a_definition_that_is_being_typed(user, explorer):
    explorer.portrait.definition.setFocus()
    user.type("by a river")
    user.keys("Ctrl+S")
    assert explorer.editor.decisions.senses[0].definition == "by a river"


@pytest.mark.parametrize(("reply", "checked"), [("No", 1), ("Yes", 0)])
def test_all_decisions_are_taken_back_only_after_a_question(user, explorer, reply, checked):
    user.keys("2")
    user.answer(reply)
    explorer.corrections.start_afresh()
    assert explorer.model.is_checked.sum() == checked
