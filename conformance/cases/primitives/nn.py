"""jax.nn: derivatives, and the extreme arguments that these functions exist to survive."""

import jax
import jax.numpy as jnp
from jax import nn
from tracespec import accepts

FUNCTIONS = {
    "relu": nn.relu,
    "sigmoid": nn.sigmoid,
    "softplus": nn.softplus,
    "gelu": nn.gelu,
    "exact_gelu": lambda x: nn.gelu(x, approximate=False),
    "softmax": nn.softmax,
    "log_softmax": nn.log_softmax,
    "logsumexp": lambda x: nn.logsumexp(x, axis=-1),
}
NORMALISERS = {"softmax": nn.softmax, "log_softmax": nn.log_softmax, "logsumexp": nn.logsumexp}


def logits():
    return jnp.array([[0.5, -1.25, 0.0], [1.5, 1.5, -0.25]])


def both_modes(f, x):
    value, pullback = jax.vjp(f, x)
    weights = jnp.array([[1.0, -0.5, 0.25], [0.75, 0.5, -1.0]])
    cotangent = weights.ravel()[: value.size].reshape(value.shape)
    return jax.jvp(f, (x,), (weights,)), pullback(cotangent)


@accepts(each={"f": FUNCTIONS})
def derivatives_and_map(f):
    curvature = jax.hessian(lambda v: jnp.ravel(f(v))[-1])(logits()[0])
    return both_modes(f, logits()), jax.vmap(f, 1)(logits()), curvature


@accepts(each={"f": FUNCTIONS})
def large_arguments(f):
    return both_modes(f, jnp.array([[200.0, -200.0, 0.0], [-1000.0, -2000.0, -3000.0]]))


@accepts(
    each={
        "f": {
            "relu": nn.relu,
            "sigmoid": nn.sigmoid,
            "softplus": nn.softplus,
            "softmax": nn.softmax,
            "log_softmax": nn.log_softmax,
            "logsumexp": lambda x: nn.logsumexp(x, axis=-1),
        }
    },
    convention="kinks",
)
def infinities_and_nan(f):
    inf = jnp.inf
    masked = both_modes(f, jnp.array([[0.5, -inf, 1.0], [-inf, 2.0, -inf]]))
    return masked, f(jnp.array([[-inf, -inf], [inf, 1.0], [jnp.nan, 1.0]]))


@accepts(each={"f": NORMALISERS})
def along_other_axes(f):
    return both_modes(lambda x: f(x, axis=0), logits()), f(logits(), axis=(0, 1))


@accepts(each={"f": NORMALISERS})
def with_a_mask(f):
    mask = jnp.array([[True, False, True], [False, True, True]])
    return f(logits(), axis=1, where=mask)


@accepts(convention="kinks")
def logsumexp_of_everything_and_of_nothing():
    x = logits()
    return nn.logsumexp(x), nn.logsumexp(x, 1, keepdims=True), nn.logsumexp(jnp.zeros(0))


@accepts(convention="width")
def tails_keep_their_relative_precision():
    x = jnp.array([-30.0])
    return [f(x) / jnp.exp(x) for f in (nn.sigmoid, nn.softplus, jax.vmap(jax.grad(nn.softplus)))]


@accepts(convention="promotion")
def dtypes_of_the_results():
    n, half = jnp.array([-1, 2]), jnp.array([-1.0, 2.0], jnp.bfloat16)
    return nn.relu(n), nn.softplus(n), nn.logsumexp(n), nn.sigmoid(half), nn.softmax(half)


@accepts(convention="indices")
def one_hot_ignores_indices_out_of_range():
    labels = jnp.array([2, 0, -1, 3])
    return (
        nn.one_hot(labels, 3),
        nn.one_hot(labels[:2], 3, axis=0, dtype=jnp.int32),
        jax.vmap(lambda label: nn.one_hot(label, 2), 0, 1)(labels),
    )


@accepts
def cross_entropy_for_each_example():
    def loss(row, label):
        return -nn.log_softmax(row) @ nn.one_hot(label, 3)

    return jax.jit(jax.vmap(jax.value_and_grad(loss)))(logits(), jnp.array([2, 0]))
