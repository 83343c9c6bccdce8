"""The grid of convolution_of_images. `tools/grid` wrote it from conformance/grid/table."""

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


def grouped_and_strided(x, y):
    return jax.lax.conv_general_dilated(x, y, (2, 2), "VALID", feature_group_count=2)


def spread_and_padded(x, y):
    return jax.lax.conv_general_dilated(x, y, (1, 1), ((1, 2), (2, 0)), (2, 3))


def dilated_and_strided(x, y):
    return jax.lax.conv_general_dilated(x, y, (2, 1), ((2, 1), (0, -1)), (1, 1), (2, 2))


@accepts
def grouped_and_strided__plain():
    return grouped_and_strided(floats((1, 4, 3, 4), 1), floats((4, 2, 2, 2), 2))


@accepts
def grouped_and_strided__vmap_x0_y0():
    def mapped(x, y):
        return jax.vmap(grouped_and_strided, (0, 0))(x, y)

    return mapped(floats((2, 1, 4, 3, 4), 1), floats((2, 4, 2, 2, 2), 2))


@accepts
def grouped_and_strided__vmap_x1_y1():
    def mapped(x, y):
        return jax.vmap(grouped_and_strided, (1, 1))(x, y)

    return mapped(floats((1, 2, 4, 3, 4), 1), floats((4, 2, 2, 2, 2), 2))


@accepts
def grouped_and_strided__vmap_x2_y2():
    def mapped(x, y):
        return jax.vmap(grouped_and_strided, (2, 2))(x, y)

    return mapped(floats((1, 4, 2, 3, 4), 1), floats((4, 2, 2, 2, 2), 2))


@accepts
def grouped_and_strided__vmap_x3_y3():
    def mapped(x, y):
        return jax.vmap(grouped_and_strided, (3, 3))(x, y)

    return mapped(floats((1, 4, 3, 2, 4), 1), floats((4, 2, 2, 2, 2), 2))


@accepts
def grouped_and_strided__vmap_x4_y0():
    def mapped(x, y):
        return jax.vmap(grouped_and_strided, (4, 0))(x, y)

    return mapped(floats((1, 4, 3, 4, 2), 1), floats((2, 4, 2, 2, 2), 2))


@accepts
def grouped_and_strided__vmap_of_one_x0_y0():
    def mapped(x, y):
        return jax.vmap(grouped_and_strided, (0, 0))(x, y)

    return mapped(floats((1, 1, 4, 3, 4), 1), floats((1, 4, 2, 2, 2), 2))


@accepts
def grouped_and_strided__jvp_xy():
    def derivative(x, y):
        return jax.jvp(grouped_and_strided, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((1, 4, 3, 4), 1), floats((4, 2, 2, 2), 2))


@accepts
def grouped_and_strided__vjp_xy():
    def derivative(x, y):
        out, pull = jax.vjp(grouped_and_strided, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((1, 4, 3, 4), 1), floats((4, 2, 2, 2), 2))


@accepts
def spread_and_padded__plain():
    return spread_and_padded(floats((1, 1, 2, 2), 1), floats((2, 1, 3, 2), 2))


@accepts
def spread_and_padded__vmap_x0_y0():
    def mapped(x, y):
        return jax.vmap(spread_and_padded, (0, 0))(x, y)

    return mapped(floats((2, 1, 1, 2, 2), 1), floats((2, 2, 1, 3, 2), 2))


@accepts
def spread_and_padded__vmap_x1_y1():
    def mapped(x, y):
        return jax.vmap(spread_and_padded, (1, 1))(x, y)

    return mapped(floats((1, 2, 1, 2, 2), 1), floats((2, 2, 1, 3, 2), 2))


@accepts
def spread_and_padded__vmap_x2_y2():
    def mapped(x, y):
        return jax.vmap(spread_and_padded, (2, 2))(x, y)

    return mapped(floats((1, 1, 2, 2, 2), 1), floats((2, 1, 2, 3, 2), 2))


@accepts
def spread_and_padded__vmap_x3_y3():
    def mapped(x, y):
        return jax.vmap(spread_and_padded, (3, 3))(x, y)

    return mapped(floats((1, 1, 2, 2, 2), 1), floats((2, 1, 3, 2, 2), 2))


@accepts
def spread_and_padded__vmap_x4_y0():
    def mapped(x, y):
        return jax.vmap(spread_and_padded, (4, 0))(x, y)

    return mapped(floats((1, 1, 2, 2, 2), 1), floats((2, 2, 1, 3, 2), 2))


@accepts
def spread_and_padded__vmap_of_one_x0_y0():
    def mapped(x, y):
        return jax.vmap(spread_and_padded, (0, 0))(x, y)

    return mapped(floats((1, 1, 1, 2, 2), 1), floats((1, 2, 1, 3, 2), 2))


