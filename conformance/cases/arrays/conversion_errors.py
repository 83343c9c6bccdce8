"""Sizes, slices and conversions to Python that an array can't give."""

import jax
import jax.numpy as jnp
from jax import lax
from tracespec import accepts, rejects

M = jnp.arange(8.0).reshape(4, 2)
X = jnp.array([1.0, 2.0, 3.0])


def with_ref(f):
    return jax.jit(lambda x: f(jax.new_ref(x)))


@rejects("cumulative.negative_axis")
def cumsum_along_minus_one():
    lax.cumsum(M, axis=-1)


@accepts(fixes="cumulative.negative_axis")
def cumsum_along_one():
    return lax.cumsum(M, axis=1)


@rejects("cumulative.negative_axis")
def cummax_along_minus_two():
    jitted = jax.jit(lambda x: lax.cummax(x, axis=-2))
    jitted(M)


@accepts(fixes="cumulative.negative_axis")
def cummax_along_zero():
    jitted = jax.jit(lambda x: lax.cummax(x, axis=0))
    return jitted(M)


@rejects("array.axis_out_of_range")
def cumprod_beyond_the_rank():
    lax.cumprod(X, axis=1)


@accepts(fixes="array.axis_out_of_range")
def cumprod_within_the_rank():
    return lax.cumprod(X, axis=0)


@rejects("array.lax_dtype_unsupported")
def cumsum_of_bools():
    lax.cumsum(X > 1)


@accepts(fixes="array.lax_dtype_unsupported")
def cumsum_of_ints():
    return lax.cumsum((X > 1).astype(jnp.int32))


@rejects("array.to_python_scalar")
def float_of_a_vector():
    float(X[:1])


@accepts(fixes="array.to_python_scalar")
def float_of_an_element():
    return float(X[0])


@rejects("array.to_python_scalar")
def float_array_as_a_range():
    len(range(jnp.array(3.0)))


@accepts(fixes="array.to_python_scalar")
def int_array_as_a_range():
    return len(range(jnp.array(3)))


@rejects("array.size_not_integer")
def limit_from_true_division():
    lax.slice_in_dim(M, 0, len(M) / 2)


@accepts(fixes="array.size_not_integer")
def limit_from_floor_division():
    return lax.slice_in_dim(M, 0, len(M) // 2)


@rejects("array.size_not_integer")
def slice_size_is_a_float():
    lax.dynamic_slice_in_dim(X, 0, 2.0)


@accepts(fixes="array.size_not_integer")
def slice_size_is_an_int():
    return lax.dynamic_slice_in_dim(X, 0, 2)


@rejects("array.len_of_scalar")
def len_of_a_mapped_element():
    mapped = jax.vmap(lambda x: x / len(x))
    mapped(X)


@accepts(fixes="array.len_of_scalar")
def len_of_a_mapped_row():
    mapped = jax.vmap(lambda x: x / len(x))
    return mapped(M)


@rejects("array.len_of_scalar")
def len_of_a_scalar_struct():
    len(jax.ShapeDtypeStruct((), jnp.float32))


@accepts(fixes="array.len_of_scalar")
def len_of_a_vector_struct():
    return len(jax.ShapeDtypeStruct((3,), jnp.float32))


@rejects("array.len_of_scalar")
def len_of_a_scalar_ref():
    jitted = with_ref(len)
    jitted(X[0])


@accepts(fixes="array.len_of_scalar")
def len_of_a_vector_ref():
    jitted = with_ref(len)
    return jitted(X)


@rejects("array.slice_step_zero")
def ref_sliced_by_zero():
    jax.new_ref(X)[::0]


@accepts(fixes="array.slice_step_zero")
def ref_sliced_by_two():
    return jax.new_ref(X)[::2]


@rejects("array.slice_step_zero")
def ref_assigned_by_zero():
    ref = jax.new_ref(X)
    ref[::0] = -X


@accepts(fixes="array.slice_step_zero")
def ref_assigned_by_one():
    ref = jax.new_ref(X)
    ref[::1] = -X
    return ref[...]
