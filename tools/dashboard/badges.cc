#include "tools/dashboard/badges.h"

#include <algorithm>
#include <cctype>

#include "conformance/results/scores.h"
#include "reference/base/format.h"

namespace tracespec::dashboard {
namespace {

// The version is left out, so that a link outlives a release.
std::string FileNameOf(const std::string& name) {
  constexpr size_t kLongest = 60;
  std::string plain;
  for (const unsigned char c : name.substr(0, kLongest)) {
    if (c < 0x80 && std::isalnum(c)) {
      plain += static_cast<char>(std::tolower(c));
    } else if (!plain.empty() && !plain.ends_with('-')) {
      plain += '-';
    }
  }
  if (plain.ends_with('-')) plain.pop_back();
  return plain.empty() ? "implementation" : plain;
}

}  // namespace

std::vector<std::string> BadgePaths(const Inputs& inputs) {
  std::vector<std::string> paths;
  for (const results::Results& results : inputs.implementations) {
    const std::string name = FileNameOf(results.implementation.name);
    std::string path = Format("badges/{}.svg", name);
    for (int copy = 2; std::ranges::count(paths, path) > 0; ++copy)
      path = Format("badges/{}-{}.svg", name, copy);
    paths.push_back(std::move(path));
  }
  return paths;
}

// It has none of the implementation's own words, so nothing needs escaping.
std::string Badge(const results::Results& results) {
  const results::Score score = TotalScore(results);
  const int total = score.passed + score.failed + score.unsupported;
  // Rounded down, so that 100% means all.
  const int percent = total == 0 ? 0 : 100 * score.passed / total;
  const std::string label =
      Format("tracespec {}", NameOf(results.criteria.level));
  const std::string message =
      Format("{}% of {}{}", percent, total,
             results.provenance.is_partial() ? ", partial" : "");
  const char* color = results.provenance.is_partial() ? "#6d7685"
                      : percent >= 95                 ? "#1a7a4a"
                      : percent >= 50                 ? "#9a6700"
                                                      : "#c22f2f";
  constexpr int kLetter = 7, kMargin = 6;
  const int left = kLetter * std::ssize(label) + 2 * kMargin,
            right = kLetter * std::ssize(message) + 2 * kMargin;
  return Format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="20" role="img" aria-label="{1}: {2}">
<title>{1}: {2}</title>
<rect width="{0}" height="20" rx="3" fill="{3}"/>
<path d="M3 0H{4}V20H3A3 3 0 0 1 0 17V3A3 3 0 0 1 3 0" fill="#444c56"/>
<g fill="#fff" font-family="Verdana,DejaVu Sans,sans-serif" font-size="11" text-anchor="middle">
<text x="{5}" y="14">{1}</text>
<text x="{6}" y="14">{2}</text>
</g>
</svg>
)",
      left + right, label, message, color, left, left / 2, left + right / 2);
}

}  // namespace tracespec::dashboard
