"""Arguments, closures and results of jitted functions."""

from functools import partial

import jax
import jax.numpy as jnp
from tracespec import accepts


def pool(x, width, how="sum"):
    blocks = x.reshape(-1, width)
    return blocks.sum(axis=1) if how == "sum" else blocks.max(axis=1)


@accepts(
    each={
        "options": {
            "positions": {"static_argnums": (1, 2)},
            "names": {"static_argnames": ("width", "how")},
        }
    }
)
def static_arguments_by_position_or_keyword(options):
    jitted, x = jax.jit(pool, **options), jnp.array([1.0, 4.0, 2.0, 8.0, 5.0, 7.0])
    return jitted(x, 2), jitted(x, 3, "max"), jitted(x, how="max", width=2), jitted(width=6, x=x)


@accepts
def negative_static_position_counts_from_the_end():
    return jax.jit(pool, static_argnums=(-2, -1))(jnp.arange(4.0), 2, "max")


@accepts
def static_function_and_recursion_on_a_static_depth():
    @partial(jax.jit, static_argnums=(0, 1))
    def iterate(step, depth, x):
        return x if depth == 0 else iterate(step, depth - 1, step(x))

    return jax.value_and_grad(iterate, argnums=2)(jnp.sin, 3, jnp.array(0.7))


@accepts(staging=True, convention="promotion")
def python_scalar_results_become_weak_arrays():
    return jax.jit(lambda x: (x, 2, 2.5, True, None, x * jnp.ones((), jnp.float16)))(1.5)


@accepts
def results_that_repeat_arguments_and_constants():
    table = jnp.array([3, 1, 2])

    def shuffle(x, unused):
        doubled = 2.0 * x
        return {"same": x, "twice": [doubled, doubled], "table": table, "empty": x[:0]}

    return jax.jit(shuffle)(jnp.array([1.0, 4.0]), jnp.ones(5))


@accepts(convention="api")
def argument_is_unchanged_by_in_place_looking_updates():
    @jax.jit
    def advance(x):
        before = x
        x += 1.0
        return x.at[0].set(9.0), before

    start = jnp.array([1.0, 4.0])
    return advance(start), advance(start), start


@accepts(
    each={
        "outer": {
            "jit": jax.jit,
            "grad": jax.grad,
            "vmap": jax.vmap,
            "jacfwd": jax.jacfwd,
            "hessian": jax.hessian,
        }
    }
)
def inner_jit_captures_the_outer_tracer(outer):
    def f(w):
        inner = jax.jit(lambda x: jnp.sum(jnp.sin(w) * x))
        return inner(w) * inner(2.0)

    return outer(f)(jnp.array([0.5, 1.25]))


@accepts
def jit_with_no_arguments_captures_everything():
    return jax.vmap(jax.grad(lambda w: jax.jit(lambda: w**3)()))(jnp.array([1.0, 2.0]))


@accepts
def one_jit_differentiated_in_different_arguments():
    f = jax.jit(lambda x, y: (x * y * y, jnp.exp(x)))
    x, y = jnp.array(0.5), jnp.array(3.0)
    return [
        jax.grad(lambda a, b, i: f(a, b)[i], argnums)(x, y, i)
        for argnums in (0, 1, (0, 1))
        for i in (0, 1)
    ]


@accepts
def one_jit_mapped_along_different_axes():
    f = jax.jit(lambda x, y: (x - 2.0 * y, y.sum()))
    m, v = jnp.array([[1.0, 2.0], [4.0, 8.0]]), jnp.array([10.0, 30.0])
    return jax.vmap(f, (0, None))(m, v), jax.vmap(f, (1, None))(m, v), jax.vmap(f, (None, 1))(v, m)


@accepts
def traced_integer_index_under_grad():
    pick = jax.jit(lambda x, i: x[i] * x[i - 2])
    return jax.value_and_grad(pick)(jnp.array([2.0, 3.0, 5.0]), 1)


@accepts
def error_inside_nested_transforms_leaves_none_active():
    def fail(x):
        raise KeyError("inside")

    try:
        jax.jit(jax.vmap(jax.grad(fail)))(jnp.ones(2))
    except KeyError:
        pass
    return float(jnp.ones(2).sum()), jax.grad(jnp.sin)(jnp.array(0.5))
