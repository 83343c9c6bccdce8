"""After an exception inside any nest of transforms, the next call works."""

import itertools
import unittest

import tracespec.jax as jax
import tracespec.jax.numpy as jnp
from tracespec import quax
from tracespec.jax import lax

MESH = jax.make_mesh((2,), ("i",), axis_types=(jax.sharding.AxisType.Auto,))


def with_jvp(f):
    g = jax.custom_jvp(lambda x: f(x))
    g.defjvp(lambda x, dx: jax.jvp(f, x, dx))
    return g


def with_vjp(f):
    g = jax.custom_vjp(lambda x: f(x))
    g.defvjp(lambda x: (f(x), x), lambda x, dy: jax.vjp(f, x)[1](dy))
    return g


TRANSFORMS = {
    "jit": jax.jit,
    "grad": jax.grad,
    "jvp": lambda f: lambda x: jax.jvp(f, (x,), (x,))[1],
    "linearize": lambda f: lambda x: jax.linearize(f, x)[1](x),
    "vmap": lambda f: lambda x: jax.vmap(f, axis_name="v")(jnp.stack([x, x]))[1],
    "checkpoint": jax.checkpoint,
    "cond": lambda f: lambda x: lax.cond(x > 0, f, jnp.sin, x),
    "scan": lambda f: lambda x: lax.scan(lambda c, _: (f(c), None), x, None, length=1)[0],
    "while": lambda f: (
        lambda x: lax.while_loop(lambda c: c[0] < 1, lambda c: (1, f(c[1])), (0, x))[1]
    ),
    "custom_jvp": with_jvp,
    "custom_vjp": with_vjp,
    "pmap": lambda f: lambda x: jax.pmap(f, "p")(jnp.stack([x, x]))[1],
    "shard_map": lambda f: jax.shard_map(f, mesh=MESH, in_specs=jax.P(), out_specs=jax.P()),
    "quaxify": quax.quaxify,
    "callback": lambda f: lambda x: jax.pure_callback(f, jax.ShapeDtypeStruct((), jnp.float32), x),
}


def recurse():
    recurse()


FAULTS = [
    lambda: [][0],
    lambda: jnp.ones(2) + jnp.ones(3),
    lambda: jnp.zeros((10**10, 10**10)),
    recurse,
]
fault = None


def body(x):
    if fault:
        fault()
    return jnp.sin(x) * x


def outcome(f):
    try:
        return float(f(jnp.float32(0.5)))
    except Exception as error:
        return type(error).__name__


def nest(names):
    def f(x):  # A new function, which has no traces yet.
        return body(x)

    for name in names:
        f = TRANSFORMS[name](f)
    return f


def is_outside_every_transform():
    axes = [outcome(lambda x, axis=axis: lax.psum(x, axis)) for axis in "vpi"]
    return axes == ["NameError"] * 3 and not isinstance(jnp.sin(1.0), jax.core.Tracer)


class Recovery(unittest.TestCase):
    def test_from_each_fault_in_each_pair_of_transforms(self):
        global fault
        interrupted = 0
        for pair, last in itertools.product(
            itertools.product(TRANSFORMS, repeat=2), [(), ("jit",)]
        ):
            if set(pair) in ({"pmap", "shard_map"}, {"shard_map"}):
                continue  # Refused, as not built.
            names = pair + last
            expected = outcome(nest(names))
            for each in FAULTS:
                f = nest(names)
                fault = each
                interrupted += outcome(f) != expected
                fault = None
                self.assertTrue(is_outside_every_transform(), names)
                self.assertEqual(outcome(nest(names)), expected, names)
                self.assertEqual(outcome(f), expected, names)
        self.assertGreater(interrupted, 1000)


if __name__ == "__main__":
    unittest.main()
