"""The grid of sort. `tools/grid` wrote it from conformance/grid/table."""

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


def halves(shape, seed):
    """From -1 to 1 in steps of a half. Any two start with a tie at zero."""
    twice = [0, 2, 2, 0, -1, 1, -2, 1, 2, -1, -2, 0, 1, -1, 2, -2, 1]
    return array(shape, lambda n: twice[n * seed % 17] / 2, 0)


def thinned(y):
    """Every 61st element, and among them the last."""
    flat = jnp.reshape(y, (-1,))
    return flat[(flat.shape[0] - 1) % 61 :: 61]


def last_axis(x):
    return jnp.sort(x)


def first_axis_descending(x):
    return jnp.sort(x, axis=0, descending=True)


def first_axis(x):
    return jnp.sort(x, axis=0)


def ties(x):
    return jnp.sort(x)


def argsort(x):
    return jnp.argsort(x, axis=0)


def argsort_is_stable(x):
    return jnp.argsort(x)


def by_keys(x, y):
    return jax.lax.sort((x, y), num_keys=1)[1]


def long(x):
    return jnp.sort(x)


@accepts
def last_axis__plain():
    return last_axis(floats((2, 4), 1))


@accepts
def last_axis__vmap_x0():
    def mapped(x):
        return jax.vmap(last_axis, (0,))(x)

    return mapped(floats((2, 2, 4), 1))


@accepts
def last_axis__vmap_x1():
    def mapped(x):
        return jax.vmap(last_axis, (1,))(x)

    return mapped(floats((2, 2, 4), 1))


@accepts
def last_axis__vmap_x2():
    def mapped(x):
        return jax.vmap(last_axis, (2,))(x)

    return mapped(floats((2, 4, 2), 1))


@accepts
def last_axis__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(last_axis, (0,))(x)

    return mapped(floats((1, 2, 4), 1))


@accepts
def last_axis__jvp_x():
    def derivative(x):
        return jax.jvp(last_axis, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 4), 1))


@accepts
def last_axis__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(last_axis, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 4), 1))


@accepts
def first_axis_descending__plain():
    return first_axis_descending(floats((4, 2), 1))


@accepts
def first_axis_descending__vmap_x0():
    def mapped(x):
        return jax.vmap(first_axis_descending, (0,))(x)

    return mapped(floats((2, 4, 2), 1))


@accepts
def first_axis_descending__vmap_x1():
    def mapped(x):
        return jax.vmap(first_axis_descending, (1,))(x)

    return mapped(floats((4, 2, 2), 1))


@accepts
def first_axis_descending__vmap_x2():
    def mapped(x):
        return jax.vmap(first_axis_descending, (2,))(x)

    return mapped(floats((4, 2, 2), 1))


@accepts
def first_axis_descending__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(first_axis_descending, (0,))(x)

    return mapped(floats((1, 4, 2), 1))


@accepts
def first_axis_descending__jvp_x():
    def derivative(x):
        return jax.jvp(first_axis_descending, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((4, 2), 1))


@accepts
def first_axis_descending__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(first_axis_descending, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((4, 2), 1))


@accepts
def first_axis__plain():
    return first_axis(floats((5, 2), 1))


@accepts
def first_axis__vmap_x0():
    def mapped(x):
        return jax.vmap(first_axis, (0,))(x)

    return mapped(floats((2, 5, 2), 1))


@accepts
def first_axis__vmap_x1():
    def mapped(x):
        return jax.vmap(first_axis, (1,))(x)

    return mapped(floats((5, 2, 2), 1))


@accepts
def first_axis__vmap_x2():
    def mapped(x):
        return jax.vmap(first_axis, (2,))(x)

    return mapped(floats((5, 2, 2), 1))


@accepts
def first_axis__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(first_axis, (0,))(x)

    return mapped(floats((1, 5, 2), 1))


@accepts
def first_axis__jvp_x():
    def derivative(x):
        return jax.jvp(first_axis, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((5, 2), 1))


@accepts
def first_axis__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(first_axis, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((5, 2), 1))


@accepts
def ties__plain():
    return ties(halves((7,), 1))


@accepts
def ties__vmap_x0():
    def mapped(x):
        return jax.vmap(ties, (0,))(x)

    return mapped(halves((2, 7), 1))


@accepts
def ties__vmap_x1():
    def mapped(x):
        return jax.vmap(ties, (1,))(x)

    return mapped(halves((7, 2), 1))


@accepts
def ties__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(ties, (0,))(x)

    return mapped(halves((1, 7), 1))


@accepts(convention="kinks")
def ties__jvp_x():
    def derivative(x):
        return jax.jvp(ties, (x,), (floats(x.shape, 5),))[1]

    return derivative(halves((7,), 1))


@accepts(convention="kinks")
def ties__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(ties, x)
        return pull(floats(out.shape, 9))

    return derivative(halves((7,), 1))


@accepts
def argsort__plain():
    return argsort(floats((4, 2), 1))


@accepts
def argsort__vmap_x0():
    def mapped(x):
        return jax.vmap(argsort, (0,))(x)

    return mapped(floats((2, 4, 2), 1))


