"""Holds the schemas, the syntax trees and the example adapter to real messages. Run `check`."""

import ast
import functools
import json
import os
import shlex
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from jsonschema import Draft202012Validator
from referencing import Registry, Resource
from tracespec._adapter.cases import from_source, from_tree
from tracespec._adapter.syntax import to_ast
from tracespec._reader.normalize import normalize
from tracespec._reader.outline import is_case

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[2]
CASES = ROOT / "conformance/cases"
EVERY_NODE = (HERE / "every_node.py").read_text()
TRACESPEC = os.environ["TRACESPEC"]

SCHEMAS = {path.name: json.loads(path.read_text()) for path in HERE.parent.glob("*.schema.json")}
REGISTRY = Registry().with_resources((n, Resource.from_contents(s)) for n, s in SCHEMAS.items())
REQUEST, REPLY, TREE = (
    Draft202012Validator(SCHEMAS[f"{name}.schema.json"], registry=REGISTRY)
    for name in ["request", "reply", "tree"]
)


def tracespec(*arguments, **options):
    return subprocess.run([TRACESPEC, *arguments], capture_output=True, text=True, **options)


def requests_for(cases, *filters):
    with tempfile.NamedTemporaryFile() as record:
        adapter = shlex.join([sys.executable, str(HERE / "recording_adapter.py"), record.name])
        done = tracespec("check", "--cases", cases, "--adapter", adapter, *filters)
        requests = [json.loads(line) for line in record]
    assert len(requests) > 1, done.stdout + done.stderr
    return requests


@functools.cache
def corpus_requests():
    """The grid repeats itself, so it is in with each sample once, and with one row in full."""
    return requests_for(CASES, "not:grid/", "grid/*__plain", "grid/pairs/", "grid/matmul/")


def case_file(statement):
    return f"from tracespec import accepts\n@accepts\ndef the_case():\n    {statement}\n"


@functools.cache
def scratch_requests():
    """By name: a request with every kind of node, and two that can have no tree."""
    sources = {
        "every_node": EVERY_NODE,
        "deep": case_file(" + ".join(["1"] * 500)),
        "beyond": case_file("{1, 2}"),
    }
    with tempfile.TemporaryDirectory() as cases:
        (area := Path(cases, "scratch")).mkdir()
        for name, source in sources.items():
            (area / f"{name}.py").write_text(source)
        # A case with no golden is not sent.
        done = tracespec("record", "--cases", cases)
        assert done.returncode == 0, done.stdout + done.stderr
        return {Path(request["path"]).stem: request for request in requests_for(cases)[1:]}


def objects_in(message):
    pending = [message]
    while pending:
        if isinstance(item := pending.pop(), dict):
            yield item
            pending += item.values()
        elif isinstance(item, list):
            pending += item


def forms_in(tree):
    """Each kind of node, with each operator and type of constant, and each field null or not."""
    forms = set()
    for node in objects_in(tree):
        for field, value in node.items():
            if field == "ops":
                forms |= {(node["node"], field, op) for op in value}
            else:
                is_tag = field in ("op", "type") and isinstance(value, str)
                forms.add((node["node"], field, value if is_tag else value is None))
    return forms


def covering(items, features_of):
    """The items that have a feature which none before them has."""
    seen = set()
    for item in items:
        if not (features := features_of(item)) <= seen:
            seen |= features
            yield item


def without(message, field):
    return {name: value for name, value in message.items() if name != field}


class Schemas(unittest.TestCase):
    def test_are_schemas(self):
        for validator in REQUEST, REPLY, TREE:
            validator.check_schema(validator.schema)


