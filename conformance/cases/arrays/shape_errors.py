"""Operands whose shapes don't fit the operation."""

import jax
import jax.numpy as jnp
from tracespec import accepts, rejects

STAGING = {"eager": lambda f: f, "jit": jax.jit}


@rejects("array.ambiguous_truth", names=["(3,)"])
def branch_on_a_vector():
    x = jnp.array([1.0, -2.0, 3.0])
    return x if x > 0 else -x


@rejects("array.ambiguous_truth", names=["(0,)"])
def truth_of_an_empty_array():
    return bool(jnp.zeros(0))


@rejects("array.ambiguous_truth", names=["(2,)"])
def branch_on_a_vector_under_grad():
    gradient = jax.grad(lambda x: x.sum() if x > 0 else -x.sum())
    gradient(jnp.array([1.0, 2.0]))


@accepts(fixes="array.ambiguous_truth")
def branch_on_a_reduced_vector():
    x = jnp.array([1.0, -2.0, 3.0])
    return x if jnp.all(x > 0) else -x


@rejects("array.axis_out_of_range", names=["2"])
def sum_over_a_third_axis_of_a_matrix():
    jnp.sum(jnp.arange(12.0).reshape(3, 4), axis=2)


@rejects("array.axis_out_of_range", names=["-2"])
def negative_axis_that_vmap_has_removed():
    batched = jax.vmap(lambda row: jnp.max(row, axis=-2))
    batched(jnp.ones((3, 4)))


@accepts(fixes="array.axis_out_of_range")
def sum_over_the_last_axis_of_a_matrix():
    return jnp.sum(jnp.arange(12.0).reshape(3, 4), axis=1)


@rejects("array.broadcast_mixed_rank", names=["(2, 3)", "(2,)"], each={"stage": STAGING})
def vector_matches_the_leading_axis(stage):
    staged = stage(lambda m, v: m + v)
    staged(jnp.arange(6.0).reshape(2, 3), jnp.array([10.0, 20.0]))


@rejects("array.broadcast_mixed_rank", names=["(2, 3)", "(4,)"])
def ranks_differ_inside_vmap():
    batched = jax.vmap(lambda m, v: m * v)
    batched(jnp.ones((5, 2, 3)), jnp.ones((5, 4)))


@accepts(fixes="array.broadcast_mixed_rank")
def vector_made_a_column():
    return jnp.arange(6.0).reshape(2, 3) + jnp.array([10.0, 20.0])[:, None]


@rejects("array.broadcast_same_rank", names=["(2, 3)", "(3, 2)"], each={"stage": STAGING})
def matrix_times_its_transpose(stage):
    staged = stage(lambda m: m * m.T)
    staged(jnp.arange(6.0).reshape(2, 3))


@rejects("array.broadcast_same_rank", names=["(3,)", "(4,)"])
def vectors_of_two_lengths_under_grad():
    gradient = jax.grad(lambda x: jnp.sum(x - jnp.ones(4)))
    gradient(jnp.ones(3))


@accepts(fixes="array.broadcast_same_rank")
def matrix_times_itself():
    m = jnp.arange(6.0).reshape(2, 3)
    return m * m


@rejects("array.broadcast_to_shape", names=["(3,)", "(3, 2)"], each={"stage": STAGING})
def broadcast_to_another_trailing_size(stage):
    staged = stage(lambda x: jnp.broadcast_to(x, (3, 2)))
    staged(jnp.arange(3.0))


@rejects("array.broadcast_to_shape", names=["(1, 3)", "(3,)"])
def broadcast_to_a_lower_rank():
    jnp.broadcast_to(jnp.ones((1, 3)), (3,))


@accepts(fixes="array.broadcast_to_shape")
def broadcast_to_the_same_trailing_size():
    return jnp.broadcast_to(jnp.arange(3.0), (2, 3))


@rejects("array.concatenate_shapes", names=["(2, 3)", "(2, 1)"], each={"stage": STAGING})
def concatenate_rows_of_two_widths(stage):
    staged = stage(lambda a, b: jnp.concatenate([a, b]))
    staged(jnp.ones((2, 3)), jnp.zeros((2, 1)))


@rejects("array.concatenate_shapes", names=["(2, 3)", "(3,)"])
def concatenate_two_ranks():
    jnp.concatenate([jnp.ones((2, 3)), jnp.zeros(3)])


