"""The grid of sum. `tools/grid` wrote it from conformance/grid/table."""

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


def last_axis(x):
    return jnp.sum(x, axis=-1)


def outer_axes_kept(x):
    return jnp.sum(x, axis=(0, -1), keepdims=True)


def all_axes(x):
    return jnp.sum(x)


def axis_of_one(x):
    return jnp.sum(x, axis=0)


def no_axes(x):
    return jnp.sum(x, axis=())


def empty_axis(x):
    return jnp.sum(x, axis=1)


def of_a_transpose(x):
    return jnp.sum(jnp.transpose(x, (2, 0, 1)), axis=1)


def of_a_broadcast(x):
    return jnp.sum(jnp.broadcast_to(x, (4, 3)), axis=0)


def long(x):
    return jnp.sum(x)


def long_columns(x):
    return jnp.sum(x, axis=0)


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
def outer_axes_kept__plain():
    return outer_axes_kept(floats((2, 3, 2), 1))


@accepts
def outer_axes_kept__vmap_x0():
    def mapped(x):
        return jax.vmap(outer_axes_kept, (0,))(x)

    return mapped(floats((2, 2, 3, 2), 1))


@accepts
def outer_axes_kept__vmap_x1():
    def mapped(x):
        return jax.vmap(outer_axes_kept, (1,))(x)

    return mapped(floats((2, 2, 3, 2), 1))


@accepts
def outer_axes_kept__vmap_x2():
    def mapped(x):
        return jax.vmap(outer_axes_kept, (2,))(x)

    return mapped(floats((2, 3, 2, 2), 1))


@accepts
def outer_axes_kept__vmap_x3():
    def mapped(x):
        return jax.vmap(outer_axes_kept, (3,))(x)

    return mapped(floats((2, 3, 2, 2), 1))


@accepts
def outer_axes_kept__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(outer_axes_kept, (0,))(x)

    return mapped(floats((1, 2, 3, 2), 1))


@accepts
def outer_axes_kept__jvp_x():
    def derivative(x):
        return jax.jvp(outer_axes_kept, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2), 1))


@accepts
def outer_axes_kept__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(outer_axes_kept, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 2), 1))


@accepts
def all_axes__plain():
    return all_axes(floats((2, 3), 1))


