"""The charts of a model. The Topic Explorer and the chart operators both make theirs here."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from workbench.charts.chart import Chart
from workbench.charts.plot import BY_AUTHORS, WHISKERS, WITH_HABITS
from workbench.data.arranging import in_reading_order
from workbench.data.attributes import ID, Attribute, Kind
from workbench.data.example_set import ExampleSet
from workbench.data.periods import Periods, time_attribute
from workbench.data.tokens import Whole
from workbench.errors import UserError
from workbench.kernels.intervals import NO_INTERVAL, dispersion, mean_interval, of_habits
from workbench.linguistics.corpus.chosen_words import COMPARISON
from workbench.linguistics.corpus.units import (
    authors_within,
    numbered,
    units_by_period,
    units_of,
)
from workbench.linguistics.models.guiding_labels import telling_guide
from workbench.linguistics.models.topics import Topics
from workbench.wording import Message, Section, counted, declared, joined

Reals = NDArray[np.float64]
_ENOUGH_TOPICS = 20
_OF_OTHER_SHARES = 0.55
"""Chosen by the coverage in four corpora. The whole would cover 98% from five documents."""
PROBABILITY, DISTINCTIVENESS = RANKINGS = ("probability", "distinctiveness")
COUNT, SHARE, WEIGHT = MEASURES = ("number of lines", "share of lines", "mean weight")
MOST_GROUPS = 60
_LABELS = {COUNT: Message("Number of lines"), SHARE: Message("Share of lines"), WEIGHT: Message("Mean weight")}


def _panel(model: Topics, topic: int) -> dict[str, Any]:
    return {"panel": model.title(topic), "colour": model.colours[topic]}


def word_chart(
    model: Topics, kind: str, topics: Sequence[int], words: int, ranking: str = PROBABILITY, pole: int = 0
) -> Chart:
    """The top words of these topics, as `bars` or as a `cloud`. A signed topic shows both poles unless one is given."""
    all_poles = [1, -1] if model.is_signed else [1]
    poles = [pole] if pole else all_poles
    marks = []
    for topic in topics:
        values = model.word_weights[:, topic]
        if ranking == DISTINCTIVENESS:
            values = model.distinctiveness(topic) * np.sign(values)
        for sign in poles:
            best = np.argsort(-sign * values, kind="stable")[: math.ceil(words / len(poles))]
            if model.is_signed or model.noun == "sense":  # A sense may have no typical word.
                best = best[sign * values[best] > 0][::sign]
            look = _panel(model, topic)
            if sign < 0:  # A grey that differs from the colour of the positive pole.
                look["colour"] = -2 if model.colours[topic] >= 0 else -1
            marks += [look | {"label": model.vocabulary[word], "value": values[word]} for word in best]
    label = Message("Distinctiveness") if ranking == DISTINCTIVENESS else model.weight_label
    return Chart.of(kind, marks, value_label=label)


def _least_dispersion(model: Topics, measure: str, units: Whole, places: Whole) -> float:
    """From all topics, since a few documents may all lack the one."""
    if measure == WEIGHT:
        return dispersion(model.row_weights, np.ones(len(places)), units, places)
    is_main = model.main_topics[:, None] == np.arange(min(model.topic_count, _ENOUGH_TOPICS))
    return _OF_OTHER_SHARES * dispersion(is_main.astype(float), np.ones(len(places)), units, places)


def _per_row(model: Topics, topic: int, measure: str) -> Reals:
    return model.row_weights[:, topic] if measure == WEIGHT else model.rows_of(topic).astype(float)


def _measured(values: Reals, places: Whole, sizes: Whole, measure: str) -> Reals:
    """Sums or means by place. A place without rows has no mean, rather than a mean of 0."""
    sums = np.bincount(places[places >= 0], values[places >= 0], len(sizes)).astype(float)
    return sums if measure == COUNT else np.divide(sums, sizes, out=np.full(len(sizes), np.nan), where=sizes > 0)


def _counted_in(model: Topics, places: Whole, count: int) -> tuple[Whole, Whole]:
    """Each row's place, with -1 for rows that have no topic, and each place's size."""
    places = np.where(model.main_topics >= 0, places, -1)
    return places, np.bincount(places + 1, minlength=count + 1)[1:]


def _over_time(periods: Periods, values: Reals, sizes: Whole, **common: Any) -> list[dict[str, Any]]:
    spans = zip(periods.starts.tolist(), values.tolist(), sizes.tolist(), strict=True)
    return [
        {"label": periods.label(place), "x": start, "width": periods.width, "value": value, "lines": size} | common
        for place, (start, value, size) in enumerate(spans)
    ]


def _left_out(model: Topics, places: Whole, lacking: str) -> str:
    parts = []
    if missing := int(((model.main_topics >= 0) & (places < 0)).sum()):
        parts.append(Message("{lines} {lacking}", lines=counted(missing, "line"), lacking=lacking))
    if empty := int((model.main_topics < 0).sum()):
        parts.append(model.without_topic(empty))
    return Message("Left out: {lines}.", lines=joined(", ", parts)) if parts else ""


def why_no_intervals(model: Topics, name: str) -> str:
    """Empty unless the model would part the values of this attribute even if they were drawn by lot."""
    if model.rows.texts and COMPARISON in model.rows.texts[0].learnt_from:
        return Message("The words were chosen by comparing these very rows, so there are no intervals.")
    if not (guide := telling_guide(model.rows, model.imposed, name)):
        return ""
    return Message(
        "The model was fitted to '{attribute}', so its groups differ even by chance, and have no intervals.",
        attribute=guide,
    )


def _why_none_over_time(model: Topics) -> str:
    return why_no_intervals(model, dates.name) if (dates := time_attribute(model.rows)) else ""


def time_chart(model: Topics, topics: Sequence[int], periods: Periods, measure: str) -> Chart:
    """A histogram for each topic, with that of its top words: of all lines that have the word, whatever their topic."""
    places, sizes = _counted_in(model, periods.of_row, periods.count)
    units, are_authors, in_turn = units_by_period(model.unit_rows, places)
    members = [np.flatnonzero(places == n) for n in range(periods.count)]
    own_series = Message("the {topic}", topic=declared(Section.TERM, model.noun))
    of_all_topics = _least_dispersion(model, measure, units, places) if measure == SHARE else 0
    marks, habits, fitted = [], np.zeros(0), _why_none_over_time(model)
    for topic in topics:
        common = _panel(model, topic)
        values = _measured(_per_row(model, topic, measure), places, sizes, measure)
        own = _over_time(periods, values, sizes, part="topic", series=own_series, **common)
        if measure == SHARE:
            of_rows = _per_row(model, topic, measure)
            dispersed = max(dispersion(of_rows, np.ones(len(places)), units, places), of_all_topics)
            habits = of_habits(of_rows, np.ones(len(places)), in_turn, places, periods.count)
            for mark, rows, least in zip(own, members, habits, strict=True):
                mark["low"], mark["high"] = NO_INTERVAL
                if len(rows) and not fitted:
                    mark["low"], mark["high"] = mean_interval(of_rows[rows], units[rows], True, dispersed, least)
        marks += own
        words = model.top_words(topic, 0 if measure == WEIGHT else model.words_over_time)
        for word in (model.vocabulary[place] for place in words):
            values = _measured(model.rows_with(word).astype(float), places, sizes, measure)
            marks += _over_time(periods, values, sizes, part="word", series=Message("“{word}”", word=word), **common)
        curve = model.curve(topic, periods.starts[0], periods.starts[-1] + periods.width)
        if curve and measure == COUNT:
            years, density = curve
            lines = _measured(_per_row(model, topic, COUNT), places, sizes, COUNT).sum() * periods.width
            points = zip(years.tolist(), (density * lines).tolist(), strict=True)
            series = Message("fitted curve")
            marks += [{"x": x, "value": value, "part": "curve", "series": series} | common for x, value in points]
    note = _left_out(model, periods.of_row, periods.lacking)
    if fitted:
        note = joined(" ", [fitted, note])
    elif measure == SHARE:
        lacks_one = any(mark["part"] == "topic" and mark["lines"] and np.isnan(mark["low"]) for mark in marks)
        by_documents = Message("A period with one document has none.") if lacks_one else ""
        of_authors = WITH_HABITS if habits.any() else ""
        note = joined(" ", [WHISKERS, of_authors, BY_AUTHORS if are_authors else by_documents, note])
    return Chart.of("histogram", marks, value_label=_LABELS[measure], note=note, percent=measure == SHARE)


def stacked_chart(model: Topics, periods: Periods, measure: str) -> Chart:
    """All topics over time. Where there are too many to tell apart, the smallest are shown as one."""
    places, sizes = _counted_in(model, periods.of_row, periods.count)
    weights = model.token_shares() if model.is_signed else model.row_weights  # Negative ones cannot be stacked.
    own = (weights[:, k] if measure == WEIGHT else 1.0 * (model.main_topics == k) for k in range(model.topic_count))
    label = Message("Mean share of the squared weights") if measure == WEIGHT and model.is_signed else _LABELS[measure]
    values = [_measured(of_rows, places, sizes, measure) for of_rows in own]
    shown = [topic for topic, colour in enumerate(model.colours) if colour >= 0]
    marks = []
    for topic in shown:
        marks += _over_time(
            periods, values[topic], sizes, series=model.title(topic), colour=model.colours[topic], topic=topic
        )
    if rest := [one for topic, one in enumerate(values) if topic not in shown]:
        marks += _over_time(periods, np.sum(rest, axis=0), sizes, series=counted(len(rest), "other"), colour=-1)
    fitted = _why_none_over_time(model) if model.imposed else ""
    note = joined(" ", [fitted, _left_out(model, periods.of_row, periods.lacking)])
    return Chart.of("stacked", marks, value_label=label, note=note, percent=measure == SHARE)


def grouping_attributes(rows: ExampleSet) -> list[Attribute]:
    """The attributes that put rows into groups, the likeliest first."""
    own = ("start", "end", "offset") if rows.is_concordance else ("offset",)
    found = [
        attribute
        for attribute in rows.attributes.values()
        if attribute.kind in (Kind.NOMINAL, Kind.INTEGER)
        and attribute.role != ID
        and attribute.name not in own
        and 1 < pc.count_distinct(rows.table[attribute.name]).as_py() < max(len(rows), 3)
    ]
    usual = ["genre", "label", "group", "party", "subfolder", "author"]
    last = ["match", "title", "chapter", "verse", "original", "page", "document"]
    places = {name: place for place, name in enumerate([*usual, "", *last])}

    def is_mostly_missing(attribute: Attribute) -> bool:
        return bool(2 * rows.table[attribute.name].null_count > len(rows))

    return sorted(found, key=lambda one: (is_mostly_missing(one), places.get(one.name, places[""])))


def _are_shares(model: Topics) -> bool:
    weights = np.nan_to_num(model.row_weights)
    return bool(weights.min() >= 0 and weights.max() <= 1)


def group_chart(model: Topics, topics: Sequence[int], name: str, measure: str, most: int = MOST_GROUPS) -> Chart:
    """Each topic's share of the lines, or mean weight, in the largest groups."""
    groups, labels = numbered(model.rows, name)
    if not labels:
        raise UserError("No row has a value for '{attribute}'.", attribute=name)
    places, sizes = _counted_in(model, groups, len(labels))
    units, is_bounded = units_of(model.unit_rows, places), measure != WEIGHT or _are_shares(model)
    largest = np.argsort(-sizes, kind="stable")[:most]
    largest = largest[sizes[largest] > 0]
    shown = in_reading_order(largest, pa.array(labels).take(largest)).tolist()
    members = {group: np.flatnonzero(places == group) for group in shown}
    of_all_topics = _least_dispersion(model, measure, units, places)
    marks = []
    for topic in topics:
        values = _per_row(model, topic, measure)
        dispersed = max(dispersion(values, np.ones(len(places)), units, places), of_all_topics)
        for group, rows in members.items():
            low, high = mean_interval(values[rows], units[rows], is_bounded, dispersed)
            if low < 0 and not model.is_signed:
                low = 0.0
            mark = _panel(model, topic) | {"label": labels[group], "value": values[rows].mean()}
            marks.append(mark | {"low": low, "high": high, "lines": len(rows)})
    notes = [fitted := why_no_intervals(model, name)]
    if fitted:
        marks = [mark | dict(zip(("low", "high"), NO_INTERVAL, strict=True)) for mark in marks]
    if len(labels) > most:
        notes.append(Message("The {most} largest of {groups:,} groups.", most=most, groups=len(labels)))
    if not fitted and authors_within(model.unit_rows, places) is not None:
        notes.append(Message("Intervals go by authors, so a group with one author has none."))
    left_out = _left_out(model, groups, Message("without {attribute}", attribute=name))
    label = _LABELS[WEIGHT if measure == WEIGHT else SHARE]
    label = label if fitted else Message("{measure}, with 95% interval", measure=label)
    note = joined(" ", [*notes, left_out])
    return Chart.of("intervals", marks, value_label=label, note=note, percent=measure != WEIGHT)
