// The list of rules, and a page for each.

const RULES = new Map(DATA.rules.map((rule) => [rule.id, rule]));
const MOST_MATCHES = 8;

function ruleItems(rules) {
  const item = (rule) =>
    html(
      "li",
      {},
      linkTo("rule", rule.id),
      " ",
      html("span", { class: "note" }, `${rule.class}, ${rule.kind}`),
      html("div", {}, prose(rule.headline)),
    );
  return html("ul", { class: "rules" }, rules.map(item));
}

function ruleList({ q = "", area, kind }) {
  const isWanted = (rule) => (!area || rule.area === area) && (!kind || rule.kind === kind);
  const part = q.trim().toLowerCase();
  const containing = DATA.rules.filter((rule) =>
    `${rule.id} ${rule.headline} ${rule.class}`.toLowerCase().includes(part),
  );
  const matching = part ? searchRules(q).filter(isWanted).slice(0, MOST_MATCHES) : [];
  const found = distinct([...matching, ...containing.filter(isWanted)]);
  if (found.length === 0) return note("No rule matches.");
  return [note(counted(found.length, "rule"), part && ", the most likely first"), ruleItems(found)];
}

function rulesPage(filters) {
  const options = (field) => [
    ["", "any"],
    ...distinct(DATA.rules.map((rule) => rule[field])).sort(),
  ];
  return [
    html("h1", {}, "Rules"),
    note(
      "A rule is one reason to reject a program. All of this is also in ",
      html("a", { href: "rules.json" }, "rules.json"),
      ".",
    ),
    filtered(
      "rules",
      filters,
      [
        html(
          "label",
          { class: "whole" },
          "Paste an error message, or type a few words",
          html("textarea", { name: "q", rows: 3 }, filters.q),
        ),
        choice("Area", "area", options("area"), filters),
        choice("Kind", "kind", options("kind"), filters),
      ],
      ruleList,
    ),
  ];
}

function exampleCard(title, example) {
  return (
    example &&
    card(
      title,
      note(CASES.has(example.id) ? linkTo("case", example.id) : example.id),
      html("pre", {}, example.source),
    )
  );
}

function wordingCard(rule, wording) {
  return card(
    wording.implementation,
    html("pre", { class: "answer" }, wording.error),
    wording.case !== rule.example?.id && note("For ", linkTo("case", wording.case)),
  );
}

function rulePage(_filters, id) {
  const rule = RULES.get(id);
  if (!rule) return missing(`rule ${id}`);
  const silent = TITLES.filter(
    (title) => !rule.wordings.some((each) => each.implementation === title),
  );
  const snapshot = rule.example?.message;
  const lacksSnapshot = snapshot && !rule.wordings.some((each) => each.error === snapshot);
  return [
    html("h1", { class: "id" }, breakable(id)),
    html("p", { class: "lead" }, prose(rule.headline)),
    html("p", {}, prose(rule.explanation)),
    facts([
      ["raises", [html("code", {}, rule.class), `, ${rule.when_meaning}`]],
      ["kind", `${rule.kind}: ${rule.kind_meaning}`],
      ["editions", rule.editions.join(" and ")],
      ["key phrase", rule.phrase && `“${rule.phrase}”`],
      ["fix", prose(rule.fix)],
      ["cases", html("a", { href: address("cases", { rule: id }) }, "all that break or fix it")],
    ]),
    rule.example &&
      section(
        "Example",
        html(
          "div",
          { class: "cards examples" },
          exampleCard("This breaks it", rule.example),
          exampleCard("This is the fix", rule.twin),
        ),
      ),
    section(
      "How each implementation words it",
      html(
        "div",
        { class: "cards examples" },
        lacksSnapshot &&
          card("the reference's snapshot", html("pre", { class: "answer" }, snapshot)),
        rule.wordings.map((wording) => wordingCard(rule, wording)),
      ),
      silent.length > 0 && note(`Not seen to reject a case of this rule: ${silent.join(", ")}.`),
    ),
    section("Related rules", ruleItems(rule.related.map((other) => RULES.get(other)))),
  ];
}
