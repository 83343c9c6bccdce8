"""cond and switch: which branch runs, and what transforms make of them."""

import jax
import jax.numpy as jnp
from jax import lax
from tracespec import accepts

BRANCHES = [lambda x, y: x * y, lambda x, y: jnp.sin(x), lambda x, y: jnp.ones_like(x) + y * y]


def choose(index, x, y):
    return lax.switch(index, BRANCHES, x, y)


def vector():
    return jnp.array([0.5, -1.5, 2.0])


@accepts(convention="api")
def numeric_predicate_is_true_unless_zero():
    return [lax.cond(p, jnp.sin, jnp.cos, vector()[0]) for p in (2, 0, -0.25, 0.0, jnp.nan)]


@accepts(convention="indices")
def index_is_clamped_and_does_not_wrap():
    indices = jnp.array([-1, 1, 7])
    return (
        [choose(i, vector(), vector()) for i in (-1, jnp.uint32(1), jnp.int8(7))],
        jax.vmap(choose)(indices, vector(), vector()),
    )


@accepts(staging=True, convention="staging")
def every_branch_is_traced_once_even_for_a_known_predicate():
    traced = []

    def branch(name):
        return lambda x: (traced.append(name), x)[1]

    lax.cond(True, branch("yes"), branch("no"), 1.0)
    lax.switch(0, [branch("a"), branch("b"), branch("c")], 1.0)
    return sorted(traced)


@accepts
def operands_and_results_are_trees():
    def swap(pair, extra):
        return {"pair": (pair[1], pair[0]), "extra": extra}

    def keep(pair, extra):
        return {"pair": pair, "extra": extra}

    return lax.cond(jnp.array(True), swap, keep, (vector(), -vector()), None)


@accepts(each={"index": {"first": 0, "second": 1, "third": 2}})
def branches_depend_on_different_operands(index):
    def f(x, y):
        return choose(index, x, y)

    args = vector(), vector() + 1.0
    return (
        jax.jvp(lambda y: f(args[0], y), args[1:], args[:1]),
        jax.linearize(f, *args)[1](*args),
        jax.vjp(f, *args)[1](args[0]),
    )


@accepts
def branches_capture_different_values_and_save_different_shapes():
    def f(flag, m, v):
        return lax.cond(flag, lambda: jnp.sum(jnp.sin(m) * m), lambda: jnp.exp(v @ v / 8.0))

    gradient = jax.jit(jax.grad(f, (1, 2)))
    return [gradient(flag, jnp.outer(vector(), vector()[:2]), vector()) for flag in (True, False)]


@accepts(
    each={
        "in_axes": {
            "index": (0, None, None),
            "one_operand": (None, None, 1),
            "index_and_operand": (0, 1, None),
            "operands_along_different_axes": (None, 0, 1),
        }
    }
)
def mapped(in_axes):
    m = jnp.arange(9.0).reshape(3, 3) / 4.0
    index = 1 if in_axes[0] is None else jnp.array([2, 0, 1])
    x, y = [vector() if axis is None else m for axis in in_axes[1:]]
    value, pullback = jax.vjp(lambda a, b: jax.vmap(choose, in_axes)(index, a, b), x, y)
    return value, pullback(m)


@accepts
def result_stays_unmapped_if_no_branch_maps_it():
    def f(x, y):
        return lax.cond(y[0] > 0, lambda: (x, y), lambda: (y[1], -y))

    return jax.vmap(f, (0, None), (0, None))(vector(), vector())


def guarded_root(x):
    return lax.cond(x > 0, jnp.sqrt, jnp.negative, x)


@accepts
def untaken_branch_adds_no_nan_to_the_gradient():
    slope = jax.grad(guarded_root)
    return slope(jnp.float32(-4.0)), jax.vmap(slope)(jnp.array([-4.0, 0.0, 4.0]))


@accepts
def untaken_branch_adds_no_nan_to_the_gradient_of_a_map():
    return jax.grad(lambda x: jax.vmap(guarded_root)(x).sum())(jnp.array([-4.0, 0.0, 4.0]))


@accepts
def nested_predicates_mapped_by_different_maps():
    def f(x, y):
        return lax.cond(x > 0, lambda: lax.cond(y > 0, jnp.multiply, jnp.divide, x, y), lambda: y)

    table = jax.vmap(jax.vmap(jax.value_and_grad(f, (0, 1)), (None, 0)), (0, None))
    return table(vector(), vector()[:2])


@accepts(each={"flag": {"true": True, "false": False}})
def transposed(flag):
    def f(x, y):
        return lax.cond(flag, lambda: (vector() * x[::-1], y), lambda: (x + y, jnp.zeros_like(y)))

    return jax.linear_transpose(f, vector(), vector()[0])((vector(), vector()[2]))


@accepts
def third_derivative():
    def f(x):
        return lax.cond(x > 1.0, lambda v: v**4, jnp.sin, x)

    return jax.vmap(jax.grad(jax.jacfwd(jax.grad(f))))(vector())


@accepts
def loop_in_a_branch_that_is_not_differentiated():
    def f(x, n):
        steps = lax.cond(
            n > 0, lambda: lax.while_loop(lambda k: k < 9, lambda k: k + 4, n), lambda: n
        )
        return x * steps

    return jax.vmap(jax.grad(f))(vector(), jnp.array([3, -2, 1]))


@accepts(staging=True, quirk="The result is weakly typed if the false branch's is, whichever runs.")
def weak_type_of_the_result():
    strong = jnp.float32(2.0)
    return (
        lax.cond(True, lambda: 1.0, lambda: 3.0),
        lax.cond(True, lambda: 1.0, lambda: strong),
        lax.cond(True, lambda: strong, lambda: 1.0),
    )
