import itertools
import unittest
from pathlib import Path
from types import SimpleNamespace

from grid.__main__ import CORPUS
from grid.choices import CONTAINERS, FIRST_ORDER, GRAD, SECOND_ORDER, choices_of
from grid.makers import MAKERS
from grid.render import render
from grid.table import ROWS

OPERATIONS = Path(__file__).parents[2] / "reference/operations/operations.tsv"
BY_NAME = {row.name: row for row in ROWS}


class GridTest(unittest.TestCase):
    def test_each_operation_has_a_row(self):
        names = {line.split("\t")[0] for line in OPERATIONS.read_text("utf-8").splitlines()[1:]}
        self.assertEqual({name for row in ROWS for name in row.covers}, names)

    def test_the_corpus_has_the_cases_of_the_table(self):
        written = {path.stem: path.read_text("utf-8") for path in CORPUS.glob("grid/*.py")}
        self.assertEqual(written.keys(), BY_NAME.keys())
        stale = [row.name for row in ROWS if written[row.name] != render(row)]
        self.assertEqual(stale, [], "run tools/grid, and record these files again")

    def test_the_goldens_stay_small(self):
        self.assertLess(sum(path.stat().st_size for path in CORPUS.rglob("*.json")), 20e6)

    def test_halves_have_the_zeros_and_ties_that_samples_count_on(self):
        names = {"jnp": SimpleNamespace(array=lambda lists, dtype: lists, float32=None)}
        exec("".join(MAKERS.values()), names)
        x, y = names["halves"]((6,), 1), names["halves"]((6,), 2)
        self.assertEqual({a for a, b in zip(x, y, strict=True) if a == b}, {0, 1})
        self.assertNotEqual(x, y)
        self.assertEqual([row.count(0) for row in names["halves"]((3, 5), 1)], [2, 0, 1])
        self.assertEqual(names["halves"]((2, 7), 1)[0].count(1), 2)

    def test_each_pair_of_choices_is_in_a_case(self):
        row = BY_NAME["select_n"]
        values = {
            "sample": list(row.samples),
            "mapped": ["x", "y", "c", "xy", "xc", "yc", "xyc", "x/yc", "yc/x"],
            "position": ["0", "1", "crossed"],
            "mode": FIRST_ORDER + SECOND_ORDER,
            "perturbed": ["x", "y", "xy"],
            "order": ["map_outside", "map_inside"],
            "container": CONTAINERS,
        }
        choices = [choice._asdict() for choice in choices_of(row)]
        for one, other in itertools.combinations(values, 2):
            found = {(choice[one], choice[other]) for choice in choices}
            self.assertLessEqual(set(itertools.product(values[one], values[other])), found)

    def test_each_sample_meets_each_mode_with_no_other_transform(self):
        row = BY_NAME["einsum"]
        alone = {(c.sample, c.mode) for c in choices_of(row) if not c.mapped and not c.container}
        self.assertEqual(
            alone, set(itertools.product(row.samples, ("", GRAD, *FIRST_ORDER, *SECOND_ORDER)))
        )
