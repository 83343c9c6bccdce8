"""The grid of shared. `tools/grid` wrote it from conformance/grid/table."""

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


def update_and_its_transpose(x):
    return (lambda y: jnp.stack([y, y.T]))(x.at[0, 0].add(1).at[0, 1].add(x[1, 1]))


def pieces_reordered(x):
    return jnp.concatenate([jnp.split(x, [3, 5], 1)[k] for k in (1, 0, 2)], 1)


def even_constant(x):
    return jnp.full(3, -0.125) + x


@accepts
def update_and_its_transpose__plain():
    return update_and_its_transpose(floats((2, 2), 1))


@accepts
def update_and_its_transpose__vmap_x0():
    def mapped(x):
        return jax.vmap(update_and_its_transpose, (0,))(x)

    return mapped(floats((2, 2, 2), 1))


@accepts
def update_and_its_transpose__vmap_x1():
    def mapped(x):
        return jax.vmap(update_and_its_transpose, (1,))(x)

    return mapped(floats((2, 2, 2), 1))


@accepts
def update_and_its_transpose__vmap_x2():
    def mapped(x):
        return jax.vmap(update_and_its_transpose, (2,))(x)

    return mapped(floats((2, 2, 2), 1))


@accepts
def update_and_its_transpose__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(update_and_its_transpose, (0,))(x)

    return mapped(floats((1, 2, 2), 1))


@accepts
def update_and_its_transpose__jvp_x():
    def derivative(x):
        return jax.jvp(update_and_its_transpose, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2), 1))


@accepts
def update_and_its_transpose__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(update_and_its_transpose, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2), 1))


@accepts
def pieces_reordered__plain():
    return pieces_reordered(floats((1, 8), 1))


@accepts
def pieces_reordered__vmap_x0():
    def mapped(x):
        return jax.vmap(pieces_reordered, (0,))(x)

    return mapped(floats((2, 1, 8), 1))


@accepts
def pieces_reordered__vmap_x1():
    def mapped(x):
        return jax.vmap(pieces_reordered, (1,))(x)

    return mapped(floats((1, 2, 8), 1))


@accepts
def pieces_reordered__vmap_x2():
    def mapped(x):
        return jax.vmap(pieces_reordered, (2,))(x)

    return mapped(floats((1, 8, 2), 1))


@accepts
def pieces_reordered__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(pieces_reordered, (0,))(x)

    return mapped(floats((1, 1, 8), 1))


@accepts
def pieces_reordered__jvp_x():
    def derivative(x):
        return jax.jvp(pieces_reordered, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((1, 8), 1))


@accepts
def pieces_reordered__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(pieces_reordered, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((1, 8), 1))


@accepts
def even_constant__plain():
    return even_constant(floats((), 1))


@accepts
def even_constant__vmap_x0():
    def mapped(x):
        return jax.vmap(even_constant, (0,))(x)

    return mapped(floats((2,), 1))


@accepts
def even_constant__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(even_constant, (0,))(x)

    return mapped(floats((1,), 1))


@accepts
def even_constant__jvp_x():
    def derivative(x):
        return jax.jvp(even_constant, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((), 1))


@accepts
def even_constant__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(even_constant, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((), 1))


@accepts
def update_and_its_transpose__vmap_x1__vmap_x1():
    def inner_map(x):
        return jax.vmap(update_and_its_transpose, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((2, 2, 3, 2), 1))


@accepts
def pieces_reordered__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(pieces_reordered, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3, 1, 8), 1))


@accepts
def even_constant__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(even_constant, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3), 1))


@accepts
def update_and_its_transpose__vmap_x2__vmap_x2():
    def inner_map(x):
        return jax.vmap(update_and_its_transpose, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    return mapped(floats((2, 2, 2, 3), 1))


@accepts
def update_and_its_transpose__transpose_x():
    def pullback(x):
        cotangent = floats(update_and_its_transpose(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(update_and_its_transpose, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 2), 1))


@accepts
def pieces_reordered__transpose_x():
    def pullback(x):
        cotangent = floats(pieces_reordered(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(pieces_reordered, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((1, 8), 1))


@accepts
def even_constant__transpose_x():
    def pullback(x):
        cotangent = floats(even_constant(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(even_constant, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((), 1))


@accepts
def update_and_its_transpose__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(update_and_its_transpose, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2), 1))


@accepts
def pieces_reordered__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(pieces_reordered, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((1, 8), 1))


@accepts
def even_constant__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(even_constant, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((), 1))


@accepts
def update_and_its_transpose__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(update_and_its_transpose, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2), 1))


@accepts
def pieces_reordered__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(pieces_reordered, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((1, 8), 1))


@accepts
def even_constant__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(even_constant, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((), 1))


@accepts
def update_and_its_transpose__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(update_and_its_transpose, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2), 1))


@accepts
def pieces_reordered__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(pieces_reordered, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((1, 8), 1))


