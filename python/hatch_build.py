"""Adds the compiled reference and the command to the wheel."""

import subprocess
import sysconfig
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompiledFiles(BuildHookInterface):  # type: ignore[misc]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            raise RuntimeError("there is no editable install; in a checkout, use bazel-bin/python")
        headers = Path(sysconfig.get_paths()["include"])
        if not (headers / "Python.h").exists():
            raise RuntimeError(f"{headers} has no Python.h; on Debian, install python3-dev")
        self._folder = tempfile.TemporaryDirectory()
        script = Path(self.root, "tools/wheel-files")
        subprocess.run([script, self._folder.name, headers], check=True)
        build_data["force_include"][self._folder.name] = "tracespec"
        build_data.update(pure_python=False, infer_tag=True)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._folder.cleanup()
