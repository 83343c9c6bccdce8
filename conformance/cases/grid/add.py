"""The grid of add. `tools/grid` wrote it from conformance/grid/table."""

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


def both_stretched(x, y):
    return x + y


def lower_rank(x, y):
    return x + y


def empty(x, y):
    return x + y


@accepts
def both_stretched__plain():
    return both_stretched(floats((3, 1), 1), floats((1, 4), 2))


@accepts
def both_stretched__vmap_x0_y0():
    def mapped(x, y):
        return jax.vmap(both_stretched, (0, 0))(x, y)

    return mapped(floats((2, 3, 1), 1), floats((2, 1, 4), 2))


@accepts
def both_stretched__vmap_x1_y1():
    def mapped(x, y):
        return jax.vmap(both_stretched, (1, 1))(x, y)

    return mapped(floats((3, 2, 1), 1), floats((1, 2, 4), 2))


@accepts
def both_stretched__vmap_x2_y2():
    def mapped(x, y):
        return jax.vmap(both_stretched, (2, 2))(x, y)

    return mapped(floats((3, 1, 2), 1), floats((1, 4, 2), 2))


@accepts
def both_stretched__vmap_x2_y0():
    def mapped(x, y):
        return jax.vmap(both_stretched, (2, 0))(x, y)

    return mapped(floats((3, 1, 2), 1), floats((2, 1, 4), 2))


@accepts
def both_stretched__vmap_of_one_x0_y0():
    def mapped(x, y):
        return jax.vmap(both_stretched, (0, 0))(x, y)

    return mapped(floats((1, 3, 1), 1), floats((1, 1, 4), 2))


@accepts
def both_stretched__jvp_xy():
    def derivative(x, y):
        return jax.jvp(both_stretched, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((3, 1), 1), floats((1, 4), 2))


@accepts
def both_stretched__vjp_xy():
    def derivative(x, y):
        out, pull = jax.vjp(both_stretched, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 1), 1), floats((1, 4), 2))


@accepts
def lower_rank__plain():
    return lower_rank(floats((3,), 1), floats((2, 3), 2))


@accepts
def lower_rank__vmap_x0_y0():
    def mapped(x, y):
        return jax.vmap(lower_rank, (0, 0))(x, y)

    return mapped(floats((2, 3), 1), floats((2, 2, 3), 2))


@accepts
def lower_rank__vmap_x1_y1():
    def mapped(x, y):
        return jax.vmap(lower_rank, (1, 1))(x, y)

    return mapped(floats((3, 2), 1), floats((2, 2, 3), 2))


@accepts
def lower_rank__vmap_x1_y2():
    def mapped(x, y):
        return jax.vmap(lower_rank, (1, 2))(x, y)

    return mapped(floats((3, 2), 1), floats((2, 3, 2), 2))


@accepts
def lower_rank__vmap_x1_y0():
    def mapped(x, y):
        return jax.vmap(lower_rank, (1, 0))(x, y)

    return mapped(floats((3, 2), 1), floats((2, 2, 3), 2))


@accepts
def lower_rank__vmap_of_one_x0_y0():
    def mapped(x, y):
        return jax.vmap(lower_rank, (0, 0))(x, y)

    return mapped(floats((1, 3), 1), floats((1, 2, 3), 2))


@accepts
def lower_rank__jvp_xy():
    def derivative(x, y):
        return jax.jvp(lower_rank, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((3,), 1), floats((2, 3), 2))


@accepts
def lower_rank__vjp_xy():
    def derivative(x, y):
        out, pull = jax.vjp(lower_rank, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((3,), 1), floats((2, 3), 2))


@accepts
def empty__plain():
    return empty(floats((0, 3), 1), floats((3,), 2))


@accepts
def empty__vmap_x0_y0():
    def mapped(x, y):
        return jax.vmap(empty, (0, 0))(x, y)

    return mapped(floats((2, 0, 3), 1), floats((2, 3), 2))


@accepts
def empty__vmap_x1_y1():
    def mapped(x, y):
        return jax.vmap(empty, (1, 1))(x, y)

    return mapped(floats((0, 2, 3), 1), floats((3, 2), 2))


@accepts
def empty__vmap_x2_y1():
    def mapped(x, y):
        return jax.vmap(empty, (2, 1))(x, y)

    return mapped(floats((0, 3, 2), 1), floats((3, 2), 2))


