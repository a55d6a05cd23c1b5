"""The output folder of a run: its results, and the record of how they were made."""

import json
import os
import platform
from collections.abc import Iterator
from contextlib import ExitStack
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from workbench.engine.events import Delivery
from workbench.engine.provenance import versions
from workbench.engine.scheduler import Ports, Run
from workbench.errors import UserError
from workbench.files import replacing, safe_name
from workbench.process.graph import BOUNDARY, Graph, Node


def deliveries(run: Run, results: Ports) -> list[Delivery]:
    found = [
        Delivery(int(wire.input.split()[-1]), wire.source, wire.output, carried.value.describe(), carried.stored)
        for wire in run.process.graph.into(BOUNDARY)
        if (carried := results.get(wire.input))
    ]
    return sorted(found, key=lambda delivery: delivery.number)


def _in_order(graph: Graph) -> Iterator[Node]:
    """What stands inside an operator comes before it, since it is finished first."""
    for node in graph.in_order():
        for inner in node.subprocesses:
            yield from _in_order(inner)
        yield node


def run_record(run: Run) -> dict[str, Any]:
    def short(path: Path) -> str:
        path = Path(os.path.normpath(path))
        return (path.relative_to(run.process.folder) if path.is_relative_to(run.process.folder) else path).as_posix()

    reports = (run.reports[node.name] for node in run.process.root.walk() if node.name in run.reports)
    return {
        "process": run.process.path.name if run.process.path else None,
        "finished": datetime.now(UTC).isoformat(timespec="seconds"),
        "system": platform.platform(),
        "versions": versions(),
        "macros": run.process.macros,
        "seeds": run.seeds,
        "files": {short(path): sha256 for path, sha256 in sorted(run.fingerprints.hashes.items())},
        "operators": [
            {
                "name": report.name,
                "seconds": round(report.seconds, 4),
                "cached": report.cached,
                "summary": report.summary,
                "sketches": report.sketches,
            }
            for report in reports
        ],
        "order": [node.name for node in _in_order(run.process.graph) if node.name in run.reports],
        "xml": run.xml,
    }


def write_output(run: Run, results: Ports, folder: Path) -> list[str]:
    """Write the results and `run.json`. Nothing in the folder is replaced until all of them are complete."""
    files = {
        name: writer
        for delivery in deliveries(run, results)
        for name, writer in results[f"result {delivery.number}"].value.files(
            f"{delivery.number}-{safe_name(delivery.operator)}"
        )
    }
    home = run.process.folder
    place = {
        "folder": Path(os.path.relpath(home, folder) if home.anchor == folder.absolute().anchor else home).as_posix()
    }
    record = json.dumps(run_record(run) | place | {"results": list(files)}, indent=2, ensure_ascii=False) + "\n"
    try:
        with ExitStack() as complete:
            folder.mkdir(parents=True, exist_ok=True)
            complete.enter_context(replacing(folder / "run.json")).write_text(record, "utf-8", errors="replace")
            for name, writer in files.items():
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                writer(complete.enter_context(replacing(folder / name)))
    except OSError as error:
        raise UserError(f"The results cannot be written to {folder}: {error.strerror or error}.") from None
    return [*files, "run.json"]
