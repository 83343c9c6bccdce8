"""The grid of comparisons. `tools/grid` wrote it from conformance/grid/table."""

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


def eq(x, y):
    return x == y


def ne(x, y):
    return x != y


def lt(x, y):
    return x < y


def le(x, y):
    return x <= y


def gt(x, y):
    return x > y


def ge(x, y):
    return x >= y


def is_finite(x):
    return jnp.isfinite(1 / x)


@accepts
def eq__plain():
    return eq(halves((2, 3), 1), halves((3,), 2))


@accepts
def eq__vmap_x0_y0():
    def mapped(x, y):
        return jax.vmap(eq, (0, 0))(x, y)

    return mapped(halves((2, 2, 3), 1), halves((2, 3), 2))


@accepts
def eq__vmap_x1_y1():
    def mapped(x, y):
        return jax.vmap(eq, (1, 1))(x, y)

    return mapped(halves((2, 2, 3), 1), halves((3, 2), 2))


@accepts
def eq__vmap_x2_y1():
    def mapped(x, y):
        return jax.vmap(eq, (2, 1))(x, y)

    return mapped(halves((2, 3, 2), 1), halves((3, 2), 2))


@accepts
def eq__vmap_x2_y0():
    def mapped(x, y):
        return jax.vmap(eq, (2, 0))(x, y)

    return mapped(halves((2, 3, 2), 1), halves((2, 3), 2))


@accepts
def eq__vmap_of_one_x0_y0():
    def mapped(x, y):
        return jax.vmap(eq, (0, 0))(x, y)

    return mapped(halves((1, 2, 3), 1), halves((1, 3), 2))


@accepts
def ne__plain():
    return ne(halves((2, 3), 1), halves((3,), 2))


@accepts
def ne__vmap_x0_y0():
    def mapped(x, y):
        return jax.vmap(ne, (0, 0))(x, y)

    return mapped(halves((2, 2, 3), 1), halves((2, 3), 2))


@accepts
def ne__vmap_x1_y1():
    def mapped(x, y):
        return jax.vmap(ne, (1, 1))(x, y)

    return mapped(halves((2, 2, 3), 1), halves((3, 2), 2))


@accepts
def ne__vmap_x2_y1():
    def mapped(x, y):
        return jax.vmap(ne, (2, 1))(x, y)

    return mapped(halves((2, 3, 2), 1), halves((3, 2), 2))


@accepts
def ne__vmap_x2_y0():
    def mapped(x, y):
        return jax.vmap(ne, (2, 0))(x, y)

    return mapped(halves((2, 3, 2), 1), halves((2, 3), 2))


@accepts
def ne__vmap_of_one_x0_y0():
    def mapped(x, y):
        return jax.vmap(ne, (0, 0))(x, y)

    return mapped(halves((1, 2, 3), 1), halves((1, 3), 2))


@accepts
def lt__plain():
    return lt(halves((2, 3), 1), halves((3,), 2))


@accepts
def lt__vmap_x0_y0():
    def mapped(x, y):
        return jax.vmap(lt, (0, 0))(x, y)

    return mapped(halves((2, 2, 3), 1), halves((2, 3), 2))


@accepts
def lt__vmap_x1_y1():
    def mapped(x, y):
        return jax.vmap(lt, (1, 1))(x, y)

    return mapped(halves((2, 2, 3), 1), halves((3, 2), 2))


@accepts
def lt__vmap_x2_y1():
    def mapped(x, y):
        return jax.vmap(lt, (2, 1))(x, y)

    return mapped(halves((2, 3, 2), 1), halves((3, 2), 2))


@accepts
def lt__vmap_x2_y0():
    def mapped(x, y):
        return jax.vmap(lt, (2, 0))(x, y)

    return mapped(halves((2, 3, 2), 1), halves((2, 3), 2))


@accepts
def lt__vmap_of_one_x0_y0():
    def mapped(x, y):
        return jax.vmap(lt, (0, 0))(x, y)

    return mapped(halves((1, 2, 3), 1), halves((1, 3), 2))


@accepts
def le__plain():
    return le(halves((2, 3), 1), halves((3,), 2))


@accepts
def le__vmap_x0_y0():
    def mapped(x, y):
        return jax.vmap(le, (0, 0))(x, y)

    return mapped(halves((2, 2, 3), 1), halves((2, 3), 2))


@accepts
def le__vmap_x1_y1():
    def mapped(x, y):
        return jax.vmap(le, (1, 1))(x, y)

    return mapped(halves((2, 2, 3), 1), halves((3, 2), 2))


