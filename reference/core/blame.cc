#include "reference/core/blame.h"

#include "reference/base/error.h"
#include "reference/base/format.h"

namespace tracespec {

void BlameScope::Reject(Rule rule, std::string_view details) {
  const BlameScope* scope = Context().blame;
  while (scope && scope->general_ != rule) scope = scope->link_.previous();
  if (!scope) tracespec::Reject(rule, details);
  if (!scope->function_) tracespec::Reject(scope->specific_, details);
  tracespec::Reject(scope->specific_,
                    Format("in the {} of `{}`, {}", scope->part_,
                           scope->function_->Repr(), details));
}

}  // namespace tracespec
