"""Replays on each edition's JAX what has changed in the corpus, and a sample of the rest."""

import argparse
import hashlib
import json
import os
import random
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
CASES = "conformance/cases"
PINS = ["tools/environments/jax.lock", "tools/environments/jax-newest.lock"]
# The digests of the files as they were when they last passed.
REPLAYED = f"{CASES}/replayed.sha256"
SOURCE = ".py"
# By edition. The first is the base, and the others are overlays.
GOLDENS = {"0.11": ".golden.json", "0.12": ".golden.0.12.json"}
SUFFIXES = [SOURCE, *GOLDENS.values()]
SAMPLE_SIZE = 100

type Digests = dict[str, str]


def path_of(stem: str, suffix: str) -> str:
    return f"{CASES}/{stem}{suffix}"


def stems_with(suffix: str) -> set[str]:
    files = (ROOT / CASES).rglob(f"*{suffix}")
    return {str(file.relative_to(ROOT / CASES)).removesuffix(suffix) for file in files}


def present_digests() -> Digests:
    paths = [path_of(stem, suffix) for suffix in SUFFIXES for stem in stems_with(suffix)]
    return {
        path: hashlib.sha256((ROOT / path).read_bytes()).hexdigest()
        for path in sorted([*paths, *PINS])
    }


def replayed_digests() -> Digests:
    lines = (ROOT / REPLAYED).read_text().splitlines() if (ROOT / REPLAYED).exists() else []
    return {path: digest for digest, _, path in (line.partition("  ") for line in lines)}


def write_replayed(digests: Digests) -> None:
    (ROOT / REPLAYED).write_text("".join(f"{digest}  {path}\n" for path, digest in digests.items()))


def has_changed(stem: str, present: Digests, replayed: Digests) -> bool:
    paths = [*PINS, *(path_of(stem, suffix) for suffix in SUFFIXES)]
    return any(present.get(path) != replayed.get(path) for path in paths)


def commit() -> str:
    """The commit's id, which is `unknown` outside a git checkout."""
    status = subprocess.check_output([ROOT / "tools/workspace/status"], cwd=ROOT, text=True)
    return status.split()[1].removesuffix("-modified")


def sample_of(stems: set[str], seed: str) -> list[str]:
    ids = [
        f"{stem}/{name}"
        for suffix in GOLDENS.values()
        for stem in sorted(stems & stems_with(suffix))
        for name in json.loads((ROOT / path_of(stem, suffix)).read_bytes())["cases"]
    ]
    return random.Random(seed).sample(ids, min(SAMPLE_SIZE, len(ids)))


def replay(tracespec: str, edition: str, filters: list[str]) -> int:
    # With --cases, the command reads the files that were digested, and not its own copy.
    command = [tracespec, "check", "--cases", str(ROOT / CASES)]
    command += ["--adapter", shlex.join([str(ROOT / "conformance/adapters/jax/run"), edition])]
    command += ["--jobs", str(len(os.sched_getaffinity(0))), *filters]
    return subprocess.run(command).returncode


def main() -> None:
    parser = argparse.ArgumentParser(prog="tools/replay", description=__doc__)
    default = str(ROOT / "bazel-bin/tools/tracespec")
    parser.add_argument("--tracespec", metavar="PATH", default=default)
    parser.add_argument("--all", action="store_true", help="replay every case")
    parser.add_argument("--update", action="store_true", help=f"on success, rewrite {REPLAYED}")
    options = parser.parse_args()
    if not shutil.which(options.tracespec):
        parser.error(f"there is no {options.tracespec}; run tools/bazel build //tools:tracespec")

    stems = stems_with(SOURCE)
    # No filter selects these, so the command would not report them.
    if orphans := sorted(
        path_of(stem, end) for end in GOLDENS.values() for stem in stems_with(end) - stems
    ):
        sys.exit(f"error: goldens without a case file: {', '.join(orphans)}")

    present, replayed = present_digests(), replayed_digests()
    changed = {stem for stem in stems if options.all or has_changed(stem, present, replayed)}
    if changed == stems:
        print(f"replaying all {len(stems)} files")
        filters = []
    else:
        seed = commit()
        sample = sample_of(stems - changed, seed)
        print(f"replaying changed files ({len(changed)}) and {len(sample)} cases for commit {seed}")
        filters = [f"{stem}/" for stem in sorted(changed)] + sample
    for edition in GOLDENS:
        if status := replay(options.tracespec, edition, filters):
            sys.exit(status)

    if options.update:
        write_replayed(present)
        print(f"updated {REPLAYED}")
    elif present != replayed:
        print(f"run with --update and commit {REPLAYED}, so that later runs skip these changes")


if __name__ == "__main__":
    main()
