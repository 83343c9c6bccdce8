"""The grid of matmul. `tools/grid` wrote it from conformance/grid/table."""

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


def complexes(shape, seed):
    return jnp.array(floats(shape, seed), jnp.complex64) + 1j * floats(shape, seed + 10)


def thinned(y):
    """Every 61st element, and among them the last."""
    flat = jnp.reshape(y, (-1,))
    return flat[(flat.shape[0] - 1) % 61 :: 61]


def matrices(x, y):
    return x @ y


def vector_first(x, y):
    return x @ y


def vector_last(x, y):
    return x @ y


def vectors(x, y):
    return jnp.dot(x, y)


def stretched_stack(x, y):
    return x @ y


def empty_sum(x, y):
    return x @ y


def of_transposes(x, y):
    return x.T @ y.T


def with_itself(x, y):
    return x @ x @ y


def dot_of_stacks(x, y):
    return jnp.dot(x, y)


def outer(x, y):
    return jnp.outer(x, y)


def batch_in_the_middle(x, y):
    return jax.lax.dot_general(x, y, (((0,), (1,)), ((1,), (0,))))


def tensordot(x, y):
    return jnp.tensordot(x, y, ((0, 1), (1, 0)))


def complex(x, y):
    return x @ y


def large(x, y):
    return x @ y


@accepts
def matrices__plain():
    return matrices(floats((2, 3), 1), floats((3, 2), 2))


@accepts
def matrices__vmap_x0_y0():
    def mapped(x, y):
        return jax.vmap(matrices, (0, 0))(x, y)

    return mapped(floats((2, 2, 3), 1), floats((2, 3, 2), 2))


@accepts
def matrices__vmap_x1_y1():
    def mapped(x, y):
        return jax.vmap(matrices, (1, 1))(x, y)

    return mapped(floats((2, 2, 3), 1), floats((3, 2, 2), 2))


@accepts
def matrices__vmap_x2_y2():
    def mapped(x, y):
        return jax.vmap(matrices, (2, 2))(x, y)

    return mapped(floats((2, 3, 2), 1), floats((3, 2, 2), 2))


@accepts
def matrices__vmap_x2_y0():
    def mapped(x, y):
        return jax.vmap(matrices, (2, 0))(x, y)

    return mapped(floats((2, 3, 2), 1), floats((2, 3, 2), 2))


@accepts
def matrices__vmap_of_one_x0_y0():
    def mapped(x, y):
        return jax.vmap(matrices, (0, 0))(x, y)

    return mapped(floats((1, 2, 3), 1), floats((1, 3, 2), 2))


@accepts
def matrices__jvp_xy():
    def derivative(x, y):
        return jax.jvp(matrices, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((2, 3), 1), floats((3, 2), 2))


@accepts
def matrices__vjp_xy():
    def derivative(x, y):
        out, pull = jax.vjp(matrices, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), floats((3, 2), 2))


@accepts
def vector_first__plain():
    return vector_first(floats((3,), 1), floats((2, 3, 2), 2))


@accepts
def vector_first__vmap_x0_y0():
    def mapped(x, y):
        return jax.vmap(vector_first, (0, 0))(x, y)

    return mapped(floats((2, 3), 1), floats((2, 2, 3, 2), 2))


@accepts
def vector_first__vmap_x1_y1():
    def mapped(x, y):
        return jax.vmap(vector_first, (1, 1))(x, y)

    return mapped(floats((3, 2), 1), floats((2, 2, 3, 2), 2))


@accepts
def vector_first__vmap_x1_y2():
    def mapped(x, y):
        return jax.vmap(vector_first, (1, 2))(x, y)

    return mapped(floats((3, 2), 1), floats((2, 3, 2, 2), 2))


@accepts
def vector_first__vmap_x1_y3():
    def mapped(x, y):
        return jax.vmap(vector_first, (1, 3))(x, y)

    return mapped(floats((3, 2), 1), floats((2, 3, 2, 2), 2))


@accepts
def vector_first__vmap_x1_y0():
    def mapped(x, y):
        return jax.vmap(vector_first, (1, 0))(x, y)

    return mapped(floats((3, 2), 1), floats((2, 2, 3, 2), 2))


@accepts
def vector_first__vmap_of_one_x0_y0():
    def mapped(x, y):
        return jax.vmap(vector_first, (0, 0))(x, y)

    return mapped(floats((1, 3), 1), floats((1, 2, 3, 2), 2))


@accepts
def vector_first__jvp_xy():
    def derivative(x, y):
        return jax.jvp(vector_first, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((3,), 1), floats((2, 3, 2), 2))


@accepts
def vector_first__vjp_xy():
    def derivative(x, y):
        out, pull = jax.vjp(vector_first, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((3,), 1), floats((2, 3, 2), 2))


@accepts
def vector_last__plain():
    return vector_last(floats((2, 3), 1), floats((3,), 2))


@accepts
def vector_last__vmap_x0_y0():
    def mapped(x, y):
        return jax.vmap(vector_last, (0, 0))(x, y)

    return mapped(floats((2, 2, 3), 1), floats((2, 3), 2))


@accepts
def vector_last__vmap_x1_y1():
    def mapped(x, y):
        return jax.vmap(vector_last, (1, 1))(x, y)

    return mapped(floats((2, 2, 3), 1), floats((3, 2), 2))


@accepts
def vector_last__vmap_x2_y1():
    def mapped(x, y):
        return jax.vmap(vector_last, (2, 1))(x, y)

    return mapped(floats((2, 3, 2), 1), floats((3, 2), 2))


@accepts
def vector_last__vmap_x2_y0():
    def mapped(x, y):
        return jax.vmap(vector_last, (2, 0))(x, y)

    return mapped(floats((2, 3, 2), 1), floats((2, 3), 2))


@accepts
def vector_last__vmap_of_one_x0_y0():
    def mapped(x, y):
        return jax.vmap(vector_last, (0, 0))(x, y)

    return mapped(floats((1, 2, 3), 1), floats((1, 3), 2))


@accepts
def vector_last__jvp_xy():
    def derivative(x, y):
        return jax.jvp(vector_last, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((2, 3), 1), floats((3,), 2))


@accepts
def vector_last__vjp_xy():
    def derivative(x, y):
        out, pull = jax.vjp(vector_last, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), floats((3,), 2))


@accepts
def vectors__plain():
    return vectors(floats((3,), 1), floats((3,), 2))


@accepts
def vectors__vmap_x0_y0():
    def mapped(x, y):
        return jax.vmap(vectors, (0, 0))(x, y)

    return mapped(floats((2, 3), 1), floats((2, 3), 2))


@accepts
def vectors__vmap_x1_y1():
    def mapped(x, y):
        return jax.vmap(vectors, (1, 1))(x, y)

    return mapped(floats((3, 2), 1), floats((3, 2), 2))


@accepts
def vectors__vmap_x1_y0():
    def mapped(x, y):
        return jax.vmap(vectors, (1, 0))(x, y)

    return mapped(floats((3, 2), 1), floats((2, 3), 2))


@accepts
def vectors__vmap_of_one_x0_y0():
    def mapped(x, y):
        return jax.vmap(vectors, (0, 0))(x, y)

    return mapped(floats((1, 3), 1), floats((1, 3), 2))


@accepts
def vectors__jvp_xy():
    def derivative(x, y):
        return jax.jvp(vectors, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((3,), 1), floats((3,), 2))


@accepts
def vectors__vjp_xy():
    def derivative(x, y):
        out, pull = jax.vjp(vectors, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((3,), 1), floats((3,), 2))


@accepts
def stretched_stack__plain():
    return stretched_stack(floats((1, 2, 3), 1), floats((2, 3, 1), 2))


@accepts
def stretched_stack__vmap_x0_y0():
    def mapped(x, y):
        return jax.vmap(stretched_stack, (0, 0))(x, y)

    return mapped(floats((2, 1, 2, 3), 1), floats((2, 2, 3, 1), 2))


@accepts
def stretched_stack__vmap_x1_y1():
    def mapped(x, y):
        return jax.vmap(stretched_stack, (1, 1))(x, y)

    return mapped(floats((1, 2, 2, 3), 1), floats((2, 2, 3, 1), 2))


@accepts
def stretched_stack__vmap_x2_y2():
    def mapped(x, y):
        return jax.vmap(stretched_stack, (2, 2))(x, y)

    return mapped(floats((1, 2, 2, 3), 1), floats((2, 3, 2, 1), 2))


@accepts
def stretched_stack__vmap_x3_y3():
    def mapped(x, y):
        return jax.vmap(stretched_stack, (3, 3))(x, y)

    return mapped(floats((1, 2, 3, 2), 1), floats((2, 3, 1, 2), 2))


@accepts
def stretched_stack__vmap_x3_y0():
    def mapped(x, y):
        return jax.vmap(stretched_stack, (3, 0))(x, y)

    return mapped(floats((1, 2, 3, 2), 1), floats((2, 2, 3, 1), 2))


@accepts
def stretched_stack__vmap_of_one_x0_y0():
    def mapped(x, y):
        return jax.vmap(stretched_stack, (0, 0))(x, y)

    return mapped(floats((1, 1, 2, 3), 1), floats((1, 2, 3, 1), 2))


@accepts
def stretched_stack__jvp_xy():
    def derivative(x, y):
        return jax.jvp(stretched_stack, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((1, 2, 3), 1), floats((2, 3, 1), 2))


@accepts
def stretched_stack__vjp_xy():
    def derivative(x, y):
        out, pull = jax.vjp(stretched_stack, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((1, 2, 3), 1), floats((2, 3, 1), 2))


@accepts
def empty_sum__plain():
    return empty_sum(floats((2, 0), 1), floats((0, 3), 2))


@accepts
def empty_sum__vmap_x0_y0():
    def mapped(x, y):
        return jax.vmap(empty_sum, (0, 0))(x, y)

    return mapped(floats((2, 2, 0), 1), floats((2, 0, 3), 2))


@accepts
def empty_sum__vmap_x1_y1():
    def mapped(x, y):
        return jax.vmap(empty_sum, (1, 1))(x, y)

    return mapped(floats((2, 2, 0), 1), floats((0, 2, 3), 2))


@accepts
def empty_sum__vmap_x2_y2():
    def mapped(x, y):
        return jax.vmap(empty_sum, (2, 2))(x, y)

    return mapped(floats((2, 0, 2), 1), floats((0, 3, 2), 2))


@accepts
def empty_sum__vmap_x2_y0():
    def mapped(x, y):
        return jax.vmap(empty_sum, (2, 0))(x, y)

    return mapped(floats((2, 0, 2), 1), floats((2, 0, 3), 2))


@accepts
def empty_sum__vmap_of_one_x0_y0():
    def mapped(x, y):
        return jax.vmap(empty_sum, (0, 0))(x, y)

    return mapped(floats((1, 2, 0), 1), floats((1, 0, 3), 2))


@accepts
def empty_sum__jvp_xy():
    def derivative(x, y):
        return jax.jvp(empty_sum, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((2, 0), 1), floats((0, 3), 2))


@accepts
def empty_sum__vjp_xy():
    def derivative(x, y):
        out, pull = jax.vjp(empty_sum, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 0), 1), floats((0, 3), 2))


@accepts
def of_transposes__plain():
    return of_transposes(floats((3, 2), 1), floats((2, 3), 2))


@accepts
def of_transposes__vmap_x0_y0():
    def mapped(x, y):
        return jax.vmap(of_transposes, (0, 0))(x, y)

    return mapped(floats((2, 3, 2), 1), floats((2, 2, 3), 2))


@accepts
def of_transposes__vmap_x1_y1():
    def mapped(x, y):
        return jax.vmap(of_transposes, (1, 1))(x, y)

    return mapped(floats((3, 2, 2), 1), floats((2, 2, 3), 2))


@accepts
def of_transposes__vmap_x2_y2():
    def mapped(x, y):
        return jax.vmap(of_transposes, (2, 2))(x, y)

    return mapped(floats((3, 2, 2), 1), floats((2, 3, 2), 2))


