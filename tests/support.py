"""What many tests need: small corpora, processes, and ways to run them."""

import csv
import json
import os
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import numpy as np
import openpyxl
import pytest

from workbench import api
from workbench.data.attributes import ID, LABEL, TEXT_ROLE, Attribute, Kind
from workbench.data.example_set import ExampleSet
from workbench.engine.scheduler import Run
from workbench.process.building import Level, add_node, ports_of
from workbench.process.graph import BOUNDARY, Process, Wire
from workbench.process.registry import operators

ROOT = Path(__file__).parent.parent
PROCESS_DOCUMENTS = "text:process_document_from_data"
_KNOWN = {
    "id": (Kind.NOMINAL, ID),
    "text": (Kind.TEXT, TEXT_ROLE),
    "date": (Kind.DATE,),
    "label": (Kind.NOMINAL, LABEL),
}


def shared(relative):
    if not os.environ.get("WORKBENCH_SHARED"):
        pytest.skip("WORKBENCH_SHARED does not name the folder with the real corpora")
    return Path(os.environ["WORKBENCH_SHARED"]) / relative


def lesson(name):
    """The study, and its worked answer."""
    study = api.example(f"lessons/{name}")
    return study, study.process.graph.notes[-1].text


def table(**columns):
    def attribute(name, values):
        first = next((value for value in values if value is not None), "")
        kind = Kind.NOMINAL if isinstance(first, str) else Kind.REAL if isinstance(first, float) else Kind.INTEGER
        return Attribute(name, *_KNOWN.get(name, (kind,)))

    return ExampleSet.of({attribute(name, values): values for name, values in columns.items()})


def corpus(*texts, language="en", **columns):
    return table(
        **{"id": [f"r{n}" for n in range(len(texts))], "text": texts, "language": [language] * len(texts)} | columns
    )


