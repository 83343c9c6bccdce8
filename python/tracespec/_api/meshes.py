"""Meshes, the specs and shardings over them, and putting arrays on devices."""

import collections
import enum
import math
from collections.abc import Iterator, Sequence
from typing import Any, Self

import numpy as np

from tracespec._api import _reference, options, trees
from tracespec._api import devices as all_devices
from tracespec._api.arrays import Array
from tracespec._api.devices import Device, ids_of
from tracespec._api.dtypes import KEY
from tracespec._refusals import refuse
from tracespec._surface import like


class AxisType(enum.Enum):
    Auto = enum.auto()
    Explicit = enum.auto()
    Manual = enum.auto()

    def __repr__(self) -> str:
        return self.name


def _is_explicit(given: Any, num_axes: int, otherwise: AxisType) -> bool:
    if given is None:
        return otherwise is AxisType.Explicit
    kinds = list(given) if isinstance(given, tuple | list) else [given]
    if len(kinds) != num_axes or not kinds:
        raise ValueError(
            f"a mesh needs a type for each of its {num_axes} axes, but has {len(kinds)}"
        )
    for kind in kinds:
        if not isinstance(kind, AxisType):
            raise TypeError(f"an AxisType is needed, but this is a {type(kind).__name__}")
    if AxisType.Manual in kinds or len(set(kinds)) > 1:
        refuse("a mesh with manual axes, or with axes of several types,")
    return kinds[0] is AxisType.Explicit


@like("jax.sharding.Mesh")
class Mesh(_reference.Handle):
    def __new__(cls, devices: Any, axis_names: Any, axis_types: Any = None) -> Self:
        grid, names = np.array(devices, dtype=object), options.axis_names(axis_names)
        if any(isinstance(item, list | tuple) for item in grid.ravel()):
            raise ValueError("the devices of a mesh must form a grid, with rows of one length")
        is_explicit = _is_explicit(axis_types, len(names), AxisType.Auto)
        return super().__new__(
            cls, _reference.make_mesh(grid.shape, names, is_explicit, ids_of(grid.ravel()))
        )

    @property
    def axis_names(self) -> tuple[str, ...]:
        return tuple(_reference.axis_names(self))

    @property
    def axis_sizes(self) -> tuple[int, ...]:
        return _reference.axis_sizes(self)

    @property
    def axis_types(self) -> tuple[AxisType, ...]:
        kind = AxisType.Explicit if _reference.is_explicit(self) else AxisType.Auto
        return (kind,) * len(self.axis_names)

    @property
    def shape(self) -> collections.OrderedDict[str, int]:
        return collections.OrderedDict(zip(self.axis_names, self.axis_sizes, strict=True))

    @property
    def size(self) -> int:
        return math.prod(self.axis_sizes)

    @property
    def devices(self) -> np.ndarray:
        listed = list(map(all_devices.device_with, _reference.devices_of(self)))
        return np.array(listed, dtype=object).reshape(self.axis_sizes)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Mesh) and _reference.same_content(self, other)

    def __hash__(self) -> int:
        return hash(self.axis_sizes)

    def __enter__(self) -> None:
        refuse("`with mesh`, in place of jax.set_mesh,")

    def __exit__(self, *error: object) -> None:
        pass

    def __repr__(self) -> str:
        return (
            f"Mesh(axis_sizes={self.axis_sizes}, axis_names={self.axis_names}, "
            f"axis_types={self.axis_types})"
        )

    def __str__(self) -> str:
        axes = ", ".join(f"{name!r}: {size}" for name, size in self.shape.items())
        return f"Mesh({axes}, axis_types={self.axis_types})"

    def __reduce__(self) -> tuple[Any, ...]:
        return Mesh, (self.devices, self.axis_names, self.axis_types)


def _as_mesh(handle: _reference.Handle | None) -> Mesh | None:
    return None if handle is None else _reference.Handle.__new__(Mesh, handle)


