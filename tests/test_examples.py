"""The shipped processes, as users run them."""

import gzip
import json
from itertools import islice

import numpy as np
import pytest
from support import (
    bank_corpus,
    bank_workbook,
    call,
    dwds_export,
    germanet,
    lmf,
    read_rows,
    shared,
    table,
    tcf,
    tei,
    wiktionary,
    workbench,
    write_table,
)

from workbench.engine.scheduler import Run
from workbench.files import shipped
from workbench.process import rmp
from workbench.process.parameters import Sidecar
from workbench.process.saving import file_parameters, load

EXAMPLES = sorted(shipped("processes").rglob("*.rmp"))


def review_files(folder):
    for name, own in (("books", "plot"), ("pans", "lid")):
        words = np.random.RandomState(0).choice([a + b for a in "bcdfghklmnpr" for b in "aeiouyzxwqst"], (200, 9))
        texts = [f"{['fine', 'awful'][row % 2]} {own} {' '.join(noise)}" for row, noise in enumerate(words)]
        yield write_table(table(text=texts, label=["good", "bad"] * 100), folder / f"{name}.csv")


def label_some_lines(folder):
    """By a rule, in the place of a user."""
    lines = call("corpus:linguistic_query", call("corpus:sample_corpus"), query="power").table.to_pylist()[::9]
    labels = (
        {"id": line["id"], "attribute": "label", "value": ["authority", "nation"]["nation" in line["text"]]}
        for line in lines
    )
    entries = [{"format": "latent-workbench annotations", "version": 1}, *labels]
    (folder / "a.annotations.jsonl").write_text("".join(json.dumps(entry) + "\n" for entry in entries))
    return folder / "a.annotations.jsonl"


def class_folders(folder):
    for row, text in enumerate(bank_corpus().values("text")):
        (own := folder / ("pos", "neg")[row >= 30]).mkdir(exist_ok=True)
        (own / f"{row}.txt").write_text(text)
    return {"folder": folder}


def some_chapters(folder):
    (folder / "texts").mkdir()
    text = shared("corpora/manifestos/2013-piraten.md").read_text("utf-8")
    (folder / "texts/a.md").write_text(
        "".join(f"# Kapitel {n}\n\n{text[n * 900 :][:900].replace('#', '')}\n\n" for n in range(32)), "utf-8"
    )
    return {"folder": folder / "texts"}


def some_verses(folder):
    for name, lines in (("bible", 1500), ("quran", 500)):
        for code in ("ar", "en", "es", "fr", "ru"):
            with gzip.open(shared(f"corpora/parallel/{name}.{code}.tsv.gz"), "rt", encoding="utf-8") as file:
                (folder / f"{name}.{code}.tsv").write_text("".join(islice(file, lines)), "utf-8")
    return {"folder": folder}


FOLDERS = {
    "folders_of_classes": class_folders,
    "morphology_vs_stemming": some_chapters,
    "multilingual_clustering": some_verses,
    "induce_parts_of_speech": lambda folder: {"file": shared("corpora/conll2000/test.txt.gz")},
    "communication_groups": lambda folder: {"folder": shared("corpora/enron")},
}


def users_files(name, folder):
    (folder / "text.xml").write_text(tei("<p>Die Platte aus Eisen und Kupfer.</p>" * 9), encoding="utf-8")
    return {
        "tei_topics": {"file": folder / "text.xml"},
        "table_topics": {"file": write_table(bank_corpus(), folder / "bank.csv")},
        "read_a_corpus": {"path": folder / "text.xml"},
        "dwds_hits": {"file": dwds_export(folder / "export.csv")},
        "domain_adaptation": dict(zip(("source", "target"), review_files(folder), strict=True)),
        "wordnet_senses": {"path": lmf(folder / "net.xml")},
        "dictionary_senses": {"path": lmf(folder / "net.xml")},
        "senses_from_a_dictionary_file": {"file": wiktionary(folder / "words.jsonl")},
        "germanet_senses": {"path": germanet(folder / "germanet")},
        "excel_and_back": {
            "file": bank_workbook(folder / "in.xlsx"),
            "csv": folder / "a.csv",
            "workbook": folder / "a.xlsx",
        },
        "tcf_service": {"input": tcf(folder / "a.tcf")},
        "meaning_change": {"words": "energy, year"},
    }.get(name) or FOLDERS.get(name, lambda folder: {})(folder)


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_it_runs_without_a_network_and_is_saved_in_todays_form(path, tmp_path, monkeypatch):
    for name in ("socket.getaddrinfo", "socket.socket.connect"):
        monkeypatch.setattr(name, lambda *arguments: pytest.fail(f"It tried to reach {arguments}"))
    process = load(path)
    assert rmp.serialize(process) == path.read_bytes().replace(b"\r\n", b"\n")
    process.macros |= {name: str(value) for name, value in users_files(path.stem, tmp_path).items()}
    process.out = tmp_path
    for node in process.root.walk():
        if "encoder" in node.parameters:
            node.parameters["encoder"] = "words"
    if path.stem == "classify_annotated_lines":
        process.node("Annotate").parameters["file"] = str(label_some_lines(tmp_path))
    results = Run(process).execute()
    assert len(results) == len(process.graph.into("")) > 0


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_its_copy_keeps_no_labels_among_the_programs_files(path):
    assert [text for _, one, text in file_parameters(load(path)) if isinstance(one, Sidecar)] == []


def test_the_senses_of_power(tmp_path):
    assert workbench("run", shipped("processes") / "word_senses.rmp", "--out", tmp_path).returncode == 0
    topics = [set(row["top_words"].split(", ")) for row in read_rows(tmp_path / "1-lda/topics.csv")]
    assert any({"congress", "constitution"} <= words for words in topics)
    assert any({"foreign", "treaty"} <= words for words in topics)
    assert not any("power" in words for words in topics)
    lines = read_rows(tmp_path / "2-linguistic-query.csv")
    assert all(line["text"][int(line["start"]) : int(line["end"])] == line["match"] for line in lines)
    assert [row["id"] for row in read_rows(tmp_path / "1-lda/document-topics.csv")] == [line["id"] for line in lines]


def test_the_senses_of_platte_in_dingler(dingler, tmp_path):
    example = shipped("processes") / "tei_topics.rmp"
    done = workbench("run", example, "--out", tmp_path, "--macro", f"file={dingler}", "--macro", "query=Platten?")
    assert done.returncode == 0, done.stderr
    lines = read_rows(tmp_path / "1-lda/document-topics.csv")
    years = {
        row.split("\t")[1][8:]: row.split("\t")[2]
        for row in shared("corpora/german-diachronic/metadata.tsv").read_text("utf-8").splitlines()
    }
    assert all(line["date"] == years[line["source"]] for line in lines)
    assert len({line["id"] for line in lines}) == len(lines) > 1500
    vocabulary = {row["Word"] for row in read_rows(tmp_path / "1-lda/topic-words.csv")}
    assert {"oberfläche", "kupfer"} <= vocabulary
    assert not {"und", "der", "für", "platte"} & vocabulary
    assert len(json.loads((tmp_path / "run.json").read_text("utf-8"))["files"]) == 21