@accepts
def spread_and_padded__jvp_xy():
    def derivative(x, y):
        return jax.jvp(spread_and_padded, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((1, 1, 2, 2), 1), floats((2, 1, 3, 2), 2))


@accepts
def spread_and_padded__vjp_xy():
    def derivative(x, y):
        out, pull = jax.vjp(spread_and_padded, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((1, 1, 2, 2), 1), floats((2, 1, 3, 2), 2))


@accepts
def dilated_and_strided__plain():
    return dilated_and_strided(floats((1, 2, 3, 5), 1), floats((1, 2, 2, 2), 2))


@accepts
def dilated_and_strided__vmap_x0_y0():
    def mapped(x, y):
        return jax.vmap(dilated_and_strided, (0, 0))(x, y)

    return mapped(floats((2, 1, 2, 3, 5), 1), floats((2, 1, 2, 2, 2), 2))


@accepts
def dilated_and_strided__vmap_x1_y1():
    def mapped(x, y):
        return jax.vmap(dilated_and_strided, (1, 1))(x, y)

    return mapped(floats((1, 2, 2, 3, 5), 1), floats((1, 2, 2, 2, 2), 2))


@accepts
def dilated_and_strided__vmap_x2_y2():
    def mapped(x, y):
        return jax.vmap(dilated_and_strided, (2, 2))(x, y)

    return mapped(floats((1, 2, 2, 3, 5), 1), floats((1, 2, 2, 2, 2), 2))


@accepts
def dilated_and_strided__vmap_x3_y3():
    def mapped(x, y):
        return jax.vmap(dilated_and_strided, (3, 3))(x, y)

    return mapped(floats((1, 2, 3, 2, 5), 1), floats((1, 2, 2, 2, 2), 2))


@accepts
def dilated_and_strided__vmap_x4_y0():
    def mapped(x, y):
        return jax.vmap(dilated_and_strided, (4, 0))(x, y)

    return mapped(floats((1, 2, 3, 5, 2), 1), floats((2, 1, 2, 2, 2), 2))


@accepts
def dilated_and_strided__vmap_of_one_x0_y0():
    def mapped(x, y):
        return jax.vmap(dilated_and_strided, (0, 0))(x, y)

    return mapped(floats((1, 1, 2, 3, 5), 1), floats((1, 1, 2, 2, 2), 2))


@accepts
def dilated_and_strided__jvp_xy():
    def derivative(x, y):
        return jax.jvp(dilated_and_strided, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((1, 2, 3, 5), 1), floats((1, 2, 2, 2), 2))


@accepts
def dilated_and_strided__vjp_xy():
    def derivative(x, y):
        out, pull = jax.vjp(dilated_and_strided, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((1, 2, 3, 5), 1), floats((1, 2, 2, 2), 2))


@accepts
def grouped_and_strided__vmap_x3():
    def mapped(x, y):
        return jax.vmap(grouped_and_strided, (3, None))(x, y)

    return mapped(floats((1, 4, 3, 2, 4), 1), floats((4, 2, 2, 2), 2))


@accepts
def spread_and_padded__vmap_x0():
    def mapped(x, y):
        return jax.vmap(spread_and_padded, (0, None))(x, y)

    return mapped(floats((2, 1, 1, 2, 2), 1), floats((2, 1, 3, 2), 2))


@accepts
def dilated_and_strided__vmap_x2():
    def mapped(x, y):
        return jax.vmap(dilated_and_strided, (2, None))(x, y)

    return mapped(floats((1, 2, 2, 3, 5), 1), floats((1, 2, 2, 2), 2))


@accepts
def grouped_and_strided__vmap_y4():
    def mapped(x, y):
        return jax.vmap(grouped_and_strided, (None, 4))(x, y)

    return mapped(floats((1, 4, 3, 4), 1), floats((4, 2, 2, 2, 2), 2))


@accepts
def spread_and_padded__vmap_y1():
    def mapped(x, y):
        return jax.vmap(spread_and_padded, (None, 1))(x, y)

    return mapped(floats((1, 1, 2, 2), 1), floats((2, 2, 1, 3, 2), 2))


@accepts
def dilated_and_strided__vmap_y3():
    def mapped(x, y):
        return jax.vmap(dilated_and_strided, (None, 3))(x, y)

    return mapped(floats((1, 2, 3, 5), 1), floats((1, 2, 2, 2, 2), 2))


@accepts
def grouped_and_strided__vmap_y0__vmap_x0():
    def inner_map(x, y):
        return jax.vmap(grouped_and_strided, (None, 0))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (0, None))(x, y)

    return mapped(floats((2, 1, 4, 3, 4), 1), floats((3, 4, 2, 2, 2), 2))


