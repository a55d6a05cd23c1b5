"""The elements `w` and `pc`. Most are repeated letter by letter, so each different one is looked at once."""

import re
from dataclasses import dataclass

from lxml import etree

from workbench.linguistics.formats.passages import CLINGS_RIGHT, Label, clings_left
from workbench.linguistics.formats.tei.elements import Element, name_of, text_in
from workbench.linguistics.formats.tei.marked_text import HYPHENS, TOKEN, TOKEN_END
from workbench.linguistics.formats.tei.token_labels import labels_of

INDENTATION = " \t\r\n"
_QUOTES = frozenset('"„“”«»')
# These two rely on how lxml writes XML: with double quotes, and with no < or > but those of tags.
_ELEMENT = re.compile(r"<[^/][^<]*+(?:</[^<]*+)?")
"""Its start tag and text, and if it has no children, also its end tag and tail."""
_ID = re.compile(r'id="(?<=[ :]id=")[^"<>]*+"(?=[^<>]*+>)')
_MOST_KNOWN = 100_000


@dataclass(eq=False, slots=True)
class WrittenToken:
    form: str
    labels: list[Label]
    """One for each of its words."""
    tail: str
    marked: str
    """Its form between the marks of a token."""
    clings: bool = False
    """To the token before it."""
    glues: bool = False
    """Whether the next token clings to it."""
    opens: bool = False
    is_quote: bool = False


def written_token(element: Element) -> WrittenToken:
    """Files with token markup space their tokens in every way, so it says what is needed to set the spaces anew."""
    form, join = text_in(element).strip(), element.get("join")
    inner = [child for child in element if name_of(child) == "w"] if len(element) else []
    return WrittenToken(
        form,
        labels_of(element, inner),
        element.tail or "",
        TOKEN + form + TOKEN_END,
        join in ("left", "both") or (bool(form) and clings_left(form)),
        join in ("right", "both"),
        form in CLINGS_RIGHT,
        form in _QUOTES,
    )


def spaced_token(element: Element) -> WrittenToken:
    """As in the BNC, whose tokens hold the spaces that follow them."""
    written = text_in(element)
    form, space = written.strip(), " " if written[-1:].isspace() else ""
    return WrittenToken(form, labels_of(element, []), element.tail or "", TOKEN + form + TOKEN_END + space)


class PlainTokens:
    """Those that have no children, no text after them, and no need to look at what follows."""

    def __init__(self, have_spaces: bool) -> None:
        self._names = ("w", "pc", "c") if have_spaces else ("w", "pc")
        self._read = spaced_token if have_spaces else written_token
        self._known: dict[str, WrittenToken] = {}

    def among_children(self, parent: Element) -> list[WrittenToken | None]:
        """For each child. Asking lxml for their XML at once is five times as quick as asking each for its parts."""
        keys = _of_children(parent)
        tokens = list(map(self._known.get, keys))
        if not all(tokens):
            if len(self._known) > _MOST_KNOWN:
                self._known = {}
            for place, child in enumerate(parent):
                if tokens[place] is None and (token := self._plain(child)):
                    tokens[place] = self._known[keys[place]] = token
        return tokens

    def _plain(self, element: Element) -> WrittenToken | None:
        if name_of(element) not in self._names or len(element):
            return None
        token = self._read(element)
        return None if token.form in HYPHENS or token.tail.strip(INDENTATION) else token


def _of_children(parent: Element) -> list[str]:
    """For each child, some XML that tells it from any other plain token. Ids make no difference."""
    written = etree.tostring(parent, encoding="unicode", with_tail=False)
    written = written[written.index(">") :]
    if 'id="' in written:
        written = _ID.sub("", written)
    below = _ELEMENT.findall(written)
    if len(below) == len(parent):
        return below
    own, place = [], 0
    for child in parent:
        own.append(below[place])
        place += len(list(child.iter())) if len(child) else 1
    return own


PLAIN_TOKENS = {have_spaces: PlainTokens(have_spaces) for have_spaces in (False, True)}
