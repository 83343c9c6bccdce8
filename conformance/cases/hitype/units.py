"""A type whose cotangent has the inverse units, under every transform."""

from dataclasses import dataclass
from typing import Any

import jax
import jax.numpy as jnp
from jax import lax
from jax.experimental.hijax import (
    HiPrim,
    HiType,
    MappingSpec,
    ShapedArray,
    instantiate_zeros,
    linearize_from_jvp,
    register_hitype,
)
from tracespec import accepts, rejects

STAGE = {"eager": lambda f: f, "jit": jax.jit}


@dataclass(frozen=True)
class Length:
    """`numbers` times a metre to the `power`."""

    numbers: Any
    power: int


@dataclass(frozen=True)
class Rows(MappingSpec):
    pass


@dataclass(frozen=True)
class LengthType(HiType):
    shape: tuple
    power: int

    def lo_ty(self):
        return [ShapedArray(self.shape, jnp.float32)]

    def lower_val(self, value):
        return [value.numbers]

    def raise_val(self, numbers):
        return Length(numbers, self.power)

    def to_tangent_aval(self):
        return self

    def to_ct_aval(self):
        return LengthType(self.shape, -self.power)

    def vspace_zero(self):
        return measure(jnp.zeros(self.shape), self.power)

    def vspace_add(self, x, y):
        return measure(numbers(x) + numbers(y), self.power)

    def dec_rank(self, size, spec):
        return LengthType(self.shape[1:], self.power)

    def inc_rank(self, size, spec):
        return LengthType((size, *self.shape), self.power)

    def leading_axis_spec(self):
        return Rows()


register_hitype(Length, lambda value: LengthType(jnp.shape(value.numbers), value.power))


class Relabel(HiPrim):
    """From numbers to a Length, or back."""

    def __init__(self, source, target):
        self.in_avals, self.out_aval, self.params = (source,), target, {}
        super().__init__()

    def expand(self, x):
        return x.numbers if isinstance(x, Length) else Length(x, self.out_aval.power)

    def jvp(self, primals, tangents):
        return self(*primals), self(instantiate_zeros(tangents[0]))

    lin, linearized = linearize_from_jvp

    def vjp_fwd(self, nonzero, x):
        return self(x), None

    def vjp_bwd_retval(self, residuals, outgrad):
        outgrad = instantiate_zeros(outgrad)
        return (Relabel(jax.typeof(outgrad), self.in_avals[0].to_ct_aval())(outgrad),)

    def transpose(self, outgrad, accumulator):
        accumulator.accum(self.vjp_bwd_retval(None, outgrad)[0])

    def batch(self, axis_data, args, dims):
        if dims[0] is None:
            return self(*args), None
        if isinstance(dims[0], Rows):
            return numbers(args[0]), 0
        return measure(jnp.moveaxis(args[0], dims[0], 0), self.out_aval.power), Rows()


def measure(x, power=1):
    return Relabel(jax.typeof(x), LengthType(x.shape, power))(x)


def numbers(length):
    return Relabel(jax.typeof(length), ShapedArray(jax.typeof(length).shape, jnp.float32))(length)


class Bend(HiPrim):
    """The sine of the numbers. Its residual is a Length."""

    def __init__(self, aval):
        self.in_avals, self.out_aval, self.params = (aval,), aval, {}
        super().__init__()

    def expand(self, x):
        return measure(jnp.sin(numbers(x)))

    def jvp(self, primals, tangents):
        return self(*primals), measure(jnp.cos(numbers(primals[0])) * numbers(tangents[0]))

    def vjp_fwd(self, nonzero, x):
        return self(x), x

    def vjp_bwd_retval(self, x, outgrad):
        return (measure(jnp.cos(numbers(x)) * numbers(outgrad), -1),)

    def batch(self, axis_data, args, dims):
        return Bend(jax.typeof(args[0]))(*args), dims[0]


def bend(length):
    return Bend(jax.typeof(length))(length)


def opened(tree):
    return jax.tree.map(lambda x: (x.numbers, x.power) if isinstance(x, Length) else x, tree)


