"""Corrections of metadata among the other edits of a process."""

import jobs
import pytest
from jobs import page, press, search
from PySide6.QtWidgets import QPushButton
from support import read_rows


@pytest.fixture
def user(new_user, tmp_path):
    (folder := tmp_path / "texts").mkdir()
    for number in range(3):
        (folder / f"{number}.txt").write_text("The bank is steep.")
    (folder / "about.csv").write_text("file,genre\n0.txt,play\n1.txt,play\n2.txt,novel\n")
    jobs.open_corpus(user := new_user(), folder)
    return user


def set_date(user, row, date):
    user.window.tabs.setCurrentIndex(2)
    tabs = user.view.tabs
    tabs.setCurrentIndex([tabs.tabText(n) for n in range(tabs.count())].index("Metadata"))
    user.settle()
    grid = user.view.metadata.table.grid
    user.click(grid.visualRect(grid.model().index(row, 0)).center(), grid.viewport())
    user.fill(user.view.metadata.value, date)
    user.keys("Return")
    user.settle()


def dates_after(user, command, tab):
    """Those of the corpus, with which the concordance must agree."""
    user.window.tabs.setCurrentIndex(tab)
    user.press_button(command)
    user.settle()
    corpus, lines = user.window.running.pages()
    dates = corpus.view.metadata.table.examples.values("date")
    assert lines.view.lines.examples.values("date") == dates
    assert corpus.title() == "texts"
    assert (corpus.name, "Linguistic Query") in user.wires()
    return dates


def test_each_correction_is_one_step_for_undo_from_any_tab(user, tmp_path):
    process, corpus, lines = 1, 2, 3
    search(user, "bank")
    set_date(user, 0, "1900")
    set_date(user, 1, "1910")
    assert dates_after(user, "Undo", lines) == ["1900", None, None]
    assert dates_after(user, "Undo", process) == [None, None, None]
    user.answer(tmp_path / "study.rmp")
    user.keys("Ctrl+S")
    user.settle()
    assert dates_after(user, "Redo", process) == ["1900", None, None]
    assert dates_after(user, "Redo", corpus) == ["1900", "1910", None]
    with (file := tmp_path / "study.metadata.csv").open("a") as table:
        table.write("2.txt,author,Eliot\n")
    dates_after(user, "Undo", corpus)
    dates_after(user, "Undo", lines)
    set_date(user, 2, "1920")
    assert [row["value"] for row in read_rows(file)] == ["Eliot", "1920"]
    assert user.view.metadata.table.examples.values("date") == [None, None, "1920"]


def test_a_table_that_gives_the_metadata_is_neither_offered_nor_skipped(user):
    press(user, "Take the metadata from about.csv")
    assert "genre" in user.view.overview.tables
    assert "skipped files" not in user.view.overview.tables
    assert not [one for one in page(user).findChildren(QPushButton) if "about.csv" in one.text() and one.isVisible()]
