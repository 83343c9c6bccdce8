"""The grid of reduce_min. `tools/grid` wrote it from conformance/grid/table."""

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


def halves(shape, seed):
    """From -1 to 1 in steps of a half. Any two start with a tie at zero."""
    twice = [0, 2, 2, 0, -1, 1, -2, 1, 2, -1, -2, 0, 1, -1, 2, -2, 1]
    return array(shape, lambda n: twice[n * seed % 17] / 2, 0)


def last_axis(x):
    return jnp.min(x, axis=-1)


def outer_axes_kept(x):
    return jnp.min(x, axis=(0, -1), keepdims=True)


def all_axes(x):
    return jnp.min(x)


def axis_of_one(x):
    return jnp.min(x, axis=0)


def ties(x):
    return jnp.min(x)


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
def ties__plain():
    return ties(halves((2, 7), 1))


@accepts
def ties__vmap_x0():
    def mapped(x):
        return jax.vmap(ties, (0,))(x)

    return mapped(halves((2, 2, 7), 1))


@accepts
def ties__vmap_x1():
    def mapped(x):
        return jax.vmap(ties, (1,))(x)

    return mapped(halves((2, 2, 7), 1))


@accepts
def ties__vmap_x2():
    def mapped(x):
        return jax.vmap(ties, (2,))(x)

    return mapped(halves((2, 7, 2), 1))


@accepts
def ties__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(ties, (0,))(x)

    return mapped(halves((1, 2, 7), 1))


@accepts(convention="kinks")
def ties__jvp_x():
    def derivative(x):
        return jax.jvp(ties, (x,), (floats(x.shape, 5),))[1]

    return derivative(halves((2, 7), 1))


@accepts(convention="kinks")
def ties__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(ties, x)
        return pull(floats(out.shape, 9))

    return derivative(halves((2, 7), 1))


@accepts
def last_axis__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(last_axis, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3, 2, 3), 1))


@accepts
def outer_axes_kept__vmap_x2__vmap_x2():
    def inner_map(x):
        return jax.vmap(outer_axes_kept, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    return mapped(floats((2, 3, 2, 3, 2), 1))


@accepts
def all_axes__vmap_x1__vmap_x1():
    def inner_map(x):
        return jax.vmap(all_axes, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((2, 2, 3, 3), 1))


@accepts
def axis_of_one__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(axis_of_one, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3, 1, 3), 1))


@accepts
def ties__vmap_x1__vmap_x1():
    def inner_map(x):
        return jax.vmap(ties, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(halves((2, 2, 3, 7), 1))


@accepts
def outer_axes_kept__vmap_x3__vmap_x3():
    def inner_map(x):
        return jax.vmap(outer_axes_kept, (3,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (3,))(x)

    return mapped(floats((2, 3, 2, 2, 3), 1))


@accepts
def last_axis__transpose_x():
    def pullback(x):
        cotangent = floats(last_axis(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(last_axis, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 3), 1))


@accepts
def outer_axes_kept__transpose_x():
    def pullback(x):
        cotangent = floats(outer_axes_kept(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(outer_axes_kept, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 3, 2), 1))


@accepts
def all_axes__transpose_x():
    def pullback(x):
        cotangent = floats(all_axes(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(all_axes, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 3), 1))


@accepts
def axis_of_one__transpose_x():
    def pullback(x):
        cotangent = floats(axis_of_one(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(axis_of_one, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((1, 3), 1))


@accepts(convention="kinks")
def ties__transpose_x():
    def pullback(x):
        cotangent = floats(ties(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(ties, (x,), tangents)[1], x)(cotangent)

    return pullback(halves((2, 7), 1))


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


@accepts(convention="kinks")
def ties__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(ties, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(halves((2, 7), 1))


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


@accepts(convention="kinks")
def ties__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(ties, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(halves((2, 7), 1))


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


@accepts(convention="kinks")
def ties__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(ties, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(halves((2, 7), 1))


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


@accepts(convention="kinks")
def ties__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(ties, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(halves((2, 7), 1))


@accepts
def last_axis__in_jit__vmap_x0__vmap_x0__jvp_of_jvp_x():
    def in_jit(x):
        return jax.jit(last_axis)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2, 3), 1))


@accepts
def outer_axes_kept__in_jit__jvp_of_vjp_x__vmap_x2():
    def in_jit(x):
        return jax.jit(outer_axes_kept)(x)

    def slope(x):
        out, pull = jax.vjp(in_jit, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((2, 3, 2, 2), 1))


@accepts
def all_axes__in_jit__vmap_x1__vjp_of_jvp_x():
    def in_jit(x):
        return jax.jit(all_axes)(x)

    def mapped(x):
        return jax.vmap(in_jit, (1,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 3), 1))


@accepts
def axis_of_one__in_jit__jvp_x__vmap_x0():
    def in_jit(x):
        return jax.jit(axis_of_one)(x)

    def derivative(x):
        return jax.jvp(in_jit, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 1, 3), 1))


@accepts(convention="kinks")
def ties__in_jit__vjp_x__vmap_x1__vmap_x1():
    def in_jit(x):
        return jax.jit(ties)(x)

    def derivative(x):
        out, pull = jax.vjp(in_jit, x)
        return pull(floats(out.shape, 9))

    def inner_map(x):
        return jax.vmap(derivative, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(halves((2, 2, 3, 7), 1))


@accepts
def last_axis__in_cond__transpose_x__vmap_x0__vmap_x0():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), last_axis, lambda x: jnp.zeros_like(last_axis(x)), x)

    def pullback(x):
        cotangent = floats(in_cond(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(in_cond, (x,), tangents)[1], x)(cotangent)

    def inner_map(x):
        return jax.vmap(pullback, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3, 2, 3), 1))


@accepts
def outer_axes_kept__in_cond__vmap_x3__vjp_of_vjp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), outer_axes_kept, lambda x: jnp.zeros_like(outer_axes_kept(x)), x)

    def mapped(x):
        return jax.vmap(in_cond, (3,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3, 2, 2), 1))


