"""The pytest plug-in: each case is an item, which `tracespec check` runs and grades."""

import contextlib
import json
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from typing import Any

import pytest

# Each is handed on to `tracespec check`.
OPTIONS = {
    "adapter": "the shell command of an adapter",
    "driver": "the shell command of a driver",
    "python": "an interpreter whose JAX is to be checked",
    "cases": "a folder of cases, in place of the corpus",
    "expect": "the list of known failures, which become strict xfails",
    "level": "exact or semantics",
    "tolerance-scale": "a factor for the tolerances",
    "timeout": "the seconds that one case may take",
}


class KnownFailureError(Exception):
    """The case fails just as the list of known failures says."""


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("tracespec", "conformance with JAX's transforms")
    group.addoption("--tracespec", action="store_true", help="add the cases to the tests")
    for name, meaning in OPTIONS.items():
        group.addoption(f"--tracespec-{name}", help=f"{meaning}; it implies --tracespec")
    group.addoption(
        "--tracespec-command", help="how to start tracespec, if not as pip installed it"
    )


def _given(config: pytest.Config) -> list[str]:
    values = {name: config.getoption(f"--tracespec-{name}") for name in OPTIONS}
    return [f"--{name}={value}" for name, value in values.items() if value is not None]


def _check_command(config: pytest.Config) -> list[str]:
    own = config.getoption("--tracespec-command")
    start = shlex.split(own) if own else [sys.executable, "-P", "-m", "tracespec"]
    return [*start, "check", *_given(config)]


class Checker:
    """One process for all the items of a session or an xdist worker, started for the first."""

    def __init__(self, config: pytest.Config) -> None:
        self._config = config
        self._process: subprocess.Popen[str] | None = None
        self._errors = tempfile.TemporaryFile("w+", errors="replace")
        config.add_cleanup(self.close)

    def result_of(self, case: str) -> Any:
        self._process = self._process or subprocess.Popen(
            [*_check_command(self._config), "--stdin"],
            cwd=self._config.invocation_params.dir,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._errors,
            encoding="utf-8",
        )
        assert self._process.stdin and self._process.stdout
        with contextlib.suppress(BrokenPipeError):
            print(case, file=self._process.stdin, flush=True)
        if answer := self._process.stdout.readline():
            return json.loads(answer)
        self._errors.seek(0)
        pytest.fail(f"tracespec has stopped: {self._errors.read()}", pytrace=False)

    def close(self) -> None:
        if self._process:
            self._process.terminate()
            self._process.communicate()
        self._errors.close()


class Case(pytest.Item):
    def __init__(self, *, checker: Checker, known_failure: bool, **options: Any) -> None:
        super().__init__(**options)
        self._checker, self._is_known = checker, known_failure
        if known_failure:
            self.add_marker(
                pytest.mark.xfail(reason="a known failure", raises=KnownFailureError, strict=True)
            )

    def runtest(self) -> None:
        result = self._checker.result_of(self.name)
        if "surprise" in result:
            pytest.fail(f"{result['surprise']}\n{result.get('report', '')}", pytrace=False)
        if result["status"] == "skipped":
            pytest.skip(result["reason"])
        if result["status"] == "failed" and self._is_known:
            raise KnownFailureError(result["reason"])
        if result["status"] == "failed":
            pytest.fail(result["report"], pytrace=False)

    def reportinfo(self) -> tuple[Any, int, str]:
        return self.path, 0, self.name


class Corpus(pytest.Collector):
    def collect(self) -> Iterator[Case]:
        listed = subprocess.run(
            [*_check_command(self.config), "--list"],
            cwd=self.config.invocation_params.dir,
            capture_output=True,
            encoding="utf-8",
        )
        if listed.returncode:
            raise self.CollectError(listed.stderr)
        checker = Checker(self.config)
        for case in map(json.loads, listed.stdout.splitlines()):
            yield Case.from_parent(
                self, name=case["id"], checker=checker, known_failure=case["known_failure"]
            )


# First, so that -k and its like see these items too.
@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(
    session: pytest.Session, config: pytest.Config, items: list[pytest.Item]
) -> None:
    if config.getoption("--tracespec") or _given(config):
        items += session.genitems(Corpus.from_parent(session, name="tracespec", nodeid="tracespec"))
