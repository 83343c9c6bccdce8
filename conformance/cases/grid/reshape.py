"""The grid of reshape. `tools/grid` wrote it from conformance/grid/table."""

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


def inferred(x):
    return jnp.reshape(x, (-1, 2))


def after_transpose(x):
    return jnp.reshape(x.T, (6,))


def squeeze_all(x):
    return jnp.squeeze(x)


def squeeze_last(x):
    return jnp.squeeze(x, -1)


def expand_negative(x):
    return jnp.expand_dims(x, -2)


def empty(x):
    return jnp.reshape(x, (3, 0))


@accepts
def inferred__plain():
    return inferred(floats((2, 3), 1))


@accepts
def inferred__vmap_x0():
    def mapped(x):
        return jax.vmap(inferred, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def inferred__vmap_x1():
    def mapped(x):
        return jax.vmap(inferred, (1,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def inferred__vmap_x2():
    def mapped(x):
        return jax.vmap(inferred, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def inferred__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(inferred, (0,))(x)

    return mapped(floats((1, 2, 3), 1))


@accepts
def inferred__jvp_x():
    def derivative(x):
        return jax.jvp(inferred, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def inferred__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(inferred, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def after_transpose__plain():
    return after_transpose(floats((2, 3), 1))


@accepts
def after_transpose__vmap_x0():
    def mapped(x):
        return jax.vmap(after_transpose, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def after_transpose__vmap_x1():
    def mapped(x):
        return jax.vmap(after_transpose, (1,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def after_transpose__vmap_x2():
    def mapped(x):
        return jax.vmap(after_transpose, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def after_transpose__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(after_transpose, (0,))(x)

    return mapped(floats((1, 2, 3), 1))


@accepts
def after_transpose__jvp_x():
    def derivative(x):
        return jax.jvp(after_transpose, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def after_transpose__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(after_transpose, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def squeeze_all__plain():
    return squeeze_all(floats((1, 3, 1), 1))


@accepts
def squeeze_all__vmap_x0():
    def mapped(x):
        return jax.vmap(squeeze_all, (0,))(x)

    return mapped(floats((2, 1, 3, 1), 1))


@accepts
def squeeze_all__vmap_x1():
    def mapped(x):
        return jax.vmap(squeeze_all, (1,))(x)

    return mapped(floats((1, 2, 3, 1), 1))


@accepts
def squeeze_all__vmap_x2():
    def mapped(x):
        return jax.vmap(squeeze_all, (2,))(x)

    return mapped(floats((1, 3, 2, 1), 1))


@accepts
def squeeze_all__vmap_x3():
    def mapped(x):
        return jax.vmap(squeeze_all, (3,))(x)

    return mapped(floats((1, 3, 1, 2), 1))


@accepts
def squeeze_all__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(squeeze_all, (0,))(x)

    return mapped(floats((1, 1, 3, 1), 1))


@accepts
def squeeze_all__jvp_x():
    def derivative(x):
        return jax.jvp(squeeze_all, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((1, 3, 1), 1))


@accepts
def squeeze_all__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(squeeze_all, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((1, 3, 1), 1))


@accepts
def squeeze_last__plain():
    return squeeze_last(floats((1, 3, 1), 1))


@accepts
def squeeze_last__vmap_x0():
    def mapped(x):
        return jax.vmap(squeeze_last, (0,))(x)

    return mapped(floats((2, 1, 3, 1), 1))


@accepts
def squeeze_last__vmap_x1():
    def mapped(x):
        return jax.vmap(squeeze_last, (1,))(x)

    return mapped(floats((1, 2, 3, 1), 1))


@accepts
def squeeze_last__vmap_x2():
    def mapped(x):
        return jax.vmap(squeeze_last, (2,))(x)

    return mapped(floats((1, 3, 2, 1), 1))


@accepts
def squeeze_last__vmap_x3():
    def mapped(x):
        return jax.vmap(squeeze_last, (3,))(x)

    return mapped(floats((1, 3, 1, 2), 1))


@accepts
def squeeze_last__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(squeeze_last, (0,))(x)

    return mapped(floats((1, 1, 3, 1), 1))


@accepts
def squeeze_last__jvp_x():
    def derivative(x):
        return jax.jvp(squeeze_last, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((1, 3, 1), 1))


@accepts
def squeeze_last__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(squeeze_last, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((1, 3, 1), 1))


@accepts
def expand_negative__plain():
    return expand_negative(floats((2, 3), 1))


@accepts
def expand_negative__vmap_x0():
    def mapped(x):
        return jax.vmap(expand_negative, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def expand_negative__vmap_x1():
    def mapped(x):
        return jax.vmap(expand_negative, (1,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def expand_negative__vmap_x2():
    def mapped(x):
        return jax.vmap(expand_negative, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def expand_negative__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(expand_negative, (0,))(x)

    return mapped(floats((1, 2, 3), 1))


@accepts
def expand_negative__jvp_x():
    def derivative(x):
        return jax.jvp(expand_negative, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def expand_negative__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(expand_negative, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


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
def inferred__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(inferred, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3, 2, 3), 1))


@accepts
def after_transpose__vmap_x2__vmap_x2():
    def inner_map(x):
        return jax.vmap(after_transpose, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    return mapped(floats((2, 3, 2, 3), 1))


@accepts
def squeeze_all__vmap_x1__vmap_x1():
    def inner_map(x):
        return jax.vmap(squeeze_all, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((1, 2, 3, 3, 1), 1))


@accepts
def squeeze_last__vmap_x3__vmap_x3():
    def inner_map(x):
        return jax.vmap(squeeze_last, (3,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (3,))(x)

    return mapped(floats((1, 3, 1, 2, 3), 1))


@accepts
def expand_negative__vmap_x2__vmap_x2():
    def inner_map(x):
        return jax.vmap(expand_negative, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    return mapped(floats((2, 3, 2, 3), 1))


@accepts
def empty__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(empty, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3, 0, 2), 1))


@accepts
def inferred__transpose_x():
    def pullback(x):
        cotangent = floats(inferred(x).shape, 9)
        return jax.linear_transpose(inferred, x)(cotangent)

    return pullback(floats((2, 3), 1))


@accepts
def after_transpose__transpose_x():
    def pullback(x):
        cotangent = floats(after_transpose(x).shape, 9)
        return jax.linear_transpose(after_transpose, x)(cotangent)

    return pullback(floats((2, 3), 1))


@accepts
def squeeze_all__transpose_x():
    def pullback(x):
        cotangent = floats(squeeze_all(x).shape, 9)
        return jax.linear_transpose(squeeze_all, x)(cotangent)

    return pullback(floats((1, 3, 1), 1))


@accepts
def squeeze_last__transpose_x():
    def pullback(x):
        cotangent = floats(squeeze_last(x).shape, 9)
        return jax.linear_transpose(squeeze_last, x)(cotangent)

    return pullback(floats((1, 3, 1), 1))


@accepts
def expand_negative__transpose_x():
    def pullback(x):
        cotangent = floats(expand_negative(x).shape, 9)
        return jax.linear_transpose(expand_negative, x)(cotangent)

    return pullback(floats((2, 3), 1))


@accepts
def empty__transpose_x():
    def pullback(x):
        cotangent = floats(empty(x).shape, 9)
        return jax.linear_transpose(empty, x)(cotangent)

    return pullback(floats((0, 2), 1))


@accepts
def inferred__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(inferred, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def after_transpose__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(after_transpose, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def squeeze_all__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(squeeze_all, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((1, 3, 1), 1))


@accepts
def squeeze_last__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(squeeze_last, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((1, 3, 1), 1))


@accepts
def expand_negative__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(expand_negative, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def empty__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(empty, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((0, 2), 1))


@accepts
def inferred__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(inferred, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def after_transpose__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(after_transpose, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def squeeze_all__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(squeeze_all, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((1, 3, 1), 1))


@accepts
def squeeze_last__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(squeeze_last, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((1, 3, 1), 1))


@accepts
def expand_negative__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(expand_negative, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def empty__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(empty, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((0, 2), 1))


@accepts
def inferred__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(inferred, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def after_transpose__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(after_transpose, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def squeeze_all__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(squeeze_all, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((1, 3, 1), 1))


@accepts
def squeeze_last__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(squeeze_last, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((1, 3, 1), 1))


@accepts
def expand_negative__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(expand_negative, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def empty__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(empty, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((0, 2), 1))


@accepts
def inferred__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(inferred, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3), 1))


@accepts
def after_transpose__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(after_transpose, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3), 1))


@accepts
def squeeze_all__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(squeeze_all, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((1, 3, 1), 1))


@accepts
def squeeze_last__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(squeeze_last, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((1, 3, 1), 1))


@accepts
def expand_negative__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(expand_negative, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3), 1))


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
def inferred__in_jit__jvp_of_vjp_x__vmap_x0():
    def in_jit(x):
        return jax.jit(inferred)(x)

    def slope(x):
        out, pull = jax.vjp(in_jit, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def after_transpose__in_jit__vmap_x1__vmap_x1__vjp_of_jvp_x():
    def in_jit(x):
        return jax.jit(after_transpose)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 3, 3), 1))


@accepts
def squeeze_all__in_jit__vjp_of_vjp_x__vmap_x3__vmap_x3():
    def in_jit(x):
        return jax.jit(squeeze_all)(x)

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

    return mapped(floats((1, 3, 1, 2, 3), 1))


@accepts
def squeeze_last__in_jit__vmap_x2__vmap_x2__vjp_x():
    def in_jit(x):
        return jax.jit(squeeze_last)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((1, 3, 2, 3, 1), 1))


@accepts
def expand_negative__in_jit__vmap_x0__jvp_of_jvp_x():
    def in_jit(x):
        return jax.jit(expand_negative)(x)

    def mapped(x):
        return jax.vmap(in_jit, (0,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 3), 1))


@accepts
def empty__in_jit__jvp_x__vmap_x2():
    def in_jit(x):
        return jax.jit(empty)(x)

    def derivative(x):
        return jax.jvp(in_jit, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((0, 2, 2), 1))


@accepts
def inferred__in_cond__vmap_x0__vmap_x0__jvp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), inferred, lambda x: jnp.zeros_like(inferred(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def derivative(x):
        return jax.jvp(mapped, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2, 3), 1))


@accepts
def after_transpose__in_cond__vjp_x__vmap_x1():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), after_transpose, lambda x: jnp.zeros_like(after_transpose(x)), x)

    def derivative(x):
        out, pull = jax.vjp(in_cond, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def squeeze_all__in_cond__vmap_x2__vmap_x2__jvp_of_jvp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), squeeze_all, lambda x: jnp.zeros_like(squeeze_all(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((1, 3, 2, 3, 1), 1))


@accepts
def squeeze_last__in_cond__vmap_x3__vmap_x3__transpose_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), squeeze_last, lambda x: jnp.zeros_like(squeeze_last(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (3,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (3,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(mapped, x)(cotangent)

    return pullback(floats((1, 3, 1, 2, 3), 1))


@accepts
def expand_negative__in_cond__vjp_of_jvp_x__vmap_x0():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), expand_negative, lambda x: jnp.zeros_like(expand_negative(x)), x)

    def slope(x):
        return jax.jvp(in_cond, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def empty__in_cond__vmap_x0__vjp_of_vjp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), empty, lambda x: jnp.zeros_like(empty(x)), x)

    def mapped(x):
        return jax.vmap(in_cond, (0,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 0, 2), 1))


@accepts
def inferred__in_scan__transpose_x__vmap_x0():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, inferred(x)), None, x)[1]

    def pullback(x):
        cotangent = floats(in_scan(x).shape, 9)
        return jax.linear_transpose(in_scan, x)(cotangent)

    def mapped(x):
        return jax.vmap(pullback, (0,))(x)

    return mapped(floats((2, 2, 2, 3), 1))


@accepts
def after_transpose__in_scan__vmap_x1__vmap_x1__jvp_of_vjp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, after_transpose(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 3, 2, 3), 1))


@accepts
def squeeze_all__in_scan__jvp_of_jvp_x__vmap_x3__vmap_x3():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, squeeze_all(x)), None, x)[1]

    def slope(x):
        return jax.jvp(in_scan, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def inner_map(x):
        return jax.vmap(derivative, (3,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (3,))(x)

    return mapped(floats((2, 1, 3, 2, 3, 1), 1))


@accepts
def squeeze_last__in_scan__vjp_of_jvp_x__vmap_x2():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, squeeze_last(x)), None, x)[1]

    def slope(x):
        return jax.jvp(in_scan, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((2, 1, 2, 3, 1), 1))


@accepts
def expand_negative__in_scan__vmap_x0__vmap_x0__vjp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, expand_negative(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 2, 2, 3), 1))


@accepts
def empty__in_scan__vjp_of_vjp_x__vmap_x0():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, empty(x)), None, x)[1]

    def slope(x):
        out, pull = jax.vjp(in_scan, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2, 0, 2), 1))


@accepts
def inferred__in_pmap__jvp_of_vjp_x__vmap_x2():
    def in_pmap(x):
        return jax.pmap(inferred, in_axes=(0,))(x)

    def slope(x):
        out, pull = jax.vjp(in_pmap, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((2, 2, 2, 3), 1))


@accepts
def after_transpose__in_pmap__vmap_x0__vmap_x0__vjp_of_jvp_x():
    def in_pmap(x):
        return jax.pmap(after_transpose, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 2, 2, 3), 1))


