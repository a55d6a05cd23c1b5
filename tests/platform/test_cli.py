import hashlib
import json
import os
import subprocess
import sys
import time
from importlib import metadata

import pytest
from support import bank_corpus, bank_process, chain, deliver, read_rows, workbench, write_table

from workbench.gui import requirements
from workbench.process.registry import operators
from workbench.process.saving import save


@pytest.fixture
def file(tmp_path):
    process = bank_process(tmp_path)
    process.node("Linguistic Query").parameters["query"] = "%{query}"
    process.node("Read CSV").parameters["csv_file"] = "%{file}"
    process.macros = {"query": "bank", "file": "bank.csv"}
    deliver(process, "LDA", "document topics")
    return save(process, process.path).path


def record(folder):
    return json.loads((folder / "run.json").read_text("utf-8"))


def test_run_writes_results_and_a_record(file, tmp_path):
    out = tmp_path / "out"
    assert workbench("run", file, "--out", out).returncode == 0
    written = sorted(path.relative_to(out).as_posix() for path in out.rglob("*") if path.is_file())
    assert written == sorted([*record(out)["results"], "run.json"])
    assert {"1-lda/topic-words.csv", "1-lda/top-words.png", "1-lda/top-words.svg", "2-lda.csv"} <= set(written)
    assert record(out)["files"] == {"bank.csv": hashlib.sha256((tmp_path / "bank.csv").read_bytes()).hexdigest()}
    assert record(out)["seeds"]["LDA"] == 2001
    assert {"python", "latent-workbench", "numba"} <= record(out)["versions"].keys()

    assert workbench("run", file, "--out", out, "--set", "LDA.local_random_seed=7").returncode == 0
    assert [one["name"] for one in record(out)["operators"] if not one["cached"]] == ["LDA"]
    assert workbench("run", file, "--out", out, "--no-cache", "--threads", 1).returncode == 0
    assert not any(one["cached"] for one in record(out)["operators"])


def test_it_tells_its_version():
    assert workbench("--version").stdout.strip() == metadata.version("latent-workbench")


def test_macros_and_paths_as_typed_at_the_prompt(file, tmp_path):
    (tmp_path / "here").mkdir()
    (tmp_path / "here/bank.csv").write_text("text\n" + "The river runs deep and cold.\n" * 3)
    done = workbench(
        "run", file, "--out", "out", "--macro", "query=river", "--macro", "file=bank.csv", cwd=tmp_path / "here"
    )
    assert done.returncode == 0, done.stderr
    assert [row["match"] for row in read_rows(tmp_path / "here/out/2-lda.csv")] == ["river"] * 3


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["--set", "Process Documents.prune_below_absolute=999"], 1, "Process Documents: Pruning leaves no word"),
        (["--macro", "query=zebra"], 1, "LDA: There is nothing to find topics in"),
        (["--macro", "file=gone.csv"], 1, "gone.csv does not exist"),
        (["--macro", "qeury=x"], 2, "no macro 'qeury'"),
        (["--set", "LDA.topics=3"], 2, "no parameter 'topics'"),
        (["--set", "nonsense"], 2, "must have the form"),
        (["--threads", "0"], 2, "--threads"),
    ],
)
def test_a_mistake_gets_a_sentence(file, tmp_path, arguments, status, message):
    done = workbench("run", file, "--out", tmp_path / "out", *arguments)
    assert (done.returncode, message in done.stderr, "Traceback" in done.stderr) == (status, True, False), done.stderr
    assert not (tmp_path / "out").exists()


@pytest.fixture
def small(tmp_path):
    write_table(bank_corpus(6), tmp_path / "bank.csv")
    return save(chain(("read_csv", {"csv_file": "bank.csv"}), path=tmp_path / "a.rmp"), tmp_path / "a.rmp").path


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("name", ["1-read-csv.csv", "report.html", "run.json"])
def test_a_run_stops_before_it_replaces_the_users_own_or_edited_file(small, tmp_path, name):
    (out := tmp_path / "out").mkdir()
    arguments = "run", small, "--out", out, "--report"

    def refused():
        before = contents(out)
        done = workbench(*arguments)
        assert (done.returncode, contents(out)) == (1, before)
        assert name in done.stderr
        assert "--allow-writing" in done.stderr
        assert "Read CSV (" not in done.stderr

    (out / name).write_text('{"mine": 1}')
    refused()
    assert workbench(*arguments, "--allow-writing").returncode == 0
    (out / name).write_bytes((out / name).read_bytes().replace(b"Read CSV", b"Import").replace(b"bank", b"Ufer"))
    refused()


