"""What users read must reach the window as a message with a literal template, or it cannot be translated."""

import ast
import re

import pytest
from catalogue import SCRIPT, collected, texts_of, untranslatable, untranslatable_in
from support import bank_model, call

from workbench.engine.scheduler import Run
from workbench.files import shipped
from workbench.process.registry import operators
from workbench.process.saving import load
from workbench.wording import Message, Section, counted, declared, joined, listed

TEXT_METHODS = {"join", "format", "strip", "rstrip", "capitalize", "lower", "replace"}


def place(file, node):
    return f"{file.relative_to(SCRIPT['PROJECT']).as_posix()}:{node.lineno}"


def is_built(node):
    """Whether it makes plain text of its parts."""
    if isinstance(node, ast.Call):
        return isinstance(node.func, ast.Attribute) and node.func.attr in TEXT_METHODS
    return isinstance(node, ast.JoinedStr | ast.BinOp)


def loses_its_template(name, call):
    if name == "counted":
        nouns = [one for node in call.args[1:] for one in SCRIPT["alternatives"](node)]
        return not all(isinstance(noun, ast.Constant) for noun in nouns)
    is_summary = name == "say" and ast.unparse(call.func).endswith("context.say")
    if not (call.args and (is_summary or name in SCRIPT["message_classes"]())):
        return False
    if is_summary and any(SCRIPT["strings_in"](call.args[0])):
        return True
    return any(map(is_built, SCRIPT["alternatives"](call.args[0])))


def test_every_template_is_a_literal():
    found = [
        place(file, call)
        for file, name, call in SCRIPT["calls"]()
        if file.name != "wording.py" and loses_its_template(name, call)
    ]
    assert found == []


@pytest.mark.parametrize(
    ("code", "loses"),
    [
        ('UserError("{file} is empty.", file=name)', False),
        ('UserError(f"{name} is empty.")', True),
        ('Message("Empty." if empty else "Full: " + name)', True),
        ('context.say(joined("; ", parts))', False),
        ('context.say("; ".join(parts))', True),
        ('self.context.say("Done.")', True),
        ('counted(n, "entry", "entries")', False),
        ("counted(n, noun)", True),
    ],
)
def test_a_lost_template_is_recognised(code, loses):
    call = ast.parse(code, mode="eval").body
    assert loses_its_template(SCRIPT["name_of"](call.func), call) == loses


def is_truth(node):
    if isinstance(node, ast.Call):
        node = node.func
    if isinstance(node, ast.UnaryOp):
        return isinstance(node.op, ast.Not)
    named = re.fullmatch(r"bool|any|all|isinstance|startswith|endswith|_?(is|has)[_A-Z]\w+", SCRIPT["name_of"](node))
    return bool(named) or isinstance(node, ast.Compare | ast.BoolOp)


def is_product_of_text_and_truth(node):
    """A word is never repeated for its own sake, so any product of one counts."""
    if not (isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mult)):
        return False
    for one, other in ((node.left, node.right), (node.right, node.left)):
        texts = SCRIPT["strings_in"](one)
        if isinstance(one, ast.JoinedStr) or any(re.search(r"\w\w", text) for text in texts):
            return True
        if (texts or isinstance(one, ast.List | ast.Tuple)) and is_truth(other):
            return True
        if isinstance(one, ast.Call) and SCRIPT["name_of"](one.func) == "bool":
            return True
    return False


def test_no_text_is_multiplied_by_a_truth():
    trees = SCRIPT["syntax_trees"]().items()
    assert [
        place(file, node) for file, tree in trees for node in ast.walk(tree) if is_product_of_text_and_truth(node)
    ] == []


def test_products_of_text_and_truth_are_recognised():
    def found(code):
        return is_product_of_text_and_truth(ast.parse(code, mode="eval").body)

    assert all(map(found, ['"s" * (n != 1)', '" more" * flag', "[a] * self.is_signed", "name * bool(x)"]))
    assert not any(map(found, ['" " * depth', "[None] * len(rows)", "weights * (counts > 0)"]))


