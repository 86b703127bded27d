"""The kernel density estimator for directions and axes."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike

from dirwidgets._types import Floats, Seed
from dirwidgets.engine.harmonics import Spectrum
from dirwidgets.inputs.directions import Directions, count_directions
from dirwidgets.inputs.options import as_count, as_probability
from dirwidgets.inputs.points import as_unit_vectors
from dirwidgets.inputs.rows import NanPolicy
from dirwidgets.inputs.sample import DirectionalSample, as_directional_sample
from dirwidgets.sphere.draws import even_draws, random_draws
from dirwidgets.sphere.grid import SphereGrid, grid_shape
from dirwidgets.sphere.kernels import VMF, Kernel, KernelLike, as_bandwidth, as_kernel
from dirwidgets.sphere.modes import find_modes
from dirwidgets.sphere.selection.selectors import as_selector, select_bandwidth
from dirwidgets.sphere.smoother import Smoother
from dirwidgets.sphere.vmf import MOST_DRAWN_NUMBERS, exp_of_density

#: Levels come from a grid for kernels at least this wide, by dimension, and else from draws.
_LEAST_GRID_WIDTH = {1: 2e-4, 2: 0.02}
_LEVEL_DRAWS, _LEVEL_WORK = 2**16, 2e10


@dataclass(frozen=True, init=False, eq=False, repr=False)
class DirectionalKDE:
    """A kernel density estimate on the circle, the sphere or S^q, with respect to surface area.

    Parameters
    ----------
    x : Directions or array_like, shape (n, q + 1)
        The observations; an array, which may be sparse or a Dask array, holds unit vectors.
    bandwidth : float or {"scv", "lscv", "lcv", "rot"}
        The kernel's width h, roughly in radians, or how to choose it: smoothed, least-squares or
        likelihood cross-validation, or the rule of thumb, which suits one round cluster only.
    kernel : {"vmf", "epanechnikov"} or callable
        The profile L in L((1 − x·y)/h²). A function need not be normalised.
    axial : bool, optional
        Whether x and −x are the same observation. By default, as `x` says.
    weights, counts : array_like, shape (n,), optional
        Weights matter only in proportion; counts stand for repeated rows.
    nan_policy : {"raise", "omit"}
        What to do with incomplete rows.

    Attributes
    ----------
    h : float
        The bandwidth.
    selector : str or None
        The name of the rule that chose `h`, if one did.

    Examples
    --------
    >>> wind = Directions.from_compass([10, 20, 30])
    >>> kde = DirectionalKDE(wind, bandwidth=0.2)
    >>> kde
    DirectionalKDE(3 directions on S¹, h = 0.2)
    >>> kde.modes()
    Directions(1 direction on S¹: bearing 20.0°)
    >>> kde.pdf(kde.modes()).round(6)
    array([1.566468])
    """

    h: float
    kernel: Kernel
    selector: str | None
    _smoother: Smoother
    _is_draft: bool

    def __init__(
        self,
        x: Directions | ArrayLike | DirectionalSample,
        bandwidth: float | str = "scv",
        *,
        kernel: KernelLike = "vmf",
        axial: bool | None = None,
        weights: ArrayLike | None = None,
        counts: ArrayLike | None = None,
        nan_policy: NanPolicy = "raise",
    ) -> None:
        sample = as_directional_sample(
            x, axial=axial, weights=weights, counts=counts, nan_policy=nan_policy
        )
        self._settle(Smoother(sample), as_kernel(kernel), bandwidth, False)

    @property
    def data(self) -> DirectionalSample:
        """The rows in use, with their `points`, `weights`, `rows` and `notation`."""
        return self._smoother.sample

    @property
    def spectrum(self) -> Spectrum:
        """The sample's harmonics on the circle or S², shared by every bandwidth."""
        return self._smoother.spectrum

    @property
    def n(self) -> int:
        """The number of rows in use."""
        return len(self.data)

    @property
    def q(self) -> int:
        """The dimension of the sphere."""
        return self.data.q

    @property
    def axial(self) -> bool:
        """Whether the density is the same at x and −x."""
        return self.data.axial

    @property
    def kappa(self) -> float:
        """1/h², the concentration of the vMF kernel."""
        return self.h**-2

    @property
    def width(self) -> float:
        """The kernel's standard deviation along one axis, in radians: h for the vMF kernel."""
        return self.h * self.kernel.spread(self.q)

    def with_bandwidth(self, bandwidth: float | str) -> Self:
        """The estimate with another h or selector. It reuses the work done on the sample."""
        return self._copy(bandwidth, self._is_draft)

    def draft(self) -> Self:
        """This estimate with a quicker `pdf` and `grid`, good to about 1% of the peak."""
        return self._copy(self.h, True)

    def pdf(self, points: Directions | ArrayLike) -> Floats:
        """The density at each direction, shape (m,), within 1e-9 of its largest value."""
        targets = as_unit_vectors(points, self.q)
        return self._smoother.density(self.kernel, self.h, targets, draft=self._is_draft)

    def logpdf(self, points: Directions | ArrayLike) -> Floats:
        """The log density, within 1e-6 even where the density underflows or overflows."""
        return self._smoother.log_density(self.kernel, self.h, as_unit_vectors(points, self.q))

    def grid(self, size: int | None = None) -> SphereGrid:
        """The density at `size` angles on the circle, or on `size` by 2 `size` points over S²."""
        shape = grid_shape(self.q, size, self.width)
        return SphereGrid(self._smoother.grid(self.kernel, self.h, shape, draft=self._is_draft))

    def sample(self, n: int, *, rng: Seed = None) -> Directions:
        """`n` random directions from the estimate, in the data's notation."""
        n = as_count(n, "n", least=0, most=MOST_DRAWN_NUMBERS // (self.q + 1))
        draws = random_draws(self.data, self.kernel, self.h, n, np.random.default_rng(rng))
        return self.data.written(draws)

    def level(self, mass: float) -> float:
        """The height above which the estimate holds this share of its mass."""
        mass = as_probability(mass, "mass")
        if isinstance(heights := self._heights, SphereGrid):
            return heights.level(mass)
        return float(exp_of_density(np.quantile(heights, [1 - mass], method="hazen"))[0])

    def modes(self, most: int | None = None) -> Directions:
        """The local maxima, or the `most` highest, in the data's notation and highest first."""
        most = None if most is None else as_count(most, "most")
        return self.data.written(find_modes(self._smoother, self.kernel, self.h, most))

    @cached_property
    def _heights(self) -> SphereGrid | Floats:
        """A fine grid, or the log density at draws from the estimate."""
        if self.kernel == VMF and self.width >= _LEAST_GRID_WIDTH.get(self.q, math.inf):
            steps = max(2 ** math.ceil(math.log2(20 / self.width)), 512)
            return self.grid(16 * steps if self.q == 1 else steps)
        affordable = _LEVEL_WORK / (self.n * (self.q + 1)) if self.q > 2 else math.inf
        count = int(np.clip(affordable, 2**12, min(_LEVEL_DRAWS, 2**24 // (self.q + 1))))
        draws = even_draws(self.data, self.kernel, self.h, count)
        return self.logpdf(draws) if self.q > 2 else np.log(np.maximum(self.pdf(draws), 1e-300))

    def _copy(self, bandwidth: float | str, draft: bool) -> Self:
        other = object.__new__(type(self))
        other._settle(self._smoother, self.kernel, bandwidth, draft)
        return other

    def _settle(self, smoother: Smoother, kernel: Kernel, bandwidth: Any, draft: bool) -> None:
        selector = as_selector(bandwidth) if isinstance(bandwidth, str) else None
        if selector is not None:
            bandwidth = select_bandwidth(smoother.sample, selector, kernel, smoother.spectrum)
        h = as_bandwidth(bandwidth)
        vars(self).update(
            h=h, kernel=kernel, selector=selector, _smoother=smoother, _is_draft=draft
        )

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_heights"}

    def __repr__(self) -> str:
        return f"DirectionalKDE({particulars(self, self.selector)})"


def particulars(kde: DirectionalKDE, selector: str | None) -> str:
    """The sample, kernel and bandwidth of an estimate, for a repr."""
    parts = [count_directions(kde.n, kde.q, kde.axial)]
    parts += [f"{kde.kernel.name} kernel"] * (kde.kernel != VMF)
    parts += [f"h = {kde.h:.3g}" + f" by {selector}" * (selector is not None)]
    return ", ".join(parts)
