"""The grid of argmax. `tools/grid` wrote it from conformance/grid/table."""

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
    return jnp.argmax(x, axis=-1)


def first_axis_kept(x):
    return jnp.argmax(x, axis=0, keepdims=True)


def flat(x):
    return jnp.argmax(x)


def ties(x):
    return jnp.argmax(x, axis=1)


def long(x):
    return jnp.argmax(x)


@accepts
def last_axis__plain():
    return last_axis(floats((2, 3), 1))


@accepts
def last_axis__vmap_x0():
    def mapped(x):
        return jax.vmap(last_axis, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def last_axis__vmap_x1():
    def mapped(x):
        return jax.vmap(last_axis, (1,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def last_axis__vmap_x2():
    def mapped(x):
        return jax.vmap(last_axis, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def last_axis__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(last_axis, (0,))(x)

    return mapped(floats((1, 2, 3), 1))


@accepts
def first_axis_kept__plain():
    return first_axis_kept(floats((3, 2), 1))


@accepts
def first_axis_kept__vmap_x0():
    def mapped(x):
        return jax.vmap(first_axis_kept, (0,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def first_axis_kept__vmap_x1():
    def mapped(x):
        return jax.vmap(first_axis_kept, (1,))(x)

    return mapped(floats((3, 2, 2), 1))


@accepts
def first_axis_kept__vmap_x2():
    def mapped(x):
        return jax.vmap(first_axis_kept, (2,))(x)

    return mapped(floats((3, 2, 2), 1))


@accepts
def first_axis_kept__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(first_axis_kept, (0,))(x)

    return mapped(floats((1, 3, 2), 1))


@accepts
def flat__plain():
    return flat(floats((2, 3), 1))


@accepts
def flat__vmap_x0():
    def mapped(x):
        return jax.vmap(flat, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def flat__vmap_x1():
    def mapped(x):
        return jax.vmap(flat, (1,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def flat__vmap_x2():
    def mapped(x):
        return jax.vmap(flat, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def flat__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(flat, (0,))(x)

    return mapped(floats((1, 2, 3), 1))


@accepts
def ties__plain():
    return ties(halves((2, 9), 1))


@accepts
def ties__vmap_x0():
    def mapped(x):
        return jax.vmap(ties, (0,))(x)

    return mapped(halves((2, 2, 9), 1))


@accepts
def ties__vmap_x1():
    def mapped(x):
        return jax.vmap(ties, (1,))(x)

    return mapped(halves((2, 2, 9), 1))


@accepts
def ties__vmap_x2():
    def mapped(x):
        return jax.vmap(ties, (2,))(x)

    return mapped(halves((2, 9, 2), 1))


@accepts
def ties__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(ties, (0,))(x)

    return mapped(halves((1, 2, 9), 1))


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
def last_axis__vmap_x1__vmap_x1():
    def inner_map(x):
        return jax.vmap(last_axis, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((2, 2, 3, 3), 1))


@accepts
def first_axis_kept__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(first_axis_kept, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3, 3, 2), 1))


@accepts
def flat__vmap_x2__vmap_x2():
    def inner_map(x):
        return jax.vmap(flat, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    return mapped(floats((2, 3, 2, 3), 1))


@accepts
def ties__vmap_x1__vmap_x1():
    def inner_map(x):
        return jax.vmap(ties, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(halves((2, 2, 3, 9), 1))


@accepts
def long__vmap_x1__vmap_x1():
    def inner_map(x):
        return jax.vmap(long, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return thinned(mapped(floats((4200, 2, 3), 1)))


@accepts
def last_axis__in_jit__vmap_x0():
    def in_jit(x):
        return jax.jit(last_axis)(x)

    def mapped(x):
        return jax.vmap(in_jit, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def first_axis_kept__in_jit__vmap_x1__vmap_x1():
    def in_jit(x):
        return jax.jit(first_axis_kept)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((3, 2, 3, 2), 1))


@accepts
def flat__in_jit__vmap_x2():
    def in_jit(x):
        return jax.jit(flat)(x)

    def mapped(x):
        return jax.vmap(in_jit, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def ties__in_jit__vmap_x2():
    def in_jit(x):
        return jax.jit(ties)(x)

    def mapped(x):
        return jax.vmap(in_jit, (2,))(x)

    return mapped(halves((2, 9, 2), 1))


@accepts
def long__in_jit__vmap_x1__vmap_x1():
    def in_jit(x):
        return jax.jit(long)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return thinned(mapped(floats((4200, 2, 3), 1)))


@accepts
def last_axis__in_cond__vmap_x1():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), last_axis, lambda x: jnp.zeros_like(last_axis(x)), x)

    def mapped(x):
        return jax.vmap(in_cond, (1,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def first_axis_kept__in_cond__vmap_x2__vmap_x2():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), first_axis_kept, lambda x: jnp.zeros_like(first_axis_kept(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    return mapped(floats((3, 2, 2, 3), 1))


@accepts
def flat__in_cond__vmap_x0():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), flat, lambda x: jnp.zeros_like(flat(x)), x)

    def mapped(x):
        return jax.vmap(in_cond, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def ties__in_cond__vmap_x0():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), ties, lambda x: jnp.zeros_like(ties(x)), x)

    def mapped(x):
        return jax.vmap(in_cond, (0,))(x)

    return mapped(halves((2, 2, 9), 1))


@accepts
def long__in_cond__vmap_x1__vmap_x1():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), long, lambda x: jnp.zeros_like(long(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return thinned(mapped(floats((4200, 2, 3), 1)))


@accepts
def last_axis__in_scan__vmap_x2():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, last_axis(x)), None, x)[1]

    def mapped(x):
        return jax.vmap(in_scan, (2,))(x)

    return mapped(floats((2, 2, 2, 3), 1))


@accepts
def first_axis_kept__in_scan__vmap_x0__vmap_x0():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, first_axis_kept(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3, 2, 3, 2), 1))


@accepts
def flat__in_scan__vmap_x1():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, flat(x)), None, x)[1]

    def mapped(x):
        return jax.vmap(in_scan, (1,))(x)

    return mapped(floats((2, 2, 2, 3), 1))


@accepts
def ties__in_scan__vmap_x1():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, ties(x)), None, x)[1]

    def mapped(x):
        return jax.vmap(in_scan, (1,))(x)

    return mapped(halves((2, 2, 2, 9), 1))


@accepts
def long__in_scan__vmap_x1__vmap_x1():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, long(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return thinned(mapped(floats((2, 2, 3, 4200), 1)))


@accepts
def last_axis__in_pmap__vmap_x0():
    def in_pmap(x):
        return jax.pmap(last_axis, in_axes=(0,))(x)

    def mapped(x):
        return jax.vmap(in_pmap, (0,))(x)

    return mapped(floats((2, 2, 2, 3), 1))


@accepts
def first_axis_kept__in_pmap__vmap_x1__vmap_x1():
    def in_pmap(x):
        return jax.pmap(first_axis_kept, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((2, 2, 3, 3, 2), 1))


@accepts
def flat__in_pmap__vmap_x2():
    def in_pmap(x):
        return jax.pmap(flat, in_axes=(0,))(x)

    def mapped(x):
        return jax.vmap(in_pmap, (2,))(x)

    return mapped(floats((2, 2, 2, 3), 1))


@accepts
def ties__in_pmap__vmap_x2():
    def in_pmap(x):
        return jax.pmap(ties, in_axes=(0,))(x)

    def mapped(x):
        return jax.vmap(in_pmap, (2,))(x)

    return mapped(halves((2, 2, 2, 9), 1))


@accepts
def long__in_pmap__vmap_x1__vmap_x1():
    def in_pmap(x):
        return jax.pmap(long, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return thinned(mapped(floats((2, 2, 3, 4200), 1)))


@accepts
def last_axis__in_jit():
    def in_jit(x):
        return jax.jit(last_axis)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def first_axis_kept__in_jit():
    def in_jit(x):
        return jax.jit(first_axis_kept)(x)

    return in_jit(floats((3, 2), 1))


@accepts
def flat__in_jit():
    def in_jit(x):
        return jax.jit(flat)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def ties__in_jit():
    def in_jit(x):
        return jax.jit(ties)(x)

    return in_jit(halves((2, 9), 1))


@accepts
def long__in_jit():
    def in_jit(x):
        return jax.jit(long)(x)

    return thinned(in_jit(floats((4200,), 1)))