def make_mesh(
    axis_sizes: Sequence[int],
    axis_names: Sequence[str],
    axis_types: Any = None,
    *,
    devices: Sequence[Device] | None = None,
) -> Any:
    names = options.axis_names(axis_names)
    is_explicit = _is_explicit(axis_types, len(names), AxisType.Explicit)
    return _as_mesh(_reference.make_mesh(axis_sizes, names, is_explicit, ids_of(devices)))


class set_mesh:
    """It acts at once. Used in a `with`, it is undone at the end."""

    def __init__(self, mesh: Mesh | None) -> None:
        if mesh is not None and not isinstance(mesh, Mesh):
            raise ValueError(f"set_mesh is given a {type(mesh).__name__}")
        self._previous = _reference.set_mesh(mesh)

    def __enter__(self) -> None:
        pass

    def __exit__(self, *error: object) -> None:
        _reference.set_mesh(self._previous)


@like("jax.sharding.PartitionSpec")
class PartitionSpec(_reference.Handle):
    def __new__(cls, *partitions: Any) -> Self:
        return super().__new__(cls, _reference.make_spec(map(options.axis_names, partitions)))

    def _entries(self) -> tuple[Any, ...]:
        entries = _reference.spec_entries(self)
        return tuple(names[0] if len(names) == 1 else tuple(names) or None for names in entries)

    def __len__(self) -> int:
        return len(self._entries())

    def __getitem__(self, index: Any) -> Any:
        return self._entries()[index]

    def __iter__(self) -> Iterator[Any]:
        return iter(self._entries())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, PartitionSpec) and self._entries() == other._entries()

    def __hash__(self) -> int:
        return hash(self._entries())

    def __repr__(self) -> str:
        return _reference.text_of(self)

    def __reduce__(self) -> tuple[Any, ...]:
        return PartitionSpec, self._entries()

    def to_lo(self) -> list[Self]:
        return [self]

    def to_tangent_spec(self) -> Self:
        return self

    def to_ct_spec(self) -> Self:
        return self


@like("jax.sharding.NamedSharding")
class NamedSharding:
    _mesh: Mesh | None

    def __init__(self, mesh: Mesh, spec: PartitionSpec) -> None:
        for given, needed in [(mesh, Mesh), (spec, PartitionSpec)]:
            if not isinstance(given, needed):
                raise TypeError(
                    f"a {needed.__name__} is needed, but this is a {type(given).__name__}"
                )
        _reference.require_spec_of_mesh(mesh, spec)
        self._mesh, self._spec = mesh, spec

    @property
    def mesh(self) -> Mesh:
        return self._mesh or refuse("the mesh of a type that is not split")

    @property
    def spec(self) -> PartitionSpec:
        return self._spec

    def __eq__(self, other: object) -> bool:
        return isinstance(other, NamedSharding) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(self._spec)

    def __repr__(self) -> str:
        mesh = self._mesh or "Mesh()"
        return f"NamedSharding(mesh={mesh}, spec={self._spec}, memory_kind=device)"


def sharding_of(aval: Any) -> NamedSharding:
    sharding = NamedSharding.__new__(NamedSharding)
    sharding._mesh, sharding._spec = _as_mesh(_reference.mesh_of(aval)), _reference.split_of(aval)
    return sharding


def _put(x: Array, place: Any) -> Array:
    if place is None:
        return x
    if isinstance(place, Device):
        return _reference.put_on_device(x, place.id)
    if isinstance(place, NamedSharding):
        return _reference.put_on_mesh(x, place.spec, place._mesh)
    if isinstance(place, PartitionSpec):
        return _reference.put_on_mesh(x, place, None)
    raise ValueError(
        "an array is put on a device, a PartitionSpec or a NamedSharding, "
        f"but this is a {type(place).__name__}"
    )


def device_put(x: Any, device: Any = None) -> Any:
    return _reference.put_all(_put, x, device)


def reshard(xs: Any, out_shardings: Any) -> Any:
    return _reference.put_all(_put, xs, out_shardings)


def device_get(x: Any) -> Any:
    def on_host(leaf: Any) -> Any:
        # NumPy has no dtype for keys.
        return np.asarray(leaf) if isinstance(leaf, Array) and leaf.dtype is not KEY else leaf

    return trees.map(on_host, x)