def vector(power=1):
    return Length(jnp.array([1.0, 2.0]), power)


def matrix():
    return Length(jnp.arange(6.0).reshape(3, 2), 1)


def energy(length):
    return jnp.sum(numbers(bend(length)) * numbers(length))


ROWS = Rows()


def over_rows(f, out_axes=ROWS):
    return jax.vmap(f, in_axes=ROWS, out_axes=out_axes, axis_size=3)


def row_by_row(f):
    """The results for each row of matrix(), opened and stacked."""
    results = [opened(f(Length(row, 1))) for row in matrix().numbers]
    return jax.tree.map(
        lambda *rows: rows[0] if isinstance(rows[0], int) else jnp.stack(rows), *results
    )


# Derivatives


@accepts(each={"inner": STAGE, "outer": STAGE})
def gradient_has_the_inverse_units(inner, outer):
    return opened(outer(jax.value_and_grad(inner(energy)))(vector()))


@accepts(each={"stage": STAGE})
def tangent_has_the_same_units(stage):
    return opened(jax.jvp(stage(bend), (vector(),), (vector(),)))


@accepts(each={"stage": STAGE})
def unused_argument_gets_the_zero_of_its_cotangent_type(stage):
    return opened(jax.grad(stage(lambda length, x: x.sum()))(vector(2), jnp.ones(2)))


@accepts
def constant_result_gets_the_zero_of_its_tangent_type():
    return opened(jax.jvp(lambda x: vector(2), (1.0,), (1.0,)))


@accepts(fixes="vjp.cotangent_type")
def pullback_takes_the_cotangent_type():
    return opened(jax.vjp(bend, vector())[1](vector(-1)))


@rejects("vjp.cotangent_type", names=["LengthType"])
def pullback_is_given_the_primal_type():
    _, pullback = jax.vjp(bend, vector())
    pullback(vector(1))


@accepts(each={"stage": STAGE})
def linearize_between_lengths(stage):
    f = stage(lambda length: measure(numbers(length) ** 2, 2))
    return opened(jax.linearize(f, vector())[1](vector()))


@accepts
def linear_transpose_takes_a_type_as_its_argument():
    return opened(jax.linear_transpose(lambda x: 3 * numbers(x), LengthType((2,), 1))(jnp.ones(2)))


@accepts
def second_derivative_through_lengths():
    slope = jax.grad(lambda x: energy(measure(x)))
    return jax.grad(lambda x: slope(x).sum())(jnp.array([1.0, 2.0]))


@accepts
def length_as_aux():
    return opened(jax.grad(lambda x: (energy(x), bend(x)), has_aux=True)(vector()))


@accepts
def pullback_with_a_length_residual_leaves_a_jit():
    return opened(jax.jit(lambda x: jax.vjp(bend, x)[1])(vector())(vector(-1)))


@accepts(each={"jacobian": {"jacfwd": jax.jacfwd, "jacrev": jax.jacrev}})
def jacobian_with_lengths_inside(jacobian):
    return jacobian(lambda x: numbers(bend(measure(x))))(jnp.array([1.0, 2.0]))


def jacobian_of_the_numbers():
    return jax.jacrev(jnp.sin)(vector().numbers)


@accepts(deviation="JAX takes the Length for an array", witness=jacobian_of_the_numbers)
def jacfwd_by_a_length():
    return jax.jacfwd(lambda x: numbers(bend(x)))(vector())


def jacobian_in_inverse_units():
    return jacobian_of_the_numbers(), -1


@accepts(deviation="JAX asks for the batch at axis 0", witness=jacobian_in_inverse_units)
def jacrev_by_a_length():
    return opened(jax.jacrev(lambda x: numbers(bend(x)))(vector()))


def jacobian_in_units():
    return jacobian_of_the_numbers(), 1


@accepts(deviation="JAX asks for the batch at the last axis", witness=jacobian_in_units)
def jacfwd_of_a_length():
    return opened(jax.jacfwd(lambda x: bend(measure(x)))(vector().numbers))


