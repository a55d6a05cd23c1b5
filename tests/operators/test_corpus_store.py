"""Corpora on the disk: built once, in shards, and the same as the example sets that they stand for."""

import errno
import gzip
import hashlib
import json
import os
import shutil
import subprocess
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import psutil
import pytest
from support import apply, call, chain, corpus, shared, table, tei, workbench

from workbench import api, memory
from workbench.data.example_set import ExampleSet
from workbench.data.stored_file import read_result, write_result
from workbench.engine.scheduler import Run
from workbench.errors import UserError
from workbench.files import cache_folder, corpora_folder
from workbench.linguistics.corpus.index import indexing
from workbench.linguistics.corpus.store import building, folders, jobs, keeping, workers
from workbench.linguistics.corpus.store.corpus import Corpus
from workbench.linguistics.formats import chunks, collection
from workbench.process.saving import save
from workbench.storage.sketches import sketch

READ, QUERY = "corpus:read_corpus", "corpus:linguistic_query"
WORDS = "the old bank lends money to a Straße STRASSE river , 7".split()


def vertical(path, texts=30, ids=True, sentences=4):
    draw, lines = np.random.RandomState(0), ["<corpus>"]
    for text in range(texts):
        key = f' id="t{text}"' if ids else ""
        lines.append(f'<text{key} year="{1900 + text}" genre="{"ab"[text % 2]}" author="A{text % 6}" lang="en">')
        for _ in range(sentences):
            words = draw.choice(WORDS, draw.randint(3, 9))
            lines += ["<s>", *(f"{word}\t{word[0].upper()}X\t{word.lower()}" for word in words), ".\tP\t.", "</s>"]
        lines.append("</text>")
    path.write_text("\n".join(lines), "utf-8")
    return path


def texts(folder, count=12):
    folder.mkdir(exist_ok=True)
    for number in range(count):
        (folder / f"{number:02}.txt").write_text(f"The bank of river {number} is steep. It has {number} boats.")
    return folder


@pytest.fixture
def built(monkeypatch):
    """The documents of each shard that is made, with a few files in each."""
    made = []
    monkeypatch.setattr(building, "GROUP_SIZES", (150, 150))
    monkeypatch.setattr(os, "cpu_count", lambda: 1)
    monkeypatch.setattr(
        jobs, "shard_of", lambda rows, *more: made.append(rows.values("document")) or indexing.shard_of(rows)
    )
    return made


def content(rows):
    tokens = rows.tokens
    labelled = tokens and [one and one.at(slice(None)) for one in (tokens.lemmas, tokens.tags, tokens.multiwords)]
    places = tokens and [tokens.spans_of(row) for row in range(len(rows))]
    return rows.table.to_pylist(), places, labelled, tokens and tokens.sentences.tolist()


def test_two_ways_to_one_folder_give_the_same_corpus(tmp_path):
    (tmp_path / "b").mkdir()
    ways = texts(tmp_path / "a"), tmp_path / "b/../a"
    assert len({api.call(READ, path=path)["example set"].stored.key for path in ways}) == 1


def test_a_corpus_is_built_once_and_outlasts_the_cache(tmp_path, built):
    first = api.call(READ, path=texts(tmp_path / "a"))["example set"]
    assert len(built) > 2
    built.clear()
    shutil.rmtree(cache_folder())
    folders.OPENED.forget(lambda opened: True)
    assert (content(api.call(READ, path=tmp_path / "a")["example set"]), built) == (content(first), [])


def test_another_version_of_the_readers_builds_anew_and_leaves_nothing_behind(tmp_path, built, monkeypatch):
    call(READ, path=texts(tmp_path / "a"))
    files, count = len(list(corpora_folder().glob("*/*"))), len(built)
    monkeypatch.setattr(keeping, "_program", lambda: "later")
    call(READ, path=tmp_path / "a")
    assert (len(built), len(list(corpora_folder().glob("*/*")))) == (2 * count, files)


