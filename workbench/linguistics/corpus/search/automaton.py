"""A pattern as an automaton with a node for each token and tag (Glushkov 1961), and what all its matches share."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import reduce
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from workbench.errors import UserError
from workbench.linguistics.corpus.search.tree import (
    ANY,
    Alternatives,
    Border,
    Element,
    OnToken,
    Regions,
    Repeat,
    Run,
    Token,
    TokenCondition,
    nodes_of,
    widths,
)

MOST_NODES, MOST_EDGES = 5000, 200_000


@dataclass(eq=False)
class Node:
    element: Token | Border | None
    """None for the start."""
    number: int = 0
    """Its copies for other open regions have the same."""
    loops: tuple[Repeat, ...] = ()
    """The repetitions without a limit in which it may be met again. Each copy of one is an object of its own."""
    inside: frozenset["Open"] = frozenset()
    """The regions that are open after it."""
    is_final: bool = False
    following: dict["Node", None] = field(default_factory=dict)

    @property
    def is_token(self) -> bool:
        return isinstance(self.element, Token) and not self.element.looks_ahead

    @property
    def looks_ahead(self) -> bool:
        return isinstance(self.element, Token) and self.element.looks_ahead

    def bars_to(self, other: "Node") -> list[Regions]:
        """Those of which none may end between the two."""
        if isinstance(other.element, Border) and not other.element.opens:
            return []
        return [one.regions for one in sorted(self.inside, key=lambda one: one.pair) if one.has_token]


class Open(NamedTuple):
    """A region whose opening tag a match has passed."""

    pair: str
    regions: Regions
    has_token: bool = False


def _after(inside: frozenset[Open], node: Node) -> Node | None:
    """The node as it is met in these regions.

    No region closes before a token of it is taken: the closing tag there is that of the region before.
    """
    if node.is_token:
        return replace(node, inside=frozenset(one._replace(has_token=True) for one in inside))
    if not (isinstance(tag := node.element, Border) and tag.pair):
        return replace(node, inside=inside)
    others = frozenset(one for one in inside if one.pair != tag.pair)
    if tag.opens:
        regions = tag.regions if tag.regions.at_any_depth else replace(tag.regions, test=None)
        return replace(node, inside=others | {Open(tag.pair, regions)})
    (own,) = inside - others
    return replace(node, element=Border(own.regions, False), inside=others) if own.has_token else None


class _Piece(NamedTuple):
    firsts: list[Node]
    lasts: list[Node]
    may_be_empty: bool


class Automaton:
    def __init__(self, element: Element) -> None:
        self.nodes, self._edges = [Node(None)], 0
        whole = self._piece(element, ())
        self._link(self.nodes[:1], whole.firsts)
        for node in whole.lasts:
            node.is_final = True
        self._keep_regions_open()
        self.numbers = {node: number for number, node in enumerate(self.nodes)}

    def _link(self, nodes: list[Node], following: list[Node]) -> None:
        self._edges += len(nodes) * len(following)
        if self._edges > MOST_EDGES or len(self.nodes) > MOST_NODES:
            raise UserError("The query repeats too much. Make its repetitions fewer or shorter.")
        for node in nodes:
            node.following |= dict.fromkeys(following)

    def _keep_regions_open(self) -> None:
        """A node is copied for each set of regions that may be open at it."""
        if not any(isinstance(node.element, Border) and node.element.pair for node in self.nodes):
            return
        following = [list(node.following) for node in self.nodes]
        copies: dict[object, Node] = {}
        self.nodes, self._edges = self.nodes[:1], 0
        for node in self.nodes:
            node.following = {}
            for copy in filter(None, (_after(node.inside, other) for other in following[node.number])):
                if copies.setdefault(key := (copy.number, copy.element, copy.inside), copy) is copy:
                    self.nodes.append(copy)
                self._link([node], [copies[key]])

    def _then(self, first: _Piece, second: _Piece) -> _Piece:
        self._link(first.lasts, second.firsts)
        return _Piece(
            first.firsts + second.firsts if first.may_be_empty else first.firsts,
            second.lasts + first.lasts if second.may_be_empty else second.lasts,
            first.may_be_empty and second.may_be_empty,
        )

    def _piece(self, element: Element, loops: tuple[Repeat, ...]) -> _Piece:
        match element:
            case Run(parts):
                return reduce(self._then, (self._piece(part, loops) for part in parts))
            case Alternatives(parts):
                firsts, lasts, empties = zip(*(self._piece(part, loops) for part in parts), strict=True)
                return _Piece(
                    [node for own in firsts for node in own], [node for own in lasts for node in own], any(empties)
                )
            case Repeat():
                return self._repeat(element, loops)
        self.nodes.append(node := Node(element, len(self.nodes), loops))
        return _Piece([node], [node], False)

    def _repeat(self, repeat: Repeat, loops: tuple[Repeat, ...]) -> _Piece:
        """From its end, so that each optional copy is followed only by the next."""
        piece = self._piece(repeat.part, (*loops, replace(repeat)) if repeat.most is None else loops)
        if repeat.most is None:
            self._link(piece.lasts, piece.firsts)
        for copies_before in reversed(range(repeat.most or max(repeat.fewest, 1))):
            if copies_before >= repeat.fewest:
                piece = piece._replace(may_be_empty=True)
            if copies_before:
                piece = self._then(self._piece(repeat.part, loops), piece)
        return piece

    def beginnings(self) -> list[list[Node]]:
        """The first nodes, by the token or tag of the query that they stand for."""
        found: dict[int, list[Node]] = {}
        for node in self.nodes[0].following:
            found.setdefault(id(node.element), []).append(node)
        return list(found.values())

    def chain(self) -> list[Node] | None:
        """Its nodes in their order, if there is only one way through them."""
        chain = [self.nodes[0]]
        while len(chain[-1].following) == 1 and not chain[-1].is_final and len(chain) <= len(self.nodes):
            chain.append(next(iter(chain[-1].following)))
        is_plain = not any(node.inside or node.looks_ahead for node in chain)
        return chain[1:] if is_plain and chain[-1].is_final and not chain[-1].following else None

    def as_bits(self) -> tuple[NDArray[np.uint64], np.uint64, np.uint64] | None:
        """What follows each byte of a set of nodes, the first nodes and the final ones. Only for 64 plain tokens."""
        nodes = self.nodes[1:]
        if len(nodes) > 64 or not all(node.is_token for node in nodes):
            return None
        first, *following = (
            np.uint64(sum(1 << self.numbers[one] - 1 for one in node.following)) for node in self.nodes
        )
        table = np.zeros((-(-len(nodes) // 8), 256), np.uint64)
        for number, own in enumerate(following):
            table[number // 8, np.arange(256) >> number % 8 & 1 > 0] |= own
        return table, first, np.uint64(sum(node.is_final << number for number, node in enumerate(nodes)))

    def before_any_token(self) -> list[Node]:
        """The start, and the nodes that it leads to without taking a token."""
        reached = self.nodes[:1]
        for node in reached:
            reached += [other for other in node.following if not other.is_token and other not in reached]
        return reached

    def first_tokens(self) -> list[TokenCondition]:
        """One of these holds for the first token of each match."""
        reached = dict.fromkeys(other for node in self.before_any_token() for other in node.following)
        tokens = (node.element for node in reached if node.is_token)
        return [token.condition for token in tokens if isinstance(token, Token)] or [ANY]


def stride_of(node: Node) -> int:
    """After how many tokens a node in a loop is met again, or 0 if that varies."""
    body = node.loops[0].part
    fewest, most = widths(body)
    is_regular = len(node.loops) == 1 and not any(isinstance(one, Alternatives) for one in nodes_of(body))
    return fewest if is_regular and fewest == most else 0


def any_of(conditions: list[TokenCondition]) -> TokenCondition:
    return reduce(lambda one, other: OnToken("withor", one, other), dict.fromkeys(conditions))


class Requirement(NamedTuple):
    """Every match has such a token or tag, from `low` to `high` tokens after its start."""

    wanted: TokenCondition | Border
    low: int
    high: float


def requirements(element: Element, low: int = 0, high: float = 0) -> Iterator[Requirement]:
    match element:
        case Token() if not element.looks_ahead:
            yield Requirement(element.condition, low, high)
        case Border() if low == high:
            yield Requirement(element, low, high)
        case Run(parts):
            for part in parts:
                yield from requirements(part, low, high)
                fewest, most = widths(part)
                low, high = low + fewest, high + most
        case Repeat(part, fewest) if fewest:
            yield from requirements(Run((part,) * min(fewest, 8)), low, high)
        case Alternatives(parts):
            each = [
                [one for one in requirements(part, low, high) if not isinstance(one.wanted, Border)] for part in parts
            ]
            for alike in [*zip(*each, strict=False), *([[own[-1] for own in each]] if all(each) else [])]:
                wanted = any_of([one.wanted for one in alike if not isinstance(one.wanted, Border)])
                yield Requirement(wanted, min(one.low for one in alike), max(one.high for one in alike))
