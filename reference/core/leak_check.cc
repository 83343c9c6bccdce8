#include "reference/core/leak_check.h"

#include <algorithm>

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/core/trace.h"

namespace tracespec {

void LeakCheckScope::RejectLeaks() {
  const auto has_leaked = [](const Tracer* tracer) {
    return tracer->trace().has_ended();
  };
  if (std::ranges::none_of(tracers_, has_leaked)) return;
  if (collect_garbage_) collect_garbage_();
  std::string first;
  for (const Tracer* tracer : tracers_) {
    if (!has_leaked(tracer)) continue;
    // The least in the order of text, so that the message is the same on every
    // run.
    const std::string own =
        Format("a traced {} is still held\n{}", tracer->type().ToString(),
               tracer->DescribeOrigin());
    if (first.empty() || own < first) first = own;
  }
  // Each leak is reported once.
  if (std::erase_if(tracers_, has_leaked) > 0)
    Reject(Rule::kTracerLeakCheck, first);
}

}  // namespace tracespec
