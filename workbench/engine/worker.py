"""A handle on the worker process, in which processes run so that no crash or endless loop can harm the caller."""

import json
import os
import queue
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from typing import Any

from workbench.engine.events import Done, Event, Failed, decode
from workbench.wording import Message

CANCEL = "cancel"
"""The request to give up all jobs so far. Any other request is a job as JSON."""
GRACE = 2.0
"""The seconds that a cancelled job has to yield."""
_PROGRAM = (
    "from workbench import start_up; start_up.before_libraries(); "
    "from workbench.engine import worker_process; worker_process.main()"
)
_KEEP_FREED_MEMORY = {
    "MALLOC_ARENA_MAX": "1",
    "MALLOC_MMAP_THRESHOLD_": str(32 * 2**20),
    "MALLOC_TRIM_THRESHOLD_": str(64 * 2**20),
}
"""For glibc, which raises the two limits only gradually, and would fetch fresh pages for each thread's arrays."""
Overrides = dict[str, list[str] | None]
"""The values of `--set` and `--macro`."""


@dataclass(frozen=True)
class Job:
    xml: str
    path: str | None
    threads: int = 0
    use_cache: bool = True
    out: str | None = None
    """The folder for the results, if they are to be written."""
    grants: list[str] = field(default_factory=list)
    cluster: str = ""
    report: str | None = None
    """The file for an HTML report."""
    reported: list[tuple[str, str]] | None = None
    """The operators and ports that the report shows, if not those that reach the result ports."""
    replays: dict[str, Any] | None = None
    """In a replay, the layout of the earlier run's sketches. Files that operators write then last only for the run."""
    warm_up: bool = False
    """Instead of running the process, get ready for it in the background. This reports nothing."""
    overrides: Overrides | None = None
    """With these, the worker opens and checks the file at `path` itself, so that its caller need load no library."""


@dataclass
class _Cancelling:
    """The time between a request to cancel and the end of the job."""

    deadline: threading.Timer
    has_killed: bool = False
    next_jobs: list[Job] = field(default_factory=list)
    """Those that were submitted meanwhile. They wait here, since the process may yet be killed."""


class _Connection:
    """To one worker process. A thread does the writing, since a full pipe would block the caller."""

    def __init__(self) -> None:
        # -P keeps the current folder off the import path: it may hold other people's files.
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-c", _PROGRAM],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
            env=_KEEP_FREED_MEMORY | os.environ | {"PYTHONUTF8": "1"},
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        self.requests: queue.SimpleQueue[str | None] = queue.SimpleQueue()
        threading.Thread(target=self._write, daemon=True).start()

    def _write(self) -> None:
        assert self.process.stdin is not None
        with suppress(OSError, ValueError), self.process.stdin as pipe:
            for request in iter(self.requests.get, None):
                print(request, file=pipe, flush=True)

    def events(self) -> Iterator[Event]:
        """Until the process has ended."""
        assert self.process.stdout is not None
        with self.process.stdout as pipe:
            yield from (decode(line) for line in pipe if line.endswith("\n"))
        self.process.wait()
        self.requests.put(None)


class Worker:
    """Starts at once, so that its libraries load while the caller prepares a job. It ends when its caller does."""

    def __init__(self) -> None:
        self.events: queue.SimpleQueue[Event] = queue.SimpleQueue()
        self._lock = threading.RLock()
        self._unfinished = 0
        """How many jobs the process has yet to end."""
        self._cancelling: _Cancelling | None = None
        self._has_ended = False
        self._connection = _Connection()
        self._listener = threading.Thread(target=self._listen, daemon=True)
        self._listener.start()

    @property
    def _child(self) -> "subprocess.Popen[str]":
        return self._connection.process

    @property
    def pid(self) -> int:
        return self._child.pid

    @property
    def alive(self) -> bool:
        return not self._has_ended

    def submit(self, job: Job) -> None:
        """Events follow in `events`. The last is a `Done` or a `Failed`."""
        with self._lock:
            if self._cancelling:
                self._cancelling.next_jobs.append(job)
                return
            if not job.warm_up:
                self._unfinished += 1
            if self._has_ended:
                self._report_death()
            else:
                self._connection.requests.put(json.dumps(asdict(job)))

    def cancel(self) -> None:
        """Give up the jobs submitted so far, without waiting. No event of theirs is left in `events`, or follows.

        The process lives on with all that it holds if the job yields within `GRACE`, and is replaced otherwise.
        """
        with self._lock:
            with suppress(queue.Empty):
                while True:
                    self.events.get_nowait()
            if self._cancelling:
                self._cancelling.next_jobs.clear()
            elif self._unfinished:
                self._cancelling = _Cancelling(threading.Timer(GRACE, self._kill_unyielding))
                self._cancelling.deadline.daemon = True
                self._cancelling.deadline.start()
                self._connection.requests.put(CANCEL)

    def kill(self) -> None:
        """A job that is running then fails."""
        self._child.kill()

    def stop(self) -> None:
        """End the process, and wait for that."""
        with self._lock:
            if self._cancelling:
                self._cancelling.deadline.cancel()
            self._cancelling = None
            self._unfinished = 0
            self._child.kill()
        self._listener.join()

    close = stop

    def _kill_unyielding(self) -> None:
        with self._lock:
            if self._cancelling and self._cancelling.deadline is threading.current_thread():
                self._cancelling.has_killed = True
                self._child.kill()

    def _listen(self) -> None:
        while not self._has_ended:
            for event in self._connection.events():
                with self._lock:
                    self._receive(event)
            with self._lock:
                if self._cancelling:
                    self._restart()
                else:
                    self._has_ended = True
                    self._report_death()

    def _receive(self, event: Event) -> None:
        if isinstance(event, Done | Failed) and self._unfinished:
            self._unfinished -= 1
        if not self._cancelling:
            self.events.put(event)
        elif not self._unfinished and not self._cancelling.has_killed:
            self._resume()

    def _restart(self) -> None:
        self._unfinished = 0
        try:
            self._connection = _Connection()
        except OSError:
            self._has_ended = True
        self._resume()

    def _resume(self) -> None:
        assert self._cancelling is not None
        self._cancelling.deadline.cancel()
        jobs = self._cancelling.next_jobs
        self._cancelling = None
        for job in jobs:
            self.submit(job)

    def _report_death(self) -> None:
        for _ in range(self._unfinished):
            self.events.put(Failed("", Message("The computation was ended from outside, perhaps for lack of memory.")))
        self._unfinished = 0