class Requests(unittest.TestCase):
    def test_every_request_is_valid_apart_from_its_trees(self):
        hello, *runs = corpus_requests()
        REQUEST.validate(hello)
        for request in runs:
            REQUEST.validate({**request, "tree": None, "arguments": None})

    def test_whole_requests_are_valid(self):
        with_arguments = [request for request in corpus_requests() if request.get("labels")]
        for request in covering(
            with_arguments, lambda request: forms_in([*request["arguments"].values()])
        ):
            with self.subTest(request["id"]):
                REQUEST.validate(request)

    def test_every_kind_of_node_is_valid(self):
        requests = [*corpus_requests()[1:], scratch_requests()["every_node"]]
        statements = {json.dumps(s): s for r in requests for s in r["tree"]["body"]}
        # Validation is slow, so take the shortest statements that show everything.
        sample = [*covering(map(statements.get, sorted(statements, key=len)), forms_in)]
        TREE.validate({"node": "Module", "body": sample})
        definitions = TREE.schema["$defs"].items()
        kinds = {n for n, d in definitions if "const" in d.get("properties", {}).get("node", {})}
        self.assertEqual({node["node"] for node in objects_in(sample)}, kinds)
        for node in objects_in(sample):
            listed = TREE.schema["$defs"][node["node"]]["properties"]
            self.assertLessEqual(node.keys() - {"line"}, listed.keys())

    def test_a_tree_that_is_deep_or_beyond_the_schema_is_null(self):
        for name in "deep", "beyond":
            self.assertIsNone(scratch_requests()[name]["tree"])
            REQUEST.validate(scratch_requests()[name])

    def test_the_corpus_keeps_to_the_schema(self):
        self.assertEqual([r["id"] for r in corpus_requests()[1:] if r["tree"] is None], [])

    def test_unknown_fields_are_allowed(self):
        hello, run, *_ = corpus_requests()
        REQUEST.validate({**hello, "later": 1})
        REQUEST.validate({**run, "later": 1, "tree": {**run["tree"], "later": 1}})

    def test_malformed_requests_are_invalid(self):
        hello, run, *_ = corpus_requests()
        run = {**run, "tree": {"node": "Module", "body": []}}
        REQUEST.validate(run)
        changes = [
            {"type": "walk"},
            {"labels": {"outer": 1}},
            {"config": {**run["config"], "jax_enable_x64": "no"}},
            {"needs": "jax"},
            {"tree": {"node": "Module", "body": [{"node": "Delete", "line": 1}]}},
            {"arguments": {"outer": "jit"}},
            {"arguments": None},
            {"tree": None},
        ]
        for request in [
            [],
            {**hello, "protocol": 2},
            *(
                without(message, field)
                for message in (hello, run)
                for field in message
                if field != "edition"
            ),
            *({**run, **change} for change in changes),
        ]:
            self.assertFalse(REQUEST.is_valid(request), request)

    def test_malformed_trees_are_invalid(self):
        def module_of(value):
            return {"node": "Module", "body": [{"node": "Expr", "line": 1, "value": value}]}

        one = {"node": "Constant", "line": 1, "type": "int", "value": 1}
        total = {"node": "BinOp", "line": 1, "left": one, "op": "Add", "right": one}
        TREE.validate(module_of(total))
        for expression in [
            None,
            {"node": "Pass", "line": 1},
            {**one, "line": 0},
            {**one, "value": "1"},
            {**one, "type": "bytes"},
            {**total, "op": "LShift"},
            {**total, "left": {**one, "type": "str"}},
            *(without(node, field) for node in (one, total) for field in node),
        ]:
            self.assertFalse(TREE.is_valid(module_of(expression)), expression)


