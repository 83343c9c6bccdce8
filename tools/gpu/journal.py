"""Runs commands against a deadline, and keeps what they write."""

import contextlib
import os
import re
import shlex
import signal
import subprocess
import tarfile
import time
from collections.abc import Mapping, Sequence
from pathlib import Path

# The first line that tells of a failure, from any of the programs that are run.
FAILURE = re.compile(r"^(FAILED|Traceback|error:|=+ (Invalid|Error|Race))|: Failure$", re.MULTILINE)


class Journal:
    def __init__(self, folder: Path, archive: Path) -> None:
        self.folder, self.archive = folder, archive
        self.has_failure = False
        self._deadline = 0.0

    def allow(self, seconds: float) -> None:
        self._deadline = time.monotonic() + seconds

    def say(self, line: str) -> None:
        print(line)
        with (self.folder / "summary.txt").open("a") as summary:
            print(line, file=summary)

    def fail(self, name: str, why: str) -> None:
        self.has_failure = True
        self.say(f"FAILED: {name}: {why}")

    def run(
        self,
        name: str,
        command: Sequence[str | Path],
        environment: Mapping[str, str],
        share: float = 1,
    ) -> str:
        """It gets that share of the time that is left. Returns its log."""
        path, begun = self.folder / f"{name}.log", time.monotonic()
        with path.open("w") as log:
            print("$", shlex.join(map(str, command)), file=log, flush=True)
            process = subprocess.Popen(
                command, stdout=log, stderr=log, env=environment, start_new_session=True
            )
            try:
                status = process.wait(share * (self._deadline - begun))
                why = f"exit status {status}" if status else ""
            except subprocess.TimeoutExpired:
                why = "out of time"
            finally:
                with contextlib.suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)
                process.wait()
        text = path.read_text(errors="replace")
        if why:
            self.fail(name, why)
            self._show_start_of_failures(text)
        else:
            self.say(f"passed: {name}, in {time.monotonic() - begun:.0f} s")
        self.pack()
        return text

    def _show_start_of_failures(self, log: str) -> None:
        lines = log.splitlines()
        starts = [i for i, line in enumerate(lines) if FAILURE.search(line)]
        shown = {i for start in starts[:5] for i in range(start, min(start + 6, len(lines)))}
        for i in sorted(shown) or range(len(lines))[-10:]:
            self.say(f"    {lines[i][:200]}")

    def pack(self) -> None:
        """A run that is cut off leaves the last archive whole."""
        draft = self.archive.with_name(f".{self.archive.name}")
        with tarfile.open(draft, "w:gz") as archive:
            for path in sorted(self.folder.iterdir()):
                if path not in (draft, self.archive):
                    archive.add(path, f"results/{path.name}")
        draft.replace(self.archive)