@accepts
def all_axes__vmap_x0():
    def mapped(x):
        return jax.vmap(all_axes, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def all_axes__vmap_x1():
    def mapped(x):
        return jax.vmap(all_axes, (1,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def all_axes__vmap_x2():
    def mapped(x):
        return jax.vmap(all_axes, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def all_axes__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(all_axes, (0,))(x)

    return mapped(floats((1, 2, 3), 1))


@accepts
def all_axes__jvp_x():
    def derivative(x):
        return jax.jvp(all_axes, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def all_axes__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(all_axes, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def axis_of_one__plain():
    return axis_of_one(floats((1, 3), 1))


@accepts
def axis_of_one__vmap_x0():
    def mapped(x):
        return jax.vmap(axis_of_one, (0,))(x)

    return mapped(floats((2, 1, 3), 1))


@accepts
def axis_of_one__vmap_x1():
    def mapped(x):
        return jax.vmap(axis_of_one, (1,))(x)

    return mapped(floats((1, 2, 3), 1))


@accepts
def axis_of_one__vmap_x2():
    def mapped(x):
        return jax.vmap(axis_of_one, (2,))(x)

    return mapped(floats((1, 3, 2), 1))


@accepts
def axis_of_one__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(axis_of_one, (0,))(x)

    return mapped(floats((1, 1, 3), 1))


@accepts
def axis_of_one__jvp_x():
    def derivative(x):
        return jax.jvp(axis_of_one, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((1, 3), 1))


@accepts
def axis_of_one__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(axis_of_one, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((1, 3), 1))


@accepts
def no_axes__plain():
    return no_axes(floats((2, 3), 1))


@accepts
def no_axes__vmap_x0():
    def mapped(x):
        return jax.vmap(no_axes, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def no_axes__vmap_x1():
    def mapped(x):
        return jax.vmap(no_axes, (1,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def no_axes__vmap_x2():
    def mapped(x):
        return jax.vmap(no_axes, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def no_axes__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(no_axes, (0,))(x)

    return mapped(floats((1, 2, 3), 1))


@accepts
def no_axes__jvp_x():
    def derivative(x):
        return jax.jvp(no_axes, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def no_axes__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(no_axes, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def empty_axis__plain():
    return empty_axis(floats((3, 0), 1))


@accepts
def empty_axis__vmap_x0():
    def mapped(x):
        return jax.vmap(empty_axis, (0,))(x)

    return mapped(floats((2, 3, 0), 1))


@accepts
def empty_axis__vmap_x1():
    def mapped(x):
        return jax.vmap(empty_axis, (1,))(x)

    return mapped(floats((3, 2, 0), 1))


@accepts
def empty_axis__vmap_x2():
    def mapped(x):
        return jax.vmap(empty_axis, (2,))(x)

    return mapped(floats((3, 0, 2), 1))


@accepts
def empty_axis__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(empty_axis, (0,))(x)

    return mapped(floats((1, 3, 0), 1))


@accepts
def empty_axis__jvp_x():
    def derivative(x):
        return jax.jvp(empty_axis, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 0), 1))


@accepts
def empty_axis__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(empty_axis, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 0), 1))


@accepts
def of_a_transpose__plain():
    return of_a_transpose(floats((2, 3, 2), 1))


@accepts
def of_a_transpose__vmap_x0():
    def mapped(x):
        return jax.vmap(of_a_transpose, (0,))(x)

    return mapped(floats((2, 2, 3, 2), 1))


@accepts
def of_a_transpose__vmap_x1():
    def mapped(x):
        return jax.vmap(of_a_transpose, (1,))(x)

    return mapped(floats((2, 2, 3, 2), 1))


@accepts
def of_a_transpose__vmap_x2():
    def mapped(x):
        return jax.vmap(of_a_transpose, (2,))(x)

    return mapped(floats((2, 3, 2, 2), 1))


@accepts
def of_a_transpose__vmap_x3():
    def mapped(x):
        return jax.vmap(of_a_transpose, (3,))(x)

    return mapped(floats((2, 3, 2, 2), 1))


@accepts
def of_a_transpose__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(of_a_transpose, (0,))(x)

    return mapped(floats((1, 2, 3, 2), 1))


@accepts
def of_a_transpose__jvp_x():
    def derivative(x):
        return jax.jvp(of_a_transpose, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2), 1))


@accepts
def of_a_transpose__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(of_a_transpose, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 2), 1))


@accepts
def of_a_broadcast__plain():
    return of_a_broadcast(floats((3,), 1))


@accepts
def of_a_broadcast__vmap_x0():
    def mapped(x):
        return jax.vmap(of_a_broadcast, (0,))(x)

    return mapped(floats((2, 3), 1))


@accepts
def of_a_broadcast__vmap_x1():
    def mapped(x):
        return jax.vmap(of_a_broadcast, (1,))(x)

    return mapped(floats((3, 2), 1))


@accepts
def of_a_broadcast__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(of_a_broadcast, (0,))(x)

    return mapped(floats((1, 3), 1))


@accepts
def of_a_broadcast__jvp_x():
    def derivative(x):
        return jax.jvp(of_a_broadcast, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3,), 1))


@accepts
def of_a_broadcast__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(of_a_broadcast, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3,), 1))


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
def long_columns__plain():
    return thinned(long_columns(floats((300, 3), 1)))


@accepts
def long_columns__vmap_x0():
    def mapped(x):
        return jax.vmap(long_columns, (0,))(x)

    return thinned(mapped(floats((2, 300, 3), 1)))


@accepts
def long_columns__vmap_x1():
    def mapped(x):
        return jax.vmap(long_columns, (1,))(x)

    return thinned(mapped(floats((300, 2, 3), 1)))


@accepts
def long_columns__vmap_x2():
    def mapped(x):
        return jax.vmap(long_columns, (2,))(x)

    return thinned(mapped(floats((300, 3, 2), 1)))


@accepts
def long_columns__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(long_columns, (0,))(x)

    return thinned(mapped(floats((1, 300, 3), 1)))


@accepts
def long_columns__jvp_x():
    def derivative(x):
        return jax.jvp(long_columns, (x,), (floats(x.shape, 5),))[1]

    return thinned(derivative(floats((300, 3), 1)))


