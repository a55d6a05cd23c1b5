"""The operators that turn text into dates, and dates into numbers."""

import datetime
from collections.abc import Mapping
from dataclasses import replace
from typing import ClassVar

import pyarrow as pa
import pyarrow.compute as pc

from operators.shared.changes_table import ChangesTable, columns_of, with_table
from workbench.data.attributes import Attribute, Kind
from workbench.data.columns import encoded, first_rows
from workbench.data.date_patterns import check_date_pattern, date_by_pattern, fits, swaps_iso
from workbench.data.dates import written_year, year_of
from workbench.data.example_set import ExampleSet
from workbench.data.periods import padded
from workbench.errors import UserError
from workbench.linguistics.formats.cells import CellError, Conventions, as_dates
from workbench.process import AttributeName, Boolean, Choice, Revision, Text
from workbench.wording import Message, counted, joined

_EARLIEST = 1969
"""Of the years that two digits may mean."""
_EPOCH = datetime.datetime(1970, 1, 1)
_SECONDS = {"millisecond": 0.001, "second": 1, "minute": 60, "hour": 3600, "day": 86400, "week": 7 * 86400}
_DAYS_IN_400_YEARS = 146_097
_MONTHS = {"month": 1, "quarter": 3, "half year": 6, "year": 12}
_WRITTEN_LENGTH = {"year": 4, "half year": 7, "quarter": 7, "month": 7, "week": 10, "day": 10}


class ConvertsAttribute(ChangesTable):
    icon = "calendar"
    tolerates: ClassVar[Mapping[str, str | None]] = dict.fromkeys(["time_zone", "locale"])

    attribute_name = AttributeName("", preset="date", required=True, help="The attribute.")
    keep_old_attribute = Boolean(False, help="Keep it, and add the result under another name.")

    def converted(self, examples: ExampleSet, old: Attribute, kind: Kind, values: pa.Array, ending: str) -> ExampleSet:
        """Without an `ending`, the result takes the place of the old attribute in any case."""
        missing = values.null_count
        facts = [Message("converted {values}", values=counted(len(values) - missing, "value"))]
        if missing:
            facts.append(Message("{count:,} missing", count=missing))
        self.context.say(joined("; ", facts))
        if self.keep_old_attribute and ending:
            name = f"{old.name}_{ending}"
            return examples.set_aside([name]).with_columns({Attribute(name, kind): values})
        columns = {replace(one, kind=kind) if one == old else one: own for one, own in columns_of(examples).items()}
        return with_table(examples, columns | {replace(old, kind=kind): values})


class NominalToDate(ConvertsAttribute):
    """Read the values of an attribute as dates.

    The usual spellings need no format. A date stays as precise as it is written, so a bare year remains a year.
    """

    key = "nominal_to_date"
    title = "Nominal to Date"
    keywords = "type convert parse time"
    revisions = (Revision("0.2.0", "1901-02 is a span among spans, and a question among bare years."),)

    date_type = Choice("date", ("date", "date_time"), help="Whether the time of day is kept.")
    date_format = Text(
        "",
        example="dd/MM/yyyy",
        validate=check_date_pattern,
        help="y for the year, M the month, d the day, H, m and s the time.",
    )
    renames_old = Boolean(
        True,
        preset=False,
        former=False,
        expert=True,
        title="rename the old one",
        when={"keep_old_attribute": [True]},
        help="Give the dates the attribute's name, and add _old to that of the text, as RapidMiner does.",
    )

    def change(self, examples: ExampleSet) -> ExampleSet:
        old = examples.attribute(self.attribute_name)
        places, written = encoded(examples.table[old.name].cast(pa.large_string()).fill_null(""))
        cells = [cell.strip() for cell in written.to_pylist()]
        distinct = list(filter(None, dict.fromkeys(cells)))
        try:
            dates = self._dates(distinct, old.kind)
        except CellError as error:
            row = first_rows(places)[cells.index(error.cell)]
            raise UserError("In row {row:,}, {error}", row=row + 1, error=error) from None
        if self.date_type == "date":
            dates = {cell: date and date.partition("T")[0] for cell, date in dates.items()}
        values = pa.array([dates.get(cell) for cell in cells], pa.large_string()).take(places)
        if self.keep_old_attribute and self.renames_old:
            kept = Attribute(f"{old.name}_old", old.kind)
            with_copy = examples.set_aside([kept.name]).with_columns({kept: examples.table[old.name]})
            return self.converted(with_copy, old, Kind.DATE, values, "")
        return self.converted(examples, old, Kind.DATE, values, "date")

    def _dates(self, cells: list[str], kind: Kind) -> dict[str, str]:
        """A reader may have taken them for dates already."""
        if not cells or (kind is Kind.DATE and not swaps_iso(self.date_format)):
            return {cell: cell for cell in cells}
        pattern = self.date_format
        read = {cell: date_by_pattern(pattern, cell, True, _EARLIEST) for cell in cells}
        dates = {cell: date for cell, date in read.items() if date and fits(pattern, cell)}
        if not (rest := [cell for cell in cells if cell not in dates]):
            return dates
        if usual := as_dates(rest, Conventions("", pattern)):
            return dates | usual[1]
        odd = next((cell for cell in rest if not read[cell]), rest[0])
        raise CellError(
            odd, Message("'{value}' is no date. Set 'date format', or filter such rows out first.", value=odd[:60])
        )