@accepts
def all_axes__in_cond__jvp_of_jvp_x__vmap_x1():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), all_axes, lambda x: jnp.zeros_like(all_axes(x)), x)

    def slope(x):
        return jax.jvp(in_cond, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def axis_of_one__in_cond__vmap_x2__vmap_x2__vjp_of_jvp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), axis_of_one, lambda x: jnp.zeros_like(axis_of_one(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((1, 3, 2, 3), 1))


@accepts(convention="kinks")
def ties__in_cond__vmap_x2__vjp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), ties, lambda x: jnp.zeros_like(ties(x)), x)

    def mapped(x):
        return jax.vmap(in_cond, (2,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(floats(out.shape, 9))

    return derivative(halves((2, 7, 2), 1))


@accepts
def last_axis__in_scan__vmap_x2__transpose_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, last_axis(x)), None, x)[1]

    def mapped(x):
        return jax.vmap(in_scan, (2,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(mapped, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 2, 2, 3), 1))


@accepts
def outer_axes_kept__in_scan__jvp_of_vjp_x__vmap_x3__vmap_x3():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, outer_axes_kept(x)), None, x)[1]

    def slope(x):
        out, pull = jax.vjp(in_scan, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def inner_map(x):
        return jax.vmap(derivative, (3,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (3,))(x)

    return mapped(floats((2, 2, 3, 2, 3, 2), 1))


@accepts
def all_axes__in_scan__vjp_of_vjp_x__vmap_x1__vmap_x1():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, all_axes(x)), None, x)[1]

    def slope(x):
        out, pull = jax.vjp(in_scan, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    def inner_map(x):
        return jax.vmap(derivative, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((2, 2, 3, 2, 3), 1))


@accepts
def axis_of_one__in_scan__vjp_of_jvp_x__vmap_x0__vmap_x0():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, axis_of_one(x)), None, x)[1]

    def slope(x):
        return jax.jvp(in_scan, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    def inner_map(x):
        return jax.vmap(derivative, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3, 2, 1, 3), 1))


@accepts(convention="kinks")
def ties__in_scan__vjp_x__vmap_x0():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, ties(x)), None, x)[1]

    def derivative(x):
        out, pull = jax.vjp(in_scan, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(halves((2, 2, 2, 7), 1))


@accepts
def last_axis__in_pmap__vmap_x0__vmap_x0__jvp_of_vjp_x():
    def in_pmap(x):
        return jax.pmap(last_axis, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2, 2, 3), 1))


@accepts
def outer_axes_kept__in_pmap__vmap_x1__jvp_x():
    def in_pmap(x):
        return jax.pmap(outer_axes_kept, in_axes=(0,))(x)

    def mapped(x):
        return jax.vmap(in_pmap, (1,))(x)

    def derivative(x):
        return jax.jvp(mapped, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 2, 3, 2), 1))


