"""Each gesture, with real events."""

import os
import random
from collections import Counter

import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QFontMetricsF, QImage
from PySide6.QtWidgets import QApplication
from support import PROCESS_DOCUMENTS, bank_corpus, bank_process, chain, write_table

from workbench.gui.canvas.items import SCALE, Cable, NodeBox, NoteBox, font
from workbench.gui.runner import State
from workbench.process import rmp
from workbench.process.building import Level, add_node
from workbench.process.graph import Node, Process, Wire
from workbench.process.registry import operators

CHAIN = {
    ("Read CSV", "Linguistic Query"),
    ("Linguistic Query", "Process Documents"),
    ("Process Documents", "LDA"),
    ("LDA", ""),
}


@pytest.fixture
def user(user, tmp_path):
    user.open(bank_process(tmp_path))
    return user


def test_a_wrong_wire_is_refused_with_the_reason(user):
    user.wire("LDA", "model", "Process Documents", "word list")
    assert "circle" in user.message
    user.drop_operator("corpus:coherence", user.empty_place())
    user.wire("Read CSV", "output", "Coherence", "model")
    assert user.message == "The input 'model' takes a topic or factor model, not an example set."
    assert user.wires() == CHAIN


def test_a_wire_is_moved_by_its_end_and_removed_by_dropping_it(user):
    user.drag(user.port("LDA", "example set", True), user.port("", "result 2", True))
    assert user.wires() == CHAIN - {("Process Documents", "LDA")} | {("Process Documents", "")}
    user.drag(user.port("", "result 2", True), user.empty_place())
    assert user.wires() == CHAIN - {("Process Documents", "LDA")}
    user.keys("Ctrl+Z", "Ctrl+Z")
    assert user.wires() == CHAIN
    user.click(user.cable("LDA"))
    user.keys("Del")
    user.drag(user.port("Process Documents", "example set", False), user.node("LDA"))  # Anywhere on the node will do.
    assert user.wires() == CHAIN


def test_an_operator_dropped_on_a_wire_goes_into_it(user):
    user.drop_operator("split_data", user.cable("LDA"))
    assert {("Process Documents", "Split Data"), ("Split Data", "LDA")} <= user.wires()
    assert not user.mirror.boxes["Split Data"].collidesWithItem(user.mirror.boxes["LDA"])
    user.keys("Ctrl+Z")
    assert user.wires() == CHAIN


def test_a_loose_node_dragged_onto_a_wire_goes_into_it(user):
    user.drop_operator("corpus:annotate", user.empty_place())
    user.drag(user.node("Annotate"), user.cable("Process Documents"))
    assert Wire("Annotate", "example set", "Process Documents", "example set") in user.process.graph.wires


def test_a_wire_dropped_on_the_empty_canvas_offers_what_fits(user):
    user.drag(user.port("LDA", "model", False), user.empty_place())
    offered = {entry.text for entry in QApplication.activePopupWidget()._shown}
    assert {"Coherence", "Word Cloud"} <= offered
    assert not {"Tokenize", "Sample Corpus"} & offered
    user.type("coher")
    user.keys("Return")
    assert user.wires() == CHAIN | {("LDA", "Coherence")}


def test_a_dropped_file_gets_its_reader_and_a_preview(user, tmp_path):
    user.drop_file(write_table(bank_corpus(6), tmp_path / "Meine Belege.CSV"))
    user.settle()
    assert user.canvas.current().key == "read_csv"
    preview = user.workspace.docks["Preview"].widget().layout().itemAt(0).widget()
    assert (preview.isVisible(), preview.model.rowCount()) == (True, 6)
    user.drop_file(tmp_path / "song.mp3")
    user.settle()
    assert "No operator reads" in user.message


def test_a_double_click_enters_a_subprocess_and_a_crumb_leaves_it(user):
    user.double_click(user.node("Process Documents"))
    assert list(user.mirror.boxes) == ["Tokenize", "Transform Cases", "Filter Stopwords", "Filter Tokens (by Length)"]
    user.set("Filter Tokens (by Length)", "min_chars", "5")
    user.press_button("Process", within=user.canvas)
    assert user.wires() == CHAIN
    assert user.process.node("Filter Tokens (by Length)").parameters["min_chars"] == "5"


def test_a_click_on_an_output_runs_up_to_it_and_shows_it(user):
    user.click(user.port("Linguistic Query", "example set", False))
    user.settle()
    assert user.view.lines.count.text() == "60 lines"
    assert user.mirror.boxes["LDA"].status.state is State.READY
    assert (
        "example set: 60 lines"
        in next(one for wire, one in user.mirror.cables.items() if wire.source == "Linguistic Query").toolTip()
    )
    user.keys("Ctrl+1")
    user.double_click(user.node("Process Documents"))
    user.click(user.port("Tokenize", "document", False))
    user.settle()
    assert user.view.lines.examples.tokens.words_of(0)[0] == "The"


