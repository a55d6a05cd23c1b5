"""With pretrained models, which are downloaded once. Without a network these tests are skipped."""

import csv
import gzip
import re
from collections import Counter

import numpy as np
import pytest
from encoders import find_senses
from sklearn.metrics import normalized_mutual_info_score
from support import call, corpus, lesson, shared, table

from workbench import api
from workbench.errors import UserError
from workbench.files import models_folder

MODELS = models_folder()
"""Before each test gets folders of its own."""


@pytest.fixture(autouse=True)
def small_model(monkeypatch):
    monkeypatch.setenv("WORKBENCH_MODELS", str(MODELS))
    try:
        senses_of(call("corpus:linguistic_query", corpus("a bank"), query="bank"))
    except UserError as error:
        if "cannot be downloaded" not in str(error):
            raise
        pytest.skip(str(error))


def senses_of(lines):
    return api.call("corpus:find_senses", lines, encoder="small", allow_downloads=True)["model"]


def gold_lines(word):
    with gzip.open(shared("corpora/senses/coarsewsd.tsv.gz"), "rt", encoding="utf-8") as file:
        rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        rows = [row for row in rows if (row["word"], row["split"]) == (word, "test")][:200]
    bounds = {name: [int(row[name]) for row in rows] for name in ("start", "end")}
    return table(text=[row["text"] for row in rows], **bounds, language=["en"] * len(rows)), [
        row["sense"] for row in rows
    ]


def test_senses_are_found_in_real_lines_and_none_in_their_words_by_lot():
    lines, gold = gold_lines("mole")
    assert normalized_mutual_info_score(gold, senses_of(lines).main_topics) > 0.5
    words = [word for text in lines.values("text") for word in text.split() if not word.startswith("mole")]
    drawn = np.random.RandomState(0).choice(words, (150, 24))
    noise = corpus(*(" ".join([*own[:12], "mole", *own[12:]]) for own in drawn))
    assert senses_of(call("corpus:linguistic_query", noise, query="mole")).topic_count == 1


def test_bare_glosses_sort_the_lines_and_those_of_another_word_do_not():
    lines, gold = gold_lines("bow")
    glosses = ["the front of a ship", "a weapon that shoots arrows", "a rod for playing the violin"]
    entry = table(sense=["bow_bow_(ship)", "bow_bow_and_arrow", "bow_bow_(music)"], definition=glosses)
    found = call("corpus:assign_senses", lines, entry, encoder="small").values("sense")
    assert sum(one == own for one, own in zip(found, gold, strict=True)) > 1.2 * max(Counter(gold).values())
    other = table(sense=["animal", "device"], definition=["a small rodent", "a device that moves the pointer"])
    assert set(call("corpus:assign_senses", lines, other, encoder="small").values("sense")) == {None}


def test_a_language_that_it_was_not_trained_on_is_named():
    lines = call("corpus:linguistic_query", corpus("Ko te whare tēnei.", language="mi"), query="whare")
    assert "not trained on" in find_senses(lines, encoder="small")["summary"]


def test_the_worked_answers_of_lesson_3():
    study, answer = lesson("3_senses")
    (model,) = study.run()
    lines = model.document_topics().table.to_pylist()
    of_rates = [line["sense"] for line in lines if re.match(r" rates?\b", line["text"][line["end"] :])]
    assert set(of_rates) == {"Sense 2"}
    assert "Sense 2, with '{}' and '{}':".format(*model.headline(1, 2).split(", ")) in answer
    assert f"about {round(model.shares[1], 1):.0%} of the lines. It holds all {len(of_rates)} lines" in answer
    groups = model.evidence.space.groups(4)[model.evidence.line_of_row]
    patterns = ("interest in", "the public interest", "principal and interest", "interest rates")
    assert len({np.bincount(groups[model.evidence.patterns.rows_with(one)]).argmax() for one in patterns}) == 4


def test_the_worked_answers_of_lesson_4():
    study, answer = lesson("4_senses_over_time")
    model, chart = study.run()
    assert (model.headline(1, 1), "bond" in model.headline(2, 10)) == ("Social", True)
    social, bonds = (model.first_row(sense) for sense in (1, 2))
    assert f"Sense 2 begins in {int(model.years[social])}" in answer
    assert f"in {int(model.years[bonds])}, 'securities' are safeguards" in answer
    of_states = [model.years[row] for row, text in enumerate(model.rows.values("text")) if "State securities" in text]
    assert f"first appear in {int(min(of_states))}" in answer
    assert "greatest securities consisting in control" in model.rows.values("text")[bonds]
    marks = {int(mark["x"]): mark for mark in chart.marks() if mark["series"] == "Sense 3"}
    first, second = sorted(sorted(marks, key=lambda decade: marks[decade]["value"])[-2:])
    (share,) = {f"{marks[decade]['value']:.0%}" for decade in (first, second)}
    assert f"{share} of the lines in the {first}s and {second}s" in answer
    late, early = (round(marks[decade]["value"] * marks[decade]["lines"]) for decade in (1930, 1900))
    assert f"with {late} lines against {early}" in answer
