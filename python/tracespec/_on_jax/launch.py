"""Starts the adapter for JAX under another Python, which need not have this package.

`python -m tracespec._on_jax.launch PATH` hands over to PATH, which runs this file by its name.
"""

import importlib.util
import os
import runpy
import sys

OLDEST_PYTHON = (3, 11)


def hand_over(python: str) -> None:
    try:
        os.execvp(python, [python, "-B", "-u", __file__])
    except OSError as error:
        sys.exit(f"error: can't start {python}: {error.strerror}")


def serve_own_jax() -> None:
    if tuple(sys.version_info) < OLDEST_PYTHON:
        sys.exit("error: " + sys.executable + " is older than Python 3.11")
    here = os.path.dirname(__file__)
    sys.path[:] = [
        folder for folder in sys.path if folder != os.path.dirname(os.path.realpath(__file__))
    ]
    if not importlib.util.find_spec("jax"):
        sys.exit(f"error: {sys.executable} has no JAX")
    os.write(4, b'{"type": "preparing"}\n')  # A device may take long to start.
    # Only this package: its neighbours would hide that Python's own NumPy.
    spec = importlib.util.spec_from_file_location(
        "tracespec", f"{os.path.dirname(here)}/__init__.py"
    )
    assert spec and spec.loader
    sys.modules["tracespec"] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(sys.modules["tracespec"])
    # Several jobs may share a GPU.
    os.environ.setdefault("XLA_PYTHON_CLIENT_PREALLOCATE", "false")
    sys.argv[1:] = ["--own"]
    runpy.run_module("tracespec._on_jax.adapter", run_name="__main__")


if __name__ == "__main__":
    hand_over(sys.argv[1]) if sys.argv[1:] else serve_own_jax()
