"""Users' regular expressions, compiled and run under limits."""

import math

import regex

from workbench.errors import UserError

MOST_REPEATS = 100_000
SECONDS = 2.0
"""For one text, and as much again for each million characters in it."""


def compile_pattern(expression: str, flags: int = 0) -> regex.Pattern[str]:
    # The regex module unrolls counted repeats, so nested ones could fill the memory before anything is searched.
    of_groups = math.prod(max(1, int(count)) for count in regex.findall(r"\)\{([0-9]{1,12})", expression))
    of_letters = max((int(count) for count in regex.findall(r"[^)]\{([0-9]{1,12})", expression)), default=1)
    if of_groups * max(of_letters, 1) > MOST_REPEATS:
        raise UserError(f"The regular expression '{expression}' repeats more than {MOST_REPEATS:,} times.")
    try:
        return regex.compile(expression, flags)
    except (regex.error, RecursionError, OverflowError, ValueError, KeyError) as error:
        raise UserError(f"'{expression}' is not a valid regular expression: {error}.") from None


def matches(pattern: regex.Pattern[str], text: str, keep_empty: bool = False) -> list[tuple[int, int]]:
    try:
        found = pattern.finditer(text, timeout=SECONDS * (1 + len(text) / 1e6))
        return [span for match in found if (span := match.span())[1] > span[0] or keep_empty]
    except TimeoutError:
        raise UserError(
            f"The regular expression '{pattern.pattern}' takes too long on the text '{text[:40]}…'. "
            "Simplify it: a repeat inside a repeat, as in (a+)+, is the usual cause."
        ) from None
