"""Holds the driver interface, its clients and its drivers to docs/drivers.md."""

import functools
import json
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from jsonschema import Draft202012Validator

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[2]
DRIVERS = HERE.parent
TRACESPEC = ROOT / "bazel-bin/tools/tracespec"
PYTHON = f"{DRIVERS}/python/run"
CASES = ["--cases", HERE / "cases"]
SCRATCH = tempfile.TemporaryDirectory()


def run(*command, **options):
    return subprocess.run(
        command, capture_output=True, text=True, **{"cwd": SCRATCH.name} | options
    )


CORPUS_WITH_SOME_OF_THE_GRID = ["not:grid/", "grid/*__plain", "grid/scatter_add/"]


def check(driver, *options):
    """The results by id, and what was printed to standard error."""
    results = Path(SCRATCH.name, "results.json")
    results.unlink(missing_ok=True)
    done = run(TRACESPEC, "check", "--driver", driver, "--json", results, *options)
    assert results.exists(), done.stderr
    return {case["id"]: case for case in json.loads(results.read_text())["cases"]}, done.stderr


def tried(driver, *options):
    return {id.rpartition("/")[2]: case for id, case in check(driver, *CASES, *options)[0].items()}


def having(status, cases):
    return {id for id, case in cases.items() if case["status"] == status}


def scripted(**scripts):
    words = [f"{name}={script}" for name, script in scripts.items()]
    return shlex.join([sys.executable, str(HERE / "scripted_driver.py"), *words])


@functools.cache
def passed_on():
    return check(PYTHON, "--trace-calls", "--jobs=2", *CORPUS_WITH_SOME_OF_THE_GRID)


class Interface(unittest.TestCase):
    def test_the_reference_gets_the_same_verdicts_through_a_driver(self):
        cases = passed_on()[0]
        self.assertEqual(having("failed", cases), set())
        self.assertGreater(len(having("passed", cases)), 2000)
        for id in having("skipped", cases):
            self.assertRegex(cases[id]["reason"], "^unsupported: |its twin does not pass", id)

    def test_so_does_real_jax(self):
        cases = check(f"{PYTHON} jax", "--jobs=2", "basics/programs/", "custom_vjp/values/")[0]
        self.assertEqual(having("failed", cases), set())
        self.assertGreater(len(having("passed", cases)), 40)

    def test_what_the_runner_builds_fails_no_right_library(self):
        table = (ROOT / "docs/driver-names.md").read_text()
        built = re.findall(r"^\| `([\w.]+)\(.*\| from ", table, re.M)
        hidden = " ".join(f"-{name}" for name in [*built, "unstack"] if name != "item")
        cases = check(
            f"{PYTHON} reference +flatten {hidden}",
            "--level=semantics",
            "--jobs=2",
            *CORPUS_WITH_SOME_OF_THE_GRID,
        )[0]
        # The reference traces a rule early if it is defined under a transform, as a flat one is.
        traced_again = "custom_jvp/values/rule_runs_only_when_an_argument_is_differentiated"
        self.assertEqual(having("failed", cases), {traced_again})
        self.assertGreater(len(having("passed", cases)), 900)
        for id, status in {
            "primitives/reductions/over_some_axes[mean,middle]": "skipped",
            "primitives/reductions/over_some_axes[sum,middle]": "passed",
            "grad/values/three_steps_of_training": "passed",
            "linear/forward/trees_in_and_out[jvp]": "skipped",
        }.items():
            self.assertEqual(cases[id]["status"], status, id)

    def test_messages_fit_the_schemas(self):
        validators = {
            arrow: Draft202012Validator(json.loads(path.read_text()) | {"$ref": f"#/$defs/{name}"})
            for path in [ROOT / "conformance/protocol/driver.schema.json"]
            for arrow, name in [("→", "from_runner"), ("←", "from_driver")]
        }
        kinds = {}  # One message of each form is enough.
        for arrow, line in re.findall(r"^ *([→←]) (.*\})$", passed_on()[1], re.M):
            kinds[arrow, re.sub(r'[-\d.e, ]+|(?<=": )"[^"]*"(?<!"call")', "", line)] = line
        self.assertGreater(len(kinds), 500)
        for (arrow, _), line in kinds.items():
            validators[arrow].validate(json.loads(line))
        hello = run("sh", "-c", f'echo \'{{"type": "hello"}}\' | {scripted()} 3<&0 4>&1').stdout
        validators["←"].validate(json.loads(hello))
        for wrong in [{"type": "return"}, {"type": "return", "value": {"array": "1"}}]:
            self.assertFalse(validators["←"].is_valid(wrong))

    def test_the_table_of_names_is_up_to_date(self):
        table = run(ROOT / "tools/driver-names", "-", input=passed_on()[1])
        page = (ROOT / "docs/driver-names.md").read_text()
        self.assertEqual(table.stdout, page, f"run tools/driver-names\n{table.stderr}")

    def test_shrink_and_fuzz(self):
        wrong = shutil.copytree(DRIVERS / "javascript", Path(SCRATCH.name, "wrong")) / "example"
        library = (wrong / "dual.mjs").read_text()
        (wrong / "dual.mjs").write_text(library.replace("multiply(dx, cos(x))", "cos(x)"))
        driver = f"node {wrong}/driver.mjs"
        shrunk = run(TRACESPEC, "shrink", "loop_in_python", "--driver", driver)
        self.assertEqual(shrunk.returncode, 0, shrunk.stderr)
        self.assertIn("jnp.sin", shrunk.stdout)
        fuzzed = run(TRACESPEC, "fuzz", "--driver", PYTHON, "--count=60")
        self.assertRegex(fuzzed.stdout, r"programs: [1-9]\d agree.* 0 differ")