@accepts
def le__vmap_x2_y1():
    def mapped(x, y):
        return jax.vmap(le, (2, 1))(x, y)

    return mapped(halves((2, 3, 2), 1), halves((3, 2), 2))


@accepts
def le__vmap_x2_y0():
    def mapped(x, y):
        return jax.vmap(le, (2, 0))(x, y)

    return mapped(halves((2, 3, 2), 1), halves((2, 3), 2))


@accepts
def le__vmap_of_one_x0_y0():
    def mapped(x, y):
        return jax.vmap(le, (0, 0))(x, y)

    return mapped(halves((1, 2, 3), 1), halves((1, 3), 2))


@accepts
def gt__plain():
    return gt(halves((2, 3), 1), halves((3,), 2))


@accepts
def gt__vmap_x0_y0():
    def mapped(x, y):
        return jax.vmap(gt, (0, 0))(x, y)

    return mapped(halves((2, 2, 3), 1), halves((2, 3), 2))


@accepts
def gt__vmap_x1_y1():
    def mapped(x, y):
        return jax.vmap(gt, (1, 1))(x, y)

    return mapped(halves((2, 2, 3), 1), halves((3, 2), 2))


@accepts
def gt__vmap_x2_y1():
    def mapped(x, y):
        return jax.vmap(gt, (2, 1))(x, y)

    return mapped(halves((2, 3, 2), 1), halves((3, 2), 2))


@accepts
def gt__vmap_x2_y0():
    def mapped(x, y):
        return jax.vmap(gt, (2, 0))(x, y)

    return mapped(halves((2, 3, 2), 1), halves((2, 3), 2))


@accepts
def gt__vmap_of_one_x0_y0():
    def mapped(x, y):
        return jax.vmap(gt, (0, 0))(x, y)

    return mapped(halves((1, 2, 3), 1), halves((1, 3), 2))


@accepts
def ge__plain():
    return ge(halves((2, 3), 1), halves((3,), 2))


@accepts
def ge__vmap_x0_y0():
    def mapped(x, y):
        return jax.vmap(ge, (0, 0))(x, y)

    return mapped(halves((2, 2, 3), 1), halves((2, 3), 2))


@accepts
def ge__vmap_x1_y1():
    def mapped(x, y):
        return jax.vmap(ge, (1, 1))(x, y)

    return mapped(halves((2, 2, 3), 1), halves((3, 2), 2))


@accepts
def ge__vmap_x2_y1():
    def mapped(x, y):
        return jax.vmap(ge, (2, 1))(x, y)

    return mapped(halves((2, 3, 2), 1), halves((3, 2), 2))


@accepts
def ge__vmap_x2_y0():
    def mapped(x, y):
        return jax.vmap(ge, (2, 0))(x, y)

    return mapped(halves((2, 3, 2), 1), halves((2, 3), 2))


@accepts
def ge__vmap_of_one_x0_y0():
    def mapped(x, y):
        return jax.vmap(ge, (0, 0))(x, y)

    return mapped(halves((1, 2, 3), 1), halves((1, 3), 2))


@accepts
def is_finite__plain():
    return is_finite(halves((2, 3), 1))


@accepts
def is_finite__vmap_x0():
    def mapped(x):
        return jax.vmap(is_finite, (0,))(x)

    return mapped(halves((2, 2, 3), 1))


@accepts
def is_finite__vmap_x1():
    def mapped(x):
        return jax.vmap(is_finite, (1,))(x)

    return mapped(halves((2, 2, 3), 1))


@accepts
def is_finite__vmap_x2():
    def mapped(x):
        return jax.vmap(is_finite, (2,))(x)

    return mapped(halves((2, 3, 2), 1))


@accepts
def is_finite__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(is_finite, (0,))(x)

    return mapped(halves((1, 2, 3), 1))


@accepts
def eq__vmap_x2():
    def mapped(x, y):
        return jax.vmap(eq, (2, None))(x, y)

    return mapped(halves((2, 3, 2), 1), halves((3,), 2))


@accepts
def ne__vmap_x0():
    def mapped(x, y):
        return jax.vmap(ne, (0, None))(x, y)

    return mapped(halves((2, 2, 3), 1), halves((3,), 2))


@accepts
def lt__vmap_x1():
    def mapped(x, y):
        return jax.vmap(lt, (1, None))(x, y)

    return mapped(halves((2, 2, 3), 1), halves((3,), 2))


@accepts
def le__vmap_x2():
    def mapped(x, y):
        return jax.vmap(le, (2, None))(x, y)

    return mapped(halves((2, 3, 2), 1), halves((3,), 2))


@accepts
def gt__vmap_x2():
    def mapped(x, y):
        return jax.vmap(gt, (2, None))(x, y)

    return mapped(halves((2, 3, 2), 1), halves((3,), 2))


