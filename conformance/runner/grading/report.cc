#include "conformance/runner/grading/report.h"

#include <algorithm>

#include "conformance/runner/support/text.h"
#include "reference/base/format.h"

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

}  // namespace tracespec::runner
