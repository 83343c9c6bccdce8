#include "reference/transforms/linear_map.h"

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/core/blame.h"
#include "reference/higher_order/backward_logs.h"
#include "reference/interpreters/masks.h"
#include "reference/interpreters/transpose_helpers.h"
#include "reference/primitives/helpers.h"
#include "reference/primitives/sharding.h"
#include "reference/tree/prefix.h"

namespace tracespec {
namespace {

using Origin = LinearMap::Definition::Origin;

Tree Fill(const TreeDef& structure, const Types& types, ArraySpan all) {
  return structure.Build(
      [&](size_t i) { return Instantiate(all[i], types[i]); });
}

// The leaves of `tree`, which must have the `expected` types. `describe(path)`
// says what the leaf at a path should match.
Arrays CheckedLeaves(
    const Tree& tree, const Types& expected, Rule rule,
    const std::function<std::string(std::string_view)>& describe) {
  Arrays arrays;
  for (const Tree& leaf : Leaves(tree)) {
    const Type& type = expected[arrays.size()];
    Array array = leaf.ToArrayOrNull();
    if (type.diverges() && !array.is_null()) array = DivergingWith(type, array);
    // What is given for an integer's cotangent is never looked at.
    const bool fits =
        !array.is_null() &&
        (type.Matches(array.type()) ||
         (rule != Rule::kLinearizeTangentType && type->is_array() &&
          type.dtype() == DType::kFloat0 && array.type()->is_array() &&
          type.shape() == array.shape()));
    if (!fits) {
      Reject(rule,
             describe(PathToLeaf(tree, arrays.size())) +
                 ExpectedAndGot(type.ToString(),
                                array.is_null() ? leaf.Describe()
                                                : array.type().ToString()));
    }
    arrays.push_back(array);
  }
  return arrays;
}

}  // namespace

Rc<LinearMap::Definition> LinearMap::Definition::For(Origin origin,
                                                     const FlatCall& call,
                                                     const TreeDef& outputs) {
  auto map = MakeRc<LinearMap::Definition>();
  map->origin = origin;
  map->function = call.function();
  std::vector<Tree> inputs;
  for (const int64_t position : call.chosen())
    inputs.push_back(call.arguments()[position]);
  map->inputs = TreeDef(Tree::Tuple(std::move(inputs)));
  map->outputs = outputs;
  return map;
}

const LinearMap::Definition* LinearMap::Definition::OfPullback(
    const Function& f) {
  const auto* map = dynamic_cast<const LinearMap*>(f.callable().get());
  return map && map->definition_->origin == Origin::kVjp
             ? map->definition_.get()
             : nullptr;
}

void LinearMap::Definition::VisitChildren(ChildVisitor& visit) const {
  visit(function.callable());
  visit(program);
  inputs.skeleton().VisitChildren(visit);
  outputs.skeleton().VisitChildren(visit);
}

std::string LinearMap::Definition::DescribeInput(size_t leaf) const {
  const Span<Tree> arguments = inputs.skeleton().children();
  return function.DescribeLeaf({{arguments.begin(), arguments.end()}},
                               AxisRange(0, arguments.size()), leaf);
}

LinearMap::LinearMap(Rc<const Definition> definition, Arrays residuals)
    : definition_(std::move(definition)), residuals_(std::move(residuals)) {}

LinearMap::~LinearMap() = default;

std::string LinearMap::Repr() const { return definition_->Repr(); }

void LinearMap::VisitChildren(ChildVisitor& visit) const {
  Callable::VisitChildren(visit);
  visit(definition_);
  visit(opened_);
}

Opaque LinearMap::definition() const { return Opaque(definition_); }

Function LinearMap::FromParts(const Opaque& definition, Arrays residuals) {
  return Function(
      MakeRc<LinearMap>(Rc(definition.As<Definition>()), std::move(residuals)));
}

const LinearMap& LinearMap::WithConstantsAsResiduals() const {
  const Definition& map = *definition_;
  if (!map.is_eager || map.program->constants.empty()) return *this;
  std::call_once(has_opened_, [&] {
    const auto program = MakeRc<Program>();
    Arrays saved;
    for (const Constant& constant : map.program->constants) {
      program->inputs.push_back(constant.var);
      saved.push_back(WithoutLiteral(constant.value));
    }
    program->inputs = Joined(program->inputs, map.program->inputs);
    program->types = map.program->types;
    program->equations = map.program->equations;
    program->operands = map.program->operands;
    program->outputs = map.program->outputs;
    const auto opened = MakeRc<Definition>();
    opened->origin = map.origin;
    opened->function = map.function;
    opened->inputs = map.inputs;
    opened->input_types = map.input_types;
    opened->has_input = map.has_input;
    opened->outputs = map.outputs;
    opened->output_types = map.output_types;
    opened->has_output = map.has_output;
    opened->program = program;
    opened_ = MakeRc<LinearMap>(opened, Joined(saved, residuals_));
  });
  return *opened_;
}

void LinearMap::CheckCall(const Arguments& arguments) const {
  if (!arguments.keywords.empty())
    throw TypeError(Format("the linear map of `{}` takes no keywords", Repr()));
  const Program& program = *definition_->program;
  for (size_t i = 0; i < residuals_.size(); ++i) {
    const Type& expected = program.types[program.inputs[i]];
    if (expected.Matches(residuals_[i].type())) continue;
    throw TypeError(Format(
        "a value saved for the linear map of `{}` has changed its type, as "
        "when it leaves a vmap{}",
        Repr(),
        ExpectedAndGot(expected.ToString(), residuals_[i].type().ToString())));
  }
}

Tree LinearMap::Call(const Arguments& arguments) const {
  if (definition_->origin == Origin::kLinearize) return Apply(arguments);
  const LogScope unwanted;
  return CallLogged(arguments);
}

Tree LinearMap::CallLogged(const Arguments& arguments) const {
  const Definition& map = *definition_;
  const Arrays cotangents = PullBack(arguments, Arrays(map.input_types.size()));
  return Fill(map.inputs, map.input_types, cotangents);
}

Tree LinearMap::Apply(const Arguments& arguments) const {
  CheckCall(arguments);
  const Definition& map = *definition_;
  const Tree given = Tree::Tuple(arguments.positional);
  RequireStructure(map.inputs, given, Rule::kLinearizeTangentTree, [&] {
    return Format(
        "the tangents must be like the arguments at which `{}` was linearized",
        Repr());
  });
  Arrays tangents = CheckedLeaves(
      given, map.input_types, Rule::kLinearizeTangentType,
      [&](std::string_view path) {
        return Format(
            "the tangent at {} must have the type of that argument of `{}`",
            path, Repr());
      });
  for (size_t i = 0; i < tangents.size(); ++i) {
    if (map.has_input[i])
      tangents[i] = WithShardingOf(map.input_types[i], tangents[i]);
  }
  return Fill(
      map.outputs, map.output_types,
      Merge(map.has_output,
            EvalProgram(*map.program,
                        Joined(residuals_, Keep(map.has_input, tangents)))));
}

Arrays LinearMap::PullBack(const Arguments& arguments, ArraySpan places,
                           const Destinations& destinations) const {
  CheckCall(arguments);
  const Definition& map = *definition_;
  const bool is_vjp = map.origin == Origin::kVjp;
  if (arguments.size() != 1) {
    const std::string problem = Format(
        "the pullback of `{}` takes 1 argument, a cotangent like {}, but was "
        "given {}",
        Repr(), map.outputs.ToString(), arguments.size());
    if (is_vjp) Reject(Rule::kVjpPullbackArgCount, problem);
    throw TypeError(problem);
  }
  RequireStructure(
      map.outputs, arguments[0],
      is_vjp ? Rule::kVjpCotangentTree : Rule::kLinearTransposeCotangentTree,
      [&] {
        return "the cotangent must have the structure of " +
               map.function.DescribeResult();
      });
  const Arrays cotangents = CheckedLeaves(
      arguments[0], map.output_types,
      is_vjp ? Rule::kVjpCotangentType : Rule::kLinearTransposeCotangentType,
      [&](std::string_view path) {
        return "the cotangent must have the type of " +
               map.function.DescribeResult(path);
      });

  for (size_t i = 0; i < places.size(); ++i) {
    if (!map.input_types[i]->is_mutable() || !places[i].is_null()) continue;
    Reject(Rule::kRefVjpNeedsGradientRef,
           Format("{} is a {}", map.DescribeInput(i),
                  map.input_types[i].ToString()));
  }

  // The built-in derivatives are linear, so in a derivative only a custom rule
  // can be at fault.
  const BlameScope blame(Rule::kLinearTransposeNonlinearPrimitive,
                         is_vjp ? Rule::kCustomJvpRuleNotLinear
                                : Rule::kLinearTransposeNonlinearPrimitive);
  const Arrays used_places = Keep(map.has_input, places);
  const Mask is_value = Not(NonNull(used_places));
  const Arrays totals = TransposeProgram(
      *map.program, Joined(Mask(residuals_.size(), false), is_value),
      Joined(residuals_, DropNulls(used_places)),
      Keep(map.has_output, cotangents),
      destinations.empty() ? destinations
                           : Keep(is_value, Keep(map.has_input, destinations)));
  return Merge(map.has_input, Merge(is_value, totals));
}

}  // namespace tracespec
