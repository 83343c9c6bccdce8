#include "conformance/results/scores.h"

namespace tracespec::results {

void Score::Add(const Entry& entry, const runner::Verdict& verdict) {
  passed += verdict.status == Status::kPassed;
  failed += verdict.status == Status::kFailed;
  skipped += verdict.status == Status::kSkipped;
  unsupported += verdict.is_unsupported;
  if (verdict.status == Status::kSkipped) return;
  if (entry.rule.empty()) {
    ++values;
    right_values += verdict.status == Status::kPassed && !verdict.repeats_jax;
  } else if (entry.kind != "strict" || !verdict.repeats_jax) {
    ++errors;
    rejects += verdict.step >= Step::kRejects;
    right_classes += verdict.step >= Step::kClass;
    with_names += entry.lists_names;
    right_names += entry.lists_names && verdict.step >= Step::kNames;
  }
}

Score TotalScore(const Results& results) {
  return TotalScore(results, results.criteria.level);
}

Score TotalScore(const Results& results, runner::Level level) {
  Score score;
  for (const Entry& entry : results.cases) score.Add(entry, entry.At(level));
  return score;
}

std::map<std::string, Score> ScoresByArea(const Results& results) {
  std::map<std::string, Score> scores;
  for (const Entry& entry : results.cases)
    scores[entry.area()].Add(entry, entry.verdict);
  return scores;
}

}  // namespace tracespec::results
