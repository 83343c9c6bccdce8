#include "reference/control/effects.h"

#include "reference/arguments/flat_call.h"
#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/control/host_call.h"
#include "reference/control/scan_primitive.h"
#include "reference/core/trace.h"
#include "reference/interpreters/masks.h"

namespace tracespec {
namespace {

class EffectPrimitive : public HostPrimitive {
 public:
  EffectPrimitive(Rc<const HostCall> call, Types results, bool ordered)
      : HostPrimitive(std::move(call), std::move(results)), ordered_(ordered) {}

  bool HasEffects() const final { return true; }
  virtual bool Has(Effect effect) const = 0;

  Batch Vmap(const NamedAxis& axis, const Batch& operands) const override {
    return MapSequentially(*this, axis, operands);
  }

 protected:
  bool ordered() const { return ordered_; }

 private:
  bool ordered_;
};

class IoPrimitive final : public EffectPrimitive {
 public:
  using EffectPrimitive::EffectPrimitive;

  std::string_view name() const override { return "io_callback"; }
  bool Has(Effect effect) const override {
    return effect == Effect::kIo || (effect == Effect::kOrderedIo && ordered());
  }

  Duals Jvp(ArraySpan, ArraySpan tangents) const override {
    Reject(Rule::kIoCallbackNoJvp,
           Format("`{}` is given a differentiated {}", ParamsToString(),
                  DropNulls(tangents)[0].type().ToString()));
  }

  void Transpose(ArraySpan, Span<TransposeOperand>) const override {
    Reject(
        Rule::kIoCallbackNoTranspose,
        Format("`{}` is given a value in which the function should be linear",
               ParamsToString()));
  }

  Batch Vmap(const NamedAxis& axis, const Batch& operands) const override {
    if (ordered())
      Reject(Rule::kIoCallbackOrderedUnderVmap,
             Format("`{}` is given a mapped value", ParamsToString()));
    return EffectPrimitive::Vmap(axis, operands);
  }
};

class DebugPrimitive final : public EffectPrimitive {
 public:
  using EffectPrimitive::EffectPrimitive;

  std::string_view name() const override { return "debug_callback"; }
  bool Has(Effect effect) const override {
    return effect == Effect::kOrderedDebug && ordered();
  }

  Arrays Evaluate(ArraySpan operands) const override {
    CallHost(operands);
    return {};
  }

  Duals Jvp(ArraySpan primals, ArraySpan) const override {
    return {Bind(*this, primals)};
  }
  // A linear operand has no value to show.
  void Transpose(ArraySpan, Span<TransposeOperand>) const override {}
};

const Primitive* FindEffect(const Primitive& primitive, Effect effect) {
  if (!primitive.HasEffects()) return nullptr;
  if (!primitive.declared_effect().empty())
    return effect == Effect::kDeclared ? &primitive : nullptr;
  if (const auto* own = dynamic_cast<const EffectPrimitive*>(&primitive))
    return effect != Effect::kDeclared && own->Has(effect) ? own : nullptr;
  for (const Program* program : primitive.programs()) {
    for (const Equation& equation : program->equations) {
      if (const Primitive* found = FindEffect(*equation.primitive, effect))
        return found;
    }
  }
  return nullptr;
}

}  // namespace

Tree IoCallback(Function callback, const Tree& result_types,
                const Arguments& arguments, bool ordered) {
  RequireCallable("io_callback", callback);
  const Types results = DeclaredResults(callback, result_types);
  const FlatCall flat(callback, arguments, Rule::kJitArgNotArray);
  const auto call = MakeRc<HostCall>(
      callback, flat.WithLeaves([](size_t) { return Array(); }));
  return TreeDef(result_types)
      .Unflatten(
          Bind(*MakeRc<IoPrimitive>(call, results, ordered), flat.leaves()));
}

void DebugCallback(Function callback, const Arguments& arguments,
                   bool ordered) {
  RequireCallable("debug.callback", callback);
  Arrays operands;
  Arguments holes = arguments;
  for (size_t i = 0; i < holes.size(); ++i) {
    holes[i] = MapLeaves(holes[i], [&](const Tree& leaf) -> Tree {
      const Array array = leaf.ToArrayOrNull();
      if (array.is_null()) return leaf;
      operands.push_back(array);
      return Array();
    });
  }
  const auto call = MakeRc<HostCall>(std::move(callback), std::move(holes));
  Bind(*MakeRc<DebugPrimitive>(call, Types(), ordered), operands);
}

void RequireNoEffect(const Primitive& holder, Effect effect, Rule rule,
                     std::string_view subject) {
  const Primitive* found = FindEffect(holder, effect);
  if (!found) return;
  const std::string who =
      subject.empty() ? Format("this {}", holder.name()) : std::string(subject);
  Reject(rule, effect == Effect::kDeclared
                   ? Format("{} calls `{}`, which declares {}", who,
                            found->name(), found->declared_effect())
                   : Format("{} calls `{}` through {}", who,
                            found->ParamsToString(), found->name()));
}

}  // namespace tracespec