@accepts
def all_axes__in_pmap__jvp_of_jvp_x__vmap_x2__vmap_x2():
    def in_pmap(x):
        return jax.pmap(all_axes, in_axes=(0,))(x)

    def slope(x):
        return jax.jvp(in_pmap, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def inner_map(x):
        return jax.vmap(derivative, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    return mapped(floats((2, 2, 2, 3, 3), 1))


@accepts
def axis_of_one__in_pmap__transpose_x__vmap_x1():
    def in_pmap(x):
        return jax.pmap(axis_of_one, in_axes=(0,))(x)

    def pullback(x):
        cotangent = floats(in_pmap(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(in_pmap, (x,), tangents)[1], x)(cotangent)

    def mapped(x):
        return jax.vmap(pullback, (1,))(x)

    return mapped(floats((2, 2, 1, 3), 1))


@accepts(convention="kinks")
def ties__in_pmap__vmap_x1__vmap_x1__jvp_of_vjp_x():
    def in_pmap(x):
        return jax.pmap(ties, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(halves((2, 2, 3, 2, 7), 1))


@accepts
def outer_axes_kept__in_jit__vmap_x3__vmap_x3__jvp_x():
    def in_jit(x):
        return jax.jit(outer_axes_kept)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (3,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (3,))(x)

    def derivative(x):
        return jax.jvp(mapped, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2, 2, 3), 1))


@accepts
def last_axis__in_cond__jvp_x__vmap_x2():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), last_axis, lambda x: jnp.zeros_like(last_axis(x)), x)

    def derivative(x):
        return jax.jvp(in_cond, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def last_axis__in_scan__jvp_x__vmap_x2():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, last_axis(x)), None, x)[1]

    def derivative(x):
        return jax.jvp(in_scan, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((2, 2, 2, 3), 1))


@accepts
def outer_axes_kept__in_pmap__vmap_x3__vmap_x3__vjp_of_jvp_x():
    def in_pmap(x):
        return jax.pmap(outer_axes_kept, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (3,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (3,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 3, 2, 3, 2), 1))


@accepts
def last_axis__in_pmap__vjp_x__vmap_x0():
    def in_pmap(x):
        return jax.pmap(last_axis, in_axes=(0,))(x)

    def derivative(x):
        out, pull = jax.vjp(in_pmap, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2, 2, 3), 1))


@accepts
def last_axis__in_jit__vmap_x1__vmap_x1__transpose_x():
    def in_jit(x):
        return jax.jit(last_axis)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(mapped, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 2, 3, 3), 1))


@accepts
def last_axis__in_scan__jvp_of_jvp_x__vmap_x2():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, last_axis(x)), None, x)[1]

    def slope(x):
        return jax.jvp(in_scan, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((2, 2, 2, 3), 1))


@accepts
def last_axis__in_cond__vmap_x0__vmap_x0__jvp_of_vjp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), last_axis, lambda x: jnp.zeros_like(last_axis(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2, 3), 1))


@accepts
def last_axis__in_jit__vjp_of_vjp_x__vmap_x2():
    def in_jit(x):
        return jax.jit(last_axis)(x)

    def slope(x):
        out, pull = jax.vjp(in_jit, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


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
def outer_axes_kept__vjp_x__vmap_x3():
    def derivative(x):
        out, pull = jax.vjp(outer_axes_kept, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (3,))(x)

    return mapped(floats((2, 3, 2, 2), 1))


@accepts
def outer_axes_kept__vmap_x3__vmap_x3__transpose_x():
    def inner_map(x):
        return jax.vmap(outer_axes_kept, (3,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (3,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(mapped, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 3, 2, 2, 3), 1))


@accepts
def outer_axes_kept__jvp_of_jvp_x__vmap_x3():
    def slope(x):
        return jax.jvp(outer_axes_kept, (x,), (1 - x / 2,))[1]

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


@accepts(convention="kinks")
def ties__grad_x():
    def total(x):
        return jnp.sum(ties(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(halves((2, 7), 1))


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
def ties__in_jit():
    def in_jit(x):
        return jax.jit(ties)(x)

    return in_jit(halves((2, 7), 1))


@accepts(convention="kinks")
def ties__grad_x__in_jit():
    def total(x):
        return jnp.sum(ties(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(halves((2, 7), 1))