@accepts(fixes="array.concatenate_shapes")
def concatenate_along_the_axis_that_differs():
    return jnp.concatenate([jnp.ones((2, 3)), jnp.zeros((2, 1))], axis=1)


@rejects(
    "array.contraction_sizes",
    names=["3", "2"],
    each={"product": {"matmul": jnp.matmul, "dot": jnp.dot}},
)
def product_of_two_wide_matrices(product):
    m = jnp.arange(6.0).reshape(2, 3)
    product(m, m)


@rejects("array.contraction_sizes", names=["3", "4"])
def matrix_times_a_mapped_vector():
    batched = jax.vmap(lambda v: jnp.ones((2, 3)) @ v)
    batched(jnp.ones((3, 4)))


@accepts(fixes="array.contraction_sizes")
def product_with_the_transpose():
    m = jnp.arange(6.0).reshape(2, 3)
    return jnp.matmul(m, m.T)


@rejects("array.reshape_size", names=["(6,)", "(4, 2)"], each={"stage": STAGING})
def reshape_to_more_elements(stage):
    staged = stage(lambda x: x.reshape(4, 2))
    staged(jnp.arange(6.0))


@rejects("array.reshape_size", names=["(6,)", "4"])
def inferred_size_does_not_divide():
    jnp.arange(6.0).reshape(4, -1)


@rejects("array.reshape_size", names=["(3,)", "(2, 3)"])
def reshape_counts_the_mapped_axis():
    batched = jax.vmap(lambda row: row.reshape(2, 3))
    batched(jnp.ones((2, 3)))


@accepts(fixes="array.reshape_size")
def reshape_to_as_many_elements():
    return jnp.arange(6.0).reshape(3, 2)


@rejects("array.too_many_indices", names=["1", "2"])
def two_indices_into_a_vector():
    return jnp.arange(3.0)[0, 1]


@rejects("array.too_many_indices", names=["1", "2"])
def index_counts_the_mapped_axis():
    batched = jax.vmap(lambda row: row[:, 0])
    batched(jnp.ones((4, 3)))


@accepts(fixes="array.too_many_indices")
def one_index_into_a_vector():
    return jnp.arange(3.0)[1]


@rejects("array.reshape_size", names=["-1"])
def no_size_fits_in_place_of_minus_one():
    jnp.arange(3.0).reshape(-1, 2)


@rejects("array.mean_axis_out_of_range", each={"of": {"mean": jnp.mean, "var": jnp.var}})
def statistic_along_a_missing_axis(of):
    of(jnp.arange(3.0), axis=1)


@accepts(fixes="array.mean_axis_out_of_range")
def mean_along_the_last_axis():
    return jnp.mean(jnp.arange(3.0), axis=-1)


@rejects("array.window_start_count")
def window_with_one_start_for_a_matrix():
    jax.lax.dynamic_slice(jnp.arange(6.0).reshape(3, 2), (1,), (1, 2))


@rejects("array.window_start_count")
def update_with_one_start_for_a_matrix():
    jax.lax.dynamic_update_slice(jnp.arange(6.0).reshape(3, 2), jnp.ones((1, 2)), (1,))


@rejects("array.window_does_not_fit", names=["5"])
def window_longer_than_the_array():
    jax.lax.dynamic_slice(jnp.arange(3.0), (0,), (5,))


@rejects("array.window_does_not_fit", names=["float32"])
def window_that_starts_at_a_float():
    jax.lax.dynamic_slice(jnp.arange(3.0), (1.0,), (1,))


@accepts(fixes=["array.window_start_count", "array.window_does_not_fit"])
def window_with_a_start_for_each_axis():
    return jax.lax.dynamic_slice(jnp.arange(6.0).reshape(3, 2), (1, 0), (1, 2))


@rejects("array.solve_rows", each={"shape": {"vector": (3,), "matrix": (3, 2)}})
def solve_with_a_row_too_many(shape):
    jnp.linalg.solve(2 * jnp.eye(2), jnp.ones(shape))


@accepts(fixes="array.solve_rows")
def solve_with_as_many_rows():
    return jnp.linalg.solve(2 * jnp.eye(2), jnp.ones((2, 3)))
