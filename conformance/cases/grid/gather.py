"""The grid of gather. `tools/grid` wrote it from conformance/grid/table."""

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


def thinned(y):
    """Every 61st element, and among them the last."""
    flat = jnp.reshape(y, (-1,))
    return flat[(flat.shape[0] - 1) % 61 :: 61]


def rows_repeated(x, i):
    return x[i]


def columns_by_matrix(x, i):
    return x[:, i]


def one_position(x, i):
    return x[..., i]


def points(x, i):
    return x[i, 2 - i]


def points_apart(x, i):
    return x[i, :, 1 - i]


def take_last_axis(x, i):
    return jnp.take(x, i, axis=-1)


def take_flat(x, i):
    return jnp.take(x, i)


def along_axis(x, i):
    return jnp.take_along_axis(x, i, axis=1)


def along_axis_stretched(x, i):
    return jnp.take_along_axis(x, i, axis=-2)


def of_a_transpose(x, i):
    return x.T[i]


def many(x, i):
    return x[i]


def out_of_range(x, i):
    return x[i]


@accepts
def rows_repeated__plain():
    return rows_repeated(floats((3, 2), 1), integers((4,), 2, -1, 2))


@accepts
def rows_repeated__vmap_x0_i0():
    def mapped(x, i):
        return jax.vmap(rows_repeated, (0, 0))(x, i)

    return mapped(floats((2, 3, 2), 1), integers((2, 4), 2, -1, 2))


@accepts
def rows_repeated__vmap_x1_i1():
    def mapped(x, i):
        return jax.vmap(rows_repeated, (1, 1))(x, i)

    return mapped(floats((3, 2, 2), 1), integers((4, 2), 2, -1, 2))


@accepts
def rows_repeated__vmap_x2_i1():
    def mapped(x, i):
        return jax.vmap(rows_repeated, (2, 1))(x, i)

    return mapped(floats((3, 2, 2), 1), integers((4, 2), 2, -1, 2))


@accepts
def rows_repeated__vmap_x2_i0():
    def mapped(x, i):
        return jax.vmap(rows_repeated, (2, 0))(x, i)

    return mapped(floats((3, 2, 2), 1), integers((2, 4), 2, -1, 2))


@accepts
def rows_repeated__vmap_of_one_x0_i0():
    def mapped(x, i):
        return jax.vmap(rows_repeated, (0, 0))(x, i)

    return mapped(floats((1, 3, 2), 1), integers((1, 4), 2, -1, 2))


@accepts
def rows_repeated__jvp_x():
    def derivative(x, i):
        return jax.jvp(lambda x: rows_repeated(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2), 1), integers((4,), 2, -1, 2))


@accepts
def rows_repeated__vjp_x():
    def derivative(x, i):
        out, pull = jax.vjp(lambda x: rows_repeated(x, i), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 2), 1), integers((4,), 2, -1, 2))


@accepts
def columns_by_matrix__plain():
    return columns_by_matrix(floats((2, 3), 1), integers((2, 2), 2, 0, 3))


@accepts
def columns_by_matrix__vmap_x0_i0():
    def mapped(x, i):
        return jax.vmap(columns_by_matrix, (0, 0))(x, i)

    return mapped(floats((2, 2, 3), 1), integers((2, 2, 2), 2, 0, 3))


@accepts
def columns_by_matrix__vmap_x1_i1():
    def mapped(x, i):
        return jax.vmap(columns_by_matrix, (1, 1))(x, i)

    return mapped(floats((2, 2, 3), 1), integers((2, 2, 2), 2, 0, 3))


@accepts
def columns_by_matrix__vmap_x2_i2():
    def mapped(x, i):
        return jax.vmap(columns_by_matrix, (2, 2))(x, i)

    return mapped(floats((2, 3, 2), 1), integers((2, 2, 2), 2, 0, 3))


@accepts
def columns_by_matrix__vmap_x2_i0():
    def mapped(x, i):
        return jax.vmap(columns_by_matrix, (2, 0))(x, i)

    return mapped(floats((2, 3, 2), 1), integers((2, 2, 2), 2, 0, 3))


@accepts
def columns_by_matrix__vmap_of_one_x0_i0():
    def mapped(x, i):
        return jax.vmap(columns_by_matrix, (0, 0))(x, i)

    return mapped(floats((1, 2, 3), 1), integers((1, 2, 2), 2, 0, 3))


@accepts
def columns_by_matrix__jvp_x():
    def derivative(x, i):
        return jax.jvp(lambda x: columns_by_matrix(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1), integers((2, 2), 2, 0, 3))


@accepts
def columns_by_matrix__vjp_x():
    def derivative(x, i):
        out, pull = jax.vjp(lambda x: columns_by_matrix(x, i), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), integers((2, 2), 2, 0, 3))


@accepts
def one_position__plain():
    return one_position(floats((2, 3), 1), integers((), 2, -3, 0))


@accepts
def one_position__vmap_x0_i0():
    def mapped(x, i):
        return jax.vmap(one_position, (0, 0))(x, i)

    return mapped(floats((2, 2, 3), 1), integers((2,), 2, -3, 0))


@accepts
def one_position__vmap_x1_i0():
    def mapped(x, i):
        return jax.vmap(one_position, (1, 0))(x, i)

    return mapped(floats((2, 2, 3), 1), integers((2,), 2, -3, 0))


@accepts
def one_position__vmap_x2_i0():
    def mapped(x, i):
        return jax.vmap(one_position, (2, 0))(x, i)

    return mapped(floats((2, 3, 2), 1), integers((2,), 2, -3, 0))


@accepts
def one_position__vmap_of_one_x0_i0():
    def mapped(x, i):
        return jax.vmap(one_position, (0, 0))(x, i)

    return mapped(floats((1, 2, 3), 1), integers((1,), 2, -3, 0))


@accepts
def one_position__jvp_x():
    def derivative(x, i):
        return jax.jvp(lambda x: one_position(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1), integers((), 2, -3, 0))


@accepts
def one_position__vjp_x():
    def derivative(x, i):
        out, pull = jax.vjp(lambda x: one_position(x, i), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), integers((), 2, -3, 0))


@accepts
def points__plain():
    return points(floats((3, 3), 1), integers((2,), 2, 0, 3))


@accepts
def points__vmap_x0_i0():
    def mapped(x, i):
        return jax.vmap(points, (0, 0))(x, i)

    return mapped(floats((2, 3, 3), 1), integers((2, 2), 2, 0, 3))


@accepts
def points__vmap_x1_i1():
    def mapped(x, i):
        return jax.vmap(points, (1, 1))(x, i)

    return mapped(floats((3, 2, 3), 1), integers((2, 2), 2, 0, 3))


@accepts
def points__vmap_x2_i1():
    def mapped(x, i):
        return jax.vmap(points, (2, 1))(x, i)

    return mapped(floats((3, 3, 2), 1), integers((2, 2), 2, 0, 3))


@accepts
def points__vmap_x2_i0():
    def mapped(x, i):
        return jax.vmap(points, (2, 0))(x, i)

    return mapped(floats((3, 3, 2), 1), integers((2, 2), 2, 0, 3))


@accepts
def points__vmap_of_one_x0_i0():
    def mapped(x, i):
        return jax.vmap(points, (0, 0))(x, i)

    return mapped(floats((1, 3, 3), 1), integers((1, 2), 2, 0, 3))


@accepts
def points__jvp_x():
    def derivative(x, i):
        return jax.jvp(lambda x: points(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 3), 1), integers((2,), 2, 0, 3))


@accepts
def points__vjp_x():
    def derivative(x, i):
        out, pull = jax.vjp(lambda x: points(x, i), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 3), 1), integers((2,), 2, 0, 3))


@accepts
def points_apart__plain():
    return points_apart(floats((2, 3, 2), 1), integers((3,), 2, 0, 2))


@accepts
def points_apart__vmap_x0_i0():
    def mapped(x, i):
        return jax.vmap(points_apart, (0, 0))(x, i)

    return mapped(floats((2, 2, 3, 2), 1), integers((2, 3), 2, 0, 2))


@accepts
def points_apart__vmap_x1_i1():
    def mapped(x, i):
        return jax.vmap(points_apart, (1, 1))(x, i)

    return mapped(floats((2, 2, 3, 2), 1), integers((3, 2), 2, 0, 2))


@accepts
def points_apart__vmap_x2_i1():
    def mapped(x, i):
        return jax.vmap(points_apart, (2, 1))(x, i)

    return mapped(floats((2, 3, 2, 2), 1), integers((3, 2), 2, 0, 2))


@accepts
def points_apart__vmap_x3_i1():
    def mapped(x, i):
        return jax.vmap(points_apart, (3, 1))(x, i)

    return mapped(floats((2, 3, 2, 2), 1), integers((3, 2), 2, 0, 2))


@accepts
def points_apart__vmap_x3_i0():
    def mapped(x, i):
        return jax.vmap(points_apart, (3, 0))(x, i)

    return mapped(floats((2, 3, 2, 2), 1), integers((2, 3), 2, 0, 2))


@accepts
def points_apart__vmap_of_one_x0_i0():
    def mapped(x, i):
        return jax.vmap(points_apart, (0, 0))(x, i)

    return mapped(floats((1, 2, 3, 2), 1), integers((1, 3), 2, 0, 2))


@accepts
def points_apart__jvp_x():
    def derivative(x, i):
        return jax.jvp(lambda x: points_apart(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2), 1), integers((3,), 2, 0, 2))


@accepts
def points_apart__vjp_x():
    def derivative(x, i):
        out, pull = jax.vjp(lambda x: points_apart(x, i), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 2), 1), integers((3,), 2, 0, 2))


@accepts
def take_last_axis__plain():
    return take_last_axis(floats((2, 3), 1), integers((2,), 2, 0, 3))


@accepts
def take_last_axis__vmap_x0_i0():
    def mapped(x, i):
        return jax.vmap(take_last_axis, (0, 0))(x, i)

    return mapped(floats((2, 2, 3), 1), integers((2, 2), 2, 0, 3))


@accepts
def take_last_axis__vmap_x1_i1():
    def mapped(x, i):
        return jax.vmap(take_last_axis, (1, 1))(x, i)

    return mapped(floats((2, 2, 3), 1), integers((2, 2), 2, 0, 3))


@accepts
def take_last_axis__vmap_x2_i1():
    def mapped(x, i):
        return jax.vmap(take_last_axis, (2, 1))(x, i)

    return mapped(floats((2, 3, 2), 1), integers((2, 2), 2, 0, 3))


@accepts
def take_last_axis__vmap_x2_i0():
    def mapped(x, i):
        return jax.vmap(take_last_axis, (2, 0))(x, i)

    return mapped(floats((2, 3, 2), 1), integers((2, 2), 2, 0, 3))


@accepts
def take_last_axis__vmap_of_one_x0_i0():
    def mapped(x, i):
        return jax.vmap(take_last_axis, (0, 0))(x, i)

    return mapped(floats((1, 2, 3), 1), integers((1, 2), 2, 0, 3))


