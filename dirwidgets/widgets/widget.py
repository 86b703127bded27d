"""The half of every widget that talks to the browser. The other half is a view."""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import anywidget
import traitlets

from dirwidgets.scenes.inventory import inventory
from dirwidgets.scenes.model import Scene
from dirwidgets.scenes.view import View
from dirwidgets.widgets import page
from dirwidgets.widgets.bundle import LOADER, code_digest, shared_bundle
from dirwidgets.widgets.requests import perform
from dirwidgets.widgets.wire import Encoder, plain

# JupyterLab handles the browser's messages in a thread of their own while a cell runs. There is one
# lock for all widgets, because linked widgets change each other.
_LOCK = threading.RLock()


class _Dormant(anywidget.AnyWidget):
    """Takes the view's options, but opens no connection while the view is still being built."""

    def __init__(self, **options: Any) -> None:
        traitlets.HasTraits.__init__(self, **options)


class SceneWidget(View, _Dormant):
    """A view that draws its scene in the browser whenever one of its traits changes.

    Private members here have mangled names, so that views are free to choose theirs.
    """

    _esm = traitlets.Unicode(LOADER).tag(sync=True)
    _bundle = anywidget.WidgetTrait().tag(sync=True)
    _digest = traitlets.Unicode().tag(sync=True)
    _wire_frame = traitlets.Any().tag(sync=True)
    _wire_reply = traitlets.Any().tag(sync=True)
    _wire_picture = traitlets.Bytes().tag(sync=True)

    __scene: Scene | None = None
    __frames = 0
    #: During a change, the traits that it has altered so far, and their values before it.
    __undo: dict[str, Any] | None = None

    def go_live(self) -> None:
        """Draw the first frame and connect. ``explore`` calls this once the view is built."""
        self.__encoder = Encoder()
        self.__own_observers = _copy_observers(self._trait_notifiers)
        self.__show(self.refined_scene())
        self.__encoder.take_changes()
        self._bundle, self._digest = shared_bundle(), code_digest()
        # A layout is a widget too. One that the user gave may be shared, and is theirs to close.
        self.__own_layout = None if self.trait_has_value("layout") else self.layout
        anywidget.AnyWidget.__init__(self)
        self.on_msg(SceneWidget.__answer)

    def to_html(self, path: str | os.PathLike[str], *, max_bytes: int = 3_000_000) -> None:
        """Save the picture as one page that needs neither a kernel nor a network.

        It turns, zooms and hovers, and its first slider moves through frames computed now: as
        many as fit in about `max_bytes`. It holds only what is drawn, and not the sample behind it.
        """
        page.write_page(self, self.__trying, path, max_bytes)

    def to_pythreejs(self) -> Any:
        """The spheres or boxes on screen as a pythreejs object that follows this widget."""
        from dirwidgets.widgets.pythreejs_scene import live_object

        return live_object(self)

    def close(self) -> None:
        """Remove the widget from the page, and let go of its frames."""
        if self.comm is None:
            return
        with _LOCK:
            self.__scene = None
            self.__encoder.clear()
            # JupyterLab keeps a closed widget's last two states for ever, so leave it empty ones.
            self._wire_frame, self._wire_picture = None, b""
            self._digest = ""
            super().close()
            if self.__own_layout is not None:
                self.__own_layout.close()

    def __repr__(self) -> str:
        if self.__scene is None:
            return self.summary()
        return f"{self.summary()}\n{inventory(self.__finished())}"

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        return data | {"image/png": page.picture(self.__finished())}, metadata

    def get_state(self, key: Any = None, drop_defaults: bool = False) -> dict[str, Any]:
        """The synced traits, after the buffers that the frame among them needs."""
        with _LOCK:
            state = super().get_state(key, drop_defaults)
            if key is None:
                return self.__encoder.slots() | state
            return self.__encoder.take_changes() | state if "_wire_frame" in state else state

    def set_state(self, sync_data: dict[str, Any]) -> None:
        """Take traits that were set in the browser, as by ``jslink``."""
        with self.__reporting(None):
            super().set_state(sync_data)

    def notify_change(self, change: Any) -> None:
        """Tell the observers, and then draw once, however many traits they change in turn."""
        if self.__scene is None or change["name"] in _PLUMBING:
            super().notify_change(change)
            return
        with self.__changing() as undo:
            undo.setdefault(change["name"], change["old"])
            super().notify_change(change)

    @contextmanager
    def hold_trait_notifications(self) -> Iterator[None]:
        """Set several traits, and draw only once."""
        with self.__changing(), super().hold_trait_notifications():
            yield

    @staticmethod
    def _trait_to_json(value: Any, widget: Any) -> Any:
        return plain(value)

    @contextmanager
    def __changing(self, *, always: bool = False, refined: bool = False) -> Iterator[Any]:
        """Draw after the outermost block. If it or the drawing fails, put the traits back."""
        with _LOCK:
            if self.__undo is not None or self.__scene is None:
                yield self.__undo
                return
            with self.hold_sync(), self.__recording() as undo:
                yield undo
                if undo or always:
                    self.__show(self.refined_scene() if refined else self.scene())
                undo.clear()

    @contextmanager
    def __recording(self) -> Iterator[dict[str, Any]]:
        """Changes to traits draw nothing in the block; those left on record are undone after it."""
        undo: dict[str, Any] = {}
        self.__undo = undo
        try:
            yield undo
        finally:
            try:
                for name, value in list(undo.items()):
                    unread = value is traitlets.Undefined
                    self.set_trait(name, self.trait_defaults(name) if unread else value)
            finally:
                self.__undo = None

    @contextmanager
    def __trying(self) -> Iterator[None]:
        """Let traits be changed for a while, unseen by the browser and the user's observers."""
        with _LOCK, self.hold_sync():
            observers = self._trait_notifiers
            self._trait_notifiers = _copy_observers(self.__own_observers)
            try:
                with self.__recording():
                    yield
            finally:
                self._trait_notifiers = observers

    @contextmanager
    def __reporting(self, ticket: str | None) -> Iterator[None]:
        """Reply to the browser in one message, with the error if the block raises one."""
        with _LOCK, self.hold_sync():
            error = ""
            try:
                yield
            except Exception as failure:
                error = f"{type(failure).__name__}: {failure}"
            finally:
                if ticket or error:
                    self._wire_reply = {"ticket": ticket, "error": error, "frame": self.__frames}

    def __answer(self, message: dict[str, Any], buffers: Any) -> None:
        requests = message["requests"]
        kinds = {request["kind"] for request in requests}
        # The browser sends these only once the user has paused, so there is time to do it well.
        paused = kinds <= {"windows", "refine", "picture"}
        with self.__reporting(message["ticket"]):
            with self.__changing(always=not paused or "refine" in kinds, refined=paused):
                for request in requests:
                    perform(self, request)
            if "picture" in kinds:
                self._wire_picture = page.picture(self.__finished())

    def __show(self, scene: Scene) -> None:
        frame = self.__encoder.encode(scene, self)
        self.__scene = scene
        self.__frames += 1
        self._wire_frame = {"number": self.__frames, "moved": bool(self.windows)} | frame

    def __finished(self) -> Scene:
        """The scene on screen, refined first if it is a draft."""
        with self.__changing(always=self.__scene is not None and self.__scene.draft, refined=True):
            pass
        return self.__scene or self.refined_scene()


def _copy_observers(observers: dict[Any, Any]) -> dict[Any, Any]:
    return {
        name: {kind: list(calls) for kind, calls in kinds.items()}
        for name, kinds in observers.items()
    }


#: The traits that no picture depends on.
_PLUMBING = set(SceneWidget.class_trait_names()) - set(View.class_trait_names())
