"""The grid of concatenate. `tools/grid` wrote it from conformance/grid/table."""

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


def last_axis(x, y):
    return jnp.concatenate([x, y], axis=-1)


def one_twice(x, y):
    return jnp.concatenate([x, y, x])


def with_empty(x, y):
    return jnp.concatenate([x, y], axis=1)


def stack(x, y):
    return jnp.stack([x, y], axis=-2)


@accepts
def last_axis__plain():
    return last_axis(floats((2, 3), 1), floats((2, 1), 2))


@accepts
def last_axis__vmap_x0_y0():
    def mapped(x, y):
        return jax.vmap(last_axis, (0, 0))(x, y)

    return mapped(floats((2, 2, 3), 1), floats((2, 2, 1), 2))


@accepts
def last_axis__vmap_x1_y1():
    def mapped(x, y):
        return jax.vmap(last_axis, (1, 1))(x, y)

    return mapped(floats((2, 2, 3), 1), floats((2, 2, 1), 2))


@accepts
def last_axis__vmap_x2_y2():
    def mapped(x, y):
        return jax.vmap(last_axis, (2, 2))(x, y)

    return mapped(floats((2, 3, 2), 1), floats((2, 1, 2), 2))


@accepts
def last_axis__vmap_x2_y0():
    def mapped(x, y):
        return jax.vmap(last_axis, (2, 0))(x, y)

    return mapped(floats((2, 3, 2), 1), floats((2, 2, 1), 2))


@accepts
def last_axis__vmap_of_one_x0_y0():
    def mapped(x, y):
        return jax.vmap(last_axis, (0, 0))(x, y)

    return mapped(floats((1, 2, 3), 1), floats((1, 2, 1), 2))


@accepts
def last_axis__jvp_xy():
    def derivative(x, y):
        return jax.jvp(last_axis, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((2, 3), 1), floats((2, 1), 2))


@accepts
def last_axis__vjp_xy():
    def derivative(x, y):
        out, pull = jax.vjp(last_axis, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), floats((2, 1), 2))


@accepts
def one_twice__plain():
    return one_twice(floats((1, 3), 1), floats((2, 3), 2))


@accepts
def one_twice__vmap_x0_y0():
    def mapped(x, y):
        return jax.vmap(one_twice, (0, 0))(x, y)

    return mapped(floats((2, 1, 3), 1), floats((2, 2, 3), 2))


@accepts
def one_twice__vmap_x1_y1():
    def mapped(x, y):
        return jax.vmap(one_twice, (1, 1))(x, y)

    return mapped(floats((1, 2, 3), 1), floats((2, 2, 3), 2))


@accepts
def one_twice__vmap_x2_y2():
    def mapped(x, y):
        return jax.vmap(one_twice, (2, 2))(x, y)

    return mapped(floats((1, 3, 2), 1), floats((2, 3, 2), 2))


@accepts
def one_twice__vmap_x2_y0():
    def mapped(x, y):
        return jax.vmap(one_twice, (2, 0))(x, y)

    return mapped(floats((1, 3, 2), 1), floats((2, 2, 3), 2))


@accepts
def one_twice__vmap_of_one_x0_y0():
    def mapped(x, y):
        return jax.vmap(one_twice, (0, 0))(x, y)

    return mapped(floats((1, 1, 3), 1), floats((1, 2, 3), 2))


@accepts
def one_twice__jvp_xy():
    def derivative(x, y):
        return jax.jvp(one_twice, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((1, 3), 1), floats((2, 3), 2))


@accepts
def one_twice__vjp_xy():
    def derivative(x, y):
        out, pull = jax.vjp(one_twice, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((1, 3), 1), floats((2, 3), 2))


@accepts
def with_empty__plain():
    return with_empty(floats((2, 0), 1), floats((2, 3), 2))


@accepts
def with_empty__vmap_x0_y0():
    def mapped(x, y):
        return jax.vmap(with_empty, (0, 0))(x, y)

    return mapped(floats((2, 2, 0), 1), floats((2, 2, 3), 2))


@accepts
def with_empty__vmap_x1_y1():
    def mapped(x, y):
        return jax.vmap(with_empty, (1, 1))(x, y)

    return mapped(floats((2, 2, 0), 1), floats((2, 2, 3), 2))