@accepts
def argsort__vmap_x1():
    def mapped(x):
        return jax.vmap(argsort, (1,))(x)

    return mapped(floats((4, 2, 2), 1))


@accepts
def argsort__vmap_x2():
    def mapped(x):
        return jax.vmap(argsort, (2,))(x)

    return mapped(floats((4, 2, 2), 1))


@accepts
def argsort__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(argsort, (0,))(x)

    return mapped(floats((1, 4, 2), 1))


@accepts(convention="kinks")
def argsort_is_stable__plain():
    return thinned(argsort_is_stable(halves((40,), 1)))


@accepts(convention="kinks")
def argsort_is_stable__vmap_x0():
    def mapped(x):
        return jax.vmap(argsort_is_stable, (0,))(x)

    return thinned(mapped(halves((2, 40), 1)))


@accepts(convention="kinks")
def argsort_is_stable__vmap_x1():
    def mapped(x):
        return jax.vmap(argsort_is_stable, (1,))(x)

    return thinned(mapped(halves((40, 2), 1)))


@accepts(convention="kinks")
def argsort_is_stable__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(argsort_is_stable, (0,))(x)

    return thinned(mapped(halves((1, 40), 1)))


@accepts
def by_keys__plain():
    return by_keys(floats((2, 4), 1), floats((2, 4), 2))


@accepts
def by_keys__vmap_x0_y0():
    def mapped(x, y):
        return jax.vmap(by_keys, (0, 0))(x, y)

    return mapped(floats((2, 2, 4), 1), floats((2, 2, 4), 2))


@accepts
def by_keys__vmap_x1_y1():
    def mapped(x, y):
        return jax.vmap(by_keys, (1, 1))(x, y)

    return mapped(floats((2, 2, 4), 1), floats((2, 2, 4), 2))


@accepts
def by_keys__vmap_x2_y2():
    def mapped(x, y):
        return jax.vmap(by_keys, (2, 2))(x, y)

    return mapped(floats((2, 4, 2), 1), floats((2, 4, 2), 2))


@accepts
def by_keys__vmap_x2_y0():
    def mapped(x, y):
        return jax.vmap(by_keys, (2, 0))(x, y)

    return mapped(floats((2, 4, 2), 1), floats((2, 2, 4), 2))


@accepts
def by_keys__vmap_of_one_x0_y0():
    def mapped(x, y):
        return jax.vmap(by_keys, (0, 0))(x, y)

    return mapped(floats((1, 2, 4), 1), floats((1, 2, 4), 2))


@accepts
def by_keys__jvp_xy():
    def derivative(x, y):
        return jax.jvp(by_keys, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((2, 4), 1), floats((2, 4), 2))


@accepts
def by_keys__vjp_xy():
    def derivative(x, y):
        out, pull = jax.vjp(by_keys, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 4), 1), floats((2, 4), 2))


@accepts
def long__plain():
    return thinned(long(floats((4200,), 1)))


@accepts
def long__vmap_x0():
    def mapped(x):
        return jax.vmap(long, (0,))(x)

    return thinned(mapped(floats((2, 4200), 1)))


@accepts
def long__vmap_x1():
    def mapped(x):
        return jax.vmap(long, (1,))(x)

    return thinned(mapped(floats((4200, 2), 1)))


@accepts
def long__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(long, (0,))(x)

    return thinned(mapped(floats((1, 4200), 1)))


@accepts
def long__jvp_x():
    def derivative(x):
        return jax.jvp(long, (x,), (floats(x.shape, 5),))[1]

    return thinned(derivative(floats((4200,), 1)))


@accepts
def long__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(long, x)
        return pull(floats(out.shape, 9))

    return [thinned(y) for y in derivative(floats((4200,), 1))]


@accepts
def by_keys__vmap_x2():
    def mapped(x, y):
        return jax.vmap(by_keys, (2, None))(x, y)

    return mapped(floats((2, 4, 2), 1), floats((2, 4), 2))


@accepts
def last_axis__vmap_x2__vmap_x2():
    def inner_map(x):
        return jax.vmap(last_axis, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    return mapped(floats((2, 4, 2, 3), 1))


@accepts
def first_axis_descending__vmap_x1__vmap_x1():
    def inner_map(x):
        return jax.vmap(first_axis_descending, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((4, 2, 3, 2), 1))


@accepts
def first_axis__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(first_axis, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3, 5, 2), 1))


@accepts
def ties__vmap_x1__vmap_x1():
    def inner_map(x):
        return jax.vmap(ties, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(halves((7, 2, 3), 1))


@accepts
def argsort__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(argsort, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3, 4, 2), 1))


