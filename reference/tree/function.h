// Functions from pytrees to a pytree: what the transforms take and return.

#ifndef REFERENCE_TREE_FUNCTION_H_
#define REFERENCE_TREE_FUNCTION_H_

#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "reference/base/depth.h"
#include "reference/rules/rules.h"
#include "reference/tree/flatten.h"

namespace tracespec {

struct Arguments {
  // Positional arguments, then keyword arguments.
  size_t size() const { return positional.size() + keywords.size(); }
  const Tree& operator[](size_t i) const;
  Tree& operator[](size_t i);
  // The order of keywords is no part of a call's signature.
  bool HasSortedKeywords() const;
  Arguments WithSortedKeywords() const;

  std::vector<Tree> positional;
  std::vector<std::pair<std::string, Tree>> keywords;
};

// A function's parameters, where its language can tell them.
struct Signature {
  std::optional<size_t> PositionOf(std::string_view name) const;

  std::vector<std::string> positional;
  std::vector<std::string> keyword_only;
  bool takes_more_positional = false;  // *args
  bool takes_more_keywords = false;    // **kwargs
  // The name of *args, and those before a `/`.
  std::vector<std::string> never_keywords;
};

// Repr is the function's name.
class Callable : public OpaqueObject {
 public:
  virtual Tree Call(const Arguments& arguments) const = 0;
  virtual std::optional<Signature> signature() const { return std::nullopt; }
  // Call, for positional arguments that are all arrays, if it knows a short
  // way.
  virtual std::optional<Tree> TryCall(ArraySpan /*arguments*/) const {
    return std::nullopt;
  }
  // Whether it passes an argument on without looking inside. A caller in
  // another language can then hand that over whole, as one Opaque leaf.
  virtual bool IsStatic(size_t /*position*/, size_t /*num_positional*/) const {
    return false;
  }
  virtual bool IsStatic(std::string_view /*keyword*/) const { return false; }
  // False for an object that a dynamic language passed in a function's place.
  virtual bool is_callable() const { return true; }
  // The same call with keywords and defaults put in their positions. If there
  // is none, it says why in `problem`.
  virtual std::optional<std::vector<Tree>> BindToPositions(
      const Arguments& arguments, std::string& problem) const;
  // Where jit keeps its traces of this function. They are freed with the
  // function, so the cache never keeps a function alive.
  virtual Rc<const Counted>& trace_cache() const { return trace_cache_; }

  std::string TypeName() const override { return "function"; }
  void VisitChildren(ChildVisitor& visit) const override {
    visit(trace_cache_);
  }

 private:
  mutable Rc<const Counted> trace_cache_;
};

// A handle to a Callable. It may be empty.
class Function {
 public:
  Function() = default;
  explicit Function(Rc<const Callable> callable)
      : callable_(std::move(callable)) {}
  Function(std::string name, std::function<Tree(const Arguments&)> body);

  Tree operator()(const Arguments& arguments) const {
    return callable_->Call(arguments);
  }

  explicit operator bool() const { return static_cast<bool>(callable_); }
  const Callable* operator->() const { return callable_.get(); }
  const Rc<const Callable>& callable() const { return callable_; }
  std::string name() const { return callable_->Repr(); }
  Opaque opaque() const { return Opaque(callable_); }

  // For messages: "argument 1 (`y`) of `f`", with `path` inside it if given.
  std::string DescribeArgument(const Arguments& arguments, size_t index,
                               std::string_view path = "") const;
  // The same for a leaf, counted through the `chosen` arguments.
  std::string DescribeLeaf(const Arguments& arguments, Span<int64_t> chosen,
                           size_t leaf) const;
  std::string DescribePosition(int64_t index, std::string_view path = "") const;
  std::string DescribeResult(std::string_view path = "") const;

 private:
  Rc<const Callable> callable_;
};

// What a transform returns: it has the name and the parameters of the function
// that it wraps.
class TransformedFunction : public Callable {
 public:
  std::string Repr() const override {
    const DepthGuard depth;
    return function_.name();
  }
  std::optional<Signature> signature() const override {
    const DepthGuard depth;
    return function_->signature();
  }
  std::optional<std::vector<Tree>> BindToPositions(
      const Arguments& arguments, std::string& problem) const override {
    const DepthGuard depth;
    return function_->BindToPositions(arguments, problem);
  }
  void VisitChildren(ChildVisitor& visit) const override;

 protected:
  TransformedFunction(std::string_view transform, Function function);
  const Function& function() const { return function_; }

 private:
  Function function_;
};

// Throws unless `function` can be called.
void RequireCallable(std::string_view transform, const Function& function,
                     Rule rule = Rule::kJitNotCallable);

}  // namespace tracespec

#endif  // REFERENCE_TREE_FUNCTION_H_
