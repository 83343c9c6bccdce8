#include "conformance/results/summary.h"

#include <array>
#include <cctype>
#include <functional>
#include <map>

#include "conformance/results/scores.h"
#include "conformance/runner/text.h"
#include "reference/core/format.h"

namespace tracespec::results {
namespace {

using Row = std::array<std::string, 7>;

std::string Share(int part, int whole) {
  return whole == 0 ? "-" : Format("{}/{}", part, whole);
}

Row RowOf(const std::string& label, const Score& score) {
  return {label,
          Share(score.right_values, score.values),
          Share(score.rejects, score.errors),
          Share(score.right_classes, score.errors),
          Share(score.right_names, score.with_names),
          std::to_string(score.unsupported),
          std::to_string(score.failed)};
}

std::vector<Row> ScoreTable(const Results& results) {
  std::vector<Row> rows = {
      {"area", "values", "rejects", "class", "names", "unsupported", "failed"}};
  for (const auto& [area, score] : ScoresByArea(results))
    rows.push_back(RowOf(area, score));
  rows.push_back(RowOf("all", TotalScore(results)));
  return rows;
}

// The commonest reasons first.
std::string DescribeSkips(const Results& results) {
  constexpr int kShown = 10;
  std::map<std::string, int> counts;
  for (const Entry& entry : results.cases) {
    if (entry.status() == Status::kSkipped) ++counts[entry.verdict.why.reason];
  }
  std::multimap<int, std::string, std::greater<>> reasons;
  for (const auto& [reason, count] : counts) reasons.emplace(count, reason);
  std::string text;
  int shown = 0;
  for (const auto& [count, reason] : reasons) {
    if (shown++ == kShown) return text + "(--json has every reason)\n";
    text += Format("skipped {}: {}\n", count, runner::HangingIndent(reason, 2));
  }
  return text;
}

// One line, in which nothing has a meaning to Markdown or HTML.
std::string EscapedForMarkdown(std::string_view text) {
  constexpr std::string_view kMarkup = "\\`*_[]()#|!~$@:.";
  std::string escaped;
  for (const char c : runner::ValidUtf8(text)) {
    if (c == '<' || c == '>' || c == '&') {
      escaped += c == '<' ? "&lt;" : c == '>' ? "&gt;" : "&amp;";
      continue;
    }
    if (kMarkup.find(c) != std::string_view::npos) escaped += '\\';
    escaped += std::iscntrl(static_cast<unsigned char>(c)) ? ' ' : c;
  }
  return escaped;
}

std::string MarkdownFailures(const Results& results) {
  constexpr int kShown = 50;
  constexpr size_t kCellBytes = 200;
  std::string rows;
  int count = 0;
  for (const Entry& entry : results.cases) {
    if (entry.status() != Status::kFailed || ++count > kShown) continue;
    const runner::Difference& why = entry.verdict.why;
    const auto cell = [](const std::string& text) {
      return EscapedForMarkdown(runner::Abbreviate(text, kCellBytes));
    };
    rows += Format("| {} | {} | {} | {} |\n", EscapedForMarkdown(entry.id),
                   cell(why.reason), cell(why.expected), cell(why.actual));
  }
  if (count == 0) return "";
  return Format(
      "\n## Failures\n\n| case | why | expected | actual |\n| --- | --- | --- "
      "| --- |\n{}{}",
      rows,
      count > kShown
          ? Format("\nThe JSON results have the other {}.\n", count - kShown)
          : "");
}

}  // namespace

std::string AsText(const Results& results) {
  std::string text = DescribeSkips(results);
  const std::vector<Row> rows = ScoreTable(results);
  if (const bool has_several_areas = rows.size() > 3; has_several_areas) {
    for (const Row& row : rows) {
      text += Format("{:<14}", row[0]);
      for (size_t i = 1; i < row.size(); ++i) text += Format("{:>12}", row[i]);
      text += "\n";
    }
  }
  const Score total = TotalScore(results);
  if (total.errors == 0) return text;
  return text + Format(
                    "errors: of {}, {} rejected, {} with the class; {} of {} "
                    "with the names\n",
                    total.errors, total.rejects, total.right_classes,
                    total.right_names, total.with_names);
}

std::string CountsLine(const Results& results) {
  const Score total = TotalScore(results);
  return Format("{} passed, {} failed, {} skipped\n", total.passed,
                total.failed, total.skipped);
}

std::string AsMarkdown(const Results& results) {
  std::string text =
      Format("# tracespec: {}\n\n{}\n", EscapedForMarkdown(results.title()),
             CountsLine(results));
  const std::vector<Row> rows = ScoreTable(results);
  for (const Row& row : rows) {
    text += Format("| {} |\n", Join(row, EscapedForMarkdown, " | "));
    if (&row == &rows.front())
      text += "| --- | ---: | ---: | ---: | ---: | ---: | ---: |\n";
  }
  return text + MarkdownFailures(results);
}

}  // namespace tracespec::results