@accepts
def with_empty__vmap_x2_y2():
    def mapped(x, y):
        return jax.vmap(with_empty, (2, 2))(x, y)

    return mapped(floats((2, 0, 2), 1), floats((2, 3, 2), 2))


@accepts
def with_empty__vmap_x2_y0():
    def mapped(x, y):
        return jax.vmap(with_empty, (2, 0))(x, y)

    return mapped(floats((2, 0, 2), 1), floats((2, 2, 3), 2))


@accepts
def with_empty__vmap_of_one_x0_y0():
    def mapped(x, y):
        return jax.vmap(with_empty, (0, 0))(x, y)

    return mapped(floats((1, 2, 0), 1), floats((1, 2, 3), 2))


@accepts
def with_empty__jvp_xy():
    def derivative(x, y):
        return jax.jvp(with_empty, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((2, 0), 1), floats((2, 3), 2))


@accepts
def with_empty__vjp_xy():
    def derivative(x, y):
        out, pull = jax.vjp(with_empty, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 0), 1), floats((2, 3), 2))


@accepts
def stack__plain():
    return stack(floats((2, 3), 1), floats((2, 3), 2))


@accepts
def stack__vmap_x0_y0():
    def mapped(x, y):
        return jax.vmap(stack, (0, 0))(x, y)

    return mapped(floats((2, 2, 3), 1), floats((2, 2, 3), 2))


@accepts
def stack__vmap_x1_y1():
    def mapped(x, y):
        return jax.vmap(stack, (1, 1))(x, y)

    return mapped(floats((2, 2, 3), 1), floats((2, 2, 3), 2))


@accepts
def stack__vmap_x2_y2():
    def mapped(x, y):
        return jax.vmap(stack, (2, 2))(x, y)

    return mapped(floats((2, 3, 2), 1), floats((2, 3, 2), 2))


@accepts
def stack__vmap_x2_y0():
    def mapped(x, y):
        return jax.vmap(stack, (2, 0))(x, y)

    return mapped(floats((2, 3, 2), 1), floats((2, 2, 3), 2))


@accepts
def stack__vmap_of_one_x0_y0():
    def mapped(x, y):
        return jax.vmap(stack, (0, 0))(x, y)

    return mapped(floats((1, 2, 3), 1), floats((1, 2, 3), 2))


@accepts
def stack__jvp_xy():
    def derivative(x, y):
        return jax.jvp(stack, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((2, 3), 1), floats((2, 3), 2))


@accepts
def stack__vjp_xy():
    def derivative(x, y):
        out, pull = jax.vjp(stack, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), floats((2, 3), 2))


@accepts
def last_axis__vmap_x2():
    def mapped(x, y):
        return jax.vmap(last_axis, (2, None))(x, y)

    return mapped(floats((2, 3, 2), 1), floats((2, 1), 2))


@accepts
def one_twice__vmap_x1():
    def mapped(x, y):
        return jax.vmap(one_twice, (1, None))(x, y)

    return mapped(floats((1, 2, 3), 1), floats((2, 3), 2))


@accepts
def with_empty__vmap_x0():
    def mapped(x, y):
        return jax.vmap(with_empty, (0, None))(x, y)

    return mapped(floats((2, 2, 0), 1), floats((2, 3), 2))


@accepts
def stack__vmap_x2():
    def mapped(x, y):
        return jax.vmap(stack, (2, None))(x, y)

    return mapped(floats((2, 3, 2), 1), floats((2, 3), 2))


@accepts
def last_axis__vmap_y2():
    def mapped(x, y):
        return jax.vmap(last_axis, (None, 2))(x, y)

    return mapped(floats((2, 3), 1), floats((2, 1, 2), 2))


@accepts
def one_twice__vmap_y1():
    def mapped(x, y):
        return jax.vmap(one_twice, (None, 1))(x, y)

    return mapped(floats((1, 3), 1), floats((2, 2, 3), 2))


@accepts
def with_empty__vmap_y0():
    def mapped(x, y):
        return jax.vmap(with_empty, (None, 0))(x, y)

    return mapped(floats((2, 0), 1), floats((2, 2, 3), 2))


@accepts
def stack__vmap_y2():
    def mapped(x, y):
        return jax.vmap(stack, (None, 2))(x, y)

    return mapped(floats((2, 3), 1), floats((2, 3, 2), 2))


