"""Which column of vertical text holds what."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from workbench.data.tokens import Labels
from workbench.linguistics.formats.structures import STRUCTURE
from workbench.linguistics.formats.tags import TREETAGGERS_LEMMAS, UNIVERSAL_TAGS, features_in, look_like_lemmas

Column = tuple[str, ...]
_NAMES_OF_COLUMNS = {
    "lemmas": ("lemma", "lempos"),
    "tags": ("pos", "tag", "xpos"),
    "universal_tags": ("upos", "upostag"),
    "features": ("feats", "features", "morph", "msd"),
    "heads": ("dephead", "head"),
    "relations": ("deprel",),
}
"""By the fields of `Tokens`. The first is its name in CQL."""
_NONE = frozenset(["_", "-", "--", *TREETAGGERS_LEMMAS])
_SUFFIX = re.compile(r"(?<=.)-[a-z]$")
_PROBABILITY = re.compile(r"(?<=\D):-?[\d.]+$")
_SAMPLE, _ENOUGH_FOR_IRREGULAR_FORMS = 5000, 100


def _are_sets(cells: Sequence[str]) -> bool:
    """As Korp writes them: `|be|`, `|saw|see|`, or `|` for none."""
    return any(cell[1:] for cell in cells) and all(
        cell[0] == cell[-1] == "|" for cell in cells if cell not in ("", "_")
    )


def _first_member(cell: str) -> str:
    """Without its probability."""
    return _PROBABILITY.sub("", cell.removeprefix("|").partition("|")[0])


@dataclass(frozen=True)
class Columns:
    word: int
    places: dict[str, int]
    """Of those that it has, by the fields of `Tokens`."""
    names: list[str]
    """As the file or the user gives them."""
    lemma_has_suffix: bool
    """As Sketch Engine's lempos: `river-n`."""
    lemmas_are_sets: bool

    def labels(self, cells: Sequence[Labels]) -> dict[str, Labels]:
        found = {}
        for field, place in self.places.items():
            if place < len(cells):
                names = ["" if cell in _NONE else cell for cell in cells[place].names]
                if field == "lemmas" and self.lemmas_are_sets:
                    names = [_first_member(name) for name in names]
                if field == "lemmas" and self.lemma_has_suffix:
                    names = [name[:-2] if name[-2:-1] == "-" and name[:-2] else name for name in names]
                found[field] = cells[place].renamed(map(features_in, names) if field == "features" else names)
        if "tags" not in self.places and "universal_tags" in found:
            found["tags"] = found["universal_tags"]
        return found

    def further(self, cells: Sequence[Labels]) -> dict[str, Labels]:
        """Of a column that is among the labels under its name, only what those leave out."""
        usual = {place: _NAMES_OF_COLUMNS[field][0] for field, place in reversed(self.places.items())}
        found = {}
        for place, own in enumerate(cells):
            if place == self.word:
                continue
            name = self.names[place].strip("/") if place < len(self.names) else usual.get(place, f"col{place + 1}")
            if name == "lemma" and self.lemma_has_suffix:
                found["lempos"] = own
            elif name != usual.get(place) or name == "dephead" or (name == "lemma" and self.lemmas_are_sets):
                found[name] = own
            elif not _NONE.isdisjoint(own.names):
                found[name] = own.renamed(cell if cell in _NONE else "" for cell in own.names)
        return found


def _rows(lines: Sequence[str]) -> list[list[str]]:
    """Of the usual width. A heading may have been left without tags."""
    tokens = (line for line in lines[:_SAMPLE] if line.strip() and not STRUCTURE.fullmatch(line.rstrip()))
    rows = [line.split("\t") for line in tokens if not line.startswith(("<!--", "<?"))]
    widths = Counter(len(row) for row in rows if len(row) > 1)
    usual = max(widths, key=lambda width: (widths[width], width), default=1)
    return [row for row in rows if len(row) == usual]