@accepts(convention="kinks")
def argsort_is_stable__vmap_x1__vmap_x1():
    def inner_map(x):
        return jax.vmap(argsort_is_stable, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return thinned(mapped(halves((40, 2, 3), 1)))


@accepts
def by_keys__vmap_y0():
    def mapped(x, y):
        return jax.vmap(by_keys, (None, 0))(x, y)

    return mapped(floats((2, 4), 1), floats((2, 2, 4), 2))


@accepts
def long__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(long, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return thinned(mapped(floats((2, 3, 4200), 1)))


@accepts
def by_keys__vmap_y2__vmap_x2():
    def inner_map(x, y):
        return jax.vmap(by_keys, (None, 2))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (2, None))(x, y)

    return mapped(floats((2, 4, 2), 1), floats((2, 4, 3), 2))


@accepts
def by_keys__vmap_x1__vmap_y1():
    def inner_map(x, y):
        return jax.vmap(by_keys, (1, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    return mapped(floats((2, 3, 4), 1), floats((2, 2, 4), 2))


@accepts
def by_keys__vmap_y1():
    def mapped(x, y):
        return jax.vmap(by_keys, (None, 1))(x, y)

    return mapped(floats((2, 4), 1), floats((2, 2, 4), 2))


@accepts
def by_keys__vmap_y2():
    def mapped(x, y):
        return jax.vmap(by_keys, (None, 2))(x, y)

    return mapped(floats((2, 4), 1), floats((2, 4, 2), 2))


@accepts
def by_keys__vmap_y0__vmap_x0():
    def inner_map(x, y):
        return jax.vmap(by_keys, (None, 0))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (0, None))(x, y)

    return mapped(floats((2, 2, 4), 1), floats((3, 2, 4), 2))


@accepts
def by_keys__vmap_y1__vmap_x1():
    def inner_map(x, y):
        return jax.vmap(by_keys, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (1, None))(x, y)

    return mapped(floats((2, 2, 4), 1), floats((2, 3, 4), 2))


@accepts
def by_keys__vmap_x0__vmap_y0():
    def inner_map(x, y):
        return jax.vmap(by_keys, (0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 0))(x, y)

    return mapped(floats((3, 2, 4), 1), floats((2, 2, 4), 2))


@accepts
def by_keys__vmap_x2__vmap_y2():
    def inner_map(x, y):
        return jax.vmap(by_keys, (2, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 2))(x, y)

    return mapped(floats((2, 4, 3), 1), floats((2, 4, 2), 2))


@accepts
def last_axis__transpose_x():
    def pullback(x):
        cotangent = floats(last_axis(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(last_axis, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 4), 1))


@accepts
def first_axis_descending__transpose_x():
    def pullback(x):
        cotangent = floats(first_axis_descending(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(first_axis_descending, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((4, 2), 1))


@accepts
def first_axis__transpose_x():
    def pullback(x):
        cotangent = floats(first_axis(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(first_axis, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((5, 2), 1))


@accepts(convention="kinks")
def ties__transpose_x():
    def pullback(x):
        cotangent = floats(ties(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(ties, (x,), tangents)[1], x)(cotangent)

    return pullback(halves((7,), 1))


@accepts
def by_keys__transpose_y():
    def pullback(x, y):
        cotangent = floats(by_keys(x, y).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda y: by_keys(x, y), (y,), tangents)[1], y)(cotangent)

    return pullback(floats((2, 4), 1), floats((2, 4), 2))


@accepts
def long__transpose_x():
    def pullback(x):
        cotangent = floats(long(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(long, (x,), tangents)[1], x)(cotangent)

    return [thinned(y) for y in pullback(floats((4200,), 1))]


@accepts
def last_axis__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(last_axis, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 4), 1))


@accepts
def first_axis_descending__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(first_axis_descending, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((4, 2), 1))


@accepts
def first_axis__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(first_axis, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((5, 2), 1))


@accepts(convention="kinks")
def ties__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(ties, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(halves((7,), 1))


@accepts
def by_keys__jvp_of_jvp_xy():
    def slope(x, y):
        return jax.jvp(by_keys, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((2, 4), 1), floats((2, 4), 2))


@accepts
def last_axis__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(last_axis, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 4), 1))


@accepts
def first_axis_descending__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(first_axis_descending, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((4, 2), 1))


@accepts
def first_axis__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(first_axis, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((5, 2), 1))


@accepts(convention="kinks")
def ties__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(ties, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(halves((7,), 1))


@accepts
def by_keys__jvp_of_vjp_x():
    def slope(x, y):
        out, pull = jax.vjp(lambda x: by_keys(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 4), 1), floats((2, 4), 2))


@accepts
def last_axis__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(last_axis, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 4), 1))


@accepts
def first_axis_descending__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(first_axis_descending, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((4, 2), 1))


@accepts
def first_axis__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(first_axis, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((5, 2), 1))


@accepts(convention="kinks")
def ties__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(ties, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(halves((7,), 1))


@accepts
def by_keys__vjp_of_jvp_y():
    def slope(x, y):
        return jax.jvp(lambda y: by_keys(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 4), 1), floats((2, 4), 2))


@accepts
def last_axis__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(last_axis, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 4), 1))


@accepts
def first_axis_descending__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(first_axis_descending, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((4, 2), 1))


@accepts
def first_axis__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(first_axis, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((5, 2), 1))


