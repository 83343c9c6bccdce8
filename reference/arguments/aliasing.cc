#include "reference/arguments/aliasing.h"

#include "reference/base/error.h"
#include "reference/base/format.h"

namespace tracespec {

void RequireDistinctRefs(ArraySpan leaves,
                         FunctionRef<std::string(size_t)> describe) {
  for (size_t i = 0; i < leaves.size(); ++i) {
    if (!leaves[i].type()->is_mutable()) continue;
    for (size_t earlier = 0; earlier < i; ++earlier) {
      if (leaves[earlier].node() != leaves[i].node()) continue;
      Reject(Rule::kRefPassedTwice,
             Format("{}\nand {} are the same {}", describe(earlier),
                    describe(i), leaves[i].type().ToString()));
    }
  }
}

void RequireNotCaptured(const FlatCall& call, ArraySpan captured) {
  for (const Array& ref : captured) {
    for (size_t i = 0; ref.type()->is_mutable() && i < call.leaves().size();
         ++i) {
      if (call.leaves()[i].node() != ref.node()) continue;
      Reject(Rule::kRefPassedAndCaptured,
             Format("{} is a {} that the function also captures",
                    call.DescribeLeaf(i), ref.type().ToString()));
    }
  }
}

void RequireNoRefReturned(std::string_view transform, const Function& f,
                          const FlatResult& result) {
  for (size_t i = 0; i < result.leaves.size(); ++i) {
    const Type& type = result.leaves[i].type();
    if (type->is_mutable())
      Reject(
          Rule::kRefReturned,
          Format("under {}, {} is a {}", transform,
                 f.DescribeResult(PathToLeaf(result.structure.skeleton(), i)),
                 type.ToString()));
  }
}

}  // namespace tracespec
