"""The declaration of an operator's parameters. A process holds each as text, which `read` turns into its value."""

import math
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import KW_ONLY, dataclass, field
from pathlib import Path
from typing import Any, Generic, Self, TypeVar, cast, overload

import regex

from workbench.data.numbers import parse_real
from workbench.errors import UserError
from workbench.patterns import compile_pattern
from workbench.process.disk import Look, files_below, look_at
from workbench.process.graph import Listing, Written
from workbench.wording import Message, Section, declared, listed

Value = TypeVar("Value")
Number = TypeVar("Number", int, float)


@dataclass
class Parameter(Generic[Value]):
    default: Value
    """What a parameter that is absent from a file means."""
    _: KW_ONLY
    help: str
    preset: Value | None = None
    """What a newly dropped operator starts with, if not the default."""
    former: Value | None = None
    """What its absence means in a process that this program has saved, if that was otherwise in an earlier version."""
    is_expression: bool = False
    """Macros in it are values and not code, unless the operator's `paste_macros` is on."""
    when: Mapping[str, Sequence[object]] = field(default_factory=dict)
    """It applies only while these other parameters have one of these values."""
    expert: bool = False
    cosmetic: bool = False
    """It only changes what `Operator.decorate` does, so changing it computes nothing anew."""
    key: str = ""
    title: str = ""
    """What forms call it, where RapidMiner's key would puzzle."""
    aliases: tuple[str, ...] = ()
    attribute: str = field(default="", init=False)

    def __set_name__(self, owner: object, attribute: str) -> None:
        self.attribute = attribute
        self.key = self.key or attribute

    @overload
    def __get__(self, operator: None, owner: object) -> Self: ...
    @overload
    def __get__(self, operator: object, owner: object) -> Value: ...
    def __get__(self, operator: Any, owner: object) -> Any:
        return self if operator is None else operator.settings[self.attribute]

    @property
    def label(self) -> str:
        return self.title or self.key.replace("_", " ")

    def applies(self, settings: Mapping[str, object]) -> bool:
        return all(settings.get(other) in values for other, values in self.when.items())

    def read(self, written: Written) -> Value:
        if not isinstance(written, str):
            raise UserError("It must be a single value, not a list.")
        return self.parse(written)

    def parse(self, text: str) -> Value:
        return cast(Value, text)

    def write(self, value: Value) -> Written:
        return str(value)


@dataclass(kw_only=True)
class Bounded(Parameter[Number]):
    at_least: float = -math.inf
    at_most: float = math.inf

    def within_bounds(self, number: Number) -> Number:
        if number < self.at_least:
            raise UserError(
                "It is {number:,}, but must be at least {at_least:,.10g}.", number=number, at_least=self.at_least
            )
        if number > self.at_most:
            raise UserError(
                "It is {number:,}, but must be at most {at_most:,.10g}.", number=number, at_most=self.at_most
            )
        return number


@dataclass(kw_only=True)
class Integer(Bounded[int]):
    at_most: float = 2**31 - 1

    def parse(self, text: str) -> int:
        if not regex.fullmatch(r"\s*[+-]?[0-9]{1,18}\s*", text):
            raise UserError("'{text}' is not a whole number. Write digits only, as in 1000.", text=text)
        return self.within_bounds(int(text))


@dataclass(kw_only=True)
class Seed(Integer):
    """RapidMiner's -1 asks for any seed. It gets the usual one, so that the process replays."""

    def parse(self, text: str) -> int:
        return self.default if text.strip() == "-1" else super().parse(text)


@dataclass(kw_only=True)
class Real(Bounded[float]):
    def parse(self, text: str) -> float:
        return self.within_bounds(parse_real(text))


@dataclass
class Boolean(Parameter[bool]):
    def parse(self, text: str) -> bool:
        answer = {"true": True, "yes": True, "false": False, "no": False}.get(text.strip().lower())
        if answer is None:
            raise UserError("'{text}' is neither true nor false.", text=text)
        return answer

    def write(self, value: bool) -> Written:
        return "true" if value else "false"


