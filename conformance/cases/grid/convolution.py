"""The grid of convolution. `tools/grid` wrote it from conformance/grid/table."""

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


def same(x, y):
    return jnp.convolve(x, y, mode="same")


def strided_and_padded(x, y):
    return jax.lax.conv_general_dilated(x, y, (2,), ((1, 0),))


def dilated(x, y):
    return jax.lax.conv_general_dilated(x, y, (1,), ((1, 1),), (2,), (2,))


def stride_leaves_a_rest(x, y):
    return jax.lax.conv_general_dilated(x, y, (2, 3), "VALID")


def grouped(x, y):
    return jax.lax.conv_general_dilated(x, y, (1,), "VALID", feature_group_count=2)


@accepts
def same__plain():
    return same(floats((5,), 1), floats((2,), 2))


@accepts
def same__vmap_x0_y0():
    def mapped(x, y):
        return jax.vmap(same, (0, 0))(x, y)

    return mapped(floats((2, 5), 1), floats((2, 2), 2))


@accepts
def same__vmap_x1_y1():
    def mapped(x, y):
        return jax.vmap(same, (1, 1))(x, y)

    return mapped(floats((5, 2), 1), floats((2, 2), 2))


@accepts
def same__vmap_x1_y0():
    def mapped(x, y):
        return jax.vmap(same, (1, 0))(x, y)

    return mapped(floats((5, 2), 1), floats((2, 2), 2))


@accepts
def same__vmap_of_one_x0_y0():
    def mapped(x, y):
        return jax.vmap(same, (0, 0))(x, y)

    return mapped(floats((1, 5), 1), floats((1, 2), 2))


@accepts
def same__jvp_xy():
    def derivative(x, y):
        return jax.jvp(same, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((5,), 1), floats((2,), 2))


@accepts
def same__vjp_xy():
    def derivative(x, y):
        out, pull = jax.vjp(same, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((5,), 1), floats((2,), 2))


@accepts
def strided_and_padded__plain():
    return strided_and_padded(floats((1, 2, 5), 1), floats((2, 2, 3), 2))


@accepts
def strided_and_padded__vmap_x0_y0():
    def mapped(x, y):
        return jax.vmap(strided_and_padded, (0, 0))(x, y)

    return mapped(floats((2, 1, 2, 5), 1), floats((2, 2, 2, 3), 2))


@accepts
def strided_and_padded__vmap_x1_y1():
    def mapped(x, y):
        return jax.vmap(strided_and_padded, (1, 1))(x, y)

    return mapped(floats((1, 2, 2, 5), 1), floats((2, 2, 2, 3), 2))


@accepts
def strided_and_padded__vmap_x2_y2():
    def mapped(x, y):
        return jax.vmap(strided_and_padded, (2, 2))(x, y)

    return mapped(floats((1, 2, 2, 5), 1), floats((2, 2, 2, 3), 2))


@accepts
def strided_and_padded__vmap_x3_y3():
    def mapped(x, y):
        return jax.vmap(strided_and_padded, (3, 3))(x, y)

    return mapped(floats((1, 2, 5, 2), 1), floats((2, 2, 3, 2), 2))


@accepts
def strided_and_padded__vmap_x3_y0():
    def mapped(x, y):
        return jax.vmap(strided_and_padded, (3, 0))(x, y)

    return mapped(floats((1, 2, 5, 2), 1), floats((2, 2, 2, 3), 2))


@accepts
def strided_and_padded__vmap_of_one_x0_y0():
    def mapped(x, y):
        return jax.vmap(strided_and_padded, (0, 0))(x, y)

    return mapped(floats((1, 1, 2, 5), 1), floats((1, 2, 2, 3), 2))


@accepts
def strided_and_padded__jvp_xy():
    def derivative(x, y):
        return jax.jvp(strided_and_padded, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((1, 2, 5), 1), floats((2, 2, 3), 2))


@accepts
def strided_and_padded__vjp_xy():
    def derivative(x, y):
        out, pull = jax.vjp(strided_and_padded, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((1, 2, 5), 1), floats((2, 2, 3), 2))


@accepts
def dilated__plain():
    return dilated(floats((2, 1, 3), 1), floats((1, 1, 2), 2))


@accepts
def dilated__vmap_x0_y0():
    def mapped(x, y):
        return jax.vmap(dilated, (0, 0))(x, y)

    return mapped(floats((2, 2, 1, 3), 1), floats((2, 1, 1, 2), 2))


@accepts
def dilated__vmap_x1_y1():
    def mapped(x, y):
        return jax.vmap(dilated, (1, 1))(x, y)

    return mapped(floats((2, 2, 1, 3), 1), floats((1, 2, 1, 2), 2))


@accepts
def dilated__vmap_x2_y2():
    def mapped(x, y):
        return jax.vmap(dilated, (2, 2))(x, y)

    return mapped(floats((2, 1, 2, 3), 1), floats((1, 1, 2, 2), 2))


@accepts
def dilated__vmap_x3_y3():
    def mapped(x, y):
        return jax.vmap(dilated, (3, 3))(x, y)

    return mapped(floats((2, 1, 3, 2), 1), floats((1, 1, 2, 2), 2))


@accepts
def dilated__vmap_x3_y0():
    def mapped(x, y):
        return jax.vmap(dilated, (3, 0))(x, y)

    return mapped(floats((2, 1, 3, 2), 1), floats((2, 1, 1, 2), 2))


@accepts
def dilated__vmap_of_one_x0_y0():
    def mapped(x, y):
        return jax.vmap(dilated, (0, 0))(x, y)

    return mapped(floats((1, 2, 1, 3), 1), floats((1, 1, 1, 2), 2))