@accepts
def ge__vmap_x0():
    def mapped(x, y):
        return jax.vmap(ge, (0, None))(x, y)

    return mapped(halves((2, 2, 3), 1), halves((3,), 2))


@accepts
def eq__vmap_y1():
    def mapped(x, y):
        return jax.vmap(eq, (None, 1))(x, y)

    return mapped(halves((2, 3), 1), halves((3, 2), 2))


@accepts
def ne__vmap_y1():
    def mapped(x, y):
        return jax.vmap(ne, (None, 1))(x, y)

    return mapped(halves((2, 3), 1), halves((3, 2), 2))


@accepts
def lt__vmap_y1():
    def mapped(x, y):
        return jax.vmap(lt, (None, 1))(x, y)

    return mapped(halves((2, 3), 1), halves((3, 2), 2))


@accepts
def le__vmap_y0():
    def mapped(x, y):
        return jax.vmap(le, (None, 0))(x, y)

    return mapped(halves((2, 3), 1), halves((2, 3), 2))


@accepts
def gt__vmap_y1():
    def mapped(x, y):
        return jax.vmap(gt, (None, 1))(x, y)

    return mapped(halves((2, 3), 1), halves((3, 2), 2))


@accepts
def ge__vmap_y1():
    def mapped(x, y):
        return jax.vmap(ge, (None, 1))(x, y)

    return mapped(halves((2, 3), 1), halves((3, 2), 2))


@accepts
def is_finite__vmap_x1__vmap_x1():
    def inner_map(x):
        return jax.vmap(is_finite, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(halves((2, 2, 3, 3), 1))


@accepts
def eq__vmap_y1__vmap_x1():
    def inner_map(x, y):
        return jax.vmap(eq, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (1, None))(x, y)

    return mapped(halves((2, 2, 3), 1), halves((3, 3), 2))


@accepts
def ne__vmap_y1__vmap_x2():
    def inner_map(x, y):
        return jax.vmap(ne, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (2, None))(x, y)

    return mapped(halves((2, 3, 2), 1), halves((3, 3), 2))


@accepts
def lt__vmap_y1__vmap_x2():
    def inner_map(x, y):
        return jax.vmap(lt, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (2, None))(x, y)

    return mapped(halves((2, 3, 2), 1), halves((3, 3), 2))


@accepts
def le__vmap_y0__vmap_x0():
    def inner_map(x, y):
        return jax.vmap(le, (None, 0))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (0, None))(x, y)

    return mapped(halves((2, 2, 3), 1), halves((3, 3), 2))


@accepts
def gt__vmap_y1__vmap_x1():
    def inner_map(x, y):
        return jax.vmap(gt, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (1, None))(x, y)

    return mapped(halves((2, 2, 3), 1), halves((3, 3), 2))


@accepts
def ge__vmap_y1__vmap_x2():
    def inner_map(x, y):
        return jax.vmap(ge, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (2, None))(x, y)

    return mapped(halves((2, 3, 2), 1), halves((3, 3), 2))


