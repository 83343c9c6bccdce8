"""Faults in pmap, shard_map and collectives."""

from typing import Any

import jax
import jax.numpy as jnp
from jax._src.lax import parallel

from faults.batching import rearrange_outputs
from faults.fault import MISSING_ERROR, WRONG_VALUE, fault
from faults.patching import Function, replaces, replaces_calls_of, replaces_transpose

ORDINARY_CASES = [
    "pmap/values/out_axes_none_for_a_reduced_result",
    "collectives/values/axis_index_selects_from_a_shared_table[vmap]",
    "shard_map/varying/sum_over_both_axes",
]


@fault(WRONG_VALUE, "collectives/values/derivatives_inside_the_map[pmap,psum]")
def psum_transposes_to_the_identity() -> None:
    """Under vmap and pmap, each member keeps its own cotangent where they should be summed."""

    @replaces_transpose(parallel.psum_p)
    def _(transpose: Function, ct: Any, *operands: Any, axes: Any, **params: Any) -> Any:
        positional = tuple(axis for axis in axes if isinstance(axis, int))
        return transpose(ct, *operands, axes=positional, **params)


@fault(WRONG_VALUE, "shard_map/transforms/linear_transpose_of_a_sum[checked]")
def replicated_psum_transposes_to_psum() -> None:
    """In shard_map the cotangent of a psum is summed again, so it grows by the axis's size."""

    @replaces_transpose(parallel.psum_invariant_p)
    def _(transpose: Function, ct: Any, *operands: Any, axes: Any, **params: Any) -> Any:
        summed = jax.tree.map(lambda x: x * jax.lax.axis_size(axes), ct)
        return transpose(summed, *operands, axes=axes, **params)


@fault(WRONG_VALUE, "collectives/exchanges/along_the_whole_axis[pmap,ring]")
def ppermute_transposes_to_itself() -> None:
    """Cotangents travel the same way as values, not back."""

    @replaces_transpose(parallel.ppermute_p)
    def _(transpose: Function, *args: Any, perm: Any, **params: Any) -> Any:
        return transpose(*args, perm=tuple((to, source) for source, to in perm), **params)


@fault(WRONG_VALUE, "collectives/exchanges/within_groups[mean]")
def pmean_of_a_group_divides_by_the_axis() -> None:
    """With `axis_index_groups`, the sum is still divided by the size of the whole axis."""

    @replaces("jax.lax.pmean")
    def _(pmean: Function, x: Any, axis_name: Any, **options: Any) -> Any:
        groups = len(options.get("axis_index_groups") or [None])
        return jax.tree.map(lambda mean: mean / groups, pmean(x, axis_name, **options))


@fault(WRONG_VALUE, "collectives/several_axes/axis_index_follows_the_order_of_the_names[vmap]")
def axis_index_varies_the_first_name_fastest() -> None:
    """Over several axes, members are numbered in column-major order."""

    @replaces("jax.lax.axis_index")
    def _(axis_index: Function, axis_name: Any) -> Any:
        return axis_index(axis_name[::-1] if isinstance(axis_name, tuple) else axis_name)


@fault(MISSING_ERROR, "shard_map/varying/sum_over_one_axis_of_two[eager]")
def shard_map_trusts_out_specs() -> None:
    """An output that is declared replicated is taken from one device, with no check."""

    @replaces("jax.shard_map")
    def _(shard_map: Function, f: Function, **options: Any) -> Any:
        def call(*args: Any) -> Any:
            try:
                return shard_map(f, **options)(*args)
            except ValueError as error:
                if "replicat" not in str(error):
                    raise
            return shard_map(f, **{**options, "check_vma": False})(*args)

        return call


@fault(WRONG_VALUE, "shard_map/blocks/blocks_are_joined_by_position[rows_twice_reversed]")
def specs_split_in_alphabetical_order() -> None:
    """The mesh axes of one array axis are kept as a sorted set, so `("y", "x")` is `("x", "y")`."""

    def in_order(spec: Any) -> Any:
        entries = (tuple(sorted(entry)) if isinstance(entry, tuple) else entry for entry in spec)
        return type(spec)(*entries)

    @replaces("jax.shard_map")
    def _(shard_map: Function, *args: Any, **options: Any) -> Any:
        specs = {name: options[name] for name in ("in_specs", "out_specs") if name in options}
        specs = jax.tree.map(lambda x: in_order(x) if isinstance(x, jax.P) else x, specs)
        return shard_map(*args, **{**options, **specs})


@fault(WRONG_VALUE, "pmap/values/inner_axes_in_and_out")
def pmap_swaps_the_output_axis() -> None:
    """The mapped axis is swapped into its place, not moved, which shows from `out_axes=2` on."""

    def swap(axis: int, y: Any) -> Any:
        return (
            jnp.moveaxis(jax.device_get(y), axis, 0).swapaxes(0, axis) if axis % y.ndim > 1 else y
        )

    @replaces_calls_of("jax.pmap")
    def _(pmap: Function, f: Function, options: Any, *args: Any, **kwargs: Any) -> Any:
        return rearrange_outputs(swap, options, pmap(f, **options)(*args, **kwargs))


@fault(MISSING_ERROR, "pmap/size_errors/one_row_more_than_devices")
def pmap_ignores_the_device_count() -> None:
    """An axis that is longer than there are devices is mapped all the same."""

    @replaces_calls_of("jax.pmap")
    def _(pmap: Function, f: Function, options: Any, *args: Any, **kwargs: Any) -> Any:
        sizes = [len(x) for x in jax.tree.leaves(args) if getattr(x, "ndim", 0)]
        too_long = options.keys() <= {"axis_name"} and max(sizes, default=0) > jax.device_count()
        return (jax.vmap if too_long else pmap)(f, **options)(*args, **kwargs)
