"""The grid of slice. `tools/grid` wrote it from conformance/grid/table."""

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


def strided(x):
    return x[1:, ::2]


def stride_leaves_a_rest(x):
    return x[1:5:3]


def stride_past_the_end(x):
    return x[:, 1::5]


def backwards(x):
    return x[:, :0:-2]


def integer_and_new_axis(x):
    return x[None, ..., -1]


def empty(x):
    return x[2:1]


def one_piece_of_a_split(x):
    return jnp.split(x, [1, 3], axis=-1)[1]


def pieces_exchanged(x):
    return jnp.concatenate(jnp.split(x, 3, axis=1)[::-2])


def all_backwards(x):
    return x[::-1, ::-1]


def overlapping(x):
    return x[1:] - 2 * x[:-1]


@accepts
def strided__plain():
    return strided(floats((3, 5), 1))


@accepts
def strided__vmap_x0():
    def mapped(x):
        return jax.vmap(strided, (0,))(x)

    return mapped(floats((2, 3, 5), 1))


@accepts
def strided__vmap_x1():
    def mapped(x):
        return jax.vmap(strided, (1,))(x)

    return mapped(floats((3, 2, 5), 1))


@accepts
def strided__vmap_x2():
    def mapped(x):
        return jax.vmap(strided, (2,))(x)

    return mapped(floats((3, 5, 2), 1))


@accepts
def strided__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(strided, (0,))(x)

    return mapped(floats((1, 3, 5), 1))


@accepts
def strided__jvp_x():
    def derivative(x):
        return jax.jvp(strided, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 5), 1))


@accepts
def strided__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(strided, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 5), 1))


@accepts
def stride_leaves_a_rest__plain():
    return stride_leaves_a_rest(floats((7,), 1))


@accepts
def stride_leaves_a_rest__vmap_x0():
    def mapped(x):
        return jax.vmap(stride_leaves_a_rest, (0,))(x)

    return mapped(floats((2, 7), 1))


@accepts
def stride_leaves_a_rest__vmap_x1():
    def mapped(x):
        return jax.vmap(stride_leaves_a_rest, (1,))(x)

    return mapped(floats((7, 2), 1))


@accepts
def stride_leaves_a_rest__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(stride_leaves_a_rest, (0,))(x)

    return mapped(floats((1, 7), 1))


@accepts
def stride_leaves_a_rest__jvp_x():
    def derivative(x):
        return jax.jvp(stride_leaves_a_rest, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((7,), 1))


@accepts
def stride_leaves_a_rest__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(stride_leaves_a_rest, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((7,), 1))


@accepts
def stride_past_the_end__plain():
    return stride_past_the_end(floats((2, 3), 1))