@accepts
def of_transposes__vmap_x2_y0():
    def mapped(x, y):
        return jax.vmap(of_transposes, (2, 0))(x, y)

    return mapped(floats((3, 2, 2), 1), floats((2, 2, 3), 2))


@accepts
def of_transposes__vmap_of_one_x0_y0():
    def mapped(x, y):
        return jax.vmap(of_transposes, (0, 0))(x, y)

    return mapped(floats((1, 3, 2), 1), floats((1, 2, 3), 2))


@accepts
def of_transposes__jvp_xy():
    def derivative(x, y):
        return jax.jvp(of_transposes, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((3, 2), 1), floats((2, 3), 2))


@accepts
def of_transposes__vjp_xy():
    def derivative(x, y):
        out, pull = jax.vjp(of_transposes, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 2), 1), floats((2, 3), 2))


@accepts
def with_itself__plain():
    return with_itself(floats((2, 2), 1), floats((2,), 2))


@accepts
def with_itself__vmap_x0_y0():
    def mapped(x, y):
        return jax.vmap(with_itself, (0, 0))(x, y)

    return mapped(floats((2, 2, 2), 1), floats((2, 2), 2))


@accepts
def with_itself__vmap_x1_y1():
    def mapped(x, y):
        return jax.vmap(with_itself, (1, 1))(x, y)

    return mapped(floats((2, 2, 2), 1), floats((2, 2), 2))


@accepts
def with_itself__vmap_x2_y1():
    def mapped(x, y):
        return jax.vmap(with_itself, (2, 1))(x, y)

    return mapped(floats((2, 2, 2), 1), floats((2, 2), 2))


@accepts
def with_itself__vmap_x2_y0():
    def mapped(x, y):
        return jax.vmap(with_itself, (2, 0))(x, y)

    return mapped(floats((2, 2, 2), 1), floats((2, 2), 2))


@accepts
def with_itself__vmap_of_one_x0_y0():
    def mapped(x, y):
        return jax.vmap(with_itself, (0, 0))(x, y)

    return mapped(floats((1, 2, 2), 1), floats((1, 2), 2))


@accepts
def with_itself__jvp_xy():
    def derivative(x, y):
        return jax.jvp(with_itself, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((2, 2), 1), floats((2,), 2))


@accepts
def with_itself__vjp_xy():
    def derivative(x, y):
        out, pull = jax.vjp(with_itself, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2), 1), floats((2,), 2))


@accepts
def dot_of_stacks__plain():
    return dot_of_stacks(floats((2, 3), 1), floats((2, 3, 2), 2))


@accepts
def dot_of_stacks__vmap_x0_y0():
    def mapped(x, y):
        return jax.vmap(dot_of_stacks, (0, 0))(x, y)

    return mapped(floats((2, 2, 3), 1), floats((2, 2, 3, 2), 2))


@accepts
def dot_of_stacks__vmap_x1_y1():
    def mapped(x, y):
        return jax.vmap(dot_of_stacks, (1, 1))(x, y)

    return mapped(floats((2, 2, 3), 1), floats((2, 2, 3, 2), 2))


@accepts
def dot_of_stacks__vmap_x2_y2():
    def mapped(x, y):
        return jax.vmap(dot_of_stacks, (2, 2))(x, y)

    return mapped(floats((2, 3, 2), 1), floats((2, 3, 2, 2), 2))


@accepts
def dot_of_stacks__vmap_x2_y3():
    def mapped(x, y):
        return jax.vmap(dot_of_stacks, (2, 3))(x, y)

    return mapped(floats((2, 3, 2), 1), floats((2, 3, 2, 2), 2))


@accepts
def dot_of_stacks__vmap_x2_y0():
    def mapped(x, y):
        return jax.vmap(dot_of_stacks, (2, 0))(x, y)

    return mapped(floats((2, 3, 2), 1), floats((2, 2, 3, 2), 2))


@accepts
def dot_of_stacks__vmap_of_one_x0_y0():
    def mapped(x, y):
        return jax.vmap(dot_of_stacks, (0, 0))(x, y)

    return mapped(floats((1, 2, 3), 1), floats((1, 2, 3, 2), 2))


@accepts
def dot_of_stacks__jvp_xy():
    def derivative(x, y):
        return jax.jvp(dot_of_stacks, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((2, 3), 1), floats((2, 3, 2), 2))


@accepts
def dot_of_stacks__vjp_xy():
    def derivative(x, y):
        out, pull = jax.vjp(dot_of_stacks, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), floats((2, 3, 2), 2))


@accepts
def outer__plain():
    return outer(floats((2,), 1), floats((3,), 2))


@accepts
def outer__vmap_x0_y0():
    def mapped(x, y):
        return jax.vmap(outer, (0, 0))(x, y)

    return mapped(floats((2, 2), 1), floats((2, 3), 2))


@accepts
def outer__vmap_x1_y1():
    def mapped(x, y):
        return jax.vmap(outer, (1, 1))(x, y)

    return mapped(floats((2, 2), 1), floats((3, 2), 2))


@accepts
def outer__vmap_x1_y0():
    def mapped(x, y):
        return jax.vmap(outer, (1, 0))(x, y)

    return mapped(floats((2, 2), 1), floats((2, 3), 2))


@accepts
def outer__vmap_of_one_x0_y0():
    def mapped(x, y):
        return jax.vmap(outer, (0, 0))(x, y)

    return mapped(floats((1, 2), 1), floats((1, 3), 2))


@accepts
def outer__jvp_xy():
    def derivative(x, y):
        return jax.jvp(outer, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((2,), 1), floats((3,), 2))


@accepts
def outer__vjp_xy():
    def derivative(x, y):
        out, pull = jax.vjp(outer, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2,), 1), floats((3,), 2))


@accepts
def batch_in_the_middle__plain():
    return batch_in_the_middle(floats((3, 2, 2), 1), floats((2, 3), 2))


@accepts
def batch_in_the_middle__vmap_x0_y0():
    def mapped(x, y):
        return jax.vmap(batch_in_the_middle, (0, 0))(x, y)

    return mapped(floats((2, 3, 2, 2), 1), floats((2, 2, 3), 2))


@accepts
def batch_in_the_middle__vmap_x1_y1():
    def mapped(x, y):
        return jax.vmap(batch_in_the_middle, (1, 1))(x, y)

    return mapped(floats((3, 2, 2, 2), 1), floats((2, 2, 3), 2))


@accepts
def batch_in_the_middle__vmap_x2_y2():
    def mapped(x, y):
        return jax.vmap(batch_in_the_middle, (2, 2))(x, y)

    return mapped(floats((3, 2, 2, 2), 1), floats((2, 3, 2), 2))


@accepts
def batch_in_the_middle__vmap_x3_y2():
    def mapped(x, y):
        return jax.vmap(batch_in_the_middle, (3, 2))(x, y)

    return mapped(floats((3, 2, 2, 2), 1), floats((2, 3, 2), 2))


@accepts
def batch_in_the_middle__vmap_x3_y0():
    def mapped(x, y):
        return jax.vmap(batch_in_the_middle, (3, 0))(x, y)

    return mapped(floats((3, 2, 2, 2), 1), floats((2, 2, 3), 2))


@accepts
def batch_in_the_middle__vmap_of_one_x0_y0():
    def mapped(x, y):
        return jax.vmap(batch_in_the_middle, (0, 0))(x, y)

    return mapped(floats((1, 3, 2, 2), 1), floats((1, 2, 3), 2))


@accepts
def batch_in_the_middle__jvp_xy():
    def derivative(x, y):
        return jax.jvp(batch_in_the_middle, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((3, 2, 2), 1), floats((2, 3), 2))


@accepts
def batch_in_the_middle__vjp_xy():
    def derivative(x, y):
        out, pull = jax.vjp(batch_in_the_middle, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 2, 2), 1), floats((2, 3), 2))


@accepts
def tensordot__plain():
    return tensordot(floats((2, 3, 2), 1), floats((3, 2), 2))


@accepts
def tensordot__vmap_x0_y0():
    def mapped(x, y):
        return jax.vmap(tensordot, (0, 0))(x, y)

    return mapped(floats((2, 2, 3, 2), 1), floats((2, 3, 2), 2))


@accepts
def tensordot__vmap_x1_y1():
    def mapped(x, y):
        return jax.vmap(tensordot, (1, 1))(x, y)

    return mapped(floats((2, 2, 3, 2), 1), floats((3, 2, 2), 2))


@accepts
def tensordot__vmap_x2_y2():
    def mapped(x, y):
        return jax.vmap(tensordot, (2, 2))(x, y)

    return mapped(floats((2, 3, 2, 2), 1), floats((3, 2, 2), 2))


@accepts
def tensordot__vmap_x3_y2():
    def mapped(x, y):
        return jax.vmap(tensordot, (3, 2))(x, y)

    return mapped(floats((2, 3, 2, 2), 1), floats((3, 2, 2), 2))


@accepts
def tensordot__vmap_x3_y0():
    def mapped(x, y):
        return jax.vmap(tensordot, (3, 0))(x, y)

    return mapped(floats((2, 3, 2, 2), 1), floats((2, 3, 2), 2))


@accepts
def tensordot__vmap_of_one_x0_y0():
    def mapped(x, y):
        return jax.vmap(tensordot, (0, 0))(x, y)

    return mapped(floats((1, 2, 3, 2), 1), floats((1, 3, 2), 2))


@accepts
def tensordot__jvp_xy():
    def derivative(x, y):
        return jax.jvp(tensordot, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((2, 3, 2), 1), floats((3, 2), 2))


@accepts
def tensordot__vjp_xy():
    def derivative(x, y):
        out, pull = jax.vjp(tensordot, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 2), 1), floats((3, 2), 2))


@accepts
def complex__plain():
    return complex(complexes((2, 3), 1), complexes((3,), 2))


@accepts
def complex__vmap_x0_y0():
    def mapped(x, y):
        return jax.vmap(complex, (0, 0))(x, y)

    return mapped(complexes((2, 2, 3), 1), complexes((2, 3), 2))


@accepts
def complex__vmap_x1_y1():
    def mapped(x, y):
        return jax.vmap(complex, (1, 1))(x, y)

    return mapped(complexes((2, 2, 3), 1), complexes((3, 2), 2))


@accepts
def complex__vmap_x2_y1():
    def mapped(x, y):
        return jax.vmap(complex, (2, 1))(x, y)

    return mapped(complexes((2, 3, 2), 1), complexes((3, 2), 2))


@accepts
def complex__vmap_x2_y0():
    def mapped(x, y):
        return jax.vmap(complex, (2, 0))(x, y)

    return mapped(complexes((2, 3, 2), 1), complexes((2, 3), 2))


@accepts
def complex__vmap_of_one_x0_y0():
    def mapped(x, y):
        return jax.vmap(complex, (0, 0))(x, y)

    return mapped(complexes((1, 2, 3), 1), complexes((1, 3), 2))


@accepts
def complex__jvp_xy():
    def derivative(x, y):
        return jax.jvp(complex, (x, y), (complexes(x.shape, 5), complexes(y.shape, 6)))[1]

    return derivative(complexes((2, 3), 1), complexes((3,), 2))


@accepts(convention="complex")
def complex__vjp_xy():
    def derivative(x, y):
        out, pull = jax.vjp(complex, x, y)
        return pull(complexes(out.shape, 9))

    return derivative(complexes((2, 3), 1), complexes((3,), 2))


@accepts
def large__plain():
    return thinned(large(halves((33, 70), 1), halves((70, 17), 2)))


@accepts
def large__vmap_x0_y0():
    def mapped(x, y):
        return jax.vmap(large, (0, 0))(x, y)

    return thinned(mapped(halves((2, 33, 70), 1), halves((2, 70, 17), 2)))


@accepts
def large__vmap_x1_y1():
    def mapped(x, y):
        return jax.vmap(large, (1, 1))(x, y)

    return thinned(mapped(halves((33, 2, 70), 1), halves((70, 2, 17), 2)))


