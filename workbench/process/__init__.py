"""Operators and the processes made of them. A plug-in finds here all that it needs to declare an operator."""

from workbench.process.foresight import Foreseen, LackError
from workbench.process.operator import Context, Operator, Revision, Round, Seeded, Subprocess
from workbench.process.parameters import (
    AttributeName,
    AttributeNames,
    Boolean,
    Choice,
    Destination,
    File,
    Folders,
    Integer,
    Numbers,
    Pairs,
    Pattern,
    Real,
    Sidecar,
    Text,
    Trigger,
)
from workbench.process.ports import Input, Output, Through
from workbench.process.traits import TEXT, TOKENS, WORD_VECTORS, Trait

__all__ = [
    "TEXT",
    "TOKENS",
    "WORD_VECTORS",
    "AttributeName",
    "AttributeNames",
    "Boolean",
    "Choice",
    "Context",
    "Destination",
    "File",
    "Folders",
    "Foreseen",
    "Input",
    "Integer",
    "LackError",
    "Numbers",
    "Operator",
    "Output",
    "Pairs",
    "Pattern",
    "Real",
    "Revision",
    "Round",
    "Seeded",
    "Sidecar",
    "Subprocess",
    "Text",
    "Through",
    "Trait",
    "Trigger",
]
