"""Static arguments by position and by name, and traces that transforms must not share."""

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax
from tracespec import accepts, rejects

CONVENTION = "api"


def kind(x, option):
    return x + (100.0 if isinstance(option, jax.core.Tracer) else 0.0)


@accepts(staging=True)
def nothing_is_inferred_if_both_lists_are_given():
    by_position = jax.jit(kind, static_argnums=1, static_argnames=())
    by_name = jax.jit(kind, static_argnums=(), static_argnames="option")
    return by_position(1.0, 2), by_position(1.0, option=2), by_name(1.0, 2), by_name(1.0, option=2)


@rejects("jit.static_argnames_unknown", names=["rest"])
def name_of_the_other_positional_arguments():
    jax.jit(lambda x, *rest, **more: x, static_argnames="rest")


@accepts(fixes="jit.static_argnames_unknown")
def name_among_the_other_keywords():
    return jax.jit(lambda x, *rest, **more: x, static_argnames="mode")(1.0, mode="fast")


@accepts(
    each={"positions": {"range": range(2), "numpy": np.arange(2), "keys": {0: "", 1: ""}.keys()}}
)
def positions_may_be_any_collection(positions):
    product = jax.jit(lambda a, b, x: a * b * x, static_argnums=positions)
    return product(2, 3, jnp.float32(5.0)), jax.grad(lambda a, b: a * b, positions)(2.0, 3.0)


AFTER_JIT = {
    "cond": lambda f, x: lax.cond(True, f, f, x),
    "switch": lambda f, x: lax.switch(0, [f, f], x),
    "checkpoint": lambda f, x: jax.checkpoint(f)(x),
    "while_loop": lambda f, x: lax.while_loop(lambda y: y < 1.5, f, x),
}


@accepts(each={"transform": AFTER_JIT})
def another_transform_traces_again(transform):
    rate = [3.0]

    def f(x):
        return x * rate[0]

    jax.jit(f)(jnp.float32(1.0))
    rate[0] = 2.0
    return transform(f, jnp.float32(1.0))


class Spec:
    shape, dtype = (2, 3), jnp.float32


@accepts
def eval_shape_takes_anything_with_a_shape_and_a_dtype():
    return jax.eval_shape(lambda x: x.T, Spec()).shape
