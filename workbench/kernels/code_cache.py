"""Compiled kernels on disk. numba's own cache runs whatever its files hold, so a damaged one can crash the program.

Here each variant of a kernel is one file that starts with a checksum. A file that fails it is compiled anew and
replaced. Where nothing can be written, kernels are compiled in every process.
"""

import hashlib
import inspect
import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import llvmlite
import numba
import numpy as np
from numba.core.compiler import CompileResult
from numba.core.runtime import rtsys
from numba.core.serialize import dumps

from workbench.files import kernel_folder, replacing

_CHECKSUM_BYTES = 32


@cache
def _sources_hash(folder: Path) -> str:
    """A kernel's code includes the kernels that it calls, which may lie in any file beside its own."""
    return hashlib.sha256(b"".join(path.read_bytes() for path in sorted(folder.glob("*.py")))).hexdigest()


def _checksum(path: Path, content: bytes) -> bytes:
    """It covers the name, so that one kernel's file cannot stand in for another's."""
    return hashlib.sha256(path.name.encode() + content).digest()


class CodeCache:
    """What a numba dispatcher asks of its cache."""

    def __init__(self, function: Callable[..., object]) -> None:
        self._function = function
        # Read now, while the files are those that were just imported.
        self._sources = _sources_hash(Path(__file__).parent), _sources_hash(Path(inspect.getfile(function)).parent)

    @property
    def cache_path(self) -> str:
        return str(kernel_folder())

    def load_overload(self, signature: Any, target: Any) -> Any:
        """The compiled kernel, or None."""
        path = self._path(signature, target.codegen())
        try:
            stored = path.read_bytes()
        except OSError:
            return None
        checksum, content = stored[:_CHECKSUM_BYTES], stored[_CHECKSUM_BYTES:]
        if checksum != _checksum(path, content):
            return None
        rtsys.initialize(target)  # numba's own cache also loads all of its compiler, which takes ten times as long.
        stored_signature, pieces = pickle.loads(content)
        return CompileResult._rebuild(target, *pieces) if stored_signature == signature else None

    def save_overload(self, signature: Any, compiled: Any) -> None:
        if compiled.lifted or compiled.library.has_dynamic_globals:  # It holds addresses of this process.
            return
        path = self._path(signature, compiled.codegen)
        content = dumps((signature, compiled._reduce()))
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            with replacing(path, durable=False) as spare:
                spare.write_bytes(_checksum(path, content) + content)

    def _path(self, signature: Any, codegen: Any) -> Path:
        function = self._function
        constants = dumps([cell.cell_contents for cell in function.__closure__ or ()])
        program = self._sources, sys.version, numba.__version__, llvmlite.__version__, np.__version__
        processor = codegen.magic_tuple()
        variant = function.__module__, function.__qualname__, function.__code__.co_firstlineno, constants, signature
        name = f"{function.__name__}-{_short_hash((processor, variant))}.nbc"
        return kernel_folder() / _short_hash(program) / name


def _short_hash(description: object) -> str:
    """Windows allows 260 characters in a path."""
    return hashlib.sha256(repr(description).encode()).hexdigest()[:24]
