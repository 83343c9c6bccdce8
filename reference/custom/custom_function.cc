#include "reference/custom/custom_function.h"

#include <algorithm>

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/interpreters/masks.h"
#include "reference/interpreters/staged_custom_call.h"
#include "reference/interpreters/tracing.h"
#include "reference/primitives/helpers.h"
#include "reference/primitives/lax.h"
#include "reference/tree/prefix.h"

namespace tracespec {

CustomFunction::CustomFunction(std::string_view transform, Function f,
                               const NondiffOptions& options)
    : TransformedFunction(transform, std::move(f)),
      nondiff_(options.nondiff_argnums) {
  for (const std::string& name : options.nondiff_argnames) {
    if (const auto position =
            signature().value_or(Signature()).PositionOf(name))
      nondiff_.push_back(*position);
  }
}

bool CustomFunction::IsStatic(size_t position, size_t num_positional) const {
  return std::ranges::any_of(nondiff_, [&](int64_t chosen) {
    return static_cast<size_t>(chosen < 0 ? chosen + num_positional : chosen) ==
           position;
  });
}

bool CustomFunction::IsStatic(std::string_view keyword) const {
  const Signature parameters = signature().value_or(Signature());
  const std::optional<size_t> position = parameters.PositionOf(keyword);
  return position && IsStatic(*position, parameters.positional.size());
}

Arguments CustomFunction::ToPositions(const Arguments& arguments,
                                      Rule rule) const {
  std::string problem;
  std::optional<std::vector<Tree>> positional =
      BindToPositions(arguments, problem);
  if (!positional)
    Reject(rule, Format("in the call of `{}`: {}", Repr(), problem));
  return {*std::move(positional)};
}

Positions CustomFunction::Differentiable(const Arguments& positional) const {
  const int64_t count = positional.size();
  for (const int64_t position : nondiff_) {
    if (position >= -count && position < count) continue;
    Reject(Rule::kCustomJvpNondiffArgnumsOutOfRange,
           Format("nondiff_argnums has {}, but `{}` was called with {}",
                  position, Repr(), CountOf(count, "argument")));
  }
  Positions differentiable;
  for (int64_t position = 0; position < count; ++position) {
    if (!IsStatic(position, count)) differentiable.push_back(position);
  }
  return differentiable;
}

void CustomFunction::RequireUntracedNondiff(const FlatCall& call,
                                            Rule rule) const {
  for (const int64_t position :
       OtherAxes(call.arguments().size(), call.chosen())) {
    for (const Tree& leaf : Leaves(call.arguments()[position])) {
      const Tracer* tracer =
          leaf.As<Array>() ? leaf.As<Array>()->tracer() : nullptr;
      if (!tracer) continue;
      Reject(rule,
             Format("{} is in nondiff_argnums, but is a traced {}\n{}",
                    function().DescribeArgument(call.arguments(), position),
                    tracer->type().ToString(), tracer->DescribeOrigin()));
    }
  }
}

void StopGradients(const Positions& differentiable, Arguments& arguments) {
  for (const int64_t position : OtherAxes(arguments.size(), differentiable)) {
    arguments[position] = MapLeaves(arguments[position], [](const Tree& leaf) {
      return leaf.As<Array>() && leaf.As<Array>()->tracer()
                 ? lax::stop_gradient(*leaf.As<Array>())
                 : leaf;
    });
  }
}

Tree BindWithBody(const CustomCall& call, const StagedFunction& body,
                  ArraySpan operands) {
  Closure closure = body.closure();
  if (const size_t added = closure.captured.size() + operands.size() -
                           body.program().inputs.size();
      added > 0) {
    closure = TraceToProgram(
        {"a call", call.function()}, TypesOf(operands), [&](ArraySpan all) {
          return EvalProgram(body.program(),
                             Joined(body.captured, all.subspan(added)));
        });
  }
  const auto form =
      MakeRc<TreeForm>(body.result, body.program().output_types());
  return body.result.Unflatten(
      Bind(*MakeRc<TracedCall>(call, closure, form, /*decides_batch=*/true),
           closure.Operands(operands))
          .values);
}

Tree WithRealZeros(const Tree& tangents) {
  return MapLeaves(tangents, [](const Tree& leaf) {
    return leaf.As<Zero>() ? ShardedZeros(leaf.As<Zero>()->type) : leaf;
  });
}

UserCall::UserCall(const CustomFunction& owner, const FlatCall& call)
    : owner_(&owner), differentiable_(call.chosen()) {
  const Arguments& arguments = call.arguments();
  std::vector<Tree> differentiable;
  for (size_t i = 0; i < arguments.size(); ++i)
    (differentiable_.contains(i) ? differentiable : nondiff_arguments_)
        .push_back(arguments[i]);
  inputs_ = Layout(TreeDef(Tree::Tuple(std::move(differentiable))),
                   TypesOf(call.leaves()));
}

Arguments UserCall::AllArguments(const Tree& differentiable) const {
  Arguments all = {nondiff_arguments_};
  for (size_t i = 0; i < differentiable_.size(); ++i)
    all.positional.insert(all.positional.begin() + differentiable_[i],
                          differentiable[i]);
  return all;
}

std::string UserCall::DescribeInput(size_t leaf) const {
  return owner_->function().DescribeLeaf(
      AllArguments(inputs_.structure.skeleton()), differentiable_, leaf);
}

CallResults UserCall::Call(ArraySpan operands) const {
  const DepthGuard depth;
  const Function& body = owner_->function();
  FlatResult result(body,
                    body(AllArguments(inputs_.structure.Unflatten(operands))));
  const auto form = MakeRc<TreeForm>(result.structure, TypesOf(result.leaves));
  return {std::move(result.leaves), form};
}

CallResults UserCall::CheckedRuleResult(const Tree& result,
                                        const ResultForm* traced,
                                        std::string_view rule_name,
                                        Rule tree_differs,
                                        Rule type_differs) const {
  const auto subject = [&](std::string_view path) {
    return Format("the primal result of the rule `{}` must be like {}",
                  rule_name, owner_->function().DescribeResult(path));
  };
  const TreeForm* body = traced ? &TreeForm::Of(*traced) : nullptr;
  if (body)
    RequireStructure(body->structure, result, tree_differs,
                     [&] { return subject(""); });
  Arrays leaves;
  AppendArrays(
      result, type_differs,
      [&](std::string_view path) { return subject(path) + ", but it"; },
      leaves);
  for (size_t i = 0; body && i < leaves.size(); ++i) {
    const Type& expected = body->types[i];
    if (!expected.Matches(leaves[i].type())) {
      Reject(type_differs, subject(PathToLeaf(result, i)) +
                               ExpectedAndGot(expected.ToString(),
                                              leaves[i].type().ToString()));
    }
  }
  const Types types = TypesOf(leaves);
  return {std::move(leaves), body && body->types == types
                                 ? Rc(body)
                                 : MakeRc<TreeForm>(TreeDef(result), types)};
}

void UserCall::VisitChildren(ChildVisitor& visit) const {
  visit(owner_);
  inputs_.structure.skeleton().VisitChildren(visit);
  for (const Tree& argument : nondiff_arguments_) argument.VisitChildren(visit);
}

}  // namespace tracespec