@accepts
def large__vmap_x2_y2():
    def mapped(x, y):
        return jax.vmap(large, (2, 2))(x, y)

    return thinned(mapped(halves((33, 70, 2), 1), halves((70, 17, 2), 2)))


@accepts
def large__vmap_x2_y0():
    def mapped(x, y):
        return jax.vmap(large, (2, 0))(x, y)

    return thinned(mapped(halves((33, 70, 2), 1), halves((2, 70, 17), 2)))


@accepts
def large__vmap_of_one_x0_y0():
    def mapped(x, y):
        return jax.vmap(large, (0, 0))(x, y)

    return thinned(mapped(halves((1, 33, 70), 1), halves((1, 70, 17), 2)))


@accepts
def large__jvp_xy():
    def derivative(x, y):
        return jax.jvp(large, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return thinned(derivative(halves((33, 70), 1), halves((70, 17), 2)))


@accepts
def large__vjp_xy():
    def derivative(x, y):
        out, pull = jax.vjp(large, x, y)
        return pull(floats(out.shape, 9))

    return [thinned(y) for y in derivative(halves((33, 70), 1), halves((70, 17), 2))]


@accepts
def matrices__vmap_x1():
    def mapped(x, y):
        return jax.vmap(matrices, (1, None))(x, y)

    return mapped(floats((2, 2, 3), 1), floats((3, 2), 2))


@accepts
def vector_first__vmap_x1():
    def mapped(x, y):
        return jax.vmap(vector_first, (1, None))(x, y)

    return mapped(floats((3, 2), 1), floats((2, 3, 2), 2))


@accepts
def vector_last__vmap_x2():
    def mapped(x, y):
        return jax.vmap(vector_last, (2, None))(x, y)

    return mapped(floats((2, 3, 2), 1), floats((3,), 2))


@accepts
def vectors__vmap_x0():
    def mapped(x, y):
        return jax.vmap(vectors, (0, None))(x, y)

    return mapped(floats((2, 3), 1), floats((3,), 2))


@accepts
def stretched_stack__vmap_x3():
    def mapped(x, y):
        return jax.vmap(stretched_stack, (3, None))(x, y)

    return mapped(floats((1, 2, 3, 2), 1), floats((2, 3, 1), 2))


@accepts
def empty_sum__vmap_x2():
    def mapped(x, y):
        return jax.vmap(empty_sum, (2, None))(x, y)

    return mapped(floats((2, 0, 2), 1), floats((0, 3), 2))


@accepts
def of_transposes__vmap_x0():
    def mapped(x, y):
        return jax.vmap(of_transposes, (0, None))(x, y)

    return mapped(floats((2, 3, 2), 1), floats((2, 3), 2))


@accepts
def with_itself__vmap_x1():
    def mapped(x, y):
        return jax.vmap(with_itself, (1, None))(x, y)

    return mapped(floats((2, 2, 2), 1), floats((2,), 2))


@accepts
def dot_of_stacks__vmap_x0():
    def mapped(x, y):
        return jax.vmap(dot_of_stacks, (0, None))(x, y)

    return mapped(floats((2, 2, 3), 1), floats((2, 3, 2), 2))


@accepts
def outer__vmap_x1():
    def mapped(x, y):
        return jax.vmap(outer, (1, None))(x, y)

    return mapped(floats((2, 2), 1), floats((3,), 2))


@accepts
def batch_in_the_middle__vmap_x2():
    def mapped(x, y):
        return jax.vmap(batch_in_the_middle, (2, None))(x, y)

    return mapped(floats((3, 2, 2, 2), 1), floats((2, 3), 2))


@accepts
def tensordot__vmap_x3():
    def mapped(x, y):
        return jax.vmap(tensordot, (3, None))(x, y)

    return mapped(floats((2, 3, 2, 2), 1), floats((3, 2), 2))


@accepts
def complex__vmap_x2():
    def mapped(x, y):
        return jax.vmap(complex, (2, None))(x, y)

    return mapped(complexes((2, 3, 2), 1), complexes((3,), 2))


@accepts
def large__vmap_x2():
    def mapped(x, y):
        return jax.vmap(large, (2, None))(x, y)

    return thinned(mapped(halves((33, 70, 2), 1), halves((70, 17), 2)))


@accepts
def matrices__vmap_y0():
    def mapped(x, y):
        return jax.vmap(matrices, (None, 0))(x, y)

    return mapped(floats((2, 3), 1), floats((2, 3, 2), 2))


@accepts
def vector_first__vmap_y3():
    def mapped(x, y):
        return jax.vmap(vector_first, (None, 3))(x, y)

    return mapped(floats((3,), 1), floats((2, 3, 2, 2), 2))


@accepts
def vector_last__vmap_y1():
    def mapped(x, y):
        return jax.vmap(vector_last, (None, 1))(x, y)

    return mapped(floats((2, 3), 1), floats((3, 2), 2))


@accepts
def vectors__vmap_y1():
    def mapped(x, y):
        return jax.vmap(vectors, (None, 1))(x, y)

    return mapped(floats((3,), 1), floats((3, 2), 2))


@accepts
def stretched_stack__vmap_y2():
    def mapped(x, y):
        return jax.vmap(stretched_stack, (None, 2))(x, y)

    return mapped(floats((1, 2, 3), 1), floats((2, 3, 2, 1), 2))


@accepts
def empty_sum__vmap_y2():
    def mapped(x, y):
        return jax.vmap(empty_sum, (None, 2))(x, y)

    return mapped(floats((2, 0), 1), floats((0, 3, 2), 2))


@accepts
def of_transposes__vmap_y2():
    def mapped(x, y):
        return jax.vmap(of_transposes, (None, 2))(x, y)

    return mapped(floats((3, 2), 1), floats((2, 3, 2), 2))


@accepts
def with_itself__vmap_y0():
    def mapped(x, y):
        return jax.vmap(with_itself, (None, 0))(x, y)

    return mapped(floats((2, 2), 1), floats((2, 2), 2))


@accepts
def dot_of_stacks__vmap_y3():
    def mapped(x, y):
        return jax.vmap(dot_of_stacks, (None, 3))(x, y)

    return mapped(floats((2, 3), 1), floats((2, 3, 2, 2), 2))


@accepts
def outer__vmap_y1():
    def mapped(x, y):
        return jax.vmap(outer, (None, 1))(x, y)

    return mapped(floats((2,), 1), floats((3, 2), 2))


@accepts
def batch_in_the_middle__vmap_y1():
    def mapped(x, y):
        return jax.vmap(batch_in_the_middle, (None, 1))(x, y)

    return mapped(floats((3, 2, 2), 1), floats((2, 2, 3), 2))


@accepts
def tensordot__vmap_y2():
    def mapped(x, y):
        return jax.vmap(tensordot, (None, 2))(x, y)

    return mapped(floats((2, 3, 2), 1), floats((3, 2, 2), 2))


@accepts
def complex__vmap_y1():
    def mapped(x, y):
        return jax.vmap(complex, (None, 1))(x, y)

    return mapped(complexes((2, 3), 1), complexes((3, 2), 2))


@accepts
def large__vmap_y2():
    def mapped(x, y):
        return jax.vmap(large, (None, 2))(x, y)

    return thinned(mapped(halves((33, 70), 1), halves((70, 17, 2), 2)))


@accepts
def matrices__vmap_y2__vmap_x2():
    def inner_map(x, y):
        return jax.vmap(matrices, (None, 2))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (2, None))(x, y)

    return mapped(floats((2, 3, 2), 1), floats((3, 2, 3), 2))


@accepts
def vector_first__vmap_y2__vmap_x1():
    def inner_map(x, y):
        return jax.vmap(vector_first, (None, 2))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (1, None))(x, y)

    return mapped(floats((3, 2), 1), floats((2, 3, 3, 2), 2))


@accepts
def vector_last__vmap_y0__vmap_x0():
    def inner_map(x, y):
        return jax.vmap(vector_last, (None, 0))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (0, None))(x, y)

    return mapped(floats((2, 2, 3), 1), floats((3, 3), 2))


@accepts
def vectors__vmap_y1__vmap_x1():
    def inner_map(x, y):
        return jax.vmap(vectors, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (1, None))(x, y)

    return mapped(floats((3, 2), 1), floats((3, 3), 2))


@accepts
def stretched_stack__vmap_y3__vmap_x3():
    def inner_map(x, y):
        return jax.vmap(stretched_stack, (None, 3))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (3, None))(x, y)

    return mapped(floats((1, 2, 3, 2), 1), floats((2, 3, 1, 3), 2))


@accepts
def empty_sum__vmap_y1__vmap_x1():
    def inner_map(x, y):
        return jax.vmap(empty_sum, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (1, None))(x, y)

    return mapped(floats((2, 2, 0), 1), floats((0, 3, 3), 2))


@accepts
def of_transposes__vmap_y2__vmap_x2():
    def inner_map(x, y):
        return jax.vmap(of_transposes, (None, 2))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (2, None))(x, y)

    return mapped(floats((3, 2, 2), 1), floats((2, 3, 3), 2))


@accepts
def with_itself__vmap_y1__vmap_x2():
    def inner_map(x, y):
        return jax.vmap(with_itself, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (2, None))(x, y)

    return mapped(floats((2, 2, 2), 1), floats((2, 3), 2))


@accepts
def dot_of_stacks__vmap_y3__vmap_x2():
    def inner_map(x, y):
        return jax.vmap(dot_of_stacks, (None, 3))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (2, None))(x, y)

    return mapped(floats((2, 3, 2), 1), floats((2, 3, 2, 3), 2))


@accepts
def outer__vmap_y0__vmap_x0():
    def inner_map(x, y):
        return jax.vmap(outer, (None, 0))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (0, None))(x, y)

    return mapped(floats((2, 2), 1), floats((3, 3), 2))


@accepts
def batch_in_the_middle__vmap_y0__vmap_x0():
    def inner_map(x, y):
        return jax.vmap(batch_in_the_middle, (None, 0))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (0, None))(x, y)

    return mapped(floats((2, 3, 2, 2), 1), floats((3, 2, 3), 2))


@accepts
def tensordot__vmap_y1__vmap_x1():
    def inner_map(x, y):
        return jax.vmap(tensordot, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (1, None))(x, y)

    return mapped(floats((2, 2, 3, 2), 1), floats((3, 3, 2), 2))


@accepts
def complex__vmap_y0__vmap_x0():
    def inner_map(x, y):
        return jax.vmap(complex, (None, 0))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (0, None))(x, y)

    return mapped(complexes((2, 2, 3), 1), complexes((3, 3), 2))


@accepts
def large__vmap_y1__vmap_x1():
    def inner_map(x, y):
        return jax.vmap(large, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (1, None))(x, y)

    return thinned(mapped(halves((33, 2, 70), 1), halves((70, 3, 17), 2)))


@accepts
def matrices__vmap_x2__vmap_y2():
    def inner_map(x, y):
        return jax.vmap(matrices, (2, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 2))(x, y)

    return mapped(floats((2, 3, 3), 1), floats((3, 2, 2), 2))


