"""Choosing which one, two or three of many columns a picture shows."""

from typing import Any

import numpy as np
import traitlets

from dirwidgets.euclidean.matrices import as_columns
from dirwidgets.scenes.checked import Checked
from dirwidgets.scenes.model import Choice
from dirwidgets.scenes.view import View

_MENUS = ("x_column", "y_column", "z_column")
_NONE = -1


class ColumnsView(View):
    """A view of some columns. A subclass sets `names` before it calls ``__init__`` here."""

    columns = Checked("_check_columns", help="The one to three columns to show, by name or number.")
    x_column = traitlets.Int(help="The number of the first column shown.").tag(sync=True)
    y_column = traitlets.Int(help="The number of the second, or −1.").tag(sync=True)
    z_column = traitlets.Int(help="The number of the third, or −1.").tag(sync=True)

    names: tuple[str, ...]

    def __init__(self, thing: Any, **options: Any) -> None:
        usual = range(len(self.names) if len(self.names) <= 3 else 2)
        self.columns = options.pop("columns", usual)
        super().__init__(thing, **options)

    @property
    def shown(self) -> list[int]:
        """The numbers of the columns in the picture."""
        return [self.names.index(name) for name in self.columns]

    def column_choices(self) -> list[Choice]:
        """A menu for each axis, if there are more columns than one picture holds."""
        if len(self.names) <= 3:
            return []
        columns: list[tuple[str | int, str]] = list(enumerate(self.names))
        optional = [(_NONE, "none"), *columns]
        labels = ("Across", "Up", "Third axis")[: len(self.columns) + 1]
        return [
            Choice(trait, label, columns if trait == _MENUS[0] else optional)
            for trait, label in zip(_MENUS, labels, strict=False)
        ]

    def _check_columns(self, value: Any) -> tuple[str, ...]:
        listed = list(value) if np.iterable(value) and not isinstance(value, str) else [value]
        numbers = as_columns(listed, len(self.names), self.names)
        if len(numbers) > 3:
            raise ValueError(
                f"columns lists {len(numbers)} columns, but a picture holds at most three. "
                "Leave some out."
            )
        return tuple(self.names[number] for number in numbers)

    @traitlets.observe("columns")
    def _follow_columns(self, change: Any) -> None:
        self.windows = {}
        self._set_menus()

    @traitlets.observe(*_MENUS)
    def _follow_menu(self, change: Any) -> None:
        numbers, place = self._menu_numbers(), _MENUS.index(change.name)
        if numbers[place] == change.new:
            return
        if change.new != _NONE and change.new in numbers:
            numbers[numbers.index(change.new)] = numbers[place]
        numbers[place] = change.new
        self.columns = [number for number in numbers if number != _NONE]
        self._set_menus()

    def _menu_numbers(self) -> list[int]:
        return [*self.shown, _NONE, _NONE][:3]

    def _set_menus(self) -> None:
        for trait, number in zip(_MENUS, self._menu_numbers(), strict=True):
            setattr(self, trait, number)
