#include "conformance/runner/corpus/snapshot.h"

#include <vector>

#include "conformance/runner/support/files.h"
#include "conformance/runner/support/text.h"
#include "reference/base/format.h"

namespace tracespec::runner {
namespace {

constexpr std::string_view kHeader =
    "# The reference's messages. `tracespec check --bless` writes this file.";
constexpr std::string_view kIndent = "    ";

std::string_view TrimEnd(std::string_view text) {
  return text.substr(0, text.find_last_not_of(" \t\n") + 1);
}

}  // namespace

std::string SnapshotOf(const Raised& raised) {
  const std::string text =
      Format("{}: {}", raised.classes.front(), raised.message);
  return Join(SplitLines(TrimEnd(text)), TrimEnd, "\n");
}

Snapshots ParseSnapshots(std::string_view text, std::string_view path) {
  const auto fail = [&](size_t index) {
    throw InputError(Format("{}:{}: unusable snapshots; bless the whole file",
                            path, index + 1));
  };
  const std::vector<std::string_view> lines = SplitLines(text);
  if (lines.empty() || !TrimEnd(lines.front()).ends_with(kHeader)) fail(0);
  Snapshots snapshots;
  std::string* message = nullptr;
  for (size_t i = 1; i < lines.size(); ++i) {
    const std::string_view line = TrimEnd(lines[i]);
    if (line.empty()) {
      if (message) *message += '\n';
    } else if (!line.starts_with(' ')) {
      const auto [entry, is_new] = snapshots.emplace(line, "");
      if (!is_new) fail(i);
      message = &entry->second;
    } else {
      if (!message || !line.starts_with(kIndent)) fail(i);
      *message += Format("{}\n", line.substr(kIndent.size()));
    }
  }
  for (auto& entry : snapshots) {
    entry.second.resize(TrimEnd(entry.second).size());
  }
  return snapshots;
}

std::string SerializeSnapshots(const Snapshots& snapshots) {
  std::string text = Format("{}\n", kHeader);
  for (const auto& [name, message] : snapshots) {
    text += Format("\n{}\n{}{}\n", name, kIndent,
                   HangingIndent(message, kIndent.size()));
  }
  return text;
}

}  // namespace tracespec::runner
