"""Describes what a case returned in the protocol's JSON."""

from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

from tracespec._adapter.cases import UndescribableError
from tracespec._adapter.channel import Json, element


def describe(value: object) -> Json:
    if value is None or isinstance(value, str):
        return value
    children, structure = jax.tree.flatten(value, is_leaf=_below_the_root())
    node = structure.node_data()  # type: ignore[attr-defined]
    if node is None:
        return _describe_array(value)
    node_type, metadata = node
    description: Json = {"node": node_type.__name__, "items": [describe(c) for c in children]}
    if node_type is dict:
        description["keys"] = [str(key) for key in metadata]
    return description


def _below_the_root() -> Any:
    """An `is_leaf` that opens one level: the root is the first thing that it is asked about."""
    answers = iter([False])
    return lambda _: next(answers, True)


def _describe_array(leaf: object) -> Json:
    if isinstance(leaf, jax.core.Tracer):
        raise UndescribableError("the case returned a tracer")
    try:
        array_type = jax.typeof(leaf)
    except (TypeError, OverflowError) as error:
        raise UndescribableError(f"the case returned {leaf!r}, which is no array") from error
    is_float0 = array_type.dtype == jax.dtypes.float0
    return {
        "dtype": "float0" if is_float0 else array_type.dtype.name,
        "shape": list(array_type.shape),
        "weak": array_type.weak_type,
        "data": [] if is_float0 else _elements(np.asarray(leaf).astype(array_type.dtype).ravel()),
    }


def _elements(array: np.ndarray) -> Json:
    is_real = jnp.issubdtype(array.dtype, jnp.floating)
    return [element(x) for x in (array.astype(np.float64) if is_real else array).tolist()]
