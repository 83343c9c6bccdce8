"""The functions of one or two operands, which programs call most."""

import functools
import types
from collections.abc import Callable
from typing import Any, TypeVar

from tracespec._api import _reference
from tracespec._api.arrays import Array
from tracespec._surface import guarded

Result = TypeVar("Result")


class Shortcut(_reference.Shortcut):
    """It behaves as the function that is written in Python, but mostly skips it."""

    __name__: str

    def __get__(self, instance: object, owner: type | None = None) -> Any:
        return self if instance is None else types.MethodType(self, instance)

    def __repr__(self) -> str:
        return f"<function {self.__name__}>"

    def __reduce__(self) -> str:
        return self.__name__


def _shortcut(module: str, compiled: Any, written: Any) -> Any:
    name = written.__name__ = written.__qualname__ = compiled.__name__.removeprefix("lax_")
    written.__module__ = f"tracespec.{module}"
    shortcut = Shortcut(compiled, written.__code__.co_argcount, guarded(written, module, name))
    return functools.update_wrapper(shortcut, written)


def unary(module: str, compiled: Callable[[Any], Result]) -> Callable[[Any], Result]:
    made: Callable[[Any], Result] = _shortcut(module, compiled, lambda x: compiled(x))
    return made


def binary(module: str, compiled: Callable[[Any, Any], Array]) -> Callable[[Any, Any], Array]:
    made: Callable[[Any, Any], Array] = _shortcut(module, compiled, lambda x, y: compiled(x, y))
    return made
