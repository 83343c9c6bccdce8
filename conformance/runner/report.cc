#include "conformance/runner/report.h"

#include <algorithm>
#include <functional>
#include <map>

#include "conformance/runner/text.h"
#include "reference/core/format.h"

namespace tracespec::runner {
namespace {

std::string Labelled(std::string_view label, std::string_view text) {
  constexpr int kLabelWidth = 10;
  if (text.empty()) return "";
  return Format("{:>{}}: {}\n", label, kLabelWidth,
                HangingIndent(text, kLabelWidth + 2));
}

std::string DescribePlace(const Corpus& corpus, const Case& test, int line) {
  const auto lines = SplitLines(test.file->source);
  if (line < 1 || line > std::ssize(lines)) line = test.function.def_line;
  std::string_view source = line <= std::ssize(lines) ? lines[line - 1] : "";
  source.remove_prefix(
      std::min(source.find_first_not_of(" \t"), source.size()));
  return Format("{}:{}\n{}", corpus.PathOf(test.file->stem, kCaseSuffix), line,
                source);
}

// The commonest reasons first.
std::string DescribeSkips(const std::vector<CaseResult>& results) {
  constexpr int kShown = 10;
  std::map<std::string, int> counts;
  for (const CaseResult& result : results) {
    if (result.verdict.status == Status::kSkipped) {
      ++counts[result.verdict.why.reason];
    }
  }
  std::multimap<int, std::string, std::greater<>> reasons;
  for (const auto& [reason, count] : counts) reasons.emplace(count, reason);
  std::string text;
  int shown = 0;
  for (const auto& [count, reason] : reasons) {
    if (shown++ == kShown) return text + "(--json has every reason)\n";
    text += Format("skipped {}: {}\n", count, HangingIndent(reason, 2));
  }
  return text;
}

std::string DescribeSteps(const std::vector<CaseResult>& results) {
  const auto reaching = [&](Step step) {
    return std::ranges::count_if(results, [&](const CaseResult& result) {
      return result.test && result.test->rule &&
             result.verdict.status != Status::kSkipped &&
             result.verdict.step >= step;
    });
  };
  if (reaching(Step::kNone) == 0) return "";
  return Format(
      "errors: of {}, {} rejected, {} with the class, {} with the names\n",
      reaching(Step::kNone), reaching(Step::kRejects), reaching(Step::kClass),
      reaching(Step::kNames));
}

}  // namespace

std::string DescribeFailure(const Corpus& corpus, const CaseResult& result,
                            std::string_view command) {
  const Difference& why = result.verdict.why;
  std::string text =
      Format("FAILED {}\n{}", result.id, Labelled("why", why.reason));
  if (!result.test) return text;
  return text +
         Labelled("at",
                  DescribePlace(corpus, *result.test, result.verdict.line)) +
         Labelled("expected", why.expected) + Labelled("actual", why.actual) +
         Labelled("deviation", result.test->deviation) +
         Labelled("quirk", result.test->quirk) +
         Labelled("rerun", Format("{} {}", command, ShellQuote(result.id)));
}

std::string DescribeRun(const std::vector<CaseResult>& results) {
  const Summary summary = Summarize(results);
  return DescribeSkips(results) + DescribeSteps(results) +
         Format("{} passed, {} failed, {} skipped\n", summary.passed,
                summary.failed, summary.skipped);
}

}  // namespace tracespec::runner
