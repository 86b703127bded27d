"""Small real tables for the tutorials. Their licence notices are in ``NOTICES.txt``."""

from .loaders import (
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
from .table import Table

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
