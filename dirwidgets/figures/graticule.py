"""The meridians and parallels of a map, and their labels."""

from dataclasses import replace

import numpy as np
from matplotlib.axes import Axes

from dirwidgets._types import Floats
from dirwidgets.figures.marks import draw_marks
from dirwidgets.figures.plane import label_axis
from dirwidgets.figures.projections import Map
from dirwidgets.figures.theme import Theme
from dirwidgets.inputs.notation import LONLAT, Coordinate, unit_vectors
from dirwidgets.scenes.model import Axis, Labels, Lines, SpherePanel
from dirwidgets.scenes.polylines import join_lines
from dirwidgets.scenes.ticks import number_text, round_numbers

_PLAIN = Coordinate("azimuth", "azimuth", period=360), Coordinate("elevation", "elevation")
_MERIDIANS, _PARALLELS = np.arange(-180.0, 181, 30), np.arange(-90.0, 91, 30)

#: A globe zoomed to less than this reach fills a square, which has ticks on its edges.
FRAMED_REACH = 0.7


def graticule_lines(panel: SpherePanel, chart: Map) -> Lines:
    """The graticule as a layer. A stereonet has the equatorial net, on which planes are read."""
    if panel.projection == "stereonet":
        lines = _lines(np.arange(-180.0, 181, 10), np.arange(-90.0, 91, 10))[:, [2, 1, 0]]
        return Lines(lines, colour="muted", width=0.4, opacity=0.35)
    if chart.reach >= FRAMED_REACH:
        return GRATICULE
    return replace(GRATICULE, positions=_lines(*_steps(chart)))


def label_map(ax: Axes, panel: SpherePanel, chart: Map, theme: Theme) -> None:
    """Write the coordinates where a reader of this kind of map looks for them."""
    if chart.reach < FRAMED_REACH:
        _label_edges(ax, panel, chart, theme)
        return
    globe = panel.projection == "globe"
    if panel.projection == "stereonet":
        names = "NESW" if panel.coordinates else ("+x", "+y", "−x", "−y")
        sides = zip(names, [(0.0, 1), (1.0, 0), (0.0, -1), (-1.0, 0)], strict=True)
        labels = [
            Labels(np.array([[x, y]]), [name], offset=(12 * x, 10 * y)) for name, (x, y) in sides
        ]
    elif not panel.graticule or (globe and tuple(panel.coordinates) == LONLAT.coordinates):
        labels = []  # a globe of the Earth is read by its coasts
    elif globe and not panel.coordinates:
        ends = chart.project(np.vstack([np.eye(3), -np.eye(3)]))
        texts = [sign + name for sign in "+−" for name in "xyz"]
        labels = [Labels(_within(ends, chart.reach), texts)]
    else:
        labels = _graticule_labels(panel, chart)
    for layer in labels:
        draw_marks(ax, layer, theme, 2)


def _lines(azimuths: Floats, elevations: Floats) -> Floats:
    """Meridians and parallels at these degrees, each drawn across the range of the others."""
    along = np.radians(np.linspace(azimuths[0], azimuths[-1], 181))
    up = np.radians(np.linspace(elevations[0], elevations[-1], 91))
    meridians = unit_vectors(np.radians(azimuths[1:])[:, None], up)
    return join_lines([*meridians, *unit_vectors(along, np.radians(elevations)[:, None])], 3)


#: The graticule of the whole sphere.
GRATICULE = Lines(_lines(_MERIDIANS, _PARALLELS), colour="muted", width=0.5, opacity=0.45)


