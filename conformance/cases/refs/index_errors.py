"""Indices and values that a ref can't take."""

import jax
import jax.numpy as jnp
from jax import P
from jax.sharding import AxisType
from tracespec import accepts, rejects

X = jnp.array([1.0, 2.0, 3.0])
M = jnp.arange(8.0).reshape(4, 2)


def use_mesh(kind=AxisType.Explicit):
    mesh = jax.make_mesh((2, 4), ("data", "model"), (kind, kind))
    jax.set_mesh(mesh)
    return mesh


def split(*spec):
    return jax.device_put(jnp.arange(32.0).reshape(4, 8), P(*spec))


def with_ref(f):
    return jax.jit(lambda x: f(jax.new_ref(x)))


@rejects("ref.index_out_of_bounds")
def index_past_the_end():
    jax.new_ref(X)[3]


@accepts(fixes="ref.index_out_of_bounds")
def last_index():
    return jax.new_ref(X)[2]


@rejects("ref.index_out_of_bounds")
def column_past_the_end_written():
    ref = jax.new_ref(M)
    ref[:, 2] = M[:, 0]


@accepts(fixes="ref.index_out_of_bounds")
def last_column_written():
    ref = jax.new_ref(M)
    ref[:, 1] = M[:, 0]
    return ref[...]


@rejects("ref.index_malformed")
def two_ellipses():
    jax.new_ref(M)[..., 0, ...]


@accepts(fixes="ref.index_malformed")
def one_ellipsis():
    return jax.new_ref(M)[..., 0]


@rejects("ref.index_malformed")
def two_indices_for_a_vector():
    jax.new_ref(X)[0, 0]


@accepts(fixes="ref.index_malformed")
def one_index_for_a_vector():
    return jax.new_ref(X)[0]


@rejects("ref.index_malformed")
def index_arrays_of_two_lengths():
    jax.new_ref(M)[jnp.arange(3), jnp.arange(2)]


@accepts(fixes="ref.index_malformed")
def index_arrays_of_one_length():
    return jax.new_ref(M)[jnp.arange(2), jnp.arange(2)]


@rejects("ref.indexed_by_refs")
def two_refs_as_indices():
    rows, columns = jax.new_ref(jnp.arange(2)), jax.new_ref(jnp.arange(2))
    jax.new_ref(M)[rows, columns]


@accepts(fixes="ref.indexed_by_refs")
def two_values_as_indices():
    rows, columns = jax.new_ref(jnp.arange(2)), jax.new_ref(jnp.arange(2))
    return jax.new_ref(M)[rows[...], columns[...]]


@rejects("ref.indexed_by_refs")
def ref_and_int_as_indices():
    rows = jax.new_ref(jnp.arange(2))
    jax.new_ref(M)[rows, 0]


@accepts(fixes="ref.indexed_by_refs")
def value_and_int_as_indices():
    rows = jax.new_ref(jnp.arange(2))
    return jax.new_ref(M)[rows[...], 0]


@rejects("ref.split_indexed_by_integer")
def row_of_a_split_ref():
    use_mesh()
    read = with_ref(lambda r: r[0])
    read(split(None, "model"))


@accepts(fixes="ref.split_indexed_by_integer")
def rows_of_a_split_ref():
    use_mesh()
    read = with_ref(lambda r: r[:1])
    return read(split(None, "model"))


@rejects("ref.split_indexed_by_integer")
def columns_gathered_from_a_split_ref():
    use_mesh()
    read = with_ref(lambda r: r[:, jnp.arange(2)])
    read(split("data"))


@accepts(fixes="ref.split_indexed_by_integer")
def columns_sliced_from_a_split_ref():
    use_mesh()
    read = with_ref(lambda r: r[:, :2])
    return read(split("data"))


@rejects("ref.sliced_along_split_axis")
def split_rows_sliced():
    use_mesh()
    read = with_ref(lambda r: r[:2])
    read(split("data"))


@accepts(fixes="ref.sliced_along_split_axis")
def whole_columns_sliced():
    use_mesh()
    read = with_ref(lambda r: r[:, :2])
    return read(split("data"))