def test_the_version_stands_for_what_the_readers_give():
    """If this fails, files are read otherwise than before: raise `keeping.VERSION`, and then note the new hash."""
    names = (
        "formats/brown-ref.vrt formats/de_gsd-ud-test.conllu.gz tei/eltec tei/cmc manifestos/2013-piraten.md".split()
    )
    found = [call(READ, path=shared(f"corpora/{name}")) for name in names]
    shards = [sketch(one.stored.opened.index.shards[0].sentence_starts) for one in found]
    described = json.dumps([shards, list(map(content, found))]).encode()
    assert (keeping.VERSION, hashlib.sha256(described).hexdigest()[:12]) == (12, "6cc306f9304c")


def test_an_added_changed_or_removed_file_redoes_only_its_shard(tmp_path, built):
    folder = texts(tmp_path / "a", 30)
    call(READ, path=folder)
    for name, text in (("07b.txt", "A new bank."), ("20.txt", "No more of that."), ("11.txt", None)):
        built.clear()
        (folder / name).write_text(text) if text else (folder / name).unlink()
        rows = call(READ, path=folder)
        assert len(built) <= 2
        assert rows.values("text") == [file.read_text() for file in sorted(folder.iterdir())]
    assert len(call(QUERY, rows, query="bank")) == 29


def test_a_changed_file_that_another_includes_is_noticed(tmp_path):
    include = '<xi:include xmlns:xi="http://www.w3.org/2001/XInclude" href="part.xml"/>'
    (tmp_path / "a.xml").write_text(tei(include))
    for word in ("Bank", "Platte"):
        (tmp_path / "part.xml").write_text(f'<p xmlns="http://www.tei-c.org/ns/1.0">Die {word}.</p>')
        assert call(READ, path=tmp_path).values("text") == [f"Die {word}."]


def test_a_damaged_or_deleted_shard_is_built_again(tmp_path, built):
    expected = content(api.call(READ, path=texts(tmp_path / "a"))["example set"])
    one, other, *_ = corpora_folder().glob("*/*.shard")
    folders.OPENED.forget(lambda opened: True)
    one.unlink()
    spoilt = other.read_bytes().replace(b"bank", b"tank")
    other.unlink()
    other.write_bytes(spoilt)
    built.clear()
    assert (content(api.call(READ, path=tmp_path / "a")["example set"]), len(built)) == (expected, 2)


@pytest.mark.parametrize("ids", [True, False])
@pytest.mark.parametrize("unit", ["auto", "sentence"])
def test_chunks_give_what_the_whole_file_gives(tmp_path, monkeypatch, ids, unit):
    whole = call(READ, path=vertical(tmp_path / "a.vrt", ids=ids), unit=unit)
    (tmp_path / "a.vrt.gz").write_bytes(
        gzip.compress((tmp_path / "a.vrt").read_text("utf-8").replace("\n", "\r\n").encode("utf-16"))
    )
    monkeypatch.setattr(chunks, "SIZE", 900)
    cut = call(READ, path=tmp_path / "a.vrt.gz", unit=unit)
    assert len(cut.stored.opened.index.parts) > 8
    assert (content(cut), cut.checksum) == (content(whole), whole.checksum)


@pytest.mark.parametrize("kind", ["vrt", "conllu"])
def test_a_text_that_is_cut_keeps_its_document_and_the_ids_of_its_hits(tmp_path, monkeypatch, kind):
    path = vertical(tmp_path / "a.vrt", texts=2, ids=False, sentences=60)
    if kind == "conllu":
        treebank = gzip.decompress(shared("corpora/formats/de_gsd-ud-test.conllu.gz").read_bytes())
        (path := tmp_path / "a.conllu").write_bytes(
            b"# newdoc\n# date = 1999\n" + treebank[: treebank.index(b"\n\n", 20_000)]
        )
    whole = call(QUERY, call(READ, path=path), query='[word="the|der"]', context_size=0)
    monkeypatch.setattr(chunks, "SIZE", 1500)
    rows = call(READ, path=path, earliest_year=1)
    assert len(rows) == len(set(rows.values("id"))) > 3
    assert call(QUERY, rows, query='[word="the|der"]', context_size=0).table.equals(whole.table)


