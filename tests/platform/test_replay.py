"""Bundles, replays, reports, and what a process needs consent for."""

import json
import shutil
import zipfile
from dataclasses import replace

import numpy as np
import pytest
from lxml import html
from support import bank_corpus, bank_process, chain, corpus, deliver, table, workbench, write_table
from typer.testing import CliRunner

from workbench import cli
from workbench.engine import bundle
from workbench.engine.record import run_record
from workbench.engine.replay import verdict
from workbench.engine.report import write_report
from workbench.engine.scheduler import OperatorError, Run
from workbench.errors import UserError
from workbench.process.graph import Listing, Note, Process
from workbench.process.operator import Revision
from workbench.process.registry import operators
from workbench.process.saving import save
from workbench.storage import sketches


def recorded(process):
    (run := Run(process)).execute()
    return run_record(run)


def test_a_bundle_replays_identically_elsewhere_and_names_no_local_path(tmp_path):
    (data := tmp_path / "secret corpora").mkdir()
    write_table(bank_corpus(), data / "bank.csv")
    steps = ("read_csv", {"csv_file": "%{folder}/bank.csv"}), "corpus:annotate"
    process = chain(*steps, path=tmp_path / "Übung" / "a.rmp")
    process.macros["folder"] = str(data)
    deliver(process, "Annotate", "example set")
    process.path.parent.mkdir()
    labels = (
        '{"format": "latent-workbench annotations", "version": 1}\n{"id": "r0", "attribute": "label", "value": "x"}\n'
    )
    (process.folder / "a.annotations.jsonl").write_text(labels)
    done = workbench("bundle", save(process, process.path).path, "--out", tmp_path / "a.zip", "--allow-outside-files")
    assert done.stdout.count("packed") == 2, done.stderr
    assert workbench("bundle", process.path, "--out", tmp_path / "less.zip", "--without", "*.csv").returncode == 0
    shutil.rmtree(data)
    shutil.rmtree(process.folder)
    with zipfile.ZipFile(tmp_path / "a.zip") as archive:
        assert not any(
            b"secret" in archive.read(name) or tmp_path.name.encode() in archive.read(name)
            for name in archive.namelist()
        )
    done = workbench("replay", tmp_path / "a.zip", WORKBENCH_CACHE=str(tmp_path / "empty"))
    assert (done.returncode, done.stdout) == (0, "The results are exactly the same, in 3 outputs.\n"), done.stderr
    assert workbench("run", tmp_path / "a.zip", "--out", tmp_path / "out").returncode == 0
    assert '"x"' in (tmp_path / "out/2-annotate.csv").read_text("utf-8")
    done = workbench("replay", tmp_path / "less.zip")
    assert done.returncode == 1
    assert "bank.csv is missing" in done.stderr


def test_an_output_folder_replays_and_a_changed_input_is_named(tmp_path):
    path = save(bank_process(tmp_path), tmp_path / "bank.rmp").path
    assert workbench("run", path, "--out", tmp_path / "out", "--set", "LDA.alpha=0.3").returncode == 0
    path.unlink()
    assert "exactly the same" in workbench("replay", tmp_path / "out", "--threads", 1).stdout
    write_table(bank_corpus(seed=1), tmp_path / "bank.csv")
    done = workbench("replay", tmp_path / "out")
    assert done.returncode == 1
    assert done.stdout.splitlines()[1:] == [
        "The input bank.csv has changed.",
        "The first operator that differs is 'Read CSV', at its output 'output'.",
    ]


def test_the_first_differing_operator_and_version_are_named(tmp_path):
    then, now = (recorded(bank_process(tmp_path, alpha=alpha)) for alpha in (0.1, 0.1001))
    same, lines = verdict(Process(), then | {"versions": {"numpy": "1.0"}}, now, [])
    assert not same
    assert lines[1].startswith("numpy was 1.0")
    assert "'LDA'" in lines[2]


