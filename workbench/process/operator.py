"""The declaration of an operator, and what it may ask of the engine while it runs."""

import inspect
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, ClassVar, Protocol, TypeVar, cast
from weakref import WeakKeyDictionary

from workbench.data.example_set import ExampleSet
from workbench.data.line_vectors import LineVectors
from workbench.data.result_types import Result
from workbench.errors import UserError
from workbench.files import corpora_folder, write_file
from workbench.process.foresight import Foreseen
from workbench.process.parameters import Boolean, File, Integer, Parameter, Seed
from workbench.process.ports import Input, Output
from workbench.storage.fingerprints import Fingerprints
from workbench.wording import Message, Section, declared
from workbench.work import Work

Item = TypeVar("Item")
Answer = TypeVar("Answer")
_REMEMBERED: WeakKeyDictionary[Result, dict[str, object]] = WeakKeyDictionary()


@dataclass(frozen=True)
class Round:
    """One run of a subprocess."""

    sources: Mapping[str, Result]
    macros: Mapping[str, str] = field(default_factory=dict)
    parameters: Mapping[tuple[str, str], str] = field(default_factory=dict)
    """Other values for this round, by an operator's name and a parameter's key."""
    rows: Mapping[str, Any] = field(default_factory=dict)
    """For sources of which only some rows go in, their numbers. The cache then keeps the whole once for all rounds."""


@dataclass(frozen=True)
class Revision:
    """A version of the program from which an operator gives other results. A replay of an older run names it."""

    version: str
    change: str
    """One sentence. CHANGELOG.md says what users should run again."""


@dataclass(frozen=True)
class Paths:
    """How a process's paths change when it moves."""

    change: Callable[[str], str]
    is_parameter: Callable[[str, str], bool]
    """Whether the operator of this name has a path under this key."""
    macros: Collection[str]
    """Those that stand for a path."""


class Context(Work, Protocol):
    seed: int
    """The process's random seed."""
    has_cluster: bool

    def spread(self, task: Callable[[Item], Answer], items: Iterable[Item]) -> list[Answer]:
        """As `map`, but on the cluster if there is one. There a task works on copies, and its context is silent."""

    def has_written(self, path: Path) -> bool:
        """Whether this run has."""

    def fingerprint(self, path: Path) -> str:
        """The hash of a file that the operator reads."""

    def has_changed(self, path: Path) -> bool:
        """Since its fingerprint was taken."""

    def corpora_folder(self) -> Path:
        """Where corpora are built. In a run without a cache, they last only for the run."""

    def write(self, path: Path, writer: Callable[[Path], object]) -> None:
        """Write a file whole or not at all, if the user allows it. A replay keeps it to itself."""

    def permit(self, place: Path | str) -> None:
        """Before keeping a file of its own there, or contacting this address: stop unless the user allows it."""

    def carry(self, path: Path, vectors: LineVectors) -> None:
        """Have a bundle hold these in this file of the operator, so that it runs without their model."""

    def subprocess(self, number: int, sources: Mapping[str, Result]) -> dict[str, Result]:
        """Run one of the operator's subprocesses, and give what reaches its sinks."""

    def repeat(self, number: int, rounds: Sequence[Round]) -> list[dict[str, Result]]:
        """Run a subprocess several times: at once, unless something in it has an effect."""

    def set_macro(self, name: str, value: str) -> None:
        """For an operator with an effect: set a macro for those that run later."""

    def parameter(self, name: str, key: str) -> Parameter[Any]:
        """The declaration of a parameter of an operator inside this one."""

    def value_of(self, name: str, key: str, is_parameter: bool) -> str:
        """For an operator with an effect: a parameter of another operator, or a figure of its latest outputs."""

    def logged(self, row: dict[str, str] | None = None, name: str = "") -> list[dict[str, str]]:
        """For an operator with an effect: the rows that it, with this one, or another has noted during the run."""


@dataclass(frozen=True)
class Subprocess:
    """The inside of an operator. Its sources act as outputs, and its sinks as inputs."""

    sources: tuple[Output, ...]
    sinks: tuple[Input, ...]
    preset: tuple[str, ...] = ()
    """The keys of the operators that a newly dropped node holds, wired in a chain."""
    title: str = ""
    """Tells it from the operator's other subprocesses."""


