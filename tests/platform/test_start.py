import ast
import importlib.util
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
_spec = importlib.util.spec_from_file_location("start", ROOT / "start.py")
start = importlib.util.module_from_spec(_spec)
_spec.loader.exec_module(start)
LINUX = start.System("linux", "x86_64", (2, 31))


@pytest.mark.parametrize(
    ("system", "needed"),
    [
        (("darwin", "x86_64", (12, 7, 6)), "macOS 13"),
        (("linux", "x86_64", (2, 27)), "glibc 2.28"),
        (("linux", "x86_64", ()), "glibc 2.28"),
        (("linux", "aarch64", (2, 35)), "glibc 2.39"),
        (("linux", "armv7l", (2, 39)), "64-bit"),
        (("win32", "amd64", (6, 3, 9600)), "Windows 10"),
        (("freebsd14", "amd64", ()), "Windows, macOS or Linux"),
    ],
)
def test_an_unsuitable_system_is_told_before_anything_is_fetched(system, needed, monkeypatch):
    monkeypatch.setattr(start, "this_system", lambda: start.System(*system))
    monkeypatch.setattr(start, "call", lambda *command, **options: pytest.fail(str(command)))
    with pytest.raises(SystemExit, match=needed):
        start.main([])


def test_this_system_is_suitable():
    assert start.lacking(start.this_system()) == ""


@pytest.mark.parametrize(
    ("version", "system", "development", "is_kept"),
    [
        ("3.8", LINUX, False, False),
        ("3.12", LINUX, True, True),
        ("3.14", LINUX, False, True),
        ("3.14", LINUX, True, False),
        ("3.14", start.System("darwin", "arm64", (14, 1)), False, True),
        ("3.14", start.System("darwin", "arm64", (13, 6)), False, False),
        ("3.14", start.System("darwin", "x86_64", (15, 0)), False, False),
        ("3.15", LINUX, False, False),
    ],
)
def test_a_python_without_wheels_is_replaced(version, system, development, is_kept, monkeypatch):
    monkeypatch.setattr(start, "version_of", lambda python: version)
    assert start.python_to_use(system, development) == (sys.executable if is_kept else start.TESTED_PYTHON)


def test_the_tools_are_pinned_without_undoing_an_older_version(tmp_path):
    (chosen := tmp_path / "versions.txt").write_text("numba==0.62.1\n")
    start.add_other_pins(chosen)
    lines = chosen.read_text().splitlines()
    assert [line for line in lines if line.startswith("numba==")] == ["numba==0.62.1"]
    assert any(line.startswith("pytest==") for line in lines)


@pytest.mark.parametrize("file", ["start.py", "workbench/__init__.py", "workbench/gui/requirements.py"])
def test_what_runs_before_the_set_up_is_python_3_8_with_no_library(file):
    tree = ast.parse((ROOT / file).read_text(encoding="utf-8"), feature_version=(3, 8))
    imported = {alias.name for node in tree.body if isinstance(node, ast.Import) for alias in node.names}
    imported |= {node.module for node in tree.body if isinstance(node, ast.ImportFrom)}
    assert {name.split(".")[0] for name in imported} <= sys.stdlib_module_names
