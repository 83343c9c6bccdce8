"""The conformance suite for JAX-style program transforms, and its reference implementation.

`tracespec.jax` is the reference under JAX's names, and works beside the real JAX. `accepts` and
`rejects` mark the cases of a file.
"""

import importlib
from contextlib import AbstractContextManager

from tracespec._decorators import accepts, rejects, rule
from tracespec._imports import bind_jax
from tracespec._refusals import Unsupported

__all__ = ["Unsupported", "accepts", "bind_jax", "edition", "rejects", "rule"]


def edition(name: str) -> AbstractContextManager[None]:
    """Inside it, on this thread, the reference behaves as that release of JAX, such as "0.12"."""
    # An adapter imports this package in a Python that can't load the reference.
    importlib.import_module("tracespec.jax")
    flags = importlib.import_module("tracespec._api.flags")
    context: AbstractContextManager[None] = flags.edition(name)
    return context
