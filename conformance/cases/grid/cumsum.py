"""The grid of cumsum. `tools/grid` wrote it from conformance/grid/table."""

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


def thinned(y):
    """Every 61st element, and among them the last."""
    flat = jnp.reshape(y, (-1,))
    return flat[(flat.shape[0] - 1) % 61 :: 61]


def first_axis(x):
    return jnp.cumsum(x, axis=0)


def backwards(x):
    return jax.lax.cumsum(x, axis=1, reverse=True)


def last_axis(x):
    return jnp.cumsum(x, axis=-1)


def flat(x):
    return jnp.cumsum(x)


def middle_axis(x):
    return jnp.cumsum(x, axis=-2)


def axis_of_one(x):
    return jnp.cumsum(x, axis=1)


def empty(x):
    return jnp.cumsum(x, axis=0)


def long(x):
    return jnp.cumsum(x)


@accepts
def first_axis__plain():
    return first_axis(floats((3, 2), 1))


@accepts
def first_axis__vmap_x0():
    def mapped(x):
        return jax.vmap(first_axis, (0,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def first_axis__vmap_x1():
    def mapped(x):
        return jax.vmap(first_axis, (1,))(x)

    return mapped(floats((3, 2, 2), 1))


@accepts
def first_axis__vmap_x2():
    def mapped(x):
        return jax.vmap(first_axis, (2,))(x)

    return mapped(floats((3, 2, 2), 1))


@accepts
def first_axis__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(first_axis, (0,))(x)

    return mapped(floats((1, 3, 2), 1))


@accepts
def first_axis__jvp_x():
    def derivative(x):
        return jax.jvp(first_axis, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2), 1))


@accepts
def first_axis__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(first_axis, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 2), 1))


@accepts
def backwards__plain():
    return backwards(floats((2, 5), 1))


@accepts
def backwards__vmap_x0():
    def mapped(x):
        return jax.vmap(backwards, (0,))(x)

    return mapped(floats((2, 2, 5), 1))


@accepts
def backwards__vmap_x1():
    def mapped(x):
        return jax.vmap(backwards, (1,))(x)

    return mapped(floats((2, 2, 5), 1))


@accepts
def backwards__vmap_x2():
    def mapped(x):
        return jax.vmap(backwards, (2,))(x)

    return mapped(floats((2, 5, 2), 1))


@accepts
def backwards__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(backwards, (0,))(x)

    return mapped(floats((1, 2, 5), 1))


@accepts
def backwards__jvp_x():
    def derivative(x):
        return jax.jvp(backwards, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 5), 1))


@accepts
def backwards__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(backwards, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 5), 1))


@accepts
def last_axis__plain():
    return last_axis(floats((2, 3), 1))


