#include "reference/parallel/shard_map_primitive.h"

#include "reference/control/stages.h"
#include "reference/core/axis_scope.h"
#include "reference/core/error.h"
#include "reference/core/format.h"
#include "reference/numpy/math.h"
#include "reference/parallel/blocks.h"
#include "reference/parallel/collectives.h"
#include "reference/primitives/lax.h"
#include "reference/transforms/backward_logs.h"
#include "reference/transforms/derived_programs.h"
#include "reference/transforms/higher_order.h"
#include "reference/transforms/masks.h"
#include "reference/transforms/transpose.h"

namespace tracespec {
namespace {

// Calls `f` with the mesh's axes bound, as they are in the body.
template <typename F>
auto Inside(const Mesh& mesh, const F& f, size_t next = 0) -> decltype(f()) {
  if (next == mesh.size()) return f();
  const AxisScope scope(mesh[next], /*over_devices=*/true);
  return Inside(mesh, f, next + 1);
}

PartitionSpecs WithBatch(PartitionSpecs specs, const BatchDims& dims) {
  for (size_t i = 0; i < specs.size(); ++i) {
    if (dims[i] != kUnbatched && dims[i] < std::ssize(specs[i]))
      specs[i].emplace(specs[i].begin() + dims[i]);
  }
  return specs;
}

class ShardMap final : public HigherOrderPrimitive {
 public:
  ShardMap(Mesh mesh, Rc<const Program> body, PartitionSpecs in_specs,
           PartitionSpecs out_specs, bool is_second_stage)
      : HigherOrderPrimitive({std::move(body)}),
        mesh_(std::move(mesh)),
        in_specs_(std::move(in_specs)),
        out_specs_(std::move(out_specs)),
        is_second_stage_(is_second_stage) {}

  // Every device gets the whole of what the body captured.
  static Arrays Call(const Mesh& mesh, const Closure& body,
                     const PartitionSpecs& in_specs,
                     const PartitionSpecs& out_specs, ArraySpan operands,
                     bool is_second_stage = false) {
    for (const Type& type :
         Joined(body.program->input_types(), body.program->output_types()))
      RequireNotComposite(type);
    const PartitionSpecs all_specs =
        Joined(PartitionSpecs(body.captured.size()), in_specs);
    return Bind(*MakeRc<ShardMap>(mesh, body.program, all_specs, out_specs,
                                  is_second_stage),
                body.Operands(operands));
  }

  std::string_view name() const override { return "shard_map"; }

  std::string ParamsToString() const override {
    const auto show = [&](const PartitionSpec& spec) {
      return spec.empty() ? "whole" : Sharding(mesh_, spec, {}).ToString();
    };
    return Format("mesh=({}) in=({}) out=({})",
                  Join(mesh_,
                       [](const NamedAxis& axis) {
                         return Format("{}: {}", axis.name, axis.size);
                       }),
                  Join(in_specs_, show), Join(out_specs_, show));
  }

  Types InferTypes(const OperandTypes& operands) const override {
    RequireOperands(operands, WholeTypes(program().input_types(), in_specs_));
    return WholeTypes(program().output_types(), out_specs_);
  }

  Arrays Evaluate(ArraySpan operands) const override {
    Lower(operands);
    std::vector<Arrays> blocks(out_specs_.size(), Arrays(NumDevices(mesh_)));
    RunOnDevices(mesh_, [&](const Device& device) {
      Arrays own;
      for (size_t i = 0; i < operands.size(); ++i)
        own.push_back(BlockOf(device, in_specs_[i], operands[i]));
      const Arrays results = Compiled().Run(own);
      for (size_t i = 0; i < results.size(); ++i)
        blocks[i][device.index] = results[i];
    });
    Arrays results;
    for (size_t i = 0; i < blocks.size(); ++i)
      results.push_back(JoinBlocks(mesh_, out_specs_[i], blocks[i]));
    return results;
  }

