import json
import traceback

import numpy
import pytest
from PySide6.QtWidgets import QApplication, QMessageBox
from support import chain

from workbench.engine.events import decode, encode
from workbench.engine.scheduler import OperatorError, _blaming
from workbench.errors import UserError
from workbench.gui import error_report
from workbench.gui.application import report_fault
from workbench.gui.error_report import places, without_values
from workbench.wording import Message, joined, listed

SECRET = "Zwetschgenkuchen"


def close_boxes():
    boxes = [box for box in QApplication.topLevelWidgets() if isinstance(box, QMessageBox) and box.isVisible()]
    for box in boxes:
        box.close()
    return boxes


def copied(user):
    user.window.commands.actions["Copy a report of errors"].trigger()
    report = QApplication.clipboard().text()
    assert [box.detailedText() for box in close_boxes()] == [report]
    assert SECRET.lower() not in report.lower()
    return report


def test_without_an_error_it_has_the_versions(user):
    report = copied(user)
    assert f"numpy {numpy.__version__}" in report
    assert "No error" in report


def test_a_failed_run_gives_its_wording_and_nothing_of_the_user(user, tmp_path):
    file = tmp_path / SECRET / f"{SECRET}.xlsx"
    file.parent.mkdir()
    file.write_text(f"{SECRET} is no workbook")
    process = chain(("read_excel", {"excel_file": file}), path=file.with_suffix(".rmp"))
    user.open(process)
    user.press_button("Run")
    user.qtbot.waitUntil(lambda: bool(user.window.runner.failures()), timeout=120_000)
    failure = user.window.runner.failures()[0]
    assert SECRET in failure.message
    report = copied(user)
    assert "A run failed at read_excel: " in report
    assert max(failure.message.template.replace("}", "{").split("{"), key=len) in report


def test_a_fault_in_an_operator_gives_its_kind_and_places(user, tmp_path):
    process = chain("read_csv", path=tmp_path / f"{SECRET}.rmp")
    node = process.graph.nodes[0]
    user.open(process)
    with pytest.raises(OperatorError) as caught, _blaming(node):
        json.loads(f'{{"{SECRET}": 1}}', object_hook=lambda found: int(next(iter(found))))
    assert SECRET in caught.value.failure.details
    user.window.runner.ended.emit(decode(encode(caught.value.failure)))
    report = copied(user)
    assert "A run failed at read_csv: It failed because of a fault in the program" in report
    assert "\n  ValueError\n" in report
    assert "\n  workbench/engine/scheduler.py:" in report
    assert "\n  json/decoder.py:" in report


def test_a_fault_in_the_window_is_told_and_reported(user, tmp_path, capsys):
    with pytest.raises(OSError, match=SECRET) as caught:
        (tmp_path / SECRET).read_text()
    caught.value.add_note(SECRET)
    caught.value.__cause__ = ExceptionGroup(SECRET, [KeyError(SECRET)])
    report_fault(user.window, caught.value)
    assert "Help has a report" in close_boxes()[0].text()
    report = copied(user)
    assert "FileNotFoundError [Errno 2]" in report
    assert tmp_path.name not in report


def test_an_unknown_operator_is_not_named(user, tmp_path):
    process = chain("read_csv", path=tmp_path / f"{SECRET}.rmp")
    process.graph.nodes[0].key = SECRET
    user.open(process)
    assert "Not ready at …: " in copied(user)


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        (SECRET, "…"),
        (UserError(f"{SECRET} is wrong.").message, "…"),
        (Message(SECRET + " {n}", n=1), "…"),
        (Message("?!."), "…"),
        (joined(f" {SECRET} ", ["a", "b"]), "…"),
        (joined(": ", [SECRET, Message("The run was stopped.")]), "…: The run was stopped."),
        (listed([SECRET, 1848]), "'…' and '…'"),
        (Message("{path} cannot be written: {reason}.", path=SECRET, reason=1848), "… cannot be written: …."),
    ],
)
def test_only_shipped_wording_is_kept(message, expected):
    assert without_values(message) == expected


def test_text_that_looks_like_a_frame_is_left_out(tmp_path):
    own = tmp_path / f"{SECRET}.py"
    own.write_text(f"def {SECRET}(): ...")
    real = error_report.__file__
    frames = [
        (own, 1, SECRET),
        (real, 1, SECRET),
        (real, 491701234567, "places"),
        (real.replace("error_report", SECRET), 1, "<module>"),
        (f"{SECRET}\0", 1, "<module>"),
        (real, 1, "places"),
    ]
    error = ValueError("".join(f'\n  File "{file}", line {line}, in {name}' for file, line, name in frames))
    found = list(places("".join(traceback.format_exception(error))))
    assert found == [*["  …"] * 5, "  workbench/gui/error_report.py:1 in places"]
