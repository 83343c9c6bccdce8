"""Which derivatives of a Python number are weakly typed."""

import jax
import jax.numpy as jnp
from tracespec import accepts

CONVENTION = "promotion"

JACOBIANS = {"jacfwd": jax.jacfwd, "jacrev": jax.jacrev, "hessian": jax.hessian}


@accepts(
    each={
        "f": {
            "integer_power": lambda x: x**3,
            "float_power": lambda x: x**2.5,
            "exponent": lambda x: 2.0**x,
            "maximum": lambda x: jnp.maximum(x, 0.0),
            "root": jnp.sqrt,
            "indexed": lambda x: jnp.stack([x, x])[0],
        }
    }
)
def of_a_scalar(f):
    return jax.grad(f)(0.7), jax.jvp(f, (0.7,), (1.0,))[1]


@accepts(each={"transform": JACOBIANS})
def jacobian_of_a_weak_argument(transform):
    def f(x, y):
        return jnp.sin(x), x * y

    return transform(f, (0, 1))(1.0, jnp.float32(2.0))


@accepts(each={"transform": JACOBIANS})
def gradient_of_a_jacobian(transform):
    return jax.grad(transform(jnp.sin))(0.7)


@accepts
def gradient_of_a_jacobian_by_two_arguments():
    both = jax.jacrev(lambda x, y: (jnp.sin(x * y), x * x), (0, 1))
    return jax.grad(lambda x: both(x, 0.5)[0][1])(0.7)


@accepts
def gradient_of_a_piece_of_a_split():
    return jax.grad(lambda x: jnp.split(jnp.broadcast_to(x, (2,)), 2)[0].reshape(()))(0.7)


@accepts
def updated_window_is_strong():
    weak = jnp.broadcast_to(0.5, (2,))
    return [jax.lax.dynamic_update_slice(weak, u, (1,)) for u in (jnp.ones(1), weak[:1])]
