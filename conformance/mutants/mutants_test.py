import subprocess
import tempfile
import unittest
from collections import Counter
from pathlib import Path

from mutants import syntax
from mutants.__main__ import ROOT, mutate
from mutants.instrument import instrumented, mutants_in

SOURCE = b"""
#include <cstdio>
int neg(int x) { return -x; }
int add(int x, int y) { return x + y; }
int sub(int x, int y) { return x - y; }
void Reject() { std::puts("rejected"); }
namespace {
int Helper(int x) { return neg(x); }
}
int NoRule(int x) { return neg(x); }
int JvpRule(int x, int y) {
  if (x == 5) Reject();
  return sub(Helper(x), y);
}
int main() { std::printf("%d %d\\n", JvpRule(5, 2), NoRule(1)); }
"""


class MutantsTest(unittest.TestCase):
    def test_each_switch_makes_its_own_change_and_no_other(self):
        root = syntax.parse(SOURCE)
        mutants = dict(enumerate(mutants_in(root, "a.cc")))
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (folder / "a.cc").write_bytes(instrumented(SOURCE, root, mutants))
        prefix = subprocess.check_output([ROOT / "tools/environment", "build"], text=True).strip()
        subprocess.run([f"{prefix}/bin/g++", "-std=c++20", "a.cc"], cwd=folder, check=True)

        def printed(**variables):
            return subprocess.check_output([folder / "a.out"], env=variables, text=True).split()

        self.assertEqual(printed(), ["rejected", "-7", "-1"])
        self.assertEqual(
            {mutant.name: printed(TRACESPEC_MUTANT=str(n)) for n, mutant in mutants.items()},
            {
                "a.cc Helper: neg(x) => x": ["rejected", "3", "-1"],
                "a.cc JvpRule: drop the check Reject();": ["-7", "-1"],
                "a.cc JvpRule: sub(Helper(x), y) => add(Helper(x), y)": ["rejected", "-3", "-1"],
                "a.cc JvpRule: sub(Helper(x), y) => sub(y, Helper(x))": ["rejected", "7", "-1"],
            },
        )

    def test_the_reference_has_enough_mutants_of_each_kind(self):
        kinds = Counter(mutant.change.kind for mutant in mutate()[0])
        self.assertEqual(kinds.keys(), {"sign", "axis", "operand", "check"})
        self.assertGreaterEqual(kinds.total(), 300)