@accepts
def stride_past_the_end__vmap_x0():
    def mapped(x):
        return jax.vmap(stride_past_the_end, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def stride_past_the_end__vmap_x1():
    def mapped(x):
        return jax.vmap(stride_past_the_end, (1,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def stride_past_the_end__vmap_x2():
    def mapped(x):
        return jax.vmap(stride_past_the_end, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def stride_past_the_end__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(stride_past_the_end, (0,))(x)

    return mapped(floats((1, 2, 3), 1))


@accepts
def stride_past_the_end__jvp_x():
    def derivative(x):
        return jax.jvp(stride_past_the_end, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def stride_past_the_end__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(stride_past_the_end, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def backwards__plain():
    return backwards(floats((2, 5), 1))


@accepts
def backwards__vmap_x0():
    def mapped(x):
        return jax.vmap(backwards, (0,))(x)

    return mapped(floats((2, 2, 5), 1))


@accepts
def backwards__vmap_x1():
    def mapped(x):
        return jax.vmap(backwards, (1,))(x)

    return mapped(floats((2, 2, 5), 1))


@accepts
def backwards__vmap_x2():
    def mapped(x):
        return jax.vmap(backwards, (2,))(x)

    return mapped(floats((2, 5, 2), 1))


@accepts
def backwards__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(backwards, (0,))(x)

    return mapped(floats((1, 2, 5), 1))


@accepts
def backwards__jvp_x():
    def derivative(x):
        return jax.jvp(backwards, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 5), 1))


@accepts
def backwards__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(backwards, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 5), 1))


@accepts
def integer_and_new_axis__plain():
    return integer_and_new_axis(floats((2, 3), 1))


@accepts
def integer_and_new_axis__vmap_x0():
    def mapped(x):
        return jax.vmap(integer_and_new_axis, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def integer_and_new_axis__vmap_x1():
    def mapped(x):
        return jax.vmap(integer_and_new_axis, (1,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def integer_and_new_axis__vmap_x2():
    def mapped(x):
        return jax.vmap(integer_and_new_axis, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def integer_and_new_axis__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(integer_and_new_axis, (0,))(x)

    return mapped(floats((1, 2, 3), 1))


@accepts
def integer_and_new_axis__jvp_x():
    def derivative(x):
        return jax.jvp(integer_and_new_axis, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def integer_and_new_axis__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(integer_and_new_axis, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def empty__plain():
    return empty(floats((3, 2), 1))


@accepts
def empty__vmap_x0():
    def mapped(x):
        return jax.vmap(empty, (0,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def empty__vmap_x1():
    def mapped(x):
        return jax.vmap(empty, (1,))(x)

    return mapped(floats((3, 2, 2), 1))


@accepts
def empty__vmap_x2():
    def mapped(x):
        return jax.vmap(empty, (2,))(x)

    return mapped(floats((3, 2, 2), 1))


@accepts
def empty__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(empty, (0,))(x)

    return mapped(floats((1, 3, 2), 1))


@accepts
def empty__jvp_x():
    def derivative(x):
        return jax.jvp(empty, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2), 1))


@accepts
def empty__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(empty, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 2), 1))


@accepts
def one_piece_of_a_split__plain():
    return one_piece_of_a_split(floats((2, 4), 1))


@accepts
def one_piece_of_a_split__vmap_x0():
    def mapped(x):
        return jax.vmap(one_piece_of_a_split, (0,))(x)

    return mapped(floats((2, 2, 4), 1))


@accepts
def one_piece_of_a_split__vmap_x1():
    def mapped(x):
        return jax.vmap(one_piece_of_a_split, (1,))(x)

    return mapped(floats((2, 2, 4), 1))


@accepts
def one_piece_of_a_split__vmap_x2():
    def mapped(x):
        return jax.vmap(one_piece_of_a_split, (2,))(x)

    return mapped(floats((2, 4, 2), 1))


@accepts
def one_piece_of_a_split__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(one_piece_of_a_split, (0,))(x)

    return mapped(floats((1, 2, 4), 1))


@accepts
def one_piece_of_a_split__jvp_x():
    def derivative(x):
        return jax.jvp(one_piece_of_a_split, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 4), 1))


@accepts
def one_piece_of_a_split__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(one_piece_of_a_split, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 4), 1))


@accepts
def pieces_exchanged__plain():
    return pieces_exchanged(floats((2, 3), 1))


@accepts
def pieces_exchanged__vmap_x0():
    def mapped(x):
        return jax.vmap(pieces_exchanged, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def pieces_exchanged__vmap_x1():
    def mapped(x):
        return jax.vmap(pieces_exchanged, (1,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def pieces_exchanged__vmap_x2():
    def mapped(x):
        return jax.vmap(pieces_exchanged, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def pieces_exchanged__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(pieces_exchanged, (0,))(x)

    return mapped(floats((1, 2, 3), 1))


@accepts
def pieces_exchanged__jvp_x():
    def derivative(x):
        return jax.jvp(pieces_exchanged, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def pieces_exchanged__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(pieces_exchanged, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def all_backwards__plain():
    return all_backwards(floats((2, 3), 1))


@accepts
def all_backwards__vmap_x0():
    def mapped(x):
        return jax.vmap(all_backwards, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def all_backwards__vmap_x1():
    def mapped(x):
        return jax.vmap(all_backwards, (1,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def all_backwards__vmap_x2():
    def mapped(x):
        return jax.vmap(all_backwards, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def all_backwards__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(all_backwards, (0,))(x)

    return mapped(floats((1, 2, 3), 1))


@accepts
def all_backwards__jvp_x():
    def derivative(x):
        return jax.jvp(all_backwards, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def all_backwards__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(all_backwards, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def overlapping__plain():
    return overlapping(floats((4,), 1))


@accepts
def overlapping__vmap_x0():
    def mapped(x):
        return jax.vmap(overlapping, (0,))(x)

    return mapped(floats((2, 4), 1))


@accepts
def overlapping__vmap_x1():
    def mapped(x):
        return jax.vmap(overlapping, (1,))(x)

    return mapped(floats((4, 2), 1))


@accepts
def overlapping__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(overlapping, (0,))(x)

    return mapped(floats((1, 4), 1))


@accepts
def overlapping__jvp_x():
    def derivative(x):
        return jax.jvp(overlapping, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((4,), 1))


@accepts
def overlapping__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(overlapping, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((4,), 1))


@accepts
def strided__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(strided, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3, 3, 5), 1))


@accepts
def stride_leaves_a_rest__vmap_x1__vmap_x1():
    def inner_map(x):
        return jax.vmap(stride_leaves_a_rest, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((7, 2, 3), 1))


@accepts
def stride_past_the_end__vmap_x2__vmap_x2():
    def inner_map(x):
        return jax.vmap(stride_past_the_end, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    return mapped(floats((2, 3, 2, 3), 1))


@accepts
def backwards__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(backwards, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3, 2, 5), 1))


@accepts
def integer_and_new_axis__vmap_x1__vmap_x1():
    def inner_map(x):
        return jax.vmap(integer_and_new_axis, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((2, 2, 3, 3), 1))


@accepts
def empty__vmap_x2__vmap_x2():
    def inner_map(x):
        return jax.vmap(empty, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    return mapped(floats((3, 2, 2, 3), 1))


@accepts
def one_piece_of_a_split__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(one_piece_of_a_split, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3, 2, 4), 1))


@accepts
def pieces_exchanged__vmap_x1__vmap_x1():
    def inner_map(x):
        return jax.vmap(pieces_exchanged, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((2, 2, 3, 3), 1))


@accepts
def all_backwards__vmap_x2__vmap_x2():
    def inner_map(x):
        return jax.vmap(all_backwards, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    return mapped(floats((2, 3, 2, 3), 1))


@accepts
def overlapping__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(overlapping, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3, 4), 1))


@accepts
def strided__transpose_x():
    def pullback(x):
        cotangent = floats(strided(x).shape, 9)
        return jax.linear_transpose(strided, x)(cotangent)

    return pullback(floats((3, 5), 1))


@accepts
def stride_leaves_a_rest__transpose_x():
    def pullback(x):
        cotangent = floats(stride_leaves_a_rest(x).shape, 9)
        return jax.linear_transpose(stride_leaves_a_rest, x)(cotangent)

    return pullback(floats((7,), 1))


@accepts
def stride_past_the_end__transpose_x():
    def pullback(x):
        cotangent = floats(stride_past_the_end(x).shape, 9)
        return jax.linear_transpose(stride_past_the_end, x)(cotangent)

    return pullback(floats((2, 3), 1))


@accepts
def backwards__transpose_x():
    def pullback(x):
        cotangent = floats(backwards(x).shape, 9)
        return jax.linear_transpose(backwards, x)(cotangent)

    return pullback(floats((2, 5), 1))


@accepts
def integer_and_new_axis__transpose_x():
    def pullback(x):
        cotangent = floats(integer_and_new_axis(x).shape, 9)
        return jax.linear_transpose(integer_and_new_axis, x)(cotangent)

    return pullback(floats((2, 3), 1))


@accepts
def empty__transpose_x():
    def pullback(x):
        cotangent = floats(empty(x).shape, 9)
        return jax.linear_transpose(empty, x)(cotangent)

    return pullback(floats((3, 2), 1))


@accepts
def one_piece_of_a_split__transpose_x():
    def pullback(x):
        cotangent = floats(one_piece_of_a_split(x).shape, 9)
        return jax.linear_transpose(one_piece_of_a_split, x)(cotangent)

    return pullback(floats((2, 4), 1))


@accepts
def pieces_exchanged__transpose_x():
    def pullback(x):
        cotangent = floats(pieces_exchanged(x).shape, 9)
        return jax.linear_transpose(pieces_exchanged, x)(cotangent)

    return pullback(floats((2, 3), 1))


@accepts
def all_backwards__transpose_x():
    def pullback(x):
        cotangent = floats(all_backwards(x).shape, 9)
        return jax.linear_transpose(all_backwards, x)(cotangent)

    return pullback(floats((2, 3), 1))


@accepts
def overlapping__transpose_x():
    def pullback(x):
        cotangent = floats(overlapping(x).shape, 9)
        return jax.linear_transpose(overlapping, x)(cotangent)

    return pullback(floats((4,), 1))


@accepts
def strided__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(strided, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 5), 1))


@accepts
def stride_leaves_a_rest__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(stride_leaves_a_rest, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((7,), 1))


@accepts
def stride_past_the_end__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(stride_past_the_end, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def backwards__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(backwards, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 5), 1))


@accepts
def integer_and_new_axis__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(integer_and_new_axis, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def empty__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(empty, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2), 1))


@accepts
def one_piece_of_a_split__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(one_piece_of_a_split, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 4), 1))


@accepts
def pieces_exchanged__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(pieces_exchanged, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def all_backwards__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(all_backwards, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def overlapping__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(overlapping, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((4,), 1))


@accepts
def strided__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(strided, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 5), 1))


@accepts
def stride_leaves_a_rest__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(stride_leaves_a_rest, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((7,), 1))


@accepts
def stride_past_the_end__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(stride_past_the_end, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def backwards__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(backwards, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 5), 1))


@accepts
def integer_and_new_axis__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(integer_and_new_axis, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def empty__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(empty, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2), 1))


@accepts
def one_piece_of_a_split__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(one_piece_of_a_split, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 4), 1))


