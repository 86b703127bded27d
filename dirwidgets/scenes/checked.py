"""A trait whose values a method of its owner checks and converts."""

from typing import Any

import traitlets


class Checked(traitlets.TraitType[Any, Any]):
    """Passes each new value through the owner's `method` before keeping it.

    A ``@validate`` method would run too late for a change from the browser: traitlets stores that
    first, and takes it back only after an error of its own kind.
    """

    def __init__(self, method: str, *, help: str, default: Any = traitlets.Undefined) -> None:
        super().__init__(default, allow_none=False, help=help)
        self._method = method

    def validate(self, owner: Any, value: Any) -> Any:
        return getattr(owner, self._method)(value)
