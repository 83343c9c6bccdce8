#include "conformance/runner/support/text.h"

#include <algorithm>
#include <cctype>
#include <nlohmann/json.hpp>
#include <utility>

#include "conformance/runner/support/json.h"
#include "reference/base/format.h"

namespace tracespec::runner {
namespace {

// Whether a byte of UTF-8 lies inside a character.
bool IsContinuation(char byte) { return (byte & 0xc0) == 0x80; }

// Insertions, deletions, substitutions and swaps of neighbours each cost one.
size_t EditDistance(std::string_view a, std::string_view b) {
  const size_t width = b.size() + 1;
  std::vector<size_t> table((a.size() + 1) * width);
  const auto at = [&](size_t i, size_t j) -> size_t& {
    return table[i * width + j];
  };
  for (size_t i = 0; i <= a.size(); ++i) {
    for (size_t j = 0; j <= b.size(); ++j) {
      if (i == 0 || j == 0) {
        at(i, j) = i + j;
        continue;
      }
      at(i, j) = std::min({at(i - 1, j) + 1, at(i, j - 1) + 1,
                           at(i - 1, j - 1) + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        at(i, j) = std::min(at(i, j), at(i - 2, j - 2) + 1);
      }
    }
  }
  return table.back();
}

}  // namespace

std::vector<std::string_view> SplitLines(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : !text.empty());
    lines.push_back(line);
  }
  return lines;
}

std::string HangingIndent(std::string_view text, int width) {
  std::string indented;
  bool first = true;
  for (const std::string_view line : SplitLines(text)) {
    if (!std::exchange(first, false)) {
      indented += '\n';
      if (!line.empty()) indented.append(width, ' ');
    }
    indented += line;
  }
  return indented;
}

std::string Abbreviate(std::string_view text, size_t limit) {
  if (text.size() <= limit) return std::string(text);
  while (limit > 0 && IsContinuation(text[limit])) --limit;
  return Format("{}...", text.substr(0, limit));
}

std::string ValidUtf8(std::string_view text) {
  return Json::parse(DumpLine(text));
}

std::string Printable(std::string_view text) {
  const std::string valid = ValidUtf8(text);
  std::string printable;
  for (size_t i = 0; i < valid.size(); ++i) {
    unsigned char c = valid[i];
    // U+0080 to U+009F are control characters too.
    const bool is_wide =
        c == 0xc2 && static_cast<unsigned char>(valid[i + 1]) < 0xa0;
    if (is_wide) c = valid[++i];
    const bool is_control =
        is_wide || c == 0x7f || (c < ' ' && c != '\n' && c != '\t');
    printable += is_control ? Format("\\x{:02x}", c) : std::string(1, valid[i]);
  }
  return printable;
}

std::string Gist(std::string_view message) {
  constexpr size_t kLength = 80;
  constexpr std::string_view kOpening = "([{<", kClosing = ")]}>";
  std::string gist;
  int depth = 0;
  for (const char c : message.substr(0, message.find('\n'))) {
    depth += kOpening.find(c) != std::string_view::npos;
    if (depth == 0 && (c < '0' || c > '9') && gist.size() < kLength) gist += c;
    depth -= depth > 0 && kClosing.find(c) != std::string_view::npos;
  }
  return gist;
}

std::string ShellQuote(std::string_view word) {
  const auto is_plain = [](unsigned char c) {
    return std::isalnum(c) || c == '/' || c == '.' || c == '_' || c == '-';
  };
  if (!word.empty() && std::ranges::all_of(word, is_plain)) {
    return std::string(word);
  }
  std::string quoted = "'";
  for (const char c : word) {
    quoted += c == '\'' ? std::string("'\\''") : std::string(1, c);
  }
  return quoted + "'";
}

std::string_view Nearest(std::string_view word,
                         const std::vector<std::string_view>& candidates) {
  return std::ranges::min(candidates, {}, [&](std::string_view candidate) {
    return EditDistance(word, candidate);
  });
}

}  // namespace tracespec::runner
