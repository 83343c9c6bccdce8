"""The grid of bits. `tools/grid` wrote it from conformance/grid/table."""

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


def integers(shape, seed, low, high):
    """They count down along each axis, and wrap around."""

    def lists(shape, n):
        if not shape:
            return low + -n % (high - low)
        return [lists(shape[1:], n + i) for i in range(shape[0])]

    return jnp.array(lists(shape, seed), jnp.int32)


def and_(x, y):
    return x & y


def or_(x, y):
    return x | y


def xor(x, y):
    return x ^ y


def shift_left(x, y):
    return jnp.left_shift(x, y)


def shift_right_arithmetic(x, y):
    return jnp.right_shift(x, y)


def shift_right_logical(x, y):
    return jax.lax.shift_right_logical(x, y + 0 * x)


def not_(x):
    return ~x


def clz(x):
    return jax.lax.clz(x)


def population_count(x):
    return jax.lax.population_count(x)


def bitcast_convert_type(x):
    return jax.lax.bitcast_convert_type(x, jnp.int32)


@accepts
def and__plain():
    return and_(integers((2, 3), 1, -5, 4), integers((3,), 2, 0, 9))


@accepts
def and__vmap_x0_y0():
    def mapped(x, y):
        return jax.vmap(and_, (0, 0))(x, y)

    return mapped(integers((2, 2, 3), 1, -5, 4), integers((2, 3), 2, 0, 9))


@accepts
def and__vmap_x1_y1():
    def mapped(x, y):
        return jax.vmap(and_, (1, 1))(x, y)

    return mapped(integers((2, 2, 3), 1, -5, 4), integers((3, 2), 2, 0, 9))


@accepts
def and__vmap_x2_y1():
    def mapped(x, y):
        return jax.vmap(and_, (2, 1))(x, y)

    return mapped(integers((2, 3, 2), 1, -5, 4), integers((3, 2), 2, 0, 9))


@accepts
def and__vmap_x2_y0():
    def mapped(x, y):
        return jax.vmap(and_, (2, 0))(x, y)

    return mapped(integers((2, 3, 2), 1, -5, 4), integers((2, 3), 2, 0, 9))


@accepts
def and__vmap_of_one_x0_y0():
    def mapped(x, y):
        return jax.vmap(and_, (0, 0))(x, y)

    return mapped(integers((1, 2, 3), 1, -5, 4), integers((1, 3), 2, 0, 9))


@accepts
def or__plain():
    return or_(integers((2, 3), 1, -5, 4), integers((3,), 2, 0, 9))


@accepts
def or__vmap_x0_y0():
    def mapped(x, y):
        return jax.vmap(or_, (0, 0))(x, y)

    return mapped(integers((2, 2, 3), 1, -5, 4), integers((2, 3), 2, 0, 9))


@accepts
def or__vmap_x1_y1():
    def mapped(x, y):
        return jax.vmap(or_, (1, 1))(x, y)

    return mapped(integers((2, 2, 3), 1, -5, 4), integers((3, 2), 2, 0, 9))


@accepts
def or__vmap_x2_y1():
    def mapped(x, y):
        return jax.vmap(or_, (2, 1))(x, y)

    return mapped(integers((2, 3, 2), 1, -5, 4), integers((3, 2), 2, 0, 9))


@accepts
def or__vmap_x2_y0():
    def mapped(x, y):
        return jax.vmap(or_, (2, 0))(x, y)

    return mapped(integers((2, 3, 2), 1, -5, 4), integers((2, 3), 2, 0, 9))


@accepts
def or__vmap_of_one_x0_y0():
    def mapped(x, y):
        return jax.vmap(or_, (0, 0))(x, y)

    return mapped(integers((1, 2, 3), 1, -5, 4), integers((1, 3), 2, 0, 9))


@accepts
def xor__plain():
    return xor(integers((2, 3), 1, -5, 4), integers((3,), 2, 0, 9))


@accepts
def xor__vmap_x0_y0():
    def mapped(x, y):
        return jax.vmap(xor, (0, 0))(x, y)

    return mapped(integers((2, 2, 3), 1, -5, 4), integers((2, 3), 2, 0, 9))


