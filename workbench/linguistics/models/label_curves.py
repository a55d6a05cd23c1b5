"""The label of supervised topic models, usually the date: its scale, and each topic's curve over it."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from workbench.data.attributes import LABEL, Attribute, Kind
from workbench.data.example_set import ExampleSet
from workbench.data.periods import decimal_years, time_attribute
from workbench.errors import UserError
from workbench.kernels.aliases import Reals
from workbench.kernels.curves import FAMILIES
from workbench.kernels.priors import Fit
from workbench.kernels.trends import peaks
from workbench.linguistics.corpus.units import authors_or_documents, documents_of, units_in_time
from workbench.linguistics.models.features import numbers_of
from workbench.linguistics.models.topic_model import Influence, TopicModel
from workbench.storage.classes import storable

NONE = "none"
_MOST_POINTS = 256
_FAINTEST = -20.0
"""The logarithm of the least factor, so that a row's words can still outweigh its date."""


def _values(rows: ExampleSet, name: str) -> Reals:
    """Dates and years as decimal years, and other numbers as they are."""
    attribute = rows.attribute(name)
    return decimal_years(rows, attribute) if attribute == time_attribute(rows) else numbers_of(rows, name)


def _in_calendar(values: Reals, years: Reals, low: float, span: float) -> tuple[float | None, float | None]:
    """The year at `low` and the years in `span`, if the values rise in a straight line with the date."""
    both = ~np.isnan(values + years)
    values, years = values[both], years[both]
    if len(values) > 1 and np.ptp(years) and np.ptp(values) and np.corrcoef(values, years)[0, 1] > 0.999:
        slope, shift = np.polyfit(values - low, years, 1).tolist()
        return round(shift, 6), round(slope * span, 6)
    return None, None


@storable("label curves")
@dataclass(frozen=True, eq=False)
class LabelCurves(Influence):
    attribute: str
    low: float
    span: float
    """The label's values from `low` to `low + span` are mapped to the unit interval."""
    first_year: float | None
    years: float | None
    """The same interval in the calendar, if the label tells the time."""
    family: str
    weight: float
    parameters: Reals

    @classmethod
    def unfitted(cls, rows: ExampleSet, family: str, weight: float) -> "LabelCurves":
        """Over the label if that holds numbers or dates, and else over the date."""
        label = rows.with_role(LABEL)
        date = time_attribute(rows)
        attribute = label if label and (label.kind.is_number or label.kind is Kind.DATE) else date
        values = _values(rows, attribute.name) if attribute else np.zeros(0)
        distinct = np.unique(values[~np.isnan(values)])
        if attribute is None or not len(distinct):
            raise UserError("No row has a date, or a label that is a number. Set 'label distribution' to none.")
        if len(distinct) == 1:
            raise UserError(
                "All rows have the same '{attribute}', so no curve fits. Set 'label distribution' to none.",
                attribute=attribute.name,
            )
        margin = float(max(np.median(np.diff(distinct)) / 2, np.ptp(distinct) / 1000))
        low, span = float(distinct[0]) - margin, float(np.ptp(distinct)) + 2 * margin
        calendar = _in_calendar(values, decimal_years(rows, date), low, span) if date else (None, None)
        return cls(attribute.name, low, span, *calendar, family, weight, np.zeros((2, 0)))

    def reads(self) -> tuple[str, ...]:
        return (self.attribute,)

    def points(self, rows: ExampleSet) -> Reals:
        """NaN for a row without a label. One beyond the span counts as its nearer end."""
        if self.attribute not in rows:
            return np.full(len(rows), np.nan)
        return np.clip((_values(rows, self.attribute) - self.low) / self.span, 5e-4, 1 - 5e-4)

    def log_densities(self, points: Reals) -> Reals:
        """0 where there is no label, so that such a row takes part by its words alone."""
        found = FAMILIES[self.family].log_density(np.nan_to_num(points, nan=0.5), self.parameters)
        return np.where(np.isnan(points)[:, None], 0.0, found)

    def factors_at(self, points: Reals) -> Reals:
        logs = self.weight * self.log_densities(points)
        return np.asarray(np.exp(np.maximum(logs - logs.max(axis=1, keepdims=True), _FAINTEST)))

    def factors(self, rows: ExampleSet) -> Reals:
        return self.factors_at(self.points(rows))

    def curve(self, topic: int, first_year: float, last_year: float) -> tuple[Reals, Reals] | None:
        if self.first_year is None or self.years is None:
            return None
        points = np.linspace(0.002, 0.998, 250)
        density = np.exp(FAMILIES[self.family].log_density(points, self.parameters[:, [topic]])[:, 0])
        return self.first_year + self.years * points, density / self.years

    def authors_in_turn(self, rows: ExampleSet) -> int:
        """How many there are, if they are the units since each has a separate time. Otherwise 0."""
        dated = np.flatnonzero(~np.isnan(points := self.points(rows)))
        own = ExampleSet(rows.table).take(dated)
        units = len(np.unique(units_in_time(own, points[dated])))
        return units if units < len(np.unique(documents_of(own))) else 0

    def peaks_of(self, model: TopicModel) -> Reals:
        """On the unit interval. NaN for a topic whose share has no trend."""
        points = self.points(model.rows)
        dated = np.flatnonzero((model.main_topics >= 0) & ~np.isnan(points))
        rows, times = model.unit_rows.take(dated), points[dated]
        return peaks(model.token_shares()[dated], times, units_in_time(rows, times), authors_or_documents(rows, times))

    def table(self, model: TopicModel) -> dict[Attribute, Any]:
        """The usual parameters on the unit interval, and what they mean in years or in the label's own unit."""
        low, span = (self.low, self.span) if self.first_year is None else (self.first_year, self.years or 0.0)
        points = (np.arange(2000) + 0.5) / 2000
        first, second = self.parameters
        density = np.exp(self.log_densities(points))
        reached = np.cumsum(density, axis=0) / density.sum(axis=0)
        marks = {
            name: points[(reached < share).sum(axis=0)]
            for name, share in (("5%", 0.05), ("median", 0.5), ("95%", 0.95))
        }
        of_rows = np.where(model.main_topics >= 0, self.points(model.rows), np.nan)
        dated = ~np.isnan(of_rows)
        if dated.any():
            marks = {name: np.clip(own, of_rows[dated].min(), of_rows[dated].max()) for name, own in marks.items()}
        if self.family != "uniform":
            marks = {"peak": np.full(len(first), np.nan) if model.imposed else self.peaks_of(model)} | marks
        usual = {}
        if self.family == "gauss":
            # The curve is cut off at the span's ends, so its parameters are not its moments.
            weights = density / density.sum(axis=0)
            mean = points @ weights
            usual = {"mean": low + span * mean, "deviation": span * np.sqrt(points**2 @ weights - mean**2)}
            usual |= {"mu": low + span * first, "sigma": span * np.exp(second)}
        elif self.family == "beta":
            usual = {"a": np.exp(first), "b": np.exp(second)}
        elif self.family == "gompertz":
            usual = {"a": np.exp(np.exp(second) * first), "b": np.exp(second)}
        numbers = {name: low + span * values for name, values in marks.items()} | usual
        numbers |= {
            name: np.full(len(first), value)
            for name, value in (("from", low), ("to", low + span), ("weight", self.weight))
        }
        unit = {Attribute("unit", Kind.NOMINAL): ["year" if self.years else self.attribute] * len(first)}
        return unit | {Attribute(name, Kind.REAL): values for name, values in numbers.items()}


