"""Holds arguments and results to the kinds in a name's signature.

A driver sees only arguments that fit, so that it can be written in a typed language. Another
argument makes the case unsupported: to refuse it here would be the runner's rejection.
"""

from collections.abc import Callable
from typing import Any

import numpy as np

from tracespec._driver import host, state
from tracespec._driver.handles import ArrayProxy, ObjectProxy
from tracespec._driver.process import DriverFault


class MisfitError(Exception):
    """A value is not of the kind that is tried."""


def _only(*classes: type) -> Callable[[Any], Any]:
    def fit(value: Any) -> Any:
        if type(value) not in classes:
            raise MisfitError
        return value

    return fit


def _list_of(fit: Callable[[Any], Any], takes_one: bool = False) -> Callable[[Any], Any]:
    def fit_all(values: Any) -> Any:
        if type(values) in (list, tuple, range):
            return [fit(value) for value in values]
        return [fit(_only(int, str, np.int32, np.int64)(values))] if takes_one else _only()(values)

    return fit_all


def _int(value: Any) -> Any:
    return int(value) if isinstance(value, np.integer) else _only(int)(value)


def _array(value: Any) -> Any:
    if isinstance(value, np.ndarray | np.generic):
        if state.offer.wants_arrays:
            state.run.subject.refuse_if_about("the library's own NumPy operands", ["numpy"])
        return host.to_array(value)
    return _only(ArrayProxy, *host.NUMBERS)(value)


def _function(value: Any) -> Any:
    return value if callable(value) else _only()(value)


def _index_item(item: Any) -> Any:
    if item is None or item is ...:
        return item and "..."
    if type(item) is slice:
        return slice(*(x if x is None else _int(x) for x in (item.start, item.stop, item.step)))
    return _int(item) if isinstance(item, np.integer) else _only(ArrayProxy, int)(_array(item))


_FITS: dict[str, Callable[[Any], Any]] = {
    "null": _only(type(None)),
    "bool": _only(bool),
    "int": _int,
    "number": _only(int, float),
    "str": _only(str),
    "dtype": lambda value: host.dtype_name(value) if value is not None else _only()(value),
    "array": _array,
    "object": _only(ObjectProxy),
    "function": _function,
    "ints": _list_of(_int, takes_one=True),
    "strs": _list_of(_only(str)),
    "arrays": _list_of(_array),
    "functions": _list_of(_function),
    "widths": _list_of(_list_of(_int)),
    "index": lambda index: [_index_item(x) for x in (index if type(index) is tuple else [index])],
    "tree": lambda value: value,
    "value": lambda value: value,
}


def fitted(value: Any, kinds: list[str]) -> Any:
    for kind in kinds:
        try:
            return _FITS[kind](value)
        except MisfitError:
            pass
    raise MisfitError


_RESULTS: dict[str, tuple[str, Callable[[Any], bool]]] = {
    "array": ("an array", lambda value: isinstance(value, ArrayProxy)),
    "object": ("an object", lambda value: isinstance(value, ObjectProxy)),
    "function": ("a function", callable),
    "str": ("a string", lambda value: type(value) is str),
    "number": ("a number", lambda value: type(value) in host.NUMBERS),
    "tuple": ("a pair", lambda value: type(value) in (list, tuple) and len(value) >= 2),
    "arrays": (
        "a list of arrays",
        lambda value: type(value) in (list, tuple) and all(type(x) is ArrayProxy for x in value),
    ),
}


def accepted(value: Any, kind: str) -> Any:
    what, is_right = _RESULTS.get(kind, ("", lambda _: True))
    if not is_right(value):
        raise DriverFault(f"returned {host.described(value)} where {what} is due")
    return tuple(value) if kind == "tuple" else list(value) if kind == "arrays" else value
