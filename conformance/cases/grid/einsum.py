"""The grid of einsum. `tools/grid` wrote it from conformance/grid/table."""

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


def result_transposed(x, y):
    return jnp.einsum("ij,kj->ki", x, y)


def summed_axis_stretched(x, y):
    return jnp.einsum("ij,jk->ik", x, y)


def kept_axis_stretched(x, y):
    return jnp.einsum("ij,ij->i", x, y)


def ellipsis(x, y):
    return jnp.einsum("...i,...i->...", x, y)


def implicit_result(x, y):
    return jnp.einsum("kj,ji", x, y)


def summed_alone(x, y):
    return jnp.einsum("ij,k->i", x, y)


def diagonal(x, y):
    return jnp.einsum("ii,ij->j", x, y)


@accepts
def result_transposed__plain():
    return result_transposed(floats((2, 3), 1), floats((2, 3), 2))


@accepts
def result_transposed__vmap_x0_y0():
    def mapped(x, y):
        return jax.vmap(result_transposed, (0, 0))(x, y)

    return mapped(floats((2, 2, 3), 1), floats((2, 2, 3), 2))


@accepts
def result_transposed__vmap_x1_y1():
    def mapped(x, y):
        return jax.vmap(result_transposed, (1, 1))(x, y)

    return mapped(floats((2, 2, 3), 1), floats((2, 2, 3), 2))


@accepts
def result_transposed__vmap_x2_y2():
    def mapped(x, y):
        return jax.vmap(result_transposed, (2, 2))(x, y)

    return mapped(floats((2, 3, 2), 1), floats((2, 3, 2), 2))


@accepts
def result_transposed__vmap_x2_y0():
    def mapped(x, y):
        return jax.vmap(result_transposed, (2, 0))(x, y)

    return mapped(floats((2, 3, 2), 1), floats((2, 2, 3), 2))


@accepts
def result_transposed__vmap_of_one_x0_y0():
    def mapped(x, y):
        return jax.vmap(result_transposed, (0, 0))(x, y)

    return mapped(floats((1, 2, 3), 1), floats((1, 2, 3), 2))


@accepts
def result_transposed__jvp_xy():
    def derivative(x, y):
        return jax.jvp(result_transposed, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((2, 3), 1), floats((2, 3), 2))


@accepts
def result_transposed__vjp_xy():
    def derivative(x, y):
        out, pull = jax.vjp(result_transposed, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), floats((2, 3), 2))


@accepts
def summed_axis_stretched__plain():
    return summed_axis_stretched(floats((2, 1), 1), floats((3, 2), 2))


@accepts
def summed_axis_stretched__vmap_x0_y0():
    def mapped(x, y):
        return jax.vmap(summed_axis_stretched, (0, 0))(x, y)

    return mapped(floats((2, 2, 1), 1), floats((2, 3, 2), 2))


@accepts
def summed_axis_stretched__vmap_x1_y1():
    def mapped(x, y):
        return jax.vmap(summed_axis_stretched, (1, 1))(x, y)

    return mapped(floats((2, 2, 1), 1), floats((3, 2, 2), 2))


@accepts
def summed_axis_stretched__vmap_x2_y2():
    def mapped(x, y):
        return jax.vmap(summed_axis_stretched, (2, 2))(x, y)

    return mapped(floats((2, 1, 2), 1), floats((3, 2, 2), 2))


@accepts
def summed_axis_stretched__vmap_x2_y0():
    def mapped(x, y):
        return jax.vmap(summed_axis_stretched, (2, 0))(x, y)

    return mapped(floats((2, 1, 2), 1), floats((2, 3, 2), 2))


@accepts
def summed_axis_stretched__vmap_of_one_x0_y0():
    def mapped(x, y):
        return jax.vmap(summed_axis_stretched, (0, 0))(x, y)

    return mapped(floats((1, 2, 1), 1), floats((1, 3, 2), 2))


@accepts
def summed_axis_stretched__jvp_xy():
    def derivative(x, y):
        return jax.jvp(summed_axis_stretched, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((2, 1), 1), floats((3, 2), 2))


@accepts
def summed_axis_stretched__vjp_xy():
    def derivative(x, y):
        out, pull = jax.vjp(summed_axis_stretched, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 1), 1), floats((3, 2), 2))


@accepts
def kept_axis_stretched__plain():
    return kept_axis_stretched(floats((1, 3), 1), floats((2, 3), 2))


@accepts
def kept_axis_stretched__vmap_x0_y0():
    def mapped(x, y):
        return jax.vmap(kept_axis_stretched, (0, 0))(x, y)

    return mapped(floats((2, 1, 3), 1), floats((2, 2, 3), 2))


@accepts
def kept_axis_stretched__vmap_x1_y1():
    def mapped(x, y):
        return jax.vmap(kept_axis_stretched, (1, 1))(x, y)

    return mapped(floats((1, 2, 3), 1), floats((2, 2, 3), 2))


@accepts
def kept_axis_stretched__vmap_x2_y2():
    def mapped(x, y):
        return jax.vmap(kept_axis_stretched, (2, 2))(x, y)

    return mapped(floats((1, 3, 2), 1), floats((2, 3, 2), 2))


@accepts
def kept_axis_stretched__vmap_x2_y0():
    def mapped(x, y):
        return jax.vmap(kept_axis_stretched, (2, 0))(x, y)

    return mapped(floats((1, 3, 2), 1), floats((2, 2, 3), 2))


@accepts
def kept_axis_stretched__vmap_of_one_x0_y0():
    def mapped(x, y):
        return jax.vmap(kept_axis_stretched, (0, 0))(x, y)

    return mapped(floats((1, 1, 3), 1), floats((1, 2, 3), 2))


@accepts
def kept_axis_stretched__jvp_xy():
    def derivative(x, y):
        return jax.jvp(kept_axis_stretched, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((1, 3), 1), floats((2, 3), 2))


@accepts
def kept_axis_stretched__vjp_xy():
    def derivative(x, y):
        out, pull = jax.vjp(kept_axis_stretched, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((1, 3), 1), floats((2, 3), 2))


@accepts
def ellipsis__plain():
    return ellipsis(floats((2, 1, 3), 1), floats((2, 3), 2))


@accepts
def ellipsis__vmap_x0_y0():
    def mapped(x, y):
        return jax.vmap(ellipsis, (0, 0))(x, y)

    return mapped(floats((2, 2, 1, 3), 1), floats((2, 2, 3), 2))


@accepts
def ellipsis__vmap_x1_y1():
    def mapped(x, y):
        return jax.vmap(ellipsis, (1, 1))(x, y)

    return mapped(floats((2, 2, 1, 3), 1), floats((2, 2, 3), 2))


@accepts
def ellipsis__vmap_x2_y2():
    def mapped(x, y):
        return jax.vmap(ellipsis, (2, 2))(x, y)

    return mapped(floats((2, 1, 2, 3), 1), floats((2, 3, 2), 2))


