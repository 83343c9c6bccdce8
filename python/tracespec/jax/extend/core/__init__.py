"""Primitives and jaxprs."""

from tracespec._api.hiprims import Effect as Effect
from tracespec._api.jaxprs import Jaxpr as Jaxpr
from tracespec._api.jaxprs import JaxprEqn as JaxprEqn
from tracespec._api.jaxprs import Literal as Literal
from tracespec._api.jaxprs import Var as Var
from tracespec._api.jaxprs import check_jaxpr as check_jaxpr
from tracespec._api.jaxprs import jaxpr_as_fun as jaxpr_as_fun
from tracespec._api.jaxprs import jaxprs_in_params as jaxprs_in_params
from tracespec._api.jaxprs import subjaxprs as subjaxprs
from tracespec._api.primitives import Primitive as Primitive
from tracespec._surface import complete_module
from tracespec.jax.extend.core import primitives as primitives

ClosedJaxpr = Jaxpr

complete_module(__name__)
