"""Derivative rules."""

from tracespec._api.avals import Zero as Zero
from tracespec._api.avals import instantiate_zeros as instantiate_zeros
from tracespec._api.rule_tables import UndefinedPrimal as UndefinedPrimal
from tracespec._api.rule_tables import add_tangents as add_tangents
from tracespec._api.rule_tables import defbilinear as defbilinear
from tracespec._api.rule_tables import defjvp as defjvp
from tracespec._api.rule_tables import defjvp2 as defjvp2
from tracespec._api.rule_tables import deflinear as deflinear
from tracespec._api.rule_tables import deflinear2 as deflinear2
from tracespec._api.rule_tables import is_undefined_primal as is_undefined_primal
from tracespec._api.rule_tables import primitive_jvps as primitive_jvps
from tracespec._api.rule_tables import primitive_transposes as primitive_transposes
from tracespec._api.rule_tables import zeros_like_aval as zeros_like_aval
from tracespec._surface import complete_module

complete_module(__name__)