@accepts
def vector_first__vmap_x1__vmap_y1():
    def inner_map(x, y):
        return jax.vmap(vector_first, (1, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    return mapped(floats((3, 3), 1), floats((2, 2, 3, 2), 2))


@accepts
def vector_last__vmap_x2__vmap_y1():
    def inner_map(x, y):
        return jax.vmap(vector_last, (2, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    return mapped(floats((2, 3, 3), 1), floats((3, 2), 2))


@accepts
def vectors__vmap_x0__vmap_y0():
    def inner_map(x, y):
        return jax.vmap(vectors, (0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 0))(x, y)

    return mapped(floats((3, 3), 1), floats((2, 3), 2))


@accepts
def stretched_stack__vmap_x3__vmap_y3():
    def inner_map(x, y):
        return jax.vmap(stretched_stack, (3, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 3))(x, y)

    return mapped(floats((1, 2, 3, 3), 1), floats((2, 3, 1, 2), 2))


@accepts
def empty_sum__vmap_x0__vmap_y0():
    def inner_map(x, y):
        return jax.vmap(empty_sum, (0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 0))(x, y)

    return mapped(floats((3, 2, 0), 1), floats((2, 0, 3), 2))


@accepts
def of_transposes__vmap_x1__vmap_y1():
    def inner_map(x, y):
        return jax.vmap(of_transposes, (1, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    return mapped(floats((3, 3, 2), 1), floats((2, 2, 3), 2))


@accepts
def with_itself__vmap_x2__vmap_y1():
    def inner_map(x, y):
        return jax.vmap(with_itself, (2, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    return mapped(floats((2, 2, 3), 1), floats((2, 2), 2))


@accepts
def dot_of_stacks__vmap_x2__vmap_y2():
    def inner_map(x, y):
        return jax.vmap(dot_of_stacks, (2, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 2))(x, y)

    return mapped(floats((2, 3, 3), 1), floats((2, 3, 2, 2), 2))


@accepts
def outer__vmap_x1__vmap_y1():
    def inner_map(x, y):
        return jax.vmap(outer, (1, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    return mapped(floats((2, 3), 1), floats((3, 2), 2))


@accepts
def batch_in_the_middle__vmap_x3__vmap_y2():
    def inner_map(x, y):
        return jax.vmap(batch_in_the_middle, (3, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 2))(x, y)

    return mapped(floats((3, 2, 2, 3), 1), floats((2, 3, 2), 2))


@accepts
def tensordot__vmap_x0__vmap_y0():
    def inner_map(x, y):
        return jax.vmap(tensordot, (0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 0))(x, y)

    return mapped(floats((3, 2, 3, 2), 1), floats((2, 3, 2), 2))


@accepts
def complex__vmap_x2__vmap_y1():
    def inner_map(x, y):
        return jax.vmap(complex, (2, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    return mapped(complexes((2, 3, 3), 1), complexes((3, 2), 2))


@accepts
def large__vmap_x0__vmap_y0():
    def inner_map(x, y):
        return jax.vmap(large, (0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 0))(x, y)

    return thinned(mapped(halves((3, 33, 70), 1), halves((2, 70, 17), 2)))


@accepts
def matrices__transpose_x():
    def pullback(x, y):
        cotangent = floats(matrices(x, y).shape, 9)
        return jax.linear_transpose(lambda x: matrices(x, y), x)(cotangent)

    return pullback(floats((2, 3), 1), floats((3, 2), 2))


@accepts
def vector_first__transpose_y():
    def pullback(x, y):
        cotangent = floats(vector_first(x, y).shape, 9)
        return jax.linear_transpose(lambda y: vector_first(x, y), y)(cotangent)

    return pullback(floats((3,), 1), floats((2, 3, 2), 2))


@accepts
def vector_last__transpose_x():
    def pullback(x, y):
        cotangent = floats(vector_last(x, y).shape, 9)
        return jax.linear_transpose(lambda x: vector_last(x, y), x)(cotangent)

    return pullback(floats((2, 3), 1), floats((3,), 2))


@accepts
def vectors__transpose_xy():
    def pullback(x, y):
        cotangent = floats(vectors(x, y).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(vectors, (x, y), tangents)[1], x, y)(cotangent)

    return pullback(floats((3,), 1), floats((3,), 2))


@accepts
def stretched_stack__transpose_y():
    def pullback(x, y):
        cotangent = floats(stretched_stack(x, y).shape, 9)
        return jax.linear_transpose(lambda y: stretched_stack(x, y), y)(cotangent)

    return pullback(floats((1, 2, 3), 1), floats((2, 3, 1), 2))


@accepts
def empty_sum__transpose_x():
    def pullback(x, y):
        cotangent = floats(empty_sum(x, y).shape, 9)
        return jax.linear_transpose(lambda x: empty_sum(x, y), x)(cotangent)

    return pullback(floats((2, 0), 1), floats((0, 3), 2))


@accepts
def of_transposes__transpose_x():
    def pullback(x, y):
        cotangent = floats(of_transposes(x, y).shape, 9)
        return jax.linear_transpose(lambda x: of_transposes(x, y), x)(cotangent)

    return pullback(floats((3, 2), 1), floats((2, 3), 2))


@accepts
def with_itself__transpose_y():
    def pullback(x, y):
        cotangent = floats(with_itself(x, y).shape, 9)
        return jax.linear_transpose(lambda y: with_itself(x, y), y)(cotangent)

    return pullback(floats((2, 2), 1), floats((2,), 2))


@accepts
def dot_of_stacks__transpose_x():
    def pullback(x, y):
        cotangent = floats(dot_of_stacks(x, y).shape, 9)
        return jax.linear_transpose(lambda x: dot_of_stacks(x, y), x)(cotangent)

    return pullback(floats((2, 3), 1), floats((2, 3, 2), 2))


@accepts
def outer__transpose_x():
    def pullback(x, y):
        cotangent = floats(outer(x, y).shape, 9)
        return jax.linear_transpose(lambda x: outer(x, y), x)(cotangent)

    return pullback(floats((2,), 1), floats((3,), 2))


@accepts
def batch_in_the_middle__transpose_y():
    def pullback(x, y):
        cotangent = floats(batch_in_the_middle(x, y).shape, 9)
        return jax.linear_transpose(lambda y: batch_in_the_middle(x, y), y)(cotangent)

    return pullback(floats((3, 2, 2), 1), floats((2, 3), 2))


@accepts
def tensordot__transpose_x():
    def pullback(x, y):
        cotangent = floats(tensordot(x, y).shape, 9)
        return jax.linear_transpose(lambda x: tensordot(x, y), x)(cotangent)

    return pullback(floats((2, 3, 2), 1), floats((3, 2), 2))


@accepts(convention="complex")
def complex__transpose_x():
    def pullback(x, y):
        cotangent = complexes(complex(x, y).shape, 9)
        return jax.linear_transpose(lambda x: complex(x, y), x)(cotangent)

    return pullback(complexes((2, 3), 1), complexes((3,), 2))


@accepts
def large__transpose_y():
    def pullback(x, y):
        cotangent = floats(large(x, y).shape, 9)
        return jax.linear_transpose(lambda y: large(x, y), y)(cotangent)

    return [thinned(y) for y in pullback(halves((33, 70), 1), halves((70, 17), 2))]


@accepts
def matrices__jvp_of_jvp_y():
    def slope(x, y):
        return jax.jvp(lambda y: matrices(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((2, 3), 1), floats((3, 2), 2))


@accepts
def vector_first__jvp_of_jvp_x():
    def slope(x, y):
        return jax.jvp(lambda x: vector_first(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3,), 1), floats((2, 3, 2), 2))


@accepts
def vector_last__jvp_of_jvp_y():
    def slope(x, y):
        return jax.jvp(lambda y: vector_last(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((2, 3), 1), floats((3,), 2))


@accepts
def vectors__jvp_of_jvp_xy():
    def slope(x, y):
        return jax.jvp(vectors, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((3,), 1), floats((3,), 2))


@accepts
def stretched_stack__jvp_of_jvp_x():
    def slope(x, y):
        return jax.jvp(lambda x: stretched_stack(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((1, 2, 3), 1), floats((2, 3, 1), 2))


@accepts
def empty_sum__jvp_of_jvp_y():
    def slope(x, y):
        return jax.jvp(lambda y: empty_sum(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((2, 0), 1), floats((0, 3), 2))


@accepts
def of_transposes__jvp_of_jvp_y():
    def slope(x, y):
        return jax.jvp(lambda y: of_transposes(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((3, 2), 1), floats((2, 3), 2))


@accepts
def with_itself__jvp_of_jvp_x():
    def slope(x, y):
        return jax.jvp(lambda x: with_itself(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2), 1), floats((2,), 2))


@accepts
def dot_of_stacks__jvp_of_jvp_y():
    def slope(x, y):
        return jax.jvp(lambda y: dot_of_stacks(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((2, 3), 1), floats((2, 3, 2), 2))


@accepts
def outer__jvp_of_jvp_y():
    def slope(x, y):
        return jax.jvp(lambda y: outer(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((2,), 1), floats((3,), 2))


@accepts
def batch_in_the_middle__jvp_of_jvp_x():
    def slope(x, y):
        return jax.jvp(lambda x: batch_in_the_middle(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2, 2), 1), floats((2, 3), 2))


@accepts
def tensordot__jvp_of_jvp_y():
    def slope(x, y):
        return jax.jvp(lambda y: tensordot(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((2, 3, 2), 1), floats((3, 2), 2))


@accepts
def complex__jvp_of_jvp_y():
    def slope(x, y):
        return jax.jvp(lambda y: complex(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (complexes(y.shape, 5),))[1]

    return derivative(complexes((2, 3), 1), complexes((3,), 2))


@accepts
def large__vjp_x():
    def derivative(x, y):
        out, pull = jax.vjp(lambda x: large(x, y), x)
        return pull(floats(out.shape, 9))

    return [thinned(y) for y in derivative(halves((33, 70), 1), halves((70, 17), 2))]


@accepts
def matrices__jvp_of_vjp_x():
    def slope(x, y):
        out, pull = jax.vjp(lambda x: matrices(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1), floats((3, 2), 2))


@accepts
def vector_first__jvp_of_vjp_xy():
    def slope(x, y):
        out, pull = jax.vjp(vector_first, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((3,), 1), floats((2, 3, 2), 2))


@accepts
def vector_last__jvp_of_vjp_y():
    def slope(x, y):
        out, pull = jax.vjp(lambda y: vector_last(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((2, 3), 1), floats((3,), 2))


@accepts
def vectors__jvp_of_vjp_x():
    def slope(x, y):
        out, pull = jax.vjp(lambda x: vectors(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3,), 1), floats((3,), 2))


@accepts
def stretched_stack__jvp_of_vjp_xy():
    def slope(x, y):
        out, pull = jax.vjp(stretched_stack, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((1, 2, 3), 1), floats((2, 3, 1), 2))


@accepts
def empty_sum__jvp_of_vjp_x():
    def slope(x, y):
        out, pull = jax.vjp(lambda x: empty_sum(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 0), 1), floats((0, 3), 2))


@accepts
def of_transposes__jvp_of_vjp_y():
    def slope(x, y):
        out, pull = jax.vjp(lambda y: of_transposes(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((3, 2), 1), floats((2, 3), 2))


@accepts
def with_itself__jvp_of_vjp_xy():
    def slope(x, y):
        out, pull = jax.vjp(with_itself, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((2, 2), 1), floats((2,), 2))


@accepts
def dot_of_stacks__jvp_of_vjp_x():
    def slope(x, y):
        out, pull = jax.vjp(lambda x: dot_of_stacks(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1), floats((2, 3, 2), 2))


@accepts
def outer__jvp_of_vjp_y():
    def slope(x, y):
        out, pull = jax.vjp(lambda y: outer(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((2,), 1), floats((3,), 2))


@accepts
def batch_in_the_middle__jvp_of_vjp_xy():
    def slope(x, y):
        out, pull = jax.vjp(batch_in_the_middle, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((3, 2, 2), 1), floats((2, 3), 2))


@accepts
def tensordot__jvp_of_vjp_x():
    def slope(x, y):
        out, pull = jax.vjp(lambda x: tensordot(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2), 1), floats((3, 2), 2))


@accepts(convention="complex")
def complex__jvp_of_vjp_y():
    def slope(x, y):
        out, pull = jax.vjp(lambda y: complex(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (complexes(y.shape, 5),))[1]

    return derivative(complexes((2, 3), 1), complexes((3,), 2))


@accepts
def matrices__vjp_of_jvp_xy():
    def slope(x, y):
        return jax.jvp(matrices, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), floats((3, 2), 2))


@accepts
def vector_first__vjp_of_jvp_y():
    def slope(x, y):
        return jax.jvp(lambda y: vector_first(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((3,), 1), floats((2, 3, 2), 2))


@accepts
def vector_last__vjp_of_jvp_x():
    def slope(x, y):
        return jax.jvp(lambda x: vector_last(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), floats((3,), 2))


@accepts
def vectors__vjp_of_jvp_y():
    def slope(x, y):
        return jax.jvp(lambda y: vectors(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((3,), 1), floats((3,), 2))


@accepts
def stretched_stack__vjp_of_jvp_y():
    def slope(x, y):
        return jax.jvp(lambda y: stretched_stack(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((1, 2, 3), 1), floats((2, 3, 1), 2))


@accepts
def empty_sum__vjp_of_jvp_xy():
    def slope(x, y):
        return jax.jvp(empty_sum, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 0), 1), floats((0, 3), 2))


@accepts
def of_transposes__vjp_of_jvp_x():
    def slope(x, y):
        return jax.jvp(lambda x: of_transposes(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 2), 1), floats((2, 3), 2))


@accepts
def with_itself__vjp_of_jvp_y():
    def slope(x, y):
        return jax.jvp(lambda y: with_itself(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2), 1), floats((2,), 2))


@accepts
def dot_of_stacks__vjp_of_jvp_xy():
    def slope(x, y):
        return jax.jvp(dot_of_stacks, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), floats((2, 3, 2), 2))


@accepts
def outer__vjp_of_jvp_x():
    def slope(x, y):
        return jax.jvp(lambda x: outer(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2,), 1), floats((3,), 2))


@accepts
def batch_in_the_middle__vjp_of_jvp_y():
    def slope(x, y):
        return jax.jvp(lambda y: batch_in_the_middle(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 2, 2), 1), floats((2, 3), 2))


@accepts
def tensordot__vjp_of_jvp_xy():
    def slope(x, y):
        return jax.jvp(tensordot, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 2), 1), floats((3, 2), 2))


@accepts(convention="complex")
def complex__vjp_of_jvp_x():
    def slope(x, y):
        return jax.jvp(lambda x: complex(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull(complexes(out.shape, 9))

    return derivative(complexes((2, 3), 1), complexes((3,), 2))


@accepts
def matrices__vjp_of_vjp_y():
    def slope(x, y):
        out, pull = jax.vjp(lambda y: matrices(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull((floats(y.shape, 5),))

    return derivative(floats((2, 3), 1), floats((3, 2), 2))


@accepts
def vector_first__vjp_of_vjp_x():
    def slope(x, y):
        out, pull = jax.vjp(lambda x: vector_first(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((3,), 1), floats((2, 3, 2), 2))


@accepts
def vector_last__vjp_of_vjp_xy():
    def slope(x, y):
        out, pull = jax.vjp(vector_last, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull((floats(x.shape, 5), floats(y.shape, 6)))

    return derivative(floats((2, 3), 1), floats((3,), 2))


@accepts
def vectors__vjp_of_vjp_y():
    def slope(x, y):
        out, pull = jax.vjp(lambda y: vectors(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull((floats(y.shape, 5),))

    return derivative(floats((3,), 1), floats((3,), 2))


@accepts
def stretched_stack__vjp_of_vjp_xy():
    def slope(x, y):
        out, pull = jax.vjp(stretched_stack, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull((floats(x.shape, 5), floats(y.shape, 6)))

    return derivative(floats((1, 2, 3), 1), floats((2, 3, 1), 2))


@accepts
def empty_sum__vjp_of_vjp_x():
    def slope(x, y):
        out, pull = jax.vjp(lambda x: empty_sum(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 0), 1), floats((0, 3), 2))


@accepts
def of_transposes__vjp_of_vjp_y():
    def slope(x, y):
        out, pull = jax.vjp(lambda y: of_transposes(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull((floats(y.shape, 5),))

    return derivative(floats((3, 2), 1), floats((2, 3), 2))


@accepts
def with_itself__vjp_of_vjp_xy():
    def slope(x, y):
        out, pull = jax.vjp(with_itself, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull((floats(x.shape, 5), floats(y.shape, 6)))

    return derivative(floats((2, 2), 1), floats((2,), 2))


@accepts
def dot_of_stacks__vjp_of_vjp_x():
    def slope(x, y):
        out, pull = jax.vjp(lambda x: dot_of_stacks(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3), 1), floats((2, 3, 2), 2))


@accepts
def outer__vjp_of_vjp_y():
    def slope(x, y):
        out, pull = jax.vjp(lambda y: outer(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull((floats(y.shape, 5),))

    return derivative(floats((2,), 1), floats((3,), 2))


@accepts
def batch_in_the_middle__vjp_of_vjp_xy():
    def slope(x, y):
        out, pull = jax.vjp(batch_in_the_middle, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull((floats(x.shape, 5), floats(y.shape, 6)))

    return derivative(floats((3, 2, 2), 1), floats((2, 3), 2))


@accepts
def tensordot__vjp_of_vjp_x():
    def slope(x, y):
        out, pull = jax.vjp(lambda x: tensordot(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3, 2), 1), floats((3, 2), 2))


@accepts(convention="complex")
def complex__vjp_of_vjp_y():
    def slope(x, y):
        out, pull = jax.vjp(lambda y: complex(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull((complexes(y.shape, 5),))

    return derivative(complexes((2, 3), 1), complexes((3,), 2))


@accepts
def large__jvp_x():
    def derivative(x, y):
        return jax.jvp(lambda x: large(x, y), (x,), (floats(x.shape, 5),))[1]

    return thinned(derivative(halves((33, 70), 1), halves((70, 17), 2)))


@accepts
def large__jvp_y():
    def derivative(x, y):
        return jax.jvp(lambda y: large(x, y), (y,), (floats(y.shape, 5),))[1]

    return thinned(derivative(halves((33, 70), 1), halves((70, 17), 2)))


@accepts
def large__vjp_y():
    def derivative(x, y):
        out, pull = jax.vjp(lambda y: large(x, y), y)
        return pull(floats(out.shape, 9))

    return [thinned(y) for y in derivative(halves((33, 70), 1), halves((70, 17), 2))]


@accepts
def matrices__in_jit__jvp_of_vjp_xy__vmap_y2():
    def in_jit(x, y):
        return jax.jit(matrices)(x, y)

    def slope(x, y):
        out, pull = jax.vjp(in_jit, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    def mapped(x, y):
        return jax.vmap(derivative, (None, 2))(x, y)

    return mapped(floats((2, 3), 1), floats((3, 2, 2), 2))


@accepts
def vector_first__in_jit__vmap_x1_y1__vjp_of_jvp_x():
    def in_jit(x, y):
        return jax.jit(vector_first)(x, y)

    def mapped(x, y):
        return jax.vmap(in_jit, (1, 1))(x, y)

    def slope(x, y):
        return jax.jvp(lambda x: mapped(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 2), 1), floats((2, 2, 3, 2), 2))


@accepts
def vector_last__in_jit__vjp_of_vjp_y__vmap_y0__vmap_x0():
    def in_jit(x, y):
        return jax.jit(vector_last)(x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda y: in_jit(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull((floats(y.shape, 5),))

    def inner_map(x, y):
        return jax.vmap(derivative, (None, 0))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (0, None))(x, y)

    return mapped(floats((2, 2, 3), 1), floats((3, 3), 2))


@accepts
def vectors__in_jit__vmap_x1__jvp_y():
    def in_jit(x, y):
        return jax.jit(vectors)(x, y)

    def mapped(x, y):
        return jax.vmap(in_jit, (1, None))(x, y)

    def derivative(x, y):
        return jax.jvp(lambda y: mapped(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((3, 2), 1), floats((3,), 2))


@accepts
def stretched_stack__in_jit__vmap_x3__vmap_y3__vjp_xy():
    def in_jit(x, y):
        return jax.jit(stretched_stack)(x, y)

    def inner_map(x, y):
        return jax.vmap(in_jit, (3, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 3))(x, y)

    def derivative(x, y):
        out, pull = jax.vjp(mapped, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((1, 2, 3, 3), 1), floats((2, 3, 1, 2), 2))


@accepts
def empty_sum__in_jit__vmap_y0__transpose_x():
    def in_jit(x, y):
        return jax.jit(empty_sum)(x, y)

    def mapped(x, y):
        return jax.vmap(in_jit, (None, 0))(x, y)

    def pullback(x, y):
        cotangent = floats(mapped(x, y).shape, 9)
        return jax.linear_transpose(lambda x: mapped(x, y), x)(cotangent)

    return pullback(floats((2, 0), 1), floats((2, 0, 3), 2))


@accepts
def of_transposes__in_jit__vmap_y2__jvp_of_jvp_y():
    def in_jit(x, y):
        return jax.jit(of_transposes)(x, y)

    def mapped(x, y):
        return jax.vmap(in_jit, (None, 2))(x, y)

    def slope(x, y):
        return jax.jvp(lambda y: mapped(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((3, 2), 1), floats((2, 3, 2), 2))


@accepts
def with_itself__in_jit__transpose_xy__vmap_x2():
    def in_jit(x, y):
        return jax.jit(with_itself)(x, y)

    def pullback(x, y):
        cotangent = floats(in_jit(x, y).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(in_jit, (x, y), tangents)[1], x, y)(cotangent)

    def mapped(x, y):
        return jax.vmap(pullback, (2, None))(x, y)

    return mapped(floats((2, 2, 2), 1), floats((2,), 2))


@accepts
def dot_of_stacks__in_jit__jvp_of_vjp_x__vmap_x2__vmap_y3():
    def in_jit(x, y):
        return jax.jit(dot_of_stacks)(x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda x: in_jit(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    def inner_map(x, y):
        return jax.vmap(derivative, (2, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 3))(x, y)

    return mapped(floats((2, 3, 3), 1), floats((2, 3, 2, 2), 2))


@accepts
def outer__in_jit__jvp_xy__vmap_x0_y0():
    def in_jit(x, y):
        return jax.jit(outer)(x, y)

    def derivative(x, y):
        return jax.jvp(in_jit, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    def mapped(x, y):
        return jax.vmap(derivative, (0, 0))(x, y)

    return mapped(floats((2, 2), 1), floats((2, 3), 2))


@accepts
def batch_in_the_middle__in_jit__vjp_x__vmap_x0():
    def in_jit(x, y):
        return jax.jit(batch_in_the_middle)(x, y)

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: in_jit(x, y), x)
        return pull(floats(out.shape, 9))

    def mapped(x, y):
        return jax.vmap(derivative, (0, None))(x, y)

    return mapped(floats((2, 3, 2, 2), 1), floats((2, 3), 2))


@accepts
def tensordot__in_jit__vjp_of_vjp_xy__vmap_y1():
    def in_jit(x, y):
        return jax.jit(tensordot)(x, y)

    def slope(x, y):
        out, pull = jax.vjp(in_jit, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull((floats(x.shape, 5), floats(y.shape, 6)))

    def mapped(x, y):
        return jax.vmap(derivative, (None, 1))(x, y)

    return mapped(floats((2, 3, 2), 1), floats((3, 2, 2), 2))


@accepts(convention="complex")
def complex__in_jit__vmap_x0_y0__jvp_of_vjp_y():
    def in_jit(x, y):
        return jax.jit(complex)(x, y)

    def mapped(x, y):
        return jax.vmap(in_jit, (0, 0))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda y: mapped(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (complexes(y.shape, 5),))[1]

    return derivative(complexes((2, 2, 3), 1), complexes((2, 3), 2))


@accepts
def large__in_jit__vmap_y2__vmap_x2__transpose_x():
    def in_jit(x, y):
        return jax.jit(large)(x, y)

    def inner_map(x, y):
        return jax.vmap(in_jit, (None, 2))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (2, None))(x, y)

    def pullback(x, y):
        cotangent = floats(mapped(x, y).shape, 9)
        return jax.linear_transpose(lambda x: mapped(x, y), x)(cotangent)

    return [thinned(y) for y in pullback(halves((33, 70, 2), 1), halves((70, 17, 3), 2))]


@accepts
def matrices__in_cond__vmap_x1__jvp_of_jvp_y():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), matrices, lambda x, y: jnp.zeros_like(matrices(x, y)), x, y)

    def mapped(x, y):
        return jax.vmap(in_cond, (1, None))(x, y)

    def slope(x, y):
        return jax.jvp(lambda y: mapped(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((2, 2, 3), 1), floats((3, 2), 2))


@accepts
def vector_first__in_cond__vjp_of_jvp_xy__vmap_y0():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), vector_first, lambda x, y: jnp.zeros_like(vector_first(x, y)), x, y)

    def slope(x, y):
        return jax.jvp(in_cond, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull(floats(out.shape, 9))

    def mapped(x, y):
        return jax.vmap(derivative, (None, 0))(x, y)

    return mapped(floats((3,), 1), floats((2, 2, 3, 2), 2))


@accepts
def vector_last__in_cond__vmap_x2_y1__vjp_of_vjp_x():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), vector_last, lambda x, y: jnp.zeros_like(vector_last(x, y)), x, y)

    def mapped(x, y):
        return jax.vmap(in_cond, (2, 1))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda x: mapped(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3, 2), 1), floats((3, 2), 2))


@accepts
def vectors__in_cond__vjp_of_jvp_y__vmap_x1__vmap_y1():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), vectors, lambda x, y: jnp.zeros_like(vectors(x, y)), x, y)

    def slope(x, y):
        return jax.jvp(lambda y: in_cond(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull(floats(out.shape, 9))

    def inner_map(x, y):
        return jax.vmap(derivative, (1, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    return mapped(floats((3, 3), 1), floats((3, 2), 2))


@accepts
def stretched_stack__in_cond__jvp_of_vjp_x__vmap_y3__vmap_x3():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), stretched_stack, lambda x, y: jnp.zeros_like(stretched_stack(x, y)), x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda x: in_cond(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    def inner_map(x, y):
        return jax.vmap(derivative, (None, 3))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (3, None))(x, y)

    return mapped(floats((1, 2, 3, 2), 1), floats((2, 3, 1, 3), 2))


@accepts
def empty_sum__in_cond__jvp_x__vmap_x2():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), empty_sum, lambda x, y: jnp.zeros_like(empty_sum(x, y)), x, y)

    def derivative(x, y):
        return jax.jvp(lambda x: in_cond(x, y), (x,), (floats(x.shape, 5),))[1]

    def mapped(x, y):
        return jax.vmap(derivative, (2, None))(x, y)

    return mapped(floats((2, 0, 2), 1), floats((0, 3), 2))


@accepts
def of_transposes__in_cond__vjp_y__vmap_x2__vmap_y2():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), of_transposes, lambda x, y: jnp.zeros_like(of_transposes(x, y)), x, y)

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: in_cond(x, y), y)
        return pull(floats(out.shape, 9))

    def inner_map(x, y):
        return jax.vmap(derivative, (2, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 2))(x, y)

    return mapped(floats((3, 2, 3), 1), floats((2, 3, 2), 2))


@accepts
def with_itself__in_cond__vmap_y1__vmap_x2__vjp_of_jvp_xy():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), with_itself, lambda x, y: jnp.zeros_like(with_itself(x, y)), x, y)

    def inner_map(x, y):
        return jax.vmap(in_cond, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (2, None))(x, y)

    def slope(x, y):
        return jax.jvp(mapped, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 2), 1), floats((2, 3), 2))


@accepts
def dot_of_stacks__in_cond__vmap_y3__vmap_x2__jvp_y():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), dot_of_stacks, lambda x, y: jnp.zeros_like(dot_of_stacks(x, y)), x, y)

    def inner_map(x, y):
        return jax.vmap(in_cond, (None, 3))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (2, None))(x, y)

    def derivative(x, y):
        return jax.jvp(lambda y: mapped(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((2, 3, 2), 1), floats((2, 3, 2, 3), 2))


@accepts
def outer__in_cond__jvp_of_jvp_x__vmap_y0__vmap_x0():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), outer, lambda x, y: jnp.zeros_like(outer(x, y)), x, y)

    def slope(x, y):
        return jax.jvp(lambda x: in_cond(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    def inner_map(x, y):
        return jax.vmap(derivative, (None, 0))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (0, None))(x, y)

    return mapped(floats((2, 2), 1), floats((3, 3), 2))


@accepts
def batch_in_the_middle__in_cond__vmap_x2_y2__transpose_y():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), batch_in_the_middle, lambda x, y: jnp.zeros_like(batch_in_the_middle(x, y)), x, y)

    def mapped(x, y):
        return jax.vmap(in_cond, (2, 2))(x, y)

    def pullback(x, y):
        cotangent = floats(mapped(x, y).shape, 9)
        return jax.linear_transpose(lambda y: mapped(x, y), y)(cotangent)

    return pullback(floats((3, 2, 2, 2), 1), floats((2, 3, 2), 2))


@accepts
def tensordot__in_cond__vmap_y1__jvp_xy():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), tensordot, lambda x, y: jnp.zeros_like(tensordot(x, y)), x, y)

    def mapped(x, y):
        return jax.vmap(in_cond, (None, 1))(x, y)

    def derivative(x, y):
        return jax.jvp(mapped, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((2, 3, 2), 1), floats((3, 2, 2), 2))


@accepts(convention="complex")
def complex__in_cond__jvp_of_vjp_x__vmap_x0():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), complex, lambda x, y: jnp.zeros_like(complex(x, y)), x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda x: in_cond(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (complexes(x.shape, 5),))[1]

    def mapped(x, y):
        return jax.vmap(derivative, (0, None))(x, y)

    return mapped(complexes((2, 2, 3), 1), complexes((3,), 2))


@accepts
def large__in_cond__vjp_x__vmap_y2__vmap_x2():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), large, lambda x, y: jnp.zeros_like(large(x, y)), x, y)

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: in_cond(x, y), x)
        return pull(floats(out.shape, 9))

    def inner_map(x, y):
        return jax.vmap(derivative, (None, 2))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (2, None))(x, y)

    return [thinned(y) for y in mapped(halves((33, 70, 2), 1), halves((70, 17, 3), 2))]


@accepts
def matrices__in_scan__vmap_x3_y0__jvp_of_jvp_y():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, matrices(x, y)), None, x)[1]

    def mapped(x, y):
        return jax.vmap(in_scan, (3, 0))(x, y)

    def slope(x, y):
        return jax.jvp(lambda y: mapped(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((2, 2, 3, 2), 1), floats((2, 3, 2), 2))


@accepts
def vector_first__in_scan__vjp_of_jvp_x__vmap_x0():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, vector_first(x, y)), None, x)[1]

    def slope(x, y):
        return jax.jvp(lambda x: in_scan(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull(floats(out.shape, 9))

    def mapped(x, y):
        return jax.vmap(derivative, (0, None))(x, y)

    return mapped(floats((2, 2, 3), 1), floats((2, 3, 2), 2))


@accepts
def vector_last__in_scan__transpose_xy__vmap_y1__vmap_x2():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, vector_last(x, y)), None, x)[1]

    def pullback(x, y):
        cotangent = floats(in_scan(x, y).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(in_scan, (x, y), tangents)[1], x, y)(cotangent)

    def inner_map(x, y):
        return jax.vmap(pullback, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (2, None))(x, y)

    return mapped(floats((2, 2, 2, 3), 1), floats((3, 3), 2))


@accepts
def vectors__in_scan__vmap_x1__vmap_y1__jvp_x():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, vectors(x, y)), None, x)[1]

    def inner_map(x, y):
        return jax.vmap(in_scan, (1, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    def derivative(x, y):
        return jax.jvp(lambda x: mapped(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 3), 1), floats((3, 2), 2))


@accepts
def stretched_stack__in_scan__vjp_of_vjp_xy__vmap_y3():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, stretched_stack(x, y)), None, x)[1]

    def slope(x, y):
        out, pull = jax.vjp(in_scan, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull((floats(x.shape, 5), floats(y.shape, 6)))

    def mapped(x, y):
        return jax.vmap(derivative, (None, 3))(x, y)

    return mapped(floats((2, 1, 2, 3), 1), floats((2, 3, 1, 2), 2))


@accepts
def empty_sum__in_scan__vmap_x1_y1__vjp_y():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, empty_sum(x, y)), None, x)[1]

    def mapped(x, y):
        return jax.vmap(in_scan, (1, 1))(x, y)

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: mapped(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 2, 0), 1), floats((0, 2, 3), 2))


