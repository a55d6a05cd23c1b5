"""Texts that come as records with fields, as in JSON and in home-made XML."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from datetime import UTC, datetime

from workbench.data.dates import parse_date
from workbench.linguistics.formats.metadata import UNREAD_DATE, as_metadata
from workbench.linguistics.formats.passages import Origin

NAMES_OF_TEXT = "full_text fulltext text content body selftext message transcript article comment review".split()
_NAMES_OF_IDS = ("id_str", "id", "_id", "doc_id", "docid")
_OTHER_NAMES = {
    "date": [
        *"created_at created_utc published_at published pubdate".split(),
        *"datetime timestamp timestamp_ms created datum".split(),
    ],
    "author": [
        *"user.screen_name user.username user.name author.username author.name username user".split(),
        *"creator autor verfasser author_id sender_name".split(),
    ],
    "title": ["headline", "titel"],
}
NAMES_OF_FIELDS = frozenset(name for ours, others in _OTHER_NAMES.items() for name in (ours, *others))
_TIMES_IN_SECONDS = range(10**8, 10**10)


def _date(written: str) -> str:
    """Also from Unix time."""
    whole = written.removesuffix(".0")
    if whole.isdecimal() and len(whole) in (9, 10, 12, 13):
        seconds = int(whole) // 1000 if len(whole) > 10 else int(whole)
        return datetime.fromtimestamp(seconds, UTC).isoformat() if seconds in _TIMES_IN_SECONDS else written
    return written


def _under_our_names(fields: Mapping[str, str]) -> dict[str, str]:
    own = {name.lower(): value for name, value in fields.items() if value}
    own |= {name.partition(".")[2]: own.pop(name) for name in list(own) if name.startswith(("meta.", "metadata."))}
    for name, others in _OTHER_NAMES.items():
        if name not in own and (other := next((other for other in others if other in own), None)):
            own[name] = own.pop(other)
    return own


def origins_of(records: Iterable[Mapping[str, str]], name: str, is_single: bool) -> Iterator[Origin]:
    """Of a file's records. The key of each is its id if it has one of its own, and else its number."""
    described = list(map(_under_our_names, records))
    dates = (own["date"] for own in described if "/" in own.get("date", ""))
    month_first = any(parse_date(date, day_first=False) and not parse_date(date) for date in dates)
    keys: Counter[str] = Counter()
    for number, own in enumerate(described, 1):
        if "date" in own:
            if "/" in own["date"] and parse_date(own["date"], day_first=False) != parse_date(own["date"]):
                own[UNREAD_DATE] = own["date"]  # Other files of the corpus may tell whether the day is first.
            own["date"] = (month_first and parse_date(own["date"], day_first=False)) or _date(own["date"])
        key = next((own[field] for field in _NAMES_OF_IDS if field in own), str(number))
        keys[key] += 1
        if keys[key] > 1:
            key = f"{key}~{keys[key]}"
        yield Origin(name if is_single else f"{name}#{key}", {"source": name} | as_metadata(own))
