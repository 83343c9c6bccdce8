"""The grid of solve. `tools/grid` wrote it from conformance/grid/table."""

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


def vector(x, y):
    return jnp.linalg.solve(x / 4 + jnp.array([[0.0, 2, 0], [0, 0, 1], [1.5, 0, 0]]), y)


def matrix(x, y):
    return jnp.linalg.solve(x / 4 + jnp.array([[0.0, 2, 0], [0, 0, 1], [1.5, 0, 0]]), y)


def inverse(x):
    return jnp.linalg.inv(x / 4 + jnp.array([[0.0, 2, 0], [0, 0, 1], [1.5, 0, 0]]))


@accepts
def vector__plain():
    return vector(floats((3, 3), 1), floats((3,), 2))


@accepts
def vector__vmap_x0_y0():
    def mapped(x, y):
        return jax.vmap(vector, (0, 0))(x, y)

    return mapped(floats((2, 3, 3), 1), floats((2, 3), 2))


@accepts
def vector__vmap_x1_y1():
    def mapped(x, y):
        return jax.vmap(vector, (1, 1))(x, y)

    return mapped(floats((3, 2, 3), 1), floats((3, 2), 2))


@accepts
def vector__vmap_x2_y1():
    def mapped(x, y):
        return jax.vmap(vector, (2, 1))(x, y)

    return mapped(floats((3, 3, 2), 1), floats((3, 2), 2))


@accepts
def vector__vmap_x2_y0():
    def mapped(x, y):
        return jax.vmap(vector, (2, 0))(x, y)

    return mapped(floats((3, 3, 2), 1), floats((2, 3), 2))


@accepts
def vector__vmap_of_one_x0_y0():
    def mapped(x, y):
        return jax.vmap(vector, (0, 0))(x, y)

    return mapped(floats((1, 3, 3), 1), floats((1, 3), 2))


@accepts
def vector__jvp_xy():
    def derivative(x, y):
        return jax.jvp(vector, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((3, 3), 1), floats((3,), 2))


@accepts
def vector__vjp_xy():
    def derivative(x, y):
        out, pull = jax.vjp(vector, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 3), 1), floats((3,), 2))


@accepts
def matrix__plain():
    return matrix(floats((3, 3), 1), floats((3, 2), 2))


@accepts
def matrix__vmap_x0_y0():
    def mapped(x, y):
        return jax.vmap(matrix, (0, 0))(x, y)

    return mapped(floats((2, 3, 3), 1), floats((2, 3, 2), 2))


@accepts
def matrix__vmap_x1_y1():
    def mapped(x, y):
        return jax.vmap(matrix, (1, 1))(x, y)

    return mapped(floats((3, 2, 3), 1), floats((3, 2, 2), 2))


@accepts
def matrix__vmap_x2_y2():
    def mapped(x, y):
        return jax.vmap(matrix, (2, 2))(x, y)

    return mapped(floats((3, 3, 2), 1), floats((3, 2, 2), 2))


@accepts
def matrix__vmap_x2_y0():
    def mapped(x, y):
        return jax.vmap(matrix, (2, 0))(x, y)

    return mapped(floats((3, 3, 2), 1), floats((2, 3, 2), 2))


@accepts
def matrix__vmap_of_one_x0_y0():
    def mapped(x, y):
        return jax.vmap(matrix, (0, 0))(x, y)

    return mapped(floats((1, 3, 3), 1), floats((1, 3, 2), 2))


@accepts
def matrix__jvp_xy():
    def derivative(x, y):
        return jax.jvp(matrix, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((3, 3), 1), floats((3, 2), 2))


@accepts
def matrix__vjp_xy():
    def derivative(x, y):
        out, pull = jax.vjp(matrix, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 3), 1), floats((3, 2), 2))


@accepts
def inverse__plain():
    return inverse(floats((3, 3), 1))


@accepts
def inverse__vmap_x0():
    def mapped(x):
        return jax.vmap(inverse, (0,))(x)

    return mapped(floats((2, 3, 3), 1))


