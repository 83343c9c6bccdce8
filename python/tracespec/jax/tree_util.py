"""The tree utilities under their longer names, and registering classes as nodes."""

from tracespec._api import key_paths as _key_paths
from tracespec._api import trees as _trees
from tracespec._api.key_paths import DictKey as DictKey
from tracespec._api.key_paths import FlattenedIndexKey as FlattenedIndexKey
from tracespec._api.key_paths import GetAttrKey as GetAttrKey
from tracespec._api.key_paths import KeyPath as KeyPath
from tracespec._api.key_paths import SequenceKey as SequenceKey
from tracespec._api.key_paths import keystr as keystr
from tracespec._api.nodes import Partial as Partial
from tracespec._api.nodes import register_dataclass as register_dataclass
from tracespec._api.nodes import register_pytree_node as register_pytree_node
from tracespec._api.nodes import register_pytree_node_class as register_pytree_node_class
from tracespec._api.nodes import register_pytree_with_keys as register_pytree_with_keys
from tracespec._api.nodes import register_pytree_with_keys_class as register_pytree_with_keys_class
from tracespec._api.nodes import register_static as register_static
from tracespec._api.trees import PyTreeDef as PyTreeDef
from tracespec._api.trees import all_leaves as all_leaves
from tracespec._api.trees import treedef_children as treedef_children
from tracespec._api.trees import treedef_is_leaf as treedef_is_leaf
from tracespec._api.trees import treedef_tuple as treedef_tuple
from tracespec._surface import complete_module

tree_all = _trees.all
tree_broadcast = _trees.broadcast
tree_flatten_with_path = _key_paths.flatten_with_path
tree_leaves_with_path = _key_paths.leaves_with_path
tree_map_with_path = _key_paths.map_with_path
tree_transpose = _trees.transpose
tree_flatten = _trees.flatten
tree_leaves = _trees.leaves
tree_map = _trees.map
tree_reduce = _trees.reduce
tree_structure = _trees.structure
tree_unflatten = _trees.unflatten

complete_module(__name__)
