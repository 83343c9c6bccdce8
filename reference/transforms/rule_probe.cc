#include "reference/transforms/rule_probe.h"

#include <exception>

#include "reference/primitives/helpers.h"
#include "reference/transforms/masks.h"
#include "reference/transforms/staging_trace.h"

namespace tracespec {
namespace {

constinit thread_local bool probing = false;

}  // namespace

std::optional<Closure> ProbeRule(
    const Types& primals,
    const std::function<Duals(ArraySpan, ArraySpan)>& rule) {
  if (probing) return std::nullopt;
  const LocationScope location(CurrentLocation());
  const Mask nonzero = HaveTangents(primals);
  std::optional<Closure> traced;
  probing = true;
  try {
    traced = TraceToProgram(
        {"a custom rule"},
        Joined(primals, TangentTypes(Keep(nonzero, primals))),
        [&](ArraySpan inputs) {
          Duals results = rule(inputs.first(primals.size()),
                               Merge(nonzero, inputs.subspan(primals.size())));
          for (size_t i = 0; i < results.tangents.size(); ++i) {
            results.tangents[i] = Instantiate(
                results.tangents[i], results.primals[i].type()->Tangent());
          }
          return Joined(results.primals, results.tangents);
        });
  } catch (...) {
    // The same error comes again, in its proper place, if the rule is ever
    // used.
    traced = std::nullopt;
  }
  probing = false;
  return traced;
}

}  // namespace tracespec
