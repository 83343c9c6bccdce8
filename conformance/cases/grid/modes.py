"""The grid of modes. `tools/grid` wrote it from conformance/grid/table."""

import jax
import jax.numpy as jnp
from tracespec import accepts


def nested(shape, entry, n):
    if len(shape) == 1:
        return [entry(n * shape[0] + i) for i in range(shape[0])]
    return [nested(shape[1:], entry, n * shape[0] + i) for i in range(shape[0])]


def array(shape, entry, seed):
    if 0 in shape:
        return jnp.zeros(shape)
    return jnp.array(nested(shape, entry, seed) if shape else entry(seed), jnp.float32)


def floats(shape, seed):
    """Between -1 and 1, with no zero and no two alike."""
    return array(shape, lambda n: (pow(17, n + 577 * seed, 8191) - 4095.5) / 4096, seed)


def integers(shape, seed, low, high):
    """They count down along each axis, and wrap around."""

    def lists(shape, n):
        if not shape:
            return low + -n % (high - low)
        return [lists(shape[1:], n + i) for i in range(shape[0])]

    return jnp.array(lists(shape, seed), jnp.int32)


def read_clipped(x, i):
    return x.at[4 * i + 1].get(mode="clip")


def read_filled(x, i):
    return x.at[4 * i + 1].get(mode="fill", fill_value=2.0)


def add_clipped(x, i):
    return x.at[4 * i + 1].add(x[1] * jnp.arange(1.0, 5), mode="clip")


def add_dropped(x, i):
    return x.at[4 * i + 1].add(x[1] * jnp.arange(1.0, 5), mode="drop")


def max_dropped(x, i):
    return x.at[4 * i + 1].max(x[1] ** 2 + jnp.arange(4.0) / 4, mode="drop")


@accepts(convention="indices")
def read_clipped__plain():
    return read_clipped(floats((3,), 1), integers((4,), 2, -2, 2))


@accepts(convention="indices")
def read_clipped__vmap_x0_i0():
    def mapped(x, i):
        return jax.vmap(read_clipped, (0, 0))(x, i)

    return mapped(floats((2, 3), 1), integers((2, 4), 2, -2, 2))


@accepts(convention="indices")
def read_clipped__vmap_x1_i1():
    def mapped(x, i):
        return jax.vmap(read_clipped, (1, 1))(x, i)

    return mapped(floats((3, 2), 1), integers((4, 2), 2, -2, 2))


@accepts(convention="indices")
def read_clipped__vmap_x1_i0():
    def mapped(x, i):
        return jax.vmap(read_clipped, (1, 0))(x, i)

    return mapped(floats((3, 2), 1), integers((2, 4), 2, -2, 2))


@accepts(convention="indices")
def read_clipped__vmap_of_one_x0_i0():
    def mapped(x, i):
        return jax.vmap(read_clipped, (0, 0))(x, i)

    return mapped(floats((1, 3), 1), integers((1, 4), 2, -2, 2))


@accepts(convention="indices")
def read_clipped__jvp_x():
    def derivative(x, i):
        return jax.jvp(lambda x: read_clipped(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3,), 1), integers((4,), 2, -2, 2))


@accepts(convention="indices")
def read_clipped__vjp_x():
    def derivative(x, i):
        out, pull = jax.vjp(lambda x: read_clipped(x, i), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3,), 1), integers((4,), 2, -2, 2))


@accepts(convention="indices")
def read_filled__plain():
    return read_filled(floats((3,), 1), integers((4,), 2, -2, 2))


@accepts(convention="indices")
def read_filled__vmap_x0_i0():
    def mapped(x, i):
        return jax.vmap(read_filled, (0, 0))(x, i)

    return mapped(floats((2, 3), 1), integers((2, 4), 2, -2, 2))


@accepts(convention="indices")
def read_filled__vmap_x1_i1():
    def mapped(x, i):
        return jax.vmap(read_filled, (1, 1))(x, i)

    return mapped(floats((3, 2), 1), integers((4, 2), 2, -2, 2))


@accepts(convention="indices")
def read_filled__vmap_x1_i0():
    def mapped(x, i):
        return jax.vmap(read_filled, (1, 0))(x, i)

    return mapped(floats((3, 2), 1), integers((2, 4), 2, -2, 2))


@accepts(convention="indices")
def read_filled__vmap_of_one_x0_i0():
    def mapped(x, i):
        return jax.vmap(read_filled, (0, 0))(x, i)

    return mapped(floats((1, 3), 1), integers((1, 4), 2, -2, 2))


@accepts(convention="indices")
def read_filled__jvp_x():
    def derivative(x, i):
        return jax.jvp(lambda x: read_filled(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3,), 1), integers((4,), 2, -2, 2))


@accepts(convention="indices")
def read_filled__vjp_x():
    def derivative(x, i):
        out, pull = jax.vjp(lambda x: read_filled(x, i), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3,), 1), integers((4,), 2, -2, 2))


@accepts(convention="indices")
def add_clipped__plain():
    return add_clipped(floats((3,), 1), integers((4,), 2, -2, 2))


@accepts(convention="indices")
def add_clipped__vmap_x0_i0():
    def mapped(x, i):
        return jax.vmap(add_clipped, (0, 0))(x, i)

    return mapped(floats((2, 3), 1), integers((2, 4), 2, -2, 2))


@accepts(convention="indices")
def add_clipped__vmap_x1_i1():
    def mapped(x, i):
        return jax.vmap(add_clipped, (1, 1))(x, i)

    return mapped(floats((3, 2), 1), integers((4, 2), 2, -2, 2))


@accepts(convention="indices")
def add_clipped__vmap_x1_i0():
    def mapped(x, i):
        return jax.vmap(add_clipped, (1, 0))(x, i)

    return mapped(floats((3, 2), 1), integers((2, 4), 2, -2, 2))


