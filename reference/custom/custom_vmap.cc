#include "reference/custom/custom_vmap.h"

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/control/scan_primitive.h"
#include "reference/control/stages.h"
#include "reference/core/concrete.h"
#include "reference/higher_order/derived_programs.h"
#include "reference/interpreters/jvp.h"
#include "reference/interpreters/lowering.h"
#include "reference/interpreters/masks.h"
#include "reference/interpreters/vmap.h"
#include "reference/jit/trace_cache.h"
#include "reference/primitives/helpers.h"
#include "reference/tree/prefix.h"

namespace tracespec {
namespace {

// The user's rule or its derivative, on flat lists. Each batch lies in front.
struct BatchRule : Counted {
  virtual Batch Apply(const NamedAxis& axis, const Batch& operands) const = 0;
};

struct UserRule final : BatchRule {
  Batch Apply(const NamedAxis& axis, const Batch& operands) const override {
    const DepthGuard depth;
    const Mask batched = Part(WhichAreBatched(operands.dims), num_captured);
    const Tree flags = inputs.Build(
        [&](size_t i) { return Tree(Scalar(static_cast<bool>(batched[i]))); });
    const Tree pair = rule({Joined(
        Trees{Tree(Scalar(axis.size)), Tree::List(ChildrenOf(flags))},
        ChildrenOf(inputs.Unflatten(Part(operands.values, num_captured))))});
    if (!pair.is_sequence() || pair.size() != 2)
      throw TypeError(Format(
          "the rule `{}` must return a result and its flags, but returned {}",
          rule.name(), pair.Describe()));
    RequireStructure(TreeDef(pair[0]), pair[1], Rule::kCustomVmapRuleTree, [&] {
      return Format("the flags from `{}` must be like its result", rule.name());
    });
    RequireStructure(result, pair[0], Rule::kCustomVmapRuleTree, [&] {
      return Format("the result of `{}` must be like that of the function",
                    rule.name());
    });
    Batch results = {FlatResult(rule, pair[0]).leaves};
    for (const Array& flag : ArraysOf(pair[1])) {
      const Array& value = results.values[results.dims.size()];
      results.dims.push_back(ToBool(flag) ? 0 : kUnbatched);
      if (ToBool(flag) && (value.ndim() == 0 || value.shape()[0] != axis.size))
        throw ValueError(Format("`{}` flags a {} as holding a batch of {}",
                                rule.name(), value.type().ToString(),
                                axis.size));
    }
    return results;
  }

  void VisitChildren(ChildVisitor& visit) const override {
    visit(rule.callable());
    inputs.skeleton().VisitChildren(visit);
    result.skeleton().VisitChildren(visit);
  }

  Function rule;
  size_t num_captured = 0;
  TreeDef inputs;  // A tuple.
  TreeDef result;
};

// Its operands and results are primals, and then the tangents that are not
// zero.
struct JvpOfRule final : BatchRule {
  Batch Apply(const NamedAxis& axis, const Batch& operands) const override {
    const size_t count = nonzero.size();
    BatchDims dims = Part(operands.dims, 0, count);
    bool has_whole_pair = false;
    for (size_t i = 0, tangent = count; i < count; ++i) {
      if (!nonzero[i] || operands.dims[tangent++] == kUnbatched) continue;
      has_whole_pair |= std::exchange(dims[i], 0) == 0;
    }
    // A rule has one flag for a primal and its tangent. If no pair is batched
    // as a whole, as in jacfwd, the rule is given one element and is itself
    // mapped.
    if (!has_whole_pair) {
      return BatchFunction(axis, operands, [&](ArraySpan element) {
        return Differentiate(axis, element, BatchDims(count, kUnbatched))
            .values;
      });
    }
    return Differentiate(
        axis, MoveBatches(axis, operands, Joined(dims, Keep(nonzero, dims))),
        dims);
  }

  Batch Differentiate(const NamedAxis& axis, ArraySpan both,
                      const BatchDims& dims) const {
    BatchDims result_dims;
    auto [primals, tangents] = JvpFunction(
        {"jvp"}, both.first(dims.size()),
        Merge(nonzero, both.subspan(dims.size())), [&](ArraySpan inputs) {
          Batch results = rule->Apply(axis, {Arrays(inputs), dims});
          result_dims = results.dims;
          return results.values;
        });
    for (size_t i = 0; i < primals.size(); ++i) {
      if (nonzero_results[i])
        tangents[i] = Instantiate(tangents[i], primals[i].type()->Tangent());
    }
    return {Joined(primals, Keep(nonzero_results, tangents)),
            Joined(result_dims, Keep(nonzero_results, result_dims))};
  }

  void VisitChildren(ChildVisitor& visit) const override { visit(rule); }

  Rc<const BatchRule> rule;
  Mask nonzero;
  Mask nonzero_results;
};

class CustomVmapPrimitive final : public HigherOrderPrimitive {
 public:
  // With no rule, the elements take turns. `unseen` flags the operands that the
  // rule does not get.
  CustomVmapPrimitive(Rc<const Program> body, std::string name,
                      Rc<const BatchRule> rule, Mask unseen)
      : HigherOrderPrimitive({std::move(body)}),
        name_(std::move(name)),
        rule_(std::move(rule)),
        unseen_(std::move(unseen)) {}

