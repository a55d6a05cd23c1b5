"""Putting example sets one below another."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import pyarrow as pa

from workbench.data.attributes import REGULAR, Attribute, Kind
from workbench.data.example_set import ExampleSet
from workbench.data.tokens import Tokens, starts_of
from workbench.data.word_vectors import WordVectors, with_vocabulary
from workbench.errors import UserError


def _common(name: str, parts: Sequence[ExampleSet]) -> Attribute:
    having = [part for part in parts if name in part]
    own = [part.attributes[name] for part in having if part.table[name].null_count < len(part)] or [
        having[0].attributes[name]
    ]
    kinds = {attribute.kind for attribute in own}
    wider = {frozenset([Kind.INTEGER, Kind.REAL]): Kind.REAL, frozenset([Kind.NOMINAL, Kind.TEXT]): Kind.TEXT}
    if len(kinds) > 1 and frozenset(kinds) not in wider and name != "id":
        raise UserError(f"The attribute '{name}' is {' in one input and '.join(sorted(kinds)[:2])} in another.")
    kind = own[0].kind if len(kinds) == 1 else wider.get(frozenset(kinds), Kind.NOMINAL)
    role = next((one.role for one in own if one.role != REGULAR), REGULAR)
    learnt_from = tuple(sorted({guide for one in own for guide in one.learnt_from}))
    return replace(own[0], kind=kind, role=role, learnt_from=learnt_from)


def _vectors(parts: Sequence[WordVectors]) -> WordVectors:
    """Words are matched by spelling. Parts of one set keep their weights; otherwise TF-IDF follows all the rows."""
    same = all(part.vocabulary == parts[0].vocabulary and (part.idf == parts[0].idf).all() for part in parts)
    vocabulary = parts[0].vocabulary if same else sorted({word for part in parts for word in part.vocabulary})
    aligned = [with_vocabulary(part, vocabulary) for part in parts]
    row_starts = starts_of(np.concatenate([np.diff(part.row_starts) for part in aligned]))
    words, counts = np.concatenate([part.words for part in aligned]), np.concatenate([part.counts for part in aligned])
    idf = np.log(max(len(row_starts) - 1, 1) / np.maximum(np.bincount(words, minlength=len(vocabulary)), 1))
    return replace(aligned[0], row_starts=row_starts, words=words, counts=counts, idf=parts[0].idf if same else idf)


def stacked(parts: Sequence[ExampleSet]) -> ExampleSet:
    """An attribute or layer that only some have is missing for the rows of the others."""
    columns = {}
    for name in dict.fromkeys(name for part in parts for name in part.attributes):
        attribute = _common(name, parts)
        pieces = (attribute.column(part.table[name] if name in part else pa.nulls(len(part))) for part in parts)
        columns[attribute] = pa.chunked_array(
            [chunk for piece in pieces for chunk in piece.chunks], attribute.kind.arrow_type
        ).combine_chunks()
    if len({(part.vectors is None, repr(part.steps)) for part in parts}) > 1:
        raise UserError(
            "The inputs' texts have gone through different steps. Append them first, and process them together."
        )
    layers: dict[str, Any] = {
        "vectors": _vectors(vectors) if (vectors := [part.vectors for part in parts if part.vectors]) else None
    }
    for name in ("tokens", "pages", "originals"):
        own = [getattr(part, name) for part in parts]
        if any(layer is not None for layer in own):
            layers[name] = Tokens.joined(
                [
                    Tokens.of([()] * len(part)) if layer is None else layer
                    for part, layer in zip(parts, own, strict=True)
                ]
            )
    return replace(ExampleSet.of(columns), steps=parts[0].steps, **layers)
