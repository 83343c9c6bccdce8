// Implementations against areas, the list of cases, and one case.

const CASES = new Map(DATA.cases.map((test) => [test.id, test]));
const TITLES = DATA.implementations.map((each) => each.title);
const AREAS = distinct(DATA.cases.map(areaOf)).sort();
const STATUSES = ["passed", "failed", "skipped"];
const MARKS = { passed: "✓", failed: "✗", skipped: "–" };
const CASES_ON_A_PAGE = 100;

function areaOf(test) {
  return test.id.split("/")[0];
}

function statusBadge(answer) {
  if (!answer) return html("span", { class: "note" }, "not run");
  const text = answer.unsupported ? "unsupported" : answer.status;
  return html("span", { class: `badge ${answer.status}` }, `${MARKS[answer.status]} ${text}`);
}

function scoreCell(score, filters) {
  if (!score) return html("span", { class: "note" }, "not run");
  const total = score.passed + score.failed + score.skipped;
  const title = STATUSES.map((status) => `${score[status]} ${status}`).join(", ");
  return html(
    "div",
    { class: "score", title },
    html("a", { href: address("cases", filters) }, `${count(score.passed)} / ${count(total)}`),
    score.failed > 0 &&
      html(
        "a",
        { class: "failed", href: address("cases", { ...filters, status: "failed" }) },
        `${count(score.failed)} failed`,
      ),
    stackedBar(STATUSES.map((status) => [status, score[status] / total])),
  );
}

function summaryCard({ title, terms, summary }) {
  const share = (part, whole) => `${count(part)} of ${count(whole)}`;
  const { values, errors } = summary;
  return card(
    title,
    terms && note(terms),
    scoreCell(summary, { implementation: title }),
    facts([
      ["right values", share(values.right, values.graded)],
      ["rejected", share(errors.rejects, errors.graded)],
      ["right class", count(errors.class)],
      ["culprits named", share(errors.names, errors.with_names)],
      ["unsupported", count(summary.unsupported)],
    ]),
  );
}

function overviewPage() {
  const row = (area) => [
    html("a", { href: address("cases", { area }) }, area),
    ...DATA.implementations.map(({ title, areas }) =>
      scoreCell(Object.hasOwn(areas, area) && areas[area], { area, implementation: title }),
    ),
  ];
  return [
    html("h1", {}, "Conformance"),
    note(`${counted(DATA.cases.length, "case")}, graded against goldens recorded from JAX.`),
    html("div", { class: "cards summaries" }, DATA.implementations.map(summaryCard)),
    section(
      "By area",
      legend(STATUSES.map((status) => [status, status])),
      table(
        ["area", ...DATA.implementations.map(({ title, terms }) => [title, terms && note(terms)])],
        AREAS.map(row),
        "matrix",
      ),
    ),
  ];
}

const CASE_KINDS = new Map([
  ["accepted", (test) => !test.rule],
  ["rejected", (test) => test.rule],
  ["deviation", (test) => test.deviation],
  ["quirk", (test) => test.quirk],
]);

function isChosen(test, { q = "", area, implementation, status, kind, rule }) {
  const answers = implementation ? [test.answers[TITLES.indexOf(implementation)]] : test.answers;
  const statuses = distinct(answers.filter(Boolean).map((answer) => answer.status));
  const differs = distinct(test.answers.filter(Boolean).map((answer) => answer.status)).length > 1;
  const text = `${test.id} ${test.rule ?? ""}`.toLowerCase();
  return (
    statuses.length > 0 &&
    (!area || areaOf(test) === area) &&
    (!status || statuses.includes(status) || (status === "differs" && differs)) &&
    (!kind || CASE_KINDS.get(kind)?.(test)) &&
    (!rule || test.rule === rule || test.fixes?.includes(rule)) &&
    q
      .toLowerCase()
      .split(/\s+/)
      .every((word) => text.includes(word))
  );
}

function caseList(filters) {
  const chosen = DATA.cases.filter((test) => isChosen(test, filters));
  if (chosen.length === 0) return note("No case matches.");
  const pages = Math.ceil(chosen.length / CASES_ON_A_PAGE);
  const page = Math.min(Math.max(Number.parseInt(filters.page, 10) || 1, 1), pages);
  const turn = (text, to) =>
    to >= 1 && to <= pages && html("a", { href: address("cases", { ...filters, page: to }) }, text);
  const pager = () =>
    html(
      "p",
      { class: "note pager" },
      `${counted(chosen.length, "case")}${pages > 1 ? `, page ${page} of ${pages}` : ""}`,
      turn("previous", page - 1),
      turn("next", page + 1),
    );
  const rows = chosen
    .slice((page - 1) * CASES_ON_A_PAGE, page * CASES_ON_A_PAGE)
    .map((test) => [linkTo("case", test.id), ...test.answers.map(statusBadge)]);
  return [pager(), table(["case", ...TITLES], rows, "cases"), pages > 1 && pager()];
}

function casesPage(filters) {
  const any = ["", "any"];
  return [
    html("h1", {}, "Cases"),
    filtered(
      "cases",
      filters,
      [
        html(
          "label",
          { class: "wide" },
          "Id contains",
          html("input", { type: "search", name: "q", value: filters.q }),
        ),
        choice("Area", "area", [any, ...AREAS], filters),
        choice("Implementation", "implementation", [any, ...TITLES], filters),
        choice(
          "Status",
          "status",
          [any, ...STATUSES, ["differs", "not the same for all"]],
          filters,
        ),
        choice("Kind", "kind", [any, ...CASE_KINDS.keys()], filters),
        filters.rule && choice("Rule", "rule", [any], filters),
      ],
      caseList,
    ),
  ];
}

function answerCard(answer, i) {
  const given = answer?.error ?? answer?.value;
  return card(
    [TITLES[i], " ", statusBadge(answer)],
    given && html("pre", { class: "answer" }, given),
    answer &&
      facts([
        ["why", answer.reason],
        ["expected", answer.expected && html("code", {}, answer.expected)],
        ["actual", answer.actual !== given && answer.actual && html("code", {}, answer.actual)],
        ["step reached", answer.step],
        [
          "note",
          answer.repeats_jax &&
            "It passes by doing what the pinned JAX does, which is not the golden.",
        ],
      ]),
  );
}

function casePage(_filters, id) {
  const test = CASES.get(id);
  if (!test) return missing(`case ${id}`);
  const golden = card(
    "golden",
    test.golden ? html("pre", { class: "answer" }, test.golden) : note("None is recorded."),
    facts([["JAX itself", test.jax && html("code", {}, test.jax)]]),
  );
  return [
    html("h1", { class: "id" }, breakable(id)),
    facts([
      ["area", html("a", { href: address("cases", { area: areaOf(test) }) }, areaOf(test))],
      ["breaks", test.rule && linkTo("rule", test.rule)],
      ["twin", CASES.has(test.twin) && linkTo("case", test.twin)],
      ["fixes", test.fixes?.map((rule) => [linkTo("rule", rule), " "])],
      ["deviation", test.deviation],
      ["quirk", test.quirk],
      ["file", test.path && html("code", {}, `${test.path}:${test.line}`)],
    ]),
    section(
      "Source",
      test.path
        ? html("pre", {}, DATA.sources[test.source])
        : note(prose("The corpus of this report lacks the case. `--cases` names another.")),
    ),
    section(
      "Answers",
      html("div", { class: "cards" }, golden, test.answers.map(answerCard)),
      note(prose("`~` marks a weak type. Only the first 8 numbers of an array are shown.")),
    ),
  ];
}
