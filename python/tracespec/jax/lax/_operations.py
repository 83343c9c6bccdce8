"""`lax.NAME` and `NAME_p`, for each row of reference/operations/operations.tsv that has them."""

import ast
import functools
from collections.abc import Callable, Iterator, Sequence
from inspect import Parameter, Signature
from typing import Any

from tracespec._api import _reference, shortcuts
from tracespec._api.primitives import Primitive, define
from tracespec._refusals import refuse
from tracespec._surface import attributes_of
from tracespec.jax.lax import _functions

Function = Callable[..., Any]
_MANY = -1


def _reshape(x: Any, *, new_sizes: Any, dimensions: Any = None) -> Any:
    ordered = x if dimensions is None else _reference.lax_transpose(x, dimensions)
    return _reference.lax_reshape(ordered, new_sizes)


# Where `bind` takes more than the operation's own parameters: how to apply it, and the others.
_OWN_BINDS: dict[str, tuple[Function, list[str]]] = {
    "dot_general": (_functions.dot_general, ["precision", "preferred_element_type"]),
    "integer_pow": (_functions.integer_pow, []),
    "reshape": (_reshape, ["dimensions"]),
}


def _bind(name: str, num_operands: int, keywords: Sequence[str]) -> Function:
    compiled = getattr(_reference, f"lax_{name}")

    def bind(*operands: Any, **params: Any) -> Any:
        if params.keys() != {*keywords} or num_operands not in (_MANY, len(operands)):
            wanted = ", ".join(["*operands"] if num_operands == _MANY else ["x"] * num_operands)
            raise TypeError(f"{name}_p.bind takes ({', '.join([wanted, *keywords])})")
        given = [operands] if num_operands == _MANY else operands
        return compiled(*given, *(params[keyword] for keyword in keywords))

    return bind


@functools.cache
def _signature_in_jax(name: str) -> Signature:
    parameters, kind = [], Parameter.POSITIONAL_OR_KEYWORD
    for text in attributes_of("jax.lax")[name] or ():
        own, _, default = text.lstrip("*").partition("=")
        value = ast.literal_eval(default) if default else Parameter.empty
        if own not in ("", "/"):
            own_kind = Parameter.VAR_POSITIONAL if text[0] == "*" else kind
            parameters.append(Parameter(own, own_kind, default=value))
        kind = Parameter.KEYWORD_ONLY if text[0] == "*" else kind  # type: ignore[assignment]
    return Signature(parameters)


def _function(name: str, bind: Function, num_operands: int, keywords: Sequence[str]) -> Function:
    """It has JAX's signature: operands, keywords, and options that must keep their defaults."""

    def function(*args: Any, **kwargs: Any) -> Any:
        signature = _signature_in_jax(name)
        bound = signature.bind(*args, **kwargs)
        bound.apply_defaults()
        operands: list[Any] = []
        for own, value in bound.arguments.items():
            default = signature.parameters[own].default
            if own in keywords:
                continue
            if default is Parameter.empty:
                is_several = num_operands == _MANY and isinstance(value, list | tuple)
                operands += value if is_several else [value]
            elif value is not default:
                refuse(f"the option `{own}` of jax.lax.{name}")
        return bind(*operands, **{keyword: bound.arguments[keyword] for keyword in keywords})

    function.__name__ = function.__qualname__ = name
    function.__module__ = "tracespec.jax.lax"
    return function


def _names() -> Iterator[tuple[str, Function | Primitive]]:
    rows: Any = _reference.operations()
    for name, num_operands, num_results, own_keywords, unbuilt in rows:
        keywords = own_keywords.split()
        if keywords or num_operands == _MANY:
            bind, optional = _OWN_BINDS.get(name) or (_bind(name, num_operands, keywords), [])
            function = _function(name, bind, num_operands, [*keywords, *optional])
        else:
            shortcut: Any = shortcuts.unary if num_operands == 1 else shortcuts.binary
            bind = function = shortcut("jax.lax", getattr(_reference, f"lax_{name}"))
            optional = []
        yield name, getattr(_functions, name, function)
        others = {"unbuilt": unbuilt.split(), "optional": optional}
        yield f"{name}_p", define(name, bind, keywords, multiple_results=num_results != 1, **others)
    yield "square_p", define("square", _functions.square)


_NAMES = dict(_names())
globals().update(_NAMES)
__all__ = [*_NAMES]
