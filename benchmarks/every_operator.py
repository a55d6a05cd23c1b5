"""Every operator on 500 posts of 20 Newsgroups and on ten times as many, through the API and the command line.

The figures are CPU seconds, each from an empty cache. Arguments narrow it to the keys that contain them, and `--api`
leaves out the command line. The settings are those of the tests, so samplers make 20 sweeps. Operators that need
aligned texts, a dictionary, TCF or an export of DWDS get the tests' small ones at both sizes.
"""

import os
import subprocess
import sys
import tempfile
import time
import warnings
from pathlib import Path
from xml.sax.saxutils import escape

import workbench  # noqa: F401  # Before NumPy, which reads its settings for threads.

# isort: split
import numpy as np
import regex
from common import call, machine, print_table, shared
from peers import PEERS

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from operator_cases import inputs_for, node_for, samples_of
from support import corpus, tei, vectorize, write_table

from workbench.data.stored_file import write_result
from workbench.engine.cache import Cache
from workbench.engine.scheduler import Run
from workbench.errors import UserError
from workbench.files import kernel_folder
from workbench.process.building import add_node
from workbench.process.graph import BOUNDARY, Process, Wire
from workbench.process.registry import operators
from workbench.process.saving import save

SIZES, WORD = (500, 5000), "people"
MOST_CHARACTERS = 30_000
"""A cell of Excel holds little more."""


class Case:
    """The inputs and files of one size."""

    def __init__(self, posts, size, spare):
        posts = posts.take(np.random.RandomState(0).permutation(len(posts))[:size])
        texts = [regex.sub(r"[^\P{Cc}\n\t]", " ", text[:MOST_CHARACTERS]) for text in posts.strings("text")]
        plain = corpus(
            *texts,
            document=[f"d{row}" for row in range(size)],
            date=[str(1800 + row % 200) for row in range(size)],
            genre=["spoken" if group.startswith("talk") else "written" for group in posts.strings("group")],
            size=list(range(size)),
        )
        model = call("corpus:lda", vectorize(plain), number_of_topics=10, iterations=20)
        self.samples, self.spare = samples_of(plain, model, spare, WORD), spare
        self.settings = _files_of(plain, Path(tempfile.mkdtemp(dir=spare)))

    def process(self, operator):
        """In a folder of its own. The operator is its last node."""
        folder = Path(tempfile.mkdtemp(dir=self.spare))
        process, node = Process(path=folder / "a.rmp"), node_for(operator, folder)
        node.parameters |= {key: str(value) for key, value in self.settings.get(operator.key, {}).items()}
        if node.parameters.get("query") == "bank" and operator.inputs:
            node.parameters["query"] = WORD
        if operator.key == "log_to_data":
            process.graph.nodes.append(node_for(operators()["log"], folder))
        process.graph.nodes.append(node)
        if operator.outputs:
            process.graph.connect(Wire(node.name, operator.outputs[0].names([])[0], BOUNDARY, "result 1"))
        return process, node


def _files_of(plain, folder):
    """The readers' settings, for files with these rows."""
    texts = plain.strings("text")
    (folder / "texts").mkdir()
    for number, text in enumerate(texts):
        (folder / "texts" / f"{number}.txt").write_text(text, "utf-8")
    (folder / "all.xml").write_text(tei("".join(f"<p>{escape(text)}</p>" for text in texts)), "utf-8")
    plain.exports()[".xlsx"](folder / "all.xlsx")
    write_result(plain, folder / "all.lwr")
    return {
        "read_csv": {"csv_file": write_table(plain, folder / "all.csv")},
        "read_excel": {"excel_file": folder / "all.xlsx"},
        "retrieve": {"repository_entry": folder / "all.lwr"},
        "corpus:read_corpus": {"path": folder / "texts"},
        "corpus:tei_query": {"file": folder / "all.xml", "query": WORD, "sample_size": 100},
        "text:process_document_from_file": {"text_directories": f"all={folder / 'texts'}"},
    }


def cpu_seconds(task):
    """With those of the programs that it has started and waited for."""

    def clock():
        return time.process_time() + os.times().children_user + os.times().children_system

    began = clock()
    task()
    return clock() - began


def through_the_api(operator, case):
    """As `api.call`, which keeps the inputs and outputs in the cache."""
    (process, node), inputs = case.process(operator), inputs_for(operator, case.samples)
    process.graph.wires += [Wire(BOUNDARY, port, node.name, port) for port in inputs]
    os.environ["WORKBENCH_DATA"] = str(process.folder / "data")  # Or a corpus would be there from the run before.
    run = Run(process, Cache(process.folder / "cache"), grants=["write"])
    return cpu_seconds(lambda: run.run_graph(process.graph, {port: run.keep(one) for port, one in inputs.items()}))


def through_the_command_line(operator, case):
    """From the start of Python, with the inputs in stored files, until the first output is written."""
    process, node = case.process(operator)
    folder = process.folder
    for number, (port, value) in enumerate(inputs_for(operator, case.samples).items()):
        write_result(value, path := folder / f"{number}.lwr")
        source = add_node(process, process.graph, "retrieve")
        source.parameters["repository_entry"] = path.name
        process.graph.connect(Wire(source.name, "output", node.name, port))
    save(process, process.path)
    command = [sys.executable, "-m", "workbench", "run", process.path, "--out", folder / "out", "--allow-writing"]
    places = {
        "WORKBENCH_CACHE": folder / "cache",
        "WORKBENCH_DATA": folder / "data",
        "NUMBA_CACHE_DIR": kernel_folder(),
    }

    def run():
        environment = os.environ | {name: str(place) for name, place in places.items()}
        if (done := subprocess.run(command, env=environment, capture_output=True)).returncode:
            raise UserError("{error}", error=done.stderr.decode().strip().splitlines()[-1])

    return cpu_seconds(run)


def by_the_peer(operator, case):
    first = next(iter(inputs_for(operator, case.samples).values()), None)
    with warnings.catch_warnings(action="ignore"):
        return cpu_seconds(PEERS[operator.key][1](first, case.process(operator)[1].parameters))


def line(operator, doors, cases):
    cells = []
    for door in doors:
        if door is by_the_peer and operator.key not in PEERS:
            return operator.title, *cells, "", "", ""
        if door is not through_the_command_line:
            door(operator, cases[0])  # This loads libraries, and compiles kernels.
        cells += [f"{door(operator, case):.2f}" for case in cases]
    return operator.title, *cells, PEERS[operator.key][0]


def measure(keys, doors, spare):
    posts = call("read_csv", csv_file=shared("corpora/20newsgroups/20newsgroups.csv.gz"))
    cases = [Case(posts, size, spare) for size in SIZES]
    for key in keys:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as own:
            for case in cases:
                case.spare = own
            try:
                yield line(operators()[key], doors, cases)
            except UserError as error:
                yield operators()[key].title, f"FAILED: {error}"


if __name__ == "__main__":
    words = [word for word in sys.argv[1:] if word != "--api"]
    keys = [key for key in operators() if not words or any(word in key for word in words)]
    doors = {"API": through_the_api, "Command line": through_the_command_line, "Peer": by_the_peer}
    if "--api" in sys.argv:
        del doors["Command line"]
    headings = [f"{door}, {size:,}" for door in doors for size in SIZES]
    print(machine())
    with tempfile.TemporaryDirectory() as folder:
        print_table(("Operator", *headings, "Peer"), measure(keys, doors.values(), Path(folder)))
