"""The command line. Exit status: 0 done, 1 the process has a problem or failed, 2 wrong usage."""

import json
import sys
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from workbench.engine.events import Done, Failed, Finished, Progress
from workbench.engine.worker import Job, Worker
from workbench.errors import UserError
from workbench.wording import counted

if TYPE_CHECKING:
    from workbench.process.graph import Process

# The commands import what they need themselves, so that the worker can start loading its libraries first.
app = typer.Typer(
    help="Find meaning in corpora. Without a command, `workbench [FILE.rmp]` opens the window.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
ProcessFile = Annotated[Path, typer.Argument(metavar="FILE.rmp", show_default=False)]
Macros = Annotated[list[str] | None, typer.Option("--macro", metavar="NAME=VALUE", help="Give a macro another value.")]
Changes = Annotated[
    list[str] | None, typer.Option("--set", metavar='"OPERATOR.parameter=VALUE"', help="Change a parameter.")
]


@app.command("open")
def open_window(file: Annotated[Path | None, typer.Argument(metavar="[FILE.rmp]")] = None) -> None:
    """Open the window."""
    from workbench.gui.requirements import obstacle

    if reason := obstacle():
        raise UserError(reason)
    from workbench.gui.application import launch

    raise typer.Exit(launch(file))


@app.command()
def run(
    file: ProcessFile,
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder for the results and run.json.")],
    macro: Macros = None,
    change: Changes = None,
    threads: Annotated[int | None, typer.Option(min=1, max=1024, metavar="N", help="By default, one per core.")] = None,
    no_cache: Annotated[bool, typer.Option("--no-cache", help="Compute everything, and keep nothing.")] = False,
) -> None:
    """Run a process without a window."""
    with ExitStack() as cleanup:
        worker = Worker()
        cleanup.callback(worker.stop)
        from workbench.process import rmp

        process = _prepare(file, macro, change)
        if _print_problems(process):
            raise typer.Exit(1)
        if out.exists() and not out.is_dir():
            raise UserError(f"{out} is a file. --out needs a folder.")
        xml = rmp.serialize(process).decode()
        worker.submit(Job(xml, str(process.path), threads or 0, not no_cache, str(out.absolute())))
        outcome = _follow(worker)
    if isinstance(outcome, Failed):
        raise UserError(f"{outcome.details}{outcome}")
    if outcome.notice:
        print(outcome.notice, file=sys.stderr)
    print(f"Wrote {counted(len(outcome.written), 'file')} to {out}")


@app.command()
def check(file: ProcessFile, macro: Macros = None, change: Changes = None) -> None:
    """List a process's problems without running it."""
    if _print_problems(_prepare(file, macro, change)):
        raise typer.Exit(1)
    print("The process can run.")


@app.command("operators")
def list_operators(as_json: Annotated[bool, typer.Option("--json", help="With ports and parameters.")] = False) -> None:
    """List the operators."""
    from workbench.process.reference import catalogue

    if as_json:
        print(json.dumps(catalogue(), indent=2))
        return
    for operator in catalogue():
        print(f"{operator['key']:36} {operator['title']}")


def _prepare(file: Path, macros: list[str] | None, changes: list[str] | None) -> "Process":
    from workbench.process.overrides import set_macro, set_parameter
    from workbench.process.saving import load

    process = load(file)
    for option, apply, assignments in (("--set", set_parameter, changes), ("--macro", set_macro, macros)):
        for assignment in assignments or []:
            try:
                apply(process, assignment)
            except UserError as error:
                raise typer.BadParameter(str(error), param_hint=option) from None
    return process


def _print_problems(process: "Process") -> bool:
    """Whether any of them keeps the process from running."""
    from workbench.process import checking

    problems = checking.check(process)
    for problem in problems:
        print(problem if problem.blocks else f"Note: {problem.message}", file=sys.stderr)
    return any(problem.blocks for problem in problems)


def _follow(worker: Worker) -> Done | Failed:
    """Show a bar for each running operator, and a line for each finished one."""
    from rich import progress
    from rich.console import Console

    console = Console(stderr=True, markup=False, highlight=False, emoji=False, soft_wrap=True)
    columns = (
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.TimeElapsedColumn(),
    )
    tasks: dict[str, progress.TaskID] = {}
    with progress.Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bars:
        while isinstance(event := worker.events.get(), Progress | Finished):
            if event.name not in tasks:
                tasks[event.name] = bars.add_task(event.name, total=1)
            if isinstance(event, Progress):
                bars.update(tasks[event.name], completed=event.share)
            else:
                bars.remove_task(tasks.pop(event.name))
                console.print(
                    f"{event.name} ({'cached' if event.cached else f'{event.seconds:.1f} s'}): {event.summary}"
                )
    return event


def main() -> None:
    arguments = sys.argv[1:]
    if not arguments or Path(arguments[0]).suffix:
        arguments.insert(0, "open")
    try:
        app(arguments, prog_name="workbench")
    except UserError as error:
        print(error, file=sys.stderr)
        sys.exit(1)
