"""The words of two periods or varieties, ranked by their change, with the senses and lines behind each."""

from dataclasses import dataclass
from typing import ClassVar

import numpy as np
import pyarrow.compute as pc

from workbench.charts.chart import Chart
from workbench.charts.plot import Mark
from workbench.data.example_set import ExampleSet
from workbench.data.result_types import Sheets, result_type
from workbench.data.tabled import Tabled
from workbench.data.tokens import Whole
from workbench.kernels.intervals import dispersion, mean_interval
from workbench.linguistics.corpus.units import documents_of
from workbench.wording import Message, counted, listed

EARLIER, LATER = SIDES = ("earlier", "later")
LEVEL = 0.05


@result_type("meaning change")
@dataclass(frozen=True, eq=False)
class ChangeModel(Tabled):
    colour: ClassVar[str] = "#d9822b"
    view: ClassVar[str] = "workbench.gui.views.senses.change:ChangeView"

    ranking: ExampleSet
    senses: ExampleSet
    """Each `word` and `sense`, with its lines on either side."""
    lines: ExampleSet
    """A concordance, with each line's `word`, `side` and `sense`."""

    def sheets(self) -> Sheets:
        return {Message("Words"): self.ranking, Message("Senses"): self.senses, Message("Lines"): self.lines}

    def describe(self) -> str:
        tested = [p for p in self.ranking.values("p") if p is not None]
        changed, words = sum(p < LEVEL for p in tested), counted(len(tested) or len(self.ranking), "word")
        if not tested:
            return Message("{words} ranked, but not tested against chance", words=words)
        if not changed:
            return Message("none of {words} differs more than chance allows", words=words)
        return Message("{changed:,} of {words} with p < 0.05", changed=changed, words=words)

    def remarks(self) -> list[Message]:
        """Why some words have no `change` or no `p`."""
        rows = self.ranking.table.to_pylist()
        remarks = []
        if rare := [row["word"] for row in rows if row["change"] is None]:
            remarks.append(Message("too few lines: {words}", words=listed(rare, 3)))
        if untested := sum(row["change"] is not None and row["p"] is None for row in rows):
            words = counted(untested, "word")
            remarks.append(Message("no p for {words}, which would take more documents or authors", words=words))
        return remarks

    def rows_of(self, word: str, side: str) -> Whole:
        table = self.lines.table
        return np.flatnonzero(pc.and_(pc.equal(table["word"], word), pc.equal(table["side"], side)).to_numpy())

    def shares(self, word: str) -> Chart:
        """Of its senses on either side."""
        senses = [one for one in self.senses.table.to_pylist() if one["word"] == word]
        of_line, documents, marks = self.lines.table["sense"].to_numpy(), documents_of(self.lines), []
        sides = np.full(len(of_line), -1)
        for place, side in enumerate(SIDES):
            sides[self.rows_of(word, side)] = place
        is_sense = 1.0 * (of_line[:, None] == [one["sense"] for one in senses])
        dispersed = dispersion(is_sense, np.ones(len(sides)), documents, sides) if senses else 0
        for colour, (side, series) in enumerate(zip(SIDES, (Message("earlier"), Message("later")), strict=True)):
            rows = self.rows_of(word, side)
            for one in senses if len(rows) else ():
                words = ", ".join(filter(None, ((one["patterns"] or "").partition(", ")[0], one["collocates"])))
                values = 1.0 * (of_line[rows] == one["sense"])
                low, high = mean_interval(values, documents[rows], True, dispersed)
                mark: Mark = {"label": f"{one['sense']}: {words}" if words else str(one["sense"]), "series": series}
                mark |= {"value": values.mean(), "low": low, "high": high, "lines": int(values.sum())}
                marks.append(mark | {"colour": colour, "topic": one["sense"]})
        label = Message("{measure}, with 95% interval", measure=Message("Share of lines"))
        return Chart.of("bars", marks, value_label=label, percent=True)
