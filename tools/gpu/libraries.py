"""Finds NVIDIA's libraries, in a toolkit or in Python's wheels."""

import os
import subprocess
from pathlib import Path

NEEDED = ["libcudart.so.13", "libnvrtc.so.13", "libcublas.so.13", "libcusolver.so.12"]


class MissingLibraryError(Exception):
    """No folder has a library that the backend needs."""


def toolkit() -> Path:
    return Path(os.environ.get("CUDA_HOME", "/usr/local/cuda"))


def _folders_of_wheels(python: str | None) -> list[Path]:
    if not python:
        return []
    command = [python, "-c", "import sys; print(*sys.path, sep='\\n')"]
    roots = subprocess.run(command, capture_output=True, text=True).stdout.splitlines()
    return [folder for root in roots for folder in sorted(Path(root).glob("nvidia/*/lib"))]


def library_folders(python: str | None) -> list[Path]:
    """A whole toolkit if there is one, so that no two releases mix. Otherwise the wheels too."""
    given = [Path(each) for each in os.environ.get("LD_LIBRARY_PATH", "").split(":") if each]
    folders = [toolkit() / name for name in ("lib64", "lib", "targets/x86_64-linux/lib")] + given

    def missing() -> list[str]:
        return [name for name in NEEDED if not any((each / name).exists() for each in folders)]

    if missing():
        folders = _folders_of_wheels(python) + folders
    if missing():
        raise MissingLibraryError(
            f"found no {', '.join(missing())} in {toolkit()}, or in the wheels of "
            f"{python or 'any Python'}; set CUDA_HOME to a CUDA Toolkit 13, or pass --python"
        )
    return [folder for folder in folders if folder.is_dir()]
