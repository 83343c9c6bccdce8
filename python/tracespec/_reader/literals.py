"""Reads the arguments of a case's decorator from the syntax tree."""

import ast


class MistakeError(Exception):
    def __init__(self, place: int | ast.stmt | ast.expr, message: str) -> None:
        self.line = place if isinstance(place, int) else place.lineno
        self.message = message


class Literals:
    """Each reader takes a literal, or a name that the module binds once to one.

    `what` names the argument in the message for anything else.
    """

    def __init__(self, module: ast.Module) -> None:
        # None for a name that is assigned more than once.
        self._bindings: dict[str, ast.expr | None] = {}
        for statement in module.body:
            match statement:
                case ast.Assign(targets, value):
                    for target in targets:
                        self._bind(target, value)
                case ast.AnnAssign(target, _, value) if value:
                    self._bind(target, value)
                case ast.AugAssign(target):
                    self._bind(target, None)

    def _bind(self, target: ast.expr, value: ast.expr | None) -> None:
        if isinstance(target, ast.Name):
            self._bindings[target.id] = None if target.id in self._bindings else value

    def bound_to(self, name: str) -> ast.expr | None:
        return self._bindings.get(name)

    def resolve(self, node: ast.expr) -> ast.expr:
        return (self._bindings.get(node.id) or node) if isinstance(node, ast.Name) else node

    def boolean(self, node: ast.expr, what: str) -> bool:
        match self.resolve(node):
            case ast.Constant(bool(value)):
                return value
        raise MistakeError(node, f"{what} must be True or False")

    def string(self, node: ast.expr, what: str) -> str:
        match self.resolve(node):
            case ast.Constant(""):
                raise MistakeError(node, f"{what} is empty")
            case ast.Constant(str(value)):
                return value
        raise MistakeError(node, f"{what} must be a string literal")

    def strings(self, node: ast.expr, what: str) -> list[str]:
        """A list or a tuple of strings, or one string."""
        resolved = self.resolve(node)
        items = resolved.elts if isinstance(resolved, ast.List | ast.Tuple) else [node]
        return [self.string(item, what) for item in items]

    def entries(self, node: ast.expr, what: str) -> dict[str, ast.expr]:
        """A dict whose keys are distinct strings."""
        resolved = self.resolve(node)
        if not isinstance(resolved, ast.Dict):
            raise MistakeError(
                node, f"{what} must be a dict literal, or a name that the module binds once to one"
            )
        entries: dict[str, ast.expr] = {}
        for key, value in zip(resolved.keys, resolved.values, strict=True):
            if key is None:
                raise MistakeError(value, f"{what} must list its keys, without **")
            if (text := self.string(key, f"a key of {what}")) in entries:
                raise MistakeError(key, f"{what} has the key '{text}' twice")
            entries[text] = value
        return entries