@accepts
def inverse__vmap_x1():
    def mapped(x):
        return jax.vmap(inverse, (1,))(x)

    return mapped(floats((3, 2, 3), 1))


@accepts
def inverse__vmap_x2():
    def mapped(x):
        return jax.vmap(inverse, (2,))(x)

    return mapped(floats((3, 3, 2), 1))


@accepts
def inverse__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(inverse, (0,))(x)

    return mapped(floats((1, 3, 3), 1))


@accepts
def inverse__jvp_x():
    def derivative(x):
        return jax.jvp(inverse, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 3), 1))


@accepts
def inverse__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(inverse, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 3), 1))


@accepts
def vector__vmap_x2():
    def mapped(x, y):
        return jax.vmap(vector, (2, None))(x, y)

    return mapped(floats((3, 3, 2), 1), floats((3,), 2))


@accepts
def matrix__vmap_x1():
    def mapped(x, y):
        return jax.vmap(matrix, (1, None))(x, y)

    return mapped(floats((3, 2, 3), 1), floats((3, 2), 2))


@accepts
def vector__vmap_y1():
    def mapped(x, y):
        return jax.vmap(vector, (None, 1))(x, y)

    return mapped(floats((3, 3), 1), floats((3, 2), 2))


@accepts
def matrix__vmap_y0():
    def mapped(x, y):
        return jax.vmap(matrix, (None, 0))(x, y)

    return mapped(floats((3, 3), 1), floats((2, 3, 2), 2))


@accepts
def inverse__vmap_x1__vmap_x1():
    def inner_map(x):
        return jax.vmap(inverse, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((3, 2, 3, 3), 1))


@accepts
def vector__vmap_y0__vmap_x0():
    def inner_map(x, y):
        return jax.vmap(vector, (None, 0))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (0, None))(x, y)

    return mapped(floats((2, 3, 3), 1), floats((3, 3), 2))


@accepts
def matrix__vmap_y2__vmap_x2():
    def inner_map(x, y):
        return jax.vmap(matrix, (None, 2))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (2, None))(x, y)

    return mapped(floats((3, 3, 2), 1), floats((3, 2, 3), 2))


@accepts
def vector__vmap_x0__vmap_y0():
    def inner_map(x, y):
        return jax.vmap(vector, (0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 0))(x, y)

    return mapped(floats((3, 3, 3), 1), floats((2, 3), 2))


@accepts
def matrix__vmap_x2__vmap_y2():
    def inner_map(x, y):
        return jax.vmap(matrix, (2, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 2))(x, y)

    return mapped(floats((3, 3, 3), 1), floats((3, 2, 2), 2))


@accepts
def inverse__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(inverse, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3, 3, 3), 1))


@accepts
def inverse__vmap_x2__vmap_x2():
    def inner_map(x):
        return jax.vmap(inverse, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    return mapped(floats((3, 3, 2, 3), 1))


@accepts
def vector__vmap_y1__vmap_x1():
    def inner_map(x, y):
        return jax.vmap(vector, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (1, None))(x, y)

    return mapped(floats((3, 2, 3), 1), floats((3, 3), 2))


@accepts
def vector__vmap_y1__vmap_x2():
    def inner_map(x, y):
        return jax.vmap(vector, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (2, None))(x, y)

    return mapped(floats((3, 3, 2), 1), floats((3, 3), 2))


@accepts
def vector__vmap_x1__vmap_y1():
    def inner_map(x, y):
        return jax.vmap(vector, (1, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    return mapped(floats((3, 3, 3), 1), floats((3, 2), 2))


@accepts
def vector__vmap_x2__vmap_y1():
    def inner_map(x, y):
        return jax.vmap(vector, (2, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    return mapped(floats((3, 3, 3), 1), floats((3, 2), 2))


@accepts
def vector__transpose_y():
    def pullback(x, y):
        cotangent = floats(vector(x, y).shape, 9)
        return jax.linear_transpose(lambda y: vector(x, y), y)(cotangent)

    return pullback(floats((3, 3), 1), floats((3,), 2))


@accepts
def matrix__transpose_x():
    def pullback(x, y):
        cotangent = floats(matrix(x, y).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda x: matrix(x, y), (x,), tangents)[1], x)(cotangent)

    return pullback(floats((3, 3), 1), floats((3, 2), 2))


@accepts
def inverse__transpose_x():
    def pullback(x):
        cotangent = floats(inverse(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(inverse, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((3, 3), 1))


@accepts
def vector__jvp_of_jvp_x():
    def slope(x, y):
        return jax.jvp(lambda x: vector(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 3), 1), floats((3,), 2))


@accepts
def matrix__jvp_of_jvp_y():
    def slope(x, y):
        return jax.jvp(lambda y: matrix(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((3, 3), 1), floats((3, 2), 2))


@accepts
def inverse__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(inverse, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 3), 1))


@accepts
def vector__jvp_of_vjp_x():
    def slope(x, y):
        out, pull = jax.vjp(lambda x: vector(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 3), 1), floats((3,), 2))


@accepts
def matrix__jvp_of_vjp_xy():
    def slope(x, y):
        out, pull = jax.vjp(matrix, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((3, 3), 1), floats((3, 2), 2))


@accepts
def inverse__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(inverse, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 3), 1))


@accepts
def vector__vjp_of_jvp_xy():
    def slope(x, y):
        return jax.jvp(vector, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 3), 1), floats((3,), 2))


