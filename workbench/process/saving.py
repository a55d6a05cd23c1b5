"""Opening and saving processes, and keeping their paths right when they move."""

import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import Path

from workbench.errors import UserError
from workbench.files import replacing
from workbench.process import rmp
from workbench.process.disk import look_nowhere
from workbench.process.graph import Listing, Node, Process, Written
from workbench.process.operator import Paths
from workbench.process.parameters import Destination, File, Folders, Sidecar, path_of
from workbench.process.registry import declaration
from workbench.process.settings import MACRO, find_parameter, read_settings


def load(path: Path) -> Process:
    try:
        with path.open("rb") as file:
            process = rmp.parse(file.read(rmp.LARGEST_FILE + 1))
    except OSError as error:
        raise UserError("The process {path} cannot be opened: {reason}.", path=path, reason=error.strerror) from None
    except UserError as error:
        raise UserError("The process {path} cannot be opened. {error}", path=path, error=error) from None
    process.path = Path(os.path.normpath(path.absolute()))
    return process


@dataclass(frozen=True)
class Move:
    """A save under another name."""

    path: Path
    copies: dict[Path, Path] = field(default_factory=dict)
    """Where each sidecar has gone."""

    def applied_to(self, process: Process) -> Process:
        """The process as it is in the new place. Its sidecars are copied there, unless that has been done."""
        there = moved(process, self.path)
        _take_sidecars_along(process, there, self.copies)
        return there


def save(process: Process, path: Path, copies: dict[Path, Path] | None = None) -> Process:
    """Write the file in one step, and give the process as it is in its new place. `copies` is filled as in `Move`."""
    move = Move(Path(os.path.normpath(path.absolute())), {} if copies is None else copies)
    try:
        saved = move.applied_to(process)
        with replacing(path) as spare:
            spare.write_bytes(rmp.serialize(saved))
    except OSError as error:
        raise UserError("The process cannot be saved as {path}: {reason}.", path=path, reason=error.strerror) from None
    return saved


def _sidecars(process: Process) -> Iterator[tuple[Node, Sidecar, Path]]:
    for node in process.root.walk():
        operator = declaration(node.key)
        for parameter in operator.parameters if operator else ():
            if operator and isinstance(parameter, Sidecar):
                values = read_settings(node, operator, process, look_nowhere).values
                if parameter.applies(values) or values[parameter.attribute].is_file():
                    yield node, parameter, Path(os.path.normpath(values[parameter.attribute]))


def has_sidecars(process: Process) -> bool:
    return any(_sidecars(process))


def _take_sidecars_along(process: Process, saved: Process, copies: dict[Path, Path]) -> None:
    """Copy them to the new place, never over a file that is there, and name them, so that renaming loses none."""
    assert saved.path is not None
    for old, parameter, source in _sidecars(process):
        new = saved.node(old.name)
        if new is None or MACRO.search(str(old.parameters.get(parameter.key))):
            continue
        if source not in copies and process.path != saved.path and source.parent == process.folder:
            names = (saved.path.stem + (f" ({n})" if n > 1 else "") + parameter.suffixes[0] for n in count(1))
            free = (saved.folder / name for name in names if saved.folder / name not in copies.values())
            copy = next(path for path in free if not path.exists())
            if source.is_file():
                with replacing(copy) as spare:
                    spare.write_bytes(source.read_bytes())
            copies[source] = copy
        if (target := copies.get(source, source)).parent == saved.folder:
            new.parameters[parameter.key] = target.name


def file_parameters(process: Process) -> Iterator[tuple[Node, File | Folders, str]]:
    """Each path that a parameter holds, as it is written."""
    for node in process.root.walk():
        operator = declaration(node.key)
        for parameter in operator.parameters if operator else ():
            written: Written = node.parameters.get(parameter.key, "")
            if isinstance(parameter, File) and isinstance(written, str) and written.strip():
                yield node, parameter, written
            elif isinstance(parameter, Folders) and isinstance(written, Listing):
                yield from ((node, parameter, folder) for _, folder in written.entries)


def path_macros(process: Process) -> set[str]:
    """The macros that are a path, or the folder at the start of one."""
    starts = (MACRO.fullmatch(text.replace("\\", "/").split("/")[0]) for _, _, text in file_parameters(process))
    return {start[1] for start in starts if start}


def repathed(process: Process, change: Callable[[Path], str]) -> Process:
    """A copy in which each path, and each macro that is one, is what `change` makes of the absolute path."""
    copy = deepcopy(process)
    macros = path_macros(process)

    def changed(text: str) -> str:
        of_other_system = os.name != "nt" and (text.startswith("//") or text[1:3] in (":\\", ":/"))
        if of_other_system or not text.strip() or any(text.startswith(f"%{{{name}}}") for name in macros):
            return text
        return change(Path(os.path.normpath(process.folder / path_of(text))))

    for node, key in {(id(node), one.key): (node, one.key) for node, one, _ in file_parameters(copy)}.values():
        written = node.parameters[key]
        node.parameters[key] = (
            changed(written)
            if isinstance(written, str)
            else Listing("list", tuple((name, changed(folder)) for name, folder in written.entries))
        )

    def is_path(name: str, key: str) -> bool:
        with suppress(UserError):
            return bool((node := process.node(name)) and isinstance(find_parameter(node, key), File))
        return False

    paths = Paths(lambda text: text if MACRO.match(text) else changed(text), is_path, macros)
    for node in copy.root.walk():
        if operator := declaration(node.key):
            node.parameters |= operator.repathed(node.parameters, paths)
    copy.macros = {name: changed(value) if name in macros else value for name, value in copy.macros.items()}
    return copy


def input_paths(process: Process) -> set[Path]:
    """The files and folders to read that its parameters and macros name, absolute. It does not touch the disk."""
    reading = deepcopy(process)
    for node, parameter, _ in list(file_parameters(reading)):
        if isinstance(parameter, Destination):
            del node.parameters[parameter.key]
    named: dict[Path, str] = {}
    repathed(reading, lambda path: named.setdefault(path, ""))
    return set(named)


def moved(process: Process, path: Path | None) -> Process:
    """A copy that lies at `path` and still names the same files: relative to it, or absolutely if it has no place."""

    def rebased(target: Path) -> str:
        return (
            Path(os.path.relpath(target, path.parent)) if path and path.anchor == target.anchor else target
        ).as_posix()

    return replace(repathed(process, rebased), path=path)