@accepts
def long_columns__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(long_columns, x)
        return pull(floats(out.shape, 9))

    return [thinned(y) for y in derivative(floats((300, 3), 1))]


@accepts
def last_axis__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(last_axis, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3, 2, 3), 1))


@accepts
def outer_axes_kept__vmap_x1__vmap_x1():
    def inner_map(x):
        return jax.vmap(outer_axes_kept, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((2, 2, 3, 3, 2), 1))


@accepts
def all_axes__vmap_x2__vmap_x2():
    def inner_map(x):
        return jax.vmap(all_axes, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    return mapped(floats((2, 3, 2, 3), 1))


@accepts
def axis_of_one__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(axis_of_one, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3, 1, 3), 1))


@accepts
def no_axes__vmap_x1__vmap_x1():
    def inner_map(x):
        return jax.vmap(no_axes, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((2, 2, 3, 3), 1))


@accepts
def empty_axis__vmap_x2__vmap_x2():
    def inner_map(x):
        return jax.vmap(empty_axis, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    return mapped(floats((3, 0, 2, 3), 1))


@accepts
def of_a_transpose__vmap_x3__vmap_x3():
    def inner_map(x):
        return jax.vmap(of_a_transpose, (3,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (3,))(x)

    return mapped(floats((2, 3, 2, 2, 3), 1))


@accepts
def of_a_broadcast__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(of_a_broadcast, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3, 3), 1))


@accepts
def long__vmap_x1__vmap_x1():
    def inner_map(x):
        return jax.vmap(long, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return thinned(mapped(floats((4200, 2, 3), 1)))


@accepts
def long_columns__vmap_x1__vmap_x1():
    def inner_map(x):
        return jax.vmap(long_columns, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return thinned(mapped(floats((300, 2, 3, 3), 1)))


@accepts
def last_axis__transpose_x():
    def pullback(x):
        cotangent = floats(last_axis(x).shape, 9)
        return jax.linear_transpose(last_axis, x)(cotangent)

    return pullback(floats((2, 3), 1))


@accepts
def outer_axes_kept__transpose_x():
    def pullback(x):
        cotangent = floats(outer_axes_kept(x).shape, 9)
        return jax.linear_transpose(outer_axes_kept, x)(cotangent)

    return pullback(floats((2, 3, 2), 1))


@accepts
def all_axes__transpose_x():
    def pullback(x):
        cotangent = floats(all_axes(x).shape, 9)
        return jax.linear_transpose(all_axes, x)(cotangent)

    return pullback(floats((2, 3), 1))


@accepts
def axis_of_one__transpose_x():
    def pullback(x):
        cotangent = floats(axis_of_one(x).shape, 9)
        return jax.linear_transpose(axis_of_one, x)(cotangent)

    return pullback(floats((1, 3), 1))


@accepts
def no_axes__transpose_x():
    def pullback(x):
        cotangent = floats(no_axes(x).shape, 9)
        return jax.linear_transpose(no_axes, x)(cotangent)

    return pullback(floats((2, 3), 1))


@accepts
def empty_axis__transpose_x():
    def pullback(x):
        cotangent = floats(empty_axis(x).shape, 9)
        return jax.linear_transpose(empty_axis, x)(cotangent)

    return pullback(floats((3, 0), 1))


@accepts
def of_a_transpose__transpose_x():
    def pullback(x):
        cotangent = floats(of_a_transpose(x).shape, 9)
        return jax.linear_transpose(of_a_transpose, x)(cotangent)

    return pullback(floats((2, 3, 2), 1))


@accepts
def of_a_broadcast__transpose_x():
    def pullback(x):
        cotangent = floats(of_a_broadcast(x).shape, 9)
        return jax.linear_transpose(of_a_broadcast, x)(cotangent)

    return pullback(floats((3,), 1))


@accepts
def long__transpose_x():
    def pullback(x):
        cotangent = floats(long(x).shape, 9)
        return jax.linear_transpose(long, x)(cotangent)

    return [thinned(y) for y in pullback(floats((4200,), 1))]


@accepts
def long_columns__transpose_x():
    def pullback(x):
        cotangent = floats(long_columns(x).shape, 9)
        return jax.linear_transpose(long_columns, x)(cotangent)

    return [thinned(y) for y in pullback(floats((300, 3), 1))]


@accepts
def last_axis__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(last_axis, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def outer_axes_kept__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(outer_axes_kept, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2), 1))


@accepts
def all_axes__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(all_axes, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def axis_of_one__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(axis_of_one, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((1, 3), 1))


@accepts
def no_axes__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(no_axes, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def empty_axis__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(empty_axis, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 0), 1))


@accepts
def of_a_transpose__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(of_a_transpose, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2), 1))


