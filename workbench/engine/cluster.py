"""Handing tasks to a Dask cluster. Its workers need the same program, and the data under the same paths."""

import os
import warnings
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any

from workbench.engine.provenance import code_hashes, versions
from workbench.errors import UserError


def _checked(task: Callable[[Any], Any], item: Any, program: object) -> Any:
    if program != (code_hashes(), versions()["numpy"]):
        raise UserError("A worker of the cluster has another version of the program or of NumPy.")
    try:
        return task(item)
    except UserError as error:
        error.__cause__ = error.__context__ = None  # Dask sends these too, and a parser's error cannot be sent.
        raise


def _itself(value: Any) -> Any:
    return value


class Cluster:
    def __init__(self, address: str) -> None:
        try:
            import distributed
        except ImportError:
            raise UserError(
                'A cluster needs a further package. Install it with: pip install "dask[distributed]"'
            ) from None
        warnings.filterwarnings("ignore", "Sending large graph")  # Tasks carry their data, such as a file's chunk.
        try:
            self._client = distributed.Client(
                address,
                timeout=os.environ.get("DASK_DISTRIBUTED__COMM__TIMEOUTS__CONNECT", "10s"),
                set_as_default=False,
            )
            self._client.wait_for_workers(1, timeout=60)
        except (OSError, ValueError) as error:
            raise UserError(
                "No cluster with a worker answers at {address}: {error}", address=address, error=error
            ) from None

    def map(self, task: Callable[[Any], Any], items: Iterable[Any], progress: Callable[[float], None]) -> list[Any]:
        """The scheduler holds the task with its data, so what a lost worker was doing is simply done again."""
        import distributed

        shared = self._client.submit(_itself, task, pure=False)
        program = code_hashes(), versions()["numpy"]
        futures = [self._client.submit(_checked, shared, item, program, pure=False) for item in items]
        try:
            while waiting := [future for future in futures if not future.done()]:
                progress(1 - len(waiting) / len(futures))
                if not self._client.nthreads():
                    self._client.wait_for_workers(1, timeout=60)
                with suppress(TimeoutError), self._client.as_current():
                    distributed.wait(waiting, 0.5, "FIRST_COMPLETED")
            return list(self._client.gather(futures))
        except (
            distributed.KilledWorker,
            distributed.client.FutureCancelledError,
            TimeoutError,
            ConnectionError,
        ) as error:
            raise UserError("The cluster could not finish the work: {error}", error=error) from None

    def close(self) -> None:
        self._client.close()