@accepts(convention="indices")
def add_clipped__vmap_of_one_x0_i0():
    def mapped(x, i):
        return jax.vmap(add_clipped, (0, 0))(x, i)

    return mapped(floats((1, 3), 1), integers((1, 4), 2, -2, 2))


@accepts(convention="indices")
def add_clipped__jvp_x():
    def derivative(x, i):
        return jax.jvp(lambda x: add_clipped(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3,), 1), integers((4,), 2, -2, 2))


@accepts(convention="indices")
def add_clipped__vjp_x():
    def derivative(x, i):
        out, pull = jax.vjp(lambda x: add_clipped(x, i), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3,), 1), integers((4,), 2, -2, 2))


@accepts(convention="indices")
def add_dropped__plain():
    return add_dropped(floats((3,), 1), integers((4,), 2, -2, 2))


@accepts(convention="indices")
def add_dropped__vmap_x0_i0():
    def mapped(x, i):
        return jax.vmap(add_dropped, (0, 0))(x, i)

    return mapped(floats((2, 3), 1), integers((2, 4), 2, -2, 2))


@accepts(convention="indices")
def add_dropped__vmap_x1_i1():
    def mapped(x, i):
        return jax.vmap(add_dropped, (1, 1))(x, i)

    return mapped(floats((3, 2), 1), integers((4, 2), 2, -2, 2))


@accepts(convention="indices")
def add_dropped__vmap_x1_i0():
    def mapped(x, i):
        return jax.vmap(add_dropped, (1, 0))(x, i)

    return mapped(floats((3, 2), 1), integers((2, 4), 2, -2, 2))


@accepts(convention="indices")
def add_dropped__vmap_of_one_x0_i0():
    def mapped(x, i):
        return jax.vmap(add_dropped, (0, 0))(x, i)

    return mapped(floats((1, 3), 1), integers((1, 4), 2, -2, 2))


@accepts(convention="indices")
def add_dropped__jvp_x():
    def derivative(x, i):
        return jax.jvp(lambda x: add_dropped(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3,), 1), integers((4,), 2, -2, 2))


@accepts(convention="indices")
def add_dropped__vjp_x():
    def derivative(x, i):
        out, pull = jax.vjp(lambda x: add_dropped(x, i), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3,), 1), integers((4,), 2, -2, 2))


@accepts(convention="indices")
def max_dropped__plain():
    return max_dropped(floats((3,), 1), integers((4,), 2, -2, 2))


@accepts(convention="indices")
def max_dropped__vmap_x0_i0():
    def mapped(x, i):
        return jax.vmap(max_dropped, (0, 0))(x, i)

    return mapped(floats((2, 3), 1), integers((2, 4), 2, -2, 2))


@accepts(convention="indices")
def max_dropped__vmap_x1_i1():
    def mapped(x, i):
        return jax.vmap(max_dropped, (1, 1))(x, i)

    return mapped(floats((3, 2), 1), integers((4, 2), 2, -2, 2))


@accepts(convention="indices")
def max_dropped__vmap_x1_i0():
    def mapped(x, i):
        return jax.vmap(max_dropped, (1, 0))(x, i)

    return mapped(floats((3, 2), 1), integers((2, 4), 2, -2, 2))


@accepts(convention="indices")
def max_dropped__vmap_of_one_x0_i0():
    def mapped(x, i):
        return jax.vmap(max_dropped, (0, 0))(x, i)

    return mapped(floats((1, 3), 1), integers((1, 4), 2, -2, 2))


@accepts(convention="indices")
def max_dropped__jvp_x():
    def derivative(x, i):
        return jax.jvp(lambda x: max_dropped(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3,), 1), integers((4,), 2, -2, 2))


@accepts(convention="indices")
def max_dropped__vjp_x():
    def derivative(x, i):
        out, pull = jax.vjp(lambda x: max_dropped(x, i), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3,), 1), integers((4,), 2, -2, 2))


@accepts(convention="indices")
def read_clipped__vmap_x1():
    def mapped(x, i):
        return jax.vmap(read_clipped, (1, None))(x, i)

    return mapped(floats((3, 2), 1), integers((4,), 2, -2, 2))


@accepts(convention="indices")
def read_filled__vmap_x0():
    def mapped(x, i):
        return jax.vmap(read_filled, (0, None))(x, i)

    return mapped(floats((2, 3), 1), integers((4,), 2, -2, 2))


@accepts(convention="indices")
def add_clipped__vmap_x1():
    def mapped(x, i):
        return jax.vmap(add_clipped, (1, None))(x, i)

    return mapped(floats((3, 2), 1), integers((4,), 2, -2, 2))


@accepts(convention="indices")
def add_dropped__vmap_x1():
    def mapped(x, i):
        return jax.vmap(add_dropped, (1, None))(x, i)

    return mapped(floats((3, 2), 1), integers((4,), 2, -2, 2))


@accepts(convention="indices")
def max_dropped__vmap_x1():
    def mapped(x, i):
        return jax.vmap(max_dropped, (1, None))(x, i)

    return mapped(floats((3, 2), 1), integers((4,), 2, -2, 2))


@accepts(convention="indices")
def read_clipped__vmap_i0():
    def mapped(x, i):
        return jax.vmap(read_clipped, (None, 0))(x, i)

    return mapped(floats((3,), 1), integers((2, 4), 2, -2, 2))


@accepts(convention="indices")
def read_filled__vmap_i1():
    def mapped(x, i):
        return jax.vmap(read_filled, (None, 1))(x, i)

    return mapped(floats((3,), 1), integers((4, 2), 2, -2, 2))


