"""What is known of the data on a wire before the run. Each answer is yes, no or unknown."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from workbench.data.result_types import Result
from workbench.errors import UserError
from workbench.process.ports import Output
from workbench.process.traits import OF_ATTRIBUTES, Trait


class LackError(UserError):
    """The data at an input lacks a trait, which an operator put before it may supply."""

    def __init__(self, port: str, trait: Trait, message: str = "") -> None:
        super().__init__(message or trait.complaint(port))
        self.port, self.trait = port, trait


@dataclass(frozen=True)
class Foreseen:
    kind: type[Result] = Result
    traits: Mapping[str, bool | None] = field(default_factory=dict)
    """By name. None is unknown."""
    lacks_others: bool = False
    """Whether it lacks the traits that are not named, except those of its attributes."""
    settings: Mapping[str, Any] = field(default_factory=dict)
    """Those of the operator that makes it, if they are certain."""

    def answer(self, trait: Trait) -> bool | None:
        return self.traits.get(trait.name, False if self.lacks_others and trait not in OF_ATTRIBUTES else None)

    def has(self, trait: Trait) -> bool:
        return self.answer(trait) is True

    def lacks(self, trait: Trait) -> bool:
        return self.answer(trait) is False

    def is_a(self, *types: Any) -> bool:
        return issubclass(self.kind, types)

    def with_traits(self, traits: Mapping[str, bool | None]) -> "Foreseen":
        return replace(self, traits={**self.traits, **traits})

    def with_attributes_of(self, other: "Foreseen") -> "Foreseen":
        return self.with_traits({trait.name: other.answer(trait) for trait in OF_ATTRIBUTES})


def foresee(port: Output, like: Foreseen | None, required: Sequence[Foreseen], keeps_attributes: bool) -> Foreseen:
    """What leaves an output, from what arrives at the input that it is like, and at all inputs that are required."""
    if port.like:
        found = like or Foreseen()
        if not keeps_attributes:
            found = found.with_attributes_of(Foreseen())
        if issubclass(port.type, found.kind):
            found = replace(found, kind=port.type)
    else:
        found = Foreseen(port.type, lacks_others=port.type is not Result)
    traits: dict[str, bool | None] = {trait.name: None for trait in port.may}
    for trait in port.passes:
        answers = {one.answer(trait) for one in required} or {found.answer(trait)}
        traits[trait.name] = answers.pop() if len(answers) == 1 else None
    traits |= {trait.name: False for trait in port.lacks} | {trait.name: True for trait in port.gives}
    return found.with_traits(traits)
