"""The grid of pad. `tools/grid` wrote it from conformance/grid/table."""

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


def uneven(x):
    return jnp.pad(x, ((1, 0), (0, 2)))


def of_empty(x):
    return jnp.pad(x, ((1, 1), (0, 0)))


def edge(x):
    return jnp.pad(x, ((0, 1), (2, 1)), mode="edge")


def reflected(x):
    return jnp.pad(x, (2, 1), mode="reflect")


def interior(x):
    return jax.lax.pad(x, x[0, 0], ((0, 1, 0), (1, 0, 2)))


def negative(x):
    return jax.lax.pad(x, x[1], ((-1, 2, 1),))


@accepts
def uneven__plain():
    return uneven(floats((2, 3), 1))


@accepts
def uneven__vmap_x0():
    def mapped(x):
        return jax.vmap(uneven, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def uneven__vmap_x1():
    def mapped(x):
        return jax.vmap(uneven, (1,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def uneven__vmap_x2():
    def mapped(x):
        return jax.vmap(uneven, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def uneven__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(uneven, (0,))(x)

    return mapped(floats((1, 2, 3), 1))


@accepts
def uneven__jvp_x():
    def derivative(x):
        return jax.jvp(uneven, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def uneven__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(uneven, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def of_empty__plain():
    return of_empty(floats((0, 2), 1))


@accepts
def of_empty__vmap_x0():
    def mapped(x):
        return jax.vmap(of_empty, (0,))(x)

    return mapped(floats((2, 0, 2), 1))


@accepts
def of_empty__vmap_x1():
    def mapped(x):
        return jax.vmap(of_empty, (1,))(x)

    return mapped(floats((0, 2, 2), 1))


@accepts
def of_empty__vmap_x2():
    def mapped(x):
        return jax.vmap(of_empty, (2,))(x)

    return mapped(floats((0, 2, 2), 1))


@accepts
def of_empty__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(of_empty, (0,))(x)

    return mapped(floats((1, 0, 2), 1))


@accepts
def of_empty__jvp_x():
    def derivative(x):
        return jax.jvp(of_empty, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((0, 2), 1))


@accepts
def of_empty__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(of_empty, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((0, 2), 1))


@accepts
def edge__plain():
    return edge(floats((2, 3), 1))


@accepts
def edge__vmap_x0():
    def mapped(x):
        return jax.vmap(edge, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def edge__vmap_x1():
    def mapped(x):
        return jax.vmap(edge, (1,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def edge__vmap_x2():
    def mapped(x):
        return jax.vmap(edge, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def edge__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(edge, (0,))(x)

    return mapped(floats((1, 2, 3), 1))


@accepts
def edge__jvp_x():
    def derivative(x):
        return jax.jvp(edge, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def edge__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(edge, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def reflected__plain():
    return reflected(floats((4,), 1))


@accepts
def reflected__vmap_x0():
    def mapped(x):
        return jax.vmap(reflected, (0,))(x)

    return mapped(floats((2, 4), 1))


@accepts
def reflected__vmap_x1():
    def mapped(x):
        return jax.vmap(reflected, (1,))(x)

    return mapped(floats((4, 2), 1))


@accepts
def reflected__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(reflected, (0,))(x)

    return mapped(floats((1, 4), 1))


@accepts
def reflected__jvp_x():
    def derivative(x):
        return jax.jvp(reflected, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((4,), 1))


@accepts
def reflected__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(reflected, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((4,), 1))


@accepts
def interior__plain():
    return interior(floats((2, 3), 1))


@accepts
def interior__vmap_x0():
    def mapped(x):
        return jax.vmap(interior, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def interior__vmap_x1():
    def mapped(x):
        return jax.vmap(interior, (1,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def interior__vmap_x2():
    def mapped(x):
        return jax.vmap(interior, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def interior__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(interior, (0,))(x)

    return mapped(floats((1, 2, 3), 1))


@accepts
def interior__jvp_x():
    def derivative(x):
        return jax.jvp(interior, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def interior__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(interior, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def negative__plain():
    return negative(floats((4,), 1))


@accepts
def negative__vmap_x0():
    def mapped(x):
        return jax.vmap(negative, (0,))(x)

    return mapped(floats((2, 4), 1))


@accepts
def negative__vmap_x1():
    def mapped(x):
        return jax.vmap(negative, (1,))(x)

    return mapped(floats((4, 2), 1))


@accepts
def negative__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(negative, (0,))(x)

    return mapped(floats((1, 4), 1))


@accepts
def negative__jvp_x():
    def derivative(x):
        return jax.jvp(negative, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((4,), 1))


@accepts
def negative__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(negative, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((4,), 1))


@accepts
def uneven__vmap_x1__vmap_x1():
    def inner_map(x):
        return jax.vmap(uneven, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((2, 2, 3, 3), 1))


@accepts
def of_empty__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(of_empty, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3, 0, 2), 1))


@accepts
def edge__vmap_x2__vmap_x2():
    def inner_map(x):
        return jax.vmap(edge, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    return mapped(floats((2, 3, 2, 3), 1))


@accepts
def reflected__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(reflected, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3, 4), 1))


@accepts
def interior__vmap_x2__vmap_x2():
    def inner_map(x):
        return jax.vmap(interior, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    return mapped(floats((2, 3, 2, 3), 1))


@accepts
def negative__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(negative, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3, 4), 1))


@accepts
def uneven__transpose_x():
    def pullback(x):
        cotangent = floats(uneven(x).shape, 9)
        return jax.linear_transpose(uneven, x)(cotangent)

    return pullback(floats((2, 3), 1))


@accepts
def of_empty__transpose_x():
    def pullback(x):
        cotangent = floats(of_empty(x).shape, 9)
        return jax.linear_transpose(of_empty, x)(cotangent)

    return pullback(floats((0, 2), 1))


@accepts
def edge__transpose_x():
    def pullback(x):
        cotangent = floats(edge(x).shape, 9)
        return jax.linear_transpose(edge, x)(cotangent)

    return pullback(floats((2, 3), 1))


@accepts
def reflected__transpose_x():
    def pullback(x):
        cotangent = floats(reflected(x).shape, 9)
        return jax.linear_transpose(reflected, x)(cotangent)

    return pullback(floats((4,), 1))


@accepts
def interior__transpose_x():
    def pullback(x):
        cotangent = floats(interior(x).shape, 9)
        return jax.linear_transpose(interior, x)(cotangent)

    return pullback(floats((2, 3), 1))


@accepts
def negative__transpose_x():
    def pullback(x):
        cotangent = floats(negative(x).shape, 9)
        return jax.linear_transpose(negative, x)(cotangent)

    return pullback(floats((4,), 1))


@accepts
def uneven__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(uneven, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def of_empty__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(of_empty, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((0, 2), 1))


@accepts
def edge__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(edge, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def reflected__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(reflected, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((4,), 1))


@accepts
def interior__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(interior, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def negative__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(negative, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((4,), 1))


@accepts
def uneven__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(uneven, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def of_empty__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(of_empty, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((0, 2), 1))


@accepts
def edge__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(edge, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def reflected__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(reflected, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((4,), 1))


@accepts
def interior__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(interior, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def negative__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(negative, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((4,), 1))


@accepts
def uneven__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(uneven, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def of_empty__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(of_empty, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((0, 2), 1))


@accepts
def edge__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(edge, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def reflected__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(reflected, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((4,), 1))


@accepts
def interior__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(interior, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def negative__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(negative, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((4,), 1))


@accepts
def uneven__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(uneven, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3), 1))


@accepts
def of_empty__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(of_empty, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((0, 2), 1))


@accepts
def edge__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(edge, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3), 1))


@accepts
def reflected__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(reflected, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((4,), 1))


@accepts
def interior__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(interior, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3), 1))


@accepts
def negative__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(negative, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((4,), 1))


@accepts
def uneven__in_jit__vjp_of_jvp_x__vmap_x0():
    def in_jit(x):
        return jax.jit(uneven)(x)

    def slope(x):
        return jax.jvp(in_jit, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def of_empty__in_jit__vmap_x1__vmap_x1__vjp_of_vjp_x():
    def in_jit(x):
        return jax.jit(of_empty)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((0, 2, 3, 2), 1))


@accepts
def edge__in_jit__jvp_x__vmap_x2__vmap_x2():
    def in_jit(x):
        return jax.jit(edge)(x)

    def derivative(x):
        return jax.jvp(in_jit, (x,), (floats(x.shape, 5),))[1]

    def inner_map(x):
        return jax.vmap(derivative, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    return mapped(floats((2, 3, 2, 3), 1))


@accepts
def reflected__in_jit__transpose_x__vmap_x1__vmap_x1():
    def in_jit(x):
        return jax.jit(reflected)(x)

    def pullback(x):
        cotangent = floats(in_jit(x).shape, 9)
        return jax.linear_transpose(in_jit, x)(cotangent)

    def inner_map(x):
        return jax.vmap(pullback, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((4, 2, 3), 1))


@accepts
def interior__in_jit__vmap_x1__jvp_of_jvp_x():
    def in_jit(x):
        return jax.jit(interior)(x)

    def mapped(x):
        return jax.vmap(in_jit, (1,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 3), 1))


@accepts
def negative__in_jit__vmap_x1__vmap_x1__jvp_of_vjp_x():
    def in_jit(x):
        return jax.jit(negative)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((4, 2, 3), 1))


@accepts
def uneven__in_cond__vmap_x2__vmap_x2__vjp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), uneven, lambda x: jnp.zeros_like(uneven(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 2, 3), 1))


@accepts
def of_empty__in_cond__jvp_x__vmap_x1():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), of_empty, lambda x: jnp.zeros_like(of_empty(x)), x)

    def derivative(x):
        return jax.jvp(in_cond, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(floats((0, 2, 2), 1))


@accepts
def edge__in_cond__vmap_x0__vjp_of_vjp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), edge, lambda x: jnp.zeros_like(edge(x)), x)

    def mapped(x):
        return jax.vmap(in_cond, (0,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 2, 3), 1))


@accepts
def reflected__in_cond__vmap_x1__vmap_x1__vjp_of_jvp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), reflected, lambda x: jnp.zeros_like(reflected(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((4, 2, 3), 1))


@accepts
def interior__in_cond__jvp_of_jvp_x__vmap_x1__vmap_x1():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), interior, lambda x: jnp.zeros_like(interior(x)), x)

    def slope(x):
        return jax.jvp(in_cond, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def inner_map(x):
        return jax.vmap(derivative, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((2, 2, 3, 3), 1))


@accepts
def negative__in_cond__jvp_of_vjp_x__vmap_x0():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), negative, lambda x: jnp.zeros_like(negative(x)), x)

    def slope(x):
        out, pull = jax.vjp(in_cond, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 4), 1))


@accepts
def uneven__in_scan__vmap_x0__transpose_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, uneven(x)), None, x)[1]

    def mapped(x):
        return jax.vmap(in_scan, (0,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(mapped, x)(cotangent)

    return pullback(floats((2, 2, 2, 3), 1))


@accepts
def of_empty__in_scan__vjp_x__vmap_x1__vmap_x1():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, of_empty(x)), None, x)[1]

    def derivative(x):
        out, pull = jax.vjp(in_scan, x)
        return pull(floats(out.shape, 9))

    def inner_map(x):
        return jax.vmap(derivative, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((2, 2, 3, 0, 2), 1))


@accepts
def edge__in_scan__jvp_of_vjp_x__vmap_x2():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, edge(x)), None, x)[1]

    def slope(x):
        out, pull = jax.vjp(in_scan, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((2, 2, 2, 3), 1))


@accepts
def reflected__in_scan__vjp_x__vmap_x0():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, reflected(x)), None, x)[1]

    def derivative(x):
        out, pull = jax.vjp(in_scan, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2, 4), 1))


