"""What a long computation may ask of whoever runs it."""

from collections.abc import Callable, Collection, Iterable
from typing import Any, Protocol, TypeVar

Item = TypeVar("Item")
Answer = TypeVar("Answer")


class Work(Protocol):
    threads: int

    def progress(self, share: float) -> None:
        """Report how much is done, from 0 to 1. If the run has been stopped, this does not return."""

    def announce(self, doing: str) -> None:
        """What the progress from now on is that of, if the user would not expect it. Empty for the usual work."""

    def say(self, summary: str) -> None:
        """Tell the user in one line what was done. A `Message` can be shown in the window's language."""

    def remember(self, what: str, source: Any, compute: Callable[[], Answer]) -> Answer:
        """A storable value that depends on one input alone, such as an index: from the cache, if it is there."""

    def map(self, task: Callable[[Item], Answer], items: Iterable[Item]) -> list[Answer]:
        """Run independent tasks, perhaps at once, and give their answers in order."""

    def retain(self, what: str, keys: tuple[str, ...], value: Any) -> None:
        """Cache a storable value that holds something for each of these keys, such as the vectors of some lines."""

    def recall(self, what: str, keys: Collection[str]) -> list[Any]:
        """Those of the retained values that have any of these keys."""

    def permit_download(self, name: str, question: str) -> None:
        """Stop unless the user allows this download."""
