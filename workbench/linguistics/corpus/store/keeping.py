"""Finding the corpus of some files on the disk, or building it there."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from importlib import metadata
from pathlib import Path
from typing import Protocol

from workbench.errors import UserError
from workbench.linguistics.corpus.index.shard import LEMMA, OWN_TAG, WORD
from workbench.linguistics.corpus.store.building import Build, digest, require_room_to_unpack
from workbench.linguistics.corpus.store.catalogue import note_outcomes, write_catalogue
from workbench.linguistics.corpus.store.corpus import Corpus
from workbench.linguistics.corpus.store.folders import ABOUT, LOCK, OPENED, read_note, write_note
from workbench.linguistics.corpus.store.jobs import Reader
from workbench.linguistics.corpus.store.workers import Spreading
from workbench.linguistics.formats.collection import DISK_IS_FULL, first_reason
from workbench.storage.parts import DamagedError
from workbench.wording import Message, joined

VERSION = 12
"""Of the shards and of how files are read into them. Corpora of another version are built anew."""
_LIBRARIES = ("HanTa", "icu4py", "py3langid", "simplemma")
"""Those whose data decide what a shard holds."""
_SPOOL = "unpacked"
_WITH_OTHER_METADATA = 2


class Keeping(Spreading, Protocol):
    def fingerprint(self, path: Path) -> str: ...

    def has_changed(self, path: Path) -> bool: ...

    def corpora_folder(self) -> Path: ...


@dataclass(frozen=True)
class Source:
    path: Path
    files: list[Path]
    suffixes: Sequence[str]
    """Of the files in archives that are read."""
    settings: Mapping[str, object]
    """All that says how they are read."""
    notices: object
    """What else the corpus depends on, such as a table of metadata."""
    reader: Callable[[Path, Path], Reader]
    """From the corpus's folder, and the file into which archives are unpacked."""


@cache
def _program() -> str:
    return digest([VERSION, *map(metadata.version, _LIBRARIES)])


def corpus_of(source: Source, work: Keeping) -> Corpus:
    folder = work.corpora_folder() / digest([source.path.resolve(), source.settings])
    depth = len(source.path.parts) - source.path.is_file()
    files = digest([_program(), [(path.parts[depth:], work.fingerprint(path)) for path in source.files]])
    key = digest([files, source.notices])
    with suppress(DamagedError):
        return Corpus.at(folder, key)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with _locked(folder, work):
            with suppress(DamagedError):  # Another run may have built it meanwhile.
                return Corpus.at(folder, key)
            return _build(source, folder, key, files, work)
    except OSError as error:
        if error.errno in DISK_IS_FULL:
            raise UserError(
                "The disk of {folder} is full. Make room, for example by deleting corpora that you no longer need. "
                "The next run goes on where this one stopped.",
                folder=folder.parent,
            ) from None
        raise UserError(
            "The corpus cannot be kept in {folder}: {reason}.", folder=folder.parent, reason=error.strerror or error
        ) from None


@contextmanager
def _locked(folder: Path, work: Keeping) -> Iterator[None]:
    import filelock

    lock = filelock.FileLock(folder / LOCK, timeout=0.2)
    while not lock.is_locked:
        work.progress(0)
        with suppress(filelock.Timeout):
            lock.acquire()
    try:
        yield
    finally:
        lock.release()


def _build(source: Source, folder: Path, key: str, files: str, work: Keeping) -> Corpus:
    settings = {name: "" if value is None else str(value) for name, value in source.settings.items()}
    about = {"source": str(source.path.resolve()), "settings": settings, "tokens": None}
    write_note(folder / ABOUT, read_note(folder / ABOUT) or about)
    (spool := folder / _SPOOL).unlink(missing_ok=True)
    require_room_to_unpack(source.files, source.suffixes, folder, lambda: work.progress(0))
    try:
        reader = source.reader(folder, spool)
        recipe = digest([_program(), reader.reading.collection.is_one_file])
        outcomes = Build(folder, recipe, reader, work, work.fingerprint).outcomes()
    finally:
        _clear(folder, spool.__eq__)
    if changed := next(filter(work.has_changed, source.files), None):
        _clear(folder, lambda file: file.suffix == ".job")
        raise UserError("The file {path} changed while it was read. Run the process again.", path=changed)
    note_outcomes(outcomes.values(), reader.reading)
    if not any(outcome.files for outcome in outcomes.values()):
        nothing = Message("No text was found in {file}.", file=source.path.name)
        raise UserError(joined(" ", [nothing, first_reason(reader.reading.skipped())]))
    _clear(folder, lambda file: file.name.startswith(key))
    note = write_catalogue(folder / f"{key}.rows", outcomes, reader.reading)
    write_note(folder / f"{key}.corpus", note | {"files' state": files})
    corpus = Corpus.at(folder, key)
    index = corpus.stored.opened.index
    layers = list(filter(index.has, (WORD, LEMMA, OWN_TAG)))
    work.map(index.lexicon, dict.fromkeys([*layers, *map(index.as_written, layers)]))
    write_note(folder / ABOUT, about | {"tokens": index.size})
    _clear_outdated(folder, key, files)
    return corpus


def _clear(folder: Path, is_outdated: Callable[[Path], bool]) -> None:
    for file in sorted(filter(is_outdated, folder.iterdir()), key=lambda file: file.suffix != ".corpus"):
        with suppress(OSError):  # On Windows, a file stays while any program has it mapped.
            file.unlink()


def _clear_outdated(folder: Path, key: str, files: str) -> None:
    """The latest corpora of the same files with other metadata stay, since another process may use them."""
    current = {Path(ABOUT).stem, LOCK}
    paths = sorted(folder.glob("*.corpus"), key=lambda path: (path.stem != key, -path.stat().st_mtime_ns))
    alike = [(path, note) for path in paths if (note := read_note(path)) and note["files' state"] == files]
    for path, note in alike[: _WITH_OTHER_METADATA + 1]:
        current |= {path.stem, *note["jobs"], *(name.partition("-")[0] for name in note["shards"])}
    OPENED.forget(lambda opened: opened.folder == folder and opened.key not in current)
    _clear(folder, lambda file: file.stem.partition("-")[0] not in current)
