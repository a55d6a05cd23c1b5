"""MALLET through its command line. Each time is less that of the same command with no work to do."""

import gzip
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import numpy as np

PROGRAM = shutil.which(os.environ.get("MALLET", "mallet")) or sys.exit("Set MALLET to the path of `mallet`.")


def _cpu_seconds():
    """Of the programs that have ended. Windows does not count them."""
    return os.times().children_user + os.times().children_system if os.name == "posix" else time.perf_counter()


def run(folder, line, clock=time.perf_counter):
    environment = os.environ | {"PATH": f"{Path(PROGRAM).parent}{os.pathsep}{os.environ['PATH']}"}  # For its own Java.
    began = clock()
    subprocess.run([PROGRAM, *line.split()], cwd=folder, env=environment, capture_output=True, check=True)
    return clock() - began


def import_rows(folder, name, counts, options=""):
    with (folder / f"{name}.txt").open("w") as file:
        for number, row in enumerate(counts):
            print(number, "x", *(f"w{word}" for word in np.repeat(row.indices, row.data)), file=file)
    run(folder, rf"import-file --input {name}.txt --output {name} --keep-sequence --token-regex \S+ {options}")


def _training(topics, alpha, beta, threads):
    priors = f"--num-topics {topics} --alpha {alpha * topics} --beta {beta} --optimize-interval 0"
    return f"train-topics --input training {priors} --num-threads {threads} --random-seed 1 --show-topics-interval 0"


def fit(folder, topics, alpha, beta, threads, sweeps):
    """Seconds, and each token's row, word and topic."""
    line = _training(topics, alpha, beta, threads) + " --output-state state.gz --num-iterations"
    clock = _cpu_seconds if threads == 1 else time.perf_counter
    idle, seconds = run(folder, f"{line} 0", clock), run(folder, f"{line} {sweeps}", clock)
    with gzip.open(folder / "state.gz") as file:
        return seconds - idle, np.loadtxt(file, int, usecols=(0, 3, 5)).T


def held_out(folder, training, test, topics, alpha, beta, sweeps, particles):
    """Seconds, and the log-likelihood of the test rows."""
    import_rows(folder, "training", training)
    run(folder, _training(topics, alpha, beta, 1) + f" --num-iterations {sweeps} --evaluator-filename evaluator")
    times = []
    for rows in (test[:1], test):
        import_rows(folder, "test", rows, "--use-pipe-from training")
        options = f"--num-particles {particles} --use-resampling false --output-prob sum.txt"
        times.append(run(folder, f"evaluate-topics --evaluator evaluator --input test {options}"))
    return times[1] - times[0], float((folder / "sum.txt").read_text())