@accepts
def last_axis__vmap_x0():
    def mapped(x):
        return jax.vmap(last_axis, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def last_axis__vmap_x1():
    def mapped(x):
        return jax.vmap(last_axis, (1,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def last_axis__vmap_x2():
    def mapped(x):
        return jax.vmap(last_axis, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def last_axis__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(last_axis, (0,))(x)

    return mapped(floats((1, 2, 3), 1))


@accepts
def last_axis__jvp_x():
    def derivative(x):
        return jax.jvp(last_axis, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def last_axis__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(last_axis, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def flat__plain():
    return flat(floats((2, 3), 1))


@accepts
def flat__vmap_x0():
    def mapped(x):
        return jax.vmap(flat, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def flat__vmap_x1():
    def mapped(x):
        return jax.vmap(flat, (1,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def flat__vmap_x2():
    def mapped(x):
        return jax.vmap(flat, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def flat__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(flat, (0,))(x)

    return mapped(floats((1, 2, 3), 1))


@accepts
def flat__jvp_x():
    def derivative(x):
        return jax.jvp(flat, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def flat__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(flat, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def middle_axis__plain():
    return middle_axis(floats((2, 3, 2), 1))


@accepts
def middle_axis__vmap_x0():
    def mapped(x):
        return jax.vmap(middle_axis, (0,))(x)

    return mapped(floats((2, 2, 3, 2), 1))


@accepts
def middle_axis__vmap_x1():
    def mapped(x):
        return jax.vmap(middle_axis, (1,))(x)

    return mapped(floats((2, 2, 3, 2), 1))


@accepts
def middle_axis__vmap_x2():
    def mapped(x):
        return jax.vmap(middle_axis, (2,))(x)

    return mapped(floats((2, 3, 2, 2), 1))


@accepts
def middle_axis__vmap_x3():
    def mapped(x):
        return jax.vmap(middle_axis, (3,))(x)

    return mapped(floats((2, 3, 2, 2), 1))


@accepts
def middle_axis__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(middle_axis, (0,))(x)

    return mapped(floats((1, 2, 3, 2), 1))


@accepts
def middle_axis__jvp_x():
    def derivative(x):
        return jax.jvp(middle_axis, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2), 1))


@accepts
def middle_axis__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(middle_axis, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 2), 1))


@accepts
def axis_of_one__plain():
    return axis_of_one(floats((3, 1), 1))


@accepts
def axis_of_one__vmap_x0():
    def mapped(x):
        return jax.vmap(axis_of_one, (0,))(x)

    return mapped(floats((2, 3, 1), 1))


@accepts
def axis_of_one__vmap_x1():
    def mapped(x):
        return jax.vmap(axis_of_one, (1,))(x)

    return mapped(floats((3, 2, 1), 1))


@accepts
def axis_of_one__vmap_x2():
    def mapped(x):
        return jax.vmap(axis_of_one, (2,))(x)

    return mapped(floats((3, 1, 2), 1))


@accepts
def axis_of_one__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(axis_of_one, (0,))(x)

    return mapped(floats((1, 3, 1), 1))


@accepts
def axis_of_one__jvp_x():
    def derivative(x):
        return jax.jvp(axis_of_one, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 1), 1))


@accepts
def axis_of_one__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(axis_of_one, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 1), 1))


@accepts
def empty__plain():
    return empty(floats((0, 2), 1))


@accepts
def empty__vmap_x0():
    def mapped(x):
        return jax.vmap(empty, (0,))(x)

    return mapped(floats((2, 0, 2), 1))


@accepts
def empty__vmap_x1():
    def mapped(x):
        return jax.vmap(empty, (1,))(x)

    return mapped(floats((0, 2, 2), 1))


@accepts
def empty__vmap_x2():
    def mapped(x):
        return jax.vmap(empty, (2,))(x)

    return mapped(floats((0, 2, 2), 1))


@accepts
def empty__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(empty, (0,))(x)

    return mapped(floats((1, 0, 2), 1))


@accepts
def empty__jvp_x():
    def derivative(x):
        return jax.jvp(empty, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((0, 2), 1))


@accepts
def empty__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(empty, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((0, 2), 1))


@accepts
def long__plain():
    return thinned(long(floats((4200,), 1)))


@accepts
def long__vmap_x0():
    def mapped(x):
        return jax.vmap(long, (0,))(x)

    return thinned(mapped(floats((2, 4200), 1)))


@accepts
def long__vmap_x1():
    def mapped(x):
        return jax.vmap(long, (1,))(x)

    return thinned(mapped(floats((4200, 2), 1)))


@accepts
def long__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(long, (0,))(x)

    return thinned(mapped(floats((1, 4200), 1)))


@accepts
def long__jvp_x():
    def derivative(x):
        return jax.jvp(long, (x,), (floats(x.shape, 5),))[1]

    return thinned(derivative(floats((4200,), 1)))


@accepts
def long__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(long, x)
        return pull(floats(out.shape, 9))

    return [thinned(y) for y in derivative(floats((4200,), 1))]


@accepts
def first_axis__vmap_x2__vmap_x2():
    def inner_map(x):
        return jax.vmap(first_axis, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    return mapped(floats((3, 2, 2, 3), 1))


@accepts
def backwards__vmap_x1__vmap_x1():
    def inner_map(x):
        return jax.vmap(backwards, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((2, 2, 3, 5), 1))


@accepts
def last_axis__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(last_axis, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3, 2, 3), 1))


@accepts
def flat__vmap_x2__vmap_x2():
    def inner_map(x):
        return jax.vmap(flat, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    return mapped(floats((2, 3, 2, 3), 1))


@accepts
def middle_axis__vmap_x3__vmap_x3():
    def inner_map(x):
        return jax.vmap(middle_axis, (3,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (3,))(x)

    return mapped(floats((2, 3, 2, 2, 3), 1))


@accepts
def axis_of_one__vmap_x2__vmap_x2():
    def inner_map(x):
        return jax.vmap(axis_of_one, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    return mapped(floats((3, 1, 2, 3), 1))


@accepts
def empty__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(empty, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3, 0, 2), 1))


@accepts
def long__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(long, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return thinned(mapped(floats((2, 3, 4200), 1)))


@accepts
def first_axis__transpose_x():
    def pullback(x):
        cotangent = floats(first_axis(x).shape, 9)
        return jax.linear_transpose(first_axis, x)(cotangent)

    return pullback(floats((3, 2), 1))


@accepts
def backwards__transpose_x():
    def pullback(x):
        cotangent = floats(backwards(x).shape, 9)
        return jax.linear_transpose(backwards, x)(cotangent)

    return pullback(floats((2, 5), 1))


@accepts
def last_axis__transpose_x():
    def pullback(x):
        cotangent = floats(last_axis(x).shape, 9)
        return jax.linear_transpose(last_axis, x)(cotangent)

    return pullback(floats((2, 3), 1))


@accepts
def flat__transpose_x():
    def pullback(x):
        cotangent = floats(flat(x).shape, 9)
        return jax.linear_transpose(flat, x)(cotangent)

    return pullback(floats((2, 3), 1))


@accepts
def middle_axis__transpose_x():
    def pullback(x):
        cotangent = floats(middle_axis(x).shape, 9)
        return jax.linear_transpose(middle_axis, x)(cotangent)

    return pullback(floats((2, 3, 2), 1))


@accepts
def axis_of_one__transpose_x():
    def pullback(x):
        cotangent = floats(axis_of_one(x).shape, 9)
        return jax.linear_transpose(axis_of_one, x)(cotangent)

    return pullback(floats((3, 1), 1))


@accepts
def empty__transpose_x():
    def pullback(x):
        cotangent = floats(empty(x).shape, 9)
        return jax.linear_transpose(empty, x)(cotangent)

    return pullback(floats((0, 2), 1))


@accepts
def long__transpose_x():
    def pullback(x):
        cotangent = floats(long(x).shape, 9)
        return jax.linear_transpose(long, x)(cotangent)

    return [thinned(y) for y in pullback(floats((4200,), 1))]


@accepts
def first_axis__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(first_axis, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2), 1))


@accepts
def backwards__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(backwards, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 5), 1))


@accepts
def last_axis__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(last_axis, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def flat__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(flat, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def middle_axis__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(middle_axis, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2), 1))


@accepts
def axis_of_one__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(axis_of_one, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 1), 1))


