"""Of JAX's experimental modules, only hijax is built."""

from tracespec._surface import complete_module
from tracespec.jax.experimental import hijax as hijax

complete_module(__name__)
