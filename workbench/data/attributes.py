"""The types and roles of a table's columns."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any

import pyarrow as pa

REGULAR, ID, LABEL, PREDICTION, TEXT_ROLE = "regular", "id", "label", "prediction", "text"


class Kind(StrEnum):
    INTEGER = "integer"
    REAL = "real"
    NOMINAL = "nominal"
    TEXT = "text"
    DATE = "date"
    """ISO 8601, as precise as it is known: `1820`, `1996-01`, `1996-01-15`, `2015-11-24T22:35`."""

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

    @classmethod
    def of(cls, field: pa.Field) -> "Attribute":
        return cls(field.name, Kind(field.metadata[b"kind"].decode()), field.metadata[b"role"].decode())

    @property
    def field(self) -> pa.Field:
        return pa.field(self.name, self.kind.arrow_type, metadata={"kind": self.kind.value, "role": self.role})

    def column(self, values: Any) -> pa.ChunkedArray:
        """A list, or an array of NumPy or Arrow, as a column of this kind. None and NaN are missing values."""
        if not isinstance(values, pa.Array | pa.ChunkedArray):
            values = pa.array(values, self.kind.arrow_type, from_pandas=True)
        return pa.chunked_array([values] if isinstance(values, pa.Array) else values).cast(self.kind.arrow_type)
