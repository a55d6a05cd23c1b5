"""The lines of vertical text that are no tokens: tags, comments and empty lines."""

import re
from collections.abc import Collection, Iterator

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from workbench.data.tokens import Labels, Whole
from workbench.linguistics.formats.columns import Lines, Mask, as_mask, having
from workbench.linguistics.formats.token_lines import Structures

STRUCTURE = re.compile(r"<(/?)([A-Za-z_][\w.-]*)((?:\s(?:\"[^\"]*\"|'[^']*'|[^>])*+)?)/?>")
_SAVED_BY_A_SPREADSHEET = re.compile(rb'"(?<![^\n]")(?:<[A-Za-z][^\t\n]*>"[\t "]*$|"""\t)', re.MULTILINE)
_QUOTED_CELL = re.compile(rb'"(?<![^\t\n]")((?:[^"\t\n]|"")*+)"(?![^\t\n])')
DOCUMENTS = ("text", "doc", "document", "session", "file", "article")


def has_quoted_cells(content: bytes) -> bool:
    """A spreadsheet puts a cell between quotation marks if it holds one, as a tag with attributes does."""
    return (b'"<' in content or b'""""' in content) and bool(_SAVED_BY_A_SPREADSHEET.search(content))


def unquoted(content: bytes) -> bytes:
    return _QUOTED_CELL.sub(lambda cell: cell[1].replace(b'""', b'"'), content)


def _without_empty_cells(lines: pa.Array) -> list[str]:
    """A spreadsheet gives every line all the tabs."""
    return list(pc.utf8_rtrim(lines, "\t ").to_pylist())


class Tags:
    """Each has a kind in small letters, which is empty if it is no tag, and the number of the word that follows."""

    def __init__(self, numbers: Whole, lines: Lines) -> None:
        self._places, self._ids = numbers - np.arange(len(numbers)), lines.ids
        self._lines = _without_empty_cells(lines.different)
        found = [STRUCTURE.fullmatch(line) for line in self._lines]
        self._kinds = Labels.of(one[2].lower() if one else "" for one in found)
        self._opens = np.array([one is not None and not one[1] for one in found], bool)
        self._attributes = [one[3] if one else "" for one in found]

    @staticmethod
    def are_among(lines: pa.Array) -> Mask:
        found = as_mask(pc.equal(pc.utf8_trim_whitespace(lines), "")).copy()
        bracketed = np.flatnonzero(as_mask(pc.starts_with(lines, "<")))
        found[bracketed] = [
            line.startswith(("<!--", "<?")) or STRUCTURE.fullmatch(line) is not None
            for line in _without_empty_cells(lines.take(bracketed))
        ]
        return found

    def _of(self, kinds: Collection[str]) -> Whole:
        return np.flatnonzero(having(self._kinds, kinds.__contains__)[self._ids])

    def has(self, kinds: Collection[str]) -> bool:
        return any(kind in kinds for kind in self._kinds.names)

    def has_empty_lines(self, size: int) -> bool:
        """Between some of so many words."""
        places = self._places[np.array([not line.strip() for line in self._lines], bool)[self._ids]]
        return bool(((places > 0) & (places < size)).any())

    def places(self, kinds: Collection[str]) -> Whole:
        return self._places[self._of(kinds)]

    def each(self, kinds: Collection[str]) -> Iterator[tuple[int, str, bool, str]]:
        """Its place, its kind, whether it opens, and its attributes as they are written."""
        own = self._of(kinds)
        for place, line in zip(self._places[own].tolist(), self._ids[own].tolist(), strict=True):
            yield place, self._kinds.names[self._kinds.ids[line]], bool(self._opens[line]), self._attributes[line]

    def structures(self, size: int) -> Structures:
        """As in CWB, a `div` inside a `div` is a `div1`. Plain sentences that hold all words are known anyway."""
        firsts, stops, tags = [np.zeros(0, np.int64)], [np.zeros(0, np.int64)], []
        for kind in sorted(set(self._kinds.names) - {""}):
            own_firsts, own_stops, lines, depths = self._regions(kind, size)
            kinds, ids = np.unique(lines + depths * len(self._lines), return_inverse=True)
            names = [
                f"{kind}{depth or ''}{self._attributes[line].removesuffix('/')}"
                for depth, line in (divmod(one, len(self._lines)) for one in kinds.tolist())
            ]
            if names != ["s"] or (own_stops - own_firsts).sum() < size:
                firsts.append(own_firsts)
                stops.append(own_stops)
                tags.append(Labels(ids.astype(np.int32), tuple(names)))
        return Structures(np.concatenate(firsts), np.concatenate(stops), Labels.joined(tags))

    def _regions(self, kind: str, size: int) -> tuple[Whole, Whole, Whole, Whole]:
        """Their first words, their stops, their opening lines and their depths."""
        own = self._of((kind,))
        places, lines = np.r_[self._places[own], size], self._ids[own].astype(np.int64)
        opens, is_empty = self._opens[lines], np.array([line.endswith("/>") for line in self._lines], bool)[lines]
        depths = np.cumsum(np.where(is_empty, 0, np.where(opens, 1, -1)))
        closing = np.arange(1, len(own) + 1)
        if depths.min() >= 0 and depths[-1] <= 1 < depths.max():  # Otherwise each ends at the next tag of its kind.
            for depth in range(1, depths.max() + 1):
                level, ends = np.flatnonzero(opens & (depths == depth)), np.flatnonzero(depths < depth)
                closing[level] = np.r_[ends, len(own)][ends.searchsorted(level)]
            depths = np.maximum(depths - 1, 0) * ~is_empty
        else:
            depths = np.zeros_like(depths)
        stops = np.where(is_empty, places[:-1], places[closing])
        return places[:-1][opens], stops[opens], lines[opens], depths[opens]
