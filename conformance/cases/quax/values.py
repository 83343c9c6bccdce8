"""Values as frozen pytrees, and what quaxify does with arguments and results."""

from typing import Any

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


class LowRank(quax.ArrayValue):
    weight: jax.Array
    down: jax.Array
    up: jax.Array

    def __init__(self, weight, rank):
        self.weight = weight
        self.down = jnp.ones((weight.shape[0], rank))
        self.up = jnp.full((rank, weight.shape[1]), 0.5)

    def aval(self):
        return jax.typeof(self.weight)

    def materialise(self):
        raise ValueError("the full matrix is never formed")


@quax.register(lax.dot_general_p)
def apply_low_rank(m: LowRank, x: ArrayLike, **params):
    return lax.stop_gradient(m.weight) @ x + m.down @ (m.up @ x)


class Layer(eqx.Module):
    weight: Any
    gain: float = eqx.field(static=True, default=1.0)

    def __call__(self, x):
        return jnp.tanh(self.gain * (self.weight @ x))


def layer():
    return Layer(LowRank(jnp.arange(6.0).reshape(3, 2) / 10, 1), gain=0.5)


@accepts
def array_value_has_the_properties_of_its_aval():
    value = layer().weight
    return value.shape, value.ndim, value.size, value.dtype == jnp.float32


@accepts
def fields_are_children_unless_they_are_static():
    doubled = jax.tree.map(lambda x: 2 * x, layer())
    return doubled, doubled.gain, len(jax.tree.leaves(layer()))


@accepts
def converter_runs_on_construction_and_not_on_rebuilding():
    return Halved([1, 2]), jax.tree.map(lambda x: "text", halved()).half


@accepts
def modules_are_equal_by_structure_and_contents():
    return halved() == halved(), halved() == Halved([1.0, 4.0]), Layer(1, 2.0) == Layer(1, 3.0)


@accepts(convention="text")
def module_prints_the_types_of_its_arrays():
    return repr(Layer(halved(), gain=0.5)), repr(Layer(1))


@rejects("quax.field_assignment", names=["half", "Halved"])
def field_is_assigned():
    value = halved()
    value.half = jnp.zeros(2)


@rejects("quax.field_assignment", names=["half", "Halved"])
def rule_changes_its_operand():
    @quax.register(lax.neg_p)
    def _(x: Halved):
        x.half = -x.half
        return x

    quaxified = quax.quaxify(jnp.negative)
    quaxified(halved())


@accepts(fixes="quax.field_assignment")
def rule_makes_a_new_value():
    @quax.register(lax.neg_p)
    def _(x: Halved):
        return Halved(-x.half)

    quaxified = quax.quaxify(jnp.negative)
    return quaxified(halved())


class WithAval(quax.ArrayValue):
    array: jax.Array

    def aval(self):
        return jax.typeof(self.array)


@rejects("quax.abstract_method_missing", names=["WithAval", "materialise"])
def value_without_materialise():
    WithAval(jnp.ones(2))


@rejects("quax.abstract_method_missing", names=["Shapeless", "aval"])
def value_without_aval():
    class Shapeless(quax.Value):
        def materialise(self):
            return jnp.ones(2)

    Shapeless()


@accepts(fixes="quax.abstract_method_missing")
def subclass_adds_the_missing_method():
    class Whole(WithAval):
        def materialise(self):
            return self.array

    quaxified = quax.quaxify(jnp.sin)
    return quaxified(Whole(jnp.ones(2)))


@accepts
def value_without_fields():
    class Ones(quax.Value):
        def aval(self):
            return jax.core.ShapedArray((2,), jnp.float32)

        def materialise(self):
            return jnp.ones(2)

    return jax.jit(quax.quaxify(lambda x: (x + 1, x)))(Ones())


@rejects(
    "quax.array_op_outside_quaxify", names=["Halved"], each={"f": {"sin": jnp.sin, "sum": jnp.sum}}
)
def array_function_outside_quaxify(f):
    f(halved())


@rejects("quax.array_op_outside_quaxify", names=["Halved"])
def jit_is_no_quaxify():
    jitted = jax.jit(jnp.sin)
    jitted(halved())


