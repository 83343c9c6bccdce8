"""What `linearize`, `vjp` and `linear_transpose` return: pytrees of their residuals."""

from typing import Any

from tracespec._api import _reference, nodes
from tracespec._surface import like


@like("jax.vjp(f, x)[1]")
class LinearMap(_reference.FunctionHandle):
    def with_refs(self, *refs: Any) -> "LinearMap":
        return LinearMap(_reference.with_refs(self, refs))

    @property
    def with_logs(self) -> "LinearMap":
        return LinearMap(_reference.with_logs(self))

    @property
    def jaxpr(self) -> Any:
        """It takes the residuals, and then the tangents."""
        return _reference.jaxpr_of_linear_map(self)

    @property
    def structured_residuals(self) -> Any:
        return _reference.structured_residuals(self)

    def __repr__(self) -> str:
        return f"<transformed function {self.__name__}>"

    @property
    def __name__(self) -> str:
        return _reference.text_of(self)

    def __reduce__(self) -> str:
        """It never changes, so it is copied as itself."""
        return self.__name__


class _MapOfOtherLeaves:
    """A map whose residuals were replaced, perhaps by shapes. They are read only if it is used."""

    def __init__(self, definition: Any, leaves: tuple[Any, ...]) -> None:
        self._parts = leaves, definition

    def _as_map(self) -> LinearMap:
        return LinearMap(_reference.linear_map_of_parts(*self._parts))

    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        return self._as_map()(*args, **kwargs)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(f"a linear map has no attribute {name!r}")
        return getattr(self._as_map(), name)


def _flatten(node: LinearMap | _MapOfOtherLeaves) -> nodes.Parts | None:
    parts = _reference.parts_of_linear_map(node) if isinstance(node, LinearMap) else node._parts
    return parts and (parts[0], parts[1], ())


def _unflatten(definition: Any, leaves: tuple[Any, ...]) -> Any:
    loose = _MapOfOtherLeaves(definition, leaves)
    are_arrays = all(isinstance(x, _reference.Leaf) and _reference.holds_array(x) for x in leaves)
    return loose._as_map() if are_arrays else loose


_KIND = nodes.NodeKind("LinearMap", _flatten, _unflatten)
nodes.add_built_in(LinearMap, _KIND)
nodes.add_built_in(_MapOfOtherLeaves, _KIND)
