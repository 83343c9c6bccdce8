"""The grid of scalars. `tools/grid` wrote it from conformance/grid/table."""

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


def tile(x):
    return jnp.tile(x, 2)


def repeat(x):
    return jnp.repeat(x, 2)


def stack(x):
    return jnp.stack([x, 2 * x], axis=-1)


def summed(x):
    return jnp.sum(x) + jnp.mean(x)


def transposed(x):
    return jnp.squeeze(jnp.transpose(x))[None]


def running_sum(x):
    return jnp.cumsum(x)


@accepts
def tile__plain():
    return tile(floats((), 1))


@accepts
def tile__vmap_x0():
    def mapped(x):
        return jax.vmap(tile, (0,))(x)

    return mapped(floats((2,), 1))


@accepts
def tile__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(tile, (0,))(x)

    return mapped(floats((1,), 1))


@accepts
def tile__jvp_x():
    def derivative(x):
        return jax.jvp(tile, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((), 1))


@accepts
def tile__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(tile, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((), 1))


@accepts
def repeat__plain():
    return repeat(floats((), 1))


@accepts
def repeat__vmap_x0():
    def mapped(x):
        return jax.vmap(repeat, (0,))(x)

    return mapped(floats((2,), 1))


@accepts
def repeat__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(repeat, (0,))(x)

    return mapped(floats((1,), 1))


@accepts
def repeat__jvp_x():
    def derivative(x):
        return jax.jvp(repeat, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((), 1))


@accepts
def repeat__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(repeat, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((), 1))


@accepts
def stack__plain():
    return stack(floats((), 1))


@accepts
def stack__vmap_x0():
    def mapped(x):
        return jax.vmap(stack, (0,))(x)

    return mapped(floats((2,), 1))


@accepts
def stack__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(stack, (0,))(x)

    return mapped(floats((1,), 1))


@accepts
def stack__jvp_x():
    def derivative(x):
        return jax.jvp(stack, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((), 1))


@accepts
def stack__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(stack, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((), 1))


@accepts
def summed__plain():
    return summed(floats((), 1))


@accepts
def summed__vmap_x0():
    def mapped(x):
        return jax.vmap(summed, (0,))(x)

    return mapped(floats((2,), 1))


@accepts
def summed__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(summed, (0,))(x)

    return mapped(floats((1,), 1))


@accepts
def summed__jvp_x():
    def derivative(x):
        return jax.jvp(summed, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((), 1))


@accepts
def summed__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(summed, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((), 1))


@accepts
def transposed__plain():
    return transposed(floats((), 1))


@accepts
def transposed__vmap_x0():
    def mapped(x):
        return jax.vmap(transposed, (0,))(x)

    return mapped(floats((2,), 1))


@accepts
def transposed__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(transposed, (0,))(x)

    return mapped(floats((1,), 1))


@accepts
def transposed__jvp_x():
    def derivative(x):
        return jax.jvp(transposed, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((), 1))


@accepts
def transposed__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(transposed, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((), 1))


@accepts
def running_sum__plain():
    return running_sum(floats((), 1))


@accepts
def running_sum__vmap_x0():
    def mapped(x):
        return jax.vmap(running_sum, (0,))(x)

    return mapped(floats((2,), 1))


@accepts
def running_sum__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(running_sum, (0,))(x)

    return mapped(floats((1,), 1))


@accepts
def running_sum__jvp_x():
    def derivative(x):
        return jax.jvp(running_sum, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((), 1))


@accepts
def running_sum__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(running_sum, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((), 1))


@accepts
def tile__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(tile, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3), 1))


@accepts
def repeat__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(repeat, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3), 1))


@accepts
def stack__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(stack, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3), 1))


@accepts
def summed__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(summed, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3), 1))


@accepts
def transposed__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(transposed, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3), 1))


@accepts
def running_sum__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(running_sum, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3), 1))


@accepts
def tile__transpose_x():
    def pullback(x):
        cotangent = floats(tile(x).shape, 9)
        return jax.linear_transpose(tile, x)(cotangent)

    return pullback(floats((), 1))


@accepts
def repeat__transpose_x():
    def pullback(x):
        cotangent = floats(repeat(x).shape, 9)
        return jax.linear_transpose(repeat, x)(cotangent)

    return pullback(floats((), 1))


@accepts
def stack__transpose_x():
    def pullback(x):
        cotangent = floats(stack(x).shape, 9)
        return jax.linear_transpose(stack, x)(cotangent)

    return pullback(floats((), 1))


@accepts
def summed__transpose_x():
    def pullback(x):
        cotangent = floats(summed(x).shape, 9)
        return jax.linear_transpose(summed, x)(cotangent)

    return pullback(floats((), 1))


@accepts
def transposed__transpose_x():
    def pullback(x):
        cotangent = floats(transposed(x).shape, 9)
        return jax.linear_transpose(transposed, x)(cotangent)

    return pullback(floats((), 1))