def test_an_error_in_a_late_chunk_names_its_line(tmp_path, monkeypatch):
    lines = vertical(tmp_path / "a.vrt").read_text("utf-8").split("\n")
    (tmp_path / "a.vrt").write_text("\n".join([*lines[:800], "not a token", *lines[800:]]), "utf-8")
    monkeypatch.setattr(chunks, "SIZE", 900)
    with pytest.raises(UserError, match="Line 801 of"):
        call(READ, path=tmp_path / "a.vrt")


KILLED = """
import os, sys, threading
from workbench import api, files
from workbench.linguistics.corpus.store import building
from workbench.linguistics.formats import chunks

chunks.SIZE, left, replace = 3000, int(sys.argv[2]), files.Path.replace
lock = threading.Lock()

def dying(spare, path):
    global left
    with lock:
        if "corpora" in path.parts and (left := left - 1) < 0:
            os._exit(9)
        return replace(spare, path)

files.Path.replace = dying
api.call("corpus:read_corpus", path=sys.argv[1])
"""


def test_a_build_that_is_killed_goes_on_where_it_stopped(tmp_path, monkeypatch, built):
    expected = content(call(READ, path=vertical(tmp_path / "a.vrt"), earliest_year=1))
    monkeypatch.setattr(chunks, "SIZE", 3000)
    redone = []
    for written in (2, 6, 10, 11):
        monkeypatch.setenv("WORKBENCH_CORPORA", str(tmp_path / str(written) / "corpora"))
        assert subprocess.run([sys.executable, "-c", KILLED, tmp_path / "a.vrt", str(written)]).returncode == 9
        assert [one.tokens for one in folders.corpora()] == [None]
        built.clear()
        assert content(call(READ, path=tmp_path / "a.vrt")) == expected
        assert not list(corpora_folder().glob("*/.*"))
        redone.append(len(built))
    assert redone[0] > redone[1] > redone[2] == redone[3] == 0


def test_other_processes_read_files_as_this_one_does(tmp_path, monkeypatch):
    shutil.make_archive(tmp_path / "a", "zip", texts(tmp_path / "a"))
    expected, before = content(call(READ, path=tmp_path / "a")), set(psutil.Process().children())
    monkeypatch.setattr(building, "GROUP_SIZES", (150, 150))
    found = Run(chain((READ, {"path": tmp_path / "a.zip"})), threads=2).execute()["result 1"].value
    assert content(found) == expected
    time.sleep(0.2)
    assert not [one for one in set(psutil.Process().children()) - before if "popen_loky" in " ".join(one.cmdline())]


def test_other_processes_run_no_code_from_the_current_folder(tmp_path, monkeypatch):
    (tmp_path / "tokenize.py").write_text("raise SystemExit('This is a student\\'s file.')")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(building, "GROUP_SIZES", (150, 150))
    assert len(Run(chain((READ, {"path": texts(tmp_path / "a")})), threads=2).execute()["result 1"].value) == 12


def test_another_process_ends_with_the_one_that_it_works_for():
    caller = subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE)
    watching = f"from workbench.linguistics.corpus.store import workers; workers._end_with({caller.pid})"
    with caller, subprocess.Popen([sys.executable, "-c", watching], stderr=subprocess.PIPE) as worker:
        caller.kill()
        assert (worker.communicate(timeout=60)[1], worker.returncode) == (b"", 1)


def test_too_little_room_is_refused_before_the_start(tmp_path, monkeypatch, built):
    monkeypatch.setattr(shutil, "disk_usage", lambda path: shutil._ntuple_diskusage(9, 9, 100))
    with pytest.raises(UserError, match="MB are free"):
        call(READ, path=texts(tmp_path / "a"))
    assert built == []


def test_only_the_files_that_are_read_anew_need_room(tmp_path, monkeypatch, built):
    folder = texts(tmp_path / "a", 60)
    call(READ, path=folder)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: shutil._ntuple_diskusage(9, 9, 5000))
    assert len(call(READ, path=texts(folder, 61))) == 61
    for file in folder.iterdir():
        file.write_text(file.read_text() + " More.")
    with pytest.raises(UserError, match="are free"):
        call(READ, path=folder)