@pytest.fixture
def older_run(tmp_path):
    """The output folder of a run that says it was made with version 0.0.5, and a way to change its record."""
    assert workbench("run", save(bank_process(tmp_path), tmp_path / "a.rmp").path, "--out", tmp_path).returncode == 0
    record = json.loads((tmp_path / "run.json").read_bytes())
    record["versions"]["latent-workbench"] = "0.0.5"

    def replay(**changes):
        (tmp_path / "run.json").write_text(json.dumps(record | changes))
        return CliRunner().invoke(cli.app, ["replay", str(tmp_path)])

    return record, replay


def test_a_replay_names_the_versions_that_changed_an_operator(older_run, monkeypatch):
    record, replay = older_run
    known = operators()
    old, new = Revision("0.0.5", "Old news."), Revision("0.0.10", "It counts right.")
    monkeypatch.setattr(known["read_csv"], "revisions", (Revision("0.0.7", "It reads more."),))
    monkeypatch.setattr(known["text:tokenize"], "revisions", (old, new))
    monkeypatch.setattr(known["corpus:lda"], "revisions", (Revision("0.0.8", "It mixes better."),))
    assert (done := replay()).exit_code == 0
    assert "has changed" not in done.stdout

    done = replay(xml=record["xml"].replace('key="min_chars" value="2"', 'key="min_chars" value="5"'))
    lines = done.stdout.splitlines()
    assert (done.exit_code, lines[0]) == (1, "The results differ.")
    assert "Version 0.0.10 has changed 'Tokenize': It counts right." in lines
    assert lines[-1] == "The run was made with 0.0.5. CHANGELOG.md says what to run again."
    assert not any(other in done.stdout for other in ("Old news", "It reads more"))

    while_running = record["xml"].replace('key="min_chars" value="2"', 'key="min_chars" value="20"')
    before_running = record["xml"].replace('key="min_chars" value="2"', 'key="min_chars" value="two"')
    for xml in (while_running, before_running):
        done = replay(xml=xml)
        assert done.stdout.startswith("It cannot be replayed, since the process no longer runs.")
        assert "Version 0.0.7 has changed 'Read CSV': It reads more." in done.stdout
        assert "It counts right" in done.stdout
        assert "It mixes better" not in done.stdout
        assert isinstance(done.exception, UserError)


def test_a_damaged_or_newer_record_gets_a_sentence(older_run):
    record, replay = older_run
    damages = [
        {"files": ["bank.csv"]},
        {"versions": {"latent-workbench": "one"}},
        {"operators": None},
        {"operators": [{"name": "LDA", "sketches": {"model": {"rest": "0", "reals": "0", "sums": ["x"]}}}]},
        {"hashes": 3},
        {"xml": "<process"},
        {"layout": 7},
        {"layout": {}},
        {"layout": {"tokens": {"version": "1", "fields": []}}},
        {"layout": {"tokens": {"version": 1, "fields": [3]}}},
    ]
    for damage in damages:
        assert "is damaged" in str(replay(**damage).exception), damage
    newer = record["layout"] | {"tokens": {"version": 99, "fields": []}}
    assert "Update the program" in str(replay(layout=newer).exception)


def test_a_sketch_tells_rounding_from_a_difference():
    values = np.random.RandomState(0).rand(10_000)
    rows = table(x=values.tolist(), name=list(map(str, range(10_000))))

    def with_x(changed):
        return sketches.sketch(rows.with_columns({rows.attribute("x"): changed}))

    first, rounded = sketches.sketch(rows), with_x(values * (1 + 1e-12))
    assert (sketches.is_same(first, rounded), sketches.is_close(first, rounded)) == (False, True)
    assert not sketches.is_close(first, with_x(values + 0.01 * (np.arange(10_000) == 77)))
    assert not sketches.is_close(first, with_x(values[::-1]))
    assert sketches.is_same(
        sketches.sketch(replace(rows, table=rows.table.slice(5, 9))), sketches.sketch(rows.take(range(5, 14)))
    )


