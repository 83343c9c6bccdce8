"""For tests that run commands as a user would, each in a new folder."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TRACESPEC = ROOT / "bazel-bin/tools/tracespec"


def python_of(environment):
    prefix = subprocess.check_output([ROOT / "tools/environment", environment], text=True)
    return f"{prefix.strip()}/bin/python"


class InAFolder(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def run_here(self, *command, status=0, **variables):
        done = subprocess.run(
            command, cwd=self.folder, env=os.environ | variables, text=True, capture_output=True
        )
        self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        return done.stdout + done.stderr if status else done.stdout
