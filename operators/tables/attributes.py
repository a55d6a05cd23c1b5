"""The operators that choose, retype and rename attributes."""

from collections import Counter
from dataclasses import replace

from operators.shared.changes_table import ChangesTable, SelectsAttributes, columns_of, with_table
from workbench.data.attributes import REGULAR, TEXT_ROLE, Attribute, Kind
from workbench.data.example_set import ExampleSet
from workbench.data.word_vectors import with_vocabulary
from workbench.errors import UserError
from workbench.linguistics.models.features import latent_attributes
from workbench.process import AttributeName, Pairs, Text
from workbench.wording import Message, counted, joined, listed


class SelectAttributes(SelectsAttributes):
    """Keep some attributes and drop the others.

    Attributes with a role, such as the id and the text, stay unless they are included in the choice. The words of word
    vectors count as attributes; the text stays as long as any word does.
    """

    key = "select_attributes"
    title = "Select Attributes"
    icon = "columns"
    keywords = "columns drop remove keep"

    def change(self, examples: ExampleSet) -> ExampleSet:
        vocabulary = examples.vectors.vocabulary if examples.vectors else ()
        passes = self.chosen(examples, vocabulary)
        words = [word for word, kept in zip(vocabulary, passes[len(examples.attributes) :], strict=True) if kept]
        kept = {
            attribute: values
            for (attribute, values), own in zip(columns_of(examples).items(), passes, strict=False)
            if own
            or not (self.is_subject(attribute) or self._drops_by_name(attribute))
            or (words and attribute in examples.texts)
        }
        if not kept:
            raise UserError("No attribute is left.")
        self.context.say(
            Message(
                "kept {count:,} of {attributes}",
                count=len(kept) + len(words),
                attributes=counted(len(passes), "attribute"),
            )
        )
        vectors = with_vocabulary(examples.vectors, words) if examples.vectors and words else None
        if examples.kept_vectors and not all(one in kept for one in latent_attributes(examples)):
            examples = replace(examples, kept_vectors=None)  # Who chooses among factors wants to learn from these.
        return with_table(
            examples if vectors is None and examples.vectors is None else replace(examples, vectors=vectors), kept
        )

    def _drops_by_name(self, attribute: Attribute) -> bool:
        """The role text is often a reader's guess, which the user's word outweighs."""
        is_named = self.invert_selection and self.attribute_filter_type in ("single", "subset")
        return is_named and attribute.role == TEXT_ROLE


class NominalToText(SelectsAttributes):
    """Declare nominal attributes to be text, so that Process Documents reads them."""

    key = "nominal_to_text"
    title = "Nominal to Text"
    icon = "retype"
    keywords = "type convert"

    def change(self, examples: ExampleSet) -> ExampleSet:
        chosen = [one for one in self.selected(examples) if one.kind is Kind.NOMINAL]
        changes = {one: replace(one, kind=Kind.TEXT) for one in chosen}
        old = examples.with_role(TEXT_ROLE)
        if old and chosen and self.attribute_filter_type != "all":  # The user's word outweighs a reader's guess.
            also = self.chosen(examples)[list(examples.attributes).index(old.name)]
            changes[old] = replace(old, role=REGULAR, kind=Kind.TEXT if also else Kind.NOMINAL)
        columns = {changes.get(attribute, attribute): values for attribute, values in columns_of(examples).items()}
        changed = with_table(examples, columns)
        if changed.texts:
            self.context.say(Message("the text is in {names}", names=listed(one.name for one in changed.texts)))
        else:
            self.context.say(Message("the text is in no attribute"))
        return changed


def _role(written: str) -> str:
    """In confidence_Yes, the class keeps its letter case."""
    role = written.strip()
    return role if role.startswith("confidence_") else role.lower() or REGULAR


class SetRole(ChangesTable):
    """Give an attribute a special job, such as being the label that a model learns from.

    Each role but regular belongs to one attribute. The one that had it before becomes regular.
    """

    key = "set_role"
    title = "Set Role"
    icon = "tag"
    keywords = "label id weight"

    attribute_name = AttributeName("", required=True, aliases=("name",), help="The attribute.")
    target_role = Text(
        REGULAR, preset="label", required=True, help="regular, id, label, text, weight or any other name."
    )
    set_additional_roles = Pairs(columns=("attribute", "role"), help="Further attributes with their roles.")

    def change(self, examples: ExampleSet) -> ExampleSet:
        attributes = dict(examples.attributes)
        changes = []
        for name, written in ((self.attribute_name, self.target_role), *self.set_additional_roles):
            attribute, role = examples.attribute(name), _role(written)
            attributes |= {other: replace(one, role=REGULAR) for other, one in attributes.items() if one.role == role}
            attributes[attribute.name] = replace(
                attribute, role=role, kind=Kind.TEXT if role == TEXT_ROLE else attribute.kind
            )
            changes.append(Message("'{attribute}' is {role}", attribute=attribute.name, role=role))
        self.context.say(joined("; ", changes))
        return with_table(examples, {attribute: examples.table[name] for name, attribute in attributes.items()})


class Rename(ChangesTable):
    """Give attributes other names.

    The names *date*, *genre*, *author*, *title*, *document* and *language* are the ones that views and models look for.
    """

    key = "rename"
    title = "Rename"
    icon = "annotate"
    keywords = "attribute column name"

    old_name = AttributeName("", required=True, help="The attribute.")
    new_name = Text("", required=True, help="What it is to be called.")
    rename_additional_attributes = Pairs(columns=("old name", "new name"), help="Further attributes.")

    def change(self, examples: ExampleSet) -> ExampleSet:
        pairs = ((self.old_name, self.new_name), *self.rename_additional_attributes)
        new: dict[str, str] = {}
        for old, name in pairs:
            new[self._first_name(examples, old, new)] = name.strip() or old
        for name, times in Counter(new.get(name, name) for name in examples.attributes).items():
            if times > 1:
                raise UserError("Two attributes would be called '{name}'.", name=name)
        changes = (Message("'{old}' is now '{new}'", old=old, new=name) for old, name in new.items())
        self.context.say(joined("; ", changes))
        columns = columns_of(examples).items()
        return with_table(examples, {replace(one, name=new.get(one.name, one.name)): values for one, values in columns})

    def _first_name(self, examples: ExampleSet, name: str, new: dict[str, str]) -> str:
        """A pair may go on from a name that an earlier pair gave, unless an attribute still has that name."""
        given = [first for first, own in new.items() if own == name]
        return given[0] if given and (name in new or name not in examples) else examples.attribute(name).name