@pytest.mark.parametrize(
    "name", ["../evil.txt", "/evil.txt", "a/../../evil.txt", "..\\evil.txt", "C:/evil.txt", "a/.. /evil.txt"]
)
def test_a_bundle_cannot_unpack_outside_its_folder(tmp_path, name):
    process = bank_process(tmp_path)
    bundle.write_bundle(process, recorded(process), tmp_path / "a.zip")
    with zipfile.ZipFile(tmp_path / "a.zip", "a") as archive:
        archive.writestr(name, "x")
    with pytest.raises(UserError, match="outside its folder"):
        bundle.unpack(tmp_path / "a.zip", tmp_path / "in" / "here")
    assert not (tmp_path / "in").exists()


def writing(folder, target):
    (folder / "own").mkdir(exist_ok=True)
    write_table(bank_corpus(), folder / "own/bank.csv")
    return chain(("read_csv", {"csv_file": "bank.csv"}), ("write_csv", {"csv_file": target}), path=folder / "own/a.rmp")


def test_a_process_replaces_only_what_it_wrote(tmp_path):
    process = writing(tmp_path, "out.csv")
    for _ in range(2):
        Run(process).execute()
    (tmp_path / "own/out.csv").write_text("edited by hand")
    with pytest.raises(OperatorError, match="would replace") as refusal:
        Run(process).execute()
    assert (tmp_path / "own/out.csv").read_text() == "edited by hand"
    Run(process, grants=[refusal.value.failure.grant]).execute()
    assert "river" in (tmp_path / "own/out.csv").read_text("utf-8")


def test_writing_elsewhere_needs_the_flag_also_through_a_link(tmp_path, symbolic_links):
    process = writing(tmp_path, "link/out.csv")
    (tmp_path / "own/link").symlink_to(tmp_path)
    with pytest.raises(OperatorError, match="outside the folder"):
        Run(process).execute()
    assert not (tmp_path / "out.csv").exists()


def test_writing_elsewhere_needs_the_flag_also_through_a_late_macro(tmp_path):
    late = writing(tmp_path, "%{where}")
    late.graph.nodes.insert(0, chain(("set_macro", {"macro": "where", "value": "../out.csv"})).graph.nodes[0])
    with pytest.raises(OperatorError, match="outside the folder"):
        Run(late).execute()
    arguments = "run", save(late, late.path).path, "--out", tmp_path / "results"
    assert "add --allow-writing" in workbench(*arguments).stderr
    assert not (tmp_path / "out.csv").exists()
    assert workbench(*arguments, "--allow-writing").returncode == 0
    (tmp_path / "out.csv").unlink()
    assert workbench("replay", tmp_path / "results").returncode == 0
    assert not (tmp_path / "out.csv").exists()


def test_the_report_is_one_page_in_which_text_stays_text(tmp_path):
    process = bank_process(tmp_path, topic_names="")
    nasty = "<script>alert(1)</script> {{ 7 * 7 }}"
    write_table(
        corpus(*(f"{nasty} bank {text}" for text in bank_corpus(6).values("text")), date=list("123456")),
        tmp_path / "bank.csv",
    )
    process.graph.notes.append(Note(nasty))
    process.macros |= {"word": "<i>bank", "query": "/banks?/", "file": str(tmp_path / "bank.csv")}
    process.node("Read CSV").parameters["csv_file"] = "%{file}"
    process.node("Linguistic Query").parameters |= {"query": "%{query}", "encapsulation": "%{word}"}
    process.rename("Read CSV", "<img src=x>")
    deliver(process, "Linguistic Query", "example set")
    results = (run := Run(process)).execute()
    write_report(run, results, run_record(run), tmp_path / "report.html")
    page = html.parse(tmp_path / "report.html").getroot()
    assert not page.xpath("//script | //link | //*[@href] | //*[@src and not(starts-with(@src, 'data:'))]")
    text = " ".join(page.text_content().split())
    assert text.count(nasty) > 6
    assert "word = <i>bank; query = /banks?/; file = bank.csv" in text
    assert len(page.xpath("//svg//rect")) == 4
    assert page.xpath("//img")
    assert all(
        part in text
        for part in ("number of topics 2; iterations 60", "seed 2001", "Finding scientific topics", "numba")
    )
    assert str(tmp_path) not in text
    assert json.dumps(run_record(run))


