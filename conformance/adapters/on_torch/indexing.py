"""Reads and updates by index."""

import operator
from typing import Any

import torch
from tracespec.adapter import lack

from on_torch.tensors import tensor, tensor_or_scalar


def read(x: Any, index: Any) -> Any:
    """A slice with a negative step is spelt as torch.flip, and then a slice with a positive one."""
    items = [as_positions(item) for item in _items(index)]
    for position, item in enumerate(items):
        if isinstance(item, slice) and isinstance(item.step, int) and item.step < 0:
            axis = _axis_of(items, position)
            last = x.shape[axis] - 1
            start, stop, step = item.indices(last + 1)
            x, items[position] = torch.flip(x, [axis]), slice(last - start, last - stop, -step)
    return operator.getitem(x, tuple(items))


def set_in_copy(x: Any, index: Any, values: Any) -> Any:
    return _index_put(x, index, values, accumulate=False)


def add_to_copy(x: Any, index: Any, values: Any) -> Any:
    return _index_put(x, index, values, accumulate=True)


def as_positions(indices: Any) -> Any:
    """JAX's type for indices is int32, and torch's is int64."""
    indices = tensor_or_scalar(indices)
    is_default = isinstance(indices, torch.Tensor) and indices.dtype == torch.int32
    return indices.long() if is_default else indices


def _items(index: Any) -> tuple[Any, ...]:
    return index if isinstance(index, tuple) else (index,)


def _axis_of(items: list[Any], position: int) -> int:
    if any(item is Ellipsis for item in items[:position]):
        return -sum(_axes_used(item) for item in items[position:])
    return sum(_axes_used(item) for item in items[:position])


def _axes_used(item: Any) -> int:
    if isinstance(item, torch.Tensor) and item.dtype == torch.bool:
        return int(item.ndim)
    return 0 if item is None else 1


def _index_put(x: Any, index: Any, values: Any, accumulate: bool) -> Any:
    indices = [as_positions(tensor(item)) for item in _items(index)]
    if not indices or not all(isinstance(item, torch.Tensor) for item in indices):
        lack("Array.at[…] with an index that is not made of integers and arrays")
    if isinstance(values, (int, float, complex)):
        values = torch.tensor(values, dtype=x.dtype)
    return torch.index_put(x, indices, tensor(values), accumulate)
