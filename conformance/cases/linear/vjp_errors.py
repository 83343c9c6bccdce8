"""Cotangents that a vjp pullback refuses."""

import jax
import jax.numpy as jnp
from tracespec import accepts, rejects


def scaled_and_total(x):
    return 2.0 * x, jnp.sum(x * x)


@rejects("vjp.cotangent_tree", convention="pytrees")
def list_for_a_tuple_result():
    _, pullback = jax.vjp(scaled_and_total, jnp.array([1.0, 2.0]))
    pullback([jnp.array([0.5, -3.0]), 4.0])


@rejects("vjp.cotangent_tree", names=["'spread'"])
def cotangent_lacks_a_key_under_jit():
    _, pullback = jax.vjp(lambda x: {"mean": x, "spread": x * x}, 3.0)
    jitted = jax.jit(lambda ct: pullback({"mean": ct}))
    jitted(1.0)


@rejects("vjp.cotangent_type", names=["float32[2]", "float32[]"], convention="api")
def scalar_cotangent_is_not_broadcast():
    _, pullback = jax.vjp(scaled_and_total, jnp.array([1.0, 2.0]))
    pullback((0.5, 4.0))


@rejects("vjp.cotangent_type", names=["float32[]", "int32[]"], convention="integers")
def integer_cotangent():
    _, pullback = jax.vjp(jnp.sin, 1.0)
    pullback(1)


@rejects("vjp.cotangent_type", names=["'t'", "float32[3,2]", "float32[2,3]"])
def cotangent_shaped_like_the_input_under_vmap():
    _, pullback = jax.vjp(lambda m: {"t": m.T}, jnp.ones((2, 3)))
    batched = jax.vmap(pullback)
    batched({"t": jnp.ones((4, 2, 3))})


@rejects("vjp.pullback_arg_count", names=["2"])
def one_argument_for_each_result():
    _, pullback = jax.vjp(scaled_and_total, jnp.array([1.0, 2.0]))
    pullback(jnp.array([0.5, -3.0]), 4.0)


@rejects("vjp.pullback_arg_count", names=["3"])
def cotangents_unpacked_under_jit():
    _, pullback = jax.vjp(lambda x: [x, 2.0 * x, x * x], 3.0)
    jitted = jax.jit(lambda cts: pullback(*cts))
    jitted([1.0, 2.0, 3.0])


@accepts(fixes=["vjp.cotangent_tree", "vjp.cotangent_type", "vjp.pullback_arg_count"])
def one_cotangent_like_the_result():
    _, pullback = jax.vjp(scaled_and_total, jnp.array([1.0, 2.0]))
    return pullback((jnp.array([0.5, -3.0]), 4.0))
