#include "conformance/results/junit.h"

#include <map>

#include "conformance/results/scores.h"
#include "conformance/runner/support/text.h"
#include "reference/base/format.h"

namespace tracespec::results {
namespace {

// For an attribute or for text. XML has no way to write most control
// characters.
std::string EscapedForXml(std::string_view text) {
  const std::string valid = runner::ValidUtf8(text);
  std::string escaped;
  for (size_t i = 0; i < valid.size(); ++i) {
    const unsigned char c = valid[i];
    if (std::string_view("<>&\"\n\t").find(valid[i]) !=
        std::string_view::npos) {
      escaped += Format("&#{};", int{c});
    } else if (c < ' ') {
      escaped += Format("\\x{:02x}", c);
    } else if (valid.compare(i, 3, "\uFFFE") == 0 ||
               valid.compare(i, 3, "\uFFFF") == 0) {
      escaped += "\uFFFD";
      i += 2;
    } else {
      escaped += valid[i];
    }
  }
  return escaped;
}

std::string Counts(const Score& score, double seconds) {
  return Format(R"(tests="{}" failures="{}" errors="0" time="{:.3f}")",
                score.passed + score.failed + score.skipped, score.failed,
                seconds);
}

std::string TestCase(const Entry& entry, bool is_for_bazel) {
  // A label may have a slash.
  const size_t slash = entry.id.rfind('/', entry.id.find('['));
  const std::string tag =
      Format(R"(    <testcase classname="{}" name="{}" time="{:.3f}")",
             EscapedForXml(entry.id.substr(0, slash)),
             EscapedForXml(entry.id.substr(slash + 1)), entry.seconds);
  const auto& [reason, expected, actual] = entry.verdict.why;
  if (entry.status() == Status::kPassed) return tag + "/>\n";
  if (entry.status() == Status::kSkipped) {
    return Format("{}{}><skipped message=\"{}\"/></testcase>\n", tag,
                  is_for_bazel ? R"( status="notrun")" : "",
                  EscapedForXml(reason));
  }
  const std::string details =
      expected.empty() && actual.empty()
          ? reason
          : Format("{}\nexpected: {}\nactual: {}", reason, expected, actual);
  return Format("{}><failure message=\"{}\">{}</failure></testcase>\n", tag,
                EscapedForXml(reason), EscapedForXml(details));
}

}  // namespace

std::string AsJUnit(const Results& results, bool is_for_bazel) {
  std::map<std::string, std::string> cases;
  std::map<std::string, double> seconds;
  double total_seconds = 0;
  for (const Entry& entry : results.cases) {
    cases[entry.area()] += TestCase(entry, is_for_bazel);
    seconds[entry.area()] += entry.seconds;
    total_seconds += entry.seconds;
  }
  std::string xml = Format(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"{}\" "
      "{}>\n",
      EscapedForXml(TitleWithTerms(results)),
      Counts(TotalScore(results), total_seconds));
  for (const auto& [area, score] : ScoresByArea(results)) {
    xml += Format(
        "  <testsuite name=\"{}\" {} skipped=\"{}\">\n{}  </testsuite>\n",
        EscapedForXml(area), Counts(score, seconds[area]), score.skipped,
        cases[area]);
  }
  return xml + "</testsuites>\n";
}

}  // namespace tracespec::results
