"""Prints docs/driver-names.md. Standard input has what `--trace-calls` printed for the corpus."""

import collections
import itertools
import re
import sys
from inspect import Parameter
from pathlib import Path

import tracespec._driver.library  # noqa: F401 (it registers all that the runner builds)
from tracespec._driver.calls import BUILT, FLATTENED
from tracespec._driver.names import NAMES, Name


def signature(entry: Name) -> str:
    def shown(parameter: Parameter) -> str:
        spelt = {"None": "null", "False": "false", "True": "true", "()": "[]"}
        default = repr(parameter.default).replace("'", '"')
        text = f"{parameter.name}: {' or '.join(parameter.annotation)}"
        if parameter.kind == Parameter.VAR_POSITIONAL and parameter.annotation == ["tree"]:
            text = f"{parameter.name}: tuple of trees"
        if parameter.default is Parameter.empty:
            return text
        return f"{text} = {spelt.get(default, default)}"

    return f"`{entry.name}({', '.join(map(shown, entry.parameters))})` → {entry.result}"


def row(entry: Name, cases: int) -> str:
    built = BUILT.get(entry.name)
    parts = built and "from " + (", ".join(built.parts) or "the first four")
    has_trees = any({"tree", "function"} & {*each.annotation} for each in entry.parameters)
    limit = (
        "A driver's own is not used with `flatten`."
        if has_trees and entry.name not in FLATTENED
        else ""
    )
    return f"| {signature(entry)} | {cases} | {parts or ''} | {f'{entry.remark} {limit}'.strip()} |"


def main() -> None:
    counts = collections.Counter(
        name
        for case in sys.stdin.read().split('→ {"type": "begin"')
        for name in set(re.findall(r'→ \{"type": "call", "name": "([\w.]+)"', case))
    )
    print(Path(__file__).with_name("driver_names_head.md").read_text("utf-8"), end="")
    for section, entries in itertools.groupby(NAMES.values(), lambda entry: entry.section):
        print(
            f"\n## {section}\n\n| Signature | Cases | Built | Remark |\n| --- | --- | --- | --- |"
        )
        for entry in entries:
            print(row(entry, counts[entry.name]))


if __name__ == "__main__":
    main()
