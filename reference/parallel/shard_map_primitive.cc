#include "reference/parallel/shard_map_primitive.h"

#include <mutex>

#include "reference/base/axis_scope.h"
#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/control/scan_primitive.h"
#include "reference/control/stages.h"
#include "reference/devices/backend.h"
#include "reference/higher_order/backward_logs.h"
#include "reference/higher_order/derived_programs.h"
#include "reference/hijax/hitype.h"
#include "reference/interpreters/higher_order.h"
#include "reference/interpreters/lowering.h"
#include "reference/interpreters/masks.h"
#include "reference/interpreters/transpose.h"
#include "reference/interpreters/vmap.h"
#include "reference/numpy/math.h"
#include "reference/parallel/blocks.h"
#include "reference/parallel/collectives.h"
#include "reference/primitives/helpers.h"
#include "reference/primitives/lax.h"

namespace tracespec {
namespace {

// Calls `f` with the mesh's axes bound, as they are in the body.
template <typename F>
auto Inside(const DeviceMap& map, const F& f) {
  const AxisScope scope(map.mesh, map.check_vma);
  return f();
}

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

// A lowered body, and how its operands and results are split.
struct Launch final : Counted {
  void VisitChildren(ChildVisitor& visit) const override { visit(executable); }

  Rc<const MeshExecutable> executable;
  std::vector<Blocks> operands;
  std::vector<Blocks> results;
  Types result_types;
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

  std::string ParamsToString() const override {
    const auto show = [](const Opaque& spec) {
      return spec ? spec->Repr() : "P()";
    };
    return Format("{} in=({}) out=({}){}", map_.mesh.ToString(),
                  Join(in_specs_, show), Join(out_specs_, show),
                  map_.check_vma ? "" : " unchecked");
  }

  Types InferTypes(const OperandTypes& operands) const override {
    Types expected = program().input_types();
    for (size_t i = 0; i < expected.size() && i < operands.size(); ++i) {
      // A type that is only ever cut up need not know how to be joined.
      expected[i] = operands[i].composite() ? operands[i]
                                            : Whole(in_specs_[i], expected[i]);
    }
    RequireOperands(operands, expected);
    return ResultTypes();
  }

  Arrays Evaluate(ArraySpan operands) const override {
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

  std::optional<Arrays> Lower(ArraySpan operands) const override {
    if (!HoldsComposites()) {
      Prepared();
      return std::nullopt;
    }
    Types inputs;
    for (const Type& type : program().input_types())
      inputs.append(type->Lower());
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

  Duals Jvp(ArraySpan primals, ArraySpan tangents) const override {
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

  Duals Linearize(ArraySpan primals, ArraySpan tangents,
                  LinearUse use) const override {
    const Mask nonzero = NonNull(tangents);
    const TwoStages stages =
        Inside(map_, [&] { return LinearizeProgram(program(), nonzero, use); });
    const auto [results, linear] =
        CallStages(stages, {primals, in_specs_, out_specs_},
                   {DropNulls(tangents), TangentSpecs(Keep(nonzero, in_specs_)),
                    TangentSpecs(Keep(stages.in_second, out_specs_))});
    return {results, Merge(stages.in_second, linear)};
  }

  std::optional<Arrays> PartialEval(ArraySpan operands,
                                    const Mask& unknown) const override {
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
  void Transpose(ArraySpan cotangents,
                 Span<TransposeOperand> operands) const override {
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
          const Arrays totals = TransposeProgram(
              program(), linear, blocks.first(known.size()),
              Merge(nonzero, shares), DestinationsOf(operands));
          has_result = NonNull(totals);
          result_specs = Keep(has_result, linear_specs);
          Arrays outputs = DropNulls(totals), logged;
          for (size_t i = 0; i < outputs.size(); ++i) {
            const AxisNames copies =
                UncheckedCopies(result_specs[i], outputs[i]);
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

  Batch Vmap(const NamedAxis& axis, const Batch& operands) const override {
    // No HiPspec says how a batch of its values is split.
    if (AnyBatchedComposite(operands.dims))
      return MapSequentially(*this, axis, operands);
    // Inside the body, a mesh axis hides an outer one of the same name.
    const NamedAxis visible = {map_.mesh.Has(axis.name) ? "" : axis.name,
                               axis.size};
    const BatchedProgram batched = Inside(
        map_, [&] { return BatchProgram(program(), visible, operands.dims); });
    if (AnyBatchedComposite(batched.dims))
      return MapSequentially(*this, axis, operands);
    return {Call(map_, batched.closure, WithBatch(in_specs_, operands.dims),
                 WithBatch(out_specs_, batched.dims), operands.values),
            batched.dims};
  }

  bool DependsOnAxis(const AxisName& axis) const override {
    return !map_.mesh.Has(axis) && HigherOrderPrimitive::DependsOnAxis(axis);
  }

  void VisitChildren(ChildVisitor& visit) const override {
    HigherOrderPrimitive::VisitChildren(visit);
    visit(launch_);
    for (const Opaque& spec : in_specs_) visit(spec.object());
    for (const Opaque& spec : out_specs_) visit(spec.object());
  }

 private:
  struct Stage {
    ArraySpan operands;
    Specs in_specs;
    Specs out_specs;
  };

  Type Whole(const Opaque& spec, const Type& block) const {
    return WholeType(map_.mesh, map_.check_vma, spec, block);
  }

  Types ResultTypes() const {
    Types types = program().output_types();
    for (size_t i = 0; i < types.size(); ++i)
      types[i] = Whole(out_specs_[i], types[i]);
    return types;
  }

  Specs Lowered(const Specs& specs, const Types& types) const {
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

  const Launch& Prepared() const {
    std::unique_lock lock(mutex_);
    if (launch_) return *launch_;
    // Lowering runs user code, which must not find the lock taken.
    lock.unlock();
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

  // The axes along which a spec repeats a value without its type saying so.
  AxisNames UncheckedCopies(const Opaque& spec, const Array& value) const {
    if (map_.check_vma) return {};
    AxisNames axes = UnsplitAxes(map_.mesh, spec, value.type());
    if (value.type().composite() && !axes.empty()) {
      throw Unsupported(
          Format("without check_vma, the derivative of a {} that "
                 "devices share",
                 value.type().ToString()));
    }
    return axes;
  }

  // The spec that keeps the block of every device that may have its own.
  Opaque KeepingAll(const Type& block) const {
    if (const auto* own = block.As<HiType>())
      return own->nospec(map_.mesh, map_.check_vma);
    return BoxSpec({DifferingAxes(map_.mesh, map_.check_vma, block)});
  }

  // A residual that is simply an operand is passed again as it was. Any other
  // array gets a first axis, along which those of the devices are joined.
  std::pair<Arrays, Arrays> CallStages(const TwoStages& stages,
                                       const Stage& first,
                                       const Stage& second) const {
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

  DeviceMap map_;
  Specs in_specs_;
  Specs out_specs_;
  bool is_second_stage_;  // Then it has nothing more to split off.
  mutable std::mutex mutex_;
  mutable Rc<const Launch> launch_;
};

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

}  // namespace tracespec
