"""The experimental parts of JAX that are built."""

from tracespec._api.control import io_callback as io_callback
from tracespec._surface import complete_module
from tracespec.jax.experimental import hijax as hijax

complete_module(__name__)
