"""The grid of select_n. `tools/grid` wrote it from conformance/grid/table."""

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


def bools(shape, seed):
    return jnp.array(nested(shape, lambda n: n % 5 % 2 == 1, seed))


def integers(shape, seed, low, high):
    """They count down along each axis, and wrap around."""

    def lists(shape, n):
        if not shape:
            return low + -n % (high - low)
        return [lists(shape[1:], n + i) for i in range(shape[0])]

    return jnp.array(lists(shape, seed), jnp.int32)


def where(x, y, c):
    return jnp.where(c, x, y)


def stretched(x, y, c):
    return jnp.where(c, x, y)


def one_stretched(x, y, c):
    return jnp.where(c, x, y)


def of_three(x, y, c):
    return jax.lax.select_n(c, x, y, x + y)


@accepts
def where__plain():
    return where(floats((2, 3), 1), floats((2, 3), 2), bools((2, 3), 3))


@accepts
def where__vmap_x0_y0_c0():
    def mapped(x, y, c):
        return jax.vmap(where, (0, 0, 0))(x, y, c)

    return mapped(floats((2, 2, 3), 1), floats((2, 2, 3), 2), bools((2, 2, 3), 3))


@accepts
def where__vmap_x1_y1_c1():
    def mapped(x, y, c):
        return jax.vmap(where, (1, 1, 1))(x, y, c)

    return mapped(floats((2, 2, 3), 1), floats((2, 2, 3), 2), bools((2, 2, 3), 3))


@accepts
def where__vmap_x2_y2_c2():
    def mapped(x, y, c):
        return jax.vmap(where, (2, 2, 2))(x, y, c)

    return mapped(floats((2, 3, 2), 1), floats((2, 3, 2), 2), bools((2, 3, 2), 3))


@accepts
def where__vmap_x2_y0_c2():
    def mapped(x, y, c):
        return jax.vmap(where, (2, 0, 2))(x, y, c)

    return mapped(floats((2, 3, 2), 1), floats((2, 2, 3), 2), bools((2, 3, 2), 3))


@accepts
def where__vmap_of_one_x0_y0_c0():
    def mapped(x, y, c):
        return jax.vmap(where, (0, 0, 0))(x, y, c)

    return mapped(floats((1, 2, 3), 1), floats((1, 2, 3), 2), bools((1, 2, 3), 3))


@accepts
def where__jvp_xy():
    def derivative(x, y, c):
        return jax.jvp(lambda x, y: where(x, y, c), (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((2, 3), 1), floats((2, 3), 2), bools((2, 3), 3))


@accepts
def where__vjp_xy():
    def derivative(x, y, c):
        out, pull = jax.vjp(lambda x, y: where(x, y, c), x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), floats((2, 3), 2), bools((2, 3), 3))


@accepts
def stretched__plain():
    return stretched(floats((3,), 1), floats((), 2), bools((2, 1), 3))


@accepts
def stretched__vmap_x0_y0_c0():
    def mapped(x, y, c):
        return jax.vmap(stretched, (0, 0, 0))(x, y, c)

    return mapped(floats((2, 3), 1), floats((2,), 2), bools((2, 2, 1), 3))


@accepts
def stretched__vmap_x1_y0_c1():
    def mapped(x, y, c):
        return jax.vmap(stretched, (1, 0, 1))(x, y, c)

    return mapped(floats((3, 2), 1), floats((2,), 2), bools((2, 2, 1), 3))


@accepts
def stretched__vmap_x1_y0_c2():
    def mapped(x, y, c):
        return jax.vmap(stretched, (1, 0, 2))(x, y, c)

    return mapped(floats((3, 2), 1), floats((2,), 2), bools((2, 1, 2), 3))


@accepts
def stretched__vmap_of_one_x0_y0_c0():
    def mapped(x, y, c):
        return jax.vmap(stretched, (0, 0, 0))(x, y, c)

    return mapped(floats((1, 3), 1), floats((1,), 2), bools((1, 2, 1), 3))


