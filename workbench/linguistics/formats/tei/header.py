"""What a TEI header says about its text: date, author, title, edition, genre and language."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain

from workbench.data.dates import find_date, parse_date, year_of
from workbench.linguistics.formats.tei.editions import edition_of
from workbench.linguistics.formats.tei.elements import XML_LANG, Element, below, identifier, name_of, within
from workbench.linguistics.formats.tei.reading_text import plain_text
from workbench.linguistics.language.languages import code_of

EARLIEST, WRITTEN, PUBLISHED, EDITION, DIGITISED = (
    "the text's own",
    "writing",
    "first publication",
    "edition",
    "digitising",
)
DATE_CHOICES = (EARLIEST, WRITTEN, PUBLISHED, EDITION, DIGITISED)
_OF_OTHER_THINGS = (
    "revisionDesc",
    "encodingDesc",
    "title",
    "relatedItem",
    "listEvent",
    "event",
    "listPlace",
    "provenance",
)
_SETTING = "setting"
LATE_EDITION = "late edition"
"""The attribute for a date that is not taken, since the author had long been dead."""
_FIRST_DIGITAL, _YEARS_AFTER_DEATH = 1970, 25
_DATE_ATTRIBUTES = ("when", "when-iso", "absolute", "value", "date", "from", "notBefore", "notAfter", "to")
_ENDS_OF_SPANS = {"from": "to", "notBefore": "notAfter"}
_LIFETIME = re.compile(r"(?<!\d)(\d{3,4})\?? ?[-–—] ?(?:ca?\. ?)?(\d{3,4})(?!\d)(?: ?(B\.?C|v\. ?Chr))?")
_DIED = re.compile(r"(?:\bd\.|\bdied|\bgest\.|†) ?(\d{3,4})(?!\d)")
_WRITTEN_IN = re.compile(r"\b(?:entstanden|geschrieben|written|composed|écrit)\b([^\]]{1,60})", re.IGNORECASE)
_NAMES = ("author", "editor", "persName", "person", "respStmt", "note", "notesStmt", "availability", "seriesStmt")
_BNC_TRAITS = {"sex": "sex", "ageGroup": "age group", "soc": "social class", "dialect": "dialect"}


@dataclass
class Header:
    """What is known so far. A text starts with a copy of what is known of the corpus around it."""

    metadata: dict[str, str] = field(default_factory=dict)
    dates: dict[str, str] = field(default_factory=dict)
    """By what they are the date of."""
    people: dict[str, str] = field(default_factory=dict)
    times: dict[str, str] = field(default_factory=dict)
    traits: dict[str, dict[str, str]] = field(default_factory=dict)
    """What the BNC says of each speaker."""
    death: int | None = None
    """The year in which the last of its authors died."""
    names_a_volume: bool = False
    """Whether its title is that of a set of volumes, so that a heading over the whole body names the text better."""

    def inherited(self) -> "Header":
        return Header(dict(self.metadata), dict(self.dates), dict(self.people), dict(self.times), self.traits)

    def describe(self, date_of: str) -> dict[str, str]:
        """The metadata with a date. The text's own is the earliest that is not that of digitising."""
        wanted = (WRITTEN, PUBLISHED, EDITION) if date_of == EARLIEST else (date_of,)
        known = [kind for kind in wanted if kind in self.dates]
        kind = min(known, key=lambda kind: year_of(self.dates[kind]), default=None)
        if kind is None:
            return dict(self.metadata)
        if date_of == EARLIEST and self._is_too_late(self.dates[kind]):
            return self.metadata | {LATE_EDITION: self.dates[kind]}
        return self.metadata | {"date": self.dates[kind], "date_of": kind}

    def _is_too_late(self, date: str) -> bool:
        return self.death is not None and year_of(date) > self.death + _YEARS_AFTER_DEATH

    def read(self, element: Element) -> None:
        """Take in a header, or a `standOff` or `timeline` that follows it."""
        found: dict[str, str] = {}
        for kind, date in _dates(element):
            if date and (kind not in found or year_of(date) < year_of(found[kind])):
                found[kind] = date
        # A setting's date is that of the talk in a transcript, but that of the plot in a novel.
        if (setting := found.pop(_SETTING, None)) and (_is_transcript(element) or not found.keys() - {DIGITISED}):
            found.setdefault(WRITTEN, setting)
        is_header = name_of(element).endswith("Header")
        if is_header and found.keys() - {DIGITISED}:
            self.dates = {}  # The dates of the whole corpus say nothing about a text that has its own.
        self.dates |= found
        for person in below(element, "person", "personGrp"):
            self.people[identifier(person)] = person_name(person)
            if person.get("ageGroup"):
                self.traits[identifier(person)] = {name: person.get(key, "") for key, name in _BNC_TRAITS.items()}
        for moment in below(element, "when"):
            self.times[identifier(moment)] = date_in(moment) or find_date(moment.get("rend", "")) or ""
        if is_header:
            self.death = _death(element)
            if all(map(self._is_too_late, self.dates.values())) and (written := _said_to_be_written(element)):
                self.dates[WRITTEN] = written
            self.names_a_volume = any(title.get("type") == "volume" for title in below(element, "title"))
            values = {"title": _title, "author": _author, "genre": _genre, "language": _language, "edition": edition_of}
            self.metadata |= {name: value for name, find in values.items() if (value := find(element))}


