// What the transforms cost: beside the peers, by size, and by commit.

// Those that ran the reference's own suite come first, and then the latest.
const MACHINES = distinct(
  DATA.runs
    .toReversed()
    .sort((one, other) => Boolean(one.implementation) - Boolean(other.implementation))
    .map((run) => run.machine),
);
const SCALED = new Map([
  ["length", "operations"],
  ["width", "leaves"],
  ["depth", "nested transforms"],
]);

// Pairs of a run and one of its timings, oldest first.
function measurementsOn(machine) {
  return DATA.runs
    .filter((run) => run.machine === machine)
    .flatMap((run) => run.timings.map((timing) => ({ run, timing })));
}

function latestOn(machine) {
  return [...new Map(measurementsOn(machine).map(({ timing }) => [timing.name, timing])).values()];
}

function shortCommit(run) {
  if (run.implementation) return run.implementation;
  return run.commit.slice(0, 7) + (run.commit.endsWith("-modified") ? "*" : "");
}

function shiftBadge(shift) {
  if (!shift) return html("span", { class: "note" }, "first run");
  const change = `${shift.ratio >= 1 ? "+" : "−"}${Math.abs(100 * (shift.ratio - 1)).toFixed(1)}%`;
  const test = `${change}, ${shift.risen_count || `p=${shift.p_value.toFixed(3)}`}`;
  if (shift.kind === "slower") return html("span", { class: "badge failed" }, `regression ${test}`);
  if (shift.kind === "faster")
    return html("span", { class: "badge passed" }, `improvement ${test}`);
  return html(
    "span",
    { class: "note" },
    shift.kind === "same" ? test : `${change}, too few repetitions`,
  );
}

function historyLink(name, machine) {
  return html("a", { class: "id", href: address("history", { name, machine }) }, breakable(name));
}

function peerTable(workload) {
  const rows = DATA.peers.filter((row) => row.workload === workload);
  const times = rows.flatMap((row) => [row.reference_us, row.peer_us]);
  const line = (row) => [
    row.name,
    row.peer,
    html("b", {}, `${rounded(row.ratio)}×`),
    duration(row.reference_us),
    duration(row.peer_us),
    [logBar(seriesClass(0), row.reference_us, times), logBar(seriesClass(1), row.peer_us, times)],
  ];
  return table(
    [workload, "peer", "ratio", "reference", "peer's time", "time, logarithmic"],
    rows.map(line),
    "figures peers",
  );
}

function peersSection() {
  if (DATA.peers.length === 0)
    return section(
      "Beside the peers",
      note(prose("None was given. `benchmarks/compare --json FILE` measures them.")),
    );
  return section(
    "Beside the peers",
    note(
      "A ratio says how many times as fast the reference is. It is the median over rounds, each of which timed both.",
    ),
    legend([
      [seriesClass(0), "reference"],
      [seriesClass(1), "peer"],
    ]),
    distinct(DATA.peers.map((row) => row.workload)).map(peerTable),
  );
}

function sideBySideSection() {
  const title = "Overhead, side by side";
  const runs = [
    ...new Map(
      DATA.runs.filter((run) => run.implementation).map((run) => [run.machine, run]),
    ).values(),
  ];
  if (runs.length === 0)
    return section(title, note(prose("None was given. `tracespec bench --adapter` times one.")));
  const columns = runs.map(({ machine }) => latestOn(machine));
  const cell = (timing, machine) =>
    timing?.counters.ratio === undefined
      ? html("span", { class: "note" }, "–")
      : html(
          "a",
          { href: address("history", { name: timing.name, machine }), title: machine },
          html("b", {}, `${rounded(timing.counters.ratio)}×`),
          html("div", { class: "note" }, duration(timing.median_us)),
        );
  const row = (name) => [
    breakable(name.replace("overhead/", "")),
    ...columns.map((timings, i) =>
      cell(
        timings.find((timing) => timing.name === name),
        runs[i].machine,
      ),
    ),
  ];
  const hosts = distinct(runs.map((run) => run.machine.replace(/, backend .*/, ")")));
  return section(
    title,
    table(
      ["workload", ...runs.map((run) => html("span", {}, run.implementation))],
      distinct(columns.flat().map((timing) => timing.name)).map(row),
      "support overheads",
    ),
    note(
      "A ratio is a transform's cost over that of the same implementation's untransformed function. ",
      "So a slow library may have a small ratio: the time for a call is below it. ",
      `Timed on ${hosts.join(" and ")}.`,
    ),
  );
}

