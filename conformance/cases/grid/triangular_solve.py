"""The grid of triangular_solve. `tools/grid` wrote it from conformance/grid/table."""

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


def lower(x, y):
    return jax.scipy.linalg.solve_triangular((x + x.T) / 8 + jnp.array([[1.0, 0, 0], [0, 2, 0], [0, 0, 3]]), y, lower=True)


def transposed(x, y):
    return jax.scipy.linalg.solve_triangular((x + x.T) / 8 + jnp.array([[1.0, 0, 0], [0, 2, 0], [0, 0, 3]]), y, trans=1)


def unit_diagonal(x, y):
    return jax.scipy.linalg.solve_triangular(x / 2, y, unit_diagonal=True)


@accepts
def lower__plain():
    return lower(floats((3, 3), 1), floats((3,), 2))


@accepts
def lower__vmap_x0_y0():
    def mapped(x, y):
        return jax.vmap(lower, (0, 0))(x, y)

    return mapped(floats((2, 3, 3), 1), floats((2, 3), 2))


@accepts
def lower__vmap_x1_y1():
    def mapped(x, y):
        return jax.vmap(lower, (1, 1))(x, y)

    return mapped(floats((3, 2, 3), 1), floats((3, 2), 2))


@accepts
def lower__vmap_x2_y1():
    def mapped(x, y):
        return jax.vmap(lower, (2, 1))(x, y)

    return mapped(floats((3, 3, 2), 1), floats((3, 2), 2))


@accepts
def lower__vmap_x2_y0():
    def mapped(x, y):
        return jax.vmap(lower, (2, 0))(x, y)

    return mapped(floats((3, 3, 2), 1), floats((2, 3), 2))


@accepts
def lower__vmap_of_one_x0_y0():
    def mapped(x, y):
        return jax.vmap(lower, (0, 0))(x, y)

    return mapped(floats((1, 3, 3), 1), floats((1, 3), 2))


@accepts
def lower__jvp_xy():
    def derivative(x, y):
        return jax.jvp(lower, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((3, 3), 1), floats((3,), 2))


@accepts
def lower__vjp_xy():
    def derivative(x, y):
        out, pull = jax.vjp(lower, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 3), 1), floats((3,), 2))


@accepts
def transposed__plain():
    return transposed(floats((3, 3), 1), floats((3, 2), 2))


@accepts
def transposed__vmap_x0_y0():
    def mapped(x, y):
        return jax.vmap(transposed, (0, 0))(x, y)

    return mapped(floats((2, 3, 3), 1), floats((2, 3, 2), 2))


@accepts
def transposed__vmap_x1_y1():
    def mapped(x, y):
        return jax.vmap(transposed, (1, 1))(x, y)

    return mapped(floats((3, 2, 3), 1), floats((3, 2, 2), 2))


@accepts
def transposed__vmap_x2_y2():
    def mapped(x, y):
        return jax.vmap(transposed, (2, 2))(x, y)

    return mapped(floats((3, 3, 2), 1), floats((3, 2, 2), 2))


@accepts
def transposed__vmap_x2_y0():
    def mapped(x, y):
        return jax.vmap(transposed, (2, 0))(x, y)

    return mapped(floats((3, 3, 2), 1), floats((2, 3, 2), 2))


@accepts
def transposed__vmap_of_one_x0_y0():
    def mapped(x, y):
        return jax.vmap(transposed, (0, 0))(x, y)

    return mapped(floats((1, 3, 3), 1), floats((1, 3, 2), 2))


@accepts
def transposed__jvp_xy():
    def derivative(x, y):
        return jax.jvp(transposed, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((3, 3), 1), floats((3, 2), 2))


@accepts
def transposed__vjp_xy():
    def derivative(x, y):
        out, pull = jax.vjp(transposed, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 3), 1), floats((3, 2), 2))


@accepts
def unit_diagonal__plain():
    return unit_diagonal(floats((3, 3), 1), floats((3, 2), 2))


@accepts
def unit_diagonal__vmap_x0_y0():
    def mapped(x, y):
        return jax.vmap(unit_diagonal, (0, 0))(x, y)

    return mapped(floats((2, 3, 3), 1), floats((2, 3, 2), 2))


@accepts
def unit_diagonal__vmap_x1_y1():
    def mapped(x, y):
        return jax.vmap(unit_diagonal, (1, 1))(x, y)

    return mapped(floats((3, 2, 3), 1), floats((3, 2, 2), 2))


