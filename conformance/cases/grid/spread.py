"""The grid of spread. `tools/grid` wrote it from conformance/grid/table."""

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


def var(x):
    return jnp.var(x, axis=0)


def std_corrected(x):
    return jnp.std(x, axis=-1, ddof=1, keepdims=True)


def var_of_outer_axes(x):
    return jnp.var(x, axis=(0, 2))


def one_norm(x):
    return jnp.linalg.norm(x, 1, axis=0)


def greatest_norm(x):
    return jnp.linalg.norm(x, jnp.inf)


def norm(x):
    return jnp.linalg.norm(x)


def norm_of_rows(x):
    return jnp.linalg.norm(x, axis=-1)


@accepts
def var__plain():
    return var(floats((3, 2), 1))


@accepts
def var__vmap_x0():
    def mapped(x):
        return jax.vmap(var, (0,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def var__vmap_x1():
    def mapped(x):
        return jax.vmap(var, (1,))(x)

    return mapped(floats((3, 2, 2), 1))


@accepts
def var__vmap_x2():
    def mapped(x):
        return jax.vmap(var, (2,))(x)

    return mapped(floats((3, 2, 2), 1))


@accepts
def var__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(var, (0,))(x)

    return mapped(floats((1, 3, 2), 1))


@accepts
def var__jvp_x():
    def derivative(x):
        return jax.jvp(var, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2), 1))


@accepts
def var__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(var, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 2), 1))


@accepts
def std_corrected__plain():
    return std_corrected(floats((2, 4), 1))


@accepts
def std_corrected__vmap_x0():
    def mapped(x):
        return jax.vmap(std_corrected, (0,))(x)

    return mapped(floats((2, 2, 4), 1))


@accepts
def std_corrected__vmap_x1():
    def mapped(x):
        return jax.vmap(std_corrected, (1,))(x)

    return mapped(floats((2, 2, 4), 1))


@accepts
def std_corrected__vmap_x2():
    def mapped(x):
        return jax.vmap(std_corrected, (2,))(x)

    return mapped(floats((2, 4, 2), 1))


@accepts
def std_corrected__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(std_corrected, (0,))(x)

    return mapped(floats((1, 2, 4), 1))


@accepts
def std_corrected__jvp_x():
    def derivative(x):
        return jax.jvp(std_corrected, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 4), 1))


@accepts
def std_corrected__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(std_corrected, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 4), 1))


@accepts
def var_of_outer_axes__plain():
    return var_of_outer_axes(floats((2, 3, 2), 1))


@accepts
def var_of_outer_axes__vmap_x0():
    def mapped(x):
        return jax.vmap(var_of_outer_axes, (0,))(x)

    return mapped(floats((2, 2, 3, 2), 1))


@accepts
def var_of_outer_axes__vmap_x1():
    def mapped(x):
        return jax.vmap(var_of_outer_axes, (1,))(x)

    return mapped(floats((2, 2, 3, 2), 1))


@accepts
def var_of_outer_axes__vmap_x2():
    def mapped(x):
        return jax.vmap(var_of_outer_axes, (2,))(x)

    return mapped(floats((2, 3, 2, 2), 1))


@accepts
def var_of_outer_axes__vmap_x3():
    def mapped(x):
        return jax.vmap(var_of_outer_axes, (3,))(x)

    return mapped(floats((2, 3, 2, 2), 1))


@accepts
def var_of_outer_axes__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(var_of_outer_axes, (0,))(x)

    return mapped(floats((1, 2, 3, 2), 1))


@accepts
def var_of_outer_axes__jvp_x():
    def derivative(x):
        return jax.jvp(var_of_outer_axes, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2), 1))


@accepts
def var_of_outer_axes__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(var_of_outer_axes, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 2), 1))


@accepts
def one_norm__plain():
    return one_norm(floats((3, 2), 1))


@accepts
def one_norm__vmap_x0():
    def mapped(x):
        return jax.vmap(one_norm, (0,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def one_norm__vmap_x1():
    def mapped(x):
        return jax.vmap(one_norm, (1,))(x)

    return mapped(floats((3, 2, 2), 1))


@accepts
def one_norm__vmap_x2():
    def mapped(x):
        return jax.vmap(one_norm, (2,))(x)

    return mapped(floats((3, 2, 2), 1))


@accepts
def one_norm__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(one_norm, (0,))(x)

    return mapped(floats((1, 3, 2), 1))


@accepts
def one_norm__jvp_x():
    def derivative(x):
        return jax.jvp(one_norm, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2), 1))


@accepts
def one_norm__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(one_norm, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 2), 1))


