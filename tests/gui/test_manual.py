"""The manual in the window: its links, F1, and searching."""

import importlib
import re

import pytest
from PySide6.QtCore import QPoint, Qt, QUrl
from PySide6.QtGui import QDesktopServices, QTextDocument
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from support import ROOT, chain

from workbench.gui import manual_addresses
from workbench.gui.manual.pages import read_manual
from workbench.gui.manual.search import search, terms_of
from workbench.gui.theme import DARK, LIGHT
from workbench.gui.views.view import View
from workbench.process.registry import operators


@pytest.fixture(scope="module")
def text(application):
    return read_manual()


def descendants(kind):
    return [one for child in kind.__subclasses__() for one in (child, *descendants(child))]


def test_every_view_and_every_link_leads_to_a_place_that_exists(text):
    wanted = {("canvas", manual_addresses.CANVAS)}
    for file in (*ROOT.glob("workbench/gui/views/**/[!_]*.py"), *ROOT.glob("operators/views/[!_]*.py")):
        importlib.import_module(".".join(file.relative_to(ROOT).with_suffix("").parts))
        wanted |= {(file.name, named) for named in re.findall(r'"([\w-]+\.md#[\w-]+)"', file.read_text("utf-8"))}
    wanted |= {(view.__name__, view.manual) for view in descendants(View)}
    for page in text.pages.values():
        links = re.findall(r'href="(?!https?:)([^"]*)"', page.html)
        wanted |= {(page.name, page.name + link if link.startswith("#") else link) for link in links}
        assert set(re.findall(r'src="([^"]*)"', page.html)) <= text.pictures.keys()
    assert len(wanted) > 200
    assert not text.has("window.md#nowhere")
    assert [pair for pair in wanted if not text.has(pair[1])] == []
    assert text.resolved("operators.md#filter-examples") == manual_addresses.of_operator("filter_examples")
    assert all(text.has(manual_addresses.of_operator(key)) for key in operators())


def test_a_search_wants_all_words_and_puts_a_title_first(text):
    def found(query):
        return [one.address for one in search(text, terms_of(query))]

    assert found("KEYNESS")[0] == manual_addresses.of_operator("corpus:keyness")
    assert set() < set(found("bundle replay")) < set(found("bundle"))
    assert set() < set(found('"web service"')) <= set(found("service web"))
    assert found('"service web"') == found("bundle xylophone") == found("(*[") == []


def pressing_f1(user):
    user.keys("F1")
    user.settle()
    manual = user.window.commands.manual_window
    assert manual.isVisible()
    user.window.activateWindow()
    user.qtbot.waitUntil(lambda: QApplication.activeWindow() is user.window)
    return manual


def marked(manual, colour):
    marks = manual.browser.extraSelections()
    return [mark.cursor.selectedText() for mark in marks if mark.format.background().color().name() == colour]


def is_in_view(browser, cursor):
    return browser.viewport().rect().contains(browser.cursorRect(cursor).center())


def test_f1_opens_the_node_the_field_the_palettes_entry_or_the_view(user):
    user.window.document.start(chain("corpus:sample_corpus", "filter_examples"))
    assert pressing_f1(user).address == manual_addresses.CANVAS
    user.click(user.node("Filter Examples"))
    assert pressing_f1(user).browser.toPlainText().startswith("Filter Examples\nKeep the rows")
    user.set("Filter Examples", "parameter_string", "date < 1800")
    manual = pressing_f1(user)
    assert marked(manual, LIGHT.selection)[0].startswith("condition. An attribute")
    assert is_in_view(manual.browser, manual.browser.extraSelections()[0].cursor)
    user.keys("Ctrl+F")
    user.type("keyness")
    assert pressing_f1(user).address == manual_addresses.of_operator("corpus:keyness")
    user.run()
    assert pressing_f1(user).address == user.view.manual


def test_the_reader_searches_follows_links_and_goes_back(user, monkeypatch):
    manual = pressing_f1(user)
    browser = manual.browser
    manual.activateWindow()
    user.qtbot.waitUntil(lambda: QApplication.activeWindow() is manual)

    def press(keys):
        QTest.keySequence(QApplication.focusWidget(), keys)
        user.settle()

    def click_link(words):
        cursor = browser.document().find(words)
        browser.setTextCursor(cursor)
        user.click(browser.cursorRect(cursor).center() - QPoint(8, 0), browser.viewport())

    press("Ctrl+F")
    QTest.keyClicks(manual.search, "Dask scheduler")
    user.settle()
    assert {hit.lower() for hit in marked(manual, LIGHT.marker)} == {"dask", "scheduler"}
    assert is_in_view(browser, browser.textCursor())
    first = browser.textCursor().position()
    press("F3")
    assert browser.textCursor().position() > first
    user.window.set_look("Dark")
    assert marked(manual, DARK.marker)
    user.window.set_look("Light")
    QTest.keyClicks(manual.search, " xylophone")
    user.settle()
    assert (manual.found.count(), marked(manual, LIGHT.marker)) == (0, [])

    manual.open_at("command-line.md#processes-from-others")
    browser.scroll_to_place(place := browser.verticalScrollBar().maximum() // 3)
    (item,) = manual.contents.findItems("Corpora", Qt.MatchFlag.MatchExactly)
    user.click(manual.contents.visualItemRect(item).center(), manual.contents.viewport())
    assert manual.address == "corpora.md"
    press("Alt+Left")
    assert browser.verticalScrollBar().value() == place
    click_link("the corpora on the disk")
    assert marked(manual, LIGHT.selection) == ["The corpus on the disk"]
    assert not manual.forward.isEnabled()

    opened = []
    monkeypatch.setattr(QDesktopServices, "openUrl", opened.append)
    picture = (ROOT / "docs/images/canvas.png").as_uri()
    browser.show_page(f'<a href="https://example.invalid/">web page</a> <a href="{picture}">some file</a>', "", [])
    assert browser.document().resource(QTextDocument.ResourceType.ImageResource, QUrl(picture)).width() == 1
    click_link("some file")
    assert opened == []
    click_link("web page")
    assert opened == [QUrl("https://example.invalid/")]
    press("Esc")
    assert not manual.isVisible()