@accepts
def take_last_axis__jvp_x():
    def derivative(x, i):
        return jax.jvp(lambda x: take_last_axis(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1), integers((2,), 2, 0, 3))


@accepts
def take_last_axis__vjp_x():
    def derivative(x, i):
        out, pull = jax.vjp(lambda x: take_last_axis(x, i), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), integers((2,), 2, 0, 3))


@accepts
def take_flat__plain():
    return take_flat(floats((2, 3), 1), integers((3,), 2, 0, 6))


@accepts
def take_flat__vmap_x0_i0():
    def mapped(x, i):
        return jax.vmap(take_flat, (0, 0))(x, i)

    return mapped(floats((2, 2, 3), 1), integers((2, 3), 2, 0, 6))


@accepts
def take_flat__vmap_x1_i1():
    def mapped(x, i):
        return jax.vmap(take_flat, (1, 1))(x, i)

    return mapped(floats((2, 2, 3), 1), integers((3, 2), 2, 0, 6))


@accepts
def take_flat__vmap_x2_i1():
    def mapped(x, i):
        return jax.vmap(take_flat, (2, 1))(x, i)

    return mapped(floats((2, 3, 2), 1), integers((3, 2), 2, 0, 6))


@accepts
def take_flat__vmap_x2_i0():
    def mapped(x, i):
        return jax.vmap(take_flat, (2, 0))(x, i)

    return mapped(floats((2, 3, 2), 1), integers((2, 3), 2, 0, 6))


@accepts
def take_flat__vmap_of_one_x0_i0():
    def mapped(x, i):
        return jax.vmap(take_flat, (0, 0))(x, i)

    return mapped(floats((1, 2, 3), 1), integers((1, 3), 2, 0, 6))


@accepts
def take_flat__jvp_x():
    def derivative(x, i):
        return jax.jvp(lambda x: take_flat(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1), integers((3,), 2, 0, 6))


@accepts
def take_flat__vjp_x():
    def derivative(x, i):
        out, pull = jax.vjp(lambda x: take_flat(x, i), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), integers((3,), 2, 0, 6))


@accepts
def along_axis__plain():
    return along_axis(floats((2, 3), 1), integers((2, 4), 2, 0, 3))


@accepts
def along_axis__vmap_x0_i0():
    def mapped(x, i):
        return jax.vmap(along_axis, (0, 0))(x, i)

    return mapped(floats((2, 2, 3), 1), integers((2, 2, 4), 2, 0, 3))


@accepts
def along_axis__vmap_x1_i1():
    def mapped(x, i):
        return jax.vmap(along_axis, (1, 1))(x, i)

    return mapped(floats((2, 2, 3), 1), integers((2, 2, 4), 2, 0, 3))


@accepts
def along_axis__vmap_x2_i2():
    def mapped(x, i):
        return jax.vmap(along_axis, (2, 2))(x, i)

    return mapped(floats((2, 3, 2), 1), integers((2, 4, 2), 2, 0, 3))


@accepts
def along_axis__vmap_x2_i0():
    def mapped(x, i):
        return jax.vmap(along_axis, (2, 0))(x, i)

    return mapped(floats((2, 3, 2), 1), integers((2, 2, 4), 2, 0, 3))


@accepts
def along_axis__vmap_of_one_x0_i0():
    def mapped(x, i):
        return jax.vmap(along_axis, (0, 0))(x, i)

    return mapped(floats((1, 2, 3), 1), integers((1, 2, 4), 2, 0, 3))


@accepts
def along_axis__jvp_x():
    def derivative(x, i):
        return jax.jvp(lambda x: along_axis(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1), integers((2, 4), 2, 0, 3))


@accepts
def along_axis__vjp_x():
    def derivative(x, i):
        out, pull = jax.vjp(lambda x: along_axis(x, i), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), integers((2, 4), 2, 0, 3))


@accepts
def along_axis_stretched__plain():
    return along_axis_stretched(floats((3, 2), 1), integers((2, 1), 2, 0, 3))


@accepts
def along_axis_stretched__vmap_x0_i0():
    def mapped(x, i):
        return jax.vmap(along_axis_stretched, (0, 0))(x, i)

    return mapped(floats((2, 3, 2), 1), integers((2, 2, 1), 2, 0, 3))


@accepts
def along_axis_stretched__vmap_x1_i1():
    def mapped(x, i):
        return jax.vmap(along_axis_stretched, (1, 1))(x, i)

    return mapped(floats((3, 2, 2), 1), integers((2, 2, 1), 2, 0, 3))


@accepts
def along_axis_stretched__vmap_x2_i2():
    def mapped(x, i):
        return jax.vmap(along_axis_stretched, (2, 2))(x, i)

    return mapped(floats((3, 2, 2), 1), integers((2, 1, 2), 2, 0, 3))


@accepts
def along_axis_stretched__vmap_x2_i0():
    def mapped(x, i):
        return jax.vmap(along_axis_stretched, (2, 0))(x, i)

    return mapped(floats((3, 2, 2), 1), integers((2, 2, 1), 2, 0, 3))


@accepts
def along_axis_stretched__vmap_of_one_x0_i0():
    def mapped(x, i):
        return jax.vmap(along_axis_stretched, (0, 0))(x, i)

    return mapped(floats((1, 3, 2), 1), integers((1, 2, 1), 2, 0, 3))


@accepts
def along_axis_stretched__jvp_x():
    def derivative(x, i):
        return jax.jvp(lambda x: along_axis_stretched(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2), 1), integers((2, 1), 2, 0, 3))


@accepts
def along_axis_stretched__vjp_x():
    def derivative(x, i):
        out, pull = jax.vjp(lambda x: along_axis_stretched(x, i), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 2), 1), integers((2, 1), 2, 0, 3))


@accepts
def of_a_transpose__plain():
    return of_a_transpose(floats((2, 3), 1), integers((2,), 2, 0, 3))


@accepts
def of_a_transpose__vmap_x0_i0():
    def mapped(x, i):
        return jax.vmap(of_a_transpose, (0, 0))(x, i)

    return mapped(floats((2, 2, 3), 1), integers((2, 2), 2, 0, 3))


@accepts
def of_a_transpose__vmap_x1_i1():
    def mapped(x, i):
        return jax.vmap(of_a_transpose, (1, 1))(x, i)

    return mapped(floats((2, 2, 3), 1), integers((2, 2), 2, 0, 3))


@accepts
def of_a_transpose__vmap_x2_i1():
    def mapped(x, i):
        return jax.vmap(of_a_transpose, (2, 1))(x, i)

    return mapped(floats((2, 3, 2), 1), integers((2, 2), 2, 0, 3))


@accepts
def of_a_transpose__vmap_x2_i0():
    def mapped(x, i):
        return jax.vmap(of_a_transpose, (2, 0))(x, i)

    return mapped(floats((2, 3, 2), 1), integers((2, 2), 2, 0, 3))


@accepts
def of_a_transpose__vmap_of_one_x0_i0():
    def mapped(x, i):
        return jax.vmap(of_a_transpose, (0, 0))(x, i)

    return mapped(floats((1, 2, 3), 1), integers((1, 2), 2, 0, 3))


@accepts
def of_a_transpose__jvp_x():
    def derivative(x, i):
        return jax.jvp(lambda x: of_a_transpose(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1), integers((2,), 2, 0, 3))


@accepts
def of_a_transpose__vjp_x():
    def derivative(x, i):
        out, pull = jax.vjp(lambda x: of_a_transpose(x, i), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), integers((2,), 2, 0, 3))


@accepts
def many__plain():
    return thinned(many(floats((40,), 1), integers((1100,), 2, 0, 40)))


@accepts
def many__vmap_x0_i0():
    def mapped(x, i):
        return jax.vmap(many, (0, 0))(x, i)

    return thinned(mapped(floats((2, 40), 1), integers((2, 1100), 2, 0, 40)))


@accepts
def many__vmap_x1_i1():
    def mapped(x, i):
        return jax.vmap(many, (1, 1))(x, i)

    return thinned(mapped(floats((40, 2), 1), integers((1100, 2), 2, 0, 40)))


@accepts
def many__vmap_x1_i0():
    def mapped(x, i):
        return jax.vmap(many, (1, 0))(x, i)

    return thinned(mapped(floats((40, 2), 1), integers((2, 1100), 2, 0, 40)))


@accepts
def many__vmap_of_one_x0_i0():
    def mapped(x, i):
        return jax.vmap(many, (0, 0))(x, i)

    return thinned(mapped(floats((1, 40), 1), integers((1, 1100), 2, 0, 40)))


@accepts
def many__jvp_x():
    def derivative(x, i):
        return jax.jvp(lambda x: many(x, i), (x,), (floats(x.shape, 5),))[1]

    return thinned(derivative(floats((40,), 1), integers((1100,), 2, 0, 40)))


@accepts
def many__vjp_x():
    def derivative(x, i):
        out, pull = jax.vjp(lambda x: many(x, i), x)
        return pull(floats(out.shape, 9))

    return [thinned(y) for y in derivative(floats((40,), 1), integers((1100,), 2, 0, 40))]


@accepts(convention="indices")
def out_of_range__plain():
    return out_of_range(floats((3,), 1), integers((3,), 2, 1, 5))


@accepts(convention="indices")
def out_of_range__vmap_x0_i0():
    def mapped(x, i):
        return jax.vmap(out_of_range, (0, 0))(x, i)

    return mapped(floats((2, 3), 1), integers((2, 3), 2, 1, 5))


@accepts(convention="indices")
def out_of_range__vmap_x1_i1():
    def mapped(x, i):
        return jax.vmap(out_of_range, (1, 1))(x, i)

    return mapped(floats((3, 2), 1), integers((3, 2), 2, 1, 5))


@accepts(convention="indices")
def out_of_range__vmap_x1_i0():
    def mapped(x, i):
        return jax.vmap(out_of_range, (1, 0))(x, i)

    return mapped(floats((3, 2), 1), integers((2, 3), 2, 1, 5))


@accepts(convention="indices")
def out_of_range__vmap_of_one_x0_i0():
    def mapped(x, i):
        return jax.vmap(out_of_range, (0, 0))(x, i)

    return mapped(floats((1, 3), 1), integers((1, 3), 2, 1, 5))


@accepts(convention="indices")
def out_of_range__jvp_x():
    def derivative(x, i):
        return jax.jvp(lambda x: out_of_range(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3,), 1), integers((3,), 2, 1, 5))


@accepts(convention="indices")
def out_of_range__vjp_x():
    def derivative(x, i):
        out, pull = jax.vjp(lambda x: out_of_range(x, i), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3,), 1), integers((3,), 2, 1, 5))


@accepts
def rows_repeated__vmap_x2():
    def mapped(x, i):
        return jax.vmap(rows_repeated, (2, None))(x, i)

    return mapped(floats((3, 2, 2), 1), integers((4,), 2, -1, 2))


