"""Finds the names in a syntax tree that mean the module's variables, or built-ins."""

import ast
from collections.abc import Iterable, Iterator

_Function = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda
_Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp


def _parts(node: ast.AST) -> tuple[list[ast.AST], list[ast.AST]]:
    """Those that are evaluated where the node stands, and those in a scope of its own."""
    children = list(ast.iter_child_nodes(node))
    inner: list[ast.AST]
    if isinstance(node, _Function | ast.ClassDef):
        inner = [*node.body] if isinstance(node.body, list) else [node.body]
        return [child for child in children if child not in inner], inner
    if isinstance(node, _Comprehension):
        first = node.generators[0]
        inner = [child for child in children if child is not first]
        return [first.iter], [*inner, first.target, *first.ifs]
    return children, []


def _in_scope(nodes: Iterable[ast.AST]) -> Iterator[ast.AST]:
    pending = list(nodes)
    while pending:
        yield (node := pending.pop())
        pending += _parts(node)[0]


def _variables(scope: ast.AST, body: list[ast.AST]) -> tuple[set[str], set[str]]:
    """The names that a scope binds, and those that it declares global."""
    bound, declared = set(), set()
    if isinstance(scope, _Function):
        bound = {node.arg for node in ast.iter_child_nodes(scope.args) if isinstance(node, ast.arg)}
    for node in _in_scope(body):
        match node:
            case ast.Name(name, ast.Store() | ast.Del()) | ast.ExceptHandler(name=str(name)):
                bound.add(name)
            case ast.FunctionDef(name) | ast.AsyncFunctionDef(name) | ast.ClassDef(name):
                bound.add(name)
            case ast.alias(name, renamed):
                bound.add(renamed or name.partition(".")[0])
            case ast.Global(names):
                declared.update(names)
    return bound, declared


def global_names(module: ast.Module) -> set[ast.Name]:
    found = set()

    def visit(body: Iterable[ast.AST], visible: set[str], inherited: set[str]) -> None:
        for node in _in_scope(body):
            if isinstance(node, ast.Name) and node.id not in visible:
                found.add(node)
            if not (inner := _parts(node)[1]):
                continue
            bound, declared = _variables(node, inner)
            own = (inherited | bound) - declared
            # A method does not see the variables of its class.
            visit(inner, own, inherited | {"__class__"} if isinstance(node, ast.ClassDef) else own)

    visit(module.body, set(), set())
    return found