@accepts(convention="indices")
def add_clipped__vmap_i1():
    def mapped(x, i):
        return jax.vmap(add_clipped, (None, 1))(x, i)

    return mapped(floats((3,), 1), integers((4, 2), 2, -2, 2))


@accepts(convention="indices")
def add_dropped__vmap_i0():
    def mapped(x, i):
        return jax.vmap(add_dropped, (None, 0))(x, i)

    return mapped(floats((3,), 1), integers((2, 4), 2, -2, 2))


@accepts(convention="indices")
def max_dropped__vmap_i1():
    def mapped(x, i):
        return jax.vmap(max_dropped, (None, 1))(x, i)

    return mapped(floats((3,), 1), integers((4, 2), 2, -2, 2))


@accepts(convention="indices")
def read_clipped__vmap_i1__vmap_x1():
    def inner_map(x, i):
        return jax.vmap(read_clipped, (None, 1))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (1, None))(x, i)

    return mapped(floats((3, 2), 1), integers((4, 3), 2, -2, 2))


@accepts(convention="indices")
def read_filled__vmap_i1__vmap_x1():
    def inner_map(x, i):
        return jax.vmap(read_filled, (None, 1))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (1, None))(x, i)

    return mapped(floats((3, 2), 1), integers((4, 3), 2, -2, 2))


@accepts(convention="indices")
def add_clipped__vmap_i0__vmap_x0():
    def inner_map(x, i):
        return jax.vmap(add_clipped, (None, 0))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (0, None))(x, i)

    return mapped(floats((2, 3), 1), integers((3, 4), 2, -2, 2))


@accepts(convention="indices")
def add_dropped__vmap_i1__vmap_x1():
    def inner_map(x, i):
        return jax.vmap(add_dropped, (None, 1))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (1, None))(x, i)

    return mapped(floats((3, 2), 1), integers((4, 3), 2, -2, 2))


@accepts(convention="indices")
def max_dropped__vmap_i0__vmap_x0():
    def inner_map(x, i):
        return jax.vmap(max_dropped, (None, 0))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (0, None))(x, i)

    return mapped(floats((2, 3), 1), integers((3, 4), 2, -2, 2))


@accepts(convention="indices")
def read_clipped__vmap_x1__vmap_i1():
    def inner_map(x, i):
        return jax.vmap(read_clipped, (1, None))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (None, 1))(x, i)

    return mapped(floats((3, 3), 1), integers((4, 2), 2, -2, 2))


@accepts(convention="indices")
def read_filled__vmap_x0__vmap_i0():
    def inner_map(x, i):
        return jax.vmap(read_filled, (0, None))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (None, 0))(x, i)

    return mapped(floats((3, 3), 1), integers((2, 4), 2, -2, 2))


@accepts(convention="indices")
def add_clipped__vmap_x1__vmap_i1():
    def inner_map(x, i):
        return jax.vmap(add_clipped, (1, None))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (None, 1))(x, i)

    return mapped(floats((3, 3), 1), integers((4, 2), 2, -2, 2))


@accepts(convention="indices")
def add_dropped__vmap_x1__vmap_i1():
    def inner_map(x, i):
        return jax.vmap(add_dropped, (1, None))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (None, 1))(x, i)

    return mapped(floats((3, 3), 1), integers((4, 2), 2, -2, 2))


@accepts(convention="indices")
def max_dropped__vmap_x1__vmap_i1():
    def inner_map(x, i):
        return jax.vmap(max_dropped, (1, None))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (None, 1))(x, i)

    return mapped(floats((3, 3), 1), integers((4, 2), 2, -2, 2))


@accepts(convention="indices")
def read_clipped__transpose_x():
    def pullback(x, i):
        cotangent = floats(read_clipped(x, i).shape, 9)
        return jax.linear_transpose(lambda x: read_clipped(x, i), x)(cotangent)

    return pullback(floats((3,), 1), integers((4,), 2, -2, 2))


@accepts(convention="indices")
def read_filled__transpose_x():
    def pullback(x, i):
        cotangent = floats(read_filled(x, i).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda x: read_filled(x, i), (x,), tangents)[1], x)(cotangent)

    return pullback(floats((3,), 1), integers((4,), 2, -2, 2))


@accepts(convention="indices")
def add_clipped__transpose_x():
    def pullback(x, i):
        cotangent = floats(add_clipped(x, i).shape, 9)
        return jax.linear_transpose(lambda x: add_clipped(x, i), x)(cotangent)

    return pullback(floats((3,), 1), integers((4,), 2, -2, 2))


@accepts(convention="indices")
def add_dropped__transpose_x():
    def pullback(x, i):
        cotangent = floats(add_dropped(x, i).shape, 9)
        return jax.linear_transpose(lambda x: add_dropped(x, i), x)(cotangent)

    return pullback(floats((3,), 1), integers((4,), 2, -2, 2))


@accepts(convention="indices")
def max_dropped__transpose_x():
    def pullback(x, i):
        cotangent = floats(max_dropped(x, i).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda x: max_dropped(x, i), (x,), tangents)[1], x)(cotangent)

    return pullback(floats((3,), 1), integers((4,), 2, -2, 2))


@accepts(convention="indices")
def read_clipped__jvp_of_jvp_x():
    def slope(x, i):
        return jax.jvp(lambda x: read_clipped(x, i), (x,), (1 - x / 2,))[1]

    def derivative(x, i):
        return jax.jvp(lambda x: slope(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3,), 1), integers((4,), 2, -2, 2))


@accepts(convention="indices")
def read_filled__jvp_of_jvp_x():
    def slope(x, i):
        return jax.jvp(lambda x: read_filled(x, i), (x,), (1 - x / 2,))[1]

    def derivative(x, i):
        return jax.jvp(lambda x: slope(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3,), 1), integers((4,), 2, -2, 2))


