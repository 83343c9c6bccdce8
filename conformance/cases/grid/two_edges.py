"""The grid of two_edges. `tools/grid` wrote it from conformance/grid/table."""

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


def two_axes_summed(x):
    return jnp.einsum("abcd->bd", x)


def two_axes_summed_in_one_factor(x):
    return jnp.einsum("abc,c->c", x, x[0, 0])


def empty_and_strided(x):
    return jnp.sum(jax.lax.slice(x, (2,), (2,), (3,))) + x


def least_update_wins(x):
    return x.at[:, jnp.array([2, 0])].min(x[:, :2] - 3)


@accepts
def two_axes_summed__plain():
    return two_axes_summed(floats((2, 3, 2, 2), 1))


@accepts
def two_axes_summed__vmap_x0():
    def mapped(x):
        return jax.vmap(two_axes_summed, (0,))(x)

    return mapped(floats((2, 2, 3, 2, 2), 1))


@accepts
def two_axes_summed__vmap_x1():
    def mapped(x):
        return jax.vmap(two_axes_summed, (1,))(x)

    return mapped(floats((2, 2, 3, 2, 2), 1))


@accepts
def two_axes_summed__vmap_x2():
    def mapped(x):
        return jax.vmap(two_axes_summed, (2,))(x)

    return mapped(floats((2, 3, 2, 2, 2), 1))


@accepts
def two_axes_summed__vmap_x3():
    def mapped(x):
        return jax.vmap(two_axes_summed, (3,))(x)

    return mapped(floats((2, 3, 2, 2, 2), 1))


@accepts
def two_axes_summed__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(two_axes_summed, (0,))(x)

    return mapped(floats((1, 2, 3, 2, 2), 1))


@accepts
def two_axes_summed__jvp_x():
    def derivative(x):
        return jax.jvp(two_axes_summed, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2, 2), 1))


@accepts
def two_axes_summed__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(two_axes_summed, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 2, 2), 1))


@accepts
def two_axes_summed_in_one_factor__plain():
    return two_axes_summed_in_one_factor(floats((2, 3, 2), 1))


@accepts
def two_axes_summed_in_one_factor__vmap_x0():
    def mapped(x):
        return jax.vmap(two_axes_summed_in_one_factor, (0,))(x)

    return mapped(floats((2, 2, 3, 2), 1))


@accepts
def two_axes_summed_in_one_factor__vmap_x1():
    def mapped(x):
        return jax.vmap(two_axes_summed_in_one_factor, (1,))(x)

    return mapped(floats((2, 2, 3, 2), 1))


@accepts
def two_axes_summed_in_one_factor__vmap_x2():
    def mapped(x):
        return jax.vmap(two_axes_summed_in_one_factor, (2,))(x)

    return mapped(floats((2, 3, 2, 2), 1))


@accepts
def two_axes_summed_in_one_factor__vmap_x3():
    def mapped(x):
        return jax.vmap(two_axes_summed_in_one_factor, (3,))(x)

    return mapped(floats((2, 3, 2, 2), 1))


@accepts
def two_axes_summed_in_one_factor__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(two_axes_summed_in_one_factor, (0,))(x)

    return mapped(floats((1, 2, 3, 2), 1))


@accepts
def two_axes_summed_in_one_factor__jvp_x():
    def derivative(x):
        return jax.jvp(two_axes_summed_in_one_factor, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2), 1))


@accepts
def two_axes_summed_in_one_factor__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(two_axes_summed_in_one_factor, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 2), 1))


@accepts
def empty_and_strided__plain():
    return empty_and_strided(floats((5,), 1))


@accepts
def empty_and_strided__vmap_x0():
    def mapped(x):
        return jax.vmap(empty_and_strided, (0,))(x)

    return mapped(floats((2, 5), 1))


@accepts
def empty_and_strided__vmap_x1():
    def mapped(x):
        return jax.vmap(empty_and_strided, (1,))(x)

    return mapped(floats((5, 2), 1))


@accepts
def empty_and_strided__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(empty_and_strided, (0,))(x)

    return mapped(floats((1, 5), 1))


@accepts
def empty_and_strided__jvp_x():
    def derivative(x):
        return jax.jvp(empty_and_strided, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((5,), 1))


@accepts
def empty_and_strided__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(empty_and_strided, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((5,), 1))


@accepts
def least_update_wins__plain():
    return least_update_wins(floats((2, 3), 1))


