"""The grid of rewrites. `tools/grid` wrote it from conformance/grid/table."""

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


def scaled_after_a_bias(x, y):
    return 0.1 * (x @ y + y[0])


def product_subtracted(x, y):
    return y[0] - 2 * (x @ y)


def attention(x, y):
    return jax.nn.softmax(x @ jnp.transpose(y, (0, 2, 3, 1)) / 2) @ y


def huge_mask(x, y):
    return jax.nn.softmax(x - 1e30 * (1 - jnp.sign(y * y)))


def root_of_a_square(x, y):
    return jnp.sqrt(x * x) * y + jnp.log(jnp.exp(y))


def two_transposes(x, y):
    return jnp.transpose(jnp.transpose(x, (1, 2, 0)), (0, 2, 1)) * y


@accepts
def scaled_after_a_bias__plain():
    return scaled_after_a_bias(floats((4, 3), 1), floats((3, 2), 2))


@accepts
def scaled_after_a_bias__vmap_x0_y0():
    def mapped(x, y):
        return jax.vmap(scaled_after_a_bias, (0, 0))(x, y)

    return mapped(floats((2, 4, 3), 1), floats((2, 3, 2), 2))


@accepts
def scaled_after_a_bias__vmap_x1_y1():
    def mapped(x, y):
        return jax.vmap(scaled_after_a_bias, (1, 1))(x, y)

    return mapped(floats((4, 2, 3), 1), floats((3, 2, 2), 2))


@accepts
def scaled_after_a_bias__vmap_x2_y2():
    def mapped(x, y):
        return jax.vmap(scaled_after_a_bias, (2, 2))(x, y)

    return mapped(floats((4, 3, 2), 1), floats((3, 2, 2), 2))


@accepts
def scaled_after_a_bias__vmap_x2_y0():
    def mapped(x, y):
        return jax.vmap(scaled_after_a_bias, (2, 0))(x, y)

    return mapped(floats((4, 3, 2), 1), floats((2, 3, 2), 2))


@accepts
def scaled_after_a_bias__vmap_of_one_x0_y0():
    def mapped(x, y):
        return jax.vmap(scaled_after_a_bias, (0, 0))(x, y)

    return mapped(floats((1, 4, 3), 1), floats((1, 3, 2), 2))


@accepts
def scaled_after_a_bias__jvp_xy():
    def derivative(x, y):
        return jax.jvp(scaled_after_a_bias, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((4, 3), 1), floats((3, 2), 2))


@accepts
def scaled_after_a_bias__vjp_xy():
    def derivative(x, y):
        out, pull = jax.vjp(scaled_after_a_bias, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((4, 3), 1), floats((3, 2), 2))


@accepts
def product_subtracted__plain():
    return product_subtracted(floats((2, 3), 1), floats((3, 2), 2))


@accepts
def product_subtracted__vmap_x0_y0():
    def mapped(x, y):
        return jax.vmap(product_subtracted, (0, 0))(x, y)

    return mapped(floats((2, 2, 3), 1), floats((2, 3, 2), 2))


@accepts
def product_subtracted__vmap_x1_y1():
    def mapped(x, y):
        return jax.vmap(product_subtracted, (1, 1))(x, y)

    return mapped(floats((2, 2, 3), 1), floats((3, 2, 2), 2))


@accepts
def product_subtracted__vmap_x2_y2():
    def mapped(x, y):
        return jax.vmap(product_subtracted, (2, 2))(x, y)

    return mapped(floats((2, 3, 2), 1), floats((3, 2, 2), 2))


@accepts
def product_subtracted__vmap_x2_y0():
    def mapped(x, y):
        return jax.vmap(product_subtracted, (2, 0))(x, y)

    return mapped(floats((2, 3, 2), 1), floats((2, 3, 2), 2))


@accepts
def product_subtracted__vmap_of_one_x0_y0():
    def mapped(x, y):
        return jax.vmap(product_subtracted, (0, 0))(x, y)

    return mapped(floats((1, 2, 3), 1), floats((1, 3, 2), 2))


@accepts
def product_subtracted__jvp_xy():
    def derivative(x, y):
        return jax.jvp(product_subtracted, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((2, 3), 1), floats((3, 2), 2))


@accepts
def product_subtracted__vjp_xy():
    def derivative(x, y):
        out, pull = jax.vjp(product_subtracted, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), floats((3, 2), 2))


@accepts
def attention__plain():
    return attention(floats((1, 2, 2, 3), 1), floats((1, 2, 2, 3), 2))


@accepts
def attention__vmap_x0_y0():
    def mapped(x, y):
        return jax.vmap(attention, (0, 0))(x, y)

    return mapped(floats((2, 1, 2, 2, 3), 1), floats((2, 1, 2, 2, 3), 2))


@accepts
def attention__vmap_x1_y1():
    def mapped(x, y):
        return jax.vmap(attention, (1, 1))(x, y)

    return mapped(floats((1, 2, 2, 2, 3), 1), floats((1, 2, 2, 2, 3), 2))


@accepts
def attention__vmap_x2_y2():
    def mapped(x, y):
        return jax.vmap(attention, (2, 2))(x, y)

    return mapped(floats((1, 2, 2, 2, 3), 1), floats((1, 2, 2, 2, 3), 2))


@accepts
def attention__vmap_x3_y3():
    def mapped(x, y):
        return jax.vmap(attention, (3, 3))(x, y)

    return mapped(floats((1, 2, 2, 2, 3), 1), floats((1, 2, 2, 2, 3), 2))


@accepts
def attention__vmap_x4_y0():
    def mapped(x, y):
        return jax.vmap(attention, (4, 0))(x, y)

    return mapped(floats((1, 2, 2, 3, 2), 1), floats((2, 1, 2, 2, 3), 2))


@accepts
def attention__vmap_of_one_x0_y0():
    def mapped(x, y):
        return jax.vmap(attention, (0, 0))(x, y)

    return mapped(floats((1, 1, 2, 2, 3), 1), floats((1, 1, 2, 2, 3), 2))


