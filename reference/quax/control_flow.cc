#include "reference/quax/control_flow.h"

#include <exception>

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/interpreters/higher_order.h"
#include "reference/quax/quax_trace.h"
#include "reference/tree/flatten.h"

namespace tracespec::quax {
namespace {

// A loop must start again from a carry of another structure.
struct Restart : std::exception {
  Restart(size_t operand, TreeDef structure)
      : operand(operand), structure(std::move(structure)) {}

  size_t operand;
  TreeDef structure;
};

std::string Kind(const Tree& value) {
  return ClassOf(value) ? TreeDef(value).ToString() : "a plain array";
}

class ValuesAsTrees final : public TreeEncoding {
 public:
  ValuesAsTrees(const RuleTable& rules, size_t num_operands)
      : rules_(rules), stays_plain_(num_operands) {}

  Trees Call(const Program& program, const Trees& inputs) const override {
    QuaxTrace trace(TraceLabel{"quaxify"}, rules_);
    return trace.Unwrap(
        trace.Run([&] { return EvalProgram(program, trace.Wrap(inputs)); }));
  }

  Array AsArray(const Tree& value) const override { return Materialise(value); }

  // A carry may lose its label, or gain one. Any other Value would change its
  // meaning that way, and so is carried as the array that it stands for.
  Tree NextCarry(size_t operand, const Tree& before,
                 const Tree& after) const override {
    if (TreeDef(before).Describes(after)) return after;
    const std::string change = Format("the body is given {}\nand returns {}",
                                      Kind(before), Kind(after));
    if (ClassOf(before) && ClassOf(after))
      Reject(Rule::kQuaxCarryMetadata, change);
    if (before.num_leaves() != after.num_leaves())
      Reject(Rule::kQuaxWhileCarryValue, change);
    if (ClassOf(after) &&
        (stays_plain_[operand] || LabelledArray(after).is_null()))
      return Unlabelled(after);
    throw Restart(operand, TreeDef(after));
  }

  Tree Restarted(const Restart& restart, const Tree& initial) {
    stays_plain_[restart.operand] = ClassOf(initial) != nullptr;
    return restart.structure.Unflatten(ArraySpan{Unlabelled(initial)});
  }

  void CheckBranches(const Tree& one, const Tree& other) const override {
    for (size_t i = 0; i < one.size(); ++i) {
      if (TreeDef(one[i]).Describes(other[i])) continue;
      Reject(Rule::kQuaxCondBranchValues,
             Format("one branch returns {}\nwhere another returns {}",
                    Kind(one[i]), Kind(other[i])));
    }
  }

  Tree variant() const override {
    return Tree::Tuple({Opaque(Rc(&rules_)), Tree(Scalar(rules_.version()))});
  }

 private:
  const RuleTable& rules_;
  Mask stays_plain_;  // The carries that have lost a label.
};

}  // namespace

std::optional<Trees> BindThrough(const Primitive& primitive, Trees operands,
                                 const RuleTable& rules) {
  const auto* outer = dynamic_cast<const HigherOrderPrimitive*>(&primitive);
  // Quax has no rule for checkpoint, so there Values are materialised.
  if (!outer || outer->name() == "checkpoint") return std::nullopt;
  ValuesAsTrees how(rules, operands.size());
  while (true) {
    try {
      return outer->RebindOnTrees(operands, how);
    } catch (const Restart& restart) {
      operands[restart.operand] =
          how.Restarted(restart, operands[restart.operand]);
    }
  }
}

}  // namespace tracespec::quax
