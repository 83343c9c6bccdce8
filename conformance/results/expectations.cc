#include "conformance/results/expectations.h"

#include <algorithm>

#include "conformance/runner/files.h"
#include "conformance/runner/text.h"
#include "reference/core/format.h"

namespace tracespec::results {
namespace {

constexpr std::string_view kHeading = "# tracespec expectations, format ";
constexpr std::string_view kExpectationsFormat = "1";
constexpr std::string_view kByteOrderMark = "\uFEFF";

std::string Trimmed(std::string_view text) {
  const size_t first = text.find_first_not_of(" \t");
  if (first == std::string_view::npos) return "";
  return std::string(
      text.substr(first, text.find_last_not_of(" \t") + 1 - first));
}

// A label may itself have " #", so a comment starts after the longest known id.
std::string IdIn(const std::string& line, const std::set<std::string>& known) {
  if (line.starts_with('#')) return "";
  std::string id = line;
  for (size_t i = line.size(); i-- > 1 && !known.contains(id);) {
    if (line[i] == '#' && (line[i - 1] == ' ' || line[i - 1] == '\t'))
      id = Trimmed(line.substr(0, i));
  }
  return id;
}

}  // namespace

Expectations::Expectations(std::string path, std::string_view text,
                           std::set<std::string> known)
    : path_(std::move(path)),
      known_(std::move(known)),
      byte_order_mark_(text.starts_with(kByteOrderMark) ? kByteOrderMark : ""),
      line_end_(text.find("\r\n") == std::string_view::npos ? "\n" : "\r\n") {
  if (text.find('\0') != std::string_view::npos) {
    throw runner::InputError(
        Format("{}: this is not UTF-8 text; save it as that", path_));
  }
  for (const std::string_view written :
       runner::SplitLines(text.substr(byte_order_mark_.size()))) {
    const std::string line = Trimmed(written);
    if (line.starts_with(kHeading) &&
        line.substr(kHeading.size()) != kExpectationsFormat) {
      throw runner::InputError(
          Format("{}: it has format {}, and this tracespec reads format {}",
                 path_, line.substr(kHeading.size()), kExpectationsFormat));
    }
    lines_.push_back({std::string(written), IdIn(line, known_)});
    if (!lines_.back().id.empty())
      first_line_.emplace(lines_.back().id, lines_.size() - 1);
  }
}

std::map<size_t, Surprise> Expectations::WrongLines(
    const Results& results) const {
  std::map<std::string, Status> statuses;
  for (const Entry& entry : results.cases) statuses[entry.id] = entry.status();
  std::map<size_t, Surprise> wrong;
  for (size_t i = 0; i < lines_.size(); ++i) {
    const std::string& id = lines_[i].id;
    if (id.empty()) continue;
    const auto add = [&](Surprise::Kind kind, const char* label,
                         const char* why) {
      wrong.emplace(
          i, Surprise{kind, id,
                      Format("{}:{}: {}: {}{}", path_, i + 1, label, id, why)});
    };
    const auto status = statuses.find(id);
    if (first_line_.at(id) != i) {
      add(Surprise::Kind::kStaleLine, "stale line", " is listed twice");
    } else if (status == statuses.end()) {
      if (!known_.contains(id))
        add(Surprise::Kind::kStaleLine, "stale line", " is no case");
    } else if (status->second == Status::kSkipped) {
      add(Surprise::Kind::kStaleLine, "stale line", " is skipped");
    } else if (status->second == Status::kPassed) {
      add(Surprise::Kind::kUnexpectedPass, "unexpected pass", "");
    }
  }
  return wrong;
}

std::vector<Surprise> Expectations::Surprises(const Results& results) const {
  std::vector<Surprise> surprises;
  for (const Entry& entry : results.cases) {
    if (entry.status() != Status::kFailed || Lists(entry.id)) continue;
    surprises.push_back({Surprise::Kind::kNewFailure, entry.id,
                         Format("{}: new failure: {}", path_, entry.id)});
  }
  for (auto& [line, surprise] : WrongLines(results))
    surprises.push_back(std::move(surprise));
  return surprises;
}

std::string Expectations::Updated(const Results& results) const {
  std::string text = byte_order_mark_;
  if (lines_.empty())
    text += Format("{}{}{}", kHeading, kExpectationsFormat, line_end_);
  const std::map<size_t, Surprise> wrong = WrongLines(results);
  for (size_t i = 0; i < lines_.size(); ++i) {
    if (!wrong.contains(i)) text += lines_[i].text + line_end_;
  }
  for (const Surprise& surprise : Surprises(results)) {
    if (surprise.kind == Surprise::Kind::kNewFailure)
      text += surprise.id + line_end_;
  }
  return text;
}

Results Expectations::Judged(Results results) const {
  const std::map<size_t, Surprise> wrong = WrongLines(results);
  for (Entry& entry : results.cases) {
    if (entry.status() != Status::kFailed || !Lists(entry.id)) continue;
    entry.verdict.status = Status::kSkipped;
    entry.verdict.why.reason.insert(0, "known failure: ");
  }
  for (const auto& [line, surprise] : wrong) {
    std::erase_if(results.cases, [&id = surprise.id](const Entry& entry) {
      return entry.id == id;
    });
    results.cases.push_back({surprise.id, {Status::kFailed, {surprise.text}}});
  }
  return results;
}

}  // namespace tracespec::results