@accepts
def empty__vmap_x2_y0():
    def mapped(x, y):
        return jax.vmap(empty, (2, 0))(x, y)

    return mapped(floats((0, 3, 2), 1), floats((2, 3), 2))


@accepts
def empty__vmap_of_one_x0_y0():
    def mapped(x, y):
        return jax.vmap(empty, (0, 0))(x, y)

    return mapped(floats((1, 0, 3), 1), floats((1, 3), 2))


@accepts
def empty__jvp_xy():
    def derivative(x, y):
        return jax.jvp(empty, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((0, 3), 1), floats((3,), 2))


@accepts
def empty__vjp_xy():
    def derivative(x, y):
        out, pull = jax.vjp(empty, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((0, 3), 1), floats((3,), 2))


@accepts
def both_stretched__vmap_x2():
    def mapped(x, y):
        return jax.vmap(both_stretched, (2, None))(x, y)

    return mapped(floats((3, 1, 2), 1), floats((1, 4), 2))


@accepts
def lower_rank__vmap_x0():
    def mapped(x, y):
        return jax.vmap(lower_rank, (0, None))(x, y)

    return mapped(floats((2, 3), 1), floats((2, 3), 2))


@accepts
def empty__vmap_x2():
    def mapped(x, y):
        return jax.vmap(empty, (2, None))(x, y)

    return mapped(floats((0, 3, 2), 1), floats((3,), 2))


@accepts
def both_stretched__vmap_y0():
    def mapped(x, y):
        return jax.vmap(both_stretched, (None, 0))(x, y)

    return mapped(floats((3, 1), 1), floats((2, 1, 4), 2))


@accepts
def lower_rank__vmap_y2():
    def mapped(x, y):
        return jax.vmap(lower_rank, (None, 2))(x, y)

    return mapped(floats((3,), 1), floats((2, 3, 2), 2))


@accepts
def empty__vmap_y1():
    def mapped(x, y):
        return jax.vmap(empty, (None, 1))(x, y)

    return mapped(floats((0, 3), 1), floats((3, 2), 2))


@accepts
def both_stretched__vmap_y2__vmap_x2():
    def inner_map(x, y):
        return jax.vmap(both_stretched, (None, 2))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (2, None))(x, y)

    return mapped(floats((3, 1, 2), 1), floats((1, 4, 3), 2))


@accepts
def lower_rank__vmap_y0__vmap_x0():
    def inner_map(x, y):
        return jax.vmap(lower_rank, (None, 0))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (0, None))(x, y)

    return mapped(floats((2, 3), 1), floats((3, 2, 3), 2))


@accepts
def empty__vmap_y1__vmap_x2():
    def inner_map(x, y):
        return jax.vmap(empty, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (2, None))(x, y)

    return mapped(floats((0, 3, 2), 1), floats((3, 3), 2))


@accepts
def both_stretched__vmap_x0__vmap_y0():
    def inner_map(x, y):
        return jax.vmap(both_stretched, (0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 0))(x, y)

    return mapped(floats((3, 3, 1), 1), floats((2, 1, 4), 2))


@accepts
def lower_rank__vmap_x1__vmap_y2():
    def inner_map(x, y):
        return jax.vmap(lower_rank, (1, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 2))(x, y)

    return mapped(floats((3, 3), 1), floats((2, 3, 2), 2))


@accepts
def empty__vmap_x1__vmap_y1():
    def inner_map(x, y):
        return jax.vmap(empty, (1, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    return mapped(floats((0, 3, 3), 1), floats((3, 2), 2))


@accepts
def both_stretched__vmap_x1():
    def mapped(x, y):
        return jax.vmap(both_stretched, (1, None))(x, y)

    return mapped(floats((3, 2, 1), 1), floats((1, 4), 2))


@accepts
def both_stretched__vmap_y2():
    def mapped(x, y):
        return jax.vmap(both_stretched, (None, 2))(x, y)

    return mapped(floats((3, 1), 1), floats((1, 4, 2), 2))


@accepts
def both_stretched__vmap_y1__vmap_x1():
    def inner_map(x, y):
        return jax.vmap(both_stretched, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (1, None))(x, y)

    return mapped(floats((3, 2, 1), 1), floats((1, 3, 4), 2))


@accepts
def both_stretched__vmap_x2__vmap_y2():
    def inner_map(x, y):
        return jax.vmap(both_stretched, (2, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 2))(x, y)

    return mapped(floats((3, 1, 3), 1), floats((1, 4, 2), 2))


@accepts
def both_stretched__transpose_x():
    def pullback(x, y):
        cotangent = floats(both_stretched(x, y).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda x: both_stretched(x, y), (x,), tangents)[1], x)(cotangent)

    return pullback(floats((3, 1), 1), floats((1, 4), 2))


@accepts
def lower_rank__transpose_y():
    def pullback(x, y):
        cotangent = floats(lower_rank(x, y).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda y: lower_rank(x, y), (y,), tangents)[1], y)(cotangent)

    return pullback(floats((3,), 1), floats((2, 3), 2))


