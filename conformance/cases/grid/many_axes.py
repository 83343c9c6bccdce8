"""The grid of many_axes. `tools/grid` wrote it from conformance/grid/table."""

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


def transposed(x):
    return jnp.transpose(x, (3, 0, 4, 2, 1))


def greatest(x):
    return jnp.max(x, axis=(2, 4))


def stretched(x):
    return jnp.sum(x * jnp.ones((2, 1, 1, 2, 1)), axis=(0, 2))


@accepts
def transposed__plain():
    return transposed(floats((2, 1, 2, 3, 2), 1))


@accepts
def transposed__vmap_x0():
    def mapped(x):
        return jax.vmap(transposed, (0,))(x)

    return mapped(floats((2, 2, 1, 2, 3, 2), 1))


@accepts
def transposed__vmap_x1():
    def mapped(x):
        return jax.vmap(transposed, (1,))(x)

    return mapped(floats((2, 2, 1, 2, 3, 2), 1))


@accepts
def transposed__vmap_x2():
    def mapped(x):
        return jax.vmap(transposed, (2,))(x)

    return mapped(floats((2, 1, 2, 2, 3, 2), 1))


@accepts
def transposed__vmap_x3():
    def mapped(x):
        return jax.vmap(transposed, (3,))(x)

    return mapped(floats((2, 1, 2, 2, 3, 2), 1))


@accepts
def transposed__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(transposed, (0,))(x)

    return mapped(floats((1, 2, 1, 2, 3, 2), 1))


@accepts
def transposed__jvp_x():
    def derivative(x):
        return jax.jvp(transposed, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 1, 2, 3, 2), 1))


@accepts
def transposed__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(transposed, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 1, 2, 3, 2), 1))


@accepts
def greatest__plain():
    return greatest(floats((2, 1, 2, 2, 2, 2), 1))


@accepts
def greatest__vmap_x0():
    def mapped(x):
        return jax.vmap(greatest, (0,))(x)

    return mapped(floats((2, 2, 1, 2, 2, 2, 2), 1))


@accepts
def greatest__vmap_x1():
    def mapped(x):
        return jax.vmap(greatest, (1,))(x)

    return mapped(floats((2, 2, 1, 2, 2, 2, 2), 1))


@accepts
def greatest__vmap_x2():
    def mapped(x):
        return jax.vmap(greatest, (2,))(x)

    return mapped(floats((2, 1, 2, 2, 2, 2, 2), 1))


@accepts
def greatest__vmap_x3():
    def mapped(x):
        return jax.vmap(greatest, (3,))(x)

    return mapped(floats((2, 1, 2, 2, 2, 2, 2), 1))


@accepts
def greatest__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(greatest, (0,))(x)

    return mapped(floats((1, 2, 1, 2, 2, 2, 2), 1))


@accepts
def greatest__jvp_x():
    def derivative(x):
        return jax.jvp(greatest, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 1, 2, 2, 2, 2), 1))


@accepts
def greatest__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(greatest, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 1, 2, 2, 2, 2), 1))


@accepts
def stretched__plain():
    return stretched(floats((2, 2, 1, 2), 1))


@accepts
def stretched__vmap_x0():
    def mapped(x):
        return jax.vmap(stretched, (0,))(x)

    return mapped(floats((2, 2, 2, 1, 2), 1))


@accepts
def stretched__vmap_x1():
    def mapped(x):
        return jax.vmap(stretched, (1,))(x)

    return mapped(floats((2, 2, 2, 1, 2), 1))


@accepts
def stretched__vmap_x2():
    def mapped(x):
        return jax.vmap(stretched, (2,))(x)

    return mapped(floats((2, 2, 2, 1, 2), 1))


@accepts
def stretched__vmap_x3():
    def mapped(x):
        return jax.vmap(stretched, (3,))(x)

    return mapped(floats((2, 2, 1, 2, 2), 1))


