"""The grid of transpose. `tools/grid` wrote it from conformance/grid/table."""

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


def cycle(x):
    return jnp.transpose(x, (1, 2, 0))


def negative_axes(x):
    return jnp.transpose(x, (-1, 0, 1))


def square(x):
    return x.T


def moveaxis(x):
    return jnp.moveaxis(x, 0, -1)


def swapaxes(x):
    return jnp.swapaxes(x, -1, 0)


def large(x):
    return x.T


@accepts
def cycle__plain():
    return cycle(floats((2, 3, 2), 1))


@accepts
def cycle__vmap_x0():
    def mapped(x):
        return jax.vmap(cycle, (0,))(x)

    return mapped(floats((2, 2, 3, 2), 1))


@accepts
def cycle__vmap_x1():
    def mapped(x):
        return jax.vmap(cycle, (1,))(x)

    return mapped(floats((2, 2, 3, 2), 1))


@accepts
def cycle__vmap_x2():
    def mapped(x):
        return jax.vmap(cycle, (2,))(x)

    return mapped(floats((2, 3, 2, 2), 1))


@accepts
def cycle__vmap_x3():
    def mapped(x):
        return jax.vmap(cycle, (3,))(x)

    return mapped(floats((2, 3, 2, 2), 1))


@accepts
def cycle__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(cycle, (0,))(x)

    return mapped(floats((1, 2, 3, 2), 1))


@accepts
def cycle__jvp_x():
    def derivative(x):
        return jax.jvp(cycle, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2), 1))


@accepts
def cycle__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(cycle, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 2), 1))


@accepts
def negative_axes__plain():
    return negative_axes(floats((3, 1, 2), 1))


@accepts
def negative_axes__vmap_x0():
    def mapped(x):
        return jax.vmap(negative_axes, (0,))(x)

    return mapped(floats((2, 3, 1, 2), 1))


@accepts
def negative_axes__vmap_x1():
    def mapped(x):
        return jax.vmap(negative_axes, (1,))(x)

    return mapped(floats((3, 2, 1, 2), 1))


@accepts
def negative_axes__vmap_x2():
    def mapped(x):
        return jax.vmap(negative_axes, (2,))(x)

    return mapped(floats((3, 1, 2, 2), 1))


@accepts
def negative_axes__vmap_x3():
    def mapped(x):
        return jax.vmap(negative_axes, (3,))(x)

    return mapped(floats((3, 1, 2, 2), 1))


@accepts
def negative_axes__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(negative_axes, (0,))(x)

    return mapped(floats((1, 3, 1, 2), 1))


@accepts
def negative_axes__jvp_x():
    def derivative(x):
        return jax.jvp(negative_axes, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 1, 2), 1))


@accepts
def negative_axes__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(negative_axes, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 1, 2), 1))


@accepts
def square__plain():
    return square(floats((3, 3), 1))


@accepts
def square__vmap_x0():
    def mapped(x):
        return jax.vmap(square, (0,))(x)

    return mapped(floats((2, 3, 3), 1))


@accepts
def square__vmap_x1():
    def mapped(x):
        return jax.vmap(square, (1,))(x)

    return mapped(floats((3, 2, 3), 1))


@accepts
def square__vmap_x2():
    def mapped(x):
        return jax.vmap(square, (2,))(x)

    return mapped(floats((3, 3, 2), 1))


@accepts
def square__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(square, (0,))(x)

    return mapped(floats((1, 3, 3), 1))


@accepts
def square__jvp_x():
    def derivative(x):
        return jax.jvp(square, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 3), 1))


@accepts
def square__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(square, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 3), 1))


@accepts
def moveaxis__plain():
    return moveaxis(floats((3, 2, 2), 1))


@accepts
def moveaxis__vmap_x0():
    def mapped(x):
        return jax.vmap(moveaxis, (0,))(x)

    return mapped(floats((2, 3, 2, 2), 1))


@accepts
def moveaxis__vmap_x1():
    def mapped(x):
        return jax.vmap(moveaxis, (1,))(x)

    return mapped(floats((3, 2, 2, 2), 1))


@accepts
def moveaxis__vmap_x2():
    def mapped(x):
        return jax.vmap(moveaxis, (2,))(x)

    return mapped(floats((3, 2, 2, 2), 1))


