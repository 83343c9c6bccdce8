"""Special functions."""

from tracespec._api import _reference
from tracespec._api.shortcuts import unary
from tracespec._surface import complete_module
from tracespec.jax.nn import logsumexp as logsumexp

erf = unary("jax.scipy.special", _reference.lax_erf)

complete_module(__name__)
