"""Small questions about elements, whatever their namespace."""

from collections.abc import Iterator
from functools import cache

from lxml import etree

Element = etree._Element
XML_ID, XML_LANG = "{http://www.w3.org/XML/1998/namespace}id", "{http://www.w3.org/XML/1998/namespace}lang"


@cache
def local_name(tag: object) -> str:
    return tag.rpartition("}")[2] if isinstance(tag, str) else ""


def name_of(element: Element) -> str:
    """Without the namespace; empty for what is no element."""
    return local_name(element.tag)


def text_in(element: Element) -> str:
    return "".join(map(str, element.itertext())) if len(element) else element.text or ""


def below(element: Element, *names: str) -> Iterator[Element]:
    return element.iter(*(f"{{*}}{name}" for name in names))


def within(element: Element, *names: str) -> bool:
    return any(name_of(ancestor) in names for ancestor in element.iterancestors())


def identifier(element: Element) -> str:
    return element.get(XML_ID) or element.get("id") or ""
