"""Where the program's own files are, and how files are written."""

import errno
import os
import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import chain, count
from pathlib import Path

import platformdirs

from workbench.errors import UserError
from workbench.wording import Message

APPLICATION = "latent-workbench"
_IS_WINDOWS = os.name == "nt"
_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0)
"""In seconds, after each attempt to replace a file."""


def shipped(name: str) -> Path:
    """The folder `icons`, `processes` or `docs`: inside the package when installed, beside it in a checkout."""
    package = Path(__file__).parent
    return package / name if (package / name).is_dir() else package.parent / name


def cache_folder() -> Path:
    return Path(os.environ.get("WORKBENCH_CACHE") or platformdirs.user_cache_path(APPLICATION)).absolute()


def kernel_folder() -> Path:
    """`NUMBA_CACHE_DIR` lets runs with separate caches share their kernels."""
    return Path(os.environ.get("NUMBA_CACHE_DIR") or cache_folder() / "kernels").absolute()


def data_folder() -> Path:
    """For the window's settings and autosaves."""
    return Path(os.environ.get("WORKBENCH_DATA") or platformdirs.user_data_path(APPLICATION)).absolute()


def corpora_folder() -> Path:
    return Path(os.environ.get("WORKBENCH_CORPORA") or data_folder() / "corpora").absolute()


def models_folder() -> Path:
    return Path(os.environ.get("WORKBENCH_MODELS") or data_folder() / "models").absolute()


@contextmanager
def replacing(path: Path, durable: bool = True) -> Iterator[Path]:
    """Gives a spare path to write to, which then takes the place of `path` in one step, or not at all."""
    path = path.resolve()
    spare = path.with_name(f".{secrets.token_hex(6)}.part")  # Short, since Windows allows 260 characters in a path.
    try:
        yield spare
        if durable:
            with spare.open("r+b") as file:
                os.fsync(file.fileno())
        if _IS_WINDOWS:
            _replace_when_free(spare, path)
        else:
            with suppress(FileNotFoundError):
                spare.chmod(path.stat().st_mode)
            spare.replace(path)
    finally:
        with suppress(OSError):
            spare.unlink()


def _replace_when_free(spare: Path, path: Path) -> None:
    """Windows replaces no file that is open. Virus scanners and other runs hold one for a moment, Excel for good."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            spare.replace(path)
            return
        time.sleep(pause)
    reason = Message("{file} is open in another program, or is write-protected", file=path.name)
    raise PermissionError(errno.EACCES, reason)


def write_file(path: Path, writer: Callable[[Path], object]) -> None:
    """Whole or not at all, into a folder that is made if need be."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(path) as spare:
            writer(spare)
    except OSError as error:
        raise UserError("{path} cannot be written: {reason}.", path=path, reason=error.strerror or error) from None


def safe_name(name: str) -> str:
    """`name` as a file name that every system accepts."""
    return "-".join("".join(char if char.isalnum() else " " for char in name.lower()).split())[:80] or "result"


def free_path(path: Path) -> Path:
    """`path`, or else `path (2)`, `path (3)`, ..."""
    numbered = (path.with_name(f"{path.name} ({number})") for number in count(2))
    return next(candidate for candidate in chain([path], numbered) if not candidate.exists())