def test_what_the_window_could_not_translate_is_recognised():
    rows = Message("Left out: {lines}.", lines=counted(2, "line"))
    assert (
        untranslatable(joined("; ", [rows, listed(["the river"]), declared(Section.TERM, "topic")]), "the river") == []
    )
    assert untranslatable(rows + " More.") == ["Left out: 2 lines. More."]
    assert untranslatable(Message("Left out: {lines}.", lines="2 lines")) == ["2 lines"]
    assert untranslatable(joined(" + ", ["2,446", Message("{n:,}", n=3118)])) == ["2,446"]
    assert untranslatable(Message("In no catalogue.")) == ["In no catalogue."]


@pytest.mark.parametrize("name", ["word_senses", "lessons/1_concordances"])
def test_all_that_an_example_says_can_be_translated(name):
    run = Run(load(shipped("processes") / f"{name}.rmp"))
    assert untranslatable_in(run, run.execute()) == []


@pytest.mark.parametrize(
    ("key", "parameters"),
    [
        ("top_words", {}),
        ("topics_over_time", {}),
        ("topics_over_time", {"layout": "one panel a topic", "measure": "number of lines"}),
        ("topics_by_group", {}),
    ],
)
def test_the_charts_of_a_model_can_be_translated(key, parameters):
    chart = call(f"corpus:{key}", bank_model(number_of_topics=12), **parameters)
    assert [one for text in texts_of(chart) for one in untranslatable(text)] == []


PARAMETERS = [one for operator in operators().values() for one in operator.parameters]
LABELS = {one.label for one in PARAMETERS}
KEYS = {name for one in PARAMETERS for name in (one.key, one.attribute, *one.aliases) if "_" in name}
KEYS |= {one.key.replace("_", " ") for one in PARAMETERS if one.title and "_" in one.key}
KEYS -= {choice for one in PARAMETERS for choice in getattr(one, "choices", ())}


def other_names(text):
    """Of parameters that the form calls otherwise. An attribute or a sweep may have such a name of its own."""
    text = re.sub(r"\{[^}]*\}|`[^`]*`|attribute '\w+'|\w+\.\w+", "", text)
    return [name for name in KEYS if name in text and re.search(rf"\b{re.escape(name)}\b", text)]


def fields_to_set(text):
    return re.findall(r"(?:[Ss]et|[Ss]witch o(?:n|ff)|[Rr]aise|[Ll]ower|under|parameter)(?: the)? '([^'{]+)'", text)


def unknown_fields(text):
    return [name for name in fields_to_set(text) if name not in LABELS]


def test_messages_and_help_call_parameters_as_the_forms_do():
    assert sorted(other_names("Set parameter string, or prune_method.")) == ["parameter string", "prune_method"]
    assert unknown_fields("Raise 'most cheese'.") == ["most cheese"]
    texts = [text for section, text in collected() if section not in (Section.LABEL, Section.CHOICE)]
    assert [(text, wrong) for text in texts if (wrong := other_names(text) + unknown_fields(text))] == []


def test_german_messages_call_parameters_as_the_german_forms_do():
    catalogue = SCRIPT["translations"](SCRIPT["CATALOGUE"])
    german = {(section, text): one.text for (section, text, _), one in catalogue.items() if not one.get("type")}
    labels = {text: translation for (section, text), translation in german.items() if section is Section.LABEL}
    named = [
        (labels[name], translation)
        for (section, text), translation in german.items()
        for name in [*fields_to_set(text), *re.findall(r"'(\w+ [\w ]+)'", text)]
        if section in (Section.MESSAGE, Section.HELP) and name in labels
    ]
    assert len(named) > 30
    assert [pair for pair in named if pair[0] not in pair[1]] == []
