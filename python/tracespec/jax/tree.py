"""The tree utilities."""

from tracespec._api.key_paths import flatten_with_path as flatten_with_path
from tracespec._api.key_paths import leaves_with_path as leaves_with_path
from tracespec._api.key_paths import map_with_path as map_with_path
from tracespec._api.trees import all as all
from tracespec._api.trees import broadcast as broadcast
from tracespec._api.trees import flatten as flatten
from tracespec._api.trees import leaves as leaves
from tracespec._api.trees import map as map
from tracespec._api.trees import reduce as reduce
from tracespec._api.trees import structure as structure
from tracespec._api.trees import transpose as transpose
from tracespec._api.trees import unflatten as unflatten
from tracespec._surface import complete_module

complete_module(__name__)
