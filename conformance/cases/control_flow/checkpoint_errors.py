"""Mistakes in the options and the policies of checkpoint."""

import jax
import jax.numpy as jnp
from jax.ad_checkpoint import Recompute, Saveable
from jax.experimental import io_callback
from tracespec import accepts, rejects

X = jnp.array([1.0, 2.0, 3.0])


def total(x):
    return jnp.sum(x * x)


def logged(x):
    io_callback(lambda: None, None)
    return jnp.sin(x)


@rejects("checkpoint.saved_and_offloaded")
def one_name_saved_and_offloaded():
    policy = jax.checkpoint_policies.save_and_offload_only_these_names(
        names_which_can_be_saved=["a"],
        names_which_can_be_offloaded=["a"],
        offload_src="device",
        offload_dst="pinned_host",
    )
    jax.grad(jax.checkpoint(total, policy=policy))(X)


@accepts(fixes="checkpoint.saved_and_offloaded")
def distinct_names_saved_and_offloaded():
    policy = jax.checkpoint_policies.save_and_offload_only_these_names(
        names_which_can_be_saved=["a"],
        names_which_can_be_offloaded=["b"],
        offload_src="device",
        offload_dst="pinned_host",
    )
    return jax.grad(jax.checkpoint(total, policy=policy))(X)


@rejects("checkpoint.saved_and_offloaded")
def lists_of_names_overlap():
    policy = jax.checkpoint_policies.save_and_offload_only_these_names(
        names_which_can_be_saved=["a", "b"],
        names_which_can_be_offloaded=["b", "c"],
        offload_src="device",
        offload_dst="pinned_host",
    )
    jax.checkpoint(total, policy=policy)(X)


@accepts(fixes="checkpoint.saved_and_offloaded")
def lists_of_names_apart():
    policy = jax.checkpoint_policies.save_and_offload_only_these_names(
        names_which_can_be_saved=["a", "b"],
        names_which_can_be_offloaded=["c"],
        offload_src="device",
        offload_dst="pinned_host",
    )
    return jax.checkpoint(total, policy=policy)(X)


@rejects("checkpoint.combined_policy_not_bool")
def first_policy_answers_saveable():
    policy = jax.checkpoint_policies.save_from_both_policies(
        lambda *_, **__: Saveable, jax.checkpoint_policies.dots_saveable
    )
    slope = jax.grad(jax.checkpoint(total, policy=policy))
    slope(X)


@accepts(fixes="checkpoint.combined_policy_not_bool")
def first_policy_answers_true():
    policy = jax.checkpoint_policies.save_from_both_policies(
        lambda *_, **__: True, jax.checkpoint_policies.dots_saveable
    )
    slope = jax.grad(jax.checkpoint(total, policy=policy))
    return slope(X)


@rejects("checkpoint.combined_policy_not_bool")
def second_policy_answers_none():
    policy = jax.checkpoint_policies.save_from_both_policies(
        jax.checkpoint_policies.dots_saveable, lambda *_, **__: None
    )
    slope = jax.grad(jax.checkpoint(total, policy=policy))
    slope(X)


@accepts(fixes="checkpoint.combined_policy_not_bool")
def second_policy_answers_false():
    policy = jax.checkpoint_policies.save_from_both_policies(
        jax.checkpoint_policies.dots_saveable, lambda *_, **__: False
    )
    slope = jax.grad(jax.checkpoint(total, policy=policy))
    return slope(X)


@rejects("checkpoint.prevent_cse_type")
def prevent_cse_is_an_int():
    saved = jax.checkpoint(total, prevent_cse=1)
    saved(X)


@accepts(fixes="checkpoint.prevent_cse_type")
def prevent_cse_is_true():
    saved = jax.checkpoint(total, prevent_cse=True)
    return saved(X)


@rejects("checkpoint.prevent_cse_type")
def prevent_cse_is_a_dict():
    saved = jax.checkpoint(total, prevent_cse={"x": False})
    saved(X)


@accepts(fixes="checkpoint.prevent_cse_type")
def prevent_cse_is_a_tuple():
    saved = jax.checkpoint(total, prevent_cse=(False,))
    return saved(X)


@rejects("checkpoint.static_argnums_type")
def static_argnums_in_a_list():
    saved = jax.checkpoint(lambda x, n: x**n, static_argnums=[1])
    saved(X, 2)


@accepts(fixes="checkpoint.static_argnums_type")
def static_argnums_in_a_tuple():
    saved = jax.checkpoint(lambda x, n: x**n, static_argnums=(1,))
    return saved(X, 2)


@rejects("checkpoint.static_argnums_type")
def static_argnums_in_a_range():
    saved = jax.checkpoint(lambda x, m, n: m * x**n, static_argnums=range(1, 3))
    saved(X, 2, 2)


@accepts(fixes="checkpoint.static_argnums_type")
def static_argnums_from_a_range():
    saved = jax.checkpoint(lambda x, m, n: m * x**n, static_argnums=tuple(range(1, 3)))
    return saved(X, 2, 2)


@rejects("checkpoint.prevent_cse_tuple_with_static")
def tuple_with_static_argnums():
    jax.config.update("jax_remat3", True)
    saved = jax.checkpoint(lambda x, n: x**n, static_argnums=1, prevent_cse=(True, False))
    saved(X, 2)


@accepts(fixes="checkpoint.prevent_cse_tuple_with_static")
def bool_with_static_argnums():
    jax.config.update("jax_remat3", True)
    saved = jax.checkpoint(lambda x, n: x**n, static_argnums=1, prevent_cse=True)
    return saved(X, 2)


@rejects("checkpoint.prevent_cse_tuple_with_static")
def list_with_two_static_arguments():
    jax.config.update("jax_remat3", True)
    saved = jax.checkpoint(lambda m, x, n: m * x**n, static_argnums=(0, 2), prevent_cse=[False])
    saved(3, X, 2)


@accepts(fixes="checkpoint.prevent_cse_tuple_with_static")
def bool_with_two_static_arguments():
    jax.config.update("jax_remat3", True)
    saved = jax.checkpoint(lambda m, x, n: m * x**n, static_argnums=(0, 2), prevent_cse=False)
    return saved(3, X, 2)


@rejects("io_callback.in_checkpoint")
def io_callback_under_remat3():
    jax.config.update("jax_remat3", True)
    slope = jax.grad(jax.checkpoint(logged))
    slope(1.0)


@accepts(fixes="io_callback.in_checkpoint")
def no_callback_under_remat3():
    jax.config.update("jax_remat3", True)
    slope = jax.grad(jax.checkpoint(jnp.sin))
    return slope(1.0)


@rejects("checkpoint.policy_result_type")
def policy_returns_none():
    slope = jax.grad(jax.checkpoint(total, policy=lambda *_, **__: None))
    slope(X)


@accepts(fixes="checkpoint.policy_result_type")
def policy_returns_recompute():
    slope = jax.grad(jax.checkpoint(total, policy=lambda *_, **__: Recompute))
    return slope(X)


@rejects("checkpoint.policy_result_type")
def policy_factory_not_called():
    slope = jax.grad(
        jax.checkpoint(total, policy=lambda *_, **__: jax.checkpoint_policies.dots_saveable)
    )
    slope(X)


@accepts(fixes="checkpoint.policy_result_type")
def policy_factory_called():
    slope = jax.grad(jax.checkpoint(total, policy=jax.checkpoint_policies.dots_saveable))
    return slope(X)
