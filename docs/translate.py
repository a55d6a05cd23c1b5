"""Brings workbench/translations/de.ts up to date with the sources, and compiles it.

A new text is marked unfinished, with the translation of a like one that has gone as a start. Finish it in
pyside6-linguist or in any editor, and run this again. Until then the window shows it in English.
"""

import ast
import re
import subprocess
import sysconfig
from collections.abc import Iterator
from difflib import get_close_matches
from functools import cache
from itertools import product
from pathlib import Path
from xml.etree import ElementTree as xml

from workbench.catalogues import CATALOGUES
from workbench.data.attributes import Kind
from workbench.data.result_types import RESULT_TYPES
from workbench.linguistics.models import topic_charts
from workbench.linguistics.models.latent_model import LatentModel
from workbench.process.operator import Root
from workbench.process.parameters import Choice, Pairs
from workbench.process.registry import operators
from workbench.process.saving import load
from workbench.wording import Section, counted

PROJECT = Path(__file__).parents[1]
CATALOGUE = CATALOGUES / "de.ts"
Text = tuple[Section, str, bool]
"""The last says whether it has a form for each number."""


def source_files() -> list[Path]:
    return sorted([*PROJECT.glob("workbench/**/*.py"), *PROJECT.glob("operators/**/*.py")])


@cache
def syntax_trees() -> dict[Path, ast.Module]:
    return {file: ast.parse(file.read_bytes()) for file in source_files()}


def name_of(node: ast.expr) -> str:
    """`say` for `context.say`."""
    if isinstance(node, ast.Attribute):
        return node.attr
    return node.id if isinstance(node, ast.Name) else ""


def calls() -> Iterator[tuple[Path, str, ast.Call]]:
    for file, tree in syntax_trees().items():
        yield from ((file, name_of(node.func), node) for node in ast.walk(tree) if isinstance(node, ast.Call))


@cache
def message_classes() -> set[str]:
    """`Message`, `UserError` and all that derive from them."""
    classes = [node for tree in syntax_trees().values() for node in ast.walk(tree) if isinstance(node, ast.ClassDef)]
    names = {"Message", "UserError"}
    while more := {one.name for one in classes if names.intersection(map(name_of, one.bases))} - names:
        names |= more
    return names


def alternatives(node: ast.expr) -> list[ast.expr]:
    """Both sides of `a if x else b` and of `a or b`, or else the expression itself."""
    if isinstance(node, ast.IfExp):
        return [*alternatives(node.body), *alternatives(node.orelse)]
    if isinstance(node, ast.BoolOp):
        return [one for value in node.values for one in alternatives(value)]
    return [node]


def strings_in(node: ast.expr) -> list[str]:
    return [one.value for one in alternatives(node) if isinstance(one, ast.Constant) and isinstance(one.value, str)]


def has_wording(template: str) -> bool:
    """Whether there is anything to translate besides its values: letters or quotation marks."""
    return any(sign.isalpha() or sign in "'“" for sign in re.sub(r"\{\w*(:[^{}]*|:\{\w+\})?\}", "", template))


def literals() -> Iterator[Text]:
    for file, name, call in calls():
        if name in ("tr", "later", "tr_count"):
            text = call.args[2 if name == "tr_count" else 0]
            if isinstance(text, ast.Constant):
                yield Section.WINDOW, str(text.value), name == "tr_count"
            elif not isinstance(text, ast.Name | ast.Attribute | ast.Subscript):
                raise ValueError(f"{file}:{call.lineno}: {name} needs a literal, or a text that `later` marks")
        elif name in message_classes() and call.args:
            yield from ((Section.MESSAGE, text, False) for text in strings_in(call.args[0]) if has_wording(text))
        elif name == "counted" and len(call.args) > 1:
            plurals = [
                text for node in (*call.args[2:], *(one.value for one in call.keywords)) for text in strings_in(node)
            ]
            for noun, number in product(strings_in(call.args[1]), (1, 2)):
                yield Section.MESSAGE, counted(number, noun, *plurals).template, False
        elif name == "declared" and call.args and name_of(call.args[0]) in Section.__members__:
            yield from ((Section[name_of(call.args[0])], text, False) for text in strings_in(call.args[1]))


def declared() -> Iterator[tuple[Section, str]]:
    for operator in (*operators().values(), Root):
        yield Section.TERM, operator.family()
        for text in (operator.help(), *(one.help for one in (*operator.inputs, *operator.outputs))):
            yield Section.HELP, text
        yield from ((Section.TERM, port.needs.name) for port in operator.inputs if port.needs)
        yield from ((Section.TERM, inside.title) for inside in operator.subprocesses)
        for parameter in operator.parameters:
            yield Section.HELP, parameter.help
            yield Section.LABEL, parameter.label
            if isinstance(parameter, Choice):
                yield from ((Section.CHOICE, choice) for choice in parameter.choices)
            elif isinstance(parameter, Pairs):
                yield from ((Section.LABEL, column) for column in parameter.columns)
    nouns = {kind.noun for kind in RESULT_TYPES.values() if issubclass(kind, LatentModel)}
    nouns |= {"result", *RESULT_TYPES}
    for term in (*Kind, *topic_charts.MEASURES, *nouns, *(f"{noun}s" for noun in nouns)):
        yield Section.TERM, str(term)
    for file in PROJECT.glob("processes/**/*.rmp"):
        for node in load(file).root.walk():
            for holder in (node, *node.subprocesses):
                yield from ((Section.NOTE, note.text) for note in holder.notes)


def texts() -> set[Text]:
    return {*literals(), *((context, text, False) for context, text in declared() if text)}


def translations(catalogue: Path) -> dict[Text, xml.Element]:
    return {
        (Section(part.findtext("name", "")), message.findtext("source", ""), "numerus" in message.attrib): translation
        for part in xml.parse(catalogue).iter("context")
        for message in part.iter("message")
        for translation in message.iter("translation")
    }


def update(catalogue: Path) -> list[str]:
    """Gives the texts that are unfinished."""
    known, wanted, unfinished = translations(catalogue), texts(), []
    root = xml.Element("TS", version="2.1", language=catalogue.stem, sourcelanguage="en")
    for context in Section:
        part = xml.SubElement(root, "context")
        xml.SubElement(part, "name").text = context.value
        gone = {key[1]: known[key].text for key in known.keys() - wanted if key[0] is context}
        for key in sorted(key for key in wanted if key[0] is context):
            _, source, counts = key
            message = xml.SubElement(part, "message", {"numerus": "yes"} if counts else {})
            xml.SubElement(message, "source").text = source
            if key not in known:
                known[key] = xml.Element("translation", type="unfinished")
                if counts:
                    known[key].extend(xml.Element("numerusform") for _ in range(2))
                else:
                    known[key].text = next((gone[old] for old in get_close_matches(source, gone)), None)
            message.append(known[key])
            if "type" in known[key].attrib:
                unfinished.append(source)
    xml.indent(root, "    ")
    head = '<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n'
    catalogue.write_text(head + xml.tostring(root, "unicode") + "\n", encoding="utf-8", newline="\n")
    return unfinished


def release(catalogue: Path, compiled: Path) -> None:
    program = Path(sysconfig.get_path("scripts")) / "pyside6-lrelease"
    subprocess.run([program, "-silent", "-nounfinished", catalogue, "-qm", compiled], check=True)


if __name__ == "__main__":
    for source in update(CATALOGUE):
        print(f"Unfinished: {source.splitlines()[0]}")
    release(CATALOGUE, CATALOGUE.with_suffix(".qm"))