def test_a_file_that_was_not_foreseen_is_kept_too(file, tmp_path):
    (tmp_path / "out/1-lda").mkdir(parents=True)
    (tmp_path / "out/1-lda/topics.csv").write_text("mine")
    done = workbench("run", file, "--out", tmp_path / "out")
    assert (done.returncode, "topics.csv" in done.stderr, "--allow-writing" in done.stderr) == (1, True, True)
    assert contents(tmp_path / "out") == {tmp_path / "out/1-lda/topics.csv": b"mine"}


def test_unchanged_files_of_any_earlier_run_are_replaced_also_after_a_move(small, file, tmp_path):
    assert workbench("run", small, "--out", tmp_path / "out", "--report").returncode == 0
    out = (tmp_path / "out").rename(tmp_path / "moved")
    (out / "1-read-csv.xlsx").write_text("mine")
    assert workbench("run", file, "--out", out).returncode == 0
    write_table(bank_corpus(8), tmp_path / "bank.csv")
    done = workbench("run", small, "--out", out, "--report", WORKBENCH_DATA=str(tmp_path / "another user"))
    assert done.returncode == 0, done.stderr
    assert len(read_rows(out / "1-read-csv.csv")) == 8


def test_a_folder_of_the_first_version_is_replaced_and_its_report_kept(small, tmp_path):
    out = tmp_path / "out"
    assert workbench("run", small, "--out", out).returncode == 0
    old = {key: value for key, value in record(out).items() if key not in ("seal", "layout", "models")}
    old["versions"]["latent-workbench"] = "0.1.0"
    (out / "run.json").write_text(json.dumps(old, indent=2, ensure_ascii=False) + "\n", "utf-8")
    page = "<html><body><p>Run with Latent Workbench 0.1.0 on 2026-01-01</p>\n</body>\n</html>"
    (out / "report.html").write_text(page)
    os.utime(out / "report.html", (time.time(), time.time() + 3600))
    assert "report.html" in workbench("run", small, "--out", out, "--report").stderr
    os.utime(out / "report.html")
    assert workbench("run", small, "--out", out, "--report").returncode == 0
    assert "Methods" in (out / "report.html").read_text("utf-8")
    assert (out / "report of 0.1.0.html").read_text() == page


def test_no_command_fails_on_letters_that_the_output_lacks(small, tmp_path):
    (folder := tmp_path / "Łęczyca").mkdir()
    for name in ("a.rmp", "bank.csv"):
        (tmp_path / name).rename(folder / name)
    for command, out in (("run", folder / "out"), ("bundle", folder / "a.zip")):
        done = workbench(command, folder / "a.rmp", "--out", out, PYTHONIOENCODING="cp1252")
        assert (done.returncode, "czyca" in done.stdout) == (0, True), done.stderr


def test_check(file):
    assert workbench("check", file).returncode == 0
    file.write_text(file.read_text().replace("corpus:lda", "corpus:lad"))
    done = workbench("check", file)
    assert done.returncode == 1
    assert "LDA: The operator 'corpus:lad' is unknown here. Did you mean 'corpus:lda'?" in done.stderr


def test_operators_as_json():
    listed = json.loads(workbench("operators", "--json").stdout)
    assert {entry["key"] for entry in listed} == operators().keys()
    assert all({"key", "title", "inputs", "outputs", "parameters"} <= entry.keys() for entry in listed)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_without_a_display_it_says_what_to_do(file):
    done = workbench(file, DISPLAY="", WAYLAND_DISPLAY="", QT_QPA_PLATFORM="")
    assert done.returncode == 1
    assert "no display" in done.stderr
    assert "workbench run FILE.rmp" in done.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="other systems need no libraries")
def test_a_missing_library_gets_the_line_that_installs_it(monkeypatch):
    monkeypatch.setattr(requirements, "_loads", lambda library: "cursor" not in library)
    assert "sudo apt-get install libxcb-cursor0" in requirements.obstacle({"DISPLAY": ":0"})


def test_the_window_opens_without_the_heavy_libraries():
    script = """if True:
        import sys
        from PySide6.QtWidgets import QApplication
        from workbench.gui.window import Window
        application = QApplication([])
        Window().close()
        print({"numba", "sklearn", "matplotlib", "pandas", "scipy"} & sys.modules.keys())
    """
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"
