"""Each transform asks a HiType for a few methods, and names the one that is missing."""

from dataclasses import dataclass
from typing import Any

import jax
import jax.numpy as jnp
from jax import lax
from jax.experimental.hijax import HiPrim, HiType, MappingSpec, ShapedArray, register_hitype
from tracespec import accepts, rejects


@dataclass(frozen=True)
class Crate:
    contents: Any
    kind: Any


@dataclass(frozen=True)
class Rows(MappingSpec):
    pass


@dataclass(frozen=True)
class Complete(HiType):
    shape: tuple

    def lo_ty(self):
        return [ShapedArray(self.shape, jnp.float32)]

    def lower_val(self, crate):
        return [crate.contents]

    def raise_val(self, contents):
        return Crate(contents, type(self))

    def to_tangent_aval(self):
        return self

    def vspace_zero(self):
        return Crate(jnp.zeros(self.shape), type(self))

    def vspace_add(self, x, y):
        return Crate(x.contents + y.contents, type(self))

    def dec_rank(self, size, spec):
        return type(self)(self.shape[1:])

    def inc_rank(self, size, spec):
        return type(self)((size, *self.shape))

    def leading_axis_spec(self):
        return Rows()


register_hitype(Crate, lambda crate: crate.kind(crate.contents.shape))


class Unpack(HiPrim):
    def __init__(self, aval):
        self.in_avals, self.out_aval = (aval,), ShapedArray(aval.shape, jnp.float32)
        self.params = {}
        super().__init__()

    def expand(self, crate):
        return crate.contents

    def jvp(self, primals, tangents):
        return self(*primals), self(*tangents)

    def vjp_fwd(self, nonzero, crate):
        return self(crate), None

    def vjp_bwd_retval(self, residuals, outgrad):
        return (Crate(outgrad, type(self.in_avals[0])),)

    def batch(self, axis_data, args, dims):
        return unpack(args[0]), None if dims[0] is None else 0


def unpack(crate):
    return Unpack(jax.typeof(crate))(crate)


def crate_of(kind):
    return Crate(jnp.arange(6.0).reshape(3, 2), kind)


class NoEquality(Complete):
    __eq__ = HiType.__eq__
    __hash__ = HiType.__hash__


class NoLoTy(Complete):
    lo_ty = HiType.lo_ty


class NoLowerVal(Complete):
    lower_val = HiType.lower_val


class NoRaiseVal(Complete):
    raise_val = HiType.raise_val


class NoTangent(Complete):
    to_tangent_aval = HiType.to_tangent_aval


class NoZero(Complete):
    vspace_zero = HiType.vspace_zero


class NoSum(Complete):
    vspace_add = HiType.vspace_add


class NoDecRank(Complete):
    dec_rank = HiType.dec_rank


class NoIncRank(Complete):
    inc_rank = HiType.inc_rank


class NoLeadingAxis(Complete):
    leading_axis_spec = HiType.leading_axis_spec


@accepts
def eager_primitive_needs_no_method_at_all():
    class Bare(HiType):
        def __init__(self, shape):
            self.shape = shape

    return unpack(crate_of(Bare))


@rejects("hitype.no_equality", names=["NoEquality"])
def jit_of_a_type_without_equality():
    jitted = jax.jit(unpack)
    jitted(crate_of(NoEquality))


@rejects("hitype.no_equality", names=["NoEquality"])
def make_jaxpr_of_a_type_without_equality():
    trace = jax.make_jaxpr(unpack)
    trace(crate_of(NoEquality))


@rejects("hitype.no_lowering", names=["NoLoTy", "lo_ty"])
def jit_without_lo_ty():
    jitted = jax.jit(unpack)
    jitted(crate_of(NoLoTy))


@rejects("hitype.no_lowering", names=["NoLowerVal", "lower_val"])
def jit_without_lower_val():
    jitted = jax.jit(unpack)
    jitted(crate_of(NoLowerVal))


@rejects("hitype.no_lowering", names=["NoRaiseVal", "raise_val"])
def jit_without_raise_val():
    jitted = jax.jit(unpack)
    jitted(crate_of(NoRaiseVal))


@accepts(fixes=["hitype.no_equality", "hitype.no_lowering"])
def jit_of_a_complete_type():
    jitted = jax.jit(unpack)
    return jitted(crate_of(Complete))


@accepts
def tracing_alone_needs_no_lowering():
    return jax.eval_shape(unpack, crate_of(NoLoTy)).shape


@rejects("hitype.no_tangent_type", names=["NoTangent"])
def grad_without_a_tangent_type():
    gradient = jax.grad(lambda crate: unpack(crate).sum())
    gradient(crate_of(NoTangent))


@rejects("hitype.no_tangent_type", names=["NoTangent"])
def vjp_without_a_tangent_type():
    jax.vjp(unpack, crate_of(NoTangent))