def swept(folder, entries, *steps):
    process = chain("concurrency:loop_parameters", path=folder / "a.rmp")
    (loop,) = process.graph.nodes
    inside = loop.subprocesses[0] = chain(*steps).graph
    inside.wires[-1] = replace(inside.wires[-1], input="output 1")
    loop.parameters["parameters"] = Listing("list", entries)
    return process


def test_paths_in_sweeps_and_set_macros_travel(tmp_path):
    (data := tmp_path / "secret").mkdir()
    files = [str(write_table(bank_corpus(seed=seed), data / f"{seed}.csv")) for seed in range(3)]
    sweep = swept(tmp_path, (("Read CSV.csv_file", ", ".join(files[:2])),), ("read_csv", {"csv_file": files[2]}))
    late = chain(("read_csv", {"csv_file": "%{f}"}), path=tmp_path / "a.rmp")
    late.graph.nodes.insert(0, chain(("set_macro", {"macro": "f", "value": files[0]})).graph.nodes[0])
    for number, process in enumerate((late, sweep), 1):
        bundle.write_bundle(process, recorded(process), tmp_path / "a.zip")
        packed, then, _ = bundle.unpack(tmp_path / "a.zip", tmp_path / str(number))
        assert len(then["files"]) == number
        assert "secret" not in then["xml"]
        assert verdict(packed, then, recorded(packed), [])[0]


def test_what_a_run_stores_and_retrieves_is_no_input(tmp_path):
    write_table(bank_corpus(), tmp_path / "bank.csv")
    entry = {"repository_entry": "kept"}
    process = chain(("read_csv", {"csv_file": "bank.csv"}), ("store", entry), path=tmp_path / "a.rmp")
    process.graph.nodes += chain(("retrieve", entry)).graph.nodes
    deliver(process, "Retrieve", "output")
    assert list(recorded(process)["files"]) == ["bank.csv"]
    assert workbench("run", save(process, process.path).path, "--out", tmp_path / "out").returncode == 0
    (tmp_path / "kept.lwr").unlink()
    (tmp_path / "deep").mkdir()
    moved = (tmp_path / "out").rename(tmp_path / "deep/out")
    assert "--home" in workbench("replay", moved).stderr
    (moved / "1-store.csv").write_text("edited")
    done = workbench("replay", moved, "--home", tmp_path)
    assert done.stdout.splitlines() == [
        "The results are exactly the same, in 3 outputs.",
        "But the file 1-store.csv is not as that run wrote it.",
    ]
    assert (done.returncode, (tmp_path / "kept.lwr").exists()) == (1, False)
    with pytest.raises(UserError, match="replaces only a bundle"):
        bundle.write_bundle(process, recorded(process), process.path)


def test_the_report_names_the_settings_as_they_ran(tmp_path):
    steps = ("read_csv", {"csv_file": "bank.csv"}), "text:process_document_from_data", ("corpus:lda", {"iterations": 5})
    process = swept(tmp_path, (("LDA.number_of_topics", "12, 2"), ("LDA.alpha", "0,1, 0,5")), *steps)
    write_table(bank_corpus(), tmp_path / "bank.csv")
    results = (run := Run(process)).execute()
    write_report(run, results, run_record(run), tmp_path / "report.html")
    text = html.parse(tmp_path / "report.html").getroot().text_content()
    assert "number of topics 2 / 12 in turn; iterations 5; alpha 0,1 / 0,5 in turn" in text
    assert "topics over time" not in text.lower()
