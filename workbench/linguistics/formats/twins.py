"""People leave an archive beside the files that they have unpacked from it, and may then edit some of those."""

import posixpath
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Protocol

from workbench.errors import UserError


class File(Protocol):
    name: str
    size: int
    path: Path | None
    """If it is not in an archive."""

    def opening(self) -> bytes: ...


def _are_alike(one: File, other: File) -> bool:
    with suppress(UserError):  # Reading it will report that.
        return one.size == other.size and one.opening() == other.opening()
    return False


def unpacked_twins(members: Mapping[str, File], archives: Mapping[str, set[str]]) -> list[str]:
    """Of each archive, if most of its files lie unpacked beside it, those that do. Their names start with its key."""
    loose: dict[str, list[File]] = {}
    for member in members.values() if archives else ():
        if member.path:
            loose.setdefault(posixpath.basename(member.name), []).append(member)
    twins: list[str] = []
    for prefix, names in archives.items():
        same, edited = set(), set()
        for name in names:
            for one in loose.get(posixpath.basename(name), ()):
                if _are_alike(members[name], one):
                    same.add(name)
                elif f"/{one.name}".endswith(f"/{name.removeprefix(prefix)}"):
                    edited.add(name)
        if 2 * len(same) > len(names):
            twins += sorted(same | edited)
    return twins
