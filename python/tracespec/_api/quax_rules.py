"""quax.register and quax.quaxify."""

import inspect
import types
import typing
from collections.abc import Callable
from typing import Any

import numpy as np

from tracespec._api import _reference
from tracespec._api.arrays import Array
from tracespec._api.callables import Function, KeepsTraces, name_of
from tracespec._api.modules import Module
from tracespec._api.primitives import Primitive
from tracespec._api.quax_values import Value, kind_of
from tracespec._refusals import refuse

# Whether a parameter takes arrays, whether also Python numbers, and which classes of Value.
Pattern = tuple[bool, bool, list[Any]]


def _pattern_for(annotation: Any) -> Pattern:
    is_union = typing.get_origin(annotation) in (typing.Union, types.UnionType)
    kinds = typing.get_args(annotation) if is_union else (annotation,)
    if any(kind is Any or kind is object or kind is inspect.Parameter.empty for kind in kinds):
        return True, True, [kind_of(Value).tree_class]
    takes_arrays = any(kind is Array or kind is np.ndarray for kind in kinds)
    values = [kind for kind in kinds if isinstance(kind, type) and issubclass(kind, Value)]
    if not takes_arrays and not values:
        refuse(f"a Quax rule for operands of type {annotation!r}")
    takes_numbers = any(kind in (int, float, complex) for kind in kinds)
    return takes_arrays, takes_numbers, [kind_of(value).tree_class for value in values]


def register(primitive: Primitive, /, *, precedence: int = 0) -> Callable[[Function], Function]:
    if not isinstance(primitive, Primitive):
        raise TypeError(f"a primitive is needed, but this is a {type(primitive).__name__}")

    def add(rule: Function) -> Function:
        patterns: list[Pattern] = []
        rest = None
        for parameter in inspect.signature(rule, eval_str=True).parameters.values():
            if parameter.kind == parameter.VAR_POSITIONAL:
                rest = _pattern_for(parameter.annotation)
            elif parameter.kind in (parameter.POSITIONAL_ONLY, parameter.POSITIONAL_OR_KEYWORD):
                # A parameter with a default gives a second rule, without it.
                if parameter.default is not parameter.empty:
                    _reference.register_rule(primitive.name, rule, patterns, None, precedence)
                patterns.append(_pattern_for(parameter.annotation))
        _reference.register_rule(primitive.name, rule, patterns, rest, precedence)
        return rule

    return add


class Quaxified(Module, KeepsTraces):
    """It is a Module, so that another quaxify can find the Values in its function."""

    fn: Function
    filter_spec: Any

    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        return _reference.call_quaxified(self.fn, self.filter_spec, args, kwargs)

    def __get__(self, instance: object, owner: type | None = None) -> Any:
        return self if instance is None else types.MethodType(self, instance)

    def __getattr__(self, name: str) -> Any:
        if name == "__wrapped__":
            return self.fn
        if name == "__name__":
            return name_of(self.fn)
        raise AttributeError(f"'Quaxified' object has no attribute '{name}'")


def quaxify(fn: Function, /, filter_spec: Any = True) -> Quaxified:
    _reference.require_callable("quaxify", fn)
    return Quaxified(fn, filter_spec)
