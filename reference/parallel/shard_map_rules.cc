// The rules of shard_map. Each transforms the body, and binds a shard_map
// again.

#include <algorithm>

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/control/scan_primitive.h"
#include "reference/control/stages.h"
#include "reference/devices/device.h"
#include "reference/higher_order/backward_logs.h"
#include "reference/higher_order/derived_programs.h"
#include "reference/hijax/hitype.h"
#include "reference/interpreters/higher_order.h"
#include "reference/interpreters/masks.h"
#include "reference/interpreters/transpose_helpers.h"
#include "reference/interpreters/vmap.h"
#include "reference/numpy/math.h"
#include "reference/parallel/collectives.h"
#include "reference/parallel/constraint.h"
#include "reference/parallel/shard_map_class.h"
#include "reference/primitives/helpers.h"
#include "reference/primitives/lax.h"

namespace tracespec {
namespace {

Specs WithBatch(Specs specs, const BatchDims& dims) {
  for (size_t i = 0; i < specs.size(); ++i) {
    const PartitionSpec* own = UnboxSpec(specs[i]);
    if (!own || dims[i] == kUnbatched || dims[i] >= std::ssize(*own)) continue;
    PartitionSpec spec = *own;
    spec.emplace(spec.begin() + dims[i]);
    specs[i] = BoxSpec(spec);
  }
  return specs;
}

bool HasCollectiveOver(const Program& program, const AxisName& axis) {
  return std::ranges::any_of(program.equations, [&](const Equation& equation) {
    const Primitive& primitive = *equation.primitive;
    if (const auto* collective = dynamic_cast<const Collective*>(&primitive))
      return std::ranges::count(collective->axes(), axis) > 0;
    if (primitive.name() == "axis_index") return primitive.DependsOnAxis(axis);
    return std::ranges::any_of(primitive.programs(), [&](const Program* inner) {
      return HasCollectiveOver(*inner, axis);
    });
  });
}

}  // namespace

Duals ShardMapPrimitive::Jvp(ArraySpan primals, ArraySpan tangents) const {
  const Mask nonzero = NonNull(tangents);
  const DerivedProgram jvp =
      Inside(map_, [&] { return JvpProgram(program(), nonzero); });
  const Arrays both =
      Call(map_, jvp.closure,
           Joined(in_specs_, TangentSpecs(Keep(nonzero, in_specs_))),
           Joined(out_specs_, TangentSpecs(Keep(jvp.nonzero, out_specs_))),
           Joined(primals, DropNulls(tangents)));
  return {Part(both, 0, out_specs_.size()),
          Merge(jvp.nonzero, Part(both, out_specs_.size()))};
}

Duals ShardMapPrimitive::Linearize(ArraySpan primals, ArraySpan tangents,
                                   LinearUse use) const {
  const Mask nonzero = NonNull(tangents);
  const TwoStages stages =
      Inside(map_, [&] { return LinearizeProgram(program(), nonzero, use); });
  const auto [results, linear] =
      CallStages(stages, {primals, in_specs_, out_specs_},
                 {DropNulls(tangents), TangentSpecs(Keep(nonzero, in_specs_)),
                  TangentSpecs(Keep(stages.in_second, out_specs_))});
  return {results, Merge(stages.in_second, linear)};
}

std::optional<Arrays> ShardMapPrimitive::PartialEval(
    ArraySpan operands, const Mask& unknown) const {
  if (is_second_stage_) return std::nullopt;
  const TwoStages stages =
      Inside(map_, [&] { return PartialEvalProgram(program(), unknown); });
  const auto [first, second] =
      CallStages(stages,
                 {Keep(Not(unknown), operands), Keep(Not(unknown), in_specs_),
                  Keep(Not(stages.in_second), out_specs_)},
                 {Keep(unknown, operands), Keep(unknown, in_specs_),
                  Keep(stages.in_second, out_specs_)});
  return Merge(stages.in_second, second, first);
}

// With check_vma, the body's own transpose sums over devices wherever its
// types call for that. Without, this does it for what the specs repeat.
void ShardMapPrimitive::Transpose(ArraySpan cotangents,
                                  Span<TransposeOperand> operands) const {
  const Mask linear = LinearMask(operands), nonzero = NonNull(cotangents);
  const Arrays known = KnownValues(operands);
  const Specs given_specs = CotangentSpecs(Keep(nonzero, out_specs_)),
              linear_specs = CotangentSpecs(Keep(linear, in_specs_));
  Specs result_specs;
  Mask has_result;
  TreeDef logs;
  const Arrays results = BindShardMap(
      {"transpose"}, map_, Joined(Keep(Not(linear), in_specs_), given_specs),
      result_specs, Joined(known, DropNulls(cotangents)),
      [&](ArraySpan blocks) {
        Arrays shares(blocks.subspan(known.size()));
        for (size_t i = 0; i < shares.size(); ++i) {
          const int64_t copies =
              lax::axis_size(UncheckedCopies(given_specs[i], shares[i]));
          if (copies > 1) shares[i] = shares[i] / copies;
        }
        const LogScope scope;
        const Arrays totals =
            TransposeProgram(program(), linear, blocks.first(known.size()),
                             Merge(nonzero, shares), DestinationsOf(operands));
        has_result = NonNull(totals);
        result_specs = Keep(has_result, linear_specs);
        Arrays outputs = DropNulls(totals), logged;
        for (size_t i = 0; i < outputs.size(); ++i) {
          const AxisNames copies = UncheckedCopies(result_specs[i], outputs[i]);
          if (!copies.empty()) outputs[i] = lax::psum(outputs[i], copies);
        }
        // The devices' logs are joined along their first axis.
        logs = scope.Flatten(logged);
        for (const Array& log : logged) {
          const bool is_scalar = log.type()->is_array() && log.ndim() == 0;
          outputs.push_back(is_scalar ? lax::reshape(log, {1}) : log);
          result_specs.push_back(KeepingAll(log.type()));
        }
        return outputs;
      });
  AccumulateInto(operands, Merge(has_result, results));
  LogScope::Add(logs.Unflatten(Part(results, Count(has_result))));
}

Batch ShardMapPrimitive::Vmap(const NamedAxis& axis,
                              const Batch& operands) const {
  RequireFreeForBatch(axis);
  // No HiPspec says how a batch of its values is split.
  if (AnyBatchedComposite(operands.dims))
    return MapSequentially(*this, axis, operands);
  // Inside the body, a mesh axis hides an outer one of the same name.
  const NamedAxis visible = {map_.Has(axis.name) ? "" : axis.name, axis.size,
                             Besides(axis.spmd_axes, map_.axes)};
  const BatchedProgram batched = Inside(
      map_, [&] { return BatchProgram(program(), visible, operands.dims); });
  if (AnyBatchedComposite(batched.dims))
    return MapSequentially(*this, axis, operands);
  const Specs out_specs = WithBatch(out_specs_, batched.dims);
  Arrays results =
      Call(map_, batched.closure, WithBatch(in_specs_, operands.dims),
           out_specs, operands.values);
  // Every device works on the whole batch, which is split only afterwards.
  const AxisNames automatic = map_.mesh.AxesOfType(AxisType::kAuto);
  if (axis.spmd_axes.empty() || !Besides(axis.spmd_axes, automatic).empty() ||
      !map_.has_all_axes())
    return {results, batched.dims};
  for (size_t i = 0; i < results.size(); ++i) {
    if (batched.dims[i] == kUnbatched || !UnboxSpec(out_specs[i])) continue;
    PartitionSpec spec = Padded(*UnboxSpec(out_specs[i]), results[i].ndim());
    spec[batched.dims[i]] = axis.spmd_axes;
    results[i] = Constrained(results[i], {map_.mesh, Trimmed(spec)});
  }
  return {results, batched.dims};
}

void ShardMapPrimitive::RequireFreeForBatch(const NamedAxis& axis) const {
  if (axis.spmd_axes.empty()) return;
  for (const Opaque& given : Joined(in_specs_, out_specs_)) {
    if (const PartitionSpec* spec = UnboxSpec(given))
      RequireNoSpmdAxis(axis, *spec, "shard_map");
  }
  for (const AxisName& name : axis.spmd_axes) {
    if (map_.Has(name) && HasCollectiveOver(program(), name))
      throw Unsupported(
          Format("a collective in a shard_map whose axis '{}' is a "
                 "vmap's spmd_axis_name",
                 name));
  }
}

// The axes along which a spec repeats a value without its type saying so.
AxisNames ShardMapPrimitive::UncheckedCopies(const Opaque& spec,
                                             const Array& value) const {
  if (map_.check_vma) return {};
  AxisNames axes = UnsplitAxes(map_, spec, value.type());
  if (value.type().composite() && !axes.empty()) {
    throw Unsupported(
        Format("without check_vma, the derivative of a {} that "
               "devices share",
               value.type().ToString()));
  }
  return axes;
}

// The spec that keeps the block of every device that may have its own.
Opaque ShardMapPrimitive::KeepingAll(const Type& block) const {
  if (const auto* own = block.As<HiType>())
    return own->nospec(map_.mesh, map_.check_vma);
  return BoxSpec({DifferingAxes(map_, block)});
}

// A residual that is simply an operand is passed again as it was. Any other
// array gets a first axis, along which those of the devices are joined.
std::pair<Arrays, Arrays> ShardMapPrimitive::CallStages(
    const TwoStages& stages, const Stage& first, const Stage& second) const {
  const size_t num_results = stages.num_first_results;
  const Arrays inputs = stages.first.Operands(first.operands);
  const Specs input_specs =
      Joined(Specs(stages.first.captured.size()), first.in_specs);
  Types types = stages.second->input_types();
  Mask is_saved, is_stacked;
  Specs residual_specs;
  Arrays forwarded;
  for (const std::optional<size_t> position : ForwardedResiduals(stages)) {
    Type& type = types[is_saved.size()];
    is_saved.push_back(!position);
    is_stacked.push_back(!position && type->is_array());
    residual_specs.push_back(position ? input_specs[*position]
                                      : KeepingAll(type));
    if (position) forwarded.push_back(inputs[*position]);
    if (is_stacked.back()) type = type->WithAxis(0, 1);
  }

  const Arrays outputs = BindShardMap(
      {"shard_map"}, map_, first.in_specs,
      Joined(first.out_specs, Keep(is_saved, residual_specs)), first.operands,
      [&](ArraySpan blocks) {
        const Arrays all = tracespec::Call(stages.first, blocks);
        Arrays residuals = Part(all, num_results);
        for (size_t i = 0; i < residuals.size(); ++i) {
          if (is_stacked[i])
            residuals[i] = lax::reshape(residuals[i], types[i].shape());
        }
        return Joined(Part(all, 0, num_results), Keep(is_saved, residuals));
      });
  const Closure rest = Inside(map_, [&] {
    return TraceToProgram({"shard_map"}, types, [&](ArraySpan blocks) {
      Arrays own(blocks);
      for (size_t i = 0; i < is_stacked.size(); ++i) {
        if (is_stacked[i]) own[i] = lax::squeeze(own[i], {0});
      }
      return EvalProgram(*stages.second, own);
    });
  });
  return {Part(outputs, 0, num_results),
          Call(map_, rest, Joined(residual_specs, second.in_specs),
               second.out_specs,
               Joined(Merge(is_saved, Part(outputs, num_results), forwarded),
                      second.operands),
               /*is_second_stage=*/true)};
}

}  // namespace tracespec