@accepts
def stretched__jvp_xy():
    def derivative(x, y, c):
        return jax.jvp(lambda x, y: stretched(x, y, c), (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((3,), 1), floats((), 2), bools((2, 1), 3))


@accepts
def stretched__vjp_xy():
    def derivative(x, y, c):
        out, pull = jax.vjp(lambda x, y: stretched(x, y, c), x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((3,), 1), floats((), 2), bools((2, 1), 3))


@accepts
def one_stretched__plain():
    return one_stretched(floats((2, 3), 1), floats((1, 3), 2), bools((3,), 3))


@accepts
def one_stretched__vmap_x0_y0_c0():
    def mapped(x, y, c):
        return jax.vmap(one_stretched, (0, 0, 0))(x, y, c)

    return mapped(floats((2, 2, 3), 1), floats((2, 1, 3), 2), bools((2, 3), 3))


@accepts
def one_stretched__vmap_x1_y1_c1():
    def mapped(x, y, c):
        return jax.vmap(one_stretched, (1, 1, 1))(x, y, c)

    return mapped(floats((2, 2, 3), 1), floats((1, 2, 3), 2), bools((3, 2), 3))


@accepts
def one_stretched__vmap_x2_y2_c1():
    def mapped(x, y, c):
        return jax.vmap(one_stretched, (2, 2, 1))(x, y, c)

    return mapped(floats((2, 3, 2), 1), floats((1, 3, 2), 2), bools((3, 2), 3))


@accepts
def one_stretched__vmap_x2_y0_c1():
    def mapped(x, y, c):
        return jax.vmap(one_stretched, (2, 0, 1))(x, y, c)

    return mapped(floats((2, 3, 2), 1), floats((2, 1, 3), 2), bools((3, 2), 3))


@accepts
def one_stretched__vmap_of_one_x0_y0_c0():
    def mapped(x, y, c):
        return jax.vmap(one_stretched, (0, 0, 0))(x, y, c)

    return mapped(floats((1, 2, 3), 1), floats((1, 1, 3), 2), bools((1, 3), 3))


@accepts
def one_stretched__jvp_xy():
    def derivative(x, y, c):
        return jax.jvp(lambda x, y: one_stretched(x, y, c), (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((2, 3), 1), floats((1, 3), 2), bools((3,), 3))


@accepts
def one_stretched__vjp_xy():
    def derivative(x, y, c):
        out, pull = jax.vjp(lambda x, y: one_stretched(x, y, c), x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), floats((1, 3), 2), bools((3,), 3))


@accepts
def of_three__plain():
    return of_three(floats((4,), 1), floats((4,), 2), integers((4,), 3, 0, 3))


@accepts
def of_three__vmap_x0_y0_c0():
    def mapped(x, y, c):
        return jax.vmap(of_three, (0, 0, 0))(x, y, c)

    return mapped(floats((2, 4), 1), floats((2, 4), 2), integers((2, 4), 3, 0, 3))


@accepts
def of_three__vmap_x1_y1_c1():
    def mapped(x, y, c):
        return jax.vmap(of_three, (1, 1, 1))(x, y, c)

    return mapped(floats((4, 2), 1), floats((4, 2), 2), integers((4, 2), 3, 0, 3))


@accepts
def of_three__vmap_x1_y0_c1():
    def mapped(x, y, c):
        return jax.vmap(of_three, (1, 0, 1))(x, y, c)

    return mapped(floats((4, 2), 1), floats((2, 4), 2), integers((4, 2), 3, 0, 3))


@accepts
def of_three__vmap_of_one_x0_y0_c0():
    def mapped(x, y, c):
        return jax.vmap(of_three, (0, 0, 0))(x, y, c)

    return mapped(floats((1, 4), 1), floats((1, 4), 2), integers((1, 4), 3, 0, 3))


@accepts
def of_three__jvp_xy():
    def derivative(x, y, c):
        return jax.jvp(lambda x, y: of_three(x, y, c), (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((4,), 1), floats((4,), 2), integers((4,), 3, 0, 3))


@accepts
def of_three__vjp_xy():
    def derivative(x, y, c):
        out, pull = jax.vjp(lambda x, y: of_three(x, y, c), x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((4,), 1), floats((4,), 2), integers((4,), 3, 0, 3))


@accepts
def where__vmap_x2():
    def mapped(x, y, c):
        return jax.vmap(where, (2, None, None))(x, y, c)

    return mapped(floats((2, 3, 2), 1), floats((2, 3), 2), bools((2, 3), 3))


@accepts
def stretched__vmap_x0():
    def mapped(x, y, c):
        return jax.vmap(stretched, (0, None, None))(x, y, c)

    return mapped(floats((2, 3), 1), floats((), 2), bools((2, 1), 3))


@accepts
def one_stretched__vmap_x2():
    def mapped(x, y, c):
        return jax.vmap(one_stretched, (2, None, None))(x, y, c)

    return mapped(floats((2, 3, 2), 1), floats((1, 3), 2), bools((3,), 3))


@accepts
def of_three__vmap_x1():
    def mapped(x, y, c):
        return jax.vmap(of_three, (1, None, None))(x, y, c)

    return mapped(floats((4, 2), 1), floats((4,), 2), integers((4,), 3, 0, 3))


@accepts
def where__vmap_y2():
    def mapped(x, y, c):
        return jax.vmap(where, (None, 2, None))(x, y, c)

    return mapped(floats((2, 3), 1), floats((2, 3, 2), 2), bools((2, 3), 3))


@accepts
def stretched__vmap_y0():
    def mapped(x, y, c):
        return jax.vmap(stretched, (None, 0, None))(x, y, c)

    return mapped(floats((3,), 1), floats((2,), 2), bools((2, 1), 3))


@accepts
def one_stretched__vmap_y2():
    def mapped(x, y, c):
        return jax.vmap(one_stretched, (None, 2, None))(x, y, c)

    return mapped(floats((2, 3), 1), floats((1, 3, 2), 2), bools((3,), 3))


@accepts
def of_three__vmap_y1():
    def mapped(x, y, c):
        return jax.vmap(of_three, (None, 1, None))(x, y, c)

    return mapped(floats((4,), 1), floats((4, 2), 2), integers((4,), 3, 0, 3))


@accepts
def where__vmap_c2():
    def mapped(x, y, c):
        return jax.vmap(where, (None, None, 2))(x, y, c)

    return mapped(floats((2, 3), 1), floats((2, 3), 2), bools((2, 3, 2), 3))


@accepts
def stretched__vmap_c0():
    def mapped(x, y, c):
        return jax.vmap(stretched, (None, None, 0))(x, y, c)

    return mapped(floats((3,), 1), floats((), 2), bools((2, 2, 1), 3))


@accepts
def one_stretched__vmap_c1():
    def mapped(x, y, c):
        return jax.vmap(one_stretched, (None, None, 1))(x, y, c)

    return mapped(floats((2, 3), 1), floats((1, 3), 2), bools((3, 2), 3))


@accepts
def of_three__vmap_c1():
    def mapped(x, y, c):
        return jax.vmap(of_three, (None, None, 1))(x, y, c)

    return mapped(floats((4,), 1), floats((4,), 2), integers((4, 2), 3, 0, 3))


@accepts
def where__vmap_x2_y2():
    def mapped(x, y, c):
        return jax.vmap(where, (2, 2, None))(x, y, c)

    return mapped(floats((2, 3, 2), 1), floats((2, 3, 2), 2), bools((2, 3), 3))


@accepts
def stretched__vmap_x0_y0():
    def mapped(x, y, c):
        return jax.vmap(stretched, (0, 0, None))(x, y, c)

    return mapped(floats((2, 3), 1), floats((2,), 2), bools((2, 1), 3))


@accepts
def one_stretched__vmap_x2_y0():
    def mapped(x, y, c):
        return jax.vmap(one_stretched, (2, 0, None))(x, y, c)

    return mapped(floats((2, 3, 2), 1), floats((2, 1, 3), 2), bools((3,), 3))


@accepts
def of_three__vmap_x1_y1():
    def mapped(x, y, c):
        return jax.vmap(of_three, (1, 1, None))(x, y, c)

    return mapped(floats((4, 2), 1), floats((4, 2), 2), integers((4,), 3, 0, 3))


@accepts
def where__vmap_x2_c2():
    def mapped(x, y, c):
        return jax.vmap(where, (2, None, 2))(x, y, c)

    return mapped(floats((2, 3, 2), 1), floats((2, 3), 2), bools((2, 3, 2), 3))


@accepts
def stretched__vmap_x0_c0():
    def mapped(x, y, c):
        return jax.vmap(stretched, (0, None, 0))(x, y, c)

    return mapped(floats((2, 3), 1), floats((), 2), bools((2, 2, 1), 3))


@accepts
def one_stretched__vmap_x2_c0():
    def mapped(x, y, c):
        return jax.vmap(one_stretched, (2, None, 0))(x, y, c)

    return mapped(floats((2, 3, 2), 1), floats((1, 3), 2), bools((2, 3), 3))


@accepts
def of_three__vmap_x1_c1():
    def mapped(x, y, c):
        return jax.vmap(of_three, (1, None, 1))(x, y, c)

    return mapped(floats((4, 2), 1), floats((4,), 2), integers((4, 2), 3, 0, 3))


@accepts
def where__vmap_y2_c2():
    def mapped(x, y, c):
        return jax.vmap(where, (None, 2, 2))(x, y, c)

    return mapped(floats((2, 3), 1), floats((2, 3, 2), 2), bools((2, 3, 2), 3))


@accepts
def stretched__vmap_y0_c0():
    def mapped(x, y, c):
        return jax.vmap(stretched, (None, 0, 0))(x, y, c)

    return mapped(floats((3,), 1), floats((2,), 2), bools((2, 2, 1), 3))


@accepts
def one_stretched__vmap_y2_c0():
    def mapped(x, y, c):
        return jax.vmap(one_stretched, (None, 2, 0))(x, y, c)

    return mapped(floats((2, 3), 1), floats((1, 3, 2), 2), bools((2, 3), 3))


@accepts
def of_three__vmap_y1_c1():
    def mapped(x, y, c):
        return jax.vmap(of_three, (None, 1, 1))(x, y, c)

    return mapped(floats((4,), 1), floats((4, 2), 2), integers((4, 2), 3, 0, 3))


@accepts
def where__vmap_y2_c2__vmap_x2():
    def inner_map(x, y, c):
        return jax.vmap(where, (None, 2, 2))(x, y, c)

    def mapped(x, y, c):
        return jax.vmap(inner_map, (2, None, None))(x, y, c)

    return mapped(floats((2, 3, 2), 1), floats((2, 3, 3), 2), bools((2, 3, 3), 3))


@accepts
def stretched__vmap_y0_c0__vmap_x0():
    def inner_map(x, y, c):
        return jax.vmap(stretched, (None, 0, 0))(x, y, c)

    def mapped(x, y, c):
        return jax.vmap(inner_map, (0, None, None))(x, y, c)

    return mapped(floats((2, 3), 1), floats((3,), 2), bools((3, 2, 1), 3))


@accepts
def one_stretched__vmap_y2_c0__vmap_x2():
    def inner_map(x, y, c):
        return jax.vmap(one_stretched, (None, 2, 0))(x, y, c)

    def mapped(x, y, c):
        return jax.vmap(inner_map, (2, None, None))(x, y, c)

    return mapped(floats((2, 3, 2), 1), floats((1, 3, 3), 2), bools((3, 3), 3))


@accepts
def of_three__vmap_y1_c1__vmap_x1():
    def inner_map(x, y, c):
        return jax.vmap(of_three, (None, 1, 1))(x, y, c)

    def mapped(x, y, c):
        return jax.vmap(inner_map, (1, None, None))(x, y, c)

    return mapped(floats((4, 2), 1), floats((4, 3), 2), integers((4, 3), 3, 0, 3))


@accepts
def where__vmap_x2__vmap_y2_c2():
    def inner_map(x, y, c):
        return jax.vmap(where, (2, None, None))(x, y, c)

    def mapped(x, y, c):
        return jax.vmap(inner_map, (None, 2, 2))(x, y, c)

    return mapped(floats((2, 3, 3), 1), floats((2, 3, 2), 2), bools((2, 3, 2), 3))


@accepts
def stretched__vmap_x0__vmap_y0_c0():
    def inner_map(x, y, c):
        return jax.vmap(stretched, (0, None, None))(x, y, c)

    def mapped(x, y, c):
        return jax.vmap(inner_map, (None, 0, 0))(x, y, c)

    return mapped(floats((3, 3), 1), floats((2,), 2), bools((2, 2, 1), 3))


@accepts
def one_stretched__vmap_x2__vmap_y2_c0():
    def inner_map(x, y, c):
        return jax.vmap(one_stretched, (2, None, None))(x, y, c)

    def mapped(x, y, c):
        return jax.vmap(inner_map, (None, 2, 0))(x, y, c)

    return mapped(floats((2, 3, 3), 1), floats((1, 3, 2), 2), bools((2, 3), 3))


@accepts
def of_three__vmap_x1__vmap_y1_c1():
    def inner_map(x, y, c):
        return jax.vmap(of_three, (1, None, None))(x, y, c)

    def mapped(x, y, c):
        return jax.vmap(inner_map, (None, 1, 1))(x, y, c)

    return mapped(floats((4, 3), 1), floats((4, 2), 2), integers((4, 2), 3, 0, 3))


@accepts
def where__transpose_y():
    def pullback(x, y, c):
        cotangent = floats(where(x, y, c).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda y: where(x, y, c), (y,), tangents)[1], y)(cotangent)

    return pullback(floats((2, 3), 1), floats((2, 3), 2), bools((2, 3), 3))


@accepts
def stretched__transpose_x():
    def pullback(x, y, c):
        cotangent = floats(stretched(x, y, c).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda x: stretched(x, y, c), (x,), tangents)[1], x)(cotangent)

    return pullback(floats((3,), 1), floats((), 2), bools((2, 1), 3))