@accepts
def stretched__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(stretched, (0,))(x)

    return mapped(floats((1, 2, 2, 1, 2), 1))


@accepts
def stretched__jvp_x():
    def derivative(x):
        return jax.jvp(stretched, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 1, 2), 1))


@accepts
def stretched__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(stretched, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 1, 2), 1))


@accepts
def transposed__vmap_x2__vmap_x2():
    def inner_map(x):
        return jax.vmap(transposed, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    return mapped(floats((2, 1, 2, 3, 2, 3, 2), 1))


@accepts
def greatest__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(greatest, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3, 2, 1, 2, 2, 2, 2), 1))


@accepts
def stretched__vmap_x3__vmap_x3():
    def inner_map(x):
        return jax.vmap(stretched, (3,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (3,))(x)

    return mapped(floats((2, 2, 1, 2, 3, 2), 1))


@accepts
def transposed__vmap_x1__vmap_x1():
    def inner_map(x):
        return jax.vmap(transposed, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((2, 2, 3, 1, 2, 3, 2), 1))


@accepts
def transposed__transpose_x():
    def pullback(x):
        cotangent = floats(transposed(x).shape, 9)
        return jax.linear_transpose(transposed, x)(cotangent)

    return pullback(floats((2, 1, 2, 3, 2), 1))


@accepts
def greatest__transpose_x():
    def pullback(x):
        cotangent = floats(greatest(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(greatest, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 1, 2, 2, 2, 2), 1))


@accepts
def stretched__transpose_x():
    def pullback(x):
        cotangent = floats(stretched(x).shape, 9)
        return jax.linear_transpose(stretched, x)(cotangent)

    return pullback(floats((2, 2, 1, 2), 1))


@accepts
def transposed__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(transposed, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 1, 2, 3, 2), 1))


@accepts
def greatest__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(greatest, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 1, 2, 2, 2, 2), 1))


@accepts
def stretched__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(stretched, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 1, 2), 1))


@accepts
def transposed__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(transposed, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 1, 2, 3, 2), 1))


@accepts
def greatest__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(greatest, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 1, 2, 2, 2, 2), 1))


@accepts
def stretched__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(stretched, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 1, 2), 1))


@accepts
def transposed__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(transposed, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 1, 2, 3, 2), 1))


@accepts
def greatest__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(greatest, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 1, 2, 2, 2, 2), 1))


@accepts
def stretched__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(stretched, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 1, 2), 1))


@accepts
def transposed__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(transposed, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 1, 2, 3, 2), 1))


@accepts
def greatest__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(greatest, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 1, 2, 2, 2, 2), 1))


@accepts
def stretched__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(stretched, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 2, 1, 2), 1))


@accepts
def transposed__in_jit__vmap_x1__vmap_x1__vjp_of_jvp_x():
    def in_jit(x):
        return jax.jit(transposed)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 3, 1, 2, 3, 2), 1))


@accepts
def greatest__in_jit__vjp_of_vjp_x__vmap_x0():
    def in_jit(x):
        return jax.jit(greatest)(x)

    def slope(x):
        out, pull = jax.vjp(in_jit, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2, 1, 2, 2, 2, 2), 1))


@accepts
def stretched__in_jit__vmap_x2__jvp_x():
    def in_jit(x):
        return jax.jit(stretched)(x)

    def mapped(x):
        return jax.vmap(in_jit, (2,))(x)

    def derivative(x):
        return jax.jvp(mapped, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 2, 1, 2), 1))


@accepts
def transposed__in_cond__transpose_x__vmap_x0():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), transposed, lambda x: jnp.zeros_like(transposed(x)), x)

    def pullback(x):
        cotangent = floats(in_cond(x).shape, 9)
        return jax.linear_transpose(in_cond, x)(cotangent)

    def mapped(x):
        return jax.vmap(pullback, (0,))(x)

    return mapped(floats((2, 2, 1, 2, 3, 2), 1))


