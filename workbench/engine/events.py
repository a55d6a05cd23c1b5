"""What a run reports while it goes. Events cross from the worker as lines of JSON."""

import json
from dataclasses import asdict, dataclass, field
from typing import Any


@dataclass(frozen=True)
class Progress:
    name: str
    share: float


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
    """As they were for this run of it, in words."""
    repeated: bool = False


@dataclass(frozen=True)
class Failed:
    """The run ended early. `name` is empty if no operator is to blame."""

    name: str
    message: str
    details: str = ""
    """The traceback, if the fault is the program's."""
    grant: str = ""
    """What the user would have to allow for the run to go on."""

    def __str__(self) -> str:
        return f"{self.name}: {self.message}" if self.name else self.message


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


Event = Progress | Finished | Failed | Done


def encode(event: Event) -> str:
    return json.dumps([type(event).__name__, asdict(event)])


def decode(line: str) -> Event:
    kind, fields = json.loads(line)
    if kind == "Done":
        return Done(**fields | {"results": [Delivery(**result) for result in fields["results"]]})
    event: Event = {"Progress": Progress, "Finished": Finished, "Failed": Failed}[kind](**fields)
    return event
