"""The pullback that `vjp` returns if some arguments may not be saved."""

import dataclasses
from typing import Any, Self

from tracespec._api import _reference, nodes, trees
from tracespec._api.callables import Function
from tracespec._api.linear_maps import LinearMap


@dataclasses.dataclass(frozen=True)
class NotNeeded:
    """Stands for an argument that the backward pass does not read."""


@dataclasses.dataclass(frozen=True)
class NotSaveable:
    """Stands for an argument that the caller must put back."""


def _is_absent(value: Any) -> bool:
    return value is None or isinstance(value, NotNeeded | NotSaveable)


def _as_tuples(structure: trees.PyTreeDef, leaves: Any) -> Any:
    if structure.num_nodes == structure.num_leaves == 1:
        return next(leaves)
    return tuple(_as_tuples(child, leaves) for child in structure.children())


@dataclasses.dataclass(eq=False)
class PartlySaved:
    args_res: list[Any]
    opaque_residuals: list[Any]
    _rest: tuple[Any, tuple[int | None, ...]]

    @classmethod
    def of(cls, pullback: object, primals: Any, saveable: Any) -> Self:
        leaves, structure = trees.flatten(primals)
        definition, sources, others = _reference.take_pullback_apart(pullback, leaves)
        kept = (
            NotNeeded() if i not in sources else leaf if saveable[i] else NotSaveable()
            for i, leaf in enumerate(leaves)
        )
        return cls(list(_as_tuples(structure, kept)), others, (definition, sources))

    def _whole(self) -> LinearMap:
        given = trees.leaves(self.args_res, _is_absent)
        return LinearMap(
            _reference.put_pullback_together(*self._rest, self.opaque_residuals, given)
        )

    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        return self._whole()(*args, **kwargs)

    def with_refs(self, *refs: Any) -> LinearMap:
        return self._whole().with_refs(*refs)


def _add_node(cls: type, flatten: Function, unflatten: Function) -> None:
    nodes.add_built_in(cls, nodes.NodeKind(cls.__name__, flatten, unflatten))


_add_node(NotNeeded, lambda _: ((), nodes.NO_METADATA, ()), lambda *_: NotNeeded())
_add_node(NotSaveable, lambda _: ((), nodes.NO_METADATA, ()), lambda *_: NotSaveable())
_add_node(
    PartlySaved,
    lambda node: ((node.args_res, node.opaque_residuals), node._rest, ()),
    lambda rest, children: PartlySaved(children[0], children[1], rest),
)