@accepts
def unit_diagonal__vmap_x2_y2():
    def mapped(x, y):
        return jax.vmap(unit_diagonal, (2, 2))(x, y)

    return mapped(floats((3, 3, 2), 1), floats((3, 2, 2), 2))


@accepts
def unit_diagonal__vmap_x2_y0():
    def mapped(x, y):
        return jax.vmap(unit_diagonal, (2, 0))(x, y)

    return mapped(floats((3, 3, 2), 1), floats((2, 3, 2), 2))


@accepts
def unit_diagonal__vmap_of_one_x0_y0():
    def mapped(x, y):
        return jax.vmap(unit_diagonal, (0, 0))(x, y)

    return mapped(floats((1, 3, 3), 1), floats((1, 3, 2), 2))


@accepts
def unit_diagonal__jvp_xy():
    def derivative(x, y):
        return jax.jvp(unit_diagonal, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((3, 3), 1), floats((3, 2), 2))


@accepts
def unit_diagonal__vjp_xy():
    def derivative(x, y):
        out, pull = jax.vjp(unit_diagonal, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 3), 1), floats((3, 2), 2))


@accepts
def lower__vmap_x2():
    def mapped(x, y):
        return jax.vmap(lower, (2, None))(x, y)

    return mapped(floats((3, 3, 2), 1), floats((3,), 2))


@accepts
def transposed__vmap_x0():
    def mapped(x, y):
        return jax.vmap(transposed, (0, None))(x, y)

    return mapped(floats((2, 3, 3), 1), floats((3, 2), 2))


@accepts
def unit_diagonal__vmap_x2():
    def mapped(x, y):
        return jax.vmap(unit_diagonal, (2, None))(x, y)

    return mapped(floats((3, 3, 2), 1), floats((3, 2), 2))


@accepts
def lower__vmap_y0():
    def mapped(x, y):
        return jax.vmap(lower, (None, 0))(x, y)

    return mapped(floats((3, 3), 1), floats((2, 3), 2))


@accepts
def transposed__vmap_y2():
    def mapped(x, y):
        return jax.vmap(transposed, (None, 2))(x, y)

    return mapped(floats((3, 3), 1), floats((3, 2, 2), 2))


@accepts
def unit_diagonal__vmap_y1():
    def mapped(x, y):
        return jax.vmap(unit_diagonal, (None, 1))(x, y)

    return mapped(floats((3, 3), 1), floats((3, 2, 2), 2))


@accepts
def lower__vmap_y1__vmap_x2():
    def inner_map(x, y):
        return jax.vmap(lower, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (2, None))(x, y)

    return mapped(floats((3, 3, 2), 1), floats((3, 3), 2))


@accepts
def transposed__vmap_y0__vmap_x0():
    def inner_map(x, y):
        return jax.vmap(transposed, (None, 0))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (0, None))(x, y)

    return mapped(floats((2, 3, 3), 1), floats((3, 3, 2), 2))


@accepts
def unit_diagonal__vmap_y2__vmap_x2():
    def inner_map(x, y):
        return jax.vmap(unit_diagonal, (None, 2))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (2, None))(x, y)

    return mapped(floats((3, 3, 2), 1), floats((3, 2, 3), 2))


@accepts
def lower__vmap_x0__vmap_y0():
    def inner_map(x, y):
        return jax.vmap(lower, (0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 0))(x, y)

    return mapped(floats((3, 3, 3), 1), floats((2, 3), 2))


@accepts
def transposed__vmap_x2__vmap_y2():
    def inner_map(x, y):
        return jax.vmap(transposed, (2, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 2))(x, y)

    return mapped(floats((3, 3, 3), 1), floats((3, 2, 2), 2))


