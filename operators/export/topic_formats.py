"""Topic models for other programs."""

import gzip
import json
import re
from itertools import count
from pathlib import Path
from typing import Any

import numpy as np

from workbench.data.tokens import Whole, places_in, starts_of
from workbench.errors import UserError
from workbench.linguistics.corpus.concordance import row_keys
from workbench.linguistics.models.document_counts import DocumentCounts
from workbench.linguistics.models.topic_model import TopicModel
from workbench.process import Destination, Operator, Revision, Through
from workbench.wording import Message, counted


class ExportsModel(Operator):
    icon = "save"
    has_effect = True

    model = Through(TopicModel, help="The topics.")


def _tokens_with_topics(documents: DocumentCounts, assignments: Any) -> tuple[Whole, Any, Any]:
    """Where each document starts, and each token's word and topic.

    The sampler has a document's tokens word by word. They get the text's order if the rows have the tokens counted.
    """
    counts = documents.counts()
    starts, words = starts_of(counts.data)[counts.indptr], np.repeat(counts.indices, counts.data)
    if (tokens := documents.rows.tokens) is None:
        return starts, words, assignments
    running = places_in(documents.vectors.vocabulary, tokens.vocabulary)[tokens.words]
    owners, running = documents.of_row[tokens.rows()][running >= 0], running[running >= 0]
    running = running[np.argsort(owners, kind="stable")]
    owners.sort()
    by_word = np.argsort(owners << 32 | running, kind="stable")
    has_same_lengths = np.array_equal(np.bincount(owners, minlength=len(starts) - 1), np.diff(starts))
    if not (has_same_lengths and np.array_equal(running[by_word], words)):
        return starts, words, assignments
    topics = np.empty_like(assignments)
    topics[by_word] = assignments
    return starts, running, topics


class ExportMalletState(ExportsModel):
    """Write each token's topic as a MALLET state file, which many tools for topic models read.

    The topics are those of the sampler's last sweep, so they add up to the model's counts. Tokens stand in the order of
    the text, but a model of a bag of words does not tell those of one word in one row apart. Rows that have only counts
    list them word by word. Spaces in words and ids become underscores.
    """

    key = "corpus:export_mallet_state"
    title = "Export MALLET State"
    keywords = "state.gz token topics"
    revisions = (Revision("0.2.0", "Tokens stand in the text's order, and words are numbered as MALLET does."),)

    file = Destination(suffixes=(".gz",), help="The file, such as state.gz.")

    def run(self, model: TopicModel) -> TopicModel:
        if model.assignments is None or model.word_priors is not None:
            raise UserError("This model has no topic for each token, or no single beta. Use LDA or DMR.")
        documents = DocumentCounts.of(model.rows, 1, model.settings["group"])
        starts, words, topics = _tokens_with_topics(documents, model.assignments)
        keys = row_keys(model.rows)
        names = [re.sub(r"\s", "_", word) for word in documents.vectors.vocabulary]
        # MALLET numbers the words as it meets them, and refuses a state that numbers them otherwise.
        met = words[np.sort(np.unique(words, return_index=True)[1])]
        numbers = dict(zip(dict.fromkeys(names[word] for word in met.tolist()), count()))
        types = [f"{numbers[name]} {name}" for name in names]

        def write(path: Path) -> None:
            with path.open("wb") as raw, gzip.GzipFile("", "wb", 6, raw, mtime=0) as file:
                alpha = "".join(f"{value!r} " for value in model.alpha.tolist())
                file.write(f"#doc source pos typeindex type topic\n#alpha : {alpha}\n#beta : {model.beta!r}\n".encode())
                for document, row in enumerate(np.unique(documents.of_row, return_index=True)[1].tolist()):
                    own = slice(*starts[document : document + 2])
                    source = re.sub(r"\s", "_", keys[row]) or "NA"
                    tokens = zip(words[own].tolist(), topics[own].tolist(), strict=True)
                    lines = (
                        f"{document} {source} {place} {types[word]} {topic}\n"
                        for place, (word, topic) in enumerate(tokens)
                    )
                    file.write("".join(lines).encode())

        self.context.write(self.file, write)
        self.context.say(Message("wrote {tokens} to {file}", tokens=counted(len(topics), "token"), file=self.file.name))
        return model


class ExportLdavis(ExportsModel):
    """Write the five things that LDAvis takes, as JSON. Rows without words are left out.

    In Python: `pyLDAvis.prepare(**json.load(file), sort_topics=False)`. It numbers the topics from 1, not from 0.
    """

    key = "corpus:export_ldavis"
    title = "Export LDAvis Data"
    keywords = "pyldavis visualisation json"

    file = Destination(suffixes=(".json",), help="The file.")

    def run(self, model: TopicModel) -> TopicModel:
        assert model.rows.vectors is not None
        if model.topic_count * (len(model.rows) + len(model.vocabulary)) > 50_000_000:
            raise UserError("The model has more than 50 million numbers, which is too large for LDAvis.")
        kept = model.main_topics >= 0
        content = {
            "topic_term_dists": model.word_weights.T.tolist(),
            "doc_topic_dists": model.row_weights[kept].tolist(),
            "doc_lengths": model.rows.vectors.matrix().sum(axis=1)[kept].tolist(),
            "vocab": model.vocabulary,
            "term_frequency": np.rint(model.word_topic_counts.sum(axis=1)).astype(int).tolist(),
        }
        text = json.dumps(content).replace("<", "\\u003c")
        self.context.write(self.file, lambda spare: spare.write_text(text))
        self.context.say(
            Message("wrote {topics} to {file}", topics=counted(model.topic_count, "topic"), file=self.file.name)
        )
        return model
