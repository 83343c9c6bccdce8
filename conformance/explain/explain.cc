#include "conformance/explain/explain.h"

#include <algorithm>
#include <map>
#include <tuple>

#include "conformance/explain/excerpt.h"
#include "conformance/explain/rule_index.h"
#include "conformance/runner/support/text.h"
#include "reference/base/format.h"

namespace tracespec::runner {
namespace {

std::string Section(std::string_view title, std::string_view body) {
  return Format("\n{}:\n\n    {}\n", title, HangingIndent(body, 4));
}

std::string NamesOfEditions(const RuleInfo& rule, const Corpus& corpus) {
  return Join(
      corpus.EditionsOf(rule), [](const Edition* each) { return each->name; },
      " and ");
}

}  // namespace

std::string_view MeaningOf(RuleKind kind) {
  switch (kind) {
    case RuleKind::kContract:
      return "every implementation must reject the program";
    case RuleKind::kLimit:
      return "JAX can't do this; an implementation that can is not wrong";
    case RuleKind::kAccident:
      return "JAX rejects the program through an internal error";
    case RuleKind::kStrict:
      return "JAX lets the mistake pass; only the reference must reject it";
  }
  return "";
}

std::string_view MeaningOfMoment(std::string_view when) {
  if (when == "define") return "when the function is wrapped or defined";
  if (when == "pullback") return "when the returned linear map is called";
  return "when the function is called";
}

const Case* ExampleOf(const RuleInfo& rule, const Corpus& corpus) {
  Selection cases = corpus.cases_of_all_editions();
  std::erase_if(cases, [&](const Case* test) { return test->rule != &rule; });
  if (cases.empty()) return nullptr;
  return std::ranges::min(cases, {}, [&](const Case* test) {
    return std::tuple(!test->HoldsIn(corpus.edition()),
                      test->witness.has_value(), test->config != kCorpusFlags,
                      test->labels.size());
  });
}

RuleList EveryRule() {
  RuleList rules;
  rules.reserve(AllRules().size());
  for (const RuleInfo& rule : AllRules()) rules.push_back(&rule);
  return rules;
}

RuleList RulesOf(const Edition& edition, const Corpus& corpus) {
  RuleList rules = EveryRule();
  std::erase_if(rules, [&](const RuleInfo* rule) {
    return std::ranges::count(corpus.EditionsOf(*rule), &edition) == 0;
  });
  return rules;
}

std::string ListRules(const RuleList& rules) {
  size_t width = 0;
  for (const RuleInfo& rule : AllRules())
    width = std::max(width, rule.id.size());
  std::string text;
  for (const RuleInfo* rule : rules) {
    text += Format("{:{}}  {:8}  {}\n", rule->id, width, NameOf(rule->kind),
                   rule->error_class);
  }
  return text;
}

std::string RulesAsMarkdown(const RuleList& rules, const Corpus& corpus) {
  std::map<std::string_view, std::string> areas;
  for (const RuleInfo* each : rules) {
    const RuleInfo& rule = *each;
    areas[rule.area] += Format(
        "\n### {}\n\n`{}`, {}; {}, at the level `{}`; in JAX "
        "{}.{}\n\n**Error:** "
        "{}.\n\n{}\n\n**Fix:** {}.\n",
        rule.id, rule.error_class, MeaningOfMoment(rule.when),
        NameOf(rule.kind), rule.level, NamesOfEditions(rule, corpus),
        rule.phrase.empty() ? "" : Format(" Key phrase: “{}”.", rule.phrase),
        rule.headline, rule.explanation, rule.fix);
  }
  std::string text =
      "# Rules\n\n`tracespec rules --markdown` writes this page from "
      "`reference/rules/rules.tsv`. A rule is one reason "
      "to reject a program.\n`tracespec explain RULE` and the "
      "[dashboard](dashboard.md) add a case that breaks it, and the fix.\n\n"
      "| Kind | Meaning |\n| --- | --- |\n";
  for (const RuleKind kind : {RuleKind::kContract, RuleKind::kLimit,
                              RuleKind::kAccident, RuleKind::kStrict})
    text += Format("| {} | {} |\n", NameOf(kind), MeaningOf(kind));
  text += Format("\nAreas: {}.\n", Join(areas, [](const auto& area) {
                   return Format("[{0}](#{0})", area.first);
                 }));
  for (const auto& [area, sections] : areas)
    text += Format("\n## {}\n{}", area, sections);
  return text;
}

std::string Explain(const RuleInfo& rule, const Corpus& corpus) {
  std::string text =
      Format("{}: {}\n\n{}\n\n", rule.id, rule.headline, rule.explanation);
  text += Format("  raises: {}, {}\n", rule.error_class,
                 MeaningOfMoment(rule.when));
  text +=
      Format("    kind: {} ({})\n", NameOf(rule.kind), MeaningOf(rule.kind));
  text += Format("   level: {}\n", rule.level);
  const bool holds =
      std::ranges::count(corpus.EditionsOf(rule), &corpus.edition()) > 0;
  text += Format("editions: {}{}\n", NamesOfEditions(rule, corpus),
                 holds ? "" : Format(", and not {}", corpus.edition().name));
  if (!rule.phrase.empty()) text += Format("  phrase: {}\n", rule.phrase);
  text += Format("     fix: {}\n", rule.fix);
  text += Format(" related: {}\n",
                 Join(RuleIndex(corpus).Related(rule),
                      [](const RuleInfo* other) { return other->id; }));

  const Case* example = ExampleOf(rule, corpus);
  if (!example) return text;
  text += Section(Format("A case that breaks it, {}", example->id()),
                  Excerpt(*example));
  const Snapshots& snapshots = corpus.SnapshotsOf(example->file->stem);
  if (const auto message = snapshots.find(example->name);
      message != snapshots.end()) {
    text += Section("The reference says", message->second);
  }
  if (const Case* twin = corpus.TwinOf(*example)) {
    text += Section(Format("The fix, {}", twin->id()), Excerpt(*twin, example));
  }
  return text;
}

}  // namespace tracespec::runner
