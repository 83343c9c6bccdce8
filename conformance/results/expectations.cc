#include "conformance/results/expectations.h"

#include <algorithm>

#include "conformance/runner/support/files.h"
#include "conformance/runner/support/text.h"
#include "reference/base/format.h"

namespace tracespec::results {
namespace {

constexpr std::string_view kHeading = "# tracespec expectations, format ";
constexpr std::string_view kNewestFormat = "2";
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

// AREA/FILE/, for an id. A label may have a slash.
std::string FileOf(const std::string& id) {
  return id.substr(0, id.rfind('/', id.find('[')) + 1);
}

std::vector<std::string> CasesIn(const std::string& file,
                                 const std::set<std::string>& known) {
  std::vector<std::string> ids;
  for (auto id = known.lower_bound(file);
       id != known.end() && id->starts_with(file); ++id)
    ids.push_back(*id);
  return ids;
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
  for (const std::string_view line :
       runner::SplitLines(text.substr(byte_order_mark_.size())))
    AddLine(line);
}

void Expectations::AddLine(std::string_view text) {
  std::string rest = Trimmed(text);
  if (rest.starts_with(kHeading)) {
    const std::string format = rest.substr(kHeading.size());
    if (format != "1" && format != kNewestFormat) {
      throw runner::InputError(Format(
          "{}: it has format {}, and this tracespec reads formats 1 and {}",
          path_, format, kNewestFormat));
    }
    lists_only_failures_ &= format == "1";
  }
  Line& line = lines_.emplace_back(std::string(text));
  const size_t colon = rest.find(':');
  if (colon != std::string::npos)
    line.shortfall = ShortfallNamed(rest.substr(0, colon));
  if (line.shortfall) {
    lists_only_failures_ = false;
    rest = Trimmed(rest.substr(colon + 1));
  }
  line.subject = IdIn(rest, known_);
  if (line.subject.empty()) return;
  line.comment = rest.substr(line.subject.size());
  const bool is_file = line.subject.ends_with("/*");
  for (const std::string& id :
       is_file
           ? CasesIn(line.subject.substr(0, line.subject.size() - 1), known_)
           : std::vector{line.subject}) {
    if (known_.contains(id) && line_of_.emplace(id, lines_.size() - 1).second)
      line.ids.push_back(id);
  }
}

bool Expectations::Expects(const Entry& entry) const {
  const Shortfall actual = ShortfallOf(entry);
  const auto listed = line_of_.find(entry.id);
  if (listed == line_of_.end())
    return lists_only_failures_ ? !IsFailure(actual)
                                : actual == Shortfall::kNone;
  const std::optional<Shortfall>& expected = lines_[listed->second].shortfall;
  return expected ? actual == *expected : IsFailure(actual);
}

std::optional<Surprise> Expectations::WhyStale(size_t index) const {
  const Line& line = lines_[index];
  if (line.subject.empty() || !line.ids.empty()) return std::nullopt;
  return Surprise{
      line.subject,
      Format("{}:{}: stale line: {} {}", path_, index + 1, line.subject,
             known_.contains(line.subject) ? "is listed twice" : "is no case")};
}

bool Expectations::ListsAsFailure(const std::string& id) const {
  const auto listed = line_of_.find(id);
  return listed != line_of_.end() &&
         IsFailure(
             lines_[listed->second].shortfall.value_or(Shortfall::kWrongValue));
}

std::optional<Surprise> Expectations::SurpriseAt(const Entry& entry) const {
  if (Expects(entry)) return std::nullopt;
  const Shortfall actual = ShortfallOf(entry);
  const auto listed = line_of_.find(entry.id);
  if (listed == line_of_.end()) {
    const std::string change =
        IsFailure(actual) ? "new failure" : Format("now {}", NameOf(actual));
    return Surprise{entry.id, Format("{}: {}: {}", path_, change, entry.id)};
  }
  const std::optional<Shortfall>& expected = lines_[listed->second].shortfall;
  const std::string change =
      actual == Shortfall::kNone
          ? "unexpected pass"
          : Format("was {}, now {}", expected ? NameOf(*expected) : "a failure",
                   NameOf(actual));
  return Surprise{entry.id, Format("{}:{}: {}: {}", path_, listed->second + 1,
                                   change, entry.id)};
}

std::vector<Surprise> Expectations::Surprises(const Results& results) const {
  std::vector<Surprise> surprises;
  for (const Entry& entry : results.cases) {
    if (std::optional<Surprise> surprise = SurpriseAt(entry))
      surprises.push_back(*std::move(surprise));
  }
  for (size_t i = 0; i < lines_.size(); ++i) {
    if (std::optional<Surprise> stale = WhyStale(i))
      surprises.push_back(*std::move(stale));
  }
  return surprises;
}

// A file that is unsupported from end to end takes one line.
std::string Expectations::LinesFor(Shortfalls cases) const {
  std::string text;
  while (!cases.empty()) {
    const auto [id, shortfall] = *cases.begin();
    std::vector<std::string> ids = CasesIn(FileOf(id), known_);
    const bool is_whole_file =
        ids.size() > 1 &&
        std::ranges::all_of(ids, [&](const std::string& each) {
          return cases.contains(each) &&
                 cases.at(each) == Shortfall::kUnsupported;
        });
    text += Format("{}: {}{}", NameOf(shortfall),
                   is_whole_file ? FileOf(id) + "*" : id, line_end_);
    for (const std::string& done : is_whole_file ? ids : std::vector{id})
      cases.erase(done);
    cases.erase(id);
  }
  return text;
}

std::string Expectations::Updated(const Results& results) const {
  Shortfalls unlisted;
  for (const Entry& entry : results.cases)
    unlisted[entry.id] = ShortfallOf(entry);
  std::string text =
      Format("{}{}{}{}", byte_order_mark_, kHeading, kNewestFormat, line_end_);
  for (size_t i = 0; i < lines_.size(); ++i) {
    const Line& line = lines_[i];
    if (WhyStale(i) || Trimmed(line.text).starts_with(kHeading)) continue;
    Shortfalls now;
    bool has_changed = false;
    for (const std::string& id : line.ids) {
      const auto run = unlisted.extract(id);
      has_changed |= run && run.mapped() != line.shortfall;
      const std::optional<Shortfall> shortfall =
          run ? run.mapped() : line.shortfall;
      if (shortfall.value_or(Shortfall::kNone) != Shortfall::kNone)
        now[id] = *shortfall;
    }
    if (!has_changed) {
      text += line.text + line_end_;
    } else if (std::string changed = LinesFor(std::move(now));
               !changed.empty()) {
      text += changed.insert(changed.find(line_end_), line.comment);
    }
  }
  std::erase_if(unlisted, [](const auto& each) {
    return each.second == Shortfall::kNone;
  });
  return text + LinesFor(std::move(unlisted));
}

Results Expectations::Judged(Results results) const {
  std::map<std::string, std::string> surprises;
  for (Surprise& surprise : Surprises(results))
    surprises[surprise.id] = std::move(surprise.text);
  for (Entry& entry : results.cases) {
    const auto surprise = surprises.extract(entry.id);
    if (entry.status() != Status::kFailed) {
      if (surprise) entry.verdict = {Status::kFailed, {surprise.mapped()}};
    } else if (!surprise) {
      entry.verdict.status = Status::kSkipped;
      entry.verdict.why.reason.insert(0, "known failure: ");
    }
  }
  for (const auto& [id, text] : surprises)
    results.cases.push_back({id, {Status::kFailed, {text}}});
  return results;
}

}  // namespace tracespec::results
