"""`custom_jvp` and `custom_vjp` as a case sees them: objects that are given their rules later."""

import functools
from typing import Any

from tracespec._api import dtypes, trees
from tracespec._driver import errors, host
from tracespec._driver.functions import positional, positions, transform
from tracespec._driver.handles import ArrayProxy
from tracespec._driver.members import TypeOf
from tracespec.adapter import Function, lack


class _Custom:
    """The driver gets the function and its rules together, when those are defined."""

    def __new__(cls, fun: Function | None = None, *args: Any, **options: Any) -> Any:
        return super().__new__(cls) if fun is not None else functools.partial(cls, **options)

    def __init__(
        self, fun: Function, nondiff_argnums: Any = (), nondiff_argnames: Any = ()
    ) -> None:
        with errors.own_errors_as_lacks():
            self._nondiff = positions(fun, nondiff_argnums, nondiff_argnames)
        self.__wrapped__ = fun
        self.__name__ = getattr(fun, "__name__", type(self).__name__)
        self._made: Function | None = None
        self._is_called = False

    def _define(self, *rules: Function, **options: Any) -> None:
        if self._is_called:
            lack("a rule that is defined after its function is called")
        name = type(self).__name__
        self._made = transform(name, self.__wrapped__, *rules, self._nondiff, **options)

    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        name, fun = type(self).__name__, self.__wrapped__
        if not self._made:
            lack(f"{name} without a rule")
        with errors.own_errors_as_lacks():
            args = positional(fun, args, kwargs, with_defaults=True)
        self._is_called = True
        return self._made(*args)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        lack(f"jax.{type(self).__name__}.{name}")


class SymbolicZero(TypeOf):
    """In a rule, what the driver calls null. It has the type of the primal."""

    shown_as = "jax.custom_derivatives.SymbolicZero"

    def __init__(self, primal: Any) -> None:
        super().__init__(primal if isinstance(primal, ArrayProxy) else lack(self.shown_as))

    @property
    def dtype(self) -> Any:
        is_inexact = host.kind_of(host.dtype_of(self._array)) in "fc"
        return host.dtype_of(self._array) if is_inexact else dtypes.float0


def _with_symbolic_zeros(jvp: Function) -> Function:
    def rule(*args: Any) -> Any:
        *nondiff, primals, tangents = args
        tangents = trees.map(lambda x, t: SymbolicZero(x) if t is None else t, primals, tangents)
        result = errors.apply(jvp, [*nondiff, primals, tangents])
        if type(result) not in (tuple, list) or len(result) != 2:
            return result
        return result[0], trees.map(lambda t: None if type(t) is SymbolicZero else t, result[1])

    return rule


class custom_jvp(_Custom):
    def defjvp(self, jvp: Function, symbolic_zeros: bool = False) -> Function:
        rule = _with_symbolic_zeros(jvp) if symbolic_zeros else jvp
        self._define(rule, symbolic_zeros=symbolic_zeros)
        return jvp


class custom_vjp(_Custom):
    def defvjp(self, fwd: Function, bwd: Function, *options: Any, **named: Any) -> None:
        if any([*options, *named.values()]):
            lack("the options of defvjp")
        self._define(fwd, bwd)
