from typing import Any

import numpy as np

from operators.shared.input_checks import Inputs
from workbench.charts.chart import Chart
from workbench.data.example_set import ExampleSet
from workbench.data.tokens import Labels
from workbench.errors import UserError
from workbench.kernels.aliases import Reals
from workbench.linguistics.models.features import Features, classes_of
from workbench.linguistics.models.heat_chart import heat
from workbench.linguistics.models.shared_space import TRANSLATIONS
from workbench.process import AttributeName, Input, Operator, Output
from workbench.process.traits import FACTORS
from workbench.wording import Message, counted, joined

MOST_DOCUMENTS, _MAPPED = 100_000, 2000
_NO_FACTORS = Message("The documents have no factors. Put Project Documents before this operator.")


def _retrieved(points: Reals, languages: int) -> tuple[Reals, Reals]:
    """For each document: whether its version comes first in each language, and the share of versions among its nearest.

    The points have the length 1, and stand language by language, each in the same order.
    """
    size = len(points) // languages
    firsts, near = np.zeros((len(points), languages)), np.zeros(len(points))
    for start in range(0, len(points), 200):
        queries = np.arange(start, min(start + 200, len(points)))
        cosines: Any = (points[queries] @ points.T).reshape(len(queries), languages, size)
        versions = cosines[queries - start, :, queries % size].copy()
        cosines[queries - start, :, queries % size] = -2
        firsts[queries] = versions > cosines.max(axis=2)
        others = -np.sort(-np.partition(cosines.reshape(len(queries), -1), -languages)[:, -languages:])
        # With L languages, the n-th best version is among the L nearest if at most L - n others are nearer.
        near[queries] = (np.sort(versions) > others).mean(axis=1)
    return firsts, near


class EvaluateRetrieval(Operator):
    """Measure how well documents find their translations, by the cosine of their factors, and draw a map of them.

    P1 is the share of queries whose translation comes first among the documents of one language, averaged over all
    pairs of languages. As in the literature that includes a language with itself, which always succeeds; `P1 across`
    does not. MP5 is the share of a query's five nearest documents, in any language and itself included, that are
    versions of it. With another number of languages it takes that many. A tie counts against the translation.

    Project other texts than the model has learnt from. Among its own it finds the translations even if they are wrong.
    """

    key = "corpus:evaluate_retrieval"
    title = "Evaluate Retrieval"
    icon = "target"
    keywords = "p1 mp5 precision multilingual clustering map"

    example_set = Input(ExampleSet, help="From Project Documents.")
    scores = Output(ExampleSet, help="One row with the measures, from 0 to 1.")
    by_language = Output(Chart, help="P1 for each pair of languages.")
    document_map = Output(Chart, "map", help="The documents, coloured by language.")
    aligned_by = AttributeName("", required=True, example="chapter", help="Translations have the same value here.")

    def check_inputs(self, inputs: Inputs) -> None:
        if inputs["example set"].lacks(FACTORS):
            raise UserError(_NO_FACTORS)

    def run(self, example_set: ExampleSet) -> tuple[ExampleSet, Chart, Chart]:
        from sklearn.preprocessing import normalize

        from workbench.kernels.maps import neighbour_map

        features = Features.of(example_set)
        key = example_set.attribute(self.aligned_by).name
        if features.words or features.values or features.plain_numbers.any():
            raise UserError(_NO_FACTORS)
        if len(example_set) > MOST_DOCUMENTS:
            raise UserError(
                "At most {most_documents:,} documents can be compared. Pool or sample them.",
                most_documents=MOST_DOCUMENTS,
            )
        codes, language_of = classes_of(example_set, example_set.attribute("language"))
        units = Labels.of(example_set.strings(key))
        versions: Any = np.zeros((len(units.names), len(codes) + 1), int)
        np.add.at(versions, (units.ids, language_of), ~units.missing())
        if versions[:, :-1].max() > 1:
            twice = units.names[versions[:, :-1].max(axis=1).argmax()]
            raise UserError(
                "One language has several rows with the {attribute} '{value}'. "
                "Pool them by 'group' in Project Documents.",
                attribute=key,
                value=twice,
            )
        rows = np.flatnonzero(versions[:, :-1].all(axis=1)[units.ids] & (language_of >= 0))
        rows = rows[np.lexsort((units.ids[rows], language_of[rows]))]
        if (size := len(rows) // len(codes)) < 2:
            raise UserError("The languages do not align: fewer than two values of '{key}' are in all of them.", key=key)
        points = features.matrix(example_set.take(rows)).toarray()
        points[example_set.take(rows).table[features.numbers[0]].is_null().to_numpy()] = 0
        points = normalize(points)
        firsts, near = _retrieved(points, len(codes))
        pairs = firsts.reshape(len(codes), size, -1).mean(axis=1)
        name = f"MP{len(codes)}"
        found = {"P1": pairs.mean(), "P1 across": pairs[~np.eye(len(codes), dtype=bool)].mean(), name: near.mean()}
        is_seen = TRANSLATIONS in example_set.attribute(features.numbers[0]).learnt_from
        caution = Message("far too good, since the model has learnt from these texts: project others")
        facts = [
            caution if is_seen else "",
            Message(
                "P1 across languages {across:.1%} (by chance {chance:.1%}); with each document finding itself, "
                "P1 {first:.1%} and MP{languages} {nearest:.1%} on {documents}",
                first=found["P1"],
                across=found["P1 across"],
                chance=1 / size,
                languages=len(codes),
                nearest=found[name],
                documents=counted(len(rows), "document"),
            ),
        ]
        if left_out := len(example_set) - len(rows):
            facts.append(Message("left out {count:,} that a language lacks", count=left_out))
        self.context.say(joined("; ", facts))
        shown = np.flatnonzero(np.arange(len(rows)) % size % (len(rows) // _MAPPED + 1) == 0)
        marks = [
            {
                "x": x,
                "value": y,
                "series": codes[language_of[row]],
                "colour": language_of[row],
                "row": row,
                "label": f"{key} {units.names[units.ids[row]]}",
            }
            for row, (x, y) in zip(rows[shown].tolist(), neighbour_map(points[shown]), strict=True)
        ]
        about = {"documents": len(rows), "languages": len(codes)} | ({"texts": "seen in training"} if is_seen else {})
        return (
            ExampleSet.of_rows([found | about]),
            heat(list(codes), list(codes), pairs, Message("Language of the query"), Message("Language searched"), "P1"),
            Chart.of("map", marks, note=Message("t-SNE. In a good space, each clump has all the colours.")),
        )