def _steps(chart: Map) -> tuple[Floats, Floats]:
    """The degrees of a zoomed globe's meridians and parallels, and the next ones out of sight."""
    across = np.linspace(-chart.reach, chart.reach, 41)
    seen = chart.unproject(across, across[:, None])
    azimuth, elevation = (coordinate.read(seen) for coordinate in _PLAIN)
    azimuth = (azimuth - azimuth[20, 20] + 180) % 360 - 180 + azimuth[20, 20]
    steps = []
    for degrees in (azimuth, elevation):
        values = round_numbers(degrees.min(), degrees.max(), 5)
        steps.append(np.array([2 * values[0] - values[1], *values, 2 * values[-1] - values[-2]]))
    if np.ptp(azimuth) > 150:
        steps[0] = _MERIDIANS
    return steps[0], steps[1].clip(-90, 90)


def _coordinates(panel: SpherePanel) -> tuple[Coordinate, Coordinate]:
    """What names a meridian, and a parallel. A folded angle would change along one."""
    named = {item.source: item for item in panel.coordinates if not item.lower}
    return named.get("azimuth", _PLAIN[0]), named.get("elevation", _PLAIN[1])


def _text(coordinate: Coordinate, degrees: float) -> str:
    value = coordinate.wrap(np.round(coordinate.offset + coordinate.scale * degrees, 9))
    return number_text(float(value), 10) + coordinate.unit


def _within(places: Floats, reach: float) -> Floats:
    """The places, with NaN for those too near the outline to take a label."""
    return np.where(np.hypot(*places.T)[:, None] < 0.96 * reach, places, np.nan)


def _graticule_labels(panel: SpherePanel, chart: Map) -> list[Labels]:
    around, up = _coordinates(panel)
    elevations = np.array([-60.0, -30, 0, 30, 60])
    if panel.projection == "globe":
        middle = chart.unproject(np.zeros(1), np.zeros(1))[0]
        meridian, parallel = (30.0 * round(float(item.read(middle)) / 30) for item in _PLAIN)
        azimuths, parallel = np.arange(-180.0, 180, 30), np.clip(parallel - 30, -60, 30)
        elevations = elevations[elevations != parallel]
    else:
        # On Earth the labels go in the southern oceans, where they hide least.
        meridian, parallel = (180.0, -45.0) if panel.projection == "world" else (0.0, 0.0)
        azimuths = meridian + np.arange(60.0, 360, 60)
    on_parallel = chart.project(unit_vectors(np.radians(azimuths), np.radians(parallel)))
    on_meridian = chart.project(unit_vectors(np.radians(meridian), np.radians(elevations)))
    if panel.projection == "globe":
        on_parallel, on_meridian = (_within(at, chart.reach) for at in (on_parallel, on_meridian))
        shift = 0.0
    else:
        on_meridian[:, 0] = -np.abs(on_meridian[:, 0]) - 0.06 * np.abs(on_meridian[:, 1])
        shift = -18.0
    return [
        Labels(on_parallel, [_text(around, at) for at in azimuths]),
        Labels(on_meridian, [_text(up, at) for at in elevations], offset=(shift, 0)),
    ]


def _label_edges(ax: Axes, panel: SpherePanel, chart: Map, theme: Theme) -> None:
    """Tick the bottom edge where meridians cross it, and the left edge where parallels do."""
    across = np.linspace(-chart.reach, chart.reach, 401)
    rim = np.full_like(across, -chart.reach)
    edges = chart.unproject(across, rim), chart.unproject(rim, across)
    for target, edge, plain, named, steps in zip(
        (ax.xaxis, ax.yaxis), edges, _PLAIN, _coordinates(panel), _steps(chart), strict=True
    ):
        ticks, degrees = [], plain.read(edge)
        for step in np.unique(plain.wrap(steps)):
            gap = (degrees - step + 180) % 360 - 180
            for i in np.flatnonzero((np.diff(gap > 0)) & (np.abs(np.diff(gap)) < 90)):
                at = across[i] + (across[1] - across[0]) * gap[i] / (gap[i] - gap[i + 1])
                ticks.append((at, _text(named, step)))
        label_axis(target, Axis(-chart.reach, chart.reach, named.name, ticks=ticks), theme)
