"""Meshes, and the specs over them."""

import collections
import enum
import math
import threading
from collections.abc import Iterator, Sequence
from typing import Any, Self

import numpy as np

from tracespec._api import _reference, options
from tracespec._api import devices as all_devices
from tracespec._api.devices import Device, ids_of
from tracespec._surface import like

_ENTERED = threading.local()


class AxisType(enum.Enum):
    Auto = enum.auto()
    Explicit = enum.auto()
    Manual = enum.auto()

    def __repr__(self) -> str:
        return self.name


_AXIS_TYPES = list(AxisType)  # In the reference's order.


def _axis_types(given: Any, num_axes: int, otherwise: AxisType) -> list[int]:
    if given is None:
        return [_AXIS_TYPES.index(otherwise)] * num_axes
    kinds = list(given) if isinstance(given, tuple | list) else [given]
    if num_axes and not kinds:
        raise ValueError(f"a mesh needs a type for each of its {num_axes} axes, but has none")
    for kind in kinds:
        if not isinstance(kind, AxisType):
            raise TypeError(f"an AxisType is needed, but this is a {type(kind).__name__}")
    return list(map(_AXIS_TYPES.index, kinds))


class BaseMesh(_reference.Handle):
    """What a mesh knows without its devices."""

    @property
    def axis_names(self) -> tuple[str, ...]:
        return tuple(_reference.axis_names(self))

    @property
    def axis_sizes(self) -> tuple[int, ...]:
        return _reference.axis_sizes(self)

    @property
    def axis_types(self) -> tuple[AxisType, ...]:
        return tuple(_AXIS_TYPES[kind] for kind in _reference.axis_types(self))

    @property
    def shape_tuple(self) -> tuple[tuple[str, int], ...]:
        return tuple(zip(self.axis_names, self.axis_sizes, strict=True))

    @property
    def shape(self) -> collections.OrderedDict[str, int]:
        return collections.OrderedDict(self.shape_tuple)

    @property
    def size(self) -> int:
        return 0 if self.empty else math.prod(self.axis_sizes)

    @property
    def empty(self) -> bool:
        return not self.axis_sizes

    @property
    def abstract_mesh(self) -> "AbstractMesh":
        return AbstractMesh(self.axis_sizes, self.axis_names, self.axis_types)

    def _axes_of(self, *kinds: AxisType) -> tuple[str, ...]:
        pairs = zip(self.axis_names, self.axis_types, strict=True)
        return tuple(name for name, kind in pairs if kind in kinds)

    def _are_all(self, *kinds: AxisType) -> bool:
        return not self.empty and self._axes_of(*kinds) == self.axis_names

    @property
    def auto_axes(self) -> tuple[str, ...]:
        return self._axes_of(AxisType.Auto)

    @property
    def explicit_axes(self) -> tuple[str, ...]:
        return self._axes_of(AxisType.Explicit)

    @property
    def manual_axes(self) -> tuple[str, ...]:
        return self._axes_of(AxisType.Manual)

    @property
    def are_all_axes_auto(self) -> bool:
        return self._are_all(AxisType.Auto)

    @property
    def are_all_axes_explicit(self) -> bool:
        return self._are_all(AxisType.Explicit)

    @property
    def are_all_axes_manual(self) -> bool:
        return self._are_all(AxisType.Manual)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and _reference.same_content(self, other)

    def __hash__(self) -> int:
        return hash(self.axis_sizes)

    def _axes_text(self) -> str:
        axes = ", ".join(f"{name!r}: {size}" for name, size in self.shape_tuple)
        return f"{axes or '()'}, axis_types={self.axis_types}"


@like("jax.sharding.AbstractMesh")
class AbstractMesh(BaseMesh):
    def __new__(cls, axis_sizes: Sequence[int], axis_names: Any, axis_types: Any = None) -> Self:
        names = options.axis_names(axis_names)
        kinds = _axis_types(axis_types, len(names), AxisType.Auto)
        return super().__new__(cls, _reference.make_abstract_mesh(axis_sizes, names, kinds))

    def __repr__(self) -> str:
        device = "" if self.empty else ", device_kind=cpu, num_cores=None, platform=cpu"
        return f"AbstractMesh({self._axes_text()}{device})"

    def __reduce__(self) -> tuple[Any, ...]:
        return AbstractMesh, (self.axis_sizes, self.axis_names, self.axis_types)


@like("jax.sharding.Mesh")
class Mesh(BaseMesh):
    def __new__(cls, devices: Any, axis_names: Any, axis_types: Any = None) -> Self:
        grid, names = np.array(devices, dtype=object), options.axis_names(axis_names)
        if any(isinstance(item, list | tuple) for item in grid.ravel()):
            raise ValueError("the devices of a mesh must form a grid, with rows of one length")
        kinds = _axis_types(axis_types, len(names), AxisType.Auto)
        return super().__new__(
            cls, _reference.make_mesh(grid.shape, names, kinds, ids_of(grid.ravel()))
        )

    @property
    def local_devices(self) -> list[Device]:
        return list(map(all_devices.device_with, _reference.devices_of(self)))

    @property
    def devices(self) -> np.ndarray:
        return np.array(self.local_devices or None, dtype=object).reshape(self.axis_sizes)

    @property
    def device_ids(self) -> np.ndarray:
        return np.reshape(_reference.devices_of(self), self.axis_sizes)

    def __enter__(self) -> Self:
        """The older way to set one, which only pjit and with_sharding_constraint look at."""
        vars(_ENTERED).setdefault("before", []).append(_reference.enter_mesh(self))
        return self

    def __exit__(self, *error: object) -> None:
        _reference.enter_mesh(_ENTERED.before.pop())

    def __repr__(self) -> str:
        kinds = "" if self.empty else f", axis_types={self.axis_types}"
        return f"Mesh(axis_sizes={self.axis_sizes}, axis_names={self.axis_names}{kinds})"

    def __str__(self) -> str:
        return f"Mesh({self._axes_text()})"

    def __reduce__(self) -> tuple[Any, ...]:
        return Mesh, (self.devices, self.axis_names, self.axis_types)


def as_mesh(handle: Any) -> Any:
    kind = Mesh if _reference.devices_of(handle) else AbstractMesh
    return _reference.Handle.__new__(kind, handle)


def make_mesh(
    axis_sizes: Sequence[int],
    axis_names: Sequence[str],
    axis_types: Any = None,
    *,
    devices: Sequence[Device] | None = None,
) -> Any:
    names = options.axis_names(axis_names)
    kinds = _axis_types(axis_types, len(names), AxisType.Explicit)
    return as_mesh(_reference.make_mesh(axis_sizes, names, kinds, ids_of(devices)))


def get_mesh() -> Any:
    return _reference.Handle.__new__(Mesh, _reference.get_mesh() or AbstractMesh((), ()))


def get_abstract_mesh() -> Any:
    return as_mesh(_reference.get_abstract_mesh())


class set_mesh:
    """It acts at once. Used in a `with`, it is undone at the end."""

    def __init__(self, mesh: Mesh | None) -> None:
        if mesh is not None and not isinstance(mesh, Mesh):
            raise ValueError(f"set_mesh is given a {type(mesh).__name__}")
        self._previous = _reference.set_mesh(None if mesh is None or mesh.empty else mesh)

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
