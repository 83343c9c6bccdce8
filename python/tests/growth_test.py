"""How memory grows with the size of a program. It counts bytes, and times nothing."""

import subprocess
import sys
import unittest

PEAK_KIB = """
import resource
import tracespec.jax as jax, tracespec.jax.numpy as jnp
from tracespec.jax import lax
def peak(): return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
peaks = [peak()]
for N in {sizes}:
    exec({program!r})
    peaks.append(peak())
print(*peaks)
"""
FRESH_RULE = """
def fresh():
    f = jax.custom_jvp(lambda x: x)
    g = jax.jit(f)
    f.defjvp(lambda x, dx: ({called}(*x), dx[0]))
    return jax.jit(jax.grad(g))
for i in range(N): fresh()(1.0)
"""
LONG_LOOPS = [
    "f = jax.jit(lambda x: x + 1)\nfor i in range(N): f(jnp.ones(2))",
    "for i in range(N): jax.grad(jax.jit(lambda x: x * i))(1.0)",
    "f = jax.jit(lambda x, g: g(x), static_argnums=1)\nfor i in range(N): f(1.0, lambda x: x)",
    "for i in range(N): lax.scan(lambda c, x: (c + x, i), 0.0, jnp.ones(2))",
    "for i in range(N): jax.pmap(lambda x: x + i)(jnp.ones(2))",
    FRESH_RULE.format(called="f"),
    FRESH_RULE.format(called="g"),
    "for i in range(N):\n f = jax.custom_jvp(lambda x: x)\n g = jax.jit(f)\n"
    " f.defjvp(lambda x, dx: (g(*x), dx[0]))\n jax.grad(g)(1.0)",
    "for i in range(N):\n try: jax.grad(jax.jit(lambda x: x[1]))(1.0)\n except IndexError: pass",
]
LARGE_PROGRAMS = [
    "def f(x):\n  for _ in range(N): x = jnp.sin(x)\n  return x\njax.jit(jax.grad(f))(1.0)",
    "lax.scan(lambda c, i: (c.at[i].set(1), c[i]), jnp.zeros(N), jnp.arange(N))",
    "jax.grad(lambda t: sum(jax.tree.leaves(t)))({i: 1.0 for i in range(N)})",
]


# With each, what it would take if memory grew as the comment says.
THRIFTY_PROGRAMS = [
    # 900 MB, with the square of the number of branches.
    "branches = [lambda x, i=i: jnp.sin(x * i) for i in range(2000)]\n"
    "jax.grad(lambda x: lax.switch(3, branches, x))(1.0)",
    # 1 GB, with a buffer for each size.
    "def f(x):\n  for _ in range(3000): x = (x[1:] + x[:-1]) / 2\n  return x\n"
    "jax.jit(f)(jnp.ones(100000))",
    # 1 GB, with temporaries for each trace.
    "f = jax.jit(lambda x: (jnp.sin(x) - jnp.sin(x).mean()).sum())\n"
    "for i in range(1000): f(jnp.ones(250000 + i))",
    # 800 MB, with a copy of the matrix for each step.
    "def f(w):\n  step = jax.jit(lambda h, _: (jnp.tanh((w * 2) @ h), None))\n"
    "  return lax.scan(step, jnp.ones(256), length=3000)[0].sum()\n"
    "jax.jit(jax.grad(f))(jnp.eye(256))",
    # 2.9 GB, contracting from left to right.
    "u = jnp.ones((30, 30))\njnp.einsum('ia,jb,kc,abc->ijk', u, u, u, jnp.ones((30, 30, 30)))",
]


def peaks(program, sizes):
    """The most memory so far, in KiB: at the start, and after the program at each size."""
    script = PEAK_KIB.format(program=program, sizes=sizes)
    return [*map(int, subprocess.check_output([sys.executable, "-B", "-c", script]).split())]


class Growth(unittest.TestCase):
    def test_a_long_loop_stops_growing(self):
        for program in LONG_LOOPS:
            _, early, late = peaks(program, [5_000, 20_000])
            # That is 100 bytes for each step, which is less than any one object of a trace.
            self.assertLess(late - early, 2_000, program)

    def test_a_larger_program_takes_memory_in_proportion(self):
        for program in LARGE_PROGRAMS:
            start, small, large = peaks(program, [10_000, 100_000])
            self.assertLess(large - start, 15 * (small - start + 1_000), program)

    def test_what_need_not_be_kept_is_not(self):
        for program in THRIFTY_PROGRAMS:
            start, end = peaks(program, [0])
            self.assertLess(end - start, 300_000, program)


if __name__ == "__main__":
    unittest.main()
