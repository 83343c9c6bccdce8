"""The grid of pairs. `tools/grid` wrote it from conformance/grid/table."""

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


def sum_of_transposed(x):
    return jnp.sum((2 * x).T, 1)


def prod_of_transposed(x):
    return jnp.prod((2 * x).T, 0)


def max_of_transposed(x):
    return jnp.max((2 * x).T, -1)


def flat_argmax_of_transposed(x):
    return jnp.argmax((2 * x).T)


def argmin_of_transposed(x):
    return jnp.argmin((2 * x).T, 1)


def sort_of_transposed(x):
    return jnp.sort((2 * x).T, 0)[0]


def cumsum_of_transposed(x):
    return jnp.cumsum((2 * x).T, -1)


def reshape_of_transposed(x):
    return jnp.reshape((2 * x).T, (-1,))[1:]


def gather_of_transposed(x, i):
    return (2 * x).T[jnp.array([0, 1, 0]) * i]


def scatter_of_transposed(x, i):
    return (2 * x).T.at[i].set(0.5)


def clamped_window_of_transposed(x, i):
    return jax.lax.dynamic_slice((2 * x).T, (7 * i, i), (1, 2))


def dot_of_transposed(x):
    return jnp.array([1.0, 2]) @ (2 * x).T[:2]


def convolution_of_transposed(x):
    return jax.lax.conv_general_dilated((2 * x).T[:, None], jnp.array([[[1.0, 4]]]), (1,), ((1, 0),))


def sum_of_reversed(x):
    return jnp.sum(x[::-1, ::-1], 1)


def prod_of_reversed(x):
    return jnp.prod(x[::-1, ::-1], 0)


def max_of_reversed(x):
    return jnp.max(x[::-1, ::-1], -1)


def flat_argmax_of_reversed(x):
    return jnp.argmax(x[::-1, ::-1])


def argmin_of_reversed(x):
    return jnp.argmin(x[::-1, ::-1], 1)


def sort_of_reversed(x):
    return jnp.sort(x[::-1, ::-1], 0)[0]


def cumsum_of_reversed(x):
    return jnp.cumsum(x[::-1, ::-1], -1)


def reshape_of_reversed(x):
    return jnp.reshape(x[::-1, ::-1], (-1,))[1:]


def gather_of_reversed(x, i):
    return x[::-1, ::-1][jnp.array([0, 1, 0]) * i]


def scatter_of_reversed(x, i):
    return x[::-1, ::-1].at[i].set(0.5)


def clamped_window_of_reversed(x, i):
    return jax.lax.dynamic_slice(x[::-1, ::-1], (7 * i, i), (1, 2))


def dot_of_reversed(x):
    return jnp.array([1.0, 2]) @ x[::-1, ::-1][:2]


def convolution_of_reversed(x):
    return jax.lax.conv_general_dilated(x[::-1, ::-1][:, None], jnp.array([[[1.0, 4]]]), (1,), ((1, 0),))


def sum_of_strided(x):
    return jnp.sum(x[1:, ::2], 1)


def prod_of_strided(x):
    return jnp.prod(x[1:, ::2], 0)


def max_of_strided(x):
    return jnp.max(x[1:, ::2], -1)


def flat_argmax_of_strided(x):
    return jnp.argmax(x[1:, ::2])


def argmin_of_strided(x):
    return jnp.argmin(x[1:, ::2], 1)


def sort_of_strided(x):
    return jnp.sort(x[1:, ::2], 0)[0]


def cumsum_of_strided(x):
    return jnp.cumsum(x[1:, ::2], -1)


def reshape_of_strided(x):
    return jnp.reshape(x[1:, ::2], (-1,))[1:]


def gather_of_strided(x, i):
    return x[1:, ::2][jnp.array([0, 1, 0]) * i]


def scatter_of_strided(x, i):
    return x[1:, ::2].at[i].set(0.5)


def clamped_window_of_strided(x, i):
    return jax.lax.dynamic_slice(x[1:, ::2], (7 * i, i), (1, 2))


def dot_of_strided(x):
    return jnp.array([1.0, 2]) @ x[1:, ::2][:2]


def convolution_of_strided(x):
    return jax.lax.conv_general_dilated(x[1:, ::2][:, None], jnp.array([[[1.0, 4]]]), (1,), ((1, 0),))


def sum_of_scaled(x):
    return jnp.sum((-2 * x), 1)


def prod_of_scaled(x):
    return jnp.prod((-2 * x), 0)


def max_of_scaled(x):
    return jnp.max((-2 * x), -1)


def flat_argmax_of_scaled(x):
    return jnp.argmax((-2 * x))


def argmin_of_scaled(x):
    return jnp.argmin((-2 * x), 1)


def sort_of_scaled(x):
    return jnp.sort((-2 * x), 0)[0]


def cumsum_of_scaled(x):
    return jnp.cumsum((-2 * x), -1)


def reshape_of_scaled(x):
    return jnp.reshape((-2 * x), (-1,))[1:]


def gather_of_scaled(x, i):
    return (-2 * x)[jnp.array([0, 1, 0]) * i]


def scatter_of_scaled(x, i):
    return (-2 * x).at[i].set(0.5)


def clamped_window_of_scaled(x, i):
    return jax.lax.dynamic_slice((-2 * x), (7 * i, i), (1, 2))


def dot_of_scaled(x):
    return jnp.array([1.0, 2]) @ (-2 * x)[:2]


def convolution_of_scaled(x):
    return jax.lax.conv_general_dilated((-2 * x)[:, None], jnp.array([[[1.0, 4]]]), (1,), ((1, 0),))


def sum_of_padded(x):
    return jnp.sum(jnp.pad(x, ((1, 0), (0, 1))), 1)


def prod_of_padded(x):
    return jnp.prod(jnp.pad(x, ((1, 0), (0, 1))), 0)


def max_of_padded(x):
    return jnp.max(jnp.pad(x, ((1, 0), (0, 1))), -1)


def flat_argmax_of_padded(x):
    return jnp.argmax(jnp.pad(x, ((1, 0), (0, 1))))


def argmin_of_padded(x):
    return jnp.argmin(jnp.pad(x, ((1, 0), (0, 1))), 1)


def sort_of_padded(x):
    return jnp.sort(jnp.pad(x, ((1, 0), (0, 1))), 0)[0]


def cumsum_of_padded(x):
    return jnp.cumsum(jnp.pad(x, ((1, 0), (0, 1))), -1)


def reshape_of_padded(x):
    return jnp.reshape(jnp.pad(x, ((1, 0), (0, 1))), (-1,))[1:]


def gather_of_padded(x, i):
    return jnp.pad(x, ((1, 0), (0, 1)))[jnp.array([0, 1, 0]) * i]


def scatter_of_padded(x, i):
    return jnp.pad(x, ((1, 0), (0, 1))).at[i].set(0.5)


def clamped_window_of_padded(x, i):
    return jax.lax.dynamic_slice(jnp.pad(x, ((1, 0), (0, 1))), (7 * i, i), (1, 2))


def dot_of_padded(x):
    return jnp.array([1.0, 2]) @ jnp.pad(x, ((1, 0), (0, 1)))[:2]


def convolution_of_padded(x):
    return jax.lax.conv_general_dilated(jnp.pad(x, ((1, 0), (0, 1)))[:, None], jnp.array([[[1.0, 4]]]), (1,), ((1, 0),))


def sum_of_cropped(x):
    return jnp.sum(jax.lax.pad(x, 0.0, ((-1, 0, 0), (-1, 1, 0))), 1)


def prod_of_cropped(x):
    return jnp.prod(jax.lax.pad(x, 0.0, ((-1, 0, 0), (-1, 1, 0))), 0)


def max_of_cropped(x):
    return jnp.max(jax.lax.pad(x, 0.0, ((-1, 0, 0), (-1, 1, 0))), -1)


def flat_argmax_of_cropped(x):
    return jnp.argmax(jax.lax.pad(x, 0.0, ((-1, 0, 0), (-1, 1, 0))))


def argmin_of_cropped(x):
    return jnp.argmin(jax.lax.pad(x, 0.0, ((-1, 0, 0), (-1, 1, 0))), 1)


def sort_of_cropped(x):
    return jnp.sort(jax.lax.pad(x, 0.0, ((-1, 0, 0), (-1, 1, 0))), 0)[0]


def cumsum_of_cropped(x):
    return jnp.cumsum(jax.lax.pad(x, 0.0, ((-1, 0, 0), (-1, 1, 0))), -1)


def reshape_of_cropped(x):
    return jnp.reshape(jax.lax.pad(x, 0.0, ((-1, 0, 0), (-1, 1, 0))), (-1,))[1:]


