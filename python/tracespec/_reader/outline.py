"""Finds the cases of a file. The runner looks up their rules, and combines their labels."""

import ast
import math
from typing import cast

from tracespec._adapter.channel import Json
from tracespec._reader import statements
from tracespec._reader.literals import Literals, MistakeError
from tracespec._reader.statements import first_line, last_line

MARKERS = ("accepts", "rejects")
FLAGS = ("jax_enable_x64", "jax_custom_jvp3", "jax_custom_vjp3")
# Keywords that may say one thing for a whole file, for a function, or for some of its labels.
MARKS = ("convention", "since", "until")
MOST_COMBINATIONS = 10_000


def marker_name(decorator: ast.expr) -> str | None:
    """`accepts` or `rejects`, called or not, and perhaps as `tracespec.NAME`."""
    match decorator.func if isinstance(decorator, ast.Call) else decorator:
        case ast.Name(name) | ast.Attribute(ast.Name("tracespec"), name) if name in MARKERS:
            return name
    return None


def is_case(node: ast.AST) -> bool:
    return isinstance(node, statements.Definition) and any(map(marker_name, node.decorator_list))


def is_rule(statement: ast.stmt) -> bool:
    match statement:
        case ast.Expr(ast.Call(ast.Attribute(ast.Name("tracespec"), "rule"))):
            return True
    return False


def _read_rule(call: ast.Call, literals: Literals) -> Json:
    if len(call.args) != 2 or {keyword.arg for keyword in call.keywords} - {"phrase", "level"}:
        raise MistakeError(call, "rule takes an id and a class's name, and then phrase and level")
    name, error = (literals.string(given, "each argument of rule") for given in call.args)
    rule = {"id": name, "error": error, "phrase": "", "level": "exact", "line": call.lineno}
    rule |= {str(k.arg): literals.string(k.value, str(k.arg)) for k in call.keywords}
    if rule["level"] not in ("exact", "semantics"):
        raise MistakeError(call, "level must be 'exact' or 'semantics'")
    return rule


def _outline_of(function: statements.Definition) -> Json:
    body = function.body[ast.get_docstring(function, clean=False) is not None :]
    return {
        "name": function.name,
        "lines": [first_line(function), last_line(function)],
        "def_line": function.lineno,
        "statements": [[first_line(statement), last_line(statement)] for statement in body],
    }


class _CaseReader:
    """Reads one decorated function."""

    def __init__(self, functions: dict[str, list[ast.FunctionDef]], literals: Literals) -> None:
        self._functions, self._literals = functions, literals
        self._case: Json = {"fixes": [], "names": [], "config": {}, "each": {}}
        self._case |= {mark: {} for mark in MARKS}
        self._witness: ast.expr | None = None

    def read(self, function: ast.FunctionDef) -> Json:
        if len(function.decorator_list) != 1:
            raise MistakeError(first_line(function), "a case must have no other decorator")
        self._case["function"] = _outline_of(self._only_function(function.name, function))
        for mark in MARKS:
            if of_file := self._literals.bound_to(mark.upper()):
                self._read_mark(mark, of_file)
        self._read_decorator(function.decorator_list[0])
        labels = {"", *(label for labels in self._case["each"].values() for label in labels)}
        for mark in MARKS:
            for label in self._case[mark].keys() - labels:
                raise MistakeError(function, f"{mark} has the label '{label}', and each has not")
        self._check_parameters(function)
        if ("deviation" in self._case) != (self._witness is not None):
            raise MistakeError(first_line(function), "deviation and witness go together")
        if self._witness:
            self._read_witness(self._witness)
        return self._case

    def _read_decorator(self, decorator: ast.expr) -> None:
        rejects = marker_name(decorator) == "rejects"
        call = decorator if isinstance(decorator, ast.Call) else ast.Call(decorator, [], [])
        if len(call.args) != rejects:
            raise MistakeError(
                decorator,
                "rejects takes one rule id, and then only keywords"
                if rejects
                else "accepts takes only keywords",
            )
        for rule in call.args:
            self._case["rule"] = {
                "id": self._literals.string(rule, "the rule id"),
                "line": rule.lineno,
            }
        for keyword in call.keywords:
            if keyword.arg is None:
                raise MistakeError(keyword.value, "write the keywords out, without **")
            self._read_keyword(keyword.arg, keyword.value, rejects)

    def _read_keyword(self, keyword: str, value: ast.expr, rejects: bool) -> None:
        match keyword:
            case "config":
                self._read_config(value)
            case "each":
                self._read_choices(value)
            case "quirk" | "deviation":
                self._case[keyword] = self._literals.string(value, keyword)
            case _ if keyword in MARKS:
                self._read_mark(keyword, value)
            case "witness":
                self._witness = value
            case "names" if rejects:
                self._case[keyword] = self._literals.strings(value, "each of names")
            case "tiny" if not rejects:
                self._case[keyword] = self._literals.string(value, keyword)
            case "staging" if not rejects:
                self._case[keyword] = self._literals.boolean(value, keyword)
            case "fixes" if not rejects:
                ids = self._literals.strings(value, "each of fixes")
                self._case[keyword] = [{"id": each, "line": value.lineno} for each in ids]
            case _:
                marker, own = (
                    ("rejects", "names") if rejects else ("accepts", "fixes, staging, tiny")
                )
                raise MistakeError(
                    value,
                    f"{marker} has no keyword '{keyword}'; "
                    f"it has {own}, config, each, {', '.join(MARKS)}, "
                    "quirk, deviation and witness",
                )

    def _read_config(self, config: ast.expr) -> None:
        for flag, value in self._literals.entries(config, "config").items():
            if flag not in FLAGS:
                raise MistakeError(value, f"config has no flag '{flag}'; it has {', '.join(FLAGS)}")
            self._case["config"][flag] = self._literals.boolean(value, flag)

    def _read_mark(self, mark: str, given: ast.expr) -> None:
        """Under "" is the one for all labels."""
        is_by_label = isinstance(self._literals.resolve(given), ast.Dict)
        by_label = self._literals.entries(given, mark) if is_by_label else {"": given}
        for label, name in by_label.items():
            self._case[mark][label] = self._literals.string(name, mark)

    def _read_choices(self, each: ast.expr) -> None:
        for parameter, values in self._literals.entries(each, "each").items():
            what = f"each['{parameter}']"
            if not (labelled := self._literals.entries(values, what)):
                raise MistakeError(values, f"{what} is empty")
            # Labels stand between commas in an id, which is one line of a snapshot.
            for label, value in labelled.items():
                if "," in label or min(label) < " ":
                    raise MistakeError(value, "a label can't have a comma or a line break")
            self._case["each"][parameter] = list(labelled)
        if math.prod(map(len, self._case["each"].values())) > MOST_COMBINATIONS:
            raise MistakeError(each, f"each has over {MOST_COMBINATIONS} combinations")

    def _only_function(self, name: str, place: ast.stmt | ast.expr) -> ast.FunctionDef:
        if name not in self._functions:
            raise MistakeError(place, f"the file has no function '{name}'")
        first, *others = self._functions[name]
        if others:
            raise MistakeError(others[0], f"'{name}' is already defined at line {first.lineno}")
        return first

    def _check_parameters(self, function: ast.FunctionDef) -> None:
        """A call with the keywords of `each` must bind."""
        given, own = self._case["each"], function.args
        for name in given.keys() - {parameter.arg for parameter in own.args + own.kwonlyargs}:
            raise MistakeError(
                function, f"{function.name} has no parameter '{name}', which each gives"
            )
        positional = own.posonlyargs + own.args
        required = positional[: len(positional) - len(own.defaults)]
        required += [
            p for p, default in zip(own.kwonlyargs, own.kw_defaults, strict=True) if not default
        ]
        for parameter in required:
            if parameter.arg not in given:
                raise MistakeError(
                    function,
                    f"each gives no values for the parameter '{parameter.arg}' of {function.name}",
                )

    def _read_witness(self, name: ast.expr) -> None:
        if not isinstance(name, ast.Name):
            raise MistakeError(name, "witness must name a function")
        witness = self._only_function(name.id, name)
        if witness.decorator_list:
            raise MistakeError(first_line(witness), "a witness must have no decorator")
        self._check_parameters(witness)
        self._case["witness"] = _outline_of(witness)


