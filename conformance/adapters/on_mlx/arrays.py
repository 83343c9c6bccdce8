"""Makes and indexes MLX's arrays."""

import operator
from typing import Any

import mlx.core as mx
import numpy as np
from mlx.utils import tree_map
from tracespec.adapter import Function, dtypes
from tracespec.adapter.boundary import HOST_VALUES


def make(value: Any, dtype: Any = None) -> Any:
    if isinstance(value, (np.ndarray, np.generic)):
        value = np.asarray(value, DTYPES.default_name(value.dtype))
    return mx.array(value, DTYPES.native(dtype))


DTYPES = dtypes.Dtypes(
    {
        name: mx.bool_ if name == "bool" else getattr(mx, name)
        for name in dtypes.NAMES
        if name != "complex128"
    },
    make,
)


def array(value: Any) -> Any:
    """What is no number is left for MLX to accept or refuse."""
    return make(value) if isinstance(value, HOST_VALUES) else value


def array_or_scalar(value: Any) -> Any:
    """For the functions that take Python numbers, and promote them by rules of their own."""
    return make(value) if isinstance(value, (np.ndarray, np.generic)) else value


def arrays(tree: Any) -> Any:
    return tree_map(array, tree)


def read(x: Any, index: Any) -> Any:
    return operator.getitem(x, _index(index))


def set_in_copy(x: Any, index: Any, values: Any) -> Any:
    copy = mx.array(x)
    operator.setitem(copy, _index(index), array_or_scalar(values))
    return copy


def update(method: str) -> Function:
    """MLX's own `at`, which needs no promise that the indices are unique."""
    return lambda x, index, values, *, unique_indices=False: getattr(
        operator.getitem(x.at, _index(index)), method
    )(array_or_scalar(values))


def _index(index: Any) -> Any:
    return tree_map(array_or_scalar, index)
