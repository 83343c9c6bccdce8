"""The grid of overwrites. `tools/grid` wrote it from conformance/grid/table."""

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


def reversed_twice(x):
    return jnp.zeros_like(x).at[::-1].add(2 * x[::-1])


def shifted(x):
    return (2 * x).at[1:].set((2 * x)[:-1])


def own_roll(x):
    return x.at[0].set(jnp.roll(x[0], 5))


def own_transpose(x):
    return x.at[:].add(2 * x.T)


def own_elements(x):
    return x.at[jnp.array([0, 0])].add(x[jnp.array([0, 0])] ** 2)


def twice_alike(x):
    return (x * 0).at[:, 0].add(x[:, 2] ** 2).at[:, 0].add(x[:, 2] ** 2)


def diagonal(x):
    return x.at[jnp.arange(3), jnp.arange(3)].set(2 * x[0, 1])


def old_after_new(x):
    return x.at[0].set(x[1]) * x


def then_summed(x, y):
    return jnp.sum(x.at[:, :2].set(y), 1) * jnp.array([1.0, 2])


@accepts
def reversed_twice__plain():
    return reversed_twice(floats((6,), 1))


@accepts
def reversed_twice__vmap_x0():
    def mapped(x):
        return jax.vmap(reversed_twice, (0,))(x)

    return mapped(floats((2, 6), 1))


@accepts
def reversed_twice__vmap_x1():
    def mapped(x):
        return jax.vmap(reversed_twice, (1,))(x)

    return mapped(floats((6, 2), 1))


@accepts
def reversed_twice__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(reversed_twice, (0,))(x)

    return mapped(floats((1, 6), 1))


@accepts
def reversed_twice__jvp_x():
    def derivative(x):
        return jax.jvp(reversed_twice, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((6,), 1))


@accepts
def reversed_twice__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(reversed_twice, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((6,), 1))


@accepts
def shifted__plain():
    return shifted(floats((5,), 1))


@accepts
def shifted__vmap_x0():
    def mapped(x):
        return jax.vmap(shifted, (0,))(x)

    return mapped(floats((2, 5), 1))


@accepts
def shifted__vmap_x1():
    def mapped(x):
        return jax.vmap(shifted, (1,))(x)

    return mapped(floats((5, 2), 1))


@accepts
def shifted__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(shifted, (0,))(x)

    return mapped(floats((1, 5), 1))


@accepts
def shifted__jvp_x():
    def derivative(x):
        return jax.jvp(shifted, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((5,), 1))


@accepts
def shifted__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(shifted, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((5,), 1))


@accepts
def own_roll__plain():
    return thinned(own_roll(floats((2, 100), 1)))


@accepts
def own_roll__vmap_x0():
    def mapped(x):
        return jax.vmap(own_roll, (0,))(x)

    return thinned(mapped(floats((2, 2, 100), 1)))


@accepts
def own_roll__vmap_x1():
    def mapped(x):
        return jax.vmap(own_roll, (1,))(x)

    return thinned(mapped(floats((2, 2, 100), 1)))


@accepts
def own_roll__vmap_x2():
    def mapped(x):
        return jax.vmap(own_roll, (2,))(x)

    return thinned(mapped(floats((2, 100, 2), 1)))


@accepts
def own_roll__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(own_roll, (0,))(x)

    return thinned(mapped(floats((1, 2, 100), 1)))


@accepts
def own_roll__jvp_x():
    def derivative(x):
        return jax.jvp(own_roll, (x,), (floats(x.shape, 5),))[1]

    return thinned(derivative(floats((2, 100), 1)))


@accepts
def own_roll__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(own_roll, x)
        return pull(floats(out.shape, 9))

    return [thinned(y) for y in derivative(floats((2, 100), 1))]


@accepts
def own_transpose__plain():
    return own_transpose(floats((3, 3), 1))


@accepts
def own_transpose__vmap_x0():
    def mapped(x):
        return jax.vmap(own_transpose, (0,))(x)

    return mapped(floats((2, 3, 3), 1))


@accepts
def own_transpose__vmap_x1():
    def mapped(x):
        return jax.vmap(own_transpose, (1,))(x)

    return mapped(floats((3, 2, 3), 1))


@accepts
def own_transpose__vmap_x2():
    def mapped(x):
        return jax.vmap(own_transpose, (2,))(x)

    return mapped(floats((3, 3, 2), 1))


@accepts
def own_transpose__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(own_transpose, (0,))(x)

    return mapped(floats((1, 3, 3), 1))


@accepts
def own_transpose__jvp_x():
    def derivative(x):
        return jax.jvp(own_transpose, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 3), 1))


@accepts
def own_transpose__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(own_transpose, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 3), 1))


@accepts
def own_elements__plain():
    return own_elements(floats((3,), 1))


@accepts
def own_elements__vmap_x0():
    def mapped(x):
        return jax.vmap(own_elements, (0,))(x)

    return mapped(floats((2, 3), 1))


@accepts
def own_elements__vmap_x1():
    def mapped(x):
        return jax.vmap(own_elements, (1,))(x)

    return mapped(floats((3, 2), 1))


@accepts
def own_elements__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(own_elements, (0,))(x)

    return mapped(floats((1, 3), 1))


