"""JAX's names, signatures and classes, over the compiled reference.

Everything here converts and passes on. What a program means, and whether it is wrong, is decided in
`reference/`. Users import it as `tracespec.jax`.
"""

import importlib
import os


def _load_reference() -> None:
    """OpenBLAS would start a thread for each core, though the reference holds it to one."""
    is_chosen = "OPENBLAS_NUM_THREADS" in os.environ
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        importlib.import_module("tracespec._api._reference")
    finally:
        if not is_chosen:
            del os.environ["OPENBLAS_NUM_THREADS"]


_load_reference()