@accepts
def squeeze_all__in_pmap__jvp_x__vmap_x3():
    def in_pmap(x):
        return jax.pmap(squeeze_all, in_axes=(0,))(x)

    def derivative(x):
        return jax.jvp(in_pmap, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (3,))(x)

    return mapped(floats((2, 1, 3, 2, 1), 1))


@accepts
def squeeze_last__in_pmap__vjp_of_vjp_x__vmap_x1():
    def in_pmap(x):
        return jax.pmap(squeeze_last, in_axes=(0,))(x)

    def slope(x):
        out, pull = jax.vjp(in_pmap, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(floats((2, 2, 1, 3, 1), 1))


@accepts
def expand_negative__in_pmap__jvp_of_jvp_x__vmap_x1():
    def in_pmap(x):
        return jax.pmap(expand_negative, in_axes=(0,))(x)

    def slope(x):
        return jax.jvp(in_pmap, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(floats((2, 2, 2, 3), 1))


@accepts
def empty__in_scan__vmap_x1__vmap_x1__jvp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, empty(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def derivative(x):
        return jax.jvp(mapped, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 3, 0, 2), 1))


@accepts
def empty__in_jit__vmap_x1__vmap_x1__transpose_x():
    def in_jit(x):
        return jax.jit(empty)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(mapped, x)(cotangent)

    return pullback(floats((0, 2, 3, 2), 1))


@accepts
def inferred__in_pmap__vmap_x2__vmap_x2__vjp_x():
    def in_pmap(x):
        return jax.pmap(inferred, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 2, 3, 3), 1))