@accepts
def own_elements__jvp_x():
    def derivative(x):
        return jax.jvp(own_elements, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3,), 1))


@accepts
def own_elements__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(own_elements, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3,), 1))


@accepts
def twice_alike__plain():
    return twice_alike(floats((2, 3), 1))


@accepts
def twice_alike__vmap_x0():
    def mapped(x):
        return jax.vmap(twice_alike, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def twice_alike__vmap_x1():
    def mapped(x):
        return jax.vmap(twice_alike, (1,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def twice_alike__vmap_x2():
    def mapped(x):
        return jax.vmap(twice_alike, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def twice_alike__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(twice_alike, (0,))(x)

    return mapped(floats((1, 2, 3), 1))


@accepts
def twice_alike__jvp_x():
    def derivative(x):
        return jax.jvp(twice_alike, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def twice_alike__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(twice_alike, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def diagonal__plain():
    return diagonal(floats((3, 3), 1))


@accepts
def diagonal__vmap_x0():
    def mapped(x):
        return jax.vmap(diagonal, (0,))(x)

    return mapped(floats((2, 3, 3), 1))


@accepts
def diagonal__vmap_x1():
    def mapped(x):
        return jax.vmap(diagonal, (1,))(x)

    return mapped(floats((3, 2, 3), 1))


@accepts
def diagonal__vmap_x2():
    def mapped(x):
        return jax.vmap(diagonal, (2,))(x)

    return mapped(floats((3, 3, 2), 1))


@accepts
def diagonal__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(diagonal, (0,))(x)

    return mapped(floats((1, 3, 3), 1))


@accepts
def diagonal__jvp_x():
    def derivative(x):
        return jax.jvp(diagonal, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 3), 1))


@accepts
def diagonal__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(diagonal, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 3), 1))


@accepts
def old_after_new__plain():
    return old_after_new(floats((3,), 1))


@accepts
def old_after_new__vmap_x0():
    def mapped(x):
        return jax.vmap(old_after_new, (0,))(x)

    return mapped(floats((2, 3), 1))


@accepts
def old_after_new__vmap_x1():
    def mapped(x):
        return jax.vmap(old_after_new, (1,))(x)

    return mapped(floats((3, 2), 1))


@accepts
def old_after_new__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(old_after_new, (0,))(x)

    return mapped(floats((1, 3), 1))


@accepts
def old_after_new__jvp_x():
    def derivative(x):
        return jax.jvp(old_after_new, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3,), 1))


@accepts
def old_after_new__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(old_after_new, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3,), 1))


@accepts
def then_summed__plain():
    return then_summed(floats((2, 5), 1), floats((2, 2), 2))


@accepts
def then_summed__vmap_x0_y0():
    def mapped(x, y):
        return jax.vmap(then_summed, (0, 0))(x, y)

    return mapped(floats((2, 2, 5), 1), floats((2, 2, 2), 2))


@accepts
def then_summed__vmap_x1_y1():
    def mapped(x, y):
        return jax.vmap(then_summed, (1, 1))(x, y)

    return mapped(floats((2, 2, 5), 1), floats((2, 2, 2), 2))


@accepts
def then_summed__vmap_x2_y2():
    def mapped(x, y):
        return jax.vmap(then_summed, (2, 2))(x, y)

    return mapped(floats((2, 5, 2), 1), floats((2, 2, 2), 2))


@accepts
def then_summed__vmap_x2_y0():
    def mapped(x, y):
        return jax.vmap(then_summed, (2, 0))(x, y)

    return mapped(floats((2, 5, 2), 1), floats((2, 2, 2), 2))


@accepts
def then_summed__vmap_of_one_x0_y0():
    def mapped(x, y):
        return jax.vmap(then_summed, (0, 0))(x, y)

    return mapped(floats((1, 2, 5), 1), floats((1, 2, 2), 2))


@accepts
def then_summed__jvp_xy():
    def derivative(x, y):
        return jax.jvp(then_summed, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((2, 5), 1), floats((2, 2), 2))


@accepts
def then_summed__vjp_xy():
    def derivative(x, y):
        out, pull = jax.vjp(then_summed, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 5), 1), floats((2, 2), 2))


@accepts
def then_summed__vmap_x2():
    def mapped(x, y):
        return jax.vmap(then_summed, (2, None))(x, y)

    return mapped(floats((2, 5, 2), 1), floats((2, 2), 2))


@accepts
def reversed_twice__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(reversed_twice, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3, 6), 1))


@accepts
def shifted__vmap_x1__vmap_x1():
    def inner_map(x):
        return jax.vmap(shifted, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((5, 2, 3), 1))


@accepts
def own_roll__vmap_x2__vmap_x2():
    def inner_map(x):
        return jax.vmap(own_roll, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    return thinned(mapped(floats((2, 100, 2, 3), 1)))


@accepts
def own_transpose__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(own_transpose, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3, 3, 3), 1))


@accepts
def own_elements__vmap_x1__vmap_x1():
    def inner_map(x):
        return jax.vmap(own_elements, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((3, 2, 3), 1))


@accepts
def twice_alike__vmap_x2__vmap_x2():
    def inner_map(x):
        return jax.vmap(twice_alike, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    return mapped(floats((2, 3, 2, 3), 1))


@accepts
def diagonal__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(diagonal, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3, 3, 3), 1))