def _starts_with_numbers(rows: Sequence[Sequence[str]]) -> bool:
    """Whether the first column counts the words, of each sentence or of all."""
    if len(rows) < 3 or len(rows[0]) < 2 or not all(row[0].isascii() and row[0].isdigit() for row in rows):
        return False
    if all(row[1].isupper() for row in rows):  # They are numbers with their tags.
        return False
    numbers = [int(row[0][-9:]) for row in rows]
    return sum(second == first + 1 for first, second in pairwise(numbers)) >= len(rows) / 2


def _of_words(rows: Sequence[Sequence[str]], word: int) -> list[Column]:
    return list(zip(*(row for row in rows if "".join(row[word : word + 1])[:1].isalpha()), strict=True))


def sampled_columns(lines: Sequence[str]) -> list[Column]:
    """Of the first tokens that are words."""
    word = int(_starts_with_numbers(rows := _rows(lines)))
    return _of_words(rows, word)[word:]


def _has_suffix(lemmas: Sequence[str]) -> bool:
    given = list(filter(None, lemmas))
    return sum(bool(_SUFFIX.search(lemma)) for lemma in given) > 0.9 * len(given)


def _guessed(columns: Sequence[Column], word: int, filled: dict[int, list[str]]) -> dict[str, int | None]:
    """Of the columns that resemble the words, the lemmas have the fewest values, unlike small or modern spellings."""

    def variety(place: int) -> tuple[bool, int, bool, int]:
        lemmas = [_SUFFIX.sub("", cell).lower() for cell in columns[place]]
        unchanged = sum(lemma == form.lower() for lemma, form in zip(lemmas, columns[word], strict=True))
        is_cut = all(form.lower().startswith(lemma) for lemma, form in zip(lemmas, columns[word], strict=True))
        return (
            is_cut and len(lemmas) > _ENOUGH_FOR_IRREGULAR_FORMS,
            len(set(lemmas)),
            _has_suffix(columns[place]),
            unchanged,
        )

    like_words = [place for place in filled if look_like_lemmas(columns[place], columns[word])]
    lemma = min(like_words, key=variety, default=None)
    others = [place for place, values in filled.items() if place != lemma and len(values) > len(columns[place]) / 2]
    tags = [place for place in others if place not in like_words]
    tags = tags or [place for place in others if all(map(str.isupper, filled[place]))]
    return {
        "lemmas": lemma,
        "tags": min(tags, key=lambda place: all(map(str.isdigit, filled[place])), default=None),
        "features": next((place for place, values in filled.items() if all("=" in value for value in values)), None),
    }


def columns_of(lines: Sequence[str], named: str) -> Columns:
    """As the user or the file names them, or else by their looks."""
    declared = re.search(r"positional-attributes:([^>]*?)-->", "\n".join(lines[:20]))
    names, rows = (named or (declared[1] if declared else "")).lower().replace(",", " ").split(), _rows(lines)
    word = names.index("word") if "word" in names else int(not names and _starts_with_numbers(rows))
    columns = _of_words(rows, word) or list(zip(*rows, strict=True))
    of_sets = [place for place, column in enumerate(columns) if _are_sets(column)]
    columns = [tuple(map(_first_member, own)) if place in of_sets else own for place, own in enumerate(columns)]
    given = {place: [cell for cell in column if cell and cell not in _NONE] for place, column in enumerate(columns)}
    filled = {place: values for place, values in given.items() if values and place > word}
    universal = next((place for place, values in filled.items() if UNIVERSAL_TAGS.issuperset(values)), None)
    if names:
        found = {
            field: next((place for place, name in enumerate(names) if name.strip("/") in kinds and place != word), None)
            for field, kinds in _NAMES_OF_COLUMNS.items()
        }
        if found["universal_tags"] is None and universal == found["tags"]:
            found["universal_tags"] = universal
    else:
        found = _guessed(columns, word, filled) | {"universal_tags": universal}
    places = {field: place for field, place in found.items() if place is not None}
    lemma = places.get("lemmas", len(columns))
    return Columns(word, places, names, lemma < len(columns) and _has_suffix(columns[lemma]), lemma in of_sets)