@accepts
def of_a_broadcast__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(of_a_broadcast, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3,), 1))


@accepts
def last_axis__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(last_axis, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def outer_axes_kept__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(outer_axes_kept, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2), 1))


@accepts
def all_axes__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(all_axes, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def axis_of_one__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(axis_of_one, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((1, 3), 1))


@accepts
def no_axes__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(no_axes, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def empty_axis__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(empty_axis, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 0), 1))


@accepts
def of_a_transpose__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(of_a_transpose, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2), 1))


@accepts
def of_a_broadcast__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(of_a_broadcast, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3,), 1))


@accepts
def last_axis__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(last_axis, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def outer_axes_kept__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(outer_axes_kept, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 2), 1))


@accepts
def all_axes__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(all_axes, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def axis_of_one__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(axis_of_one, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((1, 3), 1))


@accepts
def no_axes__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(no_axes, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def empty_axis__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(empty_axis, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 0), 1))


@accepts
def of_a_transpose__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(of_a_transpose, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 2), 1))


@accepts
def of_a_broadcast__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(of_a_broadcast, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3,), 1))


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
def outer_axes_kept__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(outer_axes_kept, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3, 2), 1))


@accepts
def all_axes__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(all_axes, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3), 1))


@accepts
def axis_of_one__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(axis_of_one, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((1, 3), 1))


@accepts
def no_axes__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(no_axes, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3), 1))


@accepts
def empty_axis__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(empty_axis, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((3, 0), 1))


@accepts
def of_a_transpose__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(of_a_transpose, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3, 2), 1))


@accepts
def of_a_broadcast__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(of_a_broadcast, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((3,), 1))


@accepts
def last_axis__in_jit__vjp_x__vmap_x1():
    def in_jit(x):
        return jax.jit(last_axis)(x)

    def derivative(x):
        out, pull = jax.vjp(in_jit, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def outer_axes_kept__in_jit__vmap_x3__vmap_x3__transpose_x():
    def in_jit(x):
        return jax.jit(outer_axes_kept)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (3,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (3,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(mapped, x)(cotangent)

    return pullback(floats((2, 3, 2, 2, 3), 1))


@accepts
def all_axes__in_jit__jvp_of_jvp_x__vmap_x0__vmap_x0():
    def in_jit(x):
        return jax.jit(all_axes)(x)

    def slope(x):
        return jax.jvp(in_jit, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def inner_map(x):
        return jax.vmap(derivative, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3, 2, 3), 1))


@accepts
def axis_of_one__in_jit__vmap_x2__vmap_x2__vjp_of_jvp_x():
    def in_jit(x):
        return jax.jit(axis_of_one)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((1, 3, 2, 3), 1))


@accepts
def no_axes__in_jit__vmap_x1__jvp_x():
    def in_jit(x):
        return jax.jit(no_axes)(x)

    def mapped(x):
        return jax.vmap(in_jit, (1,))(x)

    def derivative(x):
        return jax.jvp(mapped, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 3), 1))


@accepts
def empty_axis__in_jit__vmap_x0__jvp_of_vjp_x():
    def in_jit(x):
        return jax.jit(empty_axis)(x)

    def mapped(x):
        return jax.vmap(in_jit, (0,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 0), 1))


