"""Conditions on a token that its type alone decides, as masks over the types."""

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import replace
from functools import reduce

import numpy as np

from workbench.data.tokens import Whole
from workbench.errors import UserError
from workbench.linguistics.corpus.index.index import Index
from workbench.linguistics.corpus.index.lexicon import Lexicon
from workbench.linguistics.corpus.index.shard import (
    FEATURE,
    FIELDS,
    FURTHER,
    LANGUAGE,
    LEMMA,
    MULTIWORD,
    OWN_TAG,
    UNIVERSAL_TAG,
    WORD,
    Mask,
)
from workbench.linguistics.corpus.index.stretches import Part, Stretch
from workbench.linguistics.corpus.search.names import passing, places_passing
from workbench.linguistics.corpus.search.old_forms import OldSpellings, old_spellings_of
from workbench.linguistics.corpus.search.tree import ANY, TAG, OnToken, Query, Term, TokenCondition, nodes_of
from workbench.linguistics.corpus.search.word_forms import Meaning, in_every_case, meaning_of
from workbench.linguistics.language import analysis

Test = Callable[[Stretch], Mask]
_OTHER_NAMES = {"tag": OWN_TAG, "xpos": OWN_TAG, "form": WORD, "base": LEMMA, "morph": FEATURE}
_FEW = 4


def joined(how: str, first: Mask, second: Mask) -> Mask:
    if how == "withor":
        return first | second
    return first & second if how == "with" else first & ~second


def having(lexicon: Lexicon, places: Whole, negated: bool = False) -> Test:
    """The types whose name is at one of these places."""
    if len(places) <= _FEW:
        numbers = list(places.astype(lexicon.ids.dtype))

        def is_one_of(stretch: Stretch) -> Mask:
            own = stretch.of_types(lexicon.ids)
            found = (
                reduce(np.logical_or, (own == number for number in numbers)) if numbers else np.zeros(len(own), bool)
            )
            return np.asarray(~found if negated else found)

        return is_one_of
    names = np.full(len(lexicon), negated)
    names[places] = not negated
    return lambda stretch: names.take(stretch.of_types(lexicon.ids), mode="wrap")


def _with_feature(term: Term, names: Sequence[str]) -> Mask:
    """Which of these bundles of features pass. A feature may have several values, as in `Case=Acc,Nom`."""
    if not term.feature:
        return passing(term, names)
    bundles, values = [], []
    for bundle, name in enumerate(names):
        for feature, _, written in (pair.partition("=") for pair in name.split("|")):
            if feature.casefold() == term.feature.casefold():
                own = [written, *written.split(",")]
                values += own
                bundles += [bundle] * len(own)
    owners = np.array(bundles, np.int64)
    found = np.bincount(owners[passing(replace(term, negated=False), values)], minlength=len(names)) > 0
    return (np.bincount(owners, minlength=len(names)) > 0) & ~found if term.negated else found


def attribute_names(index: Index) -> list[str]:
    """Those that CQL knows."""
    own = [name.removeprefix(FURTHER) for name in index.layer_names if name.startswith(FURTHER) or name in FIELDS]
    return [name for name in dict.fromkeys([WORD, LEMMA, OWN_TAG, *own]) if name != MULTIWORD]


def layer_named(index: Index, name: str) -> str:
    """The layer of an attribute in CQL, or '' if there is none."""
    names = attribute_names(index)
    meant = next((one for one in (name, name.lower(), _OTHER_NAMES.get(name.lower())) if one in names), None)
    return index.as_written(meant) if meant else ""


def _asked_with_a_tag(query: Query) -> set[Term]:
    """There the tag tells whether a noun is meant."""
    joints = (node for node in nodes_of(query.condition) if isinstance(node, OnToken) and node.how == "with")
    each = ([node for node in nodes_of(joint) if isinstance(node, Term)] for joint in joints)
    return {term for own in each if any(one.layer in (TAG, OWN_TAG, UNIVERSAL_TAG) for one in own) for term in own}


