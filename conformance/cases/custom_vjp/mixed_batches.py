"""Under vmap, a custom function with one result that has the batch and one that has not."""

import jax
import jax.numpy as jnp
from jax.experimental.hijax import HiPrim
from tracespec import accepts


def body(x, gain):
    return gain * x, 2.0 * x


with_vjp = jax.custom_vjp(body)
with_vjp.defvjp(
    lambda x, gain: (body(x, gain), (x, gain)),
    lambda saved, ct: (10.0 * saved[1] * ct[0] + 3.0 * ct[1], saved[0] * ct[0]),
)
with_jvp = jax.custom_jvp(body)
with_jvp.defjvp(lambda p, t: (with_jvp(*p), (10.0 * p[1] * t[0] + p[0] * t[1], 3.0 * t[0])))
KINDS = {"vjp": with_vjp, "jvp": with_jvp}


def gains():
    return jnp.array([0.5, 1.5, 4.0])


def mapped(f):
    return lambda x: jax.vmap(f, in_axes=(None, 0), out_axes=(0, None))(x, gains())


@accepts(each={"f": KINDS})
def the_second_result_stays_unbatched_under_jit(f):
    return jax.jit(mapped(f))(jnp.float32(2.0))


def gradient_of_a_loop(f):
    return jax.grad(lambda x: sum(f(x, gain)[0] for gain in gains()) + f(x, 1.0)[1])(
        jnp.float32(2.0)
    )


@accepts(
    each={"f": KINDS},
    deviation="JAX counts the unbatched result's cotangent once for each element of the batch.",
    witness=gradient_of_a_loop,
    config={"jax_custom_jvp3": True},
    until={"vjp": "0.11"},
)
def gradient_through_both_results(f):
    return jax.grad(lambda x: sum(y.sum() for y in mapped(f)(x)))(jnp.float32(2.0))


def with_backward_rule(rule):
    f = jax.custom_vjp(lambda x, w: (x * w, w))
    f.defvjp(lambda x, w: ((x * w, w), (x, w)), rule)
    return f


class Pair(HiPrim):
    def __init__(self, rule, x):
        self.in_avals = self.out_aval = (jax.typeof(x), jax.typeof(x))
        self.params = {"rule": rule}
        super().__init__()

    def expand(self, x, w):
        return x * w, w

    def vjp_fwd(self, nonzero, x, w):
        return self(x, w), (x, w)

    def vjp_bwd_retval(self, residuals, cotangents):
        return self.rule(residuals, cotangents)

    def batch_dim_rule(self, axis_data, dims):
        return 0, dims[1]


RULES = {
    "clipping": lambda r, g: (g[0] * r[1], g[0] * r[0] + jnp.clip(g[1], -1.0, 1.0)),
    "straight_through": lambda r, g: (g[0] * r[1] + g[1], g[0] * r[0]),
}
MAKERS = {
    "custom_vjp": with_backward_rule,
    "jit": lambda rule: jax.jit(with_backward_rule(rule)),
    "hiprim": lambda rule: lambda x, w: Pair(rule, x)(x, w),
}


def weights():
    return jnp.array([5.0, -4.0, 0.5])


def each_element_in_turn(make, rule):
    def loss(xs, w):
        pairs = [make(rule)(x, w) for x in xs]
        return sum(pairs[i][0] + pairs[i][1] * weights()[i] for i in range(3))

    return jax.grad(loss, (0, 1))(gains(), jnp.float32(2.0))


@accepts(
    each={"make": MAKERS, "rule": RULES},
    deviation="JAX sums the unbatched result's cotangents, and gives each element that sum.",
    witness=each_element_in_turn,
    until="0.11",
)
def each_element_gets_its_own_cotangent(make, rule):
    def loss(xs, w):
        products, same = jax.vmap(make(rule), (0, None))(xs, w)
        return jnp.sum(products + same * weights())

    return jax.grad(loss, (0, 1))(gains(), jnp.float32(2.0))


THROUGH = {
    "call": lambda f, x, w: f(x, w),
    "cond": lambda f, x, w: jax.lax.cond(w > 0, f, lambda x, w: (x, w), x, w),
    "scan": lambda f, x, w: jax.lax.scan(lambda c, _: (f(*c), None), (x, w), length=2)[0],
    "checkpoint": lambda f, x, w: jax.checkpoint(f)(x, w),
}


@accepts(each={"make": MAKERS, "through": THROUGH}, until={"hiprim": "0.11"})
def the_second_result_can_stay_unmapped(make, through):
    def step(x, w):
        product, same = through(make(RULES["clipping"]), x, w)
        return product, jnp.sin(same)

    return jax.jit(jax.vmap(step, (0, None), (0, None)))(gains(), jnp.float32(2.0))


@accepts(convention="staging")
def python_can_branch_on_the_second_result():
    def step(x, w):
        product, same = with_backward_rule(RULES["clipping"])(x, w)
        return product if same > 0 else -product

    return jax.grad(lambda xs: jax.vmap(step, (0, None))(xs, jnp.float32(2.0)).sum())(gains())