@accepts
def moveaxis__vmap_x3():
    def mapped(x):
        return jax.vmap(moveaxis, (3,))(x)

    return mapped(floats((3, 2, 2, 2), 1))


@accepts
def moveaxis__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(moveaxis, (0,))(x)

    return mapped(floats((1, 3, 2, 2), 1))


@accepts
def moveaxis__jvp_x():
    def derivative(x):
        return jax.jvp(moveaxis, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2, 2), 1))


@accepts
def moveaxis__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(moveaxis, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 2, 2), 1))


@accepts
def swapaxes__plain():
    return swapaxes(floats((2, 2, 3), 1))


@accepts
def swapaxes__vmap_x0():
    def mapped(x):
        return jax.vmap(swapaxes, (0,))(x)

    return mapped(floats((2, 2, 2, 3), 1))


@accepts
def swapaxes__vmap_x1():
    def mapped(x):
        return jax.vmap(swapaxes, (1,))(x)

    return mapped(floats((2, 2, 2, 3), 1))


@accepts
def swapaxes__vmap_x2():
    def mapped(x):
        return jax.vmap(swapaxes, (2,))(x)

    return mapped(floats((2, 2, 2, 3), 1))


@accepts
def swapaxes__vmap_x3():
    def mapped(x):
        return jax.vmap(swapaxes, (3,))(x)

    return mapped(floats((2, 2, 3, 2), 1))


@accepts
def swapaxes__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(swapaxes, (0,))(x)

    return mapped(floats((1, 2, 2, 3), 1))


@accepts
def swapaxes__jvp_x():
    def derivative(x):
        return jax.jvp(swapaxes, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 3), 1))


@accepts
def swapaxes__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(swapaxes, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 3), 1))


@accepts
def large__plain():
    return thinned(large(floats((35, 67), 1)))


@accepts
def large__vmap_x0():
    def mapped(x):
        return jax.vmap(large, (0,))(x)

    return thinned(mapped(floats((2, 35, 67), 1)))


@accepts
def large__vmap_x1():
    def mapped(x):
        return jax.vmap(large, (1,))(x)

    return thinned(mapped(floats((35, 2, 67), 1)))


@accepts
def large__vmap_x2():
    def mapped(x):
        return jax.vmap(large, (2,))(x)

    return thinned(mapped(floats((35, 67, 2), 1)))


@accepts
def large__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(large, (0,))(x)

    return thinned(mapped(floats((1, 35, 67), 1)))


@accepts
def large__jvp_x():
    def derivative(x):
        return jax.jvp(large, (x,), (floats(x.shape, 5),))[1]

    return thinned(derivative(floats((35, 67), 1)))


@accepts
def large__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(large, x)
        return pull(floats(out.shape, 9))

    return [thinned(y) for y in derivative(floats((35, 67), 1))]


@accepts
def cycle__vmap_x3__vmap_x3():
    def inner_map(x):
        return jax.vmap(cycle, (3,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (3,))(x)

    return mapped(floats((2, 3, 2, 2, 3), 1))


@accepts
def negative_axes__vmap_x1__vmap_x1():
    def inner_map(x):
        return jax.vmap(negative_axes, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((3, 2, 3, 1, 2), 1))


@accepts
def square__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(square, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3, 3, 3), 1))


@accepts
def moveaxis__vmap_x2__vmap_x2():
    def inner_map(x):
        return jax.vmap(moveaxis, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    return mapped(floats((3, 2, 2, 3, 2), 1))


@accepts
def swapaxes__vmap_x3__vmap_x3():
    def inner_map(x):
        return jax.vmap(swapaxes, (3,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (3,))(x)

    return mapped(floats((2, 2, 3, 2, 3), 1))


@accepts
def large__vmap_x2__vmap_x2():
    def inner_map(x):
        return jax.vmap(large, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    return thinned(mapped(floats((35, 67, 2, 3), 1)))


@accepts
def cycle__transpose_x():
    def pullback(x):
        cotangent = floats(cycle(x).shape, 9)
        return jax.linear_transpose(cycle, x)(cotangent)

    return pullback(floats((2, 3, 2), 1))


@accepts
def negative_axes__transpose_x():
    def pullback(x):
        cotangent = floats(negative_axes(x).shape, 9)
        return jax.linear_transpose(negative_axes, x)(cotangent)

    return pullback(floats((3, 1, 2), 1))


@accepts
def square__transpose_x():
    def pullback(x):
        cotangent = floats(square(x).shape, 9)
        return jax.linear_transpose(square, x)(cotangent)

    return pullback(floats((3, 3), 1))


@accepts
def moveaxis__transpose_x():
    def pullback(x):
        cotangent = floats(moveaxis(x).shape, 9)
        return jax.linear_transpose(moveaxis, x)(cotangent)

    return pullback(floats((3, 2, 2), 1))


@accepts
def swapaxes__transpose_x():
    def pullback(x):
        cotangent = floats(swapaxes(x).shape, 9)
        return jax.linear_transpose(swapaxes, x)(cotangent)

    return pullback(floats((2, 2, 3), 1))


@accepts
def large__transpose_x():
    def pullback(x):
        cotangent = floats(large(x).shape, 9)
        return jax.linear_transpose(large, x)(cotangent)

    return [thinned(y) for y in pullback(floats((35, 67), 1))]


@accepts
def cycle__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(cycle, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2), 1))


@accepts
def negative_axes__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(negative_axes, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 1, 2), 1))