class CurveFitting:
    """Fits the curves to classes of rows, one for each value of the label. Of very many values, near ones are pooled.

    The last class is for the rows without a label.
    """

    def __init__(self, curves: LabelCurves, points: Reals) -> None:
        import scipy.sparse

        known = ~np.isnan(points)
        keys = points[known]
        if len(np.unique(keys)) > _MOST_POINTS:
            keys = (keys * _MOST_POINTS).astype(int)
        places = np.unique(keys, return_inverse=True)[1]
        self.curves = curves
        self.points = np.r_[np.bincount(places, points[known]) / np.bincount(places), np.nan]
        self.classes = np.full(len(points), len(self.points) - 1, np.int32)
        self.classes[known] = places
        self._members = scipy.sparse.csr_array(
            (np.ones(len(places)), (places, np.flatnonzero(known))), (len(self.points) - 1, len(points))
        )

    def histograms(self, row_counts: Any) -> Any:
        return self._members @ row_counts

    def fit_to(self, histograms: Reals, steps: int = 8) -> LabelCurves:
        self.curves = replace(
            self.curves, parameters=FAMILIES[self.curves.family].fit(self.points[:-1], histograms, steps)
        )
        return self.curves

    def refit(self, fit: Fit, last: bool = False) -> None:
        self.fit_to(self.histograms(fit.row_topic_counts), 40 if last else 8)
        if self.curves.family != "uniform":
            fit.factors = self.curves.factors_at(self.points)
            fit.factor_classes = self.classes


def curves_of(model: TopicModel) -> LabelCurves | None:
    return next((one for one in model.influences if isinstance(one, LabelCurves)), None)


def curve_table(model: TopicModel) -> ExampleSet:
    curves = curves_of(model)
    return ExampleSet.of(model.topic_column() | (curves.table(model) if curves else {}))
