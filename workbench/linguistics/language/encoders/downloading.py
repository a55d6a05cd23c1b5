"""Fetching models from Hugging Face. Its own client starts a download anew after every interruption."""

import os
import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from workbench.errors import UserError
from workbench.files import models_folder
from workbench.linguistics.language.encoders.catalogue import Pretrained
from workbench.storage.fingerprints import Fingerprints
from workbench.wording import Message, joined
from workbench.work import Work

_HUB = "https://huggingface.co"
_PATIENCE, _ATTEMPTS = 300, 3
"""Seconds without a byte, and how often a broken connection is taken up again."""


def folder_of(model: Pretrained) -> Path:
    return models_folder() / model.short_name


def _is_sound(path: Path, size: int, sha256: str) -> bool:
    return path.is_file() and path.stat().st_size == size and Fingerprints().of(path) == sha256


def _lacking(model: Pretrained) -> list[str]:
    return [name for name, known in model.files.items() if not _is_sound(folder_of(model) / name, *known)]


def _question(needed: list[tuple[Pretrained, str]]) -> Message:
    models = {model.name: model for model, _ in needed}.values()
    damaged = [path for model, name in needed if (path := folder_of(model) / name).exists()]
    offer = Message(
        "It needs to download {size:,} MB from huggingface.co, once: {models}. None of your text leaves this computer.",
        size=max(round(sum(model.files[name][0] for model, name in needed) / 1e6), 1),
        models=joined(
            ", ", (Message("{name} (licence: {licence})", name=one.name, licence=one.licence) for one in models)
        ),
    )
    return joined(" ", [Message("{file} is damaged.", file=damaged[0]) if damaged else "", offer])


def provide(models: Sequence[Pretrained], work: Work, progress: Callable[[float], None]) -> None:
    """Afterwards each lies whole in its folder. What is missing or damaged is downloaded, if the user allows it."""
    needed = [(model, name) for model in models for name in _lacking(model)]
    if not needed:
        return
    work.permit_download(models[-1].short_name, _question(needed))
    total, done = sum(model.files[name][0] for model, name in needed), 0

    def report(size: int) -> None:
        arrived = done + size
        work.announce(Message("downloading, {done:,.0f} of {size:,.0f} MB", done=arrived / 1e6, size=total / 1e6))
        progress(arrived / total)

    for model, name in needed:
        _fetch(model, name, report)
        done += model.files[name][0]
    work.announce("")


@contextmanager
def _alone(folder: Path, wait: Callable[[], None]) -> Iterator[None]:
    """Several computers may share the folder."""
    import filelock

    lock = filelock.FileLock(folder / ".lock")
    while not lock.is_locked:
        wait()
        with suppress(filelock.Timeout):
            lock.acquire(timeout=0.5)
    try:
        yield
    finally:
        lock.release()


def _fetch(model: Pretrained, name: str, progress: Callable[[int], None]) -> None:
    folder, (size, sha256) = folder_of(model), model.files[name]
    address = f"{os.environ.get('HF_ENDPOINT', _HUB).rstrip('/')}/{model.name}/resolve/{model.revision}/{name}"
    part = folder / f"{name}.part"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with _alone(folder, lambda: progress(0)):
            if _is_sound(folder / name, size, sha256):
                return
            part.touch()
            if shutil.disk_usage(folder).free < size - part.stat().st_size:
                raise UserError("The disk of {folder} has no room for {size:,.0f} MB.", folder=folder, size=size / 1e6)
            _continue(address, part, size, progress)
            if not _is_sound(part, size, sha256):
                part.unlink()
                raise UserError("{file} arrived damaged. Run again to download it anew.", file=name)
            part.replace(folder / name)
    except OSError as error:
        raise UserError(
            "The model cannot be kept in {folder}: {reason}. WORKBENCH_MODELS can name another folder.",
            folder=folder,
            reason=error.strerror,
        ) from None


def _continue(address: str, part: Path, size: int, progress: Callable[[int], None]) -> None:
    import httpx

    if os.environ.get("HF_HUB_OFFLINE", "").lower() in ("1", "true", "yes", "on"):
        raise UserError("The model cannot be downloaded, since HF_HUB_OFFLINE is set.")
    cause = ""
    for _ in range(_ATTEMPTS):
        if (done := part.stat().st_size) >= size:
            return
        options = {"headers": {"Range": f"bytes={done}-"}, "timeout": httpx.Timeout(_PATIENCE, connect=15)}
        try:
            with httpx.stream("GET", address, follow_redirects=True, **options) as reply:  # type: ignore[arg-type]
                if reply.status_code not in (200, 206):
                    cause = f"HTTP {reply.status_code}"
                    break
                with part.open("ab" if reply.status_code == 206 else "wb") as file:
                    for chunk in reply.iter_bytes():
                        file.write(chunk)
                        progress(file.tell())
                        if file.tell() >= size:
                            return
        except httpx.HTTPError as error:
            cause = str(error) or type(error).__name__
    raise UserError(
        "The model cannot be downloaded ({cause}). Check the network, and run again: what has arrived is kept.",
        cause=cause or Message("it broke off"),
    )
