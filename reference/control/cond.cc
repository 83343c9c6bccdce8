// Checks and traces the branches of cond and switch.

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/control/cond_primitive.h"
#include "reference/control/control_flow.h"
#include "reference/control/stages.h"
#include "reference/core/concrete.h"
#include "reference/jit/trace_cache.h"
#include "reference/numpy/creation.h"
#include "reference/numpy/math.h"
#include "reference/primitives/sharding.h"
#include "reference/tree/prefix.h"

namespace tracespec {
namespace {

// What every branch only hands on does not depend on the choice, so it gets no
// batch from it.
Arrays WithForwardedOperands(const std::vector<Closure>& branches,
                             ArraySpan operands, Arrays results) {
  Arrays common = ForwardedOperands(branches[0], operands);
  for (const Closure& branch : branches) {
    for (size_t i = 0; const Array& own : ForwardedOperands(branch, operands)) {
      if (own.node() != common[i].node()) common[i] = {};
      ++i;
    }
  }
  for (size_t i = 0; i < results.size(); ++i) {
    if (!common[i].is_null() && common[i].type() == results[i].type())
      results[i] = WithoutLiteral(common[i]);
  }
  return results;
}

// `label(i)` is what messages call branch i.
Tree Choose(std::string_view transform, const Array& index,
            const std::vector<Function>& branches, const Arguments& arguments,
            std::string (*label)(size_t)) {
  if (CurrentConfig().disable_jit && !ConcreteOrNull(index).is_null())
    return branches[ToInt(index)](arguments);
  const auto describe = [&](size_t i) {
    return Format("{} (`{}`)", label(i), branches[i].name());
  };
  std::vector<Closure> closures;
  Rc<const StagedFunction> first;
  for (size_t i = 0; i < branches.size(); ++i) {
    const Rc<const StagedFunction> staged = Stage(
        transform, FlatCall(branches[i], arguments, Rule::kJitArgNotArray));
    if (!first) first = staged;
    closures.push_back(staged->closure());
    if (const auto mismatch = FirstDifference(first->result.skeleton(),
                                              staged->result.skeleton())) {
      Reject(Rule::kCondBranchTrees,
             Format("{} returns {}\nbut {} returns {}\n{}", describe(0),
                    first->result.ToString(), describe(i),
                    staged->result.ToString(),
                    mismatch->Explain("the one", "the other")));
    }
    const Types expected = first->program().output_types(),
                types = staged->program().output_types();
    for (size_t leaf = 0; leaf < types.size(); ++leaf) {
      if (CanBeWidenedToMatch(expected[leaf], types[leaf])) continue;
      const std::string path = PathToLeaf(first->result.skeleton(), leaf);
      Reject(Rule::kCondBranchTypes,
             Format("{}{} returns {}\nbut {} returns {}",
                    path.empty() ? "" : Format("at {}, ", path), describe(0),
                    expected[leaf].ToString(), describe(i),
                    types[leaf].ToString()));
    }
  }
  const FlatCall call(branches[0], arguments, Rule::kJitArgNotArray);
  return first->result.Unflatten(WithForwardedOperands(
      closures, call.leaves(), BindCond(index, closures, call.leaves())));
}

std::string CondLabel(size_t i) {
  return i == 0 ? "the false branch" : "the true branch";
}
std::string SwitchLabel(size_t i) { return Format("branch {}", i); }

void RequireCallableBranches(const std::vector<Function>& branches,
                             std::string (*label)(size_t)) {
  for (size_t i = 0; i < branches.size(); ++i) {
    if (branches[i] && branches[i]->is_callable()) continue;
    Reject(
        Rule::kCondBranchNotCallable,
        Format("{} is {}", label(i),
               branches[i] ? Tree(branches[i].opaque()).Describe() : "empty"));
  }
}

}  // namespace

Tree Cond(const Tree& predicate, const Function& if_true,
          const Function& if_false, std::vector<Tree> operands) {
  const std::vector<Function> branches = {if_false, if_true};
  RequireCallableBranches(branches, CondLabel);
  const Array truth = predicate.ToArrayOrNull();
  if (truth.is_null() ? predicate.is_sequence() : truth.ndim() != 0)
    Reject(Rule::kCondPredicateNotScalar,
           Format("the predicate is {}", predicate.Describe()));
  if (truth.is_null() || IsComplex(truth.dtype()))
    Reject(Rule::kCondPredicateType,
           Format("the predicate is {}", predicate.Describe()));
  return Choose("cond", astype(astype(truth, DType::kBool), DType::kInt32),
                branches, {std::move(operands)}, CondLabel);
}

Tree Switch(const Tree& index, const std::vector<Function>& branches,
            std::vector<Tree> operands) {
  RequireCallableBranches(branches, SwitchLabel);
  const Array number = index.ToArrayOrNull();
  if (number.is_null() ? index.is_sequence() : number.ndim() != 0)
    Reject(Rule::kSwitchIndexNotScalar,
           Format("the index is {}", index.Describe()));
  if (number.is_null() || !IsInteger(number.dtype())) {
    Reject(
        Rule::kSwitchIndexNotInteger,
        Format("the index is {}",
               number.is_null() ? index.Describe() : number.type().ToString()));
  }
  if (branches.empty())
    Reject(Rule::kSwitchNoBranches, "switch has nothing to choose from");
  if (branches.size() == 1) return branches[0]({std::move(operands)});
  return Choose("switch",
                clip(astype(number, DType::kInt32), 0, branches.size() - 1),
                branches, {std::move(operands)}, SwitchLabel);
}

}  // namespace tracespec