@accepts
def old_after_new__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(old_after_new, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3, 3), 1))


@accepts
def then_summed__vmap_y2():
    def mapped(x, y):
        return jax.vmap(then_summed, (None, 2))(x, y)

    return mapped(floats((2, 5), 1), floats((2, 2, 2), 2))


@accepts
def then_summed__vmap_y1__vmap_x1():
    def inner_map(x, y):
        return jax.vmap(then_summed, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (1, None))(x, y)

    return mapped(floats((2, 2, 5), 1), floats((2, 3, 2), 2))


@accepts
def then_summed__vmap_x2__vmap_y2():
    def inner_map(x, y):
        return jax.vmap(then_summed, (2, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 2))(x, y)

    return mapped(floats((2, 5, 3), 1), floats((2, 2, 2), 2))


@accepts
def then_summed__vmap_y0():
    def mapped(x, y):
        return jax.vmap(then_summed, (None, 0))(x, y)

    return mapped(floats((2, 5), 1), floats((2, 2, 2), 2))


@accepts
def then_summed__vmap_y1():
    def mapped(x, y):
        return jax.vmap(then_summed, (None, 1))(x, y)

    return mapped(floats((2, 5), 1), floats((2, 2, 2), 2))


@accepts
def then_summed__vmap_y0__vmap_x0():
    def inner_map(x, y):
        return jax.vmap(then_summed, (None, 0))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (0, None))(x, y)

    return mapped(floats((2, 2, 5), 1), floats((3, 2, 2), 2))


@accepts
def then_summed__vmap_y2__vmap_x2():
    def inner_map(x, y):
        return jax.vmap(then_summed, (None, 2))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (2, None))(x, y)

    return mapped(floats((2, 5, 2), 1), floats((2, 2, 3), 2))


@accepts
def then_summed__vmap_x0__vmap_y0():
    def inner_map(x, y):
        return jax.vmap(then_summed, (0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 0))(x, y)

    return mapped(floats((3, 2, 5), 1), floats((2, 2, 2), 2))


@accepts
def then_summed__vmap_x1__vmap_y1():
    def inner_map(x, y):
        return jax.vmap(then_summed, (1, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    return mapped(floats((2, 3, 5), 1), floats((2, 2, 2), 2))


@accepts
def reversed_twice__transpose_x():
    def pullback(x):
        cotangent = floats(reversed_twice(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(reversed_twice, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((6,), 1))


@accepts
def shifted__transpose_x():
    def pullback(x):
        cotangent = floats(shifted(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(shifted, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((5,), 1))


@accepts
def own_roll__transpose_x():
    def pullback(x):
        cotangent = floats(own_roll(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(own_roll, (x,), tangents)[1], x)(cotangent)

    return [thinned(y) for y in pullback(floats((2, 100), 1))]


@accepts
def own_transpose__transpose_x():
    def pullback(x):
        cotangent = floats(own_transpose(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(own_transpose, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((3, 3), 1))


@accepts
def own_elements__transpose_x():
    def pullback(x):
        cotangent = floats(own_elements(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(own_elements, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((3,), 1))


@accepts
def twice_alike__transpose_x():
    def pullback(x):
        cotangent = floats(twice_alike(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(twice_alike, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 3), 1))


@accepts
def diagonal__transpose_x():
    def pullback(x):
        cotangent = floats(diagonal(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(diagonal, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((3, 3), 1))


@accepts
def old_after_new__transpose_x():
    def pullback(x):
        cotangent = floats(old_after_new(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(old_after_new, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((3,), 1))


@accepts
def then_summed__transpose_y():
    def pullback(x, y):
        cotangent = floats(then_summed(x, y).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda y: then_summed(x, y), (y,), tangents)[1], y)(cotangent)

    return pullback(floats((2, 5), 1), floats((2, 2), 2))


@accepts
def reversed_twice__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(reversed_twice, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((6,), 1))


@accepts
def shifted__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(shifted, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((5,), 1))


@accepts
def own_transpose__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(own_transpose, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 3), 1))


@accepts
def own_elements__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(own_elements, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3,), 1))


@accepts
def twice_alike__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(twice_alike, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def diagonal__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(diagonal, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 3), 1))


@accepts
def old_after_new__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(old_after_new, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3,), 1))


@accepts
def then_summed__jvp_of_jvp_y():
    def slope(x, y):
        return jax.jvp(lambda y: then_summed(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((2, 5), 1), floats((2, 2), 2))


@accepts
def reversed_twice__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(reversed_twice, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((6,), 1))


@accepts
def shifted__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(shifted, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((5,), 1))


@accepts
def own_transpose__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(own_transpose, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 3), 1))


@accepts
def own_elements__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(own_elements, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3,), 1))


@accepts
def twice_alike__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(twice_alike, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def diagonal__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(diagonal, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 3), 1))


@accepts
def old_after_new__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(old_after_new, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3,), 1))


@accepts
def then_summed__jvp_of_vjp_xy():
    def slope(x, y):
        out, pull = jax.vjp(then_summed, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((2, 5), 1), floats((2, 2), 2))


@accepts
def reversed_twice__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(reversed_twice, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((6,), 1))


@accepts
def shifted__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(shifted, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((5,), 1))


@accepts
def own_transpose__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(own_transpose, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 3), 1))