@accepts
def xor__vmap_x1_y1():
    def mapped(x, y):
        return jax.vmap(xor, (1, 1))(x, y)

    return mapped(integers((2, 2, 3), 1, -5, 4), integers((3, 2), 2, 0, 9))


@accepts
def xor__vmap_x2_y1():
    def mapped(x, y):
        return jax.vmap(xor, (2, 1))(x, y)

    return mapped(integers((2, 3, 2), 1, -5, 4), integers((3, 2), 2, 0, 9))


@accepts
def xor__vmap_x2_y0():
    def mapped(x, y):
        return jax.vmap(xor, (2, 0))(x, y)

    return mapped(integers((2, 3, 2), 1, -5, 4), integers((2, 3), 2, 0, 9))


@accepts
def xor__vmap_of_one_x0_y0():
    def mapped(x, y):
        return jax.vmap(xor, (0, 0))(x, y)

    return mapped(integers((1, 2, 3), 1, -5, 4), integers((1, 3), 2, 0, 9))


@accepts
def shift_left__plain():
    return shift_left(integers((2, 3), 1, -5, 4), integers((3,), 2, 0, 9))


@accepts
def shift_left__vmap_x0_y0():
    def mapped(x, y):
        return jax.vmap(shift_left, (0, 0))(x, y)

    return mapped(integers((2, 2, 3), 1, -5, 4), integers((2, 3), 2, 0, 9))


@accepts
def shift_left__vmap_x1_y1():
    def mapped(x, y):
        return jax.vmap(shift_left, (1, 1))(x, y)

    return mapped(integers((2, 2, 3), 1, -5, 4), integers((3, 2), 2, 0, 9))


@accepts
def shift_left__vmap_x2_y1():
    def mapped(x, y):
        return jax.vmap(shift_left, (2, 1))(x, y)

    return mapped(integers((2, 3, 2), 1, -5, 4), integers((3, 2), 2, 0, 9))


@accepts
def shift_left__vmap_x2_y0():
    def mapped(x, y):
        return jax.vmap(shift_left, (2, 0))(x, y)

    return mapped(integers((2, 3, 2), 1, -5, 4), integers((2, 3), 2, 0, 9))


@accepts
def shift_left__vmap_of_one_x0_y0():
    def mapped(x, y):
        return jax.vmap(shift_left, (0, 0))(x, y)

    return mapped(integers((1, 2, 3), 1, -5, 4), integers((1, 3), 2, 0, 9))


@accepts
def shift_right_arithmetic__plain():
    return shift_right_arithmetic(integers((2, 3), 1, -5, 4), integers((3,), 2, 0, 9))


@accepts
def shift_right_arithmetic__vmap_x0_y0():
    def mapped(x, y):
        return jax.vmap(shift_right_arithmetic, (0, 0))(x, y)

    return mapped(integers((2, 2, 3), 1, -5, 4), integers((2, 3), 2, 0, 9))


@accepts
def shift_right_arithmetic__vmap_x1_y1():
    def mapped(x, y):
        return jax.vmap(shift_right_arithmetic, (1, 1))(x, y)

    return mapped(integers((2, 2, 3), 1, -5, 4), integers((3, 2), 2, 0, 9))


@accepts
def shift_right_arithmetic__vmap_x2_y1():
    def mapped(x, y):
        return jax.vmap(shift_right_arithmetic, (2, 1))(x, y)

    return mapped(integers((2, 3, 2), 1, -5, 4), integers((3, 2), 2, 0, 9))


@accepts
def shift_right_arithmetic__vmap_x2_y0():
    def mapped(x, y):
        return jax.vmap(shift_right_arithmetic, (2, 0))(x, y)

    return mapped(integers((2, 3, 2), 1, -5, 4), integers((2, 3), 2, 0, 9))


@accepts
def shift_right_arithmetic__vmap_of_one_x0_y0():
    def mapped(x, y):
        return jax.vmap(shift_right_arithmetic, (0, 0))(x, y)

    return mapped(integers((1, 2, 3), 1, -5, 4), integers((1, 3), 2, 0, 9))


@accepts
def shift_right_logical__plain():
    return shift_right_logical(integers((2, 3), 1, -5, 4), integers((3,), 2, 0, 9))


