"""Holds README.md and docs/ to the product."""

import json
import os
import re
import shlex
import sys
import unittest

from in_a_folder import ROOT, TRACESPEC, InAFolder, python_of

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]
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


class Manual(InAFolder):
    def test_python_runs_and_prints_what_is_shown(self):
        (package,) = (ROOT / "bazel-bin/python/lib").glob("*/site-packages/tracespec")
        (self.folder / "tracespec").symlink_to(package)
        compared = 0
        for page, code, (next_kind, printed) in blocks("python"):
            is_guides_program = page.parent.name == "guides" and next_kind != "text"
            if is_guides_program or page.name == "bugs.md":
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
                    if program != "tracespec" or arguments == ["--version"]:
                        continue
                    usage = self.run_here(TRACESPEC, arguments[0], "--help")
                    self.assertIn(f"tracespec {arguments[0]}", usage)
                    for option in re.findall(r"(?<=[ \[])--[\w-]+", line):
                        self.assertRegex(usage, rf"{option}\b")
                    is_slow = re.search(r"\b[A-Z]{3,}\b|adapter|backend|bench|diff|driver", line)
                    if not is_slow and page.parent.name != "guides":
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
                # The changelog also names what is gone.
                self.assertTrue((ROOT / path).exists() or page == PAGES[1], f"{page.name}: {path}")

    def test_the_readme_lists_every_page(self):
        for page in PAGES[2:]:
            self.assertIn(f"]({page.relative_to(ROOT)}) |", PAGES[0].read_text())

    def test_every_option_is_in_the_manual(self):
        manual = "".join(page.read_text() for page in PAGES[2:])
        listed = self.run_here(TRACESPEC, "--help").partition("SUBCOMMANDS:")[2]
        commands = re.findall(r"^  (\w+)  ", listed, re.M)
        self.assertIn("check", commands)
        for command in commands:
            self.assertIn(f"`tracespec {command}", manual)
            for option in re.findall(r"--[\w-]+", self.run_here(TRACESPEC, command, "--help")):
                self.assertTrue(option == "--help" or option in manual, f"{command} {option}")

    def test_the_generated_parts_are_up_to_date(self):
        self.run_here(ROOT / "tools/manual", "--check")
        for page in PAGES:
            self.assertNotIn("--><!--/-->", page.read_text(), f"{page.name} has an empty place")
            # Markdown would take the rest of such a line for HTML.
            self.assertNotRegex(page.read_text(), r"(?m)^(- )?<!--[a-z-]+-->.", page.name)

    def test_the_changelog_has_this_version(self):
        version = self.run_here(TRACESPEC, "--version").split()[-1]
        self.assertEqual(re.search(r"^## (.*)", PAGES[1].read_text(), re.M)[1], version)


class Guides(InAFolder):
    def follow(self, name, **variables):
        """Runs the guide's commands in turn, less the installing. Returns what each printed."""
        printed = []
        for page, code, _ in blocks("sh"):
            for line in code.splitlines() if page.name == name else []:
                if line.startswith("pip "):
                    continue
                script = f'tracespec() {{ "{TRACESPEC}" "$@"; }}; {line} 2>&1; echo "exit $?"'
                printed.append(self.run_here("bash", "-c", script, **variables))
        return printed, [int(text.split()[-1]) for text in printed]

    def save(self, guide, name):
        code = next(code for page, code, _ in blocks("python") if page.name == guide)
        (self.folder / name).write_text(code)
        return code

    def test_for_a_library(self):
        adapter = self.save("library.md", "adapter.py")
        self.assertEqual(adapter, (ROOT / "conformance/adapters/on_autograd.py").read_text())
        # In place of pip: a Python that has autograd and the adapter library.
        python = self.folder / "python"
        python.write_text(
            f'#!/bin/sh\nPYTHONPATH={ROOT}/python exec {python_of("small-peers")} -B "$@"'
        )
        python.chmod(0o755)
        printed, statuses = self.follow("library.md", PATH=f"{self.folder}:{os.environ['PATH']}")
        self.assertEqual(statuses, [1] + [0] * 9, printed)
        self.assertIn("FAILED composition/matrix/checkpoint[grad,grad]", printed[0])
        self.assertLess(len(printed[2]), len(printed[1]))

    def test_for_a_backend(self):
        printed, statuses = self.follow("backend.md", YOURS=sys.executable, TRUSTED=sys.executable)
        self.assertEqual(statuses, [0] * 6, printed)

    def test_for_an_error(self):
        self.save("debugging.md", "example.py")
        printed, statuses = self.follow("debugging.md")
        self.assertEqual(statuses, [0, 1], printed)
        self.assertIn("grad.integer_input", printed[0])
        (shown,) = (code for page, code, _ in blocks("") if page.name == "debugging.md")
        self.assertIn(shown, printed[1])


if __name__ == "__main__":
    unittest.main()