def _is_transcript(header: Element) -> bool:
    return next(below(header, "meeting", "recordingStmt", "transcriptionDesc"), None) is not None


def _death(header: Element) -> int | None:
    people = {f"#{identifier(person)}": person for person in below(header, "person")}
    authors = [author for statement in below(header, "titleStmt") for author in below(statement, "author")]
    described = [people.get(author.get("ref", ""), author) for author in authors]
    described = described or [person for person in people.values() if person.get("role") == "author"]
    years = [year for year in map(_year_of_death, described) if year is not None]
    if not years and len(authors) < 2:
        others = (person for person in people.values() if person.get("role") == "author")
        sources = (author for source in below(header, "sourceDesc") for author in below(source, "author"))
        described = [*others, *(author for author in sources if not within(author, "relatedItem"))]
        years = [year for year in map(_year_of_death, described) if year is not None]
    return max(years) if years and len(years) == len(described) else None


def _year_of_death(person: Element) -> int | None:
    for one in below(person, "death", "date"):
        is_death = name_of(one) == "death" or one.get("type") == "death" or (one.get("from") and one.get("to"))
        if is_death and (date := date_in(one)):
            return year_of(date)
    text = " ".join(map(str, person.itertext()))
    if re.search(r"\b(?:fl\.|active\b)", text):
        return None
    if lifetime := _LIFETIME.search(text):
        return -int(lifetime[2]) if lifetime[3] else int(lifetime[2])
    return int(died[1]) if (died := _DIED.search(text)) else None


def _said_to_be_written(header: Element) -> str | None:
    """As in `[Entstanden 1843/44 und 1846/47.]`."""
    said = _WRITTEN_IN.search(" ".join(map(plain_text, below(header, "sourceDesc"))))
    return (_finished(said[1]) or find_date(said[1])) if said else None


def date_in(element: Element, with_text: bool = True) -> str | None:
    """A span over several years counts as its last year."""
    present = element.keys()
    for name in _DATE_ATTRIBUTES:
        if name in present and (date := find_date(element.get(name, ""))):
            end = find_date(element.get(_ENDS_OF_SPANS[name], "")) if name in _ENDS_OF_SPANS else None
            return end if end and year_of(end) > year_of(date) else date
    return find_date(plain_text(element)) if with_text else None


def _dates(header: Element) -> Iterator[tuple[str, str | None]]:
    for event in below(header, "event"):
        kind = {"written": WRITTEN, "print": PUBLISHED, "premiere": PUBLISHED}.get(event.get("type", ""))
        if kind and not within(event, "person", "org"):
            finished = find_date(event.get("notAfter", "")) if kind == WRITTEN else None
            yield kind, finished or date_in(event, with_text=False)
    for element in below(header, "date", "creatDate", "origDate", "pubDate", "creation"):
        name = name_of(element)
        if within(element, *_NAMES, *_OF_OTHER_THINGS) or element.get("type") in ("month", "day"):
            continue
        date = _split_date(element) if name == "pubDate" else date_in(element)
        types = " ".join(one.get("type", "") for one in (element, *element.iterancestors())).lower()
        if name == "creation" and len(element):
            continue
        if name in ("creation", "creatDate", "origDate") or within(element, "creation", "recording"):
            yield WRITTEN, date
        elif within(element, "setting"):
            yield _SETTING, date
        elif within(element, "correspAction"):
            yield WRITTEN, date if "sent" in types else None
        elif within(element, "sourceDesc"):
            kinds = {"digital": DIGITISED, "creation": WRITTEN, "written": WRITTEN, "first": PUBLISHED}
            kind = next((kind for word, kind in kinds.items() if word in types), EDITION)
            if kind in (WRITTEN, PUBLISHED) and not date_in(element, with_text=False):
                date = _finished(plain_text(element)) or date
            yield EDITION if kind == DIGITISED and date and year_of(date) < _FIRST_DIGITAL else kind, date
        elif within(element, "fileDesc"):
            yield DIGITISED, date
    for source in below(header, "sourceDesc"):
        for part in (part for part in source if next(below(part, "date", "pubDate"), None) is None):
            if "first" in part.get("type", "").lower():
                yield PUBLISHED, _finished(plain_text(part)) or find_date(plain_text(part))
            elif name_of(part) == "p" and (date := find_date(plain_text(part))) and year_of(date) < _FIRST_DIGITAL:
                yield EDITION, date