@accepts
def one_stretched__transpose_y():
    def pullback(x, y, c):
        cotangent = floats(one_stretched(x, y, c).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda y: one_stretched(x, y, c), (y,), tangents)[1], y)(cotangent)

    return pullback(floats((2, 3), 1), floats((1, 3), 2), bools((3,), 3))


@accepts
def of_three__transpose_x():
    def pullback(x, y, c):
        cotangent = floats(of_three(x, y, c).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda x: of_three(x, y, c), (x,), tangents)[1], x)(cotangent)

    return pullback(floats((4,), 1), floats((4,), 2), integers((4,), 3, 0, 3))


@accepts
def where__jvp_of_jvp_x():
    def slope(x, y, c):
        return jax.jvp(lambda x: where(x, y, c), (x,), (1 - x / 2,))[1]

    def derivative(x, y, c):
        return jax.jvp(lambda x: slope(x, y, c), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1), floats((2, 3), 2), bools((2, 3), 3))


@accepts
def stretched__jvp_of_jvp_y():
    def slope(x, y, c):
        return jax.jvp(lambda y: stretched(x, y, c), (y,), (1 - y / 2,))[1]

    def derivative(x, y, c):
        return jax.jvp(lambda y: slope(x, y, c), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((3,), 1), floats((), 2), bools((2, 1), 3))


@accepts
def one_stretched__jvp_of_jvp_xy():
    def slope(x, y, c):
        return jax.jvp(lambda x, y: one_stretched(x, y, c), (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y, c):
        return jax.jvp(lambda x, y: slope(x, y, c), (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((2, 3), 1), floats((1, 3), 2), bools((3,), 3))


@accepts
def of_three__jvp_of_jvp_y():
    def slope(x, y, c):
        return jax.jvp(lambda y: of_three(x, y, c), (y,), (1 - y / 2,))[1]

    def derivative(x, y, c):
        return jax.jvp(lambda y: slope(x, y, c), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((4,), 1), floats((4,), 2), integers((4,), 3, 0, 3))


@accepts
def where__jvp_of_vjp_x():
    def slope(x, y, c):
        out, pull = jax.vjp(lambda x: where(x, y, c), x)
        return pull(1 - out / 2)

    def derivative(x, y, c):
        return jax.jvp(lambda x: slope(x, y, c), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1), floats((2, 3), 2), bools((2, 3), 3))


@accepts
def stretched__jvp_of_vjp_xy():
    def slope(x, y, c):
        out, pull = jax.vjp(lambda x, y: stretched(x, y, c), x, y)
        return pull(1 - out / 2)

    def derivative(x, y, c):
        return jax.jvp(lambda x, y: slope(x, y, c), (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((3,), 1), floats((), 2), bools((2, 1), 3))


@accepts
def one_stretched__jvp_of_vjp_y():
    def slope(x, y, c):
        out, pull = jax.vjp(lambda y: one_stretched(x, y, c), y)
        return pull(1 - out / 2)

    def derivative(x, y, c):
        return jax.jvp(lambda y: slope(x, y, c), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((2, 3), 1), floats((1, 3), 2), bools((3,), 3))


@accepts
def of_three__jvp_of_vjp_x():
    def slope(x, y, c):
        out, pull = jax.vjp(lambda x: of_three(x, y, c), x)
        return pull(1 - out / 2)

    def derivative(x, y, c):
        return jax.jvp(lambda x: slope(x, y, c), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((4,), 1), floats((4,), 2), integers((4,), 3, 0, 3))


@accepts
def where__vjp_of_jvp_y():
    def slope(x, y, c):
        return jax.jvp(lambda y: where(x, y, c), (y,), (1 - y / 2,))[1]

    def derivative(x, y, c):
        out, pull = jax.vjp(lambda y: slope(x, y, c), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), floats((2, 3), 2), bools((2, 3), 3))


@accepts
def stretched__vjp_of_jvp_x():
    def slope(x, y, c):
        return jax.jvp(lambda x: stretched(x, y, c), (x,), (1 - x / 2,))[1]

    def derivative(x, y, c):
        out, pull = jax.vjp(lambda x: slope(x, y, c), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3,), 1), floats((), 2), bools((2, 1), 3))


@accepts
def one_stretched__vjp_of_jvp_xy():
    def slope(x, y, c):
        return jax.jvp(lambda x, y: one_stretched(x, y, c), (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y, c):
        out, pull = jax.vjp(lambda x, y: slope(x, y, c), x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), floats((1, 3), 2), bools((3,), 3))


@accepts
def of_three__vjp_of_jvp_y():
    def slope(x, y, c):
        return jax.jvp(lambda y: of_three(x, y, c), (y,), (1 - y / 2,))[1]

    def derivative(x, y, c):
        out, pull = jax.vjp(lambda y: slope(x, y, c), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((4,), 1), floats((4,), 2), integers((4,), 3, 0, 3))


@accepts
def where__vjp_of_vjp_xy():
    def slope(x, y, c):
        out, pull = jax.vjp(lambda x, y: where(x, y, c), x, y)
        return pull(1 - out / 2)

    def derivative(x, y, c):
        out, pull = jax.vjp(lambda x, y: slope(x, y, c), x, y)
        return pull((floats(x.shape, 5), floats(y.shape, 6)))

    return derivative(floats((2, 3), 1), floats((2, 3), 2), bools((2, 3), 3))


@accepts
def stretched__vjp_of_vjp_y():
    def slope(x, y, c):
        out, pull = jax.vjp(lambda y: stretched(x, y, c), y)
        return pull(1 - out / 2)

    def derivative(x, y, c):
        out, pull = jax.vjp(lambda y: slope(x, y, c), y)
        return pull((floats(y.shape, 5),))

    return derivative(floats((3,), 1), floats((), 2), bools((2, 1), 3))


@accepts
def one_stretched__vjp_of_vjp_x():
    def slope(x, y, c):
        out, pull = jax.vjp(lambda x: one_stretched(x, y, c), x)
        return pull(1 - out / 2)

    def derivative(x, y, c):
        out, pull = jax.vjp(lambda x: slope(x, y, c), x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3), 1), floats((1, 3), 2), bools((3,), 3))


@accepts
def of_three__vjp_of_vjp_x():
    def slope(x, y, c):
        out, pull = jax.vjp(lambda x: of_three(x, y, c), x)
        return pull(1 - out / 2)

    def derivative(x, y, c):
        out, pull = jax.vjp(lambda x: slope(x, y, c), x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((4,), 1), floats((4,), 2), integers((4,), 3, 0, 3))


@accepts
def where__jvp_x():
    def derivative(x, y, c):
        return jax.jvp(lambda x: where(x, y, c), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1), floats((2, 3), 2), bools((2, 3), 3))


@accepts
def where__jvp_y():
    def derivative(x, y, c):
        return jax.jvp(lambda y: where(x, y, c), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((2, 3), 1), floats((2, 3), 2), bools((2, 3), 3))


@accepts
def where__vjp_x():
    def derivative(x, y, c):
        out, pull = jax.vjp(lambda x: where(x, y, c), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), floats((2, 3), 2), bools((2, 3), 3))


@accepts
def where__vjp_y():
    def derivative(x, y, c):
        out, pull = jax.vjp(lambda y: where(x, y, c), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), floats((2, 3), 2), bools((2, 3), 3))


@accepts
def where__transpose_xy():
    def pullback(x, y, c):
        cotangent = floats(where(x, y, c).shape, 9)
        return jax.linear_transpose(lambda x, y: where(x, y, c), x, y)(cotangent)

    return pullback(floats((2, 3), 1), floats((2, 3), 2), bools((2, 3), 3))


@accepts
def where__in_jit__vmap_x1__vjp_of_vjp_x():
    def in_jit(x, y, c):
        return jax.jit(where)(x, y, c)

    def mapped(x, y, c):
        return jax.vmap(in_jit, (1, None, None))(x, y, c)

    def slope(x, y, c):
        out, pull = jax.vjp(lambda x: mapped(x, y, c), x)
        return pull(1 - out / 2)

    def derivative(x, y, c):
        out, pull = jax.vjp(lambda x: slope(x, y, c), x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 2, 3), 1), floats((2, 3), 2), bools((2, 3), 3))


