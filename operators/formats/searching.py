"""Users' regular expressions, run under a time limit."""

import regex

from operators.formats.sentences import Span
from workbench.errors import UserError

SECONDS = 2.0
"""For one text, and as much again for each million characters in it."""


def matches(pattern: regex.Pattern[str], text: str, keep_empty: bool = False) -> list[Span]:
    try:
        found = pattern.finditer(text, timeout=SECONDS * (1 + len(text) / 1e6))
        return [span for match in found if (span := match.span())[1] > span[0] or keep_empty]
    except TimeoutError:
        raise UserError(
            f"The regular expression '{pattern.pattern}' takes too long on the text '{text[:40]}…'. "
            "Simplify it: a repeat inside a repeat, as in (a+)+, is the usual cause."
        ) from None