@accepts
def of_a_transpose__in_jit__vjp_of_vjp_x__vmap_x3__vmap_x3():
    def in_jit(x):
        return jax.jit(of_a_transpose)(x)

    def slope(x):
        out, pull = jax.vjp(in_jit, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    def inner_map(x):
        return jax.vmap(derivative, (3,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (3,))(x)

    return mapped(floats((2, 3, 2, 2, 3), 1))


@accepts
def of_a_broadcast__in_jit__transpose_x__vmap_x0():
    def in_jit(x):
        return jax.jit(of_a_broadcast)(x)

    def pullback(x):
        cotangent = floats(in_jit(x).shape, 9)
        return jax.linear_transpose(in_jit, x)(cotangent)

    def mapped(x):
        return jax.vmap(pullback, (0,))(x)

    return mapped(floats((2, 3), 1))


@accepts
def long__in_jit__vmap_x1__vmap_x1__vjp_x():
    def in_jit(x):
        return jax.jit(long)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(floats(out.shape, 9))

    return [thinned(y) for y in derivative(floats((4200, 2, 3), 1))]


@accepts
def long_columns__in_jit__jvp_x__vmap_x2__vmap_x2():
    def in_jit(x):
        return jax.jit(long_columns)(x)

    def derivative(x):
        return jax.jvp(in_jit, (x,), (floats(x.shape, 5),))[1]

    def inner_map(x):
        return jax.vmap(derivative, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    return thinned(mapped(floats((300, 3, 2, 3), 1)))


@accepts
def last_axis__in_cond__vmap_x2__vmap_x2__jvp_of_vjp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), last_axis, lambda x: jnp.zeros_like(last_axis(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2, 3), 1))


@accepts
def outer_axes_kept__in_cond__vjp_of_jvp_x__vmap_x3():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), outer_axes_kept, lambda x: jnp.zeros_like(outer_axes_kept(x)), x)

    def slope(x):
        return jax.jvp(in_cond, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (3,))(x)

    return mapped(floats((2, 3, 2, 2), 1))


@accepts
def all_axes__in_cond__vmap_x0__vmap_x0__vjp_of_vjp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), all_axes, lambda x: jnp.zeros_like(all_axes(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3, 2, 3), 1))


@accepts
def axis_of_one__in_cond__transpose_x__vmap_x1__vmap_x1():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), axis_of_one, lambda x: jnp.zeros_like(axis_of_one(x)), x)

    def pullback(x):
        cotangent = floats(in_cond(x).shape, 9)
        return jax.linear_transpose(in_cond, x)(cotangent)

    def inner_map(x):
        return jax.vmap(pullback, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((1, 2, 3, 3), 1))


@accepts
def no_axes__in_cond__jvp_of_jvp_x__vmap_x1():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), no_axes, lambda x: jnp.zeros_like(no_axes(x)), x)

    def slope(x):
        return jax.jvp(in_cond, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def empty_axis__in_cond__vjp_x__vmap_x0__vmap_x0():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), empty_axis, lambda x: jnp.zeros_like(empty_axis(x)), x)

    def derivative(x):
        out, pull = jax.vjp(in_cond, x)
        return pull(floats(out.shape, 9))

    def inner_map(x):
        return jax.vmap(derivative, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3, 3, 0), 1))


@accepts
def of_a_transpose__in_cond__vmap_x3__vmap_x3__jvp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), of_a_transpose, lambda x: jnp.zeros_like(of_a_transpose(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (3,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (3,))(x)

    def derivative(x):
        return jax.jvp(mapped, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2, 2, 3), 1))


@accepts
def of_a_broadcast__in_cond__vmap_x1__vmap_x1__jvp_of_vjp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), of_a_broadcast, lambda x: jnp.zeros_like(of_a_broadcast(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2, 3), 1))


@accepts
def long__in_cond__jvp_x__vmap_x0():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), long, lambda x: jnp.zeros_like(long(x)), x)

    def derivative(x):
        return jax.jvp(in_cond, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return thinned(mapped(floats((2, 4200), 1)))


@accepts
def long_columns__in_cond__vmap_x2__vmap_x2__transpose_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), long_columns, lambda x: jnp.zeros_like(long_columns(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(mapped, x)(cotangent)

    return [thinned(y) for y in pullback(floats((300, 3, 2, 3), 1))]


@accepts
def last_axis__in_scan__vjp_of_vjp_x__vmap_x2():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, last_axis(x)), None, x)[1]

    def slope(x):
        out, pull = jax.vjp(in_scan, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((2, 2, 2, 3), 1))


@accepts
def outer_axes_kept__in_scan__vmap_x0__vmap_x0__vjp_of_jvp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, outer_axes_kept(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 2, 2, 3, 2), 1))


