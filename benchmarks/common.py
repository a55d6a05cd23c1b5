"""What the benchmarks share."""

import os
import platform
import sys
import time
from contextlib import suppress
from pathlib import Path


def shared(relative):
    if not os.environ.get("WORKBENCH_SHARED"):
        sys.exit("Skipped: WORKBENCH_SHARED does not name the folder with the real corpora.")
    return Path(os.environ["WORKBENCH_SHARED"]).absolute() / relative


def machine():
    name = platform.processor()
    with suppress(OSError, StopIteration):
        lines = Path("/proc/cpuinfo").read_text().splitlines()
        name = next(line.partition(": ")[2] for line in lines if line.startswith("model name"))
        name += ", AVX-512" * any("avx512f" in line for line in lines)
    return f"{name}, {os.cpu_count()} cores, {platform.system()}, Python {platform.python_version()}"


def timed(task, *arguments):
    """The seconds that it took, and its answer."""
    began = time.perf_counter()
    answer = task(*arguments)
    return time.perf_counter() - began, answer


def print_table(header, rows):
    print("| " + " | ".join(header) + " |\n" + "|---" * len(header) + "|", flush=True)
    for row in rows:
        print("| " + " | ".join(map(str, row)) + " |", flush=True)