@accepts
def eq__vmap_x2__vmap_y1():
    def inner_map(x, y):
        return jax.vmap(eq, (2, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    return mapped(halves((2, 3, 3), 1), halves((3, 2), 2))


@accepts
def ne__vmap_x1__vmap_y1():
    def inner_map(x, y):
        return jax.vmap(ne, (1, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    return mapped(halves((2, 3, 3), 1), halves((3, 2), 2))


@accepts
def lt__vmap_x0__vmap_y0():
    def inner_map(x, y):
        return jax.vmap(lt, (0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 0))(x, y)

    return mapped(halves((3, 2, 3), 1), halves((2, 3), 2))


@accepts
def le__vmap_x2__vmap_y1():
    def inner_map(x, y):
        return jax.vmap(le, (2, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    return mapped(halves((2, 3, 3), 1), halves((3, 2), 2))


@accepts
def gt__vmap_x2__vmap_y1():
    def inner_map(x, y):
        return jax.vmap(gt, (2, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    return mapped(halves((2, 3, 3), 1), halves((3, 2), 2))


@accepts
def ge__vmap_x0__vmap_y0():
    def inner_map(x, y):
        return jax.vmap(ge, (0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 0))(x, y)

    return mapped(halves((3, 2, 3), 1), halves((2, 3), 2))


@accepts
def is_finite__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(is_finite, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(halves((2, 3, 2, 3), 1))


@accepts
def is_finite__vmap_x2__vmap_x2():
    def inner_map(x):
        return jax.vmap(is_finite, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    return mapped(halves((2, 3, 2, 3), 1))


@accepts
def eq__in_jit__vmap_y1():
    def in_jit(x, y):
        return jax.jit(eq)(x, y)

    def mapped(x, y):
        return jax.vmap(in_jit, (None, 1))(x, y)

    return mapped(halves((2, 3), 1), halves((3, 2), 2))


@accepts
def ne__in_jit__vmap_x2__vmap_y1():
    def in_jit(x, y):
        return jax.jit(ne)(x, y)

    def inner_map(x, y):
        return jax.vmap(in_jit, (2, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    return mapped(halves((2, 3, 3), 1), halves((3, 2), 2))


@accepts
def lt__in_jit__vmap_x1_y1():
    def in_jit(x, y):
        return jax.jit(lt)(x, y)

    def mapped(x, y):
        return jax.vmap(in_jit, (1, 1))(x, y)

    return mapped(halves((2, 2, 3), 1), halves((3, 2), 2))


@accepts
def le__in_jit__vmap_x0():
    def in_jit(x, y):
        return jax.jit(le)(x, y)

    def mapped(x, y):
        return jax.vmap(in_jit, (0, None))(x, y)

    return mapped(halves((2, 2, 3), 1), halves((3,), 2))


@accepts
def gt__in_jit__vmap_y1__vmap_x2():
    def in_jit(x, y):
        return jax.jit(gt)(x, y)

    def inner_map(x, y):
        return jax.vmap(in_jit, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (2, None))(x, y)

    return mapped(halves((2, 3, 2), 1), halves((3, 3), 2))


@accepts
def ge__in_jit__vmap_x1():
    def in_jit(x, y):
        return jax.jit(ge)(x, y)

    def mapped(x, y):
        return jax.vmap(in_jit, (1, None))(x, y)

    return mapped(halves((2, 2, 3), 1), halves((3,), 2))


@accepts
def is_finite__in_jit__vmap_x1__vmap_x1():
    def in_jit(x):
        return jax.jit(is_finite)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(halves((2, 2, 3, 3), 1))


@accepts
def eq__in_cond__vmap_y0__vmap_x0():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), eq, lambda x, y: jnp.zeros_like(eq(x, y)), x, y)

    def inner_map(x, y):
        return jax.vmap(in_cond, (None, 0))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (0, None))(x, y)

    return mapped(halves((2, 2, 3), 1), halves((3, 3), 2))


@accepts
def ne__in_cond__vmap_y1():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), ne, lambda x, y: jnp.zeros_like(ne(x, y)), x, y)

    def mapped(x, y):
        return jax.vmap(in_cond, (None, 1))(x, y)

    return mapped(halves((2, 3), 1), halves((3, 2), 2))


@accepts
def lt__in_cond__vmap_x2__vmap_y1():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), lt, lambda x, y: jnp.zeros_like(lt(x, y)), x, y)

    def inner_map(x, y):
        return jax.vmap(in_cond, (2, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    return mapped(halves((2, 3, 3), 1), halves((3, 2), 2))


@accepts
def le__in_cond__vmap_x1_y1():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), le, lambda x, y: jnp.zeros_like(le(x, y)), x, y)

    def mapped(x, y):
        return jax.vmap(in_cond, (1, 1))(x, y)

    return mapped(halves((2, 2, 3), 1), halves((3, 2), 2))


@accepts
def gt__in_cond__vmap_x0():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), gt, lambda x, y: jnp.zeros_like(gt(x, y)), x, y)

    def mapped(x, y):
        return jax.vmap(in_cond, (0, None))(x, y)

    return mapped(halves((2, 2, 3), 1), halves((3,), 2))


@accepts
def ge__in_cond__vmap_x2_y1():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), ge, lambda x, y: jnp.zeros_like(ge(x, y)), x, y)

    def mapped(x, y):
        return jax.vmap(in_cond, (2, 1))(x, y)

    return mapped(halves((2, 3, 2), 1), halves((3, 2), 2))


@accepts
def is_finite__in_cond__vmap_x0__vmap_x0():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), is_finite, lambda x: jnp.zeros_like(is_finite(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(halves((2, 3, 2, 3), 1))


@accepts
def eq__in_scan__vmap_x1():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, eq(x, y)), None, x)[1]

    def mapped(x, y):
        return jax.vmap(in_scan, (1, None))(x, y)

    return mapped(halves((2, 2, 2, 3), 1), halves((3,), 2))


@accepts
def ne__in_scan__vmap_y0__vmap_x0():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, ne(x, y)), None, x)[1]

    def inner_map(x, y):
        return jax.vmap(in_scan, (None, 0))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (0, None))(x, y)

    return mapped(halves((2, 2, 2, 3), 1), halves((3, 3), 2))


