"""The words of hits in small letters, as Word List has them. Arrow lowers most, and the language's rules the rest."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from workbench.linguistics.corpus.index.index import Index
from workbench.linguistics.corpus.index.shard import Mask
from workbench.linguistics.corpus.index.stretches import Part
from workbench.linguistics.corpus.search.hits import Hits
from workbench.linguistics.language import analysis
from workbench.linguistics.language.letter_case import TURKIC, in_small_letters

_DOUBTFUL = r"İ|^\P{Ll}*(SS|\p{Greek})\P{Ll}*$"
_MAY_BE_MEANT = r"ß|ss|\p{Greek}"


def are_turkic(index: Index, part: Part, hits: Hits) -> Mask:
    if set(TURKIC).isdisjoint(index.language_codes):
        return np.zeros(len(hits.firsts), bool)
    languages = part.shard.row_languages
    of_rows = np.isin(analysis.codes_of(languages.names), TURKIC)[languages.ids]
    return np.asarray(of_rows[part.rows_at(hits.firsts) - part.rows.start])


def _meanings(names: pa.Array) -> dict[str, str]:
    doubtful, beside = (
        names.filter(pc.match_substring_regex(names, one)).to_pylist() for one in (_DOUBTFUL, _MAY_BE_MEANT)
    )
    return dict(zip(doubtful, in_small_letters(doubtful, "", beside), strict=True))


def lowered(index: Index, layer: str, words: pa.Array, is_turkic: Mask) -> pa.Array:
    small = pc.utf8_lower(words)
    is_doubtful = pc.match_substring_regex(words, _DOUBTFUL)
    if layer in index.layer_names and pc.any(is_doubtful).as_py():
        meanings = index.parts[0].kept(("small letters", layer), lambda: _meanings(index.lexicon(layer).names))
        found = [meanings[word] for word in words.filter(is_doubtful).to_pylist()]
        small = pc.replace_with_mask(small, is_doubtful, pa.array(found, small.type))
    if is_turkic.any():
        found = in_small_letters(words.filter(is_turkic).to_pylist(), TURKIC[0])
        small = pc.replace_with_mask(small, pa.array(is_turkic), pa.array(found, small.type))
    return small
