"""The tokens that stand in some relation to the hits of a query."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import Literal, NamedTuple

import numpy as np

from workbench.data.tokens import Labels, Whole, runs
from workbench.errors import UserError
from workbench.linguistics.corpus.index.index import Index
from workbench.linguistics.corpus.index.shard import OWN_TAG, RELATION, UNIVERSAL_TAG, Mask, Shard
from workbench.linguistics.corpus.index.stretches import Part
from workbench.linguistics.corpus.search.hits import Hits
from workbench.linguistics.language.analysis import with_fitting_tag


class Pairs(NamedTuple):
    """Hits by their number, each with the position of a partner."""

    hits: Whole
    partners: Whole

    @classmethod
    def joined(cls, parts: Iterable["Pairs"]) -> "Pairs":
        return cls(*map(np.concatenate, zip(*parts, strict=True)))

    @classmethod
    def of_runs(cls, firsts: Whole, stops: Whole) -> "Pairs":
        """From a run for each hit."""
        bounds, partners = runs(firsts, stops)
        return cls(np.repeat(np.arange(len(firsts)), np.diff(bounds)), partners)

    def only(self, kept: Mask) -> "Pairs":
        return Pairs(self.hits[kept], self.partners[kept])


Relations = dict[str, Pairs]
Partners = Callable[[Index, Part, Hits], Relations]
_NOUN, _ADJECTIVE = "NN*|NOUN", "ADJA|ADJ|AJ*|JJ*"
_ARTICLE, _VERB = "ART|AT*|DT*|DET|DPS|PPOSAT|PRP$", "VV*|VB|VERB"
_SIDES: tuple[Literal["left", "right"], ...] = ("left", "right")
_LEAVES = ("aux", "case", "cc", "cop", "det", "expl", "fixed", "mark", "punct")
"""The relations of function words, which have no dependents as a rule."""
USUAL_PATTERNS = (
    ("adjective before", f"[{_ADJECTIVE}] _"),
    ("noun before", f"[{_NOUN}] _"),
    ("noun after", f"_ [{_NOUN}]"),
    ("verb before", f"[{_VERB}] {_ARTICLE}? {_ADJECTIVE}? _"),
    ("verb after", f"_ [{_VERB}]"),
    ("and, or", f"_ KON|CJC|CC|CCONJ {_ARTICLE}? [{_NOUN}]"),
    ("and, or", f"[{_NOUN}] KON|CJC|CC|CCONJ {_ARTICLE}? _"),
)


def _sentences_of(shard: Shard, hits: Hits) -> Whole:
    """The positions in the sentences in which they start or end."""
    sentences = np.union1d(shard.sentence_of(hits.firsts), shard.sentence_of(hits.lasts))
    return runs(shard.sentence_starts[sentences], shard.sentence_starts[sentences + 1])[1]


def in_window(index: Index, part: Part, hits: Hits, before: int, after: int) -> Relations:
    """Within so many words, in the same sentence. Marks do not count."""
    shard, (firsts, lasts, _) = part.shard, hits
    around = _sentences_of(shard, hits)
    words = around[shard.is_word[shard.types[around]]]
    opening = words.searchsorted(shard.sentence_starts[shard.sentence_of(firsts)])
    closing = words.searchsorted(shard.sentence_starts[shard.sentence_of(lasts) + 1])
    start, end = words.searchsorted(firsts), words.searchsorted(lasts, "right")
    left, right = (np.maximum(start - before, opening), start), (end, np.minimum(end + after, closing))
    found = Pairs.joined([Pairs.of_runs(*left), Pairs.of_runs(*right)])
    return {"window": Pairs(found.hits, words[found.partners])}


def parse_pattern(pattern: str) -> tuple[int, list[str]]:
    """The direction from the word to its partner, and the steps on the way there."""
    steps = pattern.upper().split()
    direction = 1 if steps[:1] == ["_"] else -1
    word, *steps = steps[::direction] or [""]
    if word != "_" or not 0 < len(steps) < 10 or steps[-1][0] + steps[-1][-1] != "[]":
        raise UserError(
            "'{pattern}' must have _ for the word at one end and [TAG] for its partner at the other.", pattern=pattern
        )
    return direction, [*steps[:-1], steps[-1][1:-1]]


def _with_tag(index: Index, part: Part, patterns: Sequence[str], positions: Whole) -> Mask:
    own, universal = (
        Labels(part.values(index.lexicon(layer), positions), tuple(index.lexicon(layer).names.to_pylist()))
        for layer in (OWN_TAG, UNIVERSAL_TAG)
    )
    return with_fitting_tag(own, universal, patterns)


def by_patterns(index: Index, part: Part, hits: Hits, patterns: Sequence[tuple[str, str]]) -> Relations:
    found, shard = defaultdict(list), part.shard
    for relation, pattern in patterns:
        direction, steps = parse_pattern(pattern)
        reached = Pairs(np.arange(len(hits.firsts)), hits.lasts if direction > 0 else hits.firsts)
        for step in steps:
            further = Pairs(reached.hits, reached.partners + direction)
            further = further.only(shard.sentence_of(further.partners) == shard.sentence_of(reached.partners))
            further = further.only(_with_tag(index, part, step.removesuffix("?").split("|"), further.partners))
            reached = Pairs.joined([reached, further]) if step.endswith("?") else further
        found[relation].append(reached)
    return {relation: Pairs.joined(parts) for relation, parts in found.items()}


def by_dependencies(index: Index, part: Part, hits: Hits) -> Relations:
    """`amod` for the word's dependents, and `~amod` for its head."""
    if not index.has(RELATION):
        raise UserError(
            "The corpus is not parsed. Read one in CoNLL-U or TCF, name the columns dephead and deprel of vertical "
            "text in Read Corpus, or choose another method."
        )
    if (shard := part.shard).heads is None:
        return {}
    own, around = Pairs.of_runs(hits.firsts, hits.lasts + 1), _sentences_of(shard, hits)
    names, relations = index.lexicon(RELATION).names.to_pylist(), part.values(index.lexicon(RELATION), around)
    rows, starts, head_starts = shard.row_of(around) << 32, shard.starts[around], shard.heads[around]
    # A head is given by its start, which the words of a multiword token share. The one that can govern is meant.
    is_leaf = np.array([name.partition(":")[0] in _LEAVES for name in names], bool)
    order = np.lexsort((~is_leaf[relations], head_starts != starts, rows | starts))
    has_head = head_starts >= 0
    heads = around[order][(rows | starts)[order].searchsorted((rows | head_starts)[has_head], "right") - 1]
    dependents, relations = around[has_head], relations[has_head]
    found = {}
    for mark, word, partner in (("", heads, dependents), ("~", dependents, heads)):
        by_word = np.argsort(word, kind="stable")
        links = Pairs.of_runs(*(word[by_word].searchsorted(own.partners, side) for side in _SIDES))
        pairs, kinds = Pairs(own.hits[links.hits], partner[by_word][links.partners]), relations[by_word][links.partners]
        for relation in filter(names.__getitem__, np.unique(kinds).tolist()):
            found[mark + names[relation]] = pairs.only(kinds == relation)
    return found


def collocates_of(index: Index, part: Part, hits: Hits, partners: Partners) -> Relations:
    """Those partners that are words, and lie in no hit."""
    hits = hits._replace(lasts=np.minimum(hits.lasts, len(part) - 1))
    is_own = np.zeros(len(part), bool)
    is_own[runs(hits.firsts, hits.lasts + 1)[1]] = True
    return {
        relation: pairs.only(~is_own[pairs.partners] & part.shard.is_word[part.types[pairs.partners]])
        for relation, pairs in partners(index, part, hits).items()
    }
