"""Python's threads, beside the reference's own."""

import gc
import sys
import threading
import unittest
from concurrent.futures import ThreadPoolExecutor

import tracespec.jax as jax
import tracespec.jax.numpy as jnp
from tracespec.jax import lax


def in_a_thread(work):
    with ThreadPoolExecutor() as pool:
        return pool.submit(work).result()


class Threads(unittest.TestCase):
    def test_a_flag_holds_for_all_threads_and_a_context_for_its_own(self):
        with jax.enable_x64():
            self.assertEqual(jnp.ones(1).dtype, "float64")
            self.assertEqual(in_a_thread(lambda: jnp.ones(1).dtype), "float32")
        self.addCleanup(jax.config.update, "jax_enable_x64", False)
        in_a_thread(lambda: jax.config.update("jax_enable_x64", True))
        self.assertEqual(jnp.ones(1).dtype, "float64")
        self.assertEqual(in_a_thread(lambda: jnp.ones(1).dtype), "float64")

    def test_a_device_calls_back_with_the_flags_of_its_caller(self):
        def third(x):
            return jax.pure_callback(lambda y: y / 3, x, x)

        for is_wide in True, False, True:
            with jax.enable_x64(is_wide):
                result = jax.pmap(third)(jnp.ones(4))
                self.assertEqual(result.tolist()[3] == 1 / 3, is_wide)

    def test_threads_share_functions_while_garbage_is_collected(self):
        @jax.jit
        def total(x):
            def step(carry, row):
                return carry + jax.pure_callback(lambda y: 2 * y, row, row), None

            return lax.scan(step, x[0] * 0, x)[0]

        slopes = jax.jit(jax.grad(lambda x: lax.fori_loop(0, 50, lambda _, y: y + x, x).sum()))

        def work(n):
            gc.collect(n % 3)
            x = jnp.full(20 + n % 4, float(n))
            return total(x) == 2 * n * x.size and slopes(x).min() == 51

        with ThreadPoolExecutor(4) as pool:
            self.assertTrue(all(pool.map(work, range(60))))

    def test_other_threads_run_while_a_plan_does(self):
        # With so long an interval, a thread runs only when another gives up the GIL.
        self.addCleanup(sys.setswitchinterval, sys.getswitchinterval())
        sys.setswitchinterval(1000)
        loop = jax.jit(lambda n: lax.fori_loop(0, n, lambda _, x: jnp.sin(x), 1.0))
        may_run, has_run = threading.Event(), threading.Event()
        other = threading.Thread(target=lambda: may_run.wait() and has_run.set())
        other.start()
        may_run.set()
        for _ in range(10_000):
            if not has_run.is_set():
                loop(10_000)
        self.assertTrue(has_run.is_set())


if __name__ == "__main__":
    unittest.main()
