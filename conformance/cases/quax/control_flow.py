"""Values through cond, scan and while_loop."""

import equinox as eqx
import jax
import jax.numpy as jnp
import quax
from jax import lax
from jaxtyping import ArrayLike
from quax.examples.unitful import Unitful, meters
from tracespec import accepts, rejects

STAGE = {"eager": lambda f: f, "jit": jax.jit}


class Halved(quax.ArrayValue):
    """Stores half of the array that it stands for, so a lost or kept wrapper shows."""

    half: jax.Array = eqx.field(converter=jnp.asarray)

    def aval(self):
        return jax.core.ShapedArray(self.half.shape, self.half.dtype)

    def materialise(self):
        return 2 * self.half


@quax.register(lax.mul_p)
def scale_right(x: Halved, y: ArrayLike, **params):
    return Halved(x.half * y)


@quax.register(lax.mul_p)
def scale_left(x: ArrayLike, y: Halved, **params):
    return Halved(x * y.half)


@quax.register(lax.add_p)
def add_halves(x: Halved, y: Halved):
    return Halved(x.half + y.half)


def halved():
    return Halved([1.0, 3.0])


class Shifted(quax.ArrayValue):
    array: jax.Array
    shift: jax.Array

    def aval(self):
        return jax.typeof(self.array)

    def materialise(self):
        return self.array + self.shift


@quax.register(lax.mul_p)
def scale_shifted(x: Shifted, y: ArrayLike, **params):
    return Shifted(x.array * y, x.shift * y)


def shifted():
    return Shifted(jnp.array([1.0, 3.0]), jnp.float32(10.0))


def length():
    return Unitful(jnp.array([1.0, 3.0]), meters)


def twice(step):
    def count(c):
        return (c[0] + 1, step(c[1]))

    return lambda x: lax.while_loop(lambda c: c[0] < 2, count, (0, x))[1]


@accepts(each={"stage": STAGE, "flag": {"true": True, "false": False}})
def cond_dispatches_in_its_branches(stage, flag):
    def f(p, x):
        return lax.cond(p, lambda y: 3 * y, lambda y: y + y, x)

    return stage(quax.quaxify(f))(flag, halved())


@accepts
def switch_captures_values_of_several_arrays():
    def f(i, x):
        return lax.switch(i, [lambda: x, lambda: x * 2.0, lambda: x * 3.0])

    return [quax.quaxify(f)(i, shifted()) for i in range(3)]


@accepts
def predicate_is_computed_from_values():
    def f(x, y):
        return lax.cond(x < y, lambda: x + x, lambda: y)

    return quax.quaxify(f)(Unitful(jnp.float32(1.0), meters), Unitful(jnp.float32(5.0), meters))


@accepts
def grad_outside_a_quaxified_cond():
    def f(x):
        return lax.cond(x[0] > 0, lambda: 3 * x, lambda: x + x).sum()

    return jax.grad(quax.quaxify(f))(halved())


@rejects("quax.cond_branch_values", names=["Halved", "plain"], each={"stage": STAGE})
def one_branch_materialises(stage):
    staged = stage(quax.quaxify(lambda x: lax.cond(True, lambda: 3 * x, lambda: jnp.sin(x))))
    staged(halved())


@rejects("quax.cond_branch_values", names=["Unitful"])
def branches_differ_in_units():
    quaxified = quax.quaxify(lambda x: lax.cond(True, lambda: x * x, lambda: x))
    quaxified(length())


@accepts(fixes="quax.cond_branch_values")
def both_branches_materialise():
    quaxified = quax.quaxify(lambda x: lax.cond(True, lambda: jnp.cos(x), lambda: jnp.sin(x)))
    return quaxified(halved())


@accepts(each={"stage": STAGE, "reverse": {"forwards": False, "backwards": True}}, staging=True)
def scan_carries_slices_and_stacks_values(stage, reverse):
    def f(x, rows):
        return lax.scan(lambda c, row: (c + row, 3 * c), x, rows, reverse=reverse)

    return stage(quax.quaxify(f))(halved(), Halved(jnp.arange(6.0).reshape(3, 2)))