@accepts
def dilated__jvp_xy():
    def derivative(x, y):
        return jax.jvp(dilated, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((2, 1, 3), 1), floats((1, 1, 2), 2))


@accepts
def dilated__vjp_xy():
    def derivative(x, y):
        out, pull = jax.vjp(dilated, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 1, 3), 1), floats((1, 1, 2), 2))


@accepts
def stride_leaves_a_rest__plain():
    return stride_leaves_a_rest(floats((1, 1, 3, 4), 1), floats((2, 1, 2, 2), 2))


@accepts
def stride_leaves_a_rest__vmap_x0_y0():
    def mapped(x, y):
        return jax.vmap(stride_leaves_a_rest, (0, 0))(x, y)

    return mapped(floats((2, 1, 1, 3, 4), 1), floats((2, 2, 1, 2, 2), 2))


@accepts
def stride_leaves_a_rest__vmap_x1_y1():
    def mapped(x, y):
        return jax.vmap(stride_leaves_a_rest, (1, 1))(x, y)

    return mapped(floats((1, 2, 1, 3, 4), 1), floats((2, 2, 1, 2, 2), 2))


@accepts
def stride_leaves_a_rest__vmap_x2_y2():
    def mapped(x, y):
        return jax.vmap(stride_leaves_a_rest, (2, 2))(x, y)

    return mapped(floats((1, 1, 2, 3, 4), 1), floats((2, 1, 2, 2, 2), 2))


@accepts
def stride_leaves_a_rest__vmap_x3_y3():
    def mapped(x, y):
        return jax.vmap(stride_leaves_a_rest, (3, 3))(x, y)

    return mapped(floats((1, 1, 3, 2, 4), 1), floats((2, 1, 2, 2, 2), 2))


@accepts
def stride_leaves_a_rest__vmap_x4_y0():
    def mapped(x, y):
        return jax.vmap(stride_leaves_a_rest, (4, 0))(x, y)

    return mapped(floats((1, 1, 3, 4, 2), 1), floats((2, 2, 1, 2, 2), 2))


@accepts
def stride_leaves_a_rest__vmap_of_one_x0_y0():
    def mapped(x, y):
        return jax.vmap(stride_leaves_a_rest, (0, 0))(x, y)

    return mapped(floats((1, 1, 1, 3, 4), 1), floats((1, 2, 1, 2, 2), 2))


@accepts
def stride_leaves_a_rest__jvp_xy():
    def derivative(x, y):
        return jax.jvp(stride_leaves_a_rest, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((1, 1, 3, 4), 1), floats((2, 1, 2, 2), 2))


@accepts
def stride_leaves_a_rest__vjp_xy():
    def derivative(x, y):
        out, pull = jax.vjp(stride_leaves_a_rest, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((1, 1, 3, 4), 1), floats((2, 1, 2, 2), 2))


@accepts
def grouped__plain():
    return grouped(floats((1, 2, 3), 1), floats((4, 1, 2), 2))


@accepts
def grouped__vmap_x0_y0():
    def mapped(x, y):
        return jax.vmap(grouped, (0, 0))(x, y)

    return mapped(floats((2, 1, 2, 3), 1), floats((2, 4, 1, 2), 2))


@accepts
def grouped__vmap_x1_y1():
    def mapped(x, y):
        return jax.vmap(grouped, (1, 1))(x, y)

    return mapped(floats((1, 2, 2, 3), 1), floats((4, 2, 1, 2), 2))


@accepts
def grouped__vmap_x2_y2():
    def mapped(x, y):
        return jax.vmap(grouped, (2, 2))(x, y)

    return mapped(floats((1, 2, 2, 3), 1), floats((4, 1, 2, 2), 2))


@accepts
def grouped__vmap_x3_y3():
    def mapped(x, y):
        return jax.vmap(grouped, (3, 3))(x, y)

    return mapped(floats((1, 2, 3, 2), 1), floats((4, 1, 2, 2), 2))


@accepts
def grouped__vmap_x3_y0():
    def mapped(x, y):
        return jax.vmap(grouped, (3, 0))(x, y)

    return mapped(floats((1, 2, 3, 2), 1), floats((2, 4, 1, 2), 2))


@accepts
def grouped__vmap_of_one_x0_y0():
    def mapped(x, y):
        return jax.vmap(grouped, (0, 0))(x, y)

    return mapped(floats((1, 1, 2, 3), 1), floats((1, 4, 1, 2), 2))


@accepts
def grouped__jvp_xy():
    def derivative(x, y):
        return jax.jvp(grouped, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((1, 2, 3), 1), floats((4, 1, 2), 2))


@accepts
def grouped__vjp_xy():
    def derivative(x, y):
        out, pull = jax.vjp(grouped, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((1, 2, 3), 1), floats((4, 1, 2), 2))


@accepts
def same__vmap_x1():
    def mapped(x, y):
        return jax.vmap(same, (1, None))(x, y)

    return mapped(floats((5, 2), 1), floats((2,), 2))


@accepts
def strided_and_padded__vmap_x3():
    def mapped(x, y):
        return jax.vmap(strided_and_padded, (3, None))(x, y)

    return mapped(floats((1, 2, 5, 2), 1), floats((2, 2, 3), 2))


@accepts
def dilated__vmap_x0():
    def mapped(x, y):
        return jax.vmap(dilated, (0, None))(x, y)

    return mapped(floats((2, 2, 1, 3), 1), floats((1, 1, 2), 2))


