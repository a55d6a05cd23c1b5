"""Work that would make the window stall is done on other threads. Such a task must not touch any widget."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QTimer

from workbench.errors import UserError
from workbench.gui.language import translated

Answer = TypeVar("Answer")
_POOL = ThreadPoolExecutor(4, thread_name_prefix="background")


class Background(QObject):
    """Does one task at a time. Of those asked for meanwhile only the latest is done, and only its answer is given."""

    def __init__(self, owner: QObject, failed: Callable[[str], None]) -> None:
        super().__init__(owner)
        self._failed = failed
        self._running: tuple[Future[Any], Callable[[Any], object]] | None = None
        self._waiting: tuple[Callable[[], Any], Callable[[Any], object]] | None = None
        self._timer = QTimer(self, interval=8)
        self._timer.timeout.connect(self._look)

    @property
    def busy(self) -> bool:
        return self._timer.isActive()

    def do(self, task: Callable[[], Answer], then: Callable[[Answer], object]) -> None:
        self._waiting = task, then
        self._timer.start()

    def soon(self, step: Callable[[], object]) -> None:
        """On the main thread, after the window has had a turn. For building that would stall it in one piece."""
        self.do(lambda: None, lambda _: step())

    def cancel(self) -> None:
        """No answer to what has been asked so far is given."""
        self._waiting = self._running = None

    def _look(self) -> None:
        if self._running and not self._running[0].done():
            return
        finished = self._running
        self._running = None
        if self._waiting:
            task, then = self._waiting
            self._waiting = None
            self._running = _POOL.submit(task), then
            return
        self._timer.stop()
        if finished:
            future, then = finished
            try:
                answer = future.result()
            except UserError as error:
                self._failed(translated(error.message))
            else:
                then(answer)
