"""Writing by index: .at[...].set and .add, and dynamic_update_slice."""

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax
from tracespec import accepts


def ints(*values):
    return jnp.array(values)


WRITES = {"set": lambda at: at.set, "add": lambda at: at.add}

# An index into an array of shape (2, 3, 2), with the shape of the update. No element is named
# twice, because the order of two overwrites is unspecified.
PLACES = {
    "element": (lambda x: x.at[1, -2, 0], ()),
    "everything": (lambda x: x.at[...], (3, 1)),
    "strided_slice": (lambda x: x.at[:, ::2, 1], (2, 2)),
    "reversed_slice": (lambda x: x.at[0, ::-1], (3, 2)),
    "new_axis": (lambda x: x.at[1, None, 1:], (1, 2, 2)),
    "empty_slice": (lambda x: x.at[:, 2:1], ()),
    "array_with_a_broadcast_update": (lambda x: x.at[:, ints(2, 0)], (2,)),
    "adjacent_arrays": (lambda x: x.at[:, ints(2, 0, -1), ints(1, 1, 0)], (2, 3)),
    "separated_arrays": (lambda x: x.at[ints(1, 0), :, ints(0, 0)], (2, 3)),
    "broadcast_arrays": (lambda x: x.at[ints(1, 0)[:, None], ints(2, 0), 1], (2, 2)),
    "mask": (lambda x: x.at[0, np.array([True, False, True])], (2, 2)),
}
UPDATES = {
    "set": lambda v, i, u: v.at[i].set(u),
    "add": lambda v, i, u: v.at[i].add(u),
    "set_one": lambda v, i, u: v.at[i[0]].set(u[1]),
    "dynamic_update_slice": lambda v, i, u: lax.dynamic_update_slice(v, u, (i[0],)),
}
IN_AXES = {
    "operand": (1, None, None),
    "indices": (None, 1, None),
    "updates": (None, None, 1),
    "all": (1, 1, 1),
}


def numbered(shape):
    count = jnp.zeros(shape).size
    return jnp.arange(1.0, count + 1).reshape(shape)


def both_modes(f, x, update):
    value, pullback = jax.vjp(f, x, update)
    return jax.jvp(f, (x, update), (-x, 2.0 * update)), pullback(numbered(value.shape))


@accepts(each={"write": WRITES, "place": PLACES})
def value_and_derivatives(write, place):
    at, shape = place
    return both_modes(lambda x, u: write(at(x))(u), numbered((2, 3, 2)), 100.0 * numbered(shape))


@accepts(each={"f": UPDATES, "in_axes": IN_AXES})
def mapped(f, in_axes):
    whole = numbered((4, 3)), jnp.array([[2, 0, 3], [1, -1, 0]]), 100.0 * numbered((2, 3))
    x, indices, update = [a if in_axes[k] else a[:, 0] for k, a in enumerate(whole)]
    return both_modes(lambda v, u: jax.vmap(f, in_axes)(v, indices, u), x, update)


@accepts(
    each={
        "f": {
            "unique_set": lambda v, i, u: v.at[i].set(u, unique_indices=True),
            "add": UPDATES["add"],
            "set_one": UPDATES["set_one"],
            "dynamic_update_slice": UPDATES["dynamic_update_slice"],
        }
    }
)
def transposed_in_each_operand(f):
    x, i, update = numbered((4,)), ints(2, 0), numbered((2,))
    return (
        jax.linear_transpose(lambda v: f(v, i, jnp.zeros(2)), x)(x),
        jax.linear_transpose(lambda u: f(jnp.zeros(4), i, u), update)(x),
    )


@accepts
def repeated_indices_add_up():
    return both_modes(lambda v, u: v.at[ints(2, 0, 2, -1)].add(u), numbered((3,)), numbered((4,)))


@accepts(convention="width")
def narrow_total_is_rounded_after_each_update():
    def count(dtype):
        return jnp.zeros(2, dtype).at[jnp.zeros(3000, jnp.int32)].add(1)

    dtypes = jnp.float16, jnp.bfloat16, jnp.int8
    return [(count(dtype), jax.jit(count, static_argnums=0)(dtype)) for dtype in dtypes]


@accepts(convention="indices")
def repeated_overwrite_with_one_value_is_counted_once():
    return both_modes(lambda v, u: v.at[ints(2, 0, 2)].set(u), numbered((3,)), jnp.float32(100.0))


@accepts(quirk="An out-of-range write is dropped, and raises nothing.", each={"write": WRITES})
def out_of_range(write):
    v = numbered((3,))
    return (
        both_modes(lambda x, u: write(x.at[ints(3, -1, -4)])(u), v, 100.0 * v),
        write(v.at[7])(100.0),
        jax.vmap(lambda i: write(v.at[i])(100.0))(ints(3, -3)),
    )


@accepts(
    each={"write": WRITES, "mode": {"clip": "clip", "drop": "drop", "fill": "fill"}},
    convention="indices",
)
def out_of_range_with_a_mode(write, mode):
    v = numbered((3,))
    return both_modes(lambda x, u: write(x.at[ints(5, 1, -7)])(u, mode=mode), v, 100.0 * v)


@accepts(convention="indices")
def dynamic_update_slice_moves_its_window_into_range():
    def f(m, u):
        return lax.dynamic_update_slice(m, u, (-2, 7))

    return both_modes(jax.jit(f), numbered((3, 3)), 100.0 * numbered((1, 2)))


@accepts(convention="kinks")
def overwritten_nan_reaches_neither_value_nor_tangent():
    v = jnp.array([1.0, jnp.nan, jnp.inf])
    return both_modes(lambda x, u: x.at[ints(2, 1)].set(u), v, numbered((2,)))


@accepts(convention="promotion")
def update_takes_the_dtype_of_the_array():
    return (
        jnp.zeros(2, jnp.float16).at[0].set(1.5),
        jnp.zeros(2).at[1].add(jnp.int32(3)),
        jnp.zeros(2, jnp.complex64).at[ints(1, 1)].add(jnp.array([1.0j, 2.0])),
        jnp.zeros(2, jnp.int32).at[ints(1, 1, 0)].add(1),
        jnp.zeros(2, jnp.bool_).at[1].set(True),
    )


@accepts
def original_is_unchanged_under_jit():
    @jax.jit
    def f(v):
        doubled = 2.0 * v
        first = doubled.at[0].set(doubled[2])
        return first.at[1:].set(first[:-1]), first, doubled.at[::-1].add(doubled), doubled

    v = numbered((3,))
    return f(v), v


@accepts
def second_derivative_of_a_histogram():
    def f(v):
        return jnp.sum(jnp.zeros(2).at[ints(1, 0, 1)].add(v * v).at[0].set(v[2]) ** 2)

    return jax.hessian(f)(numbered((3,)))


@accepts
def product_is_transposed_in_its_factors():
    x, places = jnp.array([1.0, 2.0, 3.0]), jnp.array([2, 0])
    pullback = jax.linear_transpose(lambda u: x.at[places].multiply(u, unique_indices=True), x[:2])
    return pullback(jnp.array([0.5, 1.0, -2.0]))