@accepts
def of_transposes__in_scan__vmap_y1__jvp_of_vjp_xy():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, of_transposes(x, y)), None, x)[1]

    def mapped(x, y):
        return jax.vmap(in_scan, (None, 1))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(mapped, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((2, 3, 2), 1), floats((2, 2, 3), 2))


@accepts
def with_itself__in_scan__jvp_of_jvp_xy__vmap_x0__vmap_y0():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, with_itself(x, y)), None, x)[1]

    def slope(x, y):
        return jax.jvp(in_scan, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    def inner_map(x, y):
        return jax.vmap(derivative, (0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 0))(x, y)

    return mapped(floats((3, 2, 2, 2), 1), floats((2, 2), 2))


@accepts
def dot_of_stacks__in_scan__vjp_y__vmap_y1():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, dot_of_stacks(x, y)), None, x)[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: in_scan(x, y), y)
        return pull(floats(out.shape, 9))

    def mapped(x, y):
        return jax.vmap(derivative, (None, 1))(x, y)

    return mapped(floats((2, 2, 3), 1), floats((2, 2, 3, 2), 2))


@accepts
def outer__in_scan__vmap_y0__vmap_x0__jvp_x():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, outer(x, y)), None, x)[1]

    def inner_map(x, y):
        return jax.vmap(in_scan, (None, 0))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (0, None))(x, y)

    def derivative(x, y):
        return jax.jvp(lambda x: mapped(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 2), 1), floats((3, 3), 2))


