from collections.abc import Mapping

import regex

from workbench.charts.chart import Chart
from workbench.data.periods import Periods, time_attribute
from workbench.errors import UserError
from workbench.linguistics.models import topic_charts
from workbench.linguistics.models.latent_model import LatentModel
from workbench.process import AttributeName, Choice, Input, Integer, Output, Revision, Text
from workbench.process.questions import Item, Outlet, Question, Traceable
from workbench.wording import Section, declared

MOST_PANELS = 60
_RANGE = regex.compile(r"([0-9]{1,4})(?:\s*[-–]\s*([0-9]{1,4}))?")


def parse_topics(text: str) -> list[int]:
    if _RANGE.sub("", text).strip(",; "):
        raise UserError("'{text}' is not a list of topics. Write their numbers, as in 0, 3, 5-7.", text=text)
    return list(dict.fromkeys(topic for a, b in _RANGE.findall(text) for topic in range(int(a), int(b or a) + 1)))


def chosen_topics(model: LatentModel, text: str) -> list[int]:
    """Their places in the model. An empty text means all."""
    numbers = model.numbers
    if wrong := set(parse_topics(text)) - set(numbers):
        raise UserError(
            "There is no {topic} {number}: the model has the {topics} {first} to {last}.",
            topic=declared(Section.TERM, model.noun),
            topics=declared(Section.TERM, f"{model.noun}s"),
            number=max(wrong),
            first=numbers[0],
            last=numbers[-1],
        )
    return list(map(numbers.index, parse_topics(text) or numbers))


def _ranking() -> Choice:
    return Choice(
        topic_charts.PROBABILITY,
        topic_charts.RANKINGS,
        help="Probability shows what a topic says most; distinctiveness, what it says more than the corpus does.",
    )


def _lines_of_topic(model: Outlet, title: str | None, **parameters: str) -> Question:
    """A topic's title has its number first. Without one, it is the lines of all topics."""
    number = regex.search("[0-9]+", title or "")
    return Question("corpus:lines_of_topic", {"model": model}, {"topic": number[0] if number else "", **parameters})


class ModelChart(Traceable):
    model = Input(LatentModel, help="The topics.")
    chart = Output(Chart, help="The chart.")
    topics = Text(
        "", example="all", validate=parse_topics, help="The topics to show, as in 0, 3, 5-7. Empty shows all."
    )

    def evidence(self, port: str, item: Item, column: str, inputs: Mapping[str, Outlet]) -> Question | None:
        """A word leads to the topic's lines that have it."""
        return _lines_of_topic(inputs["model"], item["panel"], word=item["label"])

    def chosen(self, model: LatentModel) -> list[int]:
        topics = chosen_topics(model, self.topics)
        if len(topics) > MOST_PANELS:
            raise UserError(
                "One chart shows at most {most} topics. Choose some under 'topics', as in 0-19.",
                most=MOST_PANELS,
            )
        return topics


class WordCloud(ModelChart):
    """Draw each topic's top words as a cloud. The area of a word's letters goes with its value."""

    key = "corpus:word_cloud"
    title = "Word Cloud"
    icon = "cloud"

    number_of_words = Integer(
        40, at_least=1, at_most=200, help="Words for each topic; those too small to read are left out."
    )
    rank_by = _ranking()

    def run(self, model: LatentModel) -> Chart:
        return topic_charts.word_chart(model, "cloud", self.chosen(model), self.number_of_words, self.rank_by)


class TopWords(ModelChart):
    """Draw each topic's top words as ranked bars."""

    key = "corpus:top_words"
    title = "Top Words"
    icon = "bars"

    number_of_words = Integer(10, at_least=1, at_most=50, help="Words for each topic.")
    rank_by = _ranking()

    def run(self, model: LatentModel) -> Chart:
        return topic_charts.word_chart(model, "bars", self.chosen(model), self.number_of_words, self.rank_by)


class TopicsOverTime(ModelChart):
    """Draw how the topics are spread over time.

    A strip below shows how many lines each period has, since a share of few lines means little. Stacked, the ten
    largest topics are shown and the rest as one. With a panel for each topic, its two top words and any fitted curve
    are drawn too.
    """

    key = "corpus:topics_over_time"
    title = "Topics over Time"
    icon = "time"
    keywords = "diachronic histogram date chart"
    revisions = (Revision("0.2.0", "Dates within four months go by weeks or days."),)

    layout = Choice("stacked", ("stacked", "one panel a topic"), help="All topics in one picture, or each in its own.")
    measure = Choice(
        topic_charts.SHARE,
        topic_charts.MEASURES,
        help="Number and share count each line for its strongest topic. Mean weight uses all of its topics.",
    )
    years_in_a_period = Integer(0, at_least=0, at_most=1000, help="0 chooses a round length.")
    date_attribute = AttributeName("", help="A date or a year, if not the rows' date.")
    topics = Text(
        "", example="all", validate=parse_topics, when={"layout": ["one panel a topic"]}, help=ModelChart.topics.help
    )

    def evidence(self, port: str, item: Item, column: str, inputs: Mapping[str, Outlet]) -> Question | None:
        title = item["series"] and item.get("panel", item["series"])
        if item["series"] and self.layout == "stacked" and item["topic"] is None:  # The smallest topics, as one.
            return None
        return _lines_of_topic(inputs["model"], title, attribute=self.date_attribute, period=item["label"])

    def run(self, model: LatentModel) -> Chart:
        attribute = model.rows.attribute(self.date_attribute) if self.date_attribute else time_attribute(model.rows)
        if attribute is None:
            raise UserError("The rows have no dates. Choose a date or a year under 'date attribute'.")
        periods = Periods.of(model.rows, attribute, self.years_in_a_period)
        if self.layout == "stacked":
            return topic_charts.stacked_chart(model, periods, self.measure)
        return topic_charts.time_chart(model, self.chosen(model), periods, self.measure)


class TopicsByGroup(ModelChart):
    """Draw each topic's share in each genre, or in the groups of any other attribute, with 95% intervals.

    The intervals allow for the lines of one document being alike. A group with only one document has none.
    """

    key = "corpus:topics_by_group"
    title = "Topics by Group"
    revisions = (Revision("0.2.0", "Intervals are wider, and go by authors where each belongs to one group."),)
    icon = "groups"
    keywords = "genre author compare chart"

    attribute = AttributeName(
        "genre", required=True, example="genre", help="The attribute whose values are the groups."
    )
    measure = Choice(
        topic_charts.SHARE,
        (topic_charts.SHARE, topic_charts.WEIGHT),
        help="Share counts each line for its strongest topic. Mean weight uses all of its topics.",
    )

    def evidence(self, port: str, item: Item, column: str, inputs: Mapping[str, Outlet]) -> Question | None:
        return _lines_of_topic(inputs["model"], item["panel"], attribute=self.attribute, value=item["label"])

    def run(self, model: LatentModel) -> Chart:
        return topic_charts.group_chart(
            model, self.chosen(model), model.rows.attribute(self.attribute).name, self.measure
        )
