"""JAX's tree functions, on the pytrees that torch.func uses."""

from typing import Any

from torch.utils import _pytree as pytree
from tracespec.adapter import Function


def registered_children(value: Any) -> list[Any] | None:
    node = pytree.SUPPORTED_NODES.get(type(value))
    return None if node is None else list(node.flatten_fn(value)[0])


def _register(cls: type, flatten: Function, unflatten: Function) -> None:
    def flatten_to_list(value: Any) -> tuple[list[Any], Any]:
        children, metadata = flatten(value)
        return list(children), metadata

    pytree.register_pytree_node(
        cls, flatten_to_list, lambda children, metadata: unflatten(metadata, tuple(children))
    )


def _register_class(cls: Any) -> Any:
    _register(cls, cls.tree_flatten, cls.tree_unflatten)
    return cls


TREE: dict[str, Function] = {
    "map": lambda f, tree, *rest, is_leaf=None: pytree.tree_map(f, tree, *rest, is_leaf=is_leaf),
    "leaves": lambda tree, is_leaf=None: pytree.tree_leaves(tree, is_leaf),
    "flatten": lambda tree, is_leaf=None: pytree.tree_flatten(tree, is_leaf),
    "structure": lambda tree, is_leaf=None: pytree.tree_structure(tree, is_leaf),
    "unflatten": lambda treedef, leaves: pytree.tree_unflatten(leaves, treedef),
}

TREE_UTIL: dict[str, Function] = {
    "register_pytree_node": _register,
    "register_pytree_node_class": _register_class,
}
