"""Programs on which the classic custom_jvp and jax_custom_jvp3 differ."""

from functools import partial

import jax
import jax.numpy as jnp
from tracespec import accepts, rejects

CONVENTION = "api"
JVP3 = {"jax_custom_jvp3": True}
CLASSIC = {"jax_custom_jvp3": False}


def amplify_by(gain, x):
    @jax.custom_jvp
    def amplify(v):
        return gain * v

    amplify.defjvp(lambda p, t: (amplify(p[0]), 10.0 * gain * t[0]))
    return amplify(x)


@accepts(config=CLASSIC, each={"outer": {"jit": jax.jit, "vmap": jax.vmap}})
def classic_body_may_capture_a_tracer(outer):
    def f(gain, x):
        return amplify_by(gain, x), jax.grad(lambda v: amplify_by(gain, v).sum())(x)

    return outer(f)(jnp.array([2.0, 3.0]), jnp.array([5.0, 7.0]))


@rejects("tracer.escaped", names=["float32[]"], config=CLASSIC)
def classic_body_captures_a_differentiated_value():
    gradient = jax.grad(amplify_by)
    gradient(2.0, 5.0)


@accepts(config=CLASSIC, each={"outer": {"jit": jax.jit, "vmap": jax.vmap}})
def classic_nondiff_argument_may_be_traced(outer):
    @partial(jax.custom_jvp, nondiff_argnums=(0,))
    def scale(factor, x):
        return factor * x

    scale.defjvp(lambda factor, p, t: (scale(factor, p[0]), 10.0 * factor * t[0]))
    slopes = jax.grad(lambda factor, x: scale(factor, x).sum(), argnums=(0, 1))
    return outer(slopes)(jnp.array([2.0, 3.0]), jnp.array([5.0, 7.0]))


@accepts(config=CLASSIC)
def classic_body_may_branch_on_its_argument():
    @jax.custom_jvp
    def leaky(x):
        return x if x > 0 else 0.25 * x

    leaky.defjvp(lambda p, t: (leaky(p[0]), 10.0 * t[0]))
    return leaky(jnp.array(-2.0)), jax.value_and_grad(leaky)(jnp.array(-2.0))


def square_with_a_summing_rule():
    @jax.custom_jvp
    def square(x):
        return x * x

    square.defjvp(lambda p, t: (square(p[0]).sum(), 10.0 * t[0].sum()))
    return square


@accepts(
    config=CLASSIC,
    quirk="The body has not run, so there is nothing to compare the rule's primal with.",
)
def classic_rule_may_change_the_shape_when_not_staged():
    x = jnp.array([1.0, 2.0])
    return jax.jvp(square_with_a_summing_rule(), (x,), (x,))


@rejects(
    "custom_jvp.rule_primal_type",
    names=["square", "float32[2]", "float32[]"],
    config=CLASSIC,
)
def classic_rule_changes_the_shape_when_staged():
    x = jnp.array([1.0, 2.0])
    jax.jvp(jax.jit(square_with_a_summing_rule()), (x,), (x,))


def values_when_the_rule_disagrees():
    square = jax.custom_jvp(lambda x: x * x)
    square.defjvp(lambda p, t: (p[0] * p[0] + 0.5, 10.0 * t[0]))
    x = jnp.array(3.0)
    return {
        "value_and_grad": jax.value_and_grad(square)(x),
        "jvp": jax.jvp(square, (x,), (x,)),
        "linearize": jax.linearize(square, x)[0],
    }


@accepts(config=CLASSIC)
def classic_takes_the_value_from_the_rule():
    return values_when_the_rule_disagrees()


@accepts(quirk="Reverse mode takes the body's value, and forward mode the rule's.", config=JVP3)
def reverse_mode_takes_the_value_from_the_body():
    return values_when_the_rule_disagrees()


def square_with_a_leaking_rule():
    @jax.custom_jvp
    def square(x):
        return x * x

    square.defjvp(lambda p, t: (square(p[0]) + t[0], 10.0 * t[0]))
    return square


@rejects("custom_jvp.rule_primal_uses_tangent", names=["square"], config=CLASSIC)
def classic_grad_of_a_primal_that_uses_the_tangent():
    gradient = jax.grad(square_with_a_leaking_rule())
    gradient(jnp.array(3.0))


@accepts(
    quirk="Reverse mode never uses the rule's primal, so the mistake goes unnoticed.",
    config=JVP3,
    until="0.11",
)
def grad_of_a_primal_that_uses_the_tangent():
    return jax.value_and_grad(square_with_a_leaking_rule())(jnp.array(3.0))


@accepts(config=CLASSIC)
def classic_rule_may_be_more_batched_than_the_body():
    relay = jax.custom_jvp(lambda x, gain: x)
    relay.defjvp(lambda p, t: (relay(*p), p[1] * t[0]))

    def f(x):
        return jax.vmap(relay, in_axes=(None, 0))(x, jnp.array([1.0, 2.0, 3.0]))

    x = jnp.float32(5.0)
    return jax.jvp(f, (x,), (x,)), jax.grad(lambda v: f(v).sum())(x)


@rejects("custom_jvp.rule_primal_uses_tangent", config=JVP3, since="0.12")
def grad_runs_a_rule_whose_primal_uses_the_tangent():
    gradient = jax.grad(square_with_a_leaking_rule())
    gradient(jnp.array(3.0))


@accepts(convention="staging", staging=True, config=JVP3)
def mode_changes_between_making_and_calling():
    f = jax.custom_jvp(lambda x: isinstance(x, jax.core.Tracer) * x + 1.0)
    f.defjvps(lambda t, out, x: t)
    jax.config.update("jax_custom_jvp3", False)
    return f(jnp.float32(2.0))


@accepts(
    each={"stage": {"eager": lambda f: f, "jit": jax.jit}},
    config={"jax_custom_jvp3": True},
    quirk="In JAX 0.11 linearize alone takes the value of a call on constants from its rule.",
    staging=True,
)
def linearize_meets_a_call_that_no_tangent_reaches(stage):
    relay = jax.custom_jvp(lambda x: x)
    relay.defjvp(lambda p, t: (p[0] + 10.0, t[0]))
    f, x = stage(lambda x: x * relay(jnp.float32(2.0))), jnp.float32(0.5)
    return jax.linearize(f, x)[0], jax.value_and_grad(f)(x), jax.jvp(f, (x,), (x,))