def _finished(text: str) -> str | None:
    """The last year of a span such as `Nov. 1863 – März 1864`: a work counts from when it is complete."""
    spans = re.findall(r"(?<!\d)(1\d|20)\d\d ?(?:[-–—/]|bis|to) ?(?:\D{3,12} )?(\d\d)?(\d\d)(?![\d-])", text[:2000])
    return (spans[-1][1] or spans[-1][0]) + spans[-1][2] if spans and not parse_date(text) else None


def _split_date(year: Element) -> str | None:
    """I5 gives year, month and day in elements of their own."""
    parts = {one.get("type"): (one.text or "").strip() for one in (year, *year.itersiblings(year.tag))}
    return find_date("-".join(filter(None, map(parts.get, ("year", "month", "day"))))) or date_in(year)


def person_name(person: Element) -> str:
    name = next(below(person, "persName", "name"), None)
    return "" if name is None else name_text(name)


def name_text(element: Element) -> str:
    """`Forename Surname` where the parts are marked, and otherwise the name as it stands."""
    in_full = (name for name in below(element, "name", "persName") if name.get("type") == "full")
    person = next(chain(in_full, below(element, "persName")), element)
    parts = [plain_text(part) for name in ("forename", "nameLink", "surname") for part in below(person, name)]
    return " ".join(filter(None, parts)) or _without_ids(person)


def _without_ids(person: Element) -> str:
    name = plain_text(person)
    for number in below(person, "idno"):
        name = name.replace(plain_text(number), "", 1)
    return name.strip()


def _first(texts: Iterable[str]) -> str:
    return next(filter(None, texts), "")


def _title(header: Element) -> str:
    statement = next(below(header, "titleStmt"), header)
    titles = list(below(statement, "title", "t.title", "d.title", "c.title"))
    analytic = [title for part in below(header, "analytic") for title in below(part, "h.title")]
    is_meeting = next(below(statement, "meeting"), None) is not None  # Its main title is that of the whole series.
    own = [title for title in titles if title.get("level") == "a" or (is_meeting and title.get("type") == "sub")]
    main = [title for title in titles if title.get("type", "main") == "main"]
    return _first(map(plain_text, analytic + own + main + titles))


def _author(header: Element) -> str:
    for part in (*below(header, "titleStmt"), *below(header, "analytic"), *below(header, "sourceDesc")):
        own = (author for author in below(part, "author", "h.author") if not within(author, "relatedItem"))
        if authors := dict.fromkeys(filter(None, map(name_text, own))):
            return "; ".join(authors)
    sent = (action for action in below(header, "correspAction") if action.get("type") == "sent")
    return _first(name_text(name) for action in sent for name in below(action, "persName", "orgName"))


def _genre(header: Element) -> str:
    terms = [term for part in below(header, "textClass") for term in below(part, "term", "classCode")]
    named = [term for term in terms if "genre" in f"{term.get('type')} {term.get('scheme')}".lower()]
    named += [term for term in terms if term.get("scheme") == "DLEE"]  # David Lee's genres of the BNC.
    codes = [term for term in terms if name_of(term) == "classCode" and plain_text(term).replace(" ", "").isalpha()]
    targets = {one.lstrip("#") for reference in below(header, "catRef") for one in reference.get("target", "").split()}
    categories = [part for one in below(header, "category") if identifier(one) in targets for part in list(one)[:1]]
    return _first(map(plain_text, [*named, *below(header, "textType"), *codes, *categories]))


def _language(header: Element) -> str:
    languages = sorted(
        below(header, "language"), key=lambda one: -float(u) if (u := one.get("usage", "")).isdecimal() else 0
    )
    root = header.getparent()
    declared = [one.get("ident") or identifier(one) for one in languages]
    outer = "" if root is None else root.get(XML_LANG, "")
    return code_of(outer if not declared or code_of(outer) in map(code_of, declared) else declared[0])
