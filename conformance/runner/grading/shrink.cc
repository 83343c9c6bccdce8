#include "conformance/runner/grading/shrink.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "conformance/runner/corpus/discover.h"
#include "conformance/runner/corpus/reader.h"
#include "conformance/runner/grading/compare.h"
#include "conformance/runner/support/text.h"
#include "reference/base/format.h"

namespace tracespec::runner {
namespace {

bool IsFinite(ValueTree value) {
  bool is_finite = true;
  ForEachArray(value, [&](const ArrayLeaf& array) {
    is_finite &= std::ranges::all_of(array.reals,
                                     [](double x) { return std::isfinite(x); });
  });
  return is_finite;
}

std::string HowValuesDiffer(const ValueTree& expected, const ValueTree& actual,
                            double tolerance_scale) {
  for (const Level level : {Level::kSemantics, Level::kExact}) {
    const auto difference =
        FirstDifference(expected, actual, {level, tolerance_scale});
    if (!difference) continue;
    const std::string fault =
        Gist(difference->reason.substr(difference->reason.find(' ')));
    // At a NaN or an infinity, libraries differ for reasons of their own.
    return Format("{} {} {} {}", NameOf(level),
                  fault.substr(0, fault.find(" at ")), IsFinite(expected),
                  IsFinite(actual));
  }
  return "";
}

// What must stay the same while the case shrinks. Empty if the two agree, or
// can't be compared.
std::string HowOutcomesDiffer(const Outcome& expected, const Outcome& actual,
                              double tolerance_scale) {
  const auto* wanted = std::get_if<ValueTree>(&expected);
  const auto* rejection = std::get_if<Raised>(&expected);
  if ((!wanted && !rejection) || std::holds_alternative<Lacking>(actual))
    return "";
  const std::string start =
      wanted ? "a value"
             : Format("{} {}", rejection->rule,
                      rejection->rule.empty() ? Gist(rejection->message) : "");
  if (const auto* crashed = std::get_if<Crashed>(&actual))
    return Format("{}: {}", start, Gist(crashed->what));
  if (const auto* raised = std::get_if<Raised>(&actual)) {
    if (rejection && raised->IsA(rejection->classes.front())) return "";
    return Format("{}: {} {}", start, raised->classes.front(),
                  Gist(raised->message));
  }
  return wanted ? HowValuesDiffer(*wanted, std::get<ValueTree>(actual),
                                  tolerance_scale)
                : start + ": a value";
}

std::unique_ptr<CaseFile> FileLike(const Case& test, std::string source) {
  auto file = std::make_unique<CaseFile>(test.file->stem, std::move(source));
  file->edition = test.file->edition;
  DiscoverCases(*file, file->path());
  file->cases.at(0).config = test.config;
  file->cases.at(0).features = test.features;
  return file;
}

}  // namespace

Shrunk ShrinkCase(const Case& test, Implementation& reference,
                  Implementation& other, double tolerance_scale) {
  Shrunk best{nullptr, reference.Run(test, {}), RunIfSupported(test, other)};
  const std::string difference =
      HowOutcomesDiffer(best.expected, best.actual, tolerance_scale);
  if (difference.empty()) return best;

  std::set<std::string> tried;
  const auto take_if_it_differs = [&](const std::string& source) {
    if (!tried.insert(source).second) return false;
    std::unique_ptr<CaseFile> file = FileLike(test, source);
    Outcome expected = reference.Run(file->cases[0], {});
    // Most are no valid programs, and the reference is the quicker to tell.
    if (expected.index() != best.expected.index()) return false;
    Outcome actual = other.Run(file->cases[0], {});
    if (HowOutcomesDiffer(expected, actual, tolerance_scale) != difference)
      return false;
    best = {std::move(file), std::move(expected), std::move(actual)};
    return true;
  };
  // Each candidate is smaller than the case that it comes from, so this ends.
  while (std::ranges::any_of(
      ReadSmallerCases(best.file ? best.file->cases[0] : test),
      take_if_it_differs)) {
  }
  if (!best.file) {
    best.file = std::make_unique<CaseFile>(test.file->stem, test.file->source);
    best.file->cases = {test};
  }
  return best;
}

}  // namespace tracespec::runner
