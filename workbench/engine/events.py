"""What a run reports while it goes. Events cross from the worker as lines of JSON."""

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from workbench.wording import Message, from_json, joined, to_json

Carried = dict[str, Any]
"""Vectors that a bundle holds: the operator's `file`, the `model` with its `sha256`, and where they are `stored`."""


@dataclass(frozen=True)
class Progress:
    name: str
    share: float
    doing: str = ""


@dataclass(frozen=True)
class Note:
    """A problem that does not keep the process from running."""

    message: str


@dataclass(frozen=True)
class Finished:
    name: str
    seconds: float
    cached: bool
    summary: str
    sizes: dict[str, str]
    """For each output, its size in words."""
    stored: dict[str, Any]
    """For each output that reached the cache, its description there."""
    attributes: dict[str, list[str]]
    """For each output, the names of the attributes of its rows."""
    sketches: dict[str, Any] = field(default_factory=dict)
    """For each output, what a replay compares. Nothing within a loop."""
    settings: dict[str, str] = field(default_factory=dict)
    """The values of its parameters in this run, as text, by their labels."""
    repeated: bool = False
    carried: list[Carried] = field(default_factory=list)
    traits: dict[str, dict[str, bool]] = field(default_factory=dict)
    """For each output with rows, whether they have each trait."""


@dataclass(frozen=True)
class Failed:
    """The run ended early. `name` is empty if no operator is to blame."""

    name: str
    message: str
    details: str = ""
    """The traceback, if the fault is the program's."""
    grant: str = ""
    """What the user would have to allow for the run to go on."""
    instead: dict[str, str] = field(default_factory=dict)
    """Other values for the operator's parameters, with which it could go on."""
    option: str = ""
    """That of the command line, if its value is to blame."""

    @property
    def sentence(self) -> Message:
        """The message, after the operator's name."""
        return joined(": ", [self.name, self.message])

    def __str__(self) -> str:
        return str(self.sentence)


@dataclass(frozen=True)
class Delivery:
    """What reached a result port."""

    number: int
    operator: str
    port: str
    size: str
    stored: Any = None


@dataclass(frozen=True)
class Done:
    results: list[Delivery]
    written: list[str] = field(default_factory=list)
    notice: str = ""
    record: dict[str, Any] = field(default_factory=dict)


Event = Progress | Note | Finished | Failed | Done
Kind = TypeVar("Kind", bound=Event)
_KINDS: dict[str, type[Event]] = {kind.__name__: kind for kind in (Progress, Note, Finished, Failed, Done)}
_WORDED = ("summary", "message", "size", "notice", "doing")
"""The fields that may hold a `Message`, besides the values of `sizes`."""


def _converted(fields: dict[str, Any], convert: Callable[[Any], Any]) -> dict[str, Any]:
    converted = fields | {name: convert(fields[name]) for name in _WORDED if name in fields}
    if "sizes" in fields:
        converted["sizes"] = {port: convert(size) for port, size in fields["sizes"].items()}
    return converted


def to_fields(event: Event) -> dict[str, Any]:
    """As JSON values, in which messages keep their templates."""
    fields = _converted(vars(event), to_json)
    if isinstance(event, Done):
        fields["results"] = [_converted(vars(result), to_json) for result in event.results]
    return fields


def from_fields(kind: type[Kind], fields: dict[str, Any]) -> Kind:
    fields = _converted(fields, from_json)
    if kind is Done:
        fields["results"] = [Delivery(**_converted(result, from_json)) for result in fields["results"]]
    return kind(**fields)


def encode(event: Event) -> str:
    return json.dumps([type(event).__name__, to_fields(event)])


def decode(line: str) -> Event:
    kind, fields = json.loads(line)
    return from_fields(_KINDS[kind], fields)