@accepts
def own_elements__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(own_elements, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3,), 1))


@accepts
def twice_alike__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(twice_alike, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def diagonal__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(diagonal, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 3), 1))


@accepts
def old_after_new__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(old_after_new, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3,), 1))


@accepts
def then_summed__vjp_of_jvp_x():
    def slope(x, y):
        return jax.jvp(lambda x: then_summed(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 5), 1), floats((2, 2), 2))


@accepts
def reversed_twice__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(reversed_twice, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((6,), 1))


@accepts
def shifted__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(shifted, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((5,), 1))


@accepts
def own_transpose__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(own_transpose, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((3, 3), 1))


@accepts
def own_elements__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(own_elements, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((3,), 1))


@accepts
def twice_alike__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(twice_alike, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3), 1))


@accepts
def diagonal__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(diagonal, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((3, 3), 1))


@accepts
def old_after_new__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(old_after_new, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((3,), 1))


@accepts
def then_summed__vjp_of_vjp_y():
    def slope(x, y):
        out, pull = jax.vjp(lambda y: then_summed(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull((floats(y.shape, 5),))

    return derivative(floats((2, 5), 1), floats((2, 2), 2))


@accepts
def then_summed__jvp_y():
    def derivative(x, y):
        return jax.jvp(lambda y: then_summed(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((2, 5), 1), floats((2, 2), 2))


@accepts
def then_summed__vjp_y():
    def derivative(x, y):
        out, pull = jax.vjp(lambda y: then_summed(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 5), 1), floats((2, 2), 2))


@accepts
def then_summed__transpose_xy():
    def pullback(x, y):
        cotangent = floats(then_summed(x, y).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(then_summed, (x, y), tangents)[1], x, y)(cotangent)

    return pullback(floats((2, 5), 1), floats((2, 2), 2))


@accepts
def then_summed__jvp_of_jvp_xy():
    def slope(x, y):
        return jax.jvp(then_summed, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((2, 5), 1), floats((2, 2), 2))


@accepts
def then_summed__jvp_of_vjp_y():
    def slope(x, y):
        out, pull = jax.vjp(lambda y: then_summed(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((2, 5), 1), floats((2, 2), 2))


@accepts
def then_summed__vjp_of_jvp_y():
    def slope(x, y):
        return jax.jvp(lambda y: then_summed(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 5), 1), floats((2, 2), 2))


@accepts
def then_summed__vjp_of_jvp_xy():
    def slope(x, y):
        return jax.jvp(then_summed, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 5), 1), floats((2, 2), 2))


@accepts
def then_summed__vjp_of_vjp_xy():
    def slope(x, y):
        out, pull = jax.vjp(then_summed, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull((floats(x.shape, 5), floats(y.shape, 6)))

    return derivative(floats((2, 5), 1), floats((2, 2), 2))


@accepts
def reversed_twice__in_jit__transpose_x__vmap_x0():
    def in_jit(x):
        return jax.jit(reversed_twice)(x)

    def pullback(x):
        cotangent = floats(in_jit(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(in_jit, (x,), tangents)[1], x)(cotangent)

    def mapped(x):
        return jax.vmap(pullback, (0,))(x)

    return mapped(floats((2, 6), 1))


@accepts
def shifted__in_jit__vmap_x1__vmap_x1__jvp_of_jvp_x():
    def in_jit(x):
        return jax.jit(shifted)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((5, 2, 3), 1))


@accepts
def own_roll__in_jit__vjp_x__vmap_x2__vmap_x2():
    def in_jit(x):
        return jax.jit(own_roll)(x)

    def derivative(x):
        out, pull = jax.vjp(in_jit, x)
        return pull(floats(out.shape, 9))

    def inner_map(x):
        return jax.vmap(derivative, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    return [thinned(y) for y in mapped(floats((2, 100, 2, 3), 1))]


@accepts
def own_transpose__in_jit__vmap_x2__vmap_x2__vjp_of_vjp_x():
    def in_jit(x):
        return jax.jit(own_transpose)(x)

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

    return derivative(floats((3, 3, 2, 3), 1))


@accepts
def own_elements__in_jit__vmap_x0__jvp_x():
    def in_jit(x):
        return jax.jit(own_elements)(x)

    def mapped(x):
        return jax.vmap(in_jit, (0,))(x)

    def derivative(x):
        return jax.jvp(mapped, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def twice_alike__in_jit__jvp_of_vjp_x__vmap_x2():
    def in_jit(x):
        return jax.jit(twice_alike)(x)

    def slope(x):
        out, pull = jax.vjp(in_jit, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def diagonal__in_jit__vjp_of_jvp_x__vmap_x2():
    def in_jit(x):
        return jax.jit(diagonal)(x)

    def slope(x):
        return jax.jvp(in_jit, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((3, 3, 2), 1))


@accepts
def old_after_new__in_jit__vjp_of_vjp_x__vmap_x0():
    def in_jit(x):
        return jax.jit(old_after_new)(x)

    def slope(x):
        out, pull = jax.vjp(in_jit, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 3), 1))


@accepts
def then_summed__in_jit__jvp_of_jvp_y__vmap_y2():
    def in_jit(x, y):
        return jax.jit(then_summed)(x, y)

    def slope(x, y):
        return jax.jvp(lambda y: in_jit(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    def mapped(x, y):
        return jax.vmap(derivative, (None, 2))(x, y)

    return mapped(floats((2, 5), 1), floats((2, 2, 2), 2))


@accepts
def reversed_twice__in_cond__vmap_x0__jvp_of_jvp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), reversed_twice, lambda x: jnp.zeros_like(reversed_twice(x)), x)

    def mapped(x):
        return jax.vmap(in_cond, (0,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 6), 1))


@accepts
def shifted__in_cond__jvp_of_vjp_x__vmap_x1__vmap_x1():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), shifted, lambda x: jnp.zeros_like(shifted(x)), x)

    def slope(x):
        out, pull = jax.vjp(in_cond, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def inner_map(x):
        return jax.vmap(derivative, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((5, 2, 3), 1))


@accepts
def own_roll__in_cond__vmap_x2__transpose_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), own_roll, lambda x: jnp.zeros_like(own_roll(x)), x)

    def mapped(x):
        return jax.vmap(in_cond, (2,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(mapped, (x,), tangents)[1], x)(cotangent)

    return [thinned(y) for y in pullback(floats((2, 100, 2), 1))]


@accepts
def own_transpose__in_cond__jvp_x__vmap_x2():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), own_transpose, lambda x: jnp.zeros_like(own_transpose(x)), x)

    def derivative(x):
        return jax.jvp(in_cond, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((3, 3, 2), 1))