def _check_imports(statement: ast.stmt) -> None:
    """A case that went unnoticed would never be checked."""
    match statement:
        case ast.Import(names) if any(n.name == "tracespec" and n.asname for n in names):
            raise MistakeError(statement, "import tracespec without 'as'")
        case ast.ImportFrom("tracespec", names) if any(
            n.name in MARKERS and n.asname not in (None, n.name) for n in names
        ):
            raise MistakeError(statement, "import from tracespec without 'as'")
        case ast.ImportFrom("tracespec", names) if any(n.name == "rule" for n in names):
            raise MistakeError(statement, "import tracespec, and write tracespec.rule(...)")


def _definitions(module: ast.Module) -> Json:
    """For excerpts: each statement's lines, and the names that it binds or completes."""
    defined: set[str] = set()
    found = []
    for statement in module.body:
        subjects = statements.bound_by(statement)
        defined |= subjects
        if isinstance(statement, ast.Expr):
            subjects |= statements.roots(statement.value) & defined
        for decorator in statement.decorator_list if isinstance(statement, ast.FunctionDef) else ():
            subjects |= statements.completed_by(decorator, defined)
        found.append(
            {"lines": [first_line(statement), last_line(statement)], "subjects": sorted(subjects)}
        )
    return found


def outline(module: ast.Module) -> Json:
    literals = Literals(module)
    functions: dict[str, list[ast.FunctionDef]] = {}
    for statement in module.body:
        _check_imports(statement)
        if isinstance(statement, ast.FunctionDef):
            functions.setdefault(statement.name, []).append(statement)

    def read(node: statements.Definition, is_at_top_level: bool) -> Json:
        try:
            if not is_at_top_level or not isinstance(node, ast.FunctionDef):
                raise MistakeError(
                    node, "a case must be a plain function at the top level of its file"
                )
            return _CaseReader(functions, literals).read(node)
        except MistakeError as mistake:
            return {"function": _outline_of(node), "mistake": mistake.message, "line": mistake.line}

    cases: dict[str, Json] = {}
    rules = []
    for statement in module.body:
        if is_rule(statement):
            rules.append(_read_rule(cast(ast.Call, cast(ast.Expr, statement).value), literals))
        is_plain = isinstance(statement, ast.FunctionDef | ast.Assign | ast.Expr)
        for node in [statement] if is_plain else ast.walk(statement):
            if isinstance(node, statements.Definition) and is_case(node):
                cases.setdefault(node.name, read(node, node is statement))
    return {"cases": list(cases.values()), "rules": rules, "definitions": _definitions(module)}
