"""Python numbers that a transform has only handed on.

They keep their full precision and Python's arithmetic, as in JAX. For anything else they stand for
the weakly typed array that an operation would make of them.
"""

from typing import Any

from tracespec._api import _reference


class TypedNumber:
    __slots__ = ()

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(f"{type(self).__name__!r} object has no attribute {name!r}")
        return getattr(_reference.array_of(self), name)


class TypedInt(TypedNumber, int):
    __slots__ = ()


class TypedFloat(TypedNumber, float):
    __slots__ = ()


class TypedComplex(TypedNumber, complex):
    __slots__ = ()


_CLASSES: dict[type, type[Any]] = {int: TypedInt, float: TypedFloat, complex: TypedComplex}


def typed(number: complex) -> Any:
    return _CLASSES[type(number)](number)
