import importlib
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(not Path("/usr/share/common-licenses").is_dir(), reason="Built on Debian or Ubuntu")


@pytest.fixture
def script(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "packaging")
    yield importlib.import_module
    for name in ("contents", "licences", "start", "windows"):
        sys.modules.pop(name, None)


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def add_wheel(folder, name, facts, *files):
    info = f"{name}-1.dist-info"
    write(folder, {file: f"Text of {file}" for file in files})
    write(folder, {f"{info}/METADATA": f"Name: {name}\nVersion: 1\n{facts}", f"{info}/RECORD": "\n".join(files)})


def test_the_uninstaller_deletes_by_name_and_empties_a_folder_before_removing_it(script, tmp_path):
    write(tmp_path, {"python/a$b.py": "", "python/__pycache__/a.pyc": ""})
    assert script("windows").removal_script(tmp_path).splitlines() == [
        r'Delete "$INSTDIR\python\a$$b.py"',
        r'RMDir /r "$INSTDIR\python\__pycache__"',
        r'RMDir "$INSTDIR\python"',
    ]


def test_licences_are_gathered_and_a_library_without_one_stops_the_build(script, tmp_path):
    libraries, out = tmp_path / "libraries", tmp_path / "out"
    add_wheel(libraries, "latent-workbench", "")
    add_wheel(libraries, "one", "License-Expression: MIT", "one-1.dist-info/licenses/LICENSE", "one/fonts/COPYING")
    script("licences").write_licences(out, tmp_path, libraries)
    assert "one 1: MIT" in (out / "README.txt").read_text()
    assert (out / "one/LICENSE").read_text() == "Text of one-1.dist-info/licenses/LICENSE"
    assert (out / "one/one/fonts/COPYING").is_file()
    assert "LESSER" in (out / "common/LGPL-3.txt").read_text()
    add_wheel(libraries, "two", "")
    with pytest.raises(SystemExit, match="two states no licence"):
        script("licences").write_licences(tmp_path / "again", tmp_path, libraries)
