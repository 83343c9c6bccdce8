"""Holds the generated type stubs to what they describe. With `--write`, it updates them."""

import sys
import unittest
from pathlib import Path

from tracespec._api import _reference
from tracespec.jax.lax import _functions, _operations

GENERATED = "# The rest is generated: see python/tests/stubs_test.py.\n"


def of_the_compiled_module():
    functions = [f for _, f in sorted(vars(_reference).items()) if hasattr(f, "__nb_signature__")]
    return [f"{function.__nb_signature__[0][0]}: ...\n" for function in functions]


def of_the_operations():
    for name in sorted(_operations.__all__):
        if name.endswith("_p"):
            yield f"{name}: Primitive\n"
        elif not hasattr(_functions, name):
            is_several = getattr(_operations, f"{name}_p").multiple_results
            yield f"{name}: Callable[..., {'Any' if is_several else 'Array'}]\n"


def stubs():
    """Each file, and the text that it should have. In a checkout's build, a file is a link."""
    for module, lines in [(_reference, of_the_compiled_module), (_operations, of_the_operations)]:
        path = Path(module.__file__).with_suffix(".pyi")
        yield path, path.read_text().partition(GENERATED)[0] + GENERATED + "".join(lines())


class Stubs(unittest.TestCase):
    def test_are_up_to_date(self):
        for path, text in stubs():
            self.assertEqual(
                path.read_text(),
                text,
                "run bazel-bin/python/bin/python python/tests/stubs_test.py --write",
            )


if __name__ == "__main__":
    if sys.argv[1:] == ["--write"]:
        for path, text in stubs():
            path.write_text(text)
    else:
        unittest.main()