@accepts(each={"stage": STAGE}, config={"jax_custom_jvp3": True})
def custom_jvp_between_lengths(stage):
    f = jax.custom_jvp(lambda x: bend(x))
    f.defjvp(lambda primals, tangents: (f(primals[0]), measure(7 * numbers(tangents[0]))))
    return opened(jax.jvp(stage(f), (vector(),), (vector(),)))


def scaled_cotangent():
    return 7 * jnp.ones(2), -1


@accepts(deviation="JAX asks the cotangent's type for a dtype", witness=scaled_cotangent)
def custom_vjp_between_lengths():
    f = jax.custom_vjp(lambda x: bend(x))
    f.defvjp(lambda x: (f(x), None), lambda _, g: (measure(7 * numbers(g), -1),))
    return opened(jax.grad(lambda x: numbers(f(x)).sum())(vector()))


def bend_directly():
    return opened(bend(vector()))


@accepts(deviation="JAX returns the lowered array", witness=bend_directly)
def checkpoint_returns_a_length():
    return opened(jax.checkpoint(bend)(vector()))


# vmap


@accepts(each={"inner": STAGE, "outer": STAGE})
def vmap_with_a_spec_on_both_sides(inner, outer):
    return opened(outer(over_rows(inner(bend)))(matrix()))


@accepts(each={"axis": {"first": 0, "second": 1}})
def vmap_from_a_spec_to_an_axis(axis):
    return over_rows(numbers, out_axes=axis)(matrix())


@accepts
def vmap_from_an_inner_axis_to_a_spec():
    return opened(jax.vmap(measure, in_axes=1, out_axes=Rows())(matrix().numbers.T))


@accepts
def unmapped_length_is_shared():
    return jax.vmap(lambda x, y: numbers(x) * y, in_axes=(None, 0))(vector(), matrix().numbers)


@accepts
def specs_inside_trees_of_axes():
    def f(d):
        return {"length": bend(d["length"]), "x": 2 * d["x"]}

    axes = {"length": Rows(), "x": 0}
    return opened(jax.vmap(f, (axes,), axes)({"length": matrix(), "x": jnp.arange(3.0)}))


@accepts(each={"stage": STAGE})
def vmap_of_grad(stage):
    return opened(over_rows(jax.grad(stage(energy)))(matrix()))


@accepts(each={"stage": STAGE})
def grad_of_vmap(stage):
    return opened(jax.grad(lambda x: over_rows(stage(energy), out_axes=0)(x).sum())(matrix()))


@accepts
def jvp_of_vmap():
    return opened(jax.jvp(over_rows(bend), (matrix(),), (matrix(),)))


def three_copies():
    return row_by_row(lambda row: vector())


@accepts(deviation="JAX takes the unbatched Length for a tracer", witness=three_copies)
def unbatched_length_is_repeated():
    return opened(over_rows(lambda row: vector())(matrix()))


# Control flow


def bend_thrice(length):
    return lax.scan(lambda c, _: (bend(c), numbers(c)), length, length=3)


def add_up(rows):
    return lax.scan(lambda c, row: (c + numbers(row), bend(row)), jnp.zeros(2), rows, length=3)


SCANS = {"carry": (bend_thrice, vector), "xs_and_ys": (add_up, matrix)}


def total(tree):
    leaves = [x if isinstance(x, jax.Array) else numbers(x) for x in jax.tree.leaves(tree)]
    return sum(x.sum() for x in leaves)


@accepts(each={"stage": STAGE})
def scan_carries_a_length(stage):
    return opened(stage(bend_thrice)(vector()))


@accepts(each={"stage": STAGE}, staging=True)
def scan_slices_and_stacks_lengths(stage):
    return opened(stage(add_up)(matrix()))


@accepts(each={"scan": SCANS}, staging=True)
def grad_of_scan(scan):
    f, make = scan
    return opened(jax.grad(lambda x: total(f(x)))(make()))


@accepts(each={"scan": SCANS}, staging=True)
def jvp_of_scan(scan):
    f, make = scan
    return opened(jax.jvp(f, (make(),), (make(),)))


