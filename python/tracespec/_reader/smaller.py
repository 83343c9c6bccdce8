"""Proposes smaller programs than a case. The runner tries which of them still fail."""

import ast
import copy
import warnings
from collections.abc import Iterator, Mapping
from typing import Any

from tracespec._reader.program import sources_of
from tracespec._reader.slicer import Selection

_LISTS = ("body", "orelse", "elts", "args", "keywords", "decorator_list", "defaults")


class _Substitute(ast.NodeTransformer):
    """It takes no care over scopes: a program whose meaning has changed is only a wasted try."""

    def __init__(self, values: Mapping[str, ast.expr]) -> None:
        self._values = values

    def visit_Name(self, node: ast.Name) -> ast.expr:
        return self._values.get(node.id, node) if isinstance(node.ctx, ast.Load) else node


def _substituted(node: Any, values: Mapping[str, ast.expr]) -> Any:
    return _Substitute(values).visit(copy.deepcopy(node))


def _operands(node: ast.AST, depth: int = 2) -> Iterator[ast.expr]:
    for child in ast.iter_child_nodes(node) if depth else ():
        if isinstance(child, ast.expr):
            yield child
        yield from _operands(child, depth - 1)


def _simpler_expressions(node: Any) -> Iterator[ast.expr]:
    if not isinstance(node, ast.expr) or not isinstance(getattr(node, "ctx", ast.Load()), ast.Load):
        return
    if isinstance(node, ast.Name | ast.Constant):
        return
    yield from _operands(node)
    yield ast.Constant(1.5)
    match node:
        case ast.Call(ast.Lambda(parameters, body), given, []):
            names = [parameter.arg for parameter in parameters.args]
            yield _substituted(body, dict(zip(names, given, strict=False)))
        case ast.Subscript(ast.Tuple(items) | ast.List(items)) | ast.Subscript(ast.Dict(_, items)):
            yield from items


def _definition(statement: Any) -> dict[str, ast.expr]:
    """What the statement gives a name to, if that is one expression."""
    match statement:
        case ast.Assign([ast.Name(name)], value):
            return {name: value}
        case ast.FunctionDef(name, parameters, [ast.Return(value)], []) if value:
            return {name: ast.Lambda(parameters, value)}
    return {}


def _simpler_lists(field: str, items: list[Any]) -> Iterator[list[Any]]:
    for i, item in enumerate(items):
        before, after = items[:i], items[i + 1 :]
        if field in _LISTS:
            yield before + after
        if isinstance(item, ast.If | ast.For | ast.While | ast.With | ast.Try):
            yield before + item.body + after
        if values := _definition(item):
            yield [_substituted(other, values) for other in before + after]
        if isinstance(item, ast.Assign) and after and isinstance(after[-1], ast.Return):
            yield [*before, ast.Return(item.value)]
        for expression in _simpler_expressions(item):
            yield [*before, expression, *after]


def _edits(module: ast.Module) -> Iterator[None]:
    """Makes one edit after another in place, and undoes each before the next."""
    for node in list(ast.walk(module)):
        for field, value in list(ast.iter_fields(node)):
            simpler = (
                _simpler_lists(field, value)
                if isinstance(value, list)
                else _simpler_expressions(value)
            )
            for replacement in list[Any](simpler):
                setattr(node, field, replacement)
                yield
            setattr(node, field, value)


def _size(module: ast.Module) -> int:
    return sum(1 for _ in ast.walk(module))


def _as_case_file(module: ast.Module, name: str) -> str | None:
    """None unless it is valid Python, and still has the function."""
    if not any(isinstance(s, ast.FunctionDef) and s.name == name for s in module.body):
        return None
    try:
        text = f"\n{ast.unparse(ast.fix_missing_locations(module))}\n"
        compile(text, "", "exec")
    except (SyntaxError, ValueError, IndexError):
        return None
    head = f"\ndef {name}():"
    marked = text.replace(head, f"\nfrom tracespec import accepts\n@accepts{head}")
    return marked if head in text else None


def smaller_cases(selection: Selection, source: str, name: str) -> list[str]:
    imports, definitions = sources_of(selection, source)
    module = ast.parse("\n".join([*imports, *definitions]))
    sizes: dict[str, int] = {}
    if arguments := selection.argument_nodes():
        # The first step is to make the labels' values part of the function.
        function = next(s for s in module.body if isinstance(s, ast.FunctionDef) and s.name == name)
        assignments = [
            f"{parameter} = {ast.unparse(node)}" for parameter, node in arguments.items()
        ]
        function.body[:0] = ast.parse("\n".join(assignments)).body
        function.args = ast.arguments([], [], None, [], [], None, [])
        return list(filter(None, [_as_case_file(module, name)]))
    limit = _size(module)
    with warnings.catch_warnings(action="ignore"):  # Such as of calling a number.
        for _ in _edits(module):
            if (size := _size(module)) < limit and (text := _as_case_file(module, name)):
                sizes[text] = size
    return sorted(sizes, key=sizes.__getitem__)
