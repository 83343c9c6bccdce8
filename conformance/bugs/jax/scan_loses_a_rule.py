"""A second derivative inside `scan` loses a `custom_jvp` rule.

Found by custom_jvp/control_flow/classic_rule_holds_at_second_order_in_a_scan
"""

import jax
import jax.numpy as jnp

f = jax.custom_jvp(lambda x: x * x)
f.defjvp(lambda xs, dxs: (f(xs[0]), f(xs[0]) * dxs[0]))


def scanned(x):
    return jax.lax.scan(lambda c, _: (f(c), None), x, length=1)[0]


x = jnp.array(3.0)
got, expected = jax.grad(jax.grad(scanned))(x), jax.grad(jax.grad(f))(x)
