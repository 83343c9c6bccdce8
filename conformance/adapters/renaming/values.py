"""Describes what a case returned in the protocol's JSON."""

from typing import Any

import numpy as np
from tracespec._adapter.cases import UndescribableError
from tracespec._adapter.channel import Json, element

from renaming.boundary import HOST_VALUES
from renaming.library import Library


def describe(library: Library, value: Any) -> Json:
    if value is None or isinstance(value, str):
        return value
    if isinstance(value, library.array_type):
        return _describe_array(library.dtypes.of(value).name, value.shape, library.elements(value))
    if isinstance(value, HOST_VALUES):
        host = np.asarray(value)
        dtype = library.dtypes.default_name(host.dtype)
        return _describe_array(dtype, host.shape, host.astype(dtype).ravel().tolist())
    if isinstance(value, dict):
        keys = sorted(value)
        items = [describe(library, value[key]) for key in keys]
        return {"node": "dict", "keys": [str(key) for key in keys], "items": items}
    children = value if isinstance(value, (tuple, list)) else library.registered_children(value)
    if children is None:
        raise UndescribableError(f"the case returned {value!r}, which is no array")
    return {"node": type(value).__name__, "items": [describe(library, c) for c in children]}


def _describe_array(dtype: str, shape: Any, elements: list[Any]) -> Json:
    return {"dtype": dtype, "shape": list(shape), "data": [element(x) for x in elements]}
