"""Describes what a case returned in the protocol's JSON."""

from typing import Any

import numpy as np

from tracespec._adapter.cases import UndescribableError
from tracespec._adapter.channel import Json, element
from tracespec.adapter._blame import lack
from tracespec.adapter._library import Arrays
from tracespec.adapter.boundary import HOST_VALUES
from tracespec.adapter.dtypes import NAMES, PYTHON_TYPES, default_name


def describe(arrays: Arrays, x64: bool, value: Any) -> Json:
    if value is None or isinstance(value, str):
        return value
    if isinstance(value, dict):
        keys = sorted(value)
        items = [describe(arrays, x64, value[key]) for key in keys]
        return {"node": "dict", "keys": [str(key) for key in keys], "items": items}
    children = value if isinstance(value, (tuple, list)) else arrays.registered_children(value)
    if children is not None:
        return {"node": type(value).__name__, "items": [describe(arrays, x64, c) for c in children]}

    # Unless they are the library's own arrays, NumPy's count as JAX would see them.
    is_foreign = arrays.array_type != () and not isinstance(value, arrays.array_type)
    if type(value) in PYTHON_TYPES or (is_foreign and isinstance(value, HOST_VALUES)):
        host = np.asarray(value)
        host = host.astype(default_name(host.dtype, x64)) if host.dtype != object else host
        dtype = host.dtype.name
    elif is_foreign:
        raise UndescribableError(f"the case returned {value!r}, which is no array")
    else:
        host = np.asarray(arrays.to_numpy(value))
        dtype = arrays.dtypes.of(value).name if arrays.dtypes else host.dtype.name
    if host.dtype == object:
        raise UndescribableError(f"the case returned {value!r}, which is no array")
    if dtype not in NAMES:
        lack(f"a name for the dtype {dtype}")
    data = [element(x) for x in host.ravel().tolist()]
    return {"dtype": dtype, "shape": list(host.shape), "data": data}
