"""NumPy's indexing, for a library that has only slices, gathers and scatters."""

from typing import Any

import numpy as np

from tracespec._driver import host
from tracespec._driver.calls import built, call
from tracespec._driver.handles import ArrayProxy
from tracespec.adapter import Function, lack


def _is_array(item: Any) -> bool:
    return isinstance(item, ArrayProxy)


def _is_whole(item: Any) -> bool:
    return type(item) is slice and item == slice(None)


class _Index:
    def __init__(self, a: Any, index: list[Any]) -> None:
        self.array = host.to_array(a)
        self._sizes = host.shape_of(self.array)
        index = [... if type(item) is str else item for item in index]
        if any(_is_array(item) and host.kind_of(item.dtype) != "i" for item in index):
            lack("the library's own indexing with what is no integer")
        self.has_arrays = any(map(_is_array, index))
        # NumPy finds the shape, and any mistake, from arrays that hold no data.
        hollow = tuple(np.zeros(item.shape, int) if _is_array(item) else item for item in index)
        self.shape = np.broadcast_to(np.float32(0), self._sizes)[hollow].shape
        used = sum(item is not None and item is not ... for item in index)
        place = next((i for i, item in enumerate(index) if item is ...), len(index))
        rest = [slice(None)] * (len(self._sizes) - used)
        if not rest and self.has_arrays and 0 < place < len(index) - 1:
            lack("the library's own indexing with an empty ellipsis")
        self._items = [*index[:place], *rest, *index[place + 1 :]]

    def _ranges(self) -> list[range]:
        items = [item for item in self._items if item is not None]
        whole = [range(size) for size in self._sizes]
        return [
            axis[item] if type(item) is slice else range(axis[item], axis[item] + 1)
            for axis, item in zip(whole, items, strict=True)
        ]

    def window(self) -> tuple[list[int], ...]:
        """The starts, stops and steps of an index that has no arrays."""
        bounds = [
            # As a stop, -1 would be the last element, and not what lies before the first.
            (each.start, each.stop if each.stop >= 0 else -size - 1, each.step)
            if each
            else (0, 0, 1)
            for each, size in zip(self._ranges(), self._sizes, strict=True)
        ]
        return tuple([each[i] for each in bounds] for i in range(3))

    def window_shape(self) -> tuple[int, ...]:
        return tuple(map(len, self._ranges()))

    def leading_indices(self) -> list[ArrayProxy]:
        """An array for each leading axis, shaped to broadcast to the front of the result."""
        items = list(self._items)
        if not self._sizes:
            lack("the library's own update of a scalar")
        while _is_whole(items[-1]) and sum(item is not None for item in items) > 1:
            items.pop()
        points = [i for i, item in enumerate(items) if _is_array(item) or type(item) is int]
        shared = len(np.broadcast_shapes(*(x.shape for x in items if _is_array(x))))
        # The arrays' axes stay in their place if they are neighbours, and else come first.
        is_block = bool(points) and points[-1] - points[0] == len(points) - 1
        first = points[0] if is_block else 0
        rank = len(items) - len(points) + shared
        others = iter(axis for axis in range(rank) if not first <= axis < first + shared)
        sizes, indices = iter(self._sizes), []
        for item in items:
            if item is None:
                next(others)
                continue
            whole = np.arange(next(sizes))
            if type(item) is slice:
                shape = [1] * rank
                shape[next(others)] = len(whole[item])
                indices.append(host.to_array(whole[item].reshape(shape)))
            else:
                array = item if _is_array(item) else host.to_array(np.asarray(whole[item]))
                shape = [1] * (first + shared - array.ndim) + [*array.shape]
                indices.append(_reshaped(array, shape + [1] * (rank - len(shape))))
        return indices


def _reshaped(a: Any, shape: Any) -> Any:
    return a if a.shape == tuple(shape) else call("reshape", a, shape)


def _no_options(*options: Any) -> None:
    if any(option is not None for option in options):
        lack("the library's own modes of indexing")


@built("index", "slice reshape", "indexing")
def _get(a: Any, index: list[Any], *options: Any) -> Any:
    _no_options(*options)
    chosen = _Index(a, index)
    if chosen.has_arrays:
        return call("gather", chosen.array, chosen.leading_indices())
    is_all = chosen.window_shape() == chosen.array.shape and min(chosen.window()[2], default=1) > 0
    part = chosen.array if is_all else call("slice", chosen.array, *chosen.window())
    return _reshaped(part, chosen.shape)


def _update(scatter: str) -> Function:
    def update(a: Any, index: list[Any], values: Any, *options: Any) -> Any:
        _no_options(*options)
        chosen = _Index(a, index)
        if not _is_array(values):
            values = host.number_to_array(values, [chosen.array])
        if values.shape != chosen.shape:
            np.broadcast_to(np.empty(values.shape), chosen.shape)  # The mistake would be ours.
            values = call("broadcast_to", values, chosen.shape)
        if scatter == "scatter" and not chosen.has_arrays:
            values = _reshaped(values, chosen.window_shape())
            return call("slice_update", chosen.array, values, *chosen.window())
        return call(scatter, chosen.array, chosen.leading_indices(), values)

    return update


built("at.set", "slice_update reshape broadcast_to", "indexing")(_update("scatter"))
built("at.add", "scatter_add reshape broadcast_to", "indexing")(_update("scatter_add"))


@built("flip", "slice")
def _flip(a: Any, axis: list[int] | None) -> Any:
    index = [slice(None)] * a.ndim
    for flipped in (
        range(a.ndim) if axis is None else np.lib.array_utils.normalize_axis_tuple(axis, a.ndim)
    ):
        index[flipped] = slice(None, None, -1)
    return call("slice", a, *_Index(a, index).window())
