"""Painting lines aligned on their hits, with their spans coloured."""

import unicodedata
from functools import cache
from typing import Any

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QTextCharFormat, QTextLayout, QTextOption
from PySide6.QtWidgets import (
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from workbench.gui.theme import theme
from workbench.gui.views.lines_model import LinesModel, Span
from workbench.gui.views.table import Index
from workbench.wording import utf16_length

SPACES = dict.fromkeys([*range(32), 0x85, 0x2028, 0x2029], " ")


def is_right_to_left(text: str) -> bool:
    directions = [unicodedata.bidirectional(char) for char in text[:200]]
    return directions.count("R") + directions.count("AL") > directions.count("L")


def char_format(span: Span) -> QTextCharFormat:
    return _look(span.colour, span.bold, theme().marker if span.marked else "")


@cache
def _look(colour: str, bold: bool, marker: str) -> QTextCharFormat:
    look = QTextCharFormat()
    if colour:
        look.setForeground(QColor(colour))
    if bold:
        look.setFontWeight(QFont.Weight.Bold)
    if marker:
        look.setBackground(QColor(marker))
    return look


def qt_places(span: Span, text: str, start: int) -> tuple[int, int]:
    """Where Qt counts the span to start and end in a text that begins at `start`."""
    return utf16_length(text[: max(span.start - start, 0)]), utf16_length(text[: span.end - start])


class Aligned(QStyledItemDelegate):
    """Paints a line's three parts towards the hit. In right-to-left text, what comes before stands on the right."""

    def __init__(self, model: LinesModel) -> None:
        super().__init__(model)
        self._model = model

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        model = self._model
        line = int(model.rows[index.row()])
        side = index.column() - len(model.extra)
        mirrored = is_right_to_left(model.text(line))
        aligned = model.selection.anchors is not None
        part_shown = 2 - side if mirrored and aligned else side
        room = option.rect.width() // 4  # More characters than this cannot be seen.
        start, end = model.stretch(line, part_shown)
        start, end = (max(start, end - room), end) if part_shown == 0 else (start, min(end, start + room))
        text = model.text(line)[start:end].translate(SPACES)
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(option.rect, QColor(theme().selection))
        layout = QTextLayout(text, option.font)
        settings = QTextOption()
        settings.setTextDirection(Qt.LayoutDirection.RightToLeft if mirrored else Qt.LayoutDirection.LeftToRight)
        settings.setWrapMode(QTextOption.WrapMode.NoWrap)
        settings.setFlags(QTextOption.Flag.IncludeTrailingSpaces)
        settings.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignAbsolute)
        layout.setTextOption(settings)
        formats = []
        for span in model.spans(line, start, end):
            part: Any = QTextLayout.FormatRange()
            part.start, last = qt_places(span, text, start)
            part.length, part.format = last - part.start, char_format(span)
            formats.append(part)
        layout.setFormats(formats)
        layout.beginLayout()
        laid = layout.createLine()
        laid.setLineWidth(1e5)
        layout.endLayout()
        area = option.rect
        spare = area.width() - laid.naturalTextWidth()
        if aligned:
            shift = [spare, max(spare / 2, 0), 0][side]
        elif mirrored:
            shift = spare - 6
        else:
            shift = 6
        left_margin = 6 if side == 0 else 0
        right_margin = 10 if side == 2 and (aligned or not mirrored) else 0
        painter.save()
        painter.setClipRect(area.adjusted(left_margin, 0, -right_margin, 0))
        painter.setPen(QColor(theme().ink))
        layout.draw(painter, QPointF(area.left() + shift, area.top() + (area.height() - laid.height()) / 2))
        painter.restore()