def bank_corpus(rows=60, seed=0):
    """Two senses of 'bank': the river's in early spoken texts, and the lender's in late written ones."""
    random = np.random.RandomState(seed)
    senses = ["river water fish shore reeds boat mud willow", "money loan credit deposit vault cheque debt teller"]
    texts = []
    for row in range(rows):
        words = random.choice(senses[2 * row >= rows].split(), 12).tolist()
        texts.append(f"The {' '.join(words[:6])} bank of the {' '.join(words[6:])}.")
    return corpus(
        *texts,
        document=[f"d{row // 2}" for row in range(rows)],
        date=[str(1800 + 200 * row // rows) for row in range(rows)],
        genre=["written" if 2 * row >= rows else "spoken" for row in range(rows)],
        size=list(range(rows)),
    )


def apply(key, *inputs, **settings):
    """One operator's outputs by port, and its summary under 'summary'."""
    operator = operators()[key](**settings)
    outputs = operator.apply(**{port.attribute: value for port, value in zip(operator.inputs, inputs, strict=False)})
    return outputs | {"summary": operator.context.summary}


def call(key, *inputs, **settings):
    """One operator's first output."""
    return next(iter(apply(key, *inputs, **settings).values()))


def chain(*steps, path=None):
    """A process of newly dropped operators, first output to first input. A step is a key or (key, parameters)."""
    process = Process(path=path)
    for place, step in enumerate(steps):
        key, parameters = (step, {}) if isinstance(step, str) else step
        node = add_node(process, process.graph, key, 45 + 134 * place, 34)
        node.parameters |= {name: str(value) for name, value in parameters.items()}
    for before, after in pairwise([*process.graph.nodes, None]):
        target = (after.name, ports_of(after)[0][0].names([])[0]) if after else (BOUNDARY, "result 1")
        process.graph.connect(Wire(before.name, ports_of(before)[1][0].names([])[0], *target))
    return process


def deliver(process, name, port):
    process.graph.connect(Wire(name, port, BOUNDARY, Level(process.root).free_sink()))


def run_node(node, inputs, process=None, ports=(), **options):
    """Run a node through the engine, on values by port name."""
    process = process or Process()
    process.graph.nodes = [node]
    process.graph.wires = [Wire(BOUNDARY, port, node.name, port) for port in inputs]
    run = Run(process, **{"grants": ["write", "contact"]} | options)
    outputs = ports or Level(process.root).port_names(node.name)[1]
    process.graph.wires += [Wire(node.name, port, BOUNDARY, port) for port in outputs]
    results = run.run_graph(process.graph, {port: run.keep(value) for port, value in inputs.items()})
    return {port: carried.value for port, carried in results.items()} | {"summary": run.reports[node.name].summary}


def process_documents(examples, steps=None, word_list=None, **parameters):
    """All outputs of Process Documents, unpruned unless asked, with its usual steps or with these."""
    process = Process()
    node = add_node(process, process.graph, PROCESS_DOCUMENTS)
    node.parameters |= {"prune_method": "none"} | {name: str(value) for name, value in parameters.items()}
    if steps is not None:
        inside = node.subprocesses[0] = chain(*steps).graph
        inside.wires[-1] = Wire(inside.nodes[-1].name, "document", BOUNDARY, "document 1")
        inside.wires.append(Wire(BOUNDARY, "document", inside.nodes[0].name, "document"))
    return run_node(node, {"example set": examples} | ({} if word_list is None else {"word list": word_list}), process)


def vectorize(examples, steps=None, **parameters):
    return process_documents(examples, steps, **parameters)["example set"]


def bank_model(**settings):
    hits = call("corpus:linguistic_query", bank_corpus(), query="bank")
    return call("corpus:lda", vectorize(hits), **{"number_of_topics": 2, "iterations": 60} | settings)


def words(examples):
    return [examples.tokens.words_of(row) for row in range(len(examples))]


def write_table(examples, path):
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([examples.attributes, *zip(*map(examples.values, examples.attributes), strict=True)])
    return path


def read_rows(path):
    csv.field_size_limit(2**31 - 1)
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def bank_process(folder, **lda):
    """Read CSV, Linguistic Query, Process Documents and LDA, on a file in this folder."""
    write_table(bank_corpus(), folder / "bank.csv")
    steps = ("read_csv", {"csv_file": "bank.csv"}), ("corpus:linguistic_query", {"query": "bank"}), PROCESS_DOCUMENTS
    return chain(*steps, ("corpus:lda", {"number_of_topics": 2, "iterations": 60} | lda), path=folder / "bank.rmp")


def workbench(*arguments, cwd=None, **environment):
    command = [sys.executable, "-m", "workbench", *map(str, arguments)]
    return subprocess.run(
        command, capture_output=True, encoding="utf-8", cwd=cwd, env=os.environ | environment, timeout=300
    )


def tei(body, header="", attributes=""):
    header = header or "<fileDesc><titleStmt><title>A title</title></titleStmt></fileDesc>"
    top = f'<TEI xmlns="http://www.tei-c.org/ns/1.0" xml:lang="de" {attributes}>'
    return f"{top}<teiHeader>{header}</teiHeader><text><body>{body}</body></text></TEI>"


def write_workbook(rows, path):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(list(row))
    book.save(path)
    return path


def lmf(path):
    """A small wordnet: two senses of 'bank', under 'slope' and 'institution', under 'entity'."""
    synsets = {
        "top": ("entity", "", "that which exists", ""),
        "slope": ("slope", "top", "land that rises", ""),
        "firm": ("institution", "top", "an organisation", ""),
        "side": ("bank shore", "slope", "land beside a river or other water", "reeds and mud by the boat"),
        "lender": ("bank", "firm", "it takes a deposit and gives a loan of money", "the teller gave credit"),
    }
    entries = "".join(
        f'<LexicalEntry><Lemma writtenForm="{word}" partOfSpeech="n"/><Sense synset="{key}"/></LexicalEntry>'
        for key, (words, *_) in synsets.items()
        for word in words.split()
    )
    described = "".join(
        f'<Synset id="{key}" partOfSpeech="n"><Definition>{definition}</Definition><Example>{example}</Example>'
        + (f'<SynsetRelation relType="hypernym" target="{upper}"/>' if upper else "")
        + "</Synset>"
        for key, (_, upper, definition, example) in synsets.items()
    )
    path.write_text(f'<LexicalResource><Lexicon language="en">{entries}{described}</Lexicon></LexicalResource>')
    return path


def germanet(folder):
    folder.mkdir(exist_ok=True)
    units = {"s1": ["Ort"], "s2": ["Ufer", "Flussufer"], "s3": ["Bank", "Sandbank"]}
    synsets = "".join(
        f'<synset id="{key}" category="nomen"><paraphrase>{key} erklärt</paraphrase>'
        + "".join(f"<lexUnit><orthForm>{word}</orthForm></lexUnit>" for word in forms)
        + (
            "<lexUnit><orthForm>Flussufer</orthForm><oldOrthForm>Flußufer</oldOrthForm></lexUnit>"
            if key == "s2"
            else ""
        )
        + "</synset>"
        for key, forms in units.items()
    )
    (folder / "nomen.Ort.xml").write_text(f"<synsets>{synsets}</synsets>", encoding="utf-8")
    links = '<con_rel name="has_hypernym" from="s2" to="s1"/><con_rel name="has_hyponym" from="s1" to="s3"/>'
    (folder / "gn_relations.xml").write_text(f"<relations>{links}</relations>")
    return folder


def dwds_export(path):
    rows = [
        (
            number,
            f"{1900 + number}-01-01",
            "Zeitung",
            f"Blatt {number}",
            *(part.strip() for part in text.partition("bank")),
        )
        for number, text in enumerate(bank_corpus().values("text"), 1)
    ]
    with path.open("w", encoding="utf-8", newline="") as file:
        header = ["No.", "Date", "Genre", "Bibl", "ContextBefore", "Hit", "ContextAfter"]
        csv.writer(file, quoting=csv.QUOTE_ALL).writerows([header, *rows])
    return path


def bank_workbook(path):
    rows = bank_corpus()
    return write_workbook([rows.attributes, *zip(*map(rows.values, rows.attributes), strict=True)], path)


def planted_rows(mixtures, length=30, **columns):
    """Rows drawn from these mixtures of topics. Topic k has the words w(10k) to w(10k + 9)."""
    random = np.random.RandomState(0)
    drawn = (10 * random.choice(len(shares), length, p=shares) + random.randint(10, size=length) for shares in mixtures)
    rows = corpus(*(" ".join(f"w{word}" for word in row) for row in drawn), **columns)
    return vectorize(rows, [("text:tokenize", {"mode": "linguistic tokens"})])


def two_collections(rows=150):
    """Reviews that are good or bad by the words g0, g1, ... and b0, b1, ..., with s0, ... or t0, ... besides."""
    random = np.random.RandomState(0)

    def collection(own):
        labels = ["good", "bad"] * (rows // 2)
        kinds = (random.choice([label[0], own, "n"], 24, p=[0.3, 0.3, 0.4]) for label in labels)
        texts = (" ".join(f"{kind}{random.randint(30 if kind == 'n' else 5)}" for kind in row) for row in kinds)
        return vectorize(corpus(*texts, label=labels), [("text:tokenize", {"mode": "linguistic tokens"})])

    return collection("s"), collection("t")


def aligned_texts(seed=0):
    """80 verses in 20 chapters. Three languages have a word each for the same 25 things."""
    verses = np.random.RandomState(seed).choice([a + b for a in "bcdfg" for b in "aeiou"], (80, 6))
    rows = [(code, number, verse) for code in ("de", "en", "fr") for number, verse in enumerate(verses)]
    texts = [" ".join(code + word for word in verse) for code, _, verse in rows]
    return table(
        text=texts,
        language=[row[0] for row in rows],
        verse=[f"v{row[1]}" for row in rows],
        chapter=[row[1] // 4 for row in rows],
    )


def tcf(path, sentences=None):
    sentences = [text.replace(".", " .").split() for text in sentences or bank_corpus(12).values("text")]
    ids = [[f"t{row}_{n}" for n in range(len(words))] for row, words in enumerate(sentences)]
    tokens = "".join(
        f'<token ID="{key}">{word}</token>'
        for pair in zip(ids, sentences, strict=True)
        for key, word in zip(*pair, strict=True)
    )
    spans = "".join(f'<sentence tokenIDs="{" ".join(own)}"/>' for own in ids)
    layers = f"<tokens>{tokens}</tokens><sentences>{spans}</sentences>"
    corpus = f'<TextCorpus xmlns="http://www.dspin.de/data/textcorpus" lang="en">{layers}</TextCorpus>'
    path.write_text(f'<D-Spin xmlns="http://www.dspin.de/data" version="0.4">{corpus}</D-Spin>', encoding="utf-8")
    return path


def wiktionary(path):
    senses = [{"glosses": ["land beside a river"]}, {"glosses": ["it takes a deposit and gives a loan of money"]}]
    path.write_text(json.dumps({"word": "bank", "lang_code": "en", "pos": "noun", "senses": senses}))
    return path
