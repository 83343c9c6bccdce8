// A map in terms of plain arrays, and where its results lie.

#include "reference/base/format.h"
#include "reference/hijax/hitype.h"
#include "reference/interpreters/lowering.h"
#include "reference/interpreters/tracing.h"
#include "reference/parallel/blocks.h"
#include "reference/parallel/shard_map_class.h"
#include "reference/parallel/specs.h"

namespace tracespec {

// Along an Auto axis that the map leaves alone, JAX's compiler would choose.
MaybeShardings ShardMapPrimitive::ResultShardings() const {
  const Mesh& mesh = map_.mesh;
  MaybeShardings shardings(out_specs_.size());
  if (mesh.SizeOf(Besides(mesh.AxesOfType(AxisType::kAuto), map_.axes)) > 1)
    return shardings;
  for (size_t i = 0; i < shardings.size(); ++i) {
    const Type& block = program().types[program().outputs[i]];
    const PartitionSpec* spec = UnboxSpec(out_specs_[i]);
    if (!spec || !block->is_array()) continue;
    shardings[i] = NamedSharding{mesh, SplitFurther(*spec, block)};
  }
  return shardings;
}

std::optional<Arrays> ShardMapPrimitive::Lower(ArraySpan operands) const {
  if (map_.is_nested) return RunInOuterMap(operands);
  if (!HoldsComposites()) {
    Prepared();
    return std::nullopt;
  }
  Types inputs;
  for (const Type& type : program().input_types()) inputs.append(type->Lower());
  const Closure lowered = Inside(map_, [&] {
    return TraceToProgram({"lowering"}, inputs, [&](ArraySpan x) {
      return EvalLowered(program(), x);
    });
  });
  return RaiseValues(
      ResultTypes(),
      Call(map_, lowered, Lowered(in_specs_, program().input_types()),
           Lowered(out_specs_, program().output_types()),
           LowerValues(operands)));
}

Specs ShardMapPrimitive::Lowered(const Specs& specs, const Types& types) const {
  Specs lowered;
  for (size_t i = 0; i < specs.size(); ++i) {
    for (const PartitionSpec& part : LoweredSpecs(specs[i], types[i])) {
      RequireSpecOfMesh(map_.mesh, part, [&] {
        return Format("a part of {}", specs[i]->Repr());
      });
      lowered.push_back(BoxSpec(part));
    }
  }
  return lowered;
}

}  // namespace tracespec