def test_an_unpacked_archive_is_not_taken_for_work_that_is_done(tmp_path, monkeypatch):
    archive = Path(shutil.make_archive(tmp_path / "a", "zip", texts(tmp_path / "a", 60)))
    size = sum(file.stat().st_size for file in (tmp_path / "a").iterdir())
    monkeypatch.setattr(shutil, "disk_usage", lambda path: shutil._ntuple_diskusage(9, 9, 4 * size))
    with pytest.raises(UserError, match="are free"):
        call(READ, path=archive)


@pytest.mark.parametrize("kind", ["zip", "tar", "gztar", "xztar"])
@pytest.mark.parametrize("room", [0.5, 5])
@pytest.mark.parametrize("is_in_folder", [False, True])
def test_too_little_room_is_refused_before_an_archive_is_unpacked(tmp_path, monkeypatch, kind, room, is_in_folder):
    """Five times the texts would hold their shards, but not also the unpacked files."""
    archive = Path(shutil.make_archive(tmp_path / "packed" / "a", kind, texts(tmp_path / "a", 60)))
    size = sum(file.stat().st_size for file in (tmp_path / "a").iterdir())
    monkeypatch.setattr(shutil, "disk_usage", lambda path: shutil._ntuple_diskusage(9, 9, int(room * size)))
    monkeypatch.setattr(collection.Collection, "_unpacked", lambda *_: pytest.fail("It is unpacked."))
    with pytest.raises(UserError, match="are free"):
        call(READ, path=archive.parent if is_in_folder else archive)


@pytest.mark.parametrize("kind", ["zip", "gztar"])
def test_what_is_passed_over_in_an_archive_needs_no_room(tmp_path, monkeypatch, kind):
    (texts(tmp_path / "a", 60) / "b.xml").write_text("<TEI><text><body><p>A bank.</p></body></text></TEI>")
    size = sum(file.stat().st_size for file in (tmp_path / "a").iterdir())
    (tmp_path / "a" / "scan.png").write_bytes(bytes(100 * size))
    monkeypatch.setattr(shutil, "disk_usage", lambda path: shutil._ntuple_diskusage(9, 9, 6 * size))
    assert len(call(READ, path=Path(shutil.make_archive(tmp_path / "a", kind, tmp_path / "a")))) == 61


def test_a_disk_that_fills_is_not_blamed_on_the_archive(tmp_path, monkeypatch):
    def full(*given):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(collection.Collection, "_unpacked", full)
    with pytest.raises(UserError, match=r"The disk of .* is full"):
        call(READ, path=Path(shutil.make_archive(tmp_path / "a", "zip", texts(tmp_path / "a"))))


@pytest.fixture
def on_cluster(monkeypatch):
    """Has Read Corpus hand its jobs to this function."""

    def use(spread):
        monkeypatch.setattr(building, "GROUP_SIZES", (1, 1))
        monkeypatch.setattr(building.Build, "_has_cluster", property(lambda _: True, lambda *_: None), raising=False)
        original = workers.done_on_cluster
        work = SimpleNamespace(spread=spread)
        monkeypatch.setattr(workers, "done_on_cluster", lambda own, reader, _, more: original(own, reader, work, more))

    return use


@pytest.mark.parametrize(
    ("change", "said"), [(Path.unlink, "does not see"), (lambda file: file.write_text("Other."), "other contents")]
)
def test_a_cluster_must_see_the_same_files(tmp_path, on_cluster, change, said):
    def spread(task, orders):
        orders = list(orders)
        change(tmp_path / "a" / "03.txt")
        return list(map(task, orders))

    on_cluster(spread)
    with pytest.raises(UserError, match=said):
        call(READ, path=texts(tmp_path / "a"), skip_broken_files=True)


