"""The list of the sections that a search has found, with the words marked."""

import html
import re

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QTextDocument
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from workbench.gui.language import tr
from workbench.gui.manual.search import Found
from workbench.gui.theme import theme

ADDRESS = Qt.ItemDataRole.UserRole
_LINES = 3
Index = QModelIndex | QPersistentModelIndex


class _Painting(QStyledItemDelegate):
    def __init__(self, parent: "FoundList") -> None:
        super().__init__(parent)
        self._list = parent

    def _marked(self, text: str) -> str:
        terms = "|".join(map(re.escape, sorted(self._list.terms, key=len, reverse=True)))
        parts = list(map(html.escape, re.split(f"({terms})", text, flags=re.IGNORECASE)))
        parts[1::2] = (f'<span style="background-color: {theme().marker}">{hit}</span>' for hit in parts[1::2])
        return "".join(parts)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, _LINES * self._list.fontMetrics().lineSpacing() + 12)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        title, _, excerpt = index.data().partition("\n")
        area, metrics = option.rect.adjusted(6, 5, -6, -5), self._list.fontMetrics()
        title = metrics.elidedText(title, Qt.TextElideMode.ElideLeft, round(area.width() * 0.85))
        text = QTextDocument(documentMargin=0, defaultFont=self._list.font())
        text.setHtml(
            f'<b style="color: {theme().ink}">{self._marked(title)}</b><br>'
            f'<span style="color: {theme().faint}">{self._marked(excerpt)}</span>'
        )
        text.setTextWidth(area.width())
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(option.rect, QColor(theme().selection))
        painter.setClipRect(area)
        painter.translate(area.topLeft())
        text.drawContents(painter)
        painter.restore()


class FoundList(QListWidget):
    def __init__(self) -> None:
        super().__init__(uniformItemSizes=True)
        self.setAccessibleName(tr("Sections that were found"))
        self.terms: list[str] = []
        self.setItemDelegate(_Painting(self))

    def show_found(self, found: list[Found], terms: list[str]) -> None:
        """The first is chosen, without a signal."""
        self.terms = terms
        self.blockSignals(True)
        self.clear()
        for one in found:
            QListWidgetItem(f"{one.title}\n{one.excerpt}", self).setData(ADDRESS, one.address)
        self.setCurrentRow(0)
        self.blockSignals(False)
