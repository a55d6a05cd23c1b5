"""What stands on the canvas, painted by us."""

import html
import re
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from itertools import zip_longest
from typing import Any

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QPainterPathStroker, QPen, QTextLayout
from PySide6.QtWidgets import QGraphicsItem

from workbench.data.result_types import Result
from workbench.gui.canvas.library import IN, OUT, AbstractNodeItem, PipeItem, PortItem
from workbench.gui.canvas.routing import Router, rounded
from workbench.gui.language import look_up, tr
from workbench.gui.runner import State, Status
from workbench.gui.theme import paint_badge, theme
from workbench.gui.widgets import tip
from workbench.process.graph import BOUNDARY, Node, Note, Wire, coordinate
from workbench.process.registry import declaration
from workbench.wording import Section

SCALE = 1.5
"""Our nodes are this much larger than RapidMiner's, in whose units files give places."""
WIDTH, HEAD, PITCH, FOOT, SOCKET = 164, 40, 18, 66, 18
_NAME_INSET, _BETWEEN_NAMES, _SECOND_LINE = 11, 6, 6
Types = Mapping[str, type[Result]]
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


@cache
def font(pixels: int, bold: bool = False) -> QFont:
    chosen = QFont()
    chosen.setPixelSize(pixels)
    chosen.setBold(bold)
    chosen.setHintingPreference(QFont.HintingPreference.PreferNoHinting)  # Text keeps its width at every zoom.
    return chosen


def write(
    painter: QPainter, area: QRectF, text: str, style: QFont, colour: str, lines: int = 1, align: Any = _LEFT
) -> None:
    """Plain text, wrapped to so many lines and cut with an ellipsis."""
    painter.setFont(style)
    painter.setPen(QColor(colour))
    painter.drawText(area, align | Qt.TextFlag.TextDontClip, _fitted(text, style, area.width(), lines))


