// One implementation: its run, the causes of its failures, its history and its badge.

const CAUSES_ON_A_PAGE = 60;

function dayAndTime(date) {
  return date?.replace("T", " ").replace(/:\d\dZ$/, " UTC");
}

function runFacts({ date, platform, edition, level, corpus }) {
  return [
    ["checked", dayAndTime(date)],
    ["platform", platform],
    ["edition", edition],
    ["level", level],
    ["corpus", corpus?.version],
    ["cases run", corpus?.chosen < corpus?.cases && share(corpus.chosen, corpus.cases)],
  ];
}

function share(part, whole) {
  return `${count(part)} of ${count(whole)}`;
}

function scoreBar(score) {
  const total = score.passed + score.failed + score.skipped;
  return stackedBar(STATUSES.map((status) => [status, score[status] / (total || 1)]));
}

function summaryCards() {
  return DATA.implementations.map((each) => {
    const { summary, causes } = each;
    const failures = `${count(summary.failed)}, of ${counted(causes.length, "cause")}`;
    return card(
      [implementationLink(each), partialMark(each)],
      scoreBar(summary),
      facts([
        ["passed", count(summary.passed)],
        ["failed", causes.length > 0 ? failures : count(summary.failed)],
        ["unsupported", count(summary.unsupported)],
        ...runFacts(each),
      ]),
    );
  });
}

function causesSection({ title, level, causes, summary }, showsAll) {
  if (causes.length === 0)
    return summary.failed > 0 && section("Causes", note("These results have no causes."));
  const row = (cause, i) => {
    const answer = CASES.get(cause.cases[0])?.answers[TITLES.indexOf(title)];
    const filters = { implementation: title, level, cause: `${i + 1}` };
    return [
      [
        html("a", { href: address("cases", filters) }, cause.title),
        cause.common.length > 0 &&
          html("div", { class: "reason" }, `All have ${cause.common.join(" + ")}.`),
        html("div", { class: "reason" }, linkTo("case", cause.cases[0] ?? "")),
        answer && html("div", { class: "reason" }, briefReason(answer)),
      ],
      count(cause.cases.length),
    ];
  };
  const rows = causes.map((cause, i) => ({ cause, i }));
  const kinds = distinct(causes.map((cause) => cause.kind));
  const most = showsAll ? Infinity : Math.ceil(CAUSES_ON_A_PAGE / kinds.length);
  const ofKind = (kind) => rows.filter(({ cause }) => cause.kind === kind);
  const whole = address(`implementation/${encodeURIComponent(title)}`, { causes: "all" });
  return section(
    "Causes",
    note("Failures are grouped by their symptoms, and each group shows its smallest case."),
    kinds.map((kind) => [
      table(
        [kind, "cases"],
        ofKind(kind)
          .slice(0, most)
          .map(({ cause, i }) => row(cause, i)),
        "causes",
      ),
      ofKind(kind).length > most &&
        note(html("a", { href: whole }, `${count(ofKind(kind).length - most)} more`)),
    ]),
  );
}

function changedCases(words, { count: total, ids }, kind) {
  const link = (id) => html("div", {}, CASES.has(id) ? linkTo("case", id) : id);
  return (
    total > 0 &&
    html(
      "details",
      {},
      html("summary", { class: `badge ${kind}` }, `${count(total)} ${words}`),
      ids.map(link),
      total > ids.length && note(`and ${count(total - ids.length)} more`),
    )
  );
}

function changesOf({ changed }) {
  if (!changed) return html("span", { class: "note" }, "first run");
  const parts = [
    changedCases("newly failing", changed.failed, "failed"),
    changedCases("newly passing", changed.passed, "passed"),
    changedCases("newly skipped", changed.skipped, "skipped"),
  ];
  return parts.some(Boolean) ? parts : html("span", { class: "note" }, "none");
}

function conformanceChart(runs) {
  const line = (status) => ({
    name: status,
    points: runs.map((run, x) => ({
      x,
      y: run.counts[status],
      title: `${dayAndTime(run.date)}: ${count(run.counts[status])} ${status}`,
    })),
  });
  const series = [line("passed"), line("failed")];
  const width = chartWidth();
  return lineChart({
    title: "Cases by run",
    series,
    across: axisOfLabels(
      runs.map((run) => run.date?.slice(0, 10)),
      Math.floor(width / 100),
    ),
    up: axisFromZero([4, ...series.flatMap(({ points }) => points.map(({ y }) => y))], count),
    width,
  });
}

function conformanceHistory({ series }) {
  const runs = DATA.checks.filter((run) => run.series === series);
  if (runs.length === 0)
    return section("History", note(prose("None was given. `check --history FILE` keeps one.")));
  const whole = runs.filter((run) => !partialMark(run));
  const row = (run) => [
    [
      dayAndTime(run.date),
      partialMark(run),
      html("div", { class: "reason" }, `${run.title}, corpus ${run.corpus?.version}`),
    ],
    count(run.counts.passed),
    count(run.counts.failed),
    changesOf(run),
  ];
  return section(
    "History",
    whole.length > 1 && conformanceChart(whole),
    table(["run", "passed", "failed", "changes"], runs.map(row).reverse(), "runs"),
  );
}

function badgeSection({ badge, title }) {
  const page = new URL(address(`implementation/${encodeURIComponent(title)}`), location.href);
  const markdown = `[![tracespec](${new URL(badge, location.href)})](<${page}>)`;
  return section(
    "Badge",
    html("p", {}, html("img", { src: badge, alt: "Its score, as a badge" })),
    copyButton("Copy its Markdown", async () => markdown),
  );
}

function implementationPage(filters, title) {
  const own = DATA.implementations[TITLES.indexOf(title)];
  if (!own) return missing(`implementation ${title}`);
  const { values, errors, failed, unsupported } = own.summary;
  const listed = (status, number) =>
    html(
      "a",
      { href: address("cases", { implementation: title, level: own.level, status }) },
      count(number),
    );
  return [
    html("h1", {}, title, partialMark(own)),
    own.terms && note(own.terms),
    scoreBar(own.summary),
    facts([
      ["failed", listed("failed", failed)],
      ["unsupported", listed("skipped", unsupported)],
      ["right values", share(values.right, values.graded)],
      ["rejected", share(errors.rejects, errors.graded)],
      ["right class", count(errors.class)],
      ["culprits named", share(errors.names, errors.with_names)],
      ...runFacts(own),
    ]),
    conformanceHistory(own),
    causesSection(own, filters.causes === "all"),
    badgeSection(own),
  ];
}