@accepts
def columns_by_matrix__vmap_x1():
    def mapped(x, i):
        return jax.vmap(columns_by_matrix, (1, None))(x, i)

    return mapped(floats((2, 2, 3), 1), integers((2, 2), 2, 0, 3))


@accepts
def one_position__vmap_x0():
    def mapped(x, i):
        return jax.vmap(one_position, (0, None))(x, i)

    return mapped(floats((2, 2, 3), 1), integers((), 2, -3, 0))


@accepts
def points__vmap_x2():
    def mapped(x, i):
        return jax.vmap(points, (2, None))(x, i)

    return mapped(floats((3, 3, 2), 1), integers((2,), 2, 0, 3))


@accepts
def points_apart__vmap_x3():
    def mapped(x, i):
        return jax.vmap(points_apart, (3, None))(x, i)

    return mapped(floats((2, 3, 2, 2), 1), integers((3,), 2, 0, 2))


@accepts
def take_last_axis__vmap_x1():
    def mapped(x, i):
        return jax.vmap(take_last_axis, (1, None))(x, i)

    return mapped(floats((2, 2, 3), 1), integers((2,), 2, 0, 3))


@accepts
def take_flat__vmap_x2():
    def mapped(x, i):
        return jax.vmap(take_flat, (2, None))(x, i)

    return mapped(floats((2, 3, 2), 1), integers((3,), 2, 0, 6))


@accepts
def along_axis__vmap_x2():
    def mapped(x, i):
        return jax.vmap(along_axis, (2, None))(x, i)

    return mapped(floats((2, 3, 2), 1), integers((2, 4), 2, 0, 3))


@accepts
def along_axis_stretched__vmap_x0():
    def mapped(x, i):
        return jax.vmap(along_axis_stretched, (0, None))(x, i)

    return mapped(floats((2, 3, 2), 1), integers((2, 1), 2, 0, 3))


@accepts
def of_a_transpose__vmap_x1():
    def mapped(x, i):
        return jax.vmap(of_a_transpose, (1, None))(x, i)

    return mapped(floats((2, 2, 3), 1), integers((2,), 2, 0, 3))


@accepts
def many__vmap_x1():
    def mapped(x, i):
        return jax.vmap(many, (1, None))(x, i)

    return thinned(mapped(floats((40, 2), 1), integers((1100,), 2, 0, 40)))


@accepts(convention="indices")
def out_of_range__vmap_x1():
    def mapped(x, i):
        return jax.vmap(out_of_range, (1, None))(x, i)

    return mapped(floats((3, 2), 1), integers((3,), 2, 1, 5))


@accepts
def rows_repeated__vmap_i0():
    def mapped(x, i):
        return jax.vmap(rows_repeated, (None, 0))(x, i)

    return mapped(floats((3, 2), 1), integers((2, 4), 2, -1, 2))


@accepts
def columns_by_matrix__vmap_i2():
    def mapped(x, i):
        return jax.vmap(columns_by_matrix, (None, 2))(x, i)

    return mapped(floats((2, 3), 1), integers((2, 2, 2), 2, 0, 3))


@accepts
def one_position__vmap_i0():
    def mapped(x, i):
        return jax.vmap(one_position, (None, 0))(x, i)

    return mapped(floats((2, 3), 1), integers((2,), 2, -3, 0))


@accepts
def points__vmap_i1():
    def mapped(x, i):
        return jax.vmap(points, (None, 1))(x, i)

    return mapped(floats((3, 3), 1), integers((2, 2), 2, 0, 3))


@accepts
def points_apart__vmap_i1():
    def mapped(x, i):
        return jax.vmap(points_apart, (None, 1))(x, i)

    return mapped(floats((2, 3, 2), 1), integers((3, 2), 2, 0, 2))


@accepts
def take_last_axis__vmap_i1():
    def mapped(x, i):
        return jax.vmap(take_last_axis, (None, 1))(x, i)

    return mapped(floats((2, 3), 1), integers((2, 2), 2, 0, 3))


@accepts
def take_flat__vmap_i1():
    def mapped(x, i):
        return jax.vmap(take_flat, (None, 1))(x, i)

    return mapped(floats((2, 3), 1), integers((3, 2), 2, 0, 6))


@accepts
def along_axis__vmap_i0():
    def mapped(x, i):
        return jax.vmap(along_axis, (None, 0))(x, i)

    return mapped(floats((2, 3), 1), integers((2, 2, 4), 2, 0, 3))


@accepts
def along_axis_stretched__vmap_i1():
    def mapped(x, i):
        return jax.vmap(along_axis_stretched, (None, 1))(x, i)

    return mapped(floats((3, 2), 1), integers((2, 2, 1), 2, 0, 3))


@accepts
def of_a_transpose__vmap_i1():
    def mapped(x, i):
        return jax.vmap(of_a_transpose, (None, 1))(x, i)

    return mapped(floats((2, 3), 1), integers((2, 2), 2, 0, 3))


@accepts
def many__vmap_i0():
    def mapped(x, i):
        return jax.vmap(many, (None, 0))(x, i)

    return thinned(mapped(floats((40,), 1), integers((2, 1100), 2, 0, 40)))


@accepts(convention="indices")
def out_of_range__vmap_i1():
    def mapped(x, i):
        return jax.vmap(out_of_range, (None, 1))(x, i)

    return mapped(floats((3,), 1), integers((3, 2), 2, 1, 5))


@accepts
def rows_repeated__vmap_i1__vmap_x1():
    def inner_map(x, i):
        return jax.vmap(rows_repeated, (None, 1))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (1, None))(x, i)

    return mapped(floats((3, 2, 2), 1), integers((4, 3), 2, -1, 2))


@accepts
def columns_by_matrix__vmap_i2__vmap_x2():
    def inner_map(x, i):
        return jax.vmap(columns_by_matrix, (None, 2))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (2, None))(x, i)

    return mapped(floats((2, 3, 2), 1), integers((2, 2, 3), 2, 0, 3))


@accepts
def one_position__vmap_i0__vmap_x2():
    def inner_map(x, i):
        return jax.vmap(one_position, (None, 0))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (2, None))(x, i)

    return mapped(floats((2, 3, 2), 1), integers((3,), 2, -3, 0))


@accepts
def points__vmap_i0__vmap_x0():
    def inner_map(x, i):
        return jax.vmap(points, (None, 0))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (0, None))(x, i)

    return mapped(floats((2, 3, 3), 1), integers((3, 2), 2, 0, 3))


@accepts
def points_apart__vmap_i1__vmap_x3():
    def inner_map(x, i):
        return jax.vmap(points_apart, (None, 1))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (3, None))(x, i)

    return mapped(floats((2, 3, 2, 2), 1), integers((3, 3), 2, 0, 2))


@accepts
def take_last_axis__vmap_i1__vmap_x2():
    def inner_map(x, i):
        return jax.vmap(take_last_axis, (None, 1))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (2, None))(x, i)

    return mapped(floats((2, 3, 2), 1), integers((2, 3), 2, 0, 3))


@accepts
def take_flat__vmap_i0__vmap_x0():
    def inner_map(x, i):
        return jax.vmap(take_flat, (None, 0))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (0, None))(x, i)

    return mapped(floats((2, 2, 3), 1), integers((3, 3), 2, 0, 6))


@accepts
def along_axis__vmap_i1__vmap_x1():
    def inner_map(x, i):
        return jax.vmap(along_axis, (None, 1))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (1, None))(x, i)

    return mapped(floats((2, 2, 3), 1), integers((2, 3, 4), 2, 0, 3))


@accepts
def along_axis_stretched__vmap_i2__vmap_x2():
    def inner_map(x, i):
        return jax.vmap(along_axis_stretched, (None, 2))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (2, None))(x, i)

    return mapped(floats((3, 2, 2), 1), integers((2, 1, 3), 2, 0, 3))


@accepts
def of_a_transpose__vmap_i1__vmap_x2():
    def inner_map(x, i):
        return jax.vmap(of_a_transpose, (None, 1))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (2, None))(x, i)

    return mapped(floats((2, 3, 2), 1), integers((2, 3), 2, 0, 3))


@accepts
def many__vmap_i1__vmap_x1():
    def inner_map(x, i):
        return jax.vmap(many, (None, 1))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (1, None))(x, i)

    return thinned(mapped(floats((40, 2), 1), integers((1100, 3), 2, 0, 40)))


@accepts(convention="indices")
def out_of_range__vmap_i0__vmap_x0():
    def inner_map(x, i):
        return jax.vmap(out_of_range, (None, 0))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (0, None))(x, i)

    return mapped(floats((2, 3), 1), integers((3, 3), 2, 1, 5))


@accepts
def rows_repeated__vmap_x2__vmap_i1():
    def inner_map(x, i):
        return jax.vmap(rows_repeated, (2, None))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (None, 1))(x, i)

    return mapped(floats((3, 2, 3), 1), integers((4, 2), 2, -1, 2))


@accepts
def columns_by_matrix__vmap_x0__vmap_i0():
    def inner_map(x, i):
        return jax.vmap(columns_by_matrix, (0, None))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (None, 0))(x, i)

    return mapped(floats((3, 2, 3), 1), integers((2, 2, 2), 2, 0, 3))


@accepts
def one_position__vmap_x2__vmap_i0():
    def inner_map(x, i):
        return jax.vmap(one_position, (2, None))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (None, 0))(x, i)

    return mapped(floats((2, 3, 3), 1), integers((2,), 2, -3, 0))


@accepts
def points__vmap_x1__vmap_i1():
    def inner_map(x, i):
        return jax.vmap(points, (1, None))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (None, 1))(x, i)

    return mapped(floats((3, 3, 3), 1), integers((2, 2), 2, 0, 3))


@accepts
def points_apart__vmap_x3__vmap_i1():
    def inner_map(x, i):
        return jax.vmap(points_apart, (3, None))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (None, 1))(x, i)

    return mapped(floats((2, 3, 2, 3), 1), integers((3, 2), 2, 0, 2))


@accepts
def take_last_axis__vmap_x0__vmap_i0():
    def inner_map(x, i):
        return jax.vmap(take_last_axis, (0, None))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (None, 0))(x, i)

    return mapped(floats((3, 2, 3), 1), integers((2, 2), 2, 0, 3))


@accepts
def take_flat__vmap_x1__vmap_i1():
    def inner_map(x, i):
        return jax.vmap(take_flat, (1, None))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (None, 1))(x, i)

    return mapped(floats((2, 3, 3), 1), integers((3, 2), 2, 0, 6))


@accepts
def along_axis__vmap_x2__vmap_i2():
    def inner_map(x, i):
        return jax.vmap(along_axis, (2, None))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (None, 2))(x, i)

    return mapped(floats((2, 3, 3), 1), integers((2, 4, 2), 2, 0, 3))