@accepts
def all_axes__in_scan__jvp_of_vjp_x__vmap_x1():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, all_axes(x)), None, x)[1]

    def slope(x):
        out, pull = jax.vjp(in_scan, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(floats((2, 2, 2, 3), 1))


@accepts
def axis_of_one__in_scan__vjp_x__vmap_x2():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, axis_of_one(x)), None, x)[1]

    def derivative(x):
        out, pull = jax.vjp(in_scan, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((2, 1, 2, 3), 1))


@accepts
def no_axes__in_scan__vmap_x2__vmap_x2__jvp_of_jvp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, no_axes(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 2, 3, 3), 1))


@accepts
def empty_axis__in_scan__vmap_x0__vmap_x0__transpose_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, empty_axis(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(mapped, x)(cotangent)

    return pullback(floats((2, 3, 2, 3, 0), 1))


@accepts
def of_a_transpose__in_scan__vmap_x3__vmap_x3__jvp_of_jvp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, of_a_transpose(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (3,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (3,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 3, 2, 3, 2), 1))


@accepts
def of_a_broadcast__in_scan__jvp_x__vmap_x0():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, of_a_broadcast(x)), None, x)[1]

    def derivative(x):
        return jax.jvp(in_scan, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def long__in_scan__vjp_x__vmap_x0():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, long(x)), None, x)[1]

    def derivative(x):
        out, pull = jax.vjp(in_scan, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return [thinned(y) for y in mapped(floats((2, 2, 4200), 1))]


@accepts
def long_columns__in_scan__vmap_x2__vmap_x2__transpose_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, long_columns(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(mapped, x)(cotangent)

    return [thinned(y) for y in pullback(floats((2, 300, 2, 3, 3), 1))]


@accepts
def last_axis__in_pmap__jvp_of_jvp_x__vmap_x0():
    def in_pmap(x):
        return jax.pmap(last_axis, in_axes=(0,))(x)

    def slope(x):
        return jax.jvp(in_pmap, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2, 2, 3), 1))


@accepts
def outer_axes_kept__in_pmap__vmap_x1__vmap_x1__vjp_of_jvp_x():
    def in_pmap(x):
        return jax.pmap(outer_axes_kept, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 3, 2, 3, 2), 1))


@accepts
def all_axes__in_pmap__vjp_x__vmap_x2():
    def in_pmap(x):
        return jax.pmap(all_axes, in_axes=(0,))(x)

    def derivative(x):
        out, pull = jax.vjp(in_pmap, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((2, 2, 2, 3), 1))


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

    return derivative(floats((2, 3, 2, 1, 3), 1))


@accepts
def no_axes__in_pmap__vmap_x2__vmap_x2__vjp_of_vjp_x():
    def in_pmap(x):
        return jax.pmap(no_axes, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 2, 2, 3, 3), 1))


@accepts
def of_a_transpose__in_pmap__vmap_x3__vmap_x3__vjp_x():
    def in_pmap(x):
        return jax.pmap(of_a_transpose, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (3,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (3,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 3, 2, 3, 2), 1))