@accepts
def interior__in_scan__vmap_x2__vmap_x2__vjp_of_jvp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, interior(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 2, 3, 3), 1))


@accepts
def negative__in_scan__vmap_x0__jvp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, negative(x)), None, x)[1]

    def mapped(x):
        return jax.vmap(in_scan, (0,))(x)

    def derivative(x):
        return jax.jvp(mapped, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 4), 1))


@accepts
def uneven__in_pmap__jvp_of_jvp_x__vmap_x0():
    def in_pmap(x):
        return jax.pmap(uneven, in_axes=(0,))(x)

    def slope(x):
        return jax.jvp(in_pmap, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2, 2, 3), 1))


@accepts
def reflected__in_pmap__vmap_x1__vmap_x1__jvp_of_vjp_x():
    def in_pmap(x):
        return jax.pmap(reflected, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 3, 4), 1))


@accepts
def interior__in_pmap__transpose_x__vmap_x2():
    def in_pmap(x):
        return jax.pmap(interior, in_axes=(0,))(x)

    def pullback(x):
        cotangent = floats(in_pmap(x).shape, 9)
        return jax.linear_transpose(in_pmap, x)(cotangent)

    def mapped(x):
        return jax.vmap(pullback, (2,))(x)

    return mapped(floats((2, 2, 2, 3), 1))


