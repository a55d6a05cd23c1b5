"""The command line. Exit status: 0 done, 1 the process has a problem or failed, 2 wrong usage."""

import gc
import io
import json
import sys
import tempfile
from collections.abc import Collection, Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from workbench import start_up
from workbench.engine.events import Done, Failed, Finished, Note, Progress
from workbench.engine.permissions import general_grants
from workbench.engine.worker import Job, Overrides, Worker
from workbench.errors import OptionError, UserError
from workbench.wording import Message, counted, joined, listed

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
Threads = Annotated[int | None, typer.Option(min=1, max=1024, metavar="N", help="By default, one per core.")]
Writing = Annotated[
    bool,
    typer.Option("--allow-writing", help="Let it write outside its own and the output folder, and replace any file."),
]
Services = Annotated[bool, typer.Option("--allow-services", help="Let it contact web services.")]
Downloads = Annotated[bool, typer.Option("--allow-downloads", help="Let it download a pretrained model.")]
_FLAGS = {"write": "--allow-writing", "contact": "--allow-services"}
_HOW_TO_REPLACE = Message("Move what you want to keep, choose another --out, or add --allow-writing.")


@app.command("version")
def print_version() -> None:
    """Print the program's version."""
    from importlib import metadata

    print(metadata.version("latent-workbench"))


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
    threads: Threads = None,
    no_cache: Annotated[bool, typer.Option("--no-cache", help="Compute everything, and keep nothing.")] = False,
    report: Annotated[bool, typer.Option("--report", help="Also write report.html.")] = False,
    cluster: Annotated[str, typer.Option(metavar="ADDRESS", help="Hand loops and folds to this Dask scheduler.")] = "",
    writing: Writing = False,
    services: Services = False,
    downloads: Downloads = False,
) -> None:
    """Run a process or a bundle without a window."""
    with closing(Worker()) as worker:
        if out.exists() and not out.is_dir():
            raise UserError("{out} is a file. --out needs a folder.", out=out)
        page = str(out.absolute() / "report.html") if report else None
        options: dict[str, Any] = {
            "out": str(out.absolute()),
            "use_cache": not no_cache,
            "cluster": cluster,
            "report": page,
        }
        grants = general_grants(writing, services, downloads)
        done = _done(
            worker, Job("", str(file), threads or 0, grants=grants, overrides=_overrides(macro, change), **options)
        )
    written = [*done.written, page] if page else done.written
    print(f"Wrote {counted(len(written), 'file')} to {out}")


@app.command()
def bundle(
    file: ProcessFile,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE.zip", help="Without it, only list what would go in.")
    ] = None,
    without: Annotated[
        list[str] | None, typer.Option(metavar="PATTERN", help="Leave these files out, as '*.xml'.")
    ] = None,
    with_lines: Annotated[
        bool, typer.Option("--with-lines", help="Pack the lines that were found in a corpus that is left out.")
    ] = False,
    macro: Macros = None,
    change: Changes = None,
    writing: Writing = False,
    services: Services = False,
    downloads: Downloads = False,
    allow_outside: Annotated[
        bool, typer.Option("--allow-outside-files", help="Pack files outside its folder that you did not name here.")
    ] = False,
) -> None:
    """Run a process, and pack it with the files that its results use and the record of the run."""
    with closing(Worker()) as worker, tempfile.TemporaryDirectory() as spare:
        from workbench.engine.bundle import LINES_OF, files_read, outside_files, write_bundle
        from workbench.process.pruning import newly_disabled, without_unused_files

        whole, chosen = _prepare(file, macro, change)
        process = without_unused_files(whole)
        for name in newly_disabled(whole, process):
            print(f"Note: '{name}' leads to no result, and is disabled in the bundle.", file=sys.stderr)
        grants = general_grants(writing, services, downloads)
        record = _perform(worker, process, grants=grants).record
        left_out = _fitting(files_read(process, record), without or [])
        if with_lines:
            process, queries = _from_lines(process, record, left_out, Path(spare))
            record = _perform(worker, process, grants=grants).record | {LINES_OF: queries}
        files = [path for path in files_read(process, record) if not path.is_relative_to(spare)]
        outside = set() if allow_outside else set(outside_files(process, files, chosen))
        _list_files(files, outside, left_out, must_be_settled=bool(out))
        if out:
            write_bundle(process, record, out, left_out, outside)
            print(f"Wrote {out}")


def _fitting(files: Collection[Path], patterns: list[str]) -> set[Path]:
    fitting = {
        pattern: {path for path in files if any(part.match(pattern) for part in (path, *path.parents))}
        for pattern in patterns
    }
    if idle := [pattern for pattern, paths in fitting.items() if not paths]:
        raise typer.BadParameter(f"The process reads no file like '{idle[0]}'.", param_hint="--without")
    return set[Path]().union(*fitting.values())


