// Shows the view that the address names.

const VIEWS = new Map([
  ["", { section: "#/", show: overviewPage }],
  ["implementation", { section: "#/", show: implementationPage }],
  ["cases", { section: "#/cases", show: casesPage }],
  ["case", { section: "#/cases", show: casePage }],
  ["rules", { section: "#/rules", show: rulesPage }],
  ["rule", { section: "#/rules", show: rulePage }],
  ["benchmarks", { section: "#/benchmarks", show: benchmarksPage }],
  ["history", { section: "#/benchmarks", show: historyPage }],
]);

function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

function route() {
  const [, name, id, query] = location.hash.match(/^#?\/?([^/?]*)\/?([^?]*)\??(.*)$/);
  const view = VIEWS.get(name);
  const filters = Object.fromEntries(new URLSearchParams(query));
  const main = document.querySelector("main");
  main.replaceChildren(
    html("div", {}, view ? view.show(filters, decoded(id)) : missing(`page ${name}`)),
  );
  document.title = `${main.querySelector("h1").textContent} · tracespec`;
  for (const link of document.querySelectorAll("nav a")) {
    link.setAttribute(
      "aria-current",
      link.getAttribute("href") === view?.section ? "page" : "false",
    );
  }
  scrollTo(0, 0);
}

addEventListener("hashchange", route);
route();
