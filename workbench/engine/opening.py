"""A process as the command line names it: its file or bundle, with other macros and parameters."""

from collections.abc import Callable, Sequence
from pathlib import Path

from workbench.engine.events import Note
from workbench.engine.output_folder import REPORT, OutputFolder
from workbench.engine.worker import Overrides
from workbench.errors import OptionError, UserError
from workbench.files import free_path
from workbench.process import checking
from workbench.process.graph import Process
from workbench.process.overrides import set_macro, set_parameter
from workbench.process.saving import load


def opened(file: Path, overrides: Overrides, out: Path | None = None) -> tuple[Process, list[Path]]:
    """The process, and the paths that the user has given it. A bundle is unpacked into a new folder in `out`."""
    if file.suffix.lower() != ".zip":
        process = load(file)
    elif out is None:
        raise UserError("{file} is a bundle. Use run or replay, or unzip it.", file=file.name)
    else:
        from workbench.engine.bundle import unpack

        process = unpack(file, free_path(out / file.stem))[0]
    chosen = []
    for option, apply in (("--set", set_parameter), ("--macro", set_macro)):
        for assignment in overrides.get(option) or []:
            try:
                chosen += apply(process, assignment)
            except UserError as error:
                raise OptionError(option, error.message) from None
    return process, chosen


def protected_output(process: Process, out: Path, has_report: bool) -> list[str]:
    """The files that a run must not replace, as far as can be told before the work."""
    folder = OutputFolder(out)
    names = list(folder.foreseen(process))
    return folder.protected([*names, REPORT] if has_report else names)


def blocking_problems(process: Process, report: Callable[[Note], None]) -> Sequence[checking.Problem]:
    """The others are reported."""
    problems = checking.check(process)
    for problem in problems:
        if not problem.blocks:
            report(Note(problem.message))
    return [problem for problem in problems if problem.blocks]
