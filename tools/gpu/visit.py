"""Checks and times the CUDA backend on this machine, and leaves one archive of the results."""

import argparse
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import libraries
import timing
from journal import Journal

ROOT = Path(__file__).resolve().parent.parent
TRACESPEC, CUDA_TEST = ROOT / "tracespec", ROOT / "cuda_test"
STEPS = ["corpus", "arrays", "sanitizer", "timing", "jax"]
SECONDS_OF_A_STEP = 540


class Visit:
    def __init__(self, options: argparse.Namespace, journal: Journal, scratch: Path) -> None:
        self.journal, self.scratch = journal, scratch
        self.is_rehearsal: bool = options.rehearse
        self.backend = "cuda-emulated" if self.is_rehearsal else "cuda"
        # Each worker has a context of its own on the GPU.
        self.jobs = str(min(len(os.sched_getaffinity(0)), 16))
        python = shutil.which(options.python)
        folders = libraries.library_folders(python)
        self.environment = os.environ | {
            "LD_LIBRARY_PATH": ":".join(map(str, folders)),
            "PYTHONUNBUFFERED": "1",
        }
        journal.say(f"CUDA's libraries: {self.environment['LD_LIBRARY_PATH']}")
        self.python = self._with_its_own_libraries(python) if python else None

    def _with_its_own_libraries(self, python: str) -> Path | None:
        """None if that Python has no JAX on a GPU."""
        wrapper = self.scratch / "python"
        own = shlex.quote(os.environ.get("LD_LIBRARY_PATH", ""))
        wrapper.write_text(f'#!/bin/sh\nLD_LIBRARY_PATH={own} exec {shlex.quote(python)} "$@"\n')
        wrapper.chmod(0o755)
        platform = "cpu" if self.is_rehearsal else "gpu"
        probe = f"import jax; print('JAX', jax.__version__, 'on', jax.devices('{platform}'))"
        found = subprocess.run([wrapper, "-c", probe], capture_output=True, text=True)
        self.journal.say(found.stdout.strip() or f"{python} has no JAX on a {platform.upper()}")
        return None if found.returncode else wrapper

    def _check(self, name: str, *implementation: str | Path) -> None:
        """In parts, so that running out of time loses the results of one."""
        halves = {f"grid-{i}": ["grid/", "--shard", f"{i}/2"] for i in range(2)}
        parts = {"basics": ["basics/"]} if self.is_rehearsal else {"main": ["not:grid/"]} | halves
        for part, chosen in parts.items():
            results = self.journal.folder / f"{name}-{part}.json"
            options = ["--jobs", self.jobs, "--timeout", "30", "--all-failures", "--json"]
            self.journal.run(
                f"{name}-{part}",
                [TRACESPEC, "check", *chosen, *implementation, *options, results],
                self.environment,
            )

    def _tests(self, patterns: str) -> list[str | Path]:
        if self.is_rehearsal:
            return [CUDA_TEST, "--gtest_filter=Cuda.*OnUpdates:Cuda.*Tf32*"]
        return [CUDA_TEST, "gpu", f"--gtest_filter={patterns}"]

    def corpus(self) -> None:
        self._check("corpus", "--backend", self.backend)

    def arrays(self) -> None:
        self.journal.run("arrays", self._tests("Cuda.*-*PassesTheCorpus"), self.environment)

    def sanitizer(self) -> None:
        path = os.pathsep.join([os.environ.get("PATH", ""), str(libraries.toolkit() / "bin")])
        sanitizer = shutil.which("compute-sanitizer", path=path)
        if not sanitizer:
            return self.journal.fail("sanitizer", "there is no compute-sanitizer")
        sources = self.journal.folder / "kernels"
        sources.mkdir(exist_ok=True)
        environment = self.environment | {"TRACESPEC_KERNEL_SOURCES": str(sources)}
        common = [sanitizer, "--error-exitcode", "1", "--target-processes", "all"]
        # Running out of memory, and failing to update a graph, are expected.
        memory = ["--track-stream-ordered-races", "all", "--report-api-errors", "no"]
        self.journal.run(
            "memcheck", [*common, *memory, *self._tests("Cuda.Agrees*")], environment, share=0.7
        )
        races = ["--tool", "racecheck", *self._tests("Cuda.*AlongLongAxes")]
        self.journal.run("racecheck", [*common, *races], environment)

    def timing(self) -> None:
        if not self.python:
            return self.journal.fail("timing", "there is no JAX to compare with; see --python")
        # JAX may have one GPU, where the reference could still split the work.
        settings = {
            "WORKLOAD_SCALE": "8",
            "WORKLOAD_DEVICES": "1",
            "WORKLOAD_PRINTS": "time checksum",
        }
        if self.is_rehearsal:
            settings |= {"WORKLOAD_SCALE": "0.0625", "WORKLOAD_SECONDS": "1e-9"}
        workloads = sorted((ROOT / "workloads").glob("[!_]*.py"))
        tf32 = "cuda-emulated" if self.is_rehearsal else "cuda-tf32"
        pairs = [("full", self.backend, "highest", 1e-3), ("tf32", tf32, "tensorfloat32", 2e-2)]
        runs_left = 2 * len(pairs) * len(workloads)

        def timings(name: str, precision: str, *runner: str | Path) -> dict[str, timing.Timing]:
            nonlocal runs_left
            environment = (
                self.environment
                | settings
                | ({"JAX_DEFAULT_MATMUL_PRECISION": precision} if precision else {})
            )
            found: dict[str, timing.Timing] = {}
            for path in workloads:
                share = min(1, 2 / runs_left)
                log = self.journal.run(f"{name}-{path.stem}", [*runner, path], environment, share)
                found |= timing.timings_in(log)
                runs_left -= 1
            return found

        for name, backend, precision, tolerance in pairs:
            ours = timings(f"timing-{name}", "", TRACESPEC, "run", "--backend", backend)
            theirs = timings(f"timing-{name}-jax", precision, self.python)
            lines, wrong = timing.compare(ours, theirs, tolerance)
            self.journal.say("\n".join([f"{backend}, beside JAX at {precision}:", *lines]))
            if wrong:
                self.journal.fail(f"timing-{name}", f"the results differ in {', '.join(wrong)}")

    def jax(self) -> None:
        if not self.python:
            return self.journal.fail("jax", "there is no JAX to check; see --python")
        self._check("jax", "--python", self.python)