@accepts
def stretched__in_jit__jvp_y__vmap_x0_y0_c0():
    def in_jit(x, y, c):
        return jax.jit(stretched)(x, y, c)

    def derivative(x, y, c):
        return jax.jvp(lambda y: in_jit(x, y, c), (y,), (floats(y.shape, 5),))[1]

    def mapped(x, y, c):
        return jax.vmap(derivative, (0, 0, 0))(x, y, c)

    return mapped(floats((2, 3), 1), floats((2,), 2), bools((2, 2, 1), 3))


@accepts
def one_stretched__in_jit__vmap_x2_y0__vjp_xy():
    def in_jit(x, y, c):
        return jax.jit(one_stretched)(x, y, c)

    def mapped(x, y, c):
        return jax.vmap(in_jit, (2, 0, None))(x, y, c)

    def derivative(x, y, c):
        out, pull = jax.vjp(lambda x, y: mapped(x, y, c), x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 2), 1), floats((2, 1, 3), 2), bools((3,), 3))


@accepts
def of_three__in_jit__transpose_x__vmap_x1__vmap_y1_c0():
    def in_jit(x, y, c):
        return jax.jit(of_three)(x, y, c)

    def pullback(x, y, c):
        cotangent = floats(in_jit(x, y, c).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda x: in_jit(x, y, c), (x,), tangents)[1], x)(cotangent)

    def inner_map(x, y, c):
        return jax.vmap(pullback, (1, None, None))(x, y, c)

    def mapped(x, y, c):
        return jax.vmap(inner_map, (None, 1, 0))(x, y, c)

    return mapped(floats((4, 3), 1), floats((4, 2), 2), integers((2, 4), 3, 0, 3))


@accepts
def where__in_cond__jvp_xy__vmap_c1():
    def in_cond(x, y, c):
        return jax.lax.cond(jnp.array(True), where, lambda x, y, c: jnp.zeros_like(where(x, y, c)), x, y, c)

    def derivative(x, y, c):
        return jax.jvp(lambda x, y: in_cond(x, y, c), (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    def mapped(x, y, c):
        return jax.vmap(derivative, (None, None, 1))(x, y, c)

    return mapped(floats((2, 3), 1), floats((2, 3), 2), bools((2, 2, 3), 3))


@accepts
def stretched__in_cond__vmap_y0_c0__vmap_x1__vjp_of_vjp_y():
    def in_cond(x, y, c):
        return jax.lax.cond(jnp.array(True), stretched, lambda x, y, c: jnp.zeros_like(stretched(x, y, c)), x, y, c)

    def inner_map(x, y, c):
        return jax.vmap(in_cond, (None, 0, 0))(x, y, c)

    def mapped(x, y, c):
        return jax.vmap(inner_map, (1, None, None))(x, y, c)

    def slope(x, y, c):
        out, pull = jax.vjp(lambda y: mapped(x, y, c), y)
        return pull(1 - out / 2)

    def derivative(x, y, c):
        out, pull = jax.vjp(lambda y: slope(x, y, c), y)
        return pull((floats(y.shape, 5),))

    return derivative(floats((3, 2), 1), floats((3,), 2), bools((3, 2, 1), 3))


@accepts
def one_stretched__in_cond__vjp_of_jvp_x__vmap_x0_y0():
    def in_cond(x, y, c):
        return jax.lax.cond(jnp.array(True), one_stretched, lambda x, y, c: jnp.zeros_like(one_stretched(x, y, c)), x, y, c)

    def slope(x, y, c):
        return jax.jvp(lambda x: in_cond(x, y, c), (x,), (1 - x / 2,))[1]

    def derivative(x, y, c):
        out, pull = jax.vjp(lambda x: slope(x, y, c), x)
        return pull(floats(out.shape, 9))

    def mapped(x, y, c):
        return jax.vmap(derivative, (0, 0, None))(x, y, c)

    return mapped(floats((2, 2, 3), 1), floats((2, 1, 3), 2), bools((3,), 3))


@accepts
def of_three__in_cond__vmap_y1_c0__jvp_of_jvp_xy():
    def in_cond(x, y, c):
        return jax.lax.cond(jnp.array(True), of_three, lambda x, y, c: jnp.zeros_like(of_three(x, y, c)), x, y, c)

    def mapped(x, y, c):
        return jax.vmap(in_cond, (None, 1, 0))(x, y, c)

    def slope(x, y, c):
        return jax.jvp(lambda x, y: mapped(x, y, c), (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y, c):
        return jax.jvp(lambda x, y: slope(x, y, c), (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((4,), 1), floats((4, 2), 2), integers((2, 4), 3, 0, 3))


@accepts
def where__in_scan__vmap_y1_c1__vjp_of_jvp_y():
    def in_scan(x, y, c):
        return jax.lax.scan(lambda carry, x: (carry, where(x, y, c)), None, x)[1]

    def mapped(x, y, c):
        return jax.vmap(in_scan, (None, 1, 1))(x, y, c)

    def slope(x, y, c):
        return jax.jvp(lambda y: mapped(x, y, c), (y,), (1 - y / 2,))[1]

    def derivative(x, y, c):
        out, pull = jax.vjp(lambda y: slope(x, y, c), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 3), 1), floats((2, 2, 3), 2), bools((2, 2, 3), 3))


@accepts
def stretched__in_scan__transpose_xy__vmap_y0_c0__vmap_x0():
    def in_scan(x, y, c):
        return jax.lax.scan(lambda carry, x: (carry, stretched(x, y, c)), None, x)[1]

    def pullback(x, y, c):
        cotangent = floats(in_scan(x, y, c).shape, 9)
        return jax.linear_transpose(lambda x, y: in_scan(x, y, c), x, y)(cotangent)

    def inner_map(x, y, c):
        return jax.vmap(pullback, (None, 0, 0))(x, y, c)

    def mapped(x, y, c):
        return jax.vmap(inner_map, (0, None, None))(x, y, c)

    return mapped(floats((2, 2, 3), 1), floats((3,), 2), bools((3, 2, 1), 3))


@accepts
def one_stretched__in_scan__vmap_x3__jvp_x():
    def in_scan(x, y, c):
        return jax.lax.scan(lambda carry, x: (carry, one_stretched(x, y, c)), None, x)[1]

    def mapped(x, y, c):
        return jax.vmap(in_scan, (3, None, None))(x, y, c)

    def derivative(x, y, c):
        return jax.jvp(lambda x: mapped(x, y, c), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 3, 2), 1), floats((1, 3), 2), bools((3,), 3))


@accepts
def of_three__in_scan__vmap_x2__vmap_y1_c0__jvp_of_vjp_xy():
    def in_scan(x, y, c):
        return jax.lax.scan(lambda carry, x: (carry, of_three(x, y, c)), None, x)[1]

    def inner_map(x, y, c):
        return jax.vmap(in_scan, (2, None, None))(x, y, c)

    def mapped(x, y, c):
        return jax.vmap(inner_map, (None, 1, 0))(x, y, c)

    def slope(x, y, c):
        out, pull = jax.vjp(lambda x, y: mapped(x, y, c), x, y)
        return pull(1 - out / 2)

    def derivative(x, y, c):
        return jax.jvp(lambda x, y: slope(x, y, c), (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((2, 4, 3), 1), floats((4, 2), 2), integers((2, 4), 3, 0, 3))


@accepts
def where__in_pmap__vmap_y2_c0__vmap_x3__vjp_of_jvp_x():
    def in_pmap(x, y, c):
        return jax.pmap(where, in_axes=(0, None, None))(x, y, c)

    def inner_map(x, y, c):
        return jax.vmap(in_pmap, (None, 2, 0))(x, y, c)

    def mapped(x, y, c):
        return jax.vmap(inner_map, (3, None, None))(x, y, c)

    def slope(x, y, c):
        return jax.jvp(lambda x: mapped(x, y, c), (x,), (1 - x / 2,))[1]

    def derivative(x, y, c):
        out, pull = jax.vjp(lambda x: slope(x, y, c), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 3, 2), 1), floats((2, 3, 3), 2), bools((3, 2, 3), 3))