@accepts
def along_axis_stretched__vmap_x2__vmap_i2():
    def inner_map(x, i):
        return jax.vmap(along_axis_stretched, (2, None))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (None, 2))(x, i)

    return mapped(floats((3, 2, 3), 1), integers((2, 1, 2), 2, 0, 3))


@accepts
def of_a_transpose__vmap_x0__vmap_i0():
    def inner_map(x, i):
        return jax.vmap(of_a_transpose, (0, None))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (None, 0))(x, i)

    return mapped(floats((3, 2, 3), 1), integers((2, 2), 2, 0, 3))


@accepts
def many__vmap_x1__vmap_i1():
    def inner_map(x, i):
        return jax.vmap(many, (1, None))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (None, 1))(x, i)

    return thinned(mapped(floats((40, 3), 1), integers((1100, 2), 2, 0, 40)))


@accepts(convention="indices")
def out_of_range__vmap_x1__vmap_i1():
    def inner_map(x, i):
        return jax.vmap(out_of_range, (1, None))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (None, 1))(x, i)

    return mapped(floats((3, 3), 1), integers((3, 2), 2, 1, 5))


@accepts
def rows_repeated__transpose_x():
    def pullback(x, i):
        cotangent = floats(rows_repeated(x, i).shape, 9)
        return jax.linear_transpose(lambda x: rows_repeated(x, i), x)(cotangent)

    return pullback(floats((3, 2), 1), integers((4,), 2, -1, 2))


@accepts
def columns_by_matrix__transpose_x():
    def pullback(x, i):
        cotangent = floats(columns_by_matrix(x, i).shape, 9)
        return jax.linear_transpose(lambda x: columns_by_matrix(x, i), x)(cotangent)

    return pullback(floats((2, 3), 1), integers((2, 2), 2, 0, 3))


@accepts
def one_position__transpose_x():
    def pullback(x, i):
        cotangent = floats(one_position(x, i).shape, 9)
        return jax.linear_transpose(lambda x: one_position(x, i), x)(cotangent)

    return pullback(floats((2, 3), 1), integers((), 2, -3, 0))


@accepts
def points__transpose_x():
    def pullback(x, i):
        cotangent = floats(points(x, i).shape, 9)
        return jax.linear_transpose(lambda x: points(x, i), x)(cotangent)

    return pullback(floats((3, 3), 1), integers((2,), 2, 0, 3))


@accepts
def points_apart__transpose_x():
    def pullback(x, i):
        cotangent = floats(points_apart(x, i).shape, 9)
        return jax.linear_transpose(lambda x: points_apart(x, i), x)(cotangent)

    return pullback(floats((2, 3, 2), 1), integers((3,), 2, 0, 2))


@accepts
def take_last_axis__transpose_x():
    def pullback(x, i):
        cotangent = floats(take_last_axis(x, i).shape, 9)
        return jax.linear_transpose(lambda x: take_last_axis(x, i), x)(cotangent)

    return pullback(floats((2, 3), 1), integers((2,), 2, 0, 3))


@accepts
def take_flat__transpose_x():
    def pullback(x, i):
        cotangent = floats(take_flat(x, i).shape, 9)
        return jax.linear_transpose(lambda x: take_flat(x, i), x)(cotangent)

    return pullback(floats((2, 3), 1), integers((3,), 2, 0, 6))


@accepts
def along_axis__transpose_x():
    def pullback(x, i):
        cotangent = floats(along_axis(x, i).shape, 9)
        return jax.linear_transpose(lambda x: along_axis(x, i), x)(cotangent)

    return pullback(floats((2, 3), 1), integers((2, 4), 2, 0, 3))


@accepts
def along_axis_stretched__transpose_x():
    def pullback(x, i):
        cotangent = floats(along_axis_stretched(x, i).shape, 9)
        return jax.linear_transpose(lambda x: along_axis_stretched(x, i), x)(cotangent)

    return pullback(floats((3, 2), 1), integers((2, 1), 2, 0, 3))


@accepts
def of_a_transpose__transpose_x():
    def pullback(x, i):
        cotangent = floats(of_a_transpose(x, i).shape, 9)
        return jax.linear_transpose(lambda x: of_a_transpose(x, i), x)(cotangent)

    return pullback(floats((2, 3), 1), integers((2,), 2, 0, 3))


@accepts
def many__transpose_x():
    def pullback(x, i):
        cotangent = floats(many(x, i).shape, 9)
        return jax.linear_transpose(lambda x: many(x, i), x)(cotangent)

    return [thinned(y) for y in pullback(floats((40,), 1), integers((1100,), 2, 0, 40))]


@accepts(convention="indices")
def out_of_range__transpose_x():
    def pullback(x, i):
        cotangent = floats(out_of_range(x, i).shape, 9)
        return jax.linear_transpose(lambda x: out_of_range(x, i), x)(cotangent)

    return pullback(floats((3,), 1), integers((3,), 2, 1, 5))


@accepts
def rows_repeated__jvp_of_jvp_x():
    def slope(x, i):
        return jax.jvp(lambda x: rows_repeated(x, i), (x,), (1 - x / 2,))[1]

    def derivative(x, i):
        return jax.jvp(lambda x: slope(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2), 1), integers((4,), 2, -1, 2))


@accepts
def columns_by_matrix__jvp_of_jvp_x():
    def slope(x, i):
        return jax.jvp(lambda x: columns_by_matrix(x, i), (x,), (1 - x / 2,))[1]

    def derivative(x, i):
        return jax.jvp(lambda x: slope(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1), integers((2, 2), 2, 0, 3))


@accepts
def one_position__jvp_of_jvp_x():
    def slope(x, i):
        return jax.jvp(lambda x: one_position(x, i), (x,), (1 - x / 2,))[1]

    def derivative(x, i):
        return jax.jvp(lambda x: slope(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1), integers((), 2, -3, 0))


@accepts
def points__jvp_of_jvp_x():
    def slope(x, i):
        return jax.jvp(lambda x: points(x, i), (x,), (1 - x / 2,))[1]

    def derivative(x, i):
        return jax.jvp(lambda x: slope(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 3), 1), integers((2,), 2, 0, 3))


@accepts
def points_apart__jvp_of_jvp_x():
    def slope(x, i):
        return jax.jvp(lambda x: points_apart(x, i), (x,), (1 - x / 2,))[1]

    def derivative(x, i):
        return jax.jvp(lambda x: slope(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2), 1), integers((3,), 2, 0, 2))


@accepts
def take_last_axis__jvp_of_jvp_x():
    def slope(x, i):
        return jax.jvp(lambda x: take_last_axis(x, i), (x,), (1 - x / 2,))[1]

    def derivative(x, i):
        return jax.jvp(lambda x: slope(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1), integers((2,), 2, 0, 3))


@accepts
def take_flat__jvp_of_jvp_x():
    def slope(x, i):
        return jax.jvp(lambda x: take_flat(x, i), (x,), (1 - x / 2,))[1]

    def derivative(x, i):
        return jax.jvp(lambda x: slope(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1), integers((3,), 2, 0, 6))


@accepts
def along_axis__jvp_of_jvp_x():
    def slope(x, i):
        return jax.jvp(lambda x: along_axis(x, i), (x,), (1 - x / 2,))[1]

    def derivative(x, i):
        return jax.jvp(lambda x: slope(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1), integers((2, 4), 2, 0, 3))


@accepts
def along_axis_stretched__jvp_of_jvp_x():
    def slope(x, i):
        return jax.jvp(lambda x: along_axis_stretched(x, i), (x,), (1 - x / 2,))[1]

    def derivative(x, i):
        return jax.jvp(lambda x: slope(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2), 1), integers((2, 1), 2, 0, 3))


@accepts
def of_a_transpose__jvp_of_jvp_x():
    def slope(x, i):
        return jax.jvp(lambda x: of_a_transpose(x, i), (x,), (1 - x / 2,))[1]

    def derivative(x, i):
        return jax.jvp(lambda x: slope(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1), integers((2,), 2, 0, 3))


@accepts(convention="indices")
def out_of_range__jvp_of_jvp_x():
    def slope(x, i):
        return jax.jvp(lambda x: out_of_range(x, i), (x,), (1 - x / 2,))[1]

    def derivative(x, i):
        return jax.jvp(lambda x: slope(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3,), 1), integers((3,), 2, 1, 5))


@accepts
def rows_repeated__jvp_of_vjp_x():
    def slope(x, i):
        out, pull = jax.vjp(lambda x: rows_repeated(x, i), x)
        return pull(1 - out / 2)

    def derivative(x, i):
        return jax.jvp(lambda x: slope(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2), 1), integers((4,), 2, -1, 2))


@accepts
def columns_by_matrix__jvp_of_vjp_x():
    def slope(x, i):
        out, pull = jax.vjp(lambda x: columns_by_matrix(x, i), x)
        return pull(1 - out / 2)

    def derivative(x, i):
        return jax.jvp(lambda x: slope(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1), integers((2, 2), 2, 0, 3))


@accepts
def one_position__jvp_of_vjp_x():
    def slope(x, i):
        out, pull = jax.vjp(lambda x: one_position(x, i), x)
        return pull(1 - out / 2)

    def derivative(x, i):
        return jax.jvp(lambda x: slope(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1), integers((), 2, -3, 0))


@accepts
def points__jvp_of_vjp_x():
    def slope(x, i):
        out, pull = jax.vjp(lambda x: points(x, i), x)
        return pull(1 - out / 2)

    def derivative(x, i):
        return jax.jvp(lambda x: slope(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 3), 1), integers((2,), 2, 0, 3))


@accepts
def points_apart__jvp_of_vjp_x():
    def slope(x, i):
        out, pull = jax.vjp(lambda x: points_apart(x, i), x)
        return pull(1 - out / 2)

    def derivative(x, i):
        return jax.jvp(lambda x: slope(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2), 1), integers((3,), 2, 0, 2))


@accepts
def take_last_axis__jvp_of_vjp_x():
    def slope(x, i):
        out, pull = jax.vjp(lambda x: take_last_axis(x, i), x)
        return pull(1 - out / 2)

    def derivative(x, i):
        return jax.jvp(lambda x: slope(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1), integers((2,), 2, 0, 3))


@accepts
def take_flat__jvp_of_vjp_x():
    def slope(x, i):
        out, pull = jax.vjp(lambda x: take_flat(x, i), x)
        return pull(1 - out / 2)

    def derivative(x, i):
        return jax.jvp(lambda x: slope(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1), integers((3,), 2, 0, 6))


@accepts
def along_axis__jvp_of_vjp_x():
    def slope(x, i):
        out, pull = jax.vjp(lambda x: along_axis(x, i), x)
        return pull(1 - out / 2)

    def derivative(x, i):
        return jax.jvp(lambda x: slope(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1), integers((2, 4), 2, 0, 3))


