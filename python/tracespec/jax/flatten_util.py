"""A pytree as one vector."""

from typing import Any

from tracespec._api import _reference
from tracespec._api.arrays import Array
from tracespec._surface import complete_module


def ravel_pytree(pytree: Any) -> tuple[Array, Any]:
    vector, unravel = _reference.ravel_pytree(pytree)
    return vector, unravel


complete_module(__name__)
