from collections.abc import Mapping
from dataclasses import replace
from typing import ClassVar

from operators.shared.changes_table import ChangesTable, columns_of, with_table
from operators.tables.computing import evaluated, pasting_parameter
from workbench.data.attributes import REGULAR, Attribute, Kind
from workbench.data.example_set import ExampleSet
from workbench.data.expressions.parsing import parse_expression
from workbench.data.expressions.values import AS_IN_RAPIDMINER, DIFFER, MISSING_RULES, STAY_MISSING
from workbench.errors import UserError
from workbench.process import Boolean, Choice, Pairs
from workbench.wording import Message, joined, listed

_LOST = Message("the text has changed, so its tokens, lemmas and tags are gone")


class GenerateAttributes(ChangesTable):
    """Compute new attributes from the others.

    | Expression | Gives |
    |---|---|
    | `floor(year(date) / 10) * 10` | the decade |
    | `if(date < 1900, "early", "late")` | one of two values |
    | `lower(match) + " / " + genre` | joined text |
    | `[per million] / 1000` | a name with spaces stands in brackets |

    The manual lists all functions. Arithmetic on a missing value, a division by zero or the logarithm of 0 gives a
    missing value.
    """

    key = "generate_attributes"
    title = "Generate Attributes"
    icon = "formula"
    tolerates: ClassVar[Mapping[str, str | None]] = {"use_standard_constants": None}
    keywords = "compute formula expression column calculate"

    function_descriptions = Pairs(
        columns=("name", "expression"),
        required=True,
        is_expression=True,
        help="Each may use those above it, or replace an attribute.",
    )
    keep_all = Boolean(True, help="Switch this off to keep only the new attributes and those with a role.")
    missing_values = Choice(
        AS_IN_RAPIDMINER,
        MISSING_RULES,
        preset=DIFFER,
        former=STAY_MISSING,
        expert=True,
        help="With 'differ from all', a missing value is unequal to any other, and empty in joined text. RapidMiner "
        "also takes it to be neither smaller nor larger, which calls an undated row late in the example above.",
    )
    paste_macros = pasting_parameter()

    def check(self) -> None:
        for name, text in self.function_descriptions:
            if not name.strip():
                raise UserError("The expression {text} needs a name for its attribute.", text=text)
            parse_expression(text)

    def change(self, examples: ExampleSet) -> ExampleSet:
        had_tokens = examples.has_tokens
        for name, text in self.function_descriptions:
            found = evaluated(examples, text, self.missing_values, self.context)[0]
            kind, values = found.as_attribute(len(examples))
            old = examples.attributes.get(name, Attribute(name, kind))
            new = replace(old, kind=old.kind if (old.kind, kind) == (Kind.TEXT, Kind.NOMINAL) else kind)
            if found.is_truth:
                new = replace(new, second_value="true")
            if examples.is_concordance and name == "text":  # The hit's place holds only in the text as it was.
                examples = examples.without(["start", "end", "offset"])
            examples = with_table(examples, columns_of(examples.with_columns({new: values})))
        names = dict(self.function_descriptions)
        self.context.say(
            joined(
                "; ",
                [Message("made {names}", names=listed(names)), _LOST if had_tokens and not examples.has_tokens else ""],
            )
        )
        if self.keep_all:
            return examples
        regular = [name for name, one in examples.attributes.items() if one.role == REGULAR and name not in names]
        bare = examples if examples.vectors is None else replace(examples, vectors=None)
        return with_table(bare, columns_of(examples.without(regular)))
