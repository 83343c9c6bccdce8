"""Quax's own example: arrays with units of measure."""

import jax
import jax.numpy as jnp
import quax
from jax import lax
from quax.examples.unitful import Dimension, Unitful, kilograms, meters, seconds
from tracespec import accepts, rejects

STAGE = {"eager": lambda f: f, "jit": jax.jit}


def shown(value):
    return value, str(value.units)


def speed():
    return Unitful(jnp.array([3.0, 4.0]), {meters: 1, seconds: -1})


def kinetic_energy(mass, velocity):
    return 0.5 * mass * velocity**2


@accepts(each={"inner": STAGE, "outer": STAGE})
def units_follow_products_and_powers(inner, outer):
    return shown(outer(quax.quaxify(inner(kinetic_energy)))(Unitful(2.0, kilograms), speed()))


@accepts
def dimension_stands_for_its_first_power():
    kelvin = Dimension("K")
    return Unitful(1.0, kelvin).units == {kelvin: 1}, repr(kelvin), kelvin == Dimension("K")


@accepts
def order_of_the_dimensions_does_not_matter():
    return shown(quax.quaxify(jnp.add)(speed(), Unitful(jnp.ones(2), {seconds: -1, meters: 1})))


@accepts(quirk="a power of zero is kept, so the result is not dimensionless")
def cancelled_dimension_stays():
    return shown(quax.quaxify(lambda v, t: v * t)(speed(), Unitful(jnp.ones(2), seconds)))


@accepts
def comparison_gives_a_plain_array():
    return quax.quaxify(lambda v: v < jnp.array([0.9, 1.1]) * v)(speed())


@accepts
def units_survive_broadcasting():
    return shown(quax.quaxify(lambda v: v[:, None] * jnp.ones((2, 3)))(speed()))


@accepts
def unlike_units_are_not_added_or_compared():
    outcomes = []
    for f in [jnp.add, jnp.less]:
        try:
            quax.quaxify(f)(speed(), Unitful(jnp.ones(2), meters))
        except ValueError:
            outcomes.append("refused")
    return outcomes


@rejects("quax.materialise_refuses")
def sine_of_a_speed():
    quaxified = quax.quaxify(jnp.sin)
    quaxified(speed())


@rejects("quax.materialise_refuses")
def subtraction_has_no_rule():
    quaxified = quax.quaxify(jnp.subtract)
    quaxified(speed(), speed())


@accepts(fixes="quax.materialise_refuses")
def program_adds_a_rule_of_its_own():
    @quax.register(lax.sub_p)
    def _(x: Unitful, y: Unitful):
        return Unitful(x.array - y.array, x.units)

    return shown(quax.quaxify(lambda v: 3.0 * v - v)(speed()))


@accepts
def program_replaces_a_rule():
    @quax.register(lax.add_p)
    def _(x: Unitful, y: Unitful):
        return x.array + y.array

    return quax.quaxify(jnp.add)(speed(), Unitful(jnp.ones(2), meters))


@accepts
def gradient_outside_has_the_units_of_the_argument():
    return shown(jax.grad(lambda v: quax.quaxify(lambda v: v**3)(v).array.sum())(speed()))


@accepts
def gradient_inside_has_the_units_of_the_derivative():
    return shown(quax.quaxify(jax.grad(lambda x: x**3))(Unitful(jnp.float32(2.0), meters)))


@accepts
def vmap_on_either_side():
    def f(v):
        return v * v

    return shown(jax.vmap(quax.quaxify(f))(speed())), shown(quax.quaxify(jax.vmap(f))(speed()))
