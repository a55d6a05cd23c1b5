"""What the installer and the archive both hold: Python from conda-forge, the program, its libraries and licences."""

import argparse
import json
import shutil
import sys
import tomllib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from licences import write_licences

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
import start

VERSION: str = tomllib.loads((start.ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["version"]
_UNUSED_PACKAGES = {"ld_impl_linux-64", "ncurses", "packaging", "pip", "readline", "setuptools", "tk", "wheel"}
"""Of those that conda-forge adds to Python."""
_TESTED_LIBRARIES = ("matplotlib", "mpl_toolkits", "numba", "numpy", "pandas", "pyarrow", "scipy", "sklearn")
_UNUSED_OF_QT = (
    "*.exe *.pyi *Designer* *Labs* *Lottie* *Qml* *Quick* *lottie* *qml* *virtualkeyboard* "
    "assistant designer glue include libexec linguist lrelease lupdate metatypes scripts typesystems"
).split()


@dataclass(frozen=True)
class Target:
    conda_platform: str
    wheel_platform: str
    library: str
    """The folder of Python's standard library."""


def require(*programs: str) -> None:
    if missing := [program for program in programs if not shutil.which(program)]:
        sys.exit(f"Install {' and '.join(missing)} first; see docs/installing.md.")


def remove(folder: Path, *patterns: str) -> None:
    for pattern in patterns:
        for path in sorted(folder.glob(pattern), reverse=True):
            if path.is_dir() and not path.is_symlink():
                shutil.rmtree(path)
            else:
                path.unlink()


def _install_python(python: Path, target: Target, additions: Sequence[str]) -> None:
    options = ["--yes", "--quiet", "--prefix", python, "--platform", target.conda_platform, "--always-copy"]
    options += ["--override-channels", "--channel", "conda-forge"]
    # OpenSSL looks for its settings under the prefix. That of the build would be a place where anyone may write.
    relocation = ["--relocate-prefix", "/opt/latent-workbench/python"]
    start.call("micromamba", "create", *options, *relocation, f"python={start.TESTED_PYTHON}")
    if additions:
        start.call("micromamba", "install", *options, "--no-deps", *additions)
    for record in python.glob("conda-meta/*.json"):
        package = json.loads(record.read_text(encoding="utf-8"))
        if package["name"] in _UNUSED_PACKAGES:
            for name in package["files"]:
                (python / name).unlink(missing_ok=True)
            record.unlink()


def _install_program(libraries: Path, target: Target, scratch: Path) -> None:
    start.uv("build", "--wheel", "--out-dir", scratch)
    wheel = next(scratch.glob("*.whl"))
    options = ["--python-version", start.TESTED_PYTHON, "--python-platform", target.wheel_platform]
    options += ["--only-binary", ":all:", "--no-compile-bytecode", "--link-mode", "copy"]
    start.uv("pip", "install", *options, "-c", "constraints.txt", "--target", libraries, f"{wheel}[hfst]", "pip")
    remove(libraries, "bin", "*.dist-info/direct_url.json")  # They name paths of the build.
    remove(libraries, *(f"{name}/**/tests" for name in _TESTED_LIBRARIES))
    remove(libraries / "PySide6", *(f"**/{pattern}" for pattern in _UNUSED_OF_QT))


def _compile(library: Path) -> None:
    """Users may be unable to write there. The bytecode is not tied to dates, which copying changes."""
    remove(library, "**/__pycache__", "idlelib", "lib2to3", "test", "tkinter", "turtledemo")
    options = ["-q", "-f", "-j", "0", "--invalidation-mode", "unchecked-hash", "-s", library]
    start.uv("run", "--no-project", "--python", start.TESTED_PYTHON, "python", "-m", "compileall", *options, library)


def assemble(folder: Path, target: Target, additions: Sequence[str] = ()) -> Path:
    """Fills the folder, and gives that of Python in it. `additions` are further packages of conda-forge."""
    python = folder / "python"
    libraries = python / target.library / "site-packages"
    _install_python(python, target, additions)
    _remove_empty_folders(python)
    _install_program(libraries, target, folder.parent)
    write_licences(folder / "licences", python, libraries)
    remove(python, "conda-meta", "include", "share/man", "share/doc")
    _compile(python / target.library)
    _remove_empty_folders(python)
    return python


def _remove_empty_folders(top: Path) -> None:
    for folder in sorted(top.rglob("*"), reverse=True):
        if folder.is_dir() and not folder.is_symlink() and not any(folder.iterdir()):
            folder.rmdir()


def run_command(build: Callable[[Path, bool], Path], description: str) -> None:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--out", type=Path, default=start.ROOT / "dist", help="another folder for it")
    parser.add_argument("--quick", action="store_true", help="compress less")
    arguments = parser.parse_args()
    print(build(arguments.out.absolute(), arguments.quick))
