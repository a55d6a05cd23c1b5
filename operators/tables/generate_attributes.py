from dataclasses import replace
from typing import Any

from operators.shared.changes_table import ChangesTable, columns_of, with_table
from workbench.data.arranging import column_of
from workbench.data.attributes import REGULAR, Attribute, Kind
from workbench.data.example_set import ExampleSet
from workbench.data.expression_functions import Date, written
from workbench.data.expressions import parse_expression
from workbench.errors import UserError
from workbench.process import Boolean, Context, Pairs
from workbench.wording import Message, listed


def evaluated(examples: ExampleSet, text: str, context: Context) -> list[Any]:
    """The expression's value in each row."""
    expression = parse_expression(text)
    columns = []
    for name in expression.attributes:
        attribute, column = column_of(examples, name)
        values = column.to_pylist()
        columns.append([value and Date(value) for value in values] if attribute.kind is Kind.DATE else values)
    results: list[Any] = []
    try:
        for row in zip(*columns, range(len(examples)), strict=True):
            results.append(expression.evaluate(row))
            context.progress(len(results) / len(examples))
    except UserError as error:
        raise UserError("In row {row:,}: {error}", row=len(results) + 1, error=error) from None
    return results


def _typed(values: list[Any]) -> tuple[Kind, list[Any]]:
    types = set(map(type, values)) - {type(None)}
    for kind, allowed in ((Kind.INTEGER, {int}), (Kind.REAL, {int, float}), (Kind.DATE, {Date})):
        if types and types <= allowed:
            return kind, [float(value) if kind is Kind.REAL and value is not None else value for value in values]
    return Kind.NOMINAL, [None if value is None else written(value) for value in values]


class GenerateAttributes(ChangesTable):
    """Compute new attributes from the others.

    | Expression | Gives |
    |---|---|
    | `floor(year(date) / 10) * 10` | the decade |
    | `if(date < 1900, "early", "late")` | one of two values |
    | `lower(match) + " / " + genre` | joined text |
    | `[per million] / 1000` | a name with spaces stands in brackets |

    The manual lists all functions. A missing value, a division by zero or the logarithm of 0 gives a missing value.
    """

    key = "generate_attributes"
    title = "Generate Attributes"
    icon = "formula"
    keywords = "compute formula expression column calculate"

    function_descriptions = Pairs(
        columns=("name", "expression"), required=True, help="Each may use those above it, or replace an attribute."
    )
    keep_all = Boolean(True, help="Switch this off to keep only the new attributes and those with a role.")

    def check(self) -> None:
        for name, text in self.function_descriptions:
            if not name.strip():
                raise UserError("The expression {text} needs a name for its attribute.", text=text)
            parse_expression(text)

    def change(self, examples: ExampleSet) -> ExampleSet:
        for name, text in self.function_descriptions:
            kind, values = _typed(evaluated(examples, text, self.context))
            old = examples.attributes.get(name, Attribute(name, kind))
            new = replace(old, kind=old.kind if (old.kind, kind) == (Kind.TEXT, Kind.NOMINAL) else kind)
            if examples.is_concordance and name == "text":  # The hit's place holds only in the text as it was.
                examples = examples.without(["start", "end", "offset"])
            examples = with_table(examples, columns_of(examples.with_columns({new: values})))
        names = dict(self.function_descriptions)
        self.context.say(Message("made {names}", names=listed(names)))
        if self.keep_all:
            return examples
        regular = [name for name, one in examples.attributes.items() if one.role == REGULAR and name not in names]
        bare = examples if examples.vectors is None else replace(examples, vectors=None)
        return with_table(bare, columns_of(examples.without(regular)))