  std::string_view name() const override { return "custom_vmap"; }
  std::string ParamsToString() const override { return name_; }
  Types InferTypes(const OperandTypes&) const override {
    return program().output_types();
  }
  Arrays Evaluate(ArraySpan operands) const override {
    return EvalProgram(program(), operands);
  }
  std::optional<Arrays> Lower(ArraySpan operands) const override {
    return Evaluate(operands);
  }

  Duals Jvp(ArraySpan primals, ArraySpan tangents) const override {
    const Mask nonzero = NonNull(tangents);
    // The rule may have a tangent where the body has none.
    const DerivedProgram jvp =
        JvpProgram(program(), nonzero, HaveTangents(program().output_types()));
    RequireSelfContained(jvp.closure,
                         "the derivative of a custom_vmap function");
    Rc<JvpOfRule> rule;
    if (rule_) {
      rule = MakeRc<JvpOfRule>();
      rule->rule = rule_;
      rule->nonzero = nonzero;
      rule->nonzero_results = jvp.nonzero;
    }
    const auto derived =
        MakeRc<CustomVmapPrimitive>(jvp.closure.program, name_, rule,
                                    Joined(unseen_, Keep(nonzero, unseen_)));
    derived->misses_a_tangent_ =
        misses_a_tangent_ || Any(Keep(nonzero, unseen_));
    const Arrays both = Bind(*derived, Joined(primals, DropNulls(tangents)));
    return {Part(both, 0, jvp.nonzero.size()),
            Merge(jvp.nonzero, Part(both, jvp.nonzero.size()))};
  }

  Duals Linearize(ArraySpan, ArraySpan, LinearUse) const override {
    Reject(
        Rule::kCustomVmapReverseMode,
        Format(
            "`{}` is given a value that grad, vjp or linearize differentiates",
            name_));
  }

  Batch Vmap(const NamedAxis& axis, const Batch& operands) const override {
    if (!rule_) return MapSequentially(*this, axis, operands);
    if (misses_a_tangent_ || Any(Keep(unseen_, WhichAreBatched(operands.dims))))
      throw ValueError(
          Format("`{}` uses a mapped or differentiated value that is not one "
                 "of its arguments, so its batch rule can't account for it",
                 name_));
    const BatchDims dims = InFront(operands.dims);
    BatchDims plain;
    for (const BatchDim& dim : dims) plain.push_back(dim.WithRepeated(false));
    return rule_->Apply(axis, {MoveBatches(axis, operands, dims), plain});
  }

  void VisitChildren(ChildVisitor& visit) const override {
    HigherOrderPrimitive::VisitChildren(visit);
    visit(rule_);
  }

 private:
  std::string name_;
  Rc<const BatchRule> rule_;
  Mask unseen_;
  bool misses_a_tangent_ = false;
};

Tree BindCustomVmap(const Function& f, const Function& user_rule,
                    const Arguments& arguments) {
  const FlatCall call(f, arguments, Rule::kJitArgNotArray);
  const Rc<const StagedFunction> staged = Stage("custom_vmap", call);
  Rc<UserRule> rule;
  if (user_rule) {
    rule = MakeRc<UserRule>();
    rule->rule = user_rule;
    rule->num_captured = staged->captured.size();
    rule->inputs = TreeDef(Tree::Tuple(arguments.positional));
    rule->result = staged->result;
  }
  const Mask unseen = Joined(Mask(staged->captured.size(), true),
                             Mask(call.leaves().size(), false));
  return staged->result.Unflatten(
      Bind(*MakeRc<CustomVmapPrimitive>(Rc(&staged->program()), f.name(), rule,
                                        unseen),
           staged->closure().Operands(call.leaves())));
}

class Sequential final : public TransformedFunction {
 public:
  explicit Sequential(Function f)
      : TransformedFunction("sequential_vmap", std::move(f)) {}

  Tree Call(const Arguments& arguments) const override {
    return BindCustomVmap(function(), {}, arguments);
  }
};

}  // namespace

Tree CustomVmapFunction::Call(const Arguments& arguments) const {
  std::string problem;
  const std::optional<Trees> positional = BindToPositions(arguments, problem);
  if (!positional)
    Reject(Rule::kCustomVmapArgsDoNotBind,
           Format("in the call of `{}`: {}", Repr(), problem));
  if (!rule_)
    Reject(Rule::kCustomVmapNoRule,
           Format("`{}` is called before def_vmap", Repr()));
  return BindCustomVmap(function(), rule_, {*positional});
}

void CustomVmapFunction::VisitChildren(ChildVisitor& visit) const {
  CustomFunction::VisitChildren(visit);
  visit(rule_.callable());
}

Function SequentialVmap(Function f) {
  return Function(MakeRc<Sequential>(std::move(f)));
}

}  // namespace tracespec