@accepts
def own_elements__in_cond__vmap_x1__vmap_x1__vjp_of_jvp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), own_elements, lambda x: jnp.zeros_like(own_elements(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 2, 3), 1))


@accepts
def twice_alike__in_cond__vmap_x0__vjp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), twice_alike, lambda x: jnp.zeros_like(twice_alike(x)), x)

    def mapped(x):
        return jax.vmap(in_cond, (0,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 3), 1))


@accepts
def diagonal__in_cond__vmap_x0__jvp_of_vjp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), diagonal, lambda x: jnp.zeros_like(diagonal(x)), x)

    def mapped(x):
        return jax.vmap(in_cond, (0,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 3), 1))


@accepts
def old_after_new__in_cond__vmap_x0__vjp_of_jvp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), old_after_new, lambda x: jnp.zeros_like(old_after_new(x)), x)

    def mapped(x):
        return jax.vmap(in_cond, (0,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def then_summed__in_cond__vmap_y2__vjp_of_vjp_xy():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), then_summed, lambda x, y: jnp.zeros_like(then_summed(x, y)), x, y)

    def mapped(x, y):
        return jax.vmap(in_cond, (None, 2))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(mapped, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull((floats(x.shape, 5), floats(y.shape, 6)))

    return derivative(floats((2, 5), 1), floats((2, 2, 2), 2))


@accepts
def reversed_twice__in_scan__vjp_of_vjp_x__vmap_x0():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, reversed_twice(x)), None, x)[1]

    def slope(x):
        out, pull = jax.vjp(in_scan, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2, 6), 1))


@accepts
def shifted__in_scan__vmap_x1__vmap_x1__jvp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, shifted(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def derivative(x):
        return jax.jvp(mapped, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 3, 5), 1))


@accepts
def own_roll__in_scan__vmap_x2__vmap_x2__transpose_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, own_roll(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(mapped, (x,), tangents)[1], x)(cotangent)

    return [thinned(y) for y in pullback(floats((2, 2, 2, 3, 100), 1))]


@accepts
def own_transpose__in_scan__vmap_x1__vmap_x1__vjp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, own_transpose(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 3, 3, 3), 1))


@accepts
def own_elements__in_scan__vjp_of_jvp_x__vmap_x0():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, own_elements(x)), None, x)[1]

    def slope(x):
        return jax.jvp(in_scan, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def twice_alike__in_scan__vmap_x1__vmap_x1__transpose_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, twice_alike(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(mapped, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 2, 3, 2, 3), 1))


@accepts
def diagonal__in_scan__vmap_x0__vmap_x0__jvp_of_jvp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, diagonal(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2, 3, 3), 1))


@accepts
def old_after_new__in_scan__vmap_x1__vmap_x1__vjp_of_vjp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, old_after_new(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 2, 3, 3), 1))


@accepts
def then_summed__in_scan__vmap_y2__vmap_x3__jvp_of_vjp_y():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, then_summed(x, y)), None, x)[1]

    def inner_map(x, y):
        return jax.vmap(in_scan, (None, 2))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (3, None))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda y: mapped(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((2, 2, 5, 2), 1), floats((2, 2, 3), 2))


@accepts
def reversed_twice__in_pmap__vmap_x1__vmap_x1__jvp_of_jvp_x():
    def in_pmap(x):
        return jax.pmap(reversed_twice, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 3, 6), 1))


