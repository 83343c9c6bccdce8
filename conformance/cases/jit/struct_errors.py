"""Mistakes in a ShapeDtypeStruct."""

import jax
import jax.numpy as jnp
from tracespec import accepts, rejects


@rejects("struct.bad_field")
def size_left_open():
    jax.ShapeDtypeStruct((None, 3), jnp.float32)


@accepts(fixes="struct.bad_field")
def size_given():
    return jax.ShapeDtypeStruct((2, 3), jnp.float32).shape


@rejects("struct.bad_field")
def dtype_left_open():
    jax.ShapeDtypeStruct((3,), None)


@accepts(fixes="struct.bad_field")
def dtype_given():
    return jax.ShapeDtypeStruct((3,), jnp.float32).shape


@rejects("struct.immutable")
def shape_assigned():
    struct = jax.ShapeDtypeStruct((3,), jnp.float32)
    struct.shape = (4,)


@accepts(fixes="struct.immutable")
def shape_updated():
    struct = jax.ShapeDtypeStruct((3,), jnp.float32)
    return struct.update(shape=(4,)).shape


@rejects("struct.immutable")
def weak_type_assigned():
    struct = jax.ShapeDtypeStruct((3,), jnp.float32)
    struct.weak_type = True


@accepts(fixes="struct.immutable")
def weak_type_updated():
    struct = jax.ShapeDtypeStruct((3,), jnp.float32)
    return struct.update(weak_type=True).weak_type
