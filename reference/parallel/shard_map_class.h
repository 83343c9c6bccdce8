// The primitive that BindShardMap binds. shard_map_primitive.cc runs it, or
// nested_map.cc inside another map, and shard_map_rules.cc transforms it.

#ifndef REFERENCE_PARALLEL_SHARD_MAP_CLASS_H_
#define REFERENCE_PARALLEL_SHARD_MAP_CLASS_H_

#include <mutex>
#include <utility>
#include <vector>

#include "reference/base/axis_scope.h"
#include "reference/devices/backend.h"
#include "reference/higher_order/derived_programs.h"
#include "reference/interpreters/higher_order.h"
#include "reference/interpreters/masks.h"
#include "reference/parallel/blocks.h"
#include "reference/parallel/shard_map_primitive.h"

namespace tracespec {

// Calls `f` with the map's axes bound, as they are in the body.
template <typename F>
auto Inside(const DeviceMap& map, const F& f) {
  const AxisScope scope(map.mesh, map.axes, map.check_vma);
  return f();
}

// A lowered body, and how its operands and results are split.
struct Launch final : Counted {
  void VisitChildren(ChildVisitor& visit) const override { visit(executable); }

  Rc<const MeshExecutable> executable;
  std::vector<Blocks> operands;
  std::vector<Blocks> results;
  Types result_types;
  MaybeShardings result_shardings;
};

class ShardMapPrimitive final : public HigherOrderPrimitive {
 public:
  ShardMapPrimitive(const DeviceMap& map, Rc<const Program> body,
                    Specs in_specs, Specs out_specs, bool is_second_stage)
      : HigherOrderPrimitive({std::move(body)}),
        map_(map),
        in_specs_(std::move(in_specs)),
        out_specs_(std::move(out_specs)),
        is_second_stage_(is_second_stage) {}

  // Every device gets the whole of what the body captured.
  static Arrays Call(const DeviceMap& map, const Closure& body,
                     const Specs& in_specs, const Specs& out_specs,
                     ArraySpan operands, bool is_second_stage = false) {
    return Bind(
        *MakeRc<ShardMapPrimitive>(
            map, body.program, Joined(Specs(body.captured.size()), in_specs),
            out_specs, is_second_stage),
        body.Operands(operands));
  }

  std::string_view name() const override { return "shard_map"; }
  Span<Mesh> meshes() const override { return {&map_.mesh, 1}; }

  std::string ParamsToString() const override;
  Types InferTypes(const OperandTypes& operands) const override;
  Arrays Evaluate(ArraySpan operands) const override;
  std::optional<Arrays> Lower(ArraySpan operands) const override;
  MaybeShardings PlaceResults(const MaybeShardings& operands) const override;
  Duals Jvp(ArraySpan primals, ArraySpan tangents) const override;
  Duals Linearize(ArraySpan primals, ArraySpan tangents,
                  LinearUse use) const override;
  std::optional<Arrays> PartialEval(ArraySpan operands,
                                    const Mask& unknown) const override;
  void Transpose(ArraySpan cotangents,
                 Span<TransposeOperand> operands) const override;
  Batch Vmap(const NamedAxis& axis, const Batch& operands) const override;
  bool DependsOnAxis(const AxisName& axis) const override {
    return !map_.Has(axis) && HigherOrderPrimitive::DependsOnAxis(axis);
  }

  void VisitChildren(ChildVisitor& visit) const override;

 private:
  struct Stage {
    ArraySpan operands;
    Specs in_specs;
    Specs out_specs;
  };

  Type Whole(const Opaque& spec, const Type& block) const {
    return WholeType(map_, spec, block);
  }

  Types ResultTypes() const;
  MaybeShardings ResultShardings() const;
  Arrays RunInOuterMap(ArraySpan operands) const;
  void RequireFreeForBatch(const NamedAxis& axis) const;
  Specs Lowered(const Specs& specs, const Types& types) const;
  const Launch& Prepared() const;
  AxisNames UncheckedCopies(const Opaque& spec, const Array& value) const;
  Opaque KeepingAll(const Type& block) const;
  std::pair<Arrays, Arrays> CallStages(const TwoStages& stages,
                                       const Stage& first,
                                       const Stage& second) const;

  DeviceMap map_;
  Specs in_specs_;
  Specs out_specs_;
  bool is_second_stage_;  // Then it has nothing more to split off.
  mutable std::mutex mutex_;
  mutable Rc<const Launch> launch_;
};

}  // namespace tracespec

#endif  // REFERENCE_PARALLEL_SHARD_MAP_CLASS_H_
