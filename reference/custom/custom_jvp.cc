#include "reference/custom/custom_jvp.h"

#include "reference/base/context.h"
#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/core/blame.h"
#include "reference/custom/custom_jvp_call.h"
#include "reference/custom/custom_jvp_hiprim.h"
#include "reference/interpreters/lowering.h"
#include "reference/interpreters/masks.h"
#include "reference/interpreters/staging_trace.h"
#include "reference/jit/trace_cache.h"
#include "reference/primitives/helpers.h"
#include "reference/primitives/lax.h"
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

// In the classic mode a traced value may be passed as a constant.
void StopGradients(const Positions& differentiable, Arguments& arguments) {
  for (const int64_t position : OtherAxes(arguments.size(), differentiable)) {
    arguments[position] = MapLeaves(arguments[position], [](const Tree& leaf) {
      return leaf.As<Array>() && leaf.As<Array>()->tracer()
                 ? lax::stop_gradient(*leaf.As<Array>())
                 : leaf;
    });
  }
}

Rc<const StagedFunction> TraceBody(const FlatCall& call) {
  Rc<const StagedFunction> body = Stage("custom_jvp", call);
  if (!body->closure().captured_tracer()) {
    RequireSelfContained(body->closure(), "the body of a custom_jvp function");
    return body;
  }
  const Tracer& tracer = *body->closure().captured_tracer();
  Reject(Rule::kCustomJvpClosedOverTracer,
         Format("the body of `{}` uses a traced {} that is not one of its "
                "arguments, which jax_custom_jvp3 does not allow\n{}",
                call.function().name(), tracer.type().ToString(),
                tracer.DescribeOrigin()));
}

}  // namespace

Tree ZeroFromPrimal(const Tree& primal, bool symbolic) {
  return MapLeaves(primal, [&](const Tree& leaf) {
    const Type type = leaf.array().type()->Tangent();
    return symbolic ? Tree(Zero{type}) : ShardedZeros(type);
  });
}

void CustomJvpFunction::defjvp(Rc<const JvpRule> rule, bool symbolic_zeros) {
  rule_ = std::move(rule);
  symbolic_zeros_ = symbolic_zeros;
  rule_may_capture_ = &CurrentTrace() != &EvalTrace();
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

Tree CustomJvpFunction::Call(const Arguments& arguments) const {
  if (!rule_)
    Reject(Rule::kCustomJvpNoRule,
           Format("`{}` is called before defjvp or defjvps", Repr()));

  Arguments positional = ToPositions(arguments, Rule::kCustomJvpArgsDoNotBind);
  const Positions differentiable = Differentiable(positional);
  if (!traces_body_) StopGradients(differentiable, positional);
  const FlatCall flat(function(), positional, differentiable,
                      Rule::kCustomJvpArgNotArray);
  const auto call = MakeRc<CustomJvpCall>(*this, flat, rule_, symbolic_zeros_);

  Rc<const Program> body;
  if (traces_body_) {
    RequireUntracedNondiff(flat, Rule::kCustomJvpNondiffArgIsTracer);
    const BlameScope blame(Rule::kTracerToBool,
                           Rule::kCustomJvpBodyBranchesOnValue,
                           function().opaque(), "body");
    const Rc<const StagedFunction> staged = TraceBody(flat);
    body = Rc(&staged->program());
    call->RecordBodyResult(staged->result, body->output_types());
  }

  const Arrays captured = rule_may_capture_ && CurrentTrace().IsStaged()
                              ? call->TraceRuleNow()
                              : Arrays();
  const Arrays operands = Joined(captured, flat.leaves());
  if (body && !captured.empty()) {
    body =
        TraceToProgram({"custom_jvp"}, TypesOf(operands), [&](ArraySpan all) {
          return EvalProgram(*body, all.subspan(captured.size()));
        }).program;
  }
  const Arrays results =
      body ? BindAsHiPrim(*call, body, operands) : Bind(*call, operands);
  return call->result_structure().Unflatten(results);
}

void CustomJvpFunction::VisitChildren(ChildVisitor& visit) const {
  CustomFunction::VisitChildren(visit);
  visit(rule_);
}

}  // namespace tracespec
