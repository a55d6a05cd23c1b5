"""A process checks and decodes each file once, and still notices when one changes."""

import hashlib
import os
import time
from pathlib import Path

import numpy as np
import pytest
from encoders import tiny_model
from support import bank_corpus, chain, table, write_table

from workbench import files, memory
from workbench.engine.cache import Cache
from workbench.engine.scheduler import Run
from workbench.errors import UserError
from workbench.process.saving import save
from workbench.storage import stamps
from workbench.storage.fingerprints import Fingerprints
from workbench.storage.parts import DamagedError, Parts, part_names
from workbench.storage.recent import Recent
from workbench.storage.shelf import Shelf

WORDS = tuple(f"word{number}" for number in range(100))


@pytest.fixture
def hashed(monkeypatch):
    """The names of the files that are read for their hashes."""
    names, file_digest = [], hashlib.file_digest

    def noting(file, kind):
        names.append(Path(file.name).name)
        return file_digest(file, kind)

    monkeypatch.setattr(hashlib, "file_digest", noting)
    return names


@pytest.fixture
def later(monkeypatch):
    """Puts the clock forward by a minute."""

    def go_on():
        now = time.time_ns
        monkeypatch.setattr(time, "time_ns", lambda: now() + 60 * 10**9)

    return go_on


@pytest.fixture
def coarse_times(monkeypatch):
    """As on a memory stick: one time for each file, in steps of two seconds."""

    def stamp_of(path):
        exact = stamps.stamp_of(path)
        modified = exact.modified // stamps.TICK * stamps.TICK
        return exact._replace(modified=modified, changed=modified)

    for module in ("storage.shelf", "storage.fingerprints"):
        monkeypatch.setattr(f"workbench.{module}.stamp_of", stamp_of)


def overwrite_end(path):
    with path.open("r+b") as file:
        file.seek(-4, os.SEEK_END)
        file.write(b"oops")


def query(folder, word):
    process = chain(("corpus:read_corpus", {"path": folder / "a.txt"}), ("corpus:linguistic_query", {"query": word}))
    return Run(process, Cache()).execute()["result 1"].value.values("match")


def test_a_warm_query_neither_hashes_nor_decodes_again(tmp_path, hashed, later, monkeypatch):
    (tmp_path / "a.txt").write_text(f"The banks of the river are steep. {' '.join(WORDS)}.")
    later()
    assert [query(tmp_path, "bank"), query(tmp_path, "river")] == [["banks"], ["river"]]
    hashed.clear()
    later()
    monkeypatch.setattr(Parts, "_words", None)
    monkeypatch.setattr(np, "load", None)
    assert query(tmp_path, "steep") == ["steep"]
    assert hashed == []


def test_an_index_that_was_deleted_is_built_again(tmp_path):
    (tmp_path / "a.txt").write_text("The banks of the river are steep.")
    for word in ("bank", "river"):
        query(tmp_path, word)
    Cache(bound=0).trim(keep_since=time.time_ns() + 10**10)
    assert list(Cache().folder.iterdir()) == []
    assert query(tmp_path, "steep") == ["steep"]
    assert any(Cache().folder.glob("*.npy"))


def test_an_old_input_that_changes_behind_its_time_stamp_is_noticed(tmp_path, later, hashed):
    (file := tmp_path / "a.txt").write_text("one text")
    os.utime(file, (10**9, 10**9))
    later()
    before = Fingerprints().of(file)
    assert (Fingerprints().of(file), hashed) == (before, ["a.txt"])
    time.sleep(0.05)  # The clock is only pretended to have gone on, and the file system's must tick too.
    overwrite_end(file)
    os.utime(file, (10**9, 10**9))
    assert Fingerprints().of(file) != before


def test_an_input_that_changes_within_one_tick_is_noticed(tmp_path, coarse_times):
    (file := tmp_path / "a.txt").write_text("one text")
    before = Fingerprints().of(file)
    overwrite_end(file)
    assert Fingerprints().of(file) != before


def test_an_input_whose_attributes_are_touched_has_not_changed(tmp_path):
    (file := tmp_path / "a.txt").write_text("one text")
    (fingerprints := Fingerprints()).of(file)
    time.sleep(0.05)
    os.link(file, tmp_path / "backup.txt")
    assert not fingerprints.changed(file)
    file.unlink()
    assert fingerprints.changed(file)


