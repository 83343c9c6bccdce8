"""Holds the compiled module's type stubs to the module. With `--write FILE`, it updates them."""

import sys
import unittest
from pathlib import Path

from tracespec._api import _reference

GENERATED = "# The rest is generated: see python/tests/stubs_test.py.\n"


def updated(stubs):
    functions = [f for _, f in sorted(vars(_reference).items()) if hasattr(f, "__nb_signature__")]
    lines = (f"{function.__nb_signature__[0][0]}: ...\n" for function in functions)
    return stubs.partition(GENERATED)[0] + GENERATED + "".join(lines)


class Stubs(unittest.TestCase):
    def test_are_up_to_date(self):
        stubs = Path(_reference.__file__).with_suffix(".pyi").read_text()
        self.assertEqual(
            stubs,
            updated(stubs),
            "run bazel-bin/python/bin/python python/tests/stubs_test.py "
            "--write python/tracespec/_api/_reference.pyi",
        )


if __name__ == "__main__":
    if sys.argv[1:2] == ["--write"]:
        Path(sys.argv[2]).write_text(updated(Path(sys.argv[2]).read_text()))
    else:
        unittest.main()