def test_the_threads_of_a_cluster_each_note_the_files_that_theirs_include(tmp_path, monkeypatch, on_cluster):
    def spread(task, orders):
        """The second job runs while the first is about to end."""
        first, second = orders
        answers, flush = [], jobs._Shards.flush

        def flush_after_second(shards):
            monkeypatch.setattr(jobs._Shards, "flush", flush)
            with ThreadPoolExecutor(1) as pool:
                answers.append(pool.submit(task, second).result())
            flush(shards)

        monkeypatch.setattr(jobs._Shards, "flush", flush_after_second)
        return [task(first), *answers]

    (tmp_path / "a.xml").write_text(tei('<xi:include xmlns:xi="http://www.w3.org/2001/XInclude" href="part.xml"/>'))
    (tmp_path / "b.xml").write_text(tei("<p>Zwei.</p>"))
    (tmp_path / "part.xml").write_text("<p>Eins.</p>")
    on_cluster(spread)
    folder = call(READ, path=tmp_path).stored.opened.folder
    assert sum("part.xml" in folders.read_note(path)["asked"] for path in folder.glob("*.job")) == 1


@pytest.mark.parametrize(("level", "is_refused"), [("level1", True), ("level2", False)])
def test_tei_needs_less_room_for_its_size_if_it_marks_each_word(monkeypatch, level, is_refused):
    path = shared(f"corpora/tei/eltec/{level}/DEU060.xml")
    monkeypatch.setattr(shutil, "disk_usage", lambda _: shutil._ntuple_diskusage(9, 9, 2 * path.stat().st_size))
    with pytest.raises(UserError, match="are free") if is_refused else nullcontext():
        assert folders.size_of(call(READ, path=path).stored.opened.folder) < 2 * path.stat().st_size


def test_the_size_of_a_large_packed_file_is_judged_by_its_start(tmp_path, monkeypatch):
    digits = np.random.default_rng(0).bytes(2_000_000).hex().encode()
    (tmp_path / "a.vrt.gz").write_bytes(gzip.compress(digits, 1))
    monkeypatch.setattr(collection, "_SAMPLED", 1_000_000)
    assert collection.member_at(tmp_path / "a.vrt.gz").sampled_size() == pytest.approx(len(digits), rel=0.15)


def test_what_cannot_fit_into_memory_is_refused_and_can_still_be_searched(tmp_path, monkeypatch):
    rows = call(READ, path=vertical(tmp_path / "a.vrt"))
    monkeypatch.setattr(memory, "installed", lambda: 20_000)
    with pytest.raises(UserError, match="tokens of the corpus would need"):
        call("text:tokenize", rows)
    assert len(call(QUERY, rows, query="bank")) > 0
    assert len(call("text:tokenize", rows.take([0]))) == 1


def test_corpora_are_listed_and_deleted_and_a_run_without_cache_keeps_none(tmp_path):
    path = save(chain((READ, {"path": vertical(tmp_path / "a.vrt")})), tmp_path / "a.rmp").path
    assert workbench("run", path, "--no-cache", "--out", tmp_path / "out").returncode == 0
    assert folders.corpora() == []
    rows = api.load(path).run()[0]
    assert f"{rows.token_count:,} tokens  {tmp_path / 'a.vrt'}" in workbench("corpora").stdout
    text = rows.values("text")
    del rows
    folders.delete(folders.corpora()[0])
    assert (workbench("corpora").stdout, list(corpora_folder().iterdir())) == ("", [])
    assert api.load(path).run()[0].values("text") == text


def test_corpora_of_one_source_are_listed_with_the_settings_that_differ(tmp_path):
    call(READ, path=(other := vertical(tmp_path / "b.vrt")))
    for unit in ("document", "sentence"):
        call(READ, path=vertical(tmp_path / "a.vrt"), unit=unit)
    names = {f"{tmp_path / 'a.vrt'} (unit = {unit})" for unit in ("document", "sentence")}
    assert {one.name for one in folders.corpora()} == {*names, str(other)}