def test_a_breakpoint_pauses_the_run(user):
    user.click(user.node("Linguistic Query"))
    user.keys("F7")
    user.run()
    assert user.window.tabs.currentWidget().name == "Linguistic Query"
    assert user.mirror.boxes["LDA"].status.state is State.READY
    user.press_button("Continue")
    user.settle()
    assert user.view.model.topic_count == 2


def test_copy_and_paste_go_through_process_xml(user):
    user.click(user.node("Process Documents"))
    user.click(user.node("LDA"), held=Qt.KeyboardModifier.ControlModifier)
    user.keys("Ctrl+C")
    assert [node.name for node in rmp.parse(QApplication.clipboard().text().encode()).graph.nodes] == [
        "Process Documents",
        "LDA",
    ]
    user.keys("Ctrl+V")
    assert user.wires() == CHAIN | {("Process Documents (2)", "LDA (2)")}
    QApplication.clipboard().setText("just words")
    user.keys("Ctrl+V")
    assert "no process" in user.message


def test_a_rubber_band_selects_and_a_drag_moves(user):
    user.drag(user.empty_place(), user.node("Process Documents"))
    assert "Process Documents" in user.canvas.selected()
    user.keys("Escape")
    before = user.process.node("LDA").y
    user.drag(user.node("LDA"), user.node("LDA") + QPoint(0, 90))
    assert user.process.node("LDA").y == pytest.approx(before + 90 / user.canvas.viewer.zoom / SCALE, abs=2)


def test_notes_disabling_renaming_and_tidying_are_undone(user):
    before = user.process
    user.keys("Ctrl+Shift+N")
    user.type("<b>Why</b> two topics?")
    assert user.mirror.notes[0].text == "<b>Why</b> two topics?"
    user.click(user.node("Read CSV"))
    user.keys("Ctrl+E")
    assert "disabled" in user.mirror.boxes["Linguistic Query"].status.text
    user.keys("F2")
    user.type("Belege")
    user.keys("Return")
    assert ("Belege", "Linguistic Query") in user.wires()
    user.drag(user.node("LDA"), user.node("Belege") + QPoint(9, 9))
    user.keys("Ctrl+L")
    boxes = user.mirror.movables()
    assert not any(one.collidesWithItem(other) for one in boxes for other in boxes if one is not other)
    user.keys(*["Ctrl+Z"] * 6)
    assert (user.process, user.window.isWindowModified()) == (before, False)


def test_zoom(user):
    fitted = user.canvas.viewer.zoom
    user.keys("Ctrl++", "Ctrl++")
    assert not user.canvas.viewer.visible_area.contains(user.mirror.area())
    user.keys("Ctrl+0")
    assert user.canvas.viewer.zoom == fitted


def test_a_process_that_was_shrunk_to_fit_grows_with_its_room_unless_the_user_has_zoomed(user):
    viewer, room = user.canvas.viewer, user.canvas.size()
    fitted = viewer.zoom
    user.canvas.resize(300, 250)
    assert viewer.zoom < 0.6 * fitted
    user.canvas.resize(room)
    assert viewer.zoom == pytest.approx(fitted, rel=0.05)
    user.keys("Ctrl+-")
    chosen = viewer.zoom
    user.canvas.resize(room * 1.2)
    assert viewer.zoom == chosen


@pytest.mark.parametrize(("suffix", "start"), [(".png", b"\x89PNG"), (".svg", b"<?xml"), (".pdf", b"%PDF")])
def test_the_canvas_is_exported_as_a_picture(user, tmp_path, suffix, start):
    user.answer(path := tmp_path / f"canvas{suffix}")
    user.window.commands.actions["Export the canvas as a picture"].trigger()
    assert path.read_bytes().startswith(start)
    assert suffix != ".png" or QImage(str(path)).width() > 2000
    assert suffix != ".svg" or "Linguistic Query" in path.read_text("utf-8")


def test_quick_fixes_take_one_click(user, tmp_path):
    process = chain(("read_csv", {"csv_file": "moved.csv"}), "corpus:lda", path=tmp_path / "p.rmp")
    process.graph.wires.pop()
    user.open(process)
    user.answer(tmp_path / "bank.csv")
    for text in ("Locate the file…", "Insert Process Documents", "Connect 'LDA' to a result"):
        user.press_button(text)
    assert user.workspace.problems.problems == []