@accepts
def negative__in_pmap__vjp_of_vjp_x__vmap_x0():
    def in_pmap(x):
        return jax.pmap(negative, in_axes=(0,))(x)

    def slope(x):
        out, pull = jax.vjp(in_pmap, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2, 4), 1))


@accepts
def of_empty__in_jit__vmap_x1__vmap_x1__vjp_x():
    def in_jit(x):
        return jax.jit(of_empty)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((0, 2, 3, 2), 1))


@accepts
def reflected__in_pmap__jvp_x__vmap_x0():
    def in_pmap(x):
        return jax.pmap(reflected, in_axes=(0,))(x)

    def derivative(x):
        return jax.jvp(in_pmap, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2, 4), 1))


@accepts
def of_empty__in_cond__vmap_x0__vmap_x0__transpose_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), of_empty, lambda x: jnp.zeros_like(of_empty(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(mapped, x)(cotangent)

    return pullback(floats((2, 3, 0, 2), 1))


@accepts
def reflected__in_pmap__vjp_x__vmap_x0():
    def in_pmap(x):
        return jax.pmap(reflected, in_axes=(0,))(x)

    def derivative(x):
        out, pull = jax.vjp(in_pmap, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2, 4), 1))


@accepts
def of_empty__in_scan__vmap_x2__vmap_x2__jvp_of_jvp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, of_empty(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 0, 2, 3, 2), 1))