@accepts
def pieces_exchanged__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(pieces_exchanged, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def all_backwards__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(all_backwards, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def overlapping__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(overlapping, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((4,), 1))


@accepts
def strided__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(strided, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 5), 1))


@accepts
def stride_leaves_a_rest__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(stride_leaves_a_rest, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((7,), 1))


@accepts
def stride_past_the_end__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(stride_past_the_end, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def backwards__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(backwards, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 5), 1))


@accepts
def integer_and_new_axis__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(integer_and_new_axis, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def empty__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(empty, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 2), 1))


@accepts
def one_piece_of_a_split__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(one_piece_of_a_split, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 4), 1))


@accepts
def pieces_exchanged__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(pieces_exchanged, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def all_backwards__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(all_backwards, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def overlapping__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(overlapping, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((4,), 1))


@accepts
def strided__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(strided, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((3, 5), 1))


@accepts
def stride_leaves_a_rest__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(stride_leaves_a_rest, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((7,), 1))


@accepts
def stride_past_the_end__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(stride_past_the_end, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3), 1))


@accepts
def backwards__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(backwards, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 5), 1))


@accepts
def integer_and_new_axis__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(integer_and_new_axis, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3), 1))


@accepts
def empty__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(empty, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((3, 2), 1))


@accepts
def one_piece_of_a_split__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(one_piece_of_a_split, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 4), 1))


