"""Each part that a carry, a result or a branch can play, under each stack of transforms.

A loop's rules must find out which carries get a tangent or a batch, which stay as they are, and
which nobody reads. Each function takes a start `x` and a captured weight `w`, both of two floats.
"""

import jax
import jax.numpy as jnp
from jax import lax
from tracespec import accepts


def by_scan(step, start):
    return lax.scan(lambda carry, _: (step(*carry), None), start, length=3)[0]


def by_while(step, start):
    return lax.while_loop(lambda s: s[-1] < 3, lambda s: (*step(*s[:-1]), s[-1] + 1), (*start, 0))


def unread_follower(loop, x, w):
    return loop(lambda a, b: (a * w, b + a), (x, jnp.zeros(2)))[0] * x


def passed_on(loop, x, w):
    last = loop(lambda a, b: (jnp.sin(a) * b, b), (x, w))
    return last[0] + 2 * last[1]


def overwritten(loop, x, w):
    last = loop(lambda i, a, b: (i + 1, a, w), (0, x, jnp.zeros(2)))
    return last[0] * last[1] * last[2] ** 2


def shifted(loop, x, w):
    last = loop(lambda a, b, c: (a * w, a, b), (x, jnp.zeros(2), jnp.ones(2)))
    return last[0] + 2 * last[1] + 3 * last[2]


def rotated(loop, x, w):
    last = loop(lambda a, b, c: (b * w, c, a), (x, jnp.ones(2), x * x))
    return last[0] * last[1] + last[2]


def becomes_constant(loop, x, w):
    last = loop(lambda a, b: (a * a * b, jnp.ones(2)), (x, w))
    return last[0] + last[1]


def returned_twice(loop, x, w):
    last = loop(lambda a, b: (a * b + w,) * 2, (x, x))
    return last[0] + 2 * last[1]


def two_invariants(loop, x, w):
    return loop(lambda a: (a * jnp.sin(w) + a * a * jnp.cos(w),), (x,))[0]


def gradient_inside(loop, x, w):
    return loop(lambda a: (jax.grad(lambda v: jnp.sum(jnp.cos(v * w)))(a),), (x,))[0]


def branch_inside(loop, x, w):
    def step(a, is_first):
        return lax.cond(is_first, lambda: a * w, lambda: jnp.sin(a)), False

    return loop(step, (x, True))[0]


def loop_inside(loop, x, w):
    return loop(lambda a: (loop(lambda b: (jnp.sin(b * w + a),), (w,))[0],), (x,))[0]


CARRIES = {
    "unread_follower": unread_follower,
    "passed_on": passed_on,
    "overwritten": overwritten,
    "shifted": shifted,
    "rotated": rotated,
    "becomes_constant": becomes_constant,
    "returned_twice": returned_twice,
    "two_invariants": two_invariants,
    "gradient_inside": gradient_inside,
    "branch_inside": branch_inside,
    "loop_inside": loop_inside,
}


def echoes(x, w):
    """Its results are a carry, a slice, a captured value and an integer, each as it came."""
    steps = jnp.array([[1.0], [2.0], [-0.5]]) * x, jnp.arange(3)
    _, ys = lax.scan(lambda c, step: (c * step[0], (c, step[0], w, step[1])), w, steps)
    return jnp.sum(ys[0] * ys[1] + ys[2] ** 2 * ys[3][:, None], 0)


def chained_scans(x, w):
    rows = lax.map(lambda k: jnp.sin(k * x + w), jnp.array([1.0, 2.0, -0.5]))
    return jnp.sum(lax.map(lambda p: p[0][p[1]] * w, (rows, jnp.array([0, 1, 1]))), 0)


def twin_scans(x, w):
    def history(start):
        def step(carry, k):
            return (0.5 * carry[1] + 0.25 * carry[0] ** 2, k * w), carry[0]

        return lax.scan(step, (start, jnp.zeros(2)), jnp.array([1.0, 2.0, 3.0]))[1]

    return jnp.sum(history(x) + 2 * history(jnp.zeros(2)), 0)


GAINS = jnp.array([0.25, 0.5])


def forward_rule_inside(x, w):
    scale = jax.custom_jvp(lambda a: a * jnp.sum(GAINS))
    scale.defjvp(lambda p, t: (scale(*p), 2 * GAINS * t[0]))
    return by_scan(lambda a: (scale(a) * w,), (x,))[0]


def backward_rule_inside(x, w):
    product = jax.custom_vjp(lambda a, b: a * b)
    product.defvjp(lambda a, b: (a * b, (a, b)), lambda r, g: (3 * g * r[1], g * r[0]))
    return by_scan(lambda a: (product(a, w),), (x,))[0]


def branches_pass_on(x, w):
    a, b = lax.cond(x[0] > 0, lambda a, b: (a, b * b), lambda a, b: (b, a), x, w)
    return a * b + a


def branch_is_constant(x, w):
    a, b = lax.cond(w[0] > 0, lambda: (jnp.ones(2), x * w), lambda: (jnp.sin(x), jnp.ones(2)))
    return a * a + b * b


