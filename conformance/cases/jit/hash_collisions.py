"""Static values that have the same hash and are not equal."""

import jax
import jax.numpy as jnp
from tracespec import accepts


class Factor:
    def __init__(self, value):
        self.value = value

    def __eq__(self, other):
        return self.value == other.value

    def __hash__(self):
        return 0


@accepts
def static_objects_with_one_hash_are_kept_apart():
    scale = jax.jit(lambda x, factor: x * factor.value, static_argnums=1)
    return [scale(jnp.arange(3.0), Factor(value)) for value in (2.0, 3.0, 2.0)]


@accepts
def last_two_axes_are_kept_apart():
    # In CPython, -1 and -2 have the same hash.
    total = jax.jit(lambda x, axis: x.sum(axis), static_argnums=1)
    table = jnp.arange(4.0).reshape(2, 2)
    return total(table, -1), total(table, -2)