@accepts(convention="kinks")
def ties__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(ties, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(halves((7,), 1))


@accepts
def by_keys__vjp_of_vjp_xy():
    def slope(x, y):
        out, pull = jax.vjp(by_keys, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull((floats(x.shape, 5), floats(y.shape, 6)))

    return derivative(floats((2, 4), 1), floats((2, 4), 2))


@accepts
def by_keys__jvp_y():
    def derivative(x, y):
        return jax.jvp(lambda y: by_keys(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((2, 4), 1), floats((2, 4), 2))


@accepts
def by_keys__vjp_y():
    def derivative(x, y):
        out, pull = jax.vjp(lambda y: by_keys(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 4), 1), floats((2, 4), 2))


@accepts
def by_keys__transpose_xy():
    def pullback(x, y):
        cotangent = floats(by_keys(x, y).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(by_keys, (x, y), tangents)[1], x, y)(cotangent)

    return pullback(floats((2, 4), 1), floats((2, 4), 2))


@accepts
def by_keys__jvp_of_jvp_y():
    def slope(x, y):
        return jax.jvp(lambda y: by_keys(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((2, 4), 1), floats((2, 4), 2))


@accepts
def by_keys__jvp_of_vjp_y():
    def slope(x, y):
        out, pull = jax.vjp(lambda y: by_keys(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((2, 4), 1), floats((2, 4), 2))


@accepts
def by_keys__jvp_of_vjp_xy():
    def slope(x, y):
        out, pull = jax.vjp(by_keys, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((2, 4), 1), floats((2, 4), 2))


@accepts
def by_keys__vjp_of_jvp_xy():
    def slope(x, y):
        return jax.jvp(by_keys, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 4), 1), floats((2, 4), 2))


@accepts
def by_keys__vjp_of_vjp_y():
    def slope(x, y):
        out, pull = jax.vjp(lambda y: by_keys(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull((floats(y.shape, 5),))

    return derivative(floats((2, 4), 1), floats((2, 4), 2))


@accepts
def last_axis__in_jit__vmap_x0__vmap_x0__vjp_x():
    def in_jit(x):
        return jax.jit(last_axis)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 2, 4), 1))


@accepts
def first_axis_descending__in_jit__transpose_x__vmap_x1():
    def in_jit(x):
        return jax.jit(first_axis_descending)(x)

    def pullback(x):
        cotangent = floats(in_jit(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(in_jit, (x,), tangents)[1], x)(cotangent)

    def mapped(x):
        return jax.vmap(pullback, (1,))(x)

    return mapped(floats((4, 2, 2), 1))


@accepts
def first_axis__in_jit__vmap_x2__jvp_of_jvp_x():
    def in_jit(x):
        return jax.jit(first_axis)(x)

    def mapped(x):
        return jax.vmap(in_jit, (2,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((5, 2, 2), 1))


@accepts(convention="kinks")
def ties__in_jit__vjp_of_jvp_x__vmap_x0():
    def in_jit(x):
        return jax.jit(ties)(x)

    def slope(x):
        return jax.jvp(in_jit, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(halves((2, 7), 1))


@accepts
def argsort__in_jit__vmap_x1__vmap_x1():
    def in_jit(x):
        return jax.jit(argsort)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((4, 2, 3, 2), 1))


@accepts(convention="kinks")
def argsort_is_stable__in_jit__vmap_x0():
    def in_jit(x):
        return jax.jit(argsort_is_stable)(x)

    def mapped(x):
        return jax.vmap(in_jit, (0,))(x)

    return thinned(mapped(halves((2, 40), 1)))


@accepts
def by_keys__in_jit__vmap_x2__vmap_y2__jvp_y():
    def in_jit(x, y):
        return jax.jit(by_keys)(x, y)

    def inner_map(x, y):
        return jax.vmap(in_jit, (2, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 2))(x, y)

    def derivative(x, y):
        return jax.jvp(lambda y: mapped(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((2, 4, 3), 1), floats((2, 4, 2), 2))


@accepts
def long__in_jit__jvp_x__vmap_x1__vmap_x1():
    def in_jit(x):
        return jax.jit(long)(x)

    def derivative(x):
        return jax.jvp(in_jit, (x,), (floats(x.shape, 5),))[1]

    def inner_map(x):
        return jax.vmap(derivative, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return thinned(mapped(floats((4200, 2, 3), 1)))


@accepts
def last_axis__in_cond__vjp_of_vjp_x__vmap_x2__vmap_x2():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), last_axis, lambda x: jnp.zeros_like(last_axis(x)), x)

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

    return mapped(floats((2, 4, 2, 3), 1))


@accepts
def first_axis_descending__in_cond__vmap_x1__jvp_of_vjp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), first_axis_descending, lambda x: jnp.zeros_like(first_axis_descending(x)), x)

    def mapped(x):
        return jax.vmap(in_cond, (1,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((4, 2, 2), 1))


@accepts
def first_axis__in_cond__jvp_x__vmap_x0():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), first_axis, lambda x: jnp.zeros_like(first_axis(x)), x)

    def derivative(x):
        return jax.jvp(in_cond, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 5, 2), 1))


