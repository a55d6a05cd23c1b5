"""Builds, on Linux and in dist/, the installer for Windows."""

import shutil
import tempfile
from pathlib import Path, PureWindowsPath

from contents import VERSION, Target, assemble, remove, require, run_command
from PIL import Image
from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

import start

HERE = Path(__file__).resolve().parent
WINDOWS = Target("win-64", "x86_64-pc-windows-msvc", "Lib")
_LONGEST_PATH = 259


def _make_self_contained(python: Path) -> None:
    """Windows finds DLLs beside python.exe. A `._pth` file keeps the paths of any other Python out."""
    for library in python.glob("Library/bin/*.dll"):
        library.replace(python / library.name)
    remove(python, "**/*.pdb", "Library", "Scripts", "Tools", "bin", "etc", "lib", "libs", "share")
    name = f"python{start.TESTED_PYTHON.replace('.', '')}._pth"
    (python / name).write_text("DLLs\nLib\nLib\\site-packages\n", encoding="utf-8")


def _write_icon(icon: Path) -> None:
    reader = QImageReader(str(start.ROOT / "icons" / "workbench.svg"))
    reader.setScaledSize(QSize(256, 256))
    Image.fromqimage(reader.read()).save(icon)


def _quoted(path: Path) -> str:
    inner = str(PureWindowsPath(path)).replace("$", "$$")
    return f'"$INSTDIR\\{inner}"'


def removal_script(folder: Path) -> str:
    """NSIS's commands that delete just what the folder holds now, so that whatever the user adds stays."""
    commands = []
    for path in sorted(folder.rglob("*"), reverse=True):
        inner = path.relative_to(folder)
        if path.name == "__pycache__":
            commands.append(f"RMDir /r {_quoted(inner)}")
        elif "__pycache__" not in inner.parts:
            commands.append(f"{'RMDir' if path.is_dir() else 'Delete'} {_quoted(inner)}")
    return "\n".join(commands) + "\n"


def pack(folder: Path, installer: Path, quick: bool) -> None:
    removal = folder.with_name("removal.nsh")
    removal.write_text(removal_script(folder), encoding="utf-8")
    paths = list(folder.rglob("*"))
    values = {
        "VERSION": VERSION,
        "CONTENTS": folder,
        "REMOVAL": removal,
        "INSTALLER": installer,
        "COMPRESSOR": "zlib" if quick else "lzma",
        "KILOBYTES": sum(path.stat().st_size for path in paths) // 1024,
        "LONGEST_FOLDER": _LONGEST_PATH - max(len(str(path)) - len(str(folder)) for path in paths),
    }
    installer.parent.mkdir(parents=True, exist_ok=True)
    definitions = [f"-D{name}={value}" for name, value in values.items()]
    start.call("makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8", *definitions, HERE / "windows.nsi", LC_ALL="C.UTF-8")


def build(out: Path, quick: bool) -> Path:
    require("micromamba", "makensis")
    installer = out / f"latent-workbench-{VERSION}-setup.exe"
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "contents")
        _make_self_contained(assemble(folder, WINDOWS))
        _write_icon(folder / "workbench.ico")
        shutil.copy(HERE / "window.pyw", folder)
        (folder / "workbench.cmd").write_bytes(b'@"%~dp0python\\python.exe" -m workbench %*\r\n')
        pack(folder, installer, quick)
    return installer


if __name__ == "__main__":
    run_command(build, __doc__)
