"""What the questions that people ask about Quax come to."""

from dataclasses import dataclass
from typing import Any

import equinox as eqx
import jax
import jax.numpy as jnp
import quax
from jax import lax
from jax.experimental.hijax import HiPrim, HiType, ShapedArray, register_hitype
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


def energy(x):
    return jnp.sum(x * x)


@accepts(each={"stage": STAGE})
def grad_outside_quaxify_gives_the_type_of_the_argument(stage):
    return stage(jax.grad(quax.quaxify(energy)))(halved())


@accepts(each={"stage": STAGE})
def grad_inside_quaxify_gives_what_the_rules_make_of_it(stage):
    return stage(quax.quaxify(jax.grad(energy)))(halved())


@accepts
def grad_inside_quaxify_keeps_a_value_that_has_the_rules():
    return quax.quaxify(jax.grad(lambda w, x: jnp.sum(w * x)))(jnp.ones(2), halved())


@accepts
def jit_gives_the_same_on_either_side():
    def f(x):
        return 3 * x + x

    return jax.jit(quax.quaxify(f))(halved()), quax.quaxify(jax.jit(f))(halved())


@accepts(each={"like": {"zeros": jnp.zeros_like, "ones": jnp.ones_like}})
def like_functions_give_a_plain_array(like):
    return quax.quaxify(like)(halved()), quax.quaxify(like)(Unitful(jnp.ones(3), meters))


@accepts
def shape_and_zeros_like_read_a_value_outside_quaxify():
    return jnp.shape(halved()), jnp.zeros_like(halved())


class WithMethods(Halved):
    def tripled(self):
        return self * 3.0

    @quax.quaxify
    def scaled(self, gain):
        return gain * self


@rejects("quax.operator_outside_quaxify", names=["WithMethods"])
def method_outside_quaxify():
    WithMethods([1.0, 3.0]).tripled()


@accepts(fixes="quax.operator_outside_quaxify")
def method_inside_quaxify():
    quaxified = quax.quaxify(WithMethods.tripled)
    return quaxified(WithMethods([1.0, 3.0]))


@accepts
def bound_and_decorated_methods_are_quaxified_with_their_object():
    value = WithMethods([1.0, 3.0])
    return quax.quaxify(value.tripled)(), value.scaled(5.0)


@accepts
def argument_is_a_tracer_with_the_type_of_a_plain_array():
    def look(x):
        kinds = [isinstance(x, kind) for kind in [Unitful, jax.Array, jax.core.Tracer]]
        return kinds, jax.typeof(x) == jax.typeof(jnp.ones(3)), hasattr(x, "units"), x

    return quax.quaxify(look)(Unitful(jnp.ones(3), meters))


def matrix():
    return Halved([[2.0, 1.0], [0.5, 3.0]])


@accepts(each={"stage": STAGE})
def inv_leaks_nothing(stage):
    with jax.checking_leaks():
        return [stage(quax.quaxify(jnp.linalg.inv))(matrix()) + 1 for _ in range(2)]


@accepts(each={"stage": STAGE})
def solve_leaks_nothing(stage):
    with jax.checking_leaks():
        return [stage(quax.quaxify(jnp.linalg.solve))(matrix(), jnp.ones(2)) + 1 for _ in range(2)]


@rejects("quax.escaped_tracer", names=["keep"])
def stashed_tracer_is_used_in_another_quaxify():
    stash = []

    def keep(x):
        stash.append(x)
        return 2 * x

    quaxified = quax.quaxify(keep)
    quaxified(halved())
    transformed = quax.quaxify(lambda y: y + stash[0])
    transformed(halved())


@rejects("quax.escaped_tracer", names=["keep"])
def stashed_result_is_used_outside():
    stash = []

    def keep(x):
        stash.append(2 * x)

    quaxified = quax.quaxify(keep)
    quaxified(halved())
    jnp.cos(stash[0])


@accepts(fixes="quax.escaped_tracer")
def value_is_returned_and_passed_on():
    quaxified = quax.quaxify(lambda x: 2 * x)
    kept = quaxified(halved())
    transformed = quax.quaxify(lambda y, z: y + z)
    return transformed(halved(), kept)


@dataclass(frozen=True)
class Distance:
    numbers: Any
    power: int


@dataclass(frozen=True)
class DistanceType(HiType):
    shape: tuple
    power: int

    def lo_ty(self):
        return [ShapedArray(self.shape, jnp.float32)]

    def lower_val(self, value):
        return [value.numbers]

    def raise_val(self, numbers):
        return Distance(numbers, self.power)

    def to_tangent_aval(self):
        return self

    def to_ct_aval(self):
        return DistanceType(self.shape, -self.power)


register_hitype(Distance, lambda value: DistanceType(value.numbers.shape, value.power))


class Relabel(HiPrim):
    def __init__(self, source, target):
        self.in_avals, self.out_aval, self.params = (source,), target, {}
        super().__init__()

    def expand(self, x):
        return x.numbers if isinstance(x, Distance) else Distance(x, self.out_aval.power)

    def vjp_fwd(self, nonzero, x):
        return self(x), None

    def vjp_bwd_retval(self, residuals, outgrad):
        return (Relabel(jax.typeof(outgrad), self.in_avals[0].to_ct_aval())(outgrad),)


def numbers(distance):
    return Relabel(jax.typeof(distance), ShapedArray(jax.typeof(distance).shape, "float32"))(
        distance
    )


class Measured(quax.ArrayValue):
    """Quax makes it work in array code, and its hijax leaf gives it a cotangent."""

    distance: Any

    def aval(self):
        return ShapedArray(jax.typeof(self.distance).shape, jnp.float32)

    def materialise(self):
        return numbers(self.distance)


@quax.register(lax.mul_p)
def multiply_measured(x: Measured, y: Measured, **params):
    power = jax.typeof(x.distance).power + jax.typeof(y.distance).power
    product = x.materialise() * y.materialise()
    return Measured(Relabel(jax.typeof(product), DistanceType(product.shape, power))(product))


def distance():
    return Distance(jnp.array([1.0, 3.0]), 1)


@rejects("hitype.array_op", names=["DistanceType"])
def sine_refuses_a_hijax_value():
    jnp.sin(distance())


@accepts(fixes="hitype.array_op")
def sine_takes_it_inside_a_quax_value():
    quaxified = quax.quaxify(jnp.sin)
    return quaxified(Measured(distance()))


@accepts
def hiprim_makes_a_hijax_value_of_a_quax_value():
    def there_and_back(x):
        return numbers(Relabel(jax.typeof(x), DistanceType(x.shape, 1))(x))

    return quax.quaxify(lambda x: jnp.sin(there_and_back(x)))(halved())


ORDERS = {
    "eager": quax.quaxify,
    "jit_outside": lambda f: jax.jit(quax.quaxify(f)),
    "jit_inside": lambda f: quax.quaxify(jax.jit(f)),
}


@accepts(each={"wrap": ORDERS})
def hijax_value_as_the_leaf_of_a_quax_value(wrap):
    area = wrap(lambda x: x * x)(Measured(distance())).distance
    return area.numbers, area.power


@accepts(each={"stage": STAGE})
def hijax_leaf_gives_the_gradient_the_inverse_units(stage):
    gradient = stage(jax.grad(quax.quaxify(lambda x: jnp.sin(x).sum())))(Measured(distance()))
    return type(gradient).__name__, gradient.distance.numbers, gradient.distance.power