@accepts
def of_a_broadcast__in_pmap__jvp_x__vmap_x0():
    def in_pmap(x):
        return jax.pmap(of_a_broadcast, in_axes=(0,))(x)

    def derivative(x):
        return jax.jvp(in_pmap, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def long__in_pmap__transpose_x__vmap_x0():
    def in_pmap(x):
        return jax.pmap(long, in_axes=(0,))(x)

    def pullback(x):
        cotangent = floats(in_pmap(x).shape, 9)
        return jax.linear_transpose(in_pmap, x)(cotangent)

    def mapped(x):
        return jax.vmap(pullback, (0,))(x)

    return [thinned(y) for y in mapped(floats((2, 2, 4200), 1))]


@accepts
def long_columns__in_pmap__transpose_x__vmap_x2():
    def in_pmap(x):
        return jax.pmap(long_columns, in_axes=(0,))(x)

    def pullback(x):
        cotangent = floats(in_pmap(x).shape, 9)
        return jax.linear_transpose(in_pmap, x)(cotangent)

    def mapped(x):
        return jax.vmap(pullback, (2,))(x)

    return [thinned(y) for y in mapped(floats((2, 300, 2, 3), 1))]


@accepts
def of_a_broadcast__vmap_x1__vmap_x1__vjp_of_vjp_x():
    def inner_map(x):
        return jax.vmap(of_a_broadcast, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((3, 2, 3), 1))


@accepts
def outer_axes_kept__jvp_of_vjp_x__vmap_x3():
    def slope(x):
        out, pull = jax.vjp(outer_axes_kept, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (3,))(x)

    return mapped(floats((2, 3, 2, 2), 1))


@accepts
def last_axis__grad_x():
    def total(x):
        return jnp.sum(last_axis(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((2, 3), 1))


@accepts
def outer_axes_kept__grad_x():
    def total(x):
        return jnp.sum(outer_axes_kept(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((2, 3, 2), 1))


@accepts
def all_axes__grad_x():
    def total(x):
        return jnp.sum(all_axes(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((2, 3), 1))


@accepts
def axis_of_one__grad_x():
    def total(x):
        return jnp.sum(axis_of_one(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((1, 3), 1))


@accepts
def no_axes__grad_x():
    def total(x):
        return jnp.sum(no_axes(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((2, 3), 1))


@accepts
def empty_axis__grad_x():
    def total(x):
        return jnp.sum(empty_axis(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((3, 0), 1))


@accepts
def of_a_transpose__grad_x():
    def total(x):
        return jnp.sum(of_a_transpose(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((2, 3, 2), 1))


@accepts
def of_a_broadcast__grad_x():
    def total(x):
        return jnp.sum(of_a_broadcast(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((3,), 1))


@accepts
def long__grad_x():
    def total(x):
        return jnp.sum(long(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return thinned(gradient(floats((4200,), 1)))


@accepts
def long_columns__grad_x():
    def total(x):
        return jnp.sum(long_columns(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return thinned(gradient(floats((300, 3), 1)))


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
def outer_axes_kept__in_jit():
    def in_jit(x):
        return jax.jit(outer_axes_kept)(x)

    return in_jit(floats((2, 3, 2), 1))


@accepts
def outer_axes_kept__grad_x__in_jit():
    def total(x):
        return jnp.sum(outer_axes_kept(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((2, 3, 2), 1))


@accepts
def all_axes__in_jit():
    def in_jit(x):
        return jax.jit(all_axes)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def all_axes__grad_x__in_jit():
    def total(x):
        return jnp.sum(all_axes(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def axis_of_one__in_jit():
    def in_jit(x):
        return jax.jit(axis_of_one)(x)

    return in_jit(floats((1, 3), 1))


@accepts
def axis_of_one__grad_x__in_jit():
    def total(x):
        return jnp.sum(axis_of_one(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((1, 3), 1))


@accepts
def no_axes__in_jit():
    def in_jit(x):
        return jax.jit(no_axes)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def no_axes__grad_x__in_jit():
    def total(x):
        return jnp.sum(no_axes(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def empty_axis__in_jit():
    def in_jit(x):
        return jax.jit(empty_axis)(x)

    return in_jit(floats((3, 0), 1))


@accepts
def empty_axis__grad_x__in_jit():
    def total(x):
        return jnp.sum(empty_axis(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((3, 0), 1))


@accepts
def of_a_transpose__in_jit():
    def in_jit(x):
        return jax.jit(of_a_transpose)(x)

    return in_jit(floats((2, 3, 2), 1))


@accepts
def of_a_transpose__grad_x__in_jit():
    def total(x):
        return jnp.sum(of_a_transpose(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((2, 3, 2), 1))


@accepts
def of_a_broadcast__in_jit():
    def in_jit(x):
        return jax.jit(of_a_broadcast)(x)

    return in_jit(floats((3,), 1))


@accepts
def of_a_broadcast__grad_x__in_jit():
    def total(x):
        return jnp.sum(of_a_broadcast(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((3,), 1))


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


@accepts
def long_columns__in_jit():
    def in_jit(x):
        return jax.jit(long_columns)(x)

    return thinned(in_jit(floats((300, 3), 1)))


@accepts
def long_columns__grad_x__in_jit():
    def total(x):
        return jnp.sum(long_columns(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return thinned(in_jit(floats((300, 3), 1)))
