"""The tree utilities under their longer names, and registering classes as nodes."""

from tracespec._api import trees as _trees
from tracespec._api.nodes import Partial as Partial
from tracespec._api.nodes import register_dataclass as register_dataclass
from tracespec._api.nodes import register_pytree_node as register_pytree_node
from tracespec._api.nodes import register_pytree_node_class as register_pytree_node_class
from tracespec._api.trees import PyTreeDef as PyTreeDef
from tracespec._surface import complete_module

tree_flatten = _trees.flatten
tree_leaves = _trees.leaves
tree_map = _trees.map
tree_reduce = _trees.reduce
tree_structure = _trees.structure
tree_unflatten = _trees.unflatten

complete_module(__name__)
