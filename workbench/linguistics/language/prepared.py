"""Libraries' data in a form that opens at once. It is made on first use, and kept with the compiled kernels."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from importlib import metadata
from typing import Any

from workbench.files import kernel_folder
from workbench.storage.packs import Pack, seal, write_pack
from workbench.storage.parts import DamagedError

_VERSION = 3
"""Of the forms in which the data are kept, and of how they are mended."""


def prepared(library: str, name: str, make: Callable[[], Mapping[str, Any]]) -> Pack | Mapping[str, Any]:
    """What `make` gives: flat arrays and plain values. Where nothing can be written, each process makes them."""
    path = kernel_folder() / f"{library}-{metadata.version(library)}-{_VERSION}" / f"{name}.pack"
    with suppress(DamagedError, OSError):
        return Pack(path)
    import filelock

    values = None
    with suppress(DamagedError, OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with filelock.FileLock(path.with_suffix(".lock")):
            with suppress(DamagedError):  # Another process may have made it meanwhile.
                return Pack(path)
            seal(path, partial(write_pack, values := make()))
            return Pack(path)
    return values or make()
