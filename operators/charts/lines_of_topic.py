from functools import partial

import numpy as np

from operators.charts.of_models import chosen_topics, parse_topics
from workbench.data.arranging import column_of
from workbench.data.conditions import Comparison, meeting
from workbench.data.example_set import ExampleSet
from workbench.data.periods import time_attribute
from workbench.errors import UserError
from workbench.linguistics.models.latent_model import LatentModel
from workbench.process import TEXT, AttributeName, Input, Operator, Output, Text
from workbench.process.usual_questions import during, having
from workbench.wording import counted


class LinesOfTopic(Operator):
    """Take the lines in which a topic or a sense is the strongest, as a click in one of its charts does."""

    key = "corpus:lines_of_topic"
    title = "Lines of a Topic"
    icon = "filter"
    keywords = "evidence sense factor cluster rows"

    model = Input(LatentModel, help="The topics.")
    lines = Output(ExampleSet, may=(TEXT,), help="The lines, with their topics.")
    topic = Text("", example="3", validate=parse_topics, help="Its number, or several, as in 0, 3. Empty takes all.")
    word = Text("", help="Only the lines that have this word.")
    period = Text("", example="1900–1909", help="Only the lines of these years.")
    attribute = AttributeName("", help="The one that has the value. With a period, a date other than the rows' own.")
    value = Text("", help="Only the lines with this value.")

    def check(self) -> None:
        if self.value and not self.attribute:
            raise UserError("Choose the attribute that has this value.")

    def run(self, model: LatentModel) -> ExampleSet:
        rows, wanted = model.rows, np.zeros(len(model.rows), bool)
        for topic in chosen_topics(model, self.topic):
            wanted |= model.rows_of(topic)
        if self.word:
            if self.word not in model.vocabulary:
                raise UserError("The model has no word '{word}'.", word=self.word)
            wanted &= model.rows_with(self.word)
        comparisons: list[Comparison] = having(self.attribute, self.value) if self.value else []
        if self.period:
            dates = rows.attribute(self.attribute) if self.attribute and not self.value else time_attribute(rows)
            if dates is None:
                raise UserError("The lines have no dates.")
            comparisons += during(dates.name, self.period)
        wanted &= meeting([comparisons], partial(column_of, rows), len(rows))
        self.context.say(counted(int(wanted.sum()), "line"))
        return model.document_topics().take(np.flatnonzero(wanted))
