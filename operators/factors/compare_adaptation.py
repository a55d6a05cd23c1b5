from collections import Counter
from dataclasses import replace

import numpy as np
import regex

from operators.factors.distribution_matching import (
    METHODS,
    SHARED,
    SVD,
    DistributionMatching,
    MatchesDistributions,
    united,
)
from operators.shared import references
from operators.shared.input_checks import Inputs, require_label
from workbench.charts.chart import Chart
from workbench.data.attributes import PREDICTION
from workbench.data.example_set import ExampleSet
from workbench.data.tokens import Labels
from workbench.errors import UserError
from workbench.kernels.aliases import Reals
from workbench.kernels.significance import is_above_zero, rights_beyond_chance
from workbench.linguistics.corpus.chosen_words import refuse_chosen
from workbench.linguistics.corpus.seen_texts import has_seen, marks_of
from workbench.linguistics.corpus.units import documents_of
from workbench.linguistics.models.features import classes_of, label_of
from workbench.linguistics.models.learning import linear_svm
from workbench.process import Output, Text
from workbench.wording import Message, Section, declared, joined, listed

NONE = "no adaptation"
_GREY = -2


def _label(method: str) -> Message:
    return Message("no adaptation") if method == NONE else declared(Section.CHOICE, method)


def _methods(text: str) -> list[str]:
    names = METHODS if text.strip().lower() == "all" else filter(None, regex.split(r"\s*[,;]\s*", text.strip()))
    return list(dict.fromkeys([NONE, SVD, *map(DistributionMatching.method.parse, names)]))


def _rights(learnt: ExampleSet, tested: ExampleSet) -> tuple[Reals, Reals]:
    """1 or 0 for each tested row that has a label, as a linear SVM gets it right or not, and that less chance.

    A method that only gives the commonest class more often is right more often, but not beyond chance.
    """
    labelled = linear_svm(learnt).labelled(tested)
    prediction = labelled.with_role(PREDICTION)
    assert prediction is not None
    pairs = zip(labelled.strings(label_of(labelled).name), labelled.strings(prediction.name), strict=True)
    classes = Labels.of(name for pair in pairs if pair[0] for name in pair)
    labels, answers = classes.ids.astype(np.int64).reshape(-1, 2).T
    return (labels == answers).astype(float), rights_beyond_chance(labels, answers)


class CompareAdaptation(MatchesDistributions):
    """See whether labels carry over from one collection to another, and whether Distribution Matching helps.

    For each method, a linear SVM learns the source's labels and predicts the target's, which serve for scoring only.
    No adaptation and plain SVD always stand first: a method that does not beat them has gained nothing. Picking the
    best of several methods by these figures makes its accuracy a little too good.
    """

    key = "corpus:compare_adaptation"
    title = "Compare Adaptation"
    cites = (references.THESIS,)
    keywords = "domain adaptation transfer accuracy distribution matching evaluate"

    accuracies = Output(ExampleSet, help="Each `method` with its `accuracy` on the target, from 0 to 1.")
    chart = Output(Chart, help="The same as bars.")
    methods = Text(SHARED, validate=_methods, help="Methods of Distribution Matching, or 'all'.")

    def check_inputs(self, inputs: Inputs) -> None:
        require_label(inputs, "source")
        require_label(inputs, "target")

    def run(self, source: ExampleSet, target: ExampleSet) -> tuple[ExampleSet, Chart]:
        rows = united(source, target, ("source", "target"))
        methods = _methods(self.methods)
        classes = classes_of(source, label_of(source))[0]
        answers = Counter(filter(None, target.strings(label_of(target).name)))
        if answers.keys().isdisjoint(classes):
            raise UserError(
                "The source has the labels {classes}, but the target {answers}.",
                classes=listed(classes),
                answers=listed(sorted(answers)) or Message("none"),
            )
        refuse_chosen(target, label_of(target).name)
        rights, beyond_chance = {}, {}
        for method in methods:
            parts = [rows.take(own).vectors for own in np.split(np.arange(len(rows)), [len(source)])]
            learnt, tested = (replace(part, vectors=own) for part, own in zip((source, target), parts, strict=True))
            if method != NONE:
                matching = DistributionMatching(
                    method=method, number_of_factors=self.number_of_factors, local_random_seed=self.seed
                )
                learnt, tested = matching.projected(*matching.fit(rows, source), source, target)
            rights[method], beyond_chance[method] = _rights(learnt, tested)
            self.context.progress(len(rights) / len(methods))
        found = {method: float(own.mean()) for method, own in rights.items()}
        best = max(found, key=found.__getitem__)
        documents = np.unique(
            documents_of(target)[np.array(target.strings(label_of(target).name)) != ""], return_inverse=True
        )[1]
        gains = (np.bincount(documents, own[best] - own[NONE]) for own in (rights, beyond_chance))
        is_higher, tells_more = (is_above_zero(own, len(rights) - 1) for own in gains)
        about = {"method": _label(best), "accuracy": found[best]}
        if is_higher and tells_more:
            finding = Message("{method} is best, with {accuracy:.1%}", **about)
        elif is_higher:
            finding = Message("{method} has {accuracy:.1%}, but may only favour the commoner class", **about)
        else:
            finding = Message("no method gains more than chance allows")
        is_seen = has_seen(marks_of(source), target.table[target.texts[0].name])
        caution = Message("far too good, since the source has many of the target's texts") if is_seen else ""
        findings = [caution, finding, Message("no adaptation gives {accuracy:.1%}", accuracy=found[NONE])]
        if (commonest := max(answers.values()) / answers.total()) >= found[best]:
            findings.append(Message("always guessing the commonest class gives {accuracy:.1%}", accuracy=commonest))
        self.context.say(joined("; ", findings))
        marks = [
            {"label": _label(method), "value": value, "colour": _GREY if method in (NONE, SVD) else 0}
            for method, value in found.items()
        ]
        table = ExampleSet.of_rows({"method": method, "accuracy": value} for method, value in found.items())
        return table, Chart.of("bars", marks, value_label=Message("Accuracy on the target"), percent=True)