@accepts(convention="kinks")
def ties__in_cond__vmap_x0__vjp_of_vjp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), ties, lambda x: jnp.zeros_like(ties(x)), x)

    def mapped(x):
        return jax.vmap(in_cond, (0,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(halves((2, 7), 1))


@accepts
def argsort__in_cond__vmap_x1__vmap_x1():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), argsort, lambda x: jnp.zeros_like(argsort(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((4, 2, 3, 2), 1))


@accepts(convention="kinks")
def argsort_is_stable__in_cond__vmap_x0():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), argsort_is_stable, lambda x: jnp.zeros_like(argsort_is_stable(x)), x)

    def mapped(x):
        return jax.vmap(in_cond, (0,))(x)

    return thinned(mapped(halves((2, 40), 1)))


@accepts
def by_keys__in_cond__vjp_of_jvp_xy__vmap_y2__vmap_x2():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), by_keys, lambda x, y: jnp.zeros_like(by_keys(x, y)), x, y)

    def slope(x, y):
        return jax.jvp(in_cond, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull(floats(out.shape, 9))

    def inner_map(x, y):
        return jax.vmap(derivative, (None, 2))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (2, None))(x, y)

    return mapped(floats((2, 4, 2), 1), floats((2, 4, 3), 2))


@accepts
def long__in_cond__vjp_x__vmap_x0():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), long, lambda x: jnp.zeros_like(long(x)), x)

    def derivative(x):
        out, pull = jax.vjp(in_cond, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return [thinned(y) for y in mapped(floats((2, 4200), 1))]


@accepts
def last_axis__in_scan__vjp_x__vmap_x2():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, last_axis(x)), None, x)[1]

    def derivative(x):
        out, pull = jax.vjp(in_scan, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((2, 2, 2, 4), 1))


@accepts
def first_axis_descending__in_scan__vmap_x0__vmap_x0__transpose_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, first_axis_descending(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(mapped, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 3, 2, 4, 2), 1))


@accepts
def first_axis__in_scan__jvp_of_jvp_x__vmap_x1__vmap_x1():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, first_axis(x)), None, x)[1]

    def slope(x):
        return jax.jvp(in_scan, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def inner_map(x):
        return jax.vmap(derivative, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((2, 2, 3, 5, 2), 1))


@accepts(convention="kinks")
def ties__in_scan__vmap_x1__vmap_x1__vjp_of_jvp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, ties(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(halves((2, 2, 3, 7), 1))


@accepts
def argsort__in_scan__vmap_x1():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, argsort(x)), None, x)[1]

    def mapped(x):
        return jax.vmap(in_scan, (1,))(x)

    return mapped(floats((2, 2, 4, 2), 1))


@accepts(convention="kinks")
def argsort_is_stable__in_scan__vmap_x1__vmap_x1():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, argsort_is_stable(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return thinned(mapped(halves((2, 2, 3, 40), 1)))


@accepts
def by_keys__in_scan__jvp_of_vjp_x__vmap_y2__vmap_x3():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, by_keys(x, y)), None, x)[1]

    def slope(x, y):
        out, pull = jax.vjp(lambda x: in_scan(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    def inner_map(x, y):
        return jax.vmap(derivative, (None, 2))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (3, None))(x, y)

    return mapped(floats((2, 2, 4, 2), 1), floats((2, 4, 3), 2))


@accepts
def long__in_scan__vmap_x1__vmap_x1__jvp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, long(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def derivative(x):
        return jax.jvp(mapped, (x,), (floats(x.shape, 5),))[1]

    return thinned(derivative(floats((2, 2, 3, 4200), 1)))


@accepts
def last_axis__in_pmap__jvp_of_jvp_x__vmap_x0():
    def in_pmap(x):
        return jax.pmap(last_axis, in_axes=(0,))(x)

    def slope(x):
        return jax.jvp(in_pmap, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2, 2, 4), 1))


@accepts
def first_axis_descending__in_pmap__vmap_x1__vmap_x1__vjp_of_vjp_x():
    def in_pmap(x):
        return jax.pmap(first_axis_descending, in_axes=(0,))(x)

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

    return derivative(floats((2, 2, 3, 4, 2), 1))


@accepts
def first_axis__in_pmap__vmap_x2__vmap_x2__jvp_of_vjp_x():
    def in_pmap(x):
        return jax.pmap(first_axis, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 5, 2, 3, 2), 1))


