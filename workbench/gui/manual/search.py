"""Finding the sections of the manual that have all of some words."""

import math
import re
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from workbench.gui.manual.pages import Manual, Page, Section

_BEFORE, _AFTER = 15, 55
"""The characters of an excerpt around its hit."""


@dataclass(frozen=True)
class Found:
    address: str
    title: str
    excerpt: str
    score: float


def terms_of(query: str) -> list[str]:
    """Its words, and its phrases in quotation marks."""
    pairs = re.findall(r'["„“]([^"„“”]+)["“”]|(\S+)', query.lower())
    return [term for phrase, word in pairs if (term := " ".join((phrase or word).split()))]


def _excerpt(text: str, terms: list[str]) -> str:
    text = " ".join(text.split())
    first = min((place for term in terms if (place := text.lower().find(term)) >= 0), default=0)
    start = text.rfind(" ", 0, first - _BEFORE) + 1 if first > _BEFORE else 0
    excerpt = text[start : first + _AFTER]
    if first + _AFTER < len(text):
        excerpt = excerpt.rpartition(" ")[0] + " …"
    return f"… {excerpt}" if start else excerpt


def _found(page: "Page", section: "Section", terms: list[str]) -> Found | None:
    """The title of its page may hold some of the words, but not all."""
    title, text, above = section.title.lower(), section.text.lower(), page.title.lower()
    own = [term for term in terms if term in title or term in text]
    if not own or any(term not in above for term in terms if term not in own):
        return None
    is_parameter = page.operator is not None and section is not page.sections[0]
    score = sum(math.log1p(text.count(term)) for term in terms)
    score += 4 * sum(term in title for term in terms) + 2 * sum(term in above for term in terms)
    if title == " ".join(terms):
        score += 6
    excerpt = _excerpt(section.text, terms)
    return Found(section.address, page.heading(section), excerpt, score / 2 if is_parameter else score)


def search(manual: "Manual", terms: list[str]) -> list[Found]:
    """The best first. A word may be part of a longer one."""
    found = (_found(page, section, terms) for page in manual.pages.values() for section in page.sections)
    return sorted(filter(None, found), key=lambda one: -one.score)
