#include "conformance/runner/grading/grade.h"

#include <algorithm>
#include <functional>
#include <utility>

#include "conformance/runner/corpus/snapshot.h"
#include "conformance/runner/grading/names.h"
#include "reference/base/format.h"

namespace tracespec::runner {
namespace {

// 0 if the body has no such statement.
int LineOfStatement(const Case& test, int statement) {
  const auto& statements = test.function.statements;
  const bool exists = statement >= 1 && statement <= std::ssize(statements);
  return exists ? statements[statement - 1].first : 0;
}

int LastStatementLine(const Case& test) {
  return LineOfStatement(test, test.function.statements.size());
}

// Why an outcome that is neither a value nor an error does not pass.
std::string WhyNoAnswer(const Outcome& outcome) {
  if (const auto* lacking = std::get_if<Lacking>(&outcome)) {
    return "unsupported: " + lacking->what;
  }
  return "crashed: " + std::get<Crashed>(outcome).what;
}

ValueTree WithoutTuples(ValueTree value) {
  if (auto* container = std::get_if<Container>(&value.node)) {
    if (container->name == "tuple") container->name = "list";
    for (ValueTree& item : container->items)
      item = WithoutTuples(std::move(item));
  }
  return value;
}

Verdict GradeValue(const Case& test, ValueTree expected, const Outcome& outcome,
                   const Identity& who, Criteria criteria) {
  if (!who.has_weak_types)
    ForEachArray(expected, [](ArrayLeaf& array) { array.weak = false; });
  if (const auto* value = std::get_if<ValueTree>(&outcome)) {
    std::optional<Difference> difference =
        who.Follows(kNoTuples)
            ? FirstDifference(WithoutTuples(expected), WithoutTuples(*value),
                              criteria)
            : FirstDifference(expected, *value, criteria);
    if (!difference) return {};
    return {Status::kFailed, *std::move(difference), LastStatementLine(test)};
  }
  if (const auto* raised = std::get_if<Raised>(&outcome)) {
    return {
        Status::kFailed,
        {"unexpected error", Describe(Outcome(expected)), Describe(outcome)},
        raised->line};
  }
  return {Status::kFailed, {WhyNoAnswer(outcome)}};
}

// What a case that breaks a rule must do.
struct Demand {
  // Empty if any will do: the class of an accident is JAX's own affair.
  std::string_view error_class;
  // 0 if any will do: for a strict rule JAX shows no place.
  int statement;
};

Demand DemandOf(const Case& test, const Golden& golden, bool is_reference) {
  const bool any_class = test.rule->kind == RuleKind::kAccident ||
                         test.rule->kind == RuleKind::kStrict;
  return {
      any_class && !is_reference ? "" : test.rule->error_class,
      golden.expected ? std::get<Rejection>(*golden.expected).statement : 0};
}

std::string DescribeDemand(const Case& test, const Demand& demand) {
  const int line = LineOfStatement(test, demand.statement);
  std::string place;
  if (demand.statement != 0) {
    place = line == 0 ? Format(" from statement {}", demand.statement)
                      : Format(" from the statement at line {}", line);
  }
  return Format("{}{} ({})",
                demand.error_class.empty() ? "an error" : demand.error_class,
                place, test.rule->id);
}

// The last step that `raised` reaches, and why not the next.
std::pair<Step, std::string> Climb(const Case& test, const Demand& demand,
                                   const Raised& raised) {
  const int statement = test.function.StatementAt(raised.line);
  if (statement == 0) return {Step::kNone, "error outside the case's body"};
  if (demand.statement != 0 && statement != demand.statement) {
    return {Step::kNone, "error at the wrong statement"};
  }
  if (!demand.error_class.empty() && !raised.IsA(demand.error_class)) {
    return {Step::kRejects, "error of the wrong class"};
  }
  const auto missing = MissingNames(raised.message, test.names);
  if (missing.empty()) return {Step::kNames, ""};
  return {Step::kClass,
          "the message does not name " + Join(missing, std::identity())};
}

Verdict GradeError(const Case& test, const Demand& demand,
                   const Outcome& outcome, const Identity& who, Level level) {
  const auto failure = [&](std::string reason, int line, Step step) {
    return Verdict{
        Status::kFailed,
        {std::move(reason), DescribeDemand(test, demand), Describe(outcome)},
        line,
        step};
  };
  if (std::holds_alternative<ValueTree>(outcome)) {
    return failure("missing error", LineOfStatement(test, demand.statement),
                   Step::kNone);
  }
  const auto* raised = std::get_if<Raised>(&outcome);
  if (!raised) return {Status::kFailed, {WhyNoAnswer(outcome)}};

  const auto [step, obstacle] = Climb(test, demand, *raised);
  if (level == Level::kSemantics &&
      test.function.StatementAt(raised->line) != 0)
    return {.step = std::max(step, Step::kRejects)};
  // The reference knows nothing of a rule that a case file declares.
  const bool knows_rule = who.is_reference && test.rule->rule != Rule::kNone;
  if (knows_rule && step >= Step::kClass && raised->rule != test.rule->id)
    return failure("error of the wrong rule", raised->line, step);
  const Step needed = knows_rule                         ? Step::kNames
                      : who.Follows(kNoExceptionClasses) ? Step::kRejects
                                                         : Step::kClass;
  if (step < needed) return failure(obstacle, raised->line, step);
  return {.step = step};
}

// Why a failure does not count against another implementation, if it doesn't.
std::optional<std::string> Excuse(const Case& test, const Outcome& outcome) {
  if (std::holds_alternative<Lacking>(outcome)) return WhyNoAnswer(outcome);
  if (test.is_strict()) return "only the reference must reject it";
  if (test.rule && test.rule->kind == RuleKind::kLimit &&
      std::holds_alternative<ValueTree>(outcome)) {
    return "it accepts a program that is beyond a limit of JAX";
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::string> WhyStale(const Case& test, const Golden& golden) {
  if (golden.config != test.config) return "it was recorded with other flags";
  if (golden.expected.has_value() == test.is_strict()) {
    return "it was recorded for a rule of another kind";
  }
  if (test.is_strict()) return std::nullopt;
  if (golden.jax.has_value() != test.witness.has_value()) {
    return "it and the case disagree on whether this is a deviation";
  }
  const auto* rejection = std::get_if<Rejection>(&*golden.expected);
  if (!test.rule) {
    if (rejection) return "it is an error, and the case must be accepted";
    return std::nullopt;
  }
  if (!rejection) return "it is a value, and the case must be rejected";
  if (rejection->statement == 0) return "it has no statement";
  if (test.rule->kind != RuleKind::kAccident &&
      rejection->error_class != test.rule->error_class) {
    return Format("its class is {}, and the rule's is {}",
                  rejection->error_class, test.rule->error_class);
  }
  return std::nullopt;
}

Verdict Grade(const Case& test, const Golden& golden, const Outcome& outcome,
              const Identity& who, Criteria criteria) {
  Verdict verdict =
      test.rule ? GradeError(test, DemandOf(test, golden, who.is_reference),
                             outcome, who, criteria.level)
                : GradeValue(test, std::get<ValueTree>(*golden.expected),
                             outcome, who, criteria);
  if (verdict.status == Status::kFailed && !who.is_reference) {
    if (auto excuse = Excuse(test, outcome)) {
      verdict = {Status::kSkipped, {*std::move(excuse)}};
      verdict.is_unsupported = std::holds_alternative<Lacking>(outcome);
    }
  }
  if (const auto* raised = std::get_if<Raised>(&outcome)) {
    verdict.error = SnapshotOf(*raised);
  }
  if (std::holds_alternative<ValueTree>(outcome))
    verdict.value = Describe(outcome);
  return verdict;
}

}  // namespace tracespec::runner
