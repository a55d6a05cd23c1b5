"""Sparse tensors, as slices."""

from dataclasses import dataclass, field, replace
from typing import Any, ClassVar

import numpy as np

from workbench.charts.chart import Chart
from workbench.data.attributes import Attribute, Kind
from workbench.data.example_set import ExampleSet
from workbench.data.result_types import Sheets, result_type
from workbench.data.tabled import Tabled
from workbench.data.tokens import Labels
from workbench.linguistics.models.heat_chart import heat
from workbench.linguistics.models.projections import Sparse
from workbench.wording import Message, counted, joined

_SHOWN = 25
_AXIS_LABELS = {
    "from": Message("from"),
    "to": Message("to"),
    "word": Message("word"),
    "next word": Message("next word"),
    "unit": Message("unit"),
}


@result_type("tensor")
@dataclass(frozen=True, eq=False)
class Tensor(Tabled):
    colour: ClassVar[str] = "#c2554d"

    axes: tuple[str, ...]
    """What the rows, the columns and the slices are."""
    rows: tuple[str, ...]
    columns: tuple[str, ...]
    slices: tuple[str, ...]
    cells: tuple[Sparse, ...]
    pattern: ExampleSet | None = None
    """For aligned texts, an example set without rows that keeps the vocabulary and the steps that made it."""
    marks: str = field(default="", compare=False)
    """By which aligned texts are known again."""
    has_logarithms: bool = field(default=False, compare=False)

    @classmethod
    def of(
        cls, axes: tuple[str, ...], rows: Labels, columns: Labels, slices: Labels, values: Any, **more: Any
    ) -> "Tensor":
        """Values in the same cell are added."""
        import scipy.sparse

        order = np.argsort(slices.ids, kind="stable")
        shape = (len(rows.names), len(columns.names))
        parts = np.split(order, np.searchsorted(slices.ids[order], np.arange(1, len(slices.names))))
        cells = (
            scipy.sparse.csr_array((values[own], (rows.ids[own], columns.ids[own])), shape, float) for own in parts
        )
        return cls(axes, rows.names, columns.names, slices.names, tuple(map(Sparse.of, cells)), **more)

    def as_logarithms(self) -> "Tensor":
        cells = tuple(replace(own, values=np.log2(1 + own.values)) for own in self.cells)
        return replace(self, cells=cells, has_logarithms=True)

    def counts(self) -> Any:
        """Of all slices together, as they were before any weighting."""
        return sum((np.log(2) * own).expm1() if self.has_logarithms else own for own in self.matrices())

    def matrices(self) -> list[Any]:
        return [own.matrix() for own in self.cells]

    def describe(self) -> str:
        filled = counted(sum(len(own.values) for own in self.cells), "filled cell")
        return joined(", ", [f"{len(self.rows):,} × {len(self.columns):,} × {len(self.slices):,}", filled])

    def sheets(self) -> Sheets:
        matrices = [matrix.tocoo() for matrix in self.matrices()]
        places = (
            [m.row for m in matrices],
            [m.col for m in matrices],
            [np.full(m.nnz, k) for k, m in enumerate(matrices)],
        )
        cells = {
            (attribute := Attribute(axis, Kind.NOMINAL)): attribute.column(names).take(np.concatenate(own))
            for axis, names, own in zip(self.axes, (self.rows, self.columns, self.slices), places, strict=True)
        } | {Attribute("value", Kind.REAL): np.concatenate([matrix.data for matrix in matrices])}
        slices = ExampleSet.of_rows(
            {self.axes[2]: name, "filled cells": own.nnz, "sum": own.data.sum()}
            | {f"different '{axis}'": len(np.unique(used)) for axis, used in zip(self.axes, own.coords, strict=False)}
            for name, own in zip(self.slices, matrices, strict=True)
        )
        return {
            Message("Slices"): slices,
            Message("Cells"): ExampleSet.of(cells),
            Message("Largest"): self._largest(sum(own.tocsr() for own in matrices)),
        }

    def _largest(self, total: Any) -> Chart:
        rows, columns = (np.argsort(-abs(total).sum(axis=axis), kind="stable")[:_SHOWN] for axis in (1, 0))
        block = total[rows][:, columns].toarray()
        note = Message("The rows and columns with the largest sums, over all slices.")
        down, across = (_AXIS_LABELS.get(axis, axis) for axis in self.axes[:2])
        return heat([self.rows[n] for n in rows], [self.columns[n] for n in columns], block, down, across, note)
