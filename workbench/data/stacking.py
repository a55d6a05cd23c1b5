"""Putting example sets one below another."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from workbench.data.attributes import REGULAR, Attribute, Kind
from workbench.data.example_set import ExampleSet
from workbench.data.layers import Layer
from workbench.data.steps import difference
from workbench.errors import UserError


def _are_years(part: ExampleSet, name: str) -> bool:
    """One `ca. 1850` makes dates of a sheet's years, while another sheet has them as integers."""
    if part.attributes[name].kind is not Kind.INTEGER:
        return True
    return all(1000 <= year <= 9999 for year in pc.unique(part.table[name]).drop_null().to_pylist())


def _common(name: str, parts: Sequence[ExampleSet]) -> Attribute:
    having = [part for part in parts if name in part]
    own = [part.attributes[name] for part in having if part.table[name].null_count < len(part)] or [
        having[0].attributes[name]
    ]
    kinds = {attribute.kind for attribute in own}
    wider = {frozenset([Kind.INTEGER, Kind.REAL]): Kind.REAL, frozenset([Kind.NOMINAL, Kind.TEXT]): Kind.TEXT}
    if kinds == {Kind.DATE, Kind.INTEGER} and all(_are_years(part, name) for part in having):
        wider[frozenset(kinds)] = Kind.DATE
    if len(kinds) > 1 and frozenset(kinds) not in wider and name not in ("id", "document"):
        one, other, *_ = sorted(kinds)
        raise UserError(
            "The attribute '{name}' is {kind} in one input and {other_kind} in another.",
            name=name,
            kind=one.term,
            other_kind=other.term,
        )
    kind = own[0].kind if len(kinds) == 1 else wider.get(frozenset(kinds), Kind.NOMINAL)
    role = next((one.role for one in own if one.role != REGULAR), REGULAR)
    learnt_from = tuple(sorted({guide for one in own for guide in one.learnt_from}))
    return replace(own[0], kind=kind, role=role, learnt_from=learnt_from)


def stacked(parts: Sequence[ExampleSet]) -> ExampleSet:
    """An attribute or layer that only some have is missing for the rows of the others."""
    columns = {}
    for name in dict.fromkeys(name for part in parts for name in part.attributes):
        attribute = _common(name, parts)
        pieces = (attribute.column(part.table[name] if name in part else pa.nulls(len(part))) for part in parts)
        columns[attribute] = pa.chunked_array(
            [chunk for piece in pieces for chunk in piece.chunks], attribute.kind.arrow_type
        ).combine_chunks()
    for part in parts[1:]:
        if reason := difference(parts[0].steps, part.steps):
            raise UserError(
                "The inputs' texts have gone through different steps. {reason} "
                "Append them first, and process them together.",
                reason=reason,
            )
    if len({part.vectors is None for part in parts}) > 1:
        raise UserError("Only some of the inputs have word vectors. Append them first, and process them together.")
    names, sizes = {name for part in parts for name in part.layers()}, list(map(len, parts))
    layers = {name: joined_layer([getattr(part, name) for part in parts], sizes) for name in names}
    return replace(ExampleSet.of(columns), steps=parts[0].steps, **layers)


def joined_layer(parts: Sequence[Layer | None], sizes: Sequence[int]) -> Any:
    """From the layers of sets with so many rows. None if none has one."""
    some = next((layer for layer in parts if layer is not None), None)
    if some is None or len(parts) == 1:
        return some
    pairs = zip(parts, sizes, strict=True)
    return type(some).joined([some.take(np.full(size, -1)) if layer is None else layer for layer, size in pairs])