@accepts
def last_axis__vmap_y2__vmap_x2():
    def inner_map(x, y):
        return jax.vmap(last_axis, (None, 2))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (2, None))(x, y)

    return mapped(floats((2, 3, 2), 1), floats((2, 1, 3), 2))


@accepts
def one_twice__vmap_y1__vmap_x1():
    def inner_map(x, y):
        return jax.vmap(one_twice, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (1, None))(x, y)

    return mapped(floats((1, 2, 3), 1), floats((2, 3, 3), 2))


@accepts
def with_empty__vmap_y0__vmap_x0():
    def inner_map(x, y):
        return jax.vmap(with_empty, (None, 0))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (0, None))(x, y)

    return mapped(floats((2, 2, 0), 1), floats((3, 2, 3), 2))


@accepts
def stack__vmap_y2__vmap_x2():
    def inner_map(x, y):
        return jax.vmap(stack, (None, 2))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (2, None))(x, y)

    return mapped(floats((2, 3, 2), 1), floats((2, 3, 3), 2))


@accepts
def last_axis__vmap_x2__vmap_y2():
    def inner_map(x, y):
        return jax.vmap(last_axis, (2, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 2))(x, y)

    return mapped(floats((2, 3, 3), 1), floats((2, 1, 2), 2))


@accepts
def one_twice__vmap_x1__vmap_y1():
    def inner_map(x, y):
        return jax.vmap(one_twice, (1, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    return mapped(floats((1, 3, 3), 1), floats((2, 2, 3), 2))


@accepts
def with_empty__vmap_x0__vmap_y0():
    def inner_map(x, y):
        return jax.vmap(with_empty, (0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 0))(x, y)

    return mapped(floats((3, 2, 0), 1), floats((2, 2, 3), 2))


@accepts
def stack__vmap_x2__vmap_y2():
    def inner_map(x, y):
        return jax.vmap(stack, (2, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 2))(x, y)

    return mapped(floats((2, 3, 3), 1), floats((2, 3, 2), 2))


@accepts
def last_axis__transpose_x():
    def pullback(x, y):
        cotangent = floats(last_axis(x, y).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda x: last_axis(x, y), (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 3), 1), floats((2, 1), 2))


@accepts
def one_twice__transpose_y():
    def pullback(x, y):
        cotangent = floats(one_twice(x, y).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda y: one_twice(x, y), (y,), tangents)[1], y)(cotangent)

    return pullback(floats((1, 3), 1), floats((2, 3), 2))


@accepts
def with_empty__transpose_x():
    def pullback(x, y):
        cotangent = floats(with_empty(x, y).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda x: with_empty(x, y), (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 0), 1), floats((2, 3), 2))


@accepts
def stack__transpose_xy():
    def pullback(x, y):
        cotangent = floats(stack(x, y).shape, 9)
        return jax.linear_transpose(stack, x, y)(cotangent)

    return pullback(floats((2, 3), 1), floats((2, 3), 2))