@accepts
def stretched__in_pmap__jvp_of_jvp_y__vmap_x0__vmap_y0_c0():
    def in_pmap(x, y, c):
        return jax.pmap(stretched, in_axes=(0, None, None))(x, y, c)

    def slope(x, y, c):
        return jax.jvp(lambda y: in_pmap(x, y, c), (y,), (1 - y / 2,))[1]

    def derivative(x, y, c):
        return jax.jvp(lambda y: slope(x, y, c), (y,), (floats(y.shape, 5),))[1]

    def inner_map(x, y, c):
        return jax.vmap(derivative, (0, None, None))(x, y, c)

    def mapped(x, y, c):
        return jax.vmap(inner_map, (None, 0, 0))(x, y, c)

    return mapped(floats((3, 2, 3), 1), floats((2,), 2), bools((2, 2, 1), 3))


@accepts
def one_stretched__in_pmap__vjp_xy__vmap_x2():
    def in_pmap(x, y, c):
        return jax.pmap(one_stretched, in_axes=(0, None, None))(x, y, c)

    def derivative(x, y, c):
        out, pull = jax.vjp(lambda x, y: in_pmap(x, y, c), x, y)
        return pull(floats(out.shape, 9))

    def mapped(x, y, c):
        return jax.vmap(derivative, (2, None, None))(x, y, c)

    return mapped(floats((2, 2, 2, 3), 1), floats((1, 3), 2), bools((3,), 3))


@accepts
def of_three__in_pmap__jvp_of_vjp_x__vmap_c1():
    def in_pmap(x, y, c):
        return jax.pmap(of_three, in_axes=(0, None, None))(x, y, c)

    def slope(x, y, c):
        out, pull = jax.vjp(lambda x: in_pmap(x, y, c), x)
        return pull(1 - out / 2)

    def derivative(x, y, c):
        return jax.jvp(lambda x: slope(x, y, c), (x,), (floats(x.shape, 5),))[1]

    def mapped(x, y, c):
        return jax.vmap(derivative, (None, None, 1))(x, y, c)

    return mapped(floats((2, 4), 1), floats((4,), 2), integers((4, 2), 3, 0, 3))


@accepts
def where__in_cond__vmap_x2__transpose_y():
    def in_cond(x, y, c):
        return jax.lax.cond(jnp.array(True), where, lambda x, y, c: jnp.zeros_like(where(x, y, c)), x, y, c)

    def mapped(x, y, c):
        return jax.vmap(in_cond, (2, None, None))(x, y, c)

    def pullback(x, y, c):
        cotangent = floats(mapped(x, y, c).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda y: mapped(x, y, c), (y,), tangents)[1], y)(cotangent)

    return pullback(floats((2, 3, 2), 1), floats((2, 3), 2), bools((2, 3), 3))


@accepts
def where__in_jit__vmap_y2__jvp_of_jvp_x():
    def in_jit(x, y, c):
        return jax.jit(where)(x, y, c)

    def mapped(x, y, c):
        return jax.vmap(in_jit, (None, 2, None))(x, y, c)

    def slope(x, y, c):
        return jax.jvp(lambda x: mapped(x, y, c), (x,), (1 - x / 2,))[1]

    def derivative(x, y, c):
        return jax.jvp(lambda x: slope(x, y, c), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1), floats((2, 3, 2), 2), bools((2, 3), 3))


@accepts
def where__in_cond__vjp_y__vmap_y2():
    def in_cond(x, y, c):
        return jax.lax.cond(jnp.array(True), where, lambda x, y, c: jnp.zeros_like(where(x, y, c)), x, y, c)

    def derivative(x, y, c):
        out, pull = jax.vjp(lambda y: in_cond(x, y, c), y)
        return pull(floats(out.shape, 9))

    def mapped(x, y, c):
        return jax.vmap(derivative, (None, 2, None))(x, y, c)

    return mapped(floats((2, 3), 1), floats((2, 3, 2), 2), bools((2, 3), 3))


@accepts
def where__in_scan__vjp_of_vjp_xy__vmap_y2():
    def in_scan(x, y, c):
        return jax.lax.scan(lambda carry, x: (carry, where(x, y, c)), None, x)[1]

    def slope(x, y, c):
        out, pull = jax.vjp(lambda x, y: in_scan(x, y, c), x, y)
        return pull(1 - out / 2)

    def derivative(x, y, c):
        out, pull = jax.vjp(lambda x, y: slope(x, y, c), x, y)
        return pull((floats(x.shape, 5), floats(y.shape, 6)))

    def mapped(x, y, c):
        return jax.vmap(derivative, (None, 2, None))(x, y, c)

    return mapped(floats((2, 2, 3), 1), floats((2, 3, 2), 2), bools((2, 3), 3))


@accepts
def where__in_pmap__vmap_y2__jvp_x():
    def in_pmap(x, y, c):
        return jax.pmap(where, in_axes=(0, None, None))(x, y, c)

    def mapped(x, y, c):
        return jax.vmap(in_pmap, (None, 2, None))(x, y, c)

    def derivative(x, y, c):
        return jax.jvp(lambda x: mapped(x, y, c), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 3), 1), floats((2, 3, 2), 2), bools((2, 3), 3))


@accepts
def where__in_jit__vmap_c2__vjp_of_jvp_y():
    def in_jit(x, y, c):
        return jax.jit(where)(x, y, c)

    def mapped(x, y, c):
        return jax.vmap(in_jit, (None, None, 2))(x, y, c)

    def slope(x, y, c):
        return jax.jvp(lambda y: mapped(x, y, c), (y,), (1 - y / 2,))[1]

    def derivative(x, y, c):
        out, pull = jax.vjp(lambda y: slope(x, y, c), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), floats((2, 3), 2), bools((2, 3, 2), 3))


@accepts
def where__in_scan__vmap_c0__vjp_x():
    def in_scan(x, y, c):
        return jax.lax.scan(lambda carry, x: (carry, where(x, y, c)), None, x)[1]

    def mapped(x, y, c):
        return jax.vmap(in_scan, (None, None, 0))(x, y, c)

    def derivative(x, y, c):
        out, pull = jax.vjp(lambda x: mapped(x, y, c), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 3), 1), floats((2, 3), 2), bools((2, 2, 3), 3))


@accepts
def where__in_scan__vmap_x1_y1__jvp_of_jvp_y():
    def in_scan(x, y, c):
        return jax.lax.scan(lambda carry, x: (carry, where(x, y, c)), None, x)[1]

    def mapped(x, y, c):
        return jax.vmap(in_scan, (1, 1, None))(x, y, c)

    def slope(x, y, c):
        return jax.jvp(lambda y: mapped(x, y, c), (y,), (1 - y / 2,))[1]

    def derivative(x, y, c):
        return jax.jvp(lambda y: slope(x, y, c), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((2, 2, 2, 3), 1), floats((2, 2, 3), 2), bools((2, 3), 3))


@accepts
def where__in_pmap__jvp_of_vjp_y__vmap_x2_y2():
    def in_pmap(x, y, c):
        return jax.pmap(where, in_axes=(0, None, None))(x, y, c)

    def slope(x, y, c):
        out, pull = jax.vjp(lambda y: in_pmap(x, y, c), y)
        return pull(1 - out / 2)

    def derivative(x, y, c):
        return jax.jvp(lambda y: slope(x, y, c), (y,), (floats(y.shape, 5),))[1]

    def mapped(x, y, c):
        return jax.vmap(derivative, (2, 2, None))(x, y, c)

    return mapped(floats((2, 2, 2, 3), 1), floats((2, 3, 2), 2), bools((2, 3), 3))


@accepts
def where__in_jit__vmap_x1_c1__vjp_y():
    def in_jit(x, y, c):
        return jax.jit(where)(x, y, c)

    def mapped(x, y, c):
        return jax.vmap(in_jit, (1, None, 1))(x, y, c)

    def derivative(x, y, c):
        out, pull = jax.vjp(lambda y: mapped(x, y, c), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 3), 1), floats((2, 3), 2), bools((2, 2, 3), 3))


@accepts
def where__in_cond__jvp_x__vmap_x2_c2():
    def in_cond(x, y, c):
        return jax.lax.cond(jnp.array(True), where, lambda x, y, c: jnp.zeros_like(where(x, y, c)), x, y, c)

    def derivative(x, y, c):
        return jax.jvp(lambda x: in_cond(x, y, c), (x,), (floats(x.shape, 5),))[1]

    def mapped(x, y, c):
        return jax.vmap(derivative, (2, None, 2))(x, y, c)

    return mapped(floats((2, 3, 2), 1), floats((2, 3), 2), bools((2, 3, 2), 3))