@accepts
def even_constant__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(even_constant, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((), 1))


@accepts
def update_and_its_transpose__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(update_and_its_transpose, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 2), 1))


@accepts
def pieces_reordered__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(pieces_reordered, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((1, 8), 1))


@accepts
def even_constant__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(even_constant, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((), 1))


@accepts
def update_and_its_transpose__in_jit__vjp_of_jvp_x__vmap_x0():
    def in_jit(x):
        return jax.jit(update_and_its_transpose)(x)

    def slope(x):
        return jax.jvp(in_jit, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2, 2), 1))


@accepts
def pieces_reordered__in_jit__vmap_x1__vmap_x1__vjp_of_vjp_x():
    def in_jit(x):
        return jax.jit(pieces_reordered)(x)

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

    return derivative(floats((1, 2, 3, 8), 1))


@accepts
def even_constant__in_jit__vmap_x0__vmap_x0__jvp_x():
    def in_jit(x):
        return jax.jit(even_constant)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def derivative(x):
        return jax.jvp(mapped, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def update_and_its_transpose__in_cond__vmap_x0__vjp_of_vjp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), update_and_its_transpose, lambda x: jnp.zeros_like(update_and_its_transpose(x)), x)

    def mapped(x):
        return jax.vmap(in_cond, (0,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 2, 2), 1))


@accepts
def pieces_reordered__in_cond__transpose_x__vmap_x1__vmap_x1():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), pieces_reordered, lambda x: jnp.zeros_like(pieces_reordered(x)), x)

    def pullback(x):
        cotangent = floats(in_cond(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(in_cond, (x,), tangents)[1], x)(cotangent)

    def inner_map(x):
        return jax.vmap(pullback, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((1, 2, 3, 8), 1))


@accepts
def even_constant__in_cond__vjp_x__vmap_x0__vmap_x0():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), even_constant, lambda x: jnp.zeros_like(even_constant(x)), x)

    def derivative(x):
        out, pull = jax.vjp(in_cond, x)
        return pull(floats(out.shape, 9))

    def inner_map(x):
        return jax.vmap(derivative, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3), 1))


@accepts
def update_and_its_transpose__in_scan__vmap_x0__vmap_x0__jvp_of_jvp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, update_and_its_transpose(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2, 2, 2), 1))


@accepts
def pieces_reordered__in_scan__jvp_x__vmap_x1():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, pieces_reordered(x)), None, x)[1]

    def derivative(x):
        return jax.jvp(in_scan, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(floats((2, 2, 1, 8), 1))


@accepts
def even_constant__in_scan__vmap_x0__transpose_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, even_constant(x)), None, x)[1]

    def mapped(x):
        return jax.vmap(in_scan, (0,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(mapped, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 2), 1))


@accepts
def update_and_its_transpose__in_pmap__vmap_x1__vmap_x1__jvp_of_vjp_x():
    def in_pmap(x):
        return jax.pmap(update_and_its_transpose, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 3, 2, 2), 1))


@accepts
def pieces_reordered__in_pmap__vjp_x__vmap_x2():
    def in_pmap(x):
        return jax.pmap(pieces_reordered, in_axes=(0,))(x)

    def derivative(x):
        out, pull = jax.vjp(in_pmap, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((2, 1, 2, 8), 1))


@accepts
def even_constant__in_pmap__vmap_x0__vmap_x0__vjp_of_jvp_x():
    def in_pmap(x):
        return jax.pmap(even_constant, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 2), 1))


@accepts
def even_constant__in_cond__jvp_x__vmap_x0():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), even_constant, lambda x: jnp.zeros_like(even_constant(x)), x)

    def derivative(x):
        return jax.jvp(in_cond, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2,), 1))


@accepts
def even_constant__in_pmap__vmap_x0__vmap_x0__jvp_x():
    def in_pmap(x):
        return jax.pmap(even_constant, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def derivative(x):
        return jax.jvp(mapped, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2), 1))


@accepts
def update_and_its_transpose__in_jit__jvp_of_jvp_x__vmap_x2():
    def in_jit(x):
        return jax.jit(update_and_its_transpose)(x)

    def slope(x):
        return jax.jvp(in_jit, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((2, 2, 2), 1))


@accepts
def even_constant__in_jit__vmap_x0__vmap_x0__vjp_x():
    def in_jit(x):
        return jax.jit(even_constant)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def update_and_its_transpose__in_cond__vmap_x2__vmap_x2__jvp_of_vjp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), update_and_its_transpose, lambda x: jnp.zeros_like(update_and_its_transpose(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 2, 3), 1))


@accepts
def update_and_its_transpose__in_scan__vmap_x2__vmap_x2__vjp_of_jvp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, update_and_its_transpose(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 2, 3, 2), 1))


@accepts
def even_constant__in_scan__vjp_x__vmap_x0():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, even_constant(x)), None, x)[1]

    def derivative(x):
        out, pull = jax.vjp(in_scan, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2), 1))


