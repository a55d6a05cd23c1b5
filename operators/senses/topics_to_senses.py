from dataclasses import replace
from typing import Any

import numpy as np

from operators.shared.decides_senses import DecidesSenses
from workbench.data.example_set import ExampleSet
from workbench.data.tokens import Labels
from workbench.errors import UserError
from workbench.linguistics.corpus.concordance import made_unique
from workbench.linguistics.corpus.preparing import language_codes
from workbench.linguistics.models.senses import features, surroundings
from workbench.linguistics.models.senses.editing import MOST_SENSES
from workbench.linguistics.models.senses.evidence import Evidence
from workbench.linguistics.models.senses.preparing import MOST_LINES, Lines, headword
from workbench.linguistics.models.senses.space import space_of
from workbench.linguistics.models.topic_model import TopicModel
from workbench.process import Input
from workbench.wording import Message, counted


class TopicsToSenses(DecidesSenses):
    """Take each line's strongest topic as its sense, so that you can merge and split the topics and move lines.

    The Sense Explorer learns from your corrections by the lines' topics and words. The topic model itself stays as it
    is. The button *Correct* in the Topic Explorer adds this operator.
    """

    key = "corpus:topics_to_senses"
    title = "Topics to Senses"
    keywords = "correct merge split move lines lda"

    topics = Input(TopicModel, "topic model", help="The topics.")

    def run(self, topics: TopicModel) -> tuple[Any, ...]:
        self.context.permit(self.decisions)
        kept = np.flatnonzero(topics.main_topics >= 0)
        rows = topics.rows.take(kept)
        if not rows.texts or not 3 <= len(rows) <= MOST_LINES or topics.topic_count > MOST_SENSES:
            raise UserError(
                "Topics can be corrected if there are at most {topics}, on 3 to {rows:,} rows with text.",
                topics=MOST_SENSES,
                rows=MOST_LINES,
            )
        assert rows.vectors is not None
        lines = Lines.of(rows, self.decisions, _name_in_file(rows))
        main = topics.main_topics[kept]
        # Rows with the same sentence may have different topics, and each keeps its own.
        pairs = Labels.of(f"{line} {topic}" for line, topic in zip(lines.line_of_row, main, strict=True))
        firsts = np.unique(pairs.ids, return_index=True)[1]
        marks = tuple(made_unique(lines.marks[line] for line in lines.line_of_row[firsts]))
        used, leaves = np.unique(main[firsts], return_inverse=True)
        found = features.of_topics_and_words(topics.row_weights[kept][firsts], rows.vectors.take(firsts), len(used))
        one_form = np.zeros(len(firsts), np.int32)
        space = space_of(found, [one_form], np.full(len(firsts), -1, np.int32), 0, self.seed, leaves)
        patterns = surroundings.phrases_of(lines.surroundings if rows.is_concordance else [])
        patterns = patterns.take(lines.line_of_row if rows.is_concordance else np.full(len(rows), -1))
        names = tuple(topics.topic_names[topic] or str(topics.title(topic)) for topic in used.tolist())
        method = f"{topics.settings['operator']}, {topics.topic_count} topics"
        evidence = Evidence(
            lines.decisions.word, marks, pairs.ids, space, patterns, method, self.seed, first_names=names
        )
        left_out = len(topics.rows) - len(rows)
        remark = Message("left out: {rows} without words", rows=counted(left_out, "row")) if left_out else ""
        return self.results(
            replace(rows, vectors=None), rows.vectors, evidence, lines.decisions, topics.caution, remark
        )


def _name_in_file(rows: ExampleSet) -> str:
    word = headword(rows.strings("match"), language_codes(rows)) if rows.is_concordance else ""
    return f"{word} (topics)" if word else "Topics"
