"""The way from the root of a pytree to each leaf."""

import collections
import dataclasses
from collections.abc import Callable
from typing import Any

from tracespec._api import nodes, trees

KeyPath = tuple[Any, ...]
IsLeaf = Callable[..., bool] | None


@dataclasses.dataclass(frozen=True)
class SequenceKey:
    idx: int

    def __str__(self) -> str:
        return f"[{self.idx}]"


@dataclasses.dataclass(frozen=True)
class DictKey:
    key: Any

    def __str__(self) -> str:
        return f"[{self.key!r}]"


@dataclasses.dataclass(frozen=True)
class GetAttrKey:
    name: str

    def __str__(self) -> str:
        return f".{self.name}"


@dataclasses.dataclass(frozen=True)
class FlattenedIndexKey:
    key: int

    def __str__(self) -> str:
        return f"[<flat index {self.key}>]"


def keystr(keys: KeyPath, *, simple: bool = False, separator: str = "") -> str:
    def bare(key: Any) -> Any:
        is_ours = isinstance(key, SequenceKey | DictKey | GetAttrKey | FlattenedIndexKey)
        return next(iter(vars(key).values())) if is_ours else key

    return separator.join(str(bare(key) if simple else key) for key in keys)


def _children_with_keys(node: Any) -> list[tuple[Any, Any]] | None:
    """None for a leaf."""
    if node is None or type(node) in (tuple, list):
        return [(SequenceKey(i), child) for i, child in enumerate(node or ())]
    if type(node) in (dict, collections.defaultdict, collections.OrderedDict):
        keys = node if type(node) is collections.OrderedDict else sorted(node)
        return [(DictKey(key), node[key]) for key in keys]
    if (kind := nodes.kind_of(node)) and kind.with_keys:
        return list(kind.with_keys(node)[0])
    if kind is None or (parts := kind.flatten(node)) is None:
        return None
    children, _, names = parts
    return [
        (GetAttrKey(names[i]) if names else FlattenedIndexKey(i), child)
        for i, child in enumerate(children)
    ]


def flatten_with_path(
    tree: Any, is_leaf: IsLeaf = None, is_leaf_takes_path: bool = False
) -> tuple[list[tuple[KeyPath, Any]], trees.PyTreeDef]:
    found: list[tuple[KeyPath, Any]] = []

    def walk(path: KeyPath, node: Any) -> trees.PyTreeDef:
        stops = is_leaf and (is_leaf(path, node) if is_leaf_takes_path else is_leaf(node))
        if stops or (children := _children_with_keys(node)) is None:
            found.append((path, node))
            return trees.structure(0)
        below = [walk((*path, key), child) for key, child in children]
        return trees.with_children(node, below)

    return found, walk((), tree)


def leaves_with_path(
    tree: Any, is_leaf: IsLeaf = None, is_leaf_takes_path: bool = False
) -> list[tuple[KeyPath, Any]]:
    return flatten_with_path(tree, is_leaf, is_leaf_takes_path)[0]


def map_with_path(
    f: Callable[..., Any],
    tree: Any,
    *rest: Any,
    is_leaf: IsLeaf = None,
    is_leaf_takes_path: bool = False,
) -> Any:
    found, structure = flatten_with_path(tree, is_leaf, is_leaf_takes_path)
    rows = zip(found, *map(structure.flatten_up_to, rest), strict=True)
    return structure.unflatten(f(*pair, *others) for pair, *others in rows)
