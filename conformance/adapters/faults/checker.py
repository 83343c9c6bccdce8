"""Checks that each fault's case passes without the fault, and fails as it should with it."""

import argparse
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from tracespec._adapter.channel import Json

from faults.catalog import CONTROL, FAULTS, ORDINARY_CASES
from faults.fault import Fault

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[2]

type Results = dict[str, Json]


def results_of(tracespec: str, fault_name: str, ids: list[str]) -> Results:
    adapter = shlex.join([str(HERE / "run"), fault_name])
    with tempfile.TemporaryDirectory() as folder:
        report = Path(folder, "results.json")
        command = [tracespec, "check", "--cases", str(ROOT / "conformance/cases")]
        command += ["--adapter", adapter, "--json", str(report), *ids]
        done = subprocess.run(command, capture_output=True, text=True)
        if not report.exists():
            sys.exit(f"tracespec could not check '{fault_name}':\n{done.stderr}")
        results = {case["id"]: case for case in json.loads(report.read_text())["cases"]}
    if strays := set(ids) - results.keys():
        sys.exit(f"error: not the whole id of a case: {', '.join(sorted(strays))}")
    return results


def cases_for(fault: Fault) -> list[str]:
    return [fault.caught_by, *ORDINARY_CASES[fault.name]]


def summary(result: Json) -> str:
    error = result.get("error", "").partition("\n")[0]
    return ": ".join(filter(None, [result["status"], result.get("reason"), error]))


def objection(fault: Fault, control: Results, faulty: Results) -> str | None:
    """Why the fault does not count as caught, if it doesn't."""
    for case in cases_for(fault):
        if control[case]["status"] != "passed":
            return f"without the fault, {case} {summary(control[case])}"
    for case in ORDINARY_CASES[fault.name]:
        if faulty[case]["status"] != "passed":
            return f"it breaks an ordinary program: {case} {summary(faulty[case])}"
    result = faulty[fault.caught_by]
    if result["status"] != "failed":
        return f"{fault.caught_by} {summary(result)}"
    if not (
        re.match(fault.symptom.reason, result["reason"])
        and re.match(fault.symptom.error, result.get("error", ""))
    ):
        return f"with another symptom than is meant, {fault.caught_by} {summary(result)}"
    return None


def main() -> None:
    parser = argparse.ArgumentParser(prog="check", description=__doc__)
    default = str(ROOT / "bazel-bin/tools/tracespec")
    parser.add_argument("--tracespec", metavar="PATH", default=default)
    parser.add_argument("names", metavar="NAME", nargs="*", help="a fault; by default, all")
    options = parser.parse_args()
    if not shutil.which(options.tracespec):
        parser.error(f"there is no {options.tracespec}; run tools/bazel build //tools:tracespec")
    if unknown := set(options.names) - FAULTS.keys():
        parser.error(f"there is no fault {', '.join(sorted(unknown))}")
    faults = [FAULTS[name] for name in options.names or FAULTS]

    every_case = sorted({case for fault in faults for case in cases_for(fault)})
    names = [CONTROL, *(fault.name for fault in faults)]
    cases = [every_case, *map(cases_for, faults)]
    caught = 0
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        runs = pool.map(partial(results_of, options.tracespec), names, cases)
        control = next(runs)
        for fault, faulty in zip(faults, runs, strict=True):
            if why := objection(fault, control, faulty):
                print(f"NOT CAUGHT  {fault.name}: {why}")
            else:
                print(f"caught  {fault.name}  by {fault.caught_by}")
                caught += 1
    print(f"{caught} of {len(faults)} faults caught")
    sys.exit(0 if caught == len(faults) else 1)


if __name__ == "__main__":
    main()
