#include "reference/jit/ahead_of_time.h"

#include <utility>

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/jit/donation.h"
#include "reference/tree/prefix.h"

namespace tracespec {

namespace {

Tree AsPair(const Arguments& arguments, const Positions& chosen) {
  Trees positional;
  std::vector<std::pair<Opaque, Tree>> keywords;
  for (const int64_t position : chosen) {
    const int64_t keyword = position - std::ssize(arguments.positional);
    if (keyword < 0) {
      positional.push_back(arguments[position]);
    } else {
      keywords.emplace_back(Opaque::String(arguments.keywords[keyword].first),
                            arguments[position]);
    }
  }
  return Tree::Tuple({Tree::Tuple(positional), Tree::Dict(keywords)});
}

}  // namespace

TracedFunction::TracedFunction(const FlatCall& call,
                               Rc<const StagedFunction> staged, Mask donated)
    : name_(call.function().name()),
      types_(AsPair(
          call.WithLeaves([&](size_t i) { return call.leaves()[i].type(); }),
          call.chosen())),
      staged_(std::move(staged)),
      donated_(std::move(donated)) {}

void TracedFunction::Compile() const { staged_->primitive->Compile(); }

Tree TracedFunction::Call(const Arguments& arguments) const {
  const Tree given = AsPair(arguments, AxisRange(0, arguments.size()));
  RequireStructure(TreeDef(types_), given, Rule::kJitCompiledForOtherTree, [&] {
    return Format(
        "`{}` was compiled for these positional and keyword arguments, without "
        "the static ones",
        name_);
  });
  const auto describe = [&](std::string_view path) {
    return Format("{}{} of `{}`", path.starts_with("[0]") ? "args" : "kwargs",
                  path.substr(3), name_);
  };
  Arrays leaves;
  AppendArrays(given, Rule::kJitArgNotArray, describe, leaves);
  const Trees types = Leaves(types_);
  for (size_t i = 0; i < leaves.size(); ++i) {
    const Type &expected = *types[i].As<Type>(), &actual = leaves[i].type();
    if (const Tracer* tracer = leaves[i].tracer())
      Reject(Rule::kJitCompiledTransformed,
             Format("{} is a traced {}\n{}", describe(PathToLeaf(given, i)),
                    actual.ToString(), tracer->DescribeOrigin()));
    if (!expected.Matches(actual))
      Reject(Rule::kJitCompiledForOtherTypes,
             "in " + describe(PathToLeaf(given, i)) +
                 ExpectedAndGot(expected.ToString(), actual.ToString()));
  }
  const TraceScope at_once(staged_->closure().captured_tracer() ? CurrentTrace()
                                                                : EvalTrace());
  return CallDonating(*staged_, leaves, donated_);
}

void TracedFunction::VisitChildren(ChildVisitor& visit) const {
  Callable::VisitChildren(visit);
  types_.VisitChildren(visit);
  visit(staged_);
}

}  // namespace tracespec
