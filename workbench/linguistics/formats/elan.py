"""ELAN's annotation files. The tiers with speech are the text, and those that depend on them describe it."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from lxml import etree

from workbench.errors import UserError
from workbench.linguistics.formats import transcripts
from workbench.linguistics.formats.collection import NoText
from workbench.linguistics.formats.excerpts import Excerpt
from workbench.linguistics.formats.parts import Part, Selection
from workbench.linguistics.formats.passages import Origin, Paragraph
from workbench.linguistics.formats.tei.elements import Element
from workbench.wording import listed

if TYPE_CHECKING:
    from rustling.elan import Annotation, Tier

_WITHOUT_SPEECH = re.compile(
    r"gest|gaze|blick|comment|kommentar|\bnotes?\b|transl|übersetz|gloss|phonet|morph|\b(?:ipa|pos|ref|ft\w?|ge|mb|ps)\b",
    re.IGNORECASE,
)
_MARKUP = re.compile(rf"{transcripts.ASIDES}|<[^<>]*>")


def _values(tier: "Tier") -> list[str]:
    return [value for annotation in tier.annotations if (value := annotation.value.strip())]


def _has_speech(tier: "Tier") -> bool:
    """By its name and type, and by its values, which must be neither numbered references nor a few codes."""
    values = _values(tier)
    names = re.sub(r"[_@]|(?<=[a-z])(?=[A-Z])", " ", f"{tier.id.partition('@')[0]} {tier.linguistic_type_ref}")
    are_references = all(re.fullmatch(r"\S*\d\S*", value) for value in values)
    are_codes = len(values) >= 20 and len(set(values)) < len(values) / 5 and not any(" " in one for one in values)
    return not (are_references or are_codes or _WITHOUT_SPEECH.search(names))


def _speech_tiers(tiers: dict[str, "Tier"], parent: str | None) -> list["Tier"]:
    """The highest ones with speech. Below a tier of references, that is the first such."""
    found = []
    for tier in (tier for tier in tiers.values() if tier.parent_id == parent):
        found += [tier] if _has_speech(tier) else _speech_tiers(tiers, tier.id)[:1]
    return found


def _chosen_tiers(tiers: dict[str, "Tier"], names: str, file: str) -> list["Tier"]:
    if not names.strip():
        return _speech_tiers(tiers, None)
    wanted = {name.strip().casefold() for name in names.split(",")}
    chosen = [
        tier
        for tier in tiers.values()
        if wanted & {name.casefold() for name in (tier.id, tier.id.partition("@")[0], tier.linguistic_type_ref)}
    ]
    if not chosen:
        raise NoText("{file} has no tier '{names}'. It has {tiers}.", file=file, names=names, tiers=listed(tiers, 20))
    return chosen


def _descriptions(tiers: dict[str, "Tier"], speech: "Tier") -> dict[str, dict[str, str]]:
    """By the id of an annotation: what the tiers that have one value for each, such as a translation, say of it."""
    described: dict[str, dict[str, str]] = {}
    for tier in tiers.values():
        parents = [annotation.parent_id for annotation in tier.annotations]
        is_related = tier.parent_id in (speech.id, speech.parent_id) and tier.id != speech.id
        if is_related and all(parents) and len(set(parents)) == len(parents):
            for parent, annotation in zip(parents, tier.annotations, strict=True):
                name = tier.id.partition("@")[0] if "@" in tier.id else tier.linguistic_type_ref
                described.setdefault(parent or "", {})[name.lower()] = annotation.value.strip()
    return described


def read_elan(root: Element, name: str, selection: Selection, tier_names: str = "") -> Iterator[Paragraph]:
    """All speakers' annotations in the order of time."""
    from rustling.elan import ELAN

    try:
        (tiers,) = ELAN.from_strs([etree.tostring(root, encoding="unicode")], parallel=False).tiers()
    except ValueError as error:
        raise UserError("{name} is not a file of ELAN: {cause}", name=name, cause=str(error)[:200]) from None
    chosen = _chosen_tiers(tiers, tier_names, name)
    if not chosen:
        raise NoText(
            "No tier of {file} seems to hold speech. Name some of {tiers} in 'tiers'.",
            file=name,
            tiers=listed(tiers, 20),
        )
    if sum(bool(_values(tier)) for tier in tiers.values()) > len(chosen):
        selection.takes(Part.TIERS)
    said: list[tuple[int, Annotation, Origin]] = []
    for tier in chosen:
        described, time = _descriptions(tiers, tier), 0
        speaker = tier.participant or tier.id.rpartition("@")[2]
        for annotation in tier.annotations:
            time = annotation.start_time or time
            own = described.get(annotation.parent_id or "", {}) | described.get(annotation.id, {})
            own |= {"source": name, "speaker": speaker, "tier": tier.id, "seconds": f"{time / 1000:.3f}"}
            said.append((time, annotation, Origin(name, own, section=(tier.id, annotation.id))))
    has_marks = transcripts.has_marks([annotation.value for _, annotation, _ in said])
    for _, annotation, origin in sorted(said, key=lambda one: one[0]):
        excerpt = Excerpt(annotation.value)
        if has_marks:  # Angle brackets then hold slow speech.
            transcripts.remove_marks(excerpt)
        else:
            excerpt.replace(_MARKUP, " ")
        if (words := excerpt.text.split()) != annotation.value.split():
            selection.takes(Part.MARKUP)
        if words:
            yield Paragraph(" ".join(words), origin, posting=origin)