class Replies(unittest.TestCase):
    HELLO = {"type": "hello", "protocol": 1, "name": "n", "version": "1", "features": []}
    RESULT = {"type": "result", "id": "area/file/f"}
    ERROR = {"classes": ["TypeError"], "message": "", "line": 0}
    ARRAY = {"dtype": "float32", "shape": [1], "data": ["nan"]}
    BEYOND_THE_CORPUS = [
        "import jax.image",  # Unsupported by the reference.
        "return print",  # A crash, since it is no value.
        "import jax.numpy as jnp; "
        "return [jnp.ones(1, dtype) for dtype in (jnp.int16, jnp.uint8, jnp.uint16, jnp.uint64)]",
    ]

    @staticmethod
    def request_to_run(statement):
        run = corpus_requests()[1]
        return {
            **run,
            "case": "the_case",
            "call": "the_case",
            "labels": {},
            "config": {**run["config"], "jax_enable_x64": True},
            "source": case_file(statement),
            "arguments": None,
            "tree": None,
        }

    @staticmethod
    def forms_in(reply):
        """The sets of fields, and each dtype with each kind of element."""
        forms = {tuple(item) for item in objects_in(reply)}
        for array in (item for item in objects_in(reply) if "dtype" in item):
            forms |= {(array["dtype"], type(element)) for element in [None, *array["data"]]}
        return forms

    @classmethod
    def setUpClass(cls):
        hello, *runs = corpus_requests()
        requests = [hello, *runs, *map(cls.request_to_run, cls.BEYOND_THE_CORPUS)]
        lines = (json.dumps({**r, "tree": None, "arguments": None}) + "\n" for r in requests)
        # The checkout's package, which this test imports, lacks the compiled reference.
        done = tracespec("serve", input="".join(lines), env=os.environ | {"PYTHONPATH": ""})
        assert done.returncode == 0, done.stderr
        served = done.stdout.splitlines()
        exchanges = zip(requests, map(json.loads, served), strict=True)
        cls.sample = [*covering(exchanges, lambda exchange: cls.forms_in(exchange[1]))]

    def assert_valid_and_varied(self, replies, fields):
        for reply in replies:
            REPLY.validate(reply)
        self.assertLessEqual(fields, {field for reply in replies for field in reply})
        dtypes = {item["dtype"] for item in objects_in(replies) if "dtype" in item}
        self.assertEqual(dtypes, set(REPLY.schema["$defs"]["array"]["properties"]["dtype"]["enum"]))

    def test_replies_of_the_reference_are_valid(self):
        replies = [reply for _, reply in self.sample]
        self.assert_valid_and_varied(replies, {"name", "value", "error", "unsupported", "crash"})

    def test_replies_of_jax_are_valid(self):
        adapter = shlex.quote(str(ROOT / "conformance/adapters/jax/run"))
        done = subprocess.run(
            f"{adapter} 3<&0 4>&1 >&2",
            shell=True,
            input="".join(json.dumps(request) + "\n" for request, _ in self.sample),
            capture_output=True,
            text=True,
        )
        self.assertEqual(done.returncode, 0, done.stderr)
        replies = [json.loads(line) for line in done.stdout.splitlines()]
        self.assertEqual(replies[0], {"type": "preparing"})
        self.assert_valid_and_varied(replies, {"name", "value", "error", "crash"})

    def test_optional_and_unknown_fields_are_allowed(self):
        REPLY.validate({**self.HELLO, "api": ["jax.jit"], "weak_types": False, "later": 1})
        REPLY.validate({**self.RESULT, "value": {**self.ARRAY, "later": 1}, "later": 1})
        REPLY.validate({**self.RESULT, "error": {**self.ERROR, "later": 1}})

    def test_malformed_replies_are_invalid(self):
        values = [
            1.5,
            {},
            {"node": "tuple"},
            {"node": "tuple", "items": [True]},
            {"node": "dict", "keys": [1], "items": [None]},
            {**self.ARRAY, "shape": [-1]},
            {**self.ARRAY, "weak": 1},
            {**self.ARRAY, "data": ["NaN"]},
            {**self.ARRAY, "dtype": "complex64", "data": [[1]]},
            *({**self.ARRAY, "dtype": d} for d in ["f32", "bool", "int32", "complex64", "float0"]),
            *(without(self.ARRAY, field) for field in self.ARRAY),
        ]
        errors = [
            {**self.ERROR, "classes": []},
            {**self.ERROR, "line": -1},
            *(without(self.ERROR, field) for field in self.ERROR),
        ]
        for reply in [
            {**self.HELLO, "protocol": 2},
            {**self.HELLO, "api": "jax"},
            {**self.HELLO, "weak_types": "no"},
            *(without(self.HELLO, field) for field in self.HELLO),
            self.RESULT,
            {"type": "result", "value": None},
            {**self.RESULT, "value": None, "crash": "two outcomes"},
            {**self.RESULT, "unsupported": True},
            *({**self.RESULT, "value": value} for value in values),
            *({**self.RESULT, "error": error} for error in errors),
        ]:
            self.assertFalse(REPLY.is_valid(reply), reply)


class Trees(unittest.TestCase):
    @staticmethod
    def spelled_out(statement):
        """With the lines of statements, since errors are graded by them."""
        lines = [node.lineno for node in ast.walk(statement) if isinstance(node, ast.stmt)]
        return ast.dump(statement), lines

    def test_the_corpus_comes_back_from_json_as_python_parsed_it(self):
        sources, statements = {}, {}
        for request in corpus_requests()[1:]:
            sources[request["path"]] = request["source"]
            distinct = statements.setdefault(request["path"], {})
            distinct |= {json.dumps(statement): statement for statement in request["tree"]["body"]}
        for path, source in sources.items():
            normalize(module := ast.parse(source))
            for case in filter(is_case, module.body):
                case.decorator_list = []
            parsed = [*map(self.spelled_out, module.body)]
            for statement in statements[path].values():
                self.assertIn(self.spelled_out(to_ast(statement)), parsed, path)

    def test_every_kind_of_node_means_what_its_source_does(self):
        request, results = scratch_requests()["every_node"], []
        for load in from_tree, from_source:
            load(request, names := {})
            results.append(names["the_case"]())
        self.assertEqual(*results)


class Example(unittest.TestCase):
    PATH = HERE.parent / "example_adapter.py"

    def test_has_under_60_lines(self):
        self.assertLess(len(self.PATH.read_text().splitlines()), 60)

    def test_passes_cases(self):
        prefix = subprocess.check_output([ROOT / "tools/environment", "jax"], text=True).strip()
        # -I hides this repository from it.
        adapter = shlex.join([f"{prefix}/bin/python", "-I", "-B", str(self.PATH)])
        filters = ["grad/values/", "grad/argnums/", "trees/structure/", "vmap/errors/", "quax/"]
        done = tracespec("check", "--cases", CASES, "--adapter", adapter, *filters)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        self.assertRegex(done.stdout, r"[1-9]\d* passed, 0 failed")


if __name__ == "__main__":
    unittest.main()
