"""The grid of any_and_all. `tools/grid` wrote it from conformance/grid/table."""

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


def halves(shape, seed):
    """From -1 to 1 in steps of a half. Any two start with a tie at zero."""
    twice = [0, 2, 2, 0, -1, 1, -2, 1, 2, -1, -2, 0, 1, -1, 2, -2, 1]
    return array(shape, lambda n: twice[n * seed % 17] / 2, 0)


def any_(x):
    return jnp.any(x > 0.5, axis=-1)


def all_(x):
    return jnp.all(x > -0.5, axis=0, keepdims=True)


@accepts
def any__plain():
    return any_(halves((3, 2), 1))


@accepts
def any__vmap_x0():
    def mapped(x):
        return jax.vmap(any_, (0,))(x)

    return mapped(halves((2, 3, 2), 1))


@accepts
def any__vmap_x1():
    def mapped(x):
        return jax.vmap(any_, (1,))(x)

    return mapped(halves((3, 2, 2), 1))


@accepts
def any__vmap_x2():
    def mapped(x):
        return jax.vmap(any_, (2,))(x)

    return mapped(halves((3, 2, 2), 1))


@accepts
def any__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(any_, (0,))(x)

    return mapped(halves((1, 3, 2), 1))


@accepts
def all__plain():
    return all_(halves((2, 3), 1))


@accepts
def all__vmap_x0():
    def mapped(x):
        return jax.vmap(all_, (0,))(x)

    return mapped(halves((2, 2, 3), 1))


@accepts
def all__vmap_x1():
    def mapped(x):
        return jax.vmap(all_, (1,))(x)

    return mapped(halves((2, 2, 3), 1))


@accepts
def all__vmap_x2():
    def mapped(x):
        return jax.vmap(all_, (2,))(x)

    return mapped(halves((2, 3, 2), 1))


@accepts
def all__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(all_, (0,))(x)

    return mapped(halves((1, 2, 3), 1))


@accepts
def any__vmap_x2__vmap_x2():
    def inner_map(x):
        return jax.vmap(any_, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    return mapped(halves((3, 2, 2, 3), 1))


@accepts
def all__vmap_x1__vmap_x1():
    def inner_map(x):
        return jax.vmap(all_, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(halves((2, 2, 3, 3), 1))


@accepts
def any__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(any_, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(halves((2, 3, 3, 2), 1))


@accepts
def any__in_jit__vmap_x1__vmap_x1():
    def in_jit(x):
        return jax.jit(any_)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(halves((3, 2, 3, 2), 1))


@accepts
def all__in_jit__vmap_x2():
    def in_jit(x):
        return jax.jit(all_)(x)

    def mapped(x):
        return jax.vmap(in_jit, (2,))(x)

    return mapped(halves((2, 3, 2), 1))


@accepts
def any__in_cond__vmap_x1__vmap_x1():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), any_, lambda x: jnp.zeros_like(any_(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(halves((3, 2, 3, 2), 1))


@accepts
def all__in_cond__vmap_x2():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), all_, lambda x: jnp.zeros_like(all_(x)), x)

    def mapped(x):
        return jax.vmap(in_cond, (2,))(x)

    return mapped(halves((2, 3, 2), 1))


@accepts
def any__in_scan__vmap_x1__vmap_x1():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, any_(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(halves((2, 2, 3, 3, 2), 1))


@accepts
def all__in_scan__vmap_x2():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, all_(x)), None, x)[1]

    def mapped(x):
        return jax.vmap(in_scan, (2,))(x)

    return mapped(halves((2, 2, 2, 3), 1))


@accepts
def any__in_pmap__vmap_x1__vmap_x1():
    def in_pmap(x):
        return jax.pmap(any_, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(halves((2, 2, 3, 3, 2), 1))


@accepts
def all__in_pmap__vmap_x2():
    def in_pmap(x):
        return jax.pmap(all_, in_axes=(0,))(x)

    def mapped(x):
        return jax.vmap(in_pmap, (2,))(x)

    return mapped(halves((2, 2, 2, 3), 1))


@accepts
def any__in_jit__vmap_x0__vmap_x0():
    def in_jit(x):
        return jax.jit(any_)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(halves((2, 3, 3, 2), 1))


@accepts
def any__in_cond__vmap_x0():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), any_, lambda x: jnp.zeros_like(any_(x)), x)

    def mapped(x):
        return jax.vmap(in_cond, (0,))(x)

    return mapped(halves((2, 3, 2), 1))


@accepts
def any__in_scan__vmap_x0__vmap_x0():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, any_(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(halves((2, 3, 2, 3, 2), 1))


@accepts
def any__in_pmap__vmap_x0():
    def in_pmap(x):
        return jax.pmap(any_, in_axes=(0,))(x)

    def mapped(x):
        return jax.vmap(in_pmap, (0,))(x)

    return mapped(halves((2, 2, 3, 2), 1))


@accepts
def any__in_jit():
    def in_jit(x):
        return jax.jit(any_)(x)

    return in_jit(halves((3, 2), 1))


@accepts
def all__in_jit():
    def in_jit(x):
        return jax.jit(all_)(x)

    return in_jit(halves((2, 3), 1))