@accepts
def least_update_wins__vmap_x0():
    def mapped(x):
        return jax.vmap(least_update_wins, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def least_update_wins__vmap_x1():
    def mapped(x):
        return jax.vmap(least_update_wins, (1,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def least_update_wins__vmap_x2():
    def mapped(x):
        return jax.vmap(least_update_wins, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def least_update_wins__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(least_update_wins, (0,))(x)

    return mapped(floats((1, 2, 3), 1))


@accepts
def least_update_wins__jvp_x():
    def derivative(x):
        return jax.jvp(least_update_wins, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def least_update_wins__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(least_update_wins, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def two_axes_summed__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(two_axes_summed, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3, 2, 3, 2, 2), 1))


@accepts
def two_axes_summed_in_one_factor__vmap_x2__vmap_x2():
    def inner_map(x):
        return jax.vmap(two_axes_summed_in_one_factor, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    return mapped(floats((2, 3, 2, 3, 2), 1))


@accepts
def empty_and_strided__vmap_x1__vmap_x1():
    def inner_map(x):
        return jax.vmap(empty_and_strided, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((5, 2, 3), 1))


@accepts
def least_update_wins__vmap_x1__vmap_x1():
    def inner_map(x):
        return jax.vmap(least_update_wins, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((2, 2, 3, 3), 1))


@accepts
def two_axes_summed__vmap_x3__vmap_x3():
    def inner_map(x):
        return jax.vmap(two_axes_summed, (3,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (3,))(x)

    return mapped(floats((2, 3, 2, 2, 3, 2), 1))


@accepts
def two_axes_summed__transpose_x():
    def pullback(x):
        cotangent = floats(two_axes_summed(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(two_axes_summed, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 3, 2, 2), 1))


@accepts
def two_axes_summed_in_one_factor__transpose_x():
    def pullback(x):
        cotangent = floats(two_axes_summed_in_one_factor(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(two_axes_summed_in_one_factor, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 3, 2), 1))


@accepts
def empty_and_strided__transpose_x():
    def pullback(x):
        cotangent = floats(empty_and_strided(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(empty_and_strided, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((5,), 1))


@accepts
def least_update_wins__transpose_x():
    def pullback(x):
        cotangent = floats(least_update_wins(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(least_update_wins, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 3), 1))


@accepts
def two_axes_summed__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(two_axes_summed, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2, 2), 1))


@accepts
def two_axes_summed_in_one_factor__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(two_axes_summed_in_one_factor, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2), 1))


@accepts
def empty_and_strided__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(empty_and_strided, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((5,), 1))


@accepts
def least_update_wins__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(least_update_wins, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def two_axes_summed__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(two_axes_summed, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2, 2), 1))


@accepts
def two_axes_summed_in_one_factor__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(two_axes_summed_in_one_factor, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2), 1))


@accepts
def empty_and_strided__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(empty_and_strided, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((5,), 1))


@accepts
def least_update_wins__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(least_update_wins, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def two_axes_summed__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(two_axes_summed, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 2, 2), 1))


@accepts
def two_axes_summed_in_one_factor__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(two_axes_summed_in_one_factor, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 2), 1))


@accepts
def empty_and_strided__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(empty_and_strided, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((5,), 1))


@accepts
def least_update_wins__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(least_update_wins, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def two_axes_summed__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(two_axes_summed, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3, 2, 2), 1))


@accepts
def two_axes_summed_in_one_factor__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(two_axes_summed_in_one_factor, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3, 2), 1))


@accepts
def empty_and_strided__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(empty_and_strided, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((5,), 1))


@accepts
def least_update_wins__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(least_update_wins, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3), 1))


@accepts
def two_axes_summed__in_jit__vmap_x1__vmap_x1__jvp_of_jvp_x():
    def in_jit(x):
        return jax.jit(two_axes_summed)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 3, 3, 2, 2), 1))


@accepts
def two_axes_summed_in_one_factor__in_jit__jvp_of_vjp_x__vmap_x0():
    def in_jit(x):
        return jax.jit(two_axes_summed_in_one_factor)(x)

    def slope(x):
        out, pull = jax.vjp(in_jit, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2, 3, 2), 1))


@accepts
def empty_and_strided__in_jit__vmap_x0__vjp_of_jvp_x():
    def in_jit(x):
        return jax.jit(empty_and_strided)(x)

    def mapped(x):
        return jax.vmap(in_jit, (0,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 5), 1))


@accepts
def least_update_wins__in_jit__vjp_of_vjp_x__vmap_x2():
    def in_jit(x):
        return jax.jit(least_update_wins)(x)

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
def two_axes_summed__in_cond__jvp_x__vmap_x3__vmap_x3():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), two_axes_summed, lambda x: jnp.zeros_like(two_axes_summed(x)), x)

    def derivative(x):
        return jax.jvp(in_cond, (x,), (floats(x.shape, 5),))[1]

    def inner_map(x):
        return jax.vmap(derivative, (3,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (3,))(x)

    return mapped(floats((2, 3, 2, 2, 3, 2), 1))


@accepts
def two_axes_summed_in_one_factor__in_cond__vmap_x0__vjp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), two_axes_summed_in_one_factor, lambda x: jnp.zeros_like(two_axes_summed_in_one_factor(x)), x)

    def mapped(x):
        return jax.vmap(in_cond, (0,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 3, 2), 1))


