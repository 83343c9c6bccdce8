"""What the reference asks about a Python object that is a leaf of a pytree."""

import re
import sys
from collections.abc import Callable
from typing import Any

import numpy as np

from tracespec._api import _reference, dtypes
from tracespec._refusals import refuse

# From each class given to `register_hitype` to the function that gives its instances' types.
HI_CLASSES: dict[type, Callable[[Any], Any]] = {}
# The classes for objects of the reference, by what the reference calls their types.
NATIVE_CLASSES: dict[str, type["Native"]] = {}

_ADDRESS = re.compile(r" at 0x[0-9a-f]+")


class Native(_reference.Leaf):
    """An object of the reference that Python only compares and prints."""

    __slots__ = ()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Native) and _reference.same_content(self, other)

    def __hash__(self) -> int:
        return _reference.hash_of(self)

    def __repr__(self) -> str:
        return _reference.text_of(self)

    def __deepcopy__(self, memo: object) -> "Native":
        return self


def from_native(handle: _reference.Leaf, type_name: str = "") -> Native:
    return _reference.Leaf.__new__(NATIVE_CLASSES.get(type_name, Native), handle)


def stable_repr(value: object) -> str:
    """Without addresses, so that a message is the same on every run."""
    return value.__name__ if isinstance(value, type) else _ADDRESS.sub("", repr(value))


def copy_of(host: np.ndarray, dtype: np.dtype[Any], is_weak: bool = False) -> _reference.Handle:
    array_type = _reference.make_type(host.shape, dtype, is_weak)
    if dtype == dtypes.float0:
        return _reference.model_of(array_type, None)
    with np.errstate(over="ignore"):
        elements = np.ascontiguousarray(host, dtype).reshape(-1)
    return _reference.copy_of_bytes(elements.view(np.uint8), array_type)


def _is_array_of_real_jax(value: object) -> bool:
    jax = sys.modules.get("jax")
    return (
        jax is not None and jax.__name__ == "jax" and isinstance(value, getattr(jax, "Array", ()))
    )


class ViewOfRef:
    """It has no type, so it can be no operand."""


def array_it_stands_for(value: Any) -> Any:
    """A handle that holds it, or None."""
    if isinstance(value, _reference.Leaf):
        return value if _reference.holds_array(value) else None
    if isinstance(value, np.ndarray | np.generic):
        if isinstance(value, np.ndarray) and hasattr(value, "mask"):
            return None  # The mask would be lost.
        if not dtypes.is_supported(value.dtype):
            return None
        return copy_of(np.asarray(value), _reference.canonical(value.dtype))
    for cls in type(value).__mro__:
        if cls in HI_CLASSES:
            return _reference.hi_value(HI_CLASSES[cls](value), value)
    if type(value) is int and value.bit_length() > 63 and value != -(2**63):
        raise OverflowError(f"the integer {value} does not fit in an array")
    for number in (bool, int, float, complex):
        if isinstance(value, number):
            return _reference.array_of(number(value))  # type: ignore[arg-type]
    if _is_array_of_real_jax(value) and dtypes.is_supported(value.dtype):
        return copy_of(np.asarray(value), _reference.canonical(value.dtype), value.weak_type)
    if isinstance(value, ViewOfRef):
        refuse("a view of a ref as an argument or an operand")
    if hasattr(type(value), "__jax_array__"):
        refuse("`__jax_array__`")
    return None


def host_data_in_dtype(value: Any, dtype: np.dtype[Any] | None) -> Any:
    """For `jnp.array`, which takes whatever NumPy can read."""
    is_data = isinstance(value, range | memoryview | bytearray | int) or any(
        hasattr(type(value), name) for name in ("__array__", "typecode")
    )
    if not is_data or (dtype is None and (isinstance(value, int) or _is_array_of_real_jax(value))):
        return value
    host = np.asarray(value, dtype if isinstance(value, int) else None)
    if not dtypes.is_supported(host.dtype):
        return value
    return copy_of(host, _reference.canonical(host.dtype) if dtype is None else dtype)