@accepts
def shift_right_logical__vmap_x0_y0():
    def mapped(x, y):
        return jax.vmap(shift_right_logical, (0, 0))(x, y)

    return mapped(integers((2, 2, 3), 1, -5, 4), integers((2, 3), 2, 0, 9))


@accepts
def shift_right_logical__vmap_x1_y1():
    def mapped(x, y):
        return jax.vmap(shift_right_logical, (1, 1))(x, y)

    return mapped(integers((2, 2, 3), 1, -5, 4), integers((3, 2), 2, 0, 9))


@accepts
def shift_right_logical__vmap_x2_y1():
    def mapped(x, y):
        return jax.vmap(shift_right_logical, (2, 1))(x, y)

    return mapped(integers((2, 3, 2), 1, -5, 4), integers((3, 2), 2, 0, 9))


@accepts
def shift_right_logical__vmap_x2_y0():
    def mapped(x, y):
        return jax.vmap(shift_right_logical, (2, 0))(x, y)

    return mapped(integers((2, 3, 2), 1, -5, 4), integers((2, 3), 2, 0, 9))


@accepts
def shift_right_logical__vmap_of_one_x0_y0():
    def mapped(x, y):
        return jax.vmap(shift_right_logical, (0, 0))(x, y)

    return mapped(integers((1, 2, 3), 1, -5, 4), integers((1, 3), 2, 0, 9))


@accepts
def not__plain():
    return not_(integers((2, 3), 1, -5, 4))


@accepts
def not__vmap_x0():
    def mapped(x):
        return jax.vmap(not_, (0,))(x)

    return mapped(integers((2, 2, 3), 1, -5, 4))


@accepts
def not__vmap_x1():
    def mapped(x):
        return jax.vmap(not_, (1,))(x)

    return mapped(integers((2, 2, 3), 1, -5, 4))


@accepts
def not__vmap_x2():
    def mapped(x):
        return jax.vmap(not_, (2,))(x)

    return mapped(integers((2, 3, 2), 1, -5, 4))


@accepts
def not__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(not_, (0,))(x)

    return mapped(integers((1, 2, 3), 1, -5, 4))


@accepts
def clz__plain():
    return clz(integers((2, 3), 1, -5, 4))


@accepts
def clz__vmap_x0():
    def mapped(x):
        return jax.vmap(clz, (0,))(x)

    return mapped(integers((2, 2, 3), 1, -5, 4))


@accepts
def clz__vmap_x1():
    def mapped(x):
        return jax.vmap(clz, (1,))(x)

    return mapped(integers((2, 2, 3), 1, -5, 4))


@accepts
def clz__vmap_x2():
    def mapped(x):
        return jax.vmap(clz, (2,))(x)

    return mapped(integers((2, 3, 2), 1, -5, 4))


@accepts
def clz__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(clz, (0,))(x)

    return mapped(integers((1, 2, 3), 1, -5, 4))


@accepts
def population_count__plain():
    return population_count(integers((2, 3), 1, -5, 4))


@accepts
def population_count__vmap_x0():
    def mapped(x):
        return jax.vmap(population_count, (0,))(x)

    return mapped(integers((2, 2, 3), 1, -5, 4))


@accepts
def population_count__vmap_x1():
    def mapped(x):
        return jax.vmap(population_count, (1,))(x)

    return mapped(integers((2, 2, 3), 1, -5, 4))


@accepts
def population_count__vmap_x2():
    def mapped(x):
        return jax.vmap(population_count, (2,))(x)

    return mapped(integers((2, 3, 2), 1, -5, 4))


@accepts
def population_count__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(population_count, (0,))(x)

    return mapped(integers((1, 2, 3), 1, -5, 4))


@accepts
def bitcast_convert_type__plain():
    return bitcast_convert_type(floats((2, 3), 1))


