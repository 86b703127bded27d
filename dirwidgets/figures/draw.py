"""Any scene as a Matplotlib figure."""

import io
from typing import Any

from matplotlib.axes import Axes
from matplotlib.cm import ScalarMappable
from matplotlib.figure import Figure

from dirwidgets.figures.captions import LINE_HEIGHT, Footer, label_bar, wrapped
from dirwidgets.figures.layout import colour_bars, lay_out, margins
from dirwidgets.figures.plane import draw_plane
from dirwidgets.figures.space import draw_space
from dirwidgets.figures.sphere import draw_sphere
from dirwidgets.figures.theme import BODY, TITLE, Theme, inches
from dirwidgets.scenes.model import ColourScale, Panel, PlanePanel, Scene, SpacePanel, SpherePanel


class SceneFigure(Figure):
    """A figure that a notebook shows as a cell's value, whether or not pyplot is in use."""

    def _repr_png_(self) -> bytes:
        image = io.BytesIO()
        self.savefig(image, format="png", dpi="figure", pil_kwargs={"compress_level": 3})
        return image.getvalue()


def draw_scene(scene: Scene, ax: Axes | None = None) -> Figure:
    """Draw a scene on a new figure, or in the space of `ax`, and return the figure."""
    if ax is None:
        return _draw_page(scene)
    if not isinstance(ax, Axes):
        raise TypeError(
            f"ax must be one Matplotlib Axes, but it is a {type(ax).__name__}. Pass one of those "
            "that plt.subplots() returns; a picture of several panels divides its space."
        )
    figure: Any = ax.get_figure(root=True)
    _draw_on(ax, scene, figure)
    return figure


def _draw_page(scene: Scene) -> Figure:
    figure = SceneFigure()
    figure.set_layout_engine("none")
    theme, layout = Theme.of(figure), lay_out(scene)
    footer = Footer(scene, layout.width, theme)
    title = wrapped(scene.title, layout.width - 0.8, TITLE)
    subtitle = wrapped(scene.subtitle, layout.width - 0.3)
    under_title = 0.12 + 0.23 * len(title)
    header = under_title + LINE_HEIGHT * len(subtitle) if title or subtitle else 0.0
    width, height = layout.width, round(header + layout.height + footer.height + 0.1, 1)
    figure.set_size_inches(width, height)
    for panel, box in layout.panels:
        bounds: Any = box.within(width, height, header)
        _draw_panel(figure.add_axes(bounds, projection=_kind(panel)), panel, theme)
    for scale, box in layout.bars:
        bounds = box.within(width, height, header)
        _draw_bar(figure, scale, theme, cax=figure.add_axes(bounds))
    corner: dict[str, Any] = {"x": 0.15 / width, "ha": "left", "va": "top"}
    if title:
        style = theme.text(TITLE) | {"fontweight": "bold"}
        figure.suptitle("\n".join(title), y=1 - 0.12 / height, **corner, **style)
    if subtitle:
        style = theme.text(BODY, "muted")
        figure.text(y=1 - under_title / height, s="\n".join(subtitle), **corner, **style)
    footer.draw(figure, figure.transFigure, -footer.height - 0.08)
    return figure


def _draw_on(ax: Axes, scene: Scene, figure: Figure) -> None:
    """One panel is drawn on the axes itself, where it suits; otherwise on insets that divide it."""
    theme = Theme.of(figure)
    panels = [panel for row in scene.rows for panel in row]
    direct = len(panels) == 1 and ax.name == _kind(panels[0])
    width, height = inches(ax)
    footer = Footer(scene, width, theme)
    subtitle = wrapped(scene.subtitle, width)
    below, above = margins(panels[0])[1::2] if direct else (0.0, 0.0)
    for scale in colour_bars(scene)[panels[0]] if direct else ():
        gap = min((0.15 + margins(panels[0])[2]) / width, 0.2)
        _draw_bar(ax.figure, scale, theme, ax=ax, shrink=0.7, aspect=25, pad=gap)
    if figure.get_layout_engine() is None:
        # Nothing else will make room for the captions, so take it as a colour bar does.
        lift = min(footer.height / height, 0.3)
        drop = min((above + LINE_HEIGHT * len(subtitle)) / height, 0.2)
        left, bottom, across, up = ax.get_position(original=True).bounds
        ax.set_position((left, bottom + lift * up, across, (1 - lift - drop) * up))
        ax.set_in_layout(True)
        height *= 1 - lift - drop
    if direct:
        _draw_panel(ax, panels[0], theme)
    else:
        _draw_insets(ax, scene, (width, height), theme)
    lift = 72 * above + 4
    if subtitle:
        _write_above(ax, "\n".join(subtitle), lift, va="bottom", **theme.text(BODY, "muted"))
    if scene.title:
        ax.set_title(scene.title, pad=lift + 72 * LINE_HEIGHT * len(subtitle), **theme.text(TITLE))
    footer.draw(ax, ax.transAxes, below + 0.05)


def _draw_insets(ax: Axes, scene: Scene, size: tuple[float, float], theme: Theme) -> None:
    ax.set_axis_off()
    layout = lay_out(scene, *size)
    for panel, box in layout.panels:
        bounds: Any = box.within(*size)
        _draw_panel(ax.inset_axes(bounds, projection=_kind(panel)), panel, theme)
    for scale, box in layout.bars:
        bounds = box.within(*size)
        _draw_bar(ax.figure, scale, theme, cax=ax.inset_axes(bounds))


def _kind(panel: Panel) -> str:
    return "3d" if isinstance(panel, SpacePanel) else "rectilinear"


def _draw_panel(ax: Axes, panel: Panel, theme: Theme) -> None:
    if isinstance(panel, PlanePanel):
        draw_plane(ax, panel, theme)
    elif isinstance(panel, SpherePanel):
        draw_sphere(ax, panel, theme)
    elif isinstance(panel, SpacePanel):
        draw_space(ax, panel, theme)
    if panel.title:
        _write_above(ax, panel.title, 72 * (margins(panel)[3] - 0.2), **theme.text(10))


def _write_above(ax: Axes, text: str, points: float, **style: Any) -> None:
    ax.annotate(text, (0.5, 1), (0, points), "axes fraction", "offset points", ha="center", **style)


def _draw_bar(figure: Any, scale: ColourScale, theme: Theme, **place: Any) -> None:
    label_bar(figure.colorbar(ScalarMappable(**theme.mapping(scale)), **place), scale, theme)
