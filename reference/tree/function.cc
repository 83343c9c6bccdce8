#include "reference/tree/function.h"

#include <algorithm>

#include "reference/base/error.h"
#include "reference/base/format.h"

namespace tracespec {
namespace {

class Lambda final : public Callable {
 public:
  Lambda(std::string name, std::function<Tree(const Arguments&)> body)
      : name_(std::move(name)), body_(std::move(body)) {}

  Tree Call(const Arguments& arguments) const override {
    return body_(arguments);
  }
  std::string Repr() const override { return name_; }

 private:
  std::string name_;
  std::function<Tree(const Arguments&)> body_;
};

std::string At(std::string_view path) {
  return path.empty() ? "" : Format(" at {}", path);
}

}  // namespace

const Tree& Arguments::operator[](size_t i) const {
  return i < positional.size() ? positional[i]
                               : keywords.at(i - positional.size()).second;
}

Tree& Arguments::operator[](size_t i) {
  return const_cast<Tree&>(std::as_const(*this)[i]);
}

bool Arguments::HasSortedKeywords() const {
  return std::ranges::is_sorted(keywords, {},
                                &std::pair<std::string, Tree>::first);
}

Arguments Arguments::WithSortedKeywords() const {
  Arguments sorted = *this;
  std::ranges::sort(sorted.keywords, {}, &std::pair<std::string, Tree>::first);
  return sorted;
}

std::optional<size_t> Signature::PositionOf(std::string_view name) const {
  const auto found = std::ranges::find(positional, name);
  if (found == positional.end()) return std::nullopt;
  return found - positional.begin();
}

std::optional<std::vector<Tree>> Callable::BindToPositions(
    const Arguments& arguments, std::string& problem) const {
  if (arguments.keywords.empty()) return arguments.positional;
  problem =
      Format("it has no parameter named '{}'", arguments.keywords[0].first);
  return std::nullopt;
}

Function::Function(std::string name, std::function<Tree(const Arguments&)> body)
    : callable_(MakeRc<Lambda>(std::move(name), std::move(body))) {}

std::string Function::DescribeArgument(const Arguments& arguments, size_t index,
                                       std::string_view path) const {
  const size_t num_positional = arguments.positional.size();
  if (index >= num_positional) {
    return Format("the keyword argument `{}`{} of `{}`",
                  arguments.keywords[index - num_positional].first, At(path),
                  name());
  }
  return DescribePosition(index, path);
}

std::string Function::DescribeLeaf(const Arguments& arguments,
                                   Span<int64_t> chosen, size_t leaf) const {
  for (const int64_t position : chosen) {
    const Tree& argument = arguments[position];
    if (leaf < argument.num_leaves())
      return DescribeArgument(arguments, position, PathToLeaf(argument, leaf));
    leaf -= argument.num_leaves();
  }
  return "an argument";
}

std::string Function::DescribePosition(int64_t index,
                                       std::string_view path) const {
  const std::optional<Signature> signature = callable_->signature();
  if (signature && index >= 0 && index < std::ssize(signature->positional)) {
    return Format("argument {} (`{}{}`) of `{}`", index,
                  signature->positional[index], path, name());
  }
  return Format("argument {}{} of `{}`", index, At(path), name());
}

std::string Function::DescribeResult(std::string_view path) const {
  return Format("the result of `{}`{}", name(), At(path));
}

TransformedFunction::TransformedFunction(std::string_view transform,
                                         Function function)
    : function_(std::move(function)) {
  RequireCallable(transform, function_);
}

void TransformedFunction::VisitChildren(ChildVisitor& visit) const {
  Callable::VisitChildren(visit);
  visit(function_.callable());
}

void RequireCallable(std::string_view transform, const Function& function,
                     Rule rule) {
  if (function && function->is_callable()) return;
  Reject(rule, Format("{} was given {}", transform,
                      function ? Format("the {} {}", function->TypeName(),
                                        function.name())
                               : "an empty function"));
}

}  // namespace tracespec
