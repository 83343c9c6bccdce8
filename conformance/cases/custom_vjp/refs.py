"""custom_vjp functions that take refs."""

import jax
import jax.numpy as jnp
from tracespec import accepts, rejects

STAGING = {"eager": lambda f: f, "jit": jax.jit}


@jax.custom_vjp
def tripled(cell):
    return 3.0 * cell[...]


tripled.defvjp(lambda cell: (tripled(cell), None), lambda _, g: (30.0 * g,))


@jax.custom_vjp
def both(a, b):
    return a[...] + b[...]


both.defvjp(lambda a, b: (a[...] + b[...], None), lambda _, g: (None, None))


@accepts(each={"stage": STAGING})
def cotangent_reaches_the_source_of_the_ref(stage):
    return jax.grad(lambda x: stage(tripled)(jax.new_ref(x)).sum())(jnp.array([1.0, 2.0]))


@accepts
def cotangent_is_added_to_that_of_a_read():
    def loss(x):
        cell = jax.new_ref(x)
        return tripled(cell) + cell[...] ** 2

    return jax.grad(loss)(jnp.float32(2.0))


@rejects("ref.passed_twice")
def same_ref_twice():
    cell = jax.new_ref(jnp.float32(1.0))
    both(cell, cell)


@accepts(fixes="ref.passed_twice")
def two_refs():
    return both(jax.new_ref(jnp.float32(1.0)), jax.new_ref(jnp.float32(2.0)))


@rejects("ref.returned")
def ref_as_the_result():
    echo = jax.custom_vjp(lambda cell: cell)
    echo.defvjp(lambda cell: (cell, None), lambda _, g: (None,))
    echo(jax.new_ref(jnp.float32(1.0)))


@rejects("ref.returned")
def new_ref_as_a_residual():
    keep = jax.custom_vjp(lambda x: x)
    keep.defvjp(lambda x: (x, jax.new_ref(x)), lambda _, g: (g,))
    jax.vjp(keep, jnp.float32(1.0))


@accepts(fixes="ref.returned")
def argument_ref_as_a_residual():
    def record(cell, g):
        cell[...] = g
        return None, g

    keep = jax.custom_vjp(lambda cell, x: x)
    keep.defvjp(lambda cell, x: (x, cell), record)
    cell = jax.new_ref(jnp.float32(0.0))
    return jax.grad(lambda x: 5.0 * keep(cell, x))(jnp.float32(1.0)), cell[...]
