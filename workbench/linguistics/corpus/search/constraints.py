"""Conditions that depend on where a token stands, or on other tokens of the match."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from workbench.data.tokens import Whole
from workbench.linguistics.corpus.index.shard import Mask
from workbench.linguistics.corpus.index.stretches import Stretch
from workbench.linguistics.corpus.search.names import COMPARISONS, passing
from workbench.linguistics.corpus.search.scope import Scope
from workbench.linguistics.corpus.search.tree import (
    Distance,
    InRegion,
    OfLabel,
    OnToken,
    Same,
    Term,
    TokenCondition,
    Value,
    not_understood,
)
from workbench.linguistics.corpus.search.type_tests import TypeTests, attribute_names, joined, layer_named
from workbench.linguistics.corpus.search.values import IN_SMALL_LETTERS
from workbench.wording import Message, listed

Positions = Mapping[str, Whole]
"""By label, for each match. -1 is none, and '' the token that is being tested."""


class Constraints:
    def __init__(self, tests: TypeTests, scope: Scope, text: str) -> None:
        self._tests, self._scope, self._text = tests, scope, text
        self._translations: dict[tuple[str, str], Whole] = {}

    def hold(self, condition: TokenCondition, positions: Positions, stretch: Stretch) -> Mask:
        """A test of a label that has no token fails, as in CQP."""
        match condition:
            case _ if self._tests.decides(condition):
                return self._tests.test(condition)(stretch)[stretch.types[positions[""]]]
            case OnToken(how, first, second):
                return joined(how, self.hold(first, positions, stretch), self.hold(second, positions, stretch))
            case OfLabel(label, test):
                is_set = np.asarray(positions[label] >= 0)
                return is_set & self.hold(test, {"": positions[label]}, stretch) if test else is_set
            case Term(layer) if layer in self._tests.index.token_layer_names:
                labels = stretch.of_tokens(layer)
                return np.asarray(passing(condition, labels.names)[labels.ids[positions[""]]])
            case Term():
                structure, attribute = self._of_structure(condition.layer, condition.at)
                passes = self._scope.passes(structure, replace(condition, layer=attribute), stretch)
                return np.asarray(np.r_[passes, False][stretch.regions_at(structure, positions[""])])
            case InRegion():
                return self._in_region(condition, positions[""], stretch)
            case Same(first, second, negated):
                (one, other), are_set = self._numbers(first, second, positions, stretch)
                return np.asarray(are_set & ((one == other) != negated))
            case Distance(first, second, is_absolute, comparison, number):
                distances = positions[second].astype(np.int64) - positions[first]
                fits = COMPARISONS[comparison](np.abs(distances) if is_absolute else distances, number)
                return np.asarray(fits & (positions[first] >= 0) & (positions[second] >= 0))
        raise TypeError(condition)

    def _of_structure(self, name: str, at: int) -> tuple[str, str]:
        if found := self._scope.of_structure(name):
            return found
        names = listed([*attribute_names(self._tests.index), *self._tests.index.token_layer_names], 30)
        advice = Message("The tokens have no attribute '{name}', only {names}.", name=name, names=names)
        raise not_understood(self._text, at, advice)

    def _in_region(self, test: InRegion, positions: NDArray[np.integer], stretch: Stretch) -> Mask:
        if layer_named(self._tests.index, test.structure):
            raise not_understood(
                self._text, test.at, Message('Put the value between quotation marks, as in [lemma="take"].')
            )
        name = self._scope.structure_named(test.structure, test.at)
        regions, own = stretch.structure(name), stretch.regions_at(name, positions)
        if not test.where:
            return own >= 0
        return np.asarray(np.r_[regions.firsts if test.where == "lbound" else regions.stops - 1, -2][own] == positions)

    def _values(self, value: Value, positions: Positions, stretch: Stretch) -> tuple[Whole, pa.Array, Mask]:
        """Each one's number among some names, and whether it has any."""
        index, own = self._tests.index, positions[value.label]
        if layer := layer_named(index, value.attribute):
            return stretch.values(index.lexicon(layer), own), index.lexicon(layer).names, own >= 0
        if value.attribute in index.token_layer_names:
            labels = stretch.of_tokens(value.attribute)
            return labels.ids[own].astype(np.int64), pa.array(labels.names, pa.large_string()), own >= 0
        structure, attribute = self._of_structure(value.attribute, value.at)
        labels, regions = (
            self._scope.values(structure, attribute, value.at, stretch),
            stretch.regions_at(structure, own),
        )
        return np.r_[labels.ids, 0][regions], pa.array([*labels.names, ""], pa.large_string()), regions >= 0

    def _numbers(self, first: Value, second: Value, positions: Positions, stretch: Stretch) -> tuple[list[Whole], Mask]:
        """Equal for equal values."""
        if first.attribute in IN_SMALL_LETTERS and first.attribute == second.attribute:
            return self._in_small_letters(first, second, positions, stretch)
        one, names, has_one = self._values(first, positions, stretch)
        other, other_names, has_other = self._values(second, positions, stretch)
        if (key := (first.attribute, second.attribute))[0] != key[1]:
            are_layers = all(layer_named(self._tests.index, name) for name in key)
            if not are_layers or (translation := self._translations.get(key)) is None:
                translation = self._translations[key] = pc.index_in(other_names, names).fill_null(-1).to_numpy()
            other = translation[other]
        return [one, other], has_one & has_other

    def _in_small_letters(
        self, first: Value, second: Value, positions: Positions, stretch: Stretch
    ) -> tuple[list[Whole], Mask]:
        layer = IN_SMALL_LETTERS[first.attribute]
        one, names, has_one = self._values(replace(first, attribute=layer), positions, stretch)
        other, _, has_other = self._values(replace(second, attribute=layer), positions, stretch)
        if (key := (first.attribute, first.attribute)) not in self._translations:
            self._translations[key] = pc.utf8_lower(names).dictionary_encode().indices.to_numpy()
        return [self._translations[key][own] for own in (one, other)], has_one & has_other