@accepts(convention="indices")
def add_clipped__jvp_of_jvp_x():
    def slope(x, i):
        return jax.jvp(lambda x: add_clipped(x, i), (x,), (1 - x / 2,))[1]

    def derivative(x, i):
        return jax.jvp(lambda x: slope(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3,), 1), integers((4,), 2, -2, 2))


@accepts(convention="indices")
def add_dropped__jvp_of_jvp_x():
    def slope(x, i):
        return jax.jvp(lambda x: add_dropped(x, i), (x,), (1 - x / 2,))[1]

    def derivative(x, i):
        return jax.jvp(lambda x: slope(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3,), 1), integers((4,), 2, -2, 2))


@accepts(convention="indices")
def max_dropped__jvp_of_jvp_x():
    def slope(x, i):
        return jax.jvp(lambda x: max_dropped(x, i), (x,), (1 - x / 2,))[1]

    def derivative(x, i):
        return jax.jvp(lambda x: slope(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3,), 1), integers((4,), 2, -2, 2))


@accepts(convention="indices")
def read_clipped__jvp_of_vjp_x():
    def slope(x, i):
        out, pull = jax.vjp(lambda x: read_clipped(x, i), x)
        return pull(1 - out / 2)

    def derivative(x, i):
        return jax.jvp(lambda x: slope(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3,), 1), integers((4,), 2, -2, 2))


@accepts(convention="indices")
def read_filled__jvp_of_vjp_x():
    def slope(x, i):
        out, pull = jax.vjp(lambda x: read_filled(x, i), x)
        return pull(1 - out / 2)

    def derivative(x, i):
        return jax.jvp(lambda x: slope(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3,), 1), integers((4,), 2, -2, 2))


@accepts(convention="indices")
def add_clipped__jvp_of_vjp_x():
    def slope(x, i):
        out, pull = jax.vjp(lambda x: add_clipped(x, i), x)
        return pull(1 - out / 2)

    def derivative(x, i):
        return jax.jvp(lambda x: slope(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3,), 1), integers((4,), 2, -2, 2))


@accepts(convention="indices")
def add_dropped__jvp_of_vjp_x():
    def slope(x, i):
        out, pull = jax.vjp(lambda x: add_dropped(x, i), x)
        return pull(1 - out / 2)

    def derivative(x, i):
        return jax.jvp(lambda x: slope(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3,), 1), integers((4,), 2, -2, 2))


@accepts(convention="indices")
def max_dropped__jvp_of_vjp_x():
    def slope(x, i):
        out, pull = jax.vjp(lambda x: max_dropped(x, i), x)
        return pull(1 - out / 2)

    def derivative(x, i):
        return jax.jvp(lambda x: slope(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3,), 1), integers((4,), 2, -2, 2))


@accepts(convention="indices")
def read_clipped__vjp_of_jvp_x():
    def slope(x, i):
        return jax.jvp(lambda x: read_clipped(x, i), (x,), (1 - x / 2,))[1]

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: slope(x, i), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3,), 1), integers((4,), 2, -2, 2))


@accepts(convention="indices")
def read_filled__vjp_of_jvp_x():
    def slope(x, i):
        return jax.jvp(lambda x: read_filled(x, i), (x,), (1 - x / 2,))[1]

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: slope(x, i), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3,), 1), integers((4,), 2, -2, 2))


@accepts(convention="indices")
def add_clipped__vjp_of_jvp_x():
    def slope(x, i):
        return jax.jvp(lambda x: add_clipped(x, i), (x,), (1 - x / 2,))[1]

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: slope(x, i), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3,), 1), integers((4,), 2, -2, 2))


@accepts(convention="indices")
def add_dropped__vjp_of_jvp_x():
    def slope(x, i):
        return jax.jvp(lambda x: add_dropped(x, i), (x,), (1 - x / 2,))[1]

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: slope(x, i), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3,), 1), integers((4,), 2, -2, 2))


@accepts(convention="indices")
def max_dropped__vjp_of_jvp_x():
    def slope(x, i):
        return jax.jvp(lambda x: max_dropped(x, i), (x,), (1 - x / 2,))[1]

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: slope(x, i), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3,), 1), integers((4,), 2, -2, 2))


@accepts(convention="indices")
def read_clipped__vjp_of_vjp_x():
    def slope(x, i):
        out, pull = jax.vjp(lambda x: read_clipped(x, i), x)
        return pull(1 - out / 2)

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: slope(x, i), x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((3,), 1), integers((4,), 2, -2, 2))


@accepts(convention="indices")
def read_filled__vjp_of_vjp_x():
    def slope(x, i):
        out, pull = jax.vjp(lambda x: read_filled(x, i), x)
        return pull(1 - out / 2)

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: slope(x, i), x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((3,), 1), integers((4,), 2, -2, 2))


@accepts(convention="indices")
def add_clipped__vjp_of_vjp_x():
    def slope(x, i):
        out, pull = jax.vjp(lambda x: add_clipped(x, i), x)
        return pull(1 - out / 2)

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: slope(x, i), x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((3,), 1), integers((4,), 2, -2, 2))


@accepts(convention="indices")
def add_dropped__vjp_of_vjp_x():
    def slope(x, i):
        out, pull = jax.vjp(lambda x: add_dropped(x, i), x)
        return pull(1 - out / 2)

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: slope(x, i), x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((3,), 1), integers((4,), 2, -2, 2))


@accepts(convention="indices")
def max_dropped__vjp_of_vjp_x():
    def slope(x, i):
        out, pull = jax.vjp(lambda x: max_dropped(x, i), x)
        return pull(1 - out / 2)

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: slope(x, i), x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((3,), 1), integers((4,), 2, -2, 2))


