"""The searchable tree of operators."""

from PySide6.QtCore import QPoint, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QLabel, QTreeWidget, QTreeWidgetItem, QWidget

from workbench.gui import manual_addresses
from workbench.gui.language import look_up, tr
from workbench.gui.picker import in_palette_order, relevance, search_words, summary
from workbench.gui.theme import operator_icon
from workbench.gui.widgets import column, framed, label, row, search_field, tip
from workbench.process.registry import operators
from workbench.wording import Section

_KEY = Qt.ItemDataRole.UserRole


class _Tree(QTreeWidget):
    """Drags by itself rather than through the system, so that the canvas can show where the operator would go."""

    carried = Signal(QPoint)
    dropped = Signal(str, QPoint)

    def __init__(self) -> None:
        super().__init__()
        self._grip: tuple[str, QPoint] | None = None
        self._ghost: QWidget | None = None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        item = self.itemAt(point := event.position().toPoint())
        key = item.data(0, _KEY) if item and event.button() == Qt.MouseButton.LeftButton else None
        self._grip = (key, point) if key else None
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if not self._grip:
            return
        key, start = self._grip
        if (
            self._ghost is None
            and (event.position().toPoint() - start).manhattanLength() >= QApplication.startDragDistance()
        ):
            icon = QLabel(pixmap=operator_icon(key).pixmap(20))
            self._ghost = framed(row(icon, label(operators()[key].title, "heading"), margin=7), "card")
            self._ghost.setParent(self.window())
            self._ghost.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
            self._ghost.show()
        if self._ghost:
            point = self.viewport().mapToGlobal(event.position().toPoint())
            self._ghost.move(self.window().mapFromGlobal(point) - self._ghost.rect().center())
            self.carried.emit(point)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if self._ghost and self._grip:
            self._ghost.hide()
            self._ghost.deleteLater()
            self.dropped.emit(self._grip[0], self.viewport().mapToGlobal(event.position().toPoint()))
        self._grip = self._ghost = None


class Palette(QWidget):
    chosen = Signal(str)
    pointed = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.search = search_field(tr("Search operators"), self._filter)
        self.tree = _Tree()
        self.tree.setAccessibleName(tr("Operators"))
        self.tree.setHeaderHidden(True)
        self.tree.setIndentation(10)
        self.tree.setIconSize(QSize(20, 20))
        self.tree.setStyleSheet("QTreeView::item { padding: 2px 0; }")
        self.items: dict[str, QTreeWidgetItem] = {}
        self._folders: dict[str, QTreeWidgetItem] = {}
        for operator in in_palette_order():
            if operator.family() not in self._folders:
                folder = self._folders[operator.family()] = QTreeWidgetItem(
                    self.tree, [look_up(Section.TERM, operator.family()).capitalize()]
                )
                bold = folder.font(0)
                bold.setBold(True)
                folder.setFont(0, bold)
            item = self.items[operator.key] = QTreeWidgetItem(self._folders[operator.family()], [operator.title])
            item.setIcon(0, operator_icon(operator.key))
            item.setData(0, _KEY, operator.key)
            item.setToolTip(0, tip(f"{operator.title}\n{summary(operator)}"))
        self.tree.expandAll()
        self._nothing = label(tr("No operator fits these words."), "faint", wrap=True)
        self._nothing.hide()
        self.setLayout(column(self.search, self._nothing, self.tree, margin=6))
        self.setFocusProxy(self.search)
        self.tree.itemDoubleClicked.connect(lambda: self._emit(self.chosen))
        self.tree.currentItemChanged.connect(lambda: self._emit(self.pointed))
        self.tree.itemPressed.connect(lambda: self._emit(self.pointed))

    @property
    def manual(self) -> str:
        item = self.tree.currentItem()
        key = item.data(0, _KEY) if item and not item.isHidden() else None
        return manual_addresses.of_operator(key) if key else manual_addresses.REFERENCE

    def _emit(self, signal: object) -> None:
        if (item := self.tree.currentItem()) and not item.isHidden() and (key := item.data(0, _KEY)):
            signal.emit(key)  # type: ignore[attr-defined]

    def _filter(self) -> None:
        scores = {key: relevance(self.search.text(), one.title, search_words(one)) for key, one in operators().items()}
        for key, item in self.items.items():
            item.setHidden(not scores[key])
        for family, folder in self._folders.items():
            folder.setHidden(not any(scores[key] for key, one in operators().items() if one.family() == family))
        self._nothing.setVisible(not any(scores.values()))
        self.tree.expandAll()
        if self.search.text().strip():
            self.tree.setCurrentItem(self.items[max(self.items, key=scores.__getitem__)])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._emit(self.chosen)
            self.search.selectAll()
        elif event.key() == Qt.Key.Key_Down:
            self.tree.setFocus()
        else:
            super().keyPressEvent(event)
