"""A process with all that it reads and the record of a run, in one zip file."""

import hashlib
import io
import os
import re
import shutil
import tempfile
import zipfile
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from copy import deepcopy
from pathlib import Path
from typing import Any

from workbench.data.collection import Collection as ResultCollection
from workbench.data.stored_file import write_result
from workbench.engine.cache import Cache
from workbench.engine.events import Carried
from workbench.errors import UserError
from workbench.files import shipped, write_file
from workbench.process import rmp
from workbench.process.graph import Process
from workbench.process.parameters import Destination, File, Sidecar, path_of
from workbench.process.registry import declaration
from workbench.process.saving import input_paths, load, path_macros, repathed
from workbench.process.settings import MACRO, macros_used, read_settings
from workbench.storage import archives
from workbench.storage.parts import DamagedError

SUFFIX, VERSION = ".zip", 2
LINES_OF = "lines of"
"""In a bundle's record: the queries whose lines it holds in place of their corpus."""
Record = dict[str, Any]
_FORBIDDEN = re.compile(r"[\\:\0]|(^|/)([. ]*|(con|prn|aux|nul|com\d|lpt\d)(\.[^/]*)?)(/|$)", re.IGNORECASE)
_RAPIDMINERS_PERSONAL_SETTINGS = ("logfile", "resultfile", "notification_email")


def is_bundle(path: Path) -> bool:
    """A corpus may be a zip file too."""
    with suppress(OSError, zipfile.BadZipFile), zipfile.ZipFile(path) as archive:
        return "bundle.json" in archive.namelist()
    return False


def files_read(process: Process, record: Record) -> dict[Path, str]:
    """With their hashes."""
    return {Path(os.path.normpath(process.folder / name)): sha256 for name, sha256 in record["files"].items()}


def outside_files(process: Process, files: Iterable[Path], chosen: Collection[Path]) -> list[Path]:
    """Those that lie neither in the process's folder nor in what the user has chosen, wherever links lead.

    A process from someone else may name any file, so these are packed only with the user's consent.
    """
    own = {Path(os.path.realpath(path)) for path in (process.folder, shipped("processes"), *chosen)}
    real = {file: Path(os.path.realpath(file)) for file in files}
    return [file for file, path in real.items() if own.isdisjoint((path, *path.parents))]


def _without_traces(process: Process) -> Process:
    """A copy that names its sidecars, writes into the output folder, and has no path that it does not need."""
    copy = deepcopy(process)
    for node in copy.root.walk():
        operator = declaration(node.key)
        for one in operator.parameters if operator else ():
            if not (operator and isinstance(one, File)):
                continue
            values = read_settings(node, operator, process).values
            if not one.applies(values):
                node.parameters.pop(one.key, None)
            elif isinstance(one, Sidecar) and node.enabled:
                node.parameters[one.key] = str(values[one.attribute])
            elif isinstance(one, Destination) and not one.is_read_back and values[one.attribute] != Path():
                node.parameters[one.key] = "%{output_folder}/" + values[one.attribute].name
    for key in _RAPIDMINERS_PERSONAL_SETTINGS:
        copy.root.parameters.pop(key, None)
    idle = path_macros(process) - path_macros(copy)
    idle |= {name for name, value in copy.macros.items() if path_of(value).is_absolute()} - macros_used(copy)
    copy.macros = {name: value for name, value in copy.macros.items() if name not in idle}
    return copy


def _spelt_out(process: Process) -> set[Path]:
    """The paths that anyone can work out from its parameters and macros."""
    paths = input_paths(process)
    for node in process.root.walk():
        if operator := declaration(node.key):
            values = read_settings(node, operator, process).values.values()
            paths |= {Path(os.path.normpath(value)) for value in values if isinstance(value, Path)}
    return paths


def _outermost(paths: Iterable[Path]) -> list[Path]:
    folders = {path if path.is_dir() else path.parent for path in paths}
    return sorted(folder for folder in folders if folders.isdisjoint(folder.parents))


def _places(process: Process, read: Collection[Path]) -> Callable[[Path], str]:
    """Gives a path's name in the bundle. The folders above those that the process names do not show in it."""
    named: dict[Path, str] = {}
    repathed(process, lambda path: named.setdefault(path, ""))
    on_the_way = {path for file in read for path in (file, *file.parents)}
    leading = {path for path in named if path in on_the_way or MACRO.search(str(path))}
    bases = _outermost(leading) + _outermost(named.keys() - leading)

    def inside(path: Path) -> str:
        for number, base in enumerate(bases, 1):
            if path.is_relative_to(base):
                return (Path("data", str(number)) / path.relative_to(base)).as_posix()
        raise UserError(
            "{path} cannot go into a bundle, since no file parameter or macro of the process leads to it.", path=path
        )

    return inside


