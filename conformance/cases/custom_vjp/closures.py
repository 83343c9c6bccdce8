"""Rules that capture a value from an enclosing jit."""

import jax
import jax.numpy as jnp
from tracespec import accepts


def backward_captures(x, gain):
    f = jax.custom_vjp(lambda v: v * v)
    f.defvjp(lambda v: (f(v), v), lambda v, g: (gain * v * g,))
    return f(x)


def forward_captures(x, gain):
    f = jax.custom_vjp(lambda v: v * v)
    f.defvjp(lambda v: (v * v, {"slope": gain * v}), lambda saved, g: (saved["slope"] * g,))
    return f(x)


RULES = {"backward": backward_captures, "forward": forward_captures}


def without_jit(f):
    return jax.grad(f)(jnp.float32(3.0), jnp.float32(5.0))


@accepts(
    each={"f": RULES},
    deviation="JAX runs the rule after the trace that it captured from has ended.",
    witness=without_jit,
)
def grad_outside_the_jit(f):
    return jax.grad(jax.jit(f))(jnp.float32(3.0), jnp.float32(5.0))


@accepts(each={"f": RULES})
def grad_inside_the_jit(f):
    return jax.jit(jax.grad(f))(jnp.float32(3.0), jnp.float32(5.0))
