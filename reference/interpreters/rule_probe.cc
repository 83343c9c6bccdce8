#include "reference/interpreters/rule_probe.h"

#include <algorithm>
#include <exception>

#include "reference/interpreters/masks.h"
#include "reference/interpreters/staging_trace.h"
#include "reference/primitives/helpers.h"

namespace tracespec {
namespace {

constinit thread_local bool probing = false;

}  // namespace

std::optional<Closure> ProbeFunction(const Types& inputs,
                                     const FlatFunction& f) {
  if (probing) return std::nullopt;
  const LocationScope location(CurrentLocation());
  std::optional<Closure> traced;
  probing = true;
  try {
    traced = TraceToProgram({"a custom rule"}, inputs, f);
  } catch (...) {
    // The same error comes again, in its proper place, if the rule is ever
    // used.
    traced = std::nullopt;
  }
  probing = false;
  return traced;
}

std::optional<Closure> ProbeRule(
    const Types& primals,
    const std::function<Duals(ArraySpan, ArraySpan)>& rule) {
  const Mask nonzero = HaveTangents(primals);
  return ProbeFunction(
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
}

bool CanBecomeOperands(ArraySpan captured) {
  const auto is_differentiated = [](const Array& x) {
    return x.tracer() && !x.tracer()->Primal().is_null();
  };
  return std::ranges::any_of(captured, &Array::tracer) &&
         std::ranges::none_of(captured, is_differentiated);
}

}  // namespace tracespec
