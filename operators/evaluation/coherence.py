from itertools import compress, count

import numpy as np

from operators.shared import references
from operators.shared.input_checks import Inputs
from workbench.data.attributes import Attribute, Kind
from workbench.data.example_set import ExampleSet
from workbench.errors import UserError
from workbench.kernels import coherence
from workbench.linguistics.corpus.preparing import tokens_of, treated_like
from workbench.linguistics.corpus.word_counts import counted_once
from workbench.linguistics.models.latent_model import LatentModel
from workbench.linguistics.models.senses.sense_model import SenseModel
from workbench.linguistics.models.topic_model import TopicModel
from workbench.process import TEXT, Choice, Input, Integer, Operator, Output, Revision
from workbench.wording import Message, counted, joined

MEASURES = {
    "NPMI": (coherence.npmi, 10),
    "C_V": (coherence.c_v, 110),
    "UCI": (coherence.uci, 10),
    "UMass": (coherence.umass, None),
}
_NOT_FOR_SENSES = Message("Coherence judges the top words of topics. Judge senses with Evaluate Senses.")


class Coherence(Operator):
    """Measure how well each topic's top words belong together, by how often they occur near one another.

    Higher is better, but does not show that a topic is real: UMass favours frequent words, and so even the topics of
    shuffled text. Scores can be compared only under one method and one reference. The reference is the model's own
    text unless another is connected, which then goes through the same steps. Top words that the reference lacks are
    listed, and count as badly as a word can. The measures follow Röder, Both and Hinneburg (2015).
    """

    key = "corpus:coherence"
    title = "Coherence"
    cites = (references.COHERENCE,)
    icon = "coherence"
    keywords = "evaluate quality npmi umass uci c_v"
    revisions = (Revision("0.2.0", "An absent word gets the lowest score, and overlapping lines count once."),)

    model = Input(LatentModel, help="The topics to judge.")
    reference = Input(ExampleSet, optional=True, needs=TEXT, help="Other texts to count in.")
    example_set = Output(ExampleSet, help="One row for each topic.")
    method = Choice(
        "NPMI",
        tuple(MEASURES),
        help="UMass counts in whole rows, NPMI and UCI in windows of 10 tokens, and C_V in windows of 110.",
    )
    number_of_top_words = Integer(10, at_least=2, at_most=1000, help="How many words of each topic are judged.")
    window_size = Integer(
        0,
        at_least=0,
        when={"method": ["NPMI", "C_V", "UCI"]},
        expert=True,
        help="Tokens in a window; 0 takes the method's usual size.",
    )

    def check_inputs(self, inputs: Inputs) -> None:
        if inputs["model"].is_a(SenseModel):
            raise UserError(_NOT_FOR_SENSES)

    def run(self, model: LatentModel, reference: ExampleSet | None) -> ExampleSet:
        if isinstance(model, SenseModel):
            raise UserError(_NOT_FOR_SENSES)
        if len(model.vocabulary) < 2:
            raise UserError("Coherence compares pairs of words, but the model has only one word.")
        rows = model.rows if reference is None else treated_like(model.rows, reference)
        tokens = counted_once(rows, tokens_of(rows))
        top = np.array([model.top_words(topic, self.number_of_top_words) for topic in range(model.topic_count)])
        spelt = [model.vocabulary[word] for word in top.ravel()]
        # Not `places_in`: for so few words, its table of the whole vocabulary would nearly double the time of UMass.
        present = dict(compress(zip(tokens.vocabulary, count()), map(set(spelt).__contains__, tokens.vocabulary)))
        places = np.array([present.get(word, -1) for word in spelt]).reshape(top.shape)
        measure, window = MEASURES[self.method]
        if window and self.window_size:
            window = self.window_size
        units = coherence.Units(tokens.row_starts, tokens.words, places.ravel(), window)
        if (places < 0).all():
            raise UserError(
                "None of the topics' top words occurs in the reference. Is it empty, or in another language?"
            )

        scores, absent = [], []
        for topic, words in enumerate(top):
            joint = units.probabilities(places[topic].tolist())
            scores.append(measure(joint))
            absent.append([model.vocabulary[word] for word in words[joint.diagonal() == 0]])
            self.context.progress((topic + 1) / len(top))
        missing = len({word for words in absent for word in words})
        caution = model.caution if isinstance(model, TopicModel) else ""
        self.context.say(joined("; ", [caution, self._summary(float(np.mean(scores)), reference is not None, missing)]))
        return ExampleSet.of(
            model.topic_column()
            | {
                Attribute("coherence", Kind.REAL): scores,
                Attribute("method", Kind.NOMINAL): [self.method] * len(top),
                Attribute("top_words", Kind.NOMINAL): [
                    model.headline(topic, top.shape[1]) for topic in range(len(top))
                ],
                Attribute("absent_words", Kind.NOMINAL): [", ".join(words) for words in absent],
            }
        )

    def _summary(self, mean: float, has_reference: bool, missing_words: int) -> Message:
        if has_reference:
            summary = Message("mean {measure} {mean:.3f} on the reference", measure=self.method, mean=mean)
        else:
            summary = Message("mean {measure} {mean:.3f} on its own texts", measure=self.method, mean=mean)
        if not missing_words:
            return summary
        return Message("{summary}, which lacks {words}", summary=summary, words=counted(missing_words, "top word"))