@accepts
def along_axis_stretched__jvp_of_vjp_x():
    def slope(x, i):
        out, pull = jax.vjp(lambda x: along_axis_stretched(x, i), x)
        return pull(1 - out / 2)

    def derivative(x, i):
        return jax.jvp(lambda x: slope(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2), 1), integers((2, 1), 2, 0, 3))


@accepts
def of_a_transpose__jvp_of_vjp_x():
    def slope(x, i):
        out, pull = jax.vjp(lambda x: of_a_transpose(x, i), x)
        return pull(1 - out / 2)

    def derivative(x, i):
        return jax.jvp(lambda x: slope(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1), integers((2,), 2, 0, 3))


@accepts(convention="indices")
def out_of_range__jvp_of_vjp_x():
    def slope(x, i):
        out, pull = jax.vjp(lambda x: out_of_range(x, i), x)
        return pull(1 - out / 2)

    def derivative(x, i):
        return jax.jvp(lambda x: slope(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3,), 1), integers((3,), 2, 1, 5))


@accepts
def rows_repeated__vjp_of_jvp_x():
    def slope(x, i):
        return jax.jvp(lambda x: rows_repeated(x, i), (x,), (1 - x / 2,))[1]

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: slope(x, i), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 2), 1), integers((4,), 2, -1, 2))


@accepts
def columns_by_matrix__vjp_of_jvp_x():
    def slope(x, i):
        return jax.jvp(lambda x: columns_by_matrix(x, i), (x,), (1 - x / 2,))[1]

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: slope(x, i), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), integers((2, 2), 2, 0, 3))


@accepts
def one_position__vjp_of_jvp_x():
    def slope(x, i):
        return jax.jvp(lambda x: one_position(x, i), (x,), (1 - x / 2,))[1]

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: slope(x, i), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), integers((), 2, -3, 0))


@accepts
def points__vjp_of_jvp_x():
    def slope(x, i):
        return jax.jvp(lambda x: points(x, i), (x,), (1 - x / 2,))[1]

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: slope(x, i), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 3), 1), integers((2,), 2, 0, 3))


@accepts
def points_apart__vjp_of_jvp_x():
    def slope(x, i):
        return jax.jvp(lambda x: points_apart(x, i), (x,), (1 - x / 2,))[1]

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: slope(x, i), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 2), 1), integers((3,), 2, 0, 2))


@accepts
def take_last_axis__vjp_of_jvp_x():
    def slope(x, i):
        return jax.jvp(lambda x: take_last_axis(x, i), (x,), (1 - x / 2,))[1]

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: slope(x, i), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), integers((2,), 2, 0, 3))


@accepts
def take_flat__vjp_of_jvp_x():
    def slope(x, i):
        return jax.jvp(lambda x: take_flat(x, i), (x,), (1 - x / 2,))[1]

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: slope(x, i), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), integers((3,), 2, 0, 6))


@accepts
def along_axis__vjp_of_jvp_x():
    def slope(x, i):
        return jax.jvp(lambda x: along_axis(x, i), (x,), (1 - x / 2,))[1]

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: slope(x, i), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), integers((2, 4), 2, 0, 3))


@accepts
def along_axis_stretched__vjp_of_jvp_x():
    def slope(x, i):
        return jax.jvp(lambda x: along_axis_stretched(x, i), (x,), (1 - x / 2,))[1]

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: slope(x, i), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 2), 1), integers((2, 1), 2, 0, 3))


@accepts
def of_a_transpose__vjp_of_jvp_x():
    def slope(x, i):
        return jax.jvp(lambda x: of_a_transpose(x, i), (x,), (1 - x / 2,))[1]

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: slope(x, i), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), integers((2,), 2, 0, 3))


@accepts(convention="indices")
def out_of_range__vjp_of_jvp_x():
    def slope(x, i):
        return jax.jvp(lambda x: out_of_range(x, i), (x,), (1 - x / 2,))[1]

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: slope(x, i), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3,), 1), integers((3,), 2, 1, 5))


@accepts
def rows_repeated__vjp_of_vjp_x():
    def slope(x, i):
        out, pull = jax.vjp(lambda x: rows_repeated(x, i), x)
        return pull(1 - out / 2)

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: slope(x, i), x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((3, 2), 1), integers((4,), 2, -1, 2))


@accepts
def columns_by_matrix__vjp_of_vjp_x():
    def slope(x, i):
        out, pull = jax.vjp(lambda x: columns_by_matrix(x, i), x)
        return pull(1 - out / 2)

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: slope(x, i), x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3), 1), integers((2, 2), 2, 0, 3))


@accepts
def one_position__vjp_of_vjp_x():
    def slope(x, i):
        out, pull = jax.vjp(lambda x: one_position(x, i), x)
        return pull(1 - out / 2)

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: slope(x, i), x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3), 1), integers((), 2, -3, 0))


@accepts
def points__vjp_of_vjp_x():
    def slope(x, i):
        out, pull = jax.vjp(lambda x: points(x, i), x)
        return pull(1 - out / 2)

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: slope(x, i), x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((3, 3), 1), integers((2,), 2, 0, 3))


@accepts
def points_apart__vjp_of_vjp_x():
    def slope(x, i):
        out, pull = jax.vjp(lambda x: points_apart(x, i), x)
        return pull(1 - out / 2)

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: slope(x, i), x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3, 2), 1), integers((3,), 2, 0, 2))


@accepts
def take_last_axis__vjp_of_vjp_x():
    def slope(x, i):
        out, pull = jax.vjp(lambda x: take_last_axis(x, i), x)
        return pull(1 - out / 2)

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: slope(x, i), x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3), 1), integers((2,), 2, 0, 3))


@accepts
def take_flat__vjp_of_vjp_x():
    def slope(x, i):
        out, pull = jax.vjp(lambda x: take_flat(x, i), x)
        return pull(1 - out / 2)

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: slope(x, i), x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3), 1), integers((3,), 2, 0, 6))


@accepts
def along_axis__vjp_of_vjp_x():
    def slope(x, i):
        out, pull = jax.vjp(lambda x: along_axis(x, i), x)
        return pull(1 - out / 2)

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: slope(x, i), x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3), 1), integers((2, 4), 2, 0, 3))


@accepts
def along_axis_stretched__vjp_of_vjp_x():
    def slope(x, i):
        out, pull = jax.vjp(lambda x: along_axis_stretched(x, i), x)
        return pull(1 - out / 2)

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: slope(x, i), x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((3, 2), 1), integers((2, 1), 2, 0, 3))


@accepts
def of_a_transpose__vjp_of_vjp_x():
    def slope(x, i):
        out, pull = jax.vjp(lambda x: of_a_transpose(x, i), x)
        return pull(1 - out / 2)

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: slope(x, i), x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3), 1), integers((2,), 2, 0, 3))


@accepts(convention="indices")
def out_of_range__vjp_of_vjp_x():
    def slope(x, i):
        out, pull = jax.vjp(lambda x: out_of_range(x, i), x)
        return pull(1 - out / 2)

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: slope(x, i), x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((3,), 1), integers((3,), 2, 1, 5))


@accepts
def rows_repeated__in_jit__vjp_of_vjp_x__vmap_x0__vmap_i0():
    def in_jit(x, i):
        return jax.jit(rows_repeated)(x, i)

    def slope(x, i):
        out, pull = jax.vjp(lambda x: in_jit(x, i), x)
        return pull(1 - out / 2)

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: slope(x, i), x)
        return pull((floats(x.shape, 5),))

    def inner_map(x, i):
        return jax.vmap(derivative, (0, None))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (None, 0))(x, i)

    return mapped(floats((3, 3, 2), 1), integers((2, 4), 2, -1, 2))


@accepts
def columns_by_matrix__in_jit__vmap_x2__jvp_x():
    def in_jit(x, i):
        return jax.jit(columns_by_matrix)(x, i)

    def mapped(x, i):
        return jax.vmap(in_jit, (2, None))(x, i)

    def derivative(x, i):
        return jax.jvp(lambda x: mapped(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2), 1), integers((2, 2), 2, 0, 3))


@accepts
def one_position__in_jit__vmap_i0__vmap_x1__vjp_x():
    def in_jit(x, i):
        return jax.jit(one_position)(x, i)

    def inner_map(x, i):
        return jax.vmap(in_jit, (None, 0))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (1, None))(x, i)

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: mapped(x, i), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 3), 1), integers((3,), 2, -3, 0))


@accepts
def points__in_jit__vmap_i1__vjp_of_jvp_x():
    def in_jit(x, i):
        return jax.jit(points)(x, i)

    def mapped(x, i):
        return jax.vmap(in_jit, (None, 1))(x, i)

    def slope(x, i):
        return jax.jvp(lambda x: mapped(x, i), (x,), (1 - x / 2,))[1]

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: slope(x, i), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 3), 1), integers((2, 2), 2, 0, 3))


@accepts
def points_apart__in_jit__vmap_x3_i1__jvp_of_jvp_x():
    def in_jit(x, i):
        return jax.jit(points_apart)(x, i)

    def mapped(x, i):
        return jax.vmap(in_jit, (3, 1))(x, i)

    def slope(x, i):
        return jax.jvp(lambda x: mapped(x, i), (x,), (1 - x / 2,))[1]

    def derivative(x, i):
        return jax.jvp(lambda x: slope(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2, 2), 1), integers((3, 2), 2, 0, 2))


@accepts
def take_last_axis__in_jit__vmap_x1__vmap_i1__transpose_x():
    def in_jit(x, i):
        return jax.jit(take_last_axis)(x, i)

    def inner_map(x, i):
        return jax.vmap(in_jit, (1, None))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (None, 1))(x, i)

    def pullback(x, i):
        cotangent = floats(mapped(x, i).shape, 9)
        return jax.linear_transpose(lambda x: mapped(x, i), x)(cotangent)

    return pullback(floats((2, 3, 3), 1), integers((2, 2), 2, 0, 3))


@accepts
def take_flat__in_jit__jvp_of_vjp_x__vmap_i0():
    def in_jit(x, i):
        return jax.jit(take_flat)(x, i)

    def slope(x, i):
        out, pull = jax.vjp(lambda x: in_jit(x, i), x)
        return pull(1 - out / 2)

    def derivative(x, i):
        return jax.jvp(lambda x: slope(x, i), (x,), (floats(x.shape, 5),))[1]

    def mapped(x, i):
        return jax.vmap(derivative, (None, 0))(x, i)

    return mapped(floats((2, 3), 1), integers((2, 3), 2, 0, 6))


@accepts
def along_axis__in_jit__transpose_x__vmap_i2__vmap_x2():
    def in_jit(x, i):
        return jax.jit(along_axis)(x, i)

    def pullback(x, i):
        cotangent = floats(in_jit(x, i).shape, 9)
        return jax.linear_transpose(lambda x: in_jit(x, i), x)(cotangent)

    def inner_map(x, i):
        return jax.vmap(pullback, (None, 2))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (2, None))(x, i)

    return mapped(floats((2, 3, 2), 1), integers((2, 4, 3), 2, 0, 3))


