"""The tree utilities."""

import functools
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
