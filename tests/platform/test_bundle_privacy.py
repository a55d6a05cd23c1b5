"""A bundle takes along only what a result used, and nothing from elsewhere that the user has not chosen."""

import io
import shutil
import zipfile
from dataclasses import replace

import pytest
from support import bank_corpus, call, chain, deliver, tei, workbench, write_table

from workbench.data.steps import Step
from workbench.engine import bundle
from workbench.engine.cache import Cache
from workbench.engine.carried_lines import Cut, cut_for, from_lines, sources_read
from workbench.engine.record import run_record
from workbench.engine.replay import verdict
from workbench.engine.scheduler import Run
from workbench.errors import UserError
from workbench.files import shipped
from workbench.process import rmp
from workbench.process.building import add_node
from workbench.process.graph import Listing, Wire
from workbench.process.overrides import set_macro, set_parameter
from workbench.process.pruning import newly_disabled, without_unused_files
from workbench.process.saving import load

READ_PRIVATE = "corpus:read_corpus", {"path": "../private"}
READ_OWN = "read_csv", {"csv_file": "bank.csv"}


@pytest.fixture
def home(tmp_path):
    """The folder of a process, beside a private one."""
    for name in ("study", "private"):
        (tmp_path / name).mkdir()
    (tmp_path / "private/diary.txt").write_text("Dear journal, the bank has written again.")
    write_table(bank_corpus(6), tmp_path / "study/bank.csv")
    return tmp_path / "study"


def written(process):
    process.path.write_bytes(rmp.serialize(process))
    return process.path


def everything_in(path):
    with zipfile.ZipFile(path) as archive:
        return " ".join(name + archive.read(name).decode() for name in archive.namelist())


def recorded(process):
    (run := Run(process)).execute()
    return run_record(run)


def outside(process, chosen=()):
    files = bundle.files_read(process, recorded(process))
    return [file.resolve().name for file in bundle.outside_files(process, files, chosen)]


def inside(process, key, inner, sink):
    node = add_node(process, process.graph, key)
    node.subprocesses[0] = inner.graph
    inner.graph.wires[-1] = Wire(inner.graph.wires[-1].source, inner.graph.wires[-1].output, "", sink)
    deliver(process, node.name, sink)
    return node


def test_an_unwired_reader_leaves_no_trace_and_the_bundle_replays(home):
    process = chain(READ_OWN, path=home / "a.rmp")
    loose = chain(("corpus:read_corpus", {"path": "%{where}"}), "text:tokenize").graph
    process.graph.nodes += loose.nodes
    process.graph.wires += loose.wires[:-1]
    process.macros = {"where": "../private", "forgotten": str(home.parent / "private")}
    done = workbench("bundle", written(process), "--out", home / "a.zip")
    assert (done.returncode, "'Read Corpus' leads to no result" in done.stderr) == (0, True), done.stderr
    assert not any(word in everything_in(home / "a.zip") for word in ("private", "diary", "journal"))
    assert "exactly the same" in workbench("replay", home / "a.zip").stdout


def test_readers_are_unused_inside_a_box_and_behind_a_disabled_operator(home):
    process = chain(READ_PRIVATE, ("corpus:linguistic_query", {"query": "bank"}), path=home / "a.rmp")
    process.node("Linguistic Query").enabled = False
    box = inside(process, "subprocess", chain(READ_OWN), "out 1")
    add_node(process, box.subprocesses[0], "corpus:read_corpus").parameters["path"] = "../private"
    pruned = without_unused_files(process)
    assert newly_disabled(process, pruned) == ["Read Corpus", "Read Corpus (2)"]
    assert list(recorded(pruned)["files"]) == ["bank.csv"]


def test_what_is_written_or_logged_counts_as_used(home):
    process = chain(READ_OWN, ("write_csv", {"csv_file": "copy.csv"}), path=home / "a.rmp")
    process.graph.wires.pop()
    add_node(process, process.graph, "read_csv").parameters["csv_file"] = "bank.csv"
    log = add_node(process, process.graph, "log")
    log.parameters["log"] = Listing("list", (("size", "operator.Read CSV (2).value.size"),))
    assert without_unused_files(process) == process
    process.graph.nodes, process.graph.wires = process.graph.nodes[:1], []
    with pytest.raises(UserError, match="nothing to pack"):
        without_unused_files(process)


