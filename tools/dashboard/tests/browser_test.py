"""The dashboard, opened from disk in Chromium."""

import itertools
import json
import os
import re
import shlex
import subprocess
import tempfile
import unittest
from pathlib import Path
from urllib.parse import quote

from playwright.sync_api import expect, sync_playwright

ROOT = Path(__file__).resolve().parents[3]
TRACESPEC = ROOT / "bazel-bin/tools/tracespec"
MARKUP = '</script><img src=x onerror="window.ran=1"><b>bold</b> &amp; `${x}` \\ \u2028"'
ODD_ID = "odd/file/case[a/b?c=%41#d <i>]"
RULE = "grad.integer_input"
OTHER = "<u>other</u>"
VIEWS = [
    "",
    f"implementation/{quote(OTHER, safe='')}",
    "cases",
    f"case/{quote(ODD_ID)}",
    "rules",
    f"rule/{RULE}",
    "benchmarks",
    "history",
]


class Dashboard(unittest.TestCase):
    @classmethod
    def tracespec(cls, *arguments):
        return subprocess.run(
            [TRACESPEC, *arguments], cwd=cls.folder, check=True, text=True, capture_output=True
        ).stdout

    @classmethod
    def write_other_results(cls):
        """The reference's, but with one failure, one skip, one more case, and markup."""
        results = json.loads((cls.folder / "reference.json").read_text())
        results["implementation"]["name"] = OTHER
        for case in results["cases"]:
            if case.get("rule") == RULE:
                case["error"] = f"TypeError: zebras forbid this {MARKUP}"
        cls.failed, cls.skipped = [
            case for case in results["cases"] if case["id"].startswith("vmap/") and "value" in case
        ][:2]
        # It is wrong only at the level `exact`.
        cls.failed.update(status="failed", reason=MARKUP, value="float32[]{42}")
        cls.skipped.update(status="skipped", unsupported=True)
        del cls.skipped["levels"]
        cause = {"kind": "wrong numbers", "title": MARKUP, "common": [MARKUP], "passing": 0}
        results["causes"] = [cause | {"cases": [cls.failed["id"]]}]
        results["cases"].append(
            {"id": ODD_ID, "status": "failed", "error": MARKUP, "quirk": MARKUP}
        )
        (cls.folder / "other.json").write_text(json.dumps(results))

    @classmethod
    def write_history(cls):
        """A real run, the same twice as slow, and then slower again on another machine."""
        cls.tracespec("bench", "overhead/(plain|grad)/|depth/grad", "--min-time", "0.001")
        path = cls.folder / "benchmark-history.jsonl"
        run = json.loads(path.read_text())
        for row in run["benchmarks"]:
            # The noise of a real machine would blur the test.
            row["samples"] = [{"real_time": 100 + i / 100} for i in range(10)]
        lines = [json.dumps(run, separators=(",", ":"))]
        for year, host in [(2998, run["context"]["host_name"]), (2999, "elsewhere")]:
            run["context"].update(date=f"{year}-01-01", commit=f"c{year}", host_name=host)
            for row in run["benchmarks"]:
                for sample in row["samples"]:
                    sample["real_time"] *= 2 if row["name"] == "overhead/grad/100" else 1
            lines.append(json.dumps(run, separators=(",", ":")))
        path.write_text("\n".join(lines))
        row = {
            "workload": "chain",
            "name": "grad",
            "peer": "<u>peer</u>",
            "reference_us": 2,
            "peer_us": 6,
            "ratio": 3,
        }
        (cls.folder / "peers.json").write_text(json.dumps({"format": 1, "rows": [row]}))

    @classmethod
    def setUpClass(cls):
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.tracespec("check", "-j2", "--json", "reference.json", "not:grid/", "grid/add/")
        cls.write_other_results()
        cls.write_history()
        cls.tracespec(
            "report",
            "--out",
            "the site",
            "reference.json",
            "other.json",
            "benchmark-history.jsonl",
            "peers.json",
        )
        cls.tracespec("report", "--out", "plain", "reference.json")
        cls.browser = cls.enterClassContext(sync_playwright()).chromium.launch(
            executable_path=os.environ["CHROMIUM"]
        )
        cls.addClassCleanup(cls.browser.close)

    def setUp(self):
        self.page = self.browser.new_page(offline=True)
        self.problems = []
        self.page.on("pageerror", self.problems.append)
        self.page.on("console", lambda message: self.problems.append(message.text))
        self.page.on(
            "request",
            lambda request: request.url.startswith("file:") or self.problems.append(request.url),
        )
        self.main = self.page.locator("main")

    def tearDown(self):
        self.page.close()
        self.assertEqual(self.problems, [])

    def show(self, view, site="the site"):
        self.page.goto("about:blank")
        self.page.goto(f"{(self.folder / site / 'index.html').as_uri()}#/{view}")

    def row(self, heading):
        return self.page.get_by_role("row").filter(
            has=self.page.get_by_role("rowheader", name=heading, exact=True)
        )

    def test_features_and_pairs_are_graded_at_both_levels(self):
        self.show("")
        expect(self.row("vmap").first.locator(".few-failures")).to_have_count(1)
        expect(self.row("pmap").first.locator(".all")).to_have_count(2)
        self.page.get_by_role("link", name="semantics").click()
        expect(self.row("vmap").first.locator(".few-failures")).to_have_count(0)
        self.row("jvp + scan").get_by_role("link").last.click()
        self.page.locator("tbody a").first.click()
        expect(self.page.locator("pre").first).to_contain_text(re.compile("scan|fori_loop"))
        expect(self.page.locator("pre").first).to_contain_text("jvp")

    def test_on_a_phone_the_table_comes_first_and_fits(self):
        self.page.set_viewport_size({"width": 375, "height": 667})
        self.show("")
        box = self.row("jit").first.bounding_box()
        self.assertLess(box["y"] + box["height"], 667)
        self.assertLessEqual(box["x"] + box["width"], 375)

    def test_an_implementation_has_its_causes_and_a_badge(self):
        self.show("")
        self.page.get_by_role("link", name=OTHER).first.click()
        expect(self.page.locator("h1")).to_contain_text("partial")
        self.assertGreater(self.page.locator("img").evaluate("img => img.naturalWidth"), 100)
        self.page.locator(".causes a").first.click()
        expect(self.page.locator("tbody th a")).to_have_text([self.failed["id"]])

    def test_the_copied_program_is_the_one_that_show_prints(self):
        self.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
        self.show(f"case/{quote(self.failed['id'])}")
        self.page.get_by_role("button", name="Copy").click()
        expect(self.page.get_by_role("status")).to_have_text("Copied.")
        self.assertEqual(
            self.page.evaluate("navigator.clipboard.readText()"),
            self.tracespec("show", self.failed["id"]),
        )

    def test_measure_shows_what_newly_fails_and_overheads_side_by_side(self):
        """The workflow's script, on an adapter whose sine goes wrong between two runs."""
        variables = os.environ | {"CASES": "grid/smooth/sin*__plain", "BENCHMARKS": "overhead/jvp"}
        serve = f"{shlex.quote(str(TRACESPEC))} serve"
        for change in ["", "s/jnp.sin/jnp.cos/g"]:
            adapter = f"sed -u '{change}' <&3 | {serve} 3<&- >&4 4>&-"
            command = [ROOT / "tools/measure", "history", "measured", adapter]
            subprocess.run(command, cwd=self.folder, env=variables, check=True, capture_output=True)
        self.show("", site="measured")
        self.page.locator("thead a").nth(1).click()
        self.page.get_by_text("newly failing").click()
        expect(self.page.locator("details a").first).to_contain_text("grid/smooth/sin")
        self.show("benchmarks", site="measured")
        expect(self.page.locator(".overheads tbody")).to_contain_text(re.compile(r"jvp[\d.]+×"))

    def test_from_the_matrix_down_to_a_case(self):
        self.show("")
        self.row("vmap").last.get_by_text("1 failed").click()
        expect(self.page.locator("tbody tr")).to_have_count(1)
        expect(self.page.locator("tbody .reason")).to_have_text(MARKUP)
        self.page.locator("tbody a").click()
        expect(self.page.locator("h1")).to_have_text(self.failed["id"])
        name = re.search(r"/(\w+)(\[|$)", self.failed["id"])[1]
        expect(self.page.locator("pre").first).to_contain_text(f"def {name}(")
        golden, ours, theirs = self.page.locator("pre.answer").all_text_contents()
        self.assertEqual((ours, theirs), (golden, "float32[]{42}"))
        self.page.go_back()
        expect(self.page.locator("tbody tr")).to_have_count(1)

    def test_filters_are_in_the_address(self):
        self.show("cases")
        self.page.locator("[name=status]").select_option("differs")
        expect(self.page.locator("tbody tr")).to_have_count(2)
        self.page.locator("[name=q]").fill(self.skipped["id"])
        self.page.reload()
        expect(self.page.locator("tbody tr")).to_have_count(1)
        expect(self.page.locator("tbody")).to_contain_text("unsupported")
        expect(self.page.locator("[name=status]")).to_have_value("differs")

    def test_a_long_list_has_pages(self):
        self.show("cases?area=primitives")
        first = self.page.locator("tbody th").first.text_content()
        self.page.get_by_text("next", exact=True).first.click()
        expect(self.main).to_contain_text("page 2 of")
        expect(self.page.locator("tbody th").first).not_to_have_text(first)

    def test_markup_stays_text(self):
        for view in [
            *VIEWS,
            f"rules?q={quote(MARKUP)}",
            f"cases?area={quote(MARKUP)}",
            f"case/{quote(MARKUP)}",
        ]:
            self.show(view)
            expect(
                self.page.locator("main :is(img[onerror], script, u, pre b, h1 i)")
            ).to_have_count(0)
            self.assertIsNone(self.page.evaluate("window.ran"))
        self.show("cases?q=odd/file")
        self.page.locator("tbody a").click()
        self.assertEqual(self.page.locator("pre.answer").text_content(), MARKUP)
        expect(self.page.locator("h1")).to_have_text(ODD_ID)

    def test_every_rule_has_its_page_and_its_json(self):
        rules = json.loads((self.folder / "the site/rules.json").read_text())["rules"]
        self.assertEqual(len(rules), len(self.tracespec("rules").splitlines()))
        # A rule of a later edition has no case in this run.
        cases = json.loads((self.folder / "reference.json").read_text())["cases"]
        broken = {case.get("rule") for case in cases}
        self.assertGreater(len(broken), len(rules) - 20)
        self.show("")
        visit = (
            "id => { location.hash = `#/rule/${id}`; route(); return document.body.textContent; }"
        )
        for rule in rules:
            text = self.page.evaluate(visit, rule["id"])
            parts = [
                rule["example"]["source"],
                rule["twin"]["source"],
                *rule["related"],
                *(each["error"] for each in rule["wordings"]),
            ]
            self.assertEqual(len(rule["wordings"]), 2 * (rule["id"] in broken), rule["id"])
            self.assertEqual([part for part in parts if part not in text], [], rule["id"])

    def test_search_agrees_with_explain(self):
        self.show("rules", site="plain")
        for message in [
            "TypeError: grad requires real- or complex-valued inputs, but got int32",
            'Traceback (most recent call last):\n  File "a.py", line 1\n    vmap(scan)\n'
            "ValueError: the truth value is ambiguous",
            "TypeError: [linear_transpose.cotangent_type] anything",
            "cotangent type does not match",
        ]:
            self.page.locator("textarea").fill(message)
            best = self.page.locator(".rules a").first.text_content()
            self.assertRegex(self.tracespec("explain", message), rf"(?m)^{best}: ")

    def test_search_learns_an_implementation_s_wording(self):
        self.show(f"rules?q={quote('TypeError: zebras forbid this')}")
        expect(self.page.locator(".rules a").first).to_have_text(RULE)

    def test_a_regression_is_flagged_on_one_machine_only(self):
        self.show("benchmarks")
        expect(self.main).to_contain_text("3×")
        expect(self.page.locator(".badge")).to_have_count(0)
        self.page.locator("[name=machine]").select_option(index=1)
        expect(self.page.locator(".badge")).to_have_count(1)
        expect(self.page.locator(".chart circle")).not_to_have_count(0)
        self.page.get_by_role("row", name="regression").get_by_role("link").click()
        expect(self.page.locator("tbody tr")).to_have_count(2)
        expect(self.page.locator("tbody tr").first).to_contain_text(re.compile("c2998.*regression"))
        expect(self.page.locator("circle.failed")).to_have_count(1)

    def test_without_benchmarks_none_is_drawn(self):
        self.show("benchmarks", site="plain")
        expect(self.main).to_contain_text("No run was given")
        expect(self.page.locator("main svg")).to_have_count(0)

    def test_a_bad_address_is_answered(self):
        for view in ["constructor", "case/absent", "rule/%zz"]:
            self.show(view)
            expect(self.page.locator("h1")).to_have_text("Not found")

    def test_every_view_fits_wide_and_narrow_in_light_and_dark(self):
        backgrounds = set()
        for width, scheme, view in itertools.product([1280, 375], ["light", "dark"], VIEWS):
            self.page.set_viewport_size({"width": width, "height": 800})
            self.page.emulate_media(color_scheme=scheme)
            self.show(view)
            self.assertLessEqual(
                self.page.evaluate("document.documentElement.scrollWidth"), width, view
            )
            self.assertNotRegex(
                self.main.inner_html(),
                r"\bNaN\b|Infinity|\[object|>undefined<"
                if view in ("benchmarks", "history")
                else r"\[object",
            )
            backgrounds.add(self.page.evaluate("getComputedStyle(document.body).backgroundColor"))
            if folder := os.environ.get("SCREENSHOTS"):
                self.page.screenshot(
                    path=Path(folder) / f"{view.split('/')[0] or 'overview'}-{width}-{scheme}.png"
                )
        self.assertEqual(len(backgrounds), 2)


if __name__ == "__main__":
    unittest.main()
