"""Indexing and counting beside the Corpus Workbench, and a warm query through the Python API and the window's worker.

CQP names `cqp`, with `cwb-encode` and `cwb-makeall` beside it or on the path. Without it, the yardstick is `gzip -6`.
"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from common import machine, measured, print_table, query_process, shared, timed
from cql_queries import ALL, TIMED

from workbench import api
from workbench.engine.context import NodeContext
from workbench.engine.events import Done, Failed
from workbench.engine.scheduler import Run
from workbench.engine.worker import Job, Worker
from workbench.linguistics.corpus.search.queries import parse_query
from workbench.linguistics.corpus.search.searching import Search
from workbench.process import rmp

CQP = os.environ.get("CQP")
RUNS = 5


def size_of(folder):
    return sum(file.stat().st_size for file in folder.rglob("*") if file.is_file())


class Cwb:
    def __init__(self, source, folder):
        (data := folder / "data").mkdir(parents=True)
        self.registry = folder
        encode = [self._program("cwb-encode"), "-x", "-s", "-B", "-c", "utf8", "-d", data, "-f", source]
        layers = ["-R", folder / "peer", "-P", "pos", "-P", "lemma", "-S", "s", "-S", "text:0+id+year+language"]
        steps = [measured(encode + layers), measured([self._program("cwb-makeall"), "-r", folder, "PEER"])]
        self.seconds, self.memory = sum(one[0] for one in steps), max(one[1] for one in steps)
        self.size = size_of(data)

    @staticmethod
    def _program(name):
        return shutil.which(name, path=os.pathsep.join([str(Path(CQP).parent), os.environ["PATH"]]))

    def counted(self, query, runs):
        """The count, and its seconds within one process. Starting that is taken off."""

        def run(times):
            script = "PEER;\n" + f"A = {query}; size A;\n" * times
            return timed(lambda: subprocess.check_output([CQP, "-c", "-r", self.registry], input=script, text=True))

        seconds, said = run(1)
        runs = max(runs, int(0.3 / seconds)) if runs else 0
        return int(said.split()[-1]), runs and (run(runs + 1)[0] - seconds) / runs


def counter(study):
    """Parses a query and counts its hits, as an operator does."""
    corpus = api.call("corpus:read_corpus", path=study.process.node("Read Corpus").parameters["path"])["example set"]
    context = NodeContext(Run(study.process), study.process.node("Linguistic Query"))
    return lambda query: Search(corpus, parse_query(query), context).count()


def in_worker(worker, process):
    worker.submit(Job(rmp.serialize(process).decode(), None))
    while not isinstance(event := worker.events.get(), Done):
        assert not isinstance(event, Failed), event


def warm(study, query, run):
    """Each run has another seed, so that its lines are not in the cache."""
    times = []
    for seed in range(RUNS):
        study.set("Linguistic Query", query=query, local_random_seed=seed + 100 * len(run.__name__))
        times.append(timed(run)[0])
    return statistics.median(times)


def compare_counts(count, peer):
    differing = [(query, *pair) for query in ALL if len(set(pair := (count(query), peer.counted(query, 0)[0]))) > 1]
    print(f"{len(ALL) - len(differing)} of {len(ALL)} counts equal those of cqp.", *differing, sep="\n")


def compare_times(study, count, peer):
    worker, rows, ratios = Worker(), [], []

    def through_worker():
        in_worker(worker, study.process)

    for query in TIMED:
        own = statistics.median(timed(count, query)[0] for _ in range(2 * RUNS))
        theirs = peer.counted(query, RUNS)[1] if peer else float("nan")
        ratios.append(theirs / own)
        times = theirs, own, warm(study, query, study.run), warm(study, query, through_worker)
        shown = query.replace("|", r"\|")
        rows.append([f"`{shown}`", f"{count(query):,}", *(f"{1000 * one:.1f}" for one in times), f"{theirs / own:.1f}"])
    worker.stop()
    print_table(["Query", "Hits", "cqp, ms", "Ours", "100 lines, API", "100 lines, worker", "Ratio"], rows)
    print(f"Geometric mean: {statistics.geometric_mean(ratios):.1f}" if peer else "")


def main(folder, millions):
    os.environ |= {"WORKBENCH_CACHE": str(folder / "cache"), "WORKBENCH_CORPORA": str(folder / "corpora")}
    with (source := folder / "tagged.vrt").open("wb") as file:
        subprocess.run([sys.executable, shared("tools/tagged-corpus"), millions], stdout=file, check=True)
    study = query_process(source, "@power")
    study.save(folder / "query.rmp")
    seconds, memory = measured(
        [sys.executable, "-m", "workbench", "run", folder / "query.rmp", "--out", folder / "out"]
    )
    rows = [["Ours, with a first query", seconds, memory, size_of(folder / "corpora")]]
    if peer := CQP and Cwb(source, folder / "cwb"):
        rows.append(["CWB", peer.seconds, peer.memory, peer.size])
    else:
        rows.append(["gzip -6", *measured(["gzip", "-6", "-k", source]), source.with_suffix(".vrt.gz").stat().st_size])
    shown = ([name, f"{s:.1f} s", f"{m / 1e9:.2f} GB", f"{size / 1e6:.0f} MB"] for name, s, m, size in rows)
    print_table(["Indexing", "Time", "Peak memory", "On disk"], shown)
    count = counter(query_process(source, "@power"))
    if peer:
        compare_counts(count, peer)
    compare_times(query_process(source, "@power"), count, peer)


if __name__ == "__main__":
    print(machine())
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch), sys.argv[1] if sys.argv[1:] else "20")