@accepts
def empty__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(empty, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((0, 2), 1))


@accepts
def first_axis__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(first_axis, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2), 1))


@accepts
def backwards__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(backwards, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 5), 1))


@accepts
def last_axis__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(last_axis, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def flat__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(flat, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def middle_axis__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(middle_axis, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2), 1))


@accepts
def axis_of_one__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(axis_of_one, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 1), 1))


@accepts
def empty__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(empty, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((0, 2), 1))


@accepts
def first_axis__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(first_axis, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 2), 1))


@accepts
def backwards__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(backwards, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 5), 1))


@accepts
def last_axis__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(last_axis, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def flat__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(flat, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def middle_axis__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(middle_axis, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 2), 1))


@accepts
def axis_of_one__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(axis_of_one, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 1), 1))


@accepts
def empty__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(empty, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((0, 2), 1))


@accepts
def first_axis__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(first_axis, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((3, 2), 1))


@accepts
def backwards__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(backwards, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 5), 1))


@accepts
def last_axis__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(last_axis, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3), 1))


@accepts
def flat__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(flat, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3), 1))


@accepts
def middle_axis__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(middle_axis, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3, 2), 1))


@accepts
def axis_of_one__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(axis_of_one, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((3, 1), 1))


@accepts
def empty__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(empty, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((0, 2), 1))