@accepts
def along_axis_stretched__in_jit__vjp_x__vmap_x2():
    def in_jit(x, i):
        return jax.jit(along_axis_stretched)(x, i)

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: in_jit(x, i), x)
        return pull(floats(out.shape, 9))

    def mapped(x, i):
        return jax.vmap(derivative, (2, None))(x, i)

    return mapped(floats((3, 2, 2), 1), integers((2, 1), 2, 0, 3))


@accepts
def of_a_transpose__in_jit__jvp_of_vjp_x__vmap_x1_i1():
    def in_jit(x, i):
        return jax.jit(of_a_transpose)(x, i)

    def slope(x, i):
        out, pull = jax.vjp(lambda x: in_jit(x, i), x)
        return pull(1 - out / 2)

    def derivative(x, i):
        return jax.jvp(lambda x: slope(x, i), (x,), (floats(x.shape, 5),))[1]

    def mapped(x, i):
        return jax.vmap(derivative, (1, 1))(x, i)

    return mapped(floats((2, 2, 3), 1), integers((2, 2), 2, 0, 3))


@accepts
def many__in_jit__jvp_x__vmap_i1__vmap_x1():
    def in_jit(x, i):
        return jax.jit(many)(x, i)

    def derivative(x, i):
        return jax.jvp(lambda x: in_jit(x, i), (x,), (floats(x.shape, 5),))[1]

    def inner_map(x, i):
        return jax.vmap(derivative, (None, 1))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (1, None))(x, i)

    return thinned(mapped(floats((40, 2), 1), integers((1100, 3), 2, 0, 40)))


@accepts(convention="indices")
def out_of_range__in_jit__vjp_of_jvp_x__vmap_i0__vmap_x0():
    def in_jit(x, i):
        return jax.jit(out_of_range)(x, i)

    def slope(x, i):
        return jax.jvp(lambda x: in_jit(x, i), (x,), (1 - x / 2,))[1]

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: slope(x, i), x)
        return pull(floats(out.shape, 9))

    def inner_map(x, i):
        return jax.vmap(derivative, (None, 0))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (0, None))(x, i)

    return mapped(floats((2, 3), 1), integers((3, 3), 2, 1, 5))


@accepts
def rows_repeated__in_cond__vmap_i1__vmap_x1__jvp_of_jvp_x():
    def in_cond(x, i):
        return jax.lax.cond(jnp.array(True), rows_repeated, lambda x, i: jnp.zeros_like(rows_repeated(x, i)), x, i)

    def inner_map(x, i):
        return jax.vmap(in_cond, (None, 1))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (1, None))(x, i)

    def slope(x, i):
        return jax.jvp(lambda x: mapped(x, i), (x,), (1 - x / 2,))[1]

    def derivative(x, i):
        return jax.jvp(lambda x: slope(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2, 2), 1), integers((4, 3), 2, -1, 2))


@accepts
def columns_by_matrix__in_cond__vjp_of_vjp_x__vmap_x2_i2():
    def in_cond(x, i):
        return jax.lax.cond(jnp.array(True), columns_by_matrix, lambda x, i: jnp.zeros_like(columns_by_matrix(x, i)), x, i)

    def slope(x, i):
        out, pull = jax.vjp(lambda x: in_cond(x, i), x)
        return pull(1 - out / 2)

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: slope(x, i), x)
        return pull((floats(x.shape, 5),))

    def mapped(x, i):
        return jax.vmap(derivative, (2, 2))(x, i)

    return mapped(floats((2, 3, 2), 1), integers((2, 2, 2), 2, 0, 3))


@accepts
def one_position__in_cond__jvp_of_vjp_x__vmap_x2():
    def in_cond(x, i):
        return jax.lax.cond(jnp.array(True), one_position, lambda x, i: jnp.zeros_like(one_position(x, i)), x, i)

    def slope(x, i):
        out, pull = jax.vjp(lambda x: in_cond(x, i), x)
        return pull(1 - out / 2)

    def derivative(x, i):
        return jax.jvp(lambda x: slope(x, i), (x,), (floats(x.shape, 5),))[1]

    def mapped(x, i):
        return jax.vmap(derivative, (2, None))(x, i)

    return mapped(floats((2, 3, 2), 1), integers((), 2, -3, 0))


@accepts
def points__in_cond__vmap_x0__vmap_i0__jvp_x():
    def in_cond(x, i):
        return jax.lax.cond(jnp.array(True), points, lambda x, i: jnp.zeros_like(points(x, i)), x, i)

    def inner_map(x, i):
        return jax.vmap(in_cond, (0, None))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (None, 0))(x, i)

    def derivative(x, i):
        return jax.jvp(lambda x: mapped(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 3, 3), 1), integers((2, 2), 2, 0, 3))


@accepts
def points_apart__in_cond__vjp_x__vmap_i1():
    def in_cond(x, i):
        return jax.lax.cond(jnp.array(True), points_apart, lambda x, i: jnp.zeros_like(points_apart(x, i)), x, i)

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: in_cond(x, i), x)
        return pull(floats(out.shape, 9))

    def mapped(x, i):
        return jax.vmap(derivative, (None, 1))(x, i)

    return mapped(floats((2, 3, 2), 1), integers((3, 2), 2, 0, 2))


@accepts
def take_last_axis__in_cond__transpose_x__vmap_x0_i0():
    def in_cond(x, i):
        return jax.lax.cond(jnp.array(True), take_last_axis, lambda x, i: jnp.zeros_like(take_last_axis(x, i)), x, i)

    def pullback(x, i):
        cotangent = floats(in_cond(x, i).shape, 9)
        return jax.linear_transpose(lambda x: in_cond(x, i), x)(cotangent)

    def mapped(x, i):
        return jax.vmap(pullback, (0, 0))(x, i)

    return mapped(floats((2, 2, 3), 1), integers((2, 2), 2, 0, 3))


@accepts
def take_flat__in_cond__vmap_x1_i1__vjp_of_jvp_x():
    def in_cond(x, i):
        return jax.lax.cond(jnp.array(True), take_flat, lambda x, i: jnp.zeros_like(take_flat(x, i)), x, i)

    def mapped(x, i):
        return jax.vmap(in_cond, (1, 1))(x, i)

    def slope(x, i):
        return jax.jvp(lambda x: mapped(x, i), (x,), (1 - x / 2,))[1]

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: slope(x, i), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 3), 1), integers((3, 2), 2, 0, 6))


@accepts
def along_axis__in_cond__vmap_x2_i2__jvp_x():
    def in_cond(x, i):
        return jax.lax.cond(jnp.array(True), along_axis, lambda x, i: jnp.zeros_like(along_axis(x, i)), x, i)

    def mapped(x, i):
        return jax.vmap(in_cond, (2, 2))(x, i)

    def derivative(x, i):
        return jax.jvp(lambda x: mapped(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2), 1), integers((2, 4, 2), 2, 0, 3))


@accepts
def along_axis_stretched__in_cond__vmap_i2__transpose_x():
    def in_cond(x, i):
        return jax.lax.cond(jnp.array(True), along_axis_stretched, lambda x, i: jnp.zeros_like(along_axis_stretched(x, i)), x, i)

    def mapped(x, i):
        return jax.vmap(in_cond, (None, 2))(x, i)

    def pullback(x, i):
        cotangent = floats(mapped(x, i).shape, 9)
        return jax.linear_transpose(lambda x: mapped(x, i), x)(cotangent)

    return pullback(floats((3, 2), 1), integers((2, 1, 2), 2, 0, 3))


@accepts
def of_a_transpose__in_cond__jvp_of_jvp_x__vmap_x2():
    def in_cond(x, i):
        return jax.lax.cond(jnp.array(True), of_a_transpose, lambda x, i: jnp.zeros_like(of_a_transpose(x, i)), x, i)

    def slope(x, i):
        return jax.jvp(lambda x: in_cond(x, i), (x,), (1 - x / 2,))[1]

    def derivative(x, i):
        return jax.jvp(lambda x: slope(x, i), (x,), (floats(x.shape, 5),))[1]

    def mapped(x, i):
        return jax.vmap(derivative, (2, None))(x, i)

    return mapped(floats((2, 3, 2), 1), integers((2,), 2, 0, 3))


@accepts
def many__in_cond__vmap_x0__vmap_i0__vjp_x():
    def in_cond(x, i):
        return jax.lax.cond(jnp.array(True), many, lambda x, i: jnp.zeros_like(many(x, i)), x, i)

    def inner_map(x, i):
        return jax.vmap(in_cond, (0, None))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (None, 0))(x, i)

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: mapped(x, i), x)
        return pull(floats(out.shape, 9))

    return [thinned(y) for y in derivative(floats((3, 40), 1), integers((2, 1100), 2, 0, 40))]


@accepts(convention="indices")
def out_of_range__in_cond__vmap_i1__vmap_x1__vjp_of_vjp_x():
    def in_cond(x, i):
        return jax.lax.cond(jnp.array(True), out_of_range, lambda x, i: jnp.zeros_like(out_of_range(x, i)), x, i)

    def inner_map(x, i):
        return jax.vmap(in_cond, (None, 1))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (1, None))(x, i)

    def slope(x, i):
        out, pull = jax.vjp(lambda x: mapped(x, i), x)
        return pull(1 - out / 2)

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: slope(x, i), x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((3, 2), 1), integers((3, 3), 2, 1, 5))


@accepts
def rows_repeated__in_scan__vmap_i1__vmap_x3__jvp_of_jvp_x():
    def in_scan(x, i):
        return jax.lax.scan(lambda carry, x: (carry, rows_repeated(x, i)), None, x)[1]

    def inner_map(x, i):
        return jax.vmap(in_scan, (None, 1))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (3, None))(x, i)

    def slope(x, i):
        return jax.jvp(lambda x: mapped(x, i), (x,), (1 - x / 2,))[1]

    def derivative(x, i):
        return jax.jvp(lambda x: slope(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2, 2), 1), integers((4, 3), 2, -1, 2))


@accepts
def columns_by_matrix__in_scan__jvp_of_vjp_x__vmap_x2():
    def in_scan(x, i):
        return jax.lax.scan(lambda carry, x: (carry, columns_by_matrix(x, i)), None, x)[1]

    def slope(x, i):
        out, pull = jax.vjp(lambda x: in_scan(x, i), x)
        return pull(1 - out / 2)

    def derivative(x, i):
        return jax.jvp(lambda x: slope(x, i), (x,), (floats(x.shape, 5),))[1]

    def mapped(x, i):
        return jax.vmap(derivative, (2, None))(x, i)

    return mapped(floats((2, 2, 2, 3), 1), integers((2, 2), 2, 0, 3))


