"""The manual's own window: contents or search results, and a page."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt, QUrl
from PySide6.QtGui import QDesktopServices, QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QListWidgetItem, QTreeWidget, QTreeWidgetItem, QWidget

from workbench.gui import manual_addresses
from workbench.gui.background import Background
from workbench.gui.language import tr, tr_count
from workbench.gui.manual.browser import Browser
from workbench.gui.manual.found_list import ADDRESS, FoundList
from workbench.gui.manual.search import Found, search, terms_of
from workbench.gui.theme import operator_icon
from workbench.gui.widgets import column, framed, label, row, search_field, split, tool

if TYPE_CHECKING:
    from workbench.gui.manual.pages import Manual

_MOST_FOUND = 60


@dataclass
class _Visit:
    address: str
    place: int = 0
    """How far the page was scrolled when the reader left it."""


def _read(pixel_ratio: float) -> "Manual":
    from workbench.gui.manual.pages import read_manual  # Importing its parser would stall the window.

    return read_manual(pixel_ratio)


class ManualWindow(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setWindowTitle(tr("Manual"))
        self.text: Manual | None = None
        self._visits = [_Visit(manual_addresses.START)]
        self._current = 0
        self._items: dict[str, QTreeWidgetItem] = {}
        self.search = search_field(tr("Search the manual"), self._search)
        self.count = label("", "faint", wrap=True)
        self.contents = QTreeWidget(headerHidden=True, indentation=14, uniformRowHeights=True)
        self.contents.setAccessibleName(tr("Contents"))
        self.found = FoundList()
        self.browser = Browser()
        self.browser.setPlaceholderText(tr("Opening…"))
        self.back = tool("arrow-left", tr("Back"), partial(self._step, -1))
        self.forward = tool("arrow-right", tr("Forward"), partial(self._step, 1))
        self._target = label("", "faint")
        self._target.hide()
        side = column(row(self.back, self.forward, self.search, spacing=2), self.count, self.contents, self.found)
        whole = split((framed(side), 300), (framed(column(self.browser, self._target)), 780))
        whole.setStretchFactor(0, 0)
        self.setLayout(column(whole, margin=6))
        self.resize(QSize(1110, 800).boundedTo(self.screen().availableSize() - QSize(60, 70)))

        for chooser in (self.contents, self.found):
            chooser.currentItemChanged.connect(self._follow_item)
            chooser.itemClicked.connect(self._follow_item)
        self.browser.anchorClicked.connect(self._follow_link)
        self.browser.highlighted.connect(self._show_target)
        commands: dict[str, Callable[[], object]] = {
            "Alt+Left": partial(self._step, -1),
            "Alt+Right": partial(self._step, 1),
            "Ctrl+F": self.begin_search,
            "F3": self.browser.next_hit,
            "Shift+F3": partial(self.browser.next_hit, backwards=True),
            "Esc": self.close,
            "Ctrl+W": self.close,
        }
        for keys, command in commands.items():
            QShortcut(QKeySequence(keys), self, command)
        self._searching = Background(self, self.count.setText)
        self._search()
        self._show()
        Background(self, self.browser.setPlainText).do(partial(_read, self.devicePixelRatioF()), self._take)

    @property
    def address(self) -> str:
        return self._visits[self._current].address

    def open_at(self, address: str) -> None:
        self.search.clear()
        self.go(address)
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.show()
        self.raise_()
        self.activateWindow()
        self.browser.setFocus()

    def begin_search(self) -> None:
        self.search.setFocus()
        self.search.selectAll()

    def go(self, address: str, replacing: bool = False) -> None:
        if self.text and not replacing and address != self.address:
            self._visits[self._current].place = self.browser.verticalScrollBar().value()
            self._current += 1
        if self._current == len(self._visits) or address != self.address:
            self._visits[self._current :] = [_Visit(address)]
        self._show()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.search.hasFocus() and event.key() == Qt.Key.Key_Down:
            (self.found if self.found.isVisible() else self.contents).setFocus()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.browser.next_hit()
        else:
            super().keyPressEvent(event)

    def _take(self, manual: "Manual") -> None:
        self.text, self.browser.pictures = manual, manual.pictures
        self._list_contents(manual)
        self._show()
        self._search()

    def _list_contents(self, manual: "Manual") -> None:
        def add(parent: QTreeWidget | QTreeWidgetItem, address: str, title: str) -> QTreeWidgetItem:
            item = self._items[address] = QTreeWidgetItem(parent, [title])
            item.setData(0, ADDRESS, address)
            return item

        for page in manual.pages.values():
            if page.operator is None:
                top = add(self.contents, page.name, page.title)
                for section in page.sections[1:]:
                    add(top, section.address, section.title)
            else:
                folder = self._items.get(page.family) or self._items[manual_addresses.REFERENCE]
                add(folder, page.name, page.title).setIcon(0, operator_icon(page.operator.key))

    def _step(self, steps: int) -> None:
        if 0 <= self._current + steps < len(self._visits):
            self._visits[self._current].place = self.browser.verticalScrollBar().value()
            self._current += steps
            self._show()
            self.browser.scroll_to_place(self._visits[self._current].place)

    def _show(self) -> None:
        self.back.setEnabled(self._current > 0)
        self.forward.setEnabled(self._current < len(self._visits) - 1)
        if self.text is None:
            return
        address = self.text.resolved(self.address)
        name, anchor = manual_addresses.split(address)
        page = self.text.pages.get(name) or self.text.pages[manual_addresses.START]
        self.browser.show_page(page.html, anchor, terms_of(self.search.text()))
        self.contents.blockSignals(True)
        self.contents.setCurrentItem(self._items.get(address) or self._items[page.name])
        self.contents.blockSignals(False)

    def _follow_item(self, item: QTreeWidgetItem | QListWidgetItem | None) -> None:
        if item is not None:
            self.go(item.data(0, ADDRESS) if isinstance(item, QTreeWidgetItem) else item.data(ADDRESS))

    def _follow_link(self, url: QUrl) -> None:
        """Only a link to the web leaves the manual, and only in the user's own browser."""
        if url.scheme() in ("http", "https"):
            QDesktopServices.openUrl(url)
        elif self.text:
            link = url.toString(QUrl.ComponentFormattingOption.FullyDecoded)
            address = manual_addresses.split(self.address)[0] + link if link.startswith("#") else link
            if self.text.has(address):
                self.go(self.text.resolved(address))

    def _show_target(self, url: QUrl) -> None:
        self._target.setText(tr("Opens {address} in your web browser.", address=url.toString()))
        self._target.setVisible(url.scheme() in ("http", "https"))

    def _search(self) -> None:
        terms = terms_of(self.search.text())
        self.contents.setVisible(not terms)
        for part in (self.found, self.count):
            part.setVisible(bool(terms))
        if self.text and terms:
            self._searching.do(partial(search, self.text, terms), self._list_found)
        else:
            self._searching.cancel()
            self.found.clear()
            self.browser.unmark()

    def _list_found(self, found: list[Found]) -> None:
        """While the user types, each best section takes the place of the one before in the history."""
        refines = self.found.count() > 0 and self.found.item(0).data(ADDRESS) == self.address
        if len(found) > _MOST_FOUND:
            self.count.setText(tr("The best {most} of {n} sections", most=_MOST_FOUND, n=len(found)))
        elif found:
            self.count.setText(tr_count(len(found), "{n} section", "{n} sections"))
        else:
            self.count.setText(tr("No section has all these words."))
        self.found.show_found(found[:_MOST_FOUND], terms_of(self.search.text()))
        if found:
            self.go(found[0].address, replacing=refines)
        else:
            self.browser.unmark()
