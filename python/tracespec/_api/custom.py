"""Functions with rules of their own. As in JAX, one does not become a method in a class."""

import functools
import types
from collections.abc import Sequence
from typing import Any, ClassVar

from tracespec._api import _reference, editions, flags, options, trees
from tracespec._api.callables import Function, Wrapper
from tracespec._refusals import refuse
from tracespec._surface import like


class _Stackable(Wrapper):
    """Where one of these decorates another, it passes on the methods that attach rules."""

    def __getattr__(self, name: str) -> Any:
        inner = vars(self).get("__wrapped__")
        if name.startswith("def") and isinstance(inner, _Stackable):
            return getattr(inner, name)
        raise AttributeError(f"'{type(self).__name__}' object has no attribute '{name}'")


class _CustomFunction(_Stackable):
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

    def defvjp(
        self,
        fwd: Function,
        bwd: Function,
        symbolic_zeros: bool = False,
        optimize_remat: bool = False,
        generic_batching: bool = False,
    ) -> None:
        _reference.defvjp(
            self, fwd, bwd, symbolic_zeros, False, optimize_remat, False, generic_batching
        )

    def defvjp_with_logs(
        self,
        fwd: Function,
        bwd: Function,
        symbolic_zeros: bool = False,
        optimize_remat: bool = False,
        generic_batching: bool = False,
    ) -> None:
        _reference.defvjp(
            self, fwd, bwd, symbolic_zeros, True, optimize_remat, False, generic_batching
        )

    @editions.only_with("more_custom_vjp_rules")
    def defvjp_with_accums(
        self,
        fwd: Function,
        bwd: Function,
        symbolic_zeros: bool = False,
        optimize_remat: bool = False,
        generic_batching: bool = False,
    ) -> None:
        _reference.defvjp(
            self, fwd, bwd, symbolic_zeros, False, optimize_remat, True, generic_batching
        )

    @editions.only_with("more_custom_vjp_rules")
    def defremat(
        self, fwd: Function, rem: Function, bwd: Function, generic_batching: bool = False
    ) -> None:
        _refuse_remat3()
        _reference.defremat(self, fwd, rem, bwd, False, generic_batching)

    @editions.only_with("more_custom_vjp_rules")
    def defremat_with_logs(
        self, fwd: Function, rem: Function, bwd: Function, generic_batching: bool = False
    ) -> None:
        _refuse_remat3()
        _reference.defremat(self, fwd, rem, bwd, True, generic_batching)


def _refuse_remat3() -> None:
    """With that flag, checkpoint would prefer these rules to those of defvjp."""
    if flags.config.jax_remat3:
        refuse("defremat under jax_remat3")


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


def custom_vjp_primal_tree_values(tree: Any) -> Any:
    def value_of(leaf: Any) -> Any:
        if not isinstance(leaf, CustomVJPPrimal):
            _reference.reject(
                "custom_vjp.primal_values_of_plain_leaf", f"it is a {type(leaf).__name__}"
            )
        return leaf.value

    return trees.map(value_of, tree)


def zero_from_primal(val: Any, symbolic_zeros: bool = False) -> Any:
    return _reference.zero_from_primal(val, symbolic_zeros)


@like("jax.custom_batching.custom_vmap")
class custom_vmap(_Stackable):
    def __new__(cls, fun: Function) -> Any:
        return cls.around(fun, _reference.custom_vmap(fun))

    def def_vmap(self, vmap_rule: Function) -> Function:
        _reference.def_vmap(self, vmap_rule)
        return vmap_rule


def sequential_vmap(f: Function) -> Function:
    return Wrapper.around(f, _reference.sequential_vmap(f))


def custom_gradient(fun: Function | None = None, *, with_logs: bool = False) -> Function:
    if fun is None:
        return functools.partial(custom_gradient, with_logs=with_logs)

    @functools.wraps(fun)
    def with_leaf(*args: Any, **kwargs: Any) -> Any:
        value, rule = fun(*args, **kwargs)
        return value, _reference.function_as_leaf(rule)

    return Wrapper.around(fun, _reference.custom_gradient(with_leaf, with_logs))


def closure_convert(fun: Function, *example_args: Any) -> Any:
    return _reference.closure_convert(fun, example_args)


def linear_call(
    fun: Function, fun_transpose: Function, residual_args: Any, linear_args: Any
) -> Any:
    return _reference.linear_call(fun, fun_transpose, residual_args, linear_args)


def custom_root(
    f: Function, initial_guess: Any, solve: Function, tangent_solve: Function, has_aux: bool = False
) -> Any:
    return _reference.custom_root(f, initial_guess, solve, tangent_solve, has_aux)


def custom_linear_solve(
    matvec: Function,
    b: Any,
    solve: Function,
    transpose_solve: Function | None = None,
    symmetric: bool = False,
    has_aux: bool = False,
) -> Any:
    return _reference.custom_linear_solve(matvec, b, solve, transpose_solve, symmetric, has_aux)
