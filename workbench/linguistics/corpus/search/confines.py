"""The regions to which a query confines its hits, however it is written. Its rates refer to their words."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from workbench.linguistics.corpus.index.stretches import USUAL_STRUCTURES
from workbench.linguistics.corpus.search.tree import ANY, OfLabel, OnToken, Pattern, Regions, Related, Run, Term, Token

OfStructure = Callable[[str], tuple[str, str] | None]
"""`text_year` as `text` and `year`. None for any other name."""


class Confine(NamedTuple):
    regions: Regions
    is_outside: bool = False


def confines_of(query: object, of_structure: OfStructure) -> list[Confine]:
    """All sentences or all texts confine nothing."""
    found = _confines(query, of_structure)
    return [one for one in found if one.regions.test or one.regions.structure not in USUAL_STRUCTURES]


def _confines(query: object, of_structure: OfStructure) -> Iterator[Confine]:
    match query:
        case Related(first, second, contains, negated):
            yield from _confines(first, of_structure)
            if isinstance(second, Regions) and not contains:
                yield Confine(second, negated)
        case Pattern(element, constraint, within):
            yield from map(Confine, within)
            yield from _confines(element, of_structure)
            yield from _confines(constraint, of_structure)
        case Run(parts):
            for part in parts:
                yield from _confines(part, of_structure)
        case Token(condition):
            yield from _confines(condition, of_structure)
        case OnToken("with", first, second):
            yield from _confines(first, of_structure)
            yield from _confines(second, of_structure)
        case OnToken("without", first, second) if first == ANY:
            if regions := _as_regions(second, of_structure):
                yield Confine(regions, is_outside=True)
        case _:
            if regions := _as_regions(query, of_structure):
                yield Confine(regions)


def _as_regions(condition: object, of_structure: OfStructure) -> Regions | None:
    """If it asks only about the attributes of one structure."""
    match condition:
        case OfLabel(_, test):
            return _as_regions(test, of_structure)
        case Term(layer) if condition.is_literal and (names := of_structure(layer)):
            return Regions(names[0], replace(condition, layer=names[1]), condition.at)
        case OnToken(how, first, second):
            one, other = _as_regions(first, of_structure), _as_regions(second, of_structure)
            if one and other and one.test and other.test and one.structure == other.structure:
                return replace(one, test=OnToken(how, one.test, other.test))
    return None
