"""Confirms each bug twice: its program shows it, and a case of the corpus fails on it."""

import argparse
import ast
import json
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
PAGE = ROOT / "docs/bugs.md"
# Each folder here is named like its adapter. By folder, the environment that the adapter runs in.
ENVIRONMENTS = {
    "mlx": "mlx",
    "autograd": "small-peers",
    "tinygrad": "small-peers",
    "torch": "torch",
    "jax": "jax",
}
INTRODUCTION = """\
# Bugs that the suite has found

In each of these {count} programs a library contradicts itself, so no appeal to JAX is needed. It
computes `got` in one way and `expected` in another, and they differ, or else a valid call kills the
process. Each uses only the library's own API, and names a case of the corpus that fails because of
it. Two programs are listed apart only if they fail in different rules, as far as a language model
could tell from outside.

These are only the wrong results and crashes that have been reduced to such a program.
[implementations.md](implementations.md) has the other differences, and
[differences.md](differences.md#where-jax-is-wrong) all the known faults of JAX.

`conformance/bugs/check` runs the programs and the cases, and with `--update` it writes this page.
"""


class Bug(NamedTuple):
    path: Path
    title: str
    case: str
    code: str


def read_bug(path: Path) -> Bug:
    source = path.read_text("utf-8")
    module = ast.parse(source)
    parts = re.fullmatch(r"(.+)\.\n\nFound by (\S+)", ast.get_docstring(module) or "")
    if not parts:
        sys.exit(f"error: {path} must have a docstring of a title and a line 'Found by CASE'")
    code = "\n".join(source.splitlines()[module.body[0].end_lineno :]).strip()
    return Bug(path, parts[1], parts[2], re.sub(r"\n{3,}", "\n\n", code))


def symptom(bug: Bug, prefix: Path) -> str:
    # MLX compiles with the g++ beside its Python, and tinygrad must keep to the CPU.
    variables = {"PATH": f"{prefix}/bin:{os.defpath}", "JAX_PLATFORMS": "cpu", "DEV": "CPU:X86"}
    command = [f"{prefix}/bin/python", "-B", "-I", f"{HERE}/evaluate.py", str(bug.path)]
    done = subprocess.run(command, env=variables, capture_output=True, text=True)
    if done.returncode < 0:
        return "the process is killed by a signal"
    if done.returncode:
        sys.exit(f"error: {bug.path} fails:\n{done.stderr}")
    values = json.loads(done.stdout)
    if values["got"] == values["expected"]:
        sys.exit(f"error: {bug.path} shows no bug: both sides are {values['got']}")
    return f"got      {values['got']}\nexpected {values['expected']}"


def name_if_cases_fail(library: str, bugs: list[Bug]) -> str:
    with tempfile.TemporaryDirectory() as folder:
        report = Path(folder, "results.json")
        command = [str(ROOT / "bazel-bin/tools/tracespec"), "check"]
        command += ["--adapter", f"conformance/adapters/{library}/run", "--json", str(report)]
        subprocess.run([*command, *(bug.case for bug in bugs)], cwd=ROOT, stdout=subprocess.DEVNULL)
        if not report.exists():
            sys.exit(2)
        results = json.loads(report.read_bytes())
    # At `exact` a case may fail on a dtype alone. JAX passes where it repeats a known fault.
    faulty = {
        case["id"]
        for case in results["cases"]
        if case["levels"]["semantics"]["status"] == "failed" or case.get("repeats_jax")
    }
    for bug in bugs:
        if bug.case not in faulty:
            sys.exit(f"error: {bug.path} is not found by {bug.case}")
    return "{name} {version}".format_map(results["implementation"])


def sections() -> Iterator[str]:
    for library, environment in ENVIRONMENTS.items():
        bugs = [read_bug(path) for path in sorted((HERE / library).glob("*.py"))]
        if not bugs:
            continue
        prefix = subprocess.check_output([ROOT / "tools/environment", environment], text=True)
        yield f"## {name_if_cases_fail(library, bugs)}\n"
        for bug in bugs:
            yield (
                f"### {bug.title}\n\nFound by `{bug.case}`.\n\n```python\n{bug.code}\n```\n\n"
                f"```text\n{symptom(bug, Path(prefix.strip()))}\n```\n"
            )


def without_symptoms(page: str) -> str:
    """What a library reads from memory that is not its own varies from run to run."""
    return re.sub(r"```text\n.*?```", "", page, flags=re.S)


def main() -> None:
    parser = argparse.ArgumentParser(prog="conformance/bugs/check", description=__doc__)
    parser.add_argument("--update", action="store_true", help="write docs/bugs.md")
    is_update = parser.parse_args().update
    count = len(list(HERE.glob("*/*.py")))
    page = "\n".join([INTRODUCTION.format(count=count), *sections()])
    if is_update:
        PAGE.write_text(page, "utf-8")
    elif without_symptoms(page) != without_symptoms(PAGE.read_text("utf-8")):
        sys.exit("error: docs/bugs.md is out of date; run conformance/bugs/check --update")
    print(f"{count} bugs confirmed")


if __name__ == "__main__":
    main()
