"""What is tested after a pattern has matched: conditions that a token's type does not decide, and those after `::`."""

from collections.abc import Iterator

import numpy as np

from workbench.data.tokens import Whole
from workbench.errors import UserError
from workbench.linguistics.corpus.index.shard import Mask
from workbench.linguistics.corpus.index.stretches import Stretch
from workbench.linguistics.corpus.search.automaton import Automaton, Node, stride_of
from workbench.linguistics.corpus.search.constraints import Constraints, Positions
from workbench.linguistics.corpus.search.tree import (
    MATCH,
    TARGET,
    Distance,
    OfLabel,
    Token,
    TokenCondition,
    Value,
    nodes_of,
)
from workbench.linguistics.corpus.search.type_tests import TypeTests

LAST, FIRST = "last ", "first "
"""Before a node's number, they are labels for where a match has met it."""


def labels_in(condition: object) -> Iterator[str]:
    for node in nodes_of(condition):
        if isinstance(node, OfLabel | Value):
            yield node.label
        elif isinstance(node, Distance):
            yield from (node.first, node.second)


class Checks:
    def __init__(
        self, automaton: Automaton, constraint: TokenCondition | None, tests: TypeTests, constraints: Constraints
    ) -> None:
        self._constraint, self._constraints = constraint, constraints
        tokens = {node: node.element for node in automaton.nodes if isinstance(node.element, Token)}
        self._conditions = {node: one.condition for node, one in tokens.items() if not tests.decides(one.condition)}
        named = set(labels_in(tuple(self._conditions.values())))
        self._labelled = {label: [node for node in tokens if label in tokens[node].labels] for label in named}
        self._of_nodes: dict[Node, list[str]] = {}
        wanted = {*labels_in(constraint), TARGET}
        for node, token in tokens.items():
            self._of_nodes[node] = own = sorted(wanted.intersection(token.labels))
            if node in self._conditions or named.intersection(token.labels):
                own.append(self._label(LAST, node))
            if node in self._conditions and node.loops:
                if not stride_of(node):
                    raise UserError(
                        "A condition on a label can stand under * or + only if each round has the same tokens. "
                        "Give the repetition a limit."
                    )
                own.append(self._label(FIRST, node))
        self.labels = sorted({label for own in self._of_nodes.values() for label in own})
        self._never_set = {*named, *labels_in(constraint)} - {*self.labels, ""}
        self.are_needed = bool(self._conditions or constraint)

    def _label(self, which: str, node: Node) -> str:
        return f"{which}{node.number}"

    def labels_of(self, node: Node) -> list[str]:
        return self._of_nodes.get(node, [])

    def hold(self, positions: Positions, stretch: Stretch) -> Mask:
        holds = np.ones(len(positions[MATCH]), bool)
        positions = {**dict.fromkeys(self._never_set, np.broadcast_to(-1, len(holds))), **positions}
        for node, condition in self._conditions.items():
            lasts = positions[self._label(LAST, node)]
            waiting = np.flatnonzero(holds & (lasts >= 0))
            places = positions[self._label(FIRST if node.loops else LAST, node)][waiting]
            while True:  # Also without any match, so that a wrong name is reported.
                own = {label: values[waiting] for label, values in positions.items()}
                own |= {
                    label: self._latest(label, node, places, own)
                    for label in labels_in(condition)
                    if self._labelled[label]
                }
                holds[waiting] = self._constraints.hold(condition, own | {"": places}, stretch)
                goes_on = holds[waiting] & (places < lasts[waiting])
                if not goes_on.any():
                    break
                waiting, places = waiting[goes_on], places[goes_on] + stride_of(node)
        if self._constraint:
            holds &= self._constraints.hold(self._constraint, {**positions, "": positions[MATCH]}, stretch)
        return holds

    def _latest(self, label: str, tested: Node, places: Whole, positions: Positions) -> Whole:
        """Where the label stood when the node was met at these places. A repetition moves it on."""
        found = np.full(len(places), -1)
        for node in self._labelled[label]:
            own = positions[self._label(LAST, node)]
            in_same_loop = bool(node.loops and tested.loops and node.loops[0] is tested.loops[0])
            if in_same_loop:
                own = own - (positions[self._label(LAST, tested)] - places)
            is_before = (
                own <= places if node.looks_ahead and (tested.is_token or node.number < tested.number) else own < places
            )
            if in_same_loop:  # Otherwise it is that of the round before, if there was one.
                own = np.where(is_before, own, own - stride_of(tested))
                is_before |= places > positions[self._label(FIRST, tested)]
            found = np.where(is_before & (own > found), own, found)
        return found
