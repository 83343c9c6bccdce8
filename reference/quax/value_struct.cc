#include "reference/quax/value_struct.h"

#include "reference/base/error.h"
#include "reference/base/format.h"

namespace tracespec::quax {

void Value::RequireInstance(const Tree& tree, const Opaque& node_class) {
  if (ClassOf(tree) && node_class.As<ValueClass>()->Includes(*ClassOf(tree)))
    return;
  throw TypeError(Format("a {} is needed, but this is {}", node_class->Repr(),
                         tree.Describe()));
}

namespace internal {
namespace {

class DefaultRule final : public RuleBody {
 public:
  explicit DefaultRule(DefaultFunction function) : function_(function) {}

  Tree Apply(const Primitive& primitive, const Trees& operands) const override {
    return function_(primitive, operands);
  }
  bool Equals(const OpaqueObject& other) const override {
    const auto* that = dynamic_cast<const DefaultRule*>(&other);
    return that && function_ == that->function_;
  }
  std::string Repr() const override { return "default_rule"; }

 private:
  DefaultFunction function_;
};

}  // namespace

Rc<const RuleBody> DefaultRuleOf(DefaultFunction function) {
  return MakeRc<DefaultRule>(function);
}

void FailAbstract(const std::type_info& type) {
  RejectAbstract(NameOfClass(type), {"aval", "materialise"});
}

}  // namespace internal
}  // namespace tracespec::quax
