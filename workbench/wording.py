"""Small pieces of the sentences that users read."""

from collections.abc import Iterable


def counted(number: int, noun: str, plural: str = "") -> str:
    """`1 row`, `4,210 rows`."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def listed(items: Iterable[object], most: int = 8) -> str:
    """`'a', 'b' and 'c'`, cut short after `most` items."""
    quoted = [f"'{item}'" for item in items]
    if len(quoted) > most:
        quoted[most:] = [f"{len(quoted) - most:,} more"]
    return " and ".join(filter(None, [", ".join(quoted[:-1]), *quoted[-1:]]))


def utf16_length(text: str) -> int:
    """Qt counts a character beyond the basic plane, such as an emoji, as two."""
    return len(text) if text.isascii() else len(text.encode("utf-16-le")) // 2
