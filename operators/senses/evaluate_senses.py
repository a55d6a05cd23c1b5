from functools import partial

import numpy as np

from workbench.data.attributes import LABEL, Attribute, Kind
from workbench.data.example_set import ExampleSet
from workbench.data.tokens import Labels, Whole
from workbench.errors import UserError
from workbench.linguistics.corpus.chosen_words import refuse_chosen
from workbench.linguistics.corpus.concordance import row_keys
from workbench.linguistics.corpus.units import units_of
from workbench.linguistics.models.guiding_labels import telling_guide
from workbench.linguistics.models.latent_model import LatentModel
from workbench.process import AttributeName, Input, Operator, Output, Revision
from workbench.wording import Message, counted, joined

MOST_LABELS = 1000
_LOTS, _ALIKE_IN_SIZE = 50, 20


def _by_lot(topics: Whole, units: Whole, random: np.random.RandomState) -> Whole:
    """Each document or author gets those of another of about its size, whose lines also tend to share a topic."""
    sizes = np.bincount(units)
    by_size = np.lexsort((random.rand(len(sizes)), sizes))
    donors = np.empty_like(by_size)
    for alike in np.array_split(by_size, max(len(sizes) // _ALIKE_IN_SIZE, 1)):
        donors[alike] = random.permutation(alike)
    own, starts = np.sort(units), np.cumsum(sizes) - sizes
    places = (np.arange(len(own)) - starts[own]) * sizes[donors[own]] // sizes[own]
    dealt, shuffled = np.empty_like(topics), np.lexsort((random.rand(len(topics)), units))
    dealt[np.argsort(units, kind="stable")] = topics[shuffled[starts[donors[own]] + places]]
    return dealt


class EvaluateSenses(Operator):
    """Compare each line's strongest topic with the sense that it was labelled with.

    NMI and the V-measure run from 0, for topics that tell nothing about the senses, to 1. With few lines or many topics
    both come out above 0 by chance: compare `NMI by chance`, which deals out whole documents. `adjusted MI` takes each
    line for independent, so it too is above 0 where a document's lines share their sense. Purity is the share of lines
    that have their topic's most frequent sense: compare it with `most frequent sense`, which one topic for all would
    reach. Lines without a label, or without words, are left out, and so are those whose sense the model was given or
    you have checked.
    """

    key = "corpus:evaluate_senses"
    title = "Evaluate Senses"
    icon = "senses"
    keywords = "gold labels nmi v-measure purity confusion matrix clustering"
    revisions = (Revision("0.2.0", "It gives the NMI that chance would reach, and leaves out given senses."),)

    model = Input(LatentModel, help="The topics.")
    labels = Input(
        ExampleSet, optional=True, help="Labelled lines, as from Annotate, if the model's own have no labels."
    )
    scores = Output(ExampleSet, help="One row with all the measures.")
    confusion_matrix = Output(ExampleSet, help="The lines of each topic, by their sense.")
    attribute = AttributeName("", help="The attribute with the senses, if not the label.")

    def run(self, model: LatentModel, labels: ExampleSet | None) -> tuple[ExampleSet, ExampleSet]:
        from sklearn import metrics

        source = model.rows if labels is None else labels
        attribute = source.attribute(self.attribute) if self.attribute else source.with_role(LABEL)
        if attribute is None:
            raise UserError("The lines have no label. Connect labelled lines, or name the 'attribute' with the senses.")
        senses = source.strings(attribute.name)
        guides = (model.rows.strings(name) for name in model.guides if name in model.rows)
        guide = telling_guide(model.rows, (*model.guides, *model.pooling), attribute.name)
        if guide or senses in guides:
            raise UserError(
                "The model was fitted to '{attribute}', so it would match it even if that were drawn by lot. "
                "Fit it without, or apply it to other lines.",
                attribute=guide or attribute.name,
            )
        refuse_chosen(model.rows, attribute.name)
        if labels is not None:
            by_key = dict(zip(row_keys(labels), senses, strict=True))
            senses = [by_key.get(key, "") for key in row_keys(model.rows)]
        is_labelled = np.array(list(map(bool, senses)), bool) & (model.main_topics >= 0)
        rows, given = np.flatnonzero(is_labelled & ~model.is_given), int((is_labelled & model.is_given).sum())
        if given and not len(rows):
            raise UserError("The model was given the senses of all labelled lines. Label others to test it.")
        gold = Labels.of(senses[row] for row in rows)
        topics = model.main_topics[rows]
        if not 1 < len(gold.names) <= MOST_LABELS:
            raise UserError(
                "Among the model's lines are {lines} with {senses}. From 2 to {most_labels:,} senses are needed.",
                lines=counted(len(rows), "labelled line"),
                senses=counted(len(gold.names), "sense"),
                most_labels=MOST_LABELS,
            )
        confusion = np.zeros((model.topic_count, len(gold.names)), np.int64)
        np.add.at(confusion, (topics, gold.ids), 1)
        homogeneity, completeness, v_measure = metrics.homogeneity_completeness_v_measure(gold.ids, topics)
        nmi = partial(metrics.normalized_mutual_info_score, average_method="geometric")
        random, units = np.random.RandomState(0), units_of(model.unit_rows.take(rows), gold.ids.astype(np.int64))
        has_one_sense_each = len(np.unique(units << 32 | gold.ids)) == len(np.unique(units))
        fixed, dealt = (topics, gold.ids.astype(np.int64)) if has_one_sense_each else (gold.ids, topics)
        scores = {
            "NMI": nmi(gold.ids, topics),
            "NMI by chance": np.mean([nmi(fixed, _by_lot(dealt, units, random)) for _ in range(_LOTS)]),
            "V-measure": v_measure,
            "homogeneity": homogeneity,
            "completeness": completeness,
            "adjusted MI": metrics.adjusted_mutual_info_score(gold.ids, topics),
            "purity": confusion.max(axis=1).sum() / len(rows),
            "most frequent sense": confusion.sum(axis=0).max() / len(rows),
            "MI": metrics.mutual_info_score(gold.ids, topics),
        }
        found = Message(
            "NMI {nmi:.3f} (by chance {chance:.3f}), purity {purity:.1%} on {lines}",
            nmi=scores["NMI"],
            chance=scores["NMI by chance"],
            purity=scores["purity"],
            lines=counted(len(rows), "line"),
        )
        left_out = Message("left out {count:,} whose sense was given", count=given) if given else ""
        self.context.say(joined("; ", [found, left_out]))
        counts = {
            Attribute(f"true {name}", Kind.INTEGER): confusion[:, gold.names.index(name)] for name in sorted(gold.names)
        }
        words = {Attribute("top_words", Kind.NOMINAL): [model.headline(topic, 6) for topic in range(model.topic_count)]}
        table = ExampleSet.of_rows([{name: float(value) for name, value in scores.items()} | {"lines": len(rows)}])
        return table, ExampleSet.of(model.topic_column() | counts | words)
