"""What Generate Attributes and Filter Examples share: computing an expression on a table."""

from workbench.data.arranging import column_of
from workbench.data.attributes import Kind
from workbench.data.columns import whole
from workbench.data.example_set import ExampleSet
from workbench.data.expressions.parsing import parse_expression
from workbench.data.expressions.values import Rows, Values
from workbench.process import Boolean, Context


def pasting_parameter() -> Boolean:
    return Boolean(
        False,
        former=True,
        expert=True,
        help="Take a macro in an expression as code. Otherwise it is a text, and eval(%{name}) computes it.",
    )


def evaluated(examples: ExampleSet, text: str, missing_rule: str, context: Context) -> tuple[Values, Rows]:
    expression = parse_expression(text)
    found = (column_of(examples, name) for name in expression.attributes)
    columns = [Values(whole(column), attribute.kind is Kind.DATE) for attribute, column in found]
    rows = Rows(columns, len(examples), missing_rule, context.progress)
    return expression.evaluate(rows), rows