@lru_cache(4096)
def _fitted(text: str, style: QFont, width: float, lines: int) -> str:
    text = " ".join(text.split())[:400]
    metrics = QFontMetricsF(style)
    shown: list[str] = []
    layout = QTextLayout(text, style)
    layout.beginLayout()
    while len(shown) < lines and (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        end = None if len(shown) == lines - 1 else line.textStart() + line.textLength()
        shown.append(metrics.elidedText(text[line.textStart() : end].strip(), Qt.TextElideMode.ElideRight, width))
    layout.endLayout()
    return "\n".join(shown)


@cache
def _name_width(name: str) -> float:
    return QFontMetricsF(font(10)).horizontalAdvance(name)


def _in_two_lines(name: str) -> list[str]:
    """As narrow as can be."""
    words = name.split(" ")
    breaks = ([" ".join(words[:count]), " ".join(words[count:])] for count in range(1, len(words)))
    return min(breaks, key=lambda lines: max(map(_name_width, lines)), default=[name])


def _name_lines(names: Sequence[str], room: float) -> list[list[str]]:
    """The lines of the names that share a row. The longer ones take two, until all fit."""
    lines = [[name] for name in names]
    for place in sorted(range(len(names)), key=lambda place: -_name_width(names[place])):
        if sum(max(map(_name_width, own)) for own in lines) > room:
            lines[place] = _in_two_lines(names[place])
    return lines


class Socket(PortItem):
    """A port, in the colour of its type: filled when it is connected."""

    def __init__(self, owner: "Box", name: str, is_input: bool) -> None:
        super().__init__(owner)
        self.name = name
        self.is_input = is_input
        self.port_type = IN if is_input else OUT
        self.multi_connection = not is_input
        self.kind: type[Result] = Result
        self.lines = [name]
        """Its name as it is written beside it."""
        self.welcome: bool | None = None
        """While a wire is being drawn: whether it may end here."""
        self.setCacheMode(QGraphicsItem.CacheMode.NoCache)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    @property
    def centre(self) -> QPointF:
        return QPointF(self.mapToScene(self.boundingRect().center()))

    def mousePressEvent(self, event: Any) -> None:
        event.accept()  # Or the node under it would be dragged along with the wire.

    def boundingRect(self) -> QRectF:
        return QRectF(0, 0, SOCKET + 6, SOCKET)

    def paint(self, painter: QPainter, *_: object) -> None:
        colour, centre = QColor(self.kind.colour), self.boundingRect().center()
        painter.setOpacity(0.25 if self.welcome is False else 1)
        radius = 7 if self.hovered or self.welcome else 5
        painter.setPen(QPen(colour, 2))
        painter.setBrush(colour if self.connected_pipes else QColor(theme().paper))
        painter.drawEllipse(centre, radius, radius)


class Cable(PipeItem):
    def __init__(self, wire: Wire, output: Socket, input_: Socket) -> None:
        self.wire = wire
        self.targeted = False
        super().__init__()
        self.setCacheMode(QGraphicsItem.CacheMode.NoCache)
        self.set_connections(output, input_)

    def _draw_direction_pointer(self) -> None:
        self._dir_pointer.setVisible(False)

    def lay(self, nodes: Sequence[QRectF], router: Router) -> None:
        """As a plain curve, if that runs forwards and behind none of the nodes."""
        self.draw_path(self.input_port, self.output_port)
        start, end, curve = self.output_port.centre, self.input_port.centre, self.path()
        around = curve.boundingRect().adjusted(0, -1, 0, 1)
        near = [area for node in nodes if around.intersects(area := node.adjusted(3, -3, -3, 3))]
        if end.x() < start.x() or (near and any(map(self.shape_of_line().intersects, near))):
            self.setPath(rounded(router.route(start, end)[::-1]))

    def shape_of_line(self) -> QPainterPath:
        return QPainterPathStroker(QPen(Qt.GlobalColor.black, 1)).createStroke(self.path())

    def shape(self) -> QPainterPath:
        return QPainterPathStroker(QPen(Qt.GlobalColor.black, 11)).createStroke(self.path())

    def boundingRect(self) -> QRectF:
        return QRectF(self.path().controlPointRect().adjusted(-6, -6, 6, 6))

    def paint(self, painter: QPainter, *_: object) -> None:
        strong = self.active() or self.isSelected() or self.targeted
        pen = QPen(QColor(self.output_port.kind.colour), 4.5 if strong else 2)
        pen.setStyle(Qt.PenStyle.DotLine if self.disabled() else Qt.PenStyle.SolidLine)
        painter.setPen(pen)
        painter.drawPath(self.path())


class Placed(AbstractNodeItem):
    """An item whose place the process holds."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.setCacheMode(QGraphicsItem.CacheMode.NoCache)
        self._home = QPointF()

    def put(self, x: float, y: float) -> None:
        self._home = QPointF(x, y)
        self.setPos(self._home)

    @property
    def displaced(self) -> bool:
        """Whether it has been dragged since."""
        return bool(self.pos() != self._home)


class Box(Placed):
    """Anything with ports."""

    head: float = HEAD

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.id = name
        self.sockets: dict[tuple[bool, str], Socket] = {}
        """By whether it is an input, and its name."""
        self.ports_end = self.head

    def set_ports(self, inputs: Types, outputs: Types) -> None:
        """Cables at ports that go away must have been removed."""
        sides = [[(is_input, name) for name in side] for is_input, side in ((True, inputs), (False, outputs))]
        for key in self.sockets.keys() - {*sides[0], *sides[1]}:
            self.scene().removeItem(self.sockets.pop(key))
        y = self.head
        for pair in zip_longest(*sides):
            keys = list(filter(None, pair))
            names = _name_lines([name for _, name in keys], self.width - 2 * _NAME_INSET - _BETWEEN_NAMES)
            spare = _SECOND_LINE if max(map(len, names)) > 1 else 0
            if y > self.head:  # First ports stay level, so that a chain's wires are straight.
                y += spare
            for (is_input, name), lines in zip(keys, names, strict=True):
                socket = self.sockets[is_input, name] = self.sockets.get((is_input, name)) or Socket(
                    self, name, is_input
                )
                socket.kind, socket.lines = (inputs if is_input else outputs)[name], lines
                socket.setPos((0 if is_input else self.width) - socket.boundingRect().width() / 2, y)
            y += PITCH + spare
        self.ports_end = y

    def resize(self, width: float, height: float) -> None:
        if (width, height) != self.size:
            self.prepareGeometryChange()
            self.width, self.height = width, height

    def paint_card(self, painter: QPainter, fill: str, edge: str = "") -> None:
        t = theme()
        painter.setPen(
            QPen(QColor(t.accent if self.isSelected() else edge or t.line), 2 if self.isSelected() or edge else 1)
        )
        painter.setBrush(QColor(fill))
        painter.drawRoundedRect(self.boundingRect().adjusted(1, 1, -1, -1), 8, 8)

    def paint_port_names(self, painter: QPainter) -> None:
        for socket in self.sockets.values():
            for place, line in enumerate(socket.lines):
                top = socket.y() + (place - (len(socket.lines) - 1) / 2) * 10.5
                area = QRectF(_NAME_INSET, top, self.width - 2 * _NAME_INSET, SOCKET)
                write(painter, area, line, font(10), theme().faint, align=_LEFT if socket.is_input else _RIGHT)


class NodeBox(Box):
    def __init__(self, node: Node) -> None:
        super().__init__(node.name)
        self.model = node
        self.status = Status(State.READY)
        self.setting = ""
        self.resize(WIDTH, HEAD)

    def show_node(self, node: Node, inputs: Types, outputs: Types, setting: str) -> None:
        self.model = node
        self.setting = setting
        self.disabled = not node.enabled
        self.set_ports(inputs, outputs)
        self.resize(WIDTH, self.ports_end + FOOT)
        self.put(node.x * SCALE, node.y * SCALE)
        self.setOpacity(1 if node.enabled else 0.5)
        self.update()

    def show_status(self, status: Status) -> None:
        self.status = status
        hint = tr("Double-click to see inside.") if self.model.subprocesses else ""
        notes = (shown_note(note.text) for note in self.model.notes)
        self.setToolTip(tip("\n".join(filter(None, [self.model.name, self.setting, status.shown, *notes, hint]))))
        self.update()

    def paint(self, painter: QPainter, *_: object) -> None:
        t, node, status = theme(), self.model, self.status
        light = {State.DONE: t.good, State.RUNNING: t.accent, State.FAILED: t.bad, State.INCOMPLETE: t.warning}
        colour = light.get(status.state, t.faint)
        self.paint_card(painter, t.paper, colour if status.state in (State.FAILED, State.INCOMPLETE) else "")
        paint_badge(painter, QRectF(8, 8, 26, 26), declaration(node.key))
        name_area = QRectF(40, 5, WIDTH - 45, 16 if self.setting else 32)
        write(painter, name_area, node.name, font(11, bold=True), t.ink, 1 if self.setting else 2)
        write(painter, QRectF(40, 20, WIDTH - 45, 15), self.setting, font(11), t.accent)
        self.paint_port_names(painter)

        top = self.height - FOOT + 3
        painter.fillRect(QRectF(2, top, WIDTH - 4, 1), QColor(t.line))
        if status.state is State.RUNNING:
            painter.fillRect(QRectF(2, top - 1, (WIDTH - 4) * min(max(status.share, 0.03), 1), 4), QColor(colour))
        painter.setPen(QPen(QColor(colour), 1.2))
        painter.setBrush(QColor(colour if status.state in light else t.paper))
        painter.drawEllipse(QPointF(14, top + 10), 3.5, 3.5)
        headline = tr(status.state.value)
        if status.state is State.RUNNING:
            headline += f" {status.share:.0%}"
        elif status.report:
            headline = (
                tr("Done, from the cache")
                if status.report.cached
                else tr("Done in {time}", time=duration(status.report.seconds))
            )
        write(painter, QRectF(22, top + 3, WIDTH - 30, 14), headline, font(10, bold=True), colour)
        marks = "❚❚" if node.breakpoint else ""
        if node.subprocesses:
            marks += " ❐"
        write(painter, QRectF(22, top + 3, WIDTH - 30, 14), marks, font(12), t.faint, align=_RIGHT)
        body = t.bad if status.state is State.FAILED else t.ink
        write(painter, QRectF(10, top + 18, WIDTH - 18, 38), status.shown, font(10), body, 3, Qt.AlignmentFlag.AlignTop)


def duration(seconds: float) -> str:
    return f"{max(seconds, 0.1):.1f} s" if seconds < 90 else f"{seconds / 60:.0f} min"


class EdgeBox(Box):
    """The sources or the sinks of the level."""

    head = 28

    def __init__(self) -> None:
        super().__init__(BOUNDARY)
        self.title = ""
        self.setFlags(QGraphicsItem.GraphicsItemFlag(0))
        self.resize(86, 40)

    def show_ports(self, title: str, inputs: Types, outputs: Types) -> None:
        self.title = title
        width = max(
            [86, *(min(_name_width(name), 300) + 2 * _NAME_INSET + _BETWEEN_NAMES for name in (*inputs, *outputs))]
        )
        self.resize(width, self.height)
        self.set_ports(inputs, outputs)
        self.resize(width, self.ports_end + 10)
        self.setToolTip("")
        self.update()

    def paint(self, painter: QPainter, *_: object) -> None:
        self.paint_card(painter, theme().window)
        write(painter, QRectF(11, 6, 70, 18), tr(self.title), font(11, bold=True), theme().ink)
        self.paint_port_names(painter)


def plain(text: str) -> str:
    """RapidMiner's notes use a little HTML."""
    return html.unescape(re.sub(r"<br ?/?>", "\n", text)) if re.search(r"<br ?/?>|&#?\w+;", text) else text


def shown_note(text: str) -> str:
    """A note of a shipped example is shown in the window's language, until the user changes it."""
    return plain(look_up(Section.NOTE, text))


@lru_cache(256)
def _note_height(text: str, pixels: int, width: float) -> float:
    needed = QFontMetricsF(font(pixels)).boundingRect(QRectF(0, 0, width - 24, 0), Qt.TextFlag.TextWordWrap, text)
    return max(needed.height(), 16) + 20


class NoteBox(Placed):
    """Its size follows the text that the process holds, so no layout depends on the language."""

    def __init__(self, number: int) -> None:
        super().__init__("note")
        self.number = number
        self.text = ""
        self.setZValue(-2)

    def show_note(self, note: Note) -> None:
        self.prepareGeometryChange()
        self.text = note.text[:20_000]
        self.width = min(max(coordinate(note.layout.get("width"), 180), 60), 2000) * SCALE
        self.height = _note_height(plain(self.text), 13, self.width)
        self.put(note.place[0] * SCALE, note.place[1] * SCALE)
        self.setToolTip("")
        self.update()

    def paint(self, painter: QPainter, *_: object) -> None:
        t = theme()
        painter.setPen(QPen(QColor(t.accent), 2) if self.isSelected() else QPen(Qt.PenStyle.NoPen))
        painter.setBrush(QColor(t.note))
        painter.drawRoundedRect(self.boundingRect().adjusted(1, 1, -1, -1), 5, 5)
        text = shown_note(self.text)
        pixels = next((size for size in (13, 12, 11, 10) if _note_height(text, size, self.width) <= self.height + 8), 9)
        spare = (self.height - _note_height(text, pixels, self.width)) / 2
        painter.setFont(font(pixels))
        painter.setPen(QColor(t.ink if self.text else t.faint))
        painter.drawText(
            self.boundingRect().adjusted(12, 10 + min(spare, 0), -12, 0),
            Qt.TextFlag.TextWordWrap,
            text or tr("Empty note"),
        )