@accepts
def last_axis__jvp_of_jvp_y():
    def slope(x, y):
        return jax.jvp(lambda y: last_axis(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((2, 3), 1), floats((2, 1), 2))


@accepts
def one_twice__jvp_of_jvp_x():
    def slope(x, y):
        return jax.jvp(lambda x: one_twice(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((1, 3), 1), floats((2, 3), 2))


@accepts
def with_empty__jvp_of_jvp_y():
    def slope(x, y):
        return jax.jvp(lambda y: with_empty(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((2, 0), 1), floats((2, 3), 2))


@accepts
def stack__jvp_of_jvp_x():
    def slope(x, y):
        return jax.jvp(lambda x: stack(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1), floats((2, 3), 2))


@accepts
def last_axis__jvp_of_vjp_xy():
    def slope(x, y):
        out, pull = jax.vjp(last_axis, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((2, 3), 1), floats((2, 1), 2))


@accepts
def one_twice__jvp_of_vjp_y():
    def slope(x, y):
        out, pull = jax.vjp(lambda y: one_twice(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((1, 3), 1), floats((2, 3), 2))


@accepts
def with_empty__jvp_of_vjp_x():
    def slope(x, y):
        out, pull = jax.vjp(lambda x: with_empty(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 0), 1), floats((2, 3), 2))


@accepts
def stack__jvp_of_vjp_y():
    def slope(x, y):
        out, pull = jax.vjp(lambda y: stack(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((2, 3), 1), floats((2, 3), 2))


@accepts
def last_axis__vjp_of_jvp_y():
    def slope(x, y):
        return jax.jvp(lambda y: last_axis(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), floats((2, 1), 2))


@accepts
def one_twice__vjp_of_jvp_x():
    def slope(x, y):
        return jax.jvp(lambda x: one_twice(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((1, 3), 1), floats((2, 3), 2))


@accepts
def with_empty__vjp_of_jvp_xy():
    def slope(x, y):
        return jax.jvp(with_empty, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 0), 1), floats((2, 3), 2))


@accepts
def stack__vjp_of_jvp_y():
    def slope(x, y):
        return jax.jvp(lambda y: stack(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), floats((2, 3), 2))


@accepts
def last_axis__vjp_of_vjp_xy():
    def slope(x, y):
        out, pull = jax.vjp(last_axis, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull((floats(x.shape, 5), floats(y.shape, 6)))

    return derivative(floats((2, 3), 1), floats((2, 1), 2))


@accepts
def one_twice__vjp_of_vjp_y():
    def slope(x, y):
        out, pull = jax.vjp(lambda y: one_twice(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull((floats(y.shape, 5),))

    return derivative(floats((1, 3), 1), floats((2, 3), 2))


@accepts
def with_empty__vjp_of_vjp_x():
    def slope(x, y):
        out, pull = jax.vjp(lambda x: with_empty(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 0), 1), floats((2, 3), 2))


@accepts
def stack__vjp_of_vjp_xy():
    def slope(x, y):
        out, pull = jax.vjp(stack, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull((floats(x.shape, 5), floats(y.shape, 6)))

    return derivative(floats((2, 3), 1), floats((2, 3), 2))


@accepts
def last_axis__jvp_x():
    def derivative(x, y):
        return jax.jvp(lambda x: last_axis(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1), floats((2, 1), 2))


@accepts
def last_axis__jvp_y():
    def derivative(x, y):
        return jax.jvp(lambda y: last_axis(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((2, 3), 1), floats((2, 1), 2))


@accepts
def last_axis__vjp_x():
    def derivative(x, y):
        out, pull = jax.vjp(lambda x: last_axis(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), floats((2, 1), 2))


@accepts
def last_axis__vjp_y():
    def derivative(x, y):
        out, pull = jax.vjp(lambda y: last_axis(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), floats((2, 1), 2))


@accepts
def last_axis__jvp_of_jvp_xy():
    def slope(x, y):
        return jax.jvp(last_axis, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((2, 3), 1), floats((2, 1), 2))


@accepts
def last_axis__in_jit__jvp_of_jvp_xy__vmap_x2_y2():
    def in_jit(x, y):
        return jax.jit(last_axis)(x, y)

    def slope(x, y):
        return jax.jvp(in_jit, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    def mapped(x, y):
        return jax.vmap(derivative, (2, 2))(x, y)

    return mapped(floats((2, 3, 2), 1), floats((2, 1, 2), 2))


@accepts
def one_twice__in_jit__vmap_y1__vmap_x1__jvp_of_vjp_x():
    def in_jit(x, y):
        return jax.jit(one_twice)(x, y)

    def inner_map(x, y):
        return jax.vmap(in_jit, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (1, None))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda x: mapped(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((1, 2, 3), 1), floats((2, 3, 3), 2))


@accepts
def with_empty__in_jit__vjp_of_jvp_y__vmap_x0__vmap_y0():
    def in_jit(x, y):
        return jax.jit(with_empty)(x, y)

    def slope(x, y):
        return jax.jvp(lambda y: in_jit(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull(floats(out.shape, 9))

    def inner_map(x, y):
        return jax.vmap(derivative, (0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 0))(x, y)

    return mapped(floats((3, 2, 0), 1), floats((2, 2, 3), 2))


@accepts
def stack__in_jit__vmap_y2__vjp_of_vjp_y():
    def in_jit(x, y):
        return jax.jit(stack)(x, y)

    def mapped(x, y):
        return jax.vmap(in_jit, (None, 2))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda y: mapped(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull((floats(y.shape, 5),))

    return derivative(floats((2, 3), 1), floats((2, 3, 2), 2))


@accepts
def last_axis__in_cond__vmap_x2__vmap_y2__jvp_of_vjp_xy():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), last_axis, lambda x, y: jnp.zeros_like(last_axis(x, y)), x, y)

    def inner_map(x, y):
        return jax.vmap(in_cond, (2, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 2))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(mapped, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((2, 3, 3), 1), floats((2, 1, 2), 2))


@accepts
def one_twice__in_cond__vjp_of_vjp_x__vmap_x0_y0():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), one_twice, lambda x, y: jnp.zeros_like(one_twice(x, y)), x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda x: in_cond(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull((floats(x.shape, 5),))

    def mapped(x, y):
        return jax.vmap(derivative, (0, 0))(x, y)

    return mapped(floats((2, 1, 3), 1), floats((2, 2, 3), 2))


@accepts
def with_empty__in_cond__vmap_x1__transpose_y():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), with_empty, lambda x, y: jnp.zeros_like(with_empty(x, y)), x, y)

    def mapped(x, y):
        return jax.vmap(in_cond, (1, None))(x, y)

    def pullback(x, y):
        cotangent = floats(mapped(x, y).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda y: mapped(x, y), (y,), tangents)[1], y)(cotangent)

    return pullback(floats((2, 2, 0), 1), floats((2, 3), 2))


@accepts
def stack__in_cond__jvp_y__vmap_y2__vmap_x2():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), stack, lambda x, y: jnp.zeros_like(stack(x, y)), x, y)

    def derivative(x, y):
        return jax.jvp(lambda y: in_cond(x, y), (y,), (floats(y.shape, 5),))[1]

    def inner_map(x, y):
        return jax.vmap(derivative, (None, 2))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (2, None))(x, y)

    return mapped(floats((2, 3, 2), 1), floats((2, 3, 3), 2))


@accepts
def last_axis__in_scan__vmap_y0__vmap_x0__vjp_xy():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, last_axis(x, y)), None, x)[1]

    def inner_map(x, y):
        return jax.vmap(in_scan, (None, 0))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (0, None))(x, y)

    def derivative(x, y):
        out, pull = jax.vjp(mapped, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 2, 3), 1), floats((3, 2, 1), 2))


