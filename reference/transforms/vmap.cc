#include "reference/transforms/vmap.h"

#include "reference/arguments/flat_call.h"
#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/interpreters/repeated_batch.h"
#include "reference/interpreters/vmap.h"
#include "reference/primitives/helpers.h"
#include "reference/transforms/mapped_leaves.h"
#include "reference/tree/prefix.h"

namespace tracespec {
namespace {

Tree AxesFor(const Tree& values, const Tree& axes) {
  return IsOn(Switch::kContainersMatchByLength) ? WithContainersOf(values, axes)
                                                : axes;
}

class Vmapped final : public TransformedFunction {
 public:
  Vmapped(Function f, VmapOptions options)
      : TransformedFunction("vmap", std::move(f)),
        options_(std::move(options)) {
    const Tree given = in_axes();
    if (given.kind() == Tree::Kind::kList)
      options_.in_axes =
          Tree::Tuple({given.children().begin(), given.children().end()});
    const bool is_integer =
        given.As<Scalar>() && given.As<Scalar>()->kind() == Scalar::Kind::kInt;
    const bool is_spec =
        given.As<Opaque>() && (*given.As<Opaque>())->is_mapping_spec();
    if (!is_integer && !is_spec && !given.is_none() && !given.is_sequence()) {
      Reject(Rule::kVmapInAxesKind,
             Format("in_axes for `{}` is {}", function().name(),
                    given.Describe()));
    }
    RequireAxesOrSpecs(given, "in_axes", Rule::kVmapInAxesLeafType);
    RequireAxesOrSpecs(options_.out_axes.tree(), "out_axes",
                       Rule::kVmapOutAxesLeafType);
  }

  Tree Call(const Arguments& arguments) const override {
    return LeakCheckScope::Around([&] { return Map(arguments); });
  }

  Tree Map(const Arguments& arguments) const {
    const bool miscounted = in_axes().is_sequence() &&
                            in_axes().size() != arguments.positional.size();
    const std::vector<MappedAxis> axes = AxesOfArguments(
        function(),
        in_axes().is_sequence()
            ? AxesFor(Tree::Tuple(arguments.positional), in_axes())
            : in_axes(),
        arguments,
        miscounted ? Rule::kVmapInAxesLength : Rule::kVmapInAxesNotPrefix);
    const MappedLeaves mapped = FindMapped(arguments, axes);
    const NamedAxis axis = {options_.axis_name, *mapped.size(),
                            options_.spmd_axis_name};
    mapped.RequireSplitOver(axis.spmd_axes);

    BatchTrace trace({"vmap", function().opaque()}, axis);
    const Arrays tracers = trace.Wrap(mapped.batch.values, mapped.batch.dims);
    Arguments element = arguments;
    size_t next_leaf = 0, next_tracer = 0;
    for (size_t i = 0; i < element.size(); ++i) {
      element[i] = MapLeaves(arguments[i], [&](const Tree& leaf) {
        return axes[next_leaf++] ? tracers[next_tracer++] : leaf;
      });
    }
    const Tree result = trace.Run([&] { return function()(element); });
    return PlaceBatch(
        mapped, axis, result,
        trace.Unwrap(
            FlatResult(function(), result, Rule::kVmapResultNotArray).leaves));
  }

  void VisitChildren(ChildVisitor& visit) const override {
    TransformedFunction::VisitChildren(visit);
    in_axes().VisitChildren(visit);
    options_.out_axes.tree().VisitChildren(visit);
  }

 private:
  const Tree& in_axes() const { return options_.in_axes.tree(); }

  MappedLeaves FindMapped(const Arguments& arguments,
                          const std::vector<MappedAxis>& axes) const {
    MappedLeaves mapped(function(), arguments, options_.axis_size);
    size_t next = 0;
    for (size_t position = 0; position < arguments.size(); ++position) {
      const std::vector<Tree> leaves = Leaves(arguments[position]);
      for (size_t i = 0; i < leaves.size(); ++i) {
        if (const MappedAxis& axis = axes[next++])
          mapped.Add(position, i, leaves[i], *axis);
      }
    }
    if (!mapped.size() && !mapped.batch.values.empty()) {
      Reject(Rule::kHitypeVmapNeedsAxisSize,
             Format("`{}` is mapped over {} and no array", function().name(),
                    OperandTypes(mapped.batch.values).ToString()));
    }
    if (!mapped.size()) {
      Reject(axes.empty() ? Rule::kVmapNoArrayArgs : Rule::kVmapNothingMapped,
             Format("`{}` was called on {} with in_axes={} and no axis_size",
                    function().name(),
                    Tree::Tuple(arguments.positional).ToString(),
                    in_axes().ToString()));
    }
    mapped.RequireDistinctRefs();
    next = 0;
    for (size_t position = 0; mapped.is_split() && position < arguments.size();
         ++position) {
      for (size_t i = 0; const Tree& leaf : Leaves(arguments[position])) {
        if (!axes[next++]) mapped.RequireNotSplitAlike(position, i, leaf);
        ++i;
      }
    }
    return mapped;
  }

  Tree PlaceBatch(const MappedLeaves& mapped, const NamedAxis& axis,
                  const Tree& result, const Batch& batch) const {
    const std::vector<MappedAxis> axes =
        AxesOfResult(function(), AxesFor(result, options_.out_axes.tree()),
                     result, Rule::kVmapOutAxesNotPrefix);
    size_t next = 0;
    return MapLeaves(result, [&](const Tree& leaf) -> Tree {
      const size_t i = next++;
      const Type type =
          batch.values[i].type().WithoutBatch(batch.dims[i], axis.size);
      if (const MappedAxis& to = axes[i]) {
        RequireAxisOfKind(type, *to, "out_axes", [&] {
          return function().DescribeResult(PathToLeaf(result, i));
        });
        if (to->spec() && batch.dims[i].spec() && *to != batch.dims[i]) {
          Reject(Rule::kHitypeVmapSpecDiffers,
                 Format("out_axes has {} for {}, a {} whose batch is at {}",
                        to->ToString(),
                        function().DescribeResult(PathToLeaf(result, i)),
                        type.ToString(), batch.dims[i].ToString()));
        }
        const BatchDim dim =
            to->spec() ? *to
                       : BatchDim(ResultAxis(function(), result, i, type, *to));
        return mapped.WithSplitBatch(
            MoveBatch(axis, batch.values[i], batch.dims[i], dim), dim);
      }
      if (batch.dims[i] == kUnbatched) return leaf;
      if (batch.dims[i].is_repeated())
        return WithoutRepeats(batch.values[i], batch.dims[i]);
      Reject(Rule::kVmapBatchedOutputUnmapped,
             Format("out_axes has None for {}, a {} that depends on a mapped "
                    "argument",
                    function().DescribeResult(PathToLeaf(result, i)),
                    type.ToString()));
    });
  }

  VmapOptions options_;
};

}  // namespace

Function Vmap(Function f, VmapOptions options) {
  return Function(MakeRc<Vmapped>(std::move(f), std::move(options)));
}

}  // namespace tracespec
