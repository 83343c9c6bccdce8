#include "reference/custom/repeated_call.h"

#include <algorithm>

#include "reference/base/axis_scope.h"
#include "reference/shortcuts/gradient_memo.h"

namespace tracespec {
namespace {

struct KeptCall final : Counted {
  const CustomJvpFunction* function;
  CustomJvpFunction::Attached rule;
  Types types;
  JitKey context = JitKey::Current();
  Rc<const Primitive> primitive;
  TreeDef result;
};

// Under a staged trace, each call would look at what its rule has captured.
bool MayRepeat(ArraySpan arguments) {
  const auto is_plain = [](const Array& x) {
    return !x.is_null() && !x.placed() && x.type()->is_array();
  };
  return GradientMemo::Current() && !AxisScope::is_active() &&
         !LeakCheckScope::is_active() && !CurrentTrace().IsStaged() &&
         std::ranges::all_of(arguments, is_plain);
}

}  // namespace

void RememberCall(const CustomJvpFunction& function, const FlatCall& call,
                  Rc<const Primitive> primitive, const TreeDef& result) {
  constexpr size_t kMostKept = 8;
  if (call.chosen().size() != call.arguments().size() ||
      !std::ranges::all_of(call.arguments().positional, &Tree::As<Array>) ||
      !MayRepeat(call.leaves()))
    return;
  const auto kept = MakeRc<KeptCall>();
  kept->function = &function;
  kept->rule = function.rule();
  kept->types = TypesOf(call.leaves());
  kept->primitive = std::move(primitive);
  kept->result = result;
  auto& calls = GradientMemo::Current()->custom_calls;
  if (calls.size() == kMostKept) calls.erase(0);
  calls.push_back(kept);
}

std::optional<Tree> TryRepeatedCall(const CustomJvpFunction& function,
                                    ArraySpan arguments) {
  if (!MayRepeat(arguments)) return std::nullopt;
  for (const Rc<const Counted>& each : GradientMemo::Current()->custom_calls) {
    const auto& call = static_cast<const KeptCall&>(*each);
    if (call.function != &function || call.rule.rule != function.rule().rule ||
        call.rule.symbolic_zeros != function.rule().symbolic_zeros ||
        !std::ranges::equal(call.types, arguments, {}, {}, &Array::type) ||
        call.context != JitKey::Current())
      continue;
    // The rule may run meanwhile, and its calls push this one out.
    const Rc<const KeptCall> held(&call);
    return call.result.Unflatten(Bind(*call.primitive, arguments));
  }
  return std::nullopt;
}

}  // namespace tracespec