@accepts
def unit_diagonal__vmap_x1__vmap_y1():
    def inner_map(x, y):
        return jax.vmap(unit_diagonal, (1, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    return mapped(floats((3, 3, 3), 1), floats((3, 2, 2), 2))


@accepts
def lower__vmap_x1():
    def mapped(x, y):
        return jax.vmap(lower, (1, None))(x, y)

    return mapped(floats((3, 2, 3), 1), floats((3,), 2))


@accepts
def lower__vmap_y1():
    def mapped(x, y):
        return jax.vmap(lower, (None, 1))(x, y)

    return mapped(floats((3, 3), 1), floats((3, 2), 2))


@accepts
def lower__vmap_y1__vmap_x1():
    def inner_map(x, y):
        return jax.vmap(lower, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (1, None))(x, y)

    return mapped(floats((3, 2, 3), 1), floats((3, 3), 2))


@accepts
def lower__vmap_x2__vmap_y1():
    def inner_map(x, y):
        return jax.vmap(lower, (2, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    return mapped(floats((3, 3, 3), 1), floats((3, 2), 2))


@accepts
def lower__transpose_x():
    def pullback(x, y):
        cotangent = floats(lower(x, y).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda x: lower(x, y), (x,), tangents)[1], x)(cotangent)

    return pullback(floats((3, 3), 1), floats((3,), 2))


@accepts
def transposed__transpose_y():
    def pullback(x, y):
        cotangent = floats(transposed(x, y).shape, 9)
        return jax.linear_transpose(lambda y: transposed(x, y), y)(cotangent)

    return pullback(floats((3, 3), 1), floats((3, 2), 2))


@accepts
def unit_diagonal__transpose_xy():
    def pullback(x, y):
        cotangent = floats(unit_diagonal(x, y).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(unit_diagonal, (x, y), tangents)[1], x, y)(cotangent)

    return pullback(floats((3, 3), 1), floats((3, 2), 2))


@accepts
def lower__jvp_of_jvp_y():
    def slope(x, y):
        return jax.jvp(lambda y: lower(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((3, 3), 1), floats((3,), 2))


@accepts
def transposed__jvp_of_jvp_x():
    def slope(x, y):
        return jax.jvp(lambda x: transposed(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 3), 1), floats((3, 2), 2))


@accepts
def unit_diagonal__jvp_of_jvp_y():
    def slope(x, y):
        return jax.jvp(lambda y: unit_diagonal(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((3, 3), 1), floats((3, 2), 2))


@accepts
def lower__jvp_of_vjp_x():
    def slope(x, y):
        out, pull = jax.vjp(lambda x: lower(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 3), 1), floats((3,), 2))


@accepts
def transposed__jvp_of_vjp_xy():
    def slope(x, y):
        out, pull = jax.vjp(transposed, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((3, 3), 1), floats((3, 2), 2))


@accepts
def unit_diagonal__jvp_of_vjp_y():
    def slope(x, y):
        out, pull = jax.vjp(lambda y: unit_diagonal(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((3, 3), 1), floats((3, 2), 2))


@accepts
def lower__vjp_of_jvp_x():
    def slope(x, y):
        return jax.jvp(lambda x: lower(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 3), 1), floats((3,), 2))


@accepts
def transposed__vjp_of_jvp_xy():
    def slope(x, y):
        return jax.jvp(transposed, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 3), 1), floats((3, 2), 2))


@accepts
def unit_diagonal__vjp_of_jvp_y():
    def slope(x, y):
        return jax.jvp(lambda y: unit_diagonal(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 3), 1), floats((3, 2), 2))


