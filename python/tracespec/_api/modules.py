"""equinox.Module: a frozen dataclass that is a pytree."""

import abc
import dataclasses
from collections.abc import Callable
from typing import Any, dataclass_transform

import numpy as np

from tracespec._api import nodes, trees
from tracespec._api.arrays import Array
from tracespec._api.printing import tree_pformat

_being_made: set[int] = set()


def field(
    *, converter: Callable[[Any], Any] | None = None, static: bool = False, **kwargs: Any
) -> Any:
    metadata = {**(kwargs.pop("metadata", None) or {}), "converter": converter, "static": static}
    return dataclasses.field(metadata=metadata, **kwargs)


def assemble(cls: Any, fields: dict[str, Any]) -> Any:
    """An instance with these attributes, for which no code of the class runs."""
    module = object.__new__(cls)
    vars(module).update(fields)
    return module


def _kind_for(cls: Any) -> nodes.NodeKind:
    statics = [each.name for each in dataclasses.fields(cls) if each.metadata.get("static")]
    children = [each.name for each in dataclasses.fields(cls) if each.name not in statics]

    def flatten(module: object) -> nodes.Parts:
        metadata = tuple(getattr(module, name) for name in statics) or nodes.NO_METADATA
        return [getattr(module, name) for name in children], metadata, children

    def unflatten(metadata: Any, values: tuple[Any, ...]) -> Any:
        return assemble(
            cls, dict(zip(children + statics, values + (metadata if statics else ()), strict=True))
        )

    return nodes.NodeKind(cls.__name__, flatten, unflatten)


@dataclass_transform(field_specifiers=(field,))
class ModuleMeta(abc.ABCMeta):
    def __init__(cls, name: str, bases: tuple[type, ...], members: dict[str, Any], **kwargs: Any):
        super().__init__(name, bases, members, **kwargs)
        # Unlike a dataclass, it inherits an __init__ that a program has written.
        has_written_init = "__init__" in members or getattr(cls, "_has_written_init", False)
        cls._has_written_init = has_written_init
        cls.__doc__ = cls.__doc__ or name  # Or dataclass would work one out, which is slow.
        dataclasses.dataclass(init=not has_written_init, repr=False, eq=False)(cls)  # type: ignore[arg-type]
        setattr(cls, nodes.KIND_ATTRIBUTE, _kind_for(cls))

    def __call__(cls, *args: Any, **kwargs: Any) -> Any:
        module: Any = object.__new__(cls)  # type: ignore[arg-type]
        _being_made.add(id(module))
        try:
            module.__init__(*args, **kwargs)
        finally:
            _being_made.discard(id(module))
        for each in dataclasses.fields(module):
            if not hasattr(module, each.name):
                raise TypeError(f"`{cls.__name__}.__init__` has not set the field `{each.name}`")
            if converter := each.metadata.get("converter"):
                vars(module)[each.name] = converter(getattr(module, each.name))
        for base in cls.__mro__:
            if check := vars(base).get("__check_init__"):
                check(module)
        return module


def _are_leaves_equal(a: Any, b: Any) -> Any:
    if not any(isinstance(x, Array | np.ndarray) for x in (a, b)):
        return a == b
    are_arrays = all(isinstance(x, Array | np.ndarray) for x in (a, b))
    return are_arrays and (a.shape, a.dtype) == (b.shape, b.dtype) and (a == b).all()


class Module(metaclass=ModuleMeta):
    def __setattr__(self, name: str, value: Any) -> None:
        if id(self) not in _being_made:
            self._reject_assignment(name)
        if name not in self.__dataclass_fields__:
            raise AttributeError(f"`{type(self).__name__}` has no field `{name}`")
        object.__setattr__(self, name, value)

    def __delattr__(self, name: str) -> None:
        self._reject_assignment(name)

    def _reject_assignment(self, name: str) -> None:
        raise dataclasses.FrozenInstanceError(f"cannot assign to field '{name}'")

    def __repr__(self) -> str:
        return tree_pformat(self)

    def __eq__(self, other: object) -> Any:
        """It is an array as soon as arrays are compared."""
        (own, structure), (others, other_structure) = trees.flatten(self), trees.flatten(other)
        if structure != other_structure:
            return False
        same: Any = True
        for equal in map(_are_leaves_equal, own, others):
            if equal is False:
                return False
            same = equal if same is True else same & equal
        return same

    def __hash__(self) -> int:
        return hash(tuple(getattr(self, each.name) for each in dataclasses.fields(self)))
