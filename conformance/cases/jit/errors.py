"""Arguments, results and options that jit refuses."""

import jax
import jax.numpy as jnp
from tracespec import accepts, rejects


@rejects("jit.arg_int_overflow", names=["int32"])
def python_integer_past_int32():
    jitted = jax.jit(lambda n: n - 1)
    jitted(2**31)


@rejects("jit.arg_int_overflow", names=["'seed'", "int32"])
def negative_integer_deep_in_an_argument():
    jitted = jax.jit(lambda state: state["rng"]["seed"])
    jitted({"rng": {"seed": -(2**40)}})


@accepts(fixes="jit.arg_int_overflow", config={"jax_enable_x64": True})
def python_integer_with_64_bit_types():
    jitted = jax.jit(lambda n: n - 1)
    return jitted(2**31)


def activate(x, kind):
    return jnp.tanh(x) if kind == "tanh" else x


@rejects("jit.arg_not_array", names=["activate", "kind", "str"])
def string_argument():
    jitted = jax.jit(activate)
    jitted(0.5, "tanh")


@rejects("jit.arg_not_array", names=["'activation'", "function"])
def function_deep_in_a_keyword_argument():
    forward = jax.jit(lambda x, layers: layers[0]["activation"](x))
    forward(0.5, layers=[{"activation": lambda v: v}])


@accepts(fixes="jit.arg_not_array")
def string_argument_marked_static():
    jitted = jax.jit(activate, static_argnums=1)
    return jitted(jnp.array(0.5), "tanh")


TRANSFORMS = {"jit": jax.jit, "grad": jax.grad, "vmap": jax.vmap, "pmap": jax.pmap}


@rejects("jit.not_callable", each={"transform": TRANSFORMS})
def transform_of_a_result(transform):
    transform(jnp.sum(jnp.array([1.0, 2.0])))


@accepts(fixes="jit.not_callable", each={"transform": TRANSFORMS})
def transform_of_a_function(transform):
    transformed = transform(jnp.sum)
    return transformed(jnp.array([1.0, 2.0]))


@rejects("jit.result_not_array", names=["describe", "str"])
def string_result():
    def describe(x):
        return 2.0 * x, "doubled"

    jitted = jax.jit(describe)
    jitted(jnp.array(3.0))


@rejects("jit.result_not_array", names=["'apply'", "function"])
def function_deep_in_a_result_under_grad():
    build = jax.jit(lambda w: {"loss": w * w, "apply": lambda x: x})
    gradient = jax.grad(lambda w: build(w)["loss"])
    gradient(3.0)


@accepts(fixes="jit.result_not_array")
def string_added_outside():
    def describe(x):
        return 2.0 * x

    return jax.jit(describe)(jnp.array(3.0)), "doubled"


def repeat(x, times):
    return jnp.stack([x] * times)


@rejects("jit.static_and_donated", names=["times"])
def static_and_donated_by_position():
    jax.jit(repeat, static_argnums=1, donate_argnums=(0, 1))


@rejects("jit.static_and_donated", names=["times"])
def static_by_position_and_donated_by_name():
    jax.jit(repeat, static_argnums=1, donate_argnames="times")


@accepts(fixes="jit.static_and_donated")
def one_static_and_another_donated():
    step = jax.jit(lambda x, times: x * times, static_argnums=1, donate_argnums=0)
    return step(jnp.array([1.0, 2.0]), 3)


@rejects("jit.static_arg_unhashable", names=["list"])
def static_list():
    fold = jax.jit(lambda x, shape: x.reshape(shape), static_argnums=1)
    fold(jnp.arange(6.0), [2, 3])


@rejects("jit.static_arg_unhashable", names=["dict"])
def static_keyword_holds_a_dict():
    scale = jax.jit(lambda x, options: x * options[0]["gain"], static_argnames="options")
    scale(1.0, options=({"gain": 2.0},))


@rejects("jit.static_arg_unhashable")
def static_array():
    scale = jax.jit(lambda x, gain: x * gain, static_argnums=1)
    scale(1.0, jnp.array(2.0))


@accepts(fixes="jit.static_arg_unhashable")
def static_tuple():
    fold = jax.jit(lambda x, shape: x.reshape(shape), static_argnums=1)
    return fold(jnp.arange(6.0), (2, 3))


@rejects("jit.static_argnames_unknown", names=["count", "static_argnames"])
def static_name_not_in_the_signature():
    jax.jit(repeat, static_argnames="count")


@rejects("jit.static_argnames_unknown", names=["tmies", "static_argnames"])
def one_of_two_static_names_misspelt():
    jax.jit(lambda x, *, axis, times: x, static_argnames=("axis", "tmies"))


@accepts(fixes="jit.static_argnames_unknown")
def static_name_in_the_signature():
    jitted = jax.jit(repeat, static_argnames="times")
    return jitted(jnp.array([1.0, 2.0]), 3)


@rejects("jit.static_argnums_out_of_range", names=["static_argnums", "2"])
def static_position_counted_from_one():
    jax.jit(repeat, static_argnums=2)


@rejects("jit.static_argnums_out_of_range", names=["static_argnums", "-3"])
def negative_static_position_before_the_first():
    jax.jit(repeat, static_argnums=(1, -3))


@accepts(fixes="jit.static_argnums_out_of_range")
def static_position_counted_from_zero():
    jitted = jax.jit(repeat, static_argnums=1)
    return jitted(jnp.array([1.0, 2.0]), 3)


@rejects("jit.arg_int_overflow", names=["int32"])
def python_integer_past_int32_meets_an_array():
    jnp.array(1) + 2**40
