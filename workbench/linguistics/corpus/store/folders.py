"""The corpora on the disk. Each source has a folder for each way in which it is read.

| File | Holds |
|---|---|
| `about.json` | What the user is shown |
| `KEY.job` | What came of reading some files or a chunk of one. It is written after its shards |
| `KEY-N.shard`, `KEY-N.tagged` | Some rows and their index; that index with the tagger's tags |
| `KEY.corpus` | The shards of the corpus with these files and this metadata. It is written last |
| `KEY.rows`, `KEY-N.lexicon` | Its attributes, and the names of a layer |
"""

import json
import shutil
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from workbench.errors import UserError
from workbench.files import corpora_folder, replacing
from workbench.storage.recent import Recent

ABOUT, LOCK = "about.json", "lock"
OPENED: Recent[Any] = Recent(8)
"""The corpora that this process has mapped, each with its `folder`."""


def read_note(path: Path) -> Any:
    """None if it is missing or damaged."""
    try:
        return json.loads(path.read_bytes())
    except (OSError, ValueError):
        return None


def write_note(path: Path, content: object) -> None:
    with replacing(path) as spare:
        spare.write_text(json.dumps(content), encoding="utf-8")


def size_of(folder: Path) -> int:
    size = 0
    for file in folder.iterdir():
        with suppress(OSError):
            size += file.stat().st_size
    return size


@dataclass(frozen=True)
class Listed:
    folder: Path
    source: str
    tokens: int | None
    """None if it has not been read to the end."""
    size: int
    built: float
    settings: dict[str, str]
    """Those in which it differs from another corpus of its source."""

    @property
    def name(self) -> str:
        settings = ", ".join(f"{key.replace('_', ' ')} = {value or '–'}" for key, value in self.settings.items())
        return f"{self.source} ({settings})" if settings else self.source


def corpora() -> list[Listed]:
    """The largest first."""
    found = []
    for note in corpora_folder().glob(f"*/{ABOUT}"):
        with suppress(OSError, TypeError, KeyError):
            about, folder = read_note(note), note.parent
            tokens = about["tokens"] if any(folder.glob("*.corpus")) else None
            if any(folder.glob("*.shard")):  # A source that was refused at once has none.
                found.append(
                    Listed(
                        folder,
                        about["source"],
                        tokens,
                        size_of(folder),
                        note.stat().st_mtime,
                        about.get("settings", {}),
                    )
                )
    return sorted((_with_differences(one, found) for one in found), key=lambda one: -one.size)


def _with_differences(corpus: Listed, every: list[Listed]) -> Listed:
    others = [one.settings for one in every if one.source == corpus.source]
    own = {key: value for key, value in corpus.settings.items() if any(one.get(key) != value for one in others)}
    return replace(corpus, settings=own)


def delete(corpus: Listed) -> None:
    """Its source stays, and is read again by the next run that needs it."""
    import filelock

    OPENED.forget(lambda opened: opened.folder == corpus.folder)
    try:
        with filelock.FileLock(corpus.folder / LOCK, timeout=0):
            for file in sorted(corpus.folder.iterdir(), key=lambda one: (one.suffix != ".corpus", one.name == ABOUT)):
                if file.name != LOCK:
                    file.unlink()
    except OSError:  # Windows deletes no file that is mapped.
        raise UserError(
            "The corpus of {source} is in use. Stop its run and close its results, and try again.", source=corpus.source
        ) from None
    shutil.rmtree(corpus.folder, ignore_errors=True)
