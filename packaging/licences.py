"""Gathers the licences of all that is packed with the program."""

import json
import re
import shutil
from collections.abc import Iterator
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path

_IS_LICENCE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
_NAMES_OTHERS_IN_ITS_DESCRIPTION = ("qtawesome", "simplemma")
"""Only there are the licences of the one's fonts, and of the other's dictionaries."""
_COMMON_LICENCES = Path("/usr/share/common-licenses")
"""Where Debian and Ubuntu keep the GNU licences, which Qt's wheels name but do not hold."""
_INTRODUCTION = """\
Latent Workbench comes with the programs and libraries below. Each has a folder here with the licences that its
package holds, and `common` has the texts of the Apache and GNU licences.

Qt, PySide6 and Shiboken are used under the GNU LGPL, version 3. They are unchanged files in the folder `python`, where
you may replace them. The Qt Project publishes their source, as the others do at the addresses given.
"""


@dataclass(frozen=True)
class Package:
    name: str
    version: str
    licence: str
    address: str
    texts: dict[str, Path]
    """By their paths within the package."""


def conda_packages(python: Path) -> Iterator[Package]:
    for file in python.glob("conda-meta/*.json"):
        record = json.loads(file.read_text(encoding="utf-8"))
        info = Path(record["extracted_package_dir"], "info")
        about = json.loads((info / "about.json").read_text(encoding="utf-8"))
        texts = {
            str(path.relative_to(info / "licenses")): path for path in info.glob("licenses/**/*") if path.is_file()
        }
        yield Package(record["name"], record["version"], record["license"], about.get("home", ""), texts)


def wheels(libraries: Path) -> Iterator[Package]:
    for wheel in metadata.distributions(path=[str(libraries)]):
        facts = wheel.metadata
        classifiers = [line.split(" :: ")[-1] for line in facts.get_all("Classifier", []) if line.startswith("License")]
        licence = (
            facts.get_all("License-Expression") or classifiers or facts.get_all("License", [""])[0].splitlines()[:1]
        )
        addresses = facts.get_all("Home-page") or [line.split(", ")[-1] for line in facts.get_all("Project-URL", [""])]
        texts = {
            re.sub(r"^[^/]+\.dist-info/(licenses/)?", "", str(file)): libraries / file
            for file in wheel.files or []
            if _IS_LICENCE.search(str(file)) and file.suffix not in (".py", ".pyc") and (libraries / file).is_file()
        }
        if wheel.name.lower() in _NAMES_OTHERS_IN_ITS_DESCRIPTION:
            texts["README.md"] = next(libraries / file for file in wheel.files or [] if file.name == "METADATA")
        yield Package(wheel.name, wheel.version, ", ".join(licence), addresses[0], texts)


def write_licences(folder: Path, python: Path, libraries: Path) -> None:
    packages = {package.name.lower(): package for package in (*wheels(libraries), *conda_packages(python))}
    del packages["latent-workbench"]
    lines = [_INTRODUCTION]
    for name, package in sorted(packages.items()):
        if not package.texts and not package.licence:
            raise SystemExit(f"{name} states no licence, so it cannot be passed on.")
        for inner, text in package.texts.items():
            (folder / name / inner).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(text, folder / name / inner)
        remark = "" if package.texts else " (its package holds no text of it)"
        lines.append(
            f"{package.name} {package.version}: {package.licence or 'see its folder'}{remark}  {package.address}"
        )
    (folder / "common").mkdir(parents=True)
    for name in ("Apache-2.0", "GPL-3", "LGPL-2.1", "LGPL-3"):
        shutil.copyfile(_COMMON_LICENCES / name, folder / "common" / f"{name}.txt")
    (folder / "README.txt").write_text("\n".join(lines) + "\n", encoding="utf-8")