@accepts
def stride_leaves_a_rest__vmap_x2():
    def mapped(x, y):
        return jax.vmap(stride_leaves_a_rest, (2, None))(x, y)

    return mapped(floats((1, 1, 2, 3, 4), 1), floats((2, 1, 2, 2), 2))


@accepts
def grouped__vmap_x1():
    def mapped(x, y):
        return jax.vmap(grouped, (1, None))(x, y)

    return mapped(floats((1, 2, 2, 3), 1), floats((4, 1, 2), 2))


@accepts
def same__vmap_y0():
    def mapped(x, y):
        return jax.vmap(same, (None, 0))(x, y)

    return mapped(floats((5,), 1), floats((2, 2), 2))


@accepts
def strided_and_padded__vmap_y3():
    def mapped(x, y):
        return jax.vmap(strided_and_padded, (None, 3))(x, y)

    return mapped(floats((1, 2, 5), 1), floats((2, 2, 3, 2), 2))


@accepts
def dilated__vmap_y1():
    def mapped(x, y):
        return jax.vmap(dilated, (None, 1))(x, y)

    return mapped(floats((2, 1, 3), 1), floats((1, 2, 1, 2), 2))


@accepts
def stride_leaves_a_rest__vmap_y2():
    def mapped(x, y):
        return jax.vmap(stride_leaves_a_rest, (None, 2))(x, y)

    return mapped(floats((1, 1, 3, 4), 1), floats((2, 1, 2, 2, 2), 2))


@accepts
def grouped__vmap_y3():
    def mapped(x, y):
        return jax.vmap(grouped, (None, 3))(x, y)

    return mapped(floats((1, 2, 3), 1), floats((4, 1, 2, 2), 2))


@accepts
def same__vmap_y1__vmap_x1():
    def inner_map(x, y):
        return jax.vmap(same, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (1, None))(x, y)

    return mapped(floats((5, 2), 1), floats((2, 3), 2))


@accepts
def strided_and_padded__vmap_y3__vmap_x3():
    def inner_map(x, y):
        return jax.vmap(strided_and_padded, (None, 3))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (3, None))(x, y)

    return mapped(floats((1, 2, 5, 2), 1), floats((2, 2, 3, 3), 2))


@accepts
def dilated__vmap_y0__vmap_x0():
    def inner_map(x, y):
        return jax.vmap(dilated, (None, 0))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (0, None))(x, y)

    return mapped(floats((2, 2, 1, 3), 1), floats((3, 1, 1, 2), 2))


@accepts
def stride_leaves_a_rest__vmap_y2__vmap_x2():
    def inner_map(x, y):
        return jax.vmap(stride_leaves_a_rest, (None, 2))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (2, None))(x, y)

    return mapped(floats((1, 1, 2, 3, 4), 1), floats((2, 1, 3, 2, 2), 2))


@accepts
def grouped__vmap_y3__vmap_x3():
    def inner_map(x, y):
        return jax.vmap(grouped, (None, 3))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (3, None))(x, y)

    return mapped(floats((1, 2, 3, 2), 1), floats((4, 1, 2, 3), 2))


