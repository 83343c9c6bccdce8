"""The parts of SciPy whose derivatives implementations get wrong."""

from tracespec._surface import complete_module
from tracespec.jax.scipy import linalg as linalg
from tracespec.jax.scipy import sparse as sparse
from tracespec.jax.scipy import special as special

complete_module(__name__)
