"""The worked answers of the lessons that need a pretrained model: `pytest benchmarks/lesson_answers.py`."""

import re

import numpy as np
import pytest

from workbench import api


def test_the_worked_answers_of_lesson_3():
    (model,) = api.example("lessons/3_senses").run(allow_downloads=True)
    lines = model.document_topics().table.to_pylist()
    assert [line["sense"] for line in lines if re.match(r" rates?\b", line["text"][line["end"] :])] == ["Sense 2"] * 56
    assert {"rate", "debt", "bond"} <= set(model.headline(1, 10).split(", "))
    assert round(model.shares[1], 2) == 0.32
    groups = model.evidence.space.groups(5)[model.evidence.line_of_row]
    patterns = ("interest in", "the public interest", "principal and interest", "interest rates")
    assert len({np.bincount(groups[model.evidence.patterns.rows_with(one)]).argmax() for one in patterns}) == 4


def test_the_worked_answers_of_lesson_4():
    model, chart = api.example("lessons/4_senses_over_time").run(allow_downloads=True)
    assert [model.headline(sense, 1) for sense in (1, 2)] == ["Social", "bond"]
    assert [int(model.years[model.first_row(sense)]) for sense in (1, 2)] == [1936, 1829]
    bonds = {mark["x"]: (mark["value"], mark["lines"]) for mark in chart.marks() if mark["series"] == "Sense 3"}
    assert [bonds[decade][0] for decade in (1870, 1890, 1900)] == pytest.approx([0.5] * 3, abs=0.05)
    assert [np.prod(bonds[decade]) for decade in (1900, 1930)] == pytest.approx([12, 12])
