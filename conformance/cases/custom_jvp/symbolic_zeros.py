"""With symbolic_zeros, a rule learns which arguments vary, in both modes."""

import jax
import jax.numpy as jnp
from jax import lax
from jax.custom_derivatives import SymbolicZero, zero_from_primal
from tracespec import accepts

CONVENTION = "api"
JVP3 = {"jax_custom_jvp3": True}
CLASSIC = {"jax_custom_jvp3": False}


@jax.custom_jvp
def product(x, y):
    return x * y


def product_rule(primals, tangents):
    # The slope in each argument shows whether the other's tangent was symbolic.
    live = [t for t in tangents if not isinstance(t, SymbolicZero)]
    return product(*primals), (10.0 if len(live) == 1 else 1000.0) * sum(live)


product.defjvp(product_rule, symbolic_zeros=True)


def two_steps(x, y, feed_back):
    def step(carry, _):
        result = product(*carry)
        return (result, result if feed_back else carry[1] + 1.0), None

    return lax.scan(step, (x, y), None, length=2)[0][0]


ROUTES = {
    "eager": product,
    "jit": jax.jit(product),
    "vmap": lambda x, y: jax.vmap(product, (None, 0))(x, jnp.stack([y, y])).sum(),
    "cond": lambda x, y: lax.cond(x > 0, product, jnp.add, x, y),
    "scan": lambda x, y: two_steps(x, y, False),
    "checkpoint": jax.checkpoint(product),
    "stop_gradient": lambda x, y: product(x, lax.stop_gradient(x * y)),
    "numeric_zero": lambda x, y: product(x, 0.0 * x + y),
}


def slopes(f):
    x, y = jnp.float32(2.0), jnp.float32(3.0)
    return jax.grad(f)(x, y), jax.jacfwd(f)(x, y), jax.grad(f, (0, 1))(x, y)


@accepts(each={"f": ROUTES}, config=JVP3)
def rule_is_told_what_varies(f):
    return slopes(f)


@accepts(each={"f": ROUTES}, config=CLASSIC)
def classic_rule_is_told_what_varies(f):
    return slopes(f)


@accepts(staging=True, config=JVP3)
def carry_that_varies_later_varies_from_the_first_step():
    return slopes(lambda x, y: two_steps(x, y, True))


@accepts(staging=True, config=CLASSIC)
def classic_carry_that_varies_later_varies_from_the_first_step():
    return slopes(lambda x, y: two_steps(x, y, True))


def types_of_the_zeros():
    seen = []

    def rule(primals, tangents):
        zeros = [t for t in jax.tree.leaves(tangents) if isinstance(t, SymbolicZero)]
        seen.extend([(t.shape, t.dtype == jax.dtypes.float0) for t in zeros])
        return f(*primals), 10.0 * tangents[0]

    f = jax.custom_jvp(lambda x, extra: x * extra["table"][extra["index"]])
    f.defjvp(rule, symbolic_zeros=True)
    return jax.grad(f)(jnp.float32(2.0), {"table": jnp.ones(3), "index": jnp.int32(1)}), seen


@accepts(config=JVP3)
def zero_knows_its_type():
    return types_of_the_zeros()


@accepts(config=CLASSIC)
def classic_zero_knows_its_type():
    return types_of_the_zeros()


def results_with_zero_tangents():
    def rule(primals, tangents):
        value, floor, index = f(*primals)
        zeros = zero_from_primal(floor, symbolic_zeros=True), zero_from_primal(index)
        return (value, floor, index), (10.0 * tangents[0], *zeros)

    f = jax.custom_jvp(lambda x: (x, jnp.floor(x), jnp.argmax(x)))
    f.defjvp(rule, symbolic_zeros=True)
    x = jnp.array([0.5, 4.5])
    # A numeric zero would meet the infinite slope of sqrt, and give NaN.
    return jax.jvp(f, (x,), (x,)), jax.jacfwd(lambda v: f(v)[0] + jnp.sqrt(f(v)[1]))(x)


@accepts(config=JVP3)
def rule_returns_zeros():
    return results_with_zero_tangents()


@accepts(config=CLASSIC)
def classic_rule_returns_zeros():
    return results_with_zero_tangents()