@accepts
def attention__jvp_xy():
    def derivative(x, y):
        return jax.jvp(attention, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((1, 2, 2, 3), 1), floats((1, 2, 2, 3), 2))


@accepts
def attention__vjp_xy():
    def derivative(x, y):
        out, pull = jax.vjp(attention, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((1, 2, 2, 3), 1), floats((1, 2, 2, 3), 2))


@accepts
def huge_mask__plain():
    return huge_mask(floats((3,), 1), floats((3,), 2))


@accepts
def huge_mask__vmap_x0_y0():
    def mapped(x, y):
        return jax.vmap(huge_mask, (0, 0))(x, y)

    return mapped(floats((2, 3), 1), floats((2, 3), 2))


@accepts
def huge_mask__vmap_x1_y1():
    def mapped(x, y):
        return jax.vmap(huge_mask, (1, 1))(x, y)

    return mapped(floats((3, 2), 1), floats((3, 2), 2))


@accepts
def huge_mask__vmap_x1_y0():
    def mapped(x, y):
        return jax.vmap(huge_mask, (1, 0))(x, y)

    return mapped(floats((3, 2), 1), floats((2, 3), 2))


@accepts
def huge_mask__vmap_of_one_x0_y0():
    def mapped(x, y):
        return jax.vmap(huge_mask, (0, 0))(x, y)

    return mapped(floats((1, 3), 1), floats((1, 3), 2))


@accepts
def huge_mask__jvp_xy():
    def derivative(x, y):
        return jax.jvp(huge_mask, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((3,), 1), floats((3,), 2))


@accepts
def huge_mask__vjp_xy():
    def derivative(x, y):
        out, pull = jax.vjp(huge_mask, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((3,), 1), floats((3,), 2))


@accepts
def root_of_a_square__plain():
    return root_of_a_square(floats((4,), 1), floats((4,), 2))


@accepts
def root_of_a_square__vmap_x0_y0():
    def mapped(x, y):
        return jax.vmap(root_of_a_square, (0, 0))(x, y)

    return mapped(floats((2, 4), 1), floats((2, 4), 2))


@accepts
def root_of_a_square__vmap_x1_y1():
    def mapped(x, y):
        return jax.vmap(root_of_a_square, (1, 1))(x, y)

    return mapped(floats((4, 2), 1), floats((4, 2), 2))


@accepts
def root_of_a_square__vmap_x1_y0():
    def mapped(x, y):
        return jax.vmap(root_of_a_square, (1, 0))(x, y)

    return mapped(floats((4, 2), 1), floats((2, 4), 2))


@accepts
def root_of_a_square__vmap_of_one_x0_y0():
    def mapped(x, y):
        return jax.vmap(root_of_a_square, (0, 0))(x, y)

    return mapped(floats((1, 4), 1), floats((1, 4), 2))


@accepts
def root_of_a_square__jvp_xy():
    def derivative(x, y):
        return jax.jvp(root_of_a_square, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((4,), 1), floats((4,), 2))


@accepts
def root_of_a_square__vjp_xy():
    def derivative(x, y):
        out, pull = jax.vjp(root_of_a_square, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((4,), 1), floats((4,), 2))


@accepts
def two_transposes__plain():
    return two_transposes(floats((2, 2, 2), 1), floats((2,), 2))


@accepts
def two_transposes__vmap_x0_y0():
    def mapped(x, y):
        return jax.vmap(two_transposes, (0, 0))(x, y)

    return mapped(floats((2, 2, 2, 2), 1), floats((2, 2), 2))


@accepts
def two_transposes__vmap_x1_y1():
    def mapped(x, y):
        return jax.vmap(two_transposes, (1, 1))(x, y)

    return mapped(floats((2, 2, 2, 2), 1), floats((2, 2), 2))


@accepts
def two_transposes__vmap_x2_y1():
    def mapped(x, y):
        return jax.vmap(two_transposes, (2, 1))(x, y)

    return mapped(floats((2, 2, 2, 2), 1), floats((2, 2), 2))


@accepts
def two_transposes__vmap_x3_y1():
    def mapped(x, y):
        return jax.vmap(two_transposes, (3, 1))(x, y)

    return mapped(floats((2, 2, 2, 2), 1), floats((2, 2), 2))


@accepts
def two_transposes__vmap_x3_y0():
    def mapped(x, y):
        return jax.vmap(two_transposes, (3, 0))(x, y)

    return mapped(floats((2, 2, 2, 2), 1), floats((2, 2), 2))


@accepts
def two_transposes__vmap_of_one_x0_y0():
    def mapped(x, y):
        return jax.vmap(two_transposes, (0, 0))(x, y)

    return mapped(floats((1, 2, 2, 2), 1), floats((1, 2), 2))


@accepts
def two_transposes__jvp_xy():
    def derivative(x, y):
        return jax.jvp(two_transposes, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((2, 2, 2), 1), floats((2,), 2))


@accepts
def two_transposes__vjp_xy():
    def derivative(x, y):
        out, pull = jax.vjp(two_transposes, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 2), 1), floats((2,), 2))


@accepts
def scaled_after_a_bias__vmap_x2():
    def mapped(x, y):
        return jax.vmap(scaled_after_a_bias, (2, None))(x, y)

    return mapped(floats((4, 3, 2), 1), floats((3, 2), 2))


@accepts
def product_subtracted__vmap_x0():
    def mapped(x, y):
        return jax.vmap(product_subtracted, (0, None))(x, y)

    return mapped(floats((2, 2, 3), 1), floats((3, 2), 2))


@accepts
def attention__vmap_x1():
    def mapped(x, y):
        return jax.vmap(attention, (1, None))(x, y)

    return mapped(floats((1, 2, 2, 2, 3), 1), floats((1, 2, 2, 3), 2))


@accepts
def huge_mask__vmap_x1():
    def mapped(x, y):
        return jax.vmap(huge_mask, (1, None))(x, y)

    return mapped(floats((3, 2), 1), floats((3,), 2))


