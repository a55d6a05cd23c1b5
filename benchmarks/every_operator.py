"""Every operator on 500 posts of 20 Newsgroups and on ten times as many, through the API and the command line.

Arguments narrow it to the keys that contain them. `--api` leaves out the command line. Operators that read files or
aligned texts get the tests' small ones at both sizes. The settings are those of the tests, so samplers make 20 sweeps.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from common import call, machine, print_table, shared

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from operator_cases import inputs_for, node_for, samples_of
from support import corpus, run_node, vectorize

from workbench.data.stored_file import write_result
from workbench.errors import UserError
from workbench.process.building import add_node
from workbench.process.graph import BOUNDARY, Process, Wire
from workbench.process.registry import operators
from workbench.process.saving import save

SIZES, WORD = (500, 5000), "people"


def samples(size, folder):
    posts = call("read_csv", csv_file=shared("corpora/20newsgroups/20newsgroups.csv.gz"))
    posts = posts.take(np.random.RandomState(0).permutation(len(posts))[:size])
    plain = corpus(
        *posts.strings("text"),
        document=[f"d{row}" for row in range(size)],
        date=[str(1800 + row % 200) for row in range(size)],
        genre=["spoken" if group.startswith("talk") else "written" for group in posts.strings("group")],
        size=list(range(size)),
    )
    model = call("corpus:lda", vectorize(plain), number_of_topics=10, iterations=20)
    return samples_of(plain, model, folder, WORD)


def node_of(operator, folder):
    node = node_for(operator, folder)
    if node.parameters.get("query") == "bank" and operator.inputs:
        node.parameters["query"] = WORD
    return node


def through_the_api(operator, inputs, folder):
    node, began = node_of(operator, folder), time.perf_counter()
    run_node(node, inputs, Process(path=folder / "a.rmp"))
    return time.perf_counter() - began


def through_the_command_line(operator, inputs, folder):
    """From the start of Python, with the inputs in stored files and an empty cache."""
    process = Process(path=folder / "a.rmp")
    process.graph.nodes.append(node := node_of(operator, folder))
    for number, (port, value) in enumerate(inputs.items()):
        write_result(value, path := folder / f"{number}.lwr")
        source = add_node(process, process.graph, "retrieve")
        source.parameters["repository_entry"] = path.name
        process.graph.connect(Wire(source.name, "output", node.name, port))
    if operator.outputs:
        process.graph.connect(Wire(node.name, operator.outputs[0].names([])[0], BOUNDARY, "result 1"))
    save(process, process.path)
    command = [sys.executable, "-m", "workbench", "run", process.path, "--out", folder / "out", "--allow-writing"]
    began = time.perf_counter()
    done = subprocess.run(command, env=os.environ | {"WORKBENCH_CACHE": str(folder / "cache")}, capture_output=True)
    if done.returncode:
        raise UserError("{error}", error=done.stderr.decode().strip().splitlines()[-1])
    return time.perf_counter() - began


def measure(keys, doors, spare):
    sized = [samples(size, spare) for size in SIZES]
    for key in keys:
        operator, cells = operators()[key], []
        try:
            for door in doors:
                # The first run loads libraries and kernels.
                runs = [(inputs_for(operator, one), Path(tempfile.mkdtemp(dir=spare))) for one in (sized[0], *sized)]
                _, small, large = (door(operator, *one) for one in runs)
                cells += [f"{small:.2f}", f"{large:.2f}", f"{large / small:.1f}"]
        except UserError as error:
            cells.append(str(error))
        yield operator.title, *cells


if __name__ == "__main__":
    words = [word for word in sys.argv[1:] if word != "--api"]
    keys = [key for key in operators() if not words or any(word in key for word in words)]
    doors = {"API": through_the_api} | ({} if "--api" in sys.argv else {"Command line": through_the_command_line})
    headings = [text for door in doors for text in (f"{door}: {SIZES[0]} rows, s", f"{SIZES[1]:,} rows, s", "Growth")]
    print(machine())
    with tempfile.TemporaryDirectory() as folder:
        print_table(("Operator", *headings), measure(keys, doors.values(), Path(folder)))
