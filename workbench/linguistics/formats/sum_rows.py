"""The rows at the end of a table, or among its data, that only add up the others."""

import math
from collections.abc import Iterator, Sequence
from itertools import takewhile

import numpy as np
import pyarrow.compute as pc

from workbench.data.tokens import Whole
from workbench.linguistics.formats.cells import Conventions, decimal_marks, present
from workbench.linguistics.formats.columns_of_cells import Column
from workbench.linguistics.formats.grid import Cells, Grid, filled, trimmed
from workbench.wording import Message, counted

_TOTAL = (
    r"(?i)^(totals?|grand (total|sum|count|average)|total result|sum|summe|insgesamt|Σ|∑"
    r"|gesamt(ergebnis|summe|anzahl|mittelwert)?):?$"
)
_SUBTOTAL = r"\S (Total|Sum|Result|Count|Average|Ergebnis|Summe|Anzahl|Mittelwert)$|(?i)^(sub-?total|zwischensumme)\b"
"""As Excel and LibreOffice name them. The capital tells them from a pair of words such as *in total*."""
_STATISTICS = (
    "mean average median sd stdev min max minimum maximum n mittelwert durchschnitt standardabweichung".split()
)
_MOST_NOTES = 8
_LABELLED_COLUMNS, _SUMMED_COLUMNS = 10, 50
_LARGE = 50
_FEWEST_UNDER_NO_LABEL = 3


def _is_note(row: Sequence[str]) -> bool:
    """Such as the source, or the mean."""
    return filled(row) == 1 or row[0].strip().lower().rstrip(":") in _STATISTICS


def _are_labelled(rows: Cells, pattern: str) -> Whole:
    width = min(int(rows.widths.max()), _LABELLED_COLUMNS)
    found = [np.asarray(pc.match_substring_regex(trimmed(rows.column(one)), pattern)) for one in range(width)]
    return np.flatnonzero(np.any(found, axis=0))


def _sums(rows: Cells, number: int) -> Iterator[tuple[str, float]]:
    """A column's sum under each decimal mark that it may have."""
    column = Column(rows.column(number))
    for mark in column.decimal_marks if column.values else ():
        if found := column.as_numbers(Conventions(mark)):
            yield mark, float(np.nansum(found[1].to_numpy(zero_copy_only=False)))


def _add_up(sums: Cells, parts: Cells, share: float = 0.2) -> bool:
    """Whether they have the same sum in this share of the columns of numbers. Others may hold means or rates.

    Short of all, one large sum is enough too, since only small ones agree by accident.
    """
    agree, largest = [], 0.0
    for number in range(min(int(sums.widths.max()), _SUMMED_COLUMNS)):
        if any((own := dict(_sums(sums, number))).values()):
            agree.append(any(math.isclose(own.get(mark, 0), total) for mark, total in _sums(parts, number)))
            largest = max(largest, *map(abs, own.values())) if agree[-1] else largest
    return any(agree) and (sum(agree) >= share * len(agree) or (share < 1 and largest >= _LARGE))


def _has_only_numbers(row: Sequence[str]) -> bool:
    """After its label."""
    values = present(cell.strip().removesuffix("%").strip() for cell in row)[1:]
    return bool(values) and bool(decimal_marks(values))


def _with_its_parts(rows: Cells, width: int, needs_proof: bool) -> tuple[Whole, bool]:
    """Where the subtotals are, and whether the last row is a sum of all.

    In a list of word frequencies, *total* is a word like any other: a sum leaves some cell empty, or adds up.
    """
    nowhere, every = np.zeros(0, np.int64), np.arange(len(rows))
    last, above = Cells([rows[-1]]), rows.only(every[:-1])
    label = Cells([[next(filter(str.strip, rows[-1]))]])
    if is_total := len(_are_labelled(label, _TOTAL)) > 0:
        labelled = np.union1d(_are_labelled(above, _SUBTOTAL), _are_labelled(above, _TOTAL))
        if len(labelled) < len(above) - 1 and _add_up(last, above.only(np.setdiff1d(every[:-1], labelled))):
            return labelled, True
        if len(above) > 1 and _add_up(last, above):
            return nowhere, True
        if not needs_proof and filled(rows[-1]) < width and _has_only_numbers(rows[-1]):
            named = _are_labelled(above, _SUBTOTAL)
            return named[[filled(row) < width for row in above.at(named.tolist())]], True
    if is_total or len(_are_labelled(label, _SUBTOTAL)):
        labelled = np.union1d(_are_labelled(rows, _SUBTOTAL), _are_labelled(rows, _TOTAL))
        if 1 < len(labelled) < len(rows) and _add_up(rows.only(labelled), rows.only(np.setdiff1d(every, labelled))):
            return labelled, False
    has_no_label = not rows[-1][0].strip() and bool(decimal_marks(present(map(str.strip, rows[-1]))))
    if has_no_label and len(above) >= _FEWEST_UNDER_NO_LABEL:
        return nowhere, _add_up(last, above, share=1)
    return nowhere, [cell.strip() for cell in rows[-1] if cell.strip()] == ["```"]  # It closes a block of Markdown.


def without_sums(grid: Grid, places: Whole, width: int) -> tuple[Whole, list[str]]:
    """The places of the rows that stay, and remarks on the others. Notes below a sum go with it."""
    ending = grid.rows.at(places[-_MOST_NOTES - 1 :].tolist())
    for notes in dict.fromkeys([len(list(takewhile(_is_note, reversed(ending)))), 0]):
        above = places[: len(places) - notes]
        if len(above) < 2 or not filled(grid.rows[above[-1]]):
            continue
        subtotals, is_closed = _with_its_parts(grid.rows.only(above), width, needs_proof=notes > 0)
        remarks: list[str] = []
        if is_closed:
            remarks.append(Message("passed over the closing row in line {line:,}", line=grid.lines[above[-1]]))
        if len(subtotals):
            remarks.append(Message("passed over {rows} with subtotals", rows=counted(len(subtotals), "row")))
        if remarks and notes:
            remarks.insert(0, Message("passed over {rows} below the sum", rows=counted(notes, "row")))
        if remarks:
            return np.delete(above[: len(above) - is_closed], subtotals), remarks
    return places, []
