"""Functions with derivative rules of their own."""

from tracespec._api.avals import Zero
from tracespec._api.custom import CustomVJPPrimal as CustomVJPPrimal
from tracespec._api.custom import closure_convert as closure_convert
from tracespec._api.custom import custom_gradient as custom_gradient
from tracespec._api.custom import custom_jvp as custom_jvp
from tracespec._api.custom import custom_vjp as custom_vjp
from tracespec._api.custom import custom_vjp_primal_tree_values as custom_vjp_primal_tree_values
from tracespec._api.custom import linear_call as linear_call
from tracespec._api.custom import zero_from_primal as zero_from_primal
from tracespec._surface import complete_module

SymbolicZero = Zero

complete_module(__name__)
