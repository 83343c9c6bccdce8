"""The tree utilities."""

from tracespec._api.trees import flatten as flatten
from tracespec._api.trees import leaves as leaves
from tracespec._api.trees import map as map
from tracespec._api.trees import reduce as reduce
from tracespec._api.trees import structure as structure
from tracespec._api.trees import unflatten as unflatten
from tracespec._surface import complete_module

complete_module(__name__)
