"""Doing jobs on all cores or on a cluster, with only a few of them in memory at a time."""

import gc
import os
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, Protocol

from workbench import memory, start_up
from workbench.errors import UserError
from workbench.linguistics.corpus.store.jobs import Job, Outcome, Reader
from workbench.storage.fingerprints import Fingerprints
from workbench.work import Work

Answer = tuple[Outcome, dict[str, bytes]]
Done = tuple[Job, Outcome, dict[str, bytes]]
_MEMORY_OF_A_JOB, _ON_A_CLUSTER_AT_ONCE, _IDLE_SECONDS = 1e9, 32, 10
_CHUNKS_AT_ONCE = 8
"""On a cluster. Each is in this process's memory several times, on its way there and back."""
_NEW_OBJECTS_BETWEEN_COLLECTIONS = 2_000_000
"""Readers make millions of small objects, and hardly any cycles."""
_ENVIRONMENT = {"OPENBLAS_NUM_THREADS": "1", "LOKY_MAX_MEMORY_LEAK_SIZE": "1e12", "PYTHONSAFEPATH": "1"}
"""Loky would take a dictionary for a leak, and start the process anew. It would also import from the current folder."""
_READERS: list[Reader] = []
"""In a worker process, the one that it was started with."""


class Spreading(Work, Protocol):
    has_cluster: bool

    def spread(self, task: Callable[[Any], Any], items: Iterable[Any]) -> list[Any]: ...


def worker_count(work: Work) -> int:
    return max(1, min(work.threads, int(memory.installed() / 2 / _MEMORY_OF_A_JOB)))


def _end_with(caller: int) -> None:
    import psutil

    with suppress(psutil.NoSuchProcess):
        process = psutil.Process(caller)
        while process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
            time.sleep(0.5)
    os._exit(1)


def _start(reader: Reader, caller: int) -> None:
    threading.Thread(target=_end_with, args=(caller,), daemon=True).start()
    _READERS.append(reader)
    start_up.keep_arrow_from_loading_pandas()
    gc.freeze()
    gc.set_threshold(_NEW_OBJECTS_BETWEEN_COLLECTIONS)


def _do(job: Job) -> Answer:
    answer = _READERS[0](job)
    gc.collect()
    gc.freeze()  # What is left are dictionaries and known tokens.
    return answer


@contextmanager
def _processes(reader: Reader, count: int) -> Iterator[Executor]:
    """Unlike Python's own, they do not run the user's script again. They end by themselves if this one is killed."""
    from loky import ProcessPoolExecutor

    pool = ProcessPoolExecutor(
        count, timeout=_IDLE_SECONDS, initializer=_start, initargs=(reader, os.getpid()), env=_ENVIRONMENT
    )
    try:
        yield pool
    finally:
        pool.shutdown(kill_workers=True)


def _in_turn(
    jobs: Iterable[Job], submit: Callable[[Job], Future[Answer]], most: int, heed: Callable[[], None]
) -> Iterator[Done]:
    running: deque[tuple[Job, Future[Answer]]] = deque()

    def finished(at_most: int) -> Iterator[Done]:
        while sum(not future.done() for _, future in running) > at_most or (running and running[0][1].done()):
            heed()
            if running[0][1].done():
                job, future = running.popleft()
                yield job, *future.result()
            else:
                wait([future for _, future in running if not future.done()], 0.1, "FIRST_COMPLETED")

    for job in jobs:
        yield from finished(most - 1)
        running.append((replace(job, chunk=None), submit(job)))
    yield from finished(0)
    yield from ((job, *future.result()) for job, future in running)


def done_in_threads(jobs: Iterable[Job], reader: Reader, work: Work, heed: Callable[[], None]) -> Iterator[Done]:
    """For chunks, whose work is done by NumPy and Arrow. `heed` raises if the run has been stopped."""
    with ThreadPoolExecutor(count := worker_count(work)) as pool:
        yield from _in_turn(jobs, lambda job: pool.submit(reader, job, heed), count, heed)


@contextmanager
def _collecting_seldom() -> Iterator[None]:
    before = gc.get_threshold()
    if not 0 < before[0] < _NEW_OBJECTS_BETWEEN_COLLECTIONS:
        yield
        return
    gc.set_threshold(_NEW_OBJECTS_BETWEEN_COLLECTIONS)
    try:
        yield
    finally:
        gc.set_threshold(*before)


def done_in_processes(jobs: list[Job], reader: Reader, work: Work, heed: Callable[[], None]) -> Iterator[Done]:
    """This one is among them, since it has loaded all that the others take a second to load."""
    with _collecting_seldom():
        if (count := min(worker_count(work), len(jobs))) < 2:
            yield from ((job, *reader(job, heed)) for job in jobs)
            return
        with ThreadPoolExecutor(1) as thread, _processes(reader, count - 1) as pool:
            own: Future[Answer] | None = None

            def submit(job: Job) -> Future[Answer]:
                nonlocal own
                if own and not own.done():
                    return pool.submit(_do, job)
                return (own := thread.submit(reader, job, heed))

            yield from _in_turn(jobs, submit, count, heed)


def _do_elsewhere(reader: Reader, order: tuple[Job, dict[Path, str]]) -> Answer:
    """A corpus is found again by the hashes that its files have on the caller's machine."""
    job, hashes = order
    for path, sha256 in hashes.items():
        if not path.is_file():
            raise UserError("A worker of the cluster does not see {file}. It needs the same paths.", file=path)
        if Fingerprints().of(path) != sha256:
            raise UserError("On a worker of the cluster, {file} has other contents than here.", file=path)
    return reader(job)


def done_on_cluster(
    jobs: Iterable[Job], reader: Reader, work: Spreading, fingerprint: Callable[[Path], str]
) -> Iterator[Done]:
    def order(job: Job) -> tuple[Job, dict[Path, str]]:
        paths = (reader.reading.collection.members[name].path for name in job.names if not job.chunk)
        return job, {path: fingerprint(path) for path in paths if path}

    task, waiting = partial(_do_elsewhere, replace(reader, folder=None)), iter(jobs)
    for first in waiting:
        batch = [first, *islice(waiting, (_CHUNKS_AT_ONCE if first.chunk else _ON_A_CLUSTER_AT_ONCE) - 1)]
        for job, (outcome, contents) in zip(batch, work.spread(task, map(order, batch)), strict=True):
            yield job, outcome, contents
        batch.clear()