@accepts
def square__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(square, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 3), 1))


@accepts
def moveaxis__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(moveaxis, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2, 2), 1))


@accepts
def swapaxes__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(swapaxes, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 3), 1))


@accepts
def cycle__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(cycle, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2), 1))


@accepts
def negative_axes__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(negative_axes, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 1, 2), 1))


@accepts
def square__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(square, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 3), 1))


@accepts
def moveaxis__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(moveaxis, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2, 2), 1))


@accepts
def swapaxes__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(swapaxes, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 3), 1))


@accepts
def cycle__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(cycle, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 2), 1))


@accepts
def negative_axes__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(negative_axes, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 1, 2), 1))


@accepts
def square__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(square, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 3), 1))


@accepts
def moveaxis__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(moveaxis, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 2, 2), 1))


@accepts
def swapaxes__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(swapaxes, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 3), 1))


@accepts
def cycle__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(cycle, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3, 2), 1))


@accepts
def negative_axes__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(negative_axes, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((3, 1, 2), 1))


@accepts
def square__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(square, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((3, 3), 1))


@accepts
def moveaxis__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(moveaxis, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((3, 2, 2), 1))


@accepts
def swapaxes__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(swapaxes, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 2, 3), 1))


@accepts
def cycle__in_jit__transpose_x__vmap_x0():
    def in_jit(x):
        return jax.jit(cycle)(x)

    def pullback(x):
        cotangent = floats(in_jit(x).shape, 9)
        return jax.linear_transpose(in_jit, x)(cotangent)

    def mapped(x):
        return jax.vmap(pullback, (0,))(x)

    return mapped(floats((2, 2, 3, 2), 1))


@accepts
def negative_axes__in_jit__vmap_x3__vmap_x3__jvp_of_jvp_x():
    def in_jit(x):
        return jax.jit(negative_axes)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (3,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (3,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 1, 2, 2, 3), 1))


@accepts
def square__in_jit__jvp_of_vjp_x__vmap_x1__vmap_x1():
    def in_jit(x):
        return jax.jit(square)(x)

    def slope(x):
        out, pull = jax.vjp(in_jit, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def inner_map(x):
        return jax.vmap(derivative, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((3, 2, 3, 3), 1))


@accepts
def moveaxis__in_jit__vmap_x2__vmap_x2__vjp_of_vjp_x():
    def in_jit(x):
        return jax.jit(moveaxis)(x)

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

    return derivative(floats((3, 2, 2, 3, 2), 1))


@accepts
def swapaxes__in_jit__vmap_x0__vjp_x():
    def in_jit(x):
        return jax.jit(swapaxes)(x)

    def mapped(x):
        return jax.vmap(in_jit, (0,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 2, 3), 1))


@accepts
def large__in_jit__jvp_x__vmap_x0():
    def in_jit(x):
        return jax.jit(large)(x)

    def derivative(x):
        return jax.jvp(in_jit, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return thinned(mapped(floats((2, 35, 67), 1)))


@accepts
def cycle__in_cond__jvp_of_jvp_x__vmap_x2():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), cycle, lambda x: jnp.zeros_like(cycle(x)), x)

    def slope(x):
        return jax.jvp(in_cond, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((2, 3, 2, 2), 1))


