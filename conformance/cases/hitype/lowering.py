"""How hijax values cross jit, and what a tracer of one can do."""

from dataclasses import dataclass
from typing import Any

import jax
import jax.numpy as jnp
from jax import lax
from jax.experimental.hijax import (
    HiPrim,
    HiType,
    ShapedArray,
    aval_method,
    aval_property,
    register_hitype,
)
from tracespec import accepts, rejects

STAGE = {"eager": lambda f: f, "jit": jax.jit}


@dataclass(frozen=True)
class Quantised:
    codes: Any
    step: Any


@dataclass(frozen=True)
class QuantisedType(HiType):
    """Its tangent is a plain array."""

    size: int

    def lo_ty(self):
        return [ShapedArray((self.size,), jnp.int8), ShapedArray((), jnp.float32)]

    def lower_val(self, value):
        return [value.codes, value.step]

    def raise_val(self, codes, step):
        return Quantised(codes, step)

    def to_tangent_aval(self):
        return ShapedArray((self.size,), jnp.float32)

    @aval_property
    def floats(traced):
        return restore(traced)

    @aval_method
    def scaled(traced, gain):
        return quantise(gain * restore(traced))

    def _add(self, x, y):
        return quantise(restore(x) + restore(y))


register_hitype(Quantised, lambda value: QuantisedType(value.codes.shape[0]))


class StraightThrough(HiPrim):
    def __init__(self, source, target):
        self.in_avals, self.out_aval, self.params = (source,), target, {}
        super().__init__()

    def expand(self, x):
        if isinstance(x, Quantised):
            return x.step * x.codes
        step = jnp.abs(x).max() / 8
        return Quantised(jnp.round(x / step).astype(jnp.int8), step)

    def jvp(self, primals, tangents):
        return self(*primals), tangents[0]

    def vjp_fwd(self, nonzero, x):
        return self(x), None

    def vjp_bwd_retval(self, residuals, outgrad):
        return (outgrad,)

    def batch(self, axis_data, args, dims):
        """jacfwd maps only the tangent, so the value has no batch."""
        assert dims == (None,)
        return self(*args), None


def quantise(x):
    return StraightThrough(jax.typeof(x), QuantisedType(x.shape[0]))(x)


def restore(q):
    return StraightThrough(jax.typeof(q), jax.typeof(q).to_tangent_aval())(q)


def floats():
    return jnp.array([1.1, -4.0, 2.3])


def opened(q):
    assert isinstance(q, Quantised)
    return q.codes, q.step


def loss(q):
    return jnp.sum(restore(q) ** 2) + restore(q)[0]


@accepts(each={"stage": STAGE})
def value_is_made_and_read(stage):
    q = stage(quantise)(floats())
    return opened(q), stage(restore)(q), jax.typeof(q) == QuantisedType(3)


@accepts
def value_is_a_leaf_of_trees():
    tree = {"q": quantise(floats()), "x": [floats()]}
    same = jax.jit(lambda t: t)(tree)
    return len(jax.tree.leaves(tree)), opened(same["q"]), same["x"]


@accepts
def captured_value_is_a_constant():
    q = quantise(floats())
    return jax.jit(lambda x: x * restore(q))(2.0), opened(jax.jit(lambda: q)())


@accepts(staging=True)
def jit_traces_once_for_each_type():
    sizes = []

    @jax.jit
    def f(q):
        sizes.append(jax.typeof(q).size)
        return restore(q).sum()

    return [f(quantise(x)) for x in [floats(), 2 * floats(), floats()[:2]]], sizes


@accepts(staging=True)
def tracer_shows_its_type_and_hides_its_parts():
    seen = []

    def f(q):
        kinds = [Quantised, jax.Array, jax.core.Tracer]
        seen.extend([isinstance(q, kind) for kind in kinds] + [q.size, hasattr(q, "codes")])
        return q

    jax.jit(f)(quantise(floats()))
    return seen


@accepts(staging=True)
def type_gives_its_tracers_properties_methods_and_operators():
    return jax.jit(lambda q: (q.scaled(2.0) + q).floats)(quantise(floats()))


@accepts
def eval_shape_and_make_jaxpr_give_the_type():
    traced = jax.make_jaxpr(quantise)(floats())
    made = jax.eval_shape(quantise, floats())
    return traced.out_avals == [made], made.size, jax.eval_shape(restore, made).shape


@accepts(each={"stage": STAGE})
def expand_uses_its_value_inside_control_flow(stage):
    class Accumulate(StraightThrough):
        def expand(self, q):
            def step(c, _):
                return (lax.cond(c[0] < 2, lambda: c + restore(q), lambda: -c), None)

            return lax.scan(step, jnp.zeros(3), length=3)[0]

    def f(x):
        return Accumulate(QuantisedType(3), jax.typeof(x))(quantise(x))

    return stage(f)(floats())