@accepts
def ellipsis__vmap_x3_y2():
    def mapped(x, y):
        return jax.vmap(ellipsis, (3, 2))(x, y)

    return mapped(floats((2, 1, 3, 2), 1), floats((2, 3, 2), 2))


@accepts
def ellipsis__vmap_x3_y0():
    def mapped(x, y):
        return jax.vmap(ellipsis, (3, 0))(x, y)

    return mapped(floats((2, 1, 3, 2), 1), floats((2, 2, 3), 2))


@accepts
def ellipsis__vmap_of_one_x0_y0():
    def mapped(x, y):
        return jax.vmap(ellipsis, (0, 0))(x, y)

    return mapped(floats((1, 2, 1, 3), 1), floats((1, 2, 3), 2))


@accepts
def ellipsis__jvp_xy():
    def derivative(x, y):
        return jax.jvp(ellipsis, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((2, 1, 3), 1), floats((2, 3), 2))


@accepts
def ellipsis__vjp_xy():
    def derivative(x, y):
        out, pull = jax.vjp(ellipsis, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 1, 3), 1), floats((2, 3), 2))


@accepts
def implicit_result__plain():
    return implicit_result(floats((2, 3), 1), floats((3, 2), 2))


@accepts
def implicit_result__vmap_x0_y0():
    def mapped(x, y):
        return jax.vmap(implicit_result, (0, 0))(x, y)

    return mapped(floats((2, 2, 3), 1), floats((2, 3, 2), 2))


@accepts
def implicit_result__vmap_x1_y1():
    def mapped(x, y):
        return jax.vmap(implicit_result, (1, 1))(x, y)

    return mapped(floats((2, 2, 3), 1), floats((3, 2, 2), 2))


@accepts
def implicit_result__vmap_x2_y2():
    def mapped(x, y):
        return jax.vmap(implicit_result, (2, 2))(x, y)

    return mapped(floats((2, 3, 2), 1), floats((3, 2, 2), 2))


@accepts
def implicit_result__vmap_x2_y0():
    def mapped(x, y):
        return jax.vmap(implicit_result, (2, 0))(x, y)

    return mapped(floats((2, 3, 2), 1), floats((2, 3, 2), 2))


@accepts
def implicit_result__vmap_of_one_x0_y0():
    def mapped(x, y):
        return jax.vmap(implicit_result, (0, 0))(x, y)

    return mapped(floats((1, 2, 3), 1), floats((1, 3, 2), 2))


@accepts
def implicit_result__jvp_xy():
    def derivative(x, y):
        return jax.jvp(implicit_result, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((2, 3), 1), floats((3, 2), 2))


@accepts
def implicit_result__vjp_xy():
    def derivative(x, y):
        out, pull = jax.vjp(implicit_result, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), floats((3, 2), 2))


@accepts
def summed_alone__plain():
    return summed_alone(floats((2, 3), 1), floats((2,), 2))


@accepts
def summed_alone__vmap_x0_y0():
    def mapped(x, y):
        return jax.vmap(summed_alone, (0, 0))(x, y)

    return mapped(floats((2, 2, 3), 1), floats((2, 2), 2))


@accepts
def summed_alone__vmap_x1_y1():
    def mapped(x, y):
        return jax.vmap(summed_alone, (1, 1))(x, y)

    return mapped(floats((2, 2, 3), 1), floats((2, 2), 2))


@accepts
def summed_alone__vmap_x2_y1():
    def mapped(x, y):
        return jax.vmap(summed_alone, (2, 1))(x, y)

    return mapped(floats((2, 3, 2), 1), floats((2, 2), 2))


@accepts
def summed_alone__vmap_x2_y0():
    def mapped(x, y):
        return jax.vmap(summed_alone, (2, 0))(x, y)

    return mapped(floats((2, 3, 2), 1), floats((2, 2), 2))


@accepts
def summed_alone__vmap_of_one_x0_y0():
    def mapped(x, y):
        return jax.vmap(summed_alone, (0, 0))(x, y)

    return mapped(floats((1, 2, 3), 1), floats((1, 2), 2))


@accepts
def summed_alone__jvp_xy():
    def derivative(x, y):
        return jax.jvp(summed_alone, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((2, 3), 1), floats((2,), 2))


@accepts
def summed_alone__vjp_xy():
    def derivative(x, y):
        out, pull = jax.vjp(summed_alone, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), floats((2,), 2))


@accepts
def diagonal__plain():
    return diagonal(floats((3, 3), 1), floats((3, 2), 2))


@accepts
def diagonal__vmap_x0_y0():
    def mapped(x, y):
        return jax.vmap(diagonal, (0, 0))(x, y)

    return mapped(floats((2, 3, 3), 1), floats((2, 3, 2), 2))


@accepts
def diagonal__vmap_x1_y1():
    def mapped(x, y):
        return jax.vmap(diagonal, (1, 1))(x, y)

    return mapped(floats((3, 2, 3), 1), floats((3, 2, 2), 2))


@accepts
def diagonal__vmap_x2_y2():
    def mapped(x, y):
        return jax.vmap(diagonal, (2, 2))(x, y)

    return mapped(floats((3, 3, 2), 1), floats((3, 2, 2), 2))


@accepts
def diagonal__vmap_x2_y0():
    def mapped(x, y):
        return jax.vmap(diagonal, (2, 0))(x, y)

    return mapped(floats((3, 3, 2), 1), floats((2, 3, 2), 2))


@accepts
def diagonal__vmap_of_one_x0_y0():
    def mapped(x, y):
        return jax.vmap(diagonal, (0, 0))(x, y)

    return mapped(floats((1, 3, 3), 1), floats((1, 3, 2), 2))


@accepts
def diagonal__jvp_xy():
    def derivative(x, y):
        return jax.jvp(diagonal, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((3, 3), 1), floats((3, 2), 2))


@accepts
def diagonal__vjp_xy():
    def derivative(x, y):
        out, pull = jax.vjp(diagonal, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 3), 1), floats((3, 2), 2))


@accepts
def result_transposed__vmap_x0():
    def mapped(x, y):
        return jax.vmap(result_transposed, (0, None))(x, y)

    return mapped(floats((2, 2, 3), 1), floats((2, 3), 2))


@accepts
def summed_axis_stretched__vmap_x2():
    def mapped(x, y):
        return jax.vmap(summed_axis_stretched, (2, None))(x, y)

    return mapped(floats((2, 1, 2), 1), floats((3, 2), 2))


@accepts
def kept_axis_stretched__vmap_x1():
    def mapped(x, y):
        return jax.vmap(kept_axis_stretched, (1, None))(x, y)

    return mapped(floats((1, 2, 3), 1), floats((2, 3), 2))


@accepts
def ellipsis__vmap_x3():
    def mapped(x, y):
        return jax.vmap(ellipsis, (3, None))(x, y)

    return mapped(floats((2, 1, 3, 2), 1), floats((2, 3), 2))


