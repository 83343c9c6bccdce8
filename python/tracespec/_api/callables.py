"""What the reference asks about a Python function, and what a transform returns."""

import functools
import inspect
import types
import weakref
from collections.abc import Callable, Mapping, Sequence
from inspect import Parameter
from typing import Any, Self

from tracespec._api import _reference
from tracespec._frames import is_hidden_file

Function = Callable[..., Any]

_TRACES = "__tracespec_traces__"
_NOTHING = _reference.empty_handle()
_POSITIONAL = (Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD)


def name_of(function: object) -> str:
    while isinstance(function, functools.partial):
        function = function.func
    name = getattr(function, "__name__", None)
    return name if isinstance(name, str) else type(function).__name__


def signature_of(function: Function) -> inspect.Signature | None:
    try:
        return inspect.signature(function)
    except (TypeError, ValueError):
        return None


def parameters_of(function: Function) -> tuple[list[str], list[str], bool, bool, list[str]] | None:
    """The fields of the reference's Signature."""
    # Every transform asks, and `inspect` would take longer than tracing a small function.
    if type(function) is types.FunctionType and vars(function).keys() <= {_TRACES}:
        code = function.__code__
        names, count = list(code.co_varnames), code.co_argcount
        end = count + code.co_kwonlyargcount
        has_args = bool(code.co_flags & inspect.CO_VARARGS)
        has_kwargs = bool(code.co_flags & inspect.CO_VARKEYWORDS)
        never_keywords = names[: code.co_posonlyargcount] + names[end : end + has_args]
        return names[:count], names[count:end], has_args, has_kwargs, never_keywords
    if (signature := signature_of(function)) is None:
        return None

    def named(*kinds: object) -> list[str]:
        return [name for name, each in signature.parameters.items() if each.kind in kinds]

    return (
        named(*_POSITIONAL),
        named(Parameter.KEYWORD_ONLY),
        bool(named(Parameter.VAR_POSITIONAL)),
        bool(named(Parameter.VAR_KEYWORD)),
        named(Parameter.POSITIONAL_ONLY, Parameter.VAR_POSITIONAL),
    )


def transformable(function: Function) -> Function:
    """Python can call these two kinds, but JAX does not transform them."""
    if isinstance(function, staticmethod):
        _reference.reject("jit.not_plain_function", f"`{name_of(function)}` is a staticmethod")
    if type(function) is types.FunctionType and function.__code__.co_flags & inspect.CO_GENERATOR:
        _reference.reject("jit.not_plain_function", f"`{function.__name__}` is a generator")
    return function


def binding_problem(
    function: Function, args: Sequence[Any], kwargs: Mapping[str, Any]
) -> str | None:
    """Why the call would fail before the function starts, if it would."""
    if (signature := signature_of(function)) is None:
        return None
    try:
        given = signature.bind_partial(*args, **kwargs).arguments
    except TypeError as error:
        return "got " + str(error).removeprefix("got ")
    missing = [
        parameter
        for name, parameter in signature.parameters.items()
        if name not in given
        and parameter.default is parameter.empty
        and parameter.kind not in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD)
    ]
    if not missing:
        return None
    kind = "positional " * all(parameter.kind in _POSITIONAL for parameter in missing)
    names = ", ".join(repr(parameter.name) for parameter in missing)
    return f"missing {len(missing)} required {kind}argument{'s' * (len(missing) > 1)}: {names}"


def bind_to_positions(
    function: Function, args: Sequence[Any], kwargs: Mapping[str, Any]
) -> tuple[Any, ...] | str | None:
    """The call with keywords and defaults in their positions, or why there is none such."""
    # As in JAX, a partial's parameters are not looked at.
    if isinstance(function, functools.partial) or (signature := signature_of(function)) is None:
        return None
    if problem := binding_problem(function, args, kwargs):
        return f"it {problem}"
    bound = signature.bind(*args, **kwargs)
    for name in kwargs:
        if name not in signature.parameters or signature.parameters[name].kind not in _POSITIONAL:
            return f"'{name}' is keyword-only, so it has no position among the primals"
    bound.apply_defaults()
    return bound.args


class _Traces(_reference.Handle):
    """Keeps what jit has traced of one function."""

    __slots__ = ("owner",)
    owner: weakref.ref[Any]

    def __reduce__(self) -> tuple[Any, ...]:
        return type(None), ()  # A copy of the function starts without.


class KeepsTraces:
    """Marks a callable of ours whose `__dict__` may hold its traces, as a function's does."""


def traces_of(function: Any) -> _reference.Handle:
    """They lie in the function's own `__dict__`, so they go when it does.

    No other object's is written to, since that may be what it is compared or flattened by. Nor is
    a library's, where the traces would outlive the program.
    """
    if not isinstance(function, KeepsTraces) and (
        type(function) is not types.FunctionType or is_hidden_file(function.__code__.co_filename)
    ):
        return _Traces(_NOTHING)
    kept = vars(function).get(_TRACES)
    # functools.wraps copies another function's.
    if isinstance(kept, _Traces) and kept.owner() is function:
        return kept
    traces = _Traces(_NOTHING)
    traces.owner = weakref.ref(function)
    vars(function)[_TRACES] = traces
    return traces


class Wrapper(_reference.FunctionHandle):
    """A function of the reference, with the name and signature of the one it was made from."""

    __name__: str
    __qualname__: str
    __wrapped__: Function

    @classmethod
    def around(cls, wrapped: Function, handle: _reference.FunctionHandle) -> Self:
        self = _reference.FunctionHandle.__new__(cls, handle)
        functools.update_wrapper(self, wrapped)
        self.__name__ = name_of(wrapped)
        return self

    def __repr__(self) -> str:
        return f"<transformed function {self.__name__}>"

    def __reduce__(self) -> str:
        """As a plain function is, it is copied as itself and pickled by its name."""
        return getattr(self, "__qualname__", self.__name__)


class Transformed(Wrapper):
    def __get__(self, instance: object, owner: type | None = None) -> Any:
        return self if instance is None else types.MethodType(self, instance)
