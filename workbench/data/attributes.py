"""The types and roles of a table's columns."""

import dataclasses
import json
from collections.abc import Container
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

import pyarrow as pa
import regex

from workbench.wording import Message, Section, declared

REGULAR, ID, LABEL, PREDICTION, TEXT_ROLE = "regular", "id", "label", "prediction", "text"


class Kind(StrEnum):
    INTEGER = "integer"
    REAL = "real"
    NOMINAL = "nominal"
    TEXT = "text"
    DATE = "date"
    """ISO 8601, as precise as it is known: `1820`, `1996-01`, `2015-11-24T22:35`; `-0405` is 405 BC."""

    @property
    def term(self) -> Message:
        """Its name within a message."""
        return declared(Section.TERM, self.value)

    @property
    def is_number(self) -> bool:
        return self in (Kind.INTEGER, Kind.REAL)

    @property
    def arrow_type(self) -> pa.DataType:
        return {Kind.INTEGER: pa.int64(), Kind.REAL: pa.float64()}.get(self, pa.large_string())


@dataclass(frozen=True)
class Attribute:
    """A column's name, kind and role. A role is any text; all but `regular` mark a column with a special job."""

    name: str
    kind: Kind
    role: str = REGULAR
    origin: str = dataclasses.field(default="", compare=False)
    """Tells the topics or factors of one model from those of another, which have the same names."""
    learnt_from: tuple[str, ...] = dataclasses.field(default=(), compare=False)
    """The attributes whose values in these very rows have shaped it."""
    second_value: str = dataclasses.field(default="", compare=False)
    """Of a label in a part of some rows: the second class that was met in all of them."""

    @classmethod
    def of(cls, field: pa.Field) -> "Attribute":
        about = {key.decode(): value.decode() for key, value in field.metadata.items()}
        learnt_from = tuple(json.loads(about.get("learnt from", "[]")))
        return cls(
            field.name,
            Kind(about["kind"]),
            about["role"],
            about.get("origin", ""),
            learnt_from,
            about.get("second value", ""),
        )

    @property
    def field(self) -> pa.Field:
        about = {"kind": self.kind.value, "role": self.role}
        if self.origin:
            about["origin"] = self.origin
        if self.second_value:
            about["second value"] = self.second_value
        if self.learnt_from:
            about["learnt from"] = json.dumps(self.learnt_from)
        return pa.field(self.name, self.kind.arrow_type, metadata=about)

    def column(self, values: Any) -> pa.ChunkedArray:
        """A list, or an array of NumPy or Arrow, as a column of this kind. None and NaN are missing values."""
        if not isinstance(values, pa.Array | pa.ChunkedArray):
            values = pa.array(values, self.kind.arrow_type, from_pandas=True)
        return pa.chunked_array([values] if isinstance(values, pa.Array) else values).cast(self.kind.arrow_type)


def attribute_set(text: str, known: Container[str] = ()) -> list[str]:
    """Commas separate too, unless they are part of a known name."""
    names = (
        part for name in regex.split("[|␞]", text) for part in ([name] if name in known else regex.split("[,;]", name))
    )
    return [name if name in known else name.strip() for name in names if name.strip()]