@dataclass
class Choice(Parameter[str]):
    choices: Sequence[str] = ()
    numbered: bool = False
    """Whether RapidMiner 5 may have written a choice's place, counted from 0."""

    def parse(self, text: str) -> str:
        def plain(choice: str) -> str:
            return "".join(filter(str.isalnum, choice.casefold())) or choice

        for place, choice in enumerate(self.choices):
            if plain(choice) == plain(text) or (self.numbered and text == str(place)):
                return choice
        choices = listed((declared(Section.CHOICE, choice) for choice in self.choices), most=40)
        raise UserError("'{text}' is not supported. The choices are {choices}.", text=text, choices=choices)


@dataclass(kw_only=True)
class Text(Parameter[str]):
    required: bool = False
    example: str = ""
    validate: Callable[[str], object] | None = None
    """Raises a UserError for text that is wrong."""

    def parse(self, text: str) -> str:
        if self.required and not text:
            if self.example:
                raise UserError("It is empty. Type something such as: {example}", example=self.example)
            raise UserError("It is empty.")
        if text and self.validate:
            self.validate(text)
        return text


@dataclass(kw_only=True)
class AttributeName(Text):
    """The name of an attribute of the incoming data."""


@dataclass(kw_only=True)
class AttributeNames(Text):
    """Several, with | between them."""


@dataclass(kw_only=True)
class Pattern(Text):
    """A regular expression."""

    def parse(self, text: str) -> str:
        compile_pattern(text)
        return super().parse(text)


@dataclass(kw_only=True)
class File(Parameter[Path]):
    """A file to read, relative to the process. The operator's fingerprint covers it."""

    default: Path = Path()
    suffixes: tuple[str, ...] = ()
    or_folder: bool = False
    """Whether a folder may stand for all files below it that have one of the suffixes."""
    implied_suffix: bool = False
    """Whether its ending may be left out, as that of an entry of RapidMiner's repository is."""
    optional: bool = False
    """Whether it may be empty, which gives `Path()`."""
    foreign: tuple[str, ...] = ()
    """Those of the suffixes that mean another operator when such a file is dropped on the canvas."""
    known_by: bytes = b""
    """What a dropped file must have in its opening to mean this operator."""

    def parse(self, text: str) -> Path:
        if not text.strip() and not self.optional:
            raise MissingFileError(None, self.or_folder)
        lacks_suffix = self.implied_suffix and not text.strip().lower().endswith(self.suffixes)
        return path_of(text.strip().strip('"') + self.suffixes[0] if lacks_suffix else text)

    def write(self, value: Path) -> Written:
        return "" if value == Path() else value.as_posix()

    def verify(self, path: Path, look: Look) -> None:
        """Raise a UserError unless there is a file, or a folder where one will do. It searches no folder."""
        found = look(path)
        if found is None or found.is_file:
            return
        if not found.is_folder:
            raise MissingFileError(path, self.or_folder)
        if not self.or_folder:
            raise UserError("{path} is a folder. Choose a file.", path=path)

    def files(self, path: Path, recursive: bool = True) -> list[Path]:
        """The files that the path stands for, in the same order on every system. Only a run may ask for them."""
        if self.optional and path == Path():
            return []
        self.verify(path, look_at)
        if path.is_file():
            return [path]
        if files := files_below(path, self.suffixes, recursive):
            return files
        if "" in self.suffixes:
            raise UserError("The folder {path} holds no file.", path=path)
        raise UserError(
            "The folder {path} holds no file that ends in {suffixes}.",
            path=path,
            suffixes=listed(self.suffixes, most=5),
        )


@dataclass(kw_only=True)
class Sidecar(File):
    """A file that belongs to the process and need not exist yet. It lies beside it, and goes along when it is saved."""

    def parse(self, text: str) -> Path:
        return path_of(text)

    def beside(self, process: Path, value: Path) -> Path:
        """Where it is. An empty value names it after the process."""
        return process.parent / (process.stem + self.suffixes[0] if value == Path() else value)

    def verify(self, path: Path, look: Look) -> None:
        with suppress(MissingFileError):
            super().verify(path, look)

    def files(self, path: Path, recursive: bool = True) -> list[Path]:
        return super().files(path) if path.exists() else []