  std::optional<Arrays> Lower(ArraySpan operands) const override {
    return Inside(mesh_, [&] { return HigherOrderPrimitive::Lower(operands); });
  }

  Duals Jvp(ArraySpan primals, ArraySpan tangents) const override {
    const Mask nonzero = NonNull(tangents);
    const DerivedProgram jvp =
        Inside(mesh_, [&] { return JvpProgram(program(), nonzero); });
    const Arrays both =
        Call(mesh_, jvp.closure, Joined(in_specs_, Keep(nonzero, in_specs_)),
             Joined(out_specs_, Keep(jvp.nonzero, out_specs_)),
             Joined(primals, DropNulls(tangents)));
    return {Part(both, 0, out_specs_.size()),
            Merge(jvp.nonzero, Part(both, out_specs_.size()))};
  }

  Duals Linearize(ArraySpan primals, ArraySpan tangents,
                  LinearUse use) const override {
    const Mask nonzero = NonNull(tangents);
    const TwoStages stages = Inside(
        mesh_, [&] { return LinearizeProgram(program(), nonzero, use); });
    const auto [results, linear] =
        CallStages(stages, {primals, in_specs_, out_specs_},
                   {DropNulls(tangents), Keep(nonzero, in_specs_),
                    Keep(stages.in_second, out_specs_)});
    return {results, Merge(stages.in_second, linear)};
  }

  std::optional<Arrays> Split(ArraySpan operands,
                              const Mask& unknown) const override {
    if (is_second_stage_) return std::nullopt;
    const TwoStages stages =
        Inside(mesh_, [&] { return SplitProgram(program(), unknown); });
    const auto [first, second] =
        CallStages(stages,
                   {Keep(Not(unknown), operands), Keep(Not(unknown), in_specs_),
                    Keep(Not(stages.in_second), out_specs_)},
                   {Keep(unknown, operands), Keep(unknown, in_specs_),
                    Keep(stages.in_second, out_specs_)});
    return Merge(stages.in_second, second, first);
  }

  // A result that is not split stands for the mean over the devices, and an
  // operand that is not split was copied to all of them.
  void Transpose(ArraySpan cotangents,
                 Span<TransposeOperand> operands) const override {
    const Mask linear = LinearMask(operands), nonzero = NonNull(cotangents);
    const Arrays known = KnownValues(operands);
    const PartitionSpecs linear_specs = Keep(linear, in_specs_);
    PartitionSpecs result_specs;
    Mask has_result;
    const Arrays results = BindShardMap(
        {"transpose"}, mesh_,
        Joined(Keep(Not(linear), in_specs_), Keep(nonzero, out_specs_)),
        result_specs, Joined(known, DropNulls(cotangents)),
        [&](ArraySpan blocks) {
          Arrays shares = Merge(nonzero, blocks.subspan(known.size()));
          for (size_t i = 0; i < shares.size(); ++i) {
            const int64_t copies =
                lax::axis_size(UnsplitAxes(mesh_, out_specs_[i]));
            if (nonzero[i] && copies > 1) shares[i] = shares[i] / copies;
          }
          const LogScope dropped;  // As in JAX.
          Arrays totals =
              TransposeProgram(program(), linear, blocks.first(known.size()),
                               shares, DestinationsOf(operands));
          has_result = NonNull(totals);
          for (size_t i = 0; i < totals.size(); ++i) {
            const AxisNames copied = UnsplitAxes(mesh_, linear_specs[i]);
            if (has_result[i] && !copied.empty())
              totals[i] = lax::psum(totals[i], copied);
          }
          result_specs = Keep(has_result, linear_specs);
          return DropNulls(totals);
        });
    AccumulateInto(operands, Merge(has_result, results));
  }