def _from_lines(
    process: "Process", record: dict[str, Any], left_out: set[Path], folder: Path
) -> tuple["Process", list[str]]:
    """The process that starts from the lines, and the names of their queries."""
    from workbench.engine import carried_lines

    cut = carried_lines.cut_for(process, carried_lines.sources_read(process), left_out)
    if not cut.queries:
        advice = "No query searches a file that is left out. Name the corpus with --without."
        raise typer.BadParameter(advice, param_hint="--with-lines")
    for name in cut.disabled:
        print(f"Note: '{name}' needs the corpus, and is disabled in the bundle.", file=sys.stderr)
    for query in carried_lines.queries_of(process):
        if query.name in cut.queries:
            print(f"{'packed':8} {carried_lines.amount_of(query, record)}, found by {query.name}")
    return carried_lines.from_lines(process, record, cut, folder), cut.queries


def _list_files(files: list[Path], outside: set[Path], left_out: set[Path], must_be_settled: bool) -> None:
    """Files from outside that are not left out are a warning, or an error if they must be settled."""
    states = dict.fromkeys(outside, "outside") | dict.fromkeys(left_out, "left out")
    for path in files:
        print(f"{states.get(path, 'packed'):8} {path.stat().st_size:>15,}  {path}")
    if unasked := sorted(outside - left_out):
        warning = Message(
            "It would pack {files} from outside the folder of the process: {paths}. "
            "To pass that on, add --allow-outside-files. Otherwise leave it out with --without.",
            files=counted(len(unasked), "file"),
            paths=listed((path.resolve() for path in unasked), most=3),
        )
        if must_be_settled:
            raise UserError(warning)
        print(warning, file=sys.stderr)


@app.command()
def replay(
    source: Annotated[Path, typer.Argument(metavar="BUNDLE.zip|DIR", show_default=False)],
    home: Annotated[Path | None, typer.Option(metavar="DIR", help="The process's folder, if either has moved.")] = None,
    threads: Threads = None,
    services: Services = False,
    downloads: Downloads = False,
) -> None:
    """Run a bundle or an output folder's process again, and say whether the results are the same."""
    with closing(Worker()) as worker, tempfile.TemporaryDirectory() as spare:
        from workbench.engine import replay as replays
        from workbench.engine.bundle import unpack
        from workbench.storage.layouts import layout_of

        if source.is_dir():
            process, then = replays.earlier_run(source, home)
            left_out: list[str] = []
        else:
            process, then, left_out = unpack(source, Path(spare, "bundle"))
        replays.verify_record(then, source)
        if missing := replays.missing_inputs(process, then) + left_out:
            refusal = Message("It cannot be replayed. The input {name} is missing.", name=missing[0])
            advice = Message("It was looked for from {folder}; --home names another folder.", folder=process.folder)
            raise UserError(joined(" ", [refusal, advice]) if source.is_dir() else refusal)
        inputs = replays.changed_inputs(process, then)
        options = {"threads": threads or 0, "grants": general_grants(False, services, downloads), "use_cache": False}
        try:
            now = _perform(worker, process, replays=layout_of(then), **options).record
        except _StopsError as error:
            print("\n".join(replays.why_it_stops(process, then, error.operators, inputs)))
            raise
        same, lines = replays.verdict(process, then, now, inputs)
    edited = replays.changed_results(source, then) if source.is_dir() and same else []
    print("\n".join(lines + edited))
    raise typer.Exit(0 if same and not edited else 1)


@app.command()
def serve(
    file: ProcessFile,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes a free one.")] = 8080,
    host: Annotated[str, typer.Option(help="Any other than loopback lets in everyone who can reach it.")] = "127.0.0.1",
    max_mb: Annotated[float, typer.Option(min=0, help="The largest request.")] = 20,
    max_seconds: Annotated[float, typer.Option(min=0, help="The longest run.")] = 600,
    macro: Macros = None,
    change: Changes = None,
    writing: Writing = False,
    services: Services = False,
    downloads: Downloads = False,
) -> None:
    """Offer a process as a web service: TCF in, TCF with topics out."""
    from workbench.engine.web_service import Service

    process = _prepare(file, macro, change)[0]
    with closing(
        Service(process, host, port, int(max_mb * 1e6), max_seconds, general_grants(writing, services, downloads))
    ) as service:
        print(f"Serving on http://{host}:{service.port}/ until Ctrl+C", flush=True)
        with suppress(KeyboardInterrupt):
            service.serve_forever()


