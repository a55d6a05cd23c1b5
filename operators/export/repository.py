"""Keeping results in files of their own."""

from functools import partial

from workbench.data.result_types import Result
from workbench.data.stored_file import SUFFIX, read_result, write_result
from workbench.process import Destination, File, Input, Operator, Output
from workbench.wording import Message


class Store(Operator):
    """Keep any result in a file, for Retrieve. A model takes its lines along, and later versions can read it."""

    key = "store"
    title = "Store"
    icon = "store"
    keywords = "save keep model repository"
    has_effect = True
    keeps_attributes = True

    value = Input(Result, "input", help="What is to be kept.")
    through = Output(Result, like="input", help="The same.")
    repository_entry = Destination(
        suffixes=(SUFFIX,), implied_suffix=True, is_read_back=True, title="file", help="The file. Its ending is added."
    )

    def run(self, value: Result) -> Result:
        self.context.write(self.repository_entry, partial(write_result, value))
        self.context.say(Message("kept {size} in {file}", size=value.describe(), file=self.repository_entry.name))
        return value


class Retrieve(Operator):
    """Read a result that Store has kept. RapidMiner's own repositories cannot be read: export their data as CSV."""

    key = "retrieve"
    title = "Retrieve"
    icon = "store"
    keywords = "load open model repository"

    output = Output(Result, help="What was kept.")
    repository_entry = File(suffixes=(SUFFIX,), implied_suffix=True, title="file", help="The file.")

    def run(self) -> Result:
        return read_result(self.repository_entry)
