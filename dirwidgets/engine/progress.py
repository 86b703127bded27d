"""Passing notices and progress bars that leave no trace in a notebook's stored output."""

import html
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_QUIET_SECONDS = 1.0
_REFRESH_SECONDS = 0.2


@contextmanager
def notice() -> Iterator[Callable[[str], None]]:
    """Yield a function that shows one line of text, which is removed at the end.

    In a notebook the line is an update to an empty display, which nbval does not compare, so a slow
    machine or a cold cache cannot fail a notebook. Elsewhere it goes to the terminal, if any.
    """
    ipython = sys.modules.get("IPython")
    in_notebook = ipython is not None and hasattr(ipython.get_ipython(), "kernel")
    handle, width = None, 0

    def show(text: str) -> None:
        nonlocal handle, width
        if in_notebook:
            from IPython.display import display

            handle = handle or display({}, raw=True, display_id=True)
            line = f'<pre style="opacity: 0.7">{html.escape(text)}</pre>'
            handle.update({"text/html": line} if text else {}, raw=True)
        elif sys.stderr is not None and sys.stderr.isatty():
            print(text.ljust(width), end="\r", file=sys.stderr, flush=True)
        width = len(text)

    try:
        yield show
    finally:
        if width:
            show("")


@contextmanager
def progress(label: str, total: float) -> Iterator[Callable[[float], None]]:
    """Yield a function to call, from any thread, with each amount of work done.

    A bar appears only if the work takes more than a second.
    """
    start, lock = time.monotonic(), threading.Lock()
    done, due = 0.0, _QUIET_SECONDS

    with notice() as show:

        def advance(amount: float) -> None:
            nonlocal done, due
            with lock:
                done += amount
                elapsed = time.monotonic() - start
                if elapsed >= due:
                    from tqdm import tqdm

                    due = elapsed + _REFRESH_SECONDS
                    layout = "{desc} {percentage:3.0f}% |{bar:24}| {remaining} left"
                    show(
                        tqdm.format_meter(
                            min(done, total), total, elapsed, prefix=label, bar_format=layout
                        )
                    )

        yield advance
