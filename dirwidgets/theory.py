"""The theory behind the estimators, as functions that a course can call.

For directions: `sphere_area`, `kernel_constants`, `asymptotic_bias`, `asymptotic_variance`,
`sphere_mise`, `sphere_optimum` and `sphere_optimum_about_mean`.
For point clouds: `mise`, `mise_parts`, `amise`, `ise` and `optimal_bandwidth`.
"""

from dirwidgets.euclidean.mise import amise, ise, mise, mise_parts, optimal_bandwidth
from dirwidgets.sphere.symmetry.asymptotics import (
    asymptotic_bias,
    asymptotic_variance,
    kernel_constants,
    sphere_area,
)
from dirwidgets.sphere.symmetry.mise import sphere_mise, sphere_optimum, sphere_optimum_about_mean

__all__ = [
    "amise",
    "asymptotic_bias",
    "asymptotic_variance",
    "ise",
    "kernel_constants",
    "mise",
    "mise_parts",
    "optimal_bandwidth",
    "sphere_area",
    "sphere_mise",
    "sphere_optimum",
    "sphere_optimum_about_mean",
]