@accepts
def of_empty__in_scan__vmap_x2__vmap_x2__vjp_of_vjp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, of_empty(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 0, 2, 3, 2), 1))


@accepts
def reflected__in_pmap__vmap_x1__vmap_x1__vjp_of_jvp_x():
    def in_pmap(x):
        return jax.pmap(reflected, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 3, 4), 1))


@accepts
def uneven__grad_x():
    def total(x):
        return jnp.sum(uneven(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((2, 3), 1))


@accepts
def of_empty__grad_x():
    def total(x):
        return jnp.sum(of_empty(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((0, 2), 1))


@accepts
def edge__grad_x():
    def total(x):
        return jnp.sum(edge(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((2, 3), 1))


@accepts
def reflected__grad_x():
    def total(x):
        return jnp.sum(reflected(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((4,), 1))


@accepts
def interior__grad_x():
    def total(x):
        return jnp.sum(interior(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((2, 3), 1))


@accepts
def negative__grad_x():
    def total(x):
        return jnp.sum(negative(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((4,), 1))


@accepts
def uneven__in_jit():
    def in_jit(x):
        return jax.jit(uneven)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def uneven__grad_x__in_jit():
    def total(x):
        return jnp.sum(uneven(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def of_empty__in_jit():
    def in_jit(x):
        return jax.jit(of_empty)(x)

    return in_jit(floats((0, 2), 1))


@accepts
def of_empty__grad_x__in_jit():
    def total(x):
        return jnp.sum(of_empty(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((0, 2), 1))


@accepts
def edge__in_jit():
    def in_jit(x):
        return jax.jit(edge)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def edge__grad_x__in_jit():
    def total(x):
        return jnp.sum(edge(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def reflected__in_jit():
    def in_jit(x):
        return jax.jit(reflected)(x)

    return in_jit(floats((4,), 1))


@accepts
def reflected__grad_x__in_jit():
    def total(x):
        return jnp.sum(reflected(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4,), 1))


@accepts
def interior__in_jit():
    def in_jit(x):
        return jax.jit(interior)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def interior__grad_x__in_jit():
    def total(x):
        return jnp.sum(interior(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def negative__in_jit():
    def in_jit(x):
        return jax.jit(negative)(x)

    return in_jit(floats((4,), 1))


@accepts
def negative__grad_x__in_jit():
    def total(x):
        return jnp.sum(negative(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4,), 1))