@accepts
def spread_and_padded__vmap_y2__vmap_x2():
    def inner_map(x, y):
        return jax.vmap(spread_and_padded, (None, 2))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (2, None))(x, y)

    return mapped(floats((1, 1, 2, 2, 2), 1), floats((2, 1, 3, 3, 2), 2))


@accepts
def dilated_and_strided__vmap_y4__vmap_x4():
    def inner_map(x, y):
        return jax.vmap(dilated_and_strided, (None, 4))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (4, None))(x, y)

    return mapped(floats((1, 2, 3, 5, 2), 1), floats((1, 2, 2, 2, 3), 2))


@accepts
def grouped_and_strided__vmap_x1__vmap_y1():
    def inner_map(x, y):
        return jax.vmap(grouped_and_strided, (1, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    return mapped(floats((1, 3, 4, 3, 4), 1), floats((4, 2, 2, 2, 2), 2))


@accepts
def spread_and_padded__vmap_x3__vmap_y3():
    def inner_map(x, y):
        return jax.vmap(spread_and_padded, (3, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 3))(x, y)

    return mapped(floats((1, 1, 2, 3, 2), 1), floats((2, 1, 3, 2, 2), 2))


@accepts
def dilated_and_strided__vmap_x0__vmap_y0():
    def inner_map(x, y):
        return jax.vmap(dilated_and_strided, (0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 0))(x, y)

    return mapped(floats((3, 1, 2, 3, 5), 1), floats((2, 1, 2, 2, 2), 2))


@accepts
def grouped_and_strided__vmap_x1():
    def mapped(x, y):
        return jax.vmap(grouped_and_strided, (1, None))(x, y)

    return mapped(floats((1, 2, 4, 3, 4), 1), floats((4, 2, 2, 2), 2))


@accepts
def grouped_and_strided__vmap_x4():
    def mapped(x, y):
        return jax.vmap(grouped_and_strided, (4, None))(x, y)

    return mapped(floats((1, 4, 3, 4, 2), 1), floats((4, 2, 2, 2), 2))


@accepts
def grouped_and_strided__vmap_y0():
    def mapped(x, y):
        return jax.vmap(grouped_and_strided, (None, 0))(x, y)

    return mapped(floats((1, 4, 3, 4), 1), floats((2, 4, 2, 2, 2), 2))


@accepts
def grouped_and_strided__vmap_y2():
    def mapped(x, y):
        return jax.vmap(grouped_and_strided, (None, 2))(x, y)

    return mapped(floats((1, 4, 3, 4), 1), floats((4, 2, 2, 2, 2), 2))


@accepts
def grouped_and_strided__vmap_y1__vmap_x1():
    def inner_map(x, y):
        return jax.vmap(grouped_and_strided, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (1, None))(x, y)

    return mapped(floats((1, 2, 4, 3, 4), 1), floats((4, 3, 2, 2, 2), 2))


@accepts
def grouped_and_strided__vmap_y3__vmap_x3():
    def inner_map(x, y):
        return jax.vmap(grouped_and_strided, (None, 3))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (3, None))(x, y)

    return mapped(floats((1, 4, 3, 2, 4), 1), floats((4, 2, 2, 3, 2), 2))


@accepts
def grouped_and_strided__vmap_x2__vmap_y2():
    def inner_map(x, y):
        return jax.vmap(grouped_and_strided, (2, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 2))(x, y)

    return mapped(floats((1, 4, 3, 3, 4), 1), floats((4, 2, 2, 2, 2), 2))


@accepts
def grouped_and_strided__vmap_x4__vmap_y4():
    def inner_map(x, y):
        return jax.vmap(grouped_and_strided, (4, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 4))(x, y)

    return mapped(floats((1, 4, 3, 4, 3), 1), floats((4, 2, 2, 2, 2), 2))


@accepts
def grouped_and_strided__transpose_y():
    def pullback(x, y):
        cotangent = floats(grouped_and_strided(x, y).shape, 9)
        return jax.linear_transpose(lambda y: grouped_and_strided(x, y), y)(cotangent)

    return pullback(floats((1, 4, 3, 4), 1), floats((4, 2, 2, 2), 2))


@accepts
def spread_and_padded__transpose_x():
    def pullback(x, y):
        cotangent = floats(spread_and_padded(x, y).shape, 9)
        return jax.linear_transpose(lambda x: spread_and_padded(x, y), x)(cotangent)

    return pullback(floats((1, 1, 2, 2), 1), floats((2, 1, 3, 2), 2))


@accepts
def dilated_and_strided__transpose_y():
    def pullback(x, y):
        cotangent = floats(dilated_and_strided(x, y).shape, 9)
        return jax.linear_transpose(lambda y: dilated_and_strided(x, y), y)(cotangent)

    return pullback(floats((1, 2, 3, 5), 1), floats((1, 2, 2, 2), 2))


@accepts
def grouped_and_strided__jvp_of_jvp_x():
    def slope(x, y):
        return jax.jvp(lambda x: grouped_and_strided(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((1, 4, 3, 4), 1), floats((4, 2, 2, 2), 2))


@accepts
def spread_and_padded__jvp_of_jvp_y():
    def slope(x, y):
        return jax.jvp(lambda y: spread_and_padded(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((1, 1, 2, 2), 1), floats((2, 1, 3, 2), 2))


@accepts
def dilated_and_strided__jvp_of_jvp_x():
    def slope(x, y):
        return jax.jvp(lambda x: dilated_and_strided(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((1, 2, 3, 5), 1), floats((1, 2, 2, 2), 2))


@accepts
def grouped_and_strided__jvp_of_vjp_xy():
    def slope(x, y):
        out, pull = jax.vjp(grouped_and_strided, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((1, 4, 3, 4), 1), floats((4, 2, 2, 2), 2))


@accepts
def spread_and_padded__jvp_of_vjp_y():
    def slope(x, y):
        out, pull = jax.vjp(lambda y: spread_and_padded(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((1, 1, 2, 2), 1), floats((2, 1, 3, 2), 2))


@accepts
def dilated_and_strided__jvp_of_vjp_x():
    def slope(x, y):
        out, pull = jax.vjp(lambda x: dilated_and_strided(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((1, 2, 3, 5), 1), floats((1, 2, 2, 2), 2))


@accepts
def grouped_and_strided__vjp_of_jvp_xy():
    def slope(x, y):
        return jax.jvp(grouped_and_strided, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((1, 4, 3, 4), 1), floats((4, 2, 2, 2), 2))


@accepts
def spread_and_padded__vjp_of_jvp_y():
    def slope(x, y):
        return jax.jvp(lambda y: spread_and_padded(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((1, 1, 2, 2), 1), floats((2, 1, 3, 2), 2))


@accepts
def dilated_and_strided__vjp_of_jvp_x():
    def slope(x, y):
        return jax.jvp(lambda x: dilated_and_strided(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((1, 2, 3, 5), 1), floats((1, 2, 2, 2), 2))


@accepts
def grouped_and_strided__vjp_of_vjp_xy():
    def slope(x, y):
        out, pull = jax.vjp(grouped_and_strided, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull((floats(x.shape, 5), floats(y.shape, 6)))

    return derivative(floats((1, 4, 3, 4), 1), floats((4, 2, 2, 2), 2))


@accepts
def spread_and_padded__vjp_of_vjp_y():
    def slope(x, y):
        out, pull = jax.vjp(lambda y: spread_and_padded(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull((floats(y.shape, 5),))

    return derivative(floats((1, 1, 2, 2), 1), floats((2, 1, 3, 2), 2))


@accepts
def dilated_and_strided__vjp_of_vjp_x():
    def slope(x, y):
        out, pull = jax.vjp(lambda x: dilated_and_strided(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((1, 2, 3, 5), 1), floats((1, 2, 2, 2), 2))


@accepts
def grouped_and_strided__jvp_x():
    def derivative(x, y):
        return jax.jvp(lambda x: grouped_and_strided(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((1, 4, 3, 4), 1), floats((4, 2, 2, 2), 2))


@accepts
def grouped_and_strided__jvp_y():
    def derivative(x, y):
        return jax.jvp(lambda y: grouped_and_strided(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((1, 4, 3, 4), 1), floats((4, 2, 2, 2), 2))


@accepts
def grouped_and_strided__vjp_x():
    def derivative(x, y):
        out, pull = jax.vjp(lambda x: grouped_and_strided(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((1, 4, 3, 4), 1), floats((4, 2, 2, 2), 2))


@accepts
def grouped_and_strided__vjp_y():
    def derivative(x, y):
        out, pull = jax.vjp(lambda y: grouped_and_strided(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((1, 4, 3, 4), 1), floats((4, 2, 2, 2), 2))


@accepts
def grouped_and_strided__transpose_xy():
    def pullback(x, y):
        cotangent = floats(grouped_and_strided(x, y).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(grouped_and_strided, (x, y), tangents)[1], x, y)(cotangent)

    return pullback(floats((1, 4, 3, 4), 1), floats((4, 2, 2, 2), 2))


@accepts
def grouped_and_strided__jvp_of_jvp_xy():
    def slope(x, y):
        return jax.jvp(grouped_and_strided, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((1, 4, 3, 4), 1), floats((4, 2, 2, 2), 2))


@accepts
def grouped_and_strided__in_jit__vjp_of_jvp_xy__vmap_x0():
    def in_jit(x, y):
        return jax.jit(grouped_and_strided)(x, y)

    def slope(x, y):
        return jax.jvp(in_jit, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull(floats(out.shape, 9))

    def mapped(x, y):
        return jax.vmap(derivative, (0, None))(x, y)

    return mapped(floats((2, 1, 4, 3, 4), 1), floats((4, 2, 2, 2), 2))


@accepts
def spread_and_padded__in_jit__vmap_y1__vjp_of_vjp_x():
    def in_jit(x, y):
        return jax.jit(spread_and_padded)(x, y)

    def mapped(x, y):
        return jax.vmap(in_jit, (None, 1))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda x: mapped(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((1, 1, 2, 2), 1), floats((2, 2, 1, 3, 2), 2))


@accepts
def dilated_and_strided__in_jit__jvp_y__vmap_x2_y2():
    def in_jit(x, y):
        return jax.jit(dilated_and_strided)(x, y)

    def derivative(x, y):
        return jax.jvp(lambda y: in_jit(x, y), (y,), (floats(y.shape, 5),))[1]

    def mapped(x, y):
        return jax.vmap(derivative, (2, 2))(x, y)

    return mapped(floats((1, 2, 2, 3, 5), 1), floats((1, 2, 2, 2, 2), 2))


@accepts
def grouped_and_strided__in_cond__vmap_x4__vmap_y4__jvp_y():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), grouped_and_strided, lambda x, y: jnp.zeros_like(grouped_and_strided(x, y)), x, y)

    def inner_map(x, y):
        return jax.vmap(in_cond, (4, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 4))(x, y)

    def derivative(x, y):
        return jax.jvp(lambda y: mapped(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((1, 4, 3, 4, 3), 1), floats((4, 2, 2, 2, 2), 2))


@accepts
def spread_and_padded__in_cond__vjp_x__vmap_x0():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), spread_and_padded, lambda x, y: jnp.zeros_like(spread_and_padded(x, y)), x, y)

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: in_cond(x, y), x)
        return pull(floats(out.shape, 9))

    def mapped(x, y):
        return jax.vmap(derivative, (0, None))(x, y)

    return mapped(floats((2, 1, 1, 2, 2), 1), floats((2, 1, 3, 2), 2))


@accepts
def dilated_and_strided__in_cond__vmap_x2_y2__transpose_xy():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), dilated_and_strided, lambda x, y: jnp.zeros_like(dilated_and_strided(x, y)), x, y)

    def mapped(x, y):
        return jax.vmap(in_cond, (2, 2))(x, y)

    def pullback(x, y):
        cotangent = floats(mapped(x, y).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(mapped, (x, y), tangents)[1], x, y)(cotangent)

    return pullback(floats((1, 2, 2, 3, 5), 1), floats((1, 2, 2, 2, 2), 2))


@accepts
def grouped_and_strided__in_scan__jvp_y__vmap_y1():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, grouped_and_strided(x, y)), None, x)[1]

    def derivative(x, y):
        return jax.jvp(lambda y: in_scan(x, y), (y,), (floats(y.shape, 5),))[1]

    def mapped(x, y):
        return jax.vmap(derivative, (None, 1))(x, y)

    return mapped(floats((2, 1, 4, 3, 4), 1), floats((4, 2, 2, 2, 2), 2))


@accepts
def spread_and_padded__in_scan__vmap_y3__vmap_x3__vjp_of_jvp_xy():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, spread_and_padded(x, y)), None, x)[1]

    def inner_map(x, y):
        return jax.vmap(in_scan, (None, 3))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (3, None))(x, y)

    def slope(x, y):
        return jax.jvp(mapped, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 1, 1, 2, 2, 2), 1), floats((2, 1, 3, 3, 2), 2))


@accepts
def dilated_and_strided__in_scan__vmap_x2_y2__jvp_of_vjp_x():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, dilated_and_strided(x, y)), None, x)[1]

    def mapped(x, y):
        return jax.vmap(in_scan, (2, 2))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda x: mapped(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 1, 2, 2, 3, 5), 1), floats((1, 2, 2, 2, 2), 2))


