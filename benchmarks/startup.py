"""Times whole commands in turn, and prints each one's median beside that of Python's own start."""

import argparse
import json
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

TRACESPEC = Path(__file__).resolve().parent.parent / "bazel-bin/tools/tracespec"
ROUNDS = 5


def seconds(command: list[str | Path]) -> float:
    start = time.perf_counter()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(prog="benchmarks/startup", description=__doc__)
    parser.add_argument("--json", type=argparse.FileType("w"), metavar="FILE", help="the medians")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        empty, gradient = Path(scratch, "empty.py"), Path(scratch, "gradient.py")
        empty.touch()
        gradient.write_text("import jax\nprint(jax.grad(jax.numpy.sin)(1.0))\n")
        commands: dict[str, list[str | Path]] = {
            "python, importing NumPy": [sys.executable, "-I", "-c", "import numpy"],
            "run, an empty program": [TRACESPEC, "run", empty],
            "run, one gradient": [TRACESPEC, "run", gradient],
            "check, the whole corpus": [TRACESPEC, "check"],
        }
        rounds = [[seconds(command) for command in commands.values()] for _ in range(ROUNDS)]
    medians = [statistics.median(times) for times in zip(*rounds, strict=True)]
    print(f"{'':28}{'seconds':>8}{'ratio':>8}")
    for name, median in zip(commands, medians, strict=True):
        print(f"{name:28}{median:8.2f}{median / medians[0]:8.1f}")
    if options.json:
        json.dump({"commands": dict(zip(commands, medians, strict=True))}, options.json)


if __name__ == "__main__":
    main()
