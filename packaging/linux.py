"""Builds, in dist/, the archive for Linux on x86-64 that runs where it is unpacked."""

import shutil
import tempfile
from pathlib import Path

from contents import VERSION, Target, assemble, remove, require, run_command

import start

LINUX = Target("linux-64", "x86_64-manylinux_2_34", f"lib/python{start.TESTED_PYTHON}")
_FOR_X11 = ["xcb-util", *(f"xcb-util-{name}" for name in ("cursor", "image", "keysyms", "renderutil", "wm"))]
"""Qt needs them, many desktops lack them, and only an administrator could add them."""


def build(out: Path, quick: bool) -> Path:
    require("micromamba", "tar", "xz")
    archive = out / f"latent-workbench-{VERSION}-linux-x86_64.tar.xz"
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, f"latent-workbench-{VERSION}")
        python = assemble(folder, LINUX, _FOR_X11)
        for script in python.glob("bin/*"):  # They start only under the prefix of the build.
            if not script.name.startswith("python") or script.name.endswith("config"):
                script.unlink()
        remove(python, "lib/*.a", "lib/pkgconfig", "compiler_compat", "share/python_compiler_compat")
        shutil.copy(Path(__file__).with_name("workbench.sh"), folder / "workbench")
        out.mkdir(parents=True, exist_ok=True)
        options = ["--owner=0", "--group=0", "--mode=u+w,go+rX,go-w", "--directory", scratch]
        start.call("tar", "-cJf", archive, *options, folder.name, XZ_OPT=f"-T0 -{0 if quick else 6}")
    return archive


if __name__ == "__main__":
    run_command(build, __doc__)
