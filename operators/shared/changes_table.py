"""What the table operators share: RapidMiner's ports, its way of choosing attributes, and keeping layers true."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar

from workbench.data.attributes import REGULAR, Attribute, Kind, attribute_set
from workbench.data.example_set import ExampleSet
from workbench.errors import UserError
from workbench.linguistics.corpus.remnants import with_remnants
from workbench.patterns import compile_pattern, fitting
from workbench.process import AttributeName, AttributeNames, Boolean, Choice, Input, Operator, Output, Pattern
from workbench.process.traits import TEXT

_TYPES = {
    "attribute_value": tuple(Kind),
    "nominal": (Kind.NOMINAL, Kind.TEXT),
    **dict.fromkeys(["polynominal", "binominal", "file_path"], (Kind.NOMINAL,)),
    "text": (Kind.TEXT,),
    "numeric": (Kind.INTEGER, Kind.REAL),
    "integer": (Kind.INTEGER,),
    "real": (Kind.REAL,),
    **dict.fromkeys(["date_time", "date", "time"], (Kind.DATE,)),
}


def changed_output(help: str) -> Output:
    return Output(ExampleSet, "example set output", like="example set input", may=(TEXT,), help=help)


def chosen_rows_output() -> Output:
    """For an operator that only chooses or orders rows."""
    return Output(ExampleSet, "example set output", like="example set input", help="The changed table.")


class ChangesTable(Operator):
    icon = "table"

    examples = Input(ExampleSet, "example set input", takes_corpus=True, help="The table.")
    changed = changed_output("The changed table.")
    original = Output(ExampleSet, like="example set input", help="The table as it came in.")

    def run(self, examples: ExampleSet) -> tuple[ExampleSet, ...]:
        return with_remnants(examples, self.change(examples)), examples

    def change(self, examples: ExampleSet) -> ExampleSet:
        raise NotImplementedError


def with_table(examples: ExampleSet, columns: Mapping[Attribute, Any]) -> ExampleSet:
    """With these columns in place of all others. Layers that point into the text go when that is another."""
    changed = ExampleSet.of(columns)
    before, after = (one.texts[:1] for one in (examples, changed))
    if not before or (after and examples.table[before[0].name].equals(changed.table[after[0].name])):
        return examples.with_table(changed.table)
    if examples.vectors is not None:
        raise UserError(
            "The word vectors belong to the text '{name}'. Change it before Process Documents.", name=before[0].name
        )
    return changed if after else replace(changed, kept_vectors=examples.kept_vectors)


def columns_of(examples: ExampleSet) -> dict[Attribute, Any]:
    return {attribute: examples.table[name] for name, attribute in examples.attributes.items()}


def _when(*kinds: str) -> dict[str, Sequence[str]]:
    return {"attribute_filter_type": kinds}


class SelectsAttributes(ChangesTable):
    tolerates: ClassVar[Mapping[str, str | None]] = dict.fromkeys(
        ["block_type", "use_block_type_exception", "except_block_type", "numeric_condition"]
    )

    attribute_filter_type = Choice(
        "all",
        ("all", "single", "subset", "regular_expression", "value_type", "no_missing_values"),
        help="How the attributes are chosen.",
    )
    attribute = AttributeName("", required=True, when=_when("single"), help="The attribute.")
    attributes = AttributeNames(
        "", required=True, example="date|genre", when=_when("subset"), help="Names, with | between them."
    )
    regular_expression = Pattern("", required=True, when=_when("regular_expression"), help="What whole names must fit.")
    use_except_expression = Boolean(False, expert=True, when=_when("regular_expression"), help="Make exceptions.")
    except_regular_expression = Pattern("", expert=True, when={"use_except_expression": [True]}, help="The exceptions.")
    value_type = Choice("attribute_value", tuple(_TYPES), when=_when("value_type"), help="The type to choose.")
    use_value_type_exception = Boolean(False, expert=True, when=_when("value_type"), help="Make an exception.")
    except_value_type = Choice(
        "time", tuple(_TYPES), expert=True, when={"use_value_type_exception": [True]}, help="The type to pass over."
    )
    invert_selection = Boolean(False, help="Choose all others instead.")
    include_special_attributes = Boolean(
        False, help="Also choose among the attributes with a role, such as id and text."
    )

    def chosen(self, examples: ExampleSet, words: Sequence[str] = ()) -> list[bool]:
        """For each attribute, and then for each of these words, whether it passes the filter."""
        attributes = [*examples.attributes.values(), *(Attribute(word, Kind.REAL) for word in words)]
        names, how = [one.name for one in attributes], self.attribute_filter_type
        passes = [True] * len(names)
        if how in ("single", "subset"):
            asked = [self.attribute] if how == "single" else attribute_set(self.attributes, set(names))
            wanted = {name if name in words else examples.attribute(name).name for name in asked}
            of_words = wanted - examples.attributes.keys()  # The column `title` is not the word.
            passes = [name in wanted for name in examples.attributes] + [word in of_words for word in words]
        elif how == "regular_expression":
            exception = self.except_regular_expression if self.use_except_expression else "(?!)"
            found = (fitting(compile_pattern(one), names, whole=True) for one in (self.regular_expression, exception))
            passes = [fits and not excepted for fits, excepted in zip(*found, strict=True)]
        elif how == "value_type":
            kinds = set(_TYPES[self.value_type])
            if self.use_value_type_exception:
                kinds -= set(_TYPES[self.except_value_type])
            passes = [one.kind in kinds for one in attributes]
        elif how == "no_missing_values":
            passes = [name not in examples or not examples.table[name].null_count for name in names]
        return [one != self.invert_selection for one in passes]

    def is_subject(self, attribute: Attribute) -> bool:
        return self.include_special_attributes or attribute.role == REGULAR

    def selected(self, examples: ExampleSet) -> list[Attribute]:
        pairs = zip(examples.attributes.values(), self.chosen(examples), strict=True)
        return [attribute for attribute, passes in pairs if passes and self.is_subject(attribute)]
