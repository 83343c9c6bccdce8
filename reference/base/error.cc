#include "reference/base/error.h"

#include "reference/base/format.h"

namespace tracespec {
namespace {

template <typename... Classes>
[[noreturn]] void ThrowByName(std::string_view name, const std::string& message,
                              Rule rule) {
  const auto throw_if_named = [&](const auto& error) {
    if (error.class_name() == name) throw error;
  };
  (throw_if_named(Classes(message, rule)), ...);
  throw std::logic_error(Format("rules.tsv names an unknown class {}", name));
}

}  // namespace

void Reject(Rule rule, std::string_view details) {
  const RuleInfo& info = InfoOf(rule);
  std::string message = Format("[{}] {}\n  ", info.id, info.headline);
  if (CurrentLocation().is_known()) {
    message += Format("--> {}\n  ", CurrentLocation().ToString());
  }
  for (const char c : details) {
    message += c;
    if (c == '\n') message += "  ";
  }
  message += Format("\n  fix: {}", info.fix);
  ThrowByName<Error, AmbiguousLookupError, FrozenInstanceError,
              CustomVJPException, JaxRuntimeError, AttributeError, IndexError,
              NameError, OverflowError, RuntimeError, TypeError, ValueError,
              NotImplementedError, ConcretizationTypeError,
              NonConcreteBooleanIndexError, TracerArrayConversionError,
              TracerBoolConversionError, TracerIntegerConversionError,
              UnexpectedTracerError, DuplicateSpecError, ShardingTypeError,
              AssertionError, FloatingPointError, TypePromotionError>(
      info.error_class, message, rule);
}

std::string ExpectedAndGot(std::string_view expected, std::string_view got) {
  return Format("\n  expected: {}\n       got: {}", expected, got);
}

}  // namespace tracespec