@accepts
def negative_axes__in_cond__vjp_of_jvp_x__vmap_x0__vmap_x0():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), negative_axes, lambda x: jnp.zeros_like(negative_axes(x)), x)

    def slope(x):
        return jax.jvp(in_cond, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    def inner_map(x):
        return jax.vmap(derivative, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3, 3, 1, 2), 1))


@accepts
def square__in_cond__vmap_x1__vjp_of_vjp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), square, lambda x: jnp.zeros_like(square(x)), x)

    def mapped(x):
        return jax.vmap(in_cond, (1,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((3, 2, 3), 1))


@accepts
def moveaxis__in_cond__jvp_of_vjp_x__vmap_x3():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), moveaxis, lambda x: jnp.zeros_like(moveaxis(x)), x)

    def slope(x):
        out, pull = jax.vjp(in_cond, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (3,))(x)

    return mapped(floats((3, 2, 2, 2), 1))


@accepts
def swapaxes__in_cond__vmap_x3__vmap_x3__jvp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), swapaxes, lambda x: jnp.zeros_like(swapaxes(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (3,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (3,))(x)

    def derivative(x):
        return jax.jvp(mapped, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 3, 2, 3), 1))


@accepts
def large__in_cond__vmap_x2__transpose_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), large, lambda x: jnp.zeros_like(large(x)), x)

    def mapped(x):
        return jax.vmap(in_cond, (2,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(mapped, x)(cotangent)

    return [thinned(y) for y in pullback(floats((35, 67, 2), 1))]


@accepts
def cycle__in_scan__vmap_x1__vmap_x1__transpose_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, cycle(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(mapped, x)(cotangent)

    return pullback(floats((2, 2, 3, 2, 3, 2), 1))


@accepts
def negative_axes__in_scan__vjp_of_jvp_x__vmap_x2():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, negative_axes(x)), None, x)[1]

    def slope(x):
        return jax.jvp(in_scan, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((2, 3, 2, 1, 2), 1))


@accepts
def square__in_scan__vmap_x0__vmap_x0__jvp_of_vjp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, square(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2, 3, 3), 1))


@accepts
def moveaxis__in_scan__vjp_of_vjp_x__vmap_x3():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, moveaxis(x)), None, x)[1]

    def slope(x):
        out, pull = jax.vjp(in_scan, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    def mapped(x):
        return jax.vmap(derivative, (3,))(x)

    return mapped(floats((2, 3, 2, 2, 2), 1))


@accepts
def swapaxes__in_scan__vjp_x__vmap_x3__vmap_x3():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, swapaxes(x)), None, x)[1]

    def derivative(x):
        out, pull = jax.vjp(in_scan, x)
        return pull(floats(out.shape, 9))

    def inner_map(x):
        return jax.vmap(derivative, (3,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (3,))(x)

    return mapped(floats((2, 2, 2, 2, 3, 3), 1))


@accepts
def large__in_scan__vmap_x0__vmap_x0__jvp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, large(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def derivative(x):
        return jax.jvp(mapped, (x,), (floats(x.shape, 5),))[1]

    return thinned(derivative(floats((2, 3, 2, 35, 67), 1)))


@accepts
def cycle__in_pmap__vmap_x3__vmap_x3__transpose_x():
    def in_pmap(x):
        return jax.pmap(cycle, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (3,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (3,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(mapped, x)(cotangent)

    return pullback(floats((2, 2, 3, 2, 3, 2), 1))


@accepts
def negative_axes__in_pmap__vjp_x__vmap_x2():
    def in_pmap(x):
        return jax.pmap(negative_axes, in_axes=(0,))(x)

    def derivative(x):
        out, pull = jax.vjp(in_pmap, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((2, 3, 2, 1, 2), 1))


@accepts
def square__in_pmap__jvp_of_jvp_x__vmap_x0():
    def in_pmap(x):
        return jax.pmap(square, in_axes=(0,))(x)

    def slope(x):
        return jax.jvp(in_pmap, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2, 3, 3), 1))


@accepts
def moveaxis__in_pmap__vmap_x1__vjp_of_jvp_x():
    def in_pmap(x):
        return jax.pmap(moveaxis, in_axes=(0,))(x)

    def mapped(x):
        return jax.vmap(in_pmap, (1,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 3, 2, 2), 1))


@accepts
def swapaxes__in_pmap__vmap_x1__vmap_x1__jvp_x():
    def in_pmap(x):
        return jax.pmap(swapaxes, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def derivative(x):
        return jax.jvp(mapped, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 3, 2, 2, 3), 1))


@accepts
def large__in_pmap__jvp_x__vmap_x0():
    def in_pmap(x):
        return jax.pmap(large, in_axes=(0,))(x)

    def derivative(x):
        return jax.jvp(in_pmap, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return thinned(mapped(floats((2, 2, 35, 67), 1)))


@accepts
def square__in_cond__vmap_x1__vmap_x1__vjp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), square, lambda x: jnp.zeros_like(square(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 2, 3, 3), 1))