@accepts
def bitcast_convert_type__vmap_x0():
    def mapped(x):
        return jax.vmap(bitcast_convert_type, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def bitcast_convert_type__vmap_x1():
    def mapped(x):
        return jax.vmap(bitcast_convert_type, (1,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def bitcast_convert_type__vmap_x2():
    def mapped(x):
        return jax.vmap(bitcast_convert_type, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def bitcast_convert_type__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(bitcast_convert_type, (0,))(x)

    return mapped(floats((1, 2, 3), 1))


@accepts
def and__vmap_x2():
    def mapped(x, y):
        return jax.vmap(and_, (2, None))(x, y)

    return mapped(integers((2, 3, 2), 1, -5, 4), integers((3,), 2, 0, 9))


@accepts
def or__vmap_x2():
    def mapped(x, y):
        return jax.vmap(or_, (2, None))(x, y)

    return mapped(integers((2, 3, 2), 1, -5, 4), integers((3,), 2, 0, 9))


@accepts
def xor__vmap_x0():
    def mapped(x, y):
        return jax.vmap(xor, (0, None))(x, y)

    return mapped(integers((2, 2, 3), 1, -5, 4), integers((3,), 2, 0, 9))


@accepts
def shift_left__vmap_x1():
    def mapped(x, y):
        return jax.vmap(shift_left, (1, None))(x, y)

    return mapped(integers((2, 2, 3), 1, -5, 4), integers((3,), 2, 0, 9))


@accepts
def shift_right_arithmetic__vmap_x2():
    def mapped(x, y):
        return jax.vmap(shift_right_arithmetic, (2, None))(x, y)

    return mapped(integers((2, 3, 2), 1, -5, 4), integers((3,), 2, 0, 9))


@accepts
def shift_right_logical__vmap_x2():
    def mapped(x, y):
        return jax.vmap(shift_right_logical, (2, None))(x, y)

    return mapped(integers((2, 3, 2), 1, -5, 4), integers((3,), 2, 0, 9))


@accepts
def and__vmap_y0():
    def mapped(x, y):
        return jax.vmap(and_, (None, 0))(x, y)

    return mapped(integers((2, 3), 1, -5, 4), integers((2, 3), 2, 0, 9))


@accepts
def or__vmap_y1():
    def mapped(x, y):
        return jax.vmap(or_, (None, 1))(x, y)

    return mapped(integers((2, 3), 1, -5, 4), integers((3, 2), 2, 0, 9))


@accepts
def xor__vmap_y1():
    def mapped(x, y):
        return jax.vmap(xor, (None, 1))(x, y)

    return mapped(integers((2, 3), 1, -5, 4), integers((3, 2), 2, 0, 9))


@accepts
def shift_left__vmap_y1():
    def mapped(x, y):
        return jax.vmap(shift_left, (None, 1))(x, y)

    return mapped(integers((2, 3), 1, -5, 4), integers((3, 2), 2, 0, 9))


@accepts
def shift_right_arithmetic__vmap_y0():
    def mapped(x, y):
        return jax.vmap(shift_right_arithmetic, (None, 0))(x, y)

    return mapped(integers((2, 3), 1, -5, 4), integers((2, 3), 2, 0, 9))


@accepts
def shift_right_logical__vmap_y1():
    def mapped(x, y):
        return jax.vmap(shift_right_logical, (None, 1))(x, y)

    return mapped(integers((2, 3), 1, -5, 4), integers((3, 2), 2, 0, 9))


@accepts
def not__vmap_x1__vmap_x1():
    def inner_map(x):
        return jax.vmap(not_, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(integers((2, 2, 3, 3), 1, -5, 4))


@accepts
def clz__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(clz, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(integers((2, 3, 2, 3), 1, -5, 4))


@accepts
def population_count__vmap_x2__vmap_x2():
    def inner_map(x):
        return jax.vmap(population_count, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    return mapped(integers((2, 3, 2, 3), 1, -5, 4))


@accepts
def bitcast_convert_type__vmap_x1__vmap_x1():
    def inner_map(x):
        return jax.vmap(bitcast_convert_type, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((2, 2, 3, 3), 1))


@accepts
def and__vmap_y1__vmap_x1():
    def inner_map(x, y):
        return jax.vmap(and_, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (1, None))(x, y)

    return mapped(integers((2, 2, 3), 1, -5, 4), integers((3, 3), 2, 0, 9))


@accepts
def or__vmap_y1__vmap_x2():
    def inner_map(x, y):
        return jax.vmap(or_, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (2, None))(x, y)

    return mapped(integers((2, 3, 2), 1, -5, 4), integers((3, 3), 2, 0, 9))


@accepts
def xor__vmap_y1__vmap_x2():
    def inner_map(x, y):
        return jax.vmap(xor, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (2, None))(x, y)

    return mapped(integers((2, 3, 2), 1, -5, 4), integers((3, 3), 2, 0, 9))


@accepts
def shift_left__vmap_y0__vmap_x0():
    def inner_map(x, y):
        return jax.vmap(shift_left, (None, 0))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (0, None))(x, y)

    return mapped(integers((2, 2, 3), 1, -5, 4), integers((3, 3), 2, 0, 9))


@accepts
def shift_right_arithmetic__vmap_y1__vmap_x1():
    def inner_map(x, y):
        return jax.vmap(shift_right_arithmetic, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (1, None))(x, y)

    return mapped(integers((2, 2, 3), 1, -5, 4), integers((3, 3), 2, 0, 9))


@accepts
def shift_right_logical__vmap_y1__vmap_x2():
    def inner_map(x, y):
        return jax.vmap(shift_right_logical, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (2, None))(x, y)

    return mapped(integers((2, 3, 2), 1, -5, 4), integers((3, 3), 2, 0, 9))


@accepts
def and__vmap_x2__vmap_y1():
    def inner_map(x, y):
        return jax.vmap(and_, (2, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    return mapped(integers((2, 3, 3), 1, -5, 4), integers((3, 2), 2, 0, 9))


@accepts
def or__vmap_x1__vmap_y1():
    def inner_map(x, y):
        return jax.vmap(or_, (1, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    return mapped(integers((2, 3, 3), 1, -5, 4), integers((3, 2), 2, 0, 9))


@accepts
def xor__vmap_x0__vmap_y0():
    def inner_map(x, y):
        return jax.vmap(xor, (0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 0))(x, y)

    return mapped(integers((3, 2, 3), 1, -5, 4), integers((2, 3), 2, 0, 9))


@accepts
def shift_left__vmap_x2__vmap_y1():
    def inner_map(x, y):
        return jax.vmap(shift_left, (2, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    return mapped(integers((2, 3, 3), 1, -5, 4), integers((3, 2), 2, 0, 9))


@accepts
def shift_right_arithmetic__vmap_x2__vmap_y1():
    def inner_map(x, y):
        return jax.vmap(shift_right_arithmetic, (2, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    return mapped(integers((2, 3, 3), 1, -5, 4), integers((3, 2), 2, 0, 9))


@accepts
def shift_right_logical__vmap_x0__vmap_y0():
    def inner_map(x, y):
        return jax.vmap(shift_right_logical, (0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 0))(x, y)

    return mapped(integers((3, 2, 3), 1, -5, 4), integers((2, 3), 2, 0, 9))


@accepts
def and__in_jit__vmap_x1__vmap_y1():
    def in_jit(x, y):
        return jax.jit(and_)(x, y)

    def inner_map(x, y):
        return jax.vmap(in_jit, (1, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    return mapped(integers((2, 3, 3), 1, -5, 4), integers((3, 2), 2, 0, 9))


@accepts
def or__in_jit__vmap_x0_y0():
    def in_jit(x, y):
        return jax.jit(or_)(x, y)

    def mapped(x, y):
        return jax.vmap(in_jit, (0, 0))(x, y)

    return mapped(integers((2, 2, 3), 1, -5, 4), integers((2, 3), 2, 0, 9))


@accepts
def xor__in_jit__vmap_x2():
    def in_jit(x, y):
        return jax.jit(xor)(x, y)

    def mapped(x, y):
        return jax.vmap(in_jit, (2, None))(x, y)

    return mapped(integers((2, 3, 2), 1, -5, 4), integers((3,), 2, 0, 9))


@accepts
def shift_left__in_jit__vmap_y1__vmap_x2():
    def in_jit(x, y):
        return jax.jit(shift_left)(x, y)

    def inner_map(x, y):
        return jax.vmap(in_jit, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (2, None))(x, y)

    return mapped(integers((2, 3, 2), 1, -5, 4), integers((3, 3), 2, 0, 9))


@accepts
def shift_right_arithmetic__in_jit__vmap_y1():
    def in_jit(x, y):
        return jax.jit(shift_right_arithmetic)(x, y)

    def mapped(x, y):
        return jax.vmap(in_jit, (None, 1))(x, y)

    return mapped(integers((2, 3), 1, -5, 4), integers((3, 2), 2, 0, 9))


@accepts
def shift_right_logical__in_jit__vmap_y1__vmap_x2():
    def in_jit(x, y):
        return jax.jit(shift_right_logical)(x, y)

    def inner_map(x, y):
        return jax.vmap(in_jit, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (2, None))(x, y)

    return mapped(integers((2, 3, 2), 1, -5, 4), integers((3, 3), 2, 0, 9))


@accepts
def not__in_jit__vmap_x1__vmap_x1():
    def in_jit(x):
        return jax.jit(not_)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(integers((2, 2, 3, 3), 1, -5, 4))


@accepts
def clz__in_jit__vmap_x0():
    def in_jit(x):
        return jax.jit(clz)(x)

    def mapped(x):
        return jax.vmap(in_jit, (0,))(x)

    return mapped(integers((2, 2, 3), 1, -5, 4))


@accepts
def population_count__in_jit__vmap_x1__vmap_x1():
    def in_jit(x):
        return jax.jit(population_count)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(integers((2, 2, 3, 3), 1, -5, 4))


@accepts
def bitcast_convert_type__in_jit__vmap_x2():
    def in_jit(x):
        return jax.jit(bitcast_convert_type)(x)

    def mapped(x):
        return jax.vmap(in_jit, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def and__in_cond__vmap_x1__vmap_y1():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), and_, lambda x, y: jnp.zeros_like(and_(x, y)), x, y)

    def inner_map(x, y):
        return jax.vmap(in_cond, (1, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    return mapped(integers((2, 3, 3), 1, -5, 4), integers((3, 2), 2, 0, 9))


@accepts
def or__in_cond__vmap_x0_y0():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), or_, lambda x, y: jnp.zeros_like(or_(x, y)), x, y)

    def mapped(x, y):
        return jax.vmap(in_cond, (0, 0))(x, y)

    return mapped(integers((2, 2, 3), 1, -5, 4), integers((2, 3), 2, 0, 9))


@accepts
def xor__in_cond__vmap_x2():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), xor, lambda x, y: jnp.zeros_like(xor(x, y)), x, y)

    def mapped(x, y):
        return jax.vmap(in_cond, (2, None))(x, y)

    return mapped(integers((2, 3, 2), 1, -5, 4), integers((3,), 2, 0, 9))


@accepts
def shift_left__in_cond__vmap_y1__vmap_x2():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), shift_left, lambda x, y: jnp.zeros_like(shift_left(x, y)), x, y)

    def inner_map(x, y):
        return jax.vmap(in_cond, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (2, None))(x, y)

    return mapped(integers((2, 3, 2), 1, -5, 4), integers((3, 3), 2, 0, 9))


@accepts
def shift_right_arithmetic__in_cond__vmap_y1():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), shift_right_arithmetic, lambda x, y: jnp.zeros_like(shift_right_arithmetic(x, y)), x, y)

    def mapped(x, y):
        return jax.vmap(in_cond, (None, 1))(x, y)

    return mapped(integers((2, 3), 1, -5, 4), integers((3, 2), 2, 0, 9))


@accepts
def shift_right_logical__in_cond__vmap_y1__vmap_x2():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), shift_right_logical, lambda x, y: jnp.zeros_like(shift_right_logical(x, y)), x, y)

    def inner_map(x, y):
        return jax.vmap(in_cond, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (2, None))(x, y)

    return mapped(integers((2, 3, 2), 1, -5, 4), integers((3, 3), 2, 0, 9))


@accepts
def not__in_cond__vmap_x0__vmap_x0():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), not_, lambda x: jnp.zeros_like(not_(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(integers((2, 3, 2, 3), 1, -5, 4))


@accepts
def clz__in_cond__vmap_x2():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), clz, lambda x: jnp.zeros_like(clz(x)), x)

    def mapped(x):
        return jax.vmap(in_cond, (2,))(x)

    return mapped(integers((2, 3, 2), 1, -5, 4))


@accepts
def population_count__in_cond__vmap_x0__vmap_x0():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), population_count, lambda x: jnp.zeros_like(population_count(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(integers((2, 3, 2, 3), 1, -5, 4))


@accepts
def bitcast_convert_type__in_cond__vmap_x1():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), bitcast_convert_type, lambda x: jnp.zeros_like(bitcast_convert_type(x)), x)

    def mapped(x):
        return jax.vmap(in_cond, (1,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def and__in_scan__vmap_x1__vmap_y1():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, and_(x, y)), None, x)[1]

    def inner_map(x, y):
        return jax.vmap(in_scan, (1, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    return mapped(integers((2, 3, 2, 3), 1, -5, 4), integers((3, 2), 2, 0, 9))


@accepts
def or__in_scan__vmap_x0_y0():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, or_(x, y)), None, x)[1]

    def mapped(x, y):
        return jax.vmap(in_scan, (0, 0))(x, y)

    return mapped(integers((2, 2, 2, 3), 1, -5, 4), integers((2, 3), 2, 0, 9))


@accepts
def xor__in_scan__vmap_x3():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, xor(x, y)), None, x)[1]

    def mapped(x, y):
        return jax.vmap(in_scan, (3, None))(x, y)

    return mapped(integers((2, 2, 3, 2), 1, -5, 4), integers((3,), 2, 0, 9))


@accepts
def shift_left__in_scan__vmap_y1__vmap_x2():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, shift_left(x, y)), None, x)[1]

    def inner_map(x, y):
        return jax.vmap(in_scan, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (2, None))(x, y)

    return mapped(integers((2, 2, 2, 3), 1, -5, 4), integers((3, 3), 2, 0, 9))


@accepts
def shift_right_arithmetic__in_scan__vmap_y1():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, shift_right_arithmetic(x, y)), None, x)[1]

    def mapped(x, y):
        return jax.vmap(in_scan, (None, 1))(x, y)

    return mapped(integers((2, 2, 3), 1, -5, 4), integers((3, 2), 2, 0, 9))


