"""Value, ref and null accumulators: what a backward rule learns about where its result goes."""

import jax
import jax.numpy as jnp
from jax import lax
from jax.experimental.hijax import GradAccum, HiPrim, NullAccum, RefAccum, ValAccum
from tracespec import accepts

THROUGH = {
    "directly": lambda f: f,
    "jit": jax.jit,
    "cond": lambda f: lambda *args: lax.cond(True, f, f, *args),
    "scan": lambda f: lambda *args: lax.scan(lambda c, _: (c, f(*args)), 0, length=2)[1].sum(0),
}
SEEN = []


def kind_of(accumulator):
    assert isinstance(accumulator, GradAccum)
    kinds = {"value": ValAccum, "ref": RefAccum, "null": NullAccum}
    return "".join([name for name in kinds if isinstance(accumulator, kinds[name])])


class Pick(HiPrim):
    """gain * table[1]"""

    def __init__(self, table, gain):
        self.in_avals, self.out_aval, self.params = (table, gain), gain, {}
        super().__init__()

    def expand(self, table, gain):
        return gain * table[1]

    def vjp_fwd(self, nonzero, table, gain):
        return self(table, gain), (table[1], gain)

    def vjp_bwd(self, residuals, outgrad, table_accum, gain_accum):
        entry, gain = residuals
        SEEN.append(kind_of(table_accum) + " " + kind_of(gain_accum))
        if isinstance(table_accum, RefAccum):
            table_accum.inst().ref[1] += gain * outgrad
        else:
            table_accum.accum(jnp.zeros(3).at[1].set(gain * outgrad))
        gain_accum.accum(entry * outgrad)


def pick(table, gain):
    return Pick(jax.typeof(table), jax.typeof(gain))(table, gain)


def pullback_of(f):
    return jax.vjp(f, jnp.array([1.0, 2.0, 3.0]), jnp.float32(5.0))[1]


@accepts(each={"through": THROUGH})
def plain_pullback_returns_both_gradients(through):
    return pullback_of(through(pick))(jnp.float32(1.0))


@accepts
def plain_pullback_uses_value_accumulators():
    return pullback_of(pick)(jnp.float32(1.0)), SEEN


@accepts(each={"through": THROUGH}, staging=True)
def gradient_ref_is_updated_in_part(through):
    total = jax.new_ref(jnp.full(3, 100.0))
    pullback = pullback_of(through(pick)).with_refs(total, jax.ad.GradValue())
    gain_gradient = pullback(jnp.float32(1.0))[1]
    return total[...], gain_gradient, SEEN[-1].startswith("ref")


@accepts(
    each={"through": {"directly": THROUGH["directly"], "jit": jax.jit, "cond": THROUGH["cond"]}}
)
def unwanted_gradient_has_a_null_accumulator(through):
    pullback = pullback_of(through(pick)).with_refs(jax.ad.DontWant(), jax.ad.GradValue())
    return pullback(jnp.float32(1.0))[1], SEEN[-1].startswith("null")


@accepts
def constant_argument_has_a_null_accumulator():
    return jax.grad(pick, argnums=1)(jnp.arange(3.0), jnp.float32(2.0)), SEEN


@accepts
def intermediate_value_has_a_value_accumulator():
    total = jax.new_ref(jnp.zeros(3))
    pullback = pullback_of(lambda table, gain: pick(2 * table, gain))
    pullback.with_refs(total, jax.ad.DontWant())(jnp.float32(1.0))
    return total[...], SEEN


@accepts
def one_jitted_function_meets_every_kind():
    pullback = pullback_of(jax.jit(pick))
    total = jax.new_ref(jnp.zeros(3))
    one = jnp.float32(1.0)
    unwanted = pullback.with_refs(jax.ad.DontWant(), jax.ad.GradValue())(one)[1]
    pullback.with_refs(total, jax.ad.DontWant())(one)
    return unwanted, total[...], pullback(one)


@accepts
def ref_collects_from_several_uses():
    total = jax.new_ref(jnp.zeros(3))
    pullback = pullback_of(lambda table, gain: pick(table, gain) + pick(table, 2 * gain) + table[0])
    pullback.with_refs(total, jax.ad.DontWant())(jnp.float32(1.0))
    return total[...]


class Decay(HiPrim):
    """The identity, whose rule halves what the gradient ref holds before adding to it."""

    def __init__(self, x):
        self.in_avals, self.out_aval, self.params = (x,), x, {}
        super().__init__()

    def expand(self, x):
        return x

    def vjp_fwd(self, nonzero, x):
        return self(x), None

    def vjp_bwd(self, residuals, outgrad, accumulator):
        ref = accumulator.inst().ref
        ref[...] = ref[...] / 2 + outgrad


def decay(x):
    return Decay(jax.typeof(x))(x)


@accepts(staging=True)
def rule_sees_its_row_of_the_gradient_ref():
    total = jax.new_ref(jnp.array([8.0, 16.0]))
    pullback = jax.vjp(lambda xs: lax.scan(lambda c, x: (c, decay(x)), 0, xs)[1], jnp.ones(2))[1]
    pullback.with_refs(total)(jnp.array([1.0, 3.0]))
    return total[...]


@accepts(each={"through": THROUGH})
def rule_sees_what_the_gradient_ref_holds(through):
    total = jax.new_ref(jnp.array([8.0, 16.0]))
    pullback = jax.vjp(through(decay), jnp.ones(2))[1]
    pullback.with_refs(total)(jnp.array([1.0, 3.0]))
    return total[...]


def passed_twice(through):
    total = jax.new_ref(jnp.array([8.0, 16.0]))
    pullback = jax.vjp(lambda x: through(lambda a, b: a * a * b)(x, x), jnp.array([1.0, 2.0]))[1]
    pullback.with_refs(total)(jnp.ones(2))
    return total[...]


def passed_twice_directly(through):
    return passed_twice(THROUGH["directly"])


@accepts(
    each={"through": {"jit": jax.jit, "cond": THROUGH["cond"]}},
    deviation="JAX passes the gradient ref twice, and then objects to that.",
    witness=passed_twice_directly,
)
def one_gradient_ref_for_an_argument_that_is_passed_twice(through):
    return passed_twice(through)


@accepts
def one_gradient_ref_for_an_argument_that_a_scan_captures_twice():
    return passed_twice(THROUGH["scan"])
