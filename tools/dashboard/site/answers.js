// What each implementation made of each case, at either level.

const CASES = new Map(DATA.cases.map((test) => [test.id, test]));
const TITLES = DATA.implementations.map((each) => each.title);
const AREAS = distinct(DATA.cases.map(areaOf)).sort();
const STATUSES = ["passed", "failed", "skipped"];
const MARKS = { passed: "✓", failed: "✗", skipped: "–" };
const LEVELS = ["exact", "semantics"];
// The one that all the runs asked for, if they agree.
const USUAL_LEVEL = DATA.implementations.every((each) => each.level === "semantics")
  ? "semantics"
  : "exact";

function areaOf(test) {
  return test.id.split("/")[0];
}

// It is null if the case was not run, or is no matter for that level.
function answerAt(test, i, level) {
  const answer = test.answers[i];
  if (!answer || (level === "semantics" && test.only_exact)) return null;
  if (level === DATA.implementations[i].level || !answer.other) return answer;
  return { ...answer, ...answer.other };
}

// A case that the kind of its rule excuses is in no total.
function scoreOf(tests, i, level) {
  const score = { passed: 0, failed: 0, unsupported: 0, total: 0 };
  for (const test of tests) {
    const answer = answerAt(test, i, level);
    if (!answer || (answer.status === "skipped" && !answer.unsupported)) continue;
    score[answer.status === "skipped" ? "unsupported" : answer.status] += 1;
    score.total += 1;
  }
  return score;
}

function briefReason({ reason, expected, actual }) {
  const sides = expected && actual ? `: expected ${expected}, got ${actual}` : `: ${actual ?? ""}`;
  const text = `${reason || "no reason was given"}${actual ? sides : ""}`.split("\n")[0];
  return text.length > 200 ? `${text.slice(0, 200)}…` : text;
}

function statusBadge(answer) {
  if (!answer) return html("span", { class: "note" }, "not run");
  const text = answer.status === "skipped" && answer.unsupported ? "unsupported" : answer.status;
  return html("span", { class: `badge ${answer.status}` }, `${MARKS[answer.status]} ${text}`);
}

// For a run of some of the corpus only.
function partialMark({ corpus }) {
  const title = corpus && `${count(corpus.chosen)} of ${count(corpus.cases)} cases`;
  return corpus?.chosen < corpus?.cases && html("span", { class: "partial", title }, " partial");
}

function implementationLink({ title }) {
  return html("a", { href: address(`implementation/${encodeURIComponent(title)}`) }, title);
}

function levelChoice(filters) {
  return choice("Level", "level", LEVELS, { level: USUAL_LEVEL, ...filters });
}