@accepts
def lower__vjp_of_vjp_x():
    def slope(x, y):
        out, pull = jax.vjp(lambda x: lower(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((3, 3), 1), floats((3,), 2))


@accepts
def transposed__vjp_of_vjp_xy():
    def slope(x, y):
        out, pull = jax.vjp(transposed, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull((floats(x.shape, 5), floats(y.shape, 6)))

    return derivative(floats((3, 3), 1), floats((3, 2), 2))


@accepts
def unit_diagonal__vjp_of_vjp_y():
    def slope(x, y):
        out, pull = jax.vjp(lambda y: unit_diagonal(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull((floats(y.shape, 5),))

    return derivative(floats((3, 3), 1), floats((3, 2), 2))


@accepts
def unit_diagonal__jvp_x():
    def derivative(x, y):
        return jax.jvp(lambda x: unit_diagonal(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 3), 1), floats((3, 2), 2))


@accepts
def lower__jvp_y():
    def derivative(x, y):
        return jax.jvp(lambda y: lower(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((3, 3), 1), floats((3,), 2))


@accepts
def lower__vjp_x():
    def derivative(x, y):
        out, pull = jax.vjp(lambda x: lower(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 3), 1), floats((3,), 2))


@accepts
def lower__vjp_y():
    def derivative(x, y):
        out, pull = jax.vjp(lambda y: lower(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 3), 1), floats((3,), 2))


@accepts
def lower__jvp_of_jvp_xy():
    def slope(x, y):
        return jax.jvp(lower, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((3, 3), 1), floats((3,), 2))


@accepts
def lower__in_jit__jvp_of_vjp_x__vmap_x2_y1():
    def in_jit(x, y):
        return jax.jit(lower)(x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda x: in_jit(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    def mapped(x, y):
        return jax.vmap(derivative, (2, 1))(x, y)

    return mapped(floats((3, 3, 2), 1), floats((3, 2), 2))


@accepts
def transposed__in_jit__vmap_y1__vmap_x1__vjp_of_jvp_y():
    def in_jit(x, y):
        return jax.jit(transposed)(x, y)

    def inner_map(x, y):
        return jax.vmap(in_jit, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (1, None))(x, y)

    def slope(x, y):
        return jax.jvp(lambda y: mapped(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 2, 3), 1), floats((3, 3, 2), 2))


@accepts
def unit_diagonal__in_jit__vjp_of_vjp_xy__vmap_x0__vmap_y0():
    def in_jit(x, y):
        return jax.jit(unit_diagonal)(x, y)

    def slope(x, y):
        out, pull = jax.vjp(in_jit, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull((floats(x.shape, 5), floats(y.shape, 6)))

    def inner_map(x, y):
        return jax.vmap(derivative, (0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 0))(x, y)

    return mapped(floats((3, 3, 3), 1), floats((2, 3, 2), 2))


@accepts
def lower__in_cond__vmap_y1__vjp_of_vjp_xy():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), lower, lambda x, y: jnp.zeros_like(lower(x, y)), x, y)

    def mapped(x, y):
        return jax.vmap(in_cond, (None, 1))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(mapped, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull((floats(x.shape, 5), floats(y.shape, 6)))

    return derivative(floats((3, 3), 1), floats((3, 2), 2))


@accepts
def transposed__in_cond__jvp_xy__vmap_x1_y1():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), transposed, lambda x, y: jnp.zeros_like(transposed(x, y)), x, y)

    def derivative(x, y):
        return jax.jvp(in_cond, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    def mapped(x, y):
        return jax.vmap(derivative, (1, 1))(x, y)

    return mapped(floats((3, 2, 3), 1), floats((3, 2, 2), 2))


@accepts
def unit_diagonal__in_cond__vmap_y2__vmap_x2__vjp_x():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), unit_diagonal, lambda x, y: jnp.zeros_like(unit_diagonal(x, y)), x, y)

    def inner_map(x, y):
        return jax.vmap(in_cond, (None, 2))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (2, None))(x, y)

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: mapped(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 3, 2), 1), floats((3, 2, 3), 2))


@accepts
def lower__in_scan__vjp_of_jvp_y__vmap_y1():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, lower(x, y)), None, x)[1]

    def slope(x, y):
        return jax.jvp(lambda y: in_scan(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull(floats(out.shape, 9))

    def mapped(x, y):
        return jax.vmap(derivative, (None, 1))(x, y)

    return mapped(floats((2, 3, 3), 1), floats((3, 2), 2))


@accepts
def transposed__in_scan__vmap_x3__vmap_y2__jvp_of_jvp_y():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, transposed(x, y)), None, x)[1]

    def inner_map(x, y):
        return jax.vmap(in_scan, (3, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 2))(x, y)

    def slope(x, y):
        return jax.jvp(lambda y: mapped(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((2, 3, 3, 3), 1), floats((3, 2, 2), 2))


@accepts
def unit_diagonal__in_scan__vmap_x0__jvp_x():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, unit_diagonal(x, y)), None, x)[1]

    def mapped(x, y):
        return jax.vmap(in_scan, (0, None))(x, y)

    def derivative(x, y):
        return jax.jvp(lambda x: mapped(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 3, 3), 1), floats((3, 2), 2))


@accepts
def lower__in_pmap__vjp_y__vmap_x2_y1():
    def in_pmap(x, y):
        return jax.pmap(lower, in_axes=(0, None))(x, y)

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: in_pmap(x, y), y)
        return pull(floats(out.shape, 9))

    def mapped(x, y):
        return jax.vmap(derivative, (2, 1))(x, y)

    return mapped(floats((2, 3, 2, 3), 1), floats((3, 2), 2))


