"""Of JAX's private modules, only the one that jaxtyping imports."""

from tracespec._surface import complete_module
from tracespec.jax._src import traceback_util as traceback_util

complete_module(__name__)
