"""Turns a case's call into the driver's, or has it built from parts if the driver asks for that."""

import dataclasses
from collections.abc import Callable, Sequence
from inspect import Parameter
from typing import Any

from tracespec._driver import errors, host, kinds, state
from tracespec._driver.handles import ArrayProxy, FunctionProxy
from tracespec._driver.names import NAMES
from tracespec._driver.offer import CONVENIENCES
from tracespec.adapter import Function, lack

# An array in one of these places does not decide the dtype of a number in another.
_APART = ("condition", "pred", "index", "indices", "start_indices", "fill_value")


@dataclasses.dataclass(frozen=True)
class Convenience:
    build: Function
    parts: Sequence[str]
    # What a case that is about it has in its id, by default the name, or is marked with.
    words: Sequence[str]
    conventions: Sequence[str]


BUILT: dict[str, Convenience] = {}
# For a driver that asks for `flatten`: what calls it on lists of arrays in place of trees.
FLATTENED: dict[str, Function] = {}


def built(
    name: str, parts: str = "", words: str = "", conventions: str = ""
) -> Callable[[Function], Function]:
    def register(build: Function) -> Function:
        BUILT[name] = Convenience(build, parts.split(), words.split(), conventions.split())
        return build

    return register


def shown(name: str) -> str:
    """As in the list of the names that would let the most cases run."""
    return (NAMES[name].in_jax if name in NAMES else f"jax.{name}") or name


def is_offered(name: str) -> bool:
    if name not in state.offer.names:
        return False
    if name == "new_ref":  # A ref can't be read by slicing it.
        return "index" in state.offer.names
    has_trees = any({"tree", "function"} & {*p.annotation} for p in NAMES[name].parameters)
    return name in FLATTENED or not (has_trees and state.offer.flattens)


def is_borrowed(name: str) -> bool:
    is_asked = name in BUILT and not state.offer.asks.isdisjoint([name, CONVENIENCES])
    return is_asked and all(map(is_available, BUILT[name].parts))


def is_available(name: str) -> bool:
    return is_offered(name) or is_borrowed(name)


def borrow(name: str) -> Function:
    convenience = BUILT[name]
    words = convenience.words or [name]
    state.run.subject.refuse_if_about(shown(name), words, convenience.conventions)
    return convenience.build


def call(name: str, /, *args: Any, **kwargs: Any) -> Any:
    """Takes JAX's arguments."""
    if not is_available(name):
        lack(shown(name))
    with errors.own_errors_as_lacks():
        values = _bound(name, args, kwargs)
        if not is_offered(name):
            return borrow(name)(*values)
        if state.offer.flattens and name in FLATTENED:
            return FLATTENED[name](*values)
        return send(name, *values)


def _bound(name: str, args: Sequence[Any], kwargs: dict[str, Any]) -> list[Any]:
    entry = NAMES[name]
    try:
        bound = entry.signature.bind(*args, **kwargs)
    except TypeError:
        stranger = next((key for key in kwargs if key not in entry.signature.parameters), None)
        lack(f"the option `{stranger}` of {name}" if stranger else f"these arguments of {name}")
    bound.apply_defaults()
    values = []
    for parameter, value in zip(entry.parameters, bound.arguments.values(), strict=True):
        try:
            values.append(kinds.fitted(value, parameter.annotation))
        except kinds.MisfitError:
            lack(f"such a {type(value).__name__} as the `{parameter.name}` of {name}")
    return values


def send(name: str, *values: Any) -> Any:
    """Takes the driver's arguments. Those that it does not take must have their defaults."""
    entry, count = NAMES[name], state.offer.names[name]
    for parameter, value in zip(entry.parameters[count:], values[count:], strict=False):
        default = kinds.fitted(parameter.default, parameter.annotation)
        if type(value) is not type(default) or value != default:
            lack(f"the option `{parameter.name}` of {name}")
    defaults = [
        kinds.fitted(p.default, p.annotation) for p in entry.parameters[len(values) : count]
    ]
    given = list(zip(entry.parameters, [*values, *defaults][:count], strict=False))
    beside = [
        array
        for parameter, value in given
        if {"array", "arrays"} & {*parameter.annotation} and parameter.name not in _APART
        for array in (value if type(value) is list else [value])
        if isinstance(array, ArrayProxy)
    ]
    result = state.run.conversation.request(
        f"the call of {name}",
        {"type": "call", "name": name},
        [_prepared(parameter, value, beside) for parameter, value in given],
        lambda value: kinds.accepted(value, entry.result),
    )
    for item in result if type(result) is tuple else [result]:
        if isinstance(item, FunctionProxy):
            item.made_by = item.made_by or name
    return result


def _prepared(parameter: Parameter, value: Any, beside: list[ArrayProxy]) -> Any:
    def operand(x: Any) -> Any:
        if type(x) not in host.NUMBERS or not state.offer.wants_arrays:
            return x
        return host.number_to_array(x, [] if parameter.name in _APART else beside)

    match parameter.annotation[0]:
        case "function":
            return closure(value)
        case "functions":
            return list(map(closure, value))
        case "array":
            return operand(value)
        case "arrays":
            return list(map(operand, value))
        case "tree" if state.offer.wants_arrays:
            return host.without_numbers(value)
    return value


def closure(function: Function) -> Function:
    """What the driver gets for a case's function: the same each time, as a cache may expect."""

    def run(*arguments: Any) -> Any:
        result = errors.apply(function, arguments)
        return host.without_numbers(result) if state.offer.wants_arrays else result

    run.__name__ = str(getattr(function, "__name__", type(function).__name__))
    known: Function = state.run.closures.setdefault(id(function), run)
    return known


def invoke(function: Any, arguments: Sequence[Any]) -> Any:
    """Calls a function that the driver has returned."""
    if not isinstance(function, FunctionProxy):  # A jit that does nothing returns our closure.
        return errors.apply(function, arguments)
    about = f"the call of the function that {function.made_by or 'it'} returned"
    message = {"type": "invoke", "function": function._handle}
    return state.run.conversation.request(about, message, arguments)