@accepts
def grouped_and_strided__in_scan__transpose_x__vmap_x5():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, grouped_and_strided(x, y)), None, x)[1]

    def pullback(x, y):
        cotangent = floats(in_scan(x, y).shape, 9)
        return jax.linear_transpose(lambda x: in_scan(x, y), x)(cotangent)

    def mapped(x, y):
        return jax.vmap(pullback, (5, None))(x, y)

    return mapped(floats((2, 1, 4, 3, 4, 2), 1), floats((4, 2, 2, 2), 2))


@accepts
def grouped_and_strided__in_cond__vmap_y1__jvp_of_jvp_xy():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), grouped_and_strided, lambda x, y: jnp.zeros_like(grouped_and_strided(x, y)), x, y)

    def mapped(x, y):
        return jax.vmap(in_cond, (None, 1))(x, y)

    def slope(x, y):
        return jax.jvp(mapped, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((1, 4, 3, 4), 1), floats((4, 2, 2, 2, 2), 2))


@accepts
def grouped_and_strided__in_jit__transpose_y__vmap_y3__vmap_x3():
    def in_jit(x, y):
        return jax.jit(grouped_and_strided)(x, y)

    def pullback(x, y):
        cotangent = floats(in_jit(x, y).shape, 9)
        return jax.linear_transpose(lambda y: in_jit(x, y), y)(cotangent)

    def inner_map(x, y):
        return jax.vmap(pullback, (None, 3))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (3, None))(x, y)

    return mapped(floats((1, 4, 3, 2, 4), 1), floats((4, 2, 2, 3, 2), 2))


