"""Breaks the reference's rules and checks, one at a time, and counts what the corpus catches."""

import argparse
import csv
import os
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path

from mutants import syntax
from mutants.instrument import Mutant, instrumented, mutants_in

ROOT = Path(__file__).resolve().parents[2]
HARMLESS = Path("conformance/mutants/harmless.tsv")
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


def read_harmless(mutants: list[Mutant]) -> set[str]:
    with open(ROOT / HARMLESS, encoding="utf-8", newline="") as file:
        rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        names = {row["mutant"] for row in rows}
    if gone := sorted(names - {mutant.name for mutant in mutants}):
        sys.exit("\n  ".join([f"error: {HARMLESS} lists mutants that there are no more:", *gone]))
    return names


def report(fates: Mapping[Mutant, tuple[int, str]], harmless: set[str]) -> bool:
    """Whether the goal is met, and no mutant that is called harmless is caught."""
    is_consistent = True
    for mutant, (reached, case) in fates.items():
        if case and mutant.name in harmless:
            print(f"NOT HARMLESS {mutant.name}\n  {case} catches it; take it out of {HARMLESS}")
            is_consistent = False
        elif not case and mutant.name not in harmless:
            print(f"MISSED {mutant.name}\n  at line {mutant.line}; cases that reach it: {reached}")
    print(f"\n{'kind':<8}{'mutants':>9}{'harmless':>10}{'caught':>8}{'missed':>8}")
    for kind in [*sorted({mutant.change.kind for mutant in fates}), "all"]:
        own = [mutant for mutant in fates if kind in ("all", mutant.change.kind)]
        caught = sum(bool(fates[mutant][1]) for mutant in own)
        missed = sum(not fates[mutant][1] and mutant.name not in harmless for mutant in own)
        print(f"{kind:<8}{len(own):>9}{len(own) - caught - missed:>10}{caught:>8}{missed:>8}")
    print(f"{caught} of the {caught + missed} that may change behaviour are caught")
    return is_consistent and caught >= GOAL * (caught + missed)


def main() -> None:
    parser = argparse.ArgumentParser(prog="tools/mutants", description=__doc__)
    parser.add_argument("filters", metavar="FILTER", nargs="*", help="a part of a mutant's name")
    parser.add_argument("--list", action="store_true", help="name the mutants, and run nothing")
    parser.add_argument("--jobs", metavar="N", type=int, default=len(os.sched_getaffinity(0)))
    options = parser.parse_args()
    if options.jobs < 1:
        parser.error("--jobs must be 1 or more")

    mutants, sources = mutate()
    harmless = read_harmless(mutants)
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
    sys.exit(0 if report({mutants[n]: fate for n, fate in fates.items()}, harmless) else 1)


if __name__ == "__main__":
    main()
