"""The tables of `jax.interpreters`, which give a program's primitives their rules."""

import dataclasses
from collections.abc import Callable, Sequence
from typing import Any, Self

from tracespec._api import _reference, leaves
from tracespec._api.avals import Zero, instantiate_zeros, typeof
from tracespec._api.callables import Function
from tracespec._api.hiprims import AxisData
from tracespec._api.primitives import BuiltIn, Primitive
from tracespec._refusals import refuse


class UndefinedPrimal(leaves.Native):
    """What a transpose rule gets for an operand in which the primitive is linear."""

    __slots__ = ()

    def __new__(cls, aval: Any) -> Self:
        return super().__new__(cls, _reference.undefined_primal(aval))

    @property
    def aval(self) -> Any:
        return _reference.type_of_undefined(self)


leaves.NATIVE_CLASSES["UndefinedPrimal"] = UndefinedPrimal


def is_undefined_primal(x: Any) -> bool:
    return isinstance(x, UndefinedPrimal)


class _Table:
    """Each primitive keeps its own entry, so that both go when it does."""

    def __init__(
        self, name: str, which: str, adapted: Callable[[Function], Function] = lambda rule: rule
    ) -> None:
        self._name, self._which, self._adapted = name, which, adapted

    def __setitem__(self, primitive: Primitive, rule: Function) -> None:
        primitive.set_rule(self._which, self._adapted(rule))
        primitive.rules[self._name] = rule

    def _entries(self, primitive: Primitive) -> dict[str, Any]:
        if isinstance(primitive, BuiltIn):
            refuse(f"reading the rules of {primitive.name}_p")
        return primitive.rules

    def __getitem__(self, primitive: Primitive) -> Any:
        return self._entries(primitive)[self._name]

    def __contains__(self, primitive: Primitive) -> bool:
        return self._name in self._entries(primitive)


def _with_axis_data(rule: Function) -> Function:
    return lambda name, size, /, *args, **params: rule(
        AxisData(name or None, size), *args, **params
    )


def _without_axis(rule: Function) -> Function:
    return lambda _name, _size, /, *args, **params: rule(*args, **params)


primitive_jvps = _Table("primitive_jvps", "jvp")
primitive_transposes = _Table("primitive_transposes", "transpose")
primitive_batchers = _Table("primitive_batchers", "batch", _without_axis)
fancy_primitive_batchers = _Table("fancy_primitive_batchers", "fancy_batch", _with_axis_data)


def add_tangents(x: Any, y: Any) -> Any:
    if isinstance(x, Zero) or isinstance(y, Zero):
        return y if isinstance(x, Zero) else x
    return _reference.add_tangents(x, y)


def zeros_like_aval(aval: Any) -> Any:
    return instantiate_zeros(Zero(aval))


def defjvp2(primitive: Primitive, *jvprules: Function | None) -> None:
    def jvp(primals: Sequence[Any], tangents: Sequence[Any], /, **params: Any) -> Any:
        result = primitive.bind(*primals, **params)
        total = Zero(typeof(result).to_tangent_aval())
        for rule, tangent in zip(jvprules, tangents, strict=True):
            if rule is not None and not isinstance(tangent, Zero):
                total = add_tangents(total, rule(tangent, result, *primals, **params))
        return result, total

    primitive_jvps[primitive] = jvp


def defjvp(primitive: Primitive, *jvprules: Function | None) -> None:
    def without_result(rule: Function) -> Function:
        return lambda tangent, _, /, *primals, **params: rule(tangent, *primals, **params)

    defjvp2(primitive, *(None if rule is None else without_result(rule) for rule in jvprules))


def deflinear2(primitive: Primitive, transpose_rule: Function) -> None:
    def jvp(primals: Sequence[Any], tangents: Sequence[Any], /, **params: Any) -> Any:
        result = primitive.bind(*primals, **params)
        return result, primitive.bind(*map(instantiate_zeros, tangents), **params)

    primitive_jvps[primitive], primitive_transposes[primitive] = jvp, transpose_rule


def deflinear(primitive: Primitive, transpose_rule: Function) -> None:
    deflinear2(primitive, lambda cotangent, /, *_, **params: transpose_rule(cotangent, **params))


def defbilinear(prim: Primitive, lhs_rule: Function, rhs_rule: Function) -> None:
    def transpose(cotangent: Any, x: Any, y: Any, /, **params: Any) -> Any:
        if is_undefined_primal(x):
            return lhs_rule(cotangent, x, y, **params), None
        return None, rhs_rule(cotangent, x, y, **params)

    defjvp(
        prim,
        lambda dx, x, y, /, **params: prim.bind(dx, y, **params),
        lambda dy, x, y, /, **params: prim.bind(x, dy, **params),
    )
    primitive_transposes[prim] = transpose


def broadcast(x: Any, sz: int, axis: int, mesh_axis: None = None) -> Any:
    grown = _reference.expand_dims(x, axis)
    return _reference.broadcast_to(grown, (*grown.shape[:axis], sz, *grown.shape[axis + 1 :]))


def bdim_at_front(x: Any, bdim: int | None, size: int) -> Any:
    return broadcast(x, size, 0) if bdim is None else _reference.moveaxis(x, bdim, 0)


def defvectorized(prim: Primitive) -> None:
    def batch(axis: AxisData, args: Sequence[Any], dims: Sequence[Any], /, **params: Any) -> Any:
        where = None if all(dim is None for dim in dims) else 0
        if where is not None:
            args = [bdim_at_front(x, dim, axis.size) for x, dim in zip(args, dims, strict=True)]
        results = prim.bind(*args, **params)
        return results, [where] * len(results) if prim.multiple_results else where

    fancy_primitive_batchers[prim] = batch


@dataclasses.dataclass(frozen=True)
class _LoweredByTracing:
    function: Function


def lower_fun(fun: Function, multiple_results: bool = True) -> Any:
    return _LoweredByTracing(fun)


def register_lowering(prim: Primitive, rule: Any, platform: str | None = None) -> Any:
    if platform in (None, "cpu"):
        if not isinstance(rule, _LoweredByTracing):
            refuse("a lowering that does not come from `lower_fun`")
        prim.set_rule("lowering", rule.function)
    return rule