@accepts
def empty_and_strided__in_cond__transpose_x__vmap_x1__vmap_x1():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), empty_and_strided, lambda x: jnp.zeros_like(empty_and_strided(x)), x)

    def pullback(x):
        cotangent = floats(in_cond(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(in_cond, (x,), tangents)[1], x)(cotangent)

    def inner_map(x):
        return jax.vmap(pullback, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((5, 2, 3), 1))


@accepts
def least_update_wins__in_cond__vmap_x2__vmap_x2__jvp_of_vjp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), least_update_wins, lambda x: jnp.zeros_like(least_update_wins(x)), x)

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
def two_axes_summed__in_scan__vjp_of_jvp_x__vmap_x1__vmap_x1():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, two_axes_summed(x)), None, x)[1]

    def slope(x):
        return jax.jvp(in_scan, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    def inner_map(x):
        return jax.vmap(derivative, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((2, 2, 3, 2, 3, 2, 2), 1))


@accepts
def two_axes_summed_in_one_factor__in_scan__vmap_x2__jvp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, two_axes_summed_in_one_factor(x)), None, x)[1]

    def mapped(x):
        return jax.vmap(in_scan, (2,))(x)

    def derivative(x):
        return jax.jvp(mapped, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 2, 3, 2), 1))


@accepts
def empty_and_strided__in_scan__vmap_x0__transpose_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, empty_and_strided(x)), None, x)[1]

    def mapped(x):
        return jax.vmap(in_scan, (0,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(mapped, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 2, 5), 1))


@accepts
def least_update_wins__in_scan__jvp_of_jvp_x__vmap_x0():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, least_update_wins(x)), None, x)[1]

    def slope(x):
        return jax.jvp(in_scan, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2, 2, 3), 1))


@accepts
def two_axes_summed__in_pmap__vmap_x1__vmap_x1__vjp_of_vjp_x():
    def in_pmap(x):
        return jax.pmap(two_axes_summed, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 2, 3, 2, 3, 2, 2), 1))


@accepts
def two_axes_summed_in_one_factor__in_pmap__vjp_of_jvp_x__vmap_x2():
    def in_pmap(x):
        return jax.pmap(two_axes_summed_in_one_factor, in_axes=(0,))(x)

    def slope(x):
        return jax.jvp(in_pmap, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((2, 2, 2, 3, 2), 1))


@accepts
def least_update_wins__in_pmap__jvp_x__vmap_x0():
    def in_pmap(x):
        return jax.pmap(least_update_wins, in_axes=(0,))(x)

    def derivative(x):
        return jax.jvp(in_pmap, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2, 2, 3), 1))


@accepts
def empty_and_strided__in_jit__jvp_x__vmap_x1():
    def in_jit(x):
        return jax.jit(empty_and_strided)(x)

    def derivative(x):
        return jax.jvp(in_jit, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(floats((5, 2), 1))


@accepts
def empty_and_strided__in_jit__vjp_x__vmap_x1__vmap_x1():
    def in_jit(x):
        return jax.jit(empty_and_strided)(x)

    def derivative(x):
        out, pull = jax.vjp(in_jit, x)
        return pull(floats(out.shape, 9))

    def inner_map(x):
        return jax.vmap(derivative, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((5, 2, 3), 1))


@accepts
def empty_and_strided__in_scan__vjp_x__vmap_x0():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, empty_and_strided(x)), None, x)[1]

    def derivative(x):
        out, pull = jax.vjp(in_scan, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2, 5), 1))


@accepts
def empty_and_strided__in_jit__vmap_x1__vmap_x1__transpose_x():
    def in_jit(x):
        return jax.jit(empty_and_strided)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(mapped, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((5, 2, 3), 1))


@accepts
def two_axes_summed__in_jit__vmap_x3__transpose_x():
    def in_jit(x):
        return jax.jit(two_axes_summed)(x)

    def mapped(x):
        return jax.vmap(in_jit, (3,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(mapped, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 3, 2, 2, 2), 1))