@accepts
def matrix__vjp_of_jvp_y():
    def slope(x, y):
        return jax.jvp(lambda y: matrix(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 3), 1), floats((3, 2), 2))


@accepts
def inverse__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(inverse, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 3), 1))


@accepts
def vector__vjp_of_vjp_xy():
    def slope(x, y):
        out, pull = jax.vjp(vector, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull((floats(x.shape, 5), floats(y.shape, 6)))

    return derivative(floats((3, 3), 1), floats((3,), 2))


@accepts
def matrix__vjp_of_vjp_y():
    def slope(x, y):
        out, pull = jax.vjp(lambda y: matrix(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull((floats(y.shape, 5),))

    return derivative(floats((3, 3), 1), floats((3, 2), 2))


@accepts
def inverse__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(inverse, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((3, 3), 1))


@accepts
def vector__jvp_y():
    def derivative(x, y):
        return jax.jvp(lambda y: vector(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((3, 3), 1), floats((3,), 2))


@accepts
def vector__vjp_y():
    def derivative(x, y):
        out, pull = jax.vjp(lambda y: vector(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 3), 1), floats((3,), 2))


@accepts
def vector__transpose_xy():
    def pullback(x, y):
        cotangent = floats(vector(x, y).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(vector, (x, y), tangents)[1], x, y)(cotangent)

    return pullback(floats((3, 3), 1), floats((3,), 2))


@accepts
def vector__jvp_of_jvp_xy():
    def slope(x, y):
        return jax.jvp(vector, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((3, 3), 1), floats((3,), 2))


@accepts
def vector__jvp_of_vjp_y():
    def slope(x, y):
        out, pull = jax.vjp(lambda y: vector(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((3, 3), 1), floats((3,), 2))


@accepts
def vector__in_jit__transpose_y__vmap_x0():
    def in_jit(x, y):
        return jax.jit(vector)(x, y)

    def pullback(x, y):
        cotangent = floats(in_jit(x, y).shape, 9)
        return jax.linear_transpose(lambda y: in_jit(x, y), y)(cotangent)

    def mapped(x, y):
        return jax.vmap(pullback, (0, None))(x, y)

    return mapped(floats((2, 3, 3), 1), floats((3,), 2))


@accepts
def matrix__in_jit__vmap_y2__jvp_of_jvp_xy():
    def in_jit(x, y):
        return jax.jit(matrix)(x, y)

    def mapped(x, y):
        return jax.vmap(in_jit, (None, 2))(x, y)

    def slope(x, y):
        return jax.jvp(mapped, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((3, 3), 1), floats((3, 2, 2), 2))


@accepts
def inverse__in_jit__jvp_of_vjp_x__vmap_x1__vmap_x1():
    def in_jit(x):
        return jax.jit(inverse)(x)

    def slope(x):
        out, pull = jax.vjp(in_jit, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def inner_map(x):
        return jax.vmap(derivative, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((3, 2, 3, 3), 1))


@accepts
def vector__in_cond__vmap_x0__vmap_y0__jvp_of_vjp_x():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), vector, lambda x, y: jnp.zeros_like(vector(x, y)), x, y)

    def inner_map(x, y):
        return jax.vmap(in_cond, (0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 0))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda x: mapped(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 3, 3), 1), floats((2, 3), 2))


@accepts
def matrix__in_cond__vjp_of_jvp_x__vmap_x2():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), matrix, lambda x, y: jnp.zeros_like(matrix(x, y)), x, y)

    def slope(x, y):
        return jax.jvp(lambda x: in_cond(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull(floats(out.shape, 9))

    def mapped(x, y):
        return jax.vmap(derivative, (2, None))(x, y)

    return mapped(floats((3, 3, 2), 1), floats((3, 2), 2))


@accepts
def inverse__in_cond__vmap_x1__vmap_x1__jvp_of_jvp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), inverse, lambda x: jnp.zeros_like(inverse(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2, 3, 3), 1))


