"""Reading by index: basic, integer-array and boolean indexing, take and dynamic_slice."""

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax
from tracespec import accepts


def ints(*values):
    return jnp.array(values)


# Each takes an array of shape (2, 3, 4).
READS = {
    "integers": lambda x: x[1, -2],
    "ellipsis_and_new_axes": lambda x: x[None, ..., 1, jnp.newaxis],
    "strides": lambda x: x[:, ::2, 1::2],
    "negative_strides": lambda x: x[::-1, 2:0:-1, ::-3],
    "bounds_past_the_ends": lambda x: x[-9:1, 1:9, 9:1:-1],
    "empty_slice": lambda x: x[:, 2:1],
    "repeated_indices": lambda x: x[0, ints(2, -1, 0)],
    "matrix_of_indices": lambda x: x[1, :, jnp.array([[3], [0]])],
    "adjacent_arrays": lambda x: x[:, ints(2, 0), ints(1, 3)],
    "separated_arrays": lambda x: x[ints(1, 0), :, ints(1, 3)],
    "arrays_separated_by_a_new_axis": lambda x: x[:, ints(2, 0, 1), None, ints(1, 3, 3)],
    "broadcast_arrays": lambda x: x[ints(1, 0)[:, None], ints(2, 0, 2), 1:3],
    "array_beside_a_reversed_slice": lambda x: x[::-1, ints(2, 0), ::-2],
    "empty_array": lambda x: x[:, jnp.zeros(0, jnp.int32)],
    "numpy_array": lambda x: x[..., np.array([3, 0])],
    "mask": lambda x: x[:, np.array([True, False, True]), 0],
    "mask_of_two_axes": lambda x: x[np.array([[True, False, False], [False, True, True]])],
    "mask_beside_an_array": lambda x: x[ints(1, 0), np.array([True, False, True])],
    "take": lambda x: jnp.take(x[0], jnp.array([[3, -1], [0, 1]]), axis=1),
    "take_flattened": lambda x: jnp.take(x, ints(23, 5, 5)),
    "take_along_axis": lambda x: jnp.take_along_axis(x, jnp.array([[[2, 0, -1, 1]]]), axis=1),
    "dynamic_slice": lambda x: lax.dynamic_slice(x, (1, 0, -3), (1, 2, 2)),
}
TAKES = {
    "index": lambda m, i: m[:, i],
    "take": lambda m, i: jnp.take(m, i, axis=1),
    "take_along_axis": lambda m, i: jnp.take_along_axis(m, i[:, None], axis=1),
    "two_arrays": lambda m, i: m[i % 2, i],
    "scalar": lambda m, i: m[1, i[0]],
    "dynamic_slice": lambda m, i: lax.dynamic_slice(m, (0, i[1]), (2, 2)),
}


def numbered(shape):
    count = jnp.zeros(shape).size
    return jnp.arange(1.0, count + 1).reshape(shape)


def both_modes(f, x):
    value, pullback = jax.vjp(f, x)
    return jax.jvp(f, (x,), (-x,)), pullback(numbered(value.shape))


@accepts(each={"f": READS}, convention={"matrix_of_indices": "api"})
def value_derivatives_and_map(f):
    x = numbered((2, 3, 4))
    return both_modes(f, x), jax.vmap(f, 2)(numbered((2, 3, 2, 4)))


@accepts(each={"f": TAKES})
def mapped_indices(f):
    tables, indices = numbered((2, 3, 3)), jnp.array([[2, 0, 1], [1, 0, 2]])
    return (
        both_modes(lambda m: jax.vmap(f, (None, 1))(m, indices), tables[:, 0]),
        both_modes(lambda t: jax.vmap(f, (2, 1))(t, indices), tables),
    )


@accepts
def tables_and_indices_mapped_by_different_maps():
    def f(tables):
        inner = jax.vmap(lambda v, i: v[i], (None, 0))
        return jax.vmap(inner, (1, None))(tables, jnp.array([[2, 0], [2, 2]]))

    return both_modes(f, numbered((3, 2)))


@accepts(quirk="An out-of-range read is clamped, but its gradient is dropped.")
def out_of_range_array_index():
    return both_modes(lambda v: v[ints(1, 3, 7, -3, -4)], numbered((3,)))


