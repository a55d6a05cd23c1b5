"""A layer's names in the whole corpus, which give the types of all shards common numbers."""

from bisect import bisect_left
from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from workbench.data.tokens import Labels, Whole
from workbench.linguistics.corpus.index.shard import Mask, Shard, TypeLabels
from workbench.storage.classes import storable

_MOST_LOOKED_UP = 100


@storable("lexicon")
@dataclass(frozen=True, eq=False)
class Lexicon(TypeLabels):
    """The names are in the order of their code points, and the shards' types are laid end to end."""

    @classmethod
    def merged(cls, shards: Sequence[Shard], name: str) -> "Lexicon":
        layers = [shard.layer(name) or TypeLabels.of(Labels.empty(shard.type_count)) for shard in shards]
        every = pa.chunked_array([layer.names for layer in layers], pa.string()).cast(pa.large_string())
        encoded = every.dictionary_encode()
        chunks = [chunk for chunk in encoded.chunks if len(chunk)]
        distinct = chunks[-1].dictionary if chunks else pa.array([], pa.large_string())
        order = pc.sort_indices(distinct).to_numpy()
        ranks = np.empty(len(order), np.min_scalar_type(len(order)))
        ranks[order] = np.arange(len(order))
        numbers = np.concatenate([ranks[:0], *(ranks[chunk.indices.to_numpy()] for chunk in chunks)])
        firsts = np.cumsum([0, *(len(layer.names) for layer in layers)])
        ids = np.concatenate([numbers[first:][layer.ids] for first, layer in zip(firsts, layers, strict=False)])
        return cls(ids, pa.table({"name": distinct.take(order)}))

    def __len__(self) -> int:
        return len(self.names)

    def _rank(self, name: str) -> int:
        return bisect_left(self.names, name, key=pa.StringScalar.as_py)

    def places(self, names: Collection[str]) -> Whole:
        """Of those that it has."""
        if len(names) > _MOST_LOOKED_UP:
            return np.flatnonzero(pc.is_in(self.names, pa.array(names, pa.large_string())).to_numpy(False))
        ranks = ((self._rank(name), name) for name in names)
        return np.array([rank for rank, name in ranks if rank < len(self) and self.names[rank].as_py() == name], int)

    def among(self, names: Collection[str]) -> Mask:
        found = np.zeros(len(self), bool)
        found[self.places(names)] = True
        return found

    def starting_with(self, start: str) -> slice:
        return slice(self._rank(start), self._rank(start + "\U0010ffff")) if start else slice(0, len(self))

    def named(self, places: NDArray[np.integer]) -> list[str]:
        return list(self.names.take(places).to_pylist())
