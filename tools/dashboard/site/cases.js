// The list of cases, and one case.

const CASES_ON_A_PAGE = 100;

const CASE_KINDS = new Map([
  ["accepted", (test) => !test.rule],
  ["rejected", (test) => test.rule],
  ["deviation", (test) => test.deviation],
  ["quirk", (test) => test.quirk],
]);

// The positions of the implementations that the filters ask about.
function askedAbout({ implementation }) {
  return implementation ? [TITLES.indexOf(implementation)] : [...TITLES.keys()];
}

// Makes a test of cases.
function chooser(filters) {
  const { q = "", area, status, kind, rule, level = USUAL_LEVEL } = filters;
  const asked = askedAbout(filters);
  const words = q.toLowerCase().split(/\s+/);
  const features = [filters.feature, filters.with].filter(Boolean);
  const cause = filters.cause && new Set(causeOf(filters)?.cases);
  const statusesOf = (test, positions) =>
    distinct(positions.map((i) => answerAt(test, i, level)?.status).filter(Boolean));
  return (test) => {
    const statuses = statusesOf(test, asked);
    const text = `${test.id} ${test.rule ?? ""}`.toLowerCase();
    return (
      statuses.length > 0 &&
      (!area || areaOf(test) === area) &&
      (!status ||
        statuses.includes(status) ||
        (status === "differs" && statusesOf(test, [...TITLES.keys()]).length > 1)) &&
      (!kind || CASE_KINDS.get(kind)?.(test)) &&
      (!rule || test.rule === rule || test.fixes?.includes(rule)) &&
      (!cause || cause.has(test.id)) &&
      features.every((name) => test.features?.includes(DATA.features.indexOf(name))) &&
      words.every((word) => text.includes(word))
    );
  };
}

function causeOf({ implementation, cause }) {
  return DATA.implementations[TITLES.indexOf(implementation)]?.causes[Number(cause) - 1];
}

// Why it fails on each that is asked about, or for a list of skipped cases why it is skipped.
function reasonsOf(test, filters) {
  const asked = askedAbout(filters);
  return asked.map((i) => {
    const answer = answerAt(test, i, filters.level ?? USUAL_LEVEL);
    return (
      answer?.status === (filters.status === "skipped" ? "skipped" : "failed") &&
      html("div", { class: "reason" }, asked.length > 1 && `${TITLES[i]}: `, briefReason(answer))
    );
  });
}

function caseList(filters) {
  const chosen = DATA.cases.filter(chooser(filters));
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
  const asked = askedAbout(filters);
  const row = (test) => [
    [linkTo("case", test.id), reasonsOf(test, filters)],
    ...asked.map((i) => statusBadge(answerAt(test, i, filters.level ?? USUAL_LEVEL))),
  ];
  const rows = chosen.slice((page - 1) * CASES_ON_A_PAGE, page * CASES_ON_A_PAGE).map(row);
  const headings = ["case", ...asked.map((i) => TITLES[i])];
  return [pager(), table(headings, rows, "cases"), pages > 1 && pager()];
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
        choice("Feature", "feature", [any, ...DATA.features], filters),
        choice("With", "with", [any, ...DATA.features], filters),
        levelChoice(filters),
        filters.rule && choice("Rule", "rule", [any], filters),
        causeOf(filters) &&
          choice("Cause", "cause", [any, [filters.cause, causeOf(filters).title]], filters),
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
        ["at the other level", answer.other && `${answer.other.status} ${answer.other.reason}`],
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
      test.program && copyProgramButton(test),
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