@accepts
def one_position__in_scan__jvp_of_jvp_x__vmap_i0():
    def in_scan(x, i):
        return jax.lax.scan(lambda carry, x: (carry, one_position(x, i)), None, x)[1]

    def slope(x, i):
        return jax.jvp(lambda x: in_scan(x, i), (x,), (1 - x / 2,))[1]

    def derivative(x, i):
        return jax.jvp(lambda x: slope(x, i), (x,), (floats(x.shape, 5),))[1]

    def mapped(x, i):
        return jax.vmap(derivative, (None, 0))(x, i)

    return mapped(floats((2, 2, 3), 1), integers((2,), 2, -3, 0))


@accepts
def points__in_scan__vjp_x__vmap_x1_i1():
    def in_scan(x, i):
        return jax.lax.scan(lambda carry, x: (carry, points(x, i)), None, x)[1]

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: in_scan(x, i), x)
        return pull(floats(out.shape, 9))

    def mapped(x, i):
        return jax.vmap(derivative, (1, 1))(x, i)

    return mapped(floats((2, 2, 3, 3), 1), integers((2, 2), 2, 0, 3))


@accepts
def points_apart__in_scan__vmap_x3__vmap_i1__vjp_of_jvp_x():
    def in_scan(x, i):
        return jax.lax.scan(lambda carry, x: (carry, points_apart(x, i)), None, x)[1]

    def inner_map(x, i):
        return jax.vmap(in_scan, (3, None))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (None, 1))(x, i)

    def slope(x, i):
        return jax.jvp(lambda x: mapped(x, i), (x,), (1 - x / 2,))[1]

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: slope(x, i), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 3, 3, 2), 1), integers((3, 2), 2, 0, 2))


@accepts
def take_last_axis__in_scan__vmap_i1__vmap_x1__vjp_of_vjp_x():
    def in_scan(x, i):
        return jax.lax.scan(lambda carry, x: (carry, take_last_axis(x, i)), None, x)[1]

    def inner_map(x, i):
        return jax.vmap(in_scan, (None, 1))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (1, None))(x, i)

    def slope(x, i):
        out, pull = jax.vjp(lambda x: mapped(x, i), x)
        return pull(1 - out / 2)

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: slope(x, i), x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 2, 2, 3), 1), integers((2, 3), 2, 0, 3))


@accepts
def take_flat__in_scan__vmap_x3__transpose_x():
    def in_scan(x, i):
        return jax.lax.scan(lambda carry, x: (carry, take_flat(x, i)), None, x)[1]

    def mapped(x, i):
        return jax.vmap(in_scan, (3, None))(x, i)

    def pullback(x, i):
        cotangent = floats(mapped(x, i).shape, 9)
        return jax.linear_transpose(lambda x: mapped(x, i), x)(cotangent)

    return pullback(floats((2, 2, 3, 2), 1), integers((3,), 2, 0, 6))


@accepts
def along_axis__in_scan__vmap_i2__vmap_x2__jvp_of_vjp_x():
    def in_scan(x, i):
        return jax.lax.scan(lambda carry, x: (carry, along_axis(x, i)), None, x)[1]

    def inner_map(x, i):
        return jax.vmap(in_scan, (None, 2))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (2, None))(x, i)

    def slope(x, i):
        out, pull = jax.vjp(lambda x: mapped(x, i), x)
        return pull(1 - out / 2)

    def derivative(x, i):
        return jax.jvp(lambda x: slope(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 2, 3), 1), integers((2, 4, 3), 2, 0, 3))


@accepts
def along_axis_stretched__in_scan__vmap_i1__jvp_x():
    def in_scan(x, i):
        return jax.lax.scan(lambda carry, x: (carry, along_axis_stretched(x, i)), None, x)[1]

    def mapped(x, i):
        return jax.vmap(in_scan, (None, 1))(x, i)

    def derivative(x, i):
        return jax.jvp(lambda x: mapped(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2), 1), integers((2, 2, 1), 2, 0, 3))


@accepts
def of_a_transpose__in_scan__vmap_x0__vmap_i0__jvp_of_jvp_x():
    def in_scan(x, i):
        return jax.lax.scan(lambda carry, x: (carry, of_a_transpose(x, i)), None, x)[1]

    def inner_map(x, i):
        return jax.vmap(in_scan, (0, None))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (None, 0))(x, i)

    def slope(x, i):
        return jax.jvp(lambda x: mapped(x, i), (x,), (1 - x / 2,))[1]

    def derivative(x, i):
        return jax.jvp(lambda x: slope(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2, 2, 3), 1), integers((2, 2), 2, 0, 3))


@accepts
def many__in_scan__vmap_x2_i0__vjp_x():
    def in_scan(x, i):
        return jax.lax.scan(lambda carry, x: (carry, many(x, i)), None, x)[1]

    def mapped(x, i):
        return jax.vmap(in_scan, (2, 0))(x, i)

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: mapped(x, i), x)
        return pull(floats(out.shape, 9))

    return [thinned(y) for y in derivative(floats((2, 40, 2), 1), integers((2, 1100), 2, 0, 40))]


@accepts(convention="indices")
def out_of_range__in_scan__vmap_x1__vmap_i1__jvp_of_vjp_x():
    def in_scan(x, i):
        return jax.lax.scan(lambda carry, x: (carry, out_of_range(x, i)), None, x)[1]

    def inner_map(x, i):
        return jax.vmap(in_scan, (1, None))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (None, 1))(x, i)

    def slope(x, i):
        out, pull = jax.vjp(lambda x: mapped(x, i), x)
        return pull(1 - out / 2)

    def derivative(x, i):
        return jax.jvp(lambda x: slope(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 3), 1), integers((3, 2), 2, 1, 5))


@accepts
def rows_repeated__in_pmap__vmap_i1__vjp_of_vjp_x():
    def in_pmap(x, i):
        return jax.pmap(rows_repeated, in_axes=(0, None))(x, i)

    def mapped(x, i):
        return jax.vmap(in_pmap, (None, 1))(x, i)

    def slope(x, i):
        out, pull = jax.vjp(lambda x: mapped(x, i), x)
        return pull(1 - out / 2)

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: slope(x, i), x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3, 2), 1), integers((4, 2), 2, -1, 2))


@accepts
def columns_by_matrix__in_pmap__jvp_of_jvp_x__vmap_x0__vmap_i0():
    def in_pmap(x, i):
        return jax.pmap(columns_by_matrix, in_axes=(0, None))(x, i)

    def slope(x, i):
        return jax.jvp(lambda x: in_pmap(x, i), (x,), (1 - x / 2,))[1]

    def derivative(x, i):
        return jax.jvp(lambda x: slope(x, i), (x,), (floats(x.shape, 5),))[1]

    def inner_map(x, i):
        return jax.vmap(derivative, (0, None))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (None, 0))(x, i)

    return mapped(floats((3, 2, 2, 3), 1), integers((2, 2, 2), 2, 0, 3))


@accepts
def one_position__in_pmap__vjp_of_jvp_x__vmap_x1():
    def in_pmap(x, i):
        return jax.pmap(one_position, in_axes=(0, None))(x, i)

    def slope(x, i):
        return jax.jvp(lambda x: in_pmap(x, i), (x,), (1 - x / 2,))[1]

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: slope(x, i), x)
        return pull(floats(out.shape, 9))

    def mapped(x, i):
        return jax.vmap(derivative, (1, None))(x, i)

    return mapped(floats((2, 2, 2, 3), 1), integers((), 2, -3, 0))


@accepts
def points__in_pmap__vmap_x2_i1__jvp_x():
    def in_pmap(x, i):
        return jax.pmap(points, in_axes=(0, None))(x, i)

    def mapped(x, i):
        return jax.vmap(in_pmap, (2, 1))(x, i)

    def derivative(x, i):
        return jax.jvp(lambda x: mapped(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2, 3), 1), integers((2, 2), 2, 0, 3))


@accepts
def points_apart__in_pmap__vmap_i1__vmap_x3__jvp_of_vjp_x():
    def in_pmap(x, i):
        return jax.pmap(points_apart, in_axes=(0, None))(x, i)

    def inner_map(x, i):
        return jax.vmap(in_pmap, (None, 1))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (3, None))(x, i)

    def slope(x, i):
        out, pull = jax.vjp(lambda x: mapped(x, i), x)
        return pull(1 - out / 2)

    def derivative(x, i):
        return jax.jvp(lambda x: slope(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 3, 2, 2), 1), integers((3, 3), 2, 0, 2))


@accepts
def take_last_axis__in_pmap__vjp_x__vmap_i1__vmap_x2():
    def in_pmap(x, i):
        return jax.pmap(take_last_axis, in_axes=(0, None))(x, i)

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: in_pmap(x, i), x)
        return pull(floats(out.shape, 9))

    def inner_map(x, i):
        return jax.vmap(derivative, (None, 1))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (2, None))(x, i)

    return mapped(floats((2, 2, 2, 3), 1), integers((2, 3), 2, 0, 3))


@accepts
def take_flat__in_pmap__vjp_of_vjp_x__vmap_x0():
    def in_pmap(x, i):
        return jax.pmap(take_flat, in_axes=(0, None))(x, i)

    def slope(x, i):
        out, pull = jax.vjp(lambda x: in_pmap(x, i), x)
        return pull(1 - out / 2)

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: slope(x, i), x)
        return pull((floats(x.shape, 5),))

    def mapped(x, i):
        return jax.vmap(derivative, (0, None))(x, i)

    return mapped(floats((2, 2, 2, 3), 1), integers((3,), 2, 0, 6))


@accepts
def along_axis__in_pmap__transpose_x__vmap_x2_i2():
    def in_pmap(x, i):
        return jax.pmap(along_axis, in_axes=(0, None))(x, i)

    def pullback(x, i):
        cotangent = floats(in_pmap(x, i).shape, 9)
        return jax.linear_transpose(lambda x: in_pmap(x, i), x)(cotangent)

    def mapped(x, i):
        return jax.vmap(pullback, (2, 2))(x, i)

    return mapped(floats((2, 2, 2, 3), 1), integers((2, 4, 2), 2, 0, 3))


@accepts
def along_axis_stretched__in_pmap__jvp_x__vmap_x0__vmap_i0():
    def in_pmap(x, i):
        return jax.pmap(along_axis_stretched, in_axes=(0, None))(x, i)

    def derivative(x, i):
        return jax.jvp(lambda x: in_pmap(x, i), (x,), (floats(x.shape, 5),))[1]

    def inner_map(x, i):
        return jax.vmap(derivative, (0, None))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (None, 0))(x, i)

    return mapped(floats((3, 2, 3, 2), 1), integers((2, 2, 1), 2, 0, 3))


@accepts
def of_a_transpose__in_pmap__vmap_x1__vjp_x():
    def in_pmap(x, i):
        return jax.pmap(of_a_transpose, in_axes=(0, None))(x, i)

    def mapped(x, i):
        return jax.vmap(in_pmap, (1, None))(x, i)

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: mapped(x, i), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 2, 3), 1), integers((2,), 2, 0, 3))