@accepts
def where__in_scan__vmap_x3_c0__jvp_of_jvp_xy():
    def in_scan(x, y, c):
        return jax.lax.scan(lambda carry, x: (carry, where(x, y, c)), None, x)[1]

    def mapped(x, y, c):
        return jax.vmap(in_scan, (3, None, 0))(x, y, c)

    def slope(x, y, c):
        return jax.jvp(lambda x, y: mapped(x, y, c), (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y, c):
        return jax.jvp(lambda x, y: slope(x, y, c), (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((2, 2, 3, 2), 1), floats((2, 3), 2), bools((2, 2, 3), 3))


@accepts
def where__in_pmap__vjp_of_vjp_xy__vmap_x2_c2():
    def in_pmap(x, y, c):
        return jax.pmap(where, in_axes=(0, None, None))(x, y, c)

    def slope(x, y, c):
        out, pull = jax.vjp(lambda x, y: in_pmap(x, y, c), x, y)
        return pull(1 - out / 2)

    def derivative(x, y, c):
        out, pull = jax.vjp(lambda x, y: slope(x, y, c), x, y)
        return pull((floats(x.shape, 5), floats(y.shape, 6)))

    def mapped(x, y, c):
        return jax.vmap(derivative, (2, None, 2))(x, y, c)

    return mapped(floats((2, 2, 2, 3), 1), floats((2, 3), 2), bools((2, 3, 2), 3))


@accepts
def where__in_jit__transpose_x__vmap_y1_c1():
    def in_jit(x, y, c):
        return jax.jit(where)(x, y, c)

    def pullback(x, y, c):
        cotangent = floats(in_jit(x, y, c).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda x: in_jit(x, y, c), (x,), tangents)[1], x)(cotangent)

    def mapped(x, y, c):
        return jax.vmap(pullback, (None, 1, 1))(x, y, c)

    return mapped(floats((2, 3), 1), floats((2, 2, 3), 2), bools((2, 2, 3), 3))


@accepts
def where__in_pmap__jvp_y__vmap_y2_c2():
    def in_pmap(x, y, c):
        return jax.pmap(where, in_axes=(0, None, None))(x, y, c)

    def derivative(x, y, c):
        return jax.jvp(lambda y: in_pmap(x, y, c), (y,), (floats(y.shape, 5),))[1]

    def mapped(x, y, c):
        return jax.vmap(derivative, (None, 2, 2))(x, y, c)

    return mapped(floats((2, 2, 3), 1), floats((2, 3, 2), 2), bools((2, 3, 2), 3))


@accepts
def where__in_cond__vmap_x0_y0_c0__jvp_of_vjp_x():
    def in_cond(x, y, c):
        return jax.lax.cond(jnp.array(True), where, lambda x, y, c: jnp.zeros_like(where(x, y, c)), x, y, c)

    def mapped(x, y, c):
        return jax.vmap(in_cond, (0, 0, 0))(x, y, c)

    def slope(x, y, c):
        out, pull = jax.vjp(lambda x: mapped(x, y, c), x)
        return pull(1 - out / 2)

    def derivative(x, y, c):
        return jax.jvp(lambda x: slope(x, y, c), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 3), 1), floats((2, 2, 3), 2), bools((2, 2, 3), 3))


@accepts
def where__in_scan__vjp_xy__vmap_x2_y2_c2():
    def in_scan(x, y, c):
        return jax.lax.scan(lambda carry, x: (carry, where(x, y, c)), None, x)[1]

    def derivative(x, y, c):
        out, pull = jax.vjp(lambda x, y: in_scan(x, y, c), x, y)
        return pull(floats(out.shape, 9))

    def mapped(x, y, c):
        return jax.vmap(derivative, (2, 2, 2))(x, y, c)

    return mapped(floats((2, 2, 2, 3), 1), floats((2, 3, 2), 2), bools((2, 3, 2), 3))


@accepts
def where__in_pmap__vmap_x1_y1_c1__transpose_x():
    def in_pmap(x, y, c):
        return jax.pmap(where, in_axes=(0, None, None))(x, y, c)

    def mapped(x, y, c):
        return jax.vmap(in_pmap, (1, 1, 1))(x, y, c)

    def pullback(x, y, c):
        cotangent = floats(mapped(x, y, c).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda x: mapped(x, y, c), (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 2, 2, 3), 1), floats((2, 2, 3), 2), bools((2, 2, 3), 3))


@accepts
def where__in_jit__jvp_of_vjp_x__vmap_y0_c0__vmap_x0():
    def in_jit(x, y, c):
        return jax.jit(where)(x, y, c)

    def slope(x, y, c):
        out, pull = jax.vjp(lambda x: in_jit(x, y, c), x)
        return pull(1 - out / 2)

    def derivative(x, y, c):
        return jax.jvp(lambda x: slope(x, y, c), (x,), (floats(x.shape, 5),))[1]

    def inner_map(x, y, c):
        return jax.vmap(derivative, (None, 0, 0))(x, y, c)

    def mapped(x, y, c):
        return jax.vmap(inner_map, (0, None, None))(x, y, c)

    return mapped(floats((2, 2, 3), 1), floats((3, 2, 3), 2), bools((3, 2, 3), 3))


@accepts
def where__in_cond__vmap_x2__vmap_y2_c0__vjp_of_jvp_x():
    def in_cond(x, y, c):
        return jax.lax.cond(jnp.array(True), where, lambda x, y, c: jnp.zeros_like(where(x, y, c)), x, y, c)

    def inner_map(x, y, c):
        return jax.vmap(in_cond, (2, None, None))(x, y, c)

    def mapped(x, y, c):
        return jax.vmap(inner_map, (None, 2, 0))(x, y, c)

    def slope(x, y, c):
        return jax.jvp(lambda x: mapped(x, y, c), (x,), (1 - x / 2,))[1]

    def derivative(x, y, c):
        out, pull = jax.vjp(lambda x: slope(x, y, c), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 3), 1), floats((2, 3, 2), 2), bools((2, 2, 3), 3))


@accepts
def of_three__vmap_x1__jvp_of_jvp_xy():
    def mapped(x, y, c):
        return jax.vmap(of_three, (1, None, None))(x, y, c)

    def slope(x, y, c):
        return jax.jvp(lambda x, y: mapped(x, y, c), (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y, c):
        return jax.jvp(lambda x, y: slope(x, y, c), (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((4, 2), 1), floats((4,), 2), integers((4,), 3, 0, 3))


@accepts
def of_three__jvp_of_vjp_x__vmap_x0():
    def slope(x, y, c):
        out, pull = jax.vjp(lambda x: of_three(x, y, c), x)
        return pull(1 - out / 2)

    def derivative(x, y, c):
        return jax.jvp(lambda x: slope(x, y, c), (x,), (floats(x.shape, 5),))[1]

    def mapped(x, y, c):
        return jax.vmap(derivative, (0, None, None))(x, y, c)

    return mapped(floats((2, 4), 1), floats((4,), 2), integers((4,), 3, 0, 3))


@accepts
def of_three__vmap_x1__vjp_of_jvp_y():
    def mapped(x, y, c):
        return jax.vmap(of_three, (1, None, None))(x, y, c)

    def slope(x, y, c):
        return jax.jvp(lambda y: mapped(x, y, c), (y,), (1 - y / 2,))[1]

    def derivative(x, y, c):
        out, pull = jax.vjp(lambda y: slope(x, y, c), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((4, 2), 1), floats((4,), 2), integers((4,), 3, 0, 3))


@accepts
def of_three__transpose_xy__vmap_y1():
    def pullback(x, y, c):
        cotangent = floats(of_three(x, y, c).shape, 9)
        return jax.linear_transpose(lambda x, y: of_three(x, y, c), x, y)(cotangent)

    def mapped(x, y, c):
        return jax.vmap(pullback, (None, 1, None))(x, y, c)

    return mapped(floats((4,), 1), floats((4, 2), 2), integers((4,), 3, 0, 3))


@accepts
def of_three__vmap_y0__jvp_of_vjp_x():
    def mapped(x, y, c):
        return jax.vmap(of_three, (None, 0, None))(x, y, c)

    def slope(x, y, c):
        out, pull = jax.vjp(lambda x: mapped(x, y, c), x)
        return pull(1 - out / 2)

    def derivative(x, y, c):
        return jax.jvp(lambda x: slope(x, y, c), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((4,), 1), floats((2, 4), 2), integers((4,), 3, 0, 3))


@accepts
def of_three__vjp_of_jvp_y__vmap_y1():
    def slope(x, y, c):
        return jax.jvp(lambda y: of_three(x, y, c), (y,), (1 - y / 2,))[1]

    def derivative(x, y, c):
        out, pull = jax.vjp(lambda y: slope(x, y, c), y)
        return pull(floats(out.shape, 9))

    def mapped(x, y, c):
        return jax.vmap(derivative, (None, 1, None))(x, y, c)

    return mapped(floats((4,), 1), floats((4, 2), 2), integers((4,), 3, 0, 3))


@accepts
def of_three__vmap_c1__transpose_xy():
    def mapped(x, y, c):
        return jax.vmap(of_three, (None, None, 1))(x, y, c)

    def pullback(x, y, c):
        cotangent = floats(mapped(x, y, c).shape, 9)
        return jax.linear_transpose(lambda x, y: mapped(x, y, c), x, y)(cotangent)

    return pullback(floats((4,), 1), floats((4,), 2), integers((4, 2), 3, 0, 3))


@accepts
def of_three__jvp_of_jvp_x__vmap_c0():
    def slope(x, y, c):
        return jax.jvp(lambda x: of_three(x, y, c), (x,), (1 - x / 2,))[1]

    def derivative(x, y, c):
        return jax.jvp(lambda x: slope(x, y, c), (x,), (floats(x.shape, 5),))[1]

    def mapped(x, y, c):
        return jax.vmap(derivative, (None, None, 0))(x, y, c)

    return mapped(floats((4,), 1), floats((4,), 2), integers((2, 4), 3, 0, 3))


@accepts
def of_three__vmap_c0__vjp_of_vjp_y():
    def mapped(x, y, c):
        return jax.vmap(of_three, (None, None, 0))(x, y, c)

    def slope(x, y, c):
        out, pull = jax.vjp(lambda y: mapped(x, y, c), y)
        return pull(1 - out / 2)

    def derivative(x, y, c):
        out, pull = jax.vjp(lambda y: slope(x, y, c), y)
        return pull((floats(y.shape, 5),))

    return derivative(floats((4,), 1), floats((4,), 2), integers((2, 4), 3, 0, 3))


@accepts
def of_three__vmap_x0_y0__jvp_x():
    def mapped(x, y, c):
        return jax.vmap(of_three, (0, 0, None))(x, y, c)

    def derivative(x, y, c):
        return jax.jvp(lambda x: mapped(x, y, c), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 4), 1), floats((2, 4), 2), integers((4,), 3, 0, 3))