@accepts(staging=True)
def scan_captures_a_value_and_stacks_each_of_its_arrays():
    def f(x):
        return lax.scan(lambda c, gain: (c + x, x * gain), jnp.zeros(2), jnp.arange(3.0))

    return quax.quaxify(f)(shifted())


@accepts(staging=True)
def scan_of_no_steps():
    def f(x, rows):
        return lax.scan(lambda c, row: (c + row, c), x, rows)

    return quax.quaxify(f)(halved(), Halved(jnp.zeros((0, 2))))


@accepts
def grad_on_either_side_of_a_scan():
    def f(x):
        return lax.scan(lambda c, gain: (gain * c, None), x, jnp.array([2.0, 5.0]))[0].sum()

    return jax.grad(quax.quaxify(f))(halved()), quax.quaxify(jax.grad(f))(halved())


@accepts
def fori_loop_with_a_cond_inside():
    def step(i, c):
        return lax.cond(i == 1, lambda: c + c, lambda: 3.0 * c)

    return quax.quaxify(lambda x: lax.fori_loop(0, 3, step, x))(length())


@accepts(each={"stage": STAGE}, staging=True)
def while_loop_dispatches_in_its_condition_and_its_body(stage):
    def f(step, end):
        return lax.while_loop(lambda c: c < end, lambda c: c + step, step)

    return stage(quax.quaxify(f))(
        Unitful(jnp.float32(1.5), meters), Unitful(jnp.float32(5), meters)
    )


@rejects("quax.while_carry_value", names=["Shifted", "plain"], each={"stage": STAGE})
def body_materialises_a_carry_of_two_arrays(stage):
    staged = stage(quax.quaxify(twice(jnp.sin)))
    staged(shifted())


@accepts(fixes="quax.while_carry_value", staging=True)
def body_keeps_a_carry_of_two_arrays():
    quaxified = quax.quaxify(twice(lambda x: x * 3.0))
    return quaxified(shifted())


@rejects("quax.carry_metadata", names=["Unitful"])
def while_loop_changes_the_units_of_its_carry():
    quaxified = quax.quaxify(twice(lambda x: x * x))
    quaxified(length())


@rejects("quax.carry_metadata", names=["Unitful"])
def scan_changes_the_units_of_its_carry():
    quaxified = quax.quaxify(lambda x: lax.scan(lambda c, _: (c * x, None), x, length=2))
    quaxified(length())


@accepts(fixes="quax.carry_metadata")
def scan_keeps_the_units_of_its_carry():
    quaxified = quax.quaxify(lambda x: lax.scan(lambda c, _: (c + x, None), x, length=2))
    return quaxified(length())


class Label(quax.ArrayValue):
    array: jax.Array

    def aval(self):
        return jax.typeof(self.array)

    def materialise(self):
        return self.array


@quax.register(lax.add_p)
def add_labelled(x: Label | ArrayLike, y: Label):
    return Label((x.array if isinstance(x, Label) else x) + y.array)


@accepts(staging=True)
def carry_gains_a_label():
    return quax.quaxify(lambda x: twice(lambda c: c + x)(jnp.zeros(2)))(Label(jnp.ones(2)))


@accepts(staging=True)
def carry_loses_a_label():
    return quax.quaxify(twice(jnp.sin))(Label(jnp.ones(2)))


LOOPS = {
    "while_loop": twice,
    "scan": lambda step: lambda x: lax.scan(lambda c, _: (step(c), None), x, length=2)[0],
}


def two_steps_unrolled(loop):
    return quax.quaxify(lambda x: jnp.sin(jnp.sin(x)))(halved())


@accepts(
    each={"loop": LOOPS},
    deviation="Quax takes the stored half for the whole",
    witness=two_steps_unrolled,
)
def carry_is_materialised_by_the_body(loop):
    return quax.quaxify(loop(jnp.sin))(halved())
