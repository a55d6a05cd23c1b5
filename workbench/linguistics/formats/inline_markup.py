"""Tags in angle brackets, as corpora such as ICE have them in plain files."""

import html
import re
from collections.abc import Iterator

from workbench.linguistics.formats.excerpts import Excerpt, blank

_ATTRIBUTE = re.compile(r"([\w.:-]+)\s*=\s*(?:\"([^\"]*)\"|'([^']*)'|([^\s\"'<>]+))")
TAG = re.compile(r"<(?![\s=]|[\w.+-]+@|\w+://)(?:\"[^\"<\n]*\"|[^<>]){1,1000}+>|<=>")
_ONLY_IN_MARKUP = re.compile(r"</[\w&{\[-]+>|<(?<!<<)(?:[#,pP]|,,|\$[A-Z?]\w?)>|<ICE-|<\w+ \w+=[\"']")
_HEADER = re.compile(r"(?:(?:<\w[\w ]{0,30}[:= ][^<>@\n]{1,200}>\n+){2,}|<[A-Z]{3,}(?:-[A-Z\d.]+){2,}>\n)")
"""Lines of fields, as in COCOA, or a text's code."""
_ABOUT_THE_TEXT = re.compile(
    r"<(O|X|&|\+|unclear|(?i:header|teiHeader|metadata|meta|script|style))(?:\s[^<>]*)?>.{0,20000}?</\1>"
    r"|<!--.{0,20000}?-->",
    re.DOTALL,
)
DOCUMENT_TAG = re.compile(r"<(?:text|doc|document|article|file)(\s(?:\"[^\"<\n]*\"|[^<>]){1,2000}+)>", re.IGNORECASE)
SPEAKER_TAG = re.compile(r"<\$([A-Z?]\w?)>|<ICE-[^<>\n]{1,40}#[\d:]+:([A-Z]\w?)>")
_ENTITY = re.compile(r"&#?\w+;")
_FILLER = "\0"
_FILLED = re.compile(f"{_FILLER}+")
_TAGS_OF_BLOCKS = re.compile(r"</?(?:p|s|u|l|br|lb|div|td|li|h\d|head|title|#|,+)(?:\s[^<>]*)?/?>", re.IGNORECASE)


def attributes_in(tag: str) -> dict[str, str]:
    return {name: unescaped("".join(values)) for name, *values in _ATTRIBUTE.findall(tag)}


def has_markup(text: str) -> bool:
    """Angle brackets alone prove nothing: they also hold addresses, letters and what an editor has supplied."""
    opening = text[:100_000]
    found = _ONLY_IN_MARKUP.findall(opening)
    return bool(found) and (opening.startswith("<") or len(found) * 2000 >= len(opening))


def without_header(text: str) -> str:
    """Of the same length."""
    header = _HEADER.match(text)
    return blank(header) + text[header.end() :] if header else text


def blanked(text: str) -> str:
    """Of the same length, with a filler for each character of markup."""

    def filler(found: re.Match[str]) -> str:
        return re.sub(".", _FILLER, found[0])

    text = _TAGS_OF_BLOCKS.sub(lambda found: " " * len(found[0]), _ABOUT_THE_TEXT.sub(filler, text))
    return TAG.sub(filler, text)


def _character(entity: re.Match[str]) -> str:
    return html.unescape(entity[0])


def unescaped(text: str) -> str:
    """Only entities with their semicolon, so that `?a=1&copy=2` stays."""
    return _ENTITY.sub(_character, text)


def remove_markup(excerpt: Excerpt) -> None:
    """From an excerpt of a text that was `blanked`."""
    excerpt.replace(_FILLED, "")
    excerpt.replace(_ENTITY, _character)
    excerpt.close_gaps()


def items_between_markup(text: str) -> Iterator[re.Match[str]]:
    """The runs of visible characters in a text that was `blanked`."""
    return re.finditer(f"[^\\s{_FILLER}]+", text)
