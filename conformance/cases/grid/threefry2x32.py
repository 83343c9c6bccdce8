"""The grid of threefry2x32. `tools/grid` wrote it from conformance/grid/table."""

import jax
import jax.numpy as jnp
from tracespec import accepts


def integers(shape, seed, low, high):
    """They count down along each axis, and wrap around."""

    def lists(shape, n):
        if not shape:
            return low + -n % (high - low)
        return [lists(shape[1:], n + i) for i in range(shape[0])]

    return jnp.array(lists(shape, seed), jnp.int32)


def folded(x, y):
    return jax.random.bits(jax.random.fold_in(jax.random.key(x), y), (3,))


@accepts
def folded__plain():
    return folded(integers((), 1, 0, 9), integers((), 2, 0, 9))


@accepts
def folded__vmap_x0_y0():
    def mapped(x, y):
        return jax.vmap(folded, (0, 0))(x, y)

    return mapped(integers((2,), 1, 0, 9), integers((2,), 2, 0, 9))


@accepts
def folded__vmap_of_one_x0_y0():
    def mapped(x, y):
        return jax.vmap(folded, (0, 0))(x, y)

    return mapped(integers((1,), 1, 0, 9), integers((1,), 2, 0, 9))


@accepts
def folded__vmap_x0():
    def mapped(x, y):
        return jax.vmap(folded, (0, None))(x, y)

    return mapped(integers((2,), 1, 0, 9), integers((), 2, 0, 9))


@accepts
def folded__vmap_y0():
    def mapped(x, y):
        return jax.vmap(folded, (None, 0))(x, y)

    return mapped(integers((), 1, 0, 9), integers((2,), 2, 0, 9))


@accepts
def folded__vmap_y0__vmap_x0():
    def inner_map(x, y):
        return jax.vmap(folded, (None, 0))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (0, None))(x, y)

    return mapped(integers((2,), 1, 0, 9), integers((3,), 2, 0, 9))


@accepts
def folded__vmap_x0__vmap_y0():
    def inner_map(x, y):
        return jax.vmap(folded, (0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 0))(x, y)

    return mapped(integers((3,), 1, 0, 9), integers((2,), 2, 0, 9))


@accepts
def folded__in_jit__vmap_x0__vmap_y0():
    def in_jit(x, y):
        return jax.jit(folded)(x, y)

    def inner_map(x, y):
        return jax.vmap(in_jit, (0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 0))(x, y)

    return mapped(integers((3,), 1, 0, 9), integers((2,), 2, 0, 9))


@accepts
def folded__in_cond__vmap_x0_y0():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), folded, lambda x, y: jnp.zeros_like(folded(x, y)), x, y)

    def mapped(x, y):
        return jax.vmap(in_cond, (0, 0))(x, y)

    return mapped(integers((2,), 1, 0, 9), integers((2,), 2, 0, 9))


@accepts
def folded__in_scan__vmap_x1():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, folded(x, y)), None, x)[1]

    def mapped(x, y):
        return jax.vmap(in_scan, (1, None))(x, y)

    return mapped(integers((2, 2), 1, 0, 9), integers((), 2, 0, 9))


@accepts
def folded__in_pmap__vmap_y0__vmap_x0():
    def in_pmap(x, y):
        return jax.pmap(folded, in_axes=(0, None))(x, y)

    def inner_map(x, y):
        return jax.vmap(in_pmap, (None, 0))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (0, None))(x, y)

    return mapped(integers((2, 2), 1, 0, 9), integers((3,), 2, 0, 9))


@accepts
def folded__in_jit__vmap_x0():
    def in_jit(x, y):
        return jax.jit(folded)(x, y)

    def mapped(x, y):
        return jax.vmap(in_jit, (0, None))(x, y)

    return mapped(integers((2,), 1, 0, 9), integers((), 2, 0, 9))


@accepts
def folded__in_cond__vmap_x0():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), folded, lambda x, y: jnp.zeros_like(folded(x, y)), x, y)

    def mapped(x, y):
        return jax.vmap(in_cond, (0, None))(x, y)

    return mapped(integers((2,), 1, 0, 9), integers((), 2, 0, 9))


