"""Devices and processes."""

import functools
from collections.abc import Iterable
from typing import Any

from tracespec._api import _reference, flags, options
from tracespec._surface import like


@like("jax.Device")
class Device:
    __slots__ = ("_id",)
    platform = "cpu"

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
