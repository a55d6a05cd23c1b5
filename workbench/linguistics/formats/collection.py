"""The files of a corpus, wherever they lie: alone, in a folder, compressed or in archives."""

import bz2
import errno
import gzip
import hashlib
import io
import lzma
import posixpath
import re
import tarfile
import threading
import zipfile
import zlib
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path
from typing import IO, Any, cast
from urllib.parse import unquote

import pyarrow as pa

from workbench.errors import UserError
from workbench.linguistics.formats.listing import (
    ARCHIVES,
    MOST_FILES,
    OF_A_PROGRAM,
    Listing,
    comparable,
    list_folder,
    lists_of_people,
    plain_name,
    reason_to_skip,
)
from workbench.linguistics.formats.twins import unpacked_twins
from workbench.wording import Message, joined

XML_SUFFIXES = (".xml", ".tei", ".i5")
LARGEST = 2_000_000_000
"""Bytes of one file that is read whole, or of one archive, unpacked."""
HIGHEST_RATIO, _USUAL_RATIO, _ALWAYS_ALLOWED, _SAMPLED = 200, 5, 50_000_000, 10_000_000
DISK_IS_FULL = errno.ENOSPC, errno.EDQUOT
_UNPACKERS: dict[str, Callable[[IO[bytes]], Any]] = {".gz": gzip.open, ".xz": lzma.open, ".bz2": bz2.open}
_INCLUDED = re.compile(rb"<(?:\w+:)?include\s[^>]*?href\s*=\s*[\"']([^\"']+)")


class NoText(UserError):
    """The file is not a text of a kind that can be read. One among others is listed, and stops no run."""


