"""Time a job beside its peer, in the same process, and measure its peak memory."""

import gc
import statistics
import time
import tracemalloc
from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass

_BUDGET_SECONDS = 0.4
_MOST_REPEATS = 15


@dataclass(frozen=True)
class Seconds:
    """Returned by a timed function that has kept its own time, say in R or in a browser."""

    value: float


@dataclass(frozen=True)
class Job:
    """`ours` and `peer` do the same job, from raw arrays unless the name says otherwise.

    `target` is the least acceptable ratio of the peer's time to ours: "within 1.5 times the time"
    is 1 / 1.5. A `headline` job has a target of its own; the others sweep sizes and shapes. If the
    peer does only part of the job, `peer_scale` scales its time up to the whole.
    """

    name: str
    ours: Callable[[], object]
    peer_name: str
    peer: Callable[[], object]
    _: KW_ONLY
    target: float = 2.0
    peer_scale: float = 1.0
    most_megabytes: float | None = None
    headline: bool = False


@dataclass(frozen=True)
class Result:
    """What was measured. Memory is what Python and NumPy allocate at the peak of one call."""

    name: str
    peer_name: str
    seconds: float
    peer_seconds: float
    megabytes: float
    target: float
    most_megabytes: float | None

    @property
    def ratio(self) -> float:
        return self.peer_seconds / self.seconds

    @property
    def met(self) -> bool:
        fits = self.most_megabytes is None or self.megabytes <= self.most_megabytes
        return fits and self.ratio >= self.target


def run(job: Job) -> Result:
    """Measure one job. The first call of ours compiles; the second gives the memory."""
    first = _once(job.ours)
    tracemalloc.start()
    job.ours()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    ours = _median_seconds(job.ours, least=3 if first < 1 else 1)
    peer = _median_seconds(job.peer, least=1) * job.peer_scale
    return Result(job.name, job.peer_name, ours, peer, peak / 1e6, job.target, job.most_megabytes)


def _once(function: Callable[[], object]) -> float:
    start = time.perf_counter()
    outcome = function()
    return outcome.value if isinstance(outcome, Seconds) else time.perf_counter() - start


def _median_seconds(function: Callable[[], object], *, least: int) -> float:
    gc.collect()
    deadline = time.perf_counter() + _BUDGET_SECONDS
    times = [_once(function) for _ in range(least)]
    while time.perf_counter() < deadline and len(times) < _MOST_REPEATS:
        times.append(_once(function))
    return statistics.median_low(times)