@accepts(convention="kinks")
def ties__in_pmap__jvp_of_vjp_x__vmap_x0():
    def in_pmap(x):
        return jax.pmap(ties, in_axes=(0,))(x)

    def slope(x):
        out, pull = jax.vjp(in_pmap, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(halves((2, 2, 7), 1))


@accepts
def argsort__in_pmap__vmap_x2():
    def in_pmap(x):
        return jax.pmap(argsort, in_axes=(0,))(x)

    def mapped(x):
        return jax.vmap(in_pmap, (2,))(x)

    return mapped(floats((2, 4, 2, 2), 1))


@accepts(convention="kinks")
def argsort_is_stable__in_pmap__vmap_x1__vmap_x1():
    def in_pmap(x):
        return jax.pmap(argsort_is_stable, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return thinned(mapped(halves((2, 2, 3, 40), 1)))


@accepts
def by_keys__in_pmap__vjp_y__vmap_x3_y0():
    def in_pmap(x, y):
        return jax.pmap(by_keys, in_axes=(0, None))(x, y)

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: in_pmap(x, y), y)
        return pull(floats(out.shape, 9))

    def mapped(x, y):
        return jax.vmap(derivative, (3, 0))(x, y)

    return mapped(floats((2, 2, 4, 2), 1), floats((2, 2, 4), 2))


@accepts
def long__in_pmap__transpose_x__vmap_x0():
    def in_pmap(x):
        return jax.pmap(long, in_axes=(0,))(x)

    def pullback(x):
        cotangent = floats(in_pmap(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(in_pmap, (x,), tangents)[1], x)(cotangent)

    def mapped(x):
        return jax.vmap(pullback, (0,))(x)

    return [thinned(y) for y in mapped(floats((2, 2, 4200), 1))]


@accepts
def by_keys__in_jit__vmap_y2__vjp_of_jvp_xy():
    def in_jit(x, y):
        return jax.jit(by_keys)(x, y)

    def mapped(x, y):
        return jax.vmap(in_jit, (None, 2))(x, y)

    def slope(x, y):
        return jax.jvp(mapped, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 4), 1), floats((2, 4, 2), 2))


@accepts
def by_keys__in_cond__transpose_y__vmap_y2():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), by_keys, lambda x, y: jnp.zeros_like(by_keys(x, y)), x, y)

    def pullback(x, y):
        cotangent = floats(in_cond(x, y).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda y: in_cond(x, y), (y,), tangents)[1], y)(cotangent)

    def mapped(x, y):
        return jax.vmap(pullback, (None, 2))(x, y)

    return mapped(floats((2, 4), 1), floats((2, 4, 2), 2))


@accepts
def by_keys__in_scan__jvp_xy__vmap_y2():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, by_keys(x, y)), None, x)[1]

    def derivative(x, y):
        return jax.jvp(in_scan, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    def mapped(x, y):
        return jax.vmap(derivative, (None, 2))(x, y)

    return mapped(floats((2, 2, 4), 1), floats((2, 4, 2), 2))


@accepts
def by_keys__in_pmap__jvp_of_vjp_x__vmap_y2():
    def in_pmap(x, y):
        return jax.pmap(by_keys, in_axes=(0, None))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda x: in_pmap(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    def mapped(x, y):
        return jax.vmap(derivative, (None, 2))(x, y)

    return mapped(floats((2, 2, 4), 1), floats((2, 4, 2), 2))


@accepts
def by_keys__in_jit__vmap_x1_y1__jvp_of_vjp_xy():
    def in_jit(x, y):
        return jax.jit(by_keys)(x, y)

    def mapped(x, y):
        return jax.vmap(in_jit, (1, 1))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(mapped, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((2, 2, 4), 1), floats((2, 2, 4), 2))


@accepts
def by_keys__in_cond__vmap_x2_y0__jvp_of_jvp_x():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), by_keys, lambda x, y: jnp.zeros_like(by_keys(x, y)), x, y)

    def mapped(x, y):
        return jax.vmap(in_cond, (2, 0))(x, y)

    def slope(x, y):
        return jax.jvp(lambda x: mapped(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 4, 2), 1), floats((2, 2, 4), 2))