@accepts
def greatest_norm__plain():
    return greatest_norm(floats((4,), 1))


@accepts
def greatest_norm__vmap_x0():
    def mapped(x):
        return jax.vmap(greatest_norm, (0,))(x)

    return mapped(floats((2, 4), 1))


@accepts
def greatest_norm__vmap_x1():
    def mapped(x):
        return jax.vmap(greatest_norm, (1,))(x)

    return mapped(floats((4, 2), 1))


@accepts
def greatest_norm__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(greatest_norm, (0,))(x)

    return mapped(floats((1, 4), 1))


@accepts
def greatest_norm__jvp_x():
    def derivative(x):
        return jax.jvp(greatest_norm, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((4,), 1))


@accepts
def greatest_norm__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(greatest_norm, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((4,), 1))


@accepts
def norm__plain():
    return norm(floats((2, 3), 1))


@accepts
def norm__vmap_x0():
    def mapped(x):
        return jax.vmap(norm, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def norm__vmap_x1():
    def mapped(x):
        return jax.vmap(norm, (1,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def norm__vmap_x2():
    def mapped(x):
        return jax.vmap(norm, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def norm__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(norm, (0,))(x)

    return mapped(floats((1, 2, 3), 1))


@accepts
def norm__jvp_x():
    def derivative(x):
        return jax.jvp(norm, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def norm__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(norm, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def norm_of_rows__plain():
    return norm_of_rows(floats((2, 4), 1))


@accepts
def norm_of_rows__vmap_x0():
    def mapped(x):
        return jax.vmap(norm_of_rows, (0,))(x)

    return mapped(floats((2, 2, 4), 1))


@accepts
def norm_of_rows__vmap_x1():
    def mapped(x):
        return jax.vmap(norm_of_rows, (1,))(x)

    return mapped(floats((2, 2, 4), 1))


@accepts
def norm_of_rows__vmap_x2():
    def mapped(x):
        return jax.vmap(norm_of_rows, (2,))(x)

    return mapped(floats((2, 4, 2), 1))


@accepts
def norm_of_rows__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(norm_of_rows, (0,))(x)

    return mapped(floats((1, 2, 4), 1))


@accepts
def norm_of_rows__jvp_x():
    def derivative(x):
        return jax.jvp(norm_of_rows, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 4), 1))


@accepts
def norm_of_rows__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(norm_of_rows, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 4), 1))


@accepts
def var__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(var, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3, 3, 2), 1))


@accepts
def std_corrected__vmap_x2__vmap_x2():
    def inner_map(x):
        return jax.vmap(std_corrected, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    return mapped(floats((2, 4, 2, 3), 1))


@accepts
def var_of_outer_axes__vmap_x3__vmap_x3():
    def inner_map(x):
        return jax.vmap(var_of_outer_axes, (3,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (3,))(x)

    return mapped(floats((2, 3, 2, 2, 3), 1))


@accepts
def one_norm__vmap_x1__vmap_x1():
    def inner_map(x):
        return jax.vmap(one_norm, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((3, 2, 3, 2), 1))


@accepts
def greatest_norm__vmap_x1__vmap_x1():
    def inner_map(x):
        return jax.vmap(greatest_norm, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((4, 2, 3), 1))


@accepts
def norm__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(norm, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3, 2, 3), 1))


@accepts
def norm_of_rows__vmap_x1__vmap_x1():
    def inner_map(x):
        return jax.vmap(norm_of_rows, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((2, 2, 3, 4), 1))


@accepts
def var__transpose_x():
    def pullback(x):
        cotangent = floats(var(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(var, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((3, 2), 1))


@accepts
def std_corrected__transpose_x():
    def pullback(x):
        cotangent = floats(std_corrected(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(std_corrected, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 4), 1))


@accepts
def var_of_outer_axes__transpose_x():
    def pullback(x):
        cotangent = floats(var_of_outer_axes(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(var_of_outer_axes, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 3, 2), 1))


@accepts
def one_norm__transpose_x():
    def pullback(x):
        cotangent = floats(one_norm(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(one_norm, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((3, 2), 1))


@accepts
def greatest_norm__transpose_x():
    def pullback(x):
        cotangent = floats(greatest_norm(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(greatest_norm, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((4,), 1))


@accepts
def norm__transpose_x():
    def pullback(x):
        cotangent = floats(norm(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(norm, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 3), 1))


@accepts
def norm_of_rows__transpose_x():
    def pullback(x):
        cotangent = floats(norm_of_rows(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(norm_of_rows, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 4), 1))


@accepts
def var__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(var, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2), 1))


@accepts
def std_corrected__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(std_corrected, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 4), 1))


@accepts
def var_of_outer_axes__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(var_of_outer_axes, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2), 1))