@accepts
def batch_in_the_middle__in_scan__vjp_of_vjp_xy__vmap_x0():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, batch_in_the_middle(x, y)), None, x)[1]

    def slope(x, y):
        out, pull = jax.vjp(in_scan, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull((floats(x.shape, 5), floats(y.shape, 6)))

    def mapped(x, y):
        return jax.vmap(derivative, (0, None))(x, y)

    return mapped(floats((2, 2, 3, 2, 2), 1), floats((2, 3), 2))


@accepts
def tensordot__in_scan__jvp_of_vjp_y__vmap_x2_y2():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, tensordot(x, y)), None, x)[1]

    def slope(x, y):
        out, pull = jax.vjp(lambda y: in_scan(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    def mapped(x, y):
        return jax.vmap(derivative, (2, 2))(x, y)

    return mapped(floats((2, 2, 2, 3, 2), 1), floats((3, 2, 2), 2))


@accepts(convention="complex")
def complex__in_scan__vmap_y1__vmap_x1__transpose_xy():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, complex(x, y)), None, x)[1]

    def inner_map(x, y):
        return jax.vmap(in_scan, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (1, None))(x, y)

    def pullback(x, y):
        cotangent = complexes(mapped(x, y).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(mapped, (x, y), tangents)[1], x, y)(cotangent)

    return pullback(complexes((2, 2, 2, 3), 1), complexes((3, 3), 2))


@accepts
def large__in_scan__vmap_x3__vjp_y():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, large(x, y)), None, x)[1]

    def mapped(x, y):
        return jax.vmap(in_scan, (3, None))(x, y)

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: mapped(x, y), y)
        return pull(floats(out.shape, 9))

    return [thinned(y) for y in derivative(halves((2, 33, 70, 2), 1), halves((70, 17), 2))]


@accepts
def matrices__in_pmap__vjp_xy__vmap_y0():
    def in_pmap(x, y):
        return jax.pmap(matrices, in_axes=(0, None))(x, y)

    def derivative(x, y):
        out, pull = jax.vjp(in_pmap, x, y)
        return pull(floats(out.shape, 9))

    def mapped(x, y):
        return jax.vmap(derivative, (None, 0))(x, y)

    return mapped(floats((2, 2, 3), 1), floats((2, 3, 2), 2))


