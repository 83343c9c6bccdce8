"""Traced values that outlive their transform."""

import jax
import jax.numpy as jnp
from tracespec import accepts, rejects


@rejects("tracer.escaped", names=["layer", "jit", "float32[2]"])
def activation_logged_from_jit():
    log = []

    @jax.jit
    def layer(x):
        hidden = jnp.tanh(x)
        log.append(hidden)
        return hidden.sum()

    layer(jnp.array([0.5, -1.0]))
    return log[0] * 2.0


@accepts(fixes="tracer.escaped")
def activation_returned_from_jit():
    @jax.jit
    def layer(x):
        hidden = jnp.tanh(x)
        return hidden.sum(), hidden

    _, hidden = layer(jnp.array([0.5, -1.0]))
    return hidden * 2.0


@rejects(
    "tracer.escaped",
    names=["float32"],
    each={"outer": {"grad": jax.grad, "vmap": jax.vmap, "pmap": jax.pmap}},
)
def value_kept_in_a_dict(outer):
    kept = {}

    def layer(x):
        kept["hidden"] = jnp.tanh(x)
        return x.sum()

    transformed = outer(layer)
    transformed(jnp.array([0.5, -1.0]))
    jnp.sin(kept["hidden"])


@rejects("tracer.escaped", names=["float32[]"])
def escaped_value_captured_by_a_later_jit():
    kept = []
    jitted = jax.jit(lambda x: kept.append(2.0 * x))
    jitted(1.0)
    later = jax.jit(lambda y: y + kept[0])
    later(3.0)


@rejects("tracer.escaped", names=["float32[]"])
def inner_value_used_by_the_outer_trace():
    def outer(x):
        kept = []
        jax.jit(lambda y: kept.append(x * y))(2.0)
        return x + kept[0]

    jitted = jax.jit(outer)
    jitted(1.0)


@accepts
def escaped_value_that_is_never_used():
    kept = []

    def layer(x):
        kept.append(x)
        return 2.0 * x

    return jax.jit(layer)(jnp.array([0.5, -1.0])), kept[0].shape


@rejects(
    "tracer.escaped",
    each={"use": {"sum": jnp.sum, "squeeze": jnp.squeeze, "real": jnp.real, "flip": jnp.flip}},
)
def used_by_a_function_that_has_nothing_to_do(use):
    kept = []
    jax.eval_shape(lambda x: kept.append(2.0 * x), jnp.float32(1.0))
    use(kept[0])