@accepts
def implicit_result__vmap_x2():
    def mapped(x, y):
        return jax.vmap(implicit_result, (2, None))(x, y)

    return mapped(floats((2, 3, 2), 1), floats((3, 2), 2))


@accepts
def summed_alone__vmap_x2():
    def mapped(x, y):
        return jax.vmap(summed_alone, (2, None))(x, y)

    return mapped(floats((2, 3, 2), 1), floats((2,), 2))


@accepts
def diagonal__vmap_x2():
    def mapped(x, y):
        return jax.vmap(diagonal, (2, None))(x, y)

    return mapped(floats((3, 3, 2), 1), floats((3, 2), 2))


@accepts
def result_transposed__vmap_y0():
    def mapped(x, y):
        return jax.vmap(result_transposed, (None, 0))(x, y)

    return mapped(floats((2, 3), 1), floats((2, 2, 3), 2))


@accepts
def summed_axis_stretched__vmap_y2():
    def mapped(x, y):
        return jax.vmap(summed_axis_stretched, (None, 2))(x, y)

    return mapped(floats((2, 1), 1), floats((3, 2, 2), 2))


@accepts
def kept_axis_stretched__vmap_y1():
    def mapped(x, y):
        return jax.vmap(kept_axis_stretched, (None, 1))(x, y)

    return mapped(floats((1, 3), 1), floats((2, 2, 3), 2))


@accepts
def ellipsis__vmap_y2():
    def mapped(x, y):
        return jax.vmap(ellipsis, (None, 2))(x, y)

    return mapped(floats((2, 1, 3), 1), floats((2, 3, 2), 2))


@accepts
def implicit_result__vmap_y2():
    def mapped(x, y):
        return jax.vmap(implicit_result, (None, 2))(x, y)

    return mapped(floats((2, 3), 1), floats((3, 2, 2), 2))


@accepts
def summed_alone__vmap_y1():
    def mapped(x, y):
        return jax.vmap(summed_alone, (None, 1))(x, y)

    return mapped(floats((2, 3), 1), floats((2, 2), 2))


@accepts
def diagonal__vmap_y2():
    def mapped(x, y):
        return jax.vmap(diagonal, (None, 2))(x, y)

    return mapped(floats((3, 3), 1), floats((3, 2, 2), 2))


@accepts
def result_transposed__vmap_y0__vmap_x0():
    def inner_map(x, y):
        return jax.vmap(result_transposed, (None, 0))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (0, None))(x, y)

    return mapped(floats((2, 2, 3), 1), floats((3, 2, 3), 2))


@accepts
def summed_axis_stretched__vmap_y2__vmap_x2():
    def inner_map(x, y):
        return jax.vmap(summed_axis_stretched, (None, 2))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (2, None))(x, y)

    return mapped(floats((2, 1, 2), 1), floats((3, 2, 3), 2))


@accepts
def kept_axis_stretched__vmap_y1__vmap_x1():
    def inner_map(x, y):
        return jax.vmap(kept_axis_stretched, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (1, None))(x, y)

    return mapped(floats((1, 2, 3), 1), floats((2, 3, 3), 2))


@accepts
def ellipsis__vmap_y2__vmap_x3():
    def inner_map(x, y):
        return jax.vmap(ellipsis, (None, 2))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (3, None))(x, y)

    return mapped(floats((2, 1, 3, 2), 1), floats((2, 3, 3), 2))


@accepts
def implicit_result__vmap_y2__vmap_x2():
    def inner_map(x, y):
        return jax.vmap(implicit_result, (None, 2))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (2, None))(x, y)

    return mapped(floats((2, 3, 2), 1), floats((3, 2, 3), 2))


@accepts
def summed_alone__vmap_y1__vmap_x2():
    def inner_map(x, y):
        return jax.vmap(summed_alone, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (2, None))(x, y)

    return mapped(floats((2, 3, 2), 1), floats((2, 3), 2))


@accepts
def diagonal__vmap_y2__vmap_x2():
    def inner_map(x, y):
        return jax.vmap(diagonal, (None, 2))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (2, None))(x, y)

    return mapped(floats((3, 3, 2), 1), floats((3, 2, 3), 2))


@accepts
def result_transposed__vmap_x0__vmap_y0():
    def inner_map(x, y):
        return jax.vmap(result_transposed, (0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 0))(x, y)

    return mapped(floats((3, 2, 3), 1), floats((2, 2, 3), 2))


@accepts
def summed_axis_stretched__vmap_x2__vmap_y2():
    def inner_map(x, y):
        return jax.vmap(summed_axis_stretched, (2, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 2))(x, y)

    return mapped(floats((2, 1, 3), 1), floats((3, 2, 2), 2))