def check_size(name: str, unpacked: int, packed: int, largest: float = LARGEST) -> None:
    if unpacked > largest:
        raise UserError("{name} holds more than {largest} GB. Unpack or split it.", name=name, largest=LARGEST // 10**9)
    if unpacked > max(_ALWAYS_ALLOWED, HIGHEST_RATIO * packed):
        raise UserError(
            "{name} unpacks to more than {highest_ratio} times its size, which no text does.",
            name=name,
            highest_ratio=HIGHEST_RATIO,
        )


@contextmanager
def unpacking(name: str) -> Iterator[None]:
    try:
        yield
    except (OSError, EOFError, RuntimeError, zlib.error, lzma.LZMAError, zipfile.BadZipFile, tarfile.TarError) as error:
        if getattr(error, "errno", None) in DISK_IS_FULL:  # That is no fault of the file's.
            raise
        cause = getattr(error, "strerror", "") or str(error).splitlines()[0]
        raise UserError("{name} cannot be read: {cause}.", name=name, cause=cause) from None


def _nothing(*given: object) -> None:
    pass


@dataclass(eq=False)
class Member:
    name: str
    """Its path within the corpus."""
    size: int
    open_raw: Callable[[], IO[bytes]]
    key: str = ""
    """What does not change when the corpus moves or is packed: its name, or its path where names repeat."""
    beside: Callable[[str], "Member | None"] = _nothing
    """Another file of the corpus, by its path within it."""
    progress: Callable[[int], None] = _nothing
    may_include: bool = False
    path: Path | None = None
    """If it is not in an archive."""
    sha256: str = ""
    """If it is."""

    @property
    def plain_name(self) -> str:
        return plain_name(self.name)

    @property
    def likely_size(self) -> int:
        """Unpacked."""
        return self.size * (1 if self.plain_name == self.name else _USUAL_RATIO)

    def sampled_size(self) -> float:
        """As `likely_size`, but a large packed file is judged by its start."""
        if self.plain_name == self.name or self.size < _SAMPLED:
            return self.likely_size
        read: list[int] = []
        with suppress(UserError):  # Reading it will report that.
            if start := next(replace(self, progress=read.append).chunks(2 * _SAMPLED)):
                return self.size * len(start) / read[0]
        return self.likely_size

    def chunks(self, size: int = 1 << 22, largest: float = float("inf"), is_progress: bool = True) -> Iterator[bytes]:
        """Its unpacked content. The last chunk is empty."""
        done, before = 0, b""
        with unpacking(self.name), self.open_raw() as raw:
            unpacker = _UNPACKERS.get(posixpath.splitext(self.name)[1].lower())
            file = unpacker(raw) if unpacker else raw
            while chunk := file.read(size):
                check_size(self.name, done := done + len(chunk), self.size, largest)
                self.may_include = self.may_include or b"XInclude" in before + chunk[:8]
                self.may_include = self.may_include or (
                    b"X" in chunk and b"XInclude" in chunk
                )  # One letter is found sooner.
                before = (before + chunk[-8:])[-8:]
                if is_progress:
                    self.progress(raw.tell() if unpacker else done)
                yield chunk
        yield b""

    def read(self) -> bytes:
        check_size(self.name, self.size, self.size)
        size = max(min(self.likely_size, 1 << 22), self.size, 1 << 14)  # A single chunk is not copied again.
        return b"".join(filter(None, self.chunks(size, LARGEST)))

    def opening(self) -> bytes:
        return next(self.chunks(4096, is_progress=False))

    def path_to(self, href: str) -> str:
        return posixpath.normpath(posixpath.join(posixpath.dirname(self.name), unquote(href).replace("\\", "/")))


def _opened(path: Path) -> IO[bytes]:
    return path.open("rb", 1 << 14)  # With a size given, Python does not ask whether it is a terminal.


def member_at(path: Path, name: str = "") -> Member:
    with unpacking(path.name):
        return Member(name or path.name, path.stat().st_size, partial(_opened, path), path.name, path=path)


def _within(spool: Path, start: int, size: int) -> IO[bytes]:
    with pa.memory_map(str(spool)) as file:
        file.seek(start)
        return cast(IO[bytes], pa.BufferReader(file.read_buffer(size)))


def _entries(archive: Path) -> Iterator[tuple[str, int, Callable[[], Any] | None]]:
    """Each file's name and size, and how to open it unless it is a link or the like."""
    if zipfile.is_zipfile(archive):
        with zipfile.ZipFile(archive) as zipped:
            for one in zipped.infolist():
                if not one.is_dir():
                    yield one.filename, one.file_size, partial(zipped.open, one)
    else:
        with tarfile.open(archive) as tarred:
            for entry in tarred:
                if not entry.isdir():
                    yield entry.name, entry.size, partial(tarred.extractfile, entry) if entry.isfile() else None


def _sorted_out(
    archive: Path, prefix: str, suffixes: Sequence[str], largest: float
) -> Iterator[tuple[str, Member | Message]]:
    """By name, each file or why it is passed over. A file can be read only until the next is asked for."""
    unpacked = 0
    with unpacking(archive.name):
        for number, (written, size, open_entry) in enumerate(_entries(archive)):
            check_size(archive.name, unpacked := unpacked + size, archive.stat().st_size, largest)
            if number >= MOST_FILES:
                raise UserError("{file} holds more than {limit:,} files.", file=archive.name, limit=MOST_FILES)
            name = prefix + posixpath.normpath(written.replace("\\", "/"))
            if reason := reason_to_skip(name, suffixes):
                yield name, reason
            elif open_entry is None:
                yield name, Message("It is a link, and not the file itself.")
            else:
                yield name, Member(name, size, open_entry)


def members_within(archive: Path, suffixes: Sequence[str], heed: Callable[[], None]) -> Iterator[Member]:
    """Those that unpacking it would give, one at a time. Nothing is written."""
    for _, found in _sorted_out(archive, "", suffixes, float("inf")):
        heed()
        if isinstance(found, Member):
            yield found


def most_unpacked(archive: Path) -> int:
    """In bytes. One that holds more is refused."""
    return max(_ALWAYS_ALLOWED, HIGHEST_RATIO * member_at(archive).size)


def listing_of(path: Path, suffixes: Sequence[str]) -> Listing:
    """For a single file: itself, and those in or below its folder that it includes or that name its speakers."""
    if path.is_dir():
        return list_folder(path, suffixes)
    root, files, seen = path.parent, [path], {path}
    for file in files:
        member = member_at(file, file.relative_to(root).as_posix())
        names = includes_of(member)
        if file == path and member.plain_name.lower().endswith(XML_SUFFIXES):
            names += lists_of_people(member.name)
        elif posixpath.basename(member.name) in lists_of_people(path.name):
            names = [name for name in names if "listPerson" in name]
        for name in names:
            target = root / name
            inside = not name.startswith(("..", "/")) and target.resolve().is_relative_to(root.resolve())
            if inside and target.is_file() and target not in seen:
                seen.add(target)
                files.append(target)
    return Listing(files)


class Collection:
    """Gives the files to read, in the order of their names. One that another includes is read through that."""

    def __init__(
        self,
        path: Path,
        suffixes: Sequence[str],
        progress: Callable[[float], None] = _nothing,
        spool: Path | None = None,
        listing: Listing | None = None,
    ) -> None:
        """Archives are unpacked into the one file `spool`, or else into memory. No name in them reaches the disk."""
        self._progress, self._suffixes, self._spool = progress, suffixes, spool
        self._asked: dict[int, set[str]] = {}
        self.members: dict[str, Member] = {}
        """By name, with those that are included."""
        listing = listing or listing_of(path, suffixes)
        self.skipped = dict(listing.skipped)
        self.is_one_file = not path.is_dir() and not path.name.lower().endswith(ARCHIVES)
        self._chosen = path.name if self.is_one_file else ""
        depth = len((path if path.is_dir() else path.parent).parts)
        archives = {}
        for file in listing.files:
            name = "/".join(file.parts[depth:])
            if name.lower().endswith(ARCHIVES):
                prefix = f"{name}/" if path.is_dir() else ""
                archives[prefix] = self._unpack(file, prefix)
            else:
                self.members[name] = member_at(file, name)
        for name in unpacked_twins(self.members, archives):
            del self.members[name]
            self.skipped[name] = Message("The folder also holds it unpacked.")
        if not self.members:
            nothing = Message(
                "{file} holds no file that ends in {endings}.", file=path.name, endings=", ".join(suffixes)
            )
            raise UserError(joined(" ", [nothing, first_reason(self.skipped)]))
        shorts = [member.plain_name.rpartition("/")[2] for member in self.members.values()]
        names = Counter(shorts)
        for member, short in zip(self.members.values(), shorts, strict=True):
            member.key, member.beside = short if names[short] == 1 else member.name, self._beside
        tops = {name.partition("/")[0] + "/" for name in self.members}
        self._top = tops.pop() if len(tops) == 1 and not path.is_dir() else ""

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_progress": _nothing}

    @property
    def asked(self) -> set[str]:
        """The names of the files that others have looked for, in this thread. A cluster's worker has several."""
        return self._asked.setdefault(threading.get_ident(), set())

    def _beside(self, name: str) -> Member | None:
        self.asked.add(name)
        return self.members.get(name)

    def subfolder(self, name: str) -> str:
        """The one folder that holds all of an archive does not count."""
        return posixpath.dirname(name.removeprefix(self._top))

    def _unpack(self, archive: Path, prefix: str) -> set[str]:
        """Gives the names of its files."""
        names = set()
        with unpacking(archive.name):
            for name, found in _sorted_out(archive, prefix, self._suffixes, float("inf") if self._spool else LARGEST):
                self._progress(0)
                if not isinstance(found, Member):
                    self.skipped[name] = found
                    continue
                if name in self.members:
                    self.skipped[name] = Message("The archive holds it twice. Only the later one is read.")
                self.members[name] = self._unpacked(name, found.size, found.open_raw())
                names.add(name)
        return names

    def _unpacked(self, name: str, size: int, entry: IO[bytes]) -> Member:
        if self._spool is None:
            return Member(name, size, partial(io.BytesIO, entry.read(size)))
        with self._spool.open("ab") as file:
            start, digest = file.tell(), hashlib.sha256()
            while block := entry.read(min(start + size - file.tell(), 1 << 22)):
                self._progress(0)
                digest.update(block)
                file.write(block)
        return Member(name, size, partial(_within, self._spool, start, size), sha256=digest.hexdigest())

    @cached_property
    def by_comparable_name(self) -> dict[str, str]:
        """The files' names, by how a table may write them: without folder, and with or without ending."""
        names: dict[str, str] = {}
        for name, member in self.members.items():
            base = comparable(posixpath.basename(member.plain_name))
            names |= {base: name, posixpath.splitext(base)[0]: name}
        return names

    @cached_property
    def read_directly(self) -> list[Member]:
        if self._chosen:
            return [self.members[self._chosen]]
        included = {name for member in self.members.values() for name in includes_of(member)}
        members = [self.members[name] for name in sorted(self.members, key=lambda name: name.split("/"))]
        return [member for member in members if member.name not in included] or members

    def __iter__(self) -> Iterator[Member]:
        size, done = sum(member.size for member in self.members.values()) or 1, 0
        for member in self.read_directly:
            member.progress = lambda read, done=done: self._progress((done + read) / size)  # type: ignore[misc]
            yield member
            done += member.size


def first_reason(skipped: Mapping[str, str]) -> str:
    """Why the first file that a user may have meant was passed over."""
    meant = (
        Message("{file}: {reason}", file=name, reason=reason)
        for name, reason in skipped.items()
        if reason != OF_A_PROGRAM
    )
    return next(meant, "")


def includes_of(member: Member) -> list[str]:
    """The paths that it names with XInclude, as far as its opening announces any."""
    try:
        if member.plain_name.lower().endswith(XML_SUFFIXES) and re.search(rb"XInclude|teiCorpus", member.opening()):
            hrefs = [href for chunk in member.chunks() for href in _INCLUDED.findall(chunk)]
            return [member.path_to(href.decode(errors="replace")) for href in hrefs]
    except UserError:
        pass  # Reading it will report that.
    return []
