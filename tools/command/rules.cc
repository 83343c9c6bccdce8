#include <iostream>

#include "conformance/runner/built_in_corpus.h"
#include "conformance/runner/explain.h"
#include "conformance/runner/rules_json.h"
#include "tools/command/commands.h"

namespace tracespec::command {

ExitCode Rules(bool as_json) {
  std::cout << (as_json ? runner::RulesAsJson() : runner::ListRules());
  return kSuccess;
}

ExitCode Explain(const std::string& rule_id) {
  const RuleInfo* rule = FindRule(rule_id);
  if (!rule) throw runner::InputError(runner::UnknownRuleMessage(rule_id));
  const runner::Corpus corpus(runner::kCorpusFolder, runner::BuiltInFiles());
  std::cout << runner::Explain(*rule, corpus);
  return kSuccess;
}

}  // namespace tracespec::command
