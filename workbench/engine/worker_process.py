"""The worker process: reads jobs from standard input, and reports events on standard output."""

import json
import os
import queue
import signal
import sys
import tempfile
import threading
import traceback
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import TextIO
from weakref import WeakSet

from workbench import start_up
from workbench.engine.cache import Cache
from workbench.engine.cluster import Cluster
from workbench.engine.events import Done, Event, Failed, encode
from workbench.engine.opening import blocking_problems, opened, protected_output
from workbench.engine.output_folder import refusal
from workbench.engine.permissions import WRITE
from workbench.engine.provenance import code_hashes
from workbench.engine.record import deliveries, run_record, write_output
from workbench.engine.run_state import Scratch, StoppedError
from workbench.engine.scheduler import OperatorError, Run
from workbench.engine.worker import CANCEL, Job
from workbench.errors import OptionError, UserError
from workbench.process import rmp
from workbench.process.graph import Process
from workbench.process.registry import operators
from workbench.process.settings import read_settings
from workbench.wording import Message, joined


def _process_of(job: Job, report: Callable[[Event], None]) -> Process:
    xml, path = job.xml.encode(), Path(job.path) if job.path else None
    if job.overrides is not None and path and job.out:
        given = opened(path, job.overrides, out := Path(job.out))[0]
        if WRITE not in job.grants and (protected := protected_output(given, out, bool(job.report))):
            raise OperatorError("", refusal(out, protected), grant=WRITE)
        if blocking := blocking_problems(given, report):
            raise UserError(joined("\n", map(str, blocking)))
        xml, path = rmp.serialize(given), given.path
    process = rmp.parse(xml)
    process.path = path
    process.out = Path(job.out).absolute() if job.out else None
    return process


def perform(job: Job, report: Callable[[Event], None], stopped: threading.Event) -> Done | Failed:
    scratch = Scratch()
    try:
        process = _process_of(job, report)
        with ExitStack() as cleanup:
            run = Run(process, Cache() if job.use_cache else None, job.threads, report, job.grants)
            run.stopped, run.scratch = stopped, scratch
            if job.replays:
                run.spare = Path(cleanup.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
            run.layout = job.replays
            run.cluster = cleanup.enter_context(closing(Cluster(job.cluster))) if job.cluster else None
            results = run.execute()
        run.heed_stop()
        written = write_output(run, results, Path(job.out)) if job.out else []
        record = run_record(run)
        if job.report:
            from workbench.engine.report import write_report

            write_report(run, results, record, Path(job.report), job.reported)
        stored = {node.name: run.reports[node.name].stored for node in process.graph.nodes if node.name in run.reports}
        return Done(deliveries(run, results), written, run.notice, record | {"carried": run.carried, "stored": stored})
    except StoppedError:
        return Failed("", Message("The run was stopped."))
    except OperatorError as error:
        return error.failure
    except OptionError as error:
        return Failed("", error.message, option=error.option)
    except UserError as error:
        return Failed("", error.message)
    except Exception as error:
        message = Message(
            "The run failed because of a fault in the program ({kind}: {error}).",
            kind=type(error).__name__,
            error=error,
        )
        return Failed("", message, traceback.format_exc())
    finally:
        scratch.close()


def _warm_up(jobs: queue.SimpleQueue[Job]) -> None:
    while True:
        process = rmp.parse(jobs.get().xml.encode())
        for node in process.root.walk():
            if operator := operators().get(node.key):
                with suppress(Exception):  # The run itself will report it.
                    operator(**read_settings(node, operator, process).values).warm_up()


def _take_pipes() -> tuple[TextIO, TextIO]:
    """The caller's requests, and the way back for events. No library can reach either as a standard stream.

    On Windows, a DLL that looks at standard input while it loads, as SciPy's BLAS does, waits for any thread that is
    reading it (numpy/numpy#24290). Whatever a library prints goes to standard error.
    """
    requests = os.fdopen(os.dup(0), encoding="utf-8")
    events = os.fdopen(os.dup(1), "w", encoding="utf-8", buffering=1)
    nothing = os.open(os.devnull, os.O_RDWR)
    os.dup2(nothing, 0)
    os.dup2(2 if sys.stderr else nothing, 1)  # A program that was started without a console has no standard error.
    return requests, events


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the caller to handle.
    requests, events = _take_pipes()
    jobs: queue.SimpleQueue[tuple[Job, threading.Event]] = queue.SimpleQueue()
    warm_ups: queue.SimpleQueue[Job] = queue.SimpleQueue()
    lock = threading.Lock()

    def listen() -> None:
        unfinished: WeakSet[threading.Event] = WeakSet()
        for line in requests:
            if line.strip() == CANCEL:
                for stopped in unfinished:
                    stopped.set()
            elif (job := Job(**json.loads(line))).warm_up:
                warm_ups.put(job)
            else:
                unfinished.add(stopped := threading.Event())
                jobs.put((job, stopped))
        os._exit(0)  # The caller is gone.

    def report(event: Event) -> None:
        with lock:
            try:
                events.write(encode(event) + "\n")
            except OSError:  # The caller is gone, and `listen` has not yet noticed.
                os._exit(0)

    start_up.keep_arrow_from_loading_pandas()
    threading.Thread(target=listen, daemon=True).start()
    code_hashes()  # Now, while the files are those that were just loaded.
    start_up.after_libraries()
    threading.Thread(target=_warm_up, args=[warm_ups], daemon=True).start()
    while True:
        job, stopped = jobs.get()
        report(perform(job, report, stopped))