@accepts
def same__vmap_x1__vmap_y1():
    def inner_map(x, y):
        return jax.vmap(same, (1, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    return mapped(floats((5, 3), 1), floats((2, 2), 2))


@accepts
def strided_and_padded__vmap_x3__vmap_y3():
    def inner_map(x, y):
        return jax.vmap(strided_and_padded, (3, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 3))(x, y)

    return mapped(floats((1, 2, 5, 3), 1), floats((2, 2, 3, 2), 2))


@accepts
def dilated__vmap_x0__vmap_y0():
    def inner_map(x, y):
        return jax.vmap(dilated, (0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 0))(x, y)

    return mapped(floats((3, 2, 1, 3), 1), floats((2, 1, 1, 2), 2))


@accepts
def stride_leaves_a_rest__vmap_x2__vmap_y2():
    def inner_map(x, y):
        return jax.vmap(stride_leaves_a_rest, (2, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 2))(x, y)

    return mapped(floats((1, 1, 3, 3, 4), 1), floats((2, 1, 2, 2, 2), 2))


@accepts
def grouped__vmap_x1__vmap_y1():
    def inner_map(x, y):
        return jax.vmap(grouped, (1, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    return mapped(floats((1, 3, 2, 3), 1), floats((4, 2, 1, 2), 2))


@accepts
def same__transpose_x():
    def pullback(x, y):
        cotangent = floats(same(x, y).shape, 9)
        return jax.linear_transpose(lambda x: same(x, y), x)(cotangent)

    return pullback(floats((5,), 1), floats((2,), 2))


@accepts
def strided_and_padded__transpose_y():
    def pullback(x, y):
        cotangent = floats(strided_and_padded(x, y).shape, 9)
        return jax.linear_transpose(lambda y: strided_and_padded(x, y), y)(cotangent)

    return pullback(floats((1, 2, 5), 1), floats((2, 2, 3), 2))


@accepts
def dilated__transpose_x():
    def pullback(x, y):
        cotangent = floats(dilated(x, y).shape, 9)
        return jax.linear_transpose(lambda x: dilated(x, y), x)(cotangent)

    return pullback(floats((2, 1, 3), 1), floats((1, 1, 2), 2))


@accepts
def stride_leaves_a_rest__transpose_xy():
    def pullback(x, y):
        cotangent = floats(stride_leaves_a_rest(x, y).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(stride_leaves_a_rest, (x, y), tangents)[1], x, y)(cotangent)

    return pullback(floats((1, 1, 3, 4), 1), floats((2, 1, 2, 2), 2))


@accepts
def grouped__transpose_y():
    def pullback(x, y):
        cotangent = floats(grouped(x, y).shape, 9)
        return jax.linear_transpose(lambda y: grouped(x, y), y)(cotangent)

    return pullback(floats((1, 2, 3), 1), floats((4, 1, 2), 2))


@accepts
def same__jvp_of_jvp_y():
    def slope(x, y):
        return jax.jvp(lambda y: same(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((5,), 1), floats((2,), 2))


@accepts
def strided_and_padded__jvp_of_jvp_x():
    def slope(x, y):
        return jax.jvp(lambda x: strided_and_padded(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((1, 2, 5), 1), floats((2, 2, 3), 2))


@accepts
def dilated__jvp_of_jvp_y():
    def slope(x, y):
        return jax.jvp(lambda y: dilated(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((2, 1, 3), 1), floats((1, 1, 2), 2))


@accepts
def stride_leaves_a_rest__jvp_of_jvp_xy():
    def slope(x, y):
        return jax.jvp(stride_leaves_a_rest, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((1, 1, 3, 4), 1), floats((2, 1, 2, 2), 2))


@accepts
def grouped__jvp_of_jvp_x():
    def slope(x, y):
        return jax.jvp(lambda x: grouped(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((1, 2, 3), 1), floats((4, 1, 2), 2))


@accepts
def same__jvp_of_vjp_x():
    def slope(x, y):
        out, pull = jax.vjp(lambda x: same(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((5,), 1), floats((2,), 2))


@accepts
def strided_and_padded__jvp_of_vjp_xy():
    def slope(x, y):
        out, pull = jax.vjp(strided_and_padded, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((1, 2, 5), 1), floats((2, 2, 3), 2))


@accepts
def dilated__jvp_of_vjp_y():
    def slope(x, y):
        out, pull = jax.vjp(lambda y: dilated(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((2, 1, 3), 1), floats((1, 1, 2), 2))


@accepts
def stride_leaves_a_rest__jvp_of_vjp_x():
    def slope(x, y):
        out, pull = jax.vjp(lambda x: stride_leaves_a_rest(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((1, 1, 3, 4), 1), floats((2, 1, 2, 2), 2))


@accepts
def grouped__jvp_of_vjp_xy():
    def slope(x, y):
        out, pull = jax.vjp(grouped, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((1, 2, 3), 1), floats((4, 1, 2), 2))


@accepts
def same__vjp_of_jvp_x():
    def slope(x, y):
        return jax.jvp(lambda x: same(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((5,), 1), floats((2,), 2))


@accepts
def strided_and_padded__vjp_of_jvp_xy():
    def slope(x, y):
        return jax.jvp(strided_and_padded, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((1, 2, 5), 1), floats((2, 2, 3), 2))


@accepts
def dilated__vjp_of_jvp_y():
    def slope(x, y):
        return jax.jvp(lambda y: dilated(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 1, 3), 1), floats((1, 1, 2), 2))


@accepts
def stride_leaves_a_rest__vjp_of_jvp_y():
    def slope(x, y):
        return jax.jvp(lambda y: stride_leaves_a_rest(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((1, 1, 3, 4), 1), floats((2, 1, 2, 2), 2))


@accepts
def grouped__vjp_of_jvp_xy():
    def slope(x, y):
        return jax.jvp(grouped, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((1, 2, 3), 1), floats((4, 1, 2), 2))


@accepts
def same__vjp_of_vjp_x():
    def slope(x, y):
        out, pull = jax.vjp(lambda x: same(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((5,), 1), floats((2,), 2))


@accepts
def strided_and_padded__vjp_of_vjp_xy():
    def slope(x, y):
        out, pull = jax.vjp(strided_and_padded, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull((floats(x.shape, 5), floats(y.shape, 6)))

    return derivative(floats((1, 2, 5), 1), floats((2, 2, 3), 2))


@accepts
def dilated__vjp_of_vjp_y():
    def slope(x, y):
        out, pull = jax.vjp(lambda y: dilated(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull((floats(y.shape, 5),))

    return derivative(floats((2, 1, 3), 1), floats((1, 1, 2), 2))


@accepts
def stride_leaves_a_rest__vjp_of_vjp_x():
    def slope(x, y):
        out, pull = jax.vjp(lambda x: stride_leaves_a_rest(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((1, 1, 3, 4), 1), floats((2, 1, 2, 2), 2))


@accepts
def grouped__vjp_of_vjp_y():
    def slope(x, y):
        out, pull = jax.vjp(lambda y: grouped(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull((floats(y.shape, 5),))

    return derivative(floats((1, 2, 3), 1), floats((4, 1, 2), 2))


@accepts
def same__jvp_x():
    def derivative(x, y):
        return jax.jvp(lambda x: same(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((5,), 1), floats((2,), 2))


@accepts
def same__jvp_y():
    def derivative(x, y):
        return jax.jvp(lambda y: same(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((5,), 1), floats((2,), 2))


@accepts
def same__vjp_x():
    def derivative(x, y):
        out, pull = jax.vjp(lambda x: same(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((5,), 1), floats((2,), 2))


@accepts
def same__vjp_y():
    def derivative(x, y):
        out, pull = jax.vjp(lambda y: same(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((5,), 1), floats((2,), 2))


@accepts
def same__in_jit__jvp_of_jvp_x__vmap_x0():
    def in_jit(x, y):
        return jax.jit(same)(x, y)

    def slope(x, y):
        return jax.jvp(lambda x: in_jit(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    def mapped(x, y):
        return jax.vmap(derivative, (0, None))(x, y)

    return mapped(floats((2, 5), 1), floats((2,), 2))


@accepts
def strided_and_padded__in_jit__vmap_y1__jvp_of_vjp_y():
    def in_jit(x, y):
        return jax.jit(strided_and_padded)(x, y)

    def mapped(x, y):
        return jax.vmap(in_jit, (None, 1))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda y: mapped(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((1, 2, 5), 1), floats((2, 2, 2, 3), 2))


@accepts
def dilated__in_jit__vjp_of_jvp_xy__vmap_x2_y2():
    def in_jit(x, y):
        return jax.jit(dilated)(x, y)

    def slope(x, y):
        return jax.jvp(in_jit, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull(floats(out.shape, 9))

    def mapped(x, y):
        return jax.vmap(derivative, (2, 2))(x, y)

    return mapped(floats((2, 1, 2, 3), 1), floats((1, 1, 2, 2), 2))


@accepts
def stride_leaves_a_rest__in_jit__vmap_x4__vmap_y4__vjp_of_vjp_xy():
    def in_jit(x, y):
        return jax.jit(stride_leaves_a_rest)(x, y)

    def inner_map(x, y):
        return jax.vmap(in_jit, (4, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 4))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(mapped, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull((floats(x.shape, 5), floats(y.shape, 6)))

    return derivative(floats((1, 1, 3, 4, 3), 1), floats((2, 1, 2, 2, 2), 2))


@accepts
def grouped__in_jit__vmap_y3__vmap_x3__jvp_x():
    def in_jit(x, y):
        return jax.jit(grouped)(x, y)

    def inner_map(x, y):
        return jax.vmap(in_jit, (None, 3))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (3, None))(x, y)

    def derivative(x, y):
        return jax.jvp(lambda x: mapped(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((1, 2, 3, 2), 1), floats((4, 1, 2, 3), 2))


@accepts
def same__in_cond__vmap_x1__vjp_of_jvp_xy():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), same, lambda x, y: jnp.zeros_like(same(x, y)), x, y)

    def mapped(x, y):
        return jax.vmap(in_cond, (1, None))(x, y)

    def slope(x, y):
        return jax.jvp(mapped, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((5, 2), 1), floats((2,), 2))


@accepts
def strided_and_padded__in_cond__transpose_y__vmap_y3__vmap_x3():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), strided_and_padded, lambda x, y: jnp.zeros_like(strided_and_padded(x, y)), x, y)

    def pullback(x, y):
        cotangent = floats(in_cond(x, y).shape, 9)
        return jax.linear_transpose(lambda y: in_cond(x, y), y)(cotangent)

    def inner_map(x, y):
        return jax.vmap(pullback, (None, 3))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (3, None))(x, y)

    return mapped(floats((1, 2, 5, 2), 1), floats((2, 2, 3, 3), 2))


@accepts
def dilated__in_cond__jvp_of_jvp_x__vmap_x3__vmap_y3():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), dilated, lambda x, y: jnp.zeros_like(dilated(x, y)), x, y)

    def slope(x, y):
        return jax.jvp(lambda x: in_cond(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    def inner_map(x, y):
        return jax.vmap(derivative, (3, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 3))(x, y)

    return mapped(floats((2, 1, 3, 3), 1), floats((1, 1, 2, 2), 2))


@accepts
def stride_leaves_a_rest__in_cond__jvp_xy__vmap_y0():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), stride_leaves_a_rest, lambda x, y: jnp.zeros_like(stride_leaves_a_rest(x, y)), x, y)

    def derivative(x, y):
        return jax.jvp(in_cond, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    def mapped(x, y):
        return jax.vmap(derivative, (None, 0))(x, y)

    return mapped(floats((1, 1, 3, 4), 1), floats((2, 2, 1, 2, 2), 2))


@accepts
def grouped__in_cond__jvp_of_vjp_x__vmap_x2_y2():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), grouped, lambda x, y: jnp.zeros_like(grouped(x, y)), x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda x: in_cond(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    def mapped(x, y):
        return jax.vmap(derivative, (2, 2))(x, y)

    return mapped(floats((1, 2, 2, 3), 1), floats((4, 1, 2, 2), 2))


@accepts
def same__in_scan__jvp_y__vmap_x1():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, same(x, y)), None, x)[1]

    def derivative(x, y):
        return jax.jvp(lambda y: in_scan(x, y), (y,), (floats(y.shape, 5),))[1]

    def mapped(x, y):
        return jax.vmap(derivative, (1, None))(x, y)

    return mapped(floats((2, 2, 5), 1), floats((2,), 2))


@accepts
def strided_and_padded__in_scan__vmap_y0__vjp_of_jvp_x():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, strided_and_padded(x, y)), None, x)[1]

    def mapped(x, y):
        return jax.vmap(in_scan, (None, 0))(x, y)

    def slope(x, y):
        return jax.jvp(lambda x: mapped(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 1, 2, 5), 1), floats((2, 2, 2, 3), 2))


@accepts
def dilated__in_scan__vmap_x2_y2__vjp_of_vjp_y():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, dilated(x, y)), None, x)[1]

    def mapped(x, y):
        return jax.vmap(in_scan, (2, 2))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda y: mapped(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull((floats(y.shape, 5),))

    return derivative(floats((2, 2, 2, 1, 3), 1), floats((1, 1, 2, 2), 2))


@accepts
def stride_leaves_a_rest__in_scan__vmap_y3__vmap_x3__jvp_of_jvp_xy():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, stride_leaves_a_rest(x, y)), None, x)[1]

    def inner_map(x, y):
        return jax.vmap(in_scan, (None, 3))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (3, None))(x, y)

    def slope(x, y):
        return jax.jvp(mapped, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((2, 1, 1, 2, 3, 4), 1), floats((2, 1, 2, 3, 2), 2))


@accepts
def grouped__in_scan__vmap_x4__vmap_y3__vjp_y():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, grouped(x, y)), None, x)[1]

    def inner_map(x, y):
        return jax.vmap(in_scan, (4, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 3))(x, y)

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: mapped(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 1, 2, 3, 3), 1), floats((4, 1, 2, 2), 2))


@accepts
def same__in_pmap__vjp_y__vmap_x0():
    def in_pmap(x, y):
        return jax.pmap(same, in_axes=(0, None))(x, y)

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: in_pmap(x, y), y)
        return pull(floats(out.shape, 9))

    def mapped(x, y):
        return jax.vmap(derivative, (0, None))(x, y)

    return mapped(floats((2, 2, 5), 1), floats((2,), 2))


@accepts
def same__in_pmap__vjp_of_vjp_x__vmap_y1():
    def in_pmap(x, y):
        return jax.pmap(same, in_axes=(0, None))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda x: in_pmap(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull((floats(x.shape, 5),))

    def mapped(x, y):
        return jax.vmap(derivative, (None, 1))(x, y)

    return mapped(floats((2, 5), 1), floats((2, 2), 2))


@accepts
def same__in_pmap__vmap_x2_y0__jvp_xy():
    def in_pmap(x, y):
        return jax.pmap(same, in_axes=(0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(in_pmap, (2, 0))(x, y)

    def derivative(x, y):
        return jax.jvp(mapped, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((2, 5, 2), 1), floats((2, 2), 2))


@accepts
def same__in_pmap__vmap_y1__vmap_x1__vjp_of_jvp_y():
    def in_pmap(x, y):
        return jax.pmap(same, in_axes=(0, None))(x, y)

    def inner_map(x, y):
        return jax.vmap(in_pmap, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (1, None))(x, y)

    def slope(x, y):
        return jax.jvp(lambda y: mapped(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 5), 1), floats((2, 3), 2))


@accepts
def same__in_pmap__vmap_x1__vmap_y1__transpose_y():
    def in_pmap(x, y):
        return jax.pmap(same, in_axes=(0, None))(x, y)

    def inner_map(x, y):
        return jax.vmap(in_pmap, (1, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    def pullback(x, y):
        cotangent = floats(mapped(x, y).shape, 9)
        return jax.linear_transpose(lambda y: mapped(x, y), y)(cotangent)

    return pullback(floats((2, 3, 5), 1), floats((2, 2), 2))


@accepts
def strided_and_padded__in_jit__vmap_y3__vmap_x3__vjp_x():
    def in_jit(x, y):
        return jax.jit(strided_and_padded)(x, y)

    def inner_map(x, y):
        return jax.vmap(in_jit, (None, 3))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (3, None))(x, y)

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: mapped(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((1, 2, 5, 2), 1), floats((2, 2, 3, 3), 2))


@accepts
def strided_and_padded__in_cond__vjp_x__vmap_y1():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), strided_and_padded, lambda x, y: jnp.zeros_like(strided_and_padded(x, y)), x, y)

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: in_cond(x, y), x)
        return pull(floats(out.shape, 9))

    def mapped(x, y):
        return jax.vmap(derivative, (None, 1))(x, y)

    return mapped(floats((1, 2, 5), 1), floats((2, 2, 2, 3), 2))


@accepts
def strided_and_padded__in_jit__vmap_x3__transpose_x():
    def in_jit(x, y):
        return jax.jit(strided_and_padded)(x, y)

    def mapped(x, y):
        return jax.vmap(in_jit, (3, None))(x, y)

    def pullback(x, y):
        cotangent = floats(mapped(x, y).shape, 9)
        return jax.linear_transpose(lambda x: mapped(x, y), x)(cotangent)

    return pullback(floats((1, 2, 5, 2), 1), floats((2, 2, 3), 2))


@accepts
def strided_and_padded__in_scan__transpose_x__vmap_x2_y2():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, strided_and_padded(x, y)), None, x)[1]

    def pullback(x, y):
        cotangent = floats(in_scan(x, y).shape, 9)
        return jax.linear_transpose(lambda x: in_scan(x, y), x)(cotangent)

    def mapped(x, y):
        return jax.vmap(pullback, (2, 2))(x, y)

    return mapped(floats((2, 1, 2, 2, 5), 1), floats((2, 2, 2, 3), 2))


@accepts
def strided_and_padded__in_scan__vmap_x0__jvp_of_vjp_x():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, strided_and_padded(x, y)), None, x)[1]

    def mapped(x, y):
        return jax.vmap(in_scan, (0, None))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda x: mapped(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 1, 2, 5), 1), floats((2, 2, 3), 2))


@accepts
def same__in_pmap__jvp_of_jvp_x__vmap_y1():
    def in_pmap(x, y):
        return jax.pmap(same, in_axes=(0, None))(x, y)

    def slope(x, y):
        return jax.jvp(lambda x: in_pmap(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    def mapped(x, y):
        return jax.vmap(derivative, (None, 1))(x, y)

    return mapped(floats((2, 5), 1), floats((2, 2), 2))


@accepts
def strided_and_padded__in_cond__vmap_y3__vmap_x3__vjp_of_vjp_x():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), strided_and_padded, lambda x, y: jnp.zeros_like(strided_and_padded(x, y)), x, y)

    def inner_map(x, y):
        return jax.vmap(in_cond, (None, 3))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (3, None))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda x: mapped(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((1, 2, 5, 2), 1), floats((2, 2, 3, 3), 2))


