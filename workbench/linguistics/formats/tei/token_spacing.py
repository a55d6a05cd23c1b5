"""Where spaces go between the tokens of TEI, whose own white space is only indentation."""

from collections.abc import Callable, Iterable

from workbench.linguistics.formats.tei.elements import Element
from workbench.linguistics.formats.tei.marked_text import HYPHENS, JOIN, LINE, PAGE, SENTENCE, TOKEN_END
from workbench.linguistics.formats.tei.paragraphs import Draft
from workbench.linguistics.formats.tei.token_runs import RUN
from workbench.linguistics.formats.tei.written_tokens import INDENTATION, WrittenToken, form_within


def with_spaces(run: Iterable[WrittenToken], draft: Draft) -> str:
    """Their marked forms, with a space before each that does not cling. The draft keeps what decides on the next."""
    pieces, glued, quoted = [], draft.glued, draft.quoted
    for token in run:
        if token.apart and not glued:
            pieces.append(token.apart)
            continue
        clings, opens = glued or token.clings, token.opens
        if token.is_quote:
            quoted = opens = opens or not quoted
            clings = clings or not opens
        pieces.append(token.marked if clings else " " + token.marked)
        glued = token.glues or opens
    draft.glued, draft.quoted = glued, quoted
    return "".join(pieces)


def make_room(draft: Draft, wants_space: bool) -> None:
    """For a token. It may cling only to another one, and the white space of the file does not count."""
    pieces, marks = draft.pieces, ""
    size = len(pieces)
    while size and not pieces[size - 1].strip(INDENTATION + SENTENCE):
        size -= 1
        marks, pieces[size] = marks + pieces[size].strip(), ""  # Regions count the pieces, so they stay.
    clings = not wants_space and (not size or pieces[size - 1].endswith(TOKEN_END))
    pieces.append(marks if clings else " " + marks)


def goes_on_with_word(draft: Draft, element: Element, token: WrittenToken, text_of: Callable[[Element], str]) -> bool:
    """Whether it has been added to one that a line or a page has cut into parts. A hyphen between is dropped."""
    part = element.get("part")
    last = next(place for place in reversed(range(len(draft.pieces))) if TOKEN_END in draft.pieces[place])
    word, _, after = "".join(draft.pieces[last:]).rpartition(TOKEN_END)
    if after.strip(INDENTATION + HYPHENS + LINE + JOIN + PAGE + SENTENCE):
        return False
    if part not in ("M", "F"):
        following = next(element.itersiblings("{*}w", "{*}pc", f"{{*}}{RUN}"), element)
        is_dividing = bool(token.form) and token.form in HYPHENS and following.get("part") in ("M", "F")
        draft.glued = draft.glued or is_dividing
        return is_dividing
    if after.isspace() and not draft.glued:  # As the parts of a name, or of a German verb.
        return False
    if text := text_of(form_within(element)):
        draft.pieces[last] = word + draft.pieces[last].rpartition(TOKEN_END)[2]
        draft.pieces.append(JOIN + text + TOKEN_END)
    draft.is_within_word, draft.glued = part == "M", token.glues
    return True