@accepts(convention="indices")
def read_clipped__in_jit__jvp_of_jvp_x__vmap_i0__vmap_x0():
    def in_jit(x, i):
        return jax.jit(read_clipped)(x, i)

    def slope(x, i):
        return jax.jvp(lambda x: in_jit(x, i), (x,), (1 - x / 2,))[1]

    def derivative(x, i):
        return jax.jvp(lambda x: slope(x, i), (x,), (floats(x.shape, 5),))[1]

    def inner_map(x, i):
        return jax.vmap(derivative, (None, 0))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (0, None))(x, i)

    return mapped(floats((2, 3), 1), integers((3, 4), 2, -2, 2))


@accepts(convention="indices")
def read_filled__in_jit__vmap_x1__vmap_i1__jvp_of_vjp_x():
    def in_jit(x, i):
        return jax.jit(read_filled)(x, i)

    def inner_map(x, i):
        return jax.vmap(in_jit, (1, None))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (None, 1))(x, i)

    def slope(x, i):
        out, pull = jax.vjp(lambda x: mapped(x, i), x)
        return pull(1 - out / 2)

    def derivative(x, i):
        return jax.jvp(lambda x: slope(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 3), 1), integers((4, 2), 2, -2, 2))


@accepts(convention="indices")
def add_clipped__in_jit__vmap_x1_i0__vjp_of_jvp_x():
    def in_jit(x, i):
        return jax.jit(add_clipped)(x, i)

    def mapped(x, i):
        return jax.vmap(in_jit, (1, 0))(x, i)

    def slope(x, i):
        return jax.jvp(lambda x: mapped(x, i), (x,), (1 - x / 2,))[1]

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: slope(x, i), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 2), 1), integers((2, 4), 2, -2, 2))


@accepts(convention="indices")
def add_dropped__in_jit__transpose_x__vmap_x1():
    def in_jit(x, i):
        return jax.jit(add_dropped)(x, i)

    def pullback(x, i):
        cotangent = floats(in_jit(x, i).shape, 9)
        return jax.linear_transpose(lambda x: in_jit(x, i), x)(cotangent)

    def mapped(x, i):
        return jax.vmap(pullback, (1, None))(x, i)

    return mapped(floats((3, 2), 1), integers((4,), 2, -2, 2))


@accepts(convention="indices")
def max_dropped__in_jit__vmap_i0__vjp_of_vjp_x():
    def in_jit(x, i):
        return jax.jit(max_dropped)(x, i)

    def mapped(x, i):
        return jax.vmap(in_jit, (None, 0))(x, i)

    def slope(x, i):
        out, pull = jax.vjp(lambda x: mapped(x, i), x)
        return pull(1 - out / 2)

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: slope(x, i), x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((3,), 1), integers((2, 4), 2, -2, 2))


@accepts(convention="indices")
def read_clipped__in_cond__vjp_x__vmap_x1__vmap_i1():
    def in_cond(x, i):
        return jax.lax.cond(jnp.array(True), read_clipped, lambda x, i: jnp.zeros_like(read_clipped(x, i)), x, i)

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: in_cond(x, i), x)
        return pull(floats(out.shape, 9))

    def inner_map(x, i):
        return jax.vmap(derivative, (1, None))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (None, 1))(x, i)

    return mapped(floats((3, 3), 1), integers((4, 2), 2, -2, 2))


@accepts(convention="indices")
def read_filled__in_cond__vjp_of_jvp_x__vmap_x0():
    def in_cond(x, i):
        return jax.lax.cond(jnp.array(True), read_filled, lambda x, i: jnp.zeros_like(read_filled(x, i)), x, i)

    def slope(x, i):
        return jax.jvp(lambda x: in_cond(x, i), (x,), (1 - x / 2,))[1]

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: slope(x, i), x)
        return pull(floats(out.shape, 9))

    def mapped(x, i):
        return jax.vmap(derivative, (0, None))(x, i)

    return mapped(floats((2, 3), 1), integers((4,), 2, -2, 2))


@accepts(convention="indices")
def add_clipped__in_cond__vjp_of_vjp_x__vmap_i1__vmap_x1():
    def in_cond(x, i):
        return jax.lax.cond(jnp.array(True), add_clipped, lambda x, i: jnp.zeros_like(add_clipped(x, i)), x, i)

    def slope(x, i):
        out, pull = jax.vjp(lambda x: in_cond(x, i), x)
        return pull(1 - out / 2)

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: slope(x, i), x)
        return pull((floats(x.shape, 5),))

    def inner_map(x, i):
        return jax.vmap(derivative, (None, 1))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (1, None))(x, i)

    return mapped(floats((3, 2), 1), integers((4, 3), 2, -2, 2))


@accepts(convention="indices")
def add_dropped__in_cond__vmap_i1__jvp_x():
    def in_cond(x, i):
        return jax.lax.cond(jnp.array(True), add_dropped, lambda x, i: jnp.zeros_like(add_dropped(x, i)), x, i)

    def mapped(x, i):
        return jax.vmap(in_cond, (None, 1))(x, i)

    def derivative(x, i):
        return jax.jvp(lambda x: mapped(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3,), 1), integers((4, 2), 2, -2, 2))


@accepts(convention="indices")
def max_dropped__in_cond__transpose_x__vmap_x0_i0():
    def in_cond(x, i):
        return jax.lax.cond(jnp.array(True), max_dropped, lambda x, i: jnp.zeros_like(max_dropped(x, i)), x, i)

    def pullback(x, i):
        cotangent = floats(in_cond(x, i).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda x: in_cond(x, i), (x,), tangents)[1], x)(cotangent)

    def mapped(x, i):
        return jax.vmap(pullback, (0, 0))(x, i)

    return mapped(floats((2, 3), 1), integers((2, 4), 2, -2, 2))