@accepts
def empty__transpose_xy():
    def pullback(x, y):
        cotangent = floats(empty(x, y).shape, 9)
        return jax.linear_transpose(empty, x, y)(cotangent)

    return pullback(floats((0, 3), 1), floats((3,), 2))


@accepts
def both_stretched__jvp_of_jvp_y():
    def slope(x, y):
        return jax.jvp(lambda y: both_stretched(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((3, 1), 1), floats((1, 4), 2))


@accepts
def lower_rank__jvp_of_jvp_x():
    def slope(x, y):
        return jax.jvp(lambda x: lower_rank(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3,), 1), floats((2, 3), 2))


@accepts
def empty__jvp_of_jvp_y():
    def slope(x, y):
        return jax.jvp(lambda y: empty(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((0, 3), 1), floats((3,), 2))


@accepts
def both_stretched__jvp_of_vjp_x():
    def slope(x, y):
        out, pull = jax.vjp(lambda x: both_stretched(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 1), 1), floats((1, 4), 2))


@accepts
def lower_rank__jvp_of_vjp_xy():
    def slope(x, y):
        out, pull = jax.vjp(lower_rank, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((3,), 1), floats((2, 3), 2))


@accepts
def empty__jvp_of_vjp_y():
    def slope(x, y):
        out, pull = jax.vjp(lambda y: empty(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((0, 3), 1), floats((3,), 2))


@accepts
def both_stretched__vjp_of_jvp_x():
    def slope(x, y):
        return jax.jvp(lambda x: both_stretched(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 1), 1), floats((1, 4), 2))


@accepts
def lower_rank__vjp_of_jvp_xy():
    def slope(x, y):
        return jax.jvp(lower_rank, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((3,), 1), floats((2, 3), 2))


