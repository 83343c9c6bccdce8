"""Transformed functions as a case sees them. Keywords are bound here, since a driver has none."""

import functools
import inspect
import types
from collections.abc import Callable, Sequence
from typing import Any

from tracespec._driver import calls, errors, host, state
from tracespec._driver.handles import FunctionProxy
from tracespec._driver.names import NAMES
from tracespec.adapter import Function, lack
from tracespec.adapter.boundary import as_tuple

# The parameters that list the arguments which are no arrays.
_STATIC = ("static_argnums", "static_broadcasted_argnums", "nondiff_argnums")


def call_proxy(function: FunctionProxy, /, *args: Any, **kwargs: Any) -> Any:
    if kwargs:
        lack("keywords in the call of a transformed function")
    with errors.own_errors_as_lacks():
        if state.offer.wants_arrays:
            args = host.without_numbers(args)
        return calls.invoke(function, args)


class Transformed:
    def __init__(
        self, name: str, fun: Function, result: Function, is_dynamic: Callable[[int, int], bool]
    ) -> None:
        self._name, self._result, self._is_dynamic = name, result, is_dynamic
        self.__wrapped__ = fun
        self.__name__ = getattr(fun, "__name__", name)

    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        with errors.own_errors_as_lacks():
            if kwargs and self._name != "jit":
                lack(f"keywords in the call of a function from {self._name}")
            if kwargs:
                args = positional(self.__wrapped__, args, kwargs)
            if not isinstance(self._result, FunctionProxy):
                return self._result(*args)
            if state.offer.wants_arrays:
                args = tuple(
                    host.without_numbers(arg) if self._is_dynamic(i, len(args)) else arg
                    for i, arg in enumerate(args)
                )
            return calls.invoke(self._result, args)

    def __get__(self, instance: object, owner: type | None = None) -> Any:
        return self if instance is None else types.MethodType(self, instance)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        lack(f"the attribute `{name}` of a function from {self._name}")


def positional(
    fun: Function, args: Sequence[Any], kwargs: dict[str, Any], with_defaults: bool = False
) -> tuple[Any, ...]:
    if kwargs:
        state.run.subject.refuse_if_about("the library's own keywords", ["keyword", "keywords"])
    bound = inspect.signature(fun).bind(*args, **kwargs)
    if with_defaults:
        bound.apply_defaults()
    return lack("an argument that only a keyword can give") if bound.kwargs else bound.args


def positions(fun: Function, argnums: Any, argnames: Any) -> Any:
    """`argnums`, with the positions of `argnames`."""
    if not isinstance(fun, types.FunctionType):
        return lack("names for the arguments of an object") if argnames else argnums
    code = fun.__code__
    if argnames:
        state.run.subject.refuse_if_about("the library's own argnames", ["argnames", "name"])
        parameters = code.co_varnames[: code.co_argcount]
        argnums = sorted({*as_tuple(argnums or ()), *map(parameters.index, as_tuple(argnames))})
    places = range(-code.co_argcount, code.co_argcount)
    if not code.co_flags & inspect.CO_VARARGS and not all(i in places for i in as_tuple(argnums)):
        lack("a position that no parameter has")  # Only a signature shows that mistake at once.
    return argnums


def transform(name: str, /, *args: Any, **kwargs: Any) -> Any:
    """Calls a name that takes a function, and returns one."""
    parameters = NAMES[name].signature.parameters
    if not args and next(iter(parameters)) not in kwargs:
        return functools.partial(transform, name, **kwargs)
    fun = args[0] if args else kwargs[next(iter(parameters))]
    # A driver sees neither what kind of function it is, nor what kind of sequence.
    if inspect.isgeneratorfunction(fun) or isinstance(fun, staticmethod):
        lack("the library's own check that a function is a plain one")
    if name == "checkpoint" and isinstance(kwargs.get("static_argnums"), list | range):
        lack("the library's own check that static_argnums is a tuple")
    with errors.own_errors_as_lacks():
        if name == "jit":
            kwargs["static_argnums"] = positions(
                fun,
                () if kwargs.get("static_argnums") is None else kwargs["static_argnums"],
                kwargs.pop("static_argnames", None),
            )
        result = calls.call(name, *args, **kwargs)
    given = dict(zip(parameters, args, strict=False)) | kwargs

    def is_dynamic(position: int, count: int) -> bool:
        if "argnums" in parameters:
            return any(i % count == position for i in as_tuple(given.get("argnums", 0)))
        static = [i for option in _STATIC for i in as_tuple(given.get(option, ()))]
        return all(i % count != position for i in static)

    return Transformed(name, fun, result, is_dynamic)
