"""Values as JSON: numbers, strings and containers by value, and all else as handles."""

import itertools
import json
import math
from collections.abc import Callable, Hashable
from typing import Any

import numpy as np

from tracespec._adapter.channel import Json
from tracespec._driver.handles import ArrayProxy, FunctionProxy, ObjectProxy, Proxy
from tracespec._driver.process import DriverFault, excerpt
from tracespec.adapter import lack

_PROXIES = {kind.tag: kind for kind in (ArrayProxy, ObjectProxy, FunctionProxy)}
# No case has another's numbers, so that a handle which has outlived its case is noticed.
_numbers = itertools.count(1)


class Wire:
    """The handles of one case."""

    def __init__(self, to_array: Callable[[Any], Proxy]) -> None:
        self._to_array = to_array
        self._lent: dict[tuple[str, int], Any] = {}
        self._numbers: dict[object, int] = {}
        self._proxies: dict[tuple[str, int], Proxy] = {}

    def lend(self, tag: str, value: Any, key: object) -> int:
        """Equal keys get one handle, so that a library's cache can recognise the value."""
        if (tag, key) not in self._numbers:
            self._numbers[tag, key] = next(_numbers)
            self._lent[tag, self._numbers[tag, key]] = value
        return self._numbers[tag, key]

    def lent(self, tag: str, number: Json) -> Any:
        if type(number) is not int or (tag, number) not in self._lent:
            raise DriverFault(f"named a dead handle: this case has no {tag} {json.dumps(number)}")
        return self._lent[tag, number]

    def encode(self, value: Any) -> Json:
        kind = type(value)
        if value is None or kind in (bool, str):
            return value
        if kind is int:
            return value if -(2**63) <= value < 2**64 else lack("an integer of over 64 bits")
        if kind is float:
            return value if math.isfinite(value) else {"float": str(value)}
        if kind is complex:
            return {"complex": [self.encode(value.real), self.encode(value.imag)]}
        if kind in _PROXIES.values():
            return {value.tag: value._handle}
        if isinstance(value, Proxy):
            lack("sending a type or a symbolic zero to a driver")
        if kind is list:
            return [self.encode(item) for item in value]
        if kind is tuple:
            return {"tuple": [self.encode(item) for item in value]}
        if kind is slice:
            return {"slice": [value.start, value.stop, value.step]}
        if kind is dict and all(type(key) is str for key in value):
            return {"dict": {key: self.encode(item) for key, item in value.items()}}
        if isinstance(value, np.ndarray | np.generic):
            return self.encode(self._to_array(value))
        if isinstance(value, dict | list | tuple | int | float):
            lack(f"sending a {kind.__name__} of this kind to a driver")
        if any(hasattr(value, name) for name in ("shape", "__array__", "__jax_array__")):
            lack("sending an object that acts as an array to a driver")
        key = (
            (kind, value)
            if isinstance(value, Hashable)
            else lack("sending an unhashable object to a driver")
        )
        if callable(value):
            name = str(getattr(value, "__name__", kind.__name__))
            return {"closure": self.lend("closure", value, key), "name": name}
        return {"opaque": self.lend("opaque", value, key)}

    def decode(self, given: Json) -> Any:
        match given:
            case list():
                return [self.decode(item) for item in given]
            case None | bool() | int() | float() | str():
                return given
            case {"float": "nan" | "inf" | "-inf" | "-0" as text}:
                return float(text)
            case {"complex": [_, _] as parts} if all(map(_is_real, parts := self.decode(parts))):
                return complex(*parts)
            case {"tuple": list(items)}:
                return tuple(self.decode(items))
            case {"dict": dict(items)}:
                return {key: self.decode(item) for key, item in items.items()}
            case {"closure": number}:
                return self.lent("closure", number)
            case {"opaque": number}:
                return self.lent("opaque", number)
        for tag, kind in _PROXIES.items():
            if type(number := given.get(tag)) is int:
                return self._proxies.setdefault((tag, number), kind(number))
        raise DriverFault(f"sent {excerpt(json.dumps(given))}, which is no value")


def _is_real(value: object) -> bool:
    return isinstance(value, int | float)