class Faults(unittest.TestCase):
    def assert_costs_one_case(self, driver, case, *phrases):
        cases = tried(driver, "--timeout=1", case, "tried/calls/plain")
        self.assertEqual(cases["plain"]["status"], "passed")
        self.assertEqual(cases[case.rpartition("/")[2]]["status"], "failed")
        for phrase in phrases:
            self.assertIn(phrase, cases[case.rpartition("/")[2]]["reason"])

    def test_each_costs_one_case_and_names_the_call(self):
        for script, phrase in {
            "os.kill(os.getpid(), 11)": "was ended by signal 11",
            "print('dying', flush=True); os._exit(3)": "status 3, after printing\n  dying",
            "time.sleep(60)": "gave no answer in 1 s",
            "os.close(4); time.sleep(60)": "gave no answer in 1 s",
            "while True: print('noise')": "gave no answer in 1 s",
            "say('hello?')": "no JSON: 'hello?'",
            "say([1])": 'without a "type"',
            "say({'type': 'return'})": "no return, throw, unsupported or invoke",
            "say({'type': 'return', 'value': 3})": "returned 3 where an array is due",
            "say({'type': 'return', 'value': {'tensor': 1}})": "which is no value",
            "say({'type': 'return', 'value': {'opaque': 7}})": "dead handle",
            "say({'type': 'invoke', 'closure': 99, 'arguments': []})": "has no closure 99",
            "say({'type': 'throw', 'exception': 5})": "dead handle",
            "say({'type': 'throw', 'classes': [], 'message': ''})": "no return, throw",
        }.items():
            with self.subTest(script):
                driver = scripted(sin=script)
                self.assert_costs_one_case(driver, "tried/calls/sine", "in the call of sin", phrase)

    def test_a_wrong_count_of_elements_or_results(self):
        cases = tried(scripted(read="say({'type': 'return', 'value': [1, 2]})"), "plain")
        self.assertIn(
            "in the call of read, the driver returned a list of 2", cases["plain"]["reason"]
        )
        driver = scripted(invoke="say({'type': 'return', 'value': []})")
        self.assert_costs_one_case(driver, "tried/calls/sine_under_jit", "jit", "without running")

    def test_a_missing_name_is_unsupported_and_no_rejection(self):
        cases = tried(scripted(), "missing_name_in_a_rejection", "cosine")
        self.assertEqual(cases["cosine"]["reason"], "unsupported: jax.numpy.cos")
        self.assertEqual(
            cases["missing_name_in_a_rejection"]["reason"], "unsupported: jax.numpy.add"
        )

    def test_a_bad_handshake_says_why(self):
        def hello(change):
            return scripted(hello=f"{change}; say(hello)")

        for driver, phrase in {
            "no-such-program": "exited with status 127, after printing",
            "sleep 60": "gave no answer in 1 s",
            hello("hello['protocol'] = 2"): "speaks protocol 2",
            hello("hello['names']['jax.numpy.cos'] = 1"): "did you mean 'cos'?",
            hello("hello['names']['add'] = 1"): "add(x, y) has 2",
            hello("del hello['names']['read']"): "lacks read",
            hello("hello['asks'] = ['flaten']"): "did you mean 'flatten'?",
            hello("hello['devices'] = 'many'"): '"devices"',
            f"{TRACESPEC} serve": "start it with --adapter",
        }.items():
            with self.subTest(driver):
                done = run(TRACESPEC, "check", *CASES, "--handshake-timeout=1", "--driver", driver)
                self.assertEqual(done.returncode, 2)
                self.assertIn(phrase, done.stderr)
                self.assertNotIn("tracespec._driver", done.stderr)

    def test_the_trace_shows_a_conversation_up_to_its_fault(self):
        trace = check(scripted(sin="say('??')"), *CASES, "--trace-calls", "tried/calls/sine")[1]
        self.assertRegex(trace, r'(?s)"begin".*→ {"type": "call", "name": "sin".*\n← \?\?\n$')


