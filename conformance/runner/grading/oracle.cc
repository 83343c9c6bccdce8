#include "conformance/runner/grading/oracle.h"

#include <algorithm>
#include <utility>

#include "conformance/runner/grading/grade.h"
#include "reference/base/format.h"

namespace tracespec::runner {
namespace {

// Unwinds to Observe.
struct Refused {
  Difference why;
};

[[noreturn]] void Refuse(std::string reason, std::string expected,
                         const Outcome& outcome) {
  throw Refused{{std::move(reason), std::move(expected), Describe(outcome)}};
}

std::optional<Difference> Compare(const Recorded& expected,
                                  const Recorded& actual,
                                  Criteria criteria = {}) {
  const auto* expected_value = std::get_if<ValueTree>(&expected);
  const auto* actual_value = std::get_if<ValueTree>(&actual);
  if (expected_value && actual_value) {
    return FirstDifference(*expected_value, *actual_value, criteria);
  }
  if (!expected_value && !actual_value &&
      std::get<Rejection>(expected) == std::get<Rejection>(actual)) {
    return std::nullopt;
  }
  return Difference{"the outcome is another", Describe(expected),
                    Describe(actual)};
}

// The outcome of calling `function`, whether a value or an error.
Recorded AsRecorded(const Outcome& outcome, const FunctionOutline& function) {
  if (const auto* value = std::get_if<ValueTree>(&outcome)) return *value;
  const auto* raised = std::get_if<Raised>(&outcome);
  if (!raised) Refuse("JAX gives no answer", "", outcome);
  const int statement = function.StatementAt(raised->line);
  if (statement == 0) {
    Refuse(Format("JAX raises outside the body of {}", function.name), "",
           outcome);
  }
  return Rejection{raised->classes.front(), statement};
}

// The most specific class of the error that any rule has. It passes over JAX's
// private subclasses, which no other implementation could raise.
std::string_view PublicClass(const Raised& raised) {
  const auto found = std::ranges::find_if(raised.classes, [](const auto& name) {
    return std::ranges::count(AllRules(), name, &RuleInfo::error_class) > 0;
  });
  return found == raised.classes.end() ? raised.classes.front() : *found;
}

Rejection ExpectRejection(const RuleInfo& rule, const Outcome& outcome,
                          const FunctionOutline& function) {
  const std::string expected = Format("{} ({})", rule.error_class, rule.id);
  const Recorded recorded = AsRecorded(outcome, function);
  const auto* rejection = std::get_if<Rejection>(&recorded);
  if (!rejection) {
    Refuse(Format("JAX accepts {}", function.name), expected, outcome);
  }
  const auto& raised = std::get<Raised>(outcome);
  const bool is_accident = rule.kind == RuleKind::kAccident;
  const bool has_class = rule.rule == Rule::kNone
                             ? raised.IsA(rule.error_class)
                             : PublicClass(raised) == rule.error_class;
  if (!is_accident && !has_class) {
    Refuse("JAX raises another class than the rule's", expected, outcome);
  }
  if (raised.message.find(rule.phrase) == std::string::npos) {
    Refuse("JAX's message lacks the rule's key phrase",
           Format("{:?} ({})", rule.phrase, rule.id), outcome);
  }
  if (is_accident) return *rejection;
  return {std::string(rule.error_class), rejection->statement};
}

ValueTree ExpectValue(const Outcome& outcome, const FunctionOutline& function) {
  Recorded recorded = AsRecorded(outcome, function);
  if (!std::holds_alternative<ValueTree>(recorded)) {
    Refuse(Format("JAX rejects {}", function.name), "a value", outcome);
  }
  return std::get<ValueTree>(std::move(recorded));
}

// What XLA's rewrites make of a program is no part of the contract.
void ExpectSameWithoutJit(const ValueTree& value, const Outcome& without_jit) {
  constexpr char kReason[] =
      "the value changes under jax.disable_jit (if the case is about staging, "
      "say staging=True)";
  const auto* other = std::get_if<ValueTree>(&without_jit);
  if (!other) Refuse(kReason, Describe(Outcome(value)), without_jit);
  if (std::optional<Difference> difference = FirstDifference(value, *other)) {
    difference->reason = Format("{}: {}", kReason, difference->reason);
    throw Refused{*std::move(difference)};
  }
}

// `outcome` is that of the witness if the case has one.
Recorded Expectation(const Case& test, const Outcome& outcome,
                     Implementation& jax) {
  const FunctionOutline& function =
      test.witness ? *test.witness : test.function;
  if (test.rule) return ExpectRejection(*test.rule, outcome, function);
  ValueTree value = ExpectValue(outcome, function);
  if (!test.staging) {
    const RunOptions options{test.witness.has_value(), /*disable_jit=*/true};
    ExpectSameWithoutJit(value, jax.Run(test, options));
  }
  return value;
}

Golden MakeGolden(const Case& test, const Outcome& outcome,
                  Implementation& jax) {
  Golden golden{.config = test.config, .release = jax.identity().version};
  if (test.is_strict()) {
    golden.jax = AsRecorded(outcome, test.function);
  } else if (test.witness) {
    golden.jax = AsRecorded(outcome, test.function);
    golden.expected = Expectation(test, jax.Run(test, {.witness = true}), jax);
    // A later edition may have mended it.
    if (test.file->edition == test.since &&
        !Compare(*golden.expected, *golden.jax)) {
      Refuse("this is no deviation: JAX agrees with the witness", "", outcome);
    }
  } else {
    golden.expected = Expectation(test, outcome, jax);
  }
  return golden;
}

std::optional<Difference> Compare(const Golden& stored, const Golden& fresh) {
  std::optional<Difference> difference;
  if (stored.expected) difference = Compare(*stored.expected, *fresh.expected);
  if (!difference && stored.jax) difference = Compare(*stored.jax, *fresh.jax);
  if (difference) {
    difference->reason =
        "the golden is not what JAX gives: " + difference->reason;
  }
  return difference;
}

}  // namespace

Observation Observe(const Case& test, Implementation& jax) {
  Observation observation{.outcome = RunIfSupported(test, jax)};
  try {
    observation.golden = MakeGolden(test, observation.outcome, jax);
  } catch (const Refused& refused) {
    observation.refusal = refused.why;
  }
  return observation;
}

std::optional<Observation> ObserveChange(const Case& test, const Golden* base,
                                         Implementation& jax) {
  if (!base || WhyStale(test, *base)) return Observe(test, jax);
  if (!base->jax &&
      Grade(test, *base, RunIfSupported(test, jax), jax.identity()).status ==
          Status::kPassed)
    return std::nullopt;
  Observation observation = Observe(test, jax);
  if (!observation.refusal && !Compare(*base, observation.golden))
    return std::nullopt;
  return observation;
}

Verdict Replay(const Case& test, const Golden& golden, Implementation& jax) {
  const Observation observation = Observe(test, jax);
  const std::optional<Difference> difference =
      observation.refusal ? observation.refusal
                          : Compare(golden, observation.golden);
  // JAX's messages are scored like anyone's.
  const Verdict graded =
      Grade(test, golden, observation.outcome, jax.identity());
  return {.status = difference ? Status::kFailed : Status::kPassed,
          .why = difference.value_or(Difference()),
          .step = graded.step,
          .error = graded.error,
          .value = graded.value,
          .repeats_jax = !difference && graded.status != Status::kPassed};
}

bool HasChanged(const Corpus& corpus, const Case& test) {
  if (&corpus.edition() == test.since) return false;
  const Goldens& overlay = corpus.StoredGoldens(
      test.file->stem, OverlaySuffix(corpus.edition().name));
  const auto found = overlay.find(test.name);
  return found != overlay.end() && !found->second.jax;
}

bool IsMended(const Golden& golden) {
  return golden.expected && golden.jax &&
         !Compare(*golden.expected, *golden.jax);
}

bool RepeatsJax(const Case& test, const Golden& golden, const Outcome& outcome,
                Criteria criteria) {
  try {
    return golden.jax &&
           !Compare(*golden.jax, AsRecorded(outcome, test.function), criteria);
  } catch (const Refused&) {
    return false;
  }
}

}  // namespace tracespec::runner
