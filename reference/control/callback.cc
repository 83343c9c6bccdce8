#include "reference/control/callback.h"

#include <algorithm>
#include <array>

#include "reference/arguments/flat_call.h"
#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/control/scan_primitive.h"
#include "reference/control/stages.h"
#include "reference/core/placement.h"
#include "reference/interpreters/masks.h"
#include "reference/interpreters/tracing.h"
#include "reference/numpy/shaping.h"
#include "reference/primitives/helpers.h"
#include "reference/primitives/sharding.h"

namespace tracespec {
namespace {

constexpr std::array<std::string_view, 5> kVmapMethods = {
    "sequential", "sequential_unrolled", "expand_dims", "broadcast_all",
    "legacy_vectorized"};

struct HostCall final : Counted {
  void VisitChildren(ChildVisitor& visit) const override {
    visit(callback.callable());
    for (size_t i = 0; i < arguments.size(); ++i)
      arguments[i].VisitChildren(visit);
  }

  Function callback;
  Arguments arguments;  // Only their structure counts.
  std::optional<std::string> vmap_method;
};

class CallbackPrimitive final : public Primitive {
 public:
  CallbackPrimitive(Rc<const HostCall> call, Types results)
      : call_(std::move(call)), results_(std::move(results)) {}

  std::string_view name() const override { return "pure_callback"; }
  std::string ParamsToString() const override { return call_->callback.name(); }
  Types InferTypes(const OperandTypes& operands) const override {
    Types types = results_;
    for (Type& type : types) {
      for (size_t i = 0; i < operands.size(); ++i)
        type = DivergingWith(operands[i], type);
    }
    return types;
  }

  Arrays Evaluate(ArraySpan operands) const override {
    Arguments arguments = call_->arguments;
    size_t next = 0;
    for (size_t i = 0; i < arguments.size(); ++i)
      arguments[i] = MapLeaves(arguments[i], [&](const Tree&) {
        return OnHost(WithoutLiteral(operands[next++]));
      });
    const std::vector<Tree> leaves = Leaves(call_->callback(arguments));
    if (leaves.size() != results_.size()) {
      Reject(Rule::kPureCallbackResultDiffers,
             Format("`{}` returned {}, but {} declared", ParamsToString(),
                    CountOf(leaves.size(), "array"),
                    CountOf(results_.size(), "is", "are")));
    }
    Arrays results;
    for (const Tree& leaf : leaves) {
      const Type& declared = results_[results.size()];
      const Array array = leaf.ToArrayOrNull();
      if (array.is_null() || !array.buffer() ||
          !declared.Matches(array.type())) {
        Reject(
            Rule::kPureCallbackResultDiffers,
            Format("in result {} of `{}`", results.size(), ParamsToString()) +
                ExpectedAndGot(declared.ToString(),
                               leaf.ToArrayOrNull().is_null()
                                   ? leaf.Describe()
                                   : array.type().ToString()));
      }
      results.push_back(OnHost(array));
    }
    return AsDeclared(InferTypes(operands), results);
  }

  Duals Jvp(ArraySpan, ArraySpan tangents) const override {
    Reject(Rule::kPureCallbackNoJvp,
           Format("`{}` is given a differentiated {}", ParamsToString(),
                  DropNulls(tangents)[0].type().ToString()));
  }

  void Transpose(ArraySpan, Span<TransposeOperand>) const override {
    Reject(
        Rule::kPureCallbackNoTranspose,
        Format("`{}` is given a value in which the function should be linear",
               ParamsToString()));
  }

  Batch Vmap(const NamedAxis& axis, const Batch& operands) const override {
    if (!call_->vmap_method)
      Reject(Rule::kPureCallbackVmapWithoutMethod,
             Format("`{}` is called under a vmap", ParamsToString()));
    if (call_->vmap_method->starts_with("sequential"))
      return MapSequentially(*this, axis, operands);
    const Mask batched = WhichAreBatched(operands.dims);
    Arrays inputs = MoveBatches(axis, operands, InFront(operands.dims));
    const BatchDims in_front(results_.size(), 0);
    const NamedAxis added = {
        "", call_->vmap_method == "broadcast_all" ? axis.size : 1};
    for (size_t i = 0; i < inputs.size(); ++i) {
      if (!batched[i] && call_->vmap_method != "legacy_vectorized")
        inputs[i] = MoveBatch(added, inputs[i], kUnbatched, 0);
    }
    Types results;
    for (const Type& type : results_)
      results.push_back(type->WithAxis(0, axis.size));
    return {Bind(*MakeRc<CallbackPrimitive>(call_, results), inputs), in_front};
  }

  void VisitChildren(ChildVisitor& visit) const override { visit(call_); }

 private:
  Rc<const HostCall> call_;
  Types results_;
};

}  // namespace

Tree PureCallback(Function callback, const Tree& result_types,
                  const Arguments& arguments,
                  std::optional<std::string> vmap_method) {
  RequireCallable("pure_callback", callback);
  if (vmap_method && std::ranges::count(kVmapMethods, *vmap_method) == 0) {
    Reject(Rule::kPureCallbackUnknownVmapMethod,
           Format("it is '{}', and the methods are {}", *vmap_method,
                  Join(kVmapMethods, std::identity())));
  }
  Types results;
  for (const Tree& leaf : Leaves(result_types)) {
    const Type type = leaf.As<Type>() ? *leaf.As<Type>() : leaf.array().type();
    if (type.dtype() != Canonical(type.dtype())) {
      Reject(Rule::kPureCallbackWideResultType,
             Format("{} is declared as {}",
                    callback.DescribeResult(
                        PathToLeaf(result_types, results.size())),
                    type.ToString()));
    }
    results.push_back(type.WithWeakType(false).WithSharding(nullptr));
  }
  const FlatCall flat(callback, arguments, Rule::kJitArgNotArray);
  const auto call = MakeRc<HostCall>();
  call->callback = callback;
  call->arguments = flat.WithLeaves([](size_t) { return Array(); });
  call->vmap_method = std::move(vmap_method);
  return TreeDef(result_types)
      .Unflatten(
          Bind(*MakeRc<CallbackPrimitive>(call, results), flat.leaves()));
}

}  // namespace tracespec
