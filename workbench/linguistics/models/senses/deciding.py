"""The model that follows from the evidence and the user's decisions. A run and the Explorer both make it here."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from workbench.data.example_set import ExampleSet
from workbench.linguistics.models.senses import learning
from workbench.linguistics.models.senses.decisions import MEMBERS, METHOD, NO_INSTANCE, SENSE, STAR, Decisions, Sense
from workbench.linguistics.models.senses.evidence import Evidence
from workbench.linguistics.models.senses.grouping import Grouping, free_number, matched
from workbench.linguistics.models.senses.sense_model import SenseModel


def is_stored(evidence: Evidence, decisions: Decisions) -> bool:
    """Whether the file has senses that were found in the same way as these."""
    return bool(decisions.senses) and decisions.fact(METHOD) == evidence.method


def grouping_of(evidence: Evidence, decisions: Decisions) -> Grouping:
    """After a change of the encoder or of the number of senses, the user's senses are laid over the new groups."""
    first_senses, first_groups = evidence.first_grouping
    if not (senses := decisions.senses):
        return Grouping(first_senses, first_groups)
    of_line, members = np.full(len(evidence.marks) + 1, -1), decisions.fact(MEMBERS)
    for place, sense in enumerate(senses):
        of_line[[evidence.line_of_mark.get(mark, -1) for mark in members.get(str(sense.number), "").split()]] = place
    senses = _with_known(senses, sorted(set(evidence.known_rows.values())))
    stored = Grouping(senses, learning.completed(evidence.space, of_line[:-1], len(senses)))
    if is_stored(evidence, decisions):
        return stored
    groups = learning.completed(evidence.space, first_groups, len(first_senses))
    return matched(stored, decisions.worked_on(senses), groups)


def _with_known(senses: tuple[Sense, ...], names: Sequence[str]) -> tuple[Sense, ...]:
    for name in names:
        if not any(name in (one.name, *one.known_as) for one in senses):
            senses += (Sense(free_number({one.number for one in senses}), name, known_as=(name,)),)
    return senses


def _checked(
    evidence: Evidence, decisions: Decisions, senses: Sequence[Sense]
) -> tuple[dict[int, int], dict[int, int]]:
    """The places of senses: by row, with -1 for no instance, and by line for the lines of other samples."""
    by_name = {one.name: place for place, one in enumerate(senses)}
    by_name |= {name: place for place, one in enumerate(senses) for name in one.known_as}
    by_number = {str(one.number): place for place, one in enumerate(senses)} | {NO_INSTANCE: -1}
    rows = {row: by_name[name] for row, name in evidence.known_rows.items()}
    rows |= {row: by_number[value] for row, value in decisions.by_row(SENSE).items() if value in by_number}
    elsewhere = {
        evidence.line_of_mark[quote.mark]: by_number[value]
        for quote, value in decisions.elsewhere()
        if value in by_number and quote.mark in evidence.line_of_mark
    }
    return rows, elsewhere


def decided(
    rows: ExampleSet, settings: dict[str, Any], evidence: Evidence, decisions: Decisions, grouping: Grouping
) -> SenseModel:
    """`rows` have their collocates as word vectors."""
    assert rows.vectors is not None
    space, line_of_row, senses = evidence.space, evidence.line_of_row, grouping.senses
    checked, by_line = _checked(evidence, decisions, senses)
    by_line |= {int(line_of_row[row]): place for row, place in sorted(checked.items(), key=lambda pair: pair[1])}
    pairs = np.array(sorted(pair for pair in by_line.items() if pair[1] >= 0), int).reshape(-1, 2)
    taught = learning.Taught(*pairs.T)
    scores = np.round(learning.scores_of(space, grouping.of_line, taught, len(senses)), 9)
    of_line, confidence = scores.argmax(axis=1), learning.confidence_of(space, scores, taught)
    of_line[list(by_line)], confidence[list(by_line)] = list(by_line.values()), 1
    of_row, confidence = of_line[line_of_row], confidence[line_of_row]
    of_row[list(checked)], confidence[list(checked)] = list(checked.values()), 1
    every = np.arange(len(rows))
    return SenseModel(
        rows.vectors.vocabulary,
        rows,
        settings,
        evidence,
        senses,
        of_row.astype(np.int32),
        confidence,
        np.isin(every, list(checked)),
        np.isin(every, list(decisions.by_row(STAR))),
        decisions.tally if is_stored(evidence, decisions) else (0, 0),
    )