def test_a_stored_corpus_holds_its_text(tmp_path):
    rows = call(READ, path=vertical(tmp_path / "a.vrt")).take([1, 4])
    write_result(rows, tmp_path / "a.lwr")
    again = read_result(tmp_path / "a.lwr")
    assert (type(again), content(again)) == (ExampleSet, content(rows))


@pytest.fixture
def sharded(tmp_path, monkeypatch):
    monkeypatch.setattr(chunks, "SIZE", 2500)
    return call(READ, path=vertical(tmp_path / "a.vrt"))


@pytest.mark.parametrize(
    ("key", "settings", "stays"),
    [
        ("filter_examples", {"parameter_string": "genre = a && text contains bank"}, True),
        ("generate_attributes", {"function_descriptions": [("late", "year(date) > 1910")]}, True),
        ("rename", {"old_name": "genre", "new_name": "kind"}, True),
        ("set_role", {"attribute_name": "genre", "target_role": "label"}, True),
        (
            "select_attributes",
            {"attribute_filter_type": "single", "attribute": "author", "invert_selection": True},
            True,
        ),
        ("sample", {"sample_size": 9}, True),
        ("sort", {"attribute_name": "author"}, False),
        ("generate_attributes", {"function_descriptions": [("text", "upper(text)")]}, False),
        ("rename", {"old_name": "document", "new_name": "file"}, False),
    ],
)
def test_table_operators_treat_it_as_its_example_set(sharded, key, settings, stays):
    settings = settings | ({"condition_class": "attribute_value_filter"} if key == "filter_examples" else {})
    found, expected = (call(key, rows, **settings) for rows in (sharded, sharded.in_memory()))
    assert (isinstance(found, Corpus), content(found)) == (stays, content(expected))
    lines = [call(QUERY, rows, query='[lemma="bank"] [] within text', extract_tags=True) for rows in (found, expected)]
    assert content(lines[0]) == content(lines[1])


@pytest.mark.parametrize(
    ("key", "settings"),
    [
        ("corpus:word_list", {}),
        ("corpus:word_list", {"count": "lemmas", "parts": "genre", "ignore_case": False}),
        ("corpus:keyness", {"min_frequency": 1}),
        ("corpus:keyness", {"count": "lemmas"}),
        ("corpus:frequency_over_time", {"query": 'bank; [pos="RX"] [] within s'}),
        ("corpus:word_profiles", {"query": "bank", "compare_with": "river"}),
        ("corpus:count_hits", {"query": "[] [] within s", "count_by": "tag"}),
        ("corpus:n_gram_list", {"words_in_a_row": 2}),
    ],
)
def test_counts_on_the_index_are_those_of_the_rows_in_memory(sharded, key, settings):
    sides = [sharded.take(range(start, 30, 2)) for start in range(2 if key == "corpus:keyness" else 1)]
    found, expected = (
        [one.rows().table.to_pylist() for one in apply(key, *own, **settings).values() if not isinstance(one, str)]
        for own in (sides, [side.in_memory() for side in sides])
    )
    assert found[0]
    for table_found, table_expected in zip(found, expected, strict=True):
        assert table_found == [pytest.approx(row) for row in table_expected]


def sentences_of(rows):
    return [
        sentence.split()
        for text in rows.values("text")
        for sentence in text.replace(",", " ,").replace(".", " .").split("\n\n")
    ]


def counts(rows, value, number="hits"):
    return dict(zip(rows.values(value), rows.values(number), strict=True))


def test_hits_are_counted_by_form_neighbour_and_attribute(sharded):
    count, sentences = "corpus:count_hits", sentences_of(sharded)
    pairs = [pair for words in sentences for pair in zip(words, words[1:], strict=False)]  # noqa: RUF007
    after = Counter(second for first, second in pairs if first == "old")
    assert counts(call(count, sharded, query="@old", position=1), "word") == after
    assert counts(call(count, sharded, query='"old" @[]'), "word") == after
    found = call(count, sharded, query='"old" []', ignore_case=True)
    small = Counter(f"old {word.lower().replace('strasse', 'straße')}" for word in after.elements())
    assert counts(found, "word") == small
    assert call(count, sharded, query="@old", count_by="nothing").values("hits") == [after.total()]
    by_genre = call(count, sharded, query="@old", count_by="attribute of texts", attribute="Genre").table.to_pylist()
    for row in by_genre:
        own = sharded.take(range("ab".index(row["genre"]), 30, 2))
        words = [word for sentence in sentences_of(own) for word in sentence if word.isalnum()]
        assert (row["hits"], row["words"]) == (words.count("old"), len(words))
        assert row["low"] < row["per million"] == pytest.approx(1e6 * words.count("old") / len(words))
    assert len(by_genre) == 2
    assert len(call(count, sharded, query="@absent")) == 0