@accepts(convention="indices")
def read_clipped__in_scan__vmap_i1__transpose_x():
    def in_scan(x, i):
        return jax.lax.scan(lambda carry, x: (carry, read_clipped(x, i)), None, x)[1]

    def mapped(x, i):
        return jax.vmap(in_scan, (None, 1))(x, i)

    def pullback(x, i):
        cotangent = floats(mapped(x, i).shape, 9)
        return jax.linear_transpose(lambda x: mapped(x, i), x)(cotangent)

    return pullback(floats((2, 3), 1), integers((4, 2), 2, -2, 2))


@accepts(convention="indices")
def read_filled__in_scan__jvp_of_vjp_x__vmap_x2_i0():
    def in_scan(x, i):
        return jax.lax.scan(lambda carry, x: (carry, read_filled(x, i)), None, x)[1]

    def slope(x, i):
        out, pull = jax.vjp(lambda x: in_scan(x, i), x)
        return pull(1 - out / 2)

    def derivative(x, i):
        return jax.jvp(lambda x: slope(x, i), (x,), (floats(x.shape, 5),))[1]

    def mapped(x, i):
        return jax.vmap(derivative, (2, 0))(x, i)

    return mapped(floats((2, 3, 2), 1), integers((2, 4), 2, -2, 2))


@accepts(convention="indices")
def add_clipped__in_scan__jvp_x__vmap_x0__vmap_i0():
    def in_scan(x, i):
        return jax.lax.scan(lambda carry, x: (carry, add_clipped(x, i)), None, x)[1]

    def derivative(x, i):
        return jax.jvp(lambda x: in_scan(x, i), (x,), (floats(x.shape, 5),))[1]

    def inner_map(x, i):
        return jax.vmap(derivative, (0, None))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (None, 0))(x, i)

    return mapped(floats((3, 2, 3), 1), integers((2, 4), 2, -2, 2))


@accepts(convention="indices")
def add_dropped__in_scan__vmap_i1__vmap_x2__vjp_x():
    def in_scan(x, i):
        return jax.lax.scan(lambda carry, x: (carry, add_dropped(x, i)), None, x)[1]

    def inner_map(x, i):
        return jax.vmap(in_scan, (None, 1))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (2, None))(x, i)

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: mapped(x, i), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 2), 1), integers((4, 3), 2, -2, 2))


@accepts(convention="indices")
def max_dropped__in_scan__vmap_x0__vjp_of_vjp_x():
    def in_scan(x, i):
        return jax.lax.scan(lambda carry, x: (carry, max_dropped(x, i)), None, x)[1]

    def mapped(x, i):
        return jax.vmap(in_scan, (0, None))(x, i)

    def slope(x, i):
        out, pull = jax.vjp(lambda x: mapped(x, i), x)
        return pull(1 - out / 2)

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: slope(x, i), x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 2, 3), 1), integers((4,), 2, -2, 2))


@accepts(convention="indices")
def read_clipped__in_pmap__jvp_x__vmap_i1__vmap_x2():
    def in_pmap(x, i):
        return jax.pmap(read_clipped, in_axes=(0, None))(x, i)

    def derivative(x, i):
        return jax.jvp(lambda x: in_pmap(x, i), (x,), (floats(x.shape, 5),))[1]

    def inner_map(x, i):
        return jax.vmap(derivative, (None, 1))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (2, None))(x, i)

    return mapped(floats((2, 3, 2), 1), integers((4, 3), 2, -2, 2))


@accepts(convention="indices")
def read_filled__in_pmap__vjp_of_jvp_x__vmap_i1():
    def in_pmap(x, i):
        return jax.pmap(read_filled, in_axes=(0, None))(x, i)

    def slope(x, i):
        return jax.jvp(lambda x: in_pmap(x, i), (x,), (1 - x / 2,))[1]

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: slope(x, i), x)
        return pull(floats(out.shape, 9))

    def mapped(x, i):
        return jax.vmap(derivative, (None, 1))(x, i)

    return mapped(floats((2, 3), 1), integers((4, 2), 2, -2, 2))


@accepts(convention="indices")
def add_clipped__in_pmap__vmap_x0__vmap_i0__jvp_of_vjp_x():
    def in_pmap(x, i):
        return jax.pmap(add_clipped, in_axes=(0, None))(x, i)

    def inner_map(x, i):
        return jax.vmap(in_pmap, (0, None))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (None, 0))(x, i)

    def slope(x, i):
        out, pull = jax.vjp(lambda x: mapped(x, i), x)
        return pull(1 - out / 2)

    def derivative(x, i):
        return jax.jvp(lambda x: slope(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2, 3), 1), integers((2, 4), 2, -2, 2))


@accepts(convention="indices")
def add_dropped__in_pmap__vmap_x2__jvp_of_jvp_x():
    def in_pmap(x, i):
        return jax.pmap(add_dropped, in_axes=(0, None))(x, i)

    def mapped(x, i):
        return jax.vmap(in_pmap, (2, None))(x, i)

    def slope(x, i):
        return jax.jvp(lambda x: mapped(x, i), (x,), (1 - x / 2,))[1]

    def derivative(x, i):
        return jax.jvp(lambda x: slope(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2), 1), integers((4,), 2, -2, 2))


@accepts(convention="indices")
def max_dropped__in_pmap__vmap_x2_i0__vjp_of_vjp_x():
    def in_pmap(x, i):
        return jax.pmap(max_dropped, in_axes=(0, None))(x, i)

    def mapped(x, i):
        return jax.vmap(in_pmap, (2, 0))(x, i)

    def slope(x, i):
        out, pull = jax.vjp(lambda x: mapped(x, i), x)
        return pull(1 - out / 2)

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: slope(x, i), x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3, 2), 1), integers((2, 4), 2, -2, 2))


