#include "reference/jit/jit.h"

#include <algorithm>
#include <functional>

#include "reference/arguments/abstract_value.h"
#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/interpreters/masks.h"
#include "reference/jit/donation.h"
#include "reference/jit/recent_call.h"
#include "reference/jit/trace_cache.h"

namespace tracespec {
namespace {

void RequireInSignature(const Function& f, const ArgumentChoice& choice,
                        std::string_view option) {
  const std::optional<Signature> signature = f->signature();
  if (!signature) return;
  const int64_t count = signature->positional.size();
  const std::string parameters = Format(
      "`{}` has {}: {}", f.name(), CountOf(count, "positional parameter"),
      Join(signature->positional, std::identity()));
  for (const int64_t position : choice.positions()) {
    if (signature->takes_more_positional ||
        (position >= -count && position < count))
      continue;
    Reject(Rule::kJitStaticArgnumsOutOfRange,
           Format("{}_argnums has {}, but {}", option, position, parameters));
  }
  for (const std::string& name : choice.names()) {
    if (std::ranges::count(signature->never_keywords, name) > 0) {
      Reject(
          Rule::kJitStaticArgnamesUnknown,
          Format("{}_argnames has '{}', which `{}` does not take as a keyword",
                 option, name, f.name()));
    }
    if (signature->takes_more_keywords || signature->PositionOf(name) ||
        std::ranges::count(signature->keyword_only, name) > 0)
      continue;
    Reject(Rule::kJitStaticArgnamesUnknown,
           Format("{}_argnames has '{}', but {}", option, name, parameters));
  }
}

class Jitted final : public TransformedFunction {
 public:
  Jitted(Function f, const JitOptions& options)
      : TransformedFunction("jit", std::move(f)),
        static_(function(), options.static_argnums, options.static_argnames,
                options.infers_static),
        donated_(function(), options.donate_argnums, options.donate_argnames,
                 options.infers_donated),
        placement_(options.placement) {
    RequireInSignature(function(), static_, "static");
    RequireInSignature(function(), donated_, "donate");
    RequireNotDonated(function(), static_, donated_);
    if (!options.donate_argnames.empty() && !function()->signature())
      Reject(Rule::kJitDonateArgnamesWithoutSignature,
             Format("the parameters of `{}` are unknown", Repr()));
  }

  Tree Call(const Arguments& arguments) const override {
    if (CurrentConfig().disable_jit) return function()(arguments);
    if (!arguments.HasSortedKeywords())
      return Call(arguments.WithSortedKeywords());

    if (CurrentTrace().IsStaged() && HasTypeLeaf(arguments))
      return CallTraced(WithAbstractValues(arguments));
    return CallTraced(arguments);
  }

  Tree CallTraced(const Arguments& arguments) const {
    const FlatCall call(function(), arguments, static_.Others(arguments),
                        Rule::kJitArgNotArray);
    RequireHashable(function(), arguments, call.chosen());
    if (placement_) return CallPlaced(call);
    const Rc<const StagedFunction> staged = Stage("jit", call);
    if (!donated_.is_empty())
      return CallDonating(*staged, call.leaves(),
                          DonatedLeaves(call, donated_.Others(arguments)));
    recent_.Remember(call, staged);
    return staged->Call(call.leaves());
  }

  Rc<const TracedFunction> TraceFor(const Arguments& given) const {
    const Arguments arguments = WithStandIns(given.WithSortedKeywords());
    const FlatCall call(function(), arguments, static_.Others(arguments),
                        Rule::kJitArgNotArray);
    RequireHashable(function(), arguments, call.chosen());
    return MakeRc<TracedFunction>(
        call, placement_ ? StagePlaced(call) : Stage("jit", call),
        DonatedLeaves(call, donated_.Others(arguments)));
  }

  void ClearCache() const {
    ForgetTraces(function());
    recent_.Forget();
  }

  std::optional<Tree> TryCall(ArraySpan arguments) const override {
    const Rc<const StagedFunction> staged = recent_.Find(arguments);
    if (!staged) return std::nullopt;
    return staged->Call(arguments);
  }

  void VisitChildren(ChildVisitor& visit) const override {
    TransformedFunction::VisitChildren(visit);
    recent_.VisitChildren(visit);
  }

  bool IsStatic(size_t position, size_t num_positional) const override {
    return static_.HasPosition(position, num_positional);
  }
  bool IsStatic(std::string_view keyword) const override {
    return static_.HasName(keyword);
  }

 private:
  Rc<const StagedFunction> StagePlaced(const FlatCall& call) const {
    return Stage("jit", call, placement_->key(), [&](ArraySpan leaves) {
      return placement_->CallTraced(call, leaves);
    });
  }

  Tree CallPlaced(const FlatCall& call) const {
    const Rc<const StagedFunction> staged = StagePlaced(call);
    return placement_->Settle(
        CallDonating(*staged, placement_->Admit(call),
                     DonatedLeaves(call, donated_.Others(call.arguments()))));
  }

