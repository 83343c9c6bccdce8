"""Cutting a file down to one case, and its syntax tree."""

import ast
import sys
import unittest

from tracespec._adapter.syntax import to_ast
from tracespec._reader.slicer import Slicer

NEIGHBOURS = """import math
import jax
import jax.numpy as jnp
from jax.lax import psum as total, scan
x = jax.pmap(jnp.cos)
def helper(x): return jnp.linalg.norm(x) * math.pi + total(x)
OUTER = {"pmap": jax.pmap, "jit": jax.jit}
@accepts
def other(): return scan(x)
@accepts(each={"outer": OUTER})
def case(outer):
    from jax import nn
    return outer(helper)
"""
REGISTRATIONS = """import jax, quax
f = g = jax.custom_jvp(abs)
unused = jax.custom_jvp(abs)
@f.defjvp
def rule(): pass
unused.defjvp(f)
class Box: pass
class Other: pass
jax.tree_util.register_pytree_node(Box, 1, 2)
jax.tree_util.register_pytree_node(Other, 1, 2)
@quax.register(1)
def _(x: Box): pass
jax.set_mesh(GRID)
def prepare(): Box.size = 1
prepare()
Box.colour = 2
GRID = 3
@accepts
def case(): return f(Box())
"""
SCOPES = """size, unused, row = 3, 0, 9
count = 0
class Base:
    def name(self): return "base"
class Child(Base):
    size = size
    __hidden = 2
    def name(self): return super().name(), self.__hidden, size
def bump():
    global count
    count += 1
    step: Undefined = 2
    return [row * step for row in range(row)][-1], (lambda size=size: size)()
@accepts
def case(): return Child().name(), Child.size, bump(), count, f"{1e999!r:>{size}}", -2j, ...
"""


def slice_of(source, **labels):
    return Slicer(ast.parse(source)).select("case", "case", labels).for_request()


def lines_of(sliced):
    return [statement["line"] for statement in sliced["tree"]["body"]]


def result_of(module):
    names = {"accepts": lambda case: case}
    exec(compile(module, "case.py", "exec"), names)
    return names["case"]()


class Slicing(unittest.TestCase):
    def test_leaves_out_what_only_other_cases_use(self):
        sliced = slice_of(NEIGHBOURS, outer="jit")
        self.assertEqual(lines_of(sliced), [1, 2, 3, 4, 6, 11])
        self.assertEqual(
            sliced["needs"], ["jax.jit", "jax.lax.psum", "jax.nn", "jax.numpy.linalg.norm"]
        )
        self.assertEqual(sliced["arguments"]["outer"]["attr"], "jit")
        self.assertEqual(sliced["tree"]["body"][-1]["decorator_list"], [])

    def test_keeps_what_completes_or_registers_a_needed_name(self):
        self.assertEqual(
            lines_of(slice_of(REGISTRATIONS)), [1, 1, 2, 5, 7, 9, 12, 13, 14, 15, 16, 17, 19]
        )

    def test_the_tree_means_what_the_source_does(self):
        self.assertEqual(result_of(to_ast(slice_of(SCOPES)["tree"])), result_of(SCOPES))

    def test_a_case_beyond_the_schema_has_no_tree_but_its_neighbour_does(self):
        for statement in [
            "del jax", "{1}", "b''", "1 << 2", "(y := 1)", "yield", str(2**63), r"'\ud800'",
            "globals()", "class C(A, B): pass", "try: pass\n finally: pass", "+".join(["1"] * 500),
        ]:  # fmt: skip
            source = f"import jax\n@accepts\ndef plain(): pass\n@accepts\ndef case():\n {statement}"
            slicer = Slicer(ast.parse(source))
            self.assertIsNone(slicer.select("case", "case", {}).for_request()["tree"], statement)
            self.assertEqual(lines_of(slicer.select("plain", "plain", {}).for_request()), [3])


if __name__ == "__main__":
    sys.setrecursionlimit(20_000)
    unittest.main()
