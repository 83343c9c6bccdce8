"""The classes whose instances are pytree nodes, besides tuple, list and dict."""

import collections
import dataclasses
import functools
import types
from collections.abc import Callable, Iterable, Sequence
from typing import Any, Self, TypeVar

from tracespec._api import _reference
from tracespec._api.leaves import from_native

Class = TypeVar("Class", bound=type)
# The children, the metadata, and the children's names if they have any.
Parts = tuple[Iterable[Any], Any, Sequence[str]]
NO_METADATA = ...


class NodeKind:
    """How the instances of a class are taken apart and put together."""

    def __init__(
        self,
        name: str,
        flatten: Callable[[Any], Parts | None],
        unflatten: Callable[[Any, tuple[Any, ...]], Any],
        tree_class: Any = None,
    ) -> None:
        self.name, self.flatten, self.unflatten = name, flatten, unflatten
        # From an instance to its children with their keys, if the class has keys of its own.
        self.with_keys: Callable[[Any], Any] | None = None
        # What stands for the class in the reference's trees, if that has an object of its own.
        self.tree_class = self if tree_class is None else tree_class

    def __repr__(self) -> str:
        return self.name


_BUILT_IN: dict[type, NodeKind] = {}
_BY_NATIVE_CLASS: dict[object, NodeKind] = {}
# A subclass of equinox.Module has its kind under this name.
KIND_ATTRIBUTE = "_node_kind"


def add_built_in(cls: type, kind: NodeKind) -> None:
    _BUILT_IN[cls] = kind


def stand_for_native_class(kind: NodeKind, handle: _reference.Leaf) -> NodeKind:
    kind.tree_class = from_native(handle)
    _BY_NATIVE_CLASS[kind.tree_class] = kind
    return kind


class _NamedTupleKind(NodeKind):
    def __init__(self, cls: Any) -> None:
        super().__init__(
            cls.__name__,
            lambda node: (node, NO_METADATA, cls._fields),
            lambda _, items: cls(*items),
        )
        self.cls = cls

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _NamedTupleKind) and self.cls is other.cls

    def __hash__(self) -> int:
        return id(self.cls)


def kind_of(value: object) -> NodeKind | None:
    cls = type(value)
    kind: NodeKind | None = (
        _BUILT_IN.get(cls) or vars(cls).get(KIND_ATTRIBUTE) or _reference.registered_node(cls)
    )
    if kind is None and isinstance(value, tuple) and hasattr(cls, "_fields"):
        return _NamedTupleKind(cls)
    return kind


def flatten(value: object) -> tuple[Any, ...] | None:
    """The reference calls this to open a node. None means that it is a leaf."""
    if (kind := kind_of(value)) is None or (parts := kind.flatten(value)) is None:
        return None
    return kind.tree_class, *parts


def unflatten(tree_class: Any, metadata: Any, children: tuple[Any, ...]) -> Any:
    if isinstance(tree_class, type):
        return vars(tree_class)[KIND_ATTRIBUTE].unflatten(metadata, children)
    kind = tree_class if isinstance(tree_class, NodeKind) else _BY_NATIVE_CLASS[tree_class]
    return kind.unflatten(metadata, children)


def _register(
    cls: type, flatten: Callable[[Any], Parts], unflatten: Callable[..., Any]
) -> NodeKind:
    if not isinstance(cls, type):
        raise TypeError(f"a class is needed, but this is a {type(cls).__name__}")
    kind = NodeKind(cls.__name__, flatten, unflatten)
    if cls in _BUILT_IN or cls in (tuple, list, dict, type(None)) or KIND_ATTRIBUTE in vars(cls):
        _reference.reject_registered_twice(cls)
    _reference.register_node(cls, kind)
    return kind


def register_pytree_node(
    nodetype: type,
    flatten_func: Callable[[Any], Any],
    unflatten_func: Callable[[Any, Any], Any],
    flatten_with_keys_func: Callable[[Any], Any] | None = None,
) -> None:
    def flatten_node(node: object) -> Parts:
        pair = tuple(flatten_func(node))
        if len(pair) != 2:
            raise ValueError(
                f"the flatten function of `{nodetype.__name__}` must return (children, metadata)"
            )
        return pair[0], pair[1], ()

    _register(nodetype, flatten_node, unflatten_func).with_keys = flatten_with_keys_func


