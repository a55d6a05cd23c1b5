"""From files through a query, Process Documents and LDA with 100 topics, at 10 and 100 million tokens.

The files hold the paragraphs of the sample corpus and 20 Newsgroups in random order, 200 to a file. A twentieth of the
words get a rare ending, so that the vocabulary grows as a real one does.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
from common import call, machine, print_table, shared, timed

from workbench.process.building import add_node, ports_of
from workbench.process.graph import BOUNDARY, Process, Wire
from workbench.process.saving import save

QUERY, SWEEPS = "people", 20


def write_files(folder, tokens):
    posts = call("read_csv", csv_file=shared("corpora/20newsgroups/20newsgroups.csv.gz")).strings("text")
    texts = [*call("corpus:sample_corpus", unit="paragraph").strings("text"), *(post[:1000] for post in posts)]
    paragraphs = [[word for word in text.split() if word.isalpha()] for text in texts]
    random = np.random.RandomState(0)
    letters = str.maketrans("0123456789", "bdfgklmnpr")
    done = 0
    folder.mkdir()
    while done < tokens:
        chosen = [[*paragraphs[place], ".\n\n"] for place in random.randint(len(paragraphs), size=200)]
        words = [word for paragraph in chosen for word in paragraph]
        for place, ending in zip(range(0, len(words), 20), random.zipf(2, len(words)).tolist(), strict=False):
            if words[place].isalpha():
                words[place] += str(ending).translate(letters)
        (folder / f"{done:010}.txt").write_text(" ".join(words), "utf-8")
        done += len(words) - len(chosen)


def process_file(folder):
    """The query runs on the corpus, and the model takes all of it."""
    process = Process(path=folder / "scale.rmp")
    steps = {
        "corpus:read_corpus": {"path": "corpus", "unit": "document"},
        "corpus:linguistic_query": {"query": QUERY},
        "text:process_document_from_data": {"prune_below_absolute": "5"},
        "corpus:lda": {"number_of_topics": "100", "iterations": str(SWEEPS)},
    }
    nodes = [add_node(process, process.graph, key) for key in steps]
    for node in nodes:
        node.parameters |= steps[node.key]
    for source, target in ((0, 1), (0, 2), (2, 3)):
        ends = (
            nodes[source].name,
            ports_of(nodes[source])[1][0].name,
            nodes[target].name,
            ports_of(nodes[target])[0][0].name,
        )
        process.graph.connect(Wire(*ends))
    process.graph.connect(Wire("LDA", "topic counts", BOUNDARY, "result 1"))
    process.graph.connect(Wire("Linguistic Query", "example set", BOUNDARY, "result 2"))
    return save(process, process.path).path


def measure(millions):
    with tempfile.TemporaryDirectory() as name:
        write_files((folder := Path(name)) / "corpus", millions * 10**6)
        command = [sys.executable, "-m", "workbench", "run", process_file(folder), "--out", folder / "out"]
        folders = {"WORKBENCH_CACHE": str(folder / "cache"), "WORKBENCH_CORPORA": str(folder / "corpora")}
        child = subprocess.Popen(command, env=os.environ | folders)
        seconds, (_, status, usage) = timed(os.wait4, child.pid, 0)
        assert status == 0
        times = {one["name"]: one["seconds"] for one in json.loads((folder / "out/run.json").read_bytes())["operators"]}
    shown = *map(times.get, ("Read Corpus", "Linguistic Query", "Process Documents", "LDA")), seconds
    return f"{millions} M", *(f"{one:.0f} s" for one in shown), f"{usage.ru_maxrss / 1e6:.1f} GB"


if __name__ == "__main__":
    print(machine())
    header = "Tokens", "Read", "Query", "Process Documents", f"LDA, {SWEEPS} sweeps", "All", "Peak memory"
    print_table(header, map(measure, map(int, sys.argv[1:] or (10, 100))))
