// Features, pairs of them and areas, against implementations.

const LEAST_CASES_OF_A_PAIR = 10;
const GRADES = [
  ["all", "all pass"],
  ["some", "none fails, some are unsupported"],
  ["few-failures", "under a tenth fail"],
  ["many-failures", "more fail"],
  ["none", "unsupported"],
];

function gradeOf({ passed, failed, total }) {
  if (failed > 0) return failed < (passed + failed) / 10 ? "few-failures" : "many-failures";
  if (passed === 0) return "none";
  return passed === total ? "all" : "some";
}

function supportCell(score, filters) {
  if (score.total === 0) return html("span", { class: "note", title: "not run" }, "·");
  const { passed, failed, unsupported, total } = score;
  const title = `${passed} passed, ${failed} failed, ${unsupported} unsupported`;
  const href = address("cases", { ...filters, status: failed > 0 && "failed" });
  return html(
    "a",
    { class: `cell ${gradeOf(score)}`, href, title },
    // Rounded down, so that 100% means all.
    passed + failed === 0 ? "–" : `${Math.floor((100 * passed) / total)}%`,
    failed > 0 && html("small", {}, `${count(failed)} failed`),
  );
}

// Each of `groups` has a `name`, its `tests`, and the `filters` that list them.
function supportTable(heading, groups, level) {
  const row = ({ name, tests, filters }) => [
    html("a", { href: address("cases", { ...filters, level }) }, breakable(name)),
    ...TITLES.map((implementation, i) =>
      supportCell(scoreOf(tests, i, level), { ...filters, implementation, level }),
    ),
  ];
  const columns = DATA.implementations.map((each) =>
    html("span", {}, implementationLink(each), partialMark(each)),
  );
  const shown = groups.filter(({ tests }) => tests.length > 0);
  return shown.length > 0 && table([heading, ...columns], shown.map(row), "support");
}

function having(feature, tests) {
  return tests.filter((test) => test.features?.includes(feature));
}

function featureGroups() {
  return DATA.features.map((name, i) => ({
    name,
    tests: having(i, DATA.cases),
    filters: { feature: name },
  }));
}

function pairGroups() {
  return featureGroups()
    .flatMap(({ name, tests }, first) =>
      DATA.features.slice(first + 1).map((other, after) => ({
        name: `${name} + ${other}`,
        tests: having(first + 1 + after, tests),
        filters: { feature: name, with: other },
      })),
    )
    .filter(({ tests }) => tests.length >= LEAST_CASES_OF_A_PAIR);
}

function areaGroups() {
  return AREAS.map((area) => ({
    name: area,
    tests: DATA.cases.filter((test) => areaOf(test) === area),
    filters: { area },
  }));
}

function overviewPage(filters) {
  const level = LEVELS.includes(filters.level) ? filters.level : USUAL_LEVEL;
  const levelLink = (name) =>
    html("a", { href: address("", { level: name }), "aria-current": `${name === level}` }, name);
  const all = { name: "all cases", tests: DATA.cases, filters: {} };
  const pairs = supportTable("pair", pairGroups(), level);
  return [
    html("h1", {}, "Conformance"),
    html("p", { class: "levels note" }, "Level", LEVELS.map(levelLink)),
    supportTable("feature", [all, ...featureGroups()], level),
    legend(GRADES),
    note(
      `A cell is the share that pass of the cases that use the feature, out of ${count(DATA.cases.length)} in all. `,
      prose(
        "`exact` asks for all that JAX does, and `semantics` only whether the transforms are right.",
      ),
    ),
    section("Implementations", html("div", { class: "cards summaries" }, summaryCards())),
    pairs && section("Transforms together", pairs),
    section("By area", supportTable("area", areaGroups(), level)),
  ];
}