@accepts
def shifted__in_pmap__transpose_x__vmap_x0():
    def in_pmap(x):
        return jax.pmap(shifted, in_axes=(0,))(x)

    def pullback(x):
        cotangent = floats(in_pmap(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(in_pmap, (x,), tangents)[1], x)(cotangent)

    def mapped(x):
        return jax.vmap(pullback, (0,))(x)

    return mapped(floats((2, 2, 5), 1))


@accepts
def own_roll__in_pmap__vjp_x__vmap_x2():
    def in_pmap(x):
        return jax.pmap(own_roll, in_axes=(0,))(x)

    def derivative(x):
        out, pull = jax.vjp(in_pmap, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return [thinned(y) for y in mapped(floats((2, 2, 2, 100), 1))]


@accepts
def own_elements__in_pmap__vmap_x1__vmap_x1__jvp_of_vjp_x():
    def in_pmap(x):
        return jax.pmap(own_elements, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 3, 3), 1))


@accepts
def twice_alike__in_pmap__vmap_x0__vmap_x0__vjp_of_jvp_x():
    def in_pmap(x):
        return jax.pmap(twice_alike, in_axes=(0,))(x)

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
def diagonal__in_pmap__vmap_x2__vmap_x2__jvp_x():
    def in_pmap(x):
        return jax.pmap(diagonal, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def derivative(x):
        return jax.jvp(mapped, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2, 3, 3), 1))


@accepts
def old_after_new__in_pmap__vmap_x1__vmap_x1__vjp_of_vjp_x():
    def in_pmap(x):
        return jax.pmap(old_after_new, in_axes=(0,))(x)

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

    return derivative(floats((2, 2, 3, 3), 1))


@accepts
def then_summed__in_pmap__vmap_y2__vjp_of_jvp_x():
    def in_pmap(x, y):
        return jax.pmap(then_summed, in_axes=(0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(in_pmap, (None, 2))(x, y)

    def slope(x, y):
        return jax.jvp(lambda x: mapped(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 5), 1), floats((2, 2, 2), 2))


@accepts
def then_summed__in_scan__jvp_of_vjp_xy__vmap_y2():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, then_summed(x, y)), None, x)[1]

    def slope(x, y):
        out, pull = jax.vjp(in_scan, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    def mapped(x, y):
        return jax.vmap(derivative, (None, 2))(x, y)

    return mapped(floats((2, 2, 5), 1), floats((2, 2, 2), 2))


@accepts
def then_summed__in_jit__vmap_x2_y0__transpose_xy():
    def in_jit(x, y):
        return jax.jit(then_summed)(x, y)

    def mapped(x, y):
        return jax.vmap(in_jit, (2, 0))(x, y)

    def pullback(x, y):
        cotangent = floats(mapped(x, y).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(mapped, (x, y), tangents)[1], x, y)(cotangent)

    return pullback(floats((2, 5, 2), 1), floats((2, 2, 2), 2))


@accepts
def then_summed__in_cond__vjp_y__vmap_x1_y1():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), then_summed, lambda x, y: jnp.zeros_like(then_summed(x, y)), x, y)

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: in_cond(x, y), y)
        return pull(floats(out.shape, 9))

    def mapped(x, y):
        return jax.vmap(derivative, (1, 1))(x, y)

    return mapped(floats((2, 2, 5), 1), floats((2, 2, 2), 2))


@accepts
def then_summed__in_scan__vmap_x3_y0__jvp_x():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, then_summed(x, y)), None, x)[1]

    def mapped(x, y):
        return jax.vmap(in_scan, (3, 0))(x, y)

    def derivative(x, y):
        return jax.jvp(lambda x: mapped(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 5, 2), 1), floats((2, 2, 2), 2))


@accepts
def then_summed__in_pmap__vmap_x3_y0__jvp_of_vjp_y():
    def in_pmap(x, y):
        return jax.pmap(then_summed, in_axes=(0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(in_pmap, (3, 0))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda y: mapped(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((2, 2, 5, 2), 1), floats((2, 2, 2), 2))


@accepts
def then_summed__in_jit__jvp_of_jvp_y__vmap_y2__vmap_x2():
    def in_jit(x, y):
        return jax.jit(then_summed)(x, y)

    def slope(x, y):
        return jax.jvp(lambda y: in_jit(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    def inner_map(x, y):
        return jax.vmap(derivative, (None, 2))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (2, None))(x, y)

    return mapped(floats((2, 5, 2), 1), floats((2, 2, 3), 2))


@accepts
def then_summed__in_cond__vmap_y2__vmap_x2__vjp_x():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), then_summed, lambda x, y: jnp.zeros_like(then_summed(x, y)), x, y)

    def inner_map(x, y):
        return jax.vmap(in_cond, (None, 2))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (2, None))(x, y)

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: mapped(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 5, 2), 1), floats((2, 2, 3), 2))


@accepts
def then_summed__in_pmap__vmap_y2__vmap_x3__transpose_xy():
    def in_pmap(x, y):
        return jax.pmap(then_summed, in_axes=(0, None))(x, y)

    def inner_map(x, y):
        return jax.vmap(in_pmap, (None, 2))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (3, None))(x, y)

    def pullback(x, y):
        cotangent = floats(mapped(x, y).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(mapped, (x, y), tangents)[1], x, y)(cotangent)

    return pullback(floats((2, 2, 5, 2), 1), floats((2, 2, 3), 2))


