"""NodeGraphQt's viewer with our look and gestures. It changes nothing itself: it tells what the user asked for."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from PySide6.QtCore import QPoint, QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QBrush,
    QColor,
    QContextMenuEvent,
    QDropEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPixmap,
    QResizeEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QFrame, QGraphicsSceneMouseEvent, QGraphicsView, QToolTip

from workbench.gui.canvas.items import Box, Cable, NodeBox, NoteBox, Socket, font
from workbench.gui.canvas.library import NodeViewer
from workbench.gui.canvas.routing import Router
from workbench.gui.language import tr, translated
from workbench.gui.theme import theme
from workbench.gui.widgets import ANY, tip
from workbench.process.graph import BOUNDARY, Wire

_SMALLEST_ZOOM, _LARGEST_ZOOM = 0.15, 2.5


def wire_between(one: Socket, other: Socket | None) -> Wire:
    """Without `other`, a half-drawn wire."""
    ends = {socket.is_input: (socket.node.id, socket.name) for socket in (other, one) if socket}
    return Wire(*ends.get(False, (BOUNDARY, "")), *ends.get(True, (BOUNDARY, "")))


class Viewer(NodeViewer):
    rewired = Signal(ANY, ANY)
    """The wire to remove and the wire to add; either may be None."""
    refused = Signal(str)
    loose_end = Signal(ANY, QPointF)
    output_clicked = Signal(str, str)
    opened = Signal(ANY)
    """An item, or the place on the empty canvas, that was double-clicked."""
    dragged = Signal(ANY)
    """The selection has moved, and was dropped on this wire or None."""
    files_dropped = Signal(list, QPointF)
    menu_wanted = Signal(QPoint)
    arrow_pressed = Signal(int, int, bool)

    def __init__(self, refusal: Callable[[Wire], str]) -> None:
        self.zoom = 1.0
        self.is_zoomed_to_fit = False
        """Whether it was made smaller for lack of room, and not by the user."""
        super().__init__()
        self._refusal = refusal
        self._taken: Cable | None = None
        """The wire whose end has been picked up."""
        self.hint = ""
        self.pipe_slicing = False
        self._ctx_menu_bar.hide()
        self._LIVE_PIPE.draw_index_pointer = lambda *_: None
        for decoration in (self._LIVE_PIPE._idx_pointer, self._LIVE_PIPE._idx_text, self._LIVE_PIPE._dir_pointer):
            decoration.setOpacity(0)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheNone)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.FullViewportUpdate)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setAccessibleName(tr("Process canvas"))
        self.setMinimumSize(240, 160)

    # The view's place and zoom

    def _update_scene(self) -> None:
        self._scene_range.setSize(QSizeF(self.viewport().size()) / self.zoom)
        self.setSceneRect(self._scene_range)
        self.setTransform(QTransform.fromScale(self.zoom, self.zoom))

    def resizeEvent(self, event: QResizeEvent) -> None:
        QGraphicsView.resizeEvent(self, event)
        self._update_scene()

    @property
    def visible_area(self) -> QRectF:
        return QRectF(self._scene_range)

    def zoom_by(self, factor: float, around: QPointF | None = None) -> None:
        centre = self._scene_range.center() if around is None else around
        old, self.is_zoomed_to_fit = self.zoom, False
        self.zoom = min(max(old * factor, _SMALLEST_ZOOM), _LARGEST_ZOOM)
        self._scene_range.moveTopLeft(centre - (centre - self._scene_range.topLeft()) * (old / self.zoom))
        self._update_scene()

    def show_area(self, area: QRectF) -> None:
        """From its top left corner, and no larger than life."""
        size = self.viewport().size()
        self.zoom = max(min(1.0, size.width() / area.width(), size.height() / area.height()), _SMALLEST_ZOOM)
        self.is_zoomed_to_fit = self.zoom < 1
        self._scene_range.moveTopLeft(area.topLeft())
        self._update_scene()

    def center_on(self, point: QPointF) -> None:
        self._scene_range.moveCenter(point)
        self._update_scene()

    def _set_viewer_zoom(self, value: float, *_: object, **__: object) -> None:
        self.zoom_by(1 + value / 4)

    def wheelEvent(self, event: QWheelEvent) -> None:
        turn = event.angleDelta()
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.zoom_by(1.0015 ** turn.y(), self.mapToScene(event.position().toPoint()))
        else:
            turn = turn.transposed() if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else turn
            self._set_viewer_pan(-turn.x() / 2 / self.zoom, -turn.y() / 2 / self.zoom)

    def drawBackground(self, painter: QPainter, area: QRectF) -> None:
        tile = QPixmap(48, 48)
        tile.fill(QColor(theme().canvas))
        with QPainter(tile) as dot:
            dot.fillRect(0, 0, 3, 3, QColor(theme().line))
        dots = QBrush(tile)
        dots.setTransform(QTransform.fromScale(*[0.5 * max(1, round(0.8 / self.zoom))] * 2))
        painter.fillRect(area, dots)
        painter.setFont(font(15))
        painter.setPen(QColor(theme().faint))
        painter.drawText(self._scene_range, Qt.AlignmentFlag.AlignCenter, self.hint)

    # Keys and the mouse

    def focusInEvent(self, event: Any) -> None:
        QGraphicsView.focusInEvent(self, event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        arrows = {Qt.Key.Key_Left: (-1, 0), Qt.Key.Key_Right: (1, 0), Qt.Key.Key_Up: (0, -1), Qt.Key.Key_Down: (0, 1)}
        if key in arrows:
            self.arrow_pressed.emit(*arrows[key], bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier))
        elif key == Qt.Key.Key_Escape and self._start_port:
            self.end_live_connection()
        elif key == Qt.Key.Key_Escape:
            self.scene().clearSelection()
        else:
            event.ignore()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def _items_near(self, position: QPointF, item_type: type | None = None, *_: object) -> list[Any]:
        """NodeGraphQt looks in a square above and left of the pointer, and at items of its own."""
        kinds = item_type or (Socket, Box, NoteBox, Cable)
        return [item for item in self.scene().items(position) if isinstance(item, kinds)][:1]

    def item_at(self, position: QPointF, kind: type | None = None) -> Any:
        return next(iter(self._items_near(position, kind)), None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        # NodeGraphQt follows key events, and misses the release of a key that opened a dialog.
        held = event.modifiers()
        under = self.item_at(self.mapToScene(event.position().toPoint()))
        self.ALT_state = bool(held & Qt.KeyboardModifier.AltModifier)
        self.CTRL_state = False
        extends = bool(held & (Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.ControlModifier))
        self.SHIFT_state = extends and not isinstance(under, Cable | Socket)
        self.setFocus()
        if event.button() == Qt.MouseButton.RightButton:
            if under is not None and not under.isSelected():
                self.scene().clearSelection()
                (under.node if isinstance(under, Socket) else under).setSelected(True)
        else:
            super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        boxes = self.selected_nodes()
        if any(box.displaced for box in boxes):
            self.redraw_cables()
        if len(boxes) == 1 and isinstance(boxes[0], NodeBox) and boxes[0].displaced:
            loose = not any(socket.connected_pipes for socket in boxes[0].sockets.values())
            self.aim_at(boxes[0].sceneBoundingRect() if loose else None)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        onto = self.aim_at(None)
        if any(box.displaced for box in self.all_nodes()):
            self.dragged.emit(onto)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        position = self.mapToScene(event.position().toPoint())
        item = self.item_at(position)
        if event.button() == Qt.MouseButton.LeftButton and not isinstance(item, Socket):
            self.opened.emit(position if item is None else item)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.menu_wanted.emit(event.globalPos())

    def redraw_cables(self) -> None:
        """All of them, since a node that moves may get into the way of any."""
        nodes = [box.sceneBoundingRect() for box in self.all_nodes() if isinstance(box, Box) and box.isVisible()]
        router = Router(nodes)
        for cable in sorted(self.all_pipes(), key=lambda cable: (cable.input_port.centre.y(), str(cable.wire))):
            cable.lay(nodes, router)

    def aim_at(self, area: QRectF | None) -> Wire | None:
        """Mark the wire that something dropped on this area would go into. Gives the one that was marked before."""
        cables = self.all_pipes()
        before = next((cable.wire for cable in cables if cable.targeted), None)
        crossing = [item for item in self.scene().items(area) if isinstance(item, Cable)] if area else []
        for cable in cables:
            cable.targeted = cable in crossing[:1]
        self.viewport().update()
        return before

    def dragEnterEvent(self, event: QDropEvent) -> None:
        event.setAccepted(any(url.isLocalFile() for url in event.mimeData().urls()))

    dragMoveEvent = dragEnterEvent

    def dropEvent(self, event: QDropEvent) -> None:
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.files_dropped.emit(paths, self.mapToScene(event.position().toPoint()))

    # Drawing wires

    def sceneMousePressEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        item = self.item_at(event.scenePos())
        if event.button() != Qt.MouseButton.LeftButton or self.ALT_state:
            return
        if isinstance(item, Socket):
            if item.is_input and item.connected_pipes:  # Pick up the wire's end.
                self._taken = item.connected_pipes[0]
                item = self._taken.output_port
            self.start_live_connection(item)
            self._LIVE_PIPE.set_pipe_styling(QColor(item.kind.colour).getRgb(), 2, 1)
            for box in self.all_nodes():
                for socket in getattr(box, "sockets", {}).values():
                    socket.welcome = None if socket is item else self._validate_accept_connection(item, socket)
            self.viewport().update()

    def _why_not(self, start: Socket, end: Socket) -> str:
        if start.is_input == end.is_input:
            return tr("A wire runs from an output, on the right of an operator, to an input on the left of another.")
        return translated(self._refusal(wire_between(start, end)) or "")

    def _validate_accept_connection(self, start: Socket, end: Socket) -> bool:
        return not self._why_not(start, end)

    def _validate_reject_connection(self, start: Socket, end: Socket) -> bool:
        return False

    def sceneMouseMoveEvent(self, event: QGraphicsSceneMouseEvent) -> None:
        if self._taken is not None:
            self._taken.setOpacity(0.15)
        super().sceneMouseMoveEvent(event)

    def _end_at(self, position: QPointF) -> Socket | None:
        """The port under the pointer, or the best one of the node under it."""
        item = self.item_at(position, Socket) or self.item_at(position, Box)
        if isinstance(item, Box) and item is not self._start_port.node:
            facing = [socket for socket in item.sockets.values() if socket.is_input != self._start_port.is_input]
            return min(
                facing, key=lambda one: (not one.welcome, one.is_input and bool(one.connected_pipes)), default=None
            )
        return item if isinstance(item, Socket) else None

    def apply_live_connection(self, event: QGraphicsSceneMouseEvent) -> None:
        start = self._start_port
        old = self._taken.wire if self._taken is not None else None
        if start is None:
            return
        position = event.scenePos()
        end = self._end_at(position)
        clicked = (self.mapFromScene(position) - self._origin_pos).manhattanLength() < QApplication.startDragDistance()
        self.end_live_connection()
        if clicked or end is start:
            if clicked and old is None and not start.is_input and start.node.id:
                self.output_clicked.emit(start.node.id, start.name)
        elif end is None and old:
            self.rewired.emit(old, None)
        elif end is None:
            if self.item_at(position, Box) is None:
                self.loose_end.emit(wire_between(start, None), position)
        elif reason := self._why_not(start, end):
            QToolTip.showText(event.screenPos(), tip(reason), self, msecShowTime=6000)
            self.refused.emit(reason)
        else:
            self.rewired.emit(old, wire_between(start, end))

    def end_live_connection(self) -> None:
        super().end_live_connection()
        if self._taken is not None:
            self._taken.setOpacity(1)
        self._taken = None
        for box in self.all_nodes():
            for socket in getattr(box, "sockets", {}).values():
                socket.welcome = None
        self.viewport().update()
