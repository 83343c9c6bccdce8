"""Turns an array's attributes, methods, operators and indexing into named calls."""

import math
import operator
from collections.abc import Iterator
from typing import Any

import numpy as np

from tracespec._driver import errors, host, state
from tracespec._driver.calls import call, is_available
from tracespec._driver.handles import ArrayProxy, ObjectProxy, Proxy
from tracespec.adapter import Function, lack, updates
from tracespec.adapter.common_names import REDUCTIONS

_ARITHMETIC = {
    "add": "add", "sub": "subtract", "mul": "multiply", "truediv": "divide",
    "floordiv": "floor_divide", "mod": "remainder", "pow": "power", "matmul": "matmul",
    "and": "bitwise_and", "or": "bitwise_or", "xor": "bitwise_xor",
    "lshift": "left_shift", "rshift": "right_shift", "divmod": "divmod",
}  # fmt: skip
_OTHER_OPERATORS = {
    "eq": "equal", "ne": "not_equal", "lt": "less", "le": "less_equal", "gt": "greater",
    "ge": "greater_equal", "neg": "negative", "abs": "abs", "invert": "invert", "pos": "positive",
    "getitem": "index", "setitem": "assign",
}  # fmt: skip
_METHODS = [*REDUCTIONS, *"ravel squeeze swapaxes conj round clip dot astype trace take".split()]
_ATTRIBUTES = {"T": "transpose", "real": "real", "imag": "imag"}
_CONVERSIONS: dict[str, Function] = {
    "bool": bool, "int": int, "float": float, "complex": complex, "index": operator.index,
}  # fmt: skip

# The attributes that a type has too, each with the name that it needs.
_OF_A_TYPE: dict[str, tuple[str, Function]] = {
    "shape": ("shape", host.shape_of),
    "ndim": ("shape", lambda x: len(host.shape_of(x))),
    "size": ("shape", lambda x: math.prod(host.shape_of(x))),
    "dtype": ("dtype", host.dtype_of),
    "weak_type": ("weak_type", host.is_weak),
}


def _named(name: str) -> Function:
    return lambda *args, **kwargs: call(name, *args, **kwargs)


def _spread(name: str) -> Function:
    """`x.reshape(2, 3)` is `x.reshape((2, 3))`."""

    def method(x: ArrayProxy, *sizes: Any, **options: Any) -> Any:
        if x.is_new_ref:
            lack("a view of a ref")
        return call(name, x, sizes[0] if len(sizes) == 1 else sizes or None, **options)

    return method


def _for_purpose(name: str, purpose: str, x: ArrayProxy) -> Any:
    """A driver that takes no purpose has one answer for all."""
    return call(name, x) if state.offer.names.get(name) == 1 else call(name, x, purpose)


def _converted(purpose: str, x: ArrayProxy) -> Any:
    number = _for_purpose("item", purpose, x)
    with errors.own_errors_as_lacks():
        if type(number) is complex and host.kind_of(host.dtype_of(x)) != "c":
            number = number.real
        if purpose in ("item", "index"):
            number = np.array(number, host.dtype_of(x)).item()
        return number if purpose == "item" else _CONVERSIONS[purpose](number)


def _power(x: ArrayProxy, y: Any) -> Any:
    """As an array, an integer exponent would lose its own rule for the slope at zero."""
    if type(y) is int and state.offer.wants_arrays:
        if is_available("lax.integer_pow") and host.kind_of(x.dtype) in "fc":
            return call("lax.integer_pow", x, y)
        state.run.subject.refuse_if_about("jax.lax.integer_pow", [], ["kinks"])
    return call("power", x, y)


def _not_in_place(x: ArrayProxy, y: Any) -> Any:
    """Python then takes `x += y` for `x = x + y`."""
    state.run.subject.refuse_if_about("the library's own +=", ["in_place", "augmented"])
    return NotImplemented


def _length(x: ArrayProxy) -> Any:
    return (host.shape_of(x) or lack("the length of a scalar"))[0]


def _rows(x: ArrayProxy) -> Iterator[ArrayProxy]:
    if is_available("unstack"):
        return iter(call("unstack", x))
    return iter([call("index", x, i) for i in range(_length(x))])


def _to_list(x: ArrayProxy) -> Any:
    try:
        return host.read(x).tolist()
    except Exception:  # The library's own `tolist` may refuse in another way.
        lack("jax.Array.tolist")


def _at(x: ArrayProxy) -> Any:
    return updates.at(get=_named("index"), set=_named("at.set"), add=_named("at.add"))(x)


def _array_members() -> Iterator[tuple[str, str, Any]]:
    """Each with the name that it needs."""
    for name in _METHODS:
        yield name, name, _named(name)
    for attribute, name in _ATTRIBUTES.items():
        yield attribute, name, property(_named(name))
    for attribute, (name, get) in _OF_A_TYPE.items():
        yield attribute, name, property(get)
    yield "reshape", "reshape", _spread("reshape")
    yield "transpose", "transpose", _spread("transpose")
    yield "flatten", "ravel", _named("ravel")
    yield "at", "read", property(_at)
    yield "item", "item", lambda x: _converted("item", x)
    yield "tolist", "read", _to_list


class TypeOf(Proxy):
    """What `jax.typeof` returns."""

    shown_as = "a type's attribute "

    def __init__(self, value: Any) -> None:
        if type(value) in host.NUMBERS or isinstance(value, TypeOf):
            lack("the library's own type of what is no array")
        self._array = value if isinstance(value, ObjectProxy) else host.to_array(value)

    def __getattr__(self, name: str) -> Any:
        if name in _OF_A_TYPE:
            return getattr(self._array, name)
        return super().__getattr__(name)


def install() -> list[str]:
    """Returns the members that this driver can serve, for the handshake."""
    members: dict[str, Any] = {member: value for member, _, value in _array_members()}
    for short, name in _ARITHMETIC.items():
        members[f"__{short}__"] = _named(name)
        members[f"__r{short}__"] = lambda x, y, name=name: call(name, y, x)
        members[f"__i{short}__"] = _not_in_place
    members |= {f"__{short}__": _named(name) for short, name in _OTHER_OPERATORS.items()}
    for purpose in _CONVERSIONS:
        members[f"__{purpose}__"] = lambda x, purpose=purpose: _converted(purpose, x)
    members |= {
        "__pow__": _power,
        "__str__": lambda x: _for_purpose("text", "str", x),
        "__repr__": lambda x: _for_purpose("text", "repr", x),
        "__format__": lambda x, how: format(x.item(), how) if how else str(x),
        "__len__": _length,
        "__iter__": _rows,
        "__round__": _named("round"),
        "__array__": lambda x, dtype=None, copy=None: np.asarray(host.read(x), dtype),
    }
    for short in ("hash", "delitem", "contains"):
        members[f"__{short}__"] = lambda *_, short=short: lack(f"Python's {short} of an array")
    for member, value in members.items():
        setattr(ArrayProxy, member, value)
    for attribute, (_, get) in _OF_A_TYPE.items():
        setattr(ObjectProxy, attribute, property(get))
    for kind in (ObjectProxy, TypeOf):
        for special in [name for name in members if name.startswith("__") and name != "__hash__"]:
            setattr(kind, special, lambda *_, **__: lack("an operator on a driver's object"))
    return [f"jax.Array.{member}" for member, name, _ in _array_members() if is_available(name)]
