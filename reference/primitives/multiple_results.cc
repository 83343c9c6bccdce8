#include "reference/primitives/multiple_results.h"

#include "reference/core/trace.h"
#include "reference/devices/backend.h"
#include "reference/primitives/helpers.h"
#include "reference/primitives/sharding.h"

namespace tracespec {

Arrays MultipleResultsPrimitive::operator()(ArraySpan operands) const {
  return Bind(*this, operands);
}

Types MultipleResultsPrimitive::InferTypes(const OperandTypes& operands) const {
  Types results = TypeRule(operands);
  for (Type& type : results) type = Sharded(operands, type);
  return results;
}

Arrays MultipleResultsPrimitive::Evaluate(ArraySpan operands) const {
  return CurrentBackend().Run(*operation(), operands, InferTypes(operands));
}

Duals MultipleResultsPrimitive::Jvp(ArraySpan primals,
                                    ArraySpan tangents) const {
  if (!AnySharded(primals)) return JvpRule(primals, tangents);
  const Types types = InferTypes(primals);
  Duals duals = JvpRule(AllUnsplit(primals), AllUnsplit(tangents));
  for (size_t i = 0; i < types.size(); ++i) {
    duals.primals[i] = WithShardingOf(types[i], duals.primals[i]);
    duals.tangents[i] = WithShardingOf(types[i], duals.tangents[i]);
  }
  return duals;
}

Batch MultipleResultsPrimitive::Vmap(const NamedAxis& axis,
                                     const Batch& operands) const {
  const auto& [values, dims] = operands;
  if (!AnySharded(values)) return VmapRule(axis, operands);
  Types elements;
  for (size_t i = 0; i < values.size(); ++i)
    elements.push_back(UnbatchedType(values[i], dims[i]));
  const Types types = InferTypes(elements);
  Batch results = VmapRule(axis, {AllUnsplit(values), dims});
  for (size_t i = 0; i < types.size(); ++i)
    results.values[i] = WithShardingOf(
        types[i].WithBatch(results.dims[i], axis.size), results.values[i]);
  return results;
}

}  // namespace tracespec
