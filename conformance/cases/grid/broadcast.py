"""The grid of broadcast. `tools/grid` wrote it from conformance/grid/table."""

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


def new_and_stretched(x):
    return jnp.broadcast_to(x, (2, 3, 2))


def to_one(x):
    return jnp.broadcast_to(x, (1, 1, 3))


def to_empty(x):
    return jnp.broadcast_to(x, (0, 3))


def in_the_middle(x):
    return jax.lax.broadcast_in_dim(x, (3, 2, 2), (0, 2))


def tile(x):
    return jnp.tile(x, (2, 1, 2))


def repeat_flat(x):
    return jnp.repeat(x, 2)


def repeat(x):
    return jnp.repeat(x, 2, axis=-1)


@accepts
def new_and_stretched__plain():
    return new_and_stretched(floats((3, 1), 1))


@accepts
def new_and_stretched__vmap_x0():
    def mapped(x):
        return jax.vmap(new_and_stretched, (0,))(x)

    return mapped(floats((2, 3, 1), 1))


@accepts
def new_and_stretched__vmap_x1():
    def mapped(x):
        return jax.vmap(new_and_stretched, (1,))(x)

    return mapped(floats((3, 2, 1), 1))


@accepts
def new_and_stretched__vmap_x2():
    def mapped(x):
        return jax.vmap(new_and_stretched, (2,))(x)

    return mapped(floats((3, 1, 2), 1))


@accepts
def new_and_stretched__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(new_and_stretched, (0,))(x)

    return mapped(floats((1, 3, 1), 1))


@accepts
def new_and_stretched__jvp_x():
    def derivative(x):
        return jax.jvp(new_and_stretched, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 1), 1))


@accepts
def new_and_stretched__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(new_and_stretched, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 1), 1))


@accepts
def to_one__plain():
    return to_one(floats((1, 3), 1))


@accepts
def to_one__vmap_x0():
    def mapped(x):
        return jax.vmap(to_one, (0,))(x)

    return mapped(floats((2, 1, 3), 1))


@accepts
def to_one__vmap_x1():
    def mapped(x):
        return jax.vmap(to_one, (1,))(x)

    return mapped(floats((1, 2, 3), 1))


@accepts
def to_one__vmap_x2():
    def mapped(x):
        return jax.vmap(to_one, (2,))(x)

    return mapped(floats((1, 3, 2), 1))


@accepts
def to_one__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(to_one, (0,))(x)

    return mapped(floats((1, 1, 3), 1))


@accepts
def to_one__jvp_x():
    def derivative(x):
        return jax.jvp(to_one, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((1, 3), 1))


@accepts
def to_one__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(to_one, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((1, 3), 1))


@accepts
def to_empty__plain():
    return to_empty(floats((1, 3), 1))


@accepts
def to_empty__vmap_x0():
    def mapped(x):
        return jax.vmap(to_empty, (0,))(x)

    return mapped(floats((2, 1, 3), 1))


@accepts
def to_empty__vmap_x1():
    def mapped(x):
        return jax.vmap(to_empty, (1,))(x)

    return mapped(floats((1, 2, 3), 1))


@accepts
def to_empty__vmap_x2():
    def mapped(x):
        return jax.vmap(to_empty, (2,))(x)

    return mapped(floats((1, 3, 2), 1))


@accepts
def to_empty__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(to_empty, (0,))(x)

    return mapped(floats((1, 1, 3), 1))


@accepts
def to_empty__jvp_x():
    def derivative(x):
        return jax.jvp(to_empty, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((1, 3), 1))


@accepts
def to_empty__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(to_empty, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((1, 3), 1))


@accepts
def in_the_middle__plain():
    return in_the_middle(floats((3, 2), 1))


@accepts
def in_the_middle__vmap_x0():
    def mapped(x):
        return jax.vmap(in_the_middle, (0,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def in_the_middle__vmap_x1():
    def mapped(x):
        return jax.vmap(in_the_middle, (1,))(x)

    return mapped(floats((3, 2, 2), 1))


@accepts
def in_the_middle__vmap_x2():
    def mapped(x):
        return jax.vmap(in_the_middle, (2,))(x)

    return mapped(floats((3, 2, 2), 1))


@accepts
def in_the_middle__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(in_the_middle, (0,))(x)

    return mapped(floats((1, 3, 2), 1))


@accepts
def in_the_middle__jvp_x():
    def derivative(x):
        return jax.jvp(in_the_middle, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2), 1))


