import math
from dataclasses import replace
from itertools import combinations
from typing import Any

import numpy as np

from operators.factors.kernel_parameters import width_parameter
from operators.shared import references
from operators.shared.input_checks import Inputs, require_features
from workbench.data.example_set import ExampleSet
from workbench.data.tokens import Whole
from workbench.errors import UserError
from workbench.kernels.equal_lengths import equal_lengths, thinned
from workbench.kernels.significance import by_holm
from workbench.linguistics.corpus.chosen_words import COMPARISON, MADE_FROM_THE_WORDS, OWN_WORDS
from workbench.linguistics.corpus.copies import distinct_units
from workbench.linguistics.corpus.stand_ins import DOCUMENT, name_for, remark_on_unused_source, remarks_on_stand_ins
from workbench.linguistics.corpus.units import authors_within, documents_of, units_of, with_pools
from workbench.linguistics.models.features import Features, classes_of
from workbench.linguistics.models.guiding_labels import guides_of_features, telling_guide
from workbench.process import AttributeName, Input, Integer, Output, Revision, Seeded
from workbench.wording import Message, counted, joined

MOST_GROUPS = 40
_LEVEL, _LEAST_CUT = 0.05, 0.03
_PAIRS_OF_A_ROUND = 25
"""With 999 permutations, Holm's correction would leave none of 50 pairs below 5%."""


def _refuse_fitted(rows: ExampleSet, name: str) -> None:
    if COMPARISON in (guides := guides_of_features(rows)) or telling_guide(rows, guides, name):
        raise UserError(
            "The words or factors were chosen to tell groups of these very rows apart, so any groups would differ. "
            "Choose them on other rows."
        )