def gather_of_cropped(x, i):
    return jax.lax.pad(x, 0.0, ((-1, 0, 0), (-1, 1, 0)))[jnp.array([0, 1, 0]) * i]


def scatter_of_cropped(x, i):
    return jax.lax.pad(x, 0.0, ((-1, 0, 0), (-1, 1, 0))).at[i].set(0.5)


def clamped_window_of_cropped(x, i):
    return jax.lax.dynamic_slice(jax.lax.pad(x, 0.0, ((-1, 0, 0), (-1, 1, 0))), (7 * i, i), (1, 2))


def dot_of_cropped(x):
    return jnp.array([1.0, 2]) @ jax.lax.pad(x, 0.0, ((-1, 0, 0), (-1, 1, 0)))[:2]


def convolution_of_cropped(x):
    return jax.lax.conv_general_dilated(jax.lax.pad(x, 0.0, ((-1, 0, 0), (-1, 1, 0)))[:, None], jnp.array([[[1.0, 4]]]), (1,), ((1, 0),))


def sum_of_broadcast(x):
    return jnp.sum(jnp.broadcast_to(x[:1], (3, 4)), 1)


def prod_of_broadcast(x):
    return jnp.prod(jnp.broadcast_to(x[:1], (3, 4)), 0)


def max_of_broadcast(x):
    return jnp.max(jnp.broadcast_to(x[:1], (3, 4)), -1)


def flat_argmax_of_broadcast(x):
    return jnp.argmax(jnp.broadcast_to(x[:1], (3, 4)))


def argmin_of_broadcast(x):
    return jnp.argmin(jnp.broadcast_to(x[:1], (3, 4)), 1)


def sort_of_broadcast(x):
    return jnp.sort(jnp.broadcast_to(x[:1], (3, 4)), 0)[0]


def cumsum_of_broadcast(x):
    return jnp.cumsum(jnp.broadcast_to(x[:1], (3, 4)), -1)


def reshape_of_broadcast(x):
    return jnp.reshape(jnp.broadcast_to(x[:1], (3, 4)), (-1,))[1:]


def gather_of_broadcast(x, i):
    return jnp.broadcast_to(x[:1], (3, 4))[jnp.array([0, 1, 0]) * i]


def scatter_of_broadcast(x, i):
    return jnp.broadcast_to(x[:1], (3, 4)).at[i].set(0.5)


def clamped_window_of_broadcast(x, i):
    return jax.lax.dynamic_slice(jnp.broadcast_to(x[:1], (3, 4)), (7 * i, i), (1, 2))


def dot_of_broadcast(x):
    return jnp.array([1.0, 2]) @ jnp.broadcast_to(x[:1], (3, 4))[:2]


def convolution_of_broadcast(x):
    return jax.lax.conv_general_dilated(jnp.broadcast_to(x[:1], (3, 4))[:, None], jnp.array([[[1.0, 4]]]), (1,), ((1, 0),))


def sum_of_joined(x):
    return jnp.sum(jnp.concatenate([x, 2 * x[:1]]), 1)


def prod_of_joined(x):
    return jnp.prod(jnp.concatenate([x, 2 * x[:1]]), 0)


def max_of_joined(x):
    return jnp.max(jnp.concatenate([x, 2 * x[:1]]), -1)


def flat_argmax_of_joined(x):
    return jnp.argmax(jnp.concatenate([x, 2 * x[:1]]))


def argmin_of_joined(x):
    return jnp.argmin(jnp.concatenate([x, 2 * x[:1]]), 1)


def sort_of_joined(x):
    return jnp.sort(jnp.concatenate([x, 2 * x[:1]]), 0)[0]


def cumsum_of_joined(x):
    return jnp.cumsum(jnp.concatenate([x, 2 * x[:1]]), -1)


def reshape_of_joined(x):
    return jnp.reshape(jnp.concatenate([x, 2 * x[:1]]), (-1,))[1:]


def gather_of_joined(x, i):
    return jnp.concatenate([x, 2 * x[:1]])[jnp.array([0, 1, 0]) * i]


def scatter_of_joined(x, i):
    return jnp.concatenate([x, 2 * x[:1]]).at[i].set(0.5)


def clamped_window_of_joined(x, i):
    return jax.lax.dynamic_slice(jnp.concatenate([x, 2 * x[:1]]), (7 * i, i), (1, 2))


def dot_of_joined(x):
    return jnp.array([1.0, 2]) @ jnp.concatenate([x, 2 * x[:1]])[:2]


def convolution_of_joined(x):
    return jax.lax.conv_general_dilated(jnp.concatenate([x, 2 * x[:1]])[:, None], jnp.array([[[1.0, 4]]]), (1,), ((1, 0),))


def sum_of_summed(x):
    return jnp.sum(jnp.sum(jnp.transpose(jnp.reshape(x, (2, 4, 2)), (2, 0, 1)), 1), 1)


def prod_of_summed(x):
    return jnp.prod(jnp.sum(jnp.transpose(jnp.reshape(x, (2, 4, 2)), (2, 0, 1)), 1), 0)


def max_of_summed(x):
    return jnp.max(jnp.sum(jnp.transpose(jnp.reshape(x, (2, 4, 2)), (2, 0, 1)), 1), -1)


def flat_argmax_of_summed(x):
    return jnp.argmax(jnp.sum(jnp.transpose(jnp.reshape(x, (2, 4, 2)), (2, 0, 1)), 1))


def argmin_of_summed(x):
    return jnp.argmin(jnp.sum(jnp.transpose(jnp.reshape(x, (2, 4, 2)), (2, 0, 1)), 1), 1)


def sort_of_summed(x):
    return jnp.sort(jnp.sum(jnp.transpose(jnp.reshape(x, (2, 4, 2)), (2, 0, 1)), 1), 0)[0]


def cumsum_of_summed(x):
    return jnp.cumsum(jnp.sum(jnp.transpose(jnp.reshape(x, (2, 4, 2)), (2, 0, 1)), 1), -1)


def reshape_of_summed(x):
    return jnp.reshape(jnp.sum(jnp.transpose(jnp.reshape(x, (2, 4, 2)), (2, 0, 1)), 1), (-1,))[1:]


def gather_of_summed(x, i):
    return jnp.sum(jnp.transpose(jnp.reshape(x, (2, 4, 2)), (2, 0, 1)), 1)[jnp.array([0, 1, 0]) * i]


def scatter_of_summed(x, i):
    return jnp.sum(jnp.transpose(jnp.reshape(x, (2, 4, 2)), (2, 0, 1)), 1).at[i].set(0.5)


def clamped_window_of_summed(x, i):
    return jax.lax.dynamic_slice(jnp.sum(jnp.transpose(jnp.reshape(x, (2, 4, 2)), (2, 0, 1)), 1), (7 * i, i), (1, 2))


def dot_of_summed(x):
    return jnp.array([1.0, 2]) @ jnp.sum(jnp.transpose(jnp.reshape(x, (2, 4, 2)), (2, 0, 1)), 1)[:2]


def convolution_of_summed(x):
    return jax.lax.conv_general_dilated(jnp.sum(jnp.transpose(jnp.reshape(x, (2, 4, 2)), (2, 0, 1)), 1)[:, None], jnp.array([[[1.0, 4]]]), (1,), ((1, 0),))


def sum_of_multiplied(x):
    return jnp.sum(jnp.prod(jnp.reshape(x + 1, (2, 2, 4)), 0), 1)


def prod_of_multiplied(x):
    return jnp.prod(jnp.prod(jnp.reshape(x + 1, (2, 2, 4)), 0), 0)


def max_of_multiplied(x):
    return jnp.max(jnp.prod(jnp.reshape(x + 1, (2, 2, 4)), 0), -1)


def flat_argmax_of_multiplied(x):
    return jnp.argmax(jnp.prod(jnp.reshape(x + 1, (2, 2, 4)), 0))


def argmin_of_multiplied(x):
    return jnp.argmin(jnp.prod(jnp.reshape(x + 1, (2, 2, 4)), 0), 1)


def sort_of_multiplied(x):
    return jnp.sort(jnp.prod(jnp.reshape(x + 1, (2, 2, 4)), 0), 0)[0]


def cumsum_of_multiplied(x):
    return jnp.cumsum(jnp.prod(jnp.reshape(x + 1, (2, 2, 4)), 0), -1)


def reshape_of_multiplied(x):
    return jnp.reshape(jnp.prod(jnp.reshape(x + 1, (2, 2, 4)), 0), (-1,))[1:]


def gather_of_multiplied(x, i):
    return jnp.prod(jnp.reshape(x + 1, (2, 2, 4)), 0)[jnp.array([0, 1, 0]) * i]


