"""Cuts a case's file down to what that case uses.

An implementation can then run it without having all that its neighbours need.
"""

import ast
import dataclasses
import sys
from collections.abc import Iterator, Mapping

from tracespec._adapter.channel import Json
from tracespec._reader import statements
from tracespec._reader.literals import Literals
from tracespec._reader.members import dtypes_in, members_in, own_attributes
from tracespec._reader.normalize import normalize
from tracespec._reader.outline import is_case, is_rule
from tracespec._reader.scopes import global_names
from tracespec._reader.trees import BeyondTheSchemaError, to_json

# With these, a program reaches variables that it does not name.
_REFLECTION = frozenset({"eval", "exec", "globals", "locals", "vars"})


@dataclasses.dataclass
class _Part:
    """A top-level statement, or the expression for one parameter of a case."""

    node: ast.stmt | ast.expr
    tree: Json  # None if it is beyond the schema.
    mentions: set[str]
    needs: set[str]
    # It is needed if one of these is: the names that it binds or completes.
    subjects: set[str] = dataclasses.field(default_factory=set)
    is_always_needed: bool = False


@dataclasses.dataclass
class Selection:
    """What one case uses of its file."""

    kept: list[_Part]
    arguments: dict[str, _Part]
    uses_reflection: bool

    def _parts(self) -> list[_Part]:
        return [*self.kept, *self.arguments.values()]

    def needs(self) -> list[str]:
        needs = set[str]().union(*(part.needs for part in self._parts()))
        return sorted(n for n in needs if n.partition(".")[0] not in sys.stdlib_module_names)

    def statements(self) -> list[ast.stmt]:
        return [part.node for part in self.kept if isinstance(part.node, ast.stmt)]

    def argument_nodes(self) -> dict[str, ast.expr]:
        return {n: p.node for n, p in self.arguments.items() if isinstance(p.node, ast.expr)}

    def module(self) -> ast.Module:
        """One that compiles, for which each annotation that was dropped needs a stand-in."""
        module = ast.Module(self.statements(), [])
        for node in ast.walk(module):
            if isinstance(node, ast.AnnAssign):
                node.annotation = node.annotation or ast.copy_location(ast.Constant(None), node)
        return module

    def for_request(self) -> Json:
        if self.uses_reflection or not all(part.tree for part in self._parts()):
            return {"needs": self.needs(), "arguments": None, "tree": None}
        return {
            "needs": self.needs(),
            "arguments": {name: part.tree for name, part in self.arguments.items()},
            "tree": {"node": "Module", "body": [part.tree for part in self.kept]},
        }

    def uses(self) -> Json:
        nodes = [node for part in self._parts() for node in ast.walk(part.node)]
        return {"needs": self.needs(), "dtypes": sorted(dtypes_in(nodes)), "size": len(nodes)}


def _imported_name(node: ast.Import | ast.ImportFrom) -> str:
    name = node.names[0].name
    return name if isinstance(node, ast.Import) else f"{node.module}.{name}"


def _name_bound_by(node: ast.Import | ast.ImportFrom) -> str:
    return node.names[0].asname or node.names[0].name.partition(".")[0]


