"""The theory behind the estimators, as functions that a course can call."""

from dirwidgets.sphere.symmetry.asymptotics import (
    asymptotic_bias,
    asymptotic_variance,
    kernel_constants,
    sphere_area,
)
from dirwidgets.sphere.symmetry.mise import (
    exact_mise,
    optimal_bandwidth,
    optimal_bandwidth_about_mean,
)

__all__ = [
    "asymptotic_bias",
    "asymptotic_variance",
    "exact_mise",
    "kernel_constants",
    "optimal_bandwidth",
    "optimal_bandwidth_about_mean",
    "sphere_area",
]