@accepts
def pieces_exchanged__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(pieces_exchanged, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3), 1))


@accepts
def all_backwards__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(all_backwards, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3), 1))


@accepts
def overlapping__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(overlapping, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((4,), 1))


@accepts
def strided__in_jit__vjp_of_jvp_x__vmap_x2():
    def in_jit(x):
        return jax.jit(strided)(x)

    def slope(x):
        return jax.jvp(in_jit, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((3, 5, 2), 1))


@accepts
def stride_leaves_a_rest__in_jit__vmap_x1__vmap_x1__vjp_of_vjp_x():
    def in_jit(x):
        return jax.jit(stride_leaves_a_rest)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((7, 2, 3), 1))


@accepts
def stride_past_the_end__in_jit__jvp_x__vmap_x0__vmap_x0():
    def in_jit(x):
        return jax.jit(stride_past_the_end)(x)

    def derivative(x):
        return jax.jvp(in_jit, (x,), (floats(x.shape, 5),))[1]

    def inner_map(x):
        return jax.vmap(derivative, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3, 2, 3), 1))


@accepts
def backwards__in_jit__vmap_x2__vmap_x2__transpose_x():
    def in_jit(x):
        return jax.jit(backwards)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(mapped, x)(cotangent)

    return pullback(floats((2, 5, 2, 3), 1))


@accepts
def integer_and_new_axis__in_jit__vmap_x0__jvp_of_jvp_x():
    def in_jit(x):
        return jax.jit(integer_and_new_axis)(x)

    def mapped(x):
        return jax.vmap(in_jit, (0,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 3), 1))


