"""The Matplotlib colormap behind a colour scale, on a light or a dark page."""

from functools import cache

import matplotlib
from matplotlib.colors import Colormap, LinearSegmentedColormap, LogNorm, Normalize

from dirwidgets.scenes.model import ColourScale

# Lightness moves steadily away from the page's, and stops well short of the ink's, so that
# contours, coastlines and dots read on every part of a map. Each role lists light, then dark.
_ROLES = {
    "sequential": (
        "#eef4fb #f4efdc #fae1a2 #fdcb78 #fcad5e #f78c54 #ea6a58 #d24a64 #ab3674",
        "#141c30 #222858 #422f7c #6a358b #963c8b #c1487c #e26164 #f58850 #fbb54c",
    ),
    "neutral": ("#f7f8fa #dfe3e9 #bcc3ce #949dac", "#16181d #2a2f39 #464d5b #6c7586"),
    "diverging": (
        "#3272c4 #6397d8 #96bae6 #c7daf0 #f5f5f4 #f8d8ba #f3b17f #e6864a #ce5a24",
        "#58a0f0 #3f7cc6 #2f5a94 #263b5d #1e2027 #553523 #8a4d25 #be6828 #ec8a36",
    ),
}


def resolve_colormap(colormap: str | Colormap, *, dark: bool = False) -> Colormap:
    """The colormap that a role, a Matplotlib name or a colormap stands for."""
    if isinstance(colormap, Colormap):
        return colormap
    if isinstance(colormap, str) and colormap in _ROLES:
        return _role_colormap(colormap, dark)
    if isinstance(colormap, str) and colormap in matplotlib.colormaps:
        return matplotlib.colormaps[colormap]
    raise ValueError(
        "colormap must be a Matplotlib colormap or the name of one, such as 'viridis', "
        f"but it is {colormap!r}. See list(matplotlib.colormaps) for the names."
    )


def scale_norm(scale: ColourScale) -> Normalize:
    """Maps values to places from 0 to 1 on the scale; those beyond an end go to that end."""
    return (LogNorm if scale.log else Normalize)(scale.low, scale.high, clip=True)


@cache
def _role_colormap(role: str, dark: bool) -> Colormap:
    return LinearSegmentedColormap.from_list(role, _ROLES[role][dark].split())
