"""custom_jvp and custom_vjp. As in JAX, such a function does not become a method in a class."""

import functools
import types
from collections.abc import Sequence
from typing import Any, ClassVar

from tracespec._api import _reference, options
from tracespec._api.callables import Function, Wrapper
from tracespec._surface import like


class _CustomFunction(Wrapper):
    _make: ClassVar[Any]

    def __new__(
        cls,
        fun: Function | None = None,
        nondiff_argnums: Sequence[int] = (),
        nondiff_argnames: Sequence[str] = (),
    ) -> Any:
        if fun is None:
            return functools.partial(
                cls, nondiff_argnums=nondiff_argnums, nondiff_argnames=nondiff_argnames
            )
        positions = _reference.static_integers(nondiff_argnums, "nondiff_argnums")
        return cls.around(fun, cls._make(fun, positions, options.strings(nondiff_argnames)))

    def __class_getitem__(cls, result: Any) -> types.GenericAlias:
        return types.GenericAlias(cls, result)


@like("jax.custom_jvp")
class custom_jvp(_CustomFunction):
    _make = staticmethod(_reference.custom_jvp)

    def defjvp(self, jvp: Function, symbolic_zeros: bool = False) -> Function:
        _reference.defjvp(self, jvp, symbolic_zeros)
        return jvp

    def defjvps(self, *jvps: Function | None) -> None:
        _reference.defjvps(self, jvps)


@like("jax.custom_vjp")
class custom_vjp(_CustomFunction):
    _make = staticmethod(_reference.custom_vjp)

    def defvjp(self, fwd: Function, bwd: Function, symbolic_zeros: bool = False) -> None:
        _reference.defvjp(self, fwd, bwd, symbolic_zeros, False)

    def defvjp_with_logs(self, fwd: Function, bwd: Function, symbolic_zeros: bool = False) -> None:
        _reference.defvjp(self, fwd, bwd, symbolic_zeros, True)


class CustomVJPPrimal(_reference.Leaf):
    """With symbolic zeros, what a forward rule gets in place of each leaf."""

    @property
    def value(self) -> Any:
        return _reference.primal_value(self)

    @property
    def perturbed(self) -> bool:
        return _reference.is_perturbed(self)

    def __repr__(self) -> str:
        return _reference.text_of(self)


def zero_from_primal(val: Any, symbolic_zeros: bool = False) -> Any:
    return _reference.zero_from_primal(val, symbolic_zeros)
