"""What the maintainer of another library, or of a JAX backend, does first."""

import json
import re
import sys
import unittest

from in_a_folder import ROOT, TRACESPEC, InAFolder, python_of

AUTOGRAD = ROOT / "conformance/adapters/autograd/run"
CHECKPOINT_BUG = "composition/matrix/checkpoint[grad,grad]"
OWN_CASES = """
import jax.numpy as jnp
import tracespec
from tracespec import accepts, rejects

tracespec.rule("mine.no_such_mode", "NotImplementedError", phrase="padding mode")

@rejects("mine.no_such_mode")
def misspelt():
    jnp.pad(jnp.ones(2), 1, mode="mirrored")

@accepts(fixes="mine.no_such_mode")
def spelt():
    return jnp.pad(jnp.ones(2), 1, mode="reflect")

@accepts(each={"f": {"absent": jnp.absent}})
def bad(f):
    return f()
"""


class Checking(InAFolder):
    def results(self, *arguments, **options):
        self.run_here(TRACESPEC, "check", "--json", "out.json", *arguments, **options)
        return json.loads((self.folder / "out.json").read_text())


class Autograd(Checking):
    def test_its_wrong_gradient_is_among_the_first_causes(self):
        # The grid finds further wrong gradients, which conformance/bugs/check follows.
        options = "--adapter", AUTOGRAD, "--level", "semantics", "-j2", "not:grid/"
        results = self.results(*options, status=1)
        self.assertTrue(any(CHECKPOINT_BUG in cause["cases"] for cause in results["causes"][:5]))
        failed = [case for case in results["cases"] if case["status"] == "failed"]
        self.assertEqual([case for case in failed if "dtype" in case["reason"]], [])
        grouped = [case for cause in results["causes"] for case in cause["cases"]]
        self.assertCountEqual(grouped, [case["id"] for case in failed])

    def test_the_shrunk_program_is_short_and_runs_on_jax(self):
        program = self.run_here(TRACESPEC, "shrink", CHECKPOINT_BUG, "--adapter", AUTOGRAD)
        self.assertIn("jax.checkpoint", program)
        self.assertLess(len(program.splitlines()), 12)
        expected = re.search(r"# Expected: .*{(.*)}", program)[1]
        self.assertIn(expected, self.run_here(python_of("jax"), "-c", program))

    def test_a_next_step_unlocks_what_it_says(self):
        def check(more, status):
            names = f'{{"jax.numpy": numpy}} | dict.fromkeys({more}, lambda f, *a, **k: f)'
            (self.folder / "adapter.py").write_text(
                "import numpy\nfrom tracespec import adapter\n"
                f"adapter.serve('toy', '1', {names}, array_type=numpy.ndarray)"
            )
            command = f"PYTHONPATH={ROOT}/python {sys.executable} -B adapter.py"
            return self.results("--adapter", command, "arrays/shape_errors/", status=status)

        before = check([], status=1)
        step = before["next"][0]
        after = check(step["names"], status=1)
        unlocked = before["summary"]["unsupported"] - after["summary"]["unsupported"]
        self.assertEqual(unlocked, step["unlocks"])


class WholeModules(Checking):
    ADAPTER = """
import tracespec.jax as ref
from tracespec import adapter

names = {"jax": ref, "jax.numpy.cumsum": lambda *a, **k: 1.01 * ref.numpy.cumsum(*a, **k)}
def set_flags(flags): ref.config.update("jax_enable_x64", flags["jax_enable_x64"])
adapter.serve("mine", "1", names, array_type=ref.Array, features=["x64"], set_flags=set_flags)
"""

    def test_it_is_timed_even_if_it_loses_the_core_before_a_turns_first_call(self):
        clock = "import itertools, time\ntime.perf_counter = itertools.count(0, 0.01).__next__\n"
        (self.folder / "adapter.py").write_text(clock + self.ADAPTER)
        command = f"{ROOT}/bazel-bin/python/bin/python adapter.py"
        printed = self.run_here(TRACESPEC, "bench", "--adapter", command, "overhead/grad$")
        self.assertRegex(printed, r"overhead/grad +20000.0 us")

    def test_a_planted_fault_is_the_one_cause(self):
        (self.folder / "adapter.py").write_text(self.ADAPTER)
        command = f"{ROOT}/bazel-bin/python/bin/python adapter.py"
        filters = (
            "reductions/cumulative_sum[",
            "reductions/transposed",
            "grad/values/gradient_in_double",
        )
        (cause,) = self.results("--adapter", command, *filters, status=1)["causes"]
        self.assertEqual(cause["common"], ["jax.numpy.cumsum"])


class OwnJax(Checking):
    def test_it_runs_with_the_callers_settings(self):
        arguments = "--python", python_of("jax"), "pmap/values/", "grad/argnums/"
        results = self.results(*arguments, JAX_NUM_CPU_DEVICES="1", JAX_PLATFORMS="cpu")
        self.assertEqual(results["implementation"]["platform"], "cpu")
        self.assertEqual(results["implementation"]["devices"], 1)
        self.assertGreater(results["summary"]["unsupported"], 0)
        printed = self.run_here(TRACESPEC, "check", *arguments, status=2, JAX_PLATFORMS="absent")
        self.assertIn("absent", printed)

    def test_a_python_without_jax_is_named(self):
        for python, why in (sys.executable, "has no JAX"), ("./absent", "can't start ./absent"):
            self.assertIn(why, self.run_here(TRACESPEC, "check", "--python", python, status=2))

    def test_own_cases_have_own_rules_and_any_release(self):
        (self.folder / "mine").mkdir()
        (self.folder / "mine/pad.py").write_text(OWN_CASES)
        own = "--cases", ".", "--python", python_of("jax-0.10.2")
        self.assertIn("2 recorded, 1 refused", self.run_here(TRACESPEC, "record", *own, status=1))
        self.assertIn('"jax": "0.10.2"', (self.folder / "mine/pad.golden.json").read_text())
        self.assertIn("2 passed", self.run_here(TRACESPEC, "check", *own, "mine.no_such_mode"))
        self.run_here(TRACESPEC, "check", "--cases", ".", "mine/pad/spelt")
        self.run_here(TRACESPEC, "report", "--cases", ".", "--out", "site")


class Pytest(Checking):
    def pytest(self, *arguments, status):
        command = sys.executable, "-B", "-m", "pytest", "-p", "tracespec._pytest", "-q"
        ours = f"--tracespec-command={TRACESPEC}", f"--tracespec-adapter={AUTOGRAD}"
        chosen = "--tracespec-level=semantics", "-k", "composition/matrix/checkpoint and grad"
        return self.run_here(
            *command, *ours, *chosen, *arguments, status=status, PYTHONPATH=f"{ROOT}/python"
        )

    def test_known_failures_are_strict_xfails(self):
        self.assertIn(f"FAILED tracespec::{CHECKPOINT_BUG}", self.pytest(status=1))
        update = (
            "--level",
            "semantics",
            "--expect",
            "known.txt",
            "--update",
            "composition/",
            "grad/",
        )
        self.run_here(TRACESPEC, "check", "--adapter", AUTOGRAD, *update)
        self.assertIn("xfailed", self.pytest("--tracespec-expect=known.txt", "-n2", status=0))
        known = self.folder / "known.txt"
        known.write_text(
            known.read_text().replace(f"wrong-value: {CHECKPOINT_BUG}", f"crash: {CHECKPOINT_BUG}")
        )
        self.assertIn(
            "was crash, now wrong-value", self.pytest("--tracespec-expect=known.txt", status=1)
        )


if __name__ == "__main__":
    unittest.main()
