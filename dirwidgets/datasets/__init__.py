"""Small real tables for the tutorials. Their licence notices are in ``NOTICES.txt``."""

from dirwidgets.datasets.loaders import (
    alzheimers,
    cities,
    clathrin,
    coastlines,
    comets,
    cytometry,
    palaeomagnetism,
    proteins,
    speeches,
    wind,
)
from dirwidgets.datasets.table import Table

__all__ = [
    "Table",
    "alzheimers",
    "cities",
    "clathrin",
    "coastlines",
    "comets",
    "cytometry",
    "palaeomagnetism",
    "proteins",
    "speeches",
    "wind",
]
