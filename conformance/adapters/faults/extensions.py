"""Faults in hijax and Quax."""

from collections.abc import Callable
from typing import Any

import jax
from jax.experimental import hijax

from faults.fault import MISSING_ERROR, WRONG_VALUE, fault, needless_error
from faults.patching import Function, replaces, replaces_in_quax

ORDINARY_CASES = [
    "hiprim/missing_rules/jvp_with_a_rule[eager]",
    "hitype/units/branches_agree_in_units",
    "quax/dispatch/rule_comes_before_default",
]


def _edits_subclasses(edit: Callable[[Any], None]) -> None:
    """Edits each primitive that a case defines. JAX's own are already defined."""
    base: Any = hijax.HiPrim
    base.__init_subclass__ = classmethod(edit)


@fault(MISSING_ERROR, "hiprim/missing_rules/jvp_without_a_rule[eager]")
def hiprim_without_jvp_differentiates_expand() -> None:
    """A primitive with no jvp rule is silently differentiated through its expansion."""

    @replaces("jax.experimental.hijax.HiPrim.jvp")
    def _(jvp: Function, self: Any, primals: Any, tangents: Any) -> Any:
        return jax.jvp(self.expand, primals, tangents)


@fault(WRONG_VALUE, "hiprim/batching/batch_receives_whole_arrays_and_their_axes[both]")
def hiprim_batch_rule_is_ignored() -> None:
    """vmap maps the primitive's expansion, even if it has a `batch` rule of its own."""

    def batch(self: Any, axis_data: Any, args: Any, dims: Any) -> Any:
        out = jax.vmap(self.expand, dims, axis_size=axis_data.size)(*args)
        return out, jax.tree.map(lambda _: 0, out)

    @_edits_subclasses
    def _(primitive: Any) -> None:
        if "batch" in vars(primitive):
            primitive.batch = batch


@fault(WRONG_VALUE, "hiprim/rules/rules_are_told_which_arguments_vary")
def hiprim_is_told_that_all_inputs_vary() -> None:
    """`vjp_fwd` gets True for every input, including those that are not differentiated."""

    @_edits_subclasses
    def _(primitive: Any) -> None:
        if rule := vars(primitive).get("vjp_fwd"):
            primitive.vjp_fwd = lambda self, nonzeros, *args: rule(
                self, jax.tree.map(lambda _: True, nonzeros), *args
            )


@fault(MISSING_ERROR, "hitype/units/pullback_is_given_the_primal_type")
def hitypes_are_compared_by_class() -> None:
    """Two types of one class match, whatever their fields hold."""

    def new(kind: Any, *args: Any, **kwargs: Any) -> Any:
        if kind.__eq__ is not hijax.HiType.__eq__:
            kind.__eq__ = lambda self, other: type(self) is type(other)
        return object.__new__(kind)

    base: Any = hijax.HiType
    base.__new__ = new


@fault(
    needless_error("AmbiguousLookupError"), "quax/dispatch/precedence_decides_between_them[left]"
)
def quax_ignores_precedence() -> None:
    """`precedence` is accepted, and breaks no tie between rules."""

    @replaces_in_quax("quax.register")
    def _(register: Function, primitive: Any, precedence: int = 0) -> Any:
        return register(primitive)


@fault(MISSING_ERROR, "quax/dispatch/operands_bring_different_defaults[eager]")
def quax_takes_the_first_default() -> None:
    """Where two operands have different `default` methods, the first one wins."""

    @replaces_in_quax("quax._trace._default_process")
    def _(process: Function, primitive: Any, operands: Any, params: Any) -> Any:
        for operand in operands:
            if default := vars(type(operand)).get("default"):
                return default(primitive, operands, params)
        return process(primitive, operands, params)
