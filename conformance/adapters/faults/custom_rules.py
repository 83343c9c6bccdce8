"""Faults in custom_jvp and custom_vjp."""

import functools
from collections.abc import Callable
from typing import Any

import jax
import jax.numpy as jnp
from jax._src.interpreters.batching import BatchTracer

from faults.fault import MISSING_ERROR, WRONG_VALUE, fault
from faults.patching import Function, replaces

ORDINARY_CASES = [
    "custom_jvp/values/rule_keeps_a_gradient_finite",
    "custom_vjp/call_errors/rules_attached_before_the_call",
]


def _jvp_method(name: str) -> list[str]:
    """There is a class for each setting of `jax_custom_jvp3`."""
    return [f"jax.custom_jvp.{name}", f"jax._src.hijax.custom_jvp3.{name}"]


def _drop_rules(calls: list[str], when: Callable[[Any], bool]) -> None:
    @replaces(*calls)
    def _(call: Function, self: Any, *args: Any, **kwargs: Any) -> Any:
        return self.__wrapped__(*args, **kwargs) if when(args) else call(self, *args, **kwargs)


def _noting_in(running: list[Function], f: Function) -> Function:
    """`f`, which is in `running` while it runs."""

    @functools.wraps(f)
    def noted(*args: Any) -> Any:
        running.append(f)
        try:
            return f(*args)
        finally:
            running.pop()

    return noted


@fault(WRONG_VALUE, "custom_jvp/composition/gradient_of_vmap_with_mixed_axes[x_only]")
def custom_jvp_lost_under_vmap() -> None:
    """vmap batches the body alone, so a derivative taken outside it never sees the rule."""
    _drop_rules(
        _jvp_method("__call__"),
        when=lambda args: any(isinstance(x, BatchTracer) for x in jax.tree.leaves(args)),
    )


@fault(WRONG_VALUE, "custom_jvp/composition/hessian_uses_the_rule_twice")
def custom_jvp_lost_at_second_order() -> None:
    """Within a rule, a call to a custom function runs its body."""
    rules: list[Function] = []
    _drop_rules(_jvp_method("__call__"), when=lambda _: bool(rules))

    @replaces(*_jvp_method("defjvp"))
    def _(defjvp: Function, self: Any, rule: Function, *args: Any, **options: Any) -> Any:
        return defjvp(self, _noting_in(rules, rule), *args, **options)


@fault(MISSING_ERROR, "custom_jvp/rule_errors/rule_sums_the_tangent[jvp]")
def custom_jvp_broadcasts_the_tangent() -> None:
    """A scalar tangent from the rule is stretched to the output's shape."""

    @replaces(*_jvp_method("defjvp"))
    def _(defjvp: Function, self: Any, rule: Function, *args: Any, **options: Any) -> Any:
        def lenient(*inputs: Any) -> Any:
            match result := rule(*inputs):
                case (jax.Array() as y, jax.Array() as dy) if y.ndim > dy.ndim == 0:
                    return y, jnp.broadcast_to(dy, y.shape)
            return result

        return defjvp(self, lenient, *args, **options)


@fault(WRONG_VALUE, "custom_jvp/symbolic_zeros/rule_is_told_what_varies[eager]")
def custom_jvp_instantiates_symbolic_zeros() -> None:
    """`symbolic_zeros=True` is accepted, and the rule gets arrays of zeros all the same."""

    @replaces(*_jvp_method("defjvp"))
    def _(defjvp: Function, self: Any, rule: Function, symbolic_zeros: bool = False) -> Any:
        return defjvp(self, rule)


@fault(WRONG_VALUE, "custom_vjp/values/rules_apply_inside[scan]")
def custom_vjp_lost_in_scan() -> None:
    """Staging the body of a scan inlines custom_vjp functions."""
    bodies: list[Function] = []
    _drop_rules(["jax.custom_vjp.__call__"], when=lambda _: bool(bodies))

    @replaces("jax.lax.scan")
    def _(scan: Function, body: Function, *args: Any, **options: Any) -> Any:
        return scan(_noting_in(bodies, body), *args, **options)


@fault(WRONG_VALUE, "custom_vjp/values/forward_rule_supplies_the_value_only_under_differentiation")
def custom_vjp_takes_the_value_from_the_body() -> None:
    """Under differentiation `fwd` supplies only the residuals, and the body the output."""

    @replaces("jax.custom_vjp.defvjp")
    def _(defvjp: Function, self: Any, fwd: Function, bwd: Function, **options: Any) -> Any:
        if options.get("symbolic_zeros"):  # Its `fwd` gets other arguments than the body.
            return defvjp(self, fwd, bwd, **options)
        return defvjp(self, lambda *args: (self.__wrapped__(*args), fwd(*args)[1]), bwd, **options)