@accepts
def kept_axis_stretched__vmap_x1__vmap_y1():
    def inner_map(x, y):
        return jax.vmap(kept_axis_stretched, (1, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    return mapped(floats((1, 3, 3), 1), floats((2, 2, 3), 2))


@accepts
def ellipsis__vmap_x3__vmap_y2():
    def inner_map(x, y):
        return jax.vmap(ellipsis, (3, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 2))(x, y)

    return mapped(floats((2, 1, 3, 3), 1), floats((2, 3, 2), 2))


@accepts
def implicit_result__vmap_x0__vmap_y0():
    def inner_map(x, y):
        return jax.vmap(implicit_result, (0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 0))(x, y)

    return mapped(floats((3, 2, 3), 1), floats((2, 3, 2), 2))


@accepts
def summed_alone__vmap_x1__vmap_y1():
    def inner_map(x, y):
        return jax.vmap(summed_alone, (1, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    return mapped(floats((2, 3, 3), 1), floats((2, 2), 2))


@accepts
def diagonal__vmap_x2__vmap_y2():
    def inner_map(x, y):
        return jax.vmap(diagonal, (2, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 2))(x, y)

    return mapped(floats((3, 3, 3), 1), floats((3, 2, 2), 2))


@accepts
def result_transposed__transpose_x():
    def pullback(x, y):
        cotangent = floats(result_transposed(x, y).shape, 9)
        return jax.linear_transpose(lambda x: result_transposed(x, y), x)(cotangent)

    return pullback(floats((2, 3), 1), floats((2, 3), 2))


@accepts
def summed_axis_stretched__transpose_y():
    def pullback(x, y):
        cotangent = floats(summed_axis_stretched(x, y).shape, 9)
        return jax.linear_transpose(lambda y: summed_axis_stretched(x, y), y)(cotangent)

    return pullback(floats((2, 1), 1), floats((3, 2), 2))


@accepts
def kept_axis_stretched__transpose_x():
    def pullback(x, y):
        cotangent = floats(kept_axis_stretched(x, y).shape, 9)
        return jax.linear_transpose(lambda x: kept_axis_stretched(x, y), x)(cotangent)

    return pullback(floats((1, 3), 1), floats((2, 3), 2))


@accepts
def ellipsis__transpose_xy():
    def pullback(x, y):
        cotangent = floats(ellipsis(x, y).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(ellipsis, (x, y), tangents)[1], x, y)(cotangent)

    return pullback(floats((2, 1, 3), 1), floats((2, 3), 2))


@accepts
def implicit_result__transpose_y():
    def pullback(x, y):
        cotangent = floats(implicit_result(x, y).shape, 9)
        return jax.linear_transpose(lambda y: implicit_result(x, y), y)(cotangent)

    return pullback(floats((2, 3), 1), floats((3, 2), 2))


@accepts
def summed_alone__transpose_x():
    def pullback(x, y):
        cotangent = floats(summed_alone(x, y).shape, 9)
        return jax.linear_transpose(lambda x: summed_alone(x, y), x)(cotangent)

    return pullback(floats((2, 3), 1), floats((2,), 2))


@accepts
def diagonal__transpose_x():
    def pullback(x, y):
        cotangent = floats(diagonal(x, y).shape, 9)
        return jax.linear_transpose(lambda x: diagonal(x, y), x)(cotangent)

    return pullback(floats((3, 3), 1), floats((3, 2), 2))


@accepts
def result_transposed__jvp_of_jvp_y():
    def slope(x, y):
        return jax.jvp(lambda y: result_transposed(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((2, 3), 1), floats((2, 3), 2))


@accepts
def summed_axis_stretched__jvp_of_jvp_x():
    def slope(x, y):
        return jax.jvp(lambda x: summed_axis_stretched(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 1), 1), floats((3, 2), 2))


@accepts
def kept_axis_stretched__jvp_of_jvp_y():
    def slope(x, y):
        return jax.jvp(lambda y: kept_axis_stretched(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((1, 3), 1), floats((2, 3), 2))


@accepts
def ellipsis__jvp_of_jvp_x():
    def slope(x, y):
        return jax.jvp(lambda x: ellipsis(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 1, 3), 1), floats((2, 3), 2))


@accepts
def implicit_result__jvp_of_jvp_xy():
    def slope(x, y):
        return jax.jvp(implicit_result, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((2, 3), 1), floats((3, 2), 2))


@accepts
def summed_alone__jvp_of_jvp_y():
    def slope(x, y):
        return jax.jvp(lambda y: summed_alone(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((2, 3), 1), floats((2,), 2))


@accepts
def diagonal__jvp_of_jvp_y():
    def slope(x, y):
        return jax.jvp(lambda y: diagonal(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((3, 3), 1), floats((3, 2), 2))


@accepts
def result_transposed__jvp_of_vjp_xy():
    def slope(x, y):
        out, pull = jax.vjp(result_transposed, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((2, 3), 1), floats((2, 3), 2))


@accepts
def summed_axis_stretched__jvp_of_vjp_y():
    def slope(x, y):
        out, pull = jax.vjp(lambda y: summed_axis_stretched(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((2, 1), 1), floats((3, 2), 2))


@accepts
def kept_axis_stretched__jvp_of_vjp_x():
    def slope(x, y):
        out, pull = jax.vjp(lambda x: kept_axis_stretched(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((1, 3), 1), floats((2, 3), 2))


@accepts
def ellipsis__jvp_of_vjp_y():
    def slope(x, y):
        out, pull = jax.vjp(lambda y: ellipsis(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((2, 1, 3), 1), floats((2, 3), 2))


@accepts
def implicit_result__jvp_of_vjp_x():
    def slope(x, y):
        out, pull = jax.vjp(lambda x: implicit_result(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1), floats((3, 2), 2))


@accepts
def summed_alone__jvp_of_vjp_x():
    def slope(x, y):
        out, pull = jax.vjp(lambda x: summed_alone(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1), floats((2,), 2))


@accepts
def diagonal__jvp_of_vjp_y():
    def slope(x, y):
        out, pull = jax.vjp(lambda y: diagonal(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((3, 3), 1), floats((3, 2), 2))


@accepts
def result_transposed__vjp_of_jvp_xy():
    def slope(x, y):
        return jax.jvp(result_transposed, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), floats((2, 3), 2))


@accepts
def summed_axis_stretched__vjp_of_jvp_y():
    def slope(x, y):
        return jax.jvp(lambda y: summed_axis_stretched(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 1), 1), floats((3, 2), 2))


@accepts
def kept_axis_stretched__vjp_of_jvp_x():
    def slope(x, y):
        return jax.jvp(lambda x: kept_axis_stretched(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((1, 3), 1), floats((2, 3), 2))


@accepts
def ellipsis__vjp_of_jvp_xy():
    def slope(x, y):
        return jax.jvp(ellipsis, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 1, 3), 1), floats((2, 3), 2))


@accepts
def implicit_result__vjp_of_jvp_x():
    def slope(x, y):
        return jax.jvp(lambda x: implicit_result(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), floats((3, 2), 2))


@accepts
def summed_alone__vjp_of_jvp_y():
    def slope(x, y):
        return jax.jvp(lambda y: summed_alone(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), floats((2,), 2))


@accepts
def diagonal__vjp_of_jvp_xy():
    def slope(x, y):
        return jax.jvp(diagonal, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 3), 1), floats((3, 2), 2))


@accepts
def result_transposed__vjp_of_vjp_x():
    def slope(x, y):
        out, pull = jax.vjp(lambda x: result_transposed(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3), 1), floats((2, 3), 2))


@accepts
def summed_axis_stretched__vjp_of_vjp_xy():
    def slope(x, y):
        out, pull = jax.vjp(summed_axis_stretched, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull((floats(x.shape, 5), floats(y.shape, 6)))

    return derivative(floats((2, 1), 1), floats((3, 2), 2))


@accepts
def kept_axis_stretched__vjp_of_vjp_y():
    def slope(x, y):
        out, pull = jax.vjp(lambda y: kept_axis_stretched(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull((floats(y.shape, 5),))

    return derivative(floats((1, 3), 1), floats((2, 3), 2))


@accepts
def ellipsis__vjp_of_vjp_x():
    def slope(x, y):
        out, pull = jax.vjp(lambda x: ellipsis(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 1, 3), 1), floats((2, 3), 2))


@accepts
def implicit_result__vjp_of_vjp_y():
    def slope(x, y):
        out, pull = jax.vjp(lambda y: implicit_result(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull((floats(y.shape, 5),))

    return derivative(floats((2, 3), 1), floats((3, 2), 2))


@accepts
def summed_alone__vjp_of_vjp_xy():
    def slope(x, y):
        out, pull = jax.vjp(summed_alone, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull((floats(x.shape, 5), floats(y.shape, 6)))

    return derivative(floats((2, 3), 1), floats((2,), 2))


@accepts
def diagonal__vjp_of_vjp_x():
    def slope(x, y):
        out, pull = jax.vjp(lambda x: diagonal(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((3, 3), 1), floats((3, 2), 2))


@accepts
def result_transposed__jvp_x():
    def derivative(x, y):
        return jax.jvp(lambda x: result_transposed(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1), floats((2, 3), 2))


@accepts
def result_transposed__jvp_y():
    def derivative(x, y):
        return jax.jvp(lambda y: result_transposed(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((2, 3), 1), floats((2, 3), 2))


@accepts
def result_transposed__vjp_x():
    def derivative(x, y):
        out, pull = jax.vjp(lambda x: result_transposed(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), floats((2, 3), 2))


@accepts
def result_transposed__vjp_y():
    def derivative(x, y):
        out, pull = jax.vjp(lambda y: result_transposed(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), floats((2, 3), 2))


@accepts
def result_transposed__in_jit__vjp_of_vjp_xy__vmap_y0__vmap_x0():
    def in_jit(x, y):
        return jax.jit(result_transposed)(x, y)

    def slope(x, y):
        out, pull = jax.vjp(in_jit, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull((floats(x.shape, 5), floats(y.shape, 6)))

    def inner_map(x, y):
        return jax.vmap(derivative, (None, 0))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (0, None))(x, y)

    return mapped(floats((2, 2, 3), 1), floats((3, 2, 3), 2))


@accepts
def summed_axis_stretched__in_jit__vmap_x2__vmap_y2__jvp_x():
    def in_jit(x, y):
        return jax.jit(summed_axis_stretched)(x, y)

    def inner_map(x, y):
        return jax.vmap(in_jit, (2, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 2))(x, y)

    def derivative(x, y):
        return jax.jvp(lambda x: mapped(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 1, 3), 1), floats((3, 2, 2), 2))


@accepts
def kept_axis_stretched__in_jit__vjp_y__vmap_x2():
    def in_jit(x, y):
        return jax.jit(kept_axis_stretched)(x, y)

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: in_jit(x, y), y)
        return pull(floats(out.shape, 9))

    def mapped(x, y):
        return jax.vmap(derivative, (2, None))(x, y)

    return mapped(floats((1, 3, 2), 1), floats((2, 3), 2))


@accepts
def ellipsis__in_jit__vmap_x3_y2__transpose_y():
    def in_jit(x, y):
        return jax.jit(ellipsis)(x, y)

    def mapped(x, y):
        return jax.vmap(in_jit, (3, 2))(x, y)

    def pullback(x, y):
        cotangent = floats(mapped(x, y).shape, 9)
        return jax.linear_transpose(lambda y: mapped(x, y), y)(cotangent)

    return pullback(floats((2, 1, 3, 2), 1), floats((2, 3, 2), 2))


@accepts
def implicit_result__in_jit__vmap_y1__jvp_of_jvp_xy():
    def in_jit(x, y):
        return jax.jit(implicit_result)(x, y)

    def mapped(x, y):
        return jax.vmap(in_jit, (None, 1))(x, y)

    def slope(x, y):
        return jax.jvp(mapped, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((2, 3), 1), floats((3, 2, 2), 2))


@accepts
def summed_alone__in_jit__vmap_y1__vmap_x2__jvp_of_vjp_x():
    def in_jit(x, y):
        return jax.jit(summed_alone)(x, y)

    def inner_map(x, y):
        return jax.vmap(in_jit, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (2, None))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda x: mapped(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2), 1), floats((2, 3), 2))


@accepts
def diagonal__in_jit__vmap_y0__vmap_x0__vjp_of_jvp_y():
    def in_jit(x, y):
        return jax.jit(diagonal)(x, y)

    def inner_map(x, y):
        return jax.vmap(in_jit, (None, 0))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (0, None))(x, y)

    def slope(x, y):
        return jax.jvp(lambda y: mapped(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 3), 1), floats((3, 3, 2), 2))


@accepts
def result_transposed__in_cond__jvp_of_vjp_x__vmap_x1_y1():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), result_transposed, lambda x, y: jnp.zeros_like(result_transposed(x, y)), x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda x: in_cond(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    def mapped(x, y):
        return jax.vmap(derivative, (1, 1))(x, y)

    return mapped(floats((2, 2, 3), 1), floats((2, 2, 3), 2))


@accepts
def summed_axis_stretched__in_cond__vjp_of_jvp_y__vmap_y2():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), summed_axis_stretched, lambda x, y: jnp.zeros_like(summed_axis_stretched(x, y)), x, y)

    def slope(x, y):
        return jax.jvp(lambda y: in_cond(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull(floats(out.shape, 9))

    def mapped(x, y):
        return jax.vmap(derivative, (None, 2))(x, y)

    return mapped(floats((2, 1), 1), floats((3, 2, 2), 2))


@accepts
def kept_axis_stretched__in_cond__jvp_of_jvp_xy__vmap_x0__vmap_y0():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), kept_axis_stretched, lambda x, y: jnp.zeros_like(kept_axis_stretched(x, y)), x, y)

    def slope(x, y):
        return jax.jvp(in_cond, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    def inner_map(x, y):
        return jax.vmap(derivative, (0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 0))(x, y)

    return mapped(floats((3, 1, 3), 1), floats((2, 2, 3), 2))


@accepts
def ellipsis__in_cond__vmap_x2__vjp_of_vjp_xy():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), ellipsis, lambda x, y: jnp.zeros_like(ellipsis(x, y)), x, y)

    def mapped(x, y):
        return jax.vmap(in_cond, (2, None))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(mapped, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull((floats(x.shape, 5), floats(y.shape, 6)))

    return derivative(floats((2, 1, 2, 3), 1), floats((2, 3), 2))


@accepts
def implicit_result__in_cond__jvp_y__vmap_y1__vmap_x1():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), implicit_result, lambda x, y: jnp.zeros_like(implicit_result(x, y)), x, y)

    def derivative(x, y):
        return jax.jvp(lambda y: in_cond(x, y), (y,), (floats(y.shape, 5),))[1]

    def inner_map(x, y):
        return jax.vmap(derivative, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (1, None))(x, y)

    return mapped(floats((2, 2, 3), 1), floats((3, 3, 2), 2))


@accepts
def summed_alone__in_cond__vmap_y1__vmap_x1__vjp_x():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), summed_alone, lambda x, y: jnp.zeros_like(summed_alone(x, y)), x, y)

    def inner_map(x, y):
        return jax.vmap(in_cond, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (1, None))(x, y)

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: mapped(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 3), 1), floats((2, 3), 2))