@accepts
def running_sum__transpose_x():
    def pullback(x):
        cotangent = floats(running_sum(x).shape, 9)
        return jax.linear_transpose(running_sum, x)(cotangent)

    return pullback(floats((), 1))


@accepts
def tile__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(tile, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((), 1))


@accepts
def repeat__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(repeat, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((), 1))


@accepts
def stack__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(stack, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((), 1))


@accepts
def summed__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(summed, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((), 1))


@accepts
def transposed__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(transposed, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((), 1))


@accepts
def running_sum__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(running_sum, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((), 1))


@accepts
def tile__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(tile, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((), 1))


@accepts
def repeat__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(repeat, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((), 1))


@accepts
def stack__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(stack, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((), 1))


@accepts
def summed__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(summed, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((), 1))


@accepts
def transposed__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(transposed, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((), 1))


@accepts
def running_sum__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(running_sum, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((), 1))


@accepts
def tile__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(tile, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((), 1))


@accepts
def repeat__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(repeat, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((), 1))


@accepts
def stack__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(stack, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((), 1))


@accepts
def summed__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(summed, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((), 1))


@accepts
def transposed__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(transposed, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((), 1))


@accepts
def running_sum__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(running_sum, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((), 1))


@accepts
def tile__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(tile, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((), 1))


@accepts
def repeat__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(repeat, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((), 1))


@accepts
def stack__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(stack, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((), 1))


@accepts
def summed__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(summed, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((), 1))


@accepts
def transposed__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(transposed, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((), 1))


@accepts
def running_sum__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(running_sum, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((), 1))


@accepts
def tile__in_jit__vjp_of_jvp_x__vmap_x0():
    def in_jit(x):
        return jax.jit(tile)(x)

    def slope(x):
        return jax.jvp(in_jit, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2,), 1))


@accepts
def repeat__in_jit__vmap_x0__vmap_x0__vjp_of_vjp_x():
    def in_jit(x):
        return jax.jit(repeat)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3), 1))


@accepts
def stack__in_jit__jvp_of_vjp_x__vmap_x0__vmap_x0():
    def in_jit(x):
        return jax.jit(stack)(x)

    def slope(x):
        out, pull = jax.vjp(in_jit, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def inner_map(x):
        return jax.vmap(derivative, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3), 1))


@accepts
def summed__in_jit__vmap_x0__jvp_x():
    def in_jit(x):
        return jax.jit(summed)(x)

    def mapped(x):
        return jax.vmap(in_jit, (0,))(x)

    def derivative(x):
        return jax.jvp(mapped, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2,), 1))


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

    return derivative(floats((2, 3), 1))


@accepts
def running_sum__in_jit__vmap_x0__vmap_x0__jvp_of_jvp_x():
    def in_jit(x):
        return jax.jit(running_sum)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def tile__in_cond__vmap_x0__vmap_x0__transpose_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), tile, lambda x: jnp.zeros_like(tile(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(mapped, x)(cotangent)

    return pullback(floats((2, 3), 1))


@accepts
def repeat__in_cond__vjp_of_vjp_x__vmap_x0():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), repeat, lambda x: jnp.zeros_like(repeat(x)), x)

    def slope(x):
        out, pull = jax.vjp(in_cond, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2,), 1))


@accepts
def stack__in_cond__vjp_x__vmap_x0():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), stack, lambda x: jnp.zeros_like(stack(x)), x)

    def derivative(x):
        out, pull = jax.vjp(in_cond, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2,), 1))


@accepts
def summed__in_cond__jvp_of_jvp_x__vmap_x0():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), summed, lambda x: jnp.zeros_like(summed(x)), x)

    def slope(x):
        return jax.jvp(in_cond, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2,), 1))


@accepts
def transposed__in_cond__jvp_x__vmap_x0__vmap_x0():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), transposed, lambda x: jnp.zeros_like(transposed(x)), x)

    def derivative(x):
        return jax.jvp(in_cond, (x,), (floats(x.shape, 5),))[1]

    def inner_map(x):
        return jax.vmap(derivative, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3), 1))


@accepts
def running_sum__in_cond__jvp_of_vjp_x__vmap_x0():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), running_sum, lambda x: jnp.zeros_like(running_sum(x)), x)

    def slope(x):
        out, pull = jax.vjp(in_cond, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2,), 1))


@accepts
def tile__in_scan__transpose_x__vmap_x0():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, tile(x)), None, x)[1]

    def pullback(x):
        cotangent = floats(in_scan(x).shape, 9)
        return jax.linear_transpose(in_scan, x)(cotangent)

    def mapped(x):
        return jax.vmap(pullback, (0,))(x)

    return mapped(floats((2, 2), 1))


@accepts
def repeat__in_scan__vmap_x0__vmap_x0__vjp_of_jvp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, repeat(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 2), 1))


@accepts
def stack__in_scan__vmap_x0__jvp_of_jvp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, stack(x)), None, x)[1]

    def mapped(x):
        return jax.vmap(in_scan, (0,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2), 1))


