"""Primitives, control flow and collectives."""

from tracespec._api.control import associative_scan as associative_scan
from tracespec._api.control import cond as cond
from tracespec._api.control import dce_sink as dce_sink
from tracespec._api.control import fori_loop as fori_loop
from tracespec._api.control import map as map
from tracespec._api.control import scan as scan
from tracespec._api.control import switch as switch
from tracespec._api.control import while_loop as while_loop
from tracespec._api.custom import custom_linear_solve as custom_linear_solve
from tracespec._api.custom import custom_root as custom_root
from tracespec._api.parallel import all_gather as all_gather
from tracespec._api.parallel import all_to_all as all_to_all
from tracespec._api.parallel import axis_index as axis_index
from tracespec._api.parallel import axis_size as axis_size
from tracespec._api.parallel import pcast as pcast
from tracespec._api.parallel import pmax as pmax
from tracespec._api.parallel import pmean as pmean
from tracespec._api.parallel import pmin as pmin
from tracespec._api.parallel import ppermute as ppermute
from tracespec._api.parallel import pshuffle as pshuffle
from tracespec._api.parallel import psum as psum
from tracespec._api.parallel import psum_scatter as psum_scatter
from tracespec._api.parallel import pswapaxes as pswapaxes
from tracespec._api.placing import with_sharding_constraint as with_sharding_constraint
from tracespec._api.primitives import named as _named
from tracespec._surface import complete_module
from tracespec.jax.lax._convolution import *  # noqa: F403
from tracespec.jax.lax._functions import *  # noqa: F403
from tracespec.jax.lax._operations import *  # noqa: F403
from tracespec.jax.lax._slicing import *  # noqa: F403

cond_p, scan_p, while_p = _named("cond"), _named("scan"), _named("while")

complete_module(__name__)