@accepts
def then_summed__in_jit__vmap_x2__vmap_y2__vjp_of_vjp_xy():
    def in_jit(x, y):
        return jax.jit(then_summed)(x, y)

    def inner_map(x, y):
        return jax.vmap(in_jit, (2, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 2))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(mapped, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull((floats(x.shape, 5), floats(y.shape, 6)))

    return derivative(floats((2, 5, 3), 1), floats((2, 2, 2), 2))


@accepts
def then_summed__in_cond__jvp_of_jvp_x__vmap_x2__vmap_y2():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), then_summed, lambda x, y: jnp.zeros_like(then_summed(x, y)), x, y)

    def slope(x, y):
        return jax.jvp(lambda x: in_cond(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    def inner_map(x, y):
        return jax.vmap(derivative, (2, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 2))(x, y)

    return mapped(floats((2, 5, 3), 1), floats((2, 2, 2), 2))


@accepts
def then_summed__in_scan__vmap_x3__vmap_y2__jvp_y():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, then_summed(x, y)), None, x)[1]

    def inner_map(x, y):
        return jax.vmap(in_scan, (3, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 2))(x, y)

    def derivative(x, y):
        return jax.jvp(lambda y: mapped(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((2, 2, 5, 3), 1), floats((2, 2, 2), 2))


@accepts
def then_summed__in_pmap__jvp_of_vjp_y__vmap_x2__vmap_y2():
    def in_pmap(x, y):
        return jax.pmap(then_summed, in_axes=(0, None))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda y: in_pmap(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    def inner_map(x, y):
        return jax.vmap(derivative, (2, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 2))(x, y)

    return mapped(floats((2, 2, 3, 5), 1), floats((2, 2, 2), 2))


@accepts
def then_summed__jvp_y__vmap_y0():
    def derivative(x, y):
        return jax.jvp(lambda y: then_summed(x, y), (y,), (floats(y.shape, 5),))[1]

    def mapped(x, y):
        return jax.vmap(derivative, (None, 0))(x, y)

    return mapped(floats((2, 5), 1), floats((2, 2, 2), 2))


@accepts
def then_summed__vjp_xy__vmap_y2():
    def derivative(x, y):
        out, pull = jax.vjp(then_summed, x, y)
        return pull(floats(out.shape, 9))

    def mapped(x, y):
        return jax.vmap(derivative, (None, 2))(x, y)

    return mapped(floats((2, 5), 1), floats((2, 2, 2), 2))


@accepts
def then_summed__vmap_y2__transpose_x():
    def mapped(x, y):
        return jax.vmap(then_summed, (None, 2))(x, y)

    def pullback(x, y):
        cotangent = floats(mapped(x, y).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda x: mapped(x, y), (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 5), 1), floats((2, 2, 2), 2))


@accepts
def then_summed__jvp_of_jvp_xy__vmap_x0_y0():
    def slope(x, y):
        return jax.jvp(then_summed, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    def mapped(x, y):
        return jax.vmap(derivative, (0, 0))(x, y)

    return mapped(floats((2, 2, 5), 1), floats((2, 2, 2), 2))


@accepts
def then_summed__vjp_of_jvp_x__vmap_x2_y2():
    def slope(x, y):
        return jax.jvp(lambda x: then_summed(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull(floats(out.shape, 9))

    def mapped(x, y):
        return jax.vmap(derivative, (2, 2))(x, y)

    return mapped(floats((2, 5, 2), 1), floats((2, 2, 2), 2))


@accepts
def then_summed__vmap_x2_y0__vjp_of_vjp_y():
    def mapped(x, y):
        return jax.vmap(then_summed, (2, 0))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda y: mapped(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull((floats(y.shape, 5),))

    return derivative(floats((2, 5, 2), 1), floats((2, 2, 2), 2))


@accepts
def then_summed__jvp_xy__vmap_y0__vmap_x0():
    def derivative(x, y):
        return jax.jvp(then_summed, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    def inner_map(x, y):
        return jax.vmap(derivative, (None, 0))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (0, None))(x, y)

    return mapped(floats((2, 2, 5), 1), floats((3, 2, 2), 2))


@accepts
def then_summed__vmap_y1__vmap_x1__vjp_of_jvp_xy():
    def inner_map(x, y):
        return jax.vmap(then_summed, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (1, None))(x, y)

    def slope(x, y):
        return jax.jvp(mapped, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 5), 1), floats((2, 3, 2), 2))


@accepts
def then_summed__vmap_y2__vmap_x2__vjp_of_vjp_xy():
    def inner_map(x, y):
        return jax.vmap(then_summed, (None, 2))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (2, None))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(mapped, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull((floats(x.shape, 5), floats(y.shape, 6)))

    return derivative(floats((2, 5, 2), 1), floats((2, 2, 3), 2))


@accepts
def then_summed__vjp_x__vmap_x0__vmap_y0():
    def derivative(x, y):
        out, pull = jax.vjp(lambda x: then_summed(x, y), x)
        return pull(floats(out.shape, 9))

    def inner_map(x, y):
        return jax.vmap(derivative, (0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 0))(x, y)

    return mapped(floats((3, 2, 5), 1), floats((2, 2, 2), 2))


@accepts
def then_summed__vmap_x1__vmap_y1__transpose_y():
    def inner_map(x, y):
        return jax.vmap(then_summed, (1, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    def pullback(x, y):
        cotangent = floats(mapped(x, y).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda y: mapped(x, y), (y,), tangents)[1], y)(cotangent)

    return pullback(floats((2, 3, 5), 1), floats((2, 2, 2), 2))


@accepts
def then_summed__vjp_of_jvp_xy__vmap_x2__vmap_y2():
    def slope(x, y):
        return jax.jvp(then_summed, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull(floats(out.shape, 9))

    def inner_map(x, y):
        return jax.vmap(derivative, (2, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 2))(x, y)

    return mapped(floats((2, 5, 3), 1), floats((2, 2, 2), 2))


@accepts
def then_summed__vmap_x2__vjp_of_vjp_y():
    def mapped(x, y):
        return jax.vmap(then_summed, (2, None))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda y: mapped(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull((floats(y.shape, 5),))

    return derivative(floats((2, 5, 2), 1), floats((2, 2), 2))


@accepts
def then_summed__jvp_xy__vmap_x0():
    def derivative(x, y):
        return jax.jvp(then_summed, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    def mapped(x, y):
        return jax.vmap(derivative, (0, None))(x, y)

    return mapped(floats((2, 2, 5), 1), floats((2, 2), 2))


@accepts
def reversed_twice__grad_x():
    def total(x):
        return jnp.sum(reversed_twice(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((6,), 1))


@accepts
def shifted__grad_x():
    def total(x):
        return jnp.sum(shifted(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((5,), 1))


@accepts
def own_roll__grad_x():
    def total(x):
        return jnp.sum(own_roll(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return thinned(gradient(floats((2, 100), 1)))


@accepts
def own_transpose__grad_x():
    def total(x):
        return jnp.sum(own_transpose(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((3, 3), 1))


@accepts
def own_elements__grad_x():
    def total(x):
        return jnp.sum(own_elements(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((3,), 1))


@accepts
def twice_alike__grad_x():
    def total(x):
        return jnp.sum(twice_alike(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((2, 3), 1))


@accepts
def diagonal__grad_x():
    def total(x):
        return jnp.sum(diagonal(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((3, 3), 1))


@accepts
def old_after_new__grad_x():
    def total(x):
        return jnp.sum(old_after_new(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((3,), 1))


@accepts
def then_summed__jvp_x():
    def derivative(x, y):
        return jax.jvp(lambda x: then_summed(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 5), 1), floats((2, 2), 2))


@accepts
def then_summed__vjp_x():
    def derivative(x, y):
        out, pull = jax.vjp(lambda x: then_summed(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 5), 1), floats((2, 2), 2))


@accepts
def then_summed__grad_xy():
    def total(x, y):
        return jnp.sum(then_summed(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    return gradient(floats((2, 5), 1), floats((2, 2), 2))


@accepts
def reversed_twice__in_jit():
    def in_jit(x):
        return jax.jit(reversed_twice)(x)

    return in_jit(floats((6,), 1))


@accepts
def reversed_twice__grad_x__in_jit():
    def total(x):
        return jnp.sum(reversed_twice(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((6,), 1))


@accepts
def shifted__in_jit():
    def in_jit(x):
        return jax.jit(shifted)(x)

    return in_jit(floats((5,), 1))


@accepts
def shifted__grad_x__in_jit():
    def total(x):
        return jnp.sum(shifted(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((5,), 1))


@accepts
def own_roll__in_jit():
    def in_jit(x):
        return jax.jit(own_roll)(x)

    return thinned(in_jit(floats((2, 100), 1)))


@accepts
def own_roll__grad_x__in_jit():
    def total(x):
        return jnp.sum(own_roll(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return thinned(in_jit(floats((2, 100), 1)))


@accepts
def own_transpose__in_jit():
    def in_jit(x):
        return jax.jit(own_transpose)(x)

    return in_jit(floats((3, 3), 1))


@accepts
def own_transpose__grad_x__in_jit():
    def total(x):
        return jnp.sum(own_transpose(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((3, 3), 1))


@accepts
def own_elements__in_jit():
    def in_jit(x):
        return jax.jit(own_elements)(x)

    return in_jit(floats((3,), 1))


@accepts
def own_elements__grad_x__in_jit():
    def total(x):
        return jnp.sum(own_elements(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((3,), 1))


@accepts
def twice_alike__in_jit():
    def in_jit(x):
        return jax.jit(twice_alike)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def twice_alike__grad_x__in_jit():
    def total(x):
        return jnp.sum(twice_alike(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def diagonal__in_jit():
    def in_jit(x):
        return jax.jit(diagonal)(x)

    return in_jit(floats((3, 3), 1))


@accepts
def diagonal__grad_x__in_jit():
    def total(x):
        return jnp.sum(diagonal(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((3, 3), 1))


@accepts
def old_after_new__in_jit():
    def in_jit(x):
        return jax.jit(old_after_new)(x)

    return in_jit(floats((3,), 1))


@accepts
def old_after_new__grad_x__in_jit():
    def total(x):
        return jnp.sum(old_after_new(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((3,), 1))


@accepts
def then_summed__in_jit():
    def in_jit(x, y):
        return jax.jit(then_summed)(x, y)

    return in_jit(floats((2, 5), 1), floats((2, 2), 2))


@accepts
def then_summed__grad_xy__in_jit():
    def total(x, y):
        return jnp.sum(then_summed(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    def in_jit(x, y):
        return jax.jit(gradient)(x, y)

    return in_jit(floats((2, 5), 1), floats((2, 2), 2))
