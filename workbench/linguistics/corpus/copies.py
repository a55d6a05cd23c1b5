"""Rows whose texts are nearly the same, or of which one has a large part of another."""

from collections.abc import Iterator

import numpy as np
import pyarrow.compute as pc

from workbench.data.attributes import LABEL, Attribute, Kind
from workbench.data.columns import whole
from workbench.data.example_set import ExampleSet
from workbench.data.tokens import Whole
from workbench.linguistics.corpus.stand_ins import DOCUMENT
from workbench.linguistics.corpus.units import authors_of, components, documents_of, numbered

_HASHES, _IN_A_BAND = 63, 3
_OF_PAIRS, _OF_RARE_WORDS = 0.5, 0.35
"""The share of all that two rows have that both have."""
_FEWEST_PAIRS, _FEWEST_RARE_WORDS, _MOST_CHARACTERS = 3, 10, 100_000
"""Shorter texts are alike by chance."""
_WORDS_READ, _CHARACTERS_READ, _FEWEST_CHARACTERS, _MOST_DOCUMENTS = 1_000_000, 3_000_000, 300, 200_000
"""With more, looking for copies would take far longer than counting on the index."""
_ROWS_OF_A_RARE_WORD, _SHARE_OF_A_RARE_WORD = 5, 0.01
_MOST_ROWS_LOOKED_UP, _FEWEST_UNITS = 30, 10
_CHARACTERS_OF_A_WORD = 6
_SHARE_OF_A_FORMULA, _DESCRIBED_ALIKE = 0.05, 0.9
_IN_A_RUN, _FEWEST_RUNS, _OF_RUNS = 5, 10, 1 / 3


def _words(rows: ExampleSet, characters: int) -> tuple[Whole, Whole]:
    """Each word's row and number."""
    texts = pc.utf8_slice_codeunits(rows.table[rows.texts[0].name].fill_null(""), 0, characters)
    words = pc.utf8_split_whitespace(whole(texts))
    written = words.flatten().dictionary_encode()
    bare = pc.utf8_trim(pc.utf8_lower(written.dictionary), ".,;:!?\"'()[]“”„‘’«»")
    of_word = np.repeat(np.arange(len(rows)), pc.list_value_length(words).to_numpy())
    return of_word, bare.dictionary_encode().indices.to_numpy().astype(np.int64)[written.indices.to_numpy()]


