"""Putting arrays on devices, and fetching them."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from tracespec._api import _reference, trees
from tracespec._api.arrays import Array
from tracespec._api.devices import Device
from tracespec._api.dtypes import KEY, DTypeLike
from tracespec._api.meshes import PartitionSpec
from tracespec._api.refs import Ref
from tracespec._api.shardings import Index, NamedSharding, Sharding, SingleDeviceSharding
from tracespec._api.updates import IndexUpdateRef


def _put(x: Array, place: Any) -> Array:
    if place is None:
        if not isinstance(x, Array | Ref):
            _reference.reject("device_put.hijax_value", f"it is a {_reference.type_of(x)}")
        return x
    if isinstance(place, SingleDeviceSharding):
        (place,) = place.device_set
    if isinstance(place, Device):
        return _reference.put_on_device(x, place.id)
    if isinstance(place, NamedSharding):
        return _reference.put_on_mesh(x, place.spec, _reference.mesh_of_sharding(place))
    if not isinstance(place, PartitionSpec):
        _reference.reject("device_put.target_type", f"it is {place!r}")
    return _reference.put_on_mesh(x, place, None)


def _flags(prefix: Any, x: Any) -> list[bool]:
    return trees.leaves(trees.broadcast(trees.map(bool, prefix, is_leaf=lambda f: f is None), x))


def device_put(
    x: Any, device: Any = None, *, src: Any = None, donate: Any = False, may_alias: Any = None
) -> Any:
    """`src` and `donate` are hints: between CPU devices, JAX deletes nothing either."""
    if any(trees.leaves(donate)) and any(trees.leaves(may_alias)):
        if any(map(all, zip(_flags(donate, x), _flags(may_alias, x), strict=True))):
            _reference.reject(
                "device_put.donated_and_aliased", f"they are {may_alias} and {donate}"
            )
    if may_alias is False:
        x = trees.map(lambda leaf: leaf.copy() if isinstance(leaf, Array) else leaf, x)
    return _reference.put_all(_put, x, device)


def device_get(x: Any) -> Any:
    def on_host(leaf: Any) -> Any:
        # NumPy has no dtype for keys.
        return np.asarray(leaf) if isinstance(leaf, Array) and leaf.dtype is not KEY else leaf

    return trees.map(on_host, x)


def reshard(xs: Any, out_shardings: Any) -> Any:
    return _reference.put_all(_reference.reshard, xs, out_shardings)


def with_sharding_constraint(x: Any, shardings: Any) -> Any:
    return _reference.with_sharding_constraint(x, shardings)


def _unsplit(argument: Any) -> Any:
    if isinstance(argument, IndexUpdateRef):
        return IndexUpdateRef(_unsplit(argument._array), _unsplit(argument._index))
    if type(argument) in (tuple, list):
        return type(argument)(map(_unsplit, argument))
    return _reference.unsplit(argument) if isinstance(argument, Array) else argument


def with_out_sharding(function: Callable[..., Any], sharding: Any) -> Callable[..., Any]:
    """The reference's WithOutSharding, for arguments among which the arrays must be found."""

    def call(*args: Any, **kwargs: Any) -> Any:
        keywords = {name: _unsplit(value) for name, value in kwargs.items()}
        return _reference.reshard(function(*_unsplit(args), **keywords), sharding)

    return call


def with_device(function: Callable[..., Any], device: Any) -> Callable[..., Any]:
    return lambda *args, **kwargs: device_put(function(*args, **kwargs), device)


def make_array_from_callback(
    shape: Sequence[int],
    sharding: Sharding,
    data_callback: Callable[[Index], Any],
    dtype: DTypeLike = None,
) -> Array:
    def block(start: Sequence[int]) -> Array:
        return _reference.asarray(data_callback(sharding._index(start, shape)), dtype)

    return _reference.array_from_callback(shape, sharding, block)


def make_array_from_single_device_arrays(
    shape: Sequence[int], sharding: Sharding, arrays: Sequence[Array]
) -> Array:
    return _reference.array_from_blocks(shape, sharding, arrays)
