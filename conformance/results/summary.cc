#include "conformance/results/summary.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <functional>
#include <map>
#include <ranges>
#include <span>

#include "conformance/results/scores.h"
#include "conformance/runner/support/text.h"
#include "reference/base/format.h"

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
  constexpr int kShown = 5;
  std::map<std::string, int> counts;
  for (const Entry& entry : results.cases) {
    if (entry.status() == Status::kSkipped && !entry.verdict.is_left_out)
      ++counts[entry.verdict.why.reason];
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

std::string DescribeCommon(const Cause& cause) {
  if (cause.common.empty()) return "";
  return Format("{}, as in {}", Join(cause.common, std::identity(), " + "),
                cause.passing == 0 ? "no passing case"
                                   : CountOf(cause.passing, "passing case"));
}

std::string DescribeCause(const Cause& cause, const runner::Verdict& smallest) {
  constexpr size_t kWidth = 60;
  const auto brief = [](std::string_view text) {
    return runner::Abbreviate(text.substr(0, text.find('\n')), kWidth);
  };
  std::string text = Format("{:>6}  {}\n", cause.cases.size(), cause.title);
  if (!cause.common.empty())
    text += Format("        all have {}\n", DescribeCommon(cause));
  text += Format("        FAILED {}\n", cause.cases[0]);
  if (!smallest.value.empty())
    text += Format("          expected {}, got {}\n",
                   brief(smallest.why.expected), brief(smallest.why.actual));
  return text;
}

std::string DescribeNext(const Results& results) {
  constexpr size_t kShown = 5;
  std::string text =
      results.next.empty()
          ? ""
          : "implement next, and this many more cases will run:\n";
  for (const NextStep& step : results.next | std::views::take(kShown))
    text += Format("{:>6}  {}\n", step.unlocks,
                   Join(step.names, std::identity(), " + "));
  return text;
}

std::string MarkdownAdvice(const Results& results) {
  std::string text;
  if (!results.causes.empty())
    text +=
        "\n## Causes\n\n| kind | cases | cause | in common | smallest case "
        "|\n| --- | ---: | --- | --- | --- |\n";
  for (const Cause& cause : results.causes) {
    const std::array<std::string, 5> cells = {
        cause.kind, std::to_string(cause.cases.size()), cause.title,
        DescribeCommon(cause), cause.cases[0]};
    text += Format("| {} |\n", Join(cells, EscapedForMarkdown, " | "));
  }
  if (!results.next.empty())
    text +=
        "\n## Implement next\n\n| names | more cases run |\n| --- | ---: |\n";
  for (const NextStep& step : results.next)
    text += Format("| {} | {} |\n", Join(step.names, EscapedForMarkdown),
                   step.unlocks);
  return text;
}

std::string CountsOf(const Score& score) {
  return Format("{} passed, {} failed, {} skipped", score.passed, score.failed,
                score.skipped);
}

std::string MarkdownFailures(const Results& results) {
  constexpr int kShown = 1000;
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
  if (total.errors > 0)
    text += Format(
        "errors: of {}, {} rejected, {} with the class; {} of {} "
        "with the names\n",
        total.errors, total.rejects, total.right_classes, total.right_names,
        total.with_names);
  return text + DescribeNext(results);
}

std::string DescribeCauses(const std::vector<Cause>& causes,
                           const Results& results) {
  // So that it all fits on a screen, with most room for the kind that matters
  // most.
  constexpr size_t kOfFirstKind = 6, kOfOtherKinds = 2;
  std::string text;
  for (auto first = causes.begin(); first != causes.end();) {
    const auto end = std::find_if(first, causes.end(), [&](const Cause& cause) {
      return cause.kind != first->kind;
    });
    const size_t count = end - first,
                 shown =
                     std::min(count, first == causes.begin() ? kOfFirstKind
                                                             : kOfOtherKinds);
    text += Format(
        "\n{}, with {}{}:\n", first->kind, CountOf(count, "cause"),
        shown < count ? Format(", of which the largest {} are", shown) : "");
    for (const Cause& cause : std::span(first, shown))
      text += DescribeCause(
          cause, std::ranges::find(results.cases, cause.cases[0], &Entry::id)
                     ->verdict);
    first = end;
  }
  return text;
}

std::string LevelLines(const Results& results) {
  return Format("{}\nexact: {}; semantics: {}\n", TitleWithTerms(results),
                CountsOf(TotalScore(results, runner::Level::kExact)),
                CountsOf(TotalScore(results, runner::Level::kSemantics)));
}

std::string CountsLine(const Results& results) {
  return CountsOf(TotalScore(results)) + "\n";
}

std::string AsMarkdown(const Results& results) {
  std::string text =
      Format("# tracespec: {}\n\n{}\n",
             EscapedForMarkdown(TitleWithTerms(results)), CountsLine(results));
  for (const runner::Level level : runner::kLevels)
    text += Format("- {}: {}\n", NameOf(level),
                   CountsOf(TotalScore(results, level)));
  text += "\n";
  const std::vector<Row> rows = ScoreTable(results);
  for (const Row& row : rows) {
    text += Format("| {} |\n", Join(row, EscapedForMarkdown, " | "));
    if (&row == &rows.front())
      text += "| --- | ---: | ---: | ---: | ---: | ---: | ---: |\n";
  }
  return text + MarkdownAdvice(results) + MarkdownFailures(results);
}

}  // namespace tracespec::results