@accepts
def greatest__in_cond__vmap_x2__vmap_x2__vjp_of_vjp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), greatest, lambda x: jnp.zeros_like(greatest(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 1, 2, 3, 2, 2, 2, 2), 1))


@accepts
def stretched__in_cond__jvp_x__vmap_x3__vmap_x3():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), stretched, lambda x: jnp.zeros_like(stretched(x)), x)

    def derivative(x):
        return jax.jvp(in_cond, (x,), (floats(x.shape, 5),))[1]

    def inner_map(x):
        return jax.vmap(derivative, (3,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (3,))(x)

    return mapped(floats((2, 2, 1, 2, 3, 2), 1))


@accepts
def transposed__in_scan__jvp_of_jvp_x__vmap_x1__vmap_x1():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, transposed(x)), None, x)[1]

    def slope(x):
        return jax.jvp(in_scan, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def inner_map(x):
        return jax.vmap(derivative, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((2, 2, 3, 2, 1, 2, 3, 2), 1))


@accepts
def greatest__in_scan__vmap_x3__vjp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, greatest(x)), None, x)[1]

    def mapped(x):
        return jax.vmap(in_scan, (3,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 1, 2, 2, 2, 2, 2), 1))


@accepts
def stretched__in_scan__vmap_x0__jvp_of_vjp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, stretched(x)), None, x)[1]

    def mapped(x):
        return jax.vmap(in_scan, (0,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 2, 2, 1, 2), 1))


@accepts
def transposed__in_pmap__vmap_x3__vmap_x3__transpose_x():
    def in_pmap(x):
        return jax.pmap(transposed, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (3,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (3,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(mapped, x)(cotangent)

    return pullback(floats((2, 2, 1, 2, 3, 2, 3, 2), 1))


@accepts
def greatest__in_pmap__jvp_of_jvp_x__vmap_x0():
    def in_pmap(x):
        return jax.pmap(greatest, in_axes=(0,))(x)

    def slope(x):
        return jax.jvp(in_pmap, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2, 2, 1, 2, 2, 2, 2), 1))


@accepts
def stretched__in_pmap__jvp_of_vjp_x__vmap_x1__vmap_x1():
    def in_pmap(x):
        return jax.pmap(stretched, in_axes=(0,))(x)

    def slope(x):
        out, pull = jax.vjp(in_pmap, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def inner_map(x):
        return jax.vmap(derivative, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((2, 2, 3, 2, 2, 1, 2), 1))


@accepts
def transposed__in_cond__vjp_x__vmap_x1__vmap_x1():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), transposed, lambda x: jnp.zeros_like(transposed(x)), x)

    def derivative(x):
        out, pull = jax.vjp(in_cond, x)
        return pull(floats(out.shape, 9))

    def inner_map(x):
        return jax.vmap(derivative, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((2, 2, 3, 1, 2, 3, 2), 1))


@accepts
def transposed__in_scan__vjp_of_jvp_x__vmap_x2():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, transposed(x)), None, x)[1]

    def slope(x):
        return jax.jvp(in_scan, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((2, 2, 2, 1, 2, 3, 2), 1))


@accepts
def transposed__in_pmap__vjp_x__vmap_x2():
    def in_pmap(x):
        return jax.pmap(transposed, in_axes=(0,))(x)

    def derivative(x):
        out, pull = jax.vjp(in_pmap, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((2, 2, 2, 1, 2, 3, 2), 1))


@accepts
def transposed__in_jit__vmap_x3__vmap_x3__jvp_of_jvp_x():
    def in_jit(x):
        return jax.jit(transposed)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (3,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (3,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 1, 2, 2, 3, 3, 2), 1))


@accepts
def transposed__in_scan__vmap_x0__vmap_x0__jvp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, transposed(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def derivative(x):
        return jax.jvp(mapped, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2, 2, 1, 2, 3, 2), 1))