@accepts(each={"inner": STAGE, "outer": STAGE})
def gradient_is_a_plain_array(inner, outer):
    return outer(jax.grad(inner(loss)))(quantise(floats()))


@accepts(each={"stage": STAGE})
def tangent_is_a_plain_array(stage):
    q, tangent = jax.jvp(stage(quantise), (floats(),), (jnp.ones(3),))
    return opened(q), tangent, jax.jvp(stage(loss), (q,), (tangent,))


@accepts
def gradient_passes_straight_through():
    return jax.grad(lambda x: loss(quantise(x)))(floats())


@accepts
def unused_value_gets_an_array_of_zeros():
    return jax.grad(lambda q, x: x, argnums=(0, 1))(quantise(floats()), 1.0)


@accepts
def training_loop_carries_the_value():
    def step(q, rate):
        return (quantise(restore(q) - rate * jax.grad(loss)(q)), loss(q))

    q, losses = lax.scan(step, quantise(floats()), jnp.full(3, 0.1))
    return opened(q), losses


@accepts
def gradient_through_a_loop_that_carries_the_value():
    def f(q):
        return loss(lax.fori_loop(0, 2, lambda i, q: quantise(0.5 * restore(q)), q))

    return jax.grad(f)(quantise(floats()))


def jacobian_at_the_restored_value(jacobian):
    return jacobian(jnp.cumsum)(restore(quantise(floats())))


@accepts(
    each={"jacobian": {"jacfwd": jax.jacfwd, "jacrev": jax.jacrev}},
    deviation="JAX takes the value for an array",
    witness=jacobian_at_the_restored_value,
)
def jacobian_is_along_the_tangent_type(jacobian):
    return jacobian(lambda q: jnp.cumsum(restore(q)))(quantise(floats()))


@rejects("hitype.array_op", names=["QuantisedType"], each={"stage": STAGE})
def sine_of_a_hijax_value(stage):
    staged = stage(jnp.sin)
    staged(quantise(floats()))


@rejects("hitype.array_op", names=["QuantisedType"])
def sum_of_a_hijax_value():
    jnp.sum(quantise(floats()))


@accepts(fixes="hitype.array_op", each={"stage": STAGE})
def sine_of_the_restored_array(stage):
    staged = stage(lambda q: jnp.sin(restore(q)))
    return staged(quantise(floats()))


@rejects("hitype.traced_parts", names=["QuantisedType", "int8[3]"])
def value_is_built_from_tracers_and_returned():
    jitted = jax.jit(lambda x: Quantised(x.astype(jnp.int8), x[0]))
    jitted(floats())


@rejects("hitype.traced_parts", names=["QuantisedType", "int8[3]"])
def value_is_built_from_tracers_and_used():
    jitted = jax.jit(lambda x: restore(Quantised(x.astype(jnp.int8), x[0])))
    jitted(floats())


@accepts(fixes=["hitype.traced_parts", "hitype.lowered_types"])
def value_is_built_from_concrete_arrays():
    jitted = jax.jit(restore)
    return jitted(Quantised(floats().astype(jnp.int8), floats()[0]))


@rejects("hitype.lowered_types", names=["int8[3]", "float32[3]"])
def value_lowers_to_another_dtype():
    jitted = jax.jit(restore)
    jitted(Quantised(floats(), floats()[0]))


@rejects("hitype.lowered_types", names=["float32[]", "float32[3]"])
def value_lowers_to_another_shape():
    jitted = jax.jit(restore)
    jitted(Quantised(floats().astype(jnp.int8), floats()))


class Pair:
    def __init__(self, *items):
        self.items = items


@dataclass(frozen=True)
class PairType(HiType):
    """Made of two other types, either of which may be an array's."""

    first: Any
    second: Any

    def lo_ty(self):
        return self.first.lo_ty() + self.second.lo_ty()

    def lower_val(self, pair):
        return self.first.lower_val(pair.items[0]) + self.second.lower_val(pair.items[1])

    def raise_val(self, *arrays):
        count = len(self.first.lo_ty())
        return Pair(self.first.raise_val(*arrays[:count]), self.second.raise_val(*arrays[count:]))


register_hitype(Pair, lambda pair: PairType(*[jax.typeof(item) for item in pair.items]))


class Swap(HiPrim):
    def __init__(self, aval):
        self.in_avals, self.out_aval = (aval,), PairType(aval.second, aval.first)
        self.params = {}
        super().__init__()

    def expand(self, pair):
        return Pair(pair.items[1], pair.items[0])


@accepts(each={"stage": STAGE})
def hijax_values_nest(stage):
    nested = Pair(Pair(quantise(floats()), jnp.arange(2)), floats())
    x, inner = stage(lambda pair: Swap(jax.typeof(pair))(pair))(nested).items
    return x, opened(inner.items[0]), inner.items[1]
