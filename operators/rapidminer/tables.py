"""RapidMiner's table operators from 9.9 on, which have other keys for the same work."""

from collections.abc import Mapping
from typing import ClassVar

from operators.shared.changes_table import ChangesTable, chosen_rows_output
from operators.tables.attributes import Rename, SelectAttributes, SetRole
from operators.tables.generate_attributes import GenerateAttributes
from operators.tables.rows import Sort
from workbench.data.example_set import ExampleSet
from workbench.errors import UserError
from workbench.process import TEXT, AttributeName, AttributeNames, Boolean, Choice, Input, Operator, Output, Pairs
from workbench.wording import listed

_FILTERS = {"all attributes": "all", "one attribute": "single", "a subset": "subset"}
_ORDERS = {"ascending": "increasing", "descending": "decreasing"}


class NewSelectAttributes(ChangesTable):
    """Keep some attributes, or drop them, as Select Attributes does."""

    key = "blending:select_attributes"
    title = "Select Attributes (9.9)"
    icon = SelectAttributes.icon
    in_palette = False

    type = Choice("include attributes", ("include attributes", "exclude attributes"), help="Keep or drop them.")
    attribute_filter_type = Choice("all attributes", tuple(_FILTERS), help="How the attributes are chosen.")
    select_attribute = AttributeName(
        "", required=True, when={"attribute_filter_type": ["one attribute"]}, help="The one."
    )
    select_subset = AttributeNames("", required=True, when={"attribute_filter_type": ["a subset"]}, help="Their names.")
    special = Boolean(
        False, key="also_apply_to_special_attributes_(id,_label..)", help="Choose among those with a role too."
    )

    def change(self, examples: ExampleSet) -> ExampleSet:
        return SelectAttributes(
            self.context,
            attribute_filter_type=_FILTERS[self.attribute_filter_type],
            attribute=self.select_attribute,
            attributes=self.select_subset,
            invert_selection=self.type == "exclude attributes",
            include_special_attributes=self.special,
        ).change(examples)


class NewSetRole(ChangesTable):
    """Give attributes their roles, as Set Role does."""

    key = "blending:set_role"
    title = "Set Role (9.9)"
    icon = SetRole.icon
    in_palette = False

    set_roles = Pairs(columns=("attribute", "role"), required=True, help="Each attribute with its role.")

    def change(self, examples: ExampleSet) -> ExampleSet:
        (name, role), *more = self.set_roles
        return SetRole(self.context, attribute_name=name, target_role=role, set_additional_roles=more).change(examples)


class NewRename(ChangesTable):
    """Give attributes other names, as Rename does."""

    key = "blending:rename"
    title = "Rename (9.9)"
    icon = Rename.icon
    in_palette = False

    names = Pairs(key="rename attributes", columns=("old name", "new name"), required=True, help="The changes.")

    def change(self, examples: ExampleSet) -> ExampleSet:
        (old, new), *more = self.names
        return Rename(self.context, old_name=old, new_name=new, rename_additional_attributes=more).change(examples)


class NewSort(ChangesTable):
    """Order the rows by several attributes, as Sort does by one."""

    key = "blending:sort"
    title = "Sort (9.9)"
    icon = Sort.icon
    in_palette = False
    keeps_attributes = True

    changed = chosen_rows_output()
    sort_by = Pairs(
        columns=("attribute", "order"), choices=tuple(_ORDERS), required=True, help="The first decides most."
    )

    def check(self) -> None:
        for _, order in self.sort_by:
            if order not in _ORDERS:
                raise UserError(
                    "'{text}' is not supported. The choices are {choices}.", text=order, choices=listed(_ORDERS)
                )

    def change(self, examples: ExampleSet) -> ExampleSet:
        for name, order in reversed(self.sort_by):
            examples = Sort(self.context, attribute_name=name, sorting_direction=_ORDERS[order]).change(examples)
        return examples


class GenerateColumns(Operator):
    """Compute new attributes from the others, as Generate Attributes does."""

    key = "blending:generate_columns"
    title = "Generate Attributes (9.9)"
    icon = GenerateAttributes.icon
    in_palette = False
    tolerates: ClassVar[Mapping[str, str | None]] = {"default_time_zone": None}

    table_input = Input(ExampleSet, help="The table.")
    table_output = Output(ExampleSet, like="table input", may=(TEXT,), help="The table with the new attributes.")
    original = Output(ExampleSet, like="table input", help="The table as it came in.")
    function_descriptions = GenerateAttributes.function_descriptions
    missing_values = GenerateAttributes.missing_values
    paste_macros = GenerateAttributes.paste_macros
    keep_all_columns = Boolean(True, help="Keep the other attributes too.")

    def _plain(self) -> GenerateAttributes:
        return GenerateAttributes(
            self.context,
            function_descriptions=self.function_descriptions,
            keep_all=self.keep_all_columns,
            missing_values=self.missing_values,
        )

    def check(self) -> None:
        self._plain().check()

    def run(self, table_input: ExampleSet) -> tuple[ExampleSet, ExampleSet]:
        return self._plain().change(table_input), table_input


class MaterializeData(ChangesTable):
    """Hand a table on as it is. RapidMiner copies it here, which no result depends on."""

    key = "materialize_data"
    title = "Materialize Data"
    in_palette = False
    keeps_attributes = True
    tolerates: ClassVar[Mapping[str, str | None]] = dict.fromkeys(["datamanagement", "data_management"])

    changed = chosen_rows_output()

    def change(self, examples: ExampleSet) -> ExampleSet:
        return examples