@accepts
def first_axis__in_jit__vjp_of_jvp_x__vmap_x1():
    def in_jit(x):
        return jax.jit(first_axis)(x)

    def slope(x):
        return jax.jvp(in_jit, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(floats((3, 2, 2), 1))


@accepts
def backwards__in_jit__vmap_x2__vmap_x2__vjp_of_vjp_x():
    def in_jit(x):
        return jax.jit(backwards)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 5, 2, 3), 1))


@accepts
def last_axis__in_jit__jvp_x__vmap_x0__vmap_x0():
    def in_jit(x):
        return jax.jit(last_axis)(x)

    def derivative(x):
        return jax.jvp(in_jit, (x,), (floats(x.shape, 5),))[1]

    def inner_map(x):
        return jax.vmap(derivative, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3, 2, 3), 1))


@accepts
def flat__in_jit__vmap_x1__vmap_x1__transpose_x():
    def in_jit(x):
        return jax.jit(flat)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(mapped, x)(cotangent)

    return pullback(floats((2, 2, 3, 3), 1))


@accepts
def middle_axis__in_jit__vmap_x3__jvp_of_jvp_x():
    def in_jit(x):
        return jax.jit(middle_axis)(x)

    def mapped(x):
        return jax.vmap(in_jit, (3,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2, 2), 1))


@accepts
def axis_of_one__in_jit__vmap_x0__vjp_x():
    def in_jit(x):
        return jax.jit(axis_of_one)(x)

    def mapped(x):
        return jax.vmap(in_jit, (0,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 1), 1))


@accepts
def empty__in_jit__vmap_x1__vmap_x1__jvp_of_vjp_x():
    def in_jit(x):
        return jax.jit(empty)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((0, 2, 3, 2), 1))


@accepts
def long__in_jit__vjp_x__vmap_x1__vmap_x1():
    def in_jit(x):
        return jax.jit(long)(x)

    def derivative(x):
        out, pull = jax.vjp(in_jit, x)
        return pull(floats(out.shape, 9))

    def inner_map(x):
        return jax.vmap(derivative, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return [thinned(y) for y in mapped(floats((4200, 2, 3), 1))]


@accepts
def first_axis__in_cond__transpose_x__vmap_x0():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), first_axis, lambda x: jnp.zeros_like(first_axis(x)), x)

    def pullback(x):
        cotangent = floats(in_cond(x).shape, 9)
        return jax.linear_transpose(in_cond, x)(cotangent)

    def mapped(x):
        return jax.vmap(pullback, (0,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def backwards__in_cond__jvp_of_jvp_x__vmap_x1__vmap_x1():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), backwards, lambda x: jnp.zeros_like(backwards(x)), x)

    def slope(x):
        return jax.jvp(in_cond, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def inner_map(x):
        return jax.vmap(derivative, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((2, 2, 3, 5), 1))


@accepts
def last_axis__in_cond__vmap_x2__vmap_x2__vjp_of_jvp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), last_axis, lambda x: jnp.zeros_like(last_axis(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 2, 3), 1))


@accepts
def flat__in_cond__vjp_of_vjp_x__vmap_x1__vmap_x1():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), flat, lambda x: jnp.zeros_like(flat(x)), x)

    def slope(x):
        out, pull = jax.vjp(in_cond, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    def inner_map(x):
        return jax.vmap(derivative, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((2, 2, 3, 3), 1))


@accepts
def middle_axis__in_cond__jvp_of_vjp_x__vmap_x3():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), middle_axis, lambda x: jnp.zeros_like(middle_axis(x)), x)

    def slope(x):
        out, pull = jax.vjp(in_cond, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (3,))(x)

    return mapped(floats((2, 3, 2, 2), 1))


@accepts
def axis_of_one__in_cond__jvp_x__vmap_x2():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), axis_of_one, lambda x: jnp.zeros_like(axis_of_one(x)), x)

    def derivative(x):
        return jax.jvp(in_cond, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((3, 1, 2), 1))


@accepts
def empty__in_cond__vjp_x__vmap_x2():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), empty, lambda x: jnp.zeros_like(empty(x)), x)

    def derivative(x):
        out, pull = jax.vjp(in_cond, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((0, 2, 2), 1))