@accepts
def empty__vjp_of_jvp_y():
    def slope(x, y):
        return jax.jvp(lambda y: empty(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((0, 3), 1), floats((3,), 2))


@accepts
def both_stretched__vjp_of_vjp_x():
    def slope(x, y):
        out, pull = jax.vjp(lambda x: both_stretched(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((3, 1), 1), floats((1, 4), 2))


@accepts
def lower_rank__vjp_of_vjp_xy():
    def slope(x, y):
        out, pull = jax.vjp(lower_rank, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull((floats(x.shape, 5), floats(y.shape, 6)))

    return derivative(floats((3,), 1), floats((2, 3), 2))


@accepts
def empty__vjp_of_vjp_y():
    def slope(x, y):
        out, pull = jax.vjp(lambda y: empty(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull((floats(y.shape, 5),))

    return derivative(floats((0, 3), 1), floats((3,), 2))


@accepts
def empty__jvp_x():
    def derivative(x, y):
        return jax.jvp(lambda x: empty(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((0, 3), 1), floats((3,), 2))


@accepts
def both_stretched__jvp_y():
    def derivative(x, y):
        return jax.jvp(lambda y: both_stretched(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((3, 1), 1), floats((1, 4), 2))


@accepts
def both_stretched__vjp_x():
    def derivative(x, y):
        out, pull = jax.vjp(lambda x: both_stretched(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 1), 1), floats((1, 4), 2))


@accepts
def both_stretched__vjp_y():
    def derivative(x, y):
        out, pull = jax.vjp(lambda y: both_stretched(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 1), 1), floats((1, 4), 2))


@accepts
def both_stretched__jvp_of_jvp_xy():
    def slope(x, y):
        return jax.jvp(both_stretched, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((3, 1), 1), floats((1, 4), 2))


@accepts
def both_stretched__in_jit__jvp_of_vjp_x__vmap_x2_y2():
    def in_jit(x, y):
        return jax.jit(both_stretched)(x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda x: in_jit(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    def mapped(x, y):
        return jax.vmap(derivative, (2, 2))(x, y)

    return mapped(floats((3, 1, 2), 1), floats((1, 4, 2), 2))


@accepts
def lower_rank__in_jit__vmap_y1__vmap_x1__vjp_of_jvp_y():
    def in_jit(x, y):
        return jax.jit(lower_rank)(x, y)

    def inner_map(x, y):
        return jax.vmap(in_jit, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (1, None))(x, y)

    def slope(x, y):
        return jax.jvp(lambda y: mapped(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 2), 1), floats((2, 3, 3), 2))


@accepts
def empty__in_jit__vjp_of_vjp_xy__vmap_x0__vmap_y0():
    def in_jit(x, y):
        return jax.jit(empty)(x, y)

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

    return mapped(floats((3, 0, 3), 1), floats((2, 3), 2))


@accepts
def both_stretched__in_cond__vmap_y2__vjp_of_vjp_xy():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), both_stretched, lambda x, y: jnp.zeros_like(both_stretched(x, y)), x, y)

    def mapped(x, y):
        return jax.vmap(in_cond, (None, 2))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(mapped, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull((floats(x.shape, 5), floats(y.shape, 6)))

    return derivative(floats((3, 1), 1), floats((1, 4, 2), 2))


@accepts
def lower_rank__in_cond__jvp_xy__vmap_x1_y1():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), lower_rank, lambda x, y: jnp.zeros_like(lower_rank(x, y)), x, y)

    def derivative(x, y):
        return jax.jvp(in_cond, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    def mapped(x, y):
        return jax.vmap(derivative, (1, 1))(x, y)

    return mapped(floats((3, 2), 1), floats((2, 2, 3), 2))


@accepts
def empty__in_cond__vmap_y1__vmap_x2__vjp_x():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), empty, lambda x, y: jnp.zeros_like(empty(x, y)), x, y)

    def inner_map(x, y):
        return jax.vmap(in_cond, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (2, None))(x, y)

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: mapped(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((0, 3, 2), 1), floats((3, 3), 2))


@accepts
def both_stretched__in_scan__vjp_of_jvp_y__vmap_y2():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, both_stretched(x, y)), None, x)[1]

    def slope(x, y):
        return jax.jvp(lambda y: in_scan(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull(floats(out.shape, 9))

    def mapped(x, y):
        return jax.vmap(derivative, (None, 2))(x, y)

    return mapped(floats((2, 3, 1), 1), floats((1, 4, 2), 2))


@accepts
def lower_rank__in_scan__vmap_x2__vmap_y2__jvp_of_jvp_y():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, lower_rank(x, y)), None, x)[1]

    def inner_map(x, y):
        return jax.vmap(in_scan, (2, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 2))(x, y)

    def slope(x, y):
        return jax.jvp(lambda y: mapped(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((2, 3, 3), 1), floats((2, 3, 2), 2))


@accepts
def empty__in_scan__vmap_x0__jvp_x():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, empty(x, y)), None, x)[1]

    def mapped(x, y):
        return jax.vmap(in_scan, (0, None))(x, y)

    def derivative(x, y):
        return jax.jvp(lambda x: mapped(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 0, 3), 1), floats((3,), 2))


@accepts
def both_stretched__in_pmap__vjp_y__vmap_x2_y2():
    def in_pmap(x, y):
        return jax.pmap(both_stretched, in_axes=(0, None))(x, y)

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: in_pmap(x, y), y)
        return pull(floats(out.shape, 9))

    def mapped(x, y):
        return jax.vmap(derivative, (2, 2))(x, y)

    return mapped(floats((2, 3, 2, 1), 1), floats((1, 4, 2), 2))


@accepts
def lower_rank__in_pmap__transpose_xy__vmap_y0__vmap_x0():
    def in_pmap(x, y):
        return jax.pmap(lower_rank, in_axes=(0, None))(x, y)

    def pullback(x, y):
        cotangent = floats(in_pmap(x, y).shape, 9)
        return jax.linear_transpose(in_pmap, x, y)(cotangent)

    def inner_map(x, y):
        return jax.vmap(pullback, (None, 0))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (0, None))(x, y)

    return mapped(floats((2, 2, 3), 1), floats((3, 2, 3), 2))


