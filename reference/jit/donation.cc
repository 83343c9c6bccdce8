#include "reference/jit/donation.h"

#include <algorithm>

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/interpreters/masks.h"

namespace tracespec {

namespace {

void DeleteContents(const Array& x) {
  if (const Tracer* tracer = x.tracer()) {
    for (const Array& inner : tracer->Contents()) DeleteContents(inner);
  } else if (x.buffer() && !x.node()->literal()) {
    Delete(x);
  }
}

Mask ReusedLeaves(const StagedFunction& staged, ArraySpan leaves,
                  const Mask& donated) {
  std::vector<size_t> wanted;
  for (const Type& type : staged.program().output_types()) {
    if (type->is_array()) wanted.push_back(BytesOf(type));
  }
  Mask reused(leaves.size());
  for (size_t i = 0; i < leaves.size(); ++i) {
    if (!donated[i] || !leaves[i].type()->is_array() ||
        !staged.primitive->NeedsOperandInPlace(staged.captured.size() + i))
      continue;
    const auto result = std::ranges::find(wanted, BytesOf(leaves[i].type()));
    reused[i] = result != wanted.end();
    if (reused[i]) wanted.erase(result);
  }
  return reused;
}

}  // namespace

void Delete(const Array& x) { x.node()->MarkDeleted(); }

Mask DonatedLeaves(const FlatCall& call, const Positions& kept) {
  Mask donated;
  for (const int64_t position : call.chosen())
    donated.resize(donated.size() + call.arguments()[position].num_leaves(),
                   !kept.contains(position));
  return donated;
}

Tree CallDonating(const StagedFunction& staged, ArraySpan leaves,
                  const Mask& donated) {
  if (!Any(donated) || CurrentTrace().IsStaged()) return staged.Call(leaves);
  const Mask reused = ReusedLeaves(staged, leaves, donated);
  for (size_t i = 0; i < leaves.size(); ++i) {
    for (size_t other = 0; reused[i] && other < leaves.size(); ++other) {
      if (other == i || leaves[other].node() != leaves[i].node() ||
          !staged.primitive->NeedsOperandInPlace(staged.captured.size() +
                                                 other))
        continue;
      Reject(Rule::kJitDonatedTwice,
             Format("one {} is both leaf {} of the arguments, which is "
                    "donated, and leaf {}",
                    leaves[i].type().ToString(), i, other));
    }
  }
  Tree result = staged.Call(leaves);
  for (const Array& leaf : Keep(reused, leaves)) DeleteContents(leaf);
  return result;
}

}  // namespace tracespec
