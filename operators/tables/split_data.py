from collections.abc import Mapping
from typing import Any

import numpy as np

from operators.shared.holds_out import HoldsOut, remark_on_split_units, remarks_on_authors
from workbench.data.example_set import ExampleSet
from workbench.errors import UserError
from workbench.linguistics.corpus.concordance import as_sample
from workbench.linguistics.models.features import with_second_class
from workbench.process import Input, Numbers, Output
from workbench.wording import Message, joined


class SplitData(HoldsOut):
    """Split the rows into parts, such as one to fit a model on and one to test it.

    The rows keep their order, tokens and word vectors. The rows of one document stay together, so the parts come as
    close to the ratios as whole documents allow.
    """

    key = "split_data"
    other_keys = ("blending:split_data",)
    title = "Split Data"
    icon = "split"
    keywords = "train test hold out partition"
    keeps_attributes = True

    example_set = Input(ExampleSet, help="The rows to split.")
    partition = Output(ExampleSet, growing=True, like="example set", help="One part for each ratio.")
    partitions = Numbers((0.8, 0.2), item="ratio", help="The size of each part, relative to the others.")

    @classmethod
    def port_count(cls, written: Mapping[str, Any]) -> int:
        try:
            return len(cls.partitions.read(written["partitions"]))
        except (KeyError, UserError):
            return len(cls.partitions.default)

    def run(self, example_set: ExampleSet) -> list[ExampleSet]:
        example_set = with_second_class(example_set)
        groups = self.groups(example_set)
        parts = self.deal(example_set, self.partitions, groups)
        split = [as_sample(example_set.take(np.flatnonzero(parts == part))) for part in range(len(self.partitions))]
        sizes = Message("{sizes} rows", sizes=" + ".join(f"{len(part):,}" for part in split))
        authors = self.authors(example_set)
        units = (
            self.remarks_on_sources(example_set, groups)
            if authors is None
            else remarks_on_authors(example_set, authors)
        )
        self.context.say(joined("; ", [sizes, *units, remark_on_split_units(example_set, parts)]))
        return split