def register_pytree_with_keys(
    nodetype: type,
    flatten_with_keys: Callable[[Any], Any],
    unflatten_func: Callable[[Any, Any], Any],
    flatten_func: Callable[[Any], Any] | None = None,
) -> None:
    def without_keys(node: object) -> Any:
        pairs, metadata = flatten_with_keys(node)
        return [child for _, child in pairs], metadata

    register_pytree_node(nodetype, flatten_func or without_keys, unflatten_func, flatten_with_keys)


def register_pytree_with_keys_class(cls: Any) -> Any:
    register_pytree_with_keys(
        cls, cls.tree_flatten_with_keys, cls.tree_unflatten, getattr(cls, "tree_flatten", None)
    )
    return cls


def register_static(cls: Class) -> Class:
    register_pytree_node(cls, lambda node: ((), node), lambda node, _: node)
    return cls


def register_pytree_node_class(cls: Class) -> Class:
    register_pytree_node(cls, cls.tree_flatten, cls.tree_unflatten)  # type: ignore[attr-defined]
    return cls


def register_dataclass(
    nodetype: Class,
    data_fields: Sequence[str] | None = None,
    meta_fields: Sequence[str] | None = None,
) -> Class:
    is_dataclass = isinstance(nodetype, type) and dataclasses.is_dataclass(nodetype)
    if (data_fields is None) != (meta_fields is None) or (data_fields is None and not is_dataclass):
        raise TypeError(
            "register_dataclass needs both data_fields and meta_fields, or a dataclass and neither"
        )
    data, meta = list(data_fields or ()), list(meta_fields or ())
    if is_dataclass:
        fields = [field for field in dataclasses.fields(nodetype) if field.init]
        if data_fields is None:
            meta = [field.name for field in fields if field.metadata.get("static")]
            data = [field.name for field in fields if field.name not in meta]
        _reference.check_dataclass_fields(nodetype, [field.name for field in fields], data, meta)

    def flatten_node(node: object) -> Parts:
        children = [getattr(node, name) for name in data]
        return children, tuple(getattr(node, name) for name in meta), data

    def unflatten_node(metadata: tuple[Any, ...], children: tuple[Any, ...]) -> Any:
        return nodetype(**dict(zip(data + meta, children + metadata, strict=True)))

    _register(nodetype, flatten_node, unflatten_node)
    return nodetype


class Partial(functools.partial[Any]):
    """A partial application whose arguments are its children."""

    def __new__(cls, func: Callable[..., Any], /, *args: Any, **kw: Any) -> Self:
        self = super().__new__(cls, func)
        # functools would merge the arguments of an inner partial with these.
        self.__setstate__((func, args, kw, None))  # type: ignore[attr-defined]
        return self


@dataclasses.dataclass(frozen=True)
class CondSum:
    """A log or a structured residual that comes out of a cond."""

    index: Any
    branches: Any


def _flatten_method(method: types.MethodType) -> Parts | None:
    if KIND_ATTRIBUTE not in vars(type(method.__self__)):
        return None
    return [method.__self__], method.__func__, ["__self__"]


def _flatten_defaultdict(node: collections.defaultdict[Any, Any]) -> Parts:
    keys = tuple(sorted(node))
    return [node[key] for key in keys], (node.default_factory, keys), ()


_BUILT_IN |= {
    Partial: NodeKind(
        "Partial",
        lambda node: ((node.args, node.keywords), node.func, ()),
        lambda func, parts: Partial(func, *parts[0], **parts[1]),
    ),
    collections.OrderedDict: NodeKind(
        "OrderedDict",
        lambda node: (node.values(), tuple(node), ()),
        lambda keys, items: collections.OrderedDict(zip(keys, items, strict=True)),
    ),
    collections.defaultdict: NodeKind(
        "defaultdict",
        _flatten_defaultdict,
        lambda meta, items: collections.defaultdict(meta[0], zip(meta[1], items, strict=True)),
    ),
    # A method of an equinox.Module, whose child is the Module.
    types.MethodType: NodeKind(
        "BoundMethod", _flatten_method, lambda function, items: types.MethodType(function, *items)
    ),
    CondSum: stand_for_native_class(
        NodeKind(
            "CondSum",
            lambda node: ((node.index, node.branches), NO_METADATA, ("index", "branches")),
            lambda _, items: CondSum(*items),
        ),
        _reference.cond_sum_class(),
    ),
}