@accepts
def empty__in_jit__transpose_xy__vmap_x2():
    def in_jit(x, y):
        return jax.jit(empty)(x, y)

    def pullback(x, y):
        cotangent = floats(in_jit(x, y).shape, 9)
        return jax.linear_transpose(in_jit, x, y)(cotangent)

    def mapped(x, y):
        return jax.vmap(pullback, (2, None))(x, y)

    return mapped(floats((0, 3, 2), 1), floats((3,), 2))


@accepts
def empty__in_cond__jvp_of_jvp_y__vmap_x0():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), empty, lambda x, y: jnp.zeros_like(empty(x, y)), x, y)

    def slope(x, y):
        return jax.jvp(lambda y: in_cond(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    def mapped(x, y):
        return jax.vmap(derivative, (0, None))(x, y)

    return mapped(floats((2, 0, 3), 1), floats((3,), 2))


@accepts
def empty__in_jit__vjp_x__vmap_y0():
    def in_jit(x, y):
        return jax.jit(empty)(x, y)

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: in_jit(x, y), x)
        return pull(floats(out.shape, 9))

    def mapped(x, y):
        return jax.vmap(derivative, (None, 0))(x, y)

    return mapped(floats((0, 3), 1), floats((2, 3), 2))


@accepts
def both_stretched__in_pmap__vmap_x1__vjp_of_vjp_x():
    def in_pmap(x, y):
        return jax.pmap(both_stretched, in_axes=(0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(in_pmap, (1, None))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda x: mapped(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 2, 3, 1), 1), floats((1, 4), 2))


@accepts
def both_stretched__in_pmap__vmap_y2__jvp_x():
    def in_pmap(x, y):
        return jax.pmap(both_stretched, in_axes=(0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(in_pmap, (None, 2))(x, y)

    def derivative(x, y):
        return jax.jvp(lambda x: mapped(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 1), 1), floats((1, 4, 2), 2))


@accepts
def empty__in_scan__vmap_x1_y1__transpose_xy():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, empty(x, y)), None, x)[1]

    def mapped(x, y):
        return jax.vmap(in_scan, (1, 1))(x, y)

    def pullback(x, y):
        cotangent = floats(mapped(x, y).shape, 9)
        return jax.linear_transpose(mapped, x, y)(cotangent)

    return pullback(floats((2, 2, 0, 3), 1), floats((3, 2), 2))


@accepts
def empty__in_scan__vjp_of_vjp_y__vmap_y1__vmap_x2():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, empty(x, y)), None, x)[1]

    def slope(x, y):
        out, pull = jax.vjp(lambda y: in_scan(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull((floats(y.shape, 5),))

    def inner_map(x, y):
        return jax.vmap(derivative, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (2, None))(x, y)

    return mapped(floats((2, 0, 2, 3), 1), floats((3, 3), 2))


@accepts
def empty__in_cond__vmap_x1__vmap_y1__jvp_of_vjp_x():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), empty, lambda x, y: jnp.zeros_like(empty(x, y)), x, y)

    def inner_map(x, y):
        return jax.vmap(in_cond, (1, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda x: mapped(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((0, 3, 3), 1), floats((3, 2), 2))


@accepts
def both_stretched__in_pmap__vmap_x3__vmap_y2__vjp_of_jvp_y():
    def in_pmap(x, y):
        return jax.pmap(both_stretched, in_axes=(0, None))(x, y)

    def inner_map(x, y):
        return jax.vmap(in_pmap, (3, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 2))(x, y)

    def slope(x, y):
        return jax.jvp(lambda y: mapped(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 1, 3), 1), floats((1, 4, 2), 2))


@accepts
def empty__in_jit__vmap_x2__vmap_y1__jvp_xy():
    def in_jit(x, y):
        return jax.jit(empty)(x, y)

    def inner_map(x, y):
        return jax.vmap(in_jit, (2, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    def derivative(x, y):
        return jax.jvp(mapped, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((0, 3, 3), 1), floats((3, 2), 2))


@accepts
def empty__in_scan__vjp_xy__vmap_x1__vmap_y1():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, empty(x, y)), None, x)[1]

    def derivative(x, y):
        out, pull = jax.vjp(in_scan, x, y)
        return pull(floats(out.shape, 9))

    def inner_map(x, y):
        return jax.vmap(derivative, (1, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    return mapped(floats((2, 3, 0, 3), 1), floats((3, 2), 2))


@accepts
def empty__in_cond__vmap_y1__transpose_xy():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), empty, lambda x, y: jnp.zeros_like(empty(x, y)), x, y)

    def mapped(x, y):
        return jax.vmap(in_cond, (None, 1))(x, y)

    def pullback(x, y):
        cotangent = floats(mapped(x, y).shape, 9)
        return jax.linear_transpose(mapped, x, y)(cotangent)

    return pullback(floats((0, 3), 1), floats((3, 2), 2))


@accepts
def empty__in_jit__jvp_of_jvp_xy__vmap_y1__vmap_x1():
    def in_jit(x, y):
        return jax.jit(empty)(x, y)

    def slope(x, y):
        return jax.jvp(in_jit, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    def inner_map(x, y):
        return jax.vmap(derivative, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (1, None))(x, y)

    return mapped(floats((0, 2, 3), 1), floats((3, 3), 2))


@accepts
def empty__in_scan__vmap_y1__jvp_of_vjp_xy():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, empty(x, y)), None, x)[1]

    def mapped(x, y):
        return jax.vmap(in_scan, (None, 1))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(mapped, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((2, 0, 3), 1), floats((3, 2), 2))


