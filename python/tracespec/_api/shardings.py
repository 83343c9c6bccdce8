"""Shardings, and the blocks that they cut an array into."""

import dataclasses
import functools
from collections.abc import Sequence
from typing import Any, Self

from tracespec._api import _reference
from tracespec._api.arrays import Array
from tracespec._api.devices import Device, device_with, ids_of
from tracespec._api.meshes import AbstractMesh, BaseMesh, Mesh, PartitionSpec, as_mesh
from tracespec._refusals import refuse
from tracespec._surface import like

Index = tuple[slice, ...]


class Sharding(_reference.Handle):
    memory_kind: str | None = "device"
    is_fully_addressable = True

    def _devices(self) -> list[Device]:
        mesh = _reference.mesh_of_sharding(self)
        ids = [] if mesh is None else _reference.devices_of(mesh)
        if not ids:
            raise ValueError("a sharding on an abstract mesh has no devices")
        return list(map(device_with, ids))

    def _index(self, start: Sequence[int], shape: Sequence[int]) -> Index:
        return tuple(
            slice(None) if size == whole else slice(first, first + size)
            for first, size, whole in zip(start, self.shard_shape(shape), shape, strict=True)
        )

    @property
    def device_set(self) -> set[Device]:
        return set(self._devices())

    addressable_devices = device_set

    @property
    def num_devices(self) -> int:
        return len(self._devices())

    @property
    def is_fully_replicated(self) -> bool:
        whole = _reference.make_sharding(_reference.mesh_of_sharding(self), PartitionSpec())
        return _reference.are_equivalent(self, whole)

    def shard_shape(self, global_shape: Sequence[int]) -> tuple[int, ...]:
        return _reference.shard_shape(self, global_shape)

    def devices_indices_map(self, global_shape: Sequence[int]) -> dict[Device, Index]:
        pairs = zip(self._devices(), _reference.shard_starts(self, global_shape), strict=True)
        return {device: self._index(start, global_shape) for device, start in pairs}

    addressable_devices_indices_map = devices_indices_map

    def is_equivalent_to(self, other: "Sharding", ndim: int) -> bool:
        return _reference.are_equivalent(self, other)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sharding) and _reference.same_content(self, other)

    def __hash__(self) -> int:
        return hash(_reference.spec_of_sharding(self))


@like("jax.sharding.SingleDeviceSharding")
class SingleDeviceSharding(Sharding):
    def __new__(cls, device: Device) -> Self:
        (id,) = ids_of([device]) or []
        return super().__new__(cls, _reference.single_device_sharding(id))

    def __repr__(self) -> str:
        return f"SingleDeviceSharding(device={self._devices()[0]!r}, memory_kind=device)"

    def __reduce__(self) -> tuple[Any, ...]:
        return SingleDeviceSharding, tuple(self._devices())


@like("jax.sharding.NamedSharding")
class NamedSharding(Sharding):
    _is_of_type = False  # Then its mesh shows no devices.

    def __new__(cls, mesh: Mesh | AbstractMesh, spec: PartitionSpec) -> Self:
        for given, needed, name in [
            (mesh, BaseMesh, "Mesh"),
            (spec, PartitionSpec, "PartitionSpec"),
        ]:
            if not isinstance(given, needed):
                raise TypeError(f"a {name} is needed, but this is a {type(given).__name__}")
        return super().__new__(cls, _reference.make_sharding(None if mesh.empty else mesh, spec))

    @property
    def mesh(self) -> Any:
        handle = _reference.mesh_of_sharding(self) or refuse("the mesh of a type that is not split")
        return as_mesh(handle).abstract_mesh if self._is_of_type else as_mesh(handle)

    @property
    def spec(self) -> Any:
        return _reference.spec_of_sharding(self)

    def update(self, *, mesh: Any = None, spec: Any = None) -> "NamedSharding":
        spec = self.spec if spec is None else PartitionSpec(*spec)
        return NamedSharding(self.mesh if mesh is None else mesh, spec)

    def __repr__(self) -> str:
        mesh = self.mesh if _reference.mesh_of_sharding(self) else AbstractMesh((), ())
        memory = ", memory_kind=device" * isinstance(mesh, Mesh)
        return f"NamedSharding(mesh={mesh}, spec={self.spec}{memory})"

    def __reduce__(self) -> tuple[Any, ...]:
        return NamedSharding, (self.mesh, self.spec)


def sharding_of_type(aval: Any) -> NamedSharding:
    handle = _reference.make_sharding(_reference.mesh_of(aval), _reference.split_of(aval))
    sharding = _reference.Handle.__new__(NamedSharding, handle)
    sharding._is_of_type = True
    return sharding


@functools.lru_cache(maxsize=256)
def _shared(sharding: Sharding) -> Sharding:
    """As in JAX, arrays that lie alike give one object."""
    return sharding


def sharding_of(x: Array) -> Sharding:
    handle = _reference.sharding_of(x)
    has_axes = _reference.axis_names(_reference.mesh_of_sharding(handle))
    kind: Any = NamedSharding if has_axes else SingleDeviceSharding
    return _shared(_reference.Handle.__new__(kind, handle))


@dataclasses.dataclass(frozen=True, repr=False)
class Shard:
    device: Device
    index: Index
    replica_id: int  # How many earlier devices hold the same block.
    data: Array

    def __repr__(self) -> str:
        return (
            f"Shard(device={self.device!r}, index={self.index}, "
            f"replica_id={self.replica_id}, data={self.data})"
        )


def shards_of(x: Array) -> list[Shard]:
    places = sharding_of(x).devices_indices_map(x.shape)
    shards: list[Shard] = []
    for (device, index), data in zip(places.items(), _reference.addressable_shards(x), strict=True):
        shards.append(Shard(device, index, sum(each.index == index for each in shards), data))
    return shards