def scatter_of_multiplied(x, i):
    return jnp.prod(jnp.reshape(x + 1, (2, 2, 4)), 0).at[i].set(0.5)


def clamped_window_of_multiplied(x, i):
    return jax.lax.dynamic_slice(jnp.prod(jnp.reshape(x + 1, (2, 2, 4)), 0), (7 * i, i), (1, 2))


def dot_of_multiplied(x):
    return jnp.array([1.0, 2]) @ jnp.prod(jnp.reshape(x + 1, (2, 2, 4)), 0)[:2]


def convolution_of_multiplied(x):
    return jax.lax.conv_general_dilated(jnp.prod(jnp.reshape(x + 1, (2, 2, 4)), 0)[:, None], jnp.array([[[1.0, 4]]]), (1,), ((1, 0),))


def sum_of_least(x):
    return jnp.sum(jnp.min(jnp.reshape(x, (2, 2, 4)), 1), 1)


def prod_of_least(x):
    return jnp.prod(jnp.min(jnp.reshape(x, (2, 2, 4)), 1), 0)


def max_of_least(x):
    return jnp.max(jnp.min(jnp.reshape(x, (2, 2, 4)), 1), -1)


def flat_argmax_of_least(x):
    return jnp.argmax(jnp.min(jnp.reshape(x, (2, 2, 4)), 1))


def argmin_of_least(x):
    return jnp.argmin(jnp.min(jnp.reshape(x, (2, 2, 4)), 1), 1)


def sort_of_least(x):
    return jnp.sort(jnp.min(jnp.reshape(x, (2, 2, 4)), 1), 0)[0]


def cumsum_of_least(x):
    return jnp.cumsum(jnp.min(jnp.reshape(x, (2, 2, 4)), 1), -1)


def reshape_of_least(x):
    return jnp.reshape(jnp.min(jnp.reshape(x, (2, 2, 4)), 1), (-1,))[1:]


def gather_of_least(x, i):
    return jnp.min(jnp.reshape(x, (2, 2, 4)), 1)[jnp.array([0, 1, 0]) * i]


def scatter_of_least(x, i):
    return jnp.min(jnp.reshape(x, (2, 2, 4)), 1).at[i].set(0.5)


def clamped_window_of_least(x, i):
    return jax.lax.dynamic_slice(jnp.min(jnp.reshape(x, (2, 2, 4)), 1), (7 * i, i), (1, 2))


def dot_of_least(x):
    return jnp.array([1.0, 2]) @ jnp.min(jnp.reshape(x, (2, 2, 4)), 1)[:2]


def convolution_of_least(x):
    return jax.lax.conv_general_dilated(jnp.min(jnp.reshape(x, (2, 2, 4)), 1)[:, None], jnp.array([[[1.0, 4]]]), (1,), ((1, 0),))


def sum_of_scattered(x, i):
    return jnp.sum(jnp.zeros((3, 4)).at[jnp.array([0, 2, 0, 1]) * i].add(x), 1)


def prod_of_scattered(x, i):
    return jnp.prod(jnp.zeros((3, 4)).at[jnp.array([0, 2, 0, 1]) * i].add(x), 0)


def max_of_scattered(x, i):
    return jnp.max(jnp.zeros((3, 4)).at[jnp.array([0, 2, 0, 1]) * i].add(x), -1)


def flat_argmax_of_scattered(x, i):
    return jnp.argmax(jnp.zeros((3, 4)).at[jnp.array([0, 2, 0, 1]) * i].add(x))


def argmin_of_scattered(x, i):
    return jnp.argmin(jnp.zeros((3, 4)).at[jnp.array([0, 2, 0, 1]) * i].add(x), 1)


def sort_of_scattered(x, i):
    return jnp.sort(jnp.zeros((3, 4)).at[jnp.array([0, 2, 0, 1]) * i].add(x), 0)[0]


def cumsum_of_scattered(x, i):
    return jnp.cumsum(jnp.zeros((3, 4)).at[jnp.array([0, 2, 0, 1]) * i].add(x), -1)


def reshape_of_scattered(x, i):
    return jnp.reshape(jnp.zeros((3, 4)).at[jnp.array([0, 2, 0, 1]) * i].add(x), (-1,))[1:]


def gather_of_scattered(x, i):
    return jnp.zeros((3, 4)).at[jnp.array([0, 2, 0, 1]) * i].add(x)[jnp.array([0, 1, 0]) * i]


def scatter_of_scattered(x, i):
    return jnp.zeros((3, 4)).at[jnp.array([0, 2, 0, 1]) * i].add(x).at[i].set(0.5)


def clamped_window_of_scattered(x, i):
    return jax.lax.dynamic_slice(jnp.zeros((3, 4)).at[jnp.array([0, 2, 0, 1]) * i].add(x), (7 * i, i), (1, 2))


def dot_of_scattered(x, i):
    return jnp.array([1.0, 2]) @ jnp.zeros((3, 4)).at[jnp.array([0, 2, 0, 1]) * i].add(x)[:2]


def convolution_of_scattered(x, i):
    return jax.lax.conv_general_dilated(jnp.zeros((3, 4)).at[jnp.array([0, 2, 0, 1]) * i].add(x)[:, None], jnp.array([[[1.0, 4]]]), (1,), ((1, 0),))


def sum_of_window(x, i):
    return jnp.sum(jax.lax.dynamic_slice(x, (i, i - 1), (2, 3)), 1)


def prod_of_window(x, i):
    return jnp.prod(jax.lax.dynamic_slice(x, (i, i - 1), (2, 3)), 0)


def max_of_window(x, i):
    return jnp.max(jax.lax.dynamic_slice(x, (i, i - 1), (2, 3)), -1)


def flat_argmax_of_window(x, i):
    return jnp.argmax(jax.lax.dynamic_slice(x, (i, i - 1), (2, 3)))


def argmin_of_window(x, i):
    return jnp.argmin(jax.lax.dynamic_slice(x, (i, i - 1), (2, 3)), 1)


def sort_of_window(x, i):
    return jnp.sort(jax.lax.dynamic_slice(x, (i, i - 1), (2, 3)), 0)[0]


def cumsum_of_window(x, i):
    return jnp.cumsum(jax.lax.dynamic_slice(x, (i, i - 1), (2, 3)), -1)


def reshape_of_window(x, i):
    return jnp.reshape(jax.lax.dynamic_slice(x, (i, i - 1), (2, 3)), (-1,))[1:]


def gather_of_window(x, i):
    return jax.lax.dynamic_slice(x, (i, i - 1), (2, 3))[jnp.array([0, 1, 0]) * i]


def scatter_of_window(x, i):
    return jax.lax.dynamic_slice(x, (i, i - 1), (2, 3)).at[i].set(0.5)


def dot_of_window(x, i):
    return jnp.array([1.0, 2]) @ jax.lax.dynamic_slice(x, (i, i - 1), (2, 3))[:2]


def convolution_of_window(x, i):
    return jax.lax.conv_general_dilated(jax.lax.dynamic_slice(x, (i, i - 1), (2, 3))[:, None], jnp.array([[[1.0, 4]]]), (1,), ((1, 0),))


def sum_of_product(x):
    return jnp.sum((x @ x), 1)


def prod_of_product(x):
    return jnp.prod((x @ x), 0)


def max_of_product(x):
    return jnp.max((x @ x), -1)


def flat_argmax_of_product(x):
    return jnp.argmax((x @ x))


def argmin_of_product(x):
    return jnp.argmin((x @ x), 1)


def sort_of_product(x):
    return jnp.sort((x @ x), 0)[0]


def cumsum_of_product(x):
    return jnp.cumsum((x @ x), -1)


def reshape_of_product(x):
    return jnp.reshape((x @ x), (-1,))[1:]


def gather_of_product(x, i):
    return (x @ x)[jnp.array([0, 1, 0]) * i]


def scatter_of_product(x, i):
    return (x @ x).at[i].set(0.5)


def clamped_window_of_product(x, i):
    return jax.lax.dynamic_slice((x @ x), (7 * i, i), (1, 2))


def dot_of_product(x):
    return jnp.array([1.0, 2]) @ (x @ x)[:2]


def convolution_of_product(x):
    return jax.lax.conv_general_dilated((x @ x)[:, None], jnp.array([[[1.0, 4]]]), (1,), ((1, 0),))