def test_no_example_loses_an_operator():
    for path in shipped("processes").rglob("*.rmp"):
        assert newly_disabled(load(path), without_unused_files(load(path))) == [], path.name


def test_files_from_outside_need_the_flag_or_the_users_own_word(home):
    arguments = "bundle", written(chain(READ_PRIVATE, path=home / "a.rmp")), "--out", home / "a.zip"
    done = workbench(*arguments)
    assert (done.returncode, (home / "a.zip").exists()) == (1, False)
    assert "diary.txt" in done.stderr
    assert "--allow-outside-files" in done.stderr
    for consent in (["--allow-outside-files"], ["--set", "Read Corpus.path=private"]):
        assert workbench(*arguments, *consent, cwd=home.parent).returncode == 0
        assert "journal" in everything_in(home / "a.zip")
    assert workbench(*arguments, "--without", "private").returncode == 0
    assert not any(word in everything_in(home / "a.zip") for word in ("diary", "journal"))
    assert "is missing" in workbench("replay", home / "a.zip").stderr


def test_a_link_out_of_the_folder_is_seen(home, symbolic_links):
    path, private = home / "a.rmp", home.parent / "private"
    (home / "texts").mkdir()
    (home / "texts/harmless.txt").symlink_to(private / "diary.txt")
    (home / "door").symlink_to(private)
    for written_path in ("texts", "door"):
        process = chain(("corpus:read_corpus", {"path": written_path}), path=path)
        assert outside(process, [home / "texts"]) == ["diary.txt"], written_path


def test_every_other_way_out_of_the_folder_is_seen(home):
    path, private = home / "a.rmp", home.parent / "private"
    for written_path in (private, "%{here}/../private"):
        process = chain(("corpus:read_corpus", {"path": written_path}), path=path)
        process.macros["here"] = "."
        assert outside(process, [home / "texts"]) == ["diary.txt"], written_path

    loop = chain(path=path)
    reader = chain(("corpus:read_corpus", {"path": "%{file_path}"}))
    inside(loop, "concurrency:loop_files", reader, "output 1").parameters["directory"] = "../private"
    assert outside(loop) == ["diary.txt"]
    assert outside(loop, set_parameter(loop, f"Loop Files.directory={private}")) == []

    part = chain(("corpus:read_corpus", {"path": "../%{name}"}), path=path)
    assert outside(part, set_macro(part, "name=private")) == ["diary.txt"]

    (private / "b.annotations.jsonl").write_text('{"format": "latent-workbench annotations", "version": 1}\n')
    (
        run := Run(
            chain(READ_OWN, ("corpus:annotate", {"file": "../private/b.annotations.jsonl"}), path=path),
            grants=["write"],
        )
    ).execute()
    files = bundle.files_read(run.process, run_record(run))
    assert bundle.outside_files(run.process, files, []) == [private / "b.annotations.jsonl"]


def test_choosing_a_file_does_not_choose_what_it_includes(home):
    include = '<xi:include xmlns:xi="http://www.w3.org/2001/XInclude" href="part.xml"/>'
    (main := home.parent / "private/main.xml").write_text(tei(f"<p>Die Bank.</p>{include}"))
    main.with_name("part.xml").write_text('<p xmlns="http://www.tei-c.org/ns/1.0">Das Ufer.</p>')
    assert outside(chain(("corpus:read_corpus", {"path": main}), path=home / "a.rmp"), [main]) == ["part.xml"]


def test_a_path_that_leads_to_no_file_does_not_bring_the_folders_above_into_the_names(home):
    process = chain(
        READ_OWN, ("corpus:annotate", {"file": home.parents[1] / "x.annotations.jsonl"}), path=home / "a.rmp"
    )
    (run := Run(process, grants=["write"])).execute()
    bundle.write_bundle(process, run_record(run), home / "a.zip")
    assert "study" not in everything_in(home / "a.zip")
    packed, then, _ = bundle.unpack(home / "a.zip", home / "unpacked")
    assert verdict(packed, then, recorded(packed), [])[0]


