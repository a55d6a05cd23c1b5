"""Reading the files of a corpus into shards. What an earlier build has finished is not done again."""

import hashlib
import json
import shutil
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path
from typing import IO

from workbench import memory
from workbench.errors import UserError
from workbench.linguistics.corpus.store import workers
from workbench.linguistics.corpus.store.folders import read_note, write_note
from workbench.linguistics.corpus.store.jobs import Job, Outcome, Reader
from workbench.linguistics.formats import chunks
from workbench.linguistics.formats.collection import XML_SUFFIXES, Member, member_at, members_within, most_unpacked
from workbench.linguistics.formats.kinds import FORMATS
from workbench.linguistics.formats.listing import ARCHIVES
from workbench.storage.packs import is_sealed, seal
from workbench.wording import Message, to_json

GROUP_SIZES = 3_000_000, 8_000_000, 16_000_000
"""The bytes of the files of one job, on average: the first of these that makes at most ten jobs, or else the last."""
_DISK_FOR_TEXT = 4.5
_RUNNING_TEXT = FORMATS["plain text"] + FORMATS["Markdown"] + FORMATS["JSON"]


def digest(description: object) -> str:
    """Short, since Windows allows 260 characters in a path."""
    return hashlib.sha256(json.dumps(description, sort_keys=True, default=str).encode()).hexdigest()[:24]


def _text_size(member: Member, looks_inside: bool = False) -> float:
    """A guess. Of most formats, much is markup, tags or pictures."""
    name, share = member.plain_name.lower(), 0.4
    if name.endswith(_RUNNING_TEXT):
        share = 1
    elif name.endswith(FORMATS["CoNLL-U"]):
        share = 0.2
    elif name.endswith(XML_SUFFIXES):
        share = 0.2 if looks_inside and _marks_words(member) else 0.7
    return share * member.sampled_size()


def _as_size(size: float) -> Message:
    return Message("{size:,.0f} MB", size=size / 1e6) if size < 1e9 else Message("{size:,.1f} GB", size=size / 1e9)


def _marks_words(member: Member) -> bool:
    with suppress(UserError):  # Reading it will report that.
        return b"</w>" in next(member.chunks(1 << 17, is_progress=False))
    return False


def _require(needed: float, free: int, folder: Path) -> None:
    if needed > free:
        raise UserError(
            "The corpus would need about {needed} in {folder}, where {free} are free. Make room, "
            "for example by deleting corpora that you no longer need, or read a part of the files.",
            needed=_as_size(needed),
            folder=folder.parent,
            free=_as_size(free),
        )


def require_room_to_unpack(files: list[Path], suffixes: Sequence[str], folder: Path, heed: Callable[[], None]) -> None:
    """For what the archives among these files hold, and for the shards of all, less those that the folder has."""
    archives = dict.fromkeys(file for file in files if file.name.lower().endswith(ARCHIVES))
    free = shutil.disk_usage(folder).free
    if sum(map(most_unpacked, archives)) <= free:  # Listing a packed tar takes as long as unpacking it.
        return
    unpacked, text = 0, sum(_text_size(member_at(file), looks_inside=True) for file in files if file not in archives)
    for archive in archives:
        for member in members_within(archive, suffixes, heed):
            unpacked += member.size
            text += _text_size(member, looks_inside=True)
    kept = sum(path.stat().st_size for path in folder.glob("*.shard"))
    _require(unpacked + max(_DISK_FOR_TEXT * text - kept, 0), free, folder)


def _groups(members: Sequence[Member], size: int) -> Iterator[list[Member]]:
    """A file's name and size decide whether a group ends with it, so an added file changes no other group."""
    group: list[Member] = []
    filled = 0
    for member in members:
        if group and member.likely_size > size:
            yield group
            group, filled = [], 0
        group.append(member)
        filled += member.likely_size
        if zlib.crc32(digest(member.name).encode()) / 2**32 < member.likely_size / size or filled > 3 * size:
            yield group
            group, filled = [], 0
    if group:
        yield group


