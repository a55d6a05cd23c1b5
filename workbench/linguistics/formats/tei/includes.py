"""XInclude, within the files of the corpus."""

from lxml import etree

from workbench.errors import UserError
from workbench.linguistics.formats.collection import Member
from workbench.linguistics.formats.decoding import decode
from workbench.linguistics.formats.markup import parse_xml
from workbench.linguistics.formats.tei.elements import Element, identifier

INCLUDE = "{http://www.w3.org/2001/XInclude}include"
MOST_USES = 100
"""How often one file may be included, which ends circles and files that multiply each other."""


class Includes:
    def __init__(self) -> None:
        self._uses: dict[str, int] = {}

    def member(self, includer: Member, include: Element) -> Member:
        href = include.get("href", "")
        member = includer.beside(includer.path_to(href))
        where = {"line": include.sourceline, "file": includer.name, "href": href}
        if member is None:
            raise UserError(
                "In line {line}, {file} includes '{href}', which is not among the files in or below the corpus's "
                "folder.",
                **where,
            )
        self._uses[member.name] = self._uses.get(member.name, 0) + 1
        if self._uses[member.name] > MOST_USES:
            raise UserError(
                "In line {line}, {file} includes '{href}' more than {most} times, or in a circle.",
                most=MOST_USES,
                **where,
            )
        return member

    def expanded(self, includer: Member, element: Element) -> Element:
        """The element with all that it includes, or what it stands for if it is an include itself."""
        if element.tag != INCLUDE:
            for include in list(element.iter(INCLUDE)):
                content, parent = self.expanded(includer, include), include.getparent()
                content.tail = include.tail
                assert parent is not None
                parent.replace(include, content)
            return element
        if "://" in element.get("href", "") and len(fallback := element.findall("{*}fallback")):
            return self.expanded(includer, fallback[0])
        member = self.member(includer, element)
        if element.get("parse") == "text":
            text = etree.Element("seg")
            text.text = "".join(char for char in decode(member.read(), member.name) if char >= " " or char == "\n")
            return text
        root = parse_xml(member.read(), member.name)
        if pointer := element.get("xpointer"):
            found = next((part for part in root.iter() if identifier(part) == pointer), None)
            if found is None:
                raise UserError(
                    "{member} has no element with the id '{pointer}', which {includer} includes.",
                    member=member.name,
                    pointer=pointer,
                    includer=includer.name,
                )
            root = found
        return self.expanded(member, root)
