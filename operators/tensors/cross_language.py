from dataclasses import replace

import numpy as np

from operators.shared import references
from operators.shared.input_checks import Inputs
from operators.shared.names_factors import factors_parameter
from operators.tensors.build_tensor import ALIGNED
from operators.tensors.parameters import AT_ONCE, tolerance_parameter
from workbench.data.example_set import ExampleSet
from workbench.data.word_vectors import OCCURRENCES
from workbench.errors import UserError
from workbench.kernels.unit_rows import unit_rows
from workbench.linguistics.models.features import Features
from workbench.linguistics.models.shared_space import Language, SharedSpace, log_weighted
from workbench.linguistics.models.tensor import Tensor
from workbench.linguistics.models.traces import trace_chart
from workbench.process import TEXT, AttributeName, Boolean, Choice, Input, Integer, Operator, Output, Real
from workbench.wording import Message, joined

LSA, TUCKER, PARAFAC2 = "LSA", "Tucker1", "PARAFAC2"
ALTERNATING = "alternating least squares"
_MOST_CELLS = 300_000_000
_NOT_ALIGNED = Message("The tensor holds no aligned texts. In Build Tensor, set 'build from' to aligned texts.")


class CrossLanguageModel(Operator):
    """Learn from translations a space in which documents on one subject are close, whatever their language.

    Words are weighted by log₂(1 + count) and by how unevenly they are spread. LSA decomposes all languages as one
    matrix, Tucker1 scales each language's words on their own, and PARAFAC2 also makes each language's factors
    orthonormal (Chew, Bader, Kolda and Abdelali 2007). Use Project Documents on new texts.
    """

    key = "corpus:cross_language_model"
    title = "Cross-Language Model"
    cites = (references.PARAFAC2,)
    icon = "languages"
    keywords = "multilingual lsa tucker1 parafac2 parallel corpus retrieval clir"

    tensor = Input(Tensor, help="Aligned texts, from Build Tensor.")
    model = Output(SharedSpace, help="Open it to see each factor's words in each language.")
    method = Choice(PARAFAC2, (PARAFAC2, TUCKER, LSA), help="The model.")
    number_of_factors = factors_parameter(240)
    power = Real(
        1.8, at_least=0, at_most=10, help="Of the entropy weight. Higher takes more weight from function words."
    )
    algorithm = Choice(
        ALTERNATING,
        (ALTERNATING, *AT_ONCE),
        when={"method": [PARAFAC2]},
        help="The other two fit the symmetric form, on the documents' cross-products, all at once.",
    )
    iterations = Integer(
        10, at_least=0, when={"method": [PARAFAC2]}, help="The most iterations after the start from LSA."
    )
    tolerance = tolerance_parameter(1e-6, when={"method": [PARAFAC2]})

    def check_inputs(self, inputs: Inputs) -> None:
        if inputs["tensor"].settings.get("build_from", ALIGNED) != ALIGNED:
            raise UserError(_NOT_ALIGNED)

    def run(self, tensor: Tensor) -> SharedSpace:
        from workbench.kernels.parafac2 import Parafac2, entropy_weights

        if tensor.pattern is None or tensor.pattern.vectors is None:
            raise UserError(_NOT_ALIGNED)
        used = [np.flatnonzero(np.diff(own.row_starts)) for own in tensor.cells]
        counts = [matrix[words].T.tocsr() for matrix, words in zip(tensor.matrices(), used, strict=True)]
        number = self.number_of_factors
        most = min(len(tensor.columns), *map(len, used))
        if number > most and most == len(tensor.columns):
            raise UserError(
                "{factors:,} factors cannot be found with {units:,} aligned units.", factors=number, units=most
            )
        if number > most:
            raise UserError(
                "{factors:,} factors cannot be found with {words:,} words in one language.", factors=number, words=most
            )
        if number * (sum(map(len, used)) + len(used) * len(tensor.columns)) > _MOST_CELLS:
            raise UserError(
                "{number:,} factors for so many words and units do not fit into memory. Use fewer, or prune.",
                number=number,
            )
        weights = [entropy_weights(own) ** self.power for own in counts]
        slices = [log_weighted(own, of_words).T.tocsr() for own, of_words in zip(counts, weights, strict=True)]
        if not all(one.data.any() for one in slices):
            raise UserError("In one language, every word is spread evenly over all units, so it tells nothing.")
        shared = Parafac2.start(slices, number)
        losses: list[float] = []

        def report(loss: float) -> None:
            losses.append(loss)
            self.context.progress(len(losses) / self.iterations)

        if self.method == PARAFAC2 and self.algorithm == ALTERNATING:
            shared.alternate(slices, self.iterations, self.tolerance, report)
        elif self.method == PARAFAC2 and self.iterations:
            shared.all_at_once(slices, AT_ONCE[self.algorithm], self.iterations, self.tolerance, report)
        spaces = []
        squares = np.maximum(shared.strengths**2, 1e-300)
        for place, (code, one) in enumerate(zip(tensor.slices, slices, strict=True)):
            if self.method == PARAFAC2:
                projection = shared.projection(one, place)
            else:
                projection = one @ shared.documents / (squares[place] if self.method == TUCKER else squares.sum(axis=0))
            mean = unit_rows(one.T @ projection).mean(axis=0)
            spaces.append(Language(code, used[place], weights[place], projection.astype(np.float32), mean))
        pattern = replace(tensor.pattern, vectors=replace(tensor.pattern.vectors, weighting=OCCURRENCES))
        trace = trace_chart(list(enumerate(losses, 1)), Message("Loss, less a constant")) if losses else None
        model = SharedSpace(self.method, Features(pattern, (), np.zeros(0), ()), tuple(spaces), trace, tensor.marks)
        facts = [model.describe()]
        if self.method == PARAFAC2 and (loss := shared.loss(slices)):
            total = sum((one.data**2).sum() for one in slices)
            facts.append(Message("relative error {error:.4f}", error=max(1 + 2 * loss / total, 0) ** 0.5))
        self.context.say(joined("; ", facts))
        return model


class ProjectDocuments(Operator):
    """Place new documents in the space of a cross-language model, each by the words of its own language.

    Plain text goes through the model's own steps. Centring scales the documents to one length and takes each language's
    mean away, which keeps them from clustering by language. It supposes that all languages cover like subjects.
    """

    key = "corpus:project_documents"
    title = "Project Documents"
    icon = "apply"
    keywords = "multilingual fold in centre center"

    model = Input(SharedSpace, help="From Cross-Language Model.")
    example_set = Input(ExampleSet, needs=TEXT, help="Documents with their `language`.")
    projected = Output(ExampleSet, may=(TEXT,), help="The documents with their factors.")
    centre_languages = Boolean(True, help="Centre the documents of each language on their own mean.")
    group = AttributeName("", help="Rows of one language with the same value here are pooled into one document.")

    def run(self, model: SharedSpace, example_set: ExampleSet) -> ExampleSet:
        if not len(example_set):
            raise UserError("There are no rows.")
        projected, summary = model.projected(example_set, self.centre_languages, self.group)
        self.context.say(summary)
        return projected
