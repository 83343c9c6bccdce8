"""Logic on booleans, where a scalar or a stretched operand may take a path of its own."""

import jax
import jax.numpy as jnp
from tracespec import accepts

OPERATORS = {
    "and": lambda a, b: a & b,
    "or": lambda a, b: a | b,
    "xor": lambda a, b: a ^ b,
    "equal": lambda a, b: a == b,
}


@accepts(each={"f": OPERATORS})
def scalar_on_either_side(f):
    def row():
        """A new one each time, so that the result may take its memory."""
        return jnp.array([False, True, False])

    return [(f(jnp.array(flag), row()), f(row(), jnp.array(flag))) for flag in (True, False)]


@accepts(each={"f": OPERATORS})
def column_against_a_row_under_jit(f):
    return jax.jit(f)(jnp.array([[True], [False]]), jnp.array([False, True, True]))


@accepts(each={"f": OPERATORS})
def second_operand_is_mapped(f):
    rows = jnp.array([[False, True, True], [False, False, True]])
    return jax.vmap(f, (None, 1))(jnp.array([True, False]), rows)