class Operator:
    """Declare ports and parameters as class attributes, and write the help as the docstring.

    `run` takes one argument for each input, and returns its output, or a tuple of them in the declared order. It must
    depend on nothing but its inputs, its parameters and the files that `reads` names, unless it declares an effect.
    """

    key: ClassVar[str]
    other_keys: ClassVar[tuple[str, ...]] = ()
    """What other generations of RapidMiner call it."""
    title: ClassVar[str]
    icon: ClassVar[str] = ""
    """The name of an SVG file in `icons/`, or the path of one. By default, that of its family."""
    keywords: ClassVar[str] = ""
    """Further words under which the palette finds it."""
    cites: ClassVar[tuple[str, ...]] = ()
    """The publications of its method, in full, for reports."""
    revisions: ClassVar[tuple[Revision, ...]] = ()
    in_palette: ClassVar[bool] = True
    """False for one that only opens RapidMiner's processes, since another does its work."""
    subprocesses: ClassVar[tuple[Subprocess, ...]] = ()
    has_effect: ClassVar[bool] = False
    """An operator with an effect is never cached. It runs after all before it in the file, and before all after it."""
    is_step: ClassVar[bool] = False
    """Inside another operator, it makes only a half-finished result, which a replay need not compare."""
    keeps_attributes: ClassVar[bool] = False
    """An output that is like an input has the hits, label, topics and so on that came in, and no others."""
    sets_macros: ClassVar[bool] = False
    varies: ClassVar[bool] = False
    """It changes macros or parameters inside it. What stands there is cached round by round, and it is not."""
    tolerates: ClassVar[Mapping[str, str | None]] = {}
    """RapidMiner's parameters that change nothing here: with any value (None), or with one of those between bars."""

    inputs: ClassVar[tuple[Input, ...]]
    outputs: ClassVar[tuple[Output, ...]]
    parameters: ClassVar[tuple[Parameter[Any], ...]]
    run: Callable[..., Any]

    def __init_subclass__(cls) -> None:
        members: dict[str, object] = {}
        for base in cls.__mro__:
            members |= {name: value for name, value in vars(base).items() if name not in members}
        # An operator's own parameters come before inherited ones, but its own ports after them.
        ports = [members[name] for name in {name: None for base in reversed(cls.__mro__) for name in vars(base)}]
        cls.inputs = tuple(value for value in ports if isinstance(value, Input))
        cls.outputs = tuple(value for value in ports if isinstance(value, Output))
        cls.parameters = tuple(value for value in members.values() if isinstance(value, Parameter))

    def __init__(self, context: Context | None = None, **settings: Any) -> None:
        defaults = {parameter.attribute: parameter.default for parameter in self.parameters}
        if unknown := settings.keys() - defaults.keys():
            raise TypeError(f"{self.title} has no parameter {', '.join(sorted(unknown))}")
        self.settings: dict[str, Any] = defaults | settings
        self.context: Context = context or StandaloneContext()

    def __getstate__(self) -> dict[str, Any]:
        """On its way to a cluster, it leaves the engine behind."""
        context = StandaloneContext()
        context.seed = self.context.seed
        return vars(self) | {"context": context}

    @classmethod
    def family(cls) -> str:
        """Its folder in the palette: the package that declares it."""
        return cls.__module__.split(".")[-2:][0].replace("_", " ")

    @classmethod
    def help(cls) -> str:
        return inspect.cleandoc(cls.__doc__ or "")

    @classmethod
    def port_count(cls, written: Mapping[str, Any]) -> int:
        """How many of a growing output's ports to show at least, given the parameters as the process holds them."""
        return 1

    @classmethod
    def from_rapidminer(cls, written: Mapping[str, Any]) -> Mapping[str, Any]:
        """Those of its own parameters that say what RapidMiner's file says with other ones."""
        return {}

    @classmethod
    def repathed(cls, written: Mapping[str, Any], paths: Paths) -> Mapping[str, Any]:
        """If it hands values to other operators or to macros: its parameters, with the paths in them changed."""
        return {}

    @classmethod
    def overrides(cls, written: Mapping[str, Any]) -> set[tuple[str, str]]:
        """The names of the operators inside it, and the keys, whose own values it never uses."""
        return set()

    @classmethod
    def observes(cls, written: Mapping[str, Any]) -> set[str]:
        """The names of the operators whose outputs it asks for without a wire."""
        return set()

    def citations(self) -> tuple[str, ...]:
        """Those of `cites` that bear on these settings."""
        return self.cites

    def check(self) -> None:
        """Raise a UserError for settings that do not go together. The window calls it at each edit: read no file."""

    def check_inputs(self, inputs: Mapping[str, Foreseen]) -> None:
        """Raise a UserError, or a LackError, for what `run` is sure to refuse. The inputs are by their ports' names."""

    def reads(self) -> list[Path]:
        """The files that the result depends on. Their contents are the operator's fingerprint."""
        chosen = [parameter for parameter in self.parameters if parameter.applies(self.settings)]
        return [file for one in chosen if isinstance(one, File) for file in one.files(self.settings[one.attribute])]

    def notices(self) -> list[str]:
        """What else the result depends on, such as the names of files that it lists but does not read."""
        return []

    @property
    def fetches(self) -> bool:
        """Whether it keeps what it gets from outside in its own files. It then always runs, and may change them."""
        return False

    def decorate(self, results: dict[str, Result]) -> dict[str, Result]:
        """The outputs, by port name, that the cosmetic parameters change. It is called after the cache."""
        return {}

    def warm_up(self) -> None:
        """Load or compile what a run will need. The window has this done while the user is still wiring."""

    @property
    def seed(self) -> int | None:
        """The seed that it draws from, if it draws at all."""
        return None

    def apply(self, **inputs: Any) -> dict[str, Result]:
        """Test the inputs, run, and give the outputs by port name."""
        self.check()
        for port in self.inputs:
            for value in _each(port, inputs.setdefault(port.attribute, _nothing(port))):
                if value is not None or port.is_needed(self.settings):
                    verify(port, value)
            if port.type is ExampleSet and not port.takes_corpus:
                inputs[port.attribute] = _in_memory(inputs[port.attribute])
        returned = self.run(**inputs)
        results: dict[str, Result] = {}
        for output, value in zip(self.outputs, [returned] if len(self.outputs) == 1 else returned or (), strict=True):
            if output.growing:
                value = [value] if output.repeats else value
                numbered = value.items() if isinstance(value, dict) else enumerate(value, 1)
                results |= {f"{output.name} {number}": item for number, item in numbered}
            else:
                results[output.name] = value
        return results


