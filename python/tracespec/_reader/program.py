"""Writes one case as a program that needs neither its file nor this package."""

import ast
import functools
import re

from tracespec._adapter.channel import Json
from tracespec._reader.slicer import Selection
from tracespec._reader.statements import Definition, bound_by, first_line, last_line

_USES_DEVICES = re.compile(r"pmap|shard|[Mm]esh|device")
_Import = ast.Import | ast.ImportFrom


@functools.lru_cache(maxsize=1)
def _lines_of(source: str) -> list[str]:
    return re.split(r"\r\n|\r|\n", source.removeprefix("\ufeff"))


def sources_of(selection: Selection, source: str) -> tuple[list[str], list[str]]:
    """The imports, and the other statements as they are written, less the cases' decorators."""
    lines = _lines_of(source)
    kept = selection.statements()
    spans = dict.fromkeys((first_line(s), last_line(s)) for s in kept if not isinstance(s, _Import))
    imports = [ast.unparse(statement) for statement in kept if isinstance(statement, _Import)]
    return imports, ["\n".join(lines[first - 1 : last]) for first, last in spans]


def _flags(question: Json, needs: str) -> list[str]:
    """Those that differ from JAX's defaults, if the case can tell."""
    config = question["config"]
    matters = {
        "jax_enable_x64": True,
        "jax_custom_jvp3": question["chooses_mode"] or "custom_jvp" in needs,
        "jax_custom_vjp3": True,
        "jax_num_cpu_devices": _USES_DEVICES.search(needs),
    }
    return [
        f'jax.config.update("{n}", {config[n]})' for n in matters if matters[n] and config.get(n)
    ]


def _spaced(statement: ast.stmt) -> str:
    return ast.unparse(statement) + "\n" * isinstance(statement, Definition)


def _flattened(definitions: list[str], name: str) -> list[str] | None:
    """With the function's body in its place, unless that would change what a name means."""
    *others, function = ast.parse("\n".join(definitions)).body
    if not isinstance(function, ast.FunctionDef) or function.name != name or function.args.args:
        return None
    *start, end = function.body
    if isinstance(end, ast.Return) and end.value:
        end = ast.Expr(ast.Call(ast.Name("print"), [end.value], []))
    outer = {n.id for other in others for n in ast.walk(other) if isinstance(n, ast.Name)}
    inner = set[str]().union(*map(bound_by, function.body))
    lines = [_spaced(statement) for statement in (*others, *start, end)]
    try:
        compile("\n".join(lines), "", "exec")
    except SyntaxError:  # An early return, or a nonlocal.
        return None
    return None if inner & outer else lines


def program(selection: Selection, question: Json) -> str:
    imports, definitions = sources_of(selection, question["source"])
    flags = _flags(question, " ".join(selection.needs()))
    if flags and "import jax" not in imports:
        imports.insert(sum("__future__" in line for line in imports), "import jax")
    head = "\n\n".join("\n".join(part) for part in (imports, flags) if part)
    remarks = [f"# {line}".rstrip() for text in question["remarks"] for line in text.splitlines()]

    flat = _flattened(definitions, question["call"]) if question["is_flat"] else None
    if flat:
        return f"{head}\n\n".lstrip() + "\n".join([*flat, *remarks, ""])
    keywords = [f"{name}={ast.unparse(node)}" for name, node in selection.argument_nodes().items()]
    call = "\n".join([f"print({question['call']}({', '.join(keywords)}))", *remarks, ""])
    return "\n\n\n".join([head, *definitions, call]).lstrip()