@accepts
def scan_sums_the_cotangents_of_a_captured_length():
    def f(x):
        return lax.scan(lambda c, gain: (c + gain * energy(x), None), 0.0, jnp.arange(3.0))[0]

    return opened(jax.grad(f)(vector()))


@accepts(staging=True)
def reversed_scan_takes_its_length_from_an_array():
    def step(c, x):
        return (c + numbers(x[0]) * x[1], c)

    return lax.scan(step, jnp.zeros(2), (matrix(), jnp.arange(3.0)), reverse=True)


@rejects("scan.carry_type", names=["LengthType"])
def scan_changes_the_units_of_its_carry():
    lax.scan(lambda c, _: (measure(numbers(c), 2), None), vector(), length=2)


@accepts(fixes="scan.carry_type")
def scan_keeps_the_units_of_its_carry():
    return opened(lax.scan(lambda c, _: (measure(numbers(c), 2), None), vector(2), length=2))


def scan_for_each_row():
    return row_by_row(bend_thrice)


@accepts(deviation="JAX moves the carry's batch as an array's", witness=scan_for_each_row)
def vmap_of_scan_with_a_length_carry():
    return opened(over_rows(bend_thrice, out_axes=(Rows(), 0))(matrix()))


def gradient_of_scan(x):
    return jax.grad(lambda x: total(bend_thrice(x)))(x)


def gradient_of_scan_for_each_row():
    return row_by_row(gradient_of_scan)


@accepts(
    deviation="JAX moves the carry's batch as an array's", witness=gradient_of_scan_for_each_row
)
def vmap_of_grad_of_scan():
    return opened(over_rows(gradient_of_scan)(matrix()))


def scale_twice(gain):
    return lax.scan(lambda c, _: (measure(gain * numbers(c)), None), vector(), length=2)[0]


def scale_twice_for_each_row():
    return row_by_row(lambda row: scale_twice(row.numbers))


@accepts(deviation="JAX cannot give the carry a batch", witness=scale_twice_for_each_row)
def carry_becomes_batched_inside_the_scan():
    return opened(jax.vmap(scale_twice, out_axes=Rows())(matrix().numbers))


@accepts(each={"flag": {"true": True, "false": False}})
def cond_between_lengths(flag):
    def f(x):
        return lax.cond(flag, bend, lambda x: measure(2 * numbers(x)), x)

    return opened(jax.jvp(f, (vector(),), (vector(),)))


@rejects("cond.branch_types", names=["LengthType"])
def branches_differ_in_units():
    lax.cond(True, lambda x: measure(x, 1), lambda x: measure(x, 2), jnp.ones(2))


@accepts(fixes="cond.branch_types")
def branches_agree_in_units():
    return opened(lax.cond(True, lambda x: measure(x, 2), lambda x: measure(-x, 2), jnp.ones(2)))


def gradient_of_the_branch():
    return opened(jax.grad(lambda x: energy(bend(x)))(vector()))


@accepts(
    deviation="JAX builds the other branch's residuals from tracers", witness=gradient_of_the_branch
)
def grad_of_cond_with_a_length_residual():
    def f(x):
        return lax.cond(True, lambda x: energy(bend(x)), energy, x)

    return opened(jax.grad(f)(vector()))


def bend_if_small(x):
    return lax.cond(numbers(x)[0] < 1, bend, lambda x: measure(-numbers(x)), x)


def bend_until_small(x):
    return lax.while_loop(lambda x: jnp.abs(numbers(x)).sum() > 1.2, bend, x)


CHOOSING = {"cond": bend_if_small, "while_loop": bend_until_small}


@accepts(each={"stage": STAGE}, staging=True)
def while_loop_carries_a_length(stage):
    return opened(jax.jvp(stage(bend_until_small), (vector(),), (vector(),)))


def choice_for_each_row(f):
    return row_by_row(f)


@accepts(
    each={"f": CHOOSING},
    deviation="JAX selects among arrays only",
    witness=choice_for_each_row,
    staging=True,
)
def batched_predicate_chooses_among_lengths(f):
    return opened(over_rows(f)(matrix()))