@accepts
def one_twice__in_scan__jvp_of_jvp_x__vmap_x1():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, one_twice(x, y)), None, x)[1]

    def slope(x, y):
        return jax.jvp(lambda x: in_scan(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    def mapped(x, y):
        return jax.vmap(derivative, (1, None))(x, y)

    return mapped(floats((2, 2, 1, 3), 1), floats((2, 3), 2))


@accepts
def with_empty__in_scan__jvp_x__vmap_y2():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, with_empty(x, y)), None, x)[1]

    def derivative(x, y):
        return jax.jvp(lambda x: in_scan(x, y), (x,), (floats(x.shape, 5),))[1]

    def mapped(x, y):
        return jax.vmap(derivative, (None, 2))(x, y)

    return mapped(floats((2, 2, 0), 1), floats((2, 3, 2), 2))


@accepts
def stack__in_scan__vmap_x2_y2__transpose_y():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, stack(x, y)), None, x)[1]

    def mapped(x, y):
        return jax.vmap(in_scan, (2, 2))(x, y)

    def pullback(x, y):
        cotangent = floats(mapped(x, y).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda y: mapped(x, y), (y,), tangents)[1], y)(cotangent)

    return pullback(floats((2, 2, 2, 3), 1), floats((2, 3, 2), 2))


@accepts
def last_axis__in_pmap__vmap_y2__vjp_of_jvp_xy():
    def in_pmap(x, y):
        return jax.pmap(last_axis, in_axes=(0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(in_pmap, (None, 2))(x, y)

    def slope(x, y):
        return jax.jvp(mapped, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 3), 1), floats((2, 1, 2), 2))


@accepts
def one_twice__in_pmap__vjp_xy__vmap_x1_y1():
    def in_pmap(x, y):
        return jax.pmap(one_twice, in_axes=(0, None))(x, y)

    def derivative(x, y):
        out, pull = jax.vjp(in_pmap, x, y)
        return pull(floats(out.shape, 9))

    def mapped(x, y):
        return jax.vmap(derivative, (1, 1))(x, y)

    return mapped(floats((2, 2, 1, 3), 1), floats((2, 2, 3), 2))