@accepts
def in_the_middle__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(in_the_middle, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 2), 1))


@accepts
def tile__plain():
    return tile(floats((1, 3), 1))


@accepts
def tile__vmap_x0():
    def mapped(x):
        return jax.vmap(tile, (0,))(x)

    return mapped(floats((2, 1, 3), 1))


@accepts
def tile__vmap_x1():
    def mapped(x):
        return jax.vmap(tile, (1,))(x)

    return mapped(floats((1, 2, 3), 1))


@accepts
def tile__vmap_x2():
    def mapped(x):
        return jax.vmap(tile, (2,))(x)

    return mapped(floats((1, 3, 2), 1))


@accepts
def tile__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(tile, (0,))(x)

    return mapped(floats((1, 1, 3), 1))


@accepts
def tile__jvp_x():
    def derivative(x):
        return jax.jvp(tile, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((1, 3), 1))


@accepts
def tile__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(tile, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((1, 3), 1))


@accepts
def repeat_flat__plain():
    return repeat_flat(floats((2, 2), 1))


@accepts
def repeat_flat__vmap_x0():
    def mapped(x):
        return jax.vmap(repeat_flat, (0,))(x)

    return mapped(floats((2, 2, 2), 1))


@accepts
def repeat_flat__vmap_x1():
    def mapped(x):
        return jax.vmap(repeat_flat, (1,))(x)

    return mapped(floats((2, 2, 2), 1))


@accepts
def repeat_flat__vmap_x2():
    def mapped(x):
        return jax.vmap(repeat_flat, (2,))(x)

    return mapped(floats((2, 2, 2), 1))


@accepts
def repeat_flat__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(repeat_flat, (0,))(x)

    return mapped(floats((1, 2, 2), 1))


@accepts
def repeat_flat__jvp_x():
    def derivative(x):
        return jax.jvp(repeat_flat, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2), 1))


@accepts
def repeat_flat__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(repeat_flat, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2), 1))


@accepts
def repeat__plain():
    return repeat(floats((2, 3), 1))


@accepts
def repeat__vmap_x0():
    def mapped(x):
        return jax.vmap(repeat, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def repeat__vmap_x1():
    def mapped(x):
        return jax.vmap(repeat, (1,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def repeat__vmap_x2():
    def mapped(x):
        return jax.vmap(repeat, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def repeat__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(repeat, (0,))(x)

    return mapped(floats((1, 2, 3), 1))


@accepts
def repeat__jvp_x():
    def derivative(x):
        return jax.jvp(repeat, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def repeat__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(repeat, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def new_and_stretched__vmap_x2__vmap_x2():
    def inner_map(x):
        return jax.vmap(new_and_stretched, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    return mapped(floats((3, 1, 2, 3), 1))


@accepts
def to_one__vmap_x1__vmap_x1():
    def inner_map(x):
        return jax.vmap(to_one, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((1, 2, 3, 3), 1))


@accepts
def to_empty__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(to_empty, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3, 1, 3), 1))


@accepts
def in_the_middle__vmap_x2__vmap_x2():
    def inner_map(x):
        return jax.vmap(in_the_middle, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    return mapped(floats((3, 2, 2, 3), 1))


@accepts
def tile__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(tile, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3, 1, 3), 1))


@accepts
def repeat_flat__vmap_x1__vmap_x1():
    def inner_map(x):
        return jax.vmap(repeat_flat, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((2, 2, 3, 2), 1))


@accepts
def repeat__vmap_x2__vmap_x2():
    def inner_map(x):
        return jax.vmap(repeat, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    return mapped(floats((2, 3, 2, 3), 1))


@accepts
def new_and_stretched__transpose_x():
    def pullback(x):
        cotangent = floats(new_and_stretched(x).shape, 9)
        return jax.linear_transpose(new_and_stretched, x)(cotangent)

    return pullback(floats((3, 1), 1))


@accepts
def to_one__transpose_x():
    def pullback(x):
        cotangent = floats(to_one(x).shape, 9)
        return jax.linear_transpose(to_one, x)(cotangent)

    return pullback(floats((1, 3), 1))


@accepts
def to_empty__transpose_x():
    def pullback(x):
        cotangent = floats(to_empty(x).shape, 9)
        return jax.linear_transpose(to_empty, x)(cotangent)

    return pullback(floats((1, 3), 1))


@accepts
def in_the_middle__transpose_x():
    def pullback(x):
        cotangent = floats(in_the_middle(x).shape, 9)
        return jax.linear_transpose(in_the_middle, x)(cotangent)

    return pullback(floats((3, 2), 1))


@accepts
def tile__transpose_x():
    def pullback(x):
        cotangent = floats(tile(x).shape, 9)
        return jax.linear_transpose(tile, x)(cotangent)

    return pullback(floats((1, 3), 1))


@accepts
def repeat_flat__transpose_x():
    def pullback(x):
        cotangent = floats(repeat_flat(x).shape, 9)
        return jax.linear_transpose(repeat_flat, x)(cotangent)

    return pullback(floats((2, 2), 1))


@accepts
def repeat__transpose_x():
    def pullback(x):
        cotangent = floats(repeat(x).shape, 9)
        return jax.linear_transpose(repeat, x)(cotangent)

    return pullback(floats((2, 3), 1))


@accepts
def new_and_stretched__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(new_and_stretched, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 1), 1))


@accepts
def to_one__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(to_one, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((1, 3), 1))


@accepts
def to_empty__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(to_empty, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((1, 3), 1))


@accepts
def in_the_middle__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(in_the_middle, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2), 1))


@accepts
def tile__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(tile, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((1, 3), 1))


@accepts
def repeat_flat__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(repeat_flat, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2), 1))


