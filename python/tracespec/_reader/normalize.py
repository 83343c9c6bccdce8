"""Rewrites a syntax tree into the simpler form that an adapter is sent."""

import ast
from collections.abc import Iterator

# The fields that CPython's compiler mangles within a class, and its parser leaves as written.
MANGLED_FIELDS: dict[type[ast.AST], str] = {
    ast.Name: "id",
    ast.Attribute: "attr",
    ast.arg: "arg",
    ast.ExceptHandler: "name",
    ast.Global: "names",
    ast.Nonlocal: "names",
}


def normalize(module: ast.Module) -> None:
    _split_imports(module)
    _drop_local_annotations(module, in_function=False)
    _complete_super_calls(module, in_class=False, first_parameter=None)
    _mangle(module, class_name="")


def _split_imports(module: ast.Module) -> None:
    def split(statement: ast.AST) -> Iterator[ast.AST]:
        match statement:
            case ast.Import(names):
                yield from (ast.copy_location(ast.Import([n]), statement) for n in names)
            case ast.ImportFrom(source, names, level):
                for name in names:
                    yield ast.copy_location(ast.ImportFrom(source, [name], level), statement)
            case _:
                yield statement

    for node in ast.walk(module):
        for block in getattr(node, "body", None), getattr(node, "orelse", None):
            if isinstance(block, list):
                block[:] = [part for statement in block for part in split(statement)]


def _drop_local_annotations(node: ast.AST, in_function: bool) -> None:
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        in_function = isinstance(node, ast.FunctionDef)
    if in_function and isinstance(node, ast.AnnAssign):
        node.annotation = None  # type: ignore[assignment]
    for child in ast.iter_child_nodes(node):
        _drop_local_annotations(child, in_function)


def _complete_super_calls(node: ast.AST, in_class: bool, first_parameter: str | None) -> None:
    match node:
        case ast.ClassDef():
            in_class, first_parameter = True, None
        case ast.FunctionDef(args=parameters) | ast.Lambda(args=parameters):
            first_parameter = next((p.arg for p in parameters.posonlyargs + parameters.args), None)
        case ast.Call(ast.Name("super"), []) if in_class and first_parameter:
            names = ("__class__", first_parameter)
            node.args = [ast.copy_location(ast.Name(name, ast.Load()), node) for name in names]
    for child in ast.iter_child_nodes(node):
        _complete_super_calls(child, in_class, first_parameter)


def _mangle(node: ast.AST, class_name: str) -> None:
    def mangled(name: str) -> str:
        is_private = name.startswith("__") and not name.endswith("__")
        return f"_{class_name}{name}" if class_name and is_private else name

    field = MANGLED_FIELDS.get(type(node))
    if field and (value := getattr(node, field)):
        setattr(node, field, mangled(value) if isinstance(value, str) else [*map(mangled, value)])
    for child in ast.iter_child_nodes(node):
        if isinstance(node, ast.ClassDef) and isinstance(child, ast.stmt):
            _mangle(child, node.name.lstrip("_"))
        else:
            _mangle(child, class_name)
