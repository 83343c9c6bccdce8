#include "reference/quax/quaxify.h"

#include "reference/base/error.h"
#include "reference/base/format.h"
#include "reference/quax/quax_trace.h"

namespace tracespec::quax {
namespace {

bool IsChosen(const Tree& filter, const Tree& value) {
  if (const auto* flag = filter.As<Scalar>()) return flag->ToBool();
  const auto* predicate = filter.AsObject<Callable>();
  const Tree verdict = predicate ? predicate->Call({{value}}) : filter;
  if (!verdict.As<Scalar>()) {
    throw ValueError(Format("a filter_spec must say True or False, but says {}",
                            verdict.Describe()));
  }
  return verdict.As<Scalar>()->ToBool();
}

Tree WrapValues(const QuaxTrace& trace, const Tree& filter, const Tree& tree) {
  if (filter.is_leaf() && ClassOf(tree))
    return IsChosen(filter, tree) ? trace.Wrap(tree) : tree;
  if (!filter.is_leaf() && !filter.HasSameNodeAs(tree)) {
    throw ValueError(Format("the filter_spec has {} where the call has {}",
                            filter.Describe(), tree.Describe()));
  }
  Trees children;
  for (size_t i = 0; i < tree.size(); ++i)
    children.push_back(
        WrapValues(trace, filter.is_leaf() ? filter : filter[i], tree[i]));
  return tree.WithChildren(std::move(children));
}

class Quaxified final : public TransformedFunction {
 public:
  Quaxified(Function f, QuaxifyOptions options)
      : TransformedFunction("quaxify", std::move(f)),
        options_(std::move(options)) {}

  Tree Call(const Arguments& arguments) const override {
    bool has_values = false;
    for (size_t i = 0; i < arguments.size(); ++i)
      has_values |= ContainsValue(arguments[i]);
    if (!has_values) return function()(arguments);
    return LeakCheckScope::Around([&] { return Dispatch(arguments); });
  }

  void VisitChildren(ChildVisitor& visit) const override {
    TransformedFunction::VisitChildren(visit);
    options_.filter_spec.VisitChildren(visit);
  }

 private:
  Tree Dispatch(Arguments arguments) const {
    const Tree& filter = options_.filter_spec;
    QuaxTrace trace({"quaxify", function().opaque()}, *options_.rules);
    arguments.positional = ChildrenOf(
        WrapValues(trace, filter, Tree::Tuple(arguments.positional)));
    for (auto& [keyword, value] : arguments.keywords)
      value = WrapValues(trace, filter.is_leaf() ? filter : Tree(Scalar(true)),
                         value);
    return MapLeaves(trace.Run([&] { return function()(arguments); }),
                     [&](const Tree& leaf) {
                       return leaf.As<Array>() ? trace.Unwrap(*leaf.As<Array>())
                                               : leaf;
                     });
  }

  QuaxifyOptions options_;
};

}  // namespace

Function Quaxify(Function f, QuaxifyOptions options) {
  return Function(MakeRc<Quaxified>(std::move(f), std::move(options)));
}

}  // namespace tracespec::quax
