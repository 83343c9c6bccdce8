"""Devices and processes."""

import contextlib
import functools
import warnings
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from tracespec._api import _reference, flags, options
from tracespec._surface import like


@like("jax.Device")
class Device:
    __slots__ = ("_id",)
    platform = device_kind = "cpu"

    def __init__(self, id: int) -> None:
        self._id = id

    @property
    def id(self) -> int:
        return self._id

    @property
    def process_index(self) -> int:
        return _reference.process_of(self._id)

    def __repr__(self) -> str:
        return f"CpuDevice(id={self._id})"

    def __str__(self) -> str:
        return f"cpu:{self._id}"

    def __reduce__(self) -> tuple[Any, ...]:
        return device_with, (self._id,)


@functools.cache
def device_with(id: int) -> Device:
    """There is one object for each, so that they compare by identity."""
    return Device(id)


def ids_of(given: Iterable[Device] | None) -> list[int] | None:
    """Whatever asks for these is about to use the devices, so their number is now fixed."""
    flags.fix_device_count()
    if given is None:
        return None
    listed = list(given)
    for device in listed:
        if not isinstance(device, Device):
            raise TypeError(f"a device is needed, but this is a {type(device).__name__}")
    return [device.id for device in listed]


def devices(backend: str | None = None) -> list[Device]:
    options.require_cpu(backend)
    flags.fix_device_count()
    return list(map(device_with, _reference.devices()))


def local_devices(*, backend: str | None = None) -> list[Device]:
    return [device for device in devices(backend) if device.process_index == process_index()]


def device_count(backend: str | None = None) -> int:
    return len(devices(backend))


def local_device_count(backend: str | None = None) -> int:
    return len(local_devices(backend=backend))


def process_count(backend: str | None = None) -> int:
    options.require_cpu(backend)
    return _reference.process_count()


def process_index(backend: str | None = None) -> int:
    options.require_cpu(backend)
    return _reference.process_index()


def default_backend() -> str:
    return "cpu"


@contextlib.contextmanager
def default_device(new_val: Device | str | None) -> Iterator[None]:
    """What is made meanwhile lies there, but is free to move."""
    if isinstance(new_val, str):
        new_val = local_devices(backend=new_val)[0]
    if new_val is not None and not isinstance(new_val, Device):
        raise ValueError(f"default_device is given a {type(new_val).__name__}")
    before = _reference.set_default_device(None if new_val is None else new_val.id)
    try:
        yield
    finally:
        _reference.set_default_device(before)


class OnEnteredMesh(NamedTuple):
    """Marks the in_shardings of pjit, whose specs may refer to the mesh of `with mesh`."""

    shardings: Any


def jit_placement(into: Any, out: Any, device: Device | None, backend: str | None) -> Any:
    """From jit's options. `...` stands for shardings that are not given."""
    if is_pjit := isinstance(into, OnEnteredMesh):
        into = into.shardings
    if backend is not None:
        if device is not None:
            raise ValueError("jit takes a device or a backend, but not both")
        device = local_devices(backend=backend)[0]
    if device is None:
        if into is ... and out is ...:
            return None
        return _reference.jit_placement(into, out, None, is_pjit)
    warnings.warn("jit's device and backend are deprecated: use device_put", DeprecationWarning, 3)
    (id,) = ids_of([device]) or []
    return _reference.jit_placement(
        ... if into is None else into, ... if out is None else out, id, is_pjit
    )
