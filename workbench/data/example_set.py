"""The example set: a typed table whose rows may carry tokens and word vectors."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from functools import cached_property, partial
from typing import Any, ClassVar

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import ArrayLike

from workbench.data.attributes import TEXT_ROLE, Attribute, Kind
from workbench.data.export import WRITERS, write_csv
from workbench.data.layers import Layer
from workbench.data.regions import Regions
from workbench.data.result_types import Sheet, Writer, result_type
from workbench.data.source_places import SourcePlaces
from workbench.data.steps import Step
from workbench.data.tokens import FROM_STEP, Tokens, Whole
from workbench.data.word_vectors import WordVectors
from workbench.errors import UserError
from workbench.storage.classes import Fields
from workbench.wording import Message, counted, joined, listed

_MANY_ROWS = 10_000


class Texts(Sequence[str]):
    def __init__(self, column: pa.ChunkedArray) -> None:
        self._column = column

    def __len__(self) -> int:
        return len(self._column)

    def __getitem__(self, place: Any) -> Any:
        found = self._column[place]
        return [text or "" for text in found.to_pylist()] if isinstance(place, slice) else found.as_py() or ""

    def __iter__(self) -> Iterator[str]:
        for first in range(0, len(self), 200):
            yield from self[first : first + 200]


def _taken(table: pa.Table, rows: Whole) -> pa.Table:
    """Many rows in their order are copied in runs, and all of them not at all."""
    if 8 * len(rows) > table.num_rows > _MANY_ROWS and rows[0] >= 0 and (rows[1:] > rows[:-1]).all():
        is_kept = np.zeros(table.num_rows, bool)
        is_kept[rows] = True
        return table if len(rows) == table.num_rows else table.filter(is_kept)
    return table.take(pa.array(rows, mask=rows < 0 if rows.min(initial=0) < 0 else None))


def _with_origin(stored: Fields) -> Fields:
    """In version 1, tokens did not say where they came from. Where there are steps, those have made them."""
    if stored["tokens"] is None or not stored["steps"]:
        return stored
    return stored | {"tokens": replace(stored["tokens"], origin=FROM_STEP)}


@result_type("example set", _with_origin)
@dataclass(frozen=True, eq=False)
class ExampleSet(Sheet):
    colour: ClassVar[str] = "#3b82c4"
    view: ClassVar[str] = "workbench.gui.views.example_set:ExampleSetView"

    table: pa.Table
    tokens: Tokens | None = None
    vectors: WordVectors | None = None
    steps: tuple[Step, ...] = ()
    pages: Tokens | None = None
    """For citing: the places in each text at which a page starts, with its number as the word."""
    originals: Tokens | None = None
    """For citing: the stretches of each text that the source spells otherwise, with that spelling as the word."""
    source_places: SourcePlaces | None = None
    regions: Regions | None = None
    kept_vectors: WordVectors | None = None
    """The words behind its factors, where a linear learner is to read both."""

    @classmethod
    def of(cls, columns: Mapping[Attribute, Any]) -> "ExampleSet":
        schema = pa.schema([attribute.field for attribute in columns])
        return cls(pa.table([attribute.column(values) for attribute, values in columns.items()], schema=schema))

    @classmethod
    def of_rows(cls, rows: Iterable[Mapping[str, Any]]) -> "ExampleSet":
        """A small table of results. Each attribute's kind is that of its values."""
        rows, columns = list(rows), {}
        for name in dict.fromkeys(name for row in rows for name in row):
            values = [row.get(name) for row in rows]
            kinds = {np.asarray(value).dtype.kind for value in values if value is not None}
            kind = Kind.NOMINAL if not kinds or kinds - set("iuf") else Kind.REAL if "f" in kinds else Kind.INTEGER
            columns[Attribute(name, kind)] = values
        return cls.of(columns)

    def __len__(self) -> int:
        return int(self.table.num_rows)

    def __contains__(self, name: object) -> bool:
        return name in self.attributes

    @cached_property
    def attributes(self) -> dict[str, Attribute]:
        return {field.name: Attribute.of(field) for field in self.table.schema}

    def attribute(self, name: str) -> Attribute:
        """The attribute that a user means by this name, in whatever letter case."""
        alike = [found for found in self.attributes.values() if found.name.casefold() == name.strip().casefold()]
        if name not in self and not alike and name.strip().lower() in ("year", "jahr") and "date" in self:
            raise UserError("The data has no attribute '{name}'. Its years are in the attribute 'date'.", name=name)
        if name not in self and len(alike) != 1:
            raise UserError(
                "The data has no attribute '{name}'. It has {attributes}.",
                name=name,
                attributes=listed(self.attributes, most=20) or Message("none"),
            )
        return self.attributes.get(name) or alike[0]

    def with_role(self, role: str) -> Attribute | None:
        return next((attribute for attribute in self.attributes.values() if attribute.role == role), None)

    @property
    def texts(self) -> list[Attribute]:
        """The attribute with the role `text`, to which offsets refer, or else all attributes of that kind."""
        chosen = self.with_role(TEXT_ROLE)
        return [chosen] if chosen else [found for found in self.attributes.values() if found.kind is Kind.TEXT]

    @property
    def is_concordance(self) -> bool:
        """Whether each row marks a hit in its text."""
        return (
            [text.name for text in self.texts] == ["text"]
            and "match" in self
            and all(name in self and self.attributes[name].kind is Kind.INTEGER for name in ("start", "end"))
        )

    @property
    def has_tokens(self) -> bool:
        return self.tokens is not None

    @property
    def stepped_tokens(self) -> Tokens | None:
        """Its tokens, if a step has made or changed them. They then no longer stand for the running text."""
        return self.tokens if self.tokens is not None and self.tokens.origin == FROM_STEP else None

    def hits(self) -> tuple[Whole, Whole]:
        """Where each row's hit starts and ends in its text."""
        return self.table["start"].fill_null(0).to_numpy(), self.table["end"].fill_null(0).to_numpy()

    def values(self, name: str) -> list[Any]:
        return list(self.table[name].to_pylist())

    def strings(self, name: str) -> list[str]:
        """An attribute's values as text, empty where missing."""
        return list(self.table[name].cast(pa.large_string()).fill_null("").to_pylist())

    def texts_of(self, name: str) -> "Texts":
        """As `strings`, but only a few are copied at a time."""
        return Texts(self.table[name])

    def layers(self) -> dict[str, Any]:
        """Those that it has, by the names of their fields."""
        return {field.name: layer for field in fields(self) if isinstance(layer := getattr(self, field.name), Layer)}

    def take(self, rows: ArrayLike) -> "ExampleSet":
        """These rows in this order, with every layer. -1 gives a row of missing values."""
        chosen = np.asarray(rows, np.int64)
        layers = {name: layer.take(chosen) for name, layer in self.layers().items()}
        return replace(self, table=_taken(self.table, chosen), **layers)

    def metadata(self) -> "ExampleSet":
        """Its table, for whoever does not look at the text. That of a corpus on disk is missing there."""
        return ExampleSet(self.table)

    def with_table(self, table: pa.Table) -> "ExampleSet":
        """With other attributes for the same rows."""
        return replace(self, table=table)

    def with_columns(self, columns: Mapping[Attribute, Any]) -> "ExampleSet":
        """With these attributes added. Each takes the place of one with its name."""
        merged = {name: (attribute, self.table[name]) for name, attribute in self.attributes.items()}
        merged |= {attribute.name: (attribute, values) for attribute, values in columns.items()}
        return self.with_table(ExampleSet.of(dict(merged.values())).table)

    def without(self, names: Iterable[str]) -> "ExampleSet":
        return self.with_table(self.table.drop_columns([name for name in names if name in self]))

    def set_aside(self, names: Iterable[str]) -> "ExampleSet":
        """With any attributes of these names renamed to `name (input)`, so that new ones overwrite nothing."""
        wanted, columns = set(names), {}
        taken = wanted | set(self.attributes)
        for name, attribute in self.attributes.items():
            new_name = name
            while name in wanted and new_name in taken:
                new_name += " (input)"
            columns[replace(attribute, name=new_name)] = self.table[name]
        return self.with_table(ExampleSet.of(columns).table)

    def attribute_names(self) -> list[str]:
        return list(self.attributes)

    def is_sound(self) -> bool:
        typed = all(self.table[name].type == one.kind.arrow_type for name, one in self.attributes.items())
        return typed and all(layer.row_count == len(self) for layer in self.layers().values())

    def rows(self) -> "ExampleSet":
        return self

    def logged(self) -> dict[str, float]:
        numbers = (name for name, attribute in self.attributes.items() if attribute.kind.is_number)
        means = {name: pc.mean(self.table[name]).as_py() for name in numbers}
        return {name: np.nan if mean is None else mean for name, mean in means.items()}

    def describe(self) -> str:
        size = counted(len(self), "line") if self.is_concordance else counted(len(self), "row")
        if self.vectors is not None:
            content = counted(len(self.vectors.vocabulary), "word")
        elif self.tokens is not None:
            content = counted(len(self.tokens), "token")
        else:
            content = counted(len(self.attributes), "attribute")
        return joined(", ", [size, content])

    def exports(self) -> dict[str, Writer]:
        return {suffix: partial(write, self) for suffix, write in WRITERS.items()}

    def files(self, stem: str) -> Iterator[tuple[str, Writer]]:
        yield f"{stem}.csv", partial(write_csv, self)
