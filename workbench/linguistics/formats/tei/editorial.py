"""Telling what editors and transcribers have added from what the author wrote."""

import re
from collections.abc import Mapping

from workbench.linguistics.formats.parts import Part
from workbench.linguistics.formats.tei.elements import Element, identifier, within

_OF_THE_AUTHOR = re.compile(r"\b(?:aut|auth|author|authorial|autor|auteur|original)\b", re.IGNORECASE)
_OF_THE_EDITOR = re.compile(r"\bed\b|edit|comment|kommentar|transl|transcri|hrsg|digital", re.IGNORECASE)
_OF_THE_APPARATUS = re.compile(r"crit|appar|variant|textual", re.IGNORECASE)
_ON_THE_PAGE = re.compile(r"foot|bottom|end|marg|left|right|side", re.IGNORECASE)
_DIVISIONS = {
    "apparatus": Part.APPARATUS,
    "commentary": Part.NOTES,
    "editorial_notes": Part.NOTES,
    "editorialNotes": Part.NOTES,
}


def part_of_note(note: Element) -> Part | None:
    if re.fullmatch(r"#\w+", note.text or ""):  # It points to a time.
        return Part.NOTES
    is_listed = any(division.get("type") == "notes" for division in note.iterancestors("{*}div"))  # As in ELTeC.
    return part_by_attributes({str(name): str(value) for name, value in note.items()}, is_listed)


def part_by_attributes(note: Mapping[str, str], is_listed: bool = False) -> Part | None:
    """A note is the author's if it says so, or if it was printed with the text and names nobody else."""
    kind, responsible = f"{note.get('type', '')} {note.get('subtype', '')}", note.get("resp", "")
    if note.get("type") == "speaker":
        return Part.SPEAKERS
    if _OF_THE_AUTHOR.search(f"{kind} {responsible}"):
        return None
    if _OF_THE_APPARATUS.search(f"{kind} {note.get('place', '')}"):
        return Part.APPARATUS
    if responsible or _OF_THE_EDITOR.search(kind):
        return Part.NOTES
    return None if is_listed or _ON_THE_PAGE.search(f"{kind} {note.get('place', '')}") else Part.NOTES


def is_register(entries: Element) -> bool:
    """A list of an edition's places or sources, to which its text refers."""
    return within(entries, "back") and any(map(identifier, entries.iterdescendants()))


def part_of_division(division: Element, follows_edition: bool = False) -> Part | None:
    """In EpiDoc, the inscription is the division of the type `edition`."""
    if follows_edition and division.get("type") in ("translation", "bibliography"):
        return Part.NOTES
    if _OF_THE_EDITOR.search(division.get("resp", "")):
        return Part.NOTES
    return _DIVISIONS.get(division.get("type", ""))
