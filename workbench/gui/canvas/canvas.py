"""Shows one level of the open process, and turns gestures into edits."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from PySide6.QtCore import QPoint, QPointF, QRectF, Signal
from PySide6.QtWidgets import QApplication, QWidget

from workbench.errors import UserError
from workbench.gui.canvas.items import HEAD, SCALE, WIDTH, NodeBox, NoteBox
from workbench.gui.canvas.mirror import Mirror
from workbench.gui.canvas.viewer import Viewer
from workbench.gui.document import Document
from workbench.gui.language import later, look_up, tr, translated
from workbench.gui.picker import Entry, operator_entries, pick
from workbench.gui.runner import Runner
from workbench.gui.widgets import column, empty, label, row, tool
from workbench.process import editing
from workbench.process.building import SPACING, Level, add_node
from workbench.process.graph import BOUNDARY, Node, Note, Process, Wire
from workbench.process.registry import operators
from workbench.wording import Section

_HINT = later("Drag an operator here from the left,\nor drop a file or folder.\n\nSample Corpus is a good start.")
_NUDGE = 10


class Canvas(QWidget):
    selection_changed = Signal()
    output_wanted = Signal(str, str)
    editor_wanted = Signal()
    message = Signal(str)

    def __init__(self, document: Document, runner: Runner) -> None:
        super().__init__()
        self.document = document
        self._runner = runner
        self._place = "", 0
        self._trail: list[tuple[str, int]] = []
        self._showing = self._fitted = False
        self.viewer = Viewer(lambda wire: self.level().refusal(wire))
        self.mirror = Mirror(self.viewer)
        self._crumbs = row(spacing=0)
        zooming = [
            tool("magnify-minus-outline", tr("Zoom out"), lambda: self.viewer.zoom_by(0.8)),
            tool("magnify-plus-outline", tr("Zoom in"), lambda: self.viewer.zoom_by(1.25)),
            tool("fit-to-screen-outline", tr("Zoom to fit"), self.fit),
        ]
        self.setLayout(
            column(row(self._crumbs, None, *zooming, margin=1, spacing=0), self.viewer, spacing=0, grow=self.viewer)
        )
        self.setFocusProxy(self.viewer)
        self.viewer.rewired.connect(self.rewire)
        self.viewer.refused.connect(self.message)
        self.viewer.loose_end.connect(self.offer_operators)
        self.viewer.output_clicked.connect(self.output_wanted)
        self.viewer.opened.connect(self._open)
        self.viewer.dragged.connect(self._dragged)
        self.viewer.arrow_pressed.connect(self._arrow)
        self.viewer.scene().selectionChanged.connect(self._announce)
        document.replaced.connect(lambda: self.enter(""))
        document.changed.connect(self._show)
        runner.changed.connect(lambda: self.mirror.show_statuses(runner.statuses()))
        self._show()

    # What is shown

    def level(self, process: Process | None = None) -> Level:
        process = process or self.document.process
        name, number = self._place
        parent = process.node(name)
        return Level(parent, number) if parent and number < len(parent.subprocesses) else Level(process.root)

    def enter(self, name: str, number: int = 0) -> None:
        """Show a node's subprocess, or with no name the top level."""
        self._place = name, number
        self.viewer.scene().clearSelection()
        self._show()
        self.fit()

    def leave(self) -> None:
        name = self.level().parent.name
        if self.document.process.place_of(name):
            self.reveal(name)

    def reveal(self, name: str) -> None:
        """Go to this node's level, and select it."""
        place = self.document.process.place_of(name)
        if place and name not in self.mirror.boxes:
            self.enter(place[0].name, place[1])
        self.select([name])

    def fit(self) -> None:
        area = self.mirror.area()
        self._fitted = self.isVisible()
        self.viewer.show_area(area if self.mirror.boxes else area | QRectF(0, 0, 1, 1))

    def resizeEvent(self, event: object) -> None:
        if self.viewer.is_zoomed_to_fit:
            self.fit()
        else:
            self.keep_in_view()

    def closeEvent(self, event: object) -> None:
        self.viewer.scene().selectionChanged.disconnect(self._announce)  # A scene that is torn down announces it.

    def keep_in_view(self) -> None:
        """Zoom out just enough to show what has come to lie outside."""
        visible, area = self.viewer.visible_area, self.mirror.area()
        if not self._fitted:
            self.fit()
        elif not visible.contains(area.adjusted(20, 20, -20, -20)):
            self.viewer.show_area(area | QRectF(visible.topLeft(), area.center()))

    def _show(self) -> None:
        process, level = self.document.process, self.level()
        self._showing = True
        try:
            self.mirror.show(level, process)
        finally:
            self._showing = False
        self.mirror.show_statuses(self._runner.statuses())
        hint = tr(_HINT) if level.parent is process.root else tr("Drag operators here.")
        self.viewer.hint = "" if level.graph.nodes else hint
        trail = [(level.parent, self._place[1] if level.parent is not process.root else 0)]
        while place := process.place_of(trail[0][0].name):
            trail.insert(0, place)
        crumbs = [(parent.name, number) for parent, number in trail]
        if crumbs != self._trail:
            self._show_crumbs(trail)
            self._trail = crumbs
        self._announce()

    def _show_crumbs(self, trail: list[tuple[Node, int]]) -> None:
        empty(self._crumbs)
        for depth, (parent, shown) in enumerate(trail):
            self._crumbs.addWidget(label(" › " if depth else " ", "faint"))
            several = len(parent.subprocesses) > 1
            for number in range(len(parent.subprocesses)):
                icon = "folder-outline" if depth else "home-outline"
                text = parent.name
                if several:
                    inside = Level(parent, number).inside
                    text += f": {(inside and look_up(Section.TERM, inside.title)) or number + 1}"
                crumb = tool(icon, text, lambda place=(parent.name, number): self.enter(*place), with_text=True)  # type: ignore[misc]
                crumb.setCheckable(several)
                crumb.setChecked(number == shown)
                self._crumbs.addWidget(crumb)

    # The selection

    def selected(self) -> list[str]:
        return [name for name, box in self.mirror.boxes.items() if box.isSelected()]

    def selected_notes(self) -> list[int]:
        return [box.number for box in self.mirror.notes if box.isSelected()]

    def selected_wires(self) -> list[Wire]:
        return [wire for wire, cable in self.mirror.cables.items() if cable.isSelected()]

    def current(self) -> Node | None:
        """The selected node, if it is the only one."""
        names = self.selected()
        return self.document.process.node(names[0]) if len(names) == 1 else None

    def select(self, names: list[str], notes: range | tuple[int, ...] = ()) -> None:
        self._showing = True
        self.viewer.scene().clearSelection()
        for box in self.mirror.movables():
            box.setSelected(box.id in names if isinstance(box, NodeBox) else box.number in notes)
        self._showing = False
        if len(names) == 1 and names[0] in self.mirror.boxes:
            area = self.mirror.boxes[names[0]].sceneBoundingRect()
            if not self.viewer.visible_area.contains(area):
                self.viewer.center_on(area.center())
        self._announce()

    def select_all(self) -> None:
        self.select(list(self.mirror.boxes), range(len(self.mirror.notes)))

    def _announce(self) -> None:
        if not self._showing:
            node = self.current()
            self.viewer.setAccessibleDescription(node.name if node else "")
            self.selection_changed.emit()

    # Edits

    @contextmanager
    def editing(self, text: str, typing: object = None) -> Iterator[tuple[Process, Level]]:
        try:
            with self.document.edit(text, typing) as process:
                yield process, self.level(process)
        except UserError as error:
            self.message.emit(translated(error.message))

    def add(self, key: str, at: QPointF | None = None, wire: Wire | None = None, **parameters: str) -> str:
        """Add an operator at a place or after the selected one. It completes a half-drawn wire or joins a whole one."""
        after = self.current() if at is None else None
        with self.editing(f"Add {operators()[key].title}") as (process, level):
            x, y = (after.x + SPACING, after.y) if after else self._free_place(at)
            node = add_node(process, level.graph, key, x, y)
            node.parameters |= parameters
            level = self.level(process)
            if after:
                editing.append(level, after.name, node)
            elif wire and wire.input and wire.output:
                if not editing.splice(level, node, wire):
                    self.message.emit(tr("{name} does not fit into that wire.", name=node.name))
            elif wire and (whole := editing.fitting(level, node, wire)):
                level.graph.connect(whole)
            while other := next((n for n in level.graph.nodes if n is not node and _overlap(n, node)), None):
                node.y = other.y + (self.mirror.boxes[other.name].height + 24) / SCALE
        self.keep_in_view()
        self.select([node.name])
        return node.name

    def _free_place(self, at: QPointF | None) -> tuple[float, float]:
        if at is not None:
            return round((at.x() - WIDTH / 2) / SCALE), round((at.y() - HEAD / 2) / SCALE)
        bottom = max((box.sceneBoundingRect().bottom() for box in self.mirror.movables()), default=21)
        return 45, round(bottom / SCALE) + 20

    def place_at(self, point: QPoint) -> QPointF | None:
        """The place on the canvas under a point of the screen."""
        local = self.viewer.viewport().mapFromGlobal(point)
        return self.viewer.mapToScene(local) if self.viewer.viewport().rect().contains(local) else None

    def hover_operator(self, point: QPoint) -> None:
        at = self.place_at(point)
        self.viewer.aim_at(None if at is None else QRectF(at.x() - 20, at.y() - 20, 40, 40))

    def drop_operator(self, key: str, point: QPoint) -> None:
        self.hover_operator(point)
        wire = self.viewer.aim_at(None)
        if (at := self.place_at(point)) is not None:
            self.add(key, at, wire)
            self.viewer.setFocus()

    def offer_operators(self, wire: Wire | None = None, at: QPointF | None = None) -> None:
        keys = editing.operators_for(self.level(), wire) if wire else None
        entries = operator_entries(keys, lambda key: self.add(key, at, wire))
        if wire and wire.output and (sink := self.level().free_sink()):
            result = Wire(wire.source, wire.output, BOUNDARY, sink)
            if not self.level().refusal(result):
                entries.append(Entry(tr("Connect to {port}", port=sink), lambda: self.rewire(None, result)))
        pick(self.viewer, self._on_screen(at), tr("Add an operator"), entries)

    def offer_wires(self) -> None:
        """Connecting and disconnecting, without the mouse."""
        node, level = self.current(), self.level()
        if node is None:
            return
        inputs = [(name, port) for name in (*self.mirror.boxes, BOUNDARY) for port in level.port_names(name)[0]]
        outputs = [(name, port) for name in (*self.mirror.boxes, BOUNDARY) for port in level.port_names(name)[1]]
        visible = [end for end in outputs if end[0] or self.mirror.sources.isVisible()]
        wires = [
            Wire(*output, *input_) for output in visible for input_ in inputs if node.name in (output[0], input_[0])
        ]
        entries = []
        for wire in sorted(wires, key=lambda wire: wire in level.graph.wires):
            text = " → ".join(
                f"{name}: {port}" if name else port
                for name, port in ((wire.source, wire.output), (wire.target, wire.input))
            )
            if wire in level.graph.wires:
                entries.append(Entry(tr("Disconnect {wire}", wire=text), lambda wire=wire: self.rewire(wire, None)))  # type: ignore[misc]
            elif not level.refusal(wire):
                entries.append(Entry(text, lambda wire=wire: self.rewire(None, wire)))  # type: ignore[misc]
        pick(self.viewer, self._on_screen(None), tr("Connect"), entries, width=520)

    def _on_screen(self, at: QPointF | None) -> QPoint:
        point = (
            self.viewer.viewport().rect().center() - QPoint(150, 150) if at is None else self.viewer.mapFromScene(at)
        )
        return QPoint(self.viewer.viewport().mapToGlobal(point))

    def rewire(self, old: Wire | None, new: Wire | None) -> None:
        if old != new:
            with self.editing("Connect" if new else "Disconnect") as (_, level):
                level.graph.wires = [wire for wire in level.graph.wires if wire != old]
                if new:
                    level.graph.connect(new)

    def delete(self) -> None:
        names, notes, wires = self.selected(), self.selected_notes(), self.selected_wires()
        self.select([])
        with self.editing("Delete") as (_, level):
            level.graph.wires = [wire for wire in level.graph.wires if wire not in wires]
            level.graph.notes = [note for number, note in enumerate(level.graph.notes) if number not in notes]
            for name in names:
                editing.remove(level, name)

    def copy(self) -> None:
        if self.selected() or self.selected_notes():
            xml = editing.copied(
                self.document.process, self.level().graph, set(self.selected()), set(self.selected_notes())
            )
            QApplication.clipboard().setText(xml)

    def cut(self) -> None:
        self.copy()
        self.delete()

    def paste(self) -> None:
        names = []
        notes_before = len(self.mirror.notes)
        with self.editing("Paste") as (process, level):
            try:
                names = editing.paste(process, level.graph, QApplication.clipboard().text(), *self._free_place(None))
            except UserError as error:
                raise UserError("The clipboard holds no process. {reason}", reason=error) from None
        self.keep_in_view()
        self.select(names, range(notes_before, len(self.mirror.notes)))

    def toggle_enabled(self) -> None:
        with self.editing("Enable or disable") as (_, level):
            nodes = [node for node in level.graph.nodes if node.name in self.selected()]
            enabled = not any(node.enabled for node in nodes)
            for node in nodes:
                node.enabled = enabled

    def toggle_breakpoint(self) -> None:
        with self.editing("Breakpoint") as (_, level):
            for node in level.graph.nodes:
                if node.name in self.selected() and not node.other_attributes.pop("breakpoints", ""):
                    node.other_attributes["breakpoints"] = "after"

    def add_note(self) -> None:
        with self.editing("Add a note") as (_, level):
            level.graph.notes.append(Note("", {"width": "240"}))
            level.graph.notes[-1].move(*self._free_place(None))
        self.keep_in_view()
        self.select([], (len(self.mirror.notes) - 1,))
        self.editor_wanted.emit()

    def tidy(self) -> None:
        with self.editing("Tidy the layout") as (_, level):
            top = 24.0
            for note, box in zip(level.graph.notes, self.mirror.notes, strict=True):
                note.move(45, top)
                top += round(box.height / SCALE) + 14
            editing.tidy(level.graph, {name: round(box.height / SCALE) for name, box in self.mirror.boxes.items()}, top)
        self.fit()

    def open_current(self) -> None:
        """Go into the selected node, or show its first output."""
        if (node := self.current()) and node.subprocesses:
            self.enter(node.name)
        elif node:
            with suppress(StopIteration):
                self.output_wanted.emit(node.name, next(iter(self.level().port_names(node.name)[1])))

    def _open(self, item: object) -> None:
        if isinstance(item, QPointF):
            self.offer_operators(None, item)
        elif isinstance(item, NodeBox) and item.model.subprocesses:
            self.enter(item.id)
        elif isinstance(item, NodeBox | NoteBox):
            self.editor_wanted.emit()

    def _dragged(self, onto: Wire | None, typing: object = None) -> None:
        with self.editing("Insert" if onto else "Move", typing) as (_, level):
            for node in level.graph.nodes:
                if (box := self.mirror.boxes[node.name]).displaced:
                    node.x, node.y = round(box.x() / SCALE), round(box.y() / SCALE)
            for note, note_box in zip(level.graph.notes, self.mirror.notes, strict=True):
                if note_box.displaced:
                    note.move(note_box.x() / SCALE, note_box.y() / SCALE)
            if onto and (moved := level.graph.node(self.selected()[0])):
                editing.splice(level, moved, onto)
        self._show()

    def _arrow(self, dx: int, dy: int, move: bool) -> None:
        """Select the nearest item in this direction, or with Shift move the selection."""
        items = self.mirror.movables()
        chosen = [item for item in items if item.isSelected()]
        if move:
            for item in chosen:
                item.moveBy(dx * _NUDGE * SCALE, dy * _NUDGE * SCALE)
            self._dragged(None, typing=("move", self.selected(), self.selected_notes()))
            return
        steps = {item: item.pos() - chosen[0].pos() for item in items} if chosen else {}
        ahead = [item for item, step in steps.items() if step.x() * dx + step.y() * dy > 0]
        nearest = min(
            ahead, key=lambda i: steps[i].manhattanLength() + abs(steps[i].x() * dy + steps[i].y() * dx), default=None
        )
        if items and not chosen:
            nearest = items[0]
        if isinstance(nearest, NodeBox):
            self.select([nearest.id])
        elif nearest is not None:
            self.select([], (nearest.number,))


def _overlap(one: Node, other: Node) -> bool:
    return abs(one.x - other.x) < WIDTH / SCALE and abs(one.y - other.y) < 80