@accepts
def diagonal__in_cond__transpose_xy__vmap_y2__vmap_x2():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), diagonal, lambda x, y: jnp.zeros_like(diagonal(x, y)), x, y)

    def pullback(x, y):
        cotangent = floats(in_cond(x, y).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(in_cond, (x, y), tangents)[1], x, y)(cotangent)

    def inner_map(x, y):
        return jax.vmap(pullback, (None, 2))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (2, None))(x, y)

    return mapped(floats((3, 3, 2), 1), floats((3, 2, 3), 2))


@accepts
def result_transposed__in_scan__vmap_x0__vmap_y0__vjp_x():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, result_transposed(x, y)), None, x)[1]

    def inner_map(x, y):
        return jax.vmap(in_scan, (0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 0))(x, y)

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: mapped(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 2, 2, 3), 1), floats((2, 2, 3), 2))


@accepts
def summed_axis_stretched__in_scan__vjp_of_jvp_x__vmap_x2():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, summed_axis_stretched(x, y)), None, x)[1]

    def slope(x, y):
        return jax.jvp(lambda x: in_scan(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull(floats(out.shape, 9))

    def mapped(x, y):
        return jax.vmap(derivative, (2, None))(x, y)

    return mapped(floats((2, 2, 2, 1), 1), floats((3, 2), 2))


@accepts
def kept_axis_stretched__in_scan__vmap_x3_y0__vjp_of_vjp_xy():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, kept_axis_stretched(x, y)), None, x)[1]

    def mapped(x, y):
        return jax.vmap(in_scan, (3, 0))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(mapped, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull((floats(x.shape, 5), floats(y.shape, 6)))

    return derivative(floats((2, 1, 3, 2), 1), floats((2, 2, 3), 2))


@accepts
def ellipsis__in_scan__jvp_of_jvp_x__vmap_y2__vmap_x3():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, ellipsis(x, y)), None, x)[1]

    def slope(x, y):
        return jax.jvp(lambda x: in_scan(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    def inner_map(x, y):
        return jax.vmap(derivative, (None, 2))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (3, None))(x, y)

    return mapped(floats((2, 2, 1, 2, 3), 1), floats((2, 3, 3), 2))


@accepts
def implicit_result__in_scan__vmap_y1__transpose_x():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, implicit_result(x, y)), None, x)[1]

    def mapped(x, y):
        return jax.vmap(in_scan, (None, 1))(x, y)

    def pullback(x, y):
        cotangent = floats(mapped(x, y).shape, 9)
        return jax.linear_transpose(lambda x: mapped(x, y), x)(cotangent)

    return pullback(floats((2, 2, 3), 1), floats((3, 2, 2), 2))