def _relative(unit: str, *choices: str) -> Choice:
    help = "What it is counted within. The epoch starts in 1970; the era gives the year as it is written."
    return Choice(choices[0], choices, when={"time_unit": [unit]}, help=help)


def _number(date: str, unit: str, within: str) -> int:
    """Of a date that is written out to the second."""
    year = year_of(date)
    if unit == "year" and within == "era":
        return year
    if year < 0:
        year += 1  # There is no year 0.
    # Python knows no dates before Christ, but the calendar repeats itself every 400 years, weekdays included.
    cycles = -year // 400 + 2 if year < 400 else 0
    moment = datetime.datetime.fromisoformat(written_year(year + 400 * cycles) + date.lstrip("-")[4:])
    if unit == "year":
        return year - 1970
    if unit in _MONTHS:
        months = moment.month - 1 + 12 * (year - 1970)
        return (months if within == "epoch" else months % _MONTHS[within]) // _MONTHS[unit] + 1
    seconds = round((moment - _EPOCH).total_seconds()) - cycles * _DAYS_IN_400_YEARS * 86400
    if within in ("epoch", "second", "minute", "hour", "day"):
        if within != "epoch":
            seconds %= int(_SECONDS[within])
        return seconds * 1000 if unit == "millisecond" else int(seconds // _SECONDS[unit])
    if unit == "day":
        return {"week": moment.isoweekday() % 7 + 1, "month": moment.day}.get(within, moment.timetuple().tm_yday)
    return moment.isocalendar().week if within == "year" else (moment.day + moment.replace(day=1).weekday() + 6) // 7


class DateToNumerical(ConvertsAttribute):
    """Turn dates into numbers, such as their year.

    Counted from the epoch, a date that is only a year stands for its first moment. Within a year, such a date has no
    month or day, and the result is missing. Weeks start on Monday and follow ISO 8601; Sunday is day 1 of a week.
    """

    key = "date_to_numerical"
    title = "Date to Numerical"
    keywords = "type convert year time number"

    time_unit = Choice("millisecond", (*_SECONDS, *_MONTHS), preset="year", help="What is counted.")
    millisecond_relative_to = _relative("millisecond", "second", "epoch")
    second_relative_to = _relative("second", "minute", "hour", "day", "epoch")
    minute_relative_to = _relative("minute", "hour", "day", "epoch")
    hour_relative_to = _relative("hour", "day", "epoch")
    day_relative_to = _relative("day", "month", "week", "year", "epoch")
    week_relative_to = _relative("week", "year", "month", "epoch")
    month_relative_to = _relative("month", "year", "quarter", "epoch")
    quarter_relative_to = _relative("quarter", "year", "epoch")
    half_year_relative_to = _relative("half year", "year", "epoch")
    year_relative_to = _relative("year", "era", "epoch")

    def change(self, examples: ExampleSet) -> ExampleSet:
        old, unit = examples.attribute(self.attribute_name), self.time_unit
        if old.kind is not Kind.DATE:
            raise UserError(
                "The attribute '{attribute}' is {kind}, not a date. Put Nominal to Date before this.",
                attribute=old.name,
                kind=old.kind.term,
            )
        within = self.settings[f"{unit.replace(' ', '_')}_relative_to"]
        known = 0 if within == "epoch" else _WRITTEN_LENGTH.get(unit, 10)
        dates = examples.table[old.name]
        if unit in _WRITTEN_LENGTH:  # The time of day changes nothing, and without it most dates are alike.
            dates = pc.utf8_rtrim(pc.utf8_slice_codeunits(dates, 0, 11), "T")
        places, distinct = encoded(dates)
        numbers = [
            _number(full, unit, within) if date and len(date.lstrip("-")) >= known else None
            for date, full in zip(distinct.to_pylist(), padded(distinct).to_pylist(), strict=True)
        ]
        values = pa.array(numbers, pa.int64()).take(places)
        return self.converted(examples, old, Kind.INTEGER, values, unit)
