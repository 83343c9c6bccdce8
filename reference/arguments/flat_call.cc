#include "reference/arguments/flat_call.h"

#include "reference/base/error.h"
#include "reference/base/format.h"

namespace tracespec {
namespace {

struct StandIn final : ArrayNode {
  explicit StandIn(Type type) : ArrayNode(Kind::kObject, std::move(type)) {}
};

}  // namespace

FlatCall::FlatCall(const Function& function, const Arguments& arguments,
                   Positions chosen, Rule rule)
    : function_(function), arguments_(arguments), chosen_(std::move(chosen)) {
  for (const int64_t position : chosen_) {
    AppendArrays(
        arguments[position], rule,
        [&](std::string_view path) {
          return function.DescribeArgument(arguments, position, path);
        },
        leaves_);
  }
}

FlatCall::FlatCall(const Function& function, const Arguments& arguments,
                   Rule rule)
    : FlatCall(function, arguments, AxisRange(0, arguments.size()), rule) {}

std::string FlatCall::DescribeLeaf(size_t index) const {
  return function_.DescribeLeaf(arguments_, chosen_, index);
}

Arguments FlatCall::WithLeaves(FunctionRef<Tree(size_t)> leaf) const {
  Arguments replaced = arguments_;
  size_t next = 0;
  for (const int64_t position : chosen_) {
    replaced[position] = MapLeaves(arguments_[position],
                                   [&](const Tree&) { return leaf(next++); });
  }
  return replaced;
}

Tree FlatCall::operator()(ArraySpan leaves) const {
  return function_(WithLeaves([&](size_t i) { return leaves[i]; }));
}

FlatResult::FlatResult(const Function& function, const Tree& result, Rule rule)
    : structure(result) {
  AppendArrays(
      result, rule,
      [&](std::string_view path) { return function.DescribeResult(path); },
      leaves);
}

Arguments WithStandIns(Arguments arguments) {
  for (size_t i = 0; i < arguments.size(); ++i) {
    arguments[i] = MapLeaves(arguments[i], [](const Tree& leaf) {
      const Type* type = leaf.As<Type>();
      if (!type) return leaf;
      return Tree(Array(MakeRc<StandIn>(
          (*type)->is_array()
              ? type->WithDType(Canonical(type->dtype()), type->weak_type())
              : *type)));
    });
  }
  return arguments;
}

}  // namespace tracespec
