"""The tokens that stand in some relation to the hits of a query."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from workbench.data.tokens import Labels, Whole, runs
from workbench.errors import UserError
from workbench.linguistics.corpus.index.index import Index
from workbench.linguistics.corpus.index.shard import OWN_TAG, RELATION, UNIVERSAL_TAG, Mask, Shard
from workbench.linguistics.corpus.index.stretches import Part
from workbench.linguistics.corpus.search.hits import Hits
from workbench.linguistics.language.analysis import with_fitting_tag

Relations = dict[str, Whole]
"""The positions of the partners, by relation."""
_NOUN, _ADJECTIVE = "NN*|NOUN", "ADJA|ADJ|AJ*|JJ*"
_ARTICLE, _VERB = "ART|AT*|DT*|DET|DPS|PPOSAT|PRP$", "VV*|VB|VERB"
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
    sides = runs(np.maximum(start - before, opening), start)[1], runs(end, np.minimum(end + after, closing))[1]
    return {"window": words[np.concatenate(sides)]}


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
        reached = hits.lasts if direction > 0 else hits.firsts
        for step in steps:
            further = reached[shard.sentence_of(reached + direction) == shard.sentence_of(reached)] + direction
            further = further[_with_tag(index, part, step.removesuffix("?").split("|"), further)]
            reached = np.union1d(reached, further) if step.endswith("?") else further
        found[relation].append(reached)
    return {relation: np.concatenate(parts) for relation, parts in found.items()}


def by_dependencies(index: Index, part: Part, hits: Hits) -> Relations:
    """`amod` for the word's dependents, and `~amod` for its head."""
    if not index.has(RELATION):
        raise UserError("The corpus is not parsed. Read one in CoNLL-U or TCF, or choose another method.")
    if (shard := part.shard).heads is None:
        return {}
    own, around = runs(hits.firsts, hits.lasts + 1)[1], _sentences_of(shard, hits)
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
        is_own = np.isin(word, own)
        for relation in filter(names.__getitem__, np.unique(relations[is_own]).tolist()):
            found[mark + names[relation]] = partner[is_own & (relations == relation)]
    return found
