#include <algorithm>
#include <functional>
#include <iostream>
#include <iterator>

#include "conformance/explain/edition_changes.h"
#include "conformance/explain/explain.h"
#include "conformance/explain/rule_index.h"
#include "conformance/explain/rules_json.h"
#include "conformance/runner/built_in_corpus.h"
#include "conformance/runner/support/text.h"
#include "reference/base/format.h"
#include "tools/command/commands.h"

namespace tracespec::command {
namespace {

// Says how sure it is, unless the message has the rule's id. Null if no rule
// covers the message.
const RuleInfo* RuleBehind(const std::string& message,
                           const runner::Corpus& corpus) {
  constexpr size_t kMostShown = 4;
  if (message.find_first_of(" \n[") == message.npos &&
      message.find('.') != message.npos)
    throw runner::InputError(runner::UnknownRuleMessage(message));
  const auto matches = runner::RuleIndex(corpus).Search(message);
  if (matches.empty()) {
    if (message.empty()) throw runner::InputError("the message is empty");
    if (message.find_first_of(" :") == message.npos)
      throw runner::InputError(runner::UnknownRuleMessage(message));
    return nullptr;
  }
  const RuleInfo* best = matches[0].rule;
  if (message.find(best->id) != message.npos) return best;
  std::cout << "The message is most like the first of these rules:\n";
  for (size_t i = 0; i < std::min(matches.size(), kMostShown); ++i)
    std::cout << Format("  {}: {}\n", matches[i].rule->id,
                        matches[i].rule->headline);
  std::cout << "\n";
  return best;
}

}  // namespace

ExitCode Rules(bool as_json, bool as_markdown, const std::string& edition) {
  // The plain list is spared the time that reading the corpus takes.
  if (!as_json && !as_markdown && edition.empty()) {
    std::cout << runner::ListRules(runner::EveryRule());
    return kSuccess;
  }
  const runner::Corpus corpus(runner::kCorpusFolder, runner::BuiltInFiles());
  const runner::RuleList rules = edition.empty()
                                     ? runner::EveryRule()
                                     : RulesOf(EditionNamed(edition), corpus);
  std::cout << (as_json       ? RulesAsJson(rules, corpus)
                : as_markdown ? RulesAsMarkdown(rules, corpus)
                              : runner::ListRules(rules));
  return kSuccess;
}

ExitCode Editions() {
  std::cout << runner::EditionChangesAsMarkdown(
      {runner::kCorpusFolder, runner::BuiltInFiles()});
  return kSuccess;
}

ExitCode Explain(const std::vector<std::string>& words,
                 const std::string& edition) {
  std::string text = Join(words, std::identity(), " ");
  if (text == "-") text.assign(std::istreambuf_iterator(std::cin), {});
  text.erase(text.find_last_not_of(" \t\r\n") + 1);
  runner::Corpus corpus(runner::kCorpusFolder, runner::BuiltInFiles());
  if (!edition.empty()) corpus.ChooseEdition(EditionNamed(edition));
  const RuleInfo* named = FindRule(text);
  const RuleInfo* rule = named ? named : RuleBehind(text, corpus);
  if (!rule) {
    std::cout << "There is no rule for this message. `tracespec rules` lists "
                 "those that there are.\n";
    return kFailure;
  }
  std::cout << runner::Explain(*rule, corpus);
  return kSuccess;
}

}  // namespace tracespec::command
