"""Primitives as programs see them: their own, `lax.NAME_p`, and those in jaxprs and Quax rules."""

from collections.abc import Callable, Sequence
from typing import Any

from tracespec._api import _reference
from tracespec._api.callables import Function
from tracespec._refusals import refuse, refuse_options
from tracespec._surface import like

BY_NAME: dict[str, "BuiltIn"] = {}
_IN_EQUATIONS: dict[tuple[str, bool], "BuiltIn"] = {}
# The parameter of an equation under which all the others are really kept.
COMPILED = "compiled"
_NAMES_IN_JAX = {"checkpoint": "remat2"}
_PROGRAM_NAMES = {"while": ["cond_jaxpr", "body_jaxpr"]}


@like("jax.lax.add_p", settable=("name", "multiple_results"))
class Primitive:
    """The tables of `jax.interpreters` hold its other rules."""

    multiple_results = False

    def __init__(self, name: str) -> None:
        self.name = name
        self.rules: dict[str, Any] = {}
        self._handle = _reference.make_primitive(self, name)

    def bind(self, *args: Any, **params: Any) -> Any:
        return _reference.bind_own(self._handle, self.multiple_results, args, params)

    def get_bind_params(self, params: dict[str, Any]) -> dict[str, Any]:
        return params

    def set_rule(self, which: str, rule: Function) -> None:
        _reference.set_rule(self._handle, which, rule)

    def def_impl(self, impl: Function) -> Function:
        self.set_rule("impl", impl)
        vars(self)["impl"] = impl
        return impl

    def def_abstract_eval(self, abstract_eval: Function) -> Function:
        self.set_rule("abstract_eval", abstract_eval)
        return abstract_eval

    def impl(self, *args: Any, **params: Any) -> Any:
        return self.bind(*args, **params)

    def __repr__(self) -> str:
        return self.name


class BuiltIn(Primitive):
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

    def set_rule(self, which: str, rule: Function) -> None:
        refuse(f"a new rule for {self.name}_p")


def define(name: str, apply: Function, keywords: Sequence[str] = (), **others: Any) -> Primitive:
    return BY_NAME.setdefault(name, BuiltIn(name, apply, keywords, **others))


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

    return BuiltIn(name, apply, multiple_results=values is None), {}


class Compiled:
    """A primitive of the reference, and the parameters that Python was shown of it."""

    def __init__(self, handle: object, text: str, shown: dict[str, Any]) -> None:
        self.handle, self.text, self.shown = handle, text, shown

    def __repr__(self) -> str:
        return self.text


def named(name: str, multiple_results: bool = True) -> Primitive:
    """One that only an equation's own parameters can be bound with."""

    def apply(*operands: Any, compiled: Compiled | None = None, **params: Any) -> Any:
        if compiled is None or params != compiled.shown:
            refuse(f"binding `{name}` with parameters that no equation had")
        results = _reference.bind(compiled.handle, operands)
        return results if multiple_results else results[0]

    made = BuiltIn(name, apply, multiple_results=multiple_results)
    return _IN_EQUATIONS.setdefault((name, multiple_results), made)


def in_equation(
    primitive: Primitive,
    keywords: dict[str, Any],
    text: str,
    handle: object,
    params: dict[str, Any],
    programs: list[Any],
    has_one_result: bool,
) -> tuple[Primitive, dict[str, Any]]:
    """For the reference: what `with_params` gave, as a jaxpr has it."""
    name = _NAMES_IN_JAX.get(primitive.name, primitive.name)
    if BY_NAME.get(name) is primitive:
        return primitive, keywords
    if name == "cond":
        params["branches"] = tuple(programs)
    else:
        params |= zip(_PROGRAM_NAMES.get(name, ["jaxpr"]), programs, strict=False)
    compiled = Compiled(handle, "" if params else text, dict(params))
    return named(name, not has_one_result), params | {COMPILED: compiled}