@accepts
def vector_first__in_pmap__vmap_x2_y2__jvp_x():
    def in_pmap(x, y):
        return jax.pmap(vector_first, in_axes=(0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(in_pmap, (2, 2))(x, y)

    def derivative(x, y):
        return jax.jvp(lambda x: mapped(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2), 1), floats((2, 3, 2, 2), 2))


@accepts
def vector_last__in_pmap__vjp_of_vjp_y__vmap_y1__vmap_x1():
    def in_pmap(x, y):
        return jax.pmap(vector_last, in_axes=(0, None))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda y: in_pmap(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull((floats(y.shape, 5),))

    def inner_map(x, y):
        return jax.vmap(derivative, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (1, None))(x, y)

    return mapped(floats((2, 2, 2, 3), 1), floats((3, 3), 2))


@accepts
def vectors__in_pmap__vmap_x2__vmap_y1__vjp_of_vjp_y():
    def in_pmap(x, y):
        return jax.pmap(vectors, in_axes=(0, None))(x, y)

    def inner_map(x, y):
        return jax.vmap(in_pmap, (2, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda y: mapped(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull((floats(y.shape, 5),))

    return derivative(floats((2, 3, 3), 1), floats((3, 2), 2))


@accepts
def stretched_stack__in_pmap__transpose_x__vmap_x3():
    def in_pmap(x, y):
        return jax.pmap(stretched_stack, in_axes=(0, None))(x, y)

    def pullback(x, y):
        cotangent = floats(in_pmap(x, y).shape, 9)
        return jax.linear_transpose(lambda x: in_pmap(x, y), x)(cotangent)

    def mapped(x, y):
        return jax.vmap(pullback, (3, None))(x, y)

    return mapped(floats((2, 1, 2, 2, 3), 1), floats((2, 3, 1), 2))


@accepts
def of_transposes__in_pmap__vmap_y2__vmap_x3__jvp_of_jvp_xy():
    def in_pmap(x, y):
        return jax.pmap(of_transposes, in_axes=(0, None))(x, y)

    def inner_map(x, y):
        return jax.vmap(in_pmap, (None, 2))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (3, None))(x, y)

    def slope(x, y):
        return jax.jvp(mapped, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((2, 3, 2, 2), 1), floats((2, 3, 3), 2))


@accepts
def with_itself__in_pmap__vmap_x1__jvp_of_vjp_y():
    def in_pmap(x, y):
        return jax.pmap(with_itself, in_axes=(0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(in_pmap, (1, None))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda y: mapped(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((2, 2, 2, 2), 1), floats((2,), 2))


@accepts
def dot_of_stacks__in_pmap__vmap_x2_y2__vjp_of_jvp_x():
    def in_pmap(x, y):
        return jax.pmap(dot_of_stacks, in_axes=(0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(in_pmap, (2, 2))(x, y)

    def slope(x, y):
        return jax.jvp(lambda x: mapped(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 2, 3), 1), floats((2, 3, 2, 2), 2))


@accepts
def outer__in_pmap__vmap_x2__vmap_y1__transpose_xy():
    def in_pmap(x, y):
        return jax.pmap(outer, in_axes=(0, None))(x, y)

    def inner_map(x, y):
        return jax.vmap(in_pmap, (2, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    def pullback(x, y):
        cotangent = floats(mapped(x, y).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(mapped, (x, y), tangents)[1], x, y)(cotangent)

    return pullback(floats((2, 2, 3), 1), floats((3, 2), 2))


@accepts
def batch_in_the_middle__in_pmap__vmap_y1__vjp_y():
    def in_pmap(x, y):
        return jax.pmap(batch_in_the_middle, in_axes=(0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(in_pmap, (None, 1))(x, y)

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: mapped(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 2, 2), 1), floats((2, 2, 3), 2))


@accepts
def tensordot__in_pmap__transpose_xy__vmap_x2_y2():
    def in_pmap(x, y):
        return jax.pmap(tensordot, in_axes=(0, None))(x, y)

    def pullback(x, y):
        cotangent = floats(in_pmap(x, y).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(in_pmap, (x, y), tangents)[1], x, y)(cotangent)

    def mapped(x, y):
        return jax.vmap(pullback, (2, 2))(x, y)

    return mapped(floats((2, 2, 2, 3, 2), 1), floats((3, 2, 2), 2))


@accepts
def complex__in_pmap__vmap_y1__vmap_x1__jvp_of_jvp_x():
    def in_pmap(x, y):
        return jax.pmap(complex, in_axes=(0, None))(x, y)

    def inner_map(x, y):
        return jax.vmap(in_pmap, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (1, None))(x, y)

    def slope(x, y):
        return jax.jvp(lambda x: mapped(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (complexes(x.shape, 5),))[1]

    return derivative(complexes((2, 2, 2, 3), 1), complexes((3, 3), 2))


@accepts
def large__in_pmap__vjp_y__vmap_x2__vmap_y2():
    def in_pmap(x, y):
        return jax.pmap(large, in_axes=(0, None))(x, y)

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: in_pmap(x, y), y)
        return pull(floats(out.shape, 9))

    def inner_map(x, y):
        return jax.vmap(derivative, (2, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 2))(x, y)

    return [thinned(y) for y in mapped(halves((2, 33, 3, 70), 1), halves((70, 17, 2), 2))]


@accepts
def vector_first__vmap_x1__jvp_of_jvp_xy():
    def mapped(x, y):
        return jax.vmap(vector_first, (1, None))(x, y)

    def slope(x, y):
        return jax.jvp(mapped, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((3, 2), 1), floats((2, 3, 2), 2))


@accepts
def vector_first__vjp_of_jvp_x__vmap_y3():
    def slope(x, y):
        return jax.jvp(lambda x: vector_first(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull(floats(out.shape, 9))

    def mapped(x, y):
        return jax.vmap(derivative, (None, 3))(x, y)

    return mapped(floats((3,), 1), floats((2, 3, 2, 2), 2))


@accepts
def matrices__jvp_x():
    def derivative(x, y):
        return jax.jvp(lambda x: matrices(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1), floats((3, 2), 2))


@accepts
def matrices__jvp_y():
    def derivative(x, y):
        return jax.jvp(lambda y: matrices(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((2, 3), 1), floats((3, 2), 2))


@accepts
def matrices__vjp_x():
    def derivative(x, y):
        out, pull = jax.vjp(lambda x: matrices(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), floats((3, 2), 2))


@accepts
def matrices__vjp_y():
    def derivative(x, y):
        out, pull = jax.vjp(lambda y: matrices(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), floats((3, 2), 2))


@accepts
def matrices__grad_xy():
    def total(x, y):
        return jnp.sum(matrices(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    return gradient(floats((2, 3), 1), floats((3, 2), 2))


@accepts
def vector_first__jvp_x():
    def derivative(x, y):
        return jax.jvp(lambda x: vector_first(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3,), 1), floats((2, 3, 2), 2))


@accepts
def vector_first__jvp_y():
    def derivative(x, y):
        return jax.jvp(lambda y: vector_first(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((3,), 1), floats((2, 3, 2), 2))


@accepts
def vector_first__vjp_x():
    def derivative(x, y):
        out, pull = jax.vjp(lambda x: vector_first(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3,), 1), floats((2, 3, 2), 2))


@accepts
def vector_first__vjp_y():
    def derivative(x, y):
        out, pull = jax.vjp(lambda y: vector_first(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((3,), 1), floats((2, 3, 2), 2))


@accepts
def vector_first__grad_xy():
    def total(x, y):
        return jnp.sum(vector_first(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    return gradient(floats((3,), 1), floats((2, 3, 2), 2))


@accepts
def vector_last__jvp_x():
    def derivative(x, y):
        return jax.jvp(lambda x: vector_last(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1), floats((3,), 2))


@accepts
def vector_last__jvp_y():
    def derivative(x, y):
        return jax.jvp(lambda y: vector_last(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((2, 3), 1), floats((3,), 2))


@accepts
def vector_last__vjp_x():
    def derivative(x, y):
        out, pull = jax.vjp(lambda x: vector_last(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), floats((3,), 2))


@accepts
def vector_last__vjp_y():
    def derivative(x, y):
        out, pull = jax.vjp(lambda y: vector_last(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), floats((3,), 2))


@accepts
def vector_last__grad_xy():
    def total(x, y):
        return jnp.sum(vector_last(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    return gradient(floats((2, 3), 1), floats((3,), 2))


@accepts
def vectors__jvp_x():
    def derivative(x, y):
        return jax.jvp(lambda x: vectors(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3,), 1), floats((3,), 2))


@accepts
def vectors__jvp_y():
    def derivative(x, y):
        return jax.jvp(lambda y: vectors(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((3,), 1), floats((3,), 2))


@accepts
def vectors__vjp_x():
    def derivative(x, y):
        out, pull = jax.vjp(lambda x: vectors(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3,), 1), floats((3,), 2))


@accepts
def vectors__vjp_y():
    def derivative(x, y):
        out, pull = jax.vjp(lambda y: vectors(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((3,), 1), floats((3,), 2))


@accepts
def vectors__grad_xy():
    def total(x, y):
        return jnp.sum(vectors(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    return gradient(floats((3,), 1), floats((3,), 2))


@accepts
def stretched_stack__jvp_x():
    def derivative(x, y):
        return jax.jvp(lambda x: stretched_stack(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((1, 2, 3), 1), floats((2, 3, 1), 2))


@accepts
def stretched_stack__jvp_y():
    def derivative(x, y):
        return jax.jvp(lambda y: stretched_stack(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((1, 2, 3), 1), floats((2, 3, 1), 2))


@accepts
def stretched_stack__vjp_x():
    def derivative(x, y):
        out, pull = jax.vjp(lambda x: stretched_stack(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((1, 2, 3), 1), floats((2, 3, 1), 2))


@accepts
def stretched_stack__vjp_y():
    def derivative(x, y):
        out, pull = jax.vjp(lambda y: stretched_stack(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((1, 2, 3), 1), floats((2, 3, 1), 2))


@accepts
def stretched_stack__grad_xy():
    def total(x, y):
        return jnp.sum(stretched_stack(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    return gradient(floats((1, 2, 3), 1), floats((2, 3, 1), 2))


@accepts
def empty_sum__jvp_x():
    def derivative(x, y):
        return jax.jvp(lambda x: empty_sum(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 0), 1), floats((0, 3), 2))


@accepts
def empty_sum__jvp_y():
    def derivative(x, y):
        return jax.jvp(lambda y: empty_sum(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((2, 0), 1), floats((0, 3), 2))


@accepts
def empty_sum__vjp_x():
    def derivative(x, y):
        out, pull = jax.vjp(lambda x: empty_sum(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 0), 1), floats((0, 3), 2))


@accepts
def empty_sum__vjp_y():
    def derivative(x, y):
        out, pull = jax.vjp(lambda y: empty_sum(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 0), 1), floats((0, 3), 2))


@accepts
def empty_sum__grad_xy():
    def total(x, y):
        return jnp.sum(empty_sum(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    return gradient(floats((2, 0), 1), floats((0, 3), 2))


@accepts
def of_transposes__jvp_x():
    def derivative(x, y):
        return jax.jvp(lambda x: of_transposes(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2), 1), floats((2, 3), 2))


@accepts
def of_transposes__jvp_y():
    def derivative(x, y):
        return jax.jvp(lambda y: of_transposes(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((3, 2), 1), floats((2, 3), 2))


@accepts
def of_transposes__vjp_x():
    def derivative(x, y):
        out, pull = jax.vjp(lambda x: of_transposes(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 2), 1), floats((2, 3), 2))


@accepts
def of_transposes__vjp_y():
    def derivative(x, y):
        out, pull = jax.vjp(lambda y: of_transposes(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 2), 1), floats((2, 3), 2))


@accepts
def of_transposes__grad_xy():
    def total(x, y):
        return jnp.sum(of_transposes(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    return gradient(floats((3, 2), 1), floats((2, 3), 2))


@accepts
def with_itself__jvp_x():
    def derivative(x, y):
        return jax.jvp(lambda x: with_itself(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2), 1), floats((2,), 2))


@accepts
def with_itself__jvp_y():
    def derivative(x, y):
        return jax.jvp(lambda y: with_itself(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((2, 2), 1), floats((2,), 2))


@accepts
def with_itself__vjp_x():
    def derivative(x, y):
        out, pull = jax.vjp(lambda x: with_itself(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2), 1), floats((2,), 2))


@accepts
def with_itself__vjp_y():
    def derivative(x, y):
        out, pull = jax.vjp(lambda y: with_itself(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2), 1), floats((2,), 2))


@accepts
def with_itself__grad_xy():
    def total(x, y):
        return jnp.sum(with_itself(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    return gradient(floats((2, 2), 1), floats((2,), 2))


@accepts
def dot_of_stacks__jvp_x():
    def derivative(x, y):
        return jax.jvp(lambda x: dot_of_stacks(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1), floats((2, 3, 2), 2))


@accepts
def dot_of_stacks__jvp_y():
    def derivative(x, y):
        return jax.jvp(lambda y: dot_of_stacks(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((2, 3), 1), floats((2, 3, 2), 2))


@accepts
def dot_of_stacks__vjp_x():
    def derivative(x, y):
        out, pull = jax.vjp(lambda x: dot_of_stacks(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), floats((2, 3, 2), 2))


@accepts
def dot_of_stacks__vjp_y():
    def derivative(x, y):
        out, pull = jax.vjp(lambda y: dot_of_stacks(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), floats((2, 3, 2), 2))


@accepts
def dot_of_stacks__grad_xy():
    def total(x, y):
        return jnp.sum(dot_of_stacks(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    return gradient(floats((2, 3), 1), floats((2, 3, 2), 2))


@accepts
def outer__jvp_x():
    def derivative(x, y):
        return jax.jvp(lambda x: outer(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2,), 1), floats((3,), 2))


@accepts
def outer__jvp_y():
    def derivative(x, y):
        return jax.jvp(lambda y: outer(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((2,), 1), floats((3,), 2))


@accepts
def outer__vjp_x():
    def derivative(x, y):
        out, pull = jax.vjp(lambda x: outer(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2,), 1), floats((3,), 2))


@accepts
def outer__vjp_y():
    def derivative(x, y):
        out, pull = jax.vjp(lambda y: outer(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2,), 1), floats((3,), 2))


@accepts
def outer__grad_xy():
    def total(x, y):
        return jnp.sum(outer(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    return gradient(floats((2,), 1), floats((3,), 2))


@accepts
def batch_in_the_middle__jvp_x():
    def derivative(x, y):
        return jax.jvp(lambda x: batch_in_the_middle(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2, 2), 1), floats((2, 3), 2))


@accepts
def batch_in_the_middle__jvp_y():
    def derivative(x, y):
        return jax.jvp(lambda y: batch_in_the_middle(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((3, 2, 2), 1), floats((2, 3), 2))


@accepts
def batch_in_the_middle__vjp_x():
    def derivative(x, y):
        out, pull = jax.vjp(lambda x: batch_in_the_middle(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 2, 2), 1), floats((2, 3), 2))


@accepts
def batch_in_the_middle__vjp_y():
    def derivative(x, y):
        out, pull = jax.vjp(lambda y: batch_in_the_middle(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 2, 2), 1), floats((2, 3), 2))


@accepts
def batch_in_the_middle__grad_xy():
    def total(x, y):
        return jnp.sum(batch_in_the_middle(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    return gradient(floats((3, 2, 2), 1), floats((2, 3), 2))


@accepts
def tensordot__jvp_x():
    def derivative(x, y):
        return jax.jvp(lambda x: tensordot(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2), 1), floats((3, 2), 2))


@accepts
def tensordot__jvp_y():
    def derivative(x, y):
        return jax.jvp(lambda y: tensordot(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((2, 3, 2), 1), floats((3, 2), 2))


@accepts
def tensordot__vjp_x():
    def derivative(x, y):
        out, pull = jax.vjp(lambda x: tensordot(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 2), 1), floats((3, 2), 2))


@accepts
def tensordot__vjp_y():
    def derivative(x, y):
        out, pull = jax.vjp(lambda y: tensordot(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 2), 1), floats((3, 2), 2))


@accepts
def tensordot__grad_xy():
    def total(x, y):
        return jnp.sum(tensordot(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    return gradient(floats((2, 3, 2), 1), floats((3, 2), 2))


@accepts
def complex__jvp_x():
    def derivative(x, y):
        return jax.jvp(lambda x: complex(x, y), (x,), (complexes(x.shape, 5),))[1]

    return derivative(complexes((2, 3), 1), complexes((3,), 2))


@accepts
def complex__jvp_y():
    def derivative(x, y):
        return jax.jvp(lambda y: complex(x, y), (y,), (complexes(y.shape, 5),))[1]

    return derivative(complexes((2, 3), 1), complexes((3,), 2))


@accepts(convention="complex")
def complex__vjp_x():
    def derivative(x, y):
        out, pull = jax.vjp(lambda x: complex(x, y), x)
        return pull(complexes(out.shape, 9))

    return derivative(complexes((2, 3), 1), complexes((3,), 2))


@accepts(convention="complex")
def complex__vjp_y():
    def derivative(x, y):
        out, pull = jax.vjp(lambda y: complex(x, y), y)
        return pull(complexes(out.shape, 9))

    return derivative(complexes((2, 3), 1), complexes((3,), 2))


@accepts
def large__grad_xy():
    def total(x, y):
        return jnp.sum(large(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    return [thinned(y) for y in gradient(halves((33, 70), 1), halves((70, 17), 2))]


@accepts
def matrices__in_jit():
    def in_jit(x, y):
        return jax.jit(matrices)(x, y)

    return in_jit(floats((2, 3), 1), floats((3, 2), 2))


@accepts
def matrices__grad_xy__in_jit():
    def total(x, y):
        return jnp.sum(matrices(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    def in_jit(x, y):
        return jax.jit(gradient)(x, y)

    return in_jit(floats((2, 3), 1), floats((3, 2), 2))


@accepts
def vector_first__in_jit():
    def in_jit(x, y):
        return jax.jit(vector_first)(x, y)

    return in_jit(floats((3,), 1), floats((2, 3, 2), 2))


@accepts
def vector_first__grad_xy__in_jit():
    def total(x, y):
        return jnp.sum(vector_first(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    def in_jit(x, y):
        return jax.jit(gradient)(x, y)

    return in_jit(floats((3,), 1), floats((2, 3, 2), 2))


@accepts
def vector_last__in_jit():
    def in_jit(x, y):
        return jax.jit(vector_last)(x, y)

    return in_jit(floats((2, 3), 1), floats((3,), 2))


@accepts
def vector_last__grad_xy__in_jit():
    def total(x, y):
        return jnp.sum(vector_last(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    def in_jit(x, y):
        return jax.jit(gradient)(x, y)

    return in_jit(floats((2, 3), 1), floats((3,), 2))


@accepts
def vectors__in_jit():
    def in_jit(x, y):
        return jax.jit(vectors)(x, y)

    return in_jit(floats((3,), 1), floats((3,), 2))


@accepts
def vectors__grad_xy__in_jit():
    def total(x, y):
        return jnp.sum(vectors(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    def in_jit(x, y):
        return jax.jit(gradient)(x, y)

    return in_jit(floats((3,), 1), floats((3,), 2))


@accepts
def stretched_stack__in_jit():
    def in_jit(x, y):
        return jax.jit(stretched_stack)(x, y)

    return in_jit(floats((1, 2, 3), 1), floats((2, 3, 1), 2))


@accepts
def stretched_stack__grad_xy__in_jit():
    def total(x, y):
        return jnp.sum(stretched_stack(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    def in_jit(x, y):
        return jax.jit(gradient)(x, y)

    return in_jit(floats((1, 2, 3), 1), floats((2, 3, 1), 2))


@accepts
def empty_sum__in_jit():
    def in_jit(x, y):
        return jax.jit(empty_sum)(x, y)

    return in_jit(floats((2, 0), 1), floats((0, 3), 2))


@accepts
def empty_sum__grad_xy__in_jit():
    def total(x, y):
        return jnp.sum(empty_sum(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    def in_jit(x, y):
        return jax.jit(gradient)(x, y)

    return in_jit(floats((2, 0), 1), floats((0, 3), 2))


@accepts
def of_transposes__in_jit():
    def in_jit(x, y):
        return jax.jit(of_transposes)(x, y)

    return in_jit(floats((3, 2), 1), floats((2, 3), 2))


@accepts
def of_transposes__grad_xy__in_jit():
    def total(x, y):
        return jnp.sum(of_transposes(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    def in_jit(x, y):
        return jax.jit(gradient)(x, y)

    return in_jit(floats((3, 2), 1), floats((2, 3), 2))


@accepts
def with_itself__in_jit():
    def in_jit(x, y):
        return jax.jit(with_itself)(x, y)

    return in_jit(floats((2, 2), 1), floats((2,), 2))


@accepts
def with_itself__grad_xy__in_jit():
    def total(x, y):
        return jnp.sum(with_itself(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    def in_jit(x, y):
        return jax.jit(gradient)(x, y)

    return in_jit(floats((2, 2), 1), floats((2,), 2))


@accepts
def dot_of_stacks__in_jit():
    def in_jit(x, y):
        return jax.jit(dot_of_stacks)(x, y)

    return in_jit(floats((2, 3), 1), floats((2, 3, 2), 2))


@accepts
def dot_of_stacks__grad_xy__in_jit():
    def total(x, y):
        return jnp.sum(dot_of_stacks(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    def in_jit(x, y):
        return jax.jit(gradient)(x, y)

    return in_jit(floats((2, 3), 1), floats((2, 3, 2), 2))


@accepts
def outer__in_jit():
    def in_jit(x, y):
        return jax.jit(outer)(x, y)

    return in_jit(floats((2,), 1), floats((3,), 2))


@accepts
def outer__grad_xy__in_jit():
    def total(x, y):
        return jnp.sum(outer(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    def in_jit(x, y):
        return jax.jit(gradient)(x, y)

    return in_jit(floats((2,), 1), floats((3,), 2))


@accepts
def batch_in_the_middle__in_jit():
    def in_jit(x, y):
        return jax.jit(batch_in_the_middle)(x, y)

    return in_jit(floats((3, 2, 2), 1), floats((2, 3), 2))


@accepts
def batch_in_the_middle__grad_xy__in_jit():
    def total(x, y):
        return jnp.sum(batch_in_the_middle(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    def in_jit(x, y):
        return jax.jit(gradient)(x, y)

    return in_jit(floats((3, 2, 2), 1), floats((2, 3), 2))


@accepts
def tensordot__in_jit():
    def in_jit(x, y):
        return jax.jit(tensordot)(x, y)

    return in_jit(floats((2, 3, 2), 1), floats((3, 2), 2))


@accepts
def tensordot__grad_xy__in_jit():
    def total(x, y):
        return jnp.sum(tensordot(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    def in_jit(x, y):
        return jax.jit(gradient)(x, y)

    return in_jit(floats((2, 3, 2), 1), floats((3, 2), 2))


@accepts
def complex__in_jit():
    def in_jit(x, y):
        return jax.jit(complex)(x, y)

    return in_jit(complexes((2, 3), 1), complexes((3,), 2))


@accepts
def large__in_jit():
    def in_jit(x, y):
        return jax.jit(large)(x, y)

    return thinned(in_jit(halves((33, 70), 1), halves((70, 17), 2)))


@accepts
def large__grad_xy__in_jit():
    def total(x, y):
        return jnp.sum(large(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    def in_jit(x, y):
        return jax.jit(gradient)(x, y)

    return [thinned(y) for y in in_jit(halves((33, 70), 1), halves((70, 17), 2))]
