"""Holds README.md and docs/ to the product."""

import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TRACESPEC = ROOT / "bazel-bin/tools/tracespec"
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FENCE = re.compile(r"^ *```(\w*)\n(.*?)^ *```$", re.M | re.S)
IMPORTS = "import jax\nimport jax.numpy as jnp\nfrom jax import lax\n"


def blocks(language):
    """Each block in that language, with its page and the block after it."""
    for page in PAGES:
        found = FENCE.findall(page.read_text())
        for (kind, code), after in zip(found, [*found[1:], ("", "")], strict=False):
            if kind == language:
                yield page, code, after


def squeezed(code):
    return re.sub(r"\s+|//", "", code)


def anchors(page):
    headings = re.findall(r"^#+ (.*)$", FENCE.sub("", page.read_text()), re.M)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


class Manual(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def run_here(self, *command, status=0, **variables):
        done = subprocess.run(
            command, cwd=self.folder, env=os.environ | variables, text=True, capture_output=True
        )
        self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        return done.stderr if status else done.stdout

    def test_python_runs_and_prints_what_is_shown(self):
        adapters = "protocol/example_adapter.py", "adapters/on_autograd.py"
        tested_elsewhere = [(ROOT / "conformance" / path).read_text() for path in adapters]
        compared = 0
        for page, code, (next_kind, printed) in blocks("python"):
            if code in tested_elsewhere or page.name == "bugs.md":
                continue
            with self.subTest(page=page.name, code=code):
                (self.folder / "example.py").write_text(
                    IMPORTS + "from tracespec import rejects\n" * ("@rejects" in code) + code
                )
                ours = self.run_here(TRACESPEC, "run", "example.py")
                if next_kind == "text":
                    flags = {
                        "JAX_PLATFORMS": "cpu",
                        "JAX_NUM_CPU_DEVICES": "8",
                        "JAX_CUSTOM_JVP3": "1",
                    }
                    self.assertEqual(ours, printed)
                    self.assertEqual(self.run_here(sys.executable, "example.py", **flags), printed)
                    compared += 1
        self.assertGreater(compared, 0)

    def test_the_readme_shows_the_real_error(self):
        _, case, (_, message) = next(blocks("python"))
        name = re.search(r"def (\w+)", case)[1]
        # On the last line, the imports move no other.
        program = f"{case}\n{IMPORTS}{name}()".replace("@rejects", "# ")
        (self.folder / "example.py").write_text(program)
        self.assertIn(message, self.run_here(TRACESPEC, "run", "example.py", status=1))

    def test_the_page_on_cases_records_and_checks(self):
        case = next(code for page, code, _ in blocks("python") if page.name == "cases.md")
        (self.folder / "area").mkdir()
        (self.folder / "area/file.py").write_text(case)
        self.run_here(
            TRACESPEC, "record", "--cases", ".", "--adapter", ROOT / "conformance/adapters/jax/run"
        )
        self.assertIn("2 passed", self.run_here(TRACESPEC, "check", "--cases", "."))

    def test_cpp_is_quoted_from_code_that_the_tests_run(self):
        sources = [
            squeezed(path.read_text())
            for folder in ("reference", "conformance/drivers")
            for path in (ROOT / folder).rglob("*")
            if path.suffix in (".cc", ".h")
        ]
        for page, code, _ in blocks("cpp"):
            for paragraph in map(squeezed, code.split("\n\n")):
                self.assertTrue(
                    any(paragraph in source for source in sources), f"{page.name}: {paragraph}"
                )

    def test_the_tour_shows_the_programs_that_its_example_prints(self):
        printed = (ROOT / "reference/examples/tour.out").read_text()
        shown = [code for page, code, _ in blocks("text") if page.name == "tour.md"]
        self.assertEqual(shown, re.findall(r"^program.*?^}\n", printed, re.M | re.S))

    def test_each_stop_of_the_tour_is_under_400_lines(self):
        lists = re.findall(r"\bRead\s(.*?)\n\n", (ROOT / "docs/tour.md").read_text(), re.S)
        stops = [files for text in lists if (files := re.findall(r"\(\.\./(.*?)\)", text))]
        self.assertGreaterEqual(len(stops), 8)
        for files in stops:
            # Only one rule of unary.cc is to be read.
            whole = [ROOT / file for file in files if not file.endswith("unary.cc")]
            self.assertLess(sum(path.read_text().count("\n") for path in whole), 400, files)

    def test_the_table_of_operations_is_up_to_date(self):
        self.assertEqual(
            (ROOT / "docs/operations.md").read_text(),
            self.run_here(ROOT / "bazel-bin/tools/operations_page"),
            "run `tools/bazel run //tools:operations_page > docs/operations.md`",
        )

    def test_json_parses(self):
        for _, code, _ in blocks("json"):
            while code := code.lstrip():
                document, end = json.JSONDecoder().raw_decode(code)
                self.assertIsInstance(document, dict)
                code = code[end:]

    def test_commands_exist_and_the_quick_ones_run(self):
        ran = 0
        for page, code, _ in blocks("sh"):
            for line in code.replace("\\\n", " ").splitlines():
                line = re.sub(
                    r"^ *tools/bazel run (--config=\w+ )?//tools:tracespec --", "tracespec", line
                )
                program, *arguments = shlex.split(line, comments=True) or [""]
                with self.subTest(page=page.name, line=line):
                    if program.startswith(("tools/", "benchmarks/", "conformance/")):
                        self.assertTrue(os.access(ROOT / program, os.X_OK))
                    if program != "tracespec":
                        continue
                    usage = self.run_here(TRACESPEC, arguments[0], "--help")
                    self.assertIn(f"tracespec {arguments[0]}", usage)
                    for option in re.findall(r"(?<=[ \[])--[\w-]+", line):
                        self.assertRegex(usage, rf"{option}\b")
                    if not re.search(r"\b[A-Z]{3,}\b|adapter|backend|bench|diff|driver", line):
                        self.run_here(TRACESPEC, *arguments)
                        ran += 1
        self.assertGreater(ran, 0)

    def test_links_and_paths_lead_somewhere(self):
        for page in PAGES:
            text = FENCE.sub("", page.read_text())
            for link in re.findall(r"\]\((?!https:)([^)\s]+)\)", re.sub(r"`[^`]*`", "", text)):
                with self.subTest(page=page.name, link=link):
                    name, _, anchor = link.partition("#")
                    target = page.parent / name if name else page
                    self.assertTrue(target.exists())
                    self.assertTrue(not anchor or anchor in anchors(target))
            for path in re.findall(
                r"`((?:reference|conformance|python|tools|benchmarks)/[a-z_/.0-9-]*)`", text
            ):
                self.assertTrue((ROOT / path).exists(), f"{page.name}: {path}")

    def test_the_names_that_are_listed_are_built(self):
        rows = re.findall(
            r"^\| `([a-z_.]+)` \| (.*) \|$", (ROOT / "docs/python.md").read_text(), re.M
        )
        listed = {module: " ".join(re.findall("`(.*?)`", names)).split() for module, names in rows}
        lines = [
            f"import {module}; {module}.{name}"
            for module, names in listed.items()
            for name in names
            if module.startswith(("jax", "equinox")) and name != "tree_"
        ]
        self.assertGreater(len(lines), 200)
        (self.folder / "names.py").write_text("\n".join(lines))
        self.run_here(TRACESPEC, "run", "names.py")

    def test_the_readme_lists_every_page(self):
        for page in PAGES[1:]:
            self.assertIn(f"| [{page.name}](docs/{page.name}) |", PAGES[0].read_text())

    def test_the_changes_between_editions_are_up_to_date(self):
        self.assertEqual(
            (ROOT / "docs/edition-changes.md").read_text(),
            self.run_here(TRACESPEC, "editions"),
            "run `tracespec editions > docs/edition-changes.md`",
        )

    def test_the_rule_reference_is_up_to_date(self):
        self.assertEqual(
            (ROOT / "docs/rules.md").read_text(),
            self.run_here(TRACESPEC, "rules", "--markdown"),
            "run `tracespec rules --markdown > docs/rules.md`",
        )


if __name__ == "__main__":
    unittest.main()
