#include "reference/custom/closures.h"

#include <utility>

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/custom/custom_vjp.h"
#include "reference/interpreters/masks.h"
#include "reference/jit/trace_cache.h"
#include "reference/primitives/sharding.h"

namespace tracespec {
namespace {

// A traced function, without those of its captured values that are flagged.
class Converted final : public Callable {
 public:
  Converted(const FlatCall& call, const StagedFunction& staged, Mask hoisted)
      : name_(call.function().name()),
        inputs_(Tree::Tuple(call.arguments().positional)),
        program_(&staged.program()),
        result_(staged.result),
        kept_(Keep(Not(hoisted), staged.captured)),
        hoisted_(std::move(hoisted)) {}

  Tree Call(const Arguments& arguments) const override {
    const Trees& all = arguments.positional;
    const size_t count = inputs_.skeleton().size();
    const Tree own = Tree::Tuple(Part(all, 0, count));
    if (arguments.size() != count + Count(hoisted_) ||
        !arguments.keywords.empty() || !inputs_.Describes(own)) {
      Reject(
          Rule::kClosureConvertArgsTree,
          Format("`{}` was converted for {} and then {}, but is called on {}",
                 name_, inputs_.ToString(),
                 CountOf(Count(hoisted_), "captured value"),
                 Tree::Tuple(all).ToString()));
    }
    return result_.Unflatten(EvalProgram(
        *program_,
        Joined(Merge(hoisted_, ArraysOf(Tree::Tuple(Part(all, count))), kept_),
               ArraysOf(own))));
  }

  std::string Repr() const override { return name_; }
  void VisitChildren(ChildVisitor& visit) const override {
    Callable::VisitChildren(visit);
    visit(program_);
    inputs_.skeleton().VisitChildren(visit);
    result_.skeleton().VisitChildren(visit);
  }

 private:
  std::string name_;
  TreeDef inputs_;  // A tuple.
  Rc<const Program> program_;
  TreeDef result_;
  Arrays kept_;
  Mask hoisted_;
};

ConvertedClosure Convert(const Function& f, const Trees& examples,
                         bool hoists_all) {
  RequireCallable("closure_convert", f);
  const Arguments arguments = WithStandIns({examples});
  const FlatCall call(f, arguments, Rule::kJitArgNotArray);
  const Rc<const StagedFunction> staged = Stage("closure_convert", call);
  const Mask hoisted = hoists_all ? Mask(staged->captured.size(), true)
                                  : HaveTangents(TypesOf(staged->captured));
  return {Function(MakeRc<Converted>(call, *staged, hoisted)),
          Keep(hoisted, staged->captured)};
}

// The two uses of a function that returns a value and its backward rule.
class HalfOfPair final : public TransformedFunction {
 public:
  HalfOfPair(Function f, bool keeps_rule)
      : TransformedFunction("custom_gradient", std::move(f)),
        keeps_rule_(keeps_rule) {}

  // The residuals are what the rule captured, in a node that holds the rest of
  // it.
  Tree Call(const Arguments& arguments) const override {
    const Tree pair = function()(arguments);
    const auto* rule = pair.is_sequence() && pair.size() == 2
                           ? pair[1].AsObject<Callable>()
                           : nullptr;
    if (!rule)
      throw TypeError(Format(
          "under custom_gradient, {} must be a value and a function, but is {}",
          function().DescribeResult(), pair.Describe()));
    if (!keeps_rule_) return pair[0];
    const Tree cotangent = MapLeaves(pair[0], [](const Tree& leaf) {
      return CotangentOfPrimal(leaf.array().type());
    });
    const auto [backward, captured] =
        Convert(Function(Rc(rule)), {cotangent}, /*hoists_all=*/true);
    return Tree::Tuple(
        {pair[0], Tree::Custom(Opaque::String("Residuals"), backward.opaque(),
                               {captured.begin(), captured.end()})});
  }

 private:
  bool keeps_rule_;
};

Tree AsTuple(const Tree& cotangents) {
  return cotangents.is_leaf() ? Tree::Tuple({cotangents}) : cotangents;
}

template <bool kWithLogs>
Tree RunSavedRule(const Arguments& arguments) {
  const Tree& saved = arguments[0];
  const Tree returned = saved.node()->metadata.As<Callable>()->Call(
      {Joined(Trees{arguments[1]}, ChildrenOf(saved))});
  if (!kWithLogs) return AsTuple(returned);
  // custom_vjp rejects what is no pair.
  return returned.is_sequence() && returned.size() == 2
             ? Tree::Tuple({AsTuple(returned[0]), returned[1]})
             : returned;
}

}  // namespace

ConvertedClosure ClosureConvert(const Function& f, const Trees& examples) {
  return Convert(f, examples, /*hoists_all=*/false);
}

Function CustomGradient(const Function& f, bool with_logs) {
  const auto custom =
      MakeRc<CustomVjpFunction>(Function(MakeRc<HalfOfPair>(f, false)));
  custom->defvjp(
      {.forward = Function(MakeRc<HalfOfPair>(f, true)),
       .backward = Function(
           f.name(), with_logs ? RunSavedRule<true> : RunSavedRule<false>),
       .with_logs = with_logs});
  return Function(custom);
}

}  // namespace tracespec