@accepts
def transposed__in_pmap__transpose_xy__vmap_y0__vmap_x0():
    def in_pmap(x, y):
        return jax.pmap(transposed, in_axes=(0, None))(x, y)

    def pullback(x, y):
        cotangent = floats(in_pmap(x, y).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(in_pmap, (x, y), tangents)[1], x, y)(cotangent)

    def inner_map(x, y):
        return jax.vmap(pullback, (None, 0))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (0, None))(x, y)

    return mapped(floats((2, 2, 3, 3), 1), floats((3, 3, 2), 2))


@accepts
def unit_diagonal__in_pmap__vmap_x3__vmap_y2__jvp_of_vjp_x():
    def in_pmap(x, y):
        return jax.pmap(unit_diagonal, in_axes=(0, None))(x, y)

    def inner_map(x, y):
        return jax.vmap(in_pmap, (3, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 2))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda x: mapped(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 3, 3), 1), floats((3, 2, 2), 2))


@accepts
def lower__in_jit__transpose_xy__vmap_x2():
    def in_jit(x, y):
        return jax.jit(lower)(x, y)

    def pullback(x, y):
        cotangent = floats(in_jit(x, y).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(in_jit, (x, y), tangents)[1], x, y)(cotangent)

    def mapped(x, y):
        return jax.vmap(pullback, (2, None))(x, y)

    return mapped(floats((3, 3, 2), 1), floats((3,), 2))


@accepts
def lower__in_cond__jvp_of_jvp_y__vmap_x0():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), lower, lambda x, y: jnp.zeros_like(lower(x, y)), x, y)

    def slope(x, y):
        return jax.jvp(lambda y: in_cond(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    def mapped(x, y):
        return jax.vmap(derivative, (0, None))(x, y)

    return mapped(floats((2, 3, 3), 1), floats((3,), 2))


@accepts
def lower__in_pmap__vjp_of_vjp_x__vmap_x1():
    def in_pmap(x, y):
        return jax.pmap(lower, in_axes=(0, None))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda x: in_pmap(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull((floats(x.shape, 5),))

    def mapped(x, y):
        return jax.vmap(derivative, (1, None))(x, y)

    return mapped(floats((2, 2, 3, 3), 1), floats((3,), 2))


@accepts
def lower__in_jit__vjp_x__vmap_y0():
    def in_jit(x, y):
        return jax.jit(lower)(x, y)

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: in_jit(x, y), x)
        return pull(floats(out.shape, 9))

    def mapped(x, y):
        return jax.vmap(derivative, (None, 0))(x, y)

    return mapped(floats((3, 3), 1), floats((2, 3), 2))


@accepts
def lower__in_pmap__vmap_y1__jvp_of_jvp_xy():
    def in_pmap(x, y):
        return jax.pmap(lower, in_axes=(0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(in_pmap, (None, 1))(x, y)

    def slope(x, y):
        return jax.jvp(mapped, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((2, 3, 3), 1), floats((3, 2), 2))


@accepts
def lower__in_scan__vmap_x1_y1__transpose_xy():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, lower(x, y)), None, x)[1]

    def mapped(x, y):
        return jax.vmap(in_scan, (1, 1))(x, y)

    def pullback(x, y):
        cotangent = floats(mapped(x, y).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(mapped, (x, y), tangents)[1], x, y)(cotangent)

    return pullback(floats((2, 2, 3, 3), 1), floats((3, 2), 2))


@accepts
def lower__in_scan__vmap_y1__vmap_x1__jvp_of_vjp_xy():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, lower(x, y)), None, x)[1]

    def inner_map(x, y):
        return jax.vmap(in_scan, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (1, None))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(mapped, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((2, 2, 3, 3), 1), floats((3, 3), 2))


