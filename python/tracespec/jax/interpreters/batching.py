"""Batch rules."""

from tracespec._api.rule_tables import bdim_at_front as bdim_at_front
from tracespec._api.rule_tables import broadcast as broadcast
from tracespec._api.rule_tables import defvectorized as defvectorized
from tracespec._api.rule_tables import fancy_primitive_batchers as fancy_primitive_batchers
from tracespec._api.rule_tables import primitive_batchers as primitive_batchers
from tracespec._surface import complete_module

complete_module(__name__)
