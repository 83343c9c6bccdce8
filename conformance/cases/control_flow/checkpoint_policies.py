"""A policy chooses what a checkpoint saves, which shows in the leaves of the pullback."""

import jax
import jax.numpy as jnp
from jax import checkpoint_policies as policies
from jax import lax
from jax.ad_checkpoint import checkpoint_name
from tracespec import accepts

POLICIES = {
    "default": lambda: None,
    "nothing": lambda: policies.nothing_saveable,
    "dots": lambda: policies.dots_saveable,
    "dots_without_batches": lambda: policies.dots_with_no_batch_dims_saveable,
    "one_name": lambda: policies.save_only_these_names("hidden"),
    "other_names": lambda: policies.save_any_names_but_these("hidden"),
    "unknown_name": lambda: policies.save_only_these_names("missing"),
    "both": lambda: policies.save_from_both_policies(
        policies.save_only_these_names("hidden"), policies.save_only_these_names("output")
    ),
    "own": lambda: lambda primitive, *types, **params: primitive.name == "cos",
}


def network(x):
    """The input has 2 elements, the hidden layer 3 and the output 4."""
    hidden = checkpoint_name(jnp.sin(jnp.cos(jnp.arange(6.0)).reshape(3, 2) @ x), "hidden")
    output = checkpoint_name(jnp.arange(12.0).reshape(4, 3) @ (hidden * hidden) / 9, "output")
    return jnp.sum(jnp.sin(output))


def point():
    return jnp.array([0.5, -1.0])


def saved_shapes(f, x):
    return sorted(leaf.shape for leaf in jax.tree.leaves(jax.vjp(f, x)[1]))


@accepts(each={"policy": POLICIES}, convention="staging")
def what_is_saved(policy):
    return saved_shapes(jax.checkpoint(network, policy=policy()), point())


@accepts(each={"policy": POLICIES})
def derivatives_do_not_change(policy):
    f = jax.checkpoint(network, policy=policy())
    return jax.jit(jax.vmap(jax.grad(f)))(jnp.stack([point(), -point() / 2])), jax.jacrev(
        jax.grad(f)
    )(point())


@accepts(convention="staging")
def policy_reaches_into_a_jit():
    f = jax.checkpoint(jax.jit(network), policy=policies.save_only_these_names("output"))
    return saved_shapes(f, point())


@accepts(convention="staging")
def policy_survives_vmap():
    f = jax.vmap(jax.checkpoint(network, policy=policies.save_only_these_names("output")))
    return saved_shapes(f, jnp.ones((5, 2)))


@accepts(convention="staging")
def batched_product_is_not_saved():
    def f(x):
        return jnp.sin(jnp.einsum("bi,bi->b", x, x))

    both = (policies.dots_saveable, policies.dots_with_no_batch_dims_saveable)
    return [saved_shapes(jax.checkpoint(f, policy=policy), jnp.ones((3, 2))) for policy in both]


@accepts(convention="staging")
def named_value_is_saved_only_if_it_is_needed():
    f = jax.checkpoint(
        lambda x: checkpoint_name(3 * x, "a") + 1, policy=policies.save_only_these_names("a")
    )
    return saved_shapes(f, point())


@accepts
def checkpointed_body_of_a_scan():
    body = jax.checkpoint(
        lambda c, _: (c * jnp.cos(network(c)), None), policy=policies.dots_saveable
    )
    return jax.grad(lambda x: lax.scan(body, x, length=2)[0].sum())(point())


@accepts
def name_is_the_identity_under_every_transform():
    def f(x):
        named = checkpoint_name({"x": x, "n": jnp.int32(2)}, "a")
        return named["x"] * named["n"]

    return jax.jit(jax.vmap(f))(point()), jax.jacfwd(f)(point()), jax.jacrev(f)(point())
