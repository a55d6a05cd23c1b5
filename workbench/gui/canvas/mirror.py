"""Keeps the scene equal to one level of the process, by applying the differences."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QColor, QImage, QPageSize, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator

from workbench.errors import UserError
from workbench.gui.canvas.items import Box, Cable, EdgeBox, NodeBox, NoteBox
from workbench.gui.canvas.viewer import Viewer
from workbench.gui.language import in_english, later, look_up, tr, translated
from workbench.gui.runner import Status
from workbench.gui.theme import theme
from workbench.gui.widgets import tip
from workbench.process import Destination, File, Text
from workbench.process.building import Level
from workbench.process.graph import BOUNDARY, Node, Process, Wire
from workbench.process.parameters import Parameter
from workbench.process.ports import find
from workbench.process.registry import declaration
from workbench.process.settings import macros_for, substitute, written_value
from workbench.wording import Message, Section


def main_setting(node: Node, process: Process) -> str:
    """What tells this node from others of its kind at a glance: its query or its file."""
    operator = declaration(node.key)

    def applies(parameter: Parameter[Any]) -> bool:
        return parameter.applies({other: node.parameters.get(other) for other in parameter.when})

    parameters = list(filter(applies, operator.parameters if operator else ()))
    asked: list[Parameter[Any]] = [one for one in parameters if isinstance(one, Text) and one.required]
    asked += [one for one in parameters if type(one) in (File, Destination)]
    for parameter in asked[:1]:
        with suppress(UserError):
            text = str(substitute(written_value(node, parameter), macros_for(node, process)))
            return text if isinstance(parameter, Text) else Path(text).name
    return ""


class Mirror:
    def __init__(self, viewer: Viewer) -> None:
        self.viewer, self.scene = viewer, viewer.scene()
        self.boxes: dict[str, NodeBox] = {}
        self.cables: dict[Wire, Cable] = {}
        self.notes: list[NoteBox] = []
        self.sources, self.sinks = EdgeBox(), EdgeBox()
        self.scene.addItem(self.sources)
        self.scene.addItem(self.sinks)
        self._level: Level | None = None

    def show(self, level: Level, process: Process) -> None:
        self._level = level
        graph = level.graph
        self.viewer.end_live_connection()
        names = {node.name for node in graph.nodes}
        wires = {wire for wire in graph.wires if {wire.source, wire.target} <= names | {BOUNDARY}}
        for wire in self.cables.keys() - wires:
            self.cables.pop(wire).delete()
        for name in self.boxes.keys() - names:
            self.boxes.pop(name).delete()
        for node in graph.nodes:
            if node.name not in self.boxes:
                self.boxes[node.name] = NodeBox(node)
                self.scene.addItem(self.boxes[node.name])
            self.boxes[node.name].show_node(node, *level.port_names(node.name), main_setting(node, process))
        while len(self.notes) > len(graph.notes):
            self.notes.pop().delete()
        while len(self.notes) < len(graph.notes):
            self.notes.append(NoteBox(len(self.notes)))
            self.scene.addItem(self.notes[-1])
        for box, note in zip(self.notes, graph.notes, strict=True):
            box.show_note(note)
        self._show_edges(level, level.parent is process.root)
        for wire in (wire for wire in graph.wires if wire in wires and wire not in self.cables):
            output = self._box(wire.source, False).sockets[False, wire.output]
            input_ = self._box(wire.target, True).sockets[True, wire.input]
            self.cables[wire] = Cable(wire, output, input_)
            self.scene.addItem(self.cables[wire])
        self.viewer.redraw_cables()

    def _box(self, name: str, as_target: bool) -> Box:
        if name == BOUNDARY:
            return self.sinks if as_target else self.sources
        return self.boxes[name]

    def _show_edges(self, level: Level, is_root: bool) -> None:
        inputs, outputs = level.port_names(BOUNDARY)
        self.sinks.show_ports(later("Results") if is_root else later("Out"), inputs, {})
        self.sources.show_ports(later("In"), {}, outputs)
        self.sources.setVisible(not is_root or bool(level.graph.out_of(BOUNDARY)))
        areas = [box.sceneBoundingRect() for box in self.boxes.values()]
        top = min((area.top() for area in areas), default=51) + NodeBox.head - EdgeBox.head
        self.sinks.put(max([730, *(area.right() + 44 for area in areas)]), top)
        self.sources.put(min((area.left() for area in areas), default=150) - 40 - self.sources.width, top)

    def show_statuses(self, statuses: Mapping[str, Status]) -> None:
        assert self._level is not None
        sizes = {}
        for name, box in self.boxes.items():
            box.show_status(status := statuses[name])
            sizes[name] = (
                {port: translated(size) for port, size in status.report.sizes.items()} if status.report else {}
            )
        for box in (*self.boxes.values(), self.sources, self.sinks):
            inputs, outputs = self._level.ports(box.id) or ((), ())
            for (is_input, name), socket in box.sockets.items():
                port = find(inputs if is_input else outputs, name)
                size = "" if is_input else sizes.get(box.id, {}).get(name, "")
                click = tr("Click to see it, or drag to connect it.") if box.id and not is_input else ""
                lines = [
                    f"{name} ({look_up(Section.TERM, socket.kind.type_name)})",
                    look_up(Section.HELP, port.help) if port else "",
                    size,
                    click,
                ]
                socket.setToolTip(tip("\n".join(filter(None, lines))))
        for wire, cable in self.cables.items():
            size = sizes.get(wire.source, {}).get(wire.output, tr("size unknown until it has run"))
            cable.setToolTip(tip(f"{look_up(Section.TERM, cable.output_port.kind.type_name)}: {size}"))

    def movables(self) -> list[Any]:
        return [*self.boxes.values(), *self.notes]

    def area(self) -> QRectF:
        """Around all that is shown."""
        area = QRectF()
        edges = [self.sinks, self.sources] if self.sources.isVisible() else [self.sinks]
        for item in (*self.movables(), *edges, *self.cables.values()):
            area |= item.sceneBoundingRect()
        return area.adjusted(-24, -20, 20, 20)

    def save_picture(self, path: Path, suffix: str) -> None:
        area = self.area()
        device: QImage | QSvgGenerator | QPdfWriter
        if suffix == ".png":
            device = QImage(
                (area.size() * min(3, 8000 / max(area.width(), area.height()))).toSize(), QImage.Format.Format_RGB32
            )
        elif suffix == ".svg":
            device = QSvgGenerator()
            device.setFileName(str(path))
            device.setSize(area.size().toSize())
            device.setViewBox(QRectF(0, 0, area.width(), area.height()))
        else:
            device = QPdfWriter(str(path))
            device.setPageSize(
                QPageSize(QSizeF(area.size()), QPageSize.Unit.Point, matchPolicy=QPageSize.SizeMatchPolicy.ExactMatch)
            )
        self.scene.clearSelection()
        self.scene.background_color, self.scene.grid_mode = QColor(theme().paper).getRgb()[:3], 0
        with in_english(), QPainter(device) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            whole = QRectF(0, 0, device.width(), device.height())
            painter.fillRect(whole, QColor(theme().paper))
            self.scene.render(painter, whole, area)
        if isinstance(device, QImage) and not device.save(str(path), "PNG"):  # type: ignore[call-overload]
            raise OSError(0, Message("it cannot be written"))
