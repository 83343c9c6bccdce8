#include "conformance/runner/corpus/case.h"

#include <algorithm>

#include "conformance/runner/support/files.h"
#include "conformance/runner/support/text.h"
#include "reference/base/format.h"

namespace tracespec::runner {

int FunctionOutline::StatementAt(int line) const {
  const auto found = std::ranges::find_if(statements, [&](LineRange range) {
    return range.first <= line && line <= range.last;
  });
  return found == statements.end() ? 0 : found - statements.begin() + 1;
}

std::string Case::id() const { return Format("{}/{}", file->stem, name); }

std::string CaseFile::path() const { return Format("{}{}", stem, kCaseSuffix); }

const Case* CaseFile::Find(std::string_view name) const {
  const auto found = std::ranges::find(cases, name, &Case::name);
  return found == cases.end() ? nullptr : &*found;
}

size_t CaseFile::CountCasesThatHold() const {
  return std::ranges::count_if(
      cases, [&](const Case& test) { return test.HoldsIn(*edition); });
}

bool CaseFile::MayHave(std::string_view name) const {
  const Case* function = Find(name.substr(0, name.find('[')));
  return Find(name) || (function && !function->mistake.empty());
}

std::string UnknownRuleMessage(std::string_view id) {
  std::vector<std::string_view> ids;
  for (const RuleInfo& rule : AllRules()) ids.push_back(rule.id);
  return Format("there is no rule '{}'; the nearest is '{}'", id,
                Nearest(id, ids));
}

}  // namespace tracespec::runner