@accepts
def root_of_a_square__vmap_x1():
    def mapped(x, y):
        return jax.vmap(root_of_a_square, (1, None))(x, y)

    return mapped(floats((4, 2), 1), floats((4,), 2))


@accepts
def two_transposes__vmap_x3():
    def mapped(x, y):
        return jax.vmap(two_transposes, (3, None))(x, y)

    return mapped(floats((2, 2, 2, 2), 1), floats((2,), 2))


@accepts
def scaled_after_a_bias__vmap_y1():
    def mapped(x, y):
        return jax.vmap(scaled_after_a_bias, (None, 1))(x, y)

    return mapped(floats((4, 3), 1), floats((3, 2, 2), 2))


@accepts
def product_subtracted__vmap_y2():
    def mapped(x, y):
        return jax.vmap(product_subtracted, (None, 2))(x, y)

    return mapped(floats((2, 3), 1), floats((3, 2, 2), 2))


@accepts
def attention__vmap_y2():
    def mapped(x, y):
        return jax.vmap(attention, (None, 2))(x, y)

    return mapped(floats((1, 2, 2, 3), 1), floats((1, 2, 2, 2, 3), 2))


@accepts
def huge_mask__vmap_y0():
    def mapped(x, y):
        return jax.vmap(huge_mask, (None, 0))(x, y)

    return mapped(floats((3,), 1), floats((2, 3), 2))


@accepts
def root_of_a_square__vmap_y0():
    def mapped(x, y):
        return jax.vmap(root_of_a_square, (None, 0))(x, y)

    return mapped(floats((4,), 1), floats((2, 4), 2))


@accepts
def two_transposes__vmap_y1():
    def mapped(x, y):
        return jax.vmap(two_transposes, (None, 1))(x, y)

    return mapped(floats((2, 2, 2), 1), floats((2, 2), 2))


@accepts
def scaled_after_a_bias__vmap_y0__vmap_x0():
    def inner_map(x, y):
        return jax.vmap(scaled_after_a_bias, (None, 0))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (0, None))(x, y)

    return mapped(floats((2, 4, 3), 1), floats((3, 3, 2), 2))


@accepts
def product_subtracted__vmap_y2__vmap_x2():
    def inner_map(x, y):
        return jax.vmap(product_subtracted, (None, 2))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (2, None))(x, y)

    return mapped(floats((2, 3, 2), 1), floats((3, 2, 3), 2))


@accepts
def attention__vmap_y3__vmap_x3():
    def inner_map(x, y):
        return jax.vmap(attention, (None, 3))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (3, None))(x, y)

    return mapped(floats((1, 2, 2, 2, 3), 1), floats((1, 2, 2, 3, 3), 2))


@accepts
def huge_mask__vmap_y1__vmap_x1():
    def inner_map(x, y):
        return jax.vmap(huge_mask, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (1, None))(x, y)

    return mapped(floats((3, 2), 1), floats((3, 3), 2))


@accepts
def root_of_a_square__vmap_y1__vmap_x1():
    def inner_map(x, y):
        return jax.vmap(root_of_a_square, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (1, None))(x, y)

    return mapped(floats((4, 2), 1), floats((4, 3), 2))


@accepts
def two_transposes__vmap_y1__vmap_x3():
    def inner_map(x, y):
        return jax.vmap(two_transposes, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (3, None))(x, y)

    return mapped(floats((2, 2, 2, 2), 1), floats((2, 3), 2))


@accepts
def scaled_after_a_bias__vmap_x2__vmap_y2():
    def inner_map(x, y):
        return jax.vmap(scaled_after_a_bias, (2, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 2))(x, y)

    return mapped(floats((4, 3, 3), 1), floats((3, 2, 2), 2))