@accepts
def one_norm__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(one_norm, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2), 1))


@accepts
def greatest_norm__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(greatest_norm, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((4,), 1))


@accepts
def norm__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(norm, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def norm_of_rows__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(norm_of_rows, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 4), 1))


@accepts
def var__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(var, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2), 1))


@accepts
def std_corrected__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(std_corrected, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 4), 1))


@accepts
def var_of_outer_axes__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(var_of_outer_axes, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2), 1))


@accepts
def one_norm__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(one_norm, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2), 1))


@accepts
def greatest_norm__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(greatest_norm, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((4,), 1))


@accepts
def norm__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(norm, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def norm_of_rows__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(norm_of_rows, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 4), 1))


@accepts
def var__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(var, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 2), 1))


@accepts
def std_corrected__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(std_corrected, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 4), 1))


@accepts
def var_of_outer_axes__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(var_of_outer_axes, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 2), 1))


@accepts
def one_norm__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(one_norm, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 2), 1))


@accepts
def greatest_norm__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(greatest_norm, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((4,), 1))


@accepts
def norm__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(norm, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def norm_of_rows__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(norm_of_rows, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 4), 1))


@accepts
def var__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(var, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((3, 2), 1))


@accepts
def std_corrected__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(std_corrected, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 4), 1))


@accepts
def var_of_outer_axes__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(var_of_outer_axes, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3, 2), 1))


@accepts
def one_norm__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(one_norm, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((3, 2), 1))


@accepts
def greatest_norm__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(greatest_norm, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((4,), 1))


@accepts
def norm__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(norm, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3), 1))


@accepts
def norm_of_rows__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(norm_of_rows, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 4), 1))


@accepts
def var__in_jit__transpose_x__vmap_x0():
    def in_jit(x):
        return jax.jit(var)(x)

    def pullback(x):
        cotangent = floats(in_jit(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(in_jit, (x,), tangents)[1], x)(cotangent)

    def mapped(x):
        return jax.vmap(pullback, (0,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def std_corrected__in_jit__vmap_x1__vmap_x1__jvp_of_jvp_x():
    def in_jit(x):
        return jax.jit(std_corrected)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 3, 4), 1))


@accepts
def var_of_outer_axes__in_jit__jvp_of_vjp_x__vmap_x3__vmap_x3():
    def in_jit(x):
        return jax.jit(var_of_outer_axes)(x)

    def slope(x):
        out, pull = jax.vjp(in_jit, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def inner_map(x):
        return jax.vmap(derivative, (3,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (3,))(x)

    return mapped(floats((2, 3, 2, 2, 3), 1))


@accepts
def one_norm__in_jit__vmap_x2__vmap_x2__vjp_of_vjp_x():
    def in_jit(x):
        return jax.jit(one_norm)(x)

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

    return derivative(floats((3, 2, 2, 3), 1))


@accepts
def greatest_norm__in_jit__vmap_x0__vjp_x():
    def in_jit(x):
        return jax.jit(greatest_norm)(x)

    def mapped(x):
        return jax.vmap(in_jit, (0,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 4), 1))


@accepts
def norm__in_jit__vjp_of_jvp_x__vmap_x2():
    def in_jit(x):
        return jax.jit(norm)(x)

    def slope(x):
        return jax.jvp(in_jit, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def norm_of_rows__in_jit__vmap_x0__vmap_x0__jvp_x():
    def in_jit(x):
        return jax.jit(norm_of_rows)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def derivative(x):
        return jax.jvp(mapped, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2, 4), 1))


@accepts
def var__in_cond__vmap_x0__vmap_x0__vjp_of_jvp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), var, lambda x: jnp.zeros_like(var(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 3, 2), 1))


@accepts
def std_corrected__in_cond__jvp_of_vjp_x__vmap_x1():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), std_corrected, lambda x: jnp.zeros_like(std_corrected(x)), x)

    def slope(x):
        out, pull = jax.vjp(in_cond, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(floats((2, 2, 4), 1))


@accepts
def var_of_outer_axes__in_cond__jvp_x__vmap_x2():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), var_of_outer_axes, lambda x: jnp.zeros_like(var_of_outer_axes(x)), x)

    def derivative(x):
        return jax.jvp(in_cond, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((2, 3, 2, 2), 1))


