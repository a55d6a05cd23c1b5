"""A packed vertical file of a billion tokens, or of so many millions: its index, and some queries for 100 lines.

With a second argument, that file is read instead of a new one.
"""

import gzip
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from common import machine, measured, print_table, query_process, shared, timed

from workbench import api

QUERIES = ['[word="Fulton"]', '[lemma="river"]', "river", '[word=".*ness"]', '[pos="JJ"][pos="NN"]']
QUERIES += ['[pos="AT"][pos="JJ"][pos="JJ"][pos="NN"]', '[lemma="take"][]{0,3}[word="account"] within s']


def written(path, millions):
    command = [sys.executable, shared("tools/tagged-corpus"), millions]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as maker, gzip.open(path, "wb", 1) as file:
        shutil.copyfileobj(maker.stdout, file, 1 << 20)
    return path


def main(folder, millions="1000", given=""):
    os.environ.setdefault("WORKBENCH_CORPORA", str(folder / "corpora"))
    os.environ["WORKBENCH_CACHE"] = str(folder / "cache")
    source = Path(given) if given else written(folder / "tagged.vrt.gz", millions)
    (study := query_process(source, "@Fulton")).save(folder / "query.rmp")
    command = [sys.executable, "-m", "workbench", "run", folder / "query.rmp", "--out", folder / "out"]
    seconds, memory = measured(command)
    size = sum(file.stat().st_size for file in Path(os.environ["WORKBENCH_CORPORA"]).glob("*/*"))
    print(f"{seconds:.0f} s, {memory / 1e9:.2f} GB of memory, {size / 1e9:.1f} GB on disk")
    print(f"Again from the command line: {measured(command)[0]:.1f} s")
    study.set("Linguistic Query", query='[pos="UH"][]?[word="yes"]').run()  # This loads the compiled code.
    rows = []
    for query in QUERIES:
        seconds = timed(study.set("Linguistic Query", query=query).run)[0]
        corpus = api.call("corpus:read_corpus", path=source)["example set"]
        counted = api.call("corpus:count_hits", corpus, query=query, count_by="nothing")["frequencies"]
        rows.append([f"`{query}`", f"{counted.values('hits')[0]:,}", f"{seconds:.2f} s"])
    print_table(["Query", "Hits", "Total and 100 lines"], rows)


if __name__ == "__main__":
    print(machine())
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch), *sys.argv[1:])
