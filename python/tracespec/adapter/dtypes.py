"""JAX's names for a library's dtypes."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from tracespec.adapter._blame import lack

NAMES = [
    "bool",
    *(f"{kind}{bits}" for kind in ("int", "uint") for bits in (8, 16, 32, 64)),
    *("float16", "bfloat16", "float32", "float64", "complex64", "complex128"),
]
NARROWER = {"int64": "int32", "uint64": "uint32", "float64": "float32", "complex128": "complex64"}
PYTHON_TYPES = {bool: "bool", int: "int64", float: "float64", complex: "complex128"}


def default_name(dtype: Any, x64: bool) -> str:
    """The dtype that a Python or NumPy type stands for, at the width that the case asks for."""
    name = PYTHON_TYPES[dtype] if dtype in PYTHON_TYPES else np.dtype(dtype).name
    return name if x64 else NARROWER.get(name, name)


class ScalarType:
    """Stands for `jnp.float32` and the like, which both name a dtype and make an array."""

    def __init__(self, name: str, make_array: Callable[[Any, Any], Any]) -> None:
        self.name = name
        self._make_array = make_array

    def __call__(self, value: Any) -> Any:
        return self._make_array(value, self)

    def __repr__(self) -> str:
        return self.name


class Dtypes:
    def __init__(self, natives: Mapping[str, Any], make_array: Callable[[Any, Any], Any]) -> None:
        self.x64 = False
        self._natives = natives
        self._types = [(natives[name], ScalarType(name, make_array)) for name in natives]

    def names(self) -> dict[str, object]:
        """What `jax.numpy` calls them."""
        return {"bool_" if t.name == "bool" else t.name: t for _, t in self._types}

    def of(self, array: Any) -> ScalarType:
        for native, scalar_type in self._types:
            if native == array.dtype:
                return scalar_type
        lack(f"a name for the dtype {array.dtype}")

    def default_name(self, dtype: Any) -> str:
        return default_name(dtype, self.x64)

    def native(self, dtype: Any) -> Any:
        """The library's dtype for anything that JAX takes as one. None stays None."""
        if dtype is None:
            return None
        if isinstance(dtype, ScalarType):
            name = dtype.name
        elif isinstance(dtype, (type, np.dtype)):
            name = self.default_name(dtype)
        else:
            name = str(dtype)
        return self._natives[name] if name in self._natives else lack(f"the dtype {name}")
