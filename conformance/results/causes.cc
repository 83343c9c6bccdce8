#include "conformance/results/causes.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <functional>
#include <map>
#include <tuple>

#include "conformance/results/shortfall.h"
#include "conformance/results/suspects.h"
#include "conformance/runner/support/text.h"
#include "reference/base/format.h"

namespace tracespec::results {
namespace {

using runner::Level;

enum class CauseKind {
  kWrongNumber,
  kCrash,
  kMissingError,
  kSpuriousError,
  kConvention,
  kCorpus
};
constexpr auto kCauseKinds = std::to_array<const char*>(
    {"wrong numbers", "crashes", "missing errors", "spurious errors",
     "conventions", "mistakes in the cases"});

// Failures with equal symptoms are taken to have one cause.
struct Symptom {
  CauseKind kind;
  std::string
      key;  // Empty for a wrong number, which says nothing of its cause.
  std::string title = key;
};

std::string Headline(std::string_view text) {
  constexpr size_t kLimit = 140;
  return runner::Abbreviate(text.substr(0, text.find('\n')), kLimit);
}

// What is wrong with a result, less where in the result it is.
std::string FaultIn(const std::string& reason) {
  for (const char* start : {" has the ", " should ", " is the "}) {
    if (const size_t at = reason.find(start); at != std::string::npos)
      return "a result" + reason.substr(at);
  }
  return reason;
}

// The words by which libraries say that a rule or a kernel is missing.
bool SaysUnimplemented(const std::string& error) {
  const std::string line = error.substr(0, error.find('\n'));
  return std::ranges::any_of(
      std::array{"NotImplemented", "ot implemented", "not yet", "NYI",
                 "ot supported", "not support"},
      [&](const char* words) { return line.find(words) != std::string::npos; });
}

// Each gap has its own message, and all the gaps in one transform are one job.
Symptom OfSpuriousError(const std::string& error) {
  if (!SaysUnimplemented(error))
    return {CauseKind::kSpuriousError, runner::Gist(error), Headline(error)};
  std::string line = Headline(error), where;
  std::ranges::transform(line, line.begin(),
                         [](unsigned char c) { return std::tolower(c); });
  for (const char* transform : {"jvp", "vjp", "grad", "vmap"}) {
    if (where.empty() && line.find(transform) != std::string::npos)
      where = Format(" for {}", transform);
  }
  return {CauseKind::kSpuriousError, where,
          Format("not implemented{}, as in {}", where, Headline(error))};
}

Symptom OfConvention(const Entry& entry, const Traits& traits) {
  const std::string& reason = entry.verdict.why.reason;
  switch (ShortfallOf(entry)) {
    case Shortfall::kWrongType:
      return {CauseKind::kConvention, FaultIn(reason)};
    case Shortfall::kWrongError:
      return {CauseKind::kConvention, Headline(reason)};
    case Shortfall::kMissingError:
      return {
          CauseKind::kConvention,
          "it accepts programs that JAX rejects, and another library need not"};
    default:
      return {CauseKind::kConvention,
              traits.only_exact.empty()
                  ? FaultIn(reason)
                  : "a difference in " + traits.only_exact};
  }
}

Symptom SymptomOf(const Entry& entry, const Traits& traits) {
  const runner::Verdict& verdict = entry.verdict;
  const Shortfall shortfall = ShortfallOf(entry);
  if (shortfall == Shortfall::kCrash)
    return {CauseKind::kCrash, runner::Gist(verdict.why.reason),
            Headline(verdict.why.reason)};
  if (verdict.error.empty() && verdict.value.empty())
    return {CauseKind::kCorpus, runner::Gist(verdict.why.reason),
            Headline(verdict.why.reason)};
  if (entry.At(Level::kSemantics).status != Status::kFailed)
    return OfConvention(entry, traits);
  switch (shortfall) {
    case Shortfall::kWrongValue:
      return {CauseKind::kWrongNumber};
    case Shortfall::kMissingError:
      return {CauseKind::kMissingError,
              entry.rule.substr(0, entry.rule.find('.')),
              Format("it accepts mistakes in the use of {}, as in {}",
                     entry.rule.substr(0, entry.rule.find('.')), entry.rule)};
    case Shortfall::kSpuriousError:
      return OfSpuriousError(verdict.error);
    default:
      return OfConvention(entry, traits);
  }
}

Marks MarksIn(const Traits& traits) {
  // These only make a case's inputs. They would be suspected by chance.
  static const Marks kBystanders = {"jax.numpy.array",     "jax.numpy.arange",
                                    "jax.numpy.float32",   "jax.numpy.ones",
                                    "jax.numpy.ones_like", "jax.numpy.zeros",
                                    "jax.Array.dtype",     "jax.Array.ndim",
                                    "jax.Array.shape",     "jax.Array.size"};
  // One fault of a mode shows under all its names.
  static const std::map<std::string, std::string> kModes = {
      {"jax.grad", "reverse mode"},      {"jax.value_and_grad", "reverse mode"},
      {"jax.vjp", "reverse mode"},       {"jax.jacrev", "reverse mode"},
      {"jax.hessian", "reverse mode"},   {"jax.jvp", "forward mode"},
      {"jax.linearize", "forward mode"}, {"jax.jacfwd", "forward mode"}};
  Marks marks(traits.labels.begin(), traits.labels.end());
  for (const std::string& name : traits.needs) {
    if (!kBystanders.contains(name)) marks.insert(name);
    if (kModes.contains(name)) marks.insert(kModes.at(name));
  }
  return marks;
}

class Grouper {
 public:
  Grouper(const std::vector<Entry>& entries, const TraitsById& traits)
      : traits_(traits) {
    for (const Entry& entry : entries) {
      entries_[entry.id] = &entry;
      const Marks& marks = marks_[&entry] = MarksIn(TraitsOf(entry));
      // A wrong dtype on the right numbers clears the case's names of
      // suspicion.
      if (entry.rule.empty() &&
          (entry.status() == Status::kPassed ||
           entry.At(Level::kSemantics).status == Status::kPassed))
        passing_.push_back(&marks);
      if (entry.status() == Status::kFailed) failed_.push_back(&entry);
    }
    std::ranges::stable_sort(
        failed_, {}, [&](const Entry* entry) { return TraitsOf(*entry).size; });
  }

