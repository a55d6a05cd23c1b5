"""The words of two periods or varieties, ranked by their change, with the senses and lines behind each."""

from dataclasses import dataclass
from typing import ClassVar

from workbench.data.example_set import ExampleSet
from workbench.data.result_types import Sheets, result_type
from workbench.data.tabled import Tabled
from workbench.wording import Message, counted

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
        if not changed:
            return Message("none of {words} differs more than chance allows", words=words)
        return Message("{changed:,} of {words} with p < 0.05", changed=changed, words=words)