@accepts
def of_three__transpose_y__vmap_x1_y1():
    def pullback(x, y, c):
        cotangent = floats(of_three(x, y, c).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda y: of_three(x, y, c), (y,), tangents)[1], y)(cotangent)

    def mapped(x, y, c):
        return jax.vmap(pullback, (1, 1, None))(x, y, c)

    return mapped(floats((4, 2), 1), floats((4, 2), 2), integers((4,), 3, 0, 3))


@accepts
def of_three__vmap_x1_y0__vjp_of_vjp_xy():
    def mapped(x, y, c):
        return jax.vmap(of_three, (1, 0, None))(x, y, c)

    def slope(x, y, c):
        out, pull = jax.vjp(lambda x, y: mapped(x, y, c), x, y)
        return pull(1 - out / 2)

    def derivative(x, y, c):
        out, pull = jax.vjp(lambda x, y: slope(x, y, c), x, y)
        return pull((floats(x.shape, 5), floats(y.shape, 6)))

    return derivative(floats((4, 2), 1), floats((2, 4), 2), integers((4,), 3, 0, 3))


@accepts
def of_three__transpose_x__vmap_x0_c0():
    def pullback(x, y, c):
        cotangent = floats(of_three(x, y, c).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda x: of_three(x, y, c), (x,), tangents)[1], x)(cotangent)

    def mapped(x, y, c):
        return jax.vmap(pullback, (0, None, 0))(x, y, c)

    return mapped(floats((2, 4), 1), floats((4,), 2), integers((2, 4), 3, 0, 3))


@accepts
def of_three__vmap_x1_c1__jvp_of_vjp_y():
    def mapped(x, y, c):
        return jax.vmap(of_three, (1, None, 1))(x, y, c)

    def slope(x, y, c):
        out, pull = jax.vjp(lambda y: mapped(x, y, c), y)
        return pull(1 - out / 2)

    def derivative(x, y, c):
        return jax.jvp(lambda y: slope(x, y, c), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((4, 2), 1), floats((4,), 2), integers((4, 2), 3, 0, 3))


@accepts
def of_three__vjp_of_jvp_xy__vmap_x1_c0():
    def slope(x, y, c):
        return jax.jvp(lambda x, y: of_three(x, y, c), (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y, c):
        out, pull = jax.vjp(lambda x, y: slope(x, y, c), x, y)
        return pull(floats(out.shape, 9))

    def mapped(x, y, c):
        return jax.vmap(derivative, (1, None, 0))(x, y, c)

    return mapped(floats((4, 2), 1), floats((4,), 2), integers((2, 4), 3, 0, 3))


@accepts
def of_three__vmap_y0_c0__vjp_x():
    def mapped(x, y, c):
        return jax.vmap(of_three, (None, 0, 0))(x, y, c)

    def derivative(x, y, c):
        out, pull = jax.vjp(lambda x: mapped(x, y, c), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((4,), 1), floats((2, 4), 2), integers((2, 4), 3, 0, 3))


@accepts
def of_three__jvp_of_vjp_y__vmap_y1_c1():
    def slope(x, y, c):
        out, pull = jax.vjp(lambda y: of_three(x, y, c), y)
        return pull(1 - out / 2)

    def derivative(x, y, c):
        return jax.jvp(lambda y: slope(x, y, c), (y,), (floats(y.shape, 5),))[1]

    def mapped(x, y, c):
        return jax.vmap(derivative, (None, 1, 1))(x, y, c)

    return mapped(floats((4,), 1), floats((4, 2), 2), integers((4, 2), 3, 0, 3))


@accepts
def of_three__vmap_y1_c0__vjp_of_vjp_xy():
    def mapped(x, y, c):
        return jax.vmap(of_three, (None, 1, 0))(x, y, c)

    def slope(x, y, c):
        out, pull = jax.vjp(lambda x, y: mapped(x, y, c), x, y)
        return pull(1 - out / 2)

    def derivative(x, y, c):
        out, pull = jax.vjp(lambda x, y: slope(x, y, c), x, y)
        return pull((floats(x.shape, 5), floats(y.shape, 6)))

    return derivative(floats((4,), 1), floats((4, 2), 2), integers((2, 4), 3, 0, 3))


@accepts
def of_three__jvp_of_jvp_x__vmap_x0_y0_c0():
    def slope(x, y, c):
        return jax.jvp(lambda x: of_three(x, y, c), (x,), (1 - x / 2,))[1]

    def derivative(x, y, c):
        return jax.jvp(lambda x: slope(x, y, c), (x,), (floats(x.shape, 5),))[1]

    def mapped(x, y, c):
        return jax.vmap(derivative, (0, 0, 0))(x, y, c)

    return mapped(floats((2, 4), 1), floats((2, 4), 2), integers((2, 4), 3, 0, 3))


@accepts
def of_three__vmap_x1_y1_c1__vjp_of_jvp_y():
    def mapped(x, y, c):
        return jax.vmap(of_three, (1, 1, 1))(x, y, c)

    def slope(x, y, c):
        return jax.jvp(lambda y: mapped(x, y, c), (y,), (1 - y / 2,))[1]

    def derivative(x, y, c):
        out, pull = jax.vjp(lambda y: slope(x, y, c), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((4, 2), 1), floats((4, 2), 2), integers((4, 2), 3, 0, 3))


@accepts
def of_three__vjp_of_vjp_xy__vmap_x1_y0_c1():
    def slope(x, y, c):
        out, pull = jax.vjp(lambda x, y: of_three(x, y, c), x, y)
        return pull(1 - out / 2)

    def derivative(x, y, c):
        out, pull = jax.vjp(lambda x, y: slope(x, y, c), x, y)
        return pull((floats(x.shape, 5), floats(y.shape, 6)))

    def mapped(x, y, c):
        return jax.vmap(derivative, (1, 0, 1))(x, y, c)

    return mapped(floats((4, 2), 1), floats((2, 4), 2), integers((4, 2), 3, 0, 3))


@accepts
def of_three__vmap_y0_c0__vmap_x0__jvp_x():
    def inner_map(x, y, c):
        return jax.vmap(of_three, (None, 0, 0))(x, y, c)

    def mapped(x, y, c):
        return jax.vmap(inner_map, (0, None, None))(x, y, c)

    def derivative(x, y, c):
        return jax.jvp(lambda x: mapped(x, y, c), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 4), 1), floats((3, 4), 2), integers((3, 4), 3, 0, 3))


@accepts
def of_three__vjp_y__vmap_y1_c1__vmap_x1():
    def derivative(x, y, c):
        out, pull = jax.vjp(lambda y: of_three(x, y, c), y)
        return pull(floats(out.shape, 9))

    def inner_map(x, y, c):
        return jax.vmap(derivative, (None, 1, 1))(x, y, c)

    def mapped(x, y, c):
        return jax.vmap(inner_map, (1, None, None))(x, y, c)

    return mapped(floats((4, 2), 1), floats((4, 3), 2), integers((4, 3), 3, 0, 3))


