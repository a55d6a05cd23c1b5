"""What Qt needs from a Linux system. Without it Qt aborts with no useful word, so it is checked first.

`start.py` uses this module before anything is installed: it must run on Python 3.8, with only the standard library.
"""

from __future__ import annotations

import ctypes
import os
import sys
from collections.abc import Mapping
from pathlib import Path

_ALWAYS = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libX11.so.6": "libx11-6",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libfreetype.so.6": "libfreetype6",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libxkbcommon.so.0": "libxkbcommon0",
}
_XCB = {
    "cursor": 0,
    "icccm": 4,
    "image": 0,
    "keysyms": 1,
    "randr": 0,
    "render-util": 0,
    "render": 0,
    "shape": 0,
    "shm": 0,
    "sync": 1,
    "util": 1,
    "xfixes": 0,
    "xkb": 1,
}
_WITH_X11 = {
    **_ALWAYS,
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    **{f"libxcb-{name}.so.{version}": f"libxcb-{name}{version}" for name, version in _XCB.items()},
}
_FONT_FOLDERS = ("/usr/share/fonts", "/usr/local/share/fonts", "/run/current-system/sw/share/X11/fonts")


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def missing_packages(x11: bool = True) -> list[str]:
    """By their names in Debian and Ubuntu."""
    if sys.platform != "linux":
        return []
    missing = [package for library, package in (_WITH_X11 if x11 else _ALWAYS).items() if not _loads(library)]
    has_font = any(next(Path(folder).rglob("*.[ot]t[fc]"), None) for folder in _FONT_FOLDERS)
    if not has_font:
        missing.append("fonts-dejavu-core")
    return missing


def install_advice(packages: list[str]) -> str:
    return (
        "The window needs system libraries that are not installed. On Debian or Ubuntu, run:\n\n"
        f"    sudo apt-get install {' '.join(packages)}"
    )


def _answers(display: str) -> bool:
    x11 = ctypes.CDLL("libX11.so.6")
    x11.XOpenDisplay.restype = ctypes.c_void_p
    if connection := x11.XOpenDisplay(display.encode()):
        x11.XCloseDisplay(ctypes.c_void_p(connection))
    return bool(connection)


def obstacle(environment: Mapping[str, str] = os.environ) -> str:
    """Why the window cannot open here and what to do about it, or nothing."""
    if sys.platform != "linux":
        return ""
    platform = environment.get("QT_QPA_PLATFORM") or ("wayland" if environment.get("WAYLAND_DISPLAY") else "xcb")
    display = environment.get("DISPLAY", "")
    if (display or platform != "xcb") and (packages := missing_packages(x11=platform == "xcb")):
        return install_advice(packages)
    if platform == "xcb" and not (display and _answers(display)):
        reason = f" ({display} does not answer)" if display else ""
        return (
            f"There is no display to open the window on{reason}. "
            "Start it on a desktop or through ssh -X, or run a process without a window:\n\n"
            "    workbench run FILE.rmp --out DIR"
        )
    return ""
