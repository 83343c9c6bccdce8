#include "reference/transforms/derivative.h"

#include <algorithm>

#include "reference/base/error.h"
#include "reference/base/format.h"

namespace tracespec {

Argnums::Argnums(const Tree& given) : is_list(given.is_sequence()) {
  for (const Tree& item : is_list ? given.children() : Span<Tree>(&given, 1)) {
    const auto* number = item.As<Scalar>();
    if (!number || number->kind() > Scalar::Kind::kInt)
      Reject(Rule::kGradArgnumsNotInt,
             Format("argnums has {}", item.Describe()));
    positions.push_back(number->ToInt());
  }
}

bool Derivative::IsStatic(size_t position, size_t num_positional) const {
  return std::ranges::none_of(options_.argnums.positions, [&](int64_t chosen) {
    return static_cast<size_t>(chosen < 0 ? chosen + num_positional : chosen) ==
           position;
  });
}

FlatCall Derivative::Flatten(const Arguments& arguments, Rule too_few) const {
  const int64_t count = arguments.positional.size();
  Positions chosen;
  for (const int64_t position : options_.argnums.positions) {
    if (position < -count || position >= count) {
      Reject(position < 0 ? Rule::kJacfwdArgnumsOutOfRange : too_few,
             Format("argnums has {}, but {} of `{}` was called with {}",
                    position, transform_, function().name(),
                    CountOf(count, "positional argument")));
    }
    const int64_t from_start = position < 0 ? position + count : position;
    if (chosen.contains(from_start))
      Reject(Rule::kGradArgnumsRepeated,
             Format("{} is chosen twice",
                    function().DescribePosition(from_start)));
    chosen.push_back(from_start);
  }
  FlatCall call(function(), arguments, chosen, Rule::kGradArgNotArray);
  for (size_t i = 0; i < call.leaves().size(); ++i) {
    const Type& type = call.leaves()[i].type();
    if (type->is_mutable())
      Reject(Rule::kRefGradOfRefArg,
             Format("{} is asked to differentiate {}, which is a {}",
                    transform_, call.DescribeLeaf(i), type.ToString()));
  }
  return call;
}

void Derivative::RequireInputs(const FlatCall& call, bool (*accepted)(DType),
                               Rule rule) const {
  for (size_t i = 0; i < call.leaves().size(); ++i) {
    const Type& type = call.leaves()[i].type();
    if (type->is_array() && !accepted(type.dtype()))
      Reject(rule, Format("{} is {}", call.DescribeLeaf(i), type.ToString()));
  }
}

void Derivative::RequireResults(const Tree& result, bool (*accepted)(DType),
                                Rule rule) const {
  const std::vector<Tree> leaves = Leaves(result);
  for (size_t i = 0; i < leaves.size(); ++i) {
    const Type type = leaves[i].array().type();
    if (type->is_array() && !accepted(type.dtype()))
      Reject(rule, Format("{} is {}",
                          function().DescribeResult(PathToLeaf(result, i)),
                          type.ToString()));
  }
}

}  // namespace tracespec