@accepts
def shift_right_logical__in_scan__vmap_y1__vmap_x3():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, shift_right_logical(x, y)), None, x)[1]

    def inner_map(x, y):
        return jax.vmap(in_scan, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (3, None))(x, y)

    return mapped(integers((2, 2, 3, 2), 1, -5, 4), integers((3, 3), 2, 0, 9))


@accepts
def not__in_scan__vmap_x2__vmap_x2():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, not_(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    return mapped(integers((2, 2, 2, 3, 3), 1, -5, 4))


@accepts
def clz__in_scan__vmap_x1():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, clz(x)), None, x)[1]

    def mapped(x):
        return jax.vmap(in_scan, (1,))(x)

    return mapped(integers((2, 2, 2, 3), 1, -5, 4))


@accepts
def population_count__in_scan__vmap_x2__vmap_x2():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, population_count(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    return mapped(integers((2, 2, 2, 3, 3), 1, -5, 4))


@accepts
def bitcast_convert_type__in_scan__vmap_x0():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, bitcast_convert_type(x)), None, x)[1]

    def mapped(x):
        return jax.vmap(in_scan, (0,))(x)

    return mapped(floats((2, 2, 2, 3), 1))


@accepts
def and__in_pmap__vmap_x1__vmap_y1():
    def in_pmap(x, y):
        return jax.pmap(and_, in_axes=(0, None))(x, y)

    def inner_map(x, y):
        return jax.vmap(in_pmap, (1, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    return mapped(integers((2, 3, 2, 3), 1, -5, 4), integers((3, 2), 2, 0, 9))


@accepts
def or__in_pmap__vmap_x0_y0():
    def in_pmap(x, y):
        return jax.pmap(or_, in_axes=(0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(in_pmap, (0, 0))(x, y)

    return mapped(integers((2, 2, 2, 3), 1, -5, 4), integers((2, 3), 2, 0, 9))


@accepts
def xor__in_pmap__vmap_x3():
    def in_pmap(x, y):
        return jax.pmap(xor, in_axes=(0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(in_pmap, (3, None))(x, y)

    return mapped(integers((2, 2, 3, 2), 1, -5, 4), integers((3,), 2, 0, 9))


@accepts
def shift_left__in_pmap__vmap_y1__vmap_x2():
    def in_pmap(x, y):
        return jax.pmap(shift_left, in_axes=(0, None))(x, y)

    def inner_map(x, y):
        return jax.vmap(in_pmap, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (2, None))(x, y)

    return mapped(integers((2, 2, 2, 3), 1, -5, 4), integers((3, 3), 2, 0, 9))


@accepts
def shift_right_arithmetic__in_pmap__vmap_y1():
    def in_pmap(x, y):
        return jax.pmap(shift_right_arithmetic, in_axes=(0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(in_pmap, (None, 1))(x, y)

    return mapped(integers((2, 2, 3), 1, -5, 4), integers((3, 2), 2, 0, 9))


@accepts
def shift_right_logical__in_pmap__vmap_y1__vmap_x3():
    def in_pmap(x, y):
        return jax.pmap(shift_right_logical, in_axes=(0, None))(x, y)

    def inner_map(x, y):
        return jax.vmap(in_pmap, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (3, None))(x, y)

    return mapped(integers((2, 2, 3, 2), 1, -5, 4), integers((3, 3), 2, 0, 9))


@accepts
def not__in_pmap__vmap_x1__vmap_x1():
    def in_pmap(x):
        return jax.pmap(not_, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(integers((2, 2, 3, 2, 3), 1, -5, 4))


@accepts
def clz__in_pmap__vmap_x0():
    def in_pmap(x):
        return jax.pmap(clz, in_axes=(0,))(x)

    def mapped(x):
        return jax.vmap(in_pmap, (0,))(x)

    return mapped(integers((2, 2, 2, 3), 1, -5, 4))


@accepts
def population_count__in_pmap__vmap_x1__vmap_x1():
    def in_pmap(x):
        return jax.pmap(population_count, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(integers((2, 2, 3, 2, 3), 1, -5, 4))


@accepts
def bitcast_convert_type__in_pmap__vmap_x2():
    def in_pmap(x):
        return jax.pmap(bitcast_convert_type, in_axes=(0,))(x)

    def mapped(x):
        return jax.vmap(in_pmap, (2,))(x)

    return mapped(floats((2, 2, 2, 3), 1))


@accepts
def and__in_jit():
    def in_jit(x, y):
        return jax.jit(and_)(x, y)

    return in_jit(integers((2, 3), 1, -5, 4), integers((3,), 2, 0, 9))


@accepts
def or__in_jit():
    def in_jit(x, y):
        return jax.jit(or_)(x, y)

    return in_jit(integers((2, 3), 1, -5, 4), integers((3,), 2, 0, 9))


@accepts
def xor__in_jit():
    def in_jit(x, y):
        return jax.jit(xor)(x, y)

    return in_jit(integers((2, 3), 1, -5, 4), integers((3,), 2, 0, 9))


@accepts
def shift_left__in_jit():
    def in_jit(x, y):
        return jax.jit(shift_left)(x, y)

    return in_jit(integers((2, 3), 1, -5, 4), integers((3,), 2, 0, 9))


@accepts
def shift_right_arithmetic__in_jit():
    def in_jit(x, y):
        return jax.jit(shift_right_arithmetic)(x, y)

    return in_jit(integers((2, 3), 1, -5, 4), integers((3,), 2, 0, 9))


@accepts
def shift_right_logical__in_jit():
    def in_jit(x, y):
        return jax.jit(shift_right_logical)(x, y)

    return in_jit(integers((2, 3), 1, -5, 4), integers((3,), 2, 0, 9))


@accepts
def not__in_jit():
    def in_jit(x):
        return jax.jit(not_)(x)

    return in_jit(integers((2, 3), 1, -5, 4))


@accepts
def clz__in_jit():
    def in_jit(x):
        return jax.jit(clz)(x)

    return in_jit(integers((2, 3), 1, -5, 4))


@accepts
def population_count__in_jit():
    def in_jit(x):
        return jax.jit(population_count)(x)

    return in_jit(integers((2, 3), 1, -5, 4))


@accepts
def bitcast_convert_type__in_jit():
    def in_jit(x):
        return jax.jit(bitcast_convert_type)(x)

    return in_jit(floats((2, 3), 1))