  Batch Vmap(const NamedAxis& axis, const Batch& operands) const override {
    // Inside the body, a mesh axis hides an outer one of the same name.
    const NamedAxis visible = {Binds(axis.name) ? "" : axis.name, axis.size};
    const BatchedProgram batched = Inside(
        mesh_, [&] { return BatchProgram(program(), visible, operands.dims); });
    return {Call(mesh_, batched.closure, WithBatch(in_specs_, operands.dims),
                 WithBatch(out_specs_, batched.dims), operands.values),
            batched.dims};
  }

  bool DependsOnAxis(const AxisName& axis) const override {
    return !Binds(axis) && HigherOrderPrimitive::DependsOnAxis(axis);
  }

 private:
  struct Stage {
    ArraySpan operands;
    PartitionSpecs in_specs;
    PartitionSpecs out_specs;
  };

  bool Binds(const AxisName& axis) const {
    return std::ranges::count(mesh_, axis, &NamedAxis::name) > 0;
  }

  Types WholeTypes(Types types, const PartitionSpecs& specs) const {
    for (size_t i = 0; i < types.size(); ++i)
      types[i] = WholeType(mesh_, specs[i], types[i]);
    return types;
  }

  // Each device has residuals of its own, so between the stages they are
  // stacked along a new first axis that is split over the whole mesh.
  std::pair<Arrays, Arrays> CallStages(const TwoStages& stages,
                                       const Stage& first,
                                       const Stage& second) const {
    const size_t num_results = stages.num_first_results,
                 num_residuals = stages.num_residuals();
    for (const Type& type : stages.second->input_types())
      RequireNotComposite(type);
    const PartitionSpecs stacked(num_residuals, {UnsplitAxes(mesh_, {})});
    const Arrays outputs = BindShardMap(
        {"shard_map"}, mesh_, first.in_specs, Joined(first.out_specs, stacked),
        first.operands, [&](ArraySpan blocks) {
          Arrays results =
              EvalProgram(*stages.first.program, stages.first.Operands(blocks));
          for (size_t i = num_results; i < results.size(); ++i)
            results[i] =
                lax::reshape(results[i], Concat({1}, results[i].shape()));
          return results;
        });

    Types types = stages.second->input_types();
    for (size_t i = 0; i < num_residuals; ++i)
      types[i] = types[i]->WithAxis(0, 1);
    const Closure rest =
        TraceToProgram({"shard_map"}, types, [&](ArraySpan blocks) {
          Arrays inputs(blocks);
          for (size_t i = 0; i < num_residuals; ++i)
            inputs[i] = lax::reshape(inputs[i], Part(inputs[i].shape(), 1));
          return EvalProgram(*stages.second, inputs);
        });
    return {
        Part(outputs, 0, num_results),
        Call(mesh_, rest, Joined(stacked, second.in_specs), second.out_specs,
             Joined(Part(outputs, num_results), second.operands),
             /*is_second_stage=*/true)};
  }

  Mesh mesh_;
  PartitionSpecs in_specs_;
  PartitionSpecs out_specs_;
  bool is_second_stage_;  // Then it has nothing more to split off.
};

}  // namespace

void RequireNotComposite(const Type& type) {
  if (type.composite())
    throw Unsupported(
        Format("passing a {} into or out of pmap", type.ToString()));
}

Arrays BindShardMap(TraceLabel label, const Mesh& mesh,
                    const PartitionSpecs& in_specs,
                    const PartitionSpecs& out_specs, ArraySpan operands,
                    const FlatFunction& body) {
  Types types;
  for (size_t i = 0; i < operands.size(); ++i)
    types.push_back(BlockType(mesh, in_specs[i], operands[i].type()));
  const Closure traced = Inside(
      mesh, [&] { return TraceToProgram(std::move(label), types, body); });
  if (AnyIsRef(traced.captured))
    throw Unsupported(
        "using a ref from outside in a function that runs on several devices");
  return ShardMap::Call(mesh, traced, in_specs, out_specs, operands);
}

}  // namespace tracespec