@accepts
def repeat__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(repeat, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def new_and_stretched__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(new_and_stretched, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 1), 1))


@accepts
def to_one__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(to_one, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((1, 3), 1))


@accepts
def to_empty__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(to_empty, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((1, 3), 1))


@accepts
def in_the_middle__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(in_the_middle, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2), 1))


@accepts
def tile__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(tile, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((1, 3), 1))


@accepts
def repeat_flat__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(repeat_flat, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2), 1))


@accepts
def repeat__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(repeat, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def new_and_stretched__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(new_and_stretched, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 1), 1))


@accepts
def to_one__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(to_one, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((1, 3), 1))


@accepts
def to_empty__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(to_empty, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((1, 3), 1))


@accepts
def in_the_middle__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(in_the_middle, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 2), 1))


@accepts
def tile__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(tile, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((1, 3), 1))


@accepts
def repeat_flat__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(repeat_flat, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2), 1))


@accepts
def repeat__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(repeat, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def new_and_stretched__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(new_and_stretched, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((3, 1), 1))


@accepts
def to_one__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(to_one, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((1, 3), 1))


@accepts
def to_empty__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(to_empty, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((1, 3), 1))


@accepts
def in_the_middle__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(in_the_middle, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((3, 2), 1))


@accepts
def tile__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(tile, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((1, 3), 1))


@accepts
def repeat_flat__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(repeat_flat, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 2), 1))


@accepts
def repeat__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(repeat, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3), 1))


@accepts
def new_and_stretched__in_jit__jvp_x__vmap_x1():
    def in_jit(x):
        return jax.jit(new_and_stretched)(x)

    def derivative(x):
        return jax.jvp(in_jit, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(floats((3, 2, 1), 1))


@accepts
def to_one__in_jit__vmap_x2__vmap_x2__vjp_x():
    def in_jit(x):
        return jax.jit(to_one)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((1, 3, 2, 3), 1))


@accepts
def to_empty__in_jit__transpose_x__vmap_x0__vmap_x0():
    def in_jit(x):
        return jax.jit(to_empty)(x)

    def pullback(x):
        cotangent = floats(in_jit(x).shape, 9)
        return jax.linear_transpose(in_jit, x)(cotangent)

    def inner_map(x):
        return jax.vmap(pullback, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3, 1, 3), 1))


@accepts
def in_the_middle__in_jit__vmap_x1__vmap_x1__jvp_of_vjp_x():
    def in_jit(x):
        return jax.jit(in_the_middle)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2, 3, 2), 1))


@accepts
def tile__in_jit__vjp_of_jvp_x__vmap_x2():
    def in_jit(x):
        return jax.jit(tile)(x)

    def slope(x):
        return jax.jvp(in_jit, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((1, 3, 2), 1))


@accepts
def repeat_flat__in_jit__vmap_x0__vmap_x0__vjp_of_vjp_x():
    def in_jit(x):
        return jax.jit(repeat_flat)(x)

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

    return derivative(floats((2, 3, 2, 2), 1))