@accepts
def one_norm__in_cond__vjp_of_vjp_x__vmap_x1():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), one_norm, lambda x: jnp.zeros_like(one_norm(x)), x)

    def slope(x):
        out, pull = jax.vjp(in_cond, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(floats((3, 2, 2), 1))


@accepts
def greatest_norm__in_cond__jvp_of_jvp_x__vmap_x0():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), greatest_norm, lambda x: jnp.zeros_like(greatest_norm(x)), x)

    def slope(x):
        return jax.jvp(in_cond, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 4), 1))


@accepts
def norm__in_cond__vjp_x__vmap_x1():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), norm, lambda x: jnp.zeros_like(norm(x)), x)

    def derivative(x):
        out, pull = jax.vjp(in_cond, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def norm_of_rows__in_cond__transpose_x__vmap_x2():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), norm_of_rows, lambda x: jnp.zeros_like(norm_of_rows(x)), x)

    def pullback(x):
        cotangent = floats(in_cond(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(in_cond, (x,), tangents)[1], x)(cotangent)

    def mapped(x):
        return jax.vmap(pullback, (2,))(x)

    return mapped(floats((2, 4, 2), 1))


@accepts
def var__in_scan__vmap_x0__jvp_of_vjp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, var(x)), None, x)[1]

    def mapped(x):
        return jax.vmap(in_scan, (0,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 3, 2), 1))


@accepts
def std_corrected__in_scan__vjp_x__vmap_x2__vmap_x2():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, std_corrected(x)), None, x)[1]

    def derivative(x):
        out, pull = jax.vjp(in_scan, x)
        return pull(floats(out.shape, 9))

    def inner_map(x):
        return jax.vmap(derivative, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    return mapped(floats((2, 2, 2, 3, 4), 1))


@accepts
def var_of_outer_axes__in_scan__vmap_x3__vmap_x3__transpose_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, var_of_outer_axes(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (3,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (3,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(mapped, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 2, 3, 2, 3, 2), 1))


@accepts
def one_norm__in_scan__vmap_x1__vmap_x1__jvp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, one_norm(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def derivative(x):
        return jax.jvp(mapped, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 3, 3, 2), 1))


@accepts
def greatest_norm__in_scan__vmap_x1__vmap_x1__vjp_of_jvp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, greatest_norm(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 3, 4), 1))


@accepts
def norm__in_scan__vmap_x0__vjp_of_vjp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, norm(x)), None, x)[1]

    def mapped(x):
        return jax.vmap(in_scan, (0,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 2, 2, 3), 1))


@accepts
def norm_of_rows__in_scan__jvp_of_jvp_x__vmap_x1():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, norm_of_rows(x)), None, x)[1]

    def slope(x):
        return jax.jvp(in_scan, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(floats((2, 2, 2, 4), 1))


@accepts
def var__in_pmap__vjp_of_jvp_x__vmap_x0():
    def in_pmap(x):
        return jax.pmap(var, in_axes=(0,))(x)

    def slope(x):
        return jax.jvp(in_pmap, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2, 3, 2), 1))


@accepts
def std_corrected__in_pmap__vmap_x1__vmap_x1__transpose_x():
    def in_pmap(x):
        return jax.pmap(std_corrected, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(mapped, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 2, 3, 2, 4), 1))


@accepts
def var_of_outer_axes__in_pmap__jvp_of_jvp_x__vmap_x2():
    def in_pmap(x):
        return jax.pmap(var_of_outer_axes, in_axes=(0,))(x)

    def slope(x):
        return jax.jvp(in_pmap, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((2, 2, 2, 3, 2), 1))


@accepts
def one_norm__in_pmap__jvp_x__vmap_x1():
    def in_pmap(x):
        return jax.pmap(one_norm, in_axes=(0,))(x)

    def derivative(x):
        return jax.jvp(in_pmap, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(floats((2, 2, 3, 2), 1))


@accepts
def greatest_norm__in_pmap__jvp_of_vjp_x__vmap_x0():
    def in_pmap(x):
        return jax.pmap(greatest_norm, in_axes=(0,))(x)

    def slope(x):
        out, pull = jax.vjp(in_pmap, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2, 4), 1))


@accepts
def norm__in_pmap__jvp_of_vjp_x__vmap_x2():
    def in_pmap(x):
        return jax.pmap(norm, in_axes=(0,))(x)

    def slope(x):
        out, pull = jax.vjp(in_pmap, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((2, 2, 2, 3), 1))


@accepts
def norm_of_rows__in_pmap__vjp_of_vjp_x__vmap_x1():
    def in_pmap(x):
        return jax.pmap(norm_of_rows, in_axes=(0,))(x)

    def slope(x):
        out, pull = jax.vjp(in_pmap, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(floats((2, 2, 2, 4), 1))


@accepts
def var_of_outer_axes__in_cond__vjp_x__vmap_x3():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), var_of_outer_axes, lambda x: jnp.zeros_like(var_of_outer_axes(x)), x)

    def derivative(x):
        out, pull = jax.vjp(in_cond, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (3,))(x)

    return mapped(floats((2, 3, 2, 2), 1))


