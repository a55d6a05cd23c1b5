"""Finding problems without running. Whether a need is met is yes, no or unknown, and only no is a problem."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import partial
from pathlib import Path

from workbench.errors import UserError
from workbench.process import fixes
from workbench.process.building import Level, bypass
from workbench.process.disk import Look, look_at
from workbench.process.foresight import Foreseen, LackError, foresee
from workbench.process.graph import BOUNDARY, FORMAT_VERSION, CycleError, Listing, Node, Process, Wire
from workbench.process.operator import Operator, mismatch
from workbench.process.parameters import Destination, File, MissingFileError
from workbench.process.ports import Input, Output
from workbench.process.registry import declaration, operators
from workbench.process.settings import MACRO, Settings, UndefinedMacroError, about_parameter, read_settings
from workbench.process.traits import Trait
from workbench.wording import Message, joined


@dataclass(frozen=True)
class Fix:
    label: str
    apply: Callable[[Process], None] | None = None
    """None where the user has to choose a file for the problem's parameter."""
    wants_folder: bool = False


@dataclass(frozen=True)
class Problem:
    operator: str
    message: str
    blocks: bool = True
    """Whether it keeps the process from running."""
    parameter: str = ""
    fix: Fix | None = None

    def __str__(self) -> str:
        return f"{self.operator}: {self.message}"


Seen = Mapping[tuple[str, str], Mapping[str, bool]]
"""By operator and output, the traits that a run has found there."""


def check(process: Process, look: Look = look_at, seen: Seen | None = None) -> list[Problem]:
    """It touches the disk through `look` alone."""
    problems = []
    root, graph = process.root, process.graph
    if process.format_version > FORMAT_VERSION:
        message = Message("It was saved by a newer version of Latent Workbench. Update the program to run it.")
        problems.append(Problem(root.name, message))
    checker = _Checker(process, look, seen or {})
    problems += checker.node(root, {})
    problems += checker.overwritten()
    if graph.nodes and not graph.into(BOUNDARY) and not any(map(has_effect, graph.nodes)):
        fix = None
        if last := next((node.name for node in reversed(graph.nodes) if fixes.is_loose(graph, node)), None):
            fix = Fix(Message("Connect '{name}' to a result", name=last), partial(fixes.connect_result, last))
        problems.append(Problem(root.name, Message("No output is wired to a result port."), blocks=False, fix=fix))
    return problems


def has_effect(node: Node) -> bool:
    return any(operator.has_effect for operator in _within(node))


def is_cacheable(node: Node) -> bool:
    return not any(operator.has_effect or operator.varies for operator in _within(node))


def _within(node: Node) -> Iterator[type[Operator]]:
    return filter(None, (declaration(inner.key) for inner in node.walk() if node.enabled and inner.enabled))


