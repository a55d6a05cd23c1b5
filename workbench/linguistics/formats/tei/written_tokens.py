"""The elements `w` and `pc`, and TEITOK's `tok`."""

from dataclasses import dataclass

from workbench.linguistics.formats.passages import CLINGS_RIGHT, Label, clings_left
from workbench.linguistics.formats.tei.elements import XML_ID, Element, name_of, text_in
from workbench.linguistics.formats.tei.marked_text import TOKEN, TOKEN_END
from workbench.linguistics.formats.tei.token_labels import labels_of

INDENTATION = " \t\r\n"
_QUOTES = frozenset('"„“”«»')
WORDS_WITHIN = "w", "dtok"
_MOST_KNOWN = 50_000
_KNOWN: dict[object, "WrittenToken"] = {}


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
    apart: str = ""
    """Marked and after a space, if none of these four holds."""


def form_within(element: Element) -> Element:
    """The element itself, as a rule. TXM has the form in a child, beside others with its labels."""
    child = element.find("{http://textometrie.org/1.0}form") if len(element) else None
    return element if child is None else child


def written_token(element: Element) -> WrittenToken:
    """Files with token markup space their tokens in every way, so it says what is needed to set the spaces anew."""
    form, join = text_in(form_within(element)).strip(), element.get("join")
    inner = [child for child in element if name_of(child) in WORDS_WITHIN] if len(element) else []
    clings = join in ("left", "both") or (bool(form) and clings_left(form))
    ties, marked = (clings, join in ("right", "both"), form in CLINGS_RIGHT, form in _QUOTES), TOKEN + form + TOKEN_END
    apart = "" if any(ties) else " " + marked
    return WrittenToken(form, labels_of(element, inner), element.tail or "", marked, *ties, apart)


def spaced_token(element: Element) -> WrittenToken:
    """As in the BNC, whose tokens hold the spaces that follow them."""
    written = text_in(element)
    form, space = written.strip(), " " if written[-1:].isspace() else ""
    return WrittenToken(form, labels_of(element, []), element.tail or "", TOKEN + form + TOKEN_END + space)


def token_of(element: Element, has_spaces: bool) -> WrittenToken:
    """Equal ones without children are looked at once. Ids make no difference, and the tail is that of the first."""
    read = spaced_token if has_spaces else written_token
    if len(element):
        return read(element)
    key = has_spaces, element.text, *(pair for pair in element.items() if pair[0] not in (XML_ID, "id"))
    if (token := _KNOWN.get(key)) is None:
        if len(_KNOWN) > _MOST_KNOWN:
            _KNOWN.clear()
        token = _KNOWN[key] = read(element)
    return token
