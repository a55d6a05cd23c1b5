"""What the Start menu and a double click run on Windows: the window, with no console."""

import ctypes
import msvcrt
import os
import sys
import traceback
from pathlib import Path

_STANDARD_ERROR, _ERROR_ICON = -12, 0x10

# A worker gets a hidden console from python.exe, and hands it on to its own workers. These fail without one.
sys.executable = str(Path(sys.executable).with_name("python.exe"))
sys.stdout = sys.stderr = Path(os.devnull).open("w", encoding="utf-8")  # noqa: SIM115
ctypes.windll.kernel32.SetStdHandle(_STANDARD_ERROR, ctypes.c_void_p(msvcrt.get_osfhandle(sys.stderr.fileno())))

try:
    from workbench.gui.application import launch

    sys.exit(launch(Path(sys.argv[1]) if sys.argv[1:] else None))
except Exception:
    text = f"The program could not start. Ctrl+C copies this message.\n\n{traceback.format_exc()}"
    ctypes.windll.user32.MessageBoxW(None, text, "Latent Workbench", _ERROR_ICON)
    sys.exit(1)
