"""HiPrim, the rules that are derived for one, and the accumulators that its rules are given."""

import dataclasses
from collections.abc import Iterator
from typing import Any, Self

from tracespec._api import _reference, editions, trees
from tracespec._api.callables import Function
from tracespec._refusals import refuse
from tracespec._surface import like

_HANDLE = "_tracespec_primitive"
_FIELDS = ("in_avals", "out_aval", "params")


class Effect:
    """The base of what a HiPrim may list in its `effects`."""


@like("jax.experimental.hijax.HiPrim", settable=_FIELDS)
class HiPrim:
    """A rule that a subclass does not override is the reference's default."""

    in_avals: Any
    out_aval: Any
    params: dict[str, Any]
    effects: frozenset[Effect] = frozenset()
    skip_linearization_on_zero_tangents = False

    def __init__(self) -> None:
        for name in _FIELDS:
            if not hasattr(self, name):
                _reference.reject_missing_field(type(self).__name__, name)
        if not isinstance(self.params, dict):
            raise TypeError("the params of a HiPrim must be a dict")
        own = [vars(self), *map(vars, type(self).__mro__[: type(self).__mro__.index(HiPrim)])]
        for name in ("remat", "staging"):
            if any(names.get(name) for names in own):
                refuse(f"`{name}` in a HiPrim")
        effect = ", ".join(sorted(type(each).__name__ for each in self.effects))
        vars(self)[_HANDLE] = _reference.make_hiprim(self, self.in_avals, self.out_aval, effect)
        vars(self).update(self.params)
        self.check(*self.in_avals)

    @property
    def in_tree(self) -> trees.PyTreeDef:
        return trees.structure(self.in_avals)

    @property
    def out_tree(self) -> trees.PyTreeDef:
        return trees.structure(self.out_aval)

    def check(self, *arg_tys: Any) -> None:
        pass

    def __call__(self, *args: Any) -> Any:
        return _reference.call_hiprim(self, args)

    def expand(self, *args: Any) -> Any:
        return _reference.default_expand(self, args)

    def jvp(self, primals: Any, tangents: Any) -> Any:
        return _reference.default_jvp(self, primals, tangents)

    def lin(self, nzs_in: Any, *primals: Any) -> Any:
        return _reference.default_lin(self, nzs_in, primals)

    def linearized(self, residuals: Any, *tangents: Any) -> Any:
        return _reference.default_linearized(self, residuals, tangents)

    def vjp_fwd(self, nzs_in: Any, /, *args: Any) -> Any:
        return _reference.default_vjp_fwd(self, nzs_in, args)

    def vjp_bwd(self, res: Any, outgrad: Any, /, *arg_accums: Any) -> Any:
        return _reference.default_vjp_bwd(self, res, outgrad, arg_accums)

    def vjp_bwd_retval(self, res: Any, outgrad: Any, /) -> Any:
        return _reference.default_vjp_bwd_retval(self, res, outgrad)

    def vjp_bwd_retval_logs(self, res: Any, outgrad: Any, /) -> Any:
        return _reference.default_vjp_bwd_retval_logs(self, res, outgrad)

    def transpose(self, out_ct: Any, *maybe_accums: Any) -> Any:
        return _reference.default_transpose(self, out_ct, maybe_accums)

    @editions.only_without("no_batch_dim_rule")
    def batch_dim_rule(self, axis_data: Any, dims: Any) -> Any:
        return _reference.default_batch_dim_rule(self, axis_data, dims)

    def batch(self, axis_data: Any, args: Any, dims: Any) -> Any:
        return _reference.default_batch(self, axis_data, args, dims)

    def dce(self, used_outs: Any, live_ins: Any = None) -> Any:
        return _reference.default_dce(self, used_outs)

    def __repr__(self) -> str:
        return f"{type(self).__name__}[{self.params}]"

    def __eq__(self, other: Any) -> bool:
        if type(self) is not type(other) or self.params != other.params:
            return False
        same_types = (self.in_avals, self.out_aval) == (other.in_avals, other.out_aval)
        return same_types or not _reference.is_on("hiprims_compare_types")

    def __hash__(self) -> int:
        return hash(tuple(self.params.items()))


def handle_of(prim: object) -> Any:
    if (handle := getattr(prim, _HANDLE, None)) is None:
        name = type(prim).__name__
        raise AttributeError(f"`{name}` is used as a HiPrim, but HiPrim.__init__ has not run on it")
    return handle


def overrides(prim: HiPrim, method: str) -> bool:
    return method in vars(prim) or getattr(type(prim), method) is not getattr(HiPrim, method)


@like("the axis_data of a batch rule", settable=("name", "size"))
@dataclasses.dataclass(frozen=True)
class AxisData:
    name: str | None
    size: int


def unmap_avals(axis_data: AxisData, avals: Any, dims: Any) -> Any:
    return _reference.unmap_avals(axis_data, avals, dims)


def bdims_at_front(axis_data: AxisData, args: Any, dims: Any) -> Any:
    return _reference.bdims_at_front(axis_data, args, dims)


def vmap_rule(
    axis_data: AxisData, f: Function, in_axes: Any, out_axes: Any, *, sum_match: bool = False
) -> Function:
    return lambda *args: _reference.vmap_rule(axis_data, f, args, in_axes, out_axes, sum_match)


class _RulePair:
    """Two derived rules, to be unpacked in a class body."""

    def __init__(self, name: str, methods: str, first: Function, second: Function) -> None:
        self._name, self._methods, self._rules = name, methods, (first, second)

    def __iter__(self) -> Iterator[Function]:
        return iter(self._rules)

    def __getitem__(self, index: int) -> Function:
        return self._rules[index]

    def __call__(self, *args: Any) -> None:
        _reference.reject_rule_pair(self._name, self._methods)


linearize_from_jvp = _RulePair(
    "linearize_from_jvp",
    "lin, linearized",
    lambda self, nzs_in, *primals: _reference.lin_from_jvp(self, nzs_in, primals),
    lambda self, residuals, *tangents: _reference.linearized_from_jvp(self, residuals, tangents),
)
vjp_from_jvp = _RulePair(
    "vjp_from_jvp",
    "vjp_fwd, vjp_bwd_retval",
    lambda self, nzs_in, *args: _reference.vjp_fwd_from_jvp(self, nzs_in, args),
    lambda self, res, outgrad: _reference.vjp_bwd_retval_from_jvp(self, res, outgrad),
)
vjp_from_lin = _RulePair(
    "vjp_from_lin",
    "vjp_fwd, vjp_bwd_retval",
    lambda self, nzs_in, *args: _reference.vjp_fwd_from_lin(self, nzs_in, args),
    lambda self, res, outgrad: _reference.vjp_bwd_retval_from_lin(self, res, outgrad),
)


def jvp_from_lin(self: HiPrim, primals: Any, tangents: Any) -> Any:
    return _reference.jvp_from_lin(self, primals, tangents)


class GradAccum(_reference.Leaf):
    """What a backward rule adds an argument's cotangent to."""

    @property
    def aval(self) -> Any:
        return _reference.accumulator_type(self)

    def accum(self, x: Any) -> None:
        _reference.accumulate(self, x)

    def __repr__(self) -> str:
        return _reference.text_of(self)


@like("jax.experimental.hijax.ValAccum")
class ValAccum(GradAccum): ...


@like("jax.experimental.hijax.NullAccum")
class NullAccum(GradAccum): ...


@like("jax.experimental.hijax.RefAccum")
class RefAccum(GradAccum):
    @property
    def ref(self) -> Any:
        return _reference.accumulator_ref(self)

    def inst(self) -> Self:
        return self
