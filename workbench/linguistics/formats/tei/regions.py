"""TEI's elements as regions of the reading text.

The reader notes an element's borders among the pieces that it has copied from the file. Spaces, marks and some hyphens
are lost on the way to the reading text, but no letter is, so a border is found again by counting letters.
"""

import unicodedata
from collections.abc import Iterable, Sequence
from html import escape
from typing import Any

import numpy as np

from workbench.data.regions import DESCRIBED, DESCRIBING, Regions
from workbench.data.tokens import Labels, Whole, starts_of
from workbench.linguistics.formats.layout import codes_in
from workbench.linguistics.formats.tei.elements import local_name
from workbench.linguistics.formats.tei.marked_text import HYPHENS
from workbench.linguistics.formats.tei.paragraphs import Region, TeiParagraph

_LETTER = 1 << 20
"""What a letter counts. A hyphen counts 1, until the next letter."""
_CHARACTERS_AT_ONCE = 500_000


def written_attributes(pairs: Iterable[tuple[Any, Any]]) -> str:
    """Without their prefixes, so that `xml:id` is `id`."""
    return "".join([f' {local_name(key)}="{escape(value)}"' for key, value in pairs])


def _weight(character: str) -> int:
    """It does not change when letters are composed or ligatures resolved."""
    if character <= " " or character.isspace() or character == "\u00ad":
        return 0
    return 1 if character in HYPHENS + "=" else _LETTER * len(unicodedata.normalize("NFKD", character))


def _counts(text: str) -> Whole:
    """For each place, the letters before it and the hyphens after the last of them."""
    codes = codes_in(text)
    weights = np.zeros(int(codes.max(initial=0)) + 1, np.int64)
    weights[codes] = 1
    used = np.flatnonzero(weights)
    weights[used] = [_weight(chr(code)) for code in used.tolist()]
    own = weights.take(codes)
    letters = np.flatnonzero(own > 1)
    following = letters.searchsorted(np.flatnonzero(own == 1))
    np.subtract.at(own, letters[following[following < len(letters)]], 1)
    return starts_of(own)


def _places(paragraphs: Sequence[TeiParagraph]) -> Whole:
    """The start and the end of each of their regions in its paragraph."""
    drafts = [paragraph.draft for paragraph in paragraphs]
    noted = [one for draft in drafts for one in draft.regions or ()]
    owners = np.repeat(np.arange(len(drafts)), [len(draft.regions or ()) for draft in drafts])[:, None]
    pieces = [piece for draft in drafts for piece in (*draft.pieces, "|")]  # No hyphens count in the next one.
    first_pieces = starts_of(np.array([len(draft.pieces) + 1 for draft in drafts]))[owners]
    of_pieces = _counts("".join(pieces))[starts_of(np.fromiter(map(len, pieces), np.int64, len(pieces)))]
    wanted = of_pieces[first_pieces + np.array([one[1:] for one in noted])] - of_pieces[first_pieces]

    counts = _counts("|".join([paragraph.text for paragraph in paragraphs]))
    sizes = np.array([len(paragraph.text) for paragraph in paragraphs])
    starts = starts_of(sizes + 1)[owners]
    latest = counts.searchsorted(wanted + counts[starts], "right") - 1
    earliest = counts.searchsorted(counts[latest])
    is_empty, is_trailing = wanted[:, 0] == wanted[:, 1], np.array([one[0].is_trailing for one in noted])
    firsts = np.where(is_empty & is_trailing, earliest[:, 0], latest[:, 0])
    places = np.column_stack([firsts, np.where(is_empty, firsts, earliest[:, 1])])
    return np.asarray(np.clip(places - starts, 0, sizes[owners]))


def _extents(paragraphs: Sequence[TeiParagraph], starts: Whole) -> dict[Region, list[int]]:
    """Each one's start and end, with all that lies between its parts."""
    extents: dict[Region, list[int]] = {}
    batches: dict[int, list[tuple[TeiParagraph, int]]] = {}
    for paragraph, start in zip(paragraphs, starts.tolist(), strict=True):
        region, end = paragraph.inside, start + len(paragraph.text)
        while region:
            extents.setdefault(region, [start, end])[1] = end
            region = region.outer
        if paragraph.draft.regions:
            batches.setdefault(start // _CHARACTERS_AT_ONCE, []).append((paragraph, start))
    for batch in batches.values():
        noted = ((region, by) for paragraph, by in batch for region, _, _ in paragraph.draft.regions or ())
        for (own, by), (start, end) in zip(noted, _places([one for one, _ in batch]).tolist(), strict=True):
            extents.setdefault(own, [by + start, 0])[1] = by + end
    return extents


def regions_of(paragraphs: Sequence[TeiParagraph], starts: Whole) -> Regions | None:
    """Of paragraphs that start at these places, as one row. As in CWB, a `div` inside a `div` is a `div1`."""
    extents = sorted((start, one.number, end, one) for one, (start, end) in _extents(paragraphs, starts).items())
    if not extents:
        return None
    reached: dict[str, int] = {}
    tags = []
    for start, _, end, region in extents:
        name, depth = region.name, 0
        if name in DESCRIBED:
            name = DESCRIBING + name
        else:
            while reached.get(name, 0) > start:
                name = f"{region.name}{(depth := depth + 1)}"
            reached[name] = end
        tags.append(name + region.attributes)
    firsts, ends = (np.array([one[side] for one in extents], np.int32) for side in (0, 2))
    return Regions(np.array([0, len(tags)]), firsts, ends, Labels.of(tags), np.zeros(len(tags), bool))