@accepts
def with_empty__in_jit__vjp_xy__vmap_x2():
    def in_jit(x, y):
        return jax.jit(with_empty)(x, y)

    def derivative(x, y):
        out, pull = jax.vjp(in_jit, x, y)
        return pull(floats(out.shape, 9))

    def mapped(x, y):
        return jax.vmap(derivative, (2, None))(x, y)

    return mapped(floats((2, 0, 2), 1), floats((2, 3), 2))


@accepts
def stack__in_pmap__jvp_of_vjp_y__vmap_x0():
    def in_pmap(x, y):
        return jax.pmap(stack, in_axes=(0, None))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda y: in_pmap(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    def mapped(x, y):
        return jax.vmap(derivative, (0, None))(x, y)

    return mapped(floats((2, 2, 2, 3), 1), floats((2, 3), 2))


@accepts
def with_empty__in_cond__vmap_y2__jvp_of_jvp_x():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), with_empty, lambda x, y: jnp.zeros_like(with_empty(x, y)), x, y)

    def mapped(x, y):
        return jax.vmap(in_cond, (None, 2))(x, y)

    def slope(x, y):
        return jax.jvp(lambda x: mapped(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 0), 1), floats((2, 3, 2), 2))


@accepts
def with_empty__in_scan__vmap_x0__vmap_y0__jvp_x():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, with_empty(x, y)), None, x)[1]

    def inner_map(x, y):
        return jax.vmap(in_scan, (0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 0))(x, y)

    def derivative(x, y):
        return jax.jvp(lambda x: mapped(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2, 2, 0), 1), floats((2, 2, 3), 2))


@accepts
def last_axis__in_pmap__vmap_y2__vmap_x2__vjp_of_vjp_x():
    def in_pmap(x, y):
        return jax.pmap(last_axis, in_axes=(0, None))(x, y)

    def inner_map(x, y):
        return jax.vmap(in_pmap, (None, 2))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (2, None))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda x: mapped(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 2, 2, 3), 1), floats((2, 1, 3), 2))


@accepts
def last_axis__in_pmap__transpose_xy__vmap_x0__vmap_y0():
    def in_pmap(x, y):
        return jax.pmap(last_axis, in_axes=(0, None))(x, y)

    def pullback(x, y):
        cotangent = floats(in_pmap(x, y).shape, 9)
        return jax.linear_transpose(in_pmap, x, y)(cotangent)

    def inner_map(x, y):
        return jax.vmap(pullback, (0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 0))(x, y)

    return mapped(floats((3, 2, 2, 3), 1), floats((2, 2, 1), 2))


@accepts
def with_empty__in_jit__vmap_x1__jvp_y():
    def in_jit(x, y):
        return jax.jit(with_empty)(x, y)

    def mapped(x, y):
        return jax.vmap(in_jit, (1, None))(x, y)

    def derivative(x, y):
        return jax.jvp(lambda y: mapped(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((2, 2, 0), 1), floats((2, 3), 2))


@accepts
def with_empty__in_cond__vjp_y__vmap_x2__vmap_y2():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), with_empty, lambda x, y: jnp.zeros_like(with_empty(x, y)), x, y)

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: in_cond(x, y), y)
        return pull(floats(out.shape, 9))

    def inner_map(x, y):
        return jax.vmap(derivative, (2, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 2))(x, y)

    return mapped(floats((2, 0, 3), 1), floats((2, 3, 2), 2))


@accepts
def with_empty__in_jit__vmap_y2__transpose_y():
    def in_jit(x, y):
        return jax.jit(with_empty)(x, y)

    def mapped(x, y):
        return jax.vmap(in_jit, (None, 2))(x, y)

    def pullback(x, y):
        cotangent = floats(mapped(x, y).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda y: mapped(x, y), (y,), tangents)[1], y)(cotangent)

    return pullback(floats((2, 0), 1), floats((2, 3, 2), 2))


@accepts
def last_axis__in_pmap__jvp_y__vmap_x2_y2():
    def in_pmap(x, y):
        return jax.pmap(last_axis, in_axes=(0, None))(x, y)

    def derivative(x, y):
        return jax.jvp(lambda y: in_pmap(x, y), (y,), (floats(y.shape, 5),))[1]

    def mapped(x, y):
        return jax.vmap(derivative, (2, 2))(x, y)

    return mapped(floats((2, 2, 2, 3), 1), floats((2, 1, 2), 2))


