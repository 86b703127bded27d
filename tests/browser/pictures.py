"""A widget as a user meets it: things to drag, and pixels to look at."""

import io

import numpy as np
from PIL import Image

_UNHOVERED = """
.dw-toolbar, .dw-tooltip, .dw-traced, .dw-spot { visibility: hidden }
.dw-stage { box-shadow: none !important }
"""


class Picture:
    """The `index`-th picture on a page."""

    def __init__(self, page, index=0):
        self.page = page
        self.root = page.locator(".dw").nth(index)

    def find(self, selector):
        return self.root.locator(selector)

    @property
    def frames(self):
        """How many scenes it has drawn."""
        return int(self.root.get_attribute("data-frames"))

    def settle(self):
        """Wait until all gestures are answered, and the finished picture is drawn."""
        self.root.evaluate("() => new Promise(requestAnimationFrame)")
        self.root.and_(self.page.locator("[data-frames][data-state=idle]")).wait_for()
        return self

    def wait_for_frame_after(self, frames):
        self.root.and_(self.page.locator(f":not([data-frames='{frames}'])")).wait_for()
        return self.settle()

    def pixels(self, panel=0):
        """A panel as the screen shows it, without what hovering adds: rows of RGB."""
        return pixels_of(self.settle().find(".dw-stage").nth(panel), style=_UNHOVERED)

    def at(self, across, down, panel=0):
        """The page's pixel at these fractions of a panel's plotting area."""
        return point_in(self.find(".dw-sheets").nth(panel), across, down)

    def drag(self, *places, panel=0):
        drag(self.page, [self.at(*place, panel) for place in places])
        return self.settle()

    def click(self, across, down, panel=0):
        self.page.mouse.click(*self.at(across, down, panel))
        return self.settle()

    def hover(self, across, down, panel=0):
        """The hover text there, by label."""
        self.page.mouse.move(*self.at(across, down, panel))
        parts = self.find(".dw-tooltip").nth(panel).locator("*").all_text_contents()
        return dict(zip(parts[::2], parts[1::2], strict=True))

    def slide(self, to, slider=0):
        """Drag a slider's thumb to a fraction of its track."""
        track = self.find("input[type=range]").nth(slider)
        drag(self.page, [point_in(track, at, 0.5) for at in (float(track.input_value()), to)])
        return self.settle()


def point_in(locator, across, down):
    locator.evaluate("(element) => element.scrollIntoView({ block: 'nearest' })")
    box = locator.bounding_box()
    across, down = np.clip([across, down], 0.005, 0.995).tolist()
    return box["x"] + across * box["width"], box["y"] + down * box["height"]


def drag(page, points):
    page.mouse.move(*points[0])
    page.mouse.down()
    for point in points[1:]:
        page.mouse.move(*point, steps=4)
    page.mouse.up()


def pixels_of(locator, **options):
    image = Image.open(io.BytesIO(locator.screenshot(**options)))
    return np.asarray(image.convert("RGB"), dtype=int)


def changed_share(before, after):
    """The share of pixels that differ plainly."""
    return (np.abs(before - after).max(axis=-1) > 16).mean()


def coloured_share(pixels):
    """The share of pixels that are far from grey, as only a drawn field or mark is."""
    return (np.ptp(pixels, axis=-1) > 40).mean()
