"""JAX takes Python numbers and NumPy arrays wherever it takes arrays. Other libraries don't."""

import inspect
from collections.abc import Callable
from typing import Any

import numpy as np

from tracespec.adapter._blame import lack
from tracespec.adapter._library import Function

HOST_VALUES = (bool, int, float, complex, np.ndarray, np.generic)


def as_tuple(one_or_several: Any) -> tuple[Any, ...]:
    return tuple(one_or_several) if isinstance(one_or_several, (tuple, list)) else (one_or_several,)


class Boundary:
    """Turns such values into the library's arrays where they enter or leave a transform."""

    def __init__(self, to_arrays: Callable[[Any], Any]) -> None:
        self._to_arrays = to_arrays

    def results(self, function: Any) -> Any:
        if not callable(function):
            return function  # For the library to refuse.
        return lambda *args, **kwargs: self._to_arrays(function(*args, **kwargs))

    def arguments(self, function: Function) -> Function:
        return lambda *args, **kwargs: function(*self._to_arrays(args), **self._to_arrays(kwargs))

    def differentiated_arguments(self, function: Function, argnums: Any) -> Function:
        def call(*args: Any, **kwargs: Any) -> Any:
            chosen = as_tuple(argnums)
            arrays = [
                self._to_arrays(arg) if i in chosen or i - len(args) in chosen else arg
                for i, arg in enumerate(args)
            ]
            return function(*arrays, **kwargs)

        return call

    def jit(self, compiler: Function) -> Function:
        """Both compilers specialise on Python values, so a static argument is one left as it is."""

        def jit(function: Any, *, static_argnums: Any = (), static_argnames: Any = ()) -> Function:
            compiled = compiler(function)
            static = _static_keys(function, as_tuple(static_argnums), as_tuple(static_argnames))

            def convert(key: int | str, value: Any) -> Any:
                return value if key in static else self._to_arrays(value)

            return lambda *args, **kwargs: compiled(
                *[convert(i, arg) for i, arg in enumerate(args)],
                **{name: convert(name, arg) for name, arg in kwargs.items()},
            )

        return jit


def _static_keys(function: Function, argnums: Any, argnames: Any) -> list[int | str]:
    """The position and the name of each static parameter."""
    if not argnums and not argnames:
        return []
    parameters = list(inspect.signature(function).parameters)
    if any(name not in parameters for name in argnames):
        lack("a static name that is no parameter's")
    if any(i not in range(-len(parameters), len(parameters)) for i in argnums):
        lack("a static position that is no parameter's")
    names = [*argnames, *(parameters[i] for i in argnums)]
    return [*names, *(parameters.index(name) for name in names)]