@accepts(convention="indices")
def read_clipped__in_jit__vmap_x0__jvp_x():
    def in_jit(x, i):
        return jax.jit(read_clipped)(x, i)

    def mapped(x, i):
        return jax.vmap(in_jit, (0, None))(x, i)

    def derivative(x, i):
        return jax.jvp(lambda x: mapped(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1), integers((4,), 2, -2, 2))


@accepts(convention="indices")
def read_clipped__in_jit__vmap_i0__vjp_x():
    def in_jit(x, i):
        return jax.jit(read_clipped)(x, i)

    def mapped(x, i):
        return jax.vmap(in_jit, (None, 0))(x, i)

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: mapped(x, i), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3,), 1), integers((2, 4), 2, -2, 2))


@accepts(convention="indices")
def read_clipped__in_pmap__vjp_x__vmap_x2():
    def in_pmap(x, i):
        return jax.pmap(read_clipped, in_axes=(0, None))(x, i)

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: in_pmap(x, i), x)
        return pull(floats(out.shape, 9))

    def mapped(x, i):
        return jax.vmap(derivative, (2, None))(x, i)

    return mapped(floats((2, 3, 2), 1), integers((4,), 2, -2, 2))


@accepts(convention="indices")
def read_clipped__in_pmap__transpose_x__vmap_i1__vmap_x1():
    def in_pmap(x, i):
        return jax.pmap(read_clipped, in_axes=(0, None))(x, i)

    def pullback(x, i):
        cotangent = floats(in_pmap(x, i).shape, 9)
        return jax.linear_transpose(lambda x: in_pmap(x, i), x)(cotangent)

    def inner_map(x, i):
        return jax.vmap(pullback, (None, 1))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (1, None))(x, i)

    return mapped(floats((2, 2, 3), 1), integers((4, 3), 2, -2, 2))


@accepts(convention="indices")
def read_clipped__in_cond__jvp_of_jvp_x__vmap_x1__vmap_i1():
    def in_cond(x, i):
        return jax.lax.cond(jnp.array(True), read_clipped, lambda x, i: jnp.zeros_like(read_clipped(x, i)), x, i)

    def slope(x, i):
        return jax.jvp(lambda x: in_cond(x, i), (x,), (1 - x / 2,))[1]

    def derivative(x, i):
        return jax.jvp(lambda x: slope(x, i), (x,), (floats(x.shape, 5),))[1]

    def inner_map(x, i):
        return jax.vmap(derivative, (1, None))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (None, 1))(x, i)

    return mapped(floats((3, 3), 1), integers((4, 2), 2, -2, 2))


@accepts(convention="indices")
def read_clipped__in_scan__vmap_i0__jvp_of_jvp_x():
    def in_scan(x, i):
        return jax.lax.scan(lambda carry, x: (carry, read_clipped(x, i)), None, x)[1]

    def mapped(x, i):
        return jax.vmap(in_scan, (None, 0))(x, i)

    def slope(x, i):
        return jax.jvp(lambda x: mapped(x, i), (x,), (1 - x / 2,))[1]

    def derivative(x, i):
        return jax.jvp(lambda x: slope(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1), integers((2, 4), 2, -2, 2))


@accepts(convention="indices")
def read_clipped__in_cond__vmap_i1__vmap_x1__jvp_of_vjp_x():
    def in_cond(x, i):
        return jax.lax.cond(jnp.array(True), read_clipped, lambda x, i: jnp.zeros_like(read_clipped(x, i)), x, i)

    def inner_map(x, i):
        return jax.vmap(in_cond, (None, 1))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (1, None))(x, i)

    def slope(x, i):
        out, pull = jax.vjp(lambda x: mapped(x, i), x)
        return pull(1 - out / 2)

    def derivative(x, i):
        return jax.jvp(lambda x: slope(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2), 1), integers((4, 3), 2, -2, 2))


@accepts(convention="indices")
def read_clipped__in_scan__vmap_i1__vmap_x1__vjp_of_jvp_x():
    def in_scan(x, i):
        return jax.lax.scan(lambda carry, x: (carry, read_clipped(x, i)), None, x)[1]

    def inner_map(x, i):
        return jax.vmap(in_scan, (None, 1))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (1, None))(x, i)

    def slope(x, i):
        return jax.jvp(lambda x: mapped(x, i), (x,), (1 - x / 2,))[1]

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: slope(x, i), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 3), 1), integers((4, 3), 2, -2, 2))


@accepts(convention="indices")
def read_clipped__vmap_x0__jvp_of_vjp_x():
    def mapped(x, i):
        return jax.vmap(read_clipped, (0, None))(x, i)

    def slope(x, i):
        out, pull = jax.vjp(lambda x: mapped(x, i), x)
        return pull(1 - out / 2)

    def derivative(x, i):
        return jax.jvp(lambda x: slope(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1), integers((4,), 2, -2, 2))


@accepts(convention="indices")
def read_clipped__jvp_of_vjp_x__vmap_i1():
    def slope(x, i):
        out, pull = jax.vjp(lambda x: read_clipped(x, i), x)
        return pull(1 - out / 2)

    def derivative(x, i):
        return jax.jvp(lambda x: slope(x, i), (x,), (floats(x.shape, 5),))[1]

    def mapped(x, i):
        return jax.vmap(derivative, (None, 1))(x, i)

    return mapped(floats((3,), 1), integers((4, 2), 2, -2, 2))


@accepts(convention="indices")
def read_clipped__vmap_x1_i0__jvp_x():
    def mapped(x, i):
        return jax.vmap(read_clipped, (1, 0))(x, i)

    def derivative(x, i):
        return jax.jvp(lambda x: mapped(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2), 1), integers((2, 4), 2, -2, 2))