def tagged(*sentences):
    rows = ("".join(f"{word}\tT{word}\tL{word}\n" for word in sentence.split()) for sentence in sentences)
    return "<text>\n" + "".join(f"<s>\n{own}</s>\n" for own in rows) + "</text>\n"


def unzipped(content):
    """The names and bytes of all in it, and in the archives in it."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    return b" ".join(name.encode() + (unzipped(one) if name.endswith(".lwr") else one) for name, one in parts.items())


def test_the_lines_replay_without_the_corpus_of_which_nothing_else_goes_along(home, tmp_path):
    (licensed := home / "licensed").mkdir()
    (licensed / "a.vrt").write_text(tagged("The river bank is steep .", "Zebras graze .", "Our bank lends money ."))
    (licensed / "unquoted.vrt").write_text(tagged("Quokkas smile ."))
    query = "corpus:linguistic_query", {"query": "bank", "context_size": 0}
    process = chain(("corpus:read_corpus", {"path": "%{corpus}"}), query, "corpus:word_list", path=home / "a.rmp")
    process.macros["corpus"] = "licensed"
    counting = add_node(process, process.graph, "corpus:count_hits")
    counting.parameters["query"] = "bank"
    process.graph.connect(Wire("Read Corpus", "example set", counting.name, "corpus"))
    deliver(process, counting.name, "frequencies")
    deliver(process, "Linguistic Query", "example set")
    whole, target = recorded(process), tmp_path / "a.zip"

    packing = workbench("bundle", written(process), "--without", "unquoted.vrt", "--with-lines", "--out", target)
    assert packing.returncode == 0, packing.stderr
    assert "2 lines with 45 characters" in packing.stdout
    assert "'Count Hits' needs the corpus" in packing.stderr
    content = unzipped(target.read_bytes())
    assert b"Lriver" in content
    hashes = [sha256.encode() for sha256 in whole["files"].values()]
    secrets = [b"Zebras", b"graze", b"Quokkas", b"unquoted", b"licensed", str(tmp_path.parent).encode(), *hashes]
    assert [secret for secret in secrets if secret in content] == []

    shutil.rmtree(licensed)
    received, then, left_out = bundle.unpack(target, tmp_path / "received")
    assert (left_out, verdict(received, then, recorded(received), [])[0]) == ([], True)
    before, after = ({one["name"]: one["sketches"] for one in record["operators"]} for record in (whole, then))
    assert set(after) == {"Lines of Linguistic Query", "Word List"}
    assert after["Word List"] == before["Word List"]
    assert {wire.input for wire in received.graph.into("")} == {"result 1", "result 3"}


def test_lines_are_carried_only_for_a_query_on_what_is_left_out(home):
    query = "corpus:linguistic_query", {"query": "bank"}
    searching, counting = (chain(READ_OWN, last, path=home / "a.rmp") for last in (query, "corpus:word_list"))
    cuts = [
        cut_for(process, sources_read(process), [home / name])
        for process, name in ((searching, "bank.csv"), (searching, "other.csv"), (counting, "bank.csv"))
    ]
    assert cuts == [Cut(["Linguistic Query"], ["Read CSV"]), Cut([], []), Cut([], [])]


def test_carried_lines_name_no_folder_of_an_earlier_steps_file(home, tmp_path):
    process = chain(READ_OWN, ("corpus:linguistic_query", {"query": "bank"}), path=home / "a.rmp")
    step = Step("corpus:analyze_morphology", {"analyser": "own transducer", "transducer": str(home / "own.hfst")})
    lines = replace(call("corpus:linguistic_query", bank_corpus(6), query="bank"), steps=(step,))
    record = {"stored": {"Linguistic Query": {"example set": Cache().shelf.put(lines)}}}
    from_lines(process, record, cut_for(process, sources_read(process), [home / "bank.csv"]), tmp_path / "lines")
    (file,) = (tmp_path / "lines").rglob("*.lwr")
    assert b"own.hfst" in (content := unzipped(file.read_bytes()))
    assert home.name.encode() not in content