@pytest.mark.parametrize("harm", [overwrite_end, Path.unlink, lambda path: path.write_bytes(b"")])
def test_a_held_value_is_not_served_once_its_part_is_harmed(tmp_path, coarse_times, harm):
    description = Shelf(tmp_path).put(WORDS)
    assert Shelf(tmp_path).get(description) is Shelf(tmp_path).get(description)
    harm(tmp_path / description["words"])
    for _ in range(2):
        with pytest.raises(DamagedError):
            Shelf(tmp_path).get(description)
    assert Shelf(tmp_path).get(Shelf(tmp_path).put(WORDS)) == WORDS


def test_a_damaged_part_is_replaced_although_it_was_mapped(tmp_path):
    description = Shelf(tmp_path).put(np.arange(9))
    Shelf(tmp_path).get(description, hold=True)
    overwrite_end(tmp_path / description["array"])
    Shelf(tmp_path).put(np.arange(9))
    assert Shelf(tmp_path).get(description, hold=True).tolist() == list(range(9))


def test_using_a_held_value_saves_its_parts_from_eviction(tmp_path, later):
    cache = Cache(tmp_path)
    used = cache.shelf.put((table(n=[1]), np.arange(5)))
    cache.shelf.get(used, hold=True)
    later()
    cache.shelf.put(table(n=[2]))
    later()
    cache.shelf.get(used, hold=True)
    Cache(tmp_path, bound=sum(path.stat().st_size for path in tmp_path.iterdir()) - 1).trim(time.time_ns())
    assert {path.name for path in tmp_path.iterdir()} == set(part_names(used))


def test_what_is_held_is_bounded(tmp_path, monkeypatch):
    monkeypatch.setattr(memory, "installed", lambda: 100_000)
    shelf = Shelf(tmp_path)
    descriptions = [shelf.put(np.full(1000, number, np.int64)) for number in range(5)]
    values = [shelf.get(description, hold=True) for description in descriptions]
    assert shelf.get(descriptions[-1], hold=True) is values[-1]
    assert shelf.get(descriptions[0], hold=True) is not values[0]


def test_the_value_used_longest_ago_is_forgotten_first():
    recent = Recent(3)
    for key in "abc":
        recent.put(key, key)
    recent.get("a")
    recent.put("d", "d", weight=2)
    recent.put("too heavy", "e", weight=4)
    assert [recent.get(key) for key in ("a", "b", "c", "d", "too heavy")] == ["a", None, None, "d", None]


@pytest.mark.parametrize("refusals", [2, 99])
def test_a_file_that_windows_holds_open_is_waited_for_and_then_named(tmp_path, monkeypatch, refusals):
    (file := tmp_path / "a.csv").write_text("old")
    answers, replace = iter([False] * refusals + [True]), Path.replace

    def refusing(spare, path):
        if not next(answers):
            raise PermissionError(13, "Access is denied")
        return replace(spare, path)

    monkeypatch.setattr(files, "_IS_WINDOWS", True)
    monkeypatch.setattr(Path, "replace", refusing)
    if refusals == 2:
        files.write_file(file, lambda path: path.write_text("new"))
    else:
        with pytest.raises(UserError, match=r"a\.csv is open in another program"):
            files.write_file(file, lambda path: path.write_text("new"))
    assert [path.read_text() for path in tmp_path.iterdir()] == ["new" if refusals == 2 else "old"]


def test_senses_stay_cached_when_the_process_moves_and_their_vectors_follow(tmp_path):
    senses = "corpus:find_senses", {"encoder": "folder", "model_folder": tiny_model(tmp_path / "model")}
    steps = (
        ("read_csv", {"csv_file": write_table(bank_corpus(12), tmp_path / "bank.csv")}),
        ("corpus:linguistic_query", {"query": "bank"}),
        senses,
    )
    (tmp_path / "elsewhere").mkdir()
    Run(process := chain(*steps, path=tmp_path / "a.rmp"), Cache()).execute()
    (run := Run(save(process, tmp_path / "elsewhere/b.rmp"), Cache())).execute()
    assert all(report.cached for report in run.reports.values())
    assert [one["file"] for one in run.carried] == [str(tmp_path / "elsewhere/b.vectors.lwr")]


def test_the_cache_does_not_spare_a_sidecar_elsewhere_the_consent(tmp_path):
    steps = ("read_csv", {"csv_file": write_table(bank_corpus(4), tmp_path / "bank.csv")}), "corpus:annotate"
    Run(process := chain(*steps, path=tmp_path / "study/a.rmp"), Cache()).execute()
    process.node("Annotate").parameters["file"] = "../a.annotations.jsonl"
    with pytest.raises(UserError, match="outside the folder"):
        Run(process, Cache()).execute()
