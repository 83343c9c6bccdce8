"""Lowerings that are written with other primitives."""

from tracespec._api.rule_tables import lower_fun as lower_fun
from tracespec._api.rule_tables import register_lowering as register_lowering
from tracespec._surface import complete_module

complete_module(__name__)
