import os
import tarfile

import pytest
from hypothesis import settings
from support import shared

from workbench.files import cache_folder

os.environ.setdefault("OMP_NUM_THREADS", "1")  # The tests themselves share out the cores.
os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ.setdefault("NUMBA_CACHE_DIR", str(cache_folder() / "kernels"))  # Compiled once for all tests and workers.
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def own_folders(tmp_path_factory, monkeypatch):
    for name in ("WORKBENCH_CACHE", "WORKBENCH_DATA"):
        monkeypatch.setenv(name, str(tmp_path_factory.mktemp(name.lower())))


@pytest.fixture(scope="session")
def dingler(tmp_path_factory):
    folder = tmp_path_factory.mktemp("german")
    with tarfile.open(shared("corpora/german-diachronic/dingler.tar.xz")) as archive:
        archive.extractall(folder, filter="data")
    return folder / "dingler"
