"""Running a Gibbs chain, for LDA and its variants."""

from collections.abc import Sequence
from typing import Any, Protocol

from workbench.charts.chart import Chart
from workbench.kernels.aliases import Progress
from workbench.kernels.priors import Fit, burn_in
from workbench.linguistics.models.traces import is_traced, trace_chart

SPARSE_ABOVE = 256
"""With more topics, the sparse sampler is the quicker."""


class VariantPart(Protocol):
    """What makes a variant of LDA: it replaces priors or factors, from the counts so far."""

    def refit(self, fit: Fit, last: bool = False) -> None: ...


def sample(
    chain: Any,
    sweeps: int,
    threads: int,
    progress: Progress,
    parts: Sequence[VariantPart] = (),
    every: int = 10,
    learn: bool = False,
) -> Chart:
    """Run a chain, and give its trace. After the burn-in, the parts are refitted `every` so many sweeps.

    With `learn`, the chain fits alpha and beta too.
    """
    points = []

    def after_sweep(done: int) -> None:
        if done == sweeps or (done % every == 0 and done >= burn_in(sweeps)):
            for part in parts:
                part.refit(chain, done == sweeps)
        chain.add_to_mean(done, sweeps)
        if is_traced(done, sweeps):
            points.append((done, chain.log_likelihood()))
        progress(done / sweeps)

    chain.run(sweeps, threads, learn, after_sweep)
    return trace_chart(points)
