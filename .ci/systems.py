"""Checks that start.py finds a wheel of a tested version of every library, on each system that the README names."""

import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
import start
from start import System

SYSTEMS = {
    System("win32", "amd64", (10, 0, 17763)): "x86_64-pc-windows-msvc",
    System("darwin", "x86_64", (13, 0)): "x86_64-apple-darwin",
    System("darwin", "arm64", (13, 0)): "aarch64-apple-darwin",
    System("darwin", "arm64", (14, 0)): "aarch64-apple-darwin",
    System("linux", "x86_64", (2, 28)): "x86_64-manylinux_2_28",
    System("linux", "aarch64", (2, 39)): "aarch64-manylinux_2_39",
}
"""The oldest of each kind, with uv's name for it."""
TESTED = {line for file in start.PINS for line in file.read_text(encoding="utf-8").splitlines()}


def complaint(system: System, python: str) -> str:
    place = f"Python {python} on {SYSTEMS[system]} {system.version}"
    if start.lacking(system):
        return f"start.py refuses {place}."
    environment = {"MACOSX_DEPLOYMENT_TARGET": f"{system.version[0]}.0"} if system.name == "darwin" else {}
    with tempfile.TemporaryDirectory() as scratch:
        chosen = Path(scratch, "versions.txt")
        options = ["--python", sys.executable, "--python-version", python, "--python-platform", SYSTEMS[system]]
        start.choose_versions(chosen, *options, failure=f"No wheels for {place}.", **environment)
        untested = set(chosen.read_text(encoding="utf-8").splitlines()) - TESTED
    return f"{place} takes versions that were not tested: {' '.join(sorted(untested))}" if untested else ""


if __name__ == "__main__":
    cases = [(system, start.suitable_pythons(system, development=False)[end]) for system in SYSTEMS for end in (0, -1)]
    with ThreadPoolExecutor(4) as pool:
        if complaints := [text for text in pool.map(lambda case: complaint(*case), cases) if text]:
            sys.exit("\n".join(complaints))
    print(f"Wheels resolve for {len(SYSTEMS)} systems, each with its oldest and its newest Python.")
