"""The front end's code, which travels to the browser once for all widgets."""

import gzip
import hashlib
from functools import cache
from importlib.resources import files

import anywidget
import traitlets

_STATIC = files("dirwidgets.widgets") / "static"

#: What each widget carries: a few lines that fetch the bundle and call it.
LOADER = (_STATIC / "loader.js").read_text(encoding="utf-8")


@cache
def packed_code() -> bytes:
    """The bundle, gzipped."""
    return gzip.compress((_STATIC / "bundle.js").read_bytes(), compresslevel=6, mtime=0)


@cache
def code_digest() -> str:
    """Tells versions apart, since notebooks on different kernels can share a page."""
    return hashlib.sha256(packed_code()).hexdigest()[:16]


class _Bundle(anywidget.AnyWidget):
    """A widget that is never shown, and holds the code."""

    _esm = "export default { render() {} };\n"
    _code = traitlets.Bytes().tag(sync=True)


@cache
def _latest_bundle() -> _Bundle:
    return _Bundle(_code=packed_code())


def shared_bundle() -> anywidget.AnyWidget:
    """The widget that holds the code; a new one if the last was closed.

    ``Widget.close_all()`` closes it, and so does marimo when the cell that made it runs again.
    """
    comm = _latest_bundle().comm
    if comm is None or comm._closed:
        _latest_bundle.cache_clear()
    return _latest_bundle()