  std::vector<Cause> Causes() {
    std::map<std::pair<CauseKind, std::string>, Entries> by_symptom;
    Entries behind_twins;
    for (const Entry* entry : failed_) {
      if (FailedTwinOf(*entry)) {
        behind_twins.push_back(entry);
      } else {
        const Symptom symptom = SymptomOf(*entry, TraitsOf(*entry));
        by_symptom[{symptom.kind, symptom.key}].push_back(entry);
      }
    }
    for (const auto& [symptom, group] : by_symptom) {
      if (symptom.first == CauseKind::kWrongNumber) {
        AddWrongNumbers(group);
      } else {
        Add(symptom.first, SymptomOf(*group[0], TraitsOf(*group[0])).title,
            CommonSuspect(MarksOf(group), passing_), group);
      }
    }
    for (const Entry* entry : behind_twins)
      causes_[cause_of_.at(FailedTwinOf(*entry))].second.cases.push_back(
          entry->id);

    std::ranges::stable_sort(causes_, {}, [](const auto& each) {
      return std::pair(each.first, -std::ssize(each.second.cases));
    });
    std::vector<Cause> causes;
    causes.reserve(causes_.size());
    for (auto& [kind, cause] : causes_) causes.push_back(std::move(cause));
    return causes;
  }

 private:
  using Entries = std::vector<const Entry*>;

  const Traits& TraitsOf(const Entry& entry) const {
    static const Traits kOfNoCase;
    const auto found = traits_.find(entry.id);
    return found == traits_.end() ? kOfNoCase : found->second;
  }

  // Null unless the entry fails only because its twin does, and that is in the
  // run.
  const Entry* FailedTwinOf(const Entry& entry) const {
    const auto twin = entries_.find(TraitsOf(entry).twin);
    return ShortfallOf(entry) == Shortfall::kTwinFails &&
                   twin != entries_.end() &&
                   twin->second->status() == Status::kFailed
               ? twin->second
               : nullptr;
  }

  MarkedCases MarksOf(const Entries& group) const {
    MarkedCases marks;
    marks.reserve(group.size());
    for (const Entry* entry : group) marks.push_back(&marks_.at(entry));
    return marks;
  }

  // Takes out one suspect's cases after another. What no suspect accounts for
  // is grouped by file.
  void AddWrongNumbers(Entries left) {
    constexpr double kLeastPrecision = 0.4;
    while (!left.empty()) {
      const Suspect suspect = PrimeSuspect(MarksOf(left), passing_);
      if (suspect.failing < 2 || suspect.precision() < kLeastPrecision) break;
      const auto rest = std::ranges::stable_partition(
          left,
          [&](const Entry* entry) { return suspect.Fits(marks_.at(entry)); });
      Add(CauseKind::kWrongNumber,
          "wrong results with " + Join(suspect.marks, std::identity(), " + "),
          suspect, {left.begin(), rest.begin()});
      left.erase(left.begin(), rest.begin());
    }
    std::map<std::string, Entries> by_file;
    for (const Entry* entry : left)
      by_file[entry->id.substr(0, entry->id.rfind('/', entry->id.find('[')))]
          .push_back(entry);
    for (const auto& [file, group] : by_file)
      Add(CauseKind::kWrongNumber, "wrong results in " + file,
          CommonSuspect(MarksOf(group), passing_), group);
  }

  void Add(CauseKind kind, std::string title, const Suspect& suspect,
           const Entries& group) {
    Cause cause{kCauseKinds.at(static_cast<size_t>(kind)), std::move(title)};
    // What many more passing cases have is no lead.
    constexpr double kLeastPrecision = 0.1;
    if (suspect.precision() >= kLeastPrecision) {
      cause.common = suspect.marks;
      cause.passing = suspect.passing;
    }
    for (const Entry* entry : group) {
      cause.cases.push_back(entry->id);
      cause_of_[entry] = causes_.size();
    }
    causes_.emplace_back(kind, std::move(cause));
  }

  const TraitsById& traits_;
  std::map<std::string, const Entry*> entries_;
  std::map<const Entry*, Marks> marks_;
  MarkedCases passing_;
  Entries failed_;  // The smallest first.
  std::vector<std::pair<CauseKind, Cause>> causes_;
  std::map<const Entry*, size_t> cause_of_;
};

}  // namespace

std::vector<Cause> FindCauses(const std::vector<Entry>& entries,
                              const TraitsById& traits) {
  return Grouper(entries, traits).Causes();
}

}  // namespace tracespec::results
