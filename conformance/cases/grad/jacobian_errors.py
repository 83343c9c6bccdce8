"""What jacfwd and jacrev refuse to differentiate."""

import jax
import jax.numpy as jnp
from tracespec import accepts, rejects

STAGING = {"eager": lambda f: f, "jit": jax.jit}


@rejects("jacfwd.argnums_out_of_range", names=["argnums", "2"])
def argnums_counted_from_one():
    jacobian = jax.jacfwd(lambda x, y: x * y, argnums=2)
    jacobian(jnp.array([1.0, 2.0]), jnp.array([3.0, 5.0]))


@rejects("jacfwd.argnums_out_of_range", names=["argnums", "-3"])
def negative_argnums_before_the_first_under_jit():
    jacobian = jax.jit(jax.jacfwd(lambda x, y: x * y, argnums=(0, -3)))
    jacobian(2.0, 3.0)


@accepts(fixes="jacfwd.argnums_out_of_range")
def argnums_counted_from_zero():
    jacobian = jax.jacfwd(lambda x, y: x * y, argnums=1)
    return jacobian(jnp.array([1.0, 2.0]), jnp.array([3.0, 5.0]))


@rejects("jacfwd.holomorphic_real_input", names=["holomorphic", "float32"], each={"stage": STAGING})
def holomorphic_at_a_real_point(stage):
    staged = stage(jax.jacfwd(lambda z: 1.0j * z * z, holomorphic=True))
    staged(jnp.array([1.0, 3.0]))


@rejects("jacfwd.holomorphic_real_output", names=["holomorphic", "float32"])
def holomorphic_with_a_real_result():
    jacobian = jax.jacfwd(lambda z: jnp.real(z * z), holomorphic=True)
    jacobian(jnp.array([1.0 + 2.0j, 3.0j]))


@rejects("jacfwd.holomorphic_real_output", names=["'part'", "float32"])
def holomorphic_with_one_real_leaf_in_the_result():
    jacobian = jax.jacfwd(lambda z: {"whole": z * z, "part": jnp.imag(z)}, holomorphic=True)
    jacobian(1.0 + 2.0j)


@rejects("jacfwd.input_not_real", names=["complex64"])
def complex_argument_without_holomorphic():
    jacobian = jax.jacfwd(lambda z: 1.0j * z * z)
    jacobian(jnp.array([1.0 + 2.0j, 3.0j]))


@rejects("jacfwd.input_not_real", names=["'steps'", "int32"])
def jacfwd_of_an_integer_leaf():
    jacobian = jax.jacfwd(lambda p: p["w"] * p["steps"])
    jacobian({"w": 2.0, "steps": 3})


@accepts(
    fixes=[
        "jacfwd.holomorphic_real_input",
        "jacfwd.holomorphic_real_output",
        "jacfwd.input_not_real",
    ]
)
def holomorphic_from_complex_to_complex():
    jacobian = jax.jacfwd(lambda z: 1.0j * z * z, holomorphic=True)
    return jacobian(jnp.array([1.0 + 2.0j, 3.0j]))


@rejects("jacrev.integer_input", names=["int32"], each={"stage": STAGING})
def jacrev_of_an_integer_vector(stage):
    staged = stage(jax.jacrev(lambda x: 1.5 * x * x))
    staged(jnp.array([1, 3]))


@rejects("jacrev.output_not_real", names=["complex64"])
def jacrev_of_a_complex_result():
    jacobian = jax.jacrev(lambda x: 1.5j * x * x)
    jacobian(jnp.array([1.0, 3.0]))


@rejects("jacrev.output_not_real", names=["'count'", "int32"])
def jacrev_of_a_result_with_an_integer_leaf():
    jacobian = jax.jacrev(lambda x: {"square": x * x, "count": jnp.sum(x > 2.0)})
    jacobian(jnp.array([1.0, 3.0]))


@accepts(fixes=["jacrev.integer_input", "jacrev.output_not_real"])
def jacrev_from_real_to_real():
    jacobian = jax.jacrev(lambda x: 1.5 * x * x)
    return jacobian(jnp.array([1.0, 3.0]))