@accepts
def empty__in_cond__jvp_of_vjp_x__vmap_x0():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), empty, lambda x: jnp.zeros_like(empty(x)), x)

    def slope(x):
        out, pull = jax.vjp(in_cond, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 0, 2), 1))


@accepts
def inferred__in_pmap__vmap_x2__vmap_x2__transpose_x():
    def in_pmap(x):
        return jax.pmap(inferred, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(mapped, x)(cotangent)

    return pullback(floats((2, 2, 2, 3, 3), 1))


@accepts
def inferred__vmap_x2__vmap_x2__vjp_of_vjp_x():
    def inner_map(x):
        return jax.vmap(inferred, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3, 2, 3), 1))


@accepts
def squeeze_all__vjp_x__vmap_x3():
    def derivative(x):
        out, pull = jax.vjp(squeeze_all, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (3,))(x)

    return mapped(floats((1, 3, 1, 2), 1))


@accepts
def squeeze_all__vmap_x3__vmap_x3__jvp_of_vjp_x():
    def inner_map(x):
        return jax.vmap(squeeze_all, (3,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (3,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((1, 3, 1, 2, 3), 1))


@accepts
def squeeze_all__vjp_of_jvp_x__vmap_x3():
    def slope(x):
        return jax.jvp(squeeze_all, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (3,))(x)

    return mapped(floats((1, 3, 1, 2), 1))


@accepts
def inferred__grad_x():
    def total(x):
        return jnp.sum(inferred(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((2, 3), 1))


@accepts
def after_transpose__grad_x():
    def total(x):
        return jnp.sum(after_transpose(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((2, 3), 1))


@accepts
def squeeze_all__grad_x():
    def total(x):
        return jnp.sum(squeeze_all(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((1, 3, 1), 1))


@accepts
def squeeze_last__grad_x():
    def total(x):
        return jnp.sum(squeeze_last(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((1, 3, 1), 1))


@accepts
def expand_negative__grad_x():
    def total(x):
        return jnp.sum(expand_negative(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((2, 3), 1))


@accepts
def empty__grad_x():
    def total(x):
        return jnp.sum(empty(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((0, 2), 1))


@accepts
def inferred__in_jit():
    def in_jit(x):
        return jax.jit(inferred)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def inferred__grad_x__in_jit():
    def total(x):
        return jnp.sum(inferred(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def after_transpose__in_jit():
    def in_jit(x):
        return jax.jit(after_transpose)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def after_transpose__grad_x__in_jit():
    def total(x):
        return jnp.sum(after_transpose(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def squeeze_all__in_jit():
    def in_jit(x):
        return jax.jit(squeeze_all)(x)

    return in_jit(floats((1, 3, 1), 1))


@accepts
def squeeze_all__grad_x__in_jit():
    def total(x):
        return jnp.sum(squeeze_all(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((1, 3, 1), 1))


@accepts
def squeeze_last__in_jit():
    def in_jit(x):
        return jax.jit(squeeze_last)(x)

    return in_jit(floats((1, 3, 1), 1))


@accepts
def squeeze_last__grad_x__in_jit():
    def total(x):
        return jnp.sum(squeeze_last(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((1, 3, 1), 1))


@accepts
def expand_negative__in_jit():
    def in_jit(x):
        return jax.jit(expand_negative)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def expand_negative__grad_x__in_jit():
    def total(x):
        return jnp.sum(expand_negative(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((2, 3), 1))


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