@accepts
def vector__in_scan__vjp_of_vjp_xy__vmap_x0():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, vector(x, y)), None, x)[1]

    def slope(x, y):
        out, pull = jax.vjp(in_scan, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull((floats(x.shape, 5), floats(y.shape, 6)))

    def mapped(x, y):
        return jax.vmap(derivative, (0, None))(x, y)

    return mapped(floats((2, 2, 3, 3), 1), floats((3,), 2))


@accepts
def matrix__in_scan__vmap_x1_y1__vjp_of_jvp_y():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, matrix(x, y)), None, x)[1]

    def mapped(x, y):
        return jax.vmap(in_scan, (1, 1))(x, y)

    def slope(x, y):
        return jax.jvp(lambda y: mapped(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 3, 3), 1), floats((3, 2, 2), 2))


@accepts
def inverse__in_scan__vmap_x2__vmap_x2__transpose_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, inverse(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(mapped, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 3, 2, 3, 3), 1))


@accepts
def vector__in_pmap__vmap_x3__jvp_y():
    def in_pmap(x, y):
        return jax.pmap(vector, in_axes=(0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(in_pmap, (3, None))(x, y)

    def derivative(x, y):
        return jax.jvp(lambda y: mapped(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((2, 3, 3, 2), 1), floats((3,), 2))


@accepts
def matrix__in_pmap__jvp_of_vjp_y__vmap_y2():
    def in_pmap(x, y):
        return jax.pmap(matrix, in_axes=(0, None))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda y: in_pmap(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    def mapped(x, y):
        return jax.vmap(derivative, (None, 2))(x, y)

    return mapped(floats((2, 3, 3), 1), floats((3, 2, 2), 2))


@accepts
def inverse__in_pmap__vmap_x0__vmap_x0__vjp_x():
    def in_pmap(x):
        return jax.pmap(inverse, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 2, 3, 3), 1))


@accepts
def vector__in_cond__jvp_xy__vmap_y1():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), vector, lambda x, y: jnp.zeros_like(vector(x, y)), x, y)

    def derivative(x, y):
        return jax.jvp(in_cond, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    def mapped(x, y):
        return jax.vmap(derivative, (None, 1))(x, y)

    return mapped(floats((3, 3), 1), floats((3, 2), 2))


@accepts
def vector__in_scan__vjp_x__vmap_y1():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, vector(x, y)), None, x)[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: in_scan(x, y), x)
        return pull(floats(out.shape, 9))

    def mapped(x, y):
        return jax.vmap(derivative, (None, 1))(x, y)

    return mapped(floats((2, 3, 3), 1), floats((3, 2), 2))


@accepts
def vector__in_jit__vjp_xy__vmap_x2_y1():
    def in_jit(x, y):
        return jax.jit(vector)(x, y)

    def derivative(x, y):
        out, pull = jax.vjp(in_jit, x, y)
        return pull(floats(out.shape, 9))

    def mapped(x, y):
        return jax.vmap(derivative, (2, 1))(x, y)

    return mapped(floats((3, 3, 2), 1), floats((3, 2), 2))


