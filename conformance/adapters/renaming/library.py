"""What an adapter has to say about its library."""

from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from typing import Any

from renaming.dtypes import Dtypes

type Function = Callable[..., Any]


@dataclass(frozen=True)
class Library:
    name: str
    version: str
    features: list[str]
    array_type: type[Any]
    dtypes: Dtypes
    # JAX's dotted names, each with what stands for it.
    names: Mapping[str, object]
    # The members of JAX's arrays. Each takes the array first.
    attributes: Mapping[str, Function]
    methods: Mapping[str, Function]
    subscript: Function
    # An array's elements, as a flat list of Python numbers.
    elements: Callable[[Any], list[Any]]
    # The children of an instance of a class that the case has registered, or None.
    registered_children: Callable[[Any], list[Any] | None] = lambda _: None
    around_case_code: Callable[[], AbstractContextManager[Any]] = nullcontext


def under(module: str, names: Mapping[str, object]) -> dict[str, object]:
    return {f"{module}.{name}": value for name, value in names.items()}