@accepts
def square__in_scan__vmap_x1__vmap_x1__jvp_of_jvp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, square(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 3, 3, 3), 1))


@accepts
def square__in_pmap__vmap_x2__vmap_x2__jvp_of_vjp_x():
    def in_pmap(x):
        return jax.pmap(square, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2, 3, 3), 1))


@accepts
def square__in_jit__vmap_x1__vmap_x1__vjp_of_jvp_x():
    def in_jit(x):
        return jax.jit(square)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 2, 3, 3), 1))


@accepts
def square__in_pmap__vjp_of_vjp_x__vmap_x0():
    def in_pmap(x):
        return jax.pmap(square, in_axes=(0,))(x)

    def slope(x):
        out, pull = jax.vjp(in_pmap, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2, 3, 3), 1))


@accepts
def large__jvp_x__vmap_x2():
    def derivative(x):
        return jax.jvp(large, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return thinned(mapped(floats((35, 67, 2), 1)))


@accepts
def cycle__vmap_x3__vmap_x3__vjp_of_jvp_x():
    def inner_map(x):
        return jax.vmap(cycle, (3,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (3,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 2, 2, 3), 1))


@accepts
def cycle__grad_x():
    def total(x):
        return jnp.sum(cycle(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((2, 3, 2), 1))


@accepts
def negative_axes__grad_x():
    def total(x):
        return jnp.sum(negative_axes(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((3, 1, 2), 1))


@accepts
def square__grad_x():
    def total(x):
        return jnp.sum(square(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((3, 3), 1))


@accepts
def moveaxis__grad_x():
    def total(x):
        return jnp.sum(moveaxis(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((3, 2, 2), 1))


@accepts
def swapaxes__grad_x():
    def total(x):
        return jnp.sum(swapaxes(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((2, 2, 3), 1))


@accepts
def large__grad_x():
    def total(x):
        return jnp.sum(large(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return thinned(gradient(floats((35, 67), 1)))


@accepts
def cycle__in_jit():
    def in_jit(x):
        return jax.jit(cycle)(x)

    return in_jit(floats((2, 3, 2), 1))


@accepts
def cycle__grad_x__in_jit():
    def total(x):
        return jnp.sum(cycle(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((2, 3, 2), 1))


@accepts
def negative_axes__in_jit():
    def in_jit(x):
        return jax.jit(negative_axes)(x)

    return in_jit(floats((3, 1, 2), 1))


@accepts
def negative_axes__grad_x__in_jit():
    def total(x):
        return jnp.sum(negative_axes(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((3, 1, 2), 1))


@accepts
def square__in_jit():
    def in_jit(x):
        return jax.jit(square)(x)

    return in_jit(floats((3, 3), 1))


@accepts
def square__grad_x__in_jit():
    def total(x):
        return jnp.sum(square(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((3, 3), 1))


@accepts
def moveaxis__in_jit():
    def in_jit(x):
        return jax.jit(moveaxis)(x)

    return in_jit(floats((3, 2, 2), 1))


@accepts
def moveaxis__grad_x__in_jit():
    def total(x):
        return jnp.sum(moveaxis(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((3, 2, 2), 1))


@accepts
def swapaxes__in_jit():
    def in_jit(x):
        return jax.jit(swapaxes)(x)

    return in_jit(floats((2, 2, 3), 1))


@accepts
def swapaxes__grad_x__in_jit():
    def total(x):
        return jnp.sum(swapaxes(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((2, 2, 3), 1))


@accepts
def large__in_jit():
    def in_jit(x):
        return jax.jit(large)(x)

    return thinned(in_jit(floats((35, 67), 1)))


@accepts
def large__grad_x__in_jit():
    def total(x):
        return jnp.sum(large(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return thinned(in_jit(floats((35, 67), 1)))