@accepts
def sum_of_transposed__in_jit():
    def in_jit(x):
        return jax.jit(sum_of_transposed)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def sum_of_transposed__grad_x__in_jit():
    def total(x):
        return jnp.sum(sum_of_transposed(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def prod_of_transposed__in_jit():
    def in_jit(x):
        return jax.jit(prod_of_transposed)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def prod_of_transposed__grad_x__in_jit():
    def total(x):
        return jnp.sum(prod_of_transposed(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def max_of_transposed__in_jit():
    def in_jit(x):
        return jax.jit(max_of_transposed)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def max_of_transposed__grad_x__in_jit():
    def total(x):
        return jnp.sum(max_of_transposed(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def flat_argmax_of_transposed__in_jit():
    def in_jit(x):
        return jax.jit(flat_argmax_of_transposed)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def argmin_of_transposed__in_jit():
    def in_jit(x):
        return jax.jit(argmin_of_transposed)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def sort_of_transposed__in_jit():
    def in_jit(x):
        return jax.jit(sort_of_transposed)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def sort_of_transposed__grad_x__in_jit():
    def total(x):
        return jnp.sum(sort_of_transposed(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def cumsum_of_transposed__in_jit():
    def in_jit(x):
        return jax.jit(cumsum_of_transposed)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def cumsum_of_transposed__grad_x__in_jit():
    def total(x):
        return jnp.sum(cumsum_of_transposed(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def reshape_of_transposed__in_jit():
    def in_jit(x):
        return jax.jit(reshape_of_transposed)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def reshape_of_transposed__grad_x__in_jit():
    def total(x):
        return jnp.sum(reshape_of_transposed(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def gather_of_transposed__in_jit():
    def in_jit(x, i):
        return jax.jit(gather_of_transposed)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def gather_of_transposed__grad_x__in_jit():
    def total(x, i):
        return jnp.sum(gather_of_transposed(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    def in_jit(x, i):
        return jax.jit(gradient)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def scatter_of_transposed__in_jit():
    def in_jit(x, i):
        return jax.jit(scatter_of_transposed)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def scatter_of_transposed__grad_x__in_jit():
    def total(x, i):
        return jnp.sum(scatter_of_transposed(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    def in_jit(x, i):
        return jax.jit(gradient)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts(convention="indices")
def clamped_window_of_transposed__in_jit():
    def in_jit(x, i):
        return jax.jit(clamped_window_of_transposed)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts(convention="indices")
def clamped_window_of_transposed__grad_x__in_jit():
    def total(x, i):
        return jnp.sum(clamped_window_of_transposed(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    def in_jit(x, i):
        return jax.jit(gradient)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def dot_of_transposed__in_jit():
    def in_jit(x):
        return jax.jit(dot_of_transposed)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def dot_of_transposed__grad_x__in_jit():
    def total(x):
        return jnp.sum(dot_of_transposed(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def convolution_of_transposed__in_jit():
    def in_jit(x):
        return jax.jit(convolution_of_transposed)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def convolution_of_transposed__grad_x__in_jit():
    def total(x):
        return jnp.sum(convolution_of_transposed(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def sum_of_reversed__in_jit():
    def in_jit(x):
        return jax.jit(sum_of_reversed)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def sum_of_reversed__grad_x__in_jit():
    def total(x):
        return jnp.sum(sum_of_reversed(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def prod_of_reversed__in_jit():
    def in_jit(x):
        return jax.jit(prod_of_reversed)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def prod_of_reversed__grad_x__in_jit():
    def total(x):
        return jnp.sum(prod_of_reversed(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def max_of_reversed__in_jit():
    def in_jit(x):
        return jax.jit(max_of_reversed)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def max_of_reversed__grad_x__in_jit():
    def total(x):
        return jnp.sum(max_of_reversed(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def flat_argmax_of_reversed__in_jit():
    def in_jit(x):
        return jax.jit(flat_argmax_of_reversed)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def argmin_of_reversed__in_jit():
    def in_jit(x):
        return jax.jit(argmin_of_reversed)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def sort_of_reversed__in_jit():
    def in_jit(x):
        return jax.jit(sort_of_reversed)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def sort_of_reversed__grad_x__in_jit():
    def total(x):
        return jnp.sum(sort_of_reversed(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def cumsum_of_reversed__in_jit():
    def in_jit(x):
        return jax.jit(cumsum_of_reversed)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def cumsum_of_reversed__grad_x__in_jit():
    def total(x):
        return jnp.sum(cumsum_of_reversed(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def reshape_of_reversed__in_jit():
    def in_jit(x):
        return jax.jit(reshape_of_reversed)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def reshape_of_reversed__grad_x__in_jit():
    def total(x):
        return jnp.sum(reshape_of_reversed(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def gather_of_reversed__in_jit():
    def in_jit(x, i):
        return jax.jit(gather_of_reversed)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def gather_of_reversed__grad_x__in_jit():
    def total(x, i):
        return jnp.sum(gather_of_reversed(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    def in_jit(x, i):
        return jax.jit(gradient)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def scatter_of_reversed__in_jit():
    def in_jit(x, i):
        return jax.jit(scatter_of_reversed)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def scatter_of_reversed__grad_x__in_jit():
    def total(x, i):
        return jnp.sum(scatter_of_reversed(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    def in_jit(x, i):
        return jax.jit(gradient)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts(convention="indices")
def clamped_window_of_reversed__in_jit():
    def in_jit(x, i):
        return jax.jit(clamped_window_of_reversed)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts(convention="indices")
def clamped_window_of_reversed__grad_x__in_jit():
    def total(x, i):
        return jnp.sum(clamped_window_of_reversed(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    def in_jit(x, i):
        return jax.jit(gradient)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def dot_of_reversed__in_jit():
    def in_jit(x):
        return jax.jit(dot_of_reversed)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def dot_of_reversed__grad_x__in_jit():
    def total(x):
        return jnp.sum(dot_of_reversed(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def convolution_of_reversed__in_jit():
    def in_jit(x):
        return jax.jit(convolution_of_reversed)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def convolution_of_reversed__grad_x__in_jit():
    def total(x):
        return jnp.sum(convolution_of_reversed(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def sum_of_strided__in_jit():
    def in_jit(x):
        return jax.jit(sum_of_strided)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def sum_of_strided__grad_x__in_jit():
    def total(x):
        return jnp.sum(sum_of_strided(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def prod_of_strided__in_jit():
    def in_jit(x):
        return jax.jit(prod_of_strided)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def prod_of_strided__grad_x__in_jit():
    def total(x):
        return jnp.sum(prod_of_strided(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def max_of_strided__in_jit():
    def in_jit(x):
        return jax.jit(max_of_strided)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def max_of_strided__grad_x__in_jit():
    def total(x):
        return jnp.sum(max_of_strided(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def flat_argmax_of_strided__in_jit():
    def in_jit(x):
        return jax.jit(flat_argmax_of_strided)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def argmin_of_strided__in_jit():
    def in_jit(x):
        return jax.jit(argmin_of_strided)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def sort_of_strided__in_jit():
    def in_jit(x):
        return jax.jit(sort_of_strided)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def sort_of_strided__grad_x__in_jit():
    def total(x):
        return jnp.sum(sort_of_strided(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def cumsum_of_strided__in_jit():
    def in_jit(x):
        return jax.jit(cumsum_of_strided)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def cumsum_of_strided__grad_x__in_jit():
    def total(x):
        return jnp.sum(cumsum_of_strided(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def reshape_of_strided__in_jit():
    def in_jit(x):
        return jax.jit(reshape_of_strided)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def reshape_of_strided__grad_x__in_jit():
    def total(x):
        return jnp.sum(reshape_of_strided(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def gather_of_strided__in_jit():
    def in_jit(x, i):
        return jax.jit(gather_of_strided)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def gather_of_strided__grad_x__in_jit():
    def total(x, i):
        return jnp.sum(gather_of_strided(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    def in_jit(x, i):
        return jax.jit(gradient)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def scatter_of_strided__in_jit():
    def in_jit(x, i):
        return jax.jit(scatter_of_strided)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def scatter_of_strided__grad_x__in_jit():
    def total(x, i):
        return jnp.sum(scatter_of_strided(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    def in_jit(x, i):
        return jax.jit(gradient)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts(convention="indices")
def clamped_window_of_strided__in_jit():
    def in_jit(x, i):
        return jax.jit(clamped_window_of_strided)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts(convention="indices")
def clamped_window_of_strided__grad_x__in_jit():
    def total(x, i):
        return jnp.sum(clamped_window_of_strided(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    def in_jit(x, i):
        return jax.jit(gradient)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def dot_of_strided__in_jit():
    def in_jit(x):
        return jax.jit(dot_of_strided)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def dot_of_strided__grad_x__in_jit():
    def total(x):
        return jnp.sum(dot_of_strided(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def convolution_of_strided__in_jit():
    def in_jit(x):
        return jax.jit(convolution_of_strided)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def convolution_of_strided__grad_x__in_jit():
    def total(x):
        return jnp.sum(convolution_of_strided(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def sum_of_scaled__in_jit():
    def in_jit(x):
        return jax.jit(sum_of_scaled)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def sum_of_scaled__grad_x__in_jit():
    def total(x):
        return jnp.sum(sum_of_scaled(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def prod_of_scaled__in_jit():
    def in_jit(x):
        return jax.jit(prod_of_scaled)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def prod_of_scaled__grad_x__in_jit():
    def total(x):
        return jnp.sum(prod_of_scaled(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def max_of_scaled__in_jit():
    def in_jit(x):
        return jax.jit(max_of_scaled)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def max_of_scaled__grad_x__in_jit():
    def total(x):
        return jnp.sum(max_of_scaled(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def flat_argmax_of_scaled__in_jit():
    def in_jit(x):
        return jax.jit(flat_argmax_of_scaled)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def argmin_of_scaled__in_jit():
    def in_jit(x):
        return jax.jit(argmin_of_scaled)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def sort_of_scaled__in_jit():
    def in_jit(x):
        return jax.jit(sort_of_scaled)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def sort_of_scaled__grad_x__in_jit():
    def total(x):
        return jnp.sum(sort_of_scaled(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def cumsum_of_scaled__in_jit():
    def in_jit(x):
        return jax.jit(cumsum_of_scaled)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def cumsum_of_scaled__grad_x__in_jit():
    def total(x):
        return jnp.sum(cumsum_of_scaled(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def reshape_of_scaled__in_jit():
    def in_jit(x):
        return jax.jit(reshape_of_scaled)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def reshape_of_scaled__grad_x__in_jit():
    def total(x):
        return jnp.sum(reshape_of_scaled(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def gather_of_scaled__in_jit():
    def in_jit(x, i):
        return jax.jit(gather_of_scaled)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def gather_of_scaled__grad_x__in_jit():
    def total(x, i):
        return jnp.sum(gather_of_scaled(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    def in_jit(x, i):
        return jax.jit(gradient)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def scatter_of_scaled__in_jit():
    def in_jit(x, i):
        return jax.jit(scatter_of_scaled)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def scatter_of_scaled__grad_x__in_jit():
    def total(x, i):
        return jnp.sum(scatter_of_scaled(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    def in_jit(x, i):
        return jax.jit(gradient)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts(convention="indices")
def clamped_window_of_scaled__in_jit():
    def in_jit(x, i):
        return jax.jit(clamped_window_of_scaled)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts(convention="indices")
def clamped_window_of_scaled__grad_x__in_jit():
    def total(x, i):
        return jnp.sum(clamped_window_of_scaled(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    def in_jit(x, i):
        return jax.jit(gradient)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def dot_of_scaled__in_jit():
    def in_jit(x):
        return jax.jit(dot_of_scaled)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def dot_of_scaled__grad_x__in_jit():
    def total(x):
        return jnp.sum(dot_of_scaled(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def convolution_of_scaled__in_jit():
    def in_jit(x):
        return jax.jit(convolution_of_scaled)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def convolution_of_scaled__grad_x__in_jit():
    def total(x):
        return jnp.sum(convolution_of_scaled(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def sum_of_padded__in_jit():
    def in_jit(x):
        return jax.jit(sum_of_padded)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def sum_of_padded__grad_x__in_jit():
    def total(x):
        return jnp.sum(sum_of_padded(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def prod_of_padded__in_jit():
    def in_jit(x):
        return jax.jit(prod_of_padded)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def prod_of_padded__grad_x__in_jit():
    def total(x):
        return jnp.sum(prod_of_padded(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def max_of_padded__in_jit():
    def in_jit(x):
        return jax.jit(max_of_padded)(x)

    return in_jit(floats((4, 4), 1))


@accepts(convention="kinks")
def max_of_padded__grad_x__in_jit():
    def total(x):
        return jnp.sum(max_of_padded(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def flat_argmax_of_padded__in_jit():
    def in_jit(x):
        return jax.jit(flat_argmax_of_padded)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def argmin_of_padded__in_jit():
    def in_jit(x):
        return jax.jit(argmin_of_padded)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def sort_of_padded__in_jit():
    def in_jit(x):
        return jax.jit(sort_of_padded)(x)

    return in_jit(floats((4, 4), 1))


@accepts(convention="kinks")
def sort_of_padded__grad_x__in_jit():
    def total(x):
        return jnp.sum(sort_of_padded(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def cumsum_of_padded__in_jit():
    def in_jit(x):
        return jax.jit(cumsum_of_padded)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def cumsum_of_padded__grad_x__in_jit():
    def total(x):
        return jnp.sum(cumsum_of_padded(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def reshape_of_padded__in_jit():
    def in_jit(x):
        return jax.jit(reshape_of_padded)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def reshape_of_padded__grad_x__in_jit():
    def total(x):
        return jnp.sum(reshape_of_padded(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def gather_of_padded__in_jit():
    def in_jit(x, i):
        return jax.jit(gather_of_padded)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def gather_of_padded__grad_x__in_jit():
    def total(x, i):
        return jnp.sum(gather_of_padded(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    def in_jit(x, i):
        return jax.jit(gradient)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def scatter_of_padded__in_jit():
    def in_jit(x, i):
        return jax.jit(scatter_of_padded)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def scatter_of_padded__grad_x__in_jit():
    def total(x, i):
        return jnp.sum(scatter_of_padded(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    def in_jit(x, i):
        return jax.jit(gradient)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts(convention="indices")
def clamped_window_of_padded__in_jit():
    def in_jit(x, i):
        return jax.jit(clamped_window_of_padded)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts(convention="indices")
def clamped_window_of_padded__grad_x__in_jit():
    def total(x, i):
        return jnp.sum(clamped_window_of_padded(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    def in_jit(x, i):
        return jax.jit(gradient)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def dot_of_padded__in_jit():
    def in_jit(x):
        return jax.jit(dot_of_padded)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def dot_of_padded__grad_x__in_jit():
    def total(x):
        return jnp.sum(dot_of_padded(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def convolution_of_padded__in_jit():
    def in_jit(x):
        return jax.jit(convolution_of_padded)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def convolution_of_padded__grad_x__in_jit():
    def total(x):
        return jnp.sum(convolution_of_padded(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def sum_of_cropped__in_jit():
    def in_jit(x):
        return jax.jit(sum_of_cropped)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def sum_of_cropped__grad_x__in_jit():
    def total(x):
        return jnp.sum(sum_of_cropped(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def prod_of_cropped__in_jit():
    def in_jit(x):
        return jax.jit(prod_of_cropped)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def prod_of_cropped__grad_x__in_jit():
    def total(x):
        return jnp.sum(prod_of_cropped(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def max_of_cropped__in_jit():
    def in_jit(x):
        return jax.jit(max_of_cropped)(x)

    return in_jit(floats((4, 4), 1))


@accepts(convention="kinks")
def max_of_cropped__grad_x__in_jit():
    def total(x):
        return jnp.sum(max_of_cropped(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def flat_argmax_of_cropped__in_jit():
    def in_jit(x):
        return jax.jit(flat_argmax_of_cropped)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def argmin_of_cropped__in_jit():
    def in_jit(x):
        return jax.jit(argmin_of_cropped)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def sort_of_cropped__in_jit():
    def in_jit(x):
        return jax.jit(sort_of_cropped)(x)

    return in_jit(floats((4, 4), 1))


@accepts(convention="kinks")
def sort_of_cropped__grad_x__in_jit():
    def total(x):
        return jnp.sum(sort_of_cropped(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def cumsum_of_cropped__in_jit():
    def in_jit(x):
        return jax.jit(cumsum_of_cropped)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def cumsum_of_cropped__grad_x__in_jit():
    def total(x):
        return jnp.sum(cumsum_of_cropped(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def reshape_of_cropped__in_jit():
    def in_jit(x):
        return jax.jit(reshape_of_cropped)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def reshape_of_cropped__grad_x__in_jit():
    def total(x):
        return jnp.sum(reshape_of_cropped(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def gather_of_cropped__in_jit():
    def in_jit(x, i):
        return jax.jit(gather_of_cropped)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def gather_of_cropped__grad_x__in_jit():
    def total(x, i):
        return jnp.sum(gather_of_cropped(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    def in_jit(x, i):
        return jax.jit(gradient)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def scatter_of_cropped__in_jit():
    def in_jit(x, i):
        return jax.jit(scatter_of_cropped)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def scatter_of_cropped__grad_x__in_jit():
    def total(x, i):
        return jnp.sum(scatter_of_cropped(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    def in_jit(x, i):
        return jax.jit(gradient)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts(convention="indices")
def clamped_window_of_cropped__in_jit():
    def in_jit(x, i):
        return jax.jit(clamped_window_of_cropped)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts(convention="indices")
def clamped_window_of_cropped__grad_x__in_jit():
    def total(x, i):
        return jnp.sum(clamped_window_of_cropped(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    def in_jit(x, i):
        return jax.jit(gradient)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def dot_of_cropped__in_jit():
    def in_jit(x):
        return jax.jit(dot_of_cropped)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def dot_of_cropped__grad_x__in_jit():
    def total(x):
        return jnp.sum(dot_of_cropped(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def convolution_of_cropped__in_jit():
    def in_jit(x):
        return jax.jit(convolution_of_cropped)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def convolution_of_cropped__grad_x__in_jit():
    def total(x):
        return jnp.sum(convolution_of_cropped(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def sum_of_broadcast__in_jit():
    def in_jit(x):
        return jax.jit(sum_of_broadcast)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def sum_of_broadcast__grad_x__in_jit():
    def total(x):
        return jnp.sum(sum_of_broadcast(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def prod_of_broadcast__in_jit():
    def in_jit(x):
        return jax.jit(prod_of_broadcast)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def prod_of_broadcast__grad_x__in_jit():
    def total(x):
        return jnp.sum(prod_of_broadcast(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def max_of_broadcast__in_jit():
    def in_jit(x):
        return jax.jit(max_of_broadcast)(x)

    return in_jit(floats((4, 4), 1))


@accepts(convention="kinks")
def max_of_broadcast__grad_x__in_jit():
    def total(x):
        return jnp.sum(max_of_broadcast(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def flat_argmax_of_broadcast__in_jit():
    def in_jit(x):
        return jax.jit(flat_argmax_of_broadcast)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def argmin_of_broadcast__in_jit():
    def in_jit(x):
        return jax.jit(argmin_of_broadcast)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def sort_of_broadcast__in_jit():
    def in_jit(x):
        return jax.jit(sort_of_broadcast)(x)

    return in_jit(floats((4, 4), 1))


@accepts(convention="kinks")
def sort_of_broadcast__grad_x__in_jit():
    def total(x):
        return jnp.sum(sort_of_broadcast(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def cumsum_of_broadcast__in_jit():
    def in_jit(x):
        return jax.jit(cumsum_of_broadcast)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def cumsum_of_broadcast__grad_x__in_jit():
    def total(x):
        return jnp.sum(cumsum_of_broadcast(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def reshape_of_broadcast__in_jit():
    def in_jit(x):
        return jax.jit(reshape_of_broadcast)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def reshape_of_broadcast__grad_x__in_jit():
    def total(x):
        return jnp.sum(reshape_of_broadcast(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def gather_of_broadcast__in_jit():
    def in_jit(x, i):
        return jax.jit(gather_of_broadcast)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def gather_of_broadcast__grad_x__in_jit():
    def total(x, i):
        return jnp.sum(gather_of_broadcast(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    def in_jit(x, i):
        return jax.jit(gradient)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def scatter_of_broadcast__in_jit():
    def in_jit(x, i):
        return jax.jit(scatter_of_broadcast)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def scatter_of_broadcast__grad_x__in_jit():
    def total(x, i):
        return jnp.sum(scatter_of_broadcast(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    def in_jit(x, i):
        return jax.jit(gradient)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts(convention="indices")
def clamped_window_of_broadcast__in_jit():
    def in_jit(x, i):
        return jax.jit(clamped_window_of_broadcast)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts(convention="indices")
def clamped_window_of_broadcast__grad_x__in_jit():
    def total(x, i):
        return jnp.sum(clamped_window_of_broadcast(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    def in_jit(x, i):
        return jax.jit(gradient)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def dot_of_broadcast__in_jit():
    def in_jit(x):
        return jax.jit(dot_of_broadcast)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def dot_of_broadcast__grad_x__in_jit():
    def total(x):
        return jnp.sum(dot_of_broadcast(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def convolution_of_broadcast__in_jit():
    def in_jit(x):
        return jax.jit(convolution_of_broadcast)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def convolution_of_broadcast__grad_x__in_jit():
    def total(x):
        return jnp.sum(convolution_of_broadcast(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def sum_of_joined__in_jit():
    def in_jit(x):
        return jax.jit(sum_of_joined)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def sum_of_joined__grad_x__in_jit():
    def total(x):
        return jnp.sum(sum_of_joined(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def prod_of_joined__in_jit():
    def in_jit(x):
        return jax.jit(prod_of_joined)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def prod_of_joined__grad_x__in_jit():
    def total(x):
        return jnp.sum(prod_of_joined(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def max_of_joined__in_jit():
    def in_jit(x):
        return jax.jit(max_of_joined)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def max_of_joined__grad_x__in_jit():
    def total(x):
        return jnp.sum(max_of_joined(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def flat_argmax_of_joined__in_jit():
    def in_jit(x):
        return jax.jit(flat_argmax_of_joined)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def argmin_of_joined__in_jit():
    def in_jit(x):
        return jax.jit(argmin_of_joined)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def sort_of_joined__in_jit():
    def in_jit(x):
        return jax.jit(sort_of_joined)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def sort_of_joined__grad_x__in_jit():
    def total(x):
        return jnp.sum(sort_of_joined(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def cumsum_of_joined__in_jit():
    def in_jit(x):
        return jax.jit(cumsum_of_joined)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def cumsum_of_joined__grad_x__in_jit():
    def total(x):
        return jnp.sum(cumsum_of_joined(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def reshape_of_joined__in_jit():
    def in_jit(x):
        return jax.jit(reshape_of_joined)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def reshape_of_joined__grad_x__in_jit():
    def total(x):
        return jnp.sum(reshape_of_joined(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def gather_of_joined__in_jit():
    def in_jit(x, i):
        return jax.jit(gather_of_joined)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def gather_of_joined__grad_x__in_jit():
    def total(x, i):
        return jnp.sum(gather_of_joined(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    def in_jit(x, i):
        return jax.jit(gradient)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def scatter_of_joined__in_jit():
    def in_jit(x, i):
        return jax.jit(scatter_of_joined)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def scatter_of_joined__grad_x__in_jit():
    def total(x, i):
        return jnp.sum(scatter_of_joined(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    def in_jit(x, i):
        return jax.jit(gradient)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts(convention="indices")
def clamped_window_of_joined__in_jit():
    def in_jit(x, i):
        return jax.jit(clamped_window_of_joined)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts(convention="indices")
def clamped_window_of_joined__grad_x__in_jit():
    def total(x, i):
        return jnp.sum(clamped_window_of_joined(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    def in_jit(x, i):
        return jax.jit(gradient)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def dot_of_joined__in_jit():
    def in_jit(x):
        return jax.jit(dot_of_joined)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def dot_of_joined__grad_x__in_jit():
    def total(x):
        return jnp.sum(dot_of_joined(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def convolution_of_joined__in_jit():
    def in_jit(x):
        return jax.jit(convolution_of_joined)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def convolution_of_joined__grad_x__in_jit():
    def total(x):
        return jnp.sum(convolution_of_joined(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def sum_of_summed__in_jit():
    def in_jit(x):
        return jax.jit(sum_of_summed)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def sum_of_summed__grad_x__in_jit():
    def total(x):
        return jnp.sum(sum_of_summed(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def prod_of_summed__in_jit():
    def in_jit(x):
        return jax.jit(prod_of_summed)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def prod_of_summed__grad_x__in_jit():
    def total(x):
        return jnp.sum(prod_of_summed(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def max_of_summed__in_jit():
    def in_jit(x):
        return jax.jit(max_of_summed)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def max_of_summed__grad_x__in_jit():
    def total(x):
        return jnp.sum(max_of_summed(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def flat_argmax_of_summed__in_jit():
    def in_jit(x):
        return jax.jit(flat_argmax_of_summed)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def argmin_of_summed__in_jit():
    def in_jit(x):
        return jax.jit(argmin_of_summed)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def sort_of_summed__in_jit():
    def in_jit(x):
        return jax.jit(sort_of_summed)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def sort_of_summed__grad_x__in_jit():
    def total(x):
        return jnp.sum(sort_of_summed(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def cumsum_of_summed__in_jit():
    def in_jit(x):
        return jax.jit(cumsum_of_summed)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def cumsum_of_summed__grad_x__in_jit():
    def total(x):
        return jnp.sum(cumsum_of_summed(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def reshape_of_summed__in_jit():
    def in_jit(x):
        return jax.jit(reshape_of_summed)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def reshape_of_summed__grad_x__in_jit():
    def total(x):
        return jnp.sum(reshape_of_summed(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def gather_of_summed__in_jit():
    def in_jit(x, i):
        return jax.jit(gather_of_summed)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def gather_of_summed__grad_x__in_jit():
    def total(x, i):
        return jnp.sum(gather_of_summed(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    def in_jit(x, i):
        return jax.jit(gradient)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def scatter_of_summed__in_jit():
    def in_jit(x, i):
        return jax.jit(scatter_of_summed)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def scatter_of_summed__grad_x__in_jit():
    def total(x, i):
        return jnp.sum(scatter_of_summed(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    def in_jit(x, i):
        return jax.jit(gradient)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts(convention="indices")
def clamped_window_of_summed__in_jit():
    def in_jit(x, i):
        return jax.jit(clamped_window_of_summed)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts(convention="indices")
def clamped_window_of_summed__grad_x__in_jit():
    def total(x, i):
        return jnp.sum(clamped_window_of_summed(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    def in_jit(x, i):
        return jax.jit(gradient)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def dot_of_summed__in_jit():
    def in_jit(x):
        return jax.jit(dot_of_summed)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def dot_of_summed__grad_x__in_jit():
    def total(x):
        return jnp.sum(dot_of_summed(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def convolution_of_summed__in_jit():
    def in_jit(x):
        return jax.jit(convolution_of_summed)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def convolution_of_summed__grad_x__in_jit():
    def total(x):
        return jnp.sum(convolution_of_summed(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def sum_of_multiplied__in_jit():
    def in_jit(x):
        return jax.jit(sum_of_multiplied)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def sum_of_multiplied__grad_x__in_jit():
    def total(x):
        return jnp.sum(sum_of_multiplied(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def prod_of_multiplied__in_jit():
    def in_jit(x):
        return jax.jit(prod_of_multiplied)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def prod_of_multiplied__grad_x__in_jit():
    def total(x):
        return jnp.sum(prod_of_multiplied(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def max_of_multiplied__in_jit():
    def in_jit(x):
        return jax.jit(max_of_multiplied)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def max_of_multiplied__grad_x__in_jit():
    def total(x):
        return jnp.sum(max_of_multiplied(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def flat_argmax_of_multiplied__in_jit():
    def in_jit(x):
        return jax.jit(flat_argmax_of_multiplied)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def argmin_of_multiplied__in_jit():
    def in_jit(x):
        return jax.jit(argmin_of_multiplied)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def sort_of_multiplied__in_jit():
    def in_jit(x):
        return jax.jit(sort_of_multiplied)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def sort_of_multiplied__grad_x__in_jit():
    def total(x):
        return jnp.sum(sort_of_multiplied(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def cumsum_of_multiplied__in_jit():
    def in_jit(x):
        return jax.jit(cumsum_of_multiplied)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def cumsum_of_multiplied__grad_x__in_jit():
    def total(x):
        return jnp.sum(cumsum_of_multiplied(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def reshape_of_multiplied__in_jit():
    def in_jit(x):
        return jax.jit(reshape_of_multiplied)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def reshape_of_multiplied__grad_x__in_jit():
    def total(x):
        return jnp.sum(reshape_of_multiplied(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def gather_of_multiplied__in_jit():
    def in_jit(x, i):
        return jax.jit(gather_of_multiplied)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def gather_of_multiplied__grad_x__in_jit():
    def total(x, i):
        return jnp.sum(gather_of_multiplied(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    def in_jit(x, i):
        return jax.jit(gradient)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def scatter_of_multiplied__in_jit():
    def in_jit(x, i):
        return jax.jit(scatter_of_multiplied)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def scatter_of_multiplied__grad_x__in_jit():
    def total(x, i):
        return jnp.sum(scatter_of_multiplied(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    def in_jit(x, i):
        return jax.jit(gradient)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts(convention="indices")
def clamped_window_of_multiplied__in_jit():
    def in_jit(x, i):
        return jax.jit(clamped_window_of_multiplied)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts(convention="indices")
def clamped_window_of_multiplied__grad_x__in_jit():
    def total(x, i):
        return jnp.sum(clamped_window_of_multiplied(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    def in_jit(x, i):
        return jax.jit(gradient)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def dot_of_multiplied__in_jit():
    def in_jit(x):
        return jax.jit(dot_of_multiplied)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def dot_of_multiplied__grad_x__in_jit():
    def total(x):
        return jnp.sum(dot_of_multiplied(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def convolution_of_multiplied__in_jit():
    def in_jit(x):
        return jax.jit(convolution_of_multiplied)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def convolution_of_multiplied__grad_x__in_jit():
    def total(x):
        return jnp.sum(convolution_of_multiplied(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def sum_of_least__in_jit():
    def in_jit(x):
        return jax.jit(sum_of_least)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def sum_of_least__grad_x__in_jit():
    def total(x):
        return jnp.sum(sum_of_least(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def prod_of_least__in_jit():
    def in_jit(x):
        return jax.jit(prod_of_least)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def prod_of_least__grad_x__in_jit():
    def total(x):
        return jnp.sum(prod_of_least(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def max_of_least__in_jit():
    def in_jit(x):
        return jax.jit(max_of_least)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def max_of_least__grad_x__in_jit():
    def total(x):
        return jnp.sum(max_of_least(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def flat_argmax_of_least__in_jit():
    def in_jit(x):
        return jax.jit(flat_argmax_of_least)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def argmin_of_least__in_jit():
    def in_jit(x):
        return jax.jit(argmin_of_least)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def sort_of_least__in_jit():
    def in_jit(x):
        return jax.jit(sort_of_least)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def sort_of_least__grad_x__in_jit():
    def total(x):
        return jnp.sum(sort_of_least(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def cumsum_of_least__in_jit():
    def in_jit(x):
        return jax.jit(cumsum_of_least)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def cumsum_of_least__grad_x__in_jit():
    def total(x):
        return jnp.sum(cumsum_of_least(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def reshape_of_least__in_jit():
    def in_jit(x):
        return jax.jit(reshape_of_least)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def reshape_of_least__grad_x__in_jit():
    def total(x):
        return jnp.sum(reshape_of_least(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def gather_of_least__in_jit():
    def in_jit(x, i):
        return jax.jit(gather_of_least)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def gather_of_least__grad_x__in_jit():
    def total(x, i):
        return jnp.sum(gather_of_least(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    def in_jit(x, i):
        return jax.jit(gradient)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def scatter_of_least__in_jit():
    def in_jit(x, i):
        return jax.jit(scatter_of_least)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def scatter_of_least__grad_x__in_jit():
    def total(x, i):
        return jnp.sum(scatter_of_least(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    def in_jit(x, i):
        return jax.jit(gradient)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts(convention="indices")
def clamped_window_of_least__in_jit():
    def in_jit(x, i):
        return jax.jit(clamped_window_of_least)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts(convention="indices")
def clamped_window_of_least__grad_x__in_jit():
    def total(x, i):
        return jnp.sum(clamped_window_of_least(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    def in_jit(x, i):
        return jax.jit(gradient)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def dot_of_least__in_jit():
    def in_jit(x):
        return jax.jit(dot_of_least)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def dot_of_least__grad_x__in_jit():
    def total(x):
        return jnp.sum(dot_of_least(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def convolution_of_least__in_jit():
    def in_jit(x):
        return jax.jit(convolution_of_least)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def convolution_of_least__grad_x__in_jit():
    def total(x):
        return jnp.sum(convolution_of_least(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def sum_of_scattered__in_jit():
    def in_jit(x, i):
        return jax.jit(sum_of_scattered)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def sum_of_scattered__grad_x__in_jit():
    def total(x, i):
        return jnp.sum(sum_of_scattered(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    def in_jit(x, i):
        return jax.jit(gradient)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def prod_of_scattered__in_jit():
    def in_jit(x, i):
        return jax.jit(prod_of_scattered)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def prod_of_scattered__grad_x__in_jit():
    def total(x, i):
        return jnp.sum(prod_of_scattered(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    def in_jit(x, i):
        return jax.jit(gradient)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def max_of_scattered__in_jit():
    def in_jit(x, i):
        return jax.jit(max_of_scattered)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def max_of_scattered__grad_x__in_jit():
    def total(x, i):
        return jnp.sum(max_of_scattered(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    def in_jit(x, i):
        return jax.jit(gradient)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def flat_argmax_of_scattered__in_jit():
    def in_jit(x, i):
        return jax.jit(flat_argmax_of_scattered)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def argmin_of_scattered__in_jit():
    def in_jit(x, i):
        return jax.jit(argmin_of_scattered)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def sort_of_scattered__in_jit():
    def in_jit(x, i):
        return jax.jit(sort_of_scattered)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def sort_of_scattered__grad_x__in_jit():
    def total(x, i):
        return jnp.sum(sort_of_scattered(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    def in_jit(x, i):
        return jax.jit(gradient)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def cumsum_of_scattered__in_jit():
    def in_jit(x, i):
        return jax.jit(cumsum_of_scattered)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def cumsum_of_scattered__grad_x__in_jit():
    def total(x, i):
        return jnp.sum(cumsum_of_scattered(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    def in_jit(x, i):
        return jax.jit(gradient)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def reshape_of_scattered__in_jit():
    def in_jit(x, i):
        return jax.jit(reshape_of_scattered)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def reshape_of_scattered__grad_x__in_jit():
    def total(x, i):
        return jnp.sum(reshape_of_scattered(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    def in_jit(x, i):
        return jax.jit(gradient)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def gather_of_scattered__in_jit():
    def in_jit(x, i):
        return jax.jit(gather_of_scattered)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def gather_of_scattered__grad_x__in_jit():
    def total(x, i):
        return jnp.sum(gather_of_scattered(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    def in_jit(x, i):
        return jax.jit(gradient)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def scatter_of_scattered__in_jit():
    def in_jit(x, i):
        return jax.jit(scatter_of_scattered)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def scatter_of_scattered__grad_x__in_jit():
    def total(x, i):
        return jnp.sum(scatter_of_scattered(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    def in_jit(x, i):
        return jax.jit(gradient)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts(convention="indices")
def clamped_window_of_scattered__in_jit():
    def in_jit(x, i):
        return jax.jit(clamped_window_of_scattered)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts(convention="indices")
def clamped_window_of_scattered__grad_x__in_jit():
    def total(x, i):
        return jnp.sum(clamped_window_of_scattered(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    def in_jit(x, i):
        return jax.jit(gradient)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def dot_of_scattered__in_jit():
    def in_jit(x, i):
        return jax.jit(dot_of_scattered)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def dot_of_scattered__grad_x__in_jit():
    def total(x, i):
        return jnp.sum(dot_of_scattered(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    def in_jit(x, i):
        return jax.jit(gradient)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def convolution_of_scattered__in_jit():
    def in_jit(x, i):
        return jax.jit(convolution_of_scattered)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def convolution_of_scattered__grad_x__in_jit():
    def total(x, i):
        return jnp.sum(convolution_of_scattered(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    def in_jit(x, i):
        return jax.jit(gradient)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def sum_of_window__in_jit():
    def in_jit(x, i):
        return jax.jit(sum_of_window)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def sum_of_window__grad_x__in_jit():
    def total(x, i):
        return jnp.sum(sum_of_window(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    def in_jit(x, i):
        return jax.jit(gradient)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def prod_of_window__in_jit():
    def in_jit(x, i):
        return jax.jit(prod_of_window)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def prod_of_window__grad_x__in_jit():
    def total(x, i):
        return jnp.sum(prod_of_window(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    def in_jit(x, i):
        return jax.jit(gradient)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def max_of_window__in_jit():
    def in_jit(x, i):
        return jax.jit(max_of_window)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def max_of_window__grad_x__in_jit():
    def total(x, i):
        return jnp.sum(max_of_window(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    def in_jit(x, i):
        return jax.jit(gradient)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def flat_argmax_of_window__in_jit():
    def in_jit(x, i):
        return jax.jit(flat_argmax_of_window)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def argmin_of_window__in_jit():
    def in_jit(x, i):
        return jax.jit(argmin_of_window)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def sort_of_window__in_jit():
    def in_jit(x, i):
        return jax.jit(sort_of_window)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def sort_of_window__grad_x__in_jit():
    def total(x, i):
        return jnp.sum(sort_of_window(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    def in_jit(x, i):
        return jax.jit(gradient)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def cumsum_of_window__in_jit():
    def in_jit(x, i):
        return jax.jit(cumsum_of_window)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def cumsum_of_window__grad_x__in_jit():
    def total(x, i):
        return jnp.sum(cumsum_of_window(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    def in_jit(x, i):
        return jax.jit(gradient)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def reshape_of_window__in_jit():
    def in_jit(x, i):
        return jax.jit(reshape_of_window)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def reshape_of_window__grad_x__in_jit():
    def total(x, i):
        return jnp.sum(reshape_of_window(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    def in_jit(x, i):
        return jax.jit(gradient)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def gather_of_window__in_jit():
    def in_jit(x, i):
        return jax.jit(gather_of_window)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def gather_of_window__grad_x__in_jit():
    def total(x, i):
        return jnp.sum(gather_of_window(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    def in_jit(x, i):
        return jax.jit(gradient)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def scatter_of_window__in_jit():
    def in_jit(x, i):
        return jax.jit(scatter_of_window)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def scatter_of_window__grad_x__in_jit():
    def total(x, i):
        return jnp.sum(scatter_of_window(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    def in_jit(x, i):
        return jax.jit(gradient)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def dot_of_window__in_jit():
    def in_jit(x, i):
        return jax.jit(dot_of_window)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def dot_of_window__grad_x__in_jit():
    def total(x, i):
        return jnp.sum(dot_of_window(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    def in_jit(x, i):
        return jax.jit(gradient)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def convolution_of_window__in_jit():
    def in_jit(x, i):
        return jax.jit(convolution_of_window)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def convolution_of_window__grad_x__in_jit():
    def total(x, i):
        return jnp.sum(convolution_of_window(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    def in_jit(x, i):
        return jax.jit(gradient)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def sum_of_product__in_jit():
    def in_jit(x):
        return jax.jit(sum_of_product)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def sum_of_product__grad_x__in_jit():
    def total(x):
        return jnp.sum(sum_of_product(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def prod_of_product__in_jit():
    def in_jit(x):
        return jax.jit(prod_of_product)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def prod_of_product__grad_x__in_jit():
    def total(x):
        return jnp.sum(prod_of_product(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def max_of_product__in_jit():
    def in_jit(x):
        return jax.jit(max_of_product)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def max_of_product__grad_x__in_jit():
    def total(x):
        return jnp.sum(max_of_product(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def flat_argmax_of_product__in_jit():
    def in_jit(x):
        return jax.jit(flat_argmax_of_product)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def argmin_of_product__in_jit():
    def in_jit(x):
        return jax.jit(argmin_of_product)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def sort_of_product__in_jit():
    def in_jit(x):
        return jax.jit(sort_of_product)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def sort_of_product__grad_x__in_jit():
    def total(x):
        return jnp.sum(sort_of_product(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def cumsum_of_product__in_jit():
    def in_jit(x):
        return jax.jit(cumsum_of_product)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def cumsum_of_product__grad_x__in_jit():
    def total(x):
        return jnp.sum(cumsum_of_product(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def reshape_of_product__in_jit():
    def in_jit(x):
        return jax.jit(reshape_of_product)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def reshape_of_product__grad_x__in_jit():
    def total(x):
        return jnp.sum(reshape_of_product(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def gather_of_product__in_jit():
    def in_jit(x, i):
        return jax.jit(gather_of_product)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def gather_of_product__grad_x__in_jit():
    def total(x, i):
        return jnp.sum(gather_of_product(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    def in_jit(x, i):
        return jax.jit(gradient)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def scatter_of_product__in_jit():
    def in_jit(x, i):
        return jax.jit(scatter_of_product)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def scatter_of_product__grad_x__in_jit():
    def total(x, i):
        return jnp.sum(scatter_of_product(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    def in_jit(x, i):
        return jax.jit(gradient)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts(convention="indices")
def clamped_window_of_product__in_jit():
    def in_jit(x, i):
        return jax.jit(clamped_window_of_product)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts(convention="indices")
def clamped_window_of_product__grad_x__in_jit():
    def total(x, i):
        return jnp.sum(clamped_window_of_product(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    def in_jit(x, i):
        return jax.jit(gradient)(x, i)

    return in_jit(floats((4, 4), 1), integers((), 2, 1, 2))


@accepts
def dot_of_product__in_jit():
    def in_jit(x):
        return jax.jit(dot_of_product)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def dot_of_product__grad_x__in_jit():
    def total(x):
        return jnp.sum(dot_of_product(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def convolution_of_product__in_jit():
    def in_jit(x):
        return jax.jit(convolution_of_product)(x)

    return in_jit(floats((4, 4), 1))


@accepts
def convolution_of_product__grad_x__in_jit():
    def total(x):
        return jnp.sum(convolution_of_product(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 4), 1))
