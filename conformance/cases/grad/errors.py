"""What grad and value_and_grad refuse to differentiate."""

import jax
import jax.numpy as jnp
from tracespec import accepts, rejects

GRADS = {"grad": jax.grad, "value_and_grad": jax.value_and_grad}


@rejects("grad.arg_not_array", names=["str"])
def differentiate_a_string():
    gradient = jax.grad(lambda label, x: x * x)
    gradient("loss", 3.0)


@rejects("grad.arg_not_array", names=["'name'", "str"])
def string_deep_in_the_parameters():
    params = {"layers": [{"w": 3.0, "name": "dense"}]}
    differentiated = jax.value_and_grad(lambda p: p["layers"][0]["w"] ** 2)
    differentiated(params)


@accepts(fixes="grad.arg_not_array")
def string_left_out_of_argnums():
    gradient = jax.grad(lambda label, x: x * x, argnums=1)
    return gradient("loss", 3.0)


@rejects("grad.argnums_not_int", names=["argnums"], each={"transform": GRADS})
def argnums_is_a_float(transform):
    transform(lambda x, y: x * y, argnums=1.0)


@rejects("grad.argnums_not_int", names=["argnums"])
def argnums_holds_a_name():
    jax.grad(lambda x, y: x * y, argnums=(0, "y"))


@rejects("grad.argnums_out_of_range", names=["argnums", "2"], each={"transform": GRADS})
def argnums_counted_from_one(transform):
    slope = transform(lambda x, y: x * y, argnums=2)
    slope(2.0, 3.0)


@rejects("grad.argnums_out_of_range", names=["argnums", "1"], convention="api")
def differentiated_argument_given_by_keyword():
    slope = jax.grad(lambda x, y: x * y, argnums=(0, 1))
    slope(2.0, y=3.0)


@accepts(fixes=["grad.argnums_not_int", "grad.argnums_out_of_range"], each={"transform": GRADS})
def argnums_names_the_second_argument(transform):
    slope = transform(lambda x, y: x * y, argnums=1)
    return slope(2.0, 3.0)


@rejects("grad.aux_not_pair", names=["has_aux"], each={"transform": GRADS})
def has_aux_with_one_result(transform):
    transformed = transform(lambda x: x * x, has_aux=True)
    transformed(3.0)


@rejects("grad.aux_not_pair", names=["has_aux"])
def has_aux_with_three_results_under_jit():
    jitted = jax.jit(jax.grad(lambda x: (x * x, x, 2.0 * x), has_aux=True))
    jitted(3.0)


@accepts(fixes=["grad.aux_not_pair", "grad.output_not_array"], each={"transform": GRADS})
def has_aux_with_two_results(transform):
    transformed = transform(lambda x: (x * x, 2.0 * x), has_aux=True)
    return transformed(3.0)


@rejects("grad.output_not_array", each={"transform": GRADS})
def two_results_without_has_aux(transform):
    transformed = transform(lambda x: (x * x, 2.0 * x))
    transformed(3.0)


@rejects("grad.output_not_array", names=["None"])
def function_forgets_to_return():
    def loss(x):
        jnp.sum(x * x)

    gradient = jax.grad(loss)
    gradient(3.0)


@rejects("grad.output_not_scalar", names=["(3,)"], each={"transform": GRADS})
def result_is_a_vector(transform):
    transformed = transform(lambda x: x * x)
    transformed(jnp.array([1.0, 2.0, 4.0]))


@rejects("grad.output_not_scalar", names=["(1,)"], convention="api")
def result_has_one_element_under_vmap():
    batched = jax.vmap(jax.grad(lambda x: x * x))
    batched(jnp.ones((4, 1)))


@accepts(fixes="grad.output_not_scalar", each={"transform": GRADS})
def result_is_summed(transform):
    transformed = transform(lambda x: jnp.sum(x * x))
    return transformed(jnp.array([1.0, 2.0, 4.0]))


@rejects("grad.complex_output", names=["complex64"])
def complex_function_without_holomorphic():
    gradient = jax.grad(lambda z: z * z)
    gradient(1.0 + 2.0j)


@rejects("grad.complex_output", names=["complex64"])
def complex_result_of_a_real_argument_under_jit():
    jitted = jax.jit(jax.grad(lambda x: x * (1.0 + 2.0j)))
    jitted(3.0)


@rejects("grad.holomorphic_real_input", names=["holomorphic", "float32"])
def holomorphic_at_a_real_point():
    gradient = jax.grad(lambda z: z * (1.0 + 2.0j), holomorphic=True)
    gradient(1.0)


@rejects("grad.holomorphic_real_input", names=["'gain'", "float32"])
def holomorphic_with_one_real_leaf():
    params = {"gain": 2.0, "z": 1.0 + 2.0j}
    differentiated = jax.value_and_grad(lambda p: p["gain"] * p["z"], holomorphic=True)
    differentiated(params)


@rejects("grad.holomorphic_real_output", names=["holomorphic", "float32"])
def holomorphic_with_a_real_result():
    gradient = jax.grad(lambda z: jnp.real(z * z), holomorphic=True)
    gradient(1.0 + 2.0j)


@rejects("grad.holomorphic_real_output", names=["holomorphic", "float32"])
def holomorphic_with_a_real_result_under_vmap():
    batched = jax.vmap(jax.grad(jnp.imag, holomorphic=True))
    batched(jnp.array([1.0 + 2.0j, 3.0j]))


@accepts(
    fixes=["grad.complex_output", "grad.holomorphic_real_input", "grad.holomorphic_real_output"]
)
def holomorphic_from_complex_to_complex():
    gradient = jax.grad(lambda z: z * z, holomorphic=True)
    return gradient(1.0 + 2.0j)


@rejects("grad.integer_input", names=["int32"])
def differentiate_a_python_integer():
    gradient = jax.grad(lambda x: 1.5 * x * x)
    gradient(3)


@rejects("grad.integer_input", names=["'mask'", "bool"])
def boolean_leaf_in_the_parameters_under_jit():
    params = {"w": jnp.array([1.0, 2.0]), "mask": jnp.array([True, False])}
    jitted = jax.jit(jax.grad(lambda p: jnp.sum(p["w"] * p["mask"])))
    jitted(params)


@accepts(fixes="grad.integer_input")
def differentiate_a_python_float():
    gradient = jax.grad(lambda x: 1.5 * x * x)
    return gradient(3.0)


@rejects("grad.integer_output", names=["int32"])
def result_is_a_count():
    gradient = jax.grad(lambda x: jnp.sum(x > 1.5))
    gradient(jnp.array([1.0, 2.0, 4.0]))


@rejects("grad.integer_output", names=["bool"])
def result_is_a_comparison_under_vmap():
    batched = jax.vmap(jax.value_and_grad(lambda x: x > 1.5))
    batched(jnp.array([1.0, 2.0]))


@accepts(fixes="grad.integer_output")
def count_converted_to_float():
    gradient = jax.grad(lambda x: jnp.sum(x > 1.5).astype(jnp.float32))
    return gradient(jnp.array([1.0, 2.0, 4.0]))
