"""The regions to which a query confines its hits, however it is written. Its rates refer to their words."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from workbench.linguistics.corpus.index.stretches import TEXT, USUAL_STRUCTURES
from workbench.linguistics.corpus.search.tree import (
    ANY,
    InRegion,
    OfLabel,
    OneOf,
    OnToken,
    Pattern,
    Regions,
    Related,
    Run,
    Term,
    Token,
    nodes_of,
    widths,
)

OfStructure = Callable[[str], tuple[str, str] | None]
"""`text_year` as `text` and `year`. None for any other name."""


class Confine(NamedTuple):
    regions: tuple[Regions, ...]
    """The hits lie in any of them, or else in none."""
    is_outside: bool = False


def confines_of(query: object, of_structure: OfStructure) -> list[Confine]:
    """All sentences or all texts confine nothing."""
    found = _confines(query, of_structure)
    return [one for one in found if all(own.test or own.structure not in USUAL_STRUCTURES for own in one.regions)]


def _confines(query: object, of_structure: OfStructure) -> Iterator[Confine]:
    match query:
        case Related(first, second, contains, negated):
            yield from _confines(first, of_structure)
            if not contains:
                yield from _around(second, negated, of_structure)
        case Pattern(within=within):
            yield from (Confine((one,)) for one in within)
            yield from _of_tokens(query, of_structure)


def _around(other: object, is_outside: bool, of_structure: OfStructure) -> Iterator[Confine]:
    """By what follows `within`."""
    match other:
        case Regions():
            yield Confine((other,), is_outside)
        case OneOf(parts):
            yield Confine(parts, is_outside)
        case Related(first) if not is_outside:
            yield from _around(first, is_outside, of_structure)
            yield from _confines(other, of_structure)
        case Pattern() if not is_outside:
            yield from _confines(other, of_structure)


def _of_tokens(pattern: Pattern, of_structure: OfStructure) -> list[Confine]:
    """Two tokens of a hit may lie in different turns or phrases. Then only what they agree on confines it."""
    asked: dict[object, list[Confine]] = {}
    for number, token in enumerate(_certain_tokens(pattern.element)):
        for condition in _joined(token.condition):
            asked.setdefault(number, []).extend(_by_condition(condition, of_structure))
    for condition in _joined(pattern.constraint):
        label = next((node.label for node in nodes_of(condition) if isinstance(node, OfLabel)), "")
        asked.setdefault(label, []).extend(_by_condition(condition, of_structure))
    each = [own for own in asked.values() if own]
    found = list(dict.fromkeys(one for own in each for one in own))
    if widths(pattern.element)[1] == 1:
        return found
    of_texts = [one for one in found if USUAL_STRUCTURES.get(one.regions[0].structure) == TEXT]
    each = [own for own in each if not set(own) <= set(of_texts)]
    return [one for one in found if one in of_texts or all(one in own for own in each)]


def _certain_tokens(element: object) -> Iterator[Token]:
    if isinstance(element, Token):
        yield element
    for part in element.parts if isinstance(element, Run) else ():
        yield from _certain_tokens(part)


def _joined(condition: object) -> Iterator[object]:
    """Those that must all hold."""
    if isinstance(condition, OnToken) and condition.how == "with":
        yield from _joined(condition.first)
        yield from _joined(condition.second)
    else:
        yield condition


def _by_condition(condition: object, of_structure: OfStructure) -> Iterator[Confine]:
    match condition:
        case OnToken("without", first, second) if first == ANY:
            if regions := _as_any_of(second, of_structure):
                yield Confine(regions, is_outside=True)
        case _:
            if regions := _as_any_of(condition, of_structure):
                yield Confine(regions)


def _as_any_of(condition: object, of_structure: OfStructure) -> tuple[Regions, ...]:
    """Empty unless each of its alternatives asks about a structure."""
    if regions := _as_regions(condition, of_structure):
        return (regions,)
    if isinstance(condition, OnToken) and condition.how == "withor":
        one, other = _as_any_of(condition.first, of_structure), _as_any_of(condition.second, of_structure)
        return one + other if one and other else ()
    return ()


def _as_regions(condition: object, of_structure: OfStructure) -> Regions | None:
    """If it asks only about one structure and its attributes."""
    match condition:
        case OfLabel(_, test):
            return _as_regions(test, of_structure)
        case InRegion(structure, "", at):
            return Regions(structure, at=at)
        case Term(layer) if condition.is_literal and (names := of_structure(layer)):
            return Regions(names[0], replace(condition, layer=names[1]), condition.at)
        case OnToken(how, first, second):
            one, other = _as_regions(first, of_structure), _as_regions(second, of_structure)
            if one and other and one.test and other.test and one.structure == other.structure:
                return replace(one, test=OnToken(how, one.test, other.test))
    return None