@accepts
def long__in_cond__vmap_x0__jvp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), long, lambda x: jnp.zeros_like(long(x)), x)

    def mapped(x):
        return jax.vmap(in_cond, (0,))(x)

    def derivative(x):
        return jax.jvp(mapped, (x,), (floats(x.shape, 5),))[1]

    return thinned(derivative(floats((2, 4200), 1)))


@accepts
def first_axis__in_scan__vmap_x0__vmap_x0__jvp_of_vjp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, first_axis(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2, 3, 2), 1))


@accepts
def backwards__in_scan__vjp_of_vjp_x__vmap_x2():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, backwards(x)), None, x)[1]

    def slope(x):
        out, pull = jax.vjp(in_scan, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((2, 2, 2, 5), 1))


@accepts
def last_axis__in_scan__vmap_x1__vmap_x1__jvp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, last_axis(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def derivative(x):
        return jax.jvp(mapped, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 3, 2, 3), 1))


@accepts
def flat__in_scan__vmap_x0__vmap_x0__jvp_of_jvp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, flat(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2, 2, 3), 1))


@accepts
def middle_axis__in_scan__vjp_of_jvp_x__vmap_x3():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, middle_axis(x)), None, x)[1]

    def slope(x):
        return jax.jvp(in_scan, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (3,))(x)

    return mapped(floats((2, 2, 3, 2, 2), 1))


@accepts
def axis_of_one__in_scan__vjp_x__vmap_x1():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, axis_of_one(x)), None, x)[1]

    def derivative(x):
        out, pull = jax.vjp(in_scan, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(floats((2, 2, 3, 1), 1))


@accepts
def empty__in_scan__vjp_of_jvp_x__vmap_x0():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, empty(x)), None, x)[1]

    def slope(x):
        return jax.jvp(in_scan, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2, 0, 2), 1))


@accepts
def long__in_scan__transpose_x__vmap_x0():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, long(x)), None, x)[1]

    def pullback(x):
        cotangent = floats(in_scan(x).shape, 9)
        return jax.linear_transpose(in_scan, x)(cotangent)

    def mapped(x):
        return jax.vmap(pullback, (0,))(x)

    return [thinned(y) for y in mapped(floats((2, 2, 4200), 1))]


@accepts
def first_axis__in_pmap__jvp_x__vmap_x1():
    def in_pmap(x):
        return jax.pmap(first_axis, in_axes=(0,))(x)

    def derivative(x):
        return jax.jvp(in_pmap, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(floats((2, 2, 3, 2), 1))


@accepts
def backwards__in_pmap__vmap_x2__vmap_x2__transpose_x():
    def in_pmap(x):
        return jax.pmap(backwards, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(mapped, x)(cotangent)

    return pullback(floats((2, 2, 2, 3, 5), 1))


@accepts
def last_axis__in_pmap__vjp_of_vjp_x__vmap_x0():
    def in_pmap(x):
        return jax.pmap(last_axis, in_axes=(0,))(x)

    def slope(x):
        out, pull = jax.vjp(in_pmap, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2, 2, 3), 1))


@accepts
def flat__in_pmap__jvp_of_jvp_x__vmap_x2():
    def in_pmap(x):
        return jax.pmap(flat, in_axes=(0,))(x)

    def slope(x):
        return jax.jvp(in_pmap, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((2, 2, 2, 3), 1))


@accepts
def middle_axis__in_pmap__vmap_x3__vmap_x3__vjp_x():
    def in_pmap(x):
        return jax.pmap(middle_axis, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (3,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (3,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 3, 2, 3, 2), 1))


@accepts
def axis_of_one__in_pmap__vmap_x0__vmap_x0__jvp_of_vjp_x():
    def in_pmap(x):
        return jax.pmap(axis_of_one, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2, 3, 1), 1))


@accepts
def long__in_pmap__vmap_x1__vmap_x1__transpose_x():
    def in_pmap(x):
        return jax.pmap(long, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(mapped, x)(cotangent)

    return [thinned(y) for y in pullback(floats((2, 2, 3, 4200), 1))]


@accepts
def first_axis__in_pmap__vjp_of_jvp_x__vmap_x0():
    def in_pmap(x):
        return jax.pmap(first_axis, in_axes=(0,))(x)

    def slope(x):
        return jax.jvp(in_pmap, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2, 3, 2), 1))