@accepts
def grouped_and_strided__in_cond__jvp_of_vjp_x__vmap_y3__vmap_x3():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), grouped_and_strided, lambda x, y: jnp.zeros_like(grouped_and_strided(x, y)), x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda x: in_cond(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    def inner_map(x, y):
        return jax.vmap(derivative, (None, 3))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (3, None))(x, y)

    return mapped(floats((1, 4, 3, 2, 4), 1), floats((4, 2, 2, 3, 2), 2))


@accepts
def grouped_and_strided__in_jit__vjp_xy__vmap_x4__vmap_y4():
    def in_jit(x, y):
        return jax.jit(grouped_and_strided)(x, y)

    def derivative(x, y):
        out, pull = jax.vjp(in_jit, x, y)
        return pull(floats(out.shape, 9))

    def inner_map(x, y):
        return jax.vmap(derivative, (4, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 4))(x, y)

    return mapped(floats((1, 4, 3, 4, 3), 1), floats((4, 2, 2, 2, 2), 2))


@accepts
def grouped_and_strided__in_scan__vjp_of_vjp_x__vmap_x0__vmap_y0():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, grouped_and_strided(x, y)), None, x)[1]

    def slope(x, y):
        out, pull = jax.vjp(lambda x: in_scan(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull((floats(x.shape, 5),))

    def inner_map(x, y):
        return jax.vmap(derivative, (0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 0))(x, y)

    return mapped(floats((3, 2, 1, 4, 3, 4), 1), floats((2, 4, 2, 2, 2), 2))


@accepts
def grouped_and_strided__in_scan__vmap_y1__vjp_x():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, grouped_and_strided(x, y)), None, x)[1]

    def mapped(x, y):
        return jax.vmap(in_scan, (None, 1))(x, y)

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: mapped(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 1, 4, 3, 4), 1), floats((4, 2, 2, 2, 2), 2))