@accepts
def vector__in_cond__vmap_x2_y0__transpose_x():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), vector, lambda x, y: jnp.zeros_like(vector(x, y)), x, y)

    def mapped(x, y):
        return jax.vmap(in_cond, (2, 0))(x, y)

    def pullback(x, y):
        cotangent = floats(mapped(x, y).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda x: mapped(x, y), (x,), tangents)[1], x)(cotangent)

    return pullback(floats((3, 3, 2), 1), floats((2, 3), 2))


@accepts
def vector__in_pmap__vmap_x1_y1__vjp_of_vjp_xy():
    def in_pmap(x, y):
        return jax.pmap(vector, in_axes=(0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(in_pmap, (1, 1))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(mapped, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull((floats(x.shape, 5), floats(y.shape, 6)))

    return derivative(floats((2, 2, 3, 3), 1), floats((3, 2), 2))


@accepts
def vector__in_jit__jvp_y__vmap_y0__vmap_x0():
    def in_jit(x, y):
        return jax.jit(vector)(x, y)

    def derivative(x, y):
        return jax.jvp(lambda y: in_jit(x, y), (y,), (floats(y.shape, 5),))[1]

    def inner_map(x, y):
        return jax.vmap(derivative, (None, 0))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (0, None))(x, y)

    return mapped(floats((2, 3, 3), 1), floats((3, 3), 2))


@accepts
def vector__in_cond__vmap_y1__vmap_x2__vjp_of_vjp_y():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), vector, lambda x, y: jnp.zeros_like(vector(x, y)), x, y)

    def inner_map(x, y):
        return jax.vmap(in_cond, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (2, None))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda y: mapped(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull((floats(y.shape, 5),))

    return derivative(floats((3, 3, 2), 1), floats((3, 3), 2))


@accepts
def vector__in_scan__jvp_of_jvp_xy__vmap_y0__vmap_x0():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, vector(x, y)), None, x)[1]

    def slope(x, y):
        return jax.jvp(in_scan, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    def inner_map(x, y):
        return jax.vmap(derivative, (None, 0))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (0, None))(x, y)

    return mapped(floats((2, 2, 3, 3), 1), floats((3, 3), 2))


@accepts
def vector__in_pmap__vjp_of_jvp_x__vmap_y1__vmap_x2():
    def in_pmap(x, y):
        return jax.pmap(vector, in_axes=(0, None))(x, y)

    def slope(x, y):
        return jax.jvp(lambda x: in_pmap(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull(floats(out.shape, 9))

    def inner_map(x, y):
        return jax.vmap(derivative, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (2, None))(x, y)

    return mapped(floats((2, 3, 2, 3), 1), floats((3, 3), 2))


@accepts
def vector__in_jit__vjp_of_vjp_y__vmap_x2__vmap_y1():
    def in_jit(x, y):
        return jax.jit(vector)(x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda y: in_jit(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull((floats(y.shape, 5),))

    def inner_map(x, y):
        return jax.vmap(derivative, (2, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    return mapped(floats((3, 3, 3), 1), floats((3, 2), 2))


@accepts
def vector__in_scan__vmap_x1__vmap_y1__jvp_xy():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, vector(x, y)), None, x)[1]

    def inner_map(x, y):
        return jax.vmap(in_scan, (1, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    def derivative(x, y):
        return jax.jvp(mapped, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((2, 3, 3, 3), 1), floats((3, 2), 2))


@accepts
def vector__in_pmap__jvp_of_jvp_xy__vmap_x2__vmap_y1():
    def in_pmap(x, y):
        return jax.pmap(vector, in_axes=(0, None))(x, y)

    def slope(x, y):
        return jax.jvp(in_pmap, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    def inner_map(x, y):
        return jax.vmap(derivative, (2, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    return mapped(floats((2, 3, 3, 3), 1), floats((3, 2), 2))


@accepts
def inverse__in_cond__vjp_x__vmap_x1():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), inverse, lambda x: jnp.zeros_like(inverse(x)), x)

    def derivative(x):
        out, pull = jax.vjp(in_cond, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(floats((3, 2, 3), 1))


@accepts
def inverse__in_pmap__vmap_x1__vmap_x1__transpose_x():
    def in_pmap(x):
        return jax.pmap(inverse, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(mapped, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 2, 3, 3, 3), 1))


@accepts
def inverse__in_scan__vmap_x2__jvp_of_vjp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, inverse(x)), None, x)[1]

    def mapped(x):
        return jax.vmap(in_scan, (2,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2, 3), 1))


@accepts
def inverse__in_jit__vmap_x0__vmap_x0__vjp_of_jvp_x():
    def in_jit(x):
        return jax.jit(inverse)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 3, 3), 1))


@accepts
def inverse__jvp_of_jvp_x__vmap_x1():
    def slope(x):
        return jax.jvp(inverse, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(floats((3, 2, 3), 1))


@accepts
def inverse__vmap_x2__vmap_x2__jvp_x():
    def inner_map(x):
        return jax.vmap(inverse, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def derivative(x):
        return jax.jvp(mapped, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 3, 2, 3), 1))


@accepts
def inverse__vjp_of_vjp_x__vmap_x0__vmap_x0():
    def slope(x):
        out, pull = jax.vjp(inverse, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    def inner_map(x):
        return jax.vmap(derivative, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3, 3, 3), 1))