@accepts
def first_axis__vmap_x2__vmap_x2__jvp_of_vjp_x():
    def inner_map(x):
        return jax.vmap(first_axis, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2, 2, 3), 1))


@accepts
def middle_axis__jvp_x__vmap_x3():
    def derivative(x):
        return jax.jvp(middle_axis, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (3,))(x)

    return mapped(floats((2, 3, 2, 2), 1))


@accepts
def middle_axis__vmap_x3__vmap_x3__transpose_x():
    def inner_map(x):
        return jax.vmap(middle_axis, (3,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (3,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(mapped, x)(cotangent)

    return pullback(floats((2, 3, 2, 2, 3), 1))


@accepts
def middle_axis__vjp_of_vjp_x__vmap_x3():
    def slope(x):
        out, pull = jax.vjp(middle_axis, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    def mapped(x):
        return jax.vmap(derivative, (3,))(x)

    return mapped(floats((2, 3, 2, 2), 1))


@accepts
def first_axis__grad_x():
    def total(x):
        return jnp.sum(first_axis(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((3, 2), 1))


@accepts
def backwards__grad_x():
    def total(x):
        return jnp.sum(backwards(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((2, 5), 1))


@accepts
def last_axis__grad_x():
    def total(x):
        return jnp.sum(last_axis(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((2, 3), 1))


@accepts
def flat__grad_x():
    def total(x):
        return jnp.sum(flat(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((2, 3), 1))


@accepts
def middle_axis__grad_x():
    def total(x):
        return jnp.sum(middle_axis(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((2, 3, 2), 1))


@accepts
def axis_of_one__grad_x():
    def total(x):
        return jnp.sum(axis_of_one(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((3, 1), 1))


@accepts
def empty__grad_x():
    def total(x):
        return jnp.sum(empty(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((0, 2), 1))


@accepts
def long__grad_x():
    def total(x):
        return jnp.sum(long(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return thinned(gradient(floats((4200,), 1)))


@accepts
def first_axis__in_jit():
    def in_jit(x):
        return jax.jit(first_axis)(x)

    return in_jit(floats((3, 2), 1))


@accepts
def first_axis__grad_x__in_jit():
    def total(x):
        return jnp.sum(first_axis(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((3, 2), 1))


@accepts
def backwards__in_jit():
    def in_jit(x):
        return jax.jit(backwards)(x)

    return in_jit(floats((2, 5), 1))


@accepts
def backwards__grad_x__in_jit():
    def total(x):
        return jnp.sum(backwards(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((2, 5), 1))


@accepts
def last_axis__in_jit():
    def in_jit(x):
        return jax.jit(last_axis)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def last_axis__grad_x__in_jit():
    def total(x):
        return jnp.sum(last_axis(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def flat__in_jit():
    def in_jit(x):
        return jax.jit(flat)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def flat__grad_x__in_jit():
    def total(x):
        return jnp.sum(flat(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def middle_axis__in_jit():
    def in_jit(x):
        return jax.jit(middle_axis)(x)

    return in_jit(floats((2, 3, 2), 1))


@accepts
def middle_axis__grad_x__in_jit():
    def total(x):
        return jnp.sum(middle_axis(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((2, 3, 2), 1))


@accepts
def axis_of_one__in_jit():
    def in_jit(x):
        return jax.jit(axis_of_one)(x)

    return in_jit(floats((3, 1), 1))


@accepts
def axis_of_one__grad_x__in_jit():
    def total(x):
        return jnp.sum(axis_of_one(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((3, 1), 1))


@accepts
def empty__in_jit():
    def in_jit(x):
        return jax.jit(empty)(x)

    return in_jit(floats((0, 2), 1))


@accepts
def empty__grad_x__in_jit():
    def total(x):
        return jnp.sum(empty(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((0, 2), 1))


@accepts
def long__in_jit():
    def in_jit(x):
        return jax.jit(long)(x)

    return thinned(in_jit(floats((4200,), 1)))


@accepts
def long__grad_x__in_jit():
    def total(x):
        return jnp.sum(long(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return thinned(in_jit(floats((4200,), 1)))