@accepts
def even_constant__in_jit__vmap_x0__vmap_x0__transpose_x():
    def in_jit(x):
        return jax.jit(even_constant)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(mapped, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 3), 1))


@accepts
def even_constant__in_pmap__transpose_x__vmap_x0():
    def in_pmap(x):
        return jax.pmap(even_constant, in_axes=(0,))(x)

    def pullback(x):
        cotangent = floats(in_pmap(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(in_pmap, (x,), tangents)[1], x)(cotangent)

    def mapped(x):
        return jax.vmap(pullback, (0,))(x)

    return mapped(floats((2, 2), 1))


@accepts
def even_constant__in_cond__vmap_x0__vmap_x0__jvp_of_jvp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), even_constant, lambda x: jnp.zeros_like(even_constant(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def even_constant__in_pmap__jvp_of_jvp_x__vmap_x0():
    def in_pmap(x):
        return jax.pmap(even_constant, in_axes=(0,))(x)

    def slope(x):
        return jax.jvp(in_pmap, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2), 1))


@accepts
def even_constant__in_jit__jvp_of_vjp_x__vmap_x0():
    def in_jit(x):
        return jax.jit(even_constant)(x)

    def slope(x):
        out, pull = jax.vjp(in_jit, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2,), 1))


@accepts
def even_constant__in_scan__vmap_x0__vmap_x0__jvp_of_vjp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, even_constant(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2), 1))


@accepts
def even_constant__in_cond__vjp_of_jvp_x__vmap_x0():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), even_constant, lambda x: jnp.zeros_like(even_constant(x)), x)

    def slope(x):
        return jax.jvp(in_cond, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2,), 1))


@accepts
def even_constant__in_scan__vjp_of_vjp_x__vmap_x0__vmap_x0():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, even_constant(x)), None, x)[1]

    def slope(x):
        out, pull = jax.vjp(in_scan, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    def inner_map(x):
        return jax.vmap(derivative, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def even_constant__in_pmap__vmap_x0__vmap_x0__vjp_of_vjp_x():
    def in_pmap(x):
        return jax.pmap(even_constant, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3, 2), 1))


@accepts
def update_and_its_transpose__vjp_x__vmap_x1():
    def derivative(x):
        out, pull = jax.vjp(update_and_its_transpose, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(floats((2, 2, 2), 1))


@accepts
def update_and_its_transpose__vmap_x1__vmap_x1__jvp_of_jvp_x():
    def inner_map(x):
        return jax.vmap(update_and_its_transpose, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 3, 2), 1))


@accepts
def update_and_its_transpose__vjp_of_jvp_x__vmap_x1():
    def slope(x):
        return jax.jvp(update_and_its_transpose, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(floats((2, 2, 2), 1))


@accepts
def update_and_its_transpose__vmap_x2__vmap_x2__jvp_x():
    def inner_map(x):
        return jax.vmap(update_and_its_transpose, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def derivative(x):
        return jax.jvp(mapped, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 2, 3), 1))


@accepts
def update_and_its_transpose__transpose_x__vmap_x2():
    def pullback(x):
        cotangent = floats(update_and_its_transpose(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(update_and_its_transpose, (x,), tangents)[1], x)(cotangent)

    def mapped(x):
        return jax.vmap(pullback, (2,))(x)

    return mapped(floats((2, 2, 2), 1))


@accepts
def update_and_its_transpose__vmap_x2__vmap_x2__vjp_of_vjp_x():
    def inner_map(x):
        return jax.vmap(update_and_its_transpose, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 2, 2, 3), 1))


@accepts
def update_and_its_transpose__grad_x():
    def total(x):
        return jnp.sum(update_and_its_transpose(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((2, 2), 1))


@accepts
def pieces_reordered__grad_x():
    def total(x):
        return jnp.sum(pieces_reordered(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((1, 8), 1))


@accepts
def even_constant__grad_x():
    def total(x):
        return jnp.sum(even_constant(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((), 1))


@accepts
def update_and_its_transpose__in_jit():
    def in_jit(x):
        return jax.jit(update_and_its_transpose)(x)

    return in_jit(floats((2, 2), 1))


@accepts
def update_and_its_transpose__grad_x__in_jit():
    def total(x):
        return jnp.sum(update_and_its_transpose(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((2, 2), 1))


@accepts
def pieces_reordered__in_jit():
    def in_jit(x):
        return jax.jit(pieces_reordered)(x)

    return in_jit(floats((1, 8), 1))


@accepts
def pieces_reordered__grad_x__in_jit():
    def total(x):
        return jnp.sum(pieces_reordered(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((1, 8), 1))


@accepts
def even_constant__in_jit():
    def in_jit(x):
        return jax.jit(even_constant)(x)

    return in_jit(floats((), 1))


@accepts
def even_constant__grad_x__in_jit():
    def total(x):
        return jnp.sum(even_constant(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((), 1))
