"""Sets the project up in its own folder, and starts it. It needs nothing but Python 3.8 or newer with pip.

python start.py [FILE.rmp]      open the window; any arguments of `workbench` work
python start.py test            run the tests; further arguments go to pytest
python start.py setup           only install, with the development tools
"""

import importlib.util
import os
import platform
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent
TOOLS = ROOT / ".tools"
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PINS = (ROOT / "constraints.txt", ROOT / "packaging" / "older-versions.txt")
TESTED_PYTHON = "3.11"
FAILED = "The set-up has failed; the lines above say why."


class System(NamedTuple):
    name: str
    """As `sys.platform` has it."""
    machine: str
    version: "tuple[int, ...]"
    """Of Windows, of macOS, or of Linux's glibc. Empty on a Linux without glibc."""


def this_system() -> System:
    if platform.system() == "Darwin":  # An older Python would call every newer macOS 10.16.
        version = subprocess.check_output(["sw_vers", "-productVersion"]).decode().strip()
    elif platform.system() == "Windows":
        version = platform.version()
    else:
        library, version = platform.libc_ver()
        version = version if library == "glibc" else ""
    numbers = tuple(int(part) for part in version.split(".") if part.isdigit())
    return System(sys.platform, platform.machine().lower(), numbers)


def lacking(system: System) -> str:
    """What the libraries need that this system is not, or nothing."""
    if system.name not in ("win32", "darwin", "linux"):
        return "Windows, macOS or Linux"
    if system.machine not in ("x86_64", "amd64", "arm64", "aarch64"):
        return "a 64-bit system on an Intel, AMD or Arm processor"
    if system.name == "win32" and system.version < (10, 0, 17763):
        return "Windows 10 (version 1809) or newer"
    if system.name == "darwin" and system.version < (13,):
        return "macOS 13 or newer"
    if system.name == "linux" and system.machine == "x86_64" and system.version < (2, 28):
        return "a Linux with glibc 2.28 or newer, such as Ubuntu 20.04"
    if system.name == "linux" and system.machine != "x86_64" and system.version < (2, 39):
        return "a Linux with glibc 2.39 or newer on this processor, such as Ubuntu 24.04"
    return ""


def suitable_pythons(system: System, development: bool) -> "list[str]":
    """Those for which every library has a wheel."""
    is_older_mac = system.name == "darwin" and (system.machine == "x86_64" or system.version < (14,))
    if development or is_older_mac:  # For gensim, and for the older onnxruntime.
        return ["3.11", "3.12", "3.13"]
    return ["3.11", "3.12", "3.13", "3.14"]


def python_to_use(system: System, development: bool) -> str:
    """This one if it will do, or else a request that uv meets with one of the system's or with a download."""
    if system.name == "win32" and sysconfig.get_platform() != "win-amd64":  # Windows on Arm runs this one too.
        return f"cpython-{TESTED_PYTHON}-windows-x86_64-none"
    is_usual = platform.python_implementation() == "CPython" and not sysconfig.get_config_var("Py_GIL_DISABLED")
    if is_usual and version_of(sys.executable) in suitable_pythons(system, development):
        return sys.executable
    return TESTED_PYTHON


def version_of(python: "str | Path") -> str:
    """Such as `3.11`, or nothing if it does not run."""
    script = "import sys; print(*sys.version_info[:2], sep='.')"
    try:
        return subprocess.check_output([str(python), "-c", script]).decode().strip()
    except (OSError, subprocess.CalledProcessError):
        return ""


def call(*command: object, failure: str = FAILED, **environment: str) -> None:
    if subprocess.run([str(part) for part in command], cwd=ROOT, env={**os.environ, **environment}).returncode:
        sys.exit(failure)


def uv(*arguments: object, failure: str = FAILED, **environment: str) -> None:
    """It is itself installed into this folder, as is any Python that it downloads."""
    if not (TOOLS / "uv").exists():
        if not importlib.util.find_spec("pip"):
            sys.exit("This Python lacks pip. On Debian or Ubuntu, run:\n\n    sudo apt-get install python3-pip")
        call(sys.executable, "-m", "pip", "install", "--quiet", "--target", TOOLS, "uv")
    environment.update(PYTHONPATH=str(TOOLS), UV_PYTHON_INSTALL_DIR=str(TOOLS / "python"))
    call(sys.executable, "-m", "uv", "--quiet", *arguments, failure=failure, **environment)