@accepts
def vector__vmap_y1__transpose_y():
    def mapped(x, y):
        return jax.vmap(vector, (None, 1))(x, y)

    def pullback(x, y):
        cotangent = floats(mapped(x, y).shape, 9)
        return jax.linear_transpose(lambda y: mapped(x, y), y)(cotangent)

    return pullback(floats((3, 3), 1), floats((3, 2), 2))


@accepts
def vector__vjp_of_jvp_xy__vmap_y0():
    def slope(x, y):
        return jax.jvp(vector, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull(floats(out.shape, 9))

    def mapped(x, y):
        return jax.vmap(derivative, (None, 0))(x, y)

    return mapped(floats((3, 3), 1), floats((2, 3), 2))


@accepts
def vector__vmap_y1__vjp_of_vjp_x():
    def mapped(x, y):
        return jax.vmap(vector, (None, 1))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda x: mapped(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((3, 3), 1), floats((3, 2), 2))


@accepts
def vector__jvp_y__vmap_x2_y1():
    def derivative(x, y):
        return jax.jvp(lambda y: vector(x, y), (y,), (floats(y.shape, 5),))[1]

    def mapped(x, y):
        return jax.vmap(derivative, (2, 1))(x, y)

    return mapped(floats((3, 3, 2), 1), floats((3, 2), 2))


@accepts
def vector__vmap_x2_y0__jvp_of_jvp_xy():
    def mapped(x, y):
        return jax.vmap(vector, (2, 0))(x, y)

    def slope(x, y):
        return jax.jvp(mapped, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((3, 3, 2), 1), floats((2, 3), 2))


@accepts
def vector__jvp_of_vjp_x__vmap_x2_y0():
    def slope(x, y):
        out, pull = jax.vjp(lambda x: vector(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    def mapped(x, y):
        return jax.vmap(derivative, (2, 0))(x, y)

    return mapped(floats((3, 3, 2), 1), floats((2, 3), 2))


@accepts
def vector__vjp_xy__vmap_y1__vmap_x2():
    def derivative(x, y):
        out, pull = jax.vjp(vector, x, y)
        return pull(floats(out.shape, 9))

    def inner_map(x, y):
        return jax.vmap(derivative, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (2, None))(x, y)

    return mapped(floats((3, 3, 2), 1), floats((3, 3), 2))


@accepts
def vector__vmap_y1__vmap_x2__transpose_x():
    def inner_map(x, y):
        return jax.vmap(vector, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (2, None))(x, y)

    def pullback(x, y):
        cotangent = floats(mapped(x, y).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda x: mapped(x, y), (x,), tangents)[1], x)(cotangent)

    return pullback(floats((3, 3, 2), 1), floats((3, 3), 2))


@accepts
def vector__jvp_of_vjp_y__vmap_y0__vmap_x0():
    def slope(x, y):
        out, pull = jax.vjp(lambda y: vector(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    def inner_map(x, y):
        return jax.vmap(derivative, (None, 0))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (0, None))(x, y)

    return mapped(floats((2, 3, 3), 1), floats((3, 3), 2))


@accepts
def vector__vmap_x1__vmap_y1__vjp_xy():
    def inner_map(x, y):
        return jax.vmap(vector, (1, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    def derivative(x, y):
        out, pull = jax.vjp(mapped, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 3, 3), 1), floats((3, 2), 2))


@accepts
def vector__transpose_x__vmap_x2__vmap_y1():
    def pullback(x, y):
        cotangent = floats(vector(x, y).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda x: vector(x, y), (x,), tangents)[1], x)(cotangent)

    def inner_map(x, y):
        return jax.vmap(pullback, (2, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    return mapped(floats((3, 3, 3), 1), floats((3, 2), 2))


@accepts
def vector__vmap_x2__vmap_y1__vjp_of_jvp_y():
    def inner_map(x, y):
        return jax.vmap(vector, (2, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    def slope(x, y):
        return jax.jvp(lambda y: mapped(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 3, 3), 1), floats((3, 2), 2))


@accepts
def vector__jvp_x():
    def derivative(x, y):
        return jax.jvp(lambda x: vector(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 3), 1), floats((3,), 2))


@accepts
def vector__vjp_x():
    def derivative(x, y):
        out, pull = jax.vjp(lambda x: vector(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 3), 1), floats((3,), 2))


@accepts
def vector__grad_xy():
    def total(x, y):
        return jnp.sum(vector(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    return gradient(floats((3, 3), 1), floats((3,), 2))


@accepts
def matrix__jvp_x():
    def derivative(x, y):
        return jax.jvp(lambda x: matrix(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 3), 1), floats((3, 2), 2))


@accepts
def matrix__jvp_y():
    def derivative(x, y):
        return jax.jvp(lambda y: matrix(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((3, 3), 1), floats((3, 2), 2))


@accepts
def matrix__vjp_x():
    def derivative(x, y):
        out, pull = jax.vjp(lambda x: matrix(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 3), 1), floats((3, 2), 2))


@accepts
def matrix__vjp_y():
    def derivative(x, y):
        out, pull = jax.vjp(lambda y: matrix(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 3), 1), floats((3, 2), 2))


@accepts
def matrix__grad_xy():
    def total(x, y):
        return jnp.sum(matrix(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    return gradient(floats((3, 3), 1), floats((3, 2), 2))


@accepts
def inverse__grad_x():
    def total(x):
        return jnp.sum(inverse(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((3, 3), 1))


@accepts
def vector__in_jit():
    def in_jit(x, y):
        return jax.jit(vector)(x, y)

    return in_jit(floats((3, 3), 1), floats((3,), 2))


@accepts
def vector__grad_xy__in_jit():
    def total(x, y):
        return jnp.sum(vector(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    def in_jit(x, y):
        return jax.jit(gradient)(x, y)

    return in_jit(floats((3, 3), 1), floats((3,), 2))


@accepts
def matrix__in_jit():
    def in_jit(x, y):
        return jax.jit(matrix)(x, y)

    return in_jit(floats((3, 3), 1), floats((3, 2), 2))


@accepts
def matrix__grad_xy__in_jit():
    def total(x, y):
        return jnp.sum(matrix(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    def in_jit(x, y):
        return jax.jit(gradient)(x, y)

    return in_jit(floats((3, 3), 1), floats((3, 2), 2))


@accepts
def inverse__in_jit():
    def in_jit(x):
        return jax.jit(inverse)(x)

    return in_jit(floats((3, 3), 1))


@accepts
def inverse__grad_x__in_jit():
    def total(x):
        return jnp.sum(inverse(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((3, 3), 1))
