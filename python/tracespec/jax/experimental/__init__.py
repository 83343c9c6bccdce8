"""The experimental parts of JAX that are built."""

from tracespec._api.control import io_callback as io_callback
from tracespec._surface import complete_module
from tracespec.jax.experimental import hijax as hijax
from tracespec.jax.experimental import mesh_utils as mesh_utils
from tracespec.jax.experimental import pjit as pjit
from tracespec.jax.experimental import shard_map as shard_map

complete_module(__name__)