@accepts
def summed__in_scan__vmap_x0__vmap_x0__vjp_of_vjp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, summed(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (0,))(x)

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
def transposed__in_scan__vmap_x0__vmap_x0__jvp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, transposed(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def derivative(x):
        return jax.jvp(mapped, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2), 1))


@accepts
def running_sum__in_scan__vmap_x0__vmap_x0__jvp_of_vjp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, running_sum(x)), None, x)[1]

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
def tile__in_pmap__vjp_of_jvp_x__vmap_x0():
    def in_pmap(x):
        return jax.pmap(tile, in_axes=(0,))(x)

    def slope(x):
        return jax.jvp(in_pmap, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2), 1))


@accepts
def repeat__in_pmap__vmap_x0__vmap_x0__jvp_of_vjp_x():
    def in_pmap(x):
        return jax.pmap(repeat, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2), 1))


@accepts
def stack__in_pmap__vjp_x__vmap_x0():
    def in_pmap(x):
        return jax.pmap(stack, in_axes=(0,))(x)

    def derivative(x):
        out, pull = jax.vjp(in_pmap, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2), 1))


@accepts
def summed__in_pmap__jvp_of_jvp_x__vmap_x0():
    def in_pmap(x):
        return jax.pmap(summed, in_axes=(0,))(x)

    def slope(x):
        return jax.jvp(in_pmap, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2), 1))


@accepts
def transposed__in_pmap__vjp_of_vjp_x__vmap_x0():
    def in_pmap(x):
        return jax.pmap(transposed, in_axes=(0,))(x)

    def slope(x):
        out, pull = jax.vjp(in_pmap, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2), 1))


@accepts
def running_sum__in_pmap__jvp_x__vmap_x0():
    def in_pmap(x):
        return jax.pmap(running_sum, in_axes=(0,))(x)

    def derivative(x):
        return jax.jvp(in_pmap, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2), 1))


@accepts
def tile__in_scan__vjp_x__vmap_x0():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, tile(x)), None, x)[1]

    def derivative(x):
        out, pull = jax.vjp(in_scan, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2), 1))


@accepts
def tile__in_jit__vmap_x0__vmap_x0__transpose_x():
    def in_jit(x):
        return jax.jit(tile)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(mapped, x)(cotangent)

    return pullback(floats((2, 3), 1))


@accepts
def tile__in_pmap__transpose_x__vmap_x0():
    def in_pmap(x):
        return jax.pmap(tile, in_axes=(0,))(x)

    def pullback(x):
        cotangent = floats(in_pmap(x).shape, 9)
        return jax.linear_transpose(in_pmap, x)(cotangent)

    def mapped(x):
        return jax.vmap(pullback, (0,))(x)

    return mapped(floats((2, 2), 1))


@accepts
def tile__in_cond__vmap_x0__vmap_x0__vjp_of_jvp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), tile, lambda x: jnp.zeros_like(tile(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def tile__grad_x():
    def total(x):
        return jnp.sum(tile(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((), 1))


@accepts
def repeat__grad_x():
    def total(x):
        return jnp.sum(repeat(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((), 1))


@accepts
def stack__grad_x():
    def total(x):
        return jnp.sum(stack(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((), 1))


@accepts
def summed__grad_x():
    def total(x):
        return jnp.sum(summed(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((), 1))


@accepts
def transposed__grad_x():
    def total(x):
        return jnp.sum(transposed(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((), 1))


@accepts
def running_sum__grad_x():
    def total(x):
        return jnp.sum(running_sum(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((), 1))


@accepts
def tile__in_jit():
    def in_jit(x):
        return jax.jit(tile)(x)

    return in_jit(floats((), 1))


@accepts
def tile__grad_x__in_jit():
    def total(x):
        return jnp.sum(tile(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((), 1))


@accepts
def repeat__in_jit():
    def in_jit(x):
        return jax.jit(repeat)(x)

    return in_jit(floats((), 1))


@accepts
def repeat__grad_x__in_jit():
    def total(x):
        return jnp.sum(repeat(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((), 1))


@accepts
def stack__in_jit():
    def in_jit(x):
        return jax.jit(stack)(x)

    return in_jit(floats((), 1))


@accepts
def stack__grad_x__in_jit():
    def total(x):
        return jnp.sum(stack(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((), 1))


@accepts
def summed__in_jit():
    def in_jit(x):
        return jax.jit(summed)(x)

    return in_jit(floats((), 1))


@accepts
def summed__grad_x__in_jit():
    def total(x):
        return jnp.sum(summed(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((), 1))


@accepts
def transposed__in_jit():
    def in_jit(x):
        return jax.jit(transposed)(x)

    return in_jit(floats((), 1))


@accepts
def transposed__grad_x__in_jit():
    def total(x):
        return jnp.sum(transposed(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((), 1))


@accepts
def running_sum__in_jit():
    def in_jit(x):
        return jax.jit(running_sum)(x)

    return in_jit(floats((), 1))


@accepts
def running_sum__grad_x__in_jit():
    def total(x):
        return jnp.sum(running_sum(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((), 1))