@accepts
def lower__in_cond__vmap_x1__vmap_y1__vjp_of_jvp_x():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), lower, lambda x, y: jnp.zeros_like(lower(x, y)), x, y)

    def inner_map(x, y):
        return jax.vmap(in_cond, (1, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    def slope(x, y):
        return jax.jvp(lambda x: mapped(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 3, 3), 1), floats((3, 2), 2))


@accepts
def lower__in_jit__jvp_x__vmap_y1():
    def in_jit(x, y):
        return jax.jit(lower)(x, y)

    def derivative(x, y):
        return jax.jvp(lambda x: in_jit(x, y), (x,), (floats(x.shape, 5),))[1]

    def mapped(x, y):
        return jax.vmap(derivative, (None, 1))(x, y)

    return mapped(floats((3, 3), 1), floats((3, 2), 2))


@accepts
def lower__in_pmap__vmap_y1__vmap_x3__jvp_x():
    def in_pmap(x, y):
        return jax.pmap(lower, in_axes=(0, None))(x, y)

    def inner_map(x, y):
        return jax.vmap(in_pmap, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (3, None))(x, y)

    def derivative(x, y):
        return jax.jvp(lambda x: mapped(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 3, 2), 1), floats((3, 3), 2))


@accepts
def lower__in_scan__vjp_x__vmap_x1__vmap_y1():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, lower(x, y)), None, x)[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: in_scan(x, y), x)
        return pull(floats(out.shape, 9))

    def inner_map(x, y):
        return jax.vmap(derivative, (1, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    return mapped(floats((2, 3, 3, 3), 1), floats((3, 2), 2))


@accepts
def lower__in_cond__vmap_x2__vmap_y1__transpose_x():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), lower, lambda x, y: jnp.zeros_like(lower(x, y)), x, y)

    def inner_map(x, y):
        return jax.vmap(in_cond, (2, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    def pullback(x, y):
        cotangent = floats(mapped(x, y).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda x: mapped(x, y), (x,), tangents)[1], x)(cotangent)

    return pullback(floats((3, 3, 3), 1), floats((3, 2), 2))


@accepts
def lower__in_jit__jvp_of_jvp_x__vmap_x2_y1():
    def in_jit(x, y):
        return jax.jit(lower)(x, y)

    def slope(x, y):
        return jax.jvp(lambda x: in_jit(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    def mapped(x, y):
        return jax.vmap(derivative, (2, 1))(x, y)

    return mapped(floats((3, 3, 2), 1), floats((3, 2), 2))


@accepts
def lower__in_cond__vmap_x0__jvp_of_vjp_x():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), lower, lambda x, y: jnp.zeros_like(lower(x, y)), x, y)

    def mapped(x, y):
        return jax.vmap(in_cond, (0, None))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda x: mapped(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 3), 1), floats((3,), 2))


@accepts
def lower__in_pmap__vjp_of_jvp_x__vmap_x3():
    def in_pmap(x, y):
        return jax.pmap(lower, in_axes=(0, None))(x, y)

    def slope(x, y):
        return jax.jvp(lambda x: in_pmap(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull(floats(out.shape, 9))

    def mapped(x, y):
        return jax.vmap(derivative, (3, None))(x, y)

    return mapped(floats((2, 3, 3, 2), 1), floats((3,), 2))


@accepts
def lower__in_scan__vmap_x3_y0__vjp_of_vjp_x():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, lower(x, y)), None, x)[1]

    def mapped(x, y):
        return jax.vmap(in_scan, (3, 0))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda x: mapped(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3, 3, 2), 1), floats((2, 3), 2))


@accepts
def lower__vjp_x__vmap_x0():
    def derivative(x, y):
        out, pull = jax.vjp(lambda x: lower(x, y), x)
        return pull(floats(out.shape, 9))

    def mapped(x, y):
        return jax.vmap(derivative, (0, None))(x, y)

    return mapped(floats((2, 3, 3), 1), floats((3,), 2))


@accepts
def lower__vmap_y1__transpose_y():
    def mapped(x, y):
        return jax.vmap(lower, (None, 1))(x, y)

    def pullback(x, y):
        cotangent = floats(mapped(x, y).shape, 9)
        return jax.linear_transpose(lambda y: mapped(x, y), y)(cotangent)

    return pullback(floats((3, 3), 1), floats((3, 2), 2))


@accepts
def lower__jvp_of_vjp_xy__vmap_y1():
    def slope(x, y):
        out, pull = jax.vjp(lower, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    def mapped(x, y):
        return jax.vmap(derivative, (None, 1))(x, y)

    return mapped(floats((3, 3), 1), floats((3, 2), 2))


@accepts
def lower__vmap_x0_y0__vjp_of_jvp_x():
    def mapped(x, y):
        return jax.vmap(lower, (0, 0))(x, y)

    def slope(x, y):
        return jax.jvp(lambda x: mapped(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 3), 1), floats((2, 3), 2))