@dataclass(kw_only=True)
class Destination(File):
    """A file to write, or with `or_folder` a folder to write into."""

    is_read_back: bool = False
    """Whether a later operator of the same process may read it."""

    def parse(self, text: str) -> Path:
        path = super().parse(text)
        if path != Path() and not self.or_folder and path.suffix.lower() not in self.suffixes:
            endings: str = self.suffixes[0]
            for suffix in self.suffixes[1:]:
                endings = Message("{one} or {other}", one=endings, other=suffix)
            raise UserError("The name '{file}' must end in {endings}.", file=path.name, endings=endings)
        return path

    def verify(self, path: Path, look: Look) -> None:
        """It need not exist."""

    def files(self, path: Path, recursive: bool = True) -> list[Path]:
        return []


@dataclass(kw_only=True)
class Trigger(Text):
    """A button. Pressing it writes the present time, which makes the operator's result a new one."""

    default: str = ""


class MissingFileError(UserError):
    def __init__(self, path: Path | None, or_folder: bool) -> None:
        self.path = path
        self.is_folder = or_folder and not (path and path.suffix)
        if path and self.is_folder:
            message = Message("The folder {path} does not exist.", path=path)
        elif path:
            message = Message("The file {path} does not exist.", path=path)
        elif or_folder:
            message = Message("No file or folder is chosen.")
        else:
            message = Message("No file is chosen.")
        super().__init__(message)


def path_of(text: str) -> Path:
    """A path as people type or paste it: perhaps in quotes, with backslashes, or starting at `~` or `file:`."""
    text = text.strip().strip('"').replace("\\", "/")
    if text.startswith("file:///"):
        from urllib.request import url2pathname

        return Path(url2pathname(text.removeprefix("file://")))
    return Path(text).expanduser() if text.partition("/")[0] == "~" else Path(text)


@dataclass(kw_only=True)
class Pairs(Parameter[tuple[tuple[str, str], ...]]):
    """A list of pairs, in which order matters and keys may repeat. As one text, it is written `a=1; b=2`."""

    default: tuple[tuple[str, str], ...] = ()
    columns: tuple[str, str]
    """A column whose name ends in `attribute` offers the incoming ones."""
    choices: Sequence[str] = ()
    """What the second column offers."""
    required: bool = False

    def read(self, written: Written) -> tuple[tuple[str, str], ...]:
        first, second = (declared(Section.LABEL, column) for column in self.columns)
        if self.required and not (written.entries if isinstance(written, Listing) else written.strip()):
            raise UserError("It is empty. Enter at least one {first} with its {second}.", first=first, second=second)
        if isinstance(written, Listing):
            return written.entries
        pairs = [pair.partition("=") for pair in written.split(";") if pair.strip()]
        if not all(equals for _, equals, _ in pairs):
            raise UserError(
                "Write it as {first}={second}, with a semicolon between entries.", first=first, second=second
            )
        return tuple((key.strip(), value.strip()) for key, _, value in pairs)

    def write(self, value: tuple[tuple[str, str], ...]) -> Written:
        return Listing("list", value)


@dataclass(kw_only=True)
class Folders(Pairs):
    """Names, each with a folder relative to the process."""


@dataclass(kw_only=True)
class Numbers(Parameter[tuple[float, ...]]):
    """A list of positive numbers. Files hold it as an enumeration whose entries have the key `item`."""

    item: str

    def read(self, written: Written) -> tuple[float, ...]:
        if isinstance(written, str):
            texts = regex.split(r"[;\s]+|,\s+|(?<=\.[0-9]*),", written.strip()) if written.strip() else []
        else:
            texts = [text for _, text in written.entries]
        numbers = tuple(parse_real(text) for text in texts)
        if not numbers or min(numbers) <= 0:
            raise UserError("It needs one or more numbers above zero, as in 0.8 0.2.")
        return numbers

    def write(self, value: tuple[float, ...]) -> Written:
        return Listing("enumeration", tuple((self.item, str(number)) for number in value))