@app.command()
def check(file: ProcessFile, macro: Macros = None, change: Changes = None) -> None:
    """List a process's problems without running it."""
    _require_no_problems(_prepare(file, macro, change)[0])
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


@app.command("corpora")
def list_corpora(
    delete: Annotated[
        list[Path] | None, typer.Option(metavar="SOURCE", help="Delete what was built of this file or folder.")
    ] = None,
) -> None:
    """List the corpora that are kept on this computer, or delete some. Their sources are never touched."""
    from workbench.linguistics.corpus.store import folders

    for source in delete or ():
        if not (own := [one for one in folders.corpora() if Path(one.source) == source.resolve()]):
            raise UserError("No corpus of {source} is kept.", source=source)
        for corpus in own:
            folders.delete(corpus)
    for corpus in folders.corpora():
        tokens = "unfinished" if corpus.tokens is None else f"{corpus.tokens:,} tokens"
        typer.echo(f"{corpus.size / 1e6:10,.1f} MB  {tokens:>20}  {corpus.name}")


def _overrides(macros: list[str] | None, changes: list[str] | None) -> Overrides:
    return {"--macro": macros, "--set": changes}


def _prepare(file: Path, macros: list[str] | None, changes: list[str] | None) -> tuple["Process", list[Path]]:
    from workbench.engine.opening import opened

    try:
        return opened(file, _overrides(macros, changes))
    except OptionError as error:
        raise typer.BadParameter(str(error), param_hint=error.option) from None


class _StopsError(UserError):
    """Operators keep the process from running, and no flag would help."""

    def __init__(self, message: str, operators: list[str]) -> None:
        super().__init__(message)
        self.operators = operators


def _perform(worker: Worker, process: "Process", **options: Any) -> Done:
    from workbench.process import rmp

    _require_no_problems(process)
    return _done(worker, Job(rmp.serialize(process).decode(), str(process.path), **options))


def _done(worker: Worker, job: Job) -> Done:
    worker.submit(job)
    outcome = _follow(worker)
    if isinstance(outcome, Done):
        if outcome.notice:
            print(outcome.notice, file=sys.stderr)
        return outcome
    if outcome.option:
        raise typer.BadParameter(outcome.message, param_hint=outcome.option)
    if not outcome.grant and not outcome.instead:
        raise _StopsError(joined("", [outcome.details, outcome.sentence]), [outcome.name])
    raise UserError(joined(" ", [outcome.sentence, *_advice(outcome)]))


def _advice(failure: Failed) -> Iterator[Message]:
    kind = failure.grant.partition(" ")[0]
    if not failure.name:
        yield _HOW_TO_REPLACE
    elif kind in _FLAGS:
        yield Message("If you trust the process, add {flag}.", flag=_FLAGS[kind])
    elif kind:
        yield Message("To allow that, add --allow-downloads.")
    if failure.instead:
        changes = " ".join(f'--set "{failure.name}.{key}={value}"' for key, value in failure.instead.items())
        yield Message("To go on without it, add {changes}", changes=changes)


def _show_note(note: Note) -> None:
    print(f"Note: {note.message}", file=sys.stderr)


def _require_no_problems(process: "Process") -> None:
    from workbench.engine.opening import blocking_problems

    if blocking := blocking_problems(process, _show_note):
        raise _StopsError(joined("\n", map(str, blocking)), [problem.operator for problem in blocking])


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
        while isinstance(event := worker.events.get(), Progress | Note | Finished):
            if isinstance(event, Note):
                _show_note(event)
                continue
            if event.name not in tasks:
                tasks[event.name] = bars.add_task(event.name, total=1)
            if isinstance(event, Progress):
                bars.update(tasks[event.name], completed=event.share, description=event.doing or event.name)
            else:
                bars.remove_task(tasks.pop(event.name))
                console.print(
                    f"{event.name} ({'cached' if event.cached else f'{event.seconds:.1f} s'}): {event.summary}"
                )
    return event


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # Redirected on Windows, it has a code page that lacks most letters.
            stream.reconfigure(errors="backslashreplace")
    arguments = sys.argv[1:]
    if arguments == ["--version"]:
        arguments = ["version"]
    if not arguments or Path(arguments[0]).suffix:
        arguments.insert(0, "open")
    if arguments[0] not in ("open", "serve"):
        start_up.before_libraries()
    try:
        app(arguments, prog_name="workbench")
    except UserError as error:
        print(error, file=sys.stderr)
        sys.exit(1)
    finally:
        gc.freeze()  # Python would search all that is loaded for garbage before it ends.
