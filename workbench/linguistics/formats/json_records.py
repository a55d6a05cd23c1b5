"""JSON and JSON Lines: one text for each record, with its other fields as metadata."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import Any

from workbench.errors import UserError
from workbench.linguistics.formats.collection import NoText
from workbench.linguistics.formats.full_text import blocks_of, full_text
from workbench.linguistics.formats.listing import DESCRIBES_THE_CORPUS
from workbench.linguistics.formats.parts import Selection
from workbench.linguistics.formats.passages import Paragraph
from workbench.linguistics.formats.records import NAMES_OF_TEXT, origins_of
from workbench.linguistics.formats.web_pages import without_html
from workbench.wording import listed

MOST_FIELDS, _DEEPEST = 1000, 3
_COMPARED, _NEARLY_ALL = 50, 0.8
_NAMES_OF_REPLIES = ("replies", "comments", "answers", "children")
_OF_TWITTER = frozenset(["data", "includes"])
_NEXT_VALUE = re.compile(r"\S")


def _values(text: str, name: str) -> list[Any]:
    """One value, or one after another as in JSON Lines. Numbers stay as they are written."""
    decoder = json.JSONDecoder(parse_float=str, parse_int=str, parse_constant=lambda _: None, strict=False)
    values, place = [], 0
    try:
        while start := _NEXT_VALUE.search(text, place):
            value, place = decoder.raw_decode(text, start.start())
            values.append(value)
    except json.JSONDecodeError as error:
        raise UserError(
            "Line {line:,} of {name} is not JSON: {cause}.", line=error.lineno, name=name, cause=error.msg
        ) from None
    return values


def _fields(record: dict[str, Any], prefix: str = "") -> dict[str, str]:
    """Inner objects give names such as `user.name`. Lists of objects are no fields."""
    fields: dict[str, str] = {}
    for key, value in record.items():
        if isinstance(value, dict):
            if prefix.count(".") + 1 < _DEEPEST:
                fields |= _fields(value, f"{prefix}{key}.")
        elif isinstance(value, list):
            if all(isinstance(item, str) for item in value):
                is_prose = key in ("paragraphs", "sentences", "lines") or key in NAMES_OF_TEXT
                separator = "\n\n" if is_prose and any(" " in item for item in value) else "; "
                fields[prefix + key] = (" " if key in ("tokens", "words") else separator).join(value)
            elif key in NAMES_OF_TEXT and any(_is_piece(key, item) for item in value):
                # Telegram has a bold word or a link as an object among the pieces of a message.
                pieces = (item.get("text") if isinstance(item, dict) else item for item in value)
                fields[prefix + key] = "".join(piece for piece in pieces if isinstance(piece, str))
        elif value is not None:
            fields[prefix + key] = value if isinstance(value, str) else json.dumps(value)
    # An escape for half a character, as in a cut-off tweet, is no text.
    return {
        name: value if value.isascii() else value.encode(errors="ignore").decode() for name, value in fields.items()
    }


def _is_piece(key: str, item: Any) -> bool:
    is_formatted = key == "text" and isinstance(item, dict) and item.keys() - {"href"} == {"type", "text"}
    return is_formatted or isinstance(item, str)


def _size(value: Any) -> int:
    return len(str(value))


def _records(value: Any, inherited: dict[str, str]) -> Iterator[dict[str, str]]:
    """An object that mainly holds others is no record itself, and they inherit its fields."""
    if isinstance(value, list):
        for item in value:
            yield from _records(item, inherited)
    elif isinstance(value, str):
        yield inherited | _fields({"text": value})
    elif isinstance(value, dict):
        if value.keys() >= _OF_TWITTER:
            yield from _tweets(value, inherited)
            return
        own = _fields(value)
        if not any(name.lower() in NAMES_OF_TEXT for name in own):
            if len(value) > 1 and all(isinstance(item, dict) for item in value.values()) and _are_alike(value.values()):
                for key, item in value.items():
                    yield from _records(item, inherited | {"id": key})
                return
            inner = [(key, item) for key, item in value.items() if isinstance(item, list | dict) and key not in own]
            key, largest = max(inner, key=lambda pair: _size(pair[1]), default=("", None))
            parts = {name: item for name, item in inner if name == key or _list_the_same(item, largest)}
            if _holds_others(largest) and 2 * sum(map(_size, parts.values())) > _size(value):
                others = _fields({name: item for name, item in value.items() if name not in (*parts, "id")})
                for name, part in parts.items():
                    yield from _records(part, inherited | others | ({"part": name} if len(parts) > 1 else {}))
                return
        yield inherited | own
        for key in _NAMES_OF_REPLIES:
            if key not in own and _holds_others(value.get(key)):
                yield from _records(value[key], {name: one for name, one in inherited.items() if name != "id"})


def _tweets(answer: dict[str, Any], inherited: dict[str, str]) -> Iterator[dict[str, str]]:
    """What it includes is the tweets that are quoted, and the users' profiles."""
    users = answer["includes"].get("users") if isinstance(answer["includes"], dict) else None
    profiles = [_fields(user) for user in users if isinstance(user, dict)] if isinstance(users, list) else []
    names = {profile.get("id"): profile.get("username") for profile in profiles}
    for tweet in _records(answer["data"], inherited):
        tweet.pop("edit_history_tweet_ids", None)
        name = names.get(tweet.get("author_id", ""))
        yield tweet | {"username": name} if name else tweet


