"""The registry of result types: what may travel along a wire, and how it is described, exported and shown."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, ClassVar, TypeVar

from workbench.storage.classes import Upgrade, storable

Writer = Callable[[Path], object]
Sheets = dict[str, "Sheet"]


class Result:
    """The base of every result type. A type is a frozen dataclass, marked with `result_type`."""

    type_name: ClassVar[str] = "result"
    colour: ClassVar[str] = "#8a94a0"
    """Of its ports and wires."""
    view: ClassVar[str] = ""
    """`module:name` of a widget class that takes the value. It is imported only when the view opens."""

    def describe(self) -> str:
        """Its size, in a few words."""
        raise NotImplementedError

    def in_memory(self) -> Any:
        """A value that holds all its content. Only a corpus on disk is not that itself."""
        return self

    def attribute_names(self) -> list[str]:
        """What forms offer as choices after it."""
        return []

    def sheets(self) -> Sheets:
        """The tables and charts that show it in a report, by their titles."""
        return {}

    def logged(self) -> dict[str, float]:
        """Its figures by name, for Log and Optimize Parameters."""
        return {}

    def files(self, stem: str) -> Iterator[tuple[str, Writer]]:
        """What `workbench run` writes for it: relative paths that start with `stem`, each with its writer."""
        raise NotImplementedError


class Sheet(Result):
    """A table or a chart."""

    def rows(self) -> Any:
        """The example set that it is, or that lies behind it."""
        raise NotImplementedError

    def sheets(self) -> Sheets:
        return {"": self}

    def exports(self) -> dict[str, Writer]:
        """Its writers, by suffix."""
        raise NotImplementedError


Type = TypeVar("Type", bound=type[Result])
RESULT_TYPES: dict[str, type[Result]] = {}


def result_type(name: str, *upgrades: Upgrade) -> Callable[[Type], Type]:
    """Register a result type under the name that users and stored files know it by."""

    def register(cls: Type) -> Type:
        cls.type_name = name
        RESULT_TYPES[name] = cls
        return storable(name, *upgrades)(cls)

    return register