@accepts
def of_three__vmap_y1_c0__vmap_x1__jvp_of_jvp_xy():
    def inner_map(x, y, c):
        return jax.vmap(of_three, (None, 1, 0))(x, y, c)

    def mapped(x, y, c):
        return jax.vmap(inner_map, (1, None, None))(x, y, c)

    def slope(x, y, c):
        return jax.jvp(lambda x, y: mapped(x, y, c), (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y, c):
        return jax.jvp(lambda x, y: slope(x, y, c), (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((4, 2), 1), floats((4, 3), 2), integers((3, 4), 3, 0, 3))


@accepts
def of_three__jvp_x__vmap_x0__vmap_y0_c0():
    def derivative(x, y, c):
        return jax.jvp(lambda x: of_three(x, y, c), (x,), (floats(x.shape, 5),))[1]

    def inner_map(x, y, c):
        return jax.vmap(derivative, (0, None, None))(x, y, c)

    def mapped(x, y, c):
        return jax.vmap(inner_map, (None, 0, 0))(x, y, c)

    return mapped(floats((3, 4), 1), floats((2, 4), 2), integers((2, 4), 3, 0, 3))


@accepts
def of_three__vmap_x1__vmap_y1_c1__vjp_y():
    def inner_map(x, y, c):
        return jax.vmap(of_three, (1, None, None))(x, y, c)

    def mapped(x, y, c):
        return jax.vmap(inner_map, (None, 1, 1))(x, y, c)

    def derivative(x, y, c):
        out, pull = jax.vjp(lambda y: mapped(x, y, c), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((4, 3), 1), floats((4, 2), 2), integers((4, 2), 3, 0, 3))


@accepts
def of_three__vjp_of_vjp_xy__vmap_x1__vmap_y1_c0():
    def slope(x, y, c):
        out, pull = jax.vjp(lambda x, y: of_three(x, y, c), x, y)
        return pull(1 - out / 2)

    def derivative(x, y, c):
        out, pull = jax.vjp(lambda x, y: slope(x, y, c), x, y)
        return pull((floats(x.shape, 5), floats(y.shape, 6)))

    def inner_map(x, y, c):
        return jax.vmap(derivative, (1, None, None))(x, y, c)

    def mapped(x, y, c):
        return jax.vmap(inner_map, (None, 1, 0))(x, y, c)

    return mapped(floats((4, 3), 1), floats((4, 2), 2), integers((2, 4), 3, 0, 3))


@accepts
def where__grad_xy():
    def total(x, y, c):
        return jnp.sum(where(x, y, c)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y, c):
        return jax.grad(total, (0, 1))(x, y, c)

    return gradient(floats((2, 3), 1), floats((2, 3), 2), bools((2, 3), 3))


@accepts
def stretched__jvp_x():
    def derivative(x, y, c):
        return jax.jvp(lambda x: stretched(x, y, c), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3,), 1), floats((), 2), bools((2, 1), 3))


@accepts
def stretched__jvp_y():
    def derivative(x, y, c):
        return jax.jvp(lambda y: stretched(x, y, c), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((3,), 1), floats((), 2), bools((2, 1), 3))


@accepts
def stretched__vjp_x():
    def derivative(x, y, c):
        out, pull = jax.vjp(lambda x: stretched(x, y, c), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3,), 1), floats((), 2), bools((2, 1), 3))


@accepts
def stretched__vjp_y():
    def derivative(x, y, c):
        out, pull = jax.vjp(lambda y: stretched(x, y, c), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((3,), 1), floats((), 2), bools((2, 1), 3))


@accepts
def stretched__grad_xy():
    def total(x, y, c):
        return jnp.sum(stretched(x, y, c)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y, c):
        return jax.grad(total, (0, 1))(x, y, c)

    return gradient(floats((3,), 1), floats((), 2), bools((2, 1), 3))


@accepts
def one_stretched__jvp_x():
    def derivative(x, y, c):
        return jax.jvp(lambda x: one_stretched(x, y, c), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1), floats((1, 3), 2), bools((3,), 3))


@accepts
def one_stretched__jvp_y():
    def derivative(x, y, c):
        return jax.jvp(lambda y: one_stretched(x, y, c), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((2, 3), 1), floats((1, 3), 2), bools((3,), 3))


@accepts
def one_stretched__vjp_x():
    def derivative(x, y, c):
        out, pull = jax.vjp(lambda x: one_stretched(x, y, c), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), floats((1, 3), 2), bools((3,), 3))


@accepts
def one_stretched__vjp_y():
    def derivative(x, y, c):
        out, pull = jax.vjp(lambda y: one_stretched(x, y, c), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), floats((1, 3), 2), bools((3,), 3))


@accepts
def one_stretched__grad_xy():
    def total(x, y, c):
        return jnp.sum(one_stretched(x, y, c)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y, c):
        return jax.grad(total, (0, 1))(x, y, c)

    return gradient(floats((2, 3), 1), floats((1, 3), 2), bools((3,), 3))


@accepts
def of_three__jvp_x():
    def derivative(x, y, c):
        return jax.jvp(lambda x: of_three(x, y, c), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((4,), 1), floats((4,), 2), integers((4,), 3, 0, 3))


@accepts
def of_three__jvp_y():
    def derivative(x, y, c):
        return jax.jvp(lambda y: of_three(x, y, c), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((4,), 1), floats((4,), 2), integers((4,), 3, 0, 3))


@accepts
def of_three__vjp_x():
    def derivative(x, y, c):
        out, pull = jax.vjp(lambda x: of_three(x, y, c), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((4,), 1), floats((4,), 2), integers((4,), 3, 0, 3))


@accepts
def of_three__vjp_y():
    def derivative(x, y, c):
        out, pull = jax.vjp(lambda y: of_three(x, y, c), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((4,), 1), floats((4,), 2), integers((4,), 3, 0, 3))


@accepts
def of_three__grad_xy():
    def total(x, y, c):
        return jnp.sum(of_three(x, y, c)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y, c):
        return jax.grad(total, (0, 1))(x, y, c)

    return gradient(floats((4,), 1), floats((4,), 2), integers((4,), 3, 0, 3))


@accepts
def where__in_jit():
    def in_jit(x, y, c):
        return jax.jit(where)(x, y, c)

    return in_jit(floats((2, 3), 1), floats((2, 3), 2), bools((2, 3), 3))


@accepts
def where__grad_xy__in_jit():
    def total(x, y, c):
        return jnp.sum(where(x, y, c)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y, c):
        return jax.grad(total, (0, 1))(x, y, c)

    def in_jit(x, y, c):
        return jax.jit(gradient)(x, y, c)

    return in_jit(floats((2, 3), 1), floats((2, 3), 2), bools((2, 3), 3))


@accepts
def stretched__in_jit():
    def in_jit(x, y, c):
        return jax.jit(stretched)(x, y, c)

    return in_jit(floats((3,), 1), floats((), 2), bools((2, 1), 3))


@accepts
def stretched__grad_xy__in_jit():
    def total(x, y, c):
        return jnp.sum(stretched(x, y, c)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y, c):
        return jax.grad(total, (0, 1))(x, y, c)

    def in_jit(x, y, c):
        return jax.jit(gradient)(x, y, c)

    return in_jit(floats((3,), 1), floats((), 2), bools((2, 1), 3))


@accepts
def one_stretched__in_jit():
    def in_jit(x, y, c):
        return jax.jit(one_stretched)(x, y, c)

    return in_jit(floats((2, 3), 1), floats((1, 3), 2), bools((3,), 3))


@accepts
def one_stretched__grad_xy__in_jit():
    def total(x, y, c):
        return jnp.sum(one_stretched(x, y, c)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y, c):
        return jax.grad(total, (0, 1))(x, y, c)

    def in_jit(x, y, c):
        return jax.jit(gradient)(x, y, c)

    return in_jit(floats((2, 3), 1), floats((1, 3), 2), bools((3,), 3))


@accepts
def of_three__in_jit():
    def in_jit(x, y, c):
        return jax.jit(of_three)(x, y, c)

    return in_jit(floats((4,), 1), floats((4,), 2), integers((4,), 3, 0, 3))


@accepts
def of_three__grad_xy__in_jit():
    def total(x, y, c):
        return jnp.sum(of_three(x, y, c)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y, c):
        return jax.grad(total, (0, 1))(x, y, c)

    def in_jit(x, y, c):
        return jax.jit(gradient)(x, y, c)

    return in_jit(floats((4,), 1), floats((4,), 2), integers((4,), 3, 0, 3))
