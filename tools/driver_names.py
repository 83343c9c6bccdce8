"""Prints docs/driver-names.md. Standard input has what `--trace-calls` printed for the corpus."""

import collections
import itertools
import re
import sys
from inspect import Parameter

import tracespec._driver.library  # noqa: F401 (it registers all that the runner builds)
from tracespec._driver.calls import BUILT, FLATTENED
from tracespec._driver.names import NAMES, Name

HEAD = """# The names that a driver may offer

`tools/driver-names` generates this page. [drivers.md](drivers.md) says how to offer a name.

A name means what JAX's function of that name does, with `jax.numpy.` or `jax.` left off. A driver always gets its
arguments by position, and may leave out the trailing parameters that have defaults.

| Kind | Is |
| --- | --- |
| array | an array's handle; or a Python number, unless the driver asks for `numbers` or `flatten` |
| ints, strs, arrays, functions, numbers | a list of those; a case's lone integer becomes a list of one, unless `int` is allowed too |
| dtype | a name such as `"float32"`; null stands for the library's default |
| tree | arrays in any containers; [a list of arrays](drivers.md#flatten) for a driver that asks for `flatten` |
| index | a list of integers, slices, arrays, nulls for new axes, and `"..."` |
| widths | a list of pairs of integers |
| value | anything, as the case gave it |

*Cases* is how many of the corpus call the name on a driver that has them all. *Built* says from what the runner
[builds it](drivers.md#conveniences) for a driver that lacks it and asks."""


def signature(entry: Name) -> str:
    def shown(parameter: Parameter) -> str:
        spelt = {"None": "null", "False": "false", "True": "true", "()": "[]"}
        default = repr(parameter.default).replace("'", '"')
        text = f"{parameter.name}: {' or '.join(parameter.annotation)}"
        if parameter.kind == Parameter.VAR_POSITIONAL and parameter.annotation == ["tree"]:
            text = f"{parameter.name}: tuple of trees"
        return text + (f" = {spelt.get(default, default)}" * (parameter.default != Parameter.empty))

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
    print(HEAD)
    for section, entries in itertools.groupby(NAMES.values(), lambda entry: entry.section):
        print(
            f"\n## {section}\n\n| Signature | Cases | Built | Remark |\n| --- | --- | --- | --- |"
        )
        for entry in entries:
            print(row(entry, counts[entry.name]))


if __name__ == "__main__":
    main()