class Slicer:
    def __init__(self, module: ast.Module) -> None:
        module.body = [statement for statement in module.body if not is_rule(statement)]
        normalize(module)
        self._own_attributes = own_attributes(module)
        self._globals, self._literals = global_names(module), Literals(module)
        self._decorators = {}
        for node in module.body:
            if isinstance(node, ast.FunctionDef) and is_case(node):
                self._decorators[node.name] = node.decorator_list.pop()

        self._imported = {}  # What each alias stands for.
        for node in module.body:
            if isinstance(node, ast.Import | ast.ImportFrom):
                is_whole = isinstance(node, ast.ImportFrom) or node.names[0].asname
                bound = _name_bound_by(node)
                self._imported[bound] = _imported_name(node) if is_whole else bound
        self._classes = {node.name for node in module.body if isinstance(node, ast.ClassDef)}
        self._defined = set[str]().union(*map(statements.bound_by, module.body))

        self._parts = [self._read(node) for node in module.body]
        self._mentioned = set[str]().union(
            *(
                part.mentions - statements.bound_by(node)
                for node, part in zip(module.body, self._parts, strict=True)
            )
        )
        for part in self._parts:
            self._find_subjects(part)

    def _read(self, node: ast.stmt | ast.expr) -> _Part:
        try:
            tree = to_json(node, self._globals)
        except BeyondTheSchemaError:
            tree = None
        mentions = set(self._mentions_in(node))
        is_import = isinstance(node, ast.Import | ast.ImportFrom)
        return _Part(node, tree, mentions, set() if is_import else set(self._needs_of(node)))

    def _mentions_in(self, root: ast.AST) -> Iterator[str]:
        for node in ast.walk(root):
            if isinstance(node, ast.Name) and node in self._globals:
                yield node.id
            # In a class, `size = size` reads the module's variable.
            for member in node.body if isinstance(node, ast.ClassDef) else ():
                if isinstance(member, ast.Assign | ast.AnnAssign) and member.value:
                    read = {n.id for n in ast.walk(member.value) if isinstance(n, ast.Name)}
                    yield from read & statements.bound_by(member)

    def _needs_of(self, node: ast.AST) -> Iterator[str]:
        attributes, chain = "", node
        while isinstance(node, ast.Attribute):
            attributes = f".{node.attr}{attributes}"
            node = node.value
        if isinstance(node, ast.Import | ast.ImportFrom):
            yield _imported_name(node)
        elif isinstance(node, ast.Name) and node in self._globals and node.id in self._imported:
            yield self._imported[node.id] + attributes
        else:
            yield from members_in(chain, self._own_attributes)
            for child in ast.iter_child_nodes(node):
                yield from self._needs_of(child)

    def _find_subjects(self, part: _Part) -> None:
        match part.node:
            case ast.ImportFrom("__future__") | ast.ImportFrom(names=[ast.alias("*")]):
                part.is_always_needed = True
            case ast.Import() | ast.ImportFrom():
                part.subjects = {_name_bound_by(part.node)}
            case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
                decorators = part.node.decorator_list
                completed = set[str]().union(
                    *(statements.completed_by(d, self._defined) for d in decorators)
                )
                part.subjects = {part.node.name} | completed
                # A decorated function that nothing calls is there for the decorator's effect.
                if (
                    not isinstance(part.node, ast.ClassDef)
                    and not completed
                    and any(isinstance(decorator, ast.Call) for decorator in decorators)
                    and part.node.name not in self._mentioned
                ):
                    self._treat_as_registration(part)
            case ast.Expr(ast.Constant()):
                pass
            case ast.Expr(value):
                part.subjects = statements.completed_by(value, self._defined)
                if not part.subjects:
                    self._treat_as_registration(part)
                    part.is_always_needed |= bool(statements.roots(value) & self._defined)
            case ast.stmt():
                part.subjects = statements.bound_by(part.node)
                part.is_always_needed = (
                    not part.subjects
                    or part.tree is None
                    and any(isinstance(node, ast.NamedExpr) for node in ast.walk(part.node))
                )

    def _treat_as_registration(self, part: _Part) -> None:
        """It hands a class to a library, as `register_pytree_node(Box, ...)` does.

        Without a class, as in `set_mesh(GRID)`, it may change anything.
        """
        registered = (part.mentions & self._classes) - part.subjects
        part.subjects |= registered
        part.is_always_needed = not registered

    def _arguments_of(self, case: str, labels: Mapping[str, str]) -> dict[str, _Part]:
        decorator = self._decorators[case]
        keywords = decorator.keywords if isinstance(decorator, ast.Call) else []
        return {
            parameter: self._read(self._literals.entries(choices, "each")[labels[parameter]])
            for keyword in keywords
            if keyword.arg == "each"
            for parameter, choices in self._literals.entries(keyword.value, "each").items()
        }

    def select(self, case: str, called: str, labels: Mapping[str, str]) -> Selection:
        """`called` is the case's function or its witness."""
        arguments = self._arguments_of(case, labels)
        wanted = {called}.union(*(part.mentions for part in arguments.values()))
        kept: list[_Part] = []
        while True:
            needed = [p for p in self._parts if p.is_always_needed or p.subjects & wanted]
            if len(needed) == len(kept):
                break
            kept = needed
            wanted = wanted.union(*(part.mentions for part in kept))

        return Selection(kept, arguments, bool(wanted & _REFLECTION))
