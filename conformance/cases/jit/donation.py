"""A donated argument is deleted where a result can take its memory."""

import jax
import jax.numpy as jnp
import numpy as np
from tracespec import accepts, rejects

CONVENTION = "api"


def vector():
    return jnp.arange(1.0, 4.0)


def step():
    return jax.jit(lambda x, y: x + y, donate_argnums=0)


@rejects(
    "jit.deleted_array",
    each={"use": {"operation": jnp.sin, "numpy": np.asarray, "index": lambda x: x[0]}},
    names=["float32[3]"],
)
def used_after_donation(use):
    x = vector()
    step()(x, 1.0)
    use(x)


@rejects("jit.deleted_array", names=["float32[3]"])
def used_after_delete():
    x = vector()
    x.delete()
    x.tolist()


@accepts(fixes="jit.deleted_array", each={"copy": {"copy": jnp.copy, "array": jnp.array}})
def copy_is_donated(copy):
    x = vector()
    y = step()(copy(x), 1.0)
    return x, y


@rejects("jit.donated_twice")
def donated_and_also_read():
    x = vector()
    step()(x, x)


@rejects("jit.donated_twice")
def one_array_as_two_donated_leaves():
    x = vector()
    jax.jit(lambda pair: (pair[0] + 1, pair[1] + 2), donate_argnums=0)((x, x))


@accepts(fixes="jit.donated_twice")
def each_argument_has_its_own_array():
    x = vector()
    return step()(jnp.copy(x), x)


@accepts(
    staging=True,
    each={
        "options": {
            "position": {"donate_argnums": 1},
            "name": {"donate_argnames": "state"},
            "after_a_static": {"donate_argnums": 1, "static_argnums": 0},
        }
    },
)
def every_leaf_of_the_argument_goes(options):
    def update(rate, state, grads):
        return jax.tree.map(lambda x: x - rate * grads, state)

    state, grads = {"a": vector(), "b": vector()}, vector()
    result = jax.jit(update, **options)(0.5, state, grads=grads)
    return result, state["a"].is_deleted(), state["b"].is_deleted(), grads.is_deleted()


@accepts(staging=True)
def type_outlives_the_numbers():
    x = vector()
    step()(x, 1.0)
    return x.is_deleted(), x.shape, str(x.dtype)


@accepts
def state_threaded_through_many_calls():
    f, x = step(), vector()
    for _ in range(3):
        x = f(x, 1.0)
    return x


@accepts(staging=True)
def returned_argument_lives_on_as_the_result():
    x = vector()
    y = jax.jit(lambda v: v, donate_argnums=0)(x)
    return y, x.is_deleted()


@accepts
def argument_stays_if_no_result_fits_it():
    x = vector()
    return jax.jit(jnp.sum, donate_argnums=0)(x), x


@accepts
def inner_donation_is_ignored():
    x = vector()
    return jax.jit(lambda v: step()(v, 1.0) * v)(x), x


@accepts
def numpy_argument_is_never_harmed():
    x = np.arange(3.0)
    return step()(x, 1.0), x


@accepts
def result_of_an_identity_is_another_array():
    x = vector()
    return step()(jax.jit(lambda v: v)(x), 1.0), x


@accepts(staging=True)
def compiled_function_donates_too():
    x = vector()
    return step().lower(x, 1.0).compile()(x, 1.0), x.is_deleted()


@rejects("jit.static_and_donated", names=["count"])
def keyword_is_static_and_donated():
    jax.jit(lambda x, *, count: x, static_argnames="count", donate_argnames="count")