def branch_around_a_loop(x, w):
    return lax.cond(x[0] * w[0] > 0, lambda: shifted(by_scan, x, w), lambda: w * w)


def trips_vary(x, w):
    return lax.while_loop(lambda s: s[1] < 2, lambda s: (s[0] * 1.5 + x, s[1] + 1), (x, w[0] * 2))[
        0
    ]


STRUCTURES = {
    "echoes": echoes,
    "chained_scans": chained_scans,
    "twin_scans": twin_scans,
    "branches_pass_on": branches_pass_on,
    "branch_is_constant": branch_is_constant,
    "branch_around_a_loop": branch_around_a_loop,
}


def one():
    return jnp.array([0.5, -0.75]), jnp.array([0.75, 0.625])


def many():
    x = jnp.array([[0.5, -0.75], [-0.25, 0.5], [1.0, 0.25]])
    return x, jnp.array([[0.75, 0.625], [0.5, -1.0], [-0.5, 0.75]])


def grad(f, argnums=(0, 1)):
    return jax.grad(lambda x, w: jnp.sum(f(x, w)), argnums)


def jvp_by_w(f, x, w):
    return jax.jvp(lambda w: f(x, w), (w,), (w + 1,))


FORWARD = {
    "jit": lambda f: jax.jit(f)(*one()),
    "jit_jacfwd": lambda f: jax.jit(jax.jacfwd(f))(*one()),
    "jvp_vmap": lambda f: jvp_by_w(jax.vmap(f, (0, None)), many()[0], one()[1]),
    "vmap_vmap": lambda f: jax.vmap(jax.vmap(f, (None, 0)), (0, None))(*many()),
}

REVERSE = {
    "grad_jit": lambda f: grad(jax.jit(f), 0)(*one()),
    "jit_grad": lambda f: jax.jit(grad(f, 1))(*one()),
    "grad_checkpoint": lambda f: grad(jax.checkpoint(f))(*one()),
    "grad_vmap_x": lambda f: grad(jax.vmap(f, (0, None)))(many()[0], one()[1]),
    "grad_vmap_w": lambda f: grad(jax.vmap(f, (None, 0)))(one()[0], many()[1]),
    "vmap_grad": lambda f: jax.vmap(grad(f), (None, 0))(one()[0], many()[1]),
}

FURTHER = {
    "linearize": lambda f: jax.linearize(f, *one())[1](*one()[::-1]),
    "jvp_grad": lambda f: jvp_by_w(grad(f, 0), *one()),
    "grad_grad": lambda f: grad(grad(f, 1))(*one()),
}


@accepts(each={"part": CARRIES, "stack": FORWARD})
def scan_forward(part, stack):
    return stack(lambda x, w: part(by_scan, x, w))


@accepts(each={"part": CARRIES, "stack": REVERSE})
def scan_reverse(part, stack):
    return stack(lambda x, w: part(by_scan, x, w))


@accepts(each={"part": CARRIES, "stack": FURTHER})
def scan_further(part, stack):
    return stack(lambda x, w: part(by_scan, x, w))


@accepts(each={"part": CARRIES, "stack": FORWARD})
def while_forward(part, stack):
    return stack(lambda x, w: part(by_while, x, w))


@accepts(each={"part": CARRIES})
def while_linearize_checkpoint(part):
    return FURTHER["linearize"](jax.checkpoint(lambda x, w: part(by_while, x, w)))


@accepts(each={"part": CARRIES})
def while_with_a_sum_over_another_map(part):
    def f(x, w):
        return part(by_while, x, lax.psum(w, "inner") / 4)

    return jax.vmap(jax.vmap(f, (None, 0), None, axis_name="inner"), (0, None))(*many())


@accepts(each={"stack": REVERSE})
def scan_of_nothing_but_a_captured_value(stack):
    return stack(lambda x, w: lax.scan(lambda c, _: (c, x * w), None, length=2)[1][-1])


@accepts
def trips_vary_around_a_sum_over_another_map():
    def f(x, y):
        return lax.while_loop(lambda c: c < 5, lambda c: c + lax.psum(y, "inner"), x)

    inner = jax.vmap(f, (None, 0), None, axis_name="inner")
    return jax.vmap(inner, (0, None), axis_name="outer")(jnp.array([0.0, 4]), jnp.array([1.0, 2]))


@accepts(each={"f": STRUCTURES, "stack": FORWARD})
def structure_forward(f, stack):
    return stack(f)


@accepts(each={"f": STRUCTURES, "stack": REVERSE})
def structure_reverse(f, stack):
    return stack(f)


@accepts(each={"f": STRUCTURES, "stack": FURTHER})
def structure_further(f, stack):
    return stack(f)


@accepts(each={"f": {"rule": forward_rule_inside, "trips_vary": trips_vary}, "stack": FORWARD})
def loop_forward(f, stack):
    return stack(f)


@accepts(each={"f": {"jvp": forward_rule_inside, "vjp": backward_rule_inside}, "stack": REVERSE})
def rule_in_a_loop_reverse(f, stack):
    return stack(f)
