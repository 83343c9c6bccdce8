"""Makes tensors, of the dtypes that JAX gives to Python's numbers."""

from typing import Any

import numpy as np
import torch
from torch.utils import _pytree as pytree
from tracespec.adapter import dtypes
from tracespec.adapter.boundary import HOST_VALUES


def make(value: Any, dtype: Any = None) -> Any:
    if isinstance(value, torch.Tensor):
        return value if dtype is None else value.to(DTYPES.native(dtype))
    if isinstance(value, (tuple, list)) and _holds_tensors(value):
        # torch.tensor would copy the numbers out, and lose what the transforms know of them.
        return torch.stack([make(item, dtype) for item in value])
    if isinstance(value, (np.ndarray, np.generic)):
        return torch.tensor(np.array(value), dtype=DTYPES.native(dtype or value.dtype))
    made = torch.tensor(value, dtype=DTYPES.native(dtype))
    return with_default_width(made) if dtype is None else made


DTYPES = dtypes.Dtypes({name: getattr(torch, name) for name in dtypes.NAMES}, make)


def with_default_width(made: Any) -> Any:
    """For a tensor made from Python's numbers: torch has no setting for the default integer."""
    return made.to(DTYPES.native(int)) if made.dtype == torch.int64 else made


def tensor(value: Any) -> Any:
    """What is no number is left for torch to accept or refuse."""
    return make(value) if isinstance(value, HOST_VALUES) else value


def tensor_or_scalar(value: Any) -> Any:
    """For the functions that take Python numbers, and promote them by rules of their own."""
    return make(value) if isinstance(value, (np.ndarray, np.generic)) else value


def tensors(tree: Any) -> Any:
    return pytree.tree_map(tensor, tree)


def _holds_tensors(nested: Any) -> bool:
    return any(isinstance(leaf, torch.Tensor) for leaf in pytree.tree_leaves(nested))