@accepts
def empty__in_jit__jvp_of_vjp_x__vmap_x2():
    def in_jit(x):
        return jax.jit(empty)(x)

    def slope(x):
        out, pull = jax.vjp(in_jit, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((3, 2, 2), 1))


@accepts
def one_piece_of_a_split__in_jit__vjp_x__vmap_x2():
    def in_jit(x):
        return jax.jit(one_piece_of_a_split)(x)

    def derivative(x):
        out, pull = jax.vjp(in_jit, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((2, 4, 2), 1))


@accepts
def pieces_exchanged__in_jit__vjp_of_vjp_x__vmap_x2():
    def in_jit(x):
        return jax.jit(pieces_exchanged)(x)

    def slope(x):
        out, pull = jax.vjp(in_jit, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def all_backwards__in_jit__vmap_x1__vmap_x1__vjp_x():
    def in_jit(x):
        return jax.jit(all_backwards)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 3, 3), 1))


@accepts
def overlapping__in_jit__transpose_x__vmap_x0():
    def in_jit(x):
        return jax.jit(overlapping)(x)

    def pullback(x):
        cotangent = floats(in_jit(x).shape, 9)
        return jax.linear_transpose(in_jit, x)(cotangent)

    def mapped(x):
        return jax.vmap(pullback, (0,))(x)

    return mapped(floats((2, 4), 1))


@accepts
def strided__in_cond__vmap_x2__vmap_x2__jvp_of_jvp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), strided, lambda x: jnp.zeros_like(strided(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 5, 2, 3), 1))


@accepts
def stride_leaves_a_rest__in_cond__jvp_of_vjp_x__vmap_x0():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), stride_leaves_a_rest, lambda x: jnp.zeros_like(stride_leaves_a_rest(x)), x)

    def slope(x):
        out, pull = jax.vjp(in_cond, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 7), 1))


@accepts
def stride_past_the_end__in_cond__vmap_x1__vmap_x1__vjp_of_jvp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), stride_past_the_end, lambda x: jnp.zeros_like(stride_past_the_end(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 3, 3), 1))


@accepts
def backwards__in_cond__jvp_x__vmap_x1():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), backwards, lambda x: jnp.zeros_like(backwards(x)), x)

    def derivative(x):
        return jax.jvp(in_cond, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(floats((2, 2, 5), 1))


@accepts
def integer_and_new_axis__in_cond__transpose_x__vmap_x1():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), integer_and_new_axis, lambda x: jnp.zeros_like(integer_and_new_axis(x)), x)

    def pullback(x):
        cotangent = floats(in_cond(x).shape, 9)
        return jax.linear_transpose(in_cond, x)(cotangent)

    def mapped(x):
        return jax.vmap(pullback, (1,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def empty__in_cond__vmap_x2__jvp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), empty, lambda x: jnp.zeros_like(empty(x)), x)

    def mapped(x):
        return jax.vmap(in_cond, (2,))(x)

    def derivative(x):
        return jax.jvp(mapped, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2, 2), 1))


@accepts
def one_piece_of_a_split__in_cond__vmap_x0__vjp_of_vjp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), one_piece_of_a_split, lambda x: jnp.zeros_like(one_piece_of_a_split(x)), x)

    def mapped(x):
        return jax.vmap(in_cond, (0,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 2, 4), 1))


@accepts
def pieces_exchanged__in_cond__vmap_x1__vjp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), pieces_exchanged, lambda x: jnp.zeros_like(pieces_exchanged(x)), x)

    def mapped(x):
        return jax.vmap(in_cond, (1,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 3), 1))


@accepts
def all_backwards__in_cond__vmap_x1__vmap_x1__jvp_of_vjp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), all_backwards, lambda x: jnp.zeros_like(all_backwards(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 3, 3), 1))


@accepts
def overlapping__in_cond__vmap_x1__vmap_x1__jvp_of_jvp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), overlapping, lambda x: jnp.zeros_like(overlapping(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((4, 2, 3), 1))


@accepts
def strided__in_scan__jvp_of_vjp_x__vmap_x2():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, strided(x)), None, x)[1]

    def slope(x):
        out, pull = jax.vjp(in_scan, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((2, 3, 2, 5), 1))


@accepts
def stride_leaves_a_rest__in_scan__vmap_x0__vmap_x0__vjp_of_jvp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, stride_leaves_a_rest(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 2, 7), 1))