@accepts
def product_subtracted__vmap_x1__vmap_y1():
    def inner_map(x, y):
        return jax.vmap(product_subtracted, (1, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    return mapped(floats((2, 3, 3), 1), floats((3, 2, 2), 2))


@accepts
def attention__vmap_x0__vmap_y0():
    def inner_map(x, y):
        return jax.vmap(attention, (0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 0))(x, y)

    return mapped(floats((3, 1, 2, 2, 3), 1), floats((2, 1, 2, 2, 3), 2))


@accepts
def huge_mask__vmap_x1__vmap_y1():
    def inner_map(x, y):
        return jax.vmap(huge_mask, (1, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    return mapped(floats((3, 3), 1), floats((3, 2), 2))


@accepts
def root_of_a_square__vmap_x0__vmap_y0():
    def inner_map(x, y):
        return jax.vmap(root_of_a_square, (0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 0))(x, y)

    return mapped(floats((3, 4), 1), floats((2, 4), 2))


@accepts
def two_transposes__vmap_x3__vmap_y1():
    def inner_map(x, y):
        return jax.vmap(two_transposes, (3, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    return mapped(floats((2, 2, 2, 3), 1), floats((2, 2), 2))


@accepts
def scaled_after_a_bias__transpose_y():
    def pullback(x, y):
        cotangent = floats(scaled_after_a_bias(x, y).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda y: scaled_after_a_bias(x, y), (y,), tangents)[1], y)(cotangent)

    return pullback(floats((4, 3), 1), floats((3, 2), 2))


@accepts
def product_subtracted__transpose_x():
    def pullback(x, y):
        cotangent = floats(product_subtracted(x, y).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda x: product_subtracted(x, y), (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 3), 1), floats((3, 2), 2))


@accepts
def attention__transpose_y():
    def pullback(x, y):
        cotangent = floats(attention(x, y).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda y: attention(x, y), (y,), tangents)[1], y)(cotangent)

    return pullback(floats((1, 2, 2, 3), 1), floats((1, 2, 2, 3), 2))


@accepts
def huge_mask__transpose_x():
    def pullback(x, y):
        cotangent = floats(huge_mask(x, y).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda x: huge_mask(x, y), (x,), tangents)[1], x)(cotangent)

    return pullback(floats((3,), 1), floats((3,), 2))


@accepts
def root_of_a_square__transpose_xy():
    def pullback(x, y):
        cotangent = floats(root_of_a_square(x, y).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(root_of_a_square, (x, y), tangents)[1], x, y)(cotangent)

    return pullback(floats((4,), 1), floats((4,), 2))


@accepts
def two_transposes__transpose_y():
    def pullback(x, y):
        cotangent = floats(two_transposes(x, y).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda y: two_transposes(x, y), (y,), tangents)[1], y)(cotangent)

    return pullback(floats((2, 2, 2), 1), floats((2,), 2))


@accepts
def scaled_after_a_bias__jvp_of_jvp_x():
    def slope(x, y):
        return jax.jvp(lambda x: scaled_after_a_bias(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((4, 3), 1), floats((3, 2), 2))


@accepts
def product_subtracted__jvp_of_jvp_y():
    def slope(x, y):
        return jax.jvp(lambda y: product_subtracted(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((2, 3), 1), floats((3, 2), 2))


@accepts
def attention__jvp_of_jvp_x():
    def slope(x, y):
        return jax.jvp(lambda x: attention(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((1, 2, 2, 3), 1), floats((1, 2, 2, 3), 2))


@accepts
def huge_mask__jvp_of_jvp_xy():
    def slope(x, y):
        return jax.jvp(huge_mask, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((3,), 1), floats((3,), 2))


@accepts
def root_of_a_square__jvp_of_jvp_y():
    def slope(x, y):
        return jax.jvp(lambda y: root_of_a_square(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((4,), 1), floats((4,), 2))


@accepts
def two_transposes__jvp_of_jvp_x():
    def slope(x, y):
        return jax.jvp(lambda x: two_transposes(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 2), 1), floats((2,), 2))


@accepts
def scaled_after_a_bias__jvp_of_vjp_xy():
    def slope(x, y):
        out, pull = jax.vjp(scaled_after_a_bias, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((4, 3), 1), floats((3, 2), 2))


@accepts
def product_subtracted__jvp_of_vjp_y():
    def slope(x, y):
        out, pull = jax.vjp(lambda y: product_subtracted(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((2, 3), 1), floats((3, 2), 2))


@accepts
def attention__jvp_of_vjp_x():
    def slope(x, y):
        out, pull = jax.vjp(lambda x: attention(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((1, 2, 2, 3), 1), floats((1, 2, 2, 3), 2))


@accepts
def huge_mask__jvp_of_vjp_y():
    def slope(x, y):
        out, pull = jax.vjp(lambda y: huge_mask(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((3,), 1), floats((3,), 2))


@accepts
def root_of_a_square__jvp_of_vjp_x():
    def slope(x, y):
        out, pull = jax.vjp(lambda x: root_of_a_square(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((4,), 1), floats((4,), 2))


@accepts
def two_transposes__jvp_of_vjp_x():
    def slope(x, y):
        out, pull = jax.vjp(lambda x: two_transposes(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 2), 1), floats((2,), 2))


@accepts
def scaled_after_a_bias__vjp_of_jvp_y():
    def slope(x, y):
        return jax.jvp(lambda y: scaled_after_a_bias(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((4, 3), 1), floats((3, 2), 2))


@accepts
def product_subtracted__vjp_of_jvp_x():
    def slope(x, y):
        return jax.jvp(lambda x: product_subtracted(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), floats((3, 2), 2))


@accepts
def attention__vjp_of_jvp_xy():
    def slope(x, y):
        return jax.jvp(attention, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((1, 2, 2, 3), 1), floats((1, 2, 2, 3), 2))


@accepts
def huge_mask__vjp_of_jvp_y():
    def slope(x, y):
        return jax.jvp(lambda y: huge_mask(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((3,), 1), floats((3,), 2))


@accepts
def root_of_a_square__vjp_of_jvp_xy():
    def slope(x, y):
        return jax.jvp(root_of_a_square, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((4,), 1), floats((4,), 2))


@accepts
def two_transposes__vjp_of_jvp_x():
    def slope(x, y):
        return jax.jvp(lambda x: two_transposes(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 2), 1), floats((2,), 2))


@accepts
def scaled_after_a_bias__vjp_of_vjp_y():
    def slope(x, y):
        out, pull = jax.vjp(lambda y: scaled_after_a_bias(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull((floats(y.shape, 5),))

    return derivative(floats((4, 3), 1), floats((3, 2), 2))


@accepts
def product_subtracted__vjp_of_vjp_x():
    def slope(x, y):
        out, pull = jax.vjp(lambda x: product_subtracted(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3), 1), floats((3, 2), 2))


@accepts
def attention__vjp_of_vjp_xy():
    def slope(x, y):
        out, pull = jax.vjp(attention, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull((floats(x.shape, 5), floats(y.shape, 6)))

    return derivative(floats((1, 2, 2, 3), 1), floats((1, 2, 2, 3), 2))


@accepts
def huge_mask__vjp_of_vjp_y():
    def slope(x, y):
        out, pull = jax.vjp(lambda y: huge_mask(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull((floats(y.shape, 5),))

    return derivative(floats((3,), 1), floats((3,), 2))


@accepts
def root_of_a_square__vjp_of_vjp_xy():
    def slope(x, y):
        out, pull = jax.vjp(root_of_a_square, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull((floats(x.shape, 5), floats(y.shape, 6)))

    return derivative(floats((4,), 1), floats((4,), 2))


@accepts
def two_transposes__vjp_of_vjp_x():
    def slope(x, y):
        out, pull = jax.vjp(lambda x: two_transposes(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 2, 2), 1), floats((2,), 2))


@accepts
def scaled_after_a_bias__jvp_x():
    def derivative(x, y):
        return jax.jvp(lambda x: scaled_after_a_bias(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((4, 3), 1), floats((3, 2), 2))


@accepts
def scaled_after_a_bias__jvp_y():
    def derivative(x, y):
        return jax.jvp(lambda y: scaled_after_a_bias(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((4, 3), 1), floats((3, 2), 2))


@accepts
def scaled_after_a_bias__vjp_x():
    def derivative(x, y):
        out, pull = jax.vjp(lambda x: scaled_after_a_bias(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((4, 3), 1), floats((3, 2), 2))


@accepts
def scaled_after_a_bias__vjp_y():
    def derivative(x, y):
        out, pull = jax.vjp(lambda y: scaled_after_a_bias(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((4, 3), 1), floats((3, 2), 2))


@accepts
def scaled_after_a_bias__in_jit__vmap_x2_y0__vjp_of_vjp_xy():
    def in_jit(x, y):
        return jax.jit(scaled_after_a_bias)(x, y)

    def mapped(x, y):
        return jax.vmap(in_jit, (2, 0))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(mapped, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull((floats(x.shape, 5), floats(y.shape, 6)))

    return derivative(floats((4, 3, 2), 1), floats((2, 3, 2), 2))


@accepts
def product_subtracted__in_jit__jvp_x__vmap_y2__vmap_x2():
    def in_jit(x, y):
        return jax.jit(product_subtracted)(x, y)

    def derivative(x, y):
        return jax.jvp(lambda x: in_jit(x, y), (x,), (floats(x.shape, 5),))[1]

    def inner_map(x, y):
        return jax.vmap(derivative, (None, 2))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (2, None))(x, y)

    return mapped(floats((2, 3, 2), 1), floats((3, 2, 3), 2))


@accepts
def attention__in_jit__vmap_x3__vmap_y3__vjp_y():
    def in_jit(x, y):
        return jax.jit(attention)(x, y)

    def inner_map(x, y):
        return jax.vmap(in_jit, (3, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 3))(x, y)

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: mapped(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((1, 2, 2, 3, 3), 1), floats((1, 2, 2, 2, 3), 2))


@accepts
def huge_mask__in_jit__transpose_y__vmap_y1():
    def in_jit(x, y):
        return jax.jit(huge_mask)(x, y)

    def pullback(x, y):
        cotangent = floats(in_jit(x, y).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda y: in_jit(x, y), (y,), tangents)[1], y)(cotangent)

    def mapped(x, y):
        return jax.vmap(pullback, (None, 1))(x, y)

    return mapped(floats((3,), 1), floats((3, 2), 2))


@accepts
def root_of_a_square__in_jit__jvp_of_jvp_xy__vmap_x0():
    def in_jit(x, y):
        return jax.jit(root_of_a_square)(x, y)

    def slope(x, y):
        return jax.jvp(in_jit, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    def mapped(x, y):
        return jax.vmap(derivative, (0, None))(x, y)

    return mapped(floats((2, 4), 1), floats((4,), 2))


@accepts
def two_transposes__in_jit__vmap_x2_y1__jvp_of_vjp_y():
    def in_jit(x, y):
        return jax.jit(two_transposes)(x, y)

    def mapped(x, y):
        return jax.vmap(in_jit, (2, 1))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda y: mapped(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((2, 2, 2, 2), 1), floats((2, 2), 2))


@accepts
def scaled_after_a_bias__in_cond__vjp_xy__vmap_y2():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), scaled_after_a_bias, lambda x, y: jnp.zeros_like(scaled_after_a_bias(x, y)), x, y)

    def derivative(x, y):
        out, pull = jax.vjp(in_cond, x, y)
        return pull(floats(out.shape, 9))

    def mapped(x, y):
        return jax.vmap(derivative, (None, 2))(x, y)

    return mapped(floats((4, 3), 1), floats((3, 2, 2), 2))


@accepts
def product_subtracted__in_cond__vmap_y2__vmap_x2__transpose_y():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), product_subtracted, lambda x, y: jnp.zeros_like(product_subtracted(x, y)), x, y)

    def inner_map(x, y):
        return jax.vmap(in_cond, (None, 2))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (2, None))(x, y)

    def pullback(x, y):
        cotangent = floats(mapped(x, y).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda y: mapped(x, y), (y,), tangents)[1], y)(cotangent)

    return pullback(floats((2, 3, 2), 1), floats((3, 2, 3), 2))


@accepts
def attention__in_cond__vmap_x1_y1__vjp_of_jvp_x():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), attention, lambda x, y: jnp.zeros_like(attention(x, y)), x, y)

    def mapped(x, y):
        return jax.vmap(in_cond, (1, 1))(x, y)

    def slope(x, y):
        return jax.jvp(lambda x: mapped(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((1, 2, 2, 2, 3), 1), floats((1, 2, 2, 2, 3), 2))


@accepts
def huge_mask__in_cond__vmap_x0__vmap_y0__jvp_of_vjp_x():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), huge_mask, lambda x, y: jnp.zeros_like(huge_mask(x, y)), x, y)

    def inner_map(x, y):
        return jax.vmap(in_cond, (0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 0))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda x: mapped(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 3), 1), floats((2, 3), 2))


@accepts
def root_of_a_square__in_cond__vmap_x1__jvp_x():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), root_of_a_square, lambda x, y: jnp.zeros_like(root_of_a_square(x, y)), x, y)

    def mapped(x, y):
        return jax.vmap(in_cond, (1, None))(x, y)

    def derivative(x, y):
        return jax.jvp(lambda x: mapped(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((4, 2), 1), floats((4,), 2))


@accepts
def two_transposes__in_cond__jvp_of_jvp_xy__vmap_y1__vmap_x3():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), two_transposes, lambda x, y: jnp.zeros_like(two_transposes(x, y)), x, y)

    def slope(x, y):
        return jax.jvp(in_cond, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    def inner_map(x, y):
        return jax.vmap(derivative, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (3, None))(x, y)

    return mapped(floats((2, 2, 2, 2), 1), floats((2, 3), 2))


@accepts
def scaled_after_a_bias__in_scan__jvp_y__vmap_x0_y0():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, scaled_after_a_bias(x, y)), None, x)[1]

    def derivative(x, y):
        return jax.jvp(lambda y: in_scan(x, y), (y,), (floats(y.shape, 5),))[1]

    def mapped(x, y):
        return jax.vmap(derivative, (0, 0))(x, y)

    return mapped(floats((2, 2, 4, 3), 1), floats((2, 3, 2), 2))


@accepts
def product_subtracted__in_scan__vjp_of_jvp_xy__vmap_y2__vmap_x2():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, product_subtracted(x, y)), None, x)[1]

    def slope(x, y):
        return jax.jvp(in_scan, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull(floats(out.shape, 9))

    def inner_map(x, y):
        return jax.vmap(derivative, (None, 2))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (2, None))(x, y)

    return mapped(floats((2, 2, 2, 3), 1), floats((3, 2, 3), 2))