@accepts
def transposed__in_pmap__vmap_x1__vmap_x1__jvp_x():
    def in_pmap(x):
        return jax.pmap(transposed, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def derivative(x):
        return jax.jvp(mapped, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 3, 2, 1, 2, 3, 2), 1))


@accepts
def transposed__in_jit__vmap_x0__vmap_x0__vjp_x():
    def in_jit(x):
        return jax.jit(transposed)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 2, 1, 2, 3, 2), 1))


@accepts
def transposed__in_jit__vmap_x1__vmap_x1__transpose_x():
    def in_jit(x):
        return jax.jit(transposed)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(mapped, x)(cotangent)

    return pullback(floats((2, 2, 3, 1, 2, 3, 2), 1))


@accepts
def transposed__in_scan__vmap_x2__vmap_x2__transpose_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, transposed(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(mapped, x)(cotangent)

    return pullback(floats((2, 2, 2, 3, 1, 2, 3, 2), 1))


@accepts
def transposed__in_cond__vmap_x2__vmap_x2__jvp_of_jvp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), transposed, lambda x: jnp.zeros_like(transposed(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 1, 2, 3, 2, 3, 2), 1))


@accepts
def transposed__in_jit__vmap_x3__vmap_x3__jvp_of_vjp_x():
    def in_jit(x):
        return jax.jit(transposed)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (3,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (3,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 1, 2, 2, 3, 3, 2), 1))


@accepts
def transposed__in_cond__vmap_x2__vmap_x2__jvp_of_vjp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), transposed, lambda x: jnp.zeros_like(transposed(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 1, 2, 3, 2, 3, 2), 1))


@accepts
def transposed__in_cond__vmap_x3__vmap_x3__vjp_of_jvp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), transposed, lambda x: jnp.zeros_like(transposed(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (3,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (3,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 1, 2, 2, 3, 3, 2), 1))


@accepts
def transposed__in_pmap__vmap_x0__vmap_x0__vjp_of_jvp_x():
    def in_pmap(x):
        return jax.pmap(transposed, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 2, 2, 1, 2, 3, 2), 1))


@accepts
def transposed__in_scan__vmap_x3__vmap_x3__vjp_of_vjp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, transposed(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (3,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (3,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 2, 1, 2, 3, 2, 3, 2), 1))


@accepts
def transposed__in_pmap__vmap_x1__vmap_x1__vjp_of_vjp_x():
    def in_pmap(x):
        return jax.pmap(transposed, in_axes=(0,))(x)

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

    return derivative(floats((2, 2, 3, 2, 1, 2, 3, 2), 1))


@accepts
def transposed__grad_x():
    def total(x):
        return jnp.sum(transposed(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((2, 1, 2, 3, 2), 1))


@accepts
def greatest__grad_x():
    def total(x):
        return jnp.sum(greatest(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((2, 1, 2, 2, 2, 2), 1))


@accepts
def stretched__grad_x():
    def total(x):
        return jnp.sum(stretched(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((2, 2, 1, 2), 1))


@accepts
def transposed__in_jit():
    def in_jit(x):
        return jax.jit(transposed)(x)

    return in_jit(floats((2, 1, 2, 3, 2), 1))


@accepts
def transposed__grad_x__in_jit():
    def total(x):
        return jnp.sum(transposed(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((2, 1, 2, 3, 2), 1))


@accepts
def greatest__in_jit():
    def in_jit(x):
        return jax.jit(greatest)(x)

    return in_jit(floats((2, 1, 2, 2, 2, 2), 1))


@accepts
def greatest__grad_x__in_jit():
    def total(x):
        return jnp.sum(greatest(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((2, 1, 2, 2, 2, 2), 1))


@accepts
def stretched__in_jit():
    def in_jit(x):
        return jax.jit(stretched)(x)

    return in_jit(floats((2, 2, 1, 2), 1))


@accepts
def stretched__grad_x__in_jit():
    def total(x):
        return jnp.sum(stretched(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((2, 2, 1, 2), 1))
