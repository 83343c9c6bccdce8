"""What a library extends JAX with."""

from tracespec._surface import complete_module
from tracespec.jax.extend import core as core

complete_module(__name__)