@accepts
def same__in_pmap__jvp_of_vjp_x__vmap_x2__vmap_y1():
    def in_pmap(x, y):
        return jax.pmap(same, in_axes=(0, None))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda x: in_pmap(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    def inner_map(x, y):
        return jax.vmap(derivative, (2, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    return mapped(floats((2, 5, 3), 1), floats((2, 2), 2))


@accepts
def same__vmap_x0__vjp_of_vjp_x():
    def mapped(x, y):
        return jax.vmap(same, (0, None))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda x: mapped(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 5), 1), floats((2,), 2))


@accepts
def same__vmap_y0__transpose_xy():
    def mapped(x, y):
        return jax.vmap(same, (None, 0))(x, y)

    def pullback(x, y):
        cotangent = floats(mapped(x, y).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(mapped, (x, y), tangents)[1], x, y)(cotangent)

    return pullback(floats((5,), 1), floats((2, 2), 2))


@accepts
def same__vmap_x1_y1__vjp_y():
    def mapped(x, y):
        return jax.vmap(same, (1, 1))(x, y)

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: mapped(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((5, 2), 1), floats((2, 2), 2))


@accepts
def same__jvp_of_jvp_xy__vmap_x1_y0():
    def slope(x, y):
        return jax.jvp(same, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    def mapped(x, y):
        return jax.vmap(derivative, (1, 0))(x, y)

    return mapped(floats((5, 2), 1), floats((2, 2), 2))


@accepts
def same__vmap_y0__vmap_x0__jvp_of_vjp_x():
    def inner_map(x, y):
        return jax.vmap(same, (None, 0))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (0, None))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda x: mapped(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 5), 1), floats((3, 2), 2))


