// Bars and line charts, as SVG.

const SERIES_COLOURS = 6;

function seriesClass(i) {
  return `series-${i % SERIES_COLOURS}`;
}

function legend(entries) {
  return html(
    "p",
    { class: "legend" },
    entries.map(([kind, text]) => html("span", {}, html("i", { class: kind }), text)),
  );
}

// `parts` are pairs of a class and a share of the width.
function stackedBar(parts) {
  let start = 0;
  const piece = ([kind, share]) => {
    start += share;
    return svg("rect", {
      class: kind,
      x: `${100 * (start - share)}%`,
      width: `${100 * share}%`,
      height: "100%",
    });
  };
  return svg("svg", { class: "bar", "aria-hidden": "true" }, parts.map(piece));
}

// A bar on a logarithmic scale from a quarter of the least of `all` to the greatest.
function logBar(kind, value, all) {
  const least = Math.min(...all) / 4;
  return stackedBar([[kind, Math.log(value / least) / Math.log(Math.max(...all) / least)]]);
}

function rounded(number) {
  return number.toLocaleString("en", { maximumSignificantDigits: 3 });
}

function duration(microseconds) {
  const [unit, size] = [
    ["s", 1e6],
    ["ms", 1e3],
    ["µs", 1],
  ].find(([, size]) => microseconds >= size) ?? ["ns", 1e-3];
  return `${rounded(microseconds / size)}\u00a0${unit}`;
}

// An axis has `ticks`, which are pairs of a value and its text, and `place`, from 0 to 1.
function logAxis(values, show, base = 10) {
  const power = (value) => Math.log(value) / Math.log(base);
  const low = Math.floor(power(Math.min(...values)) + 1e-9);
  const high = Math.max(low + 1, Math.ceil(power(Math.max(...values)) - 1e-9));
  const ticks = Array.from({ length: high - low + 1 }, (_, i) => base ** (low + i));
  return {
    ticks: ticks.map((tick) => [tick, show(tick)]),
    place: (value) => (power(value) - low) / (high - low),
  };
}

function axisFromZero(values, show) {
  const most = values.reduce((one, other) => Math.max(one, other));
  const unit = 10 ** Math.floor(Math.log10(most / 4));
  const step = unit * [1, 2, 5, 10].find((times) => 4 * unit * times >= most);
  const steps = Math.ceil(most / step);
  const ticks = Array.from({ length: steps + 1 }, (_, i) => [i * step, i ? show(i * step) : "0"]);
  return { ticks, place: (value) => value / (steps * step) };
}

function axisOfLabels(labels, most) {
  const every = Math.ceil(labels.length / most);
  return {
    ticks: [...labels.entries()].filter(([i]) => i % every === 0),
    place: (i) => (i + 0.5) / labels.length,
  };
}

function chartWidth() {
  return Math.min(Math.max(innerWidth - 80, 320), 1100);
}

// Each of `series` has a `name` and `points`: `x`, `y`, a `title`, and perhaps `samples` and `kind`.
function lineChart({ title, series, across, up, width = 400 }) {
  const box = { left: 54, right: width - 22, top: 10, bottom: 230 };
  const x = (value) => box.left + across.place(value) * (box.right - box.left);
  const y = (value) => box.bottom - up.place(value) * (box.bottom - box.top);
  const dot = (point) => [
    point.samples?.map((sample) =>
      svg("circle", { class: "sample", cx: x(point.x), cy: y(sample), r: 2 }),
    ),
    svg(
      "circle",
      { class: point.kind, cx: x(point.x), cy: y(point.y), r: point.kind ? 6 : 3.5 },
      svg("title", {}, point.title),
    ),
  ];
  const line = ({ points }, i) =>
    svg(
      "g",
      { class: seriesClass(i) },
      svg("polyline", { points: points.map((point) => `${x(point.x)},${y(point.y)}`).join(" ") }),
      points.map(dot),
    );
  return [
    svg(
      "svg",
      { class: "chart", viewBox: `0 0 ${width} 256`, role: "img", "aria-label": title },
      up.ticks.map(([value, text]) => [
        svg("line", { x1: box.left, x2: box.right, y1: y(value), y2: y(value) }),
        svg("text", { x: box.left - 6, y: y(value) + 4, "text-anchor": "end" }, text),
      ]),
      across.ticks.map(([value, text]) =>
        svg("text", { x: x(value), y: box.bottom + 18, "text-anchor": "middle" }, text),
      ),
      series.map(line),
    ),
    legend(series.map(({ name }, i) => [seriesClass(i), name])),
  ];
}