class _Checker:
    def __init__(self, process: Process, look: Look, seen: Seen) -> None:
        self.process = process
        self.look = look
        self.seen = seen
        self.certain: dict[str, Operator] = {}
        """By name, the operators so far whose settings are sound, and will be the same in the run."""
        self.sinks: dict[str, Mapping[str, Foreseen]] = {}
        """By an operator's name, what reaches the sinks of its last subprocess."""
        looping = (node for node in process.root.walk() if (operator := declaration(node.key)) and operator.varies)
        self.in_loops = {inner.name for node in looping for inner in list(node.walk())[1:]}
        self.overridden: set[tuple[str, str]] = set()
        self.stored: set[Path] = set()
        """The files that the operators so far write for later ones."""
        self.macros_may_change = any(operator.sets_macros for operator in _within(process.root))

    def settings(self, node: Node, operator: type[Operator]) -> Settings:
        return read_settings(node, operator, self.process, self.look)

    def real(self, path: Path) -> Path:
        with suppress(OSError, ValueError):
            if found := self.look(path):
                return found.real
        return path

    def overwritten(self) -> Iterator[Problem]:
        readers: dict[Path, str] = {}
        written: list[tuple[str, str, Path]] = []
        for node in self.process.root.walk():
            if not node.enabled or not (operator := declaration(node.key)):
                continue
            for parameter in (one for one in operator.parameters if isinstance(one, File)):
                path = self.settings(node, operator).values[parameter.attribute]
                if path == parameter.default:
                    continue
                if not isinstance(parameter, Destination):
                    readers[self.real(path)] = node.name
                elif not parameter.is_read_back:
                    written.append((node.name, parameter.key, self.real(path)))
        for name, key, path in written:
            if path in readers:
                message = Message(
                    "It would overwrite {file}, which '{reader}' reads. Choose another name.",
                    file=path.name,
                    reader=readers[path],
                )
                yield Problem(name, message, parameter=key)

    def node(self, node: Node, arriving: Mapping[str, Foreseen]) -> Iterator[Problem]:
        operator = declaration(node.key)
        if operator is None:
            yield Problem(node.name, _unknown_operator(node.key))
            return
        yield from _unknown_parameters(node, operator)
        yield from self.parameters(node, operator)
        found, wanted = len(node.subprocesses), len(operator.subprocesses)
        if found != wanted:
            yield Problem(node.name, Message("It has {found} subprocesses, not {wanted}.", found=found, wanted=wanted))
            return
        for number, inside in enumerate(operator.subprocesses):
            sources = {port.name: _foresee(operator, port, arriving) for port in inside.sources}
            yield from self.level(Level(node, number), sources)

    def parameters(self, node: Node, operator: type[Operator]) -> Iterator[Problem]:
        settings = self.settings(node, operator)
        kept = (one for one in operator.parameters if isinstance(one, Destination) and one.is_read_back)
        self.stored |= {self.real(settings.values[one.attribute]) for one in kept}
        if not settings.errors:
            self.overridden |= operator.overrides(node.parameters)
        for key, error in settings.errors.items():
            fix = None
            if (node.name, key) in self.overridden:
                continue
            if isinstance(error, UndefinedMacroError):
                if self.macros_may_change or node.name in self.in_loops:
                    continue
                fix = Fix(Message("Define the macro"), partial(fixes.define_macro, error.name))
            elif isinstance(error, MissingFileError):
                if error.path and self.real(error.path) in self.stored:
                    continue
                fix = Fix(_choosing(error), None, error.is_folder)
            yield Problem(node.name, about_parameter(operator, key, error), parameter=key, fix=fix)
        if not settings.errors:
            try:
                (checked := operator(**settings.values)).check()
            except UserError as error:
                yield Problem(node.name, error.message)
                return
            uses_macros = MACRO.search(str(node.parameters))
            is_overridden = any(name == node.name for name, _ in self.overridden)
            if not (is_overridden or (uses_macros and (self.macros_may_change or node.name in self.in_loops))):
                self.certain[node.name] = checked

    def level(self, level: Level, sources: Mapping[str, Foreseen]) -> Iterator[Problem]:
        yield from self.wires(level)
        try:
            nodes = level.graph.in_order()
        except CycleError as error:
            yield Problem(error.names[0], error.message)
            return
        arrived: dict[str, dict[str, Foreseen]] = {}

        def leaving(wire: Wire) -> Foreseen | None:
            source = level.graph.node(wire.source)
            port = level.ends(wire)[0]
            if source and not source.enabled:
                return arrived[source.name].get(bypass(source, wire.output) or "")
            if not isinstance(port, Output):
                return Foreseen()
            return self.output(source, port, wire.output, arrived[source.name]) if source else sources[port.name]

        for node in [*nodes, None]:
            name = node.name if node else BOUNDARY
            wires = level.graph.into(name)
            arrived[name] = {wire.input: found for wire in wires if (found := leaving(wire)) is not None}
            if node is None or node.enabled:
                ports = (level.ports(name) or ((), ()))[0]
                problems = [one for port in ports for one in self.input(level, name, port, wires, arrived[name])]
                yield from problems
                if node:
                    yield from self.node(node, arrived[name])
                    if not problems and not any(map(level.mismatch, wires)):
                        yield from self.inputs_together(level, name, arrived[name])
        self.sinks[level.parent.name] = arrived[BOUNDARY]

    def output(self, node: Node, port: Output, name: str, arriving: Mapping[str, Foreseen]) -> Foreseen:
        operator = declaration(node.key)
        assert operator is not None
        foreseen = _foresee(operator, port, arriving)
        if port.from_inside:
            foreseen = foreseen.with_attributes_of(next(iter(self.sinks.get(node.name, {}).values()), Foreseen()))
        if not port.like and node.name in self.certain:
            foreseen = replace(foreseen, settings=self.certain[node.name].settings)
        return foreseen if node.name in self.in_loops else foreseen.with_traits(self.seen.get((node.name, name), {}))

    def inputs_together(self, level: Level, name: str, arrived: Mapping[str, Foreseen]) -> Iterator[Problem]:
        if not (operator := self.certain.get(name)):
            return
        try:
            operator.check_inputs({port.names([])[0]: Foreseen() for port in operator.inputs} | dict(arrived))
        except LackError as error:
            wire = next(wire for wire in level.graph.into(name) if wire.input == error.port)
            yield Problem(name, error.message, fix=_inserting(level, wire, error.trait))
        except UserError as error:
            yield Problem(name, error.message)

    def wires(self, level: Level) -> Iterator[Problem]:
        fed = set()
        for wire in level.graph.wires:
            output, input_ = level.ends(wire)
            owner = wire.target
            message = level.mismatch(wire)
            if missing := [name for name in (wire.source, wire.target) if name and not level.graph.node(name)]:
                owner = BOUNDARY
                message = Message("A wire leads to '{name}', but there is no such operator.", name=missing[0])
            elif output is None and level.ports(wire.source):
                owner = wire.source
                message = Message("It has no output called '{port}'.", port=wire.output)
            elif input_ is None and level.ports(wire.target):
                message = Message("It has no input called '{port}'.", port=wire.input)
            elif (wire.target, wire.input) in fed:
                message = Message("Two wires lead into '{port}'.", port=wire.input)
            fed.add((wire.target, wire.input))
            if message:
                fix = Fix(Message("Remove the wire"), partial(fixes.remove_wire, level.parent.name, wire))
                yield Problem(owner or level.parent.name, message, fix=fix)

    def input(
        self, level: Level, name: str, port: Input, wires: list[Wire], arrived: Mapping[str, Foreseen]
    ) -> Iterator[Problem]:
        owner = name or level.parent.name
        own = [wire for wire in wires if port.number(wire.input) is not None]
        node = level.graph.node(name)
        operator = declaration(node.key) if node and port.when else None
        needed = port.is_needed(self.settings(node, operator).values if node and operator else {})
        if not own and needed:
            first = port.names([])[0]
            if name:
                message = Message("The input '{port}' is not connected.", port=port.name)
            else:
                message = Message("Inside it, the port '{port}' on the right is not connected.", port=first)
            fix = None
            if likely := fixes.likely_wire(level, name, first):
                connecting = partial(fixes.connect, level.parent.name, likely)
                fix = Fix(Message("Connect '{name}'", name=likely.source), connecting)
            yield Problem(owner, message, fix=fix)
        for wire in own:
            foreseen = arrived.get(wire.input)
            if foreseen is None:
                if needed:
                    message = Message(
                        "Nothing arrives at '{port}', because an operator before it is disabled.", port=wire.input
                    )
                    yield Problem(owner, message)
            elif level.mismatch(wire):
                continue
            elif not (issubclass(foreseen.kind, port.type) or issubclass(port.type, foreseen.kind)):
                yield Problem(owner, mismatch(wire.input, port.type, foreseen.kind))  # It came through Multiply, say.
            elif port.needs and foreseen.lacks(port.needs):
                yield Problem(owner, port.needs.complaint(wire.input), fix=_inserting(level, wire, port.needs))