def main() -> None:
    parser = argparse.ArgumentParser(prog="run", description=__doc__)
    parser.add_argument("folder", nargs="?", default="results", type=Path, help="for the logs")
    parser.add_argument("--archive", type=Path, metavar="FILE", help="default: FOLDER.tar.gz")
    parser.add_argument("--step", action="append", choices=STEPS, help="default: all, in turn")
    parser.add_argument("--python", default="python3", help="has JAX, and perhaps NVIDIA's wheels")
    parser.add_argument("--rehearse", action="store_true", help="a little of each, on the emulator")
    options = parser.parse_args()
    folder = options.folder.resolve()
    journal = Journal(folder, (options.archive or Path(f"{folder}.tar.gz")).resolve())
    with tempfile.TemporaryDirectory() as scratch:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            journal.pack()
            visit = Visit(options, journal, Path(scratch))
        except (OSError, libraries.MissingLibraryError) as error:
            parser.exit(2, f"error: {error}\n")
        journal.allow(60)
        start = [TRACESPEC, "run", "--backend", visit.backend, os.devnull]
        journal.run("start", [*map(str, start)], visit.environment)
        if journal.has_failure:
            sys.exit(2)
        for step in options.step or STEPS:
            journal.allow(SECONDS_OF_A_STEP)
            getattr(visit, step)()
            journal.pack()
    print(f"wrote {journal.archive}")
    sys.exit(journal.has_failure)


if __name__ == "__main__":
    main()
