// The two forms in which a user gives a rule: whole, or one for each argument.

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/custom/custom_jvp.h"
#include "reference/interpreters/masks.h"
#include "reference/primitives/helpers.h"
#include "reference/tree/prefix.h"

namespace tracespec {
namespace {

class WholeRule final : public JvpRule {
 public:
  explicit WholeRule(Function rule) : rule_(std::move(rule)) {}

  Tree Apply(const Function&, const Arguments& arguments) const override {
    return rule_(arguments);
  }
  std::string Repr() const override { return rule_.name(); }
  void VisitChildren(ChildVisitor& visit) const override {
    visit(rule_.callable());
  }

 private:
  Function rule_;
};

class RuleForEachArgument final : public JvpRule {
 public:
  explicit RuleForEachArgument(std::vector<Function> rules)
      : rules_(std::move(rules)) {}

  Tree Apply(const Function& self, const Arguments& arguments) const override {
    const std::vector<Tree> primals(arguments[0].children().begin(),
                                    arguments[0].children().end());
    if (rules_.size() != primals.size()) {
      Reject(Rule::kCustomJvpDefjvpsCount,
             Format("`{}` has {} from defjvps, but was called with {}",
                    self.name(), CountOf(rules_.size(), "rule"),
                    CountOf(primals.size(), "argument")));
    }
    const Tree result = self({primals});
    Tree total = ZeroFromPrimal(result, /*symbolic=*/true);
    for (size_t i = 0; i < rules_.size(); ++i) {
      if (!rules_[i]) continue;
      const Tree part =
          rules_[i]({Joined(std::vector{arguments[1][i], result}, primals)});
      total = TreeMap(
          [](Span<Tree> terms) {
            return terms[0].As<Zero>()
                       ? terms[1]
                       : AddTangents(terms[0].array(), terms[1].array());
          },
          total, {part});
    }
    return Tree::Tuple({result, total});
  }

  std::string Repr() const override { return "defjvps"; }

  void VisitChildren(ChildVisitor& visit) const override {
    for (const Function& rule : rules_) visit(rule.callable());
  }

 private:
  std::vector<Function> rules_;
};

}  // namespace

Tree ZeroFromPrimal(const Tree& primal, bool symbolic) {
  return MapLeaves(primal, [&](const Tree& leaf) {
    const Type type = leaf.array().type()->Tangent();
    return symbolic ? Tree(Zero{type}) : ShardedZeros(type);
  });
}

void CustomJvpFunction::defjvp(Function rule, bool symbolic_zeros) {
  defjvp(MakeRc<WholeRule>(std::move(rule)), symbolic_zeros);
}

void CustomJvpFunction::defjvps(std::vector<Function> rules) {
  if (has_nondiff())
    Reject(Rule::kCustomJvpDefjvpsWithNondiff,
           Format("`{}` has nondiff_argnums, so defjvps cannot give its rules",
                  Repr()));
  defjvp(MakeRc<RuleForEachArgument>(std::move(rules)));
}

}  // namespace tracespec