def _unknown_operator(key: str) -> Message:
    close = get_close_matches(key, operators(), 5, 0.8)
    close.sort(key=lambda other: sorted(other) != sorted(key))  # Swapped letters are the likeliest mistake.
    if close:
        return Message("The operator '{key}' is unknown here. Did you mean '{close}'?", key=key, close=close[0])
    return Message("The operator '{key}' is unknown here. Install its plug-in, or delete it.", key=key)


def _unknown_parameters(node: Node, operator: type[Operator]) -> Iterator[Problem]:
    known = [key for parameter in operator.parameters for key in (parameter.key, *parameter.aliases)]
    for key, written in node.parameters.items():
        empty = written == "" or (isinstance(written, Listing) and not written.entries)
        tolerated = operator.tolerates.get(key, "")
        if key in known or empty or tolerated is None or written in tolerated.split("|"):
            continue
        if isinstance(written, str):
            message = Message(
                "The parameter '{key}' with the value '{value}' is not supported.", key=key, value=written
            )
        else:
            message = Message("The parameter '{key}' with these entries is not supported.", key=key)
        if key not in operator.tolerates and (close := get_close_matches(key, known, 1)):
            message = joined(" ", [message, Message("Did you mean '{close}'?", close=close[0])])
        fix = Fix(Message("Remove it"), partial(fixes.remove_parameter, node.name, key))
        yield Problem(node.name, message, fix=fix)


def _choosing(error: MissingFileError) -> Message:
    """The label of the fix."""
    if error.path:
        return Message("Locate the folder…") if error.is_folder else Message("Locate the file…")
    return Message("Choose the folder…") if error.is_folder else Message("Choose the file…")


def _inserting(level: Level, wire: Wire, trait: Trait) -> Fix | None:
    if not (remedy := declaration(trait.remedy)):
        return None
    label = Message("Insert {operator}", operator=remedy.title)
    return Fix(label, partial(fixes.insert, level.parent.name, wire, trait.remedy))


def _foresee(operator: type[Operator], port: Output, arriving: Mapping[str, Foreseen]) -> Foreseen:
    required = [
        foreseen
        for name, foreseen in arriving.items()
        if any(not one.optional and one.number(name) is not None for one in operator.inputs)
    ]
    return foresee(port, arriving.get(port.like), required, operator.keeps_attributes)
