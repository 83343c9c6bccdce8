#include "reference/arguments/abstract_value.h"

#include <algorithm>
#include <utility>

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/core/trace.h"
#include "reference/tree/flatten.h"

namespace tracespec {
namespace {

class AbstractValue final : public Primitive {
 public:
  explicit AbstractValue(Type type) : type_(std::move(type)) {}

  std::string_view name() const override { return "abstract_value"; }
  Types InferTypes(const OperandTypes&) const override { return {type_}; }
  Arrays Evaluate(ArraySpan) const override {
    Reject(Rule::kJitArgNotArray,
           Format("the type {} stands in the place of a value that is needed",
                  type_.ToString()));
  }

 private:
  Type type_;
};

bool HasTypeLeaf(const Tree& tree) {
  return tree.As<Type>() ||
         std::ranges::any_of(tree.children(), [](const Tree& child) {
           return HasTypeLeaf(child);
         });
}

}  // namespace

bool HasTypeLeaf(const Arguments& arguments) {
  for (size_t i = 0; i < arguments.size(); ++i) {
    if (HasTypeLeaf(arguments[i])) return true;
  }
  return false;
}

Arguments WithAbstractValues(Arguments arguments) {
  for (size_t i = 0; i < arguments.size(); ++i) {
    arguments[i] = MapLeaves(arguments[i], [](const Tree& leaf) -> Tree {
      if (!leaf.As<Type>()) return leaf;
      return Bind(*MakeRc<AbstractValue>(*leaf.As<Type>()), {})[0];
    });
  }
  return arguments;
}

}  // namespace tracespec
