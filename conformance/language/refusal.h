// How the evaluator declines a program. No `except` catches a refusal. Native
// code throws tracespec::Unsupported, and the evaluator adds the place.

#ifndef CONFORMANCE_LANGUAGE_REFUSAL_H_
#define CONFORMANCE_LANGUAGE_REFUSAL_H_

#include <span>
#include <string>
#include <string_view>

#include "conformance/language/source.h"
#include "reference/core/error.h"

namespace tracespec::language {

class Refusal : public Unsupported {
 public:
  Refusal(const Source& source, Position position, std::string message);

  const std::string& file() const { return file_; }
  Position position() const { return position_; }
  // Such as "'yield' is not supported" or "syntax error: expected ':'".
  const std::string& message() const { return message_; }
  // "file:line:column: message", the source line, and a caret under it.
  const char* what() const noexcept override { return report_.c_str(); }

 private:
  std::string file_;
  Position position_;
  std::string message_;
  std::string report_;
};

// Throws Unsupported for `feature`, suggesting the one of `known` that is
// nearest to `name`, if any is near.
[[noreturn]] void RefuseUnknown(const std::string& feature,
                                std::string_view name,
                                std::span<const std::string_view> known);

}  // namespace tracespec::language

#endif  // CONFORMANCE_LANGUAGE_REFUSAL_H_
