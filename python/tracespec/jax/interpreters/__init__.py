"""The rules of a program's own primitives."""

from tracespec._surface import complete_module
from tracespec.jax.interpreters import ad as ad
from tracespec.jax.interpreters import batching as batching
from tracespec.jax.interpreters import mlir as mlir

complete_module(__name__)