@accepts
def summed_alone__in_scan__jvp_of_vjp_y__vmap_y0__vmap_x0():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, summed_alone(x, y)), None, x)[1]

    def slope(x, y):
        out, pull = jax.vjp(lambda y: in_scan(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    def inner_map(x, y):
        return jax.vmap(derivative, (None, 0))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (0, None))(x, y)

    return mapped(floats((2, 2, 2, 3), 1), floats((3, 2), 2))


@accepts
def diagonal__in_scan__vmap_y1__vmap_x1__vjp_of_jvp_x():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, diagonal(x, y)), None, x)[1]

    def inner_map(x, y):
        return jax.vmap(in_scan, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (1, None))(x, y)

    def slope(x, y):
        return jax.jvp(lambda x: mapped(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 3, 3), 1), floats((3, 3, 2), 2))


@accepts
def result_transposed__in_pmap__vmap_x3__jvp_of_jvp_xy():
    def in_pmap(x, y):
        return jax.pmap(result_transposed, in_axes=(0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(in_pmap, (3, None))(x, y)

    def slope(x, y):
        return jax.jvp(mapped, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((2, 2, 3, 2), 1), floats((2, 3), 2))


@accepts
def summed_axis_stretched__in_pmap__jvp_y__vmap_y0__vmap_x0():
    def in_pmap(x, y):
        return jax.pmap(summed_axis_stretched, in_axes=(0, None))(x, y)

    def derivative(x, y):
        return jax.jvp(lambda y: in_pmap(x, y), (y,), (floats(y.shape, 5),))[1]

    def inner_map(x, y):
        return jax.vmap(derivative, (None, 0))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (0, None))(x, y)

    return mapped(floats((2, 2, 2, 1), 1), floats((3, 3, 2), 2))


@accepts
def kept_axis_stretched__in_pmap__jvp_of_vjp_x__vmap_y2():
    def in_pmap(x, y):
        return jax.pmap(kept_axis_stretched, in_axes=(0, None))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda x: in_pmap(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    def mapped(x, y):
        return jax.vmap(derivative, (None, 2))(x, y)

    return mapped(floats((2, 1, 3), 1), floats((2, 3, 2), 2))


@accepts
def ellipsis__in_pmap__vjp_of_jvp_xy__vmap_x1_y1():
    def in_pmap(x, y):
        return jax.pmap(ellipsis, in_axes=(0, None))(x, y)

    def slope(x, y):
        return jax.jvp(in_pmap, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull(floats(out.shape, 9))

    def mapped(x, y):
        return jax.vmap(derivative, (1, 1))(x, y)

    return mapped(floats((2, 2, 2, 1, 3), 1), floats((2, 2, 3), 2))


@accepts
def implicit_result__in_pmap__vmap_x1__vmap_y1__vjp_of_vjp_y():
    def in_pmap(x, y):
        return jax.pmap(implicit_result, in_axes=(0, None))(x, y)

    def inner_map(x, y):
        return jax.vmap(in_pmap, (1, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda y: mapped(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull((floats(y.shape, 5),))

    return derivative(floats((2, 3, 2, 3), 1), floats((3, 2, 2), 2))


@accepts
def summed_alone__in_pmap__vmap_x3_y0__vjp_y():
    def in_pmap(x, y):
        return jax.pmap(summed_alone, in_axes=(0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(in_pmap, (3, 0))(x, y)

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: mapped(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 3, 2), 1), floats((2, 2), 2))


@accepts
def diagonal__in_pmap__vmap_y2__transpose_xy():
    def in_pmap(x, y):
        return jax.pmap(diagonal, in_axes=(0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(in_pmap, (None, 2))(x, y)

    def pullback(x, y):
        cotangent = floats(mapped(x, y).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(mapped, (x, y), tangents)[1], x, y)(cotangent)

    return pullback(floats((2, 3, 3), 1), floats((3, 2, 2), 2))


@accepts
def ellipsis__in_cond__jvp_of_vjp_xy__vmap_x3__vmap_y2():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), ellipsis, lambda x, y: jnp.zeros_like(ellipsis(x, y)), x, y)

    def slope(x, y):
        out, pull = jax.vjp(in_cond, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    def inner_map(x, y):
        return jax.vmap(derivative, (3, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 2))(x, y)

    return mapped(floats((2, 1, 3, 3), 1), floats((2, 3, 2), 2))


@accepts
def ellipsis__in_pmap__vjp_of_jvp_x__vmap_y2__vmap_x3():
    def in_pmap(x, y):
        return jax.pmap(ellipsis, in_axes=(0, None))(x, y)

    def slope(x, y):
        return jax.jvp(lambda x: in_pmap(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull(floats(out.shape, 9))

    def inner_map(x, y):
        return jax.vmap(derivative, (None, 2))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (3, None))(x, y)

    return mapped(floats((2, 2, 1, 2, 3), 1), floats((2, 3, 3), 2))


@accepts
def result_transposed__in_scan__jvp_xy__vmap_x2():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, result_transposed(x, y)), None, x)[1]

    def derivative(x, y):
        return jax.jvp(in_scan, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    def mapped(x, y):
        return jax.vmap(derivative, (2, None))(x, y)

    return mapped(floats((2, 2, 2, 3), 1), floats((2, 3), 2))


@accepts
def result_transposed__vmap_x0__transpose_xy():
    def mapped(x, y):
        return jax.vmap(result_transposed, (0, None))(x, y)

    def pullback(x, y):
        cotangent = floats(mapped(x, y).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(mapped, (x, y), tangents)[1], x, y)(cotangent)

    return pullback(floats((2, 2, 3), 1), floats((2, 3), 2))


@accepts
def result_transposed__vmap_x2__jvp_of_vjp_y():
    def mapped(x, y):
        return jax.vmap(result_transposed, (2, None))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda y: mapped(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((2, 3, 2), 1), floats((2, 3), 2))


@accepts
def result_transposed__vmap_y2__jvp_x():
    def mapped(x, y):
        return jax.vmap(result_transposed, (None, 2))(x, y)

    def derivative(x, y):
        return jax.jvp(lambda x: mapped(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1), floats((2, 3, 2), 2))


@accepts
def result_transposed__vjp_y__vmap_y0():
    def derivative(x, y):
        out, pull = jax.vjp(lambda y: result_transposed(x, y), y)
        return pull(floats(out.shape, 9))

    def mapped(x, y):
        return jax.vmap(derivative, (None, 0))(x, y)

    return mapped(floats((2, 3), 1), floats((2, 2, 3), 2))


@accepts
def result_transposed__vmap_y1__vjp_of_vjp_xy():
    def mapped(x, y):
        return jax.vmap(result_transposed, (None, 1))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(mapped, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull((floats(x.shape, 5), floats(y.shape, 6)))

    return derivative(floats((2, 3), 1), floats((2, 2, 3), 2))


@accepts
def result_transposed__jvp_x__vmap_x2_y2():
    def derivative(x, y):
        return jax.jvp(lambda x: result_transposed(x, y), (x,), (floats(x.shape, 5),))[1]

    def mapped(x, y):
        return jax.vmap(derivative, (2, 2))(x, y)

    return mapped(floats((2, 3, 2), 1), floats((2, 3, 2), 2))


@accepts
def result_transposed__vmap_x2_y2__jvp_of_jvp_y():
    def mapped(x, y):
        return jax.vmap(result_transposed, (2, 2))(x, y)

    def slope(x, y):
        return jax.jvp(lambda y: mapped(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((2, 3, 2), 1), floats((2, 3, 2), 2))


@accepts
def result_transposed__vmap_x1__vmap_y1__transpose_x():
    def inner_map(x, y):
        return jax.vmap(result_transposed, (1, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    def pullback(x, y):
        cotangent = floats(mapped(x, y).shape, 9)
        return jax.linear_transpose(lambda x: mapped(x, y), x)(cotangent)

    return pullback(floats((2, 3, 3), 1), floats((2, 2, 3), 2))


@accepts
def result_transposed__vjp_of_jvp_y__vmap_x2__vmap_y2():
    def slope(x, y):
        return jax.jvp(lambda y: result_transposed(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull(floats(out.shape, 9))

    def inner_map(x, y):
        return jax.vmap(derivative, (2, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 2))(x, y)

    return mapped(floats((2, 3, 3), 1), floats((2, 3, 2), 2))


@accepts
def ellipsis__vmap_x3__jvp_xy():
    def mapped(x, y):
        return jax.vmap(ellipsis, (3, None))(x, y)

    def derivative(x, y):
        return jax.jvp(mapped, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((2, 1, 3, 2), 1), floats((2, 3), 2))


@accepts
def ellipsis__vjp_x__vmap_y2():
    def derivative(x, y):
        out, pull = jax.vjp(lambda x: ellipsis(x, y), x)
        return pull(floats(out.shape, 9))

    def mapped(x, y):
        return jax.vmap(derivative, (None, 2))(x, y)

    return mapped(floats((2, 1, 3), 1), floats((2, 3, 2), 2))


@accepts
def ellipsis__vmap_x3_y2__vjp_of_vjp_y():
    def mapped(x, y):
        return jax.vmap(ellipsis, (3, 2))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda y: mapped(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull((floats(y.shape, 5),))

    return derivative(floats((2, 1, 3, 2), 1), floats((2, 3, 2), 2))


@accepts
def result_transposed__grad_xy():
    def total(x, y):
        return jnp.sum(result_transposed(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    return gradient(floats((2, 3), 1), floats((2, 3), 2))


@accepts
def summed_axis_stretched__jvp_x():
    def derivative(x, y):
        return jax.jvp(lambda x: summed_axis_stretched(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 1), 1), floats((3, 2), 2))


@accepts
def summed_axis_stretched__jvp_y():
    def derivative(x, y):
        return jax.jvp(lambda y: summed_axis_stretched(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((2, 1), 1), floats((3, 2), 2))


@accepts
def summed_axis_stretched__vjp_x():
    def derivative(x, y):
        out, pull = jax.vjp(lambda x: summed_axis_stretched(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 1), 1), floats((3, 2), 2))


@accepts
def summed_axis_stretched__vjp_y():
    def derivative(x, y):
        out, pull = jax.vjp(lambda y: summed_axis_stretched(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 1), 1), floats((3, 2), 2))


@accepts
def summed_axis_stretched__grad_xy():
    def total(x, y):
        return jnp.sum(summed_axis_stretched(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    return gradient(floats((2, 1), 1), floats((3, 2), 2))


@accepts
def kept_axis_stretched__jvp_x():
    def derivative(x, y):
        return jax.jvp(lambda x: kept_axis_stretched(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((1, 3), 1), floats((2, 3), 2))


@accepts
def kept_axis_stretched__jvp_y():
    def derivative(x, y):
        return jax.jvp(lambda y: kept_axis_stretched(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((1, 3), 1), floats((2, 3), 2))


@accepts
def kept_axis_stretched__vjp_x():
    def derivative(x, y):
        out, pull = jax.vjp(lambda x: kept_axis_stretched(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((1, 3), 1), floats((2, 3), 2))


@accepts
def kept_axis_stretched__vjp_y():
    def derivative(x, y):
        out, pull = jax.vjp(lambda y: kept_axis_stretched(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((1, 3), 1), floats((2, 3), 2))


@accepts
def kept_axis_stretched__grad_xy():
    def total(x, y):
        return jnp.sum(kept_axis_stretched(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    return gradient(floats((1, 3), 1), floats((2, 3), 2))


@accepts
def ellipsis__jvp_x():
    def derivative(x, y):
        return jax.jvp(lambda x: ellipsis(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 1, 3), 1), floats((2, 3), 2))


@accepts
def ellipsis__jvp_y():
    def derivative(x, y):
        return jax.jvp(lambda y: ellipsis(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((2, 1, 3), 1), floats((2, 3), 2))


@accepts
def ellipsis__vjp_x():
    def derivative(x, y):
        out, pull = jax.vjp(lambda x: ellipsis(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 1, 3), 1), floats((2, 3), 2))


@accepts
def ellipsis__vjp_y():
    def derivative(x, y):
        out, pull = jax.vjp(lambda y: ellipsis(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 1, 3), 1), floats((2, 3), 2))


@accepts
def ellipsis__grad_xy():
    def total(x, y):
        return jnp.sum(ellipsis(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    return gradient(floats((2, 1, 3), 1), floats((2, 3), 2))


@accepts
def implicit_result__jvp_x():
    def derivative(x, y):
        return jax.jvp(lambda x: implicit_result(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1), floats((3, 2), 2))


@accepts
def implicit_result__jvp_y():
    def derivative(x, y):
        return jax.jvp(lambda y: implicit_result(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((2, 3), 1), floats((3, 2), 2))


@accepts
def implicit_result__vjp_x():
    def derivative(x, y):
        out, pull = jax.vjp(lambda x: implicit_result(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), floats((3, 2), 2))


@accepts
def implicit_result__vjp_y():
    def derivative(x, y):
        out, pull = jax.vjp(lambda y: implicit_result(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), floats((3, 2), 2))


@accepts
def implicit_result__grad_xy():
    def total(x, y):
        return jnp.sum(implicit_result(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    return gradient(floats((2, 3), 1), floats((3, 2), 2))


@accepts
def summed_alone__jvp_x():
    def derivative(x, y):
        return jax.jvp(lambda x: summed_alone(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1), floats((2,), 2))


@accepts
def summed_alone__jvp_y():
    def derivative(x, y):
        return jax.jvp(lambda y: summed_alone(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((2, 3), 1), floats((2,), 2))


@accepts
def summed_alone__vjp_x():
    def derivative(x, y):
        out, pull = jax.vjp(lambda x: summed_alone(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), floats((2,), 2))


@accepts
def summed_alone__vjp_y():
    def derivative(x, y):
        out, pull = jax.vjp(lambda y: summed_alone(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), floats((2,), 2))


@accepts
def summed_alone__grad_xy():
    def total(x, y):
        return jnp.sum(summed_alone(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    return gradient(floats((2, 3), 1), floats((2,), 2))


@accepts
def diagonal__jvp_x():
    def derivative(x, y):
        return jax.jvp(lambda x: diagonal(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 3), 1), floats((3, 2), 2))


@accepts
def diagonal__jvp_y():
    def derivative(x, y):
        return jax.jvp(lambda y: diagonal(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((3, 3), 1), floats((3, 2), 2))


@accepts
def diagonal__vjp_x():
    def derivative(x, y):
        out, pull = jax.vjp(lambda x: diagonal(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 3), 1), floats((3, 2), 2))


@accepts
def diagonal__vjp_y():
    def derivative(x, y):
        out, pull = jax.vjp(lambda y: diagonal(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 3), 1), floats((3, 2), 2))


@accepts
def diagonal__grad_xy():
    def total(x, y):
        return jnp.sum(diagonal(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    return gradient(floats((3, 3), 1), floats((3, 2), 2))


@accepts
def result_transposed__in_jit():
    def in_jit(x, y):
        return jax.jit(result_transposed)(x, y)

    return in_jit(floats((2, 3), 1), floats((2, 3), 2))


@accepts
def result_transposed__grad_xy__in_jit():
    def total(x, y):
        return jnp.sum(result_transposed(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    def in_jit(x, y):
        return jax.jit(gradient)(x, y)

    return in_jit(floats((2, 3), 1), floats((2, 3), 2))


@accepts
def summed_axis_stretched__in_jit():
    def in_jit(x, y):
        return jax.jit(summed_axis_stretched)(x, y)

    return in_jit(floats((2, 1), 1), floats((3, 2), 2))


@accepts
def summed_axis_stretched__grad_xy__in_jit():
    def total(x, y):
        return jnp.sum(summed_axis_stretched(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    def in_jit(x, y):
        return jax.jit(gradient)(x, y)

    return in_jit(floats((2, 1), 1), floats((3, 2), 2))


@accepts
def kept_axis_stretched__in_jit():
    def in_jit(x, y):
        return jax.jit(kept_axis_stretched)(x, y)

    return in_jit(floats((1, 3), 1), floats((2, 3), 2))


@accepts
def kept_axis_stretched__grad_xy__in_jit():
    def total(x, y):
        return jnp.sum(kept_axis_stretched(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    def in_jit(x, y):
        return jax.jit(gradient)(x, y)

    return in_jit(floats((1, 3), 1), floats((2, 3), 2))


@accepts
def ellipsis__in_jit():
    def in_jit(x, y):
        return jax.jit(ellipsis)(x, y)

    return in_jit(floats((2, 1, 3), 1), floats((2, 3), 2))


@accepts
def ellipsis__grad_xy__in_jit():
    def total(x, y):
        return jnp.sum(ellipsis(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    def in_jit(x, y):
        return jax.jit(gradient)(x, y)

    return in_jit(floats((2, 1, 3), 1), floats((2, 3), 2))


@accepts
def implicit_result__in_jit():
    def in_jit(x, y):
        return jax.jit(implicit_result)(x, y)

    return in_jit(floats((2, 3), 1), floats((3, 2), 2))


@accepts
def implicit_result__grad_xy__in_jit():
    def total(x, y):
        return jnp.sum(implicit_result(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    def in_jit(x, y):
        return jax.jit(gradient)(x, y)

    return in_jit(floats((2, 3), 1), floats((3, 2), 2))


@accepts
def summed_alone__in_jit():
    def in_jit(x, y):
        return jax.jit(summed_alone)(x, y)

    return in_jit(floats((2, 3), 1), floats((2,), 2))


@accepts
def summed_alone__grad_xy__in_jit():
    def total(x, y):
        return jnp.sum(summed_alone(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    def in_jit(x, y):
        return jax.jit(gradient)(x, y)

    return in_jit(floats((2, 3), 1), floats((2,), 2))


@accepts
def diagonal__in_jit():
    def in_jit(x, y):
        return jax.jit(diagonal)(x, y)

    return in_jit(floats((3, 3), 1), floats((3, 2), 2))


@accepts
def diagonal__grad_xy__in_jit():
    def total(x, y):
        return jnp.sum(diagonal(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    def in_jit(x, y):
        return jax.jit(gradient)(x, y)

    return in_jit(floats((3, 3), 1), floats((3, 2), 2))