@rejects("ref.sliced_along_split_axis")
def split_columns_strided():
    use_mesh()
    read = with_ref(lambda r: r[:, ::2])
    read(split(None, "model"))


@accepts(fixes="ref.sliced_along_split_axis")
def whole_rows_strided():
    use_mesh()
    read = with_ref(lambda r: r[::2])
    return read(split(None, "model"))


@rejects("ref.not_a_ref")
def array_read_as_a_ref():
    jax.ref.get(X, 0)


@accepts(fixes="ref.not_a_ref")
def ref_read():
    return jax.ref.get(jax.new_ref(X), 0)


@rejects("ref.not_a_ref")
def array_written_as_a_ref():
    jax.ref.set(X, 0, 5.0)


@accepts(fixes="ref.not_a_ref")
def ref_written_by_the_function():
    ref = jax.new_ref(X)
    jax.ref.set(ref, 0, 5.0)
    return ref[...]


@rejects("ref.stored_in_ref")
def ref_swapped_into_a_ref():
    swap = with_ref(lambda r: jax.ref.swap(r, ..., jax.new_ref(-X)))
    swap(X)


@accepts(fixes="ref.stored_in_ref")
def value_swapped_into_a_ref():
    swap = with_ref(lambda r: jax.ref.swap(r, ..., jax.new_ref(-X)[...]))
    return swap(X)


@rejects("ref.stored_in_ref")
def ref_assigned_to_a_ref():
    a, b = jax.new_ref(X), jax.new_ref(-X)
    a[...] = b


@accepts(fixes="ref.stored_in_ref")
def value_assigned_to_a_ref():
    a, b = jax.new_ref(X), jax.new_ref(-X)
    a[...] = b[...]
    return a[...]


@rejects("ref.write_type")
def added_value_too_short():
    ref = jax.new_ref(X)
    jax.ref.addupdate(ref, ..., X[:2])


@accepts(fixes="ref.write_type")
def added_value_whole():
    ref = jax.new_ref(X)
    jax.ref.addupdate(ref, ..., X)
    return ref[...]


@rejects("ref.write_type")
def added_value_of_ints():
    ref = jax.new_ref(X)
    jax.ref.addupdate(ref, ..., jnp.arange(3))


@accepts(fixes="ref.write_type")
def added_value_of_floats():
    ref = jax.new_ref(X)
    jax.ref.addupdate(ref, ..., jnp.arange(3.0))
    return ref[...]


@rejects("ref.batched_into_plain_ref")
def batch_added_to_a_plain_ref():
    ref = jax.new_ref(0.0)
    mapped = jax.vmap(lambda r, x: jax.ref.addupdate(r, ..., x), in_axes=(None, 0))
    mapped(ref, X)


@accepts(fixes="ref.batched_into_plain_ref")
def batch_added_to_a_batched_ref():
    ref = jax.new_ref(X)
    mapped = jax.vmap(lambda r, x: jax.ref.addupdate(r, ..., x), in_axes=(0, 0))
    mapped(ref, X)
    return ref[...]


@rejects("ref.view_shape")
def view_with_fewer_elements():
    read = with_ref(lambda r: r.reshape(3, 2)[...])
    read(M)


@accepts(fixes="ref.view_shape", staging=True)
def view_with_all_elements():
    read = with_ref(lambda r: r.reshape(4, 2)[...])
    return read(M)


@rejects("ref.view_shape")
def view_with_two_open_sizes():
    read = with_ref(lambda r: r.reshape(-1, -1)[...])
    read(M)


@accepts(fixes="ref.view_shape", staging=True)
def view_with_one_open_size():
    read = with_ref(lambda r: r.reshape(-1, 4)[...])
    return read(M)


@rejects("ref.view_shape")
def open_size_does_not_divide():
    read = with_ref(lambda r: r.reshape(-1, 3)[...])
    read(M)


@accepts(fixes="ref.view_shape", staging=True)
def open_size_divides():
    read = with_ref(lambda r: r.reshape(-1, 8)[...])
    return read(M)