@accepts
def lower__vmap_y1__vmap_x1__jvp_of_jvp_xy():
    def inner_map(x, y):
        return jax.vmap(lower, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (1, None))(x, y)

    def slope(x, y):
        return jax.jvp(mapped, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((3, 2, 3), 1), floats((3, 3), 2))


@accepts
def lower__vjp_of_vjp_x__vmap_y1__vmap_x2():
    def slope(x, y):
        out, pull = jax.vjp(lambda x: lower(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull((floats(x.shape, 5),))

    def inner_map(x, y):
        return jax.vmap(derivative, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (2, None))(x, y)

    return mapped(floats((3, 3, 2), 1), floats((3, 3), 2))


@accepts
def lower__vmap_x2__vmap_y1__jvp_y():
    def inner_map(x, y):
        return jax.vmap(lower, (2, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    def derivative(x, y):
        return jax.jvp(lambda y: mapped(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((3, 3, 3), 1), floats((3, 2), 2))


@accepts
def lower__jvp_x():
    def derivative(x, y):
        return jax.jvp(lambda x: lower(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 3), 1), floats((3,), 2))


@accepts
def lower__grad_xy():
    def total(x, y):
        return jnp.sum(lower(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    return gradient(floats((3, 3), 1), floats((3,), 2))


@accepts
def transposed__jvp_x():
    def derivative(x, y):
        return jax.jvp(lambda x: transposed(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 3), 1), floats((3, 2), 2))


@accepts
def transposed__jvp_y():
    def derivative(x, y):
        return jax.jvp(lambda y: transposed(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((3, 3), 1), floats((3, 2), 2))


@accepts
def transposed__vjp_x():
    def derivative(x, y):
        out, pull = jax.vjp(lambda x: transposed(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 3), 1), floats((3, 2), 2))


@accepts
def transposed__vjp_y():
    def derivative(x, y):
        out, pull = jax.vjp(lambda y: transposed(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 3), 1), floats((3, 2), 2))


@accepts
def transposed__grad_xy():
    def total(x, y):
        return jnp.sum(transposed(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    return gradient(floats((3, 3), 1), floats((3, 2), 2))


@accepts
def unit_diagonal__jvp_y():
    def derivative(x, y):
        return jax.jvp(lambda y: unit_diagonal(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((3, 3), 1), floats((3, 2), 2))


@accepts
def unit_diagonal__vjp_x():
    def derivative(x, y):
        out, pull = jax.vjp(lambda x: unit_diagonal(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 3), 1), floats((3, 2), 2))


@accepts
def unit_diagonal__vjp_y():
    def derivative(x, y):
        out, pull = jax.vjp(lambda y: unit_diagonal(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 3), 1), floats((3, 2), 2))


@accepts
def unit_diagonal__grad_xy():
    def total(x, y):
        return jnp.sum(unit_diagonal(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    return gradient(floats((3, 3), 1), floats((3, 2), 2))


@accepts
def lower__in_jit():
    def in_jit(x, y):
        return jax.jit(lower)(x, y)

    return in_jit(floats((3, 3), 1), floats((3,), 2))


@accepts
def lower__grad_xy__in_jit():
    def total(x, y):
        return jnp.sum(lower(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    def in_jit(x, y):
        return jax.jit(gradient)(x, y)

    return in_jit(floats((3, 3), 1), floats((3,), 2))


@accepts
def transposed__in_jit():
    def in_jit(x, y):
        return jax.jit(transposed)(x, y)

    return in_jit(floats((3, 3), 1), floats((3, 2), 2))


@accepts
def transposed__grad_xy__in_jit():
    def total(x, y):
        return jnp.sum(transposed(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    def in_jit(x, y):
        return jax.jit(gradient)(x, y)

    return in_jit(floats((3, 3), 1), floats((3, 2), 2))


@accepts
def unit_diagonal__in_jit():
    def in_jit(x, y):
        return jax.jit(unit_diagonal)(x, y)

    return in_jit(floats((3, 3), 1), floats((3, 2), 2))


@accepts
def unit_diagonal__grad_xy__in_jit():
    def total(x, y):
        return jnp.sum(unit_diagonal(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    def in_jit(x, y):
        return jax.jit(gradient)(x, y)

    return in_jit(floats((3, 3), 1), floats((3, 2), 2))