def _vector_files(carried: list[Carried]) -> dict[Path, bytes]:
    """The content of each file of vectors, from the cache."""
    by_file: dict[Path, list[Any]] = {}
    for one in carried:
        own = by_file.setdefault(Path(os.path.normpath(one["file"])), [])
        if one["stored"] not in own:
            own.append(one["stored"])
    contents, shelf = {}, Cache().shelf
    for file, own in by_file.items():
        try:
            vectors = tuple(map(shelf.get, own))
        except DamagedError:
            raise UserError("The lines' vectors are not in the cache, so the bundle cannot hold them.") from None
        write_result(ResultCollection(vectors, tuple(one.model for one in vectors)), content := io.BytesIO())
        contents[file] = content.getvalue()
    return contents


def write_bundle(
    process: Process, record: Record, path: Path, left_out: Collection[Path] = (), outside: Collection[Path] = ()
) -> None:
    """`record` is that of a run of this very process, which `without_unused_files` has given.

    Of the files that are left out, the recipient learns the names and hashes. Of those that also lie `outside`, the
    bundle tells no more than the process does.
    """
    read = files_read(process, record)
    left_out = read.keys() & left_out
    name = process.path.name if process.path else "process.rmp"
    if path.resolve() in {file.resolve() for file in read}:
        raise UserError("The process reads {file}. Choose another name for the bundle.", file=path.name)
    if path.suffix.lower() != SUFFIX or (path.exists() and not is_bundle(path)):
        raise UserError(
            "A bundle's name must end in {suffix}, and it replaces only a bundle. Choose another than {file}.",
            suffix=SUFFIX,
            file=path.name,
        )
    portable = _without_traces(process)
    carried = _vector_files(record.get("carried", []))
    read = {file: sha256 for file, sha256 in read.items() if file not in carried}
    place = _places(portable, [*read, *carried])
    packed = repathed(portable, place)
    xml = rmp.serialize(packed)
    unnamed = set(left_out) & set(outside)
    run: dict[str, Any] = record | {
        "files": {place(file): sha256 for file, sha256 in read.items() if file not in unnamed},
        "macros": packed.macros,
        "results": [],
        "folder": ".",
        "xml": xml.decode(),
        "operators": [{key: value for key, value in one.items() if key != "summary"} for one in record["operators"]],
    }
    for of_this_computer in ("carried", "stored"):
        run.pop(of_this_computer, None)
    run["files"] |= {place(file): hashlib.sha256(content).hexdigest() for file, content in carried.items()}
    lacking = {place(file) for file in left_out if file not in unnamed}
    named = _spelt_out(portable)
    for file in unnamed:
        nearest = next((one for one in (file, *file.parents) if one in named), None)
        lacking.add(place(nearest) if nearest else "/".join(place(file).split("/")[:2]))

    def write(spare: Path) -> None:
        with zipfile.ZipFile(spare, "w") as archive:
            archives.write_manifest(
                archive, "bundle", VERSION, {"process": name, "left out": sorted(lacking), "run": run}
            )
            archive.writestr(archives.entry(name), xml)
            for file, content in carried.items():
                archive.writestr(archives.entry(place(file)), content)
            for file in read:
                if file not in left_out and _add(archive, file, place(file)) != read[file]:
                    raise UserError("{file} has changed since the run. Export the bundle again.", file=file)

    write_file(path, write)


def _add(archive: zipfile.ZipFile, file: Path, name: str) -> str:
    """Gives the hash of what was packed."""
    digest = hashlib.sha256()
    with file.open("rb") as source, archive.open(archives.entry(name), "w", force_zip64=True) as target:
        while chunk := source.read(1 << 22):
            digest.update(chunk)
            target.write(chunk)
    return digest.hexdigest()


def unpack(path: Path, folder: Path) -> tuple[Process, Record, list[str]]:
    """Into a new folder, whole or not at all. Gives the process, the record of its run, and the files left out."""
    with archives.opened(path, "bundle", VERSION) as (archive, manifest):
        names = [info.filename for info in archive.infolist() if not info.is_dir()]
        if unsafe := next((name for name in (*names, manifest["process"]) if _FORBIDDEN.search(name)), None):
            raise UserError(
                "{file} holds a file called {name}, which could land outside its folder.",
                file=path.name,
                name=repr(unsafe),
            )
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".", dir=folder.parent) as spare:
            for name in names:
                (target := Path(spare, "bundle", name)).parent.mkdir(parents=True, exist_ok=True)
                with archive.open(name) as source, target.open("xb") as file:
                    shutil.copyfileobj(source, file)
            load(Path(spare, "bundle", manifest["process"]))
            Path(spare, "bundle").rename(folder)
        return load(folder / manifest["process"]), dict(manifest["run"]), list(manifest["left out"])