@accepts
def lt__in_scan__vmap_y1():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, lt(x, y)), None, x)[1]

    def mapped(x, y):
        return jax.vmap(in_scan, (None, 1))(x, y)

    return mapped(halves((2, 2, 3), 1), halves((3, 2), 2))


@accepts
def le__in_scan__vmap_x2__vmap_y1():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, le(x, y)), None, x)[1]

    def inner_map(x, y):
        return jax.vmap(in_scan, (2, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    return mapped(halves((2, 2, 3, 3), 1), halves((3, 2), 2))


@accepts
def gt__in_scan__vmap_x1_y1():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, gt(x, y)), None, x)[1]

    def mapped(x, y):
        return jax.vmap(in_scan, (1, 1))(x, y)

    return mapped(halves((2, 2, 2, 3), 1), halves((3, 2), 2))


@accepts
def ge__in_scan__vmap_x3__vmap_y1():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, ge(x, y)), None, x)[1]

    def inner_map(x, y):
        return jax.vmap(in_scan, (3, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    return mapped(halves((2, 2, 3, 3), 1), halves((3, 2), 2))


@accepts
def is_finite__in_scan__vmap_x2__vmap_x2():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, is_finite(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    return mapped(halves((2, 2, 2, 3, 3), 1))


@accepts
def eq__in_pmap__vmap_x2_y1():
    def in_pmap(x, y):
        return jax.pmap(eq, in_axes=(0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(in_pmap, (2, 1))(x, y)

    return mapped(halves((2, 2, 2, 3), 1), halves((3, 2), 2))


@accepts
def ne__in_pmap__vmap_x1():
    def in_pmap(x, y):
        return jax.pmap(ne, in_axes=(0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(in_pmap, (1, None))(x, y)

    return mapped(halves((2, 2, 2, 3), 1), halves((3,), 2))


@accepts
def lt__in_pmap__vmap_y0__vmap_x0():
    def in_pmap(x, y):
        return jax.pmap(lt, in_axes=(0, None))(x, y)

    def inner_map(x, y):
        return jax.vmap(in_pmap, (None, 0))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (0, None))(x, y)

    return mapped(halves((2, 2, 2, 3), 1), halves((3, 3), 2))


@accepts
def le__in_pmap__vmap_y1():
    def in_pmap(x, y):
        return jax.pmap(le, in_axes=(0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(in_pmap, (None, 1))(x, y)

    return mapped(halves((2, 2, 3), 1), halves((3, 2), 2))


@accepts
def gt__in_pmap__vmap_x2__vmap_y1():
    def in_pmap(x, y):
        return jax.pmap(gt, in_axes=(0, None))(x, y)

    def inner_map(x, y):
        return jax.vmap(in_pmap, (2, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    return mapped(halves((2, 2, 3, 3), 1), halves((3, 2), 2))


@accepts
def ge__in_pmap__vmap_y0():
    def in_pmap(x, y):
        return jax.pmap(ge, in_axes=(0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(in_pmap, (None, 0))(x, y)

    return mapped(halves((2, 2, 3), 1), halves((2, 3), 2))


@accepts
def is_finite__in_pmap__vmap_x1__vmap_x1():
    def in_pmap(x):
        return jax.pmap(is_finite, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(halves((2, 2, 3, 2, 3), 1))


@accepts
def eq__in_jit():
    def in_jit(x, y):
        return jax.jit(eq)(x, y)

    return in_jit(halves((2, 3), 1), halves((3,), 2))


@accepts
def ne__in_jit():
    def in_jit(x, y):
        return jax.jit(ne)(x, y)

    return in_jit(halves((2, 3), 1), halves((3,), 2))


@accepts
def lt__in_jit():
    def in_jit(x, y):
        return jax.jit(lt)(x, y)

    return in_jit(halves((2, 3), 1), halves((3,), 2))


@accepts
def le__in_jit():
    def in_jit(x, y):
        return jax.jit(le)(x, y)

    return in_jit(halves((2, 3), 1), halves((3,), 2))


@accepts
def gt__in_jit():
    def in_jit(x, y):
        return jax.jit(gt)(x, y)

    return in_jit(halves((2, 3), 1), halves((3,), 2))


@accepts
def ge__in_jit():
    def in_jit(x, y):
        return jax.jit(ge)(x, y)

    return in_jit(halves((2, 3), 1), halves((3,), 2))


@accepts
def is_finite__in_jit():
    def in_jit(x):
        return jax.jit(is_finite)(x)

    return in_jit(halves((2, 3), 1))
