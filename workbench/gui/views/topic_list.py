"""The list of a model's topics, each with its share, top words and a name that can be edited."""

from typing import Any

from PySide6.QtCore import QAbstractListModel, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter
from PySide6.QtWidgets import (
    QAbstractItemView,
    QLineEdit,
    QListView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from workbench.data.charts import colour_of
from workbench.data.models import LatentModel
from workbench.gui.theme import theme
from workbench.gui.views.table import NO_INDEX, Index, Role
from workbench.gui.widgets import tip


class _Topics(QAbstractListModel):
    renamed = Signal(int, str)

    def __init__(self, parent: QWidget, model: LatentModel) -> None:
        super().__init__(parent)
        self.latent, self.shares = model, model.shares

    def rowCount(self, parent: Index = NO_INDEX) -> int:
        return 0 if parent.isValid() else self.latent.topic_count

    def flags(self, index: Index) -> Qt.ItemFlag:
        return super().flags(index) | Qt.ItemFlag.ItemIsEditable

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        model, topic = self.latent, index.row()
        if role == Role.EditRole:
            return model.topic_names[topic]
        if role in (Role.DisplayRole, Role.ToolTipRole):
            text = f"{model.title(topic)}, {self.shares[topic]:.1%} {model.share_label}\n{model.headline(topic, 10)}"
            return text if role == Role.DisplayRole else tip(f"{text}\nDouble-click or press F2 to name it.")
        return None

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        if str(value).strip() != self.latent.topic_names[index.row()]:
            self.renamed.emit(index.row(), str(value).strip())
        return True


class _Entry(QStyledItemDelegate):
    def __init__(self, topics: _Topics) -> None:
        super().__init__(topics)
        self._topics = topics

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(160, 3 * option.fontMetrics.height() + 22)

    def createEditor(self, parent: QWidget | None, option: QStyleOptionViewItem, index: Index) -> QWidget:
        editor = QLineEdit(parent, placeholderText="A name for this topic", maxLength=80)
        editor.setAccessibleName("Name of the topic")
        return editor

    def updateEditorGeometry(self, editor: QWidget, option: QStyleOptionViewItem, index: Index) -> None:
        editor.setGeometry(
            option.rect.left() + 3, option.rect.top() + 1, option.rect.width() - 6, editor.sizeHint().height()
        )

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        t, model, topic, line = theme(), self._topics.latent, index.row(), option.fontMetrics.height()
        share, colour = self._topics.shares[topic], QColor(colour_of(model.colours[topic], t.dark))
        area, bold = option.rect.adjusted(8, 5, -8, -4), QFont(option.font)
        bold.setBold(True)
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(option.rect, QColor(t.selection))
        painter.fillRect(QRect(option.rect.left(), option.rect.bottom(), option.rect.width(), 1), QColor(t.window))
        painter.fillRect(
            QRectF(area.left(), area.top() + line + 2, area.width() * share / self._topics.shares.max(), 4), colour
        )
        painter.setPen(QColor(t.faint))
        painter.drawText(area, Qt.AlignmentFlag.AlignRight, f"{share:.1%}")
        painter.setPen(QColor(t.ink))
        words = option.fontMetrics.elidedText(
            model.headline(topic, 8), Qt.TextElideMode.ElideRight, int(area.width() * 1.7)
        )
        painter.drawText(
            QRect(area.left(), area.top() + line + 9, area.width(), 2 * line), Qt.TextFlag.TextWordWrap, words
        )
        painter.setFont(bold)
        painter.setPen(colour)
        painter.drawText(
            area, 0, QFontMetrics(bold).elidedText(model.title(topic), Qt.TextElideMode.ElideRight, area.width() - 48)
        )
        painter.restore()


class TopicList(QListView):
    def __init__(self, model: LatentModel) -> None:
        super().__init__(uniformItemSizes=True)
        self.setAccessibleName("Topics")
        self.topics = _Topics(self, model)
        self.setModel(self.topics)
        self.setItemDelegate(_Entry(self.topics))
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def show_model(self, model: LatentModel) -> None:
        """The same topics under other names."""
        self.topics.latent = model
        self.viewport().update()

    def choose(self, topic: int) -> None:
        self.setCurrentIndex(self.topics.index(topic))