@accepts
def empty__in_cond__vjp_of_jvp_xy__vmap_x0():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), empty, lambda x, y: jnp.zeros_like(empty(x, y)), x, y)

    def slope(x, y):
        return jax.jvp(in_cond, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull(floats(out.shape, 9))

    def mapped(x, y):
        return jax.vmap(derivative, (0, None))(x, y)

    return mapped(floats((2, 0, 3), 1), floats((3,), 2))


@accepts
def both_stretched__in_pmap__vmap_x2_y2__jvp_of_jvp_xy():
    def in_pmap(x, y):
        return jax.pmap(both_stretched, in_axes=(0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(in_pmap, (2, 2))(x, y)

    def slope(x, y):
        return jax.jvp(mapped, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((2, 3, 2, 1), 1), floats((1, 4, 2), 2))


@accepts
def both_stretched__in_pmap__jvp_of_vjp_xy__vmap_x0():
    def in_pmap(x, y):
        return jax.pmap(both_stretched, in_axes=(0, None))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(in_pmap, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    def mapped(x, y):
        return jax.vmap(derivative, (0, None))(x, y)

    return mapped(floats((2, 2, 3, 1), 1), floats((1, 4), 2))


@accepts
def both_stretched__vmap_x2__vjp_xy():
    def mapped(x, y):
        return jax.vmap(both_stretched, (2, None))(x, y)

    def derivative(x, y):
        out, pull = jax.vjp(mapped, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 1, 2), 1), floats((1, 4), 2))


@accepts
def both_stretched__jvp_of_jvp_x__vmap_y0():
    def slope(x, y):
        return jax.jvp(lambda x: both_stretched(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    def mapped(x, y):
        return jax.vmap(derivative, (None, 0))(x, y)

    return mapped(floats((3, 1), 1), floats((2, 1, 4), 2))


@accepts
def both_stretched__vmap_x1_y1__vjp_of_jvp_y():
    def mapped(x, y):
        return jax.vmap(both_stretched, (1, 1))(x, y)

    def slope(x, y):
        return jax.jvp(lambda y: mapped(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 2, 1), 1), floats((1, 2, 4), 2))


@accepts
def both_stretched__vjp_of_vjp_xy__vmap_x2_y0():
    def slope(x, y):
        out, pull = jax.vjp(both_stretched, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull((floats(x.shape, 5), floats(y.shape, 6)))

    def mapped(x, y):
        return jax.vmap(derivative, (2, 0))(x, y)

    return mapped(floats((3, 1, 2), 1), floats((2, 1, 4), 2))


@accepts
def both_stretched__jvp_y__vmap_y0__vmap_x0():
    def derivative(x, y):
        return jax.jvp(lambda y: both_stretched(x, y), (y,), (floats(y.shape, 5),))[1]

    def inner_map(x, y):
        return jax.vmap(derivative, (None, 0))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (0, None))(x, y)

    return mapped(floats((2, 3, 1), 1), floats((3, 1, 4), 2))


@accepts
def both_stretched__vmap_y1__vmap_x1__jvp_of_vjp_xy():
    def inner_map(x, y):
        return jax.vmap(both_stretched, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (1, None))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(mapped, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((3, 2, 1), 1), floats((1, 3, 4), 2))


@accepts
def both_stretched__transpose_x__vmap_x2__vmap_y2():
    def pullback(x, y):
        cotangent = floats(both_stretched(x, y).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda x: both_stretched(x, y), (x,), tangents)[1], x)(cotangent)

    def inner_map(x, y):
        return jax.vmap(pullback, (2, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 2))(x, y)

    return mapped(floats((3, 1, 3), 1), floats((1, 4, 2), 2))


@accepts
def both_stretched__jvp_x():
    def derivative(x, y):
        return jax.jvp(lambda x: both_stretched(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 1), 1), floats((1, 4), 2))


@accepts
def both_stretched__grad_xy():
    def total(x, y):
        return jnp.sum(both_stretched(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    return gradient(floats((3, 1), 1), floats((1, 4), 2))


@accepts
def lower_rank__jvp_x():
    def derivative(x, y):
        return jax.jvp(lambda x: lower_rank(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3,), 1), floats((2, 3), 2))


@accepts
def lower_rank__jvp_y():
    def derivative(x, y):
        return jax.jvp(lambda y: lower_rank(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((3,), 1), floats((2, 3), 2))


@accepts
def lower_rank__vjp_x():
    def derivative(x, y):
        out, pull = jax.vjp(lambda x: lower_rank(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3,), 1), floats((2, 3), 2))


@accepts
def lower_rank__vjp_y():
    def derivative(x, y):
        out, pull = jax.vjp(lambda y: lower_rank(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((3,), 1), floats((2, 3), 2))


@accepts
def lower_rank__grad_xy():
    def total(x, y):
        return jnp.sum(lower_rank(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    return gradient(floats((3,), 1), floats((2, 3), 2))


@accepts
def empty__jvp_y():
    def derivative(x, y):
        return jax.jvp(lambda y: empty(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((0, 3), 1), floats((3,), 2))


@accepts
def empty__vjp_x():
    def derivative(x, y):
        out, pull = jax.vjp(lambda x: empty(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((0, 3), 1), floats((3,), 2))


@accepts
def empty__vjp_y():
    def derivative(x, y):
        out, pull = jax.vjp(lambda y: empty(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((0, 3), 1), floats((3,), 2))


@accepts
def empty__grad_xy():
    def total(x, y):
        return jnp.sum(empty(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    return gradient(floats((0, 3), 1), floats((3,), 2))


@accepts
def both_stretched__in_jit():
    def in_jit(x, y):
        return jax.jit(both_stretched)(x, y)

    return in_jit(floats((3, 1), 1), floats((1, 4), 2))


@accepts
def both_stretched__grad_xy__in_jit():
    def total(x, y):
        return jnp.sum(both_stretched(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    def in_jit(x, y):
        return jax.jit(gradient)(x, y)

    return in_jit(floats((3, 1), 1), floats((1, 4), 2))


@accepts
def lower_rank__in_jit():
    def in_jit(x, y):
        return jax.jit(lower_rank)(x, y)

    return in_jit(floats((3,), 1), floats((2, 3), 2))


@accepts
def lower_rank__grad_xy__in_jit():
    def total(x, y):
        return jnp.sum(lower_rank(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    def in_jit(x, y):
        return jax.jit(gradient)(x, y)

    return in_jit(floats((3,), 1), floats((2, 3), 2))


@accepts
def empty__in_jit():
    def in_jit(x, y):
        return jax.jit(empty)(x, y)

    return in_jit(floats((0, 3), 1), floats((3,), 2))


@accepts
def empty__grad_xy__in_jit():
    def total(x, y):
        return jnp.sum(empty(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    def in_jit(x, y):
        return jax.jit(gradient)(x, y)

    return in_jit(floats((0, 3), 1), floats((3,), 2))