@accepts
def grouped_and_strided__in_jit__jvp_of_jvp_y__vmap_y3__vmap_x3():
    def in_jit(x, y):
        return jax.jit(grouped_and_strided)(x, y)

    def slope(x, y):
        return jax.jvp(lambda y: in_jit(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    def inner_map(x, y):
        return jax.vmap(derivative, (None, 3))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (3, None))(x, y)

    return mapped(floats((1, 4, 3, 2, 4), 1), floats((4, 2, 2, 3, 2), 2))


@accepts
def grouped_and_strided__in_scan__vmap_x2_y2__jvp_of_jvp_xy():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, grouped_and_strided(x, y)), None, x)[1]

    def mapped(x, y):
        return jax.vmap(in_scan, (2, 2))(x, y)

    def slope(x, y):
        return jax.jvp(mapped, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((2, 1, 2, 4, 3, 4), 1), floats((4, 2, 2, 2, 2), 2))


@accepts
def grouped_and_strided__in_jit__vmap_x0__jvp_of_vjp_y():
    def in_jit(x, y):
        return jax.jit(grouped_and_strided)(x, y)

    def mapped(x, y):
        return jax.vmap(in_jit, (0, None))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda y: mapped(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((2, 1, 4, 3, 4), 1), floats((4, 2, 2, 2), 2))


