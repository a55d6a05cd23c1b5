"""The declaration of an operator's inputs and outputs."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field

from workbench.data.result_types import Result
from workbench.process.traits import Trait


@dataclass
class Port:
    type: type[Result]
    name: str = ""
    """As files and users know it. By default the attribute's name, with spaces."""
    _: KW_ONLY
    help: str = ""
    growing: bool = False
    """A growing port stands for `name 1`, `name 2`, ..., and its value is a list."""
    attribute: str = field(default="", init=False)

    def __set_name__(self, owner: object, attribute: str) -> None:
        self.attribute = attribute
        self.name = self.name or attribute.replace("_", " ")

    def number(self, name: str) -> int | None:
        """The N of `name N` for a growing port, 0 for a plain one, and None if this is not the port of that name."""
        if not self.growing:
            return 0 if name == self.name else None
        found = re.fullmatch(rf"{re.escape(self.name)} ([1-9][0-9]{{0,2}})", name)
        return int(found[1]) if found else None

    def names(self, used: Iterable[str], at_least: int = 1) -> list[str]:
        """The names to show: for a growing port, one more than is used."""
        if not self.growing:
            return [self.name]
        highest = max((self.number(name) or 0 for name in used), default=0)
        return [f"{self.name} {number}" for number in range(1, max(highest + 1, at_least) + 1)]


@dataclass(kw_only=True)
class Input(Port):
    needs: Trait | None = None
    optional: bool = False
    takes_corpus: bool = False
    """Whether a corpus on disk arrives as it is. Otherwise it is loaded into memory first."""
    numbered: bool = False
    """Its value is a dict by the ports' numbers, not a list, so that a gap stays one."""
    when: Mapping[str, Sequence[object]] = field(default_factory=dict)
    """It is needed only while these parameters have one of these values."""

    def is_needed(self, settings: Mapping[str, object]) -> bool:
        return not self.optional and all(settings.get(other) in values for other, values in self.when.items())


@dataclass(kw_only=True)
class Output(Port):
    """Its data has the traits that it `gives`, perhaps those that it `may`, and those of the input it is `like`."""

    gives: tuple[Trait, ...] = ()
    may: tuple[Trait, ...] = ()
    lacks: tuple[Trait, ...] = ()
    """Of the traits of attributes, which are otherwise unknown."""
    passes: tuple[Trait, ...] = ()
    """It has each of these if all required inputs do, and lacks it if they all do."""
    like: str = ""
    from_inside: bool = False
    """Its attributes are those that reach the first sink of the subprocess."""
    repeats: bool = False
    """A growing output that gives the same single value at every number."""
    incidental: bool = False
    """It tells of the place where the process ran, as a list of skipped files does. A replay passes over it."""


@dataclass(kw_only=True)
class Through(Input, Output):
    """An input and an output of one name."""

    def __set_name__(self, owner: object, attribute: str) -> None:
        super().__set_name__(owner, attribute)
        self.like = self.name


def find(ports: Iterable[Port], name: str) -> Port | None:
    return next((port for port in ports if port.number(name) is not None), None)
