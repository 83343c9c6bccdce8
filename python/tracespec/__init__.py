"""The conformance suite for JAX-style program transforms, and its reference implementation.

`tracespec.jax` is the reference under JAX's names, and works beside the real JAX. `accepts` and
`rejects` mark the cases of a file.
"""

from tracespec._decorators import accepts, rejects, rule
from tracespec._imports import bind_jax
from tracespec._refusals import Unsupported

__all__ = ["Unsupported", "accepts", "bind_jax", "rejects", "rule"]
