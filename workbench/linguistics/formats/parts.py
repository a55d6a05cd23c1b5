"""What a file holds besides its author's text. It is left out unless the user asks for it."""

from dataclasses import dataclass, field
from enum import IntEnum, auto

from workbench.wording import Message, joined


class Part(IntEnum):
    # The ids of hits depend on these numbers: see `completing`.
    NOTES = auto()
    APPARATUS = auto()
    SPEAKERS = auto()
    RUNNING_HEADS = auto()
    LICENCE = auto()
    NAVIGATION = auto()
    MARKUP = auto()
    TIERS = auto()
    SCANS = auto()
    COMMENTS = auto()
    DOWNLOAD = auto()
    TIME_CODES = auto()


BOILERPLATE = (Part.RUNNING_HEADS, Part.LICENCE, Part.NAVIGATION, Part.DOWNLOAD)
_NAMES = {
    Part.NOTES: Message("editors' notes"),
    Part.APPARATUS: Message("variants and deletions"),
    Part.SPEAKERS: Message("speaker labels"),
    Part.RUNNING_HEADS: Message("running heads and page numbers"),
    Part.LICENCE: Message("Project Gutenberg's licence and credits"),
    Part.NAVIGATION: Message("navigation"),
    Part.DOWNLOAD: Message("what Nexis has added"),
    Part.COMMENTS: Message("readers' comments"),
    Part.MARKUP: Message("markup"),
    Part.TIME_CODES: Message("time codes"),
    Part.TIERS: Message("tiers without speech"),
    Part.SCANS: Message("pages that are only pictures"),
}


@dataclass
class Selection:
    """The parts that the user has asked for, and the others that were met."""

    wanted: frozenset[Part] = frozenset()
    left_out: set[Part] = field(default_factory=set)

    def takes(self, part: Part | None) -> bool:
        """None is the author's text. A part that is not taken is remembered for the summary."""
        if part is None or part in self.wanted:
            return True
        self.left_out.add(part)
        return False

    def remark(self) -> str:
        names = [name for part, name in _NAMES.items() if part in self.left_out]
        return Message("left out: {parts}", parts=joined(", ", names)) if names else ""
