"""The tree utilities."""

import builtins
import functools
import itertools
from collections.abc import Callable, Iterable
from typing import Any

from tracespec._api import _reference
from tracespec._surface import like

IsLeaf = Callable[[Any], bool] | None
_NO_INITIALIZER: Any = object()


@like("jax.tree_util.PyTreeDef")
class PyTreeDef(_reference.Handle):
    __slots__ = ("__weakref__",)

    @property
    def num_leaves(self) -> int:
        return _reference.num_leaves(self)

    def unflatten(self, leaves: Iterable[Any]) -> Any:
        return _reference.tree_unflatten(self, leaves)

    @property
    def num_nodes(self) -> int:
        return 1 + sum(child.num_nodes for child in self.children())

    def children(self) -> list["PyTreeDef"]:
        return [PyTreeDef(child) for child in _reference.tree_children(self)]

    def compose(self, inner: "PyTreeDef") -> "PyTreeDef":
        return PyTreeDef(_reference.tree_of_structures(self, [inner] * self.num_leaves))

    def flatten_up_to(self, tree: Any) -> list[Any]:
        return _reference.tree_flatten_up_to(self, tree)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, PyTreeDef) and _reference.same_structure(self, other)

    def __hash__(self) -> int:
        return self.num_leaves

    def __repr__(self) -> str:
        return f"PyTreeDef({_reference.text_of(self)})"

    def __reduce__(self) -> tuple[Any, ...]:
        return structure, (self.unflatten([0] * self.num_leaves),)


def flatten(tree: Any, is_leaf: IsLeaf = None) -> tuple[list[Any], PyTreeDef]:
    found, skeleton = _reference.tree_flatten(tree, is_leaf)
    return found, PyTreeDef(skeleton)


def unflatten(treedef: PyTreeDef, leaves: Iterable[Any]) -> Any:
    if not isinstance(treedef, PyTreeDef):
        raise TypeError(f"a tree structure is needed, but this is a {type(treedef).__name__}")
    return treedef.unflatten(leaves)


def leaves(tree: Any, is_leaf: IsLeaf = None) -> list[Any]:
    return flatten(tree, is_leaf)[0]


def structure(tree: Any, is_leaf: IsLeaf = None) -> PyTreeDef:
    return flatten(tree, is_leaf)[1]


def map(f: Callable[..., Any], tree: Any, *rest: Any, is_leaf: IsLeaf = None) -> Any:
    return _reference.tree_map(f, tree, rest, is_leaf)


def reduce(
    function: Callable[[Any, Any], Any],
    tree: Any,
    initializer: Any = _NO_INITIALIZER,
    is_leaf: IsLeaf = None,
) -> Any:
    first = [] if initializer is _NO_INITIALIZER else [initializer]
    return functools.reduce(function, first + leaves(tree, is_leaf))


def all(tree: Any, *, is_leaf: IsLeaf = None) -> bool:
    return builtins.all(leaves(tree, is_leaf))


def transpose(
    outer_treedef: PyTreeDef, inner_treedef: PyTreeDef | None, pytree_to_transpose: Any
) -> Any:
    return _reference.tree_transpose(outer_treedef, inner_treedef, pytree_to_transpose)


def broadcast(prefix_tree: Any, full_tree: Any, is_leaf: IsLeaf = None) -> Any:
    return map(
        lambda leaf, subtree: map(lambda _: leaf, subtree), prefix_tree, full_tree, is_leaf=is_leaf
    )


def treedef_children(treedef: PyTreeDef) -> list[PyTreeDef]:
    return treedef.children()


def treedef_is_leaf(treedef: PyTreeDef) -> bool:
    return treedef.num_nodes == 1


def with_children(node: Any, children: list[PyTreeDef]) -> PyTreeDef:
    is_below = itertools.chain([False], itertools.repeat(True))
    top = structure(node, lambda _: next(is_below))
    return PyTreeDef(_reference.tree_of_structures(top, children))


def treedef_tuple(treedefs: Iterable[PyTreeDef]) -> PyTreeDef:
    items = list(treedefs)
    return with_children(tuple(items), items)


def all_leaves(iterable: Iterable[Any], is_leaf: IsLeaf = None) -> bool:
    return builtins.all(structure(item, is_leaf) == structure(0) for item in iterable)
