"""Faults in control flow and refs."""

from typing import Any

import jax
import jax.numpy as jnp

from faults.fault import MISSING_ERROR, WRONG_VALUE, fault
from faults.patching import Function, replaces

ORDINARY_CASES = [
    "control_flow/scan_errors/carry_stays_a_tuple",
    "control_flow/branch_errors/both_branches_return_a_pair",
    "control_flow/branch_errors/index_converted_to_an_integer",
    "refs/errors/copy_in_the_second_position",
]


@fault(WRONG_VALUE, "control_flow/scans/transposed[backwards]")
def reverse_scan_stacks_in_visiting_order() -> None:
    """The outputs of a reversed scan are not put back in the order of the inputs."""

    @replaces("jax.lax.scan")
    def _(scan: Function, *args: Any, **options: Any) -> Any:
        carry, ys = scan(*args, **options)
        return carry, jax.tree.map(lambda y: y[::-1], ys) if options.get("reverse") else ys


@fault(MISSING_ERROR, "control_flow/scan_errors/strong_integer_carry_becomes_a_float_under_vmap")
def scan_casts_the_carry() -> None:
    """A carry that comes back with another dtype is converted to the one that went in."""
    structure: Function = jax.tree.structure

    def cast(old: Any, new: Any) -> Any:
        is_strong_array = isinstance(old, jax.Array) and not jax.typeof(old).weak_type
        return jnp.asarray(new, old.dtype) if is_strong_array else new

    @replaces("jax.lax.scan")
    def _(scan: Function, body: Function, *args: Any, **options: Any) -> Any:
        def casting(carry: Any, x: Any) -> Any:
            match result := body(carry, x):
                case new, y if structure(new) == structure(carry):
                    return jax.tree.map(cast, carry, new), y
            return result

        return scan(casting, *args, **options)


@fault(WRONG_VALUE, "control_flow/branches/index_is_clamped_and_does_not_wrap")
def switch_wraps_a_negative_index() -> None:
    """A negative index counts from the last branch, where it should be clamped to the first."""

    @replaces("jax.lax.switch")
    def _(switch: Function, index: Any, branches: Any, *operands: Any) -> Any:
        return switch(jnp.where(index < 0, index + len(branches), index), branches, *operands)


@fault(MISSING_ERROR, "control_flow/branch_errors/only_one_branch_returns_a_pair")
def cond_traces_only_the_taken_branch() -> None:
    """With a known predicate the other branch is never traced, so the two are not compared."""

    @replaces("jax.lax.cond")
    def _(cond: Function, predicate: Any, if_true: Any, if_false: Any, *operands: Any) -> Any:
        if not isinstance(predicate, jax.core.Tracer) and jnp.ndim(predicate) == 0:
            if_true = if_false = if_true if predicate else if_false
        return cond(predicate, if_true, if_false, *operands)


@fault(WRONG_VALUE, "control_flow/branches/untaken_branch_adds_no_nan_to_the_gradient")
def cond_runs_both_branches() -> None:
    """cond selects between both results, so the other branch's NaNs and writes get out."""

    @replaces("jax.lax.cond")
    def _(cond: Function, predicate: Any, if_true: Any, if_false: Any, *operands: Any) -> Any:
        results = [cond(True, branch, branch, *operands) for branch in (if_true, if_false)]
        return cond(predicate, lambda a, b: a, lambda a, b: b, *results)


@fault(MISSING_ERROR, "refs/errors/one_ref_in_two_positions[vmap]")
def refs_may_alias() -> None:
    """Nothing checks that a function gets each ref only once."""
    jax.config.update("jax_mutable_array_checks", False)  # type: ignore[no-untyped-call]


@fault(WRONG_VALUE, "refs/gradients/gradient_is_added_on_every_call[eager]")
def gradient_refs_are_overwritten() -> None:
    """A pullback stores into a gradient ref, where it should add to what is there."""

    @replaces("jax._src.api.VJP.with_refs")
    def _(with_refs: Function, self: Any, *targets: Any) -> Any:
        pullback = with_refs(self, *targets)
        for target in jax.tree.leaves(targets):
            if isinstance(target, jax.Ref):
                target[...] = jnp.zeros_like(target[...])
        return pullback