class Build:
    def __init__(
        self, folder: Path, recipe: str, reader: Reader, work: workers.Spreading, fingerprint: Callable[[Path], str]
    ) -> None:
        """`recipe` stands for all that the shards depend on besides their files."""
        self._folder, self._recipe, self._reader, self._work = folder, recipe, reader, work
        self._fingerprint, self._collection = fingerprint, reader.reading.collection
        self._members = self._collection.read_directly
        self._size, self._done = sum(member.size for member in self._members) or 1, 0
        self._has_cluster = work.has_cluster and all(member.path for member in self._members)

    def outcomes(self) -> dict[str, Outcome]:
        """By the keys of their jobs, in the order of the files."""
        files = self._reader.files(self._reader.reading.selection)
        large = {one for one in self._members if one.likely_size > chunks.SIZE and files.has_token_lines(one)}
        total = sum(member.likely_size for member in self._members)
        groups = _groups(self._members, next((size for size in GROUP_SIZES if total <= 10 * size), GROUP_SIZES[-1]))
        jobs = [self._job([member.name for member in group]) for group in groups]
        found = {job.key: outcome for job in jobs if (outcome := self._kept(job.key))}
        self._done = sum(self._size_of(job) for job in jobs if job.key in found)
        missing = [job for job in jobs if job.key not in found]
        self._require_room(missing, large, found.values())
        streamed = [job for job in missing if self._collection.members[job.names[0]] in large]
        found |= self._read_whole([job for job in missing if job not in streamed])
        found |= {job.key: self._read_in_chunks(job) for job in streamed}
        return {job.key: found[job.key] for job in jobs}

    def _require_room(self, jobs: list[Job], large: set[Member], done: Iterable[Outcome]) -> None:
        """For these jobs. Shards that are of none that is `done` may be chunks of a large file, which then stay."""
        members = [self._collection.members[name] for job in jobs for name in job.names]
        sizes, free = {member: _text_size(member) for member in members}, shutil.disk_usage(self._folder).free
        others = set(self._folder.glob("*.shard")) - {self._folder / name for one in done for name in one.shards}
        of_large = _DISK_FOR_TEXT * sum(sizes[member] for member in large.intersection(members))
        kept = min(of_large, sum(path.stat().st_size for path in others))
        if (needed := _DISK_FOR_TEXT * sum(sizes.values()) - kept) > free:
            needed = _DISK_FOR_TEXT * sum(_text_size(member, looks_inside=True) for member in members) - kept
        _require(needed, free, self._folder)
        whole = (one for one in members if one not in large and not one.plain_name.lower().endswith(XML_SUFFIXES))
        if largest := max(whole, key=sizes.__getitem__, default=None):
            work = Message("The text of {file}", file=largest.name)
            memory.require(12 * sizes[largest], work, Message("Split it into several files."))

    def _state_of(self, name: str) -> str:
        """Of a file with its metadata, or of the names of all."""
        if not name:
            return digest(sorted(self._collection.members))
        if (member := self._collection.members.get(name)) is None:
            return "missing"
        content = self._fingerprint(member.path) if member.path else member.sha256
        return digest([name, member.key, content, self._reader.reading.given[name]])

    def _job(self, names: list[str]) -> Job:
        return Job(digest([self._recipe, list(map(self._state_of, names))]), tuple(names))

    def _size_of(self, job: Job) -> int:
        return sum(self._collection.members[name].size for name in job.names)

    def _kept(self, key: str) -> Outcome | None:
        if (note := read_note(self._folder / f"{key}.job")) is None:
            return None
        outcome = Outcome(**note)
        is_current = all(self._state_of(name) == state for name, state in outcome.asked.items())
        return outcome if is_current and all(is_sealed(self._folder / name) for name in outcome.shards) else None

    def _keep(self, key: str, outcome: Outcome, contents: dict[str, bytes]) -> Outcome:
        for name, content in contents.items():
            seal(self._folder / name, partial(_write, content))
        for name in outcome.shards if not outcome.is_chunked else ():
            (self._folder / name).with_suffix(".tagged").unlink(missing_ok=True)
        outcome = replace(outcome, asked={name: self._state_of(name) for name in outcome.asked})
        write_note(self._folder / f"{key}.job", asdict(outcome))
        return outcome

    def _heed(self) -> None:
        self._work.progress(0.95 * self._done / self._size)

    def _read_whole(self, jobs: list[Job]) -> dict[str, Outcome]:
        if self._has_cluster:
            done = workers.done_on_cluster(jobs, self._reader, self._work, self._fingerprint)
        else:
            done = workers.done_in_processes(jobs, self._reader, self._work, self._heed)
        found = {}
        for job, outcome, contents in done:
            found[job.key] = self._keep(job.key, outcome, contents)
            self._done += self._size_of(job)
        return found

    def _read_in_chunks(self, whole: Job) -> Outcome:
        reading, before = self._reader.reading, self._done
        member = replace(self._collection.members[whole.names[0]])
        member.progress = lambda read: setattr(self, "_done", before + read)
        found: dict[str, Outcome | None] = {}
        keys: list[str] = []

        def missing() -> Iterator[Job]:
            for chunk in self._reader.files(reading.selection).chunks(member):
                self._heed()
                content = hashlib.sha256(chunk.content).hexdigest(), digest(chunk.opening), chunk.documents_before
                keys.append(key := digest([self._recipe, member.name, member.key, reading.given[member.name], content]))
                if key not in found and not found.setdefault(key, self._kept(key)):
                    yield Job(key, whole.names, chunk)

        try:
            if self._has_cluster:
                done = workers.done_on_cluster(missing(), self._reader, self._work, self._fingerprint)
            else:
                done = workers.done_in_threads(missing(), self._reader, self._work, self._heed)
            for job, outcome, contents in done:
                found[job.key] = self._keep(job.key, outcome, contents)
        except UserError as error:
            reading.pass_over(member, error)
            return self._keep(whole.key, Outcome(failures={member.name: to_json(error.message)}), {})
        return self._keep(whole.key, _together(member.name, filter(None, map(found.get, keys))), {})


def _write(content: bytes, file: IO[bytes]) -> None:
    file.write(content)


def _together(name: str, of_chunks: Iterable[Outcome]) -> Outcome:
    whole = Outcome(is_chunked=True)
    for own in of_chunks:
        whole.shards += own.shards
        whole.checksum += own.checksum
        whole.left_out = sorted({*whole.left_out, *own.left_out})
        if own.files:
            whole.files[name] = whole.files.get(name, 0) + own.files[name]
    return whole if whole.files else replace(whole, failures={name: to_json(Message("It holds no text."))})
