#include <cmath>
#include <nlohmann/json.hpp>

#include "conformance/explain/excerpt.h"
#include "conformance/explain/explain.h"
#include "conformance/explain/rule_index.h"
#include "conformance/explain/rules_json.h"
#include "tools/dashboard/data.h"

namespace tracespec::dashboard {
namespace {

using runner::Json;
using runner::RuleIndex;

// An error that is not the rule's says nothing of how the rule is worded.
bool WordsItsRule(const results::Entry& entry) {
  return !entry.verdict.error.empty() &&
         entry.verdict.step != results::Step::kNone && FindRule(entry.rule);
}

// From the example if it can be, so that the wordings are of one program.
const results::Entry* WordingOf(const RuleInfo& rule,
                                const runner::Case* example,
                                const results::Results& results) {
  const results::Entry* chosen = nullptr;
  for (const results::Entry& entry : results.cases) {
    if (entry.rule != rule.id || !WordsItsRule(entry)) continue;
    if (!chosen || (example && entry.id == example->id())) chosen = &entry;
  }
  return chosen;
}

void AddExample(const runner::Case& example, const runner::Corpus& corpus,
                Json& json) {
  json["example"] = {{"id", example.id()}, {"source", Excerpt(example)}};
  const runner::Snapshots& snapshots = corpus.SnapshotsOf(example.file->stem);
  if (snapshots.contains(example.name))
    json["example"]["message"] = snapshots.at(example.name);
  if (const runner::Case* twin = corpus.TwinOf(example))
    json["twin"] = {{"id", twin->id()}, {"source", Excerpt(*twin, &example)}};
}

Json SearchData(const RuleIndex& index) {
  Json entries = Json::array();
  for (const RuleInfo& rule : AllRules()) {
    const RuleIndex::Entry& entry = index.EntryOf(rule);
    Json words = Json::array();
    for (const auto& [word, weight] : entry.words)
      words.push_back({word, std::round(weight * 1e5) / 1e5});
    entries.push_back({{"cues", entry.cues}, {"words", std::move(words)}});
  }
  return {{"least_overlap", RuleIndex::kLeastOverlap},
          {"entries", std::move(entries)}};
}

}  // namespace

Json RuleData(const Inputs& inputs, const runner::Corpus& corpus) {
  const std::vector<std::string> titles = TitlesOf(inputs);
  const RuleIndex index(corpus);
  Json rules = Json::array();
  for (const RuleInfo& rule : AllRules()) {
    Json json = runner::ToJson(rule, corpus);
    json["kind_meaning"] = runner::MeaningOf(rule.kind);
    json["when_meaning"] = runner::MeaningOfMoment(rule.when);
    for (const RuleInfo* other : index.Related(rule))
      json["related"].push_back(other->id);
    const runner::Case* example = ExampleOf(rule, corpus);
    if (example) AddExample(*example, corpus, json);
    json["wordings"] = Json::array();
    for (size_t i = 0; i < titles.size(); ++i) {
      if (const results::Entry* entry =
              WordingOf(rule, example, inputs.implementations[i]))
        json["wordings"].push_back({{"implementation", titles[i]},
                                    {"case", entry->id},
                                    {"error", entry->verdict.error}});
    }
    rules.push_back(std::move(json));
  }

  RuleIndex::Messages messages;
  for (const results::Results& results : inputs.implementations) {
    for (const results::Entry& entry : results.cases) {
      // The reference's own are in the index already.
      if (WordsItsRule(entry) &&
          entry.verdict.error.find("[" + entry.rule + "]") == std::string::npos)
        messages.emplace(FindRule(entry.rule), entry.verdict.error);
    }
  }
  return {{"rules", std::move(rules)},
          {"search", SearchData(RuleIndex(corpus, messages))}};
}

}  // namespace tracespec::dashboard
