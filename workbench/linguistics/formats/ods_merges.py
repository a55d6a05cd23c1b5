"""The merged cells of an OpenDocument sheet, which the library that reads its values does not give."""

import zipfile
from collections.abc import Iterator
from pathlib import Path

from lxml import etree

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
Corner = tuple[int, int]


def _number(element: etree._Element, name: str) -> int:
    value = element.get(f"{_TABLE}number-{name}", "")
    return int(value) if value.isdecimal() else 1


def merged_in_ods(path: Path, sheet: str) -> Iterator[tuple[Corner, Corner]]:
    """The row and column, from 0, of each one's first and last cell."""
    with zipfile.ZipFile(path) as archive, archive.open("content.xml") as content:
        top = 0
        for _, row in etree.iterparse(content, tag=f"{_TABLE}table-row", resolve_entities=False, recover=True):
            if any(table.get(f"{_TABLE}name") == sheet for table in row.iterancestors(f"{_TABLE}table")):
                left = 0
                for cell in row:
                    rows, columns = _number(cell, "rows-spanned"), _number(cell, "columns-spanned")
                    if rows > 1 or columns > 1:
                        yield (top, left), (top + rows - 1, left + columns - 1)
                    left += _number(cell, "columns-repeated")
                top += _number(row, "rows-repeated")
            row.clear()
