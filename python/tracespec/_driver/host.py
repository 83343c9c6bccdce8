"""Between the driver's arrays and Python's numbers or NumPy's arrays."""

import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from tracespec._api.dtypes import DTYPES, name_of
from tracespec._driver import state
from tracespec._driver.handles import ArrayProxy, Proxy
from tracespec._driver.process import DriverFault
from tracespec.adapter import dtypes, lack

NUMBERS = (bool, int, float, complex)
BY_NAME = {name_of(dtype): dtype for dtype in DTYPES}
_KINDS = "bifc"  # In the order of promotion.


def kind_of(dtype: np.dtype[Any]) -> str:
    return "f" if dtype.name == "bfloat16" else "i" if dtype.kind == "u" else dtype.kind


def dtype_name(dtype: Any) -> str:
    """For anything that JAX takes as a dtype, at the width that the case asks for."""
    if dtype is None or isinstance(dtype, Proxy):
        lack("a dtype that is none")
    name = name_of(np.dtype(dtype))
    if name not in BY_NAME:
        lack(f"the dtype {name}")
    declared = {kind_of(BY_NAME[each]) for each in state.offer.declaration["dtypes"]}
    if declared and kind_of(BY_NAME[name]) not in declared:
        lack(f"the dtype {name}")
    return name if state.run.x64 else dtypes.NARROWER.get(name, name)


def _call(name: str, arguments: Sequence[Any], accept: Callable[[Any], Any]) -> Any:
    if name not in state.offer.names:
        lack(name)
    message = {"type": "call", "name": name}
    return state.run.conversation.request(f"the call of {name}", message, arguments, accept)


def _due(value: Any, is_right: bool, what: str) -> Any:
    if not is_right:
        raise DriverFault(f"returned {described(value)} where {what} is due")
    return value


def described(value: Any) -> str:
    if isinstance(value, Proxy):
        return f"the {value.tag} {value._handle}"
    if isinstance(value, list | tuple | dict):
        return f"a {type(value).__name__} of {len(value)}"
    return "null" if value is None else repr(value)[:80]


def _remembered(proxy: Proxy, name: str, accept: Callable[[Any], Any]) -> Any:
    if name not in proxy._answers:
        proxy._answers[name] = _call(name, [proxy], accept)
    return proxy._answers[name]


def shape_of(proxy: Proxy) -> Any:
    def accept(shape: Any) -> Any:
        is_shape = isinstance(shape, list | tuple) and all(type(n) is int and n >= 0 for n in shape)
        return tuple(_due(shape, is_shape, "a list of sizes"))

    return _remembered(proxy, "shape", accept)


def dtype_of(proxy: Proxy) -> Any:
    def accept(name: Any) -> Any:
        return BY_NAME[_due(name, isinstance(name, str) and name in BY_NAME, "a dtype's name")]

    return _remembered(proxy, "dtype", accept)


def is_weak(proxy: Proxy) -> Any:
    return _remembered(proxy, "weak_type", lambda weak: _due(weak, type(weak) is bool, "a bool"))


def read(proxy: Proxy) -> Any:
    shape, dtype = shape_of(proxy), dtype_of(proxy)
    if name_of(dtype) == "float0":
        return np.zeros(shape, dtype)

    def accept(data: Any) -> Any:
        size = math.prod(shape)
        is_flat = isinstance(data, list | tuple) and all(type(x) in NUMBERS for x in data)
        _due(data, is_flat and len(data) == size, f"a flat list of {size} numbers")
        return np.array([_element(x, dtype) for x in data], dtype).reshape(shape)

    with np.errstate(over="ignore"):
        return _call("read", [proxy], accept)


def _element(x: Any, dtype: np.dtype[Any]) -> Any:
    """A driver may hold every element as a double, or as a complex one."""
    kind = kind_of(dtype)
    fits = kind == "c" or x.imag == 0
    if kind in "bi":
        least, most = (0, 1) if kind == "b" else (np.iinfo(dtype).min, np.iinfo(dtype).max)
        fits = fits and least <= x.real <= most and x.real == int(x.real)
    _due(x, fits, f"an element of the dtype {dtype}")
    return x if kind == "c" else x.real if kind == "f" else int(x.real)


def to_array(value: Any, dtype: Any = None) -> ArrayProxy:
    """Makes the driver's array of a number, or of NumPy's."""
    if isinstance(value, ArrayProxy):
        return value
    if not isinstance(value, (*NUMBERS, np.ndarray, np.generic)):
        lack(f"a {type(value).__name__} in an array's place")
    name = dtype_name(np.asarray(value).dtype if dtype is None else dtype)
    with np.errstate(all="ignore"):
        host = np.asarray(value, BY_NAME[name])
    data = [] if name == "float0" else host.ravel().tolist()
    made: ArrayProxy = _call(
        "array",
        [name, list(host.shape), data],
        lambda array: _due(array, isinstance(array, ArrayProxy), "an array"),
    )
    return made


def number_to_array(number: Any, beside: Sequence[ArrayProxy] = ()) -> ArrayProxy:
    """As a weak type would, it takes the dtype of an array beside it if that can hold its kind."""
    rank = _KINDS.index(kind_of(np.dtype(type(number))))
    holders = [dtype for dtype in map(dtype_of, beside) if _KINDS.find(kind_of(dtype)) >= rank]
    dtype = dtype_name(holders[0] if holders else type(number))
    if dtype != dtype_name(NUMBERS[_KINDS.index(kind_of(BY_NAME[dtype]))]):
        what = "the library's own promotion of Python numbers"
        state.run.subject.refuse_if_about(what, [], ["promotion"])
    return to_array(number, dtype)


def without_numbers(tree: Any) -> Any:
    """For a driver that wants only arrays."""
    if type(tree) in (list, tuple):
        return type(tree)(map(without_numbers, tree))
    if type(tree) is dict:
        return {key: without_numbers(item) for key, item in tree.items()}
    return number_to_array(tree) if type(tree) in NUMBERS else tree