def test_a_process_is_built_without_the_mouse(user):
    user.keys("Ctrl+N")
    for name in ("sample corpus", "linguistic", "process doc", "lda"):
        user.keys("Ctrl+F")
        user.type(name)
        user.keys("Return")
    user.keys("Ctrl+K")
    user.type("document topics result")
    user.keys("Return", "Ctrl+1", "Left", "Left", "Ctrl+P")
    user.type("power")
    assert user.window.document.problems == []
    assert Wire("LDA", "document topics", "", "result 1") in user.process.graph.wires


def test_a_form_hides_what_does_not_apply_and_offers_incoming_attributes(user):
    user.click(user.node("Process Documents"))
    editors = user.form.editors
    user.qtbot.wait(1)
    keys = "prune_below_absolute", "prune_below_percent", "create_word_vector"
    assert [editors[key].isVisible() for key in keys] == [True, False, False]
    editors["prune_method"].setFocus()
    user.keys("Down")
    user.press_button("Expert parameters")
    assert [editors[key].isVisible() for key in keys] == [False, True, True]
    editors["text_attribute"].setFocus()
    user.keys("F4")
    user.settle()
    box = editors["text_attribute"].box
    assert "genre" in map(box.itemText, range(box.count()))
    box.hidePopup()


def test_a_regular_expression_is_tried_as_it_is_typed(user):
    user.drop_operator("corpus:tei_query", user.empty_place())
    editor = user.form.editors["query"]
    editor.trial.setPlainText("😀 Platten und eine Platte")
    user.fill(editor.field, "Platten?")
    assert [mark.cursor.selectedText() for mark in editor.trial.extraSelections()] == ["Platten", "Platte"]
    user.type("(")
    assert "not a valid regular expression" in user.form._rows["query"][1].text()


def test_an_unknown_operator_stays_as_a_marked_placeholder(user, tmp_path):
    process = chain("corpus:sample_corpus", path=tmp_path / "p.rmp")
    process.graph.nodes.append(Node("other:magic", "Magic", {"spell": "7"}, x=200, y=34))
    process.graph.connect(Wire("Sample Corpus", "example set", "Magic", "wand"))
    user.open(process)
    assert "unknown here" in user.mirror.boxes["Magic"].status.text
    user.drag(user.node("Magic"), user.node("Magic") + QPoint(0, 60))
    user.keys("Ctrl+S")
    saved = rmp.parse(process.path.read_bytes())
    assert (saved.node("Magic").parameters, saved.graph.wires) == ({"spell": "7"}, process.graph.wires)


def assert_agreement(user):
    level, items = user.canvas.level(), user.canvas.viewer.scene().items()
    boxes = [item for item in items if isinstance(item, NodeBox)]
    assert sorted((box.id, box.x(), box.y(), box.disabled) for box in boxes) == sorted(
        (node.name, node.x * SCALE, node.y * SCALE, not node.enabled) for node in level.graph.nodes
    )
    for box in boxes:
        assert tuple({name for side, name in box.sockets if side == wanted} for wanted in (True, False)) == tuple(
            map(set, level.port_names(box.id))
        )
    cables = [item for item in items if isinstance(item, Cable)]
    drawn = [
        Wire(one.output_port.node.id, one.output_port.name, one.input_port.node.id, one.input_port.name)
        for one in cables
    ]
    assert sorted(drawn, key=repr) == sorted(level.graph.wires, key=repr)
    for cable in cables:
        assert (cable.path().pointAtPercent(0) - cable.input_port.centre).manhattanLength() < 1, cable.wire
        assert (cable.path().pointAtPercent(1) - cable.output_port.centre).manhattanLength() < 1
    assert sum(isinstance(item, NoteBox) for item in items) == len(level.graph.notes)


