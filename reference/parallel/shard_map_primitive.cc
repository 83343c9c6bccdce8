#include "reference/parallel/shard_map_primitive.h"

#include <mutex>

#include "reference/base/axis_scope.h"
#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/control/effects.h"
#include "reference/control/scan_primitive.h"
#include "reference/control/stages.h"
#include "reference/devices/backend.h"
#include "reference/hijax/hitype.h"
#include "reference/interpreters/higher_order.h"
#include "reference/interpreters/lowering.h"
#include "reference/interpreters/masks.h"
#include "reference/interpreters/vmap.h"
#include "reference/numpy/math.h"
#include "reference/parallel/blocks.h"
#include "reference/parallel/shard_map_class.h"
#include "reference/primitives/helpers.h"
#include "reference/primitives/lax.h"

namespace tracespec {
namespace {

void RequireCapturable(const Type& type) {
  if (type->is_mutable())
    throw Unsupported(
        "using a ref from outside in a function that runs on several devices");
  if (!type.split().empty())
    Reject(Rule::kShardMapCapturedSplitArray,
           Format("the function closes over a {}", type.ToString()));
}

}  // namespace

Arrays BindShardMap(TraceLabel label, const DeviceMap& map,
                    const Specs& in_specs, const Specs& out_specs,
                    ArraySpan operands, const FlatFunction& body,
                    const DescribeInput& describe) {
  Types types;
  for (size_t i = 0; i < operands.size(); ++i) {
    if (operands[i].type()->is_mutable()) RequireCapturable(operands[i].type());
    types.push_back(
        BlockType(map.mesh, map.check_vma, in_specs[i], operands[i].type()));
  }
  const Closure traced = Inside(map, [&] {
    return TraceToProgram(std::move(label), types, body, describe);
  });
  for (const Array& value : traced.captured) RequireCapturable(value.type());
  for (const Constant& constant : traced.program->constants)
    RequireCapturable(constant.value.type());
  return ShardMapPrimitive::Call(map, traced, in_specs, out_specs, operands);
}

Arrays ShardMapPrimitive::Evaluate(ArraySpan operands) const {
  if (passes_composites()) return *Lower(operands);
  const Launch& launch = Prepared();
  std::vector<Arrays> values(map_.mesh.size());
  for (size_t i = 0; i < operands.size(); ++i) {
    const Type& type = program().types[program().inputs[i]];
    for (size_t device = 0;
         const Array& block : launch.operands[i].Cut(operands[i]))
      values[device++].push_back(Retyped(block, type));
  }
  values = launch.executable->Run(std::move(values));
  Arrays results;
  for (size_t i = 0; i < out_specs_.size(); ++i) {
    Arrays blocks;
    for (Arrays& own : values) blocks.push_back(std::move(own[i]));
    results.push_back(launch.results[i].Join(launch.result_types[i], blocks));
  }
  return results;
}

std::string ShardMapPrimitive::ParamsToString() const {
  const auto show = [](const Opaque& spec) {
    return spec ? spec->Repr() : "P()";
  };
  return Format("{} in=({}) out=({}){}", map_.mesh.ToString(),
                Join(in_specs_, show), Join(out_specs_, show),
                map_.check_vma ? "" : " unchecked");
}

Types ShardMapPrimitive::InferTypes(const OperandTypes& operands) const {
  Types expected = program().input_types();
  for (size_t i = 0; i < expected.size() && i < operands.size(); ++i) {
    // A type that is only ever cut up need not know how to be joined.
    expected[i] = operands[i].composite() ? operands[i]
                                          : Whole(in_specs_[i], expected[i]);
  }
  RequireOperands(operands, expected);
  return ResultTypes();
}

Types ShardMapPrimitive::ResultTypes() const {
  Types types = program().output_types();
  for (size_t i = 0; i < types.size(); ++i)
    types[i] = Whole(out_specs_[i], types[i]);
  return types;
}

std::optional<Arrays> ShardMapPrimitive::Lower(ArraySpan operands) const {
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

const Launch& ShardMapPrimitive::Prepared() const {
  std::unique_lock lock(mutex_);
  if (launch_) return *launch_;
  // Lowering runs user code, which must not find the lock taken.
  lock.unlock();
  if (map_.mesh.size() > 1)
    RequireNoEffect(*this, Effect::kOrderedDebug,
                    Rule::kCallbackOrderedOnSeveralDevices);
  const auto launch = MakeRc<Launch>();
  launch->executable = CurrentBackend().Compile(
      Inside(map_, [&] { return LowerProgram(program()); }), map_.mesh);
  for (const Opaque& spec : Lowered(in_specs_, program().input_types()))
    launch->operands.emplace_back(map_.mesh, *UnboxSpec(spec));
  for (const Opaque& spec : Lowered(out_specs_, program().output_types()))
    launch->results.emplace_back(map_.mesh, *UnboxSpec(spec));
  launch->result_types = ResultTypes();
  lock.lock();
  if (!launch_) launch_ = launch;
  return *launch_;
}

void ShardMapPrimitive::VisitChildren(ChildVisitor& visit) const {
  HigherOrderPrimitive::VisitChildren(visit);
  visit(launch_);
  for (const Opaque& spec : in_specs_) visit(spec.object());
  for (const Opaque& spec : out_specs_) visit(spec.object());
}

}  // namespace tracespec