@accepts
def stride_past_the_end__in_scan__transpose_x__vmap_x1():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, stride_past_the_end(x)), None, x)[1]

    def pullback(x):
        cotangent = floats(in_scan(x).shape, 9)
        return jax.linear_transpose(in_scan, x)(cotangent)

    def mapped(x):
        return jax.vmap(pullback, (1,))(x)

    return mapped(floats((2, 2, 2, 3), 1))


@accepts
def backwards__in_scan__vmap_x2__vmap_x2__vjp_of_vjp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, backwards(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 2, 2, 3, 5), 1))


@accepts
def integer_and_new_axis__in_scan__vmap_x1__vmap_x1__jvp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, integer_and_new_axis(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def derivative(x):
        return jax.jvp(mapped, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 3, 2, 3), 1))


@accepts
def empty__in_scan__vmap_x0__vmap_x0__vjp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, empty(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 2, 3, 2), 1))


@accepts
def one_piece_of_a_split__in_scan__jvp_of_jvp_x__vmap_x0():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, one_piece_of_a_split(x)), None, x)[1]

    def slope(x):
        return jax.jvp(in_scan, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2, 2, 4), 1))


@accepts
def pieces_exchanged__in_scan__vmap_x0__vmap_x0__vjp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, pieces_exchanged(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 2, 2, 3), 1))


@accepts
def all_backwards__in_scan__transpose_x__vmap_x1():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, all_backwards(x)), None, x)[1]

    def pullback(x):
        cotangent = floats(in_scan(x).shape, 9)
        return jax.linear_transpose(in_scan, x)(cotangent)

    def mapped(x):
        return jax.vmap(pullback, (1,))(x)

    return mapped(floats((2, 2, 2, 3), 1))


@accepts
def overlapping__in_scan__jvp_of_vjp_x__vmap_x0():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, overlapping(x)), None, x)[1]

    def slope(x):
        out, pull = jax.vjp(in_scan, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2, 4), 1))


@accepts
def strided__in_pmap__vmap_x1__vmap_x1__vjp_of_jvp_x():
    def in_pmap(x):
        return jax.pmap(strided, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 3, 3, 5), 1))


@accepts
def stride_leaves_a_rest__in_pmap__jvp_of_vjp_x__vmap_x0():
    def in_pmap(x):
        return jax.pmap(stride_leaves_a_rest, in_axes=(0,))(x)

    def slope(x):
        out, pull = jax.vjp(in_pmap, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2, 7), 1))


@accepts
def stride_past_the_end__in_pmap__transpose_x__vmap_x2():
    def in_pmap(x):
        return jax.pmap(stride_past_the_end, in_axes=(0,))(x)

    def pullback(x):
        cotangent = floats(in_pmap(x).shape, 9)
        return jax.linear_transpose(in_pmap, x)(cotangent)

    def mapped(x):
        return jax.vmap(pullback, (2,))(x)

    return mapped(floats((2, 2, 2, 3), 1))


@accepts
def backwards__in_pmap__vmap_x0__vmap_x0__vjp_of_vjp_x():
    def in_pmap(x):
        return jax.pmap(backwards, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3, 2, 2, 5), 1))


@accepts
def integer_and_new_axis__in_pmap__vmap_x2__vmap_x2__jvp_x():
    def in_pmap(x):
        return jax.pmap(integer_and_new_axis, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def derivative(x):
        return jax.jvp(mapped, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 2, 3, 3), 1))


@accepts
def empty__in_pmap__vmap_x1__vmap_x1__jvp_of_jvp_x():
    def in_pmap(x):
        return jax.pmap(empty, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 3, 3, 2), 1))


@accepts
def one_piece_of_a_split__in_pmap__vmap_x0__vmap_x0__vjp_x():
    def in_pmap(x):
        return jax.pmap(one_piece_of_a_split, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 2, 2, 4), 1))


@accepts
def pieces_exchanged__in_pmap__vmap_x2__vmap_x2__vjp_of_vjp_x():
    def in_pmap(x):
        return jax.pmap(pieces_exchanged, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 2, 2, 3, 3), 1))


@accepts
def all_backwards__in_pmap__jvp_x__vmap_x0():
    def in_pmap(x):
        return jax.pmap(all_backwards, in_axes=(0,))(x)

    def derivative(x):
        return jax.jvp(in_pmap, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2, 2, 3), 1))