@accepts
def repeat__in_jit__vmap_x1__jvp_of_jvp_x():
    def in_jit(x):
        return jax.jit(repeat)(x)

    def mapped(x):
        return jax.vmap(in_jit, (1,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 3), 1))


@accepts
def new_and_stretched__in_cond__vmap_x2__vmap_x2__jvp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), new_and_stretched, lambda x: jnp.zeros_like(new_and_stretched(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def derivative(x):
        return jax.jvp(mapped, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 1, 2, 3), 1))


@accepts
def to_one__in_cond__vjp_x__vmap_x0():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), to_one, lambda x: jnp.zeros_like(to_one(x)), x)

    def derivative(x):
        out, pull = jax.vjp(in_cond, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 1, 3), 1))


@accepts
def to_empty__in_cond__vmap_x1__transpose_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), to_empty, lambda x: jnp.zeros_like(to_empty(x)), x)

    def mapped(x):
        return jax.vmap(in_cond, (1,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(mapped, x)(cotangent)

    return pullback(floats((1, 2, 3), 1))


@accepts
def in_the_middle__in_cond__vmap_x1__vmap_x1__vjp_of_jvp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), in_the_middle, lambda x: jnp.zeros_like(in_the_middle(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 2, 3, 2), 1))


@accepts
def tile__in_cond__jvp_of_vjp_x__vmap_x0():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), tile, lambda x: jnp.zeros_like(tile(x)), x)

    def slope(x):
        out, pull = jax.vjp(in_cond, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 1, 3), 1))


@accepts
def repeat_flat__in_cond__jvp_of_jvp_x__vmap_x2__vmap_x2():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), repeat_flat, lambda x: jnp.zeros_like(repeat_flat(x)), x)

    def slope(x):
        return jax.jvp(in_cond, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def inner_map(x):
        return jax.vmap(derivative, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    return mapped(floats((2, 2, 2, 3), 1))


@accepts
def repeat__in_cond__vjp_of_vjp_x__vmap_x2__vmap_x2():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), repeat, lambda x: jnp.zeros_like(repeat(x)), x)

    def slope(x):
        out, pull = jax.vjp(in_cond, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    def inner_map(x):
        return jax.vmap(derivative, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    return mapped(floats((2, 3, 2, 3), 1))


@accepts
def new_and_stretched__in_scan__vjp_of_vjp_x__vmap_x1():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, new_and_stretched(x)), None, x)[1]

    def slope(x):
        out, pull = jax.vjp(in_scan, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(floats((2, 2, 3, 1), 1))


@accepts
def to_one__in_scan__vmap_x0__vmap_x0__jvp_of_jvp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, to_one(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2, 1, 3), 1))


@accepts
def to_empty__in_scan__transpose_x__vmap_x2():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, to_empty(x)), None, x)[1]

    def pullback(x):
        cotangent = floats(in_scan(x).shape, 9)
        return jax.linear_transpose(in_scan, x)(cotangent)

    def mapped(x):
        return jax.vmap(pullback, (2,))(x)

    return mapped(floats((2, 1, 2, 3), 1))


@accepts
def in_the_middle__in_scan__vjp_x__vmap_x1():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, in_the_middle(x)), None, x)[1]

    def derivative(x):
        out, pull = jax.vjp(in_scan, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(floats((2, 2, 3, 2), 1))


@accepts
def tile__in_scan__vmap_x2__jvp_of_vjp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, tile(x)), None, x)[1]

    def mapped(x):
        return jax.vmap(in_scan, (2,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 1, 2, 3), 1))


@accepts
def repeat_flat__in_scan__jvp_x__vmap_x0():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, repeat_flat(x)), None, x)[1]

    def derivative(x):
        return jax.jvp(in_scan, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2, 2, 2), 1))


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

    return derivative(floats((2, 3, 2, 2, 3), 1))


@accepts
def new_and_stretched__in_pmap__vjp_of_vjp_x__vmap_x0():
    def in_pmap(x):
        return jax.pmap(new_and_stretched, in_axes=(0,))(x)

    def slope(x):
        out, pull = jax.vjp(in_pmap, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2, 3, 1), 1))


@accepts
def to_one__in_pmap__vmap_x1__vmap_x1__vjp_of_jvp_x():
    def in_pmap(x):
        return jax.pmap(to_one, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 3, 1, 3), 1))


