#include "conformance/explain/excerpt.h"

#include <functional>
#include <set>
#include <vector>

#include "conformance/runner/grading/names.h"
#include "conformance/runner/support/text.h"
#include "reference/base/format.h"

namespace tracespec::runner {
namespace {

std::vector<std::string> TextsOfDefinitions(const CaseFile& file) {
  std::string_view source = file.source;
  if (source.starts_with("\uFEFF")) source.remove_prefix(3);
  const std::vector<std::string_view> lines = SplitLines(source);
  std::vector<std::string> texts;
  for (const Definition& definition : file.definitions) {
    std::string& text = texts.emplace_back();
    for (int i = definition.lines.first; i <= definition.lines.last; ++i)
      text += Format("{}\n", lines.at(i - 1));
  }
  return texts;
}

// The indices of the case and of all that it mentions, directly or not.
std::set<size_t> Needed(const std::vector<std::string>& texts,
                        const Case& test) {
  const std::vector<Definition>& definitions = test.file->definitions;
  std::set<size_t> needed;
  const std::function<void(size_t)> need = [&](size_t index) {
    if (!needed.insert(index).second) return;
    for (size_t other = 0; other < definitions.size(); ++other) {
      for (const std::string& name : definitions[other].subjects) {
        if (ContainsWord(texts[index], name)) need(other);
      }
    }
  };
  for (size_t i = 0; i < definitions.size(); ++i) {
    if (definitions[i].lines.first == test.function.lines.first) need(i);
  }
  return needed;
}

}  // namespace

std::string Excerpt(const Case& test, const Case* already_shown) {
  const std::vector<std::string> texts = TextsOfDefinitions(*test.file);
  std::set<size_t> shown = Needed(texts, test);
  if (already_shown && already_shown->file == test.file) {
    for (const size_t index : Needed(texts, *already_shown)) {
      if (test.file->definitions[index].lines.first !=
          test.function.lines.first)
        shown.erase(index);
    }
  }
  return Join(shown, [&](size_t i) { return texts[i]; }, "\n");
}

std::vector<std::string> ExpectedOutcome(const Corpus& corpus,
                                         const Case& test) {
  constexpr size_t kMostElements = 200;
  std::vector<std::string> remarks;
  const Goldens& goldens = corpus.GoldensOf(test.file->stem);
  const auto golden = goldens.find(test.name);
  if (test.rule) {
    remarks.push_back(Format("Expected: {}, by the rule {}. {}",
                             test.rule->error_class, test.rule->id,
                             test.rule->headline));
  } else if (golden != goldens.end() && golden->second.expected &&
             golden->second.expected->index() == 0) {
    remarks.push_back(
        "Expected: " +
        Describe(std::get<ValueTree>(*golden->second.expected), kMostElements));
  } else {
    remarks.emplace_back("Nothing is recorded for this case yet.");
  }
  if (&corpus.edition() != &DefaultEdition())
    remarks.push_back(Format("That is in JAX {}.", corpus.edition().name));
  if (test.is_strict())
    remarks.emplace_back("JAX itself lets the mistake pass.");
  if (!test.deviation.empty())
    remarks.push_back("JAX itself differs: " + test.deviation);
  if (!test.quirk.empty()) remarks.push_back("A quirk: " + test.quirk);
  return remarks;
}

}  // namespace tracespec::runner