function overheadSection(timings) {
  const rows = timings
    .filter(({ name }) => name.startsWith("overhead/"))
    .sort((one, other) => one.median_us - other.median_us);
  const times = rows.map((row) => row.median_us);
  const shown = (value, show) => (value === undefined ? "" : show(value));
  const line = ({ name, median_us, counters }) => [
    name.split("/")[1],
    duration(median_us),
    shown(counters.ns_per_op, (ns) => duration(ns / 1e3)),
    shown(counters.ratio, (ratio) => `${rounded(ratio)}×`),
    shown(counters.allocations, count),
    logBar(seriesClass(0), median_us, times),
  ];
  return (
    rows.length > 0 &&
    section(
      "Overhead by transform",
      table(
        ["transform", "a call", "an operation", "over plain", "allocations", "time, logarithmic"],
        rows.map(line),
        "figures",
      ),
    )
  );
}

function scalingCard(timings, [group, unit]) {
  const points = timings
    .filter(({ name }) => name.startsWith(`scaling/${group}/`))
    .map(({ name, median_us }) => ({
      family: name.split("/")[2],
      x: Number(name.split("/")[3]),
      y: median_us,
      title: `${name}: ${duration(median_us)}`,
    }))
    .filter((point) => point.x > 0)
    .sort((one, other) => one.x - other.x);
  if (points.length === 0) return null;
  const title = `Time against ${unit}`;
  const series = distinct(points.map((point) => point.family)).map((name) => ({
    name,
    points: points.filter((point) => point.family === name),
  }));
  const across = logAxis(
    points.map((point) => point.x),
    (size) => size.toLocaleString("en", { notation: "compact" }),
    group === "depth" ? 2 : 10,
  );
  return card(
    title,
    lineChart({
      title,
      series,
      across,
      up: logAxis(
        points.map((point) => point.y),
        duration,
      ),
    }),
  );
}

function suiteSections({ machine = MACHINES[0] }) {
  const timings = latestOn(machine);
  if (timings.length === 0) return note("This report has no run from that machine.");
  const curves = [...SCALED].map((group) => scalingCard(timings, group)).filter(Boolean);
  const isSlower = (timing) => Number(timing.shift?.kind === "slower");
  const changes = timings
    .toSorted(
      (one, other) =>
        isSlower(other) - isSlower(one) ||
        one.name.localeCompare(other.name, "en", { numeric: true }),
    )
    .map((timing) => [
      historyLink(timing.name, machine),
      duration(timing.median_us),
      shiftBadge(timing.shift),
    ]);
  return [
    overheadSection(timings),
    curves.length > 0 && section("Scaling", html("div", { class: "cards" }, curves)),
    section(
      "History",
      note("Each benchmark's latest median, and its change since the run before on this machine."),
      table(["benchmark", "latest", "change"], changes, "figures"),
    ),
  ];
}

function benchmarksPage(filters) {
  const suite =
    MACHINES.length > 0
      ? filtered(
          "benchmarks",
          filters,
          choice("Machine", "machine", MACHINES, filters),
          suiteSections,
        )
      : note(prose("No run was given. `tracespec bench` makes one, and extends a history."));
  return [
    html("h1", {}, "Benchmarks"),
    sideBySideSection(),
    peersSection(),
    section("The suite", suite),
  ];
}

function historyOf({ name, machine = MACHINES[0] }) {
  const measured = measurementsOn(machine).filter(({ timing }) => timing.name === name);
  if (measured.length === 0) return note("That machine has not run this benchmark.");
  const points = measured.map(({ run, timing }, x) => ({
    x,
    y: timing.median_us,
    samples: timing.samples_us,
    kind: timing.shift?.kind === "slower" && "failed",
    title: `${shortCommit(run)}: ${duration(timing.median_us)}`,
  }));
  const width = chartWidth();
  const across = axisOfLabels(
    measured.map(({ run }) => shortCommit(run)),
    Math.floor(width / 100),
  );
  const up = axisFromZero(
    points.flatMap((point) => point.samples),
    duration,
  );
  const line = ({ run, timing }) => [
    html("code", {}, shortCommit(run)),
    run.date,
    duration(timing.median_us),
    timing.samples_us.length,
    shiftBadge(timing.shift),
  ];
  return [
    card(
      name,
      lineChart({
        title: `${name} by commit`,
        series: [{ name: "median, and each repetition", points }],
        across,
        up,
        width,
      }),
    ),
    table(
      ["commit", "date", "median", "repetitions", "change"],
      measured.map(line).reverse(),
      "figures",
    ),
    note("A star marks a tree with changes that were not committed."),
  ];
}

function historyPage(given) {
  const names = distinct(DATA.runs.flatMap((run) => run.timings.map((timing) => timing.name)));
  if (names.length === 0) return missing("benchmark run");
  const filters = { name: names[0], ...given };
  const controls = [
    choice("Benchmark", "name", names, filters),
    choice("Machine", "machine", MACHINES, filters),
  ];
  return [html("h1", {}, "History"), filtered("history", filters, controls, historyOf)];
}