class Mmd(Seeded):
    """Measure how far apart groups of rows are, and whether that could be chance: the maximum mean discrepancy.

    MMD² is 0 for groups with the same distribution, and its estimate may then fall a little below 0. The p-value comes
    from shuffling whole documents between the two groups, since the lines of one document are alike anyway, or whole
    authors if each belongs to one group. It is not corrected for the number of pairs, while `p_Holm` is (Gretton and
    others 2012). Rows of other lengths raise MMD² too, so with word vectors `p` must also hold at equal lengths.
    """

    key = "corpus:mmd"
    title = "MMD"
    cites = (references.MMD,)
    icon = "variety"
    keywords = "maximum mean discrepancy distance between corpora genres permutation test two-sample"
    revisions = (Revision("0.2.0", "Where each author belongs to one group, whole authors are shuffled."),)

    example_set = Input(ExampleSet, help="Rows with word vectors, topics or factors.")
    matrix = Output(ExampleSet, help="MMD² between each two groups.")
    tests = Output(ExampleSet, help="One row for each pair, with its p-value.")
    attribute = AttributeName(
        "genre", required=True, example="genre", help="The attribute whose values are the groups."
    )
    permutations = Integer(
        999, at_least=1, at_most=100_000, help="The smallest p-value is 1 / (permutations + 1). Many pairs get more."
    )
    sample_size = Integer(2000, at_least=2, at_most=7000, help="The most rows to take of each group.")
    kernel_width = width_parameter()

    def check_inputs(self, inputs: Inputs) -> None:
        require_features(inputs, "example set")

    def run(self, example_set: ExampleSet) -> tuple[ExampleSet, ExampleSet]:
        from workbench.kernels import discrepancy, gram

        attribute = example_set.attribute(self.attribute)
        _refuse_fitted(example_set, attribute.name)
        matrix = Features.of(example_set.without([attribute.name])).matrix(example_set)
        names, groups = classes_of(example_set, attribute)
        if len(names) > MOST_GROUPS:
            raise UserError(
                "'{attribute}' makes {count:,} groups. At most {most_groups} can be compared.",
                attribute=attribute.name,
                count=len(names),
                most_groups=MOST_GROUPS,
            )
        members = [
            discrepancy.sampled(np.flatnonzero(groups == group), self.sample_size, self.seed)
            for group in range(len(names))
        ]
        is_stand_in = attribute.name == name_for(example_set, DOCUMENT) != DOCUMENT
        pooled = with_pools(example_set.without([attribute.name]) if is_stand_in else example_set)
        by_authors = authors_within(pooled, groups) is not None
        units = distinct_units(units_of(pooled, groups), example_set)
        units = units * len(names) + groups  # A document in two groups is a unit in each.
        width = self.kernel_width or gram.median_distance(matrix[np.concatenate(members)])
        pairs = list(combinations(range(len(names)), 2))
        rounds = math.ceil(len(pairs) / _PAIRS_OF_A_ROUND)
        tests: list[dict[str, Any]] = []
        values, by_length = np.zeros((len(names), len(names))), 0
        for one, other in pairs:
            rows = np.r_[members[one], members[other]]
            own, places = np.unique(units[rows], return_inverse=True)
            side = (own % len(names) == one).astype(float)
            found, p = np.nan, np.nan
            if 2 <= side.sum() <= len(side) - 2:
                kernel = gram.gaussian(matrix[rows], matrix[rows], width)
                found, p = discrepancy.Discrepancy(kernel, places).test(side, self.permutations, self.seed, rounds)
                if p < _LEVEL and (cut := self._cut_alike(example_set, rows, len(members[one]))) is not None:
                    kernel = gram.gaussian(cut, cut, width)
                    test = discrepancy.Discrepancy(kernel, places).test(side, self.permutations, self.seed, rounds)
                    p, by_length = max(p, test[1]), by_length + (test[1] >= _LEVEL)
            values[one, other] = values[other, one] = found
            tests.append({"group": names[one], "other group": names[other], "MMD²": found, "p": p})
            tests[-1] |= {"rows": len(rows), "documents": len(np.unique(documents_of(pooled)[rows]))}
            tests[-1] |= {"authors": len(side)} if by_authors else {}
            self.context.progress(len(tests) / len(pairs))
        corrected = by_holm(np.array([test["p"] for test in tests]))
        tested = corrected[~np.isnan(corrected)]
        if not len(tested) and by_authors:
            raise UserError("No two groups have two authors each, so groups cannot be told from their authors.")
        if not len(tested):
            raise UserError("No two groups have two documents each, so nothing can be compared.")
        tests = [test | {"p_Holm": p} for test, p in zip(tests, corrected, strict=True)]
        differing = (tested < _LEVEL).sum()
        pair_count = counted(len(tested), "pair")
        facts = [
            Message("{differing} of {pairs} differ at 5%", differing=differing, pairs=pair_count),
            f"σ {width:.3g}",
        ]
        if OWN_WORDS in attribute.learnt_from:
            tests = [test | {"p": np.nan, "p_Holm": np.nan} for test in tests]
            facts[0] = Message("no p: {reason}", reason=MADE_FROM_THE_WORDS)
        if untested := len(tests) - len(tested):
            facts.append(Message("{pairs} with too few documents or authors", pairs=counted(untested, "pair")))
        if by_length:
            facts.append(Message("in {pairs}, the rows may differ only in length", pairs=counted(by_length, "pair")))
        if by_authors:
            facts.append(Message("whole authors were shuffled"))
        unused = remark_on_unused_source(pooled, groups, units)
        self.context.say(joined("; ", [*facts, *remarks_on_stand_ins(pooled, by_authors), unused]))
        table = (
            {f"{attribute.name} (MMD²)": name} | dict(zip(names, own, strict=True))
            for name, own in zip(names, values, strict=True)
        )
        return ExampleSet.of_rows(table), ExampleSet.of_rows(tests)

    def _cut_alike(self, examples: ExampleSet, rows: Whole, first: int) -> Any:
        """The weights of these rows of two groups, at equal lengths. None if they have them, or have no words.

        Long rows lie nearer to each other than short ones, whatever their words.
        """
        if examples.vectors is None:
            return None
        vectors = examples.vectors.take(rows)
        lengths = vectors.matrix().sum(axis=1)
        kept = equal_lengths(lengths, first)
        if (1 - kept / np.maximum(lengths, 1))[lengths > 0].sum() <= _LEAST_CUT * len(rows):
            return None
        counts = thinned(vectors.counts, vectors.row_starts, kept, self.seed)
        cells = np.flatnonzero(counts)
        row_starts, counts = cells.searchsorted(vectors.row_starts), counts[cells]
        cut = replace(vectors, row_starts=row_starts, words=vectors.words[cells], counts=counts)
        return cut.matrix(weighted=True).astype(float)