@accepts
def var_of_outer_axes__in_pmap__jvp_of_jvp_x__vmap_x3():
    def in_pmap(x):
        return jax.pmap(var_of_outer_axes, in_axes=(0,))(x)

    def slope(x):
        return jax.jvp(in_pmap, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (3,))(x)

    return mapped(floats((2, 2, 3, 2, 2), 1))


@accepts
def greatest_norm__in_pmap__vjp_x__vmap_x0():
    def in_pmap(x):
        return jax.pmap(greatest_norm, in_axes=(0,))(x)

    def derivative(x):
        out, pull = jax.vjp(in_pmap, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2, 4), 1))


@accepts
def var_of_outer_axes__vmap_x3__vmap_x3__jvp_x():
    def inner_map(x):
        return jax.vmap(var_of_outer_axes, (3,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (3,))(x)

    def derivative(x):
        return jax.jvp(mapped, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2, 2, 3), 1))


@accepts
def var_of_outer_axes__vjp_of_jvp_x__vmap_x3():
    def slope(x):
        return jax.jvp(var_of_outer_axes, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (3,))(x)

    return mapped(floats((2, 3, 2, 2), 1))


@accepts
def var_of_outer_axes__vmap_x3__vmap_x3__vjp_of_vjp_x():
    def inner_map(x):
        return jax.vmap(var_of_outer_axes, (3,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (3,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3, 2, 2, 3), 1))


@accepts
def var__grad_x():
    def total(x):
        return jnp.sum(var(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((3, 2), 1))


@accepts
def std_corrected__grad_x():
    def total(x):
        return jnp.sum(std_corrected(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((2, 4), 1))


@accepts
def var_of_outer_axes__grad_x():
    def total(x):
        return jnp.sum(var_of_outer_axes(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((2, 3, 2), 1))


@accepts
def one_norm__grad_x():
    def total(x):
        return jnp.sum(one_norm(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((3, 2), 1))


@accepts
def greatest_norm__grad_x():
    def total(x):
        return jnp.sum(greatest_norm(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((4,), 1))


@accepts
def norm__grad_x():
    def total(x):
        return jnp.sum(norm(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((2, 3), 1))


@accepts
def norm_of_rows__grad_x():
    def total(x):
        return jnp.sum(norm_of_rows(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((2, 4), 1))


@accepts
def var__in_jit():
    def in_jit(x):
        return jax.jit(var)(x)

    return in_jit(floats((3, 2), 1))


@accepts
def var__grad_x__in_jit():
    def total(x):
        return jnp.sum(var(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((3, 2), 1))


@accepts
def std_corrected__in_jit():
    def in_jit(x):
        return jax.jit(std_corrected)(x)

    return in_jit(floats((2, 4), 1))


@accepts
def std_corrected__grad_x__in_jit():
    def total(x):
        return jnp.sum(std_corrected(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((2, 4), 1))


@accepts
def var_of_outer_axes__in_jit():
    def in_jit(x):
        return jax.jit(var_of_outer_axes)(x)

    return in_jit(floats((2, 3, 2), 1))


@accepts
def var_of_outer_axes__grad_x__in_jit():
    def total(x):
        return jnp.sum(var_of_outer_axes(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((2, 3, 2), 1))


@accepts
def one_norm__in_jit():
    def in_jit(x):
        return jax.jit(one_norm)(x)

    return in_jit(floats((3, 2), 1))


@accepts
def one_norm__grad_x__in_jit():
    def total(x):
        return jnp.sum(one_norm(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((3, 2), 1))


@accepts
def greatest_norm__in_jit():
    def in_jit(x):
        return jax.jit(greatest_norm)(x)

    return in_jit(floats((4,), 1))


@accepts
def greatest_norm__grad_x__in_jit():
    def total(x):
        return jnp.sum(greatest_norm(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4,), 1))


@accepts
def norm__in_jit():
    def in_jit(x):
        return jax.jit(norm)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def norm__grad_x__in_jit():
    def total(x):
        return jnp.sum(norm(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def norm_of_rows__in_jit():
    def in_jit(x):
        return jax.jit(norm_of_rows)(x)

    return in_jit(floats((2, 4), 1))


@accepts
def norm_of_rows__grad_x__in_jit():
    def total(x):
        return jnp.sum(norm_of_rows(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((2, 4), 1))
