#include "conformance/results/json_lines.h"

#include <nlohmann/json.hpp>

#include "conformance/runner/support/files.h"
#include "conformance/runner/support/text.h"
#include "reference/base/format.h"

namespace tracespec::results {
namespace {

std::vector<std::string_view> LinesAfterMark(std::string_view text) {
  if (text.starts_with("\uFEFF")) text.remove_prefix(3);
  return runner::SplitLines(text);
}

// It may have been cut short.
bool StartsAs(std::string_view line, std::string_view start) {
  return line.starts_with(start.substr(0, line.size()));
}

}  // namespace

bool StartsAsJsonLines(std::string_view text, std::string_view start) {
  // JSON that is laid out over several lines starts with a lone brace.
  const std::vector<std::string_view> lines = LinesAfterMark(text);
  return lines.empty() || (lines[0].size() > 1 && StartsAs(lines[0], start));
}

void ReadJsonLines(const JsonLines& file,
                   FunctionRef<void(const runner::Json&)> read,
                   std::vector<std::string>& warnings) {
  const std::vector<std::string_view> lines = LinesAfterMark(file.text);
  for (size_t i = 0; i < lines.size(); ++i) {
    if (lines[i].find_first_not_of(" \t") == std::string_view::npos) continue;
    const std::string place = Format("{}:{}", file.path, i + 1);
    if (StartsAs(lines[i], file.start) && !runner::Json::accept(lines[i])) {
      warnings.push_back(place + ": this run is incomplete, and is left out");
      continue;
    }
    try {
      read(runner::ParseJson(lines[i]));
    } catch (const runner::JsonError& error) {
      throw runner::InputError(
          Format("{}: unusable as {}: {}", place, file.kind, error.what()));
    }
  }
}

}  // namespace tracespec::results
