"""Writes all the mutants of a source into one text, each behind its switch."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from tree_sitter import Node

from mutants import syntax
from mutants.operators import Change, changes_of_rule, dropped_checks

# A mutant may lose the last use of a name, or the last statement of a function.
PREAMBLE = (
    Path(__file__).with_name("switch.h").read_bytes()
    + b'#pragma GCC diagnostic ignored "-Wreturn-type"\n'
    + b'#pragma GCC diagnostic ignored "-Wdangling-else"\n'
)


class Mutant(NamedTuple):
    name: str
    change: Change

    @property
    def line(self) -> int:
        return self.change.node.start_point.row + 1


def _brief(code: str) -> str:
    code = " ".join(code.split())
    return code if len(code) <= 60 else f"{code[:57]}..."


def _summary(change: Change) -> str:
    code = syntax.text(change.node)
    if change.kind == "check":
        return f"drop the check {re.findall(r'Rule::(k\w+)|$', code)[0] or _brief(code)}"
    if not change.replacement:
        return f"drop {_brief(code)}"
    return f"{_brief(code)} => {_brief(change.replacement)}"


def mutants_in(root: Node, path: str) -> Iterator[Mutant]:
    changes = [change for rule in syntax.rules(root) for change in changes_of_rule(rule)]
    changes += [change for each in syntax.functions(root) for change in dropped_checks(each)]
    seen = Counter[str]()
    for change in sorted(dict.fromkeys(changes), key=lambda change: change.node.start_byte):
        around = [n for n in syntax.ancestors(change.node) if n.type == "function_definition"]
        name = f"{path} {syntax.name_of(around[0])}: {_summary(change)}"
        seen[name] += 1
        yield Mutant(name + f" ({seen[name]})" * (seen[name] > 1), change)


def _written(node: Node, source: bytes, at: Mapping[Node, Sequence[tuple[int, str]]]) -> bytes:
    code, done = b"", node.start_byte
    for child in node.children:
        code += source[done : child.start_byte] + _written(child, source, at)
        done = child.end_byte
    code += source[done : node.end_byte]
    for number, replacement in at.get(node, ()):
        switch = b"::tracespec::mutants::IsOn(%d)" % number
        if replacement:
            code = b"(%b ? %b : %b)" % (switch, replacement.encode(), code)
        else:
            code = b"{ if (!%b) %b }" % (switch, code)
    return code


def instrumented(source: bytes, root: Node, numbered: Mapping[int, Mutant]) -> bytes:
    at: dict[Node, list[tuple[int, str]]] = {}
    for number, mutant in numbered.items():
        at.setdefault(mutant.change.node, []).append((number, mutant.change.replacement))
    return PREAMBLE + _written(root, source, at)