@accepts
def grouped_and_strided__in_cond__vmap_x2_y2__vjp_of_jvp_x():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), grouped_and_strided, lambda x, y: jnp.zeros_like(grouped_and_strided(x, y)), x, y)

    def mapped(x, y):
        return jax.vmap(in_cond, (2, 2))(x, y)

    def slope(x, y):
        return jax.jvp(lambda x: mapped(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((1, 4, 2, 3, 4), 1), floats((4, 2, 2, 2, 2), 2))


@accepts
def grouped_and_strided__in_cond__vjp_of_vjp_x__vmap_x2():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), grouped_and_strided, lambda x, y: jnp.zeros_like(grouped_and_strided(x, y)), x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda x: in_cond(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull((floats(x.shape, 5),))

    def mapped(x, y):
        return jax.vmap(derivative, (2, None))(x, y)

    return mapped(floats((1, 4, 2, 3, 4), 1), floats((4, 2, 2, 2), 2))


@accepts
def grouped_and_strided__vmap_x3__jvp_x():
    def mapped(x, y):
        return jax.vmap(grouped_and_strided, (3, None))(x, y)

    def derivative(x, y):
        return jax.jvp(lambda x: mapped(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((1, 4, 3, 2, 4), 1), floats((4, 2, 2, 2), 2))


@accepts
def grouped_and_strided__vmap_x0__jvp_of_jvp_xy():
    def mapped(x, y):
        return jax.vmap(grouped_and_strided, (0, None))(x, y)

    def slope(x, y):
        return jax.jvp(mapped, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((2, 1, 4, 3, 4), 1), floats((4, 2, 2, 2), 2))


@accepts
def grouped_and_strided__vmap_y0__transpose_y():
    def mapped(x, y):
        return jax.vmap(grouped_and_strided, (None, 0))(x, y)

    def pullback(x, y):
        cotangent = floats(mapped(x, y).shape, 9)
        return jax.linear_transpose(lambda y: mapped(x, y), y)(cotangent)

    return pullback(floats((1, 4, 3, 4), 1), floats((2, 4, 2, 2, 2), 2))


@accepts
def grouped_and_strided__vmap_y4__jvp_of_vjp_x():
    def mapped(x, y):
        return jax.vmap(grouped_and_strided, (None, 4))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda x: mapped(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((1, 4, 3, 4), 1), floats((4, 2, 2, 2, 2), 2))


@accepts
def grouped_and_strided__vmap_y1__vjp_of_jvp_xy():
    def mapped(x, y):
        return jax.vmap(grouped_and_strided, (None, 1))(x, y)

    def slope(x, y):
        return jax.jvp(mapped, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((1, 4, 3, 4), 1), floats((4, 2, 2, 2, 2), 2))


@accepts
def grouped_and_strided__vmap_x3_y3__vjp_y():
    def mapped(x, y):
        return jax.vmap(grouped_and_strided, (3, 3))(x, y)

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: mapped(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((1, 4, 3, 2, 4), 1), floats((4, 2, 2, 2, 2), 2))


@accepts
def grouped_and_strided__vmap_x3_y3__vjp_of_vjp_x():
    def mapped(x, y):
        return jax.vmap(grouped_and_strided, (3, 3))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda x: mapped(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((1, 4, 3, 2, 4), 1), floats((4, 2, 2, 2, 2), 2))


@accepts
def grouped_and_strided__vmap_y0__vmap_x0__jvp_xy():
    def inner_map(x, y):
        return jax.vmap(grouped_and_strided, (None, 0))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (0, None))(x, y)

    def derivative(x, y):
        return jax.jvp(mapped, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((2, 1, 4, 3, 4), 1), floats((3, 4, 2, 2, 2), 2))


@accepts
def grouped_and_strided__vmap_y2__vmap_x2__vjp_y():
    def inner_map(x, y):
        return jax.vmap(grouped_and_strided, (None, 2))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (2, None))(x, y)

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: mapped(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((1, 4, 2, 3, 4), 1), floats((4, 2, 3, 2, 2), 2))


@accepts
def grouped_and_strided__vmap_y4__vmap_x4__vjp_of_vjp_x():
    def inner_map(x, y):
        return jax.vmap(grouped_and_strided, (None, 4))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (4, None))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda x: mapped(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((1, 4, 3, 4, 2), 1), floats((4, 2, 2, 2, 3), 2))


