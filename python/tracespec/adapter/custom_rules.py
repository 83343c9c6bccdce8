"""`custom_jvp` and `custom_vjp`, in the calling convention that the other libraries share.

There a rule gets the function's arguments and returns only the derivative. So the value that one
of JAX's rules returns is dropped, and the forward rule is called only for its residuals.
"""

import types
from collections.abc import Callable
from typing import Any

from tracespec.adapter._blame import lack
from tracespec.adapter._library import Function

# Calls a function on a tuple of arguments, with a rule attached by the library's own mechanism.
# The rule takes that tuple, and then their tangents or the result's cotangent.
Attach = Callable[[Function, Function, tuple[Any, ...]], Any]


class _Custom:
    def __init__(self, attach: Attach, function: Function, nondiff_argnums: Any) -> None:
        self._attach = attach
        self._function = function
        self._nondiff = sorted(nondiff_argnums)
        self._rules: tuple[Function, ...] = ()

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        if not self._rules:
            lack("a custom derivative without a rule")
        has_defaults = (
            isinstance(self._function, types.FunctionType) and self._function.__defaults__
        )
        if kwargs or has_defaults:
            lack("keywords and defaults of a function with a custom derivative")
        fixed = [args[i] for i in self._nondiff]
        positions = [i for i in range(len(args)) if i not in self._nondiff]

        def merge(primals: Any) -> list[Any]:
            merged = list(args)
            for position, primal in zip(positions, primals, strict=True):
                merged[position] = primal
            return merged

        return self._attach(
            lambda *primals: self._function(*merge(primals)),
            lambda primals, seed: self._derivative(fixed, primals, merge(primals), seed),
            tuple(args[i] for i in positions),
        )

    def _derivative(self, fixed: list[Any], primals: Any, args: list[Any], seed: Any) -> Any:
        raise NotImplementedError


class _CustomJvp(_Custom):
    def defjvp(self, rule: Function, *options: Any, **named_options: Any) -> Function:
        _no_options("defjvp", options, named_options)
        self._rules = (rule,)
        return rule

    def _derivative(self, fixed: list[Any], primals: Any, args: list[Any], seed: Any) -> Any:
        return _second(self._rules[0](*fixed, primals, seed))


class _CustomVjp(_Custom):
    def defvjp(self, fwd: Function, bwd: Function, *options: Any, **named_options: Any) -> None:
        _no_options("defvjp", options, named_options)
        self._rules = fwd, bwd

    def _derivative(self, fixed: list[Any], primals: Any, args: list[Any], seed: Any) -> Any:
        fwd, bwd = self._rules
        return bwd(*fixed, _second(fwd(*args)), seed)


def custom_jvp(attach: Attach) -> Function:
    return lambda function, nondiff_argnums=(): _CustomJvp(attach, function, nondiff_argnums)


def custom_vjp(attach: Attach) -> Function:
    return lambda function, nondiff_argnums=(): _CustomVjp(attach, function, nondiff_argnums)


def _no_options(method: str, options: tuple[Any, ...], named_options: dict[str, Any]) -> None:
    if any(options) or any(named_options.values()):
        lack(f"the options of {method}")


def _second(pair: Any) -> Any:
    if not isinstance(pair, (tuple, list)) or len(pair) != 2:
        lack("a rule that returns no pair")
    return pair[1]
