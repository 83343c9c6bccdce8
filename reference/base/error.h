// The exceptions that the reference throws. They mirror JAX's classes.

#ifndef REFERENCE_BASE_ERROR_H_
#define REFERENCE_BASE_ERROR_H_

#include <stdexcept>
#include <string>
#include <string_view>

#include "reference/base/context.h"
#include "reference/rules/rules.h"

namespace tracespec {

// A mistake in the user's program.
class Error : public std::runtime_error {
 public:
  explicit Error(const std::string& message, Rule rule = Rule::kNone)
      : std::runtime_error(message), rule_(rule) {}

  // The rule that the program breaks; kNone for a mistake that has no rule.
  Rule rule() const { return rule_; }
  Location location() const { return location_; }
  // The name of the matching Python class.
  virtual std::string_view class_name() const { return "Exception"; }

 private:
  Rule rule_;
  Location location_ = CurrentLocation();
};

// NOLINTBEGIN(bugprone-macro-parentheses): class names take none.
#define TRACESPEC_ERROR_CLASS(Name, Base)                          \
  class Name : public Base {                                       \
   public:                                                         \
    using Base::Base;                                              \
    std::string_view class_name() const override { return #Name; } \
  }
// NOLINTEND(bugprone-macro-parentheses)

TRACESPEC_ERROR_CLASS(AmbiguousLookupError, Error);
TRACESPEC_ERROR_CLASS(AssertionError, Error);
TRACESPEC_ERROR_CLASS(AttributeError, Error);
TRACESPEC_ERROR_CLASS(CustomVJPException, Error);
TRACESPEC_ERROR_CLASS(DuplicateSpecError, Error);
TRACESPEC_ERROR_CLASS(FloatingPointError, Error);
TRACESPEC_ERROR_CLASS(IndexError, Error);
TRACESPEC_ERROR_CLASS(MemoryError, Error);
TRACESPEC_ERROR_CLASS(NameError, Error);
TRACESPEC_ERROR_CLASS(OverflowError, Error);
TRACESPEC_ERROR_CLASS(RuntimeError, Error);
TRACESPEC_ERROR_CLASS(ShardingTypeError, Error);
TRACESPEC_ERROR_CLASS(TypeError, Error);
TRACESPEC_ERROR_CLASS(ValueError, Error);
TRACESPEC_ERROR_CLASS(FrozenInstanceError, AttributeError);
TRACESPEC_ERROR_CLASS(TypePromotionError, ValueError);
TRACESPEC_ERROR_CLASS(JaxRuntimeError, RuntimeError);
TRACESPEC_ERROR_CLASS(NotImplementedError, RuntimeError);
TRACESPEC_ERROR_CLASS(RecursionError, RuntimeError);
TRACESPEC_ERROR_CLASS(ConcretizationTypeError, TypeError);
TRACESPEC_ERROR_CLASS(NonConcreteBooleanIndexError, IndexError);
TRACESPEC_ERROR_CLASS(TracerArrayConversionError, TypeError);
TRACESPEC_ERROR_CLASS(TracerBoolConversionError, ConcretizationTypeError);
TRACESPEC_ERROR_CLASS(TracerIntegerConversionError, TypeError);
TRACESPEC_ERROR_CLASS(UnexpectedTracerError, TypeError);

#undef TRACESPEC_ERROR_CLASS

// A program that JAX may accept, but that needs something which is not built.
// It is no Error, so that it can never be mistaken for a rejection.
class Unsupported : public std::runtime_error {
 public:
  // `feature` completes the sentence "... is not supported".
  explicit Unsupported(const std::string& feature)
      : std::runtime_error(feature + " is not supported") {}

  Location location() const { return location_; }

 private:
  Location location_ = CurrentLocation();
};

// Throws the rule's class. The message has the rule's id and headline, the
// current location, `details` (which may have several lines) and the fix.
[[noreturn]] void Reject(Rule rule, std::string_view details);

// Two aligned lines for `details`.
std::string ExpectedAndGot(std::string_view expected, std::string_view got);

}  // namespace tracespec

#endif  // REFERENCE_BASE_ERROR_H_
