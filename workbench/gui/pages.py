"""The window's pages and their tabs. Start and Process stay in sight, and one result can stand beside the others."""

from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QMenu, QSizePolicy, QTabBar, QTabWidget, QWidget

from workbench.gui.language import tr
from workbench.gui.widgets import ANY, column, framed, label, row, split, tip, tool

FIXED = 2
"""The first pages, which cannot be closed."""
_NARROWEST, _NARROWEST_TAB, _WIDEST_TAB = 320, 125, 260


class _Tabs(QTabBar):
    def __init__(self, name: str) -> None:
        super().__init__(documentMode=True, drawBase=False, expanding=False)
        self.setAccessibleName(name)

    def tabSizeHint(self, index: int) -> QSize:
        size = super().tabSizeHint(index)
        return QSize(min(size.width(), _WIDEST_TAB), size.height())

    def minimumTabSizeHint(self, index: int) -> QSize:
        size = self.tabSizeHint(index)
        return size if index == self.currentIndex() else size.boundedTo(QSize(_NARROWEST_TAB, size.height()))

    def show_current(self, place: int) -> None:
        """A tab bar always has a current tab. With -1, that looks like the others."""
        self.blockSignals(True)
        self.setCurrentIndex(place)
        self.blockSignals(False)
        resting = "QTabBar::tab:selected { color: palette(placeholder-text); border-bottom-color: transparent; }"
        look = "QTabBar::tab { height: 22px; padding: 7px 4px; } QToolButton { padding: 0; }"
        self.setStyleSheet(look + resting if place < 0 else look)


class Pages(QTabWidget):
    """Its own tab bar is hidden. `whole` has the two that stand for it, the pages, and the one beside them."""

    close_wanted = Signal(ANY)

    def __init__(self) -> None:
        super().__init__(documentMode=True)
        self.tabBar().hide()
        self.fixed_tabs, self.result_tabs = _Tabs(tr("Pages")), _Tabs(tr("Results"))
        self.fixed_tabs.setUsesScrollButtons(False)
        self.fixed_tabs.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.result_tabs.setTabsClosable(True)
        self.result_tabs.setElideMode(Qt.TextElideMode.ElideRight)
        self.beside: QWidget | None = None
        self._icon = QIcon()
        self._setting_aside = tool("dock-right", tr("Keep this result beside the others"), self.set_aside)
        self._listing = tool("chevron-down", tr("All open results"), self._list_results)
        self._header = row(
            self.fixed_tabs, self.result_tabs, self._listing, self._setting_aside, spacing=0, grow=self.result_tabs
        )
        self._title = label("", "heading")
        self._title.setMinimumWidth(40)
        heading = row(
            self._title,
            tool("dock-window", tr("Put it back among the tabs"), self.take_back),
            tool("close", tr("Close the result at the side"), lambda: self.close_wanted.emit(self.beside)),
            margin=2,
            spacing=0,
            grow=self._title,
        )
        self._side = framed(column(heading, spacing=0), "card")
        for part in (self, self._side):
            part.setMinimumWidth(_NARROWEST)
        self._both = split((self, 1), (self._side, 1))
        self.whole = framed(column(self._header, self._both, spacing=0, grow=self._both))
        for bar, first in ((self.fixed_tabs, 0), (self.result_tabs, FIXED)):
            for signal in (bar.tabBarClicked, bar.currentChanged):
                signal.connect(partial(self._turn, first))
        self.result_tabs.tabCloseRequested.connect(lambda place: self.close_wanted.emit(self.widget(FIXED + place)))
        self.currentChanged.connect(lambda: self.show_current())

    def _list_results(self) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for index in range(FIXED, self.count()):
            menu.addAction(self.tabIcon(index), self.tabText(index), partial(self.setCurrentIndex, index))
        menu.popup(self._listing.mapToGlobal(self._listing.rect().bottomLeft()))

    def _turn(self, first: int, place: int) -> None:
        if place >= 0:
            self.setCurrentIndex(first + place)

    def setCornerWidget(self, widget: QWidget, corner: Qt.Corner = Qt.Corner.TopRightCorner) -> None:
        widget.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self._header.addWidget(widget)

    def _bar_of(self, index: int) -> tuple[QTabBar, int]:
        return (self.fixed_tabs, index) if index < FIXED else (self.result_tabs, index - FIXED)

    def tabInserted(self, index: int) -> None:
        bar, place = self._bar_of(index)
        bar.blockSignals(True)
        bar.insertTab(place, self.tabIcon(index), self.tabText(index))
        bar.blockSignals(False)
        self.show_current()

    def tabRemoved(self, index: int) -> None:
        bar, place = self._bar_of(index)
        bar.blockSignals(True)
        bar.removeTab(place)
        bar.blockSignals(False)
        self.show_current()

    def show_current(self) -> None:
        index = self.currentIndex()
        self.fixed_tabs.show_current(index if index < FIXED else -1)
        self.result_tabs.show_current(max(index - FIXED, -1))
        self._setting_aside.setEnabled(index >= FIXED and self.count() > FIXED + (self.beside is None))
        self._listing.setEnabled(self.count() > FIXED)
        self._side.setVisible(self.beside is not None and index >= FIXED)

    def results(self) -> list[QWidget]:
        pages = (*map(self.widget, range(FIXED, self.count())), self.beside)
        return [page for page in pages if page is not None]

    def set_title(self, page: QWidget, icon: QIcon, title: str) -> None:
        if page is self.beside:
            self._icon = icon
            self._title.setText(title)
        elif (index := self.indexOf(page)) >= 0 and self.tabToolTip(index) != tip(title):
            self.setTabToolTip(index, tip(title))
            for bar, place in ((self.tabBar(), index), self._bar_of(index)):
                bar.setTabIcon(place, icon)
                bar.setTabText(place, title.replace("&", "&&"))
                bar.setTabToolTip(place, tip(title))

    def turn_to(self, page: QWidget) -> None:
        if page is not self.beside:
            self.setCurrentWidget(page)
        elif self.currentIndex() < FIXED:
            self.setCurrentIndex(self.count() - 1)

    def remove(self, page: QWidget) -> None:
        if page is self.beside:
            self.beside = None
            page.hide()
        else:
            self.removeTab(self.indexOf(page))
        if self.count() == FIXED:
            self.take_back()
        self.show_current()

    def set_aside(self) -> None:
        page, index = self.currentWidget(), self.currentIndex()
        icon, title = self.tabIcon(index), self.tabText(index).replace("&&", "&")
        self.take_back()
        self.removeTab(index)
        self.setCurrentIndex(max(index - 1, FIXED))
        self.beside = page
        self.set_title(page, icon, title)
        self._side.layout().addWidget(page, 1)  # type: ignore[union-attr, call-arg]
        page.show()
        self.show_current()
        self._both.setSizes([self.whole.width() // 2] * 2)

    def take_back(self) -> None:
        page, self.beside = self.beside, None
        if page is not None:
            self.addTab(page, "")
            self.set_title(page, self._icon, self._title.text())
            self.setCurrentWidget(page)