@accepts
def by_keys__in_scan__vjp_of_vjp_y__vmap_x0_y0():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, by_keys(x, y)), None, x)[1]

    def slope(x, y):
        out, pull = jax.vjp(lambda y: in_scan(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull((floats(y.shape, 5),))

    def mapped(x, y):
        return jax.vmap(derivative, (0, 0))(x, y)

    return mapped(floats((2, 2, 2, 4), 1), floats((2, 2, 4), 2))


@accepts
def by_keys__in_jit__vmap_y1__vmap_x1__vjp_of_vjp_y():
    def in_jit(x, y):
        return jax.jit(by_keys)(x, y)

    def inner_map(x, y):
        return jax.vmap(in_jit, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (1, None))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda y: mapped(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull((floats(y.shape, 5),))

    return derivative(floats((2, 2, 4), 1), floats((2, 3, 4), 2))


@accepts
def by_keys__in_pmap__vmap_y2__vmap_x3__transpose_xy():
    def in_pmap(x, y):
        return jax.pmap(by_keys, in_axes=(0, None))(x, y)

    def inner_map(x, y):
        return jax.vmap(in_pmap, (None, 2))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (3, None))(x, y)

    def pullback(x, y):
        cotangent = floats(mapped(x, y).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(mapped, (x, y), tangents)[1], x, y)(cotangent)

    return pullback(floats((2, 2, 4, 2), 1), floats((2, 4, 3), 2))


@accepts
def by_keys__in_cond__vjp_of_vjp_xy__vmap_x2__vmap_y2():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), by_keys, lambda x, y: jnp.zeros_like(by_keys(x, y)), x, y)

    def slope(x, y):
        out, pull = jax.vjp(in_cond, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull((floats(x.shape, 5), floats(y.shape, 6)))

    def inner_map(x, y):
        return jax.vmap(derivative, (2, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 2))(x, y)

    return mapped(floats((2, 4, 3), 1), floats((2, 4, 2), 2))


@accepts
def by_keys__in_scan__jvp_of_jvp_xy__vmap_x0__vmap_y0():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, by_keys(x, y)), None, x)[1]

    def slope(x, y):
        return jax.jvp(in_scan, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    def inner_map(x, y):
        return jax.vmap(derivative, (0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 0))(x, y)

    return mapped(floats((3, 2, 2, 4), 1), floats((2, 2, 4), 2))


@accepts(convention="kinks")
def ties__in_pmap__vmap_x1__vmap_x1__jvp_x():
    def in_pmap(x):
        return jax.pmap(ties, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def derivative(x):
        return jax.jvp(mapped, (x,), (floats(x.shape, 5),))[1]

    return derivative(halves((2, 2, 3, 7), 1))


@accepts
def by_keys__in_pmap__vjp_of_jvp_x__vmap_x0__vmap_y0():
    def in_pmap(x, y):
        return jax.pmap(by_keys, in_axes=(0, None))(x, y)

    def slope(x, y):
        return jax.jvp(lambda x: in_pmap(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull(floats(out.shape, 9))

    def inner_map(x, y):
        return jax.vmap(derivative, (0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 0))(x, y)

    return mapped(floats((3, 2, 2, 4), 1), floats((2, 2, 4), 2))


@accepts
def long__vjp_x__vmap_x1():
    def derivative(x):
        out, pull = jax.vjp(long, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return [thinned(y) for y in mapped(floats((4200, 2), 1))]


@accepts
def by_keys__vmap_y1__vjp_y():
    def mapped(x, y):
        return jax.vmap(by_keys, (None, 1))(x, y)

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: mapped(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 4), 1), floats((2, 2, 4), 2))


@accepts
def by_keys__jvp_of_jvp_xy__vmap_y2():
    def slope(x, y):
        return jax.jvp(by_keys, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    def mapped(x, y):
        return jax.vmap(derivative, (None, 2))(x, y)

    return mapped(floats((2, 4), 1), floats((2, 4, 2), 2))


@accepts
def by_keys__vmap_y2__vjp_of_vjp_x():
    def mapped(x, y):
        return jax.vmap(by_keys, (None, 2))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda x: mapped(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 4), 1), floats((2, 4, 2), 2))


@accepts
def by_keys__jvp_y__vmap_x0_y0():
    def derivative(x, y):
        return jax.jvp(lambda y: by_keys(x, y), (y,), (floats(y.shape, 5),))[1]

    def mapped(x, y):
        return jax.vmap(derivative, (0, 0))(x, y)

    return mapped(floats((2, 2, 4), 1), floats((2, 2, 4), 2))


@accepts
def by_keys__vmap_x1_y1__transpose_xy():
    def mapped(x, y):
        return jax.vmap(by_keys, (1, 1))(x, y)

    def pullback(x, y):
        cotangent = floats(mapped(x, y).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(mapped, (x, y), tangents)[1], x, y)(cotangent)

    return pullback(floats((2, 2, 4), 1), floats((2, 2, 4), 2))


@accepts
def by_keys__vjp_of_jvp_x__vmap_x2_y2():
    def slope(x, y):
        return jax.jvp(lambda x: by_keys(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull(floats(out.shape, 9))

    def mapped(x, y):
        return jax.vmap(derivative, (2, 2))(x, y)

    return mapped(floats((2, 4, 2), 1), floats((2, 4, 2), 2))


@accepts
def by_keys__vmap_y2__vmap_x2__jvp_y():
    def inner_map(x, y):
        return jax.vmap(by_keys, (None, 2))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (2, None))(x, y)

    def derivative(x, y):
        return jax.jvp(lambda y: mapped(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((2, 4, 2), 1), floats((2, 4, 3), 2))


@accepts
def by_keys__vjp_xy__vmap_y0__vmap_x0():
    def derivative(x, y):
        out, pull = jax.vjp(by_keys, x, y)
        return pull(floats(out.shape, 9))

    def inner_map(x, y):
        return jax.vmap(derivative, (None, 0))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (0, None))(x, y)

    return mapped(floats((2, 2, 4), 1), floats((3, 2, 4), 2))


@accepts
def by_keys__vmap_y1__vmap_x1__jvp_of_jvp_x():
    def inner_map(x, y):
        return jax.vmap(by_keys, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (1, None))(x, y)

    def slope(x, y):
        return jax.jvp(lambda x: mapped(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 4), 1), floats((2, 3, 4), 2))


@accepts
def by_keys__vjp_y__vmap_x2__vmap_y2():
    def derivative(x, y):
        out, pull = jax.vjp(lambda y: by_keys(x, y), y)
        return pull(floats(out.shape, 9))

    def inner_map(x, y):
        return jax.vmap(derivative, (2, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 2))(x, y)

    return mapped(floats((2, 4, 3), 1), floats((2, 4, 2), 2))


@accepts
def by_keys__vmap_x2__vmap_y2__transpose_xy():
    def inner_map(x, y):
        return jax.vmap(by_keys, (2, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 2))(x, y)

    def pullback(x, y):
        cotangent = floats(mapped(x, y).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(mapped, (x, y), tangents)[1], x, y)(cotangent)

    return pullback(floats((2, 4, 3), 1), floats((2, 4, 2), 2))


@accepts
def by_keys__jvp_of_vjp_x__vmap_x0__vmap_y0():
    def slope(x, y):
        out, pull = jax.vjp(lambda x: by_keys(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    def inner_map(x, y):
        return jax.vmap(derivative, (0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 0))(x, y)

    return mapped(floats((3, 2, 4), 1), floats((2, 2, 4), 2))


@accepts
def by_keys__vmap_x1__jvp_of_jvp_y():
    def mapped(x, y):
        return jax.vmap(by_keys, (1, None))(x, y)

    def slope(x, y):
        return jax.jvp(lambda y: mapped(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((2, 2, 4), 1), floats((2, 4), 2))


@accepts
def by_keys__jvp_of_vjp_xy__vmap_x2():
    def slope(x, y):
        out, pull = jax.vjp(by_keys, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    def mapped(x, y):
        return jax.vmap(derivative, (2, None))(x, y)

    return mapped(floats((2, 4, 2), 1), floats((2, 4), 2))


@accepts
def last_axis__grad_x():
    def total(x):
        return jnp.sum(last_axis(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((2, 4), 1))


@accepts
def first_axis_descending__grad_x():
    def total(x):
        return jnp.sum(first_axis_descending(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((4, 2), 1))


@accepts
def first_axis__grad_x():
    def total(x):
        return jnp.sum(first_axis(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((5, 2), 1))


@accepts(convention="kinks")
def ties__grad_x():
    def total(x):
        return jnp.sum(ties(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(halves((7,), 1))


@accepts
def by_keys__jvp_x():
    def derivative(x, y):
        return jax.jvp(lambda x: by_keys(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 4), 1), floats((2, 4), 2))


@accepts
def by_keys__vjp_x():
    def derivative(x, y):
        out, pull = jax.vjp(lambda x: by_keys(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 4), 1), floats((2, 4), 2))


@accepts
def by_keys__grad_xy():
    def total(x, y):
        return jnp.sum(by_keys(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    return gradient(floats((2, 4), 1), floats((2, 4), 2))


@accepts
def long__grad_x():
    def total(x):
        return jnp.sum(long(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return thinned(gradient(floats((4200,), 1)))


@accepts
def last_axis__in_jit():
    def in_jit(x):
        return jax.jit(last_axis)(x)

    return in_jit(floats((2, 4), 1))


@accepts
def last_axis__grad_x__in_jit():
    def total(x):
        return jnp.sum(last_axis(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((2, 4), 1))


@accepts
def first_axis_descending__in_jit():
    def in_jit(x):
        return jax.jit(first_axis_descending)(x)

    return in_jit(floats((4, 2), 1))


@accepts
def first_axis_descending__grad_x__in_jit():
    def total(x):
        return jnp.sum(first_axis_descending(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 2), 1))


@accepts
def first_axis__in_jit():
    def in_jit(x):
        return jax.jit(first_axis)(x)

    return in_jit(floats((5, 2), 1))


@accepts
def first_axis__grad_x__in_jit():
    def total(x):
        return jnp.sum(first_axis(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((5, 2), 1))


@accepts
def ties__in_jit():
    def in_jit(x):
        return jax.jit(ties)(x)

    return in_jit(halves((7,), 1))


@accepts(convention="kinks")
def ties__grad_x__in_jit():
    def total(x):
        return jnp.sum(ties(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(halves((7,), 1))


@accepts
def argsort__in_jit():
    def in_jit(x):
        return jax.jit(argsort)(x)

    return in_jit(floats((4, 2), 1))


@accepts(convention="kinks")
def argsort_is_stable__in_jit():
    def in_jit(x):
        return jax.jit(argsort_is_stable)(x)

    return thinned(in_jit(halves((40,), 1)))


@accepts
def by_keys__in_jit():
    def in_jit(x, y):
        return jax.jit(by_keys)(x, y)

    return in_jit(floats((2, 4), 1), floats((2, 4), 2))


@accepts
def by_keys__grad_xy__in_jit():
    def total(x, y):
        return jnp.sum(by_keys(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    def in_jit(x, y):
        return jax.jit(gradient)(x, y)

    return in_jit(floats((2, 4), 1), floats((2, 4), 2))


@accepts
def long__in_jit():
    def in_jit(x):
        return jax.jit(long)(x)

    return thinned(in_jit(floats((4200,), 1)))


@accepts
def long__grad_x__in_jit():
    def total(x):
        return jnp.sum(long(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return thinned(in_jit(floats((4200,), 1)))
