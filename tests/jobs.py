"""What a linguist asks of an open corpus, step by step. A step is a click, or typing into one field."""

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication


def page(user):
    return user.window.tabs.currentWidget()


def open_corpus(user, folder):
    user.answer(folder)
    user.press_button("Open a corpus…")
    user.settle()


def search(user, query):
    """The query field has the keyboard when a corpus opens."""
    user.keys("Ctrl+A")
    user.type(query)
    user.keys("Return")
    user.settle()


def press(user, text):
    user.press_button(text, QApplication.activePopupWidget() or page(user))
    user.settle()


def open_cell(user, grid, row, column=0):
    grid.scrollTo(index := grid.model().index(row, column))
    user.double_click(grid.visualRect(index).center(), grid.viewport())
    user.settle()


def choose_from(user, opener, entry):
    """Two steps. A button's menu blocks until something is chosen."""
    user.when_popup(lambda menu: user.click(_place_of(menu, entry), menu))
    press(user, opener)


def _place_of(menu, entry) -> QPoint:
    return menu.actionGeometry(next(action for action in menu.actions() if action.text() == entry)).center()


def frequency_by_decade(user):
    yield search(user, "Bank")
    yield press(user, "Decade")


def two_words_over_time(user):
    yield search(user, "Bank")
    yield press(user, "Compare…")
    yield user.type("Geld")
    yield press(user, "Over time")


def collocates_of_two_periods(user):
    yield search(user, "Bank")
    yield press(user, "Compare…")
    first, second = QApplication.activePopupWidget().periods
    yield user.fill(first, "-1899")
    yield user.fill(second, "1900-")
    yield press(user, "Collocates of both")


def key_words_of_a_genre(user):
    yield choose_from(user, "Key words of", "Tragedy")
    yield


def source_of_a_hit(user):
    """From a concordance."""
    yield open_cell(user, user.view.lines.grid, 3, 1)


def grey_figure_as_pdf(user, path):
    yield search(user, "Bank")
    yield press(user, "Over time")
    yield user.fill(user.view.form.texts["heading"], "Bank in 200 years")
    yield user.click(QPoint(6, user.view.form.greyscale.height() // 2), user.view.form.greyscale)
    user.answer(path)
    yield press(user, "Export…")