@accepts
def attention__in_scan__vjp_x__vmap_x1():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, attention(x, y)), None, x)[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: in_scan(x, y), x)
        return pull(floats(out.shape, 9))

    def mapped(x, y):
        return jax.vmap(derivative, (1, None))(x, y)

    return mapped(floats((2, 2, 1, 2, 2, 3), 1), floats((1, 2, 2, 3), 2))


@accepts
def huge_mask__in_scan__jvp_of_jvp_xy__vmap_x2__vmap_y1():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, huge_mask(x, y)), None, x)[1]

    def slope(x, y):
        return jax.jvp(in_scan, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    def inner_map(x, y):
        return jax.vmap(derivative, (2, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    return mapped(floats((2, 3, 3), 1), floats((3, 2), 2))


@accepts
def root_of_a_square__in_scan__vmap_y1__jvp_of_vjp_x():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, root_of_a_square(x, y)), None, x)[1]

    def mapped(x, y):
        return jax.vmap(in_scan, (None, 1))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda x: mapped(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 4), 1), floats((4, 2), 2))


@accepts
def two_transposes__in_scan__vjp_of_vjp_y__vmap_x3():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, two_transposes(x, y)), None, x)[1]

    def slope(x, y):
        out, pull = jax.vjp(lambda y: in_scan(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull((floats(y.shape, 5),))

    def mapped(x, y):
        return jax.vmap(derivative, (3, None))(x, y)

    return mapped(floats((2, 2, 2, 2, 2), 1), floats((2,), 2))


@accepts
def scaled_after_a_bias__in_pmap__transpose_xy__vmap_x2_y2():
    def in_pmap(x, y):
        return jax.pmap(scaled_after_a_bias, in_axes=(0, None))(x, y)

    def pullback(x, y):
        cotangent = floats(in_pmap(x, y).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(in_pmap, (x, y), tangents)[1], x, y)(cotangent)

    def mapped(x, y):
        return jax.vmap(pullback, (2, 2))(x, y)

    return mapped(floats((2, 4, 2, 3), 1), floats((3, 2, 2), 2))


@accepts
def product_subtracted__in_pmap__vmap_x3__vjp_of_jvp_y():
    def in_pmap(x, y):
        return jax.pmap(product_subtracted, in_axes=(0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(in_pmap, (3, None))(x, y)

    def slope(x, y):
        return jax.jvp(lambda y: mapped(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 3, 2), 1), floats((3, 2), 2))


@accepts
def attention__in_pmap__jvp_of_vjp_x__vmap_y3__vmap_x3():
    def in_pmap(x, y):
        return jax.pmap(attention, in_axes=(0, None))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda x: in_pmap(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    def inner_map(x, y):
        return jax.vmap(derivative, (None, 3))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (3, None))(x, y)

    return mapped(floats((2, 1, 2, 2, 2, 3), 1), floats((1, 2, 2, 3, 3), 2))


@accepts
def huge_mask__in_pmap__vmap_x0__vmap_y0__vjp_of_vjp_x():
    def in_pmap(x, y):
        return jax.pmap(huge_mask, in_axes=(0, None))(x, y)

    def inner_map(x, y):
        return jax.vmap(in_pmap, (0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 0))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda x: mapped(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((3, 2, 3), 1), floats((2, 3), 2))


@accepts
def root_of_a_square__in_pmap__vmap_y1__jvp_of_jvp_xy():
    def in_pmap(x, y):
        return jax.pmap(root_of_a_square, in_axes=(0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(in_pmap, (None, 1))(x, y)

    def slope(x, y):
        return jax.jvp(mapped, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((2, 4), 1), floats((4, 2), 2))


@accepts
def two_transposes__in_pmap__vmap_y1__jvp_xy():
    def in_pmap(x, y):
        return jax.pmap(two_transposes, in_axes=(0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(in_pmap, (None, 1))(x, y)

    def derivative(x, y):
        return jax.jvp(mapped, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((2, 2, 2, 2), 1), floats((2, 2), 2))


@accepts
def huge_mask__in_pmap__vmap_x0_y0__vjp_x():
    def in_pmap(x, y):
        return jax.pmap(huge_mask, in_axes=(0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(in_pmap, (0, 0))(x, y)

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: mapped(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 3), 1), floats((2, 3), 2))


@accepts
def huge_mask__in_scan__transpose_x__vmap_x0__vmap_y0():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, huge_mask(x, y)), None, x)[1]

    def pullback(x, y):
        cotangent = floats(in_scan(x, y).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda x: in_scan(x, y), (x,), tangents)[1], x)(cotangent)

    def inner_map(x, y):
        return jax.vmap(pullback, (0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 0))(x, y)

    return mapped(floats((3, 2, 3), 1), floats((2, 3), 2))


@accepts
def huge_mask__in_jit__vmap_y0__vjp_of_jvp_x():
    def in_jit(x, y):
        return jax.jit(huge_mask)(x, y)

    def mapped(x, y):
        return jax.vmap(in_jit, (None, 0))(x, y)

    def slope(x, y):
        return jax.jvp(lambda x: mapped(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3,), 1), floats((2, 3), 2))


@accepts
def huge_mask__in_cond__vjp_of_vjp_x__vmap_y1():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), huge_mask, lambda x, y: jnp.zeros_like(huge_mask(x, y)), x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda x: in_cond(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull((floats(x.shape, 5),))

    def mapped(x, y):
        return jax.vmap(derivative, (None, 1))(x, y)

    return mapped(floats((3,), 1), floats((3, 2), 2))


@accepts
def huge_mask__vmap_x0__transpose_x():
    def mapped(x, y):
        return jax.vmap(huge_mask, (0, None))(x, y)

    def pullback(x, y):
        cotangent = floats(mapped(x, y).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda x: mapped(x, y), (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 3), 1), floats((3,), 2))


@accepts
def huge_mask__jvp_of_vjp_y__vmap_x1():
    def slope(x, y):
        out, pull = jax.vjp(lambda y: huge_mask(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    def mapped(x, y):
        return jax.vmap(derivative, (1, None))(x, y)

    return mapped(floats((3, 2), 1), floats((3,), 2))


@accepts
def huge_mask__jvp_of_jvp_x__vmap_x0_y0():
    def slope(x, y):
        return jax.jvp(lambda x: huge_mask(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    def mapped(x, y):
        return jax.vmap(derivative, (0, 0))(x, y)

    return mapped(floats((2, 3), 1), floats((2, 3), 2))


@accepts
def huge_mask__vmap_y1__vmap_x1__vjp_y():
    def inner_map(x, y):
        return jax.vmap(huge_mask, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (1, None))(x, y)

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: mapped(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 2), 1), floats((3, 3), 2))


@accepts
def huge_mask__vmap_y0__vmap_x0__vjp_of_vjp_x():
    def inner_map(x, y):
        return jax.vmap(huge_mask, (None, 0))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (0, None))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda x: mapped(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3), 1), floats((3, 3), 2))


@accepts
def huge_mask__jvp_y__vmap_x1__vmap_y1():
    def derivative(x, y):
        return jax.jvp(lambda y: huge_mask(x, y), (y,), (floats(y.shape, 5),))[1]

    def inner_map(x, y):
        return jax.vmap(derivative, (1, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    return mapped(floats((3, 3), 1), floats((3, 2), 2))


@accepts
def huge_mask__vmap_x1__vmap_y1__vjp_of_jvp_xy():
    def inner_map(x, y):
        return jax.vmap(huge_mask, (1, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    def slope(x, y):
        return jax.jvp(mapped, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 3), 1), floats((3, 2), 2))


@accepts
def scaled_after_a_bias__jvp_of_jvp_x__vmap_y2():
    def slope(x, y):
        return jax.jvp(lambda x: scaled_after_a_bias(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    def mapped(x, y):
        return jax.vmap(derivative, (None, 2))(x, y)

    return mapped(floats((4, 3), 1), floats((3, 2, 2), 2))


@accepts
def scaled_after_a_bias__vmap_x2_y2__vjp_of_vjp_y():
    def mapped(x, y):
        return jax.vmap(scaled_after_a_bias, (2, 2))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda y: mapped(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull((floats(y.shape, 5),))

    return derivative(floats((4, 3, 2), 1), floats((3, 2, 2), 2))


@accepts
def attention__jvp_xy__vmap_y3__vmap_x3():
    def derivative(x, y):
        return jax.jvp(attention, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    def inner_map(x, y):
        return jax.vmap(derivative, (None, 3))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (3, None))(x, y)

    return mapped(floats((1, 2, 2, 2, 3), 1), floats((1, 2, 2, 3, 3), 2))


@accepts
def attention__vmap_x3__vmap_y3__transpose_x():
    def inner_map(x, y):
        return jax.vmap(attention, (3, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 3))(x, y)

    def pullback(x, y):
        cotangent = floats(mapped(x, y).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda x: mapped(x, y), (x,), tangents)[1], x)(cotangent)

    return pullback(floats((1, 2, 2, 3, 3), 1), floats((1, 2, 2, 2, 3), 2))


@accepts
def attention__vjp_of_jvp_y__vmap_x3():
    def slope(x, y):
        return jax.jvp(lambda y: attention(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull(floats(out.shape, 9))

    def mapped(x, y):
        return jax.vmap(derivative, (3, None))(x, y)

    return mapped(floats((1, 2, 2, 2, 3), 1), floats((1, 2, 2, 3), 2))


@accepts
def scaled_after_a_bias__grad_xy():
    def total(x, y):
        return jnp.sum(scaled_after_a_bias(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    return gradient(floats((4, 3), 1), floats((3, 2), 2))


@accepts
def product_subtracted__jvp_x():
    def derivative(x, y):
        return jax.jvp(lambda x: product_subtracted(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1), floats((3, 2), 2))


@accepts
def product_subtracted__jvp_y():
    def derivative(x, y):
        return jax.jvp(lambda y: product_subtracted(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((2, 3), 1), floats((3, 2), 2))


@accepts
def product_subtracted__vjp_x():
    def derivative(x, y):
        out, pull = jax.vjp(lambda x: product_subtracted(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), floats((3, 2), 2))


@accepts
def product_subtracted__vjp_y():
    def derivative(x, y):
        out, pull = jax.vjp(lambda y: product_subtracted(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), floats((3, 2), 2))


@accepts
def product_subtracted__grad_xy():
    def total(x, y):
        return jnp.sum(product_subtracted(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    return gradient(floats((2, 3), 1), floats((3, 2), 2))


@accepts
def attention__jvp_x():
    def derivative(x, y):
        return jax.jvp(lambda x: attention(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((1, 2, 2, 3), 1), floats((1, 2, 2, 3), 2))


@accepts
def attention__jvp_y():
    def derivative(x, y):
        return jax.jvp(lambda y: attention(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((1, 2, 2, 3), 1), floats((1, 2, 2, 3), 2))


@accepts
def attention__vjp_x():
    def derivative(x, y):
        out, pull = jax.vjp(lambda x: attention(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((1, 2, 2, 3), 1), floats((1, 2, 2, 3), 2))


@accepts
def attention__vjp_y():
    def derivative(x, y):
        out, pull = jax.vjp(lambda y: attention(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((1, 2, 2, 3), 1), floats((1, 2, 2, 3), 2))


@accepts
def attention__grad_xy():
    def total(x, y):
        return jnp.sum(attention(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    return gradient(floats((1, 2, 2, 3), 1), floats((1, 2, 2, 3), 2))


@accepts
def huge_mask__jvp_x():
    def derivative(x, y):
        return jax.jvp(lambda x: huge_mask(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3,), 1), floats((3,), 2))


@accepts
def huge_mask__jvp_y():
    def derivative(x, y):
        return jax.jvp(lambda y: huge_mask(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((3,), 1), floats((3,), 2))


@accepts
def huge_mask__vjp_x():
    def derivative(x, y):
        out, pull = jax.vjp(lambda x: huge_mask(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3,), 1), floats((3,), 2))


@accepts
def huge_mask__vjp_y():
    def derivative(x, y):
        out, pull = jax.vjp(lambda y: huge_mask(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((3,), 1), floats((3,), 2))


@accepts
def huge_mask__grad_xy():
    def total(x, y):
        return jnp.sum(huge_mask(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    return gradient(floats((3,), 1), floats((3,), 2))


@accepts
def root_of_a_square__jvp_x():
    def derivative(x, y):
        return jax.jvp(lambda x: root_of_a_square(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((4,), 1), floats((4,), 2))


@accepts
def root_of_a_square__jvp_y():
    def derivative(x, y):
        return jax.jvp(lambda y: root_of_a_square(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((4,), 1), floats((4,), 2))


@accepts
def root_of_a_square__vjp_x():
    def derivative(x, y):
        out, pull = jax.vjp(lambda x: root_of_a_square(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((4,), 1), floats((4,), 2))


@accepts
def root_of_a_square__vjp_y():
    def derivative(x, y):
        out, pull = jax.vjp(lambda y: root_of_a_square(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((4,), 1), floats((4,), 2))


@accepts
def root_of_a_square__grad_xy():
    def total(x, y):
        return jnp.sum(root_of_a_square(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    return gradient(floats((4,), 1), floats((4,), 2))


@accepts
def two_transposes__jvp_x():
    def derivative(x, y):
        return jax.jvp(lambda x: two_transposes(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 2), 1), floats((2,), 2))


@accepts
def two_transposes__jvp_y():
    def derivative(x, y):
        return jax.jvp(lambda y: two_transposes(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((2, 2, 2), 1), floats((2,), 2))


@accepts
def two_transposes__vjp_x():
    def derivative(x, y):
        out, pull = jax.vjp(lambda x: two_transposes(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 2), 1), floats((2,), 2))


@accepts
def two_transposes__vjp_y():
    def derivative(x, y):
        out, pull = jax.vjp(lambda y: two_transposes(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 2), 1), floats((2,), 2))


@accepts
def two_transposes__grad_xy():
    def total(x, y):
        return jnp.sum(two_transposes(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    return gradient(floats((2, 2, 2), 1), floats((2,), 2))


@accepts
def scaled_after_a_bias__in_jit():
    def in_jit(x, y):
        return jax.jit(scaled_after_a_bias)(x, y)

    return in_jit(floats((4, 3), 1), floats((3, 2), 2))


@accepts
def scaled_after_a_bias__grad_xy__in_jit():
    def total(x, y):
        return jnp.sum(scaled_after_a_bias(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    def in_jit(x, y):
        return jax.jit(gradient)(x, y)

    return in_jit(floats((4, 3), 1), floats((3, 2), 2))


@accepts
def product_subtracted__in_jit():
    def in_jit(x, y):
        return jax.jit(product_subtracted)(x, y)

    return in_jit(floats((2, 3), 1), floats((3, 2), 2))


@accepts
def product_subtracted__grad_xy__in_jit():
    def total(x, y):
        return jnp.sum(product_subtracted(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    def in_jit(x, y):
        return jax.jit(gradient)(x, y)

    return in_jit(floats((2, 3), 1), floats((3, 2), 2))


@accepts
def attention__in_jit():
    def in_jit(x, y):
        return jax.jit(attention)(x, y)

    return in_jit(floats((1, 2, 2, 3), 1), floats((1, 2, 2, 3), 2))


@accepts
def attention__grad_xy__in_jit():
    def total(x, y):
        return jnp.sum(attention(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    def in_jit(x, y):
        return jax.jit(gradient)(x, y)

    return in_jit(floats((1, 2, 2, 3), 1), floats((1, 2, 2, 3), 2))


@accepts
def huge_mask__in_jit():
    def in_jit(x, y):
        return jax.jit(huge_mask)(x, y)

    return in_jit(floats((3,), 1), floats((3,), 2))


@accepts
def huge_mask__grad_xy__in_jit():
    def total(x, y):
        return jnp.sum(huge_mask(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    def in_jit(x, y):
        return jax.jit(gradient)(x, y)

    return in_jit(floats((3,), 1), floats((3,), 2))


@accepts
def root_of_a_square__in_jit():
    def in_jit(x, y):
        return jax.jit(root_of_a_square)(x, y)

    return in_jit(floats((4,), 1), floats((4,), 2))


@accepts
def root_of_a_square__grad_xy__in_jit():
    def total(x, y):
        return jnp.sum(root_of_a_square(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    def in_jit(x, y):
        return jax.jit(gradient)(x, y)

    return in_jit(floats((4,), 1), floats((4,), 2))


@accepts
def two_transposes__in_jit():
    def in_jit(x, y):
        return jax.jit(two_transposes)(x, y)

    return in_jit(floats((2, 2, 2), 1), floats((2,), 2))


@accepts
def two_transposes__grad_xy__in_jit():
    def total(x, y):
        return jnp.sum(two_transposes(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    def in_jit(x, y):
        return jax.jit(gradient)(x, y)

    return in_jit(floats((2, 2, 2), 1), floats((2,), 2))
