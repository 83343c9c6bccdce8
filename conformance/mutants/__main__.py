"""Breaks the reference's rules and checks, one at a time, and counts what the corpus catches."""

import argparse
import json
import os
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path

from mutants import syntax
from mutants.instrument import Mutant, instrumented, mutants_in

ROOT = Path(__file__).resolve().parents[2]
NOT_RULES = ("backends", "compiler", "examples", "tests")
# Beside the environments, where it keeps its build from one run to the next.
COPY = Path(sys.prefix).with_name("mutated-tree")
GOAL = 0.95


def mutate() -> tuple[list[Mutant], dict[Path, bytes]]:
    """The mutants by number, and the sources that have them."""
    mutants: list[Mutant] = []
    sources = {}
    for path in sorted(ROOT.glob("reference/*/*.cc")):
        if path.parent.name not in NOT_RULES:
            source = path.read_bytes()
            root = syntax.parse(source)
            own = mutants_in(root, f"{path.parent.name}/{path.name}")
            if numbered := dict(enumerate(own, len(mutants))):
                mutants += numbered.values()
                sources[path] = instrumented(source, root, numbered)
    return mutants, sources


def copy_tree(changed: Mapping[Path, bytes]) -> None:
    command = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    listed = subprocess.check_output(command, cwd=ROOT, text=True).split("\0")
    names = {name for name in listed if (ROOT / name).is_file()}
    for folder, _, files in COPY.walk():
        for path in (folder / file for file in files):
            if str(path.relative_to(COPY)) not in names:
                path.unlink()
    for name in names:
        (COPY / name).parent.mkdir(parents=True, exist_ok=True)
        (COPY / name).write_bytes(changed.get(ROOT / name) or (ROOT / name).read_bytes())
        (COPY / name).chmod((ROOT / name).stat().st_mode)


def judge(numbers: list[int], jobs: int) -> dict[int, tuple[int, str]]:
    """How many cases reach each mutant, and one that catches it."""
    command = ["tools/bazel", "--max_idle_secs=5", "run", "--ui_event_filters=-info"]
    command += ["//conformance/mutants:judge", "--"]
    command += map(str, [COPY / "conformance/cases", jobs, *numbers])
    done = subprocess.run(command, cwd=COPY, stdout=subprocess.PIPE, text=True)
    if done.returncode:
        sys.exit(2)
    rows = (line.split("\t") for line in done.stdout.splitlines())
    return {int(number): (int(reached), case) for number, reached, case in rows}


def report(fates: Mapping[Mutant, tuple[int, str]]) -> dict[str, dict[str, int]]:
    """Prints and returns the counts by kind. A mutant that changes nothing counts as missed too."""
    for mutant, (reached, case) in fates.items():
        if not case:
            print(f"MISSED {mutant.name}\n  at line {mutant.line}; cases that reach it: {reached}")
    print(f"\n{'kind':<8}{'mutants':>9}{'caught':>8}")
    counts = {}
    for kind in [*sorted({mutant.change.kind for mutant in fates}), "all"]:
        cases = [case for mutant, (_, case) in fates.items() if kind in ("all", mutant.change.kind)]
        caught = sum(map(bool, cases))
        print(f"{kind:<8}{len(cases):>9}{caught:>8}{caught / len(cases):>8.1%}")
        counts[kind] = {"mutants": len(cases), "caught": caught}
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(prog="tools/mutants", description=__doc__)
    parser.add_argument("filters", metavar="FILTER", nargs="*", help="a part of a mutant's name")
    parser.add_argument("--list", action="store_true", help="name the mutants, and run nothing")
    parser.add_argument("--jobs", metavar="N", type=int, default=len(os.sched_getaffinity(0)))
    parser.add_argument("--json", type=argparse.FileType("w"), metavar="FILE", help="the counts")
    options = parser.parse_args()
    if options.jobs < 1:
        parser.error("--jobs must be 1 or more")

    mutants, sources = mutate()
    for part in options.filters:
        if not any(part in mutant.name for mutant in mutants):
            parser.error(f"no mutant's name has '{part}'; --list shows them")
    chosen = [
        number
        for number, mutant in enumerate(mutants)
        if any(part in mutant.name for part in options.filters or [""])
    ]
    if options.list:
        print(*(mutants[number].name for number in chosen), sep="\n")
        return
    copy_tree(sources)
    fates = judge(chosen, options.jobs)
    counts = report({mutants[n]: fate for n, fate in fates.items()})
    if options.json:
        json.dump({"mutants": counts}, options.json)
    sys.exit(0 if counts["all"]["caught"] >= GOAL * len(fates) else 1)


if __name__ == "__main__":
    main()