def _in_memory(given: Any) -> Any:
    if isinstance(given, dict):
        return {number: value.in_memory() for number, value in given.items()}
    if isinstance(given, list | tuple):
        return [value.in_memory() for value in given]
    return None if given is None else given.in_memory()


def _nothing(port: Input) -> Any:
    """What `run` gets for an input without a wire."""
    if port.numbered:
        return {}
    return [] if port.growing else None


def _each(port: Input, given: Any) -> list[Any]:
    """The single values at an input, or one None."""
    if not port.growing:
        return [given]
    return list(given.values() if port.numbered else given) or [None]


def verify(port: Input, value: Any) -> None:
    """Raise a UserError unless the port can take the value."""
    if value is None:
        if not port.optional:
            raise UserError("Nothing arrives at the input '{port}'.", port=port.name)
    elif not isinstance(value, port.type):
        raise UserError(mismatch(port.name, port.type, type(value)))
    elif port.needs and not port.needs.holds(value):  # type: ignore[arg-type]
        raise UserError(port.needs.complaint(port.name))


def mismatch(port: str, wanted: type[Result], given: type[Result]) -> Message:
    def one(kind: type[Result]) -> Message:
        name = declared(Section.TERM, kind.type_name)
        return Message("an {type}", type=name) if name[0] in "aeiou" else Message("a {type}", type=name)

    return Message("The input '{port}' takes {wanted}, not {given}.", port=port, wanted=one(wanted), given=one(given))


class Seeded(Operator):
    """An operator that draws random numbers."""

    local_random_seed = Integer(
        -1,
        at_least=-1,
        help="A seed for this operator alone; -1 takes the seed of the process. The same seed gives the same result.",
    )
    use_local_random_seed = Boolean(
        True, expert=True, help="Switch this off to take the seed of the process although a local one is set."
    )

    @property
    def seed(self) -> int:
        local = self.use_local_random_seed and self.local_random_seed >= 0
        return self.local_random_seed if local else self.context.seed


class Root(Operator):
    """The process as a whole. Wire an output to a result port on the right to see it after a run."""

    key = "process"
    title = "Process"
    subprocesses = (
        Subprocess((Output(Result, "input", growing=True),), (Input(Result, "result", growing=True, optional=True),)),
    )
    tolerates: ClassVar[Mapping[str, str | None]] = (
        {"send_mail": "never|1"}
        | dict.fromkeys(
            ["logverbosity", "logfile", "resultfile", "notification_email", "process_duration_for_mail", "encoding"]
        )
        | {"parallelize_main_process": None}
    )

    random_seed = Seed(2001, at_least=0, help="The seed for every operator that has none of its own.")


class StandaloneContext:
    """The context of an operator that is called outside a process."""

    threads, has_cluster = 1, False
    seed = Root.random_seed.default

    def __init__(self) -> None:
        self.summary = ""
        self._fingerprints = Fingerprints()

    def has_written(self, path: Path) -> bool:
        return False

    def fingerprint(self, path: Path) -> str:
        return self._fingerprints.of(path)

    def has_changed(self, path: Path) -> bool:
        return self._fingerprints.changed(path)

    def corpora_folder(self) -> Path:
        return corpora_folder()

    def progress(self, share: float) -> None:
        pass

    def say(self, summary: str) -> None:
        self.summary = summary

    def map(self, task: Callable[[Item], Answer], items: Iterable[Item]) -> list[Answer]:
        return [task(item) for item in items]

    def remember(self, what: str, source: Result, compute: Callable[[], Answer]) -> Answer:
        known = _REMEMBERED.setdefault(source, {})
        if what not in known:
            known[what] = compute()
        return cast(Answer, known[what])

    spread = map

    def write(self, path: Path, writer: Callable[[Path], object]) -> None:
        write_file(path, writer)

    def announce(self, doing: str) -> None:
        pass

    def permit(self, place: Path | str) -> None:
        pass

    def retain(self, what: str, keys: tuple[str, ...], value: Any) -> None:
        pass

    def recall(self, what: str, keys: Collection[str]) -> list[Any]:
        return []

    def carry(self, path: Path, vectors: LineVectors) -> None:
        pass

    def permit_download(self, name: str, question: str) -> None:
        raise UserError(question)

    def _refuse(self, *arguments: Any, **named: Any) -> Any:
        raise UserError("This operator runs only inside a process.")

    subprocess = repeat = set_macro = parameter = value_of = logged = _refuse
