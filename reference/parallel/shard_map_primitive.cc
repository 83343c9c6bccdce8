#include "reference/parallel/shard_map_primitive.h"

#include <mutex>

#include "reference/base/axis_scope.h"
#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/control/effects.h"
#include "reference/control/ref_primitives.h"
#include "reference/control/refs.h"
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

void RequireCapturable(const DeviceMap& map, const Type& type) {
  if (type->is_mutable())
    throw Unsupported(
        "closing over a ref in a function that runs on several devices");
  if (!AxesIn(Restricted(type.split(), map.axes)).empty())
    Reject(Rule::kShardMapCapturedSplitArray,
           Format("the function closes over a {}", type.ToString()));
}

// Whether it has an effect other than on refs. An inner map answers for itself.
bool CallsBack(const Program* program) {
  return std::ranges::any_of(program->equations, [&](const Equation& equation) {
    const Primitive& primitive = *equation.primitive;
    if (!primitive.HasEffects() ||
        dynamic_cast<const ShardMapPrimitive*>(&primitive))
      return false;
    if (!primitive.programs().empty())
      return std::ranges::any_of(primitive.programs(), CallsBack);
    return equation.num_operands == 0 ||
           !program->types[program->OperandsOf(equation)[0]]->is_mutable();
  });
}

// The devices along the other axes would each repeat it.
void RequireNoRepeatedCallback(const DeviceMap& map, const Program& body) {
  if (map.has_all_axes() ||
      map.mesh.SizeOf(Joined(AxisScope::ManualAxes(), map.axes)) ==
          map.mesh.size())
    return;
  if (CallsBack(&body))
    throw Unsupported(
        "a callback with effects in a shard_map over only some axes");
}

// Whether the body may write to the ref that its equation number `made` makes.
bool WritesTo(const Program& body, size_t made) {
  return std::ranges::any_of(body.equations, [&](const Equation& equation) {
    return equation.primitive->HasEffects() &&
           std::ranges::count(body.OperandsOf(equation),
                              body.equations[made].first_result) > 0;
  });
}

}  // namespace

// The primitive sees no refs from outside. What one holds goes in as an
// operand, lives in a new ref on each device, and comes out as a further
// result. So the rules need to know nothing of them.
Arrays BindShardMap(TraceLabel label, const DeviceMap& map,
                    const Specs& in_specs, const Specs& out_specs,
                    ArraySpan operands, const FlatFunction& body,
                    const DescribeInput& describe) {
  Arrays values(operands);
  Mask is_ref;
  Types types;
  for (size_t i = 0; i < values.size(); ++i) {
    is_ref.push_back(values[i].type()->is_mutable());
    if (is_ref[i]) values[i] = ReadRef(values[i]);
    types.push_back(BlockType(map, in_specs[i], values[i].type()));
  }
  const Closure traced = Inside(map, [&] {
    return TraceToProgram(
        std::move(label), types,
        [&](ArraySpan blocks) {
          Arrays own(blocks);
          for (size_t i = 0; i < own.size(); ++i) {
            if (is_ref[i]) own[i] = NewRef(own[i]);
          }
          Arrays results = body(own);
          for (const Array& ref : Keep(is_ref, own))
            results.push_back(ReadRef(ref));
          return results;
        },
        describe);
  });
  for (const Array& value : traced.captured)
    RequireCapturable(map, value.type());
  for (const Constant& constant : traced.program->constants)
    RequireCapturable(map, constant.value.type());
  RequireNoRepeatedCallback(map, *traced.program);

  const Arrays results = ShardMapPrimitive::Call(
      map, traced, in_specs, Joined(out_specs, Keep(is_ref, in_specs)), values);
  const Arrays refs = Keep(is_ref, operands);
  for (size_t i = 0; i < refs.size(); ++i) {
    if (WritesTo(*traced.program, i))
      WriteRef(refs[i], results[out_specs.size() + i]);
  }
  return Part(results, 0, out_specs.size());
}

Arrays ShardMapPrimitive::Evaluate(ArraySpan operands) const {
  if (passes_composites() || map_.is_nested) return *Lower(operands);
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
    const MaybeSharding& sharding = launch.result_shardings[i];
    results.push_back(launch.results[i].Join(
        launch.result_types[i], blocks,
        sharding ? std::optional(sharding->spec) : std::nullopt,
        /*may_differ=*/!map_.check_vma));
  }
  return results;
}

std::string ShardMapPrimitive::ParamsToString() const {
  const auto show = [](const Opaque& spec) {
    return spec ? spec->Repr() : "P()";
  };
  return Format("{}{} in=({}) out=({}){}", map_.mesh.ToString(),
                map_.has_all_axes()
                    ? ""
                    : Format(" over=({})", Join(map_.axes, std::identity())),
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

MaybeShardings ShardMapPrimitive::PlaceResults(const MaybeShardings&) const {
  const std::scoped_lock lock(mutex_);
  return launch_ ? launch_->result_shardings : ResultShardings();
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
  launch->result_shardings = ResultShardings();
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