def _alike(rows: Whole, items: Whole, fewest: int, share: float) -> Iterator[Whole]:
    """Pairs of rows, by the least of their items under many hash functions (Broder 1997). `rows` are in order."""
    from workbench.kernels.overlaps import least_hashes

    starts = rows.searchsorted(np.arange(rows[-1] + 2 if len(rows) else 1))
    kept = np.flatnonzero(np.diff(starts) >= fewest)
    factors = np.random.RandomState(0).randint(2**64, size=_HASHES + 1, dtype=np.uint64) | np.uint64(1)
    signatures = least_hashes(starts, items, factors)[kept, :_HASHES]  # One more fills the processor's registers.
    for band in np.hsplit(signatures, _HASHES // _IN_A_BAND):
        _, earliest, places = np.unique(band.sum(axis=1), return_index=True, return_inverse=True)
        later = np.flatnonzero(earliest[places] != np.arange(len(kept)))
        later = later[(signatures[later] == signatures[earliest[places[later]]]).mean(axis=1) >= share]
        yield np.array([kept[later], kept[earliest[places[later]]]])


def _alike_in_order(of_word: Whole, words: Whole, count: int) -> Whole:
    """Pairs among so many rows, which have each word once. Words are weighted by their inverse document frequency."""
    from workbench.kernels.overlaps import alike_in_order

    frequencies = np.bincount(words)
    # Rows that share only words of many others are alike by chance.
    is_rare = frequencies <= np.clip(count // 4, _ROWS_OF_A_RARE_WORD, _MOST_ROWS_LOOKED_UP)
    rare = np.flatnonzero(is_rare[words])
    rare_starts = np.append(0, np.cumsum(frequencies * is_rare))
    rare_rows = np.sort(words[rare] << 32 | of_word[rare]) & (2**32 - 1)
    starts = of_word.searchsorted(np.arange(count + 1))
    return alike_in_order(starts, words, np.log((count + 1) / frequencies), rare_starts, rare_rows)


def _overlapping(of_word: Whole, words: Whole) -> Whole:
    """Pairs of rows that share a third of the shorter one's runs of words, as a story and its opening do.

    A run that many rows have is a formula.
    """
    from workbench.kernels.overlaps import SCATTERING

    starts = max(len(words) - _IN_A_RUN + 1, 0)
    hashes = np.zeros(starts, np.uint64)
    for place in range(_IN_A_RUN):
        hashes += words[place : place + starts].view(np.uint64)
        hashes *= SCATTERING
    is_whole = of_word[:starts] == of_word[_IN_A_RUN - 1 :]
    rows, bits = of_word[:starts][is_whole], int(of_word.max(initial=0)).bit_length()
    keys = np.sort(hashes[is_whole].view(np.int64) >> bits << bits | rows)
    keys = keys[np.diff(keys, prepend=~keys[:1]) != 0]
    runs, of_run = keys >> bits, keys & (2**bits - 1)
    later = np.flatnonzero(runs[1:] == runs[:-1]) + 1
    firsts, ends = (runs.searchsorted(runs[later], side) for side in ("left", "right"))
    is_rare = ends - firsts <= _MOST_ROWS_LOOKED_UP
    pairs, shared = np.unique(of_run[later[is_rare]] << 32 | of_run[firsts[is_rare]], return_counts=True)
    both = np.array(np.divmod(pairs, 2**32))
    return both[:, shared >= np.maximum(_OF_RUNS * np.bincount(rows)[both].min(axis=0), _FEWEST_RUNS)]


def _equal_and_short(of_word: Whole, words: Whole, count: int) -> Whole:
    """Pairs among so many rows, such as titles. A text that many have, such as "Yes", is a formula."""
    lengths = np.bincount(of_word, minlength=count)
    short = np.flatnonzero((lengths > 0) & (lengths <= _FEWEST_PAIRS))
    places = of_word.searchsorted(short)[:, None] + np.arange(_FEWEST_PAIRS)
    texts = np.where(np.arange(_FEWEST_PAIRS) < lengths[short, None], words.take(places, mode="clip"), -1)
    _, firsts, kinds, sizes = np.unique(texts, axis=0, return_index=True, return_inverse=True, return_counts=True)
    is_rare = sizes[kinds.ravel()] <= min(_MOST_ROWS_LOOKED_UP, _SHARE_OF_A_FORMULA * count)
    pairs = np.array([short, short[firsts[kinds.ravel()]]])
    return pairs[:, is_rare & (pairs[0] != pairs[1])]


def _if_described_alike(pairs: Whole, rows: ExampleSet) -> Whole:
    """None of the pairs if they often differ in their author, label or group. People then give the same answers."""
    if not pairs.size:
        return pairs
    nominal = (one.name for one in rows.attributes.values() if one.kind is Kind.NOMINAL or one.role == LABEL)
    groupings = (
        places for places, values in (numbered(rows, name) for name in nominal) if 2 * len(values) <= len(rows)
    )
    are_alike = np.all([own[pairs[0]] == own[pairs[1]] for own in (authors_of(rows)[0], *groupings)], axis=0)
    return pairs if are_alike.mean() >= _DESCRIBED_ALIKE else pairs[:, :0]


def copies_of(rows: ExampleSet, characters: int = _MOST_CHARACTERS) -> Whole:
    """A number for each row, which its copies have too. It goes by so many characters of each."""
    from workbench.kernels.overlaps import are_first_in_their_rows

    if not rows.texts or not len(rows):
        return np.arange(len(rows))
    of_word, words = _words(rows, characters)
    is_pair = of_word[1:] == of_word[:-1]
    by_pairs = _alike(of_word[1:][is_pair], (words[:-1] << 32 | words[1:])[is_pair], _FEWEST_PAIRS, _OF_PAIRS)
    is_first = are_first_in_their_rows(of_word, words, int(words.max(initial=-1)) + 1)
    of_cell, cells = of_word[is_first], words[is_first]
    is_rare = np.bincount(cells)[cells] <= max(_ROWS_OF_A_RARE_WORD, _SHARE_OF_A_RARE_WORD * len(rows))
    by_words = _alike(of_cell[is_rare], cells[is_rare], _FEWEST_RARE_WORDS, _OF_RARE_WORDS)
    in_order = _alike_in_order(of_cell, cells, len(rows))
    others = _overlapping(of_word, words), _if_described_alike(_equal_and_short(of_word, words, len(rows)), rows)
    return components(len(rows), *np.hstack([*by_pairs, *by_words, in_order, *others]))


def with_their_copies(documents: Whole, copies: Whole) -> Whole:
    """Each row's document, where two are one if half of the rows of either are copies of the other's.

    A formula that many documents share would otherwise make them all one.
    """
    _, earliest, copies = np.unique(copies, return_index=True, return_inverse=True)
    firsts = documents[earliest][copies]
    sizes = np.bincount(documents)
    pairs, times = np.unique(documents.astype(np.int64) << 32 | firsts, return_counts=True)
    own, earlier = np.divmod(pairs, 2**32)
    are_one = 2 * times >= np.minimum(sizes[own], sizes[earlier])
    return components(len(sizes), own[are_one], earlier[are_one])[documents]


def units_to_hold_out(rows: ExampleSet, authors: Whole | None = None) -> Whole | None:
    """With their copies: these authors, or else documents, or else rows, whichever first are enough for a test."""
    copies = copies_of(rows)
    for of_rows in (*([] if authors is None else [authors]), documents_of(rows), np.arange(len(rows))):
        units = np.unique(with_their_copies(of_rows, copies), return_inverse=True)[1]
        if units.max() + 1 >= _FEWEST_UNITS:
            return units
    return None


def distinct_units(units: Whole, rows: ExampleSet, characters: int = _MOST_CHARACTERS) -> Whole:
    """With their copies, unless that joins over a quarter of them. Such texts only have very few different words."""
    joined = with_their_copies(units, copies_of(rows, characters))
    sizes = np.bincount(joined[np.unique(units, return_index=True)[1]])
    return units if 4 * sizes.max(initial=0) > sizes.sum() else joined


def distinct_by_size(units: Whole, rows: ExampleSet, sizes: Whole) -> Whole:
    """As `distinct_units`, for rows with so many words. In a large corpus, its longest row stands for a document."""
    if sizes.sum() <= _WORDS_READ:
        return distinct_units(units, rows)
    documents = np.unique(units << 32 | documents_of(rows.metadata()), return_inverse=True)[1]
    if (count := documents.max() + 1) > _MOST_DOCUMENTS:
        return units
    most = np.zeros(count, sizes.dtype)
    np.maximum.at(most, documents, sizes)
    longest = np.flatnonzero(sizes == most[documents])
    longest = np.sort(longest[np.unique(documents[longest], return_index=True)[1]])
    characters = max(_CHARACTERS_READ // count, _FEWEST_CHARACTERS)
    of_unit = np.zeros(units.max() + 1, np.int64)
    of_unit[units[longest]] = distinct_units(units[longest], rows.take(longest), characters)
    return of_unit[units]


def with_copies_as_one(rows: ExampleSet) -> ExampleSet:
    """For finding units: with one `document` for those that are copies of each other."""
    if not rows.texts or not len(rows):
        return rows
    documents = documents_of(rows)
    characters = pc.utf8_length(rows.table[rows.texts[0].name]).fill_null(0).to_numpy()
    distinct = distinct_by_size(documents, rows, characters // _CHARACTERS_OF_A_WORD)
    if distinct.max() == documents.max():
        return rows
    return rows.with_columns({Attribute(DOCUMENT, Kind.INTEGER): distinct})
