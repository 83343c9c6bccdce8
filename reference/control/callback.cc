#include "reference/control/callback.h"

#include <algorithm>
#include <array>

#include "reference/arguments/flat_call.h"
#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/control/host_call.h"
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

class CallbackPrimitive final : public HostPrimitive {
 public:
  CallbackPrimitive(Rc<const HostCall> call, Types results,
                    std::optional<std::string> vmap_method)
      : HostPrimitive(std::move(call), std::move(results)),
        vmap_method_(std::move(vmap_method)) {}

  std::string_view name() const override { return "pure_callback"; }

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
    if (!vmap_method_)
      Reject(Rule::kPureCallbackVmapWithoutMethod,
             Format("`{}` is called under a vmap", ParamsToString()));
    if (vmap_method_->starts_with("sequential"))
      return MapSequentially(*this, axis, operands);
    const Mask batched = WhichAreBatched(operands.dims);
    Arrays inputs = MoveBatches(axis, operands, InFront(operands.dims));
    const BatchDims in_front(results().size(), 0);
    const NamedAxis added = {"",
                             vmap_method_ == "broadcast_all" ? axis.size : 1};
    for (size_t i = 0; i < inputs.size(); ++i) {
      if (!batched[i] && vmap_method_ != "legacy_vectorized")
        inputs[i] = MoveBatch(added, inputs[i], kUnbatched, 0);
    }
    Types stacked;
    for (const Type& type : results())
      stacked.push_back(type->WithAxis(0, axis.size));
    return {
        Bind(*MakeRc<CallbackPrimitive>(call(), stacked, vmap_method_), inputs),
        in_front};
  }

 private:
  std::optional<std::string> vmap_method_;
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
  const Types results = DeclaredResults(callback, result_types);
  const FlatCall flat(callback, arguments, Rule::kJitArgNotArray);
  const auto call = MakeRc<HostCall>(
      callback, flat.WithLeaves([](size_t) { return Array(); }));
  return TreeDef(result_types)
      .Unflatten(Bind(
          *MakeRc<CallbackPrimitive>(call, results, std::move(vmap_method)),
          flat.leaves()));
}

}  // namespace tracespec
