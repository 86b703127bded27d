"""Scenes as JSON and binary buffers; ``js/src/wire.ts`` reads them back.

A record becomes a dict of its fields, with its class name as ``kind``. An array becomes the name of
a slot, which is a key of the widget's state that holds its bytes. An array keeps its slot for as
long as it stays in the scene, so it is sent once, yet the state is always a whole picture.
"""

import dataclasses
import itertools
import math
from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dirwidgets.scenes.colormaps import resolve_colormap
from dirwidgets.scenes.model import PALETTE, ColourScale, Scene
from dirwidgets.scenes.view import View


@dataclasses.dataclass(frozen=True)
class _Entry:
    array: NDArray[Any]  # held so that no other array can take its id
    reference: dict[str, Any]
    packed: NDArray[Any]


class Encoder:
    """Encodes the successive scenes of one view."""

    def __init__(self) -> None:
        self._entries: dict[int, _Entry] = {}
        self._unsent: dict[str, memoryview | None] = {}

    def encode(self, scene: Scene, view: View) -> dict[str, Any]:
        """The scene as JSON, with the values of the traits that its controls show."""
        arrays: list[tuple[NDArray[Any], dict[str, Any]]] = []
        frame = _encode(scene, view, arrays) | {"palette": PALETTE}
        self._store(arrays)
        return frame

    def clear(self) -> None:
        """Empty every slot."""
        self._store([])

    def arrays(self) -> dict[str, NDArray[Any]]:
        """The arrays of the last scene as they travel, by slot."""
        return {entry.reference["slot"]: entry.packed for entry in self._entries.values()}

    def slots(self) -> dict[str, memoryview]:
        """The buffers of the last scene."""
        return {slot: _buffer(array) for slot, array in self.arrays().items()}

    def take_changes(self) -> dict[str, memoryview | None]:
        """The slots that were filled or emptied since the last call."""
        changes, self._unsent = self._unsent, {}
        return changes

    def _store(self, arrays: list[tuple[NDArray[Any], dict[str, Any]]]) -> None:
        """Give each array a slot, and fill in the references to it."""
        wanted = {id(array): array for array, _ in arrays}
        entries = {key: entry for key, entry in self._entries.items() if key in wanted}
        taken = {entry.reference["slot"] for entry in entries.values()}
        changes: dict[str, memoryview | None] = dict.fromkeys(self.arrays().keys() - taken)
        free = (slot for i in itertools.count() if (slot := f"_array{i}") not in taken)
        for key, array in wanted.items():
            if key not in entries:
                slot, packed = next(free), _pack(array)
                described = {"slot": slot, "dtype": packed.dtype.name, "shape": list(array.shape)}
                entries[key] = _Entry(array, described, packed)
                changes[slot] = _buffer(packed)
        for array, reference in arrays:
            reference.update(entries[id(array)].reference)
        self._entries = entries
        self._unsent |= changes


def plain(value: Any) -> Any:
    """A trait's value as JSON can hold it."""
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    return None if isinstance(value, float) and not math.isfinite(value) else value


def _encode(item: Any, view: View, arrays: list[tuple[NDArray[Any], dict[str, Any]]]) -> Any:
    if isinstance(item, np.ndarray) and item.ndim > 0:
        arrays.append((item, {}))
        return arrays[-1][1]
    if isinstance(item, Sequence) and not isinstance(item, str):
        return [_encode(part, view, arrays) for part in item]
    if not dataclasses.is_dataclass(item):
        return plain(item)
    fields = {field.name: getattr(item, field.name) for field in dataclasses.fields(item)}
    for name in fields.keys() & {"texts", "stops", "x", "y", "offset"}:
        if isinstance(fields[name], np.ndarray):  # the front end reads these as lists
            fields[name] = fields[name].tolist()
    if isinstance(item, ColourScale):
        tables = _named_tables if isinstance(item.colormap, str) else _colour_tables
        fields["colormap"] = tables(item.colormap)
    if "trait" in fields:
        value = plain(getattr(view, fields["trait"]))
        fields |= {"value": value, "integer": isinstance(value, int)}
    encoded = {name: _encode(value, view, arrays) for name, value in fields.items()}
    return {"kind": type(item).__name__} | encoded


def _colour_tables(colormap: Any) -> NDArray[np.uint8]:
    """256 colours for a light page, then 256 for a dark one."""
    places = (np.arange(256) + 0.5) / 256
    maps = (resolve_colormap(colormap, dark=dark) for dark in (False, True))
    return np.stack([colours(places, bytes=True) for colours in maps])


_named_tables = cache(_colour_tables)


def _pack(array: NDArray[Any]) -> NDArray[Any]:
    if array.dtype == np.uint8:
        return np.ascontiguousarray(array)
    if array.dtype.kind in "iu" and np.abs(array).max(initial=0) < 2**31:
        return np.ascontiguousarray(array, dtype="<i4")
    return np.ascontiguousarray(array, dtype="<f8" if _needs_doubles(array) else "<f4")


def _buffer(packed: NDArray[Any]) -> memoryview:
    return packed.reshape(-1).view(np.uint8).data


def _needs_doubles(array: NDArray[Any]) -> bool:
    """Whether float32 would visibly spoil the array: it is tiny, huge, or tight and far from 0."""
    if array.size <= 64:
        return True
    size = np.fmax.reduce(np.abs(array), axis=None)
    if size > 1e30 or 0 < size < 1e-25:
        return True
    rows = array if array.ndim == 2 and array.shape[1] <= 3 else array.reshape(-1, 1)
    sample = rows[:: len(rows) // 100 | 1].astype(float)
    sample = np.sort(sample[np.isfinite(sample).all(axis=1)], axis=0)
    if len(sample) == 0:
        return False
    low, middle, high = sample[np.array([1, 2, 3]) * len(sample) // 4]
    return bool((np.abs(middle) > 256 * (high - low)).any())
