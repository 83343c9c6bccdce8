"""A pair type whose spec has an axis for each half, so that a batch may reach only one."""

from dataclasses import dataclass
from typing import Any

import jax
import jax.numpy as jnp
from jax import lax
from jax.experimental.hijax import (
    HiPrim,
    HiType,
    MappingSpec,
    instantiate_zeros,
    linearize_from_jvp,
    register_hitype,
    vjp_from_jvp,
)
from tracespec import accepts, rejects


@dataclass(frozen=True)
class Pair:
    halves: Any


@dataclass(frozen=True)
class Axes(MappingSpec):
    halves: tuple


@dataclass(frozen=True)
class PairType(HiType):
    halves: tuple

    def lo_ty(self):
        return list(self.halves)

    def lower_val(self, value):
        return list(value.halves)

    def raise_val(self, *halves):
        return Pair(halves)

    def to_tangent_aval(self):
        return self

    def vspace_zero(self):
        return pair(*[jnp.zeros(half.shape) for half in self.halves])

    def vspace_add(self, x, y):
        return pair(*[a + b for a, b in zip(halves(x), halves(y), strict=True)])

    def dec_rank(self, size, spec):
        both = zip(self.halves, spec.halves, strict=True)
        return PairType(tuple(t if axis is None else t.dec_rank(size, axis) for t, axis in both))

    def inc_rank(self, size, spec):
        both = zip(self.halves, spec.halves, strict=True)
        return PairType(tuple(t if axis is None else t.inc_rank(size, axis) for t, axis in both))

    def leading_axis_spec(self):
        return Axes((0, 0))


register_hitype(Pair, lambda value: PairType(tuple(jax.typeof(x) for x in value.halves)))


class Linear(HiPrim):
    def __init__(self, source, target):
        self.in_avals, self.out_aval, self.params = (source,), target, {}
        super().__init__()

    lin, linearized = linearize_from_jvp
    vjp_fwd, vjp_bwd_retval = vjp_from_jvp


class Join(Linear):
    def expand(self, both):
        return Pair(both)

    def jvp(self, primals, tangents):
        return pair(*primals[0]), pair(*[instantiate_zeros(t) for t in tangents[0]])

    def transpose(self, outgrad, accumulators):
        for accumulator, half in zip(accumulators, halves(outgrad), strict=True):
            if not isinstance(accumulator, jax.Array):
                accumulator.accum(half)

    def batch(self, axis_data, args, dims):
        return pair(*args[0]), None if dims[0] == (None, None) else Axes(dims[0])


class Split(Linear):
    def expand(self, value):
        return value.halves

    def jvp(self, primals, tangents):
        return halves(primals[0]), halves(instantiate_zeros(tangents[0]))

    def transpose(self, outgrads, accumulator):
        accumulator.accum(pair(*[instantiate_zeros(g) for g in outgrads]))

    def batch(self, axis_data, args, dims):
        return halves(args[0]), (None, None) if dims[0] is None else dims[0].halves


def pair(*both):
    types = tuple(jax.typeof(x) for x in both)
    return Join(types, PairType(types))(both)


def halves(value):
    return Split(jax.typeof(value), jax.typeof(value).halves)(value)


def swap(value):
    return pair(*halves(value)[::-1])


def row():
    return jnp.array([1.0, 2.0])


def rows():
    return jnp.arange(6.0).reshape(3, 2)


@accepts
def one_half_is_mapped():
    f = jax.vmap(jax.jit(swap), Axes((0, None)), Axes((None, 0)), axis_size=3)
    return f(Pair((rows(), row()))).halves


@rejects("hitype.vmap_spec_differs", names=["out_axes", "swap"])
def out_axes_asks_for_other_axes():
    batched = jax.vmap(swap, Axes((0, 1)), Axes((0, 0)), axis_size=3)
    batched(Pair((rows(), rows().T)))


@rejects("hitype.vmap_spec_differs", names=["out_axes"])
def out_axes_asks_for_a_batch_in_the_unmapped_half():
    batched = jax.vmap(pair, (0, None), Axes((0, 0)))
    batched(rows(), row())


@accepts(fixes="hitype.vmap_spec_differs")
def out_axes_has_the_spec_from_the_batch_rule():
    return jax.vmap(swap, Axes((0, 1)), Axes((1, 0)), axis_size=3)(Pair((rows(), rows().T))).halves


@accepts
def arithmetic_moves_batches_that_disagree_to_the_front():
    def f(value):
        x, y = halves(value)
        return pair(x * y, 2 * y)

    return jax.vmap(f, Axes((0, 1)), Axes((0, 1)), axis_size=3)(Pair((rows(), rows().T))).halves


def multiply(value):
    x, y = halves(value)
    return pair(x * y, y)


def through_scan(x):
    return halves(lax.scan(lambda c, _: (multiply(c), None), pair(row(), x), length=2)[0])


def through_cond(x):
    return halves(lax.cond(True, swap, multiply, pair(row(), x)))


def through_while_loop(x):
    def step(carry):
        return carry[0] + 1, swap(multiply(carry[1]))

    return halves(lax.while_loop(lambda c: c[0] < 2, step, (0, pair(x, row())))[1])


def total(f):
    return lambda x: sum(half.sum() for half in f(x))


FLOW = {"scan": through_scan, "cond": through_cond, "while_loop": through_while_loop}
DIFFERENTIABLE = {"scan": through_scan, "cond": through_cond}
AS_ARRAYS = "JAX moves the batch of a pair as an array's"


def looped(f):
    return lambda xs: jax.tree.map(lambda *each: jnp.stack(each), *[f(x) for x in xs])


def row_by_row(f):
    return looped(f)(rows())


@accepts(each={"f": FLOW}, deviation=AS_ARRAYS, witness=row_by_row, staging=True)
def batch_spreads_to_the_other_half(f):
    return jax.vmap(f, in_axes=1)(rows().T)


def gradient_row_by_row(f):
    def taken_branch(x):
        return halves(swap(pair(row(), x)))

    return looped(jax.grad(total(taken_branch if f is through_cond else f)))(rows())


@accepts(each={"f": DIFFERENTIABLE}, deviation=AS_ARRAYS, witness=gradient_row_by_row)
def vmap_of_grad(f):
    return jax.vmap(jax.grad(total(f)))(rows())


@accepts(each={"f": DIFFERENTIABLE}, deviation=AS_ARRAYS, witness=gradient_row_by_row)
def grad_of_vmap(f):
    return jax.grad(total(jax.vmap(f)))(rows())


def twice_looped():
    return looped(looped(through_scan))(jnp.stack([rows(), -rows()]))


@accepts(deviation=AS_ARRAYS, witness=twice_looped)
def vmap_of_vmap():
    return jax.vmap(jax.vmap(through_scan))(jnp.stack([rows(), -rows()]))


def jacobian_of_the_halves():
    return jax.jacfwd(lambda x: (x * x, row()))(row())


@accepts(deviation="JAX asks for the batch at an integer axis", witness=jacobian_of_the_halves)
def jacobian_has_its_axis_in_both_halves():
    return jax.jacfwd(lambda x: pair(x * x, row()))(row()).halves
