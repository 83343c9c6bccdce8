"""Programs that JAX gets wrong, each with a witness that reaches the right value another way."""

from functools import partial

import jax
import jax.numpy as jnp
from tracespec import accepts, rejects

JVP3 = {"jax_custom_jvp3": True}


@jax.custom_jvp
def relay(x, gain):
    return x


relay.defjvp(lambda p, t: (relay(*p), p[1] * t[0]))


def gradient_of_a_loop():
    gains = jnp.array([1.0, 2.0, 3.0])
    return jax.grad(lambda x: sum(relay(x, gain) for gain in gains))(jnp.float32(1.0))


@accepts(
    deviation="JAX sums the cotangent over the batch before the rule, and again after: 18 for 6.",
    witness=gradient_of_a_loop,
    config=JVP3,
    until="0.11",
)
def gradient_of_vmap_when_only_the_rule_is_batched():
    gains = jnp.array([1.0, 2.0, 3.0])
    return jax.grad(lambda x: jax.vmap(relay, (None, 0))(x, gains).sum())(jnp.float32(1.0))


@rejects("custom_jvp.rule_more_batched_than_body", names=["relay"], config=JVP3, since="0.12")
def gradient_of_vmap_refuses_a_rule_that_is_more_batched():
    gradient = jax.grad(lambda x: jax.vmap(relay, (None, 0))(x, jnp.array([1.0, 2.0, 3.0])).sum())
    gradient(jnp.float32(1.0))


def jvp_of_vmap():
    x = jnp.array([1.0, 2.0, 3.0])
    return jax.jvp(jax.vmap(relay), (x, x), (x + 1.0, x))[1]


@accepts(
    deviation="JAX's batched form of a custom_jvp call has no linearize rule.",
    witness=jvp_of_vmap,
    config=JVP3,
)
def linearize_of_vmap():
    x = jnp.array([1.0, 2.0, 3.0])
    return jax.linearize(jax.vmap(relay), x, x)[1](x + 1.0, x)


def gradient_with_the_exponent_at(position):
    @partial(jax.custom_jvp, nondiff_argnums=(position,))
    def power(x, n):
        return x**n

    power.defjvp(lambda n, p, t: (power(p[0], n), 10.0 * n * t[0]))
    return jax.value_and_grad(power)(jnp.float32(2.0), 3)


def positive_nondiff_argnums():
    return gradient_with_the_exponent_at(1)


@accepts(
    deviation="JAX fails an internal assertion, where its classic mode counts from the end.",
    witness=positive_nondiff_argnums,
    config=JVP3,
)
def negative_nondiff_argnums():
    return gradient_with_the_exponent_at(-1)


def squared_sine(x):
    sine = jax.custom_jvp(jnp.sin)
    sine.defjvp(lambda p, t: (jnp.sin(p[0]), 10.0 * p[0] * t[0]))
    return sine(x) ** 2


def forward_mode_twice():
    return jax.jacfwd(jax.jacfwd(squared_sine))(jnp.float32(0.5))


@accepts(
    deviation="JAX applies the rule to the rule's primal, although that is a plain sine.",
    witness=forward_mode_twice,
    config=JVP3,
)
def hessian_of_a_rule_that_does_not_call_its_function():
    return jax.hessian(squared_sine)(jnp.float32(0.5))


def double_with_slope(x, slope):
    double = jax.custom_jvp(lambda v: 2.0 * v)
    double.defjvp(lambda p, t: (double(p[0]), slope * t[0]))
    return double(x)


def grad_inside_jit():
    return jax.jit(jax.grad(double_with_slope))(*jnp.array([1.0, 7.0]))


@accepts(
    deviation="JAX runs the rule after the jit trace has ended, and fails on the stale tracer.",
    witness=grad_inside_jit,
)
def rule_captures_a_jit_argument_with_grad_outside():
    return jax.grad(jax.jit(double_with_slope))(*jnp.array([1.0, 7.0]))


@jax.custom_jvp
def squared(x):
    return x * x


squared.defjvp(lambda p, t: (squared(*p), jax.lax.cond(p[0] > 0, lambda: t[0], lambda: 2 * t[0])))


def gradients_one_by_one():
    return jnp.stack([jax.grad(squared)(x) for x in jnp.array([1.0, -1.0])])


@accepts(
    deviation="JAX's batched cond stops the gradient of a tangent, and then can't transpose that.",
    witness=gradients_one_by_one,
    config={"jax_custom_jvp3": False},
)
def gradient_of_vmap_when_the_rule_branches():
    return jax.grad(lambda x: jax.vmap(squared)(x).sum())(jnp.array([1.0, -1.0]))