class Clients(unittest.TestCase):
    CPP = str(ROOT / "bazel-bin/conformance/drivers/faulty_driver")

    def test_both(self):
        for driver in [self.CPP, f"node {HERE}/faulty_driver.mjs"]:
            with self.subTest(driver):
                cases = tried(driver)
                self.assertEqual(cases["plain"]["status"], "passed")
                self.assertEqual(cases["infinity"]["status"], "passed")
                self.assertEqual(cases["own_exception_comes_back"]["status"], "passed")
                self.assertRegex(
                    cases["sine_under_jit"]["reason"],
                    "in the call of sin, inside the call of the function that jit returned, "
                    "the driver was ended by signal (?s:.*)about to crash",
                )
                self.assertRegex(cases["logarithm"]["actual"], "^ValueError.*the library's own")
                self.assertIn("42", cases["logarithm_under_grad"]["actual"])
                self.assertEqual(
                    cases["missing_name_is_caught"]["reason"], "unsupported: jax.numpy.multiply"
                )
                self.assertIn("dead handle", cases["mapped[second]"]["reason"])

    def test_cpp_parameters_say_what_is_supported(self):
        cases = tried(self.CPP, "total")
        self.assertEqual(having("passed", cases), {"total[none]"})
        self.assertIn("`keepdims` of sum", cases["total_with_keepdims"]["reason"])
        self.assertIn("kind of argument", cases["total[empty]"]["reason"])

    def test_cpp_forks(self):
        self.assertEqual(tried(self.CPP, "exponential")["exponential[second]"]["status"], "failed")
        cases = tried(f"{self.CPP} fork")
        self.assertEqual(cases["exponential[second]"]["status"], "passed")
        self.assertIn("sin, the driver was ended by signal 6", cases["sine"]["reason"])
        self.assertIn("cos, the driver exited with status 0", cases["cosine"]["reason"])

    def test_the_declarations_fit_the_example(self):
        options = "--noEmit --allowJs --checkJs --strict --noImplicitAny false --module nodenext"
        done = run(
            "tsc", *options.split(), "--target", "es2023", DRIVERS / "javascript/example/driver.mjs"
        )
        self.assertEqual(done.returncode, 0, done.stdout)

    def test_started_by_hand_they_say_how(self):
        for driver in [self.CPP, PYTHON, f"node {DRIVERS}/javascript/example/driver.mjs"]:
            done = run(*driver.split())
            self.assertEqual(done.returncode, 2)
            self.assertIn("tracespec check --driver", done.stderr)


class Page(unittest.TestCase):
    def test_it_leads_to_a_first_verdict(self):
        blocks = re.findall(
            r"^```(\w*)\n(.*?)^```$", (ROOT / "docs/drivers.md").read_text(), re.M | re.S
        )
        (_, copy), (_, driver), (_, command), (_, shown) = blocks[:4]
        self.assertLess(len(driver.splitlines()), 60)
        folder = Path(SCRATCH.name, "page")
        folder.mkdir()
        (folder / "mine.mjs").write_text(driver)
        script = f'CLIENTS={DRIVERS}; tracespec() {{ {TRACESPEC} "$@"; }}\n{copy}{command}'
        done = run("bash", "-ec", script, cwd=folder)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        self.assertGreaterEqual(
            int(re.search(r"^(\d+) passed, 0 failed", done.stdout, re.M)[1]), 100
        )
        for line in shown.splitlines():
            self.assertRegex(done.stdout, re.sub(r"\d+|…", ".*", re.escape(line.strip())))


class Mlx(unittest.TestCase):
    def test_it_is_short_and_fails_as_listed(self):
        self.assertLess(len((DRIVERS / "mlx/driver.cc").read_text().splitlines()), 400)
        expected = DRIVERS / "mlx/expectations.txt"
        driver = ["--driver", DRIVERS / "mlx/run", "--expect", expected, "--jobs=2"]
        done = run(TRACESPEC, "check", *driver, "basics/", "grad/values/", "vmap/")
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)


if __name__ == "__main__":
    unittest.main()
