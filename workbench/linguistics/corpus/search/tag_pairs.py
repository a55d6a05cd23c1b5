"""Which tags of a pattern belong together.

As in CQP, the order in which they are written decides, whatever the brackets. Once a closing tag follows an opening one
of its name, each opening tag of that name keeps the match in its region until a closing tag is passed.
"""

from dataclasses import replace

from workbench.linguistics.corpus.index.stretches import USUAL_STRUCTURES
from workbench.linguistics.corpus.search.tree import (
    Alternatives,
    Border,
    Element,
    Repeat,
    Run,
    nodes_of,
    not_understood,
)
from workbench.wording import Message


def in_a_row(parts: list[Element]) -> Run:
    """Two tags around some tokens are of no empty region. With nothing between them, they are of an empty one."""
    opened: dict[str, tuple[int, Border]] = {}
    for place, part in enumerate(parts):
        if isinstance(part, Border) and part.opens:
            opened[part.pair] = place, part
        elif isinstance(part, Border) and part.pair in opened:
            first, opening = opened.pop(part.pair)
            if first + 2 == place and isinstance(inner := parts[first + 1], Repeat):
                parts[first + 1] = replace(inner, fewest=max(inner.fewest, 1))
            if first + 1 == place:
                empty = replace(opening.regions, are_empty=True)
                parts[first], parts[place] = Border(empty, True), Border(empty, False)
            elif opening.regions.structure not in USUAL_STRUCTURES:
                parts[first] = replace(opening, regions=replace(opening.regions, are_empty=False))
    return Run(tuple(parts))


def paired(element: Element, text: str) -> Element:
    """From a pattern in which each tag's `pair` is its name, one in which a tag that stands alone has none."""
    opened: set[str] = set()
    closed: set[str] = set()
    for tag in (node for node in nodes_of(element) if isinstance(node, Border) and node.pair):
        if tag.opens:
            opened.add(tag.pair)
        elif tag.pair in opened:
            closed.add(tag.pair)
    opened.clear()

    def own(part: Element) -> Element:
        match part:
            case Border(_, opens, pair):
                if opens and pair in closed:
                    opened.add(pair)
                return part if pair in opened else replace(part, pair="")
            case Run(parts) | Alternatives(parts):
                return replace(part, parts=tuple(map(own, parts)))
            case Repeat():
                return replace(part, part=own(part.part))
        return part

    _surely_open(element := own(element), frozenset(), text)
    return element


def _surely_open(element: Element, before: frozenset[str], text: str) -> frozenset[str]:
    """After it. Refuses a closing tag that may be reached without its opening one, where CQP drops the match."""
    match element:
        case Border(regions, opens, pair) if pair:
            if not opens and pair not in before:
                advice = Message(
                    "This tag closes an earlier <{name}>, but a match may come here with none open. "
                    "For the last token of any such region, write [rbound({structure})].",
                    name=pair,
                    structure=regions.structure,
                )
                raise not_understood(text, regions.at, advice)
            return before | {pair} if opens else before - {pair}
        case Run(parts):
            for part in parts:
                before = _surely_open(part, before, text)
        case Alternatives(parts):
            return frozenset.intersection(*(_surely_open(part, before, text) for part in parts))
        case Repeat(part, fewest, most):
            after = _surely_open(part, before, text)
            if most != 1 and not before <= after:
                _surely_open(part, after, text)
            return after if fewest else before & after
    return before