@accepts(fixes="hitype.no_tangent_type")
def grad_with_a_tangent_type():
    return jax.grad(lambda crate: unpack(crate).sum())(crate_of(Complete)).contents


@rejects("hitype.no_vector_space", names=["NoZero", "vspace_zero"])
def unused_argument_without_a_zero():
    gradient = jax.grad(lambda crate, x: x)
    gradient(crate_of(NoZero), 1.0)


@rejects("hitype.no_vector_space", names=["NoSum", "vspace_add"])
def two_uses_without_a_sum():
    gradient = jax.grad(lambda crate: jnp.sum(unpack(crate) * unpack(crate)))
    gradient(crate_of(NoSum))


@accepts(fixes="hitype.no_vector_space")
def two_uses_and_an_unused_argument():
    def f(used, unused):
        return jnp.sum(unpack(used) * unpack(used))

    return [g.contents for g in jax.grad(f, (0, 1))(crate_of(Complete), crate_of(Complete))]


@accepts(each={"kind": {"no_zero": NoZero, "no_sum": NoSum}})
def one_use_needs_no_vector_space(kind):
    return jax.grad(lambda crate: unpack(crate).sum())(crate_of(kind)).contents


@rejects("hitype.no_rank_change", names=["NoDecRank", "dec_rank"])
def vmap_without_dec_rank():
    batched = jax.vmap(unpack, in_axes=Rows(), axis_size=3)
    batched(crate_of(NoDecRank))


@rejects("hitype.no_rank_change", names=["NoIncRank", "inc_rank"])
def scan_stacks_without_inc_rank():
    jitted = jax.jit(lambda crate: lax.scan(lambda c, _: (c, c), crate, length=2))
    jitted(crate_of(NoIncRank))


@rejects("hitype.vmap_integer_axis", names=["Complete", "in_axes"])
def default_axis_for_a_hijax_value():
    batched = jax.vmap(unpack, axis_size=3)
    batched(crate_of(Complete))


@rejects("hitype.vmap_integer_axis", names=["Complete", "crate"])
def integer_axis_beside_an_array():
    batched = jax.vmap(lambda x, crate: x * unpack(crate), (0, 0))
    batched(jnp.ones(3), crate_of(Complete))


@rejects("hitype.vmap_needs_axis_size", names=["axis_size", "Complete"])
def spec_without_axis_size():
    batched = jax.vmap(unpack, in_axes=Rows())
    batched(crate_of(Complete))


@rejects("hitype.vmap_needs_axis_size", names=["axis_size", "Complete"])
def spec_beside_an_unmapped_array():
    batched = jax.vmap(lambda x, crate: x * unpack(crate), (None, Rows()))
    batched(jnp.ones(2), crate_of(Complete))


@accepts(fixes=["hitype.no_rank_change", "hitype.vmap_integer_axis", "hitype.vmap_needs_axis_size"])
def spec_with_axis_size():
    batched = jax.vmap(lambda crate: unpack(crate).sum(), Rows(), axis_size=3)
    return batched(crate_of(Complete))


@accepts
def mapped_array_gives_the_axis_size():
    def f(crate, x):
        return x * unpack(crate)

    return jax.vmap(f, (Rows(), 0))(crate_of(Complete), jnp.arange(3.0))


def add_row(total, row):
    return total + unpack(row), None


@rejects("hitype.no_leading_axis_spec", names=["NoLeadingAxis"])
def scan_over_a_type_without_a_leading_axis():
    lax.scan(add_row, jnp.zeros(2), crate_of(NoLeadingAxis), length=3)


@rejects("hitype.no_leading_axis_spec", names=["NoLeadingAxis"])
def scan_stacks_a_type_without_a_leading_axis():
    jitted = jax.jit(lambda crate: lax.scan(lambda c, _: (c, c), crate, length=2))
    jitted(crate_of(NoLeadingAxis))


@rejects("hitype.scan_needs_length", names=["length"])
def scan_over_a_hijax_value_without_length():
    lax.scan(add_row, jnp.zeros(2), crate_of(Complete))


@rejects("hitype.scan_needs_length", names=["length"])
def map_over_a_hijax_value():
    lax.map(unpack, crate_of(Complete))


@accepts(fixes=["hitype.no_leading_axis_spec", "hitype.scan_needs_length"], staging=True)
def scan_over_a_hijax_value_with_length():
    return lax.scan(add_row, jnp.zeros(2), crate_of(Complete), length=3)


@accepts(staging=True)
def scanning_over_needs_no_inc_rank():
    return lax.scan(add_row, jnp.zeros(2), crate_of(NoIncRank), length=3)


@accepts
def carry_needs_no_leading_axis():
    return lax.scan(lambda c, _: (c, unpack(c).sum()), crate_of(NoLeadingAxis), length=2)[1]