@accepts(convention="indices")
def read_clipped__vjp_x__vmap_x0_i0():
    def derivative(x, i):
        out, pull = jax.vjp(lambda x: read_clipped(x, i), x)
        return pull(floats(out.shape, 9))

    def mapped(x, i):
        return jax.vmap(derivative, (0, 0))(x, i)

    return mapped(floats((2, 3), 1), integers((2, 4), 2, -2, 2))


@accepts(convention="indices")
def read_clipped__vmap_x1_i1__jvp_of_jvp_x():
    def mapped(x, i):
        return jax.vmap(read_clipped, (1, 1))(x, i)

    def slope(x, i):
        return jax.jvp(lambda x: mapped(x, i), (x,), (1 - x / 2,))[1]

    def derivative(x, i):
        return jax.jvp(lambda x: slope(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2), 1), integers((4, 2), 2, -2, 2))


@accepts(convention="indices")
def read_clipped__transpose_x__vmap_x1__vmap_i1():
    def pullback(x, i):
        cotangent = floats(read_clipped(x, i).shape, 9)
        return jax.linear_transpose(lambda x: read_clipped(x, i), x)(cotangent)

    def inner_map(x, i):
        return jax.vmap(pullback, (1, None))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (None, 1))(x, i)

    return mapped(floats((3, 3), 1), integers((4, 2), 2, -2, 2))


@accepts(convention="indices")
def read_clipped__vmap_x0__vmap_i0__vjp_of_jvp_x():
    def inner_map(x, i):
        return jax.vmap(read_clipped, (0, None))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (None, 0))(x, i)

    def slope(x, i):
        return jax.jvp(lambda x: mapped(x, i), (x,), (1 - x / 2,))[1]

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: slope(x, i), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 3), 1), integers((2, 4), 2, -2, 2))


@accepts(convention="indices")
def read_clipped__vjp_of_vjp_x__vmap_x1__vmap_i1():
    def slope(x, i):
        out, pull = jax.vjp(lambda x: read_clipped(x, i), x)
        return pull(1 - out / 2)

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: slope(x, i), x)
        return pull((floats(x.shape, 5),))

    def inner_map(x, i):
        return jax.vmap(derivative, (1, None))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (None, 1))(x, i)

    return mapped(floats((3, 3), 1), integers((4, 2), 2, -2, 2))


@accepts(convention="indices")
def read_clipped__grad_x():
    def total(x, i):
        return jnp.sum(read_clipped(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    return gradient(floats((3,), 1), integers((4,), 2, -2, 2))


@accepts(convention="indices")
def read_filled__grad_x():
    def total(x, i):
        return jnp.sum(read_filled(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    return gradient(floats((3,), 1), integers((4,), 2, -2, 2))


@accepts(convention="indices")
def add_clipped__grad_x():
    def total(x, i):
        return jnp.sum(add_clipped(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    return gradient(floats((3,), 1), integers((4,), 2, -2, 2))


@accepts(convention="indices")
def add_dropped__grad_x():
    def total(x, i):
        return jnp.sum(add_dropped(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    return gradient(floats((3,), 1), integers((4,), 2, -2, 2))


@accepts(convention="indices")
def max_dropped__grad_x():
    def total(x, i):
        return jnp.sum(max_dropped(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    return gradient(floats((3,), 1), integers((4,), 2, -2, 2))


@accepts(convention="indices")
def read_clipped__in_jit():
    def in_jit(x, i):
        return jax.jit(read_clipped)(x, i)

    return in_jit(floats((3,), 1), integers((4,), 2, -2, 2))


@accepts(convention="indices")
def read_clipped__grad_x__in_jit():
    def total(x, i):
        return jnp.sum(read_clipped(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    def in_jit(x, i):
        return jax.jit(gradient)(x, i)

    return in_jit(floats((3,), 1), integers((4,), 2, -2, 2))


@accepts(convention="indices")
def read_filled__in_jit():
    def in_jit(x, i):
        return jax.jit(read_filled)(x, i)

    return in_jit(floats((3,), 1), integers((4,), 2, -2, 2))


@accepts(convention="indices")
def read_filled__grad_x__in_jit():
    def total(x, i):
        return jnp.sum(read_filled(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    def in_jit(x, i):
        return jax.jit(gradient)(x, i)

    return in_jit(floats((3,), 1), integers((4,), 2, -2, 2))


@accepts(convention="indices")
def add_clipped__in_jit():
    def in_jit(x, i):
        return jax.jit(add_clipped)(x, i)

    return in_jit(floats((3,), 1), integers((4,), 2, -2, 2))


@accepts(convention="indices")
def add_clipped__grad_x__in_jit():
    def total(x, i):
        return jnp.sum(add_clipped(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    def in_jit(x, i):
        return jax.jit(gradient)(x, i)

    return in_jit(floats((3,), 1), integers((4,), 2, -2, 2))


@accepts(convention="indices")
def add_dropped__in_jit():
    def in_jit(x, i):
        return jax.jit(add_dropped)(x, i)

    return in_jit(floats((3,), 1), integers((4,), 2, -2, 2))


@accepts(convention="indices")
def add_dropped__grad_x__in_jit():
    def total(x, i):
        return jnp.sum(add_dropped(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    def in_jit(x, i):
        return jax.jit(gradient)(x, i)

    return in_jit(floats((3,), 1), integers((4,), 2, -2, 2))


@accepts(convention="indices")
def max_dropped__in_jit():
    def in_jit(x, i):
        return jax.jit(max_dropped)(x, i)

    return in_jit(floats((3,), 1), integers((4,), 2, -2, 2))


@accepts(convention="indices")
def max_dropped__grad_x__in_jit():
    def total(x, i):
        return jnp.sum(max_dropped(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    def in_jit(x, i):
        return jax.jit(gradient)(x, i)

    return in_jit(floats((3,), 1), integers((4,), 2, -2, 2))