@accepts
def with_empty__in_scan__jvp_of_vjp_x__vmap_y2():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, with_empty(x, y)), None, x)[1]

    def slope(x, y):
        out, pull = jax.vjp(lambda x: in_scan(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    def mapped(x, y):
        return jax.vmap(derivative, (None, 2))(x, y)

    return mapped(floats((2, 2, 0), 1), floats((2, 3, 2), 2))


@accepts
def with_empty__in_cond__vmap_x1__vjp_of_jvp_x():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), with_empty, lambda x, y: jnp.zeros_like(with_empty(x, y)), x, y)

    def mapped(x, y):
        return jax.vmap(in_cond, (1, None))(x, y)

    def slope(x, y):
        return jax.jvp(lambda x: mapped(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 0), 1), floats((2, 3), 2))


@accepts
def with_empty__in_scan__vjp_of_jvp_x__vmap_x2_y2():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, with_empty(x, y)), None, x)[1]

    def slope(x, y):
        return jax.jvp(lambda x: in_scan(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull(floats(out.shape, 9))

    def mapped(x, y):
        return jax.vmap(derivative, (2, 2))(x, y)

    return mapped(floats((2, 2, 2, 0), 1), floats((2, 3, 2), 2))


@accepts
def with_empty__in_scan__vmap_x1__vjp_of_vjp_x():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, with_empty(x, y)), None, x)[1]

    def mapped(x, y):
        return jax.vmap(in_scan, (1, None))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda x: mapped(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 2, 2, 0), 1), floats((2, 3), 2))


@accepts
def last_axis__in_pmap__jvp_of_jvp_x__vmap_y0__vmap_x0():
    def in_pmap(x, y):
        return jax.pmap(last_axis, in_axes=(0, None))(x, y)

    def slope(x, y):
        return jax.jvp(lambda x: in_pmap(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    def inner_map(x, y):
        return jax.vmap(derivative, (None, 0))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (0, None))(x, y)

    return mapped(floats((2, 2, 2, 3), 1), floats((3, 2, 1), 2))


@accepts
def last_axis__vmap_y2__vjp_x():
    def mapped(x, y):
        return jax.vmap(last_axis, (None, 2))(x, y)

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: mapped(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), floats((2, 1, 2), 2))