@accepts
def to_empty__in_pmap__vmap_x2__vmap_x2__jvp_of_jvp_x():
    def in_pmap(x):
        return jax.pmap(to_empty, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 1, 2, 3, 3), 1))


@accepts
def in_the_middle__in_pmap__jvp_x__vmap_x2():
    def in_pmap(x):
        return jax.pmap(in_the_middle, in_axes=(0,))(x)

    def derivative(x):
        return jax.jvp(in_pmap, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((2, 3, 2, 2), 1))


@accepts
def tile__in_pmap__vjp_x__vmap_x1():
    def in_pmap(x):
        return jax.pmap(tile, in_axes=(0,))(x)

    def derivative(x):
        out, pull = jax.vjp(in_pmap, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(floats((2, 2, 1, 3), 1))


@accepts
def repeat_flat__in_pmap__jvp_of_vjp_x__vmap_x0():
    def in_pmap(x):
        return jax.pmap(repeat_flat, in_axes=(0,))(x)

    def slope(x):
        out, pull = jax.vjp(in_pmap, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2, 2, 2), 1))


@accepts
def repeat__in_pmap__transpose_x__vmap_x2():
    def in_pmap(x):
        return jax.pmap(repeat, in_axes=(0,))(x)

    def pullback(x):
        cotangent = floats(in_pmap(x).shape, 9)
        return jax.linear_transpose(in_pmap, x)(cotangent)

    def mapped(x):
        return jax.vmap(pullback, (2,))(x)

    return mapped(floats((2, 2, 2, 3), 1))


@accepts
def new_and_stretched__grad_x():
    def total(x):
        return jnp.sum(new_and_stretched(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((3, 1), 1))


@accepts
def to_one__grad_x():
    def total(x):
        return jnp.sum(to_one(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((1, 3), 1))


@accepts
def to_empty__grad_x():
    def total(x):
        return jnp.sum(to_empty(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((1, 3), 1))


@accepts
def in_the_middle__grad_x():
    def total(x):
        return jnp.sum(in_the_middle(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((3, 2), 1))


@accepts
def tile__grad_x():
    def total(x):
        return jnp.sum(tile(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((1, 3), 1))


@accepts
def repeat_flat__grad_x():
    def total(x):
        return jnp.sum(repeat_flat(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((2, 2), 1))


@accepts
def repeat__grad_x():
    def total(x):
        return jnp.sum(repeat(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((2, 3), 1))


@accepts
def new_and_stretched__in_jit():
    def in_jit(x):
        return jax.jit(new_and_stretched)(x)

    return in_jit(floats((3, 1), 1))


@accepts
def new_and_stretched__grad_x__in_jit():
    def total(x):
        return jnp.sum(new_and_stretched(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((3, 1), 1))


@accepts
def to_one__in_jit():
    def in_jit(x):
        return jax.jit(to_one)(x)

    return in_jit(floats((1, 3), 1))


@accepts
def to_one__grad_x__in_jit():
    def total(x):
        return jnp.sum(to_one(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((1, 3), 1))


@accepts
def to_empty__in_jit():
    def in_jit(x):
        return jax.jit(to_empty)(x)

    return in_jit(floats((1, 3), 1))


@accepts
def to_empty__grad_x__in_jit():
    def total(x):
        return jnp.sum(to_empty(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((1, 3), 1))


@accepts
def in_the_middle__in_jit():
    def in_jit(x):
        return jax.jit(in_the_middle)(x)

    return in_jit(floats((3, 2), 1))


@accepts
def in_the_middle__grad_x__in_jit():
    def total(x):
        return jnp.sum(in_the_middle(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((3, 2), 1))


@accepts
def tile__in_jit():
    def in_jit(x):
        return jax.jit(tile)(x)

    return in_jit(floats((1, 3), 1))


@accepts
def tile__grad_x__in_jit():
    def total(x):
        return jnp.sum(tile(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((1, 3), 1))


@accepts
def repeat_flat__in_jit():
    def in_jit(x):
        return jax.jit(repeat_flat)(x)

    return in_jit(floats((2, 2), 1))


@accepts
def repeat_flat__grad_x__in_jit():
    def total(x):
        return jnp.sum(repeat_flat(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((2, 2), 1))


@accepts
def repeat__in_jit():
    def in_jit(x):
        return jax.jit(repeat)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def repeat__grad_x__in_jit():
    def total(x):
        return jnp.sum(repeat(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((2, 3), 1))