@accepts
def overlapping__in_pmap__vmap_x1__vmap_x1__vjp_x():
    def in_pmap(x):
        return jax.pmap(overlapping, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 3, 4), 1))


@accepts
def strided__grad_x():
    def total(x):
        return jnp.sum(strided(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((3, 5), 1))


@accepts
def stride_leaves_a_rest__grad_x():
    def total(x):
        return jnp.sum(stride_leaves_a_rest(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((7,), 1))


@accepts
def stride_past_the_end__grad_x():
    def total(x):
        return jnp.sum(stride_past_the_end(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((2, 3), 1))


@accepts
def backwards__grad_x():
    def total(x):
        return jnp.sum(backwards(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((2, 5), 1))


@accepts
def integer_and_new_axis__grad_x():
    def total(x):
        return jnp.sum(integer_and_new_axis(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((2, 3), 1))


@accepts
def empty__grad_x():
    def total(x):
        return jnp.sum(empty(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((3, 2), 1))


@accepts
def one_piece_of_a_split__grad_x():
    def total(x):
        return jnp.sum(one_piece_of_a_split(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((2, 4), 1))


@accepts
def pieces_exchanged__grad_x():
    def total(x):
        return jnp.sum(pieces_exchanged(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((2, 3), 1))


@accepts
def all_backwards__grad_x():
    def total(x):
        return jnp.sum(all_backwards(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((2, 3), 1))


@accepts
def overlapping__grad_x():
    def total(x):
        return jnp.sum(overlapping(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((4,), 1))


@accepts
def strided__in_jit():
    def in_jit(x):
        return jax.jit(strided)(x)

    return in_jit(floats((3, 5), 1))


@accepts
def strided__grad_x__in_jit():
    def total(x):
        return jnp.sum(strided(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((3, 5), 1))


@accepts
def stride_leaves_a_rest__in_jit():
    def in_jit(x):
        return jax.jit(stride_leaves_a_rest)(x)

    return in_jit(floats((7,), 1))


@accepts
def stride_leaves_a_rest__grad_x__in_jit():
    def total(x):
        return jnp.sum(stride_leaves_a_rest(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((7,), 1))


@accepts
def stride_past_the_end__in_jit():
    def in_jit(x):
        return jax.jit(stride_past_the_end)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def stride_past_the_end__grad_x__in_jit():
    def total(x):
        return jnp.sum(stride_past_the_end(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def backwards__in_jit():
    def in_jit(x):
        return jax.jit(backwards)(x)

    return in_jit(floats((2, 5), 1))


@accepts
def backwards__grad_x__in_jit():
    def total(x):
        return jnp.sum(backwards(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((2, 5), 1))


@accepts
def integer_and_new_axis__in_jit():
    def in_jit(x):
        return jax.jit(integer_and_new_axis)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def integer_and_new_axis__grad_x__in_jit():
    def total(x):
        return jnp.sum(integer_and_new_axis(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def empty__in_jit():
    def in_jit(x):
        return jax.jit(empty)(x)

    return in_jit(floats((3, 2), 1))


@accepts
def empty__grad_x__in_jit():
    def total(x):
        return jnp.sum(empty(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((3, 2), 1))


@accepts
def one_piece_of_a_split__in_jit():
    def in_jit(x):
        return jax.jit(one_piece_of_a_split)(x)

    return in_jit(floats((2, 4), 1))


@accepts
def one_piece_of_a_split__grad_x__in_jit():
    def total(x):
        return jnp.sum(one_piece_of_a_split(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((2, 4), 1))


@accepts
def pieces_exchanged__in_jit():
    def in_jit(x):
        return jax.jit(pieces_exchanged)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def pieces_exchanged__grad_x__in_jit():
    def total(x):
        return jnp.sum(pieces_exchanged(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def all_backwards__in_jit():
    def in_jit(x):
        return jax.jit(all_backwards)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def all_backwards__grad_x__in_jit():
    def total(x):
        return jnp.sum(all_backwards(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def overlapping__in_jit():
    def in_jit(x):
        return jax.jit(overlapping)(x)

    return in_jit(floats((4,), 1))


@accepts
def overlapping__grad_x__in_jit():
    def total(x):
        return jnp.sum(overlapping(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4,), 1))
