"""Faults in vmap."""

import functools
from typing import Any

import jax
import jax.numpy as jnp

from faults.fault import MISSING_ERROR, WRONG_VALUE, fault
from faults.patching import Function, replaces, replaces_calls_of

ORDINARY_CASES = [
    "vmap/errors/in_axes_has_the_same_keys",
    "vmap/errors/two_axes_for_two_arrays",
    "control_flow/while_errors/body_returns_the_whole_carry",
]


def rearrange_outputs(rearrange: Function, options: Any, out: Any) -> Any:
    """Applies `rearrange(axis, y)` to each output that `out_axes` gives an axis."""

    def below(axis: Any, subtree: Any) -> Any:
        if not isinstance(axis, int):
            return subtree
        return jax.tree.map(functools.partial(rearrange, axis), subtree)

    return jax.tree.map(below, options.get("out_axes"), out, is_leaf=lambda axis: axis is None)


@fault(MISSING_ERROR, "vmap/errors/in_axes_has_another_key")
def vmap_skips_the_prefix_check() -> None:
    """Axes are paired with leaves by position whenever there are as many, whatever the trees."""

    @replaces_calls_of("jax.vmap")
    def _(vmap: Function, f: Function, options: Any, *args: Any, **kwargs: Any) -> Any:
        in_axes = options.get("in_axes", 0)
        axes = jax.tree.leaves(in_axes, is_leaf=lambda axis: axis is None)
        leaves, structure = jax.tree.flatten(args)
        if isinstance(in_axes, tuple) and len(axes) == len(leaves):
            options = {**options, "in_axes": jax.tree.unflatten(structure, axes)}
        return vmap(f, **options)(*args, **kwargs)


@fault(MISSING_ERROR, "vmap/errors/axis_name_inside_in_axes")
def vmap_checks_its_axes_late() -> None:
    """Axes of the wrong type are reported at the first call, not where the function is wrapped."""

    @replaces("jax.vmap")
    def _(vmap: Function, f: Function, *axes: Any, **options: Any) -> Any:
        return functools.wraps(f)(lambda *xs, **kwargs: vmap(f, *axes, **options)(*xs, **kwargs))


@fault(MISSING_ERROR, "vmap/errors/size_one_is_not_broadcast")
def vmap_broadcasts_size_one() -> None:
    """A mapped axis of size 1 is stretched to the size of the others."""

    @replaces_calls_of("jax.vmap")
    def _(vmap: Function, f: Function, options: Any, *args: Any, **kwargs: Any) -> Any:
        leaves = jax.tree.leaves(args)
        if options.get("in_axes", 0) == 0 and leaves and all(map(jnp.ndim, leaves)):
            size = max(map(len, leaves))
            args = jax.tree.map(lambda x: jnp.repeat(x, size, 0) if len(x) == 1 else x, args)
        return vmap(f, **options)(*args, **kwargs)


@fault(WRONG_VALUE, "vmap/axes/out_axes_for_each_leaf")
def vmap_counts_out_axes_without_the_batch() -> None:
    """A negative `out_axes` counts from the rank of one example, and so lands one place early."""

    def misplace(axis: int, y: Any) -> Any:
        return jnp.moveaxis(y, axis, max(0, y.ndim - 1 + axis)) if axis < 0 else y

    @replaces_calls_of("jax.vmap")
    def _(vmap: Function, f: Function, options: Any, *args: Any, **kwargs: Any) -> Any:
        return rearrange_outputs(misplace, options, vmap(f, **options)(*args, **kwargs))


@fault(WRONG_VALUE, "vmap/axes/keywords_are_mapped_along_axis_zero")
def vmap_shares_keyword_arguments() -> None:
    """Keyword arguments are passed whole, not mapped along their first axis."""

    @replaces_calls_of("jax.vmap")
    def _(vmap: Function, f: Function, options: Any, *args: Any, **kwargs: Any) -> Any:
        return vmap(functools.partial(f, **kwargs), **options)(*args)


@fault(WRONG_VALUE, "control_flow/loops/two_maps_with_different_trip_counts")
def batched_while_loop_updates_finished_examples() -> None:
    """Under vmap, every example keeps running until the last one is done."""
    for_any_example = jax.custom_batching.custom_vmap(lambda going: going)
    for_any_example.def_vmap(lambda size, batched, going: (for_any_example(going.any(0)), False))

    @replaces("jax.lax.while_loop")
    def _(while_loop: Function, condition: Function, body: Function, start: Any) -> Any:
        def goes_on(carry: Any) -> Any:
            return for_any_example(jax.lax.stop_gradient(condition(carry)))

        return while_loop(goes_on, body, start)
