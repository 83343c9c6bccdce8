"""debug.print shows values when they are computed, not when they are traced."""

import contextlib
import io

import jax
import jax.numpy as jnp
from jax import lax
from tracespec import accepts

CONVENTION = "text"


def output_of(f, x):
    with contextlib.redirect_stdout(io.StringIO()) as stream:
        jax.block_until_ready(f(x))
        jax.effects_barrier()
    return stream.getvalue()


def noisy(x):
    jax.debug.print("x is {}", x, ordered=True)
    return jnp.sum(jnp.sin(x))


@accepts(
    each={
        "wrap": {
            "jit": jax.jit,
            "vmap": jax.vmap,
            "grad": jax.grad,
            "loop": lambda f: lambda x: lax.map(f, x),
            "checkpoint": lambda f: jax.grad(jax.checkpoint(f)),
        }
    }
)
def lines_printed(wrap):
    return output_of(wrap(noisy), jnp.array([1.0, 2.5]))


@accepts
def keywords_and_format_specifications():
    def f(x):
        jax.debug.print("{:.2f} and {n}", x, n=jnp.arange(2))

    return output_of(jax.jit(f), 0.125)