@accepts(quirk="An out-of-range read is clamped, and raises nothing.")
def out_of_range_scalar_index():
    v = numbered((3,))
    return v[7], v[-7], jax.jit(lambda i: v[i])(7), jax.vmap(lambda i: v[i])(ints(7, -1, -7))


@accepts(quirk="A clamped read keeps its gradient if its index is scalars and unit-step slices.")
def gradient_of_an_out_of_range_scalar_index():
    def f(m, i):
        return m[7, 0] + 2.0 * m[:, i].sum() + 4.0 * m[-i, ::-1].sum() + 8.0 * m[::2, i].sum()

    slopes, m = jax.grad(f), numbered((3, 3))
    return slopes(m, 7), jax.jit(slopes)(m, 7), jax.vmap(slopes, (None, 0))(m, ints(7, 1))


@accepts(
    each={
        "options": {
            "clip": {"mode": "clip"},
            "fill": {"mode": "fill"},
            "drop": {"mode": "drop"},
            "fill_value": {"mode": "fill", "fill_value": -9.0},
        }
    },
    convention="indices",
)
def out_of_range_with_a_mode(options):
    m = numbered((2, 3))
    return (
        both_modes(lambda v: v.at[:, ints(1, 3, -1, -4)].get(**options), m),
        jax.vmap(lambda i: m.at[i, 1].get(**options))(ints(1, 2)),
    )


@accepts(convention="indices")
def fill_value_depends_on_the_dtype():
    dtypes = [jnp.bool_, jnp.int8, jnp.int32, jnp.uint32, jnp.bfloat16, jnp.complex64]
    return [jnp.zeros(2, dtype).at[ints(0, 2)].get(mode="fill") for dtype in dtypes]


@accepts(each={"mode": {"default": None, "clip": "clip", "wrap": "wrap"}}, convention="indices")
def take_out_of_range(mode):
    return both_modes(lambda v: jnp.take(v, ints(1, 3, 7, -1, -4), mode=mode), numbered((3,)))


@accepts(each={"mode": {"default": None, "clip": "clip"}}, convention="indices")
def take_along_axis_out_of_range(mode):
    indices = jnp.array([[1, 3], [-1, -4]])
    return both_modes(lambda m: jnp.take_along_axis(m, indices, 1, mode=mode), numbered((2, 3)))


@accepts(
    each={"start": {"past_the_end": 4, "negative": -4, "minus_one": -1, "far_below": -9}},
    convention="indices",
)
def dynamic_slice_moves_its_window_into_range(start):
    def window(v, i):
        return lax.dynamic_slice(v, (i,), (2,))

    return both_modes(lambda v: jax.jit(window)(v, start), numbered((5,)))


@accepts(convention="indices")
def indices_of_other_integer_dtypes():
    v = numbered((3,))
    return v[jnp.array([-1, 1], jnp.int8)], v[jnp.array([2, 0], jnp.uint32)]


@accepts
def concrete_mask_under_grad():
    return jax.value_and_grad(lambda v: jnp.sum(v[v > 1.5] ** 2))(numbered((3,)))


@accepts
def iteration_and_unpacking():
    def f(m):
        first, *rest = m
        return sum(a * b for a, b in zip(first, rest[-1], strict=True)) * len(m)

    return jax.jit(jax.value_and_grad(f))(numbered((3, 2)))


@accepts(convention="complex")
def second_derivative_and_transpose_of_a_complex_read():
    def read(v):
        return v[ints(2, 0, 2)]

    z = numbered((3,)) * (1.0 - 2.0j)
    return jax.hessian(lambda v: jnp.prod(read(v)))(z.real), jax.linear_transpose(read, z)(z)


def window_of_a_window(x, outer, inner):
    return lax.dynamic_slice(lax.dynamic_slice(x, (outer,), (5,)), (inner,), (2,))


def windows_one_after_the_other():
    return window_of_a_window(jnp.arange(9.0), 1, 7)


@accepts(
    deviation="XLA merges the two, and clamps the second start to the whole array.",
    witness=windows_one_after_the_other,
    convention="indices",
)
def window_of_a_window_under_jit():
    return jax.jit(window_of_a_window)(jnp.arange(9.0), 1, 7)
