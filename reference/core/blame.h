// Some faults break a more specific rule when they happen in certain places: a
// nonlinear primitive inside a custom rule is that rule's fault.

#ifndef REFERENCE_CORE_BLAME_H_
#define REFERENCE_CORE_BLAME_H_

#include <string_view>
#include <utility>

#include "reference/base/context.h"
#include "reference/core/opaque.h"
#include "reference/rules/rules.h"

namespace tracespec {

// While it lives, what would break `general` breaks `specific`. The message
// says that it happened in that `part` of `function`, if there is one.
class BlameScope {
 public:
  BlameScope(Rule general, Rule specific, Opaque function = {},
             std::string_view part = "rule")
      : general_(general),
        specific_(specific),
        function_(std::move(function)),
        part_(part) {}

  // As tracespec::Reject, but heeding the innermost scope for `rule`.
  [[noreturn]] static void Reject(Rule rule, std::string_view details);

 private:
  Rule general_;
  Rule specific_;
  Opaque function_;
  std::string_view part_;
  ContextScope<&TracingContext::blame> link_{this};
};

}  // namespace tracespec

#endif  // REFERENCE_CORE_BLAME_H_
