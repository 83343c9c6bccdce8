"""jit under its older name, which knows the mesh of `with mesh`."""

from typing import Any

from tracespec._api import devices as _devices
from tracespec._api import transforms as _transforms
from tracespec._surface import complete_module


def pjit(
    fun: Any,
    in_shardings: Any = ...,
    out_shardings: Any = ...,
    static_argnums: Any = None,
    static_argnames: Any = None,
    donate_argnums: Any = None,
    donate_argnames: Any = None,
    keep_unused: bool = False,
    device: Any = None,
    backend: str | None = None,
    inline: bool = False,
) -> Any:
    return _transforms.jit(
        fun,
        in_shardings=_devices.OnEnteredMesh(in_shardings),
        out_shardings=out_shardings,
        static_argnums=static_argnums,
        static_argnames=static_argnames,
        donate_argnums=donate_argnums,
        donate_argnames=donate_argnames,
        device=device,
        backend=backend,
    )


complete_module(__name__)