@rejects("quax.array_op_outside_quaxify", names=["Halved"])
def captured_value_is_not_quaxified():
    captured = halved()
    quaxified = quax.quaxify(lambda x: x * jnp.sin(captured))
    quaxified(halved())


@accepts(fixes="quax.array_op_outside_quaxify")
def array_function_inside_quaxify():
    quaxified = quax.quaxify(jnp.sin)
    return quaxified(halved())


@rejects("quax.operator_outside_quaxify", names=["Halved"])
def array_times_value():
    jnp.ones(2) * halved()


@accepts(fixes="quax.operator_outside_quaxify")
def array_times_value_inside_quaxify():
    quaxified = quax.quaxify(lambda x: jnp.ones(2) * x)
    return quaxified(halved())


@accepts
def values_in_containers_and_keywords():
    def f(tree, *, extra):
        return {"sum": tree["a"][0] + extra, "rest": tree["a"][1:]}

    return quax.quaxify(f)({"a": [halved(), jnp.ones(2), None]}, extra=halved())


@accepts
def other_arguments_and_results_pass_untouched():
    return quax.quaxify(lambda x, n, name: (x * n if n > 1 else x, name, n))(halved(), 3, "label")


@accepts
def without_values_the_function_is_simply_called():
    return quax.quaxify(lambda x: 1.0 if x[0] > 0 else 2.0)(jnp.ones(2))


@rejects("tracer.to_bool")
def with_values_every_result_is_traced():
    quaxified = quax.quaxify(lambda value, x: 1.0 if x[0] > 0 else 2.0)
    quaxified(halved(), jnp.ones(2))


@accepts(fixes="tracer.to_bool")
def where_takes_a_traced_condition():
    quaxified = quax.quaxify(lambda value, x: jnp.where(x[0] > 0, 1.0, 2.0))
    return quaxified(halved(), jnp.ones(2))


@accepts(each={"stage": STAGE})
def function_that_holds_values(stage):
    return stage(lambda model, x: quax.quaxify(model)(x))(layer(), jnp.ones(2))


@accepts(each={"stage": STAGE})
def adapter_is_trained_and_its_weight_is_not(stage):
    return stage(jax.grad(lambda model: quax.quaxify(model)(jnp.ones(2)).sum()))(layer())


@accepts
def vmap_over_the_inputs_of_a_quaxified_model():
    return jax.vmap(quax.quaxify(layer()))(jnp.arange(8.0).reshape(4, 2))


def which_are_values(*args):
    return [isinstance(x, quax.Value) for x in args]


@accepts
def filter_spec_as_a_prefix():
    return quax.quaxify(which_are_values, (False, (True, False), False))(halved(), halved())


@accepts
def filter_spec_as_a_predicate():
    def is_halved(x):
        return isinstance(x, Halved)

    return quax.quaxify(which_are_values, is_halved)(Unitful(1.0, meters), halved())


@accepts(each={"stage": STAGE})
def nested_quaxify_gives_one_value_inside_another(stage):
    inner = quax.quaxify(lambda x, length: x * length)
    f = quax.quaxify(inner, (False, (True, False), False))
    return stage(f)(halved(), Unitful(jnp.array([5.0, 7.0]), meters))


@accepts
def inner_quaxify_wraps_the_tracer_of_the_outer():
    square = quax.quaxify(lambda length: 3.0 * length + length)
    return quax.quaxify(lambda x: square(Unitful(x, meters)))(halved())


@accepts
def rule_quaxifies_to_reach_a_value_in_a_field():
    class Negated(quax.ArrayValue):
        inner: Any

        def aval(self):
            return self.inner.aval()

        def materialise(self):
            return quax.quaxify(jnp.negative)(self.inner)

    @quax.register(lax.mul_p)
    def _(x: Negated, y: ArrayLike, **params):
        return Negated(quax.quaxify(jnp.multiply)(x.inner, y))

    return quax.quaxify(lambda x: (x * 3.0, x + 1))(Negated(halved()))