  ArgumentChoice static_;
  ArgumentChoice donated_;
  Rc<const JitPlacement> placement_;
  mutable RecentCall recent_;
};

const Jitted& AsJitted(const Function& f) {
  if (const auto* jitted = f.opaque().As<Jitted>()) return *jitted;
  throw TypeError(Format("`{}` did not come from jit", f.name()));
}

Jaxpr TraceAbstractly(std::string_view transform, const Function& f,
                      const Arguments& given, const ArgumentChoice& is_static) {
  const Arguments arguments = WithStandIns(given);
  const FlatCall call(f, arguments, is_static.Others(arguments),
                      Rule::kJitArgNotArray);
  RequireHashable(f, arguments, call.chosen());
  const Rc<const StagedFunction> staged = Stage(transform, call);
  return {staged->closure(), staged->result_types()};
}

}  // namespace

ArgumentChoice::ArgumentChoice(const Function& f,
                               std::vector<int64_t> positions,
                               std::vector<std::string> names, bool infers)
    : positions_(std::move(positions)), names_(std::move(names)) {
  if (!infers || positions_.empty() == names_.empty()) return;
  const Signature signature = f->signature().value_or(Signature());
  const bool by_name = positions_.empty();
  for (size_t i = 0; i < signature.positional.size(); ++i) {
    if (std::ranges::count(signature.never_keywords, signature.positional[i]) >
        0)
      continue;
    if (by_name && HasName(signature.positional[i])) positions_.push_back(i);
    if (!by_name && std::ranges::count(positions_, i) > 0)
      names_.push_back(signature.positional[i]);
  }
}

bool ArgumentChoice::HasPosition(size_t position, size_t num_positional) const {
  const auto from_start = static_cast<int64_t>(position),
             from_end = from_start - static_cast<int64_t>(num_positional);
  return std::ranges::any_of(positions_, [&](int64_t chosen) {
    return chosen == from_start || chosen == from_end;
  });
}

bool ArgumentChoice::HasName(std::string_view name) const {
  return std::ranges::count(names_, name) > 0;
}

Axes ArgumentChoice::Others(const Arguments& arguments) const {
  const size_t num_positional = arguments.positional.size();
  Axes others;
  for (size_t i = 0; i < arguments.size(); ++i) {
    const bool chosen =
        i < num_positional
            ? HasPosition(i, num_positional)
            : HasName(arguments.keywords[i - num_positional].first);
    if (!chosen) others.push_back(i);
  }
  return others;
}

void RequireNotDonated(const Function& f, const ArgumentChoice& is_static,
                       const ArgumentChoice& donated) {
  for (const int64_t position : donated.positions()) {
    if (std::ranges::count(is_static.positions(), position) == 0) continue;
    Reject(Rule::kJitStaticAndDonated,
           Format("{} is both", f.DescribePosition(position)));
  }
  for (const std::string& name : donated.names()) {
    if (is_static.HasName(name))
      Reject(Rule::kJitStaticAndDonated,
             Format("the argument `{}` of `{}` is both", name, f.name()));
  }
}

void RequireHashable(const Function& f, const Arguments& arguments,
                     const Axes& traced) {
  if (traced.size() == arguments.size()) return;
  for (const int64_t position : OtherAxes(arguments.size(), traced)) {
    const Tree* culprit = &arguments[position];
    if (culprit->Hash()) continue;
    std::string path;
    while (culprit->kind() == Tree::Kind::kTuple) {
      size_t i = 0;
      while ((*culprit)[i].Hash()) ++i;
      path += KeyOfChild(*culprit, i);
      culprit = &(*culprit)[i];
    }
    Reject(Rule::kJitStaticArgUnhashable,
           Format("{} is static, and is {}",
                  f.DescribeArgument(arguments, position, path),
                  culprit->Describe()));
  }
}

Function Jit(Function f, JitOptions options) {
  return Function(MakeRc<Jitted>(std::move(f), options));
}

Rc<const TracedFunction> TraceAheadOfTime(const Function& jitted,
                                          const Arguments& arguments) {
  return AsJitted(jitted).TraceFor(arguments);
}

void ClearCache(const Function& jitted) { AsJitted(jitted).ClearCache(); }

Arrays EvalJaxpr(const Program& program, ArraySpan consts,
                 ArraySpan arguments) {
  if (consts.size() + arguments.size() != program.inputs.size())
    throw ValueError(Format("the jaxpr has {}, but is given {} and {}",
                            CountOf(program.inputs.size(), "input"),
                            CountOf(consts.size(), "constant"),
                            CountOf(arguments.size(), "argument")));
  return EvalProgram(program, Joined(consts, arguments));
}

Jaxpr MakeJaxpr(const Function& f, const Arguments& arguments,
                const std::vector<int64_t>& static_argnums) {
  RequireCallable("make_jaxpr", f);
  return TraceAbstractly("make_jaxpr", f, arguments,
                         ArgumentChoice(f, static_argnums, {}));
}

Tree EvalShape(const Function& f, const Arguments& arguments) {
  RequireCallable("eval_shape", f);
  return TraceAbstractly("eval_shape", f, arguments, ArgumentChoice()).result;
}

}  // namespace tracespec