@accepts
def folded__in_pmap__vmap_x1():
    def in_pmap(x, y):
        return jax.pmap(folded, in_axes=(0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(in_pmap, (1, None))(x, y)

    return mapped(integers((2, 2), 1, 0, 9), integers((), 2, 0, 9))


@accepts
def folded__in_jit__vmap_y0():
    def in_jit(x, y):
        return jax.jit(folded)(x, y)

    def mapped(x, y):
        return jax.vmap(in_jit, (None, 0))(x, y)

    return mapped(integers((), 1, 0, 9), integers((2,), 2, 0, 9))


@accepts
def folded__in_cond__vmap_y0():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), folded, lambda x, y: jnp.zeros_like(folded(x, y)), x, y)

    def mapped(x, y):
        return jax.vmap(in_cond, (None, 0))(x, y)

    return mapped(integers((), 1, 0, 9), integers((2,), 2, 0, 9))


@accepts
def folded__in_scan__vmap_y0():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, folded(x, y)), None, x)[1]

    def mapped(x, y):
        return jax.vmap(in_scan, (None, 0))(x, y)

    return mapped(integers((2,), 1, 0, 9), integers((2,), 2, 0, 9))


@accepts
def folded__in_pmap__vmap_y0():
    def in_pmap(x, y):
        return jax.pmap(folded, in_axes=(0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(in_pmap, (None, 0))(x, y)

    return mapped(integers((2,), 1, 0, 9), integers((2,), 2, 0, 9))


@accepts
def folded__in_jit__vmap_x0_y0():
    def in_jit(x, y):
        return jax.jit(folded)(x, y)

    def mapped(x, y):
        return jax.vmap(in_jit, (0, 0))(x, y)

    return mapped(integers((2,), 1, 0, 9), integers((2,), 2, 0, 9))


@accepts
def folded__in_scan__vmap_x1_y0():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, folded(x, y)), None, x)[1]

    def mapped(x, y):
        return jax.vmap(in_scan, (1, 0))(x, y)

    return mapped(integers((2, 2), 1, 0, 9), integers((2,), 2, 0, 9))


@accepts
def folded__in_pmap__vmap_x0_y0():
    def in_pmap(x, y):
        return jax.pmap(folded, in_axes=(0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(in_pmap, (0, 0))(x, y)

    return mapped(integers((2, 2), 1, 0, 9), integers((2,), 2, 0, 9))


@accepts
def folded__in_jit__vmap_y0__vmap_x0():
    def in_jit(x, y):
        return jax.jit(folded)(x, y)

    def inner_map(x, y):
        return jax.vmap(in_jit, (None, 0))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (0, None))(x, y)

    return mapped(integers((2,), 1, 0, 9), integers((3,), 2, 0, 9))


@accepts
def folded__in_cond__vmap_y0__vmap_x0():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), folded, lambda x, y: jnp.zeros_like(folded(x, y)), x, y)

    def inner_map(x, y):
        return jax.vmap(in_cond, (None, 0))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (0, None))(x, y)

    return mapped(integers((2,), 1, 0, 9), integers((3,), 2, 0, 9))


@accepts
def folded__in_scan__vmap_y0__vmap_x1():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, folded(x, y)), None, x)[1]

    def inner_map(x, y):
        return jax.vmap(in_scan, (None, 0))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (1, None))(x, y)

    return mapped(integers((2, 2), 1, 0, 9), integers((3,), 2, 0, 9))


@accepts
def folded__in_cond__vmap_x0__vmap_y0():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), folded, lambda x, y: jnp.zeros_like(folded(x, y)), x, y)

    def inner_map(x, y):
        return jax.vmap(in_cond, (0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 0))(x, y)

    return mapped(integers((3,), 1, 0, 9), integers((2,), 2, 0, 9))


@accepts
def folded__in_scan__vmap_x1__vmap_y0():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, folded(x, y)), None, x)[1]

    def inner_map(x, y):
        return jax.vmap(in_scan, (1, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 0))(x, y)

    return mapped(integers((2, 3), 1, 0, 9), integers((2,), 2, 0, 9))


@accepts
def folded__in_pmap__vmap_x0__vmap_y0():
    def in_pmap(x, y):
        return jax.pmap(folded, in_axes=(0, None))(x, y)

    def inner_map(x, y):
        return jax.vmap(in_pmap, (0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 0))(x, y)

    return mapped(integers((3, 2), 1, 0, 9), integers((2,), 2, 0, 9))


@accepts
def folded__in_jit():
    def in_jit(x, y):
        return jax.jit(folded)(x, y)

    return in_jit(integers((), 1, 0, 9), integers((), 2, 0, 9))