def test_canvas_and_model_agree_through_random_edits(user):
    edits = int(os.environ.get("WORKBENCH_TEST_EDITS", "500"))
    dice, canvas, history = random.Random(0), user.canvas, user.window.document.history
    states = {0: user.process}

    def anywhere():
        return QPoint(dice.randrange(20, user.viewport.width() - 20), dice.randrange(20, user.viewport.height() - 20))

    def socket():
        box = dice.choice([*user.mirror.boxes.values(), user.mirror.sinks])
        return user.at(dice.choice(list(box.sockets.values())).centre)

    def wire():
        start, end = socket(), socket()
        if (start - end).manhattanLength() > 20:
            user.drag(start, end)

    def on_node(action):
        def act():
            if user.mirror.boxes:
                canvas.select([name := dice.choice(list(user.mirror.boxes))])
                action(name)

        return act

    def rename(name):
        with canvas.editing("Rename") as (process, _):
            process.rename(name, dice.choice("ABCDEF"))

    def add():
        if len(list(user.process.root.walk())) < 18:
            at = canvas.viewer.mapToScene(anywhere())
            canvas.add(
                dice.choice([*operators(), PROCESS_DOCUMENTS]),
                dice.choice([None, QPointF(at)]),
                dice.choice([None, *user.mirror.cables]),
            )

    actions = [
        *[add] * 4,
        *[wire] * 5,
        *[history.undo] * 3,
        *[history.redo] * 2,
        *[on_node(lambda name: canvas.delete())] * 2,
        on_node(lambda name: user.drag(user.node(name), anywhere())),
        on_node(lambda name: canvas.toggle_enabled()),
        on_node(lambda name: (canvas.cut(), canvas.paste())),
        on_node(lambda name: user.process.node(name).subprocesses and canvas.enter(name)),
        on_node(rename),
        lambda: canvas.add_note() if len(user.mirror.notes) < 2 else (canvas.select([], (0,)), canvas.delete()),
        canvas.leave,
        canvas.tidy,
    ]
    history.clear()
    history.setUndoLimit(0)
    for _ in range(edits):
        action = dice.choice(actions)
        action()
        if popup := QApplication.activePopupWidget():
            popup.close()
        user.window.runner.stop()
        if action in (history.undo, history.redo):
            assert user.process == states.get(history.index(), user.process)
        states = {
            index: state
            for index, state in states.items()
            if action in (history.undo, history.redo) or index < history.index() - 1 or not index
        }
        states[history.index()] = user.process
        assert_agreement(user)
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        QApplication.processEvents()
    assert history.count() > edits // 4
    assert rmp.parse(rmp.serialize(user.process)).graph.wires == user.process.graph.wires
    history.setIndex(0)
    assert user.process == states[0]
    assert_agreement(user)


def test_what_a_run_has_shown_of_a_corpus_counts_in_the_check_but_never_stops_a_run(user, tmp_path):
    (tmp_path / "texts").mkdir()
    (plain := tmp_path / "texts/a.txt").write_text("The bank of the river is steep.")
    user.open(chain(("corpus:read_corpus", {"path": "texts"}), "text:filter_by_length", path=tmp_path / "a.rmp"))
    assert user.workspace.problems.problems == []
    user.click(user.port("Read Corpus", "example set", False))
    user.settle()
    assert user.window.runner.statuses()["Filter Tokens (by Length)"].state.name == "INCOMPLETE"
    user.run()
    assert [problem.fix.label for problem in user.workspace.problems.problems] == ["Insert Tokenize"]
    plain.unlink()
    (tmp_path / "texts/a.vrt").write_text("<text>\n<s>\nThe\tDT\tthe\nbank\tNN\tbank\n</s>\n</text>\n")
    user.run()
    assert user.window.runner.statuses()["Filter Tokens (by Length)"].state.name == "DONE"
    assert user.workspace.problems.problems == []


def hidden_wires(user):
    """Those that pass behind a node."""
    nodes = [box.sceneBoundingRect().adjusted(3, 0, -3, 0) for box in (*user.mirror.boxes.values(), user.mirror.sinks)]
    return [wire for wire, cable in user.mirror.cables.items() if any(map(cable.shape_of_line().intersects, nodes))]


def test_wires_go_round_nodes_also_backwards_and_while_one_is_dragged(user, tmp_path):
    user.open(bank_process(tmp_path))
    user.drag(user.node("Process Documents"), user.node("Read CSV") + QPoint(0, 150))
    assert user.process.node("Process Documents").x < user.process.node("Linguistic Query").x
    assert hidden_wires(user) == []
    chance = random.Random(0)
    for _ in range(25):
        places = chance.sample([(x, y) for x in range(3) for y in range(3)], 4)
        with user.window.document.edit("Move") as process:
            for node, (x, y) in zip(process.graph.nodes, places, strict=True):
                node.x, node.y = 45 + 134 * x, 34 + 175 * y + chance.randrange(10)
        assert hidden_wires(user) == []
        for cable in user.mirror.cables.values():
            ends = {cable.path().pointAtPercent(share).toPoint().toTuple() for share in (0, 1)}
            assert ends == {port.centre.toPoint().toTuple() for port in (cable.input_port, cable.output_port)}


def test_every_ports_name_is_whole_and_clear_of_the_one_beside_it(user):
    metrics = QFontMetricsF(font(10))
    process = Process()
    for key in operators():
        add_node(process, process.graph, key)
    levels = [Level(node, number) for node in process.root.walk() for number in range(len(node.subprocesses))]
    for level in levels:
        user.mirror.show(level, process)
        for box in (*user.mirror.boxes.values(), user.mirror.sources, user.mirror.sinks):
            widths = Counter()
            for socket in box.sockets.values():
                assert " ".join(socket.lines) == socket.name
                widths[socket.y()] += max(map(metrics.horizontalAdvance, socket.lines))
            assert max(widths.values(), default=0) <= box.width - 24, box.name