@accepts
def many__in_pmap__transpose_x__vmap_i1():
    def in_pmap(x, i):
        return jax.pmap(many, in_axes=(0, None))(x, i)

    def pullback(x, i):
        cotangent = floats(in_pmap(x, i).shape, 9)
        return jax.linear_transpose(lambda x: in_pmap(x, i), x)(cotangent)

    def mapped(x, i):
        return jax.vmap(pullback, (None, 1))(x, i)

    return [thinned(y) for y in mapped(floats((2, 40), 1), integers((1100, 2), 2, 0, 40))]


@accepts(convention="indices")
def out_of_range__in_pmap__vmap_x0_i0__jvp_of_jvp_x():
    def in_pmap(x, i):
        return jax.pmap(out_of_range, in_axes=(0, None))(x, i)

    def mapped(x, i):
        return jax.vmap(in_pmap, (0, 0))(x, i)

    def slope(x, i):
        return jax.jvp(lambda x: mapped(x, i), (x,), (1 - x / 2,))[1]

    def derivative(x, i):
        return jax.jvp(lambda x: slope(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 3), 1), integers((2, 3), 2, 1, 5))


@accepts(convention="indices")
def out_of_range__vjp_of_jvp_x__vmap_i1__vmap_x1():
    def slope(x, i):
        return jax.jvp(lambda x: out_of_range(x, i), (x,), (1 - x / 2,))[1]

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: slope(x, i), x)
        return pull(floats(out.shape, 9))

    def inner_map(x, i):
        return jax.vmap(derivative, (None, 1))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (1, None))(x, i)

    return mapped(floats((3, 2), 1), integers((3, 3), 2, 1, 5))


@accepts
def points_apart__vmap_x3__vmap_i1__jvp_x():
    def inner_map(x, i):
        return jax.vmap(points_apart, (3, None))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (None, 1))(x, i)

    def derivative(x, i):
        return jax.jvp(lambda x: mapped(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2, 3), 1), integers((3, 2), 2, 0, 2))


@accepts
def points_apart__transpose_x__vmap_x3():
    def pullback(x, i):
        cotangent = floats(points_apart(x, i).shape, 9)
        return jax.linear_transpose(lambda x: points_apart(x, i), x)(cotangent)

    def mapped(x, i):
        return jax.vmap(pullback, (3, None))(x, i)

    return mapped(floats((2, 3, 2, 2), 1), integers((3,), 2, 0, 2))


@accepts
def points_apart__vmap_i1__vjp_of_vjp_x():
    def mapped(x, i):
        return jax.vmap(points_apart, (None, 1))(x, i)

    def slope(x, i):
        out, pull = jax.vjp(lambda x: mapped(x, i), x)
        return pull(1 - out / 2)

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: slope(x, i), x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3, 2), 1), integers((3, 2), 2, 0, 2))


@accepts
def rows_repeated__grad_x():
    def total(x, i):
        return jnp.sum(rows_repeated(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    return gradient(floats((3, 2), 1), integers((4,), 2, -1, 2))


@accepts
def columns_by_matrix__grad_x():
    def total(x, i):
        return jnp.sum(columns_by_matrix(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    return gradient(floats((2, 3), 1), integers((2, 2), 2, 0, 3))


@accepts
def one_position__grad_x():
    def total(x, i):
        return jnp.sum(one_position(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    return gradient(floats((2, 3), 1), integers((), 2, -3, 0))


@accepts
def points__grad_x():
    def total(x, i):
        return jnp.sum(points(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    return gradient(floats((3, 3), 1), integers((2,), 2, 0, 3))


@accepts
def points_apart__grad_x():
    def total(x, i):
        return jnp.sum(points_apart(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    return gradient(floats((2, 3, 2), 1), integers((3,), 2, 0, 2))


@accepts
def take_last_axis__grad_x():
    def total(x, i):
        return jnp.sum(take_last_axis(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    return gradient(floats((2, 3), 1), integers((2,), 2, 0, 3))


@accepts
def take_flat__grad_x():
    def total(x, i):
        return jnp.sum(take_flat(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    return gradient(floats((2, 3), 1), integers((3,), 2, 0, 6))


@accepts
def along_axis__grad_x():
    def total(x, i):
        return jnp.sum(along_axis(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    return gradient(floats((2, 3), 1), integers((2, 4), 2, 0, 3))


@accepts
def along_axis_stretched__grad_x():
    def total(x, i):
        return jnp.sum(along_axis_stretched(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    return gradient(floats((3, 2), 1), integers((2, 1), 2, 0, 3))


@accepts
def of_a_transpose__grad_x():
    def total(x, i):
        return jnp.sum(of_a_transpose(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    return gradient(floats((2, 3), 1), integers((2,), 2, 0, 3))


@accepts
def many__grad_x():
    def total(x, i):
        return jnp.sum(many(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    return thinned(gradient(floats((40,), 1), integers((1100,), 2, 0, 40)))


@accepts(convention="indices")
def out_of_range__grad_x():
    def total(x, i):
        return jnp.sum(out_of_range(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    return gradient(floats((3,), 1), integers((3,), 2, 1, 5))


@accepts
def rows_repeated__in_jit():
    def in_jit(x, i):
        return jax.jit(rows_repeated)(x, i)

    return in_jit(floats((3, 2), 1), integers((4,), 2, -1, 2))


@accepts
def rows_repeated__grad_x__in_jit():
    def total(x, i):
        return jnp.sum(rows_repeated(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    def in_jit(x, i):
        return jax.jit(gradient)(x, i)

    return in_jit(floats((3, 2), 1), integers((4,), 2, -1, 2))


@accepts
def columns_by_matrix__in_jit():
    def in_jit(x, i):
        return jax.jit(columns_by_matrix)(x, i)

    return in_jit(floats((2, 3), 1), integers((2, 2), 2, 0, 3))


@accepts
def columns_by_matrix__grad_x__in_jit():
    def total(x, i):
        return jnp.sum(columns_by_matrix(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    def in_jit(x, i):
        return jax.jit(gradient)(x, i)

    return in_jit(floats((2, 3), 1), integers((2, 2), 2, 0, 3))


@accepts
def one_position__in_jit():
    def in_jit(x, i):
        return jax.jit(one_position)(x, i)

    return in_jit(floats((2, 3), 1), integers((), 2, -3, 0))


@accepts
def one_position__grad_x__in_jit():
    def total(x, i):
        return jnp.sum(one_position(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    def in_jit(x, i):
        return jax.jit(gradient)(x, i)

    return in_jit(floats((2, 3), 1), integers((), 2, -3, 0))


@accepts
def points__in_jit():
    def in_jit(x, i):
        return jax.jit(points)(x, i)

    return in_jit(floats((3, 3), 1), integers((2,), 2, 0, 3))


@accepts
def points__grad_x__in_jit():
    def total(x, i):
        return jnp.sum(points(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    def in_jit(x, i):
        return jax.jit(gradient)(x, i)

    return in_jit(floats((3, 3), 1), integers((2,), 2, 0, 3))


@accepts
def points_apart__in_jit():
    def in_jit(x, i):
        return jax.jit(points_apart)(x, i)

    return in_jit(floats((2, 3, 2), 1), integers((3,), 2, 0, 2))


@accepts
def points_apart__grad_x__in_jit():
    def total(x, i):
        return jnp.sum(points_apart(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    def in_jit(x, i):
        return jax.jit(gradient)(x, i)

    return in_jit(floats((2, 3, 2), 1), integers((3,), 2, 0, 2))


@accepts
def take_last_axis__in_jit():
    def in_jit(x, i):
        return jax.jit(take_last_axis)(x, i)

    return in_jit(floats((2, 3), 1), integers((2,), 2, 0, 3))


@accepts
def take_last_axis__grad_x__in_jit():
    def total(x, i):
        return jnp.sum(take_last_axis(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    def in_jit(x, i):
        return jax.jit(gradient)(x, i)

    return in_jit(floats((2, 3), 1), integers((2,), 2, 0, 3))


@accepts
def take_flat__in_jit():
    def in_jit(x, i):
        return jax.jit(take_flat)(x, i)

    return in_jit(floats((2, 3), 1), integers((3,), 2, 0, 6))


@accepts
def take_flat__grad_x__in_jit():
    def total(x, i):
        return jnp.sum(take_flat(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    def in_jit(x, i):
        return jax.jit(gradient)(x, i)

    return in_jit(floats((2, 3), 1), integers((3,), 2, 0, 6))


@accepts
def along_axis__in_jit():
    def in_jit(x, i):
        return jax.jit(along_axis)(x, i)

    return in_jit(floats((2, 3), 1), integers((2, 4), 2, 0, 3))


@accepts
def along_axis__grad_x__in_jit():
    def total(x, i):
        return jnp.sum(along_axis(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    def in_jit(x, i):
        return jax.jit(gradient)(x, i)

    return in_jit(floats((2, 3), 1), integers((2, 4), 2, 0, 3))


@accepts
def along_axis_stretched__in_jit():
    def in_jit(x, i):
        return jax.jit(along_axis_stretched)(x, i)

    return in_jit(floats((3, 2), 1), integers((2, 1), 2, 0, 3))


@accepts
def along_axis_stretched__grad_x__in_jit():
    def total(x, i):
        return jnp.sum(along_axis_stretched(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    def in_jit(x, i):
        return jax.jit(gradient)(x, i)

    return in_jit(floats((3, 2), 1), integers((2, 1), 2, 0, 3))


@accepts
def of_a_transpose__in_jit():
    def in_jit(x, i):
        return jax.jit(of_a_transpose)(x, i)

    return in_jit(floats((2, 3), 1), integers((2,), 2, 0, 3))


@accepts
def of_a_transpose__grad_x__in_jit():
    def total(x, i):
        return jnp.sum(of_a_transpose(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    def in_jit(x, i):
        return jax.jit(gradient)(x, i)

    return in_jit(floats((2, 3), 1), integers((2,), 2, 0, 3))


@accepts
def many__in_jit():
    def in_jit(x, i):
        return jax.jit(many)(x, i)

    return thinned(in_jit(floats((40,), 1), integers((1100,), 2, 0, 40)))


@accepts
def many__grad_x__in_jit():
    def total(x, i):
        return jnp.sum(many(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    def in_jit(x, i):
        return jax.jit(gradient)(x, i)

    return thinned(in_jit(floats((40,), 1), integers((1100,), 2, 0, 40)))


@accepts(convention="indices")
def out_of_range__in_jit():
    def in_jit(x, i):
        return jax.jit(out_of_range)(x, i)

    return in_jit(floats((3,), 1), integers((3,), 2, 1, 5))


@accepts(convention="indices")
def out_of_range__grad_x__in_jit():
    def total(x, i):
        return jnp.sum(out_of_range(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    def in_jit(x, i):
        return jax.jit(gradient)(x, i)

    return in_jit(floats((3,), 1), integers((3,), 2, 1, 5))
