"""Which names a top-level statement binds, or completes as `f.defjvp(rule)` does."""

import ast

Definition = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef


def first_line(statement: ast.stmt) -> int:
    decorators = statement.decorator_list if isinstance(statement, Definition) else []
    return min([statement.lineno, *(decorator.lineno for decorator in decorators)])


def last_line(statement: ast.stmt) -> int:
    return statement.end_lineno or statement.lineno


def roots(node: ast.expr) -> set[str]:
    """`f` for `f`, `f.defjvp`, `f[0]` and `f.defjvp(rule)`, and both names for `f, g`."""
    match node:
        case ast.Name(name):
            return {name}
        case ast.Call(inner) | ast.Attribute(inner) | ast.Subscript(inner) | ast.Starred(inner):
            return roots(inner)
        case ast.Tuple(items) | ast.List(items):
            return set().union(*map(roots, items))
    return set()


def bound_by(statement: ast.stmt) -> set[str]:
    match statement:
        case ast.FunctionDef(name) | ast.AsyncFunctionDef(name) | ast.ClassDef(name):
            return {name}
        case ast.Assign(targets):
            return set().union(*map(roots, targets))
        case ast.AugAssign(target) | ast.AnnAssign(target):
            return roots(target)
    return set()


def completed_by(node: ast.expr, defined: set[str]) -> set[str]:
    """The `f` of `f.defjvp` and of `f.defjvp(rule)`, if the file defines it."""
    callee = node.func if isinstance(node, ast.Call) else node
    return roots(node) & defined if isinstance(callee, ast.Attribute) else set()