class TypeTests:
    """For one query."""

    def __init__(self, index: Index, query: Query) -> None:
        self.index, self._takes_old_spellings = index, query.takes_old_spellings
        self._with_tags = _asked_with_a_tag(query)
        self._tests: dict[TokenCondition, Test] = {}
        self._meanings: dict[Term, Meaning] = {}
        self.old_spellings: dict[Term, OldSpellings] = {}
        """Those that were taken in."""
        self._types: Whole | None = None

    def only_for(self, types: Whole) -> "TypeTests":
        """They may be wrong for any other types."""
        narrowed = copy(self)
        narrowed._tests, narrowed._types = dict(self._tests), types
        return narrowed

    def decides(self, condition: TokenCondition) -> bool:
        if isinstance(condition, OnToken):
            return self.decides(condition.first) and self.decides(condition.second)
        return isinstance(condition, Term) and (
            not condition.is_literal or bool(layer_named(self.index, condition.layer))
        )

    def test(self, condition: TokenCondition) -> Test:
        if condition not in self._tests:
            self._tests[condition] = self._test(condition)
        return self._tests[condition]

    def _test(self, condition: TokenCondition) -> Test:
        if isinstance(condition, OnToken):
            first, second = self.test(condition.first), self.test(condition.second)
            return lambda stretch: joined(condition.how, first(stretch), second(stretch))
        assert isinstance(condition, Term)
        if condition == ANY:
            return lambda stretch: np.ones(len(stretch.posting_starts) - 1, bool)
        if condition.is_literal:
            return self._literal(condition)
        if condition.layer in (WORD, LEMMA):
            return self._word(condition)
        if condition.layer == FEATURE:
            if not self.index.has(FEATURE):
                raise UserError("The query asks for features, but the corpus has none. A treebank in CoNLL-U has them.")
            features = self.index.lexicon(FEATURE)
            return having(features, np.flatnonzero(_with_feature(condition, features.names.to_pylist())))
        if condition.layer == UNIVERSAL_TAG and not self.index.has(UNIVERSAL_TAG):
            raise UserError("The query asks for universal tags, but the corpus has none. Write $p= for its tags.")
        if condition.layer == TAG:
            own, universal = replace(condition, layer=OWN_TAG), replace(condition, layer=UNIVERSAL_TAG)
            either = OnToken("with" if condition.negated else "withor", own, universal)
            return self.test(either if self.index.has(UNIVERSAL_TAG) else own)
        return self.as_written(condition, condition.layer)

    def as_written(self, term: Term, layer: str) -> Test:
        lexicon = self.index.lexicon(layer)
        return having(lexicon, places_passing(term, lexicon, self._types), term.negated)

    def _literal(self, term: Term) -> Test:
        """A tag that only the universal set has is looked for there."""
        layer = layer_named(self.index, term.layer)
        is_tag = term.layer == OWN_TAG and self.index.has(UNIVERSAL_TAG)
        if is_tag and not len(places_passing(term, self.index.lexicon(layer))):
            layer = UNIVERSAL_TAG
        return self.as_written(term, layer)

    def _word(self, term: Term) -> Test:
        index = self.index
        if term.layer == LEMMA:
            asked = replace(term, values=tuple(in_every_case(index, term.values))) if term.expands else term
            return self._if_lemmatized(self.as_written(asked, LEMMA))
        if not term.values:
            return self.as_written(term, WORD)
        return self._by_kind_of_text(self._meant, self.meaning(term))

    def _by_kind_of_text(self, test_of: Callable[[Meaning], Test], meaning: Meaning) -> Test:
        if meaning.in_plain_text is None:
            return test_of(meaning)
        given, plain = test_of(meaning), test_of(meaning.in_plain_text)
        return lambda stretch: np.where(stretch.of_types(self.index.is_given), given(stretch), plain(stretch))

    def _meant(self, meaning: Meaning) -> Test:
        index = self.index
        by_spelling = having(index.words, index.words.places(meaning.spellings))
        if meaning.lemmas is None:
            return by_spelling
        by_lemma = self._if_lemmatized(having(index.lemmas, np.flatnonzero(meaning.lemmas)))
        return lambda stretch: by_spelling(stretch) | by_lemma(stretch)

    def only_opening(self, term: Term) -> Test | None:
        """The types that pass only at the start of a sentence, if there are any."""
        if term.layer != WORD or not term.expands or not (meaning := self.meaning(term)).all_nouns:
            return None
        return self._by_kind_of_text(self._nouns, meaning)

    def _nouns(self, meaning: Meaning) -> Test:
        index, spoken = self.index, self.index.lexicon(LANGUAGE)
        is_noun = having(index.words, index.words.places(meaning.nouns))
        is_german = having(spoken, np.flatnonzero(np.array(analysis.codes_of(spoken.names.to_pylist())) == "de"))
        by_lemma = having(index.lemmas, np.flatnonzero([] if meaning.lemmas is None else meaning.lemmas))
        return lambda stretch: is_noun(stretch) & is_german(stretch) & ~by_lemma(stretch)

    def _if_lemmatized(self, test: Test) -> Test:
        def passes(stretch: Stretch) -> Mask:
            assert isinstance(stretch, Part)  # No query in DDC runs across shards.
            return test(stretch) & ~stretch.shard.is_unlemmatized

        return passes

    def meaning(self, term: Term) -> Meaning:
        if term not in self._meanings:
            values = term.values
            meaning = meaning_of(self.index, values) if term.expands else Meaning(set(values), set(values))
            meaning = meaning.without_nouns() if term in self._with_tags else meaning
            if self._takes_old_spellings:
                self.old_spellings[term] = old = old_spellings_of(self.index, term, meaning, thoroughly=True)
                meaning = meaning.with_spellings(old.plain)
            self._meanings[term] = meaning
        return self._meanings[term]