@accepts
def same__jvp_y__vmap_x1__vmap_y1():
    def derivative(x, y):
        return jax.jvp(lambda y: same(x, y), (y,), (floats(y.shape, 5),))[1]

    def inner_map(x, y):
        return jax.vmap(derivative, (1, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    return mapped(floats((5, 3), 1), floats((2, 2), 2))


@accepts
def same__vmap_x1__vmap_y1__vjp_of_jvp_xy():
    def inner_map(x, y):
        return jax.vmap(same, (1, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    def slope(x, y):
        return jax.jvp(mapped, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((5, 3), 1), floats((2, 2), 2))


@accepts
def strided_and_padded__vmap_x2_y2__jvp_y():
    def mapped(x, y):
        return jax.vmap(strided_and_padded, (2, 2))(x, y)

    def derivative(x, y):
        return jax.jvp(lambda y: mapped(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((1, 2, 2, 5), 1), floats((2, 2, 2, 3), 2))


@accepts
def strided_and_padded__vjp_xy__vmap_y2__vmap_x2():
    def derivative(x, y):
        out, pull = jax.vjp(strided_and_padded, x, y)
        return pull(floats(out.shape, 9))

    def inner_map(x, y):
        return jax.vmap(derivative, (None, 2))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (2, None))(x, y)

    return mapped(floats((1, 2, 2, 5), 1), floats((2, 2, 3, 3), 2))


@accepts
def strided_and_padded__vmap_x2__vmap_y2__jvp_of_jvp_x():
    def inner_map(x, y):
        return jax.vmap(strided_and_padded, (2, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 2))(x, y)

    def slope(x, y):
        return jax.jvp(lambda x: mapped(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((1, 2, 3, 5), 1), floats((2, 2, 2, 3), 2))


@accepts
def strided_and_padded__jvp_of_vjp_y__vmap_x3():
    def slope(x, y):
        out, pull = jax.vjp(lambda y: strided_and_padded(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    def mapped(x, y):
        return jax.vmap(derivative, (3, None))(x, y)

    return mapped(floats((1, 2, 5, 2), 1), floats((2, 2, 3), 2))


@accepts
def strided_and_padded__vmap_y3__vjp_of_jvp_xy():
    def mapped(x, y):
        return jax.vmap(strided_and_padded, (None, 3))(x, y)

    def slope(x, y):
        return jax.jvp(mapped, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((1, 2, 5), 1), floats((2, 2, 3, 2), 2))


@accepts
def same__grad_xy():
    def total(x, y):
        return jnp.sum(same(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    return gradient(floats((5,), 1), floats((2,), 2))


@accepts
def strided_and_padded__jvp_x():
    def derivative(x, y):
        return jax.jvp(lambda x: strided_and_padded(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((1, 2, 5), 1), floats((2, 2, 3), 2))


@accepts
def strided_and_padded__jvp_y():
    def derivative(x, y):
        return jax.jvp(lambda y: strided_and_padded(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((1, 2, 5), 1), floats((2, 2, 3), 2))


@accepts
def strided_and_padded__vjp_x():
    def derivative(x, y):
        out, pull = jax.vjp(lambda x: strided_and_padded(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((1, 2, 5), 1), floats((2, 2, 3), 2))


@accepts
def strided_and_padded__vjp_y():
    def derivative(x, y):
        out, pull = jax.vjp(lambda y: strided_and_padded(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((1, 2, 5), 1), floats((2, 2, 3), 2))


@accepts
def strided_and_padded__grad_xy():
    def total(x, y):
        return jnp.sum(strided_and_padded(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    return gradient(floats((1, 2, 5), 1), floats((2, 2, 3), 2))


@accepts
def dilated__jvp_x():
    def derivative(x, y):
        return jax.jvp(lambda x: dilated(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 1, 3), 1), floats((1, 1, 2), 2))


@accepts
def dilated__jvp_y():
    def derivative(x, y):
        return jax.jvp(lambda y: dilated(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((2, 1, 3), 1), floats((1, 1, 2), 2))


@accepts
def dilated__vjp_x():
    def derivative(x, y):
        out, pull = jax.vjp(lambda x: dilated(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 1, 3), 1), floats((1, 1, 2), 2))


@accepts
def dilated__vjp_y():
    def derivative(x, y):
        out, pull = jax.vjp(lambda y: dilated(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 1, 3), 1), floats((1, 1, 2), 2))


@accepts
def dilated__grad_xy():
    def total(x, y):
        return jnp.sum(dilated(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    return gradient(floats((2, 1, 3), 1), floats((1, 1, 2), 2))


@accepts
def stride_leaves_a_rest__jvp_x():
    def derivative(x, y):
        return jax.jvp(lambda x: stride_leaves_a_rest(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((1, 1, 3, 4), 1), floats((2, 1, 2, 2), 2))


@accepts
def stride_leaves_a_rest__jvp_y():
    def derivative(x, y):
        return jax.jvp(lambda y: stride_leaves_a_rest(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((1, 1, 3, 4), 1), floats((2, 1, 2, 2), 2))


@accepts
def stride_leaves_a_rest__vjp_x():
    def derivative(x, y):
        out, pull = jax.vjp(lambda x: stride_leaves_a_rest(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((1, 1, 3, 4), 1), floats((2, 1, 2, 2), 2))


@accepts
def stride_leaves_a_rest__vjp_y():
    def derivative(x, y):
        out, pull = jax.vjp(lambda y: stride_leaves_a_rest(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((1, 1, 3, 4), 1), floats((2, 1, 2, 2), 2))


@accepts
def stride_leaves_a_rest__grad_xy():
    def total(x, y):
        return jnp.sum(stride_leaves_a_rest(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    return gradient(floats((1, 1, 3, 4), 1), floats((2, 1, 2, 2), 2))


@accepts
def grouped__jvp_x():
    def derivative(x, y):
        return jax.jvp(lambda x: grouped(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((1, 2, 3), 1), floats((4, 1, 2), 2))


@accepts
def grouped__jvp_y():
    def derivative(x, y):
        return jax.jvp(lambda y: grouped(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((1, 2, 3), 1), floats((4, 1, 2), 2))


@accepts
def grouped__vjp_x():
    def derivative(x, y):
        out, pull = jax.vjp(lambda x: grouped(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((1, 2, 3), 1), floats((4, 1, 2), 2))


@accepts
def grouped__vjp_y():
    def derivative(x, y):
        out, pull = jax.vjp(lambda y: grouped(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((1, 2, 3), 1), floats((4, 1, 2), 2))


@accepts
def grouped__grad_xy():
    def total(x, y):
        return jnp.sum(grouped(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    return gradient(floats((1, 2, 3), 1), floats((4, 1, 2), 2))


@accepts
def same__in_jit():
    def in_jit(x, y):
        return jax.jit(same)(x, y)

    return in_jit(floats((5,), 1), floats((2,), 2))


@accepts
def same__grad_xy__in_jit():
    def total(x, y):
        return jnp.sum(same(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    def in_jit(x, y):
        return jax.jit(gradient)(x, y)

    return in_jit(floats((5,), 1), floats((2,), 2))


@accepts
def strided_and_padded__in_jit():
    def in_jit(x, y):
        return jax.jit(strided_and_padded)(x, y)

    return in_jit(floats((1, 2, 5), 1), floats((2, 2, 3), 2))


@accepts
def strided_and_padded__grad_xy__in_jit():
    def total(x, y):
        return jnp.sum(strided_and_padded(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    def in_jit(x, y):
        return jax.jit(gradient)(x, y)

    return in_jit(floats((1, 2, 5), 1), floats((2, 2, 3), 2))


@accepts
def dilated__in_jit():
    def in_jit(x, y):
        return jax.jit(dilated)(x, y)

    return in_jit(floats((2, 1, 3), 1), floats((1, 1, 2), 2))


@accepts
def dilated__grad_xy__in_jit():
    def total(x, y):
        return jnp.sum(dilated(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    def in_jit(x, y):
        return jax.jit(gradient)(x, y)

    return in_jit(floats((2, 1, 3), 1), floats((1, 1, 2), 2))


@accepts
def stride_leaves_a_rest__in_jit():
    def in_jit(x, y):
        return jax.jit(stride_leaves_a_rest)(x, y)

    return in_jit(floats((1, 1, 3, 4), 1), floats((2, 1, 2, 2), 2))


@accepts
def stride_leaves_a_rest__grad_xy__in_jit():
    def total(x, y):
        return jnp.sum(stride_leaves_a_rest(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    def in_jit(x, y):
        return jax.jit(gradient)(x, y)

    return in_jit(floats((1, 1, 3, 4), 1), floats((2, 1, 2, 2), 2))


@accepts
def grouped__in_jit():
    def in_jit(x, y):
        return jax.jit(grouped)(x, y)

    return in_jit(floats((1, 2, 3), 1), floats((4, 1, 2), 2))


@accepts
def grouped__grad_xy__in_jit():
    def total(x, y):
        return jnp.sum(grouped(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    def in_jit(x, y):
        return jax.jit(gradient)(x, y)

    return in_jit(floats((1, 2, 3), 1), floats((4, 1, 2), 2))
