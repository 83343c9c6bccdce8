"""optimize_remat, with a forward rule whose value shows whether it or the body ran."""

import jax
import jax.numpy as jnp
from tracespec import accepts

CONVENTION = "staging"


def telling(optimize_remat):
    f = jax.custom_vjp(lambda x: 2.0 * x)
    f.defvjp(lambda x: (3.0 * x, 10.0 * x), lambda s, g: (s * g,), optimize_remat=optimize_remat)
    return f


@accepts(each={"optimize_remat": {"on": True, "off": False}}, staging=True)
def first_pass_of_checkpoint_needs_no_residual(optimize_remat):
    f = jax.checkpoint(telling(optimize_remat))
    return jax.value_and_grad(lambda x: f(x) ** 2)(jnp.float32(1.5))


@accepts(each={"outer": {"jit": jax.jit, "vmap": lambda f: jax.vmap(jax.jit(f))}})
def rule_runs_where_its_residuals_are_used(outer):
    slope = jax.grad(lambda x: jnp.sum(telling(True)(x) ** 2))
    return outer(slope)(jnp.array([1.5, -2.0]))