@accepts
def empty_and_strided__in_cond__vmap_x1__vmap_x1__jvp_of_jvp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), empty_and_strided, lambda x: jnp.zeros_like(empty_and_strided(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((5, 2, 3), 1))


@accepts
def two_axes_summed__in_scan__vjp_of_vjp_x__vmap_x3():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, two_axes_summed(x)), None, x)[1]

    def slope(x):
        out, pull = jax.vjp(in_scan, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    def mapped(x):
        return jax.vmap(derivative, (3,))(x)

    return mapped(floats((2, 2, 3, 2, 2, 2), 1))


@accepts
def two_axes_summed__in_pmap__vmap_x3__vmap_x3__jvp_of_jvp_x():
    def in_pmap(x):
        return jax.pmap(two_axes_summed, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (3,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (3,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 3, 2, 3, 2, 2), 1))


@accepts
def empty_and_strided__in_scan__jvp_of_vjp_x__vmap_x1():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, empty_and_strided(x)), None, x)[1]

    def slope(x):
        out, pull = jax.vjp(in_scan, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(floats((2, 2, 5), 1))


@accepts
def empty_and_strided__in_cond__vjp_of_jvp_x__vmap_x0():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), empty_and_strided, lambda x: jnp.zeros_like(empty_and_strided(x)), x)

    def slope(x):
        return jax.jvp(in_cond, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 5), 1))


@accepts
def least_update_wins__in_pmap__vmap_x2__vmap_x2__vjp_x():
    def in_pmap(x):
        return jax.pmap(least_update_wins, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 2, 3, 3), 1))


@accepts
def empty_and_strided__in_cond__vmap_x0__vmap_x0__vjp_of_vjp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), empty_and_strided, lambda x: jnp.zeros_like(empty_and_strided(x)), x)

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

    return derivative(floats((2, 3, 5), 1))


@accepts
def least_update_wins__in_pmap__vmap_x2__vmap_x2__transpose_x():
    def in_pmap(x):
        return jax.pmap(least_update_wins, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(mapped, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 2, 2, 3, 3), 1))


@accepts
def least_update_wins__in_pmap__vmap_x0__vmap_x0__jvp_of_vjp_x():
    def in_pmap(x):
        return jax.pmap(least_update_wins, in_axes=(0,))(x)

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
def least_update_wins__jvp_of_jvp_x__vmap_x2():
    def slope(x):
        return jax.jvp(least_update_wins, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def two_axes_summed__vmap_x3__vmap_x3__vjp_x():
    def inner_map(x):
        return jax.vmap(two_axes_summed, (3,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (3,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 2, 2, 3, 2), 1))


@accepts
def two_axes_summed__jvp_of_vjp_x__vmap_x3():
    def slope(x):
        out, pull = jax.vjp(two_axes_summed, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (3,))(x)

    return mapped(floats((2, 3, 2, 2, 2), 1))


@accepts
def two_axes_summed__vmap_x3__vmap_x3__vjp_of_jvp_x():
    def inner_map(x):
        return jax.vmap(two_axes_summed, (3,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (3,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 2, 2, 3, 2), 1))


@accepts
def two_axes_summed__grad_x():
    def total(x):
        return jnp.sum(two_axes_summed(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((2, 3, 2, 2), 1))


@accepts
def two_axes_summed_in_one_factor__grad_x():
    def total(x):
        return jnp.sum(two_axes_summed_in_one_factor(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((2, 3, 2), 1))


@accepts
def empty_and_strided__grad_x():
    def total(x):
        return jnp.sum(empty_and_strided(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((5,), 1))


@accepts
def least_update_wins__grad_x():
    def total(x):
        return jnp.sum(least_update_wins(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((2, 3), 1))


@accepts
def two_axes_summed__in_jit():
    def in_jit(x):
        return jax.jit(two_axes_summed)(x)

    return in_jit(floats((2, 3, 2, 2), 1))


@accepts
def two_axes_summed__grad_x__in_jit():
    def total(x):
        return jnp.sum(two_axes_summed(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((2, 3, 2, 2), 1))


@accepts
def two_axes_summed_in_one_factor__in_jit():
    def in_jit(x):
        return jax.jit(two_axes_summed_in_one_factor)(x)

    return in_jit(floats((2, 3, 2), 1))


@accepts
def two_axes_summed_in_one_factor__grad_x__in_jit():
    def total(x):
        return jnp.sum(two_axes_summed_in_one_factor(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((2, 3, 2), 1))


@accepts
def empty_and_strided__in_jit():
    def in_jit(x):
        return jax.jit(empty_and_strided)(x)

    return in_jit(floats((5,), 1))


@accepts
def empty_and_strided__grad_x__in_jit():
    def total(x):
        return jnp.sum(empty_and_strided(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((5,), 1))


@accepts
def least_update_wins__in_jit():
    def in_jit(x):
        return jax.jit(least_update_wins)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def least_update_wins__grad_x__in_jit():
    def total(x):
        return jnp.sum(least_update_wins(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((2, 3), 1))