@accepts
def last_axis__jvp_of_vjp_y__vmap_x0_y0():
    def slope(x, y):
        out, pull = jax.vjp(lambda y: last_axis(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    def mapped(x, y):
        return jax.vmap(derivative, (0, 0))(x, y)

    return mapped(floats((2, 2, 3), 1), floats((2, 2, 1), 2))


@accepts
def last_axis__vmap_y1__vmap_x1__transpose_xy():
    def inner_map(x, y):
        return jax.vmap(last_axis, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (1, None))(x, y)

    def pullback(x, y):
        cotangent = floats(mapped(x, y).shape, 9)
        return jax.linear_transpose(mapped, x, y)(cotangent)

    return pullback(floats((2, 2, 3), 1), floats((2, 3, 1), 2))


@accepts
def last_axis__vjp_of_jvp_x__vmap_y2__vmap_x2():
    def slope(x, y):
        return jax.jvp(lambda x: last_axis(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull(floats(out.shape, 9))

    def inner_map(x, y):
        return jax.vmap(derivative, (None, 2))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (2, None))(x, y)

    return mapped(floats((2, 3, 2), 1), floats((2, 1, 3), 2))


@accepts
def last_axis__vmap_x2__vmap_y2__jvp_of_jvp_y():
    def inner_map(x, y):
        return jax.vmap(last_axis, (2, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 2))(x, y)

    def slope(x, y):
        return jax.jvp(lambda y: mapped(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((2, 3, 3), 1), floats((2, 1, 2), 2))


@accepts
def last_axis__vjp_of_vjp_xy__vmap_x0__vmap_y0():
    def slope(x, y):
        out, pull = jax.vjp(last_axis, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull((floats(x.shape, 5), floats(y.shape, 6)))

    def inner_map(x, y):
        return jax.vmap(derivative, (0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 0))(x, y)

    return mapped(floats((3, 2, 3), 1), floats((2, 2, 1), 2))


@accepts
def last_axis__grad_xy():
    def total(x, y):
        return jnp.sum(last_axis(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    return gradient(floats((2, 3), 1), floats((2, 1), 2))


@accepts
def one_twice__jvp_x():
    def derivative(x, y):
        return jax.jvp(lambda x: one_twice(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((1, 3), 1), floats((2, 3), 2))


@accepts
def one_twice__jvp_y():
    def derivative(x, y):
        return jax.jvp(lambda y: one_twice(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((1, 3), 1), floats((2, 3), 2))


@accepts
def one_twice__vjp_x():
    def derivative(x, y):
        out, pull = jax.vjp(lambda x: one_twice(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((1, 3), 1), floats((2, 3), 2))


@accepts
def one_twice__vjp_y():
    def derivative(x, y):
        out, pull = jax.vjp(lambda y: one_twice(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((1, 3), 1), floats((2, 3), 2))


@accepts
def one_twice__grad_xy():
    def total(x, y):
        return jnp.sum(one_twice(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    return gradient(floats((1, 3), 1), floats((2, 3), 2))


@accepts
def with_empty__jvp_x():
    def derivative(x, y):
        return jax.jvp(lambda x: with_empty(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 0), 1), floats((2, 3), 2))


@accepts
def with_empty__jvp_y():
    def derivative(x, y):
        return jax.jvp(lambda y: with_empty(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((2, 0), 1), floats((2, 3), 2))


@accepts
def with_empty__vjp_x():
    def derivative(x, y):
        out, pull = jax.vjp(lambda x: with_empty(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 0), 1), floats((2, 3), 2))


@accepts
def with_empty__vjp_y():
    def derivative(x, y):
        out, pull = jax.vjp(lambda y: with_empty(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 0), 1), floats((2, 3), 2))


@accepts
def with_empty__grad_xy():
    def total(x, y):
        return jnp.sum(with_empty(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    return gradient(floats((2, 0), 1), floats((2, 3), 2))


@accepts
def stack__jvp_x():
    def derivative(x, y):
        return jax.jvp(lambda x: stack(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1), floats((2, 3), 2))


@accepts
def stack__jvp_y():
    def derivative(x, y):
        return jax.jvp(lambda y: stack(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((2, 3), 1), floats((2, 3), 2))


@accepts
def stack__vjp_x():
    def derivative(x, y):
        out, pull = jax.vjp(lambda x: stack(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), floats((2, 3), 2))


@accepts
def stack__vjp_y():
    def derivative(x, y):
        out, pull = jax.vjp(lambda y: stack(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), floats((2, 3), 2))


@accepts
def stack__grad_xy():
    def total(x, y):
        return jnp.sum(stack(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    return gradient(floats((2, 3), 1), floats((2, 3), 2))


@accepts
def last_axis__in_jit():
    def in_jit(x, y):
        return jax.jit(last_axis)(x, y)

    return in_jit(floats((2, 3), 1), floats((2, 1), 2))


@accepts
def last_axis__grad_xy__in_jit():
    def total(x, y):
        return jnp.sum(last_axis(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    def in_jit(x, y):
        return jax.jit(gradient)(x, y)

    return in_jit(floats((2, 3), 1), floats((2, 1), 2))


@accepts
def one_twice__in_jit():
    def in_jit(x, y):
        return jax.jit(one_twice)(x, y)

    return in_jit(floats((1, 3), 1), floats((2, 3), 2))


@accepts
def one_twice__grad_xy__in_jit():
    def total(x, y):
        return jnp.sum(one_twice(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    def in_jit(x, y):
        return jax.jit(gradient)(x, y)

    return in_jit(floats((1, 3), 1), floats((2, 3), 2))


@accepts
def with_empty__in_jit():
    def in_jit(x, y):
        return jax.jit(with_empty)(x, y)

    return in_jit(floats((2, 0), 1), floats((2, 3), 2))


@accepts
def with_empty__grad_xy__in_jit():
    def total(x, y):
        return jnp.sum(with_empty(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    def in_jit(x, y):
        return jax.jit(gradient)(x, y)

    return in_jit(floats((2, 0), 1), floats((2, 3), 2))


@accepts
def stack__in_jit():
    def in_jit(x, y):
        return jax.jit(stack)(x, y)

    return in_jit(floats((2, 3), 1), floats((2, 3), 2))


@accepts
def stack__grad_xy__in_jit():
    def total(x, y):
        return jnp.sum(stack(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    def in_jit(x, y):
        return jax.jit(gradient)(x, y)

    return in_jit(floats((2, 3), 1), floats((2, 3), 2))
