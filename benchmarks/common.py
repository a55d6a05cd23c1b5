"""What the benchmarks share."""

import os
import platform
import statistics
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil

from workbench import api
from workbench.engine.scheduler import Run, WireValue
from workbench.process.building import add_node
from workbench.process.graph import Process, Wire
from workbench.process.registry import operators


def shared(relative):
    if not os.environ.get("WORKBENCH_SHARED"):
        sys.exit("Skipped: WORKBENCH_SHARED does not name the folder with the real corpora.")
    return Path(os.environ["WORKBENCH_SHARED"]).absolute() / relative


def machine():
    name = platform.processor()
    with suppress(OSError, StopIteration):
        lines = Path("/proc/cpuinfo").read_text().splitlines()
        name = next(line.partition(": ")[2] for line in lines if line.startswith("model name"))
        if any("avx512f" in line for line in lines):
            name += ", AVX-512"
    return f"{name}, {os.cpu_count()} cores, {platform.system()}, Python {platform.python_version()}"


def call(key, *inputs, **settings):
    """An operator's first output."""
    return next(iter(outputs(key, *inputs, **settings).values()))


def outputs(key, *inputs, **settings):
    operator = operators()[key](**settings)
    return operator.apply(**{port.attribute: value for port, value in zip(operator.inputs, inputs, strict=False)})


def vectorized(rows, least=5, most=0, steps=4, tokenizing=(), **settings):
    """After the first steps of a new Process Documents, without the words in fewer or more rows than these."""
    process = Process()
    node = add_node(process, process.graph, "text:process_document_from_data")
    node.parameters |= {"prune_below_absolute": str(least), "prune_above_absolute": str(most)} | settings
    tokenize, _, stop_words, _ = node.subprocesses[0].nodes
    tokenize.parameters |= {"mode": "non letters"} | dict(tokenizing)  # As RapidMiner did for the papers.
    stop_words.parameters["drop_numbers"] = "false"
    for step in node.subprocesses[0].nodes[steps:]:
        step.enabled = False
    process.graph.wires = [Wire("", "in", node.name, "example set"), Wire(node.name, "example set", "", "out")]
    return Run(process).run_graph(process.graph, {"in": WireValue(rows)})["out"].value


def spread(values, digits=3):
    return f"{statistics.mean(values):.{digits}f} ± {statistics.stdev(values):.{digits}f}"


def timed(task, *arguments):
    """The seconds that it took, and its answer."""
    began = time.perf_counter()
    answer = task(*arguments)
    return time.perf_counter() - began, answer


def measured(command):
    """The seconds of a command, and the most memory that its processes held together, without mapped files."""
    began, most = time.perf_counter(), 0
    child = psutil.Popen(list(map(str, command)), stdout=subprocess.DEVNULL)
    while child.poll() is None:
        with suppress(psutil.Error):
            infos = [one.memory_info() for one in (child, *child.children(recursive=True))]
            most = max(most, sum(info.rss - getattr(info, "shared", 0) for info in infos))
        time.sleep(0.05)
    assert child.returncode == 0, command
    return time.perf_counter() - began, most


def query_process(path, query):
    """Read Corpus, and a query for 100 lines."""
    process = Process()
    reader, search = (add_node(process, process.graph, f"corpus:{key}") for key in ("read_corpus", "linguistic_query"))
    process.graph.connect(Wire(reader.name, "example set", search.name, "corpus"))
    process.graph.connect(Wire(search.name, "example set", "", "result 1"))
    return api.Study(process).set(reader.name, path=path).set(search.name, query=query, sample_size=100)


def print_table(header, rows):
    print("| " + " | ".join(header) + " |\n" + "|---" * len(header) + "|", flush=True)
    for row in rows:
        print("| " + " | ".join(map(str, row)) + " |", flush=True)