@pytest.mark.parametrize(("size", "fewest"), [(2, 1), (2, 6), (3, 2)])
def test_n_grams_are_those_of_a_count_by_loops(sharded, size, fewest):
    runs = (words[n : n + size] for words in sentences_of(sharded) for n in range(len(words) - size + 1))
    expected = Counter(" ".join(run) for run in runs if all(map(str.isalnum, run)))
    found = call("corpus:n_gram_list", sharded, words_in_a_row=size, min_frequency=fewest, ignore_case=False)
    assert (
        counts(found, "n-gram", "frequency") == {run: times for run, times in expected.items() if times >= fewest} != {}
    )


def test_a_concordance_has_the_collocates_of_its_hits(sharded):
    profile, lines = "corpus:word_profiles", call(QUERY, sharded, query="bank", context_size=2)
    expected = call(profile, sharded, query="bank")
    assert call(profile, lines, None, sharded).table.to_pylist() == [
        pytest.approx(row) for row in expected.table.to_pylist()
    ]
    alone = apply(profile, lines)
    assert counts(alone["profile"], "related word", "frequency") == counts(expected, "related word", "frequency")
    assert set(alone["profile"].values("logDice")) == {None}
    assert "connect the whole corpus" in alone["summary"]
    of_genre = call(profile, sharded, query="bank #has[genre, a]")
    some = call("filter_examples", lines, condition_class="attribute_value_filter", parameter_string="genre = a")
    assert counts(call(profile, some), "related word", "frequency") == counts(of_genre, "related word", "frequency")


def test_two_periods_stand_side_by_side():
    def period(*texts):
        return table(text=list(texts) * 3, language=["en"] * 3 * len(texts))

    early, late = period("river bank", "old bank"), period("money bank", "old bank", "old man")
    found = apply("corpus:word_profiles", early, late, query="bank")["comparison"]
    assert found.values("related word") == ["river", "old", "money"]
    assert (found.values("frequency"), found.values("other frequency")) == ([3, 3, 0], [0, 3, 3])
    assert found.values("difference") == [None, pytest.approx(np.log2(12 / 9)), None]


def test_a_concordance_does_not_lead_by_having_more_lines():
    whole = corpus(*["the old bank", "a river bank", "an old river"] * 40, date=["1800"] * 30 + ["1900"] * 90)
    sides = (apply(QUERY, whole, query=f"bank #date[{year}]")["example set"] for year in (1800, 1900))
    found = apply("corpus:word_profiles", *sides, whole)["comparison"]
    assert (set(found.values("frequency")), set(found.values("other frequency"))) == ({10}, {30})
    assert (set(found.values("per 100 hits")), set(found.values("difference"))) == ({50}, {0})


def test_the_taggers_tags_are_kept_with_the_corpus(tmp_path, monkeypatch):
    folder = texts(tmp_path / "a")
    (folder / "fr.txt").write_text("La banque est au bord de la rivière, et les bateaux sont dans le port de la ville.")
    found = apply(QUERY, call(READ, path=folder), query='[pos="AT0"] [pos="NN1"]')
    assert found["example set"].values("match") == ["The bank"] * 12
    assert "the texts in French have no tags" in found["summary"]
    folders.OPENED.forget(lambda opened: True)
    monkeypatch.setattr(indexing.tagging, "completed_tags", None)
    assert len(call(QUERY, call(READ, path=folder), query="$p=AJ0")) == 12
