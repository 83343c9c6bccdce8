"""Arranging devices for a Mesh, as was done before make_mesh."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from tracespec._api import devices as _devices
from tracespec._surface import complete_module


def create_device_mesh(
    mesh_shape: Sequence[int],
    devices: Sequence[Any] | None = None,
    *,
    contiguous_submeshes: bool = False,
    allow_split_physical_axes: bool = False,
) -> np.ndarray:
    """CPU devices are all equally close, so they stay in their order."""
    listed = _devices.devices() if devices is None else list(devices)
    if math.prod(mesh_shape) != len(listed):
        raise ValueError(f"{len(listed)} devices do not fill the shape {tuple(mesh_shape)}")
    return np.array(listed, dtype=object).reshape(mesh_shape)


complete_module(__name__)
