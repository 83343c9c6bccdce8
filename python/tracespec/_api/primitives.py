"""Primitives as programs see them: as `lax.NAME_p`, and in Quax rules."""

from collections.abc import Callable, Sequence
from typing import Any

from tracespec._api import _reference
from tracespec._api.callables import Function
from tracespec._refusals import refuse_options
from tracespec._surface import like

BY_NAME: dict[str, "Primitive"] = {}


@like("jax.lax.add_p", settable=("name", "multiple_results"))
class Primitive:
    """`keywords` name the values that the reference keeps, in its order.

    A Quax rule also gets the `optional` and the `unbuilt` ones, as None. `bind` refuses any other
    value for the latter.
    """

    def __init__(
        self,
        name: str,
        apply: Function,
        keywords: Sequence[str] = (),
        *,
        unbuilt: Sequence[str] = (),
        optional: Sequence[str] = (),
        multiple_results: bool = False,
    ) -> None:
        self.name, self.multiple_results = name, multiple_results
        self._apply, self._keywords, self._unbuilt, self._optional = (
            apply,
            keywords,
            unbuilt,
            optional,
        )

    def bind(self, *args: Any, **params: Any) -> Any:
        refuse_options(
            f"{self.name}_p.bind", **{key: params.pop(key, None) for key in self._unbuilt}
        )
        return self._apply(*args, **params)

    def params_from(self, values: Sequence[Any]) -> dict[str, Any]:
        kept = dict(zip(self._keywords, values, strict=False))
        if self.name == "concatenate":
            (kept["dimension"],) = kept["dimension"]
        return kept | dict.fromkeys([*self._optional, *self._unbuilt])

    def __repr__(self) -> str:
        return self.name


def define(name: str, apply: Function, keywords: Sequence[str] = (), **others: Any) -> Primitive:
    return BY_NAME.setdefault(name, Primitive(name, apply, keywords, **others))


def with_params(
    name: str, handle: object, values: Sequence[Any] | None
) -> tuple[Primitive, dict[str, Any]]:
    """For the reference. A primitive that `jax.lax` lacks here keeps its parameters inside it.

    `values` is None unless the primitive is a single operation, with one result.
    """
    if values is not None and name in BY_NAME:
        return BY_NAME[name], BY_NAME[name].params_from(values)
    pick: Callable[[list[Any]], Any] = list if values is None else lambda results: results[0]

    def apply(*operands: Any) -> Any:
        return pick(_reference.bind(handle, operands))

    return Primitive(name, apply, multiple_results=values is None), {}