@accepts
def grouped_and_strided__vmap_x1__vmap_y1__transpose_xy():
    def inner_map(x, y):
        return jax.vmap(grouped_and_strided, (1, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    def pullback(x, y):
        cotangent = floats(mapped(x, y).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(mapped, (x, y), tangents)[1], x, y)(cotangent)

    return pullback(floats((1, 3, 4, 3, 4), 1), floats((4, 2, 2, 2, 2), 2))


@accepts
def grouped_and_strided__vmap_x4__vmap_y4__jvp_of_jvp_y():
    def inner_map(x, y):
        return jax.vmap(grouped_and_strided, (4, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 4))(x, y)

    def slope(x, y):
        return jax.jvp(lambda y: mapped(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((1, 4, 3, 4, 3), 1), floats((4, 2, 2, 2, 2), 2))


@accepts
def grouped_and_strided__vmap_x1__vmap_y1__jvp_of_vjp_x():
    def inner_map(x, y):
        return jax.vmap(grouped_and_strided, (1, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda x: mapped(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((1, 3, 4, 3, 4), 1), floats((4, 2, 2, 2, 2), 2))


@accepts
def grouped_and_strided__vmap_x4__vmap_y4__vjp_of_jvp_xy():
    def inner_map(x, y):
        return jax.vmap(grouped_and_strided, (4, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 4))(x, y)

    def slope(x, y):
        return jax.jvp(mapped, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((1, 4, 3, 4, 3), 1), floats((4, 2, 2, 2, 2), 2))


@accepts
def grouped_and_strided__grad_xy():
    def total(x, y):
        return jnp.sum(grouped_and_strided(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    return gradient(floats((1, 4, 3, 4), 1), floats((4, 2, 2, 2), 2))


@accepts
def spread_and_padded__jvp_x():
    def derivative(x, y):
        return jax.jvp(lambda x: spread_and_padded(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((1, 1, 2, 2), 1), floats((2, 1, 3, 2), 2))


@accepts
def spread_and_padded__jvp_y():
    def derivative(x, y):
        return jax.jvp(lambda y: spread_and_padded(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((1, 1, 2, 2), 1), floats((2, 1, 3, 2), 2))


@accepts
def spread_and_padded__vjp_x():
    def derivative(x, y):
        out, pull = jax.vjp(lambda x: spread_and_padded(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((1, 1, 2, 2), 1), floats((2, 1, 3, 2), 2))


@accepts
def spread_and_padded__vjp_y():
    def derivative(x, y):
        out, pull = jax.vjp(lambda y: spread_and_padded(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((1, 1, 2, 2), 1), floats((2, 1, 3, 2), 2))


@accepts
def spread_and_padded__grad_xy():
    def total(x, y):
        return jnp.sum(spread_and_padded(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    return gradient(floats((1, 1, 2, 2), 1), floats((2, 1, 3, 2), 2))


@accepts
def dilated_and_strided__jvp_x():
    def derivative(x, y):
        return jax.jvp(lambda x: dilated_and_strided(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((1, 2, 3, 5), 1), floats((1, 2, 2, 2), 2))


@accepts
def dilated_and_strided__jvp_y():
    def derivative(x, y):
        return jax.jvp(lambda y: dilated_and_strided(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((1, 2, 3, 5), 1), floats((1, 2, 2, 2), 2))


@accepts
def dilated_and_strided__vjp_x():
    def derivative(x, y):
        out, pull = jax.vjp(lambda x: dilated_and_strided(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((1, 2, 3, 5), 1), floats((1, 2, 2, 2), 2))


@accepts
def dilated_and_strided__vjp_y():
    def derivative(x, y):
        out, pull = jax.vjp(lambda y: dilated_and_strided(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((1, 2, 3, 5), 1), floats((1, 2, 2, 2), 2))


@accepts
def dilated_and_strided__grad_xy():
    def total(x, y):
        return jnp.sum(dilated_and_strided(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    return gradient(floats((1, 2, 3, 5), 1), floats((1, 2, 2, 2), 2))


@accepts
def grouped_and_strided__in_jit():
    def in_jit(x, y):
        return jax.jit(grouped_and_strided)(x, y)

    return in_jit(floats((1, 4, 3, 4), 1), floats((4, 2, 2, 2), 2))


@accepts
def grouped_and_strided__grad_xy__in_jit():
    def total(x, y):
        return jnp.sum(grouped_and_strided(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    def in_jit(x, y):
        return jax.jit(gradient)(x, y)

    return in_jit(floats((1, 4, 3, 4), 1), floats((4, 2, 2, 2), 2))


@accepts
def spread_and_padded__in_jit():
    def in_jit(x, y):
        return jax.jit(spread_and_padded)(x, y)

    return in_jit(floats((1, 1, 2, 2), 1), floats((2, 1, 3, 2), 2))


@accepts
def spread_and_padded__grad_xy__in_jit():
    def total(x, y):
        return jnp.sum(spread_and_padded(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    def in_jit(x, y):
        return jax.jit(gradient)(x, y)

    return in_jit(floats((1, 1, 2, 2), 1), floats((2, 1, 3, 2), 2))


@accepts
def dilated_and_strided__in_jit():
    def in_jit(x, y):
        return jax.jit(dilated_and_strided)(x, y)

    return in_jit(floats((1, 2, 3, 5), 1), floats((1, 2, 2, 2), 2))


@accepts
def dilated_and_strided__grad_xy__in_jit():
    def total(x, y):
        return jnp.sum(dilated_and_strided(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    def in_jit(x, y):
        return jax.jit(gradient)(x, y)

    return in_jit(floats((1, 2, 3, 5), 1), floats((1, 2, 2, 2), 2))