def _list_the_same(one: Any, other: Any) -> bool:
    """Whether both list like records, as `train` and `test` do. Entities or sentences are parts of the other's."""
    if not all(isinstance(items, list) and items and isinstance(items[0], dict) for items in (one, other)):
        return False
    fields, others = one[0].keys(), other[0].keys()
    if not (fields == others or (fields & others & set(NAMES_OF_TEXT) and (fields < others or others < fields))):
        return False
    return not (_is_part_of(one, other) or _is_part_of(other, one))


def _words_in(value: str) -> int:
    """Roughly, also in scripts without spaces."""
    return value.count(" ") + len(value) // 100 + (0 if value.isascii() else len(value) // 5)


def _wording(item: Any) -> str:
    """A record's text, or else the value with most words."""
    fields = _fields(item) if isinstance(item, dict) else {}
    named = [value for name, value in fields.items() if name.lower() in NAMES_OF_TEXT]
    return max(named or fields.values(), key=_words_in, default="").strip()


def _is_part_of(one: list[Any], other: list[Any]) -> bool:
    whole, some = "\n".join(map(_wording, other)), set(map(_wording, one[:_COMPARED])) - {""}
    return sum(text in whole for text in some) > _NEARLY_ALL * len(some)


def _holds_others(value: Any) -> bool:
    """An object of plain values is a part of its record, however large."""
    if isinstance(value, dict):
        return any(isinstance(item, list | dict) for item in value.values())
    return bool(value)


def _by_rows(value: Any) -> Any:
    """A table that is written column by column, as pandas and R do. Anything else stays as it is."""
    if not isinstance(value, dict) or not all(isinstance(column, list | dict) for column in value.values()):
        return value
    columns = [
        column if isinstance(column, dict) else {str(number): cell for number, cell in enumerate(column)}
        for column in value.values()
    ]
    cells = [cell for column in columns for cell in column.values()]
    is_table = (
        len(columns) > 1
        and all(column.keys() == columns[0].keys() for column in columns)
        and all(key.isdecimal() for key in columns[0])
        and not any(isinstance(cell, list | dict) for cell in cells)
        and any(not all(isinstance(cell, str) and " " in cell for cell in column.values()) for column in columns)
        and not value.keys() & {"tokens", "words"}
    )
    if not is_table:
        return value
    return [{name: column[key] for name, column in zip(value, columns, strict=True)} for key in columns[0]]


def _are_alike(objects: Iterable[dict[str, Any]]) -> bool:
    first, *others = objects
    return all(first.keys() & other.keys() for other in others)


def _text_fields(records: list[dict[str, str]], chosen: str, name: str) -> list[str]:
    """The first of them that a record has is its text."""
    words: Counter[str] = Counter()
    for record in records:
        for field, value in record.items():
            words[field] += _words_in(value)
        if len(words) > MOST_FIELDS:
            raise NoText("{name} has more than {limit:,} different fields.", name=name, limit=MOST_FIELDS)
    if chosen:
        if named := [field for field in words if field.lower() == chosen.lower()]:
            return named
        raise NoText("{name} has no field '{field}'. It has {fields}.", name=name, field=chosen, fields=listed(words))
    if "extended_tweet.full_text" in words:
        return ["extended_tweet.full_text", "full_text", "text"]
    if "note_tweet.text" in words:
        return ["note_tweet.text", "text"]
    if named := [field for usual in NAMES_OF_TEXT for field in words if field.lower() == usual]:
        return sorted(named, key=lambda field: -words[field])
    longest = max(words, key=words.__getitem__, default="")
    if words[longest] < 3 * max(len(records), 1) and longest.rpartition(".")[2] not in NAMES_OF_TEXT:
        raise NoText("No field of {name} seems to hold text. If one does, name it in 'text field'.", name=name)
    return [longest]


def _as_its_service_means_it(record: dict[str, str]) -> dict[str, str]:
    if "sender_name" in record and "timestamp_ms" in record:  # Facebook and Instagram escape each byte of UTF-8.
        with suppress(UnicodeError):
            return {name: value.encode("latin-1").decode() for name, value in record.items()}
    if "from_id" in record and "from" in record:  # Telegram
        return {"author": record["from"]} | record
    if "created_utc" in record:  # Reddit leaves notices, and a post may be only its title.
        record = {name: "" if value in ("[deleted]", "[removed]") else value for name, value in record.items()}
        if "selftext" in record:
            record["selftext"] = f"{record.get('title', '')}\n\n{record['selftext']}"
    return record


def read_json(
    text: str, name: str, selection: Selection, text_field: str, names_files: Callable[[list[list[str]]], bool]
) -> Iterator[Paragraph]:
    try:
        values = _values(text, name)
        records = list(_records(_by_rows(values[0]) if len(values) == 1 else values, {}))
    except RecursionError:
        raise UserError("{name} is refused: it is nested too deeply.", name=name) from None
    if names_files([list(record.values()) for record in records]):
        raise NoText(DESCRIBES_THE_CORPUS)
    records = list(map(_as_its_service_means_it, records))
    fields = _text_fields(records, text_field.strip(), name)
    texts = [record.pop(next((field for field in fields if record.get(field)), ""), "") for record in records]
    if holder := fields[0].rpartition(".")[0]:  # The fields beside `post.text` describe the text.
        records = [{key.removeprefix(f"{holder}."): value for key, value in one.items()} for one in records]
    for own, origin in zip(texts, origins_of(records, name, len(records) == 1), strict=True):
        for _, block in blocks_of(full_text(without_html(own, selection))):
            yield Paragraph(block.replace("\n", " "), origin, posting=origin)
