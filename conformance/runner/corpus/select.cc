#include "conformance/runner/corpus/select.h"

#include <algorithm>
#include <iterator>
#include <set>
#include <utility>

#include "reference/base/format.h"

namespace tracespec::runner {
namespace {

bool ContainsPattern(std::string_view text, std::string_view pattern) {
  while (!pattern.empty()) {
    const std::string_view piece = pattern.substr(0, pattern.find('*'));
    const size_t found = text.find(piece);
    if (found == std::string_view::npos) return false;
    text.remove_prefix(found + piece.size());
    pattern.remove_prefix(std::min(piece.size() + 1, pattern.size()));
  }
  return true;
}

Selection SelectMatching(const Corpus& corpus, const std::string& filter) {
  const RuleInfo* rule = corpus.FindRule(filter);
  Selection chosen;
  for (const Case* test : corpus.cases_of_all_editions()) {
    const std::string id = test->id();
    if (id == filter) return {test};
    if (rule ? test->rule == rule || std::ranges::count(test->fixes, rule) > 0
             : ContainsPattern(id, filter)) {
      chosen.push_back(test);
    }
  }
  // No case's id has a dot outside its labels, and every rule's has.
  if (chosen.empty() && !rule && filter.find('.') != filter.npos &&
      filter.find_first_of("/[") == filter.npos)
    throw InputError(UnknownRuleMessage(filter));
  if (chosen.empty()) {
    throw InputError(Format("no case matches '{}'; ids look like {}", filter,
                            corpus.cases_of_all_editions().front()->id()));
  }
  return chosen;
}

Selection SelectOne(const Corpus& corpus, const std::string& filter) {
  constexpr std::string_view kNot = "not:";
  if (!filter.starts_with(kNot)) return SelectMatching(corpus, filter);
  const Selection matching = SelectMatching(corpus, filter.substr(kNot.size()));
  const std::set<const Case*> left_out(matching.begin(), matching.end());
  Selection rest;
  std::ranges::copy_if(
      corpus.cases_of_all_editions(), std::back_inserter(rest),
      [&](const Case* test) { return !left_out.contains(test); });
  if (rest.empty()) throw InputError(Format("'{}' leaves no case", filter));
  return rest;
}

}  // namespace

Selection Select(const Corpus& corpus,
                 const std::vector<std::string>& filters) {
  std::set<const Case*> chosen;
  if (filters.empty())
    chosen.insert(corpus.cases_of_all_editions().begin(),
                  corpus.cases_of_all_editions().end());
  for (const std::string& filter : filters) {
    for (const Case* test : SelectOne(corpus, filter)) chosen.insert(test);
  }
  Selection selection;
  std::ranges::copy_if(corpus.cases(), std::back_inserter(selection),
                       [&](const Case* test) { return chosen.contains(test); });
  if (selection.empty()) {
    throw InputError(
        Format("none of those cases holds in the edition {}; give --edition {}",
               corpus.edition().name, (*chosen.begin())->since->name));
  }
  return selection;
}

bool CoversFile(const Corpus& corpus, const Selection& selection,
                const std::string& stem) {
  if (selection.size() == corpus.cases().size()) return true;
  const CaseFile* file = corpus.FindFile(stem);
  const size_t count = file ? file->CountCasesThatHold() : 0;
  return count > 0 &&
         std::cmp_equal(std::ranges::count(selection, file, &Case::file),
                        count);
}

}  // namespace tracespec::runner