def choose_versions(chosen: Path, *options: object, failure: str = FAILED, **environment: str) -> None:
    """Writes, for each library, the newest tested version that has a wheel here. Users have no compiler."""
    chosen.write_bytes(b"".join(file.read_bytes() for file in PINS))  # uv prefers what its output file holds.
    output = ("--no-annotate", "--no-header", "--output-file", chosen)
    uv("pip", "compile", "pyproject.toml", "--only-binary", ":all:", *output, *options, failure=failure, **environment)


def install_system_libraries(x11: bool) -> None:
    """Those that Qt needs on Linux. Without root, the user is asked first."""
    from workbench.gui.requirements import missing_packages

    packages = missing_packages(x11)
    if not packages or not shutil.which("apt-get"):
        return
    print(f"Qt needs these system packages: {' '.join(packages)}", file=sys.stderr)
    sudo = [] if os.geteuid() == 0 else ["sudo"]
    if not sudo or (sys.stdin.isatty() and input("Install them with sudo? [y/N] ").lower().startswith("y")):
        call(*sudo, "apt-get", "update", "-qq")
        call(*sudo, "apt-get", "install", "-y", "-qq", *packages, DEBIAN_FRONTEND="noninteractive")


def make_environment(system: System, development: bool) -> None:
    suitable = suitable_pythons(system, development)
    if (ENVIRONMENT / "installed").exists() and version_of(PYTHON) in suitable:
        return
    python = python_to_use(system, development)
    failure = FAILED
    if python != sys.executable:
        print(f"The libraries need another Python. Finding or downloading Python {TESTED_PYTHON}.", file=sys.stderr)
        failure = f"That has failed. Install a 64-bit Python {suitable[0]} to {suitable[-1]}, and start this with it."
    uv("venv", "--clear", "--no-project", "--python", python, ENVIRONMENT, failure=failure)


def install(system: System, development: bool) -> None:
    """Nothing is fetched while the requirements stay the same."""
    stamp = ENVIRONMENT / ("installed-development" if development else "installed")
    wanted = os.fsencode(ROOT) + b"".join(file.read_bytes() for file in (ROOT / "pyproject.toml", *PINS))
    if PYTHON.exists() and stamp.exists() and stamp.read_bytes() == wanted:
        return
    print("Installing what Latent Workbench needs. This happens once.", file=sys.stderr)
    make_environment(system, development)
    # Relative, since uv cuts the name of a file of constraints at a space.
    chosen = Path(ENVIRONMENT.name, "versions.txt")
    choose_versions(ROOT / chosen, "--python", PYTHON)
    if development:
        add_other_pins(ROOT / chosen)
    groups = ["--group", "dev"] if development else []
    uv("pip", "install", "--python", PYTHON, "-c", chosen, "-e", ".", *groups)
    stamp.write_bytes(wanted)
    (ENVIRONMENT / "installed").write_bytes(wanted)


def add_other_pins(chosen: Path) -> None:
    """Those of the development tools, of which some are compiled where they have no wheel."""
    lines = chosen.read_text(encoding="utf-8").splitlines()
    names = {line.split("==")[0] for line in lines}
    lines += [line for line in PINS[0].read_text(encoding="utf-8").splitlines() if line.split("==")[0] not in names]
    chosen.write_text("\n".join(lines), encoding="utf-8")


def main(arguments: "list[str]") -> int:
    if tuple(sys.version_info) < (3, 8):
        sys.exit("Start this with Python 3.8 or newer.")
    system = this_system()
    if lacking(system):
        sys.exit(f"Latent Workbench needs {lacking(system)}.")
    command = arguments[0] if arguments else ""
    if command not in ("run", "check", "operators", "bundle", "replay", "serve"):
        install_system_libraries(x11=command != "test")
    install(system, development=command in ("test", "setup"))
    if command == "setup":
        return 0
    if command == "test":
        return subprocess.call(
            [str(PYTHON), "-m", "pytest", "-n", "auto", "--dist", "worksteal", *arguments[1:]], cwd=ROOT
        )
    return subprocess.call([str(PYTHON), "-P", "-m", "workbench", *arguments])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
