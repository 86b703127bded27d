"""Choosing which one, two or three of many columns a picture shows."""

from numbers import Integral
from typing import Any

import numpy as np
import traitlets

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
        given = list(value) if np.iterable(value) and not isinstance(value, str) else [value]
        names = tuple(self._name_of(column) for column in given)
        if not 1 <= len(names) <= 3 or len(set(names)) < len(names):
            raise ValueError(
                f"columns must be one, two or three different columns, but is {given!r}. "
                f"Choose from {list(self.names)}."
            )
        return names

    def _name_of(self, column: Any) -> str:
        if isinstance(column, str) and column in self.names:
            return column
        if isinstance(column, Integral) and -len(self.names) <= int(column) < len(self.names):
            return self.names[int(column)]
        raise ValueError(
            f"columns has {column!r}, which is not a column of the data. "
            f"Choose from {list(self.names)}, or give numbers from 0 to {len(self.names) - 1}."
        )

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
